"""A sweep whose runs explore. Each brings its archive back, and the findings of all are shrunk and written here."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ._errors import CommandError
from ._sweep_project import End, Project

ARCHIVE = "archive.json"
BUDGETS = ["frames", "time"]


def budget_flags(budget: Mapping[str, float]) -> list[str]:
    if not budget or not set(budget) <= set(BUDGETS):
        raise CommandError("INVALID_ARGUMENT", "`explore` takes `frames`, `time` or both, as in {'time': 300}")
    return [f"--{name}={value}" for name, value in budget.items()]


def search(project: Project, _params: str, seed: int, flags: Sequence[str]) -> End:
    with project.unpacked() as root:
        archive = root.with_name(ARCHIVE)
        # A cluster gives each run one core.
        fixed = ["--json", "--no-shrink", "--jobs=1", f"--archive={archive}"]
        done = project.run(root, ["explore", *fixed, f"--seed={seed}", *flags])
        if done.returncode not in (0, 1):
            return End.of_refusal(done)
        report = json.loads(done.stdout)
        found = [it["message"].partition("\n")[0] for it in report["findings"]]
        row = {"outcome": "failed" if found else "passed", "message": "; ".join(found), "frames": report["frames"]}
        row["result"] = {"states": report["states"], "goals": report["goals"]}
        return End(row, written={ARCHIVE: archive.read_bytes()})


def merge(project: Project, folders: Sequence[Path], output: Path, *, progress: bool) -> dict[str, Any]:
    """Gives the report, as `callboard explore --json` does."""
    output.mkdir(parents=True, exist_ok=True)
    flags = [f"--output-dir={output}", f"--archive={output / ARCHIVE}", f"--html={output / 'report.html'}"]
    merged = [f"--merge={folder / ARCHIVE}" for folder in folders]
    done = project.run(project.root, ["explore", "--json", "--frames=1", *flags, *merged], is_quiet=not progress)
    if done.returncode not in (0, 1):
        raise CommandError("INTERNAL", f"the archives in {output.parent} could not be merged. {done.stderr or ''}")
    report: dict[str, Any] = json.loads(done.stdout)
    return report
