//! What a game registers: its classes, levels, input actions, events and commands.
//!
//! Invariant: registering changes nothing that the game does, so it can come before the plugin, after it or without
//! it.

use bevy::ecs::component::ComponentId;
use bevy::ecs::message::MessageCursor;
use bevy::ecs::system::SystemId;
use bevy::prelude::*;
use callboard_api::{Error, Error as CommandError, Operation, same_name};
use callboard_engine::kit::unknown;
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::components::{Cube, LevelSeed};
use crate::events::{Actors, MessageReaders};
use crate::own_commands::OwnCommand;
use crate::rays::{RayCast, RayCaster, RayHit};

/// Tells Callboard about a game. It is harmless when [`CallboardPlugin`](crate::CallboardPlugin) is off or absent.
///
/// Requests may spell a registered class, level, action or command in any letter case. Registering one of their
/// names twice panics.
pub trait CallboardAppExt: sealed::Sealed {
    /// Makes the entities that have `C` a class. `SpawnActor` spawns a default `C`, with the components that it
    /// requires. An entity with the components of several classes is of the one that was registered first.
    fn callboard_class<C: Component + FromWorld>(&mut self, name: &str) -> &mut Self;

    /// Adds the level `/Game/Maps/NAME`. To load or reset it, Callboard despawns every actor but those under a
    /// [`KeepOnReset`](crate::KeepOnReset), sets the [`LevelSeed`] and runs `build`, which should also reset the
    /// resources that the level depends on.
    ///
    /// The game is taken to start in the first level that it registers, and builds that itself.
    fn callboard_level<M>(&mut self, name: &str, build: impl IntoSystem<(), (), M> + 'static) -> &mut Self;

    /// Adds an action for `SendInput`. `apply` gets its value before each frame in which it is held, and 0 once
    /// when it is let go.
    fn callboard_action<M>(
        &mut self,
        name: &str,
        apply: impl IntoSystem<In<f32>, (), M> + 'static,
    ) -> &mut Self;

    /// Reports each message of a type as an event, with its fields as the `data`. `about` gives the entity that it
    /// concerns, whose `actor`, `actorName` and `tags` are then added.
    fn callboard_message<M: Message + Serialize>(
        &mut self,
        name: &str,
        about: fn(&M) -> Option<Entity>,
    ) -> &mut Self;

    /// Like [`callboard_message`](Self::callboard_message), for an event that the game triggers for observers.
    fn callboard_event<E: Event + Serialize>(
        &mut self,
        name: &str,
        about: fn(&E) -> Option<Entity>,
    ) -> &mut Self;

    /// Adds a command, which `ListCommands` shows with the schemas of `I` and `O`. `run` is called between two
    /// frames. Use `()` for no parameters or no result. Panics if Callboard has a command of this name.
    fn callboard_command<I, O, M>(
        &mut self,
        name: &str,
        description: &str,
        run: impl IntoSystem<In<I>, Result<O, CommandError>, M> + 'static,
    ) -> &mut Self
    where
        I: DeserializeOwned + JsonSchema + 'static,
        O: Serialize + JsonSchema + 'static;

    /// Lets `LineTrace` hit shapes of the game's own, such as a physics crate's colliders. A ray ends at the nearest
    /// of what any caster finds and any [`Hitbox`](crate::Hitbox).
    fn callboard_ray_caster<M>(
        &mut self,
        cast: impl IntoSystem<In<RayCast>, Option<RayHit>, M> + 'static,
    ) -> &mut Self;
}

/// Nobody else may implement the trait, so that it can gain methods.
mod sealed {
    pub trait Sealed {}

    impl Sealed for bevy::app::App {}
}

impl CallboardAppExt for App {
    fn callboard_class<C: Component + FromWorld>(&mut self, name: &str) -> &mut Self {
        let class = Class::of::<C>(self.world_mut());
        catalog(self).classes.add(name, class);
        self
    }

    fn callboard_level<M>(&mut self, name: &str, build: impl IntoSystem<(), (), M> + 'static) -> &mut Self {
        let build = self.world_mut().register_system(build);
        catalog(self).levels.add(name, build);
        self.init_resource::<LevelSeed>()
    }

    fn callboard_action<M>(
        &mut self,
        name: &str,
        apply: impl IntoSystem<In<f32>, (), M> + 'static,
    ) -> &mut Self {
        let apply = self.world_mut().register_system(apply);
        catalog(self).actions.add(name, apply);
        self
    }

    fn callboard_message<M: Message + Serialize>(
        &mut self,
        name: &str,
        about: fn(&M) -> Option<Entity>,
    ) -> &mut Self {
        let (name, mut cursor) = (name.to_owned(), MessageCursor::<M>::default());
        self.world_mut().get_resource_or_init::<MessageReaders>().0.push(Box::new(move |world| {
            let Some(messages) = world.get_resource::<Messages<M>>() else { return };
            for message in cursor.read(messages) {
                world.resource::<Actors>().report(&name, about(message), message);
            }
        }));
        self
    }

    fn callboard_event<E: Event + Serialize>(
        &mut self,
        name: &str,
        about: fn(&E) -> Option<Entity>,
    ) -> &mut Self {
        let name = name.to_owned();
        self.add_observer(move |event: On<E>, actors: Option<Res<Actors>>| {
            actors.iter().for_each(|actors| actors.report(&name, about(event.event()), event.event()));
        })
    }

    fn callboard_command<I, O, M>(
        &mut self,
        name: &str,
        description: &str,
        run: impl IntoSystem<In<I>, Result<O, CommandError>, M> + 'static,
    ) -> &mut Self
    where
        I: DeserializeOwned + JsonSchema + 'static,
        O: Serialize + JsonSchema + 'static,
    {
        assert!(
            Operation::find(name).is_none(),
            "Callboard has a command `{name}` of its own; pick another name"
        );
        let command = OwnCommand::new(name, description, self.world_mut().register_system(run));
        catalog(self).commands.add(name, command);
        self
    }

    fn callboard_ray_caster<M>(
        &mut self,
        cast: impl IntoSystem<In<RayCast>, Option<RayHit>, M> + 'static,
    ) -> &mut Self {
        let cast = self.world_mut().register_system(cast);
        catalog(self).ray_casters.push(cast);
        self
    }
}

fn catalog(app: &mut App) -> Mut<'_, Catalog> {
    app.world_mut().get_resource_or_init()
}

#[derive(Resource)]
pub(crate) struct Catalog {
    classes: Table<Class>,
    /// After the game's own, which may have one of the same name.
    built_in_classes: Table<Class>,
    pub(crate) levels: Table<SystemId>,
    pub(crate) actions: Table<SystemId<In<f32>>>,
    pub(crate) commands: Table<OwnCommand>,
    pub(crate) ray_casters: Vec<RayCaster>,
}

impl FromWorld for Catalog {
    fn from_world(world: &mut World) -> Self {
        Self {
            classes: Table(Vec::new()),
            built_in_classes: Table(vec![("Cube".to_owned(), Class::of::<Cube>(world))]),
            levels: Table(Vec::new()),
            actions: Table(Vec::new()),
            commands: Table(Vec::new()),
            ray_casters: Vec::new(),
        }
    }
}

impl Catalog {
    pub(crate) fn classes(&self) -> impl Iterator<Item = (&str, &Class)> {
        let is_free = |(name, _): &(&str, &Class)| self.classes.get(name).is_none();
        self.classes.iter().chain(self.built_in_classes.iter().filter(is_free))
    }

    pub(crate) fn class(&self, wanted: &str) -> Result<(&str, Class), Error> {
        let found = self.classes().find(|(name, _)| same_name(name, wanted));
        found
            .map(|(name, class)| (name, *class))
            .ok_or_else(|| unknown("class", wanted, self.classes().map(|it| it.0)))
    }

    pub(crate) fn class_of(&self, world: &World, entity: Entity) -> &str {
        let has = |class: &Class| world.get_entity(entity).is_ok_and(|it| it.contains_id(class.component));
        self.classes().find(|(_, class)| has(class)).map_or("Entity", |(name, _)| name)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Class {
    pub(crate) component: ComponentId,
    pub(crate) spawn: fn(&mut World, Transform, Option<Name>) -> Entity,
}

impl Class {
    fn of<C: Component + FromWorld>(world: &mut World) -> Self {
        // In one bundle, so that the game's hooks and observers find the entity named and in its place.
        let spawn = |world: &mut World, transform: Transform, name: Option<Name>| {
            let class = C::from_world(world);
            match name {
                Some(name) => world.spawn((class, transform, name)).id(),
                None => world.spawn((class, transform)).id(),
            }
        };
        Self { component: world.register_component::<C>(), spawn }
    }
}

/// Things by name, in the order of their registration.
pub(crate) struct Table<T>(Vec<(String, T)>);

impl<T> Table<T> {
    fn add(&mut self, name: &str, thing: T) {
        assert!(self.get(name).is_none(), "`{name}` is registered with Callboard twice");
        self.0.push((name.to_owned(), thing));
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &T)> {
        self.0.iter().map(|(name, thing)| (name.as_str(), thing))
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.iter().map(|(name, _)| name)
    }

    /// With its name as it was registered.
    pub(crate) fn get(&self, wanted: &str) -> Option<(&str, &T)> {
        self.iter().find(|(name, _)| same_name(name, wanted))
    }
}
