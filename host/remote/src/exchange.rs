//! One world's requests to its engine, as futures that its reactors poll.
//!
//! Invariant: this follows from the world and from what the engine sent, so a replay needs no link.

use std::collections::{BTreeMap, BTreeSet};
use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;

use callboard_api::{ActorId, Error, Request, Response};
use callboard_kit::moves::Leases;
use callboard_wire::SideEffects;
use parking_lot::{Mutex, MutexGuard};
use serde_json::{Value, json};

use crate::Profile;
use crate::dialect::{self, Aliases};
use crate::link::{Link, Timeout};

/// They take real time, but no world time.
const LOADS: [&str; 6] =
    ["LoadLevel", "ResetLevel", "LoadArena", "ResetArena", "CaptureSnapshot", "CaptureSnapshots"];

#[derive(Default)]
pub(crate) struct State {
    last_ticket: u64,
    /// Those of the calls that have not been dropped, by ticket.
    replies: BTreeMap<u64, Option<Value>>,
    /// The unanswered calls that the world waits for.
    holding: BTreeSet<u64>,
    pub(crate) frames_begun: u64,
    /// Whether a command that changes something has ended since the actors were last sampled.
    pub(crate) has_changed: bool,
    /// Of the moves that Callboard supplies.
    pub(crate) leases: Leases,
    /// Of the actors that have been spawned or sampled, for events that name none.
    pub(crate) tags: BTreeMap<ActorId, Vec<String>>,
    aliases: Aliases,
}

pub(crate) struct Exchange {
    pub(crate) profile: Profile,
    /// None in a replay.
    pub(crate) link: Option<Link>,
    pub(crate) side_effects: Arc<Mutex<SideEffects>>,
    state: Mutex<State>,
}

/// A request that has been sent. Dropping it cancels it.
pub(crate) struct PendingRequest {
    exchange: Arc<Exchange>,
    command: String,
    ticket: u64,
    id_on_wire: Option<u64>,
}

impl PendingRequest {
    pub(crate) fn take(&self) -> Option<Result<Value, Error>> {
        let reply = self.exchange.state().replies.get_mut(&self.ticket)?.take()?;
        Some(dialect::outcome(&self.command, reply))
    }

    async fn answer(self) -> Result<Value, Error> {
        poll_fn(|_| self.take().map_or(Poll::Pending, Poll::Ready)).await
    }
}

impl Drop for PendingRequest {
    fn drop(&mut self) {
        let mut state = self.exchange.state();
        state.replies.remove(&self.ticket);
        state.holding.remove(&self.ticket);
        if let Some((link, id)) = self.exchange.link.as_ref().zip(self.id_on_wire) {
            link.withdraw(id, self.exchange.profile.has("Cancel"));
        }
    }
}

impl Exchange {
    pub(crate) fn new(
        profile: Profile,
        link: Option<Link>,
        side_effects: Arc<Mutex<SideEffects>>,
    ) -> Arc<Self> {
        Arc::new(Self { profile, link, side_effects, state: Mutex::default() })
    }

    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    pub(crate) fn is_waiting(&self) -> bool {
        !self.state().holding.is_empty()
    }

    pub(crate) fn deliver(&self, ticket: u64, reply: Value) {
        let mut state = self.state();
        state.holding.remove(&ticket);
        state.replies.entry(ticket).and_modify(|slot| *slot = Some(reply));
    }

    fn send(
        self: &Arc<Self>,
        command: &str,
        parameters: &Value,
        timeout: Timeout,
        holds: bool,
    ) -> PendingRequest {
        let mut state = self.state();
        state.last_ticket += 1;
        let ticket = state.last_ticket;
        state.replies.insert(ticket, None);
        state.holding.extend(holds.then_some(ticket));
        let id_on_wire = self.link.as_ref().map(|link| link.send(ticket, command, parameters, timeout));
        PendingRequest { exchange: self.clone(), command: command.to_owned(), ticket, id_on_wire }
    }

    /// Sends a command that the engine answers between two of its frames. The world waits for it only if the
    /// game does.
    pub(crate) fn start(self: &Arc<Self>, command: &str, parameters: &Value) -> PendingRequest {
        self.send(command, parameters, Timeout::Usual, self.profile.can_step())
    }

    pub(crate) async fn next_frame(&self) {
        let begun = self.state().frames_begun;
        poll_fn(|_| if self.state().frames_begun > begun { Poll::Ready(()) } else { Poll::Pending }).await;
    }

    pub(crate) async fn ask<T>(self: &Arc<Self>, request: impl Into<Request>) -> Result<T, Error>
    where
        T: TryFrom<Response, Error = Error>,
    {
        self.forward(request.into()).await?.try_into()
    }

    pub(crate) async fn forward(self: &Arc<Self>, request: Request) -> Result<Response, Error> {
        let (command, mut parameters) = (request.command(), dialect::parameters(&request));
        if self.profile.is_least() {
            self.state().aliases.spell_out(&mut parameters);
        }
        self.side_effects.lock().note(&request);
        let takes_frames =
            request.operation().map_or(!self.profile.is_single_frame(command), |it| it.multi_frame);
        let call = if LOADS.contains(&command) {
            self.send(command, &parameters, Timeout::Long, true)
        } else if takes_frames && self.profile.can_step() {
            let call = self.send(command, &parameters, Timeout::Unlimited, false);
            // Requests start in order, so once this is answered, a command that needed no frame has been too.
            self.send("Ping", &json!({}), Timeout::Long, true).answer().await?;
            call
        } else if takes_frames && request.operation().is_some() && !self.profile.is_least() {
            self.send(command, &parameters, Timeout::Long, false)
        } else {
            self.start(command, &parameters)
        };
        let (data, mut state) = (call.answer().await?, self.state());
        let response = state.aliases.complete(&request, data);
        match (&request, &response) {
            (Request::SpawnActor(spawn), Response::Json(spawned)) if !spawn.tags.is_empty() => {
                state.tags.extend(
                    callboard_wire::whole(&spawned["actor"]).map(|id| (ActorId(id), spawn.tags.clone())),
                );
            }
            (Request::LoadLevel(_) | Request::ResetLevel(_), _) => state.tags.clear(),
            _ => {}
        }
        Ok(response)
    }
}
