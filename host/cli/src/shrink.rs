//! `callboard shrink`.

use std::path::PathBuf;

use anyhow::Result;
use callboard_explore::Options;
use callboard_reports::exploration;
use serde_json::json;

use crate::engines::Engines;
use crate::exit::Verdict;
use crate::explore::print_event;
use crate::options::{Grants, Output};
use crate::{signals, terminal};

/// Cuts a recording of a failure down to a short test that fails for the same reason
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  callboard run soak.js --record soak.cbr
  callboard shrink soak.cbr")]
pub(crate) struct Shrink {
    /// What --record wrote, or a failed test left
    recording: PathBuf,

    /// The level's file, if it is not found by its name
    #[arg(long)]
    level: Option<String>,

    /// Prints only the report, as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    output: Output,

    #[command(flatten)]
    engines: Engines,

    #[command(flatten)]
    grants: Grants,
}

impl Shrink {
    pub(crate) fn execute(self) -> Result<Verdict> {
        let options = Options {
            level: self.level,
            output_folder: self.output.output_dir,
            game: self.engines.given()?,
            grants: self.grants.given(),
            ..Options::default()
        };
        signals::end_games_on_signal()?;
        let report = callboard_explore::shrink_recording(&self.recording, options, &print_event)?;
        terminal::result(&match &report.findings[..] {
            _ if self.json => json!(report).to_string(),
            [] => "the recording has no failure".to_owned(),
            findings => exploration::findings(findings),
        });
        Ok(Verdict::passed_if(report.findings.is_empty()))
    }
}
