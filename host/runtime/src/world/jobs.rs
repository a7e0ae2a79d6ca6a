//! Tasks that wait for another thread.
//!
//! Invariant: jobs that hold anything finish in start order, whichever thread is done first, and no script
//! is resumed while one is out. So thread timing decides nothing that a script can see.

use std::marker::PhantomData;
use std::sync::Weak;

use callboard_api::{Error, FrameReached, TaskId, make};

use super::tasks::{Owner, Task, Work};
use super::{Caller, Message, Routed, Timeouts, World, WorldHandle};
use crate::input::Input;
use crate::workers::HOST_LANE;
use callboard_engine_api::Hold;
use callboard_engine_api::host::JobOutput;

type Then = Box<dyn FnOnce(&mut World, JobOutput, &mut Timeouts) -> Result<Routed, Error> + Send>;

pub(crate) struct PendingJob {
    pub(super) waiting_for: String,
    pub(super) hold: Hold,
    pub(super) bytes: u64,
    /// The outer none means that it is still out; the inner, that it panicked.
    output: Option<Option<JobOutput>>,
    then: Then,
}

/// Carries an output back to its world. Dropped unused, it reports a panic.
pub(super) struct Completer<T> {
    world: Weak<WorldHandle>,
    task: TaskId,
    output: Option<JobOutput>,
    kind: PhantomData<fn(T)>,
}

impl<T: Send + 'static> Completer<T> {
    pub(super) fn complete(mut self, output: T) {
        self.output = Some(Box::new(output));
    }
}

impl<T> Drop for Completer<T> {
    fn drop(&mut self) {
        if let Some(world) = self.world.upgrade() {
            world.post(Message::JobDone(self.task, self.output.take()));
        }
    }
}

pub(super) fn unbox<T: 'static>(output: Option<JobOutput>) -> Result<T, Error> {
    let output =
        output.ok_or_else(|| Error::internal("work off the game thread crashed; the log says where"))?;
    Ok(*output.downcast().expect("a task gets the output of its own completer"))
}

impl World {
    pub(super) fn completer<T>(&self, task: TaskId) -> Completer<T> {
        Completer { world: self.handle.clone(), task, output: None, kind: PhantomData }
    }

    /// Work for task `id` that goes on with `then` once the completer has been used.
    pub(super) fn pending_job<T: Send + 'static>(
        &mut self,
        id: TaskId,
        hold: Hold,
        waiting_for: String,
        then: impl FnOnce(&mut World, T, &mut Timeouts) -> Result<Routed, Error> + Send + 'static,
    ) -> (Routed, Completer<T>) {
        if hold != Hold::Nothing {
            // A job that follows another of the same task takes its place in the order.
            self.holding_jobs.insert(self.holding_jobs.partition_point(|earlier| *earlier < id), id);
        }
        let then: Then = Box::new(|world, output, timeouts| then(world, unbox(Some(output))?, timeouts));
        (
            Routed::Working(Work::Job(PendingJob { waiting_for, hold, bytes: 0, output: None, then })),
            self.completer(id),
        )
    }

    /// A script is not resumed while a job is out, so it has no need to.
    pub(super) fn should_outlast_jobs(&self, caller: Caller) -> bool {
        matches!(caller.owner, Owner::Client(_)) && !self.holding_jobs.is_empty()
    }

    /// An empty job, which ends after those that are out.
    pub(super) fn outlast_jobs(&mut self, id: TaskId) -> Routed {
        let waiting_for = "earlier work off the game thread".to_owned();
        let (job, completer) = self.pending_job(id, Hold::Frames, waiting_for, |world, (), _| {
            Ok(Routed::done(make!(FrameReached { frame: world.frame() })))
        });
        completer.complete(());
        job
    }

    /// Where this world's jobs queue for the threads.
    pub(super) fn lane(&self) -> u64 {
        self.handle.upgrade().map_or(HOST_LANE, |world| world.serial)
    }

    /// The job that keeps requests from starting.
    pub(super) fn barrier(&self) -> Option<&Task> {
        self.tasks.get(*self.tasks.barriers.first()?)
    }

    pub(super) fn job_done(&mut self, id: TaskId, output: Option<JobOutput>) {
        match self.tasks.work_mut(id) {
            Some(Work::Job(job)) => {
                job.output = Some(output);
                if job.hold == Hold::Nothing {
                    self.background_jobs.push_back(id);
                }
            }
            Some(Work::Isolated(_)) => self.isolated_ended(id, unbox(output).and_then(|result| result)),
            _ => {}
        }
    }

    /// The job whose turn it is, should it be done.
    pub(super) fn next_done_job(&mut self) -> Option<TaskId> {
        self.background_jobs.retain(|job| self.tasks.get(*job).is_some());
        self.holding_jobs.front().or(self.background_jobs.front()).copied()
    }

    /// Goes on with a job, if it is done.
    pub(super) fn finish_job(&mut self, id: TaskId) -> bool {
        if !matches!(self.tasks.work_mut(id), Some(Work::Job(job)) if job.output.is_some()) {
            return false;
        }
        self.journal_input(|| Input::JobDone(id));
        for jobs in [&mut self.holding_jobs, &mut self.background_jobs] {
            jobs.iter().position(|job| *job == id).map(|place| jobs.remove(place));
        }
        let mut task = self.tasks.remove(id).expect("it was just seen");
        let Work::Job(job) = std::mem::replace(&mut task.work, Work::Run) else {
            unreachable!("it was just seen")
        };
        let routed = match job.output.flatten() {
            Some(output) => (job.then)(self, output, &mut task.timeouts),
            None => unbox(None),
        };
        self.carry_on(id, task, routed);
        true
    }
}
