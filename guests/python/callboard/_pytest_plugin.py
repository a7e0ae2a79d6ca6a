"""The `world` fixture, which pytest finds once the package is installed."""

import itertools
from collections.abc import Generator, Iterator
from typing import Any

import pytest

from ._errors import CommandError
from ._sources import settings, settings_file, upload_level
from .client import ClientWorld, connect
from .client._game import Game
from .client._open import _make_current, open_world
from .client._server import Server
from .generated.client_types import ClockMode

_numbers = itertools.count(1)
_GAME = pytest.StashKey[ClientWorld]()


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers",
        "callboard(level, seed, clock, frame_rate, godot, launch, engine, window): how the `world` fixture is made",
    )


@pytest.fixture(scope="session")
def _callboard_server() -> Iterator[ClientWorld]:
    server = Server([])
    with open_world(server.address, server=server) as main:
        yield main


def _create(
    main: ClientWorld,
    name: str,
    request: pytest.FixtureRequest,
    /,
    level: str | None = None,
    seed: int | None = None,
    clock: ClockMode | None = None,
    frame_rate: float | None = None,
) -> None:
    level = level or getattr(request.function, "_callboard", {}).get("level")
    path = level and upload_level(main, level, request.path.parent)
    main.create_world(name, level=path, seed=seed, clock=clock, frame_rate=frame_rate)


def _start(
    game: Game,
    request: pytest.FixtureRequest,
    /,
    level: str | None = None,
    seed: int | None = None,
    clock: ClockMode | None = None,
) -> ClientWorld:
    """A game has one world, so each test has a server of its own, and with that a process of its own."""
    project = settings(request.path)
    level = level or getattr(request.function, "_callboard", {}).get("level") or project.get("level")
    seed = int(project.get("seed", 0)) if seed is None else seed
    flags = [f"--{name}={value}" for name, value in {"level": level, "seed": seed, "clock": clock}.items() if value]
    server = Server([*game.flags(), *flags], game.folder)
    world = open_world(server.address, server=server)
    if not (game.godot or game.launch or level):
        world.reset_level(seed=seed)
    return _make_current(world)


@pytest.fixture
def world(request: pytest.FixtureRequest) -> Iterator[ClientWorld]:
    """A fresh Callboard world or game. `@pytest.mark.callboard(level=..., seed=..., godot=...)` says which."""
    marker = request.node.get_closest_marker("callboard")
    arguments, options = (marker.args, dict(marker.kwargs)) if marker else ((), {})
    named: dict[str, Any] = {key: options.pop(key) for key in ["godot", "launch", "engine", "window"] if key in options}
    game = Game(**named, folder=request.path.parent).or_of_project(settings(request.path), settings_file(request.path))
    if game:
        with _start(game, request, *arguments, **options) as request.node.stash[_GAME]:
            yield request.node.stash[_GAME]
        return
    main, name = request.getfixturevalue("_callboard_server"), f"test {next(_numbers)}"
    _create(main, name, request, *arguments, **options)
    try:
        with connect(main.address, world=name, token="") as fresh:
            yield fresh
    finally:
        main.destroy_world(name)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    """Checks the game's errors as a part of the test, so that they are its failure and not its fixture's."""
    game = item.stash.get(_GAME, None)
    try:
        yield
    except Exception as failure:
        if faults := _faults(game):
            failure.add_note(faults)
        raise
    if faults := _faults(game):
        pytest.fail(faults, pytrace=False)


def _faults(game: ClientWorld | None) -> str:
    try:
        if game and not game._connection.ending:
            game.check_errors()
    except CommandError as error:
        return error.message
    return ""
