"""Reading an actor's location from inside the sandbox, beside bare wasmtime, Extism and a client over TCP."""

import importlib.util
from collections.abc import Callable, Iterator
from pathlib import Path

from figures import Row, versus
from harness import GUESTS, ROOT, Bench, alternate, seconds

# Short rounds, and many, so that both sides of one meet the same noise.
COMPILED_CALLS = 300_000
REMOTE_CALLS = 3000
X = 3


def extism_host(bench: Bench) -> Path:
    package = importlib.util.find_spec("extism_sys")
    assert package and package.origin
    folder, program = Path(package.origin).parent, bench.scratch / "extism-host"
    libraries = [f"-L{folder}", "-lextism_sys", f"-Wl,-rpath,{folder}"]
    bench.output("cc", "-O2", ROOT / "benches/extism/host.c", "-o", program, *libraries)
    return program


def run(bench: Bench) -> Iterator[Row]:
    wasm = bench.rust_guest()

    def program(*command: str | Path) -> Callable[[], float]:
        def measure() -> float:
            each, total = map(float, bench.output(*command, str(COMPILED_CALLS)).split())
            assert total == X * COMPILED_CALLS
            return each * 1e6

        return measure

    def microseconds(calls: int, work: Callable[[], float]) -> Callable[[], float]:
        def checked() -> None:
            assert work() == X * calls

        return lambda: seconds(checked) / calls * 1e6

    with bench.serve("--fuel", str(10**12)) as server:
        actor = server.call("SpawnActor", {"class": "Cube", "location": [X, 0, 50]})["actor"]

        def sandboxed(file: Path, calls: int) -> Callable[[], float]:
            name = file.suffix[1:]
            server.upload(name, file)
            return microseconds(calls, lambda: float(server.invoke(name, "read", actor, calls)))

        def remote() -> float:
            request = {"actor": actor}
            return float(sum(server.call("GetActorLocation", request)["location"][0] for _ in range(REMOTE_CALLS)))

        rust, bare, extism, javascript, python, client = alternate(
            "µs",
            sandboxed(wasm, COMPILED_CALLS),
            program(bench.example("bare"), "calls", wasm),
            program(extism_host(bench), ROOT / "benches/extism/guest.wat"),
            sandboxed(GUESTS / "read.js", 20_000),
            sandboxed(GUESTS / "read.py", 15_000),
            microseconds(REMOTE_CALLS, remote),
            rounds=21,
        )
    over_tcp = "a Python client over TCP"
    yield versus("a world call from Rust", rust, "an empty wasmtime import", bare, within=1.5)
    yield versus("a world call from Rust", rust, over_tcp, client, times=100)
    yield versus("a world call from Rust", rust, "a host call in Extism", extism, times=3)
    yield versus("a world call from JavaScript", javascript, over_tcp, client, times=20)
    yield versus("a world call from Python", python, over_tcp, client, times=10)
