"""What suites share. A suite is a module in suites/ whose `run(bench)` yields rows.

Both sides of a comparison get the same work, are checked for the same answer, and take turns, so that a noisy
machine slows them alike.
"""

import base64
import json
import os
import socket
import statistics
import struct
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent


@dataclass
class Figure:
    """One measurement, round by round."""

    rounds: Sequence[float]
    unit: str

    @property
    def median(self) -> float:
        return statistics.median(self.rounds)

    def over(self, other: "Figure") -> "Figure":
        """The ratio within each round."""
        return Figure([mine / theirs for mine, theirs in zip(self.rounds, other.rounds, strict=True)], "×")

    def __str__(self) -> str:
        spread = f" ({_rounded(min(self.rounds))}–{_rounded(max(self.rounds))})" if len(self.rounds) > 1 else ""
        return f"{_rounded(self.median)}{'' if self.unit == '×' else ' '}{self.unit}{spread}"


def _rounded(number: float) -> str:
    return f"{float(f'{number:.3g}'):,.0f}" if number >= 100 else f"{number:.3g}"


@dataclass
class Row:
    work: str
    ours: Figure
    target: str = ""
    met: bool | None = None
    peer: tuple[str, Figure] | None = None
    ratio: Figure | None = None

    def __str__(self) -> str:
        peer = f"{self.peer[0]}: {self.peer[1]}" if self.peer else ""
        verdict = "" if self.met is None else ": met" if self.met else ": **missed**"
        return f"| {self.work} | {self.ours} | {peer} | {self.ratio or ''} | {self.target}{verdict} |"


def alternate(unit: str, *sides: Callable[[], float], rounds: int = 7) -> list[Figure]:
    """Measures each side in turn, round after round. The first round only warms up."""
    table = [[side() for side in sides] for _ in range(rounds + 1)][1:]
    return [Figure(column, unit) for column in zip(*table, strict=True)]


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def connect(port: int) -> socket.socket:
    connection = socket.create_connection(("127.0.0.1", port))
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return connection


class Server:
    """A running `callboard serve`, with one connection to it."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        assert process.stdout
        self.pid = process.pid
        self.port = int(process.stdout.readline().rsplit(":", 1)[1])
        self._connection = connect(self.port)
        self._stream = self._connection.makefile("rb")

    @staticmethod
    def encode(command: str, parameters: dict[str, Any]) -> bytes:
        message = json.dumps({"id": 1, "command": command, "parameters": parameters}).encode()
        return struct.pack(">I", len(message)) + message

    def call(self, command: str, parameters: dict[str, Any] | None = None) -> Any:
        self._connection.sendall(self.encode(command, parameters or {}))
        reply = json.loads(self._stream.read(struct.unpack(">I", self._stream.read(4))[0]))
        if reply["status"] != "success":
            raise RuntimeError(f"{command}: {reply['message']}")
        return reply["data"]


@contextmanager
def running(command: Sequence[str | Path]) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def redis_server(folder: Path) -> Iterator[int]:
    """Gives its port."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with running(["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", "", "--dir", folder]) as redis:
        assert redis.stdout
        next(line for line in redis.stdout if "Ready to accept" in line)
        yield port


@dataclass
class Bench:
    binary: Path
    scratch: Path

    @contextmanager
    def serve(self, *flags: str) -> Iterator[Server]:
        with running([self.binary, "serve", "--listen", "127.0.0.1:0", *flags]) as process:
            yield Server(process)

    def output(self, *command: str | Path) -> str:
        """Runs a program in the scratch folder, and gives all that it printed."""
        done = subprocess.run(command, cwd=self.scratch, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        if done.returncode != 0:
            raise RuntimeError(f"{command[0]} failed:\n{done.stdout[-2000:]}")
        return done.stdout

    def rust_guest(self, source: str) -> str:
        """Builds a scenario with the toolchain that `scripts/test` installs, and gives it as base64."""
        tools = os.environ.get("CALLBOARD_TOOLS_DIR", Path.home() / ".cache/callboard-tools")
        self.output(self.binary, "new", "rust", "--lang", "rust")
        (self.scratch / "rust/src/lib.rs").write_text(source)
        self.output("env", f"PATH={tools}/rust-wasm/bin:{os.environ['PATH']}", self.binary, "build", "rust")
        return base64.b64encode((self.scratch / "rust/scenario.test.wasm").read_bytes()).decode()

    def peak_megabytes(self, *command: str | Path) -> float:
        """Through GNU time, because a child of this process would count this process's memory as its own."""
        return int(self.output("time", "--format", "\n%M", *command).split()[-1]) * 1024 / 1e6
