//! How a character walks: sliding along walls, up steps and slopes, and falling.
//!
//! Invariant: it moves only by sweeps, so it never passes through anything, at any speed. A step's height is
//! measured between the points stood on, so a round foot cannot creep up what is too high.

use glam::DVec3;

use super::{Probe, Scene, Slot, Travel};
use crate::actor::{Actor, Gait, Ground};
use crate::geometry::{Contact, Ray};
use crate::math::{Pose, level, tidy, tidy_if_near, turn};

/// How many surfaces one frame's move may slide along.
const SLIDES_MAX: usize = 4;
/// A longer stride, in cm, is taken in parts, so that it follows the ground.
const STRIDE: f64 = 25.0;
const STRIDES_MAX: f64 = 64.0;
/// In cm/s, about a person's in air.
const FALL_SPEED_MAX: f64 = 6000.0;
/// A character this deep, in cm, in scenery is pushed out.
const SUNK: f64 = 0.25;
/// The mass, in kg, that a character pushes at its full speed.
const PUSHED_MASS: f64 = 150.0;

/// A level move, tilted to run along a slope.
pub(super) fn uphill(offset: DVec3, normal: DVec3) -> DVec3 {
    offset.with_z(-level(offset).dot(normal) / normal.z)
}

/// A character part of the way through its frame.
struct WalkStep<'a> {
    scene: &'a Scene,
    slot: Slot,
    gait: Gait,
    location: DVec3,
    ground: Option<Ground>,
    /// The first thing that it walked into.
    bump: Option<(Slot, Contact)>,
}

impl Scene {
    /// Sets what a character tries to do on the frames to come.
    pub fn set_drive(&mut self, slot: Slot, velocity: DVec3, yaw_rate: f64) {
        let walker = &mut self.actor_mut(slot).walker;
        (walker.drive, walker.jump, walker.yaw_rate) = (level(velocity), velocity.z, yaw_rate);
        self.wake(slot);
    }

    pub(super) fn walk(&mut self, slot: Slot, seconds: f64) {
        let actor = &self[slot];
        let is_free = actor.attachment.is_none() && !actor.driver.is_some_and(|driver| driver.direct);
        let (Some(&gait), true) = (actor.traits.gait(), is_free) else { return self.rest(slot) };
        let (pose, walker) = (actor.pose, actor.walker);
        let gravity = if actor.traits.gravity && actor.blocks() { self.environment().gravity } else { 0.0 };
        let location =
            pose.location + walker.ground.map_or(DVec3::ZERO, |it| self.carried(it.slot, actor.feet()));
        let mut step = WalkStep { scene: self, slot, gait, location, ground: None, bump: None };

        step.surface();
        let mut rise = actor.velocity.z;
        if rise <= 0.0 && gravity > 0.0 {
            step.keep_to_ground(if walker.ground.is_some() { 1.0 } else { 0.01 });
        }
        if gravity == 0.0 || (step.ground.is_some() && walker.jump > 0.0) {
            (rise, step.ground) = (walker.jump, None);
        }
        let start = step.location;
        let belt = step.ground.map_or(DVec3::ZERO, |ground| level(self[ground.slot].surface_velocity()));
        let drive = walker.drive + belt;
        let strides = (drive.length() * seconds / STRIDE).ceil().min(STRIDES_MAX);
        for _ in 0..strides as u32 {
            step.stride(drive * seconds / strides);
        }
        let (mut landing, impact) = (None, rise.abs());
        if step.ground.is_none() {
            let next = (rise - gravity * seconds).max(-FALL_SPEED_MAX);
            landing = step.fly((rise + next) * 0.5 * seconds);
            rise = if landing.is_some() { 0.0 } else { next };
        }

        let WalkStep { location, ground, bump, .. } = step;
        let velocity = tidy(((location - start) / seconds).with_z(if ground.is_some() { 0.0 } else { rise }));
        let location = if location == pose.location { location } else { tidy_if_near(location) };
        let rotation = match walker.yaw_rate {
            0.0 => pose.rotation,
            rate => (turn(DVec3::Z, (rate * seconds).to_radians()) * pose.rotation).normalize(),
        };
        self.place(slot, Pose::new(location, rotation), Travel::Glide);
        let actor = self.actor_mut(slot);
        actor.velocity = velocity;
        (actor.walker.ground, actor.walker.blocker) = (ground, bump.map(|(other, _)| other));
        if gravity > 0.0 {
            actor.walker.jump = 0.0;
        }
        let is_still = velocity == DVec3::ZERO && location == pose.location;
        let is_on_belt = ground.is_some_and(|ground| self[ground.slot].surface_velocity() != DVec3::ZERO);
        if is_still && !is_on_belt && walker.drive == DVec3::ZERO && walker.yaw_rate == 0.0 {
            self.rest(slot);
        }
        if let Some((other, contact)) = landing.filter(|_| impact > 1.0) {
            self.announce_collision(slot, other, contact, impact);
        }
        if let Some((other, contact)) = bump {
            self.walk_into(slot, other, contact, walker.blocker != Some(other));
        }
    }

    /// How far a platform has taken a point on it during this frame.
    fn carried(&self, platform: Slot, point: DVec3) -> DVec3 {
        match self.changed.get(&platform).zip(self.get(platform)) {
            Some((from, actor)) if !actor.is_character() && *from != actor.pose => {
                actor.pose.point(from.local_point(point)) - point
            }
            _ => DVec3::ZERO,
        }
    }

    fn walk_into(&mut self, slot: Slot, other: Slot, contact: Contact, is_new: bool) {
        let away = level(-contact.normal).normalize_or_zero();
        let speed = self[slot].walker.drive.dot(away);
        if is_new {
            self.announce_collision(slot, other, contact, speed);
        }
        let body = &self[other];
        if body.is_simulated() {
            let lack = speed * (PUSHED_MASS / body.mass()).min(1.0) - body.velocity.dot(away);
            self.set_velocity(other, body.velocity + away * lack.max(0.0), body.spin);
        }
    }
}

impl WalkStep<'_> {
    fn actor(&self) -> &Actor {
        &self.scene[self.slot]
    }

    /// Goes as far as it can along a unit direction.
    fn go(&mut self, direction: DVec3, length: f64) -> Option<(Slot, Contact)> {
        let hit = self.scene.obstacle(self.slot, self.location, direction, length);
        self.location += direction * hit.map_or(length, |(_, contact)| contact.distance);
        hit
    }

    /// Gets out of scenery that it was put in, or that has moved into it.
    fn surface(&mut self) {
        let is_firm = |_, other: &Actor| other.blocks() && !other.is_character() && !other.is_simulated();
        for _ in 0..if self.actor().blocks() { SLIDES_MAX } else { 0 } {
            match self.scene.deepest_overlap(Probe::of(self.actor(), self.location), is_firm) {
                Some((_, contact)) if contact.distance < -SUNK => {
                    self.location -= contact.normal * contact.distance
                }
                _ => break,
            }
        }
    }

    /// The least upward part of the normal of a slope that it can stand on.
    fn flat_enough(&self) -> f64 {
        libm::cos((self.gait.slope + 0.1).to_radians())
    }

    /// The ground at a contact, if it can be stood on. A steep contact can if it is on the edge of a step, or
    /// on something that soon stops rising, like a bevelled kerb or a stone. Its top then counts as its height.
    fn footing(&self, (slot, contact): (Slot, Contact)) -> Option<Ground> {
        let (actor, step, flat_enough) = (&self.scene[slot], self.gait.step_height, self.flat_enough());
        let inwards = level(-contact.normal).normalize_or_zero();
        let top_at = |along: f64, above: f64| {
            let origin = contact.point + inwards * along + DVec3::Z * above;
            let hit = actor.cast(&Ray { origin, direction: DVec3::NEG_Z, length: above + 2.0 })?;
            Some((origin.z - hit.distance, hit.normal.normalize().z))
        };
        let is_edge = || top_at(0.5, 2.0).is_some_and(|(_, up)| up >= flat_enough);
        if contact.normal.z >= flat_enough || (contact.normal.z > 0.0 && is_edge()) {
            return Some(Ground { slot, height: contact.point.z });
        }
        // Anything steeper than it can climb rises by more than a step within this far.
        let length = step * 1.05 * flat_enough / (1.0 - flat_enough * flat_enough).sqrt();
        let over = Ray { origin: contact.point - inwards + DVec3::Z * step, direction: inwards, length };
        if contact.normal.z <= 0.0 || actor.is_character() || actor.cast(&over).is_some() {
            return None;
        }
        let mut height = contact.point.z;
        for (top, up) in (1..=8).filter_map(|at| top_at(length * f64::from(at) / 8.0, step)) {
            height = height.max(top);
            if up >= flat_enough {
                break;
            }
        }
        Some(Ground { slot, height })
    }

    /// Steps down on to ground that is within `drop`, or else is left in the air.
    fn keep_to_ground(&mut self, drop: f64) {
        let before = self.location;
        self.ground = self.go(DVec3::NEG_Z, drop).and_then(|hit| self.footing(hit));
        if self.ground.is_none() {
            self.location = before;
        }
    }

    fn stride(&mut self, wanted: DVec3) {
        let mut left = wanted;
        for _ in 0..SLIDES_MAX {
            let (direction, length) = left.normalize_and_length();
            if length < 1e-6 || left.dot(wanted) <= 0.0 {
                break;
            }
            let Some((other, contact)) = self.go(direction, length) else { break };
            left = level(direction * (length - contact.distance));
            // A round foot meets a step's edge at a gentle angle too, so the point itself has to be low enough.
            let is_low = |ground: Ground| contact.point.z <= ground.height + self.gait.step_height;
            if self.ground.is_some_and(is_low) && contact.normal.z >= self.flat_enough() {
                left = uphill(left, contact.normal);
                continue;
            }
            let (direction, length) = left.normalize_and_length();
            if let Some(gone) = self.climb(other, direction, length) {
                left -= direction * gone;
                continue;
            }
            self.bump.get_or_insert((other, contact));
            let wall = level(contact.normal).normalize_or(-direction);
            left -= wall * left.dot(wall);
        }
        if self.ground.is_some() {
            // From a little higher, since it may have grazed its way into an edge.
            self.location.z += SUNK;
            self.keep_to_ground(SUNK + self.gait.step_height + wanted.length());
            self.location.z -= if self.ground.is_none() { SUNK } else { 0.0 };
        }
    }

    /// Tries to get over what is in the way: up, along and down. Returns how far along it got.
    fn climb(&mut self, obstacle: Slot, direction: DVec3, length: f64) -> Option<f64> {
        let (start, ground) = (self.location, self.ground.filter(|_| !self.scene[obstacle].is_character())?);
        self.go(DVec3::Z, self.gait.step_height + 0.5);
        let lifted = self.location.z - start.z;
        let gone = self.go(direction, length).map_or(length, |(_, contact)| contact.distance);
        let landed = self.go(DVec3::NEG_Z, lifted + 0.01).and_then(|hit| self.footing(hit));
        let landed =
            landed.filter(|it| gone > 1e-3 && it.height <= ground.height + self.gait.step_height + 0.05);
        match landed {
            Some(_) => self.ground = landed,
            None => self.location = start,
        }
        landed.map(|_| gone)
    }

    /// Rises or falls, sliding off what is too steep. Returns what ended the flight.
    fn fly(&mut self, height: f64) -> Option<(Slot, Contact)> {
        let (start, mut left, mut last) = (self.location, DVec3::Z * height, None);
        for _ in 0..SLIDES_MAX {
            let (direction, length) = left.normalize_and_length();
            if length < 1e-9 {
                break;
            }
            let hit @ (_, contact) = self.go(direction, length)?;
            self.ground = self.footing(hit).filter(|_| height < 0.0);
            if self.ground.is_some() || contact.normal.z < -0.5 {
                return Some(hit);
            }
            left = (direction * (length - contact.distance)).reject_from_normalized(contact.normal);
            last = Some(hit);
        }
        // Wedged between steep surfaces, it stands as well as on a floor.
        let wedged = last.filter(|_| height < 0.0 && start.z - self.location.z < 1e-3);
        self.ground = wedged
            .map(|(slot, _)| Ground { slot, height: self.location.z - self.actor().height_above_feet() });
        wedged
    }
}
