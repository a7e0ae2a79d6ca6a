//! Joints and robots as a level file has them.

use glam::DVec3;
use serde_json::{Map, Value, json};

use super::keys::{Keys, placement, triple};
use crate::actor::{Actor, Traits};
use crate::math::tidy_number;
use crate::physics::{Joint, JointKind};
use crate::scene::{Scene, Slot};

/// `pin` is the joint's own actor.
pub(super) fn joint_keys(scene: &Scene, pin: &Actor, joint: &Joint) -> Result<Keys, String> {
    let (position, number) = (scene.joint_motion(joint).0, |it: f64| tidy_number(it / joint.kind.unit()));
    if joint.kind == JointKind::Ball && joint.limits.is_some() && position > 0.1 {
        return Err("a ball joint with limits has to be in their middle".to_owned());
    }
    let frame = scene[joint.actor].pose.then(&joint.frames[1]);
    let motor = joint.motor.map(|it| {
        let keys = [
            ("position", it.position.map(number)),
            ("velocity", it.velocity.map(number)),
            ("maxForce", it.max_force),
        ];
        keys.into_iter().filter_map(|(key, it)| Some((key.to_owned(), json!(it?)))).collect::<Value>()
    });
    let keys = [
        ("name", pin.named.then(|| json!(*pin.name))),
        ("kind", Some(json!(joint.kind))),
        ("actor", Some(json!(*scene[joint.actor].name))),
        ("other", joint.other.map(|it| json!(*scene[it].name))),
        ("anchor", Some(triple(frame.location))),
        ("axis", Some(triple(frame.rotation * DVec3::X))),
        (
            "position",
            (joint.kind.has_one_axis() && tidy_number(position) != 0.0).then(|| json!(tidy_number(position))),
        ),
        ("limits", joint.limits.map(|it| json!(it.map(number)))),
        ("damping", (joint.damping != 0.0).then(|| json!(tidy_number(joint.damping * joint.kind.unit())))),
        ("breakForce", joint.break_force.map(|it| json!(it))),
        ("collide", joint.collides.then_some(Value::Bool(true))),
        ("motor", motor),
    ];
    Ok(keys.into_iter().filter_map(|(key, value)| Some((key, value?))).collect())
}

pub(super) fn robot_keys(
    scene: &Scene,
    slot: Slot,
    file: &str,
    properties: impl Fn(&Traits) -> Result<Map<String, Value>, String>,
) -> Result<Keys, String> {
    let (base, all, mut positions, mut links) =
        (&scene[slot], scene.with_links(slot), Map::new(), Map::new());
    if base.traits.lacks_parts {
        return Err("it lacks a link or a joint that its file has".to_owned());
    }
    let prefix = format!("{}.", base.name);
    let name = |slot: Slot| scene[slot].name.strip_prefix(&prefix).unwrap_or(&scene[slot].name).to_owned();
    for slot in scene.joints_among(&all) {
        let joint = &scene.joints[&slot];
        if joint.rating.is_some() && joint.kind.has_one_axis() && joint.mimic().is_none() {
            let [low, high] = joint.range().map(|it| it / joint.kind.unit());
            positions.insert(name(slot), json!(tidy_number(scene.joint_motion(joint).0.clamp(low, high))));
        }
    }
    for link in all.into_iter().filter(|it| *it != slot) {
        links.insert(name(link), properties(&scene[link].traits)?.into());
    }
    let mut own = properties(&base.traits)?;
    own.remove("mobility");
    let mut keys = vec![("name", json!(*base.name)), ("class", json!(file))];
    keys.extend(placement(base.pose));
    keys.extend(base.traits.script.as_ref().map(|it| ("script", json!(*it.name))));
    keys.extend([
        ("mobility", json!(base.traits.mobility)),
        ("positions", positions.into()),
        ("properties", own.into()),
        ("links", links.into()),
    ]);
    Ok(keys)
}
