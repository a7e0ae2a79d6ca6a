//! What to explore, and for how long.

use std::path::PathBuf;

use callboard_runner::{Cancellation, GameOptions, Grants, Shard};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TestLanguage {
    JavaScript,
    Python,
}

/// Each field means what the flag of `callboard explore` does.
#[derive(Clone, Default)]
pub struct Options {
    pub file: Option<PathBuf>,
    pub level: Option<String>,
    pub seed: u64,
    pub game_seed: Option<u64>,
    pub frame_rate: Option<f64>,
    pub frames: Option<u64>,
    pub seconds: Option<f64>,
    pub jobs: Option<usize>,
    pub shard: Option<Shard>,
    pub is_blind: bool,
    pub fail_fast: bool,
    pub skips_shrinking: bool,
    pub archive: Option<PathBuf>,
    pub merged: Vec<PathBuf>,
    pub language: Option<TestLanguage>,
    pub output_folder: PathBuf,
    pub game: GameOptions,
    pub grants: Grants,
    /// Ends the search and the shrinking. What has been found is still written.
    pub cancellation: Cancellation,
}
