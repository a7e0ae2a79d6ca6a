"""How soon the inspector shows a crowd, and what being watched costs it."""

import json
import shutil
import subprocess
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from figures import Figure, Row, versus
from harness import ROOT, Bench, alternate, running, seconds

ACTORS = 1000
ROUND_SECONDS = 5
WALK = """
import { world } from "callboard";
export default async function () {
  const walkers = await world.find({ tag: "walker" });
  for (let way = 1; ; way = -way) {
    for (const walker of walkers) await walker.setMovement([50 * way, 0, 0]);
    await world.sleep(20);
  }
}"""


def level() -> str:
    floor = '{ shape = "box", size = [12000, 12000, 20], location = [2500, 2000, -10] }'
    places = ([120 * (index % 40), 120 * (index // 40), 88] for index in range(ACTORS))
    walkers = (f'{{ class = "Character", tags = ["walker"], location = {place} }}' for place in places)
    return f'script = "walk.js"\nactors = [{", ".join([floor, *walkers])}]'


def ask(url: str, call: dict[str, Any]) -> Any:
    with urllib.request.urlopen(f"{url}api", json.dumps({"world": [None, call]}).encode()) as answer:
        return json.load(answer)


def run(bench: Bench) -> Iterator[Row]:
    (bench.scratch / "crowd.toml").write_text(level())
    (bench.scratch / "walk.js").write_text(WALK)
    command = ["node", str(ROOT / "benches/inspector/browser.mjs"), shutil.which("chromium") or "chromium"]

    @contextmanager
    def opened() -> Iterator[str]:
        with running([bench.binary, "open", "--level", bench.scratch / "crowd.toml", "--no-browser"]) as process:
            assert process.stdout
            yield process.stdout.readline().split()[-1]

    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as browser:
        assert browser.stdout
        browser.stdout.readline()

        def show(url: str) -> int:
            """Gives how many pictures the page before it had drawn."""
            assert browser.stdin and browser.stdout
            print(url, file=browser.stdin, flush=True)
            return int(browser.stdout.readline())

        def first_picture() -> float:
            start = time.perf_counter()
            with opened() as url:
                show(url)
                elapsed = time.perf_counter() - start
                show("")
            return elapsed

        [first] = alternate("s", first_picture)
        yield Row("from `callboard open` to a picture of 1,000 actors", first, "under 1 s", first.median < 1)

        with opened() as url:
            ask(url, {"order": {"speed": 1e6}})
            pictures: list[float] = []

            def frame_time(is_watched: bool) -> float:
                show(url if is_watched else "")
                start = ask(url, {"status": [0, 0]})["frame"]
                elapsed = seconds(lambda: time.sleep(ROUND_SECONDS))
                frames: int = ask(url, {"status": [0, 0]})["frame"] - start
                pictures.extend([show("") / elapsed] * is_watched)
                return 1e3 * elapsed / frames

            watched, alone = alternate("ms", lambda: frame_time(True), lambda: frame_time(False))
        yield versus("a frame of 1,000 walking actors, watched", watched, "not watched", alone, within=1.1)
        yield Row("pictures of them meanwhile, without a GPU", Figure(pictures[1:], "a second"))
