"""Tests in other languages sit beside the JavaScript ones, and run with them."""

from callboard import world


def test_a_reset_starts_the_game_again():
    start = world.call("StateHash")
    world.call("MoveTowards", {"actor": "Player", "target": [600, 0, 88]})
    assert world.call("GetProperty", {"actor": "Player", "property": "user.status"})["value"] == "trapped"

    world.call("ResetLevel")
    assert world.call("StateHash") == start
