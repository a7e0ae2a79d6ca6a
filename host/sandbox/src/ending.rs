//! The ways in which a run can end, in words.

use std::fmt;

use callboard_api::{Error, Outcome};
use callboard_runtime::Ending;
use serde::Deserialize;
use wasmtime::component::{ComponentType, Lift};
use wasmtime::{Trap, WasmBacktrace};
use wasmtime_wasi::I32Exit;

use crate::config::{INSTANCES_MAX, MEMORIES_MAX};

/// Keeps a report small whatever a script throws.
const FAILURE_TEXT_BYTES_MAX: usize = 64 * 1024;

/// Unwinds a guest whose ending is already decided.
#[derive(Debug)]
pub(crate) struct Stop(pub(crate) Box<Ending>);

impl Stop {
    pub(crate) fn failed(error: Error) -> Self {
        Self(Box::new(Ending::new(Outcome::Failed, error.to_string())))
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.message)
    }
}

impl std::error::Error for Stop {}

/// A guest's own account of why it did not pass.
#[derive(Default, Deserialize, ComponentType, Lift)]
#[component(record)]
pub(crate) struct Failure {
    pub(crate) message: String,
    pub(crate) location: Option<String>,
    pub(crate) stack: Option<String>,
    pub(crate) expected: Option<String>,
    pub(crate) actual: Option<String>,
}

pub(crate) fn shortened(mut text: String) -> String {
    if text.len() > FAILURE_TEXT_BYTES_MAX {
        text.truncate(text.floor_char_boundary(FAILURE_TEXT_BYTES_MAX));
        text.push('…');
    }
    text
}

fn limited(outcome: Outcome, limit: &'static str, message: String) -> Ending {
    let mut ending = Ending::new(outcome, message);
    ending.limit = Some(limit);
    ending
}

fn size(bytes: usize) -> String {
    if bytes.is_multiple_of(1 << 20) { format!("{} MiB", bytes >> 20) } else { format!("{bytes} bytes") }
}

pub(crate) fn out_of_fuel(budget: u64) -> Ending {
    let message = format!(
        "the script ran out of fuel ({budget} a frame) without waiting for a frame; \
         if it loops until something changes, make the loop wait"
    );
    limited(Outcome::OutOfFuel, "fuel", message)
}

pub(crate) fn out_of_memory(max: usize) -> Stop {
    let message = format!("the script ran out of memory: its limit is {}", size(max));
    Stop(Box::new(limited(Outcome::OutOfMemory, "memory", message)))
}

pub(crate) fn over_budget(refusal: Error) -> Stop {
    Stop(Box::new(limited(Outcome::OutOfMemory, callboard_runtime::memory::LIMIT_NAME, refusal.message)))
}

pub(crate) fn out_of_table(max: usize) -> Stop {
    let message = format!("the script ran out of table space: its limit is {max} elements");
    Stop(Box::new(limited(Outcome::OutOfMemory, "table", message)))
}

pub(crate) fn too_many_runs(max: usize) -> Stop {
    let message = format!(
        "too many scripts are running: this process has room for {max} like this one; \
         on Linux, raising vm.max_map_count makes more"
    );
    Stop(Box::new(limited(Outcome::OutOfMemory, "memory", message)))
}

pub(crate) fn stack_overflow() -> Ending {
    limited(Outcome::Trapped, "stack", "stack overflow: the script recursed too deeply".into())
}

pub(crate) fn too_much_output(what: &str, max: usize) -> Stop {
    let message = format!("the script's {what} went past the output limit of {}", size(max));
    Stop(Box::new(limited(Outcome::Trapped, "output", message)))
}

pub(crate) fn explain(error: &wasmtime::Error, stderr_tail: &[u8]) -> Ending {
    if let Some(Stop(ending)) = error.downcast_ref() {
        return (**ending).clone();
    }
    let stderr_tail = String::from_utf8_lossy(stderr_tail);
    let quoting = |message: String| match stderr_tail.trim() {
        "" => message,
        words => format!("{message}, after writing:\n{words}"),
    };
    if let Some(I32Exit(status)) = error.downcast_ref() {
        return Ending::new(Outcome::Failed, quoting(format!("the script exited with status {status}")));
    }
    let mut ending = match error.downcast_ref() {
        Some(Trap::StackOverflow) => stack_overflow(),
        Some(Trap::MemoryOutOfBounds) if fell_off_own_stack(error) => stack_overflow(),
        Some(trap) => Ending::new(Outcome::Trapped, quoting(trap.to_string())),
        // Wasmtime tells of these only in words, and without the limit.
        None if error.root_cause().to_string().contains("count too high") => {
            let limits =
                format!("{INSTANCES_MAX} core instances, {INSTANCES_MAX} tables and {MEMORIES_MAX} memories");
            Ending::new(Outcome::Trapped, format!("{}; a script may have {limits}", error.root_cause()))
        }
        None => Ending::new(Outcome::Trapped, quoting(error.root_cause().to_string())),
    };
    if let Some(backtrace) = error.downcast_ref::<WasmBacktrace>() {
        ending.location = location(backtrace);
        ending.stack =
            Some(shortened(backtrace.to_string().replace("error while executing at wasm backtrace:\n", "")));
    }
    ending
}

/// Rust and Zig put their own stack at the bottom of memory, so its overflow wraps to the last megabyte.
/// Wasmtime tells the faulting address only in words.
fn fell_off_own_stack(error: &wasmtime::Error) -> bool {
    error.chain().any(|cause| {
        let text = cause.to_string();
        let address =
            text.strip_prefix("memory fault at wasm address 0x").and_then(|rest| rest.split(' ').next());
        address
            .and_then(|hex| u64::from_str_radix(hex, 16).ok())
            .is_some_and(|address| address >= 0xfff0_0000)
    })
}

/// The innermost line of the author's own code, if the guest has debug information.
fn location(backtrace: &WasmBacktrace) -> Option<String> {
    const LIBRARIES: [&str; 4] = ["/rustc/", "libc", "/lib/std/", ".callboard"];
    backtrace.frames().iter().flat_map(|frame| frame.symbols()).find_map(|symbol| {
        let file = symbol.file().filter(|file| !LIBRARIES.iter().any(|library| file.contains(library)))?;
        Some(format!("{}:{}", file.trim_start_matches("./"), symbol.line()?))
    })
}
