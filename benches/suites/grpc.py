"""A unary gRPC call, beside a tonic service that does nothing. One tonic client calls both."""

from collections.abc import Iterator

from figures import Row, versus
from harness import Bench, alternate, running

METHOD = "/tongsim_lite.demo_rl.DemoRLService/GetActorTransform"
# A request for the floor, which is actor 2.
MESSAGE = (b"\x0a\x12\x0a\x10" + (2).to_bytes(8, "little") + b"CB-ACTOR").hex()


def run(bench: Bench) -> Iterator[Row]:
    tool = bench.example("grpc")

    serve = [str(bench.binary), "serve", "--listen", "127.0.0.1:0", "--grpc", "127.0.0.1:0"]
    with running(serve) as ours, running([tool, "serve"]) as empty:
        assert ours.stdout and empty.stdout
        our_address = [ours.stdout.readline() for _ in range(2)][1].split()[-1]
        empty_address = empty.stdout.readline().strip()

        def microseconds(address: str, has_answer: bool) -> float:
            seconds, size = bench.output(tool, "call", address, METHOD, MESSAGE).split()
            if (size != "0") != has_answer:
                raise RuntimeError(f"{address} answered with {size} bytes")
            return float(seconds) * 1e6

        mine, peer = alternate(
            "µs", lambda: microseconds(our_address, True), lambda: microseconds(empty_address, False)
        )
    yield versus("`GetActorTransform` over gRPC", mine, "an empty service", peer, within=1.2)
