//! Routes commands to handlers and reactors, and decides when frames run. Knows nothing of WebAssembly,
//! sockets or physics.
//!
//! Invariant: a world is on one game thread at a time, and other threads reach it only through its inbox.
//! Every request gets exactly one reply.

// Internal to Callboard: any release may change any of it.
#![doc(hidden)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod client;
mod game_threads;
mod host;
mod host_commands;
mod local_client;
mod permissions;
mod port;
mod recording;
mod run_spec;
mod scenario_store;
mod script;
mod stats;
mod storage;
mod text;
mod workers;
mod world;

pub use callboard_engine_api::{Engine, EngineSettings, FileReader, LogLevel, Quotas, Rights, ScenarioCode};
pub use {
    callboard_wire::{Envelope, Reply},
    client::{Client, Outbox},
    host::{Host, MAIN_WORLD},
    local_client::LocalClient,
    port::{Called, Port},
    recording::{Recorder, Recording},
    run_spec::{RunObserver, RunSpec},
    script::{
        Call, Compiler, Ending, Entry, Folder, Launch, Limits, Program, Progress, Script, Snapshot,
        script_compiler,
    },
    storage::{Shelf, Storage},
    text::{Text, decode_text, with_unix_lines},
    world::Replayed,
};

/// How any command ends.
type CommandResult = Result<callboard_api::Response, callboard_api::Error>;

/// Roughly how much memory a result holds.
fn weight_of(result: &CommandResult) -> usize {
    let of_error = |error: &callboard_api::Error| error.data.as_deref().map_or(0, callboard_api::weight_of);
    result.as_ref().map_or_else(of_error, callboard_api::Weigh::weight)
}
