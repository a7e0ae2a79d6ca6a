import unittest

import pytest


def testWithoutAnUnderscore():
    raise AssertionError


class TestHooks:
    @classmethod
    def setup_class(cls):
        cls.steps = ["class"]

    def setup_method(self, method):
        self.name = method.__name__

    def test_both_ran(self):
        assert (self.steps, self.name) == (["class"], "test_both_ran")

    @staticmethod
    def test_static():
        raise AssertionError

    class TestInner:
        def test_nested(self):
            raise AssertionError


class TestInherits(TestHooks):
    def teardown_method(self):
        raise RuntimeError


@pytest.mark.parametrize("n", [1, 2])
class TestRows:
    def test_first(self, n):
        assert n == 1

    @pytest.mark.parametrize("m", [1, 2])
    def test_same(self, n, m):
        assert n == m


class TestHidden:
    __test__ = False

    def test_never_runs(self):
        raise AssertionError


class DoorCase(unittest.TestCase):
    def setUp(self):
        self.doors = ["locked"]

    def test_set_up(self):
        self.assertEqual(self.doors, ["locked"])

    def test_unequal(self):
        self.assertEqual(self.doors, ["open"])

    def test_raises(self):
        self.assertRaises(IndexError, self.doors.pop)

    def test_cleanup_fails(self):
        self.addCleanup(self.fail)

    def test_sub_tests(self):
        for n in [1, 2]:
            with self.subTest(n=n):
                self.assertEqual(n, 1)

    @unittest.skip("later")
    def test_skipped(self):
        self.fail()

    @unittest.expectedFailure
    def test_expected_failure(self):
        self.fail()

    @unittest.expectedFailure
    def test_unexpected_success(self):
        pass


class AsyncCase(unittest.IsolatedAsyncioTestCase):
    async def test_holds(self):
        self.assertTrue(True)

    async def test_does_not(self):
        self.assertTrue(False)
