//! What a player can do now, and a quick view of the game.

use callboard_api::{Error, PlayActor, PlayInfo, ScreenPoint, make};
use callboard_engine_api::Context;
use serde_json::json;

use super::task::{Progress, done};
use crate::scene::{MICROSECOND, Scene};

pub(super) fn describe_play(scene: &mut Scene, context: &mut Context) -> Result<Progress, Error> {
    let (play, all) = (scene.game.play(), scene.state.registry.actors());
    context.charge(MICROSECOND * (10 + 5 * all.len() as u64));
    let (mut player, mut actors) = (play.player.and_then(|it| scene.state.registry.id(it)), Vec::new());
    for (id, actor) in all {
        let Some(mut variables) = scene.game.variables(actor) else { continue };
        if let Some(user) = scene.state.user_data.get(&actor) {
            variables.insert("user".into(), json!(user));
        }
        let identity = scene.game.identity(actor);
        let is_player = identity
            .tags
            .iter()
            .chain(&identity.name)
            .chain([&identity.class])
            .any(|it| it.eq_ignore_ascii_case("player"));
        let location =
            scene.game.has_place(actor).then(|| scene.game.location(actor)).filter(|it| it.is_finite());
        player = player.or((location.is_some() && is_player).then_some(id));
        actors.push(make!(PlayActor {
            id,
            // Godot makes up names such as `@Area2D@7`.
            name: scene.game.path(actor).or(identity.name).filter(|it| !it.contains('@')),
            class: identity.class,
            location: location.map(|it| it.to_array().into()),
            variables: variables.into(),
        }));
    }
    done(make!(PlayInfo {
        level: scene.game.levels().current,
        player,
        planar: play.is_planar,
        forward: play.forward.to_array().into(),
        actions: play.actions,
        axes: play.axes,
        keys: play.keys,
        mouse: play.mouse.map(|it| ScreenPoint { x: it.x.into(), y: it.y.into() }),
        actors,
    }))
}
