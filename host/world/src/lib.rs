//! Callboard's built-in headless engine: the commands, over the simulation of `callboard-sim`. Knows nothing of
//! WebAssembly, sockets or the framing of JSON.
//!
//! Invariant: the same commands on the same frames give the same state, whatever the machine is doing.
//!
//! From the outside in: `adapter` is what the runtime calls; `commands` answers requests; `engine` holds the zones (the
//! base level and each arena); a `zone` places a simulated scene in the world; `state` writes all of it as bytes.

// Internal to Callboard: any release may change any of it.
#![doc(hidden)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod adapter;
mod assets;
mod commands;
mod engine;
mod level_files;
mod observer;
mod state;
mod zone;

pub use assets::Assets;
pub use callboard_sim::simulation_version;
pub use engine::BuiltinEngine;
pub use level_files::LevelFiles;
