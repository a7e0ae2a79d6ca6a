//! A base that drives and steers by the speeds of its wheels.

use glam::DVec3;

use super::{Scene, Slot};
use crate::math::level;
use crate::physics::{Joint, JointKind, Motor};

/// In cm. A wheel that is higher above the lowest does not touch the floor.
const CLEARANCE: f64 = 3.0;

/// A base's wheels, as they stand now.
pub struct Wheels {
    /// Each one's hinge and place, and the velocity of that place at a radian a second.
    wheels: Vec<(Slot, DVec3, DVec3)>,
    /// On the floor, amid them.
    pub centre: DVec3,
    pub forward: DVec3,
}

impl Scene {
    /// The level hinges without limits that a body, or its steering and springs, stands on. A caster is beyond a swivel
    /// without limits, and so is none of them. There must be some on both sides.
    pub fn wheels(&self, base: Slot) -> Option<Wheels> {
        let mut frame = vec![base];
        let welds = self.joints_reached(base, |it, _| it.kind == JointKind::Fixed || it.limits.is_some());
        frame.extend(welds.iter().flat_map(|it| self.joints[it].ends()));
        let wheel = |slot: Slot| {
            let joint: &Joint = &self.joints[&slot];
            let turns = joint.kind == JointKind::Hinge && joint.limits.is_none() && !joint.is_broken;
            let (hub, bounds) =
                (self[slot].pose, self[joint.actor].solid.tangible_bounds(&self[joint.actor].transform)?);
            let (axis, radius) = (hub.rotation * DVec3::X, hub.location.z - bounds.min.z);
            (turns && !frame.contains(&joint.actor) && axis.z.abs() < 0.5 && radius > 0.5).then(|| {
                (slot, bounds.centre().with_z(bounds.min.z), axis.cross(DVec3::Z).normalize() * radius)
            })
        };
        let mut wheels: Vec<_> = self.joints_among(&frame).into_iter().filter_map(wheel).collect();
        // Heights are along the base's own up, so that a slope leaves no wheel out.
        let up = self[base].pose.rotation * DVec3::Z;
        let lowest = wheels.iter().map(|it| it.1.dot(up)).fold(f64::INFINITY, f64::min);
        wheels.retain(|it| it.1.dot(up) < lowest + CLEARANCE);
        let rolling = wheels.first()?.2.normalize();
        let centre = wheels.iter().map(|it| it.1).sum::<DVec3>() / wheels.len() as f64;
        // Along its X if it can, and else along a robot file's Y.
        let ahead = self[base].pose.rotation * DVec3::new(1.0, -0.1, 0.0);
        let forward = rolling * rolling.dot(ahead).signum();
        let steers = wheels.iter().any(|it| level(it.1 - centre).cross(forward).length() > 1.0);
        (steers && self[base].is_simulated()).then_some(Wheels { wheels, centre, forward })
    }

    /// Sets their motors for a speed forwards, in cm/s, and a turn in radians a second.
    pub fn turn_wheels(&mut self, wheels: &Wheels, speed: f64, yaw_rate: f64) {
        for &(slot, place, rolling) in &wheels.wheels {
            let velocity = wheels.forward * speed + DVec3::Z.cross(place - wheels.centre) * yaw_rate;
            let velocity = Some((velocity.dot(rolling) / rolling.length_squared()).clamp(-700.0, 700.0));
            let max_force = self.joints[&slot].motor.and_then(|motor| motor.max_force);
            self.drive_joint(slot, Motor { position: None, velocity, max_force });
        }
    }
}
