//! A target, and the workers that run jobs on it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Once};

use anyhow::{Result, ensure};
use callboard_api::{CreateWorldRequest, DestroyWorldRequest, Error, Outcome, RunReport, WorldInfo, make};
use callboard_remote::{Game, GameSettings};
use callboard_runtime::{Host, LocalClient, MAIN_WORLD};
use callboard_sandbox::Sandbox;

use super::game_options::GameOptions;
use super::job::{Finished, Job, Wanted};
use super::local::LocalHost;
use super::scene_picture;
use super::wire::RemoteHost;

pub enum Target {
    BuiltIn(LocalHost),
    Game { settings: GameSettings, addresses: Vec<String>, sandbox: Arc<Sandbox> },
}

impl Target {
    pub fn game(options: &GameOptions, sandbox: Arc<Sandbox>) -> Result<Self> {
        let addresses = options.addresses.clone();
        let is_twice = addresses.iter().enumerate().any(|(index, it)| addresses[..index].contains(it));
        ensure!(!is_twice, "--engine names one address twice; each copy of the game needs its own");
        Ok(Self::Game { settings: options.settings()?, addresses, sandbox })
    }

    /// So many workers, or else one for each address of a game. Copies of a game start side by side.
    pub fn workers(&self, count: usize) -> Result<Vec<Worker>> {
        let (settings, addresses, sandbox) = match self {
            Self::BuiltIn(local) => {
                return Ok((0..count).map(|_| Worker::Local(local.host.clone())).collect());
            }
            Self::Game { settings, addresses, sandbox } => (settings, addresses, sandbox),
        };
        let open = |index: usize| {
            let mut settings = settings.clone();
            settings.address = addresses.get(index).cloned();
            Ok(Worker::Wire(Box::new(RemoteHost::start(Game::open(settings)?, sandbox.clone())?), None))
        };
        let count = if addresses.is_empty() { count } else { addresses.len() };
        std::thread::scope(|scope| {
            let opening: Vec<_> = (0..count).map(|index| scope.spawn(move || open(index))).collect();
            opening.into_iter().map(|it| it.join().expect("opening a game does not panic")).collect()
        })
    }

    pub fn one_worker(&self) -> Result<Worker> {
        let is_several = matches!(self, Self::Game { addresses, .. } if addresses.len() > 1);
        ensure!(!is_several, "only `callboard test` takes more than one --engine");
        Ok(self.workers(1)?.remove(0))
    }
}

/// Runs one job at a time, each in a fresh world.
pub enum Worker {
    Local(Arc<Host>),
    /// A copy of a game, and why it can no longer be used.
    Wire(Box<RemoteHost>, Option<Error>),
}

impl Worker {
    /// Whether its game is gone for good.
    pub(crate) fn is_broken(&self) -> bool {
        matches!(self, Self::Wire(_, Some(_)))
    }

    /// What runs its scripts. Shutting that down ends them.
    pub(crate) fn host(&self) -> &Arc<Host> {
        match self {
            Self::Local(host) => host,
            Self::Wire(remote, _) => &remote.host,
        }
    }

    /// It is an error only if the run could not start, or a recording that is required could not be written.
    pub fn run(&mut self, job: Job, review: impl FnOnce(&RunReport) -> Wanted) -> Result<Finished, Error> {
        static WORLDS: AtomicU64 = AtomicU64::new(0);
        let Job { mut spec, clock, recording, resets } = job;
        let name = match spec.launch.entry {
            callboard_runtime::Entry::Main => MAIN_WORLD.to_owned(),
            _ => format!("test {}", WORLDS.fetch_add(1, Ordering::Relaxed)),
        };
        let world = make!(CreateWorldRequest { name: name.clone(), seed: spec.launch.seed, clock });
        let (mut client, profile) = match self {
            Self::Local(host) => {
                let mut client = LocalClient::new(host);
                client.call::<WorldInfo>(MAIN_WORLD, world)?;
                (client, None)
            }
            Self::Wire(_, Some(fault)) => return Err(fault.clone()),
            Self::Wire(remote, fault) => {
                if resets {
                    let is_fresh = remote.game.prepare(spec.launch.seed, spec.level.is_some());
                    let is_fresh = is_fresh.inspect_err(|error| *fault = Some(error.clone()))?;
                    warn_unless_fresh(is_fresh || name == MAIN_WORLD);
                }
                (remote.create_world(world, recording.is_some())?, Some(remote.profile().clone()))
            }
        };
        let recorder = recording.as_ref().map(|file| file.start(profile.as_ref())).transpose()?;
        spec.recorder = recorder.clone();
        let mut report = client.run(&name, spec);
        if let Self::Wire(remote, _) = self {
            add_loss(&mut report, remote.game.loss_after_run());
        }
        let wanted = report.as_ref().map(review).unwrap_or_default();
        let recording = match recording.zip(recorder) {
            Some((file, recorder)) if wanted.recording || file.is_required => {
                file.written(recorder.finish())?
            }
            unwanted => {
                unwanted.into_iter().for_each(|(_, recorder)| recorder.discard());
                None
            }
        };
        let has_camera = profile.is_none_or(|engine| engine.has("CreateCamera"));
        let picture = wanted.picture.filter(|file| {
            let warn = |error: &anyhow::Error| tracing::warn!("no picture of the scene: {error:#}");
            has_camera && scene_picture::save(&mut client, &name, file).inspect_err(warn).is_ok()
        });
        if name != MAIN_WORLD {
            client.call::<()>(MAIN_WORLD, make!(DestroyWorldRequest { name }))?;
        }
        Ok(Finished { report: report?, recording, picture })
    }
}

/// Fails a run whose game is gone, and says what became of it.
fn add_loss(report: &mut Result<RunReport, Error>, loss: Option<String>) {
    match (report, loss) {
        (Ok(report), Some(loss)) if report.outcome == Outcome::Passed => {
            (report.outcome, report.message) = (Outcome::Failed, loss);
        }
        (Ok(RunReport { message, .. }) | Err(Error { message, .. }), Some(loss)) => {
            *message += &format!("\n{loss}")
        }
        (_, None) => {}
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
