//! The table of commands that have not ended, with its indexes.
//!
//! Invariant: task ids grow, and every index is ordered by them, so whatever walks an index meets tasks in
//! start order. A frame costs only as much as the tasks that it concerns.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use callboard_api::{Request, TaskId};

use super::batch::Batch;
use super::engine_news::Sequel;
use super::events::EventFilter;
use super::grants::Grant;
use super::isolated::IsolatedRun;
use super::jobs::PendingJob;
use crate::client::{ClientId, Connection, Responder};
use crate::host_commands::Done;
use callboard_engine_api::Hold;
use callboard_engine_api::host::AnyReactor;

/// Whose end ends a task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Owner {
    Client(ClientId),
    /// A script, by its run's task.
    Script(TaskId),
    /// The host itself: a new world's load, or an isolated run.
    Errand,
    /// A detached task, or a resident script.
    Nobody,
}

/// On whose behalf a task waits for frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Driver {
    /// A client, directly or through the scripts and batches that it started.
    Client(ClientId),
    Anonymous,
    /// A resident script, whose waits make no frame run.
    Resident,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Caller {
    pub(crate) owner: Owner,
    pub(crate) driver: Driver,
    pub(crate) grant: Grant,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Timeouts {
    pub(crate) world_seconds: Option<f64>,
    /// When the wall timeout runs out, and how long it is.
    pub(crate) wall: Option<(Instant, Duration)>,
}

impl Timeouts {
    pub(crate) fn new(world_seconds: Option<f64>, wall: Option<Duration>) -> Self {
        Self { world_seconds, wall: wall.and_then(|wall| Some((Instant::now().checked_add(wall)?, wall))) }
    }
}

/// Where a task's result goes.
pub(crate) enum Sink {
    Client(Responder),
    Script(TaskId),
    Batch {
        batch: TaskId,
        index: usize,
    },
    /// The level load that a run starts with.
    Prelude(TaskId),
    Detached,
    Errand(Done),
    /// A resident script's end, or that of the compiler's work for one.
    Resident,
}

/// What a task is doing.
pub(crate) enum Work {
    /// It has not started.
    Deferred(Box<Request>),
    Frames {
        until: u64,
        steps: bool,
    },
    Reactor(Box<dyn AnyReactor>, Option<Sequel>),
    Job(PendingJob),
    Batch(Batch),
    /// A script, whose state is in [`super::runs::Scripts`].
    Run,
    Isolated(IsolatedRun),
    WaitTask(TaskId),
    WaitEvent(Box<EventFilter>),
    /// It waits for this resident script to register its commands.
    Install(TaskId),
    /// It waits for this resident script's answer.
    Call(TaskId),
}

/// How much a task wants of the clock. Each includes the ones before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Pull {
    None,
    /// It counts as awaiting in a lockstep.
    Awaits,
    /// It makes the on-demand clock run.
    Frames,
    /// It makes the manual clock run.
    Steps,
}

impl Work {
    fn pull(&self) -> Pull {
        match self {
            Self::Frames { steps: true, .. } => Pull::Steps,
            Self::Frames { .. }
            | Self::Reactor(..)
            | Self::WaitEvent(_)
            | Self::Install(_)
            | Self::Call(_) => Pull::Frames,
            Self::WaitTask(_) | Self::Isolated(_) => Pull::Awaits,
            Self::Deferred(_) | Self::Job(_) | Self::Batch(_) | Self::Run => Pull::None,
        }
    }
}

pub(crate) struct Task {
    pub(super) command: Cow<'static, str>,
    pub(super) caller: Caller,
    pub(super) sink: Sink,
    pub(super) first_frame: u64,
    pub(super) timeouts: Timeouts,
    /// The frame on which its world-time timeout runs out.
    pub(super) last_frame: Option<u64>,
    pub(super) work: Work,
}

/// What a world knows of one owner.
#[derive(Default)]
pub(super) struct Party {
    tasks: BTreeSet<TaskId>,
    /// Where a client's pushed messages go.
    pub(super) connection: Option<Arc<Connection>>,
    /// The `seq` of the last event before its first command.
    pub(super) events_since: u64,
    /// The events that `WaitForEvent` has given it.
    pub(super) events_given: BTreeSet<u64>,
    /// Its unfinished steps, by the frame that they run to.
    steps: BTreeSet<(u64, TaskId)>,
}

impl Party {
    pub(super) fn new(events_since: u64) -> Self {
        Self { events_since, ..Self::default() }
    }

    pub(super) fn stepping_until(&self) -> Option<u64> {
        self.steps.last().map(|(until, _)| *until)
    }
}

#[derive(Default)]
pub(crate) struct Tasks {
    pub(super) last_id: u64,
    all: BTreeMap<TaskId, Box<Task>>,
    pub(super) parties: BTreeMap<Owner, Party>,
    pub(super) reactors: BTreeSet<TaskId>,
    /// The jobs that keep requests from starting.
    pub(super) barriers: BTreeSet<TaskId>,
    event_waits: BTreeSet<TaskId>,
    /// Each `WaitTask`, after the task that it waits for.
    pub(super) task_waits: BTreeSet<(TaskId, TaskId)>,
    pub(super) frame_waits: BTreeSet<(u64, TaskId)>,
    pub(super) world_deadlines: BTreeSet<(u64, TaskId)>,
    pub(super) wall_deadlines: BTreeSet<(Instant, TaskId)>,
    /// No queued request's wall timeout runs out before this.
    pub(super) queued_deadline: Option<Instant>,
    /// The memory of the jobs that are out.
    pub(super) job_bytes: u64,
    pub(super) wanting_frames: usize,
    pub(super) wanting_steps: usize,
    /// How many tasks await frames for each client that has any.
    pub(super) awaiting: BTreeMap<ClientId, usize>,
}

impl Tasks {
    pub(crate) fn next_id(&mut self) -> TaskId {
        self.last_id += 1;
        TaskId(self.last_id)
    }

    pub(super) fn get(&self, id: TaskId) -> Option<&Task> {
        self.all.get(&id).map(|task| &**task)
    }

    /// A task's work, for changes that keep its kind and so leave the indexes as they are.
    pub(super) fn work_mut(&mut self, id: TaskId) -> Option<&mut Work> {
        self.all.get_mut(&id).map(|task| &mut task.work)
    }

    pub(super) fn count(&self) -> usize {
        self.all.len()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (TaskId, &Task)> {
        self.all.iter().map(|(id, task)| (*id, &**task))
    }

    pub(crate) fn belongs_to(&self, id: TaskId, owner: Owner) -> bool {
        self.get(id).is_some_and(|task| task.caller.owner == owner)
    }

    pub(super) fn of(&self, owner: Owner) -> impl Iterator<Item = TaskId> {
        self.parties.get(&owner).into_iter().flat_map(|party| party.tasks.iter().copied())
    }

    pub(crate) fn count_of(&self, owner: Owner) -> usize {
        self.parties.get(&owner).map_or(0, |party| party.tasks.len())
    }

    /// The waits for an event that `claims` accepts, in start order.
    pub(super) fn claim_event_waits(
        &mut self,
        claims: impl Fn(&EventFilter, &mut Party) -> bool,
    ) -> Vec<TaskId> {
        let is_claimed = |id: &TaskId| {
            let Task { work: Work::WaitEvent(filter), caller, .. } = &*self.all[id] else { return false };
            self.parties.get_mut(&caller.owner).is_some_and(|party| claims(filter, party))
        };
        self.event_waits.iter().copied().filter(is_claimed).collect()
    }

    pub(super) fn note_queued_deadline(&mut self, timeouts: &Timeouts) {
        if let Some((deadline, _)) = timeouts.wall {
            self.queued_deadline =
                Some(self.queued_deadline.map_or(deadline, |earlier| earlier.min(deadline)));
        }
    }

    pub(super) fn insert(&mut self, id: TaskId, task: Box<Task>) {
        self.index(id, &task, true);
        self.all.insert(id, task);
    }

    pub(super) fn remove(&mut self, id: TaskId) -> Option<Box<Task>> {
        let task = self.all.remove(&id)?;
        self.index(id, &task, false);
        Some(task)
    }

    /// Enters a task into every index, or takes it out again.
    fn index(&mut self, id: TaskId, task: &Task, present: bool) {
        fn set<T: Ord>(index: &mut BTreeSet<T>, key: T, present: bool) {
            if present {
                index.insert(key)
            } else {
                index.remove(&key)
            };
        }
        let count = |counter: &mut usize| *counter = if present { *counter + 1 } else { *counter - 1 };

        let party = self.parties.entry(task.caller.owner).or_default();
        set(&mut party.tasks, id, present);
        match task.work {
            Work::Frames { until, steps } => {
                set(&mut self.frame_waits, (until, id), present);
                if steps {
                    set(&mut party.steps, (until, id), present);
                }
            }
            Work::Reactor(..) => set(&mut self.reactors, id, present),
            Work::Job(PendingJob { hold: Hold::Everything, .. }) => set(&mut self.barriers, id, present),
            Work::WaitEvent(_) => set(&mut self.event_waits, id, present),
            Work::WaitTask(awaited) => set(&mut self.task_waits, (awaited, id), present),
            _ => {}
        }
        if let Work::Job(PendingJob { bytes, .. }) = task.work {
            self.job_bytes = if present { self.job_bytes + bytes } else { self.job_bytes - bytes };
        }
        if let Some(frame) = task.last_frame {
            set(&mut self.world_deadlines, (frame, id), present);
        }
        if let Some((deadline, _)) = task.timeouts.wall {
            set(&mut self.wall_deadlines, (deadline, id), present);
        }

        // Running frames changes a world, so whoever may only read it waits for others to run them.
        let only_watches = task.caller.driver == Driver::Resident || !task.caller.grant.may_change;
        let pull = if only_watches { Pull::None } else { task.work.pull() };
        if pull >= Pull::Steps {
            count(&mut self.wanting_steps);
        }
        if pull >= Pull::Frames {
            count(&mut self.wanting_frames);
        }
        if let (true, Driver::Client(client)) = (pull >= Pull::Awaits, task.caller.driver) {
            let awaiting = self.awaiting.entry(client).or_default();
            count(awaiting);
            if *awaiting == 0 {
                self.awaiting.remove(&client);
            }
        }
    }
}
