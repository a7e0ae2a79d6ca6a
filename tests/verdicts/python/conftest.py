import pytest


@pytest.fixture
def width():
    return 90


@pytest.fixture(scope="session")
def house():
    return {"doors": 2}


def pytest_addoption(parser):
    parser.addoption("--floors", default=3)


def pytest_generate_tests(metafunc):
    if "floor" in metafunc.fixturenames:
        metafunc.parametrize("floor", range(metafunc.config.getoption("floors")))


def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("flagged"):
            item.add_marker(pytest.mark.skip)
