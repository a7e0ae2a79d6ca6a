"""The environments' adapters, and the rules of the two tasks."""

import pickle
import warnings

import callboard
import callboard.envs
import gymnasium
import numpy as np
import pytest
from callboard import errors
from callboard._sources import upload_level
from conftest import code_blocks, python, server, write
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from pettingzoo.test import parallel_api_test, parallel_seed_test

CLEAN_UP, SEARCH = "callboard/PaperBallCleanUp-v0", "callboard/CooperativeSearch-v0"
CELL_CM = 10.9375

# Two agents count up by their actions, and each is out at 3.
COUNTING = """
    from callboard import command

    counts = {}
    count = {"type": "discrete", "count": 9}
    action = {"type": "dict", "spaces": {"by": {"type": "discrete", "count": 2}}}
    command("DescribeEnv", lambda _: {"agents": ["ada", "bob"], "observation": count, "action": action})

    @command("ResetEnv")
    def reset(request):
        counts.update({arena: [request["options"].get("start", 0)] * 2 for arena in request["arenas"]})
        return {"observations": [counts[arena] for arena in request["arenas"]]}

    @command("StepEnv")
    def step(request):
        for arena, actions in zip(request["arenas"], request["actions"]):
            counts[arena] = [min(3, now + (it["by"] if it else 0)) for now, it in zip(counts[arena], actions)]
        rows = [counts[arena] for arena in request["arenas"]]
        return {"observations": rows, "rewards": rows, "terminated": [[it == 3 for it in row] for row in rows]}
"""


@pytest.fixture(autouse=True)
def warnings_are_failures():
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        yield


@pytest.mark.parametrize("name", [CLEAN_UP, SEARCH])
def test_gymnasiums_checker(name):
    with gymnasium.make(name, render_mode="rgb_array") as env:
        check_env(env.unwrapped)
        with pickle.loads(pickle.dumps(env.unwrapped)) as copy:
            assert data_equivalence(copy.reset(seed=1), env.reset(seed=1))


DICE = {
    "dice.js": """import { command } from "callboard";
        const space = { type: "discrete", count: 1e9 };
        const roll = () => ({ observations: [Math.floor(1e9 * Math.random())], rewards: [0] });
        command("DescribeEnv", () => ({ version: 1, observation: space, action: space }));
        command("ResetEnv", roll);
        command("StepEnv", roll);""",
    "dice.py": """
        import random
        from callboard import command
        space = {"type": "discrete", "count": 10**9}
        command("DescribeEnv", lambda _: {"version": 1, "observation": space, "action": space})
        for name in ["ResetEnv", "StepEnv"]:
            command(name, lambda _: {"observations": [random.randrange(10**9)], "rewards": [0]})""",
}


@pytest.mark.parametrize("name", DICE)
def test_the_seed_of_a_reset_decides_the_scripts_random_numbers(name):
    callboard.envs.register(f"Dice{name[5:]}-v0", write(name, DICE[name]), "Empty")
    with gymnasium.make(f"Dice{name[5:]}-v0") as env:
        first, other, again = ((env.reset(seed=seed)[0], env.step(0)[0]) for seed in [1, 2, 1])
    assert first == again
    assert len({*first, *other}) == 4


def test_earlier_versions_of_a_level_make_room_on_a_full_server():
    write("policy.toml", "[tokens.ada]\ntoken = 'the-token-of-ada'\nquotas.storage = 1")
    with server("--policy", "policy.toml") as (address, _):
        world = callboard.connect(address, token="the-token-of-ada")
        for edit in range(4):
            world.load_level(upload_level(world, write("yard.toml", f"version = 1\n# {edit}" + " " * 400_000)))
        assert len(world.list_assets()["uploads"]) == 2
        world.close()


def test_a_levels_own_script_runs_in_each_arena():
    write("yard/yard.toml", "script = 'rules/mark.js'")
    write("yard/rules/name.js", "export const tag = 'marked'")
    mark = """import { world } from "callboard"; import { tag } from "./name.js";
        export default ({ arena }) => world.spawn("Cube", [0, 0, 50], { arena, tags: [tag] });"""
    write("yard/rules/mark.js", mark)
    env = callboard.envs.ParallelEnv(write("count.py", COUNTING), "yard/yard.toml")
    env.reset()
    assert len(env.world.call("QueryState", {"tag": "marked"})["actors"]) == 1
    env.close()
    with pytest.raises(errors.NotFound, match="gone.toml"):
        callboard.envs.ParallelEnv("count.py", "gone.toml")


def test_pettingzoos_checkers():
    for make in [callboard.envs.parallel_env, lambda: callboard.envs.ParallelEnv(write("count.py", COUNTING), "Empty")]:
        env = make()
        parallel_api_test(env, num_cycles=600)
        env.close()
        parallel_seed_test(make, num_cycles=100)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("name", [CLEAN_UP, SEARCH])
def test_arenas_play_as_gymnasiums_own_vector_of_single_environments(name, mode):
    ours = gymnasium.make_vec(name, 3, max_episode_steps=7, threads=2, autoreset_mode=mode)
    theirs = gymnasium.make_vec(name, 3, "sync", {"autoreset_mode": mode}, max_episode_steps=7)
    assert isinstance(ours, callboard.envs.VectorEnv) and ours.observation_space == theirs.observation_space
    ours.action_space.seed(0)
    assert data_equivalence(ours.reset(seed=5), theirs.reset(seed=5), exact=True)
    ends = 0
    for step in range(30):
        action = ours.action_space.sample()
        result = ours.step(action)
        assert data_equivalence(result, theirs.step(action), exact=True), step
        ended = result[2] | result[3]
        ends += ended.sum()
        # The first puts the episodes out of step, so that resets and steps share a request.
        mask = np.array([False, True, False]) if step == 2 else ended & (mode is AutoresetMode.DISABLED)
        if mask.any():
            assert data_equivalence(*(env.reset(options={"reset_mask": mask}) for env in [ours, theirs]), exact=True)
    assert ends >= 9
    ours.close()
    theirs.close()


def test_agents_leave_one_by_one():
    env = callboard.envs.ParallelEnv(write("count.py", COUNTING), "Empty")
    assert env.reset(options={"start": 2})[0] == {"ada": 2, "bob": 2}
    assert env.step({"ada": {"by": 1}, "bob": {"by": 0}})[2] == {"ada": True, "bob": False}
    assert env.step({"bob": {"by": 1}})[:3] == ({"bob": 3}, {"bob": 3}, {"bob": True})
    assert env.agents == []
    env.close()


def test_an_agent_that_has_ended_stays_so_under_gymnasium():
    # This script says that an agent has ended only on the step that it does, and has no reward for it afterwards.
    script = COUNTING.replace(
        """"rewards": rows, "terminated": [[it == 3 for it in row] for row in rows]}""",
        """"rewards": [[it and 1 for it in row] for row in request["actions"]],
            "terminated": [[now == 3 and it is not None for now, it in zip(rows[0], request["actions"][0])]]}""",
    )
    with callboard.envs.Env(write("count.py", script), "Empty", max_episode_steps=-1) as env:
        for _ in range(2):
            env.reset(options={"start": 2})
            assert env.step({"by": [1, 0]})[1:4] == (1, False, False)
            assert env.step({"by": [1, 0]})[1:4] == (0.5, False, False)
            assert env.step({"by": [0, 1]})[1:4] == (0.5, True, False)


def test_a_number_that_is_not_one_never_reaches_the_learner():
    script = """
        import { command } from "callboard";
        const observation = { type: "dict", spaces: { at: { type: "box", shape: [2] }, hits: { type: "box", shape: [], dtype: "uint8" } } };
        command("DescribeEnv", () => ({ observation, action: { type: "discrete", count: 9 } }));
        const answer = (at, hits, rewards) => ({ observations: { at, hits: [hits] }, rewards, terminated: [null] });
        command("ResetEnv", () => answer([[0, 0]], 0));
        const bytes = (last) => new Uint8Array(new Float32Array([0, last]).buffer).toBase64();
        const answers = [
          answer([[0, Infinity]], 0, [0]), answer([[0, 1e40]], 0, [0]), answer(bytes(NaN), 0, [0]), answer([[0, 0]], 1.5, [0]),
          answer([[0, 0]], 256, [0]), answer([[0, 0]], 0, [undefined]), answer([[0, 0]], 0, null), answer([[0, 0]], 0, ["1"]),
          answer(bytes(Infinity), 255, [1]),
        ];
        command("StepEnv", ({ actions }) => answers[actions[0]]);
    """  # noqa: E501
    problems = [
        r"\[0\]\[1\]` is missing, NaN or infinite",
        "float32 cannot hold",
        r"\[0\]\[1\]` is NaN",
        "1.5, which uint8 cannot hold",
        "256, which uint8 cannot hold",
        r"`rewards\[0\]` is missing",
        "`rewards` is null",
        "is '1'",
    ]
    with callboard.envs.Env(write("wrong.js", script), "Empty") as env:
        env.reset()
        for action, problem in enumerate(problems):
            with pytest.raises(errors.ScenarioFailed, match=problem):
                env.step(action)
        observation, *others, _ = env.step(8)
        assert (observation["at"].tolist(), others) == ([0, np.inf], [1, False, False])


def test_the_searchs_observations_and_rewards_follow_from_the_world():
    env = callboard.envs.parallel_env(render_mode="rgb_array")
    env.reset(seed=3)
    assert env.state().shape == (1360,) and env.possible_agents[4] == "pursuer_4"
    paid, steps, headings = [], 0, np.tile([1.0, 0.0], (5, 1))

    def places(tag):
        return np.array([it["location"][:2] for it in env.world.query_state(tag=tag)["actors"]])

    while env.agents:
        # All chase the first supply, which takes two to catch.
        actions = np.clip((places("supply")[0] - places("agent")) / 150, -1, 1)
        headings = actions / np.linalg.norm(actions, axis=1, keepdims=True)
        observations, rewards, terminated, truncated, _ = env.step(dict(zip(env.agents, actions, strict=True)))
        seen, rewards = np.array(list(observations.values())), np.array(list(rewards.values()))
        own = (rewards - 0.1 * rewards.mean()) / 0.9 + 0.01 * np.linalg.norm(actions, axis=1)
        paid += own.round(6).tolist()
        assert (seen[own > 1e-6, 270] == 1).all() and (seen[own < -0.5, 271] == 1).all()
        assert (seen[np.abs(own) < 1e-6, 270:] == -1).all()

        # The first agent's rays against the supplies, which are balls of radius 45.
        angles = np.arctan2(*headings[0][::-1]) + np.radians(12) * np.arange(30)
        offsets = places("supply") - places("agent")[0]
        along = np.stack([np.cos(angles), np.sin(angles)], 1) @ offsets.T
        inside = 45**2 - (offsets**2).sum(1) + along**2
        distances = along - np.sqrt(np.abs(inside))
        nearest = np.where((inside > 0) & (distances >= 0), distances, np.inf).min(1)
        np.testing.assert_allclose(seen[0, 3:270:9], np.where(nearest <= 500, nearest / 500, -1), atol=1e-4)
        steps += 1
    assert (steps, any(terminated.values()), all(truncated.values())) == (500, False, True)
    assert {0, 0.01, 10.01, -1} <= set(paid)
    assert (env.render() == env.render()).all() and len(np.unique(env.render().reshape(-1, 3), axis=0)) > 20
    env.close()


def way(crowded, start, goal):
    """The directions of a shortest way that keeps clear of obstacles, to the cell that is nearest to a goal."""
    ways, edge = {start: []}, [start]
    for x, y in edge:
        if max(abs(x - goal[0]), abs(y - goal[1])) <= 2 and ways[x, y]:
            return ways[x, y]
        for direction, cell in enumerate([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]):
            if cell not in ways and not crowded[cell]:
                ways[cell] = [*ways[x, y], direction]
                edge.append(cell)
    return ways[min(edge, key=lambda it: abs(it[0] - goal[0]) + abs(it[1] - goal[1]))] or [0]


def test_following_the_clean_ups_goals_collects_the_balls_and_ends():
    with gymnasium.make(CLEAN_UP, max_episode_steps=4000) as env:
        observation, info = env.reset(seed=2)
        world, balls, rewards = env.unwrapped.world, info["left"], set()
        assert len(world.find(tag="paper")) == balls and 3 <= balls <= 8
        assert observation["grid_tensor"][2].sum() == 9
        ignore = [*world.find(tag="paper"), "Agent"]
        blocked = world.query_voxels([200, 50, 50], [1400, 1400, 90], [128, 128, 8], ignore=ignore)["grid"].any(axis=2)
        crowded = np.lib.stride_tricks.sliding_window_view(np.pad(blocked, 1, constant_values=1), (3, 3)).any((2, 3))
        padded = np.pad(blocked, 9, constant_values=1)
        terminated = truncated = False
        while not (terminated or truncated):
            x, y = ((np.array(world.actor("Agent").location[:2]) + [500, 650]) // CELL_CM).astype(int).tolist()
            assert (observation["grid_tensor"][0] >= padded[x : x + 19, y : y + 19]).all()
            for direction in way(crowded, (x, y), (observation["target_direction"] + np.array([x, y])).tolist())[:20]:
                observation, reward, terminated, truncated, info = env.step([direction, 0])
                rewards.add(round(reward, 6))
                if reward > 10 or terminated or truncated:
                    break
        assert terminated and info == {"collected": balls, "left": 0} and world.find(tag="paper") == []
        assert not observation["target_direction"].any()
        # Towards the goal, away from it, at a frontier and at a ball.
        assert {0.1, -0.3, 19.9, 49.9} <= rewards


def test_walking_into_a_wall_costs_and_gets_nowhere():
    with gymnasium.make(CLEAN_UP) as env:
        env.reset(seed=0)
        for _ in range(130):
            env.step([2, 1])
        before = env.unwrapped.world.actor("Agent").location
        assert env.step([2, 1])[1] == pytest.approx(-1.1)
        assert env.unwrapped.world.actor("Agent").location == pytest.approx(before, abs=2)


def test_mistakes_are_named():
    with pytest.raises(errors.InvalidArgument, match="`agents` must be from 1 to 100"):
        gymnasium.make(SEARCH, params={"agents": 0})
    with pytest.raises(errors.InvalidArgument, match="suplies"):
        gymnasium.make(SEARCH, params={"suplies": 3})
    with pytest.raises(TypeError, match="agents"):
        gymnasium.make(SEARCH, agents=2)
    with gymnasium.make(CLEAN_UP).unwrapped as env:
        with pytest.raises(errors.FailedPrecondition, match="reset"):
            env.step([0, 0])
        env.reset()
        with pytest.raises(errors.InvalidArgument, match="from 0 to 3"):
            env.step([4, 0])
        with pytest.raises(ValueError, match="shape"):
            env.step(1)
        env.step([0, 0])
    with (
        callboard.envs.Env(write("bad.py", COUNTING.replace("] * 2", "] * 3")), "Empty") as env,
        pytest.raises(errors.ScenarioFailed, match=r"ResetEnv is wrong: `observations` has the shape \(1, 3\)"),
    ):
        env.reset()


def test_no_part_of_an_answer_is_lost_in_silence():
    script = """
        import { command } from "callboard";
        const space = { type: "discrete", count: 2 };
        command("DescribeEnv", () => ({ observation: space, action: space }));
        command("ResetEnv", () => ({ observations: [0, 0] }));
        const infos = [{ score: 0 }, { score: 0.75 }];
        command("StepEnv", () => ({ observations: [0, 0], rewards: [0, 0], terminate: [true, true], infos }));
    """
    with pytest.raises(ValueError, match="max_episode_steps"):
        gymnasium.make_vec(SEARCH, 2, max_episode_steps=0)
    envs = callboard.envs.VectorEnv(write("scores.js", script), "Empty", 2)
    envs.reset()
    with pytest.warns(match="`terminate` is not a field.*did you mean `terminated`"):
        assert envs.step([0, 1])[4]["score"].tolist() == [0, 0.75]
    envs.close()


def test_environments_share_a_server_and_tidy_up():
    with callboard.launch() as world:
        with gymnasium.make(SEARCH, address=world.address) as first:
            first.reset(seed=0)
            with gymnasium.make(SEARCH, address=world.address, params={"agents": 2, "sensors": 4}) as second:
                assert second.reset()[0].shape == (2, 38)
            first.step(first.action_space.sample())
        assert (len(world.list_worlds()["worlds"]), world.list_scenarios()["scenarios"]) == (1, [])


def test_the_manuals_third_task():
    page = "docs/environments.md"
    write("fetch.js", code_blocks(page, "js")[0])
    write("fetch.toml", code_blocks(page, "toml")[0])
    checks = """
from gymnasium.utils.env_checker import check_env
check_env(gymnasium.make("Fetch-v0", render_mode="rgb_array").unwrapped)
"""
    done = python(write("play.py", code_blocks(page, "python")[1] + checks))
    assert (done.returncode, done.stdout) == (0, "8 of 8 arrived\n"), done.stderr
    done = python(write("see.py", code_blocks(page, "python")[2]))
    assert (done.returncode, done.stdout) == (0, "(8, 64, 64, 3)\n8 of 8 arrived\n"), done.stderr


def test_the_manuals_first_example_runs():
    done = python(write("example.py", code_blocks("docs/environments.md", "python")[0]))
    assert (done.returncode, done.stderr) == (0, "")


def test_a_world_has_the_frame_rate_that_it_is_made_with():
    with gymnasium.make(CLEAN_UP, frame_rate=120) as env, callboard.launch(frame_rate=25) as world:
        assert (env.unwrapped.world.frame_rate, world.frame_rate) == (120, 25)
