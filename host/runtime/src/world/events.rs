//! A world's events: remembering them, pushing them to subscribers, and giving them to those who wait.
//!
//! Invariant: each caller is given each event at most once by `WaitForEvent`, oldest first, from where its
//! dealings with the world began. So waiting after acting cannot miss what the act set off.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;
use std::sync::Arc;

use callboard_api::{
    ActorId, ActorRef, ArenaId, EmitRequest, Error, Event, SubscribeRequest, Subscribed, SubscriptionId,
    WaitForEventRequest, WatchActorsRequest, excerpt, make, same_name,
};
use serde_json::{Value, json};

use super::tasks::{Owner, Party, Work};
use super::{Budget, Caller, Routed, World};
use crate::client::Connection;
use callboard_engine_api::Happening;
use callboard_recording::notes::Note;

const REMEMBERED_MAX: usize = 16_384;
/// Bounds the history when callers emit large events.
const REMEMBERED_BYTES_MAX: usize = 16 << 20;
const EMITTED_BYTES_MAX: usize = 64 << 10;
/// Clients take these for news of their own subscriptions.
const PUSHED_NAMES: [&str; 2] = ["Lost", "ActorStates"];
/// Each is looked at for every event, so all clients share this.
const SUBSCRIPTIONS_MAX: usize = 4096;
/// Events from before one of these are about actors that are gone.
const BOUNDARIES: [&str; 3] = ["LevelLoaded", "LevelReset", "StateRestored"];

#[derive(Default)]
pub(super) struct Events {
    history: VecDeque<Remembered>,
    history_bytes: usize,
    last_seq: u64,
    /// The `seq` of the last event before the latest level load, reset or restore.
    boundary: u64,
    last_subscription: u64,
    pub(super) subscriptions: BTreeMap<SubscriptionId, Subscription>,
}

struct Remembered {
    seq: u64,
    frame: u64,
    bytes: usize,
    happening: Happening,
}

pub(super) struct Subscription {
    pub(super) connection: Arc<Connection>,
    pub(super) interest: Interest,
}

pub(super) enum Interest {
    Events(EventFilter),
    Actors { request: WatchActorsRequest, next_frame: u64, reports: u64 },
}

pub(crate) struct EventFilter {
    names: Vec<String>,
    actor: Option<ActorId>,
    tag: Option<String>,
    /// Only events whose `seq` is greater.
    since: u64,
    /// Whether it passes over the events that its caller has been given.
    unseen_only: bool,
}

impl EventFilter {
    fn matches(&self, Remembered { seq, happening, .. }: &Remembered) -> bool {
        *seq > self.since
            && (self.names.is_empty() || self.names.iter().any(|name| same_name(name, &happening.event)))
            && self.actor.is_none_or(|actor| happening.actors.contains(&actor))
            && self.tag.as_ref().is_none_or(|tag| happening.tags.contains(tag))
    }

    /// Whether the caller is to be given this event, which then counts as given.
    fn claims(&self, event: &Remembered, party: &mut Party) -> bool {
        self.matches(event) && (party.events_given.insert(event.seq) || !self.unseen_only)
    }
}

impl fmt::Display for EventFilter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.names[..] {
            [] => write!(formatter, "any event")?,
            names => write!(formatter, "the event `{}`", excerpt(&names.join("` or `")))?,
        }
        if let Some(actor) = self.actor {
            write!(formatter, " of actor {actor}")?;
        }
        self.tag.iter().try_for_each(|tag| write!(formatter, " with the tag `{}`", excerpt(tag)))
    }
}

impl Remembered {
    fn to_event(&self, world: &str) -> Event {
        let Happening { event, data, .. } = &self.happening;
        make!(Event {
            event: event.clone(),
            world: world.to_owned(),
            frame: self.frame,
            seq: self.seq,
            data: data.clone(),
        })
    }
}

impl Events {
    fn after(&self, seq: u64) -> impl ExactSizeIterator<Item = &Remembered> {
        self.history.range(self.history.partition_point(|event| event.seq <= seq)..)
    }

    /// The `seq` of the last event that is no longer remembered.
    fn forgotten(&self) -> u64 {
        self.last_seq - self.history.len() as u64
    }

    pub(super) fn forget(&mut self, owner: Owner) {
        if let Owner::Client(client) = owner {
            self.subscriptions.retain(|_, subscription| subscription.connection.id != client);
        }
    }

    pub(super) fn unsubscribe(&mut self, owner: Owner, id: SubscriptionId) -> Result<(), Error> {
        if self.subscriptions.get(&id).is_none_or(|it| Owner::Client(it.connection.id) != owner) {
            return Err(Error::not_found(format!("this connection has no subscription {id} in this world")));
        }
        self.subscriptions.remove(&id);
        Ok(())
    }
}

impl World {
    /// An owner's record, begun now if this is its first command.
    pub(super) fn admit(&mut self, owner: Owner) -> &mut Party {
        self.tasks.parties.entry(owner).or_insert_with(|| Party::new(self.events.last_seq))
    }

    pub(super) fn publish_happenings(&mut self) {
        if self.context.happenings.is_empty() {
            return;
        }
        let happenings = std::mem::take(&mut self.context.happenings);
        if happenings.iter().any(|happening| BOUNDARIES.contains(&happening.event.as_str())) {
            self.events.boundary = self.events.last_seq;
        }
        happenings.into_iter().for_each(|happening| self.publish(happening, 0));
    }

    fn publish(&mut self, happening: Happening, bytes: usize) {
        self.note(Budget::Commands, || Note::Event(happening.clone()));
        self.events.last_seq += 1;
        let event = Remembered { seq: self.events.last_seq, frame: self.frame(), bytes, happening };
        for subscription in self.events.subscriptions.values() {
            if matches!(&subscription.interest, Interest::Events(filter) if filter.matches(&event)) {
                subscription.connection.outbox.push(event.to_event(&self.name));
            }
        }
        for id in self.tasks.claim_event_waits(|filter, party| filter.claims(&event, party)) {
            self.finish(id, Ok(event.to_event(&self.name).into()));
        }
        let events = &mut self.events;
        events.history_bytes += bytes;
        events.history.push_back(event);
        while events.history.len() > REMEMBERED_MAX || events.history_bytes > REMEMBERED_BYTES_MAX {
            events.history_bytes -= events.history.pop_front().map_or(0, |oldest| oldest.bytes);
        }
    }

    pub(super) fn emit(&mut self, request: EmitRequest) -> Result<Routed, Error> {
        if request.event.is_empty() {
            return Err(Error::invalid_argument("Emit: `event` is empty"));
        }
        if PUSHED_NAMES.contains(&request.event.as_str()) {
            let message =
                format!("Emit: `{}` is the protocol's own event; choose another name", request.event);
            return Err(Error::invalid_argument(message));
        }
        let data = request.data.unwrap_or_default();
        let mut room = &mut vec![0; EMITTED_BYTES_MAX][..];
        serde_json::to_writer(&mut room, &data).map_err(|_| {
            Error::invalid_argument(format!(
                "Emit: `data` is over the limit of {EMITTED_BYTES_MAX} bytes of JSON"
            ))
        })?;
        let bytes = EMITTED_BYTES_MAX - room.len();
        let happening = Happening::new(request.event, data);
        self.context.lend().charge(10_000 + 20 * bytes as u64);
        let publish = move |world: &mut World, happening| {
            world.publish(happening, bytes);
            Ok(Routed::done(()))
        };
        let Some(actor) = request.actor else { return publish(self, happening) };
        self.with_actor(actor, request.arena, move |world, state| {
            state.and_then(|state| publish(world, happening.concerning(state.id, &state.tags)))
        })
    }

    /// Goes on with the actor that a filter names. It may be gone, since its end is an event too.
    fn with_filtered_actor(
        &mut self,
        actor: Option<ActorRef>,
        arena: Option<ArenaId>,
        then: impl FnOnce(&mut World, Option<ActorId>) -> Result<Routed, Error> + Send + 'static,
    ) -> Result<Routed, Error> {
        let name = match actor {
            None => return then(self, None),
            Some(ActorRef::Id(id)) => return then(self, Some(id)),
            Some(ActorRef::Name(name)) => name,
        };
        self.with_actor(name.as_str().into(), arena, move |world, state| {
            let id = state.map(|state| state.id).or_else(|error| {
                let names_it = |data: &&Value| data["actorName"] == *name || data["actorPath"] == *name;
                let last_mention =
                    world.events.history.iter().rev().map(|event| &event.happening.data).find(names_it);
                last_mention.and_then(|data| data["actor"].as_u64()).map(ActorId).ok_or(error)
            });
            then(world, Some(id?))
        })
    }

    pub(super) fn wait_for_event(
        &mut self,
        caller: Caller,
        mut request: WaitForEventRequest,
    ) -> Result<Routed, Error> {
        self.with_filtered_actor(request.actor.take(), request.arena, move |world, actor| {
            world.start_event_wait(caller, request, actor)
        })
    }

    fn start_event_wait(
        &mut self,
        caller: Caller,
        request: WaitForEventRequest,
        actor: Option<ActorId>,
    ) -> Result<Routed, Error> {
        let events = &self.events;
        let party = self.tasks.parties.get_mut(&caller.owner).expect("every caller is admitted");
        party.events_given = party.events_given.split_off(&(events.forgotten() + 1));
        let since = match request.since {
            _ if request.fresh => events.last_seq,
            Some(since) => since,
            None => party.events_since.max(events.boundary),
        };
        let filter = EventFilter {
            names: request.events,
            actor,
            tag: request.tag,
            since,
            unseen_only: request.since.is_none(),
        };
        self.context.lend().charge(100 * events.after(since).len() as u64);
        Ok(match events.after(since).find(|event| filter.claims(event, party)) {
            Some(event) => Routed::done(event.to_event(&self.name)),
            None => Routed::Working(Work::WaitEvent(Box::new(filter))),
        })
    }

    pub(super) fn subscribe(
        &mut self,
        caller: Caller,
        mut request: SubscribeRequest,
    ) -> Result<Routed, Error> {
        self.with_filtered_actor(request.actor.take(), request.arena, move |world, actor| {
            world.start_subscription(caller, request, actor).map(Routed::done)
        })
    }

    fn start_subscription(
        &mut self,
        caller: Caller,
        request: SubscribeRequest,
        actor: Option<ActorId>,
    ) -> Result<Subscribed, Error> {
        let since = request.since.unwrap_or(self.events.last_seq);
        let filter =
            EventFilter { names: request.events, actor, tag: request.tag, since, unseen_only: false };
        let outbox = &self.subscriber(caller)?.outbox;
        let forgotten = self.events.forgotten();
        if since < forgotten {
            let data = json!({ "count": forgotten - since });
            outbox.push(make!(Event {
                event: "Lost".into(),
                world: self.name.clone(),
                frame: self.frame(),
                seq: forgotten,
                data,
            }));
        }
        for event in self.events.after(since).filter(|event| filter.matches(event)) {
            outbox.push(event.to_event(&self.name));
        }
        self.add_subscription(caller, Interest::Events(filter))
    }

    fn subscriber(&self, caller: Caller) -> Result<&Arc<Connection>, Error> {
        if self.events.subscriptions.len() >= SUBSCRIPTIONS_MAX {
            return Err(Error::resource_exhausted(format!(
                "a world has at most {SUBSCRIPTIONS_MAX} subscriptions"
            )));
        }
        let connection = self.tasks.parties[&caller.owner].connection.as_ref();
        connection
            .ok_or_else(|| Error::failed_precondition("a detached task has no connection to push events to"))
    }

    pub(super) fn add_subscription(
        &mut self,
        caller: Caller,
        interest: Interest,
    ) -> Result<Subscribed, Error> {
        let connection = self.subscriber(caller)?.clone();
        self.events.last_subscription += 1;
        let subscription = SubscriptionId(self.events.last_subscription);
        self.events.subscriptions.insert(subscription, Subscription { connection, interest });
        Ok(make!(Subscribed { subscription }))
    }
}
