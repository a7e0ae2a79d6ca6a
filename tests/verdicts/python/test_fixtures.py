import os
import tempfile

import pytest


@pytest.fixture
def door(width):
    return {"width": width}


@pytest.fixture
def broken():
    raise RuntimeError


@pytest.fixture
def untidy():
    yield
    raise RuntimeError


@pytest.fixture
def absent():
    pytest.skip("no key")


@pytest.fixture(params=["oak", "pine"])
def wood(request):
    return request.param


@pytest.fixture(scope="module", params=[1, pytest.param(2, id="two")])
def storeys(request):
    return request.param


@pytest.fixture
def doubled(request):
    return 2 * request.param


@pytest.fixture(autouse=True)
def steps():
    return ["automatic"]


def test_chained(door):
    assert door["width"] == 90


def test_from_conftest(house):
    assert house["doors"] == 3


def test_unknown(window):
    pass


def test_doctest_namespace(doctest_namespace):
    doctest_namespace["width"] = 90


def test_tmp_path(tmp_path):
    assert list(tmp_path.iterdir()) == []
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves/1.txt").write_text("door")
    assert (tmp_path / "saves/1.txt").read_text() == "door"


def test_tmp_path_lacks_a_file(tmp_path):
    (tmp_path / "1.txt").read_text()


def test_set_up_fails(broken):
    pass


def test_tear_down_fails(untidy):
    pass


def test_fixture_skips(absent):
    raise AssertionError


def test_finalizer_fails(request):
    request.addfinalizer(lambda: 1 / 0)


def test_automatic(request):
    assert "steps" in request.fixturenames


@pytest.mark.usefixtures("broken")
def test_usefixtures():
    pass


def test_fixture_params(wood):
    assert wood == "oak"


def test_wide_fixture_params(storeys, wood):
    assert (storeys, wood) != (2, "oak")


def test_generated(floor):
    assert floor < 2


@pytest.mark.parametrize("n, double", [(1, 2), (2, 5)])
def test_rows(n, double):
    assert 2 * n == double


@pytest.mark.parametrize("a", [1, 2, 3])
@pytest.mark.parametrize("b", [1, 2])
def test_product(a, b, wood):
    assert a > b or wood == "pine"


@pytest.mark.parametrize("n", [1, 2], ids=["one", "two"])
def test_ids(n, request):
    assert request.node.name == "test_ids[two]"


@pytest.mark.parametrize("n", [[1], [2], 7, 7])
def test_numbered(n):
    assert n != [2]


@pytest.mark.parametrize("n", [1, pytest.param(2, marks=pytest.mark.xfail)])
def test_marked_row(n):
    assert n == 1


@pytest.mark.parametrize("doubled", [1, 2], indirect=True)
def test_indirect(doubled):
    assert doubled == 4


@pytest.mark.parametrize("width", [80])
def test_row_replaces_fixture(door):
    assert door["width"] == 80


@pytest.mark.parametrize("n", [])
def test_no_rows(n):
    pass


def test_working_in_a_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert not os.path.exists("a.txt")


def test_tempfile():
    with tempfile.TemporaryDirectory() as folder:
        assert os.listdir(folder) == []
