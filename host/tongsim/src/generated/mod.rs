//! Written by `cargo xtask codegen`.

#[allow(clippy::all, missing_docs, unreachable_pub, dead_code)]
pub(crate) mod tongsim_lite;
