//! Loading and resetting the game's levels.
//!
//! Invariant: after either, nothing of Callboard's is left from before: no spawned actor, move or held input.

use callboard_api::{
    Error, GetLevelInfoRequest, LevelInfo, LoadLevelRequest, LoadedLevel, ResetLevelRequest, make,
};
use callboard_engine_api::Context;
use serde_json::json;

use super::task::{Outcome, done};
use crate::scene::{MICROSECOND, Scene, refuse_arena};
use crate::space;
use crate::values::Levels;

pub(super) fn load_level(scene: &mut Scene, request: LoadLevelRequest, context: &mut Context) -> Outcome {
    let path = scene.game.find_level(Some(&request.level_path))?;
    start(scene, &path, request.seed, "LevelLoaded", context)?;
    done(make!(LoadedLevel { loaded_map: path }))
}

pub(super) fn reset_level(scene: &mut Scene, request: ResetLevelRequest, context: &mut Context) -> Outcome {
    done(start(scene, &scene.game.find_level(None)?, request.seed, "LevelReset", context)?)
}

fn start(
    scene: &mut Scene,
    path: &str,
    seed: Option<u64>,
    event: &str,
    context: &mut Context,
) -> Result<(), Error> {
    let (registry, seed) = (scene.state.registry.clone(), seed.unwrap_or_else(|| scene.game.levels().seed));
    let ending = registry.count();
    scene.state.input.clear();
    for actor in scene.state.leases.actors().collect::<Vec<_>>() {
        scene.state.leases.end(actor);
    }
    scene.state.velocities.clear();
    context.recheck_reactors();

    registry.lock().is_quiet = true;
    // One may have gone with its parent.
    let mut spawned = std::mem::take(&mut scene.state.spawned).into_iter().filter_map(|id| registry.find(id));
    let loaded = spawned.try_for_each(|actor| scene.game.destroy(actor)).and_then(|()| {
        scene.game.clear_level();
        // What the game says of the old level's end belongs before the event that parts the two.
        scene.game.settle();
        registry.event(event, None, None, json!({ "levelPath": path, "seed": seed }));
        scene.game.build_level(path, seed)
    });
    registry.lock().is_quiet = false;
    context.charge(MICROSECOND * (20 + 2 * (ending + registry.count()) as u64));
    loaded
}

pub(super) fn get_level_info(
    scene: &mut Scene,
    request: GetLevelInfoRequest,
    context: &mut Context,
) -> Outcome {
    refuse_arena(request.arena)?;
    let actors = scene.state.registry.actors();
    context.charge(MICROSECOND * (5 + actors.len() as u64 / 4));
    let boxes = actors.into_iter().filter_map(|(_, actor)| scene.game.bounds(actor));
    let boxes = boxes.filter(|corners| corners.iter().all(|it| it.is_finite()));
    let bounds = boxes.reduce(|all, one| [all[0].min(one[0]), all[1].max(one[1])]).unwrap_or_default();
    let Levels { current, description, seed, classes } = scene.game.levels();
    done(make!(LevelInfo {
        level_path: current,
        description,
        seed,
        bounds: space::report_bounds(bounds),
        classes
    }))
}
