//! What a scene reports.

use std::sync::Arc;

use callboard_api::ActorId;

use super::{Scene, Slot};
use crate::actor::{Actor, Traits};
use crate::geometry::Contact;

/// An actor as an event names it. It may be gone by the time that the event is reported.
#[derive(Clone, Debug)]
pub struct EventActor {
    pub id: ActorId,
    pub name: Arc<str>,
    pub traits: Arc<Traits>,
}

impl From<&Actor> for EventActor {
    #[inline]
    fn from(actor: &Actor) -> Self {
        Self { id: actor.id, name: actor.name.clone(), traits: actor.traits.clone() }
    }
}

#[derive(Clone, Debug)]
pub struct Event {
    pub name: &'static str,
    pub actor: EventActor,
    pub other: Option<EventActor>,
    /// For a collision: where, and how fast the two were closing, in cm/s.
    pub impact: Option<(Contact, f64)>,
}

impl Scene {
    pub fn announce(&mut self, name: &'static str, actor: Slot, other: Option<Slot>) {
        let other = other.map(|other| (&self[other]).into());
        self.events.push(Event { name, actor: (&self[actor]).into(), other, impact: None });
    }

    /// `contact` is on `other`.
    pub(super) fn announce_collision(&mut self, actor: Slot, other: Slot, contact: Contact, speed: f64) {
        let (actor, other) = ((&self[actor]).into(), Some((&self[other]).into()));
        self.events.push(Event { name: "Collision", actor, other, impact: Some((contact, speed)) });
    }
}
