from rooms import shared

from ..shared import HEIGHT


def test_inner_conftest_wins(width):
    assert width == 100


def test_outer_conftest_is_there(house):
    assert house


def test_sibling_module():
    assert shared.HEIGHT == HEIGHT


def test_name():
    assert __name__ == "hall_test"
