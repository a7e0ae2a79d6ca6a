//! The tools that reach every command, an engine's and a script's own included.

use std::fmt::Write;

use anyhow::{Result, bail, ensure};
use callboard_api::{did_you_mean, excerpt, same_name};
use rmcp::model::Tool;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::arguments::{Access, Arguments};
use crate::levels::Levels;
use crate::link::Route;
use crate::project::Project;
use crate::reply::{Reply, explained, json_text};
use crate::states::States;

/// They are for the inspector, or they change a connection or push to it, and a tool call has none of its own.
const LEFT_OUT: [&str; 10] = [
    "Auth",
    "Hello",
    "JoinLockstep",
    "LeaveLockstep",
    "Subscribe",
    "Unsubscribe",
    "WatchActors",
    "PauseScript",
    "ResumeScripts",
    "ViewScene",
];

fn is_left_out(command: &str) -> bool {
    LEFT_OUT.iter().any(|name| same_name(name, command))
}

#[derive(Deserialize)]
pub(crate) struct List {
    command: Option<String>,
}

pub(crate) fn list_tool() -> Tool {
    Arguments::default().text("command", "A command's name.").tool(
        "list_commands",
        Access::Reads,
        "Lists every command that call_command and scripts can use. Given one's name, shows the JSON Schemas of its \
         parameters and its result.",
    )
}

pub(crate) async fn list(link: &Route<'_>, list: List) -> Result<Reply> {
    let data = link.call("ListCommands", json!({})).await?;
    let commands = data["commands"].as_array().into_iter().flatten();
    let commands = commands
        .filter_map(|command| Some((command["name"].as_str()?, command)))
        .filter(|(name, _)| !is_left_out(name));
    let Some(wanted) = list.command else {
        let mut text = String::new();
        for (name, command) in commands {
            let required = command["parameters"]["required"].as_array().into_iter().flatten();
            let required: Vec<_> = required.filter_map(Value::as_str).collect();
            let description = command["description"].as_str().unwrap_or_default();
            let summary = description.split_inclusive(". ").next().unwrap_or_default();
            writeln!(text, "{name}({}): {}", required.join(", "), summary.trim_end())?;
        }
        return Ok(text.into());
    };
    let Some((_, command)) = commands.clone().find(|(name, _)| same_name(name, &wanted)) else {
        let hint = did_you_mean(&wanted, commands.map(|(name, _)| name));
        bail!(
            "there is no command `{}`{hint}\nWithout a name, list_commands shows them all.",
            excerpt(&wanted)
        );
    };
    Ok(command.to_string().into())
}

#[derive(Deserialize)]
pub(crate) struct CommandCall {
    command: String,
    parameters: Option<Value>,
    timeout: Option<f64>,
}

pub(crate) fn call_tool() -> Tool {
    Arguments::default()
        .text("command", "Its name, such as SpawnActor, NavigateToLocation, Step or LoadLevel.")
        .required("command")
        .with("parameters", json!({"type": "object", "description": "As list_commands shows them."}))
        .timeout()
        .world()
        .tool(
            "call_command",
            Access::Changes,
            r#"Runs one command to its end, and gives its result. For example: {"command": "SpawnActor", "parameters": {"class": "Character", "location": [0, 0, 88], "name": "Ada"}}"#,
        )
}

pub(crate) async fn call(
    link: &Route<'_>,
    project: &Project,
    levels: &Levels,
    states: &States,
    call: CommandCall,
) -> Result<Reply> {
    let CommandCall { command, mut parameters, timeout } = call;
    ensure!(
        !is_left_out(&command),
        "{command} needs a connection of its own; use WaitForEvent, or follow events inside run_script"
    );
    if same_name(&command, "RestoreState")
        && let Some(state) = parameters.as_mut().and_then(|it| it.get_mut("state"))
    {
        states.fetch(state)?;
    }
    if let Some(parameters) = &mut parameters {
        levels.send_for(link, project, &command, parameters).await?;
    }
    let request = json!({"command": command, "parameters": parameters, "timeout": timeout});
    let mut reply = link.request(request).await?;
    let failed = reply["status"] != "success";
    let mut lines: Vec<_> =
        failed.then(|| explained(&callboard_wire::error_in(&reply))).into_iter().collect();
    let warnings = reply["warnings"].as_array().into_iter().flatten().filter_map(Value::as_str);
    lines.extend(warnings.map(|warning| format!("warning: {warning}")));
    if !failed && same_name(&command, "SaveState") {
        states.keep(&mut reply["data"]["state"]);
    } else if !failed && same_name(&command, "CaptureSnapshot") {
        lines.push("To see the picture, use look with `camera`.".into());
    }
    if !failed || !reply["data"].is_null() {
        lines.push(json_text(reply["data"].take()));
    }
    Ok(Reply { text: lines.join("\n"), picture: None, failed })
}
