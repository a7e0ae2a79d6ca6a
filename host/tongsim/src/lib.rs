//! TongSIM Lite's gRPC services, translated into our commands.
//!
//! Invariant: all that is peculiar to TongSIM is in here, and no world knows of it. Calls reach the router
//! with their connection's rights, like any other client's.

// Internal to Callboard: any release may change any of it.
#![doc(hidden)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod actors;
mod arenas;
mod cameras;
mod connection;
mod convert;
mod generated;
mod intake;
mod memory;
mod moves;
mod sensors;
mod services;
mod session;
mod stand_ins;

pub use connection::TongSim;
pub use stand_ins::StandIns;
