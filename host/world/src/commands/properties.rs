//! Properties by name. What is in an actor's traits is in `actor::properties`; this adds what
//! depends on its scene.

use callboard_api::{
    ClassInfo, DescribeClassRequest, Error, GetPropertyRequest, Hand, PropertyInfo, PropertyValue,
    SetActorTransformRequest, SetPropertyRequest, SetVelocityRequest, make, same_name,
};
use callboard_engine_api::Context;
use callboard_kit::paths::item_index;
use glam::DVec3;
use serde_json::{Value, json};

use super::actors::{transform, with_class, with_texture};
use super::{MICROSECOND, Outcome, done, methods, movement};
use crate::BuiltinEngine;
use crate::actor::paths::{beyond, descend};
use crate::actor::properties::{self, PROPERTIES, Palette, triple};
use crate::actor::{Actor, Role, Traits, user_data};
use crate::engine::Key;
use crate::math::{Pose, report, tidy};
use crate::zone::{View, Zone};

/// The fields of an actor's state that are properties too, and whether they can be written.
const STATE: [(&str, bool, &str); 13] = [
    ("id", false, "Its id."),
    ("name", false, "Its name."),
    ("path", false, "Its path."),
    ("class", false, "Its class."),
    ("arena", false, "Its arena's id, or null."),
    ("parent", false, "The id of the actor that it is attached to, or null."),
    ("forward", false, "Its own X axis."),
    ("right", false, "Its own Y axis."),
    ("bounds", false, "The box that holds it."),
    ("location", true, "Where it is, as `SetActorTransform` takes it."),
    ("rotation", true, "Which way it faces."),
    ("scale", true, "Its size, as a multiple of the class's."),
    ("velocity", true, "In cm/s, as `SetVelocity` takes it."),
];

/// Properties that follow from the simulation. Only the first can be written.
const LIVE: [(&str, &str); 6] = [
    ("angularVelocity", "In degrees a second about X, Y and Z."),
    ("character.grounded", "Whether it stood on something when it was last simulated."),
    ("character.leftHand", "The id of what its left hand holds, or null."),
    ("character.rightHand", "The id of what its right hand holds, or null."),
    ("door.angle", "How far it has swung, in degrees."),
    ("trigger.inside", "The ids of the actors that were in it at the end of the last frame."),
];

fn live_value(zone: &Zone, actor: &Actor, view: View, name: &str) -> Option<Value> {
    let scene = &zone.scene;
    let slot = scene.named(&actor.name).filter(|slot| scene[*slot].id == actor.id);
    let held = |hand| json!(slot.and_then(|slot| scene.held(slot, hand)).map(|slot| scene[slot].id));
    Some(match (name, &actor.traits.role) {
        ("angularVelocity", _) => {
            let spin = actor.spin.map(f64::to_degrees) + DVec3::Z * actor.walker.yaw_rate;
            json!(report(tidy(view.vector_out(spin))))
        }
        ("character.grounded", Role::Character(_)) => json!(actor.walker.ground.is_some()),
        ("character.leftHand", Role::Character(_)) => held(Hand::Left),
        ("character.rightHand", Role::Character(_)) => held(Hand::Right),
        ("door.angle", Role::Door(_)) => json!(actor.swing),
        ("trigger.inside", Role::Trigger) => {
            slot.iter().flat_map(|slot| scene.inside(*slot)).map(|it| scene[it].id.0).collect()
        }
        _ => return None,
    })
}

/// The live property that a path names or goes into, with or without its group, and the rest of the path.
fn find_live<'a>(
    zone: &Zone,
    actor: &Actor,
    view: View,
    path: &'a str,
) -> Option<(&'static str, Value, &'a str)> {
    LIVE.iter().find_map(|(name, _)| {
        let rest = beyond(path, name).or_else(|| beyond(path, name.split_once('.')?.1))?;
        Some((*name, live_value(zone, actor, view, name)?, rest))
    })
}

pub(super) fn read_property(zone: &Zone, actor: &Actor, view: View, path: &str) -> Option<Value> {
    if same_name(path, "mass") && !actor.solid.pieces.is_empty() {
        return Some(json!(actor.mass()));
    }
    if let Some((name, rest)) = STATE.iter().find_map(|(name, ..)| Some((name, beyond(path, name)?))) {
        return descend(&json!(zone.state_of(actor, view))[name], rest).cloned();
    }
    match find_live(zone, actor, view, path) {
        Some((_, value, rest)) => descend(&value, rest).cloned(),
        None => properties::get(&actor.traits, path),
    }
}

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

/// A copy of an actor's traits, to change.
pub(super) fn edit(actor: &Actor, context: &mut Context) -> Traits {
    context.charge(2 * MICROSECOND + user_data::fields_weight(&actor.traits.user, 0) as u64 * 50);
    (*actor.traits).clone()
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
