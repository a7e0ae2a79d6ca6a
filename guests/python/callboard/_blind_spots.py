"""Keeps a test from taking what the sandbox cannot see for something that is not there."""

import os
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from . import _host

# The modules that look at files on behalf of their caller.
LOOKING = ("os", "genericpath", "posixpath", "pathlib", "glob")


def is_asked_by_author(go_betweens: tuple[str, ...]) -> bool:
    """Whether the author's own code has called this one's caller, through none but these modules."""
    frame: FrameType | None = sys._getframe(2)
    while frame and f"{frame.f_globals.get('__name__')}.".startswith(tuple(f"{it}." for it in go_betweens)):
        # It makes a path absolute whether or not that is there.
        if frame.f_code.co_name == "realpath":
            return False
        frame = frame.f_back
    return frame is not None and frame.f_code.co_filename in _host.own_files


def watch_files() -> None:
    """`exists` and `glob` would say that there is nothing outside the granted folders."""
    stat, chdir = os.stat, os.chdir

    def is_granted(path: str) -> bool:
        try:
            stat(path)
        except OSError:
            return path != os.path.dirname(path) and is_granted(os.path.dirname(path))
        return True

    def guarded(look: Callable[..., Any]) -> Callable[..., Any]:
        def guard(path: Any = ".", **options: Any) -> Any:
            try:
                return look(path, **options)
            except OSError:
                if isinstance(path, int) or not is_asked_by_author(LOOKING):
                    raise
                if is_granted(os.path.abspath(shown := os.fsdecode(path))):
                    raise
            advice = "grant its folder with --dir, or under [[folders]] in callboard.toml"
            raise RuntimeError(f"the sandbox cannot tell what is at {shown!r}; {advice}")

        return guard

    def go_back(path: Any) -> None:
        # A test starts in `/`, which is not granted, and `monkeypatch` returns there when it ends.
        if path != "/" or sys._getframe(1).f_code.co_name != "undo":
            chdir(path)

    vars(os).update({name: guarded(getattr(os, name)) for name in ["stat", "lstat", "scandir"]}, chdir=go_back)
