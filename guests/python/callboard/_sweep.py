"""Runs scenarios over many seeds and parameters, here or on a Dask cluster.

Invariant: a run is a pure function of its files, seed and parameters, and leaves nothing on its worker. So the place
where it runs cannot matter, and Dask may run it again when a worker dies.
"""

import hashlib
import itertools
import json
import os
import re
import secrets
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from . import _sources
from ._errors import CommandError
from ._host import encode
from ._outputs import write_file
from ._sweep_results import Run, SweepResults, claim_number
from .client._server import find_binary, program_environment

File = str | os.PathLike[str]

RUNS_MAX = 1_000_000
# They are one argument of a program, which Linux limits to 128 KiB.
PARAMS_BYTES_MAX = 100_000
# Runs that the scheduler holds at a time, which bounds its memory and that of the recordings in flight.
IN_FLIGHT_MAX = 1000
RECORDING_SUFFIX = ".cbr"
# What `kill -9` can lose, unless saving so often would take more than this share of the time.
SAVE_INTERVAL_SECONDS = 5
SAVING_SHARE_MAX = 0.02


@dataclass(frozen=True)
class _Project:
    """A scenario with all that it needs, since a worker may not see our disk."""

    name: str
    entry: str
    level: str | None
    files: dict[str, bytes] = field(repr=False)


@dataclass(frozen=True)
class _End:
    """What comes back of a run."""

    report: dict[str, Any]
    #: Unless it passed.
    recording: bytes | None = field(default=None, repr=False)
    #: The files that it made or changed, by their paths from `callboard.toml`.
    written: dict[str, bytes] = field(default_factory=dict, repr=False)


def sweep(
    scenarios: File | Iterable[File],
    *,
    seeds: int | Iterable[int] = 1,
    params: Mapping[str, Iterable[Any]] | Iterable[Mapping[str, Any]] | None = None,
    level: File | None = None,
    client: Any = None,
    output: File = "callboard-output/sweep",
    timeout: float | None = None,
    wall_timeout: float | None = None,
    progress: bool = True,
) -> SweepResults:
    """Runs each scenario with each seed and each set of parameters, in the sandbox of a host of its own.

    :param seeds: Which seeds, or how many from 0.
    :param params: A list of `params`, or the values of each name, of which every combination is run.
    :param client: A `distributed.Client`. Without one, the runs take turns here.
    :param output: The folder for the table, the files that runs write, and the recordings of those that do not pass.
    :param timeout: Seconds of world time for a run.
    :param wall_timeout: Real seconds for a run.
    """
    from tqdm.auto import tqdm  # type: ignore[import-untyped]

    files = [scenarios] if isinstance(scenarios, str | os.PathLike) else list(scenarios)
    projects = [_pack(Path(file), level) for file in files]
    seeds = range(seeds) if isinstance(seeds, int) else map(int, seeds)
    combinations = itertools.product(range(len(projects)), _bounded(_param_sets(params)), _bounded(seeds))
    cases = _bounded(combinations)
    limits = {"timeout": timeout, "wall-timeout": wall_timeout}
    flags = [f"--{name}={value}" for name, value in limits.items() if value is not None]
    folder = _sources.absolute(output)
    number = claim_number(folder)

    if client is None:
        ends: Iterator[tuple[int, _End]]
        ends = enumerate(_run(projects[project], given, seed, flags) for project, given, seed in cases)
    else:
        ends = _run_on_cluster(client, projects, cases, flags)
    runs: dict[int, Run] = {}

    def save() -> SweepResults:
        results = SweepResults([runs[index] for index in sorted(runs)])
        left = (case for index, case in enumerate(cases) if index not in runs)
        not_run = [{"scenario": projects[at].name, "params": json.loads(it), "seed": seed} for at, it, seed in left]
        results.save_as(folder, number, not_run)
        return results

    def save_for_now() -> float:
        """Gives the time of the next save."""
        start = time.monotonic()
        save()
        return start + max(SAVE_INTERVAL_SECONDS, (time.monotonic() - start) / SAVING_SHARE_MAX)

    failed = 0
    with _exiting_on_signals():
        try:
            next_save = save_for_now()
            with tqdm(total=len(cases), unit="run", disable=not progress) as bar:
                for index, end in ends:
                    project, given, seed = cases[index]
                    kept = _keep_files(end, folder / _run_name(projects[project], given, seed, number))
                    runs[index] = Run.of(projects[project].name, json.loads(given), seed, end.report, *kept)
                    failed += not runs[index].passed
                    bar.set_postfix(failed=failed, refresh=False)
                    bar.update()
                    if time.monotonic() > next_save:
                        next_save = save_for_now()
        finally:
            # Also after Ctrl-C, so that hours of runs are not lost.
            results = save()
    return results


@contextmanager
def _exiting_on_signals() -> Iterator[None]:
    """Has a signal that would end the process at once raise `SystemExit` instead."""
    is_main = threading.current_thread() is threading.main_thread()
    fatal = [it for it in signal.Signals if it.name in ("SIGTERM", "SIGHUP") and signal.getsignal(it) == signal.SIG_DFL]
    for number in fatal if is_main else []:
        signal.signal(number, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for number in fatal if is_main else []:
            signal.signal(number, signal.SIG_DFL)


def _keep_files(end: _End, place: Path) -> tuple[Path | None, Path | None]:
    """Gives the recording, and the folder of what the run wrote."""
    recording = place.with_name(place.name + RECORDING_SUFFIX)
    if end.recording:
        write_file(recording, end.recording)
    for name, content in end.written.items():
        write_file(place / name, content)
    return recording if end.recording else None, place if end.written else None


def _bounded(items: Iterable[Any]) -> list[Any]:
    taken = list(itertools.islice(items, RUNS_MAX + 1))
    if len(taken) > RUNS_MAX:
        raise CommandError("RESOURCE_EXHAUSTED", f"a sweep may have {RUNS_MAX} runs")
    return taken


def _param_sets(params: Mapping[str, Iterable[Any]] | Iterable[Mapping[str, Any]] | None) -> Iterator[str]:
    if isinstance(params, Mapping):
        for name, values in params.items():
            if isinstance(values, str | Mapping) or not isinstance(values, Iterable):
                raise CommandError("INVALID_ARGUMENT", f"`params[{name!r}]` must list its values, as in [{values!r}]")
        names = list(params)
        params = (dict(zip(names, values, strict=True)) for values in itertools.product(*params.values()))
    for given in [{}] if params is None else params:
        if len(text := encode("params", given)) > PARAMS_BYTES_MAX:
            raise CommandError("RESOURCE_EXHAUSTED", f"a run's `params` may have {PARAMS_BYTES_MAX} bytes of JSON")
        yield text


def _pack(scenario: Path, level: File | None) -> _Project:
    entry, settings = _sources.absolute(scenario), _sources.settings_file(scenario)
    level = level or _sources.settings(scenario).get("level")
    files, level_file = _sources.gather(entry), None
    if level and _sources.is_level_file(level):
        files += _sources.level_files(Path(level))[1].values()
        level_file = files[-1]
    if settings:
        files.append(settings)
        for granted in _sources.settings(scenario).get("folders", []):
            files += sorted(filter(Path.is_file, (settings.parent / granted["path"].replace("\\", "/")).rglob("*")))
    names = {file: name for name, file in _sources.relative_names(files).items()}
    contents = {name: _sources.read_bytes(file) for file, name in names.items()}
    level = names[level_file] if level_file else level
    return _Project(str(scenario), names[entry], str(level) if level else None, contents)


def _run_name(project: _Project, params: str, seed: int, sweep_number: int) -> str:
    stem = re.sub(r"[^\w.-]", "_", Path(project.entry).stem)[:80]
    return f"{stem}-{hashlib.sha256((project.name + params).encode()).hexdigest()[:10]}-seed{seed}-sweep{sweep_number}"


def _run(project: _Project, params: str, seed: int, flags: Sequence[str]) -> _End:
    with tempfile.TemporaryDirectory(prefix="callboard-") as scratch:
        root, recording = Path(scratch, "project"), Path(scratch, "recording")
        for name, content in project.files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content)
        top, writable = (_sources.settings_file(root / project.entry) or root).parent, []
        for granted in _sources.settings(root / project.entry).get("folders", []):
            folder = _sources.absolute(top / granted["path"].replace("\\", "/"))
            if folder.is_relative_to(root):
                folder.mkdir(parents=True, exist_ok=True)
                writable += [folder] if granted.get("writable") and folder.is_relative_to(top) else []
        flags = [*flags, *([f"--level={project.level}"] if project.level else []), f"--record={recording}"]
        done = subprocess.run(
            [find_binary(), "run", "--json", f"--seed={seed}", f"--params={params}", *flags, "--", project.entry],
            cwd=root,
            env=program_environment(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        try:
            report = json.loads(done.stdout)
        except ValueError:
            return _error(done.stderr.strip() or f"the host ended with status {done.returncode}")
        found = {file: file.read_bytes() for folder in writable for file in folder.rglob("*") if file.is_file()}
        written = {
            file.relative_to(top).as_posix(): content
            for file, content in found.items()
            if project.files.get(file.relative_to(root).as_posix()) != content
        }
        is_wanted = report["outcome"] != "passed" and recording.exists()
        return _End(report, recording.read_bytes() if is_wanted else None, written)


def _error(message: str) -> _End:
    return _End({"outcome": "error", "message": message.removeprefix("error: ")})


def _run_on_cluster(
    client: Any, projects: list[_Project], cases: list[tuple[int, str, int]], flags: list[str]
) -> Iterator[tuple[int, _End]]:
    from distributed import KilledWorker, as_completed

    # Tasks rather than scattered data, which would be lost with the worker that holds it.
    shared = [client.submit(_keep, project, pure=False) for project in projects]
    waiting, indices, prefix = iter(enumerate(cases)), {}, f"callboard-{secrets.token_hex(8)}"
    ends = as_completed(loop=client.loop)  # type: ignore[no-untyped-call]

    def submit(count: int) -> None:
        for index, (project, params, seed) in itertools.islice(waiting, count):
            future = client.submit(_run, shared[project], params, seed, flags, key=f"{prefix}-{index}")
            indices[future] = index
            ends.add(future)  # type: ignore[no-untyped-call]

    try:
        submit(IN_FLIGHT_MAX)
        for future in ends:
            try:
                end = future.result()
            except KilledWorker as error:
                end = _error(str(error))
            yield indices.pop(future), end
            submit(1)
    finally:
        if indices:
            client.cancel(list(indices))


def _keep(project: _Project) -> _Project:
    return project
