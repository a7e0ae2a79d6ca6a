//! The plain data that passes between a [`Game`](crate::Game) and the kit.

use std::collections::HashSet;
use std::sync::Arc;

use callboard_api::ObjectType;
use glam::{DVec3, Vec2};
use serde_json::Value;

/// An engine's own number for one of its objects, such as an entity's bits. Scripts never see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Handle(pub u64);

/// What an actor is called.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    /// Any number of actors may share one. Without one, it goes by its class and id.
    pub name: Option<String>,
    /// Its class.
    pub class: String,
    /// Its tags, in order.
    pub tags: Vec<String>,
}

/// What `DescribePlay` tells, beside the actors.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the reference has them")]
pub struct Play {
    /// Without one, it is the oldest actor whose tag, name or class is `player`.
    pub player: Option<Handle>,
    pub is_planar: bool,
    pub forward: DVec3,
    pub actions: Vec<String>,
    pub axes: Vec<String>,
    pub keys: Vec<String>,
    pub mouse: Option<Vec2>,
}

impl Default for Play {
    fn default() -> Self {
        let (player, is_planar, actions, axes, keys, mouse) = Default::default();
        Self { player, is_planar, forward: DVec3::X, actions, axes, keys, mouse }
    }
}

/// What `GetLevelInfo` tells.
#[derive(Clone, Debug, Default)]
pub struct Levels {
    /// The path of the level that runs.
    pub current: String,
    /// A sentence about it, and about the others.
    pub description: String,
    /// The seed in use.
    pub seed: u64,
    /// What can be spawned.
    pub classes: Vec<String>,
}

/// What a ray may hit.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RayFilter {
    /// Only actors of these types.
    pub types: Vec<ObjectType>,
    /// None of these.
    pub ignored: Arc<HashSet<Handle>>,
}

/// The first thing that a ray met.
#[derive(Clone, Copy, Debug)]
pub struct RayHit {
    /// The actor.
    pub actor: Handle,
    /// Along the ray, in cm.
    pub distance: f64,
    /// Of the surface there.
    pub normal: DVec3,
}

/// What a game's method or command gave.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Returned {
    /// Its result.
    Value(Value),
    /// It takes frames. [`Game::take_result`](crate::Game::take_result) is asked about this number after each.
    Later(u64),
}
