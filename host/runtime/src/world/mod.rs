//! One world: an engine with the tasks, scripts and clock around it.
//!
//! Invariant: what happens in a world follows only from the order of its inbox's messages. Turns, slices and
//! threads decide when it happens, never what.

mod batch;
mod chain;
mod clock;
mod declared_parameters;
mod detached;
mod engine_news;
mod events;
mod explain;
mod fork;
mod grants;
mod inbox;
mod isolated;
mod jobs;
mod journal;
mod lifecycle;
mod replay;
mod resident;
mod router;
mod runs;
mod tasks;
mod turn;
mod watches;

use std::collections::VecDeque;
use std::sync::{Arc, Weak};

use callboard_api::{ClockMode, CreateWorldRequest, TaskId, WorldStats, make};

pub(crate) use self::inbox::{Asked, Message, Submission, WorldHandle};
pub(crate) use self::journal::Budget;
pub use self::replay::Replayed;
pub(crate) use self::replay::replay;
pub(crate) use self::router::{Routed, command_name};
pub(crate) use self::runs::Run;
pub(crate) use self::tasks::{Caller, Sink, Timeouts};
use crate::EngineSettings;
use crate::host::Shared;
use crate::stats::FrameMeter;
use callboard_engine_api::host::AnyEngine;
use callboard_engine_api::host::HostContext;

pub(crate) struct World {
    host: Arc<Shared>,
    handle: Weak<WorldHandle>,
    name: String,
    seed: u64,
    engine: Box<dyn AnyEngine>,
    pub(crate) context: HostContext,
    clock: clock::Clock,
    pub(crate) tasks: tasks::Tasks,
    pub(crate) scripts: runs::Scripts,
    residents: resident::Residents,
    chain: chain::Chain,
    events: events::Events,
    news: engine_news::EngineNews,
    detached: detached::DetachedTasks,
    /// What came from outside and has not started, in order of arrival.
    queued: VecDeque<Message>,
    right_of_way: turn::RightOfWay,
    /// Whether a request has arrived since `queued` was last searched for ones that may overtake.
    overtakers_may_wait: bool,
    /// Tasks that exist but have not started: a batch's items, and what a script asked for during a load.
    deferred: VecDeque<TaskId>,
    /// Jobs that hold something up, in start order.
    holding_jobs: VecDeque<TaskId>,
    /// The other jobs, once they are done.
    background_jobs: VecDeque<TaskId>,
    pub(crate) journal: journal::Journal,
    granted: grants::Grants,
    frame_meter: FrameMeter,
}

impl World {
    fn new(host: Arc<Shared>, handle: &Arc<WorldHandle>, settings: &CreateWorldRequest) -> Self {
        let CreateWorldRequest { seed, frame_rate, .. } = *settings;
        let engine = (host.new_engine)(EngineSettings::new(seed, frame_rate));
        let clock = if engine.can_step() { settings.clock } else { ClockMode::Realtime };
        handle.publish_clock(clock);
        let mut context = HostContext::new(frame_rate);
        (context.frame, context.waker) = (handle.frame(), engine_news::waker(handle));
        Self {
            engine,
            host,
            handle: Arc::downgrade(handle),
            name: settings.name.clone(),
            seed,
            context,
            clock: clock::Clock::new(clock, frame_rate),
            tasks: tasks::Tasks::default(),
            scripts: runs::Scripts::default(),
            residents: resident::Residents::default(),
            chain: chain::Chain::default(),
            events: events::Events::default(),
            news: engine_news::EngineNews::default(),
            detached: detached::DetachedTasks::default(),
            queued: VecDeque::new(),
            right_of_way: turn::RightOfWay::default(),
            overtakers_may_wait: false,
            deferred: VecDeque::new(),
            holding_jobs: VecDeque::new(),
            background_jobs: VecDeque::new(),
            journal: journal::Journal::default(),
            granted: grants::Grants::default(),
            frame_meter: FrameMeter::default(),
        }
    }

    pub(crate) fn frame(&self) -> u64 {
        self.context.frame
    }

    fn stats(&self) -> WorldStats {
        make!(WorldStats {
            name: self.name.clone(),
            frame_times: self.frame_meter.report(),
            queued: self.queued.len() as u64,
            tasks: self.tasks.count() as u64,
            reactors: self.tasks.reactors.len() as u64,
            scripts: self.scripts.runs.len() as u64,
            actors: self.engine.actor_count(),
            memory_bytes: self.engine.memory_bytes() + self.scripts.memory_bytes(),
        })
    }
}
