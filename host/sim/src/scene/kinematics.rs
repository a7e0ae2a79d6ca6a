//! Inverse kinematics, by damped least squares.
//!
//! Invariant: the answer follows from the scene and the goal alone, and is within the joints' limits.

use std::f64::consts::PI;

use callboard_api::Error;
use glam::{DQuat, DVec3};
use rapier3d::na::{Matrix6, Vector6};

use super::{Scene, Slot};
use crate::math::Pose;
use crate::physics::{Joint, JointKind, Motor};

/// Bound the work of one command.
const CHAIN_MAX: usize = 256;
const STARTS: u32 = 24;
const ROUNDS: usize = 80;
/// How many cm of distance weigh as much as a radian.
const LEVER: f64 = 30.0;
/// In cm. A search ends at the first, and has reached its goal within the second.
const EXACT: f64 = 1e-5;
const NEAR: f64 = 0.01;

pub struct Goal {
    /// The point of the actor that is to get there, in its own coordinates.
    pub offset: DVec3,
    pub location: DVec3,
    pub rotation: Option<DQuat>,
}

/// The nearest that a chain gets to a goal.
pub struct Reach {
    /// Each joint from the base outwards, with its position in radians or cm.
    pub positions: Vec<(Slot, f64)>,
    pub is_reached: bool,
    pub distance: f64,
    pub angle: f64,
    /// How many joints' poses were worked out.
    pub effort: usize,
}

/// A joint that may be moved, after whatever leads to it from the one before.
struct Segment {
    slot: Slot,
    joint: Joint,
    lead: Pose,
}

struct Chain<'a> {
    segments: Vec<Segment>,
    /// From the last joint's actor to the point.
    tip: Pose,
    goal: &'a Goal,
}

/// A chain at some positions.
struct Trial {
    positions: Vec<f64>,
    /// The way and the turn to the goal.
    error: Vector6<f64>,
    /// What a unit of each position does to those.
    columns: Vec<Vector6<f64>>,
}

fn stacked(way: DVec3, turn: DVec3) -> Vector6<f64> {
    Vector6::new(way.x, way.y, way.z, turn.x * LEVER, turn.y * LEVER, turn.z * LEVER)
}

/// As `to_scaled_axis`, but the same on every machine.
fn as_turn(rotation: DQuat) -> DVec3 {
    let (axis, cosine) = (rotation.xyz() * rotation.w.signum(), rotation.w.abs());
    axis.normalize_or_zero() * 2.0 * libm::atan2(axis.length(), cosine)
}

impl Chain<'_> {
    fn trial(&self, positions: Vec<f64>) -> Trial {
        let (mut pose, mut frames) = (Pose::IDENTITY, Vec::with_capacity(positions.len()));
        for (Segment { joint, lead, .. }, position) in self.segments.iter().zip(&positions) {
            pose = pose.then(lead);
            frames.push(pose.then(&joint.frames[0]));
            pose = pose.then(&joint.pose_at(*position));
        }
        let (tip, weight) = (pose.then(&self.tip), f64::from(self.goal.rotation.is_some()));
        let column = |(segment, frame): (&Segment, Pose)| match frame.rotation * DVec3::X {
            axis if segment.joint.kind == JointKind::Slider => stacked(axis * LEVER, DVec3::ZERO),
            axis => stacked(axis.cross(tip.location - frame.location), axis * weight),
        };
        let turn = self.goal.rotation.map_or(DVec3::ZERO, |it| as_turn(it * tip.rotation.inverse()));
        let columns = self.segments.iter().zip(frames).map(column).collect();
        Trial { positions, error: stacked(self.goal.location - tip.location, turn), columns }
    }

    /// One step of Levenberg and Marquardt. A joint that it would push into its limit is left out.
    fn step(&self, from: &Trial, damping: f64) -> Option<Trial> {
        let mut columns = from.columns.clone();
        let solve = |columns: &[Vector6<f64>]| {
            let normal =
                columns.iter().fold(Matrix6::identity() * damping, |sum, it| sum + it * it.transpose());
            Some(normal.cholesky()?.solve(&from.error))
        };
        let pull = solve(&columns)?;
        for ((column, segment), position) in columns.iter_mut().zip(&self.segments).zip(&from.positions) {
            if *position == segment.joint.range()[usize::from(column.dot(&pull) > 0.0)] {
                column.fill(0.0);
            }
        }
        let pull = solve(&columns)?;
        let moved =
            columns.iter().zip(&self.segments).zip(&from.positions).map(|((column, segment), position)| {
                let ([low, high], is_slider) =
                    (segment.joint.range(), segment.joint.kind == JointKind::Slider);
                (position + column.dot(&pull) * if is_slider { LEVER } else { 1.0 }).clamp(low, high)
            });
        Some(self.trial(moved.collect()))
    }

    fn descend(&self, start: Vec<f64>, effort: &mut usize) -> Trial {
        let (mut best, mut share) = (self.trial(start), 1.0);
        for _ in 0..ROUNDS {
            let error = best.error.norm();
            if error < EXACT || share > 1e6 {
                break;
            }
            *effort += self.segments.len();
            // Damping that grows with the error keeps the first steps short, and so the answer near the start.
            match self.step(&best, share * (error * error + 1e-3)).filter(|it| it.error.norm() < error) {
                Some(better) => (best, share) = (better, share / 1.5),
                None => share *= 4.0,
            }
        }
        best
    }

    /// Positions that are spread evenly over the joints' ranges as `index` grows.
    fn scattered(&self, index: u32, now: &[f64]) -> Vec<f64> {
        let position = |((segment, now), order): ((&Segment, &f64), u32)| {
            let [low, high] = segment.joint.range();
            let span = if segment.joint.kind == JointKind::Slider { 1e3 } else { PI };
            let (low, high) = (low.max(now - span), high.min(now + span));
            low + (high - low) * (0.5 + f64::from(index) * (f64::from(order) + 0.3).sqrt()).fract()
        };
        self.segments.iter().zip(now).zip(2..).map(position).collect()
    }
}

impl Scene {
    /// The joints from an actor to what holds it: the world, something that is not dynamic, or a free base.
    fn chain<'a>(&self, slot: Slot, goal: &'a Goal) -> Result<Chain<'a>, Error> {
        let (mut joints, mut seen) = (Vec::new(), Vec::new());
        let mut next = self.lineage(slot).last();
        while let Some(body) = next.filter(|it| self[*it].is_simulated() && !seen.contains(it)) {
            seen.push(body);
            if seen.len() > CHAIN_MAX {
                return Err(Error::resource_exhausted(format!("a chain may have {CHAIN_MAX} links")));
            }
            let holders = self.joints_of(body).filter(|(_, it)| it.actor == body && !it.is_broken);
            let Some((slot, joint)) = holders.min_by_key(|(slot, _)| self[*slot].id) else { break };
            joints.extend((joint.kind.has_one_axis() && joint.mimic().is_none()).then_some((slot, *joint)));
            next = joint.other;
        }
        if joints.is_empty() {
            return Err(Error::failed_precondition(format!(
                "no hinge or slider moves `{}`; give a link at the end of a chain",
                self[slot].name
            )));
        }
        let mut last = Pose::IDENTITY;
        let segments = joints.into_iter().rev().map(|(slot, joint)| {
            let [other, own] = self.joint_poses(&joint);
            Segment { slot, joint, lead: std::mem::replace(&mut last, own).relative(&other) }
        });
        let segments = segments.collect();
        Ok(Chain {
            segments,
            tip: last.relative(&self[slot].pose.then(&Pose::IDENTITY.at(goal.offset))),
            goal,
        })
    }

    /// Finds joint positions that take an actor to a goal: near those of now, if there are such.
    pub fn reach(&self, slot: Slot, goal: &Goal) -> Result<Reach, Error> {
        let chain = self.chain(slot, goal)?;
        let position = |Segment { joint, .. }: &Segment| {
            joint.position(self.joint_poses(joint)).clamp(joint.range()[0], joint.range()[1])
        };
        let (now, mut effort): (Vec<_>, _) = (chain.segments.iter().map(position).collect(), 0);
        let mut best = chain.descend(now.clone(), &mut effort);
        for index in 0..STARTS {
            if best.error.norm() <= NEAR {
                break;
            }
            let other = chain.descend(chain.scattered(index, &now), &mut effort);
            // A goal that is out of reach is no reason to swing far for a little.
            if other.error.norm() < 0.95 * best.error.norm() {
                best = other;
            }
        }
        Ok(Reach {
            is_reached: best.error.norm() <= NEAR,
            distance: best.error.fixed_rows::<3>(0).norm(),
            angle: best.error.fixed_rows::<3>(3).norm() / LEVER,
            positions: chain.segments.iter().map(|it| it.slot).zip(best.positions).collect(),
            effort,
        })
    }

    /// Sets motors so that they all arrive after about so many seconds.
    pub fn drive_together(&mut self, positions: &[(Slot, f64)], seconds: f64) {
        for &(slot, position) in positions {
            let joint = &self.joints[&slot];
            let speed = (position - joint.position(self.joint_poses(joint))).abs() / seconds;
            // One that is there already must still be able to come back.
            let velocity = Some(speed.max(joint.kind.unit() * 2.0).min(4e4 * joint.kind.unit()));
            let max_force = joint.motor.and_then(|motor| motor.max_force);
            self.drive_joint(slot, Motor { position: Some(position), velocity, max_force });
        }
    }
}
