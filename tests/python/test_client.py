"""Commands, errors, arrays and events through the client."""

import asyncio
import pickle
import re
from concurrent.futures import ThreadPoolExecutor

import callboard
import numpy as np
import pytest
from callboard import errors
from callboard.client._server import find_binary
from conftest import code_blocks, python, write


@pytest.mark.parametrize("page", ["README.md", "docs/python-client.md"])
def test_the_manuals_examples_run(page):
    programs = [block for block in code_blocks(page, "python") if "callboard.launch(" in block]
    assert programs
    for program in programs:
        done = python(write("example.py", program))
        assert (done.returncode, done.stderr) == (0, "")
        for promised in re.findall(r"print\(.*  # (.*)", program):
            assert promised in done.stdout


def test_every_command_is_a_method_in_both_styles(world):
    for command in world.list_commands()["commands"]:
        method = re.sub(r"(?<=.)([A-Z])", r"_\1", command["name"]).lower()
        assert callable(getattr(world, method)) and callable(getattr(world.aio, method))


def test_a_number_that_is_not_finite_is_refused_by_its_name(world):
    with pytest.raises(errors.InvalidArgument, match=r"location\[1\]` must be a finite number, not nan"):
        world.spawn("Cube", np.array([0, np.nan, 0]))
    with pytest.raises(errors.InvalidArgument, match=r"data.a\[0\].b` must be a finite number, not -inf"):
        world.emit("Note", data={"z": None, "a": [{"b": -np.inf}]})
    cycle = []
    cycle.append(cycle)
    with pytest.raises(errors.InvalidArgument, match="Circular"):
        world.emit("Note", data=cycle)


def test_an_error_is_an_exception_of_its_code(world):
    cube = world.spawn("Cube", np.array([0, 0, 50]))
    cube.destroy()
    for kind, code, fail in [
        (errors.StaleId, "STALE_ID", cube.get_state),
        (errors.NotFound, "NOT_FOUND", lambda: world.destroy_actor("Nobody")),
        (errors.Unimplemented, "UNIMPLEMENTED", lambda: world.call("Pong")),
        (errors.InvalidArgument, "INVALID_ARGUMENT", lambda: world.spawn("Cube", [np.nan, 0, 0])),
        (errors.InvalidArgument, "INVALID_ARGUMENT", lambda: world.line_trace(np.zeros((4, 3)))),
        (errors.InvalidArgument, "INVALID_ARGUMENT", lambda: world.spawn("Cube", [0, 0, 0], name="\ud800")),
        (errors.DeadlineExceeded, "DEADLINE_EXCEEDED", lambda: world.wait_for_event(events=["No"], timeout=1)),
    ]:
        with pytest.raises(kind) as caught:
            fail()
        copy = pickle.loads(pickle.dumps(caught.value))
        assert (type(copy), copy.code, copy.message) == (kind, code, caught.value.message)


def test_an_ignored_field_is_a_warning_at_the_callers_line(world):
    with pytest.warns(UserWarning, match="rotaton") as caught:
        world.spawn("Cube", [0, 0, 50], rotaton=[0, 90, 0])
    assert caught[0].filename == __file__


def test_closing_raises_the_error_that_nothing_waited_for(world):
    with pytest.raises(errors.NotFound), callboard.connect(world.address) as other:
        other.start("WaitForEvent", {"events": ["No"], "actor": "Nobody"})


def test_pictures_are_arrays_by_either_route(world):
    cube = world.spawn("Cube", [500, 0, 50], properties={"material": "Red"})
    camera = world.create_camera([0, 0, 50], 320, 240)["camera"]
    wanted = {"camera": camera, "depth": True, "segmentation": True}
    shot = world.capture_snapshot(**wanted)
    assert shot["color"].shape == (240, 320, 4) and shot["color"].flags.writeable
    assert shot["color"][120, 160].tolist()[1:] == [0, 0, 255]
    assert shot["depth"][120, 160] == pytest.approx(450)
    assert shot["actors"][shot["segmentation"][120, 160] - 1] == cube.ref
    batched = world.batch([{"command": "capture_snapshot", "parameters": wanted}])["results"][0]["data"]
    several = world.capture_snapshots([camera] * 2, depth=True, segmentation=True)["snapshots"]
    for other in [batched, *several]:
        assert all(np.array_equal(shot[name], other[name]) for name in ["color", "depth", "segmentation"])
    png = world.capture_snapshot(camera, encoding="png")["color"]
    assert type(png) is bytes and png.startswith(b"\x89PNG")


def test_rays_and_voxels_are_arrays(world):
    near, far = (world.spawn("Cube", [x, 0, 50]).ref for x in (200, 400))
    rays = np.array([[[0, 0, 50], [1000, 0, 50]], [[0, 0, 50], [0, 1000, 50]]])
    first = world.line_trace(rays)
    assert (first["distance"].tolist(), first["actor"].tolist()) == ([150, np.inf], [near, 0])
    np.testing.assert_equal(first["normal"], [[-1, 0, 0], [np.nan] * 3])
    every = world.multi_line_trace(rays[::-1])
    assert (every["ray"].tolist(), every["actor"].tolist()) == ([1, 1], [near, far])
    seen = world.fan_trace([{"location": rays[0][0]}], np.array([[1, 0, 0], [-1, 0, 0]]), 1000)
    assert (seen["distances"].tolist(), seen["actors"].tolist()) == ([[150, np.inf]], [[near, 0]])
    assert world.fan_trace([{"location": rays[0][0]}], [[1, 0, 0]], 1000, tags=np.array(["a", "b"]))[
        "actors"
    ].shape == (1, 2, 1)
    assert world.line_trace([])["point"].shape == (0, 3)
    grid = world.query_voxels([300, 100, 100], [300, 300, 180], [3, 3, 2], ignore=[far])["grid"]
    assert (grid.shape, np.argwhere(grid).tolist()) == ((3, 3, 2), [[0, 0, 0]])


def test_events_are_an_iterator_that_ends_on_time(world):
    gate = world.spawn("Trigger", [300, 0, 50])
    world.spawn("Character", [0, 0, 88]).set_movement([300, 0, 0])
    assert [it["event"] for it in world.events(actor=gate, during=3)] == ["ActorSpawned", "TriggerEnter", "TriggerExit"]
    assert world.time == 3

    async def again():
        return [it["event"] async for it in world.aio.events("TriggerExit", since=0, during=0)]

    assert asyncio.run(again()) == ["TriggerExit"]


def test_pushed_messages_are_an_iterator(world):
    world.subscribe(events=["Bell"])
    for count in range(3):
        world.emit("Bell", data=count)
    assert [it["data"] for it in world.pushed(wall_timeout=0)] == [0, 1, 2]

    async def listen():
        with callboard.connect(world.address, world=world.name) as other:
            asyncio.get_running_loop().call_later(0.05, lambda: other.emit("Bell", data="late"))
            return await anext(world.aio.pushed())

    assert asyncio.run(listen())["data"] == "late"


def test_threads_and_loops_share_one_connection(world):
    def blocking(number):
        cube = world.spawn("Cube", [number, 0, 0])
        return all(cube.location[0] == number for _ in range(200))

    async def awaiting(number):
        cube = world.spawn("Cube", [number, 0, 0])
        # A blocking call inside a running loop, as in a notebook, with futures open.
        futures = [cube.aio.get_location() for _ in range(200)]
        return blocking(number) and all(it["location"][0] == number for it in await asyncio.gather(*futures))

    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(lambda it: blocking(it) if it % 2 else asyncio.run(awaiting(it)), range(16)))


def test_more_can_be_in_flight_than_the_sockets_hold(world):
    world.spawn("Cube", [0, 0, 0], name="Big", properties={"user.text": "x" * 100_000})
    request = {"actor": "Big", "property": "user.text", "session_id": "y" * 30_000}

    async def flood():
        return await asyncio.gather(*(world.aio.call("GetProperty", request) for _ in range(500)))

    tasks = [world.start("GetProperty", request) for _ in range(500)]
    assert {len(it["value"]) for it in [*asyncio.run(flood()), *(task.wait() for task in tasks)]} == {100_000}


def test_a_detached_task_outlives_its_connection(world):
    with callboard.connect(world.address, world=world.name) as other:
        task = other.detach("nap", "WaitFrames", {"frames": 30})
    assert world.wait_task(task) == {"frame": 30}


def test_the_scripts_helpers_work_on_the_open_world(world):
    ball = callboard.world.spawn("PhysicsBall", [0, 0, 400], name="Ball")

    def has_landed():
        assert callboard.near("Ball", [0, 0, 50])

    callboard.eventually(has_landed, within=3)
    callboard.always(lambda: ball.location[2] > 0, during=0.1)
    with pytest.raises(AssertionError):
        callboard.eventually(lambda: None, within=0.1)
    with pytest.raises(TypeError, match="during"):
        callboard.always(lambda: True)


def test_normals_and_masks_are_arrays():
    with callboard.launch() as world:
        world.spawn("Cube", [200, 0, 50])
        camera = world.create_camera([0, 0, 50], 8, 6)["camera"]
        shot = world.capture_snapshot(camera, normals=True, labels=["floor", "Cube"])
    assert (shot["normals"][3, 4].tolist(), shot["mask"][:, 4].tolist()) == ([-1, 0, 0], [0, 0, 2, 2, 1, 1])


def test_the_fixture_gives_each_test_a_world_of_its_own(pytester):
    pytester.makefile(".toml", callboard="frame-rate = 30")
    pytester.makefile(".toml", yard="[[actors]]\nname = 'Rock'\nclass = 'Cube'")
    pytester.makepyfile("""
        import callboard, pytest

        @pytest.mark.parametrize("turn", range(2))
        def test_fresh(world, turn):
            world.spawn("Cube", [0, 0, 50], name="Only")
            assert world.frame_rate == 30

        @pytest.mark.callboard(level="yard.toml", seed=7)
        def test_marked(world):
            assert world.find(name="Rock") and world.get_level_info()["seed"] == 7

        @callboard.level("MyTestMap")
        def test_decorated(world):
            assert world.find(name="Mug")
    """)
    pytester.runpytest_subprocess("--strict-markers").assert_outcomes(passed=4)


def test_the_decorators_mean_the_same_under_pytest_and_a_failure_is_recorded(pytester):
    pytester.makepyfile("""
        from callboard import after_each, before_each, cases, level, skip, world as current

        @before_each
        def spawn():
            current.spawn("Cube", [0, 0, 500], name="Box")

        @after_each
        def check():
            assert current.actor("Box").location[0] == 0

        @level("MyTestMap")
        class TestFlat:
            @cases(0, 100)
            def test_moves(self, x):
                assert current.actor("Mug").id
                current.actor("Box").set_transform(location=[x, 0, 500])

        @skip("later")
        def test_later():
            assert False

        def test_fails(world):
            world.step(frames=3)
            assert False
    """)
    result = pytester.runpytest_subprocess("--strict-markers")
    result.assert_outcomes(passed=2, failed=1, errors=1, skipped=1)
    [recording] = (pytester.path / "callboard-output").iterdir()
    result.stdout.fnmatch_lines([f"callboard replay *{recording.name}*"])
    pytester.run(find_binary(), "replay", recording).stdout.fnmatch_lines(["*the replay matches*3 frames*"])
