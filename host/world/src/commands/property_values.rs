//! Reads a property by name. What is in an actor's traits is in the simulation's own table; this adds what depends on
//! its scene.

use callboard_api::{Hand, same_name};
use callboard_sim::actor::paths::{beyond, descend};
use callboard_sim::actor::{Actor, Role, properties};
use callboard_sim::math::{report, tidy};
use glam::DVec3;
use serde_json::{Value, json};

use crate::zone::{View, Zone};

/// The fields of an actor's state that are properties too, and whether they can be written.
pub(super) const STATE: [(&str, bool, &str); 13] = [
    ("id", false, "Its id."),
    ("name", false, "Its name."),
    ("path", false, "Its path."),
    ("class", false, "Its class."),
    ("arena", false, "Its arena's id, or null."),
    ("parent", false, "The id of the actor that it is attached to, or null."),
    ("forward", false, "Its own X axis."),
    ("right", false, "Its own Y axis."),
    ("bounds", false, "The box that holds it."),
    ("location", true, "Where it is, as `SetActorTransform` takes it."),
    ("rotation", true, "Which way it faces."),
    ("scale", true, "Its size, as a multiple of the class's."),
    ("velocity", true, "In cm/s, as `SetVelocity` takes it."),
];

/// Properties that follow from the simulation. Only the first can be written.
pub(super) const LIVE: [(&str, &str); 6] = [
    ("angularVelocity", "In degrees a second about X, Y and Z."),
    ("character.grounded", "Whether it stood on something when it was last simulated."),
    ("character.leftHand", "The id of what its left hand holds, or null."),
    ("character.rightHand", "The id of what its right hand holds, or null."),
    ("door.angle", "How far it has swung, in degrees."),
    ("trigger.inside", "The ids of the actors that were in it at the end of the last frame."),
];

fn live_value(zone: &Zone, actor: &Actor, view: View, name: &str) -> Option<Value> {
    let scene = &zone.scene;
    let slot = scene.named(&actor.name).filter(|slot| scene[*slot].id == actor.id);
    let held = |hand| json!(slot.and_then(|slot| scene.held(slot, hand)).map(|slot| scene[slot].id));
    Some(match (name, &actor.traits.role) {
        ("angularVelocity", _) => {
            let spin = actor.spin.map(f64::to_degrees) + DVec3::Z * actor.walker.yaw_rate;
            json!(report(tidy(view.vector_out(spin))))
        }
        ("character.grounded", Role::Character(_)) => json!(actor.walker.ground.is_some()),
        ("character.leftHand", Role::Character(_)) => held(Hand::Left),
        ("character.rightHand", Role::Character(_)) => held(Hand::Right),
        ("door.angle", Role::Door(_)) => json!(actor.swing),
        ("trigger.inside", Role::Trigger) => {
            slot.iter().flat_map(|slot| scene.inside(*slot)).map(|it| scene[it].id.0).collect()
        }
        _ => return None,
    })
}

/// The live property that a path names or goes into, with or without its group, and the rest of the path.
pub(super) fn find_live<'a>(
    zone: &Zone,
    actor: &Actor,
    view: View,
    path: &'a str,
) -> Option<(&'static str, Value, &'a str)> {
    LIVE.iter().find_map(|(name, _)| {
        let rest = beyond(path, name).or_else(|| beyond(path, name.split_once('.')?.1))?;
        Some((*name, live_value(zone, actor, view, name)?, rest))
    })
}

pub(super) fn read_property(zone: &Zone, actor: &Actor, view: View, path: &str) -> Option<Value> {
    if same_name(path, "mass") && !actor.solid.pieces.is_empty() {
        return Some(json!(actor.mass()));
    }
    if let Some((name, rest)) = STATE.iter().find_map(|(name, ..)| Some((name, beyond(path, name)?))) {
        return descend(&json!(zone.state_of(actor, view))[name], rest).cloned();
    }
    match find_live(zone, actor, view, path) {
        Some((_, value, rest)) => descend(&value, rest).cloned(),
        None => properties::get(&actor.traits, path),
    }
}
