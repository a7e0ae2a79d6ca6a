//! Translates between Callboard's commands and an engine that knows only a part of the contract.
//!
//! Invariant: only what follows from the engine's own answer is filled in. The rest is passed on as it came.

use callboard_api::{Error, ErrorCode, Request, Response, Rotator, Snapshot, SnapshotList};
use callboard_kit::space::quaternion;
use glam::DVec3;
use serde_json::{Map, Value, json};

use callboard_wire::{has_status, whole};

/// What an error without a code is taken for, by the first row whose words it has.
const GUESSES: [(ErrorCode, &[&str]); 3] = [
    (
        ErrorCode::Unimplemented,
        &[
            "unknown command",
            "unrecognized command",
            "unrecognised command",
            "unsupported command",
            "invalid command",
            "no such command",
            "command not found",
            "no handler",
            "not implemented",
            "not supported",
        ],
    ),
    (
        ErrorCode::NotFound,
        &["not found", "no such", "does not exist", "could not find", "cannot find", "unknown"],
    ),
    (ErrorCode::InvalidArgument, &["missing", "invalid", "required", "must be"]),
];

/// A reply's `data`, or its error.
pub(crate) fn outcome(command: &str, mut reply: Value) -> Result<Value, Error> {
    let message = reply["message"].as_str().unwrap_or_default().to_owned();
    let data = reply.get_mut("data").map(Value::take).unwrap_or_default();
    if has_status(&reply, "success") || has_status(&reply, "ok") {
        let mut data = if data.is_null() { json!({}) } else { data };
        if let (Some(fields), "ConsoleCommand") = (data.as_object_mut(), command) {
            fields.entry("output").or_insert(message.into());
        }
        return Ok(data);
    }
    let lowered = message.to_lowercase();
    let guess =
        || GUESSES.iter().find(|(_, words)| words.iter().any(|it| lowered.contains(it))).map(|it| it.0);
    let mut error = match ErrorCode::ALL.iter().find(|code| reply["code"] == code.as_str()) {
        Some(code) => Error::new(*code, message),
        None => {
            let code = guess().unwrap_or(ErrorCode::FailedPrecondition);
            Error::new(code, format!("the engine refused {command}: {message}"))
        }
    };
    error.data = (!data.is_null()).then(|| Box::new(data));
    Err(error)
}

/// Without the fields that were not given.
pub(crate) fn parameters(request: &Request) -> Value {
    let mut parameters = json!(request);
    if let (Some(fields), Some(_)) = (parameters.as_object_mut(), request.operation()) {
        fields.retain(|name, value| !value.is_null() || name == "value");
    }
    if parameters.is_null() { json!({}) } else { parameters }
}

/// Gives ids to the actors of an engine that has only names and paths.
#[derive(Default)]
pub(crate) struct Aliases(Vec<[Value; 2]>);

impl Aliases {
    /// Names the request's actor in each way that such an engine may look for.
    pub(crate) fn spell_out(&self, parameters: &mut Value) {
        let [name, path] = match &parameters["actor"] {
            text @ Value::String(_) => [text.clone(), text.clone()],
            id => match whole(id).and_then(|id| self.0.get((id as usize).checked_sub(1)?)) {
                Some(known) => known.clone(),
                None => return,
            },
        };
        for (field, value) in [("actorName", name), ("actorPath", path)] {
            if parameters[field].is_null() {
                parameters[field] = value;
            }
        }
    }

    fn complete_spawn(&mut self, spawned: &mut Map<String, Value>) {
        let first =
            |names: [&str; 4]| names.iter().find_map(|name| spawned.get(*name).filter(|it| it.is_string()));
        let name = first(["actorName", "name", "actorPath", "path"]).cloned().unwrap_or(json!(""));
        let path = first(["actorPath", "path", "actorName", "name"]).cloned().unwrap_or(json!(""));
        if spawned.get("actor").and_then(whole).is_none() {
            self.0.push([name.clone(), path.clone()]);
            spawned.insert("actor".to_owned(), self.0.len().into());
        }
        spawned.entry("actorName").or_insert(name);
        spawned.entry("actorPath").or_insert(path);
    }

    /// Makes an engine's `data` the command's whole result.
    pub(crate) fn complete(&mut self, request: &Request, mut data: Value) -> Response {
        match (request, data.as_object_mut()) {
            (Request::SpawnActor(_), Some(spawned)) => self.complete_spawn(spawned),
            (Request::LoadLevel(load), Some(loaded)) => {
                _ = loaded.entry("loadedMap").or_insert(json!(load.level_path))
            }
            (Request::GetActorState(_), _) => complete_state(&mut data),
            (Request::QueryState(_), _) => complete_states(&mut data),
            // Recordings look for pictures in these types.
            (Request::CaptureSnapshot(_), _) => return typed::<Snapshot>(data),
            (Request::CaptureSnapshots(_), _) => return typed::<SnapshotList>(data),
            _ => {}
        }
        data.into()
    }
}

fn typed<T: TryFrom<Response> + Into<Response>>(data: Value) -> Response {
    T::try_from(data.clone().into()).map_or(data.into(), Into::into)
}

pub(crate) fn complete_states(list: &mut Value) {
    list.get_mut("actors").and_then(Value::as_array_mut).into_iter().flatten().for_each(complete_state);
}

pub(crate) fn complete_state(state: &mut Value) {
    let Some(fields) = state.as_object_mut() else { return };
    let [pitch, yaw, roll] =
        [0, 1, 2].map(|at| fields.get("rotation").and_then(|it| it[at].as_f64()).unwrap_or(0.0));
    let rotation = quaternion(Rotator { pitch, yaw, roll });
    let (location, name) = (fields.get("location").cloned(), fields.get("name").and_then(Value::as_str));
    let usual = [
        ("path", json!(format!("/{}", name.unwrap_or_default()))),
        ("class", json!("")),
        ("tags", json!([])),
        ("rotation", json!([0, 0, 0])),
        ("scale", json!([1, 1, 1])),
        ("velocity", json!([0, 0, 0])),
        ("forward", json!((rotation * DVec3::X).to_array())),
        ("right", json!((rotation * DVec3::Y).to_array())),
        ("bounds", json!({ "min": location, "max": location })),
    ];
    for (name, value) in usual {
        fields.entry(name).or_insert(value);
    }
}
