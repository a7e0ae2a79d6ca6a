//! Where bodies touch, and how hard.
//!
//! Invariant: a body keeps the contacts of its last step while it sleeps, so it wakes to the forces that held it.

use glam::DVec3;

use super::{Scene, Slot};
use crate::math::Aabb;
use crate::physics::Touch;

/// What touches a body is within this many cm of its box.
const NEAR: f64 = 2.0;

/// A point where an actor is touched.
pub struct ContactForce {
    pub other: Slot,
    pub point: DVec3,
    /// Of the other's surface.
    pub normal: DVec3,
    /// On the actor, in kg·cm/s².
    pub force: DVec3,
}

impl Scene {
    /// The other bodies that may keep a contact with what is in a box, in slot order.
    fn touchers(&self, slot: Slot, bounds: &Aabb) -> Vec<Slot> {
        let mut found = Vec::new();
        if !self.touches.is_empty() {
            self.near(&bounds.grown(NEAR), |other, it| {
                found.extend((other != slot && it.is_simulated()).then_some(other))
            });
        }
        found.sort_unstable();
        found
    }

    /// Drops what the solver remembers of an actor that a command has changed, or moved out of `bounds`.
    pub(super) fn forget_body(&mut self, slot: Slot, bounds: &Aabb) {
        self.actor_mut(slot).calm = 0.0;
        self.touches.remove(&slot);
        for other in self.touchers(slot, bounds) {
            let Some(touches) = self.touches.get_mut(&other) else { continue };
            touches.retain(|touch| touch.other != slot);
            if touches.is_empty() {
                self.touches.remove(&other);
            }
        }
    }

    /// Replaces the contacts of the bodies that a step has moved. Both are sorted.
    pub(super) fn keep_touches(&mut self, movers: impl Iterator<Item = Slot>, mut new: &[(Slot, Touch)]) {
        for slot in movers {
            let own = new.split_off(..new.iter().take_while(|it| it.0 == slot).count()).unwrap_or_default();
            if own.is_empty() {
                self.touches.remove(&slot);
            } else {
                let kept = self.touches.entry(slot).or_default();
                kept.clear();
                kept.extend(own.iter().map(|(_, touch)| *touch));
            }
        }
    }

    /// An actor's contacts with bodies, and a body's with anything, in the order of the others' slots.
    pub fn contacts(&self, slot: Slot) -> Vec<ContactForce> {
        let mut contacts = Vec::new();
        for body in self.touchers(slot, &self[slot].bounds).into_iter().chain([slot]) {
            let touches = self.touches.get(&body).into_iter().flatten();
            for touch in touches
                .filter(|it| if body == slot { self.get(it.other).is_some() } else { it.other == slot })
            {
                let (other, sign) = if body == slot { (touch.other, 1.0) } else { (body, -1.0) };
                let force = touch.force.reject_from_normalized(touch.normal) + touch.normal * touch.push;
                let point = self[body].pose.point(self[body].inertia().centre) + touch.arm;
                contacts.push(ContactForce {
                    other,
                    point,
                    normal: touch.normal * sign,
                    force: force * sign,
                });
            }
        }
        contacts.sort_by_key(|contact| contact.other);
        contacts
    }
}
