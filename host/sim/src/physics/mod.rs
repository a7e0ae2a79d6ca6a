//! One step of rigid bodies: where they touch, and how that changes their motion. Knows nothing of actors.
//!
//! Invariant: a step follows from its bodies and the last step's [`CachedContact`]s, and keeps nothing else. That
//! is why the solver is our own, on parry's contact geometry: a physics library's state is a web of private
//! indexes, which a saved state would have to hold, and which nobody could check when a script hands one in.

mod colliders;
mod contacts;
mod solver;
mod wide_faces;

pub use colliders::prepare_colliders;
use glam::{DMat3, DVec3};

use crate::geometry::Solid;
use crate::math::{Aabb, Pose, turn};

/// Bounds a step's time and memory. The pairs beyond it pass through each other for that step.
const POINTS_MAX: usize = 200_000;
/// In cm/s, and radians a second.
pub const SPEED_MAX: f64 = 40_000.0;
const SPIN_MAX: f64 = 1000.0;

/// What takes part in a step. Without `dynamics`, nothing changes its motion.
pub struct Body<'a> {
    /// The caller's own name for it, which lasts from step to step.
    pub key: u32,
    pub solid: &'a Solid,
    pub pose: Pose,
    pub bounds: Aabb,
    /// Of its centre of mass if it is dynamic, else of its origin.
    pub velocity: DVec3,
    pub spin: DVec3,
    /// How far any point of it may get in this step, in cm.
    pub reach: f64,
    pub(crate) friction: f64,
    pub(crate) restitution: f64,
    pub(crate) dynamics: Option<Dynamics>,
}

#[derive(Clone, Copy)]
pub struct Dynamics {
    pub mass: f64,
    /// In cm/s², downwards.
    pub(crate) gravity: f64,
    pub(crate) linear_damping: f64,
    pub(crate) angular_damping: f64,
}

/// A point where two bodies touched. The next step starts from its impulse, which keeps stacks still.
#[derive(Clone, Copy, Debug)]
pub struct CachedContact {
    /// The keys of a dynamic body and of what it touches.
    pub(crate) pair: [u32; 2],
    /// From the first one's centre of mass.
    pub(crate) arm: DVec3,
    /// On the first one, in each substep.
    pub impulse: DVec3,
}

/// Two bodies have begun to touch.
pub struct Impact {
    pub(crate) pair: [u32; 2],
    pub point: DVec3,
    /// Of the second one's surface.
    pub normal: DVec3,
    /// How fast they were closing, in cm/s.
    pub speed: f64,
}

impl Body<'_> {
    fn centre(&self) -> DVec3 {
        self.dynamics.map_or(self.pose.location, |_| self.pose.point(self.solid.inertia().centre))
    }

    fn inverse_inertia(&self) -> DMat3 {
        self.dynamics.map_or(DMat3::ZERO, |it| self.solid.inertia().inverse_in_world(&self.pose, it.mass))
    }

    /// Shifts its centre of mass, and turns it about that by a rotation vector.
    fn displace(&mut self, shift: DVec3, twist: DVec3) {
        let (axis, angle) = twist.normalize_and_length();
        if angle > 1e-12 {
            let rotation = (turn(axis, angle) * self.pose.rotation).normalize();
            self.pose = Pose::new(self.centre() - rotation * self.solid.inertia().centre, rotation);
        }
        self.pose.location += shift;
    }
}

/// Moves the dynamic bodies on by `seconds`, and replaces `contact_cache`. `pairs` are the indexes of bodies that
/// may meet, a dynamic one first, in the order of their keys.
pub fn step(
    bodies: &mut [Body],
    pairs: &[[u32; 2]],
    contact_cache: &mut Vec<CachedContact>,
    seconds: f64,
) -> Vec<Impact> {
    let mut solver = solver::Solver::new(bodies, seconds, pairs.len());
    let mut finder = contacts::Finder::default();
    for pair in pairs {
        let [first, second] = pair.map(|index| &bodies[index as usize]);
        let keys = [first.key, second.key];
        let earlier = &contact_cache[contact_cache.partition_point(|contact| contact.pair < keys)..];
        let earlier = &earlier[..earlier.iter().take_while(|contact| contact.pair == keys).count()];
        let points = finder.find(first, second, seconds, POINTS_MAX - solver.point_count());
        solver.add(bodies, *pair, points, earlier);
    }
    solver.solve(bodies, contact_cache)
}
