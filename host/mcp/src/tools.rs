//! The list of tools, and the way from a call to its tool.

use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use callboard_api::{did_you_mean, excerpt};
use rmcp::model::{JsonObject, Tool};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::levels::Levels;
use crate::link::Link;
use crate::project::Project;
use crate::reply::Reply;
use crate::states::States;
use crate::test_runs::{self, TestRunner};
use crate::{camera, commands, explore, find_bugs, scripts};

/// What the tools work on.
pub(crate) struct Workspace {
    pub(crate) link: Link,
    pub(crate) project: Project,
    pub(crate) tests: TestRunner,
    pub(crate) states: States,
    pub(crate) levels: Levels,
}

pub(crate) static TOOLS: LazyLock<Vec<Tool>> = LazyLock::new(|| {
    vec![
        explore::describe_world_tool(),
        explore::list_actors_tool(),
        camera::tool(),
        commands::list_tool(),
        commands::call_tool(),
        scripts::tool(),
        test_runs::run_tool(),
        test_runs::read_failure_tool(),
        find_bugs::tool(),
    ]
});

pub(crate) fn find(name: &str) -> Result<&'static Tool, String> {
    TOOLS.iter().find(|tool| tool.name == name).ok_or_else(|| {
        let names: Vec<_> = TOOLS.iter().map(|tool| &*tool.name).collect();
        format!("there is no tool `{}`; the tools are {}", excerpt(name), names.join(", "))
    })
}

pub(crate) async fn call(workspace: &Workspace, tool: &Tool, mut arguments: JsonObject) -> Result<Reply> {
    let name = &*tool.name;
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
    let link = &workspace.link.to(arguments.remove("world").map(typed).transpose()?);
    let (Workspace { project, tests, states, levels, .. }, arguments) = (workspace, Value::Object(arguments));
    match name {
        "describe_world" => explore::describe_world(link, arguments).await,
        "list_actors" => explore::list_actors(link, arguments).await,
        "look" => camera::look(link, typed(arguments)?).await,
        "list_commands" => commands::list(link, typed(arguments)?).await,
        "call_command" => commands::call(link, project, levels, states, typed(arguments)?).await,
        "run_script" => scripts::run(link, project, levels, typed(arguments)?).await,
        "explore" => find_bugs::search(tests, project, typed(arguments)?).await,
        "run_tests" => tests.run(project, typed(arguments)?).await,
        _ => tests.read_failure(project, typed(arguments)?),
    }
}

fn typed<T: DeserializeOwned>(arguments: Value) -> Result<T> {
    serde_path_to_error::deserialize(arguments).context("the arguments do not fit the tool's schema")
}
