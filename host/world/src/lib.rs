//! Callboard's built-in headless engine: levels, arenas, physics, navigation, sensors and cameras. Knows
//! nothing of WebAssembly, sockets or the framing of JSON.
//!
//! Invariant: the same commands on the same frames give the same state, whatever the machine is doing.
//!
//! From the outside in: `commands` answers requests; `engine` holds the zones (the base level and each
//! arena); a `zone` places a `scene` in the world; a scene simulates `actor`s made of `geometry`; `level` and
//! `assets` read them from files; `navigation` and `render` work on copies of a scene, off the game thread;
//! `physics` moves its bodies; `state` writes all of it as bytes.

// Internal to Callboard: any release may change any of it.
#![doc(hidden)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod actor;
mod assets;
mod commands;
mod engine;
mod geometry;
mod level;
mod math;
mod navigation;
mod observer;
mod physics;
mod random;
mod render;
mod scene;
mod state;
mod version;
mod zone;

pub use assets::Assets;
pub use engine::BuiltinEngine;
pub use version::simulation_version;
