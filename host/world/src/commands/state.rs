//! Hashing, saving and restoring a whole world.

use callboard_api::{Bytes, Error, HashedState, RestoreStateRequest, SavedState, StateHashRequest, make};
use callboard_engine_api::{Caller, Context, Happening};
use serde_json::json;

use super::{MICROSECOND, Outcome, compute, done, load};
use crate::BuiltinEngine;
use crate::engine::Restored;
use crate::state::{self, StateReader};

pub(super) fn state_hash(
    engine: &mut BuiltinEngine,
    request: StateHashRequest,
    context: &mut Context,
) -> Outcome {
    let (only, mut hasher) = (engine.scope(request.arena)?, blake3::Hasher::new());
    for zone in engine.zones().filter(|zone| request.arena.is_none() || zone.id == only) {
        context.charge(zone.scene.actor_count() as u64 * MICROSECOND / 2);
        hasher.update(&[u8::from(zone.visible || request.arena.is_some())]);
        for number in zone.random.fingerprint() {
            hasher.update(&number.to_le_bytes());
        }
        zone.scene.add_to_hash(&mut hasher);
    }
    done(make!(HashedState { hash: hasher.finalize().to_hex()[..32].to_owned() }))
}

/// What going off the game thread is billed as, besides the actors.
const HEAVY_FUEL: u64 = 2000 * MICROSECOND;

pub(super) fn save_state(engine: &mut BuiltinEngine, context: &mut Context) -> Outcome {
    let frame_rate = 1.0 / context.frame_seconds();
    let saved = |bytes| make!(SavedState { state: Bytes(bytes) });
    context.charge((20 + engine.actor_ids.len() as u64) * MICROSECOND);
    if !state::is_heavy_to_save(engine) {
        return done(saved(state::save(engine, frame_rate, false)?));
    }
    context.charge(HEAVY_FUEL);
    let copy = engine.clone();
    compute("the state to be written".to_owned(), move || state::save(&copy, frame_rate, true).map(saved))
}

pub(super) fn restore_state(
    engine: &mut BuiltinEngine,
    caller: &Caller,
    request: RestoreStateRequest,
    context: &mut Context,
) -> Outcome {
    let (bytes, is_trusted) = (request.state.0, caller.is_unrestricted);
    let is_heavy = state::is_heavy_to_read(&bytes);
    let reading = StateReader {
        assets: engine.assets.clone(),
        frame_rate: 1.0 / context.frame_seconds(),
        scripted_levels: (is_heavy && !is_trusted)
            .then(|| engine.zones().map(|it| it.level.clone()).collect()),
    };
    context.charge(20 * MICROSECOND + 10 * bytes.len() as u64);
    let rights = caller.rights.clone();
    let read = move || {
        let explain = |it: Error| Error::new(it.code, format!("`state` cannot be restored: {}", it.message));
        let mut restored = reading.read(&bytes).map_err(explain)?;
        restored.zones.iter_mut().for_each(|zone| zone.limit_scripts(&rights));
        Ok::<_, Error>(restored)
    };
    if !is_heavy {
        return take_over(engine, read()?, context);
    }
    context.charge(HEAVY_FUEL);
    load("the state to be read".to_owned(), read, take_over)
}

fn take_over(engine: &mut BuiltinEngine, mut restored: Restored, context: &mut Context) -> Outcome {
    for zone in &mut restored.zones {
        if let Some(old) = engine.find_zone(zone.id) {
            zone.inherit_navigation(old);
        }
    }
    engine.close_all("RestoreState", context);
    context.emit(Happening::new("StateRestored", json!({})));
    engine.reinstate(restored, context);
    done(())
}
