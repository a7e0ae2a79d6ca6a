//! Checkpoints of persistent worlds, and their return after a restart.
//!
//! Invariant: a checkpoint is taken between two turns of its world and is no input to it, so it changes nothing
//! that a script or a recording can see. A world's file is written and removed only under one lock.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak, mpsc};
use std::time::{Duration, Instant};

use callboard_api::{Bytes, Error, Request, RestoreStateRequest, make};
use callboard_recording::entries::{from_bytes, from_json, to_bytes, to_json};
use callboard_storage::{DataFolder, WORLDS};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Shared;
use crate::parts::queue::{Action, Message};
use crate::scenario_store::StoredScenario;
use crate::world::{Checkpoint, InitialState, WorldHandle, WorldHost};
use crate::{Done, Rights};

const INTERVAL: Duration = Duration::from_secs(1);
/// Checkpoints take at most one part in so many of the time, so large worlds are saved less often.
const TIME_SHARE: u32 = 10;

/// After it come the installed scripts' code, and then the state.
#[derive(Serialize, Deserialize)]
struct Header {
    /// The parameters of a `CreateWorld`.
    settings: Value,
    frame: u64,
    creator: Arc<Rights>,
    installed: Vec<(Value, Arc<Rights>)>,
}

/// The persistent worlds, by name.
#[derive(Default)]
pub(super) struct PersistentWorlds(Mutex<BTreeMap<String, PersistentWorld>>);

struct PersistentWorld {
    world: Weak<WorldHandle>,
    creator: Arc<Rights>,
    /// The world's turns at its last checkpoint, and a hash of that.
    saved: Option<(u64, blake3::Hash)>,
}

impl PersistentWorld {
    /// `closing_reason` closes the world, so that nothing happens in it after this.
    fn save(&mut self, folder: &DataFolder, closing_reason: Option<&Error>) -> Result<(), Error> {
        let Some(world) = self.world.upgrade() else { return Ok(()) };
        let unless_turns = self.saved.map(|(turns, _)| turns);
        let Some(checkpoint) = world.checkpoint(unless_turns, closing_reason)? else { return Ok(()) };
        let Checkpoint { settings, frame, state, installed, turns } = checkpoint;
        let codes = installed.iter().map(|(stored, ..)| stored.pack()).collect::<Result<Vec<_>, _>>()?;
        let installed = installed.into_iter().map(|(_, params, rights)| (params, rights)).collect();
        let header = to_json(&Header {
            settings: serde_json::json!(settings),
            frame,
            creator: self.creator.clone(),
            installed,
        });
        let content = [to_bytes(&codes), state].concat();
        let hash = blake3::Hasher::new().update(header.as_bytes()).update(&content).finalize();
        if self.saved.is_none_or(|(_, earlier)| earlier != hash) {
            folder.write(WORLDS, world.name(), &header, &content)?;
        }
        self.saved = Some((turns, hash));
        Ok(())
    }
}

pub(super) fn check_folder(host: &Shared) -> Result<(), Error> {
    with_folder(host, |_| Ok(()))
}

fn with_folder(host: &Shared, work: impl FnOnce(&DataFolder) -> Result<(), Error>) -> Result<(), Error> {
    let storage = host.services.scenarios.storage();
    let missing =
        || Error::failed_precondition("a persistent world needs a server that was started with --data-dir");
    work(storage.folder().ok_or_else(missing)?)
}

/// Writes a new world's first checkpoint, and more from then on.
pub(super) fn keep(host: &Shared, world: &Arc<WorldHandle>, creator: Arc<Rights>) -> Result<(), Error> {
    let mut all = host.persistent_worlds.0.lock();
    if !host.world(world.name()).is_ok_and(|named| Arc::ptr_eq(&named, world)) {
        return Err(Error::aborted(format!("world `{}` was destroyed", world.name())));
    }
    let mut kept = PersistentWorld { world: Arc::downgrade(world), creator, saved: None };
    with_folder(host, |folder| kept.save(folder, None))?;
    all.insert(world.name().to_owned(), kept);
    Ok(())
}

/// Removes a destroyed world's file, unless a new world of its name has taken that over.
pub(super) fn forget(host: &Shared, world: &Arc<WorldHandle>) -> Result<(), Error> {
    let mut all = host.persistent_worlds.0.lock();
    if all.get(world.name()).is_some_and(|kept| kept.world.as_ptr() == Arc::as_ptr(world)) {
        all.remove(world.name());
        with_folder(host, |folder| folder.remove(WORLDS, world.name()))?;
    }
    Ok(())
}

pub(super) fn save(host: &Shared, name: &str, closing_reason: Option<&Error>) -> Result<(), Error> {
    let mut all = host.persistent_worlds.0.lock();
    let kept = all.get_mut(name).ok_or_else(|| {
        Error::failed_precondition(format!(
            "world `{name}` was not created as `persistent`; SaveState saves any world"
        ))
    })?;
    with_folder(host, |folder| kept.save(folder, closing_reason))
}

/// A failure leaves the last checkpoint as it is. Gives the names of those worlds.
pub(super) fn save_all(host: &Shared, closing_reason: Option<&Error>) -> Vec<String> {
    let names: Vec<_> = host.persistent_worlds.0.lock().keys().cloned().collect();
    let mut unsaved = Vec::new();
    for name in names {
        if let Err(error) = save(host, &name, closing_reason)
            && host.persistent_worlds.0.lock().contains_key(&name)
        {
            tracing::warn!(world = name, "no checkpoint was written: {}", error.message);
            unsaved.push(name);
        }
    }
    unsaved
}

/// Saves what has changed, again and again, until the other end of `stop` is dropped.
pub(super) fn save_until(host: &Shared, stop: &mpsc::Receiver<()>) {
    let mut pause = INTERVAL;
    while stop.recv_timeout(pause) == Err(mpsc::RecvTimeoutError::Timeout) {
        let start = Instant::now();
        save_all(host, None);
        pause = INTERVAL.max(start.elapsed() * TIME_SHARE);
    }
}

/// Brings back the worlds that an earlier server left, and tells whether there is a folder to keep any in.
pub(super) fn restore(host: &Arc<Shared>) -> Result<bool, Error> {
    let storage = host.services.scenarios.storage();
    let Some(folder) = storage.folder() else { return Ok(false) };
    folder.read_all(WORLDS, |header, content| reopen(host, from_json(header)?, content))?;
    Ok(true)
}

fn reopen(host: &Arc<Shared>, header: Header, content: &[u8]) -> Result<(), Error> {
    let Header { settings, frame, creator, installed } = header;
    let Request::CreateWorld(settings) = Request::from_json("CreateWorld", settings, &mut Vec::new())? else {
        unreachable!("the name decides the request")
    };
    let codes: Vec<Vec<u8>> = from_bytes(content)?;
    let state = Bytes(content[to_bytes(&codes).len().min(content.len())..].to_vec());
    let install = |(code, how): (&Vec<u8>, _)| {
        Ok(Message::Scenario(StoredScenario::unpack(code, &host.services.scenarios)?, Some(how)))
    };
    let residents = codes.iter().zip(installed).map(install).collect::<Result<_, Error>>()?;
    let request = make!(RestoreStateRequest { state }).into();
    let (sender, outcomes) = mpsc::channel();
    let report = || -> Done {
        let sender = sender.clone();
        Box::new(move |result| drop(sender.send(result)))
    };
    let wait = || outcomes.recv().expect("this keeps a sender");
    host.clone().open_world(&settings, InitialState { frame, request, residents }, &creator, report());
    wait()?;
    // Behind the scripts, so that no checkpoint is taken without them.
    let world = host.world(&settings.name)?;
    world.post(Message::Internal(Action::Command(Request::Ping), Default::default(), report()));
    wait()?;
    host.persistent_worlds
        .0
        .lock()
        .insert(settings.name, PersistentWorld { world: Arc::downgrade(&world), creator, saved: None });
    Ok(())
}
