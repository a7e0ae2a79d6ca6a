//! Which tests to run, and how.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::{Arc, mpsc};

use super::results::{PlannedTest, TestResult};
use crate::cancellation::Cancellation;
use crate::grants::{Grants, Timeouts};
use crate::targets::game_options::GameOptions;
use crate::targets::job::Reach;

/// Each field means what the flag of `callboard test` does. What is none comes from `callboard.toml`.
#[derive(Clone, Default)]
pub struct TestOptions {
    pub paths: Vec<PathBuf>,
    pub level: Option<String>,
    pub seed: Option<u64>,
    pub seeds: Option<u64>,
    pub frame_rate: Option<f64>,
    pub filter: Option<String>,
    pub exact: bool,
    pub grep: Option<String>,
    pub tags: Vec<String>,
    pub excluded_tags: Vec<String>,
    /// Whether a test marked `only` is an error, as it is in CI.
    pub forbids_only: bool,
    pub shard: Option<Shard>,
    pub jobs: Option<usize>,
    /// How many times each test runs after its first.
    pub repeats: u32,
    pub retries: u32,
    pub fail_fast: bool,
    pub update: bool,
    /// Whether the results of passed tests keep their reports to the end.
    pub keeps_reports: bool,
    pub pages: Option<Pages>,
    pub output_folder: PathBuf,
    pub timeouts: Timeouts,
    pub game: GameOptions,
    pub grants: Grants,
    pub cancellation: Cancellation,
    /// Who is told of each `world.pause()`. Without anybody, that fails its test.
    pub pauses: Option<mpsc::Sender<Pause>>,
}

/// A test that waits for `ResumeScripts`.
pub struct Pause {
    pub test: Arc<PlannedTest>,
    pub reach: Reach,
    pub location: Option<String>,
}

/// Has passed tests recorded too, and each recording made into a page.
#[derive(Clone)]
pub struct Pages {
    pub folder: PathBuf,
    /// Takes the folder, a recording and its result, and gives the page's name. It is called on the test's own thread.
    pub write: fn(&Path, &Path, &TestResult) -> anyhow::Result<String>,
}

impl TestOptions {
    /// A worker mostly waits for a game thread, so more workers than cores keep those busy.
    pub(crate) fn built_in_jobs(&self) -> usize {
        self.jobs.unwrap_or_else(|| 2 * std::thread::available_parallelism().map_or(1, NonZero::get))
    }
}

#[derive(Clone, Copy)]
pub struct Shard {
    /// From 0.
    pub(crate) index: usize,
    pub(crate) count: usize,
}

impl Shard {
    /// From 0.
    pub fn index(self) -> usize {
        self.index
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once('/').map(|(part, count)| (part.trim().parse::<usize>(), count.trim().parse())) {
            Some((Ok(part), Ok(count))) if (1..=count).contains(&part) => Ok(Self { index: part - 1, count }),
            _ => Err("give I/N with I from 1 to N, such as 1/4"),
        }
    }
}
