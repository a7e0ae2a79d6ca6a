//! The game and the scenario under exploration, and running an episode on them.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail};
use callboard_api::Error;
use callboard_player::{Episode, Note, Step};
use callboard_runner::source::masked;
use callboard_runner::{
    Cancellation, GameOptions, GameTarget, Job, LocalHost, Settings, Start, Target, Timeouts, Wanted, Worker,
    compile, failure, project_root,
};
use callboard_runtime::{Entry, LogLevel, Program, RunObserver, RunSpec, ScenarioCode, Secrets};
use callboard_sandbox::{Sandbox, read_scenario};
use parking_lot::Mutex;
use serde_json::Value;

use crate::event::{Event, Listener};
use crate::options::Options;
use crate::trace::Trace;

/// In seconds of world time. An episode ends itself long before.
const TIMEOUT: f64 = 1e6;
/// Of one episode. Only a scenario that imitates them can make more.
const NOTES_MAX: usize = 200_000;

pub(crate) struct Subject<'a> {
    pub(crate) options: &'a Options,
    pub(crate) game: GameOptions,
    /// As the user or the project names it.
    pub(crate) level: Option<String>,
    pub(crate) start: Start,
    pub(crate) frame_rate: Option<f64>,
    pub(crate) sandbox: Arc<Sandbox>,
    pub(crate) file: Option<PathBuf>,
    pub(crate) code: Option<ScenarioCode>,
    scenario: Option<Arc<dyn Program>>,
    settings: Settings,
    target: Target,
}

struct Notes(Arc<Mutex<Vec<Note>>>, Secrets);

impl RunObserver for Notes {
    fn log(&mut self, _: u64, _: LogLevel, text: &str) {
        let mut notes = self.0.lock();
        if notes.len() < NOTES_MAX {
            notes.extend(Note::in_line(&self.1.mask(text)));
        }
    }
}

impl<'a> Subject<'a> {
    pub(crate) fn new(options: &'a Options, listener: Listener) -> Result<Self> {
        let settings =
            Settings::read(project_root(options.file.as_deref().unwrap_or(Path::new("scenario"))))?;
        let (game, level) =
            (options.game.or(&settings.game), options.level.clone().or(settings.level.clone()));
        let frame_rate = settings.frame_rate(options.frame_rate, &game.choice)?;
        let mut config = options.grants.sandbox_config();
        config.expects_many_runs = true;
        let sandbox = Arc::new(Sandbox::new(config)?);
        let mut start =
            Start { seed: options.game_seed.or(settings.seed).unwrap_or_default(), level: level.clone() };
        let target = if game.choice.names_a_game() {
            let (options, grants, sandbox) = (game.clone(), options.grants.clone(), sandbox.clone());
            Target::Game(Box::new(GameTarget {
                options,
                grants,
                sandbox,
                has_folders: !settings.folders.is_empty(),
            }))
        } else {
            let local = LocalHost::start(sandbox.clone(), &options.output_folder)?;
            start.level = start.level.map(|level| local.level_path(&level)).transpose()?;
            Target::BuiltIn(local)
        };
        let (file, code, scenario) = Default::default();
        let mut subject =
            Self { options, game, level, start, frame_rate, sandbox, file, code, scenario, settings, target };
        options.file.iter().try_for_each(|file| subject.set_scenario(file, listener))?;
        Ok(subject)
    }

    pub(crate) fn set_scenario(&mut self, file: &Path, listener: Listener) -> Result<()> {
        let code = read_scenario(file)?;
        self.scenario = Some(compile(&self.sandbox, &code, &|text| listener(Event::Note(text)))?);
        (self.file, self.code) = (Some(file.to_owned()), Some(code));
        Ok(())
    }

    pub(crate) fn clear_scenario(&mut self) {
        (self.file, self.code, self.scenario) = Default::default();
    }

    pub(crate) fn is_built_in(&self) -> bool {
        matches!(self.target, Target::BuiltIn(_))
    }

    pub(crate) fn jobs(&self) -> usize {
        self.options.jobs.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get))
    }

    pub(crate) fn workers(&self, listener: Listener) -> Result<Vec<Worker>> {
        self.target.workers(&vec![self.start.clone(); self.jobs()], &|text| listener(Event::Note(text)))
    }

    fn unmask(&self, value: &mut Value) {
        match value {
            Value::String(text) => {
                self.options
                    .grants
                    .environment
                    .iter()
                    .for_each(|(name, secret)| *text = text.replace(&masked(name), secret));
            }
            Value::Array(items) => items.iter_mut().for_each(|it| self.unmask(it)),
            Value::Object(fields) => fields.values_mut().for_each(|it| self.unmask(it)),
            _ => {}
        }
    }

    /// `ignored` are errors of the game's that it plays on through.
    pub(crate) fn run(&self, worker: &mut Worker, episode: Episode, ignored: &[String]) -> Result<Trace> {
        self.run_until(&Cancellation::default(), worker, episode, ignored)
    }

    pub(crate) fn run_until(
        &self,
        stop: &Cancellation,
        worker: &mut Worker,
        mut episode: Episode,
        ignored: &[String],
    ) -> Result<Trace> {
        for step in episode.replay.iter_mut().chain(&mut episode.steps) {
            if let Step::Call(command, _) = step {
                self.unmask(&mut command.parameters);
            }
        }
        let (notes, name) =
            (Arc::default(), self.file.as_deref().unwrap_or(Path::new("the explorer")).display());
        let mut spec =
            RunSpec::new(name.to_string(), callboard_player::program(episode.clone(), self.scenario.clone()));
        self.settings.apply(&mut spec, Timeouts::default(), &self.options.grants);
        // The player hears of a failed script itself, and tells one that ran out of fuel from one that threw.
        spec.launch.heeds_level_scripts = false;
        (spec.launch.entry, spec.launch.seed, spec.level) =
            (Entry::Explore, self.start.seed, self.start.level.clone());
        (spec.timeout, spec.wall_timeout, spec.ignored_errors) = (Some(TIMEOUT), None, ignored.to_vec());
        spec.observer = Some(Box::new(Notes(Arc::clone(&notes), spec.program.secrets())));
        let job = Job {
            episode: Some(episode),
            frame_rate: self.frame_rate,
            upcoming: Some(self.start.clone()),
            cancellation: stop.clone(),
            ..Job::new(spec)
        };
        let report = worker.run(job, |_| Wanted::default())?.report;
        let trace =
            Trace::new(std::mem::take(&mut *notes.lock()), &report).map_err(Error::invalid_argument)?;
        if trace.has_failed_to_start() {
            bail!(
                "the scenario failed before exploring began:\n{}",
                failure::explain(&report, Path::new(""))
            );
        }
        Ok(trace)
    }
}
