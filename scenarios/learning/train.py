"""Trains Stable-Baselines3's PPO on the paper-ball clean-up, and plots its return beside that of random actions."""

import argparse
import time
from collections.abc import Callable
from typing import Any

import callboard.envs  # noqa: F401
import gymnasium
import matplotlib.pyplot as plt
import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecNormalize

TASK = "callboard/PaperBallCleanUp-v0"
CHECKPOINTS = 4
TEST_EPISODES = 16
# Far from the seeds that training uses.
TEST_SEED = 1_000_000

Policy = Callable[[Any], Any]


def evaluate(envs: Any, policy: Policy) -> tuple[float, float]:
    """The mean return of the test episodes, and the share of their balls that was collected."""
    observations, infos = envs.reset(seed=TEST_SEED)
    balls = infos["left"].sum()
    returns, collected, playing = np.zeros(TEST_EPISODES), np.zeros(TEST_EPISODES), np.ones(TEST_EPISODES, bool)
    while playing.any():
        observations, rewards, terminated, truncated, infos = envs.step(policy(observations))
        returns += rewards * playing
        collected[playing] = infos["collected"][playing]
        playing &= ~(terminated | truncated)
    return returns.mean(), collected.sum() / balls


def train(seed: int, steps: int, test: Any) -> list[tuple[int, float, float]]:
    envs = make_vec_env(lambda: gymnasium.make(TASK), n_envs=8, seed=100 * seed)
    scaled = VecNormalize(envs, norm_obs=False, gamma=0.95)
    model = PPO("MultiInputPolicy", scaled, n_steps=256, batch_size=256, n_epochs=4, gamma=0.95, seed=seed)
    curve = []
    for checkpoint in range(CHECKPOINTS + 1):
        if checkpoint:
            model.learn(steps // CHECKPOINTS, reset_num_timesteps=False)
        curve.append((model.num_timesteps, *evaluate(test, lambda observations: model.predict(observations)[0])))
        print("seed {}, {:,} steps: return {:.0f}, {:.0%} of the balls".format(seed, *curve[-1]), flush=True)
    envs.close()
    return curve


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--steps", type=int, default=40_960)
    parser.add_argument("--plot", default="training.png")
    options = parser.parse_args()
    # A network this small is slower on more.
    torch.set_num_threads(1)

    start = time.monotonic()
    test = gymnasium.make_vec(TASK, TEST_EPISODES)
    test.action_space.seed(0)
    chance, share = evaluate(test, lambda _: test.action_space.sample())
    print(f"random actions: return {chance:.0f}, {share:.0%} of the balls")
    _, axes = plt.subplots(figsize=(7, 3.6), layout="constrained")
    for seed in range(options.seeds):
        steps, returns, _ = zip(*train(seed, options.steps, test), strict=True)
        axes.plot(steps, returns, marker="o", label=f"PPO, seed {seed}")
    test.close()
    axes.axhline(chance, color="grey", linestyle="--", label="random actions")
    axes.set(xlabel="training steps", ylabel=f"mean return of {TEST_EPISODES} test episodes", title=TASK)
    axes.legend()
    plt.savefig(options.plot, dpi=100)
    print(f"took {time.monotonic() - start:.0f} s")


if __name__ == "__main__":
    main()
