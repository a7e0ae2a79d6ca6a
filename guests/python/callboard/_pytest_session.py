"""Has pytest collect a file's tests, and run one of them.

Invariant: running a test collects that test alone, so that it takes no longer in a file of thousands. The sandbox
makes its `session` when the interpreter is built, since configuring pytest takes a second.
"""

import contextlib
import functools
import inspect
import logging
import os
import pkgutil
import re
import shlex
import sys
from collections.abc import Callable, Generator, Iterator
from fnmatch import fnmatch
from pathlib import Path
from types import ModuleType
from typing import Any
from unittest import mock

import _pytest.python
import pytest
from _pytest._io import TerminalWriter
from _pytest.compat import ascii_escaped
from _pytest.config import _prepareconfig
from _pytest.skipping import evaluate_skip_marks

from . import _asserts, _blind_spots, _host, _loop, _marks, _unused
from ._modules import Importer
from ._world import world

# They need a disk, threads, signals or a terminal.
LEFT_OUT = [
    "cacheprovider", "faulthandler", "junitxml", "legacypath", "pastebin", "stepwise", "threadexception",
    "unraisableexception",
]  # fmt: skip
# Marks that say how a test runs, where the others are its tags.
NO_TAGS = {"callboard", "filterwarnings", "parametrize", "skip", "skipif", "timeout", "usefixtures", "xfail"}
# A file with one of these may want a folder to write in, though no test has it as a parameter.
SCRATCH_WORDS = re.compile(r"""\btempfile\b|["']tmp_path""")
# How each type of setting is read from an ini file.
FROM_TEXT: dict[object, Callable[[str], Any]] = {
    "bool": lambda text: text.lower() in ("true", "1", "yes", "on"),
    "float": float,
    "int": int,
    "linelist": lambda text: [line.strip() for line in text.splitlines() if line.strip()],
    "string": str,
}


class _File(pytest.Module):
    load: Callable[[], ModuleType]

    def _getobj(self) -> ModuleType:
        return self.load()


class _Terminal:
    """pytest asks its terminal for a writer when it explains an assert."""

    def __init__(self) -> None:
        self._tw = TerminalWriter(sys.stdout)
        self._tw.hasmarkup = self._tw.code_highlight = False


class Session:
    """It is also the plugin that adapts pytest."""

    def __init__(self) -> None:
        here = os.path.dirname(__file__)
        arguments = [
            f"--rootdir={here}",
            "-c",
            f"{here}/_pytest_session.ini",
            "--noconftest",
            "--disable-plugin-autoload",
        ]
        arguments += ["--capture=no", "--assert=plain", "-vv"]
        self._config = _prepareconfig([*arguments, *(f"-pno:{name}" for name in LEFT_OUT)], [self])
        # Files are rewritten as they are compiled, and not by pytest's import hook.
        self._config.option.assertmode = "rewrite"
        self._session = pytest.Session.from_config(self._config)
        self._config.addinivalue_line("markers", "callboard(level): the level that the test runs in")
        self._config.addinivalue_line("markers", "timeout(seconds): the world time that the test may take")
        # It would open /dev/null.
        with mock.patch("_pytest.logging._FileHandler", lambda *_, **__: logging.NullHandler()):
            self._config._do_configure()
        plugins = self._config.pluginmanager
        plugins.unregister(name="terminalreporter")
        plugins.register(_Terminal(), "terminalreporter")
        self._config.hook.pytest_sessionstart(session=self._session)
        if sys.platform == "wasi":
            # The host grants it to a test whose listing asks for `scratch`.
            vars(self._config)["_tmp_path_factory"]._basetemp = Path("/tmp")
        # Those that pick tests or shape the output are for `callboard test` to say.
        self._own_options = set(vars(self._config.option))
        self._applied: set[str] = set()
        # What could not be collected, by its name.
        self._broken: dict[str, BaseException] = {}
        # For each function, how many rows each of its `parametrize` calls had.
        self._sizes: dict[str, list[int]] = {}
        # The one row of each such call that is wanted.
        self._rows: Iterator[int] | None = None
        self._only: list[str] | None = None
        self._failures: list[BaseException] = []
        self._skipped: str | None = None
        self._skips_teardown = False
        self._progress_at_failure: tuple[int, int] | None = None

    def close(self) -> None:
        self._config._ensure_unconfigure()

    def _collect(self, importer: Importer, only: list[str] | None) -> list[pytest.Item]:
        """With `only`, which is the names of a function and of its classes, the file's other tests are left out."""
        bundle, plugins = importer.bundle, self._config.pluginmanager
        if sys.platform == "wasi":
            _blind_spots.watch_files()
        self._configure(bundle.settings)
        for name, path in bundle.plugins.items():
            try:
                self._register(pkgutil.resolve_name(path), name, bundle.settings)
            except Exception as error:
                advice = f"to do without it, put `-p no:{name}` in pytest's `addopts`"
                raise ImportError(f"pytest's plugin `{name}` fails in the sandbox ({error}); {advice}") from None
        for path in bundle.conftests:
            # Under its own name, pytest would wait to come across its folder.
            self._register(conftest := importer.import_file(path), f"{path} as a plugin", bundle.settings)
            if _ignores(conftest, bundle.entry):
                self._skipped = f"{path} ignores it"
                return []
        try:
            module = importer.import_file(bundle.entry)
        except pytest.skip.Exception as skipped:
            self._skipped = str(skipped)
            return []
        plugins.consider_module(module)
        file = _File.from_parent(self._session, path=Path(bundle.entry).absolute(), nodeid=bundle.entry)
        file.load = lambda: module
        hidden = _hide_other_tests(module, only[0]) if only else {}
        self._only = only
        # pytest passes over a class that has `__init__`, with a warning that nobody would see.
        has_init = _pytest.python.hasinit
        vars(_pytest.python)["hasinit"] = lambda owner: has_init(owner) and not any(
            it[:4] == "test" for it in dir(owner)
        )
        try:
            items = list(self._session.genitems(file))
        finally:
            vars(module).update(hidden)
            vars(_pytest.python)["hasinit"] = has_init
        self._config.hook.pytest_collection_modifyitems(session=self._session, config=self._config, items=items)
        self._session.items = items
        return items

    def _register(self, plugin: Any, name: str, settings: dict[str, Any]) -> None:
        """The session has begun, so a plugin is taken through what it has missed: options first."""
        config = self._config

        def call(hook: Callable[..., Any], **offered: Any) -> None:
            hook(**{it: offered[it] for it in inspect.signature(hook).parameters})

        if config.pluginmanager.is_registered(plugin):
            return
        if add_options := vars(plugin).pop("pytest_addoption", None):
            call(add_options, parser=config._parser, pluginmanager=config.pluginmanager)
            self._configure(settings)
        config.pluginmanager.register(plugin, name)
        if hook := getattr(plugin, "pytest_sessionstart", None):
            call(hook, session=self._session)

    def _configure(self, settings: dict[str, Any]) -> None:
        """Applies the settings that pytest and the plugins so far know."""
        config, settings = self._config, dict(settings)
        if given := settings.pop("addopts", None):
            options = vars(config._parser.parse_known_args(shlex.split(given) if isinstance(given, str) else given))
            if options["doctestmodules"] or options["doctestglob"]:
                raise ValueError("pytest's `addopts` asks for doctests, which do not run in the sandbox")
            vars(config.option).update({it: options[it] for it in options.keys() - self._own_options | {"runxfail"}})
            config.known_args_namespace.pythonwarnings = options["pythonwarnings"]
            settings.update(it.partition("=")[::2] for it in options["override_ini"] or [])
        for name, value in settings.items():
            if name not in self._applied:
                self._set(name, value)

    def _set(self, given: str, value: Any) -> None:
        known = self._config._parser._inidict
        name = "strict_xfail" if given == "xfail_strict" and "strict_xfail" in known else given
        if name not in known:
            return
        self._applied.add(given)
        kind = known[name][1]
        if isinstance(value, str):
            value = FROM_TEXT.get(kind, str.split)(value)
        self._config._inicache[name] = [*self._config.getini(name), *value] if kind == "linelist" else value

    def list_tests(self, importer: Importer) -> list[dict[str, Any]]:
        items = self._collect(importer, None)
        if self._skipped is not None:
            return [{"name": "(the file)", "skip": self._skipped or "skipped"}]
        listed = [self._listing(item) for item in items]
        if any(SCRATCH_WORDS.search(importer.bundle.read(path)) for path in _host.own_files):
            listed = [{**it, "scratch": True} for it in listed]
        for name, error in self._broken.items():
            failure = _host.describe(error)
            listed.append({"name": name, "error": failure["message"], "location": failure["location"]})
        return listed

    def _listing(self, item: pytest.Item) -> dict[str, Any]:
        options: dict[str, Any] = {}
        for mark in reversed(list(item.iter_markers("callboard"))):
            options.update(zip(["level", "seed"], mark.args, strict=False), **mark.kwargs)
        level = options.pop("level", None)
        error = f"`{next(iter(options))}` is for pytest outside; here the mark takes only `level`" if options else None
        try:
            skip = evaluate_skip_marks(item)
        except pytest.fail.Exception as failure:
            skip, error = None, str(failure)
        location, *groups = (_place(node) for node in reversed(item.listchain()[2:]))
        return {
            "name": _name(item),
            "level": level and os.fspath(level),
            "skip": skip and (skip.reason or "skipped"),
            "error": error,
            "tags": sorted({mark.name for mark in item.iter_markers()} - NO_TAGS),
            "timeout": _timeout(item),
            "location": location,
            "groups": [place for place in groups if place],
            "scratch": "tmp_path_factory" in getattr(item, "fixturenames", ()),
            "address": item.stash.get(_ADDRESS, None),
        }

    def run_test(self, importer: Importer, name: str, params: Any) -> dict[str, str] | None:
        address, self._skips_teardown = (params or {}).get("address"), (params or {}).get("skipsTeardown", False)
        self._rows = iter(address["rows"]) if address else None
        items = self._collect(importer, address and address["names"])
        if address and len(items) == 1:
            # Alone, a row may get another number in its name.
            items[0].name = address["name"]
        elif not (items := [item for item in items if _name(item) == name]):
            raise next(iter(self._broken.values()), LookupError(f"{importer.bundle.entry} has no test named {name!r}"))
        # pytest's own account of a failure takes long, and is not shown.
        vars(items[0]).update(repr_failure=lambda *_, **__: "", _repr_failure_py=lambda *_, **__: "")
        self._config.hook.pytest_runtest_protocol(item=items[0], nextitem=None)
        if not self._failures:
            return None if self._skipped is None else {"skipped": self._skipped}
        if self._progress_at_failure != _progress():
            _host.ask("finish", result={"tornDown": True})
        raise self._failures[0]

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_pycollect_makeitem(self, collector: pytest.Collector, name: str, obj: Any) -> Generator[None, Any, Any]:
        names = [node.name for node in collector.listchain()[2:]] + [name]
        try:
            made = yield
        except (Exception, pytest.fail.Exception) as error:
            # pytest would give up the whole file.
            self._broken[".".join(names)] = error
            return None
        if self._only and names != self._only[: len(names)]:
            return None
        if isinstance(made, list):
            for ordinal, item in enumerate(made):
                rows: list[int] = []
                for size in reversed(self._sizes.get(name, [])):
                    ordinal, row = divmod(ordinal, size)
                    rows.insert(0, row)
                item.stash[_ADDRESS] = {"names": names, "rows": rows, "name": item.name}
        return made

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> Generator[None, None, None]:
        sizes = self._sizes[metafunc.definition.name] = []
        parametrize = metafunc.parametrize
        is_wanted = [node.name for node in metafunc.definition.listchain()[2:]] == self._only

        def narrowed(
            argnames: Any, argvalues: Any, indirect: Any = False, ids: Any = None, *scope: Any, **others: Any
        ) -> None:
            rows = list(argvalues)
            sizes.append(max(1, len(rows)))
            if self._rows is not None and is_wanted:
                row = next(self._rows)
                rows = rows[row : row + 1]
                ids = ids[row : row + 1] if isinstance(ids, list | tuple) else ids
            parametrize(
                argnames, rows, indirect=indirect, ids=ids, **dict(zip(["scope"], scope, strict=False)), **others
            )

        vars(metafunc)["parametrize"] = narrowed
        return (yield)

    def pytest_exception_interact(self, node: pytest.Item | pytest.Collector, call: pytest.CallInfo[Any]) -> None:
        if isinstance(node, pytest.Collector) and call.excinfo:
            self._broken[_name(node) or "(the file)"] = call.excinfo.value

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, None, None]:
        with _unused.in_test(), _deadline(_timeout(item)):
            yield

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> Generator[None, Any, Any]:
        if inspect.iscoroutinefunction(test := pyfuncitem.obj):
            pyfuncitem.obj = functools.wraps(test)(lambda **fixtures: _loop.complete(test(**fixtures)))
        return (yield)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_fixture_setup(self, fixturedef: pytest.FixtureDef[Any], request: Any) -> Generator[None, Any, Any]:
        function = fixturedef.func
        if inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function):
            owner = getattr(function, "__self__", None) and request.instance
            vars(fixturedef)["func"] = _blocking(function.__func__.__get__(owner) if owner else function)  # type: ignore[union-attr]
        return (yield)

    @pytest.hookimpl(tryfirst=True)
    def pytest_assertrepr_compare(self, op: str, left: Any, right: Any) -> None:
        _asserts.note_comparison(op, left, right)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        error = call.excinfo and call.excinfo.value
        if report.skipped:
            is_expected = hasattr(report, "wasxfail")
            self._skipped = (
                f"expected to fail: {report.wasxfail}".rstrip(": ") if is_expected else str(error or "skipped")
            )
        elif report.when == "call":
            # Only one of its subtests was.
            self._skipped = None
        if not report.failed:
            return report
        if isinstance(error, pytest.FixtureLookupError):
            error = AssertionError(error.formatrepr().errorstring.partition("\n")[0])
        elif error is None or isinstance(error, SystemExit):
            error = AssertionError(f"the test exited with {error!r}" if error else str(report.longrepr))
        elif type(error) is AssertionError and _asserts.compared:
            vars(error).update(zip(["expected", "actual"], _asserts.compared, strict=True))
        if report.caplog:
            print(report.caplog)
        if self._skips_teardown:
            _host.fail(error)
        self._failures.append(error)
        self._progress_at_failure = self._progress_at_failure or _progress()
        return report

    @pytest.fixture(name="world")
    def _world(self) -> Any:
        return world

    @pytest.fixture
    def params(self) -> dict[str, Any]:
        """A test has none, but may ask for them as `main` does."""
        return {}


_ADDRESS = pytest.StashKey[dict[str, Any]]()


def _ignores(conftest: ModuleType, file: str) -> bool:
    folder, path = os.path.dirname(conftest.__file__ or ""), Path(os.path.abspath(file))
    names, patterns = (
        [os.path.abspath(os.path.join(folder, it)) for it in getattr(conftest, setting, [])]
        for setting in ["collect_ignore", "collect_ignore_glob"]
    )
    return any(it in names or any(fnmatch(it, each) for each in patterns) for it in map(str, [path, *path.parents]))


def _hide_other_tests(module: ModuleType, wanted: str) -> dict[str, Any]:
    """pytest would take a good look at each."""
    names = [
        name for name, it in vars(module).items() if name[:4] == "test" and name != wanted and inspect.isfunction(it)
    ]
    return {name: vars(module).pop(name) for name in names}


def _timeout(item: pytest.Item) -> float | None:
    mark = item.get_closest_marker("timeout")
    return (mark and float(mark.args[0] if mark.args else mark.kwargs.get("timeout", 0))) or None


@contextlib.contextmanager
def _deadline(seconds: float | None) -> Iterator[None]:
    def expire(_: object) -> None:
        _host.fail(AssertionError(f"the test timed out after {seconds:g} s of world time"))

    # One more frame, so that what ends on the last is in time.
    frames = seconds and min(_loop.frames_in(seconds, world.frame_rate) + 1, _loop.WAIT_FRAMES_MAX)
    alarm = _loop.start("WaitFrames", {"frames": frames}, None, expire) if frames else None
    try:
        yield
    finally:
        _loop.forget(alarm)


def _blocking(fixture: Callable[..., Any]) -> Callable[..., Iterator[Any]]:
    def run(**fixtures: Any) -> Iterator[Any]:
        if not inspect.isasyncgenfunction(fixture):
            yield _loop.complete(fixture(**fixtures))
            return
        steps, end = fixture(**fixtures), object()
        while (value := _loop.complete(anext(steps, end))) is not end:
            yield value

    return run


def _progress() -> tuple[int, int]:
    return _host.commands_sent, world.frames


def _name(node: pytest.Item | pytest.Collector) -> str:
    name = ".".join(it.name for it in node.listchain()[2:])
    callspec = getattr(node, "callspec", None)
    if callspec and _marks.ROW in callspec.params:
        row = _marks.row_name(callspec.params[_marks.ROW])
        return name.replace(ascii_escaped(row), row)
    return name


def _place(node: Any) -> str | None:
    target = inspect.unwrap(node.obj) if hasattr(node, "obj") else None
    if code := getattr(target, "__code__", None):
        return f"{code.co_filename}:{code.co_firstlineno}"
    line = getattr(target, "__firstlineno__", None)
    return line and f"{sys.modules[target.__module__].__file__}:{line}" if target.__module__ in sys.modules else None


# The sandbox's, from when its interpreter was built.
prepared: list[Session] = []


@contextlib.contextmanager
def session() -> Iterator[Session]:
    if prepared:
        yield prepared.pop()
    else:
        with contextlib.closing(Session()) as fresh:
            yield fresh
