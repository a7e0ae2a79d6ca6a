//! Dotted paths into JSON values, such as `door.angle` and `location.z`.

use callboard_api::{Error, excerpt, same_name};
use serde_json::{Map, Value};

/// Of a path's steps, and of the nesting of what is stored, so that any JSON parser can read it.
pub const DEPTH_MAX: usize = 64;

/// A path's steps, of which there is one at least.
pub fn steps(path: &str) -> Result<Vec<&str>, Error> {
    let steps: Vec<_> = path.split('.').take(DEPTH_MAX + 1).collect();
    if steps.contains(&"") || steps.len() > DEPTH_MAX {
        let path = excerpt(path);
        return Err(Error::invalid_argument(format!(
            "the property path `{path}` has an empty step, or too many"
        )));
    }
    Ok(steps)
}

/// A list's items go by number, and a vector's, rotator's or colour's by name too.
pub fn item_index(step: &str) -> Option<usize> {
    let named = [["x", "pitch", "r"], ["y", "yaw", "g"], ["z", "roll", "b"]];
    step.parse().ok().or_else(|| named.iter().position(|names| names.iter().any(|it| same_name(it, step))))
}

/// The part of a value that some steps lead to.
pub fn get(value: &Value, steps: impl IntoIterator<Item = impl AsRef<str>>) -> Option<&Value> {
    steps.into_iter().try_fold(value, |value, step| match value {
        Value::Array(items) => items.get(item_index(step.as_ref())?),
        other => other.get(step.as_ref()),
    })
}

/// The place to write a part. Missing fields are made, as is an item just past the end of a list. The error is the
/// step that leads nowhere.
pub fn entry<S: AsRef<str>>(value: &mut Value, steps: impl IntoIterator<Item = S>) -> Result<&mut Value, S> {
    steps.into_iter().try_fold(value, |value, step| {
        if value.is_null() {
            *value = Map::new().into();
        }
        let part = match value {
            Value::Object(fields) => Some(fields.entry(step.as_ref()).or_insert(Value::Null)),
            Value::Array(items) => item_index(step.as_ref()).and_then(|index| {
                items.extend((index == items.len()).then_some(Value::Null));
                items.get_mut(index)
            }),
            _ => None,
        };
        part.ok_or(step)
    })
}

/// Whether `test` holds for the value or for any part of it, each with how deep it is nested.
pub fn any(value: &Value, test: impl Fn(&Value, usize) -> bool) -> bool {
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

#[test]
fn a_write_makes_fields_and_the_next_item_but_nothing_else() {
    let mut value = serde_json::json!({ "at": [1, 2], "count": 3 });
    *entry(&mut value, ["at", "z"]).unwrap() = 5.into();
    *entry(&mut value, ["bag", "keys"]).unwrap() = true.into();
    assert_eq!(entry(&mut value, ["at", "9"]), Err("9"));
    assert_eq!(entry(&mut value, ["count", "more"]), Err("more"));
    assert_eq!(value, serde_json::json!({ "at": [1, 2, 5], "count": 3, "bag": { "keys": true } }));
    assert_eq!(get(&value, ["at", "yaw"]), Some(&2.into()));
}
