//! What an engine tells a recording of its actors.

use callboard_api::ActorId;
use serde_json::{Map, Value};

type Describe = Box<dyn FnOnce() -> Description + Send>;

/// The actors that may have changed since the last sample. Naming one that has not does no harm.
#[derive(Default)]
pub struct Sample {
    pub(super) removed: Vec<ActorId>,
    pub(super) described: Vec<(ActorId, Describe)>,
    pub(super) moved: Vec<(ActorId, Motion)>,
}

/// Where an actor is and how it moves, in world coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Motion {
    /// In cm.
    pub location: [f64; 3],
    /// A quaternion: x, y, z and w.
    pub rotation: [f64; 4],
    /// In cm/s.
    pub velocity: [f64; 3],
    /// In radians a second.
    pub spin: [f64; 3],
}

/// What an actor is.
#[derive(Default)]
#[non_exhaustive]
pub struct Description {
    /// Its `name`, its `class`, and whatever else a replay should compare and the viewer should show.
    pub fields: Map<String, Value>,
    /// How the viewer draws it.
    pub parts: Vec<Part>,
}

/// A piece of an actor, as the viewer draws it.
pub struct Part {
    /// What it is before its transform.
    pub shape: PartShape,
    /// To the actor's coordinates: three axes and a translation.
    pub transform: [f64; 12],
    /// Red, green and blue from 0 to 1. Without one, only its outline is drawn.
    pub color: Option<[f64; 3]>,
}

/// A mesh's corners, and each triangle's three.
type Triangles = (Vec<[f32; 3]>, Vec<[u32; 3]>);

/// A box, a sphere and a cylinder (along Z) fill the cube from -1 to 1.
#[non_exhaustive]
#[expect(missing_docs, reason = "they are what they are called")]
pub enum PartShape {
    Box,
    Sphere,
    Cylinder,
    /// Along Z: its radius, and half the length between its caps.
    Capsule(f64, f64),
    /// A hash that tells it from other meshes, and what gives its triangles if the recording lacks them.
    Mesh([u8; 32], Box<dyn FnOnce() -> Triangles>),
}

impl Sample {
    /// An actor is gone. Its id may come back in this same sample, as after a restore.
    pub fn remove(&mut self, actor: ActorId) {
        self.removed.push(actor);
    }

    /// An actor is new, or more than its motion has changed. `describe` runs later, off the game thread.
    pub fn describe(&mut self, actor: ActorId, describe: impl FnOnce() -> Description + Send + 'static) {
        self.described.push((actor, Box::new(describe)));
    }

    /// An actor is new, or may have moved.
    pub fn place(&mut self, actor: ActorId, motion: Motion) {
        if self.moved.is_empty() {
            // Growing step by step would cost a usual frame more than all else here.
            self.moved.reserve(24);
        }
        self.moved.push((actor, motion));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.removed.is_empty() && self.described.is_empty() && self.moved.is_empty()
    }

    /// Roughly the memory that it holds.
    pub(crate) fn bytes(&self) -> usize {
        self.moved.capacity() * size_of::<(ActorId, Motion)>()
            + size_of_val(&self.removed[..])
            + 200 * self.described.len()
    }
}
