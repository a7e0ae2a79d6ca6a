//! Which entities are actors.
//!
//! Invariant: an entity is an actor for exactly as long as it has a `Transform`. Nothing is added to it, because one more
//! component would reorder the game's queries.

use bevy::ecs::entity_disabling::Disabled;
use bevy::prelude::*;
use callboard_engine::kit::{Handle, Identity, Registry};

use crate::catalog::Catalog;
use crate::components::Tags;
use crate::events::{Actors, handle};

pub(crate) fn entity(actor: Handle) -> Entity {
    Entity::from_bits(actor.0)
}

pub(crate) fn install(world: &mut World, registry: &Registry) {
    let mut earlier: Vec<_> =
        world.query_filtered::<Entity, (With<Transform>, Allow<Disabled>)>().iter(world).collect();
    earlier.sort_by_key(|entity| entity.index());
    earlier.into_iter().for_each(|entity| _ = registry.add(handle(entity)));
    world.insert_resource(Actors(registry.clone()));
    world.add_observer(|added: On<Add, Transform>, actors: Res<Actors>| {
        _ = actors.0.add(handle(added.entity))
    });
    world.add_observer(|removed: On<Remove, Transform>, world: &World| {
        world.resource::<Actors>().0.remove(handle(removed.entity), identity(world, removed.entity));
    });
}

pub(crate) fn identity(world: &World, entity: Entity) -> Identity {
    Identity {
        name: world.get::<Name>(entity).map(Name::to_string),
        class: world.resource::<Catalog>().class_of(world, entity).to_owned(),
        tags: world.get::<Tags>(entity).map(|tags| tags.0.clone()).unwrap_or_default(),
    }
}

/// Oldest first.
pub(crate) fn all(world: &World) -> impl Iterator<Item = Entity> + use<> {
    world.resource::<Actors>().0.actors().into_iter().map(|(_, actor)| entity(actor))
}
