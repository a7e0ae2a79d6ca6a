// Generated from wit/ by `cargo xtask codegen`. Do not edit.

use serde::Serialize;
use serde_json::Value;

use super::types::*;
use crate::check::Check;
use crate::decode::{Decode, Fault, Fields};
use crate::operation::{pack_as, result_type};
use crate::packed::{Pack, Packer, Unpack};
use crate::weight::{Weigh, weight_of};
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
        decode: |value, warnings| HelloRequest::decode(value, warnings).map(Request::from),
        unpack: |from| HelloRequest::unpack(from).map(Request::from),
        pack: pack_as::<Greeting>,
    },
    Operation {
        name: "Auth",
        aliases: &[],
        interface: "session",
        function: "auth",
        description: "Signs this connection in. On a server with tokens, only `Hello` works before it; one without accepts any token.",
        multi_frame: false,
        reads: true,
        client_only: true,
        parameters: Some(AuthRequest::SHAPE),
        result: Some(SignedIn::SHAPE),
        decode: |value, warnings| AuthRequest::decode(value, warnings).map(Request::from),
        unpack: |from| AuthRequest::unpack(from).map(Request::from),
        pack: pack_as::<SignedIn>,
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
        unpack: |from| from.record(|_| Ok(Request::Ping)),
        pack: pack_as::<()>,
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
        unpack: |from| from.record(|_| Ok(Request::ListCommands)),
        pack: pack_as::<CommandList>,
    },
    Operation {
        name: "Stats",
        aliases: &[],
        interface: "session",
        function: "stats",
        description: "Reports frame times, queues, memory and request counts.",
        multi_frame: false,
        reads: true,
        client_only: true,
        parameters: None,
        result: Some(ServerStats::SHAPE),
        decode: |value, warnings| {
            Fields::<0>::open(value, &Shape::NO_FIELDS, warnings).map(|_| Request::Stats)
        },
        unpack: |from| from.record(|_| Ok(Request::Stats)),
        pack: pack_as::<ServerStats>,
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
        decode: |value, warnings| BatchRequest::decode(value, warnings).map(Request::from),
        unpack: |from| BatchRequest::unpack(from).map(Request::from),
        pack: pack_as::<BatchResults>,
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
        decode: |value, warnings| CancelRequest::decode(value, warnings).map(Request::from),
        unpack: |from| CancelRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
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
        decode: |value, warnings| WaitTaskRequest::decode(value, warnings).map(Request::from),
        unpack: |from| WaitTaskRequest::unpack(from).map(Request::from),
        pack: pack_as::<Value>,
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
        unpack: |from| from.record(|_| Ok(Request::ListTasks)),
        pack: pack_as::<TaskList>,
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
        decode: |value, warnings| SetClockRequest::decode(value, warnings).map(Request::from),
        unpack: |from| SetClockRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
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
        decode: |value, warnings| StepRequest::decode(value, warnings).map(Request::from),
        unpack: |from| StepRequest::unpack(from).map(Request::from),
        pack: pack_as::<FrameReached>,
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
        decode: |value, warnings| WaitFramesRequest::decode(value, warnings).map(Request::from),
        unpack: |from| WaitFramesRequest::unpack(from).map(Request::from),
        pack: pack_as::<FrameReached>,
    },
    Operation {
        name: "PauseScript",
        aliases: &[],
        interface: "time",
        function: "pause-script",
        description: "Stops a test under `callboard test --ui`, with the clock, until `ResumeScripts`. Anywhere else it fails the script. JavaScript and Python call it `world.pause()`.",
        multi_frame: true,
        reads: false,
        client_only: false,
        parameters: None,
        result: None,
        decode: |value, warnings| {
            Fields::<0>::open(value, &Shape::NO_FIELDS, warnings).map(|_| Request::PauseScript)
        },
        unpack: |from| from.record(|_| Ok(Request::PauseScript)),
        pack: pack_as::<()>,
    },
    Operation {
        name: "ResumeScripts",
        aliases: &[],
        interface: "time",
        function: "resume-scripts",
        description: "Ends each `PauseScript` of this world, and gives it back the clock that it had.",
        multi_frame: false,
        reads: false,
        client_only: true,
        parameters: None,
        result: None,
        decode: |value, warnings| {
            Fields::<0>::open(value, &Shape::NO_FIELDS, warnings).map(|_| Request::ResumeScripts)
        },
        unpack: |from| from.record(|_| Ok(Request::ResumeScripts)),
        pack: pack_as::<()>,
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
        unpack: |from| from.record(|_| Ok(Request::JoinLockstep)),
        pack: pack_as::<()>,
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
        unpack: |from| from.record(|_| Ok(Request::LeaveLockstep)),
        pack: pack_as::<()>,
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
        decode: |value, warnings| CreateWorldRequest::decode(value, warnings).map(Request::from),
        unpack: |from| CreateWorldRequest::unpack(from).map(Request::from),
        pack: pack_as::<WorldInfo>,
    },
    Operation {
        name: "ForkWorld",
        aliases: &[],
        interface: "worlds",
        function: "fork-world",
        description: "Copies the request's world as `SaveState` sees it, with its ids and its frame. The copy has no tasks, and starts its resident scripts afresh.",
        multi_frame: false,
        reads: false,
        client_only: true,
        parameters: Some(ForkWorldRequest::SHAPE),
        result: Some(WorldInfo::SHAPE),
        decode: |value, warnings| ForkWorldRequest::decode(value, warnings).map(Request::from),
        unpack: |from| ForkWorldRequest::unpack(from).map(Request::from),
        pack: pack_as::<WorldInfo>,
    },
    Operation {
        name: "Checkpoint",
        aliases: &[],
        interface: "worlds",
        function: "checkpoint",
        description: "Writes this persistent world to disk now, and answers once it is there. The server also does so about every second, and when it stops.",
        multi_frame: false,
        reads: true,
        client_only: true,
        parameters: None,
        result: None,
        decode: |value, warnings| {
            Fields::<0>::open(value, &Shape::NO_FIELDS, warnings).map(|_| Request::Checkpoint)
        },
        unpack: |from| from.record(|_| Ok(Request::Checkpoint)),
        pack: pack_as::<()>,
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
        decode: |value, warnings| DestroyWorldRequest::decode(value, warnings).map(Request::from),
        unpack: |from| DestroyWorldRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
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
        unpack: |from| from.record(|_| Ok(Request::ListWorlds)),
        pack: pack_as::<WorldList>,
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
        decode: |value, warnings| UploadScenarioRequest::decode(value, warnings).map(Request::from),
        unpack: |from| UploadScenarioRequest::unpack(from).map(Request::from),
        pack: pack_as::<ScenarioInfo>,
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
        decode: |value, warnings| InvokeScenarioRequest::decode(value, warnings).map(Request::from),
        unpack: |from| InvokeScenarioRequest::unpack(from).map(Request::from),
        pack: pack_as::<RunReport>,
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
        decode: |value, warnings| InstallScenarioRequest::decode(value, warnings).map(Request::from),
        unpack: |from| InstallScenarioRequest::unpack(from).map(Request::from),
        pack: pack_as::<InstalledScenario>,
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
        decode: |value, warnings| UninstallScenarioRequest::decode(value, warnings).map(Request::from),
        unpack: |from| UninstallScenarioRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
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
        unpack: |from| from.record(|_| Ok(Request::ListScenarios)),
        pack: pack_as::<ScenarioList>,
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
        decode: |value, warnings| DeleteScenarioRequest::decode(value, warnings).map(Request::from),
        unpack: |from| DeleteScenarioRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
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
        decode: |value, warnings| SubscribeRequest::decode(value, warnings).map(Request::from),
        unpack: |from| SubscribeRequest::unpack(from).map(Request::from),
        pack: pack_as::<Subscribed>,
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
        decode: |value, warnings| WatchActorsRequest::decode(value, warnings).map(Request::from),
        unpack: |from| WatchActorsRequest::unpack(from).map(Request::from),
        pack: pack_as::<Subscribed>,
    },
    Operation {
        name: "ViewScene",
        aliases: &[],
        interface: "events",
        function: "view-scene",
        description: "Gives all that it takes to draw up to 20,000 actors. A game over the wire does not have it.",
        multi_frame: false,
        reads: true,
        client_only: true,
        parameters: Some(ViewSceneRequest::SHAPE),
        result: Some(SceneView::SHAPE),
        decode: |value, warnings| ViewSceneRequest::decode(value, warnings).map(Request::from),
        unpack: |from| ViewSceneRequest::unpack(from).map(Request::from),
        pack: pack_as::<SceneView>,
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
        decode: |value, warnings| UnsubscribeRequest::decode(value, warnings).map(Request::from),
        unpack: |from| UnsubscribeRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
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
        decode: |value, warnings| WaitForEventRequest::decode(value, warnings).map(Request::from),
        unpack: |from| WaitForEventRequest::unpack(from).map(Request::from),
        pack: pack_as::<Event>,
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
        decode: |value, warnings| EmitRequest::decode(value, warnings).map(Request::from),
        unpack: |from| EmitRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "ExpectError",
        aliases: &[],
        interface: "events",
        function: "expect-error",
        description: "Says that the game will log an error with this text. Such errors then do not fail the script, and it fails at its end if there was none. Call it before what causes the error; for one at the game's start, call it first.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(ExpectErrorRequest::SHAPE),
        result: None,
        decode: |value, warnings| ExpectErrorRequest::decode(value, warnings).map(Request::from),
        unpack: |from| ExpectErrorRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "ExpectQuit",
        aliases: &[],
        interface: "events",
        function: "expect-quit",
        description: "Lets frames run until the game quits, after which a script goes on without it. The exit status must be 0. Start it before what makes the game quit, and wait for it afterwards. Fails with `DEADLINE_EXCEEDED` if the game goes on.",
        multi_frame: true,
        reads: false,
        client_only: false,
        parameters: Some(ExpectQuitRequest::SHAPE),
        result: None,
        decode: |value, warnings| ExpectQuitRequest::decode(value, warnings).map(Request::from),
        unpack: |from| ExpectQuitRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "TakeErrors",
        aliases: &[],
        interface: "events",
        function: "take-errors",
        description: "Takes the errors that the game has logged since it started, or since the last call, and ends what clients expect.",
        multi_frame: false,
        reads: false,
        client_only: true,
        parameters: None,
        result: Some(TakenErrors::SHAPE),
        decode: |value, warnings| {
            Fields::<0>::open(value, &Shape::NO_FIELDS, warnings).map(|_| Request::TakeErrors)
        },
        unpack: |from| from.record(|_| Ok(Request::TakeErrors)),
        pack: pack_as::<TakenErrors>,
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
        decode: |value, warnings| SpawnActorRequest::decode(value, warnings).map(Request::from),
        unpack: |from| SpawnActorRequest::unpack(from).map(Request::from),
        pack: pack_as::<SpawnedActor>,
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
        decode: |value, warnings| DestroyActorRequest::decode(value, warnings).map(Request::from),
        unpack: |from| DestroyActorRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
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
        decode: |value, warnings| QueryStateRequest::decode(value, warnings).map(Request::from),
        unpack: |from| QueryStateRequest::unpack(from).map(Request::from),
        pack: pack_as::<ActorList>,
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
        decode: |value, warnings| GetActorStateRequest::decode(value, warnings).map(Request::from),
        unpack: |from| GetActorStateRequest::unpack(from).map(Request::from),
        pack: pack_as::<ActorState>,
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
        decode: |value, warnings| GetActorLocationRequest::decode(value, warnings).map(Request::from),
        unpack: |from| GetActorLocationRequest::unpack(from).map(Request::from),
        pack: pack_as::<ActorLocation>,
    },
    Operation {
        name: "SetActorTransform",
        aliases: &[],
        interface: "actors",
        function: "set-actor-transform",
        description: "Puts an actor somewhere at once, whatever is in the way.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(SetActorTransformRequest::SHAPE),
        result: None,
        decode: |value, warnings| SetActorTransformRequest::decode(value, warnings).map(Request::from),
        unpack: |from| SetActorTransformRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "SetActorMaterial",
        aliases: &[],
        interface: "actors",
        function: "set-actor-material",
        description: "Gives every part of an actor one material, and clears its `color` and `texture` properties.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(SetActorMaterialRequest::SHAPE),
        result: None,
        decode: |value, warnings| SetActorMaterialRequest::decode(value, warnings).map(Request::from),
        unpack: |from| SetActorMaterialRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "AttachActor",
        aliases: &[],
        interface: "actors",
        function: "attach-actor",
        description: "Makes an actor follow another. It blocks nothing while it is attached.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(AttachActorRequest::SHAPE),
        result: None,
        decode: |value, warnings| AttachActorRequest::decode(value, warnings).map(Request::from),
        unpack: |from| AttachActorRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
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
        decode: |value, warnings| LoadLevelRequest::decode(value, warnings).map(Request::from),
        unpack: |from| LoadLevelRequest::unpack(from).map(Request::from),
        pack: pack_as::<LoadedLevel>,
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
        decode: |value, warnings| ResetLevelRequest::decode(value, warnings).map(Request::from),
        unpack: |from| ResetLevelRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "GetLevelInfo",
        aliases: &[],
        interface: "levels",
        function: "get-level-info",
        description: "Describes the level: its classes, materials and spawn regions.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(GetLevelInfoRequest::SHAPE),
        result: Some(LevelInfo::SHAPE),
        decode: |value, warnings| GetLevelInfoRequest::decode(value, warnings).map(Request::from),
        unpack: |from| GetLevelInfoRequest::unpack(from).map(Request::from),
        pack: pack_as::<LevelInfo>,
    },
    Operation {
        name: "SaveLevel",
        aliases: &[],
        interface: "levels",
        function: "save-level",
        description: "Writes the actors as they are now, with the level's classes, materials and regions, as a level file. It has no velocities, attachments or arenas, and refers to meshes, textures and scripts by their files.",
        multi_frame: true,
        reads: true,
        client_only: false,
        parameters: Some(SaveLevelRequest::SHAPE),
        result: Some(SavedLevel::SHAPE),
        decode: |value, warnings| SaveLevelRequest::decode(value, warnings).map(Request::from),
        unpack: |from| SaveLevelRequest::unpack(from).map(Request::from),
        pack: pack_as::<SavedLevel>,
    },
    Operation {
        name: "FindSpawnPoint",
        aliases: &[],
        interface: "levels",
        function: "find-spawn-point",
        description: "Draws a location in a spawn region at which an actor of a class stands on the floor and touches nothing else. Fails with `NOT_FOUND` if the region is full.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(FindSpawnPointRequest::SHAPE),
        result: Some(RandomPoint::SHAPE),
        decode: |value, warnings| FindSpawnPointRequest::decode(value, warnings).map(Request::from),
        unpack: |from| FindSpawnPointRequest::unpack(from).map(Request::from),
        pack: pack_as::<RandomPoint>,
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
        decode: |value, warnings| StateHashRequest::decode(value, warnings).map(Request::from),
        unpack: |from| StateHashRequest::unpack(from).map(Request::from),
        pack: pack_as::<HashedState>,
    },
    Operation {
        name: "SaveState",
        aliases: &[],
        interface: "state",
        function: "save-state",
        description: "Saves all that is simulated: levels, arenas, actors, contacts, inputs and random streams. Tasks and scripts' memories are not saved. The world goes on as if nothing had happened.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: None,
        result: Some(SavedState::SHAPE),
        decode: |value, warnings| {
            Fields::<0>::open(value, &Shape::NO_FIELDS, warnings).map(|_| Request::SaveState)
        },
        unpack: |from| from.record(|_| Ok(Request::SaveState)),
        pack: pack_as::<SavedState>,
    },
    Operation {
        name: "RestoreState",
        aliases: &[],
        interface: "state",
        function: "restore-state",
        description: "Replaces the world's content with a saved state, from which it goes on exactly as the saved world did. The saved ids come back, running moves end with `ABORTED`, the level's scripts start again, and `frame` stays as it is.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(RestoreStateRequest::SHAPE),
        result: None,
        decode: |value, warnings| RestoreStateRequest::decode(value, warnings).map(Request::from),
        unpack: |from| RestoreStateRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "GetProperty",
        aliases: &[],
        interface: "properties",
        function: "get-property",
        description: "Reads a property. A path may go on into a value (`location.z`, `tags.0`) or stop at a group (`door`).",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(GetPropertyRequest::SHAPE),
        result: Some(PropertyValue::SHAPE),
        decode: |value, warnings| GetPropertyRequest::decode(value, warnings).map(Request::from),
        unpack: |from| GetPropertyRequest::unpack(from).map(Request::from),
        pack: pack_as::<PropertyValue>,
    },
    Operation {
        name: "SetProperty",
        aliases: &[],
        interface: "properties",
        function: "set-property",
        description: "Writes a property, and returns what it now is.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(SetPropertyRequest::SHAPE),
        result: Some(PropertyValue::SHAPE),
        decode: |value, warnings| SetPropertyRequest::decode(value, warnings).map(Request::from),
        unpack: |from| SetPropertyRequest::unpack(from).map(Request::from),
        pack: pack_as::<PropertyValue>,
    },
    Operation {
        name: "CallMethod",
        aliases: &[],
        interface: "properties",
        function: "call-method",
        description: "Calls one of an actor's methods. In Godot 4, one that awaits answers when it returns, and frames run meanwhile.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(CallMethodRequest::SHAPE),
        result: Some(PropertyValue::SHAPE),
        decode: |value, warnings| CallMethodRequest::decode(value, warnings).map(Request::from),
        unpack: |from| CallMethodRequest::unpack(from).map(Request::from),
        pack: pack_as::<PropertyValue>,
    },
    Operation {
        name: "WaitForSignal",
        aliases: &[],
        interface: "properties",
        function: "wait-for-signal",
        description: "Waits until an actor next emits a signal, one of the engine's own included. Fails with `ABORTED` if it ends first.",
        multi_frame: true,
        reads: true,
        client_only: false,
        parameters: Some(WaitForSignalRequest::SHAPE),
        result: Some(EmittedSignal::SHAPE),
        decode: |value, warnings| WaitForSignalRequest::decode(value, warnings).map(Request::from),
        unpack: |from| WaitForSignalRequest::unpack(from).map(Request::from),
        pack: pack_as::<EmittedSignal>,
    },
    Operation {
        name: "DescribeClass",
        aliases: &[],
        interface: "properties",
        function: "describe-class",
        description: "Lists the properties and methods of a class or an actor.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(DescribeClassRequest::SHAPE),
        result: Some(ClassInfo::SHAPE),
        decode: |value, warnings| DescribeClassRequest::decode(value, warnings).map(Request::from),
        unpack: |from| DescribeClassRequest::unpack(from).map(Request::from),
        pack: pack_as::<ClassInfo>,
    },
    Operation {
        name: "MoveTowards",
        aliases: &[],
        interface: "movement",
        function: "move-towards",
        description: "Moves an actor straight and level, and ends at the first thing that blocks it. Being blocked is a result: `reached` is false and `hit` is the obstacle. Fails with `ABORTED` when a newer move takes over the actor, or the actor ends.",
        multi_frame: true,
        reads: false,
        client_only: false,
        parameters: Some(MoveTowardsRequest::SHAPE),
        result: Some(MoveOutcome::SHAPE),
        decode: |value, warnings| MoveTowardsRequest::decode(value, warnings).map(Request::from),
        unpack: |from| MoveTowardsRequest::unpack(from).map(Request::from),
        pack: pack_as::<MoveOutcome>,
    },
    Operation {
        name: "SetMovement",
        aliases: &[],
        interface: "movement",
        function: "set-movement",
        description: "Drives a character until changed. It slides along walls, climbs steps, pushes dynamic actors and falls. Its running move ends with `ABORTED`.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(SetMovementRequest::SHAPE),
        result: None,
        decode: |value, warnings| SetMovementRequest::decode(value, warnings).map(Request::from),
        unpack: |from| SetMovementRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "SetVelocity",
        aliases: &[],
        interface: "movement",
        function: "set-velocity",
        description: "Sets an actor's velocity. Physics then takes a dynamic actor on; a kinematic one keeps going, through anything, until changed. Its running move ends with `ABORTED`.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(SetVelocityRequest::SHAPE),
        result: None,
        decode: |value, warnings| SetVelocityRequest::decode(value, warnings).map(Request::from),
        unpack: |from| SetVelocityRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "AddImpulse",
        aliases: &[],
        interface: "movement",
        function: "add-impulse",
        description: "Strikes a dynamic actor.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(AddImpulseRequest::SHAPE),
        result: None,
        decode: |value, warnings| AddImpulseRequest::decode(value, warnings).map(Request::from),
        unpack: |from| AddImpulseRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "PickUpObject",
        aliases: &[],
        interface: "movement",
        function: "pick-up-object",
        description: "Walks a character until an object is within its reach and sight, and puts the object in its hand. Fails with `FAILED_PRECONDITION` if the hand is full or the character cannot get there.",
        multi_frame: true,
        reads: false,
        client_only: false,
        parameters: Some(PickUpObjectRequest::SHAPE),
        result: Some(HandledObject::SHAPE),
        decode: |value, warnings| PickUpObjectRequest::decode(value, warnings).map(Request::from),
        unpack: |from| PickUpObjectRequest::unpack(from).map(Request::from),
        pack: pack_as::<HandledObject>,
    },
    Operation {
        name: "DropObject",
        aliases: &[],
        interface: "movement",
        function: "drop-object",
        description: "Lets go of a carried object, after walking to within reach of `location`. Fails with `FAILED_PRECONDITION`, still holding it, if the character cannot get there or there is no room.",
        multi_frame: true,
        reads: false,
        client_only: false,
        parameters: Some(DropObjectRequest::SHAPE),
        result: Some(HandledObject::SHAPE),
        decode: |value, warnings| DropObjectRequest::decode(value, warnings).map(Request::from),
        unpack: |from| DropObjectRequest::unpack(from).map(Request::from),
        pack: pack_as::<HandledObject>,
    },
    Operation {
        name: "QueryNavigationPath",
        aliases: &[],
        interface: "navigation",
        function: "query-navigation-path",
        description: "Plans a path. Fails with `NOT_FOUND` if there is none.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(QueryNavigationPathRequest::SHAPE),
        result: Some(NavigationPath::SHAPE),
        decode: |value, warnings| QueryNavigationPathRequest::decode(value, warnings).map(Request::from),
        unpack: |from| QueryNavigationPathRequest::unpack(from).map(Request::from),
        pack: pack_as::<NavigationPath>,
    },
    Operation {
        name: "GetRandomReachablePoint",
        aliases: &[],
        interface: "navigation",
        function: "get-random-reachable-point",
        description: "Draws a point on the floor that a character can walk to, evenly by area.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(GetRandomReachablePointRequest::SHAPE),
        result: Some(RandomPoint::SHAPE),
        decode: |value, warnings| GetRandomReachablePointRequest::decode(value, warnings).map(Request::from),
        unpack: |from| GetRandomReachablePointRequest::unpack(from).map(Request::from),
        pack: pack_as::<RandomPoint>,
    },
    Operation {
        name: "NavigateToLocation",
        aliases: &[],
        interface: "navigation",
        function: "navigate-to-location",
        description: "Walks a character along a path: over ramps and stairs, and round other characters and loose things. One that cannot go on ends with `reached` false and the obstacle in `hit`. Fails with `NOT_FOUND` if there is no path, and with `ABORTED` when a newer move takes over.",
        multi_frame: true,
        reads: false,
        client_only: false,
        parameters: Some(NavigateToLocationRequest::SHAPE),
        result: Some(NavigationOutcome::SHAPE),
        decode: |value, warnings| NavigateToLocationRequest::decode(value, warnings).map(Request::from),
        unpack: |from| NavigateToLocationRequest::unpack(from).map(Request::from),
        pack: pack_as::<NavigationOutcome>,
    },
    Operation {
        name: "LineTrace",
        aliases: &[],
        interface: "sensors",
        function: "line-trace",
        description: "Finds the first actor along each ray. A ray does not hit a box, ball, capsule or cylinder that it starts inside.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(LineTraceRequest::SHAPE),
        result: Some(FirstHits::SHAPE),
        decode: |value, warnings| LineTraceRequest::decode(value, warnings).map(Request::from),
        unpack: |from| LineTraceRequest::unpack(from).map(Request::from),
        pack: pack_as::<FirstHits>,
    },
    Operation {
        name: "MultiLineTrace",
        aliases: &[],
        interface: "sensors",
        function: "multi-line-trace",
        description: "Finds every actor along each ray, passing through them all.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(MultiLineTraceRequest::SHAPE),
        result: Some(AllHits::SHAPE),
        decode: |value, warnings| MultiLineTraceRequest::decode(value, warnings).map(Request::from),
        unpack: |from| MultiLineTraceRequest::unpack(from).map(Request::from),
        pack: pack_as::<AllHits>,
    },
    Operation {
        name: "FanTrace",
        aliases: &[],
        interface: "sensors",
        function: "fan-trace",
        description: "Measures distances along many rays from a few points, as a lidar does. It hits what `LineTrace` hits, several times as fast.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(FanTraceRequest::SHAPE),
        result: Some(FanHits::SHAPE),
        decode: |value, warnings| FanTraceRequest::decode(value, warnings).map(Request::from),
        unpack: |from| FanTraceRequest::unpack(from).map(Request::from),
        pack: pack_as::<FanHits>,
    },
    Operation {
        name: "Overlap",
        aliases: &[],
        interface: "sensors",
        function: "overlap",
        description: "Finds the actors that reach into a shape. Merely touching it does not count.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(OverlapRequest::SHAPE),
        result: Some(Overlaps::SHAPE),
        decode: |value, warnings| OverlapRequest::decode(value, warnings).map(Request::from),
        unpack: |from| OverlapRequest::unpack(from).map(Request::from),
        pack: pack_as::<Overlaps>,
    },
    Operation {
        name: "ShapeTrace",
        aliases: &[],
        interface: "sensors",
        function: "shape-trace",
        description: "Slides a shape along each ray, and finds the first actor that would stop it.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(ShapeTraceRequest::SHAPE),
        result: Some(FirstHits::SHAPE),
        decode: |value, warnings| ShapeTraceRequest::decode(value, warnings).map(Request::from),
        unpack: |from| ShapeTraceRequest::unpack(from).map(Request::from),
        pack: pack_as::<FirstHits>,
    },
    Operation {
        name: "QueryVoxels",
        aliases: &[],
        interface: "sensors",
        function: "query-voxels",
        description: "Samples a grid. A cell is occupied if its centre is inside an actor, or if something thinner than a cell passes through it.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(QueryVoxelsRequest::SHAPE),
        result: Some(VoxelGrid::SHAPE),
        decode: |value, warnings| QueryVoxelsRequest::decode(value, warnings).map(Request::from),
        unpack: |from| QueryVoxelsRequest::unpack(from).map(Request::from),
        pack: pack_as::<VoxelGrid>,
    },
    Operation {
        name: "CreateCamera",
        aliases: &[],
        interface: "cameras",
        function: "create-camera",
        description: "Adds a camera.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(CreateCameraRequest::SHAPE),
        result: Some(CreatedCamera::SHAPE),
        decode: |value, warnings| CreateCameraRequest::decode(value, warnings).map(Request::from),
        unpack: |from| CreateCameraRequest::unpack(from).map(Request::from),
        pack: pack_as::<CreatedCamera>,
    },
    Operation {
        name: "CaptureSnapshot",
        aliases: &[],
        interface: "cameras",
        function: "capture-snapshot",
        description: "Takes a picture of the world as it is now. It takes no world time.",
        multi_frame: true,
        reads: true,
        client_only: false,
        parameters: Some(CaptureSnapshotRequest::SHAPE),
        result: Some(Snapshot::SHAPE),
        decode: |value, warnings| CaptureSnapshotRequest::decode(value, warnings).map(Request::from),
        unpack: |from| CaptureSnapshotRequest::unpack(from).map(Request::from),
        pack: pack_as::<Snapshot>,
    },
    Operation {
        name: "CaptureSnapshots",
        aliases: &[],
        interface: "cameras",
        function: "capture-snapshots",
        description: "Takes a picture with each of several cameras, on one frame and in parallel.",
        multi_frame: true,
        reads: true,
        client_only: false,
        parameters: Some(CaptureSnapshotsRequest::SHAPE),
        result: Some(SnapshotList::SHAPE),
        decode: |value, warnings| CaptureSnapshotsRequest::decode(value, warnings).map(Request::from),
        unpack: |from| CaptureSnapshotsRequest::unpack(from).map(Request::from),
        pack: pack_as::<SnapshotList>,
    },
    Operation {
        name: "CaptureBatch",
        aliases: &[],
        interface: "cameras",
        function: "capture-batch",
        description: "Takes a picture with each of several cameras, on one frame and in parallel, into one buffer.",
        multi_frame: true,
        reads: true,
        client_only: false,
        parameters: Some(CaptureBatchRequest::SHAPE),
        result: Some(PictureBatch::SHAPE),
        decode: |value, warnings| CaptureBatchRequest::decode(value, warnings).map(Request::from),
        unpack: |from| CaptureBatchRequest::unpack(from).map(Request::from),
        pack: pack_as::<PictureBatch>,
    },
    Operation {
        name: "LoadArena",
        aliases: &[],
        interface: "arenas",
        function: "load-arena",
        description: "Adds a copy of a level to the world. It takes no world time.",
        multi_frame: true,
        reads: false,
        client_only: false,
        parameters: Some(LoadArenaRequest::SHAPE),
        result: Some(LoadedArena::SHAPE),
        decode: |value, warnings| LoadArenaRequest::decode(value, warnings).map(Request::from),
        unpack: |from| LoadArenaRequest::unpack(from).map(Request::from),
        pack: pack_as::<LoadedArena>,
    },
    Operation {
        name: "ResetArena",
        aliases: &[],
        interface: "arenas",
        function: "reset-arena",
        description: "Puts an arena back as it was loaded. It keeps its id, anchor and visibility; its actors get new ids, and their moves end with `ABORTED`. Nothing outside it changes.",
        multi_frame: true,
        reads: false,
        client_only: false,
        parameters: Some(ResetArenaRequest::SHAPE),
        result: None,
        decode: |value, warnings| ResetArenaRequest::decode(value, warnings).map(Request::from),
        unpack: |from| ResetArenaRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "DestroyArena",
        aliases: &[],
        interface: "arenas",
        function: "destroy-arena",
        description: "Removes an arena and its actors.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(DestroyArenaRequest::SHAPE),
        result: None,
        decode: |value, warnings| DestroyArenaRequest::decode(value, warnings).map(Request::from),
        unpack: |from| DestroyArenaRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "SetArenaVisible",
        aliases: &[],
        interface: "arenas",
        function: "set-arena-visible",
        description: "Hides or shows an arena. A hidden one is still simulated, and commands that name it still see it.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(SetArenaVisibleRequest::SHAPE),
        result: None,
        decode: |value, warnings| SetArenaVisibleRequest::decode(value, warnings).map(Request::from),
        unpack: |from| SetArenaVisibleRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "ListArenas",
        aliases: &[],
        interface: "arenas",
        function: "list-arenas",
        description: "Lists the arenas, hidden ones included.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: None,
        result: Some(ArenaList::SHAPE),
        decode: |value, warnings| {
            Fields::<0>::open(value, &Shape::NO_FIELDS, warnings).map(|_| Request::ListArenas)
        },
        unpack: |from| from.record(|_| Ok(Request::ListArenas)),
        pack: pack_as::<ArenaList>,
    },
    Operation {
        name: "LocalToWorld",
        aliases: &[],
        interface: "arenas",
        function: "local-to-world",
        description: "Converts from an arena's coordinates to the world's.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(LocalToWorldRequest::SHAPE),
        result: Some(Placement::SHAPE),
        decode: |value, warnings| LocalToWorldRequest::decode(value, warnings).map(Request::from),
        unpack: |from| LocalToWorldRequest::unpack(from).map(Request::from),
        pack: pack_as::<Placement>,
    },
    Operation {
        name: "WorldToLocal",
        aliases: &[],
        interface: "arenas",
        function: "world-to-local",
        description: "Converts from the world's coordinates to an arena's.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(WorldToLocalRequest::SHAPE),
        result: Some(Placement::SHAPE),
        decode: |value, warnings| WorldToLocalRequest::decode(value, warnings).map(Request::from),
        unpack: |from| WorldToLocalRequest::unpack(from).map(Request::from),
        pack: pack_as::<Placement>,
    },
    Operation {
        name: "UploadAsset",
        aliases: &[],
        interface: "assets",
        function: "upload-asset",
        description: "Stores a file, replacing any of that name. It is read when it is first used; what was loaded from the old file stays as it is.",
        multi_frame: false,
        reads: false,
        client_only: true,
        parameters: Some(UploadAssetRequest::SHAPE),
        result: Some(AssetInfo::SHAPE),
        decode: |value, warnings| UploadAssetRequest::decode(value, warnings).map(Request::from),
        unpack: |from| UploadAssetRequest::unpack(from).map(Request::from),
        pack: pack_as::<AssetInfo>,
    },
    Operation {
        name: "DeleteAsset",
        aliases: &[],
        interface: "assets",
        function: "delete-asset",
        description: "Forgets an uploaded file.",
        multi_frame: false,
        reads: false,
        client_only: true,
        parameters: Some(DeleteAssetRequest::SHAPE),
        result: None,
        decode: |value, warnings| DeleteAssetRequest::decode(value, warnings).map(Request::from),
        unpack: |from| DeleteAssetRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "ListAssets",
        aliases: &[],
        interface: "assets",
        function: "list-assets",
        description: "Lists the built-in levels and textures, and the uploaded files.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: None,
        result: Some(AssetList::SHAPE),
        decode: |value, warnings| {
            Fields::<0>::open(value, &Shape::NO_FIELDS, warnings).map(|_| Request::ListAssets)
        },
        unpack: |from| from.record(|_| Ok(Request::ListAssets)),
        pack: pack_as::<AssetList>,
    },
    Operation {
        name: "SendInput",
        aliases: &[],
        interface: "input",
        function: "send-input",
        description: "Sets one input: give one of `action`, `key`, `pointer` and `text`. It holds until changed, and for a frame at least.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(SendInputRequest::SHAPE),
        result: None,
        decode: |value, warnings| SendInputRequest::decode(value, warnings).map(Request::from),
        unpack: |from| SendInputRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "GetInput",
        aliases: &[],
        interface: "input",
        function: "get-input",
        description: "Reads a player's inputs, for a script that gives them a meaning of its own.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(GetInputRequest::SHAPE),
        result: Some(InputState::SHAPE),
        decode: |value, warnings| GetInputRequest::decode(value, warnings).map(Request::from),
        unpack: |from| GetInputRequest::unpack(from).map(Request::from),
        pack: pack_as::<InputState>,
    },
    Operation {
        name: "SendMouse",
        aliases: &[],
        interface: "input",
        function: "send-mouse",
        description: "Moves the mouse, sets a button and turns the wheel, in that order, when the next frame starts. A button holds until changed, and for a frame at least.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(SendMouseRequest::SHAPE),
        result: None,
        decode: |value, warnings| SendMouseRequest::decode(value, warnings).map(Request::from),
        unpack: |from| SendMouseRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "SendTouch",
        aliases: &[],
        interface: "input",
        function: "send-touch",
        description: "Puts a finger on the screen, drags it or lifts it, when the next frame starts.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(SendTouchRequest::SHAPE),
        result: None,
        decode: |value, warnings| SendTouchRequest::decode(value, warnings).map(Request::from),
        unpack: |from| SendTouchRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "SendGamepad",
        aliases: &[],
        interface: "input",
        function: "send-gamepad",
        description: "Sets one `button` or `axis` of a gamepad. It holds until changed, and for a frame at least.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(SendGamepadRequest::SHAPE),
        result: None,
        decode: |value, warnings| SendGamepadRequest::decode(value, warnings).map(Request::from),
        unpack: |from| SendGamepadRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "DescribePlay",
        aliases: &[],
        interface: "input",
        function: "describe-play",
        description: "Tells who the player is, what it can press, and what it can meet. `callboard explore` plays by this.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: None,
        result: Some(PlayInfo::SHAPE),
        decode: |value, warnings| {
            Fields::<0>::open(value, &Shape::NO_FIELDS, warnings).map(|_| Request::DescribePlay)
        },
        unpack: |from| from.record(|_| Ok(Request::DescribePlay)),
        pack: pack_as::<PlayInfo>,
    },
    Operation {
        name: "ConsoleCommand",
        aliases: &["ExecConsoleCommand"],
        interface: "console",
        function: "console-command",
        description: "Runs a console command.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(ConsoleCommandRequest::SHAPE),
        result: Some(ConsoleOutput::SHAPE),
        decode: |value, warnings| ConsoleCommandRequest::decode(value, warnings).map(Request::from),
        unpack: |from| ConsoleCommandRequest::unpack(from).map(Request::from),
        pack: pack_as::<ConsoleOutput>,
    },
    Operation {
        name: "QueryUi",
        aliases: &[],
        interface: "ui",
        function: "query-ui",
        description: "Lists the elements that match every filter given.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(QueryUiRequest::SHAPE),
        result: Some(UiElements::SHAPE),
        decode: |value, warnings| QueryUiRequest::decode(value, warnings).map(Request::from),
        unpack: |from| QueryUiRequest::unpack(from).map(Request::from),
        pack: pack_as::<UiElements>,
    },
    Operation {
        name: "Click",
        aliases: &[],
        interface: "ui",
        function: "click",
        description: "Clicks an element or a point.",
        multi_frame: true,
        reads: false,
        client_only: false,
        parameters: Some(ClickRequest::SHAPE),
        result: None,
        decode: |value, warnings| ClickRequest::decode(value, warnings).map(Request::from),
        unpack: |from| ClickRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "Hover",
        aliases: &[],
        interface: "ui",
        function: "hover",
        description: "Moves the mouse onto an element or a point. The element need not be enabled.",
        multi_frame: true,
        reads: false,
        client_only: false,
        parameters: Some(HoverRequest::SHAPE),
        result: None,
        decode: |value, warnings| HoverRequest::decode(value, warnings).map(Request::from),
        unpack: |from| HoverRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "Fill",
        aliases: &[],
        interface: "ui",
        function: "fill",
        description: "Clicks a text field or a spin box, selects all and types. A slider is dragged until it has that number.",
        multi_frame: true,
        reads: false,
        client_only: false,
        parameters: Some(FillRequest::SHAPE),
        result: None,
        decode: |value, warnings| FillRequest::decode(value, warnings).map(Request::from),
        unpack: |from| FillRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "Drag",
        aliases: &[],
        interface: "ui",
        function: "drag",
        description: "Presses on an element or a point, moves, and lets go.",
        multi_frame: true,
        reads: false,
        client_only: false,
        parameters: Some(DragRequest::SHAPE),
        result: None,
        decode: |value, warnings| DragRequest::decode(value, warnings).map(Request::from),
        unpack: |from| DragRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "Scroll",
        aliases: &[],
        interface: "ui",
        function: "scroll",
        description: "Turns the mouse's wheel over an element or a point.",
        multi_frame: true,
        reads: false,
        client_only: false,
        parameters: Some(ScrollRequest::SHAPE),
        result: None,
        decode: |value, warnings| ScrollRequest::decode(value, warnings).map(Request::from),
        unpack: |from| ScrollRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "Focus",
        aliases: &[],
        interface: "ui",
        function: "focus",
        description: "Has keys go to an element, once that is visible and enabled.",
        multi_frame: true,
        reads: false,
        client_only: false,
        parameters: Some(FocusRequest::SHAPE),
        result: None,
        decode: |value, warnings| FocusRequest::decode(value, warnings).map(Request::from),
        unpack: |from| FocusRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "PressKeys",
        aliases: &[],
        interface: "ui",
        function: "press-keys",
        description: "Presses keys for a frame, and lets them go. With an element, it focuses that first.",
        multi_frame: true,
        reads: false,
        client_only: false,
        parameters: Some(PressKeysRequest::SHAPE),
        result: None,
        decode: |value, warnings| PressKeysRequest::decode(value, warnings).map(Request::from),
        unpack: |from| PressKeysRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "TypeText",
        aliases: &[],
        interface: "ui",
        function: "type-text",
        description: "Types a character on each frame. With an element, it focuses that first.",
        multi_frame: true,
        reads: false,
        client_only: false,
        parameters: Some(TypeTextRequest::SHAPE),
        result: None,
        decode: |value, warnings| TypeTextRequest::decode(value, warnings).map(Request::from),
        unpack: |from| TypeTextRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "Screenshot",
        aliases: &[],
        interface: "ui",
        function: "screenshot",
        description: "Gives the last frame that the game drew. Fails with `FAILED_PRECONDITION` if it has no window.",
        multi_frame: true,
        reads: true,
        client_only: false,
        parameters: Some(ScreenshotRequest::SHAPE),
        result: Some(ScreenPicture::SHAPE),
        decode: |value, warnings| ScreenshotRequest::decode(value, warnings).map(Request::from),
        unpack: |from| ScreenshotRequest::unpack(from).map(Request::from),
        pack: pack_as::<ScreenPicture>,
    },
    Operation {
        name: "CreateJoint",
        aliases: &[],
        interface: "joints",
        function: "create-joint",
        description: "Joins an actor to another, or to the world, as they are now. The joint ends with either of them.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(CreateJointRequest::SHAPE),
        result: Some(CreatedJoint::SHAPE),
        decode: |value, warnings| CreateJointRequest::decode(value, warnings).map(Request::from),
        unpack: |from| CreateJointRequest::unpack(from).map(Request::from),
        pack: pack_as::<CreatedJoint>,
    },
    Operation {
        name: "SetJointMotor",
        aliases: &[],
        interface: "joints",
        function: "set-joint-motor",
        description: "Drives a joint until changed. With neither `position` nor `velocity`, the motor is off.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(SetJointMotorRequest::SHAPE),
        result: None,
        decode: |value, warnings| SetJointMotorRequest::decode(value, warnings).map(Request::from),
        unpack: |from| SetJointMotorRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "SetJointPosition",
        aliases: &[],
        interface: "joints",
        function: "set-joint-position",
        description: "Puts a joint at a position at once, through anything. Its actor and what hangs from that go along, and stop. A motor that holds a position holds this one.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(SetJointPositionRequest::SHAPE),
        result: None,
        decode: |value, warnings| SetJointPositionRequest::decode(value, warnings).map(Request::from),
        unpack: |from| SetJointPositionRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "SolveIk",
        aliases: &[],
        interface: "joints",
        function: "solve-ik",
        description: "Finds joint positions, within their limits, that take a link to a place. It knows nothing of obstacles.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(SolveIkRequest::SHAPE),
        result: Some(IkSolution::SHAPE),
        decode: |value, warnings| SolveIkRequest::decode(value, warnings).map(Request::from),
        unpack: |from| SolveIkRequest::unpack(from).map(Request::from),
        pack: pack_as::<IkSolution>,
    },
    Operation {
        name: "GetJointState",
        aliases: &[],
        interface: "joints",
        function: "get-joint-state",
        description: "Reads a joint. Its forces are those of the last frame on which its actors were awake.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(GetJointStateRequest::SHAPE),
        result: Some(JointState::SHAPE),
        decode: |value, warnings| GetJointStateRequest::decode(value, warnings).map(Request::from),
        unpack: |from| GetJointStateRequest::unpack(from).map(Request::from),
        pack: pack_as::<JointState>,
    },
    Operation {
        name: "DestroyJoint",
        aliases: &[],
        interface: "joints",
        function: "destroy-joint",
        description: "Removes a joint.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(DestroyJointRequest::SHAPE),
        result: None,
        decode: |value, warnings| DestroyJointRequest::decode(value, warnings).map(Request::from),
        unpack: |from| DestroyJointRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "ListJoints",
        aliases: &[],
        interface: "joints",
        function: "list-joints",
        description: "Lists joints.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(ListJointsRequest::SHAPE),
        result: Some(JointList::SHAPE),
        decode: |value, warnings| ListJointsRequest::decode(value, warnings).map(Request::from),
        unpack: |from| ListJointsRequest::unpack(from).map(Request::from),
        pack: pack_as::<JointList>,
    },
    Operation {
        name: "GetContacts",
        aliases: &[],
        interface: "joints",
        function: "get-contacts",
        description: "Reads the contacts of the last frame, or those that a body fell asleep with.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(GetContactsRequest::SHAPE),
        result: Some(ContactList::SHAPE),
        decode: |value, warnings| GetContactsRequest::decode(value, warnings).map(Request::from),
        unpack: |from| GetContactsRequest::unpack(from).map(Request::from),
        pack: pack_as::<ContactList>,
    },
    Operation {
        name: "GetActorPoses",
        aliases: &[],
        interface: "bulk",
        function: "get-actor-poses",
        description: "Reads where many actors are, and which way they face.",
        multi_frame: false,
        reads: true,
        client_only: false,
        parameters: Some(GetActorPosesRequest::SHAPE),
        result: Some(ActorPoses::SHAPE),
        decode: |value, warnings| GetActorPosesRequest::decode(value, warnings).map(Request::from),
        unpack: |from| GetActorPosesRequest::unpack(from).map(Request::from),
        pack: pack_as::<ActorPoses>,
    },
    Operation {
        name: "SetActorPoses",
        aliases: &[],
        interface: "bulk",
        function: "set-actor-poses",
        description: "Does what `SetActorTransform` does, for each actor in turn.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(SetActorPosesRequest::SHAPE),
        result: None,
        decode: |value, warnings| SetActorPosesRequest::decode(value, warnings).map(Request::from),
        unpack: |from| SetActorPosesRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "SetActorVelocities",
        aliases: &[],
        interface: "bulk",
        function: "set-actor-velocities",
        description: "Does what `SetVelocity` does, for each actor in turn.",
        multi_frame: false,
        reads: false,
        client_only: false,
        parameters: Some(SetActorVelocitiesRequest::SHAPE),
        result: None,
        decode: |value, warnings| SetActorVelocitiesRequest::decode(value, warnings).map(Request::from),
        unpack: |from| SetActorVelocitiesRequest::unpack(from).map(Request::from),
        pack: pack_as::<()>,
    },
    Operation {
        name: "MoveActors",
        aliases: &[],
        interface: "bulk",
        function: "move-actors",
        description: "Starts a `MoveTowards` for each actor, and answers when all have ended. If one fails, so does this, and the others stop.",
        multi_frame: true,
        reads: false,
        client_only: false,
        parameters: Some(MoveActorsRequest::SHAPE),
        result: Some(MoveOutcomes::SHAPE),
        decode: |value, warnings| MoveActorsRequest::decode(value, warnings).map(Request::from),
        unpack: |from| MoveActorsRequest::unpack(from).map(Request::from),
        pack: pack_as::<MoveOutcomes>,
    },
];

impl Operation {
    /// Finds a command by its exact name.
    #[doc(hidden)]
    pub fn named(name: &[u8]) -> Option<&'static Self> {
        Some(
            &OPERATIONS[match name {
                b"Hello" => 0,
                b"Auth" => 1,
                b"Ping" => 2,
                b"ListCommands" => 3,
                b"Stats" => 4,
                b"Batch" => 5,
                b"Cancel" => 6,
                b"WaitTask" => 7,
                b"ListTasks" => 8,
                b"SetClock" => 9,
                b"Step" => 10,
                b"WaitFrames" => 11,
                b"PauseScript" => 12,
                b"ResumeScripts" => 13,
                b"JoinLockstep" => 14,
                b"LeaveLockstep" => 15,
                b"CreateWorld" => 16,
                b"ForkWorld" => 17,
                b"Checkpoint" => 18,
                b"DestroyWorld" => 19,
                b"ListWorlds" => 20,
                b"UploadScenario" => 21,
                b"InvokeScenario" => 22,
                b"InstallScenario" => 23,
                b"UninstallScenario" => 24,
                b"ListScenarios" => 25,
                b"DeleteScenario" => 26,
                b"Subscribe" => 27,
                b"WatchActors" => 28,
                b"ViewScene" => 29,
                b"Unsubscribe" => 30,
                b"WaitForEvent" => 31,
                b"Emit" => 32,
                b"ExpectError" => 33,
                b"ExpectQuit" => 34,
                b"TakeErrors" => 35,
                b"SpawnActor" => 36,
                b"DestroyActor" => 37,
                b"QueryState" => 38,
                b"GetActorState" => 39,
                b"GetActorLocation" => 40,
                b"SetActorTransform" => 41,
                b"SetActorMaterial" => 42,
                b"AttachActor" => 43,
                b"LoadLevel" => 44,
                b"ResetLevel" => 45,
                b"GetLevelInfo" => 46,
                b"SaveLevel" => 47,
                b"FindSpawnPoint" => 48,
                b"StateHash" => 49,
                b"SaveState" => 50,
                b"RestoreState" => 51,
                b"GetProperty" => 52,
                b"SetProperty" => 53,
                b"CallMethod" => 54,
                b"WaitForSignal" => 55,
                b"DescribeClass" => 56,
                b"MoveTowards" => 57,
                b"SetMovement" => 58,
                b"SetVelocity" => 59,
                b"AddImpulse" => 60,
                b"PickUpObject" => 61,
                b"DropObject" => 62,
                b"QueryNavigationPath" => 63,
                b"GetRandomReachablePoint" => 64,
                b"NavigateToLocation" => 65,
                b"LineTrace" => 66,
                b"MultiLineTrace" => 67,
                b"FanTrace" => 68,
                b"Overlap" => 69,
                b"ShapeTrace" => 70,
                b"QueryVoxels" => 71,
                b"CreateCamera" => 72,
                b"CaptureSnapshot" => 73,
                b"CaptureSnapshots" => 74,
                b"CaptureBatch" => 75,
                b"LoadArena" => 76,
                b"ResetArena" => 77,
                b"DestroyArena" => 78,
                b"SetArenaVisible" => 79,
                b"ListArenas" => 80,
                b"LocalToWorld" => 81,
                b"WorldToLocal" => 82,
                b"UploadAsset" => 83,
                b"DeleteAsset" => 84,
                b"ListAssets" => 85,
                b"SendInput" => 86,
                b"GetInput" => 87,
                b"SendMouse" => 88,
                b"SendTouch" => 89,
                b"SendGamepad" => 90,
                b"DescribePlay" => 91,
                b"ConsoleCommand" => 92,
                b"QueryUi" => 93,
                b"Click" => 94,
                b"Hover" => 95,
                b"Fill" => 96,
                b"Drag" => 97,
                b"Scroll" => 98,
                b"Focus" => 99,
                b"PressKeys" => 100,
                b"TypeText" => 101,
                b"Screenshot" => 102,
                b"CreateJoint" => 103,
                b"SetJointMotor" => 104,
                b"SetJointPosition" => 105,
                b"SolveIk" => 106,
                b"GetJointState" => 107,
                b"DestroyJoint" => 108,
                b"ListJoints" => 109,
                b"GetContacts" => 110,
                b"GetActorPoses" => 111,
                b"SetActorPoses" => 112,
                b"SetActorVelocities" => 113,
                b"MoveActors" => 114,
                _ => return None,
            }],
        )
    }
}

/// A command with its parameters. It serialises as just the parameters.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Request {
    /// Tells which protocol version and capabilities the server has. Sending it is optional.
    Hello(HelloRequest),
    /// Signs this connection in. On a server with tokens, only `Hello` works before it; one without accepts
    /// any token.
    Auth(AuthRequest),
    /// Answers at once, even while a script keeps the world busy.
    Ping,
    /// Lists the commands that this world understands, with their schemas.
    ListCommands,
    /// Reports frame times, queues, memory and request counts.
    Stats,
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
    /// Stops a test under `callboard test --ui`, with the clock, until `ResumeScripts`. Anywhere else it fails the script.
    /// JavaScript and Python call it `world.pause()`.
    PauseScript,
    /// Ends each `PauseScript` of this world, and gives it back the clock that it had.
    ResumeScripts,
    /// Shares the clock with the other members: a frame runs once each has stepped or awaits a
    /// multi-frame command.
    JoinLockstep,
    /// Stops counting as a member of the lockstep. Closing the connection does the same.
    LeaveLockstep,
    /// Creates a world, and answers once its level is loaded.
    CreateWorld(CreateWorldRequest),
    /// Copies the request's world as `SaveState` sees it, with its ids and its frame. The copy has no tasks, and
    /// starts its resident scripts afresh.
    ForkWorld(ForkWorldRequest),
    /// Writes this persistent world to disk now, and answers once it is there. The server also does so about
    /// every second, and when it stops.
    Checkpoint,
    /// Destroys a world. Its unanswered requests end with `ABORTED`.
    DestroyWorld(DestroyWorldRequest),
    /// Lists the server's worlds.
    ListWorlds,
    /// Compiles and stores a scenario. If it does not compile, an earlier one of that name stays.
    UploadScenario(Box<UploadScenarioRequest>),
    /// Runs a stored scenario to its end, for at most 600 seconds of world time unless the request has a
    /// `timeout`. Any outcome but `passed` is an error whose `data` still holds the report.
    InvokeScenario(Box<InvokeScenarioRequest>),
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
    Subscribe(Box<SubscribeRequest>),
    /// Pushes chosen fields of chosen actors as an `ActorStates` event every so many frames. Its `data` has
    /// `subscription` and `actors`. Watching makes no frame run.
    WatchActors(WatchActorsRequest),
    /// Gives all that it takes to draw up to 20,000 actors. A game over the wire does not have it.
    ViewScene(ViewSceneRequest),
    /// Ends one of this connection's subscriptions.
    Unsubscribe(UnsubscribeRequest),
    /// Gives the oldest matching event that this caller has not been given yet, and waits if there is none.
    /// It looks back to the caller's first command in this world, or to the last level load or reset, so
    /// acting first and waiting afterwards misses nothing.
    WaitForEvent(Box<WaitForEventRequest>),
    /// Reports an event of the caller's own to everyone who listens in this world.
    Emit(Box<EmitRequest>),
    /// Says that the game will log an error with this text. Such errors then do not fail the script, and it fails
    /// at its end if there was none. Call it before what causes the error; for one at the game's start, call it first.
    ExpectError(ExpectErrorRequest),
    /// Lets frames run until the game quits, after which a script goes on without it. The exit status must be 0. Start it
    /// before what makes the game quit, and wait for it afterwards. Fails with `DEADLINE_EXCEEDED` if the game goes on.
    ExpectQuit(ExpectQuitRequest),
    /// Takes the errors that the game has logged since it started, or since the last call, and ends what clients
    /// expect.
    TakeErrors,
    /// Adds an actor to the world.
    SpawnActor(Box<SpawnActorRequest>),
    /// Removes an actor. Its moves end with `ABORTED`, and its id gives `STALE_ID` from then on.
    DestroyActor(DestroyActorRequest),
    /// Lists the actors that match every filter given.
    QueryState(Box<QueryStateRequest>),
    /// Reads one actor's state.
    GetActorState(GetActorStateRequest),
    /// Reads where an actor is.
    GetActorLocation(GetActorLocationRequest),
    /// Puts an actor somewhere at once, whatever is in the way.
    SetActorTransform(Box<SetActorTransformRequest>),
    /// Gives every part of an actor one material, and clears its `color` and `texture` properties.
    SetActorMaterial(SetActorMaterialRequest),
    /// Makes an actor follow another. It blocks nothing while it is attached.
    AttachActor(Box<AttachActorRequest>),
    /// Replaces everything in the world with a level. It takes no world time. Moves end with `ABORTED`,
    /// and earlier ids give `STALE_ID`. If it fails, the old level goes on.
    LoadLevel(LoadLevelRequest),
    /// Puts the world back as its level was loaded. It takes no world time. Moves end with `ABORTED`, and
    /// earlier ids give `STALE_ID`.
    ResetLevel(ResetLevelRequest),
    /// Describes the level: its classes, materials and spawn regions.
    GetLevelInfo(GetLevelInfoRequest),
    /// Writes the actors as they are now, with the level's classes, materials and regions, as a level file. It has
    /// no velocities, attachments or arenas, and refers to meshes, textures and scripts by their files.
    SaveLevel(SaveLevelRequest),
    /// Draws a location in a spawn region at which an actor of a class stands on the floor and touches
    /// nothing else. Fails with `NOT_FOUND` if the region is full.
    FindSpawnPoint(FindSpawnPointRequest),
    /// Hashes what is simulated. Ids, generated names, paths, frame numbers, anchors and scripts' random
    /// streams are left out.
    StateHash(StateHashRequest),
    /// Saves all that is simulated: levels, arenas, actors, contacts, inputs and random streams. Tasks and
    /// scripts' memories are not saved. The world goes on as if nothing had happened.
    SaveState,
    /// Replaces the world's content with a saved state, from which it goes on exactly as the saved world did.
    /// The saved ids come back, running moves end with `ABORTED`, the level's scripts start again, and `frame`
    /// stays as it is.
    RestoreState(RestoreStateRequest),
    /// Reads a property. A path may go on into a value (`location.z`, `tags.0`) or stop at a group (`door`).
    GetProperty(GetPropertyRequest),
    /// Writes a property, and returns what it now is.
    SetProperty(Box<SetPropertyRequest>),
    /// Calls one of an actor's methods. In Godot 4, one that awaits answers when it returns, and frames run meanwhile.
    CallMethod(Box<CallMethodRequest>),
    /// Waits until an actor next emits a signal, one of the engine's own included. Fails with `ABORTED` if it ends first.
    WaitForSignal(WaitForSignalRequest),
    /// Lists the properties and methods of a class or an actor.
    DescribeClass(DescribeClassRequest),
    /// Moves an actor straight and level, and ends at the first thing that blocks it. Being blocked is a
    /// result: `reached` is false and `hit` is the obstacle. Fails with `ABORTED` when a newer move takes
    /// over the actor, or the actor ends.
    MoveTowards(Box<MoveTowardsRequest>),
    /// Drives a character until changed. It slides along walls, climbs steps, pushes dynamic actors and
    /// falls. Its running move ends with `ABORTED`.
    SetMovement(SetMovementRequest),
    /// Sets an actor's velocity. Physics then takes a dynamic actor on; a kinematic one keeps going,
    /// through anything, until changed. Its running move ends with `ABORTED`.
    SetVelocity(Box<SetVelocityRequest>),
    /// Strikes a dynamic actor.
    AddImpulse(AddImpulseRequest),
    /// Walks a character until an object is within its reach and sight, and puts the object in its hand.
    /// Fails with `FAILED_PRECONDITION` if the hand is full or the character cannot get there.
    PickUpObject(PickUpObjectRequest),
    /// Lets go of a carried object, after walking to within reach of `location`. Fails with
    /// `FAILED_PRECONDITION`, still holding it, if the character cannot get there or there is no room.
    DropObject(DropObjectRequest),
    /// Plans a path. Fails with `NOT_FOUND` if there is none.
    QueryNavigationPath(QueryNavigationPathRequest),
    /// Draws a point on the floor that a character can walk to, evenly by area.
    GetRandomReachablePoint(GetRandomReachablePointRequest),
    /// Walks a character along a path: over ramps and stairs, and round other characters and loose things.
    /// One that cannot go on ends with `reached` false and the obstacle in `hit`. Fails with `NOT_FOUND` if
    /// there is no path, and with `ABORTED` when a newer move takes over.
    NavigateToLocation(NavigateToLocationRequest),
    /// Finds the first actor along each ray. A ray does not hit a box, ball, capsule or cylinder that it
    /// starts inside.
    LineTrace(LineTraceRequest),
    /// Finds every actor along each ray, passing through them all.
    MultiLineTrace(MultiLineTraceRequest),
    /// Measures distances along many rays from a few points, as a lidar does. It hits what `LineTrace` hits,
    /// several times as fast.
    FanTrace(Box<FanTraceRequest>),
    /// Finds the actors that reach into a shape. Merely touching it does not count.
    Overlap(Box<OverlapRequest>),
    /// Slides a shape along each ray, and finds the first actor that would stop it.
    ShapeTrace(Box<ShapeTraceRequest>),
    /// Samples a grid. A cell is occupied if its centre is inside an actor, or if something thinner than a
    /// cell passes through it.
    QueryVoxels(Box<QueryVoxelsRequest>),
    /// Adds a camera.
    CreateCamera(Box<CreateCameraRequest>),
    /// Takes a picture of the world as it is now. It takes no world time.
    CaptureSnapshot(CaptureSnapshotRequest),
    /// Takes a picture with each of several cameras, on one frame and in parallel.
    CaptureSnapshots(CaptureSnapshotsRequest),
    /// Takes a picture with each of several cameras, on one frame and in parallel, into one buffer.
    CaptureBatch(CaptureBatchRequest),
    /// Adds a copy of a level to the world. It takes no world time.
    LoadArena(LoadArenaRequest),
    /// Puts an arena back as it was loaded. It keeps its id, anchor and visibility; its actors get new
    /// ids, and their moves end with `ABORTED`. Nothing outside it changes.
    ResetArena(ResetArenaRequest),
    /// Removes an arena and its actors.
    DestroyArena(DestroyArenaRequest),
    /// Hides or shows an arena. A hidden one is still simulated, and commands that name it still see it.
    SetArenaVisible(SetArenaVisibleRequest),
    /// Lists the arenas, hidden ones included.
    ListArenas,
    /// Converts from an arena's coordinates to the world's.
    LocalToWorld(LocalToWorldRequest),
    /// Converts from the world's coordinates to an arena's.
    WorldToLocal(WorldToLocalRequest),
    /// Stores a file, replacing any of that name. It is read when it is first used; what was loaded from
    /// the old file stays as it is.
    UploadAsset(UploadAssetRequest),
    /// Forgets an uploaded file.
    DeleteAsset(DeleteAssetRequest),
    /// Lists the built-in levels and textures, and the uploaded files.
    ListAssets,
    /// Sets one input: give one of `action`, `key`, `pointer` and `text`. It holds until changed, and for a
    /// frame at least.
    SendInput(Box<SendInputRequest>),
    /// Reads a player's inputs, for a script that gives them a meaning of its own.
    GetInput(GetInputRequest),
    /// Moves the mouse, sets a button and turns the wheel, in that order, when the next frame starts. A button holds
    /// until changed, and for a frame at least.
    SendMouse(SendMouseRequest),
    /// Puts a finger on the screen, drags it or lifts it, when the next frame starts.
    SendTouch(SendTouchRequest),
    /// Sets one `button` or `axis` of a gamepad. It holds until changed, and for a frame at least.
    SendGamepad(SendGamepadRequest),
    /// Tells who the player is, what it can press, and what it can meet. `callboard explore` plays by this.
    DescribePlay,
    /// Runs a console command.
    ConsoleCommand(ConsoleCommandRequest),
    /// Lists the elements that match every filter given.
    QueryUi(Box<QueryUiRequest>),
    /// Clicks an element or a point.
    Click(Box<ClickRequest>),
    /// Moves the mouse onto an element or a point. The element need not be enabled.
    Hover(Box<HoverRequest>),
    /// Clicks a text field or a spin box, selects all and types. A slider is dragged until it has that number.
    Fill(Box<FillRequest>),
    /// Presses on an element or a point, moves, and lets go.
    Drag(Box<DragRequest>),
    /// Turns the mouse's wheel over an element or a point.
    Scroll(Box<ScrollRequest>),
    /// Has keys go to an element, once that is visible and enabled.
    Focus(Box<FocusRequest>),
    /// Presses keys for a frame, and lets them go. With an element, it focuses that first.
    PressKeys(Box<PressKeysRequest>),
    /// Types a character on each frame. With an element, it focuses that first.
    TypeText(Box<TypeTextRequest>),
    /// Gives the last frame that the game drew. Fails with `FAILED_PRECONDITION` if it has no window.
    Screenshot(ScreenshotRequest),
    /// Joins an actor to another, or to the world, as they are now. The joint ends with either of them.
    CreateJoint(Box<CreateJointRequest>),
    /// Drives a joint until changed. With neither `position` nor `velocity`, the motor is off.
    SetJointMotor(Box<SetJointMotorRequest>),
    /// Puts a joint at a position at once, through anything. Its actor and what hangs from that go along, and stop. A
    /// motor that holds a position holds this one.
    SetJointPosition(SetJointPositionRequest),
    /// Finds joint positions, within their limits, that take a link to a place. It knows nothing of obstacles.
    SolveIk(Box<SolveIkRequest>),
    /// Reads a joint. Its forces are those of the last frame on which its actors were awake.
    GetJointState(GetJointStateRequest),
    /// Removes a joint.
    DestroyJoint(DestroyJointRequest),
    /// Lists joints.
    ListJoints(ListJointsRequest),
    /// Reads the contacts of the last frame, or those that a body fell asleep with.
    GetContacts(GetContactsRequest),
    /// Reads where many actors are, and which way they face.
    GetActorPoses(GetActorPosesRequest),
    /// Does what `SetActorTransform` does, for each actor in turn.
    SetActorPoses(Box<SetActorPosesRequest>),
    /// Does what `SetVelocity` does, for each actor in turn.
    SetActorVelocities(SetActorVelocitiesRequest),
    /// Starts a `MoveTowards` for each actor, and answers when all have ended. If one fails, so does this, and the
    /// others stop.
    MoveActors(MoveActorsRequest),

    /// A command that `wit/` does not declare: an engine's own, a script's, or a typo.
    Custom(CustomRequest),
}

impl Request {
    /// Its declaration, unless it is [`Request::Custom`].
    pub fn operation(&self) -> Option<&'static Operation> {
        match self {
            Self::Hello { .. } => Some(&OPERATIONS[0]),
            Self::Auth { .. } => Some(&OPERATIONS[1]),
            Self::Ping { .. } => Some(&OPERATIONS[2]),
            Self::ListCommands { .. } => Some(&OPERATIONS[3]),
            Self::Stats { .. } => Some(&OPERATIONS[4]),
            Self::Batch { .. } => Some(&OPERATIONS[5]),
            Self::Cancel { .. } => Some(&OPERATIONS[6]),
            Self::WaitTask { .. } => Some(&OPERATIONS[7]),
            Self::ListTasks { .. } => Some(&OPERATIONS[8]),
            Self::SetClock { .. } => Some(&OPERATIONS[9]),
            Self::Step { .. } => Some(&OPERATIONS[10]),
            Self::WaitFrames { .. } => Some(&OPERATIONS[11]),
            Self::PauseScript { .. } => Some(&OPERATIONS[12]),
            Self::ResumeScripts { .. } => Some(&OPERATIONS[13]),
            Self::JoinLockstep { .. } => Some(&OPERATIONS[14]),
            Self::LeaveLockstep { .. } => Some(&OPERATIONS[15]),
            Self::CreateWorld { .. } => Some(&OPERATIONS[16]),
            Self::ForkWorld { .. } => Some(&OPERATIONS[17]),
            Self::Checkpoint { .. } => Some(&OPERATIONS[18]),
            Self::DestroyWorld { .. } => Some(&OPERATIONS[19]),
            Self::ListWorlds { .. } => Some(&OPERATIONS[20]),
            Self::UploadScenario { .. } => Some(&OPERATIONS[21]),
            Self::InvokeScenario { .. } => Some(&OPERATIONS[22]),
            Self::InstallScenario { .. } => Some(&OPERATIONS[23]),
            Self::UninstallScenario { .. } => Some(&OPERATIONS[24]),
            Self::ListScenarios { .. } => Some(&OPERATIONS[25]),
            Self::DeleteScenario { .. } => Some(&OPERATIONS[26]),
            Self::Subscribe { .. } => Some(&OPERATIONS[27]),
            Self::WatchActors { .. } => Some(&OPERATIONS[28]),
            Self::ViewScene { .. } => Some(&OPERATIONS[29]),
            Self::Unsubscribe { .. } => Some(&OPERATIONS[30]),
            Self::WaitForEvent { .. } => Some(&OPERATIONS[31]),
            Self::Emit { .. } => Some(&OPERATIONS[32]),
            Self::ExpectError { .. } => Some(&OPERATIONS[33]),
            Self::ExpectQuit { .. } => Some(&OPERATIONS[34]),
            Self::TakeErrors { .. } => Some(&OPERATIONS[35]),
            Self::SpawnActor { .. } => Some(&OPERATIONS[36]),
            Self::DestroyActor { .. } => Some(&OPERATIONS[37]),
            Self::QueryState { .. } => Some(&OPERATIONS[38]),
            Self::GetActorState { .. } => Some(&OPERATIONS[39]),
            Self::GetActorLocation { .. } => Some(&OPERATIONS[40]),
            Self::SetActorTransform { .. } => Some(&OPERATIONS[41]),
            Self::SetActorMaterial { .. } => Some(&OPERATIONS[42]),
            Self::AttachActor { .. } => Some(&OPERATIONS[43]),
            Self::LoadLevel { .. } => Some(&OPERATIONS[44]),
            Self::ResetLevel { .. } => Some(&OPERATIONS[45]),
            Self::GetLevelInfo { .. } => Some(&OPERATIONS[46]),
            Self::SaveLevel { .. } => Some(&OPERATIONS[47]),
            Self::FindSpawnPoint { .. } => Some(&OPERATIONS[48]),
            Self::StateHash { .. } => Some(&OPERATIONS[49]),
            Self::SaveState { .. } => Some(&OPERATIONS[50]),
            Self::RestoreState { .. } => Some(&OPERATIONS[51]),
            Self::GetProperty { .. } => Some(&OPERATIONS[52]),
            Self::SetProperty { .. } => Some(&OPERATIONS[53]),
            Self::CallMethod { .. } => Some(&OPERATIONS[54]),
            Self::WaitForSignal { .. } => Some(&OPERATIONS[55]),
            Self::DescribeClass { .. } => Some(&OPERATIONS[56]),
            Self::MoveTowards { .. } => Some(&OPERATIONS[57]),
            Self::SetMovement { .. } => Some(&OPERATIONS[58]),
            Self::SetVelocity { .. } => Some(&OPERATIONS[59]),
            Self::AddImpulse { .. } => Some(&OPERATIONS[60]),
            Self::PickUpObject { .. } => Some(&OPERATIONS[61]),
            Self::DropObject { .. } => Some(&OPERATIONS[62]),
            Self::QueryNavigationPath { .. } => Some(&OPERATIONS[63]),
            Self::GetRandomReachablePoint { .. } => Some(&OPERATIONS[64]),
            Self::NavigateToLocation { .. } => Some(&OPERATIONS[65]),
            Self::LineTrace { .. } => Some(&OPERATIONS[66]),
            Self::MultiLineTrace { .. } => Some(&OPERATIONS[67]),
            Self::FanTrace { .. } => Some(&OPERATIONS[68]),
            Self::Overlap { .. } => Some(&OPERATIONS[69]),
            Self::ShapeTrace { .. } => Some(&OPERATIONS[70]),
            Self::QueryVoxels { .. } => Some(&OPERATIONS[71]),
            Self::CreateCamera { .. } => Some(&OPERATIONS[72]),
            Self::CaptureSnapshot { .. } => Some(&OPERATIONS[73]),
            Self::CaptureSnapshots { .. } => Some(&OPERATIONS[74]),
            Self::CaptureBatch { .. } => Some(&OPERATIONS[75]),
            Self::LoadArena { .. } => Some(&OPERATIONS[76]),
            Self::ResetArena { .. } => Some(&OPERATIONS[77]),
            Self::DestroyArena { .. } => Some(&OPERATIONS[78]),
            Self::SetArenaVisible { .. } => Some(&OPERATIONS[79]),
            Self::ListArenas { .. } => Some(&OPERATIONS[80]),
            Self::LocalToWorld { .. } => Some(&OPERATIONS[81]),
            Self::WorldToLocal { .. } => Some(&OPERATIONS[82]),
            Self::UploadAsset { .. } => Some(&OPERATIONS[83]),
            Self::DeleteAsset { .. } => Some(&OPERATIONS[84]),
            Self::ListAssets { .. } => Some(&OPERATIONS[85]),
            Self::SendInput { .. } => Some(&OPERATIONS[86]),
            Self::GetInput { .. } => Some(&OPERATIONS[87]),
            Self::SendMouse { .. } => Some(&OPERATIONS[88]),
            Self::SendTouch { .. } => Some(&OPERATIONS[89]),
            Self::SendGamepad { .. } => Some(&OPERATIONS[90]),
            Self::DescribePlay { .. } => Some(&OPERATIONS[91]),
            Self::ConsoleCommand { .. } => Some(&OPERATIONS[92]),
            Self::QueryUi { .. } => Some(&OPERATIONS[93]),
            Self::Click { .. } => Some(&OPERATIONS[94]),
            Self::Hover { .. } => Some(&OPERATIONS[95]),
            Self::Fill { .. } => Some(&OPERATIONS[96]),
            Self::Drag { .. } => Some(&OPERATIONS[97]),
            Self::Scroll { .. } => Some(&OPERATIONS[98]),
            Self::Focus { .. } => Some(&OPERATIONS[99]),
            Self::PressKeys { .. } => Some(&OPERATIONS[100]),
            Self::TypeText { .. } => Some(&OPERATIONS[101]),
            Self::Screenshot { .. } => Some(&OPERATIONS[102]),
            Self::CreateJoint { .. } => Some(&OPERATIONS[103]),
            Self::SetJointMotor { .. } => Some(&OPERATIONS[104]),
            Self::SetJointPosition { .. } => Some(&OPERATIONS[105]),
            Self::SolveIk { .. } => Some(&OPERATIONS[106]),
            Self::GetJointState { .. } => Some(&OPERATIONS[107]),
            Self::DestroyJoint { .. } => Some(&OPERATIONS[108]),
            Self::ListJoints { .. } => Some(&OPERATIONS[109]),
            Self::GetContacts { .. } => Some(&OPERATIONS[110]),
            Self::GetActorPoses { .. } => Some(&OPERATIONS[111]),
            Self::SetActorPoses { .. } => Some(&OPERATIONS[112]),
            Self::SetActorVelocities { .. } => Some(&OPERATIONS[113]),
            Self::MoveActors { .. } => Some(&OPERATIONS[114]),
            Self::Custom(_) => None,
        }
    }

    pub(crate) fn check_fields(&self) -> Result<(), Fault> {
        match self {
            Self::Hello(request) => request.check(),
            Self::Auth(request) => request.check(),
            Self::Batch(request) => request.check(),
            Self::Cancel(request) => request.check(),
            Self::WaitTask(request) => request.check(),
            Self::SetClock(request) => request.check(),
            Self::Step(request) => request.check(),
            Self::WaitFrames(request) => request.check(),
            Self::CreateWorld(request) => request.check(),
            Self::ForkWorld(request) => request.check(),
            Self::DestroyWorld(request) => request.check(),
            Self::UploadScenario(request) => request.check(),
            Self::InvokeScenario(request) => request.check(),
            Self::InstallScenario(request) => request.check(),
            Self::UninstallScenario(request) => request.check(),
            Self::DeleteScenario(request) => request.check(),
            Self::Subscribe(request) => request.check(),
            Self::WatchActors(request) => request.check(),
            Self::ViewScene(request) => request.check(),
            Self::Unsubscribe(request) => request.check(),
            Self::WaitForEvent(request) => request.check(),
            Self::Emit(request) => request.check(),
            Self::ExpectError(request) => request.check(),
            Self::ExpectQuit(request) => request.check(),
            Self::SpawnActor(request) => request.check(),
            Self::DestroyActor(request) => request.check(),
            Self::QueryState(request) => request.check(),
            Self::GetActorState(request) => request.check(),
            Self::GetActorLocation(request) => request.check(),
            Self::SetActorTransform(request) => request.check(),
            Self::SetActorMaterial(request) => request.check(),
            Self::AttachActor(request) => request.check(),
            Self::LoadLevel(request) => request.check(),
            Self::ResetLevel(request) => request.check(),
            Self::GetLevelInfo(request) => request.check(),
            Self::SaveLevel(request) => request.check(),
            Self::FindSpawnPoint(request) => request.check(),
            Self::StateHash(request) => request.check(),
            Self::RestoreState(request) => request.check(),
            Self::GetProperty(request) => request.check(),
            Self::SetProperty(request) => request.check(),
            Self::CallMethod(request) => request.check(),
            Self::WaitForSignal(request) => request.check(),
            Self::DescribeClass(request) => request.check(),
            Self::MoveTowards(request) => request.check(),
            Self::SetMovement(request) => request.check(),
            Self::SetVelocity(request) => request.check(),
            Self::AddImpulse(request) => request.check(),
            Self::PickUpObject(request) => request.check(),
            Self::DropObject(request) => request.check(),
            Self::QueryNavigationPath(request) => request.check(),
            Self::GetRandomReachablePoint(request) => request.check(),
            Self::NavigateToLocation(request) => request.check(),
            Self::LineTrace(request) => request.check(),
            Self::MultiLineTrace(request) => request.check(),
            Self::FanTrace(request) => request.check(),
            Self::Overlap(request) => request.check(),
            Self::ShapeTrace(request) => request.check(),
            Self::QueryVoxels(request) => request.check(),
            Self::CreateCamera(request) => request.check(),
            Self::CaptureSnapshot(request) => request.check(),
            Self::CaptureSnapshots(request) => request.check(),
            Self::CaptureBatch(request) => request.check(),
            Self::LoadArena(request) => request.check(),
            Self::ResetArena(request) => request.check(),
            Self::DestroyArena(request) => request.check(),
            Self::SetArenaVisible(request) => request.check(),
            Self::LocalToWorld(request) => request.check(),
            Self::WorldToLocal(request) => request.check(),
            Self::UploadAsset(request) => request.check(),
            Self::DeleteAsset(request) => request.check(),
            Self::SendInput(request) => request.check(),
            Self::GetInput(request) => request.check(),
            Self::SendMouse(request) => request.check(),
            Self::SendTouch(request) => request.check(),
            Self::SendGamepad(request) => request.check(),
            Self::ConsoleCommand(request) => request.check(),
            Self::QueryUi(request) => request.check(),
            Self::Click(request) => request.check(),
            Self::Hover(request) => request.check(),
            Self::Fill(request) => request.check(),
            Self::Drag(request) => request.check(),
            Self::Scroll(request) => request.check(),
            Self::Focus(request) => request.check(),
            Self::PressKeys(request) => request.check(),
            Self::TypeText(request) => request.check(),
            Self::Screenshot(request) => request.check(),
            Self::CreateJoint(request) => request.check(),
            Self::SetJointMotor(request) => request.check(),
            Self::SetJointPosition(request) => request.check(),
            Self::SolveIk(request) => request.check(),
            Self::GetJointState(request) => request.check(),
            Self::DestroyJoint(request) => request.check(),
            Self::ListJoints(request) => request.check(),
            Self::GetContacts(request) => request.check(),
            Self::GetActorPoses(request) => request.check(),
            Self::SetActorPoses(request) => request.check(),
            Self::SetActorVelocities(request) => request.check(),
            Self::MoveActors(request) => request.check(),
            _ => Ok(()),
        }
    }
}

impl Weigh for Request {
    fn weight(&self) -> usize {
        match self {
            Self::Hello(request) => request.weight(),
            Self::Auth(request) => request.weight(),
            Self::Batch(request) => request.weight(),
            Self::Cancel(request) => request.weight(),
            Self::WaitTask(request) => request.weight(),
            Self::SetClock(request) => request.weight(),
            Self::Step(request) => request.weight(),
            Self::WaitFrames(request) => request.weight(),
            Self::CreateWorld(request) => request.weight(),
            Self::ForkWorld(request) => request.weight(),
            Self::DestroyWorld(request) => request.weight(),
            Self::UploadScenario(request) => request.weight(),
            Self::InvokeScenario(request) => request.weight(),
            Self::InstallScenario(request) => request.weight(),
            Self::UninstallScenario(request) => request.weight(),
            Self::DeleteScenario(request) => request.weight(),
            Self::Subscribe(request) => request.weight(),
            Self::WatchActors(request) => request.weight(),
            Self::ViewScene(request) => request.weight(),
            Self::Unsubscribe(request) => request.weight(),
            Self::WaitForEvent(request) => request.weight(),
            Self::Emit(request) => request.weight(),
            Self::ExpectError(request) => request.weight(),
            Self::ExpectQuit(request) => request.weight(),
            Self::SpawnActor(request) => request.weight(),
            Self::DestroyActor(request) => request.weight(),
            Self::QueryState(request) => request.weight(),
            Self::GetActorState(request) => request.weight(),
            Self::GetActorLocation(request) => request.weight(),
            Self::SetActorTransform(request) => request.weight(),
            Self::SetActorMaterial(request) => request.weight(),
            Self::AttachActor(request) => request.weight(),
            Self::LoadLevel(request) => request.weight(),
            Self::ResetLevel(request) => request.weight(),
            Self::GetLevelInfo(request) => request.weight(),
            Self::SaveLevel(request) => request.weight(),
            Self::FindSpawnPoint(request) => request.weight(),
            Self::StateHash(request) => request.weight(),
            Self::RestoreState(request) => request.weight(),
            Self::GetProperty(request) => request.weight(),
            Self::SetProperty(request) => request.weight(),
            Self::CallMethod(request) => request.weight(),
            Self::WaitForSignal(request) => request.weight(),
            Self::DescribeClass(request) => request.weight(),
            Self::MoveTowards(request) => request.weight(),
            Self::SetMovement(request) => request.weight(),
            Self::SetVelocity(request) => request.weight(),
            Self::AddImpulse(request) => request.weight(),
            Self::PickUpObject(request) => request.weight(),
            Self::DropObject(request) => request.weight(),
            Self::QueryNavigationPath(request) => request.weight(),
            Self::GetRandomReachablePoint(request) => request.weight(),
            Self::NavigateToLocation(request) => request.weight(),
            Self::LineTrace(request) => request.weight(),
            Self::MultiLineTrace(request) => request.weight(),
            Self::FanTrace(request) => request.weight(),
            Self::Overlap(request) => request.weight(),
            Self::ShapeTrace(request) => request.weight(),
            Self::QueryVoxels(request) => request.weight(),
            Self::CreateCamera(request) => request.weight(),
            Self::CaptureSnapshot(request) => request.weight(),
            Self::CaptureSnapshots(request) => request.weight(),
            Self::CaptureBatch(request) => request.weight(),
            Self::LoadArena(request) => request.weight(),
            Self::ResetArena(request) => request.weight(),
            Self::DestroyArena(request) => request.weight(),
            Self::SetArenaVisible(request) => request.weight(),
            Self::LocalToWorld(request) => request.weight(),
            Self::WorldToLocal(request) => request.weight(),
            Self::UploadAsset(request) => request.weight(),
            Self::DeleteAsset(request) => request.weight(),
            Self::SendInput(request) => request.weight(),
            Self::GetInput(request) => request.weight(),
            Self::SendMouse(request) => request.weight(),
            Self::SendTouch(request) => request.weight(),
            Self::SendGamepad(request) => request.weight(),
            Self::ConsoleCommand(request) => request.weight(),
            Self::QueryUi(request) => request.weight(),
            Self::Click(request) => request.weight(),
            Self::Hover(request) => request.weight(),
            Self::Fill(request) => request.weight(),
            Self::Drag(request) => request.weight(),
            Self::Scroll(request) => request.weight(),
            Self::Focus(request) => request.weight(),
            Self::PressKeys(request) => request.weight(),
            Self::TypeText(request) => request.weight(),
            Self::Screenshot(request) => request.weight(),
            Self::CreateJoint(request) => request.weight(),
            Self::SetJointMotor(request) => request.weight(),
            Self::SetJointPosition(request) => request.weight(),
            Self::SolveIk(request) => request.weight(),
            Self::GetJointState(request) => request.weight(),
            Self::DestroyJoint(request) => request.weight(),
            Self::ListJoints(request) => request.weight(),
            Self::GetContacts(request) => request.weight(),
            Self::GetActorPoses(request) => request.weight(),
            Self::SetActorPoses(request) => request.weight(),
            Self::SetActorVelocities(request) => request.weight(),
            Self::MoveActors(request) => request.weight(),
            Self::Custom(request) => request.parameters.weight(),
            _ => 0,
        }
    }
}

impl From<HelloRequest> for Request {
    fn from(request: HelloRequest) -> Self {
        Self::Hello(request)
    }
}

impl From<AuthRequest> for Request {
    fn from(request: AuthRequest) -> Self {
        Self::Auth(request)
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

impl From<ForkWorldRequest> for Request {
    fn from(request: ForkWorldRequest) -> Self {
        Self::ForkWorld(request)
    }
}

impl From<DestroyWorldRequest> for Request {
    fn from(request: DestroyWorldRequest) -> Self {
        Self::DestroyWorld(request)
    }
}

impl From<Box<UploadScenarioRequest>> for UploadScenarioRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<UploadScenarioRequest> for Request {
    fn from(request: UploadScenarioRequest) -> Self {
        Self::UploadScenario(Box::new(request))
    }
}

impl From<Box<InvokeScenarioRequest>> for InvokeScenarioRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<InvokeScenarioRequest> for Request {
    fn from(request: InvokeScenarioRequest) -> Self {
        Self::InvokeScenario(Box::new(request))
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

impl From<Box<SubscribeRequest>> for SubscribeRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<SubscribeRequest> for Request {
    fn from(request: SubscribeRequest) -> Self {
        Self::Subscribe(Box::new(request))
    }
}

impl From<WatchActorsRequest> for Request {
    fn from(request: WatchActorsRequest) -> Self {
        Self::WatchActors(request)
    }
}

impl From<ViewSceneRequest> for Request {
    fn from(request: ViewSceneRequest) -> Self {
        Self::ViewScene(request)
    }
}

impl From<UnsubscribeRequest> for Request {
    fn from(request: UnsubscribeRequest) -> Self {
        Self::Unsubscribe(request)
    }
}

impl From<Box<WaitForEventRequest>> for WaitForEventRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<WaitForEventRequest> for Request {
    fn from(request: WaitForEventRequest) -> Self {
        Self::WaitForEvent(Box::new(request))
    }
}

impl From<Box<EmitRequest>> for EmitRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<EmitRequest> for Request {
    fn from(request: EmitRequest) -> Self {
        Self::Emit(Box::new(request))
    }
}

impl From<ExpectErrorRequest> for Request {
    fn from(request: ExpectErrorRequest) -> Self {
        Self::ExpectError(request)
    }
}

impl From<ExpectQuitRequest> for Request {
    fn from(request: ExpectQuitRequest) -> Self {
        Self::ExpectQuit(request)
    }
}

impl From<Box<SpawnActorRequest>> for SpawnActorRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<SpawnActorRequest> for Request {
    fn from(request: SpawnActorRequest) -> Self {
        Self::SpawnActor(Box::new(request))
    }
}

impl From<DestroyActorRequest> for Request {
    fn from(request: DestroyActorRequest) -> Self {
        Self::DestroyActor(request)
    }
}

impl From<Box<QueryStateRequest>> for QueryStateRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<QueryStateRequest> for Request {
    fn from(request: QueryStateRequest) -> Self {
        Self::QueryState(Box::new(request))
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

impl From<Box<SetActorTransformRequest>> for SetActorTransformRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<SetActorTransformRequest> for Request {
    fn from(request: SetActorTransformRequest) -> Self {
        Self::SetActorTransform(Box::new(request))
    }
}

impl From<SetActorMaterialRequest> for Request {
    fn from(request: SetActorMaterialRequest) -> Self {
        Self::SetActorMaterial(request)
    }
}

impl From<Box<AttachActorRequest>> for AttachActorRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<AttachActorRequest> for Request {
    fn from(request: AttachActorRequest) -> Self {
        Self::AttachActor(Box::new(request))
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

impl From<GetLevelInfoRequest> for Request {
    fn from(request: GetLevelInfoRequest) -> Self {
        Self::GetLevelInfo(request)
    }
}

impl From<SaveLevelRequest> for Request {
    fn from(request: SaveLevelRequest) -> Self {
        Self::SaveLevel(request)
    }
}

impl From<FindSpawnPointRequest> for Request {
    fn from(request: FindSpawnPointRequest) -> Self {
        Self::FindSpawnPoint(request)
    }
}

impl From<StateHashRequest> for Request {
    fn from(request: StateHashRequest) -> Self {
        Self::StateHash(request)
    }
}

impl From<RestoreStateRequest> for Request {
    fn from(request: RestoreStateRequest) -> Self {
        Self::RestoreState(request)
    }
}

impl From<GetPropertyRequest> for Request {
    fn from(request: GetPropertyRequest) -> Self {
        Self::GetProperty(request)
    }
}

impl From<Box<SetPropertyRequest>> for SetPropertyRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<SetPropertyRequest> for Request {
    fn from(request: SetPropertyRequest) -> Self {
        Self::SetProperty(Box::new(request))
    }
}

impl From<Box<CallMethodRequest>> for CallMethodRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<CallMethodRequest> for Request {
    fn from(request: CallMethodRequest) -> Self {
        Self::CallMethod(Box::new(request))
    }
}

impl From<WaitForSignalRequest> for Request {
    fn from(request: WaitForSignalRequest) -> Self {
        Self::WaitForSignal(request)
    }
}

impl From<DescribeClassRequest> for Request {
    fn from(request: DescribeClassRequest) -> Self {
        Self::DescribeClass(request)
    }
}

impl From<Box<MoveTowardsRequest>> for MoveTowardsRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<MoveTowardsRequest> for Request {
    fn from(request: MoveTowardsRequest) -> Self {
        Self::MoveTowards(Box::new(request))
    }
}

impl From<SetMovementRequest> for Request {
    fn from(request: SetMovementRequest) -> Self {
        Self::SetMovement(request)
    }
}

impl From<Box<SetVelocityRequest>> for SetVelocityRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<SetVelocityRequest> for Request {
    fn from(request: SetVelocityRequest) -> Self {
        Self::SetVelocity(Box::new(request))
    }
}

impl From<AddImpulseRequest> for Request {
    fn from(request: AddImpulseRequest) -> Self {
        Self::AddImpulse(request)
    }
}

impl From<PickUpObjectRequest> for Request {
    fn from(request: PickUpObjectRequest) -> Self {
        Self::PickUpObject(request)
    }
}

impl From<DropObjectRequest> for Request {
    fn from(request: DropObjectRequest) -> Self {
        Self::DropObject(request)
    }
}

impl From<QueryNavigationPathRequest> for Request {
    fn from(request: QueryNavigationPathRequest) -> Self {
        Self::QueryNavigationPath(request)
    }
}

impl From<GetRandomReachablePointRequest> for Request {
    fn from(request: GetRandomReachablePointRequest) -> Self {
        Self::GetRandomReachablePoint(request)
    }
}

impl From<NavigateToLocationRequest> for Request {
    fn from(request: NavigateToLocationRequest) -> Self {
        Self::NavigateToLocation(request)
    }
}

impl From<LineTraceRequest> for Request {
    fn from(request: LineTraceRequest) -> Self {
        Self::LineTrace(request)
    }
}

impl From<MultiLineTraceRequest> for Request {
    fn from(request: MultiLineTraceRequest) -> Self {
        Self::MultiLineTrace(request)
    }
}

impl From<Box<FanTraceRequest>> for FanTraceRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<FanTraceRequest> for Request {
    fn from(request: FanTraceRequest) -> Self {
        Self::FanTrace(Box::new(request))
    }
}

impl From<Box<OverlapRequest>> for OverlapRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<OverlapRequest> for Request {
    fn from(request: OverlapRequest) -> Self {
        Self::Overlap(Box::new(request))
    }
}

impl From<Box<ShapeTraceRequest>> for ShapeTraceRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<ShapeTraceRequest> for Request {
    fn from(request: ShapeTraceRequest) -> Self {
        Self::ShapeTrace(Box::new(request))
    }
}

impl From<Box<QueryVoxelsRequest>> for QueryVoxelsRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<QueryVoxelsRequest> for Request {
    fn from(request: QueryVoxelsRequest) -> Self {
        Self::QueryVoxels(Box::new(request))
    }
}

impl From<Box<CreateCameraRequest>> for CreateCameraRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<CreateCameraRequest> for Request {
    fn from(request: CreateCameraRequest) -> Self {
        Self::CreateCamera(Box::new(request))
    }
}

impl From<CaptureSnapshotRequest> for Request {
    fn from(request: CaptureSnapshotRequest) -> Self {
        Self::CaptureSnapshot(request)
    }
}

impl From<CaptureSnapshotsRequest> for Request {
    fn from(request: CaptureSnapshotsRequest) -> Self {
        Self::CaptureSnapshots(request)
    }
}

impl From<CaptureBatchRequest> for Request {
    fn from(request: CaptureBatchRequest) -> Self {
        Self::CaptureBatch(request)
    }
}

impl From<LoadArenaRequest> for Request {
    fn from(request: LoadArenaRequest) -> Self {
        Self::LoadArena(request)
    }
}

impl From<ResetArenaRequest> for Request {
    fn from(request: ResetArenaRequest) -> Self {
        Self::ResetArena(request)
    }
}

impl From<DestroyArenaRequest> for Request {
    fn from(request: DestroyArenaRequest) -> Self {
        Self::DestroyArena(request)
    }
}

impl From<SetArenaVisibleRequest> for Request {
    fn from(request: SetArenaVisibleRequest) -> Self {
        Self::SetArenaVisible(request)
    }
}

impl From<LocalToWorldRequest> for Request {
    fn from(request: LocalToWorldRequest) -> Self {
        Self::LocalToWorld(request)
    }
}

impl From<WorldToLocalRequest> for Request {
    fn from(request: WorldToLocalRequest) -> Self {
        Self::WorldToLocal(request)
    }
}

impl From<UploadAssetRequest> for Request {
    fn from(request: UploadAssetRequest) -> Self {
        Self::UploadAsset(request)
    }
}

impl From<DeleteAssetRequest> for Request {
    fn from(request: DeleteAssetRequest) -> Self {
        Self::DeleteAsset(request)
    }
}

impl From<Box<SendInputRequest>> for SendInputRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<SendInputRequest> for Request {
    fn from(request: SendInputRequest) -> Self {
        Self::SendInput(Box::new(request))
    }
}

impl From<GetInputRequest> for Request {
    fn from(request: GetInputRequest) -> Self {
        Self::GetInput(request)
    }
}

impl From<SendMouseRequest> for Request {
    fn from(request: SendMouseRequest) -> Self {
        Self::SendMouse(request)
    }
}

impl From<SendTouchRequest> for Request {
    fn from(request: SendTouchRequest) -> Self {
        Self::SendTouch(request)
    }
}

impl From<SendGamepadRequest> for Request {
    fn from(request: SendGamepadRequest) -> Self {
        Self::SendGamepad(request)
    }
}

impl From<ConsoleCommandRequest> for Request {
    fn from(request: ConsoleCommandRequest) -> Self {
        Self::ConsoleCommand(request)
    }
}

impl From<Box<QueryUiRequest>> for QueryUiRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<QueryUiRequest> for Request {
    fn from(request: QueryUiRequest) -> Self {
        Self::QueryUi(Box::new(request))
    }
}

impl From<Box<ClickRequest>> for ClickRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<ClickRequest> for Request {
    fn from(request: ClickRequest) -> Self {
        Self::Click(Box::new(request))
    }
}

impl From<Box<HoverRequest>> for HoverRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<HoverRequest> for Request {
    fn from(request: HoverRequest) -> Self {
        Self::Hover(Box::new(request))
    }
}

impl From<Box<FillRequest>> for FillRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<FillRequest> for Request {
    fn from(request: FillRequest) -> Self {
        Self::Fill(Box::new(request))
    }
}

impl From<Box<DragRequest>> for DragRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<DragRequest> for Request {
    fn from(request: DragRequest) -> Self {
        Self::Drag(Box::new(request))
    }
}

impl From<Box<ScrollRequest>> for ScrollRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<ScrollRequest> for Request {
    fn from(request: ScrollRequest) -> Self {
        Self::Scroll(Box::new(request))
    }
}

impl From<Box<FocusRequest>> for FocusRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<FocusRequest> for Request {
    fn from(request: FocusRequest) -> Self {
        Self::Focus(Box::new(request))
    }
}

impl From<Box<PressKeysRequest>> for PressKeysRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<PressKeysRequest> for Request {
    fn from(request: PressKeysRequest) -> Self {
        Self::PressKeys(Box::new(request))
    }
}

impl From<Box<TypeTextRequest>> for TypeTextRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<TypeTextRequest> for Request {
    fn from(request: TypeTextRequest) -> Self {
        Self::TypeText(Box::new(request))
    }
}

impl From<ScreenshotRequest> for Request {
    fn from(request: ScreenshotRequest) -> Self {
        Self::Screenshot(request)
    }
}

impl From<Box<CreateJointRequest>> for CreateJointRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<CreateJointRequest> for Request {
    fn from(request: CreateJointRequest) -> Self {
        Self::CreateJoint(Box::new(request))
    }
}

impl From<Box<SetJointMotorRequest>> for SetJointMotorRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<SetJointMotorRequest> for Request {
    fn from(request: SetJointMotorRequest) -> Self {
        Self::SetJointMotor(Box::new(request))
    }
}

impl From<SetJointPositionRequest> for Request {
    fn from(request: SetJointPositionRequest) -> Self {
        Self::SetJointPosition(request)
    }
}

impl From<Box<SolveIkRequest>> for SolveIkRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<SolveIkRequest> for Request {
    fn from(request: SolveIkRequest) -> Self {
        Self::SolveIk(Box::new(request))
    }
}

impl From<GetJointStateRequest> for Request {
    fn from(request: GetJointStateRequest) -> Self {
        Self::GetJointState(request)
    }
}

impl From<DestroyJointRequest> for Request {
    fn from(request: DestroyJointRequest) -> Self {
        Self::DestroyJoint(request)
    }
}

impl From<ListJointsRequest> for Request {
    fn from(request: ListJointsRequest) -> Self {
        Self::ListJoints(request)
    }
}

impl From<GetContactsRequest> for Request {
    fn from(request: GetContactsRequest) -> Self {
        Self::GetContacts(request)
    }
}

impl From<GetActorPosesRequest> for Request {
    fn from(request: GetActorPosesRequest) -> Self {
        Self::GetActorPoses(request)
    }
}

impl From<Box<SetActorPosesRequest>> for SetActorPosesRequest {
    fn from(boxed: Box<Self>) -> Self {
        *boxed
    }
}

impl From<SetActorPosesRequest> for Request {
    fn from(request: SetActorPosesRequest) -> Self {
        Self::SetActorPoses(Box::new(request))
    }
}

impl From<SetActorVelocitiesRequest> for Request {
    fn from(request: SetActorVelocitiesRequest) -> Self {
        Self::SetActorVelocities(request)
    }
}

impl From<MoveActorsRequest> for Request {
    fn from(request: MoveActorsRequest) -> Self {
        Self::MoveActors(request)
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
    /// The same, with bytes in it.
    #[doc(hidden)]
    Attached(Box<crate::Attached>),
    /// What a server is.
    Greeting(Greeting),
    /// A connection that has signed in.
    SignedIn(SignedIn),
    /// The commands of a world.
    CommandList(CommandList),
    /// The load of a server.
    ServerStats(ServerStats),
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
    RunReport(Box<RunReport>),
    /// A script that now lives in a world.
    InstalledScenario(InstalledScenario),
    /// The scenarios of a server.
    ScenarioList(ScenarioList),
    /// A new subscription.
    Subscribed(Subscribed),
    /// A world as the inspector draws it.
    SceneView(Box<SceneView>),
    /// Something that happened.
    Event(Box<Event>),
    /// What a client has to know of the errors that a game has logged.
    TakenErrors(TakenErrors),
    /// A new actor.
    SpawnedActor(SpawnedActor),
    /// What an actor is and where.
    ActorState(Box<ActorState>),
    /// The actors that a query found.
    ActorList(ActorList),
    /// Where an actor is.
    ActorLocation(ActorLocation),
    /// The level that a world now holds.
    LoadedLevel(LoadedLevel),
    /// What a level offers.
    LevelInfo(Box<LevelInfo>),
    /// A world as a level.
    SavedLevel(SavedLevel),
    /// A place drawn at random.
    RandomPoint(RandomPoint),
    /// A fingerprint of a world.
    HashedState(HashedState),
    /// A world as it was.
    SavedState(SavedState),
    /// The value of a property, or what a method returned.
    PropertyValue(PropertyValue),
    /// What a signal came with.
    EmittedSignal(EmittedSignal),
    /// What can be done with a class.
    ClassInfo(ClassInfo),
    /// How a straight move ended.
    MoveOutcome(Box<MoveOutcome>),
    /// What a hand took or let go.
    HandledObject(HandledObject),
    /// A way over the floor.
    NavigationPath(NavigationPath),
    /// How a walk ended.
    NavigationOutcome(Box<NavigationOutcome>),
    /// The first thing that each ray or sweep met.
    FirstHits(FirstHits),
    /// Everything that each ray met.
    AllHits(AllHits),
    /// The first thing that each ray met: fan by fan, then tag by tag, then direction by direction.
    FanHits(FanHits),
    /// The actors in a shape.
    Overlaps(Overlaps),
    /// Which cells of a grid are occupied.
    VoxelGrid(VoxelGrid),
    /// A new camera.
    CreatedCamera(CreatedCamera),
    /// What a camera saw on one frame.
    Snapshot(Box<Snapshot>),
    /// What several cameras saw on one frame.
    SnapshotList(SnapshotList),
    /// What several cameras saw on one frame. Each buffer has one picture after another, top row first.
    PictureBatch(Box<PictureBatch>),
    /// A new arena.
    LoadedArena(LoadedArena),
    /// A place and a direction.
    Placement(Placement),
    /// The arenas of a world.
    ArenaList(ArenaList),
    /// A stored file.
    AssetInfo(AssetInfo),
    /// What can be loaded.
    AssetList(AssetList),
    /// What a player holds.
    InputState(Box<InputState>),
    /// What a player can do now, and among what.
    PlayInfo(Box<PlayInfo>),
    /// What a console command printed.
    ConsoleOutput(ConsoleOutput),
    /// The elements that a query found.
    UiElements(UiElements),
    /// What the player sees.
    ScreenPicture(ScreenPicture),
    /// A new joint.
    CreatedJoint(CreatedJoint),
    /// The nearest that a chain gets to a goal.
    IkSolution(IkSolution),
    /// How a joint stands.
    JointState(Box<JointState>),
    /// Some joints.
    JointList(JointList),
    /// Where an actor is touched.
    ContactList(ContactList),
    /// Where some actors are, in the order that they were asked for.
    ActorPoses(ActorPoses),
    /// How each of some straight moves ended.
    MoveOutcomes(MoveOutcomes),
}

impl Response {
    /// Packs it after the number of its record in the interpreters' table. False if it is not one of those.
    #[doc(hidden)]
    pub fn pack_numbered(&self, out: &mut Packer) -> bool {
        let (number, result): (usize, &dyn Pack) = match self {
            Self::Empty {} => (190, &()),
            Self::Json(_) | Self::Attached(_) => return false,
            Self::Greeting(result) => (4, result),
            Self::SignedIn(result) => (6, result),
            Self::CommandList(result) => (8, result),
            Self::ServerStats(result) => (12, result),
            Self::BatchResults(result) => (15, result),
            Self::TaskList(result) => (19, result),
            Self::FrameReached(result) => (21, result),
            Self::WorldInfo(result) => (25, result),
            Self::WorldList(result) => (28, result),
            Self::ScenarioInfo(result) => (31, result),
            Self::RunReport(result) => (33, &**result),
            Self::InstalledScenario(result) => (35, result),
            Self::ScenarioList(result) => (37, result),
            Self::Subscribed(result) => (40, result),
            Self::SceneView(result) => (43, &**result),
            Self::Event(result) => (46, &**result),
            Self::TakenErrors(result) => (50, result),
            Self::SpawnedActor(result) => (52, result),
            Self::ActorState(result) => (55, &**result),
            Self::ActorList(result) => (57, result),
            Self::ActorLocation(result) => (60, result),
            Self::LoadedLevel(result) => (65, result),
            Self::LevelInfo(result) => (69, &**result),
            Self::SavedLevel(result) => (71, result),
            Self::RandomPoint(result) => (73, result),
            Self::HashedState(result) => (75, result),
            Self::SavedState(result) => (76, result),
            Self::PropertyValue(result) => (78, result),
            Self::EmittedSignal(result) => (83, result),
            Self::ClassInfo(result) => (87, result),
            Self::MoveOutcome(result) => (89, &**result),
            Self::HandledObject(result) => (94, result),
            Self::NavigationPath(result) => (97, result),
            Self::NavigationOutcome(result) => (100, &**result),
            Self::FirstHits(result) => (104, result),
            Self::AllHits(result) => (106, result),
            Self::FanHits(result) => (109, result),
            Self::Overlaps(result) => (111, result),
            Self::VoxelGrid(result) => (115, result),
            Self::CreatedCamera(result) => (116, result),
            Self::Snapshot(result) => (121, &**result),
            Self::SnapshotList(result) => (123, result),
            Self::PictureBatch(result) => (125, &**result),
            Self::LoadedArena(result) => (128, result),
            Self::Placement(result) => (132, result),
            Self::ArenaList(result) => (134, result),
            Self::AssetInfo(result) => (138, result),
            Self::AssetList(result) => (140, result),
            Self::InputState(result) => (144, &**result),
            Self::PlayInfo(result) => (150, &**result),
            Self::ConsoleOutput(result) => (152, result),
            Self::UiElements(result) => (157, result),
            Self::ScreenPicture(result) => (167, result),
            Self::CreatedJoint(result) => (169, result),
            Self::IkSolution(result) => (174, result),
            Self::JointState(result) => (176, &**result),
            Self::JointList(result) => (180, result),
            Self::ContactList(result) => (183, result),
            Self::ActorPoses(result) => (185, result),
            Self::MoveOutcomes(result) => (189, result),
        };
        out.count(number);
        result.pack(out);
        true
    }
}

impl Weigh for Response {
    fn weight(&self) -> usize {
        match self {
            Self::Empty {} => 0,
            Self::Json(value) => weight_of(value),
            Self::Attached(it) => it.weight(),
            Self::Greeting(result) => result.weight(),
            Self::SignedIn(result) => result.weight(),
            Self::CommandList(result) => result.weight(),
            Self::ServerStats(result) => result.weight(),
            Self::BatchResults(result) => result.weight(),
            Self::TaskList(result) => result.weight(),
            Self::FrameReached(result) => result.weight(),
            Self::WorldInfo(result) => result.weight(),
            Self::WorldList(result) => result.weight(),
            Self::ScenarioInfo(result) => result.weight(),
            Self::RunReport(result) => result.weight(),
            Self::InstalledScenario(result) => result.weight(),
            Self::ScenarioList(result) => result.weight(),
            Self::Subscribed(result) => result.weight(),
            Self::SceneView(result) => result.weight(),
            Self::Event(result) => result.weight(),
            Self::TakenErrors(result) => result.weight(),
            Self::SpawnedActor(result) => result.weight(),
            Self::ActorState(result) => result.weight(),
            Self::ActorList(result) => result.weight(),
            Self::ActorLocation(result) => result.weight(),
            Self::LoadedLevel(result) => result.weight(),
            Self::LevelInfo(result) => result.weight(),
            Self::SavedLevel(result) => result.weight(),
            Self::RandomPoint(result) => result.weight(),
            Self::HashedState(result) => result.weight(),
            Self::SavedState(result) => result.weight(),
            Self::PropertyValue(result) => result.weight(),
            Self::EmittedSignal(result) => result.weight(),
            Self::ClassInfo(result) => result.weight(),
            Self::MoveOutcome(result) => result.weight(),
            Self::HandledObject(result) => result.weight(),
            Self::NavigationPath(result) => result.weight(),
            Self::NavigationOutcome(result) => result.weight(),
            Self::FirstHits(result) => result.weight(),
            Self::AllHits(result) => result.weight(),
            Self::FanHits(result) => result.weight(),
            Self::Overlaps(result) => result.weight(),
            Self::VoxelGrid(result) => result.weight(),
            Self::CreatedCamera(result) => result.weight(),
            Self::Snapshot(result) => result.weight(),
            Self::SnapshotList(result) => result.weight(),
            Self::PictureBatch(result) => result.weight(),
            Self::LoadedArena(result) => result.weight(),
            Self::Placement(result) => result.weight(),
            Self::ArenaList(result) => result.weight(),
            Self::AssetInfo(result) => result.weight(),
            Self::AssetList(result) => result.weight(),
            Self::InputState(result) => result.weight(),
            Self::PlayInfo(result) => result.weight(),
            Self::ConsoleOutput(result) => result.weight(),
            Self::UiElements(result) => result.weight(),
            Self::ScreenPicture(result) => result.weight(),
            Self::CreatedJoint(result) => result.weight(),
            Self::IkSolution(result) => result.weight(),
            Self::JointState(result) => result.weight(),
            Self::JointList(result) => result.weight(),
            Self::ContactList(result) => result.weight(),
            Self::ActorPoses(result) => result.weight(),
            Self::MoveOutcomes(result) => result.weight(),
        }
    }
}

result_type!(Greeting);
result_type!(SignedIn);
result_type!(CommandList);
result_type!(ServerStats);
result_type!(BatchResults);
result_type!(TaskList);
result_type!(FrameReached);
result_type!(WorldInfo);
result_type!(WorldList);
result_type!(ScenarioInfo);
result_type!(RunReport, *);
result_type!(InstalledScenario);
result_type!(ScenarioList);
result_type!(Subscribed);
result_type!(SceneView, *);
result_type!(Event, *);
result_type!(TakenErrors);
result_type!(SpawnedActor);
result_type!(ActorState, *);
result_type!(ActorList);
result_type!(ActorLocation);
result_type!(LoadedLevel);
result_type!(LevelInfo, *);
result_type!(SavedLevel);
result_type!(RandomPoint);
result_type!(HashedState);
result_type!(SavedState);
result_type!(PropertyValue);
result_type!(EmittedSignal);
result_type!(ClassInfo);
result_type!(MoveOutcome, *);
result_type!(HandledObject);
result_type!(NavigationPath);
result_type!(NavigationOutcome, *);
result_type!(FirstHits);
result_type!(AllHits);
result_type!(FanHits);
result_type!(Overlaps);
result_type!(VoxelGrid);
result_type!(CreatedCamera);
result_type!(Snapshot, *);
result_type!(SnapshotList);
result_type!(PictureBatch, *);
result_type!(LoadedArena);
result_type!(Placement);
result_type!(ArenaList);
result_type!(AssetInfo);
result_type!(AssetList);
result_type!(InputState, *);
result_type!(PlayInfo, *);
result_type!(ConsoleOutput);
result_type!(UiElements);
result_type!(ScreenPicture);
result_type!(CreatedJoint);
result_type!(IkSolution);
result_type!(JointState, *);
result_type!(JointList);
result_type!(ContactList);
result_type!(ActorPoses);
result_type!(MoveOutcomes);
