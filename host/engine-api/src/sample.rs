//! What an engine tells a recording of its actors.

use callboard_api::ActorId;
use serde_json::{Map, Value};

/// Of the external reads that hold a screenshot's path, a zero byte and its PNG, for the viewer alone.
pub const SCREENSHOT_TOPIC: &str = "screenshot picture";

type Describe = Box<dyn FnOnce() -> Description + Send>;

/// The actors that may have changed since the last sample. Naming one that has not does no harm.
#[derive(Default)]
pub struct Sample(SampleParts);

/// A sample as a recording reads it.
#[derive(Default)]
#[expect(missing_docs, reason = "only the host's side uses it")]
pub struct SampleParts {
    pub is_first: bool,
    pub removed: Vec<ActorId>,
    pub described: Vec<(ActorId, Describe)>,
    pub moved: Vec<(ActorId, Motion)>,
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
    pub angular_velocity: [f64; 3],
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
    /// Whether a recording starts with it. It then knows no actor yet, and has to be told of all.
    pub fn is_first(&self) -> bool {
        self.0.is_first
    }

    /// An actor is gone. Its id may come back in this same sample, as after a restore.
    pub fn remove(&mut self, actor: ActorId) {
        self.0.removed.push(actor);
    }

    /// An actor is new, or more than its motion has changed. `describe` runs later, off the game thread.
    pub fn describe(&mut self, actor: ActorId, describe: impl FnOnce() -> Description + Send + 'static) {
        self.0.described.push((actor, Box::new(describe)));
    }

    /// An actor is new, or may have moved.
    #[inline]
    pub fn place(&mut self, actor: ActorId, motion: Motion) {
        if self.0.moved.is_empty() {
            // Growing step by step would cost a usual frame more than all else here.
            self.0.moved.reserve(24);
        }
        self.0.moved.push((actor, motion));
    }
}

#[expect(missing_docs, reason = "only the host's side uses it")]
impl SampleParts {
    /// What `observe` puts into an empty sample.
    #[inline]
    pub fn gather(is_first: bool, observe: impl FnOnce(&mut Sample)) -> Self {
        let mut sample = Sample(Self { is_first, ..Self::default() });
        observe(&mut sample);
        sample.0
    }

    pub fn of(sample: Sample) -> Self {
        sample.0
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.removed.is_empty() && self.described.is_empty() && self.moved.is_empty()
    }

    /// Roughly the memory that it holds.
    #[inline]
    pub fn bytes(&self) -> usize {
        self.moved.capacity() * size_of::<(ActorId, Motion)>()
            + size_of_val(&self.removed[..])
            + 200 * self.described.len()
    }
}
