//! Where a character can walk, the way from here to there, and walking it.
//!
//! Invariant: a navigation mesh follows from what stands still, and never changes. Whatever moves is left to
//! the walker, which steers round it, or opens it.

mod agent;
mod bake;
mod detour;
mod doors;
mod driving;
mod mesh;
mod regions;
mod search;
mod snap;
mod tile;
mod walker;

pub use agent::Agent;
pub use bake::{TileCache, Walls, bake};
pub use doors::locked_door_on;
pub use driving::Drive;
pub use mesh::{NavMesh, NavPoint};
pub use search::{Path, on_floor};
pub use walker::{Progress, Walk};
