//! Which nodes are actors.
//!
//! Invariant: a node is an actor from when it enters the tree until it leaves. Nothing here is borrowed while Godot is
//! called, since Godot calls back.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::iter;
use std::rc::Rc;

use callboard_api::ActorId;
use callboard_engine::kit::{Handle, Registry};
use rustc_hash::FxBuildHasher;

use super::actor::{Actor, tags_of};
use crate::api::{Placed, Variant, singleton};

/// Under a body, these describe it rather than being things of their own.
const PARTS: [&str; 8] = [
    "CollisionShape2D",
    "CollisionPolygon2D",
    "Sprite2D",
    "AnimatedSprite2D",
    "Polygon2D",
    "CollisionShape3D",
    "CollisionPolygon3D",
    "GeometryInstance3D",
];

pub(crate) struct Tree {
    pub(crate) registry: Registry,
    /// The `SceneTree`, and its root window.
    pub(crate) tree: Variant,
    pub(crate) root: Variant,
    /// With those that `SpawnActor` has made and not added yet.
    by_handle: RefCell<HashMap<Handle, Rc<Actor>, FxBuildHasher>>,
    in_order: RefCell<BTreeMap<ActorId, Rc<Actor>>>,
    /// The classes that the game has named, by their scenes' paths.
    pub(crate) class_names: Variant,
    /// Since a recording last asked. None until one does.
    moved: RefCell<Option<Vec<Handle>>>,
    pub(crate) frame_seconds: Cell<f64>,
}

/// A node and those above it.
pub(crate) fn ancestry(node: &Variant) -> impl Iterator<Item = Variant> + use<> {
    iter::successors(node.clone().object(), |node| node.call("get_parent", ()).object())
}

/// A file's name without its folder and its extension.
pub(crate) fn bare_name(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

fn is_actor(node: &Variant) -> bool {
    let is_part = || {
        let parent = node.call("get_parent", ());
        (parent.is("CollisionObject2D") || parent.is("CollisionObject3D"))
            && PARTS.iter().any(|class| node.is(class))
    };
    node.call("get_script", ()).id().is_some()
        || !node.get("scene_file_path").text().is_empty()
        || !tags_of(node).is_empty()
        || (Placed::new(node).is_some() && !is_part())
}

impl Tree {
    pub(crate) fn new(registry: Registry, class_names: Variant) -> Self {
        let tree = singleton("Engine").call("get_main_loop", ());
        Self {
            registry,
            root: tree.get("root"),
            tree,
            by_handle: RefCell::default(),
            in_order: RefCell::default(),
            class_names,
            moved: RefCell::default(),
            frame_seconds: Cell::new(1.0 / 60.0),
        }
    }

    pub(crate) fn get(&self, handle: Handle) -> Option<Rc<Actor>> {
        self.by_handle.borrow().get(&handle).cloned()
    }

    pub(crate) fn of(&self, node: &Variant) -> Option<Rc<Actor>> {
        self.get(Handle(node.id()?))
    }

    /// The actor that a node is, or is a part of.
    pub(crate) fn holding(&self, node: &Variant) -> Option<Rc<Actor>> {
        ancestry(node).find_map(|node| self.of(&node))
    }

    /// The oldest that is wanted. `is_wanted` must not run the game's code.
    pub(crate) fn first(&self, is_wanted: impl Fn(&Actor) -> bool) -> Option<Rc<Actor>> {
        self.in_order.borrow().values().find(|actor| is_wanted(actor)).cloned()
    }

    pub(crate) fn named(&self, name: &str) -> Vec<(ActorId, Handle)> {
        let actors = self.in_order.borrow();
        actors
            .iter()
            .filter(|(_, actor)| *actor.name.borrow() == name)
            .map(|(id, actor)| (*id, actor.handle))
            .collect()
    }

    pub(crate) fn current_scene(&self) -> Option<Variant> {
        self.tree.get("current_scene").object()
    }

    pub(crate) fn class_of(&self, node: &Variant) -> String {
        match node.get("scene_file_path").text() {
            path if path.is_empty() => node.call("get_class", ()).text(),
            path => {
                self.class_names.at(&*path).map_or_else(|| bare_name(&path).to_owned(), |name| name.text())
            }
        }
    }

    /// Makes a node an actor whatever it is, once it enters the tree.
    pub(crate) fn expect(&self, actor: Actor) -> Rc<Actor> {
        let actor = Rc::new(actor);
        self.by_handle.borrow_mut().insert(actor.handle, actor.clone());
        actor
    }

    pub(crate) fn add(&self, node: &Variant) -> Option<Rc<Actor>> {
        let (handle, name) = (Handle(node.id()?), || node.get("name").text());
        let new = || self.expect(Actor::new(handle, node.clone(), self.class_of(node), name()));
        let actor = self.get(handle).or_else(|| is_actor(node).then(new))?;
        if actor.name.borrow().is_empty() {
            actor.name.replace(name());
        }
        actor.enter_tree();
        self.in_order.borrow_mut().insert(self.registry.add(handle), actor.clone());
        Some(actor)
    }

    pub(crate) fn remove(&self, node: &Variant) {
        let Some(actor) = node.id().and_then(|id| self.by_handle.borrow_mut().remove(&Handle(id))) else {
            return;
        };
        self.registry.id(actor.handle).and_then(|id| self.in_order.borrow_mut().remove(&id));
        self.registry.remove(actor.handle, actor.identity());
        for (signal, callable) in actor.connections.take() {
            if node.call("is_connected", (&*signal, &callable)).is_true() {
                node.call("disconnect", (&*signal, callable));
            }
        }
    }

    /// Notes which actors have moved in a frame, or since the last look.
    pub(crate) fn look(&self, after_frame: bool) {
        // Reading a transform calls none of the game's code.
        let (actors, mut moved) = (self.in_order.borrow(), self.moved.borrow_mut());
        let news = actors.values().filter(|actor| actor.look(after_frame)).map(|actor| actor.handle);
        match &mut *moved {
            Some(moved) => moved.extend(news),
            None => news.for_each(drop),
        }
        // The recording has ended.
        moved.take_if(|moved| moved.len() > 4 * actors.len() + 1000);
    }

    /// After a command that may have moved an actor, or ended it.
    pub(crate) fn notice_move(&self, actor: Handle) {
        if self.get(actor).is_some_and(|it| it.notice_move()) {
            self.moved.borrow_mut().iter_mut().for_each(|moved| moved.push(actor));
        }
    }

    pub(crate) fn take_moved(&self) -> Option<Vec<Handle>> {
        self.moved.replace(Some(Vec::new()))
    }
}
