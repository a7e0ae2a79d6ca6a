//! Who is inside which trigger.
//!
//! Invariant: this is worked out at the end of a frame, and only for what changed. So a teleport fires on the
//! next frame, when whoever asked for it is already waiting.

use std::collections::BTreeSet;

use super::{Probe, Scene, Slot};
use crate::actor::{Actor, Mobility};

fn fires_triggers(actor: &Actor) -> bool {
    actor.traits.collision
        && !actor.is_trigger()
        && (actor.travelled || actor.traits.mobility != Mobility::Static)
}

fn is_armed(actor: &Actor) -> bool {
    actor.is_trigger() && actor.traits.collision
}

impl Scene {
    /// The actors that were in a trigger at the end of the last frame.
    pub fn inside(&self, trigger: Slot) -> impl Iterator<Item = Slot> {
        self.inside.range((trigger, 0)..=(trigger, Slot::MAX)).map(|(_, actor)| *actor)
    }

    pub(super) fn update_triggers(&mut self) {
        if self.trigger_count == 0 {
            return;
        }
        // Pairs that overlap now, and pairs that did at some moment of this frame.
        let (mut now, mut crossed) = (BTreeSet::new(), BTreeSet::new());
        let mut check = |trigger: Slot, slot: Slot| {
            let probe = Probe::of(&self[trigger], self[trigger].pose.location);
            now.extend(self.overlapping(probe, |other, _| other == slot).first().map(|_| (trigger, slot)));
        };
        for (&slot, from) in &self.changed {
            let actor = &self[slot];
            let offset = actor.pose.location - from.location;
            self.near(&actor.bounds.swept(-offset), |other, neighbour| {
                if is_armed(actor) && fires_triggers(neighbour) {
                    check(slot, other);
                } else if fires_triggers(actor) && is_armed(neighbour) {
                    check(other, slot);
                    // Stopping just short leaves a mere touch at the end out.
                    let (probe, length) = (Probe::of(actor, from.location), offset.length() - 0.5);
                    if length > 0.5
                        && self.sweep(probe, offset.normalize(), length, |it, _| it == other).is_some()
                    {
                        crossed.insert((other, slot));
                    }
                }
            });
        }
        crossed.extend(&now);
        for (trigger, slot) in crossed {
            if self.inside.insert((trigger, slot)) {
                self.announce("TriggerEnter", trigger, Some(slot));
            }
        }
        let was_checked = |(trigger, slot): &(Slot, Slot)| {
            self.changed.contains_key(trigger) || self.changed.contains_key(slot)
        };
        let left = self.inside.iter().filter(|pair| was_checked(pair) && !now.contains(pair));
        self.exit_all(left.copied().collect());
    }

    /// Reports that an actor, which is about to end, leaves its triggers or that they leave it.
    pub(super) fn leave_triggers(&mut self, slot: Slot) {
        self.exit_all(self.inside.iter().filter(|pair| pair.0 == slot || pair.1 == slot).copied().collect());
    }

    fn exit_all(&mut self, pairs: Vec<(Slot, Slot)>) {
        for (trigger, slot) in pairs {
            self.inside.remove(&(trigger, slot));
            self.announce("TriggerExit", trigger, Some(slot));
        }
    }
}
