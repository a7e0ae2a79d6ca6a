//! Where a script runs. All else in the crate sees only a `Target` and its `Worker`s.

mod ending;
pub(crate) mod game_options;
mod godot;
mod in_game;
mod in_process;
pub(crate) mod job;
pub(crate) mod known_games;
pub(crate) mod live;
pub(crate) mod local;
pub(crate) mod parallel;
pub(crate) mod recording_file;
mod scene_picture;
pub(crate) mod supervisor;
pub(crate) mod target;
mod wire;
pub(crate) mod worker;
