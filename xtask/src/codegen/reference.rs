//! The command reference.

use heck::ToUpperCamelCase;

use crate::model::{Field, Model, Operation, Record, Type};

const INTRODUCTION: &str = "\
<!-- Generated from wit/ by `cargo xtask codegen`. Do not edit. -->
# Commands

Each command is open to clients over [the wire](protocol.md) and to scripts, unless it says otherwise.
⏱ marks a command that may take frames, and `?` a field that is optional. Units are centimetres, seconds and
degrees; X is forward, Y right and Z up. An `actor` is an id, a name or a path. `bytes` are base64 in JSON.
";

pub(super) fn generate(model: &Model) -> String {
    let mut out = format!("{INTRODUCTION}\n");
    let mut sections = String::new();
    for interface in &model.interfaces {
        let operations: Vec<_> =
            model.operations.iter().filter(|it| it.interface == interface.name).collect();
        if operations.is_empty() {
            continue;
        }
        let title = interface.name.to_upper_camel_case();
        let links: Vec<_> = operations.iter().map(|it| link(&it.name)).collect();
        out += &format!("- {title}: {}\n", links.join(", "));
        sections += &format!("\n## {title}\n\n{}\n", interface.docs);
        sections.extend(operations.into_iter().map(|it| operation(model, it)));
    }
    out + &sections + &types(model)
}

fn operation(model: &Model, operation: &Operation) -> String {
    let clock = if operation.multi_frame { "⏱ " } else { "" };
    let mut out = format!("\n### {}\n\n{clock}{}\n", operation.command(), operation.docs);
    for alias in &operation.aliases {
        out += &format!("Also answers to `{alias}`.\n");
    }
    if operation.client_only {
        out += "Not open to scripts.\n";
    }
    if let Some(request) = &operation.request {
        out += &table("Parameter", model.record(request));
    }
    match &operation.result {
        Some(Type::Record(name)) if !is_shared(model, name) => out += &table("Result", model.record(name)),
        Some(other) => out += &format!("\nResult: {}\n", type_name(other)),
        None => {}
    }
    out
}

/// Whether a record is listed once under "Types", rather than under its one command.
fn is_shared(model: &Model, name: &str) -> bool {
    fn mentions(ty: &Type, name: &str) -> bool {
        match ty {
            Type::Record(record) => record == name,
            Type::Option(inner) | Type::List(inner) => mentions(inner, name),
            _ => false,
        }
    }
    let results = model.operations.iter().flat_map(|operation| &operation.result);
    model.records.iter().flat_map(|record| &record.fields).any(|field| mentions(&field.ty, name))
        || results.filter(|ty| mentions(ty, name)).count() > 1
}

fn types(model: &Model) -> String {
    let mut out = String::from("\n## Types\n");
    for record in model.records.iter().filter(|record| is_shared(model, &record.name)) {
        out += &format!("\n### {}\n\n{}\n", record.name.to_upper_camel_case(), record.docs);
        if record.array {
            let names: Vec<_> = record.fields.iter().map(Field::json_name).collect();
            out += &format!("Written `[{}]`; on input, an object works too.\n", names.join(", "));
        }
        out += &table("Field", record);
    }
    for enumeration in &model.enums {
        let name = enumeration.name.to_upper_camel_case();
        out += &format!("\n### {name}\n\n{}\n\n| Value | Meaning |\n|---|---|\n", enumeration.docs);
        for case in &enumeration.cases {
            out += &format!("| `{}` | {} |\n", case.json_name, cell(&case.docs));
        }
    }
    out
}

fn table(heading: &str, record: &Record) -> String {
    let mut out = format!("\n| {heading} | Type | Meaning |\n|---|---|---|\n");
    for field in &record.fields {
        let notes = [
            field.default.as_ref().map(|default| format!(" Default `{default}`.")),
            field.range.map(|(min, max)| format!(" From {min} to {max}.")),
            field.max_items.map(|count| format!(" At most {count} items.")),
            field.max_length.map(|length| format!(" At most {length} bytes.")),
            (!field.aliases.is_empty()).then(|| format!(" Also `{}`.", field.aliases.join("`, `"))),
        ];
        out += &format!(
            "| `{}{}` | {} | {}{} |\n",
            field.json_name(),
            if field.required() { "" } else { "?" },
            type_name(field.ty.without_option()),
            cell(&field.docs),
            notes.into_iter().flatten().collect::<String>()
        );
    }
    out
}

fn cell(text: &str) -> String {
    text.replace('\n', " ").replace('|', "\\|")
}

fn link(wit_name: &str) -> String {
    let name = wit_name.to_upper_camel_case();
    format!("[{name}](#{})", name.to_lowercase())
}

fn type_name(ty: &Type) -> String {
    match ty {
        Type::Bool => "boolean".into(),
        Type::U8 | Type::U32 | Type::U64 | Type::S32 => "integer".into(),
        Type::F64 => "number".into(),
        Type::String => "string".into(),
        Type::Json => "any JSON".into(),
        Type::Bytes => "bytes".into(),
        Type::ActorRef => "actor".into(),
        Type::Id(name) => name.replace('-', " "),
        Type::Record(name) | Type::Enum(name) => link(name),
        Type::Option(inner) => format!("{} or null", type_name(inner)),
        Type::List(item) => format!("list of {}", type_name(item)),
    }
}
