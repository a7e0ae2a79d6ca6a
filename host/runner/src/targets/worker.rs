//! A target, and the workers that run jobs on it.

use std::sync::{Arc, Once};

use anyhow::{Result, ensure};
use callboard_api::{Error, RunReport};
use callboard_remote::{Game, GameSettings, Start};
use callboard_runtime::{Entry, Host};
use callboard_sandbox::Sandbox;

use super::game_options::GameOptions;
use super::in_game::InGame;
use super::in_process::{self, Place};
use super::job::{Finished, Job, Wanted};
use super::local::LocalHost;
use super::wire::RemoteHost;
use crate::grants::Grants;

pub enum Target {
    BuiltIn(LocalHost),
    /// Scripts run inside it if it holds a host, and otherwise in this process.
    Game(Box<GameTarget>),
}

pub struct GameTarget {
    pub options: GameOptions,
    /// What `sandbox` was made with.
    pub grants: Grants,
    pub sandbox: Arc<Sandbox>,
    /// Whether any job has folders of its own.
    pub has_folders: bool,
}

impl Target {
    /// One worker for the start of each first job, or else one for each address of a game.
    pub fn workers(&self, starts: &[Start], progress: &dyn Fn(&str)) -> Result<Vec<Worker>> {
        match self {
            Self::BuiltIn(local) => {
                Ok(starts.iter().map(|_| Worker::new(Kind::Local(local.host.clone()))).collect())
            }
            Self::Game(game) => game.workers(starts, progress),
        }
    }

    /// Runs a job that has the target to itself.
    pub fn run(&self, job: Job, progress: &dyn Fn(&str)) -> Result<Finished> {
        let is_several = matches!(self, Self::Game(game) if game.options.choice.addresses.len() > 1);
        ensure!(!is_several, "only `callboard test` takes more than one --engine");
        Ok(self.workers(&[job.start()], progress)?.remove(0).run(job, |_| Wanted::default())?)
    }
}

impl GameTarget {
    /// The copies start side by side.
    fn workers(&self, starts: &[Start], progress: &dyn Fn(&str)) -> Result<Vec<Worker>> {
        let addresses = &self.options.choice.addresses;
        let is_twice = addresses.iter().enumerate().any(|(index, it)| addresses[..index].contains(it));
        ensure!(!is_twice, "--engine names one address twice; each copy of the game needs its own");
        let count = if addresses.is_empty() { starts.len() } else { addresses.len() };
        let settings = &self.options.settings(count, progress)?;
        let open = |index: usize| {
            let settings = GameSettings { address: addresses.get(index).cloned(), ..settings.clone() };
            self.open(settings, &starts[index % starts.len()]).map(Worker::new)
        };
        std::thread::scope(|scope| {
            let opening: Vec<_> = (0..count).map(|index| scope.spawn(move || open(index))).collect();
            opening.into_iter().map(|it| it.join().expect("opening a game does not panic")).collect()
        })
    }

    fn open(&self, settings: GameSettings, start: &Start) -> Result<Kind> {
        let needs_folders = self.has_folders || !self.grants.folders.is_empty();
        match InGame::open(
            Game::open(settings, start)?,
            &self.options,
            &self.grants.sandbox_config(),
            needs_folders,
        ) {
            Ok(in_game) => Ok(Kind::InGame(Box::new(in_game))),
            Err(mut game) => {
                game.subscribe()?;
                Ok(Kind::Wire(Box::new(RemoteHost::start(*game, self.sandbox.clone())?), self.options.window))
            }
        }
    }
}

/// Runs one job at a time, each in a fresh world.
pub struct Worker {
    kind: Kind,
    /// Why its game can no longer be used.
    fault: Option<Error>,
}

enum Kind {
    Local(Arc<Host>),
    InGame(Box<InGame>),
    /// With whether the game has a window.
    Wire(Box<RemoteHost>, bool),
}

impl Worker {
    fn new(kind: Kind) -> Self {
        Self { kind, fault: None }
    }

    pub(crate) fn is_broken(&self) -> bool {
        self.fault.is_some()
    }

    /// What runs its scripts, if that is in this process. Shutting it down ends them.
    pub(crate) fn host(&self) -> Option<Arc<Host>> {
        match &self.kind {
            Kind::Local(host) => Some(host.clone()),
            Kind::Wire(remote, _) => Some(remote.host.clone()),
            Kind::InGame(_) => None,
        }
    }

    /// It is an error only if the run could not start, or a recording that is required could not be written.
    pub fn run(
        &mut self,
        mut job: Job,
        review: impl FnOnce(&RunReport) -> Wanted,
    ) -> Result<Finished, Error> {
        self.prepare(&job)?;
        match &mut self.kind {
            Kind::Local(host) => in_process::run(Place::BuiltIn(host), job, review),
            Kind::InGame(game) => game.run(job, review),
            Kind::Wire(remote, has_window) => {
                job.spec.level.take_if(|_| remote.game.has_level());
                in_process::run(Place::Wire(remote, *has_window), job, review)
            }
        }
    }

    fn prepare(&mut self, job: &Job) -> Result<(), Error> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let game = match &mut self.kind {
            Kind::InGame(in_game) if job.resets => &mut in_game.game,
            Kind::Wire(remote, _) if job.resets => &mut remote.game,
            _ => return Ok(()),
        };
        match game.prepare(&job.start(), job.upcoming.as_ref()) {
            Ok(is_fresh) => warn_unless_fresh(is_fresh || job.spec.launch.entry == Entry::Main),
            // The game may well start on another level.
            Err(error) if game.is_managed() && job.spec.level.is_some() => return Err(error),
            Err(error) => return Err(self.fault.insert(error).clone()),
        }
        Ok(())
    }
}

fn warn_unless_fresh(is_fresh: bool) {
    static WARNED: Once = Once::new();
    if !is_fresh {
        WARNED.call_once(|| {
            tracing::warn!(
                "this engine cannot be reset, so tests see what earlier ones left; give --level or --launch"
            )
        });
    }
}
