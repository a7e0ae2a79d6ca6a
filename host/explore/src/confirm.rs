//! Runs each finding's test as `callboard test` would, in a fresh game.

use anyhow::Result;
use callboard_api::RunReport;
use callboard_runner::{Details, Suite, TestOptions};
use parking_lot::Mutex;

use crate::event::{Event, Listener};
use crate::fault::{Fault, Kind, Symptom};
use crate::knowledge::Found;
use crate::report::Finding;
use crate::subject::Subject;
use crate::test_file::{self, FELL, TRAPPED};

fn shows(report: &RunReport, fault: &Fault) -> bool {
    match fault.symptom {
        // A test may hold a copy of the rule, at another place.
        Symptom::Failure => Fault::of(report)
            .is_some_and(|it| it.has_cause_of(fault) || (it.kind, fault.kind) == (Kind::Rule, Kind::Rule)),
        Symptom::ScriptFailed => {
            let message = report.message.find("scenario `").map_or("", |start| &report.message[start..]);
            Fault::of_level_script(message.to_owned()).has_cause_of(fault)
        }
        Symptom::Fall(..) => report.message.contains(FELL),
        Symptom::Pit(..) => report.message.contains(TRAPPED),
    }
}

fn run(subject: &Subject, found: &Found, test: &std::path::Path) -> Result<Result<Details, String>> {
    let mut options = TestOptions {
        paths: vec![test.to_owned()],
        level: subject.level.clone(),
        seed: Some(subject.start.seed),
        seeds: Some(1),
        frame_rate: subject.frame_rate,
        jobs: Some(1),
        output_folder: subject.options.output_folder.clone(),
        game: subject.game.clone(),
        grants: subject.options.grants.clone(),
        ..TestOptions::default()
    };
    options.game.ignored_errors.extend(found.ignored.iter().cloned());
    let outcome = Mutex::new(Err("it holds no test".to_owned()));
    Suite::find(&options, &subject.sandbox, &|_| {})?.run(&|event| {
        if let callboard_runner::Event::TestEnded(result) = event {
            *outcome.lock() = result.details.as_deref().cloned().ok_or_else(|| result.message.clone());
        }
    })?;
    Ok(outcome.into_inner())
}

pub(crate) fn all(subject: &Subject, found: Vec<Found>, listener: Listener) -> Result<Vec<Finding>> {
    let mut findings = Vec::new();
    for found in found {
        let (test, is_new) = test_file::write(subject, &found)?;
        let outcome = run(subject, &found, &test)?;
        let details = outcome.as_ref().ok().filter(|it| shows(&it.report, &found.fault));
        // A busy machine can look like a hang, a test can find the way out of a pit, and a game can have been mended.
        let needs_proof = matches!(found.fault.kind, Kind::Hang | Kind::Stuck) || found.hits.0 == 0;
        if details.is_none() && needs_proof {
            listener(Event::Note(&format!(
                "not so in a fresh game: {}",
                found.fault.message.lines().next().unwrap_or_default()
            )));
            is_new.then(|| std::fs::remove_file(test)).transpose()?;
            continue;
        }
        let difference = details.is_none().then(|| {
            found.difference.clone().unwrap_or_else(|| match &outcome {
                Ok(other) if other.report.message.is_empty() => "its test passes".into(),
                Ok(other) => format!("its test ends in: {}", other.report.message),
                Err(problem) => format!("its test cannot run: {problem}"),
            })
        });
        let place = match &found.fault.symptom {
            Symptom::Fall(player, place) | Symptom::Pit(player, [place, _]) => {
                Some((player.level.clone(), *place))
            }
            _ => None,
        };
        findings.push(Finding {
            kind: found.fault.kind,
            message: found.fault.message,
            frames: found.frames,
            actions: found.steps.len(),
            found_after: found.found_after,
            recording: details.and_then(|it| it.recording.clone()),
            replay: details.and_then(|it| it.replay.clone()),
            rerun: details.and_then(|it| it.rerun.clone()),
            repeats: details.is_some(),
            difference,
            test,
            place,
        });
    }
    Ok(findings)
}
