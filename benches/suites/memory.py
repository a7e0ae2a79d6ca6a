"""The ways in which one client makes a server grow, each under a budget of 2 GB."""

import base64
import collections
import json
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from figures import Figure, Row
from harness import Bench, Server, connect
from load import Message, command, framed

BUDGET_MIB = 1900
CAP_MB = 2000
SLEEPER = (
    "export default async () => {{ const kept = new Uint8Array({}).fill(1); await world.sleep(99); return kept[0]; }};"
)
LARGE_LEVEL = "".join(f"[[actors]]\nclass = 'Cube'\nlocation = [{200 * x}, 0, 50]\n" for x in range(20_000))


def peak_megabytes(pid: int) -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM:")) * 1024 / 1e6


def scripts(server: Server, count: int, size: int) -> Sequence[Message]:
    source = 'import { world } from "callboard"; ' + SLEEPER.format(size)
    server.call("UploadScenario", {"name": "sleeper", "source": source, "language": "js"})
    return [command("InvokeScenario", name="sleeper")] * count


def forks(server: Server) -> Sequence[Message]:
    server.call("UploadAsset", {"name": "large.toml", "data": base64.b64encode(LARGE_LEVEL.encode()).decode()})
    server.call("LoadLevel", {"levelPath": "large.toml"})
    return [command("ForkWorld", name=str(index)) for index in range(521)]


def captures(server: Server) -> Sequence[Message]:
    camera = server.call("CreateCamera", {"location": [0, 0, 150], "width": 1920, "height": 1080})["camera"]
    return [command("CaptureSnapshot", camera=camera, depth=True, segmentation=True, encoding="raw")] * 40


def codes_of(server: Server, requests: Sequence[Message]) -> Iterator[str]:
    """Sends them all at once. Scripts that are still asleep at the end are cancelled, and not counted."""
    last = [] if requests[0]["command"] != "InvokeScenario" else [{"id": "last", **command("GetLevelInfo")}]
    with connect(server.port) as connection, connection.makefile("rb") as stream:
        connection.sendall(b"".join(map(framed, [*({"id": 1, **it} for it in requests), *last])))
        for _ in requests:
            reply = json.loads(stream.read(int.from_bytes(stream.read(4), "big")))
            if reply["id"] == "last":
                return
            yield reply.get("code", "OK")


def run(bench: Bench) -> Iterator[Row]:
    cases: list[tuple[str, Callable[[Server], Sequence[Message]], bool]] = [
        ("4,500 sleeping scripts", lambda server: scripts(server, 4500, 0), True),
        ("60 scripts of 100 MB", lambda server: scripts(server, 60, 100_000_000), True),
        ("521 forks of 20,000 actors", forks, True),
        ("40 pipelined 1080p captures", captures, False),
    ]
    for work, prepare, may_refuse in cases:
        with bench.serve("--level", "MyTestMap", "--clock", "manual", "--max-memory", str(BUDGET_MIB)) as server:
            start = time.perf_counter()
            codes = collections.Counter(codes_of(server, prepare(server)))
            duration, refused = time.perf_counter() - start, codes.pop("RESOURCE_EXHAUSTED", 0)
            server.call("Step")
            peak = peak_megabytes(server.pid)
        is_met = peak < CAP_MB and set(codes) <= {"OK"} and bool(refused) == may_refuse
        yield Row(
            f"peak of {work}: {refused:,} refused, in {duration:.1f} s", Figure([peak], "MB"), "under 2 GB", is_met
        )
