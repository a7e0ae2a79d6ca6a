"""The decorators of tests. Each is a mark or a fixture of pytest's, so it means the same on either side.

pytest is imported only when one is used, since a scenario or a client needs none.
"""

import functools
import inspect
import itertools
import os
import sys
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any, TypeVar

from . import _loop

Function = TypeVar("Function", bound=Callable[..., Any])

# The parameter that carries a row of `cases`.
ROW = "callboard_row"

_hooks = itertools.count()


def level(path: str) -> Callable[[Function], Function]:
    """Runs a test, or a class of them, in this level."""
    import pytest

    if not isinstance(path, str | os.PathLike):
        raise TypeError('`level` needs a name or a path, as in @level("MyTestMap")')
    return lambda target: pytest.mark.usefixtures("world")(pytest.mark.callboard(level=os.fspath(path))(target))


def skip(reason: str = "skipped", *, when: bool = True) -> Callable[[Function], Function]:
    """Leaves a test, or a class of them, out."""
    import pytest

    if not isinstance(reason, str):
        raise TypeError('`skip` needs a reason, as in @skip("not built yet")')
    return pytest.mark.skipif(bool(when), reason=reason)


def row_name(row: tuple[Any, ...]) -> str:
    return ", ".join(map(repr, row))


def cases(*rows: Any) -> Callable[[Function], Function]:
    """Makes one test of each row. A tuple is several arguments. Parameters that a row leaves are fixtures."""
    import pytest

    if not rows:
        raise TypeError("`cases` was given no rows, so it would test nothing")
    whole = [row if isinstance(row, tuple) else (row,) for row in rows]

    def decorate(target: Any) -> Any:
        if not inspect.isclass(target):
            return pytest.mark.parametrize(ROW, whole, ids=row_name)(_taking_rows(target, max(map(len, whole))))
        for name, method in inspect.getmembers(target, inspect.isfunction):
            if name.startswith("test") and ROW not in inspect.signature(method).parameters:
                setattr(target, name, decorate(method))
        return target

    return decorate


def _taking_rows(test: Callable[..., Any], width: int) -> Callable[..., Any]:
    """Unlike `parametrize`, a row goes by position, and may fill parameters that have defaults."""
    if inspect.isgeneratorfunction(test) or inspect.isasyncgenfunction(test):
        raise TypeError(f"{test.__name__} cannot be a generator, since calling one runs none of it")
    parameters = list(inspect.signature(test).parameters.values())
    filled = [it for it in parameters if it.name not in ("self", "world") and it.kind != it.KEYWORD_ONLY][:width]
    left = [it for it in parameters if it not in filled and it.kind != it.VAR_KEYWORD]

    @functools.wraps(test)
    def with_row(*instance: Any, **fixtures: Any) -> Any:
        row = fixtures.pop(ROW)
        if len(row) > len(filled) or any(it.kind == it.VAR_POSITIONAL for it in filled):
            return _loop.complete(test(*instance, *row, **fixtures))
        named = {it.name: value for it, value in zip(filled, row, strict=False)}
        return _loop.complete(test(*instance, **named, **fixtures))

    vars(with_row)["__signature__"] = inspect.Signature([*left, inspect.Parameter(ROW, inspect.Parameter.KEYWORD_ONLY)])
    return with_row


def before_each(hook: Function) -> Function:
    """Runs a function before each test."""
    _add_fixture("1_before", hook, lambda: None)
    return hook


def after_each(hook: Function) -> Function:
    """Runs a function after each test, whether it passed or not."""
    _add_fixture("0_after", lambda: None, hook)
    return hook


def _add_fixture(stage: str, before: Callable[[], Any], after: Callable[[], Any]) -> None:
    import pytest

    for hook in before, after:
        if inspect.isgeneratorfunction(hook) or inspect.isasyncgenfunction(hook):
            raise TypeError(f"{hook.__name__} cannot be a generator; to yield, use @pytest.fixture(autouse=True)")

    def around(request: pytest.FixtureRequest) -> Iterator[None]:
        if "world" in request.fixturenames:
            request.getfixturevalue("world")
        _loop.complete(before())
        yield
        _loop.complete(after())

    # pytest sets them up in the order of their names, and a teardown runs only if its set-up did.
    name = f"_callboard_{stage}_{next(_hooks):06}"
    _importing_module(sys._getframe(2))[name] = pytest.fixture(around, autouse=True, name=name)


def _importing_module(caller: FrameType) -> dict[str, Any]:
    """The globals of the file that pytest is importing, also for a hook in a helper of that file."""
    frame: FrameType | None = caller
    found = caller
    while frame and not frame.f_globals.get("__name__", "").startswith(("_pytest.", f"{__package__}._pytest_")):
        found = frame if frame.f_code.co_name == "<module>" else found
        frame = frame.f_back
    return (found if frame else caller).f_globals
