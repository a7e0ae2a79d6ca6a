//! The reports of one run of `callboard test`: its files, and the end of what it prints.
//!
//! Invariant: from the start of a run, no file shows an earlier one. Each says that the run has not ended until it
//! has, so even `kill -9` leaves no report that passes.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock, mpsc};
use std::time::Instant;

use anyhow::{Context, Result, anyhow};
use callboard_reports::{html, junit};
use callboard_runner::outputs::{Kind, Output};
use callboard_runner::{Ledger, TestResult, Totals};
use parking_lot::Mutex;

use crate::console::Console;
use crate::exit::{Verdict, describe};
use crate::{signals, terminal};

const UNFINISHED: &str = "the run has not ended: it is still going, or it was killed";

#[derive(Clone, Copy)]
struct Format {
    kind: Kind,
    write: fn(&mut dyn Write, &[TestResult], &Totals) -> io::Result<()>,
}

fn requested(junit: Option<&Path>, html: Option<&Path>) -> impl Iterator<Item = (PathBuf, Format)> {
    let junit = junit.map(|file| (file.to_owned(), Format { kind: junit::KIND, write: junit::write }));
    let index = Format { kind: html::INDEX_KIND, write: html::write_index };
    junit.into_iter().chain(html.map(|folder| (folder.join(html::INDEX_FILE), index)))
}

struct ReportFile {
    path: PathBuf,
    output: Output,
    format: Format,
}

impl ReportFile {
    fn claim((path, format): (PathBuf, Format)) -> Result<Self> {
        let output = Output::claim(&path, format.kind).with_context(|| cannot_write(&path))?;
        Ok(Self { path, output, format })
    }

    /// Puts a report with nothing but an error in the place of an earlier run's.
    fn withdraw(&mut self, why: &str) -> Result<()> {
        if self.output.is_device() {
            return Ok(());
        }
        let totals = Totals::of(&[], 0, Default::default(), Some(why.to_owned()));
        self.output
            .supersede(|out| (self.format.write)(out, &[], &totals))
            .with_context(|| cannot_write(&self.path))
    }

    fn write(&mut self, results: &[TestResult], totals: &Totals) -> Result<()> {
        self.output
            .replace(|out| (self.format.write)(out, results, totals))
            .with_context(|| cannot_write(&self.path))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// For a command line that the parser has refused, and so has not told which reports it names.
pub(crate) fn withdraw_after_bad_usage(arguments: impl Iterator<Item = OsString>) {
    let words: Vec<_> = arguments.map(|word| word.to_string_lossy().into_owned()).collect();
    let words =
        || words.iter().map(String::as_str).skip_while(|word| *word != "test").take_while(|it| *it != "--");
    let value = |flag: &str| {
        let joined = || words().find_map(|word| word.strip_prefix(flag)?.strip_prefix('='));
        words().skip_while(|word| *word != flag).nth(1).or_else(joined).map(Path::new)
    };
    let files = requested(value("--junit"), value("--html")).filter(|(path, _)| path.is_file());
    for mut file in files.flat_map(ReportFile::claim) {
        let _the_usage_error_matters_more =
            file.withdraw("the command line is not valid, so no test was run");
    }
}

pub(crate) struct Reports {
    start: Instant,
    /// None once they have been written.
    files: Mutex<Option<Vec<ReportFile>>>,
    /// None until the tests have been found.
    ledger: OnceLock<Arc<Ledger>>,
    /// None once it has printed the totals.
    console: Mutex<Option<Console>>,
}

impl Reports {
    /// Runs `tests`, and reports whatever comes of that, a signal included. `tests` may give a reason why its suite
    /// fails as a whole.
    pub(crate) fn of(
        junit: Option<&Path>,
        html: Option<&Path>,
        is_json: bool,
        tests: impl FnOnce(&Self) -> Result<Option<String>>,
    ) -> Result<Verdict> {
        let reports = Arc::new(Self {
            start: Instant::now(),
            files: Mutex::new(Some(Vec::new())),
            ledger: OnceLock::new(),
            console: Mutex::new(Some(Console::new(is_json))),
        });
        let interrupted = Arc::downgrade(&reports);
        signals::before_exit(move |signal| {
            interrupted.upgrade().into_iter().for_each(|it| it.interrupt(signal))
        })?;
        let ran = reports.begin(junit, html).and_then(|()| tests(&reports));
        let problem = ran.as_ref().map_or_else(|error| Some(describe(error)), Clone::clone);
        let Some((results, totals, written)) = reports.write_files(problem) else {
            // A signal came first, and its thread ends the process.
            loop {
                std::thread::park();
            }
        };
        reports.print(&results, &totals);
        let problem = ran?;
        written?;
        problem.iter().for_each(|problem| terminal::note(&format!("error: {problem}")));
        html.iter().for_each(|it| terminal::note(&format!("wrote {}", it.join(html::INDEX_FILE).display())));
        Ok(Verdict::passed_if(problem.is_none() && results.iter().all(|result| !result.status.is_bad())))
    }

    /// One file that is refused does not keep another's earlier report in place.
    fn begin(&self, junit: Option<&Path>, html: Option<&Path>) -> Result<()> {
        let mut outcome = Ok(());
        let Some(files) = &mut *self.files.lock() else { return outcome };
        for request in requested(junit, html) {
            let begun = ReportFile::claim(request).and_then(|mut it| it.withdraw(UNFINISHED).map(|()| it));
            outcome = outcome.and(begun.map(|file| files.push(file)));
        }
        outcome.and_then(|()| html.map_or(Ok(()), html::write_program))
    }

    pub(crate) fn follow(&self, ledger: &Arc<Ledger>, planned: usize) {
        self.ledger.get_or_init(|| ledger.clone());
        self.console.lock().iter_mut().for_each(|console| console.expect(planned));
    }

    pub(crate) fn test_ended(&self, result: &TestResult) {
        self.console.lock().iter_mut().for_each(|console| console.test_ended(result));
    }

    /// Also gives whether every file that was asked for is there. None if another thread has written them.
    fn write_files(&self, problem: Option<String>) -> Option<(Vec<TestResult>, Totals, Result<()>)> {
        let mut guard = self.files.lock();
        let mut files = guard.take()?;
        let (results, mut totals) = match self.ledger.get() {
            Some(ledger) => ledger.close(problem),
            None => (Vec::new(), Totals::of(&[], 0, self.start.elapsed(), problem)),
        };
        let lost_page = results.iter().find_map(|result| result.page.clone()?.err());
        let mut written = lost_page.map_or(Ok(()), |why| Err(anyhow!(why)));
        // JUnit comes last, so that it tells CI of any other file's failure.
        for file in files.iter_mut().rev() {
            totals.error = totals.error.take().or(written.as_ref().err().map(describe));
            written = written.and(file.write(&results, &totals));
        }
        totals.error = totals.error.take().or(written.as_ref().err().map(describe));
        Some((results, totals, written))
    }

    fn print(&self, results: &[TestResult], totals: &Totals) {
        self.console.lock().take().into_iter().for_each(|console| console.finish(results, totals));
    }

    fn interrupt(self: Arc<Self>, signal: &str) {
        let problem = format!("the run was interrupted by {signal}");
        let (printing, printed) = mpsc::channel::<()>();
        let ended = self.write_files(Some(problem.clone()));
        std::thread::spawn(move || {
            match ended {
                Some((results, totals, written)) => {
                    self.print(&results, &totals);
                    let errors = written.err().map(|error| describe(&error)).into_iter().chain([problem]);
                    errors.for_each(|error| terminal::note(&format!("error: {error}")));
                }
                // The run has ended by itself, and may be printing.
                None => drop(self.console.lock()),
            }
            drop(printing);
        });
        let _nobody_may_be_reading = printed.recv_timeout(signals::PATIENCE);
    }
}
