//! One caller of a host: a connection, or a part of this program.
//!
//! Invariant: each submitted request has one [`Responder`], which replies exactly once, even if it is dropped.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Weak};
use std::time::Instant;

use callboard_api::{CancelRequest, Error, Event, Operation, Request, SignedIn, make};
use parking_lot::Mutex;
use serde_json::Value;
use tracing::field::Empty;

use crate::host::Shared;
use crate::stats::Counters;
use crate::world::{Asked, Message, Submission, Timeouts, WorldHandle};
use crate::{CommandResult, Envelope, MAIN_WORLD, Reply, Rights, RunSpec, host_commands};

/// Where a client's replies and events go. Both methods are called on game threads and must not block.
pub trait Outbox: Send + Sync + 'static {
    /// Takes the one reply to a request.
    fn reply(&self, reply: Reply);

    /// Takes an event that the client asked for. It may drop it, if it tells the client so.
    fn push(&self, event: Event);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ClientId(pub(crate) u64);

/// What worlds keep of a client.
pub(crate) struct Connection {
    pub(crate) id: ClientId,
    pub(crate) outbox: Box<dyn Outbox>,
    /// They never change while it is connected.
    pub(crate) rights: Arc<Rights>,
    counters: Arc<Counters>,
    /// Whether its requests are logged only for debugging.
    is_quiet: bool,
    unanswered_single_frame: AtomicUsize,
    /// The world of each unanswered multi-frame request, by its id's JSON, so that `Cancel` needs no `world`.
    long_requests: Mutex<HashMap<String, Weak<WorldHandle>>>,
}

struct Nowhere;

impl Outbox for Nowhere {
    fn reply(&self, _: Reply) {}

    fn push(&self, _: Event) {}
}

impl Connection {
    /// Stands in for a recorded client.
    pub(crate) fn silent(host: &Shared, id: ClientId, rights: Arc<Rights>) -> Arc<Self> {
        let (outbox, counters) = (Box::new(Nowhere), host.counters.clone());
        Arc::new(Self {
            id,
            outbox,
            rights,
            counters,
            is_quiet: true,
            long_requests: Mutex::default(),
            unanswered_single_frame: 0.into(),
        })
    }
}

/// A caller of a [`Host`](crate::Host). Dropping it cancels its work, except for what it detached.
pub struct Client {
    host: Arc<Shared>,
    connection: Arc<Connection>,
    /// The worlds to tell when it goes, by serial number.
    visited: HashMap<u64, Weak<WorldHandle>>,
}

impl Client {
    pub(crate) fn new(host: Arc<Shared>, id: ClientId, outbox: Box<dyn Outbox>, rights: Arc<Rights>) -> Self {
        let counters = host.counters.clone();
        counters.clients.fetch_add(1, Ordering::Relaxed);
        let connection = Arc::new(Connection {
            id,
            outbox,
            rights,
            counters,
            is_quiet: host.game.is_some(),
            unanswered_single_frame: AtomicUsize::new(0),
            long_requests: Mutex::default(),
        });
        Self { host, connection, visited: HashMap::new() }
    }

    /// Starts a request without waiting for anything. Requests for one world start in the order submitted.
    pub fn submit(&mut self, envelope: Envelope) {
        let Envelope { id, mut request, world, timeout, wall_timeout, mut detach, mut warnings } = envelope;
        forget_tokens(&mut request);
        let multi_frame = request.operation().is_none_or(|operation| operation.multi_frame);
        if !multi_frame && detach.take().is_some() {
            warnings.push(format!("`detach` was ignored, because {} takes no frames", request.command()));
        }
        let world_name = world.as_deref().unwrap_or(MAIN_WORLD);
        let rights = &self.connection.rights;
        let world =
            self.world_of_cancelled(&request).map_or_else(|| self.host.world_for(world_name, rights), Ok);
        let world_name = world.as_ref().map_or(world_name, |world| world.name());
        let may_read = rights.may_read(world_name);
        let frame = world.as_ref().ok().filter(|_| may_read).map_or(0, |world| world.frame());
        let mut responder =
            Responder::new(&self.connection, id, request.command(), world_name, frame, warnings);
        responder.operation = request.operation();
        self.connection.unanswered_single_frame.fetch_add(usize::from(!multi_frame), Ordering::Relaxed);
        if let Err(error) =
            crate::permissions::permit(rights, &request, world_name).and_then(|()| request.check())
        {
            return responder.send(Err(error), frame);
        }
        match request {
            Request::Auth(_) => {
                let session_id = format!("client-{}", self.connection.id.0);
                return responder.send(Ok(make!(SignedIn { session_id }).into()), frame);
            }
            Request::Ping if !may_read => return responder.send(Ok(().into()), frame),
            _ => {}
        }
        if crate::permissions::is_for_host(&request) {
            return host_commands::start(
                &self.host,
                request,
                rights,
                Box::new(move |result| responder.send(result, frame)),
            );
        }
        match world {
            Ok(world) => {
                if multi_frame {
                    responder.track(&world);
                }
                let timeouts = Timeouts::new(timeout, wall_timeout);
                self.post(&world, Submission { asked: Asked::Command(request), responder, timeouts, detach });
            }
            Err(error) => responder.send(Err(error), frame),
        }
    }

    /// How many of its unanswered requests take no frames. Those only wait to start, so a front door can stop
    /// reading while there are many, without keeping out what they depend on.
    pub fn unanswered_single_frame(&self) -> usize {
        self.connection.unanswered_single_frame.load(Ordering::Relaxed)
    }

    /// Answers a message that could not be read as a request.
    pub fn refuse(&self, id: Value, world: Option<&str>, error: Error, warnings: Vec<String>) {
        let world = world.unwrap_or(MAIN_WORLD);
        let may_read = self.connection.rights.may_read(world);
        let frame = may_read.then(|| self.host.world(world).ok()).flatten().map_or(0, |world| world.frame());
        Responder::new(&self.connection, id, "", world, frame, warnings).send(Err(error), frame);
    }

    /// Starts a run in a world. It is answered as `InvokeScenario` is.
    pub fn run(&mut self, id: Value, world_name: &str, mut spec: RunSpec) {
        let mut responder = Responder::new(&self.connection, id, "InvokeScenario", world_name, 0, Vec::new());
        spec.rights = self.connection.rights.clone();
        match spec.rights.permit_change(world_name).and_then(|()| self.host.world(world_name)) {
            Ok(world) => {
                responder.track(&world);
                let timeouts = Timeouts::new(spec.timeout, spec.wall_timeout);
                self.post(
                    &world,
                    Submission { asked: Asked::Run(Box::new(spec)), responder, timeouts, detach: None },
                );
            }
            Err(error) => responder.send(Err(error), 0),
        }
    }

    fn world_of_cancelled(&self, request: &Request) -> Option<Arc<WorldHandle>> {
        let Request::Cancel(CancelRequest { request_id: Some(id), .. }) = request else { return None };
        self.connection.long_requests.lock().get(&id.to_string())?.upgrade()
    }

    fn post(&mut self, world: &Arc<WorldHandle>, submission: Submission) {
        if !self.visited.contains_key(&world.serial) {
            self.visited.retain(|_, world| world.strong_count() > 0);
            self.visited.insert(world.serial, Arc::downgrade(world));
        }
        world.submit(submission);
    }
}

/// Tokens are checked by front doors, and none goes on to where it could be recorded.
fn forget_tokens(request: &mut Request) {
    if let Request::Batch(batch) = request {
        for item in batch.requests.iter_mut().filter(|item| callboard_api::same_name(&item.command, "Auth")) {
            item.parameters = Some(serde_json::json!({ "token": "" }));
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.connection.counters.clients.fetch_sub(1, Ordering::Relaxed);
        for world in self.visited.values().filter_map(Weak::upgrade) {
            world.post(Message::ClientGone(self.connection.id));
        }
    }
}

/// The duty to answer one request.
pub(crate) struct Responder {
    pub(crate) connection: Arc<Connection>,
    pub(crate) id: Value,
    warnings: Vec<String>,
    operation: Option<&'static Operation>,
    /// The request's span, with the time and frame of its arrival, if anyone listens.
    trace: Option<Box<(tracing::Span, Instant, u64)>>,
    tracked: bool,
    answered: bool,
}

impl Responder {
    fn new(
        connection: &Arc<Connection>,
        id: Value,
        command: &str,
        world: &str,
        frame: u64,
        warnings: Vec<String>,
    ) -> Self {
        let client = connection.id.0;
        let span =
            tracing::info_span!("request", %id, command, world, client, frames = Empty, duration_ms = Empty);
        let is_logged =
            !span.is_disabled() && (!connection.is_quiet || tracing::enabled!(tracing::Level::DEBUG));
        let trace = is_logged.then(|| Box::new((span, Instant::now(), frame)));
        Self {
            connection: connection.clone(),
            id,
            warnings,
            operation: None,
            trace,
            tracked: false,
            answered: false,
        }
    }

    pub(crate) fn silent(connection: &Arc<Connection>, id: Value) -> Self {
        Self::new(connection, id, "", "", 0, Vec::new())
    }

    fn track(&mut self, world: &Arc<WorldHandle>) {
        self.tracked = true;
        self.connection.long_requests.lock().insert(self.id.to_string(), Arc::downgrade(world));
    }

    pub(crate) fn send(mut self, result: CommandResult, frame: u64) {
        self.answer(result, frame);
    }

    fn answer(&mut self, result: CommandResult, frame: u64) {
        self.answered = true;
        if self.operation.is_some_and(|operation| !operation.multi_frame) {
            self.connection.unanswered_single_frame.fetch_sub(1, Ordering::Relaxed);
        }
        self.connection.counters.count_request(self.operation, result.as_ref().err().map(|error| error.code));
        if self.tracked {
            self.connection.long_requests.lock().remove(&self.id.to_string());
        }
        if let Some((span, arrival, first_frame)) = self.trace.as_deref() {
            span.record("frames", frame.saturating_sub(*first_frame));
            span.record("duration_ms", arrival.elapsed().as_micros() as f64 / 1e3);
            match &result {
                Ok(_) => tracing::info!(parent: span, "answered"),
                Err(error) => {
                    tracing::info!(parent: span, code = error.code.as_str(), error = error.message, "failed")
                }
            }
        }
        let warnings = std::mem::take(&mut self.warnings);
        self.connection.outbox.reply(Reply { id: self.id.take(), result, frame, warnings });
    }
}

impl Drop for Responder {
    fn drop(&mut self) {
        if !self.answered {
            self.answer(
                Err(Error::internal("Callboard crashed while working on this; its log says where")),
                0,
            );
        }
    }
}
