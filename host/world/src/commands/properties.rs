//! Properties and methods by name. What is in an actor's traits is in `actor::properties`; this adds what
//! depends on its scene.

use callboard_api::{
    ActorRef, AddImpulseRequest, ArenaId, CallMethodRequest, ClassInfo, DescribeClassRequest, Error,
    GetPropertyRequest, Hand, MethodInfo, PropertyInfo, PropertyValue, SetActorTransformRequest,
    SetPropertyRequest, SetVelocityRequest, did_you_mean, excerpt, same_name,
};
use callboard_runtime::Context;
use glam::DVec3;
use serde_json::{Value, json};

use super::actors::{transform, with_class, with_texture};
use super::{MICROSECOND, Outcome, done, movement};
use crate::BuiltinEngine;
use crate::actor::properties::{self, PROPERTIES, Palette, beyond, descend, item_index, triple};
use crate::actor::{Actor, Door, Mobility, Role, Traits};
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
    context.charge(MICROSECOND + properties::weight(&value, 0) as u64 * 50);
    done(PropertyValue { value })
}

pub(super) fn set_property(
    engine: &mut BuiltinEngine,
    request: SetPropertyRequest,
    context: &mut Context,
) -> Outcome {
    let SetPropertyRequest { actor, property: path, value, arena } = request;
    let (key, view) = engine.find(&actor, arena)?;
    let state = STATE.iter().find_map(|(name, writable, _)| Some((*name, *writable, beyond(&path, name)?)));
    let live = || {
        find_live(engine.zone(key.zone), engine.actor(key), view, &path)
            .map(|(name, _, rest)| (name, name == LIVE[0].0, rest))
    };
    let shown = path.clone();
    let reply =
        move |engine: &mut BuiltinEngine| done(PropertyValue { value: value_of(engine, key, view, &shown)? });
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
                let request = SetVelocityRequest {
                    actor,
                    velocity: given("velocity"),
                    angular_velocity: given(LIVE[0].0),
                    arena,
                };
                return movement::set_velocity(engine, request, context).and_then(|_| reply(engine));
            }
            let (location, scale, rotation) =
                (given("location"), given("scale"), (name == "rotation").then(|| numbers.into()));
            transform(
                engine,
                SetActorTransformRequest { actor, location, rotation, scale, keep_velocity: false, arena },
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
    context.charge(2 * MICROSECOND + properties::fields_weight(&actor.traits.user, 0) as u64 * 50);
    (*actor.traits).clone()
}

struct Method {
    name: &'static str,
    description: &'static str,
    args: &'static [&'static str],
    applies: fn(&Traits) -> bool,
    call: fn(&mut Call) -> Result<Value, Error>,
}

struct Call<'a> {
    engine: &'a mut BuiltinEngine,
    context: &'a mut Context,
    key: Key,
    arena: Option<ArenaId>,
    /// One for each that the method declares.
    args: Vec<Value>,
}

impl Call<'_> {
    fn actor(&self) -> &Actor {
        self.engine.actor(self.key)
    }

    /// Changes a door, and returns whether it is now open.
    fn door(&mut self, change: fn(&mut Door)) -> Result<Value, Error> {
        let mut traits = edit(self.engine.actor(self.key), self.context);
        let Role::Door(door) = &mut traits.role else { return Ok(Value::Null) };
        let was_open = door.open;
        change(door);
        let is_open = door.open;
        if door.locked && is_open && !was_open {
            return Err(Error::failed_precondition(format!("`{}` is locked", self.actor().name)));
        }
        self.engine.zone_mut(self.key.zone).scene.set_traits(self.key.slot, traits);
        Ok(is_open.into())
    }

    fn tag(&self) -> Result<String, Error> {
        self.args[0]
            .as_str()
            .map(str::to_owned)
            .ok_or_else(|| Error::invalid_argument("`args` must have a string for `tag`"))
    }

    /// Adds or removes a tag, and returns all of them.
    fn retag(&mut self, is_added: bool) -> Result<Value, Error> {
        let (tag, mut traits) = (self.tag()?, edit(self.engine.actor(self.key), self.context));
        if is_added {
            properties::add_tags(&mut traits, vec![tag])?;
        } else {
            traits.tags.retain(|other| *other != tag);
        }
        self.engine.zone_mut(self.key.zone).scene.set_traits(self.key.slot, traits);
        Ok(json!(self.actor().traits.tags))
    }

    fn jump(&mut self) -> Result<Value, Error> {
        let (walker, speed) =
            (self.actor().walker, self.actor().traits.gait().map_or(0.0, |gait| gait.jump_speed));
        self.engine.zone_mut(self.key.zone).scene.set_drive(
            self.key.slot,
            walker.drive.with_z(speed),
            walker.yaw_rate,
        );
        Ok(Value::Null)
    }

    fn add_impulse(&mut self) -> Result<Value, Error> {
        let impulse = triple(&self.args[0], ["x", "y", "z"])
            .map_err(|cause| Error::invalid_argument(format!("`impulse` {cause}")))?;
        let actor = ActorRef::Id(self.actor().id);
        let request = AddImpulseRequest { actor, impulse: impulse.into(), location: None, arena: self.arena };
        movement::add_impulse(self.engine, request, self.context).map(|_| Value::Null)
    }
}

const fn door_method(
    name: &'static str,
    description: &'static str,
    call: fn(&mut Call) -> Result<Value, Error>,
) -> Method {
    Method { name, description, args: &[], applies: |traits| matches!(traits.role, Role::Door(_)), call }
}

const fn tag_method(
    name: &'static str,
    description: &'static str,
    call: fn(&mut Call) -> Result<Value, Error>,
) -> Method {
    Method { name, description, args: &["tag"], applies: |_| true, call }
}

static METHODS: &[Method] = &[
    door_method("Open", "Starts it swinging open. Fails if it is locked.", |call| {
        call.door(|door| door.open = true)
    }),
    door_method("Close", "Starts it swinging shut.", |call| call.door(|door| door.open = false)),
    door_method("Toggle", "Opens or closes it, and returns whether it is open.", |call| {
        call.door(|door| door.open = !door.open)
    }),
    door_method("Lock", "Keeps it from being opened.", |call| call.door(|door| door.locked = true)),
    door_method("Unlock", "Lets it be opened.", |call| call.door(|door| door.locked = false)),
    Method {
        name: "Jump",
        description: "Jumps on the next frame, if it stands on something.",
        args: &[],
        applies: |traits| traits.gait().is_some(),
        call: |call| call.jump(),
    },
    Method {
        name: "AddImpulse",
        description: "Strikes it at its centre of mass, in kg·cm/s.",
        args: &["impulse"],
        applies: |traits| traits.mobility == Mobility::Dynamic,
        call: |call| call.add_impulse(),
    },
    tag_method("HasTag", "Whether it has a tag.", |call| {
        Ok(call.actor().traits.tags.contains(&call.tag()?).into())
    }),
    tag_method("AddTag", "Adds a tag, and returns them all.", |call| call.retag(true)),
    tag_method("RemoveTag", "Removes a tag, and returns the rest.", |call| call.retag(false)),
];

fn methods_of(traits: &Traits) -> impl Iterator<Item = &'static Method> {
    METHODS.iter().filter(|method| (method.applies)(traits))
}

pub(super) fn call_method(
    engine: &mut BuiltinEngine,
    request: CallMethodRequest,
    context: &mut Context,
) -> Outcome {
    let (key, _) = engine.find(&request.actor, request.arena)?;
    let traits = &engine.actor(key).traits;
    let method =
        methods_of(traits).find(|method| same_name(method.name, &request.method)).ok_or_else(|| {
            let names: Vec<_> = methods_of(traits).map(|method| method.name).collect();
            let (typed, hint) =
                (excerpt(&request.method), did_you_mean(&request.method, names.iter().copied()));
            Error::not_found(format!(
                "a {} has no method `{typed}`{hint}; it has {}",
                traits.class,
                names.join(", ")
            ))
        })?;
    let args: Vec<_> = match request.args.unwrap_or_default() {
        Value::Null => Vec::new(),
        Value::Array(items) => items,
        Value::Object(fields) => method.args.iter().filter_map(|name| fields.get(*name).cloned()).collect(),
        single => vec![single],
    };
    if args.len() != method.args.len() {
        return Err(Error::invalid_argument(format!(
            "`args` must fit {}({})",
            method.name,
            method.args.join(", ")
        )));
    }
    done(PropertyValue {
        value: (method.call)(&mut Call { engine, context, key, arena: request.arena, args })?,
    })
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
        Some(PropertyInfo { name: name.to_owned(), description: description.to_owned(), writable, value })
    };
    let method = |method: &Method| MethodInfo {
        name: method.name.to_owned(),
        description: method.description.to_owned(),
        args: method.args.iter().map(|name| (*name).to_owned()).collect(),
    };
    let (properties, methods) =
        (all.filter_map(property).collect(), methods_of(&actor.traits).map(method).collect());
    ClassInfo { class: actor.traits.class.to_string(), properties, methods }
}
