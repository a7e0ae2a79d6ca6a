//! The player, who walks by W, A, S and D or by a stick, and drinks a potion by Space.
//!
//! Invariant: the player moves only in fixed steps, and never into a solid box.

use bevy::prelude::*;
use callboard_bevy::{Hitbox, Tags};

/// In metres a second.
const SPEED: f32 = 3.0;

#[derive(Component, Default)]
#[require(Hitbox::solid(Vec3::new(0.6, 1.8, 0.6)), Tags::new(["player"]))]
#[require(Health { current: 100, max: 100 }, Bag { coins: 0, potions: 2 })]
pub(crate) struct Player;

#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct Health {
    pub(crate) current: u32,
    pub(crate) max: u32,
}

#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct Bag {
    pub(crate) coins: u32,
    potions: u32,
}

/// A child of the player, as wide as the player is healthy.
#[derive(Component)]
pub(crate) struct HealthBar;

/// How far a gamepad's stick is pushed: X to the right and Y forward.
#[derive(Resource, Default)]
pub(crate) struct Stick(pub(crate) Vec2);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Stick>()
        .add_systems(FixedUpdate, walk)
        .add_systems(Update, (drink, show_health).chain());
}

pub(crate) fn overlap(one: (&Transform, &Hitbox), other: (&Transform, &Hitbox)) -> bool {
    let reach = (one.1.size * one.0.scale + other.1.size * other.0.scale) / 2.0;
    (one.0.translation - other.0.translation).abs().cmplt(reach).all()
}

fn walk(
    time: Res<Time>,
    keys: Res<ButtonInput<KeyCode>>,
    stick: Res<Stick>,
    mut players: Query<(&mut Transform, &Hitbox), With<Player>>,
    things: Query<(&Transform, &Hitbox), Without<Player>>,
) {
    let axis = |less, more| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less));
    let push = stick.0 + Vec2::new(axis(KeyCode::KeyA, KeyCode::KeyD), axis(KeyCode::KeyS, KeyCode::KeyW));
    let step = push.clamp_length_max(1.0) * SPEED * time.delta_secs();
    for (mut transform, hitbox) in &mut players {
        // One axis at a time, so as to slide along walls.
        for offset in [step.x * Vec3::X, step.y * Vec3::NEG_Z] {
            let moved = transform.with_translation(transform.translation + offset);
            if !things.iter().any(|thing| thing.1.solid && overlap((&moved, hitbox), thing)) {
                *transform = moved;
            }
        }
    }
}

fn drink(keys: Res<ButtonInput<KeyCode>>, mut players: Query<(&mut Health, &mut Bag)>) {
    for (mut health, mut bag) in players.iter_mut().filter(|_| keys.just_pressed(KeyCode::Space)) {
        match bag.potions.checked_sub(1) {
            Some(left) => (bag.potions, health.current) = (left, health.max),
            None => warn!("there is no potion left"),
        }
    }
}

fn show_health(mut bars: Query<(&mut Transform, &ChildOf), With<HealthBar>>, players: Query<&Health>) {
    for (mut bar, child_of) in &mut bars {
        let Ok(Health { current, max }) = players.get(child_of.parent()) else { continue };
        assert!(*max > 0, "a player must be able to have some health");
        if current > max {
            error!("the player has {current} health out of {max}");
        }
        bar.scale.x = *current as f32 / *max as f32;
    }
}
