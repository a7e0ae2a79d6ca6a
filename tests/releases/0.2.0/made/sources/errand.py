"""One errand in seven languages, which all leave the world in the same state."""

import asyncio

from callboard import CommandError, world


async def main() -> dict[str, bool]:
    world.spawn("Cube", [400, 0, 50], name="Crate")
    hero = world.spawn("Character", [0, 0, 88], name="Hero")
    friend = world.spawn("Character", [0, -300, 88], name="Friend")

    [blocked] = world.line_trace([{"start": [50, 0, 60], "end": [800, 0, 60]}])["hits"]
    goal = [blocked["distance"], 200, 88] if blocked else [800, 0, 88]
    walk = hero.aio.move_towards(goal)
    await asyncio.gather(walk, friend.aio.move_towards([600, -300, 88], speed=450))

    try:
        world.actor("Ghost").destroy()
    except CommandError as error:
        if error.code != "NOT_FOUND":
            raise
        world.spawn("Cube", [0, 600, 50], name="Gravestone")
    print("the errand is done")
    return {"reached": walk.result()["reached"]}
