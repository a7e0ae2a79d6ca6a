"""A Godot 4 game from outside the sandbox: `launch`, the pytest fixture, the debugger's entry and MCP."""

import asyncio
import json
import os
import sys

import callboard
import mcp
import pytest
from conftest import in_sandbox, python, write

PLAY = """
    from callboard import expect, ui, world

    def main():
        ui.get_by_text("Start").click()
        world.send_input(action="right")
        expect(ui.get_by_name("ScoreLabel")).to_have_text("1")
        world.sleep(2)
"""


def test_launch_gives_a_game_whose_errors_are_raised(orchard):
    with pytest.raises(callboard.CommandError, match="out of bounds"), callboard.launch(godot=orchard) as world:
        callboard.ui.get_by_text("Start").click()
        callboard.expect(callboard.ui.get_by_text("Get Ready")).to_be_visible()
        world.check_errors()
        world.actor("Game").call_method("get_child", args=[99])


def test_the_fixture_gives_each_test_a_fresh_game_whose_errors_fail_it(orchard, pytester):
    pytester.makefile(".toml", callboard=f"godot = '{orchard}'")
    pytester.makepyfile("""
        import pytest
        from callboard import expect, ui

        @pytest.mark.parametrize("again", [1, 2])
        def test_fresh(world, again):
            expect(ui.get_by_text("Continue")).to_be_disabled()
            assert world.call("GiveApples", {"count": 2}) == {"score": 2}
            world.actor("Game").call_method("save")

        @pytest.mark.callboard(level="cellar")
        def test_logged(world):
            world.actor("Hatch").call_method("get_child", args=[99])
    """)
    result = pytester.runpytest_subprocess("-rf")
    result.assert_outcomes(passed=2, failed=1)
    result.stdout.fnmatch_lines(["*logged an error: *out of bounds*", "FAILED *::test_logged*"])


def test_the_debugger_plays_the_game_that_the_sandbox_does(orchard):
    flags = [write("play.py", PLAY), "--godot", str(orchard), "--seed", "3"]
    outside = json.loads(python("-m", "callboard.debug", "--json", *flags).stdout)
    inside = in_sandbox(*flags)
    assert outside["outcome"] == "passed"
    assert (outside["frames"], outside["stateHash"]) == (inside["frames"], inside["stateHash"])


def test_an_assistant_clicks_and_runs_the_tests(orchard):
    arguments = ["-m", "callboard", "mcp", "--godot", str(orchard), "--project", str(orchard)]
    server = mcp.StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))

    async def converse():
        async with mcp.stdio_client(server) as streams, mcp.ClientSession(*streams) as session:
            await session.initialize()
            calls = [
                ("call_command", {"command": "Click", "parameters": {"element": {"text": "Start"}}}),
                ("list_actors", {}),
                ("run_tests", {"filter": "Start begins"}),
            ]
            return [(await session.call_tool(*call)).content[0].text for call in calls]

    _, actors, tests = asyncio.run(converse())
    assert "Hedge" in actors and "1 passed" in tests
