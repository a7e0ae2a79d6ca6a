"""A script inside Godot 4, beside the same game with nothing of Callboard's in it. Each time is from start to exit."""

import json
import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from figures import Row, versus
from harness import GUESTS, ROOT, Bench, alternate, seconds

FRAMES = 100_000
TESTS = 40
HEADER = 'import { test, world } from "callboard";\n'


def run(bench: Bench) -> Iterator[Row]:
    game = shutil.copytree(ROOT / "benches/godot", bench.scratch / "game")
    godot = ("env", f"XDG_DATA_HOME={bench.scratch}", os.environ["GODOT"], "--headless", "--path", game)
    bare = (*godot, "--fixed-fps", "60")
    bench.output(*godot, "--import")

    def timed(proof: str, *command: str | Path, scale: float = 1) -> Callable[[], float]:
        def work() -> None:
            assert proof in bench.output(*command), f"{command} did not print {proof}"

        return lambda: seconds(work) * scale

    def tests(name: str, count: int, frames: int) -> tuple[str | Path, ...]:
        body = f"() => world.waitFrames({{ frames: {frames} }})"
        (bench.scratch / name).write_text(HEADER + "".join(f'test("{n}", {body});\n' for n in range(count)))
        return bench.binary, "test", name, "--godot", game, "--timeout", str(FRAMES)

    script = (bench.binary, "run", GUESTS / "godot.js", "--godot", game, "--timeout", str(FRAMES), "--json")
    loop = (*script, "--params", f"[{FRAMES}]")
    end = json.loads(bench.output(*loop).splitlines()[-1])["result"]
    ours, node = alternate(
        "s", timed(f'"result":{end},', *loop), timed(f"result: {end}\n", *bare, "--", str(FRAMES)), rounds=5
    )
    yield versus(f"a closed loop of {FRAMES:,} Godot frames in JavaScript", ours, "a GDScript node", node, within=1.5)

    ours, alone = alternate(
        "s",
        timed("1 passed", *tests("wait.test.js", 1, FRAMES)),
        timed("Godot", *bare, "--quit-after", str(FRAMES)),
        rounds=5,
    )
    yield versus(f"a test that waits {FRAMES:,} Godot frames, recorded", ours, "bare Godot", alone, within=1.15)

    ours, start = alternate(
        "s",
        timed(f"{TESTS} passed", *tests("short.test.js", TESTS, 60), "--jobs", "2", scale=1 / TESTS),
        timed("Godot", *bare, "--quit-after", "1"),
        rounds=5,
    )
    yield versus("a one-second test in a fresh Godot, on two jobs", ours, "one bare start", start, within=1)
