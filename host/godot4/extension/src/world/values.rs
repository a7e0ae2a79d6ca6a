//! Between Godot's values and JSON's. It changes no units.
//!
//! Invariant: a value of any size or shape, one that holds itself included, takes bounded work.

use callboard_api::{ActorRef, Error, SAFE_INTEGER_MAX, excerpt};
use callboard_engine::kit::paths::DEPTH_MAX;
use serde_json::{Value, json};

use super::tree::Tree;
use crate::api::{Type, Variant};

const ITEMS_MAX: usize = 200_000;
const PACKED_ITEMS: [Type; 10] = [
    Type::INT,
    Type::INT,
    Type::INT,
    Type::FLOAT,
    Type::FLOAT,
    Type::STRING,
    Type::VECTOR2,
    Type::VECTOR3,
    Type::COLOR,
    Type::VECTOR4,
];

/// The parts of a type that is a list of numbers in JSON.
fn axes(kind: Type) -> Option<&'static [&'static str]> {
    Some(match kind {
        Type::VECTOR2 | Type::VECTOR2I => &["x", "y"],
        Type::VECTOR3 | Type::VECTOR3I => &["x", "y", "z"],
        Type::VECTOR4 | Type::VECTOR4I | Type::QUATERNION => &["x", "y", "z", "w"],
        Type::COLOR => &["r", "g", "b", "a"],
        _ => return None,
    })
}

/// The parts of a type that is an object in JSON.
fn members(kind: Type) -> Option<&'static [&'static str]> {
    Some(match kind {
        Type::RECT2 | Type::RECT2I | Type::AABB => &["position", "size"],
        Type::PLANE => &["normal", "d"],
        Type::BASIS => &["x", "y", "z"],
        Type::TRANSFORM2D => &["x", "y", "origin"],
        Type::TRANSFORM3D => &["basis", "origin"],
        Type::PROJECTION => &["x", "y", "z", "w"],
        _ => return None,
    })
}

pub(crate) fn to_json(tree: &Tree, value: &Variant) -> Result<Value, Error> {
    to_json_within(value, ITEMS_MAX, &|object| object_to_json(tree, object)).ok_or_else(|| {
        Error::resource_exhausted(format!(
            "the value has more than {ITEMS_MAX} items, or is nested more than {DEPTH_MAX} deep; ask for a part"
        ))
    })
}

/// Nothing if it has more items than that. `object` stands in for each object.
pub(crate) fn to_json_within(
    value: &Variant,
    mut items: usize,
    object: &dyn Fn(&Variant) -> Value,
) -> Option<Value> {
    convert(value, 0, &mut items, object)
}

fn convert(
    value: &Variant,
    depth: usize,
    left: &mut usize,
    object: &dyn Fn(&Variant) -> Value,
) -> Option<Value> {
    *left = left.checked_sub(1).filter(|_| depth <= DEPTH_MAX)?;
    let (kind, mut part) = (value.kind(), |part: &Variant| convert(part, depth + 1, left, object));
    Some(match kind {
        Type::BOOL => value.is_true().into(),
        Type::INT if value.int().unsigned_abs() <= SAFE_INTEGER_MAX => value.int().into(),
        // JSON has no infinity, and null would pass for a missing value.
        Type::FLOAT if value.float().is_finite() => value.float().into(),
        Type::INT | Type::FLOAT | Type::STRING | Type::STRING_NAME | Type::NODE_PATH => value.text().into(),
        Type::OBJECT => object(value),
        Type::DICTIONARY => {
            let entries = value
                .call("keys", ())
                .items()
                .map(|key| Some((key.text(), part(&value.at(key).unwrap_or_default())?)));
            entries.collect::<Option<_>>()?
        }
        _ if kind.is_list() => value.clone().items().map(|item| part(&item)).collect::<Option<_>>()?,
        _ if let Some(axes) = axes(kind) => axes.iter().map(|axis| shortened(&value.get(axis))).collect(),
        _ if let Some(names) = members(kind) => {
            names.iter().map(|it| Some((*it, part(&value.get(it))?))).collect::<Option<_>>()?
        }
        _ => Value::Null,
    })
}

/// The parts of vectors are `f32`s, in which 0.1 is 0.100000001.
fn shortened(part: &Variant) -> Value {
    match part.as_float() {
        Some(number) if number.is_finite() => json!((number as f32).to_string().parse().unwrap_or(number)),
        Some(_) => part.text().into(),
        None => part.int().into(),
    }
}

/// An actor's id, another node's path, or a resource's path.
fn object_to_json(tree: &Tree, object: &Variant) -> Value {
    if let Some(id) = tree.of(object).and_then(|actor| tree.registry.id(actor.handle)) {
        return json!(id);
    }
    let is_in_tree = object.call("is_inside_tree", ()).is_true();
    let path = if is_in_tree { object.call("get_path", ()) } else { object.get("resource_path") };
    json!(Some(path.text()).filter(|it| !it.is_empty()))
}

/// Makes Godot's values.
pub(crate) struct Reader<'a> {
    /// Gives the node of an actor.
    pub(crate) find: &'a dyn Fn(&ActorRef) -> Result<Variant, Error>,
}

fn wrong(name: &str, wanted: &str) -> Error {
    Error::invalid_argument(format!("`{}` must be {wanted}", excerpt(name)))
}

impl Reader<'_> {
    /// A value of a type, or of whichever fits if that is null. A typed array or dictionary gets the types of `model`.
    pub(crate) fn read(
        &self,
        value: &Value,
        kind: Type,
        model: &Variant,
        name: &str,
    ) -> Result<Variant, Error> {
        let construct = |kind, parts: &[Variant]| {
            Variant::construct(kind, parts).ok_or_else(|| wrong(name, &kind.name()))
        };
        let whole = value
            .as_i64()
            .or(value.as_f64().filter(|it| it.fract() == 0.0 && it.abs() < 9e15).map(|it| it as i64));
        match (kind, value) {
            (Type::NIL | Type::OBJECT, Value::Null) => Ok(Variant::default()),
            (Type::NIL | Type::BOOL, Value::Bool(it)) => Ok((*it).into()),
            (Type::NIL, Value::Number(it)) if let Some(it) = it.as_i64() => Ok(it.into()),
            (Type::INT, _) if let Some(whole) = whole => Ok(whole.into()),
            (Type::NIL | Type::FLOAT, Value::Number(it)) => Ok(it.as_f64().unwrap_or_default().into()),
            (Type::NIL | Type::STRING, Value::String(text)) => Ok(text.as_str().into()),
            (Type::STRING_NAME | Type::NODE_PATH, Value::String(text)) => {
                construct(kind, &[text.as_str().into()])
            }
            (Type::COLOR, Value::String(text))
                if Variant::from(text.as_str()).call("is_valid_html_color", ()).is_true() =>
            {
                construct(kind, &[text.as_str().into()])
            }
            (Type::OBJECT, Value::Number(_) | Value::String(_)) => {
                (self.find)(&serde_json::from_value(value.clone()).map_err(|_| wrong(name, "an actor"))?)
            }
            (Type::NIL | Type::DICTIONARY, Value::Object(fields)) => {
                let mut made = empty_like(model, Type::DICTIONARY);
                let [key_kind, value_kind] =
                    ["get_typed_key_builtin", "get_typed_value_builtin"].map(|it| type_from(&made, it));
                for (key, field) in fields {
                    let name = format!("{name}.{key}");
                    let key = key
                        .parse::<i64>()
                        .ok()
                        .filter(|_| key_kind == Type::INT)
                        .map_or_else(|| json!(key), Value::from);
                    made.put(&self.plain(&key, key_kind, &name)?, &self.plain(field, value_kind, &name)?);
                }
                Ok(made)
            }
            (_, Value::Array(items)) if kind == Type::NIL || kind.is_list() => {
                let made = empty_like(model, if kind == Type::NIL { Type::ARRAY } else { kind });
                for (index, item) in items.iter().enumerate() {
                    made.call(
                        "push_back",
                        (self.plain(item, item_type(&made), &format!("{name}.{index}"))?,),
                    );
                }
                Ok(made)
            }
            (_, Value::Array(_) | Value::Object(_)) if let Some(names) = axes(kind).or(members(kind)) => {
                let count = value.as_array().map_or(names.len(), Vec::len);
                let mut made = construct(kind, &[])?;
                if count != names.len() && (kind, count) != (Type::COLOR, 3) {
                    return Err(wrong(name, &format!("a {} of {}", kind.name(), names.join(", "))));
                }
                for (index, part) in names.iter().enumerate().take(count) {
                    let given = value.get(index).or(value.get(part)).unwrap_or(&Value::Null);
                    made.set(part, self.plain(given, made.get(part).kind(), &format!("{name}.{part}"))?);
                }
                Ok(made)
            }
            (Type::BOOL, _) => Err(wrong(name, "true or false")),
            (Type::INT, _) => Err(wrong(name, "a whole number")),
            (Type::FLOAT, _) => Err(wrong(name, "a number")),
            (Type::OBJECT, _) => Err(wrong(name, "an actor")),
            _ => Err(wrong(name, &format!("a {}", kind.name()))),
        }
    }

    pub(crate) fn plain(&self, value: &Value, kind: Type, name: &str) -> Result<Variant, Error> {
        self.read(value, kind, &Variant::default(), name)
    }
}

pub(crate) fn type_from(container: &Variant, method: &'static str) -> Type {
    Type(container.call(method, ()).int() as u32)
}

pub(crate) fn item_type(list: &Variant) -> Type {
    match list.kind().0.checked_sub(Type::PACKED_BYTES.0) {
        Some(index) => PACKED_ITEMS.get(index as usize).copied().unwrap_or(Type::NIL),
        None => type_from(list, "get_typed_builtin"),
    }
}

fn empty_like(model: &Variant, kind: Type) -> Variant {
    if model.kind() != kind {
        return Variant::construct(kind, &[]).unwrap_or_default();
    }
    let copy = model.call("duplicate", ());
    copy.call("clear", ());
    copy
}
