"""What the interpreter calls: `prepare` once for each scenario, and `run` in each fresh instance."""

import asyncio
import contextlib
import functools
import gc
import inspect
import json
import marshal
import os
import posixpath
import random
import sys
import time
from collections.abc import Awaitable, Callable
from types import ModuleType
from typing import Any

from . import _lines, _loop, _registry
from ._errors import CommandError
from ._host import ask, describe, fail
from ._modules import Bundle, Importer, compile_file
from ._world import unseen_errors, world

Namespace = dict[str, Any]


class Refused(Exception):
    """The entry does not compile. Its text is the failure, as JSON."""


def adapt_standard_library() -> None:
    """Puts asyncio and sleeping on the world's tasks, and makes errors in finalisers count."""
    for module in [asyncio, asyncio.events]:
        vars(module)["new_event_loop"] = _loop.WorldLoop
    vars(time)["sleep"] = world.sleep
    sys.unraisablehook = lambda unraisable: fail(unraisable.exc_value or RuntimeError(unraisable.err_msg))
    # Otherwise the collector would visit, and so copy, all the memory that instances share.
    gc.collect()
    gc.freeze()


def prepare(load: Callable[[str], str]) -> bytes:
    entry, *others = ask("sources")
    text = load(entry)
    try:
        bundle: Bundle = {entry: (text, compile_file(entry, text))}
    except SyntaxError as error:
        place = f"{entry}:{error.lineno or 1}:{error.offset or 1}"
        raise Refused(json.dumps({"message": f"{type(error).__name__}: {error.msg}", "location": place})) from None
    except (RecursionError, MemoryError):
        raise Refused(json.dumps({"message": f"{entry} is nested too deeply"})) from None
    for path in others:
        text = load(path)
        bundle[path] = (text, None)
        # It may never be imported. If it is, compiling it again raises this error at the import.
        with contextlib.suppress(SyntaxError, RecursionError, MemoryError):
            bundle[path] = (text, compile_file(path, text))
    return marshal.dumps(bundle)


def run(image: bytes) -> None:
    for stream in [sys.stdout, sys.stderr]:
        stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True, write_through=True)  # type: ignore[union-attr]
    _lines.start()
    execute(marshal.loads(image))


def execute(bundle: Bundle) -> None:
    """Does what the host asks of a scenario, and tells it how that ended."""
    try:
        result = _run(bundle)
        _wind_up()
    except SystemExit as leaving:
        if leaving.code:
            fail(leaving)
        result = None
    except BaseException as error:
        fail(error)
    try:
        ask("finish", result=result)
    except (TypeError, CommandError) as error:
        fail(error, "the script's result cannot be written as JSON: ")


def _run(bundle: Bundle) -> Any:
    random.seed(os.urandom(16))
    path = next(iter(bundle))
    launch = ask("entry")
    sys.argv = [path]
    importer = Importer(bundle, path)
    sys.meta_path.insert(0, importer)

    # A file with `main` is called, so its `if __name__ == "__main__"` must not call it as well.
    code = bundle[path][1]
    bare = launch["entry"] == "main" and code is not None and not _defines_main(code)
    module = ModuleType("__main__" if bare else posixpath.basename(path).removesuffix(".py"))
    if bare or module.__name__ not in sys.modules:
        sys.modules[module.__name__] = module
    importer.execute(module, path)

    namespace = vars(module)
    match launch["entry"]:
        case "list-tests":
            return [_listing(test) for test in _registry.find_tests(namespace)]
        case "test":
            return _run_test(namespace, launch["test"])
        case "resident":
            return _serve(namespace)
        case _ if "main" not in namespace and list(_registry.find_tests(namespace)):
            return ask("fail", message=f"{path} has tests but no main function; try `callboard test`")
        case _:
            return _complete(_call(namespace["main"])) if "main" in namespace and not bare else None


def _defines_main(code: Any) -> bool:
    return "main" in code.co_names


def _call(function: Callable[..., Any]) -> Any:
    """Calls `main` or a test, with `params` if it takes them."""
    return function(ask("params")) if inspect.signature(function).parameters else function()


@functools.cache
def _event_loop() -> asyncio.AbstractEventLoop:
    loop = _loop.WorldLoop()
    asyncio.set_event_loop(loop)
    return loop


def _complete(result: Any) -> Any:
    return _event_loop().run_until_complete(result) if inspect.isawaitable(result) else result


def _wind_up() -> None:
    """Fails on any error that nothing has looked at."""
    _loop.catch_up()
    for error in unseen_errors.values():
        fail(error, "a command that nothing waited for failed: ")
    if _loop.WorldLoop.was_used:
        # A future reports an error that was never retrieved only when it is freed, which some never are.
        for item in gc.get_objects():
            if issubclass(type(item), asyncio.Future) and item._log_traceback and _is_ours(item):
                fail(item.exception() or RuntimeError(), "an error that nothing waited for: ")


def _is_ours(future: asyncio.Future[Any]) -> bool:
    return isinstance(future.get_loop(), _loop.WorldLoop)


def _listing(test: _registry.Test) -> dict[str, Any]:
    code = inspect.unwrap(test.code).__code__
    settings = {name: test.settings[name] for name in ["level", "skip"] if test.settings.get(name)}
    return {"name": test.name, "location": f"{code.co_filename}:{code.co_firstlineno}", **settings}


def _run_test(namespace: Namespace, name: str) -> None:
    test = next((test for test in _registry.find_tests(namespace) if test.name == name), None)
    if test is None:
        raise LookupError(f"{namespace['__file__']} has no test named {name!r}")
    function = test.bind()
    errors = []
    try:
        for hook in _registry.before:
            _complete(hook())
        _complete(function(*test.values) if test.values else _call(function))
    except BaseException as error:
        errors.append(error)
    for hook in reversed(_registry.after):
        try:
            _complete(hook())
        except Exception as error:
            errors.append(error)
    if errors:
        # Leaving would otherwise count as passing.
        fail(errors[0])


def _serve(namespace: Namespace) -> None:
    for name, (_, description, parameters) in _registry.commands.items():
        ask("registerCommand", name=name, description=description, parameters=parameters)
    loop = _event_loop()
    running: set[asyncio.Future[Any]] = set()

    def keep(work: Awaitable[Any]) -> None:
        task = asyncio.ensure_future(work, loop=loop)
        running.add(task)
        task.add_done_callback(running.discard)

    def on_call(call: dict[str, Any]) -> None:
        handler = _registry.commands[call["command"]][0]
        # A plain handler runs at once, even inside another's blocking wait: the loop may be waiting too.
        with _answering(call["call"]):
            result = handler(call["parameters"])
            if inspect.isawaitable(result) and loop.is_running():
                keep(_answer_later(call["call"], result))
            else:
                ask("answer", call=call["call"], data=_complete(result))

    _loop.servers.append(on_call)
    ask("ready")
    if "main" in namespace:
        _run_resident_main(namespace["main"])
    loop.run_forever()


def _run_resident_main(main: Callable[..., Any]) -> None:
    """A reset takes its actors from a main function, but must not take the script's commands along."""
    try:
        _complete(_call(main))
    except CommandError as error:
        if error.code not in ("ABORTED", "STALE_ID") or not _registry.commands:
            raise
        message = f"the main function has ended: {describe(error)['message']}"
        print(message, file=sys.stderr)
        world.call("Emit", {"event": "ScriptFailed", "data": {"message": message}})


async def _answer_later(call: int, result: Awaitable[Any]) -> None:
    with _answering(call):
        ask("answer", call=call, data=await result)


@contextlib.contextmanager
def _answering(call: int) -> Any:
    """Fails only the call when its handler raises."""
    try:
        yield
    except Exception as error:
        failure = describe(error)
        code, message = (error.code, error.message) if isinstance(error, CommandError) else ("", failure["message"])
        place = f" ({failure['location']})" if failure["location"] else ""
        ask("answer", call=call, error={"code": code, "message": message + place})
