// Generated from wit/ by `cargo xtask codegen`. Do not edit.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::bindings::callboard::api;
use crate::convert::{Lift, Lower};
use crate::{ActorRef, Bytes};

/// An actor's id. Ids belong to one world and are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ActorId(pub u64);

impl Lift<u64> for ActorId {
    #[inline]
    fn lift(wire: u64) -> Self {
        Self(wire)
    }
}

impl Lower<u64> for ActorId {
    #[inline]
    fn lower(self) -> u64 {
        self.0
    }
}

/// An arena's id. Ids belong to one world and are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ArenaId(pub u64);

impl Lift<u64> for ArenaId {
    #[inline]
    fn lift(wire: u64) -> Self {
        Self(wire)
    }
}

impl Lower<u64> for ArenaId {
    #[inline]
    fn lower(self) -> u64 {
        self.0
    }
}

/// A multi-frame command that has started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TaskId(pub u64);

impl Lift<u64> for TaskId {
    #[inline]
    fn lift(wire: u64) -> Self {
        Self(wire)
    }
}

impl Lower<u64> for TaskId {
    #[inline]
    fn lower(self) -> u64 {
        self.0
    }
}

/// A client's standing request for pushed messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SubscriptionId(pub u64);

/// What kind of thing went wrong. Programs branch on this; people read the message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ErrorCode {
    /// A fault in Callboard itself.
    #[serde(rename = "INTERNAL")]
    Internal,
    /// A parameter is missing, of the wrong type or out of range.
    #[serde(rename = "INVALID_ARGUMENT")]
    InvalidArgument,
    /// No such actor, level, class, world, task or scenario.
    #[serde(rename = "NOT_FOUND")]
    NotFound,
    /// The id was valid until a reset, a level change or a destroy.
    #[serde(rename = "STALE_ID")]
    StaleId,
    /// The name is taken.
    #[serde(rename = "ALREADY_EXISTS")]
    AlreadyExists,
    /// The world is not in a state that allows this.
    #[serde(rename = "FAILED_PRECONDITION")]
    FailedPrecondition,
    /// A timeout ran out, in world time or real time.
    #[serde(rename = "DEADLINE_EXCEEDED")]
    DeadlineExceeded,
    /// The caller cancelled it, or went away.
    #[serde(rename = "CANCELLED")]
    Cancelled,
    /// Something else took over: a newer move, a reset or a level change.
    #[serde(rename = "ABORTED")]
    Aborted,
    /// A limit was reached.
    #[serde(rename = "RESOURCE_EXHAUSTED")]
    ResourceExhausted,
    /// The server wants a token first.
    #[serde(rename = "UNAUTHENTICATED")]
    Unauthenticated,
    /// The caller was not granted this.
    #[serde(rename = "PERMISSION_DENIED")]
    PermissionDenied,
    /// No such command, or not on this engine.
    #[serde(rename = "UNIMPLEMENTED")]
    Unimplemented,
    /// The server or engine is stopping or gone.
    #[serde(rename = "UNAVAILABLE")]
    Unavailable,
    /// A scenario ran and did not pass.
    #[serde(rename = "SCENARIO_FAILED")]
    ScenarioFailed,
}

impl Lift<api::types::ErrorCode> for ErrorCode {
    #[inline]
    fn lift(wire: api::types::ErrorCode) -> Self {
        match wire {
            api::types::ErrorCode::Internal => Self::Internal,
            api::types::ErrorCode::InvalidArgument => Self::InvalidArgument,
            api::types::ErrorCode::NotFound => Self::NotFound,
            api::types::ErrorCode::StaleId => Self::StaleId,
            api::types::ErrorCode::AlreadyExists => Self::AlreadyExists,
            api::types::ErrorCode::FailedPrecondition => Self::FailedPrecondition,
            api::types::ErrorCode::DeadlineExceeded => Self::DeadlineExceeded,
            api::types::ErrorCode::Cancelled => Self::Cancelled,
            api::types::ErrorCode::Aborted => Self::Aborted,
            api::types::ErrorCode::ResourceExhausted => Self::ResourceExhausted,
            api::types::ErrorCode::Unauthenticated => Self::Unauthenticated,
            api::types::ErrorCode::PermissionDenied => Self::PermissionDenied,
            api::types::ErrorCode::Unimplemented => Self::Unimplemented,
            api::types::ErrorCode::Unavailable => Self::Unavailable,
            api::types::ErrorCode::ScenarioFailed => Self::ScenarioFailed,
        }
    }
}

/// Which way an actor turns while it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Facing {
    /// Towards where it is going.
    #[serde(rename = "travel")]
    Travel,
    /// It does not turn.
    #[serde(rename = "keep")]
    Keep,
}

impl Lower<api::movement::Facing> for Facing {
    #[inline]
    fn lower(self) -> api::movement::Facing {
        match self {
            Self::Travel => api::movement::Facing::Travel,
            Self::Keep => api::movement::Facing::Keep,
        }
    }
}

/// One of a character's hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Hand {
    /// The right hand.
    #[serde(rename = "right")]
    Right,
    /// The left hand.
    #[serde(rename = "left")]
    Left,
}

impl Lift<api::movement::Hand> for Hand {
    #[inline]
    fn lift(wire: api::movement::Hand) -> Self {
        match wire {
            api::movement::Hand::Right => Self::Right,
            api::movement::Hand::Left => Self::Left,
        }
    }
}

impl Lower<api::movement::Hand> for Hand {
    #[inline]
    fn lower(self) -> api::movement::Hand {
        match self {
            Self::Right => api::movement::Hand::Right,
            Self::Left => api::movement::Hand::Left,
        }
    }
}

/// The kinds of actor that a sensor tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ObjectType {
    /// Scenery.
    #[serde(rename = "static")]
    Static,
    /// Moved by commands, like a door.
    #[serde(rename = "kinematic")]
    Kinematic,
    /// Moved by physics.
    #[serde(rename = "dynamic")]
    Dynamic,
    /// A character.
    #[serde(rename = "character")]
    Character,
    /// A trigger.
    #[serde(rename = "trigger")]
    Trigger,
}

impl Lower<api::sensors::ObjectType> for ObjectType {
    #[inline]
    fn lower(self) -> api::sensors::ObjectType {
        match self {
            Self::Static => api::sensors::ObjectType::Static,
            Self::Kinematic => api::sensors::ObjectType::Kinematic,
            Self::Dynamic => api::sensors::ObjectType::Dynamic,
            Self::Character => api::sensors::ObjectType::Character,
            Self::Trigger => api::sensors::ObjectType::Trigger,
        }
    }
}

/// A shape to probe with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ProbeShape {
    /// A box.
    #[serde(rename = "box")]
    Box,
    /// A ball.
    #[serde(rename = "sphere")]
    Sphere,
    /// A capsule along its own Z axis.
    #[serde(rename = "capsule")]
    Capsule,
}

impl Lower<api::sensors::ProbeShape> for ProbeShape {
    #[inline]
    fn lower(self) -> api::sensors::ProbeShape {
        match self {
            Self::Box => api::sensors::ProbeShape::Box,
            Self::Sphere => api::sensors::ProbeShape::Sphere,
            Self::Capsule => api::sensors::ProbeShape::Capsule,
        }
    }
}

/// How a picture is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ImageEncoding {
    /// A PNG file.
    #[serde(rename = "png")]
    Png,
    /// A JPEG file.
    #[serde(rename = "jpeg")]
    Jpeg,
    /// Four bytes a pixel, RGBA, top row first.
    #[serde(rename = "raw")]
    Raw,
}

impl Lift<api::cameras::ImageEncoding> for ImageEncoding {
    #[inline]
    fn lift(wire: api::cameras::ImageEncoding) -> Self {
        match wire {
            api::cameras::ImageEncoding::Png => Self::Png,
            api::cameras::ImageEncoding::Jpeg => Self::Jpeg,
            api::cameras::ImageEncoding::Raw => Self::Raw,
        }
    }
}

impl Lower<api::cameras::ImageEncoding> for ImageEncoding {
    #[inline]
    fn lower(self) -> api::cameras::ImageEncoding {
        match self {
            Self::Png => api::cameras::ImageEncoding::Png,
            Self::Jpeg => api::cameras::ImageEncoding::Jpeg,
            Self::Raw => api::cameras::ImageEncoding::Raw,
        }
    }
}

/// One of a mouse's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum MouseButton {
    /// The left one.
    #[serde(rename = "left")]
    Left,
    /// The right one.
    #[serde(rename = "right")]
    Right,
    /// The wheel.
    #[serde(rename = "middle")]
    Middle,
}

impl Lower<api::input::MouseButton> for MouseButton {
    #[inline]
    fn lower(self) -> api::input::MouseButton {
        match self {
            Self::Left => api::input::MouseButton::Left,
            Self::Right => api::input::MouseButton::Right,
            Self::Middle => api::input::MouseButton::Middle,
        }
    }
}

/// How a `text` or a `label` is compared. Runs of white space count as one space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum TextMatch {
    /// It is a part of the element's, in any letter case.
    #[serde(rename = "contains")]
    Contains,
    /// It is all of the element's.
    #[serde(rename = "exact")]
    Exact,
    /// It is a regular expression, which is found in the element's.
    #[serde(rename = "pattern")]
    Pattern,
}

impl Lower<api::ui::TextMatch> for TextMatch {
    #[inline]
    fn lower(self) -> api::ui::TextMatch {
        match self {
            Self::Contains => api::ui::TextMatch::Contains,
            Self::Exact => api::ui::TextMatch::Exact,
            Self::Pattern => api::ui::TextMatch::Pattern,
        }
    }
}

/// How a joint lets its actor move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum JointKind {
    /// Not at all.
    #[serde(rename = "fixed")]
    Fixed,
    /// It turns about the axis.
    #[serde(rename = "hinge")]
    Hinge,
    /// It moves along the axis.
    #[serde(rename = "slider")]
    Slider,
    /// It turns every way about the anchor.
    #[serde(rename = "ball")]
    Ball,
}

impl Lift<api::joints::JointKind> for JointKind {
    #[inline]
    fn lift(wire: api::joints::JointKind) -> Self {
        match wire {
            api::joints::JointKind::Fixed => Self::Fixed,
            api::joints::JointKind::Hinge => Self::Hinge,
            api::joints::JointKind::Slider => Self::Slider,
            api::joints::JointKind::Ball => Self::Ball,
        }
    }
}

impl Lower<api::joints::JointKind> for JointKind {
    #[inline]
    fn lower(self) -> api::joints::JointKind {
        match self {
            Self::Fixed => api::joints::JointKind::Fixed,
            Self::Hinge => api::joints::JointKind::Hinge,
            Self::Slider => api::joints::JointKind::Slider,
            Self::Ball => api::joints::JointKind::Ball,
        }
    }
}

/// A point or a direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f64; 3]", into = "[f64; 3]")]
pub struct Vec3 {
    /// Forward.
    pub x: f64,
    /// Right.
    pub y: f64,
    /// Up.
    pub z: f64,
}

impl From<[f64; 3]> for Vec3 {
    fn from([x, y, z]: [f64; 3]) -> Self {
        Self { x, y, z }
    }
}

impl From<Vec3> for [f64; 3] {
    fn from(Vec3 { x, y, z }: Vec3) -> Self {
        [x, y, z]
    }
}

impl Lift<api::types::Vec3> for Vec3 {
    #[inline]
    fn lift(wire: api::types::Vec3) -> Self {
        Self { x: Lift::lift(wire.x), y: Lift::lift(wire.y), z: Lift::lift(wire.z) }
    }
}

impl Lower<api::types::Vec3> for Vec3 {
    #[inline]
    fn lower(self) -> api::types::Vec3 {
        api::types::Vec3 { x: self.x.lower(), y: self.y.lower(), z: self.z.lower() }
    }
}

/// An orientation, in degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f64; 3]", into = "[f64; 3]")]
pub struct Rotator {
    /// Positive lifts the nose. By default, `0`.
    pub pitch: f64,
    /// Positive turns X towards Y. By default, `0`.
    pub yaw: f64,
    /// Positive lowers the right side. By default, `0`.
    pub roll: f64,
}

impl From<[f64; 3]> for Rotator {
    fn from([pitch, yaw, roll]: [f64; 3]) -> Self {
        Self { pitch, yaw, roll }
    }
}

impl From<Rotator> for [f64; 3] {
    fn from(Rotator { pitch, yaw, roll }: Rotator) -> Self {
        [pitch, yaw, roll]
    }
}

impl Lift<api::types::Rotator> for Rotator {
    #[inline]
    fn lift(wire: api::types::Rotator) -> Self {
        Self { pitch: Lift::lift(wire.pitch), yaw: Lift::lift(wire.yaw), roll: Lift::lift(wire.roll) }
    }
}

impl Lower<api::types::Rotator> for Rotator {
    #[inline]
    fn lower(self) -> api::types::Rotator {
        api::types::Rotator { pitch: self.pitch.lower(), yaw: self.yaw.lower(), roll: self.roll.lower() }
    }
}

/// The parameters of `Hello`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct HelloRequest {
    /// The protocol version that the client speaks.
    pub version: Option<u32>,
    /// Whether this connection gets the bytes in results as binary attachments from now on, not as base64.
    /// By default, as before.
    pub attachments: Option<bool>,
}

impl Lower<api::session::HelloRequest> for HelloRequest {
    #[inline]
    fn lower(self) -> api::session::HelloRequest {
        api::session::HelloRequest { version: self.version.lower(), attachments: self.attachments.lower() }
    }
}

/// What a server is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Greeting {
    /// The protocol version that the server speaks.
    #[serde(rename = "protocol_version")]
    pub protocol_version: u32,
    /// The parts of the protocol that the server offers.
    #[serde(rename = "capabilities")]
    pub capabilities: Vec<String>,
    /// The server's name and version.
    #[serde(rename = "server")]
    pub server: String,
}

impl Lift<api::session::Greeting> for Greeting {
    #[inline]
    fn lift(wire: api::session::Greeting) -> Self {
        Self {
            protocol_version: Lift::lift(wire.protocol_version),
            capabilities: Lift::lift(wire.capabilities),
            server: Lift::lift(wire.server),
        }
    }
}

/// One command that a world understands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CommandInfo {
    /// The name to send as `command`.
    #[serde(rename = "name")]
    pub name: String,
    /// What it does.
    #[serde(rename = "description")]
    pub description: String,
    /// A JSON Schema for its `parameters`.
    #[serde(rename = "parameters")]
    pub parameters: Value,
    /// A JSON Schema for its reply's `data`.
    #[serde(rename = "result")]
    pub result: Value,
    /// Whether it may take frames or other work before it is answered.
    #[serde(rename = "multiFrame")]
    pub multi_frame: bool,
}

impl Lift<api::session::CommandInfo> for CommandInfo {
    #[inline]
    fn lift(wire: api::session::CommandInfo) -> Self {
        Self {
            name: Lift::lift(wire.name),
            description: Lift::lift(wire.description),
            parameters: Lift::lift(wire.parameters),
            result: Lift::lift(wire.result),
            multi_frame: Lift::lift(wire.multi_frame),
        }
    }
}

/// The commands of a world.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CommandList {
    /// Each command, by name.
    #[serde(rename = "commands")]
    pub commands: Vec<CommandInfo>,
}

impl Lift<api::session::CommandList> for CommandList {
    #[inline]
    fn lift(wire: api::session::CommandList) -> Self {
        Self { commands: Lift::lift(wire.commands) }
    }
}

/// One command of a batch.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BatchItem {
    /// The command's name.
    pub command: String,
    /// Its parameters.
    pub parameters: Option<Value>,
    /// Comes back unchanged in its reply. Without one, the reply's id is the item's index.
    pub id: Option<Value>,
    /// Seconds of world time after which this command fails.
    pub timeout: Option<f64>,
}

impl BatchItem {
    /// One with only its required fields.
    pub fn new(command: impl Into<String>) -> Self {
        Self { command: command.into(), parameters: None, id: None, timeout: None }
    }

    /// Its parameters.
    pub fn parameters(mut self, parameters: impl Into<Value>) -> Self {
        self.parameters = Some(parameters.into());
        self
    }

    /// Comes back unchanged in its reply. Without one, the reply's id is the item's index.
    pub fn id(mut self, id: impl Into<Value>) -> Self {
        self.id = Some(id.into());
        self
    }

    /// Seconds of world time after which this command fails.
    pub fn timeout(mut self, timeout: f64) -> Self {
        self.timeout = Some(timeout);
        self
    }
}

impl Lower<api::tasks::BatchItem> for BatchItem {
    #[inline]
    fn lower(self) -> api::tasks::BatchItem {
        api::tasks::BatchItem {
            command: self.command.lower(),
            parameters: self.parameters.lower(),
            id: self.id.lower(),
            timeout: self.timeout.lower(),
        }
    }
}

/// The parameters of `Batch`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BatchRequest {
    /// The commands, in the order that they start. A batch cannot hold another batch.
    pub requests: Vec<BatchItem>,
}

impl Lower<api::tasks::BatchRequest> for BatchRequest {
    #[inline]
    fn lower(self) -> api::tasks::BatchRequest {
        api::tasks::BatchRequest { requests: self.requests.lower() }
    }
}

/// How each command of a batch ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BatchResults {
    /// One whole reply (`id`, `status`, `code`, `message`, `data`, `frame`) for each request.
    #[serde(rename = "results")]
    pub results: Vec<Value>,
}

impl Lift<api::tasks::BatchResults> for BatchResults {
    #[inline]
    fn lift(wire: api::tasks::BatchResults) -> Self {
        Self { results: Lift::lift(wire.results) }
    }
}

/// The parameters of `Cancel`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CancelRequest {
    /// The `id` of an unanswered request of this connection.
    pub request_id: Option<Value>,
    /// A task, as a detached request, `ListTasks` or a script's own start gave it.
    pub task: Option<TaskId>,
}

impl Lower<api::tasks::CancelRequest> for CancelRequest {
    #[inline]
    fn lower(self) -> api::tasks::CancelRequest {
        api::tasks::CancelRequest { request_id: self.request_id.lower(), task: self.task.lower() }
    }
}

/// A command that has not ended yet.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TaskInfo {
    /// Its id, for `Cancel`.
    #[serde(rename = "task")]
    pub task: TaskId,
    /// The command's name.
    #[serde(rename = "command")]
    pub command: String,
    /// What has to happen before it can end.
    #[serde(rename = "waitingFor")]
    pub waiting_for: String,
    /// Frames since it started.
    #[serde(rename = "age")]
    pub age: u64,
    /// Who started it: a client, a script, or nobody for a detached task.
    #[serde(rename = "owner")]
    pub owner: String,
    /// The `id` of its request, if a client sent it.
    #[serde(rename = "requestId")]
    pub request_id: Option<Value>,
}

impl Lift<api::tasks::TaskInfo> for TaskInfo {
    #[inline]
    fn lift(wire: api::tasks::TaskInfo) -> Self {
        Self {
            task: Lift::lift(wire.task),
            command: Lift::lift(wire.command),
            waiting_for: Lift::lift(wire.waiting_for),
            age: Lift::lift(wire.age),
            owner: Lift::lift(wire.owner),
            request_id: Lift::lift(wire.request_id),
        }
    }
}

/// What a world is working on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TaskList {
    /// The running tasks, oldest first.
    #[serde(rename = "tasks")]
    pub tasks: Vec<TaskInfo>,
    /// Requests that have not started, because a script or a load has the world.
    #[serde(rename = "queued")]
    pub queued: u32,
}

impl Lift<api::tasks::TaskList> for TaskList {
    #[inline]
    fn lift(wire: api::tasks::TaskList) -> Self {
        Self { tasks: Lift::lift(wire.tasks), queued: Lift::lift(wire.queued) }
    }
}

/// Where a world's clock stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FrameReached {
    /// Frames run since the world was created.
    #[serde(rename = "frame")]
    pub frame: u64,
}

impl Lift<api::time::FrameReached> for FrameReached {
    #[inline]
    fn lift(wire: api::time::FrameReached) -> Self {
        Self { frame: Lift::lift(wire.frame) }
    }
}

/// The parameters of `Step`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StepRequest {
    /// How many frames to run. By default, `1`.
    pub frames: Option<u32>,
}

impl Lower<api::time::StepRequest> for StepRequest {
    #[inline]
    fn lower(self) -> api::time::StepRequest {
        api::time::StepRequest { frames: self.frames.lower() }
    }
}

/// The parameters of `WaitFrames`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WaitFramesRequest {
    /// How many frames to wait for. With 0, a client waits for the captures and other work that hold the
    /// next frame up. By default, `1`.
    pub frames: Option<u32>,
}

impl Lower<api::time::WaitFramesRequest> for WaitFramesRequest {
    #[inline]
    fn lower(self) -> api::time::WaitFramesRequest {
        api::time::WaitFramesRequest { frames: self.frames.lower() }
    }
}

/// The parameters of `WaitForEvent`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WaitForEventRequest {
    /// The names of the events to wait for. None means any. By default, `[]`.
    pub events: Option<Vec<String>>,
    /// Only an event that concerns this actor.
    pub actor: Option<ActorRef>,
    /// Only an event that concerns an actor with this tag.
    pub tag: Option<String>,
    /// Gives the first match whose `seq` is greater than this, whether or not the caller has had it.
    pub since: Option<u64>,
    /// Ignores everything that has happened so far. By default, `false`.
    pub fresh: Option<bool>,
    /// The arena to look the actor's name up in.
    pub arena: Option<ArenaId>,
}

impl Lower<api::events::WaitForEventRequest> for WaitForEventRequest {
    #[inline]
    fn lower(self) -> api::events::WaitForEventRequest {
        api::events::WaitForEventRequest {
            events: self.events.lower(),
            actor: self.actor.lower(),
            tag: self.tag.lower(),
            since: self.since.lower(),
            fresh: self.fresh.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Event {
    /// Its name.
    #[serde(rename = "event")]
    pub event: String,
    /// The world that it happened in.
    #[serde(rename = "world")]
    pub world: String,
    /// The frame that it happened on.
    #[serde(rename = "frame")]
    pub frame: u64,
    /// Its place among that world's events, from 1.
    #[serde(rename = "seq")]
    pub seq: u64,
    /// Its details.
    #[serde(rename = "data")]
    pub data: Value,
}

impl Lift<api::events::Event> for Event {
    #[inline]
    fn lift(wire: api::events::Event) -> Self {
        Self {
            event: Lift::lift(wire.event),
            world: Lift::lift(wire.world),
            frame: Lift::lift(wire.frame),
            seq: Lift::lift(wire.seq),
            data: Lift::lift(wire.data),
        }
    }
}

/// The parameters of `Emit`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct EmitRequest {
    /// The event's name.
    pub event: String,
    /// Its details: at most 64 KiB of JSON.
    pub data: Option<Value>,
    /// An actor that it concerns, for listeners that filter by actor or tag.
    pub actor: Option<ActorRef>,
    /// The arena to look the actor's name up in.
    pub arena: Option<ArenaId>,
}

impl Lower<api::events::EmitRequest> for EmitRequest {
    #[inline]
    fn lower(self) -> api::events::EmitRequest {
        api::events::EmitRequest {
            event: self.event.lower(),
            data: self.data.lower(),
            actor: self.actor.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// The parameters of `ExpectError`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ExpectErrorRequest {
    /// A part of the error's text.
    pub text: String,
}

impl Lower<api::events::ExpectErrorRequest> for ExpectErrorRequest {
    #[inline]
    fn lower(self) -> api::events::ExpectErrorRequest {
        api::events::ExpectErrorRequest { text: self.text.lower() }
    }
}

/// The parameters of `ExpectQuit`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ExpectQuitRequest {
    /// How much world time the game may take to quit. By default, `10`.
    pub seconds: Option<f64>,
}

impl Lower<api::events::ExpectQuitRequest> for ExpectQuitRequest {
    #[inline]
    fn lower(self) -> api::events::ExpectQuitRequest {
        api::events::ExpectQuitRequest { seconds: self.seconds.lower() }
    }
}

/// The parameters of `SpawnActor`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SpawnActorRequest {
    /// What to spawn, such as `Cube`, `PhysicsBall` or `Character`, or an uploaded mesh or URDF file.
    pub class: String,
    /// Where its centre goes.
    pub location: Vec3,
    /// Which way it faces. By default, `[0,0,0]`.
    pub rotation: Option<Rotator>,
    /// Its size along each of its own axes, as a multiple of the class's. By default, `[1,1,1]`.
    pub scale: Option<Vec3>,
    /// A name that is unique in its arena. By default, one is made from the class.
    pub name: Option<String>,
    /// Tags, after those of the class. By default, `[]`.
    pub tags: Option<Vec<String>>,
    /// An object of properties to set, by their dotted paths.
    pub properties: Option<Value>,
    /// The arena that it belongs to. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Lower<api::actors::SpawnActorRequest> for SpawnActorRequest {
    #[inline]
    fn lower(self) -> api::actors::SpawnActorRequest {
        api::actors::SpawnActorRequest {
            class: self.class.lower(),
            location: self.location.lower(),
            rotation: self.rotation.lower(),
            scale: self.scale.lower(),
            name: self.name.lower(),
            tags: self.tags.lower(),
            properties: self.properties.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// A new actor.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SpawnedActor {
    /// Its id.
    #[serde(rename = "actor")]
    pub actor: ActorId,
    /// Its name.
    #[serde(rename = "actorName")]
    pub actor_name: String,
    /// Its path, which is unique in its world.
    #[serde(rename = "actorPath")]
    pub actor_path: String,
}

impl Lift<api::actors::SpawnedActor> for SpawnedActor {
    #[inline]
    fn lift(wire: api::actors::SpawnedActor) -> Self {
        Self {
            actor: Lift::lift(wire.actor),
            actor_name: Lift::lift(wire.actor_name),
            actor_path: Lift::lift(wire.actor_path),
        }
    }
}

/// The parameters of `DestroyActor`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DestroyActorRequest {
    /// The actor to remove.
    pub actor: ActorRef,
    /// The arena to look a name up in.
    pub arena: Option<ArenaId>,
}

impl Lower<api::actors::DestroyActorRequest> for DestroyActorRequest {
    #[inline]
    fn lower(self) -> api::actors::DestroyActorRequest {
        api::actors::DestroyActorRequest { actor: self.actor.lower(), arena: self.arena.lower() }
    }
}

/// A box along the axes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Bounds {
    /// The corner with the lowest coordinates.
    #[serde(rename = "min")]
    pub min: Vec3,
    /// The corner with the highest coordinates.
    #[serde(rename = "max")]
    pub max: Vec3,
}

impl Lift<api::actors::Bounds> for Bounds {
    #[inline]
    fn lift(wire: api::actors::Bounds) -> Self {
        Self { min: Lift::lift(wire.min), max: Lift::lift(wire.max) }
    }
}

/// What an actor is and where.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ActorState {
    /// Its id.
    #[serde(rename = "id")]
    pub id: ActorId,
    /// Its name, which is unique in its arena.
    #[serde(rename = "name")]
    pub name: String,
    /// Its path, which is unique in its world.
    #[serde(rename = "path")]
    pub path: String,
    /// Its class.
    #[serde(rename = "class")]
    pub class: String,
    /// Its tags.
    #[serde(rename = "tags")]
    pub tags: Vec<String>,
    /// Its arena, or none in the base level.
    #[serde(rename = "arena")]
    pub arena: Option<ArenaId>,
    /// The actor that it is attached to.
    #[serde(rename = "parent")]
    pub parent: Option<ActorId>,
    /// Where it is.
    #[serde(rename = "location")]
    pub location: Vec3,
    /// Which way it faces.
    #[serde(rename = "rotation")]
    pub rotation: Rotator,
    /// Its size, as a multiple of the class's.
    #[serde(rename = "scale")]
    pub scale: Vec3,
    /// Its velocity, in cm/s.
    #[serde(rename = "velocity")]
    pub velocity: Vec3,
    /// Its own X axis.
    #[serde(rename = "forward")]
    pub forward: Vec3,
    /// Its own Y axis.
    #[serde(rename = "right")]
    pub right: Vec3,
    /// The box that holds it.
    #[serde(rename = "bounds")]
    pub bounds: Bounds,
    /// The path of its material.
    #[serde(rename = "material")]
    pub material: Option<String>,
    /// The properties that the query asked for, by their paths.
    #[serde(rename = "properties")]
    pub properties: Option<Value>,
}

impl Lift<api::actors::ActorState> for ActorState {
    #[inline]
    fn lift(wire: api::actors::ActorState) -> Self {
        Self {
            id: Lift::lift(wire.id),
            name: Lift::lift(wire.name),
            path: Lift::lift(wire.path),
            class: Lift::lift(wire.class),
            tags: Lift::lift(wire.tags),
            arena: Lift::lift(wire.arena),
            parent: Lift::lift(wire.parent),
            location: Lift::lift(wire.location),
            rotation: Lift::lift(wire.rotation),
            scale: Lift::lift(wire.scale),
            velocity: Lift::lift(wire.velocity),
            forward: Lift::lift(wire.forward),
            right: Lift::lift(wire.right),
            bounds: Lift::lift(wire.bounds),
            material: Lift::lift(wire.material),
            properties: Lift::lift(wire.properties),
        }
    }
}

/// The parameters of `QueryState`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct QueryStateRequest {
    /// Only actors with this tag.
    pub tag: Option<String>,
    /// Only actors of this very class, not of those that start from it; they share its tags.
    pub class: Option<String>,
    /// Only actors of this name.
    pub name: Option<String>,
    /// Dotted paths of properties to include in each state. By default, `[]`.
    pub properties: Option<Vec<String>>,
    /// Only this arena's actors, in its coordinates.
    pub arena: Option<ArenaId>,
}

impl Lower<api::actors::QueryStateRequest> for QueryStateRequest {
    #[inline]
    fn lower(self) -> api::actors::QueryStateRequest {
        api::actors::QueryStateRequest {
            tag: self.tag.lower(),
            class: self.class.lower(),
            name: self.name.lower(),
            properties: self.properties.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// The actors that a query found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ActorList {
    /// Their states, oldest first.
    #[serde(rename = "actors")]
    pub actors: Vec<ActorState>,
}

impl Lift<api::actors::ActorList> for ActorList {
    #[inline]
    fn lift(wire: api::actors::ActorList) -> Self {
        Self { actors: Lift::lift(wire.actors) }
    }
}

/// The parameters of `GetActorState`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GetActorStateRequest {
    /// The actor to read.
    pub actor: ActorRef,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Lower<api::actors::GetActorStateRequest> for GetActorStateRequest {
    #[inline]
    fn lower(self) -> api::actors::GetActorStateRequest {
        api::actors::GetActorStateRequest { actor: self.actor.lower(), arena: self.arena.lower() }
    }
}

/// The parameters of `GetActorLocation`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GetActorLocationRequest {
    /// The actor to read.
    pub actor: ActorRef,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Lower<api::actors::GetActorLocationRequest> for GetActorLocationRequest {
    #[inline]
    fn lower(self) -> api::actors::GetActorLocationRequest {
        api::actors::GetActorLocationRequest { actor: self.actor.lower(), arena: self.arena.lower() }
    }
}

/// Where an actor is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ActorLocation {
    /// Its location.
    #[serde(rename = "location")]
    pub location: Vec3,
}

impl Lift<api::actors::ActorLocation> for ActorLocation {
    #[inline]
    fn lift(wire: api::actors::ActorLocation) -> Self {
        Self { location: Lift::lift(wire.location) }
    }
}

/// The parameters of `SetActorTransform`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SetActorTransformRequest {
    /// The actor to move.
    pub actor: ActorRef,
    /// Where it goes. By default, it stays.
    pub location: Option<Vec3>,
    /// Which way it faces. By default, as before.
    pub rotation: Option<Rotator>,
    /// Its size, as a multiple of the class's. By default, as before.
    pub scale: Option<Vec3>,
    /// Lets a dynamic actor or a falling character keep its velocity. By default, `false`.
    pub keep_velocity: Option<bool>,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Lower<api::actors::SetActorTransformRequest> for SetActorTransformRequest {
    #[inline]
    fn lower(self) -> api::actors::SetActorTransformRequest {
        api::actors::SetActorTransformRequest {
            actor: self.actor.lower(),
            location: self.location.lower(),
            rotation: self.rotation.lower(),
            scale: self.scale.lower(),
            keep_velocity: self.keep_velocity.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// The parameters of `SetActorMaterial`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SetActorMaterialRequest {
    /// The actor to paint.
    pub actor: ActorRef,
    /// A built-in material such as `/Game/Materials/Red`, or one of the level's. A bare name will do.
    pub material_path: String,
    /// The arena to look a name up in.
    pub arena: Option<ArenaId>,
}

impl Lower<api::actors::SetActorMaterialRequest> for SetActorMaterialRequest {
    #[inline]
    fn lower(self) -> api::actors::SetActorMaterialRequest {
        api::actors::SetActorMaterialRequest {
            actor: self.actor.lower(),
            material_path: self.material_path.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// The parameters of `AttachActor`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AttachActorRequest {
    /// The actor that is to follow.
    pub actor: ActorRef,
    /// The actor to follow, in the same arena. Without one, the actor is set free where it is.
    pub parent: Option<ActorRef>,
    /// Where it sits, along the parent's own axes. By default, it stays where it is.
    pub location: Option<Vec3>,
    /// Which way it faces, relative to the parent. By default, as before.
    pub rotation: Option<Rotator>,
    /// The arena to look a name up in.
    pub arena: Option<ArenaId>,
}

impl Lower<api::actors::AttachActorRequest> for AttachActorRequest {
    #[inline]
    fn lower(self) -> api::actors::AttachActorRequest {
        api::actors::AttachActorRequest {
            actor: self.actor.lower(),
            parent: self.parent.lower(),
            location: self.location.lower(),
            rotation: self.rotation.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// The parameters of `LoadLevel`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LoadLevelRequest {
    /// The level's path. A bare name means `/Game/Maps/NAME`.
    pub level_path: String,
    /// Decides everything random in the level. By default, the seed in use.
    pub seed: Option<u64>,
}

impl Lower<api::levels::LoadLevelRequest> for LoadLevelRequest {
    #[inline]
    fn lower(self) -> api::levels::LoadLevelRequest {
        api::levels::LoadLevelRequest { level_path: self.level_path.lower(), seed: self.seed.lower() }
    }
}

/// The level that a world now holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LoadedLevel {
    /// The level's full path.
    #[serde(rename = "loadedMap")]
    pub loaded_map: String,
}

impl Lift<api::levels::LoadedLevel> for LoadedLevel {
    #[inline]
    fn lift(wire: api::levels::LoadedLevel) -> Self {
        Self { loaded_map: Lift::lift(wire.loaded_map) }
    }
}

/// The parameters of `ResetLevel`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ResetLevelRequest {
    /// Decides everything random in the level. By default, the seed in use.
    pub seed: Option<u64>,
}

impl Lower<api::levels::ResetLevelRequest> for ResetLevelRequest {
    #[inline]
    fn lower(self) -> api::levels::ResetLevelRequest {
        api::levels::ResetLevelRequest { seed: self.seed.lower() }
    }
}

/// The parameters of `GetLevelInfo`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GetLevelInfoRequest {
    /// Describes this arena's level, in its coordinates.
    pub arena: Option<ArenaId>,
}

impl Lower<api::levels::GetLevelInfoRequest> for GetLevelInfoRequest {
    #[inline]
    fn lower(self) -> api::levels::GetLevelInfoRequest {
        api::levels::GetLevelInfoRequest { arena: self.arena.lower() }
    }
}

/// A named box of a level, in which things are spawned.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RegionInfo {
    /// Its name.
    #[serde(rename = "name")]
    pub name: String,
    /// Its extent.
    #[serde(rename = "bounds")]
    pub bounds: Bounds,
}

impl Lift<api::levels::RegionInfo> for RegionInfo {
    #[inline]
    fn lift(wire: api::levels::RegionInfo) -> Self {
        Self { name: Lift::lift(wire.name), bounds: Lift::lift(wire.bounds) }
    }
}

/// What a level offers.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LevelInfo {
    /// Its path.
    #[serde(rename = "levelPath")]
    pub level_path: String,
    /// What its file says about it.
    #[serde(rename = "description")]
    pub description: String,
    /// The seed in use.
    #[serde(rename = "seed")]
    pub seed: u64,
    /// The box that held its actors when it was loaded.
    #[serde(rename = "bounds")]
    pub bounds: Bounds,
    /// The classes that can be spawned in it, the built-in ones included.
    #[serde(rename = "classes")]
    pub classes: Vec<String>,
    /// The paths of the materials that can be used in it, the built-in ones included.
    #[serde(rename = "materials")]
    pub materials: Vec<String>,
    /// Its spawn regions.
    #[serde(rename = "regions")]
    pub regions: Vec<RegionInfo>,
}

impl Lift<api::levels::LevelInfo> for LevelInfo {
    #[inline]
    fn lift(wire: api::levels::LevelInfo) -> Self {
        Self {
            level_path: Lift::lift(wire.level_path),
            description: Lift::lift(wire.description),
            seed: Lift::lift(wire.seed),
            bounds: Lift::lift(wire.bounds),
            classes: Lift::lift(wire.classes),
            materials: Lift::lift(wire.materials),
            regions: Lift::lift(wire.regions),
        }
    }
}

/// The parameters of `SaveLevel`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SaveLevelRequest {
    /// Saves this arena, in its coordinates.
    pub arena: Option<ArenaId>,
}

impl Lower<api::levels::SaveLevelRequest> for SaveLevelRequest {
    #[inline]
    fn lower(self) -> api::levels::SaveLevelRequest {
        api::levels::SaveLevelRequest { arena: self.arena.lower() }
    }
}

/// A world as a level.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SavedLevel {
    /// The text of a level file.
    #[serde(rename = "level")]
    pub level: String,
}

impl Lift<api::levels::SavedLevel> for SavedLevel {
    #[inline]
    fn lift(wire: api::levels::SavedLevel) -> Self {
        Self { level: Lift::lift(wire.level) }
    }
}

/// The parameters of `FindSpawnPoint`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FindSpawnPointRequest {
    /// One of the level's regions. By default, one is drawn in proportion to its area.
    pub region: Option<String>,
    /// What has to fit there. By default, `"Character"`.
    pub class: Option<String>,
    /// Looks only at this arena, in its coordinates.
    pub arena: Option<ArenaId>,
}

impl Lower<api::levels::FindSpawnPointRequest> for FindSpawnPointRequest {
    #[inline]
    fn lower(self) -> api::levels::FindSpawnPointRequest {
        api::levels::FindSpawnPointRequest {
            region: self.region.lower(),
            class: self.class.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// A place drawn at random.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RandomPoint {
    /// Where it is.
    #[serde(rename = "location")]
    pub location: Vec3,
}

impl Lift<api::levels::RandomPoint> for RandomPoint {
    #[inline]
    fn lift(wire: api::levels::RandomPoint) -> Self {
        Self { location: Lift::lift(wire.location) }
    }
}

/// The parameters of `StateHash`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StateHashRequest {
    /// Hashes only this arena.
    pub arena: Option<ArenaId>,
}

impl Lower<api::state::StateHashRequest> for StateHashRequest {
    #[inline]
    fn lower(self) -> api::state::StateHashRequest {
        api::state::StateHashRequest { arena: self.arena.lower() }
    }
}

/// A fingerprint of a world.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HashedState {
    /// Equal for worlds in the same state.
    #[serde(rename = "hash")]
    pub hash: String,
}

impl Lift<api::state::HashedState> for HashedState {
    #[inline]
    fn lift(wire: api::state::HashedState) -> Self {
        Self { hash: Lift::lift(wire.hash) }
    }
}

/// A world as it was.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SavedState {
    /// Versioned, checksummed bytes that need no other file.
    #[serde(rename = "state")]
    pub state: Bytes,
}

impl Lift<api::state::SavedState> for SavedState {
    #[inline]
    fn lift(wire: api::state::SavedState) -> Self {
        Self { state: Lift::lift(wire.state) }
    }
}

/// The parameters of `RestoreState`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RestoreStateRequest {
    /// What `SaveState` gave, in any world or process.
    pub state: Bytes,
}

impl Lower<api::state::RestoreStateRequest> for RestoreStateRequest {
    #[inline]
    fn lower(self) -> api::state::RestoreStateRequest {
        api::state::RestoreStateRequest { state: self.state.lower() }
    }
}

/// The value of a property, or what a method returned.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PropertyValue {
    /// The value.
    #[serde(rename = "value")]
    pub value: Value,
}

impl Lift<api::properties::PropertyValue> for PropertyValue {
    #[inline]
    fn lift(wire: api::properties::PropertyValue) -> Self {
        Self { value: Lift::lift(wire.value) }
    }
}

/// The parameters of `GetProperty`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GetPropertyRequest {
    /// The actor.
    pub actor: ActorRef,
    /// Its dotted path, such as `mass`, `door.open` or `user.score`.
    pub property: String,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Lower<api::properties::GetPropertyRequest> for GetPropertyRequest {
    #[inline]
    fn lower(self) -> api::properties::GetPropertyRequest {
        api::properties::GetPropertyRequest {
            actor: self.actor.lower(),
            property: self.property.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// The parameters of `SetProperty`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SetPropertyRequest {
    /// The actor.
    pub actor: ActorRef,
    /// Its dotted path, such as `mass`, `door.open` or `user.score`.
    pub property: String,
    /// The new value. Anything can be stored under `user.`.
    pub value: Value,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Lower<api::properties::SetPropertyRequest> for SetPropertyRequest {
    #[inline]
    fn lower(self) -> api::properties::SetPropertyRequest {
        api::properties::SetPropertyRequest {
            actor: self.actor.lower(),
            property: self.property.lower(),
            value: self.value.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// The parameters of `CallMethod`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CallMethodRequest {
    /// The actor.
    pub actor: ActorRef,
    /// The method's name, such as a door's `Open`.
    pub method: String,
    /// Its arguments: a list, or an object by name.
    pub args: Option<Value>,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Lower<api::properties::CallMethodRequest> for CallMethodRequest {
    #[inline]
    fn lower(self) -> api::properties::CallMethodRequest {
        api::properties::CallMethodRequest {
            actor: self.actor.lower(),
            method: self.method.lower(),
            args: self.args.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// The parameters of `WaitForSignal`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WaitForSignalRequest {
    /// The actor.
    pub actor: ActorRef,
    /// The signal's name, or a dotted path to that of a child, such as `Timer.timeout`.
    pub signal: String,
    /// The arena to look a name up in.
    pub arena: Option<ArenaId>,
}

impl Lower<api::properties::WaitForSignalRequest> for WaitForSignalRequest {
    #[inline]
    fn lower(self) -> api::properties::WaitForSignalRequest {
        api::properties::WaitForSignalRequest {
            actor: self.actor.lower(),
            signal: self.signal.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// What a signal came with.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct EmittedSignal {
    /// The list of its arguments.
    #[serde(rename = "args")]
    pub args: Value,
}

impl Lift<api::properties::EmittedSignal> for EmittedSignal {
    #[inline]
    fn lift(wire: api::properties::EmittedSignal) -> Self {
        Self { args: Lift::lift(wire.args) }
    }
}

/// The parameters of `DescribeClass`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DescribeClassRequest {
    /// A class. Give this or `actor`.
    pub class: Option<String>,
    /// An actor, for its class with its own values.
    pub actor: Option<ActorRef>,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Lower<api::properties::DescribeClassRequest> for DescribeClassRequest {
    #[inline]
    fn lower(self) -> api::properties::DescribeClassRequest {
        api::properties::DescribeClassRequest {
            class: self.class.lower(),
            actor: self.actor.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// One property of a class.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PropertyInfo {
    /// Its dotted path.
    #[serde(rename = "name")]
    pub name: String,
    /// What it means and which values it takes.
    #[serde(rename = "description")]
    pub description: String,
    /// Whether `SetProperty` can change it.
    #[serde(rename = "writable")]
    pub writable: bool,
    /// The class's or the actor's value.
    #[serde(rename = "value")]
    pub value: Value,
}

impl Lift<api::properties::PropertyInfo> for PropertyInfo {
    #[inline]
    fn lift(wire: api::properties::PropertyInfo) -> Self {
        Self {
            name: Lift::lift(wire.name),
            description: Lift::lift(wire.description),
            writable: Lift::lift(wire.writable),
            value: Lift::lift(wire.value),
        }
    }
}

/// One method of a class.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MethodInfo {
    /// Its name.
    #[serde(rename = "name")]
    pub name: String,
    /// What it does.
    #[serde(rename = "description")]
    pub description: String,
    /// The names of its arguments, in order.
    #[serde(rename = "args")]
    pub args: Vec<String>,
}

impl Lift<api::properties::MethodInfo> for MethodInfo {
    #[inline]
    fn lift(wire: api::properties::MethodInfo) -> Self {
        Self {
            name: Lift::lift(wire.name),
            description: Lift::lift(wire.description),
            args: Lift::lift(wire.args),
        }
    }
}

/// What can be done with a class.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ClassInfo {
    /// Its name.
    #[serde(rename = "class")]
    pub class: String,
    /// Its properties.
    #[serde(rename = "properties")]
    pub properties: Vec<PropertyInfo>,
    /// Its methods.
    #[serde(rename = "methods")]
    pub methods: Vec<MethodInfo>,
}

impl Lift<api::properties::ClassInfo> for ClassInfo {
    #[inline]
    fn lift(wire: api::properties::ClassInfo) -> Self {
        Self {
            class: Lift::lift(wire.class),
            properties: Lift::lift(wire.properties),
            methods: Lift::lift(wire.methods),
        }
    }
}

/// The parameters of `MoveTowards`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveTowardsRequest {
    /// The actor to move, of any kind.
    pub actor: ActorRef,
    /// Where to. Its Z is ignored.
    pub target: Vec3,
    /// In cm/s. By default, `300`.
    pub speed: Option<f64>,
    /// How near is near enough, in cm. By default, `5`.
    pub tolerance: Option<f64>,
    /// By default, a character faces its travel and anything else keeps its rotation.
    pub facing: Option<Facing>,
    /// A direction to face instead.
    pub direction: Option<Vec3>,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Lower<api::movement::MoveTowardsRequest> for MoveTowardsRequest {
    #[inline]
    fn lower(self) -> api::movement::MoveTowardsRequest {
        api::movement::MoveTowardsRequest {
            actor: self.actor.lower(),
            target: self.target.lower(),
            speed: self.speed.lower(),
            tolerance: self.tolerance.lower(),
            facing: self.facing.lower(),
            direction: self.direction.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// How a straight move ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MoveOutcome {
    /// Whether it came within the tolerance.
    #[serde(rename = "reached")]
    pub reached: bool,
    /// Where the actor is now.
    #[serde(rename = "location")]
    pub location: Vec3,
    /// The actor that blocked it.
    #[serde(rename = "hit")]
    pub hit: Option<ActorState>,
}

impl Lift<api::movement::MoveOutcome> for MoveOutcome {
    #[inline]
    fn lift(wire: api::movement::MoveOutcome) -> Self {
        Self {
            reached: Lift::lift(wire.reached),
            location: Lift::lift(wire.location),
            hit: Lift::lift(wire.hit),
        }
    }
}

/// The parameters of `SetMovement`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SetMovementRequest {
    /// The character or wheeled base to drive.
    pub actor: ActorRef,
    /// In cm/s. An upward Z makes it jump once, if it stands on something. Wheels take the part along their way.
    pub velocity: Vec3,
    /// In degrees a second. By default, `0`.
    pub yaw_rate: Option<f64>,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Lower<api::movement::SetMovementRequest> for SetMovementRequest {
    #[inline]
    fn lower(self) -> api::movement::SetMovementRequest {
        api::movement::SetMovementRequest {
            actor: self.actor.lower(),
            velocity: self.velocity.lower(),
            yaw_rate: self.yaw_rate.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// The parameters of `SetVelocity`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SetVelocityRequest {
    /// A dynamic or kinematic actor.
    pub actor: ActorRef,
    /// In cm/s. By default, as before.
    pub velocity: Option<Vec3>,
    /// In degrees a second about X, Y and Z; a positive Z adds yaw. By default, as before.
    pub angular_velocity: Option<Vec3>,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Lower<api::movement::SetVelocityRequest> for SetVelocityRequest {
    #[inline]
    fn lower(self) -> api::movement::SetVelocityRequest {
        api::movement::SetVelocityRequest {
            actor: self.actor.lower(),
            velocity: self.velocity.lower(),
            angular_velocity: self.angular_velocity.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// The parameters of `AddImpulse`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AddImpulseRequest {
    /// A dynamic actor.
    pub actor: ActorRef,
    /// In kg·cm/s: the velocity changes by this divided by the `mass` property.
    pub impulse: Vec3,
    /// The point that is struck. By default, the centre of mass.
    pub location: Option<Vec3>,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Lower<api::movement::AddImpulseRequest> for AddImpulseRequest {
    #[inline]
    fn lower(self) -> api::movement::AddImpulseRequest {
        api::movement::AddImpulseRequest {
            actor: self.actor.lower(),
            impulse: self.impulse.lower(),
            location: self.location.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// The parameters of `PickUpObject`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PickUpObjectRequest {
    /// The character.
    pub actor: ActorRef,
    /// What to pick up: a dynamic actor, or one whose `pickable` property is true.
    pub object: ActorRef,
    /// By default, the right hand if it is free, otherwise the left.
    pub hand: Option<Hand>,
    /// The arena to look a name up in.
    pub arena: Option<ArenaId>,
}

impl Lower<api::movement::PickUpObjectRequest> for PickUpObjectRequest {
    #[inline]
    fn lower(self) -> api::movement::PickUpObjectRequest {
        api::movement::PickUpObjectRequest {
            actor: self.actor.lower(),
            object: self.object.lower(),
            hand: self.hand.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// What a hand took or let go.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HandledObject {
    /// The object.
    #[serde(rename = "object")]
    pub object: ActorId,
    /// The hand.
    #[serde(rename = "hand")]
    pub hand: Hand,
    /// Where the object is now.
    #[serde(rename = "location")]
    pub location: Vec3,
}

impl Lift<api::movement::HandledObject> for HandledObject {
    #[inline]
    fn lift(wire: api::movement::HandledObject) -> Self {
        Self {
            object: Lift::lift(wire.object),
            hand: Lift::lift(wire.hand),
            location: Lift::lift(wire.location),
        }
    }
}

/// The parameters of `DropObject`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DropObjectRequest {
    /// The character.
    pub actor: ActorRef,
    /// By default, the right hand if it holds something, otherwise the left.
    pub hand: Option<Hand>,
    /// Where to let go of it; an object that would be sunk into a surface is put on top. By default,
    /// beside the character.
    pub location: Option<Vec3>,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Lower<api::movement::DropObjectRequest> for DropObjectRequest {
    #[inline]
    fn lower(self) -> api::movement::DropObjectRequest {
        api::movement::DropObjectRequest {
            actor: self.actor.lower(),
            hand: self.hand.lower(),
            location: self.location.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// The parameters of `QueryNavigationPath`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct QueryNavigationPathRequest {
    /// Where from. It snaps to walkable floor within 100 cm across and 300 cm up or down.
    pub start: Vec3,
    /// Where to. It snaps likewise.
    pub end: Vec3,
    /// If there is no complete path, gives one to the nearest place that can be reached. By default, `false`.
    pub allow_partial: Option<bool>,
    /// Looks only at this arena, in its coordinates.
    pub arena: Option<ArenaId>,
}

impl Lower<api::navigation::QueryNavigationPathRequest> for QueryNavigationPathRequest {
    #[inline]
    fn lower(self) -> api::navigation::QueryNavigationPathRequest {
        api::navigation::QueryNavigationPathRequest {
            start: self.start.lower(),
            end: self.end.lower(),
            allow_partial: self.allow_partial.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// A way over the floor.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct NavigationPath {
    /// Its corners, both ends included.
    #[serde(rename = "points")]
    pub points: Vec<Vec3>,
    /// The sum of the distances between them, in cm.
    #[serde(rename = "length")]
    pub length: f64,
    /// Whether it stops short of the end.
    #[serde(rename = "partial")]
    pub partial: bool,
}

impl Lift<api::navigation::NavigationPath> for NavigationPath {
    #[inline]
    fn lift(wire: api::navigation::NavigationPath) -> Self {
        Self {
            points: Lift::lift(wire.points),
            length: Lift::lift(wire.length),
            partial: Lift::lift(wire.partial),
        }
    }
}

/// The parameters of `GetRandomReachablePoint`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GetRandomReachablePointRequest {
    /// Where it has to be reachable from.
    pub origin: Vec3,
    /// How far across from there it may be, in cm. By default, any distance.
    pub radius: Option<f64>,
    /// Looks only at this arena, in its coordinates.
    pub arena: Option<ArenaId>,
}

impl Lower<api::navigation::GetRandomReachablePointRequest> for GetRandomReachablePointRequest {
    #[inline]
    fn lower(self) -> api::navigation::GetRandomReachablePointRequest {
        api::navigation::GetRandomReachablePointRequest {
            origin: self.origin.lower(),
            radius: self.radius.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// The parameters of `NavigateToLocation`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct NavigateToLocationRequest {
    /// The character or wheeled base.
    pub actor: ActorRef,
    /// Where to. It snaps to walkable floor within 100 cm across and 300 cm up or down.
    pub target: Vec3,
    /// In cm/s. By default, the character's `speed` property, 300; on wheels, 50.
    pub speed: Option<f64>,
    /// How near to the path's end is near enough, in cm. By default, `10`.
    pub accept_radius: Option<f64>,
    /// If there is no complete path, walks to the nearest place that can be reached. By default, `false`.
    pub allow_partial: Option<bool>,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Lower<api::navigation::NavigateToLocationRequest> for NavigateToLocationRequest {
    #[inline]
    fn lower(self) -> api::navigation::NavigateToLocationRequest {
        api::navigation::NavigateToLocationRequest {
            actor: self.actor.lower(),
            target: self.target.lower(),
            speed: self.speed.lower(),
            accept_radius: self.accept_radius.lower(),
            allow_partial: self.allow_partial.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// How a walk ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct NavigationOutcome {
    /// Whether the character arrived at the target. False at the end of a partial path.
    #[serde(rename = "reached")]
    pub reached: bool,
    /// Whether the path stopped short of the target.
    #[serde(rename = "partial")]
    pub partial: bool,
    /// Where the character is now.
    #[serde(rename = "location")]
    pub location: Vec3,
    /// The actor that kept it from going on.
    #[serde(rename = "hit")]
    pub hit: Option<ActorState>,
}

impl Lift<api::navigation::NavigationOutcome> for NavigationOutcome {
    #[inline]
    fn lift(wire: api::navigation::NavigationOutcome) -> Self {
        Self {
            reached: Lift::lift(wire.reached),
            partial: Lift::lift(wire.partial),
            location: Lift::lift(wire.location),
            hit: Lift::lift(wire.hit),
        }
    }
}

/// A line between two points.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ray {
    /// Where it starts.
    pub start: Vec3,
    /// Where it ends.
    pub end: Vec3,
}

impl Ray {
    /// One with only its required fields.
    pub fn new(start: impl Into<Vec3>, end: impl Into<Vec3>) -> Self {
        Self { start: start.into(), end: end.into() }
    }
}

impl Lower<api::sensors::Ray> for Ray {
    #[inline]
    fn lower(self) -> api::sensors::Ray {
        api::sensors::Ray { start: self.start.lower(), end: self.end.lower() }
    }
}

/// Where a ray or a swept shape meets an actor.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Hit {
    /// The actor.
    #[serde(rename = "actor")]
    pub actor: ActorId,
    /// How far it came from its start, in cm.
    #[serde(rename = "distance")]
    pub distance: f64,
    /// The point on the actor's surface.
    #[serde(rename = "point")]
    pub point: Vec3,
    /// The surface's unit normal there, on the side that was hit.
    #[serde(rename = "normal")]
    pub normal: Vec3,
}

impl Lift<api::sensors::Hit> for Hit {
    #[inline]
    fn lift(wire: api::sensors::Hit) -> Self {
        Self {
            actor: Lift::lift(wire.actor),
            distance: Lift::lift(wire.distance),
            point: Lift::lift(wire.point),
            normal: Lift::lift(wire.normal),
        }
    }
}

/// The parameters of `LineTrace`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LineTraceRequest {
    /// The rays.
    pub rays: Vec<Ray>,
    /// Only actors of these types. By default, all but triggers.
    pub object_types: Option<Vec<ObjectType>>,
    /// Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
    pub ignore: Option<Vec<ActorRef>>,
    /// Looks only at this arena, in its coordinates.
    pub arena: Option<ArenaId>,
    /// Whether to hit what a camera sees, in place of what has collision. By default, `false`.
    pub visual: Option<bool>,
}

impl Lower<api::sensors::LineTraceRequest> for LineTraceRequest {
    #[inline]
    fn lower(self) -> api::sensors::LineTraceRequest {
        api::sensors::LineTraceRequest {
            rays: self.rays.lower(),
            object_types: self.object_types.lower(),
            ignore: self.ignore.lower(),
            arena: self.arena.lower(),
            visual: self.visual.lower(),
        }
    }
}

/// The first thing that each ray or sweep met.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FirstHits {
    /// For each one, in order, its hit or null.
    #[serde(rename = "hits")]
    pub hits: Vec<Option<Hit>>,
}

impl Lift<api::sensors::FirstHits> for FirstHits {
    #[inline]
    fn lift(wire: api::sensors::FirstHits) -> Self {
        Self { hits: Lift::lift(wire.hits) }
    }
}

/// The parameters of `MultiLineTrace`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MultiLineTraceRequest {
    /// The rays.
    pub rays: Vec<Ray>,
    /// Only actors of these types. By default, all but triggers.
    pub object_types: Option<Vec<ObjectType>>,
    /// Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
    pub ignore: Option<Vec<ActorRef>>,
    /// Looks only at this arena, in its coordinates.
    pub arena: Option<ArenaId>,
    /// Whether to hit what a camera sees, in place of what has collision. By default, `false`.
    pub visual: Option<bool>,
}

impl Lower<api::sensors::MultiLineTraceRequest> for MultiLineTraceRequest {
    #[inline]
    fn lower(self) -> api::sensors::MultiLineTraceRequest {
        api::sensors::MultiLineTraceRequest {
            rays: self.rays.lower(),
            object_types: self.object_types.lower(),
            ignore: self.ignore.lower(),
            arena: self.arena.lower(),
            visual: self.visual.lower(),
        }
    }
}

/// Everything that each ray met.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AllHits {
    /// For each ray, in order, one hit for each actor, nearest first.
    #[serde(rename = "hits")]
    pub hits: Vec<Vec<Hit>>,
}

impl Lift<api::sensors::AllHits> for AllHits {
    #[inline]
    fn lift(wire: api::sensors::AllHits) -> Self {
        Self { hits: Lift::lift(wire.hits) }
    }
}

/// Where a fan of rays starts.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fan {
    /// The start of all its rays.
    pub location: Vec3,
    /// What turns `directions` for this fan. By default, `[0,0,0]`.
    pub rotation: Option<Rotator>,
}

impl Fan {
    /// One with only its required fields.
    pub fn new(location: impl Into<Vec3>) -> Self {
        Self { location: location.into(), rotation: None }
    }

    /// What turns `directions` for this fan. By default, `[0,0,0]`.
    pub fn rotation(mut self, rotation: impl Into<Rotator>) -> Self {
        self.rotation = Some(rotation.into());
        self
    }
}

impl Lower<api::sensors::Fan> for Fan {
    #[inline]
    fn lower(self) -> api::sensors::Fan {
        api::sensors::Fan { location: self.location.lower(), rotation: self.rotation.lower() }
    }
}

/// The parameters of `FanTrace`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FanTraceRequest {
    /// The fans.
    pub fans: Vec<Fan>,
    /// The rays of each fan, along its own axes. Their lengths do not matter.
    pub directions: Vec<Vec3>,
    /// How far each ray goes, in cm.
    pub range: f64,
    /// Gives a result for each tag, in which only actors with that tag count. By default, `[]`.
    pub tags: Option<Vec<String>>,
    /// Only actors of these types. By default, all but triggers.
    pub object_types: Option<Vec<ObjectType>>,
    /// Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
    pub ignore: Option<Vec<ActorRef>>,
    /// Looks only at this arena, in its coordinates.
    pub arena: Option<ArenaId>,
}

impl Lower<api::sensors::FanTraceRequest> for FanTraceRequest {
    #[inline]
    fn lower(self) -> api::sensors::FanTraceRequest {
        api::sensors::FanTraceRequest {
            fans: self.fans.lower(),
            directions: self.directions.lower(),
            range: self.range.lower(),
            tags: self.tags.lower(),
            object_types: self.object_types.lower(),
            ignore: self.ignore.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// The first thing that each ray met: fan by fan, then tag by tag, then direction by direction.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FanHits {
    /// Little-endian f32, in cm. It is infinity where a ray met nothing.
    #[serde(rename = "distances")]
    pub distances: Bytes,
    /// Little-endian u64: the actor's id, or 0.
    #[serde(rename = "actors")]
    pub actors: Bytes,
}

impl Lift<api::sensors::FanHits> for FanHits {
    #[inline]
    fn lift(wire: api::sensors::FanHits) -> Self {
        Self { distances: Lift::lift(wire.distances), actors: Lift::lift(wire.actors) }
    }
}

/// The parameters of `Overlap`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct OverlapRequest {
    /// The shape.
    pub shape: ProbeShape,
    /// Its full extent along each of its own axes, in cm: a ball of radius 50 is `[100, 100, 100]`.
    pub size: Vec3,
    /// Its centre.
    pub location: Vec3,
    /// Which way it faces. By default, `[0,0,0]`.
    pub rotation: Option<Rotator>,
    /// Only actors of these types. By default, all but triggers.
    pub object_types: Option<Vec<ObjectType>>,
    /// Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
    pub ignore: Option<Vec<ActorRef>>,
    /// Looks only at this arena, in its coordinates.
    pub arena: Option<ArenaId>,
}

impl Lower<api::sensors::OverlapRequest> for OverlapRequest {
    #[inline]
    fn lower(self) -> api::sensors::OverlapRequest {
        api::sensors::OverlapRequest {
            shape: self.shape.lower(),
            size: self.size.lower(),
            location: self.location.lower(),
            rotation: self.rotation.lower(),
            object_types: self.object_types.lower(),
            ignore: self.ignore.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// The actors in a shape.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Overlaps {
    /// Their ids, oldest first.
    #[serde(rename = "actors")]
    pub actors: Vec<ActorId>,
}

impl Lift<api::sensors::Overlaps> for Overlaps {
    #[inline]
    fn lift(wire: api::sensors::Overlaps) -> Self {
        Self { actors: Lift::lift(wire.actors) }
    }
}

/// The parameters of `ShapeTrace`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ShapeTraceRequest {
    /// The shape.
    pub shape: ProbeShape,
    /// Its full extent along each of its own axes, in cm.
    pub size: Vec3,
    /// Which way it faces. By default, `[0,0,0]`.
    pub rotation: Option<Rotator>,
    /// The lines that its centre follows.
    pub rays: Vec<Ray>,
    /// Only actors of these types. By default, all but triggers.
    pub object_types: Option<Vec<ObjectType>>,
    /// Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
    pub ignore: Option<Vec<ActorRef>>,
    /// Looks only at this arena, in its coordinates.
    pub arena: Option<ArenaId>,
}

impl Lower<api::sensors::ShapeTraceRequest> for ShapeTraceRequest {
    #[inline]
    fn lower(self) -> api::sensors::ShapeTraceRequest {
        api::sensors::ShapeTraceRequest {
            shape: self.shape.lower(),
            size: self.size.lower(),
            rotation: self.rotation.lower(),
            rays: self.rays.lower(),
            object_types: self.object_types.lower(),
            ignore: self.ignore.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// How many cells a grid has along each of its own axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[u32; 3]", into = "[u32; 3]")]
pub struct GridCounts {
    /// Along X.
    pub x: u32,
    /// Along Y.
    pub y: u32,
    /// Along Z.
    pub z: u32,
}

impl From<[u32; 3]> for GridCounts {
    fn from([x, y, z]: [u32; 3]) -> Self {
        Self { x, y, z }
    }
}

impl From<GridCounts> for [u32; 3] {
    fn from(GridCounts { x, y, z }: GridCounts) -> Self {
        [x, y, z]
    }
}

impl Lower<api::sensors::GridCounts> for GridCounts {
    #[inline]
    fn lower(self) -> api::sensors::GridCounts {
        api::sensors::GridCounts { x: self.x.lower(), y: self.y.lower(), z: self.z.lower() }
    }
}

/// The parameters of `QueryVoxels`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct QueryVoxelsRequest {
    /// The grid's centre.
    pub location: Vec3,
    /// Which way it faces. By default, `[0,0,0]`.
    pub rotation: Option<Rotator>,
    /// Its full edge lengths, in cm.
    pub size: Vec3,
    /// Its cells along each edge; 2^26 in all at most.
    pub counts: GridCounts,
    /// Only actors of these types. By default, all but triggers.
    pub object_types: Option<Vec<ObjectType>>,
    /// Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
    pub ignore: Option<Vec<ActorRef>>,
    /// Looks only at this arena, in its coordinates.
    pub arena: Option<ArenaId>,
}

impl Lower<api::sensors::QueryVoxelsRequest> for QueryVoxelsRequest {
    #[inline]
    fn lower(self) -> api::sensors::QueryVoxelsRequest {
        api::sensors::QueryVoxelsRequest {
            location: self.location.lower(),
            rotation: self.rotation.lower(),
            size: self.size.lower(),
            counts: self.counts.lower(),
            object_types: self.object_types.lower(),
            ignore: self.ignore.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// Which cells of a grid are occupied.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct VoxelGrid {
    /// Cell (x, y, z) is bit number `(x * counts.y + y) * counts.z + z`, least significant bit first.
    /// Index 0 is at each axis's negative end.
    #[serde(rename = "bits")]
    pub bits: Bytes,
    /// How many bits are set.
    #[serde(rename = "occupied")]
    pub occupied: u64,
}

impl Lift<api::sensors::VoxelGrid> for VoxelGrid {
    #[inline]
    fn lift(wire: api::sensors::VoxelGrid) -> Self {
        Self { bits: Lift::lift(wire.bits), occupied: Lift::lift(wire.occupied) }
    }
}

/// A new camera.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CreatedCamera {
    /// Its actor's id. Move it, change its `camera.*` properties and destroy it like any other.
    #[serde(rename = "camera")]
    pub camera: ActorId,
}

impl Lift<api::cameras::CreatedCamera> for CreatedCamera {
    #[inline]
    fn lift(wire: api::cameras::CreatedCamera) -> Self {
        Self { camera: Lift::lift(wire.camera) }
    }
}

/// The parameters of `CaptureSnapshot`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CaptureSnapshotRequest {
    /// The camera.
    pub camera: ActorRef,
    /// Whether to give the lit picture. By default, `true`.
    pub color: Option<bool>,
    /// Whether to give each pixel's depth. By default, `false`.
    pub depth: Option<bool>,
    /// Whether to give each pixel's actor, and each visible actor's box. By default, `false`.
    pub segmentation: Option<bool>,
    /// The format of `color`. By default, `"png"`.
    pub encoding: Option<ImageEncoding>,
    /// For `jpeg`. By default, `90`.
    pub quality: Option<u32>,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
    /// Whether to give the direction that each pixel's surface faces. By default, `false`.
    pub normals: Option<bool>,
    /// Classes or tags, to give a `mask` of. The first that an actor has is its label.
    pub labels: Option<Vec<String>>,
}

impl Lower<api::cameras::CaptureSnapshotRequest> for CaptureSnapshotRequest {
    #[inline]
    fn lower(self) -> api::cameras::CaptureSnapshotRequest {
        api::cameras::CaptureSnapshotRequest {
            camera: self.camera.lower(),
            color: self.color.lower(),
            depth: self.depth.lower(),
            segmentation: self.segmentation.lower(),
            encoding: self.encoding.lower(),
            quality: self.quality.lower(),
            arena: self.arena.lower(),
            normals: self.normals.lower(),
            labels: self.labels.lower(),
        }
    }
}

/// A pinhole model, in pixels. The centre of column `u` and row `v` at depth `d` is at
/// `[d, d * (u + 0.5 - cx) / fx, -d * (v + 0.5 - cy) / fy]` along the camera's own axes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Intrinsics {
    /// The focal length across.
    #[serde(rename = "fx")]
    pub fx: f64,
    /// The focal length down.
    #[serde(rename = "fy")]
    pub fy: f64,
    /// How far the view axis is from the left edge. By default, half the width.
    #[serde(rename = "cx")]
    pub cx: f64,
    /// How far the view axis is from the top edge. By default, half the height.
    #[serde(rename = "cy")]
    pub cy: f64,
}

impl Intrinsics {
    /// One with only its required fields.
    pub fn new(fx: f64, fy: f64, cx: f64, cy: f64) -> Self {
        Self { fx, fy, cx, cy }
    }
}

impl Lift<api::cameras::Intrinsics> for Intrinsics {
    #[inline]
    fn lift(wire: api::cameras::Intrinsics) -> Self {
        Self {
            fx: Lift::lift(wire.fx),
            fy: Lift::lift(wire.fy),
            cx: Lift::lift(wire.cx),
            cy: Lift::lift(wire.cy),
        }
    }
}

impl Lower<api::cameras::Intrinsics> for Intrinsics {
    #[inline]
    fn lower(self) -> api::cameras::Intrinsics {
        api::cameras::Intrinsics {
            fx: self.fx.lower(),
            fy: self.fy.lower(),
            cx: self.cx.lower(),
            cy: self.cy.lower(),
        }
    }
}

/// The parameters of `CreateCamera`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CreateCameraRequest {
    /// Where it is; with a `parent`, along the parent's own axes.
    pub location: Vec3,
    /// Which way it looks; with a `parent`, relative to the parent. By default, `[0,0,0]`.
    pub rotation: Option<Rotator>,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// The horizontal field of view, in degrees. By default, `90`.
    pub fov: Option<f64>,
    /// An actor to follow.
    pub parent: Option<ActorRef>,
    /// A name that is unique in its arena.
    pub name: Option<String>,
    /// The arena that it belongs to. Coordinates are then local to that arena, and it sees nothing else.
    pub arena: Option<ArenaId>,
    /// A calibrated camera's pinhole model, in place of `fov`.
    pub intrinsics: Option<Intrinsics>,
}

impl Lower<api::cameras::CreateCameraRequest> for CreateCameraRequest {
    #[inline]
    fn lower(self) -> api::cameras::CreateCameraRequest {
        api::cameras::CreateCameraRequest {
            location: self.location.lower(),
            rotation: self.rotation.lower(),
            width: self.width.lower(),
            height: self.height.lower(),
            fov: self.fov.lower(),
            parent: self.parent.lower(),
            name: self.name.lower(),
            arena: self.arena.lower(),
            intrinsics: self.intrinsics.lower(),
        }
    }
}

/// The smallest rectangle that holds an actor's visible pixels.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ImageBox {
    /// The actor.
    #[serde(rename = "actor")]
    pub actor: ActorId,
    /// Its first column.
    #[serde(rename = "x")]
    pub x: u32,
    /// Its first row.
    #[serde(rename = "y")]
    pub y: u32,
    /// How many columns.
    #[serde(rename = "width")]
    pub width: u32,
    /// How many rows.
    #[serde(rename = "height")]
    pub height: u32,
    /// How many pixels show the actor.
    #[serde(rename = "pixels")]
    pub pixels: u32,
    /// With `labels`: its value in `mask`.
    #[serde(rename = "label")]
    pub label: Option<u32>,
}

impl Lift<api::cameras::ImageBox> for ImageBox {
    #[inline]
    fn lift(wire: api::cameras::ImageBox) -> Self {
        Self {
            actor: Lift::lift(wire.actor),
            x: Lift::lift(wire.x),
            y: Lift::lift(wire.y),
            width: Lift::lift(wire.width),
            height: Lift::lift(wire.height),
            pixels: Lift::lift(wire.pixels),
            label: Lift::lift(wire.label),
        }
    }
}

/// What a camera saw on one frame.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Snapshot {
    /// The camera.
    #[serde(rename = "camera")]
    pub camera: ActorId,
    /// The frame.
    #[serde(rename = "frame")]
    pub frame: u64,
    /// In pixels.
    #[serde(rename = "width")]
    pub width: u32,
    /// In pixels.
    #[serde(rename = "height")]
    pub height: u32,
    /// How pixels map to directions.
    #[serde(rename = "intrinsics")]
    pub intrinsics: Intrinsics,
    /// Where the camera was.
    #[serde(rename = "location")]
    pub location: Vec3,
    /// Which way it looked.
    #[serde(rename = "rotation")]
    pub rotation: Rotator,
    /// The format of `color`.
    #[serde(rename = "encoding")]
    pub encoding: ImageEncoding,
    /// The lit picture.
    #[serde(rename = "color")]
    pub color: Option<Bytes>,
    /// A little-endian f32 a pixel, top row first: cm along the view axis, or `far` where there is nothing.
    #[serde(rename = "depth")]
    pub depth: Option<Bytes>,
    /// The camera's `camera.far` property, in cm.
    #[serde(rename = "far")]
    pub far: f64,
    /// A little-endian u32 a pixel, top row first: 0 for nothing, otherwise 1 + an index into `actors`.
    #[serde(rename = "segmentation")]
    pub segmentation: Option<Bytes>,
    /// With `segmentation` or `labels`: the visible actors, oldest first.
    #[serde(rename = "actors")]
    pub actors: Vec<ActorId>,
    /// With `segmentation` or `labels`: each visible actor's box, in the order of `actors`.
    #[serde(rename = "boxes")]
    pub boxes: Vec<ImageBox>,
    /// Three little-endian f32 a pixel, top row first: a unit vector along the camera's own axes, on the side
    /// that is seen, or zeros where there is nothing.
    #[serde(rename = "normals")]
    pub normals: Option<Bytes>,
    /// A byte a pixel, top row first: 1 + an index into `labels`, or 0 for what has none of them.
    #[serde(rename = "mask")]
    pub mask: Option<Bytes>,
}

impl Lift<api::cameras::Snapshot> for Snapshot {
    #[inline]
    fn lift(wire: api::cameras::Snapshot) -> Self {
        Self {
            camera: Lift::lift(wire.camera),
            frame: Lift::lift(wire.frame),
            width: Lift::lift(wire.width),
            height: Lift::lift(wire.height),
            intrinsics: Lift::lift(wire.intrinsics),
            location: Lift::lift(wire.location),
            rotation: Lift::lift(wire.rotation),
            encoding: Lift::lift(wire.encoding),
            color: Lift::lift(wire.color),
            depth: Lift::lift(wire.depth),
            far: Lift::lift(wire.far),
            segmentation: Lift::lift(wire.segmentation),
            actors: Lift::lift(wire.actors),
            boxes: Lift::lift(wire.boxes),
            normals: Lift::lift(wire.normals),
            mask: Lift::lift(wire.mask),
        }
    }
}

/// The parameters of `CaptureSnapshots`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CaptureSnapshotsRequest {
    /// The cameras.
    pub cameras: Vec<ActorRef>,
    /// Whether to give the lit picture. By default, `true`.
    pub color: Option<bool>,
    /// Whether to give each pixel's depth. By default, `false`.
    pub depth: Option<bool>,
    /// Whether to give each pixel's actor, and each visible actor's box. By default, `false`.
    pub segmentation: Option<bool>,
    /// The format of `color`. By default, `"png"`.
    pub encoding: Option<ImageEncoding>,
    /// For `jpeg`. By default, `90`.
    pub quality: Option<u32>,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
    /// Whether to give the direction that each pixel's surface faces. By default, `false`.
    pub normals: Option<bool>,
    /// Classes or tags, to give a `mask` of. The first that an actor has is its label.
    pub labels: Option<Vec<String>>,
}

impl Lower<api::cameras::CaptureSnapshotsRequest> for CaptureSnapshotsRequest {
    #[inline]
    fn lower(self) -> api::cameras::CaptureSnapshotsRequest {
        api::cameras::CaptureSnapshotsRequest {
            cameras: self.cameras.lower(),
            color: self.color.lower(),
            depth: self.depth.lower(),
            segmentation: self.segmentation.lower(),
            encoding: self.encoding.lower(),
            quality: self.quality.lower(),
            arena: self.arena.lower(),
            normals: self.normals.lower(),
            labels: self.labels.lower(),
        }
    }
}

/// What several cameras saw on one frame.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SnapshotList {
    /// One for each camera, in order.
    #[serde(rename = "snapshots")]
    pub snapshots: Vec<Snapshot>,
}

impl Lift<api::cameras::SnapshotList> for SnapshotList {
    #[inline]
    fn lift(wire: api::cameras::SnapshotList) -> Self {
        Self { snapshots: Lift::lift(wire.snapshots) }
    }
}

/// The parameters of `CaptureBatch`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CaptureBatchRequest {
    /// The cameras, which must all have one size.
    pub cameras: Vec<ActorRef>,
    /// Whether to give the lit pictures. By default, `true`.
    pub color: Option<bool>,
    /// Whether to give each pixel's depth. By default, `false`.
    pub depth: Option<bool>,
    /// Classes or tags, to give a `mask` of. The first that an actor has is its label.
    pub labels: Option<Vec<String>>,
}

impl Lower<api::cameras::CaptureBatchRequest> for CaptureBatchRequest {
    #[inline]
    fn lower(self) -> api::cameras::CaptureBatchRequest {
        api::cameras::CaptureBatchRequest {
            cameras: self.cameras.lower(),
            color: self.color.lower(),
            depth: self.depth.lower(),
            labels: self.labels.lower(),
        }
    }
}

/// What several cameras saw on one frame. Each buffer has one picture after another, top row first.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PictureBatch {
    /// How many pictures.
    #[serde(rename = "count")]
    pub count: u32,
    /// In pixels.
    #[serde(rename = "width")]
    pub width: u32,
    /// In pixels.
    #[serde(rename = "height")]
    pub height: u32,
    /// Three bytes a pixel, RGB.
    #[serde(rename = "color")]
    pub color: Option<Bytes>,
    /// A little-endian f32 a pixel: cm along the view axis, or the camera's `far` where there is nothing.
    #[serde(rename = "depth")]
    pub depth: Option<Bytes>,
    /// A byte a pixel: 1 + an index into `labels`, or 0 for what has none of them.
    #[serde(rename = "mask")]
    pub mask: Option<Bytes>,
}

impl Lift<api::cameras::PictureBatch> for PictureBatch {
    #[inline]
    fn lift(wire: api::cameras::PictureBatch) -> Self {
        Self {
            count: Lift::lift(wire.count),
            width: Lift::lift(wire.width),
            height: Lift::lift(wire.height),
            color: Lift::lift(wire.color),
            depth: Lift::lift(wire.depth),
            mask: Lift::lift(wire.mask),
        }
    }
}

/// Where an arena's origin is in the world.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Anchor {
    /// The point.
    pub location: Vec3,
    /// Which way its axes point. By default, `[0,0,0]`.
    pub rotation: Option<Rotator>,
}

impl Anchor {
    /// One with only its required fields.
    pub fn new(location: impl Into<Vec3>) -> Self {
        Self { location: location.into(), rotation: None }
    }

    /// Which way its axes point. By default, `[0,0,0]`.
    pub fn rotation(mut self, rotation: impl Into<Rotator>) -> Self {
        self.rotation = Some(rotation.into());
        self
    }
}

impl Lower<api::arenas::Anchor> for Anchor {
    #[inline]
    fn lower(self) -> api::arenas::Anchor {
        api::arenas::Anchor { location: self.location.lower(), rotation: self.rotation.lower() }
    }
}

/// The parameters of `LoadArena`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LoadArenaRequest {
    /// The level's path. A bare name means `/Game/Maps/NAME`.
    pub level_path: String,
    /// Where it goes.
    pub anchor: Anchor,
    /// Whether queries and cameras outside it see it. By default, `true`.
    pub visible: Option<bool>,
    /// Decides everything random in it. By default, one is drawn from the world's seed.
    pub seed: Option<u64>,
    /// Lets frames go on while the level is read, so the frame on which it appears is not exact. By default, `false`.
    pub background: Option<bool>,
}

impl Lower<api::arenas::LoadArenaRequest> for LoadArenaRequest {
    #[inline]
    fn lower(self) -> api::arenas::LoadArenaRequest {
        api::arenas::LoadArenaRequest {
            level_path: self.level_path.lower(),
            anchor: self.anchor.lower(),
            visible: self.visible.lower(),
            seed: self.seed.lower(),
            background: self.background.lower(),
        }
    }
}

/// A new arena.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LoadedArena {
    /// Its id.
    #[serde(rename = "arena")]
    pub arena: ArenaId,
}

impl Lift<api::arenas::LoadedArena> for LoadedArena {
    #[inline]
    fn lift(wire: api::arenas::LoadedArena) -> Self {
        Self { arena: Lift::lift(wire.arena) }
    }
}

/// The parameters of `ResetArena`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ResetArenaRequest {
    /// The arena.
    pub arena: ArenaId,
    /// Decides everything random in it. By default, the seed in use.
    pub seed: Option<u64>,
}

impl Lower<api::arenas::ResetArenaRequest> for ResetArenaRequest {
    #[inline]
    fn lower(self) -> api::arenas::ResetArenaRequest {
        api::arenas::ResetArenaRequest { arena: self.arena.lower(), seed: self.seed.lower() }
    }
}

/// The parameters of `DestroyArena`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DestroyArenaRequest {
    /// The arena.
    pub arena: ArenaId,
}

impl Lower<api::arenas::DestroyArenaRequest> for DestroyArenaRequest {
    #[inline]
    fn lower(self) -> api::arenas::DestroyArenaRequest {
        api::arenas::DestroyArenaRequest { arena: self.arena.lower() }
    }
}

/// The parameters of `SetArenaVisible`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SetArenaVisibleRequest {
    /// The arena.
    pub arena: ArenaId,
    /// Whether queries and cameras outside it see it.
    pub visible: bool,
}

impl Lower<api::arenas::SetArenaVisibleRequest> for SetArenaVisibleRequest {
    #[inline]
    fn lower(self) -> api::arenas::SetArenaVisibleRequest {
        api::arenas::SetArenaVisibleRequest { arena: self.arena.lower(), visible: self.visible.lower() }
    }
}

/// A place and a direction.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Placement {
    /// The point.
    #[serde(rename = "location")]
    pub location: Vec3,
    /// The orientation.
    #[serde(rename = "rotation")]
    pub rotation: Rotator,
}

impl Lift<api::arenas::Placement> for Placement {
    #[inline]
    fn lift(wire: api::arenas::Placement) -> Self {
        Self { location: Lift::lift(wire.location), rotation: Lift::lift(wire.rotation) }
    }
}

/// One arena of a world.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ArenaInfo {
    /// Its id.
    #[serde(rename = "arena")]
    pub arena: ArenaId,
    /// The path of its level.
    #[serde(rename = "levelPath")]
    pub level_path: String,
    /// Where its origin is in the world.
    #[serde(rename = "anchor")]
    pub anchor: Placement,
    /// Whether queries and cameras outside it see it.
    #[serde(rename = "visible")]
    pub visible: bool,
    /// The seed in use.
    #[serde(rename = "seed")]
    pub seed: u64,
    /// How many actors it has.
    #[serde(rename = "actorCount")]
    pub actor_count: u32,
    /// The box that held its level when it was loaded, in its own coordinates. X and Y are its footprint.
    #[serde(rename = "bounds")]
    pub bounds: Bounds,
}

impl Lift<api::arenas::ArenaInfo> for ArenaInfo {
    #[inline]
    fn lift(wire: api::arenas::ArenaInfo) -> Self {
        Self {
            arena: Lift::lift(wire.arena),
            level_path: Lift::lift(wire.level_path),
            anchor: Lift::lift(wire.anchor),
            visible: Lift::lift(wire.visible),
            seed: Lift::lift(wire.seed),
            actor_count: Lift::lift(wire.actor_count),
            bounds: Lift::lift(wire.bounds),
        }
    }
}

/// The arenas of a world.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ArenaList {
    /// Each one, oldest first.
    #[serde(rename = "arenas")]
    pub arenas: Vec<ArenaInfo>,
}

impl Lift<api::arenas::ArenaList> for ArenaList {
    #[inline]
    fn lift(wire: api::arenas::ArenaList) -> Self {
        Self { arenas: Lift::lift(wire.arenas) }
    }
}

/// The parameters of `LocalToWorld`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LocalToWorldRequest {
    /// The arena.
    pub arena: ArenaId,
    /// A point in the arena's coordinates.
    pub location: Vec3,
    /// A rotation in the arena's coordinates. By default, `[0,0,0]`.
    pub rotation: Option<Rotator>,
}

impl Lower<api::arenas::LocalToWorldRequest> for LocalToWorldRequest {
    #[inline]
    fn lower(self) -> api::arenas::LocalToWorldRequest {
        api::arenas::LocalToWorldRequest {
            arena: self.arena.lower(),
            location: self.location.lower(),
            rotation: self.rotation.lower(),
        }
    }
}

/// The parameters of `WorldToLocal`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WorldToLocalRequest {
    /// The arena.
    pub arena: ArenaId,
    /// A point in the world's coordinates.
    pub location: Vec3,
    /// A rotation in the world's coordinates. By default, `[0,0,0]`.
    pub rotation: Option<Rotator>,
}

impl Lower<api::arenas::WorldToLocalRequest> for WorldToLocalRequest {
    #[inline]
    fn lower(self) -> api::arenas::WorldToLocalRequest {
        api::arenas::WorldToLocalRequest {
            arena: self.arena.lower(),
            location: self.location.lower(),
            rotation: self.rotation.lower(),
        }
    }
}

/// A stored file.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AssetInfo {
    /// To use as a `levelPath`, a `class` or a `texture`.
    #[serde(rename = "path")]
    pub path: String,
    /// Its size in bytes.
    #[serde(rename = "size")]
    pub size: u64,
}

impl Lift<api::assets::AssetInfo> for AssetInfo {
    #[inline]
    fn lift(wire: api::assets::AssetInfo) -> Self {
        Self { path: Lift::lift(wire.path), size: Lift::lift(wire.size) }
    }
}

/// What can be loaded.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AssetList {
    /// The paths of the built-in levels, and of those given on the command line.
    #[serde(rename = "levels")]
    pub levels: Vec<String>,
    /// The paths of the built-in textures.
    #[serde(rename = "textures")]
    pub textures: Vec<String>,
    /// The uploaded files.
    #[serde(rename = "uploads")]
    pub uploads: Vec<AssetInfo>,
}

impl Lift<api::assets::AssetList> for AssetList {
    #[inline]
    fn lift(wire: api::assets::AssetList) -> Self {
        Self {
            levels: Lift::lift(wire.levels),
            textures: Lift::lift(wire.textures),
            uploads: Lift::lift(wire.uploads),
        }
    }
}

/// How fast a pointer moves, from -1 to 1 along each axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f64; 2]", into = "[f64; 2]")]
pub struct Pointer {
    /// To the right.
    pub x: f64,
    /// Downwards.
    pub y: f64,
}

impl From<[f64; 2]> for Pointer {
    fn from([x, y]: [f64; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Pointer> for [f64; 2] {
    fn from(Pointer { x, y }: Pointer) -> Self {
        [x, y]
    }
}

impl Lift<api::input::Pointer> for Pointer {
    #[inline]
    fn lift(wire: api::input::Pointer) -> Self {
        Self { x: Lift::lift(wire.x), y: Lift::lift(wire.y) }
    }
}

impl Lower<api::input::Pointer> for Pointer {
    #[inline]
    fn lower(self) -> api::input::Pointer {
        api::input::Pointer { x: self.x.lower(), y: self.y.lower() }
    }
}

/// The parameters of `SendInput`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SendInputRequest {
    /// An action, such as `MoveForward`, `Turn`, `Jump` or `Interact`, or a game's own.
    pub action: Option<String>,
    /// A key, such as `W` or `Space`.
    pub key: Option<String>,
    /// A pointer's movement. Its X turns the player.
    pub pointer: Option<Pointer>,
    /// Typed text.
    pub text: Option<String>,
    /// False lets go of the action or key. By default, `true`.
    pub pressed: Option<bool>,
    /// How far the action or key is pressed; negative reverses a movement. By default, `1`.
    pub value: Option<f64>,
    /// Which player. Player N is the Nth character tagged `player`, or the Nth of all if none is. By default, `0`.
    pub player: Option<u32>,
    /// The arena whose player is meant.
    pub arena: Option<ArenaId>,
}

impl Lower<api::input::SendInputRequest> for SendInputRequest {
    #[inline]
    fn lower(self) -> api::input::SendInputRequest {
        api::input::SendInputRequest {
            action: self.action.lower(),
            key: self.key.lower(),
            pointer: self.pointer.lower(),
            text: self.text.lower(),
            pressed: self.pressed.lower(),
            value: self.value.lower(),
            player: self.player.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// The parameters of `GetInput`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GetInputRequest {
    /// Which player. Player N is the Nth character tagged `player`, or the Nth of all if none is. By default, `0`.
    pub player: Option<u32>,
    /// The arena whose player is meant.
    pub arena: Option<ArenaId>,
}

impl Lower<api::input::GetInputRequest> for GetInputRequest {
    #[inline]
    fn lower(self) -> api::input::GetInputRequest {
        api::input::GetInputRequest { player: self.player.lower(), arena: self.arena.lower() }
    }
}

/// What a player holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct InputState {
    /// The character that the player drives.
    #[serde(rename = "actor")]
    pub actor: Option<ActorId>,
    /// An object of the held actions' values, by name.
    #[serde(rename = "actions")]
    pub actions: Value,
    /// An object of the held keys' values, by name.
    #[serde(rename = "keys")]
    pub keys: Value,
    /// The pointer's movement.
    #[serde(rename = "pointer")]
    pub pointer: Pointer,
    /// The latest text.
    #[serde(rename = "text")]
    pub text: String,
}

impl Lift<api::input::InputState> for InputState {
    #[inline]
    fn lift(wire: api::input::InputState) -> Self {
        Self {
            actor: Lift::lift(wire.actor),
            actions: Lift::lift(wire.actions),
            keys: Lift::lift(wire.keys),
            pointer: Lift::lift(wire.pointer),
            text: Lift::lift(wire.text),
        }
    }
}

/// A point of the game's window, in pixels from its top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f64; 2]", into = "[f64; 2]")]
pub struct ScreenPoint {
    /// To the right.
    pub x: f64,
    /// Downwards.
    pub y: f64,
}

impl From<[f64; 2]> for ScreenPoint {
    fn from([x, y]: [f64; 2]) -> Self {
        Self { x, y }
    }
}

impl From<ScreenPoint> for [f64; 2] {
    fn from(ScreenPoint { x, y }: ScreenPoint) -> Self {
        [x, y]
    }
}

impl Lift<api::input::ScreenPoint> for ScreenPoint {
    #[inline]
    fn lift(wire: api::input::ScreenPoint) -> Self {
        Self { x: Lift::lift(wire.x), y: Lift::lift(wire.y) }
    }
}

impl Lower<api::input::ScreenPoint> for ScreenPoint {
    #[inline]
    fn lower(self) -> api::input::ScreenPoint {
        api::input::ScreenPoint { x: self.x.lower(), y: self.y.lower() }
    }
}

/// The parameters of `SendMouse`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SendMouseRequest {
    /// Where the mouse goes first.
    pub point: Option<ScreenPoint>,
    /// The button to hold or let go.
    pub button: Option<MouseButton>,
    /// False lets go of the button. By default, `true`.
    pub pressed: Option<bool>,
    /// Notches of the wheel downwards. Negative is up. By default, `0`.
    pub down: Option<i32>,
    /// Notches to the right. Negative is left. By default, `0`.
    pub right: Option<i32>,
}

impl Lower<api::input::SendMouseRequest> for SendMouseRequest {
    #[inline]
    fn lower(self) -> api::input::SendMouseRequest {
        api::input::SendMouseRequest {
            point: self.point.lower(),
            button: self.button.lower(),
            pressed: self.pressed.lower(),
            down: self.down.lower(),
            right: self.right.lower(),
        }
    }
}

/// The parameters of `SendTouch`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SendTouchRequest {
    /// Where the finger is.
    pub point: ScreenPoint,
    /// False lifts it. By default, `true`.
    pub pressed: Option<bool>,
    /// Which finger. By default, `0`.
    pub finger: Option<u32>,
}

impl Lower<api::input::SendTouchRequest> for SendTouchRequest {
    #[inline]
    fn lower(self) -> api::input::SendTouchRequest {
        api::input::SendTouchRequest {
            point: self.point.lower(),
            pressed: self.pressed.lower(),
            finger: self.finger.lower(),
        }
    }
}

/// The parameters of `SendGamepad`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SendGamepadRequest {
    /// `A`, `B`, `X`, `Y`, `Back`, `Guide`, `Start`, `LeftStick`, `RightStick`, `LeftShoulder`, `RightShoulder`,
    /// `DpadUp`, `DpadDown`, `DpadLeft` or `DpadRight`.
    pub button: Option<String>,
    /// `LeftX`, `LeftY`, `RightX`, `RightY`, `LeftTrigger` or `RightTrigger`. A stick's right and down are positive.
    pub axis: Option<String>,
    /// False lets go of the button, or centres the axis. By default, `true`.
    pub pressed: Option<bool>,
    /// How far the axis is pushed. By default, `1`.
    pub value: Option<f64>,
    /// Which gamepad. By default, `0`.
    pub player: Option<u32>,
}

impl Lower<api::input::SendGamepadRequest> for SendGamepadRequest {
    #[inline]
    fn lower(self) -> api::input::SendGamepadRequest {
        api::input::SendGamepadRequest {
            button: self.button.lower(),
            axis: self.axis.lower(),
            pressed: self.pressed.lower(),
            value: self.value.lower(),
            player: self.player.lower(),
        }
    }
}

/// An actor that is more than scenery.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlayActor {
    /// Its id.
    #[serde(rename = "id")]
    pub id: ActorId,
    /// Its name or path, unless the engine has made that up anew for this run.
    #[serde(rename = "name")]
    pub name: Option<String>,
    /// Its class.
    #[serde(rename = "class")]
    pub class: String,
    /// Where it is, if it is anywhere.
    #[serde(rename = "location")]
    pub location: Option<Vec3>,
    /// Whether `PickUpObject` may take it.
    #[serde(rename = "carriable")]
    pub carriable: bool,
    /// Whether it is attached to another.
    #[serde(rename = "carried")]
    pub carried: bool,
    /// An object of the small values that say what state it is in.
    #[serde(rename = "variables")]
    pub variables: Value,
}

impl Lift<api::input::PlayActor> for PlayActor {
    #[inline]
    fn lift(wire: api::input::PlayActor) -> Self {
        Self {
            id: Lift::lift(wire.id),
            name: Lift::lift(wire.name),
            class: Lift::lift(wire.class),
            location: Lift::lift(wire.location),
            carriable: Lift::lift(wire.carriable),
            carried: Lift::lift(wire.carried),
            variables: Lift::lift(wire.variables),
        }
    }
}

/// What a player can do now, and among what.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlayInfo {
    /// The path of the level that runs.
    #[serde(rename = "level")]
    pub level: String,
    /// The actor that input seems to drive.
    #[serde(rename = "player")]
    pub player: Option<ActorId>,
    /// Whether that lives in 2D, where down is +Y.
    #[serde(rename = "planar")]
    pub planar: bool,
    /// The way that "forward" or "up" seems to move it.
    #[serde(rename = "forward")]
    pub forward: Vec3,
    /// The actions that `SendInput` takes.
    #[serde(rename = "actions")]
    pub actions: Vec<String>,
    /// Those of them that also take a negative value.
    #[serde(rename = "axes")]
    pub axes: Vec<String>,
    /// The keys that the game seems to read.
    #[serde(rename = "keys")]
    pub keys: Vec<String>,
    /// The window's size, if the game seems to read the mouse.
    #[serde(rename = "mouse")]
    pub mouse: Option<ScreenPoint>,
    /// Oldest first.
    #[serde(rename = "actors")]
    pub actors: Vec<PlayActor>,
}

impl Lift<api::input::PlayInfo> for PlayInfo {
    #[inline]
    fn lift(wire: api::input::PlayInfo) -> Self {
        Self {
            level: Lift::lift(wire.level),
            player: Lift::lift(wire.player),
            planar: Lift::lift(wire.planar),
            forward: Lift::lift(wire.forward),
            actions: Lift::lift(wire.actions),
            axes: Lift::lift(wire.axes),
            keys: Lift::lift(wire.keys),
            mouse: Lift::lift(wire.mouse),
            actors: Lift::lift(wire.actors),
        }
    }
}

/// The parameters of `ConsoleCommand`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ConsoleCommandRequest {
    /// A line such as `stat fps`, `open MyTestMap` or `HighResScreenshot 1920x1080`. `help` lists them.
    pub cmd: String,
}

impl Lower<api::console::ConsoleCommandRequest> for ConsoleCommandRequest {
    #[inline]
    fn lower(self) -> api::console::ConsoleCommandRequest {
        api::console::ConsoleCommandRequest { cmd: self.cmd.lower() }
    }
}

/// What a console command printed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ConsoleOutput {
    /// The text.
    #[serde(rename = "output")]
    pub output: String,
    /// For `stat fps`: frames per second of real time, lately.
    #[serde(rename = "fps")]
    pub fps: Option<f64>,
    /// For `stat fps`: the average while frames ran.
    #[serde(rename = "avg_fps")]
    pub avg_fps: Option<f64>,
    /// For `HighResScreenshot`: the file that was written.
    #[serde(rename = "path")]
    pub path: Option<String>,
}

impl Lift<api::console::ConsoleOutput> for ConsoleOutput {
    #[inline]
    fn lift(wire: api::console::ConsoleOutput) -> Self {
        Self {
            output: Lift::lift(wire.output),
            fps: Lift::lift(wire.fps),
            avg_fps: Lift::lift(wire.avg_fps),
            path: Lift::lift(wire.path),
        }
    }
}

/// A rectangle of the window.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ScreenRect {
    /// Its left side.
    #[serde(rename = "x")]
    pub x: f64,
    /// Its top.
    #[serde(rename = "y")]
    pub y: f64,
    /// Its width.
    #[serde(rename = "width")]
    pub width: f64,
    /// Its height.
    #[serde(rename = "height")]
    pub height: f64,
}

impl ScreenRect {
    /// One with only its required fields.
    pub fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { x, y, width, height }
    }
}

impl Lift<api::ui::ScreenRect> for ScreenRect {
    #[inline]
    fn lift(wire: api::ui::ScreenRect) -> Self {
        Self {
            x: Lift::lift(wire.x),
            y: Lift::lift(wire.y),
            width: Lift::lift(wire.width),
            height: Lift::lift(wire.height),
        }
    }
}

impl Lower<api::ui::ScreenRect> for ScreenRect {
    #[inline]
    fn lower(self) -> api::ui::ScreenRect {
        api::ui::ScreenRect {
            x: self.x.lower(),
            y: self.y.lower(),
            width: self.width.lower(),
            height: self.height.lower(),
        }
    }
}

/// Picks the elements that match every field given.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct UiFilter {
    /// Its ARIA role, such as `button`, `textbox`, `checkbox`, `slider`, `combobox` or `tab`.
    pub role: Option<String>,
    /// The text that it shows.
    pub text: Option<String>,
    /// What it is called for the player.
    pub label: Option<String>,
    /// Its node's name.
    pub name: Option<String>,
    /// Its path, or the last steps of that.
    pub path: Option<String>,
    /// Only those that are visible, or only those that are not.
    pub visible: Option<bool>,
    /// How `text` and `label` are compared. By default, `"contains"`.
    pub compare: Option<TextMatch>,
    /// Only this one of the matches, from 0. The last is -1.
    pub nth: Option<i32>,
}

impl Default for UiFilter {
    fn default() -> Self {
        Self::new()
    }
}

impl UiFilter {
    /// One with only its required fields.
    pub fn new() -> Self {
        Self {
            role: None,
            text: None,
            label: None,
            name: None,
            path: None,
            visible: None,
            compare: None,
            nth: None,
        }
    }

    /// Its ARIA role, such as `button`, `textbox`, `checkbox`, `slider`, `combobox` or `tab`.
    pub fn role(mut self, role: impl Into<String>) -> Self {
        self.role = Some(role.into());
        self
    }

    /// The text that it shows.
    pub fn text(mut self, text: impl Into<String>) -> Self {
        self.text = Some(text.into());
        self
    }

    /// What it is called for the player.
    pub fn label(mut self, label: impl Into<String>) -> Self {
        self.label = Some(label.into());
        self
    }

    /// Its node's name.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.name = Some(name.into());
        self
    }

    /// Its path, or the last steps of that.
    pub fn path(mut self, path: impl Into<String>) -> Self {
        self.path = Some(path.into());
        self
    }

    /// Only those that are visible, or only those that are not.
    pub fn visible(mut self, visible: bool) -> Self {
        self.visible = Some(visible);
        self
    }

    /// How `text` and `label` are compared. By default, `"contains"`.
    pub fn compare(mut self, compare: TextMatch) -> Self {
        self.compare = Some(compare);
        self
    }

    /// Only this one of the matches, from 0. The last is -1.
    pub fn nth(mut self, nth: i32) -> Self {
        self.nth = Some(nth);
        self
    }
}

impl Lower<api::ui::UiFilter> for UiFilter {
    #[inline]
    fn lower(self) -> api::ui::UiFilter {
        api::ui::UiFilter {
            role: self.role.lower(),
            text: self.text.lower(),
            label: self.label.lower(),
            name: self.name.lower(),
            path: self.path.lower(),
            visible: self.visible.lower(),
            compare: self.compare.lower(),
            nth: self.nth.lower(),
        }
    }
}

/// A control, or an item of a list, a tree, a tab bar or a menu.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct UiElement {
    /// Its ARIA role. One that has none is `generic`, and a label is a `paragraph`.
    #[serde(rename = "role")]
    pub role: String,
    /// Its node's name. An item has none.
    #[serde(rename = "name")]
    pub name: String,
    /// Its node's path. An item's is that of its control, a colon and its text.
    #[serde(rename = "path")]
    pub path: String,
    /// The text that it shows, translated.
    #[serde(rename = "text")]
    pub text: String,
    /// What it is called for the player: its accessible name, or else its text or placeholder, or else its tooltip.
    #[serde(rename = "label")]
    pub label: String,
    /// A field's or a combobox's text, a slider's number, whether it is checked or selected, or null.
    #[serde(rename = "value")]
    pub value: Value,
    /// Whether a player can see it, or can scroll to it.
    #[serde(rename = "visible")]
    pub visible: bool,
    /// Whether it takes input.
    #[serde(rename = "enabled")]
    pub enabled: bool,
    /// Whether keys go to it.
    #[serde(rename = "focused")]
    pub focused: bool,
    /// Where it is.
    #[serde(rename = "rect")]
    pub rect: ScreenRect,
    /// The actor that it is, if it is one.
    #[serde(rename = "actor")]
    pub actor: Option<ActorId>,
}

impl Lift<api::ui::UiElement> for UiElement {
    #[inline]
    fn lift(wire: api::ui::UiElement) -> Self {
        Self {
            role: Lift::lift(wire.role),
            name: Lift::lift(wire.name),
            path: Lift::lift(wire.path),
            text: Lift::lift(wire.text),
            label: Lift::lift(wire.label),
            value: Lift::lift(wire.value),
            visible: Lift::lift(wire.visible),
            enabled: Lift::lift(wire.enabled),
            focused: Lift::lift(wire.focused),
            rect: Lift::lift(wire.rect),
            actor: Lift::lift(wire.actor),
        }
    }
}

/// The parameters of `QueryUi`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct QueryUiRequest {
    /// Only those that show this text.
    pub text: Option<String>,
    /// Only those of this ARIA role.
    pub role: Option<String>,
    /// Only those whose node has this name.
    pub name: Option<String>,
    /// Only those that are visible, or only those that are not.
    pub visible: Option<bool>,
    /// Only those that this picks.
    pub element: Option<UiFilter>,
    /// Only those within what the last of these picks, which is within what the one before it picks. By default, `[]`.
    pub inside: Option<Vec<UiFilter>>,
}

impl Lower<api::ui::QueryUiRequest> for QueryUiRequest {
    #[inline]
    fn lower(self) -> api::ui::QueryUiRequest {
        api::ui::QueryUiRequest {
            text: self.text.lower(),
            role: self.role.lower(),
            name: self.name.lower(),
            visible: self.visible.lower(),
            element: self.element.lower(),
            inside: self.inside.lower(),
        }
    }
}

/// The elements that a query found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct UiElements {
    /// In the order of the game's tree.
    #[serde(rename = "elements")]
    pub elements: Vec<UiElement>,
    /// If there are none, the few that come nearest.
    #[serde(rename = "nearest")]
    pub nearest: Vec<UiElement>,
}

impl Lift<api::ui::UiElements> for UiElements {
    #[inline]
    fn lift(wire: api::ui::UiElements) -> Self {
        Self { elements: Lift::lift(wire.elements), nearest: Lift::lift(wire.nearest) }
    }
}

/// The parameters of `Click`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ClickRequest {
    /// The element.
    pub element: Option<UiFilter>,
    /// What the element is within, outermost first. By default, `[]`.
    pub inside: Option<Vec<UiFilter>>,
    /// Seconds of world time to wait for the element at most. By default, `10`.
    pub within: Option<f64>,
    /// Without an element, a point of the window. With one, a point from its top left in place of its middle.
    pub point: Option<ScreenPoint>,
    /// Which button. By default, `"left"`.
    pub button: Option<MouseButton>,
    /// 2 is a double click. By default, `1`.
    pub count: Option<u32>,
    /// Taps with a finger instead. By default, `false`.
    pub touch: Option<bool>,
}

impl Lower<api::ui::ClickRequest> for ClickRequest {
    #[inline]
    fn lower(self) -> api::ui::ClickRequest {
        api::ui::ClickRequest {
            element: self.element.lower(),
            inside: self.inside.lower(),
            within: self.within.lower(),
            point: self.point.lower(),
            button: self.button.lower(),
            count: self.count.lower(),
            touch: self.touch.lower(),
        }
    }
}

/// The parameters of `Hover`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct HoverRequest {
    /// The element.
    pub element: Option<UiFilter>,
    /// What the element is within, outermost first. By default, `[]`.
    pub inside: Option<Vec<UiFilter>>,
    /// Seconds of world time to wait for the element at most. By default, `10`.
    pub within: Option<f64>,
    /// Without an element, a point of the window. With one, a point from its top left in place of its middle.
    pub point: Option<ScreenPoint>,
}

impl Lower<api::ui::HoverRequest> for HoverRequest {
    #[inline]
    fn lower(self) -> api::ui::HoverRequest {
        api::ui::HoverRequest {
            element: self.element.lower(),
            inside: self.inside.lower(),
            within: self.within.lower(),
            point: self.point.lower(),
        }
    }
}

/// The parameters of `Fill`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FillRequest {
    /// What the field is to hold.
    pub text: String,
    /// The element.
    pub element: Option<UiFilter>,
    /// What the element is within, outermost first. By default, `[]`.
    pub inside: Option<Vec<UiFilter>>,
    /// Seconds of world time to wait for the element at most. By default, `10`.
    pub within: Option<f64>,
    /// Without an element, a point of the window. With one, a point from its top left in place of its middle.
    pub point: Option<ScreenPoint>,
}

impl Lower<api::ui::FillRequest> for FillRequest {
    #[inline]
    fn lower(self) -> api::ui::FillRequest {
        api::ui::FillRequest {
            text: self.text.lower(),
            element: self.element.lower(),
            inside: self.inside.lower(),
            within: self.within.lower(),
            point: self.point.lower(),
        }
    }
}

/// The parameters of `Drag`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DragRequest {
    /// The element.
    pub element: Option<UiFilter>,
    /// What the element is within, outermost first. By default, `[]`.
    pub inside: Option<Vec<UiFilter>>,
    /// Seconds of world time to wait for the element at most. By default, `10`.
    pub within: Option<f64>,
    /// Without an element, a point of the window. With one, a point from its top left in place of its middle.
    pub point: Option<ScreenPoint>,
    /// The element to drop on. Give this, `to-point` or `by`.
    pub to_element: Option<UiFilter>,
    /// What that is within. By default, `[]`.
    pub to_inside: Option<Vec<UiFilter>>,
    /// The point to drop on.
    pub to_point: Option<ScreenPoint>,
    /// How far to drag.
    pub by: Option<ScreenPoint>,
    /// The frames that the way takes. By default, `10`.
    pub frames: Option<u32>,
    /// Which button is held. By default, `"left"`.
    pub button: Option<MouseButton>,
    /// Drags with a finger instead. By default, `false`.
    pub touch: Option<bool>,
}

impl Lower<api::ui::DragRequest> for DragRequest {
    #[inline]
    fn lower(self) -> api::ui::DragRequest {
        api::ui::DragRequest {
            element: self.element.lower(),
            inside: self.inside.lower(),
            within: self.within.lower(),
            point: self.point.lower(),
            to_element: self.to_element.lower(),
            to_inside: self.to_inside.lower(),
            to_point: self.to_point.lower(),
            by: self.by.lower(),
            frames: self.frames.lower(),
            button: self.button.lower(),
            touch: self.touch.lower(),
        }
    }
}

/// The parameters of `Scroll`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ScrollRequest {
    /// The element.
    pub element: Option<UiFilter>,
    /// What the element is within, outermost first. By default, `[]`.
    pub inside: Option<Vec<UiFilter>>,
    /// Seconds of world time to wait for the element at most. By default, `10`.
    pub within: Option<f64>,
    /// Without an element, a point of the window. With one, a point from its top left in place of its middle.
    pub point: Option<ScreenPoint>,
    /// Notches of the wheel downwards. Negative is up. By default, `0`.
    pub down: Option<i32>,
    /// Notches to the right. Negative is left. By default, `0`.
    pub right: Option<i32>,
}

impl Lower<api::ui::ScrollRequest> for ScrollRequest {
    #[inline]
    fn lower(self) -> api::ui::ScrollRequest {
        api::ui::ScrollRequest {
            element: self.element.lower(),
            inside: self.inside.lower(),
            within: self.within.lower(),
            point: self.point.lower(),
            down: self.down.lower(),
            right: self.right.lower(),
        }
    }
}

/// The parameters of `Focus`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FocusRequest {
    /// The element.
    pub element: Option<UiFilter>,
    /// What the element is within, outermost first. By default, `[]`.
    pub inside: Option<Vec<UiFilter>>,
    /// Seconds of world time to wait for the element at most. By default, `10`.
    pub within: Option<f64>,
}

impl Lower<api::ui::FocusRequest> for FocusRequest {
    #[inline]
    fn lower(self) -> api::ui::FocusRequest {
        api::ui::FocusRequest {
            element: self.element.lower(),
            inside: self.inside.lower(),
            within: self.within.lower(),
        }
    }
}

/// The parameters of `PressKeys`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PressKeysRequest {
    /// A key, such as `Enter`, or a chord, such as `Control+A`.
    pub keys: String,
    /// The element.
    pub element: Option<UiFilter>,
    /// What the element is within, outermost first. By default, `[]`.
    pub inside: Option<Vec<UiFilter>>,
    /// Seconds of world time to wait for the element at most. By default, `10`.
    pub within: Option<f64>,
}

impl Lower<api::ui::PressKeysRequest> for PressKeysRequest {
    #[inline]
    fn lower(self) -> api::ui::PressKeysRequest {
        api::ui::PressKeysRequest {
            keys: self.keys.lower(),
            element: self.element.lower(),
            inside: self.inside.lower(),
            within: self.within.lower(),
        }
    }
}

/// The parameters of `TypeText`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TypeTextRequest {
    /// What to type. A line break is `Enter`.
    pub text: String,
    /// The element.
    pub element: Option<UiFilter>,
    /// What the element is within, outermost first. By default, `[]`.
    pub inside: Option<Vec<UiFilter>>,
    /// Seconds of world time to wait for the element at most. By default, `10`.
    pub within: Option<f64>,
}

impl Lower<api::ui::TypeTextRequest> for TypeTextRequest {
    #[inline]
    fn lower(self) -> api::ui::TypeTextRequest {
        api::ui::TypeTextRequest {
            text: self.text.lower(),
            element: self.element.lower(),
            inside: self.inside.lower(),
            within: self.within.lower(),
        }
    }
}

/// The parameters of `Screenshot`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ScreenshotRequest {
    /// Only this part of the window.
    pub clip: Option<ScreenRect>,
}

impl Lower<api::ui::ScreenshotRequest> for ScreenshotRequest {
    #[inline]
    fn lower(self) -> api::ui::ScreenshotRequest {
        api::ui::ScreenshotRequest { clip: self.clip.lower() }
    }
}

/// What the player sees.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ScreenPicture {
    /// In pixels.
    #[serde(rename = "width")]
    pub width: u32,
    /// In pixels.
    #[serde(rename = "height")]
    pub height: u32,
    /// A PNG.
    #[serde(rename = "color")]
    pub color: Bytes,
}

impl Lift<api::ui::ScreenPicture> for ScreenPicture {
    #[inline]
    fn lift(wire: api::ui::ScreenPicture) -> Self {
        Self { width: Lift::lift(wire.width), height: Lift::lift(wire.height), color: Lift::lift(wire.color) }
    }
}

/// The parameters of `CreateJoint`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CreateJointRequest {
    /// How it lets the actor move.
    pub kind: JointKind,
    /// The actor that it holds. This or `other` must be dynamic.
    pub actor: ActorRef,
    /// What it holds the actor to. By default, the world.
    pub other: Option<ActorRef>,
    /// The point where it is.
    pub anchor: Vec3,
    /// The direction that it turns about or slides along. By default, up, where a positive position adds yaw.
    pub axis: Option<Vec3>,
    /// The position that a hinge or a slider has now, in degrees or cm. By default, `0`.
    pub position: Option<f64>,
    /// Its lowest and highest position. For a ball joint, 0 and the most that its axis may swing.
    pub limits: Option<Vec<f64>>,
    /// The torque against each degree a second, or the force against each cm/s, while no motor runs. By default, `0`.
    pub damping: Option<f64>,
    /// It breaks when its `reaction` is greater than this force.
    pub break_force: Option<f64>,
    /// Whether the two actors still collide with each other. By default, `false`.
    pub collide: Option<bool>,
    /// A name that no actor of the level or arena has. By default, one is made up.
    pub name: Option<String>,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Lower<api::joints::CreateJointRequest> for CreateJointRequest {
    #[inline]
    fn lower(self) -> api::joints::CreateJointRequest {
        api::joints::CreateJointRequest {
            kind: self.kind.lower(),
            actor: self.actor.lower(),
            other: self.other.lower(),
            anchor: self.anchor.lower(),
            axis: self.axis.lower(),
            position: self.position.lower(),
            limits: self.limits.lower(),
            damping: self.damping.lower(),
            break_force: self.break_force.lower(),
            collide: self.collide.lower(),
            name: self.name.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// A new joint.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CreatedJoint {
    /// Its id. A joint is also an actor, of the class `Joint`.
    #[serde(rename = "joint")]
    pub joint: ActorId,
    /// Its name.
    #[serde(rename = "name")]
    pub name: String,
}

impl Lift<api::joints::CreatedJoint> for CreatedJoint {
    #[inline]
    fn lift(wire: api::joints::CreatedJoint) -> Self {
        Self { joint: Lift::lift(wire.joint), name: Lift::lift(wire.name) }
    }
}

/// The parameters of `SetJointMotor`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SetJointMotorRequest {
    /// A hinge or a slider.
    pub joint: ActorRef,
    /// The position to go to and hold, in degrees or cm.
    pub position: Option<f64>,
    /// The velocity to keep, in degrees or cm a second. With `position`, the most on the way there: by
    /// default that of a robot's file, or else 360 degrees or 200 cm a second.
    pub velocity: Option<f64>,
    /// The most torque or force that it uses. By default, the effort in a robot's file, or else as much as it needs.
    pub max_force: Option<f64>,
    /// The arena to look a name up in.
    pub arena: Option<ArenaId>,
}

impl Lower<api::joints::SetJointMotorRequest> for SetJointMotorRequest {
    #[inline]
    fn lower(self) -> api::joints::SetJointMotorRequest {
        api::joints::SetJointMotorRequest {
            joint: self.joint.lower(),
            position: self.position.lower(),
            velocity: self.velocity.lower(),
            max_force: self.max_force.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// The parameters of `SetJointPosition`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SetJointPositionRequest {
    /// A hinge or a slider.
    pub joint: ActorRef,
    /// In degrees or cm, within its limits.
    pub position: f64,
    /// The arena to look a name up in.
    pub arena: Option<ArenaId>,
}

impl Lower<api::joints::SetJointPositionRequest> for SetJointPositionRequest {
    #[inline]
    fn lower(self) -> api::joints::SetJointPositionRequest {
        api::joints::SetJointPositionRequest {
            joint: self.joint.lower(),
            position: self.position.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// The parameters of `SolveIk`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SolveIkRequest {
    /// A link at the end of a chain of joints.
    pub actor: ActorRef,
    /// Where it is to be.
    pub location: Vec3,
    /// Which way it is to face. By default, any.
    pub rotation: Option<Rotator>,
    /// The point of it that is to be at `location`, along its own axes. By default, `[0,0,0]`.
    pub offset: Option<Vec3>,
    /// Also sets the motors, to arrive together after about so many seconds.
    pub drive_seconds: Option<f64>,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Lower<api::joints::SolveIkRequest> for SolveIkRequest {
    #[inline]
    fn lower(self) -> api::joints::SolveIkRequest {
        api::joints::SolveIkRequest {
            actor: self.actor.lower(),
            location: self.location.lower(),
            rotation: self.rotation.lower(),
            offset: self.offset.lower(),
            drive_seconds: self.drive_seconds.lower(),
            arena: self.arena.lower(),
        }
    }
}

/// A position for a joint.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct JointPosition {
    /// Its id.
    #[serde(rename = "joint")]
    pub joint: ActorId,
    /// Its name.
    #[serde(rename = "name")]
    pub name: String,
    /// In degrees or cm.
    #[serde(rename = "position")]
    pub position: f64,
}

impl Lift<api::joints::JointPosition> for JointPosition {
    #[inline]
    fn lift(wire: api::joints::JointPosition) -> Self {
        Self {
            joint: Lift::lift(wire.joint),
            name: Lift::lift(wire.name),
            position: Lift::lift(wire.position),
        }
    }
}

/// The nearest that a chain gets to a goal.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct IkSolution {
    /// Its hinges and sliders, from the base outwards.
    #[serde(rename = "joints")]
    pub joints: Vec<JointPosition>,
    /// Whether that is within 0.1 mm and 0.02 degrees.
    #[serde(rename = "reached")]
    pub reached: bool,
    /// How far it stays from `location`, in cm.
    #[serde(rename = "distance")]
    pub distance: f64,
    /// How far it stays from `rotation`, in degrees.
    #[serde(rename = "angle")]
    pub angle: f64,
}

impl Lift<api::joints::IkSolution> for IkSolution {
    #[inline]
    fn lift(wire: api::joints::IkSolution) -> Self {
        Self {
            joints: Lift::lift(wire.joints),
            reached: Lift::lift(wire.reached),
            distance: Lift::lift(wire.distance),
            angle: Lift::lift(wire.angle),
        }
    }
}

/// The parameters of `GetJointState`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GetJointStateRequest {
    /// The joint.
    pub joint: ActorRef,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Lower<api::joints::GetJointStateRequest> for GetJointStateRequest {
    #[inline]
    fn lower(self) -> api::joints::GetJointStateRequest {
        api::joints::GetJointStateRequest { joint: self.joint.lower(), arena: self.arena.lower() }
    }
}

/// How a joint stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct JointState {
    /// In degrees or cm from the pose at its creation. A hinge counts whole turns. For a ball joint, how far its
    /// axis has swung.
    #[serde(rename = "position")]
    pub position: f64,
    /// In degrees or cm a second.
    #[serde(rename = "velocity")]
    pub velocity: f64,
    /// The torque or force that its motor, damping and limits put on the actor, about or along the axis. For
    /// a fixed or a ball joint, the size of `reaction`.
    #[serde(rename = "force")]
    pub force: f64,
    /// The force with which it holds the actor at the anchor.
    #[serde(rename = "reaction")]
    pub reaction: Vec3,
    /// Whether it has broken, and holds nothing any more.
    #[serde(rename = "broken")]
    pub broken: bool,
}

impl Lift<api::joints::JointState> for JointState {
    #[inline]
    fn lift(wire: api::joints::JointState) -> Self {
        Self {
            position: Lift::lift(wire.position),
            velocity: Lift::lift(wire.velocity),
            force: Lift::lift(wire.force),
            reaction: Lift::lift(wire.reaction),
            broken: Lift::lift(wire.broken),
        }
    }
}

/// The parameters of `DestroyJoint`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DestroyJointRequest {
    /// The joint.
    pub joint: ActorRef,
    /// The arena to look a name up in.
    pub arena: Option<ArenaId>,
}

impl Lower<api::joints::DestroyJointRequest> for DestroyJointRequest {
    #[inline]
    fn lower(self) -> api::joints::DestroyJointRequest {
        api::joints::DestroyJointRequest { joint: self.joint.lower(), arena: self.arena.lower() }
    }
}

/// The parameters of `ListJoints`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ListJointsRequest {
    /// Only the joints of this actor, or of this robot.
    pub actor: Option<ActorRef>,
    /// Only those of this arena, which is also where a name is looked up.
    pub arena: Option<ArenaId>,
}

impl Lower<api::joints::ListJointsRequest> for ListJointsRequest {
    #[inline]
    fn lower(self) -> api::joints::ListJointsRequest {
        api::joints::ListJointsRequest { actor: self.actor.lower(), arena: self.arena.lower() }
    }
}

/// One joint of a list.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct JointInfo {
    /// Its id.
    #[serde(rename = "joint")]
    pub joint: ActorId,
    /// Its name.
    #[serde(rename = "name")]
    pub name: String,
    /// How it lets the actor move.
    #[serde(rename = "kind")]
    pub kind: JointKind,
    /// The actor that it holds.
    #[serde(rename = "actor")]
    pub actor: ActorId,
    /// What it holds that to, unless it is the world.
    #[serde(rename = "other")]
    pub other: Option<ActorId>,
    /// As `GetJointState` gives it.
    #[serde(rename = "position")]
    pub position: f64,
    /// Its lowest and highest position, if it has such.
    #[serde(rename = "limits")]
    pub limits: Option<Vec<f64>>,
    /// Whether it has broken.
    #[serde(rename = "broken")]
    pub broken: bool,
}

impl Lift<api::joints::JointInfo> for JointInfo {
    #[inline]
    fn lift(wire: api::joints::JointInfo) -> Self {
        Self {
            joint: Lift::lift(wire.joint),
            name: Lift::lift(wire.name),
            kind: Lift::lift(wire.kind),
            actor: Lift::lift(wire.actor),
            other: Lift::lift(wire.other),
            position: Lift::lift(wire.position),
            limits: Lift::lift(wire.limits),
            broken: Lift::lift(wire.broken),
        }
    }
}

/// Some joints.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct JointList {
    /// Oldest first.
    #[serde(rename = "joints")]
    pub joints: Vec<JointInfo>,
}

impl Lift<api::joints::JointList> for JointList {
    #[inline]
    fn lift(wire: api::joints::JointList) -> Self {
        Self { joints: Lift::lift(wire.joints) }
    }
}

/// The parameters of `GetContacts`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GetContactsRequest {
    /// Any actor. Only a dynamic one touches anything, or is touched.
    pub actor: ActorRef,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Lower<api::joints::GetContactsRequest> for GetContactsRequest {
    #[inline]
    fn lower(self) -> api::joints::GetContactsRequest {
        api::joints::GetContactsRequest { actor: self.actor.lower(), arena: self.arena.lower() }
    }
}

/// A point where an actor is touched.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ContactPoint {
    /// What touches it.
    #[serde(rename = "other")]
    pub other: ActorId,
    /// Where.
    #[serde(rename = "point")]
    pub point: Vec3,
    /// Of the other's surface.
    #[serde(rename = "normal")]
    pub normal: Vec3,
    /// On the actor, friction included.
    #[serde(rename = "force")]
    pub force: Vec3,
}

impl Lift<api::joints::ContactPoint> for ContactPoint {
    #[inline]
    fn lift(wire: api::joints::ContactPoint) -> Self {
        Self {
            other: Lift::lift(wire.other),
            point: Lift::lift(wire.point),
            normal: Lift::lift(wire.normal),
            force: Lift::lift(wire.force),
        }
    }
}

/// Where an actor is touched.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ContactList {
    /// Each point.
    #[serde(rename = "contacts")]
    pub contacts: Vec<ContactPoint>,
    /// The sum of their forces.
    #[serde(rename = "force")]
    pub force: Vec3,
}

impl Lift<api::joints::ContactList> for ContactList {
    #[inline]
    fn lift(wire: api::joints::ContactList) -> Self {
        Self { contacts: Lift::lift(wire.contacts), force: Lift::lift(wire.force) }
    }
}

/// The parameters of `GetActorPoses`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GetActorPosesRequest {
    /// The actors to read.
    pub actors: Vec<ActorId>,
    /// Whether to give `rotations`, which take many times as long as the rest. By default, `false`.
    pub rotations: Option<bool>,
    /// Whether to give `velocities`. By default, `false`.
    pub velocities: Option<bool>,
    /// Whether each actor's numbers are in the coordinates of its own arena. By default, `false`.
    pub local: Option<bool>,
}

impl Lower<api::bulk::GetActorPosesRequest> for GetActorPosesRequest {
    #[inline]
    fn lower(self) -> api::bulk::GetActorPosesRequest {
        api::bulk::GetActorPosesRequest {
            actors: self.actors.lower(),
            rotations: self.rotations.lower(),
            velocities: self.velocities.lower(),
            local: self.local.lower(),
        }
    }
}

/// Where some actors are, in the order that they were asked for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ActorPoses {
    /// X, Y and Z for each.
    #[serde(rename = "locations")]
    pub locations: Vec<f64>,
    /// X, Y, Z and W for each: the unit quaternion that turns `[1, 0, 0]` into its `forward`.
    #[serde(rename = "quaternions")]
    pub quaternions: Vec<f64>,
    /// Pitch, yaw and roll for each. It is empty unless it was asked for.
    #[serde(rename = "rotations")]
    pub rotations: Vec<f64>,
    /// X, Y and Z for each, in cm/s. It is empty unless it was asked for.
    #[serde(rename = "velocities")]
    pub velocities: Vec<f64>,
}

impl Lift<api::bulk::ActorPoses> for ActorPoses {
    #[inline]
    fn lift(wire: api::bulk::ActorPoses) -> Self {
        Self {
            locations: Lift::lift(wire.locations),
            quaternions: Lift::lift(wire.quaternions),
            rotations: Lift::lift(wire.rotations),
            velocities: Lift::lift(wire.velocities),
        }
    }
}

/// The parameters of `SetActorPoses`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SetActorPosesRequest {
    /// The actors to move.
    pub actors: Vec<ActorId>,
    /// X, Y and Z for each. By default, they stay.
    pub locations: Option<Vec<f64>>,
    /// X, Y, Z and W for each. By default, they face as before.
    pub quaternions: Option<Vec<f64>>,
    /// Pitch, yaw and roll for each, in place of `quaternions`.
    pub rotations: Option<Vec<f64>>,
    /// Lets dynamic actors and falling characters keep their velocities. By default, `false`.
    pub keep_velocity: Option<bool>,
    /// Whether each actor's numbers are in the coordinates of its own arena. By default, `false`.
    pub local: Option<bool>,
}

impl Lower<api::bulk::SetActorPosesRequest> for SetActorPosesRequest {
    #[inline]
    fn lower(self) -> api::bulk::SetActorPosesRequest {
        api::bulk::SetActorPosesRequest {
            actors: self.actors.lower(),
            locations: self.locations.lower(),
            quaternions: self.quaternions.lower(),
            rotations: self.rotations.lower(),
            keep_velocity: self.keep_velocity.lower(),
            local: self.local.lower(),
        }
    }
}

/// The parameters of `SetActorVelocities`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SetActorVelocitiesRequest {
    /// Characters, or dynamic or kinematic actors.
    pub actors: Vec<ActorId>,
    /// X, Y and Z for each, in cm/s. By default, as before.
    pub velocities: Option<Vec<f64>>,
    /// X, Y and Z for each, in degrees a second. By default, as before.
    pub angular_velocities: Option<Vec<f64>>,
    /// Whether each actor's numbers are in the coordinates of its own arena. By default, `false`.
    pub local: Option<bool>,
}

impl Lower<api::bulk::SetActorVelocitiesRequest> for SetActorVelocitiesRequest {
    #[inline]
    fn lower(self) -> api::bulk::SetActorVelocitiesRequest {
        api::bulk::SetActorVelocitiesRequest {
            actors: self.actors.lower(),
            velocities: self.velocities.lower(),
            angular_velocities: self.angular_velocities.lower(),
            local: self.local.lower(),
        }
    }
}

/// The parameters of `MoveActors`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveActorsRequest {
    /// The actors to move, each of them once.
    pub actors: Vec<ActorId>,
    /// X, Y and Z for each. Z is ignored.
    pub targets: Vec<f64>,
    /// In cm/s. By default, `300`.
    pub speed: Option<f64>,
    /// How near is near enough, in cm. By default, `5`.
    pub tolerance: Option<f64>,
    /// By default, a character faces its travel and anything else keeps its rotation.
    pub facing: Option<Facing>,
    /// Whether each actor's numbers are in the coordinates of its own arena. By default, `false`.
    pub local: Option<bool>,
}

impl Lower<api::bulk::MoveActorsRequest> for MoveActorsRequest {
    #[inline]
    fn lower(self) -> api::bulk::MoveActorsRequest {
        api::bulk::MoveActorsRequest {
            actors: self.actors.lower(),
            targets: self.targets.lower(),
            speed: self.speed.lower(),
            tolerance: self.tolerance.lower(),
            facing: self.facing.lower(),
            local: self.local.lower(),
        }
    }
}

/// How each of some straight moves ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MoveOutcomes {
    /// For each, whether it came within the tolerance.
    #[serde(rename = "reached")]
    pub reached: Vec<bool>,
    /// X, Y and Z for each: where it was as its move ended.
    #[serde(rename = "locations")]
    pub locations: Vec<f64>,
    /// For each, the actor that blocked it, or 0.
    #[serde(rename = "hits")]
    pub hits: Vec<ActorId>,
}

impl Lift<api::bulk::MoveOutcomes> for MoveOutcomes {
    #[inline]
    fn lift(wire: api::bulk::MoveOutcomes) -> Self {
        Self {
            reached: Lift::lift(wire.reached),
            locations: Lift::lift(wire.locations),
            hits: Lift::lift(wire.hits),
        }
    }
}

/// `Ping` has no parameters.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PingRequest {}

/// `ListCommands` has no parameters.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ListCommandsRequest {}

/// `ListTasks` has no parameters.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ListTasksRequest {}

/// `PauseScript` has no parameters.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PauseScriptRequest {}

/// `SaveState` has no parameters.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SaveStateRequest {}

/// `ListArenas` has no parameters.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ListArenasRequest {}

/// `ListAssets` has no parameters.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ListAssetsRequest {}

/// `DescribePlay` has no parameters.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DescribePlayRequest {}
