//! Works out who the player is and what it can press, from what the game's scripts mention.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use callboard_engine::kit::glam::{DVec3, Vec3};
use callboard_engine::kit::{Control, Input, Play, y_up};
use serde_json::{Map, Value};

use super::actor::{Actor, Body, tags_of};
use super::properties::variable_names;
use super::space::Space;
use super::tree::Tree;
use super::values::to_json_within;
use crate::api::{Type, Variant, singleton};
use crate::input;

/// Of one variable. A larger list or dictionary is given as its size.
const ITEMS_MAX: usize = 64;
/// Scripts that have been freed are forgotten past this many.
const SCRIPTS_MAX: usize = 10_000;
const MOUSE_WORDS: [&str; 4] = ["InputEventMouse", "mouse_position", "input_event", "MOUSE_BUTTON"];

#[derive(Default)]
struct Script {
    variables: Vec<String>,
    reads_input: bool,
    reads_mouse: bool,
    /// Godot's own actions that it names, and keys.
    actions: BTreeSet<String>,
    keys: BTreeSet<String>,
}

impl Script {
    fn read(script: &Variant) -> Self {
        let family =
            std::iter::successors(script.clone().object(), |it| it.call("get_base_script", ()).object());
        let source: String = family.map(|it| it.call("get_source_code", ()).text()).collect();
        let words = || source.split(|it: char| !it.is_alphanumeric() && it != '_');
        let key = |word: &str| {
            let control = Control::Key(word.strip_prefix("KEY_")?.to_owned());
            match input::check(Input::Hold { control, value: 1.0, player: 0 }) {
                Ok(Input::Hold { control: Control::Key(name), .. }) => Some(name),
                _ => None,
            }
        };
        Self {
            variables: variable_names(script),
            reads_input: source.contains("Input.") || source.contains("InputEvent"),
            reads_mouse: MOUSE_WORDS.iter().any(|it| source.contains(it)),
            actions: words().filter(|it| it.starts_with("ui_")).map(str::to_owned).collect(),
            keys: words().filter_map(key).collect(),
        }
    }
}

/// By their instance ids.
#[derive(Default)]
pub(crate) struct Scripts(RefCell<HashMap<u64, Rc<Script>>>);

impl Scripts {
    fn of(&self, node: &Variant) -> Option<Rc<Script>> {
        let script = node.call("get_script", ());
        let (id, mut known) = (script.id()?, self.0.borrow_mut());
        if known.len() > SCRIPTS_MAX {
            known.clear();
        }
        Some(known.entry(id).or_insert_with(|| Script::read(&script).into()).clone())
    }

    pub(crate) fn variables(&self, actor: &Actor) -> Option<Map<String, Value>> {
        let Some(script) = self.of(&actor.node) else {
            return matches!(actor.body, Body::Area | Body::Rigid | Body::Character).then(Map::new);
        };
        let read = |name: &String| {
            let value = actor.node.try_get(name)?;
            let is_kept = matches!(value.kind(), Type::BOOL | Type::INT | Type::STRING | Type::STRING_NAME);
            (is_kept || value.kind().is_list() || value.kind() == Type::DICTIONARY).then(|| {
                let whole = to_json_within(&value, ITEMS_MAX, &|it| it.id().is_some().into());
                (name.clone(), whole.unwrap_or_else(|| value.call("size", ()).int().into()))
            })
        };
        Some(script.variables.iter().filter_map(read).collect())
    }

    /// How much an actor looks like the player.
    fn likeness(actor: &Actor, script: Option<&Script>) -> u32 {
        let mut words =
            tags_of(&actor.node).into_iter().chain([actor.name.borrow().clone(), actor.class.clone()]);
        let is_called_so = words.any(|it| it.to_lowercase().contains("player"));
        let body = match actor.body {
            Body::Character => 3,
            Body::Rigid => 2,
            Body::Area | Body::Animated => 1,
            _ => 0,
        };
        body + 3 * u32::from(is_called_so) + 3 * u32::from(script.is_some_and(|it| it.reads_input))
    }

    pub(crate) fn play(&self, tree: &Tree) -> Play {
        let (mut play, mut named, mut keys) = (Play::default(), BTreeSet::new(), BTreeSet::new());
        let mut best = (3, None);
        for actor in tree.registry.actors().into_iter().filter_map(|it| tree.get(it.1)) {
            let script = self.of(&actor.node);
            if let Some(script) = &script {
                named.extend(script.actions.iter().cloned());
                keys.extend(script.keys.iter().cloned());
                play.mouse = play.mouse.or_else(|| script.reads_mouse.then(|| tree.root.get("size").vec2()));
            }
            if actor.space().is_some() && (script.is_some() || actor.body == Body::Character) {
                let likeness = Self::likeness(&actor, script.as_deref());
                if likeness > best.0 {
                    best = (likeness, Some(actor));
                }
            }
        }
        let actions = singleton("InputMap").call("get_actions", ()).items().map(|it| it.text());
        let (godots, own): (Vec<_>, Vec<_>) = actions.partition(|it| it.starts_with("ui_"));
        // An export has no source to go by.
        let usual = ["ui_up", "ui_right", "ui_down", "ui_left", "ui_accept"];
        let is_used = |name: &String| {
            named.contains(name)
                || (own.is_empty() && named.is_empty() && keys.is_empty() && usual.contains(&&**name))
        };
        play.actions = own.iter().cloned().chain(godots.into_iter().filter(is_used)).collect();
        play.keys = keys.into_iter().collect();
        if let Some(player) = best.1 {
            (play.player, play.is_planar) = (Some(player.handle), player.space() == Some(Space::Flat));
            play.forward = if play.is_planar { DVec3::NEG_Y } else { camera_forward(&player.node) };
        }
        play
    }
}

/// Games walk the player away from the camera, which for one that looks straight down is up the screen.
fn camera_forward(player: &Variant) -> DVec3 {
    let camera = player.call("get_viewport", ()).call("get_camera_3d", ()).object();
    let right = camera.map_or(Vec3::X, |it| it.call("get_global_transform", ()).transform3().x_axis.into());
    y_up::direction_out(Vec3::Y.cross(right).into()).normalize_or(DVec3::X)
}
