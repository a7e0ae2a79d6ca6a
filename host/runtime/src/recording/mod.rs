//! Recordings: what reached some worlds from outside, and what they did.
//!
//! Invariant: a recording holds every input, so a replay needs nothing else, and also what became of the
//! actors, so it can be looked at without a replay. A game thread only copies; a thread of the recorder's
//! own compares, encodes and writes.

mod answers;
mod changes;
mod difference;
mod encoder;
pub(crate) mod entries;
mod file;
pub(crate) mod notes;
mod page;
mod reader;
mod recorder;

pub(crate) use self::answers::Answers;
pub(crate) use self::changes::{Changes, Tracker};
pub(crate) use self::difference::Comparison;
pub(crate) use self::encoder::Encoder;
pub(crate) use self::reader::RecordedWorld;
pub use self::reader::Recording;
pub use self::recorder::Recorder;
pub(crate) use self::recorder::Track;
