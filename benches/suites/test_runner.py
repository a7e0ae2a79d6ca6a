"""Small tests that each get a fresh world and instance, beside `node --test` with a process for each."""

from collections.abc import Callable, Iterator
from pathlib import Path

from figures import Figure, Row, versus
from harness import Bench, alternate, seconds

TESTS_PER_FILE = 10
JAVASCRIPT_TEST = """
test("cube {n}", async () => {{
  const {{ actor }} = await world.call("SpawnActor", {{ class: "Cube", location: [{n}, 0, 50] }});
  expect((await world.call("GetActorLocation", {{ actor }})).location[0]).toBe({n});
}});
"""
PYTHON_TEST = """
def test_cube_{n}():
    actor = world.call("SpawnActor", {{"class": "Cube", "location": [{n}, 0, 50]}})["actor"]
    assert world.call("GetActorLocation", {{"actor": actor}})["location"][0] == {n}
"""
ROWS = {
    "JavaScript": (
        "rows.test.js",
        'import {{ expect, test }} from "callboard";\n'
        'test.each([...Array({}).keys()])("row %d", (n) => expect(n).toBe(n));\n',
    ),
    "Python": (
        "test_rows.py",
        'import pytest\n@pytest.mark.parametrize("n", range({}))\ndef test_row(n):\n    assert n == n\n',
    ),
}
# Node has no world, so its test does less.
NODE_TEST = 'require("node:test")("cube", () => require("node:assert").equal([1, 0, 50][0], 1));\n'


def write_suite(folder: Path, file_name: str, content: str, files: int) -> None:
    folder.mkdir()
    for index in range(files):
        # Files that differ, so that none is served from another's cache entry.
        (folder / file_name.format(index)).write_text(content + "\n" * index)


def run(bench: Bench) -> Iterator[Row]:
    def tests(header: str, test: str) -> str:
        return header + "".join(test.format(n=n) for n in range(TESTS_PER_FILE))

    def rate(count: int, proof: str, *command: str | Path) -> Callable[[], float]:
        def work() -> None:
            assert proof.format(count) in bench.output(*command)

        return lambda: count / seconds(work)

    javascript = tests('import { test, expect, world } from "callboard";\n', JAVASCRIPT_TEST)
    write_suite(bench.scratch / "js", "{}.test.js", javascript, 1000)
    write_suite(bench.scratch / "py", "test_{}.py", tests("from callboard import world\n", PYTHON_TEST), 50)
    write_suite(bench.scratch / "node", "{}.test.js", NODE_TEST, 40)
    node_files = sorted((bench.scratch / "node").iterdir())
    passed = "{} passed, 0 failed"
    js, python, node = alternate(
        "tests/s",
        rate(10_000, passed, bench.binary, "test", "js"),
        rate(500, passed, bench.binary, "test", "py"),
        rate(40, "# pass {}", "node", "--test", "--test-reporter=tap", "--test-concurrency=2", *node_files),
        rounds=3,
    )
    row = versus("isolated JavaScript tests", js, "`node --test`", node, times=50)
    row.target, row.met = f"{row.target} and 2,000 a second", row.met and js.median >= 2000
    yield row
    yield Row("isolated Python tests", python, "100 a second", python.median >= 100)
    for language, (name, source) in ROWS.items():
        for rows in 1000, 3000:
            write_suite(bench.scratch / f"{language}-{rows}", name, source.format(rows), 1)
        few, many = alternate(
            "tests/s", *(rate(n, passed, bench.binary, "test", f"{language}-{n}") for n in [1000, 3000]), rounds=3
        )
        yield versus(f"3,000 rows of one {language} test", many, "1,000 rows", few, within=1.25)
    memory = Figure([bench.peak_megabytes(bench.binary, "test", "js")], "MB")
    yield Row("peak memory for 10,000 tests", memory, "under 500 MB", memory.median < 500)
