//! The lines of `callboard test --json`.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{Output, assert_has};

/// By their tests' names.
pub(crate) fn results_by_name(output: &Output) -> BTreeMap<String, Value> {
    assert!(output.stdout.contains("totals"), "{output:#?}");
    let lines = output.stdout.lines().map(|line| line.parse::<Value>().unwrap());
    lines.filter_map(|line| Some((line["name"].as_str()?.to_owned(), line))).collect()
}

#[track_caller]
pub(crate) fn assert_passed(result: &Value) {
    assert_eq!(result["status"], "passed", "{result:#}");
}

#[track_caller]
pub(crate) fn assert_failed(result: &Value, parts: &[&str]) {
    assert_eq!(result["status"], "failed", "{result:#}");
    parts.iter().for_each(|part| assert_has(result["message"].as_str().unwrap(), part));
}
