//! How tasks begin and end.
//!
//! Invariant: a task leaves the table exactly once, and its result then goes to its one sink.

use std::borrow::Cow;
use std::time::Instant;

use callboard_api::{CancelRequest, Error, Response, TaskId};

use super::tasks::{Owner, Task, Work};
use super::{Caller, Message, Routed, Sink, Timeouts, World};
use crate::CommandResult;
use crate::input::Input;

/// Running tasks of one client or script in one world: a full batch, with room to spare.
const TASKS_PER_OWNER_MAX: usize = 12_000;

impl World {
    /// Refuses an owner that would have too many tasks with `count` more.
    pub(super) fn make_room(&self, owner: Owner, count: usize) -> Result<(), Error> {
        if self.tasks.count_of(owner) + count <= TASKS_PER_OWNER_MAX {
            return Ok(());
        }
        Err(Error::resource_exhausted(format!(
            "one caller may have at most {TASKS_PER_OWNER_MAX} tasks running in a world; wait for some to end"
        )))
    }

    pub(crate) fn add_task(
        &mut self,
        id: TaskId,
        command: Cow<'static, str>,
        caller: Caller,
        sink: Sink,
        timeouts: Timeouts,
        work: Work,
    ) {
        let last_frame = timeouts.world_seconds.map(|seconds| self.frame_after(seconds));
        let first_frame = self.frame();
        self.tasks
            .insert(id, Box::new(Task { command, caller, sink, first_frame, timeouts, last_frame, work }));
    }

    /// Puts a task that was taken out of the table back with new work, or ends it.
    pub(super) fn carry_on(&mut self, id: TaskId, mut task: Box<Task>, routed: Result<Routed, Error>) {
        match routed {
            Ok(Routed::Working(work)) => {
                task.work = work;
                task.last_frame =
                    task.timeouts.world_seconds.map(|it| task.last_frame.unwrap_or(self.frame_after(it)));
                self.tasks.insert(id, task);
            }
            Ok(Routed::Done(response)) => self.deliver(id, task.sink, Ok(response)),
            Err(error) => self.deliver(id, task.sink, Err(error)),
        }
    }

    pub(crate) fn set_timeout(&mut self, id: TaskId, seconds: f64) {
        if let Some(mut task) = self.tasks.remove(id) {
            task.timeouts.world_seconds = Some(seconds);
            task.last_frame = Some(self.frame_after(seconds));
            self.tasks.insert(id, task);
        }
    }

    fn frame_after(&self, seconds: f64) -> u64 {
        // The slack keeps 0.05 s at 60 frames a second from rounding up to a fourth frame.
        self.frame().saturating_add((seconds * self.context.frame_rate - 1e-6).ceil() as u64)
    }

    /// Ends a task whose work is done.
    pub(super) fn finish(&mut self, id: TaskId, result: CommandResult) {
        if let Some(task) = self.tasks.remove(id) {
            self.deliver(id, task.sink, result);
        }
    }

    /// Ends a task before its work is done.
    pub(super) fn abort(&mut self, id: TaskId, error: Error) {
        let Some(mut task) = self.tasks.remove(id) else { return };
        let result = match &mut task.work {
            Work::Reactor(reactor, _) => {
                reactor.stop(&mut *self.engine);
                Err(error)
            }
            Work::Job(_) => {
                self.holding_jobs.retain(|job| *job != id);
                Err(error)
            }
            Work::Batch(batch) => Err(self.abort_batch(batch, error)),
            Work::Run => self.abort_run(id, error),
            Work::Isolated(run) => {
                // Its own world writes the report, and the task ends when that arrives.
                run.abort(error);
                return self.tasks.insert(id, task);
            }
            Work::Install(run) => {
                self.abort(*run, error.clone());
                Err(error)
            }
            Work::Call(run) => {
                self.withdraw_call(*run, id);
                Err(error)
            }
            Work::Deferred(_) | Work::Frames { .. } | Work::WaitTask(_) | Work::WaitEvent(_) => Err(error),
        };
        self.deliver(id, task.sink, result);
    }

    pub(super) fn deliver(&mut self, id: TaskId, sink: Sink, result: CommandResult) {
        self.note_reply(id, &result);
        match sink {
            Sink::Client(responder) => responder.send(result, self.frame()),
            Sink::Script(run) => self.scripts.task_ended(run, id, result),
            Sink::Batch { batch, index } => self.batch_item_ended(batch, index, result),
            Sink::Prelude(run) => self.prelude_ended(run, result),
            Sink::Detached => self.detached_ended(id, result),
            Sink::Errand(done) => done(result),
            Sink::Resident => self.resident_ended(id, &result),
        }
    }

    /// Ends all that an owner started, and forgets it.
    pub(super) fn dismiss(&mut self, owner: Owner, reason: &Error) {
        for id in self.tasks.of(owner).collect::<Vec<_>>() {
            self.abort(id, reason.clone());
        }
        // An isolated run outlasts its abort, to wait for its report.
        for id in self.tasks.of(owner).collect::<Vec<_>>() {
            self.finish(id, Err(reason.clone()));
        }
        self.tasks.parties.remove(&owner);
        self.events.forget(owner);
    }

    pub(super) fn abort_errands(&mut self, reason: &Error) {
        for message in self.take_queued(|message| matches!(message, Message::Errand(..))) {
            message.refuse(reason, self.frame());
        }
        self.journal_input(|| Input::AbortErrands(reason.clone().into()));
        self.dismiss(Owner::Errand, reason);
    }

    pub(super) fn end_everything(&mut self, reason: &Error) {
        for message in std::mem::take(&mut self.queued) {
            message.refuse(reason, self.frame());
        }
        // Waiters first: `Nobody` is last, so they hear the real reason rather than their task's version of it.
        for owner in self.tasks.parties.keys().copied().collect::<Vec<_>>() {
            self.dismiss(owner, reason);
        }
    }

    pub(super) fn cancel(&mut self, caller: Caller, request: CancelRequest) -> Result<Response, Error> {
        let reason = Error::cancelled("it was cancelled by Cancel");
        let task = match (request.task, request.request_id) {
            (Some(task), None) => {
                let may_end_others = caller.grant.may_change && !matches!(caller.owner, Owner::Script(_));
                let allowed = |it: &Task| {
                    may_end_others
                        || it.caller.owner == caller.owner
                        || (matches!(it.sink, Sink::Detached)
                            && !caller.grant.may_change
                            && it.caller.grant == caller.grant)
                };
                self.tasks
                    .get(task)
                    .filter(|it| allowed(it))
                    .map(|_| task)
                    .ok_or_else(|| format!("task {task}"))
            }
            (None, Some(id)) => {
                let is_it = |responder: &crate::client::Responder| {
                    responder.id == id && caller.owner == Owner::Client(responder.connection.id)
                };
                let running = self.tasks.of(caller.owner).find(|task| {
                    self.tasks.get(*task).is_some_and(|it| matches!(&it.sink, Sink::Client(it) if is_it(it)))
                });
                if running.is_none() {
                    let queued =
                        self.take_queued(|it| matches!(it, Message::Submitted(it) if is_it(&it.responder)));
                    if !queued.is_empty() {
                        queued.into_iter().for_each(|message| message.refuse(&reason, self.frame()));
                        return Ok(().into());
                    }
                }
                running.ok_or_else(|| format!("request {}", callboard_api::excerpt(&id.to_string())))
            }
            _ => return Err(Error::invalid_argument("Cancel: give `requestId` or `task`, and not both")),
        };
        let task = task.map_err(|name| {
            Error::not_found(format!(
                "{name} is not running in world `{}`; it may have ended already",
                self.name
            ))
        })?;
        self.abort(task, reason);
        Ok(().into())
    }

    /// Ends the tasks whose world time is up, scripts' runs only `with_runs`. Tells whether there were any.
    pub(super) fn expire_world_timeouts(&mut self, with_runs: bool) -> bool {
        let frame = self.frame();
        let due = self.tasks.world_deadlines.iter().take_while(|(last, _)| *last <= frame).map(|(_, id)| *id);
        let may_hold_a_run = |id: &TaskId| {
            matches!(self.tasks.get(*id).map(|it| &it.work), Some(Work::Run | Work::Batch(_) | Work::Call(_)))
        };
        let due: Vec<_> = due.filter(|id| with_runs || !may_hold_a_run(id)).collect();
        for &id in &due {
            if let Some(seconds) = self.tasks.get(id).and_then(|task| task.timeouts.world_seconds) {
                self.time_out(id, &format!("{seconds} s of world time"));
            }
        }
        !due.is_empty()
    }

    pub(super) fn expire_wall_timeouts(&mut self, now: Instant) {
        while let Some(&(deadline, id)) = self.tasks.wall_deadlines.first().filter(|(it, _)| *it <= now) {
            self.tasks.wall_deadlines.remove(&(deadline, id));
            if let Some((_, length)) = self.tasks.get(id).and_then(|task| task.timeouts.wall) {
                self.time_out_in_real_time(id, length.as_secs_f64());
            }
        }
        if self.tasks.queued_deadline.take_if(|deadline| *deadline <= now).is_some() {
            self.expire_queued(now);
        }
    }

    fn expire_queued(&mut self, now: Instant) {
        let timeouts = |message: &Message| match message {
            Message::Submitted(submission) => submission.timeouts,
            _ => Timeouts::default(),
        };
        for message in self.take_queued(|it| timeouts(it).wall.is_some_and(|(deadline, _)| deadline <= now)) {
            let seconds = timeouts(&message).wall.map_or(0.0, |(_, length)| length.as_secs_f64());
            let text =
                format!("it could not start within {seconds} s of real time, waiting for {}", self.holdup());
            message.refuse(&Error::deadline_exceeded(text), self.frame());
        }
        for message in &self.queued {
            self.tasks.note_queued_deadline(&timeouts(message));
        }
    }

    pub(super) fn next_wall_timeout(&self) -> Option<Instant> {
        let running = self.tasks.wall_deadlines.first().map(|(deadline, _)| *deadline);
        running.into_iter().chain(self.tasks.queued_deadline).min()
    }

    pub(super) fn time_out_in_real_time(&mut self, id: TaskId, seconds: f64) {
        self.journal_input(|| Input::TimedOut(id, seconds));
        self.time_out(id, &format!("{seconds} s of real time"));
    }

    fn time_out(&mut self, id: TaskId, length: &str) {
        let Some(task) = self.tasks.get(id) else { return };
        let message =
            format!("{} timed out after {length}, waiting for {}", task.command, self.waiting_for(id));
        self.abort(id, Error::deadline_exceeded(message));
    }
}
