//! The actors as the engine last listed them, for recordings.

use std::collections::{BTreeMap, BTreeSet};

use callboard_api::{ActorId, ActorState};
use callboard_engine_api::Sample;
use callboard_kit::samples;
use serde_json::Value;

/// A frame between two samples for each so many actors, since listing them takes the game's own time.
const ACTORS_PER_FRAME: usize = 16;
/// With more actors, a command that changes something is not followed by a sample.
const FEW_ACTORS_MAX: usize = 200;

#[derive(Default)]
pub(crate) struct Samples {
    /// The newest, until a recording has looked.
    unseen: Option<Vec<ActorState>>,
    described: BTreeMap<ActorId, Value>,
    actor_count: usize,
    /// When the last was asked for.
    pub(crate) frame: Option<u64>,
}

impl Samples {
    pub(crate) fn is_due(&self, frame: u64, has_changed: bool) -> bool {
        self.frame.is_none_or(|last| frame > last + (self.actor_count / ACTORS_PER_FRAME) as u64)
            || (has_changed && self.actor_count <= FEW_ACTORS_MAX)
    }

    pub(crate) fn add(&mut self, actors: Vec<ActorState>) {
        self.actor_count = actors.len();
        self.unseen = Some(actors);
    }

    pub(crate) fn tell(&mut self, sample: &mut Sample) {
        if sample.is_first() {
            self.described.clear();
        }
        let Some(actors) = self.unseen.take() else { return };
        let actors: BTreeMap<_, _> = actors.into_iter().map(|actor| (actor.id, actor)).collect();
        self.described.extract_if(.., |id, _| !actors.contains_key(id)).for_each(|(id, _)| sample.remove(id));
        let parents: BTreeSet<_> = actors.values().filter_map(|actor| actor.parent).collect();
        for (id, actor) in actors {
            let (fields, motion) = (samples::fields(&actor), samples::motion(&actor));
            if self.described.insert(id, fields.clone()).as_ref() != Some(&fields) {
                samples::describe(sample, actor, parents.contains(&id));
            }
            sample.place(id, motion);
        }
    }
}
