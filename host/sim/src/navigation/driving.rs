//! Takes a wheeled base along a path, by turning its wheels. It stops at each corner to turn.

use glam::DVec3;

use super::{Path, Progress};
use crate::math::level;
use crate::scene::{Scene, Slot, Wheels};

/// In cm/s². More would tip a tall robot over.
const ACCELERATION: f64 = 80.0;
/// In radians: the most in a second, and how far off it may face and still drive.
const YAW_RATE_MAX: f64 = 2.0;
const ASKEW_MAX: f64 = 0.3;
/// In cm.
const AT_CORNER: f64 = 4.0;
/// It gives up after so many seconds in which it gets neither nearer nor turned.
const PATIENCE: f64 = 3.0;

pub struct Drive {
    /// Those that are left, the last first.
    corners: Vec<DVec3>,
    goal: DVec3,
    top_speed: f64,
    speed: f64,
    /// The least that has been left of this leg, and the seconds since.
    least: f64,
    stalled: f64,
    /// What it was last against in that time. Wheels that try to climb touch it only now and then.
    obstacle: Option<Slot>,
}

impl Drive {
    pub const USUAL_SPEED: f64 = 50.0;

    pub fn new(path: &Path, top_speed: f64) -> Self {
        let goal = *path.points.last().expect("a path has ends");
        let mut corners = vec![goal];
        // A point where only the height changes is no reason to stop.
        for pair in path.points[..path.points.len() - 1].windows(2).rev() {
            let [before, after] = [pair[1] - pair[0], corners[corners.len() - 1] - pair[1]].map(level);
            corners.extend(
                (before.normalize_or_zero().dot(after.normalize_or_zero()) < 0.999).then_some(pair[1]),
            );
        }
        Self { corners, goal, top_speed, speed: 0.0, least: f64::INFINITY, stalled: 0.0, obstacle: None }
    }

    pub fn goal(&self) -> DVec3 {
        self.goal
    }

    fn way(&self, wheels: &Wheels) -> DVec3 {
        level(self.corners[self.corners.len() - 1] - wheels.centre)
    }

    pub fn steer(&mut self, scene: &mut Scene, base: Slot, seconds: f64) {
        self.stalled += seconds;
        let Some(wheels) = scene.wheels(base) else { return };
        while self.corners.len() > 1 && self.way(&wheels).length() < AT_CORNER {
            (_, self.least) = (self.corners.pop(), f64::INFINITY);
        }
        let way = self.way(&wheels);
        let askew = libm::atan2(wheels.forward.cross(way).z, wheels.forward.dot(way));
        let left = way.length() + 30.0 * askew.abs();
        if left < self.least - 1.0 {
            (self.least, self.stalled, self.obstacle) = (left, 0.0, None);
        } else if self.stalled > PATIENCE - 1.0 {
            self.obstacle = obstacle(scene, base).or(self.obstacle);
        }
        let most = self.top_speed.min((ACCELERATION * way.length()).sqrt());
        let change = ACCELERATION * seconds;
        self.speed += (most * (1.0 - askew.abs() / ASKEW_MAX).max(0.0) - self.speed).clamp(-change, change);
        scene.turn_wheels(&wheels, self.speed, (6.0 * askew).clamp(-YAW_RATE_MAX, YAW_RATE_MAX));
    }

    pub fn progress(&self, scene: &Scene, base: Slot, accept_radius: f64) -> Progress {
        let is_there =
            |wheels: Wheels| self.corners.len() == 1 && self.way(&wheels).length() <= accept_radius.max(1.0);
        if scene.wheels(base).is_some_and(is_there) {
            return Progress::Arrived;
        }
        if self.stalled < PATIENCE {
            return Progress::Walking;
        }
        Progress::Blocked(self.obstacle.filter(|it| scene.get(*it).is_some()))
    }
}

/// What a base or its parts press on hardest, apart from floors.
fn obstacle(scene: &Scene, base: Slot) -> Option<Slot> {
    let joints = scene.joints_reached(base, |_, _| true);
    let parts = joints.iter().filter_map(|it| scene.joint(*it)).map(|it| it.actor).chain([base]);
    let against = parts.flat_map(|part| scene.contacts(part)).filter(|it| it.normal.z < 0.7);
    against.max_by(|a, b| a.force.length().total_cmp(&b.force.length())).map(|it| it.other)
}
