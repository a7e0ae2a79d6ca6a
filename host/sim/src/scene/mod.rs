//! The actors of one level or arena, and what happens among them. Knows nothing of anchors or commands.
//!
//! Invariants: a scene is plain data, so a reset is a copy of the level's own. Whatever goes through several
//! actors does so in slot order. A scene at rest has nothing awake, and a frame changes nothing in it.

pub(crate) mod attachments;
mod bodies;
mod changes;
mod events;
mod hands;
mod hash;
pub mod input;
mod joints;
mod kinematics;
mod query;
mod robots;
mod step;
mod touches;
mod triggers;
mod walk;
mod wheels;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use callboard_api::{ActorId, Error, excerpt};
pub use events::{Event, EventActor};
pub use joints::NewJoint;
pub use kinematics::{Goal, Reach};
pub use query::Probe;
pub use touches::ContactForce;
pub use wheels::Wheels;

pub use crate::actor::Slot;
use crate::actor::{Actor, Environment, Role};
use crate::geometry::Tree;
use crate::math::{Aabb, Pose, set_bits};
use crate::physics::{Joint, Solvers, Touch};

/// Keeps a reset, a hash and a query of one level or arena within some tens of milliseconds.
pub(crate) const ACTORS_MAX: usize = 100_000;
/// The `user` data of all actors, in one scene and in one world. Each has a copy in a hash or a reply.
const ALL_USER_BYTES_MAX: usize = 256 << 20;

/// How an actor gets to a new pose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Travel {
    /// Without passing through what lies between.
    Jump,
    /// In the course of this frame.
    Glide,
}

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub(crate) slots: Vec<Option<Actor>>,
    pub(crate) free: Vec<Slot>,
    pub(crate) names: Arc<BTreeMap<Arc<str>, Slot>>,
    pub(crate) names_made: u64,
    pub(crate) index: Tree,
    pub(crate) awake: BTreeSet<Slot>,
    /// Each attached actor's parent, then the actor.
    pub(crate) children: BTreeSet<(Slot, Slot)>,
    /// Each trigger, then an actor that is in it.
    pub(crate) inside: BTreeSet<(Slot, Slot)>,
    pub(crate) trigger_count: usize,
    pub(crate) user_bytes: usize,
    /// What has changed since the last frame, and the pose that it has glided from.
    pub(crate) changed: BTreeMap<Slot, Pose>,
    /// What each body touched when it last moved, sorted. Of two bodies, the one in the lower slot has it.
    pub(crate) touches: BTreeMap<Slot, Vec<Touch>>,
    pub(crate) joints: BTreeMap<Slot, Joint>,
    /// Each end of a joint, then the joint.
    pub(crate) joined: BTreeSet<(Slot, Slot)>,
    pub(crate) solvers: Solvers,
    /// The actors that moves had when the scene was saved.
    pub(crate) abandoned: Vec<Slot>,
    /// A bit for each slot that may have changed since a recording last looked. Slots beyond it all may have.
    pub(crate) unseen: Vec<u64>,
    pub(crate) players: BTreeMap<u32, input::Player>,
    /// Grows whenever the navigation mesh would change.
    pub(crate) scenery_edition: u64,
    /// How many actors changes have looked at since a frame or a command last counted them.
    pub neighbours_seen: u64,
    /// What has happened and is still to be reported.
    pub events: Vec<Event>,
}

pub fn check_user_bytes(bytes: usize) -> Result<(), Error> {
    if bytes <= ALL_USER_BYTES_MAX {
        return Ok(());
    }
    Err(Error::resource_exhausted(format!(
        "a world's actors may hold {ALL_USER_BYTES_MAX} bytes of `user` data in all"
    )))
}

impl std::ops::Index<Slot> for Scene {
    type Output = Actor;

    #[inline]
    fn index(&self, slot: Slot) -> &Actor {
        self.get(slot).expect("the slot has an actor")
    }
}

impl Scene {
    #[inline]
    pub fn get(&self, slot: Slot) -> Option<&Actor> {
        self.slots.get(slot as usize)?.as_ref()
    }

    fn actor_mut(&mut self, slot: Slot) -> &mut Actor {
        self.mark_unseen(slot);
        self.slots[slot as usize].as_mut().expect("the slot has an actor")
    }

    #[inline]
    fn mark_unseen(&mut self, slot: Slot) {
        if let Some(bits) = self.unseen.get_mut(slot as usize / 64) {
            *bits |= 1 << (slot % 64);
        }
    }

    /// Whether [`Scene::visit_unseen`] has not been here since the scene was made.
    #[inline]
    pub fn is_new_to_observers(&self) -> bool {
        self.unseen.is_empty()
    }

    pub fn forget_observers(&mut self) {
        self.unseen.clear();
    }

    /// Visits the slots that may have changed since the last visit, and all on the first.
    pub fn visit_unseen(&mut self, mut visit: impl FnMut(&Self, Slot)) {
        self.unseen.resize(self.slots.len() / 64 + 1, u64::MAX);
        for word in 0..self.unseen.len() {
            for bit in set_bits(std::mem::take(&mut self.unseen[word])) {
                visit(self, word as Slot * 64 + bit);
            }
        }
    }

    #[inline]
    pub fn actors(&self) -> impl Iterator<Item = (Slot, &Actor)> {
        (0..).zip(&self.slots).filter_map(|(slot, actor)| Some((slot, actor.as_ref()?)))
    }

    /// The actors, oldest first.
    pub(crate) fn by_age(&self) -> Vec<&Actor> {
        let mut actors: Vec<_> = self.slots.iter().flatten().collect();
        actors.sort_by_key(|actor| actor.id);
        actors
    }

    #[inline]
    pub fn actor_count(&self) -> usize {
        self.names.len()
    }

    #[inline]
    pub fn user_bytes(&self) -> usize {
        self.user_bytes
    }

    /// An estimate, without the meshes and textures that scenes share.
    pub fn memory_bytes(&self) -> usize {
        /// An actor's name, id and place in the index; a body's contacts.
        const BESIDE_AN_ACTOR: usize = 300;
        const BODY: usize = 600;
        self.slots.len() * (size_of::<Actor>() + BESIDE_AN_ACTOR)
            + self.touches.len() * BODY
            + self.joints.len() * size_of::<Joint>()
            + self.solvers.memory_bytes()
            + self.user_bytes
    }

    #[inline]
    pub fn named(&self, name: &str) -> Option<Slot> {
        self.names.get(name).copied()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.keys().map(|name| &**name)
    }

    /// A box that holds every actor.
    #[inline]
    pub fn extent(&self) -> Aabb {
        self.index.bounds()
    }

    #[inline]
    pub fn scenery_edition(&self) -> u64 {
        self.scenery_edition
    }

    pub fn environment(&self) -> &Environment {
        match self.get(0).map(|actor| &actor.traits.role) {
            Some(Role::Environment(environment)) => environment,
            _ => &Environment::DEFAULT,
        }
    }

    /// Becomes a copy of another. Most of a copy's time would go into counting references to what the two share.
    pub fn become_like(&mut self, model: &Self) {
        let mut slots = std::mem::take(&mut self.slots);
        slots.resize(model.slots.len(), None);
        for (own, theirs) in slots.iter_mut().zip(&model.slots) {
            match (own, theirs) {
                (Some(own), Some(theirs)) => own.become_like(theirs),
                (own, theirs) => own.clone_from(theirs),
            }
        }
        *self = Self {
            slots,
            free: model.free.clone(),
            names: model.names.clone(),
            index: model.index.clone(),
            awake: model.awake.clone(),
            children: model.children.clone(),
            inside: model.inside.clone(),
            changed: model.changed.clone(),
            touches: model.touches.clone(),
            joints: model.joints.clone(),
            joined: model.joined.clone(),
            solvers: std::mem::take(&mut self.solvers),
            abandoned: model.abandoned.clone(),
            unseen: model.unseen.clone(),
            players: model.players.clone(),
            events: model.events.clone(),
            ..*model
        };
    }

    /// Gives every actor a new id, in slot order.
    pub fn renumber(&mut self, mut issue: impl FnMut(Slot) -> ActorId) {
        for (slot, actor) in (0..).zip(&mut self.slots) {
            if let Some(actor) = actor {
                actor.id = issue(slot);
            }
        }
    }

    /// Adds an actor under `name`, or else under one made from its class. `issue` gives its id.
    pub fn insert(
        &mut self,
        mut actor: Actor,
        name: Option<&str>,
        issue: impl FnOnce(Slot) -> ActorId,
    ) -> Result<Slot, Error> {
        if self.actor_count() >= ACTORS_MAX {
            return Err(Error::resource_exhausted(format!("a level or arena may have {ACTORS_MAX} actors")));
        }
        check_user_bytes(self.user_bytes + actor.traits.user_bytes())?;
        actor.named = name.is_some();
        actor.name = match name {
            Some(name) if self.names.contains_key(name) => {
                return Err(Error::already_exists(format!("the name `{}` is taken", excerpt(name))));
            }
            Some(name) => name.into(),
            None => self.make_name(&actor.traits.class, |_| false),
        };
        let slot = self.free.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() as Slot - 1
        });
        actor.id = issue(slot);
        Arc::make_mut(&mut self.names).insert(actor.name.clone(), slot);
        self.user_bytes += actor.traits.user_bytes();
        self.trigger_count += usize::from(actor.is_trigger());
        self.scenery_edition += u64::from(actor.is_scenery());
        actor.edition = self.scenery_edition;
        self.index.set(slot, &actor.bounds);
        self.changed.insert(slot, actor.pose);
        let (awake, bounds, blocks) = (std::mem::take(&mut actor.awake), actor.bounds, actor.blocks());
        self.slots[slot as usize] = Some(actor);
        self.mark_unseen(slot);
        if awake {
            self.wake(slot);
        }
        if blocks {
            self.disturb(&bounds, slot);
        }
        Ok(slot)
    }

    /// Marks an actor's name as one that nobody chose.
    pub(crate) fn forget_naming(&mut self, slot: Slot) {
        self.actor_mut(slot).named = false;
    }

    pub(crate) fn make_name(&mut self, class: &str, is_reserved: impl Fn(&str) -> bool) -> Arc<str> {
        let file = class.rsplit('/').next().unwrap_or(class);
        let stem: String = file.split('.').next().unwrap_or(file).chars().take(100).collect();
        loop {
            self.names_made += 1;
            let name = format!("{stem}_{}", self.names_made);
            if !self.names.contains_key(name.as_str()) && !is_reserved(&name) {
                return name.into();
            }
        }
    }

    /// Removes an actor. What was attached to it is set free.
    pub fn remove(&mut self, slot: Slot) -> Actor {
        self.note_lost_part(slot);
        for child in self.children(slot).collect::<Vec<_>>() {
            self.detach(child);
        }
        self.detach(slot);
        self.leave_triggers(slot);
        self.remove_joints(slot);
        self.forget_body(slot, &self[slot].bounds.clone());
        let actor = self.slots[slot as usize].take().expect("the slot has an actor");
        self.user_bytes -= actor.traits.user_bytes();
        self.trigger_count -= usize::from(actor.is_trigger());
        self.scenery_edition += u64::from(actor.is_scenery());
        Arc::make_mut(&mut self.names).remove(&actor.name);
        self.index.remove(slot);
        self.awake.remove(&slot);
        self.changed.remove(&slot);
        self.free.push(slot);
        // Without its environment, a scene is back to the usual gravity.
        let is_environment = matches!(actor.traits.role, Role::Environment(_));
        self.disturb(&if is_environment { self.extent() } else { actor.bounds }, slot);
        actor
    }

    /// Ends the building of a level's scene: `asleep` stay put, and nothing has happened yet.
    pub fn settle(&mut self, asleep: &[Slot]) {
        for slot in asleep {
            self.rest(*slot);
        }
        self.update_triggers();
        self.changed.clear();
        self.events.clear();
        self.neighbours_seen = 0;
    }

    /// Rebuilds the search tree, which is better built at once than leaf by leaf.
    pub(crate) fn reindex(&mut self) {
        self.index = Tree::new(self.actors().map(|(slot, actor)| (slot as usize, actor.bounds)));
    }
}
