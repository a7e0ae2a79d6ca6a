//! What comes to a world from outside, and waits there to start.
//!
//! Invariant: requests start in the order that they came. Only those that change nothing simulated may overtake.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use callboard_api::{ActorRef, Error, Request, TaskId};
use callboard_engine_api::host::JobOutput;
use serde_json::Value;

use super::tasks::Timeouts;
use crate::caller::{ClientId, Owner};
use crate::connection::Responder;
use crate::scenario_store::StoredScenario;
use crate::{Done, Rights, RunSpec};

/// Requests that wait to start in one world. A listener stops reading a connection well before this, so
/// it takes several flooding clients to reach it.
pub(crate) const QUEUED_MAX: usize = 65_536;

pub(crate) enum Message {
    Submitted(Submission),
    /// Something that the host itself asks for.
    Internal(Action, Timeouts, Done),
    /// Ends the internal tasks that are running or queued.
    AbortInternal(Error),
    /// A job's output, or none if it panicked.
    JobDone(TaskId, Option<JobOutput>),
    /// A new version of a scenario or, with params and rights, one to install.
    Scenario(StoredScenario, Option<(Value, Arc<Rights>)>),
    ClientGone(ClientId),
    WakeEngine,
    Close(Error),
}

pub(crate) struct Submission {
    pub(crate) action: Action,
    pub(crate) responder: Responder,
    pub(crate) timeouts: Timeouts,
    pub(crate) detach: Option<String>,
}

pub(crate) enum Action {
    Command(Request),
    Run(Box<RunSpec>),
}

impl Action {
    /// Whether it changes nothing, and takes about a microsecond in a world of any size.
    pub(crate) fn is_small_read(&self) -> bool {
        match self {
            Self::Command(Request::Ping) => true,
            Self::Command(Request::GetActorLocation(request)) => matches!(request.actor, ActorRef::Id(_)),
            Self::Command(Request::GetActorState(request)) => matches!(request.actor, ActorRef::Id(_)),
            _ => false,
        }
    }

    pub(crate) fn is_multi_frame(&self) -> bool {
        match self {
            Self::Command(request) => request.operation().is_some_and(|operation| operation.multi_frame),
            Self::Run(_) => true,
        }
    }
}

impl Message {
    fn submission(&self) -> Option<&Submission> {
        if let Self::Submitted(submission) = self { Some(submission) } else { None }
    }

    fn is_from(&self, client: ClientId) -> bool {
        self.submission().is_some_and(|it| it.responder.connection.id == client)
    }

    fn wall_deadline(&self) -> Option<Instant> {
        Some(self.submission()?.timeouts.wall?.0)
    }

    /// Answers whoever waits for this message, which will never start.
    pub(crate) fn refuse(self, error: &Error, frame: u64) {
        match self {
            Self::Submitted(submission) => submission.responder.send(Err(error.clone()), frame),
            Self::Internal(_, _, done) => done(Err(error.clone())),
            _ => {}
        }
    }
}

pub(crate) fn queue_is_full(world: &str) -> Error {
    Error::resource_exhausted(format!("{QUEUED_MAX} requests already wait to start in world `{world}`"))
}

/// Shares a world between its queue and its frames, so that a flood of requests cannot stop time.
#[derive(Default)]
struct Fairness {
    /// Of the requests that were queued when the frame fell due, those that have not started.
    requests_ahead: Option<usize>,
    /// The newest job that held the frame up once it was the frame's turn.
    last_job_ahead: Option<TaskId>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Pick {
    Frame,
    Request,
    Neither,
}

impl Fairness {
    /// `is_overdue` if a frame, or a script that a job holds up, would run now. While a job holds it up,
    /// later requests go on until one of them adds another job.
    fn decide(&mut self, is_overdue: bool, queued: usize, newest_job: Option<TaskId>) -> Pick {
        let ahead = is_overdue.then(|| self.requests_ahead.unwrap_or(queued).min(queued));
        if let (Some(0), Some(job)) = (ahead, newest_job) {
            self.requests_ahead = Some(0);
            return if *self.last_job_ahead.get_or_insert(job) == job {
                Pick::Request
            } else {
                Pick::Neither
            };
        }
        *self = Self { requests_ahead: ahead.and_then(|count| count.checked_sub(1)), last_job_ahead: None };
        if ahead == Some(0) { Pick::Frame } else { Pick::Request }
    }
}

#[derive(Default)]
pub(crate) struct RequestQueue {
    waiting: VecDeque<Message>,
    fairness: Fairness,
    /// Whether a request has arrived since the last search for ones that may overtake.
    may_hold_urgent: bool,
    /// No waiting request's wall timeout runs out before this.
    deadline: Option<Instant>,
}

impl RequestQueue {
    pub(crate) fn len(&self) -> usize {
        self.waiting.len()
    }

    /// A request that finds it full is refused.
    pub(crate) fn push(&mut self, message: Message, world: &str, frame: u64) {
        if let Message::Submitted(_) = &message {
            if self.waiting.len() >= QUEUED_MAX {
                return message.refuse(&queue_is_full(world), frame);
            }
            self.may_hold_urgent = true;
            if let Some(deadline) = message.wall_deadline() {
                self.deadline = Some(self.deadline.map_or(deadline, |earlier| earlier.min(deadline)));
            }
        }
        self.waiting.push_back(message);
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<Message> {
        self.waiting.pop_front()
    }

    /// Whether a frame or a request is next. See [`Fairness::decide`].
    #[inline]
    pub(crate) fn decide(&mut self, is_overdue: bool, newest_job: Option<TaskId>) -> Pick {
        self.fairness.decide(is_overdue, self.waiting.len(), newest_job)
    }

    pub(crate) fn take(&mut self, wanted: impl Fn(&Message) -> bool) -> Vec<Message> {
        if !self.waiting.iter().any(&wanted) {
            return Vec::new();
        }
        let (taken, kept): (Vec<_>, Vec<_>) = self.waiting.drain(..).partition(wanted);
        self.waiting = kept.into();
        taken
    }

    /// Answers some messages with an error, and tells whether there were any.
    pub(crate) fn refuse(&mut self, which: impl Fn(&Message) -> bool, reason: &Error, frame: u64) -> bool {
        self.take(which).into_iter().map(|message| message.refuse(reason, frame)).count() > 0
    }

    /// Refuses a client's request with this id, and tells whether it was here.
    pub(crate) fn cancel(&mut self, owner: Owner, id: &Value, reason: &Error, frame: u64) -> bool {
        let Owner::Client(client) = owner else { return false };
        self.refuse(
            |it| it.is_from(client) && it.submission().is_some_and(|it| it.responder.id == *id),
            reason,
            frame,
        )
    }

    /// Takes the `Ping`, `Cancel` and `ListTasks` requests, which change nothing that is simulated. The `loader`'s
    /// own load holds its Ping back, so that a Ping behind a load means that it is done.
    pub(crate) fn take_urgent(&mut self, loader: impl FnOnce() -> Option<Owner>) -> Vec<Message> {
        if !std::mem::take(&mut self.may_hold_urgent) {
            return Vec::new();
        }
        let loader = loader();
        self.take(|message| {
            message.submission().is_some_and(|submission| match submission.action {
                Action::Command(Request::Ping) => {
                    loader != Some(Owner::Client(submission.responder.connection.id))
                }
                Action::Command(Request::Cancel(_) | Request::ListTasks) => true,
                _ => false,
            })
        })
    }

    /// Single commands and detached ones that a client sent before it went still start in their turn.
    pub(crate) fn forget_client(&mut self, client: ClientId, reason: &Error, frame: u64) {
        let needs_client = |it: &Submission| it.detach.is_none() && it.action.is_multi_frame();
        self.refuse(|it| it.is_from(client) && it.submission().is_some_and(needs_client), reason, frame);
        if self.waiting.iter().any(|message| message.is_from(client)) {
            self.waiting.push_back(Message::ClientGone(client));
        }
    }

    #[inline]
    pub(crate) fn next_wall_deadline(&self) -> Option<Instant> {
        self.deadline
    }

    /// Refuses the requests whose real time is up. `holdup` completes "waiting for ...".
    pub(crate) fn expire(&mut self, now: Instant, holdup: &str, frame: u64) {
        for message in self.take(|message| message.wall_deadline().is_some_and(|deadline| deadline <= now)) {
            let seconds = message
                .submission()
                .and_then(|it| it.timeouts.wall)
                .map_or(0.0, |(_, length)| length.as_secs_f64());
            let text = format!("it could not start within {seconds} s of real time, waiting for {holdup}");
            message.refuse(&Error::deadline_exceeded(text), frame);
        }
        self.deadline = self.waiting.iter().filter_map(Message::wall_deadline).min();
    }
}

#[cfg(test)]
mod tests {
    use crate::connection::Received;
    use std::time::Duration;

    use super::*;

    fn queue_of(received: &Received, requests: Vec<(u64, Request, Option<u64>)>) -> RequestQueue {
        let mut queue = RequestQueue::default();
        for (id, (client, request, wall_seconds)) in requests.into_iter().enumerate() {
            let responder = Responder::silent(&received.connect(client), id.into());
            let timeouts = Timeouts::new(None, wall_seconds.map(Duration::from_secs));
            let submission =
                Submission { action: Action::Command(request), responder, timeouts, detach: None };
            queue.push(Message::Submitted(submission), "main", 0);
        }
        queue
    }

    #[test]
    fn a_flood_of_requests_lets_an_overdue_frame_through() {
        let mut fairness = Fairness::default();
        let order = [2, 50, 90, 90].map(|queued| fairness.decide(true, queued, None));
        assert_eq!(order, [Pick::Request, Pick::Request, Pick::Frame, Pick::Request]);
    }

    #[test]
    fn a_ping_overtakes_any_load_but_that_of_its_own_client() {
        let requests = vec![
            (1, Request::SaveState, None),
            (1, Request::Ping, None),
            (2, Request::Ping, None),
            (1, Request::ListTasks, None),
        ];
        let mut queue = queue_of(&Received::default(), requests);
        let urgent = queue.take_urgent(|| Some(Owner::Client(ClientId(1))));
        let ids: Vec<_> = urgent.iter().map(|it| it.submission().unwrap().responder.id.clone()).collect();
        assert_eq!((ids, queue.len()), (vec![2.into(), 3.into()], 2));
    }

    #[test]
    fn only_requests_whose_real_time_is_up_are_refused() {
        let received = Received::default();
        let mut queue =
            queue_of(&received, [Some(1000), Some(1), None].map(|it| (1, Request::Ping, it)).into());
        let first = queue.next_wall_deadline().unwrap();
        queue.expire(first, "a load", 0);
        let messages: Vec<_> =
            received.replies.lock().drain(..).map(|it| it.result.unwrap_err().message).collect();
        assert_eq!(messages, ["it could not start within 1 s of real time, waiting for a load"]);
        assert!(queue.len() == 2 && queue.next_wall_deadline().unwrap() > first);
    }
}
