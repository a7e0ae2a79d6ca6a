//! Keeps a world in step with an engine that answers later, and passes on what any engine has logged.
//!
//! Invariant: reactors are polled only while the engine waits for nothing. So the order in which its answers
//! arrive decides nothing.

use std::sync::{Arc, Weak};
use std::task::{Wake, Waker};

use callboard_api::{ActorRef, ActorState, ArenaId, Error, GetActorStateRequest, Outcome, TaskId, make};
use serde_json::json;

use super::tasks::{Driver, Work};
use super::{Budget, Message, Routed, World, WorldHandle};
use crate::input::Input;
use crate::{Ending, LogLevel};
use callboard_engine_api::Caller as EngineCaller;
use callboard_engine_api::Happening;
use callboard_engine_api::host::AnyAnswer;
use callboard_recording::notes::{Note, cut};

#[derive(Default)]
pub(super) struct EngineNews {
    /// Its waker was used, and it has not been told.
    pub(super) has_rung: bool,
    /// It has been told, and the reactors have not been polled since.
    is_unread: bool,
    /// It has begun a frame that is not over.
    pub(super) frame_is_open: bool,
}

struct Bell(Weak<WorldHandle>);

impl Wake for Bell {
    fn wake(self: Arc<Self>) {
        self.0.upgrade().into_iter().for_each(|world| world.post(Message::EngineRang));
    }
}

pub(super) fn waker(world: &Arc<WorldHandle>) -> Waker {
    Arc::new(Bell(Arc::downgrade(world))).into()
}

impl World {
    #[inline]
    pub(super) fn waits_for_engine(&self) -> bool {
        self.news.frame_is_open || self.engine.waiting_for().is_some()
    }

    pub(super) fn wake_engine(&mut self) {
        self.journal_input(|| Input::EngineRang);
        (self.news.has_rung, self.news.is_unread) = (false, true);
        self.engine.wake(self.context.lend());
    }

    /// Tells whether there was anything to do.
    pub(super) fn catch_up_with_engine(&mut self) -> bool {
        if !(self.news.is_unread || self.news.frame_is_open) || self.engine.waiting_for().is_some() {
            return false;
        }
        self.news.is_unread = false;
        self.publish_happenings();
        self.poll_reactors();
        self.publish_happenings();
        if let Some(error) = self.context.stall.take() {
            self.fail_waits(&error);
        }
        if self.news.frame_is_open && self.engine.waiting_for().is_none() {
            self.end_frame();
        }
        true
    }

    fn fail_waits(&mut self, error: &Error) {
        let needs_frames =
            |work: &Work| matches!(work, Work::Frames { .. } | Work::WaitEvent(_) | Work::Reactor(..));
        let waits: Vec<_> =
            self.tasks.iter().filter(|(_, it)| needs_frames(&it.work)).map(|it| it.0).collect();
        waits.into_iter().for_each(|id| self.abort(id, error.clone()));
    }

    /// Tells whether the engine had logged anything.
    pub(super) fn pass_on_engine_log(&mut self) -> bool {
        if self.context.log.is_empty() || self.scripts.is_computing() {
            return false;
        }
        let runs = self.scripts.runs.iter().filter(|(_, run)| run.driver != Driver::Resident);
        let runs: Vec<_> = runs.map(|(id, _)| *id).collect();
        let (lines, frame) = (std::mem::take(&mut self.context.log), self.frame());
        for (level, text) in &lines {
            self.context.lend().emit(Happening::new("Log", json!({ "level": level, "text": text })));
            let line = format!("[engine] {text}");
            for id in &runs {
                self.note(Budget::Logs, || Note::Log(*id, Some(*level), cut(&line), None));
                self.scripts
                    .runs
                    .entry(*id)
                    .and_modify(|run| run.log(frame - run.first_frame, *level, &line));
            }
        }
        if let Some((_, error)) = lines.iter().find(|(level, _)| *level == LogLevel::Error) {
            for id in runs {
                // One run's end may end another that it started.
                if self.scripts.runs.contains_key(&id) {
                    self.end_run(
                        id,
                        Ending::new(Outcome::Failed, format!("the engine logged an error: {error}")),
                    );
                }
            }
        }
        self.publish_happenings();
        true
    }

    /// Goes on once the engine has told of an actor.
    pub(super) fn with_actor(
        &mut self,
        actor: ActorRef,
        arena: Option<ArenaId>,
        then: impl FnOnce(&mut World, Result<ActorState, Error>) -> Result<Routed, Error> + Send + 'static,
    ) -> Result<Routed, Error> {
        let state = match self.engine.handle(
            &EngineCaller::host(),
            make!(GetActorStateRequest { actor, arena }).into(),
            self.context.lend(),
        ) {
            Ok(AnyAnswer::Now(state)) => Ok(state),
            Ok(AnyAnswer::Reactor(mut reactor)) => match reactor.poll(&mut *self.engine, self.context.lend())
            {
                Some(state) => state,
                None => {
                    let sequel: Sequel =
                        Box::new(|world, state| then(world, state.and_then(TryInto::try_into)));
                    return Ok(Routed::Working(Work::Reactor(reactor, Some(sequel))));
                }
            },
            Ok(AnyAnswer::Job { .. }) => Err(Error::unimplemented("this engine cannot look an actor up")),
            Err(error) => Err(error),
        };
        then(self, state.and_then(TryInto::try_into))
    }

    /// Ends a reactor's task, or goes on with its sequel.
    pub(super) fn reactor_ended(&mut self, id: TaskId, result: crate::CommandResult) {
        let Some(mut task) = self.tasks.remove(id) else { return };
        let routed = match std::mem::replace(&mut task.work, Work::Run) {
            Work::Reactor(_, Some(sequel)) => sequel(self, result),
            _ => result.map(Routed::Done),
        };
        self.carry_on(id, task, routed);
    }
}

/// What a task does with its reactor's result, if that is not its own.
pub(crate) type Sequel = Box<dyn FnOnce(&mut World, crate::CommandResult) -> Result<Routed, Error> + Send>;
