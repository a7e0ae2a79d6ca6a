//! One frame of a scene.
//!
//! Invariant: the order is inputs, doors and platforms, characters, bodies, triggers. So a character sees
//! where its platform went, and a trigger sees where everything ended.

use glam::DVec3;

use super::walk::uphill;
use super::{Scene, Slot, Travel};
use crate::actor::{Door, Driver, Mobility, Role};
use crate::geometry::Ray;
use crate::math::{Pose, tidy, tidy_if_near, tidy_number, turn};

/// A modelled floor is seldom quite level. A straight move rides up one whose normal is within a degree of
/// upright, or whose edge is this many cm high, this many times a frame.
const LEVEL_ENOUGH: f64 = 0.999_847;
const UNEVENNESS: f64 = 0.5;
const UNEVENNESSES_MAX: usize = 8;

impl Scene {
    /// Whether a frame would change or report anything.
    #[inline]
    pub fn is_busy(&self) -> bool {
        !(self.awake.is_empty()
            && self.changed.is_empty()
            && self.abandoned.is_empty()
            && self.events.is_empty())
            || self.players.values().any(|player| !player.is_idle())
    }

    /// Roughly how much work the next frame is.
    #[inline]
    pub fn awake_count(&self) -> usize {
        self.awake.len()
    }

    pub fn step(&mut self, seconds: f64) {
        self.end_abandoned_moves();
        self.apply_inputs();
        for slot in self.awake_now(|scene, slot| !scene[slot].is_character() && !scene[slot].is_simulated()) {
            self.step_kinematic(slot, seconds);
        }
        for slot in self.awake_now(|scene, slot| scene[slot].is_character()) {
            self.walk(slot, seconds);
        }
        self.step_bodies(seconds);
        self.update_triggers();
        self.changed.clear();
        self.neighbours_seen = 0;
    }

    /// A state holds no tasks, so the moves that were running when it was saved end as if they had been
    /// cancelled. That waits for the next frame, so that a restore gives the hash that was saved.
    fn end_abandoned_moves(&mut self) {
        for slot in std::mem::take(&mut self.abandoned) {
            if self.get(slot).and_then(|actor| actor.driver).is_some_and(|it| it.ticket == Driver::GONE) {
                self.set_driver(slot, None);
            }
        }
    }

    pub(super) fn awake_now(&self, wanted: impl Fn(&Self, Slot) -> bool) -> Vec<Slot> {
        self.awake.iter().copied().filter(|slot| wanted(self, *slot)).collect()
    }

    fn step_kinematic(&mut self, slot: Slot, seconds: f64) {
        let actor = &self[slot];
        let (pose, velocity, spin) = (actor.pose, actor.velocity, actor.spin);
        let is_free = actor.traits.mobility == Mobility::Kinematic && actor.driver.is_none();
        let coasts = is_free && (velocity, spin) != (DVec3::ZERO, DVec3::ZERO);
        let door = if let Role::Door(door) = actor.traits.role { Some(door) } else { None };
        if coasts {
            let turned = spin.try_normalize().map(|axis| turn(axis, spin.length() * seconds));
            let rotation = turned.map_or(pose.rotation, |turned| (turned * pose.rotation).normalize());
            self.place(
                slot,
                Pose::new(tidy_if_near(pose.location + velocity * seconds), rotation),
                Travel::Glide,
            );
        }
        let swings = door.is_some_and(|door| self.swing_door(slot, &door, seconds));
        if !coasts && !swings {
            self.rest(slot);
        }
    }

    /// Turns a door about its own Z axis. Returns whether it has further to go.
    fn swing_door(&mut self, slot: Slot, door: &Door, seconds: f64) -> bool {
        let (pose, swing) = (self[slot].pose, self[slot].swing);
        if swing == door.goal() {
            return false;
        }
        let most = door.speed * seconds;
        let arrives = (door.goal() - swing).abs() <= most + 1e-6;
        let next =
            if arrives { door.goal() } else { tidy_number(swing + most.copysign(door.goal() - swing)) };
        self.actor_mut(slot).swing = next;
        let rotation = (pose.rotation * turn(DVec3::Z, (next - swing).to_radians())).normalize();
        self.place(slot, Pose { rotation, ..pose }, Travel::Glide);
        if arrives {
            self.announce(if door.open { "DoorOpened" } else { "DoorClosed" }, slot, None);
        }
        !arrives
    }

    /// Takes a driven actor one frame's way along a straight line, and returns what stopped it.
    pub fn slide(&mut self, slot: Slot, to: Pose, seconds: f64) -> Option<Slot> {
        let from = self[slot].pose.location;
        self.place(slot, to.at(from), Travel::Glide);
        let (direction, length) = (to.location - from).normalize_and_length();
        let (mut end, mut left, mut hit) = (from, to.location - from, None);
        for _ in 0..if length > 0.0 { UNEVENNESSES_MAX } else { 0 } {
            hit = self.obstacle(slot, end, left.normalize_or(direction), left.length());
            let Some((other, contact)) = hit else {
                end = to.location.with_z(if left.z == 0.0 { end.z } else { tidy_number(end.z + left.z) });
                break;
            };
            let gone = left.normalize_or_zero() * contact.distance;
            end = tidy(end + gone).with_z(end.z + gone.z);
            let sunk = contact.point.z - (end.z - self[slot].height_above_feet());
            let origin = contact.point + direction * 0.1 + DVec3::Z;
            let floor = self[other]
                .cast(&Ray { origin, direction: DVec3::NEG_Z, length: 2.0 })
                .map(|it| it.normal.normalize());
            let Some(normal) = floor
                .filter(|normal| normal.z >= LEVEL_ENOUGH && sunk < UNEVENNESS && contact.normal.z > 0.0)
            else {
                break;
            };
            end.z += sunk.max(0.0) * f64::from(contact.normal.z < LEVEL_ENOUGH);
            (left, hit) = (uphill(left - gone, normal), None);
        }
        self.place(slot, to.at(end), Travel::Glide);
        let actor = self.actor_mut(slot);
        actor.velocity = tidy(direction * (end.distance(from) / seconds));
        actor.walker.ground = None;
        let (other, contact) = hit?;
        self.announce_collision(slot, other, contact, -contact.normal.dot(direction) * length / seconds);
        Some(other)
    }
}
