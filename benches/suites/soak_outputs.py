"""Ends each kind of output at a random moment, by a signal or a full disk, and looks at what is left."""

import json
import os
import random
import resource
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree

from figures import Figure, Row
from harness import ROOT, Bench

ROUNDS = 10
SIGNALS = [signal.SIGKILL, signal.SIGTERM, signal.SIGINT]
# Each output has the generation of the run that wrote it.
FILES = {
    "a.test.js": """import { env, expect, test, world } from "callboard";
        for (let n = 0; n < 12; n++) test(`generation ${env("N")}, number ${n}`, async () => {
          await world.spawn("PhysicsBall", [0, 0, 300]);
          await world.sleep(1);
          expect(Array(200 * n).fill(env("N"))).toMatchSnapshot();
          expect(env("N") === "2" && n === 11).toBe(false);
        });""",
    "s.js": """import { world } from "callboard";
        export default async function () {
          for (let n = 0; n < 20; n++) await world.spawn("PhysicsBall", [110 * n, 0, 500 + 900 * n]);
          await world.sleep(10);
        }""",
    "fails.js": """import { files } from "callboard";
        export default async () => { await files.write("data/a.json", JSON.stringify(Array(999))); throw 1; }""",
    "callboard.toml": "[[folders]]\npath = 'data'\nwritable = true",
    "data/.keep": "",
    "busy.toml": "[[actors]]\nclass = 'PhysicsBall'\nlocation = [0, 0, 90000]",
}
SWEEP = "import callboard; callboard.sweep('fails.js', seeds=4, output='out/sweep', progress=False)"
# Half a second of a server, since it ends with its input.
SERVE = 'exec "$0" serve --listen 127.0.0.1:0 --level busy.toml --clock realtime --record out/r.cbr \
    --until-stdin-closes < <(sleep 0.5)'


def commands(binary: Path) -> dict[str, list[str | Path]]:
    test: list[str | Path] = [binary, "test", "--update", "--env", "N", "--output-dir", "out"]
    return {
        "--junit, with snapshots and a failure's files": [*test, "--junit", "out/r.xml"],
        "test --html": [*test, "--html", "out/html"],
        "run --record": [binary, "run", "s.js", "--record", "out/r.cbr"],
        "serve --record": ["bash", "-c", SERVE, binary],
        "replay --html": [binary, "replay", "kept.cbr", "--html", "out/r.html"],
        "sweep": [sys.executable, "-c", SWEEP],
    }


def start(bench: Bench, command: Sequence[str | Path], generation: int, room: int | None) -> "subprocess.Popen[bytes]":
    """With `room`, no file can grow past so many bytes."""

    def prepare() -> None:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        if room is not None:
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    ours = {"N": str(generation), "CALLBOARD_BINARY": str(bench.binary), "PYTHONPATH": str(ROOT / "guests/python")}
    return subprocess.Popen(
        command,
        cwd=bench.scratch,
        env={**os.environ, **ours, "PYTHONDONTWRITEBYTECODE": "1"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        preexec_fn=prepare,  # noqa: PLW1509
    )


def outputs(bench: Bench) -> list[Path]:
    found = [*(bench.scratch / "out").rglob("*"), *(bench.scratch / "__snapshots__").rglob("*")]
    return [file for file in found if file.is_file()]


def is_whole(bench: Bench, file: Path) -> bool:
    content = file.read_bytes()
    try:
        match file.suffix:
            case ".xml":
                return ElementTree.fromstring(content).tag == "testsuites"
            case ".json":
                return json.loads(content) is not None
            case ".html":
                return content.rstrip().endswith(b"</html>")
            case ".js":
                return content == (ROOT / "host/reports/src/generated/viewer.js").read_bytes()
            case ".png":
                return content.endswith(b"IEND\xaeB`\x82")
    except (ValueError, ElementTree.ParseError):
        return False
    replay = subprocess.run([bench.binary, "replay", file, "--env", "N=2"], capture_output=True, text=True)
    # Only a recording that the user has named is written as its run goes.
    return "the replay matches" in replay.stdout and (file.name == "r.cbr" or "cut short" not in replay.stdout)


def faults(bench: Bench, earlier: dict[Path, int], was_killed: bool) -> Iterator[str]:
    """`earlier` has the files from before this run, with their times."""
    changed = [file for file in outputs(bench) if earlier.get(file) != file.stat().st_mtime_ns]
    for file in changed:
        # Only `kill -9` can leave a draft, which is hidden.
        if not (was_killed if file.suffix == ".draft" else is_whole(bench, file)):
            yield f"{file.name} is not whole"
    # Before it has written anything, a run has hardly begun.
    for report in filter(Path.exists, [bench.scratch / "out/r.xml", bench.scratch / "out/html/index.html"]):
        if any(file.suffix != ".draft" for file in changed) and "generation 1" in report.read_text():
            yield f"{report.name} shows the earlier run"


def run(bench: Bench) -> Iterator[Row]:
    for name, text in FILES.items():
        (bench.scratch / name).parent.mkdir(exist_ok=True)
        (bench.scratch / name).write_text(text)
    bench.output(bench.binary, "run", "s.js", "--record", "kept.cbr")
    dice, found, ended = random.Random(0), [], 0
    for kind, command in commands(bench.binary).items():
        for number in range(2 * ROUNDS):
            for folder in ["out", "__snapshots__"]:
                shutil.rmtree(bench.scratch / folder, ignore_errors=True)
            begun = time.perf_counter()
            if start(bench, command, 1, None).wait() != 0:
                raise RuntimeError(f"{kind} fails though nothing is in its way")
            duration, earlier = time.perf_counter() - begun, {it: it.stat().st_mtime_ns for it in outputs(bench)}
            ending = SIGNALS[number % len(SIGNALS)] if number < ROUNDS else None
            if ending:
                process = start(bench, command, 2, None)
                time.sleep(dice.uniform(0, duration))
                process.send_signal(ending)
                process.wait()
            else:
                room = int((max(file.stat().st_size for file in earlier) // 2) ** dice.random())
                if start(bench, command, 2, room).wait() == 0:
                    found.append(f"{kind} passed with room for {room} bytes")
            found += [f"{kind}: {fault}" for fault in faults(bench, earlier, ending == signal.SIGKILL)]
            ended += 1
    print(*found, sep="\n", end="\n" if found else "", file=sys.stderr)
    work = f"damaged or stale outputs, after {ended} signals and full disks during six kinds of output"
    yield Row(work, Figure([len(found)], "found"), "none", not found)
