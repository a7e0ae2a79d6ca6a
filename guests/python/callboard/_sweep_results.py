"""A sweep's results, as a list, as text and as a page."""

import dataclasses
import html
import json
import os
import urllib.parse
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

FORMAT_VERSION = 1
COLUMNS = ["scenario", "params", "seed", "outcome", "frames", "result", "recording"]
# What is printed, or shown in a notebook. The saved files have everything.
SHOWN_ROWS_MAX = 50
CELL_LETTERS_MAX = 80

STYLE = """body { font: 14px system-ui; margin: 2em } table { border-collapse: collapse }
td, th { padding: 3px 10px; text-align: left; border-bottom: 1px solid #ccc } .failed { color: #b3261e }"""


@dataclasses.dataclass(frozen=True)
class Run:
    """One run. Its `outcome` is a run report's, or `error` if it could not start."""

    scenario: str
    params: Any
    seed: int
    outcome: str
    result: Any
    message: str
    location: str | None
    frames: int
    state_hash: str | None
    #: For `callboard replay`, if it did not pass.
    recording: Path | None = dataclasses.field(compare=False)

    @classmethod
    def of(cls, scenario: str, params: Any, seed: int, report: dict[str, Any], recording: Path | None) -> Self:
        details = report.get("result"), report["message"], report.get("location"), report.get("frames", 0)
        return cls(scenario, params, seed, report["outcome"], *details, report.get("stateHash"), recording)

    @property
    def passed(self) -> bool:
        return self.outcome == "passed"

    def _cells(self) -> list[str]:
        params, result = (json.dumps(value, ensure_ascii=False) for value in [self.params, self.result])
        problem = f"{self.location}: {self.message}" if self.location else self.message
        return [
            self.scenario,
            params,
            str(self.seed),
            self.outcome,
            str(self.frames),
            result if self.passed else problem,
        ]


class SweepResults(list[Run]):
    """The runs, by scenario, then parameters, then seed. `pandas.DataFrame(results)` takes them as they are."""

    @property
    def failures(self) -> list[Run]:
        return [run for run in self if not run.passed]

    def _summary(self) -> str:
        return f"{len(self) - len(self.failures)} passed, {len(self.failures)} did not"

    def _failures_first(self) -> list[Run]:
        return sorted(self, key=lambda run: run.passed)

    def _rest(self) -> str:
        return f"; {len(self) - SHOWN_ROWS_MAX} more are not shown" if len(self) > SHOWN_ROWS_MAX else ""

    def __str__(self) -> str:
        rows = [COLUMNS]
        for run in self._failures_first()[:SHOWN_ROWS_MAX]:
            cells = ["".join(it if it.isprintable() else " " for it in cell) for cell in run._cells()]
            rows.append([*(cell[:CELL_LETTERS_MAX] for cell in cells), str(run.recording or "")])
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        return "\n".join([*lines, self._summary() + self._rest()])

    __repr__ = __str__

    def _repr_html_(self) -> str:
        table = _table(self._failures_first()[:SHOWN_ROWS_MAX], os.path.relpath)
        return f"{table}<p>{self._summary()}{self._rest()}</p>"

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Writes `results.json`, and `results.html`, in which failures link to their recordings."""

        def locate(recording: Path) -> str:
            return os.path.relpath(recording, folder)

        runs = [{**vars(run), "recording": run.recording and locate(run.recording)} for run in self]
        Path(folder, "results.json").write_text(json.dumps({"version": FORMAT_VERSION, "runs": runs}), "utf-8")
        head = f'<!doctype html><html lang="en"><meta charset="utf-8"><title>Sweep</title><style>{STYLE}</style>'
        page = f"{head}<h1>{self._summary()}</h1>{_table(self._failures_first(), locate)}</html>"
        Path(folder, "results.html").write_text(page, "utf-8", errors="replace")


def _table(runs: list[Run], locate: Callable[[Path], str]) -> str:
    rows = ["<tr>" + "".join(f"<th>{name}</th>" for name in COLUMNS) + "</tr>"]
    for run in runs:
        cells = list(map(html.escape, run._cells()))
        target = run.recording and urllib.parse.quote(locate(run.recording))
        cells.append(f'<a href="{target}">{html.escape(run.recording.name)}</a>' if run.recording else "")
        start = "<tr>" if run.passed else '<tr class="failed">'
        rows.append(start + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>")
    return "<table>" + "\n".join(rows) + "</table>"
