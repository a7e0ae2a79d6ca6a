//! The primitives that an engine supplies.
//!
//! Invariant: all is in Callboard's units and in world space. A primitive is given only actors that exist, and values
//! that the kit has checked.

use std::borrow::Cow;

use callboard_api::{ActorId, ClassInfo, CommandInfo, Error, excerpt};
use glam::{DVec3, Vec2};
use serde_json::{Map, Value};

use crate::boxes::Hitbox;
use crate::elements::{Delivered, Element, ElementId, Picture, Rect};
use crate::input::{Control, Input, InputQueue};
use crate::space::{Placement, Pose};
use crate::values::{Handle, Identity, Levels, Play, RayFilter, RayHit, Returned};

/// A group of optional primitives, and so of commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feature {
    /// [`Game::check_input`], for `SendInput`.
    Input,
    /// [`Game::hitboxes`] or [`Game::cast_ray`], for `LineTrace`.
    Rays,
    /// [`Game::set_velocity`], for `SetVelocity` and the property `velocity`.
    Velocity,
    /// [`Game::call_method`], for `CallMethod`.
    Methods,
    /// [`Game::wait_for_signal`], for `WaitForSignal`.
    Signals,
    /// [`Game::check_input`], for `SendMouse`, `SendTouch` and `SendGamepad`.
    Devices,
    /// [`Game::nearest_walkable`] and [`Game::plan_path`], for `QueryNavigationPath` and `NavigateToLocation`.
    Navigation,
    /// [`Game::elements`] and [`Game::obstruction`] beside input, for `QueryUi`, `Click` and the other actions.
    Menus,
    /// [`Game::screenshot`], for `Screenshot`.
    Screenshots,
}

fn lacks<T>(what: &str) -> Result<T, Error> {
    Err(Error::unimplemented(format!("this game has no {what}")))
}

/// Those of the keys that most games read which this one takes.
pub fn usual_keys(game: &(impl Game + ?Sized)) -> Vec<String> {
    let takes = |key: &String| {
        game.check_input(Input::Hold { control: Control::Key(key.clone()), value: 1.0, player: 0 }).is_ok()
    };
    ["W", "A", "S", "D", "Space", "E", "Enter"].map(str::to_owned).into_iter().filter(takes).collect()
}

/// A game or simulator, as the kit sees it. Only the methods without a default are needed.
///
/// The game tells its [`Registry`](crate::Registry) of each actor that comes or goes, whoever caused it.
#[expect(unused_variables, reason = "the defaults ignore what they are given")]
pub trait Game {
    /// Simulates a frame of so many seconds, with the input of [`InputQueue::next_frame`].
    fn step(&mut self, seconds: f64, input: &mut InputQueue);

    /// Makes an actor. Its tags and properties are set next, and then [`Game::finish_spawn`] is called.
    fn spawn(&mut self, class: &str, name: Option<&str>, pose: Pose) -> Result<Handle, Error>;

    /// Removes an actor and its children at once, or one whose spawn has failed.
    fn destroy(&mut self, actor: Handle) -> Result<(), Error>;

    /// An actor's name, class and tags.
    fn identity(&self, actor: Handle) -> Identity;

    /// Replaces an actor's tags.
    fn set_tags(&mut self, actor: Handle, tags: Vec<String>) -> Result<(), Error>;

    /// Where an actor is.
    fn pose(&self, actor: Handle) -> Pose;

    /// Puts an actor somewhere at once.
    fn place(&mut self, actor: Handle, to: Placement) -> Result<(), Error>;

    /// The level that runs, and what it offers.
    fn levels(&self) -> Levels;

    /// The path of the level that a user means. Without a name, that of the one which a reset returns to.
    fn find_level(&self, name: Option<&str>) -> Result<String, Error>;

    /// Lets go of all input, and removes the level's actors. What `SpawnActor` made is gone already.
    fn clear_level(&mut self);

    /// Builds a level, after [`Game::clear_level`].
    fn build_level(&mut self, path: &str, seed: u64) -> Result<(), Error>;

    /// Which of the optional commands it has the primitives for.
    fn features(&self) -> &[Feature] {
        &[]
    }

    /// Lets a new actor start, for an engine that keeps it out of the world until its properties are set.
    fn finish_spawn(&mut self, actor: Handle) {}

    /// Called after each command, for an engine that applies changes or gathers events in batches.
    fn settle(&mut self) {}

    /// The name of [`Game::identity`]. A search by name asks this of every actor, so make it quick.
    fn name(&self, actor: Handle) -> Option<Cow<'_, str>> {
        self.identity(actor).name.map(Cow::Owned)
    }

    /// The actors of a name, oldest first, for an engine that can find them without a search.
    fn named(&self, name: &str) -> Option<Vec<(ActorId, Handle)>> {
        None
    }

    /// The location of [`Game::pose`], if that can be had for less.
    fn location(&self, actor: Handle) -> DVec3 {
        self.pose(actor).location
    }

    /// An actor's path, if the engine has paths of its own. Otherwise they are `/World/NAME`.
    fn path(&self, actor: Handle) -> Option<String> {
        None
    }

    /// The actor at one of the engine's own paths.
    fn at_path(&self, path: &str) -> Option<Handle> {
        None
    }

    /// The actor that this one moves with.
    fn parent(&self, actor: Handle) -> Option<Handle> {
        None
    }

    /// In cm/s. Without one, it is that of a running move.
    fn velocity(&self, actor: Handle) -> Option<DVec3> {
        None
    }

    /// Sets the velocity in cm/s, the spin in degrees a second, or both.
    fn set_velocity(
        &mut self,
        actor: Handle,
        linear: Option<DVec3>,
        spin: Option<DVec3>,
    ) -> Result<(), Error> {
        lacks("velocities")
    }

    /// The actors that have moved since this was last asked, if it can tell. That makes recordings cheaper.
    fn take_moved(&mut self) -> Option<Vec<Handle>> {
        None
    }

    /// The lowest and highest corner of the box that holds an actor. Without one, it is a point.
    fn bounds(&self, actor: Handle) -> Option<[DVec3; 2]> {
        None
    }

    /// For an engine without physics: the boxes that rays and moves run into.
    fn hitboxes(&mut self) -> Vec<(Handle, Hitbox)> {
        Vec::new()
    }

    /// The first of the engine's own shapes along a unit vector from `start`, within `length`.
    fn cast_ray(
        &mut self,
        start: DVec3,
        direction: DVec3,
        length: f64,
        filter: &RayFilter,
    ) -> Result<Option<RayHit>, Error> {
        Ok(None)
    }

    /// The first of the engine's own shapes that stops an actor on its way along a unit vector, and after how far.
    fn sweep(&mut self, actor: Handle, direction: DVec3, length: f64) -> Option<(Handle, f64)> {
        None
    }

    /// The nearest point of the floor that can be walked on.
    fn nearest_walkable(&self, point: DVec3) -> Result<DVec3, Error> {
        lacks("navigation")
    }

    /// The corners of a way between two such points. If there is none, it ends as near as it can.
    fn plan_path(&self, start: DVec3, end: DVec3) -> Result<Vec<DVec3>, Error> {
        lacks("navigation")
    }

    /// What `StateHash` should count of an actor beside its pose. Reading it must change nothing.
    fn hidden_state(&self, actor: Handle) -> Value {
        Value::Null
    }

    /// The small values that say what state an actor is in, for `DescribePlay`. Scenery has none.
    fn variables(&mut self, actor: Handle) -> Option<Map<String, Value>> {
        Some(Map::from_iter([("state".to_owned(), self.hidden_state(actor))]))
    }

    /// Whether an actor is anywhere, as one that only keeps the score is not.
    fn has_place(&self, actor: Handle) -> bool {
        true
    }

    /// What a player can press. By default, those of the usual keys that [`Game::check_input`] takes.
    fn play(&mut self) -> Play {
        Play { keys: usual_keys(self), ..Play::default() }
    }

    /// Reads one of the engine's own properties, by the steps of its dotted path.
    fn property(&self, actor: Handle, path: &[&str]) -> Result<Value, Error> {
        let name = excerpt(path[0]);
        Err(Error::not_found(format!("the actor has no property `{name}`; your own go under `user.`")))
    }

    /// Writes one, or else changes nothing.
    fn set_property(&mut self, actor: Handle, path: &[&str], value: Value) -> Result<(), Error> {
        self.property(actor, path)?;
        Err(Error::invalid_argument(format!("`{}` is read-only", excerpt(&path.join(".")))))
    }

    /// The engine's own properties and methods of an actor. Its `class` is filled in.
    fn describe_actor(&mut self, actor: Handle) -> ClassInfo {
        ClassInfo::default()
    }

    /// The same of a class, with its name as the game spells it.
    fn describe_class(&mut self, class: &str) -> Result<ClassInfo, Error> {
        lacks("descriptions of classes; give an `actor`")
    }

    /// Calls a method. `args` is a list, an object by name, or null.
    fn call_method(&mut self, actor: Handle, method: &str, args: Value) -> Result<Returned, Error> {
        lacks("methods")
    }

    /// Starts to listen for a signal. Gives a number as of [`Returned::Later`], whose result is the signal's arguments.
    fn wait_for_signal(&mut self, actor: Handle, signal: &str) -> Result<u64, Error> {
        lacks("signals")
    }

    /// The game's own commands.
    fn commands(&self) -> Vec<CommandInfo> {
        Vec::new()
    }

    /// Runs one of them. Its name and its fields are spelled as it declares them.
    fn call_command(&mut self, name: &str, parameters: Map<String, Value>) -> Result<Returned, Error> {
        Err(Error::unknown_command(name))
    }

    /// The result of a [`Returned::Later`], once there is one.
    fn take_result(&mut self, ticket: u64) -> Option<Result<Value, Error>> {
        None
    }

    /// Nobody waits for a [`Returned::Later`] any more.
    fn forget_result(&mut self, ticket: u64) {}

    /// Refuses input that the game cannot take. Otherwise gives it back, with names as the game spells them.
    fn check_input(&self, input: Input) -> Result<Input, Error> {
        lacks("input")
    }

    /// The elements of its menus, parents first. It may stop once it has more than `limit`.
    fn elements(&mut self, limit: usize) -> Vec<Element> {
        Vec::new()
    }

    /// Why the mouse, which has been at `point` for a frame, does not reach an element. It completes "the button
    /// is": `covered: /Menu/Panel is in the way`.
    fn obstruction(&mut self, element: ElementId, point: Vec2) -> Option<String> {
        None
    }

    /// Likewise, but going by what is drawn: why a player could not drop something on one of `elements`, or give it the
    /// keyboard.
    fn cover(&mut self, element: &Element, elements: &[Element], by_keyboard: bool) -> Option<String> {
        None
    }

    /// Whether typing into a field would replace all of its text.
    fn has_selected_all(&mut self, element: ElementId) -> bool {
        true
    }

    /// Starts to count the input that gets to an element, for an engine whose games can take input before it does.
    fn watch_delivery(&mut self, element: ElementId, by_keyboard: bool) {}

    /// Ends that. Gives nothing if it was not counting.
    fn take_delivered(&mut self) -> Option<Delivered> {
        None
    }

    /// Scrolls whatever holds an element, so that by the next frame it is as near the middle as it can be.
    fn scroll_into_view(&mut self, element: ElementId) {}

    /// Has keys go to an element.
    fn focus(&mut self, element: ElementId) -> Result<(), Error> {
        lacks("focus")
    }

    /// The last frame that was drawn, or a part of it. It must not change the game.
    fn screenshot(&mut self, clip: Option<Rect>) -> Result<Picture, Error> {
        lacks("window")
    }
}
