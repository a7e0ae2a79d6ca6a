//! Loading and resetting the game's levels.
//!
//! Invariant: what the game keeps in resources is for its level's system to reset.

use std::iter;

use bevy::prelude::*;
use callboard_api::{Error, same_name};
use callboard_engine::kit::{Levels, unknown};

use crate::catalog::Catalog;
use crate::components::{KeepOnReset, LevelSeed};
use crate::own_commands::system_failed;
use crate::{actors, space};

const FOLDER: &str = "/Game/Maps/";

/// The path of the level that was last loaded.
#[derive(Resource)]
struct CurrentLevel(String);

/// There is one at least. In a game that has registered none, it has nothing to clear or to build.
fn names(world: &World) -> Vec<&str> {
    let names: Vec<_> = world.resource::<Catalog>().levels.names().collect();
    if names.is_empty() { vec!["Default"] } else { names }
}

fn current(world: &World) -> String {
    world
        .get_resource::<CurrentLevel>()
        .map_or_else(|| format!("{FOLDER}{}", names(world)[0]), |it| it.0.clone())
}

pub(crate) fn describe(world: &World) -> Levels {
    Levels {
        current: current(world),
        description: format!("A level of a Bevy game, which has {}.", names(world).join(", ")),
        seed: world.resource::<LevelSeed>().0,
        classes: world.resource::<Catalog>().classes().map(|(name, _)| name.to_owned()).collect(),
    }
}

pub(crate) fn find(world: &World, wanted: Option<&str>) -> Result<String, Error> {
    let Some(wanted) = wanted.map(|it| it.strip_prefix(FOLDER).unwrap_or(it)) else {
        return Ok(current(world));
    };
    let found = names(world).into_iter().find(|name| same_name(name, wanted));
    found.map(|name| format!("{FOLDER}{name}")).ok_or_else(|| unknown("level", wanted, names(world)))
}

/// Despawns what does not outlast a level.
pub(crate) fn clear(world: &mut World) {
    let is_kept = |entity: &Entity| {
        let mut line =
            iter::once(*entity).chain(space::ancestors(world, *entity).map(|(ancestor, _)| ancestor));
        world.resource::<Catalog>().levels.names().next().is_none()
            || line.any(|it| world.get::<KeepOnReset>(it).is_some())
    };
    for entity in actors::all(world).filter(|it| !is_kept(it)).collect::<Vec<_>>() {
        let _it_may_have_gone_with_its_parent = world.try_despawn(entity);
    }
}

pub(crate) fn build(world: &mut World, path: &str, seed: u64) -> Result<(), Error> {
    world.insert_resource(LevelSeed(seed));
    world.insert_resource(CurrentLevel(path.to_owned()));
    if let Some(mut fixed) = world.get_resource_mut::<Time<Fixed>>() {
        let overstep = fixed.overstep();
        fixed.discard_overstep(overstep);
    }
    let name = path.trim_start_matches(FOLDER);
    let system = world.resource::<Catalog>().levels.get(name).map(|(_, system)| *system);
    let built = system.map_or(Ok(()), |system| world.run_system(system));
    for entity in actors::all(world) {
        if world.get::<ChildOf>(entity).is_none() {
            space::propagate(world, entity);
        }
    }
    built.map_err(|error| system_failed(&format!("the level `{name}`"), error))
}
