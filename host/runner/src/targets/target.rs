//! What jobs run on, and opening workers on it.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use callboard_remote::{Game, GameSettings, Start};
use callboard_sandbox::Sandbox;
use parking_lot::Mutex;

use super::game_options::GameOptions;
use super::in_game::InGame;
use super::job::{Finished, Job, Wanted};
use super::local::LocalHost;
use super::parallel::in_parallel;
use super::wire::RemoteHost;
use super::worker::{Kind, Worker};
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
        let (workers, cancellation) = (self.workers(&[job.start()], progress)?, job.cancellation.clone());
        let (job, mut finished) = (Mutex::new(Some(job)), None);
        let run =
            |worker: &mut Worker, _, _: &()| Some(worker.run(job.lock().take()?, |_| Wanted::default()));
        in_parallel(workers, &[()], &cancellation, run, |_, output| finished = Some(output));
        Ok(finished.context("the run was cancelled before it began")??)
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
