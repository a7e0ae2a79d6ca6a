//! Tells a recording of actors that are known only by their states.

use std::collections::BTreeSet;

use callboard_api::ActorState;
use callboard_engine_api::{Description, Motion, Part, PartShape, Sample};
use glam::{DAffine3, DVec3};
use serde_json::{Value, json};

use crate::space::{quaternion, vector};

/// Half the size, in cm, of the mark for an actor without one.
const MARK: f64 = 8.0;

/// What a recording keeps of an actor beside its motion. When this changes, [`describe`] it again.
pub fn fields(actor: &ActorState) -> Value {
    let ActorState { name, class, tags, parent, scale, .. } = actor;
    json!({ "name": name, "class": class, "tags": tags, "parent": parent, "scale": scale })
}

/// Where an actor is and how it moves.
pub fn motion(actor: &ActorState) -> Motion {
    Motion {
        location: actor.location.into(),
        rotation: quaternion(actor.rotation).into(),
        velocity: actor.velocity.into(),
        angular_velocity: [0.0; 3],
    }
}

/// Has an actor drawn as the box that holds it now. A parent's may hide its children, so it is an outline.
pub fn describe(sample: &mut Sample, actor: ActorState, is_parent: bool) {
    sample.describe(actor.id, move || {
        let (min, max, location) =
            (vector(actor.bounds.min), vector(actor.bounds.max), vector(actor.location));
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
        if let Value::Object(fields) = fields(&actor) {
            description.fields.extend(fields.into_iter().filter(|(_, value)| !value.is_null()));
        }
        description
    });
}

/// Describes and places each.
pub fn describe_all(sample: &mut Sample, actors: Vec<ActorState>) {
    let parents: BTreeSet<_> = actors.iter().filter_map(|actor| actor.parent).collect();
    for actor in actors {
        let is_parent = parents.contains(&actor.id);
        sample.place(actor.id, motion(&actor));
        describe(sample, actor, is_parent);
    }
}

fn colour_of(class: &str) -> [f64; 3] {
    let hash = class.bytes().fold(7_u32, |hash, byte| hash.wrapping_mul(167).wrapping_add(byte.into()));
    [0, 4, 8].map(|shift| 0.3 + f64::from((hash >> shift) & 15) / 25.0)
}
