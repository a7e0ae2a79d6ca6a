//! What a world does next.
//!
//! Invariant: the order in [`World::advance`] is the order of everything in a world. All that a frame or
//! request set off has settled before the next request starts or the next frame runs.

use std::time::{Duration, Instant};

use callboard_api::{Error, Request, TaskId};

use super::chain::Chain;
use super::clock::FrameDue;
use super::inbox::{QUEUED_MAX, queue_is_full};
use super::tasks::Owner;
use super::{Asked, Message, World, WorldHandle};
use crate::client::ClientId;
use crate::input::Input;

/// How long a world keeps its thread before the others get a turn.
const TURN: Duration = Duration::from_millis(1);

pub(super) enum Next {
    Now,
    /// Until a message arrives, or this time.
    Sleep(Option<Instant>),
}

/// Shares a world between its queue and its frames, so that a flood of requests cannot stop time.
#[derive(Default)]
pub(super) struct RightOfWay {
    /// Of the requests that were queued when the frame fell due, those that have not started.
    requests_ahead: Option<usize>,
    /// The newest job that held the frame up once it was the frame's turn.
    last_job_ahead: Option<TaskId>,
}

enum Goes {
    Frame,
    Request,
    Neither,
}

impl RightOfWay {
    /// `is_overdue` if a frame, or a script that a job holds up, would run now. While a job holds it up,
    /// later requests go on until one of them adds another job.
    fn decide(&mut self, is_overdue: bool, queued: usize, newest_job: Option<TaskId>) -> Goes {
        let ahead = is_overdue.then(|| self.requests_ahead.unwrap_or(queued).min(queued));
        if let (Some(0), Some(job)) = (ahead, newest_job) {
            self.requests_ahead = Some(0);
            return if *self.last_job_ahead.get_or_insert(job) == job {
                Goes::Request
            } else {
                Goes::Neither
            };
        }
        *self = Self { requests_ahead: ahead.and_then(|count| count.checked_sub(1)), last_job_ahead: None };
        if ahead == Some(0) { Goes::Frame } else { Goes::Request }
    }
}

impl World {
    /// Fails with the reason if the world has closed.
    pub(super) fn turn(mut self: Box<Self>, handle: &WorldHandle) -> Result<(Box<Self>, Next), Error> {
        let mut now = Instant::now();
        let turn_end = now + TURN;
        let mut mail = Vec::new();
        while now < turn_end {
            handle.collect(&mut mail);
            self.receive_all(&mut mail)?;
            self.expire_wall_timeouts(now);
            if self.recorder_is_behind() {
                return Ok((self, Next::Sleep(Some(now + TURN))));
            }
            let progressed;
            (self, progressed) = self.advance(handle, now);
            if !progressed {
                self.journal_pause();
                let frame_time = match self.frame_due(now) {
                    FrameDue::At(time) => Some(time),
                    _ => None,
                };
                let alarm = frame_time.into_iter().chain(self.next_wall_timeout()).min();
                return Ok((self, Next::Sleep(alarm)));
            }
            now = Instant::now();
        }
        Ok((self, Next::Now))
    }

    /// Does one short piece of whatever is next, if anything is.
    fn advance(mut self: Box<Self>, handle: &WorldHandle, now: Instant) -> (Box<Self>, bool) {
        let worked;
        (self, worked) = self.work();
        if worked {
            if self.scripts.is_computing() || self.chain.is_long() {
                self.start_overtakers();
            }
            return (self, true);
        }
        self.stop_recording_after_run();
        if self.news.has_rung {
            self.wake_engine();
            return (self, true);
        }
        if self.next_done_job().is_some_and(|job| self.finish_job(job)) {
            return (self, true);
        }
        if self.is_occupied() {
            let overtook = self.start_overtakers();
            return (self, overtook);
        }
        let is_overdue = self.frame_due(now) == FrameDue::Now || !self.scripts.ready.is_empty();
        match self.right_of_way.decide(is_overdue, self.queued.len(), self.holding_jobs.back().copied()) {
            Goes::Frame => {
                // First, so that no reply shows a later frame than the handle does.
                handle.publish_frame(self.frame() + 1);
                self.run_frame(now);
                self.frame_meter.add(now.elapsed());
            }
            Goes::Request => {
                let Some(message) = self.queued.pop_front() else { return (self, false) };
                self.start(message);
            }
            Goes::Neither => {
                let overtook = self.start_overtakers();
                return (self, overtook);
            }
        }
        (self, true)
    }

    /// Does one short piece of what follows from the world alone, if anything does.
    pub(super) fn work(mut self: Box<Self>) -> (Box<Self>, bool) {
        let mut worked =
            self.pass_on_engine_log() || self.follow_script_order() || self.start_oldest_deferred();
        if !worked && let Some(run) = self.runnable_script() {
            self.journal.is_settled = false;
            return (self.resume_script(run), true);
        }
        worked = worked || self.catch_up_with_engine();
        if !worked && !self.is_occupied() && self.holding_jobs.is_empty() {
            self.chain = Chain::default();
            // Only now, so that a script whose last wait ends on its last frame still passes.
            worked = self.expire_world_timeouts(true);
        }
        self.journal.effort += u64::from(worked);
        self.journal.is_settled = !worked;
        (self, worked)
    }

    /// Whether a load or the engine keeps commands from starting.
    #[inline]
    pub(super) fn is_barred(&self) -> bool {
        !self.tasks.barriers.is_empty() || self.waits_for_engine()
    }

    /// Whether a script, a load or the engine has the world to itself.
    pub(super) fn is_occupied(&self) -> bool {
        self.scripts.occupant.is_some() || self.is_barred()
    }

    /// Whether a request can start now, outside a turn, just as it would in the next one.
    pub(super) fn is_free(&self) -> bool {
        self.queued.is_empty()
            && self.holding_jobs.is_empty()
            && !self.is_occupied()
            && self.journal.writing.is_none()
    }

    fn receive_all(&mut self, mail: &mut Vec<Message>) -> Result<(), Error> {
        let mut closed = None;
        for message in mail.drain(..) {
            match (message, &closed) {
                (message, Some(reason)) => message.refuse(reason, self.frame()),
                (Message::Close(reason), None) => {
                    self.stop_recording();
                    self.end_everything(&reason);
                    closed = Some(reason);
                }
                (Message::JobDone(task, output), None) => self.job_done(task, output),
                (Message::EngineRang, None) => self.news.has_rung = true,
                (Message::ClientGone(client), None) => self.forget_client(client),
                (Message::AbortErrands(reason), None) => self.abort_errands(&reason),
                (message, None) => self.enqueue(message),
            }
        }
        closed.map_or(Ok(()), Err)
    }

    fn enqueue(&mut self, message: Message) {
        if let Message::Submitted(submission) = &message {
            if self.queued.len() >= QUEUED_MAX {
                return message.refuse(&queue_is_full(&self.name), self.frame());
            }
            self.overtakers_may_wait = true;
            self.tasks.note_queued_deadline(&submission.timeouts);
        }
        self.queued.push_back(message);
    }

    /// Starts the queued `Ping`, `Cancel` and `ListTasks` requests, which change nothing that is simulated.
    fn start_overtakers(&mut self) -> bool {
        if !std::mem::take(&mut self.overtakers_may_wait) {
            return false;
        }
        // A client's own load holds its Ping back, so that a Ping behind a load means that it is done.
        let loader = self.barrier().map(|task| task.caller.owner);
        let overtakers = self.take_queued(|message| {
            let Message::Submitted(submission) = message else { return false };
            match submission.asked {
                Asked::Command(Request::Ping) => {
                    loader != Some(Owner::Client(submission.responder.connection.id))
                }
                Asked::Command(Request::Cancel(_) | Request::ListTasks) => true,
                _ => false,
            }
        });
        let any = !overtakers.is_empty();
        overtakers.into_iter().for_each(|message| self.start(message));
        any
    }

    pub(super) fn take_queued(&mut self, wanted: impl Fn(&Message) -> bool) -> Vec<Message> {
        if !self.queued.iter().any(&wanted) {
            return Vec::new();
        }
        let (taken, kept): (Vec<_>, Vec<_>) = self.queued.drain(..).partition(wanted);
        self.queued = kept.into();
        taken
    }

    pub(super) fn forget_client(&mut self, client: ClientId) {
        let reason = Error::cancelled("its client went away");
        let from_client = |message: &Message| matches!(message, Message::Submitted(it) if it.responder.connection.id == client);
        // Single commands and detached ones that it sent before it went still start in their turn.
        let would_be_cancelled = |message: &Message| match message {
            Message::Submitted(it) => {
                from_client(message) && it.detach.is_none() && it.asked.is_multi_frame()
            }
            _ => false,
        };
        for message in self.take_queued(would_be_cancelled) {
            message.refuse(&reason, self.frame());
        }
        if self.queued.iter().any(from_client) {
            self.queued.push_back(Message::ClientGone(client));
        }
        self.journal_input(|| Input::ClientGone(client.0));
        self.dismiss(Owner::Client(client), &reason);
        self.clock.leave_lockstep(client);
    }
}
