//! Sends each command to its handler. Clients, batches and scripts all come through [`World::route`].

use std::borrow::Cow;
use std::sync::Arc;

use callboard_api::{
    CommandInfo, CommandList, Error, ErrorCode, OPERATIONS, Operation, Request, Response, TaskId, excerpt,
    make,
};

use super::grants::Grant;
use super::tasks::{Driver, Owner, Work};
use super::{Asked, Caller, Message, Sink, Submission, Timeouts, World};
use crate::host::Shared;
use crate::host_commands::Done;
use crate::{CommandResult, host_commands};
use callboard_engine_api::Caller as EngineCaller;
use callboard_engine_api::Hold;
use callboard_engine_api::host::AnyAnswer;
use callboard_recording::entries::{from_json, to_json};

/// Some thirty of the largest captures, or thousands of usual ones.
const JOB_BYTES_MAX: u64 = 2 << 30;

/// The WIT interfaces that the runtime serves on any engine.
const RUNTIME_INTERFACES: [&str; 6] = ["session", "tasks", "time", "worlds", "scenarios", "events"];

pub(crate) enum Routed {
    Done(Response),
    Working(Work),
}

impl Routed {
    pub(super) fn done(result: impl Into<Response>) -> Self {
        Self::Done(result.into())
    }
}

pub(crate) fn command_name(request: &Request) -> Cow<'static, str> {
    request.operation().map_or_else(|| excerpt(request.command()).into(), |operation| operation.name.into())
}

impl World {
    /// Starts something from the queue.
    pub(super) fn start(&mut self, mut message: Message) {
        self.journal_start(&mut message);
        match message {
            Message::Submitted(Submission { asked, responder, timeouts, detach: Some(key) }) => {
                let result = self.detach(key, asked, timeouts, &responder.connection.rights);
                responder.send(result, self.frame());
            }
            Message::Submitted(Submission { asked, responder, timeouts, detach: None }) => {
                let client = responder.connection.id;
                let grant = self.grant(&responder.connection.rights);
                let caller = Caller { owner: Owner::Client(client), driver: Driver::Client(client), grant };
                self.admit(caller.owner).connection.get_or_insert_with(|| responder.connection.clone());
                self.start_task(caller, asked, timeouts, Sink::Client(responder));
            }
            Message::Errand(asked, timeouts, done) => {
                let caller =
                    Caller { owner: Owner::Errand, driver: Driver::Anonymous, grant: Grant::UNLIMITED };
                self.start_task(caller, asked, timeouts, Sink::Errand(done));
            }
            Message::Scenario(stored, None) => self.swap_installed(stored),
            Message::Scenario(stored, Some((params, rights))) => {
                _ = self.start_version(stored, params, rights, None)
            }
            Message::ClientGone(client) => self.forget_client(client),
            Message::AbortErrands(_) | Message::JobDone(..) | Message::EngineRang | Message::Close(_) => {
                unreachable!("never queued")
            }
        }
    }

    fn start_task(&mut self, caller: Caller, asked: Asked, mut timeouts: Timeouts, sink: Sink) {
        let id = self.tasks.next_id();
        match self.route_asked(id, caller, asked, &mut timeouts) {
            (command, Ok(Routed::Working(work))) => self.add_task(id, command, caller, sink, timeouts, work),
            (_, Ok(Routed::Done(response))) => self.deliver(id, sink, Ok(response)),
            (_, Err(error)) => self.deliver(id, sink, Err(error)),
        }
    }

    pub(super) fn route_asked(
        &mut self,
        id: TaskId,
        caller: Caller,
        asked: Asked,
        timeouts: &mut Timeouts,
    ) -> (Cow<'static, str>, Result<Routed, Error>) {
        self.admit(caller.owner);
        match asked {
            Asked::Command(request) => (command_name(&request), self.route(id, caller, request, timeouts)),
            Asked::Run(spec) => {
                ("InvokeScenario".into(), Ok(self.start_run(id, caller.driver, *spec, timeouts)))
            }
        }
    }

    /// Routes a script's call, unless a load that it has not waited for has to end first.
    pub(crate) fn route_or_defer(
        &mut self,
        id: TaskId,
        caller: Caller,
        request: Request,
        timeouts: &mut Timeouts,
    ) -> Result<Routed, Error> {
        if !self.is_barred() {
            return self.route(id, caller, request, timeouts);
        }
        self.make_room(caller.owner, 1)?;
        Ok(Routed::Working(self.defer(id, request)))
    }

    pub(super) fn defer(&mut self, id: TaskId, request: Request) -> Work {
        self.deferred.push_back(id);
        Work::Deferred(Box::new(request))
    }

    pub(super) fn start_oldest_deferred(&mut self) -> bool {
        if self.deferred.is_empty() || self.is_barred() || self.scripts.is_computing() {
            return false;
        }
        let id = self.deferred.pop_front().expect("it is not empty");
        if let Some(mut task) = self.tasks.remove(id) {
            let Work::Deferred(request) = std::mem::replace(&mut task.work, Work::Run) else {
                unreachable!("only this starts a deferred task")
            };
            let routed = self.route(id, task.caller, *request, &mut task.timeouts);
            self.carry_on(id, task, routed);
        }
        true
    }

    /// `id` is the task's, should the command become one. A handler may take over or fill in `timeouts`.
    fn route(
        &mut self,
        id: TaskId,
        caller: Caller,
        request: Request,
        timeouts: &mut Timeouts,
    ) -> Result<Routed, Error> {
        let Some(copy) = self.copy_to_note(caller, &request) else {
            return self.dispatch(id, caller, request, timeouts);
        };
        let routed = self.dispatch(id, caller, request, timeouts);
        self.note_command(id, caller, copy, &routed);
        routed
    }

    fn dispatch(
        &mut self,
        id: TaskId,
        caller: Caller,
        request: Request,
        timeouts: &mut Timeouts,
    ) -> Result<Routed, Error> {
        self.permit(caller, &request)?;
        if request.operation().is_none_or(|operation| operation.multi_frame) {
            self.make_room(caller.owner, 1)?;
        }
        match request {
            Request::Ping => Ok(Routed::done(())),
            Request::ListCommands => Ok(Routed::done(self.list_commands(caller))),
            Request::Batch(request) => self.start_batch(id, caller, request),
            Request::Cancel(request) => self.cancel(caller, request).map(Routed::Done),
            Request::WaitTask(request) => self.wait_task(request.task),
            Request::ListTasks => Ok(Routed::done(self.list_tasks(caller))),
            Request::SetClock(request) => self.set_clock(request.mode).map(Routed::done),
            Request::Step(request) => self.step(caller, request.frames),
            Request::WaitFrames(request) if request.frames == 0 && self.should_outlast_jobs(caller) => {
                Ok(self.outlast_jobs(id))
            }
            Request::WaitFrames(request) => {
                Ok(self.wait_until(self.frame() + u64::from(request.frames), false))
            }
            Request::JoinLockstep => self.set_lockstep_member(caller, true).map(Routed::done),
            Request::LeaveLockstep => self.set_lockstep_member(caller, false).map(Routed::done),
            Request::InvokeScenario(request) => self.invoke(id, caller, *request, timeouts),
            Request::InstallScenario(request) => self.install(id, caller, request, timeouts),
            Request::UninstallScenario(request) => self.uninstall(&request.name).map(Routed::done),
            Request::ForkWorld(_) if self.host.has_one_world => Err(crate::host::only_one_world()),
            Request::ForkWorld(request) => self.fork(id, caller, request),
            Request::Checkpoint => Ok(self.checkpoint(id)),
            Request::Subscribe(request) => self.subscribe(caller, *request),
            Request::WatchActors(request) => self.watch_actors(caller, request).map(Routed::done),
            Request::Unsubscribe(request) => {
                self.events.unsubscribe(caller.owner, request.subscription).map(Routed::done)
            }
            Request::WaitForEvent(request) => self.wait_for_event(caller, *request),
            Request::Emit(request) => self.emit(*request),
            Request::Custom(request) if self.residents.offers(&request.command) => {
                self.call_resident(id, caller, request)
            }
            Request::Custom(request) => {
                let hint = self.residents.near_miss(&request.command);
                let answer = self.ask_engine(caller, Request::Custom(request));
                self.take_answer(id, answer)
                    .map_err(|error| hint.filter(|_| error.code == ErrorCode::Unimplemented).unwrap_or(error))
            }
            request if crate::permissions::is_for_host(&request) => {
                Ok(self.pass_to_host(id, caller, request))
            }
            request => {
                let answer = self.ask_engine(caller, request);
                self.take_answer(id, answer)
            }
        }
    }

    #[inline]
    fn ask_engine(&mut self, caller: Caller, request: Request) -> Result<AnyAnswer, Error> {
        let (may_call_anything, frame_rates) = match caller.owner {
            Owner::Script(run) => (self.scripts.runs[&run].may_call_anything(), None),
            _ => (true, self.clock.measured_rates()),
        };
        let is_unrestricted = caller.grant == Grant::UNLIMITED && may_call_anything;
        let caller = EngineCaller::new(self.granted.rights(caller.grant), is_unrestricted, frame_rates);
        self.engine.handle(&caller, request, self.context.lend())
    }

    pub(super) fn take_answer(
        &mut self,
        id: TaskId,
        answer: Result<AnyAnswer, Error>,
    ) -> Result<Routed, Error> {
        let routed = answer.and_then(|answer| match answer {
            AnyAnswer::Now(response) => Ok(Routed::Done(response)),
            AnyAnswer::Reactor(mut reactor) => match reactor.poll(&mut *self.engine, self.context.lend()) {
                Some(result) => result.map(Routed::Done),
                None => Ok(Routed::Working(Work::Reactor(reactor, None))),
            },
            AnyAnswer::Job { bytes, .. } if bytes > 0 && self.tasks.job_bytes + bytes > JOB_BYTES_MAX => {
                Err(Error::resource_exhausted(format!(
                    "a world works on {JOB_BYTES_MAX} bytes of pictures at a time; wait for some to arrive"
                )))
            }
            AnyAnswer::Job { waiting_for, hold, bytes, work, finish } => {
                let wanted = Arc::new(());
                let still_wanted = Arc::downgrade(&wanted);
                let (mut job, completer) =
                    self.pending_job(id, hold, waiting_for, move |world, output, _| {
                        drop(wanted);
                        let answer = finish(&mut *world.engine, output, world.context.lend());
                        world.take_answer(id, answer)
                    });
                if let Routed::Working(Work::Job(job)) = &mut job {
                    job.bytes = bytes;
                }
                // The work of a task that has been cancelled meanwhile is not done.
                self.host.jobs.spawn(self.lane(), move || {
                    _ = (still_wanted.strong_count() > 0).then(|| completer.complete(work()))
                });
                Ok(job)
            }
        });
        if self.context.recheck {
            self.poll_reactors();
        }
        self.publish_happenings();
        routed
    }

    /// Asks the engine something on the runtime's own behalf.
    pub(super) fn query<T>(&mut self, request: impl Into<Request>) -> Result<T, Error>
    where
        T: TryFrom<Response, Error = Error>,
    {
        match self.engine.handle(&EngineCaller::host(), request.into(), self.context.lend())? {
            AnyAnswer::Now(response) => response.try_into(),
            _ => {
                Err(Error::unimplemented("WatchActors needs an engine in this process; poll with QueryState"))
            }
        }
    }

    /// Passes on a command that reached this world only because a batch or a script holds it.
    fn pass_to_host(&mut self, id: TaskId, caller: Caller, request: Request) -> Routed {
        // What comes after a new world's creation may be meant for it; an upload keeps its own order.
        let hold =
            if matches!(request, Request::UploadScenario(_)) { Hold::Frames } else { Hold::Everything };
        let waiting_for = format!("the server to answer {}", request.command());
        let rights = self.rights(caller.grant).clone();
        self.ask_host(id, hold, waiting_for, |host, done| host_commands::start(host, request, &rights, done))
    }

    fn checkpoint(&mut self, id: TaskId) -> Routed {
        let (name, lane) = (self.name.clone(), self.lane());
        self.ask_host(id, Hold::Everything, "its checkpoint to be written".into(), |host, done| {
            let shared = host.clone();
            host.jobs
                .spawn(lane, move || done(crate::checkpoints::save(&shared, &name, None).map(Into::into)));
        })
    }

    /// A job that has the host do something outside this world.
    pub(super) fn ask_host(
        &mut self,
        id: TaskId,
        hold: Hold,
        waiting_for: String,
        start: impl FnOnce(&Arc<Shared>, Done),
    ) -> Routed {
        let (job, completer) =
            self.pending_job(id, hold, waiting_for, |_, result: CommandResult, _| result.map(Routed::Done));
        let external = self.context.reads.next("host");
        let pack = |response: &Response| Ok(to_json(response).into_bytes());
        match external.replayed(|bytes| from_json(bytes).map(Response::Json)) {
            Some(result) => completer.complete(result),
            None => {
                start(&self.host, Box::new(move |result| completer.complete(external.record(result, pack))))
            }
        }
        job
    }

    fn list_commands(&mut self, caller: Caller) -> CommandList {
        let needs_worlds = |it: &Operation| it.interface == "worlds" && it.name != "ListWorlds";
        let served = |it: &&Operation| {
            (RUNTIME_INTERFACES.contains(&it.interface) || self.engine.supports(it))
                && !(self.host.has_one_world && needs_worlds(it))
        };
        let declared = OPERATIONS.iter().filter(served).map(|operation| {
            make!(CommandInfo {
                name: operation.name.to_owned(),
                description: operation.description.to_owned(),
                parameters: operation.schemas().0.clone(),
                result: operation.schemas().1.clone(),
                multi_frame: operation.multi_frame,
            })
        });
        let mut commands: Vec<_> =
            declared.chain(self.engine.own_commands()).chain(self.residents.commands()).collect();
        commands.retain(|command| self.rights(caller.grant).may_call(&command.name));
        commands.sort_by(|left, right| left.name.cmp(&right.name));
        self.context.lend().charge(200_000 * commands.len() as u64);
        make!(CommandList { commands })
    }
}
