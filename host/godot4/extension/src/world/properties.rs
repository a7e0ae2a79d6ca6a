//! Follows a dotted path through properties, children, keys, indices and vectors.
//!
//! Invariant: a value is checked against the property's type and range before anything is written.

use callboard_api::{ClassInfo, Error, MethodInfo, PropertyInfo, did_you_mean, excerpt, make};
use callboard_engine::kit::paths;
use serde_json::{Value, json};

use super::tree::Tree;
use super::values::{Reader, item_type, to_json, to_json_within, type_from};
use crate::api::{Type, Variant};

const HINT_RANGE: i64 = 1;
const USAGE_STORAGE_OR_EDITOR: i64 = 2 | 4;
const USAGE_SCRIPT_VARIABLE: i64 = 4096;
/// Headings in the inspector.
const USAGE_HEADINGS: i64 = 64 | 128 | 256;
/// Of one variable in a state hash. A larger one is left out.
const HASHED_ITEMS_MAX: usize = 10_000;

/// A node's own properties that have the names of Callboard's are under `node.`.
fn without_prefix<'a>(path: &'a [&'a str]) -> &'a [&'a str] {
    if let ["node", _, ..] = path { &path[1..] } else { path }
}

fn listed(object: &Variant) -> impl Iterator<Item = Variant> {
    object.call("get_property_list", ()).items().filter(|it| it.field("usage").int() & USAGE_HEADINGS == 0)
}

/// A dictionary's key or a list's index.
fn key_in(holder: &Variant, step: &str) -> Option<Variant> {
    if holder.kind().is_list() {
        return paths::item_index(step).map(|index| (index as i64).into());
    }
    // A typed dictionary logs an error for a key of another type.
    let (kind, number) =
        (type_from(holder, "get_typed_key_builtin"), step.parse::<i64>().ok().map(Variant::from));
    let number = number.filter(|it| kind == Type::INT || (kind == Type::NIL && holder.at(it).is_some()));
    number.or_else(|| matches!(kind, Type::NIL | Type::STRING | Type::STRING_NAME).then(|| step.into()))
}

fn part(holder: &Variant, step: &str) -> Option<Variant> {
    match holder.kind() {
        Type::OBJECT => holder.try_get(step).filter(|it| it.kind() != Type::CALLABLE).or_else(|| {
            let is_child = !step.starts_with('/') && !step.contains(':');
            is_child.then(|| holder.call("get_node_or_null", (step,)))?.object()
        }),
        kind if kind == Type::DICTIONARY || kind.is_list() => holder.at(key_in(holder, step)?),
        Type::STRING => None,
        _ => holder
            .try_get(step)
            .or_else(|| holder.at(step.parse::<i64>().ok()?))
            .filter(|it| it.kind() != Type::CALLABLE),
    }
}

fn missing(holder: &Variant, path: &[&str], step: &str) -> Error {
    let children = holder.call("get_children", ()).items().map(|child| child.get("name"));
    let names =
        listed(holder).map(|it| it.field("name")).chain(children).chain(holder.call("keys", ()).items());
    let names: Vec<_> = names.take(2000).map(|name| name.text()).collect();
    let hint = did_you_mean(step, names.iter().map(String::as_str));
    Error::not_found(format!(
        "the actor has no property `{}`{hint}; DescribeClass lists them, and your own go under `user.`",
        excerpt(&path.join("."))
    ))
}

/// What a path leads to from a node. An empty one leads to the node.
pub(crate) fn follow(node: &Variant, path: &[&str]) -> Result<Variant, Error> {
    let step = |holder: Variant, step: &&str| part(&holder, step).ok_or_else(|| missing(&holder, path, step));
    without_prefix(path).iter().try_fold(node.clone(), step)
}

pub(crate) fn write(node: &Variant, path: &[&str], value: &Value, reader: &Reader) -> Result<(), Error> {
    write_within(&mut node.clone(), without_prefix(path), path, value, reader)
}

fn write_within(
    holder: &mut Variant,
    rest: &[&str],
    path: &[&str],
    value: &Value,
    reader: &Reader,
) -> Result<(), Error> {
    let (name, step, kind) = (path.join("."), rest[0], holder.kind());
    let is_new_key = kind == Type::DICTIONARY && rest.len() == 1;
    let mut inner = part(holder, step)
        .or_else(|| is_new_key.then(Variant::default))
        .ok_or_else(|| missing(holder, path, step))?;
    if rest.len() > 1 {
        write_within(&mut inner, &rest[1..], path, value, reader)?;
        // These are shared, and a setter should not hear of a change that is not its own.
        if matches!(inner.kind(), Type::OBJECT | Type::DICTIONARY | Type::ARRAY) {
            return Ok(());
        }
    } else {
        let declared = listed(holder).find(|it| it.field("name").text() == step);
        let wanted = match &declared {
            Some(declared) => Type(declared.field("type").int() as u32),
            None if kind == Type::DICTIONARY => type_from(holder, "get_typed_value_builtin"),
            None if kind.is_list() => item_type(holder),
            None => inner.kind(),
        };
        // JSON cannot tell 1 from 1.0, or a list from a vector, so an untyped variable keeps its type if it can.
        let kept = (wanted == Type::NIL && inner.kind() != Type::OBJECT)
            .then(|| reader.read(value, inner.kind(), &inner, &name).ok());
        inner = kept.flatten().map_or_else(|| reader.read(value, wanted, &inner, &name), Ok)?;
        declared.iter().try_for_each(|declared| check_range(declared, value, &name))?;
    }
    let is_written = match step.parse::<i64>() {
        _ if kind == Type::DICTIONARY || kind.is_list() => {
            !holder.call("is_read_only", ()).is_true()
                && key_in(holder, step).is_some_and(|key| holder.put(&key, &inner))
        }
        Ok(index) if kind != Type::OBJECT => holder.put(&index.into(), &inner),
        _ => holder.set(step, inner),
    };
    is_written
        .then_some(())
        .ok_or_else(|| Error::invalid_argument(format!("`{}` cannot be set to that", excerpt(&name))))
}

/// As the inspector does.
fn check_range(declared: &Variant, value: &Value, name: &str) -> Result<(), Error> {
    let hint = declared.field("hint_string").text();
    let mut ends = hint.split(',').map(|it| it.trim().parse::<f64>());
    let is_plain_range = declared.field("hint").int() == HINT_RANGE && !hint.contains("radians");
    let (Some(Ok(min)), Some(Ok(max)), Some(number), true) =
        (ends.next(), ends.next(), value.as_f64(), is_plain_range)
    else {
        return Ok(());
    };
    if (number >= min || hint.contains("or_less")) && (number <= max || hint.contains("or_greater")) {
        return Ok(());
    }
    Err(Error::invalid_argument(format!("`{}` must be from {min} to {max}", excerpt(name))))
}

/// `has_values` is false for a node outside the tree, some of whose getters would log errors.
pub(crate) fn describe(tree: &Tree, node: &Variant, has_values: bool) -> ClassInfo {
    let shown = listed(node)
        .filter(|it| it.field("usage").int() & (USAGE_STORAGE_OR_EDITOR | USAGE_SCRIPT_VARIABLE) != 0);
    let properties = shown.map(|declared| {
        let (name, kind) = (declared.field("name").text(), Type(declared.field("type").int() as u32));
        let is_safe = has_values || declared.field("usage").int() & USAGE_STORAGE_OR_EDITOR != 0;
        let value = is_safe.then(|| to_json(tree, &node.try_get(&name)?).ok()).flatten().unwrap_or_default();
        let is_taken = ["location", "rotation", "scale", "velocity", "tags", "user"].contains(&name.as_str());
        let kind = if kind == Type::NIL { "Variant".to_owned() } else { kind.name() };
        make!(PropertyInfo {
            name: if is_taken { format!("node.{name}") } else { name },
            description: format!("A `{kind}`, in Godot's units."),
            writable: true,
            value,
        })
    });
    let methods = node.call("get_script", ()).call("get_script_method_list", ()).items().map(|method| {
        make!(MethodInfo {
            name: method.field("name").text(),
            description: "A method of its script.".to_owned(),
            args: method.field("args").items().map(|it| it.field("name").text()).collect(),
        })
    });
    let methods = methods.filter(|it| !it.name.starts_with(['_', '@'])).collect();
    make!(ClassInfo { properties: properties.collect(), methods })
}

/// Those of a script's variables that can be read without running the game's code, as a getter would.
pub(crate) fn variable_names(script: &Variant) -> Vec<String> {
    let getters: Vec<_> =
        script.call("get_script_method_list", ()).items().map(|it| it.field("name").text()).collect();
    let variables = script.call("get_script_property_list", ()).items();
    let names = variables
        .filter(|it| it.field("usage").int() & USAGE_SCRIPT_VARIABLE != 0)
        .map(|it| it.field("name").text());
    names.filter(|name| !getters.contains(&format!("@{name}_getter"))).collect()
}

/// The variables of a node's script, for a state hash.
pub(crate) fn script_state(node: &Variant) -> Value {
    let values = variable_names(&node.call("get_script", ())).into_iter().map(|name| {
        let value = to_json_within(&node.try_get(&name).unwrap_or_default(), HASHED_ITEMS_MAX, &|it| {
            json!(it.id().is_some())
        });
        (name, value.unwrap_or_default())
    });
    values.collect()
}
