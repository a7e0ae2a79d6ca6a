"""What Callboard offers to Python on either side of the sandbox. Inside it, this file is the package's `__init__`."""

from . import errors, types, vec
from ._actor import Actor, AsyncActor
from ._errors import CommandError
from ._expect import Expectation, expect
from ._explore import distinguish, explore, sometimes
from ._marks import after_each, before_each, cases, level, skip
from ._registry import command
from ._testing import always, eventually, inside, match_picture, match_snapshot, near, never, raises
from ._ui import Locator, ui
from ._world import AsyncWorld, Task, World, world

__all__ = [
    "Actor",
    "AsyncActor",
    "AsyncWorld",
    "CommandError",
    "Expectation",
    "Locator",
    "Task",
    "World",
    "after_each",
    "always",
    "before_each",
    "cases",
    "command",
    "distinguish",
    "errors",
    "eventually",
    "expect",
    "explore",
    "inside",
    "level",
    "match_picture",
    "match_snapshot",
    "near",
    "never",
    "raises",
    "skip",
    "sometimes",
    "types",
    "ui",
    "vec",
    "world",
]
