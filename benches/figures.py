"""Measurements, and the rows of the table that compare them."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass
class Figure:
    """One measurement, round by round."""

    rounds: Sequence[float]
    unit: str

    @property
    def median(self) -> float:
        return statistics.median(self.rounds)

    def over(self, other: "Figure") -> "Figure":
        """The ratio within each round."""
        return Figure([mine / theirs for mine, theirs in zip(self.rounds, other.rounds, strict=True)], "×")

    def __str__(self) -> str:
        spread = f" ({_rounded(min(self.rounds))}–{_rounded(max(self.rounds))})" if len(self.rounds) > 1 else ""
        return f"{_rounded(self.median)}{'' if self.unit == '×' else ' '}{self.unit}{spread}"


def _rounded(number: float) -> str:
    return f"{float(f'{number:.3g}'):,.0f}" if abs(number) >= 100 else f"{number:.3g}"


@dataclass
class Row:
    work: str
    ours: Figure
    target: str = ""
    met: bool | None = None
    peer: tuple[str, Figure] | None = None
    ratio: str = ""
    # How many times as fast as the peer Callboard is, and is meant to be.
    speed: Figure | None = None
    goal: float | None = None

    def __str__(self) -> str:
        peer = f"{self.peer[0]}: {self.peer[1]}" if self.peer else ""
        verdict = "" if self.met is None else ": met" if self.met else ": **missed**"
        return f"| {self.work} | {self.ours} | {peer} | {self.ratio} | {self.target}{verdict} |"


def versus(work: str, ours: Figure, peer: str, theirs: Figure, *, times: float = 0, within: float = 0) -> Row:
    """Compares two times or two rates. The target is to be so many `times` as fast, or `within` a factor."""
    speed = ours.over(theirs) if ours.unit.endswith("/s") else theirs.over(ours)
    slowness = Figure([1 / it for it in speed.rounds], "×")
    ratio = f"{speed} faster" if speed.median >= 1 else f"{slowness} slower"
    goal = times or (1 / within if within else None)
    target = f"{times:g}×" if times else "no slower" if within == 1 else f"within {within:g}×" if within else ""
    return Row(work, ours, target, speed.median >= goal if goal else None, (peer, theirs), ratio, speed, goal)
