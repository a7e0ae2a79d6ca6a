"""An environment's script and its arenas on a server. The adapters differ only in how they present this."""

import contextlib
import difflib
import math
import os
import secrets
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._errors import CommandError
from .._sources import upload_level, upload_scenario
from .._world import Task
from ..client import ClientWorld
from ..client._open import open_world
from ..client._server import Server
from . import _spaces

PROTOCOL_VERSION = 1
SEEDS = 1 << 53
ANSWER_FIELDS = {"observations", "rewards", "terminated", "truncated", "infos"}
RENDER_MODES = ["rgb_array"]
RENDER_FPS = 10
PICTURE_SIDE = 640
OVERHEAD_FOV = 30


@dataclass
class Outcome:
    """What some arenas answered. Each array has a row for each, and a column for each agent if there are agents."""

    observations: Any
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    infos: list[dict[str, Any]]


class Arenas:
    def __init__(
        self,
        count: int,
        script: str | os.PathLike[str],
        level: str | os.PathLike[str],
        *,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        threads: int = 1,
        frame_rate: float | None = None,
        address: str | None = None,
        token: str | None = None,
        tls_ca: str | None = None,
        params: Mapping[str, Any] | None = None,
        default_params: Mapping[str, Any] | None = None,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"`render_mode` must be None or 'rgb_array', not {render_mode!r}")
        if count < 1 or threads < 1:
            raise ValueError(f"`num_envs` and `threads` must be at least 1, not {count} and {threads}")
        if max_episode_steps is not None and max_episode_steps < 1 and max_episode_steps != -1:
            raise ValueError(f"`max_episode_steps` must be at least 1, or -1 for no limit, not {max_episode_steps}")
        self._max_steps = max_episode_steps if max_episode_steps and max_episode_steps > 0 else math.inf
        # For each arena, the steps of its episode, or None before its first.
        self._steps: list[int | None] = [None] * count
        # For each arena, its world and its id there.
        self._places: list[tuple[ClientWorld, int]] = []
        self._undo = contextlib.ExitStack()
        try:
            server = None if address else Server([])
            access: dict[str, Any] = {"token": "" if server else token, "tls_ca": tls_ca}
            main = open_world(server.address if server else address or "", server=server, **access)
            self._undo.enter_context(main)
            # A name of its own, since uploading one again would restart it wherever it is installed.
            name = f"env-{secrets.token_hex(6)}"
            upload_scenario(main, name, Path(script))
            self._undo.callback(_quietly, main, "DeleteScenario", name)
            path = upload_level(main, level)
            for index, share in enumerate(np.array_split(range(count), min(threads, count))):
                main.create_world(f"{name}-{index}", frame_rate=frame_rate)
                self._undo.callback(_quietly, main, "DestroyWorld", f"{name}-{index}")
                world = self._undo.enter_context(open_world(main.address, world=f"{name}-{index}", **access))
                world.pid = main.pid
                world.install_scenario(name, params={**(default_params or {}), **(params or {})})
                self._places += [(world, arena) for arena in _load(world, path, len(share))]
            self._describe(self.world.call("DescribeEnv"))
            # For each arena and agent, whether it has been terminated in this episode, and whether truncated.
            self._ended = np.zeros((2, count, *self.columns), bool)
        except BaseException:
            self.close()
            raise

    def _describe(self, description: Any) -> None:
        with _blaming("DescribeEnv"):
            if description.get("version", PROTOCOL_VERSION) != PROTOCOL_VERSION:
                raise ValueError(f"this Callboard knows only `version` {PROTOCOL_VERSION}")
            self.agents: list[str] | None = description.get("agents")
            self.observation_space = _spaces.read_space(description["observation"])
            self.action_space = _spaces.read_space(description["action"])
            self._camera = description.get("camera") or {}
        # What one arena adds to the shape of an observation or an action.
        self.columns = (len(self.agents),) if self.agents else ()

    @property
    def world(self) -> ClientWorld:
        return self._places[0][0]

    def advance(
        self, seeds: Mapping[int, int], actions: Mapping[int, Any], options: Any = None
    ) -> list[tuple[list[int], Outcome]]:
        """Resets some arenas and steps others, by their indices, in one round trip."""
        if any(self._steps[index] is None for index in actions):
            raise CommandError("FAILED_PRECONDITION", "call `reset` before `step`")
        work: dict[ClientWorld, tuple[list[int], list[int]]] = {}
        for side, indices in enumerate([seeds, actions]):
            for index in indices:
                work.setdefault(self._places[index][0], ([], []))[side].append(index)
        started: list[tuple[Task, list[int], list[int]]] = []
        outcomes = []
        try:
            for world, (resets, steps) in work.items():
                started.append((self._start(world, resets, steps, seeds, actions, options), resets, steps))
            for task, resets, steps in started:
                answers = list(map(_data, task.wait()["results"]))[len(resets) :] if resets else [task.wait()]
                if resets:
                    outcomes.append((resets, self._read("ResetEnv", answers[0], resets)))
                if steps:
                    outcomes.append((steps, self._read("StepEnv", answers[-1], steps)))
        except BaseException:
            for task, *_ in started:
                task.cancel()
            raise
        return outcomes

    def _start(
        self,
        world: ClientWorld,
        resets: list[int],
        steps: list[int],
        seeds: Mapping[int, int],
        actions: Mapping[int, Any],
        options: Any,
    ) -> Task:
        rows = [actions[index] for index in steps]
        if self.agents and (has_ended := self._has_ended(steps)).any():
            rows = [_without(row, ended, None) for row, ended in zip(rows, has_ended, strict=True)]
        step = {"arenas": [self._places[index][1] for index in steps], "actions": rows}
        if not resets:
            return world.start("StepEnv", step)
        arenas, drawn = [self._places[index][1] for index in resets], [seeds[index] for index in resets]
        requests: list[tuple[str, Any]] = [
            *(("ResetArena", {"arena": arena, "seed": seed}) for arena, seed in zip(arenas, drawn, strict=True)),
            ("ResetEnv", {"arenas": arenas, "seeds": drawn, "options": options or {}}),
            *([("StepEnv", step)] if steps else []),
        ]
        return world.start("Batch", {"requests": [{"command": name, "parameters": it} for name, it in requests]})

    def _has_ended(self, indices: list[int]) -> NDArray[np.bool_]:
        return np.asarray(self._ended[:, indices].any(axis=0))

    def _read(self, command: str, answer: Any, indices: list[int]) -> Outcome:
        is_step, rows = command == "StepEnv", (len(indices), *self.columns)
        with _blaming(command):
            observations = _spaces.from_json(self.observation_space, answer["observations"], rows)
            if is_step and answer["rewards"] is None:
                raise ValueError("`rewards` is null")
            # An agent that has ended is paid nothing, whatever the script says of it.
            has_ended = self._has_ended(indices) if is_step and self.agents else np.zeros(rows, bool)
            paid = _paying(answer["rewards"], has_ended) if has_ended.any() else answer.get("rewards")
            rewards = np.where(has_ended, 0.0, _column("rewards", paid if is_step else None, np.float64, rows))
            terminated, truncated = (
                _column(name, answer.get(name) if is_step else None, np.bool_, rows)
                for name in ["terminated", "truncated"]
            )
            for name in answer.keys() - ANSWER_FIELDS:
                hint = "".join(f" (did you mean `{it}`?)" for it in difflib.get_close_matches(name, ANSWER_FIELDS, 1))
                warnings.warn(f"{command}: `{name}` is not a field of the answer and was ignored{hint}", stacklevel=2)
            infos = answer.get("infos") or [{} for _ in indices]
            if len(infos) != len(indices):
                raise ValueError("`infos` needs one object for each arena")
        for row, index in enumerate(indices):
            self._steps[index] = steps = (self._steps[index] or 0) + 1 if is_step else 0
            if steps >= self._max_steps:
                truncated[row] = True
        if self.agents:
            terminated, truncated = np.where(has_ended, self._ended[:, indices], [terminated, truncated])
            self._ended[:, indices] = terminated, truncated
        return Outcome(observations, rewards, terminated, truncated, infos)

    def render(self, index: int) -> NDArray[np.uint8]:
        """The camera is there only for the moment, so that watching changes nothing."""
        world, arena = self._places[index]
        camera = {"width": PICTURE_SIDE, "height": PICTURE_SIDE, **self._camera, "arena": arena}
        if "location" not in camera and "parent" not in camera:
            bounds = world.get_level_info(arena=arena)["bounds"]
            (x0, y0, _), (x1, y1, top) = bounds["min"], bounds["max"]
            height = top + max(x1 - x0, y1 - y0) / 2 / math.tan(math.radians(OVERHEAD_FOV / 2))
            camera |= {"location": [(x0 + x1) / 2, (y0 + y1) / 2, height], "rotation": [-90, 0, 0], "fov": OVERHEAD_FOV}
        made = world.call("CreateCamera", camera)["camera"]
        try:
            return np.ascontiguousarray(world.capture_snapshot(made)["color"][..., :3])
        finally:
            world.destroy_actor(made)

    def close(self) -> None:
        self._undo.close()


def draw_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(SEEDS))


def _quietly(world: ClientWorld, command: str, name: str) -> None:
    # A server that has gone has nothing left to tidy.
    with contextlib.suppress(CommandError):
        world.call(command, {"name": name}, wall_timeout=10)


def _load(world: ClientWorld, level: str, count: int) -> list[int]:
    """Side by side, so that a picture of the whole world shows them all."""
    arenas = [world.load_arena(level, {"location": [0, 0, 0]})["arena"]]
    bounds = world.get_level_info(arena=arenas[0])["bounds"]
    spacing = 1.1 * max(bounds["max"][axis] - bounds["min"][axis] for axis in (0, 1))
    for index in range(1, count):
        row, column = divmod(index, math.ceil(math.sqrt(count)))
        arenas.append(world.load_arena(level, {"location": [column * spacing, row * spacing, 0]})["arena"])
    return arenas


def _data(reply: dict[str, Any]) -> Any:
    if reply["status"] != "success":
        raise CommandError(reply["code"], reply["message"], reply.get("data"))
    return reply["data"]


def _paying(rewards: Sequence[Any], has_ended: NDArray[np.bool_]) -> list[Any]:
    """The reward of an agent that has ended may be null."""
    return [_without(row, ended, 0) for row, ended in zip(rewards, has_ended, strict=True)]


def _without(row: Any, has_ended: NDArray[np.bool_], stand_in: Any) -> Any:
    if not isinstance(row, list):
        return row
    return [stand_in if has else it for it, has in zip(row, has_ended, strict=True)]


def _column(name: str, values: Sequence[Any] | None, dtype: Any, rows: tuple[int, ...]) -> Any:
    """One value for an arena stands for each of its agents."""
    if values is None:
        return np.zeros(rows, dtype)
    if dtype is np.bool_ and not all(type(it) is bool for it in values):
        # JavaScript's `hit && hit.name === "Ball"` is null when there is no hit.
        values = [[bool(each) for each in it] if isinstance(it, list) else bool(it) for it in values]
    array = _spaces.exact_array(name, values, dtype)
    if array.shape == rows:
        return array
    if array.shape != rows[:1]:
        raise ValueError(f"`{name}` has the shape {array.shape}, but must have {rows}")
    return array.repeat(rows[1]).reshape(rows)


@contextlib.contextmanager
def _blaming(command: str) -> Iterator[None]:
    try:
        yield
    except (KeyError, ValueError, TypeError, AttributeError, OverflowError) as error:
        problem = f"{error} is missing" if isinstance(error, KeyError) else error
        raise CommandError("SCENARIO_FAILED", f"the environment's answer to {command} is wrong: {problem}") from None
