//! Finds the property that a dotted path starts with, such as `door.angle`. The kit follows the rest of the path.

use callboard_api::same_name;
use serde_json::Value;

/// What follows `prefix` in a dotted path: nothing if it is the whole path.
pub fn beyond<'a>(path: &'a str, prefix: &str) -> Option<&'a str> {
    let mut rest = path;
    for step in prefix.split('.') {
        let (head, tail) = rest.split_once('.').unwrap_or((rest, ""));
        if !same_name(head, step) {
            return None;
        }
        rest = tail;
    }
    Some(rest)
}

/// The steps of what is left of a path, which may be none.
pub(crate) fn steps(rest: &str) -> impl Iterator<Item = &str> {
    (!rest.is_empty()).then(|| rest.split('.')).into_iter().flatten()
}

/// The part of a value at a dotted path.
pub fn descend<'a>(value: &'a Value, path: &str) -> Option<&'a Value> {
    callboard_kit::paths::get(value, steps(path))
}
