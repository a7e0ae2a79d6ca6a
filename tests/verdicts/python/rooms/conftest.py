import pytest


@pytest.fixture
def width(width):
    return width + 10
