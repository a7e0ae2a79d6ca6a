//! Joints between actors.
//!
//! Invariant: each joint has an actor of its own, which gives it an id and a name, and shows where it is. It is kept
//! under that actor's slot, and `Scene::joined` has a pair for each of its ends.

use std::f64::consts::{FRAC_PI_2, PI, TAU};
use std::sync::{Arc, LazyLock};

use callboard_api::Error;
use glam::{DAffine3, DQuat, DVec3};

use super::{Scene, Slot, Travel};
use crate::actor::{Actor, Attachment, Class, Mobility, Role, Traits};
use crate::geometry::{Form, Model, Part};
use crate::math::{Pose, turn};
use crate::physics::{Joint, JointForces, JointKind, Motor};

/// Bound a frame's time.
const JOINTS_MAX: usize = 10_000;
const ACTORS_JOINTS_MAX: usize = 64;

/// A pin along the axis, which only a recording's page shows.
static CLASS: LazyLock<Class> = LazyLock::new(|| {
    let transform =
        DAffine3::from_quat(turn(DVec3::Y, FRAC_PI_2)) * DAffine3::from_scale([1.5, 1.5, 8.0].into());
    let mut traits = Traits::new("Joint", Role::Prop);
    traits.model =
        Arc::new(Model { parts: vec![Part { tangible: false, ..Part::new(Form::Cylinder, transform) }] });
    (traits.mobility, traits.collision, traits.visible) = (Mobility::Kinematic, false, false);
    Class::new(traits)
});

/// A joint as it is asked for: in the scene's coordinates, and in degrees.
pub struct NewJoint {
    pub kind: JointKind,
    pub actor: Slot,
    pub other: Option<Slot>,
    pub anchor: DVec3,
    pub axis: DVec3,
    pub limits: Option<[f64; 2]>,
    pub damping: f64,
    pub break_force: Option<f64>,
    pub collides: bool,
}

impl Scene {
    pub fn joint(&self, slot: Slot) -> Option<&Joint> {
        self.joints.get(&slot)
    }

    pub fn joints(&self) -> impl Iterator<Item = (Slot, &Joint)> {
        self.joints.iter().map(|(slot, joint)| (*slot, joint))
    }

    /// The joints that an actor is an end of.
    pub fn joints_of(&self, slot: Slot) -> impl Iterator<Item = (Slot, &Joint)> {
        self.joined.range((slot, 0)..=(slot, Slot::MAX)).map(|(_, joint)| (*joint, &self.joints[joint]))
    }

    /// The actors that unbroken joints hold one to.
    pub(super) fn joined_to(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        let whole = self.joints_of(slot).filter(|(_, joint)| !joint.is_broken);
        whole.flat_map(|(_, joint)| joint.ends()).filter(move |end| *end != slot)
    }

    /// Whether a joint lets two actors pass through each other.
    pub(super) fn overlap_freely(&self, slot: Slot, other: Slot) -> bool {
        !self.joined.is_empty()
            && (self.joints_of(slot))
                .any(|(_, it)| !it.collides && !it.is_broken && it.ends().any(|end| end == other))
    }

    /// Checks a joint, and gives it with the actor that has to be inserted for [`Scene::add_joint`].
    pub fn plan_joint(&self, new: &NewJoint) -> Result<(Joint, Actor), Error> {
        let axis =
            new.axis.try_normalize().ok_or_else(|| Error::invalid_argument("`axis` must not be zero"))?;
        let frame = Pose::new(new.anchor, DQuat::from_rotation_arc(DVec3::X, axis).normalize());
        let within = |slot: Option<Slot>| slot.map_or(frame, |slot| self[slot].pose.relative(&frame));
        let joint = Joint {
            kind: new.kind,
            actor: new.actor,
            other: new.other,
            frames: [within(new.other), within(Some(new.actor))],
            limits: new.limits.map(|limits| limits.map(|limit| limit * new.kind.unit())),
            motor: None,
            damping: new.damping / new.kind.unit(),
            break_force: new.break_force,
            collides: new.collides,
            is_broken: false,
            turned: 0.0,
            forces: JointForces::default(),
        };
        self.check_joint(&joint)?;
        self.check_depth(new.actor, 0)?;
        if joint.ends().all(|end| self[end].traits.mobility != Mobility::Dynamic) {
            return Err(Error::failed_precondition(format!(
                "a joint holds only a dynamic actor, which `{}` is not; set its `mobility` property first",
                self[new.actor].name
            )));
        }
        Ok((joint, Actor::new(&CLASS, frame, DVec3::ONE)))
    }

    pub(crate) fn check_joint(&self, joint: &Joint) -> Result<(), Error> {
        let refuse = |message: &str| Err(Error::invalid_argument(message));
        match (joint.kind, joint.limits) {
            _ if joint.other == Some(joint.actor) => refuse("`other` must not be `actor` itself"),
            _ if joint.ends().any(|end| self.joints.contains_key(&end)) => {
                refuse("a joint cannot hold a joint")
            }
            (JointKind::Fixed, Some(_)) => refuse("a fixed joint has no `limits`"),
            (_, Some([low, high])) if low > high => {
                refuse("`limits` must be [low, high], with the lower first")
            }
            (JointKind::Hinge, Some([low, high])) if high - low > TAU + 1e-9 => refuse(
                "a hinge's `limits` may be 360 degrees apart; leave them out for one that turns freely",
            ),
            (JointKind::Ball, Some([low, high])) if low > 0.0 || !(0.0..=PI + 1e-9).contains(&high) => {
                refuse(
                    "a ball joint's `limits` must be [0, the most that its axis may swing], up to 180 degrees",
                )
            }
            _ if joint.damping < 0.0 => refuse("`damping` must not be negative"),
            _ if joint.break_force.is_some_and(|it| it <= 0.0) => refuse("`breakForce` must be above 0"),
            _ => Ok(()),
        }?;
        joint.motor.map_or(Ok(()), |motor| check_motor(joint.kind, &motor))?;
        let is_full = |end| self.joints_of(end).count() >= ACTORS_JOINTS_MAX;
        if self.joints.len() >= JOINTS_MAX || joint.ends().any(is_full) {
            return Err(Error::resource_exhausted(format!(
                "a level or arena may have {JOINTS_MAX} joints, and an actor {ACTORS_JOINTS_MAX}"
            )));
        }
        Ok(())
    }

    /// Makes a planned joint, whose own actor is in `slot`.
    pub fn add_joint(&mut self, slot: Slot, joint: Joint) {
        let attachment = Attachment { parent: joint.actor, pose: joint.frames[1], hand: None };
        self.attach(slot, attachment).expect("its depth was checked");
        self.keep_joint(slot, joint);
        joint.ends().for_each(|end| self.wake(end));
    }

    pub(crate) fn keep_joint(&mut self, slot: Slot, joint: Joint) {
        self.joined.extend(joint.ends().map(|end| (end, slot)));
        self.joints.insert(slot, joint);
    }

    /// Ends the joint of an actor that is being removed, and those that it is an end of.
    pub(super) fn remove_joints(&mut self, slot: Slot) {
        for slot in self.joints_of(slot).map(|(joint, _)| joint).chain([slot]).collect::<Vec<_>>() {
            for end in self.joints.remove(&slot).iter().flat_map(Joint::ends) {
                self.joined.remove(&(end, slot));
                self.rouse(end);
            }
        }
    }

    /// Takes positions and velocities in degrees or cm. With neither, the motor is off.
    pub fn set_motor(&mut self, slot: Slot, motor: Motor) -> Result<(), Error> {
        let joint = self.joints.get_mut(&slot).expect("it is a joint");
        check_motor(joint.kind, &motor)?;
        let [position, velocity] = [motor.position, motor.velocity].map(|it| Some(it? * joint.kind.unit()));
        let motor = position.or(velocity).map(|_| Motor { position, velocity, ..motor });
        if std::mem::replace(&mut joint.motor, motor) != motor {
            joint.ends().for_each(|end| self.rouse(end));
        }
        Ok(())
    }

    pub(super) fn joint_poses(&self, joint: &Joint) -> [Pose; 2] {
        [joint.other.map_or(Pose::IDENTITY, |other| self[other].pose), self[joint.actor].pose]
    }

    /// Its position and velocity, in degrees or cm.
    pub fn joint_motion(&self, joint: &Joint) -> (f64, f64) {
        let poses = self.joint_poses(joint);
        let [base, own] = [0, 1].map(|side| poses[side].then(&joint.frames[side]));
        let motion = |actor: &Actor| {
            let centre = if actor.is_simulated() { actor.solid.inertia().centre } else { DVec3::ZERO };
            (actor.velocity + actor.spin.cross(own.location - actor.pose.point(centre)), actor.spin)
        };
        let (theirs, mine) =
            (joint.other.map(|it| motion(&self[it])).unwrap_or_default(), motion(&self[joint.actor]));
        let (axis, spin) = (base.rotation * DVec3::X, mine.1 - theirs.1);
        let velocity = match joint.kind {
            JointKind::Fixed => 0.0,
            JointKind::Hinge => spin.dot(axis),
            JointKind::Slider => (mine.0 - theirs.0).dot(axis),
            JointKind::Ball => spin.dot(axis.cross(own.rotation * DVec3::X).normalize_or_zero()),
        };
        (joint.position(poses) / joint.kind.unit(), velocity / joint.kind.unit())
    }

    /// Wakes what is joined to an actor that something other than physics has moved or changed.
    pub(super) fn wake_joined(&mut self, slot: Slot) {
        if !self.joined.is_empty() {
            self.joined_to(slot).collect::<Vec<_>>().into_iter().for_each(|other| self.rouse(other));
        }
    }

    /// Puts an actor somewhere at once, and with it the bodies that are joined to it, unless something else holds
    /// them. Returns those.
    pub fn place_with_joined(&mut self, slot: Slot, pose: Pose) -> Vec<Slot> {
        let (mut all, mut next) = (vec![slot], 0);
        let mut seen = std::collections::BTreeSet::from([slot]);
        while let Some(&body) = all.get(next) {
            let is_held = self.joints_of(body).any(|(_, it)| !it.is_broken && it.other.is_none());
            if is_held || (body != slot && !self[body].is_simulated()) {
                all.truncate(1);
                break;
            }
            all.extend(self.joined_to(body).filter(|other| seen.insert(*other)));
            next += 1;
        }
        let (from, others) = (self[slot].pose, all.split_off(1));
        for other in others.iter().filter(|_| from != pose) {
            let to = pose.then(&from.relative(&self[*other].pose));
            self.place(*other, Pose::new(to.location, to.rotation.normalize()).tidied(), Travel::Jump);
        }
        self.place(slot, pose, Travel::Jump);
        others
    }
}

fn check_motor(kind: JointKind, motor: &Motor) -> Result<(), Error> {
    if !matches!(kind, JointKind::Hinge | JointKind::Slider) {
        return Err(Error::failed_precondition("only a hinge or a slider has a motor"));
    }
    if motor.max_force.is_some_and(|most| most < 0.0) {
        return Err(Error::invalid_argument("`maxForce` must not be negative"));
    }
    Ok(())
}
