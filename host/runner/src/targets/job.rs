//! One run of a script, as every target takes it, and what comes back.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use callboard_api::{ClockMode, Error, RunReport};
use callboard_engine::hosting_protocol::LastCommands;
use callboard_remote::{Profile, Start};
use callboard_runtime::{Recorder, RunObserver, RunSpec, Snapshot};
use serde_json::json;

use crate::cancellation::Cancellation;
use crate::grants::Grants;
use crate::levels::is_level_file;
use crate::recording::{About, EXTENSION};

pub struct Job {
    pub spec: RunSpec,
    pub clock: ClockMode,
    pub recording: Option<RecordingFile>,
    /// False leaves a game that somebody is playing as it is.
    pub resets: bool,
    /// Whether [`Finished::last_commands`] is wanted.
    pub keeps_commands: bool,
    /// What a later job will need, so that its game can start meanwhile.
    pub upcoming: Option<Start>,
    pub cancellation: Cancellation,
}

impl Job {
    pub fn new(spec: RunSpec) -> Self {
        Self {
            spec,
            clock: ClockMode::OnDemand,
            recording: None,
            resets: true,
            keeps_commands: false,
            upcoming: None,
            cancellation: Cancellation::default(),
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
    pub picture: Option<PathBuf>,
    pub last_commands: LastCommands,
}

pub struct RecordingFile {
    pub(crate) path: PathBuf,
    pub(crate) about: About,
    /// Whether the user named the file. It is then written from the start, and a failure to write it is an error.
    pub(crate) is_required: bool,
}

impl RecordingFile {
    pub fn asked_for(path: &Path, title: &str, grants: &Grants) -> Result<Self> {
        let extension = path.extension().unwrap_or_default();
        let is_input = is_level_file(&path.to_string_lossy())
            || ["js", "mjs", "ts", "mts", "py", "wasm"].iter().any(|it| extension.eq_ignore_ascii_case(it));
        ensure!(
            !(is_input && path.exists()),
            "--record would overwrite {}, which is a scenario or a level; name a .{EXTENSION} file",
            path.display()
        );
        Ok(Self { path: path.to_owned(), about: About::new(title, grants), is_required: true })
    }

    /// `engine` is the game over the wire that it is of.
    pub fn start(&self, engine: Option<&Profile>) -> Result<Recorder, Error> {
        let mut about = self.about.clone();
        about.engine = engine.cloned();
        if self.is_required {
            Recorder::create(&self.path, &json!(about)).map_err(|error| self.cannot_write(&error))
        } else {
            Ok(Recorder::on_standby(&self.path, &json!(about)))
        }
    }

    /// Gives the file's path if it is there, after the attempt to write it.
    pub fn written(self, attempt: io::Result<()>) -> Result<Option<PathBuf>, Error> {
        match attempt {
            Ok(()) => Ok(Some(self.path)),
            Err(error) if self.is_required => Err(self.cannot_write(&error)),
            Err(error) => {
                tracing::warn!("no recording of the test: {error}");
                Ok(None)
            }
        }
    }

    pub(crate) fn cannot_write(&self, error: &io::Error) -> Error {
        Error::invalid_argument(format!("cannot write the recording {}: {error}", self.path.display()))
    }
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
