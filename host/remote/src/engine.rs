//! A game in another process, as the runtime's [`Engine`].
//!
//! Invariant: all that comes from the game passes through one [`callboard_engine_api::ExternalRead`], so a replay gives
//! a script the same answers on the same frames without the game.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Poll, Waker};

use callboard_api::{ActorId, ActorList, CommandInfo, Error, ErrorCode, Operation, Request, Response};
use callboard_engine_api::{Answer, Context, Engine, Happening, Reactor, Sample};
use serde_json::{Value, json};

use crate::exchange::{Exchange, PendingRequest};
use crate::link::{Incoming, Link};
use crate::samples::Samples;
use crate::{Profile, dialect, supplied};
use callboard_wire::whole;

/// How often an engine that runs by itself is asked whether it is still there.
const HEARTBEAT_FRAMES: u64 = 60;

/// A world whose actors are those of another program. [`crate::Game::engine`] makes one.
pub struct RemoteEngine {
    exchange: Arc<Exchange>,
    /// It leaves the game alone until its recording starts, since a replay lacks all before that.
    awaits_recording: bool,
    is_listening: bool,
    is_gone: bool,
    /// The `Step` or the heartbeat that is out.
    frame_request: Option<PendingRequest>,
    sampling: Option<PendingRequest>,
    samples: Samples,
}

impl RemoteEngine {
    pub(crate) fn new(exchange: Arc<Exchange>, awaits_recording: bool) -> Self {
        let samples = Samples::default();
        Self {
            exchange,
            awaits_recording,
            is_listening: false,
            is_gone: false,
            frame_request: None,
            sampling: None,
            samples,
        }
    }

    /// One that takes the game's answers from a recording.
    pub fn for_replay(profile: Profile) -> Self {
        Self::new(Exchange::new(profile, None, Arc::default()), false)
    }

    fn listen(&mut self, context: &Context) {
        if let (false, Some(link)) = (std::mem::replace(&mut self.is_listening, true), &self.exchange.link) {
            link.wake_with(context.waker());
        }
    }

    fn happening(&self, event: String, data: Value) -> Happening {
        let tags = data["tags"].as_array().into_iter().flatten().filter_map(Value::as_str).map(str::to_owned);
        let (mut happening, state) = (Happening::new(event, Value::Null), self.exchange.state());
        happening.tags.extend(tags);
        for actor in ["actor", "other"].iter().filter_map(|field| whole(&data[field])).map(ActorId) {
            happening = happening.concerning(actor, state.tags.get(&actor).map_or(&[], Vec::as_slice));
        }
        happening.data = data;
        happening
    }

    fn check_frame_request(&mut self, context: &mut Context) {
        let Some(outcome) = self.frame_request.as_ref().and_then(PendingRequest::take) else { return };
        let is_silence =
            |error: &Error| matches!(error.code, ErrorCode::Unavailable | ErrorCode::DeadlineExceeded);
        let failure = outcome.err().filter(|error| self.can_step() || is_silence(error));
        (self.frame_request, self.is_gone) = (None, failure.is_some());
        failure.into_iter().for_each(|error| context.stall(error));
    }

    fn keep_sampling(&mut self, context: &Context) {
        if let Some(outcome) = self.sampling.as_ref().and_then(PendingRequest::take) {
            self.sampling = None;
            let list = outcome.and_then(|mut list| {
                dialect::complete_states(&mut list);
                ActorList::try_from(Response::from(list))
            });
            match list {
                Ok(ActorList { actors, .. }) => {
                    let tagged = actors.iter().filter(|actor| !actor.tags.is_empty());
                    self.exchange.state().tags.extend(tagged.map(|actor| (actor.id, actor.tags.clone())));
                    self.samples.add(actors);
                }
                Err(error) => tracing::info!(%error, "the recording lacks a sample"),
            }
        }
        let is_free = self.sampling.is_none() && !self.is_gone && !self.exchange.is_waiting();
        if is_free
            && context.is_recorded()
            && self.exchange.profile.has("QueryState")
            && self.samples.is_due(context.frame(), std::mem::take(&mut self.exchange.state().has_changed))
        {
            self.samples.frame = Some(context.frame());
            self.sampling = Some(self.exchange.start("QueryState", &json!({})));
        }
    }
}

impl Engine for RemoteEngine {
    fn handle(&mut self, request: Request, context: &mut Context) -> Result<Answer<Self>, Error> {
        self.listen(context);
        let (exchange, command) = (self.exchange.clone(), request.command().to_owned());
        let is_supplied = supplied::is_supplied(&command, &exchange.profile);
        let changes = request.operation().is_none_or(|operation| !operation.reads);
        let work: Pin<Box<dyn Future<Output = _> + Send>> = match request {
            Request::GetActorLocation(request) if is_supplied => {
                Box::pin(supplied::location(exchange, request))
            }
            Request::MoveTowards(request) if is_supplied => {
                Box::pin(supplied::move_towards(exchange, *request))
            }
            _ if request.operation().is_some()
                && !exchange.profile.has(&command)
                && !exchange.profile.is_least() =>
            {
                return Err(Error::unimplemented(format!(
                    "this engine has no {command}; ListCommands lists what it has"
                )));
            }
            request => Box::pin(async move { exchange.forward(request).await }),
        };
        Ok(Answer::reactor(RunningCommand { command, changes, work, result: None }))
    }

    fn step(&mut self, context: &mut Context) {
        if self.awaits_recording && !context.is_recorded() {
            return;
        }
        self.listen(context);
        let is_time = self.exchange.profile.has("Ping") && context.frame().is_multiple_of(HEARTBEAT_FRAMES);
        if self.can_step() {
            self.frame_request = Some(self.exchange.start("Step", &json!({ "frames": 1 })));
        } else if self.frame_request.is_none() && (self.is_gone || is_time) {
            self.frame_request = Some(self.exchange.start("Ping", &json!({})));
        }
        self.keep_sampling(context);
    }

    fn supports(&self, operation: &Operation) -> bool {
        self.exchange.profile.has(operation.name)
            || supplied::is_supplied(operation.name, &self.exchange.profile)
    }

    fn own_commands(&self) -> Vec<CommandInfo> {
        self.exchange.profile.own_commands()
    }

    fn can_step(&self) -> bool {
        self.exchange.profile.can_step()
    }

    fn waiting_for(&self) -> Option<&str> {
        let what =
            if self.frame_request.is_some() { "the engine to run a frame" } else { "the engine to answer" };
        self.exchange.is_waiting().then_some(what)
    }

    fn wake(&mut self, context: &mut Context) {
        let link = self.exchange.link.as_ref();
        let incoming =
            context.external_read("engine").get(|| Ok(link.map(Link::take_incoming).unwrap_or_default()));
        for incoming in incoming.unwrap_or_default() {
            match incoming {
                Incoming::Reply(ticket, reply) => self.exchange.deliver(ticket, reply),
                Incoming::Event(event, data) => context.emit(self.happening(event, data)),
                Incoming::Log(level, text) => context.log(level, &text),
                Incoming::Gone => self.is_gone = true,
            }
        }
        self.check_frame_request(context);
        self.keep_sampling(context);
    }

    fn observe(&mut self, sample: &mut Sample) {
        self.samples.tell(sample);
    }
}

/// A command at work.
struct RunningCommand {
    command: String,
    changes: bool,
    work: Pin<Box<dyn Future<Output = Result<Response, Error>> + Send>>,
    result: Option<Result<Response, Error>>,
}

impl RunningCommand {
    fn go_on(&mut self, engine: &RemoteEngine, context: &Context) {
        engine.exchange.state().frames_begun = context.frame();
        if self.result.is_none()
            && let Poll::Ready(result) =
                self.work.as_mut().poll(&mut std::task::Context::from_waker(Waker::noop()))
        {
            self.result = Some(result);
            engine.exchange.state().has_changed |= self.changes;
        }
    }
}

impl Reactor<RemoteEngine> for RunningCommand {
    fn advance(&mut self, engine: &mut RemoteEngine, context: &mut Context) {
        self.go_on(engine, context);
    }

    fn poll(&mut self, engine: &mut RemoteEngine, context: &mut Context) -> Option<Result<Response, Error>> {
        self.go_on(engine, context);
        let result = self.result.take()?;
        engine.keep_sampling(context);
        Some(result)
    }

    fn stop(&mut self, _: &mut RemoteEngine) {}

    fn waiting_for(&self, _: &RemoteEngine) -> String {
        format!("the engine to finish {}", callboard_api::excerpt(&self.command))
    }
}
