//! What a recording holds. docs/recordings.md describes the file around it.
//!
//! Invariant: [`Entry`] is written by position, so it gains only new cases, at its end. All that is likely to
//! grow is JSON inside it, where a new field needs a default.

use callboard_api::{Error, ErrorCode, TaskId, excerpt};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::secrets::Place;

/// Names a blob: the start of its hash, in hexadecimal.
pub type Key = String;

pub(crate) fn key_of(hash: [u8; 32]) -> Key {
    blake3::Hash::from(hash).to_hex()[..24].to_owned()
}

#[derive(Serialize, Deserialize)]
pub enum Entry {
    /// JSON: what the program that made the recording needs to replay it.
    About(String),
    /// Bytes that other entries refer to, however often.
    Blob(Key, Vec<u8>),
    /// The entries that follow are of this world.
    World(u32),
    /// JSON of an [`Opening`].
    Opened(String),
    /// JSON of what reached the world, in the runtime's terms. If it came before the world had settled, then after so many steps of work.
    Input(Option<u64>, String),
    Frames(u64),
    /// An external read's topic and number, and the blob or the JSON of a [`Failure`] that answered it.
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
    /// In place of an entry that holds the value of a granted variable. It is new in version 2.
    Redacted(Redacted),
    /// The next `Changes` are of the moment before this command began, in the middle of the work. It is new in version 2.
    Before(TaskId),
}

#[derive(Serialize, Deserialize)]
pub struct Redacted {
    /// The entry's bytes: some that are kept, then so many from a place in the secrets, and so on.
    pub(crate) pieces: Vec<(Vec<u8>, Place, usize)>,
    pub(crate) rest: Vec<u8>,
    /// The bytes of an entry that shows the same, masked.
    pub(crate) stand_in: Vec<u8>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Changes {
    pub(crate) removed: Vec<u64>,
    /// Each actor with a JSON object of its changed fields, where null stands for one that is gone.
    pub(crate) described: Vec<(u64, String)>,
    /// For each actor that moved: how far its id is from the last, a bit for each kept field that is not as
    /// expected, and by how much each of their channels is not.
    pub(crate) moved: Vec<u8>,
    /// For each of those actors, a byte of the hash of its exact motion.
    pub(crate) checks: Vec<u8>,
    /// Of the exact locations, rotations, velocities and spins of them all.
    pub(crate) digests: [[u8; 2]; 4],
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.removed.is_empty() && self.described.is_empty() && self.moved.is_empty()
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Opening {
    pub name: String,
    pub seed: u64,
    pub frame_rate: f64,
    pub frame: u64,
    /// How many task ids had been used.
    pub tasks: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ScriptEnd {
    pub task: TaskId,
    pub name: String,
    pub frame: u64,
    pub outcome: String,
    pub result: Value,
    pub message: String,
    pub location: Option<String>,
}

/// A failure's wording does not count, since another release may word the same failure in another way.
impl PartialEq for ScriptEnd {
    fn eq(&self, other: &Self) -> bool {
        (self.task, &self.name, self.frame, &self.outcome, &self.location)
            == (other.task, &other.name, other.frame, &other.outcome, &other.location)
            && (self.outcome != "passed" || self.result == other.result)
    }
}

impl ScriptEnd {
    /// Completes "the script ...".
    pub fn describe(ending: Option<&Self>) -> String {
        match ending {
            None => "goes on".to_owned(),
            Some(it) if it.outcome == "passed" => format!("passes with {}", excerpt(&it.result.to_string())),
            Some(it) => {
                let place =
                    it.location.as_ref().map(|location| format!(" at {location}")).unwrap_or_default();
                format!("ends as {}{place} ({})", it.outcome, it.message.lines().next().unwrap_or_default())
            }
        }
    }

    /// Says that a script ends in two ways.
    pub fn difference(recorded: Option<&Self>, replayed: Option<&Self>) -> String {
        let name = recorded.or(replayed).map(|it| excerpt(&it.name)).unwrap_or_default();
        let (recorded, replayed) = (Self::describe(recorded), Self::describe(replayed));
        format!("script `{name}` {recorded} in the recording, but {replayed} in the replay")
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Failure {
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

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("entries have only string keys")
}

pub fn from_json<T: serde::de::DeserializeOwned>(json: impl AsRef<[u8]>) -> Result<T, Error> {
    serde_json::from_slice(json.as_ref())
        .map_err(|cause| damaged(&format!("an entry cannot be read: {cause}")))
}

pub fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("entries have known lengths")
}

pub fn from_bytes<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    postcard::from_bytes(bytes).map_err(|_| damaged("a blob cannot be read"))
}

pub fn damaged(how: &str) -> Error {
    Error::invalid_argument(format!("the recording is damaged: {how}"))
}
