//! Commands that wait for another thread: an engine's jobs, and what the host does for a world.

use std::sync::Arc;

use callboard_api::{
    CreateWorldRequest, Error, ForkWorldRequest, FrameReached, Request, Response, RestoreStateRequest,
    SavedState, TaskId, make,
};
use callboard_engine_api::Hold;
use callboard_engine_api::host::{AnyAnswer, AnyFinish, JobOutput, JobWork};
use callboard_recording::entries::{from_json, to_json};

use super::handle::Completer;
use super::{InitialState, Routed, Work, World, WorldHost};
use crate::caller::Caller;
use crate::input::Input;
use crate::memory::{self, Need};
use crate::parts::tasks::{AfterJob, PendingJob, Timeouts};
use crate::workers::HOST_LANE;
use crate::{CommandResult, Done};

/// Some thirty of the largest captures, or thousands of usual ones.
const JOB_BYTES_MAX: u64 = 2 << 30;

fn unbox<T: 'static>(output: Option<JobOutput>) -> Result<T, Error> {
    let output =
        output.ok_or_else(|| Error::internal("work off the game thread crashed; the log says where"))?;
    Ok(*output.downcast().expect("a task gets the output of its own completer"))
}

impl World {
    /// Work for task `id` that goes on with `then` once the completer has been used.
    pub(super) fn pending_job<T: Send + 'static>(
        &mut self,
        id: TaskId,
        hold: Hold,
        waiting_for: String,
        then: impl FnOnce(&mut World, T, &mut Timeouts) -> Result<Routed, Error> + Send + 'static,
    ) -> (Routed, Completer<T>) {
        self.jobs.start(id, hold);
        let then: AfterJob<World> =
            Box::new(|world, output, timeouts| then(world, unbox(Some(output))?, timeouts));
        let job = PendingJob { waiting_for, hold, bytes: 0, output: None, then };
        (Routed::Working(Work::Job(job)), Completer::new(&self.handle, id))
    }

    /// Runs something on a worker thread, in this world's lane.
    pub(super) fn spawn(&self, work: impl FnOnce() + Send + 'static) {
        self.host.services().jobs.spawn(self.handle.upgrade().map_or(HOST_LANE, |world| world.serial), work);
    }

    pub(super) fn start_engine_job(
        &mut self,
        id: TaskId,
        hold: Hold,
        waiting_for: String,
        bytes: u64,
        work: JobWork,
        finish: AnyFinish,
    ) -> Result<Routed, Error> {
        if bytes > 0 && self.tasks.job_bytes() + bytes > JOB_BYTES_MAX {
            return Err(Error::resource_exhausted(format!(
                "a world works on {JOB_BYTES_MAX} bytes of pictures at a time; wait for some to arrive"
            )));
        }
        let wanted = Arc::new(());
        let still_wanted = Arc::downgrade(&wanted);
        let (mut job, completer) = self.pending_job(id, hold, waiting_for, move |world, output, _| {
            drop(wanted);
            let answer = world.engine.finish_job(finish, output);
            world.take_answer(id, answer)
        });
        if let Routed::Working(Work::Job(job)) = &mut job {
            job.bytes = bytes;
        }
        // The work of a task that has been cancelled meanwhile is not done.
        self.spawn(move || _ = (still_wanted.strong_count() > 0).then(|| completer.complete(work())));
        Ok(job)
    }

    /// Has a job ask for its memory once it has a thread. Thousands may be waiting for one, with nothing to show yet.
    pub(super) fn within_budget(&mut self, need: Need, job: AnyAnswer) -> AnyAnswer {
        let AnyAnswer::Job { waiting_for, hold, bytes, work, finish } = job else { return job };
        let read = self.engine.context.reads.next(memory::TOPIC);
        let work: JobWork = Box::new(move || {
            Box::new(memory::admit_in_world(read, || memory::admit(need, bytes)).map(|()| work()))
        });
        let finish: AnyFinish = Box::new(|engine, output, context| {
            finish(engine, unbox::<Result<JobOutput, Error>>(Some(output))??, context)
        });
        AnyAnswer::Job { waiting_for, hold, bytes, work, finish }
    }

    /// An empty job, which ends after those that are out.
    pub(super) fn outlast_jobs(&mut self, id: TaskId) -> Routed {
        let waiting_for = "earlier work off the game thread".to_owned();
        let (job, completer) = self.pending_job(id, Hold::Frames, waiting_for, |world, (), _| {
            Ok(Routed::done(make!(FrameReached { frame: world.frame() })))
        });
        completer.complete(());
        job
    }

    pub(super) fn job_done(&mut self, id: TaskId, output: Option<JobOutput>) {
        match self.tasks.work_mut(id) {
            Some(Work::Job(job)) => {
                job.output = Some(output);
                self.jobs.arrive(id, job.hold);
            }
            Some(Work::Isolated(_)) => self.isolated_ended(id, unbox(output).and_then(|result| result)),
            _ => {}
        }
    }

    /// Goes on with a job, if it is done.
    pub(super) fn finish_job(&mut self, id: TaskId) -> bool {
        if !matches!(self.tasks.work_mut(id), Some(Work::Job(job)) if job.output.is_some()) {
            return false;
        }
        self.journal.input(|| Input::JobDone(id));
        self.jobs.remove(id);
        let mut task = self.tasks.remove(id).expect("it was just seen");
        let Work::Job(job) = std::mem::replace(&mut task.work, Work::Run) else {
            unreachable!("it was just seen")
        };
        let routed = match job.output.flatten() {
            Some(output) => (job.then)(self, output, &mut task.timeouts),
            None => unbox(None),
        };
        self.carry_on(id, task, routed);
        true
    }

    /// A job that has the host do something outside this world.
    fn ask_host(
        &mut self,
        id: TaskId,
        hold: Hold,
        waiting_for: String,
        start: impl FnOnce(&Self, Arc<dyn WorldHost>, Done),
    ) -> Routed {
        let (job, completer) =
            self.pending_job(id, hold, waiting_for, |_, result: CommandResult, _| result.map(Routed::Done));
        let read = self.engine.context.reads.next("host");
        let pack = |response: &Response| Ok(to_json(response).into_bytes());
        match read.replayed(|bytes| from_json(bytes).map(Response::Json)) {
            Some(result) => completer.complete(result),
            None => start(
                self,
                self.host.clone(),
                Box::new(move |result| completer.complete(read.record(result, pack))),
            ),
        }
        job
    }

    /// Passes on a command that reached this world only because a batch or a script holds it.
    pub(super) fn pass_to_host(&mut self, id: TaskId, caller: Caller, request: Request) -> Routed {
        // What comes after a new world's creation may be meant for it; an upload keeps its own order.
        let hold =
            if matches!(request, Request::UploadScenario(_)) { Hold::Frames } else { Hold::Everything };
        let waiting_for = format!("the server to answer {}", request.command());
        self.ask_host(id, hold, waiting_for, |world, host, done| {
            host.start_command(request, world.grants.rights(caller.grant), done)
        })
    }

    pub(super) fn checkpoint(&mut self, id: TaskId) -> Routed {
        self.ask_host(id, Hold::Everything, "its checkpoint to be written".into(), |world, host, done| {
            let name = world.name.clone();
            world.spawn(move || done(host.checkpoint(&name).map(Into::into)));
        })
    }

    /// Copies the world: its engine is `saving` a state, and a new world restores that. So any engine that can do
    /// those can be forked, and the copy's recording starts like any other.
    pub(super) fn fork(
        &mut self,
        id: TaskId,
        caller: Caller,
        request: ForkWorldRequest,
        saving: AnyAnswer,
    ) -> Result<Routed, Error> {
        let saved = match saving {
            AnyAnswer::Now(saved) => SavedState::try_from(saved)?,
            AnyAnswer::Job { waiting_for, work, finish, .. } => {
                let (job, completer) =
                    self.pending_job(id, Hold::Everything, waiting_for, move |world, output, _| {
                        let saving = world.engine.finish_job(finish, output)?;
                        world.fork(id, caller, request, saving)
                    });
                self.spawn(move || completer.complete(work()));
                return Ok(job);
            }
            AnyAnswer::Reactor(_) => {
                return Err(Error::unimplemented("this engine cannot save a state within a frame"));
            }
        };
        let settings = make!(CreateWorldRequest {
            name: request.name,
            seed: self.seed,
            clock: request.clock.unwrap_or(self.clock.mode()),
            frame_rate: self.engine.context.frame_rate
        });
        let rights = self.grants.rights(caller.grant).clone();
        let initial = InitialState {
            frame: self.frame(),
            request: make!(RestoreStateRequest { state: saved.state }).into(),
            residents: self.residents.copies(&rights),
        };
        let waiting_for = format!("world `{}` to open", settings.name);
        Ok(self.ask_host(id, Hold::Everything, waiting_for, |_, host, done| {
            host.open_world(&settings, initial, &rights, done);
        }))
    }
}
