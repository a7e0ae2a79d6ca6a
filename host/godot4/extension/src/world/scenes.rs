//! Scenes as levels and as classes.
//!
//! Invariant: a level is loaded before the old one is cleared, so one that is broken leaves the game as it was.

use std::cell::{Cell, OnceCell, RefCell};

use callboard_api::{Error, excerpt, same_name};
use callboard_engine::kit::glam::{Affine3A, Vec3};
use callboard_engine::kit::{Handle, Levels, Placement, Pose, unknown};

use super::actor::Actor;
use super::space::Space;
use super::tree::{Tree, bare_name};
use crate::api::{CONNECT_ONE_SHOT, Placed, Variant, callable, create, seed_random, singleton};

const LEVEL_FOLDER: &str = "/Game/Maps/";
const EMPTY: &str = "/Game/Maps/Empty";
const FOLDERS_MAX: usize = 10_000;
/// Each with its body, its shape and its mesh.
const BUILT_IN: [(&str, &str, &str); 5] = [
    ("Character", "CharacterBody3D", "Capsule"),
    ("Cube", "StaticBody3D", "Box"),
    ("PhysicsBall", "RigidBody3D", "Sphere"),
    ("PhysicsCube", "RigidBody3D", "Box"),
    ("Trigger", "Area3D", "Box"),
];

pub(crate) struct Scenes {
    /// The paths of all the game's scenes.
    files: OnceCell<Vec<String>>,
    /// The one that a reset returns to.
    home: RefCell<String>,
    pub(crate) seed: Cell<u64>,
    /// Kept from `find_level` to `build_level`, so that it is read once.
    loaded: RefCell<Variant>,
}

/// Godot's names for the same file.
fn resolved(path: &str) -> String {
    let uids = singleton("ResourceUID");
    let uid = path.starts_with("uid://").then(|| uids.call("text_to_id", (path,)));
    uid.filter(|uid| uids.call("has_id", (uid,)).is_true())
        .map_or_else(|| path.to_owned(), |uid| uids.call("get_id_path", (uid,)).text())
}

fn load(path: &str) -> Result<Variant, Error> {
    let scene = singleton("ResourceLoader").call("load", (path,));
    let refusal = || Error::failed_precondition(format!("Godot cannot load `{}` as a scene", excerpt(path)));
    Some(scene)
        .filter(|it| it.is("PackedScene") && it.call("can_instantiate", ()).is_true())
        .ok_or_else(refusal)
}

/// A body of one metre, as the built-in world has it.
fn built_in(body: &str, shape: &str, size: Vec3) -> Variant {
    let sized = |mut it: Variant| {
        it.set("size", size);
        it.set("radius", if shape == "Capsule" { 0.34 } else { 0.5 });
        it.with("height", if shape == "Capsule" { 1.76 } else { 1.0 })
    };
    let (node, collider) = (create(body), create("CollisionShape3D").with("name", "Shape"));
    node.call("add_child", (collider.with("shape", sized(create(&format!("{shape}Shape3D")))),));
    if body != "Area3D" {
        let mesh = create("MeshInstance3D").with("name", "Mesh");
        node.call("add_child", (mesh.with("mesh", sized(create(&format!("{shape}Mesh")))),));
    }
    if body == "RigidBody3D" {
        node.with("contact_monitor", true).with("max_contacts_reported", 4)
    } else {
        node
    }
}

fn empty_level() -> Variant {
    let floor = built_in("StaticBody3D", "Box", Vec3::new(200.0, 1.0, 200.0)).with("name", "Floor");
    let level = create("Node3D").with("name", "Empty");
    level.call("add_child", (floor.with("position", Vec3::NEG_Y / 2.0),));
    let mesh = create("NavigationMesh");
    let corners =
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, z)| Vec3::new(x, 0.0, z) * 100.0);
    mesh.call("set_vertices", (Variant::list(corners.map(Variant::from)),));
    mesh.call("add_polygon", (Variant::list([0, 1, 2, 3_i64].map(Variant::from)),));
    level.call(
        "add_child",
        (create("NavigationRegion3D").with("name", "Paths").with("navigation_mesh", mesh),),
    );
    level
}

impl Scenes {
    pub(crate) fn new(seed: u64) -> Self {
        let main =
            singleton("ProjectSettings").call("get_setting", ("application/run/main_scene", "")).text();
        Self {
            files: OnceCell::new(),
            home: resolved(&main).into(),
            seed: seed.into(),
            loaded: RefCell::default(),
        }
    }

    fn files(&self) -> &[String] {
        self.files.get_or_init(|| {
            let (mut files, mut folders) = (Vec::new(), vec!["res://".to_owned()]);
            for _ in 0..FOLDERS_MAX {
                let Some(folder) = folders.pop() else { break };
                for name in singleton("ResourceLoader")
                    .call("list_directory", (&*folder,))
                    .items()
                    .map(|it| it.text())
                {
                    match name {
                        _ if name.starts_with('.') => {}
                        _ if name.ends_with('/') => folders.push(format!("{folder}{name}")),
                        _ if name.ends_with(".tscn") || name.ends_with(".scn") => {
                            files.push(format!("{folder}{name}"))
                        }
                        _ => {}
                    }
                }
            }
            files.sort();
            files
        })
    }

    /// The scene with a path, or with a file's bare name. Nothing if there is none.
    fn find_file(&self, wanted: &str) -> Result<Option<String>, Error> {
        let path =
            resolved(&if wanted.contains("://") { wanted.to_owned() } else { format!("res://{wanted}") });
        if path.starts_with("res://")
            && singleton("ResourceLoader").call("exists", (&*path, "PackedScene")).is_true()
        {
            return Ok(Some(path));
        }
        match &self
            .files()
            .iter()
            .filter(|it| same_name(bare_name(it), wanted))
            .map(String::as_str)
            .collect::<Vec<_>>()[..]
        {
            [] => Ok(None),
            [only] => Ok(Some((*only).to_owned())),
            several => Err(Error::invalid_argument(format!(
                "`{}` fits {} scenes: {}; give a path",
                excerpt(wanted),
                several.len(),
                excerpt(&several.join(", "))
            ))),
        }
    }

    pub(crate) fn find_level(&self, name: Option<&str>) -> Result<String, Error> {
        let home = self.home.borrow().clone();
        let wanted = name.unwrap_or(&home);
        let wanted = wanted.strip_prefix(LEVEL_FOLDER).unwrap_or(wanted);
        match self.find_file(wanted)? {
            Some(path) => {
                self.loaded.replace(load(&path)?);
                Ok(path)
            }
            None if same_name(wanted, "Empty") => Ok(EMPTY.to_owned()),
            None => Err(unknown("level", wanted, self.files().iter().map(|it| bare_name(it)))),
        }
    }

    pub(crate) fn describe(&self, tree: &Tree) -> Levels {
        let current =
            tree.current_scene().map(|scene| scene.get("scene_file_path").text()).filter(|it| !it.is_empty());
        let name = singleton("ProjectSettings").call("get_setting", ("application/config/name", "")).text();
        Levels {
            current: current.unwrap_or_else(|| self.home.borrow().clone()),
            description: format!(
                "A scene of the Godot game \"{name}\". Each of its scenes is a level, and a class."
            ),
            seed: self.seed.get(),
            classes: tree
                .class_names
                .call("values", ())
                .items()
                .map(|it| it.text())
                .chain(BUILT_IN.map(|it| it.0.to_owned()))
                .collect(),
        }
    }

    pub(crate) fn clear_level(&self, tree: &Tree) {
        tree.current_scene().into_iter().for_each(|scene| free(&scene));
        tree.tree.clone().set("paused", false);
        singleton("Engine").set("time_scale", 1.0);
    }

    /// Puts a level in the place of the main scene, which has not entered the tree yet.
    pub(crate) fn start_on(&self, tree: &Tree, level: &str) -> Result<(), Error> {
        let path = self.find_level(Some(level))?;
        tree.current_scene().into_iter().for_each(|scene| free(&scene));
        let level = self.make_level(&path, self.seed.get())?;
        tree.root.call("add_child", (&level,));
        tree.tree.clone().set("current_scene", level);
        Ok(())
    }

    fn make_level(&self, path: &str, seed: u64) -> Result<Variant, Error> {
        self.seed.set(seed);
        self.home.replace(path.to_owned());
        seed_random(seed);
        let level = if path == EMPTY { empty_level() } else { load(path)?.call("instantiate", ()) };
        self.loaded.take();
        level.object().ok_or_else(|| Error::failed_precondition(format!("Godot cannot instantiate `{path}`")))
    }

    pub(crate) fn build_level(&self, tree: &Tree, path: &str, seed: u64) -> Result<(), Error> {
        let level = self.make_level(path, seed)?;
        // Its `_ready` may ask for the current scene, which can be set only once it has its parent.
        let make_current = callable(|_| {
            let tree = singleton("Engine").call("get_main_loop", ());
            let newest = tree.get("root").call("get_child", (-1,));
            drop(tree.with("current_scene", newest));
        });
        level.call("connect", ("tree_entered", make_current, CONNECT_ONE_SHOT));
        tree.root.call("add_child", (level,));
        Ok(())
    }

    /// A node of a class, and the class as the game spells it.
    pub(crate) fn instantiate(&self, tree: &Tree, class: &str) -> Result<(Variant, String), Error> {
        let is_it =
            |path: &Variant| tree.class_names.at(path).is_some_and(|name| same_name(&name.text(), class));
        let named = tree.class_names.call("keys", ()).items().find(is_it).map(|path| path.text());
        let own = BUILT_IN.iter().find(|it| it.0 == class).filter(|_| named.is_none());
        if let Some((name, body, shape)) = own {
            return Ok((built_in(body, shape, Vec3::ONE), (*name).to_owned()));
        }
        let classes = singleton("ClassDB");
        let node = match named.map_or_else(|| self.find_file(class), |path| Ok(Some(path)))? {
            Some(path) => load(&path)?.call("instantiate", ()),
            None if classes.call("is_parent_class", (class, "Node")).is_true()
                && classes.call("can_instantiate", (class,)).is_true() =>
            {
                create(class)
            }
            None => {
                let known = self.describe(tree).classes;
                let known =
                    known.iter().map(String::as_str).chain(self.files().iter().map(|it| bare_name(it)));
                return Err(unknown("class", class, known));
            }
        };
        let node = node.object().ok_or_else(|| {
            Error::failed_precondition(format!("Godot cannot instantiate `{}`", excerpt(class)))
        })?;
        let class = tree.class_of(&node);
        Ok((node, class))
    }

    /// It stays out of the tree until [`add_to_level`], so that its `_ready` finds its properties set.
    pub(crate) fn spawn(
        &self,
        tree: &Tree,
        class: &str,
        name: Option<&str>,
        pose: Pose,
    ) -> Result<Handle, Error> {
        let (mut node, class) = self.instantiate(tree, class)?;
        node.set("name", name.unwrap_or(&class));
        let handle = Handle(node.id().unwrap_or_default());
        let actor = tree.expect(Actor::new(handle, node, class, name.unwrap_or_default().to_owned()));
        let mut to = Placement::default();
        (to.location, to.rotation, to.scale) =
            (Some(pose.location), Some(pose.rotation), Some(pose.scale * actor.pose().scale));
        actor.space().map_or(Ok(()), |_| actor.place(to)).map(|()| handle)
    }
}

pub(crate) fn add_to_level(tree: &Tree, actor: &Actor) {
    let parent = tree.current_scene().unwrap_or_else(|| tree.root.clone());
    let above =
        Placed::new(&parent).filter(|it| Some(Space::from(*it)) == actor.space()).map(Placed::transform);
    if let (Some(space), Some(above)) = (actor.space(), above.filter(|it| *it != Affine3A::IDENTITY)) {
        let local = above.inverse() * space.transform(&actor.node.get("transform"));
        actor.node.clone().set("transform", space.transform_in(local));
    }
    parent.call("add_child", (&actor.node, true));
}

/// At once, where `queue_free` would wait for the next frame.
pub(crate) fn free(node: &Variant) {
    node.call("get_parent", ()).call("remove_child", (node,));
    node.call("free", ());
}
