//! Opening recordings, and what this program keeps in one to replay it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};
use callboard_api::excerpt;
use callboard_remote::Profile;
use callboard_runtime::{Folder, Recording, short_check};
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
    /// The name of each granted variable, and a check of its value.
    #[serde(default)]
    variables: Vec<(String, u16)>,
    /// Their values, which only version 1 has.
    #[serde(default, skip_serializing)]
    environment: Vec<(String, String)>,
    /// Whether it has only checks of what scripts read from their folders.
    #[serde(default)]
    omits_files: bool,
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
    pub level: Option<String>,
    pub(crate) was_reset: bool,
}

impl About {
    pub fn new(title: &str, grants: &Grants) -> Self {
        let SandboxConfig { fuel, memory, folders, environment, records_files, .. } = grants.sandbox_config();
        let (title, callboard) = (title.to_owned(), env!("CARGO_PKG_VERSION").to_owned());
        Self {
            title,
            callboard,
            simulation: simulation_version(),
            fuel,
            memory,
            folders,
            variables: environment
                .iter()
                .map(|(name, value)| (name.clone(), check_of(name, value)))
                .collect(),
            environment: Vec::new(),
            omits_files: !records_files,
            game: None,
            engine: None,
        }
    }

    /// Without the variables.
    pub(crate) fn sandbox_config(&self) -> SandboxConfig {
        let mut config = SandboxConfig::default();
        (config.fuel, config.memory, config.is_for_replay) = (self.fuel, self.memory, true);
        (config.folders, config.records_files) = (self.folders.clone(), !self.omits_files);
        config
    }

    /// The variables that its scripts had, from among those that are `given` now, and a line on each that is missing
    /// or has changed.
    pub(crate) fn environment(&self, given: &[(String, String)]) -> (Vec<(String, String)>, Vec<String>) {
        let (mut found, mut problems) = (self.environment.clone(), Vec::new());
        for (name, check) in &self.variables {
            match (given.iter().find(|(known, _)| known == name), excerpt(name)) {
                (Some(variable), _) if check_of(name, &variable.1) == *check => found.push(variable.clone()),
                (Some(_), name) => {
                    problems.push(format!("the variable `{name}` has changed since it was recorded"))
                }
                (None, name) => {
                    problems.push(format!("the variable `{name}` is missing; give it with --env {name}"))
                }
            }
        }
        (found, problems)
    }
}

fn check_of(name: &str, value: &str) -> u16 {
    short_check(format!("{name}={value}").as_bytes())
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
