//! Version 1 of what a recording holds. docs/recordings.md describes the file around it.
//!
//! Invariant: [`Entry`] is written by position, so it gains only new cases, at its end. All that is likely to
//! grow is JSON inside it, where a new field needs a default.

use std::collections::BTreeSet;
use std::sync::Arc;

use callboard_api::{Error, ErrorCode, TaskId};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Changes;
use crate::{Launch, Rights};

/// Names a blob: the start of its hash, in hexadecimal.
pub(crate) type Key = String;

#[derive(Serialize, Deserialize)]
pub(crate) enum Entry {
    /// JSON: what the program that made the recording needs to replay it.
    About(String),
    /// Bytes that other entries refer to, however often.
    Blob(Key, Vec<u8>),
    /// The entries that follow are of this world.
    World(u32),
    /// JSON of an [`Opening`].
    Opened(String),
    /// JSON of an [`Input`]. If it came before the world had settled, then after so many steps of work.
    Input(Option<u64>, String),
    Frames(u64),
    /// A question's topic and number, and the blob or the JSON of a [`Failure`] that answered it.
    Answer(String, u64, Result<Key, String>),
    /// What has become of the actors. Where there is none before a frame, nothing has.
    Changes(Changes),
    Hash(String),
    /// JSON of a [`ScriptEnd`].
    ScriptEnded(String),
    /// JSON for the viewer.
    Note(String),
    /// Without it, the recording was cut short.
    Finished,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Opening {
    pub(crate) name: String,
    pub(crate) seed: u64,
    pub(crate) frame_rate: f64,
    pub(crate) frame: u64,
    /// How many task ids had been used.
    pub(crate) tasks: u64,
}

/// Something that the world did not decide for itself.
#[derive(Serialize, Deserialize)]
pub(crate) enum Input {
    /// A request starts. Without a client it is the host's own.
    Start {
        client: Option<(u64, Arc<Rights>)>,
        id: Value,
        asked: Asked,
        timeout: Option<f64>,
        detach: Option<String>,
    },
    /// A scenario has a new version or, with params and rights, is to be installed.
    Scenario(Key, Option<(Value, Arc<Rights>)>),
    ClientGone(u64),
    AbortErrands(Failure),
    /// So many seconds of real time have run out for a task.
    TimedOut(TaskId, f64),
    JobDone(TaskId),
    IsolatedEnded(TaskId, Result<Value, Failure>),
    /// The engine has news from another program.
    EngineRang,
    /// The recording of this world ends.
    Close,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Asked {
    Command(String, Value),
    Run(Box<Run>),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Run {
    pub(crate) name: String,
    /// None for a program that does not tell its code, which cannot be replayed.
    pub(crate) code: Option<Key>,
    pub(crate) launch: Launch,
    pub(crate) level: Option<String>,
    pub(crate) commands: Option<Arc<BTreeSet<String>>>,
    pub(crate) rights: Arc<Rights>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct ScriptEnd {
    pub(crate) task: TaskId,
    pub(crate) name: String,
    pub(crate) frame: u64,
    pub(crate) outcome: String,
    pub(crate) result: Value,
    pub(crate) message: String,
    pub(crate) location: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Failure {
    code: String,
    message: String,
    data: Option<Box<Value>>,
}

impl From<Error> for Failure {
    fn from(Error { code, message, data, .. }: Error) -> Self {
        Self { code: code.as_str().to_owned(), message, data }
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        let code = ErrorCode::ALL.iter().find(|code| code.as_str() == failure.code);
        let mut error = Self::new(code.copied().unwrap_or_default(), failure.message);
        error.data = failure.data;
        error
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("entries have only string keys")
}

pub(crate) fn from_json<T: serde::de::DeserializeOwned>(json: impl AsRef<[u8]>) -> Result<T, Error> {
    serde_json::from_slice(json.as_ref())
        .map_err(|cause| damaged(&format!("an entry cannot be read: {cause}")))
}

pub(crate) fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("entries have known lengths")
}

pub(crate) fn from_bytes<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    postcard::from_bytes(bytes).map_err(|_| damaged("a blob cannot be read"))
}

pub(crate) fn damaged(how: &str) -> Error {
    Error::invalid_argument(format!("the recording is damaged: {how}"))
}
