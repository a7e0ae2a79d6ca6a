//! Reading, writing and describing properties.

use callboard_api::{
    ClassInfo, DescribeClassRequest, Error, GetPropertyRequest, PropertyInfo, PropertyValue,
    SetActorTransformRequest, SetPropertyRequest, SetVelocityRequest, make, same_name,
};
use callboard_engine_api::Context;
use callboard_kit::paths::item_index;
use callboard_sim::actor::paths::beyond;
use callboard_sim::actor::properties::{self, PROPERTIES, Palette, triple};
use callboard_sim::actor::{Actor, user_data};
use callboard_sim::math::Pose;
use glam::DVec3;
use serde_json::Value;

use super::actors::{edit, transform};
use super::property_values::{LIVE, STATE, find_live, read_property};
use super::spawning::{with_class, with_texture};
use super::{MICROSECOND, Outcome, done, methods, movement};
use crate::BuiltinEngine;
use crate::engine::Key;
use crate::zone::{View, Zone};

fn value_of(engine: &BuiltinEngine, key: Key, view: View, path: &str) -> Result<Value, Error> {
    let actor = engine.actor(key);
    read_property(engine.zone(key.zone), actor, view, path).ok_or_else(|| {
        let others: Vec<_> =
            STATE.iter().map(|it| it.0).chain(LIVE.iter().map(|it| it.0)).filter(|it| *it != path).collect();
        properties::unknown(&actor.traits, path, &others)
    })
}

pub(super) fn get_property(
    engine: &mut BuiltinEngine,
    request: GetPropertyRequest,
    context: &mut Context,
) -> Outcome {
    let (key, view) = engine.find(&request.actor, request.arena)?;
    let value = value_of(engine, key, view, &request.property)?;
    context.charge(MICROSECOND + user_data::weight(&value, 0) as u64 * 50);
    done(make!(PropertyValue { value }))
}

pub(super) fn set_property(
    engine: &mut BuiltinEngine,
    request: SetPropertyRequest,
    context: &mut Context,
) -> Outcome {
    let SetPropertyRequest { actor, property: path, value, arena, .. } = request;
    let (key, view) = engine.find(&actor, arena)?;
    let state = STATE.iter().find_map(|(name, writable, _)| Some((*name, *writable, beyond(&path, name)?)));
    let live = || {
        find_live(engine.zone(key.zone), engine.actor(key), view, &path)
            .map(|(name, _, rest)| (name, name == LIVE[0].0, rest))
    };
    let shown = path.clone();
    let reply = move |engine: &mut BuiltinEngine| {
        done(make!(PropertyValue { value: value_of(engine, key, view, &shown)? }))
    };
    match state.or_else(live) {
        Some((name, false, _)) => {
            Err(Error::invalid_argument(format!("the property `{name}` cannot be written")))
        }
        Some((name, true, rest)) => {
            let mut whole = value_of(engine, key, view, name)?;
            let place = if rest.is_empty() {
                Some(&mut whole)
            } else {
                item_index(rest).and_then(|index| whole.get_mut(index))
            };
            *place.ok_or_else(|| properties::unknown(&engine.actor(key).traits, &path, &[]))? = value;
            let keys = if name == "rotation" { ["pitch", "yaw", "roll"] } else { ["x", "y", "z"] };
            let numbers =
                triple(&whole, keys).map_err(|cause| Error::invalid_argument(format!("`{name}` {cause}")))?;
            let given = |wanted: &str| (name == wanted).then(|| numbers.into());
            if name.ends_with("elocity") {
                let request = make!(SetVelocityRequest {
                    actor,
                    velocity: given("velocity"),
                    angular_velocity: given(LIVE[0].0),
                    arena,
                });
                return movement::set_velocity(engine, request, context).and_then(|_| reply(engine));
            }
            let (location, scale, rotation) =
                (given("location"), given("scale"), (name == "rotation").then(|| numbers.into()));
            transform(
                engine,
                make!(SetActorTransformRequest {
                    actor,
                    location,
                    rotation,
                    scale,
                    keep_velocity: false,
                    arena
                }),
                context,
                reply,
            )
        }
        None => {
            let texture = value.as_str().filter(|_| same_name(&path, "texture")).map(str::to_owned);
            with_texture(engine, texture.as_deref(), context, move |engine, texture, context| {
                let (mut traits, materials) =
                    (edit(engine.actor(key), context), &engine.zone(key.zone).level.materials);
                properties::set(&mut traits, &path, &value, &Palette { materials, texture })?;
                let more = traits.user_bytes().saturating_sub(engine.actor(key).traits.user_bytes());
                engine.check_user_room(engine.zone(key.zone).scene.user_bytes(), more)?;
                engine.zone_mut(key.zone).scene.set_traits(key.slot, traits);
                reply(engine)
            })
        }
    }
}

pub(super) fn describe_class(
    engine: &mut BuiltinEngine,
    request: DescribeClassRequest,
    context: &mut Context,
) -> Outcome {
    context.charge(100 * MICROSECOND);
    match (request.class, request.actor) {
        (None, Some(actor)) => {
            let (key, view) = engine.find(&actor, request.arena)?;
            done(describe(engine.zone(key.zone), engine.actor(key), view))
        }
        (Some(class), None) => {
            let id = engine.scope(request.arena)?;
            let environment =
                engine.zone(id).level.scene.get(0).filter(|it| same_name(&it.traits.class, &class));
            if let Some(environment) = environment {
                return done(describe(engine.zone(id), environment, View::LOCAL));
            }
            with_class(engine, id, &class, context, move |engine, class, _| {
                done(describe(engine.zone(id), &Actor::new(&class, Pose::IDENTITY, DVec3::ONE), View::LOCAL))
            })
        }
        _ => Err(Error::invalid_argument("give either `class` or `actor`")),
    }
}

fn describe(zone: &Zone, actor: &Actor, view: View) -> ClassInfo {
    let all = (STATE.into_iter())
        .chain(PROPERTIES.iter().map(|property| (property.name, true, property.description)))
        .chain(LIVE.map(|(name, description)| (name, name == LIVE[0].0, description)))
        .chain([("user", true, "Anything of your own, by dotted paths. It is saved and hashed.")]);
    let property = |(name, writable, description): (&str, bool, &str)| {
        let value = read_property(zone, actor, view, name)?;
        Some(make!(PropertyInfo {
            name: name.to_owned(),
            description: description.to_owned(),
            writable,
            value
        }))
    };
    let (properties, methods) = (all.filter_map(property).collect(), methods::describe(&actor.traits));
    make!(ClassInfo { class: actor.traits.class.to_string(), properties, methods })
}
