//! Gets the navigation mesh that a plan needs.
//!
//! Invariant: a plan is made without doors first. Only if it goes through a locked one is a second mesh baked, which has
//! the locked doors as walls.

use std::sync::Arc;

use callboard_api::Error;
use callboard_engine_api::Context;
use callboard_sim::navigation::{NavMesh, Path, Walls, bake, locked_door_on};

use super::{MICROSECOND, Outcome, load};
use crate::BuiltinEngine;
use crate::zone::{WithLocks, ZoneId};

const BAKING: &str = "the navigation mesh to be baked";

/// A navigation mesh, and the edition of the scenery that it was baked from.
pub(super) type Baked = (u64, Arc<NavMesh>);

pub(super) struct Route {
    pub(super) baked: Baked,
    pub(super) path: Path,
    /// The name of a door that the path goes through, since there is no way round it.
    pub(super) locked_door: Option<String>,
}

/// Goes on with a zone's navigation mesh, which is baked first if its scenery has changed.
pub(super) fn with_mesh(
    engine: &mut BuiltinEngine,
    id: ZoneId,
    context: &mut Context,
    then: impl FnOnce(&mut BuiltinEngine, Baked, &mut Context) -> Outcome + Send + 'static,
) -> Outcome {
    let zone = engine.zone(id);
    let edition = zone.scene.scenery_edition();
    if let Some(baked) = zone.navigation.clone().filter(|(baked, _)| *baked == edition) {
        return then(engine, baked, context);
    }
    context.charge(2000 * MICROSECOND);
    let (scene, level, assets) = (zone.scene.frozen(), zone.level.clone(), engine.assets.clone());
    let work = move || {
        let bake = |scene| bake(scene, &level.agent, Walls::Scenery, &assets.tiles).map(Arc::new);
        match level.navigation.get() {
            _ if edition != level.scene.scenery_edition() => bake(&scene),
            Some(mesh) => Ok(mesh.clone()),
            // From the level's own scene, since other worlds share it and a restored edition proves nothing.
            None => bake(&level.scene).map(|mesh| level.navigation.get_or_init(|| mesh).clone()),
        }
    };
    load(BAKING.to_owned(), work, move |engine, mesh: Arc<NavMesh>, context| {
        engine.bakes += 1;
        engine.zone_mut(id).navigation = Some((edition, mesh.clone()));
        then(engine, (edition, mesh), context)
    })
}

/// Goes on with the path that `plan` finds, round locked doors if it can be.
pub(super) fn with_route(
    engine: &mut BuiltinEngine,
    id: ZoneId,
    context: &mut Context,
    plan: impl Fn(&BuiltinEngine, &NavMesh, &mut Context) -> Result<Path, Error> + Send + 'static,
    then: impl FnOnce(&mut BuiltinEngine, Route, &mut Context) -> Outcome + Send + 'static,
) -> Outcome {
    with_mesh(engine, id, context, move |engine, baked, context| {
        let path = plan(engine, &baked.1, context)?;
        let locked_door = locked_door_on(&path.points, &engine.zone(id).scene);
        let (plain, direct) = (baked.1.clone(), Route { baked, path, locked_door });
        if direct.locked_door.is_none() {
            return then(engine, direct, context);
        }
        with_locks(engine, id, plain, context, move |engine, mesh, context| {
            let route = match plan(engine, &mesh, context) {
                Ok(path) => Route { baked: (direct.baked.0, mesh), path, locked_door: None },
                Err(_) => direct,
            };
            then(engine, route, context)
        })
    })
}

fn with_locks(
    engine: &mut BuiltinEngine,
    id: ZoneId,
    plain: Arc<NavMesh>,
    context: &mut Context,
    then: impl FnOnce(&mut BuiltinEngine, Arc<NavMesh>, &mut Context) -> Outcome + Send + 'static,
) -> Outcome {
    let zone = engine.zone(id);
    context.charge(zone.scene.actor_count() as u64 * MICROSECOND / 50);
    let doors = zone.scene.actors().filter(|(_, actor)| actor.is_locked_shut());
    let doors: Vec<_> = doors.map(|(_, door)| (door.id, door.transform, door.solid.digest)).collect();
    let known = zone.with_locks.as_ref().filter(|it| Arc::ptr_eq(&it.plain, &plain) && it.doors == doors);
    if let Some(mesh) = known.map(|it| it.mesh.clone()) {
        return then(engine, mesh, context);
    }
    context.charge(2000 * MICROSECOND);
    let (scene, agent, assets) = (zone.scene.frozen(), zone.level.agent, engine.assets.clone());
    let work = move || bake(&scene, &agent, Walls::AlsoLockedDoors, &assets.tiles).map(Arc::new);
    load(BAKING.to_owned(), work, move |engine, mesh: Arc<NavMesh>, context| {
        engine.bakes += 1;
        engine.zone_mut(id).with_locks = Some(WithLocks { plain, doors, mesh: mesh.clone() });
        then(engine, mesh, context)
    })
}
