# Generated from wit/ by `cargo xtask codegen`. Do not edit.
"""The commands that only a client has, and those that give it arrays."""

from __future__ import annotations

from asyncio import Future
from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from . import client_types as types
from .commands import Caller


class ClientCommands(Caller):
    """The client's commands."""

    def auth(self, token: str, *, timeout: float | None = None, wall_timeout: float | None = None) -> types.SignedIn:
        r"""Signs this connection in. On a server with tokens, only `Hello` works before it; one without accepts any token.

        :param token: One of the server's tokens.
        """
        result: types.SignedIn = self.call("Auth", {"token": token}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def stats(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> types.ServerStats:
        r"""Reports frame times, queues, memory and request counts.
        """
        result: types.ServerStats = self.call("Stats", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def wait_task(self, task: int, *, timeout: float | None = None, wall_timeout: float | None = None) -> Any:
        r"""Waits for a detached task, and answers as that task did: with its status, code, message and data.

        :param task: The task that a request with `detach` was answered with.
        """
        result: Any = self.call("WaitTask", {"task": task}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_clock(self, mode: types.ClockMode, *, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Changes this world's clock.

        :param mode: The clock from now on.
        """
        result: dict[str, Any] = self.call("SetClock", {"mode": mode}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def resume_scripts(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Ends each `PauseScript` of this world, and gives it back the clock that it had.
        """
        result: dict[str, Any] = self.call("ResumeScripts", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def join_lockstep(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Shares the clock with the other members: a frame runs once each has stepped or awaits a multi-frame command.
        """
        result: dict[str, Any] = self.call("JoinLockstep", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def leave_lockstep(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Stops counting as a member of the lockstep. Closing the connection does the same.
        """
        result: dict[str, Any] = self.call("LeaveLockstep", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def create_world(self, name: str, *, level: str | None = None, seed: int | None = None, clock: types.ClockMode | None = None, frame_rate: float | None = None, persistent: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.WorldInfo:
        r"""Creates a world, and answers once its level is loaded.

        :param name: The new world's name.
        :param level: The level to load. By default, `/Game/Maps/Empty`.
        :param seed: Decides everything random in the world. By default, `0`.
        :param clock: What makes frames run. By default, `"on-demand"`.
        :param frame_rate: Frames per second of world time. By default, `60`.
        :param persistent: Keeps it in the server's `--data-dir`, so that it comes back after a restart with its ids and installed scripts. By default, `false`.
        """
        result: types.WorldInfo = self.call("CreateWorld", {"name": name, "level": level, "seed": seed, "clock": clock, "frameRate": frame_rate, "persistent": persistent}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def fork_world(self, name: str, *, clock: types.ClockMode | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.WorldInfo:
        r"""Copies the request's world as `SaveState` sees it, with its ids and its frame. The copy has no tasks, and starts its resident scripts afresh.

        :param name: The copy's name.
        :param clock: What makes the copy's frames run. By default, as in the original.
        """
        result: types.WorldInfo = self.call("ForkWorld", {"name": name, "clock": clock}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def checkpoint(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Writes this persistent world to disk now, and answers once it is there. The server also does so about every second, and when it stops.
        """
        result: dict[str, Any] = self.call("Checkpoint", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def destroy_world(self, name: str, *, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Destroys a world. Its unanswered requests end with `ABORTED`.

        :param name: The world's name. `main` cannot be destroyed.
        """
        result: dict[str, Any] = self.call("DestroyWorld", {"name": name}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def list_worlds(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> types.WorldList:
        r"""Lists the server's worlds.
        """
        result: types.WorldList = self.call("ListWorlds", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def upload_scenario(self, name: str, *, wasm: bytes | str | None = None, source: str | None = None, language: types.Language | None = None, file: str | None = None, modules: Sequence[types.SourceFile] | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.ScenarioInfo:
        r"""Compiles and stores a scenario. If it does not compile, an earlier one of that name stays.

        :param name: The name to invoke it by. An earlier scenario of this name is replaced.
        :param wasm: A compiled scenario. Give this, or `source` with `language`.
        :param source: A scenario's source text.
        :param language: The language of `source`.
        :param file: The path of `source`, which errors point at and imports start from. By default, `name` with the language's extension.
        :param modules: The files that `source` imports. By default, `[]`.
        """
        result: types.ScenarioInfo = self.call("UploadScenario", {"name": name, "wasm": wasm, "source": source, "language": language, "file": file, "modules": modules}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def invoke_scenario(self, name: str, *, params: Any | None = None, seed: int | None = None, isolated: bool | None = None, level: str | None = None, stream: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.RunReport:
        r"""Runs a stored scenario to its end, for at most 600 seconds of world time unless the request has a `timeout`. Any outcome but `passed` is an error whose `data` still holds the report.

        :param name: The name that it was uploaded under.
        :param params: What the script gets as its `params`. By default, `{}`.
        :param seed: Decides the script's random numbers, and those of a level or world made for it. By default, the world's seed.
        :param isolated: Runs it in a fresh world of its own, which ends with it. By default, `false`.
        :param level: A level to load first.
        :param stream: Pushes each line that the script logs to the caller as a `Log` event. By default, `false`.
        """
        result: types.RunReport = self.call("InvokeScenario", {"name": name, "params": params, "seed": seed, "isolated": isolated, "level": level, "stream": stream}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def install_scenario(self, name: str, *, params: Any | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.InstalledScenario:
        r"""Keeps a stored scenario running in this world. The commands that it registers are listed and called like any other. Installing it again, or uploading a new version, swaps it without a restart.

        :param name: The name that it was uploaded under.
        :param params: What the script gets as its `params`. By default, `{}`.
        """
        result: types.InstalledScenario = self.call("InstallScenario", {"name": name, "params": params}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def uninstall_scenario(self, name: str, *, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Ends an installed script and removes its commands. Calls that it has not answered end with `ABORTED`.

        :param name: The name that it was installed by.
        """
        result: dict[str, Any] = self.call("UninstallScenario", {"name": name}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def list_scenarios(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> types.ScenarioList:
        r"""Lists the stored scenarios.
        """
        result: types.ScenarioList = self.call("ListScenarios", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def delete_scenario(self, name: str, *, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Deletes a stored scenario. Runs that have started go on.

        :param name: The name that it was uploaded under.
        """
        result: dict[str, Any] = self.call("DeleteScenario", {"name": name}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def subscribe(self, *, events: Sequence[str] | None = None, actor: types.ActorRef | None = None, tag: str | None = None, since: int | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.Subscribed:
        r"""Pushes matching events to this connection from now on.

        :param events: The names of the events to push. None means all. By default, `[]`.
        :param actor: Only events that concern this actor.
        :param tag: Only events that concern an actor with this tag.
        :param since: First pushes the remembered events whose `seq` is greater than this.
        :param arena: The arena to look the actor's name up in.
        """
        result: types.Subscribed = self.call("Subscribe", {"events": events, "actor": actor, "tag": tag, "since": since, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def watch_actors(self, *, actors: Sequence[types.ActorRef] | None = None, tag: str | None = None, fields: Sequence[str] | None = None, every: int | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.Subscribed:
        r"""Pushes chosen fields of chosen actors as an `ActorStates` event every so many frames. Its `data` has `subscription` and `actors`. Watching makes no frame run.

        :param actors: The actors to report. Give these, or `tag`. By default, `[]`.
        :param tag: Reports whichever actors have this tag at the time.
        :param fields: Fields of an actor's state, or dotted paths of its properties. `id` always comes too. By default, `["location"]`.
        :param every: Frames from one report to the next. By default, `1`.
        :param arena: The arena whose names and coordinates are meant.
        """
        result: types.Subscribed = self.call("WatchActors", {"actors": actors, "tag": tag, "fields": fields, "every": every, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def view_scene(self, *, describe: bool | None = None, meshes: Sequence[str] | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.SceneView:
        r"""Gives all that it takes to draw up to 20,000 actors. A game over the wire does not have it.

        :param describe: Also says what each actor is, which costs about ten times as much. By default, `false`.
        :param meshes: With `describe`, the keys of the meshes to send. By default, `[]`.
        """
        result: types.SceneView = self.call("ViewScene", {"describe": describe, "meshes": meshes}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def unsubscribe(self, subscription: int, *, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Ends one of this connection's subscriptions.

        :param subscription: What `Subscribe` or `WatchActors` gave.
        """
        result: dict[str, Any] = self.call("Unsubscribe", {"subscription": subscription}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def take_errors(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> types.TakenErrors:
        r"""Takes the errors that the game has logged since it started, or since the last call, and ends what clients expect.
        """
        result: types.TakenErrors = self.call("TakeErrors", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def save_state(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> types.SavedState:
        r"""Saves all that is simulated: levels, arenas, actors, contacts, inputs and random streams. Tasks and scripts' memories are not saved. The world goes on as if nothing had happened.
        """
        result: types.SavedState = self.call("SaveState", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def line_trace(self, rays: Sequence[types.Ray] | NDArray[Any], *, object_types: Sequence[types.ObjectType] | None = None, ignore: Sequence[types.ActorRef] | None = None, arena: int | None = None, visual: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.FirstHits:
        r"""Finds the first actor along each ray. A ray does not hit a box, ball, capsule or cylinder that it starts inside.

        :param rays: The rays.
        :param object_types: Only actors of these types. By default, all but triggers.
        :param ignore: Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
        :param arena: Looks only at this arena, in its coordinates.
        :param visual: Whether to hit what a camera sees, in place of what has collision. By default, `false`.
        """
        result: types.FirstHits = self.call("LineTrace", {"rays": rays, "objectTypes": object_types, "ignore": ignore, "arena": arena, "visual": visual}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def multi_line_trace(self, rays: Sequence[types.Ray] | NDArray[Any], *, object_types: Sequence[types.ObjectType] | None = None, ignore: Sequence[types.ActorRef] | None = None, arena: int | None = None, visual: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.AllHits:
        r"""Finds every actor along each ray, passing through them all.

        :param rays: The rays.
        :param object_types: Only actors of these types. By default, all but triggers.
        :param ignore: Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
        :param arena: Looks only at this arena, in its coordinates.
        :param visual: Whether to hit what a camera sees, in place of what has collision. By default, `false`.
        """
        result: types.AllHits = self.call("MultiLineTrace", {"rays": rays, "objectTypes": object_types, "ignore": ignore, "arena": arena, "visual": visual}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def fan_trace(self, fans: Sequence[types.Fan], directions: Sequence[types.VectorInput], range: float, *, tags: Sequence[str] | None = None, object_types: Sequence[types.ObjectType] | None = None, ignore: Sequence[types.ActorRef] | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.FanHits:
        r"""Measures distances along many rays from a few points, as a lidar does. It hits what `LineTrace` hits, several times as fast.

        :param fans: The fans.
        :param directions: The rays of each fan, along its own axes. Their lengths do not matter.
        :param range: How far each ray goes, in cm.
        :param tags: Gives a result for each tag, in which only actors with that tag count. By default, `[]`.
        :param object_types: Only actors of these types. By default, all but triggers.
        :param ignore: Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
        :param arena: Looks only at this arena, in its coordinates.
        """
        result: types.FanHits = self.call("FanTrace", {"fans": fans, "directions": directions, "range": range, "tags": tags, "objectTypes": object_types, "ignore": ignore, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def shape_trace(self, shape: types.ProbeShape, size: types.VectorInput, rays: Sequence[types.Ray] | NDArray[Any], *, rotation: types.VectorInput | None = None, object_types: Sequence[types.ObjectType] | None = None, ignore: Sequence[types.ActorRef] | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.FirstHits:
        r"""Slides a shape along each ray, and finds the first actor that would stop it.

        :param shape: The shape.
        :param size: Its full extent along each of its own axes, in cm.
        :param rotation: Which way it faces. By default, `[0,0,0]`.
        :param rays: The lines that its centre follows.
        :param object_types: Only actors of these types. By default, all but triggers.
        :param ignore: Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
        :param arena: Looks only at this arena, in its coordinates.
        """
        result: types.FirstHits = self.call("ShapeTrace", {"shape": shape, "size": size, "rotation": rotation, "rays": rays, "objectTypes": object_types, "ignore": ignore, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def query_voxels(self, location: types.VectorInput, size: types.VectorInput, counts: types.VectorInput, *, rotation: types.VectorInput | None = None, object_types: Sequence[types.ObjectType] | None = None, ignore: Sequence[types.ActorRef] | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.VoxelGrid:
        r"""Samples a grid. A cell is occupied if its centre is inside an actor, or if something thinner than a cell passes through it.

        :param location: The grid's centre.
        :param rotation: Which way it faces. By default, `[0,0,0]`.
        :param size: Its full edge lengths, in cm.
        :param counts: Its cells along each edge; 2^26 in all at most.
        :param object_types: Only actors of these types. By default, all but triggers.
        :param ignore: Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
        :param arena: Looks only at this arena, in its coordinates.
        """
        result: types.VoxelGrid = self.call("QueryVoxels", {"location": location, "rotation": rotation, "size": size, "counts": counts, "objectTypes": object_types, "ignore": ignore, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def capture_snapshot(self, camera: types.ActorRef, *, color: bool | None = None, depth: bool | None = None, segmentation: bool | None = None, encoding: types.ImageEncoding | None = None, quality: int | None = None, arena: int | None = None, normals: bool | None = None, labels: Sequence[str] | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.Snapshot:
        r"""Takes a picture of the world as it is now. It takes no world time.

        :param camera: The camera.
        :param color: Whether to give the lit picture. By default, `true`.
        :param depth: Whether to give each pixel's depth. By default, `false`.
        :param segmentation: Whether to give each pixel's actor, and each visible actor's box. By default, `false`.
        :param encoding: The format of `color`. By default, `"png"`.
        :param quality: For `jpeg`. By default, `90`.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        :param normals: Whether to give the direction that each pixel's surface faces. By default, `false`.
        :param labels: Classes or tags, to give a `mask` of. The first that an actor has is its label.
        """
        result: types.Snapshot = self.call("CaptureSnapshot", {"camera": camera, "color": color, "depth": depth, "segmentation": segmentation, "encoding": encoding, "quality": quality, "arena": arena, "normals": normals, "labels": labels}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def capture_snapshots(self, cameras: Sequence[types.ActorRef], *, color: bool | None = None, depth: bool | None = None, segmentation: bool | None = None, encoding: types.ImageEncoding | None = None, quality: int | None = None, arena: int | None = None, normals: bool | None = None, labels: Sequence[str] | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.SnapshotList:
        r"""Takes a picture with each of several cameras, on one frame and in parallel.

        :param cameras: The cameras.
        :param color: Whether to give the lit picture. By default, `true`.
        :param depth: Whether to give each pixel's depth. By default, `false`.
        :param segmentation: Whether to give each pixel's actor, and each visible actor's box. By default, `false`.
        :param encoding: The format of `color`. By default, `"png"`.
        :param quality: For `jpeg`. By default, `90`.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        :param normals: Whether to give the direction that each pixel's surface faces. By default, `false`.
        :param labels: Classes or tags, to give a `mask` of. The first that an actor has is its label.
        """
        result: types.SnapshotList = self.call("CaptureSnapshots", {"cameras": cameras, "color": color, "depth": depth, "segmentation": segmentation, "encoding": encoding, "quality": quality, "arena": arena, "normals": normals, "labels": labels}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def capture_batch(self, cameras: Sequence[types.ActorRef], *, color: bool | None = None, depth: bool | None = None, labels: Sequence[str] | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.PictureBatch:
        r"""Takes a picture with each of several cameras, on one frame and in parallel, into one buffer.

        :param cameras: The cameras, which must all have one size.
        :param color: Whether to give the lit pictures. By default, `true`.
        :param depth: Whether to give each pixel's depth. By default, `false`.
        :param labels: Classes or tags, to give a `mask` of. The first that an actor has is its label.
        """
        result: types.PictureBatch = self.call("CaptureBatch", {"cameras": cameras, "color": color, "depth": depth, "labels": labels}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def upload_asset(self, name: str, data: bytes | str, *, timeout: float | None = None, wall_timeout: float | None = None) -> types.AssetInfo:
        r"""Stores a file, replacing any of that name. It is read when it is first used; what was loaded from the old file stays as it is.

        :param name: A file name, perhaps with folders. Its extension gives the format: `toml`, `obj`, `mtl`, `gltf`, `glb`, `stl`, `ply`, `urdf`, `bin`, `png`, `jpg`, `jpeg` or `webp`, or for a level's script `js`, `mjs`, `ts`, `mts`, `py`, `wasm` or `json`. Uploads refer to each other by these names.
        :param data: The file's contents, up to 64 MiB.
        """
        result: types.AssetInfo = self.call("UploadAsset", {"name": name, "data": data}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def delete_asset(self, path: str, *, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Forgets an uploaded file.

        :param path: The upload's path or name.
        """
        result: dict[str, Any] = self.call("DeleteAsset", {"path": path}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def screenshot(self, *, clip: types.ScreenRect | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.ScreenPicture:
        r"""Gives the last frame that the game drew. Fails with `FAILED_PRECONDITION` if it has no window.

        :param clip: Only this part of the window.
        """
        result: types.ScreenPicture = self.call("Screenshot", {"clip": clip}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_actor_poses(self, actors: Sequence[int | types.ActorHandle] | types.Numbers, *, rotations: bool | None = None, velocities: bool | None = None, local: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.ActorPoses:
        r"""Reads where many actors are, and which way they face.

        :param actors: The actors to read.
        :param rotations: Whether to give `rotations`, which take many times as long as the rest. By default, `false`.
        :param velocities: Whether to give `velocities`. By default, `false`.
        :param local: Whether each actor's numbers are in the coordinates of its own arena. By default, `false`.
        """
        result: types.ActorPoses = self.call("GetActorPoses", {"actors": actors, "rotations": rotations, "velocities": velocities, "local": local}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def move_actors(self, actors: Sequence[int | types.ActorHandle] | types.Numbers, targets: types.Numbers | Sequence[float], *, speed: float | None = None, tolerance: float | None = None, facing: types.Facing | None = None, local: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.MoveOutcomes:
        r"""Starts a `MoveTowards` for each actor, and answers when all have ended. If one fails, so does this, and the others stop.

        :param actors: The actors to move, each of them once.
        :param targets: X, Y and Z for each. Z is ignored.
        :param speed: In cm/s. By default, `300`.
        :param tolerance: How near is near enough, in cm. By default, `5`.
        :param facing: By default, a character faces its travel and anything else keeps its rotation.
        :param local: Whether each actor's numbers are in the coordinates of its own arena. By default, `false`.
        """
        result: types.MoveOutcomes = self.call("MoveActors", {"actors": actors, "targets": targets, "speed": speed, "tolerance": tolerance, "facing": facing, "local": local}, timeout=timeout, wall_timeout=wall_timeout)
        return result


class AsyncClientCommands(Caller):
    """The client's commands."""

    def auth(self, token: str, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.SignedIn]:
        r"""Signs this connection in. On a server with tokens, only `Hello` works before it; one without accepts any token.
        """
        result: Future[types.SignedIn] = self.call("Auth", {"token": token}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def stats(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.ServerStats]:
        r"""Reports frame times, queues, memory and request counts.
        """
        result: Future[types.ServerStats] = self.call("Stats", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def wait_task(self, task: int, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[Any]:
        r"""Waits for a detached task, and answers as that task did: with its status, code, message and data.
        """
        result: Future[Any] = self.call("WaitTask", {"task": task}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_clock(self, mode: types.ClockMode, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Changes this world's clock.
        """
        result: Future[dict[str, Any]] = self.call("SetClock", {"mode": mode}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def resume_scripts(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Ends each `PauseScript` of this world, and gives it back the clock that it had.
        """
        result: Future[dict[str, Any]] = self.call("ResumeScripts", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def join_lockstep(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Shares the clock with the other members: a frame runs once each has stepped or awaits a multi-frame command.
        """
        result: Future[dict[str, Any]] = self.call("JoinLockstep", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def leave_lockstep(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Stops counting as a member of the lockstep. Closing the connection does the same.
        """
        result: Future[dict[str, Any]] = self.call("LeaveLockstep", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def create_world(self, name: str, *, level: str | None = None, seed: int | None = None, clock: types.ClockMode | None = None, frame_rate: float | None = None, persistent: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.WorldInfo]:
        r"""Creates a world, and answers once its level is loaded.
        """
        result: Future[types.WorldInfo] = self.call("CreateWorld", {"name": name, "level": level, "seed": seed, "clock": clock, "frameRate": frame_rate, "persistent": persistent}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def fork_world(self, name: str, *, clock: types.ClockMode | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.WorldInfo]:
        r"""Copies the request's world as `SaveState` sees it, with its ids and its frame. The copy has no tasks, and starts its resident scripts afresh.
        """
        result: Future[types.WorldInfo] = self.call("ForkWorld", {"name": name, "clock": clock}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def checkpoint(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Writes this persistent world to disk now, and answers once it is there. The server also does so about every second, and when it stops.
        """
        result: Future[dict[str, Any]] = self.call("Checkpoint", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def destroy_world(self, name: str, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Destroys a world. Its unanswered requests end with `ABORTED`.
        """
        result: Future[dict[str, Any]] = self.call("DestroyWorld", {"name": name}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def list_worlds(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.WorldList]:
        r"""Lists the server's worlds.
        """
        result: Future[types.WorldList] = self.call("ListWorlds", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def upload_scenario(self, name: str, *, wasm: bytes | str | None = None, source: str | None = None, language: types.Language | None = None, file: str | None = None, modules: Sequence[types.SourceFile] | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.ScenarioInfo]:
        r"""Compiles and stores a scenario. If it does not compile, an earlier one of that name stays.
        """
        result: Future[types.ScenarioInfo] = self.call("UploadScenario", {"name": name, "wasm": wasm, "source": source, "language": language, "file": file, "modules": modules}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def invoke_scenario(self, name: str, *, params: Any | None = None, seed: int | None = None, isolated: bool | None = None, level: str | None = None, stream: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.RunReport]:
        r"""Runs a stored scenario to its end, for at most 600 seconds of world time unless the request has a `timeout`. Any outcome but `passed` is an error whose `data` still holds the report.
        """
        result: Future[types.RunReport] = self.call("InvokeScenario", {"name": name, "params": params, "seed": seed, "isolated": isolated, "level": level, "stream": stream}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def install_scenario(self, name: str, *, params: Any | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.InstalledScenario]:
        r"""Keeps a stored scenario running in this world. The commands that it registers are listed and called like any other. Installing it again, or uploading a new version, swaps it without a restart.
        """
        result: Future[types.InstalledScenario] = self.call("InstallScenario", {"name": name, "params": params}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def uninstall_scenario(self, name: str, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Ends an installed script and removes its commands. Calls that it has not answered end with `ABORTED`.
        """
        result: Future[dict[str, Any]] = self.call("UninstallScenario", {"name": name}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def list_scenarios(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.ScenarioList]:
        r"""Lists the stored scenarios.
        """
        result: Future[types.ScenarioList] = self.call("ListScenarios", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def delete_scenario(self, name: str, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Deletes a stored scenario. Runs that have started go on.
        """
        result: Future[dict[str, Any]] = self.call("DeleteScenario", {"name": name}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def subscribe(self, *, events: Sequence[str] | None = None, actor: types.ActorRef | None = None, tag: str | None = None, since: int | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.Subscribed]:
        r"""Pushes matching events to this connection from now on.
        """
        result: Future[types.Subscribed] = self.call("Subscribe", {"events": events, "actor": actor, "tag": tag, "since": since, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def watch_actors(self, *, actors: Sequence[types.ActorRef] | None = None, tag: str | None = None, fields: Sequence[str] | None = None, every: int | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.Subscribed]:
        r"""Pushes chosen fields of chosen actors as an `ActorStates` event every so many frames. Its `data` has `subscription` and `actors`. Watching makes no frame run.
        """
        result: Future[types.Subscribed] = self.call("WatchActors", {"actors": actors, "tag": tag, "fields": fields, "every": every, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def view_scene(self, *, describe: bool | None = None, meshes: Sequence[str] | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.SceneView]:
        r"""Gives all that it takes to draw up to 20,000 actors. A game over the wire does not have it.
        """
        result: Future[types.SceneView] = self.call("ViewScene", {"describe": describe, "meshes": meshes}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def unsubscribe(self, subscription: int, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Ends one of this connection's subscriptions.
        """
        result: Future[dict[str, Any]] = self.call("Unsubscribe", {"subscription": subscription}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def take_errors(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.TakenErrors]:
        r"""Takes the errors that the game has logged since it started, or since the last call, and ends what clients expect.
        """
        result: Future[types.TakenErrors] = self.call("TakeErrors", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def save_state(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.SavedState]:
        r"""Saves all that is simulated: levels, arenas, actors, contacts, inputs and random streams. Tasks and scripts' memories are not saved. The world goes on as if nothing had happened.
        """
        result: Future[types.SavedState] = self.call("SaveState", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def line_trace(self, rays: Sequence[types.Ray] | NDArray[Any], *, object_types: Sequence[types.ObjectType] | None = None, ignore: Sequence[types.ActorRef] | None = None, arena: int | None = None, visual: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.FirstHits]:
        r"""Finds the first actor along each ray. A ray does not hit a box, ball, capsule or cylinder that it starts inside.
        """
        result: Future[types.FirstHits] = self.call("LineTrace", {"rays": rays, "objectTypes": object_types, "ignore": ignore, "arena": arena, "visual": visual}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def multi_line_trace(self, rays: Sequence[types.Ray] | NDArray[Any], *, object_types: Sequence[types.ObjectType] | None = None, ignore: Sequence[types.ActorRef] | None = None, arena: int | None = None, visual: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.AllHits]:
        r"""Finds every actor along each ray, passing through them all.
        """
        result: Future[types.AllHits] = self.call("MultiLineTrace", {"rays": rays, "objectTypes": object_types, "ignore": ignore, "arena": arena, "visual": visual}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def fan_trace(self, fans: Sequence[types.Fan], directions: Sequence[types.VectorInput], range: float, *, tags: Sequence[str] | None = None, object_types: Sequence[types.ObjectType] | None = None, ignore: Sequence[types.ActorRef] | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.FanHits]:
        r"""Measures distances along many rays from a few points, as a lidar does. It hits what `LineTrace` hits, several times as fast.
        """
        result: Future[types.FanHits] = self.call("FanTrace", {"fans": fans, "directions": directions, "range": range, "tags": tags, "objectTypes": object_types, "ignore": ignore, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def shape_trace(self, shape: types.ProbeShape, size: types.VectorInput, rays: Sequence[types.Ray] | NDArray[Any], *, rotation: types.VectorInput | None = None, object_types: Sequence[types.ObjectType] | None = None, ignore: Sequence[types.ActorRef] | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.FirstHits]:
        r"""Slides a shape along each ray, and finds the first actor that would stop it.
        """
        result: Future[types.FirstHits] = self.call("ShapeTrace", {"shape": shape, "size": size, "rotation": rotation, "rays": rays, "objectTypes": object_types, "ignore": ignore, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def query_voxels(self, location: types.VectorInput, size: types.VectorInput, counts: types.VectorInput, *, rotation: types.VectorInput | None = None, object_types: Sequence[types.ObjectType] | None = None, ignore: Sequence[types.ActorRef] | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.VoxelGrid]:
        r"""Samples a grid. A cell is occupied if its centre is inside an actor, or if something thinner than a cell passes through it.
        """
        result: Future[types.VoxelGrid] = self.call("QueryVoxels", {"location": location, "rotation": rotation, "size": size, "counts": counts, "objectTypes": object_types, "ignore": ignore, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def capture_snapshot(self, camera: types.ActorRef, *, color: bool | None = None, depth: bool | None = None, segmentation: bool | None = None, encoding: types.ImageEncoding | None = None, quality: int | None = None, arena: int | None = None, normals: bool | None = None, labels: Sequence[str] | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.Snapshot]:
        r"""Takes a picture of the world as it is now. It takes no world time.
        """
        result: Future[types.Snapshot] = self.call("CaptureSnapshot", {"camera": camera, "color": color, "depth": depth, "segmentation": segmentation, "encoding": encoding, "quality": quality, "arena": arena, "normals": normals, "labels": labels}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def capture_snapshots(self, cameras: Sequence[types.ActorRef], *, color: bool | None = None, depth: bool | None = None, segmentation: bool | None = None, encoding: types.ImageEncoding | None = None, quality: int | None = None, arena: int | None = None, normals: bool | None = None, labels: Sequence[str] | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.SnapshotList]:
        r"""Takes a picture with each of several cameras, on one frame and in parallel.
        """
        result: Future[types.SnapshotList] = self.call("CaptureSnapshots", {"cameras": cameras, "color": color, "depth": depth, "segmentation": segmentation, "encoding": encoding, "quality": quality, "arena": arena, "normals": normals, "labels": labels}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def capture_batch(self, cameras: Sequence[types.ActorRef], *, color: bool | None = None, depth: bool | None = None, labels: Sequence[str] | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.PictureBatch]:
        r"""Takes a picture with each of several cameras, on one frame and in parallel, into one buffer.
        """
        result: Future[types.PictureBatch] = self.call("CaptureBatch", {"cameras": cameras, "color": color, "depth": depth, "labels": labels}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def upload_asset(self, name: str, data: bytes | str, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.AssetInfo]:
        r"""Stores a file, replacing any of that name. It is read when it is first used; what was loaded from the old file stays as it is.
        """
        result: Future[types.AssetInfo] = self.call("UploadAsset", {"name": name, "data": data}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def delete_asset(self, path: str, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Forgets an uploaded file.
        """
        result: Future[dict[str, Any]] = self.call("DeleteAsset", {"path": path}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def screenshot(self, *, clip: types.ScreenRect | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.ScreenPicture]:
        r"""Gives the last frame that the game drew. Fails with `FAILED_PRECONDITION` if it has no window.
        """
        result: Future[types.ScreenPicture] = self.call("Screenshot", {"clip": clip}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_actor_poses(self, actors: Sequence[int | types.ActorHandle] | types.Numbers, *, rotations: bool | None = None, velocities: bool | None = None, local: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.ActorPoses]:
        r"""Reads where many actors are, and which way they face.
        """
        result: Future[types.ActorPoses] = self.call("GetActorPoses", {"actors": actors, "rotations": rotations, "velocities": velocities, "local": local}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def move_actors(self, actors: Sequence[int | types.ActorHandle] | types.Numbers, targets: types.Numbers | Sequence[float], *, speed: float | None = None, tolerance: float | None = None, facing: types.Facing | None = None, local: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.MoveOutcomes]:
        r"""Starts a `MoveTowards` for each actor, and answers when all have ended. If one fails, so does this, and the others stop.
        """
        result: Future[types.MoveOutcomes] = self.call("MoveActors", {"actors": actors, "targets": targets, "speed": speed, "tolerance": tolerance, "facing": facing, "local": local}, timeout=timeout, wall_timeout=wall_timeout)
        return result
