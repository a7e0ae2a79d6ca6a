//! Written by `cargo xtask codegen`, but for this file.

mod commands;
pub(crate) mod types;
