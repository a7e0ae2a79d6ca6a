"""A million mixed requests from a thousand connections, among runaway scripts and broken clients."""

import multiprocessing
import random
import socket
import statistics
import struct
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection

from figures import Figure, Row
from harness import Bench, Server, connect
from load import Message, Peer, command, crowd, descriptors, drive, framed, megabytes

CONNECTIONS = 1000
WORLDS = 50
EVENTS_KEPT = 16_384
STAGES = 10
ROUNDS_PER_STAGE = 20
REQUESTS_PER_ROUND = 5
REQUESTS = CONNECTIONS * STAGES * ROUNDS_PER_STAGE * REQUESTS_PER_ROUND

SCRIPTS = {
    "errand": """export default async () => {
        await world.call("WaitFrames");
        return (await world.call("QueryState", { class: "Door" })).actors.length;
    };""",
    "spin": "export default () => { for (;;); };",
    "hoard": "export default () => { for (const kept = []; ; ) kept.push(new Uint8Array(1 << 20).fill(1)); };",
    "shout": "export default () => { for (;;) console.log('x'.repeat(1000)); };",
}

EMIT = command("Emit", event="Tick", data={"n": 1})
# Of each hundred requests, one is a reset and one a scenario run.
MIX: list[tuple[int, Message]] = [
    (1, command("ResetLevel")),
    (1, command("InvokeScenario", name="errand")),
    (10, command("Step")),
    (20, command("GetActorState", actor="Mug")),
    (5, command("QueryState", **{"class": "Door"})),
    (15, command("LineTrace", rays=[{"start": [0, 0, 100], "end": [500, 90 * ray, 0]} for ray in range(4)])),
    (10, command("SetProperty", actor="Mug", property="user.note", value="été")),
    (5, command("SetActorTransform", actor="Mug", location=[0, 0, 100])),
    (5, EMIT),
    (5, command("Batch", requests=[command("GetActorLocation", actor="Mug"), command("WaitFrames")])),
    (13, command("Ping")),
    (5, {**command("GetActorState", actor="nobody"), "expect": "NOT_FOUND"}),
    (3, {**command("SpawnActor"), "expect": "INVALID_ARGUMENT"}),
    (2, {**command("Pong"), "expect": "UNIMPLEMENTED"}),
]


def mixed_requests() -> Iterator[Message]:
    hundred, dice = [request for count, request in MIX for _ in range(count)], random.Random(0)
    while True:
        dice.shuffle(hundred)
        yield from hundred


def well_behaved(port: int, parent: Connection) -> None:
    """Steps and reads a world of its own, and reports each request's milliseconds."""
    peer, times = Peer(port, "own"), []
    while not parent.poll(0.005):
        for request in [command("Step"), command("GetActorLocation", actor="Mug")]:
            start = time.perf_counter()
            peer.ask(request)
            times.append((time.perf_counter() - start) * 1e3)
    parent.send(times)


def runaway(port: int, parent: Connection) -> None:
    """Always has a script running into its limit."""
    peer, runs = Peer(port, "runaway"), 0
    while not parent.poll():
        name = ["spin", "hoard", "shout"][runs % 3]
        peer.ask({**command("InvokeScenario", name=name), "expect": "SCENARIO_FAILED"})
        runs += 1
    parent.send([runs])


def broken(port: int, parent: Connection) -> None:
    """Drops connections with work under way or in the middle of a message, and keeps one that never reads."""
    deaf, dropped = connect(port), 0
    deaf.setblocking(False)
    flood, unsent = framed({"id": 1, "world": "broken", **command("QueryState")}) * 100, b""
    stuck = [command("Subscribe"), command("WaitForEvent", events="Never"), command("InvokeScenario", name="errand")]
    last_words = b"".join(framed({"id": 1, "world": "broken", **request}) for request in stuck)
    while not parent.poll(0.01):
        with suppress(BlockingIOError):
            unsent = (unsent or flood)[deaf.send(unsent or flood) :]
        with connect(port) as connection:
            connection.sendall(last_words + flood[: dropped % 40])
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", dropped % 2, 0))
        dropped += 1
    parent.send([dropped])


@contextmanager
def meanwhile(work: Callable[[int, Connection], None], port: int) -> Iterator[list[float]]:
    """Runs `work` in another process. The list gets what it reports at the end."""
    context = multiprocessing.get_context("fork")
    ours, theirs = context.Pipe()
    process = context.Process(target=work, args=(port, theirs))
    process.start()
    theirs.close()
    report: list[float] = []
    try:
        yield report
        ours.send(None)
        report.extend(ours.recv())
    finally:
        process.kill()
        process.join()


def prepare(server: Server) -> None:
    for name in ["own", "runaway", "broken", *map(str, range(WORLDS))]:
        clock = "manual" if name == "broken" else "on-demand"
        server.call("CreateWorld", {"name": name, "level": "MyTestMap", "clock": clock})
    # A world remembers its last events, which would pass for a leak until it has as many as it keeps.
    for index in range(WORLDS):
        peer = Peer(server.port, str(index))
        for _ in range(EVENTS_KEPT // 256):
            peer.ask(command("Batch", requests=[EMIT] * 256))
        peer.socket.close()
    time.sleep(1.5)
    for name, source in SCRIPTS.items():
        source = f'import {{ world }} from "callboard"; {source}'
        server.call("UploadScenario", {"name": name, "source": source, "language": "js"})


def wait_until_idle(server: Server) -> None:
    deadline = time.monotonic() + 30
    while (stats := server.call("Stats"))["clients"] > 1 or any(it["tasks"] or it["queued"] for it in stats["worlds"]):
        if time.monotonic() > deadline:
            raise RuntimeError(f"clients or tasks were left behind: {stats}")
        time.sleep(0.1)
    # A closing connection may read on for a second.
    time.sleep(1.5)


def run(bench: Bench) -> Iterator[Row]:
    with bench.serve() as server:
        prepare(server)
        open_before, requests, start = descriptors(server.pid), mixed_requests(), time.perf_counter()
        memory = []
        with (
            meanwhile(well_behaved, server.port) as times,
            meanwhile(runaway, server.port) as runaways,
            meanwhile(broken, server.port) as dropped,
        ):
            peers = crowd(server.port, [str(index % WORLDS) for index in range(CONNECTIONS)])
            for _ in range(STAGES):
                # A runaway script's memory comes and goes, so each stage counts with its lowest.
                samples = []
                for _ in range(4):
                    drive(peers, ROUNDS_PER_STAGE // 4, lambda: [next(requests) for _ in range(REQUESTS_PER_ROUND)])
                    samples.append(megabytes(server.pid))
                memory.append(min(samples))
            duration = time.perf_counter() - start
        for peer in peers:
            # A second reply to anything would come before this one.
            peer.ask(command("WaitFrames"))
            peer.socket.close()
        wait_until_idle(server)
        resets = sum(row["count"] for row in server.call("Stats")["requests"] if row["command"] == "ResetLevel")

        among = f"among {runaways[0]} runaway scripts and {dropped[0]:,} dropped clients"
        work = f"the soak: {REQUESTS:,} requests with {resets:,} resets and as many runs, {among}"
        yield Row(work, Figure([duration], "s"), "each answered once", True)
        p99 = statistics.quantiles(times, n=100)[98]
        yield Row("its well-behaved client's median", Figure([statistics.median(times)], "ms"))
        yield Row(f"its 99th percentile, of {len(times):,}", Figure([p99], "ms"), "under 20 ms", p99 < 20)
        yield Row("its memory, stage by stage", Figure(memory, "MB"))
        growth = memory[-1] - memory[STAGES // 2 - 1]
        yield Row("its growth in the second half", Figure([growth], "MB"), "flat: under 10 MB", growth < 10)
        leaked = descriptors(server.pid) - open_before
        yield Row("its descriptors at the end, less those before", Figure([leaked], "more"), "none", leaked <= 0)
