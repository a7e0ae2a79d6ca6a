//! Where a script runs. All else in the crate sees only a `Target` and its `Worker`s.

pub(crate) mod game_options;
pub(crate) mod job;
pub(crate) mod local;
mod scene_picture;
pub(crate) mod supervisor;
mod wire;
pub(crate) mod worker;
