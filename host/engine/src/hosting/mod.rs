//! Runs the scripts that `callboard test` and `callboard run` hand to a game, on the game's own thread.
//!
//! Invariant: the runner is another process, and is told of a run as it goes. So a crash loses little.

mod observer;
pub(crate) mod port;
#[doc(hidden)]
pub mod protocol;
mod run;
pub(crate) mod session;
