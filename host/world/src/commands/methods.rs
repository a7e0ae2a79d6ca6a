//! What `CallMethod` can do to an actor.

use callboard_api::{
    ActorRef, AddImpulseRequest, ArenaId, CallMethodRequest, Error, MethodInfo, PropertyValue, did_you_mean,
    excerpt, make, same_name,
};
use callboard_engine_api::Context;
use callboard_sim::actor::properties::{self, triple};
use callboard_sim::actor::{Actor, Door, Mobility, Role, Traits};
use serde_json::{Value, json};

use super::actors::edit;
use super::{Outcome, done, movement};
use crate::BuiltinEngine;
use crate::engine::Key;

struct Method {
    name: &'static str,
    description: &'static str,
    args: &'static [&'static str],
    applies: fn(&Traits) -> bool,
    call: fn(&mut MethodCall) -> Result<Value, Error>,
}

struct MethodCall<'a> {
    engine: &'a mut BuiltinEngine,
    context: &'a mut Context,
    key: Key,
    arena: Option<ArenaId>,
    /// One for each that the method declares.
    args: Vec<Value>,
}

impl MethodCall<'_> {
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
        let request =
            make!(AddImpulseRequest { actor, impulse: impulse.into(), location: None, arena: self.arena });
        movement::add_impulse(self.engine, request, self.context).map(|_| Value::Null)
    }
}

const fn door_method(
    name: &'static str,
    description: &'static str,
    call: fn(&mut MethodCall) -> Result<Value, Error>,
) -> Method {
    Method { name, description, args: &[], applies: |traits| matches!(traits.role, Role::Door(_)), call }
}

const fn tag_method(
    name: &'static str,
    description: &'static str,
    call: fn(&mut MethodCall) -> Result<Value, Error>,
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
    done(make!(PropertyValue {
        value: (method.call)(&mut MethodCall { engine, context, key, arena: request.arena, args })?,
    }))
}

pub(super) fn describe(traits: &Traits) -> Vec<MethodInfo> {
    let info = |method: &Method| {
        make!(MethodInfo {
            name: method.name.to_owned(),
            description: method.description.to_owned(),
            args: method.args.iter().map(|name| (*name).to_owned()).collect(),
        })
    };
    methods_of(traits).map(info).collect()
}
