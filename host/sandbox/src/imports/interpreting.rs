//! The `interpreting` interface of wit/interpreter.wit.

use callboard_api::Outcome;
use wasmtime::component::LinkerInstance;
use wasmtime::format_err;

use crate::ending::{self, Failure};
use crate::guest::Guest;
use crate::host_functions::define;
use crate::source::Sources;
use crate::wasi::clock;

fn sources(guest: &Guest) -> wasmtime::Result<&Sources> {
    guest.sources.as_deref().ok_or_else(|| format_err!("only an interpreter has source files"))
}

pub(super) fn link(target: &mut LinkerInstance<'_, Guest>) -> wasmtime::Result<()> {
    define(target, "resolve", |guest, (specifier, importer): (String, String)| {
        guest.charge_bytes(specifier.len() + importer.len());
        Ok((sources(guest)?.resolve(&specifier, &importer),))
    })?;
    define(target, "load", |guest, (path,): (String,)| {
        let text = sources(guest)?.text(&path).map(str::to_owned);
        guest.charge_bytes(text.as_ref().map_or(0, String::len));
        Ok((text,))
    })?;
    define(target, "now", |guest, ()| Ok((clock::wall(&guest.link).as_micros() as u64,)))?;
    define(target, "random", |guest, ()| {
        Ok(((guest.link.lock().random() >> 11) as f64 / (1u64 << 53) as f64,))
    })?;
    define(target, "exhausted", |guest, ()| Ok((guest.link.lock().fuel.is_nearly_spent(),)))?;
    define::<_, ()>(target, "stop", |guest, (message, stack): (String, String)| {
        let (exhausted, budget) = {
            let fuel = &guest.link.lock().fuel;
            (fuel.is_nearly_spent(), fuel.budget)
        };
        let out_of_memory = message.ends_with("out of memory");
        let failure = Failure { message, stack: Some(stack), ..Failure::default() };
        Err(if exhausted {
            failure.describe(guest, ending::out_of_fuel(budget))
        } else if out_of_memory {
            ending::out_of_memory(guest.memory_max)
        } else {
            failure.stop(guest, Outcome::Failed)
        }
        .into())
    })
}
