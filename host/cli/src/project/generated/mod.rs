//! Written by `cargo xtask codegen`, but for this file.

pub(super) mod wit;
