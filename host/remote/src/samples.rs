//! The actors as the engine last listed them, for recordings.

use std::collections::{BTreeMap, BTreeSet};

use callboard_api::{ActorId, ActorState};
use callboard_engine_api::{Description, Motion, Part, PartShape, Sample};
use glam::{DAffine3, DVec3};
use serde_json::{Value, json};

use crate::dialect::{quaternion, vector};

/// A frame between two samples for each so many actors, since listing them takes the game's own time.
const ACTORS_PER_FRAME: usize = 16;
/// With more actors, a command that changes something is not followed by a sample.
const FEW_ACTORS_MAX: usize = 200;
/// Half the size, in cm, of the mark for an actor without one.
const MARK: f64 = 8.0;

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
            let motion = Motion {
                location: actor.location.into(),
                rotation: quaternion(actor.rotation).into(),
                velocity: actor.velocity.into(),
                spin: [0.0; 3],
            };
            let ActorState { name, class, tags, parent, scale, .. } = &actor;
            let fields =
                json!({ "name": name, "class": class, "tags": tags, "parent": parent, "scale": scale });
            if self.described.insert(id, fields.clone()).as_ref() != Some(&fields) {
                let is_parent = parents.contains(&id);
                sample.describe(id, move || describe(&actor, fields, is_parent));
            }
            sample.place(id, motion);
        }
    }
}

/// Draws an actor as the box that holds it now. A parent's may hide its children, so it is an outline.
fn describe(actor: &ActorState, fields: Value, is_parent: bool) -> Description {
    let (min, max, location) = (vector(actor.bounds.min), vector(actor.bounds.max), vector(actor.location));
    let half = Some((max - min) / 2.0).filter(|half| half.max_element() > 0.0);
    let transform = DAffine3::from_quat(quaternion(actor.rotation).inverse())
        * DAffine3::from_translation(min.midpoint(max) - location)
        * DAffine3::from_scale(half.unwrap_or(DVec3::splat(MARK)).max(DVec3::splat(0.5)));
    let mut description = Description::default();
    description.parts.push(Part {
        shape: if half.is_some() { PartShape::Box } else { PartShape::Sphere },
        transform: transform.to_cols_array(),
        color: (half.is_some() && !is_parent).then(|| colour_of(&actor.class)),
    });
    if let Value::Object(fields) = fields {
        description.fields.extend(fields.into_iter().filter(|(_, value)| !value.is_null()));
    }
    description
}

fn colour_of(class: &str) -> [f64; 3] {
    let hash = class.bytes().fold(7_u32, |hash, byte| hash.wrapping_mul(167).wrapping_add(byte.into()));
    [0, 4, 8].map(|shift| 0.3 + f64::from((hash >> shift) & 15) / 25.0)
}
