//! The simulation behind the built-in world: geometry, physics, navigation, rendering and assets. Knows nothing of
//! commands, arenas or who asks.
//!
//! Invariant: the same calls give the same state, whatever the machine is doing.
//!
//! From the bottom up: an `actor` is made of `geometry` and `material`s; a `scene` simulates actors, and `physics` moves
//! its bodies; `navigation` and `render` work on copies of a scene, off the game thread; `assets` and `level` read files;
//! `saved` writes scenes as bytes.
//!
//! Small functions on the way of a ray or a command are `#[inline]`, since their callers are in another crate.

// Internal to Callboard: any release may change any of it.
#![doc(hidden)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]

pub mod actor;
pub mod asset_path;
pub mod assets;
pub mod geometry;
pub mod level;
pub mod material;
pub mod math;
pub mod navigation;
pub mod physics;
pub mod random;
pub mod render;
pub mod saved;
pub mod scene;
mod version;

pub use version::simulation_version;
