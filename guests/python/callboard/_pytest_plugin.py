"""The `world` fixture, which pytest finds once the package is installed."""

import itertools
from collections.abc import Iterator

import pytest

from ._sources import upload_level
from .client import ClientWorld, connect
from .client._open import open_world
from .client._server import Server
from .generated.client_types import ClockMode

_numbers = itertools.count(1)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "callboard(level, seed, clock, frame_rate): how the `world` fixture is made")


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


@pytest.fixture
def world(_callboard_server: ClientWorld, request: pytest.FixtureRequest) -> Iterator[ClientWorld]:
    """A fresh Callboard world. `@pytest.mark.callboard(level=..., seed=...)` says what it holds."""
    name = f"test {next(_numbers)}"
    marker = request.node.get_closest_marker("callboard")
    _create(_callboard_server, name, request, *(marker.args if marker else ()), **(marker.kwargs if marker else {}))
    try:
        with connect(_callboard_server.address, world=name, token="") as fresh:
            yield fresh
    finally:
        _callboard_server.destroy_world(name)
