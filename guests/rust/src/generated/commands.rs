// Generated from wit/ by `cargo xtask codegen`. Do not edit.

use crate::bindings::callboard::api;
use crate::call::{Begun, Call, Command, Wait, reply};
use crate::convert::Lower;
use crate::*;

impl World {
    /// Tells which protocol version and capabilities the server has. Sending it is optional.
    #[inline]
    #[track_caller]
    pub fn hello(self) -> Call<HelloRequest> {
        Call::new(HelloRequest { version: None, attachments: None })
    }

    /// Answers at once, even while a script keeps the world busy.
    #[inline]
    #[track_caller]
    pub fn ping(self) -> Call<PingRequest> {
        Call::new(PingRequest {})
    }

    /// Lists the commands that this world understands, with their schemas.
    #[inline]
    #[track_caller]
    pub fn list_commands(self) -> Call<ListCommandsRequest> {
        Call::new(ListCommandsRequest {})
    }

    /// Starts commands on one frame, in order, and answers when all have ended. A failure stops or undoes
    /// none of the others.
    #[inline]
    #[track_caller]
    pub fn batch(self, requests: impl IntoIterator<Item = impl Into<BatchItem>>) -> Call<BatchRequest> {
        Call::new(BatchRequest { requests: requests.into_iter().map(Into::into).collect() })
    }

    /// Ends a running command, which is then answered with `CANCELLED`. Give `requestId` or `task`.
    #[inline]
    #[track_caller]
    pub fn cancel(self) -> Call<CancelRequest> {
        Call::new(CancelRequest { request_id: None, task: None })
    }

    /// Lists this world's running tasks and what each waits for. Ask this when a call seems stuck.
    #[inline]
    #[track_caller]
    pub fn list_tasks(self) -> Call<ListTasksRequest> {
        Call::new(ListTasksRequest {})
    }

    /// Runs frames, under any clock. One caller's steps add up; the steps of different callers overlap.
    /// While a lockstep has members, anyone else's step fails with `FAILED_PRECONDITION`.
    #[inline]
    #[track_caller]
    pub fn step(self) -> Call<StepRequest> {
        Call::new(StepRequest { frames: None })
    }

    /// Waits until frames have run. Under the manual clock, somebody else has to step them.
    #[inline]
    #[track_caller]
    pub fn wait_frames(self) -> Call<WaitFramesRequest> {
        Call::new(WaitFramesRequest { frames: None })
    }

    /// Stops a test under `callboard test --ui`, with the clock, until `ResumeScripts`. Anywhere else it fails the script.
    /// JavaScript and Python call it `world.pause()`.
    #[inline]
    #[track_caller]
    pub fn pause_script(self) -> Call<PauseScriptRequest> {
        Call::new(PauseScriptRequest {})
    }

    /// Gives the oldest matching event that this caller has not been given yet, and waits if there is none.
    /// It looks back to the caller's first command in this world, or to the last level load or reset, so
    /// acting first and waiting afterwards misses nothing.
    #[inline]
    #[track_caller]
    pub fn wait_for_event(self) -> Call<WaitForEventRequest> {
        Call::new(WaitForEventRequest {
            events: None,
            actor: None,
            tag: None,
            since: None,
            fresh: None,
            arena: None,
        })
    }

    /// Reports an event of the caller's own to everyone who listens in this world.
    #[inline]
    #[track_caller]
    pub fn emit(self, event: impl Into<String>) -> Call<EmitRequest> {
        Call::new(EmitRequest { event: event.into(), data: None, actor: None, arena: None })
    }

    /// Says that the game will log an error with this text. Such errors then do not fail the script, and it fails
    /// at its end if there was none. Call it before what causes the error; for one at the game's start, call it first.
    #[inline]
    #[track_caller]
    pub fn expect_error(self, text: impl Into<String>) -> Call<ExpectErrorRequest> {
        Call::new(ExpectErrorRequest { text: text.into() })
    }

    /// Lets frames run until the game quits, after which a script goes on without it. The exit status must be 0. Start it
    /// before what makes the game quit, and wait for it afterwards. Fails with `DEADLINE_EXCEEDED` if the game goes on.
    #[inline]
    #[track_caller]
    pub fn expect_quit(self) -> Call<ExpectQuitRequest> {
        Call::new(ExpectQuitRequest { seconds: None })
    }

    /// Adds an actor to the world.
    #[inline]
    #[track_caller]
    pub fn spawn_actor(self, class: impl Into<String>, location: impl Into<Vec3>) -> Call<SpawnActorRequest> {
        Call::new(SpawnActorRequest {
            class: class.into(),
            location: location.into(),
            rotation: None,
            scale: None,
            name: None,
            tags: None,
            properties: None,
            arena: None,
        })
    }

    /// Removes an actor. Its moves end with `ABORTED`, and its id gives `STALE_ID` from then on.
    #[inline]
    #[track_caller]
    pub fn destroy_actor(self, actor: impl Into<ActorRef>) -> Call<DestroyActorRequest> {
        Call::new(DestroyActorRequest { actor: actor.into(), arena: None })
    }

    /// Lists the actors that match every filter given.
    #[inline]
    #[track_caller]
    pub fn query_state(self) -> Call<QueryStateRequest> {
        Call::new(QueryStateRequest { tag: None, class: None, name: None, properties: None, arena: None })
    }

    /// Reads one actor's state.
    #[inline]
    #[track_caller]
    pub fn get_actor_state(self, actor: impl Into<ActorRef>) -> Call<GetActorStateRequest> {
        Call::new(GetActorStateRequest { actor: actor.into(), arena: None })
    }

    /// Reads where an actor is.
    #[inline]
    #[track_caller]
    pub fn get_actor_location(self, actor: impl Into<ActorRef>) -> Call<GetActorLocationRequest> {
        Call::new(GetActorLocationRequest { actor: actor.into(), arena: None })
    }

    /// Puts an actor somewhere at once, whatever is in the way.
    #[inline]
    #[track_caller]
    pub fn set_actor_transform(self, actor: impl Into<ActorRef>) -> Call<SetActorTransformRequest> {
        Call::new(SetActorTransformRequest {
            actor: actor.into(),
            location: None,
            rotation: None,
            scale: None,
            keep_velocity: None,
            arena: None,
        })
    }

    /// Gives every part of an actor one material, and clears its `color` and `texture` properties.
    #[inline]
    #[track_caller]
    pub fn set_actor_material(
        self,
        actor: impl Into<ActorRef>,
        material_path: impl Into<String>,
    ) -> Call<SetActorMaterialRequest> {
        Call::new(SetActorMaterialRequest {
            actor: actor.into(),
            material_path: material_path.into(),
            arena: None,
        })
    }

    /// Makes an actor follow another. It blocks nothing while it is attached.
    #[inline]
    #[track_caller]
    pub fn attach_actor(self, actor: impl Into<ActorRef>) -> Call<AttachActorRequest> {
        Call::new(AttachActorRequest {
            actor: actor.into(),
            parent: None,
            location: None,
            rotation: None,
            arena: None,
        })
    }

    /// Replaces everything in the world with a level. It takes no world time. Moves end with `ABORTED`,
    /// and earlier ids give `STALE_ID`. If it fails, the old level goes on.
    #[inline]
    #[track_caller]
    pub fn load_level(self, level_path: impl Into<String>) -> Call<LoadLevelRequest> {
        Call::new(LoadLevelRequest { level_path: level_path.into(), seed: None })
    }

    /// Puts the world back as its level was loaded. It takes no world time. Moves end with `ABORTED`, and
    /// earlier ids give `STALE_ID`.
    #[inline]
    #[track_caller]
    pub fn reset_level(self) -> Call<ResetLevelRequest> {
        Call::new(ResetLevelRequest { seed: None })
    }

    /// Describes the level: its classes, materials and spawn regions.
    #[inline]
    #[track_caller]
    pub fn get_level_info(self) -> Call<GetLevelInfoRequest> {
        Call::new(GetLevelInfoRequest { arena: None })
    }

    /// Writes the actors as they are now, with the level's classes, materials and regions, as a level file. It has
    /// no velocities, attachments or arenas, and refers to meshes, textures and scripts by their files.
    #[inline]
    #[track_caller]
    pub fn save_level(self) -> Call<SaveLevelRequest> {
        Call::new(SaveLevelRequest { arena: None })
    }

    /// Draws a location in a spawn region at which an actor of a class stands on the floor and touches
    /// nothing else. Fails with `NOT_FOUND` if the region is full.
    #[inline]
    #[track_caller]
    pub fn find_spawn_point(self) -> Call<FindSpawnPointRequest> {
        Call::new(FindSpawnPointRequest { region: None, class: None, arena: None })
    }

    /// Hashes what is simulated. Ids, generated names, paths, frame numbers, anchors and scripts' random
    /// streams are left out.
    #[inline]
    #[track_caller]
    pub fn state_hash(self) -> Call<StateHashRequest> {
        Call::new(StateHashRequest { arena: None })
    }

    /// Saves all that is simulated: levels, arenas, actors, contacts, inputs and random streams. Tasks and
    /// scripts' memories are not saved. The world goes on as if nothing had happened.
    #[inline]
    #[track_caller]
    pub fn save_state(self) -> Call<SaveStateRequest> {
        Call::new(SaveStateRequest {})
    }

    /// Replaces the world's content with a saved state, from which it goes on exactly as the saved world did.
    /// The saved ids come back, running moves end with `ABORTED`, the level's scripts start again, and `frame`
    /// stays as it is.
    #[inline]
    #[track_caller]
    pub fn restore_state(self, state: impl Into<Bytes>) -> Call<RestoreStateRequest> {
        Call::new(RestoreStateRequest { state: state.into() })
    }

    /// Reads a property. A path may go on into a value (`location.z`, `tags.0`) or stop at a group (`door`).
    #[inline]
    #[track_caller]
    pub fn get_property(
        self,
        actor: impl Into<ActorRef>,
        property: impl Into<String>,
    ) -> Call<GetPropertyRequest> {
        Call::new(GetPropertyRequest { actor: actor.into(), property: property.into(), arena: None })
    }

    /// Writes a property, and returns what it now is.
    #[inline]
    #[track_caller]
    pub fn set_property(
        self,
        actor: impl Into<ActorRef>,
        property: impl Into<String>,
        value: impl Into<Value>,
    ) -> Call<SetPropertyRequest> {
        Call::new(SetPropertyRequest {
            actor: actor.into(),
            property: property.into(),
            value: value.into(),
            arena: None,
        })
    }

    /// Calls one of an actor's methods. In Godot 4, one that awaits answers when it returns, and frames run meanwhile.
    #[inline]
    #[track_caller]
    pub fn call_method(
        self,
        actor: impl Into<ActorRef>,
        method: impl Into<String>,
    ) -> Call<CallMethodRequest> {
        Call::new(CallMethodRequest { actor: actor.into(), method: method.into(), args: None, arena: None })
    }

    /// Waits until an actor next emits a signal, one of the engine's own included. Fails with `ABORTED` if it ends first.
    #[inline]
    #[track_caller]
    pub fn wait_for_signal(
        self,
        actor: impl Into<ActorRef>,
        signal: impl Into<String>,
    ) -> Call<WaitForSignalRequest> {
        Call::new(WaitForSignalRequest { actor: actor.into(), signal: signal.into(), arena: None })
    }

    /// Lists the properties and methods of a class or an actor.
    #[inline]
    #[track_caller]
    pub fn describe_class(self) -> Call<DescribeClassRequest> {
        Call::new(DescribeClassRequest { class: None, actor: None, arena: None })
    }

    /// Moves an actor straight and level, and ends at the first thing that blocks it. Being blocked is a
    /// result: `reached` is false and `hit` is the obstacle. Fails with `ABORTED` when a newer move takes
    /// over the actor, or the actor ends.
    #[inline]
    #[track_caller]
    pub fn move_towards(
        self,
        actor: impl Into<ActorRef>,
        target: impl Into<Vec3>,
    ) -> Call<MoveTowardsRequest> {
        Call::new(MoveTowardsRequest {
            actor: actor.into(),
            target: target.into(),
            speed: None,
            tolerance: None,
            facing: None,
            direction: None,
            arena: None,
        })
    }

    /// Drives a character until changed. It slides along walls, climbs steps, pushes dynamic actors and
    /// falls. Its running move ends with `ABORTED`.
    #[inline]
    #[track_caller]
    pub fn set_movement(
        self,
        actor: impl Into<ActorRef>,
        velocity: impl Into<Vec3>,
    ) -> Call<SetMovementRequest> {
        Call::new(SetMovementRequest {
            actor: actor.into(),
            velocity: velocity.into(),
            yaw_rate: None,
            arena: None,
        })
    }

    /// Sets an actor's velocity. Physics then takes a dynamic actor on; a kinematic one keeps going,
    /// through anything, until changed. Its running move ends with `ABORTED`.
    #[inline]
    #[track_caller]
    pub fn set_velocity(self, actor: impl Into<ActorRef>) -> Call<SetVelocityRequest> {
        Call::new(SetVelocityRequest {
            actor: actor.into(),
            velocity: None,
            angular_velocity: None,
            arena: None,
        })
    }

    /// Strikes a dynamic actor.
    #[inline]
    #[track_caller]
    pub fn add_impulse(
        self,
        actor: impl Into<ActorRef>,
        impulse: impl Into<Vec3>,
    ) -> Call<AddImpulseRequest> {
        Call::new(AddImpulseRequest {
            actor: actor.into(),
            impulse: impulse.into(),
            location: None,
            arena: None,
        })
    }

    /// Walks a character until an object is within its reach and sight, and puts the object in its hand.
    /// Fails with `FAILED_PRECONDITION` if the hand is full or the character cannot get there.
    #[inline]
    #[track_caller]
    pub fn pick_up_object(
        self,
        actor: impl Into<ActorRef>,
        object: impl Into<ActorRef>,
    ) -> Call<PickUpObjectRequest> {
        Call::new(PickUpObjectRequest { actor: actor.into(), object: object.into(), hand: None, arena: None })
    }

    /// Lets go of a carried object, after walking to within reach of `location`. Fails with
    /// `FAILED_PRECONDITION`, still holding it, if the character cannot get there or there is no room.
    #[inline]
    #[track_caller]
    pub fn drop_object(self, actor: impl Into<ActorRef>) -> Call<DropObjectRequest> {
        Call::new(DropObjectRequest { actor: actor.into(), hand: None, location: None, arena: None })
    }

    /// Plans a path. Fails with `NOT_FOUND` if there is none.
    #[inline]
    #[track_caller]
    pub fn query_navigation_path(
        self,
        start: impl Into<Vec3>,
        end: impl Into<Vec3>,
    ) -> Call<QueryNavigationPathRequest> {
        Call::new(QueryNavigationPathRequest {
            start: start.into(),
            end: end.into(),
            allow_partial: None,
            arena: None,
        })
    }

    /// Draws a point on the floor that a character can walk to, evenly by area.
    #[inline]
    #[track_caller]
    pub fn get_random_reachable_point(self, origin: impl Into<Vec3>) -> Call<GetRandomReachablePointRequest> {
        Call::new(GetRandomReachablePointRequest { origin: origin.into(), radius: None, arena: None })
    }

    /// Walks a character along a path: over ramps and stairs, and round other characters and loose things.
    /// One that cannot go on ends with `reached` false and the obstacle in `hit`. Fails with `NOT_FOUND` if
    /// there is no path, and with `ABORTED` when a newer move takes over.
    #[inline]
    #[track_caller]
    pub fn navigate_to_location(
        self,
        actor: impl Into<ActorRef>,
        target: impl Into<Vec3>,
    ) -> Call<NavigateToLocationRequest> {
        Call::new(NavigateToLocationRequest {
            actor: actor.into(),
            target: target.into(),
            speed: None,
            accept_radius: None,
            allow_partial: None,
            arena: None,
        })
    }

    /// Finds the first actor along each ray. A ray does not hit a box, ball, capsule or cylinder that it
    /// starts inside.
    #[inline]
    #[track_caller]
    pub fn line_trace(self, rays: impl IntoIterator<Item = impl Into<Ray>>) -> Call<LineTraceRequest> {
        Call::new(LineTraceRequest {
            rays: rays.into_iter().map(Into::into).collect(),
            object_types: None,
            ignore: None,
            arena: None,
            visual: None,
        })
    }

    /// Finds every actor along each ray, passing through them all.
    #[inline]
    #[track_caller]
    pub fn multi_line_trace(
        self,
        rays: impl IntoIterator<Item = impl Into<Ray>>,
    ) -> Call<MultiLineTraceRequest> {
        Call::new(MultiLineTraceRequest {
            rays: rays.into_iter().map(Into::into).collect(),
            object_types: None,
            ignore: None,
            arena: None,
            visual: None,
        })
    }

    /// Measures distances along many rays from a few points, as a lidar does. It hits what `LineTrace` hits,
    /// several times as fast.
    #[inline]
    #[track_caller]
    pub fn fan_trace(
        self,
        fans: impl IntoIterator<Item = impl Into<Fan>>,
        directions: impl IntoIterator<Item = impl Into<Vec3>>,
        range: f64,
    ) -> Call<FanTraceRequest> {
        Call::new(FanTraceRequest {
            fans: fans.into_iter().map(Into::into).collect(),
            directions: directions.into_iter().map(Into::into).collect(),
            range,
            tags: None,
            object_types: None,
            ignore: None,
            arena: None,
        })
    }

    /// Finds the actors that reach into a shape. Merely touching it does not count.
    #[inline]
    #[track_caller]
    pub fn overlap(
        self,
        shape: ProbeShape,
        size: impl Into<Vec3>,
        location: impl Into<Vec3>,
    ) -> Call<OverlapRequest> {
        Call::new(OverlapRequest {
            shape,
            size: size.into(),
            location: location.into(),
            rotation: None,
            object_types: None,
            ignore: None,
            arena: None,
        })
    }

    /// Slides a shape along each ray, and finds the first actor that would stop it.
    #[inline]
    #[track_caller]
    pub fn shape_trace(
        self,
        shape: ProbeShape,
        size: impl Into<Vec3>,
        rays: impl IntoIterator<Item = impl Into<Ray>>,
    ) -> Call<ShapeTraceRequest> {
        Call::new(ShapeTraceRequest {
            shape,
            size: size.into(),
            rotation: None,
            rays: rays.into_iter().map(Into::into).collect(),
            object_types: None,
            ignore: None,
            arena: None,
        })
    }

    /// Samples a grid. A cell is occupied if its centre is inside an actor, or if something thinner than a
    /// cell passes through it.
    #[inline]
    #[track_caller]
    pub fn query_voxels(
        self,
        location: impl Into<Vec3>,
        size: impl Into<Vec3>,
        counts: impl Into<GridCounts>,
    ) -> Call<QueryVoxelsRequest> {
        Call::new(QueryVoxelsRequest {
            location: location.into(),
            rotation: None,
            size: size.into(),
            counts: counts.into(),
            object_types: None,
            ignore: None,
            arena: None,
        })
    }

    /// Adds a camera.
    #[inline]
    #[track_caller]
    pub fn create_camera(
        self,
        location: impl Into<Vec3>,
        width: u32,
        height: u32,
    ) -> Call<CreateCameraRequest> {
        Call::new(CreateCameraRequest {
            location: location.into(),
            rotation: None,
            width,
            height,
            fov: None,
            parent: None,
            name: None,
            arena: None,
            intrinsics: None,
        })
    }

    /// Takes a picture of the world as it is now. It takes no world time.
    #[inline]
    #[track_caller]
    pub fn capture_snapshot(self, camera: impl Into<ActorRef>) -> Call<CaptureSnapshotRequest> {
        Call::new(CaptureSnapshotRequest {
            camera: camera.into(),
            color: None,
            depth: None,
            segmentation: None,
            encoding: None,
            quality: None,
            arena: None,
            normals: None,
            labels: None,
        })
    }

    /// Takes a picture with each of several cameras, on one frame and in parallel.
    #[inline]
    #[track_caller]
    pub fn capture_snapshots(
        self,
        cameras: impl IntoIterator<Item = impl Into<ActorRef>>,
    ) -> Call<CaptureSnapshotsRequest> {
        Call::new(CaptureSnapshotsRequest {
            cameras: cameras.into_iter().map(Into::into).collect(),
            color: None,
            depth: None,
            segmentation: None,
            encoding: None,
            quality: None,
            arena: None,
            normals: None,
            labels: None,
        })
    }

    /// Takes a picture with each of several cameras, on one frame and in parallel, into one buffer.
    #[inline]
    #[track_caller]
    pub fn capture_batch(
        self,
        cameras: impl IntoIterator<Item = impl Into<ActorRef>>,
    ) -> Call<CaptureBatchRequest> {
        Call::new(CaptureBatchRequest {
            cameras: cameras.into_iter().map(Into::into).collect(),
            color: None,
            depth: None,
            labels: None,
        })
    }

    /// Adds a copy of a level to the world. It takes no world time.
    #[inline]
    #[track_caller]
    pub fn load_arena(
        self,
        level_path: impl Into<String>,
        anchor: impl Into<Anchor>,
    ) -> Call<LoadArenaRequest> {
        Call::new(LoadArenaRequest {
            level_path: level_path.into(),
            anchor: anchor.into(),
            visible: None,
            seed: None,
            background: None,
        })
    }

    /// Puts an arena back as it was loaded. It keeps its id, anchor and visibility; its actors get new
    /// ids, and their moves end with `ABORTED`. Nothing outside it changes.
    #[inline]
    #[track_caller]
    pub fn reset_arena(self, arena: impl Into<ArenaId>) -> Call<ResetArenaRequest> {
        Call::new(ResetArenaRequest { arena: arena.into(), seed: None })
    }

    /// Removes an arena and its actors.
    #[inline]
    #[track_caller]
    pub fn destroy_arena(self, arena: impl Into<ArenaId>) -> Call<DestroyArenaRequest> {
        Call::new(DestroyArenaRequest { arena: arena.into() })
    }

    /// Hides or shows an arena. A hidden one is still simulated, and commands that name it still see it.
    #[inline]
    #[track_caller]
    pub fn set_arena_visible(self, arena: impl Into<ArenaId>, visible: bool) -> Call<SetArenaVisibleRequest> {
        Call::new(SetArenaVisibleRequest { arena: arena.into(), visible })
    }

    /// Lists the arenas, hidden ones included.
    #[inline]
    #[track_caller]
    pub fn list_arenas(self) -> Call<ListArenasRequest> {
        Call::new(ListArenasRequest {})
    }

    /// Converts from an arena's coordinates to the world's.
    #[inline]
    #[track_caller]
    pub fn local_to_world(
        self,
        arena: impl Into<ArenaId>,
        location: impl Into<Vec3>,
    ) -> Call<LocalToWorldRequest> {
        Call::new(LocalToWorldRequest { arena: arena.into(), location: location.into(), rotation: None })
    }

    /// Converts from the world's coordinates to an arena's.
    #[inline]
    #[track_caller]
    pub fn world_to_local(
        self,
        arena: impl Into<ArenaId>,
        location: impl Into<Vec3>,
    ) -> Call<WorldToLocalRequest> {
        Call::new(WorldToLocalRequest { arena: arena.into(), location: location.into(), rotation: None })
    }

    /// Lists the built-in levels and textures, and the uploaded files.
    #[inline]
    #[track_caller]
    pub fn list_assets(self) -> Call<ListAssetsRequest> {
        Call::new(ListAssetsRequest {})
    }

    /// Sets one input: give one of `action`, `key`, `pointer` and `text`. It holds until changed, and for a
    /// frame at least.
    #[inline]
    #[track_caller]
    pub fn send_input(self) -> Call<SendInputRequest> {
        Call::new(SendInputRequest {
            action: None,
            key: None,
            pointer: None,
            text: None,
            pressed: None,
            value: None,
            player: None,
            arena: None,
        })
    }

    /// Reads a player's inputs, for a script that gives them a meaning of its own.
    #[inline]
    #[track_caller]
    pub fn get_input(self) -> Call<GetInputRequest> {
        Call::new(GetInputRequest { player: None, arena: None })
    }

    /// Moves the mouse, sets a button and turns the wheel, in that order, when the next frame starts. A button holds
    /// until changed, and for a frame at least.
    #[inline]
    #[track_caller]
    pub fn send_mouse(self) -> Call<SendMouseRequest> {
        Call::new(SendMouseRequest { point: None, button: None, pressed: None, down: None, right: None })
    }

    /// Puts a finger on the screen, drags it or lifts it, when the next frame starts.
    #[inline]
    #[track_caller]
    pub fn send_touch(self, point: impl Into<ScreenPoint>) -> Call<SendTouchRequest> {
        Call::new(SendTouchRequest { point: point.into(), pressed: None, finger: None })
    }

    /// Sets one `button` or `axis` of a gamepad. It holds until changed, and for a frame at least.
    #[inline]
    #[track_caller]
    pub fn send_gamepad(self) -> Call<SendGamepadRequest> {
        Call::new(SendGamepadRequest { button: None, axis: None, pressed: None, value: None, player: None })
    }

    /// Tells who the player is, what it can press, and what it can meet. `callboard explore` plays by this.
    #[inline]
    #[track_caller]
    pub fn describe_play(self) -> Call<DescribePlayRequest> {
        Call::new(DescribePlayRequest {})
    }

    /// Runs a console command.
    #[inline]
    #[track_caller]
    pub fn console_command(self, cmd: impl Into<String>) -> Call<ConsoleCommandRequest> {
        Call::new(ConsoleCommandRequest { cmd: cmd.into() })
    }

    /// Lists the elements that match every filter given.
    #[inline]
    #[track_caller]
    pub fn query_ui(self) -> Call<QueryUiRequest> {
        Call::new(QueryUiRequest {
            text: None,
            role: None,
            name: None,
            visible: None,
            element: None,
            inside: None,
        })
    }

    /// Clicks an element or a point.
    #[inline]
    #[track_caller]
    pub fn click(self) -> Call<ClickRequest> {
        Call::new(ClickRequest {
            element: None,
            inside: None,
            within: None,
            point: None,
            button: None,
            count: None,
            touch: None,
        })
    }

    /// Moves the mouse onto an element or a point. The element need not be enabled.
    #[inline]
    #[track_caller]
    pub fn hover(self) -> Call<HoverRequest> {
        Call::new(HoverRequest { element: None, inside: None, within: None, point: None })
    }

    /// Clicks a text field or a spin box, selects all and types. A slider is dragged until it has that number.
    #[inline]
    #[track_caller]
    pub fn fill(self, text: impl Into<String>) -> Call<FillRequest> {
        Call::new(FillRequest { text: text.into(), element: None, inside: None, within: None, point: None })
    }

    /// Presses on an element or a point, moves, and lets go.
    #[inline]
    #[track_caller]
    pub fn drag(self) -> Call<DragRequest> {
        Call::new(DragRequest {
            element: None,
            inside: None,
            within: None,
            point: None,
            to_element: None,
            to_inside: None,
            to_point: None,
            by: None,
            frames: None,
            button: None,
            touch: None,
        })
    }

    /// Turns the mouse's wheel over an element or a point.
    #[inline]
    #[track_caller]
    pub fn scroll(self) -> Call<ScrollRequest> {
        Call::new(ScrollRequest {
            element: None,
            inside: None,
            within: None,
            point: None,
            down: None,
            right: None,
        })
    }

    /// Has keys go to an element, once that is visible and enabled.
    #[inline]
    #[track_caller]
    pub fn focus(self) -> Call<FocusRequest> {
        Call::new(FocusRequest { element: None, inside: None, within: None })
    }

    /// Presses keys for a frame, and lets them go. With an element, it focuses that first.
    #[inline]
    #[track_caller]
    pub fn press_keys(self, keys: impl Into<String>) -> Call<PressKeysRequest> {
        Call::new(PressKeysRequest { keys: keys.into(), element: None, inside: None, within: None })
    }

    /// Types a character on each frame. With an element, it focuses that first.
    #[inline]
    #[track_caller]
    pub fn type_text(self, text: impl Into<String>) -> Call<TypeTextRequest> {
        Call::new(TypeTextRequest { text: text.into(), element: None, inside: None, within: None })
    }

    /// Gives the last frame that the game drew. Fails with `FAILED_PRECONDITION` if it has no window.
    #[inline]
    #[track_caller]
    pub fn screenshot(self) -> Call<ScreenshotRequest> {
        Call::new(ScreenshotRequest { clip: None })
    }

    /// Joins an actor to another, or to the world, as they are now. The joint ends with either of them.
    #[inline]
    #[track_caller]
    pub fn create_joint(
        self,
        kind: JointKind,
        actor: impl Into<ActorRef>,
        anchor: impl Into<Vec3>,
    ) -> Call<CreateJointRequest> {
        Call::new(CreateJointRequest {
            kind,
            actor: actor.into(),
            other: None,
            anchor: anchor.into(),
            axis: None,
            position: None,
            limits: None,
            damping: None,
            break_force: None,
            collide: None,
            name: None,
            arena: None,
        })
    }

    /// Drives a joint until changed. With neither `position` nor `velocity`, the motor is off.
    #[inline]
    #[track_caller]
    pub fn set_joint_motor(self, joint: impl Into<ActorRef>) -> Call<SetJointMotorRequest> {
        Call::new(SetJointMotorRequest {
            joint: joint.into(),
            position: None,
            velocity: None,
            max_force: None,
            arena: None,
        })
    }

    /// Puts a joint at a position at once, through anything. Its actor and what hangs from that go along, and stop. A
    /// motor that holds a position holds this one.
    #[inline]
    #[track_caller]
    pub fn set_joint_position(
        self,
        joint: impl Into<ActorRef>,
        position: f64,
    ) -> Call<SetJointPositionRequest> {
        Call::new(SetJointPositionRequest { joint: joint.into(), position, arena: None })
    }

    /// Finds joint positions, within their limits, that take a link to a place. It knows nothing of obstacles.
    #[inline]
    #[track_caller]
    pub fn solve_ik(self, actor: impl Into<ActorRef>, location: impl Into<Vec3>) -> Call<SolveIkRequest> {
        Call::new(SolveIkRequest {
            actor: actor.into(),
            location: location.into(),
            rotation: None,
            offset: None,
            drive_seconds: None,
            arena: None,
        })
    }

    /// Reads a joint. Its forces are those of the last frame on which its actors were awake.
    #[inline]
    #[track_caller]
    pub fn get_joint_state(self, joint: impl Into<ActorRef>) -> Call<GetJointStateRequest> {
        Call::new(GetJointStateRequest { joint: joint.into(), arena: None })
    }

    /// Removes a joint.
    #[inline]
    #[track_caller]
    pub fn destroy_joint(self, joint: impl Into<ActorRef>) -> Call<DestroyJointRequest> {
        Call::new(DestroyJointRequest { joint: joint.into(), arena: None })
    }

    /// Lists joints.
    #[inline]
    #[track_caller]
    pub fn list_joints(self) -> Call<ListJointsRequest> {
        Call::new(ListJointsRequest { actor: None, arena: None })
    }

    /// Reads the contacts of the last frame, or those that a body fell asleep with.
    #[inline]
    #[track_caller]
    pub fn get_contacts(self, actor: impl Into<ActorRef>) -> Call<GetContactsRequest> {
        Call::new(GetContactsRequest { actor: actor.into(), arena: None })
    }

    /// Reads where many actors are, and which way they face.
    #[inline]
    #[track_caller]
    pub fn get_actor_poses(
        self,
        actors: impl IntoIterator<Item = impl Into<ActorId>>,
    ) -> Call<GetActorPosesRequest> {
        Call::new(GetActorPosesRequest {
            actors: actors.into_iter().map(Into::into).collect(),
            rotations: None,
            velocities: None,
            local: None,
        })
    }

    /// Does what `SetActorTransform` does, for each actor in turn.
    #[inline]
    #[track_caller]
    pub fn set_actor_poses(
        self,
        actors: impl IntoIterator<Item = impl Into<ActorId>>,
    ) -> Call<SetActorPosesRequest> {
        Call::new(SetActorPosesRequest {
            actors: actors.into_iter().map(Into::into).collect(),
            locations: None,
            quaternions: None,
            rotations: None,
            keep_velocity: None,
            local: None,
        })
    }

    /// Does what `SetVelocity` does, for each actor in turn.
    #[inline]
    #[track_caller]
    pub fn set_actor_velocities(
        self,
        actors: impl IntoIterator<Item = impl Into<ActorId>>,
    ) -> Call<SetActorVelocitiesRequest> {
        Call::new(SetActorVelocitiesRequest {
            actors: actors.into_iter().map(Into::into).collect(),
            velocities: None,
            angular_velocities: None,
            local: None,
        })
    }

    /// Starts a `MoveTowards` for each actor, and answers when all have ended. If one fails, so does this, and the
    /// others stop.
    #[inline]
    #[track_caller]
    pub fn move_actors(
        self,
        actors: impl IntoIterator<Item = impl Into<ActorId>>,
        targets: impl IntoIterator<Item = impl Into<f64>>,
    ) -> Call<MoveActorsRequest> {
        Call::new(MoveActorsRequest {
            actors: actors.into_iter().map(Into::into).collect(),
            targets: targets.into_iter().map(Into::into).collect(),
            speed: None,
            tolerance: None,
            facing: None,
            local: None,
        })
    }
}

impl ActorId {
    /// Removes an actor. Its moves end with `ABORTED`, and its id gives `STALE_ID` from then on.
    #[inline]
    #[track_caller]
    pub fn destroy(self) -> Call<DestroyActorRequest> {
        Call::new(DestroyActorRequest { actor: self.into(), arena: None })
    }

    /// Reads one actor's state.
    #[inline]
    #[track_caller]
    pub fn get_state(self) -> Call<GetActorStateRequest> {
        Call::new(GetActorStateRequest { actor: self.into(), arena: None })
    }

    /// Reads where an actor is.
    #[inline]
    #[track_caller]
    pub fn get_location(self) -> Call<GetActorLocationRequest> {
        Call::new(GetActorLocationRequest { actor: self.into(), arena: None })
    }

    /// Puts an actor somewhere at once, whatever is in the way.
    #[inline]
    #[track_caller]
    pub fn set_transform(self) -> Call<SetActorTransformRequest> {
        Call::new(SetActorTransformRequest {
            actor: self.into(),
            location: None,
            rotation: None,
            scale: None,
            keep_velocity: None,
            arena: None,
        })
    }

    /// Gives every part of an actor one material, and clears its `color` and `texture` properties.
    #[inline]
    #[track_caller]
    pub fn set_material(self, material_path: impl Into<String>) -> Call<SetActorMaterialRequest> {
        Call::new(SetActorMaterialRequest {
            actor: self.into(),
            material_path: material_path.into(),
            arena: None,
        })
    }

    /// Makes an actor follow another. It blocks nothing while it is attached.
    #[inline]
    #[track_caller]
    pub fn attach(self) -> Call<AttachActorRequest> {
        Call::new(AttachActorRequest {
            actor: self.into(),
            parent: None,
            location: None,
            rotation: None,
            arena: None,
        })
    }

    /// Reads a property. A path may go on into a value (`location.z`, `tags.0`) or stop at a group (`door`).
    #[inline]
    #[track_caller]
    pub fn get_property(self, property: impl Into<String>) -> Call<GetPropertyRequest> {
        Call::new(GetPropertyRequest { actor: self.into(), property: property.into(), arena: None })
    }

    /// Writes a property, and returns what it now is.
    #[inline]
    #[track_caller]
    pub fn set_property(
        self,
        property: impl Into<String>,
        value: impl Into<Value>,
    ) -> Call<SetPropertyRequest> {
        Call::new(SetPropertyRequest {
            actor: self.into(),
            property: property.into(),
            value: value.into(),
            arena: None,
        })
    }

    /// Calls one of an actor's methods. In Godot 4, one that awaits answers when it returns, and frames run meanwhile.
    #[inline]
    #[track_caller]
    pub fn call_method(self, method: impl Into<String>) -> Call<CallMethodRequest> {
        Call::new(CallMethodRequest { actor: self.into(), method: method.into(), args: None, arena: None })
    }

    /// Waits until an actor next emits a signal, one of the engine's own included. Fails with `ABORTED` if it ends first.
    #[inline]
    #[track_caller]
    pub fn wait_for_signal(self, signal: impl Into<String>) -> Call<WaitForSignalRequest> {
        Call::new(WaitForSignalRequest { actor: self.into(), signal: signal.into(), arena: None })
    }

    /// Moves an actor straight and level, and ends at the first thing that blocks it. Being blocked is a
    /// result: `reached` is false and `hit` is the obstacle. Fails with `ABORTED` when a newer move takes
    /// over the actor, or the actor ends.
    #[inline]
    #[track_caller]
    pub fn move_towards(self, target: impl Into<Vec3>) -> Call<MoveTowardsRequest> {
        Call::new(MoveTowardsRequest {
            actor: self.into(),
            target: target.into(),
            speed: None,
            tolerance: None,
            facing: None,
            direction: None,
            arena: None,
        })
    }

    /// Drives a character until changed. It slides along walls, climbs steps, pushes dynamic actors and
    /// falls. Its running move ends with `ABORTED`.
    #[inline]
    #[track_caller]
    pub fn set_movement(self, velocity: impl Into<Vec3>) -> Call<SetMovementRequest> {
        Call::new(SetMovementRequest {
            actor: self.into(),
            velocity: velocity.into(),
            yaw_rate: None,
            arena: None,
        })
    }

    /// Sets an actor's velocity. Physics then takes a dynamic actor on; a kinematic one keeps going,
    /// through anything, until changed. Its running move ends with `ABORTED`.
    #[inline]
    #[track_caller]
    pub fn set_velocity(self) -> Call<SetVelocityRequest> {
        Call::new(SetVelocityRequest {
            actor: self.into(),
            velocity: None,
            angular_velocity: None,
            arena: None,
        })
    }

    /// Strikes a dynamic actor.
    #[inline]
    #[track_caller]
    pub fn add_impulse(self, impulse: impl Into<Vec3>) -> Call<AddImpulseRequest> {
        Call::new(AddImpulseRequest {
            actor: self.into(),
            impulse: impulse.into(),
            location: None,
            arena: None,
        })
    }

    /// Walks a character until an object is within its reach and sight, and puts the object in its hand.
    /// Fails with `FAILED_PRECONDITION` if the hand is full or the character cannot get there.
    #[inline]
    #[track_caller]
    pub fn pick_up_object(self, object: impl Into<ActorRef>) -> Call<PickUpObjectRequest> {
        Call::new(PickUpObjectRequest { actor: self.into(), object: object.into(), hand: None, arena: None })
    }

    /// Lets go of a carried object, after walking to within reach of `location`. Fails with
    /// `FAILED_PRECONDITION`, still holding it, if the character cannot get there or there is no room.
    #[inline]
    #[track_caller]
    pub fn drop_object(self) -> Call<DropObjectRequest> {
        Call::new(DropObjectRequest { actor: self.into(), hand: None, location: None, arena: None })
    }

    /// Walks a character along a path: over ramps and stairs, and round other characters and loose things.
    /// One that cannot go on ends with `reached` false and the obstacle in `hit`. Fails with `NOT_FOUND` if
    /// there is no path, and with `ABORTED` when a newer move takes over.
    #[inline]
    #[track_caller]
    pub fn navigate_to_location(self, target: impl Into<Vec3>) -> Call<NavigateToLocationRequest> {
        Call::new(NavigateToLocationRequest {
            actor: self.into(),
            target: target.into(),
            speed: None,
            accept_radius: None,
            allow_partial: None,
            arena: None,
        })
    }

    /// Joins an actor to another, or to the world, as they are now. The joint ends with either of them.
    #[inline]
    #[track_caller]
    pub fn create_joint(self, kind: JointKind, anchor: impl Into<Vec3>) -> Call<CreateJointRequest> {
        Call::new(CreateJointRequest {
            actor: self.into(),
            kind,
            other: None,
            anchor: anchor.into(),
            axis: None,
            position: None,
            limits: None,
            damping: None,
            break_force: None,
            collide: None,
            name: None,
            arena: None,
        })
    }

    /// Finds joint positions, within their limits, that take a link to a place. It knows nothing of obstacles.
    #[inline]
    #[track_caller]
    pub fn solve_ik(self, location: impl Into<Vec3>) -> Call<SolveIkRequest> {
        Call::new(SolveIkRequest {
            actor: self.into(),
            location: location.into(),
            rotation: None,
            offset: None,
            drive_seconds: None,
            arena: None,
        })
    }

    /// Reads the contacts of the last frame, or those that a body fell asleep with.
    #[inline]
    #[track_caller]
    pub fn get_contacts(self) -> Call<GetContactsRequest> {
        Call::new(GetContactsRequest { actor: self.into(), arena: None })
    }
}

impl Command for HelloRequest {
    type Output = Greeting;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::session::hello(self.lower())))
    }
}

impl Call<HelloRequest> {
    /// The protocol version that the client speaks.
    pub fn version(mut self, version: u32) -> Self {
        self.request.version = Some(version);
        self
    }

    /// Whether this connection gets the bytes in results as binary attachments from now on, not as base64.
    /// By default, as before.
    pub fn attachments(mut self, attachments: bool) -> Self {
        self.request.attachments = Some(attachments);
        self
    }
}

impl Command for PingRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::session::ping()))
    }
}

impl Command for ListCommandsRequest {
    type Output = CommandList;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::session::list_commands()))
    }
}

impl Command for BatchRequest {
    type Output = BatchResults;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::tasks::batch(&self.lower()), |task| reply(api::tasks::finish_batch(task)))
    }
}

impl Command for CancelRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::tasks::cancel(&self.lower())))
    }
}

impl Call<CancelRequest> {
    /// The `id` of an unanswered request of this connection.
    pub fn request_id(mut self, request_id: impl Into<Value>) -> Self {
        self.request.request_id = Some(request_id.into());
        self
    }

    /// A task, as a detached request, `ListTasks` or a script's own start gave it.
    pub fn task(mut self, task: impl Into<TaskId>) -> Self {
        self.request.task = Some(task.into());
        self
    }
}

impl Command for ListTasksRequest {
    type Output = TaskList;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::tasks::list_tasks()))
    }
}

impl Command for StepRequest {
    type Output = FrameReached;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::time::step(self.lower()), |task| reply(api::time::finish_step(task)))
    }

    fn as_wait(&self) -> Option<Wait<Self::Output>> {
        Some(Wait {
            frames: self.frames.unwrap_or(1),
            steps: true,
            begin: |frames| Self { frames: Some(frames) }.begin(),
            result: |frame| FrameReached { frame },
        })
    }
}

impl Call<StepRequest> {
    /// How many frames to run. By default, `1`.
    pub fn frames(mut self, frames: u32) -> Self {
        self.request.frames = Some(frames);
        self
    }
}

impl Command for WaitFramesRequest {
    type Output = FrameReached;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::time::wait_frames(self.lower()), |task| {
            reply(api::time::finish_wait_frames(task))
        })
    }

    fn as_wait(&self) -> Option<Wait<Self::Output>> {
        Some(Wait {
            frames: self.frames.unwrap_or(1),
            steps: false,
            begin: |frames| Self { frames: Some(frames) }.begin(),
            result: |frame| FrameReached { frame },
        })
    }
}

impl Call<WaitFramesRequest> {
    /// How many frames to wait for. With 0, a client waits for the captures and other work that hold the
    /// next frame up. By default, `1`.
    pub fn frames(mut self, frames: u32) -> Self {
        self.request.frames = Some(frames);
        self
    }
}

impl Command for PauseScriptRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::time::pause_script(), |task| reply(api::time::finish_pause_script(task)))
    }
}

impl Command for WaitForEventRequest {
    type Output = Event;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::events::wait_for_event(&self.lower()), |task| {
            reply(api::events::finish_wait_for_event(task))
        })
    }
}

impl Call<WaitForEventRequest> {
    /// The names of the events to wait for. None means any. By default, `[]`.
    pub fn events(mut self, events: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.request.events = Some(events.into_iter().map(Into::into).collect());
        self
    }

    /// Only an event that concerns this actor.
    pub fn actor(mut self, actor: impl Into<ActorRef>) -> Self {
        self.request.actor = Some(actor.into());
        self
    }

    /// Only an event that concerns an actor with this tag.
    pub fn tag(mut self, tag: impl Into<String>) -> Self {
        self.request.tag = Some(tag.into());
        self
    }

    /// Gives the first match whose `seq` is greater than this, whether or not the caller has had it.
    pub fn since(mut self, since: u64) -> Self {
        self.request.since = Some(since);
        self
    }

    /// Ignores everything that has happened so far. By default, `false`.
    pub fn fresh(mut self, fresh: bool) -> Self {
        self.request.fresh = Some(fresh);
        self
    }

    /// The arena to look the actor's name up in.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for EmitRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::events::emit(&self.lower())))
    }
}

impl Call<EmitRequest> {
    /// Its details: at most 64 KiB of JSON.
    pub fn data(mut self, data: impl Into<Value>) -> Self {
        self.request.data = Some(data.into());
        self
    }

    /// An actor that it concerns, for listeners that filter by actor or tag.
    pub fn actor(mut self, actor: impl Into<ActorRef>) -> Self {
        self.request.actor = Some(actor.into());
        self
    }

    /// The arena to look the actor's name up in.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for ExpectErrorRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::events::expect_error(&self.lower())))
    }
}

impl Command for ExpectQuitRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::events::expect_quit(self.lower()), |task| {
            reply(api::events::finish_expect_quit(task))
        })
    }
}

impl Call<ExpectQuitRequest> {
    /// How much world time the game may take to quit. By default, `10`.
    pub fn seconds(mut self, seconds: f64) -> Self {
        self.request.seconds = Some(seconds);
        self
    }
}

impl Command for SpawnActorRequest {
    type Output = SpawnedActor;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::actors::spawn_actor(&self.lower())))
    }
}

impl Call<SpawnActorRequest> {
    /// Which way it faces. By default, `[0,0,0]`.
    pub fn rotation(mut self, rotation: impl Into<Rotator>) -> Self {
        self.request.rotation = Some(rotation.into());
        self
    }

    /// Its size along each of its own axes, as a multiple of the class's. By default, `[1,1,1]`.
    pub fn scale(mut self, scale: impl Into<Vec3>) -> Self {
        self.request.scale = Some(scale.into());
        self
    }

    /// A name that is unique in its arena. By default, one is made from the class.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.request.name = Some(name.into());
        self
    }

    /// Tags, after those of the class. By default, `[]`.
    pub fn tags(mut self, tags: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.request.tags = Some(tags.into_iter().map(Into::into).collect());
        self
    }

    /// An object of properties to set, by their dotted paths.
    pub fn properties(mut self, properties: impl Into<Value>) -> Self {
        self.request.properties = Some(properties.into());
        self
    }

    /// The arena that it belongs to. Coordinates are then local to that arena.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for DestroyActorRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::actors::destroy_actor(&self.lower())))
    }
}

impl Call<DestroyActorRequest> {
    /// The arena to look a name up in.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for QueryStateRequest {
    type Output = ActorList;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::actors::query_state(&self.lower())))
    }
}

impl Call<QueryStateRequest> {
    /// Only actors with this tag.
    pub fn tag(mut self, tag: impl Into<String>) -> Self {
        self.request.tag = Some(tag.into());
        self
    }

    /// Only actors of this very class, not of those that start from it; they share its tags.
    pub fn class(mut self, class: impl Into<String>) -> Self {
        self.request.class = Some(class.into());
        self
    }

    /// Only actors of this name.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.request.name = Some(name.into());
        self
    }

    /// Dotted paths of properties to include in each state. By default, `[]`.
    pub fn properties(mut self, properties: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.request.properties = Some(properties.into_iter().map(Into::into).collect());
        self
    }

    /// Only this arena's actors, in its coordinates.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for GetActorStateRequest {
    type Output = ActorState;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::actors::get_actor_state(&self.lower())))
    }
}

impl Call<GetActorStateRequest> {
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for GetActorLocationRequest {
    type Output = ActorLocation;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::actors::get_actor_location(&self.lower())))
    }
}

impl Call<GetActorLocationRequest> {
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for SetActorTransformRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::actors::set_actor_transform(&self.lower())))
    }
}

impl Call<SetActorTransformRequest> {
    /// Where it goes. By default, it stays.
    pub fn location(mut self, location: impl Into<Vec3>) -> Self {
        self.request.location = Some(location.into());
        self
    }

    /// Which way it faces. By default, as before.
    pub fn rotation(mut self, rotation: impl Into<Rotator>) -> Self {
        self.request.rotation = Some(rotation.into());
        self
    }

    /// Its size, as a multiple of the class's. By default, as before.
    pub fn scale(mut self, scale: impl Into<Vec3>) -> Self {
        self.request.scale = Some(scale.into());
        self
    }

    /// Lets a dynamic actor or a falling character keep its velocity. By default, `false`.
    pub fn keep_velocity(mut self, keep_velocity: bool) -> Self {
        self.request.keep_velocity = Some(keep_velocity);
        self
    }

    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for SetActorMaterialRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::actors::set_actor_material(&self.lower())))
    }
}

impl Call<SetActorMaterialRequest> {
    /// The arena to look a name up in.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for AttachActorRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::actors::attach_actor(&self.lower())))
    }
}

impl Call<AttachActorRequest> {
    /// The actor to follow, in the same arena. Without one, the actor is set free where it is.
    pub fn parent(mut self, parent: impl Into<ActorRef>) -> Self {
        self.request.parent = Some(parent.into());
        self
    }

    /// Where it sits, along the parent's own axes. By default, it stays where it is.
    pub fn location(mut self, location: impl Into<Vec3>) -> Self {
        self.request.location = Some(location.into());
        self
    }

    /// Which way it faces, relative to the parent. By default, as before.
    pub fn rotation(mut self, rotation: impl Into<Rotator>) -> Self {
        self.request.rotation = Some(rotation.into());
        self
    }

    /// The arena to look a name up in.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for LoadLevelRequest {
    type Output = LoadedLevel;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::levels::load_level(&self.lower()), |task| {
            reply(api::levels::finish_load_level(task))
        })
    }
}

impl Call<LoadLevelRequest> {
    /// Decides everything random in the level. By default, the seed in use.
    pub fn seed(mut self, seed: u64) -> Self {
        self.request.seed = Some(seed);
        self
    }
}

impl Command for ResetLevelRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::levels::reset_level(self.lower()), |task| {
            reply(api::levels::finish_reset_level(task))
        })
    }
}

impl Call<ResetLevelRequest> {
    /// Decides everything random in the level. By default, the seed in use.
    pub fn seed(mut self, seed: u64) -> Self {
        self.request.seed = Some(seed);
        self
    }
}

impl Command for GetLevelInfoRequest {
    type Output = LevelInfo;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::levels::get_level_info(self.lower())))
    }
}

impl Call<GetLevelInfoRequest> {
    /// Describes this arena's level, in its coordinates.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for SaveLevelRequest {
    type Output = SavedLevel;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::levels::save_level(self.lower()), |task| {
            reply(api::levels::finish_save_level(task))
        })
    }
}

impl Call<SaveLevelRequest> {
    /// Saves this arena, in its coordinates.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for FindSpawnPointRequest {
    type Output = RandomPoint;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::levels::find_spawn_point(&self.lower())))
    }
}

impl Call<FindSpawnPointRequest> {
    /// One of the level's regions. By default, one is drawn in proportion to its area.
    pub fn region(mut self, region: impl Into<String>) -> Self {
        self.request.region = Some(region.into());
        self
    }

    /// What has to fit there. By default, `"Character"`.
    pub fn class(mut self, class: impl Into<String>) -> Self {
        self.request.class = Some(class.into());
        self
    }

    /// Looks only at this arena, in its coordinates.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for StateHashRequest {
    type Output = HashedState;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::state::state_hash(self.lower())))
    }
}

impl Call<StateHashRequest> {
    /// Hashes only this arena.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for SaveStateRequest {
    type Output = SavedState;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::state::save_state()))
    }
}

impl Command for RestoreStateRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::state::restore_state(&self.lower())))
    }
}

impl Command for GetPropertyRequest {
    type Output = PropertyValue;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::properties::get_property(&self.lower())))
    }
}

impl Call<GetPropertyRequest> {
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for SetPropertyRequest {
    type Output = PropertyValue;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::properties::set_property(&self.lower())))
    }
}

impl Call<SetPropertyRequest> {
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for CallMethodRequest {
    type Output = PropertyValue;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::properties::call_method(&self.lower())))
    }
}

impl Call<CallMethodRequest> {
    /// Its arguments: a list, or an object by name.
    pub fn args(mut self, args: impl Into<Value>) -> Self {
        self.request.args = Some(args.into());
        self
    }

    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for WaitForSignalRequest {
    type Output = EmittedSignal;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::properties::wait_for_signal(&self.lower()), |task| {
            reply(api::properties::finish_wait_for_signal(task))
        })
    }
}

impl Call<WaitForSignalRequest> {
    /// The arena to look a name up in.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for DescribeClassRequest {
    type Output = ClassInfo;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::properties::describe_class(&self.lower())))
    }
}

impl Call<DescribeClassRequest> {
    /// A class. Give this or `actor`.
    pub fn class(mut self, class: impl Into<String>) -> Self {
        self.request.class = Some(class.into());
        self
    }

    /// An actor, for its class with its own values.
    pub fn actor(mut self, actor: impl Into<ActorRef>) -> Self {
        self.request.actor = Some(actor.into());
        self
    }

    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for MoveTowardsRequest {
    type Output = MoveOutcome;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::movement::move_towards(&self.lower()), |task| {
            reply(api::movement::finish_move_towards(task))
        })
    }
}

impl Call<MoveTowardsRequest> {
    /// In cm/s. By default, `300`.
    pub fn speed(mut self, speed: f64) -> Self {
        self.request.speed = Some(speed);
        self
    }

    /// How near is near enough, in cm. By default, `5`.
    pub fn tolerance(mut self, tolerance: f64) -> Self {
        self.request.tolerance = Some(tolerance);
        self
    }

    /// By default, a character faces its travel and anything else keeps its rotation.
    pub fn facing(mut self, facing: Facing) -> Self {
        self.request.facing = Some(facing);
        self
    }

    /// A direction to face instead.
    pub fn direction(mut self, direction: impl Into<Vec3>) -> Self {
        self.request.direction = Some(direction.into());
        self
    }

    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for SetMovementRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::movement::set_movement(&self.lower())))
    }
}

impl Call<SetMovementRequest> {
    /// In degrees a second. By default, `0`.
    pub fn yaw_rate(mut self, yaw_rate: f64) -> Self {
        self.request.yaw_rate = Some(yaw_rate);
        self
    }

    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for SetVelocityRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::movement::set_velocity(&self.lower())))
    }
}

impl Call<SetVelocityRequest> {
    /// In cm/s. By default, as before.
    pub fn velocity(mut self, velocity: impl Into<Vec3>) -> Self {
        self.request.velocity = Some(velocity.into());
        self
    }

    /// In degrees a second about X, Y and Z; a positive Z adds yaw. By default, as before.
    pub fn angular_velocity(mut self, angular_velocity: impl Into<Vec3>) -> Self {
        self.request.angular_velocity = Some(angular_velocity.into());
        self
    }

    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for AddImpulseRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::movement::add_impulse(&self.lower())))
    }
}

impl Call<AddImpulseRequest> {
    /// The point that is struck. By default, the centre of mass.
    pub fn location(mut self, location: impl Into<Vec3>) -> Self {
        self.request.location = Some(location.into());
        self
    }

    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for PickUpObjectRequest {
    type Output = HandledObject;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::movement::pick_up_object(&self.lower()), |task| {
            reply(api::movement::finish_pick_up_object(task))
        })
    }
}

impl Call<PickUpObjectRequest> {
    /// By default, the right hand if it is free, otherwise the left.
    pub fn hand(mut self, hand: Hand) -> Self {
        self.request.hand = Some(hand);
        self
    }

    /// The arena to look a name up in.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for DropObjectRequest {
    type Output = HandledObject;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::movement::drop_object(&self.lower()), |task| {
            reply(api::movement::finish_drop_object(task))
        })
    }
}

impl Call<DropObjectRequest> {
    /// By default, the right hand if it holds something, otherwise the left.
    pub fn hand(mut self, hand: Hand) -> Self {
        self.request.hand = Some(hand);
        self
    }

    /// Where to let go of it; an object that would be sunk into a surface is put on top. By default,
    /// beside the character.
    pub fn location(mut self, location: impl Into<Vec3>) -> Self {
        self.request.location = Some(location.into());
        self
    }

    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for QueryNavigationPathRequest {
    type Output = NavigationPath;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::navigation::query_navigation_path(self.lower())))
    }
}

impl Call<QueryNavigationPathRequest> {
    /// If there is no complete path, gives one to the nearest place that can be reached. By default, `false`.
    pub fn allow_partial(mut self, allow_partial: bool) -> Self {
        self.request.allow_partial = Some(allow_partial);
        self
    }

    /// Looks only at this arena, in its coordinates.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for GetRandomReachablePointRequest {
    type Output = RandomPoint;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::navigation::get_random_reachable_point(self.lower())))
    }
}

impl Call<GetRandomReachablePointRequest> {
    /// How far across from there it may be, in cm. By default, any distance.
    pub fn radius(mut self, radius: f64) -> Self {
        self.request.radius = Some(radius);
        self
    }

    /// Looks only at this arena, in its coordinates.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for NavigateToLocationRequest {
    type Output = NavigationOutcome;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::navigation::navigate_to_location(&self.lower()), |task| {
            reply(api::navigation::finish_navigate_to_location(task))
        })
    }
}

impl Call<NavigateToLocationRequest> {
    /// In cm/s. By default, the character's `speed` property, 300; on wheels, 50.
    pub fn speed(mut self, speed: f64) -> Self {
        self.request.speed = Some(speed);
        self
    }

    /// How near to the path's end is near enough, in cm. By default, `10`.
    pub fn accept_radius(mut self, accept_radius: f64) -> Self {
        self.request.accept_radius = Some(accept_radius);
        self
    }

    /// If there is no complete path, walks to the nearest place that can be reached. By default, `false`.
    pub fn allow_partial(mut self, allow_partial: bool) -> Self {
        self.request.allow_partial = Some(allow_partial);
        self
    }

    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for LineTraceRequest {
    type Output = FirstHits;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::sensors::line_trace(&self.lower())))
    }
}

impl Call<LineTraceRequest> {
    /// Only actors of these types. By default, all but triggers.
    pub fn object_types(mut self, object_types: impl IntoIterator<Item = impl Into<ObjectType>>) -> Self {
        self.request.object_types = Some(object_types.into_iter().map(Into::into).collect());
        self
    }

    /// Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
    pub fn ignore(mut self, ignore: impl IntoIterator<Item = impl Into<ActorRef>>) -> Self {
        self.request.ignore = Some(ignore.into_iter().map(Into::into).collect());
        self
    }

    /// Looks only at this arena, in its coordinates.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }

    /// Whether to hit what a camera sees, in place of what has collision. By default, `false`.
    pub fn visual(mut self, visual: bool) -> Self {
        self.request.visual = Some(visual);
        self
    }
}

impl Command for MultiLineTraceRequest {
    type Output = AllHits;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::sensors::multi_line_trace(&self.lower())))
    }
}

impl Call<MultiLineTraceRequest> {
    /// Only actors of these types. By default, all but triggers.
    pub fn object_types(mut self, object_types: impl IntoIterator<Item = impl Into<ObjectType>>) -> Self {
        self.request.object_types = Some(object_types.into_iter().map(Into::into).collect());
        self
    }

    /// Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
    pub fn ignore(mut self, ignore: impl IntoIterator<Item = impl Into<ActorRef>>) -> Self {
        self.request.ignore = Some(ignore.into_iter().map(Into::into).collect());
        self
    }

    /// Looks only at this arena, in its coordinates.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }

    /// Whether to hit what a camera sees, in place of what has collision. By default, `false`.
    pub fn visual(mut self, visual: bool) -> Self {
        self.request.visual = Some(visual);
        self
    }
}

impl Command for FanTraceRequest {
    type Output = FanHits;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::sensors::fan_trace(&self.lower())))
    }
}

impl Call<FanTraceRequest> {
    /// Gives a result for each tag, in which only actors with that tag count. By default, `[]`.
    pub fn tags(mut self, tags: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.request.tags = Some(tags.into_iter().map(Into::into).collect());
        self
    }

    /// Only actors of these types. By default, all but triggers.
    pub fn object_types(mut self, object_types: impl IntoIterator<Item = impl Into<ObjectType>>) -> Self {
        self.request.object_types = Some(object_types.into_iter().map(Into::into).collect());
        self
    }

    /// Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
    pub fn ignore(mut self, ignore: impl IntoIterator<Item = impl Into<ActorRef>>) -> Self {
        self.request.ignore = Some(ignore.into_iter().map(Into::into).collect());
        self
    }

    /// Looks only at this arena, in its coordinates.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for OverlapRequest {
    type Output = Overlaps;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::sensors::overlap(&self.lower())))
    }
}

impl Call<OverlapRequest> {
    /// Which way it faces. By default, `[0,0,0]`.
    pub fn rotation(mut self, rotation: impl Into<Rotator>) -> Self {
        self.request.rotation = Some(rotation.into());
        self
    }

    /// Only actors of these types. By default, all but triggers.
    pub fn object_types(mut self, object_types: impl IntoIterator<Item = impl Into<ObjectType>>) -> Self {
        self.request.object_types = Some(object_types.into_iter().map(Into::into).collect());
        self
    }

    /// Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
    pub fn ignore(mut self, ignore: impl IntoIterator<Item = impl Into<ActorRef>>) -> Self {
        self.request.ignore = Some(ignore.into_iter().map(Into::into).collect());
        self
    }

    /// Looks only at this arena, in its coordinates.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for ShapeTraceRequest {
    type Output = FirstHits;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::sensors::shape_trace(&self.lower())))
    }
}

impl Call<ShapeTraceRequest> {
    /// Which way it faces. By default, `[0,0,0]`.
    pub fn rotation(mut self, rotation: impl Into<Rotator>) -> Self {
        self.request.rotation = Some(rotation.into());
        self
    }

    /// Only actors of these types. By default, all but triggers.
    pub fn object_types(mut self, object_types: impl IntoIterator<Item = impl Into<ObjectType>>) -> Self {
        self.request.object_types = Some(object_types.into_iter().map(Into::into).collect());
        self
    }

    /// Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
    pub fn ignore(mut self, ignore: impl IntoIterator<Item = impl Into<ActorRef>>) -> Self {
        self.request.ignore = Some(ignore.into_iter().map(Into::into).collect());
        self
    }

    /// Looks only at this arena, in its coordinates.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for QueryVoxelsRequest {
    type Output = VoxelGrid;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::sensors::query_voxels(&self.lower())))
    }
}

impl Call<QueryVoxelsRequest> {
    /// Which way it faces. By default, `[0,0,0]`.
    pub fn rotation(mut self, rotation: impl Into<Rotator>) -> Self {
        self.request.rotation = Some(rotation.into());
        self
    }

    /// Only actors of these types. By default, all but triggers.
    pub fn object_types(mut self, object_types: impl IntoIterator<Item = impl Into<ObjectType>>) -> Self {
        self.request.object_types = Some(object_types.into_iter().map(Into::into).collect());
        self
    }

    /// Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
    pub fn ignore(mut self, ignore: impl IntoIterator<Item = impl Into<ActorRef>>) -> Self {
        self.request.ignore = Some(ignore.into_iter().map(Into::into).collect());
        self
    }

    /// Looks only at this arena, in its coordinates.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for CreateCameraRequest {
    type Output = CreatedCamera;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::cameras::create_camera(&self.lower())))
    }
}

impl Call<CreateCameraRequest> {
    /// Which way it looks; with a `parent`, relative to the parent. By default, `[0,0,0]`.
    pub fn rotation(mut self, rotation: impl Into<Rotator>) -> Self {
        self.request.rotation = Some(rotation.into());
        self
    }

    /// The horizontal field of view, in degrees. By default, `90`.
    pub fn fov(mut self, fov: f64) -> Self {
        self.request.fov = Some(fov);
        self
    }

    /// An actor to follow.
    pub fn parent(mut self, parent: impl Into<ActorRef>) -> Self {
        self.request.parent = Some(parent.into());
        self
    }

    /// A name that is unique in its arena.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.request.name = Some(name.into());
        self
    }

    /// The arena that it belongs to. Coordinates are then local to that arena, and it sees nothing else.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }

    /// A calibrated camera's pinhole model, in place of `fov`.
    pub fn intrinsics(mut self, intrinsics: impl Into<Intrinsics>) -> Self {
        self.request.intrinsics = Some(intrinsics.into());
        self
    }
}

impl Command for CaptureSnapshotRequest {
    type Output = Snapshot;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::cameras::capture_snapshot(&self.lower()), |task| {
            reply(api::cameras::finish_capture_snapshot(task))
        })
    }
}

impl Call<CaptureSnapshotRequest> {
    /// Whether to give the lit picture. By default, `true`.
    pub fn color(mut self, color: bool) -> Self {
        self.request.color = Some(color);
        self
    }

    /// Whether to give each pixel's depth. By default, `false`.
    pub fn depth(mut self, depth: bool) -> Self {
        self.request.depth = Some(depth);
        self
    }

    /// Whether to give each pixel's actor, and each visible actor's box. By default, `false`.
    pub fn segmentation(mut self, segmentation: bool) -> Self {
        self.request.segmentation = Some(segmentation);
        self
    }

    /// The format of `color`. By default, `"png"`.
    pub fn encoding(mut self, encoding: ImageEncoding) -> Self {
        self.request.encoding = Some(encoding);
        self
    }

    /// For `jpeg`. By default, `90`.
    pub fn quality(mut self, quality: u32) -> Self {
        self.request.quality = Some(quality);
        self
    }

    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }

    /// Whether to give the direction that each pixel's surface faces. By default, `false`.
    pub fn normals(mut self, normals: bool) -> Self {
        self.request.normals = Some(normals);
        self
    }

    /// Classes or tags, to give a `mask` of. The first that an actor has is its label.
    pub fn labels(mut self, labels: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.request.labels = Some(labels.into_iter().map(Into::into).collect());
        self
    }
}

impl Command for CaptureSnapshotsRequest {
    type Output = SnapshotList;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::cameras::capture_snapshots(&self.lower()), |task| {
            reply(api::cameras::finish_capture_snapshots(task))
        })
    }
}

impl Call<CaptureSnapshotsRequest> {
    /// Whether to give the lit picture. By default, `true`.
    pub fn color(mut self, color: bool) -> Self {
        self.request.color = Some(color);
        self
    }

    /// Whether to give each pixel's depth. By default, `false`.
    pub fn depth(mut self, depth: bool) -> Self {
        self.request.depth = Some(depth);
        self
    }

    /// Whether to give each pixel's actor, and each visible actor's box. By default, `false`.
    pub fn segmentation(mut self, segmentation: bool) -> Self {
        self.request.segmentation = Some(segmentation);
        self
    }

    /// The format of `color`. By default, `"png"`.
    pub fn encoding(mut self, encoding: ImageEncoding) -> Self {
        self.request.encoding = Some(encoding);
        self
    }

    /// For `jpeg`. By default, `90`.
    pub fn quality(mut self, quality: u32) -> Self {
        self.request.quality = Some(quality);
        self
    }

    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }

    /// Whether to give the direction that each pixel's surface faces. By default, `false`.
    pub fn normals(mut self, normals: bool) -> Self {
        self.request.normals = Some(normals);
        self
    }

    /// Classes or tags, to give a `mask` of. The first that an actor has is its label.
    pub fn labels(mut self, labels: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.request.labels = Some(labels.into_iter().map(Into::into).collect());
        self
    }
}

impl Command for CaptureBatchRequest {
    type Output = PictureBatch;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::cameras::capture_batch(&self.lower()), |task| {
            reply(api::cameras::finish_capture_batch(task))
        })
    }
}

impl Call<CaptureBatchRequest> {
    /// Whether to give the lit pictures. By default, `true`.
    pub fn color(mut self, color: bool) -> Self {
        self.request.color = Some(color);
        self
    }

    /// Whether to give each pixel's depth. By default, `false`.
    pub fn depth(mut self, depth: bool) -> Self {
        self.request.depth = Some(depth);
        self
    }

    /// Classes or tags, to give a `mask` of. The first that an actor has is its label.
    pub fn labels(mut self, labels: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.request.labels = Some(labels.into_iter().map(Into::into).collect());
        self
    }
}

impl Command for LoadArenaRequest {
    type Output = LoadedArena;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::arenas::load_arena(&self.lower()), |task| {
            reply(api::arenas::finish_load_arena(task))
        })
    }
}

impl Call<LoadArenaRequest> {
    /// Whether queries and cameras outside it see it. By default, `true`.
    pub fn visible(mut self, visible: bool) -> Self {
        self.request.visible = Some(visible);
        self
    }

    /// Decides everything random in it. By default, one is drawn from the world's seed.
    pub fn seed(mut self, seed: u64) -> Self {
        self.request.seed = Some(seed);
        self
    }

    /// Lets frames go on while the level is read, so the frame on which it appears is not exact. By default, `false`.
    pub fn background(mut self, background: bool) -> Self {
        self.request.background = Some(background);
        self
    }
}

impl Command for ResetArenaRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::arenas::reset_arena(self.lower()), |task| {
            reply(api::arenas::finish_reset_arena(task))
        })
    }
}

impl Call<ResetArenaRequest> {
    /// Decides everything random in it. By default, the seed in use.
    pub fn seed(mut self, seed: u64) -> Self {
        self.request.seed = Some(seed);
        self
    }
}

impl Command for DestroyArenaRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::arenas::destroy_arena(self.lower())))
    }
}

impl Command for SetArenaVisibleRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::arenas::set_arena_visible(self.lower())))
    }
}

impl Command for ListArenasRequest {
    type Output = ArenaList;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::arenas::list_arenas()))
    }
}

impl Command for LocalToWorldRequest {
    type Output = Placement;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::arenas::local_to_world(self.lower())))
    }
}

impl Call<LocalToWorldRequest> {
    /// A rotation in the arena's coordinates. By default, `[0,0,0]`.
    pub fn rotation(mut self, rotation: impl Into<Rotator>) -> Self {
        self.request.rotation = Some(rotation.into());
        self
    }
}

impl Command for WorldToLocalRequest {
    type Output = Placement;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::arenas::world_to_local(self.lower())))
    }
}

impl Call<WorldToLocalRequest> {
    /// A rotation in the world's coordinates. By default, `[0,0,0]`.
    pub fn rotation(mut self, rotation: impl Into<Rotator>) -> Self {
        self.request.rotation = Some(rotation.into());
        self
    }
}

impl Command for ListAssetsRequest {
    type Output = AssetList;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::assets::list_assets()))
    }
}

impl Command for SendInputRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::input::send_input(&self.lower())))
    }
}

impl Call<SendInputRequest> {
    /// An action, such as `MoveForward`, `Turn`, `Jump` or `Interact`, or a game's own.
    pub fn action(mut self, action: impl Into<String>) -> Self {
        self.request.action = Some(action.into());
        self
    }

    /// A key, such as `W` or `Space`.
    pub fn key(mut self, key: impl Into<String>) -> Self {
        self.request.key = Some(key.into());
        self
    }

    /// A pointer's movement. Its X turns the player.
    pub fn pointer(mut self, pointer: impl Into<Pointer>) -> Self {
        self.request.pointer = Some(pointer.into());
        self
    }

    /// Typed text.
    pub fn text(mut self, text: impl Into<String>) -> Self {
        self.request.text = Some(text.into());
        self
    }

    /// False lets go of the action or key. By default, `true`.
    pub fn pressed(mut self, pressed: bool) -> Self {
        self.request.pressed = Some(pressed);
        self
    }

    /// How far the action or key is pressed; negative reverses a movement. By default, `1`.
    pub fn value(mut self, value: f64) -> Self {
        self.request.value = Some(value);
        self
    }

    /// Which player. Player N is the Nth character tagged `player`, or the Nth of all if none is. By default, `0`.
    pub fn player(mut self, player: u32) -> Self {
        self.request.player = Some(player);
        self
    }

    /// The arena whose player is meant.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for GetInputRequest {
    type Output = InputState;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::input::get_input(self.lower())))
    }
}

impl Call<GetInputRequest> {
    /// Which player. Player N is the Nth character tagged `player`, or the Nth of all if none is. By default, `0`.
    pub fn player(mut self, player: u32) -> Self {
        self.request.player = Some(player);
        self
    }

    /// The arena whose player is meant.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for SendMouseRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::input::send_mouse(self.lower())))
    }
}

impl Call<SendMouseRequest> {
    /// Where the mouse goes first.
    pub fn point(mut self, point: impl Into<ScreenPoint>) -> Self {
        self.request.point = Some(point.into());
        self
    }

    /// The button to hold or let go.
    pub fn button(mut self, button: MouseButton) -> Self {
        self.request.button = Some(button);
        self
    }

    /// False lets go of the button. By default, `true`.
    pub fn pressed(mut self, pressed: bool) -> Self {
        self.request.pressed = Some(pressed);
        self
    }

    /// Notches of the wheel downwards. Negative is up. By default, `0`.
    pub fn down(mut self, down: i32) -> Self {
        self.request.down = Some(down);
        self
    }

    /// Notches to the right. Negative is left. By default, `0`.
    pub fn right(mut self, right: i32) -> Self {
        self.request.right = Some(right);
        self
    }
}

impl Command for SendTouchRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::input::send_touch(self.lower())))
    }
}

impl Call<SendTouchRequest> {
    /// False lifts it. By default, `true`.
    pub fn pressed(mut self, pressed: bool) -> Self {
        self.request.pressed = Some(pressed);
        self
    }

    /// Which finger. By default, `0`.
    pub fn finger(mut self, finger: u32) -> Self {
        self.request.finger = Some(finger);
        self
    }
}

impl Command for SendGamepadRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::input::send_gamepad(&self.lower())))
    }
}

impl Call<SendGamepadRequest> {
    /// `A`, `B`, `X`, `Y`, `Back`, `Guide`, `Start`, `LeftStick`, `RightStick`, `LeftShoulder`, `RightShoulder`,
    /// `DpadUp`, `DpadDown`, `DpadLeft` or `DpadRight`.
    pub fn button(mut self, button: impl Into<String>) -> Self {
        self.request.button = Some(button.into());
        self
    }

    /// `LeftX`, `LeftY`, `RightX`, `RightY`, `LeftTrigger` or `RightTrigger`. A stick's right and down are positive.
    pub fn axis(mut self, axis: impl Into<String>) -> Self {
        self.request.axis = Some(axis.into());
        self
    }

    /// False lets go of the button, or centres the axis. By default, `true`.
    pub fn pressed(mut self, pressed: bool) -> Self {
        self.request.pressed = Some(pressed);
        self
    }

    /// How far the axis is pushed. By default, `1`.
    pub fn value(mut self, value: f64) -> Self {
        self.request.value = Some(value);
        self
    }

    /// Which gamepad. By default, `0`.
    pub fn player(mut self, player: u32) -> Self {
        self.request.player = Some(player);
        self
    }
}

impl Command for DescribePlayRequest {
    type Output = PlayInfo;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::input::describe_play()))
    }
}

impl Command for ConsoleCommandRequest {
    type Output = ConsoleOutput;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::console::console_command(&self.lower())))
    }
}

impl Command for QueryUiRequest {
    type Output = UiElements;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::ui::query_ui(&self.lower())))
    }
}

impl Call<QueryUiRequest> {
    /// Only those that show this text.
    pub fn text(mut self, text: impl Into<String>) -> Self {
        self.request.text = Some(text.into());
        self
    }

    /// Only those of this ARIA role.
    pub fn role(mut self, role: impl Into<String>) -> Self {
        self.request.role = Some(role.into());
        self
    }

    /// Only those whose node has this name.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.request.name = Some(name.into());
        self
    }

    /// Only those that are visible, or only those that are not.
    pub fn visible(mut self, visible: bool) -> Self {
        self.request.visible = Some(visible);
        self
    }

    /// Only those that this picks.
    pub fn element(mut self, element: impl Into<UiFilter>) -> Self {
        self.request.element = Some(element.into());
        self
    }

    /// Only those within what the last of these picks, which is within what the one before it picks. By default, `[]`.
    pub fn inside(mut self, inside: impl IntoIterator<Item = impl Into<UiFilter>>) -> Self {
        self.request.inside = Some(inside.into_iter().map(Into::into).collect());
        self
    }
}

impl Command for ClickRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::ui::click(&self.lower()), |task| reply(api::ui::finish_click(task)))
    }
}

impl Call<ClickRequest> {
    /// The element.
    pub fn element(mut self, element: impl Into<UiFilter>) -> Self {
        self.request.element = Some(element.into());
        self
    }

    /// What the element is within, outermost first. By default, `[]`.
    pub fn inside(mut self, inside: impl IntoIterator<Item = impl Into<UiFilter>>) -> Self {
        self.request.inside = Some(inside.into_iter().map(Into::into).collect());
        self
    }

    /// Seconds of world time to wait for the element at most. By default, `10`.
    pub fn within(mut self, within: f64) -> Self {
        self.request.within = Some(within);
        self
    }

    /// Without an element, a point of the window. With one, a point from its top left in place of its middle.
    pub fn point(mut self, point: impl Into<ScreenPoint>) -> Self {
        self.request.point = Some(point.into());
        self
    }

    /// Which button. By default, `"left"`.
    pub fn button(mut self, button: MouseButton) -> Self {
        self.request.button = Some(button);
        self
    }

    /// 2 is a double click. By default, `1`.
    pub fn count(mut self, count: u32) -> Self {
        self.request.count = Some(count);
        self
    }

    /// Taps with a finger instead. By default, `false`.
    pub fn touch(mut self, touch: bool) -> Self {
        self.request.touch = Some(touch);
        self
    }
}

impl Command for HoverRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::ui::hover(&self.lower()), |task| reply(api::ui::finish_hover(task)))
    }
}

impl Call<HoverRequest> {
    /// The element.
    pub fn element(mut self, element: impl Into<UiFilter>) -> Self {
        self.request.element = Some(element.into());
        self
    }

    /// What the element is within, outermost first. By default, `[]`.
    pub fn inside(mut self, inside: impl IntoIterator<Item = impl Into<UiFilter>>) -> Self {
        self.request.inside = Some(inside.into_iter().map(Into::into).collect());
        self
    }

    /// Seconds of world time to wait for the element at most. By default, `10`.
    pub fn within(mut self, within: f64) -> Self {
        self.request.within = Some(within);
        self
    }

    /// Without an element, a point of the window. With one, a point from its top left in place of its middle.
    pub fn point(mut self, point: impl Into<ScreenPoint>) -> Self {
        self.request.point = Some(point.into());
        self
    }
}

impl Command for FillRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::ui::fill(&self.lower()), |task| reply(api::ui::finish_fill(task)))
    }
}

impl Call<FillRequest> {
    /// The element.
    pub fn element(mut self, element: impl Into<UiFilter>) -> Self {
        self.request.element = Some(element.into());
        self
    }

    /// What the element is within, outermost first. By default, `[]`.
    pub fn inside(mut self, inside: impl IntoIterator<Item = impl Into<UiFilter>>) -> Self {
        self.request.inside = Some(inside.into_iter().map(Into::into).collect());
        self
    }

    /// Seconds of world time to wait for the element at most. By default, `10`.
    pub fn within(mut self, within: f64) -> Self {
        self.request.within = Some(within);
        self
    }

    /// Without an element, a point of the window. With one, a point from its top left in place of its middle.
    pub fn point(mut self, point: impl Into<ScreenPoint>) -> Self {
        self.request.point = Some(point.into());
        self
    }
}

impl Command for DragRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::ui::drag(&self.lower()), |task| reply(api::ui::finish_drag(task)))
    }
}

impl Call<DragRequest> {
    /// The element.
    pub fn element(mut self, element: impl Into<UiFilter>) -> Self {
        self.request.element = Some(element.into());
        self
    }

    /// What the element is within, outermost first. By default, `[]`.
    pub fn inside(mut self, inside: impl IntoIterator<Item = impl Into<UiFilter>>) -> Self {
        self.request.inside = Some(inside.into_iter().map(Into::into).collect());
        self
    }

    /// Seconds of world time to wait for the element at most. By default, `10`.
    pub fn within(mut self, within: f64) -> Self {
        self.request.within = Some(within);
        self
    }

    /// Without an element, a point of the window. With one, a point from its top left in place of its middle.
    pub fn point(mut self, point: impl Into<ScreenPoint>) -> Self {
        self.request.point = Some(point.into());
        self
    }

    /// The element to drop on. Give this, `to-point` or `by`.
    pub fn to_element(mut self, to_element: impl Into<UiFilter>) -> Self {
        self.request.to_element = Some(to_element.into());
        self
    }

    /// What that is within. By default, `[]`.
    pub fn to_inside(mut self, to_inside: impl IntoIterator<Item = impl Into<UiFilter>>) -> Self {
        self.request.to_inside = Some(to_inside.into_iter().map(Into::into).collect());
        self
    }

    /// The point to drop on.
    pub fn to_point(mut self, to_point: impl Into<ScreenPoint>) -> Self {
        self.request.to_point = Some(to_point.into());
        self
    }

    /// How far to drag.
    pub fn by(mut self, by: impl Into<ScreenPoint>) -> Self {
        self.request.by = Some(by.into());
        self
    }

    /// The frames that the way takes. By default, `10`.
    pub fn frames(mut self, frames: u32) -> Self {
        self.request.frames = Some(frames);
        self
    }

    /// Which button is held. By default, `"left"`.
    pub fn button(mut self, button: MouseButton) -> Self {
        self.request.button = Some(button);
        self
    }

    /// Drags with a finger instead. By default, `false`.
    pub fn touch(mut self, touch: bool) -> Self {
        self.request.touch = Some(touch);
        self
    }
}

impl Command for ScrollRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::ui::scroll(&self.lower()), |task| reply(api::ui::finish_scroll(task)))
    }
}

impl Call<ScrollRequest> {
    /// The element.
    pub fn element(mut self, element: impl Into<UiFilter>) -> Self {
        self.request.element = Some(element.into());
        self
    }

    /// What the element is within, outermost first. By default, `[]`.
    pub fn inside(mut self, inside: impl IntoIterator<Item = impl Into<UiFilter>>) -> Self {
        self.request.inside = Some(inside.into_iter().map(Into::into).collect());
        self
    }

    /// Seconds of world time to wait for the element at most. By default, `10`.
    pub fn within(mut self, within: f64) -> Self {
        self.request.within = Some(within);
        self
    }

    /// Without an element, a point of the window. With one, a point from its top left in place of its middle.
    pub fn point(mut self, point: impl Into<ScreenPoint>) -> Self {
        self.request.point = Some(point.into());
        self
    }

    /// Notches of the wheel downwards. Negative is up. By default, `0`.
    pub fn down(mut self, down: i32) -> Self {
        self.request.down = Some(down);
        self
    }

    /// Notches to the right. Negative is left. By default, `0`.
    pub fn right(mut self, right: i32) -> Self {
        self.request.right = Some(right);
        self
    }
}

impl Command for FocusRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::ui::focus(&self.lower()), |task| reply(api::ui::finish_focus(task)))
    }
}

impl Call<FocusRequest> {
    /// The element.
    pub fn element(mut self, element: impl Into<UiFilter>) -> Self {
        self.request.element = Some(element.into());
        self
    }

    /// What the element is within, outermost first. By default, `[]`.
    pub fn inside(mut self, inside: impl IntoIterator<Item = impl Into<UiFilter>>) -> Self {
        self.request.inside = Some(inside.into_iter().map(Into::into).collect());
        self
    }

    /// Seconds of world time to wait for the element at most. By default, `10`.
    pub fn within(mut self, within: f64) -> Self {
        self.request.within = Some(within);
        self
    }
}

impl Command for PressKeysRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::ui::press_keys(&self.lower()), |task| reply(api::ui::finish_press_keys(task)))
    }
}

impl Call<PressKeysRequest> {
    /// The element.
    pub fn element(mut self, element: impl Into<UiFilter>) -> Self {
        self.request.element = Some(element.into());
        self
    }

    /// What the element is within, outermost first. By default, `[]`.
    pub fn inside(mut self, inside: impl IntoIterator<Item = impl Into<UiFilter>>) -> Self {
        self.request.inside = Some(inside.into_iter().map(Into::into).collect());
        self
    }

    /// Seconds of world time to wait for the element at most. By default, `10`.
    pub fn within(mut self, within: f64) -> Self {
        self.request.within = Some(within);
        self
    }
}

impl Command for TypeTextRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::ui::type_text(&self.lower()), |task| reply(api::ui::finish_type_text(task)))
    }
}

impl Call<TypeTextRequest> {
    /// The element.
    pub fn element(mut self, element: impl Into<UiFilter>) -> Self {
        self.request.element = Some(element.into());
        self
    }

    /// What the element is within, outermost first. By default, `[]`.
    pub fn inside(mut self, inside: impl IntoIterator<Item = impl Into<UiFilter>>) -> Self {
        self.request.inside = Some(inside.into_iter().map(Into::into).collect());
        self
    }

    /// Seconds of world time to wait for the element at most. By default, `10`.
    pub fn within(mut self, within: f64) -> Self {
        self.request.within = Some(within);
        self
    }
}

impl Command for ScreenshotRequest {
    type Output = ScreenPicture;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::ui::screenshot(self.lower()), |task| reply(api::ui::finish_screenshot(task)))
    }
}

impl Call<ScreenshotRequest> {
    /// Only this part of the window.
    pub fn clip(mut self, clip: impl Into<ScreenRect>) -> Self {
        self.request.clip = Some(clip.into());
        self
    }
}

impl Command for CreateJointRequest {
    type Output = CreatedJoint;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::joints::create_joint(&self.lower())))
    }
}

impl Call<CreateJointRequest> {
    /// What it holds the actor to. By default, the world.
    pub fn other(mut self, other: impl Into<ActorRef>) -> Self {
        self.request.other = Some(other.into());
        self
    }

    /// The direction that it turns about or slides along. By default, up, where a positive position adds yaw.
    pub fn axis(mut self, axis: impl Into<Vec3>) -> Self {
        self.request.axis = Some(axis.into());
        self
    }

    /// The position that a hinge or a slider has now, in degrees or cm. By default, `0`.
    pub fn position(mut self, position: f64) -> Self {
        self.request.position = Some(position);
        self
    }

    /// Its lowest and highest position. For a ball joint, 0 and the most that its axis may swing.
    pub fn limits(mut self, limits: impl IntoIterator<Item = impl Into<f64>>) -> Self {
        self.request.limits = Some(limits.into_iter().map(Into::into).collect());
        self
    }

    /// The torque against each degree a second, or the force against each cm/s, while no motor runs. By default, `0`.
    pub fn damping(mut self, damping: f64) -> Self {
        self.request.damping = Some(damping);
        self
    }

    /// It breaks when its `reaction` is greater than this force.
    pub fn break_force(mut self, break_force: f64) -> Self {
        self.request.break_force = Some(break_force);
        self
    }

    /// Whether the two actors still collide with each other. By default, `false`.
    pub fn collide(mut self, collide: bool) -> Self {
        self.request.collide = Some(collide);
        self
    }

    /// A name that no actor of the level or arena has. By default, one is made up.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.request.name = Some(name.into());
        self
    }

    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for SetJointMotorRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::joints::set_joint_motor(&self.lower())))
    }
}

impl Call<SetJointMotorRequest> {
    /// The position to go to and hold, in degrees or cm.
    pub fn position(mut self, position: f64) -> Self {
        self.request.position = Some(position);
        self
    }

    /// The velocity to keep, in degrees or cm a second. With `position`, the most on the way there: by
    /// default that of a robot's file, or else 360 degrees or 200 cm a second.
    pub fn velocity(mut self, velocity: f64) -> Self {
        self.request.velocity = Some(velocity);
        self
    }

    /// The most torque or force that it uses. By default, the effort in a robot's file, or else as much as it needs.
    pub fn max_force(mut self, max_force: f64) -> Self {
        self.request.max_force = Some(max_force);
        self
    }

    /// The arena to look a name up in.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for SetJointPositionRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::joints::set_joint_position(&self.lower())))
    }
}

impl Call<SetJointPositionRequest> {
    /// The arena to look a name up in.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for SolveIkRequest {
    type Output = IkSolution;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::joints::solve_ik(&self.lower())))
    }
}

impl Call<SolveIkRequest> {
    /// Which way it is to face. By default, any.
    pub fn rotation(mut self, rotation: impl Into<Rotator>) -> Self {
        self.request.rotation = Some(rotation.into());
        self
    }

    /// The point of it that is to be at `location`, along its own axes. By default, `[0,0,0]`.
    pub fn offset(mut self, offset: impl Into<Vec3>) -> Self {
        self.request.offset = Some(offset.into());
        self
    }

    /// Also sets the motors, to arrive together after about so many seconds.
    pub fn drive_seconds(mut self, drive_seconds: f64) -> Self {
        self.request.drive_seconds = Some(drive_seconds);
        self
    }

    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for GetJointStateRequest {
    type Output = JointState;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::joints::get_joint_state(&self.lower())))
    }
}

impl Call<GetJointStateRequest> {
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for DestroyJointRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::joints::destroy_joint(&self.lower())))
    }
}

impl Call<DestroyJointRequest> {
    /// The arena to look a name up in.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for ListJointsRequest {
    type Output = JointList;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::joints::list_joints(&self.lower())))
    }
}

impl Call<ListJointsRequest> {
    /// Only the joints of this actor, or of this robot.
    pub fn actor(mut self, actor: impl Into<ActorRef>) -> Self {
        self.request.actor = Some(actor.into());
        self
    }

    /// Only those of this arena, which is also where a name is looked up.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for GetContactsRequest {
    type Output = ContactList;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::joints::get_contacts(&self.lower())))
    }
}

impl Call<GetContactsRequest> {
    /// The arena to look a name up in. Coordinates are then local to that arena.
    pub fn arena(mut self, arena: impl Into<ArenaId>) -> Self {
        self.request.arena = Some(arena.into());
        self
    }
}

impl Command for GetActorPosesRequest {
    type Output = ActorPoses;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::bulk::get_actor_poses(&self.lower())))
    }
}

impl Call<GetActorPosesRequest> {
    /// Whether to give `rotations`, which take many times as long as the rest. By default, `false`.
    pub fn rotations(mut self, rotations: bool) -> Self {
        self.request.rotations = Some(rotations);
        self
    }

    /// Whether to give `velocities`. By default, `false`.
    pub fn velocities(mut self, velocities: bool) -> Self {
        self.request.velocities = Some(velocities);
        self
    }

    /// Whether each actor's numbers are in the coordinates of its own arena. By default, `false`.
    pub fn local(mut self, local: bool) -> Self {
        self.request.local = Some(local);
        self
    }
}

impl Command for SetActorPosesRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::bulk::set_actor_poses(&self.lower())))
    }
}

impl Call<SetActorPosesRequest> {
    /// X, Y and Z for each. By default, they stay.
    pub fn locations(mut self, locations: impl IntoIterator<Item = impl Into<f64>>) -> Self {
        self.request.locations = Some(locations.into_iter().map(Into::into).collect());
        self
    }

    /// X, Y, Z and W for each. By default, they face as before.
    pub fn quaternions(mut self, quaternions: impl IntoIterator<Item = impl Into<f64>>) -> Self {
        self.request.quaternions = Some(quaternions.into_iter().map(Into::into).collect());
        self
    }

    /// Pitch, yaw and roll for each, in place of `quaternions`.
    pub fn rotations(mut self, rotations: impl IntoIterator<Item = impl Into<f64>>) -> Self {
        self.request.rotations = Some(rotations.into_iter().map(Into::into).collect());
        self
    }

    /// Lets dynamic actors and falling characters keep their velocities. By default, `false`.
    pub fn keep_velocity(mut self, keep_velocity: bool) -> Self {
        self.request.keep_velocity = Some(keep_velocity);
        self
    }

    /// Whether each actor's numbers are in the coordinates of its own arena. By default, `false`.
    pub fn local(mut self, local: bool) -> Self {
        self.request.local = Some(local);
        self
    }
}

impl Command for SetActorVelocitiesRequest {
    type Output = ();

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Done(reply(api::bulk::set_actor_velocities(&self.lower())))
    }
}

impl Call<SetActorVelocitiesRequest> {
    /// X, Y and Z for each, in cm/s. By default, as before.
    pub fn velocities(mut self, velocities: impl IntoIterator<Item = impl Into<f64>>) -> Self {
        self.request.velocities = Some(velocities.into_iter().map(Into::into).collect());
        self
    }

    /// X, Y and Z for each, in degrees a second. By default, as before.
    pub fn angular_velocities(
        mut self,
        angular_velocities: impl IntoIterator<Item = impl Into<f64>>,
    ) -> Self {
        self.request.angular_velocities = Some(angular_velocities.into_iter().map(Into::into).collect());
        self
    }

    /// Whether each actor's numbers are in the coordinates of its own arena. By default, `false`.
    pub fn local(mut self, local: bool) -> Self {
        self.request.local = Some(local);
        self
    }
}

impl Command for MoveActorsRequest {
    type Output = MoveOutcomes;

    #[inline]
    fn begin(self) -> Begun<Self::Output> {
        Begun::Running(api::bulk::move_actors(&self.lower()), |task| {
            reply(api::bulk::finish_move_actors(task))
        })
    }
}

impl Call<MoveActorsRequest> {
    /// In cm/s. By default, `300`.
    pub fn speed(mut self, speed: f64) -> Self {
        self.request.speed = Some(speed);
        self
    }

    /// How near is near enough, in cm. By default, `5`.
    pub fn tolerance(mut self, tolerance: f64) -> Self {
        self.request.tolerance = Some(tolerance);
        self
    }

    /// By default, a character faces its travel and anything else keeps its rotation.
    pub fn facing(mut self, facing: Facing) -> Self {
        self.request.facing = Some(facing);
        self
    }

    /// Whether each actor's numbers are in the coordinates of its own arena. By default, `false`.
    pub fn local(mut self, local: bool) -> Self {
        self.request.local = Some(local);
        self
    }
}
