//! Sends each dotted path to what holds it: the actor's pose, its tags, its `user` data or the game.
//!
//! Invariant: the first three are in Callboard's units and on every actor. The rest is as the game has it.

use std::ops::RangeInclusive;

use callboard_api::{
    self as api, DescribeClassRequest, Error, GetPropertyRequest, PropertyInfo, PropertyValue, Request,
    SetActorTransformRequest, SetPropertyRequest, excerpt, make, weight_of,
};
use callboard_engine_api::Context;
use glam::DVec3;
use serde_json::{Map, Value, json};

use super::task::{Outcome, done};
use crate::game::Feature;
use crate::paths::{self, DEPTH_MAX};
use crate::scene::{MICROSECOND, Scene};
use crate::space::{self, Placement};
use crate::values::Handle;

/// Outside of these, a transform has no inverse in `f32`.
const SCALES: RangeInclusive<f64> = 0.001..=100_000.0;
const TAGS_MAX: usize = 64;
const TAG_BYTES_MAX: usize = 200;
const USER_BYTES_MAX: usize = 1 << 20;
const WORLD_USER_BYTES_MAX: usize = 256 << 20;

/// What every actor has. The last needs [`Feature::Velocity`].
const COMMON: [(&str, &str); 6] = [
    ("location", "Where it is in the world, in cm."),
    ("rotation", "Its pitch, yaw and roll in the world, in degrees."),
    ("scale", "Its scale in the world, along its own axes."),
    ("tags", "Its tags."),
    ("user", "Any JSON of your own. The game does not see it."),
    ("velocity", "Its velocity in the world, in cm/s."),
];

/// The whole value of a property that is not the game's own.
fn common(scene: &Scene, actor: Handle, name: &str) -> Option<Value> {
    let game = &*scene.game;
    Some(match name {
        "location" => json!(space::report(game.location(actor))),
        "rotation" => json!(space::report_rotation(game.pose(actor).rotation)),
        "scale" => json!(space::report_finely(game.pose(actor).scale)),
        "tags" => json!(game.identity(actor).tags),
        "user" => scene.state.user_data.get(&actor).cloned().unwrap_or_else(|| Map::new().into()),
        "velocity" if scene.has(Feature::Velocity) => {
            json!(space::report(scene.velocity((scene.id(actor).unwrap_or_default(), actor))))
        }
        _ => return None,
    })
}

fn charge(value: &Value, context: &mut Context) {
    context.charge(2 * MICROSECOND + 50 * weight_of(value) as u64);
}

pub(super) fn read(scene: &Scene, actor: Handle, path: &str, context: &mut Context) -> Result<Value, Error> {
    let steps = paths::steps(path)?;
    let part = |whole: &Value| {
        let unset = || {
            Error::not_found(format!("the actor has no property `{}`; it has not been set", excerpt(path)))
        };
        paths::get(whole, &steps[1..]).cloned().ok_or_else(unset)
    };
    let value = match scene.state.user_data.get(&actor).filter(|_| steps[0] == "user") {
        Some(whole) => part(whole),
        None => {
            common(scene, actor, steps[0]).map_or_else(|| scene.game.property(actor, &steps), |it| part(&it))
        }
    };
    charge(value.as_ref().unwrap_or(&Value::Null), context);
    value
}

pub(super) fn write(
    scene: &mut Scene,
    actor: Handle,
    path: &str,
    value: Value,
    context: &mut Context,
) -> Result<(), Error> {
    let steps = paths::steps(path)?;
    let Some(mut whole) = common(scene, actor, steps[0]) else {
        charge(&value, context);
        return scene.game.set_property(actor, &steps, value);
    };
    *paths::entry(&mut whole, &steps[1..]).map_err(|_| {
        Error::invalid_argument(format!("`{}` cannot be set: `{}` has no such part", excerpt(path), steps[0]))
    })? = value;
    charge(&whole, context);
    let command = match steps[0] {
        "user" => return set_user(scene, actor, whole),
        "tags" => {
            let tags = serde_json::from_value(whole);
            let tags = tags.map_err(|_| Error::invalid_argument("`tags` must be a list of strings"))?;
            return set_tags(scene, actor, tags);
        }
        field if whole.is_null() => {
            return Err(Error::invalid_argument(format!("`{field}` must be three numbers, not null")));
        }
        "velocity" => "SetVelocity",
        _ => "SetActorTransform",
    };
    // As that command, so that it takes the same spellings and has the same ranges.
    let request = Request::from_json(command, json!({ "actor": 0, steps[0]: whole }), &mut Vec::new())?;
    request.check()?;
    match request {
        Request::SetActorTransform(to) => set_transform(scene, actor, &to),
        Request::SetVelocity(to) => scene.game.set_velocity(actor, to.velocity.map(space::vector), None),
        other => Err(Error::unknown_command(other.command())),
    }
}

pub(super) fn checked_scale(scale: api::Vec3) -> Result<DVec3, Error> {
    let scale = space::vector(scale);
    if scale.to_array().iter().all(|factor| SCALES.contains(factor)) {
        return Ok(scale);
    }
    Err(Error::invalid_argument(format!(
        "`scale` must be from {} to {} on each axis",
        SCALES.start(),
        SCALES.end()
    )))
}

pub(super) fn set_transform(
    scene: &mut Scene,
    actor: Handle,
    to: &SetActorTransformRequest,
) -> Result<(), Error> {
    let scale = to.scale.map(checked_scale).transpose()?;
    if let (Some(_), Ok(id)) = (scale, scene.id(actor)) {
        scene.note_change(id);
    }
    let (location, rotation) = (to.location.map(space::vector), to.rotation.map(space::quaternion));
    scene.game.place(actor, Placement { location, rotation, scale, keeps_velocity: to.keep_velocity })
}

pub(super) fn set_tags(scene: &mut Scene, actor: Handle, given: Vec<String>) -> Result<(), Error> {
    let mut tags = Vec::new();
    for tag in given {
        if tags.contains(&tag) {
            continue;
        }
        if tag.len() > TAG_BYTES_MAX || tags.len() == TAGS_MAX {
            return Err(Error::invalid_argument(format!(
                "`tags` may have {TAGS_MAX} of {TAG_BYTES_MAX} bytes each"
            )));
        }
        tags.push(tag);
    }
    if let Ok(id) = scene.id(actor) {
        scene.note_change(id);
    }
    scene.game.set_tags(actor, tags)
}

fn set_user(scene: &mut Scene, actor: Handle, value: Value) -> Result<(), Error> {
    if !value.is_object() {
        return Err(Error::invalid_argument("`user` must be an object"));
    }
    let (before, after) = (scene.state.user_data.get(&actor).map_or(0, weight_of), weight_of(&value));
    let total = scene.state.user_bytes - before + after;
    if after > USER_BYTES_MAX
        || total > WORLD_USER_BYTES_MAX
        || paths::any(&value, |_, depth| depth > DEPTH_MAX)
    {
        return Err(Error::resource_exhausted(format!(
            "`user` properties may hold {USER_BYTES_MAX} bytes for an actor, nested {DEPTH_MAX} deep, and \
             {WORLD_USER_BYTES_MAX} in all"
        )));
    }
    scene.state.user_data.insert(actor, value);
    scene.state.user_bytes = total;
    Ok(())
}

pub(super) fn get_property(scene: &mut Scene, request: GetPropertyRequest, context: &mut Context) -> Outcome {
    let actor = scene.find(&request.actor, request.arena, context)?;
    done(make!(PropertyValue { value: read(scene, actor, &request.property, context)? }))
}

pub(super) fn set_property(scene: &mut Scene, request: SetPropertyRequest, context: &mut Context) -> Outcome {
    let actor = scene.find(&request.actor, request.arena, context)?;
    write(scene, actor, &request.property, request.value, context)?;
    // A setter may have ended the actor, and a part can be written although the whole has no JSON form.
    let value = scene.id(actor).and_then(|_| read(scene, actor, &request.property, context));
    done(make!(PropertyValue { value: value.unwrap_or_default() }))
}

pub(super) fn describe_class(
    scene: &mut Scene,
    request: DescribeClassRequest,
    context: &mut Context,
) -> Outcome {
    let (actor, mut info) = match (&request.class, &request.actor) {
        (Some(name), None) => (None, scene.game.describe_class(name)?),
        (None, Some(actor)) => {
            let actor = scene.find(actor, request.arena, context)?;
            let mut info = scene.game.describe_actor(actor);
            info.class = scene.game.identity(actor).class;
            (Some(actor), info)
        }
        _ => return Err(Error::invalid_argument("give exactly one of `class` and `actor`")),
    };
    info.properties.iter().for_each(|it| charge(&it.value, context));
    let common = COMMON.iter().filter(|(name, _)| *name != "velocity" || scene.has(Feature::Velocity));
    let common = common.map(|&(name, description)| {
        make!(PropertyInfo {
            name: name.to_owned(),
            description: description.to_owned(),
            writable: true,
            value: actor.and_then(|actor| read(scene, actor, name, context).ok()).unwrap_or_default(),
        })
    });
    info.properties.splice(..0, common);
    done(info)
}
