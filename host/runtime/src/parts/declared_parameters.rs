//! Holds a call to an installed command to the JSON Schema that its script declared.
//!
//! Invariant: a schema reaches nothing outside itself, and a check takes time in proportion to the parameters.

use boon::{Compiler, ErrorKind, InstanceToken, SchemaIndex, Schemas, SchemeUrlLoader, ValidationError};
use callboard_api::{Error, excerpt, same_name};
use serde_json::{Map, Value};

use super::schema_cost;

const SCHEMA_BYTES_MAX: usize = 64 << 10;
/// Of the validator's own words, which may quote the schema or the parameters.
const EXPLANATION_CHARS_MAX: usize = 400;
const LOCATION: &str = "callboard:///parameters";

pub(crate) struct DeclaredParameters {
    schemas: Schemas,
    root: SchemaIndex,
}

impl DeclaredParameters {
    pub(crate) fn compile(command: &str, schema: &Value) -> Result<Self, Error> {
        let refuse = |problem: String| {
            Error::invalid_argument(format!("the schema of `{command}` cannot be used: {}", cut(&problem)))
        };
        if schema.to_string().len() > SCHEMA_BYTES_MAX {
            return Err(refuse(format!("it has more than {SCHEMA_BYTES_MAX} bytes")));
        }
        let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
        // The default one reads files.
        compiler.use_loader(Box::new(SchemeUrlLoader::new()));
        let unusable = |error: boon::CompileError| match &error {
            boon::CompileError::ValidationError { src, .. } => refuse(explain(src, "schema")),
            _ => refuse(format!("{error:#}").replace(LOCATION, "")),
        };
        compiler.add_resource(LOCATION, schema.clone()).map_err(unusable)?;
        let root = compiler.compile(LOCATION, &mut schemas).map_err(unusable)?;
        schema_cost::check_schema(schema).map_err(refuse)?;
        Ok(Self { schemas, root })
    }

    /// Spells the top level's names as the script does, and refuses what `schema`, which this was compiled from, does.
    pub(crate) fn read(&self, command: &str, schema: &Value, parameters: Value) -> Result<Value, Error> {
        let refuse = |problem: String| Error::invalid_argument(format!("{command}: {problem}"));
        let Value::Object(given) = parameters else {
            return Err(refuse("`parameters` must be an object".into()));
        };
        let declared = schema["properties"].as_object();
        let spelled = |(name, value): (String, Value)| {
            let exact = declared.and_then(|declared| declared.get_key_value(&name));
            match exact.or_else(|| declared?.iter().find(|(known, _)| same_name(known, &name))) {
                Some((known, _)) => Some((known.clone(), value)),
                None => (!same_name(&name, "session_id")).then_some((name, value)),
            }
        };
        let parameters = Value::Object(given.into_iter().filter_map(spelled).collect::<Map<_, _>>());
        schema_cost::check_call(schema, &parameters).map_err(refuse)?;
        self.schemas
            .validate(&parameters, self.root)
            .map_err(|error| refuse(explain(&error, "parameters")))?;
        Ok(parameters)
    }
}

/// The first fault, with its place. `whole` is what the checked value is called.
fn explain(mut error: &ValidationError, whole: &str) -> String {
    // No single cause of these is to blame.
    while let (Some(cause), false) =
        (error.causes.first(), matches!(error.kind, ErrorKind::AnyOf | ErrorKind::OneOf(_)))
    {
        error = cause;
    }
    let mut path = String::new();
    for step in &error.instance_location.tokens {
        match step {
            InstanceToken::Prop(name) => path = field(&path, name),
            InstanceToken::Item(index) => path += &format!("[{index}]"),
        }
    }
    let place = if path.is_empty() { whole } else { &path };
    cut(&match &error.kind {
        ErrorKind::Required { want } => format!("`{}` is missing", field(&path, want[0])),
        ErrorKind::Type { want, .. } => {
            let types: Vec<_> = want.iter().map(|it| it.to_string()).collect();
            format!("`{place}` must be of type {}", types.join(" or "))
        }
        ErrorKind::AnyOf | ErrorKind::OneOf(None) => {
            format!("`{place}` has none of the forms that it may have")
        }
        other => format!("`{place}`: {other}"),
    })
}

fn field(path: &str, name: &str) -> String {
    format!("{path}{}{}", if path.is_empty() { "" } else { "." }, excerpt(name))
}

fn cut(text: &str) -> String {
    text.chars().take(EXPLANATION_CHARS_MAX).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn outcome(schema: &Value, parameters: Value) -> String {
        let read = DeclaredParameters::compile("C", schema).and_then(|it| it.read("C", schema, parameters));
        read.map_or_else(|error| error.message, |read| read.to_string())
    }

    #[test]
    fn every_level_is_checked() {
        let schema = json!({
            "properties": { "wayPoints": { "items": { "$ref": "#/$defs/point" } }, "mode": { "enum": ["walk"] } },
            "additionalProperties": false,
            "$defs": { "point": {
                "properties": { "x": { "type": "integer", "minimum": 0 }, "next": { "$ref": "#/$defs/point" } },
                "required": ["x"],
            } },
        });
        for (parameters, part) in [
            (json!({ "way_points": [{ "x": 2.0 }], "sessionId": "s" }), r#"{"wayPoints":[{"x":2.0}]}"#),
            (json!({ "wayPoints": [{ "x": 1 }, {}] }), "`wayPoints[1].x` is missing"),
            (json!({ "wayPoints": [{ "x": "1" }] }), "`wayPoints[0].x` must be of type integer"),
            (json!({ "wayPoints": [{ "x": 1, "next": { "x": -1 } }] }), "`wayPoints[0].next.x`: must be >=0"),
            (json!({ "mode": "fly" }), "walk"),
            (json!({ "stray": 1 }), "stray"),
        ] {
            let outcome = outcome(&schema, parameters);
            assert!(outcome.contains(part), "{outcome}");
        }
    }

    #[test]
    fn a_schema_that_is_wrong_or_would_take_long_is_refused() {
        let doubling = (0..40).map(|level| {
            let next = json!({ "$ref": format!("#/$defs/{}", level + 1) });
            (level.to_string(), json!({ "allOf": [next, next] }))
        });
        let doubling: Map<_, _> = doubling.chain([("40".into(), json!({}))]).collect();
        for (schema, part) in [
            (json!({ "properties": { "at": { "type": "vector" } } }), "`properties.at.type`"),
            (json!({ "$ref": "file:///schema.json" }), "cannot be used"),
            (json!({ "$dynamicRef": "#a", "$defs": { "a": { "$dynamicAnchor": "a" } } }), "`$dynamicRef`"),
            (json!({ "description": "a".repeat(SCHEMA_BYTES_MAX) }), "more than 65536 bytes"),
            (json!({ "$ref": "#" }), "too deep"),
            (json!({ "$ref": "#/$defs/0", "$defs": doubling }), "too many steps"),
        ] {
            let outcome = outcome(&schema, json!({}));
            assert!(outcome.contains(part), "{outcome}");
        }
    }
}
