//! Setting and reading players' inputs.

use callboard_api::{Error, GetInputRequest, InputState, Pointer, SendInputRequest, make};
use callboard_engine_api::{Context, Happening};
use callboard_sim::scene::input::{Held, Player};
use serde_json::{Value, json};

use super::{MICROSECOND, Outcome, done};
use crate::BuiltinEngine;

pub(super) fn send_input(
    engine: &mut BuiltinEngine,
    request: SendInputRequest,
    context: &mut Context,
) -> Outcome {
    let SendInputRequest { action, key, pointer, text, pressed, value, player: index, arena, .. } = request;
    if [action.is_some(), key.is_some(), pointer.is_some(), text.is_some()]
        .iter()
        .filter(|given| **given)
        .count()
        != 1
    {
        return Err(Error::invalid_argument("give exactly one of `action`, `key`, `pointer` and `text`"));
    }
    let scene = &mut engine.zone_mut(engine.scope(arena)?).scene;
    let (player, value) = (scene.player_mut(index), if pressed { value } else { 0.0 });
    let mut data = json!({"player": index, "arena": arena, "pressed": value != 0.0, "value": value});
    if let Some(action) = action {
        player.actions.set(&action, value)?;
        data["action"] = action.into();
    } else if let Some(key) = key {
        player.keys.set(&key, value)?;
        data["key"] = key.into();
    } else if let Some(pointer) = pointer {
        player.pointer.set("x", pointer.x * value)?;
        player.pointer.set("y", pointer.y * value)?;
        data["pointer"] = json!(pointer);
    } else if let Some(text) = text {
        player.text.clone_from(&text);
        data["text"] = text.into();
    }
    context.charge(MICROSECOND * (2 + scene.actor_count() as u64 / 100));
    let character = scene.player_character(index).map(|slot| &scene[slot]);
    data["actor"] = json!(character.map(|actor| actor.id));
    context.emit(
        character
            .into_iter()
            .fold(Happening::new("Input", data), |it, actor| it.concerning(actor.id, &actor.traits.tags)),
    );
    done(())
}

pub(super) fn get_input(
    engine: &mut BuiltinEngine,
    request: GetInputRequest,
    context: &mut Context,
) -> Outcome {
    let (scene, idle) = (&engine.zone(engine.scope(request.arena)?).scene, Player::default());
    let player = scene.player(request.player).unwrap_or(&idle);
    let object = |held: &Held| held.values().collect::<Value>();
    context.charge(MICROSECOND * (1 + scene.actor_count() as u64 / 100));
    done(make!(InputState {
        actor: scene.player_character(request.player).map(|slot| scene[slot].id),
        actions: object(&player.actions),
        keys: object(&player.keys),
        pointer: Pointer { x: player.pointer.sum(&["x"], false), y: player.pointer.sum(&["y"], false) },
        text: player.text.clone(),
    }))
}
