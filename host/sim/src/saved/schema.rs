//! Version 1 of a saved state, as postcard writes it: by position, without names.
//!
//! Invariant: these types never change. A new version gets new types and a conversion from these. They
//! depend on no library's own, and nothing in them is trusted.

use callboard_engine_api::ScenarioCode;
use glam::{DQuat, DVec3};
use serde::{Deserialize, Serialize};

use crate::math;

/// A place in one of a [`Library`]'s lists, counting those of the levels before it.
pub type Index = u32;

#[derive(Serialize, Deserialize)]
pub struct World<'a> {
    pub frame_rate: Real,
    /// Each a [`Level`].
    #[serde(borrow)]
    pub levels: Vec<Raw<'a>>,
    pub library: Library,
    pub zones: Vec<Zone>,
    pub actors_issued: u64,
    pub arenas_issued: u64,
    pub arenas_loaded: u64,
}

#[derive(Deserialize)]
pub struct Raw<'a>(pub &'a [u8]);

impl Serialize for Raw<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Zone {
    pub id: u64,
    pub level: Index,
    pub anchor: Pose,
    pub visible: bool,
    pub seed: u64,
    pub draws: u64,
    pub scripts_started: u64,
    pub scene: Scene,
}

#[derive(Serialize, Deserialize)]
pub struct Level {
    pub library: Library,
    pub path: String,
    pub description: String,
    pub classes: Vec<(String, Class)>,
    pub materials: Vec<(String, Index)>,
    pub regions: Vec<(String, [Vector; 2])>,
    /// Each an actor, a name for each copy, and a region.
    pub scatters: Vec<(Actor, Vec<Option<String>>, Index)>,
    /// Radius, height, step height and slope.
    pub agent: [Real; 4],
    pub scene: Scene,
    pub bounds: Option<[Vector; 2]>,
}

#[derive(Serialize, Deserialize)]
pub struct Class {
    pub traits: Index,
    pub solid: Index,
    pub asleep: bool,
}

/// What actors share. Each list refers only to those above it.
#[derive(Default, Serialize, Deserialize)]
pub struct Library {
    pub textures: Vec<Texture>,
    pub materials: Vec<Material>,
    pub(crate) meshes: Vec<Mesh>,
    pub(crate) models: Vec<Vec<Part>>,
    /// Each a model at a scale.
    pub(crate) solids: Vec<(Index, Vector)>,
    pub scripts: Vec<(String, ScenarioCode)>,
    pub traits: Vec<Traits>,
}

#[derive(Serialize, Deserialize)]
pub struct Texture {
    pub path: String,
    pub picture: Picture,
}

/// A PNG file is transparent where the texture is cut out. The first two cases have the bytes of an `Option`.
#[derive(Serialize, Deserialize)]
pub enum Picture {
    BuiltIn,
    Repeating(Vec<u8>),
    /// Across and down, it repeats (0), is clamped (1) or is mirrored (2).
    Wrapped(Vec<u8>, [u8; 2]),
}

#[derive(Serialize, Deserialize)]
pub struct Material {
    pub path: String,
    pub color: Vector,
    pub texture: Option<Index>,
    pub(crate) texture_size: Real,
    pub(crate) glows: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Mesh {
    pub positions: Vec<[f32; 3]>,
    pub(crate) normals: Vec<[f32; 3]>,
    pub(crate) uvs: Vec<[f32; 2]>,
    pub triangles: Vec<[u32; 3]>,
    pub(crate) kind: MeshKind,
}

/// The first two cases have the bytes of a `bool`.
#[derive(Serialize, Deserialize)]
pub(crate) enum MeshKind {
    Plain,
    Convex,
    /// With a colour for each position.
    Colored(Vec<[u8; 3]>),
}

#[derive(Serialize, Deserialize)]
pub enum Form {
    Box,
    Sphere,
    Cylinder,
    Capsule,
    Mesh(Index),
}

#[derive(Serialize, Deserialize)]
pub struct Part {
    pub form: Form,
    /// Three axes and a translation.
    pub transform: [Real; 12],
    pub material: Option<Index>,
    pub tangible: bool,
    pub visible: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Traits {
    pub class: String,
    pub role: String,
    pub model: Index,
    pub script: Option<Index>,
    pub material: Option<Index>,
    pub texture: Option<Index>,
    /// A JSON object of properties by their public names, so that a new one needs no new version.
    pub properties: String,
}

#[derive(Serialize, Deserialize)]
pub struct Scene {
    pub(crate) slots: Vec<Option<Actor>>,
    pub free: Vec<u32>,
    pub(crate) names_made: u64,
    pub scenery_edition: u64,
    pub inside: Vec<(u32, u32)>,
    pub changed: Vec<(u32, Pose)>,
    pub(crate) players: Vec<(u32, Player)>,
    /// Each a pair of slots, an arm and an impulse. Only simulation 1 had a use for them.
    pub contact_cache: Vec<([u32; 2], Vector, Vector)>,
    /// These two are in [`super::Sections`]. Only the simulation that wrote the touches uses them.
    #[serde(skip)]
    pub touches: Vec<Touch>,
    #[serde(skip)]
    pub joints: Vec<Joint>,
}

/// Forces are no [`Real`]s, since they may be larger.
#[derive(Serialize, Deserialize)]
pub struct Touch {
    pub pair: [u32; 2],
    pub arm: [f64; 3],
    pub normal: [f64; 3],
    pub force: [f64; 3],
    pub push: f64,
}

#[derive(Serialize, Deserialize)]
pub struct Rating {
    pub max_force: Option<Real>,
    pub speed: Option<Real>,
    /// A joint's slot, a factor and an offset.
    pub mimic: Option<(u32, Real, Real)>,
}

/// Angles are in radians.
#[derive(Serialize, Deserialize)]
pub struct Joint {
    pub slot: u32,
    /// Fixed, hinge, slider or ball.
    pub kind: u8,
    pub actor: u32,
    pub other: Option<u32>,
    /// In the other's coordinates, and in the actor's.
    pub frames: [Pose; 2],
    pub limits: Option<[Real; 2]>,
    /// Its position, velocity and greatest force.
    pub motor: Option<[Option<Real>; 3]>,
    pub rating: Option<Rating>,
    pub damping: Real,
    pub break_force: Option<Real>,
    pub collides: bool,
    pub is_broken: bool,
    pub turned: Real,
    /// Of its locks and of its motors.
    pub forces: [[f64; 6]; 2],
    pub reaction: [f64; 3],
    pub lead: Real,
}

#[derive(Serialize, Deserialize)]
pub struct Actor {
    pub id: u64,
    pub name: String,
    pub named: bool,
    pub traits: Index,
    pub solid: Index,
    pub pose: Pose,
    pub scale: Vector,
    pub(crate) travelled: bool,
    pub awake: bool,
    pub edition: u64,
    /// None if all of it is zero or none.
    pub(crate) activity: Option<Box<Activity>>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Activity {
    pub velocity: Vector,
    pub spin: Vector,
    pub(crate) calm: Real,
    pub swing: Real,
    /// A parent's slot, a pose relative to it, and whether that is in its right hand rather than its left.
    pub attachment: Option<(u32, Pose, Option<bool>)>,
    /// Whether the move that had it set its pose directly.
    pub driver: Option<bool>,
    pub drive: Vector,
    pub yaw_rate: Real,
    pub jump: Real,
    pub ground: Option<(u32, Real)>,
    pub blocker: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct Player {
    /// Actions, keys and the pointer: each press's name, value, and whether it is fresh and released.
    pub held: [Vec<(String, Real, bool, bool)>; 3],
    pub text: String,
    pub(crate) driving: Option<(u32, u64)>,
}

/// A finite number, small enough that products of a few stay finite.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub struct Real(pub f64);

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
pub struct Vector([Real; 3]);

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
pub struct Pose(Vector, [Real; 4]);

impl From<math::Pose> for Pose {
    fn from(pose: math::Pose) -> Self {
        Self(pose.location.into(), pose.rotation.to_array().map(Real))
    }
}

impl Pose {
    pub fn read(self) -> Result<math::Pose, callboard_api::Error> {
        let pose = math::Pose::new(self.0.into(), DQuat::from_array(self.1.map(|it| it.0)));
        let is_sound =
            pose.location.abs().max_element() < 1e12 && (pose.rotation.length() - 1.0).abs() < 1e-4;
        super::require(is_sound, "a pose").map(|()| pose)
    }
}
