//! The bounded channel into a world, which is all that other threads have of it.
//!
//! Invariant: `scheduled` is set from when a world joins the queue for turns until a turn ends with nothing
//! left to do. So a world is never on two threads, and no message waits for a turn that does not come.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use callboard_api::{
    ActorRef, ClockMode, CreateWorldRequest, Error, Request, SavedState, TaskId, WorldInfo, WorldStats, make,
};
use parking_lot::Mutex;
use serde_json::Value;

use super::turn::Next;
use super::{Timeouts, World};
use crate::checkpoints::Checkpoint;
use crate::client::{ClientId, Responder};
use crate::host::Shared;
use crate::host_commands::Done;
use crate::scenario_store::Stored;
use crate::{Rights, RunSpec};
use callboard_engine_api::Caller as EngineCaller;
use callboard_engine_api::host::AnyAnswer;
use callboard_engine_api::host::JobOutput;

/// Requests that wait to start in one world. A front door stops reading a connection well before this, so
/// it takes several flooding clients to reach it.
pub(super) const QUEUED_MAX: usize = 65_536;

pub(crate) enum Message {
    Submitted(Submission),
    /// Something that the host itself asks for.
    Errand(Asked, Timeouts, Done),
    /// Ends the errands that are running or queued.
    AbortErrands(Error),
    /// A job's output, or none if it panicked.
    JobDone(TaskId, Option<JobOutput>),
    /// A new version of a scenario or, with params and rights, one to install.
    Scenario(Stored, Option<(Value, Arc<Rights>)>),
    ClientGone(ClientId),
    EngineRang,
    Close(Error),
}

pub(crate) struct Submission {
    pub(crate) asked: Asked,
    pub(crate) responder: Responder,
    pub(crate) timeouts: Timeouts,
    pub(crate) detach: Option<String>,
}

pub(crate) enum Asked {
    Command(Request),
    Run(Box<RunSpec>),
}

impl Asked {
    /// Whether it changes nothing, and takes about a microsecond in a world of any size.
    fn is_small_read(&self) -> bool {
        match self {
            Self::Command(Request::Ping) => true,
            Self::Command(Request::GetActorLocation(request)) => matches!(request.actor, ActorRef::Id(_)),
            Self::Command(Request::GetActorState(request)) => matches!(request.actor, ActorRef::Id(_)),
            _ => false,
        }
    }

    pub(super) fn is_multi_frame(&self) -> bool {
        match self {
            Self::Command(request) => request.operation().is_some_and(|operation| operation.multi_frame),
            Self::Run(_) => true,
        }
    }
}

impl Message {
    /// Answers whoever waits for this message, which will never start.
    pub(super) fn refuse(self, error: &Error, frame: u64) {
        match self {
            Self::Submitted(submission) => submission.responder.send(Err(error.clone()), frame),
            Self::Errand(_, _, done) => done(Err(error.clone())),
            _ => {}
        }
    }
}

pub(crate) struct WorldHandle {
    pub(crate) serial: u64,
    /// What its turns count as having taken, which decides its place in the queue for them.
    pub(crate) time_had: AtomicU64,
    host: Arc<Shared>,
    settings: CreateWorldRequest,
    frame: AtomicU64,
    clock: Mutex<ClockMode>,
    inbox: Mutex<Inbox>,
    /// Lets a running world look for messages between frames without the lock.
    has_mail: AtomicBool,
    /// Locked by the thread whose turn it is, and for a moment by small reads, `Stats` and checkpoints.
    seat: Mutex<Seat>,
    last_stats: Mutex<WorldStats>,
}

#[derive(Default)]
struct Inbox {
    messages: Vec<Message>,
    scheduled: bool,
    closed: Option<Error>,
}

#[derive(Default)]
struct Seat {
    /// None before the first turn, and after the last.
    world: Option<Box<World>>,
    alarm: Option<Instant>,
    turns: u64,
    /// Outside a turn, so that one may still be queued.
    has_crashed: bool,
}

pub(super) fn queue_is_full(world: &str) -> Error {
    Error::resource_exhausted(format!("{QUEUED_MAX} requests already wait to start in world `{world}`"))
}

impl WorldHandle {
    pub(crate) fn new(host: Arc<Shared>, serial: u64, settings: &CreateWorldRequest) -> Arc<Self> {
        Arc::new(Self {
            serial,
            time_had: AtomicU64::new(0),
            host,
            settings: settings.clone(),
            frame: AtomicU64::new(0),
            clock: Mutex::new(settings.clock),
            inbox: Mutex::default(),
            has_mail: AtomicBool::new(false),
            seat: Mutex::default(),
            last_stats: Mutex::new(make!(WorldStats { name: settings.name.clone() })),
        })
    }

    pub(crate) fn name(&self) -> &str {
        &self.settings.name
    }

    pub(crate) fn frame(&self) -> u64 {
        self.frame.load(Ordering::Relaxed)
    }

    pub(crate) fn clock(&self) -> ClockMode {
        *self.clock.lock()
    }

    pub(crate) fn info(&self) -> WorldInfo {
        let CreateWorldRequest { seed, frame_rate, .. } = self.settings;
        make!(WorldInfo {
            name: self.name().to_owned(),
            frame: self.frame(),
            clock: self.clock(),
            frame_rate,
            seed,
            persistent: self.settings.persistent,
        })
    }

    /// None if it has ended, or has had just so many turns. A script that is in the middle of its work is
    /// caught as a cancel would catch it. With a `last_word`, the world closes before anything else happens in it.
    pub(crate) fn checkpoint(
        self: &Arc<Self>,
        unless_turns: Option<u64>,
        last_word: Option<&Error>,
    ) -> Result<Option<Checkpoint>, Error> {
        let mut seat = self.seat.lock();
        last_word.into_iter().for_each(|reason| self.post(Message::Close(reason.clone())));
        let turns = seat.turns;
        let Some(world) = seat.world.as_mut().filter(|_| unless_turns != Some(turns)) else {
            return Ok(None);
        };
        let (frame, installed) = (world.frame(), world.residents.to_install_again());
        let settings =
            make!(CreateWorldRequest { clock: world.clock.mode, level: None, ..self.settings.clone() });
        let mut saving =
            world.engine.handle(&EngineCaller::host(), Request::SaveState, world.context.lend())?;
        while let AnyAnswer::Job { work, finish, .. } = saving {
            let output =
                if last_word.is_some() { work() } else { parking_lot::MutexGuard::unlocked(&mut seat, work) };
            let Some(world) = &mut seat.world else { return Ok(None) };
            saving = finish(&mut *world.engine, output, world.context.lend())?;
        }
        let AnyAnswer::Now(saved) = saving else {
            return Err(Error::unimplemented("this engine cannot save a state within a frame"));
        };
        Ok(Some(Checkpoint {
            settings,
            frame,
            state: SavedState::try_from(saved)?.state.0,
            installed,
            turns,
        }))
    }

    /// A world that is in a long turn gives the figures that it gave last.
    pub(crate) fn stats(&self) -> WorldStats {
        let seat = self.seat.try_lock_for(Duration::from_millis(20));
        if let Some(stats) = seat.and_then(|seat| seat.world.as_ref().map(|world| world.stats())) {
            *self.last_stats.lock() = stats;
        }
        let mut stats = self.last_stats.lock().clone();
        stats.queued += self.inbox.lock().messages.len() as u64;
        stats
    }

    pub(crate) fn publish_frame(&self, frame: u64) {
        self.frame.store(frame, Ordering::Relaxed);
    }

    pub(super) fn publish_clock(&self, mode: ClockMode) {
        *self.clock.lock() = mode;
    }

    /// Posts a request or, if it is a small read and the world sleeps, answers it on this thread. Waking a game
    /// thread would take many times as long.
    pub(crate) fn submit(self: &Arc<Self>, submission: Submission) {
        let may_answer = !self.host.has_one_world && submission.asked.is_small_read();
        let Some(mut seat) = may_answer.then(|| self.seat.try_lock()).flatten() else {
            return self.post(Message::Submitted(submission));
        };
        let is_asleep = {
            let inbox = self.inbox.lock();
            !inbox.scheduled && inbox.closed.is_none()
        };
        let Some(world) = seat.world.as_mut().filter(|world| is_asleep && world.is_free()) else {
            drop(seat);
            return self.post(Message::Submitted(submission));
        };
        let tasks = world.tasks.count();
        if catch_unwind(AssertUnwindSafe(|| world.start(Message::Submitted(submission)))).is_err() {
            (seat.world, seat.has_crashed) = (None, true);
            self.close(&self.crashed());
        } else if world.tasks.count() != tasks && self.claim_turn() {
            // The engine's answer takes frames.
            self.host.game_threads.schedule(self.clone());
        }
    }

    fn crashed(&self) -> Error {
        Error::internal(format!("world `{}` crashed; the log says where", self.name()))
    }

    /// Never blocks. A request that cannot be taken is answered at once.
    pub(crate) fn post(self: &Arc<Self>, message: Message) {
        let mut inbox = self.inbox.lock();
        let is_full = inbox.messages.len() >= QUEUED_MAX && matches!(message, Message::Submitted(_));
        if let Some(error) = inbox.closed.clone().or_else(|| is_full.then(|| queue_is_full(self.name()))) {
            drop(inbox);
            return message.refuse(&error, self.frame());
        }
        inbox.messages.push(message);
        self.has_mail.store(true, Ordering::Release);
        if !std::mem::replace(&mut inbox.scheduled, true) {
            drop(inbox);
            self.host.game_threads.schedule(self.clone());
        }
    }

    /// Moves the waiting messages into `mail`, which is empty.
    pub(super) fn collect(&self, mail: &mut Vec<Message>) {
        if self.has_mail.load(Ordering::Acquire) {
            let mut inbox = self.inbox.lock();
            self.has_mail.store(false, Ordering::Relaxed);
            std::mem::swap(&mut inbox.messages, mail);
        }
    }

    /// Whether the caller now has to give this world a turn.
    pub(crate) fn claim_turn(&self) -> bool {
        let mut inbox = self.inbox.lock();
        inbox.closed.is_none() && !std::mem::replace(&mut inbox.scheduled, true)
    }

    /// Works for a short while, and tells whether it needs another turn.
    pub(crate) fn take_turn(self: &Arc<Self>) -> bool {
        let mut seat = self.seat.lock();
        if seat.has_crashed {
            return false;
        }
        seat.turns += 1;
        let world = seat.world.take();
        let turn = catch_unwind(AssertUnwindSafe(|| {
            let new_world = || {
                let mut world = Box::new(World::new(self.host.clone(), self, &self.settings));
                self.host
                    .recorder
                    .get()
                    .into_iter()
                    .for_each(|recorder| world.start_recording(recorder, None));
                world
            };
            world.unwrap_or_else(new_world).turn(self)
        }));
        let alarm = match turn.unwrap_or_else(|_| Err(self.crashed())) {
            Ok((world, next)) => {
                seat.world = Some(world);
                match next {
                    Next::Now => return true,
                    Next::Sleep(until) => until,
                }
            }
            Err(reason) => {
                self.close(&reason);
                self.host.game_threads.set_alarm(self, None);
                return false;
            }
        };
        let mut inbox = self.inbox.lock();
        inbox.scheduled = !inbox.messages.is_empty();
        let has_mail = inbox.scheduled;
        drop(inbox);
        // Only now: an alarm that rings while the world counts as scheduled is lost.
        if alarm.is_some() || seat.alarm.is_some() {
            seat.alarm = alarm;
            self.host.game_threads.set_alarm(self, alarm);
        }
        has_mail
    }

    fn close(&self, reason: &Error) {
        let mut inbox = self.inbox.lock();
        inbox.closed = Some(reason.clone());
        let unread = std::mem::take(&mut inbox.messages);
        drop(inbox);
        unread.into_iter().for_each(|message| message.refuse(reason, self.frame()));
    }
}
