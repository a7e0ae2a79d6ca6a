//! Version 1 of a saved state, as postcard writes it: by position, without names.
//!
//! Invariant: these types never change. A new version gets new types and a conversion from these. They
//! depend on no library's own, and nothing in them is trusted.

use callboard_engine_api::ScenarioCode;
use glam::{DQuat, DVec3};
use serde::{Deserialize, Serialize};

use crate::math;

/// A place in one of a [`Library`]'s lists, counting those of the levels before it.
pub(crate) type Index = u32;

#[derive(Serialize, Deserialize)]
pub(super) struct World<'a> {
    pub(super) frame_rate: Real,
    /// Each a [`Level`].
    #[serde(borrow)]
    pub(super) levels: Vec<Raw<'a>>,
    pub(super) library: Library,
    pub(super) zones: Vec<Zone>,
    pub(super) actors_issued: u64,
    pub(super) arenas_issued: u64,
    pub(super) arenas_loaded: u64,
}

#[derive(Deserialize)]
pub(super) struct Raw<'a>(pub(super) &'a [u8]);

impl Serialize for Raw<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Zone {
    pub(super) id: u64,
    pub(super) level: Index,
    pub(super) anchor: Pose,
    pub(super) visible: bool,
    pub(super) seed: u64,
    pub(super) draws: u64,
    pub(super) scripts_started: u64,
    pub(super) scene: Scene,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Level {
    pub(super) library: Library,
    pub(super) path: String,
    pub(super) description: String,
    pub(super) classes: Vec<(String, Class)>,
    pub(super) materials: Vec<(String, Index)>,
    pub(super) regions: Vec<(String, [Vector; 2])>,
    /// Each an actor, a name for each copy, and a region.
    pub(super) scatters: Vec<(Actor, Vec<Option<String>>, Index)>,
    /// Radius, height, step height and slope.
    pub(super) agent: [Real; 4],
    pub(super) scene: Scene,
    pub(super) bounds: Option<[Vector; 2]>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Class {
    pub(super) traits: Index,
    pub(super) solid: Index,
    pub(super) asleep: bool,
}

/// What actors share. Each list refers only to those above it.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Library {
    pub(super) textures: Vec<Texture>,
    pub(super) materials: Vec<Material>,
    pub(super) meshes: Vec<Mesh>,
    pub(super) models: Vec<Vec<Part>>,
    /// Each a model at a scale.
    pub(super) solids: Vec<(Index, Vector)>,
    pub(super) scripts: Vec<(String, ScenarioCode)>,
    pub(super) traits: Vec<Traits>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Texture {
    pub(super) path: String,
    /// None for a built-in one.
    pub(super) png: Option<Vec<u8>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Material {
    pub(super) path: String,
    pub(super) color: Vector,
    pub(super) texture: Option<Index>,
    pub(super) texture_size: Real,
    pub(super) glows: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Mesh {
    pub(super) positions: Vec<[f32; 3]>,
    pub(super) normals: Vec<[f32; 3]>,
    pub(super) uvs: Vec<[f32; 2]>,
    pub(super) triangles: Vec<[u32; 3]>,
    pub(super) convex: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Form {
    Box,
    Sphere,
    Cylinder,
    Capsule,
    Mesh(Index),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Part {
    pub(super) form: Form,
    /// Three axes and a translation.
    pub(super) transform: [Real; 12],
    pub(super) material: Option<Index>,
    pub(super) tangible: bool,
    pub(super) visible: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Traits {
    pub(super) class: String,
    pub(super) role: String,
    pub(super) model: Index,
    pub(super) script: Option<Index>,
    pub(super) material: Option<Index>,
    pub(super) texture: Option<Index>,
    /// A JSON object of properties by their public names, so that a new one needs no new version.
    pub(super) properties: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Scene {
    pub(crate) slots: Vec<Option<Actor>>,
    pub(crate) free: Vec<u32>,
    pub(crate) names_made: u64,
    pub(crate) scenery_edition: u64,
    pub(crate) inside: Vec<(u32, u32)>,
    pub(crate) changed: Vec<(u32, Pose)>,
    pub(crate) players: Vec<(u32, Player)>,
    /// Each a pair of slots, an arm and an impulse. Only the simulation that wrote them uses them.
    pub(crate) touches: Vec<([u32; 2], Vector, Vector)>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Actor {
    pub(super) id: u64,
    pub(super) name: String,
    pub(super) named: bool,
    pub(super) traits: Index,
    pub(super) solid: Index,
    pub(super) pose: Pose,
    pub(super) scale: Vector,
    pub(super) travelled: bool,
    pub(super) awake: bool,
    pub(super) edition: u64,
    /// None if all of it is zero or none.
    pub(super) activity: Option<Box<Activity>>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Activity {
    pub(super) velocity: Vector,
    pub(super) spin: Vector,
    pub(super) calm: Real,
    pub(super) swing: Real,
    /// A parent's slot, a pose relative to it, and whether that is in its right hand rather than its left.
    pub(super) attachment: Option<(u32, Pose, Option<bool>)>,
    /// Whether the move that had it set its pose directly.
    pub(super) driver: Option<bool>,
    pub(super) drive: Vector,
    pub(super) yaw_rate: Real,
    pub(super) jump: Real,
    pub(super) ground: Option<(u32, Real)>,
    pub(super) blocker: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Player {
    /// Actions, keys and the pointer: each press's name, value, and whether it is fresh and released.
    pub(crate) held: [Vec<(String, Real, bool, bool)>; 3],
    pub(crate) text: String,
    pub(crate) driving: Option<(u32, u64)>,
}

/// A finite number, small enough that products of a few stay finite.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Real(pub(crate) f64);

impl TryFrom<f64> for Real {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        if number.abs() < 1e30 { Ok(Self(number)) } else { Err("a number is out of range") }
    }
}

/// Tells 0 from -0, which can show in a result.
impl PartialEq for Real {
    fn eq(&self, other: &Self) -> bool {
        self.0.to_bits() == other.0.to_bits()
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Vector([Real; 3]);

impl From<DVec3> for Vector {
    fn from(vector: DVec3) -> Self {
        Self(vector.to_array().map(Real))
    }
}

impl From<Vector> for DVec3 {
    fn from(vector: Vector) -> Self {
        vector.0.map(|it| it.0).into()
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pose(Vector, [Real; 4]);

impl From<math::Pose> for Pose {
    fn from(pose: math::Pose) -> Self {
        Self(pose.location.into(), pose.rotation.to_array().map(Real))
    }
}

impl Pose {
    pub(crate) fn read(self) -> Result<math::Pose, callboard_api::Error> {
        let pose = math::Pose::new(self.0.into(), DQuat::from_array(self.1.map(|it| it.0)));
        let is_sound =
            pose.location.abs().max_element() < 1e12 && (pose.rotation.length() - 1.0).abs() < 1e-4;
        super::require(is_sound, "a pose").map(|()| pose)
    }
}
