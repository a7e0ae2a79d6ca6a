//! Runs jobs on one copy of a target.

use std::sync::{Arc, Once};

use callboard_api::{Error, RunReport};
use callboard_runtime::{Entry, Host};

use super::in_game::InGame;
use super::in_process::{self, Place};
use super::job::{Finished, Job, Wanted};
use super::wire::RemoteHost;

/// Runs one job at a time, each in a fresh world.
pub struct Worker {
    pub(super) kind: Kind,
    /// Why its game can no longer be used.
    fault: Option<Error>,
}

pub(super) enum Kind {
    Local(Arc<Host>),
    InGame(Box<InGame>),
    /// With whether the game has a window.
    Wire(Box<RemoteHost>, bool),
}

impl Worker {
    pub(super) fn new(kind: Kind) -> Self {
        Self { kind, fault: None }
    }

    pub(crate) fn is_in_game(&self) -> bool {
        matches!(self.kind, Kind::InGame(_))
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
    pub fn run(&mut self, job: Job, review: impl FnOnce(&RunReport) -> Wanted) -> Result<Finished, Error> {
        // A host masks its own report. What is added here comes from commands, and from a game's output.
        let secrets = job.spec.program.secrets();
        let mut finished = self.run_unmasked(job, review);
        match &mut finished {
            Ok(Finished { report, last_commands, .. }) => {
                secrets.mask_failure(report);
                last_commands.0.iter_mut().for_each(|(_, command)| secrets.mask_in_place(command));
            }
            Err(error) => secrets.mask_in_place(&mut error.message),
        }
        finished
    }

    fn run_unmasked(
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
