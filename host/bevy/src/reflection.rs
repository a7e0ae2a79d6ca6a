//! Reads and writes an entity's components as JSON, through Bevy's type registry.
//!
//! Invariant: a write is checked in full before anything changes, and replaces only the fields that it names. A path
//! is followed by reflection as far as it can be, so a field that has no JSON form hides none of its neighbours.

use std::any::TypeId;

use bevy::ecs::component::{ComponentId, ComponentInfo};
use bevy::prelude::*;
use bevy::reflect::serde::{TypedReflectDeserializer, TypedReflectSerializer};
use bevy::reflect::{ReflectMut, ReflectRef, TypeRegistration, TypeRegistry};
use bevy::transform::components::TransformTreeChanged;
use callboard_api::{Error, PropertyInfo, did_you_mean, excerpt, make};
use callboard_engine::kit::paths;
use serde::de::DeserializeSeed;
use serde_json::Value;

use crate::events;

/// The way from a value to a part of it: the index of a field or an item, level by level.
type Route = Vec<usize>;

/// A component that is a property.
struct Exposed<'a> {
    registration: &'a TypeRegistration,
    access: &'a ReflectComponent,
    is_mutable: bool,
}

impl<'a> Exposed<'a> {
    fn new(info: &ComponentInfo, registry: &'a TypeRegistry) -> Option<Self> {
        // Bevy derives or cross-checks these, so writing them would corrupt them. An actor's state has what they say.
        let bookkeeping = [
            TypeId::of::<Name>(),
            TypeId::of::<ChildOf>(),
            TypeId::of::<Children>(),
            TypeId::of::<GlobalTransform>(),
            TypeId::of::<TransformTreeChanged>(),
        ];
        let registration = registry.get(info.type_id().filter(|id| !bookkeeping.contains(id))?)?;
        Some(Self { registration, access: registration.data()?, is_mutable: info.mutable() })
    }

    fn all(world: &World, entity: Entity, registry: &'a TypeRegistry) -> Vec<Self> {
        world.inspect_entity(entity).into_iter().flatten().filter_map(|it| Self::new(it, registry)).collect()
    }

    fn find(world: &World, entity: Entity, registry: &'a TypeRegistry, name: &str) -> Result<Self, Error> {
        let mut all = Self::all(world, entity, registry);
        let mut found: Vec<_> =
            all.extract_if(.., |it| it.name() == name || it.type_path() == name).collect();
        if let [one, other, ..] = &found[..] {
            let (one, other) = (one.type_path(), other.type_path());
            return Err(Error::invalid_argument(format!(
                "`{name}` fits both `{one}` and `{other}`; give one"
            )));
        }
        found.pop().ok_or_else(|| {
            let own = ["location", "rotation", "scale", "tags", "user"];
            let hint = did_you_mean(name, all.iter().map(Self::name).chain(own));
            Error::not_found(format!(
                "the actor has no property `{}`{hint}; DescribeClass lists them, a component needs \
                 `#[reflect(Component)]` and `register_type`, and your own go under `user.`",
                excerpt(name)
            ))
        })
    }

    fn name(&self) -> &'static str {
        self.registration.type_info().type_path_table().short_path()
    }

    fn type_path(&self) -> &'static str {
        self.registration.type_info().type_path()
    }

    fn value<'w>(&self, world: &'w World, entity: Entity) -> &'w dyn PartialReflect {
        self.access.reflect(world.entity(entity)).expect("it was found on the entity").as_partial_reflect()
    }

    fn describe(&self, value: Value) -> PropertyInfo {
        let description = format!("The component `{}`, in the game's own units.", self.type_path());
        make!(PropertyInfo { name: self.name().to_owned(), description, writable: self.is_mutable, value })
    }
}

/// An entity's components, with null for the value of one that has no JSON form.
pub(crate) fn describe_entity(world: &World, entity: Entity) -> Vec<PropertyInfo> {
    let registry = world.resource::<AppTypeRegistry>().read();
    let describe =
        |it: &Exposed| it.describe(to_json(it.value(world, entity), &registry, &[]).unwrap_or_default());
    by_name(Exposed::all(world, entity, &registry).iter().map(describe).collect())
}

/// A component and those that it requires. They have no values, which only spawning them would tell.
pub(crate) fn describe_component(world: &World, component: ComponentId) -> Vec<PropertyInfo> {
    let info = world.components().get_info(component).expect("a class registers its component");
    let registry = world.resource::<AppTypeRegistry>().read();
    let required = info.required_components().iter_ids().filter_map(|id| world.components().get_info(id));
    let exposed = [info].into_iter().chain(required).filter_map(|info| Exposed::new(info, &registry));
    by_name(exposed.map(|it| it.describe(Value::Null)).collect())
}

fn by_name(mut properties: Vec<PropertyInfo>) -> Vec<PropertyInfo> {
    properties.sort_by(|left, right| left.name.cmp(&right.name));
    properties
}

/// `path` starts with the component's name.
pub(crate) fn read(world: &World, entity: Entity, path: &[&str]) -> Result<Value, Error> {
    let registry = world.resource::<AppTypeRegistry>().read();
    let component = Exposed::find(world, entity, &registry, path[0])?;
    let (part, _, rest) = descend(component.value(world, entity), path);
    let json = json_around(part, &registry, path, rest)?;
    paths::get(&json, rest).cloned().ok_or_else(|| no_such_part(part, path, rest))
}

pub(crate) fn write(world: &mut World, entity: Entity, path: &[&str], mut value: Value) -> Result<(), Error> {
    let registry = world.resource::<AppTypeRegistry>().clone();
    let registry = registry.read();
    let component = Exposed::find(world, entity, &registry, path[0])?;
    if !component.is_mutable {
        return Err(Error::invalid_argument(format!("`{}` is immutable, so it cannot be written", path[0])));
    }
    // It would become infinite as an `f32`.
    if paths::any(&value, |part, _| part.as_f64().is_some_and(|it| it.abs() > f32::MAX.into())) {
        return Err(Error::invalid_argument(format!("`{}` cannot take so large a number", shown(path))));
    }
    let (part, route, rest) = descend(component.value(world, entity), path);
    if let [inner @ .., _] = rest {
        let mut whole = json_around(part, &registry, path, rest)?;
        // Only a map can gain a field. Anything else would ignore it, or refuse it less clearly.
        let must_exist = if matches!(part.reflect_ref(), ReflectRef::Map(_)) { inner } else { rest };
        paths::get(&whole, must_exist).ok_or_else(|| no_such_part(part, path, rest))?;
        *paths::entry(&mut whole, rest).map_err(|_| no_such_part(part, path, rest))? = value;
        value = whole;
    }
    let mut changes = Vec::new();
    plan(part, route, value, &registry, &shown(path), &mut changes)?;

    let mut entity = world.entity_mut(entity);
    let mut root = component.access.reflect_mut(&mut entity).expect("it was found on the entity");
    for (route, new) in changes {
        let part =
            route.iter().try_fold(root.as_partial_reflect_mut(), |part, index| child_mut(part, *index));
        let written = part.and_then(|part| part.try_as_reflect_mut()?.set(new).ok());
        written.ok_or_else(|| Error::invalid_argument(format!("`{}` cannot be written", shown(path))))?;
    }
    Ok(())
}

/// Works out the new parts that a value stands for.
fn plan(
    part: &dyn PartialReflect,
    route: Route,
    value: Value,
    registry: &TypeRegistry,
    name: &str,
    changes: &mut Vec<(Route, Box<dyn Reflect>)>,
) -> Result<(), Error> {
    let registration = part.get_represented_type_info().and_then(|info| registry.get(info.type_id()));
    let has_own_format = registration.is_some_and(|it| it.contains::<ReflectDeserialize>());
    match (part.reflect_ref(), value) {
        (ReflectRef::Struct(fields), Value::Object(given))
            if !has_own_format || given.keys().all(|key| fields.field(key).is_some()) =>
        {
            given.into_iter().try_for_each(|(key, value)| {
                let found =
                    fields.index_of_name(&key).and_then(|index| Some((index, fields.field_at(index)?)));
                let (index, field) = found.ok_or_else(|| no_such_part(part, &[name, &key], &[&key]))?;
                plan(
                    field,
                    [&route[..], &[index]].concat(),
                    value,
                    registry,
                    &format!("{name}.{key}"),
                    changes,
                )
            })
        }
        (_, value) => {
            let kind = part.reflect_short_type_path();
            let refusal = |reason: &str| {
                let (given, reason) = (excerpt(&value.to_string()), excerpt(reason));
                Error::invalid_argument(format!(
                    "`{name}` is a `{kind}`, and cannot be set to {given}: {reason}"
                ))
            };
            let registration = registration.ok_or_else(|| refusal("the type is not registered"))?;
            let read = TypedReflectDeserializer::new(registration, registry).deserialize(&value);
            let new =
                read.map_err(|error| refusal(&error.to_string()))?.try_into_reflect().or_else(|dynamic| {
                    let maker = registration.data::<ReflectFromReflect>();
                    maker
                        .and_then(|it| it.from_reflect(&*dynamic))
                        .ok_or_else(|| refusal("a part of it is missing"))
                })?;
            changes.push((route, new));
            Ok(())
        }
    }
}

/// Follows a path from its component through structs, tuples and lists. Gives the steps that are left too.
fn descend<'v, 'p>(
    mut part: &'v dyn PartialReflect,
    path: &'p [&'p str],
) -> (&'v dyn PartialReflect, Route, &'p [&'p str]) {
    let (mut route, mut rest) = (Route::new(), &path[1..]);
    while let [step, later @ ..] = rest {
        let (index, later) = match (part.reflect_ref(), step.parse().ok()) {
            (ReflectRef::Struct(fields), _) => (fields.index_of_name(step), later),
            // A wrapper is as invisible in a path as it is in JSON: `Velocity.x`.
            (ReflectRef::TupleStruct(fields), None) if fields.field_len() == 1 => (Some(0), rest),
            (_, index) => (index, later),
        };
        let Some((index, next)) = index.and_then(|index| Some((index, child(part, index)?))) else { break };
        route.push(index);
        (part, rest) = (next, later);
    }
    (part, route, rest)
}

fn child(part: &dyn PartialReflect, index: usize) -> Option<&dyn PartialReflect> {
    match part.reflect_ref() {
        ReflectRef::Struct(it) => it.field_at(index),
        ReflectRef::TupleStruct(it) => it.field(index),
        ReflectRef::Tuple(it) => it.field(index),
        ReflectRef::List(it) => it.get(index),
        ReflectRef::Array(it) => it.get(index),
        _ => None,
    }
}

fn child_mut(part: &mut dyn PartialReflect, index: usize) -> Option<&mut dyn PartialReflect> {
    match part.reflect_mut() {
        ReflectMut::Struct(it) => it.field_at_mut(index),
        ReflectMut::TupleStruct(it) => it.field_mut(index),
        ReflectMut::Tuple(it) => it.field_mut(index),
        ReflectMut::List(it) => it.get_mut(index),
        ReflectMut::Array(it) => it.get_mut(index),
        _ => None,
    }
}

fn to_json(part: &dyn PartialReflect, registry: &TypeRegistry, path: &[&str]) -> Result<Value, Error> {
    events::to_json(&TypedReflectSerializer::new(part, registry)).map_err(|error| {
        Error::failed_precondition(format!(
            "`{}` has no JSON form, though a field of it may: {error}",
            shown(path)
        ))
    })
}

/// The JSON in which to look for the steps that reflection could not follow. Without any, they lead nowhere.
fn json_around(
    part: &dyn PartialReflect,
    registry: &TypeRegistry,
    path: &[&str],
    rest: &[&str],
) -> Result<Value, Error> {
    to_json(part, registry, path)
        .map_err(|error| if rest.is_empty() { error } else { no_such_part(part, path, rest) })
}

/// `rest` is the end of `path` that `part` does not have.
fn no_such_part(part: &dyn PartialReflect, path: &[&str], rest: &[&str]) -> Error {
    let fields: Vec<_> = match part.reflect_ref() {
        ReflectRef::Struct(it) => (0..it.field_len()).filter_map(|index| it.name_at(index)).collect(),
        _ => Vec::new(),
    };
    let hint = did_you_mean(rest.first().unwrap_or(&""), fields.iter().copied());
    let known = if fields.is_empty() { String::new() } else { format!("; it has {}", fields.join(", ")) };
    Error::not_found(format!(
        "there is no property `{}`: a `{}` has no `{}`{hint}{known}",
        shown(path),
        part.reflect_short_type_path(),
        shown(rest)
    ))
}

fn shown(path: &[&str]) -> String {
    excerpt(&path.join("."))
}
