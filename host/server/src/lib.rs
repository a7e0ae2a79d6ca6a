//! The TCP/JSON endpoint, and a client for it. Knows nothing of physics or WebAssembly.
//!
//! Invariant: this crate only translates. It parses and checks on IO threads, hands requests to the router,
//! and never touches a world.

mod connection;
mod framing;
mod listener;
mod outbox;
mod remote;
mod request;

pub use listener::Server;
pub use remote::RemoteClient;

/// Where a server listens and a client connects unless told otherwise.
pub const DEFAULT_ADDRESS: &str = "127.0.0.1:9876";
