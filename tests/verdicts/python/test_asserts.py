import logging
import math
import os
import sys
import warnings
from unittest import mock

import doors
import pytest


def test_equal():
    assert doors.WIDTH == 90


def test_unequal():
    assert doors.WIDTH == 80


def test_lists():
    assert [1, 2] == [1, 3]


def test_texts():
    assert "a\nb" == "a\nc"


def test_dicts():
    assert {"a": 1} == {"a": 1.0}


def test_sets():
    assert {1, 2} <= {1}


def test_membership():
    assert 1 not in [2]


def test_with_message():
    assert not doors, "100% wrong"


def test_walrus():
    assert (n := len("ab")) == 2
    assert n == 2


def test_evaluated_once():
    numbers = iter([1, 2])
    assert next(numbers) == 1
    assert next(numbers) == 2


def test_other_exception():
    {}["key"]


def test_leaves():
    sys.exit(0)


def test_returns_a_value():
    return 5


def test_default_argument(strict=True):
    assert not strict


def test_fail():
    pytest.fail("no")


def test_approx_sum():
    assert pytest.approx(0.3) == 0.1 + 0.2


def test_approx_far():
    assert pytest.approx(0.3) == 0.31


def test_approx_list():
    assert pytest.approx([1, 2], abs=0.1) == [1.0, 2.01]


def test_approx_dict():
    assert pytest.approx({"a": 1}, rel=0.01) == {"a": 1.1}


def test_approx_nan():
    assert math.nan == pytest.approx(math.nan)


def test_raises():
    with pytest.raises(KeyError):
        {}["a"]


def test_raises_nothing():
    with pytest.raises(KeyError):
        pass


def test_raises_other():
    with pytest.raises(KeyError):
        [][0]


def test_raises_match():
    with pytest.raises(ValueError, match="literal"):
        int("a")


def test_raises_no_match():
    with pytest.raises(ValueError, match="door"):
        int("a")


def test_raises_value():
    with pytest.raises(KeyError) as caught:
        {}["a"]
    assert caught.value.args == ("a",)


def test_raises_group():
    with pytest.RaisesGroup(KeyError):
        raise ExceptionGroup("all", [KeyError()])


def test_warns():
    with pytest.warns(UserWarning):
        warnings.warn("careful", stacklevel=1)


def test_warns_nothing():
    with pytest.warns(UserWarning):
        pass


def test_warning_is_no_failure():
    warnings.warn("careful", stacklevel=1)


def test_warning_by_configuration():
    warnings.warn("careful", BytesWarning, stacklevel=1)


@pytest.mark.filterwarnings("error")
def test_warning_by_mark():
    warnings.warn("careful", stacklevel=1)


def test_recwarn(recwarn):
    warnings.warn("careful", stacklevel=1)
    assert len(recwarn) == 1


def test_capsys(capsys):
    print("door")
    assert capsys.readouterr().out == "door\n"


def test_capsys_other(capsys):
    print("door")
    assert capsys.readouterr().err == "door\n"


def test_caplog(caplog):
    logging.getLogger("game").warning("stuck")
    assert caplog.messages == ["stuck"]


def test_monkeypatch(monkeypatch):
    monkeypatch.setattr("doors.WIDTH", 1)
    monkeypatch.setenv("MOOD", "calm")
    assert (doors.WIDTH, os.environ["MOOD"]) == (1, "calm")


def test_monkeypatch_missing(monkeypatch):
    monkeypatch.setattr(doors, "HEIGHT", 1)


@mock.patch("doors.WIDTH")
def test_patched(fake):
    fake.assert_not_called()


def test_mock_not_called():
    mock.Mock().assert_called_once()


def test_subtests_hold(subtests):
    with subtests.test():
        assert doors


def test_subtests_do_not(subtests):
    with subtests.test():
        assert not doors


@pytest.mark.skip
def test_skip():
    raise AssertionError


@pytest.mark.skipif(True, reason="no")
def test_skipif_true():
    raise AssertionError


@pytest.mark.skipif("1 > 2")
def test_skipif_false():
    raise AssertionError


@pytest.mark.flagged
def test_skipped_by_conftest():
    raise AssertionError


def test_skips_itself():
    pytest.skip("not now")


def test_importorskip():
    pytest.importorskip("no_such_module")


@pytest.mark.xfail
def test_xfail_fails():
    raise AssertionError


@pytest.mark.xfail
def test_xfail_passes():
    pass


@pytest.mark.xfail(strict=True)
def test_xfail_strict_passes():
    pass


@pytest.mark.xfail(raises=KeyError)
def test_xfail_other_error():
    raise AssertionError


def test_xfails_itself():
    pytest.xfail("known")


@pytest.mark.slow
def test_own_mark(request):
    assert request.node.get_closest_marker("slow")
