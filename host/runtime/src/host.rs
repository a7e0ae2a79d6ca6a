//! A set of worlds with the threads and stored scenarios that they share.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use callboard_api::{ClockMode, CreateWorldRequest, Error, did_you_mean, excerpt};
use parking_lot::{Mutex, RwLock};

use crate::checkpoints::{self, KeptWorlds};
use crate::client::ClientId;
use crate::game_threads::{GameThreads, Shift};
use crate::scenario_store::ScenarioStore;
use crate::stats::Counters;
use crate::workers::Workers;
use crate::world::{self, Message, WorldHandle};
use crate::{
    Client, Compiler, Engine, EngineSettings, Outbox, Recorder, Recording, Replayed, Rights, Storage,
};
use callboard_engine_api::host::AnyEngine;
use callboard_recording::Answers;

/// The world that a request is for when it names none.
pub const MAIN_WORLD: &str = "main";

/// Named worlds and isolated runs together. Each holds a level's memory and a place in the queue for turns.
const WORLDS_MAX: usize = 4096;

/// Runs worlds for clients. It starts with none: `CreateWorld` makes them, the main one too.
pub struct Host {
    shared: Arc<Shared>,
    game_threads: Mutex<Vec<JoinHandle<()>>>,
    /// The thread that writes checkpoints, after what keeps it going.
    checkpoints: Mutex<Option<(mpsc::Sender<()>, JoinHandle<()>)>>,
}

type EngineFactory = Box<dyn Fn(EngineSettings) -> Box<dyn AnyEngine> + Send + Sync>;

pub(crate) struct Shared {
    pub(crate) game_threads: Arc<GameThreads>,
    pub(crate) jobs: Workers,
    pub(crate) scenarios: ScenarioStore,
    pub(crate) new_engine: EngineFactory,
    pub(crate) counters: Arc<Counters>,
    pub(crate) recorder: OnceLock<Recorder>,
    pub(crate) kept_worlds: KeptWorlds,
    pub(crate) has_one_world: bool,
    /// The game that it lives in, whose log it shares.
    pub(crate) game: Option<String>,
    worlds: RwLock<Worlds>,
    serials: AtomicU64,
}

#[derive(Default)]
struct Worlds {
    named: BTreeMap<String, Arc<WorldHandle>>,
    /// The worlds of isolated runs too, by serial number.
    all: BTreeMap<u64, Arc<WorldHandle>>,
    /// Who created each world that counts against a quota, by serial number.
    holders: BTreeMap<u64, String>,
    stopping: bool,
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

pub(crate) fn only_one_world() -> Error {
    Error::unimplemented(
        "this engine has only one world, so it has no CreateWorld, ForkWorld or isolated runs",
    )
}

fn stopping() -> Error {
    Error::unavailable("the server is shutting down")
}

impl Host {
    /// Starts a game thread for each core. `new_engine` runs on one of them, so it has to be quick.
    pub fn new<E: Engine>(
        new_engine: impl Fn(EngineSettings) -> E + Send + Sync + 'static,
        compiler: Arc<dyn Compiler>,
    ) -> Result<Self, Error> {
        Self::start(new_engine, compiler, cores(), false, None)
    }

    /// A host for a game in another process, which has just one world at a time.
    pub fn with_one_world<E: Engine>(
        new_engine: impl Fn(EngineSettings) -> E + Send + Sync + 'static,
        compiler: Arc<dyn Compiler>,
    ) -> Result<Self, Error> {
        Self::start(new_engine, compiler, 1, true, None)
    }

    /// A host inside a game. It has one world and no game thread: the game calls [`Host::take_turns`].
    pub fn embedded<E: Engine>(
        game: &str,
        new_engine: impl Fn(EngineSettings) -> E + Send + Sync + 'static,
        compiler: Arc<dyn Compiler>,
    ) -> Result<Self, Error> {
        Self::start(new_engine, compiler, 0, true, Some(game.to_owned()))
    }

    fn start<E: Engine>(
        new_engine: impl Fn(EngineSettings) -> E + Send + Sync + 'static,
        compiler: Arc<dyn Compiler>,
        game_threads: usize,
        has_one_world: bool,
        game: Option<String>,
    ) -> Result<Self, Error> {
        let cores = cores();
        let shared = Arc::new(Shared {
            has_one_world,
            game,
            game_threads: Arc::default(),
            // More than the cores, so that one world's long bake does not stall another's reset.
            jobs: Workers::new("job", 2 * cores + 2),
            scenarios: ScenarioStore::new(compiler, 2 * cores.max(2)),
            new_engine: Box::new(move |settings| Box::new(new_engine(settings))),
            counters: Arc::default(),
            recorder: OnceLock::new(),
            kept_worlds: KeptWorlds::default(),
            worlds: RwLock::default(),
            serials: AtomicU64::new(1),
        });
        let game_threads = (shared.game_threads.start(game_threads))
            .map_err(|error| Error::resource_exhausted(format!("could not start a game thread: {error}")))?;
        Ok(Self { shared, game_threads: Mutex::new(game_threads), checkpoints: Mutex::default() })
    }

    /// Runs the worlds on this thread until the time has come or, unless it `waits`, they have nothing to do.
    pub fn take_turns(&self, until: Instant, waits: bool) {
        self.shared.game_threads.work(Some(Shift { end: until, waits }));
    }

    /// The main world's clock, if there is one.
    pub fn clock(&self) -> Option<ClockMode> {
        self.shared.worlds.read().named.get(MAIN_WORLD).map(|world| world.clock())
    }

    /// Keeps scenarios and persistent worlds in `storage`, and brings back those that it has. Call it before
    /// any client connects.
    pub fn use_storage(&self, storage: Arc<Storage>) -> Result<(), Error> {
        self.shared.scenarios.use_storage(storage)?;
        if checkpoints::restore(&self.shared)? {
            let (shared, (running, stop)) = (self.shared.clone(), mpsc::channel());
            let thread = (thread::Builder::new().name("checkpoints".into()))
                .spawn(move || checkpoints::save_until(&shared, &stop))
                .map_err(|error| Error::resource_exhausted(format!("could not start a thread: {error}")))?;
            *self.checkpoints.lock() = Some((running, thread));
        }
        Ok(())
    }

    /// Adds a client that may do everything. Its replies and events go to `outbox`.
    pub fn connect(&self, outbox: impl Outbox) -> Client {
        self.connect_as(outbox, Rights::unlimited().clone())
    }

    /// Adds a client that, with all its batches and scripts, may do only what `rights` allow.
    pub fn connect_as(&self, outbox: impl Outbox, rights: Arc<Rights>) -> Client {
        Client::new(self.shared.clone(), ClientId(self.shared.next_serial()), Box::new(outbox), rights)
    }

    /// Records each world that is created from now on, until it ends. A host has one recorder at most.
    pub fn record(&self, recorder: &Recorder) {
        self.shared.recorder.get_or_init(|| recorder.clone());
    }

    /// Runs each of a recording's worlds again, on this thread, with this host's engine and compiler.
    pub fn replay(&self, recording: &Recording) -> Result<Vec<Replayed>, Error> {
        let answers = Arc::new(Answers::new(recording.clone()));
        let replay = |index| {
            catch_unwind(AssertUnwindSafe(|| world::replay(&self.shared, &answers, index)))
                .unwrap_or_else(|_| Err(Error::internal("the replay crashed; the log says where")))
        };
        (0..recording.worlds().len()).map(replay).collect()
    }

    /// Saves the persistent worlds, and answers every request in flight, and every later one, with
    /// `UNAVAILABLE`. Dropping does the same.
    pub fn shut_down(&self) {
        if let Some((running, thread)) = self.checkpoints.lock().take() {
            drop(running);
            let _reported_by_the_panic_hook = thread.join();
            checkpoints::save_all(&self.shared, Some(&stopping()));
        }
        let worlds = std::mem::replace(
            &mut *self.shared.worlds.write(),
            Worlds { stopping: true, ..Worlds::default() },
        );
        for world in worlds.all.values() {
            world.post(Message::Close(stopping()));
        }
        self.shared.scenarios.close(&stopping());
        self.shared.game_threads.stop();
        for thread in self.game_threads.lock().drain(..) {
            let _reported_by_the_panic_hook = thread.join();
        }
        // An embedded host has no thread of its own to close its world.
        self.shared.game_threads.work(None);
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.shut_down();
    }
}

impl Shared {
    fn next_serial(&self) -> u64 {
        self.serials.fetch_add(1, Ordering::Relaxed)
    }

    pub(crate) fn world(&self, name: &str) -> Result<Arc<WorldHandle>, Error> {
        self.world_for(name, Rights::unlimited())
    }

    /// Its error hints only at worlds that `rights` may read.
    pub(crate) fn world_for(&self, name: &str, rights: &Rights) -> Result<Arc<WorldHandle>, Error> {
        let worlds = self.worlds.read();
        worlds.named.get(name).cloned().ok_or_else(|| {
            if worlds.stopping {
                return stopping();
            }
            let hint =
                did_you_mean(name, worlds.named.keys().map(String::as_str).filter(|it| rights.may_read(it)));
            Error::not_found(format!("there is no world `{}`{hint}; ListWorlds lists them", excerpt(name)))
        })
    }

    pub(crate) fn named_worlds(&self) -> Vec<Arc<WorldHandle>> {
        self.worlds.read().named.values().cloned().collect()
    }

    pub(crate) fn world_count(&self) -> usize {
        self.worlds.read().all.len()
    }

    /// Adds a world whose inbox holds `first`. Clients can reach it by name only if it is `listed`.
    pub(crate) fn add_world(
        self: &Arc<Self>,
        settings: &CreateWorldRequest,
        listed: bool,
        creator: &Rights,
        first: impl FnOnce(&Arc<WorldHandle>) -> Message,
    ) -> Result<Arc<WorldHandle>, Error> {
        let mut worlds = self.worlds.write();
        if worlds.stopping {
            return Err(stopping());
        }
        if listed && worlds.named.contains_key(&settings.name) {
            return Err(Error::already_exists(format!("there already is a world `{}`", settings.name)));
        }
        if self.has_one_world && !worlds.all.is_empty() {
            return Err(only_one_world());
        }
        if worlds.all.len() >= WORLDS_MAX {
            return Err(Error::resource_exhausted(format!("a server holds at most {WORLDS_MAX} worlds")));
        }
        let created = || worlds.holders.values().filter(|holder| **holder == creator.holder).count() as u64;
        if let Some(most) = creator.quotas.worlds.filter(|most| created() >= *most) {
            return Err(creator.over_quota(&format!("{most} worlds, with those of isolated runs")));
        }
        let world = WorldHandle::new(self.clone(), self.next_serial(), settings);
        if creator.quotas.worlds.is_some() {
            worlds.holders.insert(world.serial, creator.holder.clone());
        }
        world.post(first(&world));
        worlds.all.insert(world.serial, world.clone());
        if listed {
            worlds.named.insert(settings.name.clone(), world.clone());
        }
        Ok(world)
    }

    /// Ends a world. What it has not answered fails with `reason`.
    pub(crate) fn remove_world(&self, world: &Arc<WorldHandle>, reason: Error) {
        let mut worlds = self.worlds.write();
        worlds.all.remove(&world.serial);
        worlds.holders.remove(&world.serial);
        if worlds.named.get(world.name()).is_some_and(|named| named.serial == world.serial) {
            worlds.named.remove(world.name());
        }
        drop(worlds);
        world.post(Message::Close(reason));
    }
}
