//! A script's only way to its world.
//!
//! Invariant: the port owns the world while the script runs, so a call is a plain function call and nothing
//! else can happen in between. What the script is granted is checked here, on every call.

use callboard_api::{Error, Request, Response, TaskId};
use serde_json::Value;

use crate::run_spec::no_snapshots;
use crate::world::{Budget, Caller, Routed, Run, Sink, Timeouts, World, command_name};
use crate::{Call, LogLevel, Snapshot};
use callboard_engine_api::ExternalRead;
use callboard_recording::notes::{Note, cut};

/// Results that a script has not taken stay in the host's memory, so they count like running tasks.
const UNTAKEN_RESULTS_MAX: usize = 100_000;

/// A world, lent to one script.
pub struct Port {
    pub(crate) world: Box<World>,
    pub(crate) run: TaskId,
    pub(crate) caller: Caller,
}

/// What became of a call.
#[derive(Debug)]
pub enum Called {
    /// It has ended.
    Done(Result<Response, Error>),
    /// It goes on as a task, for [`Port::take`].
    Pending(TaskId),
}

impl Port {
    /// Calls a command. If a single-frame command is pending, the script keeps the world to itself while it
    /// waits for that task.
    pub fn call(&mut self, request: Request) -> Called {
        let single_frame = request.operation().is_some_and(|operation| !operation.multi_frame);
        let task = self.world.tasks.next_id();
        let called = self.begin(task, request);
        if single_frame && matches!(called, Called::Pending(_)) {
            self.run().blocked_on = Some(task);
        }
        called
    }

    /// Starts a command. Whatever goes wrong, even with reading the request, is the task's result.
    pub fn start(&mut self, request: Result<Request, Error>) -> TaskId {
        let task = self.world.tasks.next_id();
        let called =
            request.map_or_else(|error| Called::Done(Err(error)), |request| self.begin(task, request));
        if let Called::Done(result) = called {
            let run = self.run();
            if run.results.len() < UNTAKEN_RESULTS_MAX {
                run.results.add(task, result);
            }
        }
        task
    }

    fn begin(&mut self, task: TaskId, request: Request) -> Called {
        self.count_call();
        let command = command_name(&request);
        let mut timeouts = Timeouts::default();
        match self
            .admit(&request)
            .and_then(|()| self.world.route_or_defer(task, self.caller, request, &mut timeouts))
        {
            Ok(Routed::Done(response)) => Called::Done(Ok(response)),
            Ok(Routed::Working(work)) => {
                self.world.add_task(task, command, self.caller, Sink::Script(self.run), timeouts, work);
                Called::Pending(task)
            }
            Err(error) => Called::Done(Err(error)),
        }
    }

    fn admit(&mut self, request: &Request) -> Result<(), Error> {
        let frame = self.world.frame();
        let run = self.run();
        if let Some(observer) = &mut run.observer {
            observer.command(frame - run.first_frame, request);
        }
        if run.results.len() >= UNTAKEN_RESULTS_MAX {
            return Err(too_many_results());
        }
        run.permit(request)?;
        request.check()
    }

    /// A task's result, once. None while it runs.
    pub fn take(&mut self, task: TaskId) -> Option<Result<Response, Error>> {
        self.count_call();
        if let Some(result) = self.run().results.take(task) {
            return Some(result);
        }
        if self.world.tasks.belongs_to(task, self.caller.owner) {
            None
        } else if self.run().results.len() >= UNTAKEN_RESULTS_MAX {
            Some(Err(too_many_results()))
        } else {
            Some(Err(Error::not_found(format!(
                "task {task} is not this script's, or its result was already taken"
            ))))
        }
    }

    /// The task that ended first, among those whose result has not been taken.
    pub fn next_ended(&mut self) -> Option<TaskId> {
        self.count_call();
        self.run().results.oldest()
    }

    /// Whether any task is running or has a result to take.
    pub fn has_tasks(&mut self) -> bool {
        self.run().results.len() > 0 || self.world.tasks.count_of(self.caller.owner) > 0
    }

    /// Fails a running task of this script after so many seconds of world time from now.
    pub fn set_timeout(&mut self, task: TaskId, seconds: f64) {
        self.count_call();
        if self.world.tasks.belongs_to(task, self.caller.owner) {
            self.world.set_timeout(task, seconds);
        }
    }

    /// Frames that have run since the script started.
    pub fn frames(&mut self) -> u64 {
        self.world.frame() - self.run().first_frame
    }

    /// Frames per second of world time.
    pub fn frame_rate(&self) -> f64 {
        self.world.context.frame_rate
    }

    /// Adds a line to the run's log. `location` is the `file:line` that logged it.
    pub fn log(&mut self, level: LogLevel, text: &str, location: Option<&str>) {
        let (frame, run) = (self.frames(), self.run);
        self.count_call();
        self.world.note(Budget::Logs, || Note::Log(run, Some(level), cut(text), location.map(cut)));
        self.run().log(frame, level, text);
    }

    /// Tells the viewer of an assertion that held.
    pub fn note_assertion(&mut self, text: &str, location: Option<&str>) {
        let run = self.run;
        self.world.note(Budget::Logs, || Note::Log(run, None, cut(text), location.map(cut)));
    }

    /// The way to anything outside the world, as `Context::external_read` is for an engine.
    pub fn external_read(&mut self, topic: &'static str) -> ExternalRead {
        self.world.context.reads.next(topic)
    }

    /// Whether the script has to give the port back now, because here something cut into the recorded run.
    pub fn is_interrupted(&self) -> bool {
        self.world.journal.interruption.is_some_and(|effort| self.world.journal.effort >= effort)
    }

    /// The fuel that commands have billed since this was last called.
    pub fn take_fuel_charged(&mut self) -> u64 {
        std::mem::take(&mut self.world.context.fuel_charged)
    }

    /// Compares something with its stored copy.
    pub fn check_snapshot(&mut self, name: &str, snapshot: Snapshot) -> Result<(), Error> {
        let external = self.external_read("snapshot");
        external.get(|| self.run().observer.as_mut().ok_or_else(no_snapshots)?.snapshot(name, snapshot))
    }

    /// Offers a command, which callers can use from [`Port::ready`] on. `parameters` is a JSON Schema.
    pub fn register_command(
        &mut self,
        name: &str,
        description: &str,
        parameters: Option<Value>,
    ) -> Result<(), Error> {
        self.world.register_command(self.run, name, description, parameters)
    }

    /// Says that a resident script has registered its commands.
    pub fn ready(&mut self) {
        self.count_call();
        self.world.resident_ready(self.run);
    }

    /// The oldest call to one of this script's commands that it has not been given yet.
    pub fn next_call(&mut self) -> Option<Call> {
        self.count_call();
        let call = self.world.next_call(self.run)?;
        self.caller.grant = self.world.script_grant(self.run);
        Some(call)
    }

    /// Answers a call. Nothing happens if its caller has stopped waiting.
    pub fn answer(&mut self, call: TaskId, result: Result<Value, Error>) {
        self.count_call();
        self.world.answer_call(self.run, call, result);
    }

    /// Counts each call whose order against an interruption could matter.
    fn count_call(&mut self) {
        self.world.journal.effort += 1;
    }

    fn run(&mut self) -> &mut Run {
        self.world.scripts.runs.get_mut(&self.run).expect("a run does not end while it has the port")
    }
}

fn too_many_results() -> Error {
    Error::resource_exhausted(format!(
        "this script has {UNTAKEN_RESULTS_MAX} ended tasks that it never awaited"
    ))
}
