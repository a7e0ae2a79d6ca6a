//! Routes commands to handlers and reactors, and decides when frames run. Knows nothing of WebAssembly,
//! sockets, files or physics.
//!
//! Invariant: a world is on one game thread at a time, and other threads reach it only through its inbox.
//! Every request gets exactly one reply.

// Internal to Callboard: any release may change any of it.
#![doc(hidden)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod checkpoints;
mod client;
mod game_threads;
mod host;
mod host_commands;
mod input;
mod local_client;
mod permissions;
mod port;
mod run_spec;
mod scenario_store;
mod script;
mod stats;
mod workers;
mod world;

pub use callboard_engine_api::{Engine, EngineSettings, FileReader, LogLevel, Quotas, Rights, ScenarioCode};
pub use callboard_recording::{Recorder, Recording};
pub use callboard_storage::{Storage, UploadKind};
pub use {
    callboard_wire::{Envelope, Reply},
    client::{Client, Outbox},
    host::{Host, MAIN_WORLD},
    local_client::LocalClient,
    port::{Called, Port},
    run_spec::{RunObserver, RunSpec},
    script::{
        Call, Compiler, Ending, Entry, Folder, Launch, Limits, Program, Progress, Script, Snapshot,
        script_compiler,
    },
    world::Replayed,
};

/// How any command ends.
type CommandResult = Result<callboard_api::Response, callboard_api::Error>;

/// Roughly how much memory a result holds.
fn weight_of(result: &CommandResult) -> usize {
    let of_error = |error: &callboard_api::Error| error.data.as_deref().map_or(0, callboard_api::weight_of);
    result.as_ref().map_or_else(of_error, callboard_api::Weigh::weight)
}
