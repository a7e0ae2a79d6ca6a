"""Draws each comparison that has a target: how many times as fast as its peer Callboard is."""

import importlib
from collections.abc import Sequence
from pathlib import Path

from figures import Row

MET, MISSED = "#2f6fd0", "#d9822b"


def draw(rows: Sequence[Row], file: Path) -> None:
    compared = [(row, row.peer[0], row.speed, row.goal) for row in rows if row.peer and row.speed and row.goal]
    if not compared:
        return
    figure = importlib.import_module("matplotlib.figure").Figure((11, 1.2 + 0.3 * len(compared)), layout="constrained")
    axes = figure.subplots()
    for place, (row, _, speed, goal) in enumerate(compared):
        axes.barh(place, speed.median - 1, 0.6, left=1, color=MET if row.met else MISSED)
        axes.plot([min(speed.rounds), max(speed.rounds)], [place] * 2, color="#555", linewidth=1)
        axes.plot(goal, place, "|", color="black", markersize=15, markeredgewidth=2)
        axes.annotate(f"{speed.median:.3g}×", (1.005, place), xycoords=axes.get_yaxis_transform(), va="center")
    axes.set_yticks(range(len(compared)), [f"{row.work} / {peer}".replace("`", "") for row, peer, *_ in compared])
    axes.set(xscale="log", ylim=(len(compared) - 0.5, -0.5))
    axes.set_xlabel("times as fast as the peer; a tick marks the target, and orange a miss")
    axes.xaxis.set_major_formatter("{x:g}×")
    axes.axvline(1, color="#555", linewidth=1)
    figure.savefig(file, dpi=100)
