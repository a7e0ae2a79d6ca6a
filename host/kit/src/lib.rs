//! The commands, written once over the few primitives that an engine supplies.
//!
//! Implement [`Game`], tell a [`Registry`] of the actors that come and go, and serve a [`KitEngine`]. Ids and stale ids,
//! names, dotted paths, moves, held input, menus, events and recordings are then the same as on every other engine.
//!
//! Invariant: it knows no particular engine. A rule that two adapters would share belongs here.

#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod boxes;
#[doc(hidden)]
pub mod bulk;
mod commands;
mod elements;
mod engine;
mod game;
mod ids;
mod input;
mod locator;
mod lookup;
pub mod moves;
pub mod paths;
mod registry;
pub mod samples;
mod scene;
pub mod space;
mod values;
pub mod y_up;

pub use boxes::Hitbox;
pub use elements::{Delivered, Element, ElementId, Picture, Rect};
pub use engine::{GameAccess, KitEngine};
pub use game::{Feature, Game, usual_keys};
pub use glam;
pub use ids::Ids;
pub use input::{Control, Input, InputQueue};
pub use lookup::{find_actor, unknown};
pub use registry::Registry;
pub use space::{Placement, Pose};
pub use values::{Handle, Identity, Levels, Play, RayFilter, RayHit, Returned};
