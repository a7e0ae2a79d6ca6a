// Generated from wit/ by `cargo xtask codegen`. Do not edit.

use callboard_api::*;
use serde_json::Value;
use wasmtime::component::{ComponentType, Lift, LinkerInstance, Lower};

use crate::guest::Guest;
use crate::imports::typed::{self, FromGuest, Role, ToGuest};

/// Links the import `name`, which plays `role` for the command `function`.
pub(crate) fn link(
    target: &mut LinkerInstance<'_, Guest>,
    function: &str,
    name: &str,
    role: Role,
) -> wasmtime::Result<()> {
    match function {
        "hello" => {
            typed::link::<_, Greeting>(target, name, role, |(request,): (HelloRequest,)| request.into())
        }
        "auth" => typed::link::<_, SignedIn>(target, name, role, |(request,): (AuthRequest,)| request.into()),
        "ping" => typed::link::<_, ()>(target, name, role, |()| Request::Ping),
        "list-commands" => typed::link::<_, CommandList>(target, name, role, |()| Request::ListCommands),
        "stats" => typed::link::<_, ServerStats>(target, name, role, |()| Request::Stats),
        "batch" => {
            typed::link::<_, BatchResults>(target, name, role, |(request,): (BatchRequest,)| request.into())
        }
        "cancel" => typed::link::<_, ()>(target, name, role, |(request,): (CancelRequest,)| request.into()),
        "wait-task" => {
            typed::link::<_, Value>(target, name, role, |(request,): (WaitTaskRequest,)| request.into())
        }
        "list-tasks" => typed::link::<_, TaskList>(target, name, role, |()| Request::ListTasks),
        "set-clock" => {
            typed::link::<_, ()>(target, name, role, |(request,): (SetClockRequest,)| request.into())
        }
        "step" => {
            typed::link::<_, FrameReached>(target, name, role, |(request,): (StepRequest,)| request.into())
        }
        "wait-frames" => {
            typed::link::<_, FrameReached>(target, name, role, |(request,): (WaitFramesRequest,)| {
                request.into()
            })
        }
        "pause-script" => typed::link::<_, ()>(target, name, role, |()| Request::PauseScript),
        "resume-scripts" => typed::link::<_, ()>(target, name, role, |()| Request::ResumeScripts),
        "join-lockstep" => typed::link::<_, ()>(target, name, role, |()| Request::JoinLockstep),
        "leave-lockstep" => typed::link::<_, ()>(target, name, role, |()| Request::LeaveLockstep),
        "create-world" => {
            typed::link::<_, WorldInfo>(target, name, role, |(request,): (CreateWorldRequest,)| {
                request.into()
            })
        }
        "fork-world" => {
            typed::link::<_, WorldInfo>(target, name, role, |(request,): (ForkWorldRequest,)| request.into())
        }
        "checkpoint" => typed::link::<_, ()>(target, name, role, |()| Request::Checkpoint),
        "destroy-world" => {
            typed::link::<_, ()>(target, name, role, |(request,): (DestroyWorldRequest,)| request.into())
        }
        "list-worlds" => typed::link::<_, WorldList>(target, name, role, |()| Request::ListWorlds),
        "upload-scenario" => {
            typed::link::<_, ScenarioInfo>(target, name, role, |(request,): (UploadScenarioRequest,)| {
                request.into()
            })
        }
        "invoke-scenario" => {
            typed::link::<_, RunReport>(target, name, role, |(request,): (InvokeScenarioRequest,)| {
                request.into()
            })
        }
        "install-scenario" => {
            typed::link::<_, InstalledScenario>(target, name, role, |(request,): (InstallScenarioRequest,)| {
                request.into()
            })
        }
        "uninstall-scenario" => {
            typed::link::<_, ()>(target, name, role, |(request,): (UninstallScenarioRequest,)| request.into())
        }
        "list-scenarios" => typed::link::<_, ScenarioList>(target, name, role, |()| Request::ListScenarios),
        "delete-scenario" => {
            typed::link::<_, ()>(target, name, role, |(request,): (DeleteScenarioRequest,)| request.into())
        }
        "subscribe" => {
            typed::link::<_, Subscribed>(target, name, role, |(request,): (SubscribeRequest,)| request.into())
        }
        "watch-actors" => {
            typed::link::<_, Subscribed>(target, name, role, |(request,): (WatchActorsRequest,)| {
                request.into()
            })
        }
        "view-scene" => {
            typed::link::<_, SceneView>(target, name, role, |(request,): (ViewSceneRequest,)| request.into())
        }
        "unsubscribe" => {
            typed::link::<_, ()>(target, name, role, |(request,): (UnsubscribeRequest,)| request.into())
        }
        "wait-for-event" => {
            typed::link::<_, Event>(target, name, role, |(request,): (WaitForEventRequest,)| request.into())
        }
        "emit" => typed::link::<_, ()>(target, name, role, |(request,): (EmitRequest,)| request.into()),
        "expect-error" => {
            typed::link::<_, ()>(target, name, role, |(request,): (ExpectErrorRequest,)| request.into())
        }
        "expect-quit" => {
            typed::link::<_, ()>(target, name, role, |(request,): (ExpectQuitRequest,)| request.into())
        }
        "take-errors" => typed::link::<_, TakenErrors>(target, name, role, |()| Request::TakeErrors),
        "spawn-actor" => {
            typed::link::<_, SpawnedActor>(target, name, role, |(request,): (SpawnActorRequest,)| {
                request.into()
            })
        }
        "destroy-actor" => {
            typed::link::<_, ()>(target, name, role, |(request,): (DestroyActorRequest,)| request.into())
        }
        "query-state" => {
            typed::link::<_, ActorList>(target, name, role, |(request,): (QueryStateRequest,)| request.into())
        }
        "get-actor-state" => {
            typed::link::<_, ActorState>(target, name, role, |(request,): (GetActorStateRequest,)| {
                request.into()
            })
        }
        "get-actor-location" => {
            typed::link::<_, ActorLocation>(target, name, role, |(request,): (GetActorLocationRequest,)| {
                request.into()
            })
        }
        "set-actor-transform" => {
            typed::link::<_, ()>(target, name, role, |(request,): (SetActorTransformRequest,)| request.into())
        }
        "set-actor-material" => {
            typed::link::<_, ()>(target, name, role, |(request,): (SetActorMaterialRequest,)| request.into())
        }
        "attach-actor" => {
            typed::link::<_, ()>(target, name, role, |(request,): (AttachActorRequest,)| request.into())
        }
        "load-level" => {
            typed::link::<_, LoadedLevel>(target, name, role, |(request,): (LoadLevelRequest,)| {
                request.into()
            })
        }
        "reset-level" => {
            typed::link::<_, ()>(target, name, role, |(request,): (ResetLevelRequest,)| request.into())
        }
        "get-level-info" => {
            typed::link::<_, LevelInfo>(target, name, role, |(request,): (GetLevelInfoRequest,)| {
                request.into()
            })
        }
        "save-level" => {
            typed::link::<_, SavedLevel>(target, name, role, |(request,): (SaveLevelRequest,)| request.into())
        }
        "find-spawn-point" => {
            typed::link::<_, RandomPoint>(target, name, role, |(request,): (FindSpawnPointRequest,)| {
                request.into()
            })
        }
        "state-hash" => {
            typed::link::<_, HashedState>(target, name, role, |(request,): (StateHashRequest,)| {
                request.into()
            })
        }
        "save-state" => typed::link::<_, SavedState>(target, name, role, |()| Request::SaveState),
        "restore-state" => {
            typed::link::<_, ()>(target, name, role, |(request,): (RestoreStateRequest,)| request.into())
        }
        "get-property" => {
            typed::link::<_, PropertyValue>(target, name, role, |(request,): (GetPropertyRequest,)| {
                request.into()
            })
        }
        "set-property" => {
            typed::link::<_, PropertyValue>(target, name, role, |(request,): (SetPropertyRequest,)| {
                request.into()
            })
        }
        "call-method" => {
            typed::link::<_, PropertyValue>(target, name, role, |(request,): (CallMethodRequest,)| {
                request.into()
            })
        }
        "wait-for-signal" => {
            typed::link::<_, EmittedSignal>(target, name, role, |(request,): (WaitForSignalRequest,)| {
                request.into()
            })
        }
        "describe-class" => {
            typed::link::<_, ClassInfo>(target, name, role, |(request,): (DescribeClassRequest,)| {
                request.into()
            })
        }
        "move-towards" => {
            typed::link::<_, MoveOutcome>(target, name, role, |(request,): (MoveTowardsRequest,)| {
                request.into()
            })
        }
        "set-movement" => {
            typed::link::<_, ()>(target, name, role, |(request,): (SetMovementRequest,)| request.into())
        }
        "set-velocity" => {
            typed::link::<_, ()>(target, name, role, |(request,): (SetVelocityRequest,)| request.into())
        }
        "add-impulse" => {
            typed::link::<_, ()>(target, name, role, |(request,): (AddImpulseRequest,)| request.into())
        }
        "pick-up-object" => {
            typed::link::<_, HandledObject>(target, name, role, |(request,): (PickUpObjectRequest,)| {
                request.into()
            })
        }
        "drop-object" => {
            typed::link::<_, HandledObject>(target, name, role, |(request,): (DropObjectRequest,)| {
                request.into()
            })
        }
        "query-navigation-path" => typed::link::<_, NavigationPath>(
            target,
            name,
            role,
            |(request,): (QueryNavigationPathRequest,)| request.into(),
        ),
        "get-random-reachable-point" => typed::link::<_, RandomPoint>(
            target,
            name,
            role,
            |(request,): (GetRandomReachablePointRequest,)| request.into(),
        ),
        "navigate-to-location" => typed::link::<_, NavigationOutcome>(
            target,
            name,
            role,
            |(request,): (NavigateToLocationRequest,)| request.into(),
        ),
        "line-trace" => {
            typed::link::<_, FirstHits>(target, name, role, |(request,): (LineTraceRequest,)| request.into())
        }
        "multi-line-trace" => {
            typed::link::<_, AllHits>(target, name, role, |(request,): (MultiLineTraceRequest,)| {
                request.into()
            })
        }
        "fan-trace" => {
            typed::link::<_, FanHits>(target, name, role, |(request,): (FanTraceRequest,)| request.into())
        }
        "overlap" => {
            typed::link::<_, Overlaps>(target, name, role, |(request,): (OverlapRequest,)| request.into())
        }
        "shape-trace" => {
            typed::link::<_, FirstHits>(target, name, role, |(request,): (ShapeTraceRequest,)| request.into())
        }
        "query-voxels" => {
            typed::link::<_, VoxelGrid>(target, name, role, |(request,): (QueryVoxelsRequest,)| {
                request.into()
            })
        }
        "create-camera" => {
            typed::link::<_, CreatedCamera>(target, name, role, |(request,): (CreateCameraRequest,)| {
                request.into()
            })
        }
        "capture-snapshot" => {
            typed::link::<_, Snapshot>(target, name, role, |(request,): (CaptureSnapshotRequest,)| {
                request.into()
            })
        }
        "capture-snapshots" => {
            typed::link::<_, SnapshotList>(target, name, role, |(request,): (CaptureSnapshotsRequest,)| {
                request.into()
            })
        }
        "capture-batch" => {
            typed::link::<_, PictureBatch>(target, name, role, |(request,): (CaptureBatchRequest,)| {
                request.into()
            })
        }
        "load-arena" => {
            typed::link::<_, LoadedArena>(target, name, role, |(request,): (LoadArenaRequest,)| {
                request.into()
            })
        }
        "reset-arena" => {
            typed::link::<_, ()>(target, name, role, |(request,): (ResetArenaRequest,)| request.into())
        }
        "destroy-arena" => {
            typed::link::<_, ()>(target, name, role, |(request,): (DestroyArenaRequest,)| request.into())
        }
        "set-arena-visible" => {
            typed::link::<_, ()>(target, name, role, |(request,): (SetArenaVisibleRequest,)| request.into())
        }
        "list-arenas" => typed::link::<_, ArenaList>(target, name, role, |()| Request::ListArenas),
        "local-to-world" => {
            typed::link::<_, Placement>(target, name, role, |(request,): (LocalToWorldRequest,)| {
                request.into()
            })
        }
        "world-to-local" => {
            typed::link::<_, Placement>(target, name, role, |(request,): (WorldToLocalRequest,)| {
                request.into()
            })
        }
        "upload-asset" => {
            typed::link::<_, AssetInfo>(target, name, role, |(request,): (UploadAssetRequest,)| {
                request.into()
            })
        }
        "delete-asset" => {
            typed::link::<_, ()>(target, name, role, |(request,): (DeleteAssetRequest,)| request.into())
        }
        "list-assets" => typed::link::<_, AssetList>(target, name, role, |()| Request::ListAssets),
        "send-input" => {
            typed::link::<_, ()>(target, name, role, |(request,): (SendInputRequest,)| request.into())
        }
        "get-input" => {
            typed::link::<_, InputState>(target, name, role, |(request,): (GetInputRequest,)| request.into())
        }
        "send-mouse" => {
            typed::link::<_, ()>(target, name, role, |(request,): (SendMouseRequest,)| request.into())
        }
        "send-touch" => {
            typed::link::<_, ()>(target, name, role, |(request,): (SendTouchRequest,)| request.into())
        }
        "send-gamepad" => {
            typed::link::<_, ()>(target, name, role, |(request,): (SendGamepadRequest,)| request.into())
        }
        "describe-play" => typed::link::<_, PlayInfo>(target, name, role, |()| Request::DescribePlay),
        "console-command" => {
            typed::link::<_, ConsoleOutput>(target, name, role, |(request,): (ConsoleCommandRequest,)| {
                request.into()
            })
        }
        "query-ui" => {
            typed::link::<_, UiElements>(target, name, role, |(request,): (QueryUiRequest,)| request.into())
        }
        "click" => typed::link::<_, ()>(target, name, role, |(request,): (ClickRequest,)| request.into()),
        "hover" => typed::link::<_, ()>(target, name, role, |(request,): (HoverRequest,)| request.into()),
        "fill" => typed::link::<_, ()>(target, name, role, |(request,): (FillRequest,)| request.into()),
        "drag" => typed::link::<_, ()>(target, name, role, |(request,): (DragRequest,)| request.into()),
        "scroll" => typed::link::<_, ()>(target, name, role, |(request,): (ScrollRequest,)| request.into()),
        "focus" => typed::link::<_, ()>(target, name, role, |(request,): (FocusRequest,)| request.into()),
        "press-keys" => {
            typed::link::<_, ()>(target, name, role, |(request,): (PressKeysRequest,)| request.into())
        }
        "type-text" => {
            typed::link::<_, ()>(target, name, role, |(request,): (TypeTextRequest,)| request.into())
        }
        "screenshot" => {
            typed::link::<_, ScreenPicture>(target, name, role, |(request,): (ScreenshotRequest,)| {
                request.into()
            })
        }
        "create-joint" => {
            typed::link::<_, CreatedJoint>(target, name, role, |(request,): (CreateJointRequest,)| {
                request.into()
            })
        }
        "set-joint-motor" => {
            typed::link::<_, ()>(target, name, role, |(request,): (SetJointMotorRequest,)| request.into())
        }
        "set-joint-position" => {
            typed::link::<_, ()>(target, name, role, |(request,): (SetJointPositionRequest,)| request.into())
        }
        "solve-ik" => {
            typed::link::<_, IkSolution>(target, name, role, |(request,): (SolveIkRequest,)| request.into())
        }
        "get-joint-state" => {
            typed::link::<_, JointState>(target, name, role, |(request,): (GetJointStateRequest,)| {
                request.into()
            })
        }
        "destroy-joint" => {
            typed::link::<_, ()>(target, name, role, |(request,): (DestroyJointRequest,)| request.into())
        }
        "list-joints" => {
            typed::link::<_, JointList>(target, name, role, |(request,): (ListJointsRequest,)| request.into())
        }
        "get-contacts" => {
            typed::link::<_, ContactList>(target, name, role, |(request,): (GetContactsRequest,)| {
                request.into()
            })
        }
        "get-actor-poses" => {
            typed::link::<_, ActorPoses>(target, name, role, |(request,): (GetActorPosesRequest,)| {
                request.into()
            })
        }
        "set-actor-poses" => {
            typed::link::<_, ()>(target, name, role, |(request,): (SetActorPosesRequest,)| request.into())
        }
        "set-actor-velocities" => {
            typed::link::<_, ()>(target, name, role, |(request,): (SetActorVelocitiesRequest,)| {
                request.into()
            })
        }
        "move-actors" => {
            typed::link::<_, MoveOutcomes>(target, name, role, |(request,): (MoveActorsRequest,)| {
                request.into()
            })
        }
        _ => unreachable!("the operation table comes from the same WIT"),
    }
}

impl FromGuest for ActorId {
    type Wire = u64;

    fn lift(wire: u64, _: &mut usize) -> Result<Self, Error> {
        Ok(Self(wire))
    }
}

impl ToGuest for ActorId {
    type Wire = u64;

    fn lower(self) -> u64 {
        self.0
    }
}

impl FromGuest for ArenaId {
    type Wire = u64;

    fn lift(wire: u64, _: &mut usize) -> Result<Self, Error> {
        Ok(Self(wire))
    }
}

impl ToGuest for ArenaId {
    type Wire = u64;

    fn lower(self) -> u64 {
        self.0
    }
}

impl FromGuest for TaskId {
    type Wire = u64;

    fn lift(wire: u64, _: &mut usize) -> Result<Self, Error> {
        Ok(Self(wire))
    }
}

impl ToGuest for TaskId {
    type Wire = u64;

    fn lower(self) -> u64 {
        self.0
    }
}

impl FromGuest for SubscriptionId {
    type Wire = u64;

    fn lift(wire: u64, _: &mut usize) -> Result<Self, Error> {
        Ok(Self(wire))
    }
}

impl ToGuest for SubscriptionId {
    type Wire = u64;

    fn lower(self) -> u64 {
        self.0
    }
}

#[derive(Clone, Copy, ComponentType, Lower)]
#[component(enum)]
#[repr(u8)]
#[allow(dead_code)]
pub(crate) enum ErrorCodeWire {
    #[component(name = "internal")]
    Internal,
    #[component(name = "invalid-argument")]
    InvalidArgument,
    #[component(name = "not-found")]
    NotFound,
    #[component(name = "stale-id")]
    StaleId,
    #[component(name = "already-exists")]
    AlreadyExists,
    #[component(name = "failed-precondition")]
    FailedPrecondition,
    #[component(name = "deadline-exceeded")]
    DeadlineExceeded,
    #[component(name = "cancelled")]
    Cancelled,
    #[component(name = "aborted")]
    Aborted,
    #[component(name = "resource-exhausted")]
    ResourceExhausted,
    #[component(name = "unauthenticated")]
    Unauthenticated,
    #[component(name = "permission-denied")]
    PermissionDenied,
    #[component(name = "unimplemented")]
    Unimplemented,
    #[component(name = "unavailable")]
    Unavailable,
    #[component(name = "scenario-failed")]
    ScenarioFailed,
}

impl ToGuest for ErrorCode {
    type Wire = ErrorCodeWire;

    fn lower(self) -> ErrorCodeWire {
        [
            ErrorCodeWire::Internal,
            ErrorCodeWire::InvalidArgument,
            ErrorCodeWire::NotFound,
            ErrorCodeWire::StaleId,
            ErrorCodeWire::AlreadyExists,
            ErrorCodeWire::FailedPrecondition,
            ErrorCodeWire::DeadlineExceeded,
            ErrorCodeWire::Cancelled,
            ErrorCodeWire::Aborted,
            ErrorCodeWire::ResourceExhausted,
            ErrorCodeWire::Unauthenticated,
            ErrorCodeWire::PermissionDenied,
            ErrorCodeWire::Unimplemented,
            ErrorCodeWire::Unavailable,
            ErrorCodeWire::ScenarioFailed,
        ][self as usize]
    }
}

#[derive(Clone, Copy, ComponentType, Lift, Lower)]
#[component(enum)]
#[repr(u8)]
#[allow(dead_code)]
pub(crate) enum ClockModeWire {
    #[component(name = "on-demand")]
    OnDemand,
    #[component(name = "realtime")]
    Realtime,
    #[component(name = "manual")]
    Manual,
}

impl FromGuest for ClockMode {
    type Wire = ClockModeWire;

    fn lift(wire: ClockModeWire, _: &mut usize) -> Result<Self, Error> {
        Ok(Self::ALL[wire as usize])
    }
}

impl ToGuest for ClockMode {
    type Wire = ClockModeWire;

    fn lower(self) -> ClockModeWire {
        [ClockModeWire::OnDemand, ClockModeWire::Realtime, ClockModeWire::Manual][self as usize]
    }
}

#[derive(Clone, Copy, ComponentType, Lift)]
#[component(enum)]
#[repr(u8)]
#[allow(dead_code)]
pub(crate) enum LanguageWire {
    #[component(name = "js")]
    Js,
    #[component(name = "ts")]
    Ts,
    #[component(name = "py")]
    Py,
}

impl FromGuest for Language {
    type Wire = LanguageWire;

    fn lift(wire: LanguageWire, _: &mut usize) -> Result<Self, Error> {
        Ok(Self::ALL[wire as usize])
    }
}

#[derive(Clone, Copy, ComponentType, Lower)]
#[component(enum)]
#[repr(u8)]
#[allow(dead_code)]
pub(crate) enum OutcomeWire {
    #[component(name = "passed")]
    Passed,
    #[component(name = "failed")]
    Failed,
    #[component(name = "trapped")]
    Trapped,
    #[component(name = "out-of-fuel")]
    OutOfFuel,
    #[component(name = "out-of-memory")]
    OutOfMemory,
    #[component(name = "timed-out")]
    TimedOut,
    #[component(name = "cancelled")]
    Cancelled,
}

impl ToGuest for Outcome {
    type Wire = OutcomeWire;

    fn lower(self) -> OutcomeWire {
        [
            OutcomeWire::Passed,
            OutcomeWire::Failed,
            OutcomeWire::Trapped,
            OutcomeWire::OutOfFuel,
            OutcomeWire::OutOfMemory,
            OutcomeWire::TimedOut,
            OutcomeWire::Cancelled,
        ][self as usize]
    }
}

#[derive(Clone, Copy, ComponentType, Lift)]
#[component(enum)]
#[repr(u8)]
#[allow(dead_code)]
pub(crate) enum FacingWire {
    #[component(name = "travel")]
    Travel,
    #[component(name = "keep")]
    Keep,
}

impl FromGuest for Facing {
    type Wire = FacingWire;

    fn lift(wire: FacingWire, _: &mut usize) -> Result<Self, Error> {
        Ok(Self::ALL[wire as usize])
    }
}

#[derive(Clone, Copy, ComponentType, Lift, Lower)]
#[component(enum)]
#[repr(u8)]
#[allow(dead_code)]
pub(crate) enum HandWire {
    #[component(name = "right")]
    Right,
    #[component(name = "left")]
    Left,
}

impl FromGuest for Hand {
    type Wire = HandWire;

    fn lift(wire: HandWire, _: &mut usize) -> Result<Self, Error> {
        Ok(Self::ALL[wire as usize])
    }
}

impl ToGuest for Hand {
    type Wire = HandWire;

    fn lower(self) -> HandWire {
        [HandWire::Right, HandWire::Left][self as usize]
    }
}

#[derive(Clone, Copy, ComponentType, Lift)]
#[component(enum)]
#[repr(u8)]
#[allow(dead_code)]
pub(crate) enum ObjectTypeWire {
    #[component(name = "static")]
    Static,
    #[component(name = "kinematic")]
    Kinematic,
    #[component(name = "dynamic")]
    Dynamic,
    #[component(name = "character")]
    Character,
    #[component(name = "trigger")]
    Trigger,
}

impl FromGuest for ObjectType {
    type Wire = ObjectTypeWire;

    fn lift(wire: ObjectTypeWire, _: &mut usize) -> Result<Self, Error> {
        Ok(Self::ALL[wire as usize])
    }
}

#[derive(Clone, Copy, ComponentType, Lift)]
#[component(enum)]
#[repr(u8)]
#[allow(dead_code)]
pub(crate) enum ProbeShapeWire {
    #[component(name = "box")]
    Box,
    #[component(name = "sphere")]
    Sphere,
    #[component(name = "capsule")]
    Capsule,
}

impl FromGuest for ProbeShape {
    type Wire = ProbeShapeWire;

    fn lift(wire: ProbeShapeWire, _: &mut usize) -> Result<Self, Error> {
        Ok(Self::ALL[wire as usize])
    }
}

#[derive(Clone, Copy, ComponentType, Lift, Lower)]
#[component(enum)]
#[repr(u8)]
#[allow(dead_code)]
pub(crate) enum ImageEncodingWire {
    #[component(name = "png")]
    Png,
    #[component(name = "jpeg")]
    Jpeg,
    #[component(name = "raw")]
    Raw,
}

impl FromGuest for ImageEncoding {
    type Wire = ImageEncodingWire;

    fn lift(wire: ImageEncodingWire, _: &mut usize) -> Result<Self, Error> {
        Ok(Self::ALL[wire as usize])
    }
}

impl ToGuest for ImageEncoding {
    type Wire = ImageEncodingWire;

    fn lower(self) -> ImageEncodingWire {
        [ImageEncodingWire::Png, ImageEncodingWire::Jpeg, ImageEncodingWire::Raw][self as usize]
    }
}

#[derive(Clone, Copy, ComponentType, Lift)]
#[component(enum)]
#[repr(u8)]
#[allow(dead_code)]
pub(crate) enum MouseButtonWire {
    #[component(name = "left")]
    Left,
    #[component(name = "right")]
    Right,
    #[component(name = "middle")]
    Middle,
}

impl FromGuest for MouseButton {
    type Wire = MouseButtonWire;

    fn lift(wire: MouseButtonWire, _: &mut usize) -> Result<Self, Error> {
        Ok(Self::ALL[wire as usize])
    }
}

#[derive(Clone, Copy, ComponentType, Lift)]
#[component(enum)]
#[repr(u8)]
#[allow(dead_code)]
pub(crate) enum TextMatchWire {
    #[component(name = "contains")]
    Contains,
    #[component(name = "exact")]
    Exact,
    #[component(name = "pattern")]
    Pattern,
}

impl FromGuest for TextMatch {
    type Wire = TextMatchWire;

    fn lift(wire: TextMatchWire, _: &mut usize) -> Result<Self, Error> {
        Ok(Self::ALL[wire as usize])
    }
}

#[derive(Clone, Copy, ComponentType, Lift, Lower)]
#[component(enum)]
#[repr(u8)]
#[allow(dead_code)]
pub(crate) enum JointKindWire {
    #[component(name = "fixed")]
    Fixed,
    #[component(name = "hinge")]
    Hinge,
    #[component(name = "slider")]
    Slider,
    #[component(name = "ball")]
    Ball,
}

impl FromGuest for JointKind {
    type Wire = JointKindWire;

    fn lift(wire: JointKindWire, _: &mut usize) -> Result<Self, Error> {
        Ok(Self::ALL[wire as usize])
    }
}

impl ToGuest for JointKind {
    type Wire = JointKindWire;

    fn lower(self) -> JointKindWire {
        [JointKindWire::Fixed, JointKindWire::Hinge, JointKindWire::Slider, JointKindWire::Ball]
            [self as usize]
    }
}

#[derive(ComponentType, Lift, Lower)]
#[component(record)]
pub(crate) struct Vec3Wire {
    #[component(name = "x")]
    x: f64,
    #[component(name = "y")]
    y: f64,
    #[component(name = "z")]
    z: f64,
}

impl FromGuest for Vec3 {
    type Wire = Vec3Wire;

    fn lift(wire: Vec3Wire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.x = FromGuest::lift(wire.x, bytes)?;
            record.y = FromGuest::lift(wire.y, bytes)?;
            record.z = FromGuest::lift(wire.z, bytes)?;
            record
        })
    }
}

impl ToGuest for Vec3 {
    type Wire = Vec3Wire;

    fn lower(self) -> Vec3Wire {
        Vec3Wire { x: self.x.lower(), y: self.y.lower(), z: self.z.lower() }
    }
}

#[derive(ComponentType, Lift, Lower)]
#[component(record)]
pub(crate) struct RotatorWire {
    #[component(name = "pitch")]
    pitch: f64,
    #[component(name = "yaw")]
    yaw: f64,
    #[component(name = "roll")]
    roll: f64,
}

impl FromGuest for Rotator {
    type Wire = RotatorWire;

    fn lift(wire: RotatorWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.pitch = FromGuest::lift(wire.pitch, bytes)?;
            record.yaw = FromGuest::lift(wire.yaw, bytes)?;
            record.roll = FromGuest::lift(wire.roll, bytes)?;
            record
        })
    }
}

impl ToGuest for Rotator {
    type Wire = RotatorWire;

    fn lower(self) -> RotatorWire {
        RotatorWire { pitch: self.pitch.lower(), yaw: self.yaw.lower(), roll: self.roll.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct HelloRequestWire {
    #[component(name = "version")]
    version: Option<u32>,
    #[component(name = "attachments")]
    attachments: Option<bool>,
}

impl FromGuest for HelloRequest {
    type Wire = HelloRequestWire;

    fn lift(wire: HelloRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.version = FromGuest::lift(wire.version, bytes)?;
            record.attachments = FromGuest::lift(wire.attachments, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct GreetingWire {
    #[component(name = "protocol-version")]
    protocol_version: u32,
    #[component(name = "capabilities")]
    capabilities: Vec<String>,
    #[component(name = "server")]
    server: String,
}

impl ToGuest for Greeting {
    type Wire = GreetingWire;

    fn lower(self) -> GreetingWire {
        GreetingWire {
            protocol_version: self.protocol_version.lower(),
            capabilities: self.capabilities.lower(),
            server: self.server.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct AuthRequestWire {
    #[component(name = "token")]
    token: String,
}

impl FromGuest for AuthRequest {
    type Wire = AuthRequestWire;

    fn lift(wire: AuthRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.token = FromGuest::lift(wire.token, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct SignedInWire {
    #[component(name = "session-id")]
    session_id: String,
}

impl ToGuest for SignedIn {
    type Wire = SignedInWire;

    fn lower(self) -> SignedInWire {
        SignedInWire { session_id: self.session_id.lower() }
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct CommandInfoWire {
    #[component(name = "name")]
    name: String,
    #[component(name = "description")]
    description: String,
    #[component(name = "parameters")]
    parameters: String,
    #[component(name = "result")]
    result: String,
    #[component(name = "multi-frame")]
    multi_frame: bool,
}

impl ToGuest for CommandInfo {
    type Wire = CommandInfoWire;

    fn lower(self) -> CommandInfoWire {
        CommandInfoWire {
            name: self.name.lower(),
            description: self.description.lower(),
            parameters: self.parameters.lower(),
            result: self.result.lower(),
            multi_frame: self.multi_frame.lower(),
        }
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct CommandListWire {
    #[component(name = "commands")]
    commands: Vec<CommandInfoWire>,
}

impl ToGuest for CommandList {
    type Wire = CommandListWire;

    fn lower(self) -> CommandListWire {
        CommandListWire { commands: self.commands.lower() }
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct FrameTimesWire {
    #[component(name = "count")]
    count: u64,
    #[component(name = "total-seconds")]
    total_seconds: f64,
    #[component(name = "longest-seconds")]
    longest_seconds: f64,
    #[component(name = "bucket-seconds")]
    bucket_seconds: Vec<f64>,
    #[component(name = "bucket-counts")]
    bucket_counts: Vec<u64>,
}

impl ToGuest for FrameTimes {
    type Wire = FrameTimesWire;

    fn lower(self) -> FrameTimesWire {
        FrameTimesWire {
            count: self.count.lower(),
            total_seconds: self.total_seconds.lower(),
            longest_seconds: self.longest_seconds.lower(),
            bucket_seconds: self.bucket_seconds.lower(),
            bucket_counts: self.bucket_counts.lower(),
        }
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct WorldStatsWire {
    #[component(name = "name")]
    name: String,
    #[component(name = "frame-times")]
    frame_times: FrameTimesWire,
    #[component(name = "queued")]
    queued: u64,
    #[component(name = "tasks")]
    tasks: u64,
    #[component(name = "reactors")]
    reactors: u64,
    #[component(name = "scripts")]
    scripts: u64,
    #[component(name = "actors")]
    actors: u64,
    #[component(name = "memory-bytes")]
    memory_bytes: u64,
}

impl ToGuest for WorldStats {
    type Wire = WorldStatsWire;

    fn lower(self) -> WorldStatsWire {
        WorldStatsWire {
            name: self.name.lower(),
            frame_times: self.frame_times.lower(),
            queued: self.queued.lower(),
            tasks: self.tasks.lower(),
            reactors: self.reactors.lower(),
            scripts: self.scripts.lower(),
            actors: self.actors.lower(),
            memory_bytes: self.memory_bytes.lower(),
        }
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct RequestCountWire {
    #[component(name = "command")]
    command: String,
    #[component(name = "code")]
    code: String,
    #[component(name = "count")]
    count: u64,
}

impl ToGuest for RequestCount {
    type Wire = RequestCountWire;

    fn lower(self) -> RequestCountWire {
        RequestCountWire { command: self.command.lower(), code: self.code.lower(), count: self.count.lower() }
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct ServerStatsWire {
    #[component(name = "uptime-seconds")]
    uptime_seconds: f64,
    #[component(name = "clients")]
    clients: u64,
    #[component(name = "memory-bytes")]
    memory_bytes: Option<u64>,
    #[component(name = "isolated-runs")]
    isolated_runs: u64,
    #[component(name = "worlds")]
    worlds: Vec<WorldStatsWire>,
    #[component(name = "requests")]
    requests: Vec<RequestCountWire>,
}

impl ToGuest for ServerStats {
    type Wire = ServerStatsWire;

    fn lower(self) -> ServerStatsWire {
        ServerStatsWire {
            uptime_seconds: self.uptime_seconds.lower(),
            clients: self.clients.lower(),
            memory_bytes: self.memory_bytes.lower(),
            isolated_runs: self.isolated_runs.lower(),
            worlds: self.worlds.lower(),
            requests: self.requests.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct BatchItemWire {
    #[component(name = "command")]
    command: String,
    #[component(name = "parameters")]
    parameters: Option<String>,
    #[component(name = "id")]
    id: Option<String>,
    #[component(name = "timeout")]
    timeout: Option<f64>,
}

impl FromGuest for BatchItem {
    type Wire = BatchItemWire;

    fn lift(wire: BatchItemWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.command = FromGuest::lift(wire.command, bytes)?;
            record.parameters = FromGuest::lift(wire.parameters, bytes)?;
            record.id = FromGuest::lift(wire.id, bytes)?;
            record.timeout = FromGuest::lift(wire.timeout, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct BatchRequestWire {
    #[component(name = "requests")]
    requests: Vec<BatchItemWire>,
}

impl FromGuest for BatchRequest {
    type Wire = BatchRequestWire;

    fn lift(wire: BatchRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.requests = FromGuest::lift(wire.requests, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct BatchResultsWire {
    #[component(name = "results")]
    results: Vec<String>,
}

impl ToGuest for BatchResults {
    type Wire = BatchResultsWire;

    fn lower(self) -> BatchResultsWire {
        BatchResultsWire { results: self.results.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct CancelRequestWire {
    #[component(name = "request-id")]
    request_id: Option<String>,
    #[component(name = "task")]
    task: Option<u64>,
}

impl FromGuest for CancelRequest {
    type Wire = CancelRequestWire;

    fn lift(wire: CancelRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.request_id = FromGuest::lift(wire.request_id, bytes)?;
            record.task = FromGuest::lift(wire.task, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct WaitTaskRequestWire {
    #[component(name = "task")]
    task: u64,
}

impl FromGuest for WaitTaskRequest {
    type Wire = WaitTaskRequestWire;

    fn lift(wire: WaitTaskRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.task = FromGuest::lift(wire.task, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct TaskInfoWire {
    #[component(name = "task")]
    task: u64,
    #[component(name = "command")]
    command: String,
    #[component(name = "waiting-for")]
    waiting_for: String,
    #[component(name = "age")]
    age: u64,
    #[component(name = "owner")]
    owner: String,
    #[component(name = "request-id")]
    request_id: Option<String>,
}

impl ToGuest for TaskInfo {
    type Wire = TaskInfoWire;

    fn lower(self) -> TaskInfoWire {
        TaskInfoWire {
            task: self.task.lower(),
            command: self.command.lower(),
            waiting_for: self.waiting_for.lower(),
            age: self.age.lower(),
            owner: self.owner.lower(),
            request_id: self.request_id.lower(),
        }
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct TaskListWire {
    #[component(name = "tasks")]
    tasks: Vec<TaskInfoWire>,
    #[component(name = "queued")]
    queued: u32,
}

impl ToGuest for TaskList {
    type Wire = TaskListWire;

    fn lower(self) -> TaskListWire {
        TaskListWire { tasks: self.tasks.lower(), queued: self.queued.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct SetClockRequestWire {
    #[component(name = "mode")]
    mode: ClockModeWire,
}

impl FromGuest for SetClockRequest {
    type Wire = SetClockRequestWire;

    fn lift(wire: SetClockRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.mode = FromGuest::lift(wire.mode, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct FrameReachedWire {
    #[component(name = "frame")]
    frame: u64,
}

impl ToGuest for FrameReached {
    type Wire = FrameReachedWire;

    fn lower(self) -> FrameReachedWire {
        FrameReachedWire { frame: self.frame.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct StepRequestWire {
    #[component(name = "frames")]
    frames: Option<u32>,
}

impl FromGuest for StepRequest {
    type Wire = StepRequestWire;

    fn lift(wire: StepRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.frames = Option::lift(wire.frames, bytes)?.unwrap_or(record.frames);
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct WaitFramesRequestWire {
    #[component(name = "frames")]
    frames: Option<u32>,
}

impl FromGuest for WaitFramesRequest {
    type Wire = WaitFramesRequestWire;

    fn lift(wire: WaitFramesRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.frames = Option::lift(wire.frames, bytes)?.unwrap_or(record.frames);
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct CreateWorldRequestWire {
    #[component(name = "name")]
    name: String,
    #[component(name = "level")]
    level: Option<String>,
    #[component(name = "seed")]
    seed: Option<u64>,
    #[component(name = "clock")]
    clock: Option<ClockModeWire>,
    #[component(name = "frame-rate")]
    frame_rate: Option<f64>,
    #[component(name = "persistent")]
    persistent: Option<bool>,
}

impl FromGuest for CreateWorldRequest {
    type Wire = CreateWorldRequestWire;

    fn lift(wire: CreateWorldRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.name = FromGuest::lift(wire.name, bytes)?;
            record.level = FromGuest::lift(wire.level, bytes)?;
            record.seed = Option::lift(wire.seed, bytes)?.unwrap_or(record.seed);
            record.clock = Option::lift(wire.clock, bytes)?.unwrap_or(record.clock);
            record.frame_rate = Option::lift(wire.frame_rate, bytes)?.unwrap_or(record.frame_rate);
            record.persistent = Option::lift(wire.persistent, bytes)?.unwrap_or(record.persistent);
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct WorldInfoWire {
    #[component(name = "name")]
    name: String,
    #[component(name = "frame")]
    frame: u64,
    #[component(name = "clock")]
    clock: ClockModeWire,
    #[component(name = "frame-rate")]
    frame_rate: f64,
    #[component(name = "seed")]
    seed: u64,
    #[component(name = "persistent")]
    persistent: bool,
}

impl ToGuest for WorldInfo {
    type Wire = WorldInfoWire;

    fn lower(self) -> WorldInfoWire {
        WorldInfoWire {
            name: self.name.lower(),
            frame: self.frame.lower(),
            clock: self.clock.lower(),
            frame_rate: self.frame_rate.lower(),
            seed: self.seed.lower(),
            persistent: self.persistent.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct ForkWorldRequestWire {
    #[component(name = "name")]
    name: String,
    #[component(name = "clock")]
    clock: Option<ClockModeWire>,
}

impl FromGuest for ForkWorldRequest {
    type Wire = ForkWorldRequestWire;

    fn lift(wire: ForkWorldRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.name = FromGuest::lift(wire.name, bytes)?;
            record.clock = FromGuest::lift(wire.clock, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct DestroyWorldRequestWire {
    #[component(name = "name")]
    name: String,
}

impl FromGuest for DestroyWorldRequest {
    type Wire = DestroyWorldRequestWire;

    fn lift(wire: DestroyWorldRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.name = FromGuest::lift(wire.name, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct WorldListWire {
    #[component(name = "worlds")]
    worlds: Vec<WorldInfoWire>,
}

impl ToGuest for WorldList {
    type Wire = WorldListWire;

    fn lower(self) -> WorldListWire {
        WorldListWire { worlds: self.worlds.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct SourceFileWire {
    #[component(name = "path")]
    path: String,
    #[component(name = "source")]
    source: String,
}

impl FromGuest for SourceFile {
    type Wire = SourceFileWire;

    fn lift(wire: SourceFileWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.path = FromGuest::lift(wire.path, bytes)?;
            record.source = FromGuest::lift(wire.source, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct UploadScenarioRequestWire {
    #[component(name = "name")]
    name: String,
    #[component(name = "wasm")]
    wasm: Option<Vec<u8>>,
    #[component(name = "source")]
    source: Option<String>,
    #[component(name = "language")]
    language: Option<LanguageWire>,
    #[component(name = "file")]
    file: Option<String>,
    #[component(name = "modules")]
    modules: Option<Vec<SourceFileWire>>,
}

impl FromGuest for UploadScenarioRequest {
    type Wire = UploadScenarioRequestWire;

    fn lift(wire: UploadScenarioRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.name = FromGuest::lift(wire.name, bytes)?;
            record.wasm = FromGuest::lift(wire.wasm, bytes)?;
            record.source = FromGuest::lift(wire.source, bytes)?;
            record.language = FromGuest::lift(wire.language, bytes)?;
            record.file = FromGuest::lift(wire.file, bytes)?;
            record.modules = Option::lift(wire.modules, bytes)?.unwrap_or(record.modules);
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct ScenarioInfoWire {
    #[component(name = "name")]
    name: String,
    #[component(name = "hash")]
    hash: String,
    #[component(name = "size")]
    size: u64,
}

impl ToGuest for ScenarioInfo {
    type Wire = ScenarioInfoWire;

    fn lower(self) -> ScenarioInfoWire {
        ScenarioInfoWire { name: self.name.lower(), hash: self.hash.lower(), size: self.size.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct InvokeScenarioRequestWire {
    #[component(name = "name")]
    name: String,
    #[component(name = "params")]
    params: Option<String>,
    #[component(name = "seed")]
    seed: Option<u64>,
    #[component(name = "isolated")]
    isolated: Option<bool>,
    #[component(name = "level")]
    level: Option<String>,
    #[component(name = "stream")]
    stream: Option<bool>,
}

impl FromGuest for InvokeScenarioRequest {
    type Wire = InvokeScenarioRequestWire;

    fn lift(wire: InvokeScenarioRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.name = FromGuest::lift(wire.name, bytes)?;
            record.params = FromGuest::lift(wire.params, bytes)?;
            record.seed = FromGuest::lift(wire.seed, bytes)?;
            record.isolated = Option::lift(wire.isolated, bytes)?.unwrap_or(record.isolated);
            record.level = FromGuest::lift(wire.level, bytes)?;
            record.stream = Option::lift(wire.stream, bytes)?.unwrap_or(record.stream);
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct RunReportWire {
    #[component(name = "outcome")]
    outcome: OutcomeWire,
    #[component(name = "result")]
    result: String,
    #[component(name = "message")]
    message: String,
    #[component(name = "location")]
    location: Option<String>,
    #[component(name = "expected")]
    expected: Option<String>,
    #[component(name = "actual")]
    actual: Option<String>,
    #[component(name = "stack")]
    stack: Option<String>,
    #[component(name = "limit")]
    limit: Option<String>,
    #[component(name = "frames")]
    frames: u64,
    #[component(name = "seed")]
    seed: u64,
    #[component(name = "logs")]
    logs: Vec<String>,
    #[component(name = "state-hash")]
    state_hash: String,
}

impl ToGuest for RunReport {
    type Wire = RunReportWire;

    fn lower(self) -> RunReportWire {
        RunReportWire {
            outcome: self.outcome.lower(),
            result: self.result.lower(),
            message: self.message.lower(),
            location: self.location.lower(),
            expected: self.expected.lower(),
            actual: self.actual.lower(),
            stack: self.stack.lower(),
            limit: self.limit.lower(),
            frames: self.frames.lower(),
            seed: self.seed.lower(),
            logs: self.logs.lower(),
            state_hash: self.state_hash.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct InstallScenarioRequestWire {
    #[component(name = "name")]
    name: String,
    #[component(name = "params")]
    params: Option<String>,
}

impl FromGuest for InstallScenarioRequest {
    type Wire = InstallScenarioRequestWire;

    fn lift(wire: InstallScenarioRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.name = FromGuest::lift(wire.name, bytes)?;
            record.params = FromGuest::lift(wire.params, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct InstalledScenarioWire {
    #[component(name = "commands")]
    commands: Vec<String>,
}

impl ToGuest for InstalledScenario {
    type Wire = InstalledScenarioWire;

    fn lower(self) -> InstalledScenarioWire {
        InstalledScenarioWire { commands: self.commands.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct UninstallScenarioRequestWire {
    #[component(name = "name")]
    name: String,
}

impl FromGuest for UninstallScenarioRequest {
    type Wire = UninstallScenarioRequestWire;

    fn lift(wire: UninstallScenarioRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.name = FromGuest::lift(wire.name, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct ScenarioListWire {
    #[component(name = "scenarios")]
    scenarios: Vec<ScenarioInfoWire>,
}

impl ToGuest for ScenarioList {
    type Wire = ScenarioListWire;

    fn lower(self) -> ScenarioListWire {
        ScenarioListWire { scenarios: self.scenarios.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct DeleteScenarioRequestWire {
    #[component(name = "name")]
    name: String,
}

impl FromGuest for DeleteScenarioRequest {
    type Wire = DeleteScenarioRequestWire;

    fn lift(wire: DeleteScenarioRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.name = FromGuest::lift(wire.name, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct SubscribeRequestWire {
    #[component(name = "events")]
    events: Option<Vec<String>>,
    #[component(name = "actor")]
    actor: Option<typed::ActorRefWire>,
    #[component(name = "tag")]
    tag: Option<String>,
    #[component(name = "since")]
    since: Option<u64>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for SubscribeRequest {
    type Wire = SubscribeRequestWire;

    fn lift(wire: SubscribeRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.events = Option::lift(wire.events, bytes)?.unwrap_or(record.events);
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.tag = FromGuest::lift(wire.tag, bytes)?;
            record.since = FromGuest::lift(wire.since, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct SubscribedWire {
    #[component(name = "subscription")]
    subscription: u64,
}

impl ToGuest for Subscribed {
    type Wire = SubscribedWire;

    fn lower(self) -> SubscribedWire {
        SubscribedWire { subscription: self.subscription.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct WatchActorsRequestWire {
    #[component(name = "actors")]
    actors: Option<Vec<typed::ActorRefWire>>,
    #[component(name = "tag")]
    tag: Option<String>,
    #[component(name = "fields")]
    fields: Option<Vec<String>>,
    #[component(name = "every")]
    every: Option<u32>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for WatchActorsRequest {
    type Wire = WatchActorsRequestWire;

    fn lift(wire: WatchActorsRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actors = Option::lift(wire.actors, bytes)?.unwrap_or(record.actors);
            record.tag = FromGuest::lift(wire.tag, bytes)?;
            record.fields = Option::lift(wire.fields, bytes)?.unwrap_or(record.fields);
            record.every = Option::lift(wire.every, bytes)?.unwrap_or(record.every);
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct ViewSceneRequestWire {
    #[component(name = "describe")]
    describe: Option<bool>,
    #[component(name = "meshes")]
    meshes: Option<Vec<String>>,
}

impl FromGuest for ViewSceneRequest {
    type Wire = ViewSceneRequestWire;

    fn lift(wire: ViewSceneRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.describe = Option::lift(wire.describe, bytes)?.unwrap_or(record.describe);
            record.meshes = Option::lift(wire.meshes, bytes)?.unwrap_or(record.meshes);
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct SceneViewWire {
    #[component(name = "motions")]
    motions: Vec<u8>,
    #[component(name = "actors")]
    actors: String,
    #[component(name = "meshes")]
    meshes: String,
}

impl ToGuest for SceneView {
    type Wire = SceneViewWire;

    fn lower(self) -> SceneViewWire {
        SceneViewWire {
            motions: self.motions.lower(),
            actors: self.actors.lower(),
            meshes: self.meshes.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct UnsubscribeRequestWire {
    #[component(name = "subscription")]
    subscription: u64,
}

impl FromGuest for UnsubscribeRequest {
    type Wire = UnsubscribeRequestWire;

    fn lift(wire: UnsubscribeRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.subscription = FromGuest::lift(wire.subscription, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct WaitForEventRequestWire {
    #[component(name = "events")]
    events: Option<Vec<String>>,
    #[component(name = "actor")]
    actor: Option<typed::ActorRefWire>,
    #[component(name = "tag")]
    tag: Option<String>,
    #[component(name = "since")]
    since: Option<u64>,
    #[component(name = "fresh")]
    fresh: Option<bool>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for WaitForEventRequest {
    type Wire = WaitForEventRequestWire;

    fn lift(wire: WaitForEventRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.events = Option::lift(wire.events, bytes)?.unwrap_or(record.events);
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.tag = FromGuest::lift(wire.tag, bytes)?;
            record.since = FromGuest::lift(wire.since, bytes)?;
            record.fresh = Option::lift(wire.fresh, bytes)?.unwrap_or(record.fresh);
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct EventWire {
    #[component(name = "event")]
    event: String,
    #[component(name = "world")]
    world: String,
    #[component(name = "frame")]
    frame: u64,
    #[component(name = "seq")]
    seq: u64,
    #[component(name = "data")]
    data: String,
}

impl ToGuest for Event {
    type Wire = EventWire;

    fn lower(self) -> EventWire {
        EventWire {
            event: self.event.lower(),
            world: self.world.lower(),
            frame: self.frame.lower(),
            seq: self.seq.lower(),
            data: self.data.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct EmitRequestWire {
    #[component(name = "event")]
    event: String,
    #[component(name = "data")]
    data: Option<String>,
    #[component(name = "actor")]
    actor: Option<typed::ActorRefWire>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for EmitRequest {
    type Wire = EmitRequestWire;

    fn lift(wire: EmitRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.event = FromGuest::lift(wire.event, bytes)?;
            record.data = FromGuest::lift(wire.data, bytes)?;
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct ExpectErrorRequestWire {
    #[component(name = "text")]
    text: String,
}

impl FromGuest for ExpectErrorRequest {
    type Wire = ExpectErrorRequestWire;

    fn lift(wire: ExpectErrorRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.text = FromGuest::lift(wire.text, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct ExpectQuitRequestWire {
    #[component(name = "seconds")]
    seconds: Option<f64>,
}

impl FromGuest for ExpectQuitRequest {
    type Wire = ExpectQuitRequestWire;

    fn lift(wire: ExpectQuitRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.seconds = Option::lift(wire.seconds, bytes)?.unwrap_or(record.seconds);
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct TakenErrorsWire {
    #[component(name = "errors")]
    errors: Vec<String>,
    #[component(name = "missing")]
    missing: Vec<String>,
}

impl ToGuest for TakenErrors {
    type Wire = TakenErrorsWire;

    fn lower(self) -> TakenErrorsWire {
        TakenErrorsWire { errors: self.errors.lower(), missing: self.missing.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct SpawnActorRequestWire {
    #[component(name = "class")]
    class: String,
    #[component(name = "location")]
    location: Vec3Wire,
    #[component(name = "rotation")]
    rotation: Option<RotatorWire>,
    #[component(name = "scale")]
    scale: Option<Vec3Wire>,
    #[component(name = "name")]
    name: Option<String>,
    #[component(name = "tags")]
    tags: Option<Vec<String>>,
    #[component(name = "properties")]
    properties: Option<String>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for SpawnActorRequest {
    type Wire = SpawnActorRequestWire;

    fn lift(wire: SpawnActorRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.class = FromGuest::lift(wire.class, bytes)?;
            record.location = FromGuest::lift(wire.location, bytes)?;
            record.rotation = Option::lift(wire.rotation, bytes)?.unwrap_or(record.rotation);
            record.scale = Option::lift(wire.scale, bytes)?.unwrap_or(record.scale);
            record.name = FromGuest::lift(wire.name, bytes)?;
            record.tags = Option::lift(wire.tags, bytes)?.unwrap_or(record.tags);
            record.properties = FromGuest::lift(wire.properties, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct SpawnedActorWire {
    #[component(name = "actor")]
    actor: u64,
    #[component(name = "actor-name")]
    actor_name: String,
    #[component(name = "actor-path")]
    actor_path: String,
}

impl ToGuest for SpawnedActor {
    type Wire = SpawnedActorWire;

    fn lower(self) -> SpawnedActorWire {
        SpawnedActorWire {
            actor: self.actor.lower(),
            actor_name: self.actor_name.lower(),
            actor_path: self.actor_path.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct DestroyActorRequestWire {
    #[component(name = "actor")]
    actor: typed::ActorRefWire,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for DestroyActorRequest {
    type Wire = DestroyActorRequestWire;

    fn lift(wire: DestroyActorRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct BoundsWire {
    #[component(name = "min")]
    min: Vec3Wire,
    #[component(name = "max")]
    max: Vec3Wire,
}

impl ToGuest for Bounds {
    type Wire = BoundsWire;

    fn lower(self) -> BoundsWire {
        BoundsWire { min: self.min.lower(), max: self.max.lower() }
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct ActorStateWire {
    #[component(name = "id")]
    id: u64,
    #[component(name = "name")]
    name: String,
    #[component(name = "path")]
    path: String,
    #[component(name = "class")]
    class: String,
    #[component(name = "tags")]
    tags: Vec<String>,
    #[component(name = "arena")]
    arena: Option<u64>,
    #[component(name = "parent")]
    parent: Option<u64>,
    #[component(name = "location")]
    location: Vec3Wire,
    #[component(name = "rotation")]
    rotation: RotatorWire,
    #[component(name = "scale")]
    scale: Vec3Wire,
    #[component(name = "velocity")]
    velocity: Vec3Wire,
    #[component(name = "forward")]
    forward: Vec3Wire,
    #[component(name = "right")]
    right: Vec3Wire,
    #[component(name = "bounds")]
    bounds: BoundsWire,
    #[component(name = "material")]
    material: Option<String>,
    #[component(name = "properties")]
    properties: Option<String>,
}

impl ToGuest for ActorState {
    type Wire = ActorStateWire;

    fn lower(self) -> ActorStateWire {
        ActorStateWire {
            id: self.id.lower(),
            name: self.name.lower(),
            path: self.path.lower(),
            class: self.class.lower(),
            tags: self.tags.lower(),
            arena: self.arena.lower(),
            parent: self.parent.lower(),
            location: self.location.lower(),
            rotation: self.rotation.lower(),
            scale: self.scale.lower(),
            velocity: self.velocity.lower(),
            forward: self.forward.lower(),
            right: self.right.lower(),
            bounds: self.bounds.lower(),
            material: self.material.lower(),
            properties: self.properties.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct QueryStateRequestWire {
    #[component(name = "tag")]
    tag: Option<String>,
    #[component(name = "class")]
    class: Option<String>,
    #[component(name = "name")]
    name: Option<String>,
    #[component(name = "properties")]
    properties: Option<Vec<String>>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for QueryStateRequest {
    type Wire = QueryStateRequestWire;

    fn lift(wire: QueryStateRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.tag = FromGuest::lift(wire.tag, bytes)?;
            record.class = FromGuest::lift(wire.class, bytes)?;
            record.name = FromGuest::lift(wire.name, bytes)?;
            record.properties = Option::lift(wire.properties, bytes)?.unwrap_or(record.properties);
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct ActorListWire {
    #[component(name = "actors")]
    actors: Vec<ActorStateWire>,
}

impl ToGuest for ActorList {
    type Wire = ActorListWire;

    fn lower(self) -> ActorListWire {
        ActorListWire { actors: self.actors.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct GetActorStateRequestWire {
    #[component(name = "actor")]
    actor: typed::ActorRefWire,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for GetActorStateRequest {
    type Wire = GetActorStateRequestWire;

    fn lift(wire: GetActorStateRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct GetActorLocationRequestWire {
    #[component(name = "actor")]
    actor: typed::ActorRefWire,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for GetActorLocationRequest {
    type Wire = GetActorLocationRequestWire;

    fn lift(wire: GetActorLocationRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct ActorLocationWire {
    #[component(name = "location")]
    location: Vec3Wire,
}

impl ToGuest for ActorLocation {
    type Wire = ActorLocationWire;

    fn lower(self) -> ActorLocationWire {
        ActorLocationWire { location: self.location.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct SetActorTransformRequestWire {
    #[component(name = "actor")]
    actor: typed::ActorRefWire,
    #[component(name = "location")]
    location: Option<Vec3Wire>,
    #[component(name = "rotation")]
    rotation: Option<RotatorWire>,
    #[component(name = "scale")]
    scale: Option<Vec3Wire>,
    #[component(name = "keep-velocity")]
    keep_velocity: Option<bool>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for SetActorTransformRequest {
    type Wire = SetActorTransformRequestWire;

    fn lift(wire: SetActorTransformRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.location = FromGuest::lift(wire.location, bytes)?;
            record.rotation = FromGuest::lift(wire.rotation, bytes)?;
            record.scale = FromGuest::lift(wire.scale, bytes)?;
            record.keep_velocity = Option::lift(wire.keep_velocity, bytes)?.unwrap_or(record.keep_velocity);
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct SetActorMaterialRequestWire {
    #[component(name = "actor")]
    actor: typed::ActorRefWire,
    #[component(name = "material-path")]
    material_path: String,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for SetActorMaterialRequest {
    type Wire = SetActorMaterialRequestWire;

    fn lift(wire: SetActorMaterialRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.material_path = FromGuest::lift(wire.material_path, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct AttachActorRequestWire {
    #[component(name = "actor")]
    actor: typed::ActorRefWire,
    #[component(name = "parent")]
    parent: Option<typed::ActorRefWire>,
    #[component(name = "location")]
    location: Option<Vec3Wire>,
    #[component(name = "rotation")]
    rotation: Option<RotatorWire>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for AttachActorRequest {
    type Wire = AttachActorRequestWire;

    fn lift(wire: AttachActorRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.parent = FromGuest::lift(wire.parent, bytes)?;
            record.location = FromGuest::lift(wire.location, bytes)?;
            record.rotation = FromGuest::lift(wire.rotation, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct LoadLevelRequestWire {
    #[component(name = "level-path")]
    level_path: String,
    #[component(name = "seed")]
    seed: Option<u64>,
}

impl FromGuest for LoadLevelRequest {
    type Wire = LoadLevelRequestWire;

    fn lift(wire: LoadLevelRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.level_path = FromGuest::lift(wire.level_path, bytes)?;
            record.seed = FromGuest::lift(wire.seed, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct LoadedLevelWire {
    #[component(name = "loaded-map")]
    loaded_map: String,
}

impl ToGuest for LoadedLevel {
    type Wire = LoadedLevelWire;

    fn lower(self) -> LoadedLevelWire {
        LoadedLevelWire { loaded_map: self.loaded_map.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct ResetLevelRequestWire {
    #[component(name = "seed")]
    seed: Option<u64>,
}

impl FromGuest for ResetLevelRequest {
    type Wire = ResetLevelRequestWire;

    fn lift(wire: ResetLevelRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.seed = FromGuest::lift(wire.seed, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct GetLevelInfoRequestWire {
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for GetLevelInfoRequest {
    type Wire = GetLevelInfoRequestWire;

    fn lift(wire: GetLevelInfoRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct RegionInfoWire {
    #[component(name = "name")]
    name: String,
    #[component(name = "bounds")]
    bounds: BoundsWire,
}

impl ToGuest for RegionInfo {
    type Wire = RegionInfoWire;

    fn lower(self) -> RegionInfoWire {
        RegionInfoWire { name: self.name.lower(), bounds: self.bounds.lower() }
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct LevelInfoWire {
    #[component(name = "level-path")]
    level_path: String,
    #[component(name = "description")]
    description: String,
    #[component(name = "seed")]
    seed: u64,
    #[component(name = "bounds")]
    bounds: BoundsWire,
    #[component(name = "classes")]
    classes: Vec<String>,
    #[component(name = "materials")]
    materials: Vec<String>,
    #[component(name = "regions")]
    regions: Vec<RegionInfoWire>,
}

impl ToGuest for LevelInfo {
    type Wire = LevelInfoWire;

    fn lower(self) -> LevelInfoWire {
        LevelInfoWire {
            level_path: self.level_path.lower(),
            description: self.description.lower(),
            seed: self.seed.lower(),
            bounds: self.bounds.lower(),
            classes: self.classes.lower(),
            materials: self.materials.lower(),
            regions: self.regions.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct SaveLevelRequestWire {
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for SaveLevelRequest {
    type Wire = SaveLevelRequestWire;

    fn lift(wire: SaveLevelRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct SavedLevelWire {
    #[component(name = "level")]
    level: String,
}

impl ToGuest for SavedLevel {
    type Wire = SavedLevelWire;

    fn lower(self) -> SavedLevelWire {
        SavedLevelWire { level: self.level.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct FindSpawnPointRequestWire {
    #[component(name = "region")]
    region: Option<String>,
    #[component(name = "class")]
    class: Option<String>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for FindSpawnPointRequest {
    type Wire = FindSpawnPointRequestWire;

    fn lift(wire: FindSpawnPointRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.region = FromGuest::lift(wire.region, bytes)?;
            record.class = Option::lift(wire.class, bytes)?.unwrap_or(record.class);
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct RandomPointWire {
    #[component(name = "location")]
    location: Vec3Wire,
}

impl ToGuest for RandomPoint {
    type Wire = RandomPointWire;

    fn lower(self) -> RandomPointWire {
        RandomPointWire { location: self.location.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct StateHashRequestWire {
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for StateHashRequest {
    type Wire = StateHashRequestWire;

    fn lift(wire: StateHashRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct HashedStateWire {
    #[component(name = "hash")]
    hash: String,
}

impl ToGuest for HashedState {
    type Wire = HashedStateWire;

    fn lower(self) -> HashedStateWire {
        HashedStateWire { hash: self.hash.lower() }
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct SavedStateWire {
    #[component(name = "state")]
    state: Vec<u8>,
}

impl ToGuest for SavedState {
    type Wire = SavedStateWire;

    fn lower(self) -> SavedStateWire {
        SavedStateWire { state: self.state.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct RestoreStateRequestWire {
    #[component(name = "state")]
    state: Vec<u8>,
}

impl FromGuest for RestoreStateRequest {
    type Wire = RestoreStateRequestWire;

    fn lift(wire: RestoreStateRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.state = FromGuest::lift(wire.state, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct PropertyValueWire {
    #[component(name = "value")]
    value: String,
}

impl ToGuest for PropertyValue {
    type Wire = PropertyValueWire;

    fn lower(self) -> PropertyValueWire {
        PropertyValueWire { value: self.value.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct GetPropertyRequestWire {
    #[component(name = "actor")]
    actor: typed::ActorRefWire,
    #[component(name = "property")]
    property: String,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for GetPropertyRequest {
    type Wire = GetPropertyRequestWire;

    fn lift(wire: GetPropertyRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.property = FromGuest::lift(wire.property, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct SetPropertyRequestWire {
    #[component(name = "actor")]
    actor: typed::ActorRefWire,
    #[component(name = "property")]
    property: String,
    #[component(name = "value")]
    value: String,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for SetPropertyRequest {
    type Wire = SetPropertyRequestWire;

    fn lift(wire: SetPropertyRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.property = FromGuest::lift(wire.property, bytes)?;
            record.value = FromGuest::lift(wire.value, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct CallMethodRequestWire {
    #[component(name = "actor")]
    actor: typed::ActorRefWire,
    #[component(name = "method")]
    method: String,
    #[component(name = "args")]
    args: Option<String>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for CallMethodRequest {
    type Wire = CallMethodRequestWire;

    fn lift(wire: CallMethodRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.method = FromGuest::lift(wire.method, bytes)?;
            record.args = FromGuest::lift(wire.args, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct WaitForSignalRequestWire {
    #[component(name = "actor")]
    actor: typed::ActorRefWire,
    #[component(name = "signal")]
    signal: String,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for WaitForSignalRequest {
    type Wire = WaitForSignalRequestWire;

    fn lift(wire: WaitForSignalRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.signal = FromGuest::lift(wire.signal, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct EmittedSignalWire {
    #[component(name = "args")]
    args: String,
}

impl ToGuest for EmittedSignal {
    type Wire = EmittedSignalWire;

    fn lower(self) -> EmittedSignalWire {
        EmittedSignalWire { args: self.args.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct DescribeClassRequestWire {
    #[component(name = "class")]
    class: Option<String>,
    #[component(name = "actor")]
    actor: Option<typed::ActorRefWire>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for DescribeClassRequest {
    type Wire = DescribeClassRequestWire;

    fn lift(wire: DescribeClassRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.class = FromGuest::lift(wire.class, bytes)?;
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct PropertyInfoWire {
    #[component(name = "name")]
    name: String,
    #[component(name = "description")]
    description: String,
    #[component(name = "writable")]
    writable: bool,
    #[component(name = "value")]
    value: String,
}

impl ToGuest for PropertyInfo {
    type Wire = PropertyInfoWire;

    fn lower(self) -> PropertyInfoWire {
        PropertyInfoWire {
            name: self.name.lower(),
            description: self.description.lower(),
            writable: self.writable.lower(),
            value: self.value.lower(),
        }
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct MethodInfoWire {
    #[component(name = "name")]
    name: String,
    #[component(name = "description")]
    description: String,
    #[component(name = "args")]
    args: Vec<String>,
}

impl ToGuest for MethodInfo {
    type Wire = MethodInfoWire;

    fn lower(self) -> MethodInfoWire {
        MethodInfoWire {
            name: self.name.lower(),
            description: self.description.lower(),
            args: self.args.lower(),
        }
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct ClassInfoWire {
    #[component(name = "class")]
    class: String,
    #[component(name = "properties")]
    properties: Vec<PropertyInfoWire>,
    #[component(name = "methods")]
    methods: Vec<MethodInfoWire>,
}

impl ToGuest for ClassInfo {
    type Wire = ClassInfoWire;

    fn lower(self) -> ClassInfoWire {
        ClassInfoWire {
            class: self.class.lower(),
            properties: self.properties.lower(),
            methods: self.methods.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct MoveTowardsRequestWire {
    #[component(name = "actor")]
    actor: typed::ActorRefWire,
    #[component(name = "target")]
    target: Vec3Wire,
    #[component(name = "speed")]
    speed: Option<f64>,
    #[component(name = "tolerance")]
    tolerance: Option<f64>,
    #[component(name = "facing")]
    facing: Option<FacingWire>,
    #[component(name = "direction")]
    direction: Option<Vec3Wire>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for MoveTowardsRequest {
    type Wire = MoveTowardsRequestWire;

    fn lift(wire: MoveTowardsRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.target = FromGuest::lift(wire.target, bytes)?;
            record.speed = Option::lift(wire.speed, bytes)?.unwrap_or(record.speed);
            record.tolerance = Option::lift(wire.tolerance, bytes)?.unwrap_or(record.tolerance);
            record.facing = FromGuest::lift(wire.facing, bytes)?;
            record.direction = FromGuest::lift(wire.direction, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct MoveOutcomeWire {
    #[component(name = "reached")]
    reached: bool,
    #[component(name = "location")]
    location: Vec3Wire,
    #[component(name = "hit")]
    hit: Option<ActorStateWire>,
}

impl ToGuest for MoveOutcome {
    type Wire = MoveOutcomeWire;

    fn lower(self) -> MoveOutcomeWire {
        MoveOutcomeWire {
            reached: self.reached.lower(),
            location: self.location.lower(),
            hit: self.hit.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct SetMovementRequestWire {
    #[component(name = "actor")]
    actor: typed::ActorRefWire,
    #[component(name = "velocity")]
    velocity: Vec3Wire,
    #[component(name = "yaw-rate")]
    yaw_rate: Option<f64>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for SetMovementRequest {
    type Wire = SetMovementRequestWire;

    fn lift(wire: SetMovementRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.velocity = FromGuest::lift(wire.velocity, bytes)?;
            record.yaw_rate = Option::lift(wire.yaw_rate, bytes)?.unwrap_or(record.yaw_rate);
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct SetVelocityRequestWire {
    #[component(name = "actor")]
    actor: typed::ActorRefWire,
    #[component(name = "velocity")]
    velocity: Option<Vec3Wire>,
    #[component(name = "angular-velocity")]
    angular_velocity: Option<Vec3Wire>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for SetVelocityRequest {
    type Wire = SetVelocityRequestWire;

    fn lift(wire: SetVelocityRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.velocity = FromGuest::lift(wire.velocity, bytes)?;
            record.angular_velocity = FromGuest::lift(wire.angular_velocity, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct AddImpulseRequestWire {
    #[component(name = "actor")]
    actor: typed::ActorRefWire,
    #[component(name = "impulse")]
    impulse: Vec3Wire,
    #[component(name = "location")]
    location: Option<Vec3Wire>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for AddImpulseRequest {
    type Wire = AddImpulseRequestWire;

    fn lift(wire: AddImpulseRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.impulse = FromGuest::lift(wire.impulse, bytes)?;
            record.location = FromGuest::lift(wire.location, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct PickUpObjectRequestWire {
    #[component(name = "actor")]
    actor: typed::ActorRefWire,
    #[component(name = "object")]
    object: typed::ActorRefWire,
    #[component(name = "hand")]
    hand: Option<HandWire>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for PickUpObjectRequest {
    type Wire = PickUpObjectRequestWire;

    fn lift(wire: PickUpObjectRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.object = FromGuest::lift(wire.object, bytes)?;
            record.hand = FromGuest::lift(wire.hand, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct HandledObjectWire {
    #[component(name = "object")]
    object: u64,
    #[component(name = "hand")]
    hand: HandWire,
    #[component(name = "location")]
    location: Vec3Wire,
}

impl ToGuest for HandledObject {
    type Wire = HandledObjectWire;

    fn lower(self) -> HandledObjectWire {
        HandledObjectWire {
            object: self.object.lower(),
            hand: self.hand.lower(),
            location: self.location.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct DropObjectRequestWire {
    #[component(name = "actor")]
    actor: typed::ActorRefWire,
    #[component(name = "hand")]
    hand: Option<HandWire>,
    #[component(name = "location")]
    location: Option<Vec3Wire>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for DropObjectRequest {
    type Wire = DropObjectRequestWire;

    fn lift(wire: DropObjectRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.hand = FromGuest::lift(wire.hand, bytes)?;
            record.location = FromGuest::lift(wire.location, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct QueryNavigationPathRequestWire {
    #[component(name = "start")]
    start: Vec3Wire,
    #[component(name = "end")]
    end: Vec3Wire,
    #[component(name = "allow-partial")]
    allow_partial: Option<bool>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for QueryNavigationPathRequest {
    type Wire = QueryNavigationPathRequestWire;

    fn lift(wire: QueryNavigationPathRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.start = FromGuest::lift(wire.start, bytes)?;
            record.end = FromGuest::lift(wire.end, bytes)?;
            record.allow_partial = Option::lift(wire.allow_partial, bytes)?.unwrap_or(record.allow_partial);
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct NavigationPathWire {
    #[component(name = "points")]
    points: Vec<Vec3Wire>,
    #[component(name = "length")]
    length: f64,
    #[component(name = "partial")]
    partial: bool,
}

impl ToGuest for NavigationPath {
    type Wire = NavigationPathWire;

    fn lower(self) -> NavigationPathWire {
        NavigationPathWire {
            points: self.points.lower(),
            length: self.length.lower(),
            partial: self.partial.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct GetRandomReachablePointRequestWire {
    #[component(name = "origin")]
    origin: Vec3Wire,
    #[component(name = "radius")]
    radius: Option<f64>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for GetRandomReachablePointRequest {
    type Wire = GetRandomReachablePointRequestWire;

    fn lift(wire: GetRandomReachablePointRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.origin = FromGuest::lift(wire.origin, bytes)?;
            record.radius = FromGuest::lift(wire.radius, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct NavigateToLocationRequestWire {
    #[component(name = "actor")]
    actor: typed::ActorRefWire,
    #[component(name = "target")]
    target: Vec3Wire,
    #[component(name = "speed")]
    speed: Option<f64>,
    #[component(name = "accept-radius")]
    accept_radius: Option<f64>,
    #[component(name = "allow-partial")]
    allow_partial: Option<bool>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for NavigateToLocationRequest {
    type Wire = NavigateToLocationRequestWire;

    fn lift(wire: NavigateToLocationRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.target = FromGuest::lift(wire.target, bytes)?;
            record.speed = FromGuest::lift(wire.speed, bytes)?;
            record.accept_radius = Option::lift(wire.accept_radius, bytes)?.unwrap_or(record.accept_radius);
            record.allow_partial = Option::lift(wire.allow_partial, bytes)?.unwrap_or(record.allow_partial);
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct NavigationOutcomeWire {
    #[component(name = "reached")]
    reached: bool,
    #[component(name = "partial")]
    partial: bool,
    #[component(name = "location")]
    location: Vec3Wire,
    #[component(name = "hit")]
    hit: Option<ActorStateWire>,
}

impl ToGuest for NavigationOutcome {
    type Wire = NavigationOutcomeWire;

    fn lower(self) -> NavigationOutcomeWire {
        NavigationOutcomeWire {
            reached: self.reached.lower(),
            partial: self.partial.lower(),
            location: self.location.lower(),
            hit: self.hit.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct RayWire {
    #[component(name = "start")]
    start: Vec3Wire,
    #[component(name = "end")]
    end: Vec3Wire,
}

impl FromGuest for Ray {
    type Wire = RayWire;

    fn lift(wire: RayWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.start = FromGuest::lift(wire.start, bytes)?;
            record.end = FromGuest::lift(wire.end, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct HitWire {
    #[component(name = "actor")]
    actor: u64,
    #[component(name = "distance")]
    distance: f64,
    #[component(name = "point")]
    point: Vec3Wire,
    #[component(name = "normal")]
    normal: Vec3Wire,
}

impl ToGuest for Hit {
    type Wire = HitWire;

    fn lower(self) -> HitWire {
        HitWire {
            actor: self.actor.lower(),
            distance: self.distance.lower(),
            point: self.point.lower(),
            normal: self.normal.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct LineTraceRequestWire {
    #[component(name = "rays")]
    rays: Vec<RayWire>,
    #[component(name = "object-types")]
    object_types: Option<Vec<ObjectTypeWire>>,
    #[component(name = "ignore")]
    ignore: Option<Vec<typed::ActorRefWire>>,
    #[component(name = "arena")]
    arena: Option<u64>,
    #[component(name = "visual")]
    visual: Option<bool>,
}

impl FromGuest for LineTraceRequest {
    type Wire = LineTraceRequestWire;

    fn lift(wire: LineTraceRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.rays = FromGuest::lift(wire.rays, bytes)?;
            record.object_types = FromGuest::lift(wire.object_types, bytes)?;
            record.ignore = Option::lift(wire.ignore, bytes)?.unwrap_or(record.ignore);
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record.visual = Option::lift(wire.visual, bytes)?.unwrap_or(record.visual);
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct FirstHitsWire {
    #[component(name = "hits")]
    hits: Vec<Option<HitWire>>,
}

impl ToGuest for FirstHits {
    type Wire = FirstHitsWire;

    fn lower(self) -> FirstHitsWire {
        FirstHitsWire { hits: self.hits.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct MultiLineTraceRequestWire {
    #[component(name = "rays")]
    rays: Vec<RayWire>,
    #[component(name = "object-types")]
    object_types: Option<Vec<ObjectTypeWire>>,
    #[component(name = "ignore")]
    ignore: Option<Vec<typed::ActorRefWire>>,
    #[component(name = "arena")]
    arena: Option<u64>,
    #[component(name = "visual")]
    visual: Option<bool>,
}

impl FromGuest for MultiLineTraceRequest {
    type Wire = MultiLineTraceRequestWire;

    fn lift(wire: MultiLineTraceRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.rays = FromGuest::lift(wire.rays, bytes)?;
            record.object_types = FromGuest::lift(wire.object_types, bytes)?;
            record.ignore = Option::lift(wire.ignore, bytes)?.unwrap_or(record.ignore);
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record.visual = Option::lift(wire.visual, bytes)?.unwrap_or(record.visual);
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct AllHitsWire {
    #[component(name = "hits")]
    hits: Vec<Vec<HitWire>>,
}

impl ToGuest for AllHits {
    type Wire = AllHitsWire;

    fn lower(self) -> AllHitsWire {
        AllHitsWire { hits: self.hits.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct FanWire {
    #[component(name = "location")]
    location: Vec3Wire,
    #[component(name = "rotation")]
    rotation: Option<RotatorWire>,
}

impl FromGuest for Fan {
    type Wire = FanWire;

    fn lift(wire: FanWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.location = FromGuest::lift(wire.location, bytes)?;
            record.rotation = Option::lift(wire.rotation, bytes)?.unwrap_or(record.rotation);
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct FanTraceRequestWire {
    #[component(name = "fans")]
    fans: Vec<FanWire>,
    #[component(name = "directions")]
    directions: Vec<Vec3Wire>,
    #[component(name = "range")]
    range: f64,
    #[component(name = "tags")]
    tags: Option<Vec<String>>,
    #[component(name = "object-types")]
    object_types: Option<Vec<ObjectTypeWire>>,
    #[component(name = "ignore")]
    ignore: Option<Vec<typed::ActorRefWire>>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for FanTraceRequest {
    type Wire = FanTraceRequestWire;

    fn lift(wire: FanTraceRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.fans = FromGuest::lift(wire.fans, bytes)?;
            record.directions = FromGuest::lift(wire.directions, bytes)?;
            record.range = FromGuest::lift(wire.range, bytes)?;
            record.tags = Option::lift(wire.tags, bytes)?.unwrap_or(record.tags);
            record.object_types = FromGuest::lift(wire.object_types, bytes)?;
            record.ignore = Option::lift(wire.ignore, bytes)?.unwrap_or(record.ignore);
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct FanHitsWire {
    #[component(name = "distances")]
    distances: Vec<u8>,
    #[component(name = "actors")]
    actors: Vec<u8>,
}

impl ToGuest for FanHits {
    type Wire = FanHitsWire;

    fn lower(self) -> FanHitsWire {
        FanHitsWire { distances: self.distances.lower(), actors: self.actors.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct OverlapRequestWire {
    #[component(name = "shape")]
    shape: ProbeShapeWire,
    #[component(name = "size")]
    size: Vec3Wire,
    #[component(name = "location")]
    location: Vec3Wire,
    #[component(name = "rotation")]
    rotation: Option<RotatorWire>,
    #[component(name = "object-types")]
    object_types: Option<Vec<ObjectTypeWire>>,
    #[component(name = "ignore")]
    ignore: Option<Vec<typed::ActorRefWire>>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for OverlapRequest {
    type Wire = OverlapRequestWire;

    fn lift(wire: OverlapRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.shape = FromGuest::lift(wire.shape, bytes)?;
            record.size = FromGuest::lift(wire.size, bytes)?;
            record.location = FromGuest::lift(wire.location, bytes)?;
            record.rotation = Option::lift(wire.rotation, bytes)?.unwrap_or(record.rotation);
            record.object_types = FromGuest::lift(wire.object_types, bytes)?;
            record.ignore = Option::lift(wire.ignore, bytes)?.unwrap_or(record.ignore);
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct OverlapsWire {
    #[component(name = "actors")]
    actors: Vec<u64>,
}

impl ToGuest for Overlaps {
    type Wire = OverlapsWire;

    fn lower(self) -> OverlapsWire {
        OverlapsWire { actors: self.actors.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct ShapeTraceRequestWire {
    #[component(name = "shape")]
    shape: ProbeShapeWire,
    #[component(name = "size")]
    size: Vec3Wire,
    #[component(name = "rotation")]
    rotation: Option<RotatorWire>,
    #[component(name = "rays")]
    rays: Vec<RayWire>,
    #[component(name = "object-types")]
    object_types: Option<Vec<ObjectTypeWire>>,
    #[component(name = "ignore")]
    ignore: Option<Vec<typed::ActorRefWire>>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for ShapeTraceRequest {
    type Wire = ShapeTraceRequestWire;

    fn lift(wire: ShapeTraceRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.shape = FromGuest::lift(wire.shape, bytes)?;
            record.size = FromGuest::lift(wire.size, bytes)?;
            record.rotation = Option::lift(wire.rotation, bytes)?.unwrap_or(record.rotation);
            record.rays = FromGuest::lift(wire.rays, bytes)?;
            record.object_types = FromGuest::lift(wire.object_types, bytes)?;
            record.ignore = Option::lift(wire.ignore, bytes)?.unwrap_or(record.ignore);
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct GridCountsWire {
    #[component(name = "x")]
    x: u32,
    #[component(name = "y")]
    y: u32,
    #[component(name = "z")]
    z: u32,
}

impl FromGuest for GridCounts {
    type Wire = GridCountsWire;

    fn lift(wire: GridCountsWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.x = FromGuest::lift(wire.x, bytes)?;
            record.y = FromGuest::lift(wire.y, bytes)?;
            record.z = FromGuest::lift(wire.z, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct QueryVoxelsRequestWire {
    #[component(name = "location")]
    location: Vec3Wire,
    #[component(name = "rotation")]
    rotation: Option<RotatorWire>,
    #[component(name = "size")]
    size: Vec3Wire,
    #[component(name = "counts")]
    counts: GridCountsWire,
    #[component(name = "object-types")]
    object_types: Option<Vec<ObjectTypeWire>>,
    #[component(name = "ignore")]
    ignore: Option<Vec<typed::ActorRefWire>>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for QueryVoxelsRequest {
    type Wire = QueryVoxelsRequestWire;

    fn lift(wire: QueryVoxelsRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.location = FromGuest::lift(wire.location, bytes)?;
            record.rotation = Option::lift(wire.rotation, bytes)?.unwrap_or(record.rotation);
            record.size = FromGuest::lift(wire.size, bytes)?;
            record.counts = FromGuest::lift(wire.counts, bytes)?;
            record.object_types = FromGuest::lift(wire.object_types, bytes)?;
            record.ignore = Option::lift(wire.ignore, bytes)?.unwrap_or(record.ignore);
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct VoxelGridWire {
    #[component(name = "bits")]
    bits: Vec<u8>,
    #[component(name = "occupied")]
    occupied: u64,
}

impl ToGuest for VoxelGrid {
    type Wire = VoxelGridWire;

    fn lower(self) -> VoxelGridWire {
        VoxelGridWire { bits: self.bits.lower(), occupied: self.occupied.lower() }
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct CreatedCameraWire {
    #[component(name = "camera")]
    camera: u64,
}

impl ToGuest for CreatedCamera {
    type Wire = CreatedCameraWire;

    fn lower(self) -> CreatedCameraWire {
        CreatedCameraWire { camera: self.camera.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct CaptureSnapshotRequestWire {
    #[component(name = "camera")]
    camera: typed::ActorRefWire,
    #[component(name = "color")]
    color: Option<bool>,
    #[component(name = "depth")]
    depth: Option<bool>,
    #[component(name = "segmentation")]
    segmentation: Option<bool>,
    #[component(name = "encoding")]
    encoding: Option<ImageEncodingWire>,
    #[component(name = "quality")]
    quality: Option<u32>,
    #[component(name = "arena")]
    arena: Option<u64>,
    #[component(name = "normals")]
    normals: Option<bool>,
    #[component(name = "labels")]
    labels: Option<Vec<String>>,
}

impl FromGuest for CaptureSnapshotRequest {
    type Wire = CaptureSnapshotRequestWire;

    fn lift(wire: CaptureSnapshotRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.camera = FromGuest::lift(wire.camera, bytes)?;
            record.color = Option::lift(wire.color, bytes)?.unwrap_or(record.color);
            record.depth = Option::lift(wire.depth, bytes)?.unwrap_or(record.depth);
            record.segmentation = Option::lift(wire.segmentation, bytes)?.unwrap_or(record.segmentation);
            record.encoding = Option::lift(wire.encoding, bytes)?.unwrap_or(record.encoding);
            record.quality = Option::lift(wire.quality, bytes)?.unwrap_or(record.quality);
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record.normals = Option::lift(wire.normals, bytes)?.unwrap_or(record.normals);
            record.labels = FromGuest::lift(wire.labels, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift, Lower)]
#[component(record)]
pub(crate) struct IntrinsicsWire {
    #[component(name = "fx")]
    fx: f64,
    #[component(name = "fy")]
    fy: f64,
    #[component(name = "cx")]
    cx: f64,
    #[component(name = "cy")]
    cy: f64,
}

impl FromGuest for Intrinsics {
    type Wire = IntrinsicsWire;

    fn lift(wire: IntrinsicsWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.fx = FromGuest::lift(wire.fx, bytes)?;
            record.fy = FromGuest::lift(wire.fy, bytes)?;
            record.cx = FromGuest::lift(wire.cx, bytes)?;
            record.cy = FromGuest::lift(wire.cy, bytes)?;
            record
        })
    }
}

impl ToGuest for Intrinsics {
    type Wire = IntrinsicsWire;

    fn lower(self) -> IntrinsicsWire {
        IntrinsicsWire { fx: self.fx.lower(), fy: self.fy.lower(), cx: self.cx.lower(), cy: self.cy.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct CreateCameraRequestWire {
    #[component(name = "location")]
    location: Vec3Wire,
    #[component(name = "rotation")]
    rotation: Option<RotatorWire>,
    #[component(name = "width")]
    width: u32,
    #[component(name = "height")]
    height: u32,
    #[component(name = "fov")]
    fov: Option<f64>,
    #[component(name = "parent")]
    parent: Option<typed::ActorRefWire>,
    #[component(name = "name")]
    name: Option<String>,
    #[component(name = "arena")]
    arena: Option<u64>,
    #[component(name = "intrinsics")]
    intrinsics: Option<IntrinsicsWire>,
}

impl FromGuest for CreateCameraRequest {
    type Wire = CreateCameraRequestWire;

    fn lift(wire: CreateCameraRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.location = FromGuest::lift(wire.location, bytes)?;
            record.rotation = Option::lift(wire.rotation, bytes)?.unwrap_or(record.rotation);
            record.width = FromGuest::lift(wire.width, bytes)?;
            record.height = FromGuest::lift(wire.height, bytes)?;
            record.fov = Option::lift(wire.fov, bytes)?.unwrap_or(record.fov);
            record.parent = FromGuest::lift(wire.parent, bytes)?;
            record.name = FromGuest::lift(wire.name, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record.intrinsics = FromGuest::lift(wire.intrinsics, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct ImageBoxWire {
    #[component(name = "actor")]
    actor: u64,
    #[component(name = "x")]
    x: u32,
    #[component(name = "y")]
    y: u32,
    #[component(name = "width")]
    width: u32,
    #[component(name = "height")]
    height: u32,
    #[component(name = "pixels")]
    pixels: u32,
    #[component(name = "label")]
    label: Option<u32>,
}

impl ToGuest for ImageBox {
    type Wire = ImageBoxWire;

    fn lower(self) -> ImageBoxWire {
        ImageBoxWire {
            actor: self.actor.lower(),
            x: self.x.lower(),
            y: self.y.lower(),
            width: self.width.lower(),
            height: self.height.lower(),
            pixels: self.pixels.lower(),
            label: self.label.lower(),
        }
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct SnapshotWire {
    #[component(name = "camera")]
    camera: u64,
    #[component(name = "frame")]
    frame: u64,
    #[component(name = "width")]
    width: u32,
    #[component(name = "height")]
    height: u32,
    #[component(name = "intrinsics")]
    intrinsics: IntrinsicsWire,
    #[component(name = "location")]
    location: Vec3Wire,
    #[component(name = "rotation")]
    rotation: RotatorWire,
    #[component(name = "encoding")]
    encoding: ImageEncodingWire,
    #[component(name = "color")]
    color: Option<Vec<u8>>,
    #[component(name = "depth")]
    depth: Option<Vec<u8>>,
    #[component(name = "far")]
    far: f64,
    #[component(name = "segmentation")]
    segmentation: Option<Vec<u8>>,
    #[component(name = "actors")]
    actors: Vec<u64>,
    #[component(name = "boxes")]
    boxes: Vec<ImageBoxWire>,
    #[component(name = "normals")]
    normals: Option<Vec<u8>>,
    #[component(name = "mask")]
    mask: Option<Vec<u8>>,
}

impl ToGuest for Snapshot {
    type Wire = SnapshotWire;

    fn lower(self) -> SnapshotWire {
        SnapshotWire {
            camera: self.camera.lower(),
            frame: self.frame.lower(),
            width: self.width.lower(),
            height: self.height.lower(),
            intrinsics: self.intrinsics.lower(),
            location: self.location.lower(),
            rotation: self.rotation.lower(),
            encoding: self.encoding.lower(),
            color: self.color.lower(),
            depth: self.depth.lower(),
            far: self.far.lower(),
            segmentation: self.segmentation.lower(),
            actors: self.actors.lower(),
            boxes: self.boxes.lower(),
            normals: self.normals.lower(),
            mask: self.mask.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct CaptureSnapshotsRequestWire {
    #[component(name = "cameras")]
    cameras: Vec<typed::ActorRefWire>,
    #[component(name = "color")]
    color: Option<bool>,
    #[component(name = "depth")]
    depth: Option<bool>,
    #[component(name = "segmentation")]
    segmentation: Option<bool>,
    #[component(name = "encoding")]
    encoding: Option<ImageEncodingWire>,
    #[component(name = "quality")]
    quality: Option<u32>,
    #[component(name = "arena")]
    arena: Option<u64>,
    #[component(name = "normals")]
    normals: Option<bool>,
    #[component(name = "labels")]
    labels: Option<Vec<String>>,
}

impl FromGuest for CaptureSnapshotsRequest {
    type Wire = CaptureSnapshotsRequestWire;

    fn lift(wire: CaptureSnapshotsRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.cameras = FromGuest::lift(wire.cameras, bytes)?;
            record.color = Option::lift(wire.color, bytes)?.unwrap_or(record.color);
            record.depth = Option::lift(wire.depth, bytes)?.unwrap_or(record.depth);
            record.segmentation = Option::lift(wire.segmentation, bytes)?.unwrap_or(record.segmentation);
            record.encoding = Option::lift(wire.encoding, bytes)?.unwrap_or(record.encoding);
            record.quality = Option::lift(wire.quality, bytes)?.unwrap_or(record.quality);
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record.normals = Option::lift(wire.normals, bytes)?.unwrap_or(record.normals);
            record.labels = FromGuest::lift(wire.labels, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct SnapshotListWire {
    #[component(name = "snapshots")]
    snapshots: Vec<SnapshotWire>,
}

impl ToGuest for SnapshotList {
    type Wire = SnapshotListWire;

    fn lower(self) -> SnapshotListWire {
        SnapshotListWire { snapshots: self.snapshots.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct CaptureBatchRequestWire {
    #[component(name = "cameras")]
    cameras: Vec<typed::ActorRefWire>,
    #[component(name = "color")]
    color: Option<bool>,
    #[component(name = "depth")]
    depth: Option<bool>,
    #[component(name = "labels")]
    labels: Option<Vec<String>>,
}

impl FromGuest for CaptureBatchRequest {
    type Wire = CaptureBatchRequestWire;

    fn lift(wire: CaptureBatchRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.cameras = FromGuest::lift(wire.cameras, bytes)?;
            record.color = Option::lift(wire.color, bytes)?.unwrap_or(record.color);
            record.depth = Option::lift(wire.depth, bytes)?.unwrap_or(record.depth);
            record.labels = FromGuest::lift(wire.labels, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct PictureBatchWire {
    #[component(name = "count")]
    count: u32,
    #[component(name = "width")]
    width: u32,
    #[component(name = "height")]
    height: u32,
    #[component(name = "color")]
    color: Option<Vec<u8>>,
    #[component(name = "depth")]
    depth: Option<Vec<u8>>,
    #[component(name = "mask")]
    mask: Option<Vec<u8>>,
}

impl ToGuest for PictureBatch {
    type Wire = PictureBatchWire;

    fn lower(self) -> PictureBatchWire {
        PictureBatchWire {
            count: self.count.lower(),
            width: self.width.lower(),
            height: self.height.lower(),
            color: self.color.lower(),
            depth: self.depth.lower(),
            mask: self.mask.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct AnchorWire {
    #[component(name = "location")]
    location: Vec3Wire,
    #[component(name = "rotation")]
    rotation: Option<RotatorWire>,
}

impl FromGuest for Anchor {
    type Wire = AnchorWire;

    fn lift(wire: AnchorWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.location = FromGuest::lift(wire.location, bytes)?;
            record.rotation = Option::lift(wire.rotation, bytes)?.unwrap_or(record.rotation);
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct LoadArenaRequestWire {
    #[component(name = "level-path")]
    level_path: String,
    #[component(name = "anchor")]
    anchor: AnchorWire,
    #[component(name = "visible")]
    visible: Option<bool>,
    #[component(name = "seed")]
    seed: Option<u64>,
    #[component(name = "background")]
    background: Option<bool>,
}

impl FromGuest for LoadArenaRequest {
    type Wire = LoadArenaRequestWire;

    fn lift(wire: LoadArenaRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.level_path = FromGuest::lift(wire.level_path, bytes)?;
            record.anchor = FromGuest::lift(wire.anchor, bytes)?;
            record.visible = Option::lift(wire.visible, bytes)?.unwrap_or(record.visible);
            record.seed = FromGuest::lift(wire.seed, bytes)?;
            record.background = Option::lift(wire.background, bytes)?.unwrap_or(record.background);
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct LoadedArenaWire {
    #[component(name = "arena")]
    arena: u64,
}

impl ToGuest for LoadedArena {
    type Wire = LoadedArenaWire;

    fn lower(self) -> LoadedArenaWire {
        LoadedArenaWire { arena: self.arena.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct ResetArenaRequestWire {
    #[component(name = "arena")]
    arena: u64,
    #[component(name = "seed")]
    seed: Option<u64>,
}

impl FromGuest for ResetArenaRequest {
    type Wire = ResetArenaRequestWire;

    fn lift(wire: ResetArenaRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record.seed = FromGuest::lift(wire.seed, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct DestroyArenaRequestWire {
    #[component(name = "arena")]
    arena: u64,
}

impl FromGuest for DestroyArenaRequest {
    type Wire = DestroyArenaRequestWire;

    fn lift(wire: DestroyArenaRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct SetArenaVisibleRequestWire {
    #[component(name = "arena")]
    arena: u64,
    #[component(name = "visible")]
    visible: bool,
}

impl FromGuest for SetArenaVisibleRequest {
    type Wire = SetArenaVisibleRequestWire;

    fn lift(wire: SetArenaVisibleRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record.visible = FromGuest::lift(wire.visible, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct PlacementWire {
    #[component(name = "location")]
    location: Vec3Wire,
    #[component(name = "rotation")]
    rotation: RotatorWire,
}

impl ToGuest for Placement {
    type Wire = PlacementWire;

    fn lower(self) -> PlacementWire {
        PlacementWire { location: self.location.lower(), rotation: self.rotation.lower() }
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct ArenaInfoWire {
    #[component(name = "arena")]
    arena: u64,
    #[component(name = "level-path")]
    level_path: String,
    #[component(name = "anchor")]
    anchor: PlacementWire,
    #[component(name = "visible")]
    visible: bool,
    #[component(name = "seed")]
    seed: u64,
    #[component(name = "actor-count")]
    actor_count: u32,
    #[component(name = "bounds")]
    bounds: BoundsWire,
}

impl ToGuest for ArenaInfo {
    type Wire = ArenaInfoWire;

    fn lower(self) -> ArenaInfoWire {
        ArenaInfoWire {
            arena: self.arena.lower(),
            level_path: self.level_path.lower(),
            anchor: self.anchor.lower(),
            visible: self.visible.lower(),
            seed: self.seed.lower(),
            actor_count: self.actor_count.lower(),
            bounds: self.bounds.lower(),
        }
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct ArenaListWire {
    #[component(name = "arenas")]
    arenas: Vec<ArenaInfoWire>,
}

impl ToGuest for ArenaList {
    type Wire = ArenaListWire;

    fn lower(self) -> ArenaListWire {
        ArenaListWire { arenas: self.arenas.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct LocalToWorldRequestWire {
    #[component(name = "arena")]
    arena: u64,
    #[component(name = "location")]
    location: Vec3Wire,
    #[component(name = "rotation")]
    rotation: Option<RotatorWire>,
}

impl FromGuest for LocalToWorldRequest {
    type Wire = LocalToWorldRequestWire;

    fn lift(wire: LocalToWorldRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record.location = FromGuest::lift(wire.location, bytes)?;
            record.rotation = Option::lift(wire.rotation, bytes)?.unwrap_or(record.rotation);
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct WorldToLocalRequestWire {
    #[component(name = "arena")]
    arena: u64,
    #[component(name = "location")]
    location: Vec3Wire,
    #[component(name = "rotation")]
    rotation: Option<RotatorWire>,
}

impl FromGuest for WorldToLocalRequest {
    type Wire = WorldToLocalRequestWire;

    fn lift(wire: WorldToLocalRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record.location = FromGuest::lift(wire.location, bytes)?;
            record.rotation = Option::lift(wire.rotation, bytes)?.unwrap_or(record.rotation);
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct UploadAssetRequestWire {
    #[component(name = "name")]
    name: String,
    #[component(name = "data")]
    data: Vec<u8>,
}

impl FromGuest for UploadAssetRequest {
    type Wire = UploadAssetRequestWire;

    fn lift(wire: UploadAssetRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.name = FromGuest::lift(wire.name, bytes)?;
            record.data = FromGuest::lift(wire.data, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct AssetInfoWire {
    #[component(name = "path")]
    path: String,
    #[component(name = "size")]
    size: u64,
}

impl ToGuest for AssetInfo {
    type Wire = AssetInfoWire;

    fn lower(self) -> AssetInfoWire {
        AssetInfoWire { path: self.path.lower(), size: self.size.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct DeleteAssetRequestWire {
    #[component(name = "path")]
    path: String,
}

impl FromGuest for DeleteAssetRequest {
    type Wire = DeleteAssetRequestWire;

    fn lift(wire: DeleteAssetRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.path = FromGuest::lift(wire.path, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct AssetListWire {
    #[component(name = "levels")]
    levels: Vec<String>,
    #[component(name = "textures")]
    textures: Vec<String>,
    #[component(name = "uploads")]
    uploads: Vec<AssetInfoWire>,
}

impl ToGuest for AssetList {
    type Wire = AssetListWire;

    fn lower(self) -> AssetListWire {
        AssetListWire {
            levels: self.levels.lower(),
            textures: self.textures.lower(),
            uploads: self.uploads.lower(),
        }
    }
}

#[derive(ComponentType, Lift, Lower)]
#[component(record)]
pub(crate) struct PointerWire {
    #[component(name = "x")]
    x: f64,
    #[component(name = "y")]
    y: f64,
}

impl FromGuest for Pointer {
    type Wire = PointerWire;

    fn lift(wire: PointerWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.x = FromGuest::lift(wire.x, bytes)?;
            record.y = FromGuest::lift(wire.y, bytes)?;
            record
        })
    }
}

impl ToGuest for Pointer {
    type Wire = PointerWire;

    fn lower(self) -> PointerWire {
        PointerWire { x: self.x.lower(), y: self.y.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct SendInputRequestWire {
    #[component(name = "action")]
    action: Option<String>,
    #[component(name = "key")]
    key: Option<String>,
    #[component(name = "pointer")]
    pointer: Option<PointerWire>,
    #[component(name = "text")]
    text: Option<String>,
    #[component(name = "pressed")]
    pressed: Option<bool>,
    #[component(name = "value")]
    value: Option<f64>,
    #[component(name = "player")]
    player: Option<u32>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for SendInputRequest {
    type Wire = SendInputRequestWire;

    fn lift(wire: SendInputRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.action = FromGuest::lift(wire.action, bytes)?;
            record.key = FromGuest::lift(wire.key, bytes)?;
            record.pointer = FromGuest::lift(wire.pointer, bytes)?;
            record.text = FromGuest::lift(wire.text, bytes)?;
            record.pressed = Option::lift(wire.pressed, bytes)?.unwrap_or(record.pressed);
            record.value = Option::lift(wire.value, bytes)?.unwrap_or(record.value);
            record.player = Option::lift(wire.player, bytes)?.unwrap_or(record.player);
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct GetInputRequestWire {
    #[component(name = "player")]
    player: Option<u32>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for GetInputRequest {
    type Wire = GetInputRequestWire;

    fn lift(wire: GetInputRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.player = Option::lift(wire.player, bytes)?.unwrap_or(record.player);
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct InputStateWire {
    #[component(name = "actor")]
    actor: Option<u64>,
    #[component(name = "actions")]
    actions: String,
    #[component(name = "keys")]
    keys: String,
    #[component(name = "pointer")]
    pointer: PointerWire,
    #[component(name = "text")]
    text: String,
}

impl ToGuest for InputState {
    type Wire = InputStateWire;

    fn lower(self) -> InputStateWire {
        InputStateWire {
            actor: self.actor.lower(),
            actions: self.actions.lower(),
            keys: self.keys.lower(),
            pointer: self.pointer.lower(),
            text: self.text.lower(),
        }
    }
}

#[derive(ComponentType, Lift, Lower)]
#[component(record)]
pub(crate) struct ScreenPointWire {
    #[component(name = "x")]
    x: f64,
    #[component(name = "y")]
    y: f64,
}

impl FromGuest for ScreenPoint {
    type Wire = ScreenPointWire;

    fn lift(wire: ScreenPointWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.x = FromGuest::lift(wire.x, bytes)?;
            record.y = FromGuest::lift(wire.y, bytes)?;
            record
        })
    }
}

impl ToGuest for ScreenPoint {
    type Wire = ScreenPointWire;

    fn lower(self) -> ScreenPointWire {
        ScreenPointWire { x: self.x.lower(), y: self.y.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct SendMouseRequestWire {
    #[component(name = "point")]
    point: Option<ScreenPointWire>,
    #[component(name = "button")]
    button: Option<MouseButtonWire>,
    #[component(name = "pressed")]
    pressed: Option<bool>,
    #[component(name = "down")]
    down: Option<i32>,
    #[component(name = "right")]
    right: Option<i32>,
}

impl FromGuest for SendMouseRequest {
    type Wire = SendMouseRequestWire;

    fn lift(wire: SendMouseRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.point = FromGuest::lift(wire.point, bytes)?;
            record.button = FromGuest::lift(wire.button, bytes)?;
            record.pressed = Option::lift(wire.pressed, bytes)?.unwrap_or(record.pressed);
            record.down = Option::lift(wire.down, bytes)?.unwrap_or(record.down);
            record.right = Option::lift(wire.right, bytes)?.unwrap_or(record.right);
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct SendTouchRequestWire {
    #[component(name = "point")]
    point: ScreenPointWire,
    #[component(name = "pressed")]
    pressed: Option<bool>,
    #[component(name = "finger")]
    finger: Option<u32>,
}

impl FromGuest for SendTouchRequest {
    type Wire = SendTouchRequestWire;

    fn lift(wire: SendTouchRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.point = FromGuest::lift(wire.point, bytes)?;
            record.pressed = Option::lift(wire.pressed, bytes)?.unwrap_or(record.pressed);
            record.finger = Option::lift(wire.finger, bytes)?.unwrap_or(record.finger);
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct SendGamepadRequestWire {
    #[component(name = "button")]
    button: Option<String>,
    #[component(name = "axis")]
    axis: Option<String>,
    #[component(name = "pressed")]
    pressed: Option<bool>,
    #[component(name = "value")]
    value: Option<f64>,
    #[component(name = "player")]
    player: Option<u32>,
}

impl FromGuest for SendGamepadRequest {
    type Wire = SendGamepadRequestWire;

    fn lift(wire: SendGamepadRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.button = FromGuest::lift(wire.button, bytes)?;
            record.axis = FromGuest::lift(wire.axis, bytes)?;
            record.pressed = Option::lift(wire.pressed, bytes)?.unwrap_or(record.pressed);
            record.value = Option::lift(wire.value, bytes)?.unwrap_or(record.value);
            record.player = Option::lift(wire.player, bytes)?.unwrap_or(record.player);
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct PlayActorWire {
    #[component(name = "id")]
    id: u64,
    #[component(name = "name")]
    name: Option<String>,
    #[component(name = "class")]
    class: String,
    #[component(name = "location")]
    location: Option<Vec3Wire>,
    #[component(name = "carriable")]
    carriable: bool,
    #[component(name = "carried")]
    carried: bool,
    #[component(name = "variables")]
    variables: String,
}

impl ToGuest for PlayActor {
    type Wire = PlayActorWire;

    fn lower(self) -> PlayActorWire {
        PlayActorWire {
            id: self.id.lower(),
            name: self.name.lower(),
            class: self.class.lower(),
            location: self.location.lower(),
            carriable: self.carriable.lower(),
            carried: self.carried.lower(),
            variables: self.variables.lower(),
        }
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct PlayInfoWire {
    #[component(name = "level")]
    level: String,
    #[component(name = "player")]
    player: Option<u64>,
    #[component(name = "planar")]
    planar: bool,
    #[component(name = "forward")]
    forward: Vec3Wire,
    #[component(name = "actions")]
    actions: Vec<String>,
    #[component(name = "axes")]
    axes: Vec<String>,
    #[component(name = "keys")]
    keys: Vec<String>,
    #[component(name = "mouse")]
    mouse: Option<ScreenPointWire>,
    #[component(name = "actors")]
    actors: Vec<PlayActorWire>,
}

impl ToGuest for PlayInfo {
    type Wire = PlayInfoWire;

    fn lower(self) -> PlayInfoWire {
        PlayInfoWire {
            level: self.level.lower(),
            player: self.player.lower(),
            planar: self.planar.lower(),
            forward: self.forward.lower(),
            actions: self.actions.lower(),
            axes: self.axes.lower(),
            keys: self.keys.lower(),
            mouse: self.mouse.lower(),
            actors: self.actors.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct ConsoleCommandRequestWire {
    #[component(name = "cmd")]
    cmd: String,
}

impl FromGuest for ConsoleCommandRequest {
    type Wire = ConsoleCommandRequestWire;

    fn lift(wire: ConsoleCommandRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.cmd = FromGuest::lift(wire.cmd, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct ConsoleOutputWire {
    #[component(name = "output")]
    output: String,
    #[component(name = "fps")]
    fps: Option<f64>,
    #[component(name = "avg-fps")]
    avg_fps: Option<f64>,
    #[component(name = "path")]
    path: Option<String>,
}

impl ToGuest for ConsoleOutput {
    type Wire = ConsoleOutputWire;

    fn lower(self) -> ConsoleOutputWire {
        ConsoleOutputWire {
            output: self.output.lower(),
            fps: self.fps.lower(),
            avg_fps: self.avg_fps.lower(),
            path: self.path.lower(),
        }
    }
}

#[derive(ComponentType, Lift, Lower)]
#[component(record)]
pub(crate) struct ScreenRectWire {
    #[component(name = "x")]
    x: f64,
    #[component(name = "y")]
    y: f64,
    #[component(name = "width")]
    width: f64,
    #[component(name = "height")]
    height: f64,
}

impl FromGuest for ScreenRect {
    type Wire = ScreenRectWire;

    fn lift(wire: ScreenRectWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.x = FromGuest::lift(wire.x, bytes)?;
            record.y = FromGuest::lift(wire.y, bytes)?;
            record.width = FromGuest::lift(wire.width, bytes)?;
            record.height = FromGuest::lift(wire.height, bytes)?;
            record
        })
    }
}

impl ToGuest for ScreenRect {
    type Wire = ScreenRectWire;

    fn lower(self) -> ScreenRectWire {
        ScreenRectWire {
            x: self.x.lower(),
            y: self.y.lower(),
            width: self.width.lower(),
            height: self.height.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct UiFilterWire {
    #[component(name = "role")]
    role: Option<String>,
    #[component(name = "text")]
    text: Option<String>,
    #[component(name = "label")]
    label: Option<String>,
    #[component(name = "name")]
    name: Option<String>,
    #[component(name = "path")]
    path: Option<String>,
    #[component(name = "visible")]
    visible: Option<bool>,
    #[component(name = "compare")]
    compare: Option<TextMatchWire>,
    #[component(name = "nth")]
    nth: Option<i32>,
}

impl FromGuest for UiFilter {
    type Wire = UiFilterWire;

    fn lift(wire: UiFilterWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.role = FromGuest::lift(wire.role, bytes)?;
            record.text = FromGuest::lift(wire.text, bytes)?;
            record.label = FromGuest::lift(wire.label, bytes)?;
            record.name = FromGuest::lift(wire.name, bytes)?;
            record.path = FromGuest::lift(wire.path, bytes)?;
            record.visible = FromGuest::lift(wire.visible, bytes)?;
            record.compare = Option::lift(wire.compare, bytes)?.unwrap_or(record.compare);
            record.nth = FromGuest::lift(wire.nth, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct UiElementWire {
    #[component(name = "role")]
    role: String,
    #[component(name = "name")]
    name: String,
    #[component(name = "path")]
    path: String,
    #[component(name = "text")]
    text: String,
    #[component(name = "label")]
    label: String,
    #[component(name = "value")]
    value: String,
    #[component(name = "visible")]
    visible: bool,
    #[component(name = "enabled")]
    enabled: bool,
    #[component(name = "focused")]
    focused: bool,
    #[component(name = "rect")]
    rect: ScreenRectWire,
    #[component(name = "actor")]
    actor: Option<u64>,
}

impl ToGuest for UiElement {
    type Wire = UiElementWire;

    fn lower(self) -> UiElementWire {
        UiElementWire {
            role: self.role.lower(),
            name: self.name.lower(),
            path: self.path.lower(),
            text: self.text.lower(),
            label: self.label.lower(),
            value: self.value.lower(),
            visible: self.visible.lower(),
            enabled: self.enabled.lower(),
            focused: self.focused.lower(),
            rect: self.rect.lower(),
            actor: self.actor.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct QueryUiRequestWire {
    #[component(name = "text")]
    text: Option<String>,
    #[component(name = "role")]
    role: Option<String>,
    #[component(name = "name")]
    name: Option<String>,
    #[component(name = "visible")]
    visible: Option<bool>,
    #[component(name = "element")]
    element: Option<UiFilterWire>,
    #[component(name = "inside")]
    inside: Option<Vec<UiFilterWire>>,
}

impl FromGuest for QueryUiRequest {
    type Wire = QueryUiRequestWire;

    fn lift(wire: QueryUiRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.text = FromGuest::lift(wire.text, bytes)?;
            record.role = FromGuest::lift(wire.role, bytes)?;
            record.name = FromGuest::lift(wire.name, bytes)?;
            record.visible = FromGuest::lift(wire.visible, bytes)?;
            record.element = FromGuest::lift(wire.element, bytes)?;
            record.inside = Option::lift(wire.inside, bytes)?.unwrap_or(record.inside);
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct UiElementsWire {
    #[component(name = "elements")]
    elements: Vec<UiElementWire>,
    #[component(name = "nearest")]
    nearest: Vec<UiElementWire>,
}

impl ToGuest for UiElements {
    type Wire = UiElementsWire;

    fn lower(self) -> UiElementsWire {
        UiElementsWire { elements: self.elements.lower(), nearest: self.nearest.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct ClickRequestWire {
    #[component(name = "element")]
    element: Option<UiFilterWire>,
    #[component(name = "inside")]
    inside: Option<Vec<UiFilterWire>>,
    #[component(name = "within")]
    within: Option<f64>,
    #[component(name = "point")]
    point: Option<ScreenPointWire>,
    #[component(name = "button")]
    button: Option<MouseButtonWire>,
    #[component(name = "count")]
    count: Option<u32>,
    #[component(name = "touch")]
    touch: Option<bool>,
}

impl FromGuest for ClickRequest {
    type Wire = ClickRequestWire;

    fn lift(wire: ClickRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.element = FromGuest::lift(wire.element, bytes)?;
            record.inside = Option::lift(wire.inside, bytes)?.unwrap_or(record.inside);
            record.within = Option::lift(wire.within, bytes)?.unwrap_or(record.within);
            record.point = FromGuest::lift(wire.point, bytes)?;
            record.button = Option::lift(wire.button, bytes)?.unwrap_or(record.button);
            record.count = Option::lift(wire.count, bytes)?.unwrap_or(record.count);
            record.touch = Option::lift(wire.touch, bytes)?.unwrap_or(record.touch);
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct HoverRequestWire {
    #[component(name = "element")]
    element: Option<UiFilterWire>,
    #[component(name = "inside")]
    inside: Option<Vec<UiFilterWire>>,
    #[component(name = "within")]
    within: Option<f64>,
    #[component(name = "point")]
    point: Option<ScreenPointWire>,
}

impl FromGuest for HoverRequest {
    type Wire = HoverRequestWire;

    fn lift(wire: HoverRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.element = FromGuest::lift(wire.element, bytes)?;
            record.inside = Option::lift(wire.inside, bytes)?.unwrap_or(record.inside);
            record.within = Option::lift(wire.within, bytes)?.unwrap_or(record.within);
            record.point = FromGuest::lift(wire.point, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct FillRequestWire {
    #[component(name = "text")]
    text: String,
    #[component(name = "element")]
    element: Option<UiFilterWire>,
    #[component(name = "inside")]
    inside: Option<Vec<UiFilterWire>>,
    #[component(name = "within")]
    within: Option<f64>,
    #[component(name = "point")]
    point: Option<ScreenPointWire>,
}

impl FromGuest for FillRequest {
    type Wire = FillRequestWire;

    fn lift(wire: FillRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.text = FromGuest::lift(wire.text, bytes)?;
            record.element = FromGuest::lift(wire.element, bytes)?;
            record.inside = Option::lift(wire.inside, bytes)?.unwrap_or(record.inside);
            record.within = Option::lift(wire.within, bytes)?.unwrap_or(record.within);
            record.point = FromGuest::lift(wire.point, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct DragRequestWire {
    #[component(name = "element")]
    element: Option<UiFilterWire>,
    #[component(name = "inside")]
    inside: Option<Vec<UiFilterWire>>,
    #[component(name = "within")]
    within: Option<f64>,
    #[component(name = "point")]
    point: Option<ScreenPointWire>,
    #[component(name = "to-element")]
    to_element: Option<UiFilterWire>,
    #[component(name = "to-inside")]
    to_inside: Option<Vec<UiFilterWire>>,
    #[component(name = "to-point")]
    to_point: Option<ScreenPointWire>,
    #[component(name = "by")]
    by: Option<ScreenPointWire>,
    #[component(name = "frames")]
    frames: Option<u32>,
    #[component(name = "button")]
    button: Option<MouseButtonWire>,
    #[component(name = "touch")]
    touch: Option<bool>,
}

impl FromGuest for DragRequest {
    type Wire = DragRequestWire;

    fn lift(wire: DragRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.element = FromGuest::lift(wire.element, bytes)?;
            record.inside = Option::lift(wire.inside, bytes)?.unwrap_or(record.inside);
            record.within = Option::lift(wire.within, bytes)?.unwrap_or(record.within);
            record.point = FromGuest::lift(wire.point, bytes)?;
            record.to_element = FromGuest::lift(wire.to_element, bytes)?;
            record.to_inside = Option::lift(wire.to_inside, bytes)?.unwrap_or(record.to_inside);
            record.to_point = FromGuest::lift(wire.to_point, bytes)?;
            record.by = FromGuest::lift(wire.by, bytes)?;
            record.frames = Option::lift(wire.frames, bytes)?.unwrap_or(record.frames);
            record.button = Option::lift(wire.button, bytes)?.unwrap_or(record.button);
            record.touch = Option::lift(wire.touch, bytes)?.unwrap_or(record.touch);
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct ScrollRequestWire {
    #[component(name = "element")]
    element: Option<UiFilterWire>,
    #[component(name = "inside")]
    inside: Option<Vec<UiFilterWire>>,
    #[component(name = "within")]
    within: Option<f64>,
    #[component(name = "point")]
    point: Option<ScreenPointWire>,
    #[component(name = "down")]
    down: Option<i32>,
    #[component(name = "right")]
    right: Option<i32>,
}

impl FromGuest for ScrollRequest {
    type Wire = ScrollRequestWire;

    fn lift(wire: ScrollRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.element = FromGuest::lift(wire.element, bytes)?;
            record.inside = Option::lift(wire.inside, bytes)?.unwrap_or(record.inside);
            record.within = Option::lift(wire.within, bytes)?.unwrap_or(record.within);
            record.point = FromGuest::lift(wire.point, bytes)?;
            record.down = Option::lift(wire.down, bytes)?.unwrap_or(record.down);
            record.right = Option::lift(wire.right, bytes)?.unwrap_or(record.right);
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct FocusRequestWire {
    #[component(name = "element")]
    element: Option<UiFilterWire>,
    #[component(name = "inside")]
    inside: Option<Vec<UiFilterWire>>,
    #[component(name = "within")]
    within: Option<f64>,
}

impl FromGuest for FocusRequest {
    type Wire = FocusRequestWire;

    fn lift(wire: FocusRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.element = FromGuest::lift(wire.element, bytes)?;
            record.inside = Option::lift(wire.inside, bytes)?.unwrap_or(record.inside);
            record.within = Option::lift(wire.within, bytes)?.unwrap_or(record.within);
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct PressKeysRequestWire {
    #[component(name = "keys")]
    keys: String,
    #[component(name = "element")]
    element: Option<UiFilterWire>,
    #[component(name = "inside")]
    inside: Option<Vec<UiFilterWire>>,
    #[component(name = "within")]
    within: Option<f64>,
}

impl FromGuest for PressKeysRequest {
    type Wire = PressKeysRequestWire;

    fn lift(wire: PressKeysRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.keys = FromGuest::lift(wire.keys, bytes)?;
            record.element = FromGuest::lift(wire.element, bytes)?;
            record.inside = Option::lift(wire.inside, bytes)?.unwrap_or(record.inside);
            record.within = Option::lift(wire.within, bytes)?.unwrap_or(record.within);
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct TypeTextRequestWire {
    #[component(name = "text")]
    text: String,
    #[component(name = "element")]
    element: Option<UiFilterWire>,
    #[component(name = "inside")]
    inside: Option<Vec<UiFilterWire>>,
    #[component(name = "within")]
    within: Option<f64>,
}

impl FromGuest for TypeTextRequest {
    type Wire = TypeTextRequestWire;

    fn lift(wire: TypeTextRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.text = FromGuest::lift(wire.text, bytes)?;
            record.element = FromGuest::lift(wire.element, bytes)?;
            record.inside = Option::lift(wire.inside, bytes)?.unwrap_or(record.inside);
            record.within = Option::lift(wire.within, bytes)?.unwrap_or(record.within);
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct ScreenshotRequestWire {
    #[component(name = "clip")]
    clip: Option<ScreenRectWire>,
}

impl FromGuest for ScreenshotRequest {
    type Wire = ScreenshotRequestWire;

    fn lift(wire: ScreenshotRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.clip = FromGuest::lift(wire.clip, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct ScreenPictureWire {
    #[component(name = "width")]
    width: u32,
    #[component(name = "height")]
    height: u32,
    #[component(name = "color")]
    color: Vec<u8>,
}

impl ToGuest for ScreenPicture {
    type Wire = ScreenPictureWire;

    fn lower(self) -> ScreenPictureWire {
        ScreenPictureWire {
            width: self.width.lower(),
            height: self.height.lower(),
            color: self.color.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct CreateJointRequestWire {
    #[component(name = "kind")]
    kind: JointKindWire,
    #[component(name = "actor")]
    actor: typed::ActorRefWire,
    #[component(name = "other")]
    other: Option<typed::ActorRefWire>,
    #[component(name = "anchor")]
    anchor: Vec3Wire,
    #[component(name = "axis")]
    axis: Option<Vec3Wire>,
    #[component(name = "position")]
    position: Option<f64>,
    #[component(name = "limits")]
    limits: Option<Vec<f64>>,
    #[component(name = "damping")]
    damping: Option<f64>,
    #[component(name = "break-force")]
    break_force: Option<f64>,
    #[component(name = "collide")]
    collide: Option<bool>,
    #[component(name = "name")]
    name: Option<String>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for CreateJointRequest {
    type Wire = CreateJointRequestWire;

    fn lift(wire: CreateJointRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.kind = FromGuest::lift(wire.kind, bytes)?;
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.other = FromGuest::lift(wire.other, bytes)?;
            record.anchor = FromGuest::lift(wire.anchor, bytes)?;
            record.axis = FromGuest::lift(wire.axis, bytes)?;
            record.position = Option::lift(wire.position, bytes)?.unwrap_or(record.position);
            record.limits = FromGuest::lift(wire.limits, bytes)?;
            record.damping = Option::lift(wire.damping, bytes)?.unwrap_or(record.damping);
            record.break_force = FromGuest::lift(wire.break_force, bytes)?;
            record.collide = Option::lift(wire.collide, bytes)?.unwrap_or(record.collide);
            record.name = FromGuest::lift(wire.name, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct CreatedJointWire {
    #[component(name = "joint")]
    joint: u64,
    #[component(name = "name")]
    name: String,
}

impl ToGuest for CreatedJoint {
    type Wire = CreatedJointWire;

    fn lower(self) -> CreatedJointWire {
        CreatedJointWire { joint: self.joint.lower(), name: self.name.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct SetJointMotorRequestWire {
    #[component(name = "joint")]
    joint: typed::ActorRefWire,
    #[component(name = "position")]
    position: Option<f64>,
    #[component(name = "velocity")]
    velocity: Option<f64>,
    #[component(name = "max-force")]
    max_force: Option<f64>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for SetJointMotorRequest {
    type Wire = SetJointMotorRequestWire;

    fn lift(wire: SetJointMotorRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.joint = FromGuest::lift(wire.joint, bytes)?;
            record.position = FromGuest::lift(wire.position, bytes)?;
            record.velocity = FromGuest::lift(wire.velocity, bytes)?;
            record.max_force = FromGuest::lift(wire.max_force, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct SetJointPositionRequestWire {
    #[component(name = "joint")]
    joint: typed::ActorRefWire,
    #[component(name = "position")]
    position: f64,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for SetJointPositionRequest {
    type Wire = SetJointPositionRequestWire;

    fn lift(wire: SetJointPositionRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.joint = FromGuest::lift(wire.joint, bytes)?;
            record.position = FromGuest::lift(wire.position, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct SolveIkRequestWire {
    #[component(name = "actor")]
    actor: typed::ActorRefWire,
    #[component(name = "location")]
    location: Vec3Wire,
    #[component(name = "rotation")]
    rotation: Option<RotatorWire>,
    #[component(name = "offset")]
    offset: Option<Vec3Wire>,
    #[component(name = "drive-seconds")]
    drive_seconds: Option<f64>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for SolveIkRequest {
    type Wire = SolveIkRequestWire;

    fn lift(wire: SolveIkRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.location = FromGuest::lift(wire.location, bytes)?;
            record.rotation = FromGuest::lift(wire.rotation, bytes)?;
            record.offset = Option::lift(wire.offset, bytes)?.unwrap_or(record.offset);
            record.drive_seconds = FromGuest::lift(wire.drive_seconds, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct JointPositionWire {
    #[component(name = "joint")]
    joint: u64,
    #[component(name = "name")]
    name: String,
    #[component(name = "position")]
    position: f64,
}

impl ToGuest for JointPosition {
    type Wire = JointPositionWire;

    fn lower(self) -> JointPositionWire {
        JointPositionWire {
            joint: self.joint.lower(),
            name: self.name.lower(),
            position: self.position.lower(),
        }
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct IkSolutionWire {
    #[component(name = "joints")]
    joints: Vec<JointPositionWire>,
    #[component(name = "reached")]
    reached: bool,
    #[component(name = "distance")]
    distance: f64,
    #[component(name = "angle")]
    angle: f64,
}

impl ToGuest for IkSolution {
    type Wire = IkSolutionWire;

    fn lower(self) -> IkSolutionWire {
        IkSolutionWire {
            joints: self.joints.lower(),
            reached: self.reached.lower(),
            distance: self.distance.lower(),
            angle: self.angle.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct GetJointStateRequestWire {
    #[component(name = "joint")]
    joint: typed::ActorRefWire,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for GetJointStateRequest {
    type Wire = GetJointStateRequestWire;

    fn lift(wire: GetJointStateRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.joint = FromGuest::lift(wire.joint, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct JointStateWire {
    #[component(name = "position")]
    position: f64,
    #[component(name = "velocity")]
    velocity: f64,
    #[component(name = "force")]
    force: f64,
    #[component(name = "reaction")]
    reaction: Vec3Wire,
    #[component(name = "broken")]
    broken: bool,
}

impl ToGuest for JointState {
    type Wire = JointStateWire;

    fn lower(self) -> JointStateWire {
        JointStateWire {
            position: self.position.lower(),
            velocity: self.velocity.lower(),
            force: self.force.lower(),
            reaction: self.reaction.lower(),
            broken: self.broken.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct DestroyJointRequestWire {
    #[component(name = "joint")]
    joint: typed::ActorRefWire,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for DestroyJointRequest {
    type Wire = DestroyJointRequestWire;

    fn lift(wire: DestroyJointRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.joint = FromGuest::lift(wire.joint, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct ListJointsRequestWire {
    #[component(name = "actor")]
    actor: Option<typed::ActorRefWire>,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for ListJointsRequest {
    type Wire = ListJointsRequestWire;

    fn lift(wire: ListJointsRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct JointInfoWire {
    #[component(name = "joint")]
    joint: u64,
    #[component(name = "name")]
    name: String,
    #[component(name = "kind")]
    kind: JointKindWire,
    #[component(name = "actor")]
    actor: u64,
    #[component(name = "other")]
    other: Option<u64>,
    #[component(name = "position")]
    position: f64,
    #[component(name = "limits")]
    limits: Option<Vec<f64>>,
    #[component(name = "broken")]
    broken: bool,
}

impl ToGuest for JointInfo {
    type Wire = JointInfoWire;

    fn lower(self) -> JointInfoWire {
        JointInfoWire {
            joint: self.joint.lower(),
            name: self.name.lower(),
            kind: self.kind.lower(),
            actor: self.actor.lower(),
            other: self.other.lower(),
            position: self.position.lower(),
            limits: self.limits.lower(),
            broken: self.broken.lower(),
        }
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct JointListWire {
    #[component(name = "joints")]
    joints: Vec<JointInfoWire>,
}

impl ToGuest for JointList {
    type Wire = JointListWire;

    fn lower(self) -> JointListWire {
        JointListWire { joints: self.joints.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct GetContactsRequestWire {
    #[component(name = "actor")]
    actor: typed::ActorRefWire,
    #[component(name = "arena")]
    arena: Option<u64>,
}

impl FromGuest for GetContactsRequest {
    type Wire = GetContactsRequestWire;

    fn lift(wire: GetContactsRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actor = FromGuest::lift(wire.actor, bytes)?;
            record.arena = FromGuest::lift(wire.arena, bytes)?;
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct ContactPointWire {
    #[component(name = "other")]
    other: u64,
    #[component(name = "point")]
    point: Vec3Wire,
    #[component(name = "normal")]
    normal: Vec3Wire,
    #[component(name = "force")]
    force: Vec3Wire,
}

impl ToGuest for ContactPoint {
    type Wire = ContactPointWire;

    fn lower(self) -> ContactPointWire {
        ContactPointWire {
            other: self.other.lower(),
            point: self.point.lower(),
            normal: self.normal.lower(),
            force: self.force.lower(),
        }
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct ContactListWire {
    #[component(name = "contacts")]
    contacts: Vec<ContactPointWire>,
    #[component(name = "force")]
    force: Vec3Wire,
}

impl ToGuest for ContactList {
    type Wire = ContactListWire;

    fn lower(self) -> ContactListWire {
        ContactListWire { contacts: self.contacts.lower(), force: self.force.lower() }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct GetActorPosesRequestWire {
    #[component(name = "actors")]
    actors: Vec<u64>,
    #[component(name = "rotations")]
    rotations: Option<bool>,
    #[component(name = "velocities")]
    velocities: Option<bool>,
    #[component(name = "local")]
    local: Option<bool>,
}

impl FromGuest for GetActorPosesRequest {
    type Wire = GetActorPosesRequestWire;

    fn lift(wire: GetActorPosesRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actors = FromGuest::lift(wire.actors, bytes)?;
            record.rotations = Option::lift(wire.rotations, bytes)?.unwrap_or(record.rotations);
            record.velocities = Option::lift(wire.velocities, bytes)?.unwrap_or(record.velocities);
            record.local = Option::lift(wire.local, bytes)?.unwrap_or(record.local);
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct ActorPosesWire {
    #[component(name = "locations")]
    locations: Vec<f64>,
    #[component(name = "quaternions")]
    quaternions: Vec<f64>,
    #[component(name = "rotations")]
    rotations: Vec<f64>,
    #[component(name = "velocities")]
    velocities: Vec<f64>,
}

impl ToGuest for ActorPoses {
    type Wire = ActorPosesWire;

    fn lower(self) -> ActorPosesWire {
        ActorPosesWire {
            locations: self.locations.lower(),
            quaternions: self.quaternions.lower(),
            rotations: self.rotations.lower(),
            velocities: self.velocities.lower(),
        }
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct SetActorPosesRequestWire {
    #[component(name = "actors")]
    actors: Vec<u64>,
    #[component(name = "locations")]
    locations: Option<Vec<f64>>,
    #[component(name = "quaternions")]
    quaternions: Option<Vec<f64>>,
    #[component(name = "rotations")]
    rotations: Option<Vec<f64>>,
    #[component(name = "keep-velocity")]
    keep_velocity: Option<bool>,
    #[component(name = "local")]
    local: Option<bool>,
}

impl FromGuest for SetActorPosesRequest {
    type Wire = SetActorPosesRequestWire;

    fn lift(wire: SetActorPosesRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actors = FromGuest::lift(wire.actors, bytes)?;
            record.locations = FromGuest::lift(wire.locations, bytes)?;
            record.quaternions = FromGuest::lift(wire.quaternions, bytes)?;
            record.rotations = FromGuest::lift(wire.rotations, bytes)?;
            record.keep_velocity = Option::lift(wire.keep_velocity, bytes)?.unwrap_or(record.keep_velocity);
            record.local = Option::lift(wire.local, bytes)?.unwrap_or(record.local);
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct SetActorVelocitiesRequestWire {
    #[component(name = "actors")]
    actors: Vec<u64>,
    #[component(name = "velocities")]
    velocities: Option<Vec<f64>>,
    #[component(name = "angular-velocities")]
    angular_velocities: Option<Vec<f64>>,
    #[component(name = "local")]
    local: Option<bool>,
}

impl FromGuest for SetActorVelocitiesRequest {
    type Wire = SetActorVelocitiesRequestWire;

    fn lift(wire: SetActorVelocitiesRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actors = FromGuest::lift(wire.actors, bytes)?;
            record.velocities = FromGuest::lift(wire.velocities, bytes)?;
            record.angular_velocities = FromGuest::lift(wire.angular_velocities, bytes)?;
            record.local = Option::lift(wire.local, bytes)?.unwrap_or(record.local);
            record
        })
    }
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub(crate) struct MoveActorsRequestWire {
    #[component(name = "actors")]
    actors: Vec<u64>,
    #[component(name = "targets")]
    targets: Vec<f64>,
    #[component(name = "speed")]
    speed: Option<f64>,
    #[component(name = "tolerance")]
    tolerance: Option<f64>,
    #[component(name = "facing")]
    facing: Option<FacingWire>,
    #[component(name = "local")]
    local: Option<bool>,
}

impl FromGuest for MoveActorsRequest {
    type Wire = MoveActorsRequestWire;

    fn lift(wire: MoveActorsRequestWire, bytes: &mut usize) -> Result<Self, Error> {
        Ok({
            let mut record = Self::default();
            record.actors = FromGuest::lift(wire.actors, bytes)?;
            record.targets = FromGuest::lift(wire.targets, bytes)?;
            record.speed = Option::lift(wire.speed, bytes)?.unwrap_or(record.speed);
            record.tolerance = Option::lift(wire.tolerance, bytes)?.unwrap_or(record.tolerance);
            record.facing = FromGuest::lift(wire.facing, bytes)?;
            record.local = Option::lift(wire.local, bytes)?.unwrap_or(record.local);
            record
        })
    }
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub(crate) struct MoveOutcomesWire {
    #[component(name = "reached")]
    reached: Vec<bool>,
    #[component(name = "locations")]
    locations: Vec<f64>,
    #[component(name = "hits")]
    hits: Vec<u64>,
}

impl ToGuest for MoveOutcomes {
    type Wire = MoveOutcomesWire;

    fn lower(self) -> MoveOutcomesWire {
        MoveOutcomesWire {
            reached: self.reached.lower(),
            locations: self.locations.lower(),
            hits: self.hits.lower(),
        }
    }
}
