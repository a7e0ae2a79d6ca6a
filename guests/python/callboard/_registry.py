"""The tests and commands that a file declares, and the decorators that shape them."""

import functools
import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

before: list[Callable[[], Any]] = []
after: list[Callable[[], Any]] = []
# Each command's handler, description and parameter schema.
commands: dict[str, tuple[Callable[[Any], Any], str, dict[str, Any] | None]] = {}


@dataclass
class Test:
    name: str
    # Gives the function to run; for a class, that needs an instance.
    bind: Callable[[], Callable[..., Any]]
    code: Any
    settings: dict[str, Any]
    values: tuple[Any, ...] = field(default=())


def _setting(name: str, value: Any) -> Callable[[Function], Function]:
    def decorate(target: Function) -> Function:
        setattr(target, "_callboard", {**_settings(target), name: value})  # noqa: B010
        return target

    return decorate


def _settings(target: Any) -> dict[str, Any]:
    return getattr(target, "_callboard", {})


def level(path: str) -> Callable[[Function], Function]:
    """Runs a test, or a class of them, in this level."""
    return _setting("level", path)


def skip(reason: str = "skipped", *, when: bool = True) -> Callable[[Function], Function]:
    """Leaves a test, or a class of them, out."""
    if not isinstance(reason, str):
        raise TypeError('`skip` needs a reason, as in @skip("not built yet")')
    return _setting("skip", reason if when else None)


def cases(*rows: Any) -> Callable[[Function], Function]:
    """Makes one test of each row. A tuple is several arguments."""
    return _setting("cases", [row if isinstance(row, tuple) else (row,) for row in rows])


def before_each(hook: Function) -> Function:
    """Runs a function before each test."""
    before.append(hook)
    return hook


def after_each(hook: Function) -> Function:
    """Runs a function after each test, whether it passed or not."""
    after.append(hook)
    return hook


def command(
    name: str,
    handler: Callable[[Any], Any] | None = None,
    *,
    description: str | None = None,
    parameters: dict[str, Any] | None = None,
) -> Any:
    """Offers a command once the script is installed. Without `handler` it is a decorator."""
    if handler is None:
        return functools.partial(command, name, description=description, parameters=parameters)
    if name in commands:
        raise ValueError(f"there are two commands named {name!r}")
    commands[name] = (handler, description or inspect.getdoc(handler) or "", parameters)
    return handler


def find_tests(namespace: dict[str, Any]) -> Iterator[Test]:
    """Functions named `test_*`, at the top level and in classes named `Test*`, in the order of the file."""
    for name, value in list(namespace.items()):
        if name.startswith("test_") and inspect.isfunction(value):
            yield from _expand(Test(name, functools.partial(namespace.__getitem__, name), value, _settings(value)))
        elif name.startswith("Test") and inspect.isclass(value):
            for method, function in inspect.getmembers(value, inspect.isfunction):
                if method.startswith("test_"):
                    settings = {**_settings(value), **_settings(function)}
                    yield from _expand(
                        Test(f"{name}.{method}", functools.partial(_bound, value, method), function, settings)
                    )


def _bound(owner: type, method: str) -> Any:
    instance = owner()
    if hasattr(instance, "setup_method"):
        before.append(instance.setup_method)
    if hasattr(instance, "teardown_method"):
        after.append(instance.teardown_method)
    return getattr(instance, method)


def _expand(test: Test) -> Iterator[Test]:
    if "cases" not in test.settings:
        yield test
    for row in test.settings.get("cases", []):
        yield Test(f"{test.name}[{', '.join(map(repr, row))}]", test.bind, test.code, test.settings, row)
