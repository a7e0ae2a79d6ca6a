//! Spawning actors and robots, and reading the files that they need.

use std::sync::Arc;

use callboard_api::{ActorId, Error, SpawnActorRequest, SpawnedActor, make};
use callboard_engine_api::Context;
use callboard_sim::actor::properties::{self, Palette};
use callboard_sim::actor::{Actor, Class, Traits, check_name, check_scale, user_data};
use callboard_sim::asset_path::extension;
use callboard_sim::assets::ROBOT_FORMAT;
use callboard_sim::geometry::Solid;
use callboard_sim::level::Level;
use callboard_sim::material::Texture;
use callboard_sim::math::{Pose, vector};
use callboard_sim::physics::prepare_colliders;
use glam::DVec3;
use serde_json::{Map, Value};

use super::{MICROSECOND, Outcome, done, files, load};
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
pub(super) fn with_solid(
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
        return spawn_robot(engine, &class, (changes, name), (pose, scale), context);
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

fn spawn_robot(
    engine: &mut BuiltinEngine,
    file: &str,
    (changes, name): (Changes, Option<String>),
    (pose, scale): (Pose, DVec3),
    context: &mut Context,
) -> Outcome {
    if scale != DVec3::ONE {
        return Err(Error::invalid_argument("a robot has no `scale`"));
    }
    name.as_deref().map(check_name).transpose()?;
    let (id, (path, read)) = (changes.zone, files::find(engine, file, Assets::robot, context)?);
    context.charge(50 * MICROSECOND);
    load(format!("{path} to load"), read, move |engine, robot: Arc<Level>, context| {
        changes.apply(engine, robot.scene.base()?.traits.clone(), context, move |engine, base, context| {
            engine.check_room(robot.scene.actor_count())?;
            engine.check_user_room(engine.zone(id).scene.user_bytes(), base.user_bytes())?;
            context.charge(robot.scene.actor_count() as u64 * 20 * MICROSECOND);
            let (zone, ids) = engine.zone_and_ids(id);
            let issue = |slot| ActorId(ids.issue(Key { zone: id, slot }));
            let base = (Arc::unwrap_or_clone(base), pose);
            let slots = zone.scene.add_robot(&robot.scene, base, name.as_deref(), |_| false, issue)?;
            slots.iter().for_each(|slot| zone.scene.announce("ActorSpawned", *slot, None));
            zone.report_events(context);
            spawned(engine, Key { zone: id, slot: slots[0] })
        })
    })
}

/// What `SpawnActor` changes about a class.
struct Changes {
    zone: ZoneId,
    tags: Vec<String>,
    given: Map<String, Value>,
}

impl Changes {
    fn apply(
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

fn spawned(engine: &BuiltinEngine, key: Key) -> Outcome {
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
