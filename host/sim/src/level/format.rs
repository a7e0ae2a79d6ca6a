//! The level file, as it is written. Its doc comments are the JSON Schema's descriptions.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};
use toml::Spanned;

use crate::actor::Mobility;
use crate::physics::JointKind;

/// The newest version of the format that this build reads.
pub(super) const VERSION: u32 = 1;

type Text = Option<Spanned<String>>;

/// Three numbers: `[x, y, z]`, or `[pitch, yaw, roll]` for a rotation.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(try_from = "toml::Value")]
#[schemars(!try_from)]
pub(super) struct Triple(pub(super) [f64; 3]);

impl TryFrom<toml::Value> for Triple {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        let json = serde_json::to_value(&value).unwrap_or_default();
        let read = |keys| crate::actor::properties::triple(&json, keys);
        read(["pitch", "yaw", "roll"]).or_else(|_| read(["x", "y", "z"])).map(Self).map_err(|_| {
            format!(
                "expected three numbers from -1e9 to 1e9, not {}",
                callboard_api::excerpt(&value.to_string())
            )
        })
    }
}

/// A Callboard level. Units are centimetres and degrees; X is forward, Y right and Z up.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "Callboard level")]
pub(super) struct LevelFile {
    /// The version of the format.
    #[schemars(range(min = 1, max = 1))]
    #[expect(dead_code, reason = "it is checked before the rest is read")]
    pub(super) version: Option<u32>,
    /// What the level is, for `GetLevelInfo`.
    #[serde(default)]
    pub(super) description: String,
    /// Properties of the `Environment` actor: `sun`, `ambient`, `sky` and `physics`.
    #[schemars(with = "Option<Map<String, Value>>")]
    pub(super) environment: Option<Spanned<Map<String, Value>>>,
    /// A script to start with each load and reset, relative to this file.
    #[schemars(with = "Option<String>")]
    pub(super) script: Text,
    /// Who the navigation mesh is baked for.
    #[schemars(with = "Option<NavigationEntry>")]
    pub(super) navigation: Option<Spanned<NavigationEntry>>,
    /// Materials by name. They join the built-in ones under `/Game/Materials/`.
    #[serde(default)]
    #[schemars(with = "BTreeMap<String, MaterialEntry>")]
    pub(super) materials: BTreeMap<Spanned<String>, MaterialEntry>,
    /// Classes by name, for this file's actors and for `SpawnActor`.
    #[serde(default)]
    #[schemars(with = "BTreeMap<String, Entry>")]
    pub(super) classes: BTreeMap<Spanned<String>, Entry>,
    /// Boxes to spawn in, by name.
    #[serde(default)]
    #[schemars(with = "BTreeMap<String, RegionEntry>")]
    pub(super) regions: BTreeMap<Spanned<String>, RegionEntry>,
    /// What is in the level.
    #[serde(default)]
    #[schemars(with = "Vec<Entry>")]
    pub(super) actors: Vec<Spanned<Entry>>,
    /// Joints between the actors.
    #[serde(default)]
    #[schemars(with = "Vec<JointEntry>")]
    pub(super) joints: Vec<Spanned<JointEntry>>,
}

/// A joint, as `CreateJoint` takes it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct JointEntry {
    /// A name that no actor or other joint has.
    pub(super) name: Option<String>,
    /// How it lets the actor move.
    pub(super) kind: JointKind,
    /// The name of the actor that it holds.
    #[schemars(with = "String")]
    pub(super) actor: Spanned<String>,
    /// The name of what it holds the actor to. By default, the world.
    #[schemars(with = "Option<String>")]
    pub(super) other: Text,
    /// The point where it is.
    pub(super) anchor: Triple,
    /// The direction that it turns about or slides along. By default, up.
    pub(super) axis: Option<Triple>,
    /// The position that it has to begin with. By default, 0.
    pub(super) position: Option<f64>,
    /// Its lowest and highest position, in degrees or cm.
    pub(super) limits: Option<[f64; 2]>,
    /// The torque against each degree a second, or the force against each cm/s.
    pub(super) damping: Option<f64>,
    /// The force that breaks it, in kg·cm/s².
    pub(super) break_force: Option<f64>,
    /// Whether the two actors still collide with each other.
    #[serde(default)]
    pub(super) collide: bool,
    /// What drives it from the start.
    pub(super) motor: Option<MotorEntry>,
}

/// A motor, as `SetJointMotor` takes it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct MotorEntry {
    /// The position to go to and hold.
    pub(super) position: Option<f64>,
    /// The velocity to keep, or the most on the way to `position`.
    pub(super) velocity: Option<f64>,
    /// The most torque or force that it uses.
    pub(super) max_force: Option<f64>,
}

/// The character that paths are planned for.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct NavigationEntry {
    /// Its radius. By default, 34.
    pub(super) radius: Option<f64>,
    /// Its full height. By default, 176.
    pub(super) height: Option<f64>,
    /// The highest step that it climbs. By default, 45.
    #[serde(alias = "step_height")]
    pub(super) step_height: Option<f64>,
    /// The steepest slope that it climbs. By default, 45.
    pub(super) slope: Option<f64>,
}

/// How a surface looks.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct MaterialEntry {
    /// `"#rrggbb"`, or `[red, green, blue]` from 0 to 1. It tints the texture.
    #[serde(alias = "colour")]
    #[schemars(with = "Option<Value>")]
    pub(super) color: Option<Spanned<Value>>,
    /// A built-in texture's name, or a PNG, JPEG or WebP file.
    #[schemars(with = "Option<String>")]
    pub(super) texture: Text,
    /// How far one repeat of the texture reaches. By default, 100.
    #[serde(alias = "texture_size")]
    pub(super) texture_size: Option<f64>,
    /// Whether it has its full colour whatever the light.
    #[serde(default)]
    pub(super) glows: bool,
}

/// A box along the axes.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct RegionEntry {
    /// Its lowest corner. What is spawned stands on the floor within the box, or else on its bottom.
    pub(super) min: Triple,
    /// Its highest corner.
    pub(super) max: Triple,
}

/// A built-in shape. Each is centred on its location.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum ShapeName {
    /// A box.
    #[serde(alias = "cube", alias = "Box")]
    Box,
    /// A ball, or an ellipsoid.
    #[serde(alias = "ball", alias = "Sphere")]
    Sphere,
    /// A capsule along Z.
    #[serde(alias = "Capsule")]
    Capsule,
    /// A cylinder along Z.
    #[serde(alias = "Cylinder")]
    Cylinder,
    /// A cone with its tip up.
    #[serde(alias = "Cone")]
    Cone,
    /// A wedge that rises along X.
    #[serde(alias = "Ramp")]
    Ramp,
    /// A flight of stairs that rises along X.
    #[serde(alias = "Stairs")]
    Stairs,
}

/// The axis that is up in a mesh file.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum Up {
    /// (x, y, z) becomes (x, z, y).
    #[serde(alias = "Y")]
    Y,
    /// (x, y, z) becomes (x, -y, z).
    #[serde(alias = "Z")]
    Z,
}

/// Declares a table that may hold a shape or a mesh.
macro_rules! with_geometry {
    ($(#[$docs:meta])* $name:ident { $($fields:tt)* }) => {
        $(#[$docs])*
        #[derive(Debug, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub(super) struct $name {
            /// A built-in shape.
            pub(super) shape: Option<ShapeName>,
            /// The shape's full extent along each axis. By default, 100 each.
            pub(super) size: Option<Triple>,
            /// How many steps `stairs` have. By default, one for each 18 cm.
            pub(super) steps: Option<u32>,
            /// An OBJ, glTF, GLB, STL or PLY file, relative to this one.
            #[schemars(with = "Option<String>")]
            pub(super) mesh: Text,
            /// Takes only the mesh file's object or node of this name, about its own origin.
            pub(super) node: Option<String>,
            /// Takes it by its place among the file's objects, from 0, if it has no name of its own.
            pub(super) index: Option<usize>,
            /// The mesh file's up axis. By default, `y`.
            pub(super) up: Option<Up>,
            /// How many cm one of the mesh file's units is. By default, 100.
            pub(super) unit: Option<f64>,
            /// A material's name or path.
            #[schemars(with = "Option<String>")]
            pub(super) material: Text,
            /// `"#rrggbb"`, or `[red, green, blue]` from 0 to 1.
            #[serde(alias = "colour")]
            #[schemars(with = "Option<Value>")]
            pub(super) color: Option<Spanned<Value>>,
            /// False if only cameras notice it.
            pub(super) collision: Option<bool>,
            /// False if cameras do not see it.
            pub(super) visible: Option<bool>,
            /// Where its centre is; for a part, along its actor's own axes.
            pub(super) location: Option<Triple>,
            /// Which way it faces.
            pub(super) rotation: Option<Triple>,
            $($fields)*
        }

        impl $name {
            pub(super) fn geometry(&self) -> Geometry<'_> {
                let (mesh, node) = (self.mesh.as_ref(), self.node.as_deref());
                let Self { index, up, unit, .. } = *self;
                Geometry { shape: self.shape, size: self.size, steps: self.steps, mesh, node, index, up, unit }
            }
        }
    };
}

pub(super) struct Geometry<'a> {
    pub(super) shape: Option<ShapeName>,
    pub(super) size: Option<Triple>,
    pub(super) steps: Option<u32>,
    pub(super) mesh: Option<&'a Spanned<String>>,
    pub(super) node: Option<&'a str>,
    pub(super) index: Option<usize>,
    pub(super) up: Option<Up>,
    pub(super) unit: Option<f64>,
}

with_geometry! {
    /// One shape or mesh of several that make up an actor.
    PartEntry {}
}

with_geometry! {
    /// An actor or a class. Only an actor has `name`, `location`, `rotation`, `scale`, `region` and `count`.
    Entry {
        /// A name that is unique in the level.
        #[schemars(with = "Option<String>")]
        pub(super) name: Text,
        /// The class that it starts from: one of this file's, or a built-in one. An actor's may be a URDF file.
        #[schemars(with = "Option<String>")]
        pub(super) class: Text,
        /// Its size, as a multiple of the class's.
        pub(super) scale: Option<Triple>,
        /// Shapes and meshes, in place of the class's.
        #[serde(default)]
        #[schemars(with = "Vec<PartEntry>")]
        pub(super) parts: Vec<Spanned<PartEntry>>,
        /// For a robot: the positions that its joints begin with, by their names in its file.
        #[serde(default)]
        pub(super) positions: BTreeMap<String, f64>,
        /// For a robot: properties of its links, by their names in its file.
        #[serde(default)]
        #[schemars(with = "BTreeMap<String, Map<String, Value>>")]
        pub(super) links: BTreeMap<String, Spanned<Map<String, Value>>>,
        /// What moves it.
        pub(super) mobility: Option<Mobility>,
        /// Keeps a dynamic actor or a character exactly where it is until something comes near.
        pub(super) asleep: Option<bool>,
        /// Tags, after those of the class.
        #[serde(default)]
        pub(super) tags: Vec<String>,
        /// Properties, as `SetProperty` takes them.
        #[schemars(with = "Option<Map<String, Value>>")]
        pub(super) properties: Option<Spanned<Map<String, Value>>>,
        /// A script to start for each such actor, relative to this file.
        #[schemars(with = "Option<String>")]
        pub(super) script: Text,
        /// Puts it at a random free place in this region, on each load and reset.
        #[schemars(with = "Option<String>")]
        pub(super) region: Text,
        /// How many to put in the region.
        pub(super) count: Option<u32>,
    }
}
