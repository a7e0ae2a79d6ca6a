"""The built-in world on one arena, beside MuJoCo and PyBullet. Rates are for a second of processor time."""

import math
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from arena import layout
from harness import ROOT, Bench, Figure, Row, alternate

ARENAS = 1000


def pybullet_python(target: Path) -> Path:
    """PyPI has only PyBullet's source for most Pythons, which takes minutes to build. conda-forge has it built."""
    home = target / "bench-pybullet"
    if not home.exists() and shutil.which("micromamba"):
        create = ["micromamba", "create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix", str(home)]
        subprocess.run([*create, "pybullet", "numpy"], check=True, stdout=sys.stderr)
    if home.exists():
        return home / "bin/python"
    subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", "pybullet==3.2.7"], check=True)
    return Path(sys.executable)


def run(bench: Bench) -> Iterator[Row]:
    level = bench.scratch / "arena.toml"
    level.write_text(layout.level())
    checksums: list[float] = []

    def side(convert: Callable[[float], float], *command: str | Path) -> Callable[[], float]:
        def measure() -> float:
            done = subprocess.run(command, cwd=ROOT / "benches", capture_output=True, text=True, check=True)
            seconds, checksum = map(float, done.stdout.split()[-2:])
            checksums.append(checksum)
            return convert(seconds)

        return measure

    def compare(work: str, unit: str, convert: Callable[[float], float], python: Path | None) -> list[Figure]:
        checksums.clear()
        sides = [side(convert, bench.binary.parent / "examples/arena", level, work)]
        sides += [side(convert, python, "-m", "arena.peers", work)] if python else []
        figures = alternate(unit, *sides, rounds=5)
        # A character or two may be standing at a wall just as the steps end.
        if not math.isclose(min(checksums), max(checksums), rel_tol=0.15 if work == "steps" else 0.01):
            raise RuntimeError(f"{work}: the two sides disagree: {checksums}")
        return figures

    python = Path(sys.executable)
    mine, peer = compare("steps", "steps/s", lambda it: 1 / it, python)
    yield Row("the arena, all 20 bodies moving", mine, "10,000", mine.median >= 1e4, ("MuJoCo", peer), mine.over(peer))
    mine, peer = compare("rays", "M rays/s", lambda it: 1e-6 / it, python)
    yield Row("`LineTrace` in it, with normals", mine, "8 M", mine.median >= 8, ("MuJoCo", peer), mine.over(peer))
    mine, peer = compare("resets", "µs", lambda it: it * 1e6, python)
    yield Row(
        "`ResetArena`, from another thread", mine, "under 50 µs", mine.median < 50, ("MuJoCo", peer), mine.over(peer)
    )
    yield Row("the same, and the first frame after it", compare("restarts", "µs", lambda it: it * 1e6, None)[0])
    mine, peer = compare("pictures", "frames/s", lambda it: 1 / it, pybullet_python(bench.binary.parent.parent))
    ratio = mine.over(peer)
    yield Row("320×240 colour and depth of it", mine, "10×", ratio.median >= 10, ("PyBullet", peer), ratio)
    yield Row("the same in `MyTestMap`, with textures", compare("flat", "frames/s", lambda it: 1 / it, None)[0])

    with bench.serve("--level", str(level)) as server:
        path = server.call("GetLevelInfo")["levelPath"]
        for index in range(ARENAS):
            server.call("LoadArena", {"levelPath": path, "anchor": {"location": [3000 * (index + 1), 0, 0]}})
        server.call("Step", {"frames": 20})
        status = Path(f"/proc/{server.pid}/status").read_text()
        megabytes = int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6
        yield Row(
            f"a server with {ARENAS:,} arenas, all awake", Figure([megabytes], "MB"), "under 500 MB", megabytes < 500
        )
