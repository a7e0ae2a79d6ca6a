"""One scenario file gives one report, in the sandbox and outside it."""

import asyncio
import json
import random
import subprocess
import sys
import time
from pathlib import Path

import callboard
import pytest
from callboard import errors
from conftest import PATIENCE, ROOT, code_blocks, in_sandbox, python, write

SAME = ["outcome", "result", "frames", "seed", "logs", "stateHash"]

SCENARIOS = {
    "chance and time": """
        import datetime, os, random, time, uuid
        from callboard import world
        from parts import scatter

        def main(params):
            scatter.balls(params["balls"])
            time.sleep(random.uniform(0.2, 0.6))
            print("rested until", datetime.datetime.now())
            drawn = [random.Random().random(), os.urandom(11).hex(), str(uuid.uuid4()), random.sample(range(99), 3)]
            return [drawn, time.time(), time.monotonic(), world.time]
    """,
    "tasks side by side": """
        import asyncio, random
        from callboard import world

        async def wander(index, camera):
            hero = world.spawn("Character", [0, 200 * index, 88])
            for _ in range(3):
                await asyncio.sleep(random.random() / 4)
                await hero.aio.move_towards([random.uniform(-200, 200), 200 * index, 88])
                shot = await world.aio.capture_snapshot(camera, encoding="raw")
                await hero.aio.move_towards(hero.location)
                world.spawn("PhysicsBall", [600 + 150 * index, 0, 100 + shot["frame"]])
                print(index, world.frames, shot["color"][:8])

        async def main():
            camera = world.create_camera([0, 0, 500], 300, 200)["camera"]
            await asyncio.gather(*(wander(index, camera) for index in range(4)))
    """,
    "timeouts, cancelling and what is left running": """
        import asyncio
        from callboard import always, errors, world

        ada, bob, cat = (world.spawn("Character", [0, y, 88]) for y in (0, 200, 400))
        always(lambda: bob.location[0] < 5000)
        world.start("MoveTowards", {"actor": bob, "target": [9000, 200, 88]})
        stroll = world.start("MoveTowards", {"actor": cat, "target": [9000, 400, 88]})
        try:
            ada.move_towards([9000, 0, 88], timeout=0.5)
        except errors.DeadlineExceeded:
            stroll.cancel()

        async def hurry():
            try:
                await asyncio.wait_for(ada.aio.navigate_to_location([0, -900, 88]), 0.4)
            except TimeoutError:
                world.step(frames=3)

        asyncio.run(hurry())
        print([event["event"] for event in world.events(during=0.1)], stroll.done, world.frames)
    """,
}


def test_the_errand_and_the_manuals_scenario():
    for file in [ROOT / "guests/examples/errand.py", write("manual.py", code_blocks("docs/python.md", "python")[0])]:
        inside, outside = in_sandbox(file), callboard.run(file)
        assert [outside[name] for name in SAME] == [inside[name] for name in SAME]


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_report_is_the_sandboxes(name):
    write("scenario.py", SCENARIOS[name])
    scatter = "world.spawn('PhysicsBall', [random.uniform(0, 300), random.uniform(0, 300), 150 * (1 + n)])"
    write(
        "parts/scatter.py", f"import random\nfrom callboard import world\ndef balls(c):\n  for n in range(c): {scatter}"
    )
    hashes = set()
    for seed in [0, 2**40 + 7]:
        inside = in_sandbox("scenario.py", f"--seed={seed}", '--params={"balls": 4}')
        assert inside["outcome"] == "passed", inside
        outside = callboard.run("scenario.py", {"balls": 4}, seed=seed)
        assert {name: outside[name] for name in SAME} == {name: inside[name] for name in SAME}
        hashes.add(inside["stateHash"])
    assert len(hashes) == (2 if "random" in SCENARIOS[name] else 1)


def test_a_realtime_server_waits_for_a_slow_scenario():
    write("slow.py", """
        from callboard import world

        def main(params):
            ball = world.spawn("PhysicsBall", [0, 0, 500])
            world.sleep(0.1)
            if params.get("dawdle"):
                import threading
                threading.Event().wait(0.3)
            ball.add_impulse([5000, 0, 0])
            world.sleep(0.1)
    """)  # fmt: skip
    with callboard.launch(clock="realtime") as world:
        outside = callboard.run("slow.py", {"dawdle": True}, level="MyTestMap", address=world.address)
    assert outside["stateHash"] == in_sandbox("slow.py", "--level=MyTestMap")["stateHash"]


def test_a_projects_test_runs_in_its_level_with_its_scripts():
    source = (ROOT / "scenarios/vault/test_vault.py").read_text()
    name = "test_" + source.split("def test_")[1].split("(")[0]
    assert callboard.run(ROOT / "scenarios/vault/test_vault.py", test=name)["outcome"] == "passed"
    with pytest.raises(errors.NotFound, match=name):
        callboard.run(ROOT / "scenarios/vault/test_vault.py", test="test_missing")


def test_a_failure_has_its_report_and_its_cause_and_leaves_the_process_as_it_was():
    write("bad.py", "import time\nfrom callboard import world\ntime.sleep(1)\nassert world.time == 2\n")

    async def in_a_notebook():
        with pytest.raises(errors.ScenarioFailed, match=r"bad.py:4") as caught:
            callboard.run("bad.py")
        await asyncio.sleep(0)
        return caught.value

    before = time.sleep, time.time, random.getstate(), sys.stdout, sys.argv, sys.modules["__main__"]
    failure = asyncio.run(in_a_notebook())
    assert before == (time.sleep, time.time, random.getstate(), sys.stdout, sys.argv, sys.modules["__main__"])
    assert isinstance(failure.__cause__, AssertionError)
    assert failure.data["message"] == in_sandbox("bad.py")["message"]

    write("endless.py", "import time\nwhile True:\n  time.sleep(0.3)")
    done = python("-m", "callboard.debug", "endless.py", "--timeout=1", "--json")
    outside, inside = json.loads(done.stdout), in_sandbox("endless.py", "--timeout=1")
    assert (done.returncode, outside["outcome"], outside["frames"]) == (1, "timed-out", inside["frames"])


def test_pdb_stops_in_the_scenario_and_the_hash_stays():
    file = ROOT / "guests/examples/errand.py"
    done = subprocess.run(
        [sys.executable, "-m", "pdb", "-m", "callboard.debug", file],
        input=f"break {file}:16\ncontinue\np goal, hero.location\ncontinue\nquit\n",
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert "([300.0, 200, 88], [0.0, 0.0, 88.0])" in done.stdout
    assert in_sandbox(file)["stateHash"] in done.stderr


def test_the_types_are_public_on_either_side():
    source = """
        from callboard import vec
        from callboard.types import *

        def main():
            return [sorted(MoveOutcome.__annotations__), "Sequence" in globals(), "math" in vec.__all__]
    """
    file = write("typed.py", source)
    assert in_sandbox(file)["result"] == callboard.run(file)["result"] == [["hit", "location", "reached"], False, False]
    assert "grid" in callboard.client.types.VoxelGrid.__annotations__
    assert "grid" not in callboard.types.VoxelGrid.__annotations__


def test_what_is_not_awaited_or_called_fails_on_either_side(pytester):
    pytester.makepyfile(test_cases=(ROOT / "tests/python/unused_cases.py").read_text())
    outside = pytester.runpytest_subprocess("-rf")
    outside.assert_outcomes(passed=2, failed=17)
    outside.stdout.no_fnmatch_line("FAILED*fine*")
    lines = map(json.loads, python("-m", "callboard", "test", "--json").stdout.splitlines())
    inside = {it["name"]: it for it in lines if it["type"] == "test"}
    others = {name for name, it in inside.items() if it["status"] != "failed"}
    assert others == {"test_fine_futures", "test_fine_methods"}
    report = inside["test_a_locators_method"]["report"]
    line = Path("test_cases.py").read_text().splitlines()[int(report["location"].rpartition(":")[2]) - 1]
    assert "`is_visible` is a method" in report["message"] and line.endswith(".is_visible")
