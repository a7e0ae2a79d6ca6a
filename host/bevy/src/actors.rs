//! Which entities are actors, and their ids.
//!
//! Invariant: an entity is an actor for exactly as long as it has a `Transform`. Ids count up in the order of
//! spawning and are never reused, so neither they nor any order here depends on how Bevy recycles entities.

use std::collections::BTreeMap;

use bevy::ecs::entity::EntityHashMap;
use bevy::ecs::entity_disabling::Disabled;
use bevy::ecs::world::DeferredWorld;
use bevy::math::DVec3;
use bevy::prelude::*;
use callboard_api::{ActorId, Error};
use serde_json::Value;

use crate::reports::{Identity, Reports};

/// Ids whose cause of ending is remembered. Older ones are still stale, without a cause.
const CAUSES_MAX: usize = 65_536;

#[derive(Resource, Default)]
pub(crate) struct Actors {
    /// The command that is being handled, which is to blame for what ends meanwhile.
    pub(crate) command: Option<&'static str>,
    pub(crate) frame: u64,
    /// The size of all actors' `user` properties together.
    pub(crate) user_bytes: usize,
    /// The running moves, by the actor that each drives.
    pub(crate) drives: BTreeMap<ActorId, Drive>,
    has_lost_move: bool,
    last_id: u64,
    entities: BTreeMap<ActorId, Entity>,
    records: EntityHashMap<Record>,
    causes: BTreeMap<ActorId, (Option<&'static str>, u64)>,
}

/// What Callboard knows of an actor. It is not a component, because adding one would reorder the game's queries.
pub(crate) struct Record {
    pub(crate) id: ActorId,
    /// Whether `SpawnActor` made it.
    pub(crate) is_guest: bool,
    pub(crate) user: Option<Box<Value>>,
}

/// A move's hold on its actor.
#[derive(Clone, Copy)]
pub(crate) struct Drive {
    pub(crate) ticket: u64,
    pub(crate) velocity: DVec3,
}

pub(crate) fn install(world: &mut World) {
    let mut actors = Actors::default();
    let mut earlier: Vec<_> =
        world.query_filtered::<Entity, (With<Transform>, Allow<Disabled>)>().iter(world).collect();
    earlier.sort_by_key(|entity| entity.index());
    for entity in earlier {
        actors.admit(entity);
    }
    world.insert_resource(actors);
    world.add_observer(
        |added: On<Add, Transform>, mut actors: ResMut<Actors>, mut reports: ResMut<Reports>| {
            reports.spawned(actors.admit(added.entity));
        },
    );
    world.add_observer(|removed: On<Remove, Transform>, mut world: DeferredWorld| {
        let Some(identity) = Identity::of(&world, removed.entity) else { return };
        world.resource_mut::<Actors>().dismiss(removed.entity);
        world.resource_mut::<Reports>().destroyed(removed.entity, identity);
    });
}

impl Actors {
    fn admit(&mut self, entity: Entity) -> ActorId {
        self.last_id += 1;
        let id = ActorId(self.last_id);
        self.entities.insert(id, entity);
        self.records.insert(entity, Record { id, is_guest: false, user: None });
        id
    }

    fn dismiss(&mut self, entity: Entity) {
        let Some(record) = self.records.remove(&entity) else { return };
        self.entities.remove(&record.id);
        self.user_bytes -= record.user.as_deref().map_or(0, callboard_api::weight_of);
        self.has_lost_move |= self.drives.remove(&record.id).is_some();
        if self.causes.len() == CAUSES_MAX {
            self.causes.pop_first();
        }
        self.causes.insert(record.id, (self.command, self.frame));
    }

    pub(crate) fn count(&self) -> usize {
        self.entities.len()
    }

    /// Oldest first.
    pub(crate) fn all(&self) -> impl Iterator<Item = Entity> {
        self.entities.values().copied()
    }

    pub(crate) fn id(&self, entity: Entity) -> Option<ActorId> {
        self.record(entity).map(|record| record.id)
    }

    pub(crate) fn record(&self, entity: Entity) -> Option<&Record> {
        self.records.get(&entity)
    }

    pub(crate) fn record_mut(&mut self, entity: Entity) -> Option<&mut Record> {
        self.records.get_mut(&entity)
    }

    pub(crate) fn find(&self, id: ActorId) -> Option<Entity> {
        self.entities.get(&id).copied()
    }

    pub(crate) fn entity(&self, id: ActorId) -> Result<Entity, Error> {
        self.find(id).ok_or_else(|| {
            if !(1..=self.last_id).contains(&id.0) {
                return Error::not_found(format!("there is no actor {id}; QueryState lists the current ids"));
            }
            let how = match self.causes.get(&id) {
                Some((Some(command), frame)) => format!("ended with {command} on frame {frame}"),
                Some((None, frame)) => format!("was despawned by the game on frame {frame}"),
                None => "ended long ago".to_owned(),
            };
            Error::stale_id(format!("actor {id} {how}; QueryState lists the current ids"))
        })
    }

    /// Whether an actor has ended in the middle of a move since this was last asked.
    pub(crate) fn take_lost_move(&mut self) -> bool {
        std::mem::take(&mut self.has_lost_move)
    }
}
