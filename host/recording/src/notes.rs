//! What a recording holds only for the viewer: commands, events, scripts, logs and assertions.
//!
//! Invariant: notes decide nothing in a replay, so they may be cut and left out.

use callboard_api::{Error, Request, Response, RunReport, Snapshot, TaskId, UiElement};
use serde::Serialize;
use serde_json::{Value, json};

use crate::Encoder;
use crate::entries::{Entry, to_json};
use callboard_engine_api::Happening;
use callboard_engine_api::LogLevel;

/// Of a command's parameters or reply, or of a logged line.
const TEXT_BYTES_MAX: usize = 2000;

/// Who sent a command.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Sender {
    Client(u64),
    Script(TaskId),
    Host,
}

pub struct Command {
    pub task: TaskId,
    pub by: Sender,
    pub request: Request,
    /// The `file:line` that sent it.
    pub location: Option<String>,
}

pub enum Note {
    /// With its reply, if that came at once.
    Command(Command, Option<Outcome>),
    Reply(TaskId, Outcome),
    Event(Happening),
    Script(TaskId, String, Option<std::sync::Arc<callboard_engine_api::ScenarioCode>>),
    Report(TaskId, Box<RunReport>),
    /// Without a level, it is an assertion that held.
    Log(TaskId, Option<LogLevel>, String, Option<String>),
    /// So many notes were left out.
    Skipped(u64),
    /// The window's size, and the visible elements of the game's menus.
    Screen([f64; 2], Vec<UiElement>),
}

/// Whether a command may change the actors as it begins, so that they are worth a look before it.
pub fn changes_actors(request: &Request) -> bool {
    const OTHERS: [&str; 8] = ["session", "tasks", "time", "worlds", "scenarios", "events", "input", "ui"];
    request.operation().is_none_or(|it| !it.reads && !OTHERS.contains(&it.interface))
}

pub type Outcome = Box<Result<Response, Error>>;

/// JSON text, which stops where the room ends, so a huge value costs no more than a small one.
fn brief(value: &impl Serialize) -> String {
    let mut buffer = [0; TEXT_BYTES_MAX];
    let mut room = &mut buffer[..];
    let is_cut = serde_json::to_writer(&mut room, value).is_err();
    let length = TEXT_BYTES_MAX - room.len();
    format!("{}{}", String::from_utf8_lossy(&buffer[..length]), if is_cut { "…" } else { "" })
}

pub fn cut(text: &str) -> String {
    let end = text.floor_char_boundary(TEXT_BYTES_MAX);
    format!("{}{}", &text[..end], if end < text.len() { "…" } else { "" })
}

pub fn snapshots_in(response: &mut Response) -> &mut [Snapshot] {
    match response {
        Response::Snapshot(snapshot) => std::slice::from_mut(&mut **snapshot),
        Response::SnapshotList(all) => &mut all.snapshots,
        _ => &mut [],
    }
}

fn describe(outcome: Result<Response, Error>, note: &mut Value, encoder: &mut Encoder) {
    match outcome {
        Ok(mut response) => {
            let pictures = snapshots_in(&mut response).iter_mut().filter_map(|snapshot| {
                let key = encoder.blob(snapshot.color.take().filter(|it| !it.0.is_empty())?.0);
                Some(json!({ "blob": key, "width": snapshot.width, "height": snapshot.height }))
            });
            let mut pictures: Vec<_> = pictures.collect();
            if let Response::ScreenPicture(screen) = &mut response
                && !screen.color.0.is_empty()
            {
                let key = encoder.blob(std::mem::take(&mut screen.color.0));
                pictures.push(json!({ "blob": key, "width": screen.width, "height": screen.height }));
            }
            if let Response::ConsoleOutput(output) = &response {
                output.path.iter().for_each(|path| note["screenshot"] = path.as_str().into());
            }
            if !pictures.is_empty() {
                note["pictures"] = pictures.into();
            }
            note["reply"] = brief(&response).into();
        }
        Err(error) => note["error"] = cut(&error.to_string()).into(),
    }
}

impl Note {
    /// One that is written late has the frame that it is of.
    pub fn write(self, frame: Option<u64>, encoder: &mut Encoder) {
        let mut note = match self {
            Self::Command(Command { task, by, request, location }, outcome) => {
                let mut note = json!({"task": task, "by": by, "command": cut(request.command()), "parameters": brief(&request)});
                location.into_iter().for_each(|location| note["location"] = location.into());
                if changes_actors(&request) {
                    note["changes"] = true.into();
                }
                outcome.into_iter().for_each(|outcome| describe(*outcome, &mut note, encoder));
                note
            }
            Self::Reply(task, outcome) => {
                let mut note = json!({ "task": task });
                describe(*outcome, &mut note, encoder);
                note
            }
            Self::Event(event) => json!({ "event": cut(&event.event), "data": brief(&event.data) }),
            Self::Script(task, name, code) => {
                json!({ "task": task, "script": name, "code": code.map(|code| encoder.code(code)) })
            }
            Self::Report(task, mut report) => {
                report.result = brief(&report.result).into();
                json!({ "task": task, "report": report })
            }
            Self::Log(script, level, text, location) => {
                json!({ "by": Sender::Script(script), "level": level, "log": text, "location": location })
            }
            Self::Skipped(count) => json!({ "skipped": count }),
            Self::Screen(size, mut elements) => {
                for element in &mut elements {
                    (element.text, element.label) = (cut(&element.text), cut(&element.label));
                    element.value = element.value.as_str().map_or(element.value.clone(), |it| cut(it).into());
                }
                json!({ "screen": elements, "size": size })
            }
        };
        frame.into_iter().for_each(|frame| note["frame"] = frame.into());
        encoder.add(&Entry::Note(to_json(&note)));
    }
}
