//! Spawning, finding, placing and destroying actors.

use std::sync::Arc;

use callboard_api::{
    ActorId, ActorList, ActorLocation, AttachActorRequest, DestroyActorRequest, Error,
    GetActorLocationRequest, GetActorStateRequest, QueryStateRequest, SetActorMaterialRequest,
    SetActorTransformRequest, SpawnActorRequest, SpawnedActor, make,
};
use callboard_engine_api::Context;
use callboard_sim::actor::properties::{self, Palette};
use callboard_sim::actor::user_data;
use callboard_sim::actor::{Actor, Attachment, Class, Traits, check_name, check_scale};
use callboard_sim::asset_path::extension;
use callboard_sim::assets::ROBOT_FORMAT;
use callboard_sim::geometry::Solid;
use callboard_sim::material::Texture;
use callboard_sim::math::{Pose, quaternion, vector};
use callboard_sim::physics::prepare_colliders;
use glam::DVec3;
use serde_json::{Map, Value};

use super::property_values::read_property;
use super::{MICROSECOND, Outcome, done, files, load, robots};
use crate::engine::Key;
use crate::zone::ZoneId;
use crate::{Assets, BuiltinEngine};

/// Goes on with a class: one of the zone's level, or a mesh file, which is read first.
pub(super) fn with_class(
    engine: &mut BuiltinEngine,
    zone: ZoneId,
    name: &str,
    context: &mut Context,
    then: impl FnOnce(&mut BuiltinEngine, Class, &mut Context) -> Outcome + Send + 'static,
) -> Outcome {
    let level = &engine.zone(zone).level;
    if let Some(class) = level.class(name).or_else(|| engine.zone(ZoneId::BASE).level.class(name)).cloned() {
        return then(engine, class, context);
    }
    let (path, read) = match files::find(engine, name, Assets::class, context) {
        Ok(found) => found,
        Err(error) if name.contains('.') => return Err(error),
        Err(_) => return Err(level.unknown_class(name)),
    };
    context.charge(50 * MICROSECOND);
    load(format!("{path} to load"), read, |engine, class, context| then(engine, (*class).clone(), context))
}

/// Goes on with the texture that a property names. One from a file is read first.
pub(super) fn with_texture(
    engine: &mut BuiltinEngine,
    path: Option<&str>,
    context: &mut Context,
    then: impl FnOnce(&mut BuiltinEngine, Option<Arc<Texture>>, &mut Context) -> Outcome + Send + 'static,
) -> Outcome {
    let Some(path) = path.filter(|path| Texture::find_built_in(path).is_none()) else {
        return then(engine, None, context);
    };
    let (path, read) = files::find(engine, path, Assets::texture, context)?;
    context.charge(50 * MICROSECOND);
    load(format!("{path} to load"), move || read().map(Some), then)
}

/// Goes on with a class's solid at another scale. A large mesh's is made off the game thread.
fn with_solid(
    engine: &mut BuiltinEngine,
    (class, scale): (Class, DVec3),
    context: &mut Context,
    then: impl FnOnce(&mut BuiltinEngine, Arc<Solid>, &mut Context) -> Outcome + Send + 'static,
) -> Outcome {
    if scale == DVec3::ONE {
        return then(engine, class.solid, context);
    }
    context.charge((class.solid.pieces.len() + class.solid.triangles) as u64 * MICROSECOND);
    let is_heavy = class.solid.is_heavy();
    let make = move || {
        let solid = Solid::new(&class.traits.model, scale);
        prepare_colliders(&solid);
        Ok(Arc::new(solid))
    };
    if is_heavy { load("a mesh to be scaled".to_owned(), make, then) } else { then(engine, make()?, context) }
}

/// A copy of an actor's traits, to change.
pub(super) fn edit(actor: &Actor, context: &mut Context) -> Traits {
    context.charge(2 * MICROSECOND + user_data::fields_weight(&actor.traits.user, 0) as u64 * 50);
    (*actor.traits).clone()
}

pub(super) fn spawn_actor(
    engine: &mut BuiltinEngine,
    request: SpawnActorRequest,
    context: &mut Context,
) -> Outcome {
    let SpawnActorRequest { class, location, rotation, scale, name, tags, properties: given, arena, .. } =
        request;
    let scale = check_scale(vector(scale))?;
    let given = match given {
        None | Some(Value::Null) => Map::new(),
        Some(Value::Object(given)) => given,
        Some(_) => return Err(Error::invalid_argument("`properties` must be an object")),
    };
    let (zone, view) = engine.zone_at(vector(location), arena)?;
    let pose = view.pose_in(&Pose::from_api(location, rotation));
    let changes = Changes { zone, tags, given };
    if extension(&class) == ROBOT_FORMAT {
        return robots::spawn(engine, &class, (changes, name), (pose, scale), context);
    }
    with_class(engine, zone, &class, context, move |engine, class, context| {
        changes.apply(engine, class.traits.clone(), context, move |engine, traits, context| {
            let class = Class { traits, ..class };
            with_solid(engine, (class.clone(), scale), context, move |engine, solid, context| {
                let actor =
                    Actor { scale, awake: true, ..Actor::new(&Class { solid, ..class }, pose, DVec3::ONE) };
                let key = add_actor(engine, zone, actor, name.as_deref(), context)?;
                spawned(engine, key)
            })
        })
    })
}

/// What `SpawnActor` changes about a class.
pub(super) struct Changes {
    pub(super) zone: ZoneId,
    tags: Vec<String>,
    given: Map<String, Value>,
}

impl Changes {
    pub(super) fn apply(
        self,
        engine: &mut BuiltinEngine,
        mut traits: Arc<Traits>,
        context: &mut Context,
        then: impl FnOnce(&mut BuiltinEngine, Arc<Traits>, &mut Context) -> Outcome + Send + 'static,
    ) -> Outcome {
        let Self { zone, tags, given } = self;
        let texture = properties::texture_among(&given).map(str::to_owned);
        with_texture(engine, texture.as_deref(), context, move |engine, texture, context| {
            if !(tags.is_empty() && given.is_empty()) {
                context.charge(user_data::fields_weight(&given, 0) as u64 * 50);
                let traits = Arc::make_mut(&mut traits);
                properties::add_tags(traits, tags)?;
                properties::set_all(
                    traits,
                    &given,
                    &Palette { materials: &engine.zone(zone).level.materials, texture },
                )?;
            }
            then(engine, traits, context)
        })
    }
}

pub(super) fn spawned(engine: &BuiltinEngine, key: Key) -> Outcome {
    let actor = engine.actor(key);
    let actor_path = engine.zone(key.zone).path_of(actor);
    done(make!(SpawnedActor { actor: actor.id, actor_name: actor.name.to_string(), actor_path }))
}

pub(super) fn add_actor(
    engine: &mut BuiltinEngine,
    id: ZoneId,
    actor: Actor,
    name: Option<&str>,
    context: &mut Context,
) -> Result<Key, Error> {
    name.map(check_name).transpose()?;
    engine.check_room(1)?;
    engine.check_user_room(engine.zone(id).scene.user_bytes(), actor.traits.user_bytes())?;
    context.charge(5 * MICROSECOND);
    let (zone, ids) = engine.zone_and_ids(id);
    let slot = zone.scene.insert(actor, name, |slot| ActorId(ids.issue(Key { zone: id, slot })))?;
    zone.scene.announce("ActorSpawned", slot, None);
    zone.report_events(context);
    Ok(Key { zone: id, slot })
}

pub(super) fn destroy_actor(
    engine: &mut BuiltinEngine,
    request: DestroyActorRequest,
    context: &mut Context,
) -> Outcome {
    let (key, _) = engine.find(&request.actor, request.arena)?;
    remove_actor(engine, key, "DestroyActor", context);
    done(())
}

/// Removes an actor or a whole robot, and before it its joints. `cause` is the command's name.
pub(super) fn remove_actor(engine: &mut BuiltinEngine, key: Key, cause: &'static str, context: &mut Context) {
    let (zone, ids) = engine.zone_and_ids(key.zone);
    let links = robots::with_links(&zone.scene, key.slot, context);
    for slot in zone.scene.joints_among(&links).into_iter().chain(links) {
        context.charge(5 * MICROSECOND);
        zone.scene.announce("ActorDestroyed", slot, None);
        ids.end(zone.scene.remove(slot).id.0, cause, context.frame());
    }
    zone.report_events(context);
    context.recheck_reactors();
}

pub(super) fn query_state(
    engine: &mut BuiltinEngine,
    request: QueryStateRequest,
    context: &mut Context,
) -> Outcome {
    let mut actors = Vec::new();
    for (zone, view) in engine.in_scope(request.arena)? {
        let class =
            request.class.as_deref().map(|name| zone.level.class(name).map_or(name, |it| &it.traits.class));
        let is_wanted = |actor: &&Actor| {
            request.name.as_deref().is_none_or(|name| *name == *actor.name)
                && request.tag.as_ref().is_none_or(|tag| actor.traits.tags.contains(tag))
                && class.is_none_or(|class| class.eq_ignore_ascii_case(&actor.traits.class))
        };
        context.charge(zone.scene.actor_count() as u64 * MICROSECOND / 50);
        for actor in zone.scene.actors().map(|(_, actor)| actor).filter(is_wanted) {
            let mut state = zone.state_of(actor, view);
            if !request.properties.is_empty() {
                let read = |path: &String| {
                    (path.clone(), read_property(zone, actor, view, path).unwrap_or_default())
                };
                state.properties = Some(request.properties.iter().map(read).collect());
            }
            context.charge(
                MICROSECOND + state.properties.as_ref().map_or(0, |it| user_data::weight(it, 0)) as u64 * 50,
            );
            actors.push(state);
        }
    }
    actors.sort_by_key(|state| state.id);
    done(make!(ActorList { actors }))
}

pub(super) fn get_actor_state(
    engine: &mut BuiltinEngine,
    request: GetActorStateRequest,
    _: &mut Context,
) -> Outcome {
    let (key, view) = engine.find(&request.actor, request.arena)?;
    done(engine.zone(key.zone).state_of(engine.actor(key), view))
}

pub(super) fn get_actor_location(
    engine: &mut BuiltinEngine,
    request: GetActorLocationRequest,
    _: &mut Context,
) -> Outcome {
    let (key, view) = engine.find(&request.actor, request.arena)?;
    done(make!(ActorLocation { location: view.write(engine.actor(key).pose.location) }))
}

pub(super) fn set_actor_transform(
    engine: &mut BuiltinEngine,
    request: SetActorTransformRequest,
    context: &mut Context,
) -> Outcome {
    transform(engine, request, context, |_| done(()))
}

/// Does what `SetActorTransform` does, and has `reply` answer.
pub(super) fn transform(
    engine: &mut BuiltinEngine,
    request: SetActorTransformRequest,
    context: &mut Context,
    reply: impl FnOnce(&mut BuiltinEngine) -> Outcome + Send + 'static,
) -> Outcome {
    let (key, view) = engine.find(&request.actor, request.arena)?;
    let actor = engine.actor(key);
    let scale = request.scale.map(vector).map(check_scale).transpose()?.filter(|scale| *scale != actor.scale);
    let pose = Pose {
        location: request.location.map_or(actor.pose.location, |location| view.read(location)),
        rotation: request
            .rotation
            .map_or(actor.pose.rotation, |it| view.pose_in(&Pose::new(DVec3::ZERO, quaternion(it))).rotation),
    };
    let stops = request.location.is_some()
        && !request.keep_velocity
        && (actor.is_simulated() || actor.is_character());
    let place = move |engine: &mut BuiltinEngine| {
        let scene = &mut engine.zone_mut(key.zone).scene;
        let joined = scene.place_with_joined(key.slot, pose);
        for slot in joined.into_iter().chain([key.slot]).filter(|_| stops) {
            scene.set_velocity(slot, DVec3::ZERO, DVec3::ZERO);
        }
        reply(engine)
    };
    context.charge(MICROSECOND);
    let Some(scale) = scale else { return place(engine) };
    let class = Class {
        traits: actor.traits.clone(),
        solid: Arc::new(Solid::new(&actor.traits.model, DVec3::ONE)),
        asleep: false,
    };
    with_solid(engine, (class, scale), context, move |engine, solid, _| {
        engine.zone_mut(key.zone).scene.rescale(key.slot, scale, solid);
        place(engine)
    })
}

pub(super) fn set_actor_material(
    engine: &mut BuiltinEngine,
    request: SetActorMaterialRequest,
    context: &mut Context,
) -> Outcome {
    let (key, _) = engine.find(&request.actor, request.arena)?;
    let material = properties::find_material(&engine.zone(key.zone).level.materials, &request.material_path)?;
    let mut traits = edit(engine.actor(key), context);
    properties::set_material(&mut traits, Some(material));
    engine.zone_mut(key.zone).scene.set_traits(key.slot, traits);
    done(())
}

pub(super) fn attach_actor(
    engine: &mut BuiltinEngine,
    request: AttachActorRequest,
    context: &mut Context,
) -> Outcome {
    let (key, _) = engine.find(&request.actor, request.arena)?;
    let parent = request.parent.map(|parent| engine.find_beside(key, "parent", &parent)).transpose()?;
    let scene = &mut engine.zone_mut(key.zone).scene;
    context.charge(2 * MICROSECOND);
    let Some(parent) = parent else {
        scene.detach(key.slot);
        return done(());
    };
    let now = scene[parent].pose.relative(&scene[key.slot].pose);
    let pose = Pose::new(
        request.location.map_or(now.location, vector),
        request.rotation.map_or(now.rotation, quaternion),
    );
    scene.attach(key.slot, Attachment { parent, pose, hand: None })?;
    context.recheck_reactors();
    done(())
}
