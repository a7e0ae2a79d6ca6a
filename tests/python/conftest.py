import contextlib
import json
import os
import shutil
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import pytest

pytest_plugins = ["pytester"]

ROOT = Path(__file__).resolve().parents[2]
# Far beyond what any step needs. It turns a hang into a failure, and measures nothing.
PATIENCE = 300


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def orchard(monkeypatch):
    """A copy of the Godot 4 example, at the path that it has in the checkout."""
    found = subprocess.run([ROOT / "scripts/godot4", "--installed"], capture_output=True, text=True)
    if found.returncode != 0:
        (pytest.fail if "CI" in os.environ else pytest.skip)("needs Godot 4; run scripts/godot4")
    monkeypatch.setenv("GODOT", found.stdout.strip())
    return shutil.copytree(ROOT / "host/godot4/example", Path("host/godot4/example").absolute())


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(textwrap.dedent(text), "utf-8")
    return name


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=PATIENCE)


def in_sandbox(file, *flags):
    return json.loads(python("-m", "callboard", "run", "--json", str(file), *flags).stdout)


@contextlib.contextmanager
def server(*flags):
    """Gives the JSON and the gRPC address."""
    command = [sys.executable, "-m", "callboard", "serve", "--listen", "127.0.0.1:0", "--grpc", "127.0.0.1:0"]
    with subprocess.Popen(
        [*command, "--until-stdin-closes", *flags], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        yield [process.stdout.readline().strip().removeprefix(f"{what} on ") for what in ["listening", "grpc"]]


def code_blocks(page, language):
    return [rest.split("```")[0] for rest in (ROOT / page).read_text("utf-8").split(f"```{language}\n")[1:]]


def wait_until(has_happened):
    deadline = time.monotonic() + PATIENCE
    while not has_happened():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.01)
