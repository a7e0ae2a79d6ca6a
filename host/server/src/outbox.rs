//! Carries replies and events from game threads to a connection's task.
//!
//! Invariant: a game thread never waits for a client. A reply is never dropped; an event may be, and the
//! client is then told how many.

use std::collections::BTreeMap;
use std::sync::Arc;

use callboard_api::{Error, Event, Response, make};
use callboard_runtime::{Envelope, Host, Outbox, Reply};
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::json;
use tokio::sync::Notify;

use crate::auth::Permit;

/// Messages that may wait for the IO thread before events are dropped.
const WAITING_MAX: usize = 65_536;

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Outgoing {
    Reply(Reply),
    Event(Event),
}

#[derive(Clone, Default)]
pub(crate) struct ConnectionOutbox(Arc<(Mutex<State>, Notify)>);

#[derive(Default)]
struct State {
    waiting: Vec<Outgoing>,
    /// Whether the client has so much left to read that events are dropped.
    congested: bool,
    /// For each world, the last dropped event and how many there were.
    lost: BTreeMap<String, (Event, u64)>,
}

impl State {
    fn report_lost(&mut self) {
        for (_, (last, count)) in std::mem::take(&mut self.lost) {
            let event = make!(Event { event: "Lost".into(), data: json!({ "count": count }), ..last });
            self.waiting.push(Outgoing::Event(event));
        }
    }
}

impl ConnectionOutbox {
    pub(crate) async fn has_messages(&self) {
        self.0.1.notified().await;
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.0.lock().waiting.is_empty()
    }

    /// Moves what waits into `messages`, which is empty.
    pub(crate) fn collect(&self, messages: &mut Vec<Outgoing>, congested: bool) {
        let mut state = self.0.0.lock();
        state.congested = congested;
        if !congested {
            state.report_lost();
        }
        std::mem::swap(&mut state.waiting, messages);
    }

    fn add(&self, message: Outgoing) {
        let mut state = self.0.0.lock();
        match message {
            Outgoing::Event(event) if state.congested || state.waiting.len() >= WAITING_MAX => {
                let earlier = state.lost.get(&event.world).map_or(0, |(_, count)| *count);
                state.lost.insert(event.world.clone(), (event, earlier + 1));
            }
            message => {
                state.waiting.push(message);
                if state.waiting.len() == 1 {
                    drop(state);
                    self.0.1.notify_one();
                }
            }
        }
    }
}

/// Sends one request as a client of its own. Dropping the future cancels it.
pub async fn ask(host: &Host, permit: &Permit, envelope: Envelope) -> Result<Response, Error> {
    let (outbox, mut messages) = (ConnectionOutbox::default(), Vec::new());
    let mut client = host.connect_as(outbox.clone(), permit.rights.clone());
    client.submit(envelope);
    loop {
        outbox.has_messages().await;
        outbox.collect(&mut messages, false);
        for message in messages.drain(..) {
            if let Outgoing::Reply(reply) = message {
                return reply.result;
            }
        }
    }
}

impl Outbox for ConnectionOutbox {
    fn reply(&self, reply: Reply) {
        self.add(Outgoing::Reply(reply));
    }

    fn push(&self, event: Event) {
        self.add(Outgoing::Event(event));
    }
}
