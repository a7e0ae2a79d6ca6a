"""`world`: every command by name and as a method, blocking or awaitable."""

import asyncio
from collections.abc import Sequence
from typing import Any

from . import _loop
from ._actor import Actor
from ._errors import CommandError
from ._host import Reply, ask, caller, unwrap
from .generated.commands import AsyncWorldCommands, WorldCommands

# Errors of started commands that nothing has waited for yet.
unseen_errors: dict["Task", CommandError] = {}


def _error(reply: Reply, origin: Any) -> CommandError:
    error = CommandError(**reply["error"])
    vars(error)["_origin"] = origin
    return error


class Task:
    """A command that runs while the script goes on."""

    def __init__(self, command: str, parameters: Any, timeout: float | None) -> None:
        self._reply: Reply | None = None
        self._origin = caller()
        self._id = _loop.start(command, parameters, timeout, self._end)

    def _end(self, reply: Reply) -> None:
        self._reply = reply
        if "error" in reply:
            unseen_errors[self] = _error(reply, self._origin)

    @property
    def done(self) -> bool:
        """Whether it has ended."""
        _loop.catch_up()
        return self._reply is not None

    def wait(self) -> Any:
        """Blocks until it ends. Gives its result or raises its error."""
        while self._reply is None:
            _loop.turn()
        unseen_errors.pop(self, None)
        return unwrap(self._reply)

    def cancel(self) -> None:
        """Ends it if it still runs. `wait` then raises `CANCELLED`."""
        _loop.forget(self._id)
        unseen_errors.pop(self, None)
        self._reply = self._reply or {"error": {"code": "CANCELLED", "message": "the script cancelled it"}}


class AsyncWorld(AsyncWorldCommands):
    """The commands as futures. Each starts when it is called, so `asyncio.gather` runs them side by side."""

    def call(self, command: str, parameters: Any = None, *, timeout: float | None = None) -> asyncio.Future[Any]:
        """Starts any command by name."""
        future: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
        origin = caller()

        def end(reply: Reply) -> None:
            if future.cancelled():
                return
            if "error" in reply:
                future.set_exception(_error(reply, origin))
            else:
                future.set_result(reply["data"])

        task = _loop.start(command, parameters, timeout, end)
        if task is not None:
            future.add_done_callback(lambda _: _loop.forget(task))
        return future


class World(WorldCommands):
    """The world that the script runs in. Its methods block; those of `aio` are awaited."""

    aio = AsyncWorld()

    def call(self, command: str, parameters: Any = None, *, timeout: float | None = None) -> Any:
        """Runs any command by name. `timeout` is in seconds of world time."""
        return _loop.run(command, parameters, timeout)

    def start(self, command: str, parameters: Any = None, *, timeout: float | None = None) -> Task:
        """Starts any command by name, and goes on."""
        return Task(command, parameters, timeout)

    def sleep(self, seconds: float) -> None:
        """Lets world time pass, as `time.sleep` does."""
        _loop.sleep(seconds)

    @property
    def frames(self) -> int:
        """Frames run since the script started."""
        return int(ask("clock")["frames"])

    @property
    def frame_rate(self) -> float:
        """Frames per second of world time."""
        return float(ask("clock")["frameRate"])

    @property
    def time(self) -> float:
        """Seconds of world time since the script started."""
        return self.frames / self.frame_rate

    def actor(self, ref: int | str, arena: int | None = None) -> Actor:
        """A handle on the actor of this id, name or path."""
        return Actor(self, ref, arena)

    def spawn(self, class_: str, location: Sequence[float], **options: Any) -> Actor:
        """Spawns an actor and gives a handle on it."""
        spawned = self.call("SpawnActor", {"class": class_, "location": location, **options})
        return self.actor(spawned["actor"], options.get("arena"))

    def find(self, **query: Any) -> list[Actor]:
        """Handles on the actors that match a `QueryState`."""
        return [self.actor(state["id"], query.get("arena")) for state in self.call("QueryState", query)["actors"]]


world = World()
