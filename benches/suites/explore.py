"""The explorer on games with one planted fault each, beside blind input, and on the same games with none."""

import json
import shutil
import subprocess
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from figures import Figure, Row
from harness import ROOT, Bench, seconds

SEEDS = 5
SECONDS = 300
HEALTHY_SECONDS = 60
IDLE_FRAMES = 30_000
GAMES = {"keep": ROOT / "scenarios/keep", "orchard": ROOT / "host/godot4/example", "coins": None}

Fault = dict[str, Any]


def faults() -> list[Fault]:
    files = sorted((ROOT / "benches/explore").glob("*.toml"))
    return [fault for file in files for fault in tomllib.loads(file.read_text())["faults"]]


def plant(bench: Bench, fault: Fault) -> tuple[Path, list[str]]:
    """Gives the game's folder, and the flags that name it there."""
    folder, source = bench.scratch / fault["game"], GAMES[fault["game"]]
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    if source:
        shutil.copytree(source, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("tests"))
    for edit in fault.get("edits", []):
        file = folder / edit["file"]
        text = file.read_text() if file.exists() else ""
        assert edit.get("old", "") in text, f"{fault['name']}: {edit['file']} has changed"
        file.write_text(text.replace(edit["old"], edit["new"], 1) if "old" in edit else text + edit["new"])
    launch = f"{bench.example('coins')} {fault.get('arguments', '')}"
    return folder, {"keep": [], "orchard": ["--godot", "."], "coins": ["--launch", launch]}[fault["game"]]


def explore(bench: Bench, game: tuple[Path, list[str]], *flags: object) -> Any:
    folder, names = game
    scenario = ["rules.js"] if (folder / "rules.js").exists() else []
    command = [str(bench.binary), "explore", *scenario, *names, "--json", "--jobs", "2", *map(str, flags)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


def finding(bench: Bench, game: tuple[Path, list[str]], fault: Fault, *flags: object) -> Any:
    found = explore(bench, game, "--fail-fast", *flags)["findings"]
    return next((it for it in found if it["kind"] == fault["kind"] and it["repeats"]), None)


def run(bench: Bench) -> Iterator[Row]:
    found: list[bool] = []
    deep: list[bool] = []
    lengths: list[float] = []
    for fault in faults():
        game = plant(bench, fault)
        rounds = [
            finding(bench, game, fault, "--time", SECONDS, "--seed", seed, *["--no-shrink"][:seed])
            for seed in range(SEEDS)
        ]
        found += [it is not None for it in rounds]
        frames = Figure([it["foundAfter"] for it in rounds if it] or [0], "frames")
        note = f"{sum(found[-SEEDS:])} of {SEEDS} seeds"
        if rounds[0]:
            lengths.append(rounds[0]["actions"] / fault["shortest"])
            note += f"; {rounds[0]['actions']} actions, by hand {fault['shortest']}"
        if fault.get("deep") and any(rounds):
            blind = finding(bench, game, fault, "--blind", "--no-shrink", "--frames", int(10 * frames.median))
            deep.append(blind is None)
            note += f"; blind: {blind['foundAfter']:,} frames" if blind else "; blind: not in ten times as many"
        print(f"{fault['game']}, {fault['name']}: {frames}, {note}", flush=True)

    def share(work: str, results: list[bool], least: float) -> Row:
        percent = 100 * sum(results) / len(results)
        return Row(f"{work}, of {len(results)}", Figure([percent], "%"), f"{least:g}%", percent >= least)

    yield share(f"planted faults found within {SECONDS} s, over {SEEDS} seeds", found, 90)
    yield share("deep faults that blind input misses in ten times the frames", deep, 100)
    yield share("shrunk runs within twice the actions of the shortest", [it <= 2 for it in lengths], 100)
    for name in GAMES:
        yield from healthy(bench, name)


def healthy(bench: Bench, name: str) -> Iterator[Row]:
    game = plant(bench, {"game": name})
    report = explore(bench, game, "--time", HEALTHY_SECONDS)
    count = len(report["findings"])
    yield Row(
        f"findings in {HEALTHY_SECONDS} s of the {name} game with no fault", Figure([count], ""), "none", not count
    )

    def waiting(frames: int) -> float:
        (game[0] / "wait.js").write_text(
            f'import {{ world }} from "callboard";\nawait world.waitFrames({{ frames: {frames} }});'
        )
        level = ["--level", "orchard"] if name == "orchard" else []
        command = [str(bench.binary), "run", "wait.js", *game[1], *level]
        return seconds(lambda: subprocess.run(command, cwd=game[0], capture_output=True, check=True))

    frame = (waiting(IDLE_FRAMES) - waiting(1)) / IDLE_FRAMES
    outside = 100 * (1 - report["frames"] * frame / (2 * report["wallSeconds"]))
    work = f"its time outside the game's frames, which take {frame * 1e6:.2g} µs when nothing is pressed"
    yield Row(work, Figure([outside], "%"), "under 25%", outside < 25)
