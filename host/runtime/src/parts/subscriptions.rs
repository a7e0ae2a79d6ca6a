//! What clients have asked to be pushed: events, and chosen fields of chosen actors every so many frames.

use std::collections::BTreeMap;
use std::sync::Arc;

use callboard_api::{
    ActorId, ActorList, ActorRef, ActorState, Error, Event, GetActorStateRequest, QueryStateRequest, Shape,
    Shaped, SubscribeRequest, Subscribed, SubscriptionId, WatchActorsRequest, did_you_mean, excerpt, make,
    same_name,
};
use serde_json::{Map, Value, json};

use super::engine::HostedEngine;
use super::events::{EventFilter, EventLog, LoggedEvent};
use crate::caller::Owner;
use crate::connection::Connection;

fn state_fields() -> impl Iterator<Item = &'static str> {
    let Shape::Record { fields, .. } = ActorState::SHAPE else { unreachable!("a state is a record") };
    fields.iter().map(|field| field.json_name)
}

fn state_field(name: &str) -> Option<&'static str> {
    state_fields().find(|field| same_name(field, name))
}

/// Each is looked at for every event, so all clients share this.
const SUBSCRIPTIONS_MAX: usize = 4096;

pub(crate) struct Subscriptions {
    world: String,
    last_id: u64,
    all: BTreeMap<SubscriptionId, (Arc<Connection>, Interest)>,
}

enum Interest {
    Events(EventFilter),
    Actors { request: WatchActorsRequest, next_frame: u64, reports: u64 },
}

impl Subscriptions {
    pub(crate) fn new(world: &str) -> Self {
        Self { world: world.to_owned(), last_id: 0, all: BTreeMap::new() }
    }

    fn admit<'a>(&self, connection: Option<&'a Arc<Connection>>) -> Result<&'a Arc<Connection>, Error> {
        if self.all.len() >= SUBSCRIPTIONS_MAX {
            return Err(Error::resource_exhausted(format!(
                "a world has at most {SUBSCRIPTIONS_MAX} subscriptions"
            )));
        }
        connection
            .ok_or_else(|| Error::failed_precondition("a detached task has no connection to push events to"))
    }

    fn add(&mut self, connection: &Arc<Connection>, interest: Interest) -> Subscribed {
        self.last_id += 1;
        let subscription = SubscriptionId(self.last_id);
        self.all.insert(subscription, (connection.clone(), interest));
        make!(Subscribed { subscription })
    }

    /// Pushes what `log` still has of the events asked for, and from then on each as it comes.
    pub(crate) fn subscribe(
        &mut self,
        connection: Option<&Arc<Connection>>,
        request: SubscribeRequest,
        actor: Option<ActorId>,
        log: &EventLog,
        frame: u64,
    ) -> Result<Subscribed, Error> {
        let (connection, since) = (self.admit(connection)?, request.since.unwrap_or(log.last_seq()));
        let (filter, forgotten) =
            (EventFilter::new(request.events, actor, request.tag, since), log.forgotten());
        if since < forgotten {
            let (world, data) = (self.world.clone(), json!({ "count": forgotten - since }));
            connection.outbox.push(make!(Event { event: "Lost".into(), world, frame, seq: forgotten, data }));
        }
        for event in log.after(since).filter(|event| filter.matches(event)) {
            connection.outbox.push(event.to_event(&self.world));
        }
        Ok(self.add(connection, Interest::Events(filter)))
    }

    pub(crate) fn watch_actors(
        &mut self,
        connection: Option<&Arc<Connection>>,
        mut request: WatchActorsRequest,
        engine: &mut HostedEngine,
    ) -> Result<Subscribed, Error> {
        resolve(engine, &mut request)?;
        let (connection, next_frame) = (self.admit(connection)?, engine.frame() + u64::from(request.every));
        Ok(self.add(connection, Interest::Actors { request, next_frame, reports: 0 }))
    }

    pub(crate) fn unsubscribe(&mut self, owner: Owner, id: SubscriptionId) -> Result<(), Error> {
        if self.all.get(&id).is_none_or(|(connection, _)| Owner::Client(connection.id) != owner) {
            return Err(Error::not_found(format!("this connection has no subscription {id} in this world")));
        }
        self.all.remove(&id);
        Ok(())
    }

    pub(crate) fn forget(&mut self, owner: Owner) {
        if let Owner::Client(client) = owner {
            self.all.retain(|_, (connection, _)| connection.id != client);
        }
    }

    pub(crate) fn push(&self, event: &LoggedEvent) {
        for (connection, interest) in self.all.values() {
            if matches!(interest, Interest::Events(filter) if filter.matches(event)) {
                connection.outbox.push(event.to_event(&self.world));
            }
        }
    }

    /// Pushes the watched actors whose frame has come.
    pub(crate) fn report_actors(&mut self, engine: &mut HostedEngine) {
        let frame = engine.frame();
        for (id, (connection, interest)) in &mut self.all {
            let Interest::Actors { request, next_frame, reports } = interest else { continue };
            if frame < *next_frame {
                continue;
            }
            *next_frame = frame + u64::from(request.every);
            *reports += 1;
            // An arena that is gone has no actors to report.
            let actors = watched_states(engine, request).unwrap_or_default();
            connection.outbox.push(make!(Event {
                event: "ActorStates".into(),
                world: self.world.clone(),
                frame,
                seq: *reports,
                data: json!({ "subscription": id, "actors": actors }),
            }));
        }
    }
}

/// Checks a request to watch, and has it name its actors by id.
fn resolve(engine: &mut HostedEngine, request: &mut WatchActorsRequest) -> Result<(), Error> {
    if request.actors.is_empty() == request.tag.is_none() {
        return Err(Error::invalid_argument("WatchActors: give `actors` or `tag`, and not both"));
    }
    for actor in &mut request.actors {
        let state: ActorState =
            engine.query(make!(GetActorStateRequest { actor: actor.clone(), arena: request.arena }))?;
        *actor = ActorRef::Id(state.id);
    }
    // A property may appear later, so only a name that looks like a slip is refused.
    let present = watched_states(engine, request)?;
    for field in request.fields.iter().filter(|field| state_field(field).is_none() && !field.contains('.')) {
        let hint = did_you_mean(field, state_fields());
        if !hint.is_empty() && present.iter().all(|state| state[field].is_null()) {
            return Err(Error::invalid_argument(format!("WatchActors: no field `{}`{hint}", excerpt(field))));
        }
    }
    Ok(())
}

/// The chosen fields of the watched actors that still exist.
fn watched_states(engine: &mut HostedEngine, request: &WatchActorsRequest) -> Result<Vec<Value>, Error> {
    let properties: Vec<_> = request.fields.iter().filter(|it| state_field(it).is_none()).cloned().collect();
    let query = make!(QueryStateRequest { arena: request.arena, properties });
    let mut states = Vec::new();
    if request.tag.is_some() {
        states = engine
            .query::<ActorList>(make!(QueryStateRequest { tag: request.tag.clone(), ..query.clone() }))?
            .actors;
    }
    for actor in &request.actors {
        let read = make!(GetActorStateRequest { actor: actor.clone(), arena: request.arena });
        let Ok(state) = engine.query::<ActorState>(read) else { continue };
        if query.properties.is_empty() {
            states.push(state);
        } else {
            let named: ActorList =
                engine.query(make!(QueryStateRequest { name: Some(state.name), ..query.clone() }))?;
            states.extend(named.actors.into_iter().filter(|other| other.id == state.id));
        }
    }
    Ok(states.into_iter().map(|state| choose_fields(&state, &request.fields)).collect())
}

fn choose_fields(state: &ActorState, fields: &[String]) -> Value {
    let state = json!(state);
    let chosen = fields.iter().map(|field| match state_field(field) {
        Some(name) => (name.to_owned(), state[name].clone()),
        None => (field.clone(), state["properties"][field].clone()),
    });
    Value::Object([("id".to_owned(), state["id"].clone())].into_iter().chain(chosen).collect::<Map<_, _>>())
}

#[cfg(test)]
mod tests {
    use crate::caller::ClientId;
    use crate::connection::Received;
    use crate::parts::engine::fake;
    use callboard_engine_api::Happening;

    use super::*;

    #[test]
    fn a_subscriber_catches_up_is_told_what_it_lost_and_alone_can_unsubscribe() {
        let (mut log, mut subscriptions, received) =
            (EventLog::default(), Subscriptions::new("main"), Received::default());
        for name in ["Old", "Hit"] {
            let event = log.number(Happening::new(name, Value::Null), 0, 10 << 20);
            log.remember(event);
        }
        let request = make!(SubscribeRequest { since: Some(0) });
        let id =
            subscriptions.subscribe(Some(&received.connect(1)), request, None, &log, 0).unwrap().subscription;
        assert!(subscriptions.unsubscribe(Owner::Client(ClientId(2)), id).is_err());
        subscriptions.push(&log.number(Happening::new("New", Value::Null), 1, 0));
        subscriptions.unsubscribe(Owner::Client(ClientId(1)), id).unwrap();
        subscriptions.push(&log.number(Happening::new("Unheard", Value::Null), 2, 0));
        let names: Vec<_> = received.events.lock().drain(..).map(|event| event.event).collect();
        assert_eq!(names, ["Lost", "Hit", "New"]);
    }

    #[test]
    fn watched_actors_are_reported_every_so_many_frames() {
        let (mut engine, mut subscriptions, received) =
            (fake::engine(), Subscriptions::new("main"), Received::default());
        let request =
            make!(WatchActorsRequest { actors: vec!["Cube".into()], fields: vec!["name".into()], every: 2 });
        subscriptions.watch_actors(Some(&received.connect(1)), request, &mut engine).unwrap();
        for frame in 1..=5 {
            engine.context.frame = frame;
            subscriptions.report_actors(&mut engine);
        }
        let reports: Vec<_> =
            received.events.lock().drain(..).map(|it| (it.frame, it.data["actors"].clone())).collect();
        assert_eq!(reports, [2, 4].map(|frame| (frame, json!([{ "id": 1, "name": "Cube" }]))));
    }
}
