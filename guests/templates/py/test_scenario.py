from scenario import walk

from callboard import near


def test_a_character_walks_to_its_target() -> None:
    assert near(walk(300), [300, 0, 88])
