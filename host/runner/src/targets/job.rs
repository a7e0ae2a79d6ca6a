//! One run of a script, as every target takes it, and what comes back.

use std::path::PathBuf;
use std::sync::Arc;

use callboard_api::{ClockMode, Error, RunReport};
use callboard_engine::hosting_protocol::LastCommands;
use callboard_player::Episode;
use callboard_remote::Start;
use callboard_runtime::{Host, RunObserver, RunSpec, Snapshot};

use super::recording_file::RecordingFile;
use crate::cancellation::Cancellation;

/// How a client gets to a world.
#[derive(Clone)]
pub enum Reach {
    /// In this process, with the world's name.
    Host(Arc<Host>, String),
    /// The address of a game's own host, and its token.
    Port(String, Option<String>),
}

/// Is told where a script has paused, as a `file:line`. It must not block.
pub(crate) type OnPause = Box<dyn Fn(Reach, Option<&str>) + Send>;

pub struct Job {
    pub spec: RunSpec,
    /// What the program plays, if it is the explorer's. A game makes that program anew.
    pub episode: Option<Episode>,
    pub clock: ClockMode,
    /// Of the built-in world, unless it is to have the usual one.
    pub frame_rate: Option<f64>,
    pub recording: Option<RecordingFile>,
    /// False leaves a game that somebody is playing as it is.
    pub resets: bool,
    /// Whether [`Finished::last_commands`] is wanted.
    pub keeps_commands: bool,
    /// What a later job will need, so that its game can start meanwhile.
    pub upcoming: Option<Start>,
    pub cancellation: Cancellation,
    /// Without it, a pause fails the run.
    pub on_pause: Option<OnPause>,
}

impl Job {
    pub fn new(spec: RunSpec) -> Self {
        Self {
            spec,
            episode: None,
            clock: ClockMode::OnDemand,
            frame_rate: None,
            recording: None,
            resets: true,
            keeps_commands: false,
            upcoming: None,
            cancellation: Cancellation::default(),
            on_pause: None,
        }
    }

    pub fn start(&self) -> Start {
        Start { seed: self.spec.launch.seed, level: self.spec.level.clone() }
    }
}

/// What to keep of a run, which is decided once its report is known.
#[derive(Default)]
pub struct Wanted {
    pub recording: bool,
    /// Where to save a picture of the scene.
    pub picture: Option<PathBuf>,
}

pub struct Finished {
    pub report: RunReport,
    pub recording: Option<PathBuf>,
    /// Why there is no recording, though one was wanted.
    pub unsaved: Option<String>,
    pub picture: Option<PathBuf>,
    pub last_commands: LastCommands,
}

pub(super) fn check_snapshot(
    observer: &mut Option<Box<dyn RunObserver>>,
    name: &str,
    snapshot: Snapshot,
) -> Result<(), Error> {
    struct Nobody;
    impl RunObserver for Nobody {}
    match observer {
        Some(observer) => observer.snapshot(name, snapshot),
        None => Nobody.snapshot(name, snapshot),
    }
}
