//! What an actor is, as opposed to where: its class's settings, with its own changes.
//!
//! Invariant: traits are shared and never changed in place. An edit is made on a copy, so one that fails
//! leaves nothing behind, and a reset copies only a pointer.

use std::fmt;
use std::mem::discriminant;
use std::sync::{Arc, OnceLock};

use callboard_engine_api::CompiledScript;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::geometry::{Model, Piece};
use crate::material::{Material, Rgb, Texture};
use crate::physics::GivenInertia;

/// The script that a level, a class or an actor names.
#[derive(Clone)]
pub struct Script {
    pub name: Arc<str>,
    pub program: Arc<CompiledScript>,
}

impl fmt::Debug for Script {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(formatter)
    }
}

/// What moves an actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Mobility {
    /// Scenery. The navigation mesh is baked from it.
    #[serde(alias = "Static")]
    Static,
    /// Commands move it.
    #[serde(alias = "Kinematic")]
    Kinematic,
    /// Physics moves it.
    #[serde(alias = "Dynamic")]
    Dynamic,
}

#[derive(Clone, Debug, Serialize)]
pub struct Traits {
    /// Left out of the hash, since a mesh's class is its path.
    #[serde(skip)]
    pub class: Arc<str>,
    #[serde(skip)]
    pub model: Arc<Model>,
    /// Left out of the hash, which takes what it does to the world.
    #[serde(skip)]
    pub script: Option<Script>,
    pub role: Role,
    pub tags: Vec<String>,
    pub mobility: Mobility,
    /// False if only cameras notice it.
    pub collision: bool,
    pub visible: bool,
    /// By default, dynamic actors are.
    pub pickable: Option<bool>,
    /// These four override what the parts have.
    pub material: Option<Arc<Material>>,
    pub color: Option<Rgb>,
    pub texture: Option<Arc<Texture>>,
    pub(crate) texture_size: Option<f64>,
    /// In kg. By default, it follows from the volume.
    pub mass: Option<f64>,
    /// By default, it follows from the shape.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) inertia: Option<GivenInertia>,
    /// The name of the base of the robot that it is a link of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) robot: Option<String>,
    /// Of a robot's base: that a link or a joint of its file has been removed.
    #[serde(skip)]
    pub(crate) lacks_parts: bool,
    pub(crate) friction: f64,
    pub(crate) restitution: f64,
    pub(crate) linear_damping: f64,
    pub(crate) angular_damping: f64,
    pub(crate) gravity: bool,
    /// In cm/s along its own axes. Without one, the hash is what it was before there were belts.
    #[serde(skip_serializing_if = "is_zero")]
    pub(crate) surface_velocity: [f64; 3],
    pub user: Map<String, Value>,
    #[serde(skip)]
    digest: Digest,
}

fn is_zero(vector: &[f64; 3]) -> bool {
    *vector == [0.0; 3]
}

/// A hash that is worked out once. A copy, which is about to be edited, starts without it.
#[derive(Debug, Default)]
struct Digest(OnceLock<[u8; 32]>);

impl Clone for Digest {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// Behaviour that the engine itself gives an actor.
#[derive(Clone, Debug, Serialize)]
pub enum Role {
    Prop,
    Trigger,
    Character(Gait),
    Door(Door),
    Camera(Lens),
    Light(Light),
    Environment(Environment),
}

impl Role {
    /// Each as it is by default, under the name that saved states know it by.
    const ALL: [(&str, Self); 7] = [
        ("Prop", Self::Prop),
        ("Trigger", Self::Trigger),
        ("Character", Self::Character(Gait::DEFAULT)),
        ("Door", Self::Door(Door::DEFAULT)),
        ("Camera", Self::Camera(Lens::DEFAULT)),
        ("PointLight", Self::Light(Light::DEFAULT)),
        ("Environment", Self::Environment(Environment::DEFAULT)),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|(known, _)| *known == name).map(|(_, role)| role)
    }

    pub fn name(&self) -> &'static str {
        let is_it = |(_, role): &(_, Self)| discriminant(role) == discriminant(self);
        Self::ALL.into_iter().find(is_it).expect("every role is listed").0
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Gait {
    pub speed: f64,
    pub(crate) turn_rate: f64,
    pub jump_speed: f64,
    pub reach: f64,
    pub(crate) step_height: f64,
    pub(crate) slope: f64,
}

impl Gait {
    pub const DEFAULT: Self = Self {
        speed: 300.0,
        turn_rate: 180.0,
        jump_speed: 420.0,
        reach: 100.0,
        step_height: 45.0,
        slope: 45.0,
    };
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Door {
    pub open: bool,
    pub locked: bool,
    pub(crate) open_angle: f64,
    pub speed: f64,
}

impl Door {
    pub const DEFAULT: Self = Self { open: false, locked: false, open_angle: 90.0, speed: 180.0 };

    /// The angle that it swings towards.
    pub fn goal(&self) -> f64 {
        if self.open { self.open_angle } else { 0.0 }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Lens {
    pub width: u32,
    pub height: u32,
    pub fov: f64,
    pub near: f64,
    pub far: f64,
    pub exposure: f64,
    pub shadows: bool,
    pub antialias: bool,
    pub sees_world: bool,
    /// `[fx, fy, cx, cy]` in pixels, in place of `fov`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub calibration: Option<[f64; 4]>,
}

impl Lens {
    pub const DEFAULT: Self = Self {
        width: 640,
        height: 480,
        fov: 90.0,
        near: 1.0,
        far: 100_000.0,
        exposure: 1.0,
        shadows: false,
        antialias: false,
        sees_world: true,
        calibration: None,
    };
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Light {
    pub color: Rgb,
    pub(crate) intensity: f64,
    pub radius: f64,
}

impl Light {
    pub const DEFAULT: Self = Self { color: [1.0, 0.93, 0.8], intensity: 1.0, radius: 500.0 };
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Environment {
    /// The way that its light travels.
    pub(crate) sun_direction: [f64; 3],
    pub(crate) sun_color: Rgb,
    pub(crate) sun_intensity: f64,
    pub(crate) ambient_color: Rgb,
    pub(crate) ambient_intensity: f64,
    pub(crate) sky_color: Rgb,
    pub(crate) horizon_color: Rgb,
    pub(crate) gravity: f64,
}

impl Environment {
    pub const DEFAULT: Self = Self {
        sun_direction: [0.45, 0.3, -0.84],
        sun_color: [1.0, 0.97, 0.9],
        sun_intensity: 0.6,
        ambient_color: [0.96, 0.98, 1.0],
        ambient_intensity: 0.55,
        sky_color: [0.42, 0.62, 0.88],
        horizon_color: [0.84, 0.9, 0.96],
        gravity: 980.0,
    };
}

impl Traits {
    pub fn user_bytes(&self) -> usize {
        super::user_data::fields_weight(&self.user, 0)
    }

    /// A static thing without a shape.
    pub fn new(class: &str, role: Role) -> Self {
        Self {
            class: class.into(),
            model: Arc::default(),
            script: None,
            role,
            tags: Vec::new(),
            mobility: Mobility::Static,
            collision: true,
            visible: true,
            pickable: None,
            material: None,
            color: None,
            texture: None,
            texture_size: None,
            mass: None,
            inertia: None,
            robot: None,
            lacks_parts: false,
            friction: 0.6,
            restitution: 0.0,
            linear_damping: 0.0,
            angular_damping: 0.3,
            gravity: true,
            surface_velocity: [0.0; 3],
            user: Map::new(),
            digest: Digest::default(),
        }
    }

    #[inline]
    pub fn gait(&self) -> Option<&Gait> {
        if let Role::Character(gait) = &self.role { Some(gait) } else { None }
    }

    pub fn is_pickable(&self) -> bool {
        self.gait().is_none() && self.pickable.unwrap_or(self.mobility == Mobility::Dynamic)
    }

    /// The material that it is said to have: its own, or else its first part's.
    #[inline]
    pub fn main_material(&self) -> Option<&Arc<Material>> {
        self.material.as_ref().or_else(|| self.model.parts.first()?.material.as_ref())
    }

    /// The texture that one of its pieces shows.
    pub(crate) fn texture_of<'a>(&'a self, piece: &'a Piece) -> Option<&'a Texture> {
        let material = self.material.as_ref().or(piece.material.as_ref());
        self.texture.as_deref().or_else(|| material?.texture.as_deref())
    }

    pub fn digest(&self) -> &[u8; 32] {
        self.digest.0.get_or_init(|| {
            let mut hasher = blake3::Hasher::new();
            hash_json(&serde_json::to_value(self).expect("traits are plain data"), &mut hasher);
            hasher.finalize().into()
        })
    }
}

/// Hashes a value so that the order of keys, and whether 1 was written 1.0, do not matter.
fn hash_json(value: &Value, hasher: &mut blake3::Hasher) {
    let mut text = |kind: u8, text: &str, count: usize| {
        hasher.update(&[kind]).update(&(count as u64).to_le_bytes()).update(text.as_bytes());
    };
    match value {
        Value::Null => text(0, "", 0),
        Value::Bool(flag) => text(1, "", usize::from(*flag)),
        Value::String(string) => text(2, string, string.len()),
        Value::Number(number) => {
            hasher.update(&[3]).update(&(number.as_f64().unwrap_or_default() + 0.0).to_le_bytes());
        }
        Value::Array(items) => {
            text(4, "", items.len());
            items.iter().for_each(|item| hash_json(item, hasher));
        }
        Value::Object(fields) => {
            text(5, "", fields.len());
            let mut fields: Vec<_> = fields.iter().collect();
            fields.sort_unstable_by_key(|(key, _)| *key);
            for (key, field) in fields {
                hasher.update(&(key.len() as u64).to_le_bytes()).update(key.as_bytes());
                hash_json(field, hasher);
            }
        }
    }
}
