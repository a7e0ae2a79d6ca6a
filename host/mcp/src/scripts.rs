//! The tool that runs a script in the sandbox.

use std::fmt::Write;
use std::sync::atomic::{AtomicU32, Ordering};

use anyhow::{Context, Result, bail};
use callboard_api::{Language, Outcome, RunReport, UploadScenarioRequest, make, same_name};
use callboard_runner::text::counted;
use callboard_runner::{failure, uploads};
use callboard_sandbox::read_scenario;
use rmcp::model::Tool;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::arguments::{Access, Arguments};
use crate::levels::Levels;
use crate::link::{CALLS_MAX, Route};
use crate::project::Project;
use crate::reply::{Reply, json_text};

const LOG_LINES_MAX: usize = 50;

const DESCRIPTION: &str = r#"Runs a script in a sandbox inside the world, and gives its result and log. Give `source` (JavaScript unless `language` says otherwise) or `file`. Every command is a method of `world`, and those that take an actor are methods of the actor too:
import { world } from "callboard";
export default async function (params) {
  const ada = await world.spawn("Character", [0, 0, 88], { name: "Ada" });
  await ada.navigateToLocation([300, 0, 88]);
  await world.waitFrames({ frames: 60 });
  return await ada.location();
}
In Python: `from callboard import world`, `def main(params):`, snake_case names and no await."#;

#[derive(Deserialize)]
pub(crate) struct Run {
    source: Option<String>,
    language: Option<String>,
    file: Option<String>,
    params: Option<Value>,
    level: Option<String>,
    seed: Option<u64>,
    #[serde(default)]
    isolated: bool,
    timeout: Option<f64>,
}

pub(crate) fn tool() -> Tool {
    Arguments::default()
        .of("UploadScenario", &["source", "language"])
        .text("file", "A .js, .ts, .py or .wasm file in the project folder, in place of `source`.")
        .with("params", json!({"type": "object", "description": "What the script gets as its `params`."}))
        .of("InvokeScenario", &["level", "seed", "isolated"])
        .timeout()
        .world()
        .tool("run_script", Access::Changes, DESCRIPTION)
}

/// Names go round, so that the uploads which cancelled calls leave behind stay few.
fn next_name() -> String {
    static RUNS: AtomicU32 = AtomicU32::new(0);
    format!(
        "mcp {} ({})",
        RUNS.fetch_add(1, Ordering::Relaxed) as usize % (4 * CALLS_MAX),
        std::process::id()
    )
}

pub(crate) async fn run(link: &Route<'_>, project: &Project, levels: &Levels, run: Run) -> Result<Reply> {
    let name = next_name();
    let upload = match (run.source, run.file) {
        (source @ Some(_), None) => {
            let name_of_language = run.language.as_deref().unwrap_or("js");
            let known = Language::ALL.iter().find(|it| same_name(it.as_str(), name_of_language));
            let language = *known.context("`language` is one of js, ts and py")?;
            let file = Some(format!("script.{}", language.as_str()));
            make!(UploadScenarioRequest { name: name.clone(), source, language: Some(language), file })
        }
        (None, Some(file)) => uploads::scenario(name.clone(), read_scenario(&project.file(&file)?)?)?,
        _ => bail!("give either `source` or `file`"),
    };
    let level = match &run.level {
        Some(level) => Some(levels.path(link, project, level).await?),
        None => None,
    };
    let uploaded = link.request(json!({"command": "UploadScenario", "parameters": upload})).await?;
    if uploaded["code"] == "INVALID_ARGUMENT" {
        bail!("{}\nCorrect the script and run it again.", callboard_wire::error_in(&uploaded).message);
    } else if uploaded["status"] != "success" {
        return Err(callboard_wire::error_in(&uploaded).into());
    }
    let parameters = json!({"name": name, "params": run.params, "seed": run.seed, "level": level, "isolated": run.isolated});
    let reply = link
        .request(json!({"command": "InvokeScenario", "parameters": parameters, "timeout": run.timeout}))
        .await;
    let _a_policy_may_forbid_it = link.call("DeleteScenario", json!({ "name": name })).await;
    let report = uploads::report_in(reply?)?;
    Ok(Reply { text: describe(&report, project), picture: None, failed: report.outcome != Outcome::Passed })
}

/// How a run ended, and the end of its log.
pub(crate) fn describe(report: &RunReport, project: &Project) -> String {
    let (outcome, frames) = (report.outcome.as_str(), counted(report.frames, "frame"));
    let mut text =
        format!("{outcome} after {frames} (seed {}, state hash {})\n", report.seed, report.state_hash);
    if report.outcome == Outcome::Passed {
        _ = write!(text, "result: {}", json_text(report.result.clone()));
    } else {
        // A script can claim any location, and the lines around it are shown.
        let file = report.location.as_ref().and_then(|location| location.rsplit_once(':'));
        let source = file.and_then(|(file, _)| project.file(file).ok());
        text += &failure::explain_with_source(report, source.as_deref());
    }
    let shown = &report.logs[report.logs.len().saturating_sub(LOG_LINES_MAX)..];
    if !shown.is_empty() {
        _ = write!(
            text,
            "\n\nlog, the last {} of {} lines:\n{}",
            shown.len(),
            report.logs.len(),
            shown.join("\n")
        );
    }
    text
}
