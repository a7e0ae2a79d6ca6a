//! `callboard explore`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use anyhow::{Context, Result};
use callboard_explore::{Event, Options, Progress, Report, TestLanguage};
use callboard_reports::exploration::{self, junit, page};
use callboard_runner::Shard;
use callboard_runner::outputs::{self, Kind};
use serde_json::json;

use crate::engines::{Engines, before_starting};
use crate::exit::{Verdict, describe};
use crate::options::{self, Grants, LEVEL_HELP, Output};
use crate::{signals, terminal};

const JOBS_MAX: i64 = 1024;
/// In seconds, between two lines of progress.
const PROGRESS_INTERVAL: u64 = 5;

/// Plays a game by itself, and writes a failing test for each fault that it finds
#[derive(clap::Args)]
#[command(after_help = "\
Without --frames or --time it searches for 60 s. What a flag does not say comes from the nearest callboard.toml.

Examples:
  callboard explore --godot my-game --time 300 --html report.html
  callboard explore rules.js --level vault.toml --frames 1000000 --seed 7
  callboard explore --godot my-game --archive night.json --shard 1/4")]
pub(crate) struct Explore {
    /// A scenario that sets the scene, and names rules and goals
    file: Option<PathBuf>,

    #[arg(long, help = LEVEL_HELP)]
    level: Option<String>,

    /// Decides what the explorer tries
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = options::seed)]
    seed: u64,

    /// Decides what is random in the game, as --seed does for its tests [default: 0]
    #[arg(long, value_name = "N", value_parser = options::seed)]
    game_seed: Option<u64>,

    #[arg(long, value_name = "HZ", help = options::FRAME_RATE_HELP, value_parser = options::frame_rate)]
    frame_rate: Option<f64>,

    /// Searches for this many frames, replays included
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=callboard_api::SAFE_INTEGER_MAX))]
    frames: Option<u64>,

    /// Searches for this much real time
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    time: Option<f64>,

    /// How many copies play at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=JOBS_MAX))]
    jobs: Option<u16>,

    /// Stops searching at the first finding
    #[arg(long, short = 'x')]
    fail_fast: bool,

    /// Keeps each finding's run as it was found
    #[arg(long)]
    no_shrink: bool,

    /// Takes actions at random from the start, as a baseline
    #[arg(long)]
    blind: bool,

    /// Goes on from this archive if it exists, and keeps what has been reached in it
    #[arg(long, value_name = "FILE")]
    archive: Option<PathBuf>,

    /// Also goes on from this archive, which is only read
    #[arg(long, value_name = "FILE")]
    merge: Vec<PathBuf>,

    /// Makes this search another than that of each other part
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,

    /// The language of the tests, if there is no scenario to go by [default: js]
    #[arg(long, value_parser = ["js", "py"], conflicts_with = "file")]
    lang: Option<String>,

    /// Also writes the report as one web page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    /// Also writes the findings and goals as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,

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

type Format = fn(&mut dyn Write, Result<&Report, &str>, &Path) -> io::Result<()>;

struct ReportFile(PathBuf, outputs::Output, Format);

impl ReportFile {
    /// No earlier run's report stays in place meanwhile.
    fn begin(path: &Path, kind: Kind, format: Format) -> Result<Self> {
        let output =
            outputs::Output::claim(path, kind).with_context(|| format!("cannot write {}", path.display()))?;
        let mut file = Self(path.to_owned(), output, format);
        if !file.1.is_device() {
            file.write(Err("the search has not ended: it is still going, or it was killed"))?;
        }
        Ok(file)
    }

    fn write(&mut self, report: Result<&Report, &str>) -> Result<()> {
        let Self(path, output, format) = self;
        output
            .supersede(|out| format(out, report, path))
            .with_context(|| format!("cannot write {}", path.display()))
    }
}

pub(crate) fn print_event(event: Event) {
    match event {
        Event::Note(text) => terminal::note(text),
        Event::Progress(Progress { seconds, frames, states, findings })
            if (*seconds as u64).is_multiple_of(PROGRESS_INTERVAL) =>
        {
            terminal::note(&format!("{seconds:.0} s: {frames} frames, {states} states, {findings} found"));
        }
        Event::Progress(_) => {}
    }
}

impl Explore {
    pub(crate) fn execute(self) -> Result<Verdict> {
        let page = self.html.iter().map(|it| ReportFile::begin(it, page::KIND, page::write));
        let junit = self
            .junit
            .iter()
            .map(|it| ReportFile::begin(it, junit::KIND, |out, report, _| junit::write(out, report)));
        // If one file is refused, the other says so.
        let (mut files, mut claimed) = (Vec::new(), Ok(()));
        for file in page.chain(junit) {
            claimed = claimed.and(file.map(|it| files.push(it)));
        }
        let (_until_all_is_written, written) = mpsc::channel::<()>();
        let report = claimed.and_then(|()| self.options()).and_then(|options| {
            let cancellation = options.cancellation.clone();
            signals::before_exit(move |_| {
                terminal::note("stopping; a second Ctrl-C does not wait for the report");
                cancellation.cancel();
                let _ends_with_its_sender = written.recv();
            })?;
            before_starting(&options.game)?;
            callboard_explore::explore(&options, &print_event)
        });
        let problem = report.as_ref().err().map(describe).unwrap_or_default();
        let outcomes: Vec<_> =
            files.iter_mut().map(|it| it.write(report.as_ref().map_err(|_| &*problem))).collect();
        let report = report?;
        terminal::result(&if self.json { json!(report).to_string() } else { exploration::text(&report) });
        outcomes.into_iter().collect::<Result<()>>()?;
        Ok(Verdict::passed_if(report.findings.is_empty()))
    }

    fn options(&self) -> Result<Options> {
        Ok(Options {
            file: self.file.clone(),
            level: self.level.clone(),
            seed: self.seed,
            game_seed: self.game_seed,
            frame_rate: self.frame_rate,
            frames: self.frames,
            seconds: self.time,
            jobs: self.jobs.map(usize::from),
            shard: self.shard,
            is_blind: self.blind,
            fail_fast: self.fail_fast,
            skips_shrinking: self.no_shrink,
            archive: self.archive.clone(),
            merged: self.merge.clone(),
            language: self
                .lang
                .as_deref()
                .map(|it| if it == "py" { TestLanguage::Python } else { TestLanguage::JavaScript }),
            output_folder: self.output.output_dir.clone(),
            game: self.engines.given()?,
            grants: self.grants.given(),
            ..Options::default()
        })
    }
}
