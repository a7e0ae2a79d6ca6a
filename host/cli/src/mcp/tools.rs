//! The tools, with the schemas of their arguments. Whatever is also a command's parameter comes from the
//! operation table.

use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use callboard_api::{Operation, did_you_mean, excerpt};
use rmcp::model::{JsonObject, Tool, ToolAnnotations};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::reply::Reply;
use super::{Assistant, camera, commands, explore, scripts, test_runs};

pub(super) static TOOLS: LazyLock<Vec<Tool>> = LazyLock::new(|| {
    vec![
        explore::describe_world_tool(),
        explore::list_actors_tool(),
        camera::tool(),
        commands::list_tool(),
        commands::call_tool(),
        scripts::tool(),
        test_runs::run_tool(),
        test_runs::read_failure_tool(),
    ]
});

pub(super) async fn call(assistant: &Assistant, name: &str, mut arguments: JsonObject) -> Result<Reply> {
    let Some(tool) = TOOLS.iter().find(|tool| tool.name == name) else {
        let names: Vec<_> = TOOLS.iter().map(|tool| &*tool.name).collect();
        bail!("there is no tool `{}`; the tools are {}", excerpt(name), names.join(", "));
    };
    // Models write null for what they mean to leave out.
    arguments.retain(|_, value| !value.is_null());
    let known = tool.input_schema["properties"].as_object().into_iter().flat_map(JsonObject::keys);
    let known: Vec<_> = known.map(String::as_str).collect();
    for given in arguments.keys() {
        ensure!(
            known.contains(&given.as_str()),
            "{name} has no argument `{}`{}\nIt takes: {}",
            excerpt(given),
            did_you_mean(given, known.iter().copied()),
            known.join(", ")
        );
    }
    let link = &assistant.link.to(arguments.remove("world").map(typed).transpose()?);
    let (Assistant { project, tests, states, .. }, arguments) = (assistant, Value::Object(arguments));
    match name {
        "describe_world" => explore::describe_world(link, arguments).await,
        "list_actors" => explore::list_actors(link, arguments).await,
        "look" => camera::look(link, typed(arguments)?).await,
        "list_commands" => commands::list(link, typed(arguments)?).await,
        "call_command" => commands::call(link, states, typed(arguments)?).await,
        "run_script" => scripts::run(link, project, typed(arguments)?).await,
        "run_tests" => tests.run(project, typed(arguments)?).await,
        _ => tests.read_failure(project, typed(arguments)?),
    }
}

fn typed<T: DeserializeOwned>(arguments: Value) -> Result<T> {
    serde_path_to_error::deserialize(arguments).context("the arguments do not fit the tool's schema")
}

/// A tool's arguments, as they are put together.
#[derive(Default)]
pub(super) struct Arguments {
    properties: JsonObject,
    required: Vec<&'static str>,
}

impl Arguments {
    pub(super) fn of(mut self, command: &str, parameters: &[&str]) -> Self {
        let (schema, _) = Operation::find(command).expect("a command of the table").schemas();
        for name in parameters {
            let mut property = schema["properties"][name].clone();
            // Some assistants refuse a list of types.
            if let Some(Value::Array(types)) = property.get("type").cloned() {
                property["anyOf"] = types.iter().map(|kind| json!({ "type": kind })).collect();
                property.as_object_mut().map(|fields| fields.remove("type"));
            }
            self = self.with(name, property);
        }
        self
    }

    pub(super) fn with(mut self, name: &str, schema: Value) -> Self {
        self.properties.insert(name.to_owned(), schema);
        self
    }

    pub(super) fn text(self, name: &str, description: &str) -> Self {
        self.with(name, json!({"type": "string", "description": description}))
    }

    pub(super) fn world(self) -> Self {
        self.text("world", "Another world, such as one that ForkWorld made.")
    }

    /// Says in the tool's own words what a command's parameter means here.
    pub(super) fn meaning(mut self, name: &str, description: &str) -> Self {
        self.properties[name]["description"] = description.into();
        self
    }

    pub(super) fn timeout(self) -> Self {
        let description = "Seconds of world time after which it fails.";
        self.with("timeout", json!({"type": "number", "minimum": 0, "description": description}))
    }

    pub(super) fn required(mut self, name: &'static str) -> Self {
        self.required.push(name);
        self
    }

    pub(super) fn tool(self, name: &'static str, access: Access, description: &'static str) -> Tool {
        let mut schema = JsonObject::new();
        schema.insert("type".into(), "object".into());
        schema.insert("properties".into(), self.properties.into());
        schema.insert("required".into(), self.required.into());
        let hints = ToolAnnotations::new().read_only(access == Access::Reads).open_world(false);
        Tool::new(name, description, schema).annotate(hints)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Reads,
    Changes,
}
