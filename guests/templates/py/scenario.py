from typing import Any

from callboard import world


def walk(distance: float) -> list[float]:
    """Spawns a character, walks it forward, and tells where it got to."""
    hero = world.spawn("Character", [0, 0, 88])
    return hero.move_towards([distance, 0, 88])["location"]


def main(params: dict[str, Any]) -> dict[str, Any]:
    location = walk(params.get("distance", 500))
    print("arrived after", world.frames, "frames")
    return {"location": location}
