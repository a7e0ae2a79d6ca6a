//! Plays one episode of a game from inside its world: some given steps, and then steps of its own choosing.
//!
//! Invariant: it changes the world only by [`Step`]s, which a test can take too, on the same frames. Its choices follow
//! from the episode and from what it sees. It knows nothing of other episodes.

// Internal to Callboard: any release may change any of it.
#![doc(hidden)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod appeal;
mod climbing;
mod controls;
mod course;
mod descent;
mod episode;
mod falls;
mod hash;
mod inputs;
mod link;
mod play;
mod policy;
mod scenario;
mod script;
mod view;
mod walking;

pub use appeal::Tries;
pub use controls::{filter_for, is_usable};
pub use descent::PIT_DEPTH_MIN;
pub use episode::{Command, Episode, Input, Note, Point, Rollout, SavedState, Sight, Step, distance};
pub use falls::{FALL_DEPTH, FALL_FRAMES, SAME_EDGE};
pub use hash::hash;
pub use inputs::Inputs;
pub use script::program;
