import pytest
import yaml
from hypothesis import find, given
from hypothesis import strategies as st


def test_yaml():
    assert yaml.safe_load("doors: [1, 2]") == {"doors": [1, 2]}


def test_yaml_broken():
    yaml.safe_load("doors: [")


@given(st.lists(st.floats(allow_nan=False)), st.text())
def test_true_property(numbers, text):
    assert sorted(numbers)[::-1] == sorted(numbers, reverse=True)
    assert text in text


@given(st.integers())
def test_false_property(n):
    assert n < 1000


def test_hypothesis_finds_the_least():
    assert find(st.integers(), lambda number: number >= 100) == 100


@pytest.mark.xfail(raises=AssertionError)
@given(st.integers())
def test_hypothesis_fails_with_the_tests_own_error(number):
    assert number < 100
