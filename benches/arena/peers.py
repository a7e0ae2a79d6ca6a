"""MuJoCo and PyBullet on the benchmark arena. Usage: python -m arena.peers WORK [WIDTH]. It prints like main.rs."""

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


def with_pybullet(width: int = 320) -> tuple[float, float]:
    bullet: Any = importlib.import_module("pybullet")
    bullet.connect(bullet.DIRECT)
    shapes = [
        *((at, bullet.createVisualShape(bullet.GEOM_BOX, halfExtents=metres(size, 0.5))) for at, size in BOXES),
        *((at, bullet.createVisualShape(bullet.GEOM_CAPSULE, radius=0.34, length=1.08)) for at in CAPSULES),
        *((at, bullet.createVisualShape(bullet.GEOM_SPHERE, radius=BALL_RADIUS / 100)) for at in BALLS),
    ]
    for at, shape in shapes:
        bullet.createMultiBody(baseVisualShapeIndex=shape, basePosition=metres(at))
    near, far, pitch = 0.1, 100, math.radians(25)
    view = bullet.computeViewMatrix([-9.5, 0, 3.5], [-9.5 + math.cos(pitch), 0, 3.5 - math.sin(pitch)], [0, 0, 1])
    lens = bullet.computeProjectionMatrixFOV(math.degrees(2 * math.atan(0.75)), 4 / 3, near, far)

    def picture() -> Any:
        return bullet.getCameraImage(width, width * 3 // 4, view, lens, flags=bullet.ER_NO_SEGMENTATION_MASK)

    depth = numpy.median(picture()[3])
    return measure(30, picture), float(100 * far * near / (far - (far - near) * depth))


if __name__ == "__main__":
    print("\n", *(with_pybullet(*map(int, sys.argv[2:])) if sys.argv[1] == "pictures" else with_mujoco(sys.argv[1])))
