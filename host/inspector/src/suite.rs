//! A project's tests, as the page lists, runs and pauses them.
//!
//! Invariant: one thread lists and runs them, so there is never more than one run.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::thread;

use anyhow::{Context, Result};
use callboard_reports::page::Page;
use callboard_runner::outputs::write_file;
use callboard_runner::{
    Cancellation, Event, Pages, Pause, PlannedTest, SECONDS_MAX, Status, Suite, TestOptions, TestResult,
    Watched, recording,
};
use callboard_runtime::ScenarioCode;
use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::runtime::Handle;

use crate::driver::{Order, Origin};
use crate::link::Link;
use crate::session::Session;

/// Inside the output folder, for the recordings of passed tests too.
const FOLDER: &str = "inspector";
const TESTS_MAX: usize = 20_000;
const MESSAGE_BYTES_MAX: usize = 300;

/// A test is known by its title.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum TestCall {
    /// Null if nothing has changed since this version.
    List(u64),
    /// None means all. With true, their snapshots are updated.
    Run(Option<BTreeSet<String>>, bool),
    Stop,
    Watch(bool),
    Result(String),
    /// Stores the picture of this name as the test has drawn it.
    Accept(String, String),
    Resume(String),
}

#[derive(Clone)]
struct Run {
    only: Option<BTreeSet<String>>,
    updates: bool,
}

struct Paused {
    session: Arc<Session>,
    /// Its location, the text of that file, and a number that no other pause has.
    place: Value,
}

#[derive(Default)]
struct State {
    version: u64,
    tests: Vec<Arc<PlannedTest>>,
    results: BTreeMap<String, TestResult>,
    /// Those that are to run, each with whether it has begun.
    pending: BTreeMap<String, bool>,
    paused: BTreeMap<String, Paused>,
    is_stale: bool,
    watches: bool,
    /// What is to run next, and what has run last.
    next: Option<Run>,
    last: Option<Run>,
    running: Option<Cancellation>,
    progress: Option<String>,
    error: Option<String>,
    has_stopped: bool,
}

pub(crate) struct Tests {
    state: Mutex<State>,
    changed: parking_lot::Condvar,
}

fn source_of(test: &PlannedTest, location: &str) -> Option<String> {
    let ScenarioCode::Source { entry, modules, .. } = &*test.file.program.as_ref()?.code()? else {
        return None;
    };
    let path = location.rsplit_once(':')?.0;
    let file = [entry].into_iter().chain(modules).find(|it| Path::new(&it.path).ends_with(path))?;
    Some(test.file.secrets.mask(&file.source).into_owned())
}

impl State {
    fn row(&self, test: &PlannedTest) -> Value {
        let title = test.title();
        let result = self.results.get(&title);
        let status = match self.pending.get(&title) {
            _ if self.paused.contains_key(&title) => "paused",
            Some(true) => "running",
            Some(false) => "queued",
            None => result
                .map(|it| it.status)
                .or(test.settled.as_ref().map(|it| it.0))
                .unwrap_or(Status::NotRun)
                .as_str(),
        };
        let message = result.map(|it| &it.message).or(test.settled.as_ref().map(|it| &it.1));
        json!({
            "title": title,
            "file": test.file.path.strip_prefix(".").unwrap_or(&test.file.path),
            "name": test.name,
            "tags": test.tags,
            "status": status,
            "seconds": result.map(|it| it.duration.as_secs_f64()),
            "message": message.map(|it| &it[..it.floor_char_boundary(MESSAGE_BYTES_MAX)]),
            "pause": self.paused.get(&title).map(|it| &it.place),
        })
    }

    /// Of several seeds, the lowest that fails is kept.
    fn enter(&mut self, result: &TestResult) {
        let title = result.test.title();
        let is_first = self.pending.remove(&title).is_some();
        let rank = |it: &TestResult| (!it.status.has_failure(), it.seed);
        if is_first || self.results.get(&title).is_none_or(|kept| rank(result) < rank(kept)) {
            self.results.insert(title.clone(), result.clone());
        }
        self.paused.remove(&title);
    }
}

impl Tests {
    pub(crate) fn start(mut options: TestOptions, watches: bool, runtime: Handle) -> Result<Arc<Self>> {
        let (pausing, pauses) = mpsc::channel::<Pause>();
        options.pages =
            Some(Pages { folder: options.output_folder.join(FOLDER), write: |_, _, _| Ok(String::new()) });
        // A pause takes as long as it likes, and the page can stop a test that hangs.
        (options.pauses, options.timeouts.wall_timeout) = (Some(pausing), Some(SECONDS_MAX));
        options.game.check_window()?;
        let last = watches.then_some(Run { only: None, updates: false });
        let tests = Arc::new(Self {
            state: Mutex::new(State { watches, last, ..State::default() }),
            changed: Default::default(),
        });
        let ([watcher, runner, pauser], watched) = ([(); 3].map(|()| tests.clone()), options.clone());
        let (found, has_found) = mpsc::channel();
        thread::spawn(move || {
            let Err(error) = Watched::run_on_every_change(&watched, || {
                let _only_the_first_is_awaited = found.send(Ok(()));
                watcher.change(|state| {
                    state.is_stale = true;
                    let again =
                        state.last.clone().filter(|_| state.watches).map(|it| Run { updates: false, ..it });
                    state.next = state.next.take().or(again);
                });
            });
            found.send(Err(error))
        });
        has_found.recv()??;
        let sandbox = options.sandbox()?;
        thread::spawn(move || {
            while runner.work(&options, |options, listener| Suite::find(options, &sandbox, listener)) {}
        });
        thread::spawn(move || pauses.into_iter().for_each(|pause| pauser.join(pause, &runtime)));
        Ok(tests)
    }

    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state.lock();
        state.version += 1;
        self.changed.notify_all();
        change(&mut state)
    }

    /// Waits for something to list or to run, and does that. Tells whether to go on.
    fn work(
        &self,
        options: &TestOptions,
        find: impl for<'a> Fn(&'a TestOptions, callboard_runner::Listener) -> Result<Suite<'a>>,
    ) -> bool {
        let mut state = self.state.lock();
        self.changed.wait_while(&mut state, |it| !it.is_stale && it.next.is_none() && !it.has_stopped);
        if state.has_stopped {
            return false;
        }
        let (run, mut options) =
            (state.next.take(), TestOptions { cancellation: Cancellation::default(), ..options.clone() });
        let is_wanted = |test: &PlannedTest| {
            run.as_ref().is_some_and(|run| run.only.as_ref().is_none_or(|only| only.contains(&test.title())))
        };
        // One test of a large project should not wait for all the files to be read.
        let files: BTreeSet<_> =
            state.tests.iter().filter(|it| is_wanted(it)).map(|it| it.file.path.clone()).collect();
        let lists_all = std::mem::take(&mut state.is_stale)
            || files.is_empty()
            || run.as_ref().is_none_or(|it| it.only.is_none());
        if !lists_all {
            options.paths = files.into_iter().collect();
        }
        options.update = run.as_ref().is_some_and(|it| it.updates);
        (state.running, state.error) = (Some(options.cancellation.clone()), None);
        state.version += 1;
        drop(state);
        let listener = |event: Event| match event {
            Event::Progress(text) => self.change(|state| state.progress = Some(text.to_owned())),
            Event::TestStarted(test) => {
                self.change(|state| _ = state.pending.get_mut(&test.title()).map(|it| *it = true))
            }
            Event::TestEnded(result) if !options.cancellation.is_cancelled() => {
                self.change(|state| state.enter(result))
            }
            _ => {}
        };
        let ran = find(&options, &listener).and_then(|mut suite| {
            let mut tests: Vec<_> = suite.plan.cases.iter().map(|case| case.test.clone()).collect();
            tests.dedup_by(|one, other| Arc::ptr_eq(one, other));
            anyhow::ensure!(
                tests.len() <= TESTS_MAX,
                "the page lists up to {TESTS_MAX} tests; name a folder, or give --filter"
            );
            anyhow::ensure!(!options.cancellation.is_cancelled(), "it was stopped");
            self.change(|state| {
                state.pending =
                    tests.iter().filter(|it| is_wanted(it)).map(|it| (it.title(), false)).collect();
                state.error = suite.plan.found_nothing.then(|| suite.why_nothing_was_found());
                if lists_all {
                    let titles: BTreeSet<_> = tests.iter().map(|it| it.title()).collect();
                    state.results.retain(|title, _| titles.contains(title));
                    state.tests = tests;
                }
            });
            suite.retain(is_wanted);
            suite.run(&listener)
        });
        self.change(|state| {
            state.error = ran.err().map(|error| format!("{error:#}")).or(state.error.take());
            (state.pending, state.paused, state.running, state.progress) = Default::default();
        });
        true
    }

    fn join(&self, Pause { test, reach, location }: Pause, runtime: &Handle) {
        let session = Link::new(reach, runtime).and_then(|link| Session::start(Origin::PausedTest(link)));
        let source = location.as_deref().and_then(|it| source_of(&test, it));
        self.change(|state| match session {
            _ if state.running.is_none() => {}
            Ok(session) => {
                let place = json!({ "location": location, "source": source, "number": state.version });
                state.paused.insert(test.title(), Paused { session, place });
            }
            Err(error) => state.error = Some(format!("cannot show the paused test: {error:#}")),
        });
    }

    pub(crate) fn paused(&self, title: &str) -> Result<Arc<Session>> {
        Ok(self.state.lock().paused.get(title).context("that test is no longer paused")?.session.clone())
    }

    fn result(&self, title: &str) -> Result<TestResult> {
        self.state.lock().results.get(title).cloned().context("that test has not run")
    }

    fn cancel(&self) {
        self.change(|state| {
            state.next = None;
            state.running.iter().for_each(Cancellation::cancel);
        });
    }

    pub(crate) fn answer(&self, call: TestCall) -> Result<Value> {
        match call {
            TestCall::List(version) => {
                let state = self.state.lock();
                return Ok(json!((state.version != version).then(|| json!({
                    "version": state.version,
                    "tests": Vec::from_iter(state.tests.iter().map(|test| state.row(test))),
                    "isBusy": state.running.is_some() || state.next.is_some() || state.is_stale,
                    "watches": state.watches,
                    "progress": state.progress,
                    "error": state.error,
                }))));
            }
            TestCall::Run(only, updates) => self.change(|state| {
                state.next = Some(Run { only, updates });
                state.last.clone_from(&state.next);
            }),
            TestCall::Stop => self.cancel(),
            TestCall::Watch(watches) => self.change(|state| {
                state.watches = watches;
                state.last.get_or_insert(Run { only: None, updates: false });
            }),
            TestCall::Result(title) => {
                let result = self.result(&title)?;
                let Some(file) = result.details.as_ref().and_then(|it| it.recording.as_ref()) else {
                    return Ok(json!({ "explanation": result.explanation() }));
                };
                let (about, recording) = Page::of_test(&title, &result).data(&recording::open(file)?.0)?;
                return Ok(json!({ "about": about, "recording": recording }));
            }
            TestCall::Accept(title, name) => {
                let details = self.result(&title)?.details;
                let mut pictures = details.iter().flat_map(|it| &it.picture_differences);
                let picture = pictures.find(|it| it.name == name).context("that test has no such picture")?;
                let copied = std::fs::read(&picture.actual).and_then(|png| write_file(&picture.stored, &png));
                copied.with_context(|| format!("cannot write {}", picture.stored.display()))?;
            }
            TestCall::Resume(title) => {
                // First, since the test may pause again at once.
                let paused = self
                    .change(|state| state.paused.remove(&title))
                    .context("that test is no longer paused")?;
                paused.session.order(Order::Resume)?;
            }
        }
        Ok(Value::Null)
    }

    pub(crate) fn stop(&self) {
        self.change(|state| state.has_stopped = true);
        self.cancel();
        self.changed.wait_while_for(
            &mut self.state.lock(),
            |it| it.running.is_some(),
            std::time::Duration::from_secs(3),
        );
    }
}
