//! Turns test files into the list of runs to make.
//!
//! Invariant: the list depends only on the files and the flags, so that shards on different machines agree.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use callboard_api::{CreateWorldRequest, Error, Outcome, SAFE_INTEGER_MAX, make};
use callboard_godot_launch::PROJECT_FILE;
use callboard_remote::Start;
use callboard_runtime::{Entry, RunSpec, Secrets};
use callboard_sandbox::{Sandbox, read_scenario};

use super::listing::Listed;
use super::options::{Shard, TestOptions};
use super::results::{PlannedTest, Status, TestFile};
use super::selection::Selection;
use crate::failure;
use crate::levels::level_from;
use crate::settings::{Settings, project_root};
use crate::suite::event::{Event, Listener};
use crate::targets::job::{Job, Wanted};
use crate::targets::local::{self, LocalHost};
use crate::targets::parallel::in_parallel;
use crate::targets::target::Target;
use crate::targets::worker::Worker;

/// Tests times seeds. Each is kept for the summary.
const CASES_MAX: u64 = 5_000_000;
/// What stands in for the tests of a file that could not list them.
const WHOLE_FILE: &str = "(the file)";

#[derive(Clone)]
pub struct Case {
    pub test: Arc<PlannedTest>,
    pub seed: u64,
}

impl Case {
    /// How its game has to begin, if it runs at all.
    pub(super) fn start(&self) -> Option<Start> {
        self.test.settled.is_none().then(|| Start { seed: self.seed, level: self.test.level.clone() })
    }
}

pub struct Plan {
    /// This shard's runs. Those of one test are neighbours.
    pub cases: Vec<Case>,
    pub file_count: usize,
    /// Whether no shard has anything to run.
    pub found_nothing: bool,
}

fn is_in_godot_project(file: &Path) -> bool {
    std::path::absolute(file).is_ok_and(|file| file.ancestors().any(|it| it.join(PROJECT_FILE).is_file()))
}

impl Plan {
    /// The tests of this shard.
    pub fn tests(&self) -> impl Iterator<Item = &PlannedTest> {
        self.cases.chunk_by(|left, right| Arc::ptr_eq(&left.test, &right.test)).map(|cases| &*cases[0].test)
    }

    pub(super) fn make(
        options: &TestOptions,
        files: Vec<PathBuf>,
        sandbox: &Sandbox,
        local: &LocalHost,
        listener: Listener,
    ) -> Result<Self> {
        let (files, selection) = (with_settings(files)?, Selection::new(options)?);
        let is_built_in = |settings: &Settings| !options.game.or(&settings.game).choice.names_a_game();
        for (_, settings) in &files {
            settings.frame_rate(options.frame_rate, &options.game.or(&settings.game).choice)?;
        }
        let uses_built_in = !options.game.choice.names_a_game()
            && (files.is_empty() || files.iter().any(|it| is_built_in(&it.1)));
        if files.iter().any(|(path, settings)| is_built_in(settings) && is_in_godot_project(path)) {
            listener(Event::Progress(
                "these tests are in a Godot project, but run in the built-in world; name the game with --godot, or in \
                 callboard.toml",
            ));
        }
        // A mistyped --level is bad usage, not a failure of every test.
        local.create_main_world(make!(CreateWorldRequest {
            level: options.level.clone().filter(|_| uses_built_in)
        }))?;
        let mut listings = BTreeMap::new();
        in_parallel(
            Target::BuiltIn(local.clone())
                .workers(&vec![Start::default(); options.built_in_jobs().min(files.len())], &|_| {})?,
            &files,
            &options.cancellation,
            |worker, _, (path, settings)| {
                Some(list_tests(options, worker, sandbox, path, settings, listener))
            },
            |index, listing| drop(listings.insert(index, listing)),
        );

        let mut plan = Self { cases: Vec::new(), file_count: files.len(), found_nothing: true };
        let shard = options.shard.unwrap_or(Shard { index: 0, count: 1 });
        let mut planned = 0;
        for (file, listing) in listings.into_values() {
            let first_seed = options.seed.or(file.settings.seed).unwrap_or_default();
            let seeds = options.seeds.or(file.settings.seeds).unwrap_or(1);
            ensure!(first_seed + seeds - 1 <= SAFE_INTEGER_MAX, "seeds end at {SAFE_INTEGER_MAX}");
            let listing =
                listing.map(|tests| selection.pick(&file.path, with_shown_names(tests, &file.secrets)));
            for mut test in plan_file(options, local, &Arc::new(file), listing) {
                let seeds = if test.settled.is_some() { 1 } else { seeds };
                test.swept = seeds > 1;
                ensure!(planned + seeds <= CASES_MAX, "tests times seeds may be at most {CASES_MAX}");
                let test = Arc::new(test);
                let own =
                    (0..seeds).filter(|offset| (planned + offset) as usize % shard.count == shard.index);
                plan.cases.extend(own.map(|offset| Case { test: test.clone(), seed: first_seed + offset }));
                planned += seeds;
            }
        }
        plan.found_nothing = planned == 0;
        Ok(plan)
    }
}

/// Another engine's levels are its own business.
fn level_path(is_on_game: bool, local: &LocalHost, level: &str) -> Result<String, Error> {
    if is_on_game { Ok(level.to_owned()) } else { local.level_path(level) }
}

fn with_settings(files: Vec<PathBuf>) -> Result<Vec<(PathBuf, Arc<Settings>)>> {
    let mut by_root = BTreeMap::new();
    let mut found = Vec::new();
    for file in files {
        let root = project_root(&file);
        if !by_root.contains_key(&root) {
            by_root.insert(root.clone(), Arc::new(Settings::read(root.clone())?));
        }
        found.push((file, Arc::clone(&by_root[&root])));
    }
    Ok(found)
}

fn list_tests(
    options: &TestOptions,
    worker: &mut Worker,
    sandbox: &Sandbox,
    path: &Path,
    settings: &Arc<Settings>,
    listener: Listener,
) -> (TestFile, Result<Vec<Listed>, String>) {
    let mut file = TestFile {
        path: path.to_owned(),
        settings: settings.clone(),
        program: None,
        secrets: sandbox.secrets().clone(),
    };
    listener(Event::Reading(path));
    let progress = |text: &str| listener(Event::Progress(text));
    let program = match read_scenario(path).and_then(|code| local::compile(sandbox, &code, &progress)) {
        Ok(program) => file.program.insert(program).clone(),
        Err(error) => return (file, Err(error.message)),
    };
    let mut spec = RunSpec::new(path.display().to_string(), program);
    spec.launch.entry = Entry::ListTests;
    settings.apply(&mut spec, options.timeouts, &options.grants);
    let listing = match worker.run(Job::new(spec), |_| Wanted::default()).map(|finished| finished.report) {
        Ok(report) if report.outcome == Outcome::Passed => serde_json::from_value(report.result)
            .map_err(|error| format!("its list of tests is malformed: {error}")),
        Ok(report) => Err(failure::explain(&report, file.project())),
        Err(error) => Err(error.message),
    };
    let none = || "it declares no test".to_owned();
    (file, listing.and_then(|tests: Vec<Listed>| if tests.is_empty() { Err(none()) } else { Ok(tests) }))
}

/// Tests that differ only in a secret are numbered, since their files are named after them.
fn with_shown_names(mut tests: Vec<Listed>, secrets: &Secrets) -> Vec<Listed> {
    let mut counts = BTreeMap::<String, u32>::new();
    for test in &mut tests {
        test.shown_name = match secrets.mask(&test.name) {
            Cow::Borrowed(name) => name.to_owned(),
            Cow::Owned(name) => match counts.entry(name.clone()).and_modify(|it| *it += 1).or_insert(1) {
                1 => name,
                count => format!("{name} ({count})"),
            },
        };
    }
    tests
}

fn plan_file(
    options: &TestOptions,
    local: &LocalHost,
    file: &Arc<TestFile>,
    listing: Result<Vec<Listed>, String>,
) -> Vec<PlannedTest> {
    let planned = |listed: Listed, level, settled: Option<(Status, String)>| PlannedTest {
        file: file.clone(),
        name: listed.shown_name,
        own_name: listed.name,
        location: listed.location,
        tags: listed.tags,
        needs_scratch: listed.scratch,
        address: listed.address,
        timeout: listed.timeout,
        level,
        settled: settled.map(|(status, why)| (status, file.secrets.mask(&why).into_owned())),
        swept: false,
    };
    // A broken file is reported whatever the filter, since nobody knows what tests it holds.
    let listing = match listing {
        Ok(listing) => listing,
        Err(message) => {
            let whole_file = Listed { shown_name: WHOLE_FILE.into(), ..Listed::default() };
            return vec![planned(whole_file, None, Some((Status::Error, message)))];
        }
    };
    let folder = file.path.parent().unwrap_or(Path::new(""));
    let is_on_game = options.game.or(&file.settings.game).choice.names_a_game();
    let mut names = BTreeSet::new();
    let tests = listing.into_iter().map(|listed| {
        let level = match (&listed.level, options.level.as_ref().or(file.settings.level.as_ref())) {
            (Some(own), _) if is_on_game => Ok(Some(own.clone())),
            (Some(own), _) => local.level_path(&level_from(folder, own)).map(Some),
            (None, usual) => usual.map(|level| level_path(is_on_game, local, level)).transpose(),
        };
        let settled = match (&listed.skip, &level) {
            _ if !names.insert(listed.name.clone()) => {
                Some((Status::Error, "another test in this file has the same name".to_owned()))
            }
            _ if listed.error.is_some() => listed.error.clone().map(|message| (Status::Error, message)),
            _ if listed.only && options.forbids_only => Some((
                Status::Error,
                "`only` leaves other tests out, so it fails the run when CI is set".to_owned(),
            )),
            (serde_json::Value::String(reason), _) => Some((Status::Skipped, reason.clone())),
            (serde_json::Value::Bool(true), _) => Some((Status::Skipped, String::new())),
            (_, Err(error)) => Some((Status::Error, error.message.clone())),
            _ => None,
        };
        planned(listed, level.unwrap_or_default(), settled)
    });
    tests.collect()
}
