//! Making, finding, placing and removing actors.

use std::collections::HashMap;

use callboard_api::{
    ActorList, ActorLocation, ActorState, DestroyActorRequest, Error, GetActorLocationRequest,
    GetActorStateRequest, QueryStateRequest, SetActorTransformRequest, SpawnActorRequest, SpawnedActor,
    excerpt, make, same_name, weight_of,
};
use callboard_engine_api::Context;
use serde_json::{Map, Value};

use super::properties::{self, checked_scale};
use super::task::{Outcome, done};
use crate::lookup;
use crate::scene::{MICROSECOND, Scene, refuse_arena};
use crate::space::{self, Pose};
use crate::values::Handle;

/// `SpawnActor` refuses to add to a world of so many actors, and `QueryState` to list more.
const ACTORS_MAX: usize = 100_000;
/// Of the properties in one `QueryState`.
const QUERY_BYTES_MAX: usize = 256 << 20;

fn check_new_name(scene: &Scene, name: &str) -> Result<(), Error> {
    if name.is_empty() || name.starts_with('/') {
        return Err(Error::invalid_argument("`name` cannot be empty, or start with `/` as a path does"));
    }
    if lookup::named(scene.game, &scene.state.registry, name).is_empty() {
        return Ok(());
    }
    Err(Error::already_exists(format!("there already is an actor named `{}`", excerpt(name))))
}

pub(super) fn spawn_actor(scene: &mut Scene, request: SpawnActorRequest, context: &mut Context) -> Outcome {
    let SpawnActorRequest { class, location, rotation, scale, name, tags, properties, arena, .. } = request;
    refuse_arena(arena)?;
    let (location, rotation) = (space::vector(location), space::quaternion(rotation));
    let pose = Pose { location, rotation, scale: checked_scale(scale)? };
    let properties = match properties {
        None | Some(Value::Null) => Map::new(),
        Some(Value::Object(properties)) => properties,
        Some(_) => return Err(Error::invalid_argument("`properties` must be an object")),
    };
    if scene.state.registry.count() >= ACTORS_MAX {
        return Err(Error::resource_exhausted(format!("SpawnActor stops at {ACTORS_MAX} actors")));
    }
    scene.charge_scan(context);
    name.iter().try_for_each(|name| check_new_name(scene, name))?;

    let actor = scene.game.spawn(&class, name.as_deref(), pose)?;
    if let Err(error) = configure(scene, actor, tags, properties, context) {
        let id = scene.state.registry.id(actor);
        let _the_first_error_says_more = scene.game.destroy(actor);
        scene.state.forget_user_data(actor);
        id.into_iter().for_each(|id| scene.state.registry.retract(id));
        return Err(error);
    }
    scene.game.finish_spawn(actor);
    let ActorState { id, name, path, .. } = scene.actor_state(actor)?;
    scene.state.spawned.insert(id);
    done(make!(SpawnedActor { actor: id, actor_name: name, actor_path: path }))
}

fn configure(
    scene: &mut Scene,
    actor: Handle,
    tags: Vec<String>,
    properties: Map<String, Value>,
    context: &mut Context,
) -> Result<(), Error> {
    if !tags.is_empty() {
        properties::set_tags(scene, actor, [scene.game.identity(actor).tags, tags].concat())?;
    }
    properties
        .into_iter()
        .try_for_each(|(path, value)| properties::write(scene, actor, &path, value, context))
}

pub(super) fn destroy_actor(
    scene: &mut Scene,
    request: DestroyActorRequest,
    context: &mut Context,
) -> Outcome {
    let actor = scene.find(&request.actor, request.arena, context)?;
    context.charge(5 * MICROSECOND);
    done(scene.game.destroy(actor)?)
}

pub(super) fn query_state(scene: &mut Scene, request: QueryStateRequest, context: &mut Context) -> Outcome {
    let (scene, QueryStateRequest { tag, class, name, properties, arena, .. }) = (&*scene, request);
    refuse_arena(arena)?;
    let (game, all) = (&*scene.game, scene.state.registry.actors());
    context.charge(MICROSECOND * (2 + all.len() as u64 / 10));
    let mut found =
        name.map_or_else(|| all.clone(), |name| lookup::named(game, &scene.state.registry, &name));
    if tag.is_some() || class.is_some() {
        found.retain(|(_, actor)| {
            let identity = game.identity(*actor);
            tag.as_ref().is_none_or(|tag| identity.tags.contains(tag))
                && class.as_ref().is_none_or(|class| same_name(class, &identity.class))
        });
    }
    if found.len() > ACTORS_MAX {
        return Err(Error::resource_exhausted(format!("QueryState lists {ACTORS_MAX} actors; add a filter")));
    }
    // Only for an engine without paths of its own.
    let name_counts = std::cell::LazyCell::new(|| {
        let mut counts = HashMap::<_, usize>::new();
        all.iter().for_each(|(id, actor)| *counts.entry(lookup::name(game, *actor, *id)).or_default() += 1);
        counts
    });
    let (mut bytes, mut states) = (0, Vec::with_capacity(found.len()));
    for (id, actor) in found {
        let mut state = scene.actor_state_among((id, actor), |name| name_counts.get(name) > Some(&1));
        context.charge(MICROSECOND);
        if !properties.is_empty() {
            let read = |path: &String| {
                (path.clone(), properties::read(scene, actor, path, context).unwrap_or_default())
            };
            bytes += weight_of(state.properties.insert(properties.iter().map(read).collect()));
        }
        if bytes > QUERY_BYTES_MAX {
            return Err(Error::resource_exhausted(format!(
                "QueryState gives {QUERY_BYTES_MAX} bytes of properties; ask for fewer, or add a filter"
            )));
        }
        states.push(state);
    }
    done(make!(ActorList { actors: states }))
}

pub(super) fn get_actor_state(
    scene: &mut Scene,
    request: GetActorStateRequest,
    context: &mut Context,
) -> Outcome {
    let actor = scene.find(&request.actor, request.arena, context)?;
    scene.charge_scan(context);
    done(scene.actor_state(actor)?)
}

pub(super) fn get_actor_location(
    scene: &mut Scene,
    request: GetActorLocationRequest,
    context: &mut Context,
) -> Outcome {
    let actor = scene.find(&request.actor, request.arena, context)?;
    done(make!(ActorLocation { location: space::report(scene.game.location(actor)) }))
}

pub(super) fn set_actor_transform(
    scene: &mut Scene,
    request: SetActorTransformRequest,
    context: &mut Context,
) -> Outcome {
    let actor = scene.find(&request.actor, request.arena, context)?;
    context.charge(MICROSECOND);
    done(properties::set_transform(scene, actor, &request)?)
}
