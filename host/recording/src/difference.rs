//! Follows a recording's actors beside a replay's, and says where they part.

use std::collections::{BTreeMap, BTreeSet};

use callboard_api::excerpt;
use serde_json::{Map, Value, json};

use crate::changes::{Channels, KEPT, Tracker, read_number};
use crate::entries::Changes;
use callboard_engine_api::host::SampleParts;

const MOTION_FIELDS: [&str; 4] = ["location", "rotation", "velocity", "angularVelocity"];

#[derive(Default)]
pub struct Comparison {
    replayed: Tracker,
    recorded: Actors,
}

/// What a recording has told so far of each actor: its motion, and its fields.
#[derive(Default)]
pub(crate) struct Actors(pub(crate) BTreeMap<u64, (Channels, Map<String, Value>)>);

/// Each actor that moved, with its check.
fn movers(changes: &Changes, mut read: impl FnMut(u64, &mut &[u8]) -> Option<()>) -> BTreeSet<(u64, u8)> {
    let (mut bytes, mut id) = (&changes.moved[..], 0_u64);
    let next = |check: &u8| {
        id = id.wrapping_add(read_number(&mut bytes)?);
        read(id, &mut bytes).map(|()| (id, *check))
    };
    changes.checks.iter().map_while(next).collect()
}

/// The first dotted path at which two values differ, and what each has there.
fn first_difference<'a>(
    path: String,
    ours: &'a Value,
    theirs: &'a Value,
) -> Option<(String, [&'a Value; 2])> {
    if !(ours.is_object() || theirs.is_object())
        || [ours, theirs].iter().any(|it| !it.is_object() && !it.is_null())
    {
        return (ours != theirs).then_some((path, [ours, theirs]));
    }
    let mut names = [ours, theirs].into_iter().filter_map(Value::as_object).flat_map(Map::keys);
    names.find_map(|name| {
        let path = if path.is_empty() { name.clone() } else { format!("{path}.{name}") };
        first_difference(path, &ours[name], &theirs[name])
    })
}

fn state(channels: &Channels, fields: &Map<String, Value>) -> Value {
    let mut state = fields.clone();
    state.remove("parts");
    for (name, range, steps) in KEPT {
        state.insert(
            name.to_owned(),
            channels.values[range].iter().map(|it| json!(*it as f64 / steps)).collect(),
        );
    }
    state.into()
}

impl Actors {
    /// Takes in a sample, and gives each actor that moved with its check.
    pub(crate) fn follow(&mut self, changes: &Changes) -> BTreeSet<(u64, u8)> {
        changes.removed.iter().for_each(|id| drop(self.0.remove(id)));
        for (id, fields) in &changes.described {
            let known = &mut self.0.entry(*id).or_default().1;
            known.extend(serde_json::from_str::<Map<_, _>>(fields).unwrap_or_default());
        }
        movers(changes, |id, bytes| self.0.entry(id).or_default().0.read(bytes))
    }
}

impl Comparison {
    /// Tells how a replay's sample differs from the recorded one, if it does.
    pub fn compare(&mut self, sample: SampleParts, recorded: &Changes) -> Option<String> {
        if sample.is_empty() && recorded.is_empty() {
            return None;
        }
        let replayed = self.replayed.take(sample, &mut |_, _| {});
        let recorded_movers = self.recorded.follow(recorded);
        if replayed == *recorded {
            return None;
        }
        let replayed_movers = movers(&replayed, |_, bytes| Channels::default().read(bytes));
        let ids: BTreeSet<_> = self.recorded.0.keys().chain(self.replayed.actors.keys()).collect();
        ids.into_iter().find_map(|id| self.visible_difference(*id)).or_else(|| {
            let field = (0..4).find(|field| replayed.digests[*field] != recorded.digests[*field]);
            let actor = replayed_movers.symmetric_difference(&recorded_movers).next();
            // With neither, only the looks differ, which are the viewer's business.
            (field.is_some() || actor.is_some()).then(|| {
                format!(
                    "{}: `{}` differs by less than a recording shows",
                    actor.map_or("an actor".to_owned(), |(id, _)| self.name(*id)),
                    MOTION_FIELDS[field.unwrap_or_default()]
                )
            })
        })
    }

    fn name(&self, id: u64) -> String {
        let fields =
            self.recorded.0.get(&id).map(|it| &it.1).or(self.replayed.actors.get(&id).map(|it| &it.fields));
        actor_name(id, fields)
    }

    fn visible_difference(&self, id: u64) -> Option<String> {
        let recorded = self.recorded.0.get(&id).map(|(channels, fields)| (channels, fields));
        let replayed = self.replayed.actors.get(&id).map(|it| (&it.channels, &it.fields));
        actor_difference(id, recorded, replayed)
    }
}

pub fn hash_difference(recorded: &str, replayed: &str) -> String {
    let (recorded, replayed) = (excerpt(recorded), excerpt(replayed));
    format!(
        "the actors are alike, but the state hash is {recorded} in the recording and {replayed} in the replay"
    )
}

pub(crate) type Seen<'a> = Option<(&'a Channels, &'a Map<String, Value>)>;

pub(crate) fn actor_name(id: u64, fields: Option<&Map<String, Value>>) -> String {
    match fields.and_then(|fields| fields.get("name")?.as_str()) {
        Some(name) => format!("actor `{}` (id {id})", excerpt(name)),
        None => format!("actor {id}"),
    }
}

/// How an actor differs, in what a recording shows of it.
pub(crate) fn actor_difference(id: u64, recorded: Seen, replayed: Seen) -> Option<String> {
    let name = actor_name(id, Some(recorded.or(replayed)?.1));
    let Some((recorded, replayed)) = recorded.zip(replayed) else {
        let (has, lacks) = if recorded.is_some() { ("recording", "replay") } else { ("replay", "recording") };
        return Some(format!("{name} exists in the {has}, but not in the {lacks}"));
    };
    let (recorded, replayed) = (state(recorded.0, recorded.1), state(replayed.0, replayed.1));
    let (path, values) = first_difference(String::new(), &recorded, &replayed)?;
    let [recorded, replayed] = values.map(|value| excerpt(&value.to_string()));
    Some(format!("{name}: `{}` is {recorded} in the recording, but {replayed} in the replay", excerpt(&path)))
}
