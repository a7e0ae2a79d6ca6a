// Generated from wit/ by `cargo xtask codegen`. Do not edit.

use serde::Serialize;
use serde_json::Value;

use super::types::*;
use crate::check::Check;
use crate::decode::{Decode, Fault, Fields};
use crate::operation::result_type;
use crate::{CustomRequest, Operation, Shape, Shaped};

/// Every command that `wit/` declares.
pub static OPERATIONS: &[Operation] = &[
    Operation {
        name: "Hello",
        aliases: &[],
        interface: "session",
        function: "hello",
        description: "Tells which protocol version and capabilities the server has. Sending it is optional.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(HelloRequest::SHAPE),
        result: Some(Greeting::SHAPE),
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::Hello),
    },
    Operation {
        name: "Ping",
        aliases: &[],
        interface: "session",
        function: "ping",
        description: "Answers at once, even while a script keeps the world busy.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: None,
        result: None,
        decode: |value, warnings| {
            Fields::<0>::open(value, &Shape::NO_FIELDS, warnings).map(|_| Request::Ping)
        },
    },
    Operation {
        name: "ListCommands",
        aliases: &[],
        interface: "session",
        function: "list-commands",
        description: "Lists the commands that this world understands, with their schemas.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: None,
        result: Some(CommandList::SHAPE),
        decode: |value, warnings| {
            Fields::<0>::open(value, &Shape::NO_FIELDS, warnings).map(|_| Request::ListCommands)
        },
    },
    Operation {
        name: "Batch",
        aliases: &[],
        interface: "tasks",
        function: "batch",
        description: "Starts commands on one frame, in order, and answers when all have ended. A failure stops or undoes none of the others.",
        multi_frame: true,
        reads: false,
        client_only: false,
        parameters: Some(BatchRequest::SHAPE),
        result: Some(BatchResults::SHAPE),
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::Batch),
    },
    Operation {
        name: "Cancel",
        aliases: &[],
        interface: "tasks",
        function: "cancel",
        description: "Ends a running command, which is then answered with `CANCELLED`. Give `requestId` or `task`.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(CancelRequest::SHAPE),
        result: None,
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::Cancel),
    },
    Operation {
        name: "WaitTask",
        aliases: &[],
        interface: "tasks",
        function: "wait-task",
        description: "Waits for a detached task, and answers as that task did: with its status, code, message and data.",
        multi_frame: true,
        reads: true,
        client_only: true,
        parameters: Some(WaitTaskRequest::SHAPE),
        result: Some(Shape::Json),
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::WaitTask),
    },
    Operation {
        name: "ListTasks",
        aliases: &[],
        interface: "tasks",
        function: "list-tasks",
        description: "Lists this world's running tasks and what each waits for. Ask this when a call seems stuck.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: None,
        result: Some(TaskList::SHAPE),
        decode: |value, warnings| {
            Fields::<0>::open(value, &Shape::NO_FIELDS, warnings).map(|_| Request::ListTasks)
        },
    },
    Operation {
        name: "SetClock",
        aliases: &[],
        interface: "time",
        function: "set-clock",
        description: "Changes this world's clock.",
        multi_frame: false,
        reads: false,
        client_only: true,
        parameters: Some(SetClockRequest::SHAPE),
        result: None,
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::SetClock),
    },
    Operation {
        name: "Step",
        aliases: &[],
        interface: "time",
        function: "step",
        description: "Runs frames, under any clock. One caller's steps add up; the steps of different callers overlap. While a lockstep has members, anyone else's step fails with `FAILED_PRECONDITION`.",
        multi_frame: true,
        reads: false,
        client_only: false,
        parameters: Some(StepRequest::SHAPE),
        result: Some(FrameReached::SHAPE),
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::Step),
    },
    Operation {
        name: "WaitFrames",
        aliases: &[],
        interface: "time",
        function: "wait-frames",
        description: "Waits until frames have run. Under the manual clock, somebody else has to step them.",
        multi_frame: true,
        reads: true,
        client_only: false,
        parameters: Some(WaitFramesRequest::SHAPE),
        result: Some(FrameReached::SHAPE),
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::WaitFrames),
    },
    Operation {
        name: "JoinLockstep",
        aliases: &[],
        interface: "time",
        function: "join-lockstep",
        description: "Shares the clock with the other members: a frame runs once each has stepped or awaits a multi-frame command.",
        multi_frame: false,
        reads: false,
        client_only: true,
        parameters: None,
        result: None,
        decode: |value, warnings| {
            Fields::<0>::open(value, &Shape::NO_FIELDS, warnings).map(|_| Request::JoinLockstep)
        },
    },
    Operation {
        name: "LeaveLockstep",
        aliases: &[],
        interface: "time",
        function: "leave-lockstep",
        description: "Stops counting as a member of the lockstep. Closing the connection does the same.",
        multi_frame: false,
        reads: false,
        client_only: true,
        parameters: None,
        result: None,
        decode: |value, warnings| {
            Fields::<0>::open(value, &Shape::NO_FIELDS, warnings).map(|_| Request::LeaveLockstep)
        },
    },
    Operation {
        name: "CreateWorld",
        aliases: &[],
        interface: "worlds",
        function: "create-world",
        description: "Creates a world, and answers once its level is loaded.",
        multi_frame: false,
        reads: false,
        client_only: true,
        parameters: Some(CreateWorldRequest::SHAPE),
        result: Some(WorldInfo::SHAPE),
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::CreateWorld),
    },
    Operation {
        name: "DestroyWorld",
        aliases: &[],
        interface: "worlds",
        function: "destroy-world",
        description: "Destroys a world. Its unanswered requests end with `ABORTED`.",
        multi_frame: false,
        reads: false,
        client_only: true,
        parameters: Some(DestroyWorldRequest::SHAPE),
        result: None,
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::DestroyWorld),
    },
    Operation {
        name: "ListWorlds",
        aliases: &[],
        interface: "worlds",
        function: "list-worlds",
        description: "Lists the server's worlds.",
        multi_frame: false,
        reads: true,
        client_only: true,
        parameters: None,
        result: Some(WorldList::SHAPE),
        decode: |value, warnings| {
            Fields::<0>::open(value, &Shape::NO_FIELDS, warnings).map(|_| Request::ListWorlds)
        },
    },
    Operation {
        name: "UploadScenario",
        aliases: &[],
        interface: "scenarios",
        function: "upload-scenario",
        description: "Compiles and stores a scenario. If it does not compile, an earlier one of that name stays.",
        multi_frame: false,
        reads: false,
        client_only: true,
        parameters: Some(UploadScenarioRequest::SHAPE),
        result: Some(ScenarioInfo::SHAPE),
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::UploadScenario),
    },
    Operation {
        name: "InvokeScenario",
        aliases: &[],
        interface: "scenarios",
        function: "invoke-scenario",
        description: "Runs a stored scenario to its end, for at most 600 seconds of world time unless the request has a `timeout`. Any outcome but `passed` is an error whose `data` still holds the report.",
        multi_frame: true,
        reads: false,
        client_only: true,
        parameters: Some(InvokeScenarioRequest::SHAPE),
        result: Some(RunReport::SHAPE),
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::InvokeScenario),
    },
    Operation {
        name: "InstallScenario",
        aliases: &[],
        interface: "scenarios",
        function: "install-scenario",
        description: "Keeps a stored scenario running in this world. The commands that it registers are listed and called like any other. Installing it again, or uploading a new version, swaps it without a restart.",
        multi_frame: true,
        reads: false,
        client_only: true,
        parameters: Some(InstallScenarioRequest::SHAPE),
        result: Some(InstalledScenario::SHAPE),
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::InstallScenario),
    },
    Operation {
        name: "UninstallScenario",
        aliases: &[],
        interface: "scenarios",
        function: "uninstall-scenario",
        description: "Ends an installed script and removes its commands. Calls that it has not answered end with `ABORTED`.",
        multi_frame: false,
        reads: false,
        client_only: true,
        parameters: Some(UninstallScenarioRequest::SHAPE),
        result: None,
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::UninstallScenario),
    },
    Operation {
        name: "ListScenarios",
        aliases: &[],
        interface: "scenarios",
        function: "list-scenarios",
        description: "Lists the stored scenarios.",
        multi_frame: false,
        reads: true,
        client_only: true,
        parameters: None,
        result: Some(ScenarioList::SHAPE),
        decode: |value, warnings| {
            Fields::<0>::open(value, &Shape::NO_FIELDS, warnings).map(|_| Request::ListScenarios)
        },
    },
    Operation {
        name: "DeleteScenario",
        aliases: &[],
        interface: "scenarios",
        function: "delete-scenario",
        description: "Deletes a stored scenario. Runs that have started go on.",
        multi_frame: false,
        reads: false,
        client_only: true,
        parameters: Some(DeleteScenarioRequest::SHAPE),
        result: None,
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::DeleteScenario),
    },
    Operation {
        name: "Subscribe",
        aliases: &[],
        interface: "events",
        function: "subscribe",
        description: "Pushes matching events to this connection from now on.",
        multi_frame: false,
        reads: true,
        client_only: true,
        parameters: Some(SubscribeRequest::SHAPE),
        result: Some(Subscribed::SHAPE),
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::Subscribe),
    },
    Operation {
        name: "WatchActors",
        aliases: &[],
        interface: "events",
        function: "watch-actors",
        description: "Pushes chosen fields of chosen actors as an `ActorStates` event every so many frames. Its `data` has `subscription` and `actors`. Watching makes no frame run.",
        multi_frame: false,
        reads: true,
        client_only: true,
        parameters: Some(WatchActorsRequest::SHAPE),
        result: Some(Subscribed::SHAPE),
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::WatchActors),
    },
    Operation {
        name: "Unsubscribe",
        aliases: &[],
        interface: "events",
        function: "unsubscribe",
        description: "Ends one of this connection's subscriptions.",
        multi_frame: false,
        reads: true,
        client_only: true,
        parameters: Some(UnsubscribeRequest::SHAPE),
        result: None,
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::Unsubscribe),
    },
    Operation {
        name: "WaitForEvent",
        aliases: &[],
        interface: "events",
        function: "wait-for-event",
        description: "Gives the oldest matching event that this caller has not been given yet, and waits if there is none. It looks back to the caller's first command in this world, or to the last level load or reset, so acting first and waiting afterwards misses nothing.",
        multi_frame: true,
        reads: true,
        client_only: false,
        parameters: Some(WaitForEventRequest::SHAPE),
        result: Some(Event::SHAPE),
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::WaitForEvent),
    },
    Operation {
        name: "Emit",
        aliases: &[],
        interface: "events",
        function: "emit",
        description: "Reports an event of the caller's own to everyone who listens in this world.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(EmitRequest::SHAPE),
        result: None,
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::Emit),
    },
    Operation {
        name: "LoadLevel",
        aliases: &["LoadMap"],
        interface: "levels",
        function: "load-level",
        description: "Replaces everything in the world with a level. It takes no world time. Moves end with `ABORTED`, and earlier ids give `STALE_ID`. If it fails, the old level goes on.",
        multi_frame: true,
        reads: false,
        client_only: false,
        parameters: Some(LoadLevelRequest::SHAPE),
        result: Some(LoadedLevel::SHAPE),
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::LoadLevel),
    },
    Operation {
        name: "ResetLevel",
        aliases: &[],
        interface: "levels",
        function: "reset-level",
        description: "Puts the world back as its level was loaded. It takes no world time. Moves end with `ABORTED`, and earlier ids give `STALE_ID`.",
        multi_frame: true,
        reads: false,
        client_only: false,
        parameters: Some(ResetLevelRequest::SHAPE),
        result: None,
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::ResetLevel),
    },
    Operation {
        name: "StateHash",
        aliases: &[],
        interface: "state",
        function: "state-hash",
        description: "Hashes what is simulated. Ids, generated names, paths, frame numbers, anchors and scripts' random streams are left out.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(StateHashRequest::SHAPE),
        result: Some(HashedState::SHAPE),
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::StateHash),
    },
    Operation {
        name: "SpawnActor",
        aliases: &[],
        interface: "actors",
        function: "spawn-actor",
        description: "Adds an actor to the world.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(SpawnActorRequest::SHAPE),
        result: Some(SpawnedActor::SHAPE),
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::SpawnActor),
    },
    Operation {
        name: "DestroyActor",
        aliases: &[],
        interface: "actors",
        function: "destroy-actor",
        description: "Removes an actor. Its moves end with `ABORTED`, and its id gives `STALE_ID` from then on.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(DestroyActorRequest::SHAPE),
        result: None,
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::DestroyActor),
    },
    Operation {
        name: "QueryState",
        aliases: &[],
        interface: "actors",
        function: "query-state",
        description: "Lists the actors that match every filter given.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(QueryStateRequest::SHAPE),
        result: Some(ActorList::SHAPE),
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::QueryState),
    },
    Operation {
        name: "GetActorState",
        aliases: &[],
        interface: "actors",
        function: "get-actor-state",
        description: "Reads one actor's state.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(GetActorStateRequest::SHAPE),
        result: Some(ActorState::SHAPE),
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::GetActorState),
    },
    Operation {
        name: "GetActorLocation",
        aliases: &[],
        interface: "actors",
        function: "get-actor-location",
        description: "Reads where an actor is.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(GetActorLocationRequest::SHAPE),
        result: Some(ActorLocation::SHAPE),
        decode: |value, warnings| Decode::decode(value, warnings).map(Request::GetActorLocation),
    },
];

/// A command with its parameters. It serialises as just the parameters.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Request {
    /// Tells which protocol version and capabilities the server has. Sending it is optional.
    Hello(HelloRequest),
    /// Answers at once, even while a script keeps the world busy.
    Ping,
    /// Lists the commands that this world understands, with their schemas.
    ListCommands,
    /// Starts commands on one frame, in order, and answers when all have ended. A failure stops or undoes
    /// none of the others.
    Batch(BatchRequest),
    /// Ends a running command, which is then answered with `CANCELLED`. Give `requestId` or `task`.
    Cancel(CancelRequest),
    /// Waits for a detached task, and answers as that task did: with its status, code, message and data.
    WaitTask(WaitTaskRequest),
    /// Lists this world's running tasks and what each waits for. Ask this when a call seems stuck.
    ListTasks,
    /// Changes this world's clock.
    SetClock(SetClockRequest),
    /// Runs frames, under any clock. One caller's steps add up; the steps of different callers overlap.
    /// While a lockstep has members, anyone else's step fails with `FAILED_PRECONDITION`.
    Step(StepRequest),
    /// Waits until frames have run. Under the manual clock, somebody else has to step them.
    WaitFrames(WaitFramesRequest),
    /// Shares the clock with the other members: a frame runs once each has stepped or awaits a
    /// multi-frame command.
    JoinLockstep,
    /// Stops counting as a member of the lockstep. Closing the connection does the same.
    LeaveLockstep,
    /// Creates a world, and answers once its level is loaded.
    CreateWorld(CreateWorldRequest),
    /// Destroys a world. Its unanswered requests end with `ABORTED`.
    DestroyWorld(DestroyWorldRequest),
    /// Lists the server's worlds.
    ListWorlds,
    /// Compiles and stores a scenario. If it does not compile, an earlier one of that name stays.
    UploadScenario(UploadScenarioRequest),
    /// Runs a stored scenario to its end, for at most 600 seconds of world time unless the request has a
    /// `timeout`. Any outcome but `passed` is an error whose `data` still holds the report.
    InvokeScenario(InvokeScenarioRequest),
    /// Keeps a stored scenario running in this world. The commands that it registers are listed and called
    /// like any other. Installing it again, or uploading a new version, swaps it without a restart.
    InstallScenario(InstallScenarioRequest),
    /// Ends an installed script and removes its commands. Calls that it has not answered end with `ABORTED`.
    UninstallScenario(UninstallScenarioRequest),
    /// Lists the stored scenarios.
    ListScenarios,
    /// Deletes a stored scenario. Runs that have started go on.
    DeleteScenario(DeleteScenarioRequest),
    /// Pushes matching events to this connection from now on.
    Subscribe(SubscribeRequest),
    /// Pushes chosen fields of chosen actors as an `ActorStates` event every so many frames. Its `data` has
    /// `subscription` and `actors`. Watching makes no frame run.
    WatchActors(WatchActorsRequest),
    /// Ends one of this connection's subscriptions.
    Unsubscribe(UnsubscribeRequest),
    /// Gives the oldest matching event that this caller has not been given yet, and waits if there is none.
    /// It looks back to the caller's first command in this world, or to the last level load or reset, so
    /// acting first and waiting afterwards misses nothing.
    WaitForEvent(WaitForEventRequest),
    /// Reports an event of the caller's own to everyone who listens in this world.
    Emit(EmitRequest),
    /// Replaces everything in the world with a level. It takes no world time. Moves end with `ABORTED`,
    /// and earlier ids give `STALE_ID`. If it fails, the old level goes on.
    LoadLevel(LoadLevelRequest),
    /// Puts the world back as its level was loaded. It takes no world time. Moves end with `ABORTED`, and
    /// earlier ids give `STALE_ID`.
    ResetLevel(ResetLevelRequest),
    /// Hashes what is simulated. Ids, generated names, paths, frame numbers, anchors and scripts' random
    /// streams are left out.
    StateHash(StateHashRequest),
    /// Adds an actor to the world.
    SpawnActor(SpawnActorRequest),
    /// Removes an actor. Its moves end with `ABORTED`, and its id gives `STALE_ID` from then on.
    DestroyActor(DestroyActorRequest),
    /// Lists the actors that match every filter given.
    QueryState(QueryStateRequest),
    /// Reads one actor's state.
    GetActorState(GetActorStateRequest),
    /// Reads where an actor is.
    GetActorLocation(GetActorLocationRequest),

    /// A command that `wit/` does not declare: an engine's own, a script's, or a typo.
    Custom(CustomRequest),
}

impl Request {
    /// Its declaration, unless it is [`Request::Custom`].
    pub fn operation(&self) -> Option<&'static Operation> {
        match self {
            Self::Hello { .. } => Some(&OPERATIONS[0]),
            Self::Ping { .. } => Some(&OPERATIONS[1]),
            Self::ListCommands { .. } => Some(&OPERATIONS[2]),
            Self::Batch { .. } => Some(&OPERATIONS[3]),
            Self::Cancel { .. } => Some(&OPERATIONS[4]),
            Self::WaitTask { .. } => Some(&OPERATIONS[5]),
            Self::ListTasks { .. } => Some(&OPERATIONS[6]),
            Self::SetClock { .. } => Some(&OPERATIONS[7]),
            Self::Step { .. } => Some(&OPERATIONS[8]),
            Self::WaitFrames { .. } => Some(&OPERATIONS[9]),
            Self::JoinLockstep { .. } => Some(&OPERATIONS[10]),
            Self::LeaveLockstep { .. } => Some(&OPERATIONS[11]),
            Self::CreateWorld { .. } => Some(&OPERATIONS[12]),
            Self::DestroyWorld { .. } => Some(&OPERATIONS[13]),
            Self::ListWorlds { .. } => Some(&OPERATIONS[14]),
            Self::UploadScenario { .. } => Some(&OPERATIONS[15]),
            Self::InvokeScenario { .. } => Some(&OPERATIONS[16]),
            Self::InstallScenario { .. } => Some(&OPERATIONS[17]),
            Self::UninstallScenario { .. } => Some(&OPERATIONS[18]),
            Self::ListScenarios { .. } => Some(&OPERATIONS[19]),
            Self::DeleteScenario { .. } => Some(&OPERATIONS[20]),
            Self::Subscribe { .. } => Some(&OPERATIONS[21]),
            Self::WatchActors { .. } => Some(&OPERATIONS[22]),
            Self::Unsubscribe { .. } => Some(&OPERATIONS[23]),
            Self::WaitForEvent { .. } => Some(&OPERATIONS[24]),
            Self::Emit { .. } => Some(&OPERATIONS[25]),
            Self::LoadLevel { .. } => Some(&OPERATIONS[26]),
            Self::ResetLevel { .. } => Some(&OPERATIONS[27]),
            Self::StateHash { .. } => Some(&OPERATIONS[28]),
            Self::SpawnActor { .. } => Some(&OPERATIONS[29]),
            Self::DestroyActor { .. } => Some(&OPERATIONS[30]),
            Self::QueryState { .. } => Some(&OPERATIONS[31]),
            Self::GetActorState { .. } => Some(&OPERATIONS[32]),
            Self::GetActorLocation { .. } => Some(&OPERATIONS[33]),
            Self::Custom(_) => None,
        }
    }

    pub(crate) fn check_fields(&self) -> Result<(), Fault> {
        match self {
            Self::Hello(request) => request.check(),
            Self::Batch(request) => request.check(),
            Self::Cancel(request) => request.check(),
            Self::WaitTask(request) => request.check(),
            Self::SetClock(request) => request.check(),
            Self::Step(request) => request.check(),
            Self::WaitFrames(request) => request.check(),
            Self::CreateWorld(request) => request.check(),
            Self::DestroyWorld(request) => request.check(),
            Self::UploadScenario(request) => request.check(),
            Self::InvokeScenario(request) => request.check(),
            Self::InstallScenario(request) => request.check(),
            Self::UninstallScenario(request) => request.check(),
            Self::DeleteScenario(request) => request.check(),
            Self::Subscribe(request) => request.check(),
            Self::WatchActors(request) => request.check(),
            Self::Unsubscribe(request) => request.check(),
            Self::WaitForEvent(request) => request.check(),
            Self::Emit(request) => request.check(),
            Self::LoadLevel(request) => request.check(),
            Self::ResetLevel(request) => request.check(),
            Self::StateHash(request) => request.check(),
            Self::SpawnActor(request) => request.check(),
            Self::DestroyActor(request) => request.check(),
            Self::QueryState(request) => request.check(),
            Self::GetActorState(request) => request.check(),
            Self::GetActorLocation(request) => request.check(),
            _ => Ok(()),
        }
    }
}

impl From<HelloRequest> for Request {
    fn from(request: HelloRequest) -> Self {
        Self::Hello(request)
    }
}

impl From<BatchRequest> for Request {
    fn from(request: BatchRequest) -> Self {
        Self::Batch(request)
    }
}

impl From<CancelRequest> for Request {
    fn from(request: CancelRequest) -> Self {
        Self::Cancel(request)
    }
}

impl From<WaitTaskRequest> for Request {
    fn from(request: WaitTaskRequest) -> Self {
        Self::WaitTask(request)
    }
}

impl From<SetClockRequest> for Request {
    fn from(request: SetClockRequest) -> Self {
        Self::SetClock(request)
    }
}

impl From<StepRequest> for Request {
    fn from(request: StepRequest) -> Self {
        Self::Step(request)
    }
}

impl From<WaitFramesRequest> for Request {
    fn from(request: WaitFramesRequest) -> Self {
        Self::WaitFrames(request)
    }
}

impl From<CreateWorldRequest> for Request {
    fn from(request: CreateWorldRequest) -> Self {
        Self::CreateWorld(request)
    }
}

impl From<DestroyWorldRequest> for Request {
    fn from(request: DestroyWorldRequest) -> Self {
        Self::DestroyWorld(request)
    }
}

impl From<UploadScenarioRequest> for Request {
    fn from(request: UploadScenarioRequest) -> Self {
        Self::UploadScenario(request)
    }
}

impl From<InvokeScenarioRequest> for Request {
    fn from(request: InvokeScenarioRequest) -> Self {
        Self::InvokeScenario(request)
    }
}

impl From<InstallScenarioRequest> for Request {
    fn from(request: InstallScenarioRequest) -> Self {
        Self::InstallScenario(request)
    }
}

impl From<UninstallScenarioRequest> for Request {
    fn from(request: UninstallScenarioRequest) -> Self {
        Self::UninstallScenario(request)
    }
}

impl From<DeleteScenarioRequest> for Request {
    fn from(request: DeleteScenarioRequest) -> Self {
        Self::DeleteScenario(request)
    }
}

impl From<SubscribeRequest> for Request {
    fn from(request: SubscribeRequest) -> Self {
        Self::Subscribe(request)
    }
}

impl From<WatchActorsRequest> for Request {
    fn from(request: WatchActorsRequest) -> Self {
        Self::WatchActors(request)
    }
}

impl From<UnsubscribeRequest> for Request {
    fn from(request: UnsubscribeRequest) -> Self {
        Self::Unsubscribe(request)
    }
}

impl From<WaitForEventRequest> for Request {
    fn from(request: WaitForEventRequest) -> Self {
        Self::WaitForEvent(request)
    }
}

impl From<EmitRequest> for Request {
    fn from(request: EmitRequest) -> Self {
        Self::Emit(request)
    }
}

impl From<LoadLevelRequest> for Request {
    fn from(request: LoadLevelRequest) -> Self {
        Self::LoadLevel(request)
    }
}

impl From<ResetLevelRequest> for Request {
    fn from(request: ResetLevelRequest) -> Self {
        Self::ResetLevel(request)
    }
}

impl From<StateHashRequest> for Request {
    fn from(request: StateHashRequest) -> Self {
        Self::StateHash(request)
    }
}

impl From<SpawnActorRequest> for Request {
    fn from(request: SpawnActorRequest) -> Self {
        Self::SpawnActor(request)
    }
}

impl From<DestroyActorRequest> for Request {
    fn from(request: DestroyActorRequest) -> Self {
        Self::DestroyActor(request)
    }
}

impl From<QueryStateRequest> for Request {
    fn from(request: QueryStateRequest) -> Self {
        Self::QueryState(request)
    }
}

impl From<GetActorStateRequest> for Request {
    fn from(request: GetActorStateRequest) -> Self {
        Self::GetActorState(request)
    }
}

impl From<GetActorLocationRequest> for Request {
    fn from(request: GetActorLocationRequest) -> Self {
        Self::GetActorLocation(request)
    }
}

/// Any command's result. It serialises as the reply's `data`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Response {
    /// The command has nothing to tell.
    Empty {},
    /// A result that is only known as JSON.
    Json(Value),
    /// What a server is.
    Greeting(Greeting),
    /// The commands of a world.
    CommandList(CommandList),
    /// How each command of a batch ended.
    BatchResults(BatchResults),
    /// What a world is working on.
    TaskList(TaskList),
    /// Where a world's clock stands.
    FrameReached(FrameReached),
    /// One world of a server.
    WorldInfo(WorldInfo),
    /// The worlds of a server.
    WorldList(WorldList),
    /// A stored scenario.
    ScenarioInfo(ScenarioInfo),
    /// What happened in one run of a scenario.
    RunReport(RunReport),
    /// A script that now lives in a world.
    InstalledScenario(InstalledScenario),
    /// The scenarios of a server.
    ScenarioList(ScenarioList),
    /// A new subscription.
    Subscribed(Subscribed),
    /// Something that happened.
    Event(Event),
    /// The level that a world now holds.
    LoadedLevel(LoadedLevel),
    /// A fingerprint of a world.
    HashedState(HashedState),
    /// A new actor.
    SpawnedActor(SpawnedActor),
    /// What an actor is and where.
    ActorState(ActorState),
    /// The actors that a query found.
    ActorList(ActorList),
    /// Where an actor is.
    ActorLocation(ActorLocation),
}

result_type!(Greeting);
result_type!(CommandList);
result_type!(BatchResults);
result_type!(TaskList);
result_type!(FrameReached);
result_type!(WorldInfo);
result_type!(WorldList);
result_type!(ScenarioInfo);
result_type!(RunReport);
result_type!(InstalledScenario);
result_type!(ScenarioList);
result_type!(Subscribed);
result_type!(Event);
result_type!(LoadedLevel);
result_type!(HashedState);
result_type!(SpawnedActor);
result_type!(ActorState);
result_type!(ActorList);
result_type!(ActorLocation);
