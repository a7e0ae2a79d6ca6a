"""What cameras are timed on. Each scene is a level for Callboard, the same as meshes for PyBullet, and a view."""

import importlib
import itertools
import json
import math
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness import ROOT, Bench

np: Any = importlib.import_module("numpy")
# Round shapes get no more triangles than Callboard gives them in the middle distance.
SIDES = 12
HILLS, HILL_CELLS = 20, 50


@dataclass
class Scene:
    level: str
    location: list[float]
    rotation: list[float]
    meshes: list[str]

    def pybullet(self, bench: Bench, width: int) -> list[str | Path]:
        file = bench.scratch / "scene.json"
        file.write_text(json.dumps(vars(self)))
        return [sys.executable, "-m", "arena.with_pybullet", file, str(width)]


def _write_grids(file: Path, grids: list[Any]) -> str:
    """Writes grids of points, in cm with Z up, as two triangles for each cell."""
    lines, first = [], 1
    for grid in grids:
        rows, columns, _ = grid.shape
        lines += [f"v {x:.5f} {z:.5f} {y:.5f}" for x, y, z in grid.reshape(-1, 3) / 100]
        for row, column in itertools.product(range(rows - 1), range(columns - 1)):
            a = first + row * columns + column
            for corners in [(a, a + 1, a + columns + 1), (a, a + columns + 1, a + columns)]:
                one, two, three = (grid.reshape(-1, 3)[corner - first] for corner in corners)
                if np.linalg.norm(np.cross(two - one, three - one)) > 1e-9:
                    lines.append("f {} {} {}".format(*corners))
        first += rows * columns
    file.write_text("\n".join(lines) + "\n")
    return str(file)


def _unit_grid(shape: str) -> Any:
    """A shape of size 1, as rings about Z from top to bottom."""
    if shape == "sphere":
        rings = [(math.sin(angle), math.cos(angle)) for angle in np.linspace(0, math.pi, SIDES // 2 + 1)]
    else:
        rings = [(0, 1), (1, 1), (1, -1), (0, -1)]
    around = [(math.cos(angle), math.sin(angle)) for angle in np.linspace(0, math.tau, SIDES + 1)]
    if shape == "box":
        around = [(1, 1), (-1, 1), (-1, -1), (1, -1), (1, 1)]
    return np.array([[(radius * x, radius * y, z) for x, y in around] for radius, z in rings]) / 2


def _place(grid: Any, thing: dict[str, Any], size: str) -> Any:
    pitch, yaw, roll = thing.get("rotation", [0, 0, 0])
    turn = importlib.import_module("scipy.spatial.transform").Rotation.from_euler("ZYX", [yaw, -pitch, -roll], True)
    return (grid * thing.get(size, 1)) @ turn.as_matrix().T + thing.get("location", 0)


def flat(bench: Bench) -> Scene:
    """PyBullet gets its shapes without their colours and textures, which leaves it less to do."""
    level = tomllib.loads((ROOT / "host/sim/assets/MyTestMap.toml").read_text())
    with bench.serve("--level", "MyTestMap") as server:
        states = {state["name"]: state for state in server.call("QueryState")["actors"]}
    grids = []
    for actor in level["actors"]:
        whole = level["classes"].get(actor.get("class"), {}) | actor
        for part in whole.get("parts") or [{"shape": whole["shape"], "size": whole["size"]}]:
            grids.append(
                _place(_place(_unit_grid(part.get("shape", "box")), part, "size"), states[actor["name"]], "scale")
            )
    return Scene("MyTestMap", [-100, 150, 160], [-15, -50, 0], [_write_grids(bench.scratch / "flat.obj", grids)])


def hills(bench: Bench) -> Scene:
    """Twenty strips of rolling ground, with 100,000 triangles in all."""
    meshes = []
    for index in range(HILLS):
        steps = np.linspace(0, 1000, HILL_CELLS + 1)
        x, y = np.meshgrid(steps + 1000 * (index % 5), steps + 1000 * (index // 5) - 2000, indexing="ij")
        grid = np.stack([x, y, 120 * np.sin(x / 310) * np.cos(y / 270) + 25 * np.sin((x + y) / 70)], axis=-1)
        meshes.append(_write_grids(bench.scratch / f"hill-{index}.obj", [grid]))
    level = bench.scratch / "hills.toml"
    level.write_text("version = 1\n" + "".join(f"[[actors]]\nmesh = '{Path(mesh).name}'\n" for mesh in meshes))
    return Scene(str(level), [-300, 0, 900], [-30, 0, 0], meshes)
