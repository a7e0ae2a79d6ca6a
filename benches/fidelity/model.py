"""A scene as every engine is given it, in cm, kg and degrees, and what an engine has to offer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

Vector = tuple[float, float, float]
GRAVITY = 980.0
# A whole number of every engine's steps.
TICK = 0.05


@dataclass(frozen=True)
class Body:
    """A box of a size, or a ball of a diameter. Without a mass it is fixed. Its +X end is `tilt` degrees down."""

    size: Vector | float
    at: Vector
    mass: float = 0
    tilt: float = 0
    velocity: Vector = (0, 0, 0)


@dataclass(frozen=True)
class Joint:
    """Holds a body to an earlier one, or to the world. With a `force`, it has a motor."""

    kind: str
    body: int
    parent: int | None
    anchor: Vector
    axis: Vector
    force: float = 0


@dataclass(frozen=True)
class Scene:
    bodies: Sequence[Body]
    joints: Sequence[Joint] = ()
    friction: float = 0.6


class Simulation(Protocol):
    def run(self, seconds: float) -> None: ...

    def location(self, body: int) -> Vector: ...

    def drive(self, joint: int, position: float) -> None: ...


Engine = Callable[[Scene], Simulation]
