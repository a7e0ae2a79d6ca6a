//! `callboard level-files`, through which the Python package finds what a level needs.

use std::path::PathBuf;

use anyhow::Result;
use callboard_runner::uploads::level_files;
use serde_json::json;

use crate::exit::Verdict;
use crate::terminal;

/// Prints the files that a level is made of, as JSON
#[derive(clap::Args)]
#[command(hide = true)]
pub(crate) struct LevelFiles {
    file: PathBuf,
}

impl LevelFiles {
    pub(crate) fn execute(self) -> Result<Verdict> {
        let found = level_files(&self.file);
        let answer = match &found {
            Ok(it) => {
                json!({"level": it.level, "folder": it.folder(), "files": Vec::from_iter(it.files.keys())})
            }
            Err(error) => callboard_wire::error_reply(error.code, &error.message),
        };
        terminal::result(&answer.to_string());
        Ok(Verdict::passed_if(found.is_ok()))
    }
}
