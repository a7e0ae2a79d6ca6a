//! Reads and writes an actor's [`Traits`] by dotted path.
//!
//! Invariant: level files, `SpawnActor`, `SetProperty` and `DescribeClass` all go through this one table.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use callboard_api::{Error, did_you_mean, excerpt, same_name};
use callboard_kit::paths::item_index;
use serde_json::{Map, Value, json};

use super::paths::{beyond, descend};
use super::user_data::{check_user, set_user};
use super::{Mobility, Role, Traits};
use crate::asset_path::bare_name;
use crate::material::{Material, PLAIN, Texture, parse_color};
use crate::physics::{GivenInertia, SPEED_MAX};

const TAGS_MAX: usize = 64;
const TAG_BYTES_MAX: usize = 200;

/// Materials by their names in lower case.
pub type Materials = BTreeMap<String, Arc<Material>>;

/// Where the names in property values are looked up.
pub struct Palette<'a> {
    pub materials: &'a Materials,
    /// A texture that was read from a file for this edit.
    pub texture: Option<Arc<Texture>>,
}

pub fn find_material(materials: &Materials, path: &str) -> Result<Arc<Material>, Error> {
    let name = bare_name(path, "/Game/Materials/");
    materials.get(&name.to_lowercase()).cloned().ok_or_else(|| {
        let typed = format!("/Game/Materials/{name}");
        let names = materials.values().map(|it| bare_name(&it.path, "/Game/Materials/"));
        let hint = did_you_mean(name, names).replace("mean `", "mean `/Game/Materials/");
        let shown = if path.starts_with('/') { path } else { &typed };
        Error::not_found(format!("there is no material `{}`{hint}; GetLevelInfo lists them", excerpt(shown)))
    })
}

/// Why a value was refused.
enum Refusal {
    /// Completes "`name` ...".
    Value(String),
    Other(Error),
}

impl From<String> for Refusal {
    fn from(reason: String) -> Self {
        Self::Value(reason)
    }
}

pub struct Property {
    pub name: &'static str,
    pub description: &'static str,
    /// None if the actor has no such property.
    pub get: fn(&Traits) -> Option<Value>,
    set: fn(&mut Traits, &Value, &Palette) -> Result<(), Refusal>,
}

/// A property that is a field of a role, or of any actor with a shape.
macro_rules! field {
    ($name:literal, $role:ident.$field:ident, $read:expr, $description:literal) => {
        Property {
            name: $name,
            description: $description,
            get: |traits| if let Role::$role(role) = &traits.role { Some(json!(role.$field)) } else { None },
            set: |traits, value, _| {
                if let Role::$role(role) = &mut traits.role {
                    role.$field = $read(value)?;
                }
                Ok(())
            },
        }
    };
    ($name:literal, $field:ident, $read:expr, $description:literal) => {
        field!($name, $field, $read, $description, |traits: &Traits| traits.$field)
    };
    ($name:literal, $field:ident, $read:expr, $description:literal, $get:expr) => {
        Property {
            name: $name,
            description: $description,
            get: |traits| (!traits.model.parts.is_empty()).then(|| json!($get(traits))),
            set: |traits, value, _| {
                traits.$field = $read(value)?;
                Ok(())
            },
        }
    };
}

#[rustfmt::skip]
pub static PROPERTIES: &[Property] = &[
    Property {
        name: "tags",
        description: "Up to 64 strings, for queries and event filters.",
        get: |traits| Some(json!(traits.tags)),
        set: |traits, value, _| {
            let tags = serde_json::from_value(value.clone()).map_err(|_| "must be a list of strings".to_owned())?;
            traits.tags.clear();
            add_tags(traits, tags).map_err(Refusal::Other)
        },
    },
    Property {
        name: "mobility",
        description: "`static`, `kinematic` or `dynamic`. Characters, doors and triggers are not dynamic.",
        get: |traits| (!traits.model.parts.is_empty()).then(|| json!(traits.mobility)),
        set: |traits, value, _| {
            let mobility = serde_json::from_value(value.clone());
            Ok(set_mobility(traits, mobility.map_err(|_| "must be `static`, `kinematic` or `dynamic`".to_owned())?)?)
        },
    },
    Property {
        name: "material",
        description: "The path of a material for every part, or null for the parts' own.",
        get: |traits| (!traits.model.parts.is_empty()).then(|| json!(traits.main_material().map(|it| &it.path))),
        set: |traits, value, palette| {
            // A part's or a mesh file's own material is not in the palette, but may be written back.
            if traits.main_material().is_some_and(|material| *value == material.path) {
                return Ok(());
            }
            let found = optional(text)(value)?.map(|path| find_material(palette.materials, &path));
            set_material(traits, found.transpose().map_err(Refusal::Other)?);
            Ok(())
        },
    },
    Property {
        name: "texture",
        description: "The path of a built-in texture or an uploaded picture, or null for the material's.",
        get: |traits| {
            let texture = traits.texture.as_ref().or_else(|| traits.main_material()?.texture.as_ref());
            (!traits.model.parts.is_empty()).then(|| json!(texture.map(|it| &it.path)))
        },
        set: |traits, value, palette| {
            let find = |path: String| {
                let found = Texture::find_built_in(&path).or_else(|| palette.texture.clone());
                found.ok_or_else(|| Refusal::Other(Error::not_found(format!("there is no texture `{}`", excerpt(&path)))))
            };
            traits.texture = optional(text)(value)?.map(find).transpose()?;
            Ok(())
        },
    },
    field!("color", color, optional(parse_color), "`\"#rrggbb\"` or `[r, g, b]` from 0 to 1, or null for the material's.",
        |traits: &Traits| traits.color.or(traits.main_material().map(|it| it.color)).unwrap_or(PLAIN)),
    field!("textureSize", texture_size, optional(number(0.1, 1e6)), "How many cm one repeat of the texture covers.",
        |traits: &Traits| traits.texture_size.or(traits.main_material().map(|it| it.texture_size)).unwrap_or(100.0)),
    field!("visible", visible, flag, "Whether cameras see it."),
    field!("collision", collision, flag, "False lets movers, bodies and sensors through."),
    field!("pickable", pickable, optional(flag), "Whether `PickUpObject` may take it. By default, if it is dynamic.", Traits::is_pickable),
    field!("mass", mass, optional(number(1e-3, 1e9)), "In kg. By default, 100 kg a cubic metre."),
    field!("inertia", inertia, optional(inertia), "Its `center` of mass, and the `tensor` about that for each kg, in cm²: [xx, yy, zz, xy, xz, yz]. If null, they follow from its shape."),
    Property {
        name: "robot",
        description: "The name of the base of the robot that it is a link of. It cannot be changed.",
        get: |traits| traits.robot.as_ref().map(|name| json!(name)),
        set: |traits, value, _| {
            if *value == json!(traits.robot) { Ok(()) } else { Err("must stay as it is".to_owned().into()) }
        },
    },
    field!("friction", friction, number(0.0, 100.0), "From 0. Two surfaces use the mean of theirs."),
    field!("restitution", restitution, number(0.0, 1.0), "How much it bounces, from 0 to 1. Two surfaces use the greater."),
    field!("linearDamping", linear_damping, number(0.0, 1e3), "The share of its velocity that it loses a second."),
    field!("angularDamping", angular_damping, number(0.0, 1e3), "The share of its spin that it loses a second."),
    field!("gravity", gravity, flag, "Whether it falls, if it is dynamic or a character."),
    field!("surfaceVelocity", surface_velocity, velocity, "How its surface moves, like a belt's: in cm/s along its own axes."),
    field!("character.speed", Character.speed, number(1.0, 1e4), "In cm/s, when it navigates or a player drives it."),
    field!("character.turnRate", Character.turn_rate, number(0.0, 1e4), "In degrees a second, when a player turns it."),
    field!("character.jumpSpeed", Character.jump_speed, number(0.0, 1e4), "In cm/s, when a player jumps."),
    field!("character.reach", Character.reach, number(1.0, 1e4), "How far from its axis it can pick up and drop, in cm."),
    field!("character.stepHeight", Character.step_height, number(0.0, 1e3), "The highest step that it climbs, in cm."),
    field!("character.slope", Character.slope, number(0.0, 85.0), "The steepest slope that it climbs, in degrees."),
    field!("door.open", Door.open, flag, "Whether it is open or opening. Unlike `Open`, this ignores the lock."),
    field!("door.locked", Door.locked, flag, "Whether `Open` is refused."),
    field!("door.openAngle", Door.open_angle, number(-180.0, 180.0), "The yaw that opening adds, in degrees."),
    field!("door.speed", Door.speed, number(1.0, 1e6), "In degrees a second."),
    field!("camera.width", Camera.width, pixels, "In pixels, up to 4096."),
    field!("camera.height", Camera.height, pixels, "In pixels, up to 4096."),
    field!("camera.fov", Camera.fov, number(0.1, 179.0), "The horizontal field of view, in degrees."),
    Property {
        name: "camera.intrinsics",
        description: "`fx`, `fy`, `cx` and `cy` in pixels, or null to go by `fov`.",
        get: |traits| {
            let Role::Camera(lens) = &traits.role else { return None };
            Some(json!(lens.calibration.map(|[fx, fy, cx, cy]| json!({"fx": fx, "fy": fy, "cx": cx, "cy": cy}))))
        },
        set: |traits, value, _| {
            if let Role::Camera(lens) = &mut traits.role {
                lens.calibration = optional(intrinsics)(value)?;
            }
            Ok(())
        },
    },
    field!("camera.near", Camera.near, number(0.1, 1e6), "Nothing nearer is seen, in cm."),
    field!("camera.far", Camera.far, number(1.0, 1e8), "Nothing further is seen, in cm."),
    field!("camera.exposure", Camera.exposure, number(0.0, 100.0), "Multiplies all light."),
    field!("camera.shadows", Camera.shadows, flag, "Whether the sun casts shadows and corners darken. It is slower."),
    field!("camera.antialias", Camera.antialias, flag, "Whether the colour picture's edges are smoothed. It is slower."),
    field!("camera.seesWorld", Camera.sees_world, flag, "False if it sees only its own arena."),
    field!("light.color", Light.color, parse_color, "Its colour."),
    field!("light.intensity", Light.intensity, number(0.0, 100.0), "Its brightness close by; 1 is daylight."),
    field!("light.radius", Light.radius, number(1.0, 1e6), "How far it shines, in cm."),
    field!("sun.direction", Environment.sun_direction, direction, "The way that its light travels."),
    field!("sun.color", Environment.sun_color, parse_color, "Its colour."),
    field!("sun.intensity", Environment.sun_intensity, number(0.0, 100.0), "Its brightness."),
    field!("ambient.color", Environment.ambient_color, parse_color, "The colour of the light from all round."),
    field!("ambient.intensity", Environment.ambient_intensity, number(0.0, 100.0), "Its brightness."),
    field!("sky.color", Environment.sky_color, parse_color, "The sky overhead."),
    field!("sky.horizonColor", Environment.horizon_color, parse_color, "The sky at the horizon and below."),
    field!("physics.gravity", Environment.gravity, number(0.0, 1e5), "In cm/s², downwards."),
];

fn flag(value: &Value) -> Result<bool, String> {
    value.as_bool().ok_or_else(|| "must be true or false".to_owned())
}

fn text(value: &Value) -> Result<String, String> {
    value.as_str().map(str::to_owned).ok_or_else(|| "must be a string".to_owned())
}

fn number(min: f64, max: f64) -> impl Fn(&Value) -> Result<f64, String> {
    move |value| {
        let number = value.as_f64().filter(|number| (min..=max).contains(number));
        number.ok_or_else(|| format!("must be a number from {min} to {max}"))
    }
}

fn pixels(value: &Value) -> Result<u32, String> {
    let whole = number(1.0, 4096.0)(value).ok().filter(|number| number.fract() == 0.0);
    whole.map(|number| number as u32).ok_or_else(|| "must be a whole number from 1 to 4096".to_owned())
}

fn intrinsics(value: &Value) -> Result<[f64; 4], String> {
    let read = |key: &str, min: f64| number(min, 1e7)(&value[key]).ok();
    match [read("fx", 1.0), read("fy", 1.0), read("cx", -1e7), read("cy", -1e7)] {
        [Some(fx), Some(fy), Some(cx), Some(cy)] => Ok([fx, fy, cx, cy]),
        _ => Err("must have `fx` and `fy` from 1 to 1e7, and `cx` and `cy` from -1e7 to 1e7".to_owned()),
    }
}

/// Reads `[x, y, z]`, or an object with these keys.
pub fn triple(value: &Value, keys: [&str; 3]) -> Result<[f64; 3], String> {
    let items = match value {
        Value::Array(items) if items.len() == 3 => [items.first(), items.get(1), items.get(2)],
        Value::Object(fields) => keys.map(|key| fields.iter().find(|it| same_name(it.0, key)).map(|it| it.1)),
        _ => [None; 3],
    };
    match items.map(|item| item.and_then(|item| number(-1e9, 1e9)(item).ok())) {
        [Some(x), Some(y), Some(z)] => Ok([x, y, z]),
        _ => Err(format!("must be [{}], each from -1e9 to 1e9", keys.join(", "))),
    }
}

fn velocity(value: &Value) -> Result<[f64; 3], String> {
    let velocity = triple(value, ["x", "y", "z"])?;
    let is_slow_enough = glam::DVec3::from(velocity).length() <= SPEED_MAX;
    is_slow_enough.then_some(velocity).ok_or_else(|| format!("must be at most {SPEED_MAX} cm/s"))
}

fn inertia(value: &Value) -> Result<GivenInertia, String> {
    let center = triple(&value["center"], ["x", "y", "z"]).ok();
    let tensor = serde_json::from_value(value["tensor"].clone()).ok();
    center.zip(tensor).and_then(|(center, tensor)| GivenInertia::new(center, tensor)).ok_or_else(|| {
        "must have a `center` and a `tensor` of six numbers, whose principal moments are from 1e-6 to 1e12".to_owned()
    })
}

fn direction(value: &Value) -> Result<[f64; 3], String> {
    let direction = triple(value, ["x", "y", "z"])?;
    if direction.iter().all(|it| it.abs() < 1e-9) {
        Err("must not be zero".to_owned())
    } else {
        Ok(direction)
    }
}

fn optional<T>(read: impl Fn(&Value) -> Result<T, String>) -> impl Fn(&Value) -> Result<Option<T>, String> {
    move |value| if value.is_null() { Ok(None) } else { read(value).map(Some) }
}

/// Adds the tags that it does not have yet.
pub fn add_tags(traits: &mut Traits, tags: Vec<String>) -> Result<(), Error> {
    for tag in tags {
        if tag.len() > TAG_BYTES_MAX {
            return Err(Error::invalid_argument(format!("`tags` has one longer than {TAG_BYTES_MAX} bytes")));
        }
        if !traits.tags.contains(&tag) {
            traits.tags.push(tag);
        }
        if traits.tags.len() > TAGS_MAX {
            return Err(Error::invalid_argument(format!("`tags` has more than {TAGS_MAX} items")));
        }
    }
    Ok(())
}

pub fn set_material(traits: &mut Traits, material: Option<Arc<Material>>) {
    (traits.material, traits.color, traits.texture, traits.texture_size) = (material, None, None, None);
}

pub(crate) fn set_mobility(traits: &mut Traits, mobility: Mobility) -> Result<(), String> {
    match (&traits.role, mobility) {
        (Role::Prop, _) | (_, Mobility::Kinematic) | (Role::Trigger, Mobility::Static) => {
            traits.mobility = mobility;
            Ok(())
        }
        _ => Err(format!("must be `kinematic` for a {}", traits.class)),
    }
}

/// The property that a path names or goes into, and the rest of the path. A role's own prefix may be left
/// out: `fov` is `camera.fov`.
fn locate<'a>(traits: &Traits, path: &'a str) -> Option<(&'static Property, Value, &'a str)> {
    let short = |name: &'static str| {
        name.split_once('.').filter(|_| !matches!(traits.role, Role::Environment(_))).map(|(_, short)| short)
    };
    PROPERTIES.iter().find_map(|property| {
        let rest = beyond(path, property.name).or_else(|| beyond(path, short(property.name)?))?;
        Some((property, (property.get)(traits)?, rest))
    })
}

/// The properties under a group such as `door`, by their names within it.
fn group(traits: &Traits, path: &str) -> Map<String, Value> {
    let member = |property: &Property| {
        let (_, name) = property.name.split_once('.').filter(|(group, _)| same_name(group, path))?;
        Some((name.to_owned(), (property.get)(traits)?))
    };
    PROPERTIES.iter().filter_map(member).collect()
}

pub fn get(traits: &Traits, path: &str) -> Option<Value> {
    if let Some(rest) = beyond(path, "user") {
        let (key, rest) = rest.split_once('.').unwrap_or((rest, ""));
        return if key.is_empty() {
            Some(traits.user.clone().into())
        } else {
            descend(traits.user.get(key)?, rest).cloned()
        };
    }
    match locate(traits, path) {
        Some((_, value, rest)) => descend(&value, rest).cloned(),
        None => Some(group(traits, path)).filter(|members| !members.is_empty()).map(Value::Object),
    }
}

pub fn set(traits: &mut Traits, path: &str, value: &Value, palette: &Palette) -> Result<(), Error> {
    let refused = |reason: String| {
        Error::invalid_argument(format!("`{}` {reason}, not {}", excerpt(path), excerpt(&value.to_string())))
    };
    if path.split('.').any(str::is_empty) {
        return Err(Error::invalid_argument(format!(
            "the property path `{}` has an empty step",
            excerpt(path)
        )));
    }
    if let Some(rest) = beyond(path, "user") {
        return set_user(&mut traits.user, rest, value);
    }
    let Some((property, mut whole, rest)) = locate(traits, path) else {
        if group(traits, path).is_empty() {
            return Err(unknown(traits, path, &[]));
        }
        let members =
            value.as_object().ok_or_else(|| refused("is a group, so it must be an object".to_owned()))?;
        return members.iter().try_for_each(|(name, it)| set(traits, &format!("{path}.{name}"), it, palette));
    };
    if !rest.is_empty() {
        let item = item_index(rest).and_then(|index| whole.get_mut(index));
        *item.ok_or_else(|| unknown(traits, path, &[]))? = value.clone();
    }
    (property.set)(traits, if rest.is_empty() { value } else { &whole }, palette).map_err(|refusal| {
        match refusal {
            Refusal::Value(reason) => refused(reason),
            Refusal::Other(error) => error,
        }
    })
}

/// The values that make [`Traits::new`] into these traits, but for the model, script, material and texture.
pub fn own_values(traits: &Traits) -> Map<String, Value> {
    static USUAL: LazyLock<Traits> = LazyLock::new(|| Traits::new("", Role::Prop));
    let mut values = Map::new();
    macro_rules! if_unusual {
        ($($name:literal: $field:ident,)*) => {
            $(values.extend((traits.$field != USUAL.$field).then(|| ($name.to_owned(), json!(traits.$field))));)*
        };
    }
    if_unusual! {
        "tags": tags, "mobility": mobility, "color": color, "textureSize": texture_size, "visible": visible,
        "collision": collision, "pickable": pickable, "mass": mass, "friction": friction,
        "restitution": restitution, "linearDamping": linear_damping, "angularDamping": angular_damping,
        "gravity": gravity, "surfaceVelocity": surface_velocity, "inertia": inertia, "robot": robot,
        "lacksParts": lacks_parts, "user": user,
    }
    if !matches!(traits.role, Role::Prop) {
        let of_roles = PROPERTIES.iter().filter(|property| property.name.contains('.'));
        values.extend(
            of_roles.filter_map(|property| Some((property.name.to_owned(), (property.get)(traits)?))),
        );
    }
    values
}

/// The inverse of [`own_values`]. None if a value is not one that could have been set.
pub fn restore(traits: &mut Traits, values: Map<String, Value>) -> Option<()> {
    let palette = Palette { materials: &Materials::new(), texture: None };
    for (name, value) in values {
        match value {
            Value::Object(user) if name == "user" => traits.user = check_user(&user).ok().map(|()| user)?,
            Value::String(base) if name == "robot" => traits.robot = Some(base),
            Value::Bool(lacks) if name == "lacksParts" => traits.lacks_parts = lacks,
            _ => (PROPERTIES.iter().find(|it| it.name == name)?.set)(traits, &value, &palette).ok()?,
        }
    }
    Some(())
}

/// The texture that an object of properties names, which has to be in the [`Palette`] before they are set.
pub fn texture_among(all: &Map<String, Value>) -> Option<&str> {
    all.iter().find(|(path, _)| same_name(path, "texture"))?.1.as_str()
}

/// Sets each property of an object. `user` is merged, so that a class's own data stays.
pub fn set_all(traits: &mut Traits, all: &Map<String, Value>, palette: &Palette) -> Result<(), Error> {
    // A material clears the colour and texture, so it goes first wherever it was written.
    let (first, rest): (Vec<_>, Vec<_>) = all.iter().partition(|(path, _)| same_name(path, "material"));
    for (path, value) in first.into_iter().chain(rest) {
        match value {
            Value::Object(fields) if same_name(path, "user") => {
                traits.user.extend(fields.clone());
                check_user(&traits.user)?;
            }
            _ => set(traits, path, value, palette)?,
        }
    }
    Ok(())
}

/// The error for a path that names nothing. `others` are further names that it may have been meant to be.
pub fn unknown(traits: &Traits, path: &str, others: &[&str]) -> Error {
    let shown = excerpt(path);
    if let Some(rest) = beyond(path, "user") {
        let hint = did_you_mean(rest, traits.user.keys().map(String::as_str).filter(|key| *key != rest));
        return Error::not_found(format!("the property `{shown}` has not been set{hint}"));
    }
    let names = PROPERTIES.iter().filter(|it| (it.get)(traits).is_some()).map(|it| it.name);
    let hint = did_you_mean(path, names.chain(others.iter().copied()));
    Error::not_found(format!(
        "a {} has no property `{shown}`{hint}; DescribeClass lists them, and your own go under `user.`",
        traits.class
    ))
}
