from typing import Any

from callboard import world


def main(params: Any) -> Any:
    _, actor, calls = params
    return sum(world.call("GetActorLocation", {"actor": actor})["location"][0] for _ in range(calls))
