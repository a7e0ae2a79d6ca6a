//! One world: its [parts](crate::parts), and the flow of a command, a script and a frame through them.
//!
//! Invariant: what happens in a world follows only from the order of its inbox's messages. Turns, slices and
//! threads decide when it happens, never what.

mod access;
mod events;
mod game_log;
mod handle;
mod inspection;
mod lifecycle;
mod off_thread;
mod replay;
mod router;
mod scripts;
mod turn;

use std::sync::{Arc, OnceLock, Weak};
use std::time::Instant;

use callboard_api::{ClockMode, CreateWorldRequest, Error, Request, TaskId, WorldStats, make};
use callboard_engine_api::host::{AnyEngine, HostContext};
use callboard_recording::entries::Opening;

pub(crate) use self::handle::{Checkpoint, WorldHandle};
pub use self::replay::Replayed;
pub(crate) use self::replay::replay;
use crate::game_threads::GameThreads;
use crate::parts::chain::Chain;
use crate::parts::clock::Clock;
use crate::parts::detached::DetachedTasks;
use crate::parts::engine::HostedEngine;
use crate::parts::events::EventLog;
use crate::parts::expectations::GameLog;
use crate::parts::explain::Explainer;
use crate::parts::grants::Grants;
use crate::parts::jobs::JobOrder;
use crate::parts::journal::Journal;
use crate::parts::queue::{Message, RequestQueue};
use crate::parts::residents::Residents;
use crate::parts::runs::Runs;
use crate::parts::subscriptions::Subscriptions;
use crate::parts::tasks::{self, Tasks};
use crate::scenario_store::ScenarioStore;
use crate::stats::FrameMeter;
use crate::workers::Workers;
use crate::{Done, EngineSettings, Recorder, Rights};

type Routed = tasks::Routed<World>;
type Task = tasks::Task<World>;
type Work = tasks::Work<World>;

/// What the worlds of one host share.
pub(crate) struct Services {
    pub(crate) game_threads: Arc<GameThreads<WorldHandle>>,
    pub(crate) jobs: Workers,
    pub(crate) scenarios: ScenarioStore,
    pub(crate) new_engine: Box<dyn Fn(EngineSettings) -> Box<dyn AnyEngine> + Send + Sync>,
    pub(crate) recorder: OnceLock<Recorder>,
    pub(crate) has_one_world: bool,
    /// Whether the host is inside a game, and so ends when that quits.
    pub(crate) is_embedded: bool,
}

/// What a world needs of the host that holds it.
pub(crate) trait WorldHost: Send + Sync {
    fn services(&self) -> &Services;

    /// Starts a command that belongs to no one world.
    fn start_command(self: Arc<Self>, request: Request, rights: &Arc<Rights>, done: Done);

    /// Adds a world that clients can name.
    fn open_world(
        self: Arc<Self>,
        settings: &CreateWorldRequest,
        initial: InitialState,
        creator: &Rights,
        done: Done,
    );

    /// Adds a world that nobody can name, whose inbox holds what `first` gives.
    fn open_isolated(
        self: Arc<Self>,
        settings: &CreateWorldRequest,
        creator: &Rights,
        first: Box<dyn FnOnce() -> Message + '_>,
    ) -> Result<Arc<WorldHandle>, Error>;

    /// Ends a world. What it has not answered fails with `reason`.
    fn remove_world(&self, world: &Arc<WorldHandle>, reason: Error);

    /// Saves a persistent world. It blocks.
    fn checkpoint(&self, world: &str) -> Result<(), Error>;
}

/// What a new world starts with.
pub(crate) struct InitialState {
    pub(crate) frame: u64,
    /// If it fails, so does the world.
    pub(crate) request: Request,
    /// The scripts to install after that.
    pub(crate) residents: Vec<Message>,
}

pub(crate) fn only_one_world() -> Error {
    Error::unimplemented(
        "this engine has only one world, so it has no CreateWorld, ForkWorld or isolated runs",
    )
}

/// When a world needs its next turn.
enum Next {
    Now,
    /// Once a message arrives, or at this time.
    Sleep(Option<Instant>),
}

struct World {
    host: Arc<dyn WorldHost>,
    handle: Weak<WorldHandle>,
    name: String,
    seed: u64,
    engine: HostedEngine,
    clock: Clock,
    queue: RequestQueue,
    tasks: Tasks<World>,
    jobs: JobOrder,
    detached: DetachedTasks,
    runs: Runs,
    residents: Residents,
    chain: Chain,
    events: EventLog,
    subscriptions: Subscriptions,
    grants: Grants,
    journal: Journal,
    game_log: GameLog,
    frame_meter: FrameMeter,
}

impl World {
    fn new(host: Arc<dyn WorldHost>, handle: &Arc<WorldHandle>, settings: &CreateWorldRequest) -> Self {
        let CreateWorldRequest { seed, frame_rate, ref name, .. } = *settings;
        let engine = (host.services().new_engine)(EngineSettings::new(seed, frame_rate));
        let clock = if engine.can_step() { settings.clock } else { ClockMode::Realtime };
        handle.publish_clock(clock);
        let mut context = HostContext::new(frame_rate);
        (context.frame, context.waker) = (handle.frame(), handle.engine_waker());
        Self {
            host,
            handle: Arc::downgrade(handle),
            name: name.clone(),
            seed,
            engine: HostedEngine::new(engine, context),
            clock: Clock::new(clock, frame_rate),
            queue: RequestQueue::default(),
            tasks: Tasks::new(0),
            jobs: JobOrder::default(),
            detached: DetachedTasks::default(),
            runs: Runs::default(),
            residents: Residents::default(),
            chain: Chain::default(),
            events: EventLog::default(),
            subscriptions: Subscriptions::new(name),
            grants: Grants::new(name),
            journal: Journal::default(),
            game_log: GameLog::default(),
            frame_meter: FrameMeter::default(),
        }
    }

    #[inline]
    fn frame(&self) -> u64 {
        self.engine.frame()
    }

    fn explainer(&self) -> Explainer<'_, Self> {
        let Self { tasks, runs, jobs, clock, engine, .. } = self;
        Explainer { tasks, runs, jobs, clock, engine }
    }

    fn start_recording(&mut self, recorder: &Recorder, only_run: Option<TaskId>) {
        let opening = Opening {
            name: self.name.clone(),
            seed: self.seed,
            frame_rate: self.engine.context.frame_rate,
            frame: self.frame(),
            tasks: self.tasks.last_id(),
        };
        self.journal.start(recorder, opening, only_run, &mut self.engine);
    }

    fn stats(&self) -> WorldStats {
        make!(WorldStats {
            name: self.name.clone(),
            frame_times: self.frame_meter.report(),
            queued: self.queue.len() as u64,
            tasks: self.tasks.count() as u64,
            reactors: self.tasks.reactors().len() as u64,
            scripts: self.runs.len() as u64,
            actors: self.engine.inner.actor_count(),
            memory_bytes: self.engine.inner.memory_bytes() + self.runs.memory_bytes(),
        })
    }
}
