"""Runs suites of suites/ and prints their rows. Usage: main.py CALLBOARD [SUITE...]

target/benchmarks then has a table and a chart of the latest rows of every suite.
"""

import importlib
import os
import pickle
import sys
import tempfile
from pathlib import Path

import chart
from figures import Row
from harness import Bench

HEADER = "| Work | Callboard | Peer | Ratio | Target |\n|---|---|---|---|---|"
SUITES = [
    *("guest_calls", "waiting", "wire", "grpc", "world", "pictures", "startup", "test_runner", "python", "bevy"),
    *("godot", "fidelity", "explore", "inspector", "recording", "soak", "soak_outputs", "memory", "scaling"),
    "instructions",
]


def main(binary: str, *wanted: str) -> int:
    if unknown := [name for name in wanted if name not in SUITES]:
        print(f"error: no suite {unknown[0]}; there are {', '.join(SUITES)}", file=sys.stderr)
        return 2
    results = Path(binary).resolve().parent.parent / "benchmarks"
    results.mkdir(exist_ok=True)
    print(f"{os.cpu_count()} cores. Each figure is a median, with the least and greatest round.\n\n{HEADER}")
    rows: list[Row]
    for name in wanted or SUITES:
        with tempfile.TemporaryDirectory() as scratch:
            rows = []
            for row in importlib.import_module(f"suites.{name}").run(Bench(Path(binary).resolve(), Path(scratch))):
                print(row, flush=True)
                rows.append(row)
        (results / f"{name}.pickle").write_bytes(pickle.dumps(rows))
    files = [results / f"{name}.pickle" for name in SUITES]
    rows = [row for file in files if file.exists() for row in pickle.loads(file.read_bytes())]
    (results / "table.md").write_text("\n".join([HEADER, *map(str, rows), ""]))
    chart.draw(rows, results / "performance.png")
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
