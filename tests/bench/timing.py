"""Run commands in turn, and keep their time and memory."""

import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


class BenchError(Exception):
    """The figures would mean nothing."""


@dataclass(frozen=True)
class Job:
    name: str
    folder: Path
    command: tuple[str | Path, ...]
    says: str = ""  # What its output holds when it has done the whole work.
    status: int = 0
    prepare: Callable[[], object] | None = None  # Called before each run, and not timed.


@dataclass(frozen=True)
class Run:
    status: int
    output: str
    seconds: float
    peak_bytes: int


@dataclass(frozen=True)
class Timing:
    seconds: float
    fastest: float
    slowest: float
    megabytes: float


def run(job: Job) -> Run:
    if job.prepare:
        job.prepare()
    # Output goes to a file, so that no tool waits for us to read a pipe.
    with tempfile.TemporaryFile() as log, tempfile.NamedTemporaryFile() as usage:
        # A child of this process would inherit Python's size as its ru_maxrss. GNU time is tiny.
        command = ["time", "--quiet", "--format=%M", f"--output={usage.name}",
                   *map(str, job.command)]
        start = time.perf_counter()
        status = subprocess.call(command, cwd=job.folder, stdin=subprocess.DEVNULL, stdout=log,
                                 stderr=log)
        seconds = time.perf_counter() - start
        log.seek(0)
        return Run(status, log.read().decode(errors="replace"), seconds, int(usage.read()) * 1024)


def run_checked(job: Job) -> Run:
    result = run(job)
    if result.status != job.status or job.says not in result.output:
        raise BenchError(f"{job.name} should give status {job.status} and say '{job.says}', but "
                         f"gave {result.status} and said:\n{result.output[-2000:]}")
    return result


def summarise(runs: list[Run]) -> Timing:
    times = [one.seconds for one in runs]
    return Timing(statistics.median(times), min(times), max(times),
                  statistics.median(one.peak_bytes for one in runs) / 1e6)


def measure(jobs: list[Job], rounds: int) -> dict[Job, Timing]:
    """Interleave the jobs and rotate their order, so that a busy spell hits all alike."""
    runs: dict[Job, list[Run]] = {job: [] for job in jobs}
    for turn in range(rounds):
        first = turn % len(jobs)
        for job in jobs[first:] + jobs[:first]:
            runs[job].append(run_checked(job))
    return {job: summarise(runs[job]) for job in jobs}
