//! What Callboard's own imports and WASI's are both written with.

use wasmtime::component::{ComponentNamedList, Lift, LinkerInstance, Lower};
use wasmtime::{Caller, Extern, format_err};

use crate::guest::Guest;
use crate::link::FUEL_PER_CALL;

/// Defines a function that never waits for a frame. It is paid for, and it yields when its slice is over.
pub(crate) fn define<Parameters, Results>(
    target: &mut LinkerInstance<'_, Guest>,
    name: &str,
    function: fn(&mut Guest, Parameters) -> wasmtime::Result<Results>,
) -> wasmtime::Result<()>
where
    Parameters: ComponentNamedList + Lift + Send + 'static,
    Results: ComponentNamedList + Lower + Send + 'static,
{
    target.func_wrap_async(name, move |mut store, parameters| {
        Box::new(async move {
            let guest = store.data_mut();
            let results = function(guest, parameters)?;
            guest.link.lock().fuel.charge(FUEL_PER_CALL);
            guest.link.pace().await;
            Ok(results)
        })
    })
}

/// A span of a plain module's memory.
pub(crate) fn memory<'a>(
    caller: &'a mut Caller<'_, Guest>,
    address: u32,
    length: usize,
) -> wasmtime::Result<&'a mut [u8]> {
    let Some(Extern::Memory(memory)) = caller.get_export("memory") else {
        return Err(format_err!("the module must export its memory as `memory`"));
    };
    (memory.data_mut(caller).get_mut(address as usize..)).and_then(|rest| rest.get_mut(..length)).ok_or_else(
        || format_err!("the module passed {length} bytes at {address}, which is outside its memory"),
    )
}
