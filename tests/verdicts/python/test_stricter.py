"""Each passes under pytest and fails under Callboard. docs/python.md lists them."""

import unittest


async def is_open():
    return False


def test_a_coroutine_as_a_value():
    assert is_open()


class Case(unittest.TestCase):
    async def test_async_in_a_plain_case(self):
        self.fail()
