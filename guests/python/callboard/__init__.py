"""Callboard's SDK for Python scenarios, which run inside the sandbox."""

from . import vec
from ._actor import Actor, AsyncActor
from ._errors import CommandError
from ._registry import after_each, before_each, cases, command, level, skip
from ._testing import always, eventually, inside, match_picture, match_snapshot, near, never, raises
from ._world import AsyncWorld, Task, World, world

__all__ = [
    "Actor",
    "AsyncActor",
    "AsyncWorld",
    "CommandError",
    "Task",
    "World",
    "after_each",
    "always",
    "before_each",
    "cases",
    "command",
    "eventually",
    "inside",
    "level",
    "match_picture",
    "match_snapshot",
    "near",
    "never",
    "raises",
    "skip",
    "vec",
    "world",
]
