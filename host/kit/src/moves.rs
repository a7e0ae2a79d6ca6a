//! The rules of a move, which hold on every engine: who has an actor, which way it faces, and when it has arrived.
//!
//! Invariant: an actor has one move at a time, and the newest wins.

use std::collections::BTreeMap;

use callboard_api::{ActorId, Error, Facing, MoveTowardsRequest};
use glam::{DQuat, DVec3};

use crate::space::{facing, show, vector};

/// Which move has each actor.
#[derive(Clone, Debug, Default)]
pub struct Leases {
    tickets: Tickets,
    holders: BTreeMap<ActorId, u64>,
}

/// Numbers moves from 1, in the order that they start. An engine that keeps the number in the actor itself, where its
/// simulation can see it, needs no [`Leases`].
#[derive(Clone, Debug, Default)]
pub struct Tickets(u64);

impl Tickets {
    /// The lease of a move that is newer than all others.
    pub fn issue(&mut self, actor: ActorId) -> Lease {
        self.0 += 1;
        Lease { actor, ticket: self.0 }
    }
}

/// A move's hold on its actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lease {
    actor: ActorId,
    ticket: u64,
}

impl Lease {
    /// The actor that it holds.
    pub fn actor(self) -> ActorId {
        self.actor
    }

    /// Its move's number.
    pub fn ticket(self) -> u64 {
        self.ticket
    }
}

impl Leases {
    /// Takes an actor over. Also tells whether another move had it, whose reactor then has to be polled.
    pub fn take(&mut self, actor: ActorId) -> (Lease, bool) {
        let lease = self.tickets.issue(actor);
        (lease, self.holders.insert(actor, lease.ticket).is_some())
    }

    /// Whether a move still has its actor.
    pub fn holds(&self, lease: Lease) -> bool {
        self.holders.get(&lease.actor) == Some(&lease.ticket)
    }

    /// Lets go, unless a newer move has taken over. Tells whether it did.
    pub fn release(&mut self, lease: Lease) -> bool {
        self.holds(lease) && self.end(lease.actor)
    }

    /// Takes an actor from whichever move has it. Tells whether one did.
    pub fn end(&mut self, actor: ActorId) -> bool {
        self.holders.remove(&actor).is_some()
    }

    /// The actors that are held.
    pub fn actors(&self) -> impl ExactSizeIterator<Item = ActorId> {
        self.holders.keys().copied()
    }
}

/// The rotation that a `MoveTowards` from `location` gives its actor, if it turns it.
pub fn heading(request: &MoveTowardsRequest, location: DVec3, is_character: bool) -> Option<DQuat> {
    let travel = faces_travel(request.facing, is_character).then(|| vector(request.target) - location);
    request.direction.map(vector).and_then(facing).or_else(|| facing(travel?))
}

/// By default, a character faces its travel and anything else keeps its rotation.
#[inline]
pub fn faces_travel(facing: Option<Facing>, is_character: bool) -> bool {
    facing.map_or(is_character, |it| it == Facing::Travel)
}

/// Whether so far from the target is near enough. Ending on the tolerance's very edge would leave callers' own checks
/// to rounding, so `margin` is what the engine's numbers may be off by.
#[inline]
pub fn has_arrived(distance: f64, tolerance: f64, margin: f64) -> bool {
    distance < (tolerance - margin).max(1e-6)
}

/// The error of a move whose actor has ended.
pub fn cut_short(cause: &str) -> Error {
    Error::aborted(format!("the move was cut short: {cause}"))
}

/// The error of a move whose lease has lapsed.
pub fn taken_over(name: &str) -> Error {
    Error::aborted(format!("a newer move took over `{name}`"))
}

/// Completes "waiting for ...".
pub fn progress(name: &str, target: DVec3, distance: f64) -> String {
    format!("{name} to reach {}, {distance:.0} cm away", show(target))
}

#[test]
fn the_newest_move_has_the_actor_and_an_older_one_cannot_let_it_go() {
    let mut leases = Leases::default();
    let ((old, _), (new, took_over)) = (leases.take(ActorId(1)), leases.take(ActorId(1)));
    assert!(took_over && !leases.release(old) && leases.holds(new));
    assert!(leases.release(new) && leases.actors().len() == 0);
}
