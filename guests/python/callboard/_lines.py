"""Tells the viewer which line of the author's code printed, sent a command, or asserted something that held."""

import builtins
import functools
import sys
from types import FrameType
from typing import Any

from . import _host

# Each costs a call to the host, so only a run's first prints and assertions get their line.
LINES_MAX = 2000

# Outside the sandbox there is no viewer to tell.
_left = {"here": 0, "held": 0, "trace": 0}


def start() -> None:
    _left.update(here=LINES_MAX, held=LINES_MAX)
    plain_print = builtins.print

    @functools.wraps(plain_print)
    def located_print(*values: Any, **options: Any) -> None:
        if options.get("file") in (None, sys.__stdout__, sys.__stderr__):
            _tell("here")
        plain_print(*values, **options)

    vars(builtins)["print"] = located_print


def trace_commands(count: int) -> None:
    """The next so many get their line, and so does a pause."""

    def trace(command: str) -> None:
        _left["trace"] += command == "PauseScript"
        _tell("trace")

    _left["trace"], _host.trace = count, trace if count else None


def held(text: str) -> None:
    _tell("held", text=text)


def _tell(call: str, **details: str) -> None:
    if _left[call] <= 0:
        return
    _left[call] -= 1
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_filename not in _host.own_files:
        frame = frame.f_back
    if frame:
        _host.ask(call, location=f"{frame.f_code.co_filename}:{frame.f_lineno}", **details)
