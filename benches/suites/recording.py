"""What recordings and saved states cost."""

import json
from collections.abc import Iterator

from arena import layout
from figures import Figure, Row, versus
from harness import Bench, alternate, seconds

ARENA = """
import { world } from "callboard";
export default async function () {
  const [movers, walkers] = [await world.find({ tag: "mover" }), await world.find({ tag: "walker" })];
  const heading = (angle) => [300 * Math.cos(angle * 2.4), 300 * Math.sin(angle * 2.4), 0];
  for (const [index, mover] of movers.entries()) await mover.call("SetVelocity", { velocity: heading(index) });
  for (let second = 0; second < 590; second++) {
    for (const [index, walker] of walkers.entries()) await walker.setMovement(heading(second + index));
    await world.sleep(1);
  }
}"""
CROWD = """
import { world } from "callboard";
export default async function () {
  const actors = [];
  for (let index = 0; index < 50; index++) {
    actors.push(await world.spawn(index % 2 ? "Character" : "PhysicsBall", [150 * (index % 7), 25 * index, 88]));
  }
  const some = () => 600 * (Math.random() - 0.5);
  for (let second = 0; second < 600; second++) {
    for (const [index, actor] of actors.entries()) {
      const [x, y] = await actor.location();
      const velocity = [some() - x / 20, some() - y / 20, 0];
      await actor.call(index % 2 ? "SetMovement" : "SetVelocity", { velocity });
    }
    await world.sleep(1);
  }
}"""
IDLE_SECONDS = 20


def run(bench: Bench) -> Iterator[Row]:
    level = layout.write_level(bench.scratch)
    (bench.scratch / "arena.js").write_text(ARENA)
    (bench.scratch / "crowd.js").write_text(CROWD)
    hashes: set[str] = set()

    def timed(*flags: str) -> float:
        command = [str(bench.binary), "run", "arena.js", "--level", "arena.toml", "--json", *flags]
        return seconds(lambda: hashes.add(json.loads(bench.output(*command))["stateHash"]))

    recorded, plain = alternate("s", lambda: timed("--record", "arena.cbr"), timed, rounds=21)
    if len(hashes) != 1:
        raise RuntimeError(f"recording changed the run: {hashes}")
    yield versus("35,400 frames of the arena, recorded", recorded, "not recorded", plain, within=1.1)

    [rewind] = alternate("µs", lambda: bench.timed([bench.example("arena"), level, "rewinds"])[0] * 1e6, rounds=3)
    yield Row("`SaveState` and `RestoreState` of it, in motion", rewind, "under 200 µs", rewind.median < 200)

    idle = bench.scratch / "idle.cbr"
    with bench.serve("--level", "MyTestMap", "--clock", "realtime", "--record", str(idle)) as server:
        server.call("WaitFrames", {"frames": 180})
        start = idle.stat().st_size
        server.call("WaitFrames", {"frames": 60 * IDLE_SECONDS})
        hour = (start + (idle.stat().st_size - start) * 3600 / IDLE_SECONDS) / 1e6
    yield Row(f"an hour of the idle flat, from {IDLE_SECONDS} s of it", Figure([hour], "MB"), "under 1 MB", hour < 1)

    bench.output(bench.binary, "run", "crowd.js", "--timeout", "700", "--record", "crowd.cbr")
    bench.output(bench.binary, "replay", "crowd.cbr", "--html", "crowd.html")
    recording, page = ((bench.scratch / name).stat().st_size / 1e6 for name in ["crowd.cbr", "crowd.html"])
    yield Row("a recording of 50 actors moving for 10 minutes", Figure([recording], "MB"))
    yield Row("its page", Figure([page], "MB"), "under 20 MB", page < 20)
