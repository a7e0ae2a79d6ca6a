//! A level as it has been read: a scene to copy, and the classes, materials and regions that go with it.
//!
//! Invariant: a level never changes, and nothing in it depends on a seed, so all its arenas share it.

mod build;
mod format;
mod hints;
mod joints;
mod keys;
mod masses;
mod packed;
mod parts;
mod region;
mod robot;
mod write;
mod write_joints;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock, OnceLock};

use callboard_api::{ActorId, Error, did_you_mean, excerpt};
use glam::DVec3;
pub use packed::PackedLevels;
pub use region::Region;
pub use robot::load_robot;
pub use write::write;

use crate::actor::properties::Materials;
use crate::actor::{Actor, Class, Environment, Mobility, Role, Traits, check_name};
use crate::asset_path::bare_name;
use crate::assets::{BUILT_IN_LEVELS, FileStore, Reader, Source, import_mesh, mesh_parts};
use crate::geometry::{MeshOrigin, Model, PARTS_MAX};
use crate::math::{Aabb, Pose};
use crate::navigation::{Agent, NavMesh};
use crate::physics::prepare_colliders;
use crate::saved::PackedLevel;
use crate::scene::Scene;

/// Bounds the work of a reset, which places them all.
pub(crate) const SCATTERED_MAX: usize = 2000;

/// The class of an actor that names none.
const PLAIN_CLASS: &str = "StaticMeshActor";

#[derive(Debug, Default)]
pub struct Level {
    pub path: String,
    pub description: String,
    /// By name in lower case, the built-in ones included.
    pub classes: BTreeMap<String, Class>,
    pub materials: Materials,
    pub regions: Vec<Region>,
    pub scatters: Vec<Scatter>,
    pub agent: Agent,
    pub scene: Scene,
    /// Of its own scenery, once somebody has needed it.
    pub navigation: OnceLock<Arc<NavMesh>>,
    /// Of its actors and regions. Its X and Y are an arena's footprint.
    pub bounds: Option<Aabb>,
    /// As saved states and recordings hold it, once one has needed that.
    pub packed: OnceLock<Result<PackedLevel, Error>>,
}

/// Actors that are placed anew on each load and reset.
#[derive(Debug)]
pub struct Scatter {
    pub actor: Actor,
    /// One for each actor.
    pub names: Vec<Option<String>>,
    /// An index into the level's regions.
    pub region: usize,
}

/// The built-in classes and materials, which every level starts from.
static PRELUDE: LazyLock<Level> = LazyLock::new(|| {
    let classes = ["Trigger", "Character", "Door", "Camera", "PointLight"].map(|name| {
        let mut traits = Traits::new(name, Role::named(name).expect("these classes are named after roles"));
        traits.mobility = Mobility::Kinematic;
        (name.to_lowercase(), Class::new(traits))
    });
    let source = Source::BuiltIn { name: "prelude", text: include_str!("../../assets/prelude.toml") };
    let start = Level { classes: classes.into(), ..Level::default() };
    build::read(&source, &mut Reader::new(&FileStore::default()), start).expect("the prelude is valid")
});

/// The level that a world starts with.
pub static EMPTY: LazyLock<Arc<Level>> = LazyLock::new(|| {
    let (name, text) = BUILT_IN_LEVELS[0];
    Arc::new(
        load(&Source::BuiltIn { name, text }, &mut Reader::new(&FileStore::default()))
            .expect("Empty is valid"),
    )
});

pub fn load(source: &Source, reader: &mut Reader) -> Result<Level, Error> {
    let (classes, materials) = (PRELUDE.classes.clone(), PRELUDE.materials.clone());
    let start = Level { path: source.path(), classes, materials, ..Level::default() };
    let mut level = if source.format() == "toml" {
        build::read(source, reader, start)?
    } else {
        of_mesh(source, reader, start)?
    };
    level.scene.reindex();
    let solid =
        || level.scene.actors().map(|(_, actor)| actor).filter(|actor| !actor.solid.pieces.is_empty());
    solid().for_each(|actor| prepare_colliders(&actor.solid));
    level.classes.values().for_each(|class| prepare_colliders(&class.solid));
    let boxes = solid().map(|actor| actor.bounds).chain(level.regions.iter().map(|region| region.bounds));
    level.bounds = boxes.reduce(|all, next| all.merged(&next));
    Ok(level)
}

/// A level with one static actor for each of a mesh file's objects.
fn of_mesh(source: &Source, reader: &mut Reader, mut level: Level) -> Result<Level, Error> {
    add_environment(&mut level.scene, environment())?;
    let mut copies: BTreeMap<String, u32> = BTreeMap::new();
    let mut names = BTreeSet::new();
    for (index, node) in import_mesh(source, reader)?.into_iter().enumerate() {
        let first_of_name = node.name.clone().filter(|name| names.insert(name.clone()));
        let index = first_of_name.is_none().then_some(index);
        let origin =
            MeshOrigin { node: first_of_name, index, scale: node.scale, ..MeshOrigin::whole(source.path()) };
        let class = Class::new(
            prop(PLAIN_CLASS, origin.mark(node.parts)).map_err(|cause| source.fault(None, cause))?,
        );
        let given = node.name.as_deref().unwrap_or(source.stem()).trim_start_matches('/');
        let stem: String = given.chars().take(190).collect();
        let mut name = stem.clone();
        while check_name(&name).is_err() || level.scene.named(&name).is_some() {
            let copy = copies.entry(stem.clone()).or_insert(1);
            *copy += 1;
            name = format!("{stem}_{copy}");
        }
        // A name that came from the file's own name is a path's, so it is not hashed.
        let actor = Actor::new(&class, node.pose, node.scale);
        let slot = level.scene.insert(actor, Some(&name), |_| ActorId(0))?;
        if node.name.is_none() {
            level.scene.forget_naming(slot);
        }
    }
    level.scene.settle(&[]);
    Ok(level)
}

pub fn mesh_class(source: &Source, reader: &mut Reader) -> Result<Class, Error> {
    let parts =
        MeshOrigin::whole(source.path()).mark(mesh_parts(&import_mesh(source, reader)?).take(PARTS_MAX + 1));
    let class = Class::new(prop(&source.path(), parts).map_err(|cause| source.fault(None, cause))?);
    prepare_colliders(&class.solid);
    Ok(class)
}

fn prop(class: &str, parts: Vec<crate::geometry::Part>) -> Result<Traits, String> {
    let mut traits = Traits::new(class, Role::Prop);
    traits.model = model(parts)?;
    Ok(traits)
}

fn model(parts: Vec<crate::geometry::Part>) -> Result<Arc<Model>, String> {
    if parts.len() > PARTS_MAX {
        return Err(format!("one actor may have {PARTS_MAX} parts; load the file as a level instead"));
    }
    Ok(Arc::new(Model { parts }))
}

fn environment() -> Traits {
    Traits::new("Environment", Role::Environment(Environment::DEFAULT))
}

/// Must come first: a scene looks for its environment in slot 0.
fn add_environment(scene: &mut Scene, traits: Traits) -> Result<(), Error> {
    let actor = Actor::new(&Class::new(traits), Pose::IDENTITY, DVec3::ONE);
    scene.insert(actor, Some("Environment"), |_| ActorId(0)).map(drop)
}

impl Level {
    /// A class by its name, in any letter case, or by one of Unreal's paths for it.
    pub fn class(&self, name: &str) -> Option<&Class> {
        self.classes.get(&bare_name(bare_name(name, "/Script/Engine."), "/Game/Classes/").to_lowercase())
    }

    pub fn unknown_class(&self, name: &str) -> Error {
        let hint = did_you_mean(name, self.classes.values().map(|class| &*class.traits.class));
        Error::not_found(format!("there is no class `{}`{hint}; GetLevelInfo lists them", excerpt(name)))
    }

    pub fn region(&self, name: &str) -> Result<usize, Error> {
        self.regions.iter().position(|region| region.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let hint = did_you_mean(name, self.regions.iter().map(|region| region.name.as_str()));
            Error::not_found(format!("the level has no region `{}`{hint}", excerpt(name)))
        })
    }

    pub fn bounds(&self) -> Aabb {
        self.bounds.unwrap_or(Aabb::EMPTY)
    }
}
#[test]
fn the_published_schema_is_the_format_s() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/level.schema.json");
    let schema = format!("{:#}\n", schemars::schema_for!(format::LevelFile).to_value());
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write(path, &schema).expect("docs/ is writable");
    }
    let published = std::fs::read_to_string(path).unwrap_or_default().replace("\r\n", "\n");
    assert!(published == schema, "docs/level.schema.json is stale; run this test with UPDATE_SCHEMA=1");
}
