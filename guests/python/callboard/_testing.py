"""Assertions that wait in world time, conditions to go with them, and snapshots."""

import ast
import contextlib
import dis
import inspect
import itertools
import linecache
import math
import pprint
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from types import FrameType
from typing import Any

from . import _asserts, _loop, _unused, vec
from ._actor import Actor
from ._errors import CommandError, Mismatch
from ._host import Reply, ask, caller, fail
from ._world import ScriptWorld, current, world

Check = Callable[[], Any]
Place = Actor | int | str | Sequence[float]


def _attempt(check: Check) -> tuple[Any, Exception | None]:
    """Tries a check once. Gives its value, and the reason why it does not hold, if it does not."""
    if not callable(check) or inspect.isgeneratorfunction(check):
        raise TypeError(f"a check must be a plain function, such as a lambda, not {check!r}")
    # Another check may run while this one waits for a frame, and must not count for it.
    outer, _asserts.count = _asserts.count, 0
    try:
        with _unused.in_check(), _counting_assert_methods(check):
            value = check()
        # A handle is made without looking, and says nothing by being there.
        if isinstance(value, Actor):
            value.get_state()
    except AssertionError as error:
        return None, error
    except CommandError as error:
        # An actor that is not there yet is a condition that does not hold yet.
        if error.code != "NOT_FOUND":
            raise
        return None, error
    finally:
        asserted, _asserts.count = _asserts.count, outer
    if hasattr(value, "__await__") or inspect.isgenerator(value):
        raise TypeError("a check must be a plain function that gives a value, not an async one or a generator")
    if inspect.isroutine(value):
        raise TypeError(f"{_quote(check)} gave a function, which is always true; call it")
    if isinstance(value, Iterator):
        raise TypeError(f"{_quote(check)} gave an iterator, which is always true; make a list of it")
    # One that returns nothing holds only if it asserted something.
    if value or (value is None and (asserted or _has_plain_assert(check))):
        return value, None
    return None, _Falsy(check, value)


@contextlib.contextmanager
def _counting_assert_methods(check: Check) -> Iterator[None]:
    """Those of unittest and of mocks, for a check that names one."""
    code = getattr(check, "__code__", None)
    if not code or not any(name.startswith("assert") for name in [code.co_name, *code.co_names]):
        yield
        return

    def count(frame: FrameType, event: str, _: object) -> None:
        if event == "call" and frame.f_code.co_name.startswith("assert"):
            _asserts.count += frame.f_globals.get("__name__", "").startswith("unittest.")

    usual = sys.getprofile()
    sys.setprofile(count)
    try:
        yield
    finally:
        sys.setprofile(usual if callable(usual) else None)


def _has_plain_assert(check: Check) -> bool:
    """Outside a script, asserts are not ours to count: Python or pytest has compiled them."""
    code = getattr(check, "__code__", None)
    if code is None or isinstance(current(), ScriptWorld):
        return False
    return any(
        step.opname == "LOAD_ASSERTION_ERROR" or "AssertionError" in step.argrepr for step in dis.get_instructions(code)
    )


def _cannot_return(check: Check) -> bool:
    """Unlike `lambda: table.get(key)`, which may well give None."""
    if not inspect.isfunction(check):
        return False
    steps = list(dis.get_instructions(check))
    return all(
        (step.opname == "RETURN_CONST" and step.argval is None)
        or (before.opname == "LOAD_CONST" and before.argval is None and not step.is_jump_target)
        for before, step in itertools.pairwise(steps)
        if step.opname in ("RETURN_VALUE", "RETURN_CONST")
    )


def _seconds(value: float, name: str) -> float:
    if not isinstance(value, int | float) or not value >= 0:
        raise TypeError(f"`{name}` must be a number of seconds, from 0 up, not {value!r}")
    return value


class _Falsy(Mismatch):
    """Quotes its check only if it is shown, since most are just one more frame of waiting."""

    def __init__(self, check: Check, value: Any) -> None:
        super().__init__("", "a true value", repr(value))
        self.check = check

    def __str__(self) -> str:
        return f"{_quote(self.check)} gave {self.actual}"


def _quote(check: Check) -> str:
    code = getattr(check, "__code__", None)
    if code and code.co_name == "<lambda>":
        for node in ast.walk(ast.parse("".join(linecache.getlines(code.co_filename)))):
            if isinstance(node, ast.Lambda) and node.lineno == code.co_firstlineno:
                return f"`{ast.unparse(node.body)}`"
    return f"`{getattr(check, '__name__', check)}`"


def _because(context: str, reason: Exception) -> Mismatch:
    values = (reason.expected, reason.actual) if isinstance(reason, Mismatch) else _asserts.compared or (None, None)
    return Mismatch(f"{context}: {reason}", *values)


def _each_frame(seconds: float) -> Iterator[None]:
    last = world.frames + _loop.frames_in(seconds, world.frame_rate)
    yield
    while world.frames < last:
        world.wait_frames()
        yield


def eventually(check: Check, *, within: float = 10) -> Any:
    """Tries `check` on each frame until it holds, and gives its value. Fails after `within` seconds."""
    reason: Exception | None = None
    _asserts.count += 1
    for _ in _each_frame(_seconds(within, "within")):
        value, reason = _attempt(check)
        if reason is None:
            return value
    assert reason
    raise _because(f"still not so after {within:g} s", reason)


def _keep(judge: Callable[[str], None], during: float | None) -> None:
    start = world.time

    def judge_now() -> None:
        judge(f"{world.time - start:.3g} s")

    if during is not None:
        _asserts.count += 1
        for _ in _each_frame(_seconds(during, "during")):
            judge_now()
        return
    if not isinstance(current(), ScriptWorld):
        raise TypeError("only a script can check beside the rest of a test; a client has to give `during`")
    origin = caller()

    def on_frame(_: Reply) -> None:
        try:
            judge_now()
        except Exception as error:
            vars(error)["_origin"] = origin
            fail(error)
        _loop.start("WaitFrames", None, None, on_frame)

    on_frame({})


def always(check: Check, *, during: float | None = None) -> None:
    """`check` must hold on each frame: for `during` seconds, or else beside the rest of the test."""

    def judge(elapsed: str) -> None:
        if reason := _attempt(check)[1]:
            raise _because(f"stopped being so after {elapsed}", reason)

    _keep(judge, during)


def never(check: Check, *, during: float | None = None) -> None:
    """`check` must hold on no frame: for `during` seconds, or else beside the rest of the test."""

    def judge(elapsed: str) -> None:
        reason = _attempt(check)[1]
        # A mistyped name would otherwise make this pass for ever.
        if isinstance(reason, CommandError):
            raise reason
        if isinstance(reason, _Falsy) and reason.actual == "None" and _cannot_return(check):
            raise TypeError(f"{_quote(check)} returns nothing, so it could never hold")
        if reason is None:
            raise Mismatch(f"{_quote(check)} became so after {elapsed}", "never", f"after {elapsed}")

    _keep(judge, during)


def _point(place: Place) -> Sequence[float]:
    place = world.actor(place) if isinstance(place, int | str) else place
    return place.location if isinstance(place, Actor) else place


def near(subject: Place, target: Place, tolerance: float = 10) -> bool:
    """Whether two actors or points are within `tolerance` cm of each other now."""
    return vec.distance(_point(subject), _point(target)) <= tolerance


def inside(subject: Place, region: Actor | int | str | Mapping[str, Any]) -> bool:
    """Whether an actor or point is now inside an actor's bounds, or a box of `min` and `max`."""
    box = region if isinstance(region, Mapping) else world.get_actor_state(region)["bounds"]
    return all(low <= at <= high for low, at, high in zip(box["min"], _point(subject), box["max"], strict=True))


def raises(wanted: str | type[BaseException]) -> contextlib.AbstractContextManager[None]:
    """The block must raise this kind of exception, or a command's error with this code."""
    _unused.must_use(token := object(), "`raises` checks nothing without a block; write `with raises(...):`")
    return _raising(wanted, token)


@contextlib.contextmanager
def _raising(wanted: str | type[BaseException], token: object) -> Iterator[None]:
    _unused.used(token)
    name = wanted if isinstance(wanted, str) else wanted.__name__
    kind = CommandError if isinstance(wanted, str) else wanted
    try:
        yield
    except kind as error:
        if isinstance(error, CommandError) and isinstance(wanted, str) and error.code != wanted:
            raise Mismatch(f"expected {name}, but got {error}", name, error.code) from error
    else:
        raise Mismatch(f"expected {name}, but nothing was raised", name, "no error")


def _snapshot(kind: str, **parameters: Any) -> None:
    _asserts.count += 1
    try:
        ask(kind, **parameters)
    except CommandError as error:
        details = error.data if isinstance(error.data, dict) else {}
        raise Mismatch(error.message, details.get("expected"), details.get("actual")) from None


def _fits_json(value: Any) -> bool:
    """Whether JSON can tell it from other values. What is of no kind here is left to the encoder."""
    if isinstance(value, dict):
        return all(isinstance(name, str) and _fits_json(item) for name, item in value.items())
    if isinstance(value, list | tuple):
        return all(map(_fits_json, value))
    if isinstance(value, int | float):
        return math.isfinite(value) if isinstance(value, float) else abs(value) <= 1 << 53
    return not isinstance(value, bytes | bytearray | set | frozenset)


def match_snapshot(name: str, value: Any) -> None:
    """Compares a value with the test's stored snapshot of that name."""
    if not _fits_json(value):
        value = {"$serialized": pprint.pformat(value).splitlines()}
    _snapshot("checkValue", name=name, value=value)


def match_picture(
    name: str,
    picture: Mapping[str, Any] | bytes | str,
    *,
    tolerance: float = 0,
    threshold: float = 0,
    mask: Sequence[Mapping[str, float]] = (),
) -> None:
    """Compares what `CaptureSnapshot` or `Screenshot` gave, or a PNG, with the test's stored picture of that name.

    `tolerance` is the share of the pixels that may differ, and `threshold` how far a colour may be off before its pixel
    does, both from 0 to 1. The rectangles of `mask` are left out.
    """
    png = picture["color"] if isinstance(picture, Mapping) else picture
    _snapshot("checkPicture", name=name, png=png, tolerance=tolerance, threshold=threshold, mask=mask)
