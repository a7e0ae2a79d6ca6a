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
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from . import _sources, _sweep_explore
from ._errors import CommandError
from ._host import encode
from ._outputs import write_file
from ._sweep_project import End, File, Project, pack
from ._sweep_results import Run, SweepResults, claim_number

RUNS_MAX = 1_000_000
# They are one argument of a program, which Linux limits to 128 KiB.
PARAMS_BYTES_MAX = 100_000
# Runs that the scheduler holds at a time, which bounds its memory and that of the recordings in flight.
IN_FLIGHT_MAX = 1000
RECORDING_SUFFIX = ".cbr"
# What `kill -9` can lose, unless saving so often would take more than this share of the time.
SAVE_INTERVAL_SECONDS = 5
SAVING_SHARE_MAX = 0.02

Work = Callable[[Project, str, int, Sequence[str]], End]


def sweep(
    scenarios: File | Iterable[File] | None = None,
    *,
    seeds: int | Iterable[int] = 1,
    params: Mapping[str, Iterable[Any]] | Iterable[Mapping[str, Any]] | None = None,
    level: File | None = None,
    explore: Mapping[str, float] | None = None,
    client: Any = None,
    output: File = "callboard-output/sweep",
    timeout: float | None = None,
    wall_timeout: float | None = None,
    progress: bool = True,
) -> SweepResults:
    """Runs each scenario with each seed and each set of parameters, in the sandbox of a host of its own.

    :param seeds: Which seeds, or how many from 0.
    :param params: A list of `params`, or the values of each name, of which every combination is run.
    :param explore: Makes each run a search by `callboard explore`, for so many `frames` or seconds of `time`.
    :param client: A `distributed.Client`. Without one, the runs take turns here.
    :param output: The folder for the table, the files that runs write, and the recordings of those that do not pass.
    :param timeout: Seconds of world time for a run.
    :param wall_timeout: Real seconds for a run.
    """
    from tqdm.auto import tqdm  # type: ignore[import-untyped]

    files = [scenarios] if isinstance(scenarios, str | os.PathLike) else list(scenarios or [])
    if explore is not None and (len(files) > 1 or any(it is not None for it in [params, timeout, wall_timeout])):
        raise CommandError("INVALID_ARGUMENT", "`explore` takes at most one scenario, and no `params` or timeouts")
    if explore is None and scenarios is None:
        raise CommandError("INVALID_ARGUMENT", "give a scenario, or `explore`")
    projects = [pack(None, level)] if explore is not None and not files else [pack(Path(it), level) for it in files]
    seeds = range(seeds) if isinstance(seeds, int) else map(int, seeds)
    combinations = itertools.product(range(len(projects)), _bounded(_param_sets(params)), _bounded(seeds))
    cases = _bounded(combinations)
    limits = {"timeout": timeout, "wall-timeout": wall_timeout}
    flags = [f"--{name}={value}" for name, value in limits.items() if value is not None]
    work, flags = (_run, flags) if explore is None else (_sweep_explore.search, _sweep_explore.budget_flags(explore))
    folder = _sources.absolute(output)
    number = claim_number(folder)

    if client is None:
        ends: Iterator[tuple[int, End]]
        ends = enumerate(work(projects[project], given, seed, flags) for project, given, seed in cases)
    else:
        ends = _run_on_cluster(client, work, projects, cases, flags)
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
    if explore is not None and (archives := [run.files for run in results if run.files]):
        results.exploration = _sweep_explore.merge(
            projects[0], archives, folder / f"explored-{number}", progress=progress
        )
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


def _keep_files(end: End, place: Path) -> tuple[Path | None, Path | None]:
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


def _run_name(project: Project, params: str, seed: int, sweep_number: int) -> str:
    stem = re.sub(r"[^\w.-]", "_", Path(project.entry or "explore").stem)[:80]
    return f"{stem}-{hashlib.sha256((project.name + params).encode()).hexdigest()[:10]}-seed{seed}-sweep{sweep_number}"


def _run(project: Project, params: str, seed: int, flags: Sequence[str]) -> End:
    with project.unpacked() as root:
        recording, entry = root.with_name("recording"), root / str(project.entry)
        top, writable = (_sources.settings_file(entry) or root).parent, []
        for granted in _sources.settings(entry).get("folders", []):
            folder = _sources.absolute(top / granted["path"].replace("\\", "/"))
            if folder.is_relative_to(root):
                folder.mkdir(parents=True, exist_ok=True)
                writable += [folder] if granted.get("writable") and folder.is_relative_to(top) else []
        flags = [f"--seed={seed}", f"--params={params}", *flags, f"--record={recording}"]
        done = project.run(root, ["run", "--json", *flags])
        try:
            report = json.loads(done.stdout)
        except ValueError:
            return End.of_refusal(done)
        found = {file: file.read_bytes() for folder in writable for file in folder.rglob("*") if file.is_file()}
        written = {
            file.relative_to(top).as_posix(): content
            for file, content in found.items()
            if project.files.get(file.relative_to(root).as_posix()) != content
        }
        is_wanted = report["outcome"] != "passed" and recording.exists()
        return End(report, recording.read_bytes() if is_wanted else None, written)


def _run_on_cluster(
    client: Any, work: Work, projects: list[Project], cases: list[tuple[int, str, int]], flags: list[str]
) -> Iterator[tuple[int, End]]:
    from distributed import KilledWorker, as_completed

    # Tasks rather than scattered data, which would be lost with the worker that holds it.
    shared = [client.submit(_keep, project, pure=False) for project in projects]
    waiting, indices, prefix = iter(enumerate(cases)), {}, f"callboard-{secrets.token_hex(8)}"
    ends = as_completed(loop=client.loop)  # type: ignore[no-untyped-call]

    def submit(count: int) -> None:
        for index, (project, params, seed) in itertools.islice(waiting, count):
            future = client.submit(work, shared[project], params, seed, flags, key=f"{prefix}-{index}")
            indices[future] = index
            ends.add(future)  # type: ignore[no-untyped-call]

    try:
        submit(IN_FLIGHT_MAX)
        for future in ends:
            try:
                end = future.result()
            except KilledWorker as error:
                end = End.of_error(str(error))
            yield indices.pop(future), end
            submit(1)
    finally:
        if indices:
            client.cancel(list(indices))


def _keep(project: Project) -> Project:
    return project
