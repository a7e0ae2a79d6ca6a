"""The pytest fixture on a Godot 3 game, whose errors it has to see."""

import contextlib
import os
import shutil
import subprocess

import pytest
from conftest import ROOT, write

pytestmark = pytest.mark.skipif(
    not shutil.which("godot3-server") and "CI" not in os.environ, reason="needs Debian's godot3-server"
)

SETTINGS = """
    config_version=4
    [application]
    run/main_scene="res://main.tscn"
    [autoload]
    Callboard="*res://addons/callboard/callboard.gd"
"""
SCENE = """
    [gd_scene load_steps=2 format=2]
    [ext_resource path="res://main.gd" type="Script" id=1]
    [node name="Main" type="Spatial"]
    script = ExtResource( 1 )
"""
TESTS = """
    def test_before(world):
        world.sleep(0.1)

    def test_slips(world):
        world.call("CallMethod", {"actor": "Main", "method": "slip"})

    def test_after(world):
        world.sleep(0.1)
"""


@contextlib.contextmanager
def running(command):
    with subprocess.Popen([*command, "--callboard=127.0.0.1:0"], stdout=subprocess.PIPE, text=True) as game:
        try:
            yield next(line for line in game.stdout if line.startswith("listening on ")).split()[-1]
        finally:
            game.kill()


@pytest.mark.parametrize("is_launched", [True, False])
def test_a_script_error_fails_its_own_test(pytester, is_launched):
    game = pytester.path / "game"
    shutil.copytree(ROOT / "host/godot/addons", game / "addons")
    write(game / "project.godot", SETTINGS)
    write(game / "main.tscn", SCENE.lstrip("\n"))
    write(game / "main.gd", "extends Spatial\nvar nothing\nfunc slip():\n\tnothing.at_all()\n")
    pytester.makepyfile(TESTS)
    command = ["godot3-server", "--path", str(game)]
    with contextlib.nullcontext() if is_launched else running(command) as address:
        setting = f"engine = '{address}'" if address else f"launch = '{' '.join(command)}'"
        pytester.makefile(".toml", callboard=setting)
        result = pytester.runpytest_subprocess("-rf")
    result.assert_outcomes(passed=2, failed=1)
    result.stdout.fnmatch_lines(["*SCRIPT ERROR*at_all*", "FAILED *::test_slips*"])
