//! What an engine can ask of the runtime, and tell it, during a call.

use std::collections::VecDeque;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::task::Waker;

use callboard_api::{ActorId, Error};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::external_read::{ExternalRead, ExternalReads};
use crate::rights::Rights;
use crate::script::CompiledScript;

/// Of the engine's log between two looks at it, and of one line.
const LOG_LINES_MAX: usize = 1000;
const LOG_LINE_BYTES_MAX: usize = 4096;

/// Something that happened in a world, which clients subscribe to and scripts wait for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Happening {
    /// The event's name, such as `Collision`.
    pub event: String,
    /// The actors that it concerns, for the `actor` filter.
    pub actors: Vec<ActorId>,
    /// Those actors' tags, for the `tag` filter.
    pub tags: Vec<String>,
    /// What listeners get.
    pub data: Value,
}

impl Happening {
    /// An event that concerns no actor yet.
    pub fn new(event: impl Into<String>, data: Value) -> Self {
        Self { event: event.into(), actors: Vec::new(), tags: Vec::new(), data }
    }

    /// Adds an actor that the event concerns.
    #[must_use]
    pub fn concerning(mut self, actor: ActorId, tags: &[String]) -> Self {
        self.actors.push(actor);
        self.tags.extend_from_slice(tags);
        self
    }
}

/// How much a logged line matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum LogLevel {
    /// Detail for whoever debugs the script.
    Debug,
    /// Ordinary output.
    Info,
    /// Something is odd.
    Warn,
    /// Something is wrong.
    Error,
}

/// An engine's view of the runtime during one call.
pub struct Context {
    state: ContextState,
}

impl Context {
    /// A context on frame 0. The runtime makes its own; this is for an engine's tests.
    pub fn new(frame_rate: f64) -> Self {
        Self {
            state: ContextState {
                frame: 0,
                frame_rate,
                waker: Waker::noop().clone(),
                reads: ExternalReads::default(),
                happenings: Vec::new(),
                log: Vec::new(),
                script_orders: VecDeque::new(),
                recheck: false,
                fuel_charged: 0,
                stall: None,
            },
        }
    }

    /// Frames run since the world was created.
    #[inline]
    pub fn frame(&self) -> u64 {
        self.state.frame
    }

    /// The length of a frame, in seconds of world time.
    #[inline]
    pub fn frame_seconds(&self) -> f64 {
        1.0 / self.state.frame_rate
    }

    /// Reports an event.
    #[inline]
    pub fn emit(&mut self, happening: Happening) {
        self.state.happenings.push(happening);
    }

    /// Passes on a line that the game has logged: to the running scripts' logs, and as a `Log` event. An error
    /// fails those scripts.
    pub fn log(&mut self, level: LogLevel, text: &str) {
        if self.state.log.len() < LOG_LINES_MAX * if level == LogLevel::Error { 2 } else { 1 } {
            self.state.log.push((level, text[..text.floor_char_boundary(LOG_LINE_BYTES_MAX)].to_owned()));
        }
    }

    /// Has every reactor polled before the next command, because some may have lost their actor.
    #[inline]
    pub fn recheck_reactors(&mut self) {
        self.state.recheck = true;
    }

    /// Bills the calling script for work beyond a simple command's. A unit of fuel stands for about 0.2 ns.
    /// The amount must follow from the request and the world, never from a measured time.
    #[inline]
    pub fn charge(&mut self, fuel: u64) {
        self.state.fuel_charged = self.state.fuel_charged.saturating_add(fuel);
    }

    /// Whether a recording is being made or replayed, which is when [`Engine::observe`](crate::Engine::observe)
    /// is called.
    #[inline]
    pub fn is_recorded(&self) -> bool {
        self.state.reads.is_recorded()
    }

    /// The way to anything outside the world, such as a file, so that a replay does not need it. `topic` says
    /// what kind of thing it is, and is kept in recordings.
    pub fn external_read(&mut self, topic: &'static str) -> ExternalRead {
        self.state.reads.next(topic)
    }

    /// Has [`Engine::wake`](crate::Engine::wake) called soon. A clone of it works from any thread.
    pub fn waker(&self) -> &Waker {
        &self.state.waker
    }

    /// In [`Engine::wake`](crate::Engine::wake): says that no frame could run, which fails all that waits for one.
    pub fn stall(&mut self, error: Error) {
        self.state.stall = Some(error);
    }

    /// Starts a resident script for a level or an actor, before the next request or frame. `key` is the
    /// engine's own, for [`Context::stop_script`].
    pub fn start_script(
        &mut self,
        key: u64,
        name: &str,
        script: Arc<CompiledScript>,
        params: Value,
        seed: u64,
    ) {
        self.start_script_with(Rights::unlimited().clone(), key, name, script, params, seed);
    }

    /// The same with only these rights, for a script that came from a client.
    pub fn start_script_with(
        &mut self,
        rights: Arc<Rights>,
        key: u64,
        name: &str,
        script: Arc<CompiledScript>,
        params: Value,
        seed: u64,
    ) {
        self.state.script_orders.push_back(ScriptOrder::Start {
            rights,
            key,
            name: name.to_owned(),
            script,
            params,
            seed,
        });
    }

    /// Ends the script that was started with this key, if it still runs.
    pub fn stop_script(&mut self, key: u64) {
        self.state.script_orders.push_back(ScriptOrder::Stop(key));
    }
}

/// What [`Context::start_script`] or [`Context::stop_script`] was given.
#[expect(missing_docs, reason = "only the host's side uses it")]
pub enum ScriptOrder {
    Start {
        rights: Arc<Rights>,
        key: u64,
        name: String,
        script: Arc<CompiledScript>,
        params: Value,
        seed: u64,
    },
    Stop(u64),
}

/// What the host tells its engine, and what the engine has told it since it last looked.
#[expect(missing_docs, reason = "only the host's side uses it")]
pub struct ContextState {
    pub frame: u64,
    pub frame_rate: f64,
    pub waker: Waker,
    pub reads: ExternalReads,
    pub happenings: Vec<Happening>,
    pub log: Vec<(LogLevel, String)>,
    pub script_orders: VecDeque<ScriptOrder>,
    pub recheck: bool,
    pub fuel_charged: u64,
    pub stall: Option<Error>,
}

/// A context as its owner holds it. An engine is only lent the [`Context`], and so cannot reach its state.
pub struct HostContext(Context);

#[expect(missing_docs, reason = "only the host's side uses it")]
impl HostContext {
    pub fn new(frame_rate: f64) -> Self {
        Self(Context::new(frame_rate))
    }

    #[inline]
    pub fn lend(&mut self) -> &mut Context {
        &mut self.0
    }
}

impl Deref for HostContext {
    type Target = ContextState;

    #[inline]
    fn deref(&self) -> &ContextState {
        &self.0.state
    }
}

impl DerefMut for HostContext {
    #[inline]
    fn deref_mut(&mut self) -> &mut ContextState {
        &mut self.0.state
    }
}

#[test]
fn a_flood_of_lines_leaves_room_for_errors_and_a_long_line_is_cut_between_characters() {
    let mut context = HostContext::new(60.0);
    (0..5000).for_each(|_| context.lend().log(LogLevel::Info, "chatter"));
    context.lend().log(LogLevel::Error, &"\u{20ac}".repeat(2000));
    let (level, text) = context.log.last().unwrap();
    assert_eq!((context.log.len(), *level, text.len()), (1001, LogLevel::Error, 4095));
}
