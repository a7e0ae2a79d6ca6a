//! The fingerprint of a scene.
//!
//! Invariant: it takes what a command can observe or a later frame depends on, and leaves out ids, slots,
//! generated names and bookkeeping that a frame at rest may change.

use super::{Scene, Slot};

impl Scene {
    pub fn add_to_hash(&self, hasher: &mut blake3::Hasher) {
        let actors = self.by_age();
        let mut bytes = Vec::with_capacity(actors.len() * 300);
        bytes.extend((actors.len() as u64).to_le_bytes());
        for actor in &actors {
            // A mesh's class is a path, and its solid tells it apart.
            let class = if actor.traits.class.starts_with('/') { "" } else { &actor.traits.class };
            for text in [class, if actor.named { &actor.name } else { "" }] {
                bytes.extend((text.len() as u32).to_le_bytes());
                bytes.extend(text.as_bytes());
            }
            bytes.extend(actor.traits.digest());
            bytes.extend(actor.solid.digest);
            let parent = actor.attachment.map(|attachment| {
                let age = actors.partition_point(|it| it.id < self[attachment.parent].id);
                [1.0 + age as f64, attachment.hand.map_or(0.0, |hand| 1.0 + f64::from(hand as u8))]
            });
            // A rotation and its negative are the same.
            let rotation = actor.pose.rotation * actor.pose.rotation.w.signum();
            let vectors = [actor.pose.location, actor.scale, actor.velocity, actor.spin, actor.walker.drive];
            let numbers = (vectors.iter().flat_map(glam::DVec3::to_array))
                .chain(rotation.to_array())
                .chain([actor.walker.yaw_rate, actor.walker.jump, actor.swing])
                .chain(parent.unwrap_or_default());
            numbers.for_each(|number| bytes.extend((number + 0.0).to_le_bytes()));
        }
        let age = |slot: Slot| actors.partition_point(|it| it.id < self[slot].id) as f64;
        let mut joints: Vec<_> = self.joints().collect();
        joints.sort_by_key(|(slot, _)| self[*slot].id);
        for (slot, joint) in joints {
            let motor = joint.motor.map_or([None; 3], |it| [it.position, it.velocity, it.max_force]);
            let limits = [0, 1].map(|end| joint.limits.map(|limits| limits[end]));
            let flags = [joint.kind as u8, joint.collides.into(), joint.is_broken.into()].map(f64::from);
            let frames = joint
                .frames
                .iter()
                .flat_map(|it| it.location.to_array().into_iter().chain(it.rotation.to_array()));
            let numbers =
                frames.chain(flags).chain([age(slot), age(joint.actor), joint.damping, joint.turned]);
            let rating = joint.rating.map_or([None; 2], |it| [it.max_force, it.speed]);
            let mimic =
                joint.mimic().map_or([None; 3], |it| [age(it.leader), it.factor, it.offset].map(Some));
            let options = [joint.other.map(age), joint.break_force].into_iter().chain(rating).chain(mimic);
            for number in numbers.map(Some).chain(motor).chain(limits).chain(options) {
                bytes.extend((number.unwrap_or(f64::INFINITY) + 0.0).to_le_bytes());
            }
        }
        for (index, player) in self.players.iter().filter(|(_, player)| !player.is_idle()) {
            bytes.extend(index.to_le_bytes());
            bytes.extend(serde_json::to_vec(player).expect("inputs are plain data"));
        }
        hasher.update(&bytes);
    }
}
