// Generated from wit/ by `cargo xtask codegen`. Do not edit.

use serde::Serialize;
use serde_json::Value;

use crate::check::{self, Check};
use crate::decode::{Decode, Fault, Fields, Warnings, decode_case};
use crate::packed::{Pack, Packer, Unpack, Unpacker};
use crate::weight::Weigh;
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

impl Weigh for ErrorCode {}

impl Pack for ErrorCode {
    fn pack(&self, out: &mut Packer) {
        self.as_str().pack(out);
    }
}

impl Unpack for ErrorCode {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.case()
    }
}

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
        Case { wit_name: "on-demand", json_name: "on-demand", fallback: true },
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

impl Weigh for ClockMode {}

impl Pack for ClockMode {
    fn pack(&self, out: &mut Packer) {
        self.as_str().pack(out);
    }
}

impl Unpack for ClockMode {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.case()
    }
}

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

impl Weigh for Language {}

impl Pack for Language {
    fn pack(&self, out: &mut Packer) {
        self.as_str().pack(out);
    }
}

impl Unpack for Language {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.case()
    }
}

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

impl Weigh for Outcome {}

impl Pack for Outcome {
    fn pack(&self, out: &mut Packer) {
        self.as_str().pack(out);
    }
}

impl Unpack for Outcome {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.case()
    }
}

impl Decode for Outcome {
    fn decode(value: Value, _: &mut Warnings) -> Result<Self, Fault> {
        decode_case(&value, Self::CASES).map(|index| Self::ALL[index])
    }
}

/// Which way an actor turns while it moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[non_exhaustive]
pub enum Facing {
    /// Towards where it is going.
    #[default]
    #[serde(rename = "travel")]
    Travel,
    /// It does not turn.
    #[serde(rename = "keep")]
    Keep,
}

impl Facing {
    /// Every case, in declaration order.
    pub const ALL: &[Self] = &[Self::Travel, Self::Keep];
    const CASES: &[Case] = &[
        Case { wit_name: "travel", json_name: "travel", fallback: false },
        Case { wit_name: "keep", json_name: "keep", fallback: false },
    ];

    /// Its spelling in JSON.
    pub fn as_str(self) -> &'static str {
        Self::CASES[self as usize].json_name
    }
}

impl Shaped for Facing {
    const SHAPE: Shape = Shape::Enum(Self::CASES);
}

impl Check for Facing {}

impl Weigh for Facing {}

impl Pack for Facing {
    fn pack(&self, out: &mut Packer) {
        self.as_str().pack(out);
    }
}

impl Unpack for Facing {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.case()
    }
}

impl Decode for Facing {
    fn decode(value: Value, _: &mut Warnings) -> Result<Self, Fault> {
        decode_case(&value, Self::CASES).map(|index| Self::ALL[index])
    }
}

/// One of a character's hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[non_exhaustive]
pub enum Hand {
    /// The right hand.
    #[default]
    #[serde(rename = "right")]
    Right,
    /// The left hand.
    #[serde(rename = "left")]
    Left,
}

impl Hand {
    /// Every case, in declaration order.
    pub const ALL: &[Self] = &[Self::Right, Self::Left];
    const CASES: &[Case] = &[
        Case { wit_name: "right", json_name: "right", fallback: true },
        Case { wit_name: "left", json_name: "left", fallback: false },
    ];

    /// Its spelling in JSON.
    pub fn as_str(self) -> &'static str {
        Self::CASES[self as usize].json_name
    }
}

impl Shaped for Hand {
    const SHAPE: Shape = Shape::Enum(Self::CASES);
}

impl Check for Hand {}

impl Weigh for Hand {}

impl Pack for Hand {
    fn pack(&self, out: &mut Packer) {
        self.as_str().pack(out);
    }
}

impl Unpack for Hand {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.case()
    }
}

impl Decode for Hand {
    fn decode(value: Value, _: &mut Warnings) -> Result<Self, Fault> {
        decode_case(&value, Self::CASES).map(|index| Self::ALL[index])
    }
}

/// The kinds of actor that a sensor tells apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[non_exhaustive]
pub enum ObjectType {
    /// Scenery.
    #[default]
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

impl ObjectType {
    /// Every case, in declaration order.
    pub const ALL: &[Self] = &[Self::Static, Self::Kinematic, Self::Dynamic, Self::Character, Self::Trigger];
    const CASES: &[Case] = &[
        Case { wit_name: "static", json_name: "static", fallback: false },
        Case { wit_name: "kinematic", json_name: "kinematic", fallback: false },
        Case { wit_name: "dynamic", json_name: "dynamic", fallback: false },
        Case { wit_name: "character", json_name: "character", fallback: false },
        Case { wit_name: "trigger", json_name: "trigger", fallback: false },
    ];

    /// Its spelling in JSON.
    pub fn as_str(self) -> &'static str {
        Self::CASES[self as usize].json_name
    }
}

impl Shaped for ObjectType {
    const SHAPE: Shape = Shape::Enum(Self::CASES);
}

impl Check for ObjectType {}

impl Weigh for ObjectType {}

impl Pack for ObjectType {
    fn pack(&self, out: &mut Packer) {
        self.as_str().pack(out);
    }
}

impl Unpack for ObjectType {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.case()
    }
}

impl Decode for ObjectType {
    fn decode(value: Value, _: &mut Warnings) -> Result<Self, Fault> {
        decode_case(&value, Self::CASES).map(|index| Self::ALL[index])
    }
}

/// A shape to probe with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[non_exhaustive]
pub enum ProbeShape {
    /// A box.
    #[default]
    #[serde(rename = "box")]
    Box,
    /// A ball.
    #[serde(rename = "sphere")]
    Sphere,
    /// A capsule along its own Z axis.
    #[serde(rename = "capsule")]
    Capsule,
}

impl ProbeShape {
    /// Every case, in declaration order.
    pub const ALL: &[Self] = &[Self::Box, Self::Sphere, Self::Capsule];
    const CASES: &[Case] = &[
        Case { wit_name: "box", json_name: "box", fallback: false },
        Case { wit_name: "sphere", json_name: "sphere", fallback: false },
        Case { wit_name: "capsule", json_name: "capsule", fallback: false },
    ];

    /// Its spelling in JSON.
    pub fn as_str(self) -> &'static str {
        Self::CASES[self as usize].json_name
    }
}

impl Shaped for ProbeShape {
    const SHAPE: Shape = Shape::Enum(Self::CASES);
}

impl Check for ProbeShape {}

impl Weigh for ProbeShape {}

impl Pack for ProbeShape {
    fn pack(&self, out: &mut Packer) {
        self.as_str().pack(out);
    }
}

impl Unpack for ProbeShape {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.case()
    }
}

impl Decode for ProbeShape {
    fn decode(value: Value, _: &mut Warnings) -> Result<Self, Fault> {
        decode_case(&value, Self::CASES).map(|index| Self::ALL[index])
    }
}

/// How a picture is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[non_exhaustive]
pub enum ImageEncoding {
    /// A PNG file.
    #[default]
    #[serde(rename = "png")]
    Png,
    /// A JPEG file.
    #[serde(rename = "jpeg")]
    Jpeg,
    /// Four bytes a pixel, RGBA, top row first.
    #[serde(rename = "raw")]
    Raw,
}

impl ImageEncoding {
    /// Every case, in declaration order.
    pub const ALL: &[Self] = &[Self::Png, Self::Jpeg, Self::Raw];
    const CASES: &[Case] = &[
        Case { wit_name: "png", json_name: "png", fallback: false },
        Case { wit_name: "jpeg", json_name: "jpeg", fallback: false },
        Case { wit_name: "raw", json_name: "raw", fallback: true },
    ];

    /// Its spelling in JSON.
    pub fn as_str(self) -> &'static str {
        Self::CASES[self as usize].json_name
    }
}

impl Shaped for ImageEncoding {
    const SHAPE: Shape = Shape::Enum(Self::CASES);
}

impl Check for ImageEncoding {}

impl Weigh for ImageEncoding {}

impl Pack for ImageEncoding {
    fn pack(&self, out: &mut Packer) {
        self.as_str().pack(out);
    }
}

impl Unpack for ImageEncoding {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.case()
    }
}

impl Decode for ImageEncoding {
    fn decode(value: Value, _: &mut Warnings) -> Result<Self, Fault> {
        decode_case(&value, Self::CASES).map(|index| Self::ALL[index])
    }
}

/// One of a mouse's buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[non_exhaustive]
pub enum MouseButton {
    /// The left one.
    #[default]
    #[serde(rename = "left")]
    Left,
    /// The right one.
    #[serde(rename = "right")]
    Right,
    /// The wheel.
    #[serde(rename = "middle")]
    Middle,
}

impl MouseButton {
    /// Every case, in declaration order.
    pub const ALL: &[Self] = &[Self::Left, Self::Right, Self::Middle];
    const CASES: &[Case] = &[
        Case { wit_name: "left", json_name: "left", fallback: false },
        Case { wit_name: "right", json_name: "right", fallback: false },
        Case { wit_name: "middle", json_name: "middle", fallback: false },
    ];

    /// Its spelling in JSON.
    pub fn as_str(self) -> &'static str {
        Self::CASES[self as usize].json_name
    }
}

impl Shaped for MouseButton {
    const SHAPE: Shape = Shape::Enum(Self::CASES);
}

impl Check for MouseButton {}

impl Weigh for MouseButton {}

impl Pack for MouseButton {
    fn pack(&self, out: &mut Packer) {
        self.as_str().pack(out);
    }
}

impl Unpack for MouseButton {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.case()
    }
}

impl Decode for MouseButton {
    fn decode(value: Value, _: &mut Warnings) -> Result<Self, Fault> {
        decode_case(&value, Self::CASES).map(|index| Self::ALL[index])
    }
}

/// How a `text` or a `label` is compared. Runs of white space count as one space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[non_exhaustive]
pub enum TextMatch {
    /// It is a part of the element's, in any letter case.
    #[default]
    #[serde(rename = "contains")]
    Contains,
    /// It is all of the element's.
    #[serde(rename = "exact")]
    Exact,
    /// It is a regular expression, which is found in the element's.
    #[serde(rename = "pattern")]
    Pattern,
}

impl TextMatch {
    /// Every case, in declaration order.
    pub const ALL: &[Self] = &[Self::Contains, Self::Exact, Self::Pattern];
    const CASES: &[Case] = &[
        Case { wit_name: "contains", json_name: "contains", fallback: false },
        Case { wit_name: "exact", json_name: "exact", fallback: false },
        Case { wit_name: "pattern", json_name: "pattern", fallback: false },
    ];

    /// Its spelling in JSON.
    pub fn as_str(self) -> &'static str {
        Self::CASES[self as usize].json_name
    }
}

impl Shaped for TextMatch {
    const SHAPE: Shape = Shape::Enum(Self::CASES);
}

impl Check for TextMatch {}

impl Weigh for TextMatch {}

impl Pack for TextMatch {
    fn pack(&self, out: &mut Packer) {
        self.as_str().pack(out);
    }
}

impl Unpack for TextMatch {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.case()
    }
}

impl Decode for TextMatch {
    fn decode(value: Value, _: &mut Warnings) -> Result<Self, Fault> {
        decode_case(&value, Self::CASES).map(|index| Self::ALL[index])
    }
}

/// How a joint lets its actor move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[non_exhaustive]
pub enum JointKind {
    /// Not at all.
    #[default]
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

impl JointKind {
    /// Every case, in declaration order.
    pub const ALL: &[Self] = &[Self::Fixed, Self::Hinge, Self::Slider, Self::Ball];
    const CASES: &[Case] = &[
        Case { wit_name: "fixed", json_name: "fixed", fallback: true },
        Case { wit_name: "hinge", json_name: "hinge", fallback: false },
        Case { wit_name: "slider", json_name: "slider", fallback: false },
        Case { wit_name: "ball", json_name: "ball", fallback: false },
    ];

    /// Its spelling in JSON.
    pub fn as_str(self) -> &'static str {
        Self::CASES[self as usize].json_name
    }
}

impl Shaped for JointKind {
    const SHAPE: Shape = Shape::Enum(Self::CASES);
}

impl Check for JointKind {}

impl Weigh for JointKind {}

impl Pack for JointKind {
    fn pack(&self, out: &mut Packer) {
        self.as_str().pack(out);
    }
}

impl Unpack for JointKind {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.case()
    }
}

impl Decode for JointKind {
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

impl Pack for Vec3 {
    fn pack(&self, out: &mut Packer) {
        self.x.pack(out);
        self.y.pack(out);
        self.z.pack(out);
    }
}

impl Unpack for Vec3 {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        Ok(Self { x: from.field("x")?, y: from.field("y")?, z: from.field("z")? })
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

impl Weigh for Vec3 {
    fn weight(&self) -> usize {
        self.x.weight() + self.y.weight() + self.z.weight()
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

impl Pack for Rotator {
    fn pack(&self, out: &mut Packer) {
        self.pitch.pack(out);
        self.yaw.pack(out);
        self.roll.pack(out);
    }
}

impl Unpack for Rotator {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        Ok(Self { pitch: from.field("pitch")?, yaw: from.field("yaw")?, roll: from.field("roll")? })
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

impl Weigh for Rotator {
    fn weight(&self) -> usize {
        self.pitch.weight() + self.yaw.weight() + self.roll.weight()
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
#[non_exhaustive]
pub struct HelloRequest {
    /// The protocol version that the client speaks.
    pub version: Option<u32>,
    /// Whether this connection gets the bytes in results as binary attachments from now on, not as base64.
    /// By default, as before.
    pub attachments: Option<bool>,
}

impl Default for HelloRequest {
    fn default() -> Self {
        Self { version: Default::default(), attachments: Default::default() }
    }
}

impl Decode for HelloRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { version: fields.take(0)?, attachments: fields.take(1)? })
    }
}

impl Unpack for HelloRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self { version: from.field("version")?, attachments: from.field("attachments")? })
        })
    }
}

impl Check for HelloRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("version", &self.version)?;
        check::field("attachments", &self.attachments)?;
        Ok(())
    }
}

impl Weigh for HelloRequest {
    fn weight(&self) -> usize {
        self.version.weight() + self.attachments.weight()
    }
}

impl Shaped for HelloRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "version",
                json_name: "version",
                aliases: &[],
                shape: Shape::Option(&Shape::U32),
            },
            Field {
                wit_name: "attachments",
                json_name: "attachments",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
        ],
    };
}

/// What a server is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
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

impl Pack for Greeting {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.protocol_version.pack(out);
            self.capabilities.pack(out);
            self.server.pack(out);
        });
    }
}

impl Unpack for Greeting {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                protocol_version: from.field("protocol_version")?,
                capabilities: from.field("capabilities")?,
                server: from.field("server")?,
            })
        })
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

impl Weigh for Greeting {
    fn weight(&self) -> usize {
        self.protocol_version.weight() + self.capabilities.weight() + self.server.weight()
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

/// The parameters of `Auth`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AuthRequest {
    /// One of the server's tokens.
    pub token: String,
}

impl Default for AuthRequest {
    fn default() -> Self {
        Self { token: Default::default() }
    }
}

impl Decode for AuthRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { token: fields.take(0)? })
    }
}

impl Unpack for AuthRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { token: from.field("token")? }))
    }
}

impl Check for AuthRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("token", &self.token, 1000)?;
        check::field("token", &self.token)?;
        Ok(())
    }
}

impl Weigh for AuthRequest {
    fn weight(&self) -> usize {
        self.token.weight()
    }
}

impl Shaped for AuthRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "token", json_name: "token", aliases: &[], shape: Shape::String }],
    };
}

/// A connection that has signed in.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SignedIn {
    /// Names the connection in the server's log. It is no secret, and need not be sent back.
    pub session_id: String,
}

impl Default for SignedIn {
    fn default() -> Self {
        Self { session_id: Default::default() }
    }
}

impl Decode for SignedIn {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { session_id: fields.take(0)? })
    }
}

impl Pack for SignedIn {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.session_id.pack(out);
        });
    }
}

impl Unpack for SignedIn {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { session_id: from.field("session_id")? }))
    }
}

impl Check for SignedIn {
    fn check(&self) -> Result<(), Fault> {
        check::field("session_id", &self.session_id)?;
        Ok(())
    }
}

impl Weigh for SignedIn {
    fn weight(&self) -> usize {
        self.session_id.weight()
    }
}

impl Shaped for SignedIn {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "session-id",
            json_name: "session_id",
            aliases: &[],
            shape: Shape::String,
        }],
    };
}

/// One command that a world understands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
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

impl Pack for CommandInfo {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.name.pack(out);
            self.description.pack(out);
            self.parameters.pack(out);
            self.result.pack(out);
            self.multi_frame.pack(out);
        });
    }
}

impl Unpack for CommandInfo {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                name: from.field("name")?,
                description: from.field("description")?,
                parameters: from.field("parameters")?,
                result: from.field("result")?,
                multi_frame: from.field("multiFrame")?,
            })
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

impl Weigh for CommandInfo {
    fn weight(&self) -> usize {
        self.name.weight()
            + self.description.weight()
            + self.parameters.weight()
            + self.result.weight()
            + self.multi_frame.weight()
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
#[non_exhaustive]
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

impl Pack for CommandList {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.commands.pack(out);
        });
    }
}

impl Unpack for CommandList {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { commands: from.field("commands")? }))
    }
}

impl Check for CommandList {
    fn check(&self) -> Result<(), Fault> {
        check::field("commands", &self.commands)?;
        Ok(())
    }
}

impl Weigh for CommandList {
    fn weight(&self) -> usize {
        self.commands.weight()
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

/// How much real time a world's frames took to simulate, without the scripts between them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FrameTimes {
    /// Frames measured.
    pub count: u64,
    /// Their sum.
    #[serde(rename = "totalSeconds")]
    pub total_seconds: f64,
    /// The longest one.
    #[serde(rename = "longestSeconds")]
    pub longest_seconds: f64,
    /// The upper end of each bucket.
    #[serde(rename = "bucketSeconds")]
    pub bucket_seconds: Vec<f64>,
    /// How many frames fell into each bucket, and last how many took longer.
    #[serde(rename = "bucketCounts")]
    pub bucket_counts: Vec<u64>,
}

impl Default for FrameTimes {
    fn default() -> Self {
        Self {
            count: Default::default(),
            total_seconds: Default::default(),
            longest_seconds: Default::default(),
            bucket_seconds: Default::default(),
            bucket_counts: Default::default(),
        }
    }
}

impl Decode for FrameTimes {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<5>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            count: fields.take(0)?,
            total_seconds: fields.take(1)?,
            longest_seconds: fields.take(2)?,
            bucket_seconds: fields.take(3)?,
            bucket_counts: fields.take(4)?,
        })
    }
}

impl Pack for FrameTimes {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.count.pack(out);
            self.total_seconds.pack(out);
            self.longest_seconds.pack(out);
            self.bucket_seconds.pack(out);
            self.bucket_counts.pack(out);
        });
    }
}

impl Unpack for FrameTimes {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                count: from.field("count")?,
                total_seconds: from.field("totalSeconds")?,
                longest_seconds: from.field("longestSeconds")?,
                bucket_seconds: from.field("bucketSeconds")?,
                bucket_counts: from.field("bucketCounts")?,
            })
        })
    }
}

impl Check for FrameTimes {
    fn check(&self) -> Result<(), Fault> {
        check::field("count", &self.count)?;
        check::field("totalSeconds", &self.total_seconds)?;
        check::field("longestSeconds", &self.longest_seconds)?;
        check::field("bucketSeconds", &self.bucket_seconds)?;
        check::field("bucketCounts", &self.bucket_counts)?;
        Ok(())
    }
}

impl Weigh for FrameTimes {
    fn weight(&self) -> usize {
        self.count.weight()
            + self.total_seconds.weight()
            + self.longest_seconds.weight()
            + self.bucket_seconds.weight()
            + self.bucket_counts.weight()
    }
}

impl Shaped for FrameTimes {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "count", json_name: "count", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "total-seconds", json_name: "totalSeconds", aliases: &[], shape: Shape::F64 },
            Field {
                wit_name: "longest-seconds",
                json_name: "longestSeconds",
                aliases: &[],
                shape: Shape::F64,
            },
            Field {
                wit_name: "bucket-seconds",
                json_name: "bucketSeconds",
                aliases: &[],
                shape: Shape::List(&Shape::F64),
            },
            Field {
                wit_name: "bucket-counts",
                json_name: "bucketCounts",
                aliases: &[],
                shape: Shape::List(&Shape::U64),
            },
        ],
    };
}

/// The load of one world.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WorldStats {
    /// Its name.
    pub name: String,
    /// How long its frames took.
    #[serde(rename = "frameTimes")]
    pub frame_times: FrameTimes,
    /// Requests that wait to start.
    pub queued: u64,
    /// Commands that have started and not ended.
    pub tasks: u64,
    /// Those of the tasks that act on each frame, such as moves.
    pub reactors: u64,
    /// Scripts that are running or resident.
    pub scripts: u64,
    /// Its actors.
    pub actors: u64,
    /// An estimate of its memory, with that of its scripts and without meshes that worlds share.
    #[serde(rename = "memoryBytes")]
    pub memory_bytes: u64,
}

impl Default for WorldStats {
    fn default() -> Self {
        Self {
            name: Default::default(),
            frame_times: Default::default(),
            queued: Default::default(),
            tasks: Default::default(),
            reactors: Default::default(),
            scripts: Default::default(),
            actors: Default::default(),
            memory_bytes: Default::default(),
        }
    }
}

impl Decode for WorldStats {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<8>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            name: fields.take(0)?,
            frame_times: fields.take(1)?,
            queued: fields.take(2)?,
            tasks: fields.take(3)?,
            reactors: fields.take(4)?,
            scripts: fields.take(5)?,
            actors: fields.take(6)?,
            memory_bytes: fields.take(7)?,
        })
    }
}

impl Pack for WorldStats {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.name.pack(out);
            self.frame_times.pack(out);
            self.queued.pack(out);
            self.tasks.pack(out);
            self.reactors.pack(out);
            self.scripts.pack(out);
            self.actors.pack(out);
            self.memory_bytes.pack(out);
        });
    }
}

impl Unpack for WorldStats {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                name: from.field("name")?,
                frame_times: from.field("frameTimes")?,
                queued: from.field("queued")?,
                tasks: from.field("tasks")?,
                reactors: from.field("reactors")?,
                scripts: from.field("scripts")?,
                actors: from.field("actors")?,
                memory_bytes: from.field("memoryBytes")?,
            })
        })
    }
}

impl Check for WorldStats {
    fn check(&self) -> Result<(), Fault> {
        check::field("name", &self.name)?;
        check::field("frameTimes", &self.frame_times)?;
        check::field("queued", &self.queued)?;
        check::field("tasks", &self.tasks)?;
        check::field("reactors", &self.reactors)?;
        check::field("scripts", &self.scripts)?;
        check::field("actors", &self.actors)?;
        check::field("memoryBytes", &self.memory_bytes)?;
        Ok(())
    }
}

impl Weigh for WorldStats {
    fn weight(&self) -> usize {
        self.name.weight()
            + self.frame_times.weight()
            + self.queued.weight()
            + self.tasks.weight()
            + self.reactors.weight()
            + self.scripts.weight()
            + self.actors.weight()
            + self.memory_bytes.weight()
    }
}

impl Shaped for WorldStats {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::String },
            Field {
                wit_name: "frame-times",
                json_name: "frameTimes",
                aliases: &[],
                shape: FrameTimes::SHAPE,
            },
            Field { wit_name: "queued", json_name: "queued", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "tasks", json_name: "tasks", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "reactors", json_name: "reactors", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "scripts", json_name: "scripts", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "actors", json_name: "actors", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "memory-bytes", json_name: "memoryBytes", aliases: &[], shape: Shape::U64 },
        ],
    };
}

/// How many requests ended alike.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RequestCount {
    /// The command, or `other` for installed, unknown and unreadable ones.
    pub command: String,
    /// `OK`, or the error code.
    pub code: String,
    /// How many, since the server started.
    pub count: u64,
}

impl Default for RequestCount {
    fn default() -> Self {
        Self { command: Default::default(), code: Default::default(), count: Default::default() }
    }
}

impl Decode for RequestCount {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { command: fields.take(0)?, code: fields.take(1)?, count: fields.take(2)? })
    }
}

impl Pack for RequestCount {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.command.pack(out);
            self.code.pack(out);
            self.count.pack(out);
        });
    }
}

impl Unpack for RequestCount {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                command: from.field("command")?,
                code: from.field("code")?,
                count: from.field("count")?,
            })
        })
    }
}

impl Check for RequestCount {
    fn check(&self) -> Result<(), Fault> {
        check::field("command", &self.command)?;
        check::field("code", &self.code)?;
        check::field("count", &self.count)?;
        Ok(())
    }
}

impl Weigh for RequestCount {
    fn weight(&self) -> usize {
        self.command.weight() + self.code.weight() + self.count.weight()
    }
}

impl Shaped for RequestCount {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "command", json_name: "command", aliases: &[], shape: Shape::String },
            Field { wit_name: "code", json_name: "code", aliases: &[], shape: Shape::String },
            Field { wit_name: "count", json_name: "count", aliases: &[], shape: Shape::U64 },
        ],
    };
}

/// The load of a server.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ServerStats {
    /// Real time since it started.
    #[serde(rename = "uptimeSeconds")]
    pub uptime_seconds: f64,
    /// Connected clients.
    pub clients: u64,
    /// The resident memory of its process, where the system tells.
    #[serde(rename = "memoryBytes")]
    pub memory_bytes: Option<u64>,
    /// Isolated runs that are under way.
    #[serde(rename = "isolatedRuns")]
    pub isolated_runs: u64,
    /// Each world that the caller may read.
    pub worlds: Vec<WorldStats>,
    /// The requests of clients that were answered, by command and code.
    pub requests: Vec<RequestCount>,
}

impl Default for ServerStats {
    fn default() -> Self {
        Self {
            uptime_seconds: Default::default(),
            clients: Default::default(),
            memory_bytes: Default::default(),
            isolated_runs: Default::default(),
            worlds: Default::default(),
            requests: Default::default(),
        }
    }
}

impl Decode for ServerStats {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<6>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            uptime_seconds: fields.take(0)?,
            clients: fields.take(1)?,
            memory_bytes: fields.take(2)?,
            isolated_runs: fields.take(3)?,
            worlds: fields.take(4)?,
            requests: fields.take(5)?,
        })
    }
}

impl Pack for ServerStats {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.uptime_seconds.pack(out);
            self.clients.pack(out);
            self.memory_bytes.pack(out);
            self.isolated_runs.pack(out);
            self.worlds.pack(out);
            self.requests.pack(out);
        });
    }
}

impl Unpack for ServerStats {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                uptime_seconds: from.field("uptimeSeconds")?,
                clients: from.field("clients")?,
                memory_bytes: from.field("memoryBytes")?,
                isolated_runs: from.field("isolatedRuns")?,
                worlds: from.field("worlds")?,
                requests: from.field("requests")?,
            })
        })
    }
}

impl Check for ServerStats {
    fn check(&self) -> Result<(), Fault> {
        check::field("uptimeSeconds", &self.uptime_seconds)?;
        check::field("clients", &self.clients)?;
        check::field("memoryBytes", &self.memory_bytes)?;
        check::field("isolatedRuns", &self.isolated_runs)?;
        check::field("worlds", &self.worlds)?;
        check::field("requests", &self.requests)?;
        Ok(())
    }
}

impl Weigh for ServerStats {
    fn weight(&self) -> usize {
        self.uptime_seconds.weight()
            + self.clients.weight()
            + self.memory_bytes.weight()
            + self.isolated_runs.weight()
            + self.worlds.weight()
            + self.requests.weight()
    }
}

impl Shaped for ServerStats {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "uptime-seconds", json_name: "uptimeSeconds", aliases: &[], shape: Shape::F64 },
            Field { wit_name: "clients", json_name: "clients", aliases: &[], shape: Shape::U64 },
            Field {
                wit_name: "memory-bytes",
                json_name: "memoryBytes",
                aliases: &[],
                shape: Shape::Option(&Shape::U64),
            },
            Field { wit_name: "isolated-runs", json_name: "isolatedRuns", aliases: &[], shape: Shape::U64 },
            Field {
                wit_name: "worlds",
                json_name: "worlds",
                aliases: &[],
                shape: Shape::List(&WorldStats::SHAPE),
            },
            Field {
                wit_name: "requests",
                json_name: "requests",
                aliases: &[],
                shape: Shape::List(&RequestCount::SHAPE),
            },
        ],
    };
}

/// One command of a batch.
#[derive(Clone, Debug, PartialEq, Serialize)]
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

impl Pack for BatchItem {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.command.pack(out);
            self.parameters.pack(out);
            self.id.pack(out);
            self.timeout.pack(out);
        });
    }
}

impl Unpack for BatchItem {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                command: from.field("command")?,
                parameters: from.field("parameters")?,
                id: from.field("id")?,
                timeout: from.field("timeout")?,
            })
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

impl Weigh for BatchItem {
    fn weight(&self) -> usize {
        self.command.weight() + self.parameters.weight() + self.id.weight() + self.timeout.weight()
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
#[non_exhaustive]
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

impl Unpack for BatchRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { requests: from.field("requests")? }))
    }
}

impl Check for BatchRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("requests", &self.requests, 10000)?;
        check::field("requests", &self.requests)?;
        Ok(())
    }
}

impl Weigh for BatchRequest {
    fn weight(&self) -> usize {
        self.requests.weight()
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
#[non_exhaustive]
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

impl Pack for BatchResults {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.results.pack(out);
        });
    }
}

impl Unpack for BatchResults {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { results: from.field("results")? }))
    }
}

impl Check for BatchResults {
    fn check(&self) -> Result<(), Fault> {
        check::field("results", &self.results)?;
        Ok(())
    }
}

impl Weigh for BatchResults {
    fn weight(&self) -> usize {
        self.results.weight()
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
#[non_exhaustive]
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

impl Unpack for CancelRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { request_id: from.field("requestId")?, task: from.field("task")? }))
    }
}

impl Check for CancelRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("requestId", &self.request_id)?;
        check::field("task", &self.task)?;
        Ok(())
    }
}

impl Weigh for CancelRequest {
    fn weight(&self) -> usize {
        self.request_id.weight() + self.task.weight()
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
#[non_exhaustive]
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

impl Unpack for WaitTaskRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { task: from.field("task")? }))
    }
}

impl Check for WaitTaskRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("task", &self.task)?;
        Ok(())
    }
}

impl Weigh for WaitTaskRequest {
    fn weight(&self) -> usize {
        self.task.weight()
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
#[non_exhaustive]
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

impl Pack for TaskInfo {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.task.pack(out);
            self.command.pack(out);
            self.waiting_for.pack(out);
            self.age.pack(out);
            self.owner.pack(out);
            self.request_id.pack(out);
        });
    }
}

impl Unpack for TaskInfo {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                task: from.field("task")?,
                command: from.field("command")?,
                waiting_for: from.field("waitingFor")?,
                age: from.field("age")?,
                owner: from.field("owner")?,
                request_id: from.field("requestId")?,
            })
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

impl Weigh for TaskInfo {
    fn weight(&self) -> usize {
        self.task.weight()
            + self.command.weight()
            + self.waiting_for.weight()
            + self.age.weight()
            + self.owner.weight()
            + self.request_id.weight()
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
#[non_exhaustive]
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

impl Pack for TaskList {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.tasks.pack(out);
            self.queued.pack(out);
        });
    }
}

impl Unpack for TaskList {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { tasks: from.field("tasks")?, queued: from.field("queued")? }))
    }
}

impl Check for TaskList {
    fn check(&self) -> Result<(), Fault> {
        check::field("tasks", &self.tasks)?;
        check::field("queued", &self.queued)?;
        Ok(())
    }
}

impl Weigh for TaskList {
    fn weight(&self) -> usize {
        self.tasks.weight() + self.queued.weight()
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
#[non_exhaustive]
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

impl Unpack for SetClockRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { mode: from.field("mode")? }))
    }
}

impl Check for SetClockRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("mode", &self.mode)?;
        Ok(())
    }
}

impl Weigh for SetClockRequest {
    fn weight(&self) -> usize {
        self.mode.weight()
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
#[non_exhaustive]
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

impl Pack for FrameReached {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.frame.pack(out);
        });
    }
}

impl Unpack for FrameReached {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { frame: from.field("frame")? }))
    }
}

impl Check for FrameReached {
    fn check(&self) -> Result<(), Fault> {
        check::field("frame", &self.frame)?;
        Ok(())
    }
}

impl Weigh for FrameReached {
    fn weight(&self) -> usize {
        self.frame.weight()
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
#[non_exhaustive]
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

impl Unpack for StepRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { frames: from.field::<Option<_>>("frames")?.unwrap_or(1) }))
    }
}

impl Check for StepRequest {
    fn check(&self) -> Result<(), Fault> {
        check::range("frames", &self.frames, 0.0, 100000000.0)?;
        Ok(())
    }
}

impl Weigh for StepRequest {
    fn weight(&self) -> usize {
        self.frames.weight()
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
#[non_exhaustive]
pub struct WaitFramesRequest {
    /// How many frames to wait for. With 0, a client waits for the captures and other work that hold the
    /// next frame up.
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

impl Unpack for WaitFramesRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { frames: from.field::<Option<_>>("frames")?.unwrap_or(1) }))
    }
}

impl Check for WaitFramesRequest {
    fn check(&self) -> Result<(), Fault> {
        check::range("frames", &self.frames, 0.0, 100000000.0)?;
        Ok(())
    }
}

impl Weigh for WaitFramesRequest {
    fn weight(&self) -> usize {
        self.frames.weight()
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
#[non_exhaustive]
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
    /// Keeps it in the server's `--data-dir`, so that it comes back after a restart with its ids and
    /// installed scripts.
    pub persistent: bool,
}

impl Default for CreateWorldRequest {
    fn default() -> Self {
        Self {
            name: Default::default(),
            level: Default::default(),
            seed: 0,
            clock: ClockMode::OnDemand,
            frame_rate: 60.0,
            persistent: false,
        }
    }
}

impl Decode for CreateWorldRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<6>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            name: fields.take(0)?,
            level: fields.take(1)?,
            seed: fields.take::<Option<_>>(2)?.unwrap_or(0),
            clock: fields.take::<Option<_>>(3)?.unwrap_or(ClockMode::OnDemand),
            frame_rate: fields.take::<Option<_>>(4)?.unwrap_or(60.0),
            persistent: fields.take::<Option<_>>(5)?.unwrap_or(false),
        })
    }
}

impl Unpack for CreateWorldRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                name: from.field("name")?,
                level: from.field("level")?,
                seed: from.field::<Option<_>>("seed")?.unwrap_or(0),
                clock: from.field::<Option<_>>("clock")?.unwrap_or(ClockMode::OnDemand),
                frame_rate: from.field::<Option<_>>("frameRate")?.unwrap_or(60.0),
                persistent: from.field::<Option<_>>("persistent")?.unwrap_or(false),
            })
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
        check::field("persistent", &self.persistent)?;
        Ok(())
    }
}

impl Weigh for CreateWorldRequest {
    fn weight(&self) -> usize {
        self.name.weight()
            + self.level.weight()
            + self.seed.weight()
            + self.clock.weight()
            + self.frame_rate.weight()
            + self.persistent.weight()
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
            Field {
                wit_name: "persistent",
                json_name: "persistent",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
        ],
    };
}

/// One world of a server.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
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
    /// Whether it comes back after a restart.
    pub persistent: bool,
}

impl Default for WorldInfo {
    fn default() -> Self {
        Self {
            name: Default::default(),
            frame: Default::default(),
            clock: Default::default(),
            frame_rate: Default::default(),
            seed: Default::default(),
            persistent: Default::default(),
        }
    }
}

impl Decode for WorldInfo {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<6>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            name: fields.take(0)?,
            frame: fields.take(1)?,
            clock: fields.take(2)?,
            frame_rate: fields.take(3)?,
            seed: fields.take(4)?,
            persistent: fields.take(5)?,
        })
    }
}

impl Pack for WorldInfo {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.name.pack(out);
            self.frame.pack(out);
            self.clock.pack(out);
            self.frame_rate.pack(out);
            self.seed.pack(out);
            self.persistent.pack(out);
        });
    }
}

impl Unpack for WorldInfo {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                name: from.field("name")?,
                frame: from.field("frame")?,
                clock: from.field("clock")?,
                frame_rate: from.field("frameRate")?,
                seed: from.field("seed")?,
                persistent: from.field("persistent")?,
            })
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
        check::field("persistent", &self.persistent)?;
        Ok(())
    }
}

impl Weigh for WorldInfo {
    fn weight(&self) -> usize {
        self.name.weight()
            + self.frame.weight()
            + self.clock.weight()
            + self.frame_rate.weight()
            + self.seed.weight()
            + self.persistent.weight()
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
            Field { wit_name: "persistent", json_name: "persistent", aliases: &[], shape: Shape::Bool },
        ],
    };
}

/// The parameters of `ForkWorld`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ForkWorldRequest {
    /// The copy's name.
    pub name: String,
    /// What makes the copy's frames run. By default, as in the original.
    pub clock: Option<ClockMode>,
}

impl Default for ForkWorldRequest {
    fn default() -> Self {
        Self { name: Default::default(), clock: Default::default() }
    }
}

impl Decode for ForkWorldRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { name: fields.take(0)?, clock: fields.take(1)? })
    }
}

impl Unpack for ForkWorldRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { name: from.field("name")?, clock: from.field("clock")? }))
    }
}

impl Check for ForkWorldRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("name", &self.name, 200)?;
        check::field("name", &self.name)?;
        check::field("clock", &self.clock)?;
        Ok(())
    }
}

impl Weigh for ForkWorldRequest {
    fn weight(&self) -> usize {
        self.name.weight() + self.clock.weight()
    }
}

impl Shaped for ForkWorldRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::String },
            Field {
                wit_name: "clock",
                json_name: "clock",
                aliases: &[],
                shape: Shape::Option(&ClockMode::SHAPE),
            },
        ],
    };
}

/// The parameters of `DestroyWorld`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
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

impl Unpack for DestroyWorldRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { name: from.field("name")? }))
    }
}

impl Check for DestroyWorldRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("name", &self.name)?;
        Ok(())
    }
}

impl Weigh for DestroyWorldRequest {
    fn weight(&self) -> usize {
        self.name.weight()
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
#[non_exhaustive]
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

impl Pack for WorldList {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.worlds.pack(out);
        });
    }
}

impl Unpack for WorldList {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { worlds: from.field("worlds")? }))
    }
}

impl Check for WorldList {
    fn check(&self) -> Result<(), Fault> {
        check::field("worlds", &self.worlds)?;
        Ok(())
    }
}

impl Weigh for WorldList {
    fn weight(&self) -> usize {
        self.worlds.weight()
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
#[non_exhaustive]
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

impl Pack for SourceFile {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.path.pack(out);
            self.source.pack(out);
        });
    }
}

impl Unpack for SourceFile {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { path: from.field("path")?, source: from.field("source")? }))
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

impl Weigh for SourceFile {
    fn weight(&self) -> usize {
        self.path.weight() + self.source.weight()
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
#[non_exhaustive]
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

impl Unpack for UploadScenarioRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                name: from.field("name")?,
                wasm: from.field("wasm")?,
                source: from.field("source")?,
                language: from.field("language")?,
                file: from.field("file")?,
                modules: from.field::<Option<_>>("modules")?.unwrap_or(vec![]),
            })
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

impl Weigh for UploadScenarioRequest {
    fn weight(&self) -> usize {
        self.name.weight()
            + self.wasm.weight()
            + self.source.weight()
            + self.language.weight()
            + self.file.weight()
            + self.modules.weight()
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
#[non_exhaustive]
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

impl Pack for ScenarioInfo {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.name.pack(out);
            self.hash.pack(out);
            self.size.pack(out);
        });
    }
}

impl Unpack for ScenarioInfo {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self { name: from.field("name")?, hash: from.field("hash")?, size: from.field("size")? })
        })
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

impl Weigh for ScenarioInfo {
    fn weight(&self) -> usize {
        self.name.weight() + self.hash.weight() + self.size.weight()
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
#[non_exhaustive]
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

impl Unpack for InvokeScenarioRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                name: from.field("name")?,
                params: from.field("params")?,
                seed: from.field("seed")?,
                isolated: from.field::<Option<_>>("isolated")?.unwrap_or(false),
                level: from.field("level")?,
                stream: from.field::<Option<_>>("stream")?.unwrap_or(false),
            })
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

impl Weigh for InvokeScenarioRequest {
    fn weight(&self) -> usize {
        self.name.weight()
            + self.params.weight()
            + self.seed.weight()
            + self.isolated.weight()
            + self.level.weight()
            + self.stream.weight()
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
#[non_exhaustive]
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

impl Pack for RunReport {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.outcome.pack(out);
            self.result.pack(out);
            self.message.pack(out);
            self.location.pack(out);
            self.expected.pack(out);
            self.actual.pack(out);
            self.stack.pack(out);
            self.limit.pack(out);
            self.frames.pack(out);
            self.seed.pack(out);
            self.logs.pack(out);
            self.state_hash.pack(out);
        });
    }
}

impl Unpack for RunReport {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                outcome: from.field("outcome")?,
                result: from.field("result")?,
                message: from.field("message")?,
                location: from.field("location")?,
                expected: from.field("expected")?,
                actual: from.field("actual")?,
                stack: from.field("stack")?,
                limit: from.field("limit")?,
                frames: from.field("frames")?,
                seed: from.field("seed")?,
                logs: from.field("logs")?,
                state_hash: from.field("stateHash")?,
            })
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

impl Weigh for RunReport {
    fn weight(&self) -> usize {
        self.outcome.weight()
            + self.result.weight()
            + self.message.weight()
            + self.location.weight()
            + self.expected.weight()
            + self.actual.weight()
            + self.stack.weight()
            + self.limit.weight()
            + self.frames.weight()
            + self.seed.weight()
            + self.logs.weight()
            + self.state_hash.weight()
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
#[non_exhaustive]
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

impl Unpack for InstallScenarioRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { name: from.field("name")?, params: from.field("params")? }))
    }
}

impl Check for InstallScenarioRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("name", &self.name)?;
        check::field("params", &self.params)?;
        Ok(())
    }
}

impl Weigh for InstallScenarioRequest {
    fn weight(&self) -> usize {
        self.name.weight() + self.params.weight()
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
#[non_exhaustive]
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

impl Pack for InstalledScenario {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.commands.pack(out);
        });
    }
}

impl Unpack for InstalledScenario {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { commands: from.field("commands")? }))
    }
}

impl Check for InstalledScenario {
    fn check(&self) -> Result<(), Fault> {
        check::field("commands", &self.commands)?;
        Ok(())
    }
}

impl Weigh for InstalledScenario {
    fn weight(&self) -> usize {
        self.commands.weight()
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
#[non_exhaustive]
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

impl Unpack for UninstallScenarioRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { name: from.field("name")? }))
    }
}

impl Check for UninstallScenarioRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("name", &self.name)?;
        Ok(())
    }
}

impl Weigh for UninstallScenarioRequest {
    fn weight(&self) -> usize {
        self.name.weight()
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
#[non_exhaustive]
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

impl Pack for ScenarioList {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.scenarios.pack(out);
        });
    }
}

impl Unpack for ScenarioList {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { scenarios: from.field("scenarios")? }))
    }
}

impl Check for ScenarioList {
    fn check(&self) -> Result<(), Fault> {
        check::field("scenarios", &self.scenarios)?;
        Ok(())
    }
}

impl Weigh for ScenarioList {
    fn weight(&self) -> usize {
        self.scenarios.weight()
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
#[non_exhaustive]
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

impl Unpack for DeleteScenarioRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { name: from.field("name")? }))
    }
}

impl Check for DeleteScenarioRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("name", &self.name)?;
        Ok(())
    }
}

impl Weigh for DeleteScenarioRequest {
    fn weight(&self) -> usize {
        self.name.weight()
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
#[non_exhaustive]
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

impl Unpack for SubscribeRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                events: from.field::<Option<_>>("events")?.unwrap_or(vec![]),
                actor: from.field("actor")?,
                tag: from.field("tag")?,
                since: from.field("since")?,
                arena: from.field("arena")?,
            })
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

impl Weigh for SubscribeRequest {
    fn weight(&self) -> usize {
        self.events.weight()
            + self.actor.weight()
            + self.tag.weight()
            + self.since.weight()
            + self.arena.weight()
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
#[non_exhaustive]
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

impl Pack for Subscribed {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.subscription.pack(out);
        });
    }
}

impl Unpack for Subscribed {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { subscription: from.field("subscription")? }))
    }
}

impl Check for Subscribed {
    fn check(&self) -> Result<(), Fault> {
        check::field("subscription", &self.subscription)?;
        Ok(())
    }
}

impl Weigh for Subscribed {
    fn weight(&self) -> usize {
        self.subscription.weight()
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
#[non_exhaustive]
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

impl Unpack for WatchActorsRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actors: from.field::<Option<_>>("actors")?.unwrap_or(vec![]),
                tag: from.field("tag")?,
                fields: from.field::<Option<_>>("fields")?.unwrap_or(vec![String::from("location")]),
                every: from.field::<Option<_>>("every")?.unwrap_or(1),
                arena: from.field("arena")?,
            })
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

impl Weigh for WatchActorsRequest {
    fn weight(&self) -> usize {
        self.actors.weight()
            + self.tag.weight()
            + self.fields.weight()
            + self.every.weight()
            + self.arena.weight()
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

/// The parameters of `ViewScene`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ViewSceneRequest {
    /// Also says what each actor is, which costs about ten times as much.
    pub describe: bool,
    /// With `describe`, the keys of the meshes to send.
    pub meshes: Vec<String>,
}

impl Default for ViewSceneRequest {
    fn default() -> Self {
        Self { describe: false, meshes: vec![] }
    }
}

impl Decode for ViewSceneRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            describe: fields.take::<Option<_>>(0)?.unwrap_or(false),
            meshes: fields.take::<Option<_>>(1)?.unwrap_or(vec![]),
        })
    }
}

impl Unpack for ViewSceneRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                describe: from.field::<Option<_>>("describe")?.unwrap_or(false),
                meshes: from.field::<Option<_>>("meshes")?.unwrap_or(vec![]),
            })
        })
    }
}

impl Check for ViewSceneRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("describe", &self.describe)?;
        check::size("meshes", &self.meshes, 1000)?;
        check::field("meshes", &self.meshes)?;
        Ok(())
    }
}

impl Weigh for ViewSceneRequest {
    fn weight(&self) -> usize {
        self.describe.weight() + self.meshes.weight()
    }
}

impl Shaped for ViewSceneRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "describe",
                json_name: "describe",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
            Field {
                wit_name: "meshes",
                json_name: "meshes",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::String)),
            },
        ],
    };
}

/// A world as the inspector draws it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SceneView {
    /// Eleven little-endian 64-bit floats for each actor: its id, location, rotation as a quaternion, and velocity.
    pub motions: Bytes,
    /// With `describe`, a list of each actor's id and its fields. The field `parts` has its shapes, in a form that
    /// any release may change.
    pub actors: Value,
    /// An object of the meshes that were asked for, in base64, as far as they fit into 32 MiB.
    pub meshes: Value,
}

impl Default for SceneView {
    fn default() -> Self {
        Self { motions: Default::default(), actors: Default::default(), meshes: Default::default() }
    }
}

impl Decode for SceneView {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { motions: fields.take(0)?, actors: fields.take(1)?, meshes: fields.take(2)? })
    }
}

impl Pack for SceneView {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.motions.pack(out);
            self.actors.pack(out);
            self.meshes.pack(out);
        });
    }
}

impl Unpack for SceneView {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                motions: from.field("motions")?,
                actors: from.field("actors")?,
                meshes: from.field("meshes")?,
            })
        })
    }
}

impl Check for SceneView {
    fn check(&self) -> Result<(), Fault> {
        check::field("motions", &self.motions)?;
        check::field("actors", &self.actors)?;
        check::field("meshes", &self.meshes)?;
        Ok(())
    }
}

impl Weigh for SceneView {
    fn weight(&self) -> usize {
        self.motions.weight() + self.actors.weight() + self.meshes.weight()
    }
}

impl Shaped for SceneView {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "motions", json_name: "motions", aliases: &[], shape: Shape::Bytes },
            Field { wit_name: "actors", json_name: "actors", aliases: &[], shape: Shape::Json },
            Field { wit_name: "meshes", json_name: "meshes", aliases: &[], shape: Shape::Json },
        ],
    };
}

/// The parameters of `Unsubscribe`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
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

impl Unpack for UnsubscribeRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { subscription: from.field("subscription")? }))
    }
}

impl Check for UnsubscribeRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("subscription", &self.subscription)?;
        Ok(())
    }
}

impl Weigh for UnsubscribeRequest {
    fn weight(&self) -> usize {
        self.subscription.weight()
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
#[non_exhaustive]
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

impl Unpack for WaitForEventRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                events: from.field::<Option<_>>("events")?.unwrap_or(vec![]),
                actor: from.field("actor")?,
                tag: from.field("tag")?,
                since: from.field("since")?,
                fresh: from.field::<Option<_>>("fresh")?.unwrap_or(false),
                arena: from.field("arena")?,
            })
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

impl Weigh for WaitForEventRequest {
    fn weight(&self) -> usize {
        self.events.weight()
            + self.actor.weight()
            + self.tag.weight()
            + self.since.weight()
            + self.fresh.weight()
            + self.arena.weight()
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
#[non_exhaustive]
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

impl Pack for Event {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.event.pack(out);
            self.world.pack(out);
            self.frame.pack(out);
            self.seq.pack(out);
            self.data.pack(out);
        });
    }
}

impl Unpack for Event {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                event: from.field("event")?,
                world: from.field("world")?,
                frame: from.field("frame")?,
                seq: from.field("seq")?,
                data: from.field("data")?,
            })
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

impl Weigh for Event {
    fn weight(&self) -> usize {
        self.event.weight()
            + self.world.weight()
            + self.frame.weight()
            + self.seq.weight()
            + self.data.weight()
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

impl Unpack for EmitRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                event: from.field("event")?,
                data: from.field("data")?,
                actor: from.field("actor")?,
                arena: from.field("arena")?,
            })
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

impl Weigh for EmitRequest {
    fn weight(&self) -> usize {
        self.event.weight() + self.data.weight() + self.actor.weight() + self.arena.weight()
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

/// The parameters of `ExpectError`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ExpectErrorRequest {
    /// A part of the error's text.
    pub text: String,
}

impl Default for ExpectErrorRequest {
    fn default() -> Self {
        Self { text: Default::default() }
    }
}

impl Decode for ExpectErrorRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { text: fields.take(0)? })
    }
}

impl Unpack for ExpectErrorRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { text: from.field("text")? }))
    }
}

impl Check for ExpectErrorRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("text", &self.text, 1000)?;
        check::field("text", &self.text)?;
        Ok(())
    }
}

impl Weigh for ExpectErrorRequest {
    fn weight(&self) -> usize {
        self.text.weight()
    }
}

impl Shaped for ExpectErrorRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "text", json_name: "text", aliases: &[], shape: Shape::String }],
    };
}

/// The parameters of `ExpectQuit`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ExpectQuitRequest {
    /// How much world time the game may take to quit.
    pub seconds: f64,
}

impl Default for ExpectQuitRequest {
    fn default() -> Self {
        Self { seconds: 10.0 }
    }
}

impl Decode for ExpectQuitRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { seconds: fields.take::<Option<_>>(0)?.unwrap_or(10.0) })
    }
}

impl Unpack for ExpectQuitRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { seconds: from.field::<Option<_>>("seconds")?.unwrap_or(10.0) }))
    }
}

impl Check for ExpectQuitRequest {
    fn check(&self) -> Result<(), Fault> {
        check::range("seconds", &self.seconds, 0.0, 1000000.0)?;
        Ok(())
    }
}

impl Weigh for ExpectQuitRequest {
    fn weight(&self) -> usize {
        self.seconds.weight()
    }
}

impl Shaped for ExpectQuitRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "seconds",
            json_name: "seconds",
            aliases: &[],
            shape: Shape::Option(&Shape::F64),
        }],
    };
}

/// What a client has to know of the errors that a game has logged.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TakenErrors {
    /// The first 100 that were logged while no script ran, and that no client expected.
    pub errors: Vec<String>,
    /// The texts that clients gave to `ExpectError` in vain.
    pub missing: Vec<String>,
}

impl Default for TakenErrors {
    fn default() -> Self {
        Self { errors: Default::default(), missing: Default::default() }
    }
}

impl Decode for TakenErrors {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { errors: fields.take(0)?, missing: fields.take(1)? })
    }
}

impl Pack for TakenErrors {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.errors.pack(out);
            self.missing.pack(out);
        });
    }
}

impl Unpack for TakenErrors {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { errors: from.field("errors")?, missing: from.field("missing")? }))
    }
}

impl Check for TakenErrors {
    fn check(&self) -> Result<(), Fault> {
        check::field("errors", &self.errors)?;
        check::field("missing", &self.missing)?;
        Ok(())
    }
}

impl Weigh for TakenErrors {
    fn weight(&self) -> usize {
        self.errors.weight() + self.missing.weight()
    }
}

impl Shaped for TakenErrors {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "errors",
                json_name: "errors",
                aliases: &[],
                shape: Shape::List(&Shape::String),
            },
            Field {
                wit_name: "missing",
                json_name: "missing",
                aliases: &[],
                shape: Shape::List(&Shape::String),
            },
        ],
    };
}

/// The parameters of `SpawnActor`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SpawnActorRequest {
    /// What to spawn, such as `Cube`, `PhysicsBall` or `Character`, or an uploaded mesh or URDF file.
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

impl Unpack for SpawnActorRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                class: from.field("class")?,
                location: from.field("location")?,
                rotation: from.field::<Option<_>>("rotation")?.unwrap_or(Rotator {
                    pitch: 0.0,
                    yaw: 0.0,
                    roll: 0.0,
                }),
                scale: from.field::<Option<_>>("scale")?.unwrap_or(Vec3 { x: 1.0, y: 1.0, z: 1.0 }),
                name: from.field("name")?,
                tags: from.field::<Option<_>>("tags")?.unwrap_or(vec![]),
                properties: from.field("properties")?,
                arena: from.field("arena")?,
            })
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

impl Weigh for SpawnActorRequest {
    fn weight(&self) -> usize {
        self.class.weight()
            + self.location.weight()
            + self.rotation.weight()
            + self.scale.weight()
            + self.name.weight()
            + self.tags.weight()
            + self.properties.weight()
            + self.arena.weight()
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
#[non_exhaustive]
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

impl Pack for SpawnedActor {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.actor.pack(out);
            self.actor_name.pack(out);
            self.actor_path.pack(out);
        });
    }
}

impl Unpack for SpawnedActor {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actor: from.field("actor")?,
                actor_name: from.field("actorName")?,
                actor_path: from.field("actorPath")?,
            })
        })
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

impl Weigh for SpawnedActor {
    fn weight(&self) -> usize {
        self.actor.weight() + self.actor_name.weight() + self.actor_path.weight()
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
#[non_exhaustive]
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

impl Unpack for DestroyActorRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { actor: from.field("actor")?, arena: from.field("arena")? }))
    }
}

impl Check for DestroyActorRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for DestroyActorRequest {
    fn weight(&self) -> usize {
        self.actor.weight() + self.arena.weight()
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
#[non_exhaustive]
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

impl Pack for Bounds {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.min.pack(out);
            self.max.pack(out);
        });
    }
}

impl Unpack for Bounds {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { min: from.field("min")?, max: from.field("max")? }))
    }
}

impl Check for Bounds {
    fn check(&self) -> Result<(), Fault> {
        check::field("min", &self.min)?;
        check::field("max", &self.max)?;
        Ok(())
    }
}

impl Weigh for Bounds {
    fn weight(&self) -> usize {
        self.min.weight() + self.max.weight()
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
#[non_exhaustive]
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

impl Pack for ActorState {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.id.pack(out);
            self.name.pack(out);
            self.path.pack(out);
            self.class.pack(out);
            self.tags.pack(out);
            self.arena.pack(out);
            self.parent.pack(out);
            self.location.pack(out);
            self.rotation.pack(out);
            self.scale.pack(out);
            self.velocity.pack(out);
            self.forward.pack(out);
            self.right.pack(out);
            self.bounds.pack(out);
            self.material.pack(out);
            self.properties.pack(out);
        });
    }
}

impl Unpack for ActorState {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                id: from.field("id")?,
                name: from.field("name")?,
                path: from.field("path")?,
                class: from.field("class")?,
                tags: from.field("tags")?,
                arena: from.field("arena")?,
                parent: from.field("parent")?,
                location: from.field("location")?,
                rotation: from.field("rotation")?,
                scale: from.field("scale")?,
                velocity: from.field("velocity")?,
                forward: from.field("forward")?,
                right: from.field("right")?,
                bounds: from.field("bounds")?,
                material: from.field("material")?,
                properties: from.field("properties")?,
            })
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

impl Weigh for ActorState {
    fn weight(&self) -> usize {
        self.id.weight()
            + self.name.weight()
            + self.path.weight()
            + self.class.weight()
            + self.tags.weight()
            + self.arena.weight()
            + self.parent.weight()
            + self.location.weight()
            + self.rotation.weight()
            + self.scale.weight()
            + self.velocity.weight()
            + self.forward.weight()
            + self.right.weight()
            + self.bounds.weight()
            + self.material.weight()
            + self.properties.weight()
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
#[non_exhaustive]
pub struct QueryStateRequest {
    /// Only actors with this tag.
    pub tag: Option<String>,
    /// Only actors of this very class, not of those that start from it; they share its tags.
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

impl Unpack for QueryStateRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                tag: from.field("tag")?,
                class: from.field("class")?,
                name: from.field("name")?,
                properties: from.field::<Option<_>>("properties")?.unwrap_or(vec![]),
                arena: from.field("arena")?,
            })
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

impl Weigh for QueryStateRequest {
    fn weight(&self) -> usize {
        self.tag.weight()
            + self.class.weight()
            + self.name.weight()
            + self.properties.weight()
            + self.arena.weight()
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
#[non_exhaustive]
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

impl Pack for ActorList {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.actors.pack(out);
        });
    }
}

impl Unpack for ActorList {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { actors: from.field("actors")? }))
    }
}

impl Check for ActorList {
    fn check(&self) -> Result<(), Fault> {
        check::field("actors", &self.actors)?;
        Ok(())
    }
}

impl Weigh for ActorList {
    fn weight(&self) -> usize {
        self.actors.weight()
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
#[non_exhaustive]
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

impl Unpack for GetActorStateRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { actor: from.field("actor")?, arena: from.field("arena")? }))
    }
}

impl Check for GetActorStateRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for GetActorStateRequest {
    fn weight(&self) -> usize {
        self.actor.weight() + self.arena.weight()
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
#[non_exhaustive]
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

impl Unpack for GetActorLocationRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { actor: from.field("actor")?, arena: from.field("arena")? }))
    }
}

impl Check for GetActorLocationRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for GetActorLocationRequest {
    fn weight(&self) -> usize {
        self.actor.weight() + self.arena.weight()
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
#[non_exhaustive]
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

impl Pack for ActorLocation {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.location.pack(out);
        });
    }
}

impl Unpack for ActorLocation {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { location: from.field("location")? }))
    }
}

impl Check for ActorLocation {
    fn check(&self) -> Result<(), Fault> {
        check::field("location", &self.location)?;
        Ok(())
    }
}

impl Weigh for ActorLocation {
    fn weight(&self) -> usize {
        self.location.weight()
    }
}

impl Shaped for ActorLocation {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "location", json_name: "location", aliases: &[], shape: Vec3::SHAPE }],
    };
}

/// The parameters of `SetActorTransform`.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
    /// Lets a dynamic actor or a falling character keep its velocity.
    #[serde(rename = "keepVelocity")]
    pub keep_velocity: bool,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Default for SetActorTransformRequest {
    fn default() -> Self {
        Self {
            actor: Default::default(),
            location: Default::default(),
            rotation: Default::default(),
            scale: Default::default(),
            keep_velocity: false,
            arena: Default::default(),
        }
    }
}

impl Decode for SetActorTransformRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<6>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            actor: fields.take(0)?,
            location: fields.take(1)?,
            rotation: fields.take(2)?,
            scale: fields.take(3)?,
            keep_velocity: fields.take::<Option<_>>(4)?.unwrap_or(false),
            arena: fields.take(5)?,
        })
    }
}

impl Unpack for SetActorTransformRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actor: from.field("actor")?,
                location: from.field("location")?,
                rotation: from.field("rotation")?,
                scale: from.field("scale")?,
                keep_velocity: from.field::<Option<_>>("keepVelocity")?.unwrap_or(false),
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for SetActorTransformRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("location", &self.location)?;
        check::field("rotation", &self.rotation)?;
        check::field("scale", &self.scale)?;
        check::field("keepVelocity", &self.keep_velocity)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for SetActorTransformRequest {
    fn weight(&self) -> usize {
        self.actor.weight()
            + self.location.weight()
            + self.rotation.weight()
            + self.scale.weight()
            + self.keep_velocity.weight()
            + self.arena.weight()
    }
}

impl Shaped for SetActorTransformRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::ActorRef,
            },
            Field {
                wit_name: "location",
                json_name: "location",
                aliases: &[],
                shape: Shape::Option(&Vec3::SHAPE),
            },
            Field {
                wit_name: "rotation",
                json_name: "rotation",
                aliases: &[],
                shape: Shape::Option(&Rotator::SHAPE),
            },
            Field { wit_name: "scale", json_name: "scale", aliases: &[], shape: Shape::Option(&Vec3::SHAPE) },
            Field {
                wit_name: "keep-velocity",
                json_name: "keepVelocity",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The parameters of `SetActorMaterial`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SetActorMaterialRequest {
    /// The actor to paint.
    pub actor: ActorRef,
    /// A built-in material such as `/Game/Materials/Red`, or one of the level's. A bare name will do.
    #[serde(rename = "materialPath")]
    pub material_path: String,
    /// The arena to look a name up in.
    pub arena: Option<ArenaId>,
}

impl Default for SetActorMaterialRequest {
    fn default() -> Self {
        Self { actor: Default::default(), material_path: Default::default(), arena: Default::default() }
    }
}

impl Decode for SetActorMaterialRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { actor: fields.take(0)?, material_path: fields.take(1)?, arena: fields.take(2)? })
    }
}

impl Unpack for SetActorMaterialRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actor: from.field("actor")?,
                material_path: from.field("materialPath")?,
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for SetActorMaterialRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::size("materialPath", &self.material_path, 1000)?;
        check::field("materialPath", &self.material_path)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for SetActorMaterialRequest {
    fn weight(&self) -> usize {
        self.actor.weight() + self.material_path.weight() + self.arena.weight()
    }
}

impl Shaped for SetActorMaterialRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::ActorRef,
            },
            Field {
                wit_name: "material-path",
                json_name: "materialPath",
                aliases: &["material"],
                shape: Shape::String,
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The parameters of `AttachActor`.
#[derive(Clone, Debug, PartialEq, Serialize)]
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

impl Default for AttachActorRequest {
    fn default() -> Self {
        Self {
            actor: Default::default(),
            parent: Default::default(),
            location: Default::default(),
            rotation: Default::default(),
            arena: Default::default(),
        }
    }
}

impl Decode for AttachActorRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<5>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            actor: fields.take(0)?,
            parent: fields.take(1)?,
            location: fields.take(2)?,
            rotation: fields.take(3)?,
            arena: fields.take(4)?,
        })
    }
}

impl Unpack for AttachActorRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actor: from.field("actor")?,
                parent: from.field("parent")?,
                location: from.field("location")?,
                rotation: from.field("rotation")?,
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for AttachActorRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("parent", &self.parent)?;
        check::field("location", &self.location)?;
        check::field("rotation", &self.rotation)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for AttachActorRequest {
    fn weight(&self) -> usize {
        self.actor.weight()
            + self.parent.weight()
            + self.location.weight()
            + self.rotation.weight()
            + self.arena.weight()
    }
}

impl Shaped for AttachActorRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::ActorRef,
            },
            Field {
                wit_name: "parent",
                json_name: "parent",
                aliases: &[],
                shape: Shape::Option(&Shape::ActorRef),
            },
            Field {
                wit_name: "location",
                json_name: "location",
                aliases: &[],
                shape: Shape::Option(&Vec3::SHAPE),
            },
            Field {
                wit_name: "rotation",
                json_name: "rotation",
                aliases: &[],
                shape: Shape::Option(&Rotator::SHAPE),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The parameters of `LoadLevel`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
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

impl Unpack for LoadLevelRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { level_path: from.field("levelPath")?, seed: from.field("seed")? }))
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

impl Weigh for LoadLevelRequest {
    fn weight(&self) -> usize {
        self.level_path.weight() + self.seed.weight()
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
#[non_exhaustive]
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

impl Pack for LoadedLevel {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.loaded_map.pack(out);
        });
    }
}

impl Unpack for LoadedLevel {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { loaded_map: from.field("loadedMap")? }))
    }
}

impl Check for LoadedLevel {
    fn check(&self) -> Result<(), Fault> {
        check::field("loadedMap", &self.loaded_map)?;
        Ok(())
    }
}

impl Weigh for LoadedLevel {
    fn weight(&self) -> usize {
        self.loaded_map.weight()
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
#[non_exhaustive]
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

impl Unpack for ResetLevelRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { seed: from.field("seed")? }))
    }
}

impl Check for ResetLevelRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("seed", &self.seed)?;
        Ok(())
    }
}

impl Weigh for ResetLevelRequest {
    fn weight(&self) -> usize {
        self.seed.weight()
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

/// The parameters of `GetLevelInfo`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GetLevelInfoRequest {
    /// Describes this arena's level, in its coordinates.
    pub arena: Option<ArenaId>,
}

impl Default for GetLevelInfoRequest {
    fn default() -> Self {
        Self { arena: Default::default() }
    }
}

impl Decode for GetLevelInfoRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { arena: fields.take(0)? })
    }
}

impl Unpack for GetLevelInfoRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { arena: from.field("arena")? }))
    }
}

impl Check for GetLevelInfoRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for GetLevelInfoRequest {
    fn weight(&self) -> usize {
        self.arena.weight()
    }
}

impl Shaped for GetLevelInfoRequest {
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

/// A named box of a level, in which things are spawned.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RegionInfo {
    /// Its name.
    pub name: String,
    /// Its extent.
    pub bounds: Bounds,
}

impl Default for RegionInfo {
    fn default() -> Self {
        Self { name: Default::default(), bounds: Default::default() }
    }
}

impl Decode for RegionInfo {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { name: fields.take(0)?, bounds: fields.take(1)? })
    }
}

impl Pack for RegionInfo {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.name.pack(out);
            self.bounds.pack(out);
        });
    }
}

impl Unpack for RegionInfo {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { name: from.field("name")?, bounds: from.field("bounds")? }))
    }
}

impl Check for RegionInfo {
    fn check(&self) -> Result<(), Fault> {
        check::field("name", &self.name)?;
        check::field("bounds", &self.bounds)?;
        Ok(())
    }
}

impl Weigh for RegionInfo {
    fn weight(&self) -> usize {
        self.name.weight() + self.bounds.weight()
    }
}

impl Shaped for RegionInfo {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::String },
            Field { wit_name: "bounds", json_name: "bounds", aliases: &[], shape: Bounds::SHAPE },
        ],
    };
}

/// What a level offers.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LevelInfo {
    /// Its path.
    #[serde(rename = "levelPath")]
    pub level_path: String,
    /// What its file says about it.
    pub description: String,
    /// The seed in use.
    pub seed: u64,
    /// The box that held its actors when it was loaded.
    pub bounds: Bounds,
    /// The classes that can be spawned in it, the built-in ones included.
    pub classes: Vec<String>,
    /// The paths of the materials that can be used in it, the built-in ones included.
    pub materials: Vec<String>,
    /// Its spawn regions.
    pub regions: Vec<RegionInfo>,
}

impl Default for LevelInfo {
    fn default() -> Self {
        Self {
            level_path: Default::default(),
            description: Default::default(),
            seed: Default::default(),
            bounds: Default::default(),
            classes: Default::default(),
            materials: Default::default(),
            regions: Default::default(),
        }
    }
}

impl Decode for LevelInfo {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<7>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            level_path: fields.take(0)?,
            description: fields.take(1)?,
            seed: fields.take(2)?,
            bounds: fields.take(3)?,
            classes: fields.take(4)?,
            materials: fields.take(5)?,
            regions: fields.take(6)?,
        })
    }
}

impl Pack for LevelInfo {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.level_path.pack(out);
            self.description.pack(out);
            self.seed.pack(out);
            self.bounds.pack(out);
            self.classes.pack(out);
            self.materials.pack(out);
            self.regions.pack(out);
        });
    }
}

impl Unpack for LevelInfo {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                level_path: from.field("levelPath")?,
                description: from.field("description")?,
                seed: from.field("seed")?,
                bounds: from.field("bounds")?,
                classes: from.field("classes")?,
                materials: from.field("materials")?,
                regions: from.field("regions")?,
            })
        })
    }
}

impl Check for LevelInfo {
    fn check(&self) -> Result<(), Fault> {
        check::field("levelPath", &self.level_path)?;
        check::field("description", &self.description)?;
        check::field("seed", &self.seed)?;
        check::field("bounds", &self.bounds)?;
        check::field("classes", &self.classes)?;
        check::field("materials", &self.materials)?;
        check::field("regions", &self.regions)?;
        Ok(())
    }
}

impl Weigh for LevelInfo {
    fn weight(&self) -> usize {
        self.level_path.weight()
            + self.description.weight()
            + self.seed.weight()
            + self.bounds.weight()
            + self.classes.weight()
            + self.materials.weight()
            + self.regions.weight()
    }
}

impl Shaped for LevelInfo {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "level-path", json_name: "levelPath", aliases: &[], shape: Shape::String },
            Field { wit_name: "description", json_name: "description", aliases: &[], shape: Shape::String },
            Field { wit_name: "seed", json_name: "seed", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "bounds", json_name: "bounds", aliases: &[], shape: Bounds::SHAPE },
            Field {
                wit_name: "classes",
                json_name: "classes",
                aliases: &[],
                shape: Shape::List(&Shape::String),
            },
            Field {
                wit_name: "materials",
                json_name: "materials",
                aliases: &[],
                shape: Shape::List(&Shape::String),
            },
            Field {
                wit_name: "regions",
                json_name: "regions",
                aliases: &[],
                shape: Shape::List(&RegionInfo::SHAPE),
            },
        ],
    };
}

/// The parameters of `SaveLevel`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SaveLevelRequest {
    /// Saves this arena, in its coordinates.
    pub arena: Option<ArenaId>,
}

impl Default for SaveLevelRequest {
    fn default() -> Self {
        Self { arena: Default::default() }
    }
}

impl Decode for SaveLevelRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { arena: fields.take(0)? })
    }
}

impl Unpack for SaveLevelRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { arena: from.field("arena")? }))
    }
}

impl Check for SaveLevelRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for SaveLevelRequest {
    fn weight(&self) -> usize {
        self.arena.weight()
    }
}

impl Shaped for SaveLevelRequest {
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

/// A world as a level.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SavedLevel {
    /// The text of a level file.
    pub level: String,
}

impl Default for SavedLevel {
    fn default() -> Self {
        Self { level: Default::default() }
    }
}

impl Decode for SavedLevel {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { level: fields.take(0)? })
    }
}

impl Pack for SavedLevel {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.level.pack(out);
        });
    }
}

impl Unpack for SavedLevel {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { level: from.field("level")? }))
    }
}

impl Check for SavedLevel {
    fn check(&self) -> Result<(), Fault> {
        check::field("level", &self.level)?;
        Ok(())
    }
}

impl Weigh for SavedLevel {
    fn weight(&self) -> usize {
        self.level.weight()
    }
}

impl Shaped for SavedLevel {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "level", json_name: "level", aliases: &[], shape: Shape::String }],
    };
}

/// The parameters of `FindSpawnPoint`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FindSpawnPointRequest {
    /// One of the level's regions. By default, one is drawn in proportion to its area.
    pub region: Option<String>,
    /// What has to fit there.
    pub class: String,
    /// Looks only at this arena, in its coordinates.
    pub arena: Option<ArenaId>,
}

impl Default for FindSpawnPointRequest {
    fn default() -> Self {
        Self { region: Default::default(), class: String::from("Character"), arena: Default::default() }
    }
}

impl Decode for FindSpawnPointRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            region: fields.take(0)?,
            class: fields.take::<Option<_>>(1)?.unwrap_or(String::from("Character")),
            arena: fields.take(2)?,
        })
    }
}

impl Unpack for FindSpawnPointRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                region: from.field("region")?,
                class: from.field::<Option<_>>("class")?.unwrap_or(String::from("Character")),
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for FindSpawnPointRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("region", &self.region, 200)?;
        check::field("region", &self.region)?;
        check::size("class", &self.class, 1000)?;
        check::field("class", &self.class)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for FindSpawnPointRequest {
    fn weight(&self) -> usize {
        self.region.weight() + self.class.weight() + self.arena.weight()
    }
}

impl Shaped for FindSpawnPointRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "region",
                json_name: "region",
                aliases: &[],
                shape: Shape::Option(&Shape::String),
            },
            Field {
                wit_name: "class",
                json_name: "class",
                aliases: &[],
                shape: Shape::Option(&Shape::String),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// A place drawn at random.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RandomPoint {
    /// Where it is.
    pub location: Vec3,
}

impl Default for RandomPoint {
    fn default() -> Self {
        Self { location: Default::default() }
    }
}

impl Decode for RandomPoint {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { location: fields.take(0)? })
    }
}

impl Pack for RandomPoint {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.location.pack(out);
        });
    }
}

impl Unpack for RandomPoint {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { location: from.field("location")? }))
    }
}

impl Check for RandomPoint {
    fn check(&self) -> Result<(), Fault> {
        check::field("location", &self.location)?;
        Ok(())
    }
}

impl Weigh for RandomPoint {
    fn weight(&self) -> usize {
        self.location.weight()
    }
}

impl Shaped for RandomPoint {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "location", json_name: "location", aliases: &[], shape: Vec3::SHAPE }],
    };
}

/// The parameters of `StateHash`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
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

impl Unpack for StateHashRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { arena: from.field("arena")? }))
    }
}

impl Check for StateHashRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for StateHashRequest {
    fn weight(&self) -> usize {
        self.arena.weight()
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
#[non_exhaustive]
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

impl Pack for HashedState {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.hash.pack(out);
        });
    }
}

impl Unpack for HashedState {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { hash: from.field("hash")? }))
    }
}

impl Check for HashedState {
    fn check(&self) -> Result<(), Fault> {
        check::field("hash", &self.hash)?;
        Ok(())
    }
}

impl Weigh for HashedState {
    fn weight(&self) -> usize {
        self.hash.weight()
    }
}

impl Shaped for HashedState {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "hash", json_name: "hash", aliases: &[], shape: Shape::String }],
    };
}

/// A world as it was.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SavedState {
    /// Versioned, checksummed bytes that need no other file.
    pub state: Bytes,
}

impl Default for SavedState {
    fn default() -> Self {
        Self { state: Default::default() }
    }
}

impl Decode for SavedState {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { state: fields.take(0)? })
    }
}

impl Pack for SavedState {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.state.pack(out);
        });
    }
}

impl Unpack for SavedState {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { state: from.field("state")? }))
    }
}

impl Check for SavedState {
    fn check(&self) -> Result<(), Fault> {
        check::field("state", &self.state)?;
        Ok(())
    }
}

impl Weigh for SavedState {
    fn weight(&self) -> usize {
        self.state.weight()
    }
}

impl Shaped for SavedState {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "state", json_name: "state", aliases: &[], shape: Shape::Bytes }],
    };
}

/// The parameters of `RestoreState`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RestoreStateRequest {
    /// What `SaveState` gave, in any world or process.
    pub state: Bytes,
}

impl Default for RestoreStateRequest {
    fn default() -> Self {
        Self { state: Default::default() }
    }
}

impl Decode for RestoreStateRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { state: fields.take(0)? })
    }
}

impl Unpack for RestoreStateRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { state: from.field("state")? }))
    }
}

impl Check for RestoreStateRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("state", &self.state)?;
        Ok(())
    }
}

impl Weigh for RestoreStateRequest {
    fn weight(&self) -> usize {
        self.state.weight()
    }
}

impl Shaped for RestoreStateRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "state", json_name: "state", aliases: &[], shape: Shape::Bytes }],
    };
}

/// The value of a property, or what a method returned.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PropertyValue {
    /// The value.
    pub value: Value,
}

impl Default for PropertyValue {
    fn default() -> Self {
        Self { value: Default::default() }
    }
}

impl Decode for PropertyValue {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { value: fields.take(0)? })
    }
}

impl Pack for PropertyValue {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.value.pack(out);
        });
    }
}

impl Unpack for PropertyValue {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { value: from.field("value")? }))
    }
}

impl Check for PropertyValue {
    fn check(&self) -> Result<(), Fault> {
        check::field("value", &self.value)?;
        Ok(())
    }
}

impl Weigh for PropertyValue {
    fn weight(&self) -> usize {
        self.value.weight()
    }
}

impl Shaped for PropertyValue {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "value", json_name: "value", aliases: &[], shape: Shape::Json }],
    };
}

/// The parameters of `GetProperty`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GetPropertyRequest {
    /// The actor.
    pub actor: ActorRef,
    /// Its dotted path, such as `mass`, `door.open` or `user.score`.
    pub property: String,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Default for GetPropertyRequest {
    fn default() -> Self {
        Self { actor: Default::default(), property: Default::default(), arena: Default::default() }
    }
}

impl Decode for GetPropertyRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { actor: fields.take(0)?, property: fields.take(1)?, arena: fields.take(2)? })
    }
}

impl Unpack for GetPropertyRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actor: from.field("actor")?,
                property: from.field("property")?,
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for GetPropertyRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::size("property", &self.property, 500)?;
        check::field("property", &self.property)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for GetPropertyRequest {
    fn weight(&self) -> usize {
        self.actor.weight() + self.property.weight() + self.arena.weight()
    }
}

impl Shaped for GetPropertyRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::ActorRef,
            },
            Field {
                wit_name: "property",
                json_name: "property",
                aliases: &["propertyName"],
                shape: Shape::String,
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The parameters of `SetProperty`.
#[derive(Clone, Debug, PartialEq, Serialize)]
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

impl Default for SetPropertyRequest {
    fn default() -> Self {
        Self {
            actor: Default::default(),
            property: Default::default(),
            value: Default::default(),
            arena: Default::default(),
        }
    }
}

impl Decode for SetPropertyRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            actor: fields.take(0)?,
            property: fields.take(1)?,
            value: fields.take(2)?,
            arena: fields.take(3)?,
        })
    }
}

impl Unpack for SetPropertyRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actor: from.field("actor")?,
                property: from.field("property")?,
                value: from.field("value")?,
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for SetPropertyRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::size("property", &self.property, 500)?;
        check::field("property", &self.property)?;
        check::field("value", &self.value)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for SetPropertyRequest {
    fn weight(&self) -> usize {
        self.actor.weight() + self.property.weight() + self.value.weight() + self.arena.weight()
    }
}

impl Shaped for SetPropertyRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::ActorRef,
            },
            Field {
                wit_name: "property",
                json_name: "property",
                aliases: &["propertyName"],
                shape: Shape::String,
            },
            Field { wit_name: "value", json_name: "value", aliases: &[], shape: Shape::Json },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The parameters of `CallMethod`.
#[derive(Clone, Debug, PartialEq, Serialize)]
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

impl Default for CallMethodRequest {
    fn default() -> Self {
        Self {
            actor: Default::default(),
            method: Default::default(),
            args: Default::default(),
            arena: Default::default(),
        }
    }
}

impl Decode for CallMethodRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            actor: fields.take(0)?,
            method: fields.take(1)?,
            args: fields.take(2)?,
            arena: fields.take(3)?,
        })
    }
}

impl Unpack for CallMethodRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actor: from.field("actor")?,
                method: from.field("method")?,
                args: from.field("args")?,
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for CallMethodRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::size("method", &self.method, 200)?;
        check::field("method", &self.method)?;
        check::field("args", &self.args)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for CallMethodRequest {
    fn weight(&self) -> usize {
        self.actor.weight() + self.method.weight() + self.args.weight() + self.arena.weight()
    }
}

impl Shaped for CallMethodRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::ActorRef,
            },
            Field { wit_name: "method", json_name: "method", aliases: &["methodName"], shape: Shape::String },
            Field { wit_name: "args", json_name: "args", aliases: &[], shape: Shape::Option(&Shape::Json) },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The parameters of `WaitForSignal`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WaitForSignalRequest {
    /// The actor.
    pub actor: ActorRef,
    /// The signal's name, or a dotted path to that of a child, such as `Timer.timeout`.
    pub signal: String,
    /// The arena to look a name up in.
    pub arena: Option<ArenaId>,
}

impl Default for WaitForSignalRequest {
    fn default() -> Self {
        Self { actor: Default::default(), signal: Default::default(), arena: Default::default() }
    }
}

impl Decode for WaitForSignalRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { actor: fields.take(0)?, signal: fields.take(1)?, arena: fields.take(2)? })
    }
}

impl Unpack for WaitForSignalRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actor: from.field("actor")?,
                signal: from.field("signal")?,
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for WaitForSignalRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::size("signal", &self.signal, 500)?;
        check::field("signal", &self.signal)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for WaitForSignalRequest {
    fn weight(&self) -> usize {
        self.actor.weight() + self.signal.weight() + self.arena.weight()
    }
}

impl Shaped for WaitForSignalRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::ActorRef,
            },
            Field { wit_name: "signal", json_name: "signal", aliases: &[], shape: Shape::String },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// What a signal came with.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct EmittedSignal {
    /// The list of its arguments.
    pub args: Value,
}

impl Default for EmittedSignal {
    fn default() -> Self {
        Self { args: Default::default() }
    }
}

impl Decode for EmittedSignal {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { args: fields.take(0)? })
    }
}

impl Pack for EmittedSignal {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.args.pack(out);
        });
    }
}

impl Unpack for EmittedSignal {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { args: from.field("args")? }))
    }
}

impl Check for EmittedSignal {
    fn check(&self) -> Result<(), Fault> {
        check::field("args", &self.args)?;
        Ok(())
    }
}

impl Weigh for EmittedSignal {
    fn weight(&self) -> usize {
        self.args.weight()
    }
}

impl Shaped for EmittedSignal {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "args", json_name: "args", aliases: &[], shape: Shape::Json }],
    };
}

/// The parameters of `DescribeClass`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DescribeClassRequest {
    /// A class. Give this or `actor`.
    pub class: Option<String>,
    /// An actor, for its class with its own values.
    pub actor: Option<ActorRef>,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Default for DescribeClassRequest {
    fn default() -> Self {
        Self { class: Default::default(), actor: Default::default(), arena: Default::default() }
    }
}

impl Decode for DescribeClassRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { class: fields.take(0)?, actor: fields.take(1)?, arena: fields.take(2)? })
    }
}

impl Unpack for DescribeClassRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self { class: from.field("class")?, actor: from.field("actor")?, arena: from.field("arena")? })
        })
    }
}

impl Check for DescribeClassRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("class", &self.class, 1000)?;
        check::field("class", &self.class)?;
        check::field("actor", &self.actor)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for DescribeClassRequest {
    fn weight(&self) -> usize {
        self.class.weight() + self.actor.weight() + self.arena.weight()
    }
}

impl Shaped for DescribeClassRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "class",
                json_name: "class",
                aliases: &[],
                shape: Shape::Option(&Shape::String),
            },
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

/// One property of a class.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PropertyInfo {
    /// Its dotted path.
    pub name: String,
    /// What it means and which values it takes.
    pub description: String,
    /// Whether `SetProperty` can change it.
    pub writable: bool,
    /// The class's or the actor's value.
    pub value: Value,
}

impl Default for PropertyInfo {
    fn default() -> Self {
        Self {
            name: Default::default(),
            description: Default::default(),
            writable: Default::default(),
            value: Default::default(),
        }
    }
}

impl Decode for PropertyInfo {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            name: fields.take(0)?,
            description: fields.take(1)?,
            writable: fields.take(2)?,
            value: fields.take(3)?,
        })
    }
}

impl Pack for PropertyInfo {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.name.pack(out);
            self.description.pack(out);
            self.writable.pack(out);
            self.value.pack(out);
        });
    }
}

impl Unpack for PropertyInfo {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                name: from.field("name")?,
                description: from.field("description")?,
                writable: from.field("writable")?,
                value: from.field("value")?,
            })
        })
    }
}

impl Check for PropertyInfo {
    fn check(&self) -> Result<(), Fault> {
        check::field("name", &self.name)?;
        check::field("description", &self.description)?;
        check::field("writable", &self.writable)?;
        check::field("value", &self.value)?;
        Ok(())
    }
}

impl Weigh for PropertyInfo {
    fn weight(&self) -> usize {
        self.name.weight() + self.description.weight() + self.writable.weight() + self.value.weight()
    }
}

impl Shaped for PropertyInfo {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::String },
            Field { wit_name: "description", json_name: "description", aliases: &[], shape: Shape::String },
            Field { wit_name: "writable", json_name: "writable", aliases: &[], shape: Shape::Bool },
            Field { wit_name: "value", json_name: "value", aliases: &[], shape: Shape::Json },
        ],
    };
}

/// One method of a class.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MethodInfo {
    /// Its name.
    pub name: String,
    /// What it does.
    pub description: String,
    /// The names of its arguments, in order.
    pub args: Vec<String>,
}

impl Default for MethodInfo {
    fn default() -> Self {
        Self { name: Default::default(), description: Default::default(), args: Default::default() }
    }
}

impl Decode for MethodInfo {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { name: fields.take(0)?, description: fields.take(1)?, args: fields.take(2)? })
    }
}

impl Pack for MethodInfo {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.name.pack(out);
            self.description.pack(out);
            self.args.pack(out);
        });
    }
}

impl Unpack for MethodInfo {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                name: from.field("name")?,
                description: from.field("description")?,
                args: from.field("args")?,
            })
        })
    }
}

impl Check for MethodInfo {
    fn check(&self) -> Result<(), Fault> {
        check::field("name", &self.name)?;
        check::field("description", &self.description)?;
        check::field("args", &self.args)?;
        Ok(())
    }
}

impl Weigh for MethodInfo {
    fn weight(&self) -> usize {
        self.name.weight() + self.description.weight() + self.args.weight()
    }
}

impl Shaped for MethodInfo {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::String },
            Field { wit_name: "description", json_name: "description", aliases: &[], shape: Shape::String },
            Field { wit_name: "args", json_name: "args", aliases: &[], shape: Shape::List(&Shape::String) },
        ],
    };
}

/// What can be done with a class.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ClassInfo {
    /// Its name.
    pub class: String,
    /// Its properties.
    pub properties: Vec<PropertyInfo>,
    /// Its methods.
    pub methods: Vec<MethodInfo>,
}

impl Default for ClassInfo {
    fn default() -> Self {
        Self { class: Default::default(), properties: Default::default(), methods: Default::default() }
    }
}

impl Decode for ClassInfo {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { class: fields.take(0)?, properties: fields.take(1)?, methods: fields.take(2)? })
    }
}

impl Pack for ClassInfo {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.class.pack(out);
            self.properties.pack(out);
            self.methods.pack(out);
        });
    }
}

impl Unpack for ClassInfo {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                class: from.field("class")?,
                properties: from.field("properties")?,
                methods: from.field("methods")?,
            })
        })
    }
}

impl Check for ClassInfo {
    fn check(&self) -> Result<(), Fault> {
        check::field("class", &self.class)?;
        check::field("properties", &self.properties)?;
        check::field("methods", &self.methods)?;
        Ok(())
    }
}

impl Weigh for ClassInfo {
    fn weight(&self) -> usize {
        self.class.weight() + self.properties.weight() + self.methods.weight()
    }
}

impl Shaped for ClassInfo {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "class", json_name: "class", aliases: &[], shape: Shape::String },
            Field {
                wit_name: "properties",
                json_name: "properties",
                aliases: &[],
                shape: Shape::List(&PropertyInfo::SHAPE),
            },
            Field {
                wit_name: "methods",
                json_name: "methods",
                aliases: &[],
                shape: Shape::List(&MethodInfo::SHAPE),
            },
        ],
    };
}

/// The parameters of `MoveTowards`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MoveTowardsRequest {
    /// The actor to move, of any kind.
    pub actor: ActorRef,
    /// Where to. Its Z is ignored.
    pub target: Vec3,
    /// In cm/s.
    pub speed: f64,
    /// How near is near enough, in cm.
    pub tolerance: f64,
    /// By default, a character faces its travel and anything else keeps its rotation.
    pub facing: Option<Facing>,
    /// A direction to face instead.
    pub direction: Option<Vec3>,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Default for MoveTowardsRequest {
    fn default() -> Self {
        Self {
            actor: Default::default(),
            target: Default::default(),
            speed: 300.0,
            tolerance: 5.0,
            facing: Default::default(),
            direction: Default::default(),
            arena: Default::default(),
        }
    }
}

impl Decode for MoveTowardsRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<7>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            actor: fields.take(0)?,
            target: fields.take(1)?,
            speed: fields.take::<Option<_>>(2)?.unwrap_or(300.0),
            tolerance: fields.take::<Option<_>>(3)?.unwrap_or(5.0),
            facing: fields.take(4)?,
            direction: fields.take(5)?,
            arena: fields.take(6)?,
        })
    }
}

impl Unpack for MoveTowardsRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actor: from.field("actor")?,
                target: from.field("target")?,
                speed: from.field::<Option<_>>("speed")?.unwrap_or(300.0),
                tolerance: from.field::<Option<_>>("tolerance")?.unwrap_or(5.0),
                facing: from.field("facing")?,
                direction: from.field("direction")?,
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for MoveTowardsRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("target", &self.target)?;
        check::range("speed", &self.speed, 0.001, 10000000.0)?;
        check::range("tolerance", &self.tolerance, 0.0, 1000000000.0)?;
        check::field("facing", &self.facing)?;
        check::field("direction", &self.direction)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for MoveTowardsRequest {
    fn weight(&self) -> usize {
        self.actor.weight()
            + self.target.weight()
            + self.speed.weight()
            + self.tolerance.weight()
            + self.facing.weight()
            + self.direction.weight()
            + self.arena.weight()
    }
}

impl Shaped for MoveTowardsRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::ActorRef,
            },
            Field { wit_name: "target", json_name: "target", aliases: &[], shape: Vec3::SHAPE },
            Field { wit_name: "speed", json_name: "speed", aliases: &[], shape: Shape::Option(&Shape::F64) },
            Field {
                wit_name: "tolerance",
                json_name: "tolerance",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
            Field {
                wit_name: "facing",
                json_name: "facing",
                aliases: &[],
                shape: Shape::Option(&Facing::SHAPE),
            },
            Field {
                wit_name: "direction",
                json_name: "direction",
                aliases: &[],
                shape: Shape::Option(&Vec3::SHAPE),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// How a straight move ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MoveOutcome {
    /// Whether it came within the tolerance.
    pub reached: bool,
    /// Where the actor is now.
    pub location: Vec3,
    /// The actor that blocked it.
    pub hit: Option<ActorState>,
}

impl Default for MoveOutcome {
    fn default() -> Self {
        Self { reached: Default::default(), location: Default::default(), hit: Default::default() }
    }
}

impl Decode for MoveOutcome {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { reached: fields.take(0)?, location: fields.take(1)?, hit: fields.take(2)? })
    }
}

impl Pack for MoveOutcome {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.reached.pack(out);
            self.location.pack(out);
            self.hit.pack(out);
        });
    }
}

impl Unpack for MoveOutcome {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                reached: from.field("reached")?,
                location: from.field("location")?,
                hit: from.field("hit")?,
            })
        })
    }
}

impl Check for MoveOutcome {
    fn check(&self) -> Result<(), Fault> {
        check::field("reached", &self.reached)?;
        check::field("location", &self.location)?;
        check::field("hit", &self.hit)?;
        Ok(())
    }
}

impl Weigh for MoveOutcome {
    fn weight(&self) -> usize {
        self.reached.weight() + self.location.weight() + self.hit.weight()
    }
}

impl Shaped for MoveOutcome {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "reached", json_name: "reached", aliases: &[], shape: Shape::Bool },
            Field { wit_name: "location", json_name: "location", aliases: &[], shape: Vec3::SHAPE },
            Field {
                wit_name: "hit",
                json_name: "hit",
                aliases: &[],
                shape: Shape::Option(&ActorState::SHAPE),
            },
        ],
    };
}

/// The parameters of `SetMovement`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SetMovementRequest {
    /// The character or wheeled base to drive.
    pub actor: ActorRef,
    /// In cm/s. An upward Z makes it jump once, if it stands on something. Wheels take the part along their way.
    pub velocity: Vec3,
    /// In degrees a second.
    #[serde(rename = "yawRate")]
    pub yaw_rate: f64,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Default for SetMovementRequest {
    fn default() -> Self {
        Self {
            actor: Default::default(),
            velocity: Default::default(),
            yaw_rate: 0.0,
            arena: Default::default(),
        }
    }
}

impl Decode for SetMovementRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            actor: fields.take(0)?,
            velocity: fields.take(1)?,
            yaw_rate: fields.take::<Option<_>>(2)?.unwrap_or(0.0),
            arena: fields.take(3)?,
        })
    }
}

impl Unpack for SetMovementRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actor: from.field("actor")?,
                velocity: from.field("velocity")?,
                yaw_rate: from.field::<Option<_>>("yawRate")?.unwrap_or(0.0),
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for SetMovementRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("velocity", &self.velocity)?;
        check::range("yawRate", &self.yaw_rate, -1000000.0, 1000000.0)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for SetMovementRequest {
    fn weight(&self) -> usize {
        self.actor.weight() + self.velocity.weight() + self.yaw_rate.weight() + self.arena.weight()
    }
}

impl Shaped for SetMovementRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::ActorRef,
            },
            Field { wit_name: "velocity", json_name: "velocity", aliases: &[], shape: Vec3::SHAPE },
            Field {
                wit_name: "yaw-rate",
                json_name: "yawRate",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The parameters of `SetVelocity`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SetVelocityRequest {
    /// A dynamic or kinematic actor.
    pub actor: ActorRef,
    /// In cm/s. By default, as before.
    pub velocity: Option<Vec3>,
    /// In degrees a second about X, Y and Z; a positive Z adds yaw. By default, as before.
    #[serde(rename = "angularVelocity")]
    pub angular_velocity: Option<Vec3>,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Default for SetVelocityRequest {
    fn default() -> Self {
        Self {
            actor: Default::default(),
            velocity: Default::default(),
            angular_velocity: Default::default(),
            arena: Default::default(),
        }
    }
}

impl Decode for SetVelocityRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            actor: fields.take(0)?,
            velocity: fields.take(1)?,
            angular_velocity: fields.take(2)?,
            arena: fields.take(3)?,
        })
    }
}

impl Unpack for SetVelocityRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actor: from.field("actor")?,
                velocity: from.field("velocity")?,
                angular_velocity: from.field("angularVelocity")?,
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for SetVelocityRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("velocity", &self.velocity)?;
        check::field("angularVelocity", &self.angular_velocity)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for SetVelocityRequest {
    fn weight(&self) -> usize {
        self.actor.weight() + self.velocity.weight() + self.angular_velocity.weight() + self.arena.weight()
    }
}

impl Shaped for SetVelocityRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::ActorRef,
            },
            Field {
                wit_name: "velocity",
                json_name: "velocity",
                aliases: &[],
                shape: Shape::Option(&Vec3::SHAPE),
            },
            Field {
                wit_name: "angular-velocity",
                json_name: "angularVelocity",
                aliases: &[],
                shape: Shape::Option(&Vec3::SHAPE),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The parameters of `AddImpulse`.
#[derive(Clone, Debug, PartialEq, Serialize)]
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

impl Default for AddImpulseRequest {
    fn default() -> Self {
        Self {
            actor: Default::default(),
            impulse: Default::default(),
            location: Default::default(),
            arena: Default::default(),
        }
    }
}

impl Decode for AddImpulseRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            actor: fields.take(0)?,
            impulse: fields.take(1)?,
            location: fields.take(2)?,
            arena: fields.take(3)?,
        })
    }
}

impl Unpack for AddImpulseRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actor: from.field("actor")?,
                impulse: from.field("impulse")?,
                location: from.field("location")?,
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for AddImpulseRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("impulse", &self.impulse)?;
        check::field("location", &self.location)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for AddImpulseRequest {
    fn weight(&self) -> usize {
        self.actor.weight() + self.impulse.weight() + self.location.weight() + self.arena.weight()
    }
}

impl Shaped for AddImpulseRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::ActorRef,
            },
            Field { wit_name: "impulse", json_name: "impulse", aliases: &[], shape: Vec3::SHAPE },
            Field {
                wit_name: "location",
                json_name: "location",
                aliases: &[],
                shape: Shape::Option(&Vec3::SHAPE),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The parameters of `PickUpObject`.
#[derive(Clone, Debug, PartialEq, Serialize)]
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

impl Default for PickUpObjectRequest {
    fn default() -> Self {
        Self {
            actor: Default::default(),
            object: Default::default(),
            hand: Default::default(),
            arena: Default::default(),
        }
    }
}

impl Decode for PickUpObjectRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            actor: fields.take(0)?,
            object: fields.take(1)?,
            hand: fields.take(2)?,
            arena: fields.take(3)?,
        })
    }
}

impl Unpack for PickUpObjectRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actor: from.field("actor")?,
                object: from.field("object")?,
                hand: from.field("hand")?,
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for PickUpObjectRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("object", &self.object)?;
        check::field("hand", &self.hand)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for PickUpObjectRequest {
    fn weight(&self) -> usize {
        self.actor.weight() + self.object.weight() + self.hand.weight() + self.arena.weight()
    }
}

impl Shaped for PickUpObjectRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::ActorRef,
            },
            Field { wit_name: "object", json_name: "object", aliases: &[], shape: Shape::ActorRef },
            Field { wit_name: "hand", json_name: "hand", aliases: &[], shape: Shape::Option(&Hand::SHAPE) },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// What a hand took or let go.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HandledObject {
    /// The object.
    pub object: ActorId,
    /// The hand.
    pub hand: Hand,
    /// Where the object is now.
    pub location: Vec3,
}

impl Default for HandledObject {
    fn default() -> Self {
        Self { object: Default::default(), hand: Default::default(), location: Default::default() }
    }
}

impl Decode for HandledObject {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { object: fields.take(0)?, hand: fields.take(1)?, location: fields.take(2)? })
    }
}

impl Pack for HandledObject {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.object.pack(out);
            self.hand.pack(out);
            self.location.pack(out);
        });
    }
}

impl Unpack for HandledObject {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                object: from.field("object")?,
                hand: from.field("hand")?,
                location: from.field("location")?,
            })
        })
    }
}

impl Check for HandledObject {
    fn check(&self) -> Result<(), Fault> {
        check::field("object", &self.object)?;
        check::field("hand", &self.hand)?;
        check::field("location", &self.location)?;
        Ok(())
    }
}

impl Weigh for HandledObject {
    fn weight(&self) -> usize {
        self.object.weight() + self.hand.weight() + self.location.weight()
    }
}

impl Shaped for HandledObject {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "object", json_name: "object", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "hand", json_name: "hand", aliases: &[], shape: Hand::SHAPE },
            Field { wit_name: "location", json_name: "location", aliases: &[], shape: Vec3::SHAPE },
        ],
    };
}

/// The parameters of `DropObject`.
#[derive(Clone, Debug, PartialEq, Serialize)]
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

impl Default for DropObjectRequest {
    fn default() -> Self {
        Self {
            actor: Default::default(),
            hand: Default::default(),
            location: Default::default(),
            arena: Default::default(),
        }
    }
}

impl Decode for DropObjectRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            actor: fields.take(0)?,
            hand: fields.take(1)?,
            location: fields.take(2)?,
            arena: fields.take(3)?,
        })
    }
}

impl Unpack for DropObjectRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actor: from.field("actor")?,
                hand: from.field("hand")?,
                location: from.field("location")?,
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for DropObjectRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("hand", &self.hand)?;
        check::field("location", &self.location)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for DropObjectRequest {
    fn weight(&self) -> usize {
        self.actor.weight() + self.hand.weight() + self.location.weight() + self.arena.weight()
    }
}

impl Shaped for DropObjectRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::ActorRef,
            },
            Field { wit_name: "hand", json_name: "hand", aliases: &[], shape: Shape::Option(&Hand::SHAPE) },
            Field {
                wit_name: "location",
                json_name: "location",
                aliases: &[],
                shape: Shape::Option(&Vec3::SHAPE),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The parameters of `QueryNavigationPath`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct QueryNavigationPathRequest {
    /// Where from. It snaps to walkable floor within 100 cm across and 300 cm up or down.
    pub start: Vec3,
    /// Where to. It snaps likewise.
    pub end: Vec3,
    /// If there is no complete path, gives one to the nearest place that can be reached.
    #[serde(rename = "allowPartial")]
    pub allow_partial: bool,
    /// Looks only at this arena, in its coordinates.
    pub arena: Option<ArenaId>,
}

impl Default for QueryNavigationPathRequest {
    fn default() -> Self {
        Self {
            start: Default::default(),
            end: Default::default(),
            allow_partial: false,
            arena: Default::default(),
        }
    }
}

impl Decode for QueryNavigationPathRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            start: fields.take(0)?,
            end: fields.take(1)?,
            allow_partial: fields.take::<Option<_>>(2)?.unwrap_or(false),
            arena: fields.take(3)?,
        })
    }
}

impl Unpack for QueryNavigationPathRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                start: from.field("start")?,
                end: from.field("end")?,
                allow_partial: from.field::<Option<_>>("allowPartial")?.unwrap_or(false),
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for QueryNavigationPathRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("start", &self.start)?;
        check::field("end", &self.end)?;
        check::field("allowPartial", &self.allow_partial)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for QueryNavigationPathRequest {
    fn weight(&self) -> usize {
        self.start.weight() + self.end.weight() + self.allow_partial.weight() + self.arena.weight()
    }
}

impl Shaped for QueryNavigationPathRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "start", json_name: "start", aliases: &[], shape: Vec3::SHAPE },
            Field { wit_name: "end", json_name: "end", aliases: &[], shape: Vec3::SHAPE },
            Field {
                wit_name: "allow-partial",
                json_name: "allowPartial",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// A way over the floor.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct NavigationPath {
    /// Its corners, both ends included.
    pub points: Vec<Vec3>,
    /// The sum of the distances between them, in cm.
    pub length: f64,
    /// Whether it stops short of the end.
    pub partial: bool,
}

impl Default for NavigationPath {
    fn default() -> Self {
        Self { points: Default::default(), length: Default::default(), partial: Default::default() }
    }
}

impl Decode for NavigationPath {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { points: fields.take(0)?, length: fields.take(1)?, partial: fields.take(2)? })
    }
}

impl Pack for NavigationPath {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.points.pack(out);
            self.length.pack(out);
            self.partial.pack(out);
        });
    }
}

impl Unpack for NavigationPath {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                points: from.field("points")?,
                length: from.field("length")?,
                partial: from.field("partial")?,
            })
        })
    }
}

impl Check for NavigationPath {
    fn check(&self) -> Result<(), Fault> {
        check::field("points", &self.points)?;
        check::field("length", &self.length)?;
        check::field("partial", &self.partial)?;
        Ok(())
    }
}

impl Weigh for NavigationPath {
    fn weight(&self) -> usize {
        self.points.weight() + self.length.weight() + self.partial.weight()
    }
}

impl Shaped for NavigationPath {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "points", json_name: "points", aliases: &[], shape: Shape::List(&Vec3::SHAPE) },
            Field { wit_name: "length", json_name: "length", aliases: &[], shape: Shape::F64 },
            Field { wit_name: "partial", json_name: "partial", aliases: &[], shape: Shape::Bool },
        ],
    };
}

/// The parameters of `GetRandomReachablePoint`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GetRandomReachablePointRequest {
    /// Where it has to be reachable from.
    pub origin: Vec3,
    /// How far across from there it may be, in cm. By default, any distance.
    pub radius: Option<f64>,
    /// Looks only at this arena, in its coordinates.
    pub arena: Option<ArenaId>,
}

impl Default for GetRandomReachablePointRequest {
    fn default() -> Self {
        Self { origin: Default::default(), radius: Default::default(), arena: Default::default() }
    }
}

impl Decode for GetRandomReachablePointRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { origin: fields.take(0)?, radius: fields.take(1)?, arena: fields.take(2)? })
    }
}

impl Unpack for GetRandomReachablePointRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                origin: from.field("origin")?,
                radius: from.field("radius")?,
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for GetRandomReachablePointRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("origin", &self.origin)?;
        check::range("radius", &self.radius, 0.0, 1000000000.0)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for GetRandomReachablePointRequest {
    fn weight(&self) -> usize {
        self.origin.weight() + self.radius.weight() + self.arena.weight()
    }
}

impl Shaped for GetRandomReachablePointRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "origin", json_name: "origin", aliases: &[], shape: Vec3::SHAPE },
            Field {
                wit_name: "radius",
                json_name: "radius",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The parameters of `NavigateToLocation`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct NavigateToLocationRequest {
    /// The character or wheeled base.
    pub actor: ActorRef,
    /// Where to. It snaps to walkable floor within 100 cm across and 300 cm up or down.
    pub target: Vec3,
    /// In cm/s. By default, the character's `speed` property, 300; on wheels, 50.
    pub speed: Option<f64>,
    /// How near to the path's end is near enough, in cm.
    #[serde(rename = "acceptRadius")]
    pub accept_radius: f64,
    /// If there is no complete path, walks to the nearest place that can be reached.
    #[serde(rename = "allowPartial")]
    pub allow_partial: bool,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Default for NavigateToLocationRequest {
    fn default() -> Self {
        Self {
            actor: Default::default(),
            target: Default::default(),
            speed: Default::default(),
            accept_radius: 10.0,
            allow_partial: false,
            arena: Default::default(),
        }
    }
}

impl Decode for NavigateToLocationRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<6>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            actor: fields.take(0)?,
            target: fields.take(1)?,
            speed: fields.take(2)?,
            accept_radius: fields.take::<Option<_>>(3)?.unwrap_or(10.0),
            allow_partial: fields.take::<Option<_>>(4)?.unwrap_or(false),
            arena: fields.take(5)?,
        })
    }
}

impl Unpack for NavigateToLocationRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actor: from.field("actor")?,
                target: from.field("target")?,
                speed: from.field("speed")?,
                accept_radius: from.field::<Option<_>>("acceptRadius")?.unwrap_or(10.0),
                allow_partial: from.field::<Option<_>>("allowPartial")?.unwrap_or(false),
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for NavigateToLocationRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("target", &self.target)?;
        check::range("speed", &self.speed, 1.0, 10000.0)?;
        check::range("acceptRadius", &self.accept_radius, 0.0, 1000000000.0)?;
        check::field("allowPartial", &self.allow_partial)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for NavigateToLocationRequest {
    fn weight(&self) -> usize {
        self.actor.weight()
            + self.target.weight()
            + self.speed.weight()
            + self.accept_radius.weight()
            + self.allow_partial.weight()
            + self.arena.weight()
    }
}

impl Shaped for NavigateToLocationRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::ActorRef,
            },
            Field { wit_name: "target", json_name: "target", aliases: &[], shape: Vec3::SHAPE },
            Field { wit_name: "speed", json_name: "speed", aliases: &[], shape: Shape::Option(&Shape::F64) },
            Field {
                wit_name: "accept-radius",
                json_name: "acceptRadius",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
            Field {
                wit_name: "allow-partial",
                json_name: "allowPartial",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// How a walk ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct NavigationOutcome {
    /// Whether the character arrived at the target. False at the end of a partial path.
    pub reached: bool,
    /// Whether the path stopped short of the target.
    pub partial: bool,
    /// Where the character is now.
    pub location: Vec3,
    /// The actor that kept it from going on.
    pub hit: Option<ActorState>,
}

impl Default for NavigationOutcome {
    fn default() -> Self {
        Self {
            reached: Default::default(),
            partial: Default::default(),
            location: Default::default(),
            hit: Default::default(),
        }
    }
}

impl Decode for NavigationOutcome {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            reached: fields.take(0)?,
            partial: fields.take(1)?,
            location: fields.take(2)?,
            hit: fields.take(3)?,
        })
    }
}

impl Pack for NavigationOutcome {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.reached.pack(out);
            self.partial.pack(out);
            self.location.pack(out);
            self.hit.pack(out);
        });
    }
}

impl Unpack for NavigationOutcome {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                reached: from.field("reached")?,
                partial: from.field("partial")?,
                location: from.field("location")?,
                hit: from.field("hit")?,
            })
        })
    }
}

impl Check for NavigationOutcome {
    fn check(&self) -> Result<(), Fault> {
        check::field("reached", &self.reached)?;
        check::field("partial", &self.partial)?;
        check::field("location", &self.location)?;
        check::field("hit", &self.hit)?;
        Ok(())
    }
}

impl Weigh for NavigationOutcome {
    fn weight(&self) -> usize {
        self.reached.weight() + self.partial.weight() + self.location.weight() + self.hit.weight()
    }
}

impl Shaped for NavigationOutcome {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "reached", json_name: "reached", aliases: &[], shape: Shape::Bool },
            Field { wit_name: "partial", json_name: "partial", aliases: &[], shape: Shape::Bool },
            Field { wit_name: "location", json_name: "location", aliases: &[], shape: Vec3::SHAPE },
            Field {
                wit_name: "hit",
                json_name: "hit",
                aliases: &[],
                shape: Shape::Option(&ActorState::SHAPE),
            },
        ],
    };
}

/// A line between two points.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Ray {
    /// Where it starts.
    pub start: Vec3,
    /// Where it ends.
    pub end: Vec3,
}

impl Default for Ray {
    fn default() -> Self {
        Self { start: Default::default(), end: Default::default() }
    }
}

impl Decode for Ray {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { start: fields.take(0)?, end: fields.take(1)? })
    }
}

impl Pack for Ray {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.start.pack(out);
            self.end.pack(out);
        });
    }
}

impl Unpack for Ray {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { start: from.field("start")?, end: from.field("end")? }))
    }
}

impl Check for Ray {
    fn check(&self) -> Result<(), Fault> {
        check::field("start", &self.start)?;
        check::field("end", &self.end)?;
        Ok(())
    }
}

impl Weigh for Ray {
    fn weight(&self) -> usize {
        self.start.weight() + self.end.weight()
    }
}

impl Shaped for Ray {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "start", json_name: "start", aliases: &[], shape: Vec3::SHAPE },
            Field { wit_name: "end", json_name: "end", aliases: &[], shape: Vec3::SHAPE },
        ],
    };
}

/// Where a ray or a swept shape meets an actor.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Hit {
    /// The actor.
    pub actor: ActorId,
    /// How far it came from its start, in cm.
    pub distance: f64,
    /// The point on the actor's surface.
    pub point: Vec3,
    /// The surface's unit normal there, on the side that was hit.
    pub normal: Vec3,
}

impl Default for Hit {
    fn default() -> Self {
        Self {
            actor: Default::default(),
            distance: Default::default(),
            point: Default::default(),
            normal: Default::default(),
        }
    }
}

impl Decode for Hit {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            actor: fields.take(0)?,
            distance: fields.take(1)?,
            point: fields.take(2)?,
            normal: fields.take(3)?,
        })
    }
}

impl Pack for Hit {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.actor.pack(out);
            self.distance.pack(out);
            self.point.pack(out);
            self.normal.pack(out);
        });
    }
}

impl Unpack for Hit {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actor: from.field("actor")?,
                distance: from.field("distance")?,
                point: from.field("point")?,
                normal: from.field("normal")?,
            })
        })
    }
}

impl Check for Hit {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("distance", &self.distance)?;
        check::field("point", &self.point)?;
        check::field("normal", &self.normal)?;
        Ok(())
    }
}

impl Weigh for Hit {
    fn weight(&self) -> usize {
        self.actor.weight() + self.distance.weight() + self.point.weight() + self.normal.weight()
    }
}

impl Shaped for Hit {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "actor", json_name: "actor", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "distance", json_name: "distance", aliases: &[], shape: Shape::F64 },
            Field { wit_name: "point", json_name: "point", aliases: &[], shape: Vec3::SHAPE },
            Field { wit_name: "normal", json_name: "normal", aliases: &[], shape: Vec3::SHAPE },
        ],
    };
}

/// The parameters of `LineTrace`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LineTraceRequest {
    /// The rays.
    pub rays: Vec<Ray>,
    /// Only actors of these types. By default, all but triggers.
    #[serde(rename = "objectTypes")]
    pub object_types: Option<Vec<ObjectType>>,
    /// Actors to leave out. The ids of actors that have ended are skipped.
    pub ignore: Vec<ActorRef>,
    /// Looks only at this arena, in its coordinates.
    pub arena: Option<ArenaId>,
    /// Whether to hit what a camera sees, in place of what has collision.
    pub visual: bool,
}

impl Default for LineTraceRequest {
    fn default() -> Self {
        Self {
            rays: Default::default(),
            object_types: Default::default(),
            ignore: vec![],
            arena: Default::default(),
            visual: false,
        }
    }
}

impl Decode for LineTraceRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<5>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            rays: fields.take(0)?,
            object_types: fields.take(1)?,
            ignore: fields.take::<Option<_>>(2)?.unwrap_or(vec![]),
            arena: fields.take(3)?,
            visual: fields.take::<Option<_>>(4)?.unwrap_or(false),
        })
    }
}

impl Unpack for LineTraceRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                rays: from.field("rays")?,
                object_types: from.field("objectTypes")?,
                ignore: from.field::<Option<_>>("ignore")?.unwrap_or(vec![]),
                arena: from.field("arena")?,
                visual: from.field::<Option<_>>("visual")?.unwrap_or(false),
            })
        })
    }
}

impl Check for LineTraceRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("rays", &self.rays, 1000000)?;
        check::field("rays", &self.rays)?;
        check::size("objectTypes", &self.object_types, 16)?;
        check::field("objectTypes", &self.object_types)?;
        check::size("ignore", &self.ignore, 10000)?;
        check::field("ignore", &self.ignore)?;
        check::field("arena", &self.arena)?;
        check::field("visual", &self.visual)?;
        Ok(())
    }
}

impl Weigh for LineTraceRequest {
    fn weight(&self) -> usize {
        self.rays.weight()
            + self.object_types.weight()
            + self.ignore.weight()
            + self.arena.weight()
            + self.visual.weight()
    }
}

impl Shaped for LineTraceRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "rays", json_name: "rays", aliases: &[], shape: Shape::List(&Ray::SHAPE) },
            Field {
                wit_name: "object-types",
                json_name: "objectTypes",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&ObjectType::SHAPE)),
            },
            Field {
                wit_name: "ignore",
                json_name: "ignore",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::ActorRef)),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
            Field {
                wit_name: "visual",
                json_name: "visual",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
        ],
    };
}

/// The first thing that each ray or sweep met.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FirstHits {
    /// For each one, in order, its hit or null.
    pub hits: Vec<Option<Hit>>,
}

impl Default for FirstHits {
    fn default() -> Self {
        Self { hits: Default::default() }
    }
}

impl Decode for FirstHits {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { hits: fields.take(0)? })
    }
}

impl Pack for FirstHits {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.hits.pack(out);
        });
    }
}

impl Unpack for FirstHits {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { hits: from.field("hits")? }))
    }
}

impl Check for FirstHits {
    fn check(&self) -> Result<(), Fault> {
        check::field("hits", &self.hits)?;
        Ok(())
    }
}

impl Weigh for FirstHits {
    fn weight(&self) -> usize {
        self.hits.weight()
    }
}

impl Shaped for FirstHits {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "hits",
            json_name: "hits",
            aliases: &[],
            shape: Shape::List(&Shape::Option(&Hit::SHAPE)),
        }],
    };
}

/// The parameters of `MultiLineTrace`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MultiLineTraceRequest {
    /// The rays.
    pub rays: Vec<Ray>,
    /// Only actors of these types. By default, all but triggers.
    #[serde(rename = "objectTypes")]
    pub object_types: Option<Vec<ObjectType>>,
    /// Actors to leave out. The ids of actors that have ended are skipped.
    pub ignore: Vec<ActorRef>,
    /// Looks only at this arena, in its coordinates.
    pub arena: Option<ArenaId>,
    /// Whether to hit what a camera sees, in place of what has collision.
    pub visual: bool,
}

impl Default for MultiLineTraceRequest {
    fn default() -> Self {
        Self {
            rays: Default::default(),
            object_types: Default::default(),
            ignore: vec![],
            arena: Default::default(),
            visual: false,
        }
    }
}

impl Decode for MultiLineTraceRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<5>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            rays: fields.take(0)?,
            object_types: fields.take(1)?,
            ignore: fields.take::<Option<_>>(2)?.unwrap_or(vec![]),
            arena: fields.take(3)?,
            visual: fields.take::<Option<_>>(4)?.unwrap_or(false),
        })
    }
}

impl Unpack for MultiLineTraceRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                rays: from.field("rays")?,
                object_types: from.field("objectTypes")?,
                ignore: from.field::<Option<_>>("ignore")?.unwrap_or(vec![]),
                arena: from.field("arena")?,
                visual: from.field::<Option<_>>("visual")?.unwrap_or(false),
            })
        })
    }
}

impl Check for MultiLineTraceRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("rays", &self.rays, 1000000)?;
        check::field("rays", &self.rays)?;
        check::size("objectTypes", &self.object_types, 16)?;
        check::field("objectTypes", &self.object_types)?;
        check::size("ignore", &self.ignore, 10000)?;
        check::field("ignore", &self.ignore)?;
        check::field("arena", &self.arena)?;
        check::field("visual", &self.visual)?;
        Ok(())
    }
}

impl Weigh for MultiLineTraceRequest {
    fn weight(&self) -> usize {
        self.rays.weight()
            + self.object_types.weight()
            + self.ignore.weight()
            + self.arena.weight()
            + self.visual.weight()
    }
}

impl Shaped for MultiLineTraceRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "rays", json_name: "rays", aliases: &[], shape: Shape::List(&Ray::SHAPE) },
            Field {
                wit_name: "object-types",
                json_name: "objectTypes",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&ObjectType::SHAPE)),
            },
            Field {
                wit_name: "ignore",
                json_name: "ignore",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::ActorRef)),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
            Field {
                wit_name: "visual",
                json_name: "visual",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
        ],
    };
}

/// Everything that each ray met.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AllHits {
    /// For each ray, in order, one hit for each actor, nearest first.
    pub hits: Vec<Vec<Hit>>,
}

impl Default for AllHits {
    fn default() -> Self {
        Self { hits: Default::default() }
    }
}

impl Decode for AllHits {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { hits: fields.take(0)? })
    }
}

impl Pack for AllHits {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.hits.pack(out);
        });
    }
}

impl Unpack for AllHits {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { hits: from.field("hits")? }))
    }
}

impl Check for AllHits {
    fn check(&self) -> Result<(), Fault> {
        check::field("hits", &self.hits)?;
        Ok(())
    }
}

impl Weigh for AllHits {
    fn weight(&self) -> usize {
        self.hits.weight()
    }
}

impl Shaped for AllHits {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "hits",
            json_name: "hits",
            aliases: &[],
            shape: Shape::List(&Shape::List(&Hit::SHAPE)),
        }],
    };
}

/// Where a fan of rays starts.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Fan {
    /// The start of all its rays.
    pub location: Vec3,
    /// What turns `directions` for this fan.
    pub rotation: Rotator,
}

impl Default for Fan {
    fn default() -> Self {
        Self { location: Default::default(), rotation: Rotator { pitch: 0.0, yaw: 0.0, roll: 0.0 } }
    }
}

impl Decode for Fan {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            location: fields.take(0)?,
            rotation: fields.take::<Option<_>>(1)?.unwrap_or(Rotator { pitch: 0.0, yaw: 0.0, roll: 0.0 }),
        })
    }
}

impl Pack for Fan {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.location.pack(out);
            true.pack(out);
            self.rotation.pack(out);
        });
    }
}

impl Unpack for Fan {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                location: from.field("location")?,
                rotation: from.field::<Option<_>>("rotation")?.unwrap_or(Rotator {
                    pitch: 0.0,
                    yaw: 0.0,
                    roll: 0.0,
                }),
            })
        })
    }
}

impl Check for Fan {
    fn check(&self) -> Result<(), Fault> {
        check::field("location", &self.location)?;
        check::field("rotation", &self.rotation)?;
        Ok(())
    }
}

impl Weigh for Fan {
    fn weight(&self) -> usize {
        self.location.weight() + self.rotation.weight()
    }
}

impl Shaped for Fan {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "location", json_name: "location", aliases: &[], shape: Vec3::SHAPE },
            Field {
                wit_name: "rotation",
                json_name: "rotation",
                aliases: &[],
                shape: Shape::Option(&Rotator::SHAPE),
            },
        ],
    };
}

/// The parameters of `FanTrace`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FanTraceRequest {
    /// The fans.
    pub fans: Vec<Fan>,
    /// The rays of each fan, along its own axes. Their lengths do not matter.
    pub directions: Vec<Vec3>,
    /// How far each ray goes, in cm.
    pub range: f64,
    /// Gives a result for each tag, in which only actors with that tag count.
    pub tags: Vec<String>,
    /// Only actors of these types. By default, all but triggers.
    #[serde(rename = "objectTypes")]
    pub object_types: Option<Vec<ObjectType>>,
    /// Actors to leave out. The ids of actors that have ended are skipped.
    pub ignore: Vec<ActorRef>,
    /// Looks only at this arena, in its coordinates.
    pub arena: Option<ArenaId>,
}

impl Default for FanTraceRequest {
    fn default() -> Self {
        Self {
            fans: Default::default(),
            directions: Default::default(),
            range: Default::default(),
            tags: vec![],
            object_types: Default::default(),
            ignore: vec![],
            arena: Default::default(),
        }
    }
}

impl Decode for FanTraceRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<7>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            fans: fields.take(0)?,
            directions: fields.take(1)?,
            range: fields.take(2)?,
            tags: fields.take::<Option<_>>(3)?.unwrap_or(vec![]),
            object_types: fields.take(4)?,
            ignore: fields.take::<Option<_>>(5)?.unwrap_or(vec![]),
            arena: fields.take(6)?,
        })
    }
}

impl Unpack for FanTraceRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                fans: from.field("fans")?,
                directions: from.field("directions")?,
                range: from.field("range")?,
                tags: from.field::<Option<_>>("tags")?.unwrap_or(vec![]),
                object_types: from.field("objectTypes")?,
                ignore: from.field::<Option<_>>("ignore")?.unwrap_or(vec![]),
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for FanTraceRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("fans", &self.fans, 100000)?;
        check::field("fans", &self.fans)?;
        check::size("directions", &self.directions, 1000000)?;
        check::field("directions", &self.directions)?;
        check::range("range", &self.range, 0.0, 1000000000.0)?;
        check::size("tags", &self.tags, 32)?;
        check::field("tags", &self.tags)?;
        check::size("objectTypes", &self.object_types, 16)?;
        check::field("objectTypes", &self.object_types)?;
        check::size("ignore", &self.ignore, 10000)?;
        check::field("ignore", &self.ignore)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for FanTraceRequest {
    fn weight(&self) -> usize {
        self.fans.weight()
            + self.directions.weight()
            + self.range.weight()
            + self.tags.weight()
            + self.object_types.weight()
            + self.ignore.weight()
            + self.arena.weight()
    }
}

impl Shaped for FanTraceRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "fans", json_name: "fans", aliases: &[], shape: Shape::List(&Fan::SHAPE) },
            Field {
                wit_name: "directions",
                json_name: "directions",
                aliases: &[],
                shape: Shape::List(&Vec3::SHAPE),
            },
            Field { wit_name: "range", json_name: "range", aliases: &[], shape: Shape::F64 },
            Field {
                wit_name: "tags",
                json_name: "tags",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::String)),
            },
            Field {
                wit_name: "object-types",
                json_name: "objectTypes",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&ObjectType::SHAPE)),
            },
            Field {
                wit_name: "ignore",
                json_name: "ignore",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::ActorRef)),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The first thing that each ray met: fan by fan, then tag by tag, then direction by direction.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FanHits {
    /// Little-endian f32, in cm. It is infinity where a ray met nothing.
    pub distances: Bytes,
    /// Little-endian u64: the actor's id, or 0.
    pub actors: Bytes,
}

impl Default for FanHits {
    fn default() -> Self {
        Self { distances: Default::default(), actors: Default::default() }
    }
}

impl Decode for FanHits {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { distances: fields.take(0)?, actors: fields.take(1)? })
    }
}

impl Pack for FanHits {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.distances.pack(out);
            self.actors.pack(out);
        });
    }
}

impl Unpack for FanHits {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { distances: from.field("distances")?, actors: from.field("actors")? }))
    }
}

impl Check for FanHits {
    fn check(&self) -> Result<(), Fault> {
        check::field("distances", &self.distances)?;
        check::field("actors", &self.actors)?;
        Ok(())
    }
}

impl Weigh for FanHits {
    fn weight(&self) -> usize {
        self.distances.weight() + self.actors.weight()
    }
}

impl Shaped for FanHits {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "distances", json_name: "distances", aliases: &[], shape: Shape::Bytes },
            Field { wit_name: "actors", json_name: "actors", aliases: &[], shape: Shape::Bytes },
        ],
    };
}

/// The parameters of `Overlap`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct OverlapRequest {
    /// The shape.
    pub shape: ProbeShape,
    /// Its full extent along each of its own axes, in cm: a ball of radius 50 is `[100, 100, 100]`.
    pub size: Vec3,
    /// Its centre.
    pub location: Vec3,
    /// Which way it faces.
    pub rotation: Rotator,
    /// Only actors of these types. By default, all but triggers.
    #[serde(rename = "objectTypes")]
    pub object_types: Option<Vec<ObjectType>>,
    /// Actors to leave out. The ids of actors that have ended are skipped.
    pub ignore: Vec<ActorRef>,
    /// Looks only at this arena, in its coordinates.
    pub arena: Option<ArenaId>,
}

impl Default for OverlapRequest {
    fn default() -> Self {
        Self {
            shape: Default::default(),
            size: Default::default(),
            location: Default::default(),
            rotation: Rotator { pitch: 0.0, yaw: 0.0, roll: 0.0 },
            object_types: Default::default(),
            ignore: vec![],
            arena: Default::default(),
        }
    }
}

impl Decode for OverlapRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<7>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            shape: fields.take(0)?,
            size: fields.take(1)?,
            location: fields.take(2)?,
            rotation: fields.take::<Option<_>>(3)?.unwrap_or(Rotator { pitch: 0.0, yaw: 0.0, roll: 0.0 }),
            object_types: fields.take(4)?,
            ignore: fields.take::<Option<_>>(5)?.unwrap_or(vec![]),
            arena: fields.take(6)?,
        })
    }
}

impl Unpack for OverlapRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                shape: from.field("shape")?,
                size: from.field("size")?,
                location: from.field("location")?,
                rotation: from.field::<Option<_>>("rotation")?.unwrap_or(Rotator {
                    pitch: 0.0,
                    yaw: 0.0,
                    roll: 0.0,
                }),
                object_types: from.field("objectTypes")?,
                ignore: from.field::<Option<_>>("ignore")?.unwrap_or(vec![]),
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for OverlapRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("shape", &self.shape)?;
        check::field("size", &self.size)?;
        check::field("location", &self.location)?;
        check::field("rotation", &self.rotation)?;
        check::size("objectTypes", &self.object_types, 16)?;
        check::field("objectTypes", &self.object_types)?;
        check::size("ignore", &self.ignore, 10000)?;
        check::field("ignore", &self.ignore)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for OverlapRequest {
    fn weight(&self) -> usize {
        self.shape.weight()
            + self.size.weight()
            + self.location.weight()
            + self.rotation.weight()
            + self.object_types.weight()
            + self.ignore.weight()
            + self.arena.weight()
    }
}

impl Shaped for OverlapRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "shape", json_name: "shape", aliases: &[], shape: ProbeShape::SHAPE },
            Field { wit_name: "size", json_name: "size", aliases: &[], shape: Vec3::SHAPE },
            Field { wit_name: "location", json_name: "location", aliases: &[], shape: Vec3::SHAPE },
            Field {
                wit_name: "rotation",
                json_name: "rotation",
                aliases: &[],
                shape: Shape::Option(&Rotator::SHAPE),
            },
            Field {
                wit_name: "object-types",
                json_name: "objectTypes",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&ObjectType::SHAPE)),
            },
            Field {
                wit_name: "ignore",
                json_name: "ignore",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::ActorRef)),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The actors in a shape.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Overlaps {
    /// Their ids, oldest first.
    pub actors: Vec<ActorId>,
}

impl Default for Overlaps {
    fn default() -> Self {
        Self { actors: Default::default() }
    }
}

impl Decode for Overlaps {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { actors: fields.take(0)? })
    }
}

impl Pack for Overlaps {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.actors.pack(out);
        });
    }
}

impl Unpack for Overlaps {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { actors: from.field("actors")? }))
    }
}

impl Check for Overlaps {
    fn check(&self) -> Result<(), Fault> {
        check::field("actors", &self.actors)?;
        Ok(())
    }
}

impl Weigh for Overlaps {
    fn weight(&self) -> usize {
        self.actors.weight()
    }
}

impl Shaped for Overlaps {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "actors",
            json_name: "actors",
            aliases: &[],
            shape: Shape::List(&Shape::U64),
        }],
    };
}

/// The parameters of `ShapeTrace`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ShapeTraceRequest {
    /// The shape.
    pub shape: ProbeShape,
    /// Its full extent along each of its own axes, in cm.
    pub size: Vec3,
    /// Which way it faces.
    pub rotation: Rotator,
    /// The lines that its centre follows.
    pub rays: Vec<Ray>,
    /// Only actors of these types. By default, all but triggers.
    #[serde(rename = "objectTypes")]
    pub object_types: Option<Vec<ObjectType>>,
    /// Actors to leave out. The ids of actors that have ended are skipped.
    pub ignore: Vec<ActorRef>,
    /// Looks only at this arena, in its coordinates.
    pub arena: Option<ArenaId>,
}

impl Default for ShapeTraceRequest {
    fn default() -> Self {
        Self {
            shape: Default::default(),
            size: Default::default(),
            rotation: Rotator { pitch: 0.0, yaw: 0.0, roll: 0.0 },
            rays: Default::default(),
            object_types: Default::default(),
            ignore: vec![],
            arena: Default::default(),
        }
    }
}

impl Decode for ShapeTraceRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<7>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            shape: fields.take(0)?,
            size: fields.take(1)?,
            rotation: fields.take::<Option<_>>(2)?.unwrap_or(Rotator { pitch: 0.0, yaw: 0.0, roll: 0.0 }),
            rays: fields.take(3)?,
            object_types: fields.take(4)?,
            ignore: fields.take::<Option<_>>(5)?.unwrap_or(vec![]),
            arena: fields.take(6)?,
        })
    }
}

impl Unpack for ShapeTraceRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                shape: from.field("shape")?,
                size: from.field("size")?,
                rotation: from.field::<Option<_>>("rotation")?.unwrap_or(Rotator {
                    pitch: 0.0,
                    yaw: 0.0,
                    roll: 0.0,
                }),
                rays: from.field("rays")?,
                object_types: from.field("objectTypes")?,
                ignore: from.field::<Option<_>>("ignore")?.unwrap_or(vec![]),
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for ShapeTraceRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("shape", &self.shape)?;
        check::field("size", &self.size)?;
        check::field("rotation", &self.rotation)?;
        check::size("rays", &self.rays, 100000)?;
        check::field("rays", &self.rays)?;
        check::size("objectTypes", &self.object_types, 16)?;
        check::field("objectTypes", &self.object_types)?;
        check::size("ignore", &self.ignore, 10000)?;
        check::field("ignore", &self.ignore)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for ShapeTraceRequest {
    fn weight(&self) -> usize {
        self.shape.weight()
            + self.size.weight()
            + self.rotation.weight()
            + self.rays.weight()
            + self.object_types.weight()
            + self.ignore.weight()
            + self.arena.weight()
    }
}

impl Shaped for ShapeTraceRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "shape", json_name: "shape", aliases: &[], shape: ProbeShape::SHAPE },
            Field { wit_name: "size", json_name: "size", aliases: &[], shape: Vec3::SHAPE },
            Field {
                wit_name: "rotation",
                json_name: "rotation",
                aliases: &[],
                shape: Shape::Option(&Rotator::SHAPE),
            },
            Field { wit_name: "rays", json_name: "rays", aliases: &[], shape: Shape::List(&Ray::SHAPE) },
            Field {
                wit_name: "object-types",
                json_name: "objectTypes",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&ObjectType::SHAPE)),
            },
            Field {
                wit_name: "ignore",
                json_name: "ignore",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::ActorRef)),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// How many cells a grid has along each of its own axes.
#[derive(Clone, Debug, PartialEq, Copy)]
pub struct GridCounts {
    /// Along X.
    pub x: u32,
    /// Along Y.
    pub y: u32,
    /// Along Z.
    pub z: u32,
}

impl Default for GridCounts {
    fn default() -> Self {
        Self { x: Default::default(), y: Default::default(), z: Default::default() }
    }
}

impl Serialize for GridCounts {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.x, self.y, self.z).serialize(serializer)
    }
}

impl Decode for GridCounts {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { x: fields.take(0)?, y: fields.take(1)?, z: fields.take(2)? })
    }
}

impl Pack for GridCounts {
    fn pack(&self, out: &mut Packer) {
        self.x.pack(out);
        self.y.pack(out);
        self.z.pack(out);
    }
}

impl Unpack for GridCounts {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        Ok(Self { x: from.field("x")?, y: from.field("y")?, z: from.field("z")? })
    }
}

impl Check for GridCounts {
    fn check(&self) -> Result<(), Fault> {
        check::range("x", &self.x, 1.0, 4096.0)?;
        check::range("y", &self.y, 1.0, 4096.0)?;
        check::range("z", &self.z, 1.0, 4096.0)?;
        Ok(())
    }
}

impl Weigh for GridCounts {
    fn weight(&self) -> usize {
        self.x.weight() + self.y.weight() + self.z.weight()
    }
}

impl Shaped for GridCounts {
    const SHAPE: Shape = Shape::Record {
        array: true,
        fields: &[
            Field { wit_name: "x", json_name: "x", aliases: &[], shape: Shape::U32 },
            Field { wit_name: "y", json_name: "y", aliases: &[], shape: Shape::U32 },
            Field { wit_name: "z", json_name: "z", aliases: &[], shape: Shape::U32 },
        ],
    };
}

/// The parameters of `QueryVoxels`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct QueryVoxelsRequest {
    /// The grid's centre.
    pub location: Vec3,
    /// Which way it faces.
    pub rotation: Rotator,
    /// Its full edge lengths, in cm.
    pub size: Vec3,
    /// Its cells along each edge; 2^26 in all at most.
    pub counts: GridCounts,
    /// Only actors of these types. By default, all but triggers.
    #[serde(rename = "objectTypes")]
    pub object_types: Option<Vec<ObjectType>>,
    /// Actors to leave out. The ids of actors that have ended are skipped.
    pub ignore: Vec<ActorRef>,
    /// Looks only at this arena, in its coordinates.
    pub arena: Option<ArenaId>,
}

impl Default for QueryVoxelsRequest {
    fn default() -> Self {
        Self {
            location: Default::default(),
            rotation: Rotator { pitch: 0.0, yaw: 0.0, roll: 0.0 },
            size: Default::default(),
            counts: Default::default(),
            object_types: Default::default(),
            ignore: vec![],
            arena: Default::default(),
        }
    }
}

impl Decode for QueryVoxelsRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<7>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            location: fields.take(0)?,
            rotation: fields.take::<Option<_>>(1)?.unwrap_or(Rotator { pitch: 0.0, yaw: 0.0, roll: 0.0 }),
            size: fields.take(2)?,
            counts: fields.take(3)?,
            object_types: fields.take(4)?,
            ignore: fields.take::<Option<_>>(5)?.unwrap_or(vec![]),
            arena: fields.take(6)?,
        })
    }
}

impl Unpack for QueryVoxelsRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                location: from.field("location")?,
                rotation: from.field::<Option<_>>("rotation")?.unwrap_or(Rotator {
                    pitch: 0.0,
                    yaw: 0.0,
                    roll: 0.0,
                }),
                size: from.field("size")?,
                counts: from.field("counts")?,
                object_types: from.field("objectTypes")?,
                ignore: from.field::<Option<_>>("ignore")?.unwrap_or(vec![]),
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for QueryVoxelsRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("location", &self.location)?;
        check::field("rotation", &self.rotation)?;
        check::field("size", &self.size)?;
        check::field("counts", &self.counts)?;
        check::size("objectTypes", &self.object_types, 16)?;
        check::field("objectTypes", &self.object_types)?;
        check::size("ignore", &self.ignore, 10000)?;
        check::field("ignore", &self.ignore)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for QueryVoxelsRequest {
    fn weight(&self) -> usize {
        self.location.weight()
            + self.rotation.weight()
            + self.size.weight()
            + self.counts.weight()
            + self.object_types.weight()
            + self.ignore.weight()
            + self.arena.weight()
    }
}

impl Shaped for QueryVoxelsRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "location", json_name: "location", aliases: &[], shape: Vec3::SHAPE },
            Field {
                wit_name: "rotation",
                json_name: "rotation",
                aliases: &[],
                shape: Shape::Option(&Rotator::SHAPE),
            },
            Field { wit_name: "size", json_name: "size", aliases: &[], shape: Vec3::SHAPE },
            Field { wit_name: "counts", json_name: "counts", aliases: &[], shape: GridCounts::SHAPE },
            Field {
                wit_name: "object-types",
                json_name: "objectTypes",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&ObjectType::SHAPE)),
            },
            Field {
                wit_name: "ignore",
                json_name: "ignore",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::ActorRef)),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// Which cells of a grid are occupied.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct VoxelGrid {
    /// Cell (x, y, z) is bit number `(x * counts.y + y) * counts.z + z`, least significant bit first.
    /// Index 0 is at each axis's negative end.
    pub bits: Bytes,
    /// How many bits are set.
    pub occupied: u64,
}

impl Default for VoxelGrid {
    fn default() -> Self {
        Self { bits: Default::default(), occupied: Default::default() }
    }
}

impl Decode for VoxelGrid {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { bits: fields.take(0)?, occupied: fields.take(1)? })
    }
}

impl Pack for VoxelGrid {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.bits.pack(out);
            self.occupied.pack(out);
        });
    }
}

impl Unpack for VoxelGrid {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { bits: from.field("bits")?, occupied: from.field("occupied")? }))
    }
}

impl Check for VoxelGrid {
    fn check(&self) -> Result<(), Fault> {
        check::field("bits", &self.bits)?;
        check::field("occupied", &self.occupied)?;
        Ok(())
    }
}

impl Weigh for VoxelGrid {
    fn weight(&self) -> usize {
        self.bits.weight() + self.occupied.weight()
    }
}

impl Shaped for VoxelGrid {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "bits", json_name: "bits", aliases: &[], shape: Shape::Bytes },
            Field { wit_name: "occupied", json_name: "occupied", aliases: &[], shape: Shape::U64 },
        ],
    };
}

/// A new camera.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CreatedCamera {
    /// Its actor's id. Move it, change its `camera.*` properties and destroy it like any other.
    pub camera: ActorId,
}

impl Default for CreatedCamera {
    fn default() -> Self {
        Self { camera: Default::default() }
    }
}

impl Decode for CreatedCamera {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { camera: fields.take(0)? })
    }
}

impl Pack for CreatedCamera {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.camera.pack(out);
        });
    }
}

impl Unpack for CreatedCamera {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { camera: from.field("camera")? }))
    }
}

impl Check for CreatedCamera {
    fn check(&self) -> Result<(), Fault> {
        check::field("camera", &self.camera)?;
        Ok(())
    }
}

impl Weigh for CreatedCamera {
    fn weight(&self) -> usize {
        self.camera.weight()
    }
}

impl Shaped for CreatedCamera {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "camera", json_name: "camera", aliases: &[], shape: Shape::U64 }],
    };
}

/// The parameters of `CaptureSnapshot`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CaptureSnapshotRequest {
    /// The camera.
    pub camera: ActorRef,
    /// Whether to give the lit picture.
    pub color: bool,
    /// Whether to give each pixel's depth.
    pub depth: bool,
    /// Whether to give each pixel's actor, and each visible actor's box.
    pub segmentation: bool,
    /// The format of `color`.
    pub encoding: ImageEncoding,
    /// For `jpeg`.
    pub quality: u32,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
    /// Whether to give the direction that each pixel's surface faces.
    pub normals: bool,
    /// Classes or tags, to give a `mask` of. The first that an actor has is its label.
    pub labels: Option<Vec<String>>,
}

impl Default for CaptureSnapshotRequest {
    fn default() -> Self {
        Self {
            camera: Default::default(),
            color: true,
            depth: false,
            segmentation: false,
            encoding: ImageEncoding::Png,
            quality: 90,
            arena: Default::default(),
            normals: false,
            labels: Default::default(),
        }
    }
}

impl Decode for CaptureSnapshotRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<9>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            camera: fields.take(0)?,
            color: fields.take::<Option<_>>(1)?.unwrap_or(true),
            depth: fields.take::<Option<_>>(2)?.unwrap_or(false),
            segmentation: fields.take::<Option<_>>(3)?.unwrap_or(false),
            encoding: fields.take::<Option<_>>(4)?.unwrap_or(ImageEncoding::Png),
            quality: fields.take::<Option<_>>(5)?.unwrap_or(90),
            arena: fields.take(6)?,
            normals: fields.take::<Option<_>>(7)?.unwrap_or(false),
            labels: fields.take(8)?,
        })
    }
}

impl Unpack for CaptureSnapshotRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                camera: from.field("camera")?,
                color: from.field::<Option<_>>("color")?.unwrap_or(true),
                depth: from.field::<Option<_>>("depth")?.unwrap_or(false),
                segmentation: from.field::<Option<_>>("segmentation")?.unwrap_or(false),
                encoding: from.field::<Option<_>>("encoding")?.unwrap_or(ImageEncoding::Png),
                quality: from.field::<Option<_>>("quality")?.unwrap_or(90),
                arena: from.field("arena")?,
                normals: from.field::<Option<_>>("normals")?.unwrap_or(false),
                labels: from.field("labels")?,
            })
        })
    }
}

impl Check for CaptureSnapshotRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("camera", &self.camera)?;
        check::field("color", &self.color)?;
        check::field("depth", &self.depth)?;
        check::field("segmentation", &self.segmentation)?;
        check::field("encoding", &self.encoding)?;
        check::range("quality", &self.quality, 1.0, 100.0)?;
        check::field("arena", &self.arena)?;
        check::field("normals", &self.normals)?;
        check::size("labels", &self.labels, 255)?;
        check::field("labels", &self.labels)?;
        Ok(())
    }
}

impl Weigh for CaptureSnapshotRequest {
    fn weight(&self) -> usize {
        self.camera.weight()
            + self.color.weight()
            + self.depth.weight()
            + self.segmentation.weight()
            + self.encoding.weight()
            + self.quality.weight()
            + self.arena.weight()
            + self.normals.weight()
            + self.labels.weight()
    }
}

impl Shaped for CaptureSnapshotRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "camera", json_name: "camera", aliases: &["actor"], shape: Shape::ActorRef },
            Field { wit_name: "color", json_name: "color", aliases: &[], shape: Shape::Option(&Shape::Bool) },
            Field { wit_name: "depth", json_name: "depth", aliases: &[], shape: Shape::Option(&Shape::Bool) },
            Field {
                wit_name: "segmentation",
                json_name: "segmentation",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
            Field {
                wit_name: "encoding",
                json_name: "encoding",
                aliases: &[],
                shape: Shape::Option(&ImageEncoding::SHAPE),
            },
            Field {
                wit_name: "quality",
                json_name: "quality",
                aliases: &[],
                shape: Shape::Option(&Shape::U32),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
            Field {
                wit_name: "normals",
                json_name: "normals",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
            Field {
                wit_name: "labels",
                json_name: "labels",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::String)),
            },
        ],
    };
}

/// A pinhole model, in pixels. The centre of column `u` and row `v` at depth `d` is at
/// `[d, d * (u + 0.5 - cx) / fx, -d * (v + 0.5 - cy) / fy]` along the camera's own axes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Intrinsics {
    /// The focal length across.
    pub fx: f64,
    /// The focal length down.
    pub fy: f64,
    /// How far the view axis is from the left edge. By default, half the width.
    pub cx: f64,
    /// How far the view axis is from the top edge. By default, half the height.
    pub cy: f64,
}

impl Default for Intrinsics {
    fn default() -> Self {
        Self {
            fx: Default::default(),
            fy: Default::default(),
            cx: Default::default(),
            cy: Default::default(),
        }
    }
}

impl Decode for Intrinsics {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { fx: fields.take(0)?, fy: fields.take(1)?, cx: fields.take(2)?, cy: fields.take(3)? })
    }
}

impl Pack for Intrinsics {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.fx.pack(out);
            self.fy.pack(out);
            self.cx.pack(out);
            self.cy.pack(out);
        });
    }
}

impl Unpack for Intrinsics {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                fx: from.field("fx")?,
                fy: from.field("fy")?,
                cx: from.field("cx")?,
                cy: from.field("cy")?,
            })
        })
    }
}

impl Check for Intrinsics {
    fn check(&self) -> Result<(), Fault> {
        check::field("fx", &self.fx)?;
        check::field("fy", &self.fy)?;
        check::field("cx", &self.cx)?;
        check::field("cy", &self.cy)?;
        Ok(())
    }
}

impl Weigh for Intrinsics {
    fn weight(&self) -> usize {
        self.fx.weight() + self.fy.weight() + self.cx.weight() + self.cy.weight()
    }
}

impl Shaped for Intrinsics {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "fx", json_name: "fx", aliases: &[], shape: Shape::F64 },
            Field { wit_name: "fy", json_name: "fy", aliases: &[], shape: Shape::F64 },
            Field { wit_name: "cx", json_name: "cx", aliases: &[], shape: Shape::F64 },
            Field { wit_name: "cy", json_name: "cy", aliases: &[], shape: Shape::F64 },
        ],
    };
}

/// The parameters of `CreateCamera`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CreateCameraRequest {
    /// Where it is; with a `parent`, along the parent's own axes.
    pub location: Vec3,
    /// Which way it looks; with a `parent`, relative to the parent.
    pub rotation: Rotator,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// The horizontal field of view, in degrees.
    pub fov: f64,
    /// An actor to follow.
    pub parent: Option<ActorRef>,
    /// A name that is unique in its arena.
    pub name: Option<String>,
    /// The arena that it belongs to. Coordinates are then local to that arena, and it sees nothing else.
    pub arena: Option<ArenaId>,
    /// A calibrated camera's pinhole model, in place of `fov`.
    pub intrinsics: Option<Intrinsics>,
}

impl Default for CreateCameraRequest {
    fn default() -> Self {
        Self {
            location: Default::default(),
            rotation: Rotator { pitch: 0.0, yaw: 0.0, roll: 0.0 },
            width: Default::default(),
            height: Default::default(),
            fov: 90.0,
            parent: Default::default(),
            name: Default::default(),
            arena: Default::default(),
            intrinsics: Default::default(),
        }
    }
}

impl Decode for CreateCameraRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<9>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            location: fields.take(0)?,
            rotation: fields.take::<Option<_>>(1)?.unwrap_or(Rotator { pitch: 0.0, yaw: 0.0, roll: 0.0 }),
            width: fields.take(2)?,
            height: fields.take(3)?,
            fov: fields.take::<Option<_>>(4)?.unwrap_or(90.0),
            parent: fields.take(5)?,
            name: fields.take(6)?,
            arena: fields.take(7)?,
            intrinsics: fields.take(8)?,
        })
    }
}

impl Unpack for CreateCameraRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                location: from.field("location")?,
                rotation: from.field::<Option<_>>("rotation")?.unwrap_or(Rotator {
                    pitch: 0.0,
                    yaw: 0.0,
                    roll: 0.0,
                }),
                width: from.field("width")?,
                height: from.field("height")?,
                fov: from.field::<Option<_>>("fov")?.unwrap_or(90.0),
                parent: from.field("parent")?,
                name: from.field("name")?,
                arena: from.field("arena")?,
                intrinsics: from.field("intrinsics")?,
            })
        })
    }
}

impl Check for CreateCameraRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("location", &self.location)?;
        check::field("rotation", &self.rotation)?;
        check::range("width", &self.width, 1.0, 4096.0)?;
        check::range("height", &self.height, 1.0, 4096.0)?;
        check::range("fov", &self.fov, 0.1, 179.0)?;
        check::field("parent", &self.parent)?;
        check::size("name", &self.name, 200)?;
        check::field("name", &self.name)?;
        check::field("arena", &self.arena)?;
        check::field("intrinsics", &self.intrinsics)?;
        Ok(())
    }
}

impl Weigh for CreateCameraRequest {
    fn weight(&self) -> usize {
        self.location.weight()
            + self.rotation.weight()
            + self.width.weight()
            + self.height.weight()
            + self.fov.weight()
            + self.parent.weight()
            + self.name.weight()
            + self.arena.weight()
            + self.intrinsics.weight()
    }
}

impl Shaped for CreateCameraRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "location", json_name: "location", aliases: &[], shape: Vec3::SHAPE },
            Field {
                wit_name: "rotation",
                json_name: "rotation",
                aliases: &[],
                shape: Shape::Option(&Rotator::SHAPE),
            },
            Field { wit_name: "width", json_name: "width", aliases: &[], shape: Shape::U32 },
            Field { wit_name: "height", json_name: "height", aliases: &[], shape: Shape::U32 },
            Field { wit_name: "fov", json_name: "fov", aliases: &[], shape: Shape::Option(&Shape::F64) },
            Field {
                wit_name: "parent",
                json_name: "parent",
                aliases: &[],
                shape: Shape::Option(&Shape::ActorRef),
            },
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::Option(&Shape::String) },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
            Field {
                wit_name: "intrinsics",
                json_name: "intrinsics",
                aliases: &[],
                shape: Shape::Option(&Intrinsics::SHAPE),
            },
        ],
    };
}

/// The smallest rectangle that holds an actor's visible pixels.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ImageBox {
    /// The actor.
    pub actor: ActorId,
    /// Its first column.
    pub x: u32,
    /// Its first row.
    pub y: u32,
    /// How many columns.
    pub width: u32,
    /// How many rows.
    pub height: u32,
    /// How many pixels show the actor.
    pub pixels: u32,
    /// With `labels`: its value in `mask`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<u32>,
}

impl Default for ImageBox {
    fn default() -> Self {
        Self {
            actor: Default::default(),
            x: Default::default(),
            y: Default::default(),
            width: Default::default(),
            height: Default::default(),
            pixels: Default::default(),
            label: Default::default(),
        }
    }
}

impl Decode for ImageBox {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<7>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            actor: fields.take(0)?,
            x: fields.take(1)?,
            y: fields.take(2)?,
            width: fields.take(3)?,
            height: fields.take(4)?,
            pixels: fields.take(5)?,
            label: fields.take(6)?,
        })
    }
}

impl Pack for ImageBox {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.actor.pack(out);
            self.x.pack(out);
            self.y.pack(out);
            self.width.pack(out);
            self.height.pack(out);
            self.pixels.pack(out);
            self.label.pack(out);
        });
    }
}

impl Unpack for ImageBox {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actor: from.field("actor")?,
                x: from.field("x")?,
                y: from.field("y")?,
                width: from.field("width")?,
                height: from.field("height")?,
                pixels: from.field("pixels")?,
                label: from.field("label")?,
            })
        })
    }
}

impl Check for ImageBox {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("x", &self.x)?;
        check::field("y", &self.y)?;
        check::field("width", &self.width)?;
        check::field("height", &self.height)?;
        check::field("pixels", &self.pixels)?;
        check::field("label", &self.label)?;
        Ok(())
    }
}

impl Weigh for ImageBox {
    fn weight(&self) -> usize {
        self.actor.weight()
            + self.x.weight()
            + self.y.weight()
            + self.width.weight()
            + self.height.weight()
            + self.pixels.weight()
            + self.label.weight()
    }
}

impl Shaped for ImageBox {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "actor", json_name: "actor", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "x", json_name: "x", aliases: &[], shape: Shape::U32 },
            Field { wit_name: "y", json_name: "y", aliases: &[], shape: Shape::U32 },
            Field { wit_name: "width", json_name: "width", aliases: &[], shape: Shape::U32 },
            Field { wit_name: "height", json_name: "height", aliases: &[], shape: Shape::U32 },
            Field { wit_name: "pixels", json_name: "pixels", aliases: &[], shape: Shape::U32 },
            Field { wit_name: "label", json_name: "label", aliases: &[], shape: Shape::Option(&Shape::U32) },
        ],
    };
}

/// What a camera saw on one frame.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Snapshot {
    /// The camera.
    pub camera: ActorId,
    /// The frame.
    pub frame: u64,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// How pixels map to directions.
    pub intrinsics: Intrinsics,
    /// Where the camera was.
    pub location: Vec3,
    /// Which way it looked.
    pub rotation: Rotator,
    /// The format of `color`.
    pub encoding: ImageEncoding,
    /// The lit picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<Bytes>,
    /// A little-endian f32 a pixel, top row first: cm along the view axis, or `far` where there is nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depth: Option<Bytes>,
    /// The camera's `camera.far` property, in cm.
    pub far: f64,
    /// A little-endian u32 a pixel, top row first: 0 for nothing, otherwise 1 + an index into `actors`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub segmentation: Option<Bytes>,
    /// With `segmentation` or `labels`: the visible actors, oldest first.
    pub actors: Vec<ActorId>,
    /// With `segmentation` or `labels`: each visible actor's box, in the order of `actors`.
    pub boxes: Vec<ImageBox>,
    /// Three little-endian f32 a pixel, top row first: a unit vector along the camera's own axes, on the side
    /// that is seen, or zeros where there is nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub normals: Option<Bytes>,
    /// A byte a pixel, top row first: 1 + an index into `labels`, or 0 for what has none of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mask: Option<Bytes>,
}

impl Default for Snapshot {
    fn default() -> Self {
        Self {
            camera: Default::default(),
            frame: Default::default(),
            width: Default::default(),
            height: Default::default(),
            intrinsics: Default::default(),
            location: Default::default(),
            rotation: Default::default(),
            encoding: Default::default(),
            color: Default::default(),
            depth: Default::default(),
            far: Default::default(),
            segmentation: Default::default(),
            actors: Default::default(),
            boxes: Default::default(),
            normals: Default::default(),
            mask: Default::default(),
        }
    }
}

impl Decode for Snapshot {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<16>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            camera: fields.take(0)?,
            frame: fields.take(1)?,
            width: fields.take(2)?,
            height: fields.take(3)?,
            intrinsics: fields.take(4)?,
            location: fields.take(5)?,
            rotation: fields.take(6)?,
            encoding: fields.take(7)?,
            color: fields.take(8)?,
            depth: fields.take(9)?,
            far: fields.take(10)?,
            segmentation: fields.take(11)?,
            actors: fields.take(12)?,
            boxes: fields.take(13)?,
            normals: fields.take(14)?,
            mask: fields.take(15)?,
        })
    }
}

impl Pack for Snapshot {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.camera.pack(out);
            self.frame.pack(out);
            self.width.pack(out);
            self.height.pack(out);
            self.intrinsics.pack(out);
            self.location.pack(out);
            self.rotation.pack(out);
            self.encoding.pack(out);
            self.color.pack(out);
            self.depth.pack(out);
            self.far.pack(out);
            self.segmentation.pack(out);
            self.actors.pack(out);
            self.boxes.pack(out);
            self.normals.pack(out);
            self.mask.pack(out);
        });
    }
}

impl Unpack for Snapshot {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                camera: from.field("camera")?,
                frame: from.field("frame")?,
                width: from.field("width")?,
                height: from.field("height")?,
                intrinsics: from.field("intrinsics")?,
                location: from.field("location")?,
                rotation: from.field("rotation")?,
                encoding: from.field("encoding")?,
                color: from.field("color")?,
                depth: from.field("depth")?,
                far: from.field("far")?,
                segmentation: from.field("segmentation")?,
                actors: from.field("actors")?,
                boxes: from.field("boxes")?,
                normals: from.field("normals")?,
                mask: from.field("mask")?,
            })
        })
    }
}

impl Check for Snapshot {
    fn check(&self) -> Result<(), Fault> {
        check::field("camera", &self.camera)?;
        check::field("frame", &self.frame)?;
        check::field("width", &self.width)?;
        check::field("height", &self.height)?;
        check::field("intrinsics", &self.intrinsics)?;
        check::field("location", &self.location)?;
        check::field("rotation", &self.rotation)?;
        check::field("encoding", &self.encoding)?;
        check::field("color", &self.color)?;
        check::field("depth", &self.depth)?;
        check::field("far", &self.far)?;
        check::field("segmentation", &self.segmentation)?;
        check::field("actors", &self.actors)?;
        check::field("boxes", &self.boxes)?;
        check::field("normals", &self.normals)?;
        check::field("mask", &self.mask)?;
        Ok(())
    }
}

impl Weigh for Snapshot {
    fn weight(&self) -> usize {
        self.camera.weight()
            + self.frame.weight()
            + self.width.weight()
            + self.height.weight()
            + self.intrinsics.weight()
            + self.location.weight()
            + self.rotation.weight()
            + self.encoding.weight()
            + self.color.weight()
            + self.depth.weight()
            + self.far.weight()
            + self.segmentation.weight()
            + self.actors.weight()
            + self.boxes.weight()
            + self.normals.weight()
            + self.mask.weight()
    }
}

impl Shaped for Snapshot {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "camera", json_name: "camera", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "frame", json_name: "frame", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "width", json_name: "width", aliases: &[], shape: Shape::U32 },
            Field { wit_name: "height", json_name: "height", aliases: &[], shape: Shape::U32 },
            Field { wit_name: "intrinsics", json_name: "intrinsics", aliases: &[], shape: Intrinsics::SHAPE },
            Field { wit_name: "location", json_name: "location", aliases: &[], shape: Vec3::SHAPE },
            Field { wit_name: "rotation", json_name: "rotation", aliases: &[], shape: Rotator::SHAPE },
            Field { wit_name: "encoding", json_name: "encoding", aliases: &[], shape: ImageEncoding::SHAPE },
            Field {
                wit_name: "color",
                json_name: "color",
                aliases: &[],
                shape: Shape::Option(&Shape::Bytes),
            },
            Field {
                wit_name: "depth",
                json_name: "depth",
                aliases: &[],
                shape: Shape::Option(&Shape::Bytes),
            },
            Field { wit_name: "far", json_name: "far", aliases: &[], shape: Shape::F64 },
            Field {
                wit_name: "segmentation",
                json_name: "segmentation",
                aliases: &[],
                shape: Shape::Option(&Shape::Bytes),
            },
            Field { wit_name: "actors", json_name: "actors", aliases: &[], shape: Shape::List(&Shape::U64) },
            Field {
                wit_name: "boxes",
                json_name: "boxes",
                aliases: &[],
                shape: Shape::List(&ImageBox::SHAPE),
            },
            Field {
                wit_name: "normals",
                json_name: "normals",
                aliases: &[],
                shape: Shape::Option(&Shape::Bytes),
            },
            Field { wit_name: "mask", json_name: "mask", aliases: &[], shape: Shape::Option(&Shape::Bytes) },
        ],
    };
}

/// The parameters of `CaptureSnapshots`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CaptureSnapshotsRequest {
    /// The cameras.
    pub cameras: Vec<ActorRef>,
    /// Whether to give the lit picture.
    pub color: bool,
    /// Whether to give each pixel's depth.
    pub depth: bool,
    /// Whether to give each pixel's actor, and each visible actor's box.
    pub segmentation: bool,
    /// The format of `color`.
    pub encoding: ImageEncoding,
    /// For `jpeg`.
    pub quality: u32,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
    /// Whether to give the direction that each pixel's surface faces.
    pub normals: bool,
    /// Classes or tags, to give a `mask` of. The first that an actor has is its label.
    pub labels: Option<Vec<String>>,
}

impl Default for CaptureSnapshotsRequest {
    fn default() -> Self {
        Self {
            cameras: Default::default(),
            color: true,
            depth: false,
            segmentation: false,
            encoding: ImageEncoding::Png,
            quality: 90,
            arena: Default::default(),
            normals: false,
            labels: Default::default(),
        }
    }
}

impl Decode for CaptureSnapshotsRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<9>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            cameras: fields.take(0)?,
            color: fields.take::<Option<_>>(1)?.unwrap_or(true),
            depth: fields.take::<Option<_>>(2)?.unwrap_or(false),
            segmentation: fields.take::<Option<_>>(3)?.unwrap_or(false),
            encoding: fields.take::<Option<_>>(4)?.unwrap_or(ImageEncoding::Png),
            quality: fields.take::<Option<_>>(5)?.unwrap_or(90),
            arena: fields.take(6)?,
            normals: fields.take::<Option<_>>(7)?.unwrap_or(false),
            labels: fields.take(8)?,
        })
    }
}

impl Unpack for CaptureSnapshotsRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                cameras: from.field("cameras")?,
                color: from.field::<Option<_>>("color")?.unwrap_or(true),
                depth: from.field::<Option<_>>("depth")?.unwrap_or(false),
                segmentation: from.field::<Option<_>>("segmentation")?.unwrap_or(false),
                encoding: from.field::<Option<_>>("encoding")?.unwrap_or(ImageEncoding::Png),
                quality: from.field::<Option<_>>("quality")?.unwrap_or(90),
                arena: from.field("arena")?,
                normals: from.field::<Option<_>>("normals")?.unwrap_or(false),
                labels: from.field("labels")?,
            })
        })
    }
}

impl Check for CaptureSnapshotsRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("cameras", &self.cameras, 4096)?;
        check::field("cameras", &self.cameras)?;
        check::field("color", &self.color)?;
        check::field("depth", &self.depth)?;
        check::field("segmentation", &self.segmentation)?;
        check::field("encoding", &self.encoding)?;
        check::range("quality", &self.quality, 1.0, 100.0)?;
        check::field("arena", &self.arena)?;
        check::field("normals", &self.normals)?;
        check::size("labels", &self.labels, 255)?;
        check::field("labels", &self.labels)?;
        Ok(())
    }
}

impl Weigh for CaptureSnapshotsRequest {
    fn weight(&self) -> usize {
        self.cameras.weight()
            + self.color.weight()
            + self.depth.weight()
            + self.segmentation.weight()
            + self.encoding.weight()
            + self.quality.weight()
            + self.arena.weight()
            + self.normals.weight()
            + self.labels.weight()
    }
}

impl Shaped for CaptureSnapshotsRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "cameras",
                json_name: "cameras",
                aliases: &[],
                shape: Shape::List(&Shape::ActorRef),
            },
            Field { wit_name: "color", json_name: "color", aliases: &[], shape: Shape::Option(&Shape::Bool) },
            Field { wit_name: "depth", json_name: "depth", aliases: &[], shape: Shape::Option(&Shape::Bool) },
            Field {
                wit_name: "segmentation",
                json_name: "segmentation",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
            Field {
                wit_name: "encoding",
                json_name: "encoding",
                aliases: &[],
                shape: Shape::Option(&ImageEncoding::SHAPE),
            },
            Field {
                wit_name: "quality",
                json_name: "quality",
                aliases: &[],
                shape: Shape::Option(&Shape::U32),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
            Field {
                wit_name: "normals",
                json_name: "normals",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
            Field {
                wit_name: "labels",
                json_name: "labels",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::String)),
            },
        ],
    };
}

/// What several cameras saw on one frame.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SnapshotList {
    /// One for each camera, in order.
    pub snapshots: Vec<Snapshot>,
}

impl Default for SnapshotList {
    fn default() -> Self {
        Self { snapshots: Default::default() }
    }
}

impl Decode for SnapshotList {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { snapshots: fields.take(0)? })
    }
}

impl Pack for SnapshotList {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.snapshots.pack(out);
        });
    }
}

impl Unpack for SnapshotList {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { snapshots: from.field("snapshots")? }))
    }
}

impl Check for SnapshotList {
    fn check(&self) -> Result<(), Fault> {
        check::field("snapshots", &self.snapshots)?;
        Ok(())
    }
}

impl Weigh for SnapshotList {
    fn weight(&self) -> usize {
        self.snapshots.weight()
    }
}

impl Shaped for SnapshotList {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "snapshots",
            json_name: "snapshots",
            aliases: &[],
            shape: Shape::List(&Snapshot::SHAPE),
        }],
    };
}

/// The parameters of `CaptureBatch`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CaptureBatchRequest {
    /// The cameras, which must all have one size.
    pub cameras: Vec<ActorRef>,
    /// Whether to give the lit pictures.
    pub color: bool,
    /// Whether to give each pixel's depth.
    pub depth: bool,
    /// Classes or tags, to give a `mask` of. The first that an actor has is its label.
    pub labels: Option<Vec<String>>,
}

impl Default for CaptureBatchRequest {
    fn default() -> Self {
        Self { cameras: Default::default(), color: true, depth: false, labels: Default::default() }
    }
}

impl Decode for CaptureBatchRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            cameras: fields.take(0)?,
            color: fields.take::<Option<_>>(1)?.unwrap_or(true),
            depth: fields.take::<Option<_>>(2)?.unwrap_or(false),
            labels: fields.take(3)?,
        })
    }
}

impl Unpack for CaptureBatchRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                cameras: from.field("cameras")?,
                color: from.field::<Option<_>>("color")?.unwrap_or(true),
                depth: from.field::<Option<_>>("depth")?.unwrap_or(false),
                labels: from.field("labels")?,
            })
        })
    }
}

impl Check for CaptureBatchRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("cameras", &self.cameras, 4096)?;
        check::field("cameras", &self.cameras)?;
        check::field("color", &self.color)?;
        check::field("depth", &self.depth)?;
        check::size("labels", &self.labels, 255)?;
        check::field("labels", &self.labels)?;
        Ok(())
    }
}

impl Weigh for CaptureBatchRequest {
    fn weight(&self) -> usize {
        self.cameras.weight() + self.color.weight() + self.depth.weight() + self.labels.weight()
    }
}

impl Shaped for CaptureBatchRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "cameras",
                json_name: "cameras",
                aliases: &[],
                shape: Shape::List(&Shape::ActorRef),
            },
            Field { wit_name: "color", json_name: "color", aliases: &[], shape: Shape::Option(&Shape::Bool) },
            Field { wit_name: "depth", json_name: "depth", aliases: &[], shape: Shape::Option(&Shape::Bool) },
            Field {
                wit_name: "labels",
                json_name: "labels",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::String)),
            },
        ],
    };
}

/// What several cameras saw on one frame. Each buffer has one picture after another, top row first.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PictureBatch {
    /// How many pictures.
    pub count: u32,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Three bytes a pixel, RGB.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<Bytes>,
    /// A little-endian f32 a pixel: cm along the view axis, or the camera's `far` where there is nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depth: Option<Bytes>,
    /// A byte a pixel: 1 + an index into `labels`, or 0 for what has none of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mask: Option<Bytes>,
}

impl Default for PictureBatch {
    fn default() -> Self {
        Self {
            count: Default::default(),
            width: Default::default(),
            height: Default::default(),
            color: Default::default(),
            depth: Default::default(),
            mask: Default::default(),
        }
    }
}

impl Decode for PictureBatch {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<6>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            count: fields.take(0)?,
            width: fields.take(1)?,
            height: fields.take(2)?,
            color: fields.take(3)?,
            depth: fields.take(4)?,
            mask: fields.take(5)?,
        })
    }
}

impl Pack for PictureBatch {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.count.pack(out);
            self.width.pack(out);
            self.height.pack(out);
            self.color.pack(out);
            self.depth.pack(out);
            self.mask.pack(out);
        });
    }
}

impl Unpack for PictureBatch {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                count: from.field("count")?,
                width: from.field("width")?,
                height: from.field("height")?,
                color: from.field("color")?,
                depth: from.field("depth")?,
                mask: from.field("mask")?,
            })
        })
    }
}

impl Check for PictureBatch {
    fn check(&self) -> Result<(), Fault> {
        check::field("count", &self.count)?;
        check::field("width", &self.width)?;
        check::field("height", &self.height)?;
        check::field("color", &self.color)?;
        check::field("depth", &self.depth)?;
        check::field("mask", &self.mask)?;
        Ok(())
    }
}

impl Weigh for PictureBatch {
    fn weight(&self) -> usize {
        self.count.weight()
            + self.width.weight()
            + self.height.weight()
            + self.color.weight()
            + self.depth.weight()
            + self.mask.weight()
    }
}

impl Shaped for PictureBatch {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "count", json_name: "count", aliases: &[], shape: Shape::U32 },
            Field { wit_name: "width", json_name: "width", aliases: &[], shape: Shape::U32 },
            Field { wit_name: "height", json_name: "height", aliases: &[], shape: Shape::U32 },
            Field {
                wit_name: "color",
                json_name: "color",
                aliases: &[],
                shape: Shape::Option(&Shape::Bytes),
            },
            Field {
                wit_name: "depth",
                json_name: "depth",
                aliases: &[],
                shape: Shape::Option(&Shape::Bytes),
            },
            Field { wit_name: "mask", json_name: "mask", aliases: &[], shape: Shape::Option(&Shape::Bytes) },
        ],
    };
}

/// Where an arena's origin is in the world.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Anchor {
    /// The point.
    pub location: Vec3,
    /// Which way its axes point.
    pub rotation: Rotator,
}

impl Default for Anchor {
    fn default() -> Self {
        Self { location: Default::default(), rotation: Rotator { pitch: 0.0, yaw: 0.0, roll: 0.0 } }
    }
}

impl Decode for Anchor {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            location: fields.take(0)?,
            rotation: fields.take::<Option<_>>(1)?.unwrap_or(Rotator { pitch: 0.0, yaw: 0.0, roll: 0.0 }),
        })
    }
}

impl Pack for Anchor {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.location.pack(out);
            true.pack(out);
            self.rotation.pack(out);
        });
    }
}

impl Unpack for Anchor {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                location: from.field("location")?,
                rotation: from.field::<Option<_>>("rotation")?.unwrap_or(Rotator {
                    pitch: 0.0,
                    yaw: 0.0,
                    roll: 0.0,
                }),
            })
        })
    }
}

impl Check for Anchor {
    fn check(&self) -> Result<(), Fault> {
        check::field("location", &self.location)?;
        check::field("rotation", &self.rotation)?;
        Ok(())
    }
}

impl Weigh for Anchor {
    fn weight(&self) -> usize {
        self.location.weight() + self.rotation.weight()
    }
}

impl Shaped for Anchor {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "location", json_name: "location", aliases: &[], shape: Vec3::SHAPE },
            Field {
                wit_name: "rotation",
                json_name: "rotation",
                aliases: &[],
                shape: Shape::Option(&Rotator::SHAPE),
            },
        ],
    };
}

/// The parameters of `LoadArena`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LoadArenaRequest {
    /// The level's path. A bare name means `/Game/Maps/NAME`.
    #[serde(rename = "levelPath")]
    pub level_path: String,
    /// Where it goes.
    pub anchor: Anchor,
    /// Whether queries and cameras outside it see it.
    pub visible: bool,
    /// Decides everything random in it. By default, one is drawn from the world's seed.
    pub seed: Option<u64>,
    /// Lets frames go on while the level is read, so the frame on which it appears is not exact.
    pub background: bool,
}

impl Default for LoadArenaRequest {
    fn default() -> Self {
        Self {
            level_path: Default::default(),
            anchor: Default::default(),
            visible: true,
            seed: Default::default(),
            background: false,
        }
    }
}

impl Decode for LoadArenaRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<5>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            level_path: fields.take(0)?,
            anchor: fields.take(1)?,
            visible: fields.take::<Option<_>>(2)?.unwrap_or(true),
            seed: fields.take(3)?,
            background: fields.take::<Option<_>>(4)?.unwrap_or(false),
        })
    }
}

impl Unpack for LoadArenaRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                level_path: from.field("levelPath")?,
                anchor: from.field("anchor")?,
                visible: from.field::<Option<_>>("visible")?.unwrap_or(true),
                seed: from.field("seed")?,
                background: from.field::<Option<_>>("background")?.unwrap_or(false),
            })
        })
    }
}

impl Check for LoadArenaRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("levelPath", &self.level_path, 1000)?;
        check::field("levelPath", &self.level_path)?;
        check::field("anchor", &self.anchor)?;
        check::field("visible", &self.visible)?;
        check::field("seed", &self.seed)?;
        check::field("background", &self.background)?;
        Ok(())
    }
}

impl Weigh for LoadArenaRequest {
    fn weight(&self) -> usize {
        self.level_path.weight()
            + self.anchor.weight()
            + self.visible.weight()
            + self.seed.weight()
            + self.background.weight()
    }
}

impl Shaped for LoadArenaRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "level-path",
                json_name: "levelPath",
                aliases: &["level"],
                shape: Shape::String,
            },
            Field { wit_name: "anchor", json_name: "anchor", aliases: &[], shape: Anchor::SHAPE },
            Field {
                wit_name: "visible",
                json_name: "visible",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
            Field { wit_name: "seed", json_name: "seed", aliases: &[], shape: Shape::Option(&Shape::U64) },
            Field {
                wit_name: "background",
                json_name: "background",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
        ],
    };
}

/// A new arena.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LoadedArena {
    /// Its id.
    pub arena: ArenaId,
}

impl Default for LoadedArena {
    fn default() -> Self {
        Self { arena: Default::default() }
    }
}

impl Decode for LoadedArena {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { arena: fields.take(0)? })
    }
}

impl Pack for LoadedArena {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.arena.pack(out);
        });
    }
}

impl Unpack for LoadedArena {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { arena: from.field("arena")? }))
    }
}

impl Check for LoadedArena {
    fn check(&self) -> Result<(), Fault> {
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for LoadedArena {
    fn weight(&self) -> usize {
        self.arena.weight()
    }
}

impl Shaped for LoadedArena {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::U64 }],
    };
}

/// The parameters of `ResetArena`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ResetArenaRequest {
    /// The arena.
    pub arena: ArenaId,
    /// Decides everything random in it. By default, the seed in use.
    pub seed: Option<u64>,
}

impl Default for ResetArenaRequest {
    fn default() -> Self {
        Self { arena: Default::default(), seed: Default::default() }
    }
}

impl Decode for ResetArenaRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { arena: fields.take(0)?, seed: fields.take(1)? })
    }
}

impl Unpack for ResetArenaRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { arena: from.field("arena")?, seed: from.field("seed")? }))
    }
}

impl Check for ResetArenaRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("arena", &self.arena)?;
        check::field("seed", &self.seed)?;
        Ok(())
    }
}

impl Weigh for ResetArenaRequest {
    fn weight(&self) -> usize {
        self.arena.weight() + self.seed.weight()
    }
}

impl Shaped for ResetArenaRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "seed", json_name: "seed", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The parameters of `DestroyArena`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DestroyArenaRequest {
    /// The arena.
    pub arena: ArenaId,
}

impl Default for DestroyArenaRequest {
    fn default() -> Self {
        Self { arena: Default::default() }
    }
}

impl Decode for DestroyArenaRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { arena: fields.take(0)? })
    }
}

impl Unpack for DestroyArenaRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { arena: from.field("arena")? }))
    }
}

impl Check for DestroyArenaRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for DestroyArenaRequest {
    fn weight(&self) -> usize {
        self.arena.weight()
    }
}

impl Shaped for DestroyArenaRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::U64 }],
    };
}

/// The parameters of `SetArenaVisible`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SetArenaVisibleRequest {
    /// The arena.
    pub arena: ArenaId,
    /// Whether queries and cameras outside it see it.
    pub visible: bool,
}

impl Default for SetArenaVisibleRequest {
    fn default() -> Self {
        Self { arena: Default::default(), visible: Default::default() }
    }
}

impl Decode for SetArenaVisibleRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { arena: fields.take(0)?, visible: fields.take(1)? })
    }
}

impl Unpack for SetArenaVisibleRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { arena: from.field("arena")?, visible: from.field("visible")? }))
    }
}

impl Check for SetArenaVisibleRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("arena", &self.arena)?;
        check::field("visible", &self.visible)?;
        Ok(())
    }
}

impl Weigh for SetArenaVisibleRequest {
    fn weight(&self) -> usize {
        self.arena.weight() + self.visible.weight()
    }
}

impl Shaped for SetArenaVisibleRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "visible", json_name: "visible", aliases: &[], shape: Shape::Bool },
        ],
    };
}

/// A place and a direction.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Placement {
    /// The point.
    pub location: Vec3,
    /// The orientation.
    pub rotation: Rotator,
}

impl Default for Placement {
    fn default() -> Self {
        Self { location: Default::default(), rotation: Default::default() }
    }
}

impl Decode for Placement {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { location: fields.take(0)?, rotation: fields.take(1)? })
    }
}

impl Pack for Placement {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.location.pack(out);
            self.rotation.pack(out);
        });
    }
}

impl Unpack for Placement {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { location: from.field("location")?, rotation: from.field("rotation")? }))
    }
}

impl Check for Placement {
    fn check(&self) -> Result<(), Fault> {
        check::field("location", &self.location)?;
        check::field("rotation", &self.rotation)?;
        Ok(())
    }
}

impl Weigh for Placement {
    fn weight(&self) -> usize {
        self.location.weight() + self.rotation.weight()
    }
}

impl Shaped for Placement {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "location", json_name: "location", aliases: &[], shape: Vec3::SHAPE },
            Field { wit_name: "rotation", json_name: "rotation", aliases: &[], shape: Rotator::SHAPE },
        ],
    };
}

/// One arena of a world.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ArenaInfo {
    /// Its id.
    pub arena: ArenaId,
    /// The path of its level.
    #[serde(rename = "levelPath")]
    pub level_path: String,
    /// Where its origin is in the world.
    pub anchor: Placement,
    /// Whether queries and cameras outside it see it.
    pub visible: bool,
    /// The seed in use.
    pub seed: u64,
    /// How many actors it has.
    #[serde(rename = "actorCount")]
    pub actor_count: u32,
    /// The box that held its level when it was loaded, in its own coordinates. X and Y are its footprint.
    pub bounds: Bounds,
}

impl Default for ArenaInfo {
    fn default() -> Self {
        Self {
            arena: Default::default(),
            level_path: Default::default(),
            anchor: Default::default(),
            visible: Default::default(),
            seed: Default::default(),
            actor_count: Default::default(),
            bounds: Default::default(),
        }
    }
}

impl Decode for ArenaInfo {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<7>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            arena: fields.take(0)?,
            level_path: fields.take(1)?,
            anchor: fields.take(2)?,
            visible: fields.take(3)?,
            seed: fields.take(4)?,
            actor_count: fields.take(5)?,
            bounds: fields.take(6)?,
        })
    }
}

impl Pack for ArenaInfo {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.arena.pack(out);
            self.level_path.pack(out);
            self.anchor.pack(out);
            self.visible.pack(out);
            self.seed.pack(out);
            self.actor_count.pack(out);
            self.bounds.pack(out);
        });
    }
}

impl Unpack for ArenaInfo {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                arena: from.field("arena")?,
                level_path: from.field("levelPath")?,
                anchor: from.field("anchor")?,
                visible: from.field("visible")?,
                seed: from.field("seed")?,
                actor_count: from.field("actorCount")?,
                bounds: from.field("bounds")?,
            })
        })
    }
}

impl Check for ArenaInfo {
    fn check(&self) -> Result<(), Fault> {
        check::field("arena", &self.arena)?;
        check::field("levelPath", &self.level_path)?;
        check::field("anchor", &self.anchor)?;
        check::field("visible", &self.visible)?;
        check::field("seed", &self.seed)?;
        check::field("actorCount", &self.actor_count)?;
        check::field("bounds", &self.bounds)?;
        Ok(())
    }
}

impl Weigh for ArenaInfo {
    fn weight(&self) -> usize {
        self.arena.weight()
            + self.level_path.weight()
            + self.anchor.weight()
            + self.visible.weight()
            + self.seed.weight()
            + self.actor_count.weight()
            + self.bounds.weight()
    }
}

impl Shaped for ArenaInfo {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "level-path", json_name: "levelPath", aliases: &[], shape: Shape::String },
            Field { wit_name: "anchor", json_name: "anchor", aliases: &[], shape: Placement::SHAPE },
            Field { wit_name: "visible", json_name: "visible", aliases: &[], shape: Shape::Bool },
            Field { wit_name: "seed", json_name: "seed", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "actor-count", json_name: "actorCount", aliases: &[], shape: Shape::U32 },
            Field { wit_name: "bounds", json_name: "bounds", aliases: &[], shape: Bounds::SHAPE },
        ],
    };
}

/// The arenas of a world.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ArenaList {
    /// Each one, oldest first.
    pub arenas: Vec<ArenaInfo>,
}

impl Default for ArenaList {
    fn default() -> Self {
        Self { arenas: Default::default() }
    }
}

impl Decode for ArenaList {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { arenas: fields.take(0)? })
    }
}

impl Pack for ArenaList {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.arenas.pack(out);
        });
    }
}

impl Unpack for ArenaList {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { arenas: from.field("arenas")? }))
    }
}

impl Check for ArenaList {
    fn check(&self) -> Result<(), Fault> {
        check::field("arenas", &self.arenas)?;
        Ok(())
    }
}

impl Weigh for ArenaList {
    fn weight(&self) -> usize {
        self.arenas.weight()
    }
}

impl Shaped for ArenaList {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "arenas",
            json_name: "arenas",
            aliases: &[],
            shape: Shape::List(&ArenaInfo::SHAPE),
        }],
    };
}

/// The parameters of `LocalToWorld`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LocalToWorldRequest {
    /// The arena.
    pub arena: ArenaId,
    /// A point in the arena's coordinates.
    pub location: Vec3,
    /// A rotation in the arena's coordinates.
    pub rotation: Rotator,
}

impl Default for LocalToWorldRequest {
    fn default() -> Self {
        Self {
            arena: Default::default(),
            location: Default::default(),
            rotation: Rotator { pitch: 0.0, yaw: 0.0, roll: 0.0 },
        }
    }
}

impl Decode for LocalToWorldRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            arena: fields.take(0)?,
            location: fields.take(1)?,
            rotation: fields.take::<Option<_>>(2)?.unwrap_or(Rotator { pitch: 0.0, yaw: 0.0, roll: 0.0 }),
        })
    }
}

impl Unpack for LocalToWorldRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                arena: from.field("arena")?,
                location: from.field("location")?,
                rotation: from.field::<Option<_>>("rotation")?.unwrap_or(Rotator {
                    pitch: 0.0,
                    yaw: 0.0,
                    roll: 0.0,
                }),
            })
        })
    }
}

impl Check for LocalToWorldRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("arena", &self.arena)?;
        check::field("location", &self.location)?;
        check::field("rotation", &self.rotation)?;
        Ok(())
    }
}

impl Weigh for LocalToWorldRequest {
    fn weight(&self) -> usize {
        self.arena.weight() + self.location.weight() + self.rotation.weight()
    }
}

impl Shaped for LocalToWorldRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "location", json_name: "location", aliases: &[], shape: Vec3::SHAPE },
            Field {
                wit_name: "rotation",
                json_name: "rotation",
                aliases: &[],
                shape: Shape::Option(&Rotator::SHAPE),
            },
        ],
    };
}

/// The parameters of `WorldToLocal`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WorldToLocalRequest {
    /// The arena.
    pub arena: ArenaId,
    /// A point in the world's coordinates.
    pub location: Vec3,
    /// A rotation in the world's coordinates.
    pub rotation: Rotator,
}

impl Default for WorldToLocalRequest {
    fn default() -> Self {
        Self {
            arena: Default::default(),
            location: Default::default(),
            rotation: Rotator { pitch: 0.0, yaw: 0.0, roll: 0.0 },
        }
    }
}

impl Decode for WorldToLocalRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            arena: fields.take(0)?,
            location: fields.take(1)?,
            rotation: fields.take::<Option<_>>(2)?.unwrap_or(Rotator { pitch: 0.0, yaw: 0.0, roll: 0.0 }),
        })
    }
}

impl Unpack for WorldToLocalRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                arena: from.field("arena")?,
                location: from.field("location")?,
                rotation: from.field::<Option<_>>("rotation")?.unwrap_or(Rotator {
                    pitch: 0.0,
                    yaw: 0.0,
                    roll: 0.0,
                }),
            })
        })
    }
}

impl Check for WorldToLocalRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("arena", &self.arena)?;
        check::field("location", &self.location)?;
        check::field("rotation", &self.rotation)?;
        Ok(())
    }
}

impl Weigh for WorldToLocalRequest {
    fn weight(&self) -> usize {
        self.arena.weight() + self.location.weight() + self.rotation.weight()
    }
}

impl Shaped for WorldToLocalRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "location", json_name: "location", aliases: &[], shape: Vec3::SHAPE },
            Field {
                wit_name: "rotation",
                json_name: "rotation",
                aliases: &[],
                shape: Shape::Option(&Rotator::SHAPE),
            },
        ],
    };
}

/// The parameters of `UploadAsset`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct UploadAssetRequest {
    /// A file name, perhaps with folders. Its extension gives the format: `toml`, `obj`, `mtl`, `gltf`,
    /// `glb`, `stl`, `ply`, `urdf`, `bin`, `png`, `jpg`, `jpeg` or `webp`, or for a level's script `js`, `mjs`,
    /// `ts`, `mts`, `py`, `wasm` or `json`.
    /// Uploads refer to each other by these names.
    pub name: String,
    /// The file's contents, up to 64 MiB.
    pub data: Bytes,
}

impl Default for UploadAssetRequest {
    fn default() -> Self {
        Self { name: Default::default(), data: Default::default() }
    }
}

impl Decode for UploadAssetRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { name: fields.take(0)?, data: fields.take(1)? })
    }
}

impl Unpack for UploadAssetRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { name: from.field("name")?, data: from.field("data")? }))
    }
}

impl Check for UploadAssetRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("name", &self.name, 200)?;
        check::field("name", &self.name)?;
        check::field("data", &self.data)?;
        Ok(())
    }
}

impl Weigh for UploadAssetRequest {
    fn weight(&self) -> usize {
        self.name.weight() + self.data.weight()
    }
}

impl Shaped for UploadAssetRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::String },
            Field { wit_name: "data", json_name: "data", aliases: &[], shape: Shape::Bytes },
        ],
    };
}

/// A stored file.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AssetInfo {
    /// To use as a `levelPath`, a `class` or a `texture`.
    pub path: String,
    /// Its size in bytes.
    pub size: u64,
}

impl Default for AssetInfo {
    fn default() -> Self {
        Self { path: Default::default(), size: Default::default() }
    }
}

impl Decode for AssetInfo {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { path: fields.take(0)?, size: fields.take(1)? })
    }
}

impl Pack for AssetInfo {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.path.pack(out);
            self.size.pack(out);
        });
    }
}

impl Unpack for AssetInfo {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { path: from.field("path")?, size: from.field("size")? }))
    }
}

impl Check for AssetInfo {
    fn check(&self) -> Result<(), Fault> {
        check::field("path", &self.path)?;
        check::field("size", &self.size)?;
        Ok(())
    }
}

impl Weigh for AssetInfo {
    fn weight(&self) -> usize {
        self.path.weight() + self.size.weight()
    }
}

impl Shaped for AssetInfo {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "path", json_name: "path", aliases: &[], shape: Shape::String },
            Field { wit_name: "size", json_name: "size", aliases: &[], shape: Shape::U64 },
        ],
    };
}

/// The parameters of `DeleteAsset`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DeleteAssetRequest {
    /// The upload's path or name.
    pub path: String,
}

impl Default for DeleteAssetRequest {
    fn default() -> Self {
        Self { path: Default::default() }
    }
}

impl Decode for DeleteAssetRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { path: fields.take(0)? })
    }
}

impl Unpack for DeleteAssetRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { path: from.field("path")? }))
    }
}

impl Check for DeleteAssetRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("path", &self.path, 1000)?;
        check::field("path", &self.path)?;
        Ok(())
    }
}

impl Weigh for DeleteAssetRequest {
    fn weight(&self) -> usize {
        self.path.weight()
    }
}

impl Shaped for DeleteAssetRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "path", json_name: "path", aliases: &["name"], shape: Shape::String }],
    };
}

/// What can be loaded.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AssetList {
    /// The paths of the built-in levels, and of those given on the command line.
    pub levels: Vec<String>,
    /// The paths of the built-in textures.
    pub textures: Vec<String>,
    /// The uploaded files.
    pub uploads: Vec<AssetInfo>,
}

impl Default for AssetList {
    fn default() -> Self {
        Self { levels: Default::default(), textures: Default::default(), uploads: Default::default() }
    }
}

impl Decode for AssetList {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { levels: fields.take(0)?, textures: fields.take(1)?, uploads: fields.take(2)? })
    }
}

impl Pack for AssetList {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.levels.pack(out);
            self.textures.pack(out);
            self.uploads.pack(out);
        });
    }
}

impl Unpack for AssetList {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                levels: from.field("levels")?,
                textures: from.field("textures")?,
                uploads: from.field("uploads")?,
            })
        })
    }
}

impl Check for AssetList {
    fn check(&self) -> Result<(), Fault> {
        check::field("levels", &self.levels)?;
        check::field("textures", &self.textures)?;
        check::field("uploads", &self.uploads)?;
        Ok(())
    }
}

impl Weigh for AssetList {
    fn weight(&self) -> usize {
        self.levels.weight() + self.textures.weight() + self.uploads.weight()
    }
}

impl Shaped for AssetList {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "levels",
                json_name: "levels",
                aliases: &[],
                shape: Shape::List(&Shape::String),
            },
            Field {
                wit_name: "textures",
                json_name: "textures",
                aliases: &[],
                shape: Shape::List(&Shape::String),
            },
            Field {
                wit_name: "uploads",
                json_name: "uploads",
                aliases: &[],
                shape: Shape::List(&AssetInfo::SHAPE),
            },
        ],
    };
}

/// How fast a pointer moves, from -1 to 1 along each axis.
#[derive(Clone, Debug, PartialEq, Copy)]
pub struct Pointer {
    /// To the right.
    pub x: f64,
    /// Downwards.
    pub y: f64,
}

impl Default for Pointer {
    fn default() -> Self {
        Self { x: Default::default(), y: Default::default() }
    }
}

impl Serialize for Pointer {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.x, self.y).serialize(serializer)
    }
}

impl Decode for Pointer {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { x: fields.take(0)?, y: fields.take(1)? })
    }
}

impl Pack for Pointer {
    fn pack(&self, out: &mut Packer) {
        self.x.pack(out);
        self.y.pack(out);
    }
}

impl Unpack for Pointer {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        Ok(Self { x: from.field("x")?, y: from.field("y")? })
    }
}

impl Check for Pointer {
    fn check(&self) -> Result<(), Fault> {
        check::range("x", &self.x, -1000000.0, 1000000.0)?;
        check::range("y", &self.y, -1000000.0, 1000000.0)?;
        Ok(())
    }
}

impl Weigh for Pointer {
    fn weight(&self) -> usize {
        self.x.weight() + self.y.weight()
    }
}

impl Shaped for Pointer {
    const SHAPE: Shape = Shape::Record {
        array: true,
        fields: &[
            Field { wit_name: "x", json_name: "x", aliases: &[], shape: Shape::F64 },
            Field { wit_name: "y", json_name: "y", aliases: &[], shape: Shape::F64 },
        ],
    };
}

/// The parameters of `SendInput`.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
    /// False lets go of the action or key.
    pub pressed: bool,
    /// How far the action or key is pressed; negative reverses a movement.
    pub value: f64,
    /// Which player. Player N is the Nth character tagged `player`, or the Nth of all if none is.
    pub player: u32,
    /// The arena whose player is meant.
    pub arena: Option<ArenaId>,
}

impl Default for SendInputRequest {
    fn default() -> Self {
        Self {
            action: Default::default(),
            key: Default::default(),
            pointer: Default::default(),
            text: Default::default(),
            pressed: true,
            value: 1.0,
            player: 0,
            arena: Default::default(),
        }
    }
}

impl Decode for SendInputRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<8>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            action: fields.take(0)?,
            key: fields.take(1)?,
            pointer: fields.take(2)?,
            text: fields.take(3)?,
            pressed: fields.take::<Option<_>>(4)?.unwrap_or(true),
            value: fields.take::<Option<_>>(5)?.unwrap_or(1.0),
            player: fields.take::<Option<_>>(6)?.unwrap_or(0),
            arena: fields.take(7)?,
        })
    }
}

impl Unpack for SendInputRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                action: from.field("action")?,
                key: from.field("key")?,
                pointer: from.field("pointer")?,
                text: from.field("text")?,
                pressed: from.field::<Option<_>>("pressed")?.unwrap_or(true),
                value: from.field::<Option<_>>("value")?.unwrap_or(1.0),
                player: from.field::<Option<_>>("player")?.unwrap_or(0),
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for SendInputRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("action", &self.action, 100)?;
        check::field("action", &self.action)?;
        check::size("key", &self.key, 100)?;
        check::field("key", &self.key)?;
        check::field("pointer", &self.pointer)?;
        check::size("text", &self.text, 10000)?;
        check::field("text", &self.text)?;
        check::field("pressed", &self.pressed)?;
        check::range("value", &self.value, -1000000.0, 1000000.0)?;
        check::range("player", &self.player, 0.0, 63.0)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for SendInputRequest {
    fn weight(&self) -> usize {
        self.action.weight()
            + self.key.weight()
            + self.pointer.weight()
            + self.text.weight()
            + self.pressed.weight()
            + self.value.weight()
            + self.player.weight()
            + self.arena.weight()
    }
}

impl Shaped for SendInputRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "action",
                json_name: "action",
                aliases: &[],
                shape: Shape::Option(&Shape::String),
            },
            Field { wit_name: "key", json_name: "key", aliases: &[], shape: Shape::Option(&Shape::String) },
            Field {
                wit_name: "pointer",
                json_name: "pointer",
                aliases: &[],
                shape: Shape::Option(&Pointer::SHAPE),
            },
            Field { wit_name: "text", json_name: "text", aliases: &[], shape: Shape::Option(&Shape::String) },
            Field {
                wit_name: "pressed",
                json_name: "pressed",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
            Field { wit_name: "value", json_name: "value", aliases: &[], shape: Shape::Option(&Shape::F64) },
            Field {
                wit_name: "player",
                json_name: "player",
                aliases: &[],
                shape: Shape::Option(&Shape::U32),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The parameters of `GetInput`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GetInputRequest {
    /// Which player. Player N is the Nth character tagged `player`, or the Nth of all if none is.
    pub player: u32,
    /// The arena whose player is meant.
    pub arena: Option<ArenaId>,
}

impl Default for GetInputRequest {
    fn default() -> Self {
        Self { player: 0, arena: Default::default() }
    }
}

impl Decode for GetInputRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { player: fields.take::<Option<_>>(0)?.unwrap_or(0), arena: fields.take(1)? })
    }
}

impl Unpack for GetInputRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self { player: from.field::<Option<_>>("player")?.unwrap_or(0), arena: from.field("arena")? })
        })
    }
}

impl Check for GetInputRequest {
    fn check(&self) -> Result<(), Fault> {
        check::range("player", &self.player, 0.0, 63.0)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for GetInputRequest {
    fn weight(&self) -> usize {
        self.player.weight() + self.arena.weight()
    }
}

impl Shaped for GetInputRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "player",
                json_name: "player",
                aliases: &[],
                shape: Shape::Option(&Shape::U32),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// What a player holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct InputState {
    /// The character that the player drives.
    pub actor: Option<ActorId>,
    /// An object of the held actions' values, by name.
    pub actions: Value,
    /// An object of the held keys' values, by name.
    pub keys: Value,
    /// The pointer's movement.
    pub pointer: Pointer,
    /// The latest text.
    pub text: String,
}

impl Default for InputState {
    fn default() -> Self {
        Self {
            actor: Default::default(),
            actions: Default::default(),
            keys: Default::default(),
            pointer: Default::default(),
            text: Default::default(),
        }
    }
}

impl Decode for InputState {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<5>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            actor: fields.take(0)?,
            actions: fields.take(1)?,
            keys: fields.take(2)?,
            pointer: fields.take(3)?,
            text: fields.take(4)?,
        })
    }
}

impl Pack for InputState {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.actor.pack(out);
            self.actions.pack(out);
            self.keys.pack(out);
            self.pointer.pack(out);
            self.text.pack(out);
        });
    }
}

impl Unpack for InputState {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actor: from.field("actor")?,
                actions: from.field("actions")?,
                keys: from.field("keys")?,
                pointer: from.field("pointer")?,
                text: from.field("text")?,
            })
        })
    }
}

impl Check for InputState {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("actions", &self.actions)?;
        check::field("keys", &self.keys)?;
        check::field("pointer", &self.pointer)?;
        check::field("text", &self.text)?;
        Ok(())
    }
}

impl Weigh for InputState {
    fn weight(&self) -> usize {
        self.actor.weight()
            + self.actions.weight()
            + self.keys.weight()
            + self.pointer.weight()
            + self.text.weight()
    }
}

impl Shaped for InputState {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "actor", json_name: "actor", aliases: &[], shape: Shape::Option(&Shape::U64) },
            Field { wit_name: "actions", json_name: "actions", aliases: &[], shape: Shape::Json },
            Field { wit_name: "keys", json_name: "keys", aliases: &[], shape: Shape::Json },
            Field { wit_name: "pointer", json_name: "pointer", aliases: &[], shape: Pointer::SHAPE },
            Field { wit_name: "text", json_name: "text", aliases: &[], shape: Shape::String },
        ],
    };
}

/// A point of the game's window, in pixels from its top left.
#[derive(Clone, Debug, PartialEq, Copy)]
pub struct ScreenPoint {
    /// To the right.
    pub x: f64,
    /// Downwards.
    pub y: f64,
}

impl Default for ScreenPoint {
    fn default() -> Self {
        Self { x: Default::default(), y: Default::default() }
    }
}

impl Serialize for ScreenPoint {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.x, self.y).serialize(serializer)
    }
}

impl Decode for ScreenPoint {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { x: fields.take(0)?, y: fields.take(1)? })
    }
}

impl Pack for ScreenPoint {
    fn pack(&self, out: &mut Packer) {
        self.x.pack(out);
        self.y.pack(out);
    }
}

impl Unpack for ScreenPoint {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        Ok(Self { x: from.field("x")?, y: from.field("y")? })
    }
}

impl Check for ScreenPoint {
    fn check(&self) -> Result<(), Fault> {
        check::range("x", &self.x, -1000000.0, 1000000.0)?;
        check::range("y", &self.y, -1000000.0, 1000000.0)?;
        Ok(())
    }
}

impl Weigh for ScreenPoint {
    fn weight(&self) -> usize {
        self.x.weight() + self.y.weight()
    }
}

impl Shaped for ScreenPoint {
    const SHAPE: Shape = Shape::Record {
        array: true,
        fields: &[
            Field { wit_name: "x", json_name: "x", aliases: &[], shape: Shape::F64 },
            Field { wit_name: "y", json_name: "y", aliases: &[], shape: Shape::F64 },
        ],
    };
}

/// The parameters of `SendMouse`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SendMouseRequest {
    /// Where the mouse goes first.
    pub point: Option<ScreenPoint>,
    /// The button to hold or let go.
    pub button: Option<MouseButton>,
    /// False lets go of the button.
    pub pressed: bool,
    /// Notches of the wheel downwards. Negative is up.
    pub down: i32,
    /// Notches to the right. Negative is left.
    pub right: i32,
}

impl Default for SendMouseRequest {
    fn default() -> Self {
        Self { point: Default::default(), button: Default::default(), pressed: true, down: 0, right: 0 }
    }
}

impl Decode for SendMouseRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<5>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            point: fields.take(0)?,
            button: fields.take(1)?,
            pressed: fields.take::<Option<_>>(2)?.unwrap_or(true),
            down: fields.take::<Option<_>>(3)?.unwrap_or(0),
            right: fields.take::<Option<_>>(4)?.unwrap_or(0),
        })
    }
}

impl Unpack for SendMouseRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                point: from.field("point")?,
                button: from.field("button")?,
                pressed: from.field::<Option<_>>("pressed")?.unwrap_or(true),
                down: from.field::<Option<_>>("down")?.unwrap_or(0),
                right: from.field::<Option<_>>("right")?.unwrap_or(0),
            })
        })
    }
}

impl Check for SendMouseRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("point", &self.point)?;
        check::field("button", &self.button)?;
        check::field("pressed", &self.pressed)?;
        check::range("down", &self.down, -1000.0, 1000.0)?;
        check::range("right", &self.right, -1000.0, 1000.0)?;
        Ok(())
    }
}

impl Weigh for SendMouseRequest {
    fn weight(&self) -> usize {
        self.point.weight()
            + self.button.weight()
            + self.pressed.weight()
            + self.down.weight()
            + self.right.weight()
    }
}

impl Shaped for SendMouseRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "point",
                json_name: "point",
                aliases: &[],
                shape: Shape::Option(&ScreenPoint::SHAPE),
            },
            Field {
                wit_name: "button",
                json_name: "button",
                aliases: &[],
                shape: Shape::Option(&MouseButton::SHAPE),
            },
            Field {
                wit_name: "pressed",
                json_name: "pressed",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
            Field { wit_name: "down", json_name: "down", aliases: &[], shape: Shape::Option(&Shape::S32) },
            Field { wit_name: "right", json_name: "right", aliases: &[], shape: Shape::Option(&Shape::S32) },
        ],
    };
}

/// The parameters of `SendTouch`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SendTouchRequest {
    /// Where the finger is.
    pub point: ScreenPoint,
    /// False lifts it.
    pub pressed: bool,
    /// Which finger.
    pub finger: u32,
}

impl Default for SendTouchRequest {
    fn default() -> Self {
        Self { point: Default::default(), pressed: true, finger: 0 }
    }
}

impl Decode for SendTouchRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            point: fields.take(0)?,
            pressed: fields.take::<Option<_>>(1)?.unwrap_or(true),
            finger: fields.take::<Option<_>>(2)?.unwrap_or(0),
        })
    }
}

impl Unpack for SendTouchRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                point: from.field("point")?,
                pressed: from.field::<Option<_>>("pressed")?.unwrap_or(true),
                finger: from.field::<Option<_>>("finger")?.unwrap_or(0),
            })
        })
    }
}

impl Check for SendTouchRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("point", &self.point)?;
        check::field("pressed", &self.pressed)?;
        check::range("finger", &self.finger, 0.0, 31.0)?;
        Ok(())
    }
}

impl Weigh for SendTouchRequest {
    fn weight(&self) -> usize {
        self.point.weight() + self.pressed.weight() + self.finger.weight()
    }
}

impl Shaped for SendTouchRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "point", json_name: "point", aliases: &[], shape: ScreenPoint::SHAPE },
            Field {
                wit_name: "pressed",
                json_name: "pressed",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
            Field {
                wit_name: "finger",
                json_name: "finger",
                aliases: &[],
                shape: Shape::Option(&Shape::U32),
            },
        ],
    };
}

/// The parameters of `SendGamepad`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SendGamepadRequest {
    /// `A`, `B`, `X`, `Y`, `Back`, `Guide`, `Start`, `LeftStick`, `RightStick`, `LeftShoulder`, `RightShoulder`,
    /// `DpadUp`, `DpadDown`, `DpadLeft` or `DpadRight`.
    pub button: Option<String>,
    /// `LeftX`, `LeftY`, `RightX`, `RightY`, `LeftTrigger` or `RightTrigger`. A stick's right and down are positive.
    pub axis: Option<String>,
    /// False lets go of the button, or centres the axis.
    pub pressed: bool,
    /// How far the axis is pushed.
    pub value: f64,
    /// Which gamepad.
    pub player: u32,
}

impl Default for SendGamepadRequest {
    fn default() -> Self {
        Self { button: Default::default(), axis: Default::default(), pressed: true, value: 1.0, player: 0 }
    }
}

impl Decode for SendGamepadRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<5>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            button: fields.take(0)?,
            axis: fields.take(1)?,
            pressed: fields.take::<Option<_>>(2)?.unwrap_or(true),
            value: fields.take::<Option<_>>(3)?.unwrap_or(1.0),
            player: fields.take::<Option<_>>(4)?.unwrap_or(0),
        })
    }
}

impl Unpack for SendGamepadRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                button: from.field("button")?,
                axis: from.field("axis")?,
                pressed: from.field::<Option<_>>("pressed")?.unwrap_or(true),
                value: from.field::<Option<_>>("value")?.unwrap_or(1.0),
                player: from.field::<Option<_>>("player")?.unwrap_or(0),
            })
        })
    }
}

impl Check for SendGamepadRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("button", &self.button, 100)?;
        check::field("button", &self.button)?;
        check::size("axis", &self.axis, 100)?;
        check::field("axis", &self.axis)?;
        check::field("pressed", &self.pressed)?;
        check::range("value", &self.value, -1.0, 1.0)?;
        check::range("player", &self.player, 0.0, 63.0)?;
        Ok(())
    }
}

impl Weigh for SendGamepadRequest {
    fn weight(&self) -> usize {
        self.button.weight()
            + self.axis.weight()
            + self.pressed.weight()
            + self.value.weight()
            + self.player.weight()
    }
}

impl Shaped for SendGamepadRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "button",
                json_name: "button",
                aliases: &[],
                shape: Shape::Option(&Shape::String),
            },
            Field { wit_name: "axis", json_name: "axis", aliases: &[], shape: Shape::Option(&Shape::String) },
            Field {
                wit_name: "pressed",
                json_name: "pressed",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
            Field { wit_name: "value", json_name: "value", aliases: &[], shape: Shape::Option(&Shape::F64) },
            Field {
                wit_name: "player",
                json_name: "player",
                aliases: &[],
                shape: Shape::Option(&Shape::U32),
            },
        ],
    };
}

/// An actor that is more than scenery.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlayActor {
    /// Its id.
    pub id: ActorId,
    /// Its name or path, unless the engine has made that up anew for this run.
    pub name: Option<String>,
    /// Its class.
    pub class: String,
    /// Where it is, if it is anywhere.
    pub location: Option<Vec3>,
    /// Whether `PickUpObject` may take it.
    pub carriable: bool,
    /// Whether it is attached to another.
    pub carried: bool,
    /// An object of the small values that say what state it is in.
    pub variables: Value,
}

impl Default for PlayActor {
    fn default() -> Self {
        Self {
            id: Default::default(),
            name: Default::default(),
            class: Default::default(),
            location: Default::default(),
            carriable: Default::default(),
            carried: Default::default(),
            variables: Default::default(),
        }
    }
}

impl Decode for PlayActor {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<7>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            id: fields.take(0)?,
            name: fields.take(1)?,
            class: fields.take(2)?,
            location: fields.take(3)?,
            carriable: fields.take(4)?,
            carried: fields.take(5)?,
            variables: fields.take(6)?,
        })
    }
}

impl Pack for PlayActor {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.id.pack(out);
            self.name.pack(out);
            self.class.pack(out);
            self.location.pack(out);
            self.carriable.pack(out);
            self.carried.pack(out);
            self.variables.pack(out);
        });
    }
}

impl Unpack for PlayActor {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                id: from.field("id")?,
                name: from.field("name")?,
                class: from.field("class")?,
                location: from.field("location")?,
                carriable: from.field("carriable")?,
                carried: from.field("carried")?,
                variables: from.field("variables")?,
            })
        })
    }
}

impl Check for PlayActor {
    fn check(&self) -> Result<(), Fault> {
        check::field("id", &self.id)?;
        check::field("name", &self.name)?;
        check::field("class", &self.class)?;
        check::field("location", &self.location)?;
        check::field("carriable", &self.carriable)?;
        check::field("carried", &self.carried)?;
        check::field("variables", &self.variables)?;
        Ok(())
    }
}

impl Weigh for PlayActor {
    fn weight(&self) -> usize {
        self.id.weight()
            + self.name.weight()
            + self.class.weight()
            + self.location.weight()
            + self.carriable.weight()
            + self.carried.weight()
            + self.variables.weight()
    }
}

impl Shaped for PlayActor {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "id", json_name: "id", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::Option(&Shape::String) },
            Field { wit_name: "class", json_name: "class", aliases: &[], shape: Shape::String },
            Field {
                wit_name: "location",
                json_name: "location",
                aliases: &[],
                shape: Shape::Option(&Vec3::SHAPE),
            },
            Field { wit_name: "carriable", json_name: "carriable", aliases: &[], shape: Shape::Bool },
            Field { wit_name: "carried", json_name: "carried", aliases: &[], shape: Shape::Bool },
            Field { wit_name: "variables", json_name: "variables", aliases: &[], shape: Shape::Json },
        ],
    };
}

/// What a player can do now, and among what.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlayInfo {
    /// The path of the level that runs.
    pub level: String,
    /// The actor that input seems to drive.
    pub player: Option<ActorId>,
    /// Whether that lives in 2D, where down is +Y.
    pub planar: bool,
    /// The way that "forward" or "up" seems to move it.
    pub forward: Vec3,
    /// The actions that `SendInput` takes.
    pub actions: Vec<String>,
    /// Those of them that also take a negative value.
    pub axes: Vec<String>,
    /// The keys that the game seems to read.
    pub keys: Vec<String>,
    /// The window's size, if the game seems to read the mouse.
    pub mouse: Option<ScreenPoint>,
    /// Oldest first.
    pub actors: Vec<PlayActor>,
}

impl Default for PlayInfo {
    fn default() -> Self {
        Self {
            level: Default::default(),
            player: Default::default(),
            planar: Default::default(),
            forward: Default::default(),
            actions: Default::default(),
            axes: Default::default(),
            keys: Default::default(),
            mouse: Default::default(),
            actors: Default::default(),
        }
    }
}

impl Decode for PlayInfo {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<9>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            level: fields.take(0)?,
            player: fields.take(1)?,
            planar: fields.take(2)?,
            forward: fields.take(3)?,
            actions: fields.take(4)?,
            axes: fields.take(5)?,
            keys: fields.take(6)?,
            mouse: fields.take(7)?,
            actors: fields.take(8)?,
        })
    }
}

impl Pack for PlayInfo {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.level.pack(out);
            self.player.pack(out);
            self.planar.pack(out);
            self.forward.pack(out);
            self.actions.pack(out);
            self.axes.pack(out);
            self.keys.pack(out);
            self.mouse.pack(out);
            self.actors.pack(out);
        });
    }
}

impl Unpack for PlayInfo {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                level: from.field("level")?,
                player: from.field("player")?,
                planar: from.field("planar")?,
                forward: from.field("forward")?,
                actions: from.field("actions")?,
                axes: from.field("axes")?,
                keys: from.field("keys")?,
                mouse: from.field("mouse")?,
                actors: from.field("actors")?,
            })
        })
    }
}

impl Check for PlayInfo {
    fn check(&self) -> Result<(), Fault> {
        check::field("level", &self.level)?;
        check::field("player", &self.player)?;
        check::field("planar", &self.planar)?;
        check::field("forward", &self.forward)?;
        check::field("actions", &self.actions)?;
        check::field("axes", &self.axes)?;
        check::field("keys", &self.keys)?;
        check::field("mouse", &self.mouse)?;
        check::field("actors", &self.actors)?;
        Ok(())
    }
}

impl Weigh for PlayInfo {
    fn weight(&self) -> usize {
        self.level.weight()
            + self.player.weight()
            + self.planar.weight()
            + self.forward.weight()
            + self.actions.weight()
            + self.axes.weight()
            + self.keys.weight()
            + self.mouse.weight()
            + self.actors.weight()
    }
}

impl Shaped for PlayInfo {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "level", json_name: "level", aliases: &[], shape: Shape::String },
            Field {
                wit_name: "player",
                json_name: "player",
                aliases: &[],
                shape: Shape::Option(&Shape::U64),
            },
            Field { wit_name: "planar", json_name: "planar", aliases: &[], shape: Shape::Bool },
            Field { wit_name: "forward", json_name: "forward", aliases: &[], shape: Vec3::SHAPE },
            Field {
                wit_name: "actions",
                json_name: "actions",
                aliases: &[],
                shape: Shape::List(&Shape::String),
            },
            Field { wit_name: "axes", json_name: "axes", aliases: &[], shape: Shape::List(&Shape::String) },
            Field { wit_name: "keys", json_name: "keys", aliases: &[], shape: Shape::List(&Shape::String) },
            Field {
                wit_name: "mouse",
                json_name: "mouse",
                aliases: &[],
                shape: Shape::Option(&ScreenPoint::SHAPE),
            },
            Field {
                wit_name: "actors",
                json_name: "actors",
                aliases: &[],
                shape: Shape::List(&PlayActor::SHAPE),
            },
        ],
    };
}

/// The parameters of `ConsoleCommand`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ConsoleCommandRequest {
    /// A line such as `stat fps`, `open MyTestMap` or `HighResScreenshot 1920x1080`. `help` lists them.
    pub cmd: String,
}

impl Default for ConsoleCommandRequest {
    fn default() -> Self {
        Self { cmd: Default::default() }
    }
}

impl Decode for ConsoleCommandRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { cmd: fields.take(0)? })
    }
}

impl Unpack for ConsoleCommandRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { cmd: from.field("cmd")? }))
    }
}

impl Check for ConsoleCommandRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("cmd", &self.cmd, 2000)?;
        check::field("cmd", &self.cmd)?;
        Ok(())
    }
}

impl Weigh for ConsoleCommandRequest {
    fn weight(&self) -> usize {
        self.cmd.weight()
    }
}

impl Shaped for ConsoleCommandRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field { wit_name: "cmd", json_name: "cmd", aliases: &["command"], shape: Shape::String }],
    };
}

/// What a console command printed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ConsoleOutput {
    /// The text.
    pub output: String,
    /// For `stat fps`: frames per second of real time, lately.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fps: Option<f64>,
    /// For `stat fps`: the average while frames ran.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub avg_fps: Option<f64>,
    /// For `HighResScreenshot`: the file that was written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
}

impl Default for ConsoleOutput {
    fn default() -> Self {
        Self {
            output: Default::default(),
            fps: Default::default(),
            avg_fps: Default::default(),
            path: Default::default(),
        }
    }
}

impl Decode for ConsoleOutput {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            output: fields.take(0)?,
            fps: fields.take(1)?,
            avg_fps: fields.take(2)?,
            path: fields.take(3)?,
        })
    }
}

impl Pack for ConsoleOutput {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.output.pack(out);
            self.fps.pack(out);
            self.avg_fps.pack(out);
            self.path.pack(out);
        });
    }
}

impl Unpack for ConsoleOutput {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                output: from.field("output")?,
                fps: from.field("fps")?,
                avg_fps: from.field("avg_fps")?,
                path: from.field("path")?,
            })
        })
    }
}

impl Check for ConsoleOutput {
    fn check(&self) -> Result<(), Fault> {
        check::field("output", &self.output)?;
        check::field("fps", &self.fps)?;
        check::field("avg_fps", &self.avg_fps)?;
        check::field("path", &self.path)?;
        Ok(())
    }
}

impl Weigh for ConsoleOutput {
    fn weight(&self) -> usize {
        self.output.weight() + self.fps.weight() + self.avg_fps.weight() + self.path.weight()
    }
}

impl Shaped for ConsoleOutput {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "output", json_name: "output", aliases: &[], shape: Shape::String },
            Field { wit_name: "fps", json_name: "fps", aliases: &[], shape: Shape::Option(&Shape::F64) },
            Field {
                wit_name: "avg-fps",
                json_name: "avg_fps",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
            Field { wit_name: "path", json_name: "path", aliases: &[], shape: Shape::Option(&Shape::String) },
        ],
    };
}

/// A rectangle of the window.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ScreenRect {
    /// Its left side.
    pub x: f64,
    /// Its top.
    pub y: f64,
    /// Its width.
    pub width: f64,
    /// Its height.
    pub height: f64,
}

impl Default for ScreenRect {
    fn default() -> Self {
        Self {
            x: Default::default(),
            y: Default::default(),
            width: Default::default(),
            height: Default::default(),
        }
    }
}

impl Decode for ScreenRect {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { x: fields.take(0)?, y: fields.take(1)?, width: fields.take(2)?, height: fields.take(3)? })
    }
}

impl Pack for ScreenRect {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.x.pack(out);
            self.y.pack(out);
            self.width.pack(out);
            self.height.pack(out);
        });
    }
}

impl Unpack for ScreenRect {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                x: from.field("x")?,
                y: from.field("y")?,
                width: from.field("width")?,
                height: from.field("height")?,
            })
        })
    }
}

impl Check for ScreenRect {
    fn check(&self) -> Result<(), Fault> {
        check::range("x", &self.x, -1000000.0, 1000000.0)?;
        check::range("y", &self.y, -1000000.0, 1000000.0)?;
        check::range("width", &self.width, 0.0, 1000000.0)?;
        check::range("height", &self.height, 0.0, 1000000.0)?;
        Ok(())
    }
}

impl Weigh for ScreenRect {
    fn weight(&self) -> usize {
        self.x.weight() + self.y.weight() + self.width.weight() + self.height.weight()
    }
}

impl Shaped for ScreenRect {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "x", json_name: "x", aliases: &[], shape: Shape::F64 },
            Field { wit_name: "y", json_name: "y", aliases: &[], shape: Shape::F64 },
            Field { wit_name: "width", json_name: "width", aliases: &[], shape: Shape::F64 },
            Field { wit_name: "height", json_name: "height", aliases: &[], shape: Shape::F64 },
        ],
    };
}

/// Picks the elements that match every field given.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
    /// How `text` and `label` are compared.
    pub compare: TextMatch,
    /// Only this one of the matches, from 0. The last is -1.
    pub nth: Option<i32>,
}

impl Default for UiFilter {
    fn default() -> Self {
        Self {
            role: Default::default(),
            text: Default::default(),
            label: Default::default(),
            name: Default::default(),
            path: Default::default(),
            visible: Default::default(),
            compare: TextMatch::Contains,
            nth: Default::default(),
        }
    }
}

impl Decode for UiFilter {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<8>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            role: fields.take(0)?,
            text: fields.take(1)?,
            label: fields.take(2)?,
            name: fields.take(3)?,
            path: fields.take(4)?,
            visible: fields.take(5)?,
            compare: fields.take::<Option<_>>(6)?.unwrap_or(TextMatch::Contains),
            nth: fields.take(7)?,
        })
    }
}

impl Pack for UiFilter {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.role.pack(out);
            self.text.pack(out);
            self.label.pack(out);
            self.name.pack(out);
            self.path.pack(out);
            self.visible.pack(out);
            true.pack(out);
            self.compare.pack(out);
            self.nth.pack(out);
        });
    }
}

impl Unpack for UiFilter {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                role: from.field("role")?,
                text: from.field("text")?,
                label: from.field("label")?,
                name: from.field("name")?,
                path: from.field("path")?,
                visible: from.field("visible")?,
                compare: from.field::<Option<_>>("compare")?.unwrap_or(TextMatch::Contains),
                nth: from.field("nth")?,
            })
        })
    }
}

impl Check for UiFilter {
    fn check(&self) -> Result<(), Fault> {
        check::size("role", &self.role, 100)?;
        check::field("role", &self.role)?;
        check::size("text", &self.text, 1000)?;
        check::field("text", &self.text)?;
        check::size("label", &self.label, 1000)?;
        check::field("label", &self.label)?;
        check::size("name", &self.name, 1000)?;
        check::field("name", &self.name)?;
        check::size("path", &self.path, 1000)?;
        check::field("path", &self.path)?;
        check::field("visible", &self.visible)?;
        check::field("compare", &self.compare)?;
        check::field("nth", &self.nth)?;
        Ok(())
    }
}

impl Weigh for UiFilter {
    fn weight(&self) -> usize {
        self.role.weight()
            + self.text.weight()
            + self.label.weight()
            + self.name.weight()
            + self.path.weight()
            + self.visible.weight()
            + self.compare.weight()
            + self.nth.weight()
    }
}

impl Shaped for UiFilter {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "role", json_name: "role", aliases: &[], shape: Shape::Option(&Shape::String) },
            Field { wit_name: "text", json_name: "text", aliases: &[], shape: Shape::Option(&Shape::String) },
            Field {
                wit_name: "label",
                json_name: "label",
                aliases: &[],
                shape: Shape::Option(&Shape::String),
            },
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::Option(&Shape::String) },
            Field { wit_name: "path", json_name: "path", aliases: &[], shape: Shape::Option(&Shape::String) },
            Field {
                wit_name: "visible",
                json_name: "visible",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
            Field {
                wit_name: "compare",
                json_name: "compare",
                aliases: &[],
                shape: Shape::Option(&TextMatch::SHAPE),
            },
            Field { wit_name: "nth", json_name: "nth", aliases: &[], shape: Shape::Option(&Shape::S32) },
        ],
    };
}

/// A control, or an item of a list, a tree, a tab bar or a menu.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct UiElement {
    /// Its ARIA role. One that has none is `generic`, and a label is a `paragraph`.
    pub role: String,
    /// Its node's name. An item has none.
    pub name: String,
    /// Its node's path. An item's is that of its control, a colon and its text.
    pub path: String,
    /// The text that it shows, translated.
    pub text: String,
    /// What it is called for the player: its accessible name, or else its text or placeholder, or else its tooltip.
    pub label: String,
    /// A field's or a combobox's text, a slider's number, whether it is checked or selected, or null.
    pub value: Value,
    /// Whether a player can see it, or can scroll to it.
    pub visible: bool,
    /// Whether it takes input.
    pub enabled: bool,
    /// Whether keys go to it.
    pub focused: bool,
    /// Where it is.
    pub rect: ScreenRect,
    /// The actor that it is, if it is one.
    pub actor: Option<ActorId>,
}

impl Default for UiElement {
    fn default() -> Self {
        Self {
            role: Default::default(),
            name: Default::default(),
            path: Default::default(),
            text: Default::default(),
            label: Default::default(),
            value: Default::default(),
            visible: Default::default(),
            enabled: Default::default(),
            focused: Default::default(),
            rect: Default::default(),
            actor: Default::default(),
        }
    }
}

impl Decode for UiElement {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<11>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            role: fields.take(0)?,
            name: fields.take(1)?,
            path: fields.take(2)?,
            text: fields.take(3)?,
            label: fields.take(4)?,
            value: fields.take(5)?,
            visible: fields.take(6)?,
            enabled: fields.take(7)?,
            focused: fields.take(8)?,
            rect: fields.take(9)?,
            actor: fields.take(10)?,
        })
    }
}

impl Pack for UiElement {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.role.pack(out);
            self.name.pack(out);
            self.path.pack(out);
            self.text.pack(out);
            self.label.pack(out);
            self.value.pack(out);
            self.visible.pack(out);
            self.enabled.pack(out);
            self.focused.pack(out);
            self.rect.pack(out);
            self.actor.pack(out);
        });
    }
}

impl Unpack for UiElement {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                role: from.field("role")?,
                name: from.field("name")?,
                path: from.field("path")?,
                text: from.field("text")?,
                label: from.field("label")?,
                value: from.field("value")?,
                visible: from.field("visible")?,
                enabled: from.field("enabled")?,
                focused: from.field("focused")?,
                rect: from.field("rect")?,
                actor: from.field("actor")?,
            })
        })
    }
}

impl Check for UiElement {
    fn check(&self) -> Result<(), Fault> {
        check::field("role", &self.role)?;
        check::field("name", &self.name)?;
        check::field("path", &self.path)?;
        check::field("text", &self.text)?;
        check::field("label", &self.label)?;
        check::field("value", &self.value)?;
        check::field("visible", &self.visible)?;
        check::field("enabled", &self.enabled)?;
        check::field("focused", &self.focused)?;
        check::field("rect", &self.rect)?;
        check::field("actor", &self.actor)?;
        Ok(())
    }
}

impl Weigh for UiElement {
    fn weight(&self) -> usize {
        self.role.weight()
            + self.name.weight()
            + self.path.weight()
            + self.text.weight()
            + self.label.weight()
            + self.value.weight()
            + self.visible.weight()
            + self.enabled.weight()
            + self.focused.weight()
            + self.rect.weight()
            + self.actor.weight()
    }
}

impl Shaped for UiElement {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "role", json_name: "role", aliases: &[], shape: Shape::String },
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::String },
            Field { wit_name: "path", json_name: "path", aliases: &[], shape: Shape::String },
            Field { wit_name: "text", json_name: "text", aliases: &[], shape: Shape::String },
            Field { wit_name: "label", json_name: "label", aliases: &[], shape: Shape::String },
            Field { wit_name: "value", json_name: "value", aliases: &[], shape: Shape::Json },
            Field { wit_name: "visible", json_name: "visible", aliases: &[], shape: Shape::Bool },
            Field { wit_name: "enabled", json_name: "enabled", aliases: &[], shape: Shape::Bool },
            Field { wit_name: "focused", json_name: "focused", aliases: &[], shape: Shape::Bool },
            Field { wit_name: "rect", json_name: "rect", aliases: &[], shape: ScreenRect::SHAPE },
            Field { wit_name: "actor", json_name: "actor", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The parameters of `QueryUi`.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
    /// Only those within what the last of these picks, which is within what the one before it picks.
    pub inside: Vec<UiFilter>,
}

impl Default for QueryUiRequest {
    fn default() -> Self {
        Self {
            text: Default::default(),
            role: Default::default(),
            name: Default::default(),
            visible: Default::default(),
            element: Default::default(),
            inside: vec![],
        }
    }
}

impl Decode for QueryUiRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<6>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            text: fields.take(0)?,
            role: fields.take(1)?,
            name: fields.take(2)?,
            visible: fields.take(3)?,
            element: fields.take(4)?,
            inside: fields.take::<Option<_>>(5)?.unwrap_or(vec![]),
        })
    }
}

impl Unpack for QueryUiRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                text: from.field("text")?,
                role: from.field("role")?,
                name: from.field("name")?,
                visible: from.field("visible")?,
                element: from.field("element")?,
                inside: from.field::<Option<_>>("inside")?.unwrap_or(vec![]),
            })
        })
    }
}

impl Check for QueryUiRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("text", &self.text, 1000)?;
        check::field("text", &self.text)?;
        check::size("role", &self.role, 100)?;
        check::field("role", &self.role)?;
        check::size("name", &self.name, 1000)?;
        check::field("name", &self.name)?;
        check::field("visible", &self.visible)?;
        check::field("element", &self.element)?;
        check::size("inside", &self.inside, 16)?;
        check::field("inside", &self.inside)?;
        Ok(())
    }
}

impl Weigh for QueryUiRequest {
    fn weight(&self) -> usize {
        self.text.weight()
            + self.role.weight()
            + self.name.weight()
            + self.visible.weight()
            + self.element.weight()
            + self.inside.weight()
    }
}

impl Shaped for QueryUiRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "text", json_name: "text", aliases: &[], shape: Shape::Option(&Shape::String) },
            Field { wit_name: "role", json_name: "role", aliases: &[], shape: Shape::Option(&Shape::String) },
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::Option(&Shape::String) },
            Field {
                wit_name: "visible",
                json_name: "visible",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
            Field {
                wit_name: "element",
                json_name: "element",
                aliases: &[],
                shape: Shape::Option(&UiFilter::SHAPE),
            },
            Field {
                wit_name: "inside",
                json_name: "inside",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&UiFilter::SHAPE)),
            },
        ],
    };
}

/// The elements that a query found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct UiElements {
    /// In the order of the game's tree.
    pub elements: Vec<UiElement>,
    /// If there are none, the few that come nearest.
    pub nearest: Vec<UiElement>,
}

impl Default for UiElements {
    fn default() -> Self {
        Self { elements: Default::default(), nearest: Default::default() }
    }
}

impl Decode for UiElements {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { elements: fields.take(0)?, nearest: fields.take(1)? })
    }
}

impl Pack for UiElements {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.elements.pack(out);
            self.nearest.pack(out);
        });
    }
}

impl Unpack for UiElements {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { elements: from.field("elements")?, nearest: from.field("nearest")? }))
    }
}

impl Check for UiElements {
    fn check(&self) -> Result<(), Fault> {
        check::field("elements", &self.elements)?;
        check::field("nearest", &self.nearest)?;
        Ok(())
    }
}

impl Weigh for UiElements {
    fn weight(&self) -> usize {
        self.elements.weight() + self.nearest.weight()
    }
}

impl Shaped for UiElements {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "elements",
                json_name: "elements",
                aliases: &[],
                shape: Shape::List(&UiElement::SHAPE),
            },
            Field {
                wit_name: "nearest",
                json_name: "nearest",
                aliases: &[],
                shape: Shape::List(&UiElement::SHAPE),
            },
        ],
    };
}

/// The parameters of `Click`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ClickRequest {
    /// The element.
    pub element: Option<UiFilter>,
    /// What the element is within, outermost first.
    pub inside: Vec<UiFilter>,
    /// Seconds of world time to wait for the element at most.
    pub within: f64,
    /// Without an element, a point of the window. With one, a point from its top left in place of its middle.
    pub point: Option<ScreenPoint>,
    /// Which button.
    pub button: MouseButton,
    /// 2 is a double click.
    pub count: u32,
    /// Taps with a finger instead.
    pub touch: bool,
}

impl Default for ClickRequest {
    fn default() -> Self {
        Self {
            element: Default::default(),
            inside: vec![],
            within: 10.0,
            point: Default::default(),
            button: MouseButton::Left,
            count: 1,
            touch: false,
        }
    }
}

impl Decode for ClickRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<7>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            element: fields.take(0)?,
            inside: fields.take::<Option<_>>(1)?.unwrap_or(vec![]),
            within: fields.take::<Option<_>>(2)?.unwrap_or(10.0),
            point: fields.take(3)?,
            button: fields.take::<Option<_>>(4)?.unwrap_or(MouseButton::Left),
            count: fields.take::<Option<_>>(5)?.unwrap_or(1),
            touch: fields.take::<Option<_>>(6)?.unwrap_or(false),
        })
    }
}

impl Unpack for ClickRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                element: from.field("element")?,
                inside: from.field::<Option<_>>("inside")?.unwrap_or(vec![]),
                within: from.field::<Option<_>>("within")?.unwrap_or(10.0),
                point: from.field("point")?,
                button: from.field::<Option<_>>("button")?.unwrap_or(MouseButton::Left),
                count: from.field::<Option<_>>("count")?.unwrap_or(1),
                touch: from.field::<Option<_>>("touch")?.unwrap_or(false),
            })
        })
    }
}

impl Check for ClickRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("element", &self.element)?;
        check::size("inside", &self.inside, 16)?;
        check::field("inside", &self.inside)?;
        check::range("within", &self.within, 0.0, 1000000000.0)?;
        check::field("point", &self.point)?;
        check::field("button", &self.button)?;
        check::range("count", &self.count, 1.0, 2.0)?;
        check::field("touch", &self.touch)?;
        Ok(())
    }
}

impl Weigh for ClickRequest {
    fn weight(&self) -> usize {
        self.element.weight()
            + self.inside.weight()
            + self.within.weight()
            + self.point.weight()
            + self.button.weight()
            + self.count.weight()
            + self.touch.weight()
    }
}

impl Shaped for ClickRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "element",
                json_name: "element",
                aliases: &[],
                shape: Shape::Option(&UiFilter::SHAPE),
            },
            Field {
                wit_name: "inside",
                json_name: "inside",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&UiFilter::SHAPE)),
            },
            Field {
                wit_name: "within",
                json_name: "within",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
            Field {
                wit_name: "point",
                json_name: "point",
                aliases: &[],
                shape: Shape::Option(&ScreenPoint::SHAPE),
            },
            Field {
                wit_name: "button",
                json_name: "button",
                aliases: &[],
                shape: Shape::Option(&MouseButton::SHAPE),
            },
            Field { wit_name: "count", json_name: "count", aliases: &[], shape: Shape::Option(&Shape::U32) },
            Field { wit_name: "touch", json_name: "touch", aliases: &[], shape: Shape::Option(&Shape::Bool) },
        ],
    };
}

/// The parameters of `Hover`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HoverRequest {
    /// The element.
    pub element: Option<UiFilter>,
    /// What the element is within, outermost first.
    pub inside: Vec<UiFilter>,
    /// Seconds of world time to wait for the element at most.
    pub within: f64,
    /// Without an element, a point of the window. With one, a point from its top left in place of its middle.
    pub point: Option<ScreenPoint>,
}

impl Default for HoverRequest {
    fn default() -> Self {
        Self { element: Default::default(), inside: vec![], within: 10.0, point: Default::default() }
    }
}

impl Decode for HoverRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            element: fields.take(0)?,
            inside: fields.take::<Option<_>>(1)?.unwrap_or(vec![]),
            within: fields.take::<Option<_>>(2)?.unwrap_or(10.0),
            point: fields.take(3)?,
        })
    }
}

impl Unpack for HoverRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                element: from.field("element")?,
                inside: from.field::<Option<_>>("inside")?.unwrap_or(vec![]),
                within: from.field::<Option<_>>("within")?.unwrap_or(10.0),
                point: from.field("point")?,
            })
        })
    }
}

impl Check for HoverRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("element", &self.element)?;
        check::size("inside", &self.inside, 16)?;
        check::field("inside", &self.inside)?;
        check::range("within", &self.within, 0.0, 1000000000.0)?;
        check::field("point", &self.point)?;
        Ok(())
    }
}

impl Weigh for HoverRequest {
    fn weight(&self) -> usize {
        self.element.weight() + self.inside.weight() + self.within.weight() + self.point.weight()
    }
}

impl Shaped for HoverRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "element",
                json_name: "element",
                aliases: &[],
                shape: Shape::Option(&UiFilter::SHAPE),
            },
            Field {
                wit_name: "inside",
                json_name: "inside",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&UiFilter::SHAPE)),
            },
            Field {
                wit_name: "within",
                json_name: "within",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
            Field {
                wit_name: "point",
                json_name: "point",
                aliases: &[],
                shape: Shape::Option(&ScreenPoint::SHAPE),
            },
        ],
    };
}

/// The parameters of `Fill`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FillRequest {
    /// What the field is to hold.
    pub text: String,
    /// The element.
    pub element: Option<UiFilter>,
    /// What the element is within, outermost first.
    pub inside: Vec<UiFilter>,
    /// Seconds of world time to wait for the element at most.
    pub within: f64,
    /// Without an element, a point of the window. With one, a point from its top left in place of its middle.
    pub point: Option<ScreenPoint>,
}

impl Default for FillRequest {
    fn default() -> Self {
        Self {
            text: Default::default(),
            element: Default::default(),
            inside: vec![],
            within: 10.0,
            point: Default::default(),
        }
    }
}

impl Decode for FillRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<5>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            text: fields.take(0)?,
            element: fields.take(1)?,
            inside: fields.take::<Option<_>>(2)?.unwrap_or(vec![]),
            within: fields.take::<Option<_>>(3)?.unwrap_or(10.0),
            point: fields.take(4)?,
        })
    }
}

impl Unpack for FillRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                text: from.field("text")?,
                element: from.field("element")?,
                inside: from.field::<Option<_>>("inside")?.unwrap_or(vec![]),
                within: from.field::<Option<_>>("within")?.unwrap_or(10.0),
                point: from.field("point")?,
            })
        })
    }
}

impl Check for FillRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("text", &self.text, 10000)?;
        check::field("text", &self.text)?;
        check::field("element", &self.element)?;
        check::size("inside", &self.inside, 16)?;
        check::field("inside", &self.inside)?;
        check::range("within", &self.within, 0.0, 1000000000.0)?;
        check::field("point", &self.point)?;
        Ok(())
    }
}

impl Weigh for FillRequest {
    fn weight(&self) -> usize {
        self.text.weight()
            + self.element.weight()
            + self.inside.weight()
            + self.within.weight()
            + self.point.weight()
    }
}

impl Shaped for FillRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "text", json_name: "text", aliases: &[], shape: Shape::String },
            Field {
                wit_name: "element",
                json_name: "element",
                aliases: &[],
                shape: Shape::Option(&UiFilter::SHAPE),
            },
            Field {
                wit_name: "inside",
                json_name: "inside",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&UiFilter::SHAPE)),
            },
            Field {
                wit_name: "within",
                json_name: "within",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
            Field {
                wit_name: "point",
                json_name: "point",
                aliases: &[],
                shape: Shape::Option(&ScreenPoint::SHAPE),
            },
        ],
    };
}

/// The parameters of `Drag`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DragRequest {
    /// The element.
    pub element: Option<UiFilter>,
    /// What the element is within, outermost first.
    pub inside: Vec<UiFilter>,
    /// Seconds of world time to wait for the element at most.
    pub within: f64,
    /// Without an element, a point of the window. With one, a point from its top left in place of its middle.
    pub point: Option<ScreenPoint>,
    /// The element to drop on. Give this, `to-point` or `by`.
    #[serde(rename = "toElement")]
    pub to_element: Option<UiFilter>,
    /// What that is within.
    #[serde(rename = "toInside")]
    pub to_inside: Vec<UiFilter>,
    /// The point to drop on.
    #[serde(rename = "toPoint")]
    pub to_point: Option<ScreenPoint>,
    /// How far to drag.
    pub by: Option<ScreenPoint>,
    /// The frames that the way takes.
    pub frames: u32,
    /// Which button is held.
    pub button: MouseButton,
    /// Drags with a finger instead.
    pub touch: bool,
}

impl Default for DragRequest {
    fn default() -> Self {
        Self {
            element: Default::default(),
            inside: vec![],
            within: 10.0,
            point: Default::default(),
            to_element: Default::default(),
            to_inside: vec![],
            to_point: Default::default(),
            by: Default::default(),
            frames: 10,
            button: MouseButton::Left,
            touch: false,
        }
    }
}

impl Decode for DragRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<11>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            element: fields.take(0)?,
            inside: fields.take::<Option<_>>(1)?.unwrap_or(vec![]),
            within: fields.take::<Option<_>>(2)?.unwrap_or(10.0),
            point: fields.take(3)?,
            to_element: fields.take(4)?,
            to_inside: fields.take::<Option<_>>(5)?.unwrap_or(vec![]),
            to_point: fields.take(6)?,
            by: fields.take(7)?,
            frames: fields.take::<Option<_>>(8)?.unwrap_or(10),
            button: fields.take::<Option<_>>(9)?.unwrap_or(MouseButton::Left),
            touch: fields.take::<Option<_>>(10)?.unwrap_or(false),
        })
    }
}

impl Unpack for DragRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                element: from.field("element")?,
                inside: from.field::<Option<_>>("inside")?.unwrap_or(vec![]),
                within: from.field::<Option<_>>("within")?.unwrap_or(10.0),
                point: from.field("point")?,
                to_element: from.field("toElement")?,
                to_inside: from.field::<Option<_>>("toInside")?.unwrap_or(vec![]),
                to_point: from.field("toPoint")?,
                by: from.field("by")?,
                frames: from.field::<Option<_>>("frames")?.unwrap_or(10),
                button: from.field::<Option<_>>("button")?.unwrap_or(MouseButton::Left),
                touch: from.field::<Option<_>>("touch")?.unwrap_or(false),
            })
        })
    }
}

impl Check for DragRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("element", &self.element)?;
        check::size("inside", &self.inside, 16)?;
        check::field("inside", &self.inside)?;
        check::range("within", &self.within, 0.0, 1000000000.0)?;
        check::field("point", &self.point)?;
        check::field("toElement", &self.to_element)?;
        check::size("toInside", &self.to_inside, 16)?;
        check::field("toInside", &self.to_inside)?;
        check::field("toPoint", &self.to_point)?;
        check::field("by", &self.by)?;
        check::range("frames", &self.frames, 1.0, 100000.0)?;
        check::field("button", &self.button)?;
        check::field("touch", &self.touch)?;
        Ok(())
    }
}

impl Weigh for DragRequest {
    fn weight(&self) -> usize {
        self.element.weight()
            + self.inside.weight()
            + self.within.weight()
            + self.point.weight()
            + self.to_element.weight()
            + self.to_inside.weight()
            + self.to_point.weight()
            + self.by.weight()
            + self.frames.weight()
            + self.button.weight()
            + self.touch.weight()
    }
}

impl Shaped for DragRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "element",
                json_name: "element",
                aliases: &[],
                shape: Shape::Option(&UiFilter::SHAPE),
            },
            Field {
                wit_name: "inside",
                json_name: "inside",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&UiFilter::SHAPE)),
            },
            Field {
                wit_name: "within",
                json_name: "within",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
            Field {
                wit_name: "point",
                json_name: "point",
                aliases: &[],
                shape: Shape::Option(&ScreenPoint::SHAPE),
            },
            Field {
                wit_name: "to-element",
                json_name: "toElement",
                aliases: &[],
                shape: Shape::Option(&UiFilter::SHAPE),
            },
            Field {
                wit_name: "to-inside",
                json_name: "toInside",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&UiFilter::SHAPE)),
            },
            Field {
                wit_name: "to-point",
                json_name: "toPoint",
                aliases: &[],
                shape: Shape::Option(&ScreenPoint::SHAPE),
            },
            Field {
                wit_name: "by",
                json_name: "by",
                aliases: &[],
                shape: Shape::Option(&ScreenPoint::SHAPE),
            },
            Field {
                wit_name: "frames",
                json_name: "frames",
                aliases: &[],
                shape: Shape::Option(&Shape::U32),
            },
            Field {
                wit_name: "button",
                json_name: "button",
                aliases: &[],
                shape: Shape::Option(&MouseButton::SHAPE),
            },
            Field { wit_name: "touch", json_name: "touch", aliases: &[], shape: Shape::Option(&Shape::Bool) },
        ],
    };
}

/// The parameters of `Scroll`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ScrollRequest {
    /// The element.
    pub element: Option<UiFilter>,
    /// What the element is within, outermost first.
    pub inside: Vec<UiFilter>,
    /// Seconds of world time to wait for the element at most.
    pub within: f64,
    /// Without an element, a point of the window. With one, a point from its top left in place of its middle.
    pub point: Option<ScreenPoint>,
    /// Notches of the wheel downwards. Negative is up.
    pub down: i32,
    /// Notches to the right. Negative is left.
    pub right: i32,
}

impl Default for ScrollRequest {
    fn default() -> Self {
        Self {
            element: Default::default(),
            inside: vec![],
            within: 10.0,
            point: Default::default(),
            down: 0,
            right: 0,
        }
    }
}

impl Decode for ScrollRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<6>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            element: fields.take(0)?,
            inside: fields.take::<Option<_>>(1)?.unwrap_or(vec![]),
            within: fields.take::<Option<_>>(2)?.unwrap_or(10.0),
            point: fields.take(3)?,
            down: fields.take::<Option<_>>(4)?.unwrap_or(0),
            right: fields.take::<Option<_>>(5)?.unwrap_or(0),
        })
    }
}

impl Unpack for ScrollRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                element: from.field("element")?,
                inside: from.field::<Option<_>>("inside")?.unwrap_or(vec![]),
                within: from.field::<Option<_>>("within")?.unwrap_or(10.0),
                point: from.field("point")?,
                down: from.field::<Option<_>>("down")?.unwrap_or(0),
                right: from.field::<Option<_>>("right")?.unwrap_or(0),
            })
        })
    }
}

impl Check for ScrollRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("element", &self.element)?;
        check::size("inside", &self.inside, 16)?;
        check::field("inside", &self.inside)?;
        check::range("within", &self.within, 0.0, 1000000000.0)?;
        check::field("point", &self.point)?;
        check::range("down", &self.down, -1000.0, 1000.0)?;
        check::range("right", &self.right, -1000.0, 1000.0)?;
        Ok(())
    }
}

impl Weigh for ScrollRequest {
    fn weight(&self) -> usize {
        self.element.weight()
            + self.inside.weight()
            + self.within.weight()
            + self.point.weight()
            + self.down.weight()
            + self.right.weight()
    }
}

impl Shaped for ScrollRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "element",
                json_name: "element",
                aliases: &[],
                shape: Shape::Option(&UiFilter::SHAPE),
            },
            Field {
                wit_name: "inside",
                json_name: "inside",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&UiFilter::SHAPE)),
            },
            Field {
                wit_name: "within",
                json_name: "within",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
            Field {
                wit_name: "point",
                json_name: "point",
                aliases: &[],
                shape: Shape::Option(&ScreenPoint::SHAPE),
            },
            Field { wit_name: "down", json_name: "down", aliases: &[], shape: Shape::Option(&Shape::S32) },
            Field { wit_name: "right", json_name: "right", aliases: &[], shape: Shape::Option(&Shape::S32) },
        ],
    };
}

/// The parameters of `Focus`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FocusRequest {
    /// The element.
    pub element: Option<UiFilter>,
    /// What the element is within, outermost first.
    pub inside: Vec<UiFilter>,
    /// Seconds of world time to wait for the element at most.
    pub within: f64,
}

impl Default for FocusRequest {
    fn default() -> Self {
        Self { element: Default::default(), inside: vec![], within: 10.0 }
    }
}

impl Decode for FocusRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            element: fields.take(0)?,
            inside: fields.take::<Option<_>>(1)?.unwrap_or(vec![]),
            within: fields.take::<Option<_>>(2)?.unwrap_or(10.0),
        })
    }
}

impl Unpack for FocusRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                element: from.field("element")?,
                inside: from.field::<Option<_>>("inside")?.unwrap_or(vec![]),
                within: from.field::<Option<_>>("within")?.unwrap_or(10.0),
            })
        })
    }
}

impl Check for FocusRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("element", &self.element)?;
        check::size("inside", &self.inside, 16)?;
        check::field("inside", &self.inside)?;
        check::range("within", &self.within, 0.0, 1000000000.0)?;
        Ok(())
    }
}

impl Weigh for FocusRequest {
    fn weight(&self) -> usize {
        self.element.weight() + self.inside.weight() + self.within.weight()
    }
}

impl Shaped for FocusRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "element",
                json_name: "element",
                aliases: &[],
                shape: Shape::Option(&UiFilter::SHAPE),
            },
            Field {
                wit_name: "inside",
                json_name: "inside",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&UiFilter::SHAPE)),
            },
            Field {
                wit_name: "within",
                json_name: "within",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
        ],
    };
}

/// The parameters of `PressKeys`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PressKeysRequest {
    /// A key, such as `Enter`, or a chord, such as `Control+A`.
    pub keys: String,
    /// The element.
    pub element: Option<UiFilter>,
    /// What the element is within, outermost first.
    pub inside: Vec<UiFilter>,
    /// Seconds of world time to wait for the element at most.
    pub within: f64,
}

impl Default for PressKeysRequest {
    fn default() -> Self {
        Self { keys: Default::default(), element: Default::default(), inside: vec![], within: 10.0 }
    }
}

impl Decode for PressKeysRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            keys: fields.take(0)?,
            element: fields.take(1)?,
            inside: fields.take::<Option<_>>(2)?.unwrap_or(vec![]),
            within: fields.take::<Option<_>>(3)?.unwrap_or(10.0),
        })
    }
}

impl Unpack for PressKeysRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                keys: from.field("keys")?,
                element: from.field("element")?,
                inside: from.field::<Option<_>>("inside")?.unwrap_or(vec![]),
                within: from.field::<Option<_>>("within")?.unwrap_or(10.0),
            })
        })
    }
}

impl Check for PressKeysRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("keys", &self.keys, 200)?;
        check::field("keys", &self.keys)?;
        check::field("element", &self.element)?;
        check::size("inside", &self.inside, 16)?;
        check::field("inside", &self.inside)?;
        check::range("within", &self.within, 0.0, 1000000000.0)?;
        Ok(())
    }
}

impl Weigh for PressKeysRequest {
    fn weight(&self) -> usize {
        self.keys.weight() + self.element.weight() + self.inside.weight() + self.within.weight()
    }
}

impl Shaped for PressKeysRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "keys", json_name: "keys", aliases: &[], shape: Shape::String },
            Field {
                wit_name: "element",
                json_name: "element",
                aliases: &[],
                shape: Shape::Option(&UiFilter::SHAPE),
            },
            Field {
                wit_name: "inside",
                json_name: "inside",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&UiFilter::SHAPE)),
            },
            Field {
                wit_name: "within",
                json_name: "within",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
        ],
    };
}

/// The parameters of `TypeText`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TypeTextRequest {
    /// What to type. A line break is `Enter`.
    pub text: String,
    /// The element.
    pub element: Option<UiFilter>,
    /// What the element is within, outermost first.
    pub inside: Vec<UiFilter>,
    /// Seconds of world time to wait for the element at most.
    pub within: f64,
}

impl Default for TypeTextRequest {
    fn default() -> Self {
        Self { text: Default::default(), element: Default::default(), inside: vec![], within: 10.0 }
    }
}

impl Decode for TypeTextRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            text: fields.take(0)?,
            element: fields.take(1)?,
            inside: fields.take::<Option<_>>(2)?.unwrap_or(vec![]),
            within: fields.take::<Option<_>>(3)?.unwrap_or(10.0),
        })
    }
}

impl Unpack for TypeTextRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                text: from.field("text")?,
                element: from.field("element")?,
                inside: from.field::<Option<_>>("inside")?.unwrap_or(vec![]),
                within: from.field::<Option<_>>("within")?.unwrap_or(10.0),
            })
        })
    }
}

impl Check for TypeTextRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("text", &self.text, 10000)?;
        check::field("text", &self.text)?;
        check::field("element", &self.element)?;
        check::size("inside", &self.inside, 16)?;
        check::field("inside", &self.inside)?;
        check::range("within", &self.within, 0.0, 1000000000.0)?;
        Ok(())
    }
}

impl Weigh for TypeTextRequest {
    fn weight(&self) -> usize {
        self.text.weight() + self.element.weight() + self.inside.weight() + self.within.weight()
    }
}

impl Shaped for TypeTextRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "text", json_name: "text", aliases: &[], shape: Shape::String },
            Field {
                wit_name: "element",
                json_name: "element",
                aliases: &[],
                shape: Shape::Option(&UiFilter::SHAPE),
            },
            Field {
                wit_name: "inside",
                json_name: "inside",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&UiFilter::SHAPE)),
            },
            Field {
                wit_name: "within",
                json_name: "within",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
        ],
    };
}

/// The parameters of `Screenshot`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ScreenshotRequest {
    /// Only this part of the window.
    pub clip: Option<ScreenRect>,
}

impl Default for ScreenshotRequest {
    fn default() -> Self {
        Self { clip: Default::default() }
    }
}

impl Decode for ScreenshotRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { clip: fields.take(0)? })
    }
}

impl Unpack for ScreenshotRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { clip: from.field("clip")? }))
    }
}

impl Check for ScreenshotRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("clip", &self.clip)?;
        Ok(())
    }
}

impl Weigh for ScreenshotRequest {
    fn weight(&self) -> usize {
        self.clip.weight()
    }
}

impl Shaped for ScreenshotRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "clip",
            json_name: "clip",
            aliases: &[],
            shape: Shape::Option(&ScreenRect::SHAPE),
        }],
    };
}

/// What the player sees.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ScreenPicture {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// A PNG.
    pub color: Bytes,
}

impl Default for ScreenPicture {
    fn default() -> Self {
        Self { width: Default::default(), height: Default::default(), color: Default::default() }
    }
}

impl Decode for ScreenPicture {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { width: fields.take(0)?, height: fields.take(1)?, color: fields.take(2)? })
    }
}

impl Pack for ScreenPicture {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.width.pack(out);
            self.height.pack(out);
            self.color.pack(out);
        });
    }
}

impl Unpack for ScreenPicture {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                width: from.field("width")?,
                height: from.field("height")?,
                color: from.field("color")?,
            })
        })
    }
}

impl Check for ScreenPicture {
    fn check(&self) -> Result<(), Fault> {
        check::field("width", &self.width)?;
        check::field("height", &self.height)?;
        check::field("color", &self.color)?;
        Ok(())
    }
}

impl Weigh for ScreenPicture {
    fn weight(&self) -> usize {
        self.width.weight() + self.height.weight() + self.color.weight()
    }
}

impl Shaped for ScreenPicture {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "width", json_name: "width", aliases: &[], shape: Shape::U32 },
            Field { wit_name: "height", json_name: "height", aliases: &[], shape: Shape::U32 },
            Field { wit_name: "color", json_name: "color", aliases: &[], shape: Shape::Bytes },
        ],
    };
}

/// The parameters of `CreateJoint`.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
    /// The position that a hinge or a slider has now, in degrees or cm.
    pub position: f64,
    /// Its lowest and highest position. For a ball joint, 0 and the most that its axis may swing.
    pub limits: Option<Vec<f64>>,
    /// The torque against each degree a second, or the force against each cm/s, while no motor runs.
    pub damping: f64,
    /// It breaks when its `reaction` is greater than this force.
    #[serde(rename = "breakForce")]
    pub break_force: Option<f64>,
    /// Whether the two actors still collide with each other.
    pub collide: bool,
    /// A name that no actor of the level or arena has. By default, one is made up.
    pub name: Option<String>,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Default for CreateJointRequest {
    fn default() -> Self {
        Self {
            kind: Default::default(),
            actor: Default::default(),
            other: Default::default(),
            anchor: Default::default(),
            axis: Default::default(),
            position: 0.0,
            limits: Default::default(),
            damping: 0.0,
            break_force: Default::default(),
            collide: false,
            name: Default::default(),
            arena: Default::default(),
        }
    }
}

impl Decode for CreateJointRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<12>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            kind: fields.take(0)?,
            actor: fields.take(1)?,
            other: fields.take(2)?,
            anchor: fields.take(3)?,
            axis: fields.take(4)?,
            position: fields.take::<Option<_>>(5)?.unwrap_or(0.0),
            limits: fields.take(6)?,
            damping: fields.take::<Option<_>>(7)?.unwrap_or(0.0),
            break_force: fields.take(8)?,
            collide: fields.take::<Option<_>>(9)?.unwrap_or(false),
            name: fields.take(10)?,
            arena: fields.take(11)?,
        })
    }
}

impl Unpack for CreateJointRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                kind: from.field("kind")?,
                actor: from.field("actor")?,
                other: from.field("other")?,
                anchor: from.field("anchor")?,
                axis: from.field("axis")?,
                position: from.field::<Option<_>>("position")?.unwrap_or(0.0),
                limits: from.field("limits")?,
                damping: from.field::<Option<_>>("damping")?.unwrap_or(0.0),
                break_force: from.field("breakForce")?,
                collide: from.field::<Option<_>>("collide")?.unwrap_or(false),
                name: from.field("name")?,
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for CreateJointRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("kind", &self.kind)?;
        check::field("actor", &self.actor)?;
        check::field("other", &self.other)?;
        check::field("anchor", &self.anchor)?;
        check::field("axis", &self.axis)?;
        check::range("position", &self.position, -1000000000.0, 1000000000.0)?;
        check::field("limits", &self.limits)?;
        check::range("damping", &self.damping, 0.0, 1000000000.0)?;
        check::range("breakForce", &self.break_force, 0.001, 1000000000000.0)?;
        check::field("collide", &self.collide)?;
        check::field("name", &self.name)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for CreateJointRequest {
    fn weight(&self) -> usize {
        self.kind.weight()
            + self.actor.weight()
            + self.other.weight()
            + self.anchor.weight()
            + self.axis.weight()
            + self.position.weight()
            + self.limits.weight()
            + self.damping.weight()
            + self.break_force.weight()
            + self.collide.weight()
            + self.name.weight()
            + self.arena.weight()
    }
}

impl Shaped for CreateJointRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "kind", json_name: "kind", aliases: &[], shape: JointKind::SHAPE },
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::ActorRef,
            },
            Field {
                wit_name: "other",
                json_name: "other",
                aliases: &[],
                shape: Shape::Option(&Shape::ActorRef),
            },
            Field { wit_name: "anchor", json_name: "anchor", aliases: &[], shape: Vec3::SHAPE },
            Field { wit_name: "axis", json_name: "axis", aliases: &[], shape: Shape::Option(&Vec3::SHAPE) },
            Field {
                wit_name: "position",
                json_name: "position",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
            Field {
                wit_name: "limits",
                json_name: "limits",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::F64)),
            },
            Field {
                wit_name: "damping",
                json_name: "damping",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
            Field {
                wit_name: "break-force",
                json_name: "breakForce",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
            Field {
                wit_name: "collide",
                json_name: "collide",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::Option(&Shape::String) },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// A new joint.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CreatedJoint {
    /// Its id. A joint is also an actor, of the class `Joint`.
    pub joint: ActorId,
    /// Its name.
    pub name: String,
}

impl Default for CreatedJoint {
    fn default() -> Self {
        Self { joint: Default::default(), name: Default::default() }
    }
}

impl Decode for CreatedJoint {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { joint: fields.take(0)?, name: fields.take(1)? })
    }
}

impl Pack for CreatedJoint {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.joint.pack(out);
            self.name.pack(out);
        });
    }
}

impl Unpack for CreatedJoint {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { joint: from.field("joint")?, name: from.field("name")? }))
    }
}

impl Check for CreatedJoint {
    fn check(&self) -> Result<(), Fault> {
        check::field("joint", &self.joint)?;
        check::field("name", &self.name)?;
        Ok(())
    }
}

impl Weigh for CreatedJoint {
    fn weight(&self) -> usize {
        self.joint.weight() + self.name.weight()
    }
}

impl Shaped for CreatedJoint {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "joint", json_name: "joint", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::String },
        ],
    };
}

/// The parameters of `SetJointMotor`.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
    #[serde(rename = "maxForce")]
    pub max_force: Option<f64>,
    /// The arena to look a name up in.
    pub arena: Option<ArenaId>,
}

impl Default for SetJointMotorRequest {
    fn default() -> Self {
        Self {
            joint: Default::default(),
            position: Default::default(),
            velocity: Default::default(),
            max_force: Default::default(),
            arena: Default::default(),
        }
    }
}

impl Decode for SetJointMotorRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<5>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            joint: fields.take(0)?,
            position: fields.take(1)?,
            velocity: fields.take(2)?,
            max_force: fields.take(3)?,
            arena: fields.take(4)?,
        })
    }
}

impl Unpack for SetJointMotorRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                joint: from.field("joint")?,
                position: from.field("position")?,
                velocity: from.field("velocity")?,
                max_force: from.field("maxForce")?,
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for SetJointMotorRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("joint", &self.joint)?;
        check::range("position", &self.position, -1000000000.0, 1000000000.0)?;
        check::range("velocity", &self.velocity, -40000.0, 40000.0)?;
        check::range("maxForce", &self.max_force, 0.0, 1000000000000.0)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for SetJointMotorRequest {
    fn weight(&self) -> usize {
        self.joint.weight()
            + self.position.weight()
            + self.velocity.weight()
            + self.max_force.weight()
            + self.arena.weight()
    }
}

impl Shaped for SetJointMotorRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "joint", json_name: "joint", aliases: &[], shape: Shape::ActorRef },
            Field {
                wit_name: "position",
                json_name: "position",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
            Field {
                wit_name: "velocity",
                json_name: "velocity",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
            Field {
                wit_name: "max-force",
                json_name: "maxForce",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The parameters of `SetJointPosition`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SetJointPositionRequest {
    /// A hinge or a slider.
    pub joint: ActorRef,
    /// In degrees or cm, within its limits.
    pub position: f64,
    /// The arena to look a name up in.
    pub arena: Option<ArenaId>,
}

impl Default for SetJointPositionRequest {
    fn default() -> Self {
        Self { joint: Default::default(), position: Default::default(), arena: Default::default() }
    }
}

impl Decode for SetJointPositionRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { joint: fields.take(0)?, position: fields.take(1)?, arena: fields.take(2)? })
    }
}

impl Unpack for SetJointPositionRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                joint: from.field("joint")?,
                position: from.field("position")?,
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for SetJointPositionRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("joint", &self.joint)?;
        check::range("position", &self.position, -1000000000.0, 1000000000.0)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for SetJointPositionRequest {
    fn weight(&self) -> usize {
        self.joint.weight() + self.position.weight() + self.arena.weight()
    }
}

impl Shaped for SetJointPositionRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "joint", json_name: "joint", aliases: &[], shape: Shape::ActorRef },
            Field { wit_name: "position", json_name: "position", aliases: &[], shape: Shape::F64 },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The parameters of `SolveIk`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SolveIkRequest {
    /// A link at the end of a chain of joints.
    pub actor: ActorRef,
    /// Where it is to be.
    pub location: Vec3,
    /// Which way it is to face. By default, any.
    pub rotation: Option<Rotator>,
    /// The point of it that is to be at `location`, along its own axes.
    pub offset: Vec3,
    /// Also sets the motors, to arrive together after about so many seconds.
    #[serde(rename = "driveSeconds")]
    pub drive_seconds: Option<f64>,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Default for SolveIkRequest {
    fn default() -> Self {
        Self {
            actor: Default::default(),
            location: Default::default(),
            rotation: Default::default(),
            offset: Vec3 { x: 0.0, y: 0.0, z: 0.0 },
            drive_seconds: Default::default(),
            arena: Default::default(),
        }
    }
}

impl Decode for SolveIkRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<6>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            actor: fields.take(0)?,
            location: fields.take(1)?,
            rotation: fields.take(2)?,
            offset: fields.take::<Option<_>>(3)?.unwrap_or(Vec3 { x: 0.0, y: 0.0, z: 0.0 }),
            drive_seconds: fields.take(4)?,
            arena: fields.take(5)?,
        })
    }
}

impl Unpack for SolveIkRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actor: from.field("actor")?,
                location: from.field("location")?,
                rotation: from.field("rotation")?,
                offset: from.field::<Option<_>>("offset")?.unwrap_or(Vec3 { x: 0.0, y: 0.0, z: 0.0 }),
                drive_seconds: from.field("driveSeconds")?,
                arena: from.field("arena")?,
            })
        })
    }
}

impl Check for SolveIkRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("location", &self.location)?;
        check::field("rotation", &self.rotation)?;
        check::field("offset", &self.offset)?;
        check::range("driveSeconds", &self.drive_seconds, 0.001, 1000000.0)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for SolveIkRequest {
    fn weight(&self) -> usize {
        self.actor.weight()
            + self.location.weight()
            + self.rotation.weight()
            + self.offset.weight()
            + self.drive_seconds.weight()
            + self.arena.weight()
    }
}

impl Shaped for SolveIkRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "actor",
                json_name: "actor",
                aliases: &["actorPath", "actorName"],
                shape: Shape::ActorRef,
            },
            Field { wit_name: "location", json_name: "location", aliases: &[], shape: Vec3::SHAPE },
            Field {
                wit_name: "rotation",
                json_name: "rotation",
                aliases: &[],
                shape: Shape::Option(&Rotator::SHAPE),
            },
            Field {
                wit_name: "offset",
                json_name: "offset",
                aliases: &[],
                shape: Shape::Option(&Vec3::SHAPE),
            },
            Field {
                wit_name: "drive-seconds",
                json_name: "driveSeconds",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// A position for a joint.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct JointPosition {
    /// Its id.
    pub joint: ActorId,
    /// Its name.
    pub name: String,
    /// In degrees or cm.
    pub position: f64,
}

impl Default for JointPosition {
    fn default() -> Self {
        Self { joint: Default::default(), name: Default::default(), position: Default::default() }
    }
}

impl Decode for JointPosition {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { joint: fields.take(0)?, name: fields.take(1)?, position: fields.take(2)? })
    }
}

impl Pack for JointPosition {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.joint.pack(out);
            self.name.pack(out);
            self.position.pack(out);
        });
    }
}

impl Unpack for JointPosition {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                joint: from.field("joint")?,
                name: from.field("name")?,
                position: from.field("position")?,
            })
        })
    }
}

impl Check for JointPosition {
    fn check(&self) -> Result<(), Fault> {
        check::field("joint", &self.joint)?;
        check::field("name", &self.name)?;
        check::field("position", &self.position)?;
        Ok(())
    }
}

impl Weigh for JointPosition {
    fn weight(&self) -> usize {
        self.joint.weight() + self.name.weight() + self.position.weight()
    }
}

impl Shaped for JointPosition {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "joint", json_name: "joint", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::String },
            Field { wit_name: "position", json_name: "position", aliases: &[], shape: Shape::F64 },
        ],
    };
}

/// The nearest that a chain gets to a goal.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct IkSolution {
    /// Its hinges and sliders, from the base outwards.
    pub joints: Vec<JointPosition>,
    /// Whether that is within 0.1 mm and 0.02 degrees.
    pub reached: bool,
    /// How far it stays from `location`, in cm.
    pub distance: f64,
    /// How far it stays from `rotation`, in degrees.
    pub angle: f64,
}

impl Default for IkSolution {
    fn default() -> Self {
        Self {
            joints: Default::default(),
            reached: Default::default(),
            distance: Default::default(),
            angle: Default::default(),
        }
    }
}

impl Decode for IkSolution {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            joints: fields.take(0)?,
            reached: fields.take(1)?,
            distance: fields.take(2)?,
            angle: fields.take(3)?,
        })
    }
}

impl Pack for IkSolution {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.joints.pack(out);
            self.reached.pack(out);
            self.distance.pack(out);
            self.angle.pack(out);
        });
    }
}

impl Unpack for IkSolution {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                joints: from.field("joints")?,
                reached: from.field("reached")?,
                distance: from.field("distance")?,
                angle: from.field("angle")?,
            })
        })
    }
}

impl Check for IkSolution {
    fn check(&self) -> Result<(), Fault> {
        check::field("joints", &self.joints)?;
        check::field("reached", &self.reached)?;
        check::field("distance", &self.distance)?;
        check::field("angle", &self.angle)?;
        Ok(())
    }
}

impl Weigh for IkSolution {
    fn weight(&self) -> usize {
        self.joints.weight() + self.reached.weight() + self.distance.weight() + self.angle.weight()
    }
}

impl Shaped for IkSolution {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "joints",
                json_name: "joints",
                aliases: &[],
                shape: Shape::List(&JointPosition::SHAPE),
            },
            Field { wit_name: "reached", json_name: "reached", aliases: &[], shape: Shape::Bool },
            Field { wit_name: "distance", json_name: "distance", aliases: &[], shape: Shape::F64 },
            Field { wit_name: "angle", json_name: "angle", aliases: &[], shape: Shape::F64 },
        ],
    };
}

/// The parameters of `GetJointState`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GetJointStateRequest {
    /// The joint.
    pub joint: ActorRef,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Default for GetJointStateRequest {
    fn default() -> Self {
        Self { joint: Default::default(), arena: Default::default() }
    }
}

impl Decode for GetJointStateRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { joint: fields.take(0)?, arena: fields.take(1)? })
    }
}

impl Unpack for GetJointStateRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { joint: from.field("joint")?, arena: from.field("arena")? }))
    }
}

impl Check for GetJointStateRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("joint", &self.joint)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for GetJointStateRequest {
    fn weight(&self) -> usize {
        self.joint.weight() + self.arena.weight()
    }
}

impl Shaped for GetJointStateRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "joint", json_name: "joint", aliases: &[], shape: Shape::ActorRef },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// How a joint stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct JointState {
    /// In degrees or cm from the pose at its creation. A hinge counts whole turns. For a ball joint, how far its
    /// axis has swung.
    pub position: f64,
    /// In degrees or cm a second.
    pub velocity: f64,
    /// The torque or force that its motor, damping and limits put on the actor, about or along the axis. For
    /// a fixed or a ball joint, the size of `reaction`.
    pub force: f64,
    /// The force with which it holds the actor at the anchor.
    pub reaction: Vec3,
    /// Whether it has broken, and holds nothing any more.
    pub broken: bool,
}

impl Default for JointState {
    fn default() -> Self {
        Self {
            position: Default::default(),
            velocity: Default::default(),
            force: Default::default(),
            reaction: Default::default(),
            broken: Default::default(),
        }
    }
}

impl Decode for JointState {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<5>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            position: fields.take(0)?,
            velocity: fields.take(1)?,
            force: fields.take(2)?,
            reaction: fields.take(3)?,
            broken: fields.take(4)?,
        })
    }
}

impl Pack for JointState {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.position.pack(out);
            self.velocity.pack(out);
            self.force.pack(out);
            self.reaction.pack(out);
            self.broken.pack(out);
        });
    }
}

impl Unpack for JointState {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                position: from.field("position")?,
                velocity: from.field("velocity")?,
                force: from.field("force")?,
                reaction: from.field("reaction")?,
                broken: from.field("broken")?,
            })
        })
    }
}

impl Check for JointState {
    fn check(&self) -> Result<(), Fault> {
        check::field("position", &self.position)?;
        check::field("velocity", &self.velocity)?;
        check::field("force", &self.force)?;
        check::field("reaction", &self.reaction)?;
        check::field("broken", &self.broken)?;
        Ok(())
    }
}

impl Weigh for JointState {
    fn weight(&self) -> usize {
        self.position.weight()
            + self.velocity.weight()
            + self.force.weight()
            + self.reaction.weight()
            + self.broken.weight()
    }
}

impl Shaped for JointState {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "position", json_name: "position", aliases: &[], shape: Shape::F64 },
            Field { wit_name: "velocity", json_name: "velocity", aliases: &[], shape: Shape::F64 },
            Field { wit_name: "force", json_name: "force", aliases: &[], shape: Shape::F64 },
            Field { wit_name: "reaction", json_name: "reaction", aliases: &[], shape: Vec3::SHAPE },
            Field { wit_name: "broken", json_name: "broken", aliases: &[], shape: Shape::Bool },
        ],
    };
}

/// The parameters of `DestroyJoint`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DestroyJointRequest {
    /// The joint.
    pub joint: ActorRef,
    /// The arena to look a name up in.
    pub arena: Option<ArenaId>,
}

impl Default for DestroyJointRequest {
    fn default() -> Self {
        Self { joint: Default::default(), arena: Default::default() }
    }
}

impl Decode for DestroyJointRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { joint: fields.take(0)?, arena: fields.take(1)? })
    }
}

impl Unpack for DestroyJointRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { joint: from.field("joint")?, arena: from.field("arena")? }))
    }
}

impl Check for DestroyJointRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("joint", &self.joint)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for DestroyJointRequest {
    fn weight(&self) -> usize {
        self.joint.weight() + self.arena.weight()
    }
}

impl Shaped for DestroyJointRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "joint", json_name: "joint", aliases: &[], shape: Shape::ActorRef },
            Field { wit_name: "arena", json_name: "arena", aliases: &[], shape: Shape::Option(&Shape::U64) },
        ],
    };
}

/// The parameters of `ListJoints`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ListJointsRequest {
    /// Only the joints of this actor, or of this robot.
    pub actor: Option<ActorRef>,
    /// Only those of this arena, which is also where a name is looked up.
    pub arena: Option<ArenaId>,
}

impl Default for ListJointsRequest {
    fn default() -> Self {
        Self { actor: Default::default(), arena: Default::default() }
    }
}

impl Decode for ListJointsRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { actor: fields.take(0)?, arena: fields.take(1)? })
    }
}

impl Unpack for ListJointsRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { actor: from.field("actor")?, arena: from.field("arena")? }))
    }
}

impl Check for ListJointsRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for ListJointsRequest {
    fn weight(&self) -> usize {
        self.actor.weight() + self.arena.weight()
    }
}

impl Shaped for ListJointsRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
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

/// One joint of a list.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct JointInfo {
    /// Its id.
    pub joint: ActorId,
    /// Its name.
    pub name: String,
    /// How it lets the actor move.
    pub kind: JointKind,
    /// The actor that it holds.
    pub actor: ActorId,
    /// What it holds that to, unless it is the world.
    pub other: Option<ActorId>,
    /// As `GetJointState` gives it.
    pub position: f64,
    /// Its lowest and highest position, if it has such.
    pub limits: Option<Vec<f64>>,
    /// Whether it has broken.
    pub broken: bool,
}

impl Default for JointInfo {
    fn default() -> Self {
        Self {
            joint: Default::default(),
            name: Default::default(),
            kind: Default::default(),
            actor: Default::default(),
            other: Default::default(),
            position: Default::default(),
            limits: Default::default(),
            broken: Default::default(),
        }
    }
}

impl Decode for JointInfo {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<8>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            joint: fields.take(0)?,
            name: fields.take(1)?,
            kind: fields.take(2)?,
            actor: fields.take(3)?,
            other: fields.take(4)?,
            position: fields.take(5)?,
            limits: fields.take(6)?,
            broken: fields.take(7)?,
        })
    }
}

impl Pack for JointInfo {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.joint.pack(out);
            self.name.pack(out);
            self.kind.pack(out);
            self.actor.pack(out);
            self.other.pack(out);
            self.position.pack(out);
            self.limits.pack(out);
            self.broken.pack(out);
        });
    }
}

impl Unpack for JointInfo {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                joint: from.field("joint")?,
                name: from.field("name")?,
                kind: from.field("kind")?,
                actor: from.field("actor")?,
                other: from.field("other")?,
                position: from.field("position")?,
                limits: from.field("limits")?,
                broken: from.field("broken")?,
            })
        })
    }
}

impl Check for JointInfo {
    fn check(&self) -> Result<(), Fault> {
        check::field("joint", &self.joint)?;
        check::field("name", &self.name)?;
        check::field("kind", &self.kind)?;
        check::field("actor", &self.actor)?;
        check::field("other", &self.other)?;
        check::field("position", &self.position)?;
        check::field("limits", &self.limits)?;
        check::field("broken", &self.broken)?;
        Ok(())
    }
}

impl Weigh for JointInfo {
    fn weight(&self) -> usize {
        self.joint.weight()
            + self.name.weight()
            + self.kind.weight()
            + self.actor.weight()
            + self.other.weight()
            + self.position.weight()
            + self.limits.weight()
            + self.broken.weight()
    }
}

impl Shaped for JointInfo {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "joint", json_name: "joint", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "name", json_name: "name", aliases: &[], shape: Shape::String },
            Field { wit_name: "kind", json_name: "kind", aliases: &[], shape: JointKind::SHAPE },
            Field { wit_name: "actor", json_name: "actor", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "other", json_name: "other", aliases: &[], shape: Shape::Option(&Shape::U64) },
            Field { wit_name: "position", json_name: "position", aliases: &[], shape: Shape::F64 },
            Field {
                wit_name: "limits",
                json_name: "limits",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::F64)),
            },
            Field { wit_name: "broken", json_name: "broken", aliases: &[], shape: Shape::Bool },
        ],
    };
}

/// Some joints.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct JointList {
    /// Oldest first.
    pub joints: Vec<JointInfo>,
}

impl Default for JointList {
    fn default() -> Self {
        Self { joints: Default::default() }
    }
}

impl Decode for JointList {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<1>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { joints: fields.take(0)? })
    }
}

impl Pack for JointList {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.joints.pack(out);
        });
    }
}

impl Unpack for JointList {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { joints: from.field("joints")? }))
    }
}

impl Check for JointList {
    fn check(&self) -> Result<(), Fault> {
        check::field("joints", &self.joints)?;
        Ok(())
    }
}

impl Weigh for JointList {
    fn weight(&self) -> usize {
        self.joints.weight()
    }
}

impl Shaped for JointList {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[Field {
            wit_name: "joints",
            json_name: "joints",
            aliases: &[],
            shape: Shape::List(&JointInfo::SHAPE),
        }],
    };
}

/// The parameters of `GetContacts`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GetContactsRequest {
    /// Any actor. Only a dynamic one touches anything, or is touched.
    pub actor: ActorRef,
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub arena: Option<ArenaId>,
}

impl Default for GetContactsRequest {
    fn default() -> Self {
        Self { actor: Default::default(), arena: Default::default() }
    }
}

impl Decode for GetContactsRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { actor: fields.take(0)?, arena: fields.take(1)? })
    }
}

impl Unpack for GetContactsRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { actor: from.field("actor")?, arena: from.field("arena")? }))
    }
}

impl Check for GetContactsRequest {
    fn check(&self) -> Result<(), Fault> {
        check::field("actor", &self.actor)?;
        check::field("arena", &self.arena)?;
        Ok(())
    }
}

impl Weigh for GetContactsRequest {
    fn weight(&self) -> usize {
        self.actor.weight() + self.arena.weight()
    }
}

impl Shaped for GetContactsRequest {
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

/// A point where an actor is touched.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ContactPoint {
    /// What touches it.
    pub other: ActorId,
    /// Where.
    pub point: Vec3,
    /// Of the other's surface.
    pub normal: Vec3,
    /// On the actor, friction included.
    pub force: Vec3,
}

impl Default for ContactPoint {
    fn default() -> Self {
        Self {
            other: Default::default(),
            point: Default::default(),
            normal: Default::default(),
            force: Default::default(),
        }
    }
}

impl Decode for ContactPoint {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            other: fields.take(0)?,
            point: fields.take(1)?,
            normal: fields.take(2)?,
            force: fields.take(3)?,
        })
    }
}

impl Pack for ContactPoint {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.other.pack(out);
            self.point.pack(out);
            self.normal.pack(out);
            self.force.pack(out);
        });
    }
}

impl Unpack for ContactPoint {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                other: from.field("other")?,
                point: from.field("point")?,
                normal: from.field("normal")?,
                force: from.field("force")?,
            })
        })
    }
}

impl Check for ContactPoint {
    fn check(&self) -> Result<(), Fault> {
        check::field("other", &self.other)?;
        check::field("point", &self.point)?;
        check::field("normal", &self.normal)?;
        check::field("force", &self.force)?;
        Ok(())
    }
}

impl Weigh for ContactPoint {
    fn weight(&self) -> usize {
        self.other.weight() + self.point.weight() + self.normal.weight() + self.force.weight()
    }
}

impl Shaped for ContactPoint {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "other", json_name: "other", aliases: &[], shape: Shape::U64 },
            Field { wit_name: "point", json_name: "point", aliases: &[], shape: Vec3::SHAPE },
            Field { wit_name: "normal", json_name: "normal", aliases: &[], shape: Vec3::SHAPE },
            Field { wit_name: "force", json_name: "force", aliases: &[], shape: Vec3::SHAPE },
        ],
    };
}

/// Where an actor is touched.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ContactList {
    /// Each point.
    pub contacts: Vec<ContactPoint>,
    /// The sum of their forces.
    pub force: Vec3,
}

impl Default for ContactList {
    fn default() -> Self {
        Self { contacts: Default::default(), force: Default::default() }
    }
}

impl Decode for ContactList {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<2>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { contacts: fields.take(0)?, force: fields.take(1)? })
    }
}

impl Pack for ContactList {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.contacts.pack(out);
            self.force.pack(out);
        });
    }
}

impl Unpack for ContactList {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| Ok(Self { contacts: from.field("contacts")?, force: from.field("force")? }))
    }
}

impl Check for ContactList {
    fn check(&self) -> Result<(), Fault> {
        check::field("contacts", &self.contacts)?;
        check::field("force", &self.force)?;
        Ok(())
    }
}

impl Weigh for ContactList {
    fn weight(&self) -> usize {
        self.contacts.weight() + self.force.weight()
    }
}

impl Shaped for ContactList {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "contacts",
                json_name: "contacts",
                aliases: &[],
                shape: Shape::List(&ContactPoint::SHAPE),
            },
            Field { wit_name: "force", json_name: "force", aliases: &[], shape: Vec3::SHAPE },
        ],
    };
}

/// The parameters of `GetActorPoses`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GetActorPosesRequest {
    /// The actors to read.
    pub actors: Vec<ActorId>,
    /// Whether to give `rotations`, which take many times as long as the rest.
    pub rotations: bool,
    /// Whether to give `velocities`.
    pub velocities: bool,
    /// Whether each actor's numbers are in the coordinates of its own arena.
    pub local: bool,
}

impl Default for GetActorPosesRequest {
    fn default() -> Self {
        Self { actors: Default::default(), rotations: false, velocities: false, local: false }
    }
}

impl Decode for GetActorPosesRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            actors: fields.take(0)?,
            rotations: fields.take::<Option<_>>(1)?.unwrap_or(false),
            velocities: fields.take::<Option<_>>(2)?.unwrap_or(false),
            local: fields.take::<Option<_>>(3)?.unwrap_or(false),
        })
    }
}

impl Unpack for GetActorPosesRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actors: from.field("actors")?,
                rotations: from.field::<Option<_>>("rotations")?.unwrap_or(false),
                velocities: from.field::<Option<_>>("velocities")?.unwrap_or(false),
                local: from.field::<Option<_>>("local")?.unwrap_or(false),
            })
        })
    }
}

impl Check for GetActorPosesRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("actors", &self.actors, 100000)?;
        check::field("actors", &self.actors)?;
        check::field("rotations", &self.rotations)?;
        check::field("velocities", &self.velocities)?;
        check::field("local", &self.local)?;
        Ok(())
    }
}

impl Weigh for GetActorPosesRequest {
    fn weight(&self) -> usize {
        self.actors.weight() + self.rotations.weight() + self.velocities.weight() + self.local.weight()
    }
}

impl Shaped for GetActorPosesRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "actors", json_name: "actors", aliases: &[], shape: Shape::List(&Shape::U64) },
            Field {
                wit_name: "rotations",
                json_name: "rotations",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
            Field {
                wit_name: "velocities",
                json_name: "velocities",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
            Field { wit_name: "local", json_name: "local", aliases: &[], shape: Shape::Option(&Shape::Bool) },
        ],
    };
}

/// Where some actors are, in the order that they were asked for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ActorPoses {
    /// X, Y and Z for each.
    #[serde(serialize_with = "crate::values::serialize_buffer")]
    pub locations: Vec<f64>,
    /// X, Y, Z and W for each: the unit quaternion that turns `[1, 0, 0]` into its `forward`.
    #[serde(serialize_with = "crate::values::serialize_buffer")]
    pub quaternions: Vec<f64>,
    /// Pitch, yaw and roll for each. It is empty unless it was asked for.
    #[serde(serialize_with = "crate::values::serialize_buffer")]
    pub rotations: Vec<f64>,
    /// X, Y and Z for each, in cm/s. It is empty unless it was asked for.
    #[serde(serialize_with = "crate::values::serialize_buffer")]
    pub velocities: Vec<f64>,
}

impl Default for ActorPoses {
    fn default() -> Self {
        Self {
            locations: Default::default(),
            quaternions: Default::default(),
            rotations: Default::default(),
            velocities: Default::default(),
        }
    }
}

impl Decode for ActorPoses {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            locations: fields.take(0)?,
            quaternions: fields.take(1)?,
            rotations: fields.take(2)?,
            velocities: fields.take(3)?,
        })
    }
}

impl Pack for ActorPoses {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.locations.pack(out);
            self.quaternions.pack(out);
            self.rotations.pack(out);
            self.velocities.pack(out);
        });
    }
}

impl Unpack for ActorPoses {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                locations: from.field("locations")?,
                quaternions: from.field("quaternions")?,
                rotations: from.field("rotations")?,
                velocities: from.field("velocities")?,
            })
        })
    }
}

impl Check for ActorPoses {
    fn check(&self) -> Result<(), Fault> {
        check::field("locations", &self.locations)?;
        check::field("quaternions", &self.quaternions)?;
        check::field("rotations", &self.rotations)?;
        check::field("velocities", &self.velocities)?;
        Ok(())
    }
}

impl Weigh for ActorPoses {
    fn weight(&self) -> usize {
        self.locations.weight()
            + self.quaternions.weight()
            + self.rotations.weight()
            + self.velocities.weight()
    }
}

impl Shaped for ActorPoses {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "locations",
                json_name: "locations",
                aliases: &[],
                shape: Shape::List(&Shape::F64),
            },
            Field {
                wit_name: "quaternions",
                json_name: "quaternions",
                aliases: &[],
                shape: Shape::List(&Shape::F64),
            },
            Field {
                wit_name: "rotations",
                json_name: "rotations",
                aliases: &[],
                shape: Shape::List(&Shape::F64),
            },
            Field {
                wit_name: "velocities",
                json_name: "velocities",
                aliases: &[],
                shape: Shape::List(&Shape::F64),
            },
        ],
    };
}

/// The parameters of `SetActorPoses`.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
    /// Lets dynamic actors and falling characters keep their velocities.
    #[serde(rename = "keepVelocity")]
    pub keep_velocity: bool,
    /// Whether each actor's numbers are in the coordinates of its own arena.
    pub local: bool,
}

impl Default for SetActorPosesRequest {
    fn default() -> Self {
        Self {
            actors: Default::default(),
            locations: Default::default(),
            quaternions: Default::default(),
            rotations: Default::default(),
            keep_velocity: false,
            local: false,
        }
    }
}

impl Decode for SetActorPosesRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<6>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            actors: fields.take(0)?,
            locations: fields.take(1)?,
            quaternions: fields.take(2)?,
            rotations: fields.take(3)?,
            keep_velocity: fields.take::<Option<_>>(4)?.unwrap_or(false),
            local: fields.take::<Option<_>>(5)?.unwrap_or(false),
        })
    }
}

impl Unpack for SetActorPosesRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actors: from.field("actors")?,
                locations: from.field("locations")?,
                quaternions: from.field("quaternions")?,
                rotations: from.field("rotations")?,
                keep_velocity: from.field::<Option<_>>("keepVelocity")?.unwrap_or(false),
                local: from.field::<Option<_>>("local")?.unwrap_or(false),
            })
        })
    }
}

impl Check for SetActorPosesRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("actors", &self.actors, 100000)?;
        check::field("actors", &self.actors)?;
        check::range("locations", &self.locations, -1000000000.0, 1000000000.0)?;
        check::range("quaternions", &self.quaternions, -1000000000.0, 1000000000.0)?;
        check::range("rotations", &self.rotations, -1000000000.0, 1000000000.0)?;
        check::field("keepVelocity", &self.keep_velocity)?;
        check::field("local", &self.local)?;
        Ok(())
    }
}

impl Weigh for SetActorPosesRequest {
    fn weight(&self) -> usize {
        self.actors.weight()
            + self.locations.weight()
            + self.quaternions.weight()
            + self.rotations.weight()
            + self.keep_velocity.weight()
            + self.local.weight()
    }
}

impl Shaped for SetActorPosesRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "actors", json_name: "actors", aliases: &[], shape: Shape::List(&Shape::U64) },
            Field {
                wit_name: "locations",
                json_name: "locations",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::F64)),
            },
            Field {
                wit_name: "quaternions",
                json_name: "quaternions",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::F64)),
            },
            Field {
                wit_name: "rotations",
                json_name: "rotations",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::F64)),
            },
            Field {
                wit_name: "keep-velocity",
                json_name: "keepVelocity",
                aliases: &[],
                shape: Shape::Option(&Shape::Bool),
            },
            Field { wit_name: "local", json_name: "local", aliases: &[], shape: Shape::Option(&Shape::Bool) },
        ],
    };
}

/// The parameters of `SetActorVelocities`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SetActorVelocitiesRequest {
    /// Characters, or dynamic or kinematic actors.
    pub actors: Vec<ActorId>,
    /// X, Y and Z for each, in cm/s. By default, as before.
    pub velocities: Option<Vec<f64>>,
    /// X, Y and Z for each, in degrees a second. By default, as before.
    #[serde(rename = "angularVelocities")]
    pub angular_velocities: Option<Vec<f64>>,
    /// Whether each actor's numbers are in the coordinates of its own arena.
    pub local: bool,
}

impl Default for SetActorVelocitiesRequest {
    fn default() -> Self {
        Self {
            actors: Default::default(),
            velocities: Default::default(),
            angular_velocities: Default::default(),
            local: false,
        }
    }
}

impl Decode for SetActorVelocitiesRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<4>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            actors: fields.take(0)?,
            velocities: fields.take(1)?,
            angular_velocities: fields.take(2)?,
            local: fields.take::<Option<_>>(3)?.unwrap_or(false),
        })
    }
}

impl Unpack for SetActorVelocitiesRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actors: from.field("actors")?,
                velocities: from.field("velocities")?,
                angular_velocities: from.field("angularVelocities")?,
                local: from.field::<Option<_>>("local")?.unwrap_or(false),
            })
        })
    }
}

impl Check for SetActorVelocitiesRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("actors", &self.actors, 100000)?;
        check::field("actors", &self.actors)?;
        check::range("velocities", &self.velocities, -1000000000.0, 1000000000.0)?;
        check::range("angularVelocities", &self.angular_velocities, -1000000000.0, 1000000000.0)?;
        check::field("local", &self.local)?;
        Ok(())
    }
}

impl Weigh for SetActorVelocitiesRequest {
    fn weight(&self) -> usize {
        self.actors.weight()
            + self.velocities.weight()
            + self.angular_velocities.weight()
            + self.local.weight()
    }
}

impl Shaped for SetActorVelocitiesRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "actors", json_name: "actors", aliases: &[], shape: Shape::List(&Shape::U64) },
            Field {
                wit_name: "velocities",
                json_name: "velocities",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::F64)),
            },
            Field {
                wit_name: "angular-velocities",
                json_name: "angularVelocities",
                aliases: &[],
                shape: Shape::Option(&Shape::List(&Shape::F64)),
            },
            Field { wit_name: "local", json_name: "local", aliases: &[], shape: Shape::Option(&Shape::Bool) },
        ],
    };
}

/// The parameters of `MoveActors`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MoveActorsRequest {
    /// The actors to move, each of them once.
    pub actors: Vec<ActorId>,
    /// X, Y and Z for each. Z is ignored.
    pub targets: Vec<f64>,
    /// In cm/s.
    pub speed: f64,
    /// How near is near enough, in cm.
    pub tolerance: f64,
    /// By default, a character faces its travel and anything else keeps its rotation.
    pub facing: Option<Facing>,
    /// Whether each actor's numbers are in the coordinates of its own arena.
    pub local: bool,
}

impl Default for MoveActorsRequest {
    fn default() -> Self {
        Self {
            actors: Default::default(),
            targets: Default::default(),
            speed: 300.0,
            tolerance: 5.0,
            facing: Default::default(),
            local: false,
        }
    }
}

impl Decode for MoveActorsRequest {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<6>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self {
            actors: fields.take(0)?,
            targets: fields.take(1)?,
            speed: fields.take::<Option<_>>(2)?.unwrap_or(300.0),
            tolerance: fields.take::<Option<_>>(3)?.unwrap_or(5.0),
            facing: fields.take(4)?,
            local: fields.take::<Option<_>>(5)?.unwrap_or(false),
        })
    }
}

impl Unpack for MoveActorsRequest {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                actors: from.field("actors")?,
                targets: from.field("targets")?,
                speed: from.field::<Option<_>>("speed")?.unwrap_or(300.0),
                tolerance: from.field::<Option<_>>("tolerance")?.unwrap_or(5.0),
                facing: from.field("facing")?,
                local: from.field::<Option<_>>("local")?.unwrap_or(false),
            })
        })
    }
}

impl Check for MoveActorsRequest {
    fn check(&self) -> Result<(), Fault> {
        check::size("actors", &self.actors, 100000)?;
        check::field("actors", &self.actors)?;
        check::range("targets", &self.targets, -1000000000.0, 1000000000.0)?;
        check::range("speed", &self.speed, 0.001, 10000000.0)?;
        check::range("tolerance", &self.tolerance, 0.0, 1000000000.0)?;
        check::field("facing", &self.facing)?;
        check::field("local", &self.local)?;
        Ok(())
    }
}

impl Weigh for MoveActorsRequest {
    fn weight(&self) -> usize {
        self.actors.weight()
            + self.targets.weight()
            + self.speed.weight()
            + self.tolerance.weight()
            + self.facing.weight()
            + self.local.weight()
    }
}

impl Shaped for MoveActorsRequest {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field { wit_name: "actors", json_name: "actors", aliases: &[], shape: Shape::List(&Shape::U64) },
            Field {
                wit_name: "targets",
                json_name: "targets",
                aliases: &[],
                shape: Shape::List(&Shape::F64),
            },
            Field { wit_name: "speed", json_name: "speed", aliases: &[], shape: Shape::Option(&Shape::F64) },
            Field {
                wit_name: "tolerance",
                json_name: "tolerance",
                aliases: &[],
                shape: Shape::Option(&Shape::F64),
            },
            Field {
                wit_name: "facing",
                json_name: "facing",
                aliases: &[],
                shape: Shape::Option(&Facing::SHAPE),
            },
            Field { wit_name: "local", json_name: "local", aliases: &[], shape: Shape::Option(&Shape::Bool) },
        ],
    };
}

/// How each of some straight moves ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MoveOutcomes {
    /// For each, whether it came within the tolerance.
    pub reached: Vec<bool>,
    /// X, Y and Z for each: where it was as its move ended.
    #[serde(serialize_with = "crate::values::serialize_buffer")]
    pub locations: Vec<f64>,
    /// For each, the actor that blocked it, or 0.
    pub hits: Vec<ActorId>,
}

impl Default for MoveOutcomes {
    fn default() -> Self {
        Self { reached: Default::default(), locations: Default::default(), hits: Default::default() }
    }
}

impl Decode for MoveOutcomes {
    fn decode(value: Value, warnings: &mut Warnings) -> Result<Self, Fault> {
        let mut fields = Fields::<3>::open(value, &Self::SHAPE, warnings)?;
        Ok(Self { reached: fields.take(0)?, locations: fields.take(1)?, hits: fields.take(2)? })
    }
}

impl Pack for MoveOutcomes {
    fn pack(&self, out: &mut Packer) {
        out.sized(|out| {
            self.reached.pack(out);
            self.locations.pack(out);
            self.hits.pack(out);
        });
    }
}

impl Unpack for MoveOutcomes {
    fn unpack(from: &mut Unpacker) -> Result<Self, Fault> {
        from.record(|from| {
            Ok(Self {
                reached: from.field("reached")?,
                locations: from.field("locations")?,
                hits: from.field("hits")?,
            })
        })
    }
}

impl Check for MoveOutcomes {
    fn check(&self) -> Result<(), Fault> {
        check::field("reached", &self.reached)?;
        check::field("locations", &self.locations)?;
        check::field("hits", &self.hits)?;
        Ok(())
    }
}

impl Weigh for MoveOutcomes {
    fn weight(&self) -> usize {
        self.reached.weight() + self.locations.weight() + self.hits.weight()
    }
}

impl Shaped for MoveOutcomes {
    const SHAPE: Shape = Shape::Record {
        array: false,
        fields: &[
            Field {
                wit_name: "reached",
                json_name: "reached",
                aliases: &[],
                shape: Shape::List(&Shape::Bool),
            },
            Field {
                wit_name: "locations",
                json_name: "locations",
                aliases: &[],
                shape: Shape::List(&Shape::F64),
            },
            Field { wit_name: "hits", json_name: "hits", aliases: &[], shape: Shape::List(&Shape::U64) },
        ],
    };
}
