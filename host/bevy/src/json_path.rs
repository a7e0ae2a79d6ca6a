//! Reads and writes parts of JSON values, by the steps of a dotted path.
//!
//! Invariant: a step names a field of an object or an index of a list, and nothing else.

use serde::Serialize;
use serde_json::{Map, Value};

/// By way of text, so that an `f32` of 0.1 does not become 0.10000000149.
pub(crate) fn to_json(value: &impl Serialize) -> serde_json::Result<Value> {
    serde_json::from_slice(&serde_json::to_vec(value)?)
}

pub(crate) fn get<'a>(value: &'a Value, steps: &[&str]) -> Option<&'a Value> {
    steps.iter().try_fold(value, |value, step| match value {
        Value::Array(items) => items.get(step.parse::<usize>().ok()?),
        other => other.get(step),
    })
}

/// The place to write a part. Missing fields are made, as is an item just past the end of a list.
pub(crate) fn entry<'a>(value: &'a mut Value, steps: &[&str]) -> Option<&'a mut Value> {
    steps.iter().try_fold(value, |value, step| {
        if value.is_null() {
            *value = Map::new().into();
        }
        match value {
            Value::Object(fields) => Some(fields.entry(*step).or_insert(Value::Null)),
            Value::Array(items) => {
                let index = step.parse().ok()?;
                items.extend((index == items.len()).then_some(Value::Null));
                items.get_mut::<usize>(index)
            }
            _ => None,
        }
    })
}

/// Whether `test` holds for the value or for any part of it, each with how deep it is nested.
pub(crate) fn any(value: &Value, test: &impl Fn(&Value, usize) -> bool) -> bool {
    let mut pending = vec![(value, 0)];
    while let Some((value, depth)) = pending.pop() {
        match value {
            _ if test(value, depth) => return true,
            Value::Array(items) => pending.extend(items.iter().map(|item| (item, depth + 1))),
            Value::Object(fields) => pending.extend(fields.values().map(|field| (field, depth + 1))),
            _ => {}
        }
    }
    false
}
