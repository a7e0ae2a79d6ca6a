//! A game together with what the kit keeps about it, for the length of one call.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use callboard_api::{ActorId, ActorRef, ActorState, ArenaId, Error, make, weight_of};
use callboard_engine_api::{Context, Happening, Motion, Sample};
use glam::DVec3;
use serde_json::{Value, json};

use crate::boxes::{Cuboid, Hitbox};
use crate::game::{Feature, Game};
use crate::input::InputQueue;
use crate::moves::Leases;
use crate::registry::{Registry, Report};
use crate::values::{Handle, Identity};
use crate::{lookup, samples, space};

/// A microsecond of work, in fuel.
pub(crate) const MICROSECOND: u64 = 5000;

#[derive(Default)]
pub(crate) struct State {
    pub(crate) registry: Registry,
    pub(crate) input: InputQueue,
    /// Whether an action on a menu has the mouse and the keyboard.
    pub(crate) devices_are_taken: bool,
    pub(crate) leases: Leases,
    /// Of the actors that moves drive.
    pub(crate) velocities: BTreeMap<ActorId, DVec3>,
    /// Those that `SpawnActor` made.
    pub(crate) spawned: BTreeSet<ActorId>,
    /// By handle, since a new actor may get its `user` data before its id.
    pub(crate) user_data: HashMap<Handle, Value>,
    pub(crate) user_bytes: usize,
    /// Those that a recording has been told of, and those of them that have ended or been changed since.
    recorded: BTreeSet<ActorId>,
    outdated: BTreeSet<ActorId>,
    newest_recorded: ActorId,
}

impl State {
    pub(crate) fn new(registry: Registry) -> Self {
        Self { input: registry.input(), registry, ..Self::default() }
    }

    pub(crate) fn forget_user_data(&mut self, actor: Handle) {
        self.user_bytes -= self.user_data.remove(&actor).as_ref().map_or(0, weight_of);
    }
}

pub(crate) struct Scene<'a> {
    pub(crate) game: &'a mut dyn Game,
    pub(crate) state: &'a mut State,
}

pub(crate) struct Obstacle {
    pub(crate) actor: Handle,
    pub(crate) hitbox: Hitbox,
    pub(crate) shape: Cuboid,
}

pub(crate) fn refuse_arena(arena: Option<ArenaId>) -> Result<(), Error> {
    arena.map_or(Ok(()), |id| Err(Error::not_found(format!("there is no arena {id}; this game has none"))))
}

impl Scene<'_> {
    pub(crate) fn has(&self, feature: Feature) -> bool {
        self.game.features().contains(&feature)
    }

    pub(crate) fn is_character(&self, actor: Handle) -> bool {
        self.game.identity(actor).class == "Character"
    }

    /// Bills a script for looking through all actors.
    pub(crate) fn charge_scan(&self, context: &mut Context) {
        context.charge(MICROSECOND * (2 + self.state.registry.count() as u64 / 100));
    }

    pub(crate) fn find(
        &self,
        actor: &ActorRef,
        arena: Option<ArenaId>,
        context: &mut Context,
    ) -> Result<Handle, Error> {
        refuse_arena(arena)?;
        if let ActorRef::Name(_) = actor {
            self.charge_scan(context);
        }
        lookup::find_actor(self.game, &self.state.registry, actor)
    }

    pub(crate) fn id(&self, actor: Handle) -> Result<ActorId, Error> {
        self.state
            .registry
            .id(actor)
            .ok_or_else(|| Error::failed_precondition("the game despawned the actor at once"))
    }

    pub(crate) fn velocity(&self, (id, actor): (ActorId, Handle)) -> DVec3 {
        self.game.velocity(actor).or(self.state.velocities.get(&id).copied()).unwrap_or_default()
    }

    pub(crate) fn actor_state(&self, actor: Handle) -> Result<ActorState, Error> {
        let is_shared = |name: &str| lookup::named(self.game, &self.state.registry, name).len() > 1;
        Ok(self.actor_state_among((self.id(actor)?, actor), is_shared))
    }

    /// `is_shared` tells whether several actors have a name.
    pub(crate) fn actor_state_among(
        &self,
        (id, actor): (ActorId, Handle),
        is_shared: impl FnOnce(&str) -> bool,
    ) -> ActorState {
        let (Identity { name, class, tags }, pose) = (self.game.identity(actor), self.game.pose(actor));
        make!(ActorState {
            id,
            path: lookup::path(self.game, (id, actor), is_shared),
            name: name.unwrap_or_else(|| lookup::made_name(&class, id)),
            class,
            tags,
            parent: self.game.parent(actor).and_then(|parent| self.state.registry.id(parent)),
            location: space::report(pose.location),
            rotation: space::report_rotation(pose.rotation),
            scale: space::report_finely(pose.scale),
            velocity: space::report(self.velocity((id, actor))),
            forward: space::report_finely(pose.rotation * DVec3::X),
            right: space::report_finely(pose.rotation * DVec3::Y),
            bounds: space::report_bounds(self.game.bounds(actor).unwrap_or([pose.location; 2])),
        })
    }

    /// The game's hitboxes, oldest first, which settles ties.
    pub(crate) fn obstacles(&mut self) -> Vec<Obstacle> {
        let mut boxes = self.game.hitboxes();
        boxes.retain(|(actor, _)| self.state.registry.id(*actor).is_some());
        boxes.sort_by_cached_key(|(actor, _)| self.state.registry.id(*actor));
        let placed = |(actor, hitbox): (_, Hitbox)| Obstacle {
            actor,
            hitbox,
            shape: Cuboid::new(hitbox.size, self.game.pose(actor)),
        };
        boxes.into_iter().map(placed).filter(|it| it.shape.is_finite()).collect()
    }

    /// Tells the runtime what the game has done since it was last told.
    pub(crate) fn pass_on_news(&mut self, context: &mut Context) {
        let Some(news) = self.state.registry.take_news() else { return };
        let identify = |id| {
            let living = self.state.registry.find(id).map(|actor| self.game.identity(actor));
            Some((id, living.or_else(|| news.identities.get(&id).cloned())?))
        };
        for Report { event, actor, other, data } in news.events {
            let (actor, other) = (actor.and_then(identify), other.and_then(identify));
            let class = || json!({ "class": actor.as_ref().map(|(_, identity)| &identity.class) });
            let mut happening = Happening::new(event, data.map_or_else(class, Value::Object));
            for (about, keys) in
                [(actor, ["actor", "actorName", "tags"]), (other, ["other", "otherName", "otherTags"])]
            {
                let Some((id, Identity { name, class, tags })) = about else { continue };
                let name = name.unwrap_or_else(|| lookup::made_name(&class, id));
                for (key, value) in keys.into_iter().zip([json!(id), json!(name), json!(tags)]) {
                    happening.data[key] = value;
                }
                happening = happening.concerning(id, &tags);
            }
            context.emit(happening);
        }
        news.lines.iter().for_each(|(level, line)| context.log(*level, line));
        news.ended.into_keys().for_each(|actor| self.state.forget_user_data(actor));
        for id in news.identities.into_keys() {
            self.state.spawned.remove(&id);
            self.state.velocities.remove(&id);
            self.note_change(id);
            if self.state.leases.end(id) {
                context.recheck_reactors();
            }
        }
    }

    /// More than an actor's motion may have changed, so a recording has to look at it again.
    pub(crate) fn note_change(&mut self, id: ActorId) {
        if self.state.recorded.remove(&id) {
            self.state.outdated.insert(id);
        }
    }

    pub(crate) fn observe(&mut self, sample: &mut Sample) {
        if sample.is_first() {
            (self.state.recorded, self.state.outdated, self.state.newest_recorded) = Default::default();
        }
        let registry = self.state.registry.clone();
        let mut undescribed = registry.after(self.state.newest_recorded);
        self.state.newest_recorded = undescribed.last().map_or(self.state.newest_recorded, |(id, _)| *id);
        for id in std::mem::take(&mut self.state.outdated) {
            match registry.find(id) {
                Some(actor) => undescribed.push((id, actor)),
                None => sample.remove(id),
            }
        }
        self.state.recorded.extend(undescribed.iter().map(|(id, _)| *id));
        self.describe(undescribed, sample);
        let moved = self
            .game
            .take_moved()
            .map(|moved| moved.into_iter().filter_map(|it| Some((registry.id(it)?, it))));
        self.place(moved.map_or_else(|| registry.actors(), Iterator::collect), sample);
    }

    pub(crate) fn survey(&mut self, describes: bool, limit: usize) -> Sample {
        let (mut sample, mut actors) = (Sample::default(), self.state.registry.actors());
        actors.truncate(limit);
        if describes {
            self.describe(actors, &mut sample)
        } else {
            self.place(actors, &mut sample)
        }
        sample
    }

    fn describe(&mut self, actors: Vec<(ActorId, Handle)>, sample: &mut Sample) {
        let states = actors.into_iter().map(|actor| self.actor_state_among(actor, |_| false));
        samples::describe_all(sample, states.collect());
    }

    fn place(&mut self, actors: Vec<(ActorId, Handle)>, sample: &mut Sample) {
        for (id, actor) in actors {
            let (pose, velocity) = (self.game.pose(actor), self.velocity((id, actor)).into());
            let (location, rotation) = (pose.location.into(), pose.rotation.into());
            sample.place(id, Motion { location, rotation, velocity, angular_velocity: [0.0; 3] });
        }
    }
}
