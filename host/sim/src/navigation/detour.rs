//! Getting round what the navigation mesh does not know: characters, doors, loose things and new scenery.
//!
//! Invariant: a detour stays on the mesh, and its search is bounded, because it runs on the game thread.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use glam::{DAffine3, DVec2, DVec3};

use super::NavMesh;
use crate::actor::Actor;
use crate::geometry::{Form, Part, Piece};
use crate::math::level;
use crate::scene::{Probe, Scene, Slot};

/// How wide a berth, in cm, a walker gives to things.
const BERTH: f64 = 6.0;
/// The side of the search's squares, in cm.
pub(super) const SQUARE: f64 = 15.0;
/// About 55 m², and a few milliseconds.
const SQUARES_MAX: usize = 2500;
/// What it costs, for each cm, to be left of the straight way. Two who meet then both keep right.
const LEFT_TOLL: f64 = 0.4;

/// A walker's view of what is in its way.
pub(super) struct Surroundings<'a> {
    scene: &'a Scene,
    mesh: &'a NavMesh,
    slot: Slot,
    /// Scenery from after this edition is not in the mesh.
    edition: u64,
    /// The walker with its berth. Its foot is lifted, so that what lies flat is walked over.
    body: [Piece; 1],
    centre: f64,
    /// How far things may reach into the berth: as far as they do now.
    allowance: f64,
    /// Whoever goes this way at this speed or more is not in the way.
    pace: DVec3,
}

impl<'a> Surroundings<'a> {
    pub(super) fn new(scene: &'a Scene, mesh: &'a NavMesh, edition: u64, slot: Slot, pace: DVec3) -> Self {
        let half = scene[slot].bounds.size() / 2.0;
        let radius = half.x.min(half.y) + BERTH;
        let body = [Piece::new(
            &Part::new(Form::Capsule, DAffine3::IDENTITY),
            DVec3::new(radius, radius, half.z.max(radius)),
        )];
        let mut around =
            Self { scene, mesh, slot, edition, body, centre: half.z + 5.0, allowance: 0.0, pace };
        around.allowance =
            around.intrusion(scene[slot].feet()).map_or(0.0, |(_, depth)| depth.min(BERTH + 1.0)) + 0.01;
        around
    }

    /// What reaches deepest into the berth of the walker at a point of the floor, and how far.
    pub(super) fn intrusion(&self, floor: DVec3) -> Option<(Slot, f64)> {
        let ground = self.scene[self.slot].walker.ground.map(|ground| ground.slot);
        let counts = |slot: Slot, actor: &Actor| {
            let is_ahead =
                actor.is_character() && actor.velocity.dot(self.pace) >= 0.9 * self.pace.length_squared();
            let is_baked = actor.is_scenery() && actor.edition <= self.edition;
            slot != self.slot && Some(slot) != ground && actor.blocks() && !is_baked && !is_ahead
        };
        let probe = Probe {
            pieces: &self.body,
            transform: DAffine3::from_translation(floor + DVec3::Z * self.centre),
        };
        self.scene.deepest_overlap(probe, counts).map(|(slot, contact)| (slot, -contact.distance))
    }

    /// What keeps the walker from standing at a point of the floor.
    pub(super) fn obstacle_at(&self, floor: DVec3) -> Option<Slot> {
        self.intrusion(floor).filter(|(_, depth)| *depth > self.allowance).map(|(slot, _)| slot)
    }

    /// The free floor at or just beside a point.
    fn footing(&self, point: DVec3) -> Option<DVec3> {
        let spot = self.mesh.nearest(point, DVec2::new(SQUARE * 0.6, 60.0), |_| true)?;
        self.obstacle_at(spot.point).is_none().then_some(spot.point)
    }

    /// Within the berth of something, a gap may be just too narrow, so the walker's own shape is tried.
    fn squeezes_by(&self, from: DVec3, to: DVec3) -> bool {
        if self.allowance < 1.0 || self.intrusion(from).is_none() {
            return true;
        }
        let (direction, length) = level(to - from).normalize_and_length();
        let centre = from + DVec3::Z * (self.scene[self.slot].height_above_feet() + 1.0);
        length < 1e-3 || self.scene.obstacle(self.slot, centre, direction, length).is_none()
    }

    /// A way from the walker to the first place that `is_goal`, found by heading for `towards`. It does not
    /// include the start. `is_goal`'s own result comes with it.
    pub(super) fn search<T>(
        &self,
        towards: DVec3,
        is_goal: impl Fn(DVec3) -> Option<T>,
    ) -> Option<(Vec<DVec3>, T)> {
        let start = self.scene[self.slot].feet();
        let ahead = level(towards - start).normalize_or(DVec3::X);
        // Each square's floor, cost and parent. A square that is not free is there without any.
        let mut squares = BTreeMap::from([((0, 0), Some((start, 0.0, (0, 0))))]);
        let mut open = BinaryHeap::from([Reverse((0, (0, 0)))]);
        while let Some(Reverse((_, square))) = open.pop().filter(|_| squares.len() < SQUARES_MAX) {
            let (floor, cost, _) = squares[&square]?;
            if let Some(found) = is_goal(floor).filter(|_| square != (0, 0)) {
                let back = std::iter::successors(Some(square), |at| Some(squares[at]?.2))
                    .take_while(|at| *at != (0, 0));
                let mut way: Vec<_> = back.filter_map(|at| Some(squares[&at]?.0)).collect();
                way.reverse();
                return Some((self.straighten(start, &way), found));
            }
            for (dx, dy) in [(1, 0), (0, 1), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)] {
                let next: (i32, i32) = (square.0 + dx, square.1 + dy);
                if squares.contains_key(&next) {
                    continue;
                }
                let offset = (ahead * f64::from(next.0) + DVec3::Z.cross(ahead) * f64::from(next.1)) * SQUARE;
                let toll = if next.1 < 0 { 1.0 + LEFT_TOLL } else { 1.0 };
                let reached = self.footing((start + offset).with_z(floor.z));
                if reached.is_some_and(|to| !self.squeezes_by(floor, to)) {
                    continue;
                }
                let reached = reached.map(|it| (it, cost + it.distance(floor) * toll, square));
                open.extend(
                    reached
                        .map(|(point, cost, _)| Reverse(((cost + point.distance(towards)).to_bits(), next))),
                );
                squares.insert(next, reached);
            }
        }
        None
    }

    /// Leaves out the points that a straight walk can do without.
    fn straighten(&self, start: DVec3, way: &[DVec3]) -> Vec<DVec3> {
        let is_clear = |from: DVec3, to: DVec3| {
            let count = (from.distance(to) / SQUARE).ceil();
            self.squeezes_by(from, to)
                && (1..count as u32).all(|at| self.footing(from.lerp(to, f64::from(at) / count)).is_some())
        };
        let (mut kept, mut from) = (Vec::new(), start);
        for (at, &point) in way.iter().enumerate() {
            if way
                .get(at + 1)
                .is_none_or(|next| from.distance(*next) > 12.0 * SQUARE || !is_clear(from, *next))
            {
                kept.push(point);
                from = point;
            }
        }
        kept
    }
}
