// Generated from wit/ by `cargo xtask codegen`. Do not edit.

use serde::Serialize;
use serde_json::Value;

use crate::check::{self, Check};
use crate::decode::{Decode, Fault, Fields, Warnings, decode_case};
use crate::{ActorRef, Bytes, Case, Error, Field, Shape, Shaped};

crate::values::id_type! {
/// An actor's id. Ids belong to one world and are never reused.
ActorId
}

crate::values::id_type! {
/// An arena's id. Ids belong to one world and are never reused.
ArenaId
}

crate::values::id_type! {
/// A multi-frame command that has started.
TaskId
}

crate::values::id_type! {
/// A client's standing request for pushed messages.
SubscriptionId
}

/// What kind of thing went wrong. Programs branch on this; people read the message.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[non_exhaustive]
pub enum ErrorCode {
    /// A fault in Callboard itself.
    #[default]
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

impl ErrorCode {
    /// Every case, in declaration order.
    pub const ALL: &[Self] = &[
        Self::Internal,
        Self::InvalidArgument,
        Self::NotFound,
        Self::StaleId,
        Self::AlreadyExists,
        Self::FailedPrecondition,
        Self::DeadlineExceeded,
        Self::Cancelled,
        Self::Aborted,
        Self::ResourceExhausted,
        Self::Unauthenticated,
        Self::PermissionDenied,
        Self::Unimplemented,
        Self::Unavailable,
        Self::ScenarioFailed,
    ];
    const CASES: &[Case] = &[
        Case { wit_name: "internal", json_name: "INTERNAL", fallback: true },
        Case { wit_name: "invalid-argument", json_name: "INVALID_ARGUMENT", fallback: false },
        Case { wit_name: "not-found", json_name: "NOT_FOUND", fallback: false },
        Case { wit_name: "stale-id", json_name: "STALE_ID", fallback: false },
        Case { wit_name: "already-exists", json_name: "ALREADY_EXISTS", fallback: false },
        Case { wit_name: "failed-precondition", json_name: "FAILED_PRECONDITION", fallback: false },
        Case { wit_name: "deadline-exceeded", json_name: "DEADLINE_EXCEEDED", fallback: false },
        Case { wit_name: "cancelled", json_name: "CANCELLED", fallback: false },
        Case { wit_name: "aborted", json_name: "ABORTED", fallback: false },
        Case { wit_name: "resource-exhausted", json_name: "RESOURCE_EXHAUSTED", fallback: false },
        Case { wit_name: "unauthenticated", json_name: "UNAUTHENTICATED", fallback: false },
        Case { wit_name: "permission-denied", json_name: "PERMISSION_DENIED", fallback: false },
        Case { wit_name: "unimplemented", json_name: "UNIMPLEMENTED", fallback: false },
        Case { wit_name: "unavailable", json_name: "UNAVAILABLE", fallback: false },
        Case { wit_name: "scenario-failed", json_name: "SCENARIO_FAILED", fallback: false },
    ];

    /// Its spelling in JSON.
    pub fn as_str(self) -> &'static str {
        Self::CASES[self as usize].json_name
    }
}

impl Shaped for ErrorCode {
    const SHAPE: Shape = Shape::Enum(Self::CASES);
}

impl Check for ErrorCode {}

impl Decode for ErrorCode {
    fn decode(value: Value, _: &mut Warnings) -> Result<Self, Fault> {
        decode_case(&value, Self::CASES).map(|index| Self::ALL[index])
    }
}

/// What makes a frame run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[non_exhaustive]
pub enum ClockMode {
    /// Frames run as fast as possible while something waits for one, otherwise not at all.
    #[default]
    #[serde(rename = "on-demand")]
    OnDemand,
    /// Frames run at the frame rate, always.
    #[serde(rename = "realtime")]
    Realtime,
    /// Frames run only by `Step`.
    #[serde(rename = "manual")]
    Manual,
}

impl ClockMode {
    /// Every case, in declaration order.
    pub const ALL: &[Self] = &[Self::OnDemand, Self::Realtime, Self::Manual];
    const CASES: &[Case] = &[
        Case { wit_name: "on-demand", json_name: "on-demand", fallback: false },
        Case { wit_name: "realtime", json_name: "realtime", fallback: false },
        Case { wit_name: "manual", json_name: "manual", fallback: false },
    ];

    /// Its spelling in JSON.
    pub fn as_str(self) -> &'static str {
        Self::CASES[self as usize].json_name
    }
}

impl Shaped for ClockMode {
    const SHAPE: Shape = Shape::Enum(Self::CASES);
}

impl Check for ClockMode {}

impl Decode for ClockMode {
    fn decode(value: Value, _: &mut Warnings) -> Result<Self, Fault> {
        decode_case(&value, Self::CASES).map(|index| Self::ALL[index])
    }
}

/// A language whose source the server runs as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[non_exhaustive]
pub enum Language {
    /// JavaScript.
    #[default]
    #[serde(rename = "js")]
    Js,
    /// TypeScript.
    #[serde(rename = "ts")]
    Ts,
    /// Python.
    #[serde(rename = "py")]
    Py,
}

impl Language {
    /// Every case, in declaration order.
    pub const ALL: &[Self] = &[Self::Js, Self::Ts, Self::Py];
    const CASES: &[Case] = &[
        Case { wit_name: "js", json_name: "js", fallback: false },
        Case { wit_name: "ts", json_name: "ts", fallback: false },
        Case { wit_name: "py", json_name: "py", fallback: false },
    ];

    /// Its spelling in JSON.
    pub fn as_str(self) -> &'static str {
        Self::CASES[self as usize].json_name
    }
}

impl Shaped for Language {
    const SHAPE: Shape = Shape::Enum(Self::CASES);
}

impl Check for Language {}

impl Decode for Language {
    fn decode(value: Value, _: &mut Warnings) -> Result<Self, Fault> {
        decode_case(&value, Self::CASES).map(|index| Self::ALL[index])
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[non_exhaustive]
pub enum Outcome {
    /// The script returned.
    #[default]
    #[serde(rename = "passed")]
    Passed,
    /// The script threw, or returned an error.
    #[serde(rename = "failed")]
    Failed,
    /// The sandbox stopped it: a panic, a bad memory access, a stack overflow or too much output.
    #[serde(rename = "trapped")]
    Trapped,
    /// It computed for too long without waiting for a frame.
    #[serde(rename = "out-of-fuel")]
    OutOfFuel,
    /// It asked for more memory or table space than it may have.
    #[serde(rename = "out-of-memory")]
    OutOfMemory,
    /// Its time ran out, in world time or real time.
    #[serde(rename = "timed-out")]
    TimedOut,
    /// Its caller cancelled it, or went away.
    #[serde(rename = "cancelled")]
    Cancelled,
}

impl Outcome {
    /// Every case, in declaration order.
    pub const ALL: &[Self] = &[
        Self::Passed,
        Self::Failed,
        Self::Trapped,
        Self::OutOfFuel,
        Self::OutOfMemory,
        Self::TimedOut,
        Self::Cancelled,
    ];
    const CASES: &[Case] = &[
        Case { wit_name: "passed", json_name: "passed", fallback: false },
        Case { wit_name: "failed", json_name: "failed", fallback: true },
        Case { wit_name: "trapped", json_name: "trapped", fallback: false },
        Case { wit_name: "out-of-fuel", json_name: "out-of-fuel", fallback: false },
        Case { wit_name: "out-of-memory", json_name: "out-of-memory", fallback: false },
        Case { wit_name: "timed-out", json_name: "timed-out", fallback: false },
        Case { wit_name: "cancelled", json_name: "cancelled", fallback: false },
    ];

    /// Its spelling in JSON.
    pub fn as_str(self) -> &'static str {
        Self::CASES[self as usize].json_name
    }
}

impl Shaped for Outcome {
    const SHAPE: Shape = Shape::Enum(Self::CASES);
}

impl Check for Outcome {}

impl Decode for Outcome {
    fn decode(value: Value, _: &mut Warnings) -> Result<Self, Fault> {
        decode_case(&value, Self::CASES).map(|index| Self::ALL[index])
    }
}

/// A point or a direction.
#[derive(Clone, Debug, PartialEq, Copy)]
pub struct Vec3 {
    /// Forward.
    pub x: f64,
    /// Right.
    pub y: f64,
    /// Up.
    pub z: f64,
}

impl Default for Vec3 {
    fn default() -> Self {
        Self { x: Default::default(), y: Default::default(), z: Default::default() }
    }
}

impl Serialize for Vec3 {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.x, self.y, self.z).serialize(serializer)
    }
}

impl Decode for Vec3 {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { x: fields.take(0)?, y: fields.take(1)?, z: fields.take(2)? })
    }
}

impl Check for Vec3 {
    fn check(&self) -> Result<(), Fault> {
        check::range("x", &self.x, -1000000000.0, 1000000000.0)?;
        check::range("y", &self.y, -1000000000.0, 1000000000.0)?;
        check::range("z", &self.z, -1000000000.0, 1000000000.0)?;
        Ok(())
    }
}

impl Shaped for Vec3 {
    const SHAPE: Shape = Shape::Record {
        array: true,
        fields: &[
            Field { wit_name: "x", json_name: "x", aliases: &[], shape: Shape::F64 },
            Field { wit_name: "y", json_name: "y", aliases: &[], shape: Shape::F64 },
            Field { wit_name: "z", json_name: "z", aliases: &[], shape: Shape::F64 },
        ],
    };
}

/// An orientation, in degrees.
#[derive(Clone, Debug, PartialEq, Copy)]
pub struct Rotator {
    /// Positive lifts the nose.
    pub pitch: f64,
    /// Positive turns X towards Y.
    pub yaw: f64,
    /// Positive lowers the right side.
    pub roll: f64,
}

impl Default for Rotator {
    fn default() -> Self {
        Self { pitch: 0.0, yaw: 0.0, roll: 0.0 }
    }
}

impl Serialize for Rotator {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.pitch, self.yaw, self.roll).serialize(serializer)
    }
}

impl Decode for Rotator {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            pitch: fields.take::<Option<_>>(0)?.unwrap_or(0.0),
            yaw: fields.take::<Option<_>>(1)?.unwrap_or(0.0),
            roll: fields.take::<Option<_>>(2)?.unwrap_or(0.0),
        })
    }
}

impl Check for Rotator {
    fn check(&self) -> Result<(), Fault> {
        check::range("pitch", &self.pitch, -1000000000.0, 1000000000.0)?;
        check::range("yaw", &self.yaw, -1000000000.0, 1000000000.0)?;
        check::range("roll", &self.roll, -1000000000.0, 1000000000.0)?;
        Ok(())
    }
}

impl Shaped for Rotator {
    const SHAPE: Shape = Shape::Record {
        array: true,
        fields: &[
            Field { wit_name: "pitch", json_name: "pitch", aliases: &[], shape: Shape::F64 },
            Field { wit_name: "yaw", json_name: "yaw", aliases: &[], shape: Shape::F64 },
            Field { wit_name: "roll", json_name: "roll", aliases: &[], shape: Shape::F64 },
        ],
    };
}

impl Shaped for Error {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "code", json_name: "code", aliases: &[], shape: ErrorCode::SHAPE },
            Field { wit_name: "message", json_name: "message", aliases: &[], shape: Shape::String },
        ],
    };
}

/// The parameters of `Hello`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HelloRequest {
    /// The protocol version that the client speaks.
    pub version: Option<u32>,
}

impl Default for HelloRequest {
    fn default() -> Self {
        Self { version: Default::default() }
    }
}

impl Decode for HelloRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { version: fields.take(0)? })
    }
}

impl Check for HelloRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("version", &self.version)?;
        Ok(())
    }
}

impl Shaped for HelloRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "version",
            json_name: "version",
            aliases: &[],
            shape: Shape::Option(&Shape::U32),
        }],
    };
}

/// What a server is.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Greeting {
    /// The protocol version that the server speaks.
    pub protocol_version: u32,
    /// The parts of the protocol that the server offers.
    pub capabilities: Vec<String>,
    /// The server's name and version.
    pub server: String,
}

impl Default for Greeting {
    fn default() -> Self {
        Self {
            protocol_version: Default::default(),
            capabilities: Default::default(),
            server: Default::default(),
        }
    }
}

impl Decode for Greeting {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { protocol_version: fields.take(0)?, capabilities: fields.take(1)?, server: fields.take(2)? })
    }
}

impl Check for Greeting {
    fn check(&self) -> Result<(), Fault> {
        check::field("protocol_version", &self.protocol_version)?;
        check::field("capabilities", &self.capabilities)?;
        check::field("server", &self.server)?;
        Ok(())
    }
}

impl Shaped for Greeting {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "protocol-version",
                json_name: "protocol_version",
                aliases: &[],
                shape: Shape::U32,
            },
            Field {
                wit_name: "capabilities",
                json_name: "capabilities",
                aliases: &[],
                shape: Shape::List(&Shape::String),
            },
            Field { wit_name: "server", json_name: "server", aliases: &[], shape: Shape::String },
        ],
    };
}

/// One command that a world understands.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CommandInfo {
    /// The name to send as `command`.
    pub name: String,
    /// What it does.
    pub description: String,
    /// A JSON Schema for its `parameters`.
    pub parameters: Value,
    /// A JSON Schema for its reply's `data`.
    pub result: Value,
    /// Whether it may take frames or other work before it is answered.
    #[serde(rename = "multiFrame")]
    pub multi_frame: bool,
}

impl Default for CommandInfo {
    fn default() -> Self {
        Self {
            name: Default::default(),
            description: Default::default(),
            parameters: Default::default(),
            result: Default::default(),
            multi_frame: Default::default(),
        }
    }
}

impl Decode for CommandInfo {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<5>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            name: fields.take(0)?,
            description: fields.take(1)?,
            parameters: fields.take(2)?,
            result: fields.take(3)?,
            multi_frame: fields.take(4)?,
        })
    }
}

impl Check for CommandInfo {
    fn check(&self) -> Result<(), Fault> {
        check::field("name", &self.name)?;
        check::field("description", &self.description)?;
        check::field("parameters", &self.parameters)?;
        check::field("result", &self.result)?;
        check::field("multiFrame", &self.multi_frame)?;
        Ok(())
    }
}

impl Shaped for CommandInfo {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::String },
            Field { wit_name: "description", json_name: "description", aliases: &[], shape: Shape::String },
            Field { wit_name: "parameters", json_name: "parameters", aliases: &[], shape: Shape::Json },
            Field { wit_name: "result", json_name: "result", aliases: &[], shape: Shape::Json },
            Field { wit_name: "multi-frame", json_name: "multiFrame", aliases: &[], shape: Shape::Bool },
        ],
    };
}

/// The commands of a world.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CommandList {
    /// Each command, by name.
    pub commands: Vec<CommandInfo>,
}

impl Default for CommandList {
    fn default() -> Self {
        Self { commands: Default::default() }
    }
}

impl Decode for CommandList {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { commands: fields.take(0)? })
    }
}

impl Check for CommandList {
    fn check(&self) -> Result<(), Fault> {
        check::field("commands", &self.commands)?;
        Ok(())
    }
}

impl Shaped for CommandList {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "commands",
            json_name: "commands",
            aliases: &[],
            shape: Shape::List(&CommandInfo::SHAPE),
        }],
    };
}

/// One command of a batch.
#[derive(Clone, Debug, PartialEq, Serialize)]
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

impl Default for BatchItem {
    fn default() -> Self {
        Self {
            command: Default::default(),
            parameters: Default::default(),
            id: Default::default(),
            timeout: Default::default(),
        }
    }
}

impl Decode for BatchItem {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            command: fields.take(0)?,
            parameters: fields.take(1)?,
            id: fields.take(2)?,
            timeout: fields.take(3)?,
        })
    }
}

impl Check for BatchItem {
    fn check(&self) -> Result<(), Fault> {
        check::field("command", &self.command)?;
        check::field("parameters", &self.parameters)?;
        check::field("id", &self.id)?;
        check::range("timeout", &self.timeout, 0.0, 1000000000.0)?;
        Ok(())
    }
}

impl Shaped for BatchItem {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "command", json_name: "command", aliases: &[], shape: Shape::String },
            Field {
                wit_name: "parameters",
                json_name: "parameters",
                aliases: &[],
                shape: Shape::Option(&Shape::Json),
            },
            Field { wit_name: "id", json_name: "id", aliases: &[], shape: Shape::Option(&Shape::Json) },
            Field {
                wit_name: "timeout",
                json_name: "timeout",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
        ],
    };
}

/// The parameters of `Batch`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BatchRequest {
    /// The commands, in the order that they start. A batch cannot hold another batch.
    pub requests: Vec<BatchItem>,
}

impl Default for BatchRequest {
    fn default() -> Self {
        Self { requests: Default::default() }
    }
}

impl Decode for BatchRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { requests: fields.take(0)? })
    }
}

impl Check for BatchRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("requests", &self.requests, 10000)?;
        check::field("requests", &self.requests)?;
        Ok(())
    }
}

impl Shaped for BatchRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "requests",
            json_name: "requests",
            aliases: &[],
            shape: Shape::List(&BatchItem::SHAPE),
        }],
    };
}

/// How each command of a batch ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BatchResults {
    /// One whole reply (`id`, `status`, `code`, `message`, `data`, `frame`) for each request.
    pub results: Vec<Value>,
}

impl Default for BatchResults {
    fn default() -> Self {
        Self { results: Default::default() }
    }
}

impl Decode for BatchResults {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { results: fields.take(0)? })
    }
}

impl Check for BatchResults {
    fn check(&self) -> Result<(), Fault> {
        check::field("results", &self.results)?;
        Ok(())
    }
}

impl Shaped for BatchResults {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "results",
            json_name: "results",
            aliases: &[],
            shape: Shape::List(&Shape::Json),
        }],
    };
}

/// The parameters of `Cancel`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CancelRequest {
    /// The `id` of an unanswered request of this connection.
    #[serde(rename = "requestId")]
    pub request_id: Option<Value>,
    /// A task, as a detached request, `ListTasks` or a script's own start gave it.
    pub task: Option<TaskId>,
}

impl Default for CancelRequest {
    fn default() -> Self {
        Self { request_id: Default::default(), task: Default::default() }
    }
}

impl Decode for CancelRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { request_id: fields.take(0)?, task: fields.take(1)? })
    }
}

impl Check for CancelRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("requestId", &self.request_id)?;
        check::field("task", &self.task)?;
        Ok(())
    }
}

impl Shaped for CancelRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "request-id",
                json_name: "requestId",
                aliases: &[],
                shape: Shape::Option(&Shape::Json),
            },
            Field { wit_name: "task", json_name: "task", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The parameters of `WaitTask`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WaitTaskRequest {
    /// The task that a request with `detach` was answered with.
    pub task: TaskId,
}

impl Default for WaitTaskRequest {
    fn default() -> Self {
        Self { task: Default::default() }
    }
}

impl Decode for WaitTaskRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { task: fields.take(0)? })
    }
}

impl Check for WaitTaskRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("task", &self.task)?;
        Ok(())
    }
}

impl Shaped for WaitTaskRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "task", json_name: "task", aliases: &[], shape: Shape::U64 }],
    };
}

/// A command that has not ended yet.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TaskInfo {
    /// Its id, for `Cancel`.
    pub task: TaskId,
    /// The command's name.
    pub command: String,
    /// What has to happen before it can end.
    #[serde(rename = "waitingFor")]
    pub waiting_for: String,
    /// Frames since it started.
    pub age: u64,
    /// Who started it: a client, a script, or nobody for a detached task.
    pub owner: String,
    /// The `id` of its request, if a client sent it.
    #[serde(rename = "requestId")]
    pub request_id: Option<Value>,
}

impl Default for TaskInfo {
    fn default() -> Self {
        Self {
            task: Default::default(),
            command: Default::default(),
            waiting_for: Default::default(),
            age: Default::default(),
            owner: Default::default(),
            request_id: Default::default(),
        }
    }
}

impl Decode for TaskInfo {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<6>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            task: fields.take(0)?,
            command: fields.take(1)?,
            waiting_for: fields.take(2)?,
            age: fields.take(3)?,
            owner: fields.take(4)?,
            request_id: fields.take(5)?,
        })
    }
}

impl Check for TaskInfo {
    fn check(&self) -> Result<(), Fault> {
        check::field("task", &self.task)?;
        check::field("command", &self.command)?;
        check::field("waitingFor", &self.waiting_for)?;
        check::field("age", &self.age)?;
        check::field("owner", &self.owner)?;
        check::field("requestId", &self.request_id)?;
        Ok(())
    }
}

impl Shaped for TaskInfo {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "task", json_name: "task", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "command", json_name: "command", aliases: &[], shape: Shape::String },
            Field { wit_name: "waiting-for", json_name: "waitingFor", aliases: &[], shape: Shape::String },
            Field { wit_name: "age", json_name: "age", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "owner", json_name: "owner", aliases: &[], shape: Shape::String },
            Field {
                wit_name: "request-id",
                json_name: "requestId",
                aliases: &[],
                shape: Shape::Option(&Shape::Json),
            },
        ],
    };
}

/// What a world is working on.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TaskList {
    /// The running tasks, oldest first.
    pub tasks: Vec<TaskInfo>,
    /// Requests that have not started, because a script or a load has the world.
    pub queued: u32,
}

impl Default for TaskList {
    fn default() -> Self {
        Self { tasks: Default::default(), queued: Default::default() }
    }
}

impl Decode for TaskList {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { tasks: fields.take(0)?, queued: fields.take(1)? })
    }
}

impl Check for TaskList {
    fn check(&self) -> Result<(), Fault> {
        check::field("tasks", &self.tasks)?;
        check::field("queued", &self.queued)?;
        Ok(())
    }
}

impl Shaped for TaskList {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "tasks",
                json_name: "tasks",
                aliases: &[],
                shape: Shape::List(&TaskInfo::SHAPE),
            },
            Field { wit_name: "queued", json_name: "queued", aliases: &[], shape: Shape::U32 },
        ],
    };
}

/// The parameters of `SetClock`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SetClockRequest {
    /// The clock from now on.
    pub mode: ClockMode,
}

impl Default for SetClockRequest {
    fn default() -> Self {
        Self { mode: Default::default() }
    }
}

impl Decode for SetClockRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { mode: fields.take(0)? })
    }
}

impl Check for SetClockRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("mode", &self.mode)?;
        Ok(())
    }
}

impl Shaped for SetClockRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "mode",
            json_name: "mode",
            aliases: &["clock"],
            shape: ClockMode::SHAPE,
        }],
    };
}

/// Where a world's clock stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct FrameReached {
    /// Frames run since the world was created.
    pub frame: u64,
}

impl Default for FrameReached {
    fn default() -> Self {
        Self { frame: Default::default() }
    }
}

impl Decode for FrameReached {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { frame: fields.take(0)? })
    }
}

impl Check for FrameReached {
    fn check(&self) -> Result<(), Fault> {
        check::field("frame", &self.frame)?;
        Ok(())
    }
}

impl Shaped for FrameReached {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "frame", json_name: "frame", aliases: &[], shape: Shape::U64 }],
    };
}

/// The parameters of `Step`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StepRequest {
    /// How many frames to run.
    pub frames: u32,
}

impl Default for StepRequest {
    fn default() -> Self {
        Self { frames: 1 }
    }
}

impl Decode for StepRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { frames: fields.take::<Option<_>>(0)?.unwrap_or(1) })
    }
}

impl Check for StepRequest {
    fn check(&self) -> Result<(), Fault> {
        check::range("frames", &self.frames, 0.0, 100000000.0)?;
        Ok(())
    }
}

impl Shaped for StepRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "frames",
            json_name: "frames",
            aliases: &[],
            shape: Shape::Option(&Shape::U32),
        }],
    };
}

/// The parameters of `WaitFrames`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WaitFramesRequest {
    /// How many frames to wait for.
    pub frames: u32,
}

impl Default for WaitFramesRequest {
    fn default() -> Self {
        Self { frames: 1 }
    }
}

impl Decode for WaitFramesRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { frames: fields.take::<Option<_>>(0)?.unwrap_or(1) })
    }
}

impl Check for WaitFramesRequest {
    fn check(&self) -> Result<(), Fault> {
        check::range("frames", &self.frames, 0.0, 100000000.0)?;
        Ok(())
    }
}

impl Shaped for WaitFramesRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "frames",
            json_name: "frames",
            aliases: &[],
            shape: Shape::Option(&Shape::U32),
        }],
    };
}

/// The parameters of `CreateWorld`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CreateWorldRequest {
    /// The new world's name.
    pub name: String,
    /// The level to load. By default, `/Game/Maps/Empty`.
    pub level: Option<String>,
    /// Decides everything random in the world.
    pub seed: u64,
    /// What makes frames run.
    pub clock: ClockMode,
    /// Frames per second of world time.
    #[serde(rename = "frameRate")]
    pub frame_rate: f64,
}

impl Default for CreateWorldRequest {
    fn default() -> Self {
        Self {
            name: Default::default(),
            level: Default::default(),
            seed: 0,
            clock: ClockMode::OnDemand,
            frame_rate: 60.0,
        }
    }
}

impl Decode for CreateWorldRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<5>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            name: fields.take(0)?,
            level: fields.take(1)?,
            seed: fields.take::<Option<_>>(2)?.unwrap_or(0),
            clock: fields.take::<Option<_>>(3)?.unwrap_or(ClockMode::OnDemand),
            frame_rate: fields.take::<Option<_>>(4)?.unwrap_or(60.0),
        })
    }
}

impl Check for CreateWorldRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("name", &self.name, 200)?;
        check::field("name", &self.name)?;
        check::field("level", &self.level)?;
        check::field("seed", &self.seed)?;
        check::field("clock", &self.clock)?;
        check::range("frameRate", &self.frame_rate, 1.0, 1000.0)?;
        Ok(())
    }
}

impl Shaped for CreateWorldRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::String },
            Field {
                wit_name: "level",
                json_name: "level",
                aliases: &["levelPath"],
                shape: Shape::Option(&Shape::String),
            },
            Field { wit_name: "seed", json_name: "seed", aliases: &[], shape: Shape::Option(&Shape::U64) },
            Field {
                wit_name: "clock",
                json_name: "clock",
                aliases: &[],
                shape: Shape::Option(&ClockMode::SHAPE),
            },
            Field {
                wit_name: "frame-rate",
                json_name: "frameRate",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
        ],
    };
}

/// One world of a server.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WorldInfo {
    /// Its name.
    pub name: String,
    /// Frames run since it was created.
    pub frame: u64,
    /// What makes its frames run.
    pub clock: ClockMode,
    /// Frames per second of world time.
    #[serde(rename = "frameRate")]
    pub frame_rate: f64,
    /// The seed that it was created with.
    pub seed: u64,
}

impl Default for WorldInfo {
    fn default() -> Self {
        Self {
            name: Default::default(),
            frame: Default::default(),
            clock: Default::default(),
            frame_rate: Default::default(),
            seed: Default::default(),
        }
    }
}

impl Decode for WorldInfo {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<5>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            name: fields.take(0)?,
            frame: fields.take(1)?,
            clock: fields.take(2)?,
            frame_rate: fields.take(3)?,
            seed: fields.take(4)?,
        })
    }
}

impl Check for WorldInfo {
    fn check(&self) -> Result<(), Fault> {
        check::field("name", &self.name)?;
        check::field("frame", &self.frame)?;
        check::field("clock", &self.clock)?;
        check::field("frameRate", &self.frame_rate)?;
        check::field("seed", &self.seed)?;
        Ok(())
    }
}

impl Shaped for WorldInfo {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::String },
            Field { wit_name: "frame", json_name: "frame", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "clock", json_name: "clock", aliases: &[], shape: ClockMode::SHAPE },
            Field { wit_name: "frame-rate", json_name: "frameRate", aliases: &[], shape: Shape::F64 },
            Field { wit_name: "seed", json_name: "seed", aliases: &[], shape: Shape::U64 },
        ],
    };
}

/// The parameters of `DestroyWorld`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DestroyWorldRequest {
    /// The world's name. `main` cannot be destroyed.
    pub name: String,
}

impl Default for DestroyWorldRequest {
    fn default() -> Self {
        Self { name: Default::default() }
    }
}

impl Decode for DestroyWorldRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { name: fields.take(0)? })
    }
}

impl Check for DestroyWorldRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("name", &self.name)?;
        Ok(())
    }
}

impl Shaped for DestroyWorldRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::String }],
    };
}

/// The worlds of a server.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WorldList {
    /// Each world, by name.
    pub worlds: Vec<WorldInfo>,
}

impl Default for WorldList {
    fn default() -> Self {
        Self { worlds: Default::default() }
    }
}

impl Decode for WorldList {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { worlds: fields.take(0)? })
    }
}

impl Check for WorldList {
    fn check(&self) -> Result<(), Fault> {
        check::field("worlds", &self.worlds)?;
        Ok(())
    }
}

impl Shaped for WorldList {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "worlds",
            json_name: "worlds",
            aliases: &[],
            shape: Shape::List(&WorldInfo::SHAPE),
        }],
    };
}

/// A file that a scenario's source imports.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SourceFile {
    /// Its path, with `/` between folders, from the same root as the scenario's `file`.
    pub path: String,
    /// Its text.
    pub source: String,
}

impl Default for SourceFile {
    fn default() -> Self {
        Self { path: Default::default(), source: Default::default() }
    }
}

impl Decode for SourceFile {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { path: fields.take(0)?, source: fields.take(1)? })
    }
}

impl Check for SourceFile {
    fn check(&self) -> Result<(), Fault> {
        check::size("path", &self.path, 1000)?;
        check::field("path", &self.path)?;
        check::field("source", &self.source)?;
        Ok(())
    }
}

impl Shaped for SourceFile {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "path", json_name: "path", aliases: &[], shape: Shape::String },
            Field { wit_name: "source", json_name: "source", aliases: &[], shape: Shape::String },
        ],
    };
}

/// The parameters of `UploadScenario`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct UploadScenarioRequest {
    /// The name to invoke it by. An earlier scenario of this name is replaced.
    pub name: String,
    /// A compiled scenario. Give this, or `source` with `language`.
    pub wasm: Option<Bytes>,
    /// A scenario's source text.
    pub source: Option<String>,
    /// The language of `source`.
    pub language: Option<Language>,
    /// The path of `source`, which errors point at and imports start from. By default, `name` with the
    /// language's extension.
    pub file: Option<String>,
    /// The files that `source` imports.
    pub modules: Vec<SourceFile>,
}

impl Default for UploadScenarioRequest {
    fn default() -> Self {
        Self {
            name: Default::default(),
            wasm: Default::default(),
            source: Default::default(),
            language: Default::default(),
            file: Default::default(),
            modules: vec![],
        }
    }
}

impl Decode for UploadScenarioRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<6>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            name: fields.take(0)?,
            wasm: fields.take(1)?,
            source: fields.take(2)?,
            language: fields.take(3)?,
            file: fields.take(4)?,
            modules: fields.take::<Option<_>>(5)?.unwrap_or(vec![]),
        })
    }
}

impl Check for UploadScenarioRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("name", &self.name, 200)?;
        check::field("name", &self.name)?;
        check::field("wasm", &self.wasm)?;
        check::field("source", &self.source)?;
        check::field("language", &self.language)?;
        check::size("file", &self.file, 1000)?;
        check::field("file", &self.file)?;
        check::size("modules", &self.modules, 10000)?;
        check::field("modules", &self.modules)?;
        Ok(())
    }
}

impl Shaped for UploadScenarioRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::String },
            Field { wit_name: "wasm", json_name: "wasm", aliases: &[], shape: Shape::Option(&Shape::Bytes) },
            Field {
                wit_name: "source",
                json_name: "source",
                aliases: &[],
                shape: Shape::Option(&Shape::String),
            },
            Field {
                wit_name: "language",
                json_name: "language",
                aliases: &[],
                shape: Shape::Option(&Language::SHAPE),
            },
            Field { wit_name: "file", json_name: "file", aliases: &[], shape: Shape::Option(&Shape::String) },
            Field {
                wit_name: "modules",
                json_name: "modules",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&SourceFile::SHAPE)),
            },
        ],
    };
}

/// A stored scenario.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ScenarioInfo {
    /// The name to invoke it by.
    pub name: String,
    /// A hash of its content.
    pub hash: String,
    /// Its size as uploaded, in bytes.
    pub size: u64,
}

impl Default for ScenarioInfo {
    fn default() -> Self {
        Self { name: Default::default(), hash: Default::default(), size: Default::default() }
    }
}

impl Decode for ScenarioInfo {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { name: fields.take(0)?, hash: fields.take(1)?, size: fields.take(2)? })
    }
}

impl Check for ScenarioInfo {
    fn check(&self) -> Result<(), Fault> {
        check::field("name", &self.name)?;
        check::field("hash", &self.hash)?;
        check::field("size", &self.size)?;
        Ok(())
    }
}

impl Shaped for ScenarioInfo {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::String },
            Field { wit_name: "hash", json_name: "hash", aliases: &[], shape: Shape::String },
            Field { wit_name: "size", json_name: "size", aliases: &[], shape: Shape::U64 },
        ],
    };
}

/// The parameters of `InvokeScenario`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct InvokeScenarioRequest {
    /// The name that it was uploaded under.
    pub name: String,
    /// What the script gets as its `params`. By default, `{}`.
    pub params: Option<Value>,
    /// Decides the script's random numbers, and those of a level or world made for it. By default, the
    /// world's seed.
    pub seed: Option<u64>,
    /// Runs it in a fresh world of its own, which ends with it.
    pub isolated: bool,
    /// A level to load first.
    pub level: Option<String>,
    /// Pushes each line that the script logs to the caller as a `Log` event.
    pub stream: bool,
}

impl Default for InvokeScenarioRequest {
    fn default() -> Self {
        Self {
            name: Default::default(),
            params: Default::default(),
            seed: Default::default(),
            isolated: false,
            level: Default::default(),
            stream: false,
        }
    }
}

impl Decode for InvokeScenarioRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<6>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            name: fields.take(0)?,
            params: fields.take(1)?,
            seed: fields.take(2)?,
            isolated: fields.take::<Option<_>>(3)?.unwrap_or(false),
            level: fields.take(4)?,
            stream: fields.take::<Option<_>>(5)?.unwrap_or(false),
        })
    }
}

impl Check for InvokeScenarioRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("name", &self.name)?;
        check::field("params", &self.params)?;
        check::field("seed", &self.seed)?;
        check::field("isolated", &self.isolated)?;
        check::field("level", &self.level)?;
        check::field("stream", &self.stream)?;
        Ok(())
    }
}

impl Shaped for InvokeScenarioRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::String },
            Field {
                wit_name: "params",
                json_name: "params",
                aliases: &[],
                shape: Shape::Option(&Shape::Json),
            },
            Field { wit_name: "seed", json_name: "seed", aliases: &[], shape: Shape::Option(&Shape::U64) },
            Field {
                wit_name: "isolated",
                json_name: "isolated",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
            Field {
                wit_name: "level",
                json_name: "level",
                aliases: &["levelPath"],
                shape: Shape::Option(&Shape::String),
            },
            Field {
                wit_name: "stream",
                json_name: "stream",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
        ],
    };
}

/// What happened in one run of a scenario.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RunReport {
    /// How it ended.
    pub outcome: Outcome,
    /// What the script returned.
    pub result: Value,
    /// Why it did not pass. Empty if it did.
    pub message: String,
    /// Where it failed, as `file:line`, if that is known.
    pub location: Option<String>,
    /// What a failed assertion wanted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<String>,
    /// What a failed assertion got.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub actual: Option<String>,
    /// The script's call stack at the failure, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stack: Option<String>,
    /// The limit that ended it: `fuel`, `memory`, `stack`, `table` or `output`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<String>,
    /// Frames that ran from its start to its end.
    pub frames: u64,
    /// The seed that it ran with.
    pub seed: u64,
    /// The lines that it logged.
    pub logs: Vec<String>,
    /// The world's state hash, as the script left it.
    #[serde(rename = "stateHash")]
    pub state_hash: String,
}

impl Default for RunReport {
    fn default() -> Self {
        Self {
            outcome: Default::default(),
            result: Default::default(),
            message: Default::default(),
            location: Default::default(),
            expected: Default::default(),
            actual: Default::default(),
            stack: Default::default(),
            limit: Default::default(),
            frames: Default::default(),
            seed: Default::default(),
            logs: Default::default(),
            state_hash: Default::default(),
        }
    }
}

impl Decode for RunReport {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<12>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            outcome: fields.take(0)?,
            result: fields.take(1)?,
            message: fields.take(2)?,
            location: fields.take(3)?,
            expected: fields.take(4)?,
            actual: fields.take(5)?,
            stack: fields.take(6)?,
            limit: fields.take(7)?,
            frames: fields.take(8)?,
            seed: fields.take(9)?,
            logs: fields.take(10)?,
            state_hash: fields.take(11)?,
        })
    }
}

impl Check for RunReport {
    fn check(&self) -> Result<(), Fault> {
        check::field("outcome", &self.outcome)?;
        check::field("result", &self.result)?;
        check::field("message", &self.message)?;
        check::field("location", &self.location)?;
        check::field("expected", &self.expected)?;
        check::field("actual", &self.actual)?;
        check::field("stack", &self.stack)?;
        check::field("limit", &self.limit)?;
        check::field("frames", &self.frames)?;
        check::field("seed", &self.seed)?;
        check::field("logs", &self.logs)?;
        check::field("stateHash", &self.state_hash)?;
        Ok(())
    }
}

impl Shaped for RunReport {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "outcome", json_name: "outcome", aliases: &[], shape: Outcome::SHAPE },
            Field { wit_name: "result", json_name: "result", aliases: &[], shape: Shape::Json },
            Field { wit_name: "message", json_name: "message", aliases: &[], shape: Shape::String },
            Field {
                wit_name: "location",
                json_name: "location",
                aliases: &[],
                shape: Shape::Option(&Shape::String),
            },
            Field {
                wit_name: "expected",
                json_name: "expected",
                aliases: &[],
                shape: Shape::Option(&Shape::String),
            },
            Field {
                wit_name: "actual",
                json_name: "actual",
                aliases: &[],
                shape: Shape::Option(&Shape::String),
            },
            Field {
                wit_name: "stack",
                json_name: "stack",
                aliases: &[],
                shape: Shape::Option(&Shape::String),
            },
            Field {
                wit_name: "limit",
                json_name: "limit",
                aliases: &[],
                shape: Shape::Option(&Shape::String),
            },
            Field { wit_name: "frames", json_name: "frames", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "seed", json_name: "seed", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "logs", json_name: "logs", aliases: &[], shape: Shape::List(&Shape::String) },
            Field { wit_name: "state-hash", json_name: "stateHash", aliases: &[], shape: Shape::String },
        ],
    };
}

/// The parameters of `InstallScenario`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct InstallScenarioRequest {
    /// The name that it was uploaded under.
    pub name: String,
    /// What the script gets as its `params`. By default, `{}`.
    pub params: Option<Value>,
}

impl Default for InstallScenarioRequest {
    fn default() -> Self {
        Self { name: Default::default(), params: Default::default() }
    }
}

impl Decode for InstallScenarioRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { name: fields.take(0)?, params: fields.take(1)? })
    }
}

impl Check for InstallScenarioRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("name", &self.name)?;
        check::field("params", &self.params)?;
        Ok(())
    }
}

impl Shaped for InstallScenarioRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::String },
            Field {
                wit_name: "params",
                json_name: "params",
                aliases: &[],
                shape: Shape::Option(&Shape::Json),
            },
        ],
    };
}

/// A script that now lives in a world.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct InstalledScenario {
    /// The names of the commands that it registered.
    pub commands: Vec<String>,
}

impl Default for InstalledScenario {
    fn default() -> Self {
        Self { commands: Default::default() }
    }
}

impl Decode for InstalledScenario {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { commands: fields.take(0)? })
    }
}

impl Check for InstalledScenario {
    fn check(&self) -> Result<(), Fault> {
        check::field("commands", &self.commands)?;
        Ok(())
    }
}

impl Shaped for InstalledScenario {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "commands",
            json_name: "commands",
            aliases: &[],
            shape: Shape::List(&Shape::String),
        }],
    };
}

/// The parameters of `UninstallScenario`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct UninstallScenarioRequest {
    /// The name that it was installed by.
    pub name: String,
}

impl Default for UninstallScenarioRequest {
    fn default() -> Self {
        Self { name: Default::default() }
    }
}

impl Decode for UninstallScenarioRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { name: fields.take(0)? })
    }
}

impl Check for UninstallScenarioRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("name", &self.name)?;
        Ok(())
    }
}

impl Shaped for UninstallScenarioRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::String }],
    };
}

/// The scenarios of a server.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ScenarioList {
    /// Each scenario, by name.
    pub scenarios: Vec<ScenarioInfo>,
}

impl Default for ScenarioList {
    fn default() -> Self {
        Self { scenarios: Default::default() }
    }
}

impl Decode for ScenarioList {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { scenarios: fields.take(0)? })
    }
}

impl Check for ScenarioList {
    fn check(&self) -> Result<(), Fault> {
        check::field("scenarios", &self.scenarios)?;
        Ok(())
    }
}

impl Shaped for ScenarioList {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "scenarios",
            json_name: "scenarios",
            aliases: &[],
            shape: Shape::List(&ScenarioInfo::SHAPE),
        }],
    };
}

/// The parameters of `DeleteScenario`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DeleteScenarioRequest {
    /// The name that it was uploaded under.
    pub name: String,
}

impl Default for DeleteScenarioRequest {
    fn default() -> Self {
        Self { name: Default::default() }
    }
}

impl Decode for DeleteScenarioRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { name: fields.take(0)? })
    }
}

impl Check for DeleteScenarioRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("name", &self.name)?;
        Ok(())
    }
}

impl Shaped for DeleteScenarioRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::String }],
    };
}

/// The parameters of `Subscribe`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SubscribeRequest {
    /// The names of the events to push. None means all.
    pub events: Vec<String>,
    /// Only events that concern this actor.
    pub actor: Option<ActorRef>,
    /// Only events that concern an actor with this tag.
    pub tag: Option<String>,
    /// First pushes the remembered events whose `seq` is greater than this.
    pub since: Option<u64>,
    /// The arena to look the actor's name up in.
    pub arena: Option<ArenaId>,
}

impl Default for SubscribeRequest {
    fn default() -> Self {
        Self {
            events: vec![],
            actor: Default::default(),
            tag: Default::default(),
            since: Default::default(),
            arena: Default::default(),
        }
    }
}

impl Decode for SubscribeRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<5>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            events: fields.take::<Option<_>>(0)?.unwrap_or(vec![]),
            actor: fields.take(1)?,
            tag: fields.take(2)?,
            since: fields.take(3)?,
            arena: fields.take(4)?,
        })
    }
}

impl Check for SubscribeRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("events", &self.events, 64)?;
        check::field("events", &self.events)?;
        check::field("actor", &self.actor)?;
        check::field("tag", &self.tag)?;
        check::field("since", &self.since)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Shaped for SubscribeRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "events",
                json_name: "events",
                aliases: &["event"],
                shape: Shape::Option(&Shape::List(&Shape::String)),
            },
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::Option(&Shape::ActorRef),
            },
            Field { wit_name: "tag", json_name: "tag", aliases: &[], shape: Shape::Option(&Shape::String) },
            Field { wit_name: "since", json_name: "since", aliases: &[], shape: Shape::Option(&Shape::U64) },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// A new subscription.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Subscribed {
    /// Its id, for `Unsubscribe`.
    pub subscription: SubscriptionId,
}

impl Default for Subscribed {
    fn default() -> Self {
        Self { subscription: Default::default() }
    }
}

impl Decode for Subscribed {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { subscription: fields.take(0)? })
    }
}

impl Check for Subscribed {
    fn check(&self) -> Result<(), Fault> {
        check::field("subscription", &self.subscription)?;
        Ok(())
    }
}

impl Shaped for Subscribed {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "subscription",
            json_name: "subscription",
            aliases: &[],
            shape: Shape::U64,
        }],
    };
}

/// The parameters of `WatchActors`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WatchActorsRequest {
    /// The actors to report. Give these, or `tag`.
    pub actors: Vec<ActorRef>,
    /// Reports whichever actors have this tag at the time.
    pub tag: Option<String>,
    /// Fields of an actor's state, or dotted paths of its properties. `id` always comes too.
    pub fields: Vec<String>,
    /// Frames from one report to the next.
    pub every: u32,
    /// The arena whose names and coordinates are meant.
    pub arena: Option<ArenaId>,
}

impl Default for WatchActorsRequest {
    fn default() -> Self {
        Self {
            actors: vec![],
            tag: Default::default(),
            fields: vec![String::from("location")],
            every: 1,
            arena: Default::default(),
        }
    }
}

impl Decode for WatchActorsRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<5>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            actors: fields.take::<Option<_>>(0)?.unwrap_or(vec![]),
            tag: fields.take(1)?,
            fields: fields.take::<Option<_>>(2)?.unwrap_or(vec![String::from("location")]),
            every: fields.take::<Option<_>>(3)?.unwrap_or(1),
            arena: fields.take(4)?,
        })
    }
}

impl Check for WatchActorsRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("actors", &self.actors, 1000)?;
        check::field("actors", &self.actors)?;
        check::field("tag", &self.tag)?;
        check::size("fields", &self.fields, 64)?;
        check::field("fields", &self.fields)?;
        check::range("every", &self.every, 1.0, 1000000.0)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Shaped for WatchActorsRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "actors",
                json_name: "actors",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::ActorRef)),
            },
            Field { wit_name: "tag", json_name: "tag", aliases: &[], shape: Shape::Option(&Shape::String) },
            Field {
                wit_name: "fields",
                json_name: "fields",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::String)),
            },
            Field { wit_name: "every", json_name: "every", aliases: &[], shape: Shape::Option(&Shape::U32) },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The parameters of `Unsubscribe`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct UnsubscribeRequest {
    /// What `Subscribe` or `WatchActors` gave.
    pub subscription: SubscriptionId,
}

impl Default for UnsubscribeRequest {
    fn default() -> Self {
        Self { subscription: Default::default() }
    }
}

impl Decode for UnsubscribeRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { subscription: fields.take(0)? })
    }
}

impl Check for UnsubscribeRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("subscription", &self.subscription)?;
        Ok(())
    }
}

impl Shaped for UnsubscribeRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "subscription",
            json_name: "subscription",
            aliases: &[],
            shape: Shape::U64,
        }],
    };
}

/// The parameters of `WaitForEvent`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WaitForEventRequest {
    /// The names of the events to wait for. None means any.
    pub events: Vec<String>,
    /// Only an event that concerns this actor.
    pub actor: Option<ActorRef>,
    /// Only an event that concerns an actor with this tag.
    pub tag: Option<String>,
    /// Gives the first match whose `seq` is greater than this, whether or not the caller has had it.
    pub since: Option<u64>,
    /// Ignores everything that has happened so far.
    pub fresh: bool,
    /// The arena to look the actor's name up in.
    pub arena: Option<ArenaId>,
}

impl Default for WaitForEventRequest {
    fn default() -> Self {
        Self {
            events: vec![],
            actor: Default::default(),
            tag: Default::default(),
            since: Default::default(),
            fresh: false,
            arena: Default::default(),
        }
    }
}

impl Decode for WaitForEventRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<6>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            events: fields.take::<Option<_>>(0)?.unwrap_or(vec![]),
            actor: fields.take(1)?,
            tag: fields.take(2)?,
            since: fields.take(3)?,
            fresh: fields.take::<Option<_>>(4)?.unwrap_or(false),
            arena: fields.take(5)?,
        })
    }
}

impl Check for WaitForEventRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("events", &self.events, 64)?;
        check::field("events", &self.events)?;
        check::field("actor", &self.actor)?;
        check::field("tag", &self.tag)?;
        check::field("since", &self.since)?;
        check::field("fresh", &self.fresh)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Shaped for WaitForEventRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "events",
                json_name: "events",
                aliases: &["event"],
                shape: Shape::Option(&Shape::List(&Shape::String)),
            },
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::Option(&Shape::ActorRef),
            },
            Field { wit_name: "tag", json_name: "tag", aliases: &[], shape: Shape::Option(&Shape::String) },
            Field { wit_name: "since", json_name: "since", aliases: &[], shape: Shape::Option(&Shape::U64) },
            Field { wit_name: "fresh", json_name: "fresh", aliases: &[], shape: Shape::Option(&Shape::Bool) },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Event {
    /// Its name.
    pub event: String,
    /// The world that it happened in.
    pub world: String,
    /// The frame that it happened on.
    pub frame: u64,
    /// Its place among that world's events, from 1.
    pub seq: u64,
    /// Its details.
    pub data: Value,
}

impl Default for Event {
    fn default() -> Self {
        Self {
            event: Default::default(),
            world: Default::default(),
            frame: Default::default(),
            seq: Default::default(),
            data: Default::default(),
        }
    }
}

impl Decode for Event {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<5>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            event: fields.take(0)?,
            world: fields.take(1)?,
            frame: fields.take(2)?,
            seq: fields.take(3)?,
            data: fields.take(4)?,
        })
    }
}

impl Check for Event {
    fn check(&self) -> Result<(), Fault> {
        check::field("event", &self.event)?;
        check::field("world", &self.world)?;
        check::field("frame", &self.frame)?;
        check::field("seq", &self.seq)?;
        check::field("data", &self.data)?;
        Ok(())
    }
}

impl Shaped for Event {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "event", json_name: "event", aliases: &[], shape: Shape::String },
            Field { wit_name: "world", json_name: "world", aliases: &[], shape: Shape::String },
            Field { wit_name: "frame", json_name: "frame", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "seq", json_name: "seq", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "data", json_name: "data", aliases: &[], shape: Shape::Json },
        ],
    };
}

/// The parameters of `Emit`.
#[derive(Clone, Debug, PartialEq, Serialize)]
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

impl Default for EmitRequest {
    fn default() -> Self {
        Self {
            event: Default::default(),
            data: Default::default(),
            actor: Default::default(),
            arena: Default::default(),
        }
    }
}

impl Decode for EmitRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            event: fields.take(0)?,
            data: fields.take(1)?,
            actor: fields.take(2)?,
            arena: fields.take(3)?,
        })
    }
}

impl Check for EmitRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("event", &self.event, 200)?;
        check::field("event", &self.event)?;
        check::field("data", &self.data)?;
        check::field("actor", &self.actor)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Shaped for EmitRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "event", json_name: "event", aliases: &[], shape: Shape::String },
            Field { wit_name: "data", json_name: "data", aliases: &[], shape: Shape::Option(&Shape::Json) },
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::Option(&Shape::ActorRef),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The parameters of `LoadLevel`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LoadLevelRequest {
    /// The level's path. A bare name means `/Game/Maps/NAME`.
    #[serde(rename = "levelPath")]
    pub level_path: String,
    /// Decides everything random in the level. By default, the seed in use.
    pub seed: Option<u64>,
}

impl Default for LoadLevelRequest {
    fn default() -> Self {
        Self { level_path: Default::default(), seed: Default::default() }
    }
}

impl Decode for LoadLevelRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { level_path: fields.take(0)?, seed: fields.take(1)? })
    }
}

impl Check for LoadLevelRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("levelPath", &self.level_path, 1000)?;
        check::field("levelPath", &self.level_path)?;
        check::field("seed", &self.seed)?;
        Ok(())
    }
}

impl Shaped for LoadLevelRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "level-path",
                json_name: "levelPath",
                aliases: &["level"],
                shape: Shape::String,
            },
            Field { wit_name: "seed", json_name: "seed", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The level that a world now holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LoadedLevel {
    /// The level's full path.
    #[serde(rename = "loadedMap")]
    pub loaded_map: String,
}

impl Default for LoadedLevel {
    fn default() -> Self {
        Self { loaded_map: Default::default() }
    }
}

impl Decode for LoadedLevel {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { loaded_map: fields.take(0)? })
    }
}

impl Check for LoadedLevel {
    fn check(&self) -> Result<(), Fault> {
        check::field("loadedMap", &self.loaded_map)?;
        Ok(())
    }
}

impl Shaped for LoadedLevel {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "loaded-map",
            json_name: "loadedMap",
            aliases: &[],
            shape: Shape::String,
        }],
    };
}

/// The parameters of `ResetLevel`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ResetLevelRequest {
    /// Decides everything random in the level. By default, the seed in use.
    pub seed: Option<u64>,
}

impl Default for ResetLevelRequest {
    fn default() -> Self {
        Self { seed: Default::default() }
    }
}

impl Decode for ResetLevelRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { seed: fields.take(0)? })
    }
}

impl Check for ResetLevelRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("seed", &self.seed)?;
        Ok(())
    }
}

impl Shaped for ResetLevelRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "seed",
            json_name: "seed",
            aliases: &[],
            shape: Shape::Option(&Shape::U64),
        }],
    };
}

/// The parameters of `StateHash`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StateHashRequest {
    /// Hashes only this arena.
    pub arena: Option<ArenaId>,
}

impl Default for StateHashRequest {
    fn default() -> Self {
        Self { arena: Default::default() }
    }
}

impl Decode for StateHashRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { arena: fields.take(0)? })
    }
}

impl Check for StateHashRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Shaped for StateHashRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "arena",
            json_name: "arena",
            aliases: &[],
            shape: Shape::Option(&Shape::U64),
        }],
    };
}

/// A fingerprint of a world.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HashedState {
    /// Equal for worlds in the same state.
    pub hash: String,
}

impl Default for HashedState {
    fn default() -> Self {
        Self { hash: Default::default() }
    }
}

impl Decode for HashedState {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { hash: fields.take(0)? })
    }
}

impl Check for HashedState {
    fn check(&self) -> Result<(), Fault> {
        check::field("hash", &self.hash)?;
        Ok(())
    }
}

impl Shaped for HashedState {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "hash", json_name: "hash", aliases: &[], shape: Shape::String }],
    };
}

/// The parameters of `SpawnActor`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SpawnActorRequest {
    /// What to spawn, such as `Cube`, `PhysicsBall` or `Character`.
    pub class: String,
    /// Where its centre goes.
    pub location: Vec3,
    /// Which way it faces.
    pub rotation: Rotator,
    /// Its size along each of its own axes, as a multiple of the class's.
    pub scale: Vec3,
    /// A name that is unique in its arena. By default, one is made from the class.
    pub name: Option<String>,
    /// Tags, after those of the class.
    pub tags: Vec<String>,
    /// An object of properties to set, by their dotted paths.
    pub properties: Option<Value>,
    /// The arena that it belongs to. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Default for SpawnActorRequest {
    fn default() -> Self {
        Self {
            class: Default::default(),
            location: Default::default(),
            rotation: Rotator { pitch: 0.0, yaw: 0.0, roll: 0.0 },
            scale: Vec3 { x: 1.0, y: 1.0, z: 1.0 },
            name: Default::default(),
            tags: vec![],
            properties: Default::default(),
            arena: Default::default(),
        }
    }
}

impl Decode for SpawnActorRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<8>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            class: fields.take(0)?,
            location: fields.take(1)?,
            rotation: fields.take::<Option<_>>(2)?.unwrap_or(Rotator { pitch: 0.0, yaw: 0.0, roll: 0.0 }),
            scale: fields.take::<Option<_>>(3)?.unwrap_or(Vec3 { x: 1.0, y: 1.0, z: 1.0 }),
            name: fields.take(4)?,
            tags: fields.take::<Option<_>>(5)?.unwrap_or(vec![]),
            properties: fields.take(6)?,
            arena: fields.take(7)?,
        })
    }
}

impl Check for SpawnActorRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("class", &self.class, 1000)?;
        check::field("class", &self.class)?;
        check::field("location", &self.location)?;
        check::field("rotation", &self.rotation)?;
        check::field("scale", &self.scale)?;
        check::size("name", &self.name, 200)?;
        check::field("name", &self.name)?;
        check::size("tags", &self.tags, 64)?;
        check::field("tags", &self.tags)?;
        check::field("properties", &self.properties)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Shaped for SpawnActorRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "class", json_name: "class", aliases: &[], shape: Shape::String },
            Field { wit_name: "location", json_name: "location", aliases: &[], shape: Vec3::SHAPE },
            Field {
                wit_name: "rotation",
                json_name: "rotation",
                aliases: &[],
                shape: Shape::Option(&Rotator::SHAPE),
            },
            Field { wit_name: "scale", json_name: "scale", aliases: &[], shape: Shape::Option(&Vec3::SHAPE) },
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::Option(&Shape::String) },
            Field {
                wit_name: "tags",
                json_name: "tags",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::String)),
            },
            Field {
                wit_name: "properties",
                json_name: "properties",
                aliases: &[],
                shape: Shape::Option(&Shape::Json),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// A new actor.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SpawnedActor {
    /// Its id.
    pub actor: ActorId,
    /// Its name.
    #[serde(rename = "actorName")]
    pub actor_name: String,
    /// Its path, which is unique in its world.
    #[serde(rename = "actorPath")]
    pub actor_path: String,
}

impl Default for SpawnedActor {
    fn default() -> Self {
        Self { actor: Default::default(), actor_name: Default::default(), actor_path: Default::default() }
    }
}

impl Decode for SpawnedActor {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { actor: fields.take(0)?, actor_name: fields.take(1)?, actor_path: fields.take(2)? })
    }
}

impl Check for SpawnedActor {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("actorName", &self.actor_name)?;
        check::field("actorPath", &self.actor_path)?;
        Ok(())
    }
}

impl Shaped for SpawnedActor {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "actor", json_name: "actor", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "actor-name", json_name: "actorName", aliases: &[], shape: Shape::String },
            Field { wit_name: "actor-path", json_name: "actorPath", aliases: &[], shape: Shape::String },
        ],
    };
}

/// The parameters of `DestroyActor`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DestroyActorRequest {
    /// The actor to remove.
    pub actor: ActorRef,
    /// The arena to look a name up in.
    pub arena: Option<ArenaId>,
}

impl Default for DestroyActorRequest {
    fn default() -> Self {
        Self { actor: Default::default(), arena: Default::default() }
    }
}

impl Decode for DestroyActorRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { actor: fields.take(0)?, arena: fields.take(1)? })
    }
}

impl Check for DestroyActorRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Shaped for DestroyActorRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::ActorRef,
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// A box along the axes.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Bounds {
    /// The corner with the lowest coordinates.
    pub min: Vec3,
    /// The corner with the highest coordinates.
    pub max: Vec3,
}

impl Default for Bounds {
    fn default() -> Self {
        Self { min: Default::default(), max: Default::default() }
    }
}

impl Decode for Bounds {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { min: fields.take(0)?, max: fields.take(1)? })
    }
}

impl Check for Bounds {
    fn check(&self) -> Result<(), Fault> {
        check::field("min", &self.min)?;
        check::field("max", &self.max)?;
        Ok(())
    }
}

impl Shaped for Bounds {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "min", json_name: "min", aliases: &[], shape: Vec3::SHAPE },
            Field { wit_name: "max", json_name: "max", aliases: &[], shape: Vec3::SHAPE },
        ],
    };
}

/// What an actor is and where.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ActorState {
    /// Its id.
    pub id: ActorId,
    /// Its name, which is unique in its arena.
    pub name: String,
    /// Its path, which is unique in its world.
    pub path: String,
    /// Its class.
    pub class: String,
    /// Its tags.
    pub tags: Vec<String>,
    /// Its arena, or none in the base level.
    pub arena: Option<ArenaId>,
    /// The actor that it is attached to.
    pub parent: Option<ActorId>,
    /// Where it is.
    pub location: Vec3,
    /// Which way it faces.
    pub rotation: Rotator,
    /// Its size, as a multiple of the class's.
    pub scale: Vec3,
    /// Its velocity, in cm/s.
    pub velocity: Vec3,
    /// Its own X axis.
    pub forward: Vec3,
    /// Its own Y axis.
    pub right: Vec3,
    /// The box that holds it.
    pub bounds: Bounds,
    /// The path of its material.
    pub material: Option<String>,
    /// The properties that the query asked for, by their paths.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub properties: Option<Value>,
}

impl Default for ActorState {
    fn default() -> Self {
        Self {
            id: Default::default(),
            name: Default::default(),
            path: Default::default(),
            class: Default::default(),
            tags: Default::default(),
            arena: Default::default(),
            parent: Default::default(),
            location: Default::default(),
            rotation: Default::default(),
            scale: Default::default(),
            velocity: Default::default(),
            forward: Default::default(),
            right: Default::default(),
            bounds: Default::default(),
            material: Default::default(),
            properties: Default::default(),
        }
    }
}

impl Decode for ActorState {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<16>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            id: fields.take(0)?,
            name: fields.take(1)?,
            path: fields.take(2)?,
            class: fields.take(3)?,
            tags: fields.take(4)?,
            arena: fields.take(5)?,
            parent: fields.take(6)?,
            location: fields.take(7)?,
            rotation: fields.take(8)?,
            scale: fields.take(9)?,
            velocity: fields.take(10)?,
            forward: fields.take(11)?,
            right: fields.take(12)?,
            bounds: fields.take(13)?,
            material: fields.take(14)?,
            properties: fields.take(15)?,
        })
    }
}

impl Check for ActorState {
    fn check(&self) -> Result<(), Fault> {
        check::field("id", &self.id)?;
        check::field("name", &self.name)?;
        check::field("path", &self.path)?;
        check::field("class", &self.class)?;
        check::field("tags", &self.tags)?;
        check::field("arena", &self.arena)?;
        check::field("parent", &self.parent)?;
        check::field("location", &self.location)?;
        check::field("rotation", &self.rotation)?;
        check::field("scale", &self.scale)?;
        check::field("velocity", &self.velocity)?;
        check::field("forward", &self.forward)?;
        check::field("right", &self.right)?;
        check::field("bounds", &self.bounds)?;
        check::field("material", &self.material)?;
        check::field("properties", &self.properties)?;
        Ok(())
    }
}

impl Shaped for ActorState {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "id", json_name: "id", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::String },
            Field { wit_name: "path", json_name: "path", aliases: &[], shape: Shape::String },
            Field { wit_name: "class", json_name: "class", aliases: &[], shape: Shape::String },
            Field { wit_name: "tags", json_name: "tags", aliases: &[], shape: Shape::List(&Shape::String) },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
            Field {
                wit_name: "parent",
                json_name: "parent",
                aliases: &[],
                shape: Shape::Option(&Shape::U64),
            },
            Field { wit_name: "location", json_name: "location", aliases: &[], shape: Vec3::SHAPE },
            Field { wit_name: "rotation", json_name: "rotation", aliases: &[], shape: Rotator::SHAPE },
            Field { wit_name: "scale", json_name: "scale", aliases: &[], shape: Vec3::SHAPE },
            Field { wit_name: "velocity", json_name: "velocity", aliases: &[], shape: Vec3::SHAPE },
            Field { wit_name: "forward", json_name: "forward", aliases: &[], shape: Vec3::SHAPE },
            Field { wit_name: "right", json_name: "right", aliases: &[], shape: Vec3::SHAPE },
            Field { wit_name: "bounds", json_name: "bounds", aliases: &[], shape: Bounds::SHAPE },
            Field {
                wit_name: "material",
                json_name: "material",
                aliases: &[],
                shape: Shape::Option(&Shape::String),
            },
            Field {
                wit_name: "properties",
                json_name: "properties",
                aliases: &[],
                shape: Shape::Option(&Shape::Json),
            },
        ],
    };
}

/// The parameters of `QueryState`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct QueryStateRequest {
    /// Only actors with this tag.
    pub tag: Option<String>,
    /// Only actors of this class.
    pub class: Option<String>,
    /// Only actors of this name.
    pub name: Option<String>,
    /// Dotted paths of properties to include in each state.
    pub properties: Vec<String>,
    /// Only this arena's actors, in its coordinates.
    pub arena: Option<ArenaId>,
}

impl Default for QueryStateRequest {
    fn default() -> Self {
        Self {
            tag: Default::default(),
            class: Default::default(),
            name: Default::default(),
            properties: vec![],
            arena: Default::default(),
        }
    }
}

impl Decode for QueryStateRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<5>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            tag: fields.take(0)?,
            class: fields.take(1)?,
            name: fields.take(2)?,
            properties: fields.take::<Option<_>>(3)?.unwrap_or(vec![]),
            arena: fields.take(4)?,
        })
    }
}

impl Check for QueryStateRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("tag", &self.tag)?;
        check::field("class", &self.class)?;
        check::field("name", &self.name)?;
        check::size("properties", &self.properties, 64)?;
        check::field("properties", &self.properties)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Shaped for QueryStateRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "tag", json_name: "tag", aliases: &[], shape: Shape::Option(&Shape::String) },
            Field {
                wit_name: "class",
                json_name: "class",
                aliases: &[],
                shape: Shape::Option(&Shape::String),
            },
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::Option(&Shape::String) },
            Field {
                wit_name: "properties",
                json_name: "properties",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::String)),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The actors that a query found.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ActorList {
    /// Their states, oldest first.
    pub actors: Vec<ActorState>,
}

impl Default for ActorList {
    fn default() -> Self {
        Self { actors: Default::default() }
    }
}

impl Decode for ActorList {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { actors: fields.take(0)? })
    }
}

impl Check for ActorList {
    fn check(&self) -> Result<(), Fault> {
        check::field("actors", &self.actors)?;
        Ok(())
    }
}

impl Shaped for ActorList {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "actors",
            json_name: "actors",
            aliases: &[],
            shape: Shape::List(&ActorState::SHAPE),
        }],
    };
}

/// The parameters of `GetActorState`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GetActorStateRequest {
    /// The actor to read.
    pub actor: ActorRef,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Default for GetActorStateRequest {
    fn default() -> Self {
        Self { actor: Default::default(), arena: Default::default() }
    }
}

impl Decode for GetActorStateRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { actor: fields.take(0)?, arena: fields.take(1)? })
    }
}

impl Check for GetActorStateRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Shaped for GetActorStateRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::ActorRef,
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The parameters of `GetActorLocation`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GetActorLocationRequest {
    /// The actor to read.
    pub actor: ActorRef,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Default for GetActorLocationRequest {
    fn default() -> Self {
        Self { actor: Default::default(), arena: Default::default() }
    }
}

impl Decode for GetActorLocationRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { actor: fields.take(0)?, arena: fields.take(1)? })
    }
}

impl Check for GetActorLocationRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Shaped for GetActorLocationRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::ActorRef,
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// Where an actor is.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ActorLocation {
    /// Its location.
    pub location: Vec3,
}

impl Default for ActorLocation {
    fn default() -> Self {
        Self { location: Default::default() }
    }
}

impl Decode for ActorLocation {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { location: fields.take(0)? })
    }
}

impl Check for ActorLocation {
    fn check(&self) -> Result<(), Fault> {
        check::field("location", &self.location)?;
        Ok(())
    }
}

impl Shaped for ActorLocation {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "location", json_name: "location", aliases: &[], shape: Vec3::SHAPE }],
    };
}
