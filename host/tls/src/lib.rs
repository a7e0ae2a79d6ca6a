//! TLS for a server and for its clients, on rustls. It is a crate of its own so that no game links it.

// Internal to Callboard: any release may change any of it.
#![doc(hidden)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod client;
mod config;
mod server;

pub use client::{Credentials, connect};
pub use server::Tls;
