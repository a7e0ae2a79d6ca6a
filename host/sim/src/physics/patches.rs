//! Contact points as the solver takes them: up to four with one normal, each with the force that it had before.

use glam::DVec3;

use super::contacts::Point;
use super::{Body, Impact, Outcome, Touch};

pub(super) const PATCH_POINTS: usize = 4;
/// A body rests this many cm above scenery, less what its weight takes, so that it clears the seams of a floor.
const SKIN: f64 = 0.04;
/// Slower contacts, in cm/s, do not bounce, or a ball would never come to rest.
const BOUNCE_SPEED_MIN: f64 = 40.0;
/// Surfaces within this many cm are touching.
const TOUCHING: f64 = 0.05;
/// Points whose gaps are within this many cm bear a load together.
const LEVEL: f64 = 0.1;
/// A point within this many cm of one of the last step is the same point, if its normal is within this cosine.
const SAME_POINT: f64 = 2.0;
const SAME_NORMAL: f64 = 0.9;

#[derive(Clone, Copy, Default)]
pub(super) struct PatchPoint {
    /// On the first body.
    pub location: DVec3,
    pub gap: f64,
    /// As in a [`Touch`]. The solver starts from `force`, and replaces both.
    pub force: DVec3,
    pub push: f64,
    /// How fast the surfaces close as the step begins.
    pub speed: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Patch {
    /// Indexes, a dynamic body's first.
    pub bodies: [u32; 2],
    /// Of the second body's surface.
    pub normal: DVec3,
    pub friction: f64,
    pub restitution: f64,
    pub was_touching: bool,
    /// Of the first body's centre of mass, as the step begins.
    centre: DVec3,
    count: usize,
    points: [PatchPoint; PATCH_POINTS],
}

impl Patch {
    pub(super) fn points(&self) -> &[PatchPoint] {
        &self.points[..self.count]
    }

    pub(super) fn points_mut(&mut self) -> &mut [PatchPoint] {
        &mut self.points[..self.count]
    }

    fn middle(&self) -> DVec3 {
        self.points().iter().map(|point| point.location).sum::<DVec3>() / self.count as f64
    }

    /// Its points' friction together: a force at their middle, and a torque about the normal.
    pub(super) fn total_friction(&self) -> (DVec3, f64) {
        let (middle, points) = (self.middle(), self.points().iter());
        let torque = points.clone().map(|it| (it.location - middle).cross(it.force).dot(self.normal)).sum();
        (points.map(|it| it.force).sum::<DVec3>().reject_from_normalized(self.normal), torque)
    }

    /// Shares out such a total among its points.
    pub(super) fn add_friction(&mut self, force: DVec3, torque: f64) {
        let (middle, normal, share) = (self.middle(), self.normal, force / self.count as f64);
        let way = |point: &PatchPoint| normal.cross(point.location - middle);
        let leverage: f64 = self.points().iter().map(|point| way(point).length_squared()).sum();
        let twist = if leverage > 1e-9 { torque / leverage } else { 0.0 };
        self.points_mut().iter_mut().for_each(|point| point.force += share + way(point) * twist + 0.0);
    }

    fn push(&mut self, point: PatchPoint) {
        self.points[self.count] = point;
        self.count += 1;
    }

    /// Gives the patch the restitution that it needs in this step, if it bounces. Rapier takes the speed from the
    /// step's start, so this makes up for what falling adds on the way.
    fn prepare_bounce(&mut self, restitution: f64, fall: f64, seconds: f64) {
        let fall = fall * self.normal.z;
        let travel = |point: &PatchPoint| (point.speed + 0.7 * fall * seconds) * seconds;
        let hits = |point: &&PatchPoint| point.speed > BOUNCE_SPEED_MIN && point.gap < 1.3 * travel(point);
        let arrival = |point: &&PatchPoint| point.gap.max(0.0) / point.speed;
        let Some(&first) = self.points().iter().filter(hits).min_by(|a, b| arrival(a).total_cmp(&arrival(b)))
        else {
            return;
        };
        let gained = 2.0 * fall * first.gap.clamp(0.0, travel(&first).max(0.0));
        self.restitution = restitution * (1.0 + gained / (first.speed * first.speed)).max(0.0).sqrt();
        let is_level = |it: &PatchPoint| {
            (it.gap - first.gap).abs() < TOUCHING && (it.speed - first.speed).abs() * seconds < TOUCHING
        };
        if self.count > 1 && self.points().iter().all(is_level) {
            // Points bounce one after another, so a face that lands flat would leave spinning.
            self.points[0] = PatchPoint { location: self.nearest_to_centre(), ..first };
            self.count = 1;
        }
    }

    /// The place among its points that is most nearly under the centre of mass.
    fn nearest_to_centre(&self) -> DVec3 {
        let corners = || self.points().iter().map(|point| point.location);
        let mut place = self.middle();
        for corner in corners().cycle().take(32) {
            let (way, wanted) = (corner - place, (self.centre - place).reject_from_normalized(self.normal));
            place += way * (wanted.dot(way) / way.length_squared().max(1e-12)).clamp(0.0, 1.0);
        }
        place
    }
}

/// Adds the patches of two bodies. Points with one normal follow each other.
pub(super) fn add(
    patches: &mut Vec<Patch>,
    bodies: &[Body],
    pair: [u32; 2],
    points: &mut [Point],
    seconds: f64,
) {
    if points.is_empty() {
        return;
    }
    let [first, second] = pair.map(|index| &bodies[index as usize]);
    let earlier = &first.touched[first.touched.partition_point(|touch| touch.other < second.key)..];
    let earlier = &earlier[..earlier.partition_point(|touch| touch.other == second.key)];
    let (centre, start) = (first.centre(), patches.len());
    let skin = if second.dynamics.is_none() { SKIN } else { 0.0 };
    for run in points.chunk_by_mut(|a, b| a.normal == b.normal) {
        // Friction acts at a patch's middle, so points that are still in the air get one of their own.
        let level = run.iter().map(|it| it.gap).fold(f64::INFINITY, f64::min).max(skin) + LEVEL;
        run.sort_by_key(|point| point.gap > level);
        for points in
            run.chunk_by(|a, b| (a.gap > level) == (b.gap > level)).flat_map(|it| it.chunks(PATCH_POINTS))
        {
            let mut patch = Patch {
                bodies: pair,
                normal: points[0].normal,
                friction: f64::midpoint(first.friction, second.friction),
                restitution: 0.0,
                was_touching: !earlier.is_empty(),
                centre,
                count: 0,
                points: Default::default(),
            };
            for &Point { location, normal, gap } in points {
                let speed = (second.velocity_at(location) - first.velocity_at(location)).dot(normal);
                patch.push(PatchPoint { location, gap: gap - skin, speed, ..PatchPoint::default() });
            }
            let restitution = first.restitution.max(second.restitution);
            if restitution > 0.0 {
                let [own, other] =
                    [first, second].map(|it| it.dynamics.map_or(0.0, |dynamics| dynamics.gravity));
                patch.prepare_bounce(restitution, own - other, seconds);
            }
            patches.push(patch);
        }
    }
    for touch in earlier.iter().filter(|touch| touch.force != DVec3::ZERO) {
        let alike = patches[start..].iter_mut().filter(|patch| patch.normal.dot(touch.normal) > SAME_NORMAL);
        let nearest = (alike.flat_map(Patch::points_mut).filter(|point| point.gap < SAME_POINT))
            .map(|point| (point.location.distance_squared(centre + touch.arm), point))
            .filter(|(squared, _)| *squared < SAME_POINT * SAME_POINT)
            .min_by(|left, right| left.0.total_cmp(&right.0));
        if let Some((_, point)) = nearest {
            point.force += touch.force;
        }
    }
}

/// What solved patches leave for the next step, and which of them are new.
pub(super) fn outcome(patches: &[Patch], bodies: &[Body]) -> Outcome {
    let mut outcome = Outcome { touches: Vec::with_capacity(patches.len()), impacts: Vec::new() };
    for of_pair in patches.chunk_by(|a, b| a.bodies == b.bodies) {
        let pair = of_pair[0].bodies.map(|index| bodies[index as usize].key);
        let touching =
            (of_pair.iter().flat_map(|patch| patch.points().iter().map(move |point| (patch, point))))
                .filter(|(_, it)| (it.push > 0.0 || it.gap <= TOUCHING) && (it.force + it.push).is_finite());
        outcome.touches.extend(touching.clone().map(|(patch, point)| {
            let force = if patch.restitution > 0.0 { DVec3::ZERO } else { point.force };
            let (arm, normal) = (point.location - patch.centre, patch.normal);
            (pair[0], Touch { other: pair[1], arm, normal, force, push: point.push })
        }));
        if !of_pair[0].was_touching {
            let hardest = touching.max_by(|a, b| a.1.speed.total_cmp(&b.1.speed));
            let skin = if bodies[of_pair[0].bodies[1] as usize].dynamics.is_none() { SKIN } else { 0.0 };
            outcome.impacts.extend(hardest.map(|(patch, point)| Impact {
                pair,
                point: point.location - patch.normal * (point.gap + skin),
                normal: patch.normal,
                speed: point.speed,
            }));
        }
    }
    outcome
}
