//! The commands that a game registers.
//!
//! Invariant: a game's system runs only with parameters that fit its type.

use std::fmt::Display;
use std::sync::Arc;

use bevy::ecs::system::SystemId;
use bevy::prelude::*;
use callboard_api::{CommandInfo, Error, excerpt, make};
use schemars::{JsonSchema, schema_for};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::events::to_json;

type Run = dyn Fn(&mut World, Map<String, Value>) -> Result<Value, Error> + Send + Sync;

pub(crate) struct OwnCommand {
    pub(crate) info: CommandInfo,
    pub(crate) run: Arc<Run>,
}

impl OwnCommand {
    pub(crate) fn new<I, O>(name: &str, description: &str, system: SystemId<In<I>, Result<O, Error>>) -> Self
    where
        I: DeserializeOwned + JsonSchema + 'static,
        O: Serialize + JsonSchema + 'static,
    {
        let (name, description) = (name.to_owned(), description.to_owned());
        let info = make!(CommandInfo {
            name: name.clone(),
            description,
            parameters: schema::<I>(),
            result: schema::<O>()
        });
        let run = move |world: &mut World, parameters| {
            let output = world.run_system_with(system, decode(&name, parameters)?);
            to_json(&output.map_err(|error| system_failed(&name, error))??)
                .map_err(|error| Error::internal(format!("the result of {name} has no JSON form: {error}")))
        };
        Self { info, run: Arc::new(run) }
    }
}

/// The error for a system that the game registered, but that could not run or gave a `BevyError`.
pub(crate) fn system_failed(what: &str, error: impl Display) -> Error {
    Error::failed_precondition(format!(
        "the game's system for {what} failed: {}",
        error.to_string().trim_end()
    ))
}

/// On the wire, `()` is an empty object.
fn schema<T: JsonSchema>() -> Value {
    let schema = schema_for!(T).to_value();
    if schema["type"] == "null" { json!({ "type": "object", "properties": {} }) } else { schema }
}

fn decode<T: DeserializeOwned>(command: &str, parameters: Map<String, Value>) -> Result<T, Error> {
    serde_path_to_error::deserialize(Value::Object(parameters))
        .or_else(|error| match error.path().iter().len() {
            // It may take no object at all, as `()` does not.
            0 => T::deserialize(Value::Null).map_err(|_| format!("{}", error.inner())),
            _ => Err(format!("`{}`: {}", error.path(), error.inner())),
        })
        .map_err(|reason| Error::invalid_argument(format!("{command}: {}", excerpt(&reason))))
}
