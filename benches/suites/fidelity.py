"""How far the built-in world, MuJoCo and PyBullet are from what mechanics gives, and how fast an arm runs."""

from collections.abc import Iterator
from functools import partial

from fidelity.engines import Callboard, MuJoCo, PyBullet
from fidelity.model import Engine
from fidelity.robots import ROBOTS, link_error, upload
from fidelity.scenes import SCENES, arm
from figures import Figure, Row, versus
from harness import Bench, alternate, seconds


def arm_speed(engine: Engine) -> float:
    world = engine(arm(7))

    def wave() -> None:
        for turn in range(40):
            for joint in range(7):
                world.drive(joint, 15 * (-1) ** (turn + joint))
            world.run(0.5)

    return 20 / seconds(wave)


def run(bench: Bench) -> Iterator[Row]:
    with bench.serve() as server:
        ours = partial(Callboard, server)
        for name, unit, error in SCENES:
            mine, first, second = (Figure([round(error(it), 2)], unit) for it in (ours, MuJoCo, PyBullet))
            met = mine.median <= max(first.median, second.median)
            yield Row(name, mine, "no worse than the worse", met, (f"MuJoCo: {first}; PyBullet", second))
        mine, peer = alternate("simulated s/s", partial(arm_speed, ours), partial(arm_speed, MuJoCo))
    yield versus("the arm of seven, waving", mine, "MuJoCo", peer, within=1)
    for name, robot in ROBOTS.items():
        with bench.serve() as server:
            upload(server, robot)
            off = link_error(server, robot)
        yield Row(f"{name}'s links, from PyBullet's", Figure([off], "mm"), "within 1 mm", off <= 1)
