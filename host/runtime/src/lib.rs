//! Routes commands to handlers and reactors, and decides when frames run. Knows nothing of WebAssembly,
//! sockets or physics.
//!
//! Invariant: a world is on one game thread at a time, and other threads reach it only through its inbox.
//! Every request gets exactly one reply.
//!
//! Internal to Callboard. Engines use `callboard-engine`, which passes on the few items that are not hidden here.

#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod client;
mod engine;
mod erased;
mod game_threads;
mod host;
mod host_commands;
mod local_client;
mod port;
mod random;
mod recording;
mod rights;
mod run_spec;
mod scenario_store;
mod script;
mod stats;
mod storage;
mod text;
mod workers;
mod world;

pub use engine::{Answer, Context, Engine, EngineSettings, Happening, Hold, Job, Reactor};
pub use script::LogLevel;
#[doc(hidden)]
pub use {
    callboard_wire::{Envelope, Reply},
    client::{Client, Outbox},
    host::{Host, MAIN_WORLD},
    local_client::LocalClient,
    port::{Called, Port},
    random::{RANDOM_STEP, mix},
    recording::{Description, Motion, Part, PartShape, Question, Recorder, Recording, Sample},
    rights::{Quotas, Rights},
    run_spec::{RunObserver, RunSpec},
    script::{
        Call, Compiler, Ending, Entry, FileReader, Folder, Launch, Limits, Program, Progress, ScenarioCode,
        Script, Snapshot,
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
