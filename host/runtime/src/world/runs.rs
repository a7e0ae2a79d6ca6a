//! Scripts as tasks: starting them, giving them the world, and reporting how they ended.
//!
//! Invariant: a script has the world to itself from one wait to the next, and scripts that are ready resume
//! in start order.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use callboard_api::{
    Error, ErrorCode, Event, InvokeScenarioRequest, LoadLevelRequest, Outcome, Request, Response, RunReport,
    TaskId, make, same_name,
};
use serde_json::json;

use super::chain::Chain;
use super::grants::ScriptGrant;
use super::tasks::{Driver, Owner, Work};
use super::{Caller, Routed, Sink, Timeouts, World};
use crate::client::Connection;
use crate::scenario_store::Stored;
use crate::{CommandResult, Ending, LogLevel, Port, Progress, RunObserver, RunSpec, Script};
use callboard_engine_api::Hold;

const DEFAULT_TIMEOUT_SECONDS: f64 = 600.0;
/// Stops a chatty scenario from swamping its report. Later lines are counted, then dropped.
const LOG_BYTES_MAX: usize = 1 << 20;
/// Results that a script has not taken are outside its own memory, and so have a limit of their own.
const UNTAKEN_BYTES_MAX: usize = 512 << 20;

#[derive(Default)]
pub(crate) struct Scripts {
    pub(crate) runs: BTreeMap<TaskId, Run>,
    pub(super) ready: BTreeSet<TaskId>,
    /// The script that has the world to itself.
    pub(super) occupant: Option<TaskId>,
}

pub(crate) struct Run {
    pub(super) name: String,
    /// None while it has the port.
    script: Option<Box<dyn Script>>,
    pub(super) driver: Driver,
    seed: u64,
    commands: Option<Arc<BTreeSet<String>>>,
    pub(super) grant: ScriptGrant,
    logs: Vec<String>,
    log_bytes: usize,
    dropped_lines: u64,
    pub(crate) observer: Option<Box<dyn RunObserver>>,
    pub(crate) first_frame: u64,
    pub(crate) results: Results,
    /// The single-frame command that it waits for without giving the world up.
    pub(crate) blocked_on: Option<TaskId>,
}

/// The results that a script has not taken, in the order that they came.
#[derive(Default)]
pub(crate) struct Results {
    /// Each with its weight.
    by_task: BTreeMap<TaskId, (Box<CommandResult>, usize)>,
    bytes: usize,
    /// May also hold tasks whose result has been taken.
    order: VecDeque<TaskId>,
}

impl Results {
    pub(crate) fn len(&self) -> usize {
        self.by_task.len()
    }

    pub(crate) fn add(&mut self, task: TaskId, mut result: CommandResult) {
        let mut bytes = crate::weight_of(&result);
        if bytes > 0 && self.bytes > UNTAKEN_BYTES_MAX {
            let problem =
                format!("this script has over {UNTAKEN_BYTES_MAX} bytes of results that it never awaited");
            (result, bytes) = (Err(Error::resource_exhausted(problem)), 0);
        }
        self.bytes += bytes;
        if self.order.len() > 2 * self.by_task.len() + 16 {
            self.order.retain(|task| self.by_task.contains_key(task));
        }
        self.by_task.insert(task, (Box::new(result), bytes));
        self.order.push_back(task);
    }

    pub(crate) fn take(&mut self, task: TaskId) -> Option<CommandResult> {
        let (result, bytes) = self.by_task.remove(&task)?;
        self.bytes -= bytes;
        Some(*result)
    }

    pub(crate) fn oldest(&mut self) -> Option<TaskId> {
        while self.order.front().is_some_and(|task| !self.by_task.contains_key(task)) {
            self.order.pop_front();
        }
        self.order.front().copied()
    }
}

impl Run {
    pub(super) fn may_call_anything(&self) -> bool {
        self.commands.is_none()
    }

    /// Refuses what the script was not granted.
    pub(crate) fn permit(&self, request: &Request) -> Result<(), Error> {
        let refuse =
            |why: &str| Err(Error::permission_denied(format!("{} {why}", super::command_name(request))));
        if request.operation().is_some_and(|operation| operation.client_only) {
            return refuse("is not open to scripts");
        }
        // Without these a script could not even sleep or give up on a move.
        let is_basic = matches!(request, Request::WaitFrames(_) | Request::Cancel(_));
        match &self.commands {
            Some(granted) if !is_basic && !granted.iter().any(|name| same_name(name, request.command())) => {
                refuse("is not among the commands that this script was granted")
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn log(&mut self, frame: u64, level: LogLevel, text: &str) {
        if let Some(observer) = &mut self.observer {
            observer.log(frame, level, text);
        }
        if self.driver == Driver::Resident {
            return tracing::info!(script = self.name, "{text}");
        }
        // An empty line takes room too.
        self.log_bytes = self.log_bytes.saturating_add(text.len() + size_of::<String>());
        if self.log_bytes <= LOG_BYTES_MAX {
            self.logs.push(text.to_owned());
        } else {
            self.dropped_lines += 1;
        }
    }
}

impl Scripts {
    pub(super) fn memory_bytes(&self) -> u64 {
        self.runs.values().filter_map(|run| run.script.as_ref()).map(|script| script.memory_bytes()).sum()
    }

    /// Whether a script is in the middle of its work, rather than waiting for a job that it needs.
    pub(super) fn is_computing(&self) -> bool {
        self.occupant.is_some_and(|run| self.runs[&run].blocked_on.is_none())
    }

    pub(super) fn task_ended(&mut self, id: TaskId, task: TaskId, result: CommandResult) {
        let Some(run) = self.runs.get_mut(&id) else { return };
        run.results.add(task, result);
        run.blocked_on.take_if(|awaited| *awaited == task);
        self.ready.insert(id);
    }
}

/// Pushes a run's log to the client that invoked it.
struct LogStream {
    connection: Arc<Connection>,
    world: String,
    scenario: String,
    first_frame: u64,
    lines: u64,
}

impl RunObserver for LogStream {
    fn log(&mut self, frame: u64, level: LogLevel, text: &str) {
        self.lines += 1;
        self.connection.outbox.push(make!(Event {
            event: "Log".into(),
            world: self.world.clone(),
            frame: self.first_frame + frame,
            seq: self.lines,
            data: json!({ "scenario": self.scenario, "level": level, "text": text }),
        }));
    }
}

impl World {
    /// Goes on with a stored scenario, at once unless its upload is still compiling.
    pub(super) fn with_scenario(
        &mut self,
        id: TaskId,
        name: String,
        timeouts: &mut Timeouts,
        then: impl FnOnce(&mut World, Stored, &mut Timeouts) -> Result<Routed, Error> + Send + 'static,
    ) -> Result<Routed, Error> {
        let host = self.host.clone();
        let (external, unpack) =
            (self.context.reads.next("scenario"), |bytes: &[u8]| Stored::unpack(bytes, &host));
        let mut now = None;
        let is_compiled = self.context.reads.next("compiled").get(|| {
            now = host.scenarios.get_now(&name);
            Ok(now.is_some())
        })?;
        let recalled = external.replayed(unpack);
        if is_compiled {
            let stored =
                recalled.unwrap_or_else(|| external.record(now.expect("it was just found"), Stored::pack));
            return then(self, stored?, timeouts);
        }
        let (job, completer) = self.pending_job(
            id,
            Hold::Everything,
            format!("scenario `{name}` to compile"),
            |world, stored: Result<Stored, Error>, timeouts| then(world, stored?, timeouts),
        );
        match recalled {
            Some(stored) => completer.complete(stored),
            None => {
                host.scenarios.get(name, Box::new(|it| completer.complete(external.record(it, Stored::pack))))
            }
        }
        Ok(job)
    }

    pub(super) fn invoke(
        &mut self,
        id: TaskId,
        caller: Caller,
        request: InvokeScenarioRequest,
        timeouts: &mut Timeouts,
    ) -> Result<Routed, Error> {
        self.with_scenario(id, request.name.clone(), timeouts, move |world, stored, timeouts| {
            let mut spec = RunSpec::new(&request.name, stored.program);
            spec.launch.params = request.params.unwrap_or(spec.launch.params);
            spec.launch.seed = request.seed.unwrap_or(world.seed);
            spec.level = request.level;
            spec.rights = world.rights(caller.grant).clone();
            let connection =
                world.tasks.parties.get(&caller.owner).and_then(|party| party.connection.clone());
            if let Some(connection) = connection.filter(|_| request.stream) {
                let first_frame = if request.isolated { 0 } else { world.frame() };
                let stream = LogStream {
                    connection,
                    world: world.name.clone(),
                    scenario: request.name,
                    first_frame,
                    lines: 0,
                };
                spec.observer = Some(Box::new(stream));
            }
            if request.isolated {
                world.start_isolated(id, spec, timeouts)
            } else {
                Ok(world.start_run(id, caller.driver, spec, timeouts))
            }
        })
    }

    pub(super) fn start_run(
        &mut self,
        id: TaskId,
        driver: Driver,
        mut spec: RunSpec,
        timeouts: &mut Timeouts,
    ) -> Routed {
        if driver != Driver::Resident {
            timeouts.world_seconds.get_or_insert(DEFAULT_TIMEOUT_SECONDS);
        }
        self.note_script(id, &spec);
        let seed = spec.launch.seed;
        let grant = self.grant(&Arc::new(spec.rights.for_script()));
        let (limits, quotas) = (&mut spec.launch.limits, spec.rights.quotas);
        limits.fuel = quotas.fuel.or(limits.fuel);
        limits.memory_bytes = quotas.memory_bytes.or(limits.memory_bytes);
        let run = Run {
            name: spec.name,
            script: Some(spec.program.start(spec.launch)),
            driver,
            seed,
            commands: spec.commands,
            grant: ScriptGrant::new(grant),
            logs: Vec::new(),
            log_bytes: 0,
            dropped_lines: 0,
            observer: spec.observer,
            first_frame: self.frame(),
            results: Results::default(),
            blocked_on: None,
        };
        self.scripts.runs.insert(id, run);
        let caller = Caller { owner: Owner::Script(id), driver, grant };
        self.admit(caller.owner);
        match spec.level {
            Some(level_path) => {
                let load = self.tasks.next_id();
                // Ahead of the rest of a batch, since it is a part of this item.
                self.deferred.push_front(load);
                let work =
                    Work::Deferred(Box::new(make!(LoadLevelRequest { level_path, seed: Some(seed) }).into()));
                self.add_task(load, "LoadLevel".into(), caller, Sink::Prelude(id), Timeouts::default(), work);
            }
            None => self.let_run_begin(id),
        }
        Routed::Working(Work::Run)
    }

    fn let_run_begin(&mut self, id: TaskId) {
        self.scripts.ready.insert(id);
        self.scripts.occupant.get_or_insert(id);
    }

    pub(super) fn prelude_ended(&mut self, id: TaskId, loaded: CommandResult) {
        match loaded {
            _ if !self.scripts.runs.contains_key(&id) => {}
            Ok(_) => self.let_run_begin(id),
            Err(error) => {
                self.remove_run(id, &error);
                self.finish(id, Err(error));
            }
        }
    }

    pub(super) fn runnable_script(&self) -> Option<TaskId> {
        match self.scripts.occupant {
            Some(run) => self.scripts.is_computing().then_some(run),
            None if self.holding_jobs.is_empty() && !self.waits_for_engine() => {
                self.scripts.ready.first().copied()
            }
            None => None,
        }
    }

    pub(super) fn resume_script(mut self: Box<Self>, id: TaskId) -> Box<Self> {
        self.journal.effort += u64::from(self.scripts.ready.contains(&id));
        if self.scripts.runs[&id].driver != Driver::Resident {
            self.chain = Chain::default();
        } else if self.scripts.ready.contains(&id) && !self.chain.may_resume(id) {
            let message = "resident scripts kept setting each other off without letting a frame pass";
            self.end_run(id, Ending { limit: Some("fuel"), ..Ending::new(Outcome::OutOfFuel, message) });
            return self;
        }
        self.scripts.occupant = Some(id);
        self.scripts.ready.remove(&id);
        self.context.fuel_charged = 0;
        let grant = self.script_grant(id);
        let run = self.scripts.runs.get_mut(&id).expect("only a live run is ready");
        let mut script = run.script.take().expect("it does not have the port yet");
        let caller = Caller { owner: Owner::Script(id), driver: run.driver, grant };
        let (port, progress) = script.resume(Port { world: self, run: id, caller });
        self = port.world;
        let run = self.scripts.runs.get_mut(&id).expect("a run does not end while it has the port");
        run.script = Some(script);
        self.journal.effort += u64::from(!matches!(progress, Progress::Busy));
        match progress {
            Progress::Busy => {}
            Progress::Waiting if run.blocked_on.is_some() => {}
            Progress::Waiting => {
                self.scripts.occupant = None;
                let is_stranded = caller.driver != Driver::Resident
                    && !self.scripts.ready.contains(&id)
                    && self.tasks.count_of(caller.owner) == 0;
                if is_stranded {
                    self.end_run(
                        id,
                        Ending::new(Outcome::Failed, "the script waits, but for nothing that can end"),
                    );
                }
                self.retire_if_idle(id);
            }
            Progress::Ended(ending) => self.end_run(id, ending),
        }
        self
    }

    pub(super) fn end_run(&mut self, id: TaskId, ending: Ending) {
        if matches!(ending.outcome, Outcome::Passed | Outcome::Failed) {
            self.mention_unfinished_command(id);
        }
        let result = self.report(id, ending, ErrorCode::ScenarioFailed);
        self.finish(id, result);
    }

    /// It is often the only trace of a missing `await`. It is no fault, so it is said only to someone who watches, and
    /// is no part of the report. Waits are left out, since racing them is usual.
    fn mention_unfinished_command(&mut self, id: TaskId) {
        let frame = self.frame();
        let Some(Run { observer: Some(observer), first_frame, .. }) = self.scripts.runs.get_mut(&id) else {
            return;
        };
        let mut tasks = self.tasks.of(Owner::Script(id)).filter_map(|task| self.tasks.get(task));
        if let Some(task) = tasks.find(|task| matches!(task.work, Work::Reactor(..) | Work::Call(_))) {
            let text = format!("[the script ended without waiting for {}, which is cancelled]", task.command);
            observer.log(frame - *first_frame, LogLevel::Warn, &text);
        }
    }

    pub(super) fn abort_run(&mut self, id: TaskId, error: Error) -> CommandResult {
        let outcome =
            if error.code == ErrorCode::DeadlineExceeded { Outcome::TimedOut } else { Outcome::Cancelled };
        self.report(id, Ending::new(outcome, error.message), error.code)
    }

    fn remove_run(&mut self, id: TaskId, reason: &Error) -> Run {
        let run = self.scripts.runs.remove(&id).expect("a run ends once");
        self.scripts.ready.remove(&id);
        self.scripts.occupant.take_if(|occupant| *occupant == id);
        self.dismiss(Owner::Script(id), reason);
        run
    }

    /// Ends a run. `code` is the reply's if it did not pass.
    fn report(&mut self, id: TaskId, ending: Ending, code: ErrorCode) -> CommandResult {
        let mut run = self.remove_run(id, &Error::cancelled("the script that started it has ended"));
        if run.dropped_lines > 0 {
            let lines = run.dropped_lines;
            run.logs.push(format!(
                "[{lines} more lines were dropped: a report keeps {LOG_BYTES_MAX} bytes of log]"
            ));
        }
        // Nobody reads a resident script's hash, and a reset may end a thousand of them.
        let state_hash = (run.driver != Driver::Resident).then(|| self.state_hash()).flatten();
        let mut report = make!(RunReport {
            outcome: ending.outcome,
            result: ending.result,
            message: ending.message,
            location: ending.location,
            expected: ending.expected,
            actual: ending.actual,
            stack: ending.stack,
            limit: ending.limit.map(str::to_owned),
            frames: self.frame() - run.first_frame,
            seed: run.seed,
            logs: run.logs,
            state_hash: state_hash.unwrap_or_default(),
        });
        self.journal_report(id, &run.name, &mut report);
        if report.outcome == Outcome::Passed {
            return Ok(report.into());
        }
        let place = report.location.as_ref().map(|location| format!(" at {location}")).unwrap_or_default();
        let message = format!(
            "scenario `{}` ended as {}{place}: {}",
            run.name,
            report.outcome.as_str(),
            report.message
        );
        Err(Error::new(code, message).with_data(Response::from(report).into_json()))
    }
}
