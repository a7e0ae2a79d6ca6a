//! A joint: what it allows, how far it has moved, and what Rapier is told of it.

use std::f64::consts::{PI, TAU};

use glam::{DMat3, DQuat, DVec3};
use rapier3d::dynamics::{
    GenericJoint, ImpulseJoint, JointAxesMask, JointMotor, MotorModel, SpringCoefficients,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Body;
use crate::math::{Pose, turn};

/// The time in which a joint closes a gap, in seconds. One that did so in a substep would feed the errors that a few
/// rounds leave, so that a body on light feet would hop.
const CLOSING_SECONDS: f64 = 0.002;
/// The share of its way to a position that a motor tries to go in a second.
const MOTOR_GAIN: f64 = 20.0;
/// The share of a shortfall that its lead makes up for in a second.
const LEAD_GAIN: f64 = 3.0;
/// The speed at which a motor goes to a position unless it is told one: in radians, and in cm, a second.
const TURNING_SPEED: f64 = TAU;
const SLIDING_SPEED: f64 = 200.0;
/// In radians.
const HALF_RANGE: f64 = 2.8;
/// Rapier's axes are three along, then three about.
const ABOUT_X: usize = 3;

/// How a joint lets its actor move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum JointKind {
    /// Not at all.
    Fixed,
    /// It turns about the axis.
    Hinge,
    /// It moves along the axis.
    Slider,
    /// It turns every way about the anchor.
    Ball,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motor {
    pub position: Option<f64>,
    /// With a position, the most on the way there.
    pub velocity: Option<f64>,
    pub max_force: Option<f64>,
}

/// What a robot's file says of a joint's motor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub max_force: Option<f64>,
    pub speed: Option<f64>,
    pub mimic: Option<Mimic>,
}

/// A joint that follows another, while it has no motor of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mimic {
    /// The other joint's key.
    pub leader: u32,
    pub factor: f64,
    pub offset: f64,
}

/// What a joint did as the last step ended.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct JointForces {
    /// For each of Rapier's axes, as it counts them: that of its lock or limit, and that of its motor.
    pub locks: [f64; 6],
    pub motors: [f64; 6],
    /// On the actor at the anchor.
    pub reaction: DVec3,
    /// How much more velocity its motor is asked for than is wanted. Rapier's falls short under a load.
    pub lead: f64,
}

/// Angles are in radians.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joint {
    pub kind: JointKind,
    /// The keys of what it holds, and of what it holds that to, if not the world.
    pub actor: u32,
    pub other: Option<u32>,
    /// The anchor, with the axis as X: in the other's coordinates, and in the actor's.
    pub(crate) frames: [Pose; 2],
    pub limits: Option<[f64; 2]>,
    pub motor: Option<Motor>,
    /// Each joint of a robot has one, and no other.
    pub rating: Option<Rating>,
    /// The force, or torque, against each unit of velocity.
    pub damping: f64,
    pub break_force: Option<f64>,
    pub collides: bool,
    pub is_broken: bool,
    /// A hinge's angle when it was last moved. It tells how many whole turns it has made.
    pub(crate) turned: f64,
    pub(crate) forces: JointForces,
}

impl JointKind {
    fn usual_speed(self) -> f64 {
        if self == Self::Slider { SLIDING_SPEED } else { TURNING_SPEED }
    }

    pub fn has_one_axis(self) -> bool {
        matches!(self, Self::Hinge | Self::Slider)
    }

    /// How a position displaces a joint's frame.
    pub(crate) fn motion(self, position: f64) -> Pose {
        match self {
            Self::Hinge => Pose::new(DVec3::ZERO, turn(DVec3::X, position)),
            Self::Slider => Pose::IDENTITY.at(DVec3::X * position),
            Self::Fixed | Self::Ball => Pose::IDENTITY,
        }
    }

    /// What one of the degrees or cm that commands use is to a [`Joint`].
    pub fn unit(self) -> f64 {
        if self == Self::Slider { 1.0 } else { PI / 180.0 }
    }
}

impl Joint {
    pub(crate) fn ends(&self) -> impl Iterator<Item = u32> + use<> {
        self.other.into_iter().chain([self.actor])
    }

    /// Its position, given the poses of the other and of the actor. A ball's is how far its axis has swung.
    pub(crate) fn position(&self, poses: [Pose; 2]) -> f64 {
        let Pose { location, rotation } =
            poses[0].then(&self.frames[0]).relative(&poses[1].then(&self.frames[1]));
        match self.kind {
            JointKind::Fixed => 0.0,
            JointKind::Slider => location.x,
            JointKind::Ball => libm::acos((rotation * DVec3::X).x.clamp(-1.0, 1.0)),
            JointKind::Hinge => {
                let angle = 2.0 * libm::atan2(rotation.x, rotation.w);
                angle + TAU * ((self.turned - angle) / TAU).round()
            }
        }
    }

    /// The pose of its actor at a position, in the other's coordinates.
    pub(crate) fn pose_at(&self, position: f64) -> Pose {
        self.frames[0].then(&self.kind.motion(position)).then(&self.frames[1].relative(&Pose::IDENTITY))
    }

    pub(crate) fn range(&self) -> [f64; 2] {
        self.limits.unwrap_or([f64::NEG_INFINITY, f64::INFINITY])
    }

    pub(crate) fn mimic(&self) -> Option<Mimic> {
        self.rating?.mimic
    }

    /// The force or torque of its motor, damping and limits along its axis. For a joint without such an axis, the size
    /// of its reaction.
    pub fn force(&self) -> f64 {
        match self.free_axis() {
            Some(axis) => -(self.forces.locks[axis] + self.forces.motors[axis]),
            None => self.forces.reaction.length(),
        }
    }

    pub fn reaction(&self) -> DVec3 {
        self.forces.reaction
    }

    fn free_axis(&self) -> Option<usize> {
        match self.kind {
            JointKind::Hinge => Some(ABOUT_X),
            JointKind::Slider => Some(0),
            JointKind::Fixed | JointKind::Ball => None,
        }
    }

    /// The velocity that its motor tries for, at a position.
    pub(crate) fn wanted_velocity(&self, position: f64, seconds: f64) -> Option<f64> {
        let motor = self.motor?;
        let [low, high] = self.range();
        let Some(goal) = motor.position else {
            let room = [(low - position).min(0.0), (high - position).max(0.0)];
            return Some(motor.velocity?.clamp(room[0] / seconds, room[1] / seconds));
        };
        let most =
            motor.velocity.or(self.rating.and_then(|it| it.speed)).map_or(self.kind.usual_speed(), f64::abs);
        Some(((goal.clamp(low, high) - position) * MOTOR_GAIN).clamp(-most, most))
    }
}

impl Mimic {
    /// What a follower is told for a step, from how its leader stands and moves, and from its own position.
    pub(crate) fn motor(
        self,
        leader: &Joint,
        [position, velocity]: [f64; 2],
        own: f64,
        seconds: f64,
    ) -> Motor {
        // Following a leader that is being pushed back would make the two rock what they hold.
        let wanted = leader.wanted_velocity(position, seconds);
        let velocity = wanted.map_or(velocity, |it| velocity.clamp(it.min(0.0), it.max(0.0)));
        let velocity = velocity * self.factor + (position * self.factor + self.offset - own) * MOTOR_GAIN;
        // It has to be the stronger, or the two would drift together with a load.
        let max_force =
            leader.motor.and_then(|it| it.max_force).or(leader.rating.and_then(|it| it.max_force));
        let max_force = max_force.map(|it| (4.0 * it / self.factor.abs().max(1e-3)).min(1e12));
        Motor { position: None, velocity: Some(velocity), max_force }
    }
}

/// A joint in a step.
pub(crate) struct Link {
    pub joint: Joint,
    /// The indexes of the other, or of a stand-in for the world, and of the actor. One or both are dynamic.
    pub bodies: [u32; 2],
    /// Its position as the step begins.
    pub start: f64,
}

impl Link {
    /// The index of a dynamic one of its bodies.
    pub(super) fn mover(&self) -> u32 {
        self.bodies[0].min(self.bodies[1])
    }

    /// Where its motor turns a body, and the moment of inertia of its two bodies alone, each about its own centre.
    pub(super) fn driven_hinge(&self, bodies: &[Body]) -> Option<(DVec3, f64)> {
        let (joint, bodies) = (&self.joint, self.bodies.map(|index| &bodies[index as usize]));
        (joint.kind == JointKind::Hinge && (joint.motor.is_some() || joint.damping > 0.0)).then(|| {
            let frame = bodies[1].pose.then(&joint.frames[1]);
            let axis = frame.rotation * DVec3::X;
            (frame.location, 1.0 / bodies.iter().map(|it| axis.dot(it.inverse_inertia() * axis)).sum::<f64>())
        })
    }

    pub(super) fn write(&self, theirs: &mut ImpulseJoint, bodies: &[Body], seconds: f64, substep: f64) {
        let (joint, bodies) = (&self.joint, self.bodies.map(|index| &bodies[index as usize]));
        let mut data = GenericJoint::new(match joint.kind {
            JointKind::Fixed => JointAxesMask::LOCKED_FIXED_AXES,
            JointKind::Hinge => JointAxesMask::LOCKED_REVOLUTE_AXES,
            JointKind::Slider => JointAxesMask::LOCKED_PRISMATIC_AXES,
            JointKind::Ball => JointAxesMask::LOCKED_SPHERICAL_AXES,
        });
        data.softness = SpringCoefficients::new(1.0 / substep, PI * CLOSING_SECONDS / substep);
        [data.local_frame1, data.local_frame2] = [0, 1].map(|side| {
            let centre = bodies[side].dynamics.map_or(DVec3::ZERO, |_| bodies[side].inertia.centre);
            let Pose { location, rotation } = joint.frames[side];
            rapier3d::math::Pose::from_parts(location - centre, rotation)
        });
        let mask = |axis: usize| JointAxesMask::from_bits_truncate(1 << axis);
        if let Some([low, high]) = joint.limits {
            let axis = joint.free_axis().unwrap_or(ABOUT_X + 1);
            // Rapier takes a whole turn for no limits, so it is told of the nearest part of a wide range.
            let (low, high) = if joint.kind == JointKind::Hinge && high - low > 2.0 * HALF_RANGE {
                let middle = self.start.clamp(low + HALF_RANGE, (high - HALF_RANGE).max(low + HALF_RANGE));
                (middle - HALF_RANGE, middle + HALF_RANGE)
            } else {
                (low, high)
            };
            (data.limits[axis].min, data.limits[axis].max) = (low, high);
            data.limit_axes = mask(axis);
            if joint.kind == JointKind::Ball {
                data.coupled_axes = JointAxesMask::ANG_Y | JointAxesMask::ANG_Z;
                data.limits[axis].min = -PI;
            }
        }
        let wanted = joint.wanted_velocity(self.start, seconds);
        for axis in (0..6).filter(|axis| !data.locked_axes.contains(mask(*axis))).collect::<Vec<_>>() {
            let motor = JointMotor { model: MotorModel::ForceBased, ..JointMotor::default() };
            data.motors[axis] = match (wanted, joint.motor.and_then(|motor| motor.max_force)) {
                (Some(wanted), most) => {
                    let target_vel = wanted + joint.forces.lead;
                    JointMotor { target_vel, damping: 1e18, max_force: most.unwrap_or(1e18), ..motor }
                }
                _ if joint.damping > 0.0 => JointMotor { damping: joint.damping, max_force: 1e18, ..motor },
                _ => continue,
            };
            data.motor_axes |= mask(axis);
        }
        theirs.data = data;
    }

    /// Takes what Rapier found, once the bodies have their new poses.
    pub(super) fn read(&mut self, theirs: &ImpulseJoint, bodies: &[Body], seconds: f64, substep: f64) {
        let (data, bodies) = (&theirs.data, self.bodies.map(|index| &bodies[index as usize]));
        let force = |axes: JointAxesMask, axis: usize, impulse: f64| {
            if axes.bits() & (1 << axis) != 0 && impulse.is_finite() { impulse / substep + 0.0 } else { 0.0 }
        };
        let forces = &mut self.joint.forces;
        for axis in 0..6 {
            forces.locks[axis] = force(data.locked_axes, axis, theirs.impulses[axis])
                + force(data.limit_axes, axis, data.limits[axis].impulse);
            forces.motors[axis] = force(data.motor_axes, axis, data.motors[axis].impulse);
        }
        let reaction = reaction(&self.joint, data, bodies);
        self.joint.forces.reaction = if reaction.is_finite() { reaction + 0.0 } else { DVec3::ZERO };
        if self.joint.kind == JointKind::Hinge && self.joint.limits.is_none() {
            // Its poses alone cannot tell how it has turned, if that is by over half a turn.
            let axis = bodies[1].pose.rotation * self.joint.frames[1].rotation * DVec3::X;
            self.joint.turned = self.start + (bodies[1].spin - bodies[0].spin).dot(axis) * seconds;
        }
        let position = self.joint.position(bodies.map(|it| it.pose));
        if self.joint.kind == JointKind::Hinge && position.is_finite() {
            self.joint.turned = position;
        }
        self.joint.forces.lead = self.lead(position, seconds).filter(|lead| lead.is_finite()).unwrap_or(0.0);
    }

    /// Makes up for a share of what the motor fell short by, unless it has given all that it may.
    fn lead(&self, position: f64, seconds: f64) -> Option<f64> {
        let Joint { motor, forces, kind, .. } = &self.joint;
        let shortfall = self.joint.wanted_velocity(self.start, seconds)? - (position - self.start) / seconds;
        let force = forces.motors[self.joint.free_axis()?].abs();
        let is_spent = (*motor)?.max_force.is_some_and(|most| force >= 0.99 * most);
        let lead = if is_spent { forces.lead * 0.9 } else { forces.lead + LEAD_GAIN * seconds * shortfall };
        Some(lead.clamp(-kind.usual_speed(), kind.usual_speed()))
    }
}

/// A way in which a joint pushes the other, and its actor the opposite way: a force, and the torque on each.
#[derive(Clone, Copy)]
struct Row {
    force: DVec3,
    torques: [DVec3; 2],
}

/// The force on a joint's actor. Rapier takes from each row of a joint what the locks before it already do, so its
/// forces are along such rows, which this works out again.
fn reaction(joint: &Joint, data: &GenericJoint, bodies: [&Body; 2]) -> DVec3 {
    let rotation: DQuat = bodies[0].pose.rotation * joint.frames[0].rotation;
    let (axes, anchor) = (DMat3::from_quat(rotation), bodies[1].pose.point(joint.frames[1].location));
    let give: f64 = bodies.iter().filter_map(|body| Some(1.0 / body.dynamics?.mass)).sum();
    let (arms, inverses) = (bodies.map(|it| anchor - it.centre()), bodies.map(Body::inverse_inertia));
    let dot = |a: &Row, b: &Row| {
        let turning = |side: usize| a.torques[side].dot(inverses[side] * b.torques[side]);
        give * a.force.dot(b.force) + turning(0) + turning(1)
    };
    let order =
        |mask: JointAxesMask| [3, 4, 5, 0, 1, 2].into_iter().filter(move |it| mask.bits() >> it & 1 != 0);
    let (mut locks, mut total) = (Vec::<Row>::with_capacity(6), axes.x_axis * joint.forces.motors[0]);
    for axis in order(data.locked_axes).chain(order(data.limit_axes)) {
        let way = axes.col(axis % 3);
        let mut row = match axis {
            ..ABOUT_X => Row { force: way, torques: arms.map(|arm| arm.cross(way)) },
            _ if data.coupled_axes.is_empty() => Row { force: DVec3::ZERO, torques: [way; 2] },
            _ => {
                let swung = bodies[1].pose.rotation * joint.frames[1].rotation * DVec3::X;
                Row { force: DVec3::ZERO, torques: [axes.x_axis.cross(swung).normalize_or_zero(); 2] }
            }
        };
        for lock in &locks {
            let share = dot(&row, lock) / dot(lock, lock);
            row.force -= lock.force * share;
            row.torques = [0, 1].map(|side| row.torques[side] - lock.torques[side] * share);
        }
        total += row.force * joint.forces.locks[axis];
        locks.push(row);
    }
    -total
}
