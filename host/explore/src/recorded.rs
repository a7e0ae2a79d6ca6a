//! What was done in a recorded run, as steps that can be edited and taken again.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use callboard_api::Operation;
use callboard_player::{Command, Input, Step};
use callboard_recording::Recording;
use callboard_recording::entries::{Entry, ScriptEnd};
use serde::Deserialize;
use serde_json::{Value, json};

const COMMANDS_MAX: usize = 50_000;
/// Their commands are about a run or a server, and not about the game.
const PASSED_OVER: [&str; 5] = ["session", "tasks", "time", "worlds", "scenarios"];

struct Sent {
    frame: u64,
    /// That of its reply.
    end: u64,
    command: Command,
}

pub(crate) struct Played {
    sent: Vec<Sent>,
    pub(crate) frames: u64,
    /// The level that it loaded first.
    pub(crate) level: Option<String>,
    pub(crate) expected_errors: Vec<String>,
    /// How its script failed, if it did.
    pub(crate) failure: Option<ScriptEnd>,
}

/// Without the fields that say what goes without saying.
fn plain(parameters: &mut Value, schema: &Value) {
    let Value::Object(fields) = parameters else { return };
    let is_equal =
        |one: &Value, other: &Value| one == other || (one.is_number() && one.as_f64() == other.as_f64());
    fields.retain(|name, value| !value.is_null() && !is_equal(value, &schema["properties"][name]["default"]));
    if let Some(Value::Object(filter)) = fields.get_mut("element") {
        filter.retain(|name, value| !value.is_null() && (name != "compare" || value != "contains"));
    }
}

impl Played {
    /// `script` names the run's own, as opposed to a level's.
    pub(crate) fn of(recording: &Recording, script: Option<&str>) -> Result<Self> {
        let world = recording.worlds().first().context("it holds no world")?;
        let mut played =
            Self { sent: Vec::new(), frames: 0, level: None, expected_errors: Vec::new(), failure: None };
        let (mut own_task, mut running) = (Value::Null, BTreeMap::new());
        for entry in world.entries() {
            let note: Value = match entry {
                Entry::Frames(count) => {
                    played.frames += count;
                    continue;
                }
                Entry::ScriptEnded(end) => {
                    let end = serde_json::from_str::<ScriptEnd>(&end)?;
                    played.failure = played
                        .failure
                        .or(Some(end).filter(|it| json!(it.task) == own_task && it.outcome != "passed"));
                    continue;
                }
                Entry::Note(note) => serde_json::from_str(&note)?,
                _ => continue,
            };
            let task = note["task"].as_u64();
            if own_task.is_null() && script.is_some() && note["script"].as_str() == script {
                own_task = note["task"].clone();
            } else if let Some(name) = note["command"].as_str() {
                let is_own = note["by"]["script"].is_null() || note["by"]["script"] == own_task;
                if is_own && note["error"].is_null() && played.add(name, &note)? && note["reply"].is_null() {
                    running.insert(task, played.sent.len() - 1);
                }
            } else if let Some(index) = running.remove(&task) {
                (played.sent[index].end, played.sent[index].command.may_fail) =
                    (played.frames, !note["error"].is_null());
            }
        }
        running.into_values().for_each(|index| played.sent[index].end = played.frames);
        Ok(played)
    }

    /// Tells whether it is a step.
    fn add(&mut self, name: &str, note: &Value) -> Result<bool> {
        let operation = Operation::find(name);
        if operation.is_some_and(|it| it.reads || it.client_only || PASSED_OVER.contains(&it.interface))
            || name == "ExpectQuit"
        {
            return Ok(false);
        }
        let mut parameters: Value = serde_json::from_str(note["parameters"].as_str().unwrap_or("null"))
            .with_context(|| format!("it holds only a part of a long {name}, on frame {}", self.frames))?;
        operation.into_iter().for_each(|it| plain(&mut parameters, it.schemas().0));
        match name {
            "ExpectError" => self.expected_errors.extend(parameters["text"].as_str().map(str::to_owned)),
            "LoadLevel" if self.sent.is_empty() && self.frames == 0 => {
                self.level = parameters["levelPath"].as_str().map(str::to_owned)
            }
            "Emit" if parameters["event"].as_str().is_some_and(|it| it.starts_with("Explore")) => {}
            _ => {
                ensure!(
                    self.sent.len() < COMMANDS_MAX,
                    "it has more than {COMMANDS_MAX} commands that change the game"
                );
                let command =
                    Command { name: name.into(), command: name.into(), parameters, may_fail: false };
                self.sent.push(Sent { frame: self.frames, end: self.frames, command });
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// How many commands had been sent when a frame began, and when it ended.
    pub(crate) fn sent_by(&self, frame: u64) -> std::ops::RangeInclusive<usize> {
        self.sent.partition_point(|it| it.frame < frame)..=self.sent.partition_point(|it| it.frame <= frame)
    }

    /// From a frame and a command on.
    pub(crate) fn steps(&self, frame: u64, first: usize) -> Vec<Step> {
        let starts = self.sent[first..].iter().map(|it| it.frame).chain([self.frames]);
        let wait = starts.clone().next().map(|it| it.saturating_sub(frame) as u32).filter(|it| *it > 0);
        let calls = self.sent[first..].iter().zip(starts.skip(1));
        let calls = calls.map(|(sent, next)| {
            Step::Call(sent.command.clone().into(), next.saturating_sub(sent.end) as u32)
        });
        with_holds(&Vec::from_iter(wait.map(|it| Step::Hold(Vec::new(), it)).into_iter().chain(calls)))
    }
}

/// The input of a step that only presses one, or only lets go of one, and the frames after it.
fn input_of(step: &Step, is_pressed: bool) -> Option<(Input, u32)> {
    let Step::Call(command, frames) = step else { return None };
    let mut fields = command.parameters.as_object().filter(|_| command.command == "SendInput")?.clone();
    let is_as_asked = fields.remove("pressed").is_none_or(|it| it == true) == is_pressed;
    Input::deserialize(fields).ok().filter(|_| is_as_asked).map(|input| (input, *frames))
}

/// Joins presses, a wait, and the releases of the same inputs into one step.
fn with_holds(mut steps: &[Step]) -> Vec<Step> {
    let mut joined = Vec::new();
    while let [first, rest @ ..] = steps {
        let together = |steps: &[Step], is_pressed, most| {
            let inputs: Vec<_> = steps.iter().take(most).map_while(|it| input_of(it, is_pressed)).collect();
            let count = inputs.iter().position(|it| it.1 > 0).map_or(inputs.len(), |index| index + 1);
            let frames = inputs[..count].last().map_or(0, |it| it.1);
            (Vec::from_iter(inputs.into_iter().take(count).map(|it| it.0)), frames)
        };
        let (pressed, frames) = together(steps, true, 8);
        let (released, after) = together(&steps[pressed.len()..], false, pressed.len());
        if frames > 0 && pressed.iter().all(|it| released.contains(it)) {
            steps = &steps[2 * pressed.len()..];
            joined.push(Step::Hold(pressed, frames));
            joined.extend((after > 0).then(|| Step::Hold(Vec::new(), after)));
        } else {
            joined.push(first.clone());
            steps = rest;
        }
    }
    joined
}
