//! Calls into Godot by name, as GDScript does, through the few functions of its C interface that this needs.
//!
//! The `godot` crate would add minutes to every first build of Callboard, for a thousand typed classes of which a host
//! that reads any game by name uses next to none.
//!
//! Invariant: all `unsafe` towards Godot is in this folder. A value is used only on the thread that made it.

#![expect(unsafe_code, reason = "it is the boundary to Godot's C interface")]

mod callable;
mod convert;
mod interface;
#[cfg(target_os = "linux")]
pub(crate) mod replace;
mod variant;

pub(crate) use callable::{callable, guarded, shared_callable};
pub(crate) use convert::Placed;
pub(crate) use interface::{GetProcAddress, Initialization, MainLoopCallbacks, start};
pub(crate) use variant::{CallError, Type, Variant, create, random_integer, seed_random, singleton};

pub(crate) const CONNECT_ONE_SHOT: i64 = 4;
