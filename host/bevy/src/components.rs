//! What a game puts into its world to tell Callboard more.
//!
//! Invariant: these are plain data. They do nothing by themselves, so a game can use them with the plugin off.

use bevy::prelude::*;

/// An actor's tags, which queries and event filters go by.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(pub Vec<String>);

impl Tags {
    /// These tags, in this order.
    pub fn new(tags: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self(tags.into_iter().map(Into::into).collect())
    }
}

/// A box around an actor's origin, which turns and scales with it. It gives the actor's `bounds`, and is what
/// `LineTrace` and `MoveTowards` run into.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component)]
#[require(Transform)]
#[non_exhaustive]
pub struct Hitbox {
    /// Its full edge lengths, in metres along Bevy's axes.
    pub size: Vec3,
    /// Whether it blocks. If not, it is a trigger, which only a ray that asks for triggers hits.
    pub solid: bool,
}

impl Hitbox {
    /// A box that blocks moves and rays.
    pub const fn solid(size: Vec3) -> Self {
        Self { size, solid: true }
    }

    /// A box that blocks nothing.
    pub const fn trigger(size: Vec3) -> Self {
        Self { size, solid: false }
    }
}

/// Lets an actor and its descendants outlast `LoadLevel` and `ResetLevel`: a camera, say, that no level spawns.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct KeepOnReset;

/// The seed of the latest `LoadLevel` or `ResetLevel`, from which a level should draw all that is random. It exists
/// once a level is registered, and starts as 0 unless the game inserts its own.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelSeed(pub u64);

/// The class that every game has.
#[derive(Component, Default)]
#[require(Hitbox::solid(Vec3::ONE))]
pub(crate) struct Cube;
