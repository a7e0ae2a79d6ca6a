//! `callboard test`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use callboard_inspector::Subject;
use callboard_reports::{html, json_lines};
use callboard_runner::{Event, GameOptions, Pages, SEEDS_MAX, Shard, Status, Suite, TestOptions, Watched};
use callboard_sandbox::Sandbox;

use crate::engines::Engines;
use crate::exit::{Verdict, describe};
use crate::open::Page;
use crate::options::{self, Grants, LEVEL_HELP, Output, Timeouts};
use crate::test_reports::Reports;
use crate::{project, terminal};

const JOBS_MAX: i64 = 1024;
const TRIES_MAX: i64 = 10_000;

/// Runs tests, each in a fresh world of its own
#[derive(clap::Args)]
#[command(mut_group("page", |group| group.requires("ui")), after_help = "\
In a folder, tests are found in *.test.js, *.spec.js, the same in .ts, test_*.py, *_test.py and *.test.wasm. What a
flag does not say comes from the nearest callboard.toml above each file.

Examples:
  callboard test
  callboard test tests/door.test.js --filter 'locked' --watch
  callboard test --ui
  callboard test --seeds 1000 --shard 1/4 --junit results.xml
  callboard test --godot my-game my-tests
  callboard test --launch 'godot3-server --path my-game' --jobs 2 --retries 1")]
pub(crate) struct Test {
    /// Test files, FILE:LINE, and folders to search [default: this folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    #[arg(long, help = format!("{LEVEL_HELP}, for tests that name none"))]
    level: Option<String>,

    /// Decides everything random [default: 0]
    #[arg(long, value_name = "N", value_parser = options::seed)]
    seed: Option<u64>,

    #[arg(long, value_name = "HZ", help = options::FRAME_RATE_HELP, value_parser = options::frame_rate)]
    frame_rate: Option<f64>,

    /// Runs each test with this many seeds, from --seed up, and lists the ones that fail
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u64).range(1..=SEEDS_MAX))]
    seeds: Option<u64>,

    /// Only tests whose name or file contains this text, in any letter case
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    filter: Option<String>,

    /// Makes --filter match a test's whole name
    #[arg(long, requires = "filter")]
    exact: bool,

    /// Only tests whose name matches this regular expression
    #[arg(long, short = 't', value_name = "PATTERN", allow_hyphen_values = true)]
    grep: Option<String>,

    /// Only tests with this tag or pytest mark; with several, those that have any
    #[arg(long, value_name = "TAG")]
    tag: Vec<String>,

    /// Leaves out tests with this tag or pytest mark
    #[arg(long, value_name = "TAG")]
    exclude_tag: Vec<String>,

    /// Lists the tests without running them
    #[arg(long, conflicts_with = "watch")]
    list: bool,

    /// Only part I of N equal parts, counted from 1
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,

    /// How many tests run at once [default: twice the cores, or one copy of a game]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=JOBS_MAX))]
    jobs: Option<u16>,

    /// Runs each test this many times; one that both passes and fails is flaky, and fails the run
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=TRIES_MAX))]
    repeat: u32,

    /// Tries a failed test again this many times; one that passes then is flaky, but does not fail the run
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u32).range(0..=TRIES_MAX))]
    retries: u32,

    /// Resets a launched game between tests, even where only a fresh process makes it as new
    #[arg(long)]
    reuse_game: bool,

    /// Starts no more tests after one has failed
    #[arg(long, short = 'x')]
    fail_fast: bool,

    /// Runs again whenever a file changes
    #[arg(long)]
    watch: bool,

    /// Stores the snapshots that are missing or differ
    #[arg(long, short)]
    update: bool,

    /// Also writes the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,

    /// Also writes an index of the results, and a page to look through for each test
    #[arg(long, value_name = "DIR")]
    html: Option<PathBuf>,

    /// Prints one JSON object for each result, then one with the totals
    #[arg(long)]
    json: bool,

    /// Shows the tests in a web page, to run them and step through them
    #[arg(long, conflicts_with_all = ["list", "junit", "html", "json", "shard", "fail_fast", "update"])]
    ui: bool,

    #[command(flatten)]
    page: Page,

    #[command(flatten)]
    timeouts: Timeouts,

    #[command(flatten)]
    output: Output,

    #[command(flatten)]
    engines: Engines,

    #[command(flatten)]
    grants: Grants,
}

impl Test {
    pub(crate) fn execute(self) -> Result<Verdict> {
        let mut sandbox = None;
        if self.ui {
            let tests = Subject::Tests { options: Box::new(self.options()?), watches: self.watch };
            return self.page.serve(tests).map(|()| Verdict::Passed);
        } else if self.list {
            return self.print_list(&self.options()?);
        } else if !self.watch {
            return self.run_once(&mut sandbox);
        }
        let watched = self.options().and_then(|options| {
            Watched::run_on_every_change(&options, || {
                if let Err(error) = self.run_once(&mut sandbox) {
                    terminal::note(&format!("error: {}", describe(&error)));
                }
                terminal::note("\nWatching for changes; Ctrl-C ends it.");
            })
        });
        self.reported(|_| match watched? {})
    }

    fn options(&self) -> Result<TestOptions> {
        Ok(TestOptions {
            paths: if self.paths.is_empty() { vec![".".into()] } else { self.paths.clone() },
            level: self.level.clone(),
            seed: self.seed,
            seeds: self.seeds,
            frame_rate: self.frame_rate,
            filter: self.filter.clone(),
            exact: self.exact,
            grep: self.grep.clone(),
            tags: self.tag.clone(),
            excluded_tags: self.exclude_tag.clone(),
            forbids_only: std::env::var("CI").is_ok_and(|it| !matches!(&*it, "" | "0" | "false")),
            shard: self.shard,
            jobs: self.jobs.map(usize::from),
            repeats: self.repeat - 1,
            retries: self.retries,
            fail_fast: self.fail_fast,
            update: self.update,
            keeps_reports: self.junit.is_some(),
            pages: self.html.clone().map(|folder| Pages { folder, write: html::write_test_page }),
            output_folder: self.output.output_dir.clone(),
            timeouts: self.timeouts.given(),
            game: GameOptions { reuses_game: self.reuse_game, ..self.engines.given()? },
            grants: self.grants.given(),
            ..TestOptions::default()
        })
    }

    fn reported(&self, tests: impl FnOnce(&Reports) -> Result<Option<String>>) -> Result<Verdict> {
        Reports::of(self.junit.as_deref(), self.html.as_deref(), self.json, tests)
    }

    /// `sandbox` is that of an earlier run, if there was one.
    fn run_once(&self, sandbox: &mut Option<Arc<Sandbox>>) -> Result<Verdict> {
        self.reported(|reports| {
            let options = self.options()?;
            let kept = sandbox.take().map_or_else(|| options.sandbox(), Ok)?;
            let sandbox = sandbox.insert(kept);
            let suite = Suite::find(&options, sandbox, &print_note)?;
            reports.follow(&suite.ledger, suite.plan.cases.len());
            suite.run(&|event| match event {
                Event::TestEnded(result) => reports.test_ended(result),
                other => print_note(other),
            })?;
            Ok(why_nothing_was_found(&suite, &options))
        })
    }

    fn print_list(&self, options: &TestOptions) -> Result<Verdict> {
        let suite = Suite::find(options, &options.sandbox()?, &print_note)?;
        let plan = &suite.plan;
        why_nothing_was_found(&suite, options)
            .iter()
            .for_each(|why| terminal::note(&format!("error: {why}")));
        let mut all_readable = true;
        for test in plan.tests() {
            if let Some((Status::Error, message)) = &test.settled {
                all_readable = false;
                terminal::note(&format!("error: {}: {message}", test.title()));
            } else {
                terminal::result(&if self.json { json_lines::listed(test) } else { test.title() });
            }
        }
        Ok(Verdict::passed_if(all_readable && !plan.found_nothing))
    }
}

fn why_nothing_was_found(suite: &Suite, options: &TestOptions) -> Option<String> {
    suite.plan.found_nothing.then(|| match options.paths.iter().find(|path| project::needs_building(path)) {
        Some(path) if suite.plan.file_count == 0 => {
            format!("no tests found in {}: run `callboard build` first", path.display())
        }
        _ => suite.why_nothing_was_found(),
    })
}

fn print_note(event: Event) {
    match event {
        Event::Progress(text) => terminal::note(text),
        Event::Reading(file) => project::warn_if_outdated(file),
        Event::TestStarted(_) | Event::TestEnded(_) => {}
    }
}
