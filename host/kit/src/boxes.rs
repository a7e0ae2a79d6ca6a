//! Rays and moves against boxes, for engines that have no physics of their own.
//!
//! Invariant: boxes that only touch do not block each other, and a box blocks nothing that starts inside it.

use glam::{DMat3, DVec3};

use crate::space::Pose;

/// Boxes that overlap by less than this many centimetres only touch. It covers the rounding of `f32`.
const SKIN: f64 = 0.01;
/// A direction with less than this along an axis is parallel to it.
const PARALLEL: f64 = 1e-9;

/// A box around an actor's origin, which turns and scales with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hitbox {
    /// Its full edge lengths, in cm.
    pub size: DVec3,
    /// Whether it blocks. If not, it is a trigger, which only a ray that asks for triggers hits.
    pub solid: bool,
}

impl Hitbox {
    /// What [`Game::bounds`](crate::Game::bounds) is for an actor with this box.
    pub fn bounds(&self, pose: Pose) -> [DVec3; 2] {
        let extent = Cuboid::new(self.size, pose).extent();
        [pose.location - extent, pose.location + extent]
    }
}

/// A box in the world, at any angle.
#[derive(Clone, Copy)]
pub(crate) struct Cuboid {
    centre: DVec3,
    axes: [DVec3; 3],
    half: DVec3,
}

impl Cuboid {
    pub(crate) fn new(size: DVec3, pose: Pose) -> Self {
        let DMat3 { x_axis, y_axis, z_axis } = DMat3::from_quat(pose.rotation);
        Self { centre: pose.location, axes: [x_axis, y_axis, z_axis], half: (size * pose.scale / 2.0).abs() }
    }

    pub(crate) fn is_finite(&self) -> bool {
        self.centre.is_finite() && self.extent().is_finite()
    }

    fn extent(&self) -> DVec3 {
        DVec3::from_array(DVec3::AXES.map(|axis| self.reach(axis)))
    }

    /// How far it reaches from its centre along a unit vector.
    fn reach(&self, along: DVec3) -> f64 {
        DVec3::from_array(self.axes.map(|axis| axis.dot(along).abs())).dot(self.half)
    }

    /// Where a ray along a unit vector enters it: the distance, and the normal there.
    pub(crate) fn cast(&self, start: DVec3, direction: DVec3, length: f64) -> Option<(f64, DVec3)> {
        let (mut entry, mut exit, mut normal) = (f64::NEG_INFINITY, f64::INFINITY, DVec3::ZERO);
        for (axis, half) in self.axes.into_iter().zip(self.half.to_array()) {
            let speed = direction.dot(axis);
            let (near, far) = crossing((self.centre - start).dot(axis), speed, half)?;
            if near > entry {
                (entry, normal) = (near, -speed.signum() * axis);
            }
            exit = exit.min(far);
        }
        (0.0..=exit.min(length)).contains(&entry).then_some((entry, normal))
    }

    /// How far it can go along a unit vector, if `other` stops it within `length`. Two boxes overlap exactly while
    /// their shadows overlap on each face's normal and on each cross product of two edges.
    pub(crate) fn sweep(&self, direction: DVec3, length: f64, other: &Self) -> Option<f64> {
        let offset = other.centre - self.centre;
        if offset.length() > length + self.half.length() + other.half.length() {
            return None;
        }
        let crossed = self.axes.into_iter().flat_map(|own| other.axes.map(|theirs| own.cross(theirs)));
        let (mut touch, mut entry, mut exit) = (f64::NEG_INFINITY, f64::NEG_INFINITY, f64::INFINITY);
        for axis in self.axes.into_iter().chain(other.axes).chain(crossed).filter(|it| it.length() > 1e-4) {
            let axis = axis.normalize();
            let (gap, speed, reach) =
                (offset.dot(axis), direction.dot(axis), self.reach(axis) + other.reach(axis));
            let (near, far) = crossing(gap, speed, (reach - SKIN).max(0.0))?;
            (entry, exit) = (entry.max(near), exit.min(far));
            touch = touch.max(crossing(gap, speed, reach)?.0);
        }
        (entry >= 0.0 && entry <= exit && touch < length).then_some(touch.max(0.0))
    }
}

/// From when to when something that moves at `speed` is within `reach` of a point that is `gap` ahead.
fn crossing(gap: f64, speed: f64, reach: f64) -> Option<(f64, f64)> {
    if speed.abs() < PARALLEL {
        return (gap.abs() <= reach).then_some((f64::NEG_INFINITY, f64::INFINITY));
    }
    let (one, other) = ((gap - reach) / speed, (gap + reach) / speed);
    Some((one.min(other), one.max(other)))
}
