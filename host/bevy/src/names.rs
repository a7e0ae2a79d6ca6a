//! Actors' names and paths, and finding the actor that a request means.
//!
//! Invariant: a game may give any number of entities one `Name` and change it at any time, so names are looked up
//! anew. A path has the id in it wherever the name alone would not be unique.

use std::borrow::Cow;
use std::collections::HashMap;

use bevy::ecs::entity_disabling::Disabled;
use bevy::prelude::*;
use callboard_api::{ActorId, ActorRef, ArenaId, Error, did_you_mean, excerpt};

use crate::actors::Actors;
use crate::catalog::Catalog;

const PATH_PREFIX: &str = "/World/";
/// Paths that the error for an ambiguous name lists.
const PATHS_SHOWN_MAX: usize = 8;
/// Names that a hint is picked from, so that an error stays quick in a large world.
const HINTS_MAX: usize = 2000;

/// Its `Name`, or else one made of its class and id.
pub(crate) fn name(world: &World, entity: Entity, id: ActorId) -> Cow<'_, str> {
    match world.get::<Name>(entity) {
        Some(name) => name.as_str().into(),
        None => format!("{}_{id}", world.resource::<Catalog>().class_of(world, entity)).into(),
    }
}

pub(crate) fn path(name: &str, id: ActorId, is_shared: bool) -> String {
    if is_shared || name.contains('#') {
        format!("{PATH_PREFIX}{name}#{id}")
    } else {
        format!("{PATH_PREFIX}{name}")
    }
}

fn for_each_given<'w>(world: &'w World, mut visit: impl FnMut(Entity, &'w str)) {
    let query = world.try_query_filtered::<(Entity, &Name), (With<Transform>, Allow<Disabled>)>();
    if let Some(mut query) = query {
        query.iter(world).for_each(|(entity, name)| visit(entity, name.as_str()));
    }
}

/// The actor without a `Name` that goes by this one.
fn with_made_name(world: &World, wanted: &str) -> Option<Entity> {
    let id = ActorId(wanted.rsplit_once('_')?.1.parse().ok()?);
    let entity = world.resource::<Actors>().find(id)?;
    (world.get::<Name>(entity).is_none() && name(world, entity, id) == wanted).then_some(entity)
}

/// The actors of a name, in no particular order.
pub(crate) fn named(world: &World, wanted: &str) -> Vec<Entity> {
    let mut found = Vec::from_iter(with_made_name(world, wanted));
    for_each_given(world, |entity, name| found.extend((name == wanted).then_some(entity)));
    found
}

/// Tells of any number of names whether several actors have them, after one pass over the world.
pub(crate) fn shared_names(world: &World) -> impl Fn(&str) -> bool {
    let mut counts = HashMap::<&str, usize>::new();
    for_each_given(world, |_, name| *counts.entry(name).or_default() += 1);
    move |name| counts.get(name).is_some_and(|count| *count > 1 || with_made_name(world, name).is_some())
}

pub(crate) fn refuse_arena(arena: Option<ArenaId>) -> Result<(), Error> {
    arena.map_or(Ok(()), |id| Err(Error::not_found(format!("there is no arena {id}; a Bevy game has none"))))
}

pub(crate) fn resolve(world: &World, actor: &ActorRef, arena: Option<ArenaId>) -> Result<Entity, Error> {
    refuse_arena(arena)?;
    match actor {
        ActorRef::Id(id) => world.resource::<Actors>().entity(*id),
        ActorRef::Name(path) if path.starts_with('/') => by_path(world, path),
        ActorRef::Name(name) => by_name(world, name),
    }
}

fn by_path(world: &World, path: &str) -> Result<Entity, Error> {
    let missing =
        || Error::not_found(format!("there is no actor at `{}`; QueryState lists the paths", excerpt(path)));
    let rest = path.strip_prefix(PATH_PREFIX).ok_or_else(missing)?;
    let Some((wanted, id)) = rest.rsplit_once('#') else { return by_name(world, rest) };
    let id = ActorId(id.parse().map_err(|_| missing())?);
    world
        .resource::<Actors>()
        .find(id)
        .filter(|entity| name(world, *entity, id) == wanted)
        .ok_or_else(missing)
}

fn by_name(world: &World, wanted: &str) -> Result<Entity, Error> {
    match &named(world, wanted)[..] {
        [entity] => Ok(*entity),
        [] => {
            let mut names = Vec::new();
            for_each_given(world, |_, name| names.extend((names.len() < HINTS_MAX).then_some(name)));
            let hint = did_you_mean(wanted, names);
            Err(Error::not_found(format!("there is no actor named `{}`{hint}", excerpt(wanted))))
        }
        several => {
            let (actors, name) = (world.resource::<Actors>(), excerpt(wanted));
            let mut ids: Vec<_> = several.iter().filter_map(|entity| actors.id(*entity)).collect();
            ids.sort_unstable();
            let paths: Vec<_> = ids.iter().take(PATHS_SHOWN_MAX).map(|id| path(&name, *id, true)).collect();
            let more = if ids.len() > PATHS_SHOWN_MAX { " and more" } else { "" };
            Err(Error::invalid_argument(format!(
                "the name `{name}` fits {} actors: {}{more}; give a path or an id",
                ids.len(),
                paths.join(", ")
            )))
        }
    }
}
