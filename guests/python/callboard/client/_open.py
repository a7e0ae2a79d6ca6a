"""The two ways to get a world: `launch` and `connect`."""

import os
import weakref
from collections.abc import Sequence

from .._world import opened
from ..generated.client_types import ClockMode
from ._call import PendingCall
from ._connection import Connection
from ._game import Game
from ._server import Server
from ._socket import CONNECT_SECONDS, Address, open_socket, spell
from ._world import MAIN_WORLD, ClientWorld

PROTOCOL_VERSION = 1
Path = str | os.PathLike[str]


def launch(
    level: Path | None = None,
    *,
    seed: int = 0,
    clock: ClockMode = "on-demand",
    frame_rate: float | None = None,
    record: Path | None = None,
    wall_timeout: float | None = None,
    godot: Path | None = None,
    window: bool = False,
    arguments: Sequence[Path] = (),
) -> ClientWorld:
    """Starts a private server on a free port of 127.0.0.1, and gives its world.

    The server stops when the world is closed or forgotten, or when this process ends, even by `kill -9`.

    :param level: A built-in level's name, or a file.
    :param frame_rate: Frames per second of the built-in world's time. By default, 60.
    :param record: A file to record to, for `callboard replay`.
    :param wall_timeout: Real seconds that a call may take unless it says otherwise. By default, there is no limit.
    :param godot: A Godot 4 project, `.pck` or exported game to start in place of the built-in world. Closing the
        world then raises if the game has logged an error that was not expected.
    :param window: Whether that game has a window.
    :param arguments: More flags for `callboard serve`.
    """
    flags = {"level": level and os.fspath(level), "seed": seed, "clock": clock, "record": record and os.fspath(record)}
    given = [f"--{name}={value}" for name, value in {**flags, "frame-rate": frame_rate}.items() if value is not None]
    server = Server([*given, *Game(godot=godot, window=window).flags(), *(os.fspath(it) for it in arguments)])
    world = open_world(server.address, wall_timeout=wall_timeout, server=server)
    world._checks_errors = godot is not None
    return _make_current(world)


def connect(
    address: Address = "127.0.0.1:9876",
    *,
    world: str = MAIN_WORLD,
    token: str | None = None,
    tls_ca: Path | None = None,
    wall_timeout: float | None = None,
) -> ClientWorld:
    """Joins a world of a running server.

    :param address: `HOST:PORT`, or `tls://HOST:PORT`.
    :param token: For a server that wants one. By default, the variable `CALLBOARD_TOKEN`.
    :param tls_ca: The certificates to trust for TLS, in place of the system's. By default, `CALLBOARD_TLS_CA`.
    :param wall_timeout: Real seconds that a call may take unless it says otherwise. By default, there is no limit.
    """
    return _make_current(open_world(address, world=world, token=token, tls_ca=tls_ca, wall_timeout=wall_timeout))


def _make_current(world: ClientWorld) -> ClientWorld:
    opened[:] = [*(reference for reference in opened if reference()), weakref.ref(world)]
    return world


def open_world(
    address: Address,
    *,
    world: str = MAIN_WORLD,
    token: str | None = None,
    tls_ca: Path | None = None,
    wall_timeout: float | None = None,
    server: Server | None = None,
) -> ClientWorld:
    """Connects without changing what `callboard.world` stands for. The world takes `server` over."""
    try:
        connection = Connection(open_socket(spell(address), tls_ca), spell(address))
    except BaseException:
        if server:
            server.stop()
        raise
    client = ClientWorld(connection, world, wall_timeout, server)
    try:
        greeting = {"version": PROTOCOL_VERSION, "attachments": True}
        token = (os.environ.get("CALLBOARD_TOKEN") if token is None and not server else token) or ""
        for command, parameters in [*([("Auth", {"token": token.strip()})] if token else []), ("Hello", greeting)]:
            PendingCall(
                connection, {"command": command, "parameters": parameters, "wallTimeout": CONNECT_SECONDS}
            ).run()
        client._first_frame = client.frames
    except BaseException:
        client.close()
        raise
    return client
