//! The actors of one level or arena, and what happens among them. Knows nothing of anchors or commands.
//!
//! Invariants: a scene is plain data, so a reset is a copy of the level's own. Whatever goes through several
//! actors does so in slot order. A scene at rest has nothing awake, and a frame changes nothing in it.

mod bodies;
mod events;
mod hands;
mod hash;
pub(crate) mod input;
mod query;
mod saved;
mod step;
mod triggers;
mod walk;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use callboard_api::{ActorId, Error, excerpt};
pub(crate) use events::{Event, Party};
use glam::DVec3;
pub(crate) use query::Probe;

use crate::actor::{Actor, Attachment, Driver, Environment, Mobility, Role, Traits};
use crate::geometry::{Solid, Tree};
use crate::math::{Aabb, Pose, set_bits};
use crate::physics::Touch;

/// Keeps a reset, a hash and a query of one level or arena within some tens of milliseconds.
pub(crate) const ACTORS_MAX: usize = 100_000;
/// The `user` data of all actors, in one scene and in one world. Each has a copy in a hash or a reply.
const ALL_USER_BYTES_MAX: usize = 256 << 20;
/// Bounds how far a move is passed on.
const ATTACHMENT_DEPTH_MAX: usize = 16;
/// A change wakes what is within this many cm of it.
const DISTURBANCE: f64 = 2.0;
/// No coordinate grows past this many cm, which is as far as a command can name.
const EXTENT: f64 = 1e9;

/// An actor's place in its scene. It is reused, unlike an id.
pub(crate) type Slot = u32;

/// How an actor gets to a new pose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Travel {
    /// Without passing through what lies between.
    Jump,
    /// In the course of this frame.
    Glide,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Scene {
    slots: Vec<Option<Actor>>,
    free: Vec<Slot>,
    names: Arc<BTreeMap<Arc<str>, Slot>>,
    names_made: u64,
    index: Tree,
    awake: BTreeSet<Slot>,
    /// Each attached actor's parent, then the actor.
    children: BTreeSet<(Slot, Slot)>,
    /// Each trigger, then an actor that is in it.
    inside: BTreeSet<(Slot, Slot)>,
    trigger_count: usize,
    user_bytes: usize,
    /// What has changed since the last frame, and the pose that it has glided from.
    changed: BTreeMap<Slot, Pose>,
    /// Where bodies touched on the last frame, sorted by pair.
    touches: Vec<Touch>,
    /// The actors that moves had when the scene was saved.
    abandoned: Vec<Slot>,
    /// A bit for each slot that may have changed since a recording last looked. Slots beyond it all may have.
    unseen: Vec<u64>,
    players: BTreeMap<u32, input::Player>,
    /// Grows whenever the navigation mesh would change.
    scenery_edition: u64,
    /// How many actors changes have looked at since a frame or a command last counted them.
    pub(crate) neighbours_seen: u64,
    /// What has happened and is still to be reported.
    pub(crate) events: Vec<Event>,
}

pub(crate) fn check_user_bytes(bytes: usize) -> Result<(), Error> {
    if bytes <= ALL_USER_BYTES_MAX {
        return Ok(());
    }
    Err(Error::resource_exhausted(format!(
        "a world's actors may hold {ALL_USER_BYTES_MAX} bytes of `user` data in all"
    )))
}

impl std::ops::Index<Slot> for Scene {
    type Output = Actor;

    fn index(&self, slot: Slot) -> &Actor {
        self.get(slot).expect("the slot has an actor")
    }
}

impl Scene {
    pub(crate) fn get(&self, slot: Slot) -> Option<&Actor> {
        self.slots.get(slot as usize)?.as_ref()
    }

    fn actor_mut(&mut self, slot: Slot) -> &mut Actor {
        self.mark_unseen(slot);
        self.slots[slot as usize].as_mut().expect("the slot has an actor")
    }

    fn mark_unseen(&mut self, slot: Slot) {
        if let Some(bits) = self.unseen.get_mut(slot as usize / 64) {
            *bits |= 1 << (slot % 64);
        }
    }

    /// Whether [`Scene::visit_unseen`] has not been here since the scene was made.
    pub(crate) fn is_new_to_observers(&self) -> bool {
        self.unseen.is_empty()
    }

    pub(crate) fn forget_observers(&mut self) {
        self.unseen.clear();
    }

    /// Visits the slots that may have changed since the last visit, and all on the first.
    pub(crate) fn visit_unseen(&mut self, mut visit: impl FnMut(&Self, Slot)) {
        self.unseen.resize(self.slots.len() / 64 + 1, u64::MAX);
        for word in 0..self.unseen.len() {
            for bit in set_bits(std::mem::take(&mut self.unseen[word])) {
                visit(self, word as Slot * 64 + bit);
            }
        }
    }

    pub(crate) fn actors(&self) -> impl Iterator<Item = (Slot, &Actor)> {
        (0..).zip(&self.slots).filter_map(|(slot, actor)| Some((slot, actor.as_ref()?)))
    }

    /// The actors, oldest first.
    pub(crate) fn by_age(&self) -> Vec<&Actor> {
        let mut actors: Vec<_> = self.slots.iter().flatten().collect();
        actors.sort_by_key(|actor| actor.id);
        actors
    }

    pub(crate) fn len(&self) -> usize {
        self.names.len()
    }

    pub(crate) fn user_bytes(&self) -> usize {
        self.user_bytes
    }

    /// An estimate, without the meshes and textures that scenes share.
    pub(crate) fn memory_bytes(&self) -> usize {
        /// An actor's name, id and place in the index; a body with its collider and contacts.
        const BESIDE_AN_ACTOR: usize = 300;
        const BODY: usize = 2000;
        self.slots.len() * (size_of::<Actor>() + BESIDE_AN_ACTOR) + self.awake.len() * BODY + self.user_bytes
    }

    pub(crate) fn named(&self, name: &str) -> Option<Slot> {
        self.names.get(name).copied()
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.names.keys().map(|name| &**name)
    }

    /// A box that holds every actor.
    pub(crate) fn extent(&self) -> Aabb {
        self.index.bounds()
    }

    pub(crate) fn scenery_edition(&self) -> u64 {
        self.scenery_edition
    }

    pub(crate) fn environment(&self) -> &Environment {
        match self.get(0).map(|actor| &actor.traits.role) {
            Some(Role::Environment(environment)) => environment,
            _ => &Environment::DEFAULT,
        }
    }

    /// The actors that are attached to one.
    pub(crate) fn children(&self, parent: Slot) -> impl Iterator<Item = Slot> {
        self.children.range((parent, 0)..=(parent, Slot::MAX)).map(|(_, child)| *child)
    }

    /// Becomes a copy of another. Most of a copy's time would go into counting references to what the two share.
    pub(crate) fn become_like(&mut self, model: &Self) {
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
            abandoned: model.abandoned.clone(),
            unseen: model.unseen.clone(),
            players: model.players.clone(),
            events: model.events.clone(),
            ..*model
        };
    }

    /// Gives every actor a new id, in slot order.
    pub(crate) fn renumber(&mut self, mut issue: impl FnMut(Slot) -> ActorId) {
        for (slot, actor) in (0..).zip(&mut self.slots) {
            if let Some(actor) = actor {
                actor.id = issue(slot);
            }
        }
    }

    /// Adds an actor under `name`, or else under one made from its class. `issue` gives its id.
    pub(crate) fn insert(
        &mut self,
        mut actor: Actor,
        name: Option<&str>,
        issue: impl FnOnce(Slot) -> ActorId,
    ) -> Result<Slot, Error> {
        if self.len() >= ACTORS_MAX {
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
    pub(crate) fn remove(&mut self, slot: Slot) -> Actor {
        for child in self.children(slot).collect::<Vec<_>>() {
            self.detach(child);
        }
        self.detach(slot);
        self.leave_triggers(slot);
        self.forget_body(slot);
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

    /// Moves an actor, with what is attached to it. An attached actor stays attached, at the new pose.
    pub(crate) fn place(&mut self, slot: Slot, pose: Pose, travel: Travel) {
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
            self.forget_body(slot);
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
    fn relocate(&mut self, slot: Slot, pose: Pose, travel: Travel) {
        let pose = pose.at(pose.location.clamp(DVec3::splat(-EXTENT), DVec3::splat(EXTENT)));
        let from = self[slot].pose;
        let from = self.changed.entry(slot).or_insert(from);
        if travel == Travel::Jump {
            *from = pose;
        }
        let actor = self.actor_mut(slot);
        actor.set_pose(pose);
        actor.travelled = true;
        let (bounds, is_scenery) = (actor.bounds, actor.is_scenery());
        self.index.set(slot, &bounds);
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
    fn alter(&mut self, slot: Slot, change: impl FnOnce(&mut Actor)) {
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
        self.forget_body(slot);
        self.wake(slot);
        self.disturb(&before.merged(&bounds), slot);
    }

    fn revise_scenery(&mut self, slot: Slot) {
        self.scenery_edition += 1;
        self.actor_mut(slot).edition = self.scenery_edition;
    }

    pub(crate) fn rescale(&mut self, slot: Slot, scale: DVec3, solid: Arc<Solid>) {
        self.alter(slot, |actor| (actor.scale, actor.solid) = (scale, solid));
    }

    /// Replaces an actor's traits. A change of looks or data wakes nothing.
    pub(crate) fn set_traits(&mut self, slot: Slot, traits: Traits) {
        self.user_bytes = self.user_bytes + traits.user_bytes() - self[slot].traits.user_bytes();
        let physical = |it: &Traits| {
            let surface = [it.friction, it.restitution, it.linear_damping, it.angular_damping];
            (it.mobility, it.collision, it.gravity, it.mass, surface)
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
    pub(crate) fn set_velocity(&mut self, slot: Slot, velocity: DVec3, spin: DVec3) {
        let actor = self.actor_mut(slot);
        if (actor.velocity, actor.spin) == (velocity, spin) {
            return;
        }
        (actor.velocity, actor.spin) = (velocity.clamp_length_max(EXTENT), spin.clamp_length_max(EXTENT));
        actor.calm = 0.0;
        self.wake(slot);
    }

    /// Hands an actor to a move, or takes it back. Either way it stands still.
    pub(crate) fn set_driver(&mut self, slot: Slot, driver: Option<Driver>) {
        let actor = self.actor_mut(slot);
        let was_simulated = actor.is_simulated();
        actor.driver = driver;
        (actor.walker.drive, actor.walker.yaw_rate, actor.walker.jump) = (DVec3::ZERO, 0.0, 0.0);
        let falls = actor.is_character() && !driver.is_some_and(|it| it.direct);
        (actor.velocity, actor.spin) = (DVec3::Z * if falls { actor.velocity.z } else { 0.0 }, DVec3::ZERO);
        if was_simulated != actor.is_simulated() {
            self.forget_body(slot);
        }
        self.wake(slot);
    }

    /// Makes an actor follow another, at a pose relative to it.
    pub(crate) fn attach(&mut self, slot: Slot, attachment: Attachment) -> Result<(), Error> {
        let (name, parent) = (&self[slot].name, &self[attachment.parent].name);
        if self.lineage(attachment.parent).any(|ancestor| ancestor == slot) {
            return Err(Error::invalid_argument(format!(
                "attaching `{name}` to `{parent}` would make it follow itself"
            )));
        }
        self.check_depth(attachment.parent, self.generations_below(slot))?;
        self.detach(slot);
        self.set_driver(slot, None);
        self.children.insert((attachment.parent, slot));
        self.alter(slot, |actor| (actor.attachment, actor.velocity) = (Some(attachment), DVec3::ZERO));
        self.relocate(slot, self[attachment.parent].pose.then(&attachment.pose).tidied(), Travel::Jump);
        Ok(())
    }

    /// An actor, its parent, and so on.
    fn lineage(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        std::iter::successors(Some(slot), |it| Some(self[*it].attachment?.parent))
    }

    /// Checks that an actor with so many generations below it may be attached to `parent`.
    pub(crate) fn check_depth(&self, parent: Slot, generations: usize) -> Result<(), Error> {
        if self.lineage(parent).count() + generations <= ATTACHMENT_DEPTH_MAX {
            return Ok(());
        }
        Err(Error::resource_exhausted(format!("attachments may be {ATTACHMENT_DEPTH_MAX} deep")))
    }

    fn generations_below(&self, slot: Slot) -> usize {
        self.children(slot).map(|child| 1 + self.generations_below(child)).max().unwrap_or(0)
    }

    pub(crate) fn detach(&mut self, slot: Slot) {
        if let Some(attachment) = self[slot].attachment {
            self.children.remove(&(attachment.parent, slot));
            self.alter(slot, |actor| (actor.attachment, actor.walker.ground) = (None, None));
        }
    }

    /// Has the next frame look at an actor, if it is of a kind that can do anything.
    fn wake(&mut self, slot: Slot) {
        let actor = self.actor_mut(slot);
        if !actor.awake && actor.traits.mobility != Mobility::Static {
            actor.awake = true;
            self.awake.insert(slot);
        }
    }

    fn rest(&mut self, slot: Slot) {
        self.actor_mut(slot).awake = false;
        self.awake.remove(&slot);
    }

    /// Wakes the bodies and characters in a box, which may have lost their support or gained an obstacle.
    fn disturb(&mut self, bounds: &Aabb, cause: Slot) {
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

    /// Ends the building of a level's scene: `asleep` stay put, and nothing has happened yet.
    pub(crate) fn settle(&mut self, asleep: &[Slot]) {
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
