//! The interpreters that run source text, and what each makes of a scenario before it runs.

mod hash_seed;
mod python;

use std::borrow::Cow;
use std::sync::Arc;

use callboard_api::{Error, Language, SourceFile};
use callboard_runtime::{Ending, Launch};
use parking_lot::Mutex;
use serde_json::Value;

use crate::compile::{Data, WasmCompiler};
use crate::guest::Guest;
use crate::image::Image;
use crate::link::Link;
use crate::linked::LinkedComponent;
use crate::pool::Pool;
use crate::program::Code;
use crate::run::Run;
use crate::source::Sources;
use crate::{SandboxConfig, ending};

/// Each interpreter, from the first scenario that needs it on.
#[derive(Default)]
pub(crate) struct Interpreters {
    javascript: Mutex<Option<JavaScript>>,
    python: Mutex<Option<LinkedComponent>>,
}

#[derive(Clone)]
struct JavaScript {
    interpreter: LinkedComponent,
    pool: Option<Arc<Pool>>,
    /// The image of its heap once the SDK is loaded.
    base: Arc<Vec<u8>>,
}

impl Interpreters {
    pub(crate) fn prepare(
        &self,
        compiler: &WasmCompiler,
        language: Language,
        entry: &SourceFile,
        modules: &[SourceFile],
    ) -> Result<Code, Error> {
        let sources = Arc::new(Sources::new(language, entry, modules)?);
        let (interpreter, pool, image) = if language == Language::Py {
            let interpreter = once(&self.python, || python::interpreter(compiler))?;
            let image = Image::whole(image(compiler, &interpreter, &sources, None)?);
            (interpreter, None, image)
        } else {
            let JavaScript { interpreter, pool, base } = once(&self.javascript, || {
                let wasm = callboard_bundle::file("interpreters/quickjs.wasm");
                let load = |data| compiler.component(data, Some(wasm), || Ok(Cow::Borrowed(wasm)));
                let interpreter = load(Data::Copied)?;
                let pool = compiler.has_pool().then(|| load(Data::Pooled)).transpose()?.map(Pool::new);
                let base = image(compiler, &interpreter, &sources, None)?.into();
                Ok(JavaScript { interpreter, pool, base })
            })?;
            let mut parser = interpreter.clone();
            let _slot = pool.as_ref().and_then(|pool| pool.slot(&mut parser));
            let image = image(compiler, &parser, &sources, Some(base.clone()))?;
            (interpreter, pool.clone(), Image::on_top_of(base, &image))
        };
        Ok(Code::Interpreted { interpreter, pool, sources, image: Arc::new(image) })
    }
}

fn once<T: Clone>(slot: &Mutex<Option<T>>, make: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    let mut slot = slot.lock();
    let interpreter = slot.clone().map_or_else(make, Ok)?;
    Ok(slot.insert(interpreter).clone())
}

/// Has the interpreter prepare an image, or extend `base`, inside the sandbox but without a world.
fn image(
    compiler: &WasmCompiler,
    interpreter: &LinkedComponent,
    sources: &Arc<Sources>,
    base: Option<Arc<Vec<u8>>>,
) -> Result<Vec<u8>, Error> {
    // Tight limits are meant for the script's own code, so parsing gets the usual ones at least.
    let (mut launch, usual) = (Launch::default(), SandboxConfig::default());
    launch.limits.fuel = Some(usual.fuel.max(compiler.config.fuel));
    launch.limits.memory_bytes = Some(usual.memory.max(compiler.config.memory) as u64);
    let link = Link::new(&compiler.config, &launch);
    let mut guest = Guest::new(link.clone(), compiler.config.clone(), launch);
    guest.sources = Some(sources.clone());
    let mut store = guest.into_store(interpreter.pre.engine());
    let prepared = Arc::new(Mutex::new(None));
    let (interpreter, slot) = (interpreter.clone(), prepared.clone());
    let ending = Run::new(link, async move {
        let call = async {
            let instance = interpreter.instantiate(&mut store).await?;
            let (image,): (Result<Vec<u8>, String>,) = match &base {
                Some(base) => {
                    instance
                        .get_typed_func(&mut store, "extend")?
                        .call_async(&mut store, (&base[..],))
                        .await?
                }
                None => instance.get_typed_func(&mut store, "prepare")?.call_async(&mut store, ()).await?,
            };
            *slot.lock() = Some(image);
            Ok(Ending::passed(Value::Null))
        };
        call.await.unwrap_or_else(|error| ending::explain(&error, &store.data().link.lock().stderr_tail))
    })
    .finish();
    match prepared.lock().take() {
        Some(Ok(image)) => Ok(image),
        Some(Err(failure)) => Err(sources.refusal(serde_json::from_str(&failure).unwrap_or_default())),
        None => {
            Err(Error::resource_exhausted(format!("{} cannot be parsed: {}", sources.entry, ending.message)))
        }
    }
}
