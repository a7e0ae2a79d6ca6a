//! Holds a call to an installed command to the top level of the JSON Schema that its script declared.

use callboard_api::{Error, excerpt, same_name};
use serde_json::{Map, Value};

/// Spells the declared names as the script does, and refuses what is missing or of the wrong type.
pub(crate) fn read(command: &str, schema: &Value, parameters: Value) -> Result<Value, Error> {
    let refuse = |name: &str, problem: &str| {
        Error::invalid_argument(format!("{command}: `{}` {problem}", excerpt(name)))
    };
    let Value::Object(given) = parameters else { return Err(refuse("parameters", "must be an object")) };
    let declared = schema["properties"].as_object();
    let mut read = Map::new();
    for (name, value) in given {
        let exact = declared.and_then(|declared| declared.get_key_value(&name));
        match exact.or_else(|| declared?.iter().find(|(known, _)| same_name(known, &name))) {
            Some((name, property)) => match property["type"].as_str() {
                Some(kind) if !is_of_type(&value, kind) => {
                    return Err(refuse(name, &format!("must be of type {kind}")));
                }
                _ => drop(read.insert(name.clone(), value)),
            },
            None if same_name(&name, "session_id") => {}
            None => drop(read.insert(name, value)),
        }
    }
    let mut required = schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str);
    match required.find(|name| !read.contains_key(*name)) {
        Some(name) => Err(refuse(name, "is missing")),
        None => Ok(Value::Object(read)),
    }
}

fn is_of_type(value: &Value, kind: &str) -> bool {
    match kind {
        "number" => value.is_number(),
        "integer" => value.as_f64().is_some_and(|number| number.fract() == 0.0),
        "string" => value.is_string(),
        "boolean" => value.is_boolean(),
        "array" => value.is_array(),
        "object" => value.is_object(),
        _ => true,
    }
}
