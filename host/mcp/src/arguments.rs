//! The schemas of tools' arguments. Whatever is also a command's parameter comes from the operation table.

use callboard_api::Operation;
use rmcp::model::{JsonObject, Tool, ToolAnnotations};
use serde_json::{Value, json};

/// A tool's arguments, as they are put together.
#[derive(Default)]
pub(crate) struct Arguments {
    properties: JsonObject,
    required: Vec<&'static str>,
}

impl Arguments {
    pub(crate) fn of(mut self, command: &str, parameters: &[&str]) -> Self {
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

    pub(crate) fn with(mut self, name: &str, schema: Value) -> Self {
        self.properties.insert(name.to_owned(), schema);
        self
    }

    pub(crate) fn text(self, name: &str, description: &str) -> Self {
        self.with(name, json!({"type": "string", "description": description}))
    }

    pub(crate) fn world(self) -> Self {
        self.text("world", "Another world, such as one that ForkWorld made.")
    }

    /// Says in the tool's own words what a command's parameter means here.
    pub(crate) fn meaning(mut self, name: &str, description: &str) -> Self {
        self.properties[name]["description"] = description.into();
        self
    }

    pub(crate) fn timeout(self) -> Self {
        let description = "Seconds of world time after which it fails.";
        self.with("timeout", json!({"type": "number", "minimum": 0, "description": description}))
    }

    pub(crate) fn required(mut self, name: &'static str) -> Self {
        self.required.push(name);
        self
    }

    pub(crate) fn tool(self, name: &'static str, access: Access, description: &'static str) -> Tool {
        let mut schema = JsonObject::new();
        schema.insert("type".into(), "object".into());
        schema.insert("properties".into(), self.properties.into());
        schema.insert("required".into(), self.required.into());
        let hints = ToolAnnotations::new().read_only(access == Access::Reads).open_world(false);
        Tool::new(name, description, schema).annotate(hints)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    Reads,
    Changes,
}
