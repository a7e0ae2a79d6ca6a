"""The sequences of calls that TongSIM's example programs make, and what each of them assumes."""

import itertools
import math
import random

import numpy as np
import pytest
from pytest import approx
from tongsim_client import COIN, FLAT, MANNEQUIN, PAPER, POISON, WEIGUO, YARD, at, simulator, v, xyz

# Where the paper-ball task spawns: x from, x to, y from, y to.
RECTANGLES = [
    (510, 650, 50, 310),
    (500, 620, 490, 610),
    (520, 620, 750, 1050),
    (130, 400, 540, 620),
    (230, 380, 980, 1080),
    (180, 450, 330, 430),
    (650, 750, 720, 800),
]


@pytest.fixture
def sim():
    with simulator("--clock", "on-demand") as sim:
        yield sim


def results(futures):
    return [future.result() for future in list(futures)]


def test_quickstart(sim):
    before = len(sim.QueryState().actor_states)
    assert sim.ExecConsoleCommand(command="open /Game/Developer/Maps/L_DemoRL").success
    assert len(sim.QueryState().actor_states) not in (0, before), "the example would wait for 30 s"
    sim.ResetLevel()
    coin = sim.SpawnActor(blueprint=COIN, transform=at(350, -2000, 200), name="Quickstart_Target", tags=["RL_Target"])
    coin = coin.actor.id
    transform = sim.GetActorTransform(actor_id=coin).transform
    transform.location.x = 450
    sim.SetActorTransform(actor_id=coin, transform=transform)
    assert xyz(sim.state(coin).location) == (450, -2000, 200)
    first, second = (sim.spawn(MANNEQUIN, x, -2000, 200) for x in (250, 1050))
    sim.world.call("Step", {"frames": 60})
    hit = sim.SimpleMoveTowards(actor_id=first, target_location=v(1200, -2000, 0)).hit_result.hit_actor
    assert hit.tag == "RL_Coin"
    sim.DestroyActor(actor_id=hit.object_info.id)
    moved = sim.SimpleMoveTowards(actor_id=second, target_location=v(400, -1500, 0), orientation_mode=1)
    assert xyz(moved.current_location) == approx((400, -1500, 88), abs=5)
    turned = {"orientation_mode": 2, "given_orientation": v(0, 1, 0), "speed_uu_per_sec": 100}
    moved = sim.SimpleMoveTowards(actor_id=first, target_location=v(400, -2500, 0), **turned)
    assert xyz(moved.current_location) == approx((400, -2500, 88), abs=5)
    jobs = [{"start": v(450, -2000, 200), "end": v(450, y, 200), "object_types": [0, 1, 2]} for y in (0, -4000)]
    assert [it.distance for it in sim.BatchSingleLineTraceByObject(jobs=jobs).results] == [1380, 1580]


@pytest.mark.parametrize("level", [None, "/Game/Developer/Maps/L_DemoRL"])
def test_query_navigation_and_voxel(sim, level):
    sim.ExecConsoleCommand(command=f"open {level}" if level else "stat fps")
    ends = {"start": v(200, -2000, 0), "end": v(1200, -2000, 0)}
    assert sim.QueryNavigationPath(**ends, allow_partial=True).path_length == approx(1000)
    assert sim.code("QueryNavigationPath", **ends, require_navigable_end_location=True, cost_limit=500) == "NOT_FOUND"
    sim.ResetLevel()
    for x in (200, 2000):
        counts = dict.fromkeys(["voxel_num_x", "voxel_num_y", "voxel_num_z"], 128)
        buffer = sim.QueryVoxel(transform=at(x, -2000, 0), extent=v(512, 512, 512), timeout=20, **counts).voxel_buffer
        grid = np.unpackbits(np.frombuffer(buffer, np.uint8), bitorder="little").reshape(128, 128, 128)
        assert (len(buffer), grid[:, :, 63].all(), grid[:, :, 64:].any()) == (262_144, True, False)


def test_capture_demo(sim):
    assert not sim.ListCaptureCameras().cameras
    params = {"width": 640, "height": 480, "fov_degrees": 90, "enable_depth": True, "depth_mode": 1}
    camera = sim.CreateCaptureCamera(capture_name="Demo", world_transform=at(200, 700, 200), params=params).camera.id
    for color, depth in [(True, True), (True, False), (False, True)]:
        frame = sim.CaptureSnapshot(camera_id=camera, timeout_seconds=1, include_color=color, include_depth=depth)
        assert (len(frame.rgba8), len(frame.depth_r32)) == (color * 640 * 480 * 4, depth * 640 * 480 * 4)
    assert np.frombuffer(frame.depth_r32, "<f4")[-1] == approx(200 * 320 / 239.5, rel=1e-3)
    sim.DestroyCaptureCamera(camera_id=camera)


def test_multilevel_parallel(sim):
    dice = random.Random(1)
    sim.ResetLevel()
    arenas = [sim.arena(FLAT, 3000 * index, 0, 0) for index in range(5)]
    assert [it.arena_id for it in sim.ListArenas().arenas] == arenas
    agents, collected = [], 0
    for arena in arenas:
        spots = [(300, 580)] + [(300 + dice.uniform(-100, 100), 580 + dice.uniform(-100, 100)) for _ in range(4)]
        spawned = results(
            sim.start("SpawnActorInArena", arena_id=arena, class_path=path, local_transform=at(*spot, 100))
            for path, spot in zip([WEIGUO, *[COIN] * 4], spots, strict=True)
        )
        agents.append(spawned[0].actor.id)
    for _ in range(30):
        places = [xyz(sim.GetActorTransform(actor_id=agent).transform.location) for agent in agents]
        targets = [v(x + dice.uniform(-100, 100), y + dice.uniform(-100, 100), z) for x, y, z in places]
        for moved in results(
            sim.start("SimpleMoveTowards", actor_id=agent, target_location=target, speed_uu_per_sec=120)
            for agent, target in zip(agents, targets, strict=True)
        ):
            if moved.hit_result.hit_actor.tag == "RL_Coin":
                collected += 1
                sim.DestroyActor(actor_id=moved.hit_result.hit_actor.object_info.id)
    assert collected > 0
    assert [round(sim.state(agent).location.x / 3000) for agent in agents] == [0, 1, 2, 3, 4]
    results(sim.start("DestroyArena", arena_id=arena) for arena in arenas)


def test_paper_ball_clean_up(sim):
    sim.ResetLevel()
    sim.arena(FLAT, 0, 0, 0)
    arena = sim.arena(FLAT, 0, 2000, 0)
    for left, right, front, back in RECTANGLES:
        sim.ResetArena(arena_id=arena)
        ball = sim.SpawnActorInArena(arena_id=arena, class_path=PAPER, local_transform=at(right, back, 5)).actor.id
        agent = sim.SpawnActorInArena(arena_id=arena, class_path=WEIGUO, local_transform=at(left, front, 58)).actor.id
        stride = {"actor_id": agent, "tolerance_uu": 0.5, "orientation_mode": 1}
        for x, y in [(right, front), (left, back), (left, front)]:
            moved = sim.SimpleMoveTowards(target_location=v(x, 2000 + y, 58), **stride)
            assert (moved.HasField("hit_result"), xyz(moved.current_location)[:2]) == (
                False,
                approx((x, 2000 + y), abs=0.5),
            )
        hit = sim.SimpleMoveTowards(target_location=v(right, 2000 + back, 58), **stride).hit_result.hit_actor
        assert (hit.tag, hit.object_info.id) == ("RL_Coin", ball)
        sim.DestroyActorInArena(arena_id=arena, actor_id=ball)
        path = sim.QueryNavigationPath(start=v(300, 2580, 0), end=v(left, 2000 + front, 0))
        assert not path.is_partial
    counts = {"voxel_num_x": 512, "voxel_num_y": 512, "voxel_num_z": 64}
    grid = sim.QueryVoxel(transform=at(500, 700, 50), extent=v(700, 700, 45), **counts).voxel_buffer
    assert 0.05 < np.frombuffer(grid, np.uint64).astype(bool).mean() < 0.3


def test_cooperative_search(sim):
    dice = random.Random(2)

    def spot():
        x, y = dice.uniform(200, 1700), dice.uniform(-1700, -200)
        return spot() if 800 < x < 1300 and -1300 < y < -800 else (x, y)

    sim.ResetLevel()
    anchors = [(0, 0), (3000, 0), (0, 3000), (3000, 3000)]
    loads = (sim.start("LoadArena", level_asset_path=YARD, anchor=at(*it, 0), make_visible=True) for it in anchors)
    kinds = [(MANNEQUIN, 1)] * 5 + [(COIN, 1.2)] * 10 + [(POISON, 1)] * 5
    spawned = results(
        sim.start(
            "SpawnActorInArena", arena_id=it.arena_id, class_path=path, local_transform=at(*spot(), 200, scale=size)
        )
        for it, (path, size) in itertools.product(results(loads), kinds)
    )
    actors, seen, touched = [it.actor.id for it in spawned], set(), set()
    agents = [index for index in range(80) if index % 20 < 5]
    places = [xyz(sim.GetActorTransform(actor_id=actor).transform.location) for actor in actors]
    for _ in range(12):
        targets = [v(x + dice.uniform(-150, 150), y + dice.uniform(-150, 150), z) for x, y, z in places]
        moves = results(
            sim.start("SimpleMoveTowards", actor_id=actor, target_location=target, speed_uu_per_sec=12000)
            for actor, target in zip(actors, targets, strict=True)
        )
        places = [xyz(it.current_location) for it in moves]
        touched |= {it.hit_result.hit_actor.tag for it in moves if it.HasField("hit_result")}
        jobs = [
            {
                "start": v(*places[index]),
                "end": v(
                    places[index][0] + 500 * math.cos(angle), places[index][1] + 500 * math.sin(angle), places[index][2]
                ),
                "object_types": [0, 1, 2],
                "actors_to_ignore": [actors[index]],
            }
            for index, angle in itertools.product(agents, np.radians(np.arange(30) * 12))
        ]
        traced = sim.BatchMultiLineTraceByObject(jobs=jobs).results
        assert [it.job_index for it in traced] == list(range(600))
        seen |= {hit.actor_state.tag for it in traced for hit in it.hits}
    assert [z for _, _, z in places] == approx([200] * 80, abs=1)
    assert seen == {"RL_Agent", "RL_Coin", "RL_Poison", "RL_Wall", "RL_Block"}
    assert {"RL_Coin", "RL_Wall"} <= touched <= seen
