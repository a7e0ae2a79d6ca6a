"""The pytest fixture, `launch` and the debugger's entry on a game, which is tests/all/adapters/faulty_game.rs."""

import json
import os

import pytest
from conftest import ROOT, python, write

GAME = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "debug/examples/faulty-game"
pytestmark = pytest.mark.skipif(
    not GAME.exists() and "CI" not in os.environ, reason="needs `cargo build --workspace --example faulty-game`"
)


def test_the_fixture_gives_each_test_a_fresh_game_whose_errors_fail_it(pytester):
    pytester.makefile(".toml", callboard=f"launch = '{GAME}'")
    pytester.makepyfile(f"""
        import pytest

        @pytest.mark.parametrize("again", [1, 2])
        def test_fresh(world, again):
            assert world.call("game.Visit")["visits"] == 1

        def test_logged(world):
            world.call("game.Error", {{"text": "no key"}})

        def test_expected(world):
            world.expect_error("key")
            world.call("game.Error", {{"text": "no key"}})

        def test_in_vain(world):
            world.expect_error("door")

        @pytest.mark.callboard(launch="{GAME} error")
        def test_at_the_start(world):
            pass

        def test_expected_quit(world):
            ended = world.start("ExpectQuit")
            world.call("game.Quit")
            ended.wait()

        def test_unexpected_quit(world):
            world.call("game.Quit")
            world.sleep(60)
    """)
    result = pytester.runpytest_subprocess("-rf")
    result.assert_outcomes(passed=4, failed=4)
    for name in ["logged", "in_vain", "at_the_start", "unexpected_quit"]:
        result.stdout.fnmatch_lines([f"FAILED *::test_{name}*"])
    result.stdout.fnmatch_lines(["*logged an error: no key*", "*no error with `door`*", "*the save file is broken*"])


def test_the_debugger_runs_on_the_projects_game():
    write("callboard.toml", f"launch = '{GAME}'\nseed = 5")
    source = """
        from callboard import world

        def main(params):
            world.wait_frames(frames=10)
            if params:
                world.call("game.Error", params)
    """
    file = write("play.py", source)
    assert json.loads(python("-m", "callboard.debug", file, "--json").stdout)["stateHash"] == "at-15"
    failed = python("-m", "callboard.debug", file, "--params", '{"text": "no key"}')
    assert failed.returncode == 1 and "logged an error: no key" in failed.stderr
