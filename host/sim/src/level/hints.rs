//! Finds what a misspelt key or word in a level file was meant to be, from the format's JSON Schema.

use std::ops::Range;

use callboard_api::did_you_mean;
use serde_json::Value;
use toml::de::{DeTable, DeValue};

use super::format::LevelFile;

/// The hint for what is at `at`, or else nothing.
pub(super) fn misspelling_hint(text: &str, at: &Range<usize>) -> String {
    let root = schemars::schema_for!(LevelFile).to_value();
    let file = DeTable::parse(text).ok().map(|table| DeValue::Table(table.into_inner()));
    file.and_then(|file| search(&file, &(0..0), &root, &root, at)).unwrap_or_default()
}

/// The plain schemas that a schema refers to or chooses among.
fn choices<'a>(schema: &'a Value, root: &'a Value) -> Vec<&'a Value> {
    if let Some(target) = schema["$ref"].as_str().and_then(|name| root.pointer(&name[1..])) {
        return choices(target, root);
    }
    match schema["anyOf"].as_array().or(schema["oneOf"].as_array()) {
        Some(all) => all.iter().flat_map(|choice| choices(choice, root)).collect(),
        None => vec![schema],
    }
}

fn search(
    value: &DeValue,
    span: &Range<usize>,
    schema: &Value,
    root: &Value,
    at: &Range<usize>,
) -> Option<String> {
    let choices = choices(schema, root);
    let schema = *choices.first()?;
    match value {
        DeValue::String(word) if span == at => {
            Some(did_you_mean(word, choices.iter().filter_map(|choice| choice["const"].as_str())))
        }
        DeValue::Array(items) => {
            items.iter().find_map(|item| search(item.get_ref(), &item.span(), &schema["items"], root, at))
        }
        DeValue::Table(table) => table.iter().find_map(|(key, item)| {
            let (name, known) = (key.get_ref().as_ref(), schema["properties"].as_object());
            let own = known.and_then(|known| known.get(name));
            if own.is_none() && key.span() == *at {
                return Some(did_you_mean(name, known?.keys().map(String::as_str)));
            }
            search(item.get_ref(), &item.span(), own.unwrap_or(&schema["additionalProperties"]), root, at)
        }),
        _ => None,
    }
}
