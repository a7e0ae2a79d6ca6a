"""Runs a scenario in this process, against a server, exactly as the sandbox would."""

import contextlib
import marshal
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .. import _boot, _sources
from .._errors import CommandError
from .._modules import Bundle, compile_file
from ..client._game import Game
from ..client._open import open_world
from ..client._server import Server
from ..generated.client_types import RunReport
from ._script_host import Ended, ScriptHost
from ._surroundings import surroundings

TIMEOUT_SECONDS = 600


def run(
    file: str | os.PathLike[str],
    params: Any = None,
    *,
    level: str | os.PathLike[str] | None = None,
    seed: int | None = None,
    test: str | None = None,
    address: str | None = None,
    timeout: float | None = None,
    godot: str | os.PathLike[str] | None = None,
    window: bool = False,
    **connection: Any,
) -> RunReport:
    """Runs a Python scenario outside the sandbox, where a debugger can stop it, and gives its report.

    The report, with its state hash, is the one that `callboard run` gives. A run that does not pass raises
    `ScenarioFailed`, with the report as its `data` and the scenario's own exception as its cause.

    :param test: The name of a test to run in place of `main`.
    :param address: A server to run on. By default, a private one is started.
    :param timeout: Seconds of world time. By default, 600.
    :param godot: A Godot 4 game to run on. By default, the game of `callboard.toml`, if that names one.
    :param window: Whether that game has a window.
    :param connection: `world`, `token` and `tls_ca`, as for `connect`.
    """
    path = Path(file)
    if path.suffix.lower() != ".py":
        raise CommandError("INVALID_ARGUMENT", f"{path} is not a Python file; `callboard run` takes the others")
    bundle, settings = _compile(path), _sources.settings(path)
    seed = seed if seed is not None else int(settings.get("seed", 0))
    timeout = timeout if timeout is not None else settings.get("timeout", TIMEOUT_SECONDS)
    game = Game(godot=godot, window=window).or_of_project(settings, _sources.settings_file(path))

    @contextlib.contextmanager
    def host(entry: dict[str, Any], level: str | os.PathLike[str] | None, game: Game) -> Iterator[ScriptHost]:
        # As `--level`, a file may name scripts, which an upload may not.
        flags = [f"--seed={seed}", *([f"--level={level}"] if level else []), *game.flags()]
        if (frame_rate := _sources.frame_rate(settings)) is not None:
            flags.append(f"--frame-rate={frame_rate}")
        server = None if address else Server(flags, game.folder)
        target = server.address if server else address or ""
        with open_world(target, server=server, **connection) as world, open_world(target, **connection) as pacer:
            if level and not server:
                world.load_level(_sources.upload_level(world, level), seed=seed)
            yield ScriptHost(
                world, pacer, entry, {} if params is None else params, seed, timeout, bool(game and server)
            )

    if test is not None:
        with host({"entry": "list-tests"}, None, Game()) as lister:
            listed = {it["name"]: it.get("level") for it in _execute(bundle, lister)["result"]}
        if test not in listed:
            raise CommandError("NOT_FOUND", f"{path} has no test `{test}`; it has {', '.join(listed) or 'none'}")
        if own := listed[test]:
            level = path.parent / own if _sources.is_level_file(own) else own
    entry = {"entry": "main" if test is None else "test", "test": test}
    with host(entry, level or settings.get("level"), game) as runner:
        return _execute(bundle, runner)


def _compile(entry: Path) -> Bundle:
    """Under their real paths, by which a debugger knows them."""
    texts = {file.as_posix(): _sources.read_text(file) for file in _sources.gather(entry)}
    first = next(iter(texts))
    code = {**dict.fromkeys(texts), first: marshal.dumps(compile_file(first, texts[first]))}
    roots = [folder.as_posix() for folder in _sources.python_roots(entry)]
    conftests = [file.as_posix() for file in _sources.conftests(entry)]
    return Bundle(first, code, texts.__getitem__, roots, conftests=conftests)


def _execute(bundle: Bundle, host: ScriptHost) -> RunReport:
    with surroundings(host, bundle), contextlib.suppress(Ended):
        _boot.execute(bundle)
    if isinstance(host.cause, KeyboardInterrupt):
        raise host.cause
    report = host.report()
    if report["outcome"] != "passed":
        place = f" at {report['location']}" if report["location"] else ""
        message = f"the scenario ended as {report['outcome']}{place}: {report['message']}"
        raise CommandError("SCENARIO_FAILED", message, report) from host.cause
    return report
