//! How much work each group of bodies that touch or are joined is given.
//!
//! A contact is a spring whose stiffness follows from the bodies' own masses and the substeps' rate. So a tower, or a
//! heavy thing on a light one, needs many substeps to stand, while a ball on a floor needs few.

use std::f64::consts::TAU;

use glam::DVec3;

use super::patches::Patch;
use super::{Body, Link};

/// A contact's frequency, as a share of the substeps' own.
pub(super) const STIFFNESS: f64 = 0.25;
/// The least substeps in a second: for any body, and for one with joints.
const RATE: f64 = 240.0;
const JOINTED_RATE: f64 = 1920.0;
const SUBSTEPS_MAX: u32 = 128;
/// A group's substeps times its patches and joints stay below this, unless it has the least already.
const WORK_MAX: usize = 1 << 15;
/// And below this, times those of all groups.
const ALL_WORK_MAX: usize = 1 << 21;
/// The share of its thinnest body by which a group's lowest contact may give.
const SAG: f64 = 0.001;
/// A joint gives with the mass that it holds over that of its own bodies. The least rate suits this much.
const JOINTED_LOAD: f64 = 16.0;
/// The points of a face that lands have no earlier forces, and have to agree, or it would leave turning.
const LANDING_ROUNDS: u32 = 8;
/// A motor turns its own two bodies, and each round passes that on. This many times their inertia takes one more.
const LEVERAGE_PER_ROUND: f64 = 128.0;
const ROUNDS_MAX: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effort {
    pub substeps: u32,
    /// How often each substep goes through its contacts and joints.
    pub rounds: u32,
    /// And how often it then does so to take back the speed that pushing apart gave.
    pub relaxations: u32,
}

#[derive(Clone, Copy)]
struct Group {
    count: f64,
    mass: f64,
    /// The least and the greatest.
    masses: [f64; 2],
    heights: [f64; 2],
    thickness: f64,
    gravity: f64,
    constraints: usize,
    has_joints: bool,
    /// Whether it has a contact or a limit.
    has_stops: bool,
    lands: bool,
    /// The sums of mass times place, and times its square, from the first body.
    moments: (DVec3, f64),
    /// The most inertia that one of its motors has to turn, as a multiple of that of the joint's own bodies.
    leverage: f64,
}

impl Group {
    const EMPTY: Self = Self {
        count: 0.0,
        mass: 0.0,
        masses: [f64::INFINITY, 0.0],
        heights: [f64::INFINITY, f64::NEG_INFINITY],
        thickness: f64::INFINITY,
        gravity: 0.0,
        constraints: 0,
        has_joints: false,
        has_stops: false,
        lands: false,
        moments: (DVec3::ZERO, 0.0),
        leverage: 0.0,
    };

    /// The substeps in a second at which its contacts neither sag nor let it buckle.
    fn rate_to_stand(&self) -> f64 {
        let thickness = self.thickness.max(0.5);
        let levels = ((self.heights[1] - self.heights[0]) / thickness + 1.75).floor().min(self.count);
        let load = self.mass.min(levels * self.masses[1]) / self.masses[0];
        let squared = self.gravity * load / thickness * (1.0 / SAG).max(16.0 * levels * levels);
        if levels > 1.0 { squared.sqrt() / (TAU * STIFFNESS) } else { 0.0 }
    }

    fn effort(&self, all_constraints: usize, seconds: f64) -> Effort {
        let substeps_at = |rate: f64| (rate * seconds - 1e-6).ceil().clamp(1.0, SUBSTEPS_MAX.into()) as u32;
        let mut substeps = substeps_at(if self.has_joints { JOINTED_RATE } else { RATE });
        let rate_to_hold = JOINTED_RATE * (self.mass / self.masses[0] / JOINTED_LOAD).sqrt();
        let wanted = substeps_at(self.rate_to_stand().max(if self.has_joints { rate_to_hold } else { 0.0 }));
        let affords = |work: u32| {
            work as usize * self.constraints <= WORK_MAX && work as usize * all_constraints <= ALL_WORK_MAX
        };
        // In doublings, so that the stiffness of a group at rest does not waver.
        while substeps < wanted && affords(2 * substeps) {
            substeps *= 2;
        }
        if !self.has_joints {
            let rounds = if self.lands && self.count == 1.0 { LANDING_ROUNDS } else { 1 };
            return Effort { substeps, rounds, relaxations: rounds };
        }
        let wanted = self.leverage / LEVERAGE_PER_ROUND * JOINTED_RATE * seconds / f64::from(substeps);
        let mut rounds = 2;
        while f64::from(rounds) < wanted && rounds < ROUNDS_MAX && affords(substeps * rounds) {
            rounds *= 2;
        }
        // Relaxing slows a free swing a little, and only a stop needs it.
        Effort { substeps, rounds, relaxations: u32::from(self.has_stops) }
    }
}

fn root(parents: &mut [u32], mut index: u32) -> usize {
    while parents[index as usize] != index {
        parents[index as usize] = parents[parents[index as usize] as usize];
        index = parents[index as usize];
    }
    index as usize
}

/// One for each dynamic body. These come first among the bodies.
pub(super) fn efforts(bodies: &[Body], patches: &[Patch], links: &[Link], seconds: f64) -> Vec<Effort> {
    let count = bodies.partition_point(|body| body.dynamics.is_some()) as u32;
    let mut parents: Vec<_> = (0..count).collect();
    for pair in patches.iter().map(|it| it.bodies).chain(links.iter().map(|it| it.bodies)) {
        if pair[0].max(pair[1]) < count {
            let [first, second] = pair.map(|index| root(&mut parents, index));
            parents[first.max(second)] = first.min(second) as u32;
        }
    }
    let mut groups = vec![Group::EMPTY; count as usize];
    for (index, body) in (0..).zip(bodies) {
        let Some(dynamics) = body.dynamics else { break };
        let first = root(&mut parents, index);
        let (group, height) = (&mut groups[first], body.bounds.centre().z);
        let place = body.bounds.centre() - bodies[first].pose.location;
        group.moments.0 += place * dynamics.mass;
        group.moments.1 += place.length_squared() * dynamics.mass;
        (group.count, group.mass) = (group.count + 1.0, group.mass + dynamics.mass);
        group.masses = [group.masses[0].min(dynamics.mass), group.masses[1].max(dynamics.mass)];
        group.heights = [group.heights[0].min(height), group.heights[1].max(height)];
        group.thickness = group.thickness.min(body.solid.thickness());
        group.gravity = group.gravity.max(dynamics.gravity.abs());
    }
    for patch in patches {
        let group = &mut groups[root(&mut parents, patch.bodies[0])];
        (group.constraints, group.has_stops) = (group.constraints + 1, true);
        group.lands |= patch.points().len() > 1 && !patch.was_touching;
    }
    for link in links {
        let first = root(&mut parents, link.mover());
        let group = &mut groups[first];
        (group.constraints, group.has_joints) = (group.constraints + 1, true);
        group.has_stops |= link.joint.limits.is_some();
        if let Some((anchor, own)) = link.driven_hinge(bodies) {
            let anchor = anchor - bodies[first].pose.location;
            let whole =
                group.moments.1 - 2.0 * anchor.dot(group.moments.0) + group.mass * anchor.length_squared();
            group.leverage = group.leverage.max(whole / own);
        }
    }
    let mut efforts: Vec<Effort> = Vec::with_capacity(groups.len());
    for index in 0..count {
        // A group's root is its first body.
        let first = root(&mut parents, index);
        efforts.push(
            efforts
                .get(first)
                .copied()
                .unwrap_or_else(|| groups[first].effort(patches.len() + links.len(), seconds)),
        );
    }
    efforts
}
