//! A suite from its paths to its results.

use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use callboard_remote::Start;
use callboard_sandbox::Sandbox;

use super::ledger::Ledger;
use super::options::TestOptions;
use super::plan::{Case, Plan};
use super::results::PlannedTest;
use super::{discover, execute};
use crate::suite::event::{Event, Listener};
use crate::targets::local::LocalHost;
use crate::targets::target::{GameTarget, Target};
use crate::targets::worker::Worker;
use crate::text::counted;

/// The tests that some options pick, ready to run.
pub struct Suite<'a> {
    pub plan: Plan,
    pub ledger: Arc<Ledger>,
    options: &'a TestOptions,
    sandbox: Arc<Sandbox>,
    local: LocalHost,
}

impl TestOptions {
    /// A sandbox for suites with these options. Keeping it from one to the next saves compiling.
    pub fn sandbox(&self) -> Result<Arc<Sandbox>> {
        let mut config = self.grants.sandbox_config();
        config.expects_many_runs = true;
        Ok(Arc::new(Sandbox::new(config)?))
    }
}

impl<'a> Suite<'a> {
    /// Finds the files, and has each list its tests. No game is needed for that.
    pub fn find(options: &'a TestOptions, sandbox: &Arc<Sandbox>, listener: Listener) -> Result<Self> {
        let start = Instant::now();
        let local = LocalHost::start(sandbox.clone(), &options.output_folder)?;
        let files = discover::test_files(&options.paths)?;
        let plan = Plan::make(options, files, sandbox, &local, listener)?;
        let ledger = Arc::new(Ledger::new(&plan.cases, start));
        Ok(Self { plan, ledger, options, sandbox: sandbox.clone(), local })
    }

    /// Leaves the other tests out.
    pub fn retain(&mut self, is_wanted: impl Fn(&PlannedTest) -> bool) {
        self.plan.cases.retain(|case| is_wanted(&case.test));
        self.ledger = Arc::new(Ledger::new(&self.plan.cases, Instant::now()));
    }

    /// Explains a plan that has `found_nothing`.
    pub fn why_nothing_was_found(&self) -> String {
        let paths: Vec<_> = self.options.paths.iter().map(|path| path.display().to_string()).collect();
        match &self.options.filter {
            _ if self.plan.file_count == 0 => format!(
                "no tests found in {}: test files are named *.test.js, *.spec.js, the same in .ts, \
                 test_*.py, *_test.py or *.test.wasm",
                paths.join(", ")
            ),
            Some(filter) => format!("no tests found that match `{filter}`; --list shows them all"),
            None => {
                let files = counted(self.plan.file_count as u64, "file");
                format!("no tests found in {files} that match; --list without the selection shows them all")
            }
        }
    }

    /// The results go into [`Suite::ledger`], also those from before an error.
    pub fn run(&self, listener: Listener) -> Result<()> {
        let mut first = 0;
        for cases in self.plan.cases.chunk_by(|left, right| self.is_on_same_game(left, right)) {
            let workers = self.workers(cases, listener)?;
            if execute::run_all(self.options, (first, cases), workers, &self.ledger, listener) {
                break;
            }
            first += cases.len();
        }
        Ok(())
    }

    fn is_on_same_game(&self, left: &Case, right: &Case) -> bool {
        let [left, right] = [left, right].map(|case| &case.test.file.settings.game);
        self.options.game.choice.names_a_game()
            || left == right
            || !(left.names_a_game() || right.names_a_game())
    }

    /// For cases that are all on one target.
    fn workers(&self, cases: &[Case], listener: Listener) -> Result<Vec<Worker>> {
        let (options, progress) = (self.options, |text: &str| listener(Event::Progress(text)));
        let game = options.game.or(&cases[0].test.file.settings.game);
        let starts = |jobs: usize| -> Vec<_> { cases.iter().filter_map(Case::start).take(jobs).collect() };
        let (first_starts, is_on_game) = (starts(options.jobs.unwrap_or(1)), game.choice.names_a_game());
        if !is_on_game || first_starts.is_empty() {
            let starts = vec![Start::default(); options.built_in_jobs().min(cases.len())];
            return Target::BuiltIn(self.local.clone()).workers(&starts, &progress);
        }
        let has_folders =
            cases.iter().any(|case| case.test.needs_scratch || !case.test.file.settings.folders.is_empty());
        let is_started_on_level = game.choice.godot.is_some();
        let (grants, sandbox) = (options.grants.clone(), self.sandbox.clone());
        let target = Target::Game(Box::new(GameTarget { options: game, grants, sandbox, has_folders }));
        target.workers(&first_starts, &progress).or_else(|error| {
            // A level that one test names wrongly fails only that test.
            let usual = options.level.as_ref().or(cases[0].test.file.settings.level.as_ref());
            if !is_started_on_level || first_starts.iter().all(|start| start.level.as_ref() == usual) {
                return Err(error);
            }
            target.workers(&vec![Start { seed: 0, level: usual.cloned() }; first_starts.len()], &progress)
        })
    }
}

#[cfg(test)]
mod tests {
    use parking_lot::Mutex;

    use super::*;
    use crate::Status;

    fn project(tests: &str) -> (tempfile::TempDir, TestOptions) {
        let folder = tempfile::tempdir().unwrap();
        let source = format!("import {{ expect, test, world }} from 'callboard';\n{tests}");
        std::fs::write(folder.path().join("a.test.js"), source).unwrap();
        let (paths, output_folder) = (vec![folder.path().to_owned()], folder.path().join("output"));
        (folder, TestOptions { paths, output_folder, jobs: Some(1), ..TestOptions::default() })
    }

    #[test]
    fn each_result_is_an_event() {
        let (_folder, options) = project("test('right', () => {}); test('wrong', () => expect(1).toBe(2));");
        let seen = Mutex::new(Vec::new());
        let listener = |event: Event| {
            if let Event::TestEnded(result) = event {
                seen.lock().push((result.test.name.clone(), result.status));
            }
        };
        let suite = Suite::find(&options, &options.sandbox().unwrap(), &listener).unwrap();
        suite.run(&listener).unwrap();
        let (_, totals) = suite.ledger.close(None);
        assert_eq!(
            *seen.lock(),
            [("right".to_owned(), Status::Passed), ("wrong".to_owned(), Status::Failed)]
        );
        assert_eq!((totals.passed, totals.failed), (1, 1));
    }

    #[test]
    fn cancelling_ends_the_test_that_runs_and_starts_no_more() {
        let (_folder, mut options) = project(
            "test('quick', () => {});
             test('endless', async () => { for (;;) await world.waitFrames({ frames: 1000 }); });
             test('last', () => {});",
        );
        options.timeouts.timeout = Some(1e9);
        let suite = Suite::find(&options, &options.sandbox().unwrap(), &|_| {}).unwrap();
        suite.run(&|_| options.cancellation.cancel()).unwrap();
        let (results, totals) = suite.ledger.close(None);
        assert_eq!((results[0].status, totals.passed), (Status::Passed, 1));
        assert_eq!((&*results[2].test.name, results[2].status), ("last", Status::NotRun));
    }
}
