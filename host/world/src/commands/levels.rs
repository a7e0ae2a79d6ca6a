//! Loading, resetting and describing what a world holds.

use std::sync::Arc;

use callboard_api::{
    Error, FindSpawnPointRequest, GetLevelInfoRequest, LevelInfo, LoadLevelRequest, LoadedLevel, RandomPoint,
    RegionInfo, ResetLevelRequest, SaveLevelRequest, SavedLevel, make,
};
use callboard_engine_api::{Caller, Context, Happening};
use callboard_sim::actor::Actor;
use callboard_sim::level::{self, Level};
use callboard_sim::math::{Pose, report};
use glam::DVec3;
use serde_json::json;

use super::spawning::with_class;
use super::{MICROSECOND, Outcome, compute, done, files, load};
use crate::zone::{InitialState, Zone, ZoneId};
use crate::{Assets, BuiltinEngine};

/// A level with more actors than this, or a tenth as many to scatter, is copied off the game thread.
const QUICK_ACTORS_MAX: usize = 5000;

pub(super) fn load_level(
    engine: &mut BuiltinEngine,
    caller: &Caller,
    request: LoadLevelRequest,
    context: &mut Context,
) -> Outcome {
    switch_level(engine, caller, &request.level_path, request.seed, context, |loaded_map| {
        done(make!(LoadedLevel { loaded_map }))
    })
}

/// Loads a level, and has `reply` answer with its path.
pub(super) fn switch_level(
    engine: &mut BuiltinEngine,
    caller: &Caller,
    path: &str,
    seed: Option<u64>,
    context: &mut Context,
    reply: fn(String) -> Outcome,
) -> Outcome {
    let (path, read) = files::find(engine, path, Assets::level, context)?;
    let seed = seed.unwrap_or(engine.zone(ZoneId::BASE).seed);
    context.charge(200 * MICROSECOND);
    let rights = caller.rights.clone();
    load(
        format!("{path} to load"),
        move || InitialState::new(read()?, seed),
        move |engine, initial, context| {
            let mut zone = Zone::new(ZoneId::BASE, Pose::IDENTITY, true, initial);
            zone.limit_scripts(&rights);
            reply(restart(engine, zone, "LoadLevel", "LevelLoaded", context))
        },
    )
}

pub(super) fn reset_level(
    engine: &mut BuiltinEngine,
    request: ResetLevelRequest,
    context: &mut Context,
) -> Outcome {
    let base = engine.zone(ZoneId::BASE);
    let (level, seed) = (base.level.clone(), request.seed.unwrap_or(base.seed));
    let script_rights = base.script_rights.clone();
    reopen(engine, level, seed, context, |engine, initial, context| {
        let mut zone = Zone::new(ZoneId::BASE, Pose::IDENTITY, true, initial);
        zone.script_rights = script_rights;
        restart(engine, zone, "ResetLevel", "LevelReset", context);
        done(())
    })
}

fn work_of_copy(level: &Level) -> usize {
    level.scene.actor_count() + 10 * level.scatters.iter().map(|scatter| scatter.names.len()).sum::<usize>()
}

pub(super) fn charge_for_copy(level: &Level, context: &mut Context) {
    context.charge(work_of_copy(level) as u64 * MICROSECOND / 5);
}

pub(super) fn is_quick_to_copy(level: &Level) -> bool {
    work_of_copy(level) <= QUICK_ACTORS_MAX
}

/// Makes a fresh copy of a level that has been read already, and goes on with `finish`.
pub(super) fn reopen(
    engine: &mut BuiltinEngine,
    level: Arc<Level>,
    seed: u64,
    context: &mut Context,
    finish: impl FnOnce(&mut BuiltinEngine, InitialState, &mut Context) -> Outcome + Send + 'static,
) -> Outcome {
    charge_for_copy(&level, context);
    if is_quick_to_copy(&level) {
        return finish(engine, InitialState::new(level, seed)?, context);
    }
    load(format!("{} to reset", level.path), move || InitialState::new(level, seed), finish)
}

/// Replaces every zone with a new base level, and returns its path.
fn restart(
    engine: &mut BuiltinEngine,
    mut zone: Zone,
    cause: &'static str,
    event: &str,
    context: &mut Context,
) -> String {
    zone.inherit_navigation(engine.zone(ZoneId::BASE));
    engine.close_all(cause, context);
    let path = zone.level.path.clone();
    context.emit(Happening::new(event, json!({"levelPath": path, "seed": zone.seed})));
    engine.open(zone, context);
    path
}

pub(super) fn get_level_info(
    engine: &mut BuiltinEngine,
    request: GetLevelInfoRequest,
    context: &mut Context,
) -> Outcome {
    let Zone { level, seed, .. } = engine.zone(engine.scope(request.arena)?);
    context.charge(
        (level.classes.len() + level.materials.len() + level.regions.len()) as u64 * MICROSECOND / 10,
    );
    done(make!(LevelInfo {
        level_path: level.path.clone(),
        description: level.description.clone(),
        seed: *seed,
        bounds: level.bounds().or_origin().report(),
        classes: level.classes.values().map(|class| class.traits.class.to_string()).collect(),
        materials: level.materials.values().map(|material| material.path.clone()).collect(),
        regions: level
            .regions
            .iter()
            .map(|it| make!(RegionInfo { name: it.name.clone(), bounds: it.bounds.report() }))
            .collect(),
    }))
}

pub(super) fn save_level(
    engine: &mut BuiltinEngine,
    request: SaveLevelRequest,
    context: &mut Context,
) -> Outcome {
    let zone = engine.zone(engine.scope(request.arena)?);
    context.charge((200 + 10 * zone.scene.actor_count() as u64) * MICROSECOND);
    let (origin, scene) = (zone.level.clone(), zone.scene.frozen_with_joints());
    compute("the level to be written".to_owned(), move || {
        Ok(make!(SavedLevel { level: level::write(&origin, &scene)? }))
    })
}

pub(super) fn find_spawn_point(
    engine: &mut BuiltinEngine,
    request: FindSpawnPointRequest,
    context: &mut Context,
) -> Outcome {
    let id = engine.scope(request.arena)?;
    context.charge(20 * MICROSECOND);
    with_class(engine, id, &request.class.clone(), context, move |engine, class, _| {
        let zone = engine.zone_mut(id);
        let (regions, mut random) = (&zone.level.regions, zone.random.clone());
        let region = match &request.region {
            Some(name) => zone.level.region(name)?,
            None => random
                .weighted(regions.iter().map(|it| it.bounds.size().truncate().element_product().max(1.0)))
                .ok_or_else(|| Error::not_found(format!("{} has no spawn regions", zone.level.path)))?,
        };
        let location = regions[region].free_location(
            &Actor::new(&class, Pose::IDENTITY, DVec3::ONE),
            &zone.scene,
            &mut random,
        )?;
        zone.random = random;
        done(make!(RandomPoint { location: report(location) }))
    })
}
