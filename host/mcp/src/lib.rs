//! The commands and the test runner as tools for an AI assistant, over MCP.
//!
//! Invariant: it is a client like any other, even of its own world, and standard output carries only MCP.

// Internal to Callboard: any release may change any of it.
#![doc(hidden)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod arguments;
mod camera;
mod commands;
mod explore;
mod find_bugs;
mod levels;
mod link;
mod project;
mod reply;
mod scripts;
mod server;
mod states;
mod stdio;
mod test_runs;
mod tools;

pub use server::{World, serve};
