//! Recordings: what reached some worlds from outside, and what they did. Knows nothing of the router.
//!
//! Invariant: a recording holds every input, so a replay needs nothing else but what was granted, and also what became of the
//! actors, so it can be looked at without a replay. A game thread only copies; a thread of the recorder's
//! own compares, encodes and writes.

// Internal to Callboard: any release may change any of it.
#![doc(hidden)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod answers;
mod changes;
mod compare;
mod difference;
mod encoder;
pub mod entries;
mod file;
pub mod notes;
mod page;
mod reader;
mod recorder;
mod redaction;
mod scene_view;
mod secrets;
#[cfg(test)]
mod tests;
mod thinning;

pub use answers::Answers;
pub use difference::{Comparison, hash_difference};
pub use encoder::Encoder;
pub use page::ViewerData;
pub use reader::{RecordedWorld, Recording};
pub use recorder::{Recorder, Track};
pub use scene_view::scene_view;
pub use secrets::{Secrets, short_check};
