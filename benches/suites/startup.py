"""A one-line script from start to exit, with a warm cache, beside Node.js."""

from collections.abc import Callable, Iterator
from pathlib import Path

from figures import Row, versus
from harness import Bench, alternate, seconds


def run(bench: Bench) -> Iterator[Row]:
    (bench.scratch / "hello.js").write_text('console.log("hello");\n')
    ours: list[str | Path] = [bench.binary, "run", "hello.js"]
    theirs: list[str | Path] = ["node", "hello.js"]

    def milliseconds(command: list[str | Path]) -> Callable[[], float]:
        assert bench.output(*command).startswith("hello\n")
        return lambda: seconds(lambda: bench.output(*command)) * 1e3

    mine, peer = alternate("ms", milliseconds(ours), milliseconds(theirs), rounds=21)
    yield versus("`callboard run hello.js`", mine, "`node hello.js`", peer, times=2)

    mine, peer = alternate("MB", lambda: bench.peak_megabytes(*ours), lambda: bench.peak_megabytes(*theirs))
    yield Row("its peak memory", mine, "under 50 MB", mine.median < 50, ("`node hello.js`", peer))
