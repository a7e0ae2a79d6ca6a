# Generated from wit/ by `cargo xtask codegen`. Do not edit.
"""What commands take and give. Records are plain dicts, spelled as in JSON."""

from array import array
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, Protocol, TypedDict


class ActorHandle(Protocol):
    """Anything that stands for an actor."""

    ref: int | str


class Numbers(Protocol):
    """An `array.array`, or NumPy's."""

    def tolist(self) -> Any: ...


ActorRef = int | str | ActorHandle
VectorInput = Sequence[float] | Mapping[str, float]
ErrorCode = Literal["INTERNAL", "INVALID_ARGUMENT", "NOT_FOUND", "STALE_ID", "ALREADY_EXISTS", "FAILED_PRECONDITION", "DEADLINE_EXCEEDED", "CANCELLED", "ABORTED", "RESOURCE_EXHAUSTED", "UNAUTHENTICATED", "PERMISSION_DENIED", "UNIMPLEMENTED", "UNAVAILABLE", "SCENARIO_FAILED"]
Facing = Literal["travel", "keep"]
Hand = Literal["right", "left"]
ObjectType = Literal["static", "kinematic", "dynamic", "character", "trigger"]
ProbeShape = Literal["box", "sphere", "capsule"]
ImageEncoding = Literal["png", "jpeg", "raw"]
MouseButton = Literal["left", "right", "middle"]
TextMatch = Literal["contains", "exact", "pattern"]
JointKind = Literal["fixed", "hinge", "slider", "ball"]

Greeting = TypedDict("Greeting", {
    "protocol_version": "int",  # The protocol version that the server speaks.
    "capabilities": "list[str]",  # The parts of the protocol that the server offers.
    "server": "str",  # The server's name and version.
})

CommandInfo = TypedDict("CommandInfo", {
    "name": "str",  # The name to send as `command`.
    "description": "str",  # What it does.
    "parameters": "Any",  # A JSON Schema for its `parameters`.
    "result": "Any",  # A JSON Schema for its reply's `data`.
    "multiFrame": "bool",  # Whether it may take frames or other work before it is answered.
})

CommandList = TypedDict("CommandList", {
    "commands": "list[CommandInfo]",  # Each command, by name.
})

BatchItem = TypedDict("BatchItem", {
    "command": "str",  # The command's name.
    "parameters": NotRequired["Any | None"],  # Its parameters.
    "id": NotRequired["Any | None"],  # Comes back unchanged in its reply. Without one, the reply's id is the item's index.
    "timeout": NotRequired["float | None"],  # Seconds of world time after which this command fails.
})

BatchResults = TypedDict("BatchResults", {
    "results": "list[Any]",  # One whole reply (`id`, `status`, `code`, `message`, `data`, `frame`) for each request.
})

TaskInfo = TypedDict("TaskInfo", {
    "task": "int",  # Its id, for `Cancel`.
    "command": "str",  # The command's name.
    "waitingFor": "str",  # What has to happen before it can end.
    "age": "int",  # Frames since it started.
    "owner": "str",  # Who started it: a client, a script, or nobody for a detached task.
    "requestId": "Any | None",  # The `id` of its request, if a client sent it.
})

TaskList = TypedDict("TaskList", {
    "tasks": "list[TaskInfo]",  # The running tasks, oldest first.
    "queued": "int",  # Requests that have not started, because a script or a load has the world.
})

FrameReached = TypedDict("FrameReached", {
    "frame": "int",  # Frames run since the world was created.
})

Event = TypedDict("Event", {
    "event": "str",  # Its name.
    "world": "str",  # The world that it happened in.
    "frame": "int",  # The frame that it happened on.
    "seq": "int",  # Its place among that world's events, from 1.
    "data": "Any",  # Its details.
})

SpawnedActor = TypedDict("SpawnedActor", {
    "actor": "int",  # Its id.
    "actorName": "str",  # Its name.
    "actorPath": "str",  # Its path, which is unique in its world.
})

Bounds = TypedDict("Bounds", {
    "min": "list[float]",  # The corner with the lowest coordinates.
    "max": "list[float]",  # The corner with the highest coordinates.
})

ActorState = TypedDict("ActorState", {
    "id": "int",  # Its id.
    "name": "str",  # Its name, which is unique in its arena.
    "path": "str",  # Its path, which is unique in its world.
    "class": "str",  # Its class.
    "tags": "list[str]",  # Its tags.
    "arena": "int | None",  # Its arena, or none in the base level.
    "parent": "int | None",  # The actor that it is attached to.
    "location": "list[float]",  # Where it is.
    "rotation": "list[float]",  # Which way it faces.
    "scale": "list[float]",  # Its size, as a multiple of the class's.
    "velocity": "list[float]",  # Its velocity, in cm/s.
    "forward": "list[float]",  # Its own X axis.
    "right": "list[float]",  # Its own Y axis.
    "bounds": "Bounds",  # The box that holds it.
    "material": "str | None",  # The path of its material.
    "properties": NotRequired["Any | None"],  # The properties that the query asked for, by their paths.
})

ActorList = TypedDict("ActorList", {
    "actors": "list[ActorState]",  # Their states, oldest first.
})

ActorLocation = TypedDict("ActorLocation", {
    "location": "list[float]",  # Its location.
})

LoadedLevel = TypedDict("LoadedLevel", {
    "loadedMap": "str",  # The level's full path.
})

RegionInfo = TypedDict("RegionInfo", {
    "name": "str",  # Its name.
    "bounds": "Bounds",  # Its extent.
})

LevelInfo = TypedDict("LevelInfo", {
    "levelPath": "str",  # Its path.
    "description": "str",  # What its file says about it.
    "seed": "int",  # The seed in use.
    "bounds": "Bounds",  # The box that held its actors when it was loaded.
    "classes": "list[str]",  # The classes that can be spawned in it, the built-in ones included.
    "materials": "list[str]",  # The paths of the materials that can be used in it, the built-in ones included.
    "regions": "list[RegionInfo]",  # Its spawn regions.
})

SavedLevel = TypedDict("SavedLevel", {
    "level": "str",  # The text of a level file.
})

RandomPoint = TypedDict("RandomPoint", {
    "location": "list[float]",  # Where it is.
})

HashedState = TypedDict("HashedState", {
    "hash": "str",  # Equal for worlds in the same state.
})

SavedState = TypedDict("SavedState", {
    "state": "str",  # Versioned, checksummed bytes that need no other file.
})

PropertyValue = TypedDict("PropertyValue", {
    "value": "Any",  # The value.
})

EmittedSignal = TypedDict("EmittedSignal", {
    "args": "Any",  # The list of its arguments.
})

PropertyInfo = TypedDict("PropertyInfo", {
    "name": "str",  # Its dotted path.
    "description": "str",  # What it means and which values it takes.
    "writable": "bool",  # Whether `SetProperty` can change it.
    "value": "Any",  # The class's or the actor's value.
})

MethodInfo = TypedDict("MethodInfo", {
    "name": "str",  # Its name.
    "description": "str",  # What it does.
    "args": "list[str]",  # The names of its arguments, in order.
})

ClassInfo = TypedDict("ClassInfo", {
    "class": "str",  # Its name.
    "properties": "list[PropertyInfo]",  # Its properties.
    "methods": "list[MethodInfo]",  # Its methods.
})

MoveOutcome = TypedDict("MoveOutcome", {
    "reached": "bool",  # Whether it came within the tolerance.
    "location": "list[float]",  # Where the actor is now.
    "hit": "ActorState | None",  # The actor that blocked it.
})

HandledObject = TypedDict("HandledObject", {
    "object": "int",  # The object.
    "hand": "Hand",  # The hand.
    "location": "list[float]",  # Where the object is now.
})

NavigationPath = TypedDict("NavigationPath", {
    "points": "list[list[float]]",  # Its corners, both ends included.
    "length": "float",  # The sum of the distances between them, in cm.
    "partial": "bool",  # Whether it stops short of the end.
})

NavigationOutcome = TypedDict("NavigationOutcome", {
    "reached": "bool",  # Whether the character arrived at the target. False at the end of a partial path.
    "partial": "bool",  # Whether the path stopped short of the target.
    "location": "list[float]",  # Where the character is now.
    "hit": "ActorState | None",  # The actor that kept it from going on.
})

Ray = TypedDict("Ray", {
    "start": "VectorInput",  # Where it starts.
    "end": "VectorInput",  # Where it ends.
})

Hit = TypedDict("Hit", {
    "actor": "int",  # The actor.
    "distance": "float",  # How far it came from its start, in cm.
    "point": "list[float]",  # The point on the actor's surface.
    "normal": "list[float]",  # The surface's unit normal there, on the side that was hit.
})

FirstHits = TypedDict("FirstHits", {
    "hits": "list[Hit | None]",  # For each one, in order, its hit or null.
})

AllHits = TypedDict("AllHits", {
    "hits": "list[list[Hit]]",  # For each ray, in order, one hit for each actor, nearest first.
})

Fan = TypedDict("Fan", {
    "location": "VectorInput",  # The start of all its rays.
    "rotation": NotRequired["VectorInput"],  # What turns `directions` for this fan. By default, `[0,0,0]`.
})

FanHits = TypedDict("FanHits", {
    "distances": "str",  # Little-endian f32, in cm. It is infinity where a ray met nothing.
    "actors": "str",  # Little-endian u64: the actor's id, or 0.
})

Overlaps = TypedDict("Overlaps", {
    "actors": "list[int]",  # Their ids, oldest first.
})

VoxelGrid = TypedDict("VoxelGrid", {
    "bits": "str",  # Cell (x, y, z) is bit number `(x * counts.y + y) * counts.z + z`, least significant bit first. Index 0 is at each axis's negative end.
    "occupied": "int",  # How many bits are set.
})

CreatedCamera = TypedDict("CreatedCamera", {
    "camera": "int",  # Its actor's id. Move it, change its `camera.*` properties and destroy it like any other.
})

Intrinsics = TypedDict("Intrinsics", {
    "fx": "float",  # The focal length across.
    "fy": "float",  # The focal length down.
    "cx": "float",  # How far the view axis is from the left edge. By default, half the width.
    "cy": "float",  # How far the view axis is from the top edge. By default, half the height.
})

ImageBox = TypedDict("ImageBox", {
    "actor": "int",  # The actor.
    "x": "int",  # Its first column.
    "y": "int",  # Its first row.
    "width": "int",  # How many columns.
    "height": "int",  # How many rows.
    "pixels": "int",  # How many pixels show the actor.
    "label": NotRequired["int | None"],  # With `labels`: its value in `mask`.
})

Snapshot = TypedDict("Snapshot", {
    "camera": "int",  # The camera.
    "frame": "int",  # The frame.
    "width": "int",  # In pixels.
    "height": "int",  # In pixels.
    "intrinsics": "Intrinsics",  # How pixels map to directions.
    "location": "list[float]",  # Where the camera was.
    "rotation": "list[float]",  # Which way it looked.
    "encoding": "ImageEncoding",  # The format of `color`.
    "color": NotRequired["str | None"],  # The lit picture.
    "depth": NotRequired["str | None"],  # A little-endian f32 a pixel, top row first: cm along the view axis, or `far` where there is nothing.
    "far": "float",  # The camera's `camera.far` property, in cm.
    "segmentation": NotRequired["str | None"],  # A little-endian u32 a pixel, top row first: 0 for nothing, otherwise 1 + an index into `actors`.
    "actors": "list[int]",  # With `segmentation` or `labels`: the visible actors, oldest first.
    "boxes": "list[ImageBox]",  # With `segmentation` or `labels`: each visible actor's box, in the order of `actors`.
    "normals": NotRequired["str | None"],  # Three little-endian f32 a pixel, top row first: a unit vector along the camera's own axes, on the side that is seen, or zeros where there is nothing.
    "mask": NotRequired["str | None"],  # A byte a pixel, top row first: 1 + an index into `labels`, or 0 for what has none of them.
})

SnapshotList = TypedDict("SnapshotList", {
    "snapshots": "list[Snapshot]",  # One for each camera, in order.
})

PictureBatch = TypedDict("PictureBatch", {
    "count": "int",  # How many pictures.
    "width": "int",  # In pixels.
    "height": "int",  # In pixels.
    "color": NotRequired["str | None"],  # Three bytes a pixel, RGB.
    "depth": NotRequired["str | None"],  # A little-endian f32 a pixel: cm along the view axis, or the camera's `far` where there is nothing.
    "mask": NotRequired["str | None"],  # A byte a pixel: 1 + an index into `labels`, or 0 for what has none of them.
})

Anchor = TypedDict("Anchor", {
    "location": "VectorInput",  # The point.
    "rotation": NotRequired["VectorInput"],  # Which way its axes point. By default, `[0,0,0]`.
})

LoadedArena = TypedDict("LoadedArena", {
    "arena": "int",  # Its id.
})

Placement = TypedDict("Placement", {
    "location": "list[float]",  # The point.
    "rotation": "list[float]",  # The orientation.
})

ArenaInfo = TypedDict("ArenaInfo", {
    "arena": "int",  # Its id.
    "levelPath": "str",  # The path of its level.
    "anchor": "Placement",  # Where its origin is in the world.
    "visible": "bool",  # Whether queries and cameras outside it see it.
    "seed": "int",  # The seed in use.
    "actorCount": "int",  # How many actors it has.
    "bounds": "Bounds",  # The box that held its level when it was loaded, in its own coordinates. X and Y are its footprint.
})

ArenaList = TypedDict("ArenaList", {
    "arenas": "list[ArenaInfo]",  # Each one, oldest first.
})

AssetInfo = TypedDict("AssetInfo", {
    "path": "str",  # To use as a `levelPath`, a `class` or a `texture`.
    "size": "int",  # Its size in bytes.
})

AssetList = TypedDict("AssetList", {
    "levels": "list[str]",  # The paths of the built-in levels, and of those given on the command line.
    "textures": "list[str]",  # The paths of the built-in textures.
    "uploads": "list[AssetInfo]",  # The uploaded files.
})

InputState = TypedDict("InputState", {
    "actor": "int | None",  # The character that the player drives.
    "actions": "Any",  # An object of the held actions' values, by name.
    "keys": "Any",  # An object of the held keys' values, by name.
    "pointer": "list[float]",  # The pointer's movement.
    "text": "str",  # The latest text.
})

PlayActor = TypedDict("PlayActor", {
    "id": "int",  # Its id.
    "name": "str | None",  # Its name or path, unless the engine has made that up anew for this run.
    "class": "str",  # Its class.
    "location": "list[float] | None",  # Where it is, if it is anywhere.
    "carriable": "bool",  # Whether `PickUpObject` may take it.
    "carried": "bool",  # Whether it is attached to another.
    "variables": "Any",  # An object of the small values that say what state it is in.
})

PlayInfo = TypedDict("PlayInfo", {
    "level": "str",  # The path of the level that runs.
    "player": "int | None",  # The actor that input seems to drive.
    "planar": "bool",  # Whether that lives in 2D, where down is +Y.
    "forward": "list[float]",  # The way that "forward" or "up" seems to move it.
    "actions": "list[str]",  # The actions that `SendInput` takes.
    "axes": "list[str]",  # Those of them that also take a negative value.
    "keys": "list[str]",  # The keys that the game seems to read.
    "mouse": "list[float] | None",  # The window's size, if the game seems to read the mouse.
    "actors": "list[PlayActor]",  # Oldest first.
})

ConsoleOutput = TypedDict("ConsoleOutput", {
    "output": "str",  # The text.
    "fps": NotRequired["float | None"],  # For `stat fps`: frames per second of real time, lately.
    "avg_fps": NotRequired["float | None"],  # For `stat fps`: the average while frames ran.
    "path": NotRequired["str | None"],  # For `HighResScreenshot`: the file that was written.
})

ScreenRect = TypedDict("ScreenRect", {
    "x": "float",  # Its left side.
    "y": "float",  # Its top.
    "width": "float",  # Its width.
    "height": "float",  # Its height.
})

UiFilter = TypedDict("UiFilter", {
    "role": NotRequired["str | None"],  # Its ARIA role, such as `button`, `textbox`, `checkbox`, `slider`, `combobox` or `tab`.
    "text": NotRequired["str | None"],  # The text that it shows.
    "label": NotRequired["str | None"],  # What it is called for the player.
    "name": NotRequired["str | None"],  # Its node's name.
    "path": NotRequired["str | None"],  # Its path, or the last steps of that.
    "visible": NotRequired["bool | None"],  # Only those that are visible, or only those that are not.
    "compare": NotRequired["TextMatch"],  # How `text` and `label` are compared. By default, `"contains"`.
    "nth": NotRequired["int | None"],  # Only this one of the matches, from 0. The last is -1.
})

UiElement = TypedDict("UiElement", {
    "role": "str",  # Its ARIA role. One that has none is `generic`, and a label is a `paragraph`.
    "name": "str",  # Its node's name. An item has none.
    "path": "str",  # Its node's path. An item's is that of its control, a colon and its text.
    "text": "str",  # The text that it shows, translated.
    "label": "str",  # What it is called for the player: its accessible name, or else its text or placeholder, or else its tooltip.
    "value": "Any",  # A field's or a combobox's text, a slider's number, whether it is checked or selected, or null.
    "visible": "bool",  # Whether a player can see it, or can scroll to it.
    "enabled": "bool",  # Whether it takes input.
    "focused": "bool",  # Whether keys go to it.
    "rect": "ScreenRect",  # Where it is.
    "actor": "int | None",  # The actor that it is, if it is one.
})

UiElements = TypedDict("UiElements", {
    "elements": "list[UiElement]",  # In the order of the game's tree.
    "nearest": "list[UiElement]",  # If there are none, the few that come nearest.
})

ScreenPicture = TypedDict("ScreenPicture", {
    "width": "int",  # In pixels.
    "height": "int",  # In pixels.
    "color": "str",  # A PNG.
})

CreatedJoint = TypedDict("CreatedJoint", {
    "joint": "int",  # Its id. A joint is also an actor, of the class `Joint`.
    "name": "str",  # Its name.
})

JointPosition = TypedDict("JointPosition", {
    "joint": "int",  # Its id.
    "name": "str",  # Its name.
    "position": "float",  # In degrees or cm.
})

IkSolution = TypedDict("IkSolution", {
    "joints": "list[JointPosition]",  # Its hinges and sliders, from the base outwards.
    "reached": "bool",  # Whether that is within 0.1 mm and 0.02 degrees.
    "distance": "float",  # How far it stays from `location`, in cm.
    "angle": "float",  # How far it stays from `rotation`, in degrees.
})

JointState = TypedDict("JointState", {
    "position": "float",  # In degrees or cm from the pose at its creation. A hinge counts whole turns. For a ball joint, how far its axis has swung.
    "velocity": "float",  # In degrees or cm a second.
    "force": "float",  # The torque or force that its motor, damping and limits put on the actor, about or along the axis. For a fixed or a ball joint, the size of `reaction`.
    "reaction": "list[float]",  # The force with which it holds the actor at the anchor.
    "broken": "bool",  # Whether it has broken, and holds nothing any more.
})

JointInfo = TypedDict("JointInfo", {
    "joint": "int",  # Its id.
    "name": "str",  # Its name.
    "kind": "JointKind",  # How it lets the actor move.
    "actor": "int",  # The actor that it holds.
    "other": "int | None",  # What it holds that to, unless it is the world.
    "position": "float",  # As `GetJointState` gives it.
    "limits": "list[float] | None",  # Its lowest and highest position, if it has such.
    "broken": "bool",  # Whether it has broken.
})

JointList = TypedDict("JointList", {
    "joints": "list[JointInfo]",  # Oldest first.
})

ContactPoint = TypedDict("ContactPoint", {
    "other": "int",  # What touches it.
    "point": "list[float]",  # Where.
    "normal": "list[float]",  # Of the other's surface.
    "force": "list[float]",  # On the actor, friction included.
})

ContactList = TypedDict("ContactList", {
    "contacts": "list[ContactPoint]",  # Each point.
    "force": "list[float]",  # The sum of their forces.
})

ActorPoses = TypedDict("ActorPoses", {
    "locations": "array[float]",  # X, Y and Z for each.
    "quaternions": "array[float]",  # X, Y, Z and W for each: the unit quaternion that turns `[1, 0, 0]` into its `forward`.
    "rotations": "array[float]",  # Pitch, yaw and roll for each. It is empty unless it was asked for.
    "velocities": "array[float]",  # X, Y and Z for each, in cm/s. It is empty unless it was asked for.
})

MoveOutcomes = TypedDict("MoveOutcomes", {
    "reached": "list[bool]",  # For each, whether it came within the tolerance.
    "locations": "array[float]",  # X, Y and Z for each: where it was as its move ended.
    "hits": "list[int]",  # For each, the actor that blocked it, or 0.
})

__all__ = [
    "ActorRef",
    "VectorInput",
    "ErrorCode",
    "Facing",
    "Hand",
    "ObjectType",
    "ProbeShape",
    "ImageEncoding",
    "MouseButton",
    "TextMatch",
    "JointKind",
    "Greeting",
    "CommandInfo",
    "CommandList",
    "BatchItem",
    "BatchResults",
    "TaskInfo",
    "TaskList",
    "FrameReached",
    "Event",
    "SpawnedActor",
    "Bounds",
    "ActorState",
    "ActorList",
    "ActorLocation",
    "LoadedLevel",
    "RegionInfo",
    "LevelInfo",
    "SavedLevel",
    "RandomPoint",
    "HashedState",
    "SavedState",
    "PropertyValue",
    "EmittedSignal",
    "PropertyInfo",
    "MethodInfo",
    "ClassInfo",
    "MoveOutcome",
    "HandledObject",
    "NavigationPath",
    "NavigationOutcome",
    "Ray",
    "Hit",
    "FirstHits",
    "AllHits",
    "Fan",
    "FanHits",
    "Overlaps",
    "VoxelGrid",
    "CreatedCamera",
    "Intrinsics",
    "ImageBox",
    "Snapshot",
    "SnapshotList",
    "PictureBatch",
    "Anchor",
    "LoadedArena",
    "Placement",
    "ArenaInfo",
    "ArenaList",
    "AssetInfo",
    "AssetList",
    "InputState",
    "PlayActor",
    "PlayInfo",
    "ConsoleOutput",
    "ScreenRect",
    "UiFilter",
    "UiElement",
    "UiElements",
    "ScreenPicture",
    "CreatedJoint",
    "JointPosition",
    "IkSolution",
    "JointState",
    "JointInfo",
    "JointList",
    "ContactPoint",
    "ContactList",
    "ActorPoses",
    "MoveOutcomes",
]
