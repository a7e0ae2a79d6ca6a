//! Joints between actors.
//!
//! Invariant: each joint has an actor of its own, which gives it an id and a name, and shows where it is. It is kept
//! under that actor's slot, and `Scene::joined` has a pair for each of its ends.

use std::collections::{BTreeSet, VecDeque};
use std::f64::consts::{FRAC_PI_2, PI};
use std::sync::{Arc, LazyLock};

use callboard_api::Error;
use glam::{DAffine3, DQuat, DVec3};

use super::{Scene, Slot, Travel};
use crate::actor::{Actor, Attachment, Class, Mobility, Role, Traits};
use crate::geometry::{Form, Model, Part};
use crate::math::{Pose, tidy_number, turn};
use crate::physics::{Joint, JointForces, JointKind, Mimic, Motor};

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
    /// The position that it has now.
    pub position: f64,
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

    /// Whether a body passes through another actor: a link of its own robot, one that it is joined to, or scenery if it
    /// is fixed to that.
    pub(super) fn overlap_freely(&self, slot: Slot, other: Slot) -> bool {
        if self.joined.is_empty() {
            return false;
        }
        let is_still = |it: Slot| self[it].traits.mobility == Mobility::Static;
        let lets_through = |it: &Joint| {
            (!it.collides && it.ends().any(|end| end == other))
                || (it.kind == JointKind::Fixed
                    && is_still(other)
                    && it.ends().all(|end| end == slot || is_still(end)))
        };
        let robot = &self[slot].traits.robot;
        (robot.is_some() && *robot == self[other].traits.robot)
            || self.joints_of(slot).any(|(_, it)| !it.is_broken && lets_through(it))
    }

    /// Checks a joint, and gives it with the actor that has to be inserted for [`Scene::add_joint`].
    pub fn plan_joint(&self, new: &NewJoint) -> Result<(Joint, Actor), Error> {
        let axis =
            new.axis.try_normalize().ok_or_else(|| Error::invalid_argument("`axis` must not be zero"))?;
        let frame = Pose::new(new.anchor, DQuat::from_rotation_arc(DVec3::X, axis).normalize());
        if new.position != 0.0 && !new.kind.has_one_axis() {
            return Err(Error::invalid_argument("only a hinge or a slider has a `position`"));
        }
        let position = new.position * new.kind.unit();
        let zero = frame.then(&new.kind.motion(-position));
        let joint = Joint {
            kind: new.kind,
            actor: new.actor,
            other: new.other,
            frames: [
                new.other.map_or(zero, |it| self[it].pose.relative(&zero)),
                self[new.actor].pose.relative(&frame),
            ],
            limits: new.limits.map(|limits| limits.map(|limit| limit * new.kind.unit())),
            motor: None,
            rating: None,
            damping: new.damping / new.kind.unit(),
            break_force: new.break_force,
            collides: new.collides,
            is_broken: false,
            turned: if new.kind == JointKind::Hinge { position } else { 0.0 },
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
        if joint.ends().any(is_full) { Err(too_many()) } else { self.check_room_for_joints(1) }
    }

    pub(super) fn check_room_for_joints(&self, count: usize) -> Result<(), Error> {
        if self.joints.len() + count > JOINTS_MAX { Err(too_many()) } else { Ok(()) }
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
            if self.joints.get(&slot).is_some_and(|it| it.rating.is_some()) {
                for rating in self.joints.values_mut().filter_map(|it| it.rating.as_mut()) {
                    rating.mimic.take_if(|it| it.leader == slot);
                }
            }
            for end in self.joints.remove(&slot).iter().flat_map(Joint::ends) {
                self.joined.remove(&(end, slot));
                self.rouse(end);
            }
        }
    }

    /// Takes positions and velocities in degrees or cm. With neither, the motor is off.
    pub fn set_motor(&mut self, slot: Slot, motor: Motor) -> Result<(), Error> {
        let kind = self.joints[&slot].kind;
        check_motor(kind, &motor)?;
        let [position, velocity] = [motor.position, motor.velocity].map(|it| Some(it? * kind.unit()));
        self.drive_joint(slot, Motor { position, velocity, ..motor });
        Ok(())
    }

    /// The same in radians, for a hinge or a slider.
    pub(crate) fn drive_joint(&mut self, slot: Slot, motor: Motor) {
        let joint = &self.joints[&slot];
        // One that is told what it would do anyway goes on following.
        let follows = joint.mimic().is_some_and(|Mimic { leader, factor, offset }| {
            let goal = self.joints[&leader].motor.and_then(|it| it.position);
            goal.zip(motor.position).is_some_and(|(goal, own)| (goal * factor + offset - own).abs() < 1e-9)
        });
        let max_force = motor.max_force.or(joint.rating.and_then(|it| it.max_force));
        let motor =
            motor.position.or(motor.velocity).filter(|_| !follows).map(|_| Motor { max_force, ..motor });
        for (slot, motor) in self.followers(slot).into_iter().map(|it| (it.0, None)).chain([(slot, motor)]) {
            let joint = self.joints.get_mut(&slot).expect("it is a joint");
            if std::mem::replace(&mut joint.motor, motor) != motor {
                joint.ends().for_each(|end| self.rouse(end));
            }
        }
    }

    /// A joint with the motor that it has for one step.
    pub(super) fn driven(&self, joint: Joint, seconds: f64) -> Joint {
        let Some(mimic) = joint.mimic().filter(|_| joint.motor.is_none()) else { return joint };
        let leader = &self.joints[&mimic.leader];
        let motion = <[f64; 2]>::from(self.joint_motion(leader)).map(|it| it * leader.kind.unit());
        let motor = mimic.motor(leader, motion, joint.position(self.joint_poses(&joint)), seconds);
        Joint { motor: Some(motor), ..joint }
    }

    /// The joints that mimic one. They are of its robot, so the search goes no further.
    pub(super) fn followers(&self, slot: Slot) -> Vec<(Slot, Mimic)> {
        let Some(joint) = self.joints.get(&slot).filter(|it| it.rating.is_some()) else { return Vec::new() };
        let joints = self.joints_reached(joint.actor, |it, _| it.rating.is_some()).into_iter();
        joints.filter_map(|it| Some((it, self.joints[&it].mimic().filter(|it| it.leader == slot)?))).collect()
    }

    /// The unbroken joints that lead away from an actor, nearest first. `passes` is also given the end that is reached first.
    pub(crate) fn joints_reached(&self, from: Slot, passes: impl Fn(&Joint, Slot) -> bool) -> Vec<Slot> {
        let (mut bodies, mut seen, mut found) = (VecDeque::from([from]), BTreeSet::from([from]), Vec::new());
        while let Some(body) = bodies.pop_front() {
            for (slot, joint) in self.joints_of(body).filter(|(_, it)| !it.is_broken && passes(it, body)) {
                if let Some(next) = joint.ends().find(|end| seen.insert(*end)) {
                    bodies.push_back(next);
                    found.push(slot);
                }
            }
        }
        found
    }

    /// Puts a hinge or a slider at a position at once, in degrees or cm, and with it what hangs from it. Gives how many
    /// bodies have moved.
    pub fn set_joint_position(&mut self, slot: Slot, position: f64) -> Result<usize, Error> {
        let joint = self.joints[&slot];
        if !joint.kind.has_one_axis() || joint.is_broken || !self[joint.actor].is_simulated() {
            return Err(Error::failed_precondition(
                "only an unbroken hinge or slider whose `actor` is dynamic can be put at a position",
            ));
        }
        let [low, high] = joint.range().map(|limit| tidy_number(limit / joint.kind.unit()));
        if !(low - 1e-5..=high + 1e-5).contains(&position) {
            return Err(Error::invalid_argument(format!(
                "`position` must be within the limits of `{}`, {low} to {high}, not {position}",
                self[slot].name
            )));
        }
        let position = position * joint.kind.unit();
        let followers =
            self.followers(slot).into_iter().map(|(it, mimic)| (it, position * mimic.factor + mimic.offset));
        Ok(followers.chain([(slot, position)]).map(|(slot, position)| self.put_joint(slot, position)).sum())
    }

    fn put_joint(&mut self, slot: Slot, position: f64) -> usize {
        let joint = self.joints.get_mut(&slot).expect("it is a joint");
        let position = position.clamp(joint.range()[0], joint.range()[1]);
        (joint.turned, joint.forces) =
            (if joint.kind == JointKind::Hinge { position } else { 0.0 }, JointForces::default());
        if let Some(goal) = joint.motor.as_mut().and_then(|motor| motor.position.as_mut()) {
            *goal = position;
        }
        let joint = *joint;
        let [other, from] = self.joint_poses(&joint);
        let to = other.then(&joint.pose_at(position));
        let hangs = |it: &Joint, body| {
            it.other == Some(body) && Some(it.actor) != joint.other && self[it.actor].is_simulated()
        };
        let mut bodies: Vec<_> =
            self.joints_reached(joint.actor, hangs).iter().map(|it| self.joints[it].actor).collect();
        bodies.push(joint.actor);
        for body in &bodies {
            let pose = to.then(&from.relative(&self[*body].pose));
            self.place(*body, Pose::new(pose.location, pose.rotation.normalize()).tidied(), Travel::Jump);
            self.set_velocity(*body, DVec3::ZERO, DVec3::ZERO);
        }
        bodies.len()
    }

    pub(crate) fn joint_poses(&self, joint: &Joint) -> [Pose; 2] {
        [joint.other.map_or(Pose::IDENTITY, |other| self[other].pose), self[joint.actor].pose]
    }

    /// Its position and velocity, in degrees or cm.
    pub fn joint_motion(&self, joint: &Joint) -> (f64, f64) {
        let poses = self.joint_poses(joint);
        let [base, own] = [0, 1].map(|side| poses[side].then(&joint.frames[side]));
        let motion = |actor: &Actor| {
            let centre = if actor.is_simulated() { actor.inertia().centre } else { DVec3::ZERO };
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
        let mut seen = BTreeSet::from([slot]);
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

fn too_many() -> Error {
    Error::resource_exhausted(format!(
        "a level or arena may have {JOINTS_MAX} joints, and an actor {ACTORS_JOINTS_MAX}"
    ))
}

fn check_motor(kind: JointKind, motor: &Motor) -> Result<(), Error> {
    if !kind.has_one_axis() {
        return Err(Error::failed_precondition("only a hinge or a slider has a motor"));
    }
    if motor.max_force.is_some_and(|most| most < 0.0) {
        return Err(Error::invalid_argument("`maxForce` must not be negative"));
    }
    Ok(())
}
