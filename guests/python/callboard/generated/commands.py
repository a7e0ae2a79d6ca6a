# Generated from wit/ by `cargo xtask codegen`. Do not edit.
"""Each command as a method, in a blocking and an awaitable style."""

from __future__ import annotations

from asyncio import Future
from collections.abc import Sequence
from typing import Any

from . import types


class Caller:
    """What the methods below are built on."""

    def call(self, command: str, parameters: Any = None, *, timeout: float | None = None, wall_timeout: float | None = None) -> Any:
        """Runs any command by name."""
        raise NotImplementedError


class WorldCommands(Caller):
    """The world's commands."""

    def hello(self, *, version: int | None = None, attachments: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.Greeting:
        r"""Tells which protocol version and capabilities the server has. Sending it is optional.

        :param version: The protocol version that the client speaks.
        :param attachments: Whether this connection gets the bytes in results as binary attachments from now on, not as base64. By default, as before.
        """
        result: types.Greeting = self.call("Hello", {"version": version, "attachments": attachments}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def ping(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Answers at once, even while a script keeps the world busy.
        """
        result: dict[str, Any] = self.call("Ping", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def list_commands(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> types.CommandList:
        r"""Lists the commands that this world understands, with their schemas.
        """
        result: types.CommandList = self.call("ListCommands", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def batch(self, requests: Sequence[types.BatchItem], *, timeout: float | None = None, wall_timeout: float | None = None) -> types.BatchResults:
        r"""Starts commands on one frame, in order, and answers when all have ended. A failure stops or undoes none of the others.

        :param requests: The commands, in the order that they start. A batch cannot hold another batch.
        """
        result: types.BatchResults = self.call("Batch", {"requests": requests}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def cancel(self, *, request_id: Any | None = None, task: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Ends a running command, which is then answered with `CANCELLED`. Give `requestId` or `task`.

        :param request_id: The `id` of an unanswered request of this connection.
        :param task: A task, as a detached request, `ListTasks` or a script's own start gave it.
        """
        result: dict[str, Any] = self.call("Cancel", {"requestId": request_id, "task": task}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def list_tasks(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> types.TaskList:
        r"""Lists this world's running tasks and what each waits for. Ask this when a call seems stuck.
        """
        result: types.TaskList = self.call("ListTasks", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def step(self, *, frames: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.FrameReached:
        r"""Runs frames, under any clock. One caller's steps add up; the steps of different callers overlap. While a lockstep has members, anyone else's step fails with `FAILED_PRECONDITION`.

        :param frames: How many frames to run. By default, `1`.
        """
        result: types.FrameReached = self.call("Step", {"frames": frames}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def wait_frames(self, *, frames: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.FrameReached:
        r"""Waits until frames have run. Under the manual clock, somebody else has to step them.

        :param frames: How many frames to wait for. With 0, a client waits for the captures and other work that hold the next frame up. By default, `1`.
        """
        result: types.FrameReached = self.call("WaitFrames", {"frames": frames}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def pause_script(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Stops a test under `callboard test --ui`, with the clock, until `ResumeScripts`. Anywhere else it fails the script. JavaScript and Python call it `world.pause()`.
        """
        result: dict[str, Any] = self.call("PauseScript", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def wait_for_event(self, *, events: Sequence[str] | None = None, actor: types.ActorRef | None = None, tag: str | None = None, since: int | None = None, fresh: bool | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.Event:
        r"""Gives the oldest matching event that this caller has not been given yet, and waits if there is none. It looks back to the caller's first command in this world, or to the last level load or reset, so acting first and waiting afterwards misses nothing.

        :param events: The names of the events to wait for. None means any. By default, `[]`.
        :param actor: Only an event that concerns this actor.
        :param tag: Only an event that concerns an actor with this tag.
        :param since: Gives the first match whose `seq` is greater than this, whether or not the caller has had it.
        :param fresh: Ignores everything that has happened so far. By default, `false`.
        :param arena: The arena to look the actor's name up in.
        """
        result: types.Event = self.call("WaitForEvent", {"events": events, "actor": actor, "tag": tag, "since": since, "fresh": fresh, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def emit(self, event: str, *, data: Any | None = None, actor: types.ActorRef | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Reports an event of the caller's own to everyone who listens in this world.

        :param event: The event's name.
        :param data: Its details: at most 64 KiB of JSON.
        :param actor: An actor that it concerns, for listeners that filter by actor or tag.
        :param arena: The arena to look the actor's name up in.
        """
        result: dict[str, Any] = self.call("Emit", {"event": event, "data": data, "actor": actor, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def expect_error(self, text: str, *, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Says that the game will log an error with this text. Such errors then do not fail the script, and it fails at its end if there was none. Call it before what causes the error; for one at the game's start, call it first.

        :param text: A part of the error's text.
        """
        result: dict[str, Any] = self.call("ExpectError", {"text": text}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def expect_quit(self, *, seconds: float | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Lets frames run until the game quits, after which a script goes on without it. The exit status must be 0. Start it before what makes the game quit, and wait for it afterwards. Fails with `DEADLINE_EXCEEDED` if the game goes on.

        :param seconds: How much world time the game may take to quit. By default, `10`.
        """
        result: dict[str, Any] = self.call("ExpectQuit", {"seconds": seconds}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def spawn_actor(self, class_: str, location: types.VectorInput, *, rotation: types.VectorInput | None = None, scale: types.VectorInput | None = None, name: str | None = None, tags: Sequence[str] | None = None, properties: Any | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.SpawnedActor:
        r"""Adds an actor to the world.

        :param class_: What to spawn, such as `Cube`, `PhysicsBall` or `Character`, or an uploaded mesh or URDF file.
        :param location: Where its centre goes.
        :param rotation: Which way it faces. By default, `[0,0,0]`.
        :param scale: Its size along each of its own axes, as a multiple of the class's. By default, `[1,1,1]`.
        :param name: A name that is unique in its arena. By default, one is made from the class.
        :param tags: Tags, after those of the class. By default, `[]`.
        :param properties: An object of properties to set, by their dotted paths.
        :param arena: The arena that it belongs to. Coordinates are then local to that arena.
        """
        result: types.SpawnedActor = self.call("SpawnActor", {"class": class_, "location": location, "rotation": rotation, "scale": scale, "name": name, "tags": tags, "properties": properties, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def destroy_actor(self, actor: types.ActorRef, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Removes an actor. Its moves end with `ABORTED`, and its id gives `STALE_ID` from then on.

        :param actor: The actor to remove.
        :param arena: The arena to look a name up in.
        """
        result: dict[str, Any] = self.call("DestroyActor", {"actor": actor, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def query_state(self, *, tag: str | None = None, class_: str | None = None, name: str | None = None, properties: Sequence[str] | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.ActorList:
        r"""Lists the actors that match every filter given.

        :param tag: Only actors with this tag.
        :param class_: Only actors of this very class, not of those that start from it; they share its tags.
        :param name: Only actors of this name.
        :param properties: Dotted paths of properties to include in each state. By default, `[]`.
        :param arena: Only this arena's actors, in its coordinates.
        """
        result: types.ActorList = self.call("QueryState", {"tag": tag, "class": class_, "name": name, "properties": properties, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_actor_state(self, actor: types.ActorRef, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.ActorState:
        r"""Reads one actor's state.

        :param actor: The actor to read.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.ActorState = self.call("GetActorState", {"actor": actor, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_actor_location(self, actor: types.ActorRef, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.ActorLocation:
        r"""Reads where an actor is.

        :param actor: The actor to read.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.ActorLocation = self.call("GetActorLocation", {"actor": actor, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_actor_transform(self, actor: types.ActorRef, *, location: types.VectorInput | None = None, rotation: types.VectorInput | None = None, scale: types.VectorInput | None = None, keep_velocity: bool | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Puts an actor somewhere at once, whatever is in the way.

        :param actor: The actor to move.
        :param location: Where it goes. By default, it stays.
        :param rotation: Which way it faces. By default, as before.
        :param scale: Its size, as a multiple of the class's. By default, as before.
        :param keep_velocity: Lets a dynamic actor or a falling character keep its velocity. By default, `false`.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: dict[str, Any] = self.call("SetActorTransform", {"actor": actor, "location": location, "rotation": rotation, "scale": scale, "keepVelocity": keep_velocity, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_actor_material(self, actor: types.ActorRef, material_path: str, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Gives every part of an actor one material, and clears its `color` and `texture` properties.

        :param actor: The actor to paint.
        :param material_path: A built-in material such as `/Game/Materials/Red`, or one of the level's. A bare name will do.
        :param arena: The arena to look a name up in.
        """
        result: dict[str, Any] = self.call("SetActorMaterial", {"actor": actor, "materialPath": material_path, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def attach_actor(self, actor: types.ActorRef, *, parent: types.ActorRef | None = None, location: types.VectorInput | None = None, rotation: types.VectorInput | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Makes an actor follow another. It blocks nothing while it is attached.

        :param actor: The actor that is to follow.
        :param parent: The actor to follow, in the same arena. Without one, the actor is set free where it is.
        :param location: Where it sits, along the parent's own axes. By default, it stays where it is.
        :param rotation: Which way it faces, relative to the parent. By default, as before.
        :param arena: The arena to look a name up in.
        """
        result: dict[str, Any] = self.call("AttachActor", {"actor": actor, "parent": parent, "location": location, "rotation": rotation, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def load_level(self, level_path: str, *, seed: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.LoadedLevel:
        r"""Replaces everything in the world with a level. It takes no world time. Moves end with `ABORTED`, and earlier ids give `STALE_ID`. If it fails, the old level goes on.

        :param level_path: The level's path. A bare name means `/Game/Maps/NAME`.
        :param seed: Decides everything random in the level. By default, the seed in use.
        """
        result: types.LoadedLevel = self.call("LoadLevel", {"levelPath": level_path, "seed": seed}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def reset_level(self, *, seed: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Puts the world back as its level was loaded. It takes no world time. Moves end with `ABORTED`, and earlier ids give `STALE_ID`.

        :param seed: Decides everything random in the level. By default, the seed in use.
        """
        result: dict[str, Any] = self.call("ResetLevel", {"seed": seed}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_level_info(self, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.LevelInfo:
        r"""Describes the level: its classes, materials and spawn regions.

        :param arena: Describes this arena's level, in its coordinates.
        """
        result: types.LevelInfo = self.call("GetLevelInfo", {"arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def save_level(self, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.SavedLevel:
        r"""Writes the actors as they are now, with the level's classes, materials and regions, as a level file. It has no velocities, attachments or arenas, and refers to meshes, textures and scripts by their files.

        :param arena: Saves this arena, in its coordinates.
        """
        result: types.SavedLevel = self.call("SaveLevel", {"arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def find_spawn_point(self, *, region: str | None = None, class_: str | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.RandomPoint:
        r"""Draws a location in a spawn region at which an actor of a class stands on the floor and touches nothing else. Fails with `NOT_FOUND` if the region is full.

        :param region: One of the level's regions. By default, one is drawn in proportion to its area.
        :param class_: What has to fit there. By default, `"Character"`.
        :param arena: Looks only at this arena, in its coordinates.
        """
        result: types.RandomPoint = self.call("FindSpawnPoint", {"region": region, "class": class_, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def state_hash(self, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.HashedState:
        r"""Hashes what is simulated. Ids, generated names, paths, frame numbers, anchors and scripts' random streams are left out.

        :param arena: Hashes only this arena.
        """
        result: types.HashedState = self.call("StateHash", {"arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def save_state(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> types.SavedState:
        r"""Saves all that is simulated: levels, arenas, actors, contacts, inputs and random streams. Tasks and scripts' memories are not saved. The world goes on as if nothing had happened.
        """
        result: types.SavedState = self.call("SaveState", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def restore_state(self, state: bytes | str, *, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Replaces the world's content with a saved state, from which it goes on exactly as the saved world did. The saved ids come back, running moves end with `ABORTED`, the level's scripts start again, and `frame` stays as it is.

        :param state: What `SaveState` gave, in any world or process.
        """
        result: dict[str, Any] = self.call("RestoreState", {"state": state}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_property(self, actor: types.ActorRef, property: str, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.PropertyValue:
        r"""Reads a property. A path may go on into a value (`location.z`, `tags.0`) or stop at a group (`door`).

        :param actor: The actor.
        :param property: Its dotted path, such as `mass`, `door.open` or `user.score`.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.PropertyValue = self.call("GetProperty", {"actor": actor, "property": property, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_property(self, actor: types.ActorRef, property: str, value: Any, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.PropertyValue:
        r"""Writes a property, and returns what it now is.

        :param actor: The actor.
        :param property: Its dotted path, such as `mass`, `door.open` or `user.score`.
        :param value: The new value. Anything can be stored under `user.`.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.PropertyValue = self.call("SetProperty", {"actor": actor, "property": property, "value": value, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def call_method(self, actor: types.ActorRef, method: str, *, args: Any | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.PropertyValue:
        r"""Calls one of an actor's methods. In Godot 4, one that awaits answers when it returns, and frames run meanwhile.

        :param actor: The actor.
        :param method: The method's name, such as a door's `Open`.
        :param args: Its arguments: a list, or an object by name.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.PropertyValue = self.call("CallMethod", {"actor": actor, "method": method, "args": args, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def wait_for_signal(self, actor: types.ActorRef, signal: str, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.EmittedSignal:
        r"""Waits until an actor next emits a signal, one of the engine's own included. Fails with `ABORTED` if it ends first.

        :param actor: The actor.
        :param signal: The signal's name, or a dotted path to that of a child, such as `Timer.timeout`.
        :param arena: The arena to look a name up in.
        """
        result: types.EmittedSignal = self.call("WaitForSignal", {"actor": actor, "signal": signal, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def describe_class(self, *, class_: str | None = None, actor: types.ActorRef | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.ClassInfo:
        r"""Lists the properties and methods of a class or an actor.

        :param class_: A class. Give this or `actor`.
        :param actor: An actor, for its class with its own values.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.ClassInfo = self.call("DescribeClass", {"class": class_, "actor": actor, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def move_towards(self, actor: types.ActorRef, target: types.VectorInput, *, speed: float | None = None, tolerance: float | None = None, facing: types.Facing | None = None, direction: types.VectorInput | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.MoveOutcome:
        r"""Moves an actor straight and level, and ends at the first thing that blocks it. Being blocked is a result: `reached` is false and `hit` is the obstacle. Fails with `ABORTED` when a newer move takes over the actor, or the actor ends.

        :param actor: The actor to move, of any kind.
        :param target: Where to. Its Z is ignored.
        :param speed: In cm/s. By default, `300`.
        :param tolerance: How near is near enough, in cm. By default, `5`.
        :param facing: By default, a character faces its travel and anything else keeps its rotation.
        :param direction: A direction to face instead.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.MoveOutcome = self.call("MoveTowards", {"actor": actor, "target": target, "speed": speed, "tolerance": tolerance, "facing": facing, "direction": direction, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_movement(self, actor: types.ActorRef, velocity: types.VectorInput, *, yaw_rate: float | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Drives a character until changed. It slides along walls, climbs steps, pushes dynamic actors and falls. Its running move ends with `ABORTED`.

        :param actor: The character or wheeled base to drive.
        :param velocity: In cm/s. An upward Z makes it jump once, if it stands on something. Wheels take the part along their way.
        :param yaw_rate: In degrees a second. By default, `0`.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: dict[str, Any] = self.call("SetMovement", {"actor": actor, "velocity": velocity, "yawRate": yaw_rate, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_velocity(self, actor: types.ActorRef, *, velocity: types.VectorInput | None = None, angular_velocity: types.VectorInput | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Sets an actor's velocity. Physics then takes a dynamic actor on; a kinematic one keeps going, through anything, until changed. Its running move ends with `ABORTED`.

        :param actor: A dynamic or kinematic actor.
        :param velocity: In cm/s. By default, as before.
        :param angular_velocity: In degrees a second about X, Y and Z; a positive Z adds yaw. By default, as before.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: dict[str, Any] = self.call("SetVelocity", {"actor": actor, "velocity": velocity, "angularVelocity": angular_velocity, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def add_impulse(self, actor: types.ActorRef, impulse: types.VectorInput, *, location: types.VectorInput | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Strikes a dynamic actor.

        :param actor: A dynamic actor.
        :param impulse: In kg·cm/s: the velocity changes by this divided by the `mass` property.
        :param location: The point that is struck. By default, the centre of mass.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: dict[str, Any] = self.call("AddImpulse", {"actor": actor, "impulse": impulse, "location": location, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def pick_up_object(self, actor: types.ActorRef, object: types.ActorRef, *, hand: types.Hand | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.HandledObject:
        r"""Walks a character until an object is within its reach and sight, and puts the object in its hand. Fails with `FAILED_PRECONDITION` if the hand is full or the character cannot get there.

        :param actor: The character.
        :param object: What to pick up: a dynamic actor, or one whose `pickable` property is true.
        :param hand: By default, the right hand if it is free, otherwise the left.
        :param arena: The arena to look a name up in.
        """
        result: types.HandledObject = self.call("PickUpObject", {"actor": actor, "object": object, "hand": hand, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def drop_object(self, actor: types.ActorRef, *, hand: types.Hand | None = None, location: types.VectorInput | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.HandledObject:
        r"""Lets go of a carried object, after walking to within reach of `location`. Fails with `FAILED_PRECONDITION`, still holding it, if the character cannot get there or there is no room.

        :param actor: The character.
        :param hand: By default, the right hand if it holds something, otherwise the left.
        :param location: Where to let go of it; an object that would be sunk into a surface is put on top. By default, beside the character.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.HandledObject = self.call("DropObject", {"actor": actor, "hand": hand, "location": location, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def query_navigation_path(self, start: types.VectorInput, end: types.VectorInput, *, allow_partial: bool | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.NavigationPath:
        r"""Plans a path. Fails with `NOT_FOUND` if there is none.

        :param start: Where from. It snaps to walkable floor within 100 cm across and 300 cm up or down.
        :param end: Where to. It snaps likewise.
        :param allow_partial: If there is no complete path, gives one to the nearest place that can be reached. By default, `false`.
        :param arena: Looks only at this arena, in its coordinates.
        """
        result: types.NavigationPath = self.call("QueryNavigationPath", {"start": start, "end": end, "allowPartial": allow_partial, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_random_reachable_point(self, origin: types.VectorInput, *, radius: float | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.RandomPoint:
        r"""Draws a point on the floor that a character can walk to, evenly by area.

        :param origin: Where it has to be reachable from.
        :param radius: How far across from there it may be, in cm. By default, any distance.
        :param arena: Looks only at this arena, in its coordinates.
        """
        result: types.RandomPoint = self.call("GetRandomReachablePoint", {"origin": origin, "radius": radius, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def navigate_to_location(self, actor: types.ActorRef, target: types.VectorInput, *, speed: float | None = None, accept_radius: float | None = None, allow_partial: bool | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.NavigationOutcome:
        r"""Walks a character along a path: over ramps and stairs, and round other characters and loose things. One that cannot go on ends with `reached` false and the obstacle in `hit`. Fails with `NOT_FOUND` if there is no path, and with `ABORTED` when a newer move takes over.

        :param actor: The character or wheeled base.
        :param target: Where to. It snaps to walkable floor within 100 cm across and 300 cm up or down.
        :param speed: In cm/s. By default, the character's `speed` property, 300; on wheels, 50.
        :param accept_radius: How near to the path's end is near enough, in cm. By default, `10`.
        :param allow_partial: If there is no complete path, walks to the nearest place that can be reached. By default, `false`.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.NavigationOutcome = self.call("NavigateToLocation", {"actor": actor, "target": target, "speed": speed, "acceptRadius": accept_radius, "allowPartial": allow_partial, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def line_trace(self, rays: Sequence[types.Ray], *, object_types: Sequence[types.ObjectType] | None = None, ignore: Sequence[types.ActorRef] | None = None, arena: int | None = None, visual: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.FirstHits:
        r"""Finds the first actor along each ray. A ray does not hit a box, ball, capsule or cylinder that it starts inside.

        :param rays: The rays.
        :param object_types: Only actors of these types. By default, all but triggers.
        :param ignore: Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
        :param arena: Looks only at this arena, in its coordinates.
        :param visual: Whether to hit what a camera sees, in place of what has collision. By default, `false`.
        """
        result: types.FirstHits = self.call("LineTrace", {"rays": rays, "objectTypes": object_types, "ignore": ignore, "arena": arena, "visual": visual}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def multi_line_trace(self, rays: Sequence[types.Ray], *, object_types: Sequence[types.ObjectType] | None = None, ignore: Sequence[types.ActorRef] | None = None, arena: int | None = None, visual: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.AllHits:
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

    def overlap(self, shape: types.ProbeShape, size: types.VectorInput, location: types.VectorInput, *, rotation: types.VectorInput | None = None, object_types: Sequence[types.ObjectType] | None = None, ignore: Sequence[types.ActorRef] | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.Overlaps:
        r"""Finds the actors that reach into a shape. Merely touching it does not count.

        :param shape: The shape.
        :param size: Its full extent along each of its own axes, in cm: a ball of radius 50 is `[100, 100, 100]`.
        :param location: Its centre.
        :param rotation: Which way it faces. By default, `[0,0,0]`.
        :param object_types: Only actors of these types. By default, all but triggers.
        :param ignore: Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
        :param arena: Looks only at this arena, in its coordinates.
        """
        result: types.Overlaps = self.call("Overlap", {"shape": shape, "size": size, "location": location, "rotation": rotation, "objectTypes": object_types, "ignore": ignore, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def shape_trace(self, shape: types.ProbeShape, size: types.VectorInput, rays: Sequence[types.Ray], *, rotation: types.VectorInput | None = None, object_types: Sequence[types.ObjectType] | None = None, ignore: Sequence[types.ActorRef] | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.FirstHits:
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

    def create_camera(self, location: types.VectorInput, width: int, height: int, *, rotation: types.VectorInput | None = None, fov: float | None = None, parent: types.ActorRef | None = None, name: str | None = None, arena: int | None = None, intrinsics: types.Intrinsics | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.CreatedCamera:
        r"""Adds a camera.

        :param location: Where it is; with a `parent`, along the parent's own axes.
        :param rotation: Which way it looks; with a `parent`, relative to the parent. By default, `[0,0,0]`.
        :param width: In pixels.
        :param height: In pixels.
        :param fov: The horizontal field of view, in degrees. By default, `90`.
        :param parent: An actor to follow.
        :param name: A name that is unique in its arena.
        :param arena: The arena that it belongs to. Coordinates are then local to that arena, and it sees nothing else.
        :param intrinsics: A calibrated camera's pinhole model, in place of `fov`.
        """
        result: types.CreatedCamera = self.call("CreateCamera", {"location": location, "rotation": rotation, "width": width, "height": height, "fov": fov, "parent": parent, "name": name, "arena": arena, "intrinsics": intrinsics}, timeout=timeout, wall_timeout=wall_timeout)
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

    def load_arena(self, level_path: str, anchor: types.Anchor, *, visible: bool | None = None, seed: int | None = None, background: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.LoadedArena:
        r"""Adds a copy of a level to the world. It takes no world time.

        :param level_path: The level's path. A bare name means `/Game/Maps/NAME`.
        :param anchor: Where it goes.
        :param visible: Whether queries and cameras outside it see it. By default, `true`.
        :param seed: Decides everything random in it. By default, one is drawn from the world's seed.
        :param background: Lets frames go on while the level is read, so the frame on which it appears is not exact. By default, `false`.
        """
        result: types.LoadedArena = self.call("LoadArena", {"levelPath": level_path, "anchor": anchor, "visible": visible, "seed": seed, "background": background}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def reset_arena(self, arena: int, *, seed: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Puts an arena back as it was loaded. It keeps its id, anchor and visibility; its actors get new ids, and their moves end with `ABORTED`. Nothing outside it changes.

        :param arena: The arena.
        :param seed: Decides everything random in it. By default, the seed in use.
        """
        result: dict[str, Any] = self.call("ResetArena", {"arena": arena, "seed": seed}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def destroy_arena(self, arena: int, *, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Removes an arena and its actors.

        :param arena: The arena.
        """
        result: dict[str, Any] = self.call("DestroyArena", {"arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_arena_visible(self, arena: int, visible: bool, *, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Hides or shows an arena. A hidden one is still simulated, and commands that name it still see it.

        :param arena: The arena.
        :param visible: Whether queries and cameras outside it see it.
        """
        result: dict[str, Any] = self.call("SetArenaVisible", {"arena": arena, "visible": visible}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def list_arenas(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> types.ArenaList:
        r"""Lists the arenas, hidden ones included.
        """
        result: types.ArenaList = self.call("ListArenas", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def local_to_world(self, arena: int, location: types.VectorInput, *, rotation: types.VectorInput | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.Placement:
        r"""Converts from an arena's coordinates to the world's.

        :param arena: The arena.
        :param location: A point in the arena's coordinates.
        :param rotation: A rotation in the arena's coordinates. By default, `[0,0,0]`.
        """
        result: types.Placement = self.call("LocalToWorld", {"arena": arena, "location": location, "rotation": rotation}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def world_to_local(self, arena: int, location: types.VectorInput, *, rotation: types.VectorInput | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.Placement:
        r"""Converts from the world's coordinates to an arena's.

        :param arena: The arena.
        :param location: A point in the world's coordinates.
        :param rotation: A rotation in the world's coordinates. By default, `[0,0,0]`.
        """
        result: types.Placement = self.call("WorldToLocal", {"arena": arena, "location": location, "rotation": rotation}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def list_assets(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> types.AssetList:
        r"""Lists the built-in levels and textures, and the uploaded files.
        """
        result: types.AssetList = self.call("ListAssets", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def send_input(self, *, action: str | None = None, key: str | None = None, pointer: types.VectorInput | None = None, text: str | None = None, pressed: bool | None = None, value: float | None = None, player: int | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Sets one input: give one of `action`, `key`, `pointer` and `text`. It holds until changed, and for a frame at least.

        :param action: An action, such as `MoveForward`, `Turn`, `Jump` or `Interact`, or a game's own.
        :param key: A key, such as `W` or `Space`.
        :param pointer: A pointer's movement. Its X turns the player.
        :param text: Typed text.
        :param pressed: False lets go of the action or key. By default, `true`.
        :param value: How far the action or key is pressed; negative reverses a movement. By default, `1`.
        :param player: Which player. Player N is the Nth character tagged `player`, or the Nth of all if none is. By default, `0`.
        :param arena: The arena whose player is meant.
        """
        result: dict[str, Any] = self.call("SendInput", {"action": action, "key": key, "pointer": pointer, "text": text, "pressed": pressed, "value": value, "player": player, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_input(self, *, player: int | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.InputState:
        r"""Reads a player's inputs, for a script that gives them a meaning of its own.

        :param player: Which player. Player N is the Nth character tagged `player`, or the Nth of all if none is. By default, `0`.
        :param arena: The arena whose player is meant.
        """
        result: types.InputState = self.call("GetInput", {"player": player, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def send_mouse(self, *, point: types.VectorInput | None = None, button: types.MouseButton | None = None, pressed: bool | None = None, down: int | None = None, right: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Moves the mouse, sets a button and turns the wheel, in that order, when the next frame starts. A button holds until changed, and for a frame at least.

        :param point: Where the mouse goes first.
        :param button: The button to hold or let go.
        :param pressed: False lets go of the button. By default, `true`.
        :param down: Notches of the wheel downwards. Negative is up. By default, `0`.
        :param right: Notches to the right. Negative is left. By default, `0`.
        """
        result: dict[str, Any] = self.call("SendMouse", {"point": point, "button": button, "pressed": pressed, "down": down, "right": right}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def send_touch(self, point: types.VectorInput, *, pressed: bool | None = None, finger: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Puts a finger on the screen, drags it or lifts it, when the next frame starts.

        :param point: Where the finger is.
        :param pressed: False lifts it. By default, `true`.
        :param finger: Which finger. By default, `0`.
        """
        result: dict[str, Any] = self.call("SendTouch", {"point": point, "pressed": pressed, "finger": finger}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def send_gamepad(self, *, button: str | None = None, axis: str | None = None, pressed: bool | None = None, value: float | None = None, player: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Sets one `button` or `axis` of a gamepad. It holds until changed, and for a frame at least.

        :param button: `A`, `B`, `X`, `Y`, `Back`, `Guide`, `Start`, `LeftStick`, `RightStick`, `LeftShoulder`, `RightShoulder`, `DpadUp`, `DpadDown`, `DpadLeft` or `DpadRight`.
        :param axis: `LeftX`, `LeftY`, `RightX`, `RightY`, `LeftTrigger` or `RightTrigger`. A stick's right and down are positive.
        :param pressed: False lets go of the button, or centres the axis. By default, `true`.
        :param value: How far the axis is pushed. By default, `1`.
        :param player: Which gamepad. By default, `0`.
        """
        result: dict[str, Any] = self.call("SendGamepad", {"button": button, "axis": axis, "pressed": pressed, "value": value, "player": player}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def describe_play(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> types.PlayInfo:
        r"""Tells who the player is, what it can press, and what it can meet. `callboard explore` plays by this.
        """
        result: types.PlayInfo = self.call("DescribePlay", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def console_command(self, cmd: str, *, timeout: float | None = None, wall_timeout: float | None = None) -> types.ConsoleOutput:
        r"""Runs a console command.

        :param cmd: A line such as `stat fps`, `open MyTestMap` or `HighResScreenshot 1920x1080`. `help` lists them.
        """
        result: types.ConsoleOutput = self.call("ConsoleCommand", {"cmd": cmd}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def query_ui(self, *, text: str | None = None, role: str | None = None, name: str | None = None, visible: bool | None = None, element: types.UiFilter | None = None, inside: Sequence[types.UiFilter] | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.UiElements:
        r"""Lists the elements that match every filter given.

        :param text: Only those that show this text.
        :param role: Only those of this ARIA role.
        :param name: Only those whose node has this name.
        :param visible: Only those that are visible, or only those that are not.
        :param element: Only those that this picks.
        :param inside: Only those within what the last of these picks, which is within what the one before it picks. By default, `[]`.
        """
        result: types.UiElements = self.call("QueryUi", {"text": text, "role": role, "name": name, "visible": visible, "element": element, "inside": inside}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def click(self, *, element: types.UiFilter | None = None, inside: Sequence[types.UiFilter] | None = None, within: float | None = None, point: types.VectorInput | None = None, button: types.MouseButton | None = None, count: int | None = None, touch: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Clicks an element or a point.

        :param element: The element.
        :param inside: What the element is within, outermost first. By default, `[]`.
        :param within: Seconds of world time to wait for the element at most. By default, `10`.
        :param point: Without an element, a point of the window. With one, a point from its top left in place of its middle.
        :param button: Which button. By default, `"left"`.
        :param count: 2 is a double click. By default, `1`.
        :param touch: Taps with a finger instead. By default, `false`.
        """
        result: dict[str, Any] = self.call("Click", {"element": element, "inside": inside, "within": within, "point": point, "button": button, "count": count, "touch": touch}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def hover(self, *, element: types.UiFilter | None = None, inside: Sequence[types.UiFilter] | None = None, within: float | None = None, point: types.VectorInput | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Moves the mouse onto an element or a point. The element need not be enabled.

        :param element: The element.
        :param inside: What the element is within, outermost first. By default, `[]`.
        :param within: Seconds of world time to wait for the element at most. By default, `10`.
        :param point: Without an element, a point of the window. With one, a point from its top left in place of its middle.
        """
        result: dict[str, Any] = self.call("Hover", {"element": element, "inside": inside, "within": within, "point": point}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def fill(self, text: str, *, element: types.UiFilter | None = None, inside: Sequence[types.UiFilter] | None = None, within: float | None = None, point: types.VectorInput | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Clicks a text field or a spin box, selects all and types. A slider is dragged until it has that number.

        :param text: What the field is to hold.
        :param element: The element.
        :param inside: What the element is within, outermost first. By default, `[]`.
        :param within: Seconds of world time to wait for the element at most. By default, `10`.
        :param point: Without an element, a point of the window. With one, a point from its top left in place of its middle.
        """
        result: dict[str, Any] = self.call("Fill", {"text": text, "element": element, "inside": inside, "within": within, "point": point}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def drag(self, *, element: types.UiFilter | None = None, inside: Sequence[types.UiFilter] | None = None, within: float | None = None, point: types.VectorInput | None = None, to_element: types.UiFilter | None = None, to_inside: Sequence[types.UiFilter] | None = None, to_point: types.VectorInput | None = None, by: types.VectorInput | None = None, frames: int | None = None, button: types.MouseButton | None = None, touch: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Presses on an element or a point, moves, and lets go.

        :param element: The element.
        :param inside: What the element is within, outermost first. By default, `[]`.
        :param within: Seconds of world time to wait for the element at most. By default, `10`.
        :param point: Without an element, a point of the window. With one, a point from its top left in place of its middle.
        :param to_element: The element to drop on. Give this, `to-point` or `by`.
        :param to_inside: What that is within. By default, `[]`.
        :param to_point: The point to drop on.
        :param by: How far to drag.
        :param frames: The frames that the way takes. By default, `10`.
        :param button: Which button is held. By default, `"left"`.
        :param touch: Drags with a finger instead. By default, `false`.
        """
        result: dict[str, Any] = self.call("Drag", {"element": element, "inside": inside, "within": within, "point": point, "toElement": to_element, "toInside": to_inside, "toPoint": to_point, "by": by, "frames": frames, "button": button, "touch": touch}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def scroll(self, *, element: types.UiFilter | None = None, inside: Sequence[types.UiFilter] | None = None, within: float | None = None, point: types.VectorInput | None = None, down: int | None = None, right: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Turns the mouse's wheel over an element or a point.

        :param element: The element.
        :param inside: What the element is within, outermost first. By default, `[]`.
        :param within: Seconds of world time to wait for the element at most. By default, `10`.
        :param point: Without an element, a point of the window. With one, a point from its top left in place of its middle.
        :param down: Notches of the wheel downwards. Negative is up. By default, `0`.
        :param right: Notches to the right. Negative is left. By default, `0`.
        """
        result: dict[str, Any] = self.call("Scroll", {"element": element, "inside": inside, "within": within, "point": point, "down": down, "right": right}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def focus(self, *, element: types.UiFilter | None = None, inside: Sequence[types.UiFilter] | None = None, within: float | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Has keys go to an element, once that is visible and enabled.

        :param element: The element.
        :param inside: What the element is within, outermost first. By default, `[]`.
        :param within: Seconds of world time to wait for the element at most. By default, `10`.
        """
        result: dict[str, Any] = self.call("Focus", {"element": element, "inside": inside, "within": within}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def press_keys(self, keys: str, *, element: types.UiFilter | None = None, inside: Sequence[types.UiFilter] | None = None, within: float | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Presses keys for a frame, and lets them go. With an element, it focuses that first.

        :param keys: A key, such as `Enter`, or a chord, such as `Control+A`.
        :param element: The element.
        :param inside: What the element is within, outermost first. By default, `[]`.
        :param within: Seconds of world time to wait for the element at most. By default, `10`.
        """
        result: dict[str, Any] = self.call("PressKeys", {"keys": keys, "element": element, "inside": inside, "within": within}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def type_text(self, text: str, *, element: types.UiFilter | None = None, inside: Sequence[types.UiFilter] | None = None, within: float | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Types a character on each frame. With an element, it focuses that first.

        :param text: What to type. A line break is `Enter`.
        :param element: The element.
        :param inside: What the element is within, outermost first. By default, `[]`.
        :param within: Seconds of world time to wait for the element at most. By default, `10`.
        """
        result: dict[str, Any] = self.call("TypeText", {"text": text, "element": element, "inside": inside, "within": within}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def screenshot(self, *, clip: types.ScreenRect | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.ScreenPicture:
        r"""Gives the last frame that the game drew. Fails with `FAILED_PRECONDITION` if it has no window.

        :param clip: Only this part of the window.
        """
        result: types.ScreenPicture = self.call("Screenshot", {"clip": clip}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def create_joint(self, kind: types.JointKind, actor: types.ActorRef, anchor: types.VectorInput, *, other: types.ActorRef | None = None, axis: types.VectorInput | None = None, position: float | None = None, limits: Sequence[float] | None = None, damping: float | None = None, break_force: float | None = None, collide: bool | None = None, name: str | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.CreatedJoint:
        r"""Joins an actor to another, or to the world, as they are now. The joint ends with either of them.

        :param kind: How it lets the actor move.
        :param actor: The actor that it holds. This or `other` must be dynamic.
        :param other: What it holds the actor to. By default, the world.
        :param anchor: The point where it is.
        :param axis: The direction that it turns about or slides along. By default, up, where a positive position adds yaw.
        :param position: The position that a hinge or a slider has now, in degrees or cm. By default, `0`.
        :param limits: Its lowest and highest position. For a ball joint, 0 and the most that its axis may swing.
        :param damping: The torque against each degree a second, or the force against each cm/s, while no motor runs. By default, `0`.
        :param break_force: It breaks when its `reaction` is greater than this force.
        :param collide: Whether the two actors still collide with each other. By default, `false`.
        :param name: A name that no actor of the level or arena has. By default, one is made up.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.CreatedJoint = self.call("CreateJoint", {"kind": kind, "actor": actor, "other": other, "anchor": anchor, "axis": axis, "position": position, "limits": limits, "damping": damping, "breakForce": break_force, "collide": collide, "name": name, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_joint_motor(self, joint: types.ActorRef, *, position: float | None = None, velocity: float | None = None, max_force: float | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Drives a joint until changed. With neither `position` nor `velocity`, the motor is off.

        :param joint: A hinge or a slider.
        :param position: The position to go to and hold, in degrees or cm.
        :param velocity: The velocity to keep, in degrees or cm a second. With `position`, the most on the way there: by default that of a robot's file, or else 360 degrees or 200 cm a second.
        :param max_force: The most torque or force that it uses. By default, the effort in a robot's file, or else as much as it needs.
        :param arena: The arena to look a name up in.
        """
        result: dict[str, Any] = self.call("SetJointMotor", {"joint": joint, "position": position, "velocity": velocity, "maxForce": max_force, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_joint_position(self, joint: types.ActorRef, position: float, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Puts a joint at a position at once, through anything. Its actor and what hangs from that go along, and stop. A motor that holds a position holds this one.

        :param joint: A hinge or a slider.
        :param position: In degrees or cm, within its limits.
        :param arena: The arena to look a name up in.
        """
        result: dict[str, Any] = self.call("SetJointPosition", {"joint": joint, "position": position, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def solve_ik(self, actor: types.ActorRef, location: types.VectorInput, *, rotation: types.VectorInput | None = None, offset: types.VectorInput | None = None, drive_seconds: float | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.IkSolution:
        r"""Finds joint positions, within their limits, that take a link to a place. It knows nothing of obstacles.

        :param actor: A link at the end of a chain of joints.
        :param location: Where it is to be.
        :param rotation: Which way it is to face. By default, any.
        :param offset: The point of it that is to be at `location`, along its own axes. By default, `[0,0,0]`.
        :param drive_seconds: Also sets the motors, to arrive together after about so many seconds.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.IkSolution = self.call("SolveIk", {"actor": actor, "location": location, "rotation": rotation, "offset": offset, "driveSeconds": drive_seconds, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_joint_state(self, joint: types.ActorRef, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.JointState:
        r"""Reads a joint. Its forces are those of the last frame on which its actors were awake.

        :param joint: The joint.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.JointState = self.call("GetJointState", {"joint": joint, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def destroy_joint(self, joint: types.ActorRef, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Removes a joint.

        :param joint: The joint.
        :param arena: The arena to look a name up in.
        """
        result: dict[str, Any] = self.call("DestroyJoint", {"joint": joint, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def list_joints(self, *, actor: types.ActorRef | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.JointList:
        r"""Lists joints.

        :param actor: Only the joints of this actor, or of this robot.
        :param arena: Only those of this arena, which is also where a name is looked up.
        """
        result: types.JointList = self.call("ListJoints", {"actor": actor, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_contacts(self, actor: types.ActorRef, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.ContactList:
        r"""Reads the contacts of the last frame, or those that a body fell asleep with.

        :param actor: Any actor. Only a dynamic one touches anything, or is touched.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.ContactList = self.call("GetContacts", {"actor": actor, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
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

    def set_actor_poses(self, actors: Sequence[int | types.ActorHandle] | types.Numbers, *, locations: types.Numbers | Sequence[float] | None = None, quaternions: types.Numbers | Sequence[float] | None = None, rotations: types.Numbers | Sequence[float] | None = None, keep_velocity: bool | None = None, local: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Does what `SetActorTransform` does, for each actor in turn.

        :param actors: The actors to move.
        :param locations: X, Y and Z for each. By default, they stay.
        :param quaternions: X, Y, Z and W for each. By default, they face as before.
        :param rotations: Pitch, yaw and roll for each, in place of `quaternions`.
        :param keep_velocity: Lets dynamic actors and falling characters keep their velocities. By default, `false`.
        :param local: Whether each actor's numbers are in the coordinates of its own arena. By default, `false`.
        """
        result: dict[str, Any] = self.call("SetActorPoses", {"actors": actors, "locations": locations, "quaternions": quaternions, "rotations": rotations, "keepVelocity": keep_velocity, "local": local}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_actor_velocities(self, actors: Sequence[int | types.ActorHandle] | types.Numbers, *, velocities: types.Numbers | Sequence[float] | None = None, angular_velocities: types.Numbers | Sequence[float] | None = None, local: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Does what `SetVelocity` does, for each actor in turn.

        :param actors: Characters, or dynamic or kinematic actors.
        :param velocities: X, Y and Z for each, in cm/s. By default, as before.
        :param angular_velocities: X, Y and Z for each, in degrees a second. By default, as before.
        :param local: Whether each actor's numbers are in the coordinates of its own arena. By default, `false`.
        """
        result: dict[str, Any] = self.call("SetActorVelocities", {"actors": actors, "velocities": velocities, "angularVelocities": angular_velocities, "local": local}, timeout=timeout, wall_timeout=wall_timeout)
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


class AsyncWorldCommands(Caller):
    """The world's commands."""

    def hello(self, *, version: int | None = None, attachments: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.Greeting]:
        r"""Tells which protocol version and capabilities the server has. Sending it is optional.
        """
        result: Future[types.Greeting] = self.call("Hello", {"version": version, "attachments": attachments}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def ping(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Answers at once, even while a script keeps the world busy.
        """
        result: Future[dict[str, Any]] = self.call("Ping", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def list_commands(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.CommandList]:
        r"""Lists the commands that this world understands, with their schemas.
        """
        result: Future[types.CommandList] = self.call("ListCommands", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def batch(self, requests: Sequence[types.BatchItem], *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.BatchResults]:
        r"""Starts commands on one frame, in order, and answers when all have ended. A failure stops or undoes none of the others.
        """
        result: Future[types.BatchResults] = self.call("Batch", {"requests": requests}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def cancel(self, *, request_id: Any | None = None, task: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Ends a running command, which is then answered with `CANCELLED`. Give `requestId` or `task`.
        """
        result: Future[dict[str, Any]] = self.call("Cancel", {"requestId": request_id, "task": task}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def list_tasks(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.TaskList]:
        r"""Lists this world's running tasks and what each waits for. Ask this when a call seems stuck.
        """
        result: Future[types.TaskList] = self.call("ListTasks", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def step(self, *, frames: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.FrameReached]:
        r"""Runs frames, under any clock. One caller's steps add up; the steps of different callers overlap. While a lockstep has members, anyone else's step fails with `FAILED_PRECONDITION`.
        """
        result: Future[types.FrameReached] = self.call("Step", {"frames": frames}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def wait_frames(self, *, frames: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.FrameReached]:
        r"""Waits until frames have run. Under the manual clock, somebody else has to step them.
        """
        result: Future[types.FrameReached] = self.call("WaitFrames", {"frames": frames}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def pause_script(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Stops a test under `callboard test --ui`, with the clock, until `ResumeScripts`. Anywhere else it fails the script. JavaScript and Python call it `world.pause()`.
        """
        result: Future[dict[str, Any]] = self.call("PauseScript", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def wait_for_event(self, *, events: Sequence[str] | None = None, actor: types.ActorRef | None = None, tag: str | None = None, since: int | None = None, fresh: bool | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.Event]:
        r"""Gives the oldest matching event that this caller has not been given yet, and waits if there is none. It looks back to the caller's first command in this world, or to the last level load or reset, so acting first and waiting afterwards misses nothing.
        """
        result: Future[types.Event] = self.call("WaitForEvent", {"events": events, "actor": actor, "tag": tag, "since": since, "fresh": fresh, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def emit(self, event: str, *, data: Any | None = None, actor: types.ActorRef | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Reports an event of the caller's own to everyone who listens in this world.
        """
        result: Future[dict[str, Any]] = self.call("Emit", {"event": event, "data": data, "actor": actor, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def expect_error(self, text: str, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Says that the game will log an error with this text. Such errors then do not fail the script, and it fails at its end if there was none. Call it before what causes the error; for one at the game's start, call it first.
        """
        result: Future[dict[str, Any]] = self.call("ExpectError", {"text": text}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def expect_quit(self, *, seconds: float | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Lets frames run until the game quits, after which a script goes on without it. The exit status must be 0. Start it before what makes the game quit, and wait for it afterwards. Fails with `DEADLINE_EXCEEDED` if the game goes on.
        """
        result: Future[dict[str, Any]] = self.call("ExpectQuit", {"seconds": seconds}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def spawn_actor(self, class_: str, location: types.VectorInput, *, rotation: types.VectorInput | None = None, scale: types.VectorInput | None = None, name: str | None = None, tags: Sequence[str] | None = None, properties: Any | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.SpawnedActor]:
        r"""Adds an actor to the world.
        """
        result: Future[types.SpawnedActor] = self.call("SpawnActor", {"class": class_, "location": location, "rotation": rotation, "scale": scale, "name": name, "tags": tags, "properties": properties, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def destroy_actor(self, actor: types.ActorRef, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Removes an actor. Its moves end with `ABORTED`, and its id gives `STALE_ID` from then on.
        """
        result: Future[dict[str, Any]] = self.call("DestroyActor", {"actor": actor, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def query_state(self, *, tag: str | None = None, class_: str | None = None, name: str | None = None, properties: Sequence[str] | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.ActorList]:
        r"""Lists the actors that match every filter given.
        """
        result: Future[types.ActorList] = self.call("QueryState", {"tag": tag, "class": class_, "name": name, "properties": properties, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_actor_state(self, actor: types.ActorRef, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.ActorState]:
        r"""Reads one actor's state.
        """
        result: Future[types.ActorState] = self.call("GetActorState", {"actor": actor, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_actor_location(self, actor: types.ActorRef, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.ActorLocation]:
        r"""Reads where an actor is.
        """
        result: Future[types.ActorLocation] = self.call("GetActorLocation", {"actor": actor, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_actor_transform(self, actor: types.ActorRef, *, location: types.VectorInput | None = None, rotation: types.VectorInput | None = None, scale: types.VectorInput | None = None, keep_velocity: bool | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Puts an actor somewhere at once, whatever is in the way.
        """
        result: Future[dict[str, Any]] = self.call("SetActorTransform", {"actor": actor, "location": location, "rotation": rotation, "scale": scale, "keepVelocity": keep_velocity, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_actor_material(self, actor: types.ActorRef, material_path: str, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Gives every part of an actor one material, and clears its `color` and `texture` properties.
        """
        result: Future[dict[str, Any]] = self.call("SetActorMaterial", {"actor": actor, "materialPath": material_path, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def attach_actor(self, actor: types.ActorRef, *, parent: types.ActorRef | None = None, location: types.VectorInput | None = None, rotation: types.VectorInput | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Makes an actor follow another. It blocks nothing while it is attached.
        """
        result: Future[dict[str, Any]] = self.call("AttachActor", {"actor": actor, "parent": parent, "location": location, "rotation": rotation, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def load_level(self, level_path: str, *, seed: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.LoadedLevel]:
        r"""Replaces everything in the world with a level. It takes no world time. Moves end with `ABORTED`, and earlier ids give `STALE_ID`. If it fails, the old level goes on.
        """
        result: Future[types.LoadedLevel] = self.call("LoadLevel", {"levelPath": level_path, "seed": seed}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def reset_level(self, *, seed: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Puts the world back as its level was loaded. It takes no world time. Moves end with `ABORTED`, and earlier ids give `STALE_ID`.
        """
        result: Future[dict[str, Any]] = self.call("ResetLevel", {"seed": seed}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_level_info(self, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.LevelInfo]:
        r"""Describes the level: its classes, materials and spawn regions.
        """
        result: Future[types.LevelInfo] = self.call("GetLevelInfo", {"arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def save_level(self, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.SavedLevel]:
        r"""Writes the actors as they are now, with the level's classes, materials and regions, as a level file. It has no velocities, attachments or arenas, and refers to meshes, textures and scripts by their files.
        """
        result: Future[types.SavedLevel] = self.call("SaveLevel", {"arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def find_spawn_point(self, *, region: str | None = None, class_: str | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.RandomPoint]:
        r"""Draws a location in a spawn region at which an actor of a class stands on the floor and touches nothing else. Fails with `NOT_FOUND` if the region is full.
        """
        result: Future[types.RandomPoint] = self.call("FindSpawnPoint", {"region": region, "class": class_, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def state_hash(self, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.HashedState]:
        r"""Hashes what is simulated. Ids, generated names, paths, frame numbers, anchors and scripts' random streams are left out.
        """
        result: Future[types.HashedState] = self.call("StateHash", {"arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def save_state(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.SavedState]:
        r"""Saves all that is simulated: levels, arenas, actors, contacts, inputs and random streams. Tasks and scripts' memories are not saved. The world goes on as if nothing had happened.
        """
        result: Future[types.SavedState] = self.call("SaveState", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def restore_state(self, state: bytes | str, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Replaces the world's content with a saved state, from which it goes on exactly as the saved world did. The saved ids come back, running moves end with `ABORTED`, the level's scripts start again, and `frame` stays as it is.
        """
        result: Future[dict[str, Any]] = self.call("RestoreState", {"state": state}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_property(self, actor: types.ActorRef, property: str, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.PropertyValue]:
        r"""Reads a property. A path may go on into a value (`location.z`, `tags.0`) or stop at a group (`door`).
        """
        result: Future[types.PropertyValue] = self.call("GetProperty", {"actor": actor, "property": property, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_property(self, actor: types.ActorRef, property: str, value: Any, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.PropertyValue]:
        r"""Writes a property, and returns what it now is.
        """
        result: Future[types.PropertyValue] = self.call("SetProperty", {"actor": actor, "property": property, "value": value, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def call_method(self, actor: types.ActorRef, method: str, *, args: Any | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.PropertyValue]:
        r"""Calls one of an actor's methods. In Godot 4, one that awaits answers when it returns, and frames run meanwhile.
        """
        result: Future[types.PropertyValue] = self.call("CallMethod", {"actor": actor, "method": method, "args": args, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def wait_for_signal(self, actor: types.ActorRef, signal: str, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.EmittedSignal]:
        r"""Waits until an actor next emits a signal, one of the engine's own included. Fails with `ABORTED` if it ends first.
        """
        result: Future[types.EmittedSignal] = self.call("WaitForSignal", {"actor": actor, "signal": signal, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def describe_class(self, *, class_: str | None = None, actor: types.ActorRef | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.ClassInfo]:
        r"""Lists the properties and methods of a class or an actor.
        """
        result: Future[types.ClassInfo] = self.call("DescribeClass", {"class": class_, "actor": actor, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def move_towards(self, actor: types.ActorRef, target: types.VectorInput, *, speed: float | None = None, tolerance: float | None = None, facing: types.Facing | None = None, direction: types.VectorInput | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.MoveOutcome]:
        r"""Moves an actor straight and level, and ends at the first thing that blocks it. Being blocked is a result: `reached` is false and `hit` is the obstacle. Fails with `ABORTED` when a newer move takes over the actor, or the actor ends.
        """
        result: Future[types.MoveOutcome] = self.call("MoveTowards", {"actor": actor, "target": target, "speed": speed, "tolerance": tolerance, "facing": facing, "direction": direction, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_movement(self, actor: types.ActorRef, velocity: types.VectorInput, *, yaw_rate: float | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Drives a character until changed. It slides along walls, climbs steps, pushes dynamic actors and falls. Its running move ends with `ABORTED`.
        """
        result: Future[dict[str, Any]] = self.call("SetMovement", {"actor": actor, "velocity": velocity, "yawRate": yaw_rate, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_velocity(self, actor: types.ActorRef, *, velocity: types.VectorInput | None = None, angular_velocity: types.VectorInput | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Sets an actor's velocity. Physics then takes a dynamic actor on; a kinematic one keeps going, through anything, until changed. Its running move ends with `ABORTED`.
        """
        result: Future[dict[str, Any]] = self.call("SetVelocity", {"actor": actor, "velocity": velocity, "angularVelocity": angular_velocity, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def add_impulse(self, actor: types.ActorRef, impulse: types.VectorInput, *, location: types.VectorInput | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Strikes a dynamic actor.
        """
        result: Future[dict[str, Any]] = self.call("AddImpulse", {"actor": actor, "impulse": impulse, "location": location, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def pick_up_object(self, actor: types.ActorRef, object: types.ActorRef, *, hand: types.Hand | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.HandledObject]:
        r"""Walks a character until an object is within its reach and sight, and puts the object in its hand. Fails with `FAILED_PRECONDITION` if the hand is full or the character cannot get there.
        """
        result: Future[types.HandledObject] = self.call("PickUpObject", {"actor": actor, "object": object, "hand": hand, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def drop_object(self, actor: types.ActorRef, *, hand: types.Hand | None = None, location: types.VectorInput | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.HandledObject]:
        r"""Lets go of a carried object, after walking to within reach of `location`. Fails with `FAILED_PRECONDITION`, still holding it, if the character cannot get there or there is no room.
        """
        result: Future[types.HandledObject] = self.call("DropObject", {"actor": actor, "hand": hand, "location": location, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def query_navigation_path(self, start: types.VectorInput, end: types.VectorInput, *, allow_partial: bool | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.NavigationPath]:
        r"""Plans a path. Fails with `NOT_FOUND` if there is none.
        """
        result: Future[types.NavigationPath] = self.call("QueryNavigationPath", {"start": start, "end": end, "allowPartial": allow_partial, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_random_reachable_point(self, origin: types.VectorInput, *, radius: float | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.RandomPoint]:
        r"""Draws a point on the floor that a character can walk to, evenly by area.
        """
        result: Future[types.RandomPoint] = self.call("GetRandomReachablePoint", {"origin": origin, "radius": radius, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def navigate_to_location(self, actor: types.ActorRef, target: types.VectorInput, *, speed: float | None = None, accept_radius: float | None = None, allow_partial: bool | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.NavigationOutcome]:
        r"""Walks a character along a path: over ramps and stairs, and round other characters and loose things. One that cannot go on ends with `reached` false and the obstacle in `hit`. Fails with `NOT_FOUND` if there is no path, and with `ABORTED` when a newer move takes over.
        """
        result: Future[types.NavigationOutcome] = self.call("NavigateToLocation", {"actor": actor, "target": target, "speed": speed, "acceptRadius": accept_radius, "allowPartial": allow_partial, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def line_trace(self, rays: Sequence[types.Ray], *, object_types: Sequence[types.ObjectType] | None = None, ignore: Sequence[types.ActorRef] | None = None, arena: int | None = None, visual: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.FirstHits]:
        r"""Finds the first actor along each ray. A ray does not hit a box, ball, capsule or cylinder that it starts inside.
        """
        result: Future[types.FirstHits] = self.call("LineTrace", {"rays": rays, "objectTypes": object_types, "ignore": ignore, "arena": arena, "visual": visual}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def multi_line_trace(self, rays: Sequence[types.Ray], *, object_types: Sequence[types.ObjectType] | None = None, ignore: Sequence[types.ActorRef] | None = None, arena: int | None = None, visual: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.AllHits]:
        r"""Finds every actor along each ray, passing through them all.
        """
        result: Future[types.AllHits] = self.call("MultiLineTrace", {"rays": rays, "objectTypes": object_types, "ignore": ignore, "arena": arena, "visual": visual}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def fan_trace(self, fans: Sequence[types.Fan], directions: Sequence[types.VectorInput], range: float, *, tags: Sequence[str] | None = None, object_types: Sequence[types.ObjectType] | None = None, ignore: Sequence[types.ActorRef] | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.FanHits]:
        r"""Measures distances along many rays from a few points, as a lidar does. It hits what `LineTrace` hits, several times as fast.
        """
        result: Future[types.FanHits] = self.call("FanTrace", {"fans": fans, "directions": directions, "range": range, "tags": tags, "objectTypes": object_types, "ignore": ignore, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def overlap(self, shape: types.ProbeShape, size: types.VectorInput, location: types.VectorInput, *, rotation: types.VectorInput | None = None, object_types: Sequence[types.ObjectType] | None = None, ignore: Sequence[types.ActorRef] | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.Overlaps]:
        r"""Finds the actors that reach into a shape. Merely touching it does not count.
        """
        result: Future[types.Overlaps] = self.call("Overlap", {"shape": shape, "size": size, "location": location, "rotation": rotation, "objectTypes": object_types, "ignore": ignore, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def shape_trace(self, shape: types.ProbeShape, size: types.VectorInput, rays: Sequence[types.Ray], *, rotation: types.VectorInput | None = None, object_types: Sequence[types.ObjectType] | None = None, ignore: Sequence[types.ActorRef] | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.FirstHits]:
        r"""Slides a shape along each ray, and finds the first actor that would stop it.
        """
        result: Future[types.FirstHits] = self.call("ShapeTrace", {"shape": shape, "size": size, "rotation": rotation, "rays": rays, "objectTypes": object_types, "ignore": ignore, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def query_voxels(self, location: types.VectorInput, size: types.VectorInput, counts: types.VectorInput, *, rotation: types.VectorInput | None = None, object_types: Sequence[types.ObjectType] | None = None, ignore: Sequence[types.ActorRef] | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.VoxelGrid]:
        r"""Samples a grid. A cell is occupied if its centre is inside an actor, or if something thinner than a cell passes through it.
        """
        result: Future[types.VoxelGrid] = self.call("QueryVoxels", {"location": location, "rotation": rotation, "size": size, "counts": counts, "objectTypes": object_types, "ignore": ignore, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def create_camera(self, location: types.VectorInput, width: int, height: int, *, rotation: types.VectorInput | None = None, fov: float | None = None, parent: types.ActorRef | None = None, name: str | None = None, arena: int | None = None, intrinsics: types.Intrinsics | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.CreatedCamera]:
        r"""Adds a camera.
        """
        result: Future[types.CreatedCamera] = self.call("CreateCamera", {"location": location, "rotation": rotation, "width": width, "height": height, "fov": fov, "parent": parent, "name": name, "arena": arena, "intrinsics": intrinsics}, timeout=timeout, wall_timeout=wall_timeout)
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

    def load_arena(self, level_path: str, anchor: types.Anchor, *, visible: bool | None = None, seed: int | None = None, background: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.LoadedArena]:
        r"""Adds a copy of a level to the world. It takes no world time.
        """
        result: Future[types.LoadedArena] = self.call("LoadArena", {"levelPath": level_path, "anchor": anchor, "visible": visible, "seed": seed, "background": background}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def reset_arena(self, arena: int, *, seed: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Puts an arena back as it was loaded. It keeps its id, anchor and visibility; its actors get new ids, and their moves end with `ABORTED`. Nothing outside it changes.
        """
        result: Future[dict[str, Any]] = self.call("ResetArena", {"arena": arena, "seed": seed}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def destroy_arena(self, arena: int, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Removes an arena and its actors.
        """
        result: Future[dict[str, Any]] = self.call("DestroyArena", {"arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_arena_visible(self, arena: int, visible: bool, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Hides or shows an arena. A hidden one is still simulated, and commands that name it still see it.
        """
        result: Future[dict[str, Any]] = self.call("SetArenaVisible", {"arena": arena, "visible": visible}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def list_arenas(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.ArenaList]:
        r"""Lists the arenas, hidden ones included.
        """
        result: Future[types.ArenaList] = self.call("ListArenas", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def local_to_world(self, arena: int, location: types.VectorInput, *, rotation: types.VectorInput | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.Placement]:
        r"""Converts from an arena's coordinates to the world's.
        """
        result: Future[types.Placement] = self.call("LocalToWorld", {"arena": arena, "location": location, "rotation": rotation}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def world_to_local(self, arena: int, location: types.VectorInput, *, rotation: types.VectorInput | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.Placement]:
        r"""Converts from the world's coordinates to an arena's.
        """
        result: Future[types.Placement] = self.call("WorldToLocal", {"arena": arena, "location": location, "rotation": rotation}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def list_assets(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.AssetList]:
        r"""Lists the built-in levels and textures, and the uploaded files.
        """
        result: Future[types.AssetList] = self.call("ListAssets", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def send_input(self, *, action: str | None = None, key: str | None = None, pointer: types.VectorInput | None = None, text: str | None = None, pressed: bool | None = None, value: float | None = None, player: int | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Sets one input: give one of `action`, `key`, `pointer` and `text`. It holds until changed, and for a frame at least.
        """
        result: Future[dict[str, Any]] = self.call("SendInput", {"action": action, "key": key, "pointer": pointer, "text": text, "pressed": pressed, "value": value, "player": player, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_input(self, *, player: int | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.InputState]:
        r"""Reads a player's inputs, for a script that gives them a meaning of its own.
        """
        result: Future[types.InputState] = self.call("GetInput", {"player": player, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def send_mouse(self, *, point: types.VectorInput | None = None, button: types.MouseButton | None = None, pressed: bool | None = None, down: int | None = None, right: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Moves the mouse, sets a button and turns the wheel, in that order, when the next frame starts. A button holds until changed, and for a frame at least.
        """
        result: Future[dict[str, Any]] = self.call("SendMouse", {"point": point, "button": button, "pressed": pressed, "down": down, "right": right}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def send_touch(self, point: types.VectorInput, *, pressed: bool | None = None, finger: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Puts a finger on the screen, drags it or lifts it, when the next frame starts.
        """
        result: Future[dict[str, Any]] = self.call("SendTouch", {"point": point, "pressed": pressed, "finger": finger}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def send_gamepad(self, *, button: str | None = None, axis: str | None = None, pressed: bool | None = None, value: float | None = None, player: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Sets one `button` or `axis` of a gamepad. It holds until changed, and for a frame at least.
        """
        result: Future[dict[str, Any]] = self.call("SendGamepad", {"button": button, "axis": axis, "pressed": pressed, "value": value, "player": player}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def describe_play(self, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.PlayInfo]:
        r"""Tells who the player is, what it can press, and what it can meet. `callboard explore` plays by this.
        """
        result: Future[types.PlayInfo] = self.call("DescribePlay", {}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def console_command(self, cmd: str, *, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.ConsoleOutput]:
        r"""Runs a console command.
        """
        result: Future[types.ConsoleOutput] = self.call("ConsoleCommand", {"cmd": cmd}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def query_ui(self, *, text: str | None = None, role: str | None = None, name: str | None = None, visible: bool | None = None, element: types.UiFilter | None = None, inside: Sequence[types.UiFilter] | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.UiElements]:
        r"""Lists the elements that match every filter given.
        """
        result: Future[types.UiElements] = self.call("QueryUi", {"text": text, "role": role, "name": name, "visible": visible, "element": element, "inside": inside}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def click(self, *, element: types.UiFilter | None = None, inside: Sequence[types.UiFilter] | None = None, within: float | None = None, point: types.VectorInput | None = None, button: types.MouseButton | None = None, count: int | None = None, touch: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Clicks an element or a point.
        """
        result: Future[dict[str, Any]] = self.call("Click", {"element": element, "inside": inside, "within": within, "point": point, "button": button, "count": count, "touch": touch}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def hover(self, *, element: types.UiFilter | None = None, inside: Sequence[types.UiFilter] | None = None, within: float | None = None, point: types.VectorInput | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Moves the mouse onto an element or a point. The element need not be enabled.
        """
        result: Future[dict[str, Any]] = self.call("Hover", {"element": element, "inside": inside, "within": within, "point": point}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def fill(self, text: str, *, element: types.UiFilter | None = None, inside: Sequence[types.UiFilter] | None = None, within: float | None = None, point: types.VectorInput | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Clicks a text field or a spin box, selects all and types. A slider is dragged until it has that number.
        """
        result: Future[dict[str, Any]] = self.call("Fill", {"text": text, "element": element, "inside": inside, "within": within, "point": point}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def drag(self, *, element: types.UiFilter | None = None, inside: Sequence[types.UiFilter] | None = None, within: float | None = None, point: types.VectorInput | None = None, to_element: types.UiFilter | None = None, to_inside: Sequence[types.UiFilter] | None = None, to_point: types.VectorInput | None = None, by: types.VectorInput | None = None, frames: int | None = None, button: types.MouseButton | None = None, touch: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Presses on an element or a point, moves, and lets go.
        """
        result: Future[dict[str, Any]] = self.call("Drag", {"element": element, "inside": inside, "within": within, "point": point, "toElement": to_element, "toInside": to_inside, "toPoint": to_point, "by": by, "frames": frames, "button": button, "touch": touch}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def scroll(self, *, element: types.UiFilter | None = None, inside: Sequence[types.UiFilter] | None = None, within: float | None = None, point: types.VectorInput | None = None, down: int | None = None, right: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Turns the mouse's wheel over an element or a point.
        """
        result: Future[dict[str, Any]] = self.call("Scroll", {"element": element, "inside": inside, "within": within, "point": point, "down": down, "right": right}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def focus(self, *, element: types.UiFilter | None = None, inside: Sequence[types.UiFilter] | None = None, within: float | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Has keys go to an element, once that is visible and enabled.
        """
        result: Future[dict[str, Any]] = self.call("Focus", {"element": element, "inside": inside, "within": within}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def press_keys(self, keys: str, *, element: types.UiFilter | None = None, inside: Sequence[types.UiFilter] | None = None, within: float | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Presses keys for a frame, and lets them go. With an element, it focuses that first.
        """
        result: Future[dict[str, Any]] = self.call("PressKeys", {"keys": keys, "element": element, "inside": inside, "within": within}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def type_text(self, text: str, *, element: types.UiFilter | None = None, inside: Sequence[types.UiFilter] | None = None, within: float | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Types a character on each frame. With an element, it focuses that first.
        """
        result: Future[dict[str, Any]] = self.call("TypeText", {"text": text, "element": element, "inside": inside, "within": within}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def screenshot(self, *, clip: types.ScreenRect | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.ScreenPicture]:
        r"""Gives the last frame that the game drew. Fails with `FAILED_PRECONDITION` if it has no window.
        """
        result: Future[types.ScreenPicture] = self.call("Screenshot", {"clip": clip}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def create_joint(self, kind: types.JointKind, actor: types.ActorRef, anchor: types.VectorInput, *, other: types.ActorRef | None = None, axis: types.VectorInput | None = None, position: float | None = None, limits: Sequence[float] | None = None, damping: float | None = None, break_force: float | None = None, collide: bool | None = None, name: str | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.CreatedJoint]:
        r"""Joins an actor to another, or to the world, as they are now. The joint ends with either of them.
        """
        result: Future[types.CreatedJoint] = self.call("CreateJoint", {"kind": kind, "actor": actor, "other": other, "anchor": anchor, "axis": axis, "position": position, "limits": limits, "damping": damping, "breakForce": break_force, "collide": collide, "name": name, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_joint_motor(self, joint: types.ActorRef, *, position: float | None = None, velocity: float | None = None, max_force: float | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Drives a joint until changed. With neither `position` nor `velocity`, the motor is off.
        """
        result: Future[dict[str, Any]] = self.call("SetJointMotor", {"joint": joint, "position": position, "velocity": velocity, "maxForce": max_force, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_joint_position(self, joint: types.ActorRef, position: float, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Puts a joint at a position at once, through anything. Its actor and what hangs from that go along, and stop. A motor that holds a position holds this one.
        """
        result: Future[dict[str, Any]] = self.call("SetJointPosition", {"joint": joint, "position": position, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def solve_ik(self, actor: types.ActorRef, location: types.VectorInput, *, rotation: types.VectorInput | None = None, offset: types.VectorInput | None = None, drive_seconds: float | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.IkSolution]:
        r"""Finds joint positions, within their limits, that take a link to a place. It knows nothing of obstacles.
        """
        result: Future[types.IkSolution] = self.call("SolveIk", {"actor": actor, "location": location, "rotation": rotation, "offset": offset, "driveSeconds": drive_seconds, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_joint_state(self, joint: types.ActorRef, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.JointState]:
        r"""Reads a joint. Its forces are those of the last frame on which its actors were awake.
        """
        result: Future[types.JointState] = self.call("GetJointState", {"joint": joint, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def destroy_joint(self, joint: types.ActorRef, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Removes a joint.
        """
        result: Future[dict[str, Any]] = self.call("DestroyJoint", {"joint": joint, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def list_joints(self, *, actor: types.ActorRef | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.JointList]:
        r"""Lists joints.
        """
        result: Future[types.JointList] = self.call("ListJoints", {"actor": actor, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_contacts(self, actor: types.ActorRef, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.ContactList]:
        r"""Reads the contacts of the last frame, or those that a body fell asleep with.
        """
        result: Future[types.ContactList] = self.call("GetContacts", {"actor": actor, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_actor_poses(self, actors: Sequence[int | types.ActorHandle] | types.Numbers, *, rotations: bool | None = None, velocities: bool | None = None, local: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.ActorPoses]:
        r"""Reads where many actors are, and which way they face.
        """
        result: Future[types.ActorPoses] = self.call("GetActorPoses", {"actors": actors, "rotations": rotations, "velocities": velocities, "local": local}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_actor_poses(self, actors: Sequence[int | types.ActorHandle] | types.Numbers, *, locations: types.Numbers | Sequence[float] | None = None, quaternions: types.Numbers | Sequence[float] | None = None, rotations: types.Numbers | Sequence[float] | None = None, keep_velocity: bool | None = None, local: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Does what `SetActorTransform` does, for each actor in turn.
        """
        result: Future[dict[str, Any]] = self.call("SetActorPoses", {"actors": actors, "locations": locations, "quaternions": quaternions, "rotations": rotations, "keepVelocity": keep_velocity, "local": local}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_actor_velocities(self, actors: Sequence[int | types.ActorHandle] | types.Numbers, *, velocities: types.Numbers | Sequence[float] | None = None, angular_velocities: types.Numbers | Sequence[float] | None = None, local: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Does what `SetVelocity` does, for each actor in turn.
        """
        result: Future[dict[str, Any]] = self.call("SetActorVelocities", {"actors": actors, "velocities": velocities, "angularVelocities": angular_velocities, "local": local}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def move_actors(self, actors: Sequence[int | types.ActorHandle] | types.Numbers, targets: types.Numbers | Sequence[float], *, speed: float | None = None, tolerance: float | None = None, facing: types.Facing | None = None, local: bool | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.MoveOutcomes]:
        r"""Starts a `MoveTowards` for each actor, and answers when all have ended. If one fails, so does this, and the others stop.
        """
        result: Future[types.MoveOutcomes] = self.call("MoveActors", {"actors": actors, "targets": targets, "speed": speed, "tolerance": tolerance, "facing": facing, "local": local}, timeout=timeout, wall_timeout=wall_timeout)
        return result


class ActorCommands(Caller):
    """The actor's commands."""

    def destroy(self, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Removes an actor. Its moves end with `ABORTED`, and its id gives `STALE_ID` from then on.

        :param arena: The arena to look a name up in.
        """
        result: dict[str, Any] = self.call("DestroyActor", {"arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_state(self, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.ActorState:
        r"""Reads one actor's state.

        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.ActorState = self.call("GetActorState", {"arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_location(self, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.ActorLocation:
        r"""Reads where an actor is.

        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.ActorLocation = self.call("GetActorLocation", {"arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_transform(self, *, location: types.VectorInput | None = None, rotation: types.VectorInput | None = None, scale: types.VectorInput | None = None, keep_velocity: bool | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Puts an actor somewhere at once, whatever is in the way.

        :param location: Where it goes. By default, it stays.
        :param rotation: Which way it faces. By default, as before.
        :param scale: Its size, as a multiple of the class's. By default, as before.
        :param keep_velocity: Lets a dynamic actor or a falling character keep its velocity. By default, `false`.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: dict[str, Any] = self.call("SetActorTransform", {"location": location, "rotation": rotation, "scale": scale, "keepVelocity": keep_velocity, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_material(self, material_path: str, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Gives every part of an actor one material, and clears its `color` and `texture` properties.

        :param material_path: A built-in material such as `/Game/Materials/Red`, or one of the level's. A bare name will do.
        :param arena: The arena to look a name up in.
        """
        result: dict[str, Any] = self.call("SetActorMaterial", {"materialPath": material_path, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def attach(self, *, parent: types.ActorRef | None = None, location: types.VectorInput | None = None, rotation: types.VectorInput | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Makes an actor follow another. It blocks nothing while it is attached.

        :param parent: The actor to follow, in the same arena. Without one, the actor is set free where it is.
        :param location: Where it sits, along the parent's own axes. By default, it stays where it is.
        :param rotation: Which way it faces, relative to the parent. By default, as before.
        :param arena: The arena to look a name up in.
        """
        result: dict[str, Any] = self.call("AttachActor", {"parent": parent, "location": location, "rotation": rotation, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_property(self, property: str, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.PropertyValue:
        r"""Reads a property. A path may go on into a value (`location.z`, `tags.0`) or stop at a group (`door`).

        :param property: Its dotted path, such as `mass`, `door.open` or `user.score`.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.PropertyValue = self.call("GetProperty", {"property": property, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_property(self, property: str, value: Any, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.PropertyValue:
        r"""Writes a property, and returns what it now is.

        :param property: Its dotted path, such as `mass`, `door.open` or `user.score`.
        :param value: The new value. Anything can be stored under `user.`.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.PropertyValue = self.call("SetProperty", {"property": property, "value": value, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def call_method(self, method: str, *, args: Any | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.PropertyValue:
        r"""Calls one of an actor's methods. In Godot 4, one that awaits answers when it returns, and frames run meanwhile.

        :param method: The method's name, such as a door's `Open`.
        :param args: Its arguments: a list, or an object by name.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.PropertyValue = self.call("CallMethod", {"method": method, "args": args, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def wait_for_signal(self, signal: str, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.EmittedSignal:
        r"""Waits until an actor next emits a signal, one of the engine's own included. Fails with `ABORTED` if it ends first.

        :param signal: The signal's name, or a dotted path to that of a child, such as `Timer.timeout`.
        :param arena: The arena to look a name up in.
        """
        result: types.EmittedSignal = self.call("WaitForSignal", {"signal": signal, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def move_towards(self, target: types.VectorInput, *, speed: float | None = None, tolerance: float | None = None, facing: types.Facing | None = None, direction: types.VectorInput | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.MoveOutcome:
        r"""Moves an actor straight and level, and ends at the first thing that blocks it. Being blocked is a result: `reached` is false and `hit` is the obstacle. Fails with `ABORTED` when a newer move takes over the actor, or the actor ends.

        :param target: Where to. Its Z is ignored.
        :param speed: In cm/s. By default, `300`.
        :param tolerance: How near is near enough, in cm. By default, `5`.
        :param facing: By default, a character faces its travel and anything else keeps its rotation.
        :param direction: A direction to face instead.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.MoveOutcome = self.call("MoveTowards", {"target": target, "speed": speed, "tolerance": tolerance, "facing": facing, "direction": direction, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_movement(self, velocity: types.VectorInput, *, yaw_rate: float | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Drives a character until changed. It slides along walls, climbs steps, pushes dynamic actors and falls. Its running move ends with `ABORTED`.

        :param velocity: In cm/s. An upward Z makes it jump once, if it stands on something. Wheels take the part along their way.
        :param yaw_rate: In degrees a second. By default, `0`.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: dict[str, Any] = self.call("SetMovement", {"velocity": velocity, "yawRate": yaw_rate, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_velocity(self, *, velocity: types.VectorInput | None = None, angular_velocity: types.VectorInput | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Sets an actor's velocity. Physics then takes a dynamic actor on; a kinematic one keeps going, through anything, until changed. Its running move ends with `ABORTED`.

        :param velocity: In cm/s. By default, as before.
        :param angular_velocity: In degrees a second about X, Y and Z; a positive Z adds yaw. By default, as before.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: dict[str, Any] = self.call("SetVelocity", {"velocity": velocity, "angularVelocity": angular_velocity, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def add_impulse(self, impulse: types.VectorInput, *, location: types.VectorInput | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> dict[str, Any]:
        r"""Strikes a dynamic actor.

        :param impulse: In kg·cm/s: the velocity changes by this divided by the `mass` property.
        :param location: The point that is struck. By default, the centre of mass.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: dict[str, Any] = self.call("AddImpulse", {"impulse": impulse, "location": location, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def pick_up_object(self, object: types.ActorRef, *, hand: types.Hand | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.HandledObject:
        r"""Walks a character until an object is within its reach and sight, and puts the object in its hand. Fails with `FAILED_PRECONDITION` if the hand is full or the character cannot get there.

        :param object: What to pick up: a dynamic actor, or one whose `pickable` property is true.
        :param hand: By default, the right hand if it is free, otherwise the left.
        :param arena: The arena to look a name up in.
        """
        result: types.HandledObject = self.call("PickUpObject", {"object": object, "hand": hand, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def drop_object(self, *, hand: types.Hand | None = None, location: types.VectorInput | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.HandledObject:
        r"""Lets go of a carried object, after walking to within reach of `location`. Fails with `FAILED_PRECONDITION`, still holding it, if the character cannot get there or there is no room.

        :param hand: By default, the right hand if it holds something, otherwise the left.
        :param location: Where to let go of it; an object that would be sunk into a surface is put on top. By default, beside the character.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.HandledObject = self.call("DropObject", {"hand": hand, "location": location, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def navigate_to_location(self, target: types.VectorInput, *, speed: float | None = None, accept_radius: float | None = None, allow_partial: bool | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.NavigationOutcome:
        r"""Walks a character along a path: over ramps and stairs, and round other characters and loose things. One that cannot go on ends with `reached` false and the obstacle in `hit`. Fails with `NOT_FOUND` if there is no path, and with `ABORTED` when a newer move takes over.

        :param target: Where to. It snaps to walkable floor within 100 cm across and 300 cm up or down.
        :param speed: In cm/s. By default, the character's `speed` property, 300; on wheels, 50.
        :param accept_radius: How near to the path's end is near enough, in cm. By default, `10`.
        :param allow_partial: If there is no complete path, walks to the nearest place that can be reached. By default, `false`.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.NavigationOutcome = self.call("NavigateToLocation", {"target": target, "speed": speed, "acceptRadius": accept_radius, "allowPartial": allow_partial, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def create_joint(self, kind: types.JointKind, anchor: types.VectorInput, *, other: types.ActorRef | None = None, axis: types.VectorInput | None = None, position: float | None = None, limits: Sequence[float] | None = None, damping: float | None = None, break_force: float | None = None, collide: bool | None = None, name: str | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.CreatedJoint:
        r"""Joins an actor to another, or to the world, as they are now. The joint ends with either of them.

        :param kind: How it lets the actor move.
        :param other: What it holds the actor to. By default, the world.
        :param anchor: The point where it is.
        :param axis: The direction that it turns about or slides along. By default, up, where a positive position adds yaw.
        :param position: The position that a hinge or a slider has now, in degrees or cm. By default, `0`.
        :param limits: Its lowest and highest position. For a ball joint, 0 and the most that its axis may swing.
        :param damping: The torque against each degree a second, or the force against each cm/s, while no motor runs. By default, `0`.
        :param break_force: It breaks when its `reaction` is greater than this force.
        :param collide: Whether the two actors still collide with each other. By default, `false`.
        :param name: A name that no actor of the level or arena has. By default, one is made up.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.CreatedJoint = self.call("CreateJoint", {"kind": kind, "other": other, "anchor": anchor, "axis": axis, "position": position, "limits": limits, "damping": damping, "breakForce": break_force, "collide": collide, "name": name, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def solve_ik(self, location: types.VectorInput, *, rotation: types.VectorInput | None = None, offset: types.VectorInput | None = None, drive_seconds: float | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.IkSolution:
        r"""Finds joint positions, within their limits, that take a link to a place. It knows nothing of obstacles.

        :param location: Where it is to be.
        :param rotation: Which way it is to face. By default, any.
        :param offset: The point of it that is to be at `location`, along its own axes. By default, `[0,0,0]`.
        :param drive_seconds: Also sets the motors, to arrive together after about so many seconds.
        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.IkSolution = self.call("SolveIk", {"location": location, "rotation": rotation, "offset": offset, "driveSeconds": drive_seconds, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_contacts(self, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> types.ContactList:
        r"""Reads the contacts of the last frame, or those that a body fell asleep with.

        :param arena: The arena to look a name up in. Coordinates are then local to that arena.
        """
        result: types.ContactList = self.call("GetContacts", {"arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result


class AsyncActorCommands(Caller):
    """The actor's commands."""

    def destroy(self, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Removes an actor. Its moves end with `ABORTED`, and its id gives `STALE_ID` from then on.
        """
        result: Future[dict[str, Any]] = self.call("DestroyActor", {"arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_state(self, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.ActorState]:
        r"""Reads one actor's state.
        """
        result: Future[types.ActorState] = self.call("GetActorState", {"arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_location(self, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.ActorLocation]:
        r"""Reads where an actor is.
        """
        result: Future[types.ActorLocation] = self.call("GetActorLocation", {"arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_transform(self, *, location: types.VectorInput | None = None, rotation: types.VectorInput | None = None, scale: types.VectorInput | None = None, keep_velocity: bool | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Puts an actor somewhere at once, whatever is in the way.
        """
        result: Future[dict[str, Any]] = self.call("SetActorTransform", {"location": location, "rotation": rotation, "scale": scale, "keepVelocity": keep_velocity, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_material(self, material_path: str, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Gives every part of an actor one material, and clears its `color` and `texture` properties.
        """
        result: Future[dict[str, Any]] = self.call("SetActorMaterial", {"materialPath": material_path, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def attach(self, *, parent: types.ActorRef | None = None, location: types.VectorInput | None = None, rotation: types.VectorInput | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Makes an actor follow another. It blocks nothing while it is attached.
        """
        result: Future[dict[str, Any]] = self.call("AttachActor", {"parent": parent, "location": location, "rotation": rotation, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_property(self, property: str, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.PropertyValue]:
        r"""Reads a property. A path may go on into a value (`location.z`, `tags.0`) or stop at a group (`door`).
        """
        result: Future[types.PropertyValue] = self.call("GetProperty", {"property": property, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_property(self, property: str, value: Any, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.PropertyValue]:
        r"""Writes a property, and returns what it now is.
        """
        result: Future[types.PropertyValue] = self.call("SetProperty", {"property": property, "value": value, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def call_method(self, method: str, *, args: Any | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.PropertyValue]:
        r"""Calls one of an actor's methods. In Godot 4, one that awaits answers when it returns, and frames run meanwhile.
        """
        result: Future[types.PropertyValue] = self.call("CallMethod", {"method": method, "args": args, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def wait_for_signal(self, signal: str, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.EmittedSignal]:
        r"""Waits until an actor next emits a signal, one of the engine's own included. Fails with `ABORTED` if it ends first.
        """
        result: Future[types.EmittedSignal] = self.call("WaitForSignal", {"signal": signal, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def move_towards(self, target: types.VectorInput, *, speed: float | None = None, tolerance: float | None = None, facing: types.Facing | None = None, direction: types.VectorInput | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.MoveOutcome]:
        r"""Moves an actor straight and level, and ends at the first thing that blocks it. Being blocked is a result: `reached` is false and `hit` is the obstacle. Fails with `ABORTED` when a newer move takes over the actor, or the actor ends.
        """
        result: Future[types.MoveOutcome] = self.call("MoveTowards", {"target": target, "speed": speed, "tolerance": tolerance, "facing": facing, "direction": direction, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_movement(self, velocity: types.VectorInput, *, yaw_rate: float | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Drives a character until changed. It slides along walls, climbs steps, pushes dynamic actors and falls. Its running move ends with `ABORTED`.
        """
        result: Future[dict[str, Any]] = self.call("SetMovement", {"velocity": velocity, "yawRate": yaw_rate, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def set_velocity(self, *, velocity: types.VectorInput | None = None, angular_velocity: types.VectorInput | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Sets an actor's velocity. Physics then takes a dynamic actor on; a kinematic one keeps going, through anything, until changed. Its running move ends with `ABORTED`.
        """
        result: Future[dict[str, Any]] = self.call("SetVelocity", {"velocity": velocity, "angularVelocity": angular_velocity, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def add_impulse(self, impulse: types.VectorInput, *, location: types.VectorInput | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[dict[str, Any]]:
        r"""Strikes a dynamic actor.
        """
        result: Future[dict[str, Any]] = self.call("AddImpulse", {"impulse": impulse, "location": location, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def pick_up_object(self, object: types.ActorRef, *, hand: types.Hand | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.HandledObject]:
        r"""Walks a character until an object is within its reach and sight, and puts the object in its hand. Fails with `FAILED_PRECONDITION` if the hand is full or the character cannot get there.
        """
        result: Future[types.HandledObject] = self.call("PickUpObject", {"object": object, "hand": hand, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def drop_object(self, *, hand: types.Hand | None = None, location: types.VectorInput | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.HandledObject]:
        r"""Lets go of a carried object, after walking to within reach of `location`. Fails with `FAILED_PRECONDITION`, still holding it, if the character cannot get there or there is no room.
        """
        result: Future[types.HandledObject] = self.call("DropObject", {"hand": hand, "location": location, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def navigate_to_location(self, target: types.VectorInput, *, speed: float | None = None, accept_radius: float | None = None, allow_partial: bool | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.NavigationOutcome]:
        r"""Walks a character along a path: over ramps and stairs, and round other characters and loose things. One that cannot go on ends with `reached` false and the obstacle in `hit`. Fails with `NOT_FOUND` if there is no path, and with `ABORTED` when a newer move takes over.
        """
        result: Future[types.NavigationOutcome] = self.call("NavigateToLocation", {"target": target, "speed": speed, "acceptRadius": accept_radius, "allowPartial": allow_partial, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def create_joint(self, kind: types.JointKind, anchor: types.VectorInput, *, other: types.ActorRef | None = None, axis: types.VectorInput | None = None, position: float | None = None, limits: Sequence[float] | None = None, damping: float | None = None, break_force: float | None = None, collide: bool | None = None, name: str | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.CreatedJoint]:
        r"""Joins an actor to another, or to the world, as they are now. The joint ends with either of them.
        """
        result: Future[types.CreatedJoint] = self.call("CreateJoint", {"kind": kind, "other": other, "anchor": anchor, "axis": axis, "position": position, "limits": limits, "damping": damping, "breakForce": break_force, "collide": collide, "name": name, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def solve_ik(self, location: types.VectorInput, *, rotation: types.VectorInput | None = None, offset: types.VectorInput | None = None, drive_seconds: float | None = None, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.IkSolution]:
        r"""Finds joint positions, within their limits, that take a link to a place. It knows nothing of obstacles.
        """
        result: Future[types.IkSolution] = self.call("SolveIk", {"location": location, "rotation": rotation, "offset": offset, "driveSeconds": drive_seconds, "arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result

    def get_contacts(self, *, arena: int | None = None, timeout: float | None = None, wall_timeout: float | None = None) -> Future[types.ContactList]:
        r"""Reads the contacts of the last frame, or those that a body fell asleep with.
        """
        result: Future[types.ContactList] = self.call("GetContacts", {"arena": arena}, timeout=timeout, wall_timeout=wall_timeout)
        return result
