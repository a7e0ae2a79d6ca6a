//! Leaves frames out of what a page shows of the actors.
//!
//! Invariant: on a frame that is kept, every actor is as recorded, and each appears and goes on its own frame.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use crate::changes::{Channels, read_number, write_number};
use crate::entries::Changes;

/// A sample as the viewer takes it.
#[derive(Default)]
pub(crate) struct Shown {
    pub(crate) removed: Vec<u64>,
    pub(crate) described: Vec<(u64, Map<String, Value>)>,
    pub(crate) moved: Vec<u8>,
}

#[derive(Default)]
struct Actor {
    recorded: Channels,
    shown: Channels,
    has_moved: bool,
    /// The fields that have changed since it was last shown.
    fields: Map<String, Value>,
}

#[derive(Default)]
pub(crate) struct Thinner {
    actors: BTreeMap<u64, Actor>,
    /// Those that have changed since they were last shown, each with whether it ever was.
    behind: BTreeMap<u64, bool>,
}

impl Thinner {
    fn changed(&mut self, id: u64) -> &mut Actor {
        self.behind.entry(id).or_insert(self.actors.contains_key(&id));
        self.actors.entry(id).or_default()
    }

    /// Takes in a sample, and gives only the actors that appear or go in it.
    pub(crate) fn take(&mut self, changes: Changes) -> Shown {
        for id in &changes.removed {
            self.actors.remove(id);
            self.behind.remove(id);
        }
        let known = self.actors.len();
        for (id, fields) in &changes.described {
            self.changed(*id).fields.extend(serde_json::from_str::<Map<_, _>>(fields).unwrap_or_default());
        }
        let (mut bytes, mut id) = (&changes.moved[..], 0_u64);
        while let Some(step) = read_number(&mut bytes) {
            id = id.wrapping_add(step);
            let actor = self.changed(id);
            actor.has_moved |= actor.recorded.read(&mut bytes).is_some();
        }
        let mut shown = Shown { removed: changes.removed, ..Shown::default() };
        if self.actors.len() > known {
            let new = self.behind.extract_if(.., |_, was_shown| !*was_shown).collect();
            self.show(new, &mut shown);
        }
        shown
    }

    /// Gives all that has been held back.
    pub(crate) fn catch_up(&mut self) -> Shown {
        let (mut shown, behind) = (Shown::default(), std::mem::take(&mut self.behind));
        self.show(behind, &mut shown);
        shown
    }

    fn show(&mut self, ids: BTreeMap<u64, bool>, shown: &mut Shown) {
        let mut last_id = 0;
        for id in ids.into_keys() {
            let actor = self.actors.get_mut(&id).expect("one that has gone is not behind");
            if !actor.fields.is_empty() {
                shown.described.push((id, std::mem::take(&mut actor.fields)));
            }
            if std::mem::take(&mut actor.has_moved) {
                write_number(id - std::mem::replace(&mut last_id, id), &mut shown.moved);
                actor.shown.write_steps(actor.recorded.values, &mut shown.moved);
            }
        }
    }
}
