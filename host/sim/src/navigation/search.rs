//! The shortest path over the mesh, at any angle.
//!
//! This is A* over wedges of sight, after Polyanya (Cui, Harabor and Grastien, 2017). From the start, and from
//! each wall's end that it reaches, sight spreads through portals and narrows as it goes. It works portal by portal,
//! so floors above each other need no special care.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use glam::{DVec2, DVec3};

use super::mesh::{Portal, nearest_on_segment};
use super::{NavMesh, NavPoint};
use crate::geometry::Ray;
use crate::math::{level, tidy};
use crate::scene::Scene;

/// Bounds one search to some tenths of a second.
const STEPS_MAX: usize = 2_000_000;
/// A path gets a point wherever the floor strays this far, in cm, from the straight line.
const HEIGHT_ERROR: f64 = 22.0;
/// How often, in cm, the floor under a path is looked at.
const SAMPLE_SPACING: f64 = 30.0;

#[derive(Clone, Debug)]
pub struct Path {
    /// On the floor, both ends included.
    pub points: Vec<DVec3>,
    pub partial: bool,
    /// How many steps the search took.
    pub effort: usize,
}

/// A point that the path may bend at, and the best way to it.
#[derive(Clone, Copy)]
struct Root {
    point: DVec3,
    polygon: u32,
    cost: f64,
    parent: usize,
}

#[derive(Clone, Copy)]
enum Step {
    /// Look all round from a root.
    Bend(usize),
    /// A root sees into a polygon, between two directions.
    Look {
        root: usize,
        polygon: u32,
        right: DVec2,
        left: DVec2,
    },
    Arrive(usize),
}

struct Search<'a> {
    mesh: &'a NavMesh,
    goal: DVec3,
    goal_polygon: u32,
    roots: Vec<Root>,
    least_costs: BTreeMap<[i64; 3], f64>,
    steps: Vec<Step>,
    /// Each step's least possible length as bits, which sort as positive numbers do, and its index.
    open: BinaryHeap<Reverse<(u64, usize)>>,
}

fn key(point: DVec3) -> [i64; 3] {
    [point.x as i64, point.y as i64, (point.z / 50.0).floor() as i64]
}

fn is_between(right: DVec2, left: DVec2, direction: DVec2) -> bool {
    right.perp_dot(direction) >= -1e-7 && direction.perp_dot(left) >= -1e-7
}

impl Search<'_> {
    fn push(&mut self, length: f64, step: Step) {
        self.open.push(Reverse((length.to_bits(), self.steps.len())));
        self.steps.push(step);
    }

    fn cost_to(&self, root: usize, point: DVec3) -> f64 {
        let offset = point - self.roots[root].point;
        self.roots[root].cost + offset.with_z(offset.z / self.mesh.cell).length()
    }

    fn run(&mut self) -> Option<usize> {
        while let Some(Reverse((_, index))) = self.open.pop().filter(|_| self.steps.len() < STEPS_MAX) {
            match self.steps[index] {
                Step::Arrive(root) => return Some(root),
                Step::Bend(root) => self.look_round(root),
                Step::Look { root, polygon, right, left } => self.look(root, polygon, Some((right, left))),
            }
        }
        None
    }

    /// Looks through every polygon that a root is on the edge of.
    fn look_round(&mut self, root: usize) {
        let Root { point, polygon, cost, .. } = self.roots[root];
        if root > 0 && self.least_costs[&key(point)] < cost {
            return;
        }
        let (mut around, mut next, point) = (vec![polygon], 0, point.truncate());
        while let Some(&polygon) = around.get(next) {
            next += 1;
            for portal in &self.mesh.polygons[polygon as usize].portals {
                let touches = nearest_on_segment(portal.right.truncate(), portal.left.truncate(), point)
                    .distance(point)
                    < 1e-6;
                around.extend((touches && !around.contains(&portal.to)).then_some(portal.to));
            }
            self.look(root, polygon, None);
        }
    }

    fn look(&mut self, root: usize, polygon: u32, wedge: Option<(DVec2, DVec2)>) {
        let eye = self.roots[root].point.truncate();
        let sees =
            |point: DVec3| wedge.is_none_or(|(right, left)| is_between(right, left, point.truncate() - eye));
        if polygon == self.goal_polygon && sees(self.goal) {
            self.push(self.cost_to(root, self.goal), Step::Arrive(root));
        }
        for portal in &self.mesh.polygons[polygon as usize].portals {
            for (end, bends) in [portal.right, portal.left].into_iter().zip(portal.bends) {
                if bends && end.truncate() != eye && sees(end) {
                    self.reach(root, end, polygon);
                }
            }
            self.look_through(root, portal, wedge);
        }
    }

    fn reach(&mut self, parent: usize, point: DVec3, polygon: u32) {
        let cost = self.cost_to(parent, point);
        if self.least_costs.get(&key(point)).is_none_or(|least| cost < least - 1e-9) {
            self.least_costs.insert(key(point), cost);
            self.roots.push(Root { point, polygon, cost, parent });
            self.push(cost + level(self.goal - point).length(), Step::Bend(self.roots.len() - 1));
        }
    }

    fn look_through(&mut self, root: usize, portal: &Portal, wedge: Option<(DVec2, DVec2)>) {
        let eye = self.roots[root].point.truncate();
        let (gate_right, gate_left) = (portal.right.truncate() - eye, portal.left.truncate() - eye);
        let area = gate_right.perp_dot(gate_left);
        let (outer_right, outer_left) = wedge.unwrap_or((gate_right, gate_left));
        let right = if outer_right.perp_dot(gate_right) > 0.0 { gate_right } else { outer_right };
        let left = if gate_left.perp_dot(outer_left) > 0.0 { gate_left } else { outer_left };
        let is_open =
            |(first, last): (DVec2, DVec2)| is_between(first, last, right) && is_between(first, last, left);
        if area < 1e-7
            || right.perp_dot(left) < 1e-7
            || !is_open((gate_right, gate_left))
            || !is_open((outer_right, outer_left))
        {
            return;
        }
        // No way through the visible part of the portal is shorter than this.
        let along = gate_left - gate_right;
        let mut goal = self.goal.truncate() - eye;
        if along.perp_dot(goal - gate_right) > 0.0 {
            goal = gate_right + (goal - gate_right).reflect(along.perp().normalize());
        }
        let by_way_of = |direction: DVec2| {
            let end = direction * (area / direction.perp_dot(along));
            end.length() + end.distance(goal)
        };
        let least =
            if is_between(right, left, goal) { goal.length() } else { by_way_of(right).min(by_way_of(left)) };
        self.push(self.roots[root].cost + least, Step::Look { root, polygon: portal.to, right, left });
    }
}

impl NavMesh {
    /// The shortest path between two spots, if they connect.
    pub fn path(&self, start: &NavPoint, end: &NavPoint, scene: &Scene) -> Option<Path> {
        if !self.connects(start, end) {
            return None;
        }
        let mut search = Search {
            mesh: self,
            goal: self.to_cells(end.point),
            goal_polygon: end.polygon,
            roots: vec![Root {
                point: self.to_cells(start.point),
                polygon: start.polygon,
                cost: 0.0,
                parent: 0,
            }],
            least_costs: BTreeMap::new(),
            steps: Vec::new(),
            open: BinaryHeap::new(),
        };
        search.push(0.0, Step::Bend(0));
        let last = search.run()?;
        let bends = std::iter::successors(Some(last), |root| Some(search.roots[*root].parent))
            .take_while(|root| *root > 0);
        let mut corners: Vec<_> =
            [end.point].into_iter().chain(bends.map(|root| self.to_cm(search.roots[root].point))).collect();
        corners.push(start.point);
        corners.reverse();

        let mut points = vec![start.point];
        for (at, &corner) in corners.iter().enumerate().skip(1) {
            let from = points[points.len() - 1];
            let is_straight = |next: &DVec3| {
                nearest_on_segment(from.truncate(), next.truncate(), corner.truncate())
                    .distance(corner.truncate())
                    < 1e-6
            };
            if !corners.get(at + 1).is_some_and(is_straight) {
                keep_bumps(&self.floor_along(from, corner), &mut points);
            }
        }
        let points = points.into_iter().map(|point| on_floor(point, scene)).collect();
        Some(Path { points, partial: false, effort: search.steps.len() })
    }

    /// The floor under a straight stretch of a path, both ends included.
    pub(super) fn floor_along(&self, from: DVec3, to: DVec3) -> Vec<DVec3> {
        let count = (level(to - from).length() / SAMPLE_SPACING).ceil().clamp(1.0, 4096.0);
        let mut samples = vec![from];
        for at in 1..count as u32 {
            let guess = from.lerp(to, f64::from(at) / count).with_z(samples[samples.len() - 1].z);
            samples.push(
                self.nearest(guess, DVec2::new(1.0, 100.0), |_| true)
                    .map_or(guess, |it| guess.with_z(it.point.z)),
            );
        }
        samples.push(to);
        samples
    }
}

/// Adds the last of evenly spaced samples, and before it those that a straight line would miss.
fn keep_bumps(samples: &[DVec3], points: &mut Vec<DVec3>) {
    let last = samples.len() - 1;
    let error =
        |at: &usize| (samples[0].lerp(samples[last], *at as f64 / last as f64).z - samples[*at].z).abs();
    match (1..last).max_by(|a, b| error(a).total_cmp(&error(b))).filter(|at| error(at) > HEIGHT_ERROR) {
        Some(worst) => {
            keep_bumps(&samples[..=worst], points);
            keep_bumps(&samples[worst..], points);
        }
        None => points.push(samples[last]),
    }
}

/// The mesh's heights are approximate. This takes a point of it to the scenery's own surface.
pub fn on_floor(point: DVec3, scene: &Scene) -> DVec3 {
    const SLACK: f64 = 50.0;
    let mut ray = Ray { origin: point + DVec3::Z * SLACK, direction: DVec3::NEG_Z, length: 2.0 * SLACK };
    let mut floor = point;
    scene.along(&[ray], |actor, _| {
        if let Some(hit) = actor.is_scenery().then(|| actor.cast(&ray)).flatten() {
            (floor, ray.length) = (ray.at(hit.distance), hit.distance);
        }
        ray.length
    });
    tidy(floor)
}
