//! Lets Callboard's scripts, tests and clients drive a Bevy game, from inside its frame.
//!
//! ```no_run
//! use bevy::prelude::*;
//! use callboard_bevy::CallboardPlugin;
//!
//! App::new().add_plugins((MinimalPlugins, CallboardPlugin::default())).run();
//! ```
//!
//! [`CallboardPlugin`] makes each entity with a `Transform` an actor, and its reflected components properties.
//! [`CallboardAppExt`] registers the game's own classes, levels, input actions, events and commands.
//!
//! Invariant: the game's `World` is touched only on the thread that updates the app, and only between two runs of
//! its `Main` schedule. Everything public here is in Bevy's units and axes; everything on the wire is in Callboard's.

#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod actors;
mod catalog;
mod components;
mod events;
mod frames;
mod game;
mod input;
mod levels;
mod loan;
mod log;
mod own_commands;
mod plugin;
mod rays;
mod reflection;
mod space;
#[cfg(feature = "ui")]
mod ui;

pub use callboard_api::{Error as CommandError, ErrorCode};
pub use catalog::CallboardAppExt;
pub use components::{Hitbox, KeepOnReset, LevelSeed, Tags};
pub use log::log_layer;
pub use plugin::CallboardPlugin;
pub use rays::{RayCast, RayHit};
