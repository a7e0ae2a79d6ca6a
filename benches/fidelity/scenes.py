"""Scenes whose outcome mechanics gives. Each function runs one on an engine, and returns how far off that is."""

import itertools
import math
from collections.abc import Callable
from functools import partial

from fidelity.model import GRAVITY, TICK, Body, Engine, Joint, Scene, Vector

FLOOR = Body((4000, 4000, 100), (0, 0, -50))
ACROSS = (0, 1, 0)


def fall(engine: Engine) -> float:
    world = engine(Scene([Body(10, (0, 0, 0), 1)]))
    world.run(1)
    return abs(world.location(0)[2] + GRAVITY / 2)


def slope(degrees: float, size: Vector | float, seconds: float, engine: Engine) -> float:
    """With a friction of 0.6, a box stays up to 31°, and a ball rolls."""
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))

    def place(along: float, above: float) -> Vector:
        return along * cosine + above * sine, 0, above * cosine - along * sine

    world = engine(Scene([Body(FLOOR.size, place(0, -50), tilt=degrees), Body(size, place(0, 5), 1, degrees)]))
    world.run(seconds)
    share = max(0, sine - 0.6 * cosine) if isinstance(size, tuple) else 5 / 7 * sine
    return math.dist(world.location(1), place(GRAVITY * share * seconds**2 / 2, 5))


def stack(masses: list[float], side: float, engine: Engine) -> float:
    cubes = [Body((side,) * 3, (0, 0, side * (level + 0.5)), mass) for level, mass in enumerate(masses)]
    world = engine(Scene([FLOOR, *cubes]))
    world.run(10)
    return math.dist(world.location(len(cubes)), cubes[-1].at)


def ricochets(engine: Engine) -> float:
    """How many of 20 balls of 5 cm, at 50 m/s, leave a sealed room with walls of 2 cm."""
    walls = []
    for axis, side in itertools.product(range(3), (-201, 201)):
        x, y, z = (float(axis == other) for other in range(3))
        walls.append(Body((404 - 402 * x, 404 - 402 * y, 404 - 402 * z), (side * x, side * y, side * z)))
    lost = 0
    for shot in range(20):
        up = shot / 10 - 0.95
        level = 5000 * math.sqrt(1 - up * up)
        velocity = (level * math.cos(shot * 2.4), level * math.sin(shot * 2.4), 5000 * up)
        world = engine(Scene([*walls, Body(5, (0, 0, 0), 0.1, velocity=velocity)]))
        world.run(1)
        lost += max(map(abs, world.location(6))) > 200
    return lost


def pendulum(engine: Engine) -> float:
    """The error in ms of the period of a 10 cm ball on 1 m, let go at 30°."""
    start = math.radians(30)
    bob = Body(10, (100 * math.sin(start), 0, -100 * math.cos(start)), 1)
    world = engine(Scene([bob], [Joint("hinge", 0, None, (0, 0, 0), ACROSS)]))
    crossings, before = [], bob.at[0]
    for tick in range(400):
        world.run(TICK)
        now = world.location(0)[0]
        if before > 0 >= now:
            crossings.append((tick + before / (before - now)) * TICK)
        before = now
    mean = [1, math.cos(start / 2)]
    for _ in range(6):
        mean = [sum(mean) / 2, math.sqrt(math.prod(mean))]
    period = 2 * math.pi * math.sqrt((100**2 + 0.4 * 5**2) / (100 * GRAVITY)) / mean[0]
    return abs((crossings[-1] - crossings[0]) / (len(crossings) - 1) - period) * 1000


def chain(engine: Engine) -> float:
    """Ten links of 20 cm fall from level. Each has its centre on its far hinge, so any stretch shows between them."""
    links = [Body(8, (20 * (index + 1), 0, 0), 1) for index in range(10)]
    hinges = [Joint("hinge", it, it - 1 if it else None, (20 * it, 0, 0), ACROSS) for it in range(10)]
    world, worst = engine(Scene(links, hinges)), 0.0
    for _ in range(200):
        world.run(TICK)
        places = [(0, 0, 0), *map(world.location, range(10))]
        worst = max(worst, abs(sum(itertools.starmap(math.dist, itertools.pairwise(places))) - 200))
    return worst


def arm(count: int) -> Scene:
    """Level links of 20 cm and 2 kg. Each motor has four times the torque that the whole arm needs."""
    links = [Body((18, 6, 6), (20 * index + 10, 0, 0), 2) for index in range(count)]
    torque = 4 * 2 * count * GRAVITY * 10 * count
    axes = [(0, 0, 1) if index % 2 else ACROSS for index in range(count)]
    hinges = [Joint("hinge", it, it - 1 if it else None, (20 * it, 0, 0), axes[it], torque) for it in range(count)]
    return Scene(links, hinges)


def hold(count: int, engine: Engine) -> float:
    scene = arm(count)
    world = engine(scene)
    world.run(5)
    return math.dist(world.location(count - 1), scene.bodies[-1].at)


def grasp(engine: Engine) -> float:
    """Two fingers press a cube of 200 g with 10 N, lift it by 20 cm and hold it for 5 s. How far does it slip?"""
    fingers = [Body((1, 3, 6), (3 * side, 0, 4), 0.1) for side in (-1, 1)]
    bodies = [Body((8, 3, 2), (0, 0, 10), 1), *fingers, Body((4, 4, 4), (0, 0, 2), 0.2), FLOOR]
    sliders = [Joint("slider", 1 + it, 0, fingers[it].at, (1 - 2 * it, 0, 0), 1000) for it in (0, 1)]
    world = engine(Scene(bodies, [Joint("slider", 0, None, (0, 0, 10), (0, 0, 1), 3000), *sliders]))
    for finger in (1, 2):
        world.drive(finger, 1.5)
    world.run(1)
    before = world.location(0)[2] - world.location(3)[2]
    for height in range(1, 21):
        world.drive(0, height)
        world.run(TICK)
    world.run(5)
    return abs(world.location(0)[2] - world.location(3)[2] - before)


SCENES: list[tuple[str, str, Callable[[Engine], float]]] = [
    ("a fall of 1 s", "cm", fall),
    ("a box that stays on 25°, after 5 s", "cm", partial(slope, 25, (20, 20, 10), 5)),
    ("a box that slides down 40° for 2 s", "cm", partial(slope, 40, (20, 20, 10), 2)),
    ("a ball that rolls down 20° for 2 s", "cm", partial(slope, 20, 10, 2)),
    ("the top of 10 cubes of 20 cm", "cm", partial(stack, [1] * 10, 20)),
    ("the top of 10 cubes of 5 cm", "cm", partial(stack, [0.1] * 10, 5)),
    ("the top of 20 cubes of 10 cm", "cm", partial(stack, [1] * 20, 10)),
    ("10 kg on 0.1 kg", "cm", partial(stack, [0.1, 10], 10)),
    ("100 kg on 0.1 kg", "cm", partial(stack, [0.1, 100], 10)),
    ("ricochets that leave a sealed room", "of 20", ricochets),
    ("a pendulum's period", "ms", pendulum),
    ("the stretch of a falling chain of 2 m", "cm", chain),
    ("the sag of a link that a motor holds", "cm", partial(hold, 1)),
    ("the sag of a level arm of seven", "cm", partial(hold, 7)),
    ("the slip of a grasped cube", "cm", grasp),
]
