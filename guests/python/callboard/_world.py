"""`world`: every command by name and as a method, blocking or awaitable.

`World` is what both sides of the sandbox share. A script's is `ScriptWorld`, and a client's is in `client`.
"""

import asyncio
import re
import weakref
from collections.abc import AsyncIterator, Iterator, Sequence
from typing import Any

from . import _loop, _unused
from ._actor import Actor
from ._errors import CommandError
from ._host import Reply, ask, caller, unwrap
from .generated.commands import AsyncWorldCommands, WorldCommands
from .generated.errors import DeadlineExceeded
from .generated.types import Event

# Errors of started commands that nothing has waited for yet.
unseen_errors: dict["Task", CommandError] = {}
# The worlds that are open in this process. `world` stands for the last.
opened: list["weakref.ref[World]"] = []


class Task(_unused.Pending):
    """A command that runs while the program goes on."""

    @property
    def done(self) -> bool:
        """Whether it has ended."""
        raise NotImplementedError

    def wait(self) -> Any:
        """Blocks until it ends. Gives its result or raises its error."""
        raise NotImplementedError

    def cancel(self) -> None:
        """Ends it if it still runs. `wait` then raises `CANCELLED`."""
        raise NotImplementedError


def _event_request(names: Sequence[str], filters: dict[str, Any]) -> dict[str, Any]:
    request = {"events": names, **filters}
    _unused.must_use(request, "`events` waits only while it is looped over; use `for`, `next` or `list`")
    return request


class _EventCursor:
    """The `WaitForEvent` requests that follow one another in `events`."""

    def __init__(self, world: "World", during: float | None, parameters: dict[str, Any]) -> None:
        _unused.used(parameters)
        self._world = world
        self._end = None if during is None else world.time + during
        self.parameters = parameters

    @property
    def timeout(self) -> float | None:
        return None if self._end is None else max(0.0, self._end - self._world.time)

    def advance(self, event: Event) -> Event:
        self.parameters.pop("fresh", None)
        if self.parameters.get("since") is not None:
            self.parameters["since"] = event["seq"]
        return event

    def is_over(self) -> bool:
        return self.timeout is not None and self.timeout * self._world.frame_rate < 0.5


class AsyncWorld(AsyncWorldCommands):
    """The commands as futures. Each starts when it is called, so `asyncio.gather` runs them side by side."""

    def __init__(self, blocking: "World") -> None:
        self._blocking = blocking

    def call(
        self, command: str, parameters: Any = None, *, timeout: float | None = None, wall_timeout: float | None = None
    ) -> asyncio.Future[Any]:
        """Starts any command by name."""
        future = self._blocking._future(command, parameters, timeout, wall_timeout)
        if _unused.is_watching() and _unused.READS.search(command):
            _unused.must_use(future, f"`{command}` gave a future that nothing awaited; put `await` before it")
        return future

    def events(self, *names: str, during: float | None = None, **filters: Any) -> AsyncIterator[Event]:
        """The same as `World.events`, for `async for`."""
        return self._events(during, _event_request(names, filters))

    async def _events(self, during: float | None, request: dict[str, Any]) -> AsyncIterator[Event]:
        cursor = _EventCursor(self._blocking, during, request)
        while True:
            try:
                event = await self.call("WaitForEvent", cursor.parameters, timeout=cursor.timeout)
            except DeadlineExceeded:
                if cursor.is_over():
                    return
                raise
            yield cursor.advance(event)


class World(WorldCommands):
    """A world. Its methods block; those of `aio` are awaited.

    Each takes `timeout`, in seconds of world time, and `wall_timeout`, in real seconds. A script has no real time, so
    there the second does nothing.
    """

    def __init__(self) -> None:
        self.aio = AsyncWorld(self)

    def start(
        self, command: str, parameters: Any = None, *, timeout: float | None = None, wall_timeout: float | None = None
    ) -> Task:
        """Starts any command by name, and goes on."""
        raise NotImplementedError

    def _future(
        self, command: str, parameters: Any, timeout: float | None, wall_timeout: float | None
    ) -> asyncio.Future[Any]:
        raise NotImplementedError

    @property
    def frames(self) -> int:
        """Frames run since the script started, or the client connected."""
        raise NotImplementedError

    @property
    def frame_rate(self) -> float:
        """Frames per second of world time."""
        raise NotImplementedError

    @property
    def time(self) -> float:
        """Seconds of world time since the script started, or the client connected."""
        return self.frames / self.frame_rate

    def sleep(self, seconds: float) -> None:
        """Lets world time pass."""
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self.wait_frames(frames=_loop.frames_in(seconds, self.frame_rate))

    def pause(self) -> None:
        """Stops a test here under `callboard test --ui`, with the console open. Anywhere else it fails the test."""
        self.call("PauseScript")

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

    def events(self, *names: str, during: float | None = None, **filters: Any) -> Iterator[Event]:
        """The events of these names that `WaitForEvent` has not given yet, then new ones as frames run.

        It ends after `during` seconds of world time. `filters` are that command's: `actor`, `tag`, `fresh` and so on.
        """
        return self._events(during, _event_request(names, filters))

    def _events(self, during: float | None, request: dict[str, Any]) -> Iterator[Event]:
        cursor = _EventCursor(self, during, request)
        while True:
            try:
                event = self.call("WaitForEvent", cursor.parameters, timeout=cursor.timeout)
            except DeadlineExceeded:
                if cursor.is_over():
                    return
                raise
            yield cursor.advance(event)


def _error(reply: Reply, origin: Any) -> CommandError:
    error = CommandError(**reply["error"])
    vars(error)["_origin"] = origin
    return error


class _ScriptTask(Task):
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
        _unused.used(self)
        _loop.catch_up()
        return self._reply is not None

    def wait(self) -> Any:
        _unused.used(self)
        while self._reply is None:
            _loop.turn()
        unseen_errors.pop(self, None)
        return unwrap(self._reply)

    def cancel(self) -> None:
        _unused.used(self)
        _loop.forget(self._id)
        unseen_errors.pop(self, None)
        self._reply = self._reply or {"error": {"code": "CANCELLED", "message": "the script cancelled it"}}


class ScriptWorld(World):
    """The world that a script runs in."""

    def call(
        self, command: str, parameters: Any = None, *, timeout: float | None = None, wall_timeout: float | None = None
    ) -> Any:
        return _loop.run(command, parameters, timeout)

    def start(
        self, command: str, parameters: Any = None, *, timeout: float | None = None, wall_timeout: float | None = None
    ) -> Task:
        return _ScriptTask(command, parameters, timeout)

    def _future(
        self, command: str, parameters: Any, timeout: float | None, wall_timeout: float | None
    ) -> asyncio.Future[Any]:
        future = _unused.CommandFuture(loop=asyncio.get_running_loop())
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

    @property
    def frames(self) -> int:
        return int(ask("clock")["frames"])

    @property
    def frame_rate(self) -> float:
        return float(ask("clock")["frameRate"])


script_world = ScriptWorld()


def current() -> World:
    """The world that was opened last and is still open; failing that, the script's."""
    for reference in reversed(opened):
        if found := reference():
            return found
    return script_world


class _CurrentWorld(World):
    def call(
        self, command: str, parameters: Any = None, *, timeout: float | None = None, wall_timeout: float | None = None
    ) -> Any:
        return current().call(command, parameters, timeout=timeout, wall_timeout=wall_timeout)

    def start(
        self, command: str, parameters: Any = None, *, timeout: float | None = None, wall_timeout: float | None = None
    ) -> Task:
        return current().start(command, parameters, timeout=timeout, wall_timeout=wall_timeout)

    def _future(
        self, command: str, parameters: Any, timeout: float | None, wall_timeout: float | None
    ) -> asyncio.Future[Any]:
        return current()._future(command, parameters, timeout, wall_timeout)

    @property
    def frames(self) -> int:
        return current().frames

    @property
    def frame_rate(self) -> float:
        return current().frame_rate


world: World = _CurrentWorld()

for _class in World, WorldCommands, AsyncWorldCommands:
    _unused.must_call(_class, _unused.READS)
_unused.must_call(_ScriptTask, re.compile("wait"))
