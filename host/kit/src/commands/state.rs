//! A fingerprint of what the game simulates, as far as its primitives show that.

use callboard_api::{HashedState, StateHashRequest, make};
use callboard_engine_api::Context;
use serde_json::json;

use super::task::{Outcome, done};
use crate::game::Feature;
use crate::scene::{MICROSECOND, Scene, refuse_arena};

/// With more elements, the rest are left out.
const HASHED_ELEMENTS_MAX: usize = 2000;

/// Names and ids are left out, since engines make them from counters of their own.
pub(super) fn state_hash(scene: &mut Scene, request: StateHashRequest, context: &mut Context) -> Outcome {
    refuse_arena(request.arena)?;
    let mut hasher = blake3::Hasher::new();
    let mut add = |value: serde_json::Value| _ = hasher.update(value.to_string().as_bytes());
    let actors = scene.state.registry.actors();
    context.charge(MICROSECOND * (5 + 10 * actors.len() as u64));
    for (id, actor) in actors {
        let (identity, pose, user) =
            (scene.game.identity(actor), scene.game.pose(actor), scene.state.user_data.get(&actor));
        let motion = [pose.location, pose.scale, scene.velocity((id, actor))].map(|it| it.to_array());
        add(json!([
            identity.class,
            identity.tags,
            motion,
            pose.rotation.to_array(),
            user,
            scene.game.hidden_state(actor)
        ]));
    }
    let elements =
        if scene.has(Feature::Menus) { scene.game.elements(HASHED_ELEMENTS_MAX) } else { Vec::new() };
    for element in elements.into_iter().filter(|it| it.visible && it.role != "generic") {
        add(json!([element.role, element.text, element.value, element.enabled]));
    }
    done(make!(HashedState { hash: hasher.finalize().to_hex()[..32].to_owned() }))
}
