//! Loading, resetting, hiding and listing arenas.

use callboard_api::{
    ArenaId, ArenaInfo, ArenaList, DestroyArenaRequest, Error, LoadArenaRequest, LoadedArena,
    LocalToWorldRequest, Placement, ResetArenaRequest, SetArenaVisibleRequest, WorldToLocalRequest, make,
};
use callboard_engine_api::{Answer, Caller, Context, Happening, Hold, Job};
use callboard_sim::math::{Pose, report, rotator};
use callboard_sim::random::Random;
use serde_json::json;

use super::levels::{charge_for_copy, is_quick_to_copy, reopen};
use super::{MICROSECOND, Outcome, done, files};
use crate::engine::ARENAS_MAX;
use crate::zone::{InitialState, Zone, ZoneId};
use crate::{Assets, BuiltinEngine};

fn announce(event: &str, zone: &Zone, context: &mut Context) {
    context.emit(Happening::new(
        event,
        json!({"arena": zone.id.0, "levelPath": zone.level.path, "seed": zone.seed}),
    ));
}

pub(super) fn load_arena(
    engine: &mut BuiltinEngine,
    caller: &Caller,
    request: LoadArenaRequest,
    context: &mut Context,
) -> Outcome {
    let (path, read) = files::find(engine, &request.level_path, Assets::level, context)?;
    let anchor = Pose::from_api(request.anchor.location, request.anchor.rotation);
    engine.arenas_loaded += 1;
    let seed =
        request.seed.unwrap_or(Random::derive_seed(engine.zone(ZoneId::BASE).seed, engine.arenas_loaded));
    let (waiting_for, restarts) = (format!("{path} to load"), engine.restarts);
    context.charge(100 * MICROSECOND);
    let rights = caller.rights.clone();
    let finish =
        move |engine: &mut BuiltinEngine, initial: Result<InitialState, Error>, context: &mut Context| {
            if engine.restarts != restarts {
                return Err(Error::aborted(
                    "the world's level was loaded, reset or restored while the arena was being read",
                ));
            }
            if engine.arena_ids.len() >= ARENAS_MAX {
                return Err(Error::resource_exhausted(format!("a world may have {ARENAS_MAX} arenas")));
            }
            let mut zone = Zone::new(ZoneId::BASE, anchor, request.visible, initial?);
            zone.limit_scripts(&rights);
            engine.check_room(zone.scene.actor_count())?;
            engine.check_user_room(0, zone.scene.user_bytes())?;
            zone.id = ZoneId(engine.arena_ids.issue(()));
            let arena = ArenaId(zone.id.0);
            announce("ArenaLoaded", &zone, context);
            engine.open(zone, context);
            done(make!(LoadedArena { arena }))
        };
    let hold = if request.background { Hold::Nothing } else { Hold::Everything };
    Ok(Answer::Job(Job::new(waiting_for, hold, move || InitialState::new(read()?, seed), finish)))
}

pub(super) fn reset_arena(
    engine: &mut BuiltinEngine,
    request: ResetArenaRequest,
    context: &mut Context,
) -> Outcome {
    let zone = engine.zone(engine.scope(Some(request.arena))?);
    let (id, level, seed) = (zone.id, zone.level.clone(), request.seed.unwrap_or(zone.seed));
    if level.scatters.is_empty() && is_quick_to_copy(&level) {
        charge_for_copy(&level, context);
        let mut zone = engine.close(id, "ResetArena", context);
        zone.rewind(seed);
        announce("ArenaReset", &zone, context);
        engine.open(zone, context);
        return done(());
    }
    reopen(engine, level, seed, context, move |engine, initial, context| {
        let old = engine.close(id, "ResetArena", context);
        let mut zone = Zone::new(id, old.anchor, old.visible, initial);
        zone.inherit_navigation(&old);
        zone.script_rights = old.script_rights;
        announce("ArenaReset", &zone, context);
        engine.open(zone, context);
        done(())
    })
}

pub(super) fn destroy_arena(
    engine: &mut BuiltinEngine,
    request: DestroyArenaRequest,
    context: &mut Context,
) -> Outcome {
    let zone = engine.close(engine.scope(Some(request.arena))?, "DestroyArena", context);
    engine.arena_ids.end(zone.id.0, "DestroyArena", context.frame());
    announce("ArenaDestroyed", &zone, context);
    done(())
}

pub(super) fn set_arena_visible(
    engine: &mut BuiltinEngine,
    request: SetArenaVisibleRequest,
    _: &mut Context,
) -> Outcome {
    engine.zone_mut(engine.scope(Some(request.arena))?).visible = request.visible;
    done(())
}

fn placement(pose: Pose) -> Placement {
    make!(Placement { location: report(pose.location), rotation: rotator(pose.rotation) })
}

pub(super) fn list_arenas(engine: &mut BuiltinEngine, context: &mut Context) -> Outcome {
    context.charge(engine.arena_ids.len() as u64 * MICROSECOND);
    let describe = |zone: &Zone| {
        Some(make!(ArenaInfo {
            arena: zone.id.arena()?,
            level_path: zone.level.path.clone(),
            anchor: placement(zone.anchor),
            visible: zone.visible,
            seed: zone.seed,
            actor_count: zone.scene.actor_count() as u32,
            bounds: zone.level.bounds().or_origin().report(),
        }))
    };
    done(make!(ArenaList { arenas: engine.zones().filter_map(describe).collect() }))
}

pub(super) fn local_to_world(
    engine: &mut BuiltinEngine,
    request: LocalToWorldRequest,
    _: &mut Context,
) -> Outcome {
    let view = engine.zone(engine.scope(Some(request.arena))?).world_view();
    done(placement(view.pose_out(&Pose::from_api(request.location, request.rotation))))
}

pub(super) fn world_to_local(
    engine: &mut BuiltinEngine,
    request: WorldToLocalRequest,
    _: &mut Context,
) -> Outcome {
    let view = engine.zone(engine.scope(Some(request.arena))?).world_view();
    done(placement(view.pose_in(&Pose::from_api(request.location, request.rotation))))
}
