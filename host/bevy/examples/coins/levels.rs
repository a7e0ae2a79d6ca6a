//! The two levels.
//!
//! Invariant: a level follows from the seed alone. The way from the start to the door is free of coins.

use bevy::prelude::*;
use callboard_bevy::{Hitbox, KeepOnReset, LevelSeed, Tags};

use crate::player::{HealthBar, Player};
use crate::rules::{Coin, Door, Spikes};

/// The endless plane that everything stands on.
#[derive(Component)]
pub(crate) struct Ground;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<LevelSeed>().add_systems(Startup, (ground, garden, greet).chain());
}

fn ground(mut commands: Commands) {
    commands.spawn((Ground, Name::new("Ground"), Transform::IDENTITY, KeepOnReset));
}

fn greet(coins: Query<&Coin>) {
    info!("find {} coins to open the door", coins.count());
}

pub(crate) fn garden(mut commands: Commands, seed: Res<LevelSeed>) {
    room(&mut commands, seed.0, 5);
}

pub(crate) fn cellar(mut commands: Commands, seed: Res<LevelSeed>) {
    room(&mut commands, seed.0, 3);
    commands.spawn((Spikes, Name::new("Spikes"), Transform::from_xyz(0.0, 0.1, -4.0)));
}

/// The player, some coins, and a hedge with the door in it, 8 m ahead.
fn room(commands: &mut Commands, mut seed: u64, coins: u32) {
    let bar = (HealthBar, Name::new("HealthBar"), Transform::from_xyz(0.0, 1.1, 0.0));
    commands.spawn((Player, Name::new("Player"), Transform::from_xyz(0.0, 0.9, 0.0), children![bar]));
    commands.spawn((Door::default(), Name::new("Door"), Transform::from_xyz(0.0, 1.0, -8.0)));
    for x in [-3.5, 3.5] {
        let hedge = (Name::new("Hedge"), Tags::new(["hedge"]), Hitbox::solid(Vec3::new(5.0, 2.0, 0.2)));
        commands.spawn((hedge, Transform::from_xyz(x, 1.0, -8.0)));
    }
    // Each in a row of its own, on alternate sides.
    for row in 0..coins {
        let side = if row % 2 == 0 { 1.0 } else { -1.0 };
        let x = side * (1.5 + 3.0 * random(&mut seed));
        commands.spawn((Coin::default(), Transform::from_xyz(x, 0.5, -2.0 - row as f32)));
    }
}

/// From 0 to 1.
fn random(state: &mut u64) -> f32 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ (*state >> 31)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    (mixed >> 40) as f32 / (1 << 24) as f32
}
