//! What `cargo xtask codegen` writes.

// One template serves every record, so some get a longer form than they need.
#![allow(clippy::derivable_impls, clippy::unwrap_or_default, clippy::large_enum_variant)]

pub(crate) mod operations;
pub(crate) mod types;
