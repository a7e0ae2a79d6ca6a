"""Finds what a test made and never used: a future that nothing awaited, or a method that was named and not called.

Either is true, and equals no value, so such a test could pass whatever the world is like. Outside a test, nothing here
does anything.
"""

import asyncio
import contextlib
import dis
import functools
import inspect
import re
import sys
import traceback
from collections.abc import Callable, Generator, Iterator
from types import FrameType
from typing import Any, NoReturn

from ._errors import Mismatch

# pytest leaves these frames out of a failure.
__tracebackhide__ = True

# The commands and methods that are called for their result alone.
READS = re.compile(r"^(get|query|list|find|describe|state_?hash|overlap)|trace$|to_?(world|local)$", re.IGNORECASE)

# Each thing's complaint and place, by its id.
Unused = dict[int, tuple[object, str, traceback.FrameSummary]]
# Those of the test that is running, and then of each check that is running inside it.
_scopes: list[Unused] = []
# The classes whose methods have to be called once they are named, and which methods those are.
_classes: list[tuple[type, re.Pattern[str]]] = []


def is_watching() -> bool:
    return bool(_scopes)


def must_use(thing: object, complaint: str) -> None:
    if not _scopes:
        return
    frame: FrameType = sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__name__", "").startswith(f"{__package__}."):
        frame = frame.f_back
    place = traceback.FrameSummary(frame.f_code.co_filename, frame.f_lineno, frame.f_code.co_name, lookup_line=False)
    _scopes[-1].setdefault(id(thing), (thing, complaint, place))


def used(thing: object) -> None:
    for scope in _scopes:
        scope.pop(id(thing), None)


@contextlib.contextmanager
def _scope(kind: type[Exception]) -> Iterator[None]:
    scope: Unused = {}
    _scopes.append(scope)
    try:
        yield
    finally:
        _scopes[:] = [it for it in _scopes if it is not scope]
    for _, complaint, place in scope.values():
        error = kind(complaint if sys.platform == "wasi" else f"{complaint} ({place.filename}:{place.lineno})")
        vars(error)["_origin"] = traceback.StackSummary.from_list([place])
        raise error


def in_test() -> contextlib.AbstractContextManager[None]:
    """Fails the block if it leaves anything unused."""
    while _classes:
        owner, names = _classes.pop()
        for name, method in list(vars(owner).items()):
            if inspect.isfunction(method) and name[0] != "_" and names.search(name):
                setattr(owner, name, _Method(method))
    return _scope(Mismatch)


def in_check() -> contextlib.AbstractContextManager[None]:
    """`eventually` and `never` would take an assertion's error for an answer."""
    return _scope(TypeError) if _scopes else contextlib.nullcontext()


def must_call(owner: type, names: re.Pattern[str] | None = None) -> None:
    """It takes effect at the first test, so that it slows no scenario down."""
    _classes.append((owner, names or re.compile("")))


def named(method: Callable[..., Any], name: str) -> Callable[..., Any]:
    """Gives a method that now has to be called."""

    def call(*arguments: Any, **keywords: Any) -> Any:
        used(method)
        return method(*arguments, **keywords)

    must_use(method, f"`{name}` is a method, and was not called; write `{name}()`")
    return call


class _Method:
    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        functools.update_wrapper(self, function)

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self._function(*arguments, **keywords)

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        method = self._function.__get__(instance, owner)
        if instance is None or not _scopes:
            return method
        # Mocks and debuggers look at methods too, but through `getattr`.
        frame = sys._getframe(1)
        is_named = dis.opname[frame.f_code.co_code[frame.f_lasti]] == "LOAD_ATTR"
        return named(method, self._function.__name__) if is_named else method


class Pending:
    """A command that has been started. Once it is taken for a value, it has to be waited for or cancelled."""

    _advice = "call its `wait()`"

    def _taken_for_a_value(self) -> None:
        must_use(self, f"a command that was only started is taken for its result; {self._advice}")

    def __bool__(self) -> bool:
        self._taken_for_a_value()
        return True

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Pending | asyncio.Future):
            self._taken_for_a_value()
        return self is other

    __hash__ = object.__hash__


class CommandFuture(Pending, asyncio.Future[Any]):
    _advice = "put `await` before it"

    def __await__(self) -> Generator[Any, None, Any]:
        used(self)
        return super().__await__()

    def __iter__(self) -> NoReturn:
        raise TypeError("a command's future holds no items; put `await` before it")

    def result(self) -> Any:
        used(self)
        return super().result()

    def exception(self) -> BaseException | None:
        used(self)
        return super().exception()

    def cancel(self, msg: Any = None) -> bool:
        used(self)
        return super().cancel(msg)

    def add_done_callback(self, callback: Any, /, **options: Any) -> None:
        used(self)
        super().add_done_callback(callback, **options)
