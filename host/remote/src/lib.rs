//! Drives a game in another process that speaks the TCP/JSON protocol. Knows nothing of WebAssembly or physics.
//!
//! Invariant: no game thread waits for the other program, and whatever waits for it has a deadline.

mod conform;
mod dialect;
mod engine;
mod exchange;
mod game;
mod link;
mod output;
mod process;
mod profile;
mod samples;
mod supplied;
mod wire;

pub use conform::{Finding, Judgement, conform};
pub use engine::RemoteEngine;
pub use game::{Game, GameSettings};
pub use process::end_all_games;
pub use profile::Profile;
