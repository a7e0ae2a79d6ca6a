//! What is stored under an actor's `user.`, within its limits.

use callboard_api::{Error, excerpt};
use callboard_kit::paths::{DEPTH_MAX, entry};
use serde_json::{Map, Value};

use super::paths::steps;

/// Bounds what one actor's `user` data costs to copy and hash.
const USER_BYTES_MAX: usize = 1 << 20;

pub(super) fn set_user(user: &mut Map<String, Value>, path: &str, value: &Value) -> Result<(), Error> {
    let mut root = Value::Object(std::mem::take(user));
    *entry(&mut root, steps(path)).map_err(|step| {
        let (path, step) = (excerpt(path), excerpt(step));
        Error::invalid_argument(format!(
            "`user.{path}` cannot be set: the value before `{step}` has no such part"
        ))
    })? = value.clone();
    let Value::Object(fields) = root else { return Err(Error::invalid_argument("`user` must be an object")) };
    *user = fields;
    check_user(user)
}

/// Roughly how many bytes a value takes as JSON. One that is nested too deeply counts as too many.
pub fn weight(value: &Value, depth: usize) -> usize {
    match value {
        _ if depth > DEPTH_MAX => USER_BYTES_MAX + 1,
        Value::String(text) => text.len() + 2,
        Value::Array(items) => items.iter().map(|item| weight(item, depth + 1)).sum::<usize>() + 2,
        Value::Object(fields) => fields_weight(fields, depth),
        _ => 8,
    }
}

pub fn fields_weight(fields: &Map<String, Value>, depth: usize) -> usize {
    fields.iter().map(|(key, field)| key.len() + 4 + weight(field, depth + 1)).sum()
}

pub(super) fn check_user(user: &Map<String, Value>) -> Result<(), Error> {
    if fields_weight(user, 0) <= USER_BYTES_MAX {
        return Ok(());
    }
    Err(Error::resource_exhausted(format!(
        "an actor's `user` properties may hold {USER_BYTES_MAX} bytes, nested {DEPTH_MAX} deep"
    )))
}
