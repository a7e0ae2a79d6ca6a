//! What reaches a world from outside, as a recording holds it.
//!
//! Invariant: this is stored as JSON, so no name on disk changes, and a new field needs a default.

use std::collections::BTreeSet;
use std::sync::Arc;

use callboard_api::{Error, TaskId};
use callboard_engine_api::{Rights, ScenarioCode};
use callboard_recording::entries::{Entry, Failure, Key, damaged, from_bytes, from_json};
use callboard_recording::{Answers, Recording};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::script::Launch;

/// Something that the world did not decide for itself.
#[derive(Serialize, Deserialize)]
pub(crate) enum Input {
    /// A request starts. Without a client it is the host's own.
    Start {
        client: Option<(u64, Arc<Rights>)>,
        id: Value,
        #[serde(rename = "asked")]
        action: Action,
        timeout: Option<f64>,
        detach: Option<String>,
    },
    /// A scenario has a new version or, with params and rights, is to be installed.
    Scenario(Key, Option<(Value, Arc<Rights>)>),
    ClientGone(u64),
    #[serde(rename = "AbortErrands")]
    AbortInternal(Failure),
    /// So many seconds of real time have run out for a task.
    TimedOut(TaskId, f64),
    JobDone(TaskId),
    IsolatedEnded(TaskId, Result<Value, Failure>),
    /// The engine has news from another program.
    #[serde(rename = "EngineRang")]
    WakeEngine,
    /// The recording of this world ends.
    Close,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Action {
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
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) may_pause: bool,
}

/// What it takes to make a recorded run anew.
pub struct RecordedRun {
    pub name: String,
    pub code: ScenarioCode,
    pub launch: Launch,
    pub commands: Option<Arc<BTreeSet<String>>>,
    pub timeout: Option<f64>,
    /// How its snapshots compared, in order.
    pub snapshots: Vec<Result<(), Error>>,
}

impl RecordedRun {
    /// The first run of a recording's first world, if it has one.
    pub fn first_in(recording: &Recording) -> Result<Option<Self>, Error> {
        let Some(world) = recording.worlds().first() else { return Ok(None) };
        for entry in world.entries() {
            if let Entry::Input(_, input) = entry
                && let Input::Start { action: Action::Run(run), timeout, .. } = from_json(input)?
            {
                let Run { name, code, launch, commands, .. } = *run;
                let key = code.ok_or_else(|| damaged("a script's code is missing"))?;
                let code = Answers::new(recording.clone()).read("code", &key, from_bytes)?;
                return Ok(Some(Self {
                    name,
                    code,
                    launch,
                    commands,
                    timeout,
                    snapshots: world.outcomes("snapshot"),
                }));
            }
        }
        Ok(None)
    }
}
