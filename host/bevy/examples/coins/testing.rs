//! All that the game tells Callboard.
//!
//! Invariant: without this file's plugin, the game plays the same.

use bevy::prelude::*;
use callboard_bevy::{CallboardAppExt, CallboardPlugin, CommandError, RayCast, RayHit};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::levels::{Ground, cellar, garden};
use crate::player::{Bag, Health, Player, Stick};
use crate::rules::{Coin, CoinTaken, Door, DoorOpened, Spikes};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(CallboardPlugin::default())
        .register_type::<(Health, Bag, Coin, Door)>()
        .callboard_class::<Player>("Player")
        .callboard_class::<Coin>("Coin")
        .callboard_class::<Door>("Door")
        .callboard_class::<Spikes>("Spikes")
        .callboard_level("Garden", garden)
        .callboard_level("Cellar", cellar)
        .callboard_action("MoveForward", |In(value): In<f32>, mut stick: ResMut<Stick>| stick.0.y = value)
        .callboard_action("MoveRight", |In(value): In<f32>, mut stick: ResMut<Stick>| stick.0.x = value)
        .callboard_message("CoinTaken", |taken: &CoinTaken| Some(taken.coin))
        .callboard_event("DoorOpened", |opened: &DoorOpened| Some(opened.entity))
        .callboard_command("Hurt", "Takes health from the player.", hurt)
        .callboard_command("Quit", "Ends the game.", quit)
        .callboard_ray_caster(hit_ground);
}

#[derive(Deserialize, JsonSchema)]
struct Hurt {
    /// Points of health to take.
    amount: u32,
}

#[derive(Serialize, JsonSchema)]
struct Wounded {
    /// Points of health that are left.
    health: u32,
}

fn hurt(In(Hurt { amount }): In<Hurt>, mut health: Single<&mut Health>) -> Result<Wounded, CommandError> {
    let too_much =
        CommandError::failed_precondition(format!("the player has only {} health", health.current));
    health.current = health.current.checked_sub(amount).ok_or(too_much)?;
    Ok(Wounded { health: health.current })
}

fn quit(_: In<()>, mut exit: MessageWriter<AppExit>) -> Result<(), CommandError> {
    exit.write(AppExit::Success);
    Ok(())
}

/// The ground is no box, so the game casts rays at it itself, as it would through a physics crate.
fn hit_ground(In(cast): In<RayCast>, grounds: Query<(Entity, &Transform), With<Ground>>) -> Option<RayHit> {
    let (ground, at) = grounds.iter().find(|(ground, _)| !cast.ignores(*ground))?;
    let distance = cast.ray.intersect_plane(at.translation, InfinitePlane3d::new(Vec3::Y))?;
    Some(RayHit::new(ground, distance, Vec3::Y))
}
