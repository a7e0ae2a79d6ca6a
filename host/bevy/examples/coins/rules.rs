//! Coins, spikes and the door.
//!
//! Invariant: the door opens when the last coin is taken, and stays open.

use bevy::prelude::*;
use callboard_bevy::{Hitbox, Tags};
use serde::Serialize;

use crate::player::{Bag, Health, overlap};

#[derive(Component, Reflect)]
#[reflect(Component)]
#[require(Hitbox::trigger(Vec3::splat(0.3)), Tags::new(["coin"]))]
pub(crate) struct Coin {
    value: u32,
}

impl Default for Coin {
    fn default() -> Self {
        Self { value: 1 }
    }
}

#[derive(Component, Reflect, Default)]
#[reflect(Component)]
#[require(Hitbox::solid(Vec3::new(2.0, 2.0, 0.2)))]
pub(crate) enum Door {
    #[default]
    Shut,
    Open,
}

/// They take a point of health in each fixed step.
#[derive(Component, Default)]
#[require(Hitbox::trigger(Vec3::new(1.0, 0.2, 1.0)))]
pub(crate) struct Spikes;

/// How many coins may be left when the door opens. Anything but 0 is the planted bug.
#[derive(Resource)]
pub(crate) struct CoinsToSpare(pub(crate) usize);

#[derive(Message, Serialize)]
pub(crate) struct CoinTaken {
    #[serde(skip)]
    pub(crate) coin: Entity,
    value: u32,
}

#[derive(EntityEvent, Serialize)]
pub(crate) struct DoorOpened {
    #[serde(skip)]
    pub(crate) entity: Entity,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<CoinTaken>()
        .add_systems(FixedPostUpdate, prick)
        .add_systems(Update, (take_coins, open_doors).chain());
}

fn take_coins(
    mut commands: Commands,
    mut taken: MessageWriter<CoinTaken>,
    mut players: Query<(&Transform, &Hitbox, &mut Bag)>,
    coins: Query<(Entity, &Transform, &Hitbox, &Coin)>,
) {
    for (coin, at, size, &Coin { value }) in &coins {
        if let Some((.., mut bag)) = players.iter_mut().find(|it| overlap((it.0, it.1), (at, size))) {
            bag.coins = bag.coins.saturating_add(value);
            taken.write(CoinTaken { coin, value });
            commands.entity(coin).despawn();
        }
    }
}

fn open_doors(
    mut commands: Commands,
    to_spare: Res<CoinsToSpare>,
    coins: Query<&Coin>,
    mut doors: Query<(Entity, &mut Door, &mut Hitbox)>,
) {
    for (entity, mut door, mut hitbox) in &mut doors {
        if matches!(*door, Door::Shut) && coins.count() <= to_spare.0 {
            *door = Door::Open;
            commands.trigger(DoorOpened { entity });
        }
        hitbox.solid = matches!(*door, Door::Shut);
    }
}

fn prick(
    mut players: Query<(&Transform, &Hitbox, &mut Health)>,
    spikes: Query<(&Transform, &Hitbox), With<Spikes>>,
) {
    for (at, size, mut health) in &mut players {
        if spikes.iter().any(|spikes| overlap((at, size), spikes)) {
            health.current = health.current.saturating_sub(1);
        }
    }
}
