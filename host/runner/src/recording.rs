//! Opening recordings, and what this program keeps in one to replay it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};
use callboard_remote::Profile;
use callboard_runtime::{Folder, Recording};
use callboard_sandbox::SandboxConfig;
use callboard_world::simulation_version;
use serde::{Deserialize, Serialize};

use crate::game_choice::GameChoice;
use crate::grants::Grants;
use crate::outputs::Kind;

pub(crate) const FILE_BYTES_MAX: u64 = 2 << 30;
pub const EXTENSION: &str = "cbr";
pub(crate) const KIND: Kind = Kind { name: "a recording", recognises: Recording::starts_like_one };

/// A new field needs a default, so that older recordings open.
#[derive(Clone, Serialize, Deserialize)]
pub struct About {
    pub title: String,
    /// The version of Callboard that made it.
    pub callboard: String,
    pub simulation: u32,
    fuel: u64,
    memory: usize,
    folders: Vec<Folder>,
    environment: Vec<(String, String)>,
    /// If it was made inside a game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<RecordedGame>,
    /// If it is of a game over the wire.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub engine: Option<Profile>,
}

/// What it takes to run a script in the same game again.
#[derive(Clone, Serialize, Deserialize)]
pub struct RecordedGame {
    pub name: String,
    pub choice: GameChoice,
    pub(crate) window: bool,
    pub(crate) ignored_errors: Vec<String>,
    pub(crate) level: Option<String>,
    pub(crate) was_reset: bool,
}

impl About {
    pub fn new(title: &str, grants: &Grants) -> Self {
        let SandboxConfig { fuel, memory, folders, environment, .. } = grants.sandbox_config();
        let (title, callboard) = (title.to_owned(), env!("CARGO_PKG_VERSION").to_owned());
        Self {
            title,
            callboard,
            simulation: simulation_version(),
            fuel,
            memory,
            folders,
            environment,
            game: None,
            engine: None,
        }
    }

    pub fn sandbox_config(&self) -> SandboxConfig {
        let mut config = SandboxConfig::default();
        (config.fuel, config.memory, config.is_for_replay) = (self.fuel, self.memory, true);
        (config.folders, config.environment) = (self.folders.clone(), self.environment.clone());
        config
    }
}

pub fn open(file: &Path) -> Result<(Recording, About)> {
    let read = || {
        let file = File::open(file)?;
        let recording = if file.metadata()?.is_file() {
            Recording::open(file)?
        } else {
            // A pipe can be read only once.
            let mut bytes = Vec::new();
            file.take(FILE_BYTES_MAX).read_to_end(&mut bytes)?;
            Recording::read(&bytes)?
        };
        let about = About::deserialize(recording.about()).context("the recording is damaged")?;
        anyhow::Ok((recording, about))
    };
    read().with_context(|| format!("cannot open {}", file.display()))
}
