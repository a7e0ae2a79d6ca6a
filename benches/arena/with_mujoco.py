"""MuJoCo on the benchmark arena. Usage: python -m arena.with_mujoco WORK. It prints like main.rs."""

import importlib
import math
import sys
import time
from collections.abc import Callable, Iterable
from typing import Any

from arena.layout import BALL_RADIUS, BALLS, BOXES, CAPSULES

numpy: Any = importlib.import_module("numpy")


def measure(count: int, work: Callable[[], object]) -> float:
    start = time.process_time()
    for _ in range(count):
        work()
    return (time.process_time() - start) / count


def metres(centimetres: Iterable[float], share: float = 1) -> list[float]:
    return [value * share / 100 for value in centimetres]


def with_mujoco(work: str) -> tuple[float, float]:
    mujoco: Any = importlib.import_module("mujoco")

    def text(numbers: list[float]) -> str:
        return " ".join(map(str, numbers))

    slides = "".join(f'<joint type="slide" axis="{axis}"/>' for axis in ("1 0 0", "0 1 0", "0 0 1"))
    things = [
        *(f'<geom type="box" pos="{text(metres(at))}" size="{text(metres(size, 0.5))}"/>' for at, size in BOXES),
        *(f'<body pos="{text(metres(at))}">{slides}<geom type="capsule" size=".34 .54"/></body>' for at in CAPSULES),
        *(f'<body pos="{text(metres(at))}"><freejoint/><geom size="{BALL_RADIUS / 100}"/></body>' for at in BALLS),
    ]
    settings = f'<option timestep="{1 / 60}"/><default><geom condim="1"/></default>'
    model = mujoco.MjModel.from_xml_string(f"<mujoco>{settings}<worldbody>{''.join(things)}</worldbody></mujoco>")
    data = mujoco.MjData(model)
    mujoco.mj_forward(model, data)
    if work == "resets":
        return measure(20_000, lambda: mujoco.mj_resetData(model, data)), model.nbody - 1

    if work == "steps":
        turns = iter(range(10**9))

        def second() -> None:
            for first in model.body_dofadr[1:]:
                angle = next(turns) * 2.4
                data.qvel[first : first + 2] = 3 * math.cos(angle), 3 * math.sin(angle)
            mujoco.mj_step(model, data, 60)

        return measure(100, second) / 60, sum(
            bool(data.qvel[first : first + 2].any()) for first in model.body_dofadr[1:]
        )

    # One call takes many steps' rays from one character, so that Python's own cost does not count.
    count = 30 * 60
    angles = numpy.radians(numpy.arange(count) * 12.0)
    directions = numpy.stack([numpy.cos(angles), numpy.sin(angles), 0 * angles], axis=1).ravel()
    geoms, distances = numpy.zeros(count, numpy.int32), numpy.zeros((len(CAPSULES), count))

    def fans() -> None:
        for index, (x, y, _) in enumerate(CAPSULES):
            start = numpy.array(metres((x, y, 40)))
            mujoco.mj_multiRay(
                model, data, start, directions, None, 1, index + 1, geoms, distances[index], None, count, 5
            )

    seconds = measure(200, fans) / distances.size
    first = distances[:, :30]
    return seconds, float(first[(first >= 0) & (first <= 5)].sum() * 100)


if __name__ == "__main__":
    print(*with_mujoco(sys.argv[1]))
