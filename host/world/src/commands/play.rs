//! What a player can do now, and a quick view of the world.

use callboard_api::{PlayActor, PlayInfo, make};
use callboard_engine_api::Context;
use callboard_sim::actor::{Actor, Mobility, Role, user_data};
use glam::DVec3;
use serde_json::json;

use super::{MICROSECOND, Outcome, done};
use crate::BuiltinEngine;

const ACTIONS: [&str; 6] = ["MoveForward", "MoveRight", "MoveBackward", "MoveLeft", "Jump", "Interact"];

fn is_scenery(actor: &Actor) -> bool {
    let traits = &actor.traits;
    let is_fixture = traits.mobility == Mobility::Static && !matches!(traits.role, Role::Trigger);
    is_fixture
        && traits.user.is_empty()
        && traits.tags.is_empty()
        && traits.script.is_none()
        && !traits.is_pickable()
}

fn describe(actor: &Actor) -> PlayActor {
    let is_carried = actor.attachment.is_some();
    let mut variables =
        json!({ "user": actor.traits.user, "visible": actor.traits.visible, "carried": is_carried });
    let mut location = actor.pose.location;
    if let Role::Door(door) = &actor.traits.role {
        (variables["open"], variables["locked"]) = (door.open.into(), door.locked.into());
        location = actor.bounds.min.midpoint(actor.bounds.max);
    }
    make!(PlayActor {
        id: actor.id,
        name: Some(actor.name.to_string()),
        class: actor.traits.class.to_string(),
        location: Some(location.to_array().into()),
        carriable: actor.traits.is_pickable(),
        carried: is_carried,
        variables,
    })
}

pub(super) fn describe_play(engine: &mut BuiltinEngine, context: &mut Context) -> Outcome {
    let zone = engine.zone(engine.scope(None)?);
    let mut actors: Vec<_> =
        zone.scene.actors().filter(|it| !is_scenery(it.1)).map(|it| describe(it.1)).collect();
    actors.sort_by_key(|it| it.id);
    let weight: usize = actors.iter().map(|it| user_data::weight(&it.variables, 0)).sum();
    context.charge(
        MICROSECOND * (2 + actors.len() as u64 + zone.scene.actor_count() as u64 / 50) + 50 * weight as u64,
    );
    let player = zone.scene.player_character(0).map(|slot| &zone.scene[slot]);
    done(make!(PlayInfo {
        level: zone.level.path.clone(),
        player: player.map(|it| it.id),
        forward: player.map_or(DVec3::X, |it| it.pose.rotation * DVec3::X).to_array().into(),
        actions: ACTIONS.map(str::to_owned).into(),
        actors,
    }))
}
