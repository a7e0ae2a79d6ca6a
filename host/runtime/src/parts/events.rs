//! A world's events: remembering them, and giving them to those who wait.
//!
//! Invariant: each caller is given each event at most once by `WaitForEvent`, oldest first, from where its
//! dealings with the world began. So waiting after acting cannot miss what the act set off.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::fmt;

use callboard_api::{ActorId, Error, Event, WaitForEventRequest, excerpt, make, same_name};
use callboard_engine_api::Happening;
use serde_json::Value;

const REMEMBERED_MAX: usize = 16_384;
/// Bounds the history when callers emit large events.
const REMEMBERED_BYTES_MAX: usize = 16 << 20;
/// Of the events before those, a wait still finds the last few of each name, so that a flood hides no rare one.
const OLDER_NAMES_MAX: usize = 256;
const OLDER_OF_A_NAME_MAX: usize = 64;
const OLDER_BYTES_MAX: usize = 1 << 10;
const EMITTED_BYTES_MAX: usize = 64 << 10;
/// Clients take these for news of their own subscriptions.
const PUSHED_NAMES: [&str; 2] = ["Lost", "ActorStates"];
/// Events from before one of these are about actors that are gone.
const BOUNDARIES: [&str; 3] = ["LevelLoaded", "LevelReset", "StateRestored"];

#[derive(Default)]
pub(crate) struct EventLog {
    history: VecDeque<LoggedEvent>,
    history_bytes: usize,
    older: BTreeMap<u64, LoggedEvent>,
    older_by_name: HashMap<String, VecDeque<u64>>,
    last_seq: u64,
    /// The `seq` of the last event before the latest level load, reset or restore.
    boundary: u64,
}

pub(crate) struct LoggedEvent {
    seq: u64,
    frame: u64,
    bytes: usize,
    happening: Happening,
}

/// Where one caller stands in the history.
#[derive(Default)]
pub(crate) struct EventCursor {
    /// The `seq` of the last event before its first command.
    since: u64,
    /// The events that `WaitForEvent` has given it.
    given: BTreeSet<u64>,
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
    /// For a subscription, which gets every event after `since` that fits.
    pub(crate) fn new(names: Vec<String>, actor: Option<ActorId>, tag: Option<String>, since: u64) -> Self {
        Self { names, actor, tag, since, unseen_only: false }
    }

    pub(crate) fn matches(&self, LoggedEvent { seq, happening, .. }: &LoggedEvent) -> bool {
        *seq > self.since
            && (self.names.is_empty() || self.names.iter().any(|name| same_name(name, &happening.event)))
            && self.actor.is_none_or(|actor| happening.actors.contains(&actor))
            && self.tag.as_ref().is_none_or(|tag| happening.tags.contains(tag))
    }

    /// Whether the caller is to be given this event, which then counts as given.
    pub(crate) fn claims(&self, event: &LoggedEvent, cursor: &mut EventCursor) -> bool {
        self.matches(event) && (cursor.given.insert(event.seq) || !self.unseen_only)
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

impl LoggedEvent {
    pub(crate) fn happening(&self) -> &Happening {
        &self.happening
    }

    pub(crate) fn to_event(&self, world: &str) -> Event {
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

impl EventLog {
    pub(crate) fn after(&self, seq: u64) -> impl ExactSizeIterator<Item = &LoggedEvent> {
        self.history.range(self.history.partition_point(|event| event.seq <= seq)..)
    }

    /// The `seq` of the last event that is no longer remembered.
    pub(crate) fn forgotten(&self) -> u64 {
        self.last_seq - self.history.len() as u64
    }

    pub(crate) fn last_seq(&self) -> u64 {
        self.last_seq
    }

    /// For a caller whose first command comes now.
    pub(crate) fn cursor(&self) -> EventCursor {
        EventCursor { since: self.last_seq, given: BTreeSet::new() }
    }

    /// Takes note of events that are about to be published together.
    pub(crate) fn mark_boundary(&mut self, happenings: &[Happening]) {
        if happenings.iter().any(|happening| BOUNDARIES.contains(&happening.event.as_str())) {
            self.boundary = self.last_seq;
            self.older.clear();
            self.older_by_name.clear();
        }
    }

    /// Gives an event its `seq`. It is to be remembered once it has been handed out.
    pub(crate) fn number(&mut self, happening: Happening, frame: u64, bytes: usize) -> LoggedEvent {
        self.last_seq += 1;
        LoggedEvent { seq: self.last_seq, frame, bytes, happening }
    }

    pub(crate) fn remember(&mut self, event: LoggedEvent) {
        self.history_bytes += event.bytes;
        self.history.push_back(event);
        while self.history.len() > REMEMBERED_MAX || self.history_bytes > REMEMBERED_BYTES_MAX {
            let Some(oldest) = self.history.pop_front() else { return };
            self.history_bytes -= oldest.bytes;
            self.keep_as_older(oldest);
        }
    }

    fn keep_as_older(&mut self, event: LoggedEvent) {
        let name = &event.happening.event;
        let has_room = self.older_by_name.len() < OLDER_NAMES_MAX || self.older_by_name.contains_key(name);
        if !has_room || event.seq <= self.boundary || event.bytes > OLDER_BYTES_MAX {
            return;
        }
        let namesakes = self.older_by_name.entry(name.clone()).or_default();
        namesakes.push_back(event.seq);
        if namesakes.len() > OLDER_OF_A_NAME_MAX {
            namesakes.pop_front().and_then(|seq| self.older.remove(&seq));
        }
        self.older.insert(event.seq, event);
    }

    /// The actor that an event last called by this name or path.
    pub(crate) fn last_actor_named(&self, name: &str) -> Option<ActorId> {
        let names_it = |data: &&Value| data["actorName"] == *name || data["actorPath"] == *name;
        self.history.iter().rev().map(|event| &event.happening.data).find(names_it)?["actor"]
            .as_u64()
            .map(ActorId)
    }

    /// The event that ends a wait at once, or else the filter to wait with. Beside it, the fuel that the search cost.
    pub(crate) fn start_wait(
        &self,
        request: WaitForEventRequest,
        actor: Option<ActorId>,
        cursor: &mut EventCursor,
    ) -> (Result<&LoggedEvent, EventFilter>, u64) {
        let recent = cursor.given.split_off(&(self.forgotten() + 1));
        let earlier = std::mem::replace(&mut cursor.given, recent);
        cursor.given.extend(earlier.into_iter().filter(|seq| self.older.contains_key(seq)));
        let since = match request.since {
            _ if request.fresh => self.last_seq,
            Some(since) => since,
            None => cursor.since.max(self.boundary),
        };
        let unseen_only = request.since.is_none();
        let filter = EventFilter { names: request.events, actor, tag: request.tag, since, unseen_only };
        let older = self.older.range(since.saturating_add(1)..).map(|(_, event)| event);
        let found = older.clone().chain(self.after(since)).find(|event| filter.claims(event, cursor));
        (found.ok_or(filter), 100 * (older.count() + self.after(since).len()) as u64)
    }
}

/// Checks what a caller gave `Emit`, and tells how many bytes of JSON its data is.
pub(crate) fn check_emitted(Happening { event, data, .. }: &Happening) -> Result<usize, Error> {
    if event.is_empty() {
        return Err(Error::invalid_argument("Emit: `event` is empty"));
    }
    if PUSHED_NAMES.contains(&event.as_str()) {
        return Err(Error::invalid_argument(format!(
            "Emit: `{event}` is the protocol's own event; choose another name"
        )));
    }
    let mut room = &mut vec![0; EMITTED_BYTES_MAX][..];
    serde_json::to_writer(&mut room, data).map_err(|_| {
        Error::invalid_argument(format!(
            "Emit: `data` is over the limit of {EMITTED_BYTES_MAX} bytes of JSON"
        ))
    })?;
    Ok(EMITTED_BYTES_MAX - room.len())
}

#[cfg(test)]
mod tests {

    use super::*;

    fn publish(log: &mut EventLog, name: &str, bytes: usize) {
        let happening = Happening::new(name, Value::Null);
        log.mark_boundary(std::slice::from_ref(&happening));
        let event = log.number(happening, 0, bytes);
        log.remember(event);
    }

    fn next_hit(log: &EventLog, cursor: &mut EventCursor) -> Option<u64> {
        let request = make!(WaitForEventRequest { events: vec!["Hit".into()] });
        log.start_wait(request, None, cursor).0.ok().map(|event| event.seq)
    }

    #[test]
    fn a_caller_is_given_each_event_once_from_its_first_command_and_the_last_reset_on() {
        let mut log = EventLog::default();
        publish(&mut log, "Hit", 0);
        let (mut eager, mut late) = (log.cursor(), log.cursor());
        ["Hit", "Miss", "Hit"].into_iter().for_each(|name| publish(&mut log, name, 0));
        assert_eq!([(); 3].map(|()| next_hit(&log, &mut eager)), [Some(2), Some(4), None]);
        ["LevelReset", "Hit"].into_iter().for_each(|name| publish(&mut log, name, 0));
        assert_eq!(next_hit(&log, &mut late), Some(6));
    }

    #[test]
    fn a_flood_of_other_events_hides_none_from_a_wait() {
        let mut log = EventLog::default();
        let mut cursor = log.cursor();
        ["Hit", "Hit"].into_iter().for_each(|name| publish(&mut log, name, 0));
        assert_eq!(next_hit(&log, &mut cursor), Some(1));
        (0..2 * REMEMBERED_MAX).for_each(|_| publish(&mut log, "Step", 0));
        assert_eq!([(); 2].map(|()| next_hit(&log, &mut cursor)), [Some(2), None]);
        assert_eq!(log.older.len(), 2 + OLDER_OF_A_NAME_MAX);
    }

    #[test]
    fn the_history_is_bounded_in_events_and_in_bytes() {
        let mut log = EventLog::default();
        (0..REMEMBERED_MAX + 5).for_each(|_| publish(&mut log, "Hit", 1));
        assert_eq!(log.forgotten(), 5);
        publish(&mut log, "Hit", REMEMBERED_BYTES_MAX);
        assert_eq!(log.after(0).len(), 1);
    }
}
