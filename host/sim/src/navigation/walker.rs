//! Steers a character along a path, one frame at a time. The scene does the walking.
//!
//! Invariant: a walk ends. It has to keep getting nearer than it has ever been, or it runs out of patience.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::{DVec2, DVec3};

use super::detour::{SQUARE, Surroundings};
use super::doors::Doors;
use super::{NavMesh, Path};
use crate::actor::Actor;
use crate::math::{Pose, facing, level, tidy};
use crate::scene::{Scene, Slot, Travel};

/// How far ahead, in cm, it looks for obstacles, and how far for a way back on to its path.
const LOOK_AHEAD: f64 = 200.0;
const REJOIN_WITHIN: f64 = 900.0;
/// In seconds: between looks, and after a look that found no way.
const LOOK_INTERVAL: f64 = 0.1;
const RETRY_INTERVAL: f64 = 0.4;
/// How long it goes without getting nearer: before it plans again, before it gives up, and before it gives
/// up on somebody who is also on the move.
const REPLAN_SECONDS: f64 = 0.5;
const PATIENCE: f64 = 1.5;
const PATIENCE_WITH_WALKERS: f64 = 12.0;
/// How long it stands aside for somebody at most.
const GIVE_WAY_SECONDS: f64 = 2.0;
/// A corner that it is kept from by a wall counts as passed within this many cm.
const CORNER_SLACK: f64 = 15.0;
/// A point this far above or below its feet, in cm, is on another floor.
const STOREY: f64 = 120.0;

pub enum Progress {
    Walking,
    Arrived,
    /// By this, if it is known.
    Blocked(Option<Slot>),
}

pub struct Walk {
    mesh: Arc<NavMesh>,
    edition: u64,
    speed: f64,
    /// The points still ahead. The last is the goal, and stays.
    route: VecDeque<DVec3>,
    /// Where it is stepping aside to, and for how much longer it will wait there.
    aside: Option<(VecDeque<DVec3>, f64)>,
    /// The least and, since then, the most that was left to go.
    least_left: f64,
    most_left: f64,
    /// In seconds since it last got nearer.
    stalled: f64,
    has_replanned: bool,
    next_look: f64,
    obstacle: Option<Slot>,
    has_met_walker: bool,
    /// Whether it has made room for whoever is in its way now.
    has_kept_right: bool,
    /// Whether its last look found something in the way, and no way round.
    is_barred: bool,
    doors: Doors,
}

fn is_walking(scene: &Scene, slot: Slot) -> bool {
    scene
        .get(slot)
        .is_some_and(|it| it.is_character() && (it.driver.is_some() || level(it.velocity) != DVec3::ZERO))
}

impl Walk {
    pub fn new((edition, mesh): (u64, Arc<NavMesh>), path: Path, speed: f64) -> Self {
        let (route, least_left) = (path.points.into_iter().skip(1).collect(), f64::INFINITY);
        Self {
            mesh,
            edition,
            speed,
            route,
            aside: None,
            least_left,
            most_left: 0.0,
            stalled: 0.0,
            has_replanned: false,
            next_look: 0.0,
            obstacle: None,
            has_met_walker: false,
            has_kept_right: false,
            is_barred: false,
            doors: Doors::default(),
        }
    }

    pub fn goal(&self) -> DVec3 {
        self.route[self.route.len() - 1]
    }

    fn legs(&self, feet: DVec3) -> impl Iterator<Item = (DVec3, DVec3)> {
        [feet].into_iter().chain(self.route.iter().copied()).zip(self.route.iter().copied())
    }

    fn left(&self, feet: DVec3) -> f64 {
        let climb = if (self.goal().z - feet.z).abs() > STOREY { STOREY } else { 0.0 };
        self.legs(feet).map(|(from, to)| level(to - from).length()).sum::<f64>().max(climb)
    }

    pub fn progress(&self, scene: &Scene, slot: Slot, accept_radius: f64) -> Progress {
        let (left, bumped) = (self.left(scene[slot].feet()), scene[slot].walker.blocker);
        // A wall that it was squeezed against is not what is in its way.
        let mut blockers = bumped.into_iter().chain(self.obstacle).filter(|slot| scene.get(*slot).is_some());
        let blocker = blockers.clone().find(|slot| !scene[*slot].is_scenery()).or_else(|| blockers.next());
        // The mesh may be a little nearer to a wall than a character can get.
        let is_at_wall =
            bumped.is_some_and(|it| scene.get(it).is_some_and(|it| it.is_scenery())) && self.stalled > 0.1;
        if left < (accept_radius - 1e-4).max(1e-3) || (is_at_wall && left < CORNER_SLACK) {
            return Progress::Arrived;
        }
        let patience = if self.has_met_walker { PATIENCE_WITH_WALKERS } else { PATIENCE };
        let detour = (self.most_left - self.least_left).clamp(0.0, 5000.0) / self.speed;
        if self.stalled > patience + detour * 1.5 { Progress::Blocked(blocker) } else { Progress::Walking }
    }

    /// Sets the character going for the coming frame.
    pub fn steer(&mut self, scene: &mut Scene, slot: Slot, seconds: f64) {
        let (feet, is_rubbing) = (scene[slot].feet(), scene[slot].walker.blocker.is_some());
        if self.doors.waits(seconds) {
            return scene.set_drive(slot, DVec3::ZERO, 0.0);
        }
        self.keep_time(scene, slot, seconds);
        self.next_look -= seconds;
        if self.next_look <= 0.0 && self.aside.is_none() {
            self.is_barred = !self.look_ahead(scene, slot);
            self.next_look = if self.is_barred { RETRY_INTERVAL } else { LOOK_INTERVAL };
        }
        if let Some(obstacle) = self.obstacle.filter(|_| self.is_barred) {
            let legs = [feet].into_iter().chain(self.route.iter().copied()).zip(self.route.iter().copied());
            if self.doors.open(scene, [slot, obstacle], legs) {
                self.next_look = 0.0;
                return scene.set_drive(slot, DVec3::ZERO, 0.0);
            }
        }
        let (route, stride) =
            (self.aside.as_mut().map_or(&mut self.route, |(way, _)| way), self.speed * seconds);
        let slack = if is_rubbing { CORNER_SLACK } else { 1e-3 };
        while route.len() > 1
            && level(route[0] - feet).length() < slack
            && (route[0].z - feet.z).abs() < STOREY
        {
            route.pop_front();
        }
        // A stride that passes a corner goes on round it, unless that would cut much off.
        let (mut aim, mut stride_left) = (feet, stride);
        loop {
            let leg = level(route[0] - aim);
            aim += leg.clamp_length_max(stride_left);
            stride_left -= leg.length();
            if stride_left <= 0.0
                || route.len() == 1
                || stride > CORNER_SLACK
                || (route[0].z - feet.z).abs() > STOREY
            {
                break;
            }
            route.pop_front();
        }
        let (pose, velocity) = (scene[slot].pose, tidy(level(aim - feet) / seconds));
        if let Some(rotation) = facing(velocity).filter(|_| velocity.length() > 0.1 * self.speed) {
            scene.place(slot, Pose { rotation, ..pose }, Travel::Glide);
        }
        scene.set_drive(slot, velocity, 0.0);
    }

    fn keep_time(&mut self, scene: &Scene, slot: Slot, seconds: f64) {
        let (feet, bumped) = (scene[slot].feet(), scene[slot].walker.blocker);
        let left = self.left(feet);
        self.stalled += seconds;
        self.most_left = self.most_left.max(left);
        if left < self.least_left - (self.speed * 0.1).min(2.0) {
            (self.least_left, self.most_left, self.stalled) = (left, left, 0.0);
            (self.has_replanned, self.has_met_walker) = (false, false);
        }
        self.has_met_walker |= bumped.into_iter().chain(self.obstacle).any(|other| is_walking(scene, other));
        if let Some((way, wait)) = &mut self.aside {
            if bumped.is_some() || (way.len() == 1 && level(way[0] - feet).length() < 1.0) {
                *wait -= seconds;
            }
            let has_passed = |other: Slot| {
                let other = scene.get(other).filter(|it| it.driver.is_some());
                other.is_none_or(|it| {
                    it.walker.drive.dot(feet - it.feet()) < 0.0 && it.feet().distance(feet) > 100.0
                })
            };
            if *wait <= 0.0 || self.obstacle.is_none_or(has_passed) {
                self.aside = None;
                self.replan(scene, feet);
            }
        } else if self.stalled > REPLAN_SECONDS
            && !self.has_replanned
            && level(scene[slot].velocity).length() < 0.2 * self.speed
        {
            self.has_replanned = true;
            self.replan(scene, feet);
        }
    }

    fn replan(&mut self, scene: &Scene, feet: DVec3) {
        if let Some(start) = self.mesh.snap(feet, None, scene)
            && let Some(end) = self.mesh.snap(self.goal(), Some(&start), scene)
            && let Some(path) = self.mesh.path(&start, &end, scene)
        {
            (self.route, self.next_look) = (path.points.into(), 0.0);
        }
    }

    /// Points along the route at even steps, each with the index of the route's next point.
    fn samples(&self, feet: DVec3, length: f64) -> Vec<(DVec3, usize)> {
        let along = |(index, (from, to)): (usize, (DVec3, DVec3))| {
            let count = (from.distance(to) / SQUARE).ceil().max(1.0);
            (1..=count as u32).map(move |at| (from.lerp(to, f64::from(at) / count), index))
        };
        self.legs(feet).enumerate().flat_map(along).take((length / SQUARE) as usize).collect()
    }

    /// Shifts the next stretch of the route sideways, as far as the floor allows. In a corridor, neither of two
    /// can get round the other until both have done that.
    fn keep_right(&mut self, feet: DVec3, offset: DVec3) {
        // In small steps, so that a point does not land on the far side of a wall.
        let nudge = |point: DVec3, _| {
            self.mesh
                .nearest(point + offset / 4.0, DVec2::new(offset.length(), STOREY), |_| true)
                .map_or(point, |spot| spot.point)
        };
        let stretch: Vec<_> = self.samples(feet, LOOK_AHEAD * 1.5).into_iter().skip(1).collect();
        if let Some(&(_, next)) = stretch.last() {
            let shifted: Vec<_> = stretch.iter().map(|(point, _)| (0..4).fold(*point, nudge)).collect();
            self.route = shifted.into_iter().chain(self.route.drain(next..)).collect();
        }
    }

    /// Bends the route round whatever is on it. Returns false if something is and there is no way round.
    fn look_ahead(&mut self, scene: &Scene, slot: Slot) -> bool {
        let (feet, mesh) = (scene[slot].feet(), self.mesh.clone());
        let near = self.samples(feet, LOOK_AHEAD.max(self.speed * 0.3).min(REJOIN_WITHIN / 2.0));
        let pace = level(near[near.len() / 2].0 - feet).normalize_or(DVec3::X) * self.speed;
        let around = Surroundings::new(scene, &mesh, self.edition, slot, pace);
        let is_jammed_with = |other: &Slot| {
            let touches = |it: &Actor| it.feet().distance(feet) < scene[slot].bounds.size().x + 2.0;
            self.stalled > REPLAN_SECONDS
                && scene.get(*other).is_some_and(|it| touches(it) && set_out_before(it, &scene[slot]))
        };
        if let Some(other) = around.intrusion(feet).map(|(other, _)| other).filter(is_jammed_with) {
            self.obstacle = Some(other);
            self.stand_aside(&around, &scene[slot], &scene[other]);
            return false;
        }
        let first =
            near.iter().enumerate().find_map(|(at, (point, _))| Some((at, around.obstacle_at(*point)?)));
        self.obstacle = first.map(|(_, obstacle)| obstacle);
        self.has_kept_right &= first.is_some();
        let Some((at, obstacle)) = first else { return true };

        let mut beyond = self.samples(feet, REJOIN_WITHIN).split_off(at);
        beyond.retain(|(point, _)| around.obstacle_at(*point).is_none());
        // A little past the obstacle, so that the way back on to the route is not a sharp turn.
        let beyond = &beyond[beyond.len().saturating_sub(1).min(4)..];
        let Some((towards, _)) = beyond.first() else { return false };
        let rejoins = |floor: DVec3| {
            beyond.iter().rfind(|(point, _)| {
                level(*point - floor).length() < SQUARE && (point.z - floor.z).abs() < STOREY
            })
        };
        if let Some((way, &(point, next))) = around.search(*towards, rejoins) {
            self.route = way.into_iter().chain([point]).chain(self.route.drain(next..)).collect();
            return true;
        }
        let (own, other) = (&scene[slot], &scene[obstacle]);
        let is_oncoming = other.walker.drive.dot(pace) < 0.0;
        if is_oncoming && !std::mem::replace(&mut self.has_kept_right, true) {
            self.keep_right(feet, DVec3::Z.cross(pace).normalize() * (own.bounds.size().x / 2.0 + 8.0));
            return false;
        }
        if is_oncoming && set_out_before(other, own) {
            self.stand_aside(&around, own, other);
        }
        false
    }

    /// Sets off for a place behind and to the side, from which `other` can get by.
    fn stand_aside(&mut self, around: &Surroundings, own: &Actor, other: &Actor) {
        let feet = own.feet();
        let (away, width) = (level(feet - other.feet()).normalize_or(DVec3::X), own.bounds.size().x + 15.0);
        let is_clear = |floor: DVec3| {
            let offset = level(floor - feet);
            (offset.cross(away).length() > width && offset.dot(away) > width / 2.0).then_some(())
        };
        self.aside =
            around.search(feet + away * 100.0, is_clear).map(|(way, ())| (way.into(), GIVE_WAY_SECONDS));
    }
}

/// Of two who meet where only one fits, the one who set out first has the right of way.
fn set_out_before(first: &Actor, second: &Actor) -> bool {
    first
        .driver
        .zip(second.driver)
        .is_some_and(|(first, second)| !first.direct && first.ticket < second.ticket)
}
