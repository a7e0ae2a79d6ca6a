//! Turns what happens to actors into events: scripts' signals, triggers and collisions.
//!
//! Invariant: it only listens. It changes no setting of a game's node, such as `contact_monitor`.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use callboard_api::ObjectType;
use callboard_engine::kit::Handle;
use serde_json::{Value, json};

use super::actor::{Actor, Body};
use super::physics::object_type;
use super::tree::Tree;
use super::values::to_json;
use crate::api::{Variant, callable};

const AREA_EVENTS: [(&str, &str); 4] = [
    ("body_entered", "TriggerEnter"),
    ("area_entered", "TriggerEnter"),
    ("body_exited", "TriggerExit"),
    ("area_exited", "TriggerExit"),
];

#[derive(Default)]
pub(crate) struct Events {
    characters: RefCell<Vec<Weak<Actor>>>,
}

type Hear = fn(&Tree, Handle, &str, &[&Variant]);

fn listen(tree: &Rc<Tree>, actor: &Actor, signal: &str, event: &str, hear: Hear) {
    let (tree, handle, event) = (Rc::downgrade(tree), actor.handle, event.to_owned());
    let listener = callable(move |arguments| {
        tree.upgrade().iter().for_each(|tree| hear(tree, handle, &event, arguments))
    });
    actor.node.call("connect", (signal, &listener));
    actor.connections.borrow_mut().push((signal.to_owned(), listener));
}

fn hear_signal(tree: &Tree, actor: Handle, event: &str, arguments: &[&Variant]) {
    let other = arguments.iter().find_map(|argument| tree.holding(argument)).map(|it| it.handle);
    let arguments: Value = arguments.iter().map(|it| to_json(tree, it).unwrap_or_default()).collect();
    tree.registry.event(event, Some(actor), other, json!({ "args": arguments }));
}

fn hear_contact(tree: &Tree, actor: Handle, event: &str, arguments: &[&Variant]) {
    let Some((collider, other)) = arguments.first().and_then(|it| Some((it, tree.holding(it)?))) else {
        return;
    };
    // Every area touches the scenery around it, which is no news.
    let is_scenery = !other.was_placed.get()
        && other.space().is_some_and(|it| object_type(collider, it) == ObjectType::Static);
    if event == "Collision" || !is_scenery {
        tree.registry.event(event, Some(actor), Some(other.handle), Value::Null);
    }
}

impl Events {
    pub(crate) fn watch(&self, tree: &Rc<Tree>, actor: &Rc<Actor>) {
        for declared in actor.node.call("get_script", ()).call("get_script_signal_list", ()).items() {
            let name = declared.field("name").text();
            listen(tree, actor, &name, &name, hear_signal);
        }
        match actor.body {
            Body::Area => AREA_EVENTS
                .iter()
                .for_each(|(signal, event)| listen(tree, actor, signal, event, hear_contact)),
            Body::Rigid => listen(tree, actor, "body_entered", "Collision", hear_contact),
            Body::Character => self.characters.borrow_mut().push(Rc::downgrade(actor)),
            _ => {}
        }
    }

    /// Reports what each character's last move has newly slid along.
    pub(crate) fn end_frame(&self, tree: &Tree) {
        self.characters.borrow_mut().retain(|character| {
            let Some(character) = character.upgrade() else { return false };
            let (node, before) = (&character.node, character.touching.take());
            let slides = 0..node.call("get_slide_collision_count", ()).int();
            for other in slides.filter_map(|it| {
                tree.holding(&node.call("get_slide_collision", (it,)).call("get_collider", ()))
            }) {
                let mut now = character.touching.borrow_mut();
                if !now.contains(&other.handle) && !before.contains(&other.handle) {
                    tree.registry.event("Collision", Some(character.handle), Some(other.handle), Value::Null);
                }
                now.push(other.handle);
            }
            true
        });
    }
}
