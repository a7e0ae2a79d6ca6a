//! Writes a scene as a level file.
//!
//! Invariant: each class and actor is written as its differences from what it starts from, and one that the format
//! cannot hold is an error that names it.

use std::collections::BTreeMap;
use std::sync::Arc;

use callboard_api::{Error, excerpt};
use glam::{DAffine3, DVec3};
use serde_json::{Map, Value, json};

use super::keys::{Keys, placement, triple};
use super::write_joints::{joint_keys, robot_keys};
use super::{Level, PLAIN_CLASS, PRELUDE, environment};
use crate::actor::properties::{self, own_values};
use crate::actor::{Actor, Class, Mobility, Role, Traits};
use crate::asset_path::bare_name;
use crate::assets::UPLOADS;
use crate::geometry::{Form, MeshOrigin, Part, cone, ramp, rotation_and_scale};
use crate::material::{Material, Texture};
use crate::math::{Pose, tidy, turn};
use crate::navigation::Agent;
use crate::scene::Scene;

/// What can be uploaded again.
const TEXT_BYTES_MAX: usize = 64 << 20;
/// Setting a material clears these.
const LOOKS: [&str; 3] = ["color", "texture", "textureSize"];

struct Writer<'a> {
    level: &'a Level,
    text: String,
}

/// Not for the game thread. `level` is the one that the scene began as.
pub fn write(level: &Level, scene: &Scene) -> Result<String, Error> {
    let mut writer = Writer { level, text: String::new() };
    let actors = scene.by_age();
    let (surroundings, actors): (Vec<&Actor>, Vec<_>) =
        actors.into_iter().partition(|it| matches!(it.traits.role, Role::Environment(_)));
    writer.table("the level", "", writer.head(&surroundings[0].traits))?;
    for (key, material) in &level.materials {
        let keys = writer.material(material);
        if PRELUDE.materials.get(key).is_none_or(|it| writer.material(it) != keys) {
            let name = material_name(material);
            writer.table(name, &format!("[materials.{}]", table_key(name)), Ok(keys))?;
        }
    }
    for (key, class) in &level.classes {
        let (name, built_in) = (&class.traits.class, PRELUDE.classes.get(key));
        let is_same = |it: &Class| {
            it.asleep == class.asleep && writer.entry(&class.traits, Some(it)).is_ok_and(|it| it.len() == 1)
        };
        if !built_in.is_some_and(is_same) {
            writer.table(name, &format!("[classes.{}]", table_key(name)), writer.class(class))?;
        }
    }
    for region in &level.regions {
        let keys = vec![("min", triple(region.bounds.min)), ("max", triple(region.bounds.max))];
        writer.table(&region.name, &format!("[regions.{}]", table_key(&region.name)), Ok(keys))?;
    }
    let slot = |actor: &Actor| scene.named(&actor.name).expect("it is of this scene");
    let (joints, actors): (Vec<_>, Vec<_>) =
        actors.into_iter().partition(|it| scene.joint(slot(it)).is_some());
    for actor in actors.into_iter().filter(|it| it.traits.robot.is_none() || it.is_robot()) {
        let keys = if actor.is_robot() {
            robot_keys(scene, slot(actor), writer.file(&actor.traits.class), |it| writer.link(it))
        } else {
            writer.actor(actor, scene.joints_of(slot(actor)).next().is_some())
        };
        writer.table(&actor.name, "[[actors]]", keys)?;
    }
    for pin in joints {
        if let Some(joint) = scene.joint(slot(pin)).filter(|it| it.rating.is_none() && !it.is_broken) {
            writer.table(&pin.name, "[[joints]]", joint_keys(scene, pin, joint))?;
        }
    }
    Ok(writer.text)
}

impl Writer<'_> {
    fn table(&mut self, name: &str, header: &str, keys: Result<Keys, String>) -> Result<(), Error> {
        let refused =
            |cause| Error::failed_precondition(format!("`{}` cannot be saved: {cause}", excerpt(name)));
        if !header.is_empty() {
            self.text += &format!("\n{header}\n");
        }
        for (key, value) in keys.map_err(refused)? {
            let value = toml::Value::try_from(&value).map_err(|_| {
                refused(format!("a level file has no null or vast integer, as its `{key}` do"))
            })?;
            self.text += &match value {
                toml::Value::Array(parts) if key == "parts" => {
                    format!(
                        "parts = [\n{}]\n",
                        parts.iter().map(|it| format!("    {it},\n")).collect::<String>()
                    )
                }
                toml::Value::Table(links) if key == "links" => {
                    links.iter().map(|(name, it)| format!("links.{} = {it}\n", table_key(name))).collect()
                }
                value => format!("{key} = {value}\n"),
            };
        }
        if self.text.len() > TEXT_BYTES_MAX {
            return Err(Error::resource_exhausted(format!("a saved level may have {TEXT_BYTES_MAX} bytes")));
        }
        Ok(())
    }

    fn head(&self, surroundings: &Traits) -> Result<Keys, String> {
        let agent = |it: &Agent| json!({"radius": it.radius, "height": it.height, "stepHeight": it.step_height, "slope": it.slope});
        let (description, own) = (&self.level.description, agent(&self.level.agent));
        let changes = changes(surroundings, self.values(surroundings), &self.values(&environment()))?;
        let mut keys = vec![("version", json!(super::format::VERSION))];
        keys.extend((!description.is_empty()).then(|| ("description", json!(description))));
        keys.extend(surroundings.script.as_ref().map(|it| ("script", json!(*it.name))));
        keys.extend((!changes.is_empty()).then(|| ("environment", changes.into())));
        keys.extend((own != agent(&Agent::default())).then_some(("navigation", own)));
        Ok(keys)
    }

    /// From the level's own folder, if it is in that. A built-in level's is that of the uploads.
    fn file<'p>(&self, path: &'p str) -> &'p str {
        let folder = self.level.path.rfind('/').map_or("", |slash| &self.level.path[..=slash]);
        path.strip_prefix(if folder == "/Game/Maps/" { UPLOADS } else { folder }).unwrap_or(path)
    }

    fn texture(&self, texture: &Texture) -> Value {
        json!(self.file(&texture.path))
    }

    fn material(&self, material: &Material) -> Keys {
        let mut keys = vec![("color", json!(material.color))];
        keys.extend(material.texture.as_ref().map(|it| ("texture", self.texture(it))));
        keys.extend((material.texture_size != 100.0).then(|| ("textureSize", json!(material.texture_size))));
        keys.extend(material.glows.then(|| ("glows", json!(true))));
        keys
    }

    /// The keys that give a part its material: one of the level's, a colour, or both.
    fn paint(&self, material: &Material) -> Result<Keys, String> {
        let (name, color) = (material_name(material), ("color", json!(material.color)));
        let is_like = |other: &Material| self.material(other)[1..] == self.material(material)[1..];
        match self.level.materials.get(&name.to_lowercase()) {
            Some(known) if is_like(known) => Ok([("material", json!(name))]
                .into_iter()
                .chain((known.color != material.color).then_some(color))
                .collect()),
            _ if is_like(&Material::new(name, material.color)) => Ok(vec![color]),
            _ => Err(format!("its material `{}` is not this level's", excerpt(name))),
        }
    }

    fn class(&self, class: &Class) -> Result<Keys, String> {
        let role = class.traits.role.name().to_lowercase();
        // One that is named after its role starts from the built-in one.
        let classes =
            if class.traits.class.to_lowercase() == role { &PRELUDE.classes } else { &self.level.classes };
        let base = classes.get(&role).filter(|_| !matches!(class.traits.role, Role::Prop));
        let mut keys = self.entry(&class.traits, base)?;
        keys.extend(
            (class.asleep != base.is_some_and(|it| it.asleep)).then(|| ("asleep", json!(class.asleep))),
        );
        Ok(keys)
    }

    /// One that is joined needs a name.
    fn actor(&self, actor: &Actor, is_joined: bool) -> Result<Keys, String> {
        let (traits, role) = (&actor.traits, actor.traits.role.name());
        let base = [&*traits.class, if matches!(traits.role, Role::Prop) { PLAIN_CLASS } else { role }]
            .into_iter()
            .filter_map(|it| self.level.class(it))
            .find(|it| it.traits.role.name() == role);
        let mut keys = Keys::from_iter((actor.named || is_joined).then(|| ("name", json!(*actor.name))));
        let mut entry = self.entry(traits, base)?;
        // A file's object brings its own scale.
        let own_scale =
            traits.model.parts.first().and_then(|it| it.origin.as_ref()).map_or(DVec3::ONE, |it| it.scale);
        let (rotation, scale) =
            (actor.pose.rotation * turn(DVec3::Z, -actor.swing.to_radians()), actor.scale / own_scale);
        keys.extend(entry.drain(..usize::from(base.is_some())));
        keys.extend(placement(Pose { rotation, ..actor.pose }));
        keys.extend((tidy(scale) != DVec3::ONE).then(|| ("scale", json!(scale.to_array()))));
        keys.extend(entry);
        let starts_asleep = base.is_some_and(|it| it.asleep);
        if traits.mobility == Mobility::Dynamic && actor.awake == starts_asleep {
            keys.push(("asleep", json!(!actor.awake)));
        }
        Ok(keys)
    }

    /// The properties of a robot's link. Its mass is among them, since it may have been changed.
    fn link(&self, traits: &Traits) -> Result<Map<String, Value>, String> {
        let of_any_file =
            [("angularDamping", json!(0.0)), ("pickable", json!(false)), ("mobility", json!("dynamic"))];
        let inherited = of_any_file.map(|(key, value)| (key.to_owned(), value)).into_iter().collect();
        let paint = traits.material.as_deref().map(|it| self.paint(it)).transpose()?.unwrap_or_default();
        let mut values: Map<_, _> = paint.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
        values.extend(changes(traits, self.values(traits), &inherited)?);
        values.retain(|key, value| key != "robot" && !value.is_null());
        Ok(values)
    }

    /// What makes a class into some traits. Its name comes first.
    fn entry(&self, traits: &Traits, class: Option<&Class>) -> Result<Keys, String> {
        let blank = Traits::new("", Role::Prop);
        let base = class.map_or(&blank, |it| &*it.traits);
        if base.role.name() != traits.role.name() || (base.script.is_some() && traits.script.is_none()) {
            return Err(format!(
                "the class `{}` has been defined anew, so nothing else can start from it",
                base.class
            ));
        }
        let mut keys = Keys::from_iter(class.map(|_| ("class", json!(*base.class))));
        let (values, mut inherited) = (self.values(traits), self.values(base));
        let material = |it: &Traits| it.material.as_deref().map(|it| self.paint(it)).transpose();
        let is_repainted = material(traits)? != material(base)?
            || LOOKS.iter().any(|key| inherited.contains_key(*key) && !values.contains_key(*key));
        let has_own_model = !Arc::ptr_eq(&traits.model, &base.model)
            && self.parts(&traits.model.parts)? != self.parts(&base.model.parts)?;
        // Parts clear a material too, and nothing else does.
        let writes_parts = has_own_model || (is_repainted && traits.material.is_none());
        let mut is_cleared = is_repainted;
        if writes_parts {
            match &self.parts(&traits.model.parts)?[..] {
                [only]
                    if (!is_repainted || traits.material.is_some())
                        && only.iter().map(|it| it.0).eq(["shape", "size"]) =>
                {
                    keys.extend(only.clone())
                }
                parts => {
                    keys.push((
                        "parts",
                        parts.iter().map(|it| json!(BTreeMap::from_iter(it.clone()))).collect(),
                    ));
                    is_cleared = true;
                }
            }
        }
        if is_cleared {
            keys.extend(material(traits)?.unwrap_or_default());
            inherited.retain(|key, _| !LOOKS.contains(&&**key));
        }
        let script = |it: &Traits| it.script.as_ref().map(|it| it.name.clone());
        keys.extend(
            script(traits).filter(|_| script(traits) != script(base)).map(|it| ("script", json!(*it))),
        );
        let mut changes = changes(traits, values, &inherited)?;
        // A class without a shape has these as keys, but not as properties.
        for key in ["mobility", "color", "collision", "visible"] {
            if keys.iter().all(|it| it.0 != key) {
                keys.extend(changes.remove(key).map(|value| (key, value)));
            }
        }
        keys.extend((!changes.is_empty()).then(|| ("properties", changes.into())));
        Ok(keys)
    }

    fn values(&self, traits: &Traits) -> Map<String, Value> {
        let mut values = own_values(traits);
        values.extend(traits.texture.as_ref().map(|it| ("texture".to_owned(), self.texture(it))));
        values
    }

    fn parts(&self, parts: &[Part]) -> Result<Vec<Keys>, String> {
        let is_of_one_file = |a: &Part, b: &Part| {
            a.origin.as_ref().zip(b.origin.as_ref()).is_some_and(|(a, b)| Arc::ptr_eq(a, b))
        };
        let describe = |parts: &[Part]| {
            let (first, origin) = (&parts[0], parts[0].origin.as_deref());
            let mut keys = origin.map_or_else(|| shape(first), |it| Ok(self.mesh(it)))?;
            if let Some(material) = first.material.as_ref().filter(|_| origin.is_none_or(|it| it.is_painted))
            {
                keys.extend(self.paint(material)?);
            }
            keys.extend((!first.tangible).then(|| ("collision", json!(false))));
            keys.extend(parts.iter().all(|it| !it.visible).then(|| ("visible", json!(false))));
            Ok(keys)
        };
        parts.chunk_by(is_of_one_file).map(describe).collect()
    }

    fn mesh(&self, origin: &MeshOrigin) -> Keys {
        let mut keys = vec![("mesh", json!(self.file(&origin.path)))];
        keys.extend(origin.node.as_ref().map(|it| ("node", json!(it))));
        keys.extend(origin.index.map(|it| ("index", json!(it))));
        keys.extend(origin.is_z_up.then(|| ("up", json!("z"))));
        keys.extend(origin.unit.map(|it| ("unit", json!(it))));
        keys.extend(placement(origin.pose));
        keys
    }
}

/// The properties to set, to get from inherited values to an actor's own.
fn changes(
    traits: &Traits,
    mut values: Map<String, Value>,
    inherited: &Map<String, Value>,
) -> Result<Map<String, Value>, String> {
    for key in inherited.keys() {
        if !values.contains_key(key) {
            values.insert(key.clone(), properties::get(traits, key).unwrap_or_default());
        }
    }
    // A level file adds to a class's user data, and takes nothing away.
    let mut of_class = inherited.get("user").and_then(Value::as_object).into_iter().flat_map(Map::keys);
    if let Some(key) = of_class.find(|key| !traits.user.contains_key(*key)) {
        return Err(format!("it lacks `user.{}`, which its class has", excerpt(key)));
    }
    values.retain(|key, value| inherited.get(key) != Some(value));
    Ok(values)
}

fn shape(part: &Part) -> Result<Keys, String> {
    let name = match &part.form {
        Form::Box => Some("box"),
        Form::Sphere => Some("sphere"),
        Form::Cylinder => Some("cylinder"),
        Form::Capsule => Some("capsule"),
        Form::Mesh(mesh) => {
            let built_in = [("cone", cone()), ("ramp", ramp())];
            built_in.into_iter().find(|(_, it)| mesh.convex && it.digest == mesh.digest).map(|(name, _)| name)
        }
    };
    let DAffine3 { matrix3, translation } = part.transform;
    let (name, (rotation, half)) = name.zip(rotation_and_scale(&matrix3)).ok_or(
        "the file of its mesh is not known, as after a saved state or a fork; load the level or spawn it again",
    )?;
    let mut keys = vec![("shape", json!(name)), ("size", triple(half * 2.0))];
    keys.extend(placement(Pose::new(translation, rotation)));
    Ok(keys)
}

fn material_name(material: &Material) -> &str {
    bare_name(&material.path, "/Game/Materials/")
}

fn table_key(name: &str) -> String {
    let line = toml::Table::from_iter([(name.to_owned(), toml::Value::Integer(0))]).to_string();
    line.trim_end().trim_end_matches(" = 0").to_owned()
}
