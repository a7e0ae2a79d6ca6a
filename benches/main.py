"""Runs each suite in suites/ and prints one Markdown table. Usage: main.py CALLBOARD [SUITE...]"""

import importlib
import os
import sys
import tempfile
from pathlib import Path

from harness import Bench, Row


def main(binary: str, *wanted: str) -> int:
    suites = sorted(path.stem for path in (Path(__file__).parent / "suites").glob("*.py"))
    if unknown := [name for name in wanted if name not in suites]:
        print(f"error: no suite {unknown[0]}; there are {', '.join(suites)}", file=sys.stderr)
        return 2
    print(f"{os.cpu_count()} cores. Each figure is a median, with the least and greatest round.\n")
    print("| Work | Callboard | Peer | Ratio | Target |\n|---|---|---|---|---|")
    for name in wanted or suites:
        with tempfile.TemporaryDirectory() as scratch:
            row: Row
            for row in importlib.import_module(f"suites.{name}").run(Bench(Path(binary).resolve(), Path(scratch))):
                print(row, flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
