//! Routes commands to handlers and reactors, and decides when frames run. Knows nothing of WebAssembly,
//! sockets or physics.
//!
//! Invariant: a world is on one game thread at a time, and other threads reach it only through its inbox.
//! Every request gets exactly one reply.

mod client;
mod engine;
mod erased;
mod game_threads;
mod host;
mod host_commands;
mod message;
mod port;
mod recording;
mod rights;
mod run_spec;
mod scenario_store;
mod script;
mod stats;
mod storage;
mod workers;
mod world;

pub use client::{Client, LocalClient, Outbox};
pub use engine::{Answer, Context, Engine, EngineSettings, Happening, Hold, Job, Reactor};
pub use host::{Host, MAIN_WORLD};
pub use message::{Envelope, Reply};
pub use port::{Called, Port};
pub use recording::{Description, Motion, Part, PartShape, Question, Recorder, Recording, Sample};
pub use rights::{Quotas, Rights};
pub use run_spec::{RunObserver, RunSpec};
pub use script::{
    Call, Compiler, Ending, Entry, FileReader, Folder, Launch, Limits, LogLevel, Program, Progress,
    ScenarioCode, Script, Snapshot,
};
pub use storage::{Shelf, Storage};
pub use world::Replayed;

/// How any command ends.
type CommandResult = Result<callboard_api::Response, callboard_api::Error>;

/// Roughly how much memory a result holds.
fn weight_of(result: &CommandResult) -> usize {
    result
        .as_ref()
        .map_or_else(|error| error.data.as_deref().map_or(0, callboard_api::weight_of), |it| it.weight())
}
