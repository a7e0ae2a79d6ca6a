//! The tool that has the explorer play the project's game.

use std::fmt::Write;

use anyhow::{Result, ensure};
use callboard_api::SAFE_INTEGER_MAX;
use callboard_explore::{Options, Report};
use callboard_runner::is_level_file;
use rmcp::model::Tool;
use serde::Deserialize;
use serde_json::json;

use crate::arguments::{Access, Arguments};
use crate::project::Project;
use crate::reply::Reply;
use crate::test_runs::{CancelOnDrop, TestRunner};

const SECONDS_MAX: f64 = 240.0;
const USUAL_SECONDS: f64 = 30.0;

#[derive(Deserialize)]
pub(crate) struct Search {
    scenario: Option<String>,
    level: Option<String>,
    seed: Option<u64>,
    seconds: Option<f64>,
}

pub(crate) fn tool() -> Tool {
    let seconds = json!({"type": "number", "minimum": 0, "maximum": SECONDS_MAX, "default": USUAL_SECONDS, "description": "Real time to search for."});
    Arguments::default()
        .text("scenario", "A script in the project folder that sets the scene, and states rules with `always` and goals with `sometimes`.")
        .text("level", "The level to play.")
        .with("seed", json!({"type": "integer", "minimum": 0, "description": "Decides what is tried."}))
        .with("seconds", seconds)
        .tool(
            "explore",
            Access::Changes,
            "Plays the game by itself, in fresh worlds, looking for broken rules, errors, crashes, hangs, holes and traps. \
             Writes a short failing test for each, which run_tests can run by its path.",
        )
}

fn describe(report: &Report) -> Result<String> {
    let mut text =
        format!("{} found in {} frames, over {} states", report.findings.len(), report.frames, report.states);
    for (finding, number) in report.findings.iter().zip(1..) {
        let message = finding.message.lines().next().unwrap_or_default();
        write!(
            text,
            "\n{number}. {}: {}",
            finding.kind.as_str(),
            &message[..message.floor_char_boundary(300)]
        )?;
        write!(text, "\n   test: {}", finding.test.display())?;
        finding.difference.iter().try_for_each(|it| write!(text, "\n   it does not repeat: {it}"))?;
    }
    for goal in &report.goals {
        write!(text, "\n{} the goal `{}`", if goal.reached { "reached" } else { "missed" }, goal.name)?;
    }
    Ok(text)
}

pub(crate) async fn search(tests: &TestRunner, project: &Project, search: Search) -> Result<Reply> {
    let (Search { scenario, level, seed, seconds }, usual) = (search, tests.usual_options());
    ensure!(seconds.is_none_or(|it| (0.0..=SECONDS_MAX).contains(&it)), "`seconds` is at most {SECONDS_MAX}");
    ensure!(seed.is_none_or(|seed| seed <= SAFE_INTEGER_MAX), "`seed` is at most {SAFE_INTEGER_MAX}");
    level.iter().filter(|it| is_level_file(it)).try_for_each(|file| project.file(file).map(drop))?;
    let options = Options {
        file: scenario.map(|it| project.relative(&it)).transpose()?,
        level,
        seed: seed.unwrap_or_default(),
        seconds: seconds.or(Some(USUAL_SECONDS)),
        output_folder: usual.output_folder.clone(),
        game: usual.game.clone(),
        grants: usual.grants.clone(),
        ..Options::default()
    };
    let (_when_the_call_ends, running) = (CancelOnDrop(options.cancellation.clone()), tests.running());
    let report = tokio::task::spawn_blocking(move || {
        let _until_its_games_have_ended = running.read();
        callboard_explore::explore(&options, &|_| {})
    });
    let report = report.await??;
    Ok(Reply { text: describe(&report)?, picture: None, failed: !report.findings.is_empty() })
}
