//! Answers "why is my call stuck?", for `ListTasks` and for every timeout's message.

use callboard_api::{ClockMode, TaskId, TaskInfo, TaskList, make};

use super::tasks::{Driver, Owner, Task, Work};
use super::{Caller, Sink, World};

impl World {
    /// A script sees only its own tasks, since the others depend on the world outside.
    pub(super) fn list_tasks(&mut self, caller: Caller) -> TaskList {
        let is_script = matches!(caller.owner, Owner::Script(_));
        let visible = self.tasks.iter().filter(|(_, task)| !is_script || task.caller.owner == caller.owner);
        // A resident script is part of the world, not a call that someone waits for.
        let visible = visible.filter(|(_, task)| {
            is_script || (task.caller.driver != Driver::Resident && !matches!(task.sink, Sink::Resident))
        });
        let tasks: Vec<_> = visible
            .map(|(id, task)| {
                make!(TaskInfo {
                    task: id,
                    command: task.command.clone().into_owned(),
                    waiting_for: self.waiting_for(id),
                    age: self.frame() - task.first_frame,
                    owner: self.owner_name(task.caller.owner),
                    request_id: match &task.sink {
                        Sink::Client(responder) => Some(responder.id.clone()),
                        _ => None,
                    },
                })
            })
            .collect();
        self.context.lend().charge(10_000 * tasks.len() as u64);
        make!(TaskList { tasks, queued: if is_script { 0 } else { self.queued.len() as u32 } })
    }

    fn owner_name(&self, owner: Owner) -> String {
        match owner {
            Owner::Client(client) => format!("client {}", client.0),
            Owner::Script(run) => self.script_name(run),
            Owner::Errand => "the server".into(),
            Owner::Nobody => "nobody".into(),
        }
    }

    fn script_name(&self, run: TaskId) -> String {
        self.scripts.runs.get(&run).map_or("a script".into(), |run| format!("script `{}`", run.name))
    }

    /// Completes "waiting for ...".
    pub(super) fn waiting_for(&self, id: TaskId) -> String {
        let Some(task) = self.tasks.get(id) else { return "nothing".into() };
        let with_clock = |goal: String| match self.why_no_frames() {
            Some(reason) => format!("{goal}, but no frame runs: {reason}"),
            None => goal,
        };
        match &task.work {
            Work::Deferred(_) => self.holdup(),
            Work::Frames { until, .. } => with_clock(format!("frame {until} (it is frame {})", self.frame())),
            Work::Reactor(reactor, _) if self.waits_for_engine() => reactor.waiting_for(&*self.engine),
            Work::Reactor(reactor, _) => with_clock(reactor.waiting_for(&*self.engine)),
            Work::Job(job) => job.waiting_for.clone(),
            Work::Batch(batch) => self.waiting_for_any(batch.running()),
            Work::Run => self.run_waiting_for(id),
            Work::Isolated(run) => run.waiting_for(),
            Work::WaitTask(awaited) => self.waiting_for_any([*awaited].into_iter()),
            Work::WaitEvent(filter) => with_clock(filter.to_string()),
            Work::Install(run) => format!("its commands from {}", self.run_waiting_for(*run)),
            Work::Call(run) => format!("an answer from {}", self.run_waiting_for(*run)),
        }
    }

    fn run_waiting_for(&self, run: TaskId) -> String {
        let name = self.script_name(run);
        if self.scripts.occupant == Some(run) && self.scripts.is_computing() {
            return format!("{name}, which is computing");
        }
        // Calls are left out, since two resident scripts could wait for each other.
        let is_plain = |task: &Task| !matches!(task.work, Work::Call(_) | Work::Batch(_));
        let mut own = self
            .tasks
            .of(Owner::Script(run))
            .filter(|id| self.tasks.get(*id).is_some_and(is_plain))
            .peekable();
        match own.peek() {
            Some(_) => format!("{name}, which waits for {}", self.waiting_for_any(own)),
            None => name,
        }
    }

    fn waiting_for_any(&self, mut tasks: impl Iterator<Item = TaskId>) -> String {
        let Some((id, task)) = tasks.next().and_then(|id| Some((id, self.tasks.get(id)?))) else {
            return "nothing".into();
        };
        let others = match tasks.count() {
            0 => String::new(),
            count => format!(" (and {count} more)"),
        };
        format!("{}{others}, which waits for {}", task.command, self.waiting_for(id))
    }

    /// What keeps requests from starting.
    pub(super) fn holdup(&self) -> String {
        if let Some(answer) = self.engine.waiting_for() {
            return answer.to_owned();
        }
        match (self.barrier().map(|task| &task.work), self.scripts.occupant) {
            (Some(Work::Job(job)), _) => job.waiting_for.clone(),
            (_, Some(run)) => format!("{}, which has the world until it waits", self.script_name(run)),
            _ => "the requests ahead of it".into(),
        }
    }

    fn why_no_frames(&self) -> Option<String> {
        if let Some(answer) = self.engine.waiting_for() {
            return Some(format!("the world waits for {answer}"));
        }
        let job = self.holding_jobs.front().and_then(|id| self.tasks.get(*id));
        if let Some(Task { work: Work::Job(job), .. }) = job {
            return Some(format!("the world waits for {}", job.waiting_for));
        }
        if let Some(run) = self.scripts.occupant.filter(|_| self.scripts.is_computing()) {
            return Some(format!("{} is computing", self.script_name(run)));
        }
        if !self.clock.lockstep.is_empty() {
            let laggard = self.lockstep_laggards().next()?;
            return Some(format!("client {} is in the lockstep and has not stepped", laggard.0));
        }
        (self.clock.mode == ClockMode::Manual && self.tasks.wanting_steps == 0)
            .then(|| "the clock is manual and nobody steps it; send Step, or SetClock".into())
    }
}
