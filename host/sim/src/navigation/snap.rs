//! Which walkable floor a point belongs to.
//!
//! Invariant: no wall or ceiling is between a point and its spot. What the point is inside of does not count, since a
//! target is often the middle of a wardrobe.

use glam::{DVec2, DVec3};

use super::{NavMesh, NavPoint};
use crate::geometry::Ray;
use crate::math::{Aabb, level};
use crate::scene::Scene;

/// How far a path's end may be from walkable floor, in cm: across, and up or down.
const REACH: DVec2 = DVec2::new(100.0, 300.0);
/// And how far, if it is on furniture: enough to leave a double bed that stands in a corner.
const REACH_OFF_FURNITURE: DVec2 = DVec2::new(250.0, 300.0);
/// As shares of the agent's height: how high furniture is at most, and where walls are looked for.
const FURNITURE_HEIGHT: f64 = 0.7;
const WALL_HEIGHTS: [f64; 2] = [0.6, 0.95];
/// How far, in cm, the mesh may be above the real floor.
const HEIGHT_ERROR: f64 = 20.0;
/// Lifts a point, in cm, off the surface that it lies on.
const LIFT: f64 = 2.0;

impl NavMesh {
    /// Where a path's end goes. `start` is its other end, if that is known.
    pub fn snap(&self, point: DVec3, start: Option<&NavPoint>, scene: &Scene) -> Option<NavPoint> {
        let best = self.nearest_in_sight(point, REACH, scene, |_| true)?;
        let is_already_there =
            start.map_or(point.z > best.point.z - HEIGHT_ERROR, |start| self.connects(start, &best));
        if is_already_there || !self.is_small(&best) {
            return Some(best);
        }
        let is_beside = |spot: &NavPoint| {
            (HEIGHT_ERROR..=FURNITURE_HEIGHT * self.agent.height).contains(&(best.point.z - spot.point.z))
                && start.map_or(!self.is_small(spot), |start| self.connects(start, spot))
        };
        self.nearest_in_sight(point, REACH_OFF_FURNITURE, scene, is_beside).or(Some(best))
    }

    /// A floor that is more than a step above the point is the last resort.
    fn nearest_in_sight(
        &self,
        point: DVec3,
        reach: DVec2,
        scene: &Scene,
        accept: impl Fn(&NavPoint) -> bool,
    ) -> Option<NavPoint> {
        /// Bounds the rays of one search, on a floor that is cut into splinters.
        const SPOTS_MAX: usize = 256;
        let mut spots = Vec::new();
        self.spots_near(point, reach, |spot| {
            let is_overhead = spot.point.z - point.z > self.agent.step_height.max(HEIGHT_ERROR);
            spots.extend(
                accept(&spot).then(|| ((is_overhead, spot.remoteness(point).to_bits(), spot.polygon), spot)),
            );
        });
        spots.sort_unstable_by_key(|(rank, _)| *rank);
        spots
            .into_iter()
            .take(SPOTS_MAX)
            .map(|(_, spot)| spot)
            .find(|spot| self.sees(spot.point, point, scene))
    }

    fn sees(&self, floor: DVec3, point: DVec3, scene: &Scene) -> bool {
        let (point, heights) =
            (point + DVec3::Z * LIFT, WALL_HEIGHTS.map(|it| floor.z + it * self.agent.height));
        let is_open_at = |z: f64| {
            let is_its_furniture = |it: &Aabb| {
                it.max.z < heights[1] && it.meets(&Aabb::around(point.with_z(it.max.z), DVec3::ZERO))
            };
            level(point - floor).length() < 1e-3
                || is_clear_but_for(floor.with_z(z), point.with_z(z), scene, is_its_furniture)
        };
        if point.z > heights[1] {
            let is_same_storey = is_clear(floor.with_z(heights[1]), floor.with_z(point.z), scene);
            return is_same_storey && is_open_at(point.z) && is_open_at(heights[1]);
        }
        // A point under a hill is not in a room, since it has no floor of its own.
        let is_in_room_below = floor.z - point.z > self.agent.height
            && !is_clear(point - DVec3::Z * self.agent.height, point, scene)
            && !is_clear(point.with_z(heights[0]), point, scene);
        !is_in_room_below && heights.into_iter().all(|z| is_open_at(z.max(point.z)))
    }
}

/// Whether a line gets to its end without meeting any scenery but what that end is inside of.
fn is_clear(from: DVec3, to: DVec3, scene: &Scene) -> bool {
    is_clear_but_for(from, to, scene, |_| false)
}

/// The same, without the actors that have some boxes.
fn is_clear_but_for(from: DVec3, to: DVec3, scene: &Scene, is_left_out: impl Fn(&Aabb) -> bool) -> bool {
    let (mut ray, mut is_clear) = (Ray::between(from, to), true);
    // The end may be on a wall's face.
    ray.length -= 0.01;
    scene.along(&[ray], |actor, _| {
        if is_clear && actor.is_scenery() && !is_left_out(&actor.bounds) {
            let to_actor = actor.transform.inverse();
            let (own, end) = (ray.transformed(&to_actor), to_actor.transform_point3(to));
            is_clear = actor.solid.volumes().all(|volume| {
                volume.pieces().all(|piece| piece.cast(&own).is_none()) || volume.contains(end)
            });
        }
        ray.length
    });
    is_clear
}
