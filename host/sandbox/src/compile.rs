//! Turns WebAssembly into native code with its imports linked, or says what is wrong with it.
//!
//! Three forms are accepted: a component, a core module that carries a component's type (as wit-bindgen
//! leaves it), and a plain WASI preview 1 module.

use std::borrow::Cow;
use std::sync::Arc;

use callboard_api::Error;
use wasi_preview1_component_adapter_provider::{
    WASI_SNAPSHOT_PREVIEW1_ADAPTER_NAME, WASI_SNAPSHOT_PREVIEW1_REACTOR_ADAPTER,
};
use wasmparser::{Parser, Payload};
use wasmtime::component::Component;
use wasmtime::{Config, Engine, Module, WasmBacktraceDetails};

use crate::cache::{Cache, Compiled};
use crate::child::Answer;
use crate::config::WASM_BYTES_MAX;
use crate::linked::LinkedComponent;
use crate::pool::Pool;
use crate::program::Code;
use crate::{SandboxConfig, child, pool};

/// Stack for the host's own frames, under a guest that has used all of its own.
const HOST_STACK_BYTES: usize = 2 << 20;

/// From this size on, a guest's data is worth sharing between its runs.
const SHARED_BYTES_MIN: usize = 4 << 20;

/// How a run's memory gets its first content.
#[derive(Clone, Copy)]
pub(crate) enum Data {
    /// Quicker for a little, and it needs fewer mappings, so that more runs fit.
    Copied,
    /// Copy-on-write.
    Shared,
    /// Copy-on-write, in a memory of [`crate::pool`].
    Pooled,
}

pub(crate) struct WasmCompiler {
    /// One for each kind of `Data` that there is.
    engines: Vec<Engine>,
    /// Of the engine for `Data::Pooled`, if there is one.
    pub(crate) pool: Option<Arc<Pool>>,
    pub(crate) config: Arc<SandboxConfig>,
    pub(crate) cache: Cache,
}

fn settings(shares_data: bool, stack: usize) -> Config {
    let mut settings = Config::new();
    settings
        .consume_fuel(true)
        .cranelift_nan_canonicalization(true)
        .relaxed_simd_deterministic(true)
        .max_wasm_stack(stack)
        .async_stack_size(stack + HOST_STACK_BYTES)
        .memory_init_cow(shares_data)
        .wasm_backtrace_details(WasmBacktraceDetails::Enable);
    settings
}

pub(crate) fn engine(shares_data: bool, stack: usize) -> Result<Engine, Error> {
    Engine::new(&settings(shares_data, stack))
        .map_err(|error| Error::internal(format!("the sandbox cannot start: {error:#}")))
}

impl WasmCompiler {
    pub(crate) fn new(config: SandboxConfig) -> Result<Self, Error> {
        let mut engines = vec![engine(false, config.stack)?, engine(true, config.stack)?];
        let cache = Cache::new(config.cache_folder.as_deref());
        // Without the cache, the interpreter would be compiled a second time for it.
        if config.expects_many_runs && cache.is_usable() {
            engines
                .extend(Engine::new(settings(true, config.stack).allocation_strategy(pool::settings())).ok());
        }
        let pool = (engines.len() > Data::Pooled as usize).then(Pool::new);
        Ok(Self { engines, pool, cache, config: Arc::new(config) })
    }

    pub(crate) fn scenario(&self, wasm: &[u8]) -> Result<Code, Error> {
        if wasm.len() > WASM_BYTES_MAX {
            let message = format!("the scenario has {} bytes, but the limit is {WASM_BYTES_MAX}", wasm.len());
            return Err(Error::resource_exhausted(message));
        }
        let data = if wasm.len() < SHARED_BYTES_MIN { Data::Copied } else { Data::Shared };
        if Parser::is_core_wasm(wasm) && !carries_component_type(wasm) {
            Code::module(&self.compile_scenario::<Module>(data, wasm, || Ok(wasm.into()))?)
        } else if Parser::is_core_wasm(wasm) || Parser::is_component(wasm) {
            Code::component(LinkedComponent::new(
                &self.compile_scenario(data, wasm, || as_component(wasm.into()))?,
            )?)
        } else {
            Err(Error::invalid_argument(
                "this is not WebAssembly: it does not start with the bytes `\\0asm` and a known version",
            ))
        }
    }

    fn compile_scenario<'a, T: Compiled + Send>(
        &self,
        data: Data,
        given: &[u8],
        wasm: impl FnOnce() -> Result<Cow<'a, [u8]>, Error>,
    ) -> Result<T, Error> {
        let key = (!self.config.is_for_replay).then_some(given);
        if !child::is_available() {
            return self.compile(data, key, wasm);
        }
        let (engine, config) = (&self.engines[data as usize], &self.config);
        let compile = || {
            let (wasm, shares_data) = (wasm()?, !matches!(data, Data::Copied));
            match child::compile(engine, &wasm, shares_data, config.stack, config.compile_timeout)? {
                Answer::Code(code) => T::receive(engine, &code).map_err(|error| {
                    Error::internal(format!("the compiled scenario cannot be loaded: {error:#}"))
                }),
                Answer::Invalid(reason) => Err(invalid(reason)),
            }
        };
        match key {
            Some(key) => self.cache.get_or(engine, key, compile),
            None => compile(),
        }
    }

    /// The component that is cached under `key`, or else the one that `wasm` gives.
    pub(crate) fn component<'a>(
        &self,
        data: Data,
        key: Option<&[u8]>,
        wasm: impl FnOnce() -> Result<Cow<'a, [u8]>, Error>,
    ) -> Result<LinkedComponent, Error> {
        let component: Component = self.compile(data, key, || as_component(wasm()?))?;
        LinkedComponent::new(&component)
    }

    pub(crate) fn compile<'a, T: Compiled + Send>(
        &self,
        data: Data,
        key: Option<&[u8]>,
        wasm: impl FnOnce() -> Result<Cow<'a, [u8]>, Error>,
    ) -> Result<T, Error> {
        let engine = &self.engines[data as usize];
        let compile = || {
            let wasm = wasm()?;
            // Not the shared pool, where a long compilation would hold up the worlds' own work.
            let threads = rayon::ThreadPoolBuilder::new()
                .build()
                .map_err(|error| Error::resource_exhausted(format!("no thread to compile on: {error}")))?;
            threads.install(|| T::compile(engine, &wasm)).map_err(invalid)
        };
        match key {
            Some(key) => self.cache.get_or(engine, key, compile),
            None => compile(),
        }
    }
}

fn invalid(error: impl std::fmt::Display) -> Error {
    Error::invalid_argument(format!("this is not valid WebAssembly: {error:#}"))
}

fn as_component(wasm: Cow<'_, [u8]>) -> Result<Cow<'_, [u8]>, Error> {
    if Parser::is_component(&wasm) { Ok(wasm) } else { wrap(&wasm).map(Cow::Owned) }
}

fn carries_component_type(module: &[u8]) -> bool {
    Parser::new(0).parse_all(module).map_while(Result::ok).any(
        |payload| matches!(payload, Payload::CustomSection(section) if section.name().starts_with("component-type")),
    )
}

/// Makes a component of a core module. The adapter adds nothing unless the module imports WASI.
fn wrap(module: &[u8]) -> Result<Vec<u8>, Error> {
    wit_component::ComponentEncoder::default()
        .module(module)
        .and_then(|encoder| {
            encoder.adapter(WASI_SNAPSHOT_PREVIEW1_ADAPTER_NAME, WASI_SNAPSHOT_PREVIEW1_REACTOR_ADAPTER)
        })
        .and_then(|mut encoder| encoder.encode())
        .map_err(|error| {
            Error::invalid_argument(format!("the module does not fit the interface that it names: {error:#}"))
        })
}
