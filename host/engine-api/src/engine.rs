//! What the runtime asks of a game or simulator.
//!
//! Invariant: an engine is used by one thread at a time and never blocks it. Work that takes frames is a
//! [`Reactor`]; work that takes real time is a [`Job`].

use std::any::Any;

use callboard_api::{CommandInfo, Error, Operation, Request, Response};

use crate::{Caller, Context, Sample};

/// A 3D world that Callboard can drive.
pub trait Engine: Send + Sized + 'static {
    /// Answers or starts a command that the runtime does not handle itself. The request's fields are
    /// within the ranges that `wit/` declares.
    fn handle(&mut self, request: Request, context: &mut Context) -> Result<Answer<Self>, Error>;

    /// The same, for an engine whose answer depends on who asks. This is the one that the runtime calls.
    #[inline]
    fn handle_for(
        &mut self,
        _caller: &Caller,
        request: Request,
        context: &mut Context,
    ) -> Result<Answer<Self>, Error> {
        self.handle(request, context)
    }

    /// Simulates one frame. [`Context::frame`] is already that frame's number.
    fn step(&mut self, context: &mut Context);

    /// Whether [`Engine::handle`] knows this command. It decides what `ListCommands` shows.
    fn supports(&self, operation: &Operation) -> bool;

    /// The commands that `wit/` does not declare, which reach [`Engine::handle`] as [`Request::Custom`].
    fn own_commands(&self) -> Vec<CommandInfo> {
        Vec::new()
    }

    /// False if the game runs at its own pace whatever Callboard does. Its clock is then always `realtime`.
    fn can_step(&self) -> bool {
        true
    }

    /// What it has asked of another program and needs before its world goes on. Meanwhile no command starts, no
    /// script resumes, and a frame that [`Engine::step`] has begun is not over. It completes "waiting for ...".
    fn waiting_for(&self) -> Option<&str> {
        None
    }

    /// Takes in what has arrived, after its [`Context::waker`] was used. Then its reactors are polled.
    fn wake(&mut self, _context: &mut Context) {}

    /// Tells a recording of the actors that have changed since it last did, and of all if
    /// [`Sample::is_first`]. It must not change what is simulated. Without it, a replay checks only hashes,
    /// and the viewer shows no scene.
    fn observe(&mut self, _sample: &mut Sample) {}

    /// Tells the inspector of up to `limit` actors: where each is and, if it `describes`, what. Unlike
    /// [`Engine::observe`] it keeps no track of what it has told. Without it, the inspector goes by `QueryState`.
    fn survey(&mut self, _describes: bool, _limit: usize) -> Option<Sample> {
        None
    }

    /// How many actors it has, for quotas and `Stats`. It has to be quick.
    fn actor_count(&self) -> u64 {
        0
    }

    /// An estimate of the memory that it does not share with other worlds, for `Stats`.
    fn memory_bytes(&self) -> u64 {
        0
    }
}

/// What a new engine needs to know about its world.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct EngineSettings {
    /// Decides everything random.
    pub seed: u64,
    /// Frames per second of world time.
    pub frame_rate: f64,
}

impl EngineSettings {
    /// The runtime makes its own; this is for an engine's tests.
    pub fn new(seed: u64, frame_rate: f64) -> Self {
        Self { seed, frame_rate }
    }
}

/// How an engine takes up a command.
#[non_exhaustive]
pub enum Answer<E> {
    /// It is done.
    Now(Response),
    /// It takes frames.
    Reactor(Box<dyn Reactor<E>>),
    /// It takes work off the game thread.
    Job(Job<E>),
}

impl<E> Answer<E> {
    /// Answers at once with a command's result.
    pub fn now(result: impl Into<Response>) -> Self {
        Self::Now(result.into())
    }

    /// Goes on over frames.
    pub fn reactor(reactor: impl Reactor<E> + 'static) -> Self {
        Self::Reactor(Box::new(reactor))
    }
}

/// A command that takes frames. Each frame, all reactors advance in start order, the engine steps, and all
/// are polled in start order.
pub trait Reactor<E>: Send {
    /// Acts before the engine steps.
    fn advance(&mut self, engine: &mut E, context: &mut Context);

    /// Gives the result once there is one. Also called when the reactor starts and after
    /// [`Context::recheck_reactors`], so it must not assume that a frame has passed.
    fn poll(&mut self, engine: &mut E, context: &mut Context) -> Option<Result<Response, Error>>;

    /// Lets go of what it drives, because it was cancelled or timed out.
    fn stop(&mut self, engine: &mut E);

    /// Completes "waiting for ...", for `ListTasks` and timeouts: `Guard to reach [500, 0, 88], 120 cm away`.
    fn waiting_for(&self, engine: &E) -> String;

    /// Whether frames have to pass for it, though its command usually answers at once: a method that awaits, say.
    /// Otherwise the world stands still for a script until such a command has ended.
    fn takes_frames(&self) -> bool {
        false
    }
}

/// What must not happen in a world while a [`Job`] runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hold {
    /// No frame runs and no other request starts: a load, a reset or a bake.
    Everything,
    /// No frame runs, but requests go on: a capture, which has copied what it needs.
    Frames,
    /// The world goes on, so the frame on which the job ends is not exact: a background load.
    Nothing,
}

/// What a job's work gives.
pub type JobOutput = Box<dyn Any + Send>;
/// The part of a job that runs off the game thread.
pub type JobWork = Box<dyn FnOnce() -> JobOutput + Send>;
pub(crate) type JobFinish<E> =
    Box<dyn FnOnce(&mut E, JobOutput, &mut Context) -> Result<Answer<E>, Error> + Send>;

/// Work done off the game thread. Jobs that hold anything finish in the order that they started, whichever
/// is done first.
pub struct Job<E> {
    pub(crate) waiting_for: String,
    pub(crate) hold: Hold,
    pub(crate) bytes: u64,
    pub(crate) work: JobWork,
    pub(crate) finish: JobFinish<E>,
}

impl<E> Job<E> {
    /// Runs `work` on another thread, then `finish` on the game thread. `finish` may start a reactor or
    /// another job, and is skipped if the command was cancelled meanwhile. `waiting_for` completes
    /// "waiting for ...": `/Game/Maps/MyTestMap to load`.
    pub fn new<T: Send + 'static>(
        waiting_for: impl Into<String>,
        hold: Hold,
        work: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(&mut E, T, &mut Context) -> Result<Answer<E>, Error> + Send + 'static,
    ) -> Self {
        Self {
            waiting_for: waiting_for.into(),
            hold,
            bytes: 0,
            work: Box::new(move || Box::new(work())),
            finish: Box::new(move |engine, output, context| {
                finish(engine, *output.downcast().expect("a job gets its own output back"), context)
            }),
        }
    }

    /// Says how much memory its input and its result take. A world refuses a job while it has too much out.
    #[must_use]
    pub fn weighing(self, bytes: u64) -> Self {
        Self { bytes, ..self }
    }
}
