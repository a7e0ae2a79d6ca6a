#!/usr/bin/env python3
"""The steps of a CI job for a Godot 4 project, which action.yml and gitlab.yml share. docs/ci.md is the guide.

Invariant: this is one file that needs only Python's standard library, since a GitLab job downloads it alone. Its
settings are environment variables, so that no value is ever pasted into a shell's command line.
"""

import hashlib
import html
import json
import os
import platform
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tarfile
import tempfile
import urllib.request
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

GODOT_RELEASES = "https://github.com/godotengine/godot-builds/releases/download"
# What Callboard's releases and Godot's call each kind of machine.
MACHINES = {"x86_64": ("x86_64-unknown-linux-gnu", "x86_64"), "aarch64": ("aarch64-unknown-linux-gnu", "arm64")}
OUTPUT = Path("callboard-output")
REPORT = OUTPUT / "report"
JUNIT = OUTPUT / "junit.xml"
CODE_QUALITY = OUTPUT / "code-quality.json"
DOWNLOAD_SILENCE_SECONDS = 60
# GitHub takes 1 MiB for a step's summary. The JUnit file has every failure in full.
FAILURES_SHOWN_MAX = 50
DETAILS_CHARACTERS_MAX = 4000


class SetupError(Exception):
    """The job cannot start. The message says what to change."""


@dataclass(frozen=True)
class Failure:
    name: str
    message: str
    details: str
    file: str | None
    line: int


def setting(name: str, default: str = "") -> str:
    return os.environ.get(f"CALLBOARD_CI_{name}") or default


def download(url: str, file: Path) -> None:
    try:
        with urllib.request.urlopen(url, timeout=DOWNLOAD_SILENCE_SECONDS) as answer, file.open("wb") as out:
            shutil.copyfileobj(answer, out)
    except (OSError, ValueError) as error:
        raise SetupError(f"cannot download {url}: {error}") from error


def install(release: str, archive: str, member: str, sums: str, algorithm: str, tools: Path) -> Path:
    """Gives the program `member` of a release's archive, which is checked and unpacked unless `tools` has it."""
    folder = tools / hashlib.sha256(f"{release}/{archive}".encode()).hexdigest()[:16]
    if (folder / member).exists():
        return folder / member
    print(f"downloading {archive}", flush=True)
    tools.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=tools) as scratch:
        packed, listed, unpacked = (Path(scratch, name) for name in [archive, sums, "unpacked"])
        download(f"{release}/{sums}", listed)
        download(f"{release}/{archive}", packed)
        digest = hashlib.new(algorithm, packed.read_bytes()).hexdigest()
        if not re.search(rf"^{digest} [ *]{re.escape(archive)}\s*$", listed.read_text(), re.MULTILINE):
            raise SetupError(f"{archive} does not match its checksum in {release}/{sums}")
        try:
            unpack(packed, unpacked)
            (unpacked / member).chmod(0o755)
        except (OSError, tarfile.TarError, zipfile.BadZipFile) as error:
            raise SetupError(f"cannot unpack {member} from {archive}: {error}") from error
        shutil.rmtree(folder, ignore_errors=True)
        unpacked.rename(folder)
    return folder / member


def unpack(archive: Path, folder: Path) -> None:
    """Unpacks all of it, since a program may need the files beside it."""
    if archive.suffix == ".zip":
        with zipfile.ZipFile(archive) as zipped:
            zipped.extractall(folder)
    else:
        with tarfile.open(archive) as tarred:
            # Python has had this filter since 3.10.12 and 3.11.4.
            tarred.extraction_filter = getattr(tarfile, "data_filter", None)
            tarred.extractall(folder)


def machine() -> tuple[str, str]:
    if sys.platform != "linux" or platform.machine() not in MACHINES:
        raise SetupError("downloads are for Linux on x86-64 or Arm; elsewhere, install Callboard and Godot first")
    return MACHINES[platform.machine()]


def find_callboard(tools: Path) -> str:
    if installed := shutil.which("callboard"):
        return installed
    if not (release := setting("RELEASE_URL").rstrip("/")):
        raise SetupError("there is no `callboard` on the PATH, and no release to download it from")
    name = f"callboard-{machine()[0]}"
    return str(install(release, f"{name}.tar.gz", f"{name}/callboard", "SHA256SUMS", "sha256", tools))


def find_godot(version: str, tools: Path) -> str:
    tag = version if "-" in version else f"{version}-stable"
    name = f"Godot_v{tag}_linux.{machine()[1]}"
    release = f"{setting('GODOT_URL', GODOT_RELEASES).rstrip('/')}/{tag}"
    return str(install(release, f"{name}.zip", name, "SHA512-SUMS.txt", "sha512", tools))


def open_cache() -> Path:
    """Callboard loads nothing from a cache that others may write to, and a runner may restore it that way."""
    os.umask(0o022)
    cache = Path(setting("CACHE", ".callboard-ci")).absolute()
    cache.mkdir(parents=True, exist_ok=True)
    for path in [cache, *cache.rglob("*")]:
        if not path.is_symlink() and (mode := path.stat().st_mode) & 0o022:
            path.chmod(mode & ~0o022)
    return cache


def words(name: str) -> list[str]:
    try:
        return shlex.split(setting(name))
    except ValueError as error:
        raise SetupError(f"cannot split the {name.lower()} into words: {error}") from error


def shard() -> str:
    """GitLab numbers the jobs of a matrix too, though they are no shards. Only a shard's name ends in its number."""
    node = f"{os.environ.get('CI_NODE_INDEX')}/{os.environ.get('CI_NODE_TOTAL')}"
    return setting("SHARD", node if os.environ.get("CI_JOB_NAME", "").endswith(f" {node}") else "1/1")


def arguments(project: str) -> list[str]:
    command = setting("COMMAND", "test")
    if command not in ["test", "explore"]:
        raise SetupError(f"the command is `test` or `explore`, not `{command}`")
    paths = words("PATHS") or ([project] if command == "test" else [])
    page = REPORT if command == "test" else REPORT / "index.html"
    flags = ["--godot", project, "--shard", shard(), "--junit", str(JUNIT), "--html", str(page)]
    return [command, *paths, *flags, *words("ARGUMENTS")]


def places(message: str, details: str, project: str) -> Iterator[tuple[str, str]]:
    """The game's line if the game logged an error, and then the script's. A message may only look like one."""
    for file, line in re.findall(r"\(at res://(.+?):(\d+)", message):
        yield os.path.join(project, file), line
    named = [*re.findall(r"(?:^|\()at (.+):(\d+)\)?$", details, re.MULTILINE), *re.findall(r"^(.+?):(\d+):", message)]
    yield from (place for place in named if os.path.isfile(place[0]))


def failures(results: ElementTree.Element, project: str) -> Iterator[Failure]:
    for case in results.iter("testcase"):
        for element in [*case.findall("failure"), *case.findall("error")]:
            message, details = element.get("message", ""), element.text or ""
            file, line = next(places(message, details, project), (case.get("file"), case.get("line", "1")))
            path = file and os.path.relpath(file)
            yield Failure(case.get("name", ""), message, details or message, path, int(line))


def escaped(text: str, also: str = "") -> str:
    return re.sub(f"[%\r\n{also}]", lambda letter: f"%{ord(letter[0]):02X}", text)


def report_to_github(results: ElementTree.Element, found: list[Failure]) -> None:
    counts = {name: results.get(name) for name in ["tests", "failures", "errors", "skipped"]}
    summary = ["### Callboard", ", ".join(f"{name}: {count}" for name, count in counts.items())]
    for failure in found[:FAILURES_SHOWN_MAX]:
        details = failure.details[:DETAILS_CHARACTERS_MAX]
        place = f"file={escaped(failure.file, ':,')},line={failure.line}," if failure.file else ""
        print(f"::error {place}title={escaped(failure.name, ':,')}::{escaped(details)}")
        name = html.escape(failure.name[:200])
        summary.append(f"<details><summary>{name}</summary>\n\n<pre>{html.escape(details)}</pre>\n\n</details>")
    if len(found) > FAILURES_SHOWN_MAX:
        summary.append(f"{len(found) - FAILURES_SHOWN_MAX} more are in {JUNIT.name}.")
    with open(os.environ["GITHUB_STEP_SUMMARY"], "a", encoding="utf-8") as file:
        file.write("\n\n".join(summary) + "\n")


def report_to_gitlab(found: list[Failure]) -> None:
    """A merge request shows a Code Quality report beside the lines that it names."""
    issues = [
        {
            "check_name": "callboard",
            "description": f"{failure.name}: {failure.message}",
            "severity": "major",
            "fingerprint": hashlib.sha256(f"{failure.file}\n{failure.name}".encode()).hexdigest(),
            "location": {"path": failure.file, "lines": {"begin": failure.line}},
        }
        for failure in found
        if failure.file
    ]
    CODE_QUALITY.write_text(json.dumps(issues, indent=2))


def clear_results() -> None:
    """Those of an earlier step or job must not pass for this one's, even if this one cannot start."""
    shutil.rmtree(REPORT, ignore_errors=True)
    REPORT.mkdir(parents=True, exist_ok=True)
    JUNIT.unlink(missing_ok=True)
    CODE_QUALITY.unlink(missing_ok=True)


def run(command: list[str], environment: dict[str, str]) -> int:
    """Passes on the signal of a cancelled job, so that Callboard ends its games and finishes its reports."""
    with subprocess.Popen(command, env=environment) as process:
        for number in [signal.SIGINT, signal.SIGTERM]:
            signal.signal(number, lambda *_: process.terminate())
        return process.wait()


def main() -> int:
    clear_results()
    project = setting("PROJECT", ".")
    command = arguments(project)
    cache = open_cache()
    environment = {**os.environ, "CALLBOARD_CACHE_DIR": str(cache / "cache")}
    callboard = find_callboard(cache / "tools")
    if version := setting("GODOT_VERSION"):
        environment["GODOT"] = find_godot(version, cache / "tools")

    status = run([callboard, *command], environment)
    if JUNIT.exists() and JUNIT.stat().st_size:
        results = ElementTree.parse(JUNIT).getroot()
        found = list(failures(results, project))
        if "GITHUB_ACTIONS" in os.environ:
            report_to_github(results, found)
        if "GITLAB_CI" in os.environ:
            report_to_gitlab(found)
    return status


if __name__ == "__main__":
    try:
        sys.exit(main())
    except SetupError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
