//! The tools that tell what is in a world.

use std::fmt::Write;

use anyhow::Result;
use rmcp::model::Tool;
use serde_json::{Value, json};

use crate::arguments::{Access, Arguments};
use crate::link::Route;
use crate::reply::{Reply, json_text};

const ACTORS_MAX: usize = 100;

pub(crate) fn describe_world_tool() -> Tool {
    Arguments::default().of("GetLevelInfo", &["arena"]).world().tool(
        "describe_world",
        Access::Reads,
        "Tells the level's bounds, the classes that can be spawned, its spawn regions, and which other levels can be loaded.",
    )
}

pub(crate) async fn describe_world(link: &Route<'_>, arguments: Value) -> Result<Reply> {
    let mut text = format!("level: {}", json_text(link.call("GetLevelInfo", arguments).await?));
    // A token may have no right to these, and the level is worth telling without them.
    for (command, field) in [("ListAssets", "levels"), ("ListArenas", "arenas")] {
        if let Ok(mut data) = link.call(command, json!({})).await {
            write!(text, "\n{field}: {}", json_text(data[field].take()))?;
        }
    }
    Ok(text.into())
}

pub(crate) fn list_actors_tool() -> Tool {
    let skip = json!({"type": "integer", "minimum": 0, "description": "How many matches to pass over."});
    Arguments::default().of("QueryState", &["class", "tag", "name", "arena", "properties"]).with("skip", skip).world().tool(
        "list_actors",
        Access::Reads,
        "Lists the actors that match every filter given, one a line, up to 100. Commands take an actor's name or id.",
    )
}

pub(crate) async fn list_actors(link: &Route<'_>, mut arguments: Value) -> Result<Reply> {
    let skip = arguments.as_object_mut().and_then(|fields| fields.remove("skip"));
    let skip: usize = skip.map_or(Ok(0), serde_json::from_value)?;
    let data = link.call("QueryState", arguments).await?;
    let actors = data["actors"].as_array().map_or(&[][..], Vec::as_slice);
    let mut text = format!("{} found", actors.len());
    for actor in actors.iter().skip(skip).take(ACTORS_MAX) {
        write!(text, "\n{}", line(actor))?;
    }
    if let next = skip.saturating_add(ACTORS_MAX)
        && next < actors.len()
    {
        write!(text, "\n[more: filter them, or pass skip={next}]")?;
    }
    Ok(text.into())
}

fn line(actor: &Value) -> String {
    let size = std::array::from_fn(|axis| {
        vector(&actor["bounds"]["max"])[axis] - vector(&actor["bounds"]["min"])[axis]
    });
    let class = actor["class"].as_str().unwrap_or_default();
    let mut line =
        format!("{} id={} {class} at {}", actor["name"], actor["id"], rounded(vector(&actor["location"])));
    for (name, vector) in
        [("size", size), ("rotation", vector(&actor["rotation"])), ("velocity", vector(&actor["velocity"]))]
    {
        if vector.iter().any(|part| part.abs() >= 0.05) {
            _ = write!(line, " {name}={}", rounded(vector));
        }
    }
    for name in ["tags", "parent", "arena", "properties"] {
        if ![Value::Null, json!([]), json!({})].contains(&actor[name]) {
            _ = write!(line, " {name}={}", json_text(actor[name].clone()));
        }
    }
    line
}

pub(crate) fn vector(value: &Value) -> [f64; 3] {
    std::array::from_fn(|axis| value[axis].as_f64().unwrap_or_default())
}

pub(crate) fn rounded(vector: [f64; 3]) -> String {
    // Adding zero turns -0 into 0.
    let [x, y, z] = vector.map(|part| (part * 10.0).round() / 10.0 + 0.0);
    format!("[{x},{y},{z}]")
}
