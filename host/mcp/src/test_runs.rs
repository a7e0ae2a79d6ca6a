//! The tools that run a project's tests, and explain a failure.

use std::fmt::Write;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use callboard_api::SAFE_INTEGER_MAX;
use callboard_runner::{Cancellation, Event, Suite, TestOptions, TestResult, Totals, is_level_file};
use parking_lot::{Mutex, RwLock};
use rmcp::model::Tool;
use serde::Deserialize;
use serde_json::json;

use crate::arguments::{Access, Arguments};
use crate::link::WALL_SECONDS;
use crate::project::Project;
use crate::reply::Reply;
use crate::scripts;

const SEEDS_MAX: u64 = 10_000;
/// Any more are only counted.
const FAILURES_MAX: usize = 50;

#[derive(Deserialize)]
pub(crate) struct Run {
    #[serde(default)]
    paths: Vec<String>,
    filter: Option<String>,
    level: Option<String>,
    seed: Option<u64>,
    seeds: Option<u64>,
}

pub(crate) fn run_tool() -> Tool {
    let paths = "Test files and folders in the project folder. By default, all of it.";
    let seeds = "Runs each test with this many seeds, from `seed` up.";
    Arguments::default()
        .with("paths", json!({"type": "array", "items": {"type": "string"}, "description": paths}))
        .text("filter", "Only tests whose name or file contains this.")
        .text("level", "The level for tests that name none.")
        .with("seed", json!({"type": "integer", "minimum": 0, "description": "Decides everything random."}))
        .with("seeds", json!({"type": "integer", "minimum": 1, "maximum": SEEDS_MAX, "description": seeds}))
        .tool(
            "run_tests",
            Access::Changes,
            "Runs the project's tests (*.test.js, *.test.ts, test_*.py, *.test.wasm), each in a fresh world of its \
             own, and lists the failures by number.",
        )
}

#[derive(Deserialize)]
pub(crate) struct ReadFailure {
    number: Option<usize>,
}

pub(crate) fn read_failure_tool() -> Tool {
    let number =
        json!({"type": "integer", "minimum": 1, "default": 1, "description": "As run_tests listed it."});
    Arguments::default().with("number", number).tool(
        "read_failure",
        Access::Reads,
        "Explains a failure of the last run_tests: the assertion, its source lines, the last commands, the log, and a \
         picture of the scene.",
    )
}

pub(crate) struct TestRunner {
    options: TestOptions,
    /// Of the last run.
    failures: Mutex<Vec<TestResult>>,
    running: Arc<RwLock<()>>,
}

pub(crate) struct CancelOnDrop(pub(crate) Cancellation);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl TestRunner {
    pub(crate) fn new(options: TestOptions) -> Self {
        Self { options, failures: Mutex::default(), running: Arc::default() }
    }

    pub(crate) fn usual_options(&self) -> &TestOptions {
        &self.options
    }

    /// Each suite that runs holds it for reading.
    pub(crate) fn running(&self) -> Arc<RwLock<()>> {
        self.running.clone()
    }

    fn options(&self, project: &Project, run: Run) -> Result<TestOptions> {
        let Run { mut paths, filter, level, seed, seeds } = run;
        ensure!(
            seeds.is_none_or(|seeds| (1..=SEEDS_MAX).contains(&seeds)),
            "`seeds` is at least 1 and at most {SEEDS_MAX}"
        );
        ensure!(seed.is_none_or(|seed| seed <= SAFE_INTEGER_MAX), "`seed` is at most {SAFE_INTEGER_MAX}");
        if let Some(file) = level.as_ref().filter(|level| is_level_file(level)) {
            project.file(file)?;
        }
        if paths.is_empty() {
            paths.push(".".to_owned());
        }
        let paths = paths.iter().map(|path| project.relative(path)).collect::<Result<_>>()?;
        let cancellation = Cancellation::default();
        Ok(TestOptions { paths, filter, level, seed, seeds, cancellation, ..self.options.clone() })
    }

    pub(crate) async fn run(&self, project: &Project, run: Run) -> Result<Reply> {
        let (options, running) = (self.options(project, run)?, self.running());
        let _when_the_call_ends = CancelOnDrop(options.cancellation.clone());
        let suite = tokio::task::spawn_blocking(move || {
            let _until_its_games_have_ended = running.read();
            run_suite(&options)
        });
        let too_long =
            || format!("the tests took over {WALL_SECONDS} s; run fewer, with `paths`, `filter` or `seeds`");
        let ended = tokio::time::timeout(Duration::from_secs(WALL_SECONDS), suite)
            .await
            .ok()
            .with_context(too_long)?;
        let (failures, Totals { passed, failed, errors, skipped, .. }) = ended??;

        let mut text = format!("{passed} passed, {failed} failed, {errors} errors, {skipped} skipped");
        for (failure, number) in failures.iter().zip(1..) {
            let message = failure.message.lines().next().unwrap_or_default();
            write!(text, "\n{number}. {}: {}", title(failure), &message[..message.floor_char_boundary(200)])?;
        }
        let failed = !failures.is_empty();
        if failed {
            text += "\nread_failure explains one by its number.";
        }
        *self.failures.lock() = failures;
        Ok(Reply { text, picture: None, failed })
    }

    pub(crate) fn read_failure(&self, project: &Project, read: ReadFailure) -> Result<Reply> {
        let failures = self.failures.lock();
        ensure!(!failures.is_empty(), "there is no failure to read; run_tests first");
        let failure = (read.number.unwrap_or(1).checked_sub(1).and_then(|index| failures.get(index)))
            .with_context(|| format!("the last run's failures are numbered 1 to {}", failures.len()))?;
        let mut text = title(failure) + "\n";
        let Some(details) = &failure.details else { return Ok((text + &failure.message).into()) };
        text += &scripts::describe(&details.report, project);
        if !details.last_commands.is_empty() {
            write!(text, "\n\nlast commands:\n{}", details.last_commands.join("\n"))?;
        }
        if let Some(file) = &details.recording {
            write!(text, "\n\nrecording: {}", file.display())?;
        }
        if let Some(rerun) = &details.rerun {
            write!(text, "\n\nrerun: {rerun}")?;
        }
        Ok(Reply::from(text).with_png(details.picture.as_ref().and_then(|file| std::fs::read(file).ok())))
    }
}

/// Gives the first failures, sorted.
fn run_suite(options: &TestOptions) -> Result<(Vec<TestResult>, Totals)> {
    let failures = Mutex::new(Vec::new());
    let listener = |event: Event| match (event, &mut *failures.lock()) {
        (Event::TestEnded(result), kept) if result.status.is_bad() && kept.len() < FAILURES_MAX => {
            kept.push(result.clone())
        }
        _ => {}
    };
    let suite = Suite::find(options, &options.sandbox()?, &listener)?;
    ensure!(!suite.plan.found_nothing, "{}", suite.why_nothing_was_found());
    suite.run(&listener)?;
    let (_, totals) = suite.ledger.close(None);
    let mut failures = failures.into_inner();
    failures.sort_by_key(|it| (it.test.file.path.clone(), it.test.name.clone(), it.seed));
    Ok((failures, totals))
}

fn title(result: &TestResult) -> String {
    format!("{} in {}, seed {}", json!(result.test.name), result.test.file.path.display(), result.seed)
}
