//! What it takes to run one scenario.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use callboard_api::{Error, Request};

use crate::{Launch, LogLevel, Program, Recorder, Rights, Snapshot};

/// The world time that a run may take, unless it is given another limit.
pub const DEFAULT_TIMEOUT_SECONDS: f64 = 600.0;

/// A run, with all that it is granted.
#[non_exhaustive]
pub struct RunSpec {
    /// What messages call the script.
    pub name: String,
    /// What to run.
    pub program: Arc<dyn Program>,
    /// What it starts with.
    pub launch: Launch,
    /// A level to load first, with the run's seed.
    pub level: Option<String>,
    /// Seconds of world time that it may take. None means 600.
    pub timeout: Option<f64>,
    /// Real time that it may take.
    pub wall_timeout: Option<Duration>,
    /// The only commands that it may call, as `ListCommands` spells them. None means all that scripts may.
    pub commands: Option<Arc<BTreeSet<String>>>,
    /// Who watches it.
    pub observer: Option<Box<dyn RunObserver>>,
    /// What records it, from its start to its end. Nothing may have happened in its world before.
    pub recorder: Option<Recorder>,
    /// An error that the game logs does not fail it if it contains one of these.
    pub ignored_errors: Vec<String>,
    /// Whether the errors that the game logged while no script ran count for it.
    pub inherits_errors: bool,
    /// Frames that the game runs after a script has passed, so that what its last command set off counts too.
    pub settling_frames: u32,
    /// Whether somebody is there to end a `PauseScript`.
    pub may_pause: bool,
    /// Those of whoever runs it.
    pub(crate) rights: Arc<Rights>,
}

impl RunSpec {
    /// A run of a program's main function, with empty `params` and seed 0.
    pub fn new(name: impl Into<String>, program: Arc<dyn Program>) -> Self {
        Self {
            name: name.into(),
            program,
            launch: Launch { params: serde_json::json!({}), ..Launch::default() },
            level: None,
            timeout: None,
            wall_timeout: None,
            commands: None,
            observer: None,
            recorder: None,
            ignored_errors: Vec::new(),
            inherits_errors: false,
            settling_frames: 0,
            may_pause: false,
            rights: Rights::unlimited().clone(),
        }
    }
}

/// Follows a run as it goes. It is called on the game thread, with frames counted from the run's start.
pub trait RunObserver: Send {
    /// The script logged a line.
    fn log(&mut self, _frame: u64, _level: LogLevel, _text: &str) {}

    /// The script called a command.
    fn command(&mut self, _frame: u64, _request: &Request) {}

    /// The script has paused at a `file:line`, and its world's clock is now manual.
    fn paused(&mut self, _location: Option<&str>) {}

    /// What the game has printed since the last call, which counts as its log. A host inside a game asks after each
    /// frame, and any host once more when the run ends.
    fn game_output(&mut self, _is_last: bool) -> Vec<(LogLevel, String)> {
        Vec::new()
    }

    /// The script wants something compared with its stored copy.
    fn snapshot(&mut self, _name: &str, _snapshot: Snapshot) -> Result<(), Error> {
        Err(no_snapshots())
    }
}

pub(crate) fn no_snapshots() -> Error {
    Error::failed_precondition("snapshots are only compared under `callboard test`")
}
