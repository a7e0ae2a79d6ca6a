//! Callboard's built-in headless engine: levels, arenas, physics, navigation, sensors and cameras. Knows
//! nothing of WebAssembly, sockets or the framing of JSON.
//!
//! Invariant: the same commands on the same frames give the same state, whatever the machine is doing.
//!
//! From the outside in: `commands` answers requests; `engine` holds the zones (the base level and each
//! arena); a `zone` places a `scene` in the world; a scene simulates `actor`s made of `geometry`; `level` and
//! `assets` read them from files; `navigation` and `render` work on copies of a scene, off the game thread;
//! `physics` moves its bodies; `state` writes all of it as bytes.

mod actor;
mod assets;
mod commands;
mod engine;
mod geometry;
mod ledger;
mod level;
mod math;
mod navigation;
mod observer;
mod physics;
mod random;
mod render;
mod scene;
mod state;
mod zone;

pub use assets::Assets;
pub use engine::BuiltinEngine;

/// Grows with each change that makes the same commands give other frames. Saved states and recordings of
/// another simulation still open, but are not expected to go on as they did.
pub const SIMULATION_VERSION: u32 = 1;
