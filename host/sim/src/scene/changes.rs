//! Moving and altering an actor.
//!
//! Invariant: every change keeps the index true, and wakes whatever it may have unsettled.

use std::sync::Arc;

use glam::DVec3;

use super::{Scene, Slot, Travel};
use crate::actor::{Actor, Attachment, Driver, Mobility, Role, Traits};
use crate::geometry::Solid;
use crate::math::{Aabb, Pose};

/// A change wakes what is within this many cm of it.
const DISTURBANCE: f64 = 2.0;
/// No coordinate grows past this many cm, which is as far as a command can name.
const EXTENT: f64 = 1e9;

impl Scene {
    /// Moves an actor, with what is attached to it. An attached actor stays attached, at the new pose.
    pub fn place(&mut self, slot: Slot, pose: Pose, travel: Travel) {
        if self[slot].pose == pose {
            return;
        }
        if let Some(attachment) = self[slot].attachment {
            let pose = self[attachment.parent].pose.relative(&pose);
            self.actor_mut(slot).attachment = Some(Attachment { pose, ..attachment });
        }
        let before = self[slot].bounds;
        self.relocate(slot, pose, travel);
        let (after, blocks) = (self[slot].bounds, self[slot].blocks());
        if travel == Travel::Jump {
            self.actor_mut(slot).walker.ground = None;
            self.forget_body(slot, &before);
            self.wake(slot);
        }
        if blocks && before.meets(&after) {
            self.disturb(&before.merged(&after), slot);
        } else if blocks {
            self.disturb(&before, slot);
            self.disturb(&after, slot);
        }
    }

    /// The bookkeeping of a move, without its effects on the neighbours.
    pub(super) fn relocate(&mut self, slot: Slot, pose: Pose, travel: Travel) {
        let pose = pose.at(pose.location.clamp(DVec3::splat(-EXTENT), DVec3::splat(EXTENT)));
        let from = self[slot].pose;
        let from = self.changed.entry(slot).or_insert(from);
        if travel == Travel::Jump {
            *from = pose;
        }
        let actor = self.actor_mut(slot);
        actor.set_pose(pose);
        actor.travelled = true;
        let (bounds, is_scenery, is_simulated) = (actor.bounds, actor.is_scenery(), actor.is_simulated());
        self.index.set(slot, &bounds);
        if !is_simulated {
            self.wake_joined(slot);
        }
        if is_scenery {
            self.revise_scenery(slot);
        }
        if self.children.is_empty() {
            return;
        }
        for child in self.children(slot).collect::<Vec<_>>() {
            if let Some(attachment) = self[child].attachment {
                self.relocate(child, pose.then(&attachment.pose).tidied(), travel);
            }
        }
    }

    /// Changes what an actor is made of or how it behaves, and tells everything that depends on that.
    pub(super) fn alter(&mut self, slot: Slot, change: impl FnOnce(&mut Actor)) {
        let actor = self.actor_mut(slot);
        let (before, was_scenery, solid) = (actor.bounds, actor.is_scenery(), actor.solid.digest);
        change(actor);
        actor.set_pose(actor.pose);
        let (bounds, pose) = (actor.bounds, actor.pose);
        let bakes = was_scenery != actor.is_scenery() || (was_scenery && solid != actor.solid.digest);
        if bakes {
            self.revise_scenery(slot);
        }
        self.index.remove(slot);
        self.index.set(slot, &bounds);
        self.changed.entry(slot).or_insert(pose);
        self.forget_body(slot, &before);
        self.wake(slot);
        self.wake_joined(slot);
        self.disturb(&before.merged(&bounds), slot);
    }

    pub(super) fn revise_scenery(&mut self, slot: Slot) {
        self.scenery_edition += 1;
        self.actor_mut(slot).edition = self.scenery_edition;
    }

    pub fn rescale(&mut self, slot: Slot, scale: DVec3, solid: Arc<Solid>) {
        self.alter(slot, |actor| (actor.scale, actor.solid) = (scale, solid));
    }

    /// Replaces an actor's traits. A change of looks or data wakes nothing.
    pub fn set_traits(&mut self, slot: Slot, traits: Traits) {
        self.user_bytes = self.user_bytes + traits.user_bytes() - self[slot].traits.user_bytes();
        let physical = |it: &Traits| {
            let surface = [it.friction, it.restitution, it.linear_damping, it.angular_damping];
            (it.mobility, it.collision, it.gravity, it.mass, surface, it.surface_velocity)
        };
        let (gravity, mobility) = (self.environment().gravity, self[slot].traits.mobility);
        if matches!(traits.role, Role::Door(_)) {
            self.wake(slot);
        }
        if physical(&self[slot].traits) == physical(&traits) {
            self.actor_mut(slot).traits = Arc::new(traits);
        } else {
            self.alter(slot, |actor| {
                if traits.mobility != mobility {
                    (actor.velocity, actor.spin) = (DVec3::ZERO, DVec3::ZERO);
                }
                actor.traits = Arc::new(traits);
            });
        }
        if gravity != self.environment().gravity {
            self.disturb(&self.extent(), slot);
        }
    }

    /// Sets the velocity and spin of an actor, which the next frame acts on.
    pub fn set_velocity(&mut self, slot: Slot, velocity: DVec3, spin: DVec3) {
        let actor = self.actor_mut(slot);
        if (actor.velocity, actor.spin) == (velocity, spin) {
            return;
        }
        (actor.velocity, actor.spin) = (velocity.clamp_length_max(EXTENT), spin.clamp_length_max(EXTENT));
        actor.calm = 0.0;
        self.wake(slot);
    }

    /// Hands an actor to a move, or takes it back. Either way it stands still.
    pub fn set_driver(&mut self, slot: Slot, driver: Option<Driver>) {
        // Only a move on wheels leaves its actor to physics.
        if self[slot].driver.is_some() && self[slot].is_simulated() {
            self.wheels(slot).into_iter().for_each(|wheels| self.turn_wheels(&wheels, 0.0, 0.0));
        }
        let actor = self.actor_mut(slot);
        let (was_simulated, bounds) = (actor.is_simulated(), actor.bounds);
        let had_or_has_driver = std::mem::replace(&mut actor.driver, driver).or(driver).is_some();
        (actor.walker.drive, actor.walker.yaw_rate, actor.walker.jump) = (DVec3::ZERO, 0.0, 0.0);
        let falls = actor.is_character() && !driver.is_some_and(|it| it.direct);
        if !(was_simulated && actor.is_simulated() && had_or_has_driver) {
            (actor.velocity, actor.spin) =
                (DVec3::Z * if falls { actor.velocity.z } else { 0.0 }, DVec3::ZERO);
        }
        if was_simulated != actor.is_simulated() {
            self.forget_body(slot, &bounds);
        }
        self.wake(slot);
    }

    /// Has the next frame look at an actor, if it is of a kind that can do anything.
    pub(super) fn wake(&mut self, slot: Slot) {
        let actor = self.actor_mut(slot);
        if !actor.awake && actor.traits.mobility != Mobility::Static {
            actor.awake = true;
            self.awake.insert(slot);
        }
    }

    /// Wakes a body, and keeps it from falling asleep just then.
    pub(super) fn rouse(&mut self, slot: Slot) {
        self.actor_mut(slot).calm = 0.0;
        self.wake(slot);
    }

    pub(super) fn rest(&mut self, slot: Slot) {
        self.actor_mut(slot).awake = false;
        self.awake.remove(&slot);
    }

    /// Wakes the bodies and characters in a box, which may have lost their support or gained an obstacle.
    pub(super) fn disturb(&mut self, bounds: &Aabb, cause: Slot) {
        let (mut sleepers, mut seen) = (Vec::new(), 0);
        self.near(&bounds.grown(DISTURBANCE), |slot, actor| {
            seen += 1;
            if slot != cause && !actor.awake && (actor.is_simulated() || actor.is_character()) {
                sleepers.push(slot);
            }
        });
        self.neighbours_seen += seen;
        sleepers.into_iter().for_each(|slot| self.wake(slot));
    }
}
