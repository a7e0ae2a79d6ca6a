"""Reading an actor's location from inside the sandbox, beside the same command from a Python client."""

from collections.abc import Callable, Iterator

from harness import Bench, Row, alternate, seconds

RUST = """
use callboard::{Result, Scenario, World};

async fn main(world: World) -> Result<f64> {
    let (actor, calls): (u64, u64) = world.params()?;
    let mut sum = 0.0;
    for _ in 0..calls {
        sum += world.get_actor_location(callboard::ActorId(actor)).await?.location.x;
    }
    Ok(sum)
}

callboard::export!(Scenario::new().main(main));
"""
JAVASCRIPT = """
import { world } from "callboard";
export default async ([actor, calls]) => {
  let sum = 0;
  for (let n = 0; n < calls; n += 1) sum += (await world.getActorLocation({ actor })).location[0];
  return sum;
};
"""
PYTHON = """
from callboard import world
def main(params):
    actor, calls = params
    return sum(world.call("GetActorLocation", {"actor": actor})["location"][0] for _ in range(calls))
"""
REMOTE_CALLS = 10_000


def run(bench: Bench) -> Iterator[Row]:
    wasm = bench.rust_guest(RUST)

    with bench.serve("--fuel", str(10**12)) as server:
        actor = server.call("SpawnActor", {"class": "Cube", "location": [3, 0, 50]})["actor"]

        def microseconds(calls: int, work: Callable[[], float]) -> Callable[[], float]:
            def checked() -> None:
                assert work() == 3 * calls

            return lambda: seconds(checked) / calls * 1e6

        def sandboxed(name: str, calls: int, **code: str) -> Callable[[], float]:
            server.call("UploadScenario", {"name": name, **code})
            request = {"name": name, "params": [actor, calls]}
            return microseconds(calls, lambda: float(server.call("InvokeScenario", request)["result"]))

        def remote() -> float:
            request = {"actor": actor}
            return float(sum(server.call("GetActorLocation", request)["location"][0] for _ in range(REMOTE_CALLS)))

        rust, javascript, python, peer = alternate(
            "µs",
            sandboxed("rust", 2_000_000, wasm=wasm),
            sandboxed("js", 100_000, source=JAVASCRIPT, language="js"),
            sandboxed("py", 20_000, source=PYTHON, language="py"),
            microseconds(REMOTE_CALLS, remote),
            rounds=5,
        )
    client = ("a Python client over TCP", peer)
    yield Row("a world call from Rust", rust, "under 1 µs", rust.median < 1, client, peer.over(rust))
    yield Row("the same from JavaScript", javascript, peer=client, ratio=peer.over(javascript))
    yield Row("the same from Python", python, peer=client, ratio=peer.over(python))
