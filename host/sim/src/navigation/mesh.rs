//! The navigation mesh: convex polygons, and the portals between them.
//!
//! Invariant: corners are at whole cells, so which side of an edge another corner is on is exact. Inside
//! this file and the search, X and Y are in cells; a [`NavPoint`] is in cm.

use std::collections::{BTreeMap, BTreeSet};

use glam::{DVec2, DVec3, IVec2};

use super::Agent;
use super::tile::{CELLS_PER_RADIUS, TILE_CELLS, TilePolygon};
use crate::geometry::Tree;
use crate::math::{Aabb, level};
use crate::random::Random;

/// An island with less floor than this many squares of the agent's height may be the top of some furniture.
const SMALL_ISLAND: f64 = 1.3;
/// A point this far above a floor, in cm, is as good as on it: it may be a character's centre.
const STANDING_HEIGHT: f64 = 100.0;

/// A place on the mesh.
#[derive(Clone, Copy, Debug)]
pub struct NavPoint {
    pub point: DVec3,
    pub(super) polygon: u32,
}

impl NavPoint {
    /// How far it is from a point. A floor just below that counts as level with it.
    pub(super) fn remoteness(&self, point: DVec3) -> f64 {
        let drop = point.z - self.point.z;
        let beyond = if drop > 0.0 { (drop - STANDING_HEIGHT).max(0.0) } else { drop };
        level(self.point - point).with_z(beyond).length() + 0.1 * drop.abs()
    }
}

/// A stretch of a polygon's edge that leads into another. Seen from inside, `right` comes before `left`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Portal {
    pub(super) to: u32,
    pub(super) right: DVec3,
    pub(super) left: DVec3,
    /// Whether a path may have to bend at the right end, and at the left.
    pub(super) bends: [bool; 2],
}

#[derive(Debug)]
pub(super) struct Polygon {
    corners: Vec<DVec3>,
    surface: Vec<[DVec3; 3]>,
    pub(super) portals: Vec<Portal>,
    /// Polygons of one island can reach each other.
    island: u32,
}

#[derive(Debug)]
pub struct NavMesh {
    pub(super) polygons: Vec<Polygon>,
    /// In cm.
    pub(super) cell: f64,
    pub(super) agent: Agent,
    small_islands: BTreeSet<u32>,
    /// In cm.
    tree: Tree,
}

impl Polygon {
    fn edges(&self) -> impl Iterator<Item = (DVec3, DVec3)> {
        self.corners.iter().copied().zip(self.corners.iter().copied().cycle().skip(1))
    }

    fn area(&self) -> f64 {
        self.edges().map(|(from, to)| from.truncate().perp_dot(to.truncate())).sum::<f64>() / 2.0
    }

    /// Its point that is nearest across, at the floor's height.
    fn nearest(&self, point: DVec2) -> DVec3 {
        let is_inside =
            self.edges().all(|(from, to)| (to - from).truncate().perp_dot(point - from.truncate()) >= 0.0);
        let on_edges =
            self.edges().map(|(from, to)| nearest_on_segment(from.truncate(), to.truncate(), point));
        let nearest = |a: &DVec2, b: &DVec2| a.distance_squared(point).total_cmp(&b.distance_squared(point));
        let point = if is_inside { point } else { on_edges.min_by(nearest).unwrap_or(point) };
        // The triangle that it is least outside of.
        let weigh = |corners: &[DVec3; 3]| {
            let [a, b, c] = corners.map(|corner| corner.truncate() - point);
            let areas = DVec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
            let weights = areas / areas.element_sum();
            let within = weights.max(DVec3::ZERO);
            weights.is_finite().then(|| {
                (weights.min_element(), within.dot(corners.map(|it| it.z).into()) / within.element_sum())
            })
        };
        let best = self.surface.iter().filter_map(weigh).max_by(|a, b| a.0.total_cmp(&b.0));
        point.extend(best.map_or(self.corners[0].z, |(_, height)| height))
    }
}

pub(super) fn nearest_on_segment(from: DVec2, to: DVec2, point: DVec2) -> DVec2 {
    let along = (point - from).dot(to - from) / from.distance_squared(to).max(1e-12);
    from + (to - from) * along.clamp(0.0, 1.0)
}

impl NavMesh {
    /// Joins tiles, each with its place and the height of its bottom.
    pub(super) fn new<'a>(
        tiles: impl Iterator<Item = (IVec2, f64, &'a [TilePolygon])>,
        cell: f64,
        agent: &Agent,
        is_buried: impl Fn(DVec3) -> bool,
    ) -> Self {
        let (polygons, small_islands, tree) = Default::default();
        let mut mesh = Self { polygons, cell, agent: *agent, small_islands, tree };
        // The open edges along each side of a tile: by the axis that is constant, its value, and the tile.
        let mut seams: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (place, bottom, polygons) in tiles {
            let (origin, first) =
                ((place * TILE_CELLS).as_dvec2().extend(bottom), mesh.polygons.len() as u32);
            for (index, given) in (first..).zip(polygons) {
                let corners = given.corners.iter().map(|corner| *corner + origin).collect();
                let surface =
                    given.surface.iter().map(|triangle| triangle.map(|corner| corner + origin)).collect();
                let mut polygon = Polygon { corners, surface, portals: Vec::new(), island: u32::MAX };
                for ((right, left), neighbour) in polygon.edges().zip(&given.neighbours).collect::<Vec<_>>() {
                    let seam = (0..2).find(|axis| {
                        right[*axis] == left[*axis] && right[*axis] % f64::from(TILE_CELLS) == 0.0
                    });
                    match (neighbour, seam) {
                        (Some(to), _) => polygon.portals.push(Portal {
                            to: first + u32::from(*to),
                            right,
                            left,
                            bends: [false; 2],
                        }),
                        (None, Some(axis)) => seams
                            .entry((axis, right[axis] as i64, place[1 - axis]))
                            .or_default()
                            .push((index, right, left)),
                        (None, None) => {}
                    }
                }
                mesh.polygons.push(polygon);
            }
        }
        for ((axis, ..), edges) in seams {
            mesh.link_tiles(1 - axis, &edges, agent.step_height);
        }
        mesh.mark_bends();
        let kept = mesh.find_islands(2.0 * agent.radius * agent.radius / (cell * cell), is_buried);
        let bounds = |index: usize| {
            let Polygon { corners, surface, .. } = &mesh.polygons[index];
            Aabb::of_points(corners.iter().chain(surface.as_flattened()).map(|corner| mesh.to_cm(*corner)))
        };
        mesh.tree = Tree::new(kept.into_iter().map(|index| (index, bounds(index))));
        mesh
    }

    /// Opens portals where edges from either side of a seam overlap at about one height.
    fn link_tiles(&mut self, along: usize, edges: &[(u32, DVec3, DVec3)], step_height: f64) {
        let at = |from: DVec3, to: DVec3, value: f64| {
            let mut point = from.lerp(to, (value - from[along]) / (to[along] - from[along]));
            (point[along], point[1 - along]) = (value, from[1 - along]);
            point
        };
        for &(up, up_from, up_to) in edges.iter().filter(|(_, from, to)| from[along] < to[along]) {
            for &(down, down_from, down_to) in edges.iter().filter(|(_, from, to)| from[along] > to[along]) {
                let (low, high) = (up_from[along].max(down_to[along]), up_to[along].min(down_from[along]));
                let gaps =
                    [low, high].map(|value| at(up_from, up_to, value).z - at(down_from, down_to, value).z);
                if low < high
                    && (gaps[0].abs().min(gaps[1].abs()) <= step_height + 5.0 || gaps[0] * gaps[1] < 0.0)
                {
                    let (low, high) = (at(up_from, up_to, low), at(up_from, up_to, high));
                    self.polygons[up as usize].portals.push(Portal {
                        to: down,
                        right: low,
                        left: high,
                        bends: [false; 2],
                    });
                    self.polygons[down as usize].portals.push(Portal {
                        to: up,
                        right: high,
                        left: low,
                        bends: [false; 2],
                    });
                }
            }
        }
    }

    /// A shortest path bends only where a wall ends.
    fn mark_bends(&mut self) {
        let (mut wall_ends, key) = (BTreeSet::new(), |point: DVec3| (point.x as i64, point.y as i64));
        for polygon in &self.polygons {
            // Going round, a portal's end is a wall's unless another portal starts there.
            for portal in &polygon.portals {
                wall_ends.extend(
                    polygon
                        .portals
                        .iter()
                        .all(|next| key(next.right) != key(portal.left))
                        .then(|| key(portal.left)),
                );
                wall_ends.extend(
                    polygon
                        .portals
                        .iter()
                        .all(|last| key(last.left) != key(portal.right))
                        .then(|| key(portal.right)),
                );
            }
        }
        for portal in self.polygons.iter_mut().flat_map(|polygon| &mut polygon.portals) {
            portal.bends = [portal.right, portal.left].map(|end| wall_ends.contains(&key(end)));
        }
    }

    /// Numbers the islands, and returns the polygons of those that are not inside something, nor too small
    /// to turn round on, like the top of a crate.
    fn find_islands(&mut self, area_min: f64, is_buried: impl Fn(DVec3) -> bool) -> Vec<usize> {
        let mut kept = Vec::new();
        for seed in 0..self.polygons.len() {
            let (mut waiting, mut island) = (vec![seed], Vec::new());
            while let Some(index) = waiting.pop() {
                let polygon = &mut self.polygons[index];
                if polygon.island == u32::MAX {
                    polygon.island = seed as u32;
                    island.push(index);
                    waiting.extend(polygon.portals.iter().map(|portal| portal.to as usize));
                }
            }
            let centre = |polygon: &Polygon| {
                (polygon.corners.iter().sum::<DVec3>() / polygon.corners.len() as f64).truncate()
            };
            let floors = island
                .iter()
                .map(|index| &self.polygons[*index])
                .map(|it| self.to_cm(it.nearest(centre(it))));
            let area: f64 = island.iter().map(|index| self.polygons[*index].area()).sum();
            if area >= area_min && !floors.into_iter().all(&is_buried) {
                kept.extend(island);
                let is_small =
                    area * self.cell * self.cell < SMALL_ISLAND * self.agent.height * self.agent.height;
                self.small_islands.extend(is_small.then_some(seed as u32));
            }
        }
        kept
    }

    pub(super) fn to_cm(&self, point: DVec3) -> DVec3 {
        (point.truncate() * self.cell).extend(point.z)
    }

    pub(super) fn to_cells(&self, point: DVec3) -> DVec3 {
        (point.truncate() / self.cell).extend(point.z)
    }

    pub fn polygon_count(&self) -> usize {
        self.polygons.len()
    }

    /// The narrowest gap, in cm, that it is sure to have, if its cells are not the finest.
    pub fn coarse_gap(&self) -> Option<f64> {
        let cells = 2.0 * (self.agent.radius / self.cell - 1e-6).ceil() + 3.0;
        (self.cell > 1.5 * self.agent.radius / CELLS_PER_RADIUS).then(|| (cells * self.cell).ceil())
    }

    pub fn connects(&self, first: &NavPoint, second: &NavPoint) -> bool {
        self.polygons[first.polygon as usize].island == self.polygons[second.polygon as usize].island
    }

    pub(super) fn is_small(&self, spot: &NavPoint) -> bool {
        self.small_islands.contains(&self.polygons[spot.polygon as usize].island)
    }

    /// Visits each polygon's spot nearest to a point, if that is within `reach`: across, and up or down.
    pub fn spots_near(&self, point: DVec3, reach: DVec2, mut visit: impl FnMut(NavPoint)) {
        let wanted = self.to_cells(point).truncate();
        self.tree.near(&Aabb::around(point, DVec3::new(reach.x, reach.x, reach.y)), |polygon| {
            let nearest = self.polygons[polygon as usize].nearest(wanted);
            let spot =
                if nearest.truncate() == wanted { point.with_z(nearest.z) } else { self.to_cm(nearest) };
            if level(spot - point).length() <= reach.x && (spot.z - point.z).abs() <= reach.y {
                visit(NavPoint { point: spot, polygon });
            }
        });
    }

    /// The accepted spot that is nearest to a point.
    pub(super) fn nearest(
        &self,
        point: DVec3,
        reach: DVec2,
        accept: impl Fn(&NavPoint) -> bool,
    ) -> Option<NavPoint> {
        let rank = |spot: &NavPoint| (spot.remoteness(point), spot.polygon);
        let mut best: Option<NavPoint> = None;
        self.spots_near(point, reach, |spot| {
            if accept(&spot) && best.is_none_or(|best| rank(&spot) < rank(&best)) {
                best = Some(spot);
            }
        });
        best
    }

    /// The place nearest to a point, at any distance, that can be reached from `start`.
    pub fn nearest_reachable(&self, start: &NavPoint, point: DVec3) -> NavPoint {
        self.nearest(point, DVec2::splat(1e10), |spot| self.connects(start, spot)).unwrap_or(*start)
    }

    /// A point drawn evenly from what can be reached from `start` within `radius` across.
    pub fn random_point(&self, start: &NavPoint, radius: f64, random: &mut Random) -> DVec3 {
        const TRIES_MAX: usize = 1000;
        let mut boxes = Vec::new();
        self.spots_near(start.point, DVec2::new(radius, 1e10), |spot| {
            let polygon = &self.polygons[spot.polygon as usize];
            let whole = Aabb::of_points(polygon.corners.iter().copied());
            let circle = Aabb::around(self.to_cells(start.point), DVec3::splat(radius / self.cell));
            if self.connects(start, &spot) && polygon.area() > 0.0 {
                boxes.push((
                    spot.polygon,
                    whole.min.max(circle.min).truncate(),
                    whole.max.min(circle.max).truncate(),
                ));
            }
        });
        boxes.sort_by_key(|(polygon, ..)| *polygon);
        for _ in 0..TRIES_MAX {
            let Some(index) =
                random.weighted(boxes.iter().map(|(_, min, max)| (*max - *min).element_product()))
            else {
                break;
            };
            let (polygon, min, max) = boxes[index];
            let drawn = min + (max - min) * DVec2::new(random.unit(), random.unit());
            let point = self.polygons[polygon as usize].nearest(drawn);
            if point.truncate() == drawn && level(self.to_cm(point) - start.point).length() <= radius {
                return self.to_cm(point);
            }
        }
        start.point
    }
}
