# Generated from wit/ by `cargo xtask codegen`. Do not edit.
"""What a client's commands take and give, where that differs from a script's."""

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypedDict

import numpy as np
from numpy.typing import NDArray

from .types import ActorHandle as ActorHandle
from .types import ActorRef as ActorRef
from .types import Numbers as Numbers
from .types import VectorInput as VectorInput
from .types import ErrorCode as ErrorCode
from .types import Facing as Facing
from .types import Hand as Hand
from .types import ObjectType as ObjectType
from .types import ProbeShape as ProbeShape
from .types import ImageEncoding as ImageEncoding
from .types import MouseButton as MouseButton
from .types import TextMatch as TextMatch
from .types import JointKind as JointKind
from .types import Greeting as Greeting
from .types import CommandInfo as CommandInfo
from .types import CommandList as CommandList
from .types import BatchItem as BatchItem
from .types import BatchResults as BatchResults
from .types import TaskInfo as TaskInfo
from .types import TaskList as TaskList
from .types import FrameReached as FrameReached
from .types import Event as Event
from .types import SpawnedActor as SpawnedActor
from .types import Bounds as Bounds
from .types import ActorState as ActorState
from .types import ActorList as ActorList
from .types import ActorLocation as ActorLocation
from .types import LoadedLevel as LoadedLevel
from .types import RegionInfo as RegionInfo
from .types import LevelInfo as LevelInfo
from .types import SavedLevel as SavedLevel
from .types import RandomPoint as RandomPoint
from .types import HashedState as HashedState
from .types import PropertyValue as PropertyValue
from .types import EmittedSignal as EmittedSignal
from .types import PropertyInfo as PropertyInfo
from .types import MethodInfo as MethodInfo
from .types import ClassInfo as ClassInfo
from .types import MoveOutcome as MoveOutcome
from .types import HandledObject as HandledObject
from .types import NavigationPath as NavigationPath
from .types import NavigationOutcome as NavigationOutcome
from .types import Ray as Ray
from .types import Hit as Hit
from .types import Fan as Fan
from .types import Overlaps as Overlaps
from .types import CreatedCamera as CreatedCamera
from .types import Intrinsics as Intrinsics
from .types import ImageBox as ImageBox
from .types import Anchor as Anchor
from .types import LoadedArena as LoadedArena
from .types import Placement as Placement
from .types import ArenaInfo as ArenaInfo
from .types import ArenaList as ArenaList
from .types import AssetInfo as AssetInfo
from .types import AssetList as AssetList
from .types import InputState as InputState
from .types import PlayActor as PlayActor
from .types import PlayInfo as PlayInfo
from .types import ConsoleOutput as ConsoleOutput
from .types import ScreenRect as ScreenRect
from .types import UiFilter as UiFilter
from .types import UiElement as UiElement
from .types import UiElements as UiElements
from .types import CreatedJoint as CreatedJoint
from .types import JointPosition as JointPosition
from .types import IkSolution as IkSolution
from .types import JointState as JointState
from .types import JointInfo as JointInfo
from .types import JointList as JointList
from .types import ContactPoint as ContactPoint
from .types import ContactList as ContactList
ClockMode = Literal["on-demand", "realtime", "manual"]
Language = Literal["js", "ts", "py"]
Outcome = Literal["passed", "failed", "trapped", "out-of-fuel", "out-of-memory", "timed-out", "cancelled"]

SignedIn = TypedDict("SignedIn", {
    "session_id": "str",  # Names the connection in the server's log. It is no secret, and need not be sent back.
})

FrameTimes = TypedDict("FrameTimes", {
    "count": "int",  # Frames measured.
    "totalSeconds": "float",  # Their sum.
    "longestSeconds": "float",  # The longest one.
    "bucketSeconds": "list[float]",  # The upper end of each bucket.
    "bucketCounts": "list[int]",  # How many frames fell into each bucket, and last how many took longer.
})

WorldStats = TypedDict("WorldStats", {
    "name": "str",  # Its name.
    "frameTimes": "FrameTimes",  # How long its frames took.
    "queued": "int",  # Requests that wait to start.
    "tasks": "int",  # Commands that have started and not ended.
    "reactors": "int",  # Those of the tasks that act on each frame, such as moves.
    "scripts": "int",  # Scripts that are running or resident.
    "actors": "int",  # Its actors.
    "memoryBytes": "int",  # An estimate of its memory, with that of its scripts and without meshes that worlds share.
})

RequestCount = TypedDict("RequestCount", {
    "command": "str",  # The command, or `other` for installed, unknown and unreadable ones.
    "code": "str",  # `OK`, or the error code.
    "count": "int",  # How many, since the server started.
})

ServerStats = TypedDict("ServerStats", {
    "uptimeSeconds": "float",  # Real time since it started.
    "clients": "int",  # Connected clients.
    "memoryBytes": "int | None",  # The resident memory of its process, where the system tells.
    "isolatedRuns": "int",  # Isolated runs that are under way.
    "worlds": "list[WorldStats]",  # Each world that the caller may read.
    "requests": "list[RequestCount]",  # The requests of clients that were answered, by command and code.
})

WorldInfo = TypedDict("WorldInfo", {
    "name": "str",  # Its name.
    "frame": "int",  # Frames run since it was created.
    "clock": "ClockMode",  # What makes its frames run.
    "frameRate": "float",  # Frames per second of world time.
    "seed": "int",  # The seed that it was created with.
    "persistent": "bool",  # Whether it comes back after a restart.
})

WorldList = TypedDict("WorldList", {
    "worlds": "list[WorldInfo]",  # Each world, by name.
})

SourceFile = TypedDict("SourceFile", {
    "path": "str",  # Its path, with `/` between folders, from the same root as the scenario's `file`.
    "source": "str",  # Its text.
})

ScenarioInfo = TypedDict("ScenarioInfo", {
    "name": "str",  # The name to invoke it by.
    "hash": "str",  # A hash of its content.
    "size": "int",  # Its size as uploaded, in bytes.
})

RunReport = TypedDict("RunReport", {
    "outcome": "Outcome",  # How it ended.
    "result": "Any",  # What the script returned.
    "message": "str",  # Why it did not pass. Empty if it did.
    "location": "str | None",  # Where it failed, as `file:line`, if that is known.
    "expected": NotRequired["str | None"],  # What a failed assertion wanted.
    "actual": NotRequired["str | None"],  # What a failed assertion got.
    "stack": NotRequired["str | None"],  # The script's call stack at the failure, if that is known.
    "limit": NotRequired["str | None"],  # The limit that ended it: `fuel`, `memory`, `stack`, `table` or `output`.
    "frames": "int",  # Frames that ran from its start to its end.
    "seed": "int",  # The seed that it ran with.
    "logs": "list[str]",  # The lines that it logged.
    "stateHash": "str",  # The world's state hash, as the script left it.
})

InstalledScenario = TypedDict("InstalledScenario", {
    "commands": "list[str]",  # The names of the commands that it registered.
})

ScenarioList = TypedDict("ScenarioList", {
    "scenarios": "list[ScenarioInfo]",  # Each scenario, by name.
})

Subscribed = TypedDict("Subscribed", {
    "subscription": "int",  # Its id, for `Unsubscribe`.
})

SceneView = TypedDict("SceneView", {
    "motions": "bytearray",  # Eleven little-endian 64-bit floats for each actor: its id, location, rotation as a quaternion, and velocity.
    "actors": "Any",  # With `describe`, a list of each actor's id and its fields. The field `parts` has its shapes, in a form that any release may change.
    "meshes": "Any",  # An object of the meshes that were asked for, in base64, as far as they fit into 32 MiB.
})

TakenErrors = TypedDict("TakenErrors", {
    "errors": "list[str]",  # The first 100 that were logged while no script ran, and that no client expected.
    "missing": "list[str]",  # The texts that clients gave to `ExpectError` in vain.
})

SavedState = TypedDict("SavedState", {
    "state": "bytearray",  # Versioned, checksummed bytes that need no other file.
})

FirstHits = TypedDict("FirstHits", {
    "hits": "list[Hit | None]",  # For each one, in order, its hit or null.
    "actor": "NDArray[np.int64]",  # (rays,), and 0 for a miss
    "distance": "NDArray[np.float64]",  # (rays,), and infinite for a miss
    "point": "NDArray[np.float64]",  # (rays, 3), and NaN for a miss
    "normal": "NDArray[np.float64]",  # (rays, 3), and NaN for a miss
})

AllHits = TypedDict("AllHits", {
    "hits": "list[list[Hit]]",  # For each ray, in order, one hit for each actor, nearest first.
    "ray": "NDArray[np.int64]",  # (hits,): the index of each hit's ray
    "actor": "NDArray[np.int64]",  # (hits,)
    "distance": "NDArray[np.float64]",  # (hits,)
    "point": "NDArray[np.float64]",  # (hits, 3)
    "normal": "NDArray[np.float64]",  # (hits, 3)
})

FanHits = TypedDict("FanHits", {
    "distances": "bytearray",  # Little-endian f32, in cm. It is infinity where a ray met nothing.
    "actors": "bytearray",  # Little-endian u64: the actor's id, or 0.
})

VoxelGrid = TypedDict("VoxelGrid", {
    "bits": "NDArray[np.uint8]",  # packed
    "occupied": "int",  # How many bits are set.
    "grid": "NDArray[np.bool_]",  # the shape of `counts`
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
    "color": NotRequired["Any"],  # uint8, (height, width, 4); or bytes, if a file's encoding was asked for
    "depth": NotRequired["NDArray[np.float32]"],  # (height, width)
    "far": "float",  # The camera's `camera.far` property, in cm.
    "segmentation": NotRequired["NDArray[np.uint32]"],  # (height, width)
    "actors": "list[int]",  # With `segmentation` or `labels`: the visible actors, oldest first.
    "boxes": "list[ImageBox]",  # With `segmentation` or `labels`: each visible actor's box, in the order of `actors`.
    "normals": NotRequired["NDArray[np.float32]"],  # (height, width, 3)
    "mask": NotRequired["NDArray[np.uint8]"],  # (height, width)
})

SnapshotList = TypedDict("SnapshotList", {
    "snapshots": "list[Snapshot]",  # One for each camera, in order.
})

PictureBatch = TypedDict("PictureBatch", {
    "count": "int",  # How many pictures.
    "width": "int",  # In pixels.
    "height": "int",  # In pixels.
    "color": NotRequired["NDArray[np.uint8]"],  # (count, height, width, 3)
    "depth": NotRequired["NDArray[np.float32]"],  # (count, height, width)
    "mask": NotRequired["NDArray[np.uint8]"],  # (count, height, width)
})

ScreenPicture = TypedDict("ScreenPicture", {
    "width": "int",  # In pixels.
    "height": "int",  # In pixels.
    "color": "bytearray",  # A PNG.
})

ActorPoses = TypedDict("ActorPoses", {
    "locations": "NDArray[np.float64]",  # (actors, 3)
    "quaternions": "NDArray[np.float64]",  # (actors, 4)
    "rotations": "NDArray[np.float64]",  # (actors, 3), if it was asked for
    "velocities": "NDArray[np.float64]",  # (actors, 3), if it was asked for
})

MoveOutcomes = TypedDict("MoveOutcomes", {
    "reached": "NDArray[np.bool_]",  # (actors,)
    "locations": "NDArray[np.float64]",  # (actors, 3)
    "hits": "NDArray[np.int64]",  # (actors,), and 0 where nothing blocked it
})

__all__ = [
    "ActorRef",
    "VectorInput",
    "ErrorCode",
    "ClockMode",
    "Language",
    "Outcome",
    "Facing",
    "Hand",
    "ObjectType",
    "ProbeShape",
    "ImageEncoding",
    "MouseButton",
    "TextMatch",
    "JointKind",
    "Greeting",
    "SignedIn",
    "CommandInfo",
    "CommandList",
    "FrameTimes",
    "WorldStats",
    "RequestCount",
    "ServerStats",
    "BatchItem",
    "BatchResults",
    "TaskInfo",
    "TaskList",
    "FrameReached",
    "WorldInfo",
    "WorldList",
    "SourceFile",
    "ScenarioInfo",
    "RunReport",
    "InstalledScenario",
    "ScenarioList",
    "Subscribed",
    "SceneView",
    "Event",
    "TakenErrors",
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
