"""Runs pytest in the working folder, and writes each test's verdict to pytest.json, as Callboard names it."""

import json
import sys
from pathlib import Path

import pytest

WORST_LAST = ["passed", "skipped", "failed"]

verdicts: dict[tuple[str, str], str] = {}


class Plugin:
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        file, _, name = report.nodeid.partition("::")
        name, bracket, row = name.partition("[")
        test = (file, name.replace("::", ".") + bracket + row)
        verdicts[test] = max(verdicts.get(test, "passed"), report.outcome, key=WORST_LAST.index)


status = pytest.main(
    ["--quiet", "--tb=no", "-pno:cacheprovider", "--disable-plugin-autoload", *sys.argv[1:]], [Plugin()]
)
Path("pytest.json").write_text(json.dumps(list(verdicts.items())))
sys.exit(status)
