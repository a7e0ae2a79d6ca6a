//! The kit's primitives, over Godot's scene tree.

use std::rc::Rc;

use callboard_api::{ActorId, ActorRef, ClassInfo, CommandInfo, Error};
use callboard_engine::kit::glam::{DVec3, Vec2};
use callboard_engine::kit::{
    Delivered, Element, ElementId, Feature, Game, Handle, Identity, Input, InputQueue, Levels, Picture,
    Placement, Play, Pose, RayFilter, RayHit, Rect, Returned, find_actor,
};
use serde_json::{Map, Value};

use crate::host::Host;
use crate::world::actor::Actor;
use crate::world::navigation::Map as NavigationMap;
use crate::world::values::{Reader, to_json};
use crate::world::{bounds, physics, properties, scenes};
use crate::{fiber, input, ui};

pub(crate) struct GodotGame(pub(crate) Rc<Host>);

impl GodotGame {
    /// The game's own code, such as a getter, may have ended it since the kit found it.
    fn actor(&self, actor: Handle) -> Result<Rc<Actor>, Error> {
        self.0
            .tree
            .get(actor)
            .ok_or_else(|| Error::failed_precondition("the game has just removed the actor"))
    }

    fn read<T>(&self, actor: Handle, read: impl FnOnce(&Actor) -> T) -> Option<T> {
        self.0.tree.get(actor).map(|actor| read(&actor))
    }

    /// Runs what may move an actor.
    fn change<T>(
        &self,
        handle: Handle,
        change: impl FnOnce(&Actor, &Reader) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let result = self.with_reader(|reader| change(&*self.actor(handle)?, reader));
        self.0.tree.notice_move(handle);
        result
    }

    fn with_reader<T>(&self, work: impl FnOnce(&Reader) -> T) -> T {
        let find =
            |actor: &ActorRef| Ok(self.actor(find_actor(self, &self.0.tree.registry, actor)?)?.node.clone());
        work(&Reader { find: &find })
    }
}

impl Game for GodotGame {
    fn features(&self) -> &[Feature] {
        use Feature::{Devices, Input, Menus, Methods, Navigation, Rays, Screenshots, Signals, Velocity};
        &[Input, Devices, Rays, Velocity, Methods, Signals, Navigation, Menus, Screenshots]
    }

    fn step(&mut self, seconds: f64, input: &mut InputQueue) {
        self.0.start_frame(seconds);
        self.0.devices.send(input.next_frame(), seconds);
        fiber::suspend();
    }

    fn spawn(&mut self, class: &str, name: Option<&str>, pose: Pose) -> Result<Handle, Error> {
        self.0.scenes.spawn(&self.0.tree, class, name, pose)
    }

    fn finish_spawn(&mut self, actor: Handle) {
        self.read(actor, |actor| scenes::add_to_level(&self.0.tree, actor));
        self.0.tree.notice_move(actor);
    }

    fn destroy(&mut self, actor: Handle) -> Result<(), Error> {
        let node = self.actor(actor)?.node.clone();
        if node.id() == self.0.tree.root.id() {
            return Err(Error::failed_precondition("the root window cannot be destroyed"));
        }
        if !node.call("is_inside_tree", ()).is_true() {
            self.0.tree.remove(&node);
        }
        scenes::free(&node);
        Ok(())
    }

    fn identity(&self, actor: Handle) -> Identity {
        self.read(actor, Actor::identity).unwrap_or_default()
    }

    fn named(&self, name: &str) -> Option<Vec<(ActorId, Handle)>> {
        Some(self.0.tree.named(name))
    }

    fn set_tags(&mut self, actor: Handle, tags: Vec<String>) -> Result<(), Error> {
        self.actor(actor)?.set_tags(tags)
    }

    fn path(&self, actor: Handle) -> Option<String> {
        self.read(actor, |actor| actor.node.call("get_path", ()).text())
    }

    fn at_path(&self, path: &str) -> Option<Handle> {
        let node = Some(path)
            .filter(|it| !it.contains(':'))
            .map(|it| self.0.tree.root.call("get_node_or_null", (it,)))?;
        self.0.tree.of(&node).map(|actor| actor.handle)
    }

    /// Being in the level is not being attached to something.
    fn parent(&self, actor: Handle) -> Option<Handle> {
        let parent = self.0.tree.holding(&self.0.tree.get(actor)?.node.call("get_parent", ()))?;
        (parent.node.id() != self.0.tree.current_scene().and_then(|it| it.id())).then_some(parent.handle)
    }

    fn pose(&self, actor: Handle) -> Pose {
        self.read(actor, Actor::pose).unwrap_or(Pose::IDENTITY)
    }

    fn location(&self, actor: Handle) -> DVec3 {
        self.read(actor, Actor::location).unwrap_or_default()
    }

    fn place(&mut self, actor: Handle, to: Placement) -> Result<(), Error> {
        self.change(actor, |actor, _| actor.place(to))
    }

    fn velocity(&self, actor: Handle) -> Option<DVec3> {
        self.read(actor, |actor| actor.velocity(self.0.tree.frame_seconds.get()))
            .filter(|it| *it != DVec3::ZERO)
    }

    fn set_velocity(
        &mut self,
        actor: Handle,
        linear: Option<DVec3>,
        spin: Option<DVec3>,
    ) -> Result<(), Error> {
        self.actor(actor)?.set_velocity(linear, spin)
    }

    fn take_moved(&mut self) -> Option<Vec<Handle>> {
        self.0.tree.take_moved()
    }

    fn bounds(&self, actor: Handle) -> Option<[DVec3; 2]> {
        self.read(actor, |actor| bounds::bounds(&self.0.tree, actor))?
    }

    fn cast_ray(
        &mut self,
        start: DVec3,
        way: DVec3,
        length: f64,
        filter: &RayFilter,
    ) -> Result<Option<RayHit>, Error> {
        Ok(physics::cast_ray(&self.0.tree, start, start + way * length, filter))
    }

    fn sweep(&mut self, actor: Handle, direction: DVec3, length: f64) -> Option<(Handle, f64)> {
        self.read(actor, |actor| physics::sweep(&self.0.tree, actor, direction, length))?
    }

    fn nearest_walkable(&self, point: DVec3) -> Result<DVec3, Error> {
        Ok(NavigationMap::find(&self.0.tree)?.nearest(point))
    }

    fn plan_path(&self, start: DVec3, end: DVec3) -> Result<Vec<DVec3>, Error> {
        Ok(NavigationMap::find(&self.0.tree)?.path(start, end))
    }

    fn property(&self, actor: Handle, path: &[&str]) -> Result<Value, Error> {
        to_json(&self.0.tree, &properties::follow(&self.actor(actor)?.node, path)?)
    }

    fn set_property(&mut self, actor: Handle, path: &[&str], value: Value) -> Result<(), Error> {
        self.change(actor, |actor, reader| properties::write(&actor.node, path, &value, reader))
    }

    fn hidden_state(&self, actor: Handle) -> Value {
        self.read(actor, |actor| properties::script_state(&actor.node)).unwrap_or_default()
    }

    fn variables(&mut self, actor: Handle) -> Option<Map<String, Value>> {
        self.read(actor, |actor| self.0.scripts.variables(actor))?
    }

    fn has_place(&self, actor: Handle) -> bool {
        self.read(actor, Actor::space).flatten().is_some()
    }

    fn play(&mut self) -> Play {
        self.0.scripts.play(&self.0.tree)
    }

    fn describe_actor(&mut self, actor: Handle) -> ClassInfo {
        self.read(actor, |actor| properties::describe(&self.0.tree, &actor.node, true)).unwrap_or_default()
    }

    fn describe_class(&mut self, class: &str) -> Result<ClassInfo, Error> {
        let (node, class) = self.0.scenes.instantiate(&self.0.tree, class)?;
        let mut info = properties::describe(&self.0.tree, &node, false);
        info.class = class;
        scenes::free(&node);
        Ok(info)
    }

    fn call_method(&mut self, actor: Handle, method: &str, args: Value) -> Result<Returned, Error> {
        self.change(actor, |actor, reader| self.0.calls.call_method(&actor.node, method, args, reader))
    }

    fn wait_for_signal(&mut self, actor: Handle, signal: &str) -> Result<u64, Error> {
        self.0.calls.wait_for_signal(&self.actor(actor)?.node, signal)
    }

    fn commands(&self) -> Vec<CommandInfo> {
        self.0.calls.commands()
    }

    fn call_command(&mut self, name: &str, parameters: Map<String, Value>) -> Result<Returned, Error> {
        self.with_reader(|reader| self.0.calls.call_command(name, parameters, reader))
    }

    fn take_result(&mut self, ticket: u64) -> Option<Result<Value, Error>> {
        self.0.calls.take_result(ticket)
    }

    fn forget_result(&mut self, ticket: u64) {
        self.0.calls.forget(ticket);
    }

    fn check_input(&self, input: Input) -> Result<Input, Error> {
        input::check(input)
    }

    fn elements(&mut self, limit: usize) -> Vec<Element> {
        self.0.controls.elements(&self.0.tree.root, limit)
    }

    fn scroll_into_view(&mut self, element: ElementId) {
        ui::scroll_into_view(element);
    }

    fn obstruction(&mut self, element: ElementId, point: Vec2) -> Option<String> {
        ui::obstruction(&self.0.tree.root, element, point)
    }

    fn cover(&mut self, element: &Element, elements: &[Element], by_keyboard: bool) -> Option<String> {
        ui::cover(&self.0.tree.root, element, elements, by_keyboard)
    }

    fn has_selected_all(&mut self, element: ElementId) -> bool {
        ui::has_selected_all(element)
    }

    fn watch_delivery(&mut self, element: ElementId, by_keyboard: bool) {
        self.0.delivery.watch(element, by_keyboard);
    }

    fn take_delivered(&mut self) -> Option<Delivered> {
        self.0.delivery.take()
    }

    fn focus(&mut self, element: ElementId) -> Result<(), Error> {
        ui::focus(element)
    }

    fn screenshot(&mut self, clip: Option<Rect>) -> Result<Picture, Error> {
        self.0.display.screenshot(clip)
    }

    fn levels(&self) -> Levels {
        self.0.scenes.describe(&self.0.tree)
    }

    fn find_level(&self, name: Option<&str>) -> Result<String, Error> {
        self.0.scenes.find_level(name)
    }

    fn clear_level(&mut self) {
        self.0.devices.release_all();
        self.0.scenes.clear_level(&self.0.tree);
    }

    fn build_level(&mut self, path: &str, seed: u64) -> Result<(), Error> {
        self.0.link.call("emit_signal", ("level_starting", seed.cast_signed()));
        self.0.scenes.build_level(&self.0.tree, path, seed)
    }
}
