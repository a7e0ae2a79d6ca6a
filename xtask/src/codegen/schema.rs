//! A JSON Schema for each command's parameters and result. Each stands alone, without references, since
//! `ListCommands` and MCP hand them out one by one.

use serde_json::{Map, Value, json};

use crate::model::{Field, Model, Record, Type};

const SAFE_INTEGER_MAX: u64 = (1 << 53) - 1;

pub(super) fn generate(model: &Model) -> String {
    let nothing = || json!({"type": "object", "properties": {}});
    let lines: Vec<String> = (model.operations.iter())
        .map(|operation| {
            let schemas = json!({
                "parameters": operation.request.as_ref().map_or_else(nothing, |it| record(model, model.record(it))),
                "result": operation.result.as_ref().map_or_else(nothing, |ty| schema(model, ty)),
            });
            format!("\"{}\": {}", operation.command(), sorted(schemas))
        })
        .collect();
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}

/// Keeps the output the same whether or not this build of `serde_json` preserves order.
fn sorted(mut value: Value) -> Value {
    value.sort_all_objects();
    value
}

fn schema(model: &Model, ty: &Type) -> Value {
    let integer = |min: i64, max: u64| json!({"type": "integer", "minimum": min, "maximum": max});
    match ty {
        Type::Bool => json!({"type": "boolean"}),
        Type::U8 => integer(0, u8::MAX.into()),
        Type::U32 => integer(0, u32::MAX.into()),
        Type::S32 => integer(i32::MIN.into(), i32::MAX.unsigned_abs().into()),
        Type::U64 | Type::Id(_) => integer(0, SAFE_INTEGER_MAX),
        Type::F64 => json!({"type": "number"}),
        Type::String => json!({"type": "string"}),
        Type::Json => json!({}),
        Type::Bytes => json!({"type": "string", "contentEncoding": "base64"}),
        Type::ActorRef => json!({"type": ["integer", "string"]}),
        Type::Record(name) => record(model, model.record(name)),
        Type::Enum(name) => {
            let cases: Vec<_> = model.enumeration(name).cases.iter().map(|case| &case.json_name).collect();
            json!({"type": "string", "enum": cases})
        }
        Type::Option(inner) => json!({"anyOf": [schema(model, inner), {"type": "null"}]}),
        Type::List(item) => json!({"type": "array", "items": schema(model, item)}),
    }
}

fn record(model: &Model, record: &Record) -> Value {
    if record.array {
        let count = record.fields.len();
        let item = schema(model, &record.fields[0].ty);
        return json!({"type": "array", "items": item, "minItems": count, "maxItems": count});
    }
    // A request's optional field is left out; a result's is null.
    let is_request = record.name.ends_with("-request");
    let properties: Map<_, _> =
        record.fields.iter().map(|it| (it.json_name(), field(model, it, !is_request && !it.omit))).collect();
    let required: Vec<_> = record.fields.iter().filter(|it| it.required()).map(Field::json_name).collect();
    json!({"type": "object", "properties": properties, "required": required})
}

fn field(model: &Model, field: &Field, nullable: bool) -> Value {
    let mut schema = schema(model, if nullable { field.resolved_type() } else { field.ty.without_option() });
    let keywords = [
        ("description", Some(json!(field.docs.replace('\n', " ")))),
        ("default", field.default.clone()),
        ("minimum", field.range.map(|(min, _)| json!(min))),
        ("maximum", field.range.map(|(_, max)| json!(max))),
        ("maxItems", field.max_items.map(Value::from)),
        ("maxLength", field.max_length.map(Value::from)),
    ];
    for (keyword, value) in keywords {
        if let Some(value) = value {
            schema[keyword] = value;
        }
    }
    schema
}
