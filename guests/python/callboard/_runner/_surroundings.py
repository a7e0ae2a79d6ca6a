"""Makes this process look like the sandbox to a scenario, and puts everything back afterwards.

Only the scenario's own code, and asyncio under it, gets world time: a debugger needs the real clock.
"""

import asyncio
import contextlib
import datetime
import os
import random
import sys
import threading
import time
import weakref
from collections.abc import Callable, Iterator
from typing import Any, TextIO

from .. import _host, _loop, _registry, _world
from .._modules import Bundle
from ._script_host import ScriptHost

# As in host/sandbox/src/wasi/clock.rs.
EPOCH_NANOSECONDS = 946_684_800 * 10**9
MONOTONIC_START_NANOSECONDS = 10**9
# What `random.Random()` draws to seed itself.
TWISTER_BYTES = 624 * 4

# The SDK keeps a script's state in its modules.
_one_at_a_time = threading.Lock()


class _Tee:
    """Lets output through, and keeps its lines for the report."""

    def __init__(self, stream: TextIO, lines: list[str], is_wanted: Callable[[], bool]) -> None:
        self._stream, self._lines, self._is_wanted = stream, lines, is_wanted
        self._partial = ""

    def write(self, text: str) -> int:
        if self._is_wanted():
            *whole, self._partial = (self._partial + text).split("\n")
            self._lines += whole
        return self._stream.write(text)

    def finish(self) -> None:
        self._lines += filter(None, [self._partial])

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextlib.contextmanager
def surroundings(host: ScriptHost, bundle: Bundle) -> Iterator[None]:
    thread = threading.get_ident()

    def on_its_thread() -> bool:
        return threading.get_ident() == thread

    def from_its_code() -> bool:
        return on_its_thread() and sys._getframe(2).f_code.co_filename in bundle.code

    def elapsed() -> int:
        return round(host.frames * 1e9 / host.frame_rate)

    with _one_at_a_time, contextlib.ExitStack() as undo:

        def replace(owner: Any, name: str, value: Any) -> None:
            undo.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, value)

        def divert(owner: Any, name: str, when: Callable[[], bool], ours: Callable[..., Any]) -> None:
            usual = getattr(owner, name)
            replace(owner, name, lambda *arguments: (ours if when() else usual)(*arguments))

        divert(time, "sleep", from_its_code, _world.script_world.sleep)
        starts = {"monotonic": MONOTONIC_START_NANOSECONDS, "perf_counter": MONOTONIC_START_NANOSECONDS}
        for clock, start in {"time": EPOCH_NANOSECONDS, **starts}.items():
            divert(time, f"{clock}_ns", from_its_code, lambda start=start: start + elapsed())
            divert(time, clock, from_its_code, lambda start=start: (start + elapsed()) / 1e9)
        replace(datetime, "datetime", _dates(from_its_code, lambda: (EPOCH_NANOSECONDS + elapsed()) / 1e9))
        replace(_loop.WorldLoop, "time", lambda _: (MONOTONIC_START_NANOSECONDS + elapsed()) / 1e9)
        for module in [asyncio, asyncio.events]:
            divert(module, "new_event_loop", on_its_thread, _loop.WorldLoop)

        divert(os, "urandom", on_its_thread, host.random_bytes)
        divert(random, "_urandom", on_its_thread, host.random_bytes)
        replace(random.Random, "seed", _seeding(on_its_thread, host.random_bytes))
        undo.callback(random.setstate, random.getstate())
        # The sandbox's interpreter seeds `random` once as it wakes, before the scenario's own seeding.
        host.random_bytes(TWISTER_BYTES)

        for name in ["stdout", "stderr"]:
            tee = _Tee(getattr(sys, name), host.logs, from_its_code)
            undo.callback(tee.finish)
            replace(sys, name, tee)
        replace(sys, "argv", sys.argv)
        replace(sys, "meta_path", list(sys.meta_path))
        undo.callback(_restore_modules, dict(sys.modules), bundle)
        replace(_host, "transport", host.exchange)
        reference = weakref.ref[_world.World](_world.script_world)
        _world.opened.append(reference)
        undo.callback(_world.opened.remove, reference)
        # A notebook's loop would refuse to let the scenario's run.
        undo.callback(asyncio._set_running_loop, asyncio._get_running_loop())
        asyncio._set_running_loop(None)
        undo.callback(_forget_script)
        yield


def _seeding(is_ours: Callable[[], bool], draw: Callable[[int], bytes]) -> Callable[..., None]:
    usual = random.Random.seed

    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        usual(self, int.from_bytes(draw(TWISTER_BYTES), "little") if a is None and is_ours() else a, version)

    return seed


def _dates(is_ours: Callable[[], bool], seconds: Callable[[], float]) -> type:
    usual = datetime.datetime

    class AnyDate(type):
        def __instancecheck__(cls, value: object) -> bool:
            return isinstance(value, usual)

    class WorldDate(usual, metaclass=AnyDate):  # type: ignore[valid-type, misc]
        @classmethod
        def now(cls, tz: datetime.tzinfo | None = None) -> Any:
            if not is_ours():
                return usual.now(tz)
            moment = usual.fromtimestamp(seconds(), tz or datetime.UTC)
            return moment if tz else moment.replace(tzinfo=None)

    return WorldDate


def _restore_modules(before: dict[str, Any], bundle: Bundle) -> None:
    for name, module in list(sys.modules.items()):
        loader = getattr(getattr(module, "__spec__", None), "loader", None)
        if getattr(loader, "bundle", None) is bundle or getattr(module, "__dict__", {}).get("__file__") in bundle.code:
            del sys.modules[name]
    sys.modules.update(before)


def _forget_script() -> None:
    if _loop.event_loop.cache_info().currsize:
        loop = _loop.event_loop()
        loop.set_exception_handler(lambda *_: None)
        loop.close()
        asyncio.set_event_loop(None)
        _loop.event_loop.cache_clear()
    collections: list[Any] = [_registry.commands, _loop.handlers]
    for collection in [*collections, _world.unseen_errors, _host.own_files]:
        collection.clear()
