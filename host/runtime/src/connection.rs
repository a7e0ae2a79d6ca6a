//! Where a client's replies go.
//!
//! Invariant: each submitted request has one [`Responder`], which replies exactly once, even if it is dropped.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use callboard_api::{Error, Event, Operation};
use parking_lot::Mutex;
use serde_json::Value;
use tracing::field::Empty;

use crate::caller::ClientId;
use crate::stats::Counters;
use crate::{CommandResult, Reply, Rights};

/// Where a client's replies and events go. Both methods are called on game threads and must not block.
pub trait Outbox: Send + Sync + 'static {
    /// Takes the one reply to a request.
    fn reply(&self, reply: Reply);

    /// Takes an event that the client asked for. It may drop it, if it tells the client so.
    fn push(&self, event: Event);
}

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
    long_requests: Mutex<HashMap<String, u64>>,
}

struct Discard;

impl Outbox for Discard {
    fn reply(&self, _: Reply) {}

    fn push(&self, _: Event) {}
}

impl Connection {
    pub(crate) fn new(
        id: ClientId,
        outbox: Box<dyn Outbox>,
        rights: Arc<Rights>,
        counters: Arc<Counters>,
        is_quiet: bool,
    ) -> Arc<Self> {
        Arc::new(Self {
            id,
            outbox,
            rights,
            counters,
            is_quiet,
            long_requests: Mutex::default(),
            unanswered_single_frame: 0.into(),
        })
    }

    /// Stands in for a recorded client.
    pub(crate) fn silent(id: ClientId, rights: Arc<Rights>) -> Arc<Self> {
        Self::new(id, Box::new(Discard), rights, Arc::default(), true)
    }

    pub(crate) fn unanswered_single_frame(&self) -> usize {
        self.unanswered_single_frame.load(Ordering::Relaxed)
    }

    /// The serial number of the world that an unanswered multi-frame request went to.
    pub(crate) fn world_of(&self, request_id: &Value) -> Option<u64> {
        self.long_requests.lock().get(&request_id.to_string()).copied()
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
    pub(crate) fn new(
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

    /// Has the request counted as one of this operation.
    pub(crate) fn count_as(&mut self, operation: Option<&'static Operation>) {
        self.operation = operation;
        let is_single_frame = operation.is_some_and(|operation| !operation.multi_frame);
        self.connection.unanswered_single_frame.fetch_add(usize::from(is_single_frame), Ordering::Relaxed);
    }

    /// Remembers, until the reply, that the request went to the world with this serial number.
    pub(crate) fn track(&mut self, world: u64) {
        self.tracked = true;
        self.connection.long_requests.lock().insert(self.id.to_string(), world);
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

/// Keeps what a client is sent.
#[cfg(test)]
#[derive(Clone, Default)]
pub(crate) struct Received {
    pub(crate) replies: Arc<Mutex<Vec<Reply>>>,
    pub(crate) events: Arc<Mutex<Vec<Event>>>,
}

#[cfg(test)]
impl Outbox for Received {
    fn reply(&self, reply: Reply) {
        self.replies.lock().push(reply);
    }

    fn push(&self, event: Event) {
        self.events.lock().push(event);
    }
}

#[cfg(test)]
impl Received {
    pub(crate) fn connect(&self, id: u64) -> Arc<Connection> {
        Connection::new(ClientId(id), Box::new(self.clone()), Arc::default(), Arc::default(), true)
    }
}

#[test]
fn a_request_gets_one_reply_even_if_its_responder_is_dropped() {
    let received = Received::default();
    let connection = received.connect(1);
    let [answered, mut dropped] = [1, 2].map(|id| Responder::silent(&connection, id.into()));
    dropped.track(7);
    assert_eq!(connection.world_of(&2.into()), Some(7));
    answered.send(Ok(().into()), 0);
    drop(dropped);
    let codes: Vec<_> =
        received.replies.lock().drain(..).map(|it| it.result.err().map(|it| it.code)).collect();
    assert_eq!(codes, [None, Some(callboard_api::ErrorCode::Internal)]);
    assert_eq!(connection.world_of(&2.into()), None);
}
