//! Turns a thing that the user points at into an assertion of what holds for it now.

use anyhow::Result;
use callboard_runner::source::Source;
use serde_json::{Value, json};

use crate::link::Client;
use crate::locators::{Locator, Target};

/// The line in JavaScript and in Python. Without a `property`, it is of an actor's place or of all that a control shows.
pub(crate) fn assertion(client: &mut Client, target: &Target, property: Option<&str>) -> Result<[String; 2]> {
    let locator = Locator::find(client, target)?;
    let [javascript, python] = [false, true].map(|it| (locator.source(it), Source::new(it, Vec::new())));
    let actor = match (target, &locator) {
        (Target::Actor(id), _) => id,
        (_, Locator::Element(filter, element)) => {
            let (matcher, value) = match &element.value {
                Value::Bool(true) => ("toBeChecked", None),
                Value::Null if filter["label"] == element.text || element.text.is_empty() => {
                    ("toBeVisible", None)
                }
                Value::Null => ("toHaveText", Some(json!(element.text))),
                value => ("toHaveValue", Some(value.clone())),
            };
            let line = |(it, source): &(String, Source)| {
                format!("expect({it}).{}", source.method(matcher, &Vec::from_iter(&value), &Value::Null))
            };
            return Ok([format!("await {};", line(&javascript)), line(&python)]);
        }
        _ => unreachable!("an element gets an element's locator"),
    };
    let ((js_actor, js), (py_actor, py)) = (javascript, python);
    let Some(property) = property.filter(|it| *it != "location") else {
        let state = client.call("GetActorState", json!({ "actor": actor }))?;
        let place = js.literal(
            &(0..3).map(|axis| state["location"][axis].as_f64().unwrap_or_default().round() as i64).collect(),
        );
        return Ok([
            format!("await expect({js_actor}).toBeNear({place});"),
            format!("eventually(lambda: near({py_actor}, {place}))"),
        ]);
    };
    let value = client.call("GetProperty", json!({ "actor": actor, "property": property }))?["value"].take();
    let get = js.method("get", &[&json!(property)], &Value::Null);
    Ok(match value.as_f64().filter(|it| it.fract() != 0.0) {
        Some(number) => [
            format!("expect(await {js_actor}.{get}).toBeCloseTo({number:.3});"),
            format!("assert abs({py_actor}.{get} - {number:.3}) < 0.005"),
        ],
        None => [
            format!("expect(await {js_actor}.{get}).toEqual({});", js.literal(&value)),
            format!(
                "assert {py_actor}.{get} {} {}",
                if value.is_boolean() || value.is_null() { "is" } else { "==" },
                py.literal(&value)
            ),
        ],
    })
}
