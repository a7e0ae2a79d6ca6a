//! All that Callboard keeps about the game, and what keeps it up to date.

use std::cell::Cell;
use std::rc::Rc;

use callboard_engine::kit::Registry;

use crate::api::{Variant, callable, singleton};
use crate::calls::Calls;
use crate::differences::Differences;
use crate::display::Display;
use crate::input::Devices;
use crate::process::{self, Phase};
use crate::sounds::Sounds;
use crate::ui::{Controls, Delivery};
use crate::visibility::Visibility;
use crate::world::events::Events;
use crate::world::play::Scripts;
use crate::world::scenes::Scenes;
use crate::world::tree::Tree;

pub(crate) struct Host {
    /// What the game finds as `Engine.get_meta("callboard")`.
    pub(crate) link: Variant,
    pub(crate) tree: Rc<Tree>,
    pub(crate) scenes: Scenes,
    pub(crate) scripts: Scripts,
    pub(crate) calls: Calls,
    pub(crate) devices: Devices,
    pub(crate) display: Display,
    pub(crate) controls: Controls,
    pub(crate) delivery: Delivery,
    /// Whether Callboard has the clock.
    pub(crate) is_exact: Rc<Cell<bool>>,
    frames: Cell<u64>,
    events: Events,
    sounds: Sounds,
    visibility: Visibility,
    differences: Differences,
    renderer: Variant,
}

impl Host {
    /// Before the first node enters the tree.
    pub(crate) fn new(registry: Registry, link: Variant, seed: u64) -> Rc<Self> {
        let tree = Rc::new(Tree::new(registry, link.get("classes")));
        let host = Rc::new(Self {
            scenes: Scenes::new(seed),
            calls: Calls::new(tree.clone(), link.get("commands")),
            scripts: Scripts::default(),
            devices: Devices::default(),
            display: Display::new(tree.root.clone()),
            controls: Controls::default(),
            delivery: Delivery::default(),
            is_exact: Rc::new(true.into()),
            frames: Cell::default(),
            events: Events::default(),
            sounds: Sounds::default(),
            visibility: Visibility::default(),
            differences: Differences::default(),
            renderer: singleton("RenderingServer"),
            link,
            tree,
        });
        let Tree { tree, root, .. } = &*host.tree;
        let on_node = |signal: &str, hear: fn(&Self, &Variant)| {
            let host = Rc::downgrade(&host);
            let listener = move |nodes: &[&Variant]| {
                host.upgrade().iter().zip(nodes).for_each(|(host, node)| hear(host, node))
            };
            tree.call("connect", (signal, callable(listener)));
        };
        on_node("node_added", Self::add);
        on_node("node_removed", Self::remove);
        on_node("node_renamed", |host, node| {
            host.tree.of(node).iter().for_each(|it| _ = it.name.replace(node.get("name").text()))
        });
        for (source, signal, phase) in [
            (root, "window_input", Phase::Input),
            (tree, "physics_frame", Phase::Physics),
            (tree, "process_frame", Phase::Process),
        ] {
            source.call("connect", (signal, callable(move |_| process::enter(phase))));
        }
        let weak = Rc::downgrade(&host);
        let start_tick =
            callable(move |_| weak.upgrade().iter().for_each(|host| host.visibility.start_tick()));
        tree.call("connect", ("physics_frame", start_tick));
        host
    }

    fn add(&self, node: &Variant) {
        let class = node.call("get_class", ()).text();
        self.tree.add(node).iter().for_each(|actor| self.events.watch(&self.tree, actor));
        self.controls.add(node);
        self.sounds.watch(node, &class);
        if self.display.is_headless {
            self.visibility.watch(node, &class);
            self.differences.watch(&self.tree.registry, node, &class, self.frames.get() == 0);
        }
    }

    fn remove(&self, node: &Variant) {
        self.tree.remove(node);
        self.controls.remove(node);
    }

    pub(crate) fn start_frame(&self, seconds: f64) {
        self.tree.frame_seconds.set(seconds);
        process::start_frame(self.frames.get(), seconds, || self.sounds.is_playing());
    }

    pub(crate) fn end_frame(&self) {
        self.frames.update(|frames| frames + 1);
        if self.display.is_headless {
            self.visibility.end_frame();
            self.display.pretend_to_draw(&self.renderer);
        }
        process::enter(Phase::Commands);
        self.events.end_frame(&self.tree);
        self.tree.look(true);
    }
}
