"""Each of TongSIM's methods, by value. test_grpc_examples.py has its examples' sequences."""

import os
import re
import time

import grpc
import numpy as np
import pytest
import trustme
from conftest import ROOT, code_blocks, python, server, wait_until, write
from grpc_health.v1 import health_pb2, health_pb2_grpc
from pytest import approx
from tongsim_client import COIN, FLAT, MANNEQUIN, POISON, WEIGUO, Sim, at, simulator, v, xyz

UNKNOWN_ID = {"guid": bytes(range(16))}
ALL_TYPES = [0, 1, 2, 3]


@pytest.fixture(scope="module")
def shared():
    with simulator("--clock", "on-demand") as sim:
        yield sim


@pytest.fixture
def sim(shared):
    shared.world.call("SetClock", {"mode": "on-demand"})
    shared.ExecConsoleCommand(command="open Empty")
    return shared


def test_the_descriptors_have_every_name_number_and_type_of_the_fact_sheet(sim):
    sheet = ROOT.parent / "shared/tongsim-wire.md"
    if not sheet.exists():
        assert not os.environ.get("CI"), "CI needs ../shared"
        pytest.skip("this test needs ../shared/tongsim-wire.md")
    scalars = {1: "double", 2: "float", 4: "uint64", 5: "int32", 8: "bool", 9: "string", 12: "bytes", 13: "uint32"}
    rows = set()

    def short(descriptor):
        return descriptor.full_name.split(".", 2)[2]

    def visit(message):
        fields = []
        for field in message.fields:
            inner = field.message_type or field.enum_type
            label = "[]" if field.is_repeated else "?" if field.containing_oneof else ""
            fields.append(f"{field.number} {field.name}: {short(inner) if inner else scalars[field.type]}{label}")
            if field.message_type:
                visit(inner)
            elif inner:
                rows.add(f"| {short(inner)} | {', '.join(f'{it.number} {it.name}' for it in inner.values)} |")
        rows.add(f"| {short(message)} | {', '.join(fields) or 'none'} |")

    for method in sim.methods.values():
        rows.add(f"| {method.name} | {short(method.input_type)} | {short(method.output_type)} |")
        visit(method.input_type), visit(method.output_type)
    tables = sheet.read_text().split("## Package", 1)[1].rsplit("## Package", 1)[0]
    wanted = re.findall(r"^\| (?!Message |Method |Enum ).*?\|(?=$| (?:frame|reactor|deferred|stub) \|$)", tables, re.M)
    assert (len(sim.methods), rows) == (36, set(wanted))
    with pytest.raises(grpc.RpcError, match="UNIMPLEMENTED"):
        sim.channel.unary_unary("/tongsim_lite.utils.UtilsService/ExecConsoleCommand")(b"")


def test_health(sim):
    for service in ["", "tongsim_lite.arena.ArenaService"]:
        reply = health_pb2_grpc.HealthStub(sim.channel).Check(health_pb2.HealthCheckRequest(service=service))
        assert reply.status == reply.SERVING


def test_an_actors_life(sim):
    pose = at(10, 20, 300, yaw=90, scale=2)
    info = sim.SpawnActor(blueprint=COIN.lower(), transform=pose, name="Prize", tags=["RL_Target"]).actor
    assert (len(info.id.guid), info.name, info.class_path) == (16, "Prize", COIN)
    assert sim.SpawnActor(blueprint=COIN, transform=at(900, 0, 50), name="Prize").actor.name != "Prize"
    state = sim.state(info.id)
    assert (state.object_info, state.tag, state.destroyed) == (info, "RL_Coin", False)
    assert (*xyz(state.unit_forward_vector), *xyz(state.unit_right_vector)) == approx((0, 1, 0, -1, 0, 0))
    assert (*xyz(state.bounding_box.min_vertex), *xyz(state.bounding_box.max_vertex)) == (-60, -50, 230, 80, 90, 370)

    sim.SetActorTransform(actor_id=info.id, transform=at(1, 2, 3, pitch=10, yaw=20, roll=30, scale=1.2))
    read = sim.GetActorTransform(actor_id=info.id).transform
    assert (*xyz(read.location), *xyz(read.scale)) == approx((1, 2, 3, 1.2, 1.2, 1.2))
    assert (read.rotation.roll_deg, read.rotation.pitch_deg, read.rotation.yaw_deg) == approx((30, 10, 20))
    ours = sim.world.call("GetActorState", {"actor": "Prize"})
    assert (list(ours["rotation"]), ours["tags"][:2]) == (approx([10, 20, 30]), ["RL_Coin", "RL_Target"])

    sim.world.spawn("Cube", [0, 0, 900], name="FromJson")
    sim.DestroyActor(actor_id=info.id)
    states = sim.QueryState().actor_states
    assert "FromJson" in [it.object_info.name for it in states]
    assert [(it.object_info.id, it.object_info.name) for it in states if it.destroyed] == [(info.id, "None")]
    assert sim.code("GetActorState", actor_id=info.id) == "NOT_FOUND"
    sim.ResetLevel()
    assert len(sim.QueryState().actor_states) == 2


def test_statuses(sim):
    coin, arena, other = sim.spawn(COIN, 0, 0, 50), sim.arena(FLAT, 3000, 0, 0), sim.arena(FLAT, 6000, 0, 0)
    inside = sim.SpawnActorInArena(arena_id=arena, class_path=COIN, local_transform=at(300, 580, 50)).actor.id
    short = {"guid": b"abc"}
    for method, fields, code in [
        ("GetActorState", {"actor_id": UNKNOWN_ID}, "NOT_FOUND"),
        ("GetActorTransform", {"actor_id": short}, "NOT_FOUND"),
        ("DestroyActor", {"actor_id": arena}, "NOT_FOUND"),
        ("SimpleMoveTowards", {"actor_id": short}, "INVALID_ARGUMENT"),
        ("SimpleMoveTowards", {"actor_id": UNKNOWN_ID}, "NOT_FOUND"),
        ("SimpleMoveTowards", {"actor_id": coin, "target_location": v(float("nan"), 0, 0)}, "INVALID_ARGUMENT"),
        ("NavigateToLocation", {"actor_id": {"guid": bytes(16)}}, "INVALID_ARGUMENT"),
        ("NavigateToLocation", {"actor_id": coin}, "FAILED_PRECONDITION"),
        ("QueryNavigationPath", {"start": v(0, 0, 0), "end": v(0, 50000, 0)}, "NOT_FOUND"),
        ("SpawnActor", {"blueprint": "/Game/None.None_C"}, "INVALID_ARGUMENT"),
        ("LoadArena", {"level_asset_path": "/Game/None"}, "UNKNOWN"),
        ("ResetArena", {"arena_id": short}, "INVALID_ARGUMENT"),
        ("DestroyArena", {"arena_id": UNKNOWN_ID}, "NOT_FOUND"),
        ("LocalToWorld", {"arena_id": UNKNOWN_ID}, "NOT_FOUND"),
        ("SpawnActorInArena", {"arena_id": UNKNOWN_ID, "class_path": COIN}, "UNKNOWN"),
        ("SpawnActorInArena", {"arena_id": arena, "class_path": "Nothing"}, "UNKNOWN"),
        ("GetActorPoseLocal", {"arena_id": UNKNOWN_ID, "actor_id": coin}, "UNKNOWN"),
        ("SetActorPoseLocal", {"arena_id": arena, "actor_id": UNKNOWN_ID}, "NOT_FOUND"),
        ("DestroyActorInArena", {"arena_id": other, "actor_id": inside}, "FAILED_PRECONDITION"),
        ("SimpleMoveTowardsInArena", {"arena_id": arena}, "NOT_FOUND"),
        ("QueryVoxel", {"voxel_num_x": 3, "voxel_num_y": 2, "voxel_num_z": 2}, "INVALID_ARGUMENT"),
        ("CaptureSnapshot", {"camera_id": coin}, "NOT_FOUND"),
        ("CreateCaptureCamera", {"attach_parent": short}, "INVALID_ARGUMENT"),
        ("CreateCaptureCamera", {"attach_parent": UNKNOWN_ID}, "NOT_FOUND"),
    ]:
        assert sim.code(method, **fields) == code, (method, fields)


def test_the_console_takes_anything_but_a_missing_level(sim):
    for command in ["stat fps", "log LogTemp off", "nonsense", ""]:
        reply = sim.ExecConsoleCommand(command=command)
        assert (reply.success, reply.message) == (True, f"Executed: {command}")
    assert not sim.ExecConsoleCommand(command="open /Game/Nowhere").success


def test_straight_moves(sim):
    walker, coin = sim.spawn(MANNEQUIN, 0, 0, 88), sim.spawn(COIN, 500, 0, 88)

    def move(x, y, **fields):
        return sim.SimpleMoveTowards(actor_id=walker, target_location=v(x, y, 999), **fields)

    blocked = move(900, 0)
    assert blocked.hit_result.hit_actor.object_info.id == coin
    assert xyz(blocked.current_location) == approx((500 - 35 - 34, 0, 88), abs=0.5)
    free = move(0, 300, tolerance_uu=0.5, speed_uu_per_sec=12000)
    assert (free.HasField("hit_result"), xyz(free.current_location)) == (False, (0, 300, 88))
    for target, fields, forward in [
        ((0, 400), {}, (1, 0, 0)),
        ((0, 300), {"orientation_mode": 1}, (0, -1, 0)),
        ((0, 400), {"orientation_mode": 2, "given_orientation": v(-5, 0, 9)}, (-1, 0, 0)),
        ((0, 300), {"orientation_mode": 2, "given_orientation": v(0, 0, 0)}, (-1, 0, 0)),
        ((0, 300), {"orientation_mode": 2, "given_orientation": v(0, 1, 0)}, (0, 1, 0)),
    ]:
        move(*target, **fields)
        assert xyz(sim.state(walker).unit_forward_vector) == approx(forward, abs=1e-3)
    assert sim.code("SimpleMoveTowards", actor_id=walker, target_location=v(-9000, 0, 0), speed_uu_per_sec=1) == (
        "DEADLINE_EXCEEDED"
    )


def test_a_deadline_a_cancel_and_a_destroy_each_end_a_move(sim):
    sim.world.call("SetClock", {"mode": "manual"})
    walker, far = sim.spawn(MANNEQUIN, 0, 0, 88), v(5000, 0, 0)

    def has_tasks(count):
        wait_until(lambda: len(sim.world.call("ListTasks")["tasks"]) == count)

    assert sim.code("SimpleMoveTowards", actor_id=walker, target_location=far, timeout=0.2) == "DEADLINE_EXCEEDED"
    has_tasks(0)
    walk = sim.start("NavigateToLocation", actor_id=walker, target_location=far)
    has_tasks(1)
    assert sim.code("NavigateToLocation", actor_id=walker, target_location=far) == "ALREADY_EXISTS"
    walk.cancel()
    has_tasks(0)
    move = sim.start("SimpleMoveTowards", actor_id=walker, target_location=far)
    has_tasks(1)
    sim.DestroyActor(actor_id=walker)
    assert move.code().name == "UNAVAILABLE"


def test_navigation_and_hands(sim):
    sim.ExecConsoleCommand(command="open /Game/Maps/SDBP_Map_005")
    ends = {"start": v(300, 580, 0), "end": v(100, 150, 0)}
    path = sim.QueryNavigationPath(**ends)
    points = np.array([xyz(point) for point in path.path_points])
    assert (len(points) > 2, path.is_partial) == (True, False)
    assert (*points[0][:2], *points[-1][:2]) == approx((300, 580, 100, 150), abs=1)
    assert path.path_length == approx(np.linalg.norm(np.diff(points, axis=0), axis=1).sum(), abs=0.1)
    cut = sim.QueryNavigationPath(**ends, cost_limit=100, allow_partial=True)
    assert (cut.is_partial, cut.path_cost) == (True, 100)
    outside = {"start": v(300, 580, 0), "end": v(3000, 580, 0), "allow_partial": True}
    assert sim.QueryNavigationPath(**outside).is_partial
    assert sim.code("QueryNavigationPath", **outside, require_navigable_end_location=True) == "NOT_FOUND"

    walker, coin = sim.spawn(WEIGUO, 300, 580, 58), sim.spawn(COIN, 560, 560, 35)
    walk = sim.NavigateToLocation(actor_id=walker, target_location=v(100, 150, 0), accept_radius=20)
    assert (walk.success, walk.message, walk.is_partial) == (True, "OK", False)
    assert xyz(walk.final_location) == approx((100, 150, 55), abs=21)
    walk = sim.NavigateToLocation(actor_id=walker, target_location=outside["end"], accept_radius=20, allow_partial=True)
    assert (walk.success, walk.is_partial) == (True, True)

    assert not sim.PickUpObject(actor_id=walker, target_object_id=UNKNOWN_ID).success
    assert not sim.DropObject(actor_id=walker).success
    assert sim.PickUpObject(actor_id=walker, hand=1, target_object_id=coin).message == "OK"
    assert sim.DropObject(actor_id=walker, hand=1, target_drop_location=v(300, 580, 90), enable_physics=True).success
    sim.world.call("Step", {"frames": 60})
    assert xyz(sim.state(coin).location) == approx((300, 580, 35), abs=1)


def test_traces(sim):
    near, walker, far = sim.spawn(COIN, 200, 0, 88), sim.spawn(MANNEQUIN, 400, 0, 88), sim.spawn("Cube", 600, 0, 88)
    ray = {"start": v(0, 0, 88), "end": v(1000, 0, 88)}
    filters = [
        {"object_types": ALL_TYPES},
        {"object_types": [2]},
        {"object_types": []},
        {"object_types": [0, 1], "actors_to_ignore": [near, UNKNOWN_ID]},
        {"object_types": [3, 4, 5]},
        {"object_types": ALL_TYPES},
    ]
    jobs = [{**ray, **it} for it in filters]
    single = sim.BatchSingleLineTraceByObject(jobs=jobs).results
    assert [(it.job_index, it.distance) for it in single] == list(enumerate([165, 366, 0, 550, 0, 165]))
    assert [it.HasField("actor_state") for it in single] == [it.blocking_hit for it in single] == [1, 1, 0, 1, 0, 1]
    assert (xyz(single[1].impact_point), single[1].actor_state.tag) == (approx((366, 0, 88)), "RL_Agent")
    multi = sim.BatchMultiLineTraceByObject(jobs=jobs).results
    assert [hit.actor_state.object_info.id for hit in multi[0].hits] == [near, walker, far]
    assert ([len(it.hits) for it in multi], xyz(multi[0].hits[2].impact_normal)) == ([3, 1, 0, 1, 0, 3], (-1, 0, 0))
    assert len(sim.BatchSingleLineTraceByObject(jobs=jobs[:1] * 20_001).results) == 20_001
    with pytest.raises(grpc.RpcError, match="500000 jobs"):
        sim.BatchSingleLineTraceByObject(jobs=[{}] * 500_001)


@pytest.mark.parametrize("height", [8, 10, 2])
def test_voxel_bits(sim, height):
    cube = sim.spawn("Cube", 150, -50, 1000 + 50 * height - 50)

    def occupied(**more):
        counts = {"voxel_num_x": 4, "voxel_num_y": 2, "voxel_num_z": height}
        reply = sim.QueryVoxel(transform=at(0, 0, 1000, scale=5), extent=v(200, 100, 50 * height), **counts, **more)
        bits = np.unpackbits(np.frombuffer(reply.voxel_buffer, np.uint8), bitorder="little")
        return np.argwhere(bits.reshape(4, 2, -(-height // 8) * 8)).tolist()

    assert (occupied(), occupied(ActorsToIgnore=[cube])) == ([[3, 0, height - 1]], [])
    assert len(sim.QueryVoxel().voxel_buffer) == 32**3 // 8


def test_arenas(sim):
    arena = sim.arena(FLAT, 5000, 0, 100, yaw=90)
    [listed] = sim.ListArenas().arenas
    assert (listed.arena_id, listed.asset_path, listed.is_loaded, listed.is_visible) == (arena, FLAT, True, True)
    assert (xyz(listed.anchor.location), listed.anchor.rotation.yaw_deg) == ((5000, 0, 100), approx(90))
    world = sim.LocalToWorld(arena_id=arena, local=at(300, 580, 55, scale=2)).world
    assert (*xyz(world.location), world.rotation.yaw_deg, world.scale.x) == approx((4420, 300, 155, 90, 2))
    assert xyz(sim.WorldToLocal(arena_id=arena, world=world).local.location) == approx((300, 580, 55))

    agent = sim.SpawnActorInArena(arena_id=arena, class_path=WEIGUO, local_transform=at(300, 580, 55)).actor.id
    coin = sim.SpawnActorInArena(arena_id=arena, class_path=POISON, local_transform=at(0, 0, 0)).actor
    sim.SetActorPoseLocal(arena_id=arena, actor_id=coin.id, local_transform=at(500, 580, 55), reset_physics=True)
    local = sim.GetActorPoseLocal(arena_id=arena, actor_id=coin.id).local_transform
    assert (*xyz(local.location), *xyz(local.scale)) == approx((500, 580, 55, 1, 1, 1))
    assert sim.ListArenas().arenas[0].num_actors == listed.num_actors + 2
    moved = sim.SimpleMoveTowardsInArena(arena_id=arena, target_local_location=v(700, 580, 0))
    assert (moved.hit_result.hit_actor, xyz(moved.current_location)) == (coin.name, approx((4420, 470, 155), abs=0.5))
    sim.DestroyActorInArena(arena_id=arena, actor_id=coin.id)
    assert not sim.SimpleMoveTowardsInArena(arena_id=arena, target_local_location=v(600, 580, 0)).HasField("hit_result")

    down = [{"start": v(4420, 300, 500), "end": v(4420, 300, 50), "object_types": [0]}]
    assert sim.BatchSingleLineTraceByObject(jobs=down).results[0].actor_state.tag == "RL_Floor"
    sim.SetArenaVisible(arena_id=arena, visible=False)
    assert not sim.BatchSingleLineTraceByObject(jobs=down).results[0].blocking_hit
    sim.ResetArena(arena_id=arena)
    assert (sim.ListArenas().arenas[0], sim.code("GetActorState", actor_id=agent)) == (listed, "NOT_FOUND")
    sim.DestroyArena(arena_id=arena)
    assert not sim.ListArenas().arenas


def test_cameras(sim):
    sim.world.spawn("Cube", [350, 0, 200], properties={"material": "Red"})
    params = {"width": 64, "height": 48, "fov_degrees": 90, "enable_depth": True, "depth_mode": 1, "qps": 7}
    camera = sim.CreateCaptureCamera(capture_name="Eye", world_transform=at(0, 0, 200), params=params).camera

    def snapshot(color=True, depth=True):
        return sim.CaptureSnapshot(camera_id=camera.id, include_color=color, include_depth=depth)

    def depths(frame):
        return np.frombuffer(frame.depth_r32, "<f4").reshape(frame.height, frame.width)

    frame = snapshot()
    blue, green, red, alpha = np.frombuffer(frame.rgba8, np.uint8).reshape(48, 64, 4)[24, 32]
    assert (blue, green, red > 100, alpha) == (0, 0, True, 255)
    assert (depths(frame)[24, 32], depths(frame)[0, 0] > 50_000, depths(frame)[47, 0] < 300) == (300, True, True)
    assert (frame.intrinsics.fx, frame.intrinsics.cy, xyz(frame.world_pose.location)) == (approx(32), 24, (0, 0, 200))
    assert [(it.has_color, it.has_depth) for it in [snapshot(depth=False), snapshot(color=False)]] == [(1, 0), (0, 1)]
    [listed] = sim.ListCaptureCameras().cameras
    assert (listed.camera, listed.params.qps, listed.status.width) == (camera, 7, 64)
    assert sim.GetCaptureStatus(camera_id=camera.id).status.height == 48

    sim.SetCaptureCameraPose(camera_id=camera.id, world_transform=at(100, 0, 200))
    scaled = {**params, "width": 32, "depth_mode": 4, "depth_near": 100, "depth_far": 500}
    assert sim.UpdateCaptureCameraParams(camera_id=camera.id, params=scaled).applied_params.width == 32
    assert depths(snapshot())[24, 16] == approx(0.25)
    sim.UpdateCaptureCameraParams(camera_id=camera.id, params={"width": 4096, "height": 2048})
    assert (len(snapshot().rgba8), snapshot().has_depth) == (32 << 20, False)
    sim.UpdateCaptureCameraParams(camera_id=camera.id, params={})
    assert sim.code("CaptureSnapshot", camera_id=camera.id) == "FAILED_PRECONDITION"

    parent = sim.spawn(COIN, 0, 500, 50)
    kept = sim.CreateCaptureCamera(
        world_transform=at(0, 500, 150), params=params, attach_parent=parent, keep_world=True
    )
    sim.AttachCaptureCamera(camera_id=camera.id, parent_actor_id=parent)
    sim.SetActorTransform(actor_id=parent, transform=at(70, 500, 50))
    assert [xyz(sim.state(it.id).location) for it in [camera, kept.camera]] == [(70, 500, 50), (70, 500, 150)]
    sim.DestroyCaptureCamera(camera_id=camera.id)
    assert len(sim.ListCaptureCameras().cameras) == 1


def test_message_limits(sim):
    def padded(megabytes):
        unknown_field = b"\x7a" + bytes([0x80, 0x80, 0x80 | (megabytes & 1) << 6, megabytes >> 1])
        return unknown_field + bytes(megabytes << 20)

    trace = sim.channel.unary_unary("/tongsim_lite.demo_rl.DemoRLService/BatchSingleLineTraceByObject")
    assert trace(padded(99)) == b""
    for message, words in [(padded(101), "104857600 bytes"), (b"\x0a\x00" * 4_100_000, "4000000 fields")]:
        with pytest.raises(grpc.RpcError, match=words):
            trace(message)


def test_the_world_moves_while_a_client_sleeps():
    with simulator() as sim:
        walker = sim.spawn(MANNEQUIN, 0, 0, 200)
        wait_until(lambda: time.sleep(0.1) or sim.state(walker).location.z == 88)


def test_tokens_the_policy_and_tls(sim):
    authority = trustme.CA()
    certificate = authority.issue_cert("127.0.0.1")
    certificate.cert_chain_pems[0].write_to_path("cert.pem")
    certificate.private_key_pem.write_to_path("key.pem")
    write(
        "policy.toml",
        "[tokens.ada]\ntoken = 'all'\n[tokens.bot]\ntoken = 'few'\nconsole = ['stat']\nchange = []\nread = ['*']",
    )
    with server("--policy", "policy.toml", "--tls-cert", "cert.pem", "--tls-key", "key.pem") as (_, address):

        def channel():
            trust = grpc.ssl_channel_credentials(authority.cert_pem.bytes())
            return grpc.secure_channel(address, trust, [("grpc.use_local_subchannel_pool", 1)])

        def code(over, token, method, **fields):
            metadata = token and [("authorization", f"Bearer {token}")]
            return sim.code(method, channel=over, metadata=metadata, **fields)

        with channel() as first, channel() as second:
            assert [code(first, token, "QueryState") for token in [None, "wrong", "few", None, "all"]] == [
                *["UNAUTHENTICATED"] * 2,
                *["OK", "UNAUTHENTICATED", "FAILED_PRECONDITION"],
            ]
            assert code(first, "few", "ExecConsoleCommand", command="stat fps") == "OK"
            assert code(first, "few", "ExecConsoleCommand", command="open L_MACS") == "PERMISSION_DENIED"
            assert code(first, "few", "SpawnActor", blueprint=COIN) == "PERMISSION_DENIED"
            with pytest.raises(grpc.RpcError, match="UNAUTHENTICATED"):
                Sim(second)
            assert code(second, "all", "SpawnActor", blueprint=COIN) == "OK"


def test_the_manuals_stand_ins_are_found_from_their_file():
    write("my maps/ours.toml", "\ufeff" + code_blocks("docs/tongsim.md", "toml")[0].replace("\n", "\r\n"))
    write("my maps/kitchen.toml", "[[actors]]\nname = 'Stove'\nclass = 'Cube'")
    with simulator("--stand-ins", "my maps/ours.toml", "--level", "/Game/Maps/Kitchen") as sim:
        assert sim.state(sim.spawn("/Game/Props/BP_Apple.BP_Apple_C", 0, 0, 500)).tag == "RL_Coin"
        assert "Stove" in [it.object_info.name for it in sim.QueryState().actor_states]
        assert sim.state(sim.spawn(MANNEQUIN, 0, 0, 900)).tag == "RL_Agent"
    flags = ["--listen", "127.0.0.1:0", "--grpc", "127.0.0.1:0", "--stand-ins", write("bad.toml", "[level]")]
    refused = python("-m", "callboard", "serve", *flags)
    assert (refused.returncode, "bad.toml" in refused.stderr, "unknown field" in refused.stderr) == (2, True, True)
