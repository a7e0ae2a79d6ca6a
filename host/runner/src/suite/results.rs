//! Tests, and how they came out.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use callboard_api::RunReport;
use callboard_runtime::{Program, Secrets};
use serde::Serialize;

use crate::failure;
use crate::settings::Settings;
use crate::text::indented;

const LOG_LINES_SHOWN_MAX: usize = 30;

pub struct TestFile {
    pub path: PathBuf,
    pub settings: Arc<Settings>,
    /// None if it did not compile.
    pub program: Option<Arc<dyn Program>>,
    pub secrets: Secrets,
}

impl TestFile {
    /// Where its compiled sources are named from.
    pub fn project(&self) -> &Path {
        self.settings.root.as_deref().or(self.path.parent()).unwrap_or(Path::new(""))
    }
}

pub struct PlannedTest {
    pub file: Arc<TestFile>,
    /// With the values of variables masked.
    pub name: String,
    /// As its script has it.
    pub(crate) own_name: String,
    pub location: Option<String>,
    pub tags: Vec<String>,
    /// Whether each run of it gets an empty folder to write in.
    pub needs_scratch: bool,
    /// What helps its script to find it, or null.
    pub address: serde_json::Value,
    /// Seconds of world time that its script allows it.
    pub timeout: Option<f64>,
    /// The path for the world to load.
    pub level: Option<String>,
    /// How it comes out without running, and why: skipped, or an error.
    pub settled: Option<(Status, String)>,
    /// Whether it runs with several seeds.
    pub swept: bool,
}

impl PlannedTest {
    pub fn title(&self) -> String {
        format!("{} › {}", self.file.path.display(), self.name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Passed,
    Failed,
    /// It passed on some tries and failed on others. It is forgiven if each failure had a retry that passed.
    Flaky {
        is_forgiven: bool,
    },
    Skipped,
    /// It could not run: its file does not parse, or its level does not load.
    Error,
    /// The suite ended before it did.
    NotRun,
}

impl Status {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Flaky { .. } => "flaky",
            Self::Skipped => "skipped",
            Self::Error => "error",
            Self::NotRun => "not-run",
        }
    }

    pub fn is_bad(self) -> bool {
        self.has_failure() && self != Self::Flaky { is_forgiven: true }
    }

    pub fn has_failure(self) -> bool {
        !matches!(self, Self::Passed | Self::Skipped | Self::NotRun)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Tries {
    pub made: u32,
    pub failed: u32,
    /// Whether a failure had no retry that passed.
    pub(crate) is_beyond_retries: bool,
}

#[derive(Clone)]
pub struct TestResult {
    pub test: Arc<PlannedTest>,
    pub seed: u64,
    pub status: Status,
    pub duration: Duration,
    pub frames: u64,
    pub tries: Tries,
    /// Why it failed, was skipped or could not run.
    pub message: String,
    pub details: Option<Box<Details>>,
    /// Its page's name in the folder of `--html`, or why that could not be written.
    pub page: Option<Result<String, String>>,
}

/// The files of a picture that does not match its stored copy.
#[derive(Clone)]
pub struct PictureDifference {
    pub name: String,
    /// It may not exist yet.
    pub stored: PathBuf,
    pub actual: PathBuf,
    /// With the pixels that differ in colour, if there is a stored copy.
    pub marked: Option<PathBuf>,
}

/// What is known of a run that was made.
#[derive(Clone)]
pub struct Details {
    pub report: RunReport,
    /// Its last commands, oldest first, each with its frame.
    pub last_commands: Vec<String>,
    pub picture: Option<PathBuf>,
    pub picture_differences: Vec<PictureDifference>,
    pub recording: Option<PathBuf>,
    /// Why its recording could not be written.
    pub unsaved: Option<String>,
    /// The command line that replays a failure's recording.
    pub replay: Option<String>,
    /// The command line that repeats a failure.
    pub rerun: Option<String>,
}

impl Details {
    pub fn of(report: RunReport) -> Self {
        Self {
            report,
            last_commands: Vec::new(),
            picture: None,
            picture_differences: Vec::new(),
            recording: None,
            unsaved: None,
            replay: None,
            rerun: None,
        }
    }
}

impl TestResult {
    pub(super) fn not_run(test: Arc<PlannedTest>, seed: u64, message: String) -> Self {
        let (duration, frames, tries) = Default::default();
        Self {
            test,
            seed,
            status: Status::NotRun,
            duration,
            frames,
            tries,
            message,
            details: None,
            page: None,
        }
    }

    /// Everything that helps to understand a failure.
    pub fn explanation(&self) -> String {
        let Some(details) = &self.details else { return self.message.clone() };
        let failure = failure::explain(&details.report, self.test.file.project());
        let mut parts = vec![self.test.file.secrets.mask(&failure).into_owned()];
        let logs = &details.report.logs;
        for (heading, lines) in [
            ("last commands", &details.last_commands[..]),
            ("log", &logs[logs.len().saturating_sub(LOG_LINES_SHOWN_MAX)..]),
        ] {
            if !lines.is_empty() {
                parts.push(format!("{heading}:\n{}", indented(&lines.join("\n"), 2)));
            }
        }
        let facts = [
            (self.tries.made > 1)
                .then(|| format!("tries:  {} of {} failed", self.tries.failed, self.tries.made)),
            Some(format!("frame:  {}", self.frames)),
            Some(format!("seed:   {}", self.seed)),
            details.picture.as_ref().map(|picture| format!("scene:  {}", picture.display())),
            details.replay.as_ref().map(|replay| format!("replay: {replay}")),
            details.unsaved.as_ref().map(|why| format!("replay: none; {why}")),
            details.rerun.as_ref().map(|rerun| format!("rerun:  {rerun}")),
        ];
        parts.push(facts.into_iter().flatten().collect::<Vec<_>>().join("\n"));
        parts.join("\n\n")
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Totals {
    pub passed: usize,
    pub failed: usize,
    pub flaky: usize,
    pub errors: usize,
    pub skipped: usize,
    /// Left out by `--fail-fast`, or by `error`.
    pub not_run: usize,
    #[serde(rename = "wallSeconds")]
    pub seconds: f64,
    /// Why the suite as a whole has no verdict, such as a signal or a game that does not start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

impl Totals {
    pub fn of(results: &[TestResult], planned: usize, duration: Duration, error: Option<String>) -> Self {
        let count = |status| results.iter().filter(|result| result.status == status).count();
        Self {
            passed: count(Status::Passed),
            failed: count(Status::Failed),
            flaky: results.iter().filter(|result| matches!(result.status, Status::Flaky { .. })).count(),
            errors: count(Status::Error),
            skipped: count(Status::Skipped),
            not_run: planned + count(Status::NotRun) - results.len(),
            seconds: duration.as_secs_f64(),
            error,
        }
    }
}
