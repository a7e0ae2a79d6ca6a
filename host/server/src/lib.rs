//! A server's ports, who may use them, and the TCP/JSON protocol on one. Knows nothing of physics or WebAssembly.
//!
//! Invariant: this crate only translates. It parses and checks on IO threads, hands requests to the router,
//! and never touches a world. TLS and other protocols are plugged in, so that a game links neither.

// Internal to Callboard: any release may change any of it.
#![doc(hidden)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod accept;
mod auth;
mod connection;
mod outbox;
mod private;
mod server;
mod socket;

pub use accept::{Accepted, Protocol, ServerState, UnauthenticatedPeer};
pub use auth::{Authenticator, Permit};
pub use connection::{Json, QUICK_REPLY};
pub use outbox::ask;
pub use private::{new_secret, serve_privately};
pub use server::Server;
pub use socket::{BoxFuture, EncryptedStream, Encryption, Socket};
