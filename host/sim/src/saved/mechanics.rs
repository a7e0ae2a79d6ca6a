//! A scene's contacts and joints in a saved state.

use callboard_api::Error;
use glam::DVec3;

use super::schema::{self, Real};
use super::{damaged, require};
use crate::physics::{Joint, JointForces, JointKind, Mimic, Motor, Rating, Touch};
use crate::scene::{Scene, Slot};

const KINDS: [JointKind; 4] = [JointKind::Fixed, JointKind::Hinge, JointKind::Slider, JointKind::Ball];

fn are_finite(numbers: &[f64]) -> bool {
    numbers.iter().all(|number| number.is_finite())
}

impl Scene {
    pub(super) fn pack_touches(&self) -> Vec<schema::Touch> {
        let pack = |slot: Slot, touch: &Touch| schema::Touch {
            pair: [slot, touch.other],
            arm: touch.arm.to_array(),
            normal: touch.normal.to_array(),
            force: touch.force.to_array(),
            push: touch.push,
        };
        self.touches.iter().flat_map(|(slot, all)| all.iter().map(move |it| pack(*slot, it))).collect()
    }

    pub(super) fn unpack_touches(&mut self, packed: Vec<schema::Touch>) -> Result<(), Error> {
        require(packed.is_sorted_by_key(|touch| touch.pair), "a contact")?;
        for schema::Touch { pair: [slot, other], arm, normal, force, push } in packed {
            let is_sound = are_finite([arm, normal, force, [push; 3]].as_flattened());
            require(is_sound && self.get(slot).is_some(), "a contact")?;
            let [arm, normal, force] = [arm, normal, force].map(DVec3::from);
            self.touches.entry(slot).or_default().push(Touch { other, arm, normal, force, push });
        }
        Ok(())
    }

    pub(super) fn pack_joints(&self) -> Vec<schema::Joint> {
        let pack = |(slot, joint): (&Slot, &Joint)| schema::Joint {
            slot: *slot,
            kind: KINDS.iter().position(|kind| *kind == joint.kind).expect("every kind is listed") as u8,
            actor: joint.actor,
            other: joint.other,
            frames: joint.frames.map(Into::into),
            limits: joint.limits.map(|limits| limits.map(Real)),
            motor: joint.motor.map(|it| [it.position, it.velocity, it.max_force].map(|it| it.map(Real))),
            rating: joint.rating.map(|it| schema::Rating {
                max_force: it.max_force.map(Real),
                speed: it.speed.map(Real),
                mimic: it.mimic.map(|it| (it.leader, Real(it.factor), Real(it.offset))),
            }),
            damping: Real(joint.damping),
            break_force: joint.break_force.map(Real),
            collides: joint.collides,
            is_broken: joint.is_broken,
            turned: Real(joint.turned),
            forces: [joint.forces.locks, joint.forces.motors],
            reaction: joint.forces.reaction.to_array(),
            lead: Real(joint.forces.lead),
        };
        self.joints.iter().map(pack).collect()
    }

    pub(super) fn unpack_joints(&mut self, packed: Vec<schema::Joint>) -> Result<(), Error> {
        require(packed.is_sorted_by(|left, right| left.slot < right.slot), "a joint")?;
        for packed in packed {
            let ([other_frame, own_frame], [locks, motors]) = (packed.frames, packed.forces);
            let motor = packed.motor.map(|numbers| numbers.map(|it| it.map(|number| number.0)));
            let joint = Joint {
                kind: *KINDS.get(usize::from(packed.kind)).ok_or_else(|| damaged("a joint"))?,
                actor: packed.actor,
                other: packed.other,
                frames: [other_frame.read()?, own_frame.read()?],
                limits: packed.limits.map(|limits| limits.map(|it| it.0)),
                motor: motor.map(|[position, velocity, max_force]| Motor { position, velocity, max_force }),
                rating: packed.rating.map(|it| Rating {
                    max_force: it.max_force.map(|it| it.0.abs()),
                    speed: it.speed.map(|it| it.0),
                    mimic: it.mimic.map(|(leader, factor, offset)| Mimic {
                        leader,
                        factor: factor.0,
                        offset: offset.0,
                    }),
                }),
                damping: packed.damping.0,
                break_force: packed.break_force.map(|it| it.0),
                collides: packed.collides,
                is_broken: packed.is_broken,
                turned: packed.turned.0,
                forces: JointForces { locks, motors, reaction: packed.reaction.into(), lead: packed.lead.0 },
            };
            let exist = joint.ends().chain([packed.slot]).all(|slot| self.get(slot).is_some());
            let is_sound = are_finite(packed.forces.as_flattened()) && are_finite(&packed.reaction);
            require(exist && is_sound && self.check_joint(&joint).is_ok(), "a joint")?;
            self.keep_joint(packed.slot, joint);
        }
        let is_joint = |(end, _): &(Slot, Slot)| self.joints.contains_key(end);
        let can_follow = |it: &Joint| {
            it.mimic().is_none_or(|mimic| it.kind.has_one_axis() && self.joints.contains_key(&mimic.leader))
        };
        require(!self.joined.iter().any(is_joint) && self.joints.values().all(can_follow), "a joint")
    }
}
