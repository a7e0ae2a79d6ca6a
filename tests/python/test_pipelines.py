"""Runs the steps of action.yml and pipelines/gitlab.yml, as docs/ci.md sets them up, on the Godot 4 example.

A server on loopback stands in for the sites of the two releases. Its programs start the ones that are installed here.
"""

import functools
import hashlib
import http.server
import json
import os
import platform
import re
import shutil
import struct
import subprocess
import sys
import tarfile
import threading
import zipfile
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from conftest import PATIENCE, ROOT, code_blocks, write

TESTS, GITLAB, EXPLORE = code_blocks("docs/ci.md", "yaml")
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
TEMPLATE = yaml.safe_load((ROOT / "pipelines/gitlab.yml").read_text())
[USED] = set(re.findall(r"OWNER/callboard@\S+", TESTS + EXPLORE))
REPOSITORY, TAG = USED.split("@")
LINTERS = Path(os.environ.get("CALLBOARD_TOOLS_DIR", Path.home() / ".cache/callboard-tools"), "shell/bin")
SOME_TESTS = """
    import { expect, test, ui } from "callboard";

    test("Continue, at first: disabled", () => expect(ui.getByText("Continue")).toBeDisabled());
    test("settings are saved", async () => {
      await ui.getByText("Settings").click();
      await ui.getByText("Save").click();
    });
"""


def launcher(program):
    return f'#!/bin/sh\nexec "{program}" "$@"\n'


def list_sum(archive, name, algorithm):
    write(archive.with_name(name), f"{hashlib.new(algorithm, archive.read_bytes()).hexdigest()}  {archive.name}\n")


@pytest.fixture
def site(orchard):
    """The address of the folder `site`, which has both releases."""
    release = Path("site", REPOSITORY, "releases/download", TAG)
    name = f"callboard-{platform.machine()}-unknown-linux-gnu"
    write(release / name / "callboard", launcher(Path(sys.executable).with_name("callboard")))
    write(release / name / "NOTICES.txt", "")
    with tarfile.open(release / f"{name}.tar.gz", "w:gz") as archive:
        archive.add(release / name, name)
    list_sum(release / f"{name}.tar.gz", "SHA256SUMS", "sha256")
    write(Path("site", REPOSITORY, "raw", TAG, "pipelines/godot.py"), (ROOT / "pipelines/godot.py").read_text())

    name = f"Godot_v4.6.3-stable_linux.{platform.machine().replace('aarch64', 'arm64')}"
    zipped = Path("site/4.6.3-stable", f"{name}.zip")
    zipped.parent.mkdir()
    with zipfile.ZipFile(zipped, "w") as archive:
        archive.writestr(name, launcher(os.environ["GODOT"]))
    list_sum(zipped, "SHA512-SUMS.txt", "sha512")

    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=Path("site").absolute())
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def game(orchard):
    """What is in the repository: the example, with two tests and a picture to import."""
    shutil.rmtree(orchard / "tests")
    write(orchard / "tests/menu.test.js", SOME_TESTS)
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0), b"IDAT" + zlib.compress(b"\0\0"), b"IEND"]
    framed = (struct.pack(">I", len(it) - 4) + it + struct.pack(">I", zlib.crc32(it)) for it in chunks)
    (orchard / "dot.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(framed))
    return orchard


def break_game(game):
    for file, old, new in [("settings.gd", "button_pressed,", "checked,"), ("menu.gd", "not Game.has_save()", "false")]:
        (game / file).write_text((game / file).read_text().replace(old, new))


def check_out(game, folder="."):
    shutil.rmtree("workspace", ignore_errors=True)
    shutil.copytree(game, Path("workspace", folder), copy_function=shutil.copy)


def shell(script, variables):
    """Runs a script in the workspace, on a machine that has neither Callboard nor Godot."""
    Path("bin").mkdir(exist_ok=True)
    if not Path("bin/python3").exists():
        Path("bin/python3").symlink_to(Path(sys.executable).resolve())
    path = f"{Path('bin').absolute()}:/usr/bin:/bin"
    environment = {"PATH": path, "HOME": str(Path("home").absolute()), "CI": "true", **variables}
    command = ["bash", "-e", "-o", "pipefail", "-c", script]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    return subprocess.run(command, cwd="workspace", env=environment, timeout=PATIENCE, **pipes)


def on_github(workflow, site, shard="1/1", **more):
    """Runs the action's shell steps with the inputs of a workflow, and gives how the last one ended."""
    [job] = yaml.safe_load(workflow)["jobs"].values()
    known = {"matrix.shard": shard, "github.run_number": "1", "runner.temp": str(Path("temp").absolute())}
    known |= {"github.action_repository": REPOSITORY, "github.action_ref": TAG}

    def expand(text):
        return re.sub(r"\$\{\{ (.*?) \}\}", lambda expression: known[expression[1]], text)

    inputs = {name: it["default"] for name, it in ACTION["inputs"].items()} | job["steps"][-1]["with"]
    known |= {f"inputs.{name}": expand(value) for name, value in (inputs | {"godot-url": site} | more).items()}
    files = {name: str(Path(write(name, "")).absolute()) for name in ["GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY"]}
    variables = {"GITHUB_ACTIONS": "true", "GITHUB_SERVER_URL": site, "GITHUB_ACTION_PATH": str(ROOT), **files}
    for step in (it for it in ACTION["runs"]["steps"] if "run" in it):
        done = shell(step["run"], variables | {name: expand(value) for name, value in step["env"].items()})
        for name, _, value in (line.partition("=") for line in Path("GITHUB_OUTPUT").read_text().splitlines()):
            known[f"steps.{step.get('id')}.outputs.{name}"] = value
    return done


def on_gitlab(site, index, **more):
    pipeline = yaml.safe_load(GITLAB.replace("https://github.com", site))
    assert pipeline["include"] == [{"remote": f"{site}/{REPOSITORY}/raw/{TAG}/pipelines/gitlab.yml"}]
    job = pipeline["test"]
    variables = {"GITLAB_CI": "true", "CI_NODE_INDEX": str(index), "CI_NODE_TOTAL": str(job["parallel"])}
    variables["CI_JOB_NAME"] = f"test {index}/{job['parallel']}"
    variables |= {"CALLBOARD_CI_GODOT_URL": site, **job["variables"], **more}
    return shell("\n".join(TEMPLATE[job["extends"]]["script"]), variables)


def cases():
    return [it.get("name") for it in ElementTree.parse("workspace/callboard-output/junit.xml").iter("testcase")]


def annotations(done):
    return re.findall(r"^::error (.*?)::", done.stdout, re.MULTILINE)


def test_the_action_runs_shards_keeps_imports_and_annotates_failures(game, site):
    check_out(game, "my game")
    done = on_github(TESTS, site, "1/2", project="my game")
    assert (done.returncode, done.stdout.count("downloading"), annotations(done)) == (0, 2, []), done.stdout
    assert cases() == ["Continue, at first: disabled"]
    assert "<html" in Path("workspace/callboard-output/report/index.html").read_text()
    assert list(Path("temp").glob("callboard-ci/tools/*/callboard-*/NOTICES.txt"))

    [texture] = Path("temp").glob("callboard-ci/cache/godot/games/*/game/.godot/imported/dot.png-*.ctex")
    imported_at = texture.stat().st_mtime_ns
    shutil.copy(texture.parents[2] / "dot.png.import", game)
    break_game(game)
    check_out(game, "my game")
    done = on_github(TESTS, site, project="my game")
    assert (done.returncode, done.stdout.count("downloading")) == (1, 0), done.stdout
    assert texture.stat().st_mtime_ns == imported_at
    assert annotations(done) == [
        "file=my game/tests/menu.test.js,line=4,title=Continue%2C at first%3A disabled",
        "file=my game/settings.gd,line=18,title=settings are saved",
    ]
    assert "tests: 2, failures: 2" in Path("GITHUB_STEP_SUMMARY").read_text()
    assert len(list(Path("workspace/callboard-output").glob("report/*.cbr"))) == 2


def test_an_annotation_has_its_line_for_any_seed_message_or_syntax_error(game, site):
    start = 'import { test } from "callboard";\n\n'
    write(game / "tests/menu.test.js", start + 'test("late", () => {\n  throw new Error("bad\\nat noon:30");\n});')
    write(game / "tests/typo.test.js", start + "1 +* 2;")
    check_out(game)
    assert annotations(on_github(TESTS, site, arguments="--seeds 2")) == [
        "file=tests/menu.test.js,line=4,title=late [seed 0]",
        "file=tests/menu.test.js,line=3,title=late [seed 1]",
        "file=tests/typo.test.js,line=3,title=(the file)",
    ]


def test_a_cancelled_job_ends_the_run_and_says_so(game, site):
    endless = 'import { test, world } from "callboard"; test("long", () => world.sleep(1e6), 1e12);'
    write(game / "tests/menu.test.js", endless)
    check_out(game)
    cancel = "python3 $STEPS & until [ -s callboard-output/junit.xml ]; do sleep 0.1; done; kill $!; wait $!"
    variables = {"STEPS": str(ROOT / "pipelines/godot.py"), "GODOT": os.environ["GODOT"]}
    done = shell(cancel, variables | {"CALLBOARD_CI_RELEASE_URL": f"{site}/{REPOSITORY}/releases/download/{TAG}"})
    assert done.returncode == 130, done.stdout
    assert "SIGTERM" in Path("workspace/callboard-output/junit.xml").read_text()


def test_the_action_explores_and_then_tests(game, site):
    (game / "menu.gd").write_text((game / "menu.gd").read_text().replace("\tget_tree().change", "\t$Gone.change"))
    check_out(game)
    done = on_github(EXPLORE.replace("--time", "--fail-fast --no-shrink --time"), site)
    assert done.returncode == 1 and annotations(done)[0].startswith("file=menu.gd,line=11,"), done.stdout
    assert "<html" in Path("workspace/callboard-output/report/index.html").read_text()
    assert list(Path("workspace/callboard-output").glob("error-*.test.js"))
    done = on_github(TESTS, site, paths="tests", arguments="--filter Continue")
    assert (done.returncode, cases()) == (0, ["Continue, at first: disabled"]), done.stdout


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"godot-version": "4.0.99"}, "cannot download"),
        ({"command": "serve"}, "`test` or `explore`"),
        ({"arguments": "--filter 'open"}, "cannot split the arguments"),
        ({"project": "nowhere"}, "nowhere"),
    ],
)
def test_the_action_says_what_is_wrong_with_its_inputs(game, site, inputs, message):
    check_out(game)
    earlier = Path(write("workspace/callboard-output/junit.xml", "an earlier pass"))
    done = on_github(TESTS, site, **inputs)
    assert not earlier.exists() or "an earlier pass" not in earlier.read_text()
    assert done.returncode == 2 and message in done.stdout and "Traceback" not in done.stdout, done.stdout


def test_a_download_that_does_not_match_its_checksum_is_not_run(game, site):
    [archive] = Path("site").rglob("*.tar.gz")
    archive.write_bytes(archive.read_bytes() + b"\0")
    check_out(game)
    done = on_github(TESTS, site)
    assert done.returncode == 2 and "does not match its checksum" in done.stdout, done.stdout
    assert not list(Path("temp").rglob("callboard"))


def test_the_gitlab_job_runs_shards_and_reports_failures(game, site):
    check_out(game)
    done = on_gitlab(site, 1)
    assert (done.returncode, cases()) == (0, ["Continue, at first: disabled"]), done.stdout

    [cached] = TEMPLATE[".callboard"]["cache"]["paths"]
    shutil.move(Path("workspace", cached), "kept")
    break_game(game)
    check_out(game)
    shutil.move("kept", Path("workspace", cached))
    subprocess.run(["chmod", "-R", "a+w", "workspace"], check=True)
    done = on_gitlab(site, 2)
    assert (done.returncode, cases(), done.stdout.count("downloading")) == (1, ["settings are saved"], 0), done.stdout
    assert not Path("workspace", cached, "cache").stat().st_mode & 0o022
    assert not list(Path("workspace", cached).rglob(cached)), "the cache was copied as a part of the game"
    reports = TEMPLATE[".callboard"]["artifacts"]["reports"]
    [issue] = json.loads(Path("workspace", reports["codequality"]).read_text())
    assert issue["location"] == {"path": "settings.gd", "lines": {"begin": 18}}
    assert Path("workspace", reports["junit"]).exists()


def test_a_job_of_a_gitlab_matrix_runs_all_tests_unless_it_is_given_a_shard(game, site):
    check_out(game)
    on_gitlab(site, 2, CI_JOB_NAME="test: [orchard]")
    assert cases() == ["Continue, at first: disabled", "settings are saved"]
    on_gitlab(site, 2, CI_JOB_NAME="test: [1/2]", CALLBOARD_CI_SHARD="1/2")
    assert cases() == ["Continue, at first: disabled"]


def test_the_linters_accept_the_action_the_workflows_and_the_template():
    environment = {**os.environ, "PATH": f"{LINTERS}{os.pathsep}{os.environ['PATH']}"}
    if not all(shutil.which(it, path=environment["PATH"]) for it in ["actionlint", "shellcheck"]):
        (pytest.fail if "CI" in os.environ else pytest.skip)("needs actionlint and shellcheck; run scripts/test")
    subprocess.run(["git", "init", "--quiet"], check=True)
    shutil.copy(ROOT / "action.yml", ".")
    for workflow in [TESTS, EXPLORE]:
        write(workflow.split()[1], workflow.replace(USED, "./"))
    # actionlint reads only an action's inputs, so its steps are checked as those of a workflow.
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    job = {"runs-on": "ubuntu-24.04", "steps": ACTION["runs"]["steps"]}
    write(".github/workflows/steps.yml", yaml.dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"a": job}}))
    write("gitlab.sh", "\n".join(TEMPLATE[".callboard"]["script"]))
    for command in [["actionlint"], ["shellcheck", "--shell=bash", "gitlab.sh"]]:
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr


def test_the_manual_lists_each_input_and_variable():
    rows = re.findall(r"^\| `([a-z-]+)` \|(.*?)\|", (ROOT / "docs/ci.md").read_text(), re.MULTILINE)
    assert [name for name, _ in rows] == list(ACTION["inputs"])
    variables = {name for _, cell in rows for name in re.findall(r"CALLBOARD_CI_\w+", cell)}
    passed = {name for step in ACTION["runs"]["steps"] for name in step.get("env", {}) if "CALLBOARD" in name}
    assert variables == passed - {"CALLBOARD_CI_CACHE"}
