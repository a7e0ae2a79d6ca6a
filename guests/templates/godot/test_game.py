from callboard import world


# Each test gets a fresh game, and fails if that logs an error.
def test_the_game_starts_and_runs_for_two_seconds() -> None:
    world.sleep(2)
    assert world.get_level_info()["levelPath"]
