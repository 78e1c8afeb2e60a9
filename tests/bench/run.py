#!/usr/bin/env python3
"""Time qlint and qexport beside two schema validators, and print Markdown tables."""

import argparse
import json
import os
import platform
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

import shapes
from generate import add_bank_options, generate, positive
from timing import BenchError, Job, Timing, measure, run, run_checked
from typing_delay import add_edits_option, typing_table

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
MODULES = HERE / "node_modules"
SCHEMA = ROOT / "schema/question.schema.json"
# Options come last in a generated file, so this adds one that lacks its required text.
SCHEMA_FAULT = b"  - rationale: This option has no text.\n"
LARGE_BANK_FACTOR = 10
MOST_EXPORT_RUNS = 3


@dataclass(frozen=True)
class Row:
    """A job, the one that it is compared with, and the limits that it should keep."""

    job: Job
    base: Job | None = None
    most_ratio: float | None = None
    most_seconds: float | None = None
    most_megabytes: float | None = None


def tell(step: str) -> None:
    print(step, file=sys.stderr)


def output_of(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True).strip()


def npm_version(package: str) -> str:
    return str(json.loads((MODULES / package / "package.json").read_bytes())["version"])


def sourcemeta_binary() -> Path:
    """The native program: the package's own command would add Node's start-up to its time."""
    machine = platform.machine().replace("aarch64", "arm64")
    name = f"jsonschema-{platform.system().lower()}-{machine}"
    return MODULES / "@sourcemeta/jsonschema/build/github-releases" / name


def peer_jobs(folder: Path, files: list[Path]) -> tuple[Job, Job]:
    # They get the domain folders, which keeps the blueprints from them.
    inputs = (SCHEMA, *sorted({file.parent.relative_to(folder) for file in files}))
    return (Job("sourcemeta", folder, (sourcemeta_binary(), "validate", *inputs, "--fast")),
            Job("ajv", folder, ("node", HERE / "ajv-peer.mjs", *inputs)))


def export_job(binaries: Path, folder: Path, name: str) -> Job:
    command = (binaries / "qexport", "bank/", "--format", name, "-o", f"out.{name}")
    return Job(f"`qexport --format {name}`", folder, command, "qexport: wrote")


def require_finding(jobs: list[Job], victim: Path, content: bytes) -> None:
    """Refuse to time a tool that overlooks the fault in `content`."""
    sound = victim.read_bytes()
    victim.write_bytes(content)
    for job in jobs:
        result = run(job)
        # Asking for the file's name tells a finding from a crash.
        if result.status == 0 or victim.name not in result.output:
            raise BenchError(f"{job.name} did not report the fault planted in {victim.name} "
                             f"(status {result.status}):\n{result.output[-2000:]}")
    victim.write_bytes(sound)


def edit(file: Path) -> None:
    """Give the file a content that it has not had before."""
    file.write_bytes(b"#\n" + file.read_bytes())


def ordinary_rows(binaries: Path, folder: Path, files: list[Path]) -> list[Row]:
    """The first is qlint on the whole bank, with an empty cache."""
    qlint, size = binaries / "qlint", len(files)
    sourcemeta, ajv = peer_jobs(folder, files)
    first, kept = folder / "first-cache", folder / "kept-cache"
    whole = Job("`qlint bank/`", folder, ("env", f"XDG_CACHE_HOME={first}", qlint, "bank/"),
                f"Checked {size} question", prepare=lambda: shutil.rmtree(first, True))
    cached = ("env", f"XDG_CACHE_HOME={kept}", qlint)
    again = Job("The same after one edit", folder, (*cached, "bank/"), whole.says,
                prepare=lambda: edit(files[0]))
    named = Job("One edited file, named", folder, (*cached, files[0].relative_to(folder)),
                "Checked 1 question", prepare=again.prepare)
    floor = Job("The floor: reading and parsing", folder, (binaries / "read_floor", "bank/"),
                f"Parsed {size} question")
    export = replace(export_job(binaries, folder, "json"), says=f"wrote {size} question")
    require_finding([whole, again, export, sourcemeta, ajv], files[-1],
                    files[-1].read_bytes() + SCHEMA_FAULT)
    require_finding([named], files[-1], files[0].read_bytes())
    return [Row(whole, sourcemeta, 0.8), Row(again, sourcemeta, 0.3), Row(named, sourcemeta, 0.3),
            Row(floor, sourcemeta), Row(sourcemeta), Row(ajv, sourcemeta),
            Row(export, whole, 2)]


def shape_rows(whole: Job, folder: Path, files: list[Path], seed: int) -> list[Row]:
    questions = [file.read_bytes().decode() for file in files]
    shapes.in_one_file(folder / "single", questions)
    shapes.from_one_template(folder / "template", len(files), seed)
    shapes.with_a_finding_each(folder / "faulty", questions)
    jobs = [replace(whole, name="All questions in one file", folder=folder / "single"),
            replace(whole, name="All from one template", folder=folder / "template"),
            replace(whole, name="An error in each question", folder=folder / "faulty", status=1,
                    says=f": {len(files)} error")]
    return [Row(job, whole, 3) for job in jobs]


def large_row(whole: Job, folder: Path, size: int, seed: int) -> Row:
    tell(f"Writing {size:,} questions")
    generate(folder, size, seed)
    job = replace(whole, name=f"{size:,} files", folder=folder, says=f"Checked {size} questions")
    return Row(job, whole, 12, most_megabytes=400)


def starter_row(whole: Job) -> Row:
    job = replace(whole, name="The starter bank", folder=ROOT, says="no errors")
    return Row(job, most_seconds=0.025)


def export_rows(binaries: Path, folder: Path) -> list[Row]:
    header = output_of(binaries / "qexport", "--list-formats").splitlines()[0]
    names = [cell.strip() for cell in header.split("|")[3:-1]]
    base = export_job(binaries, folder, "json")
    return [Row(export_job(binaries, folder, name), None if name == "json" else base)
            for name in names]


def table_line(row: Row, timings: dict[Job, Timing]) -> str:
    timing = timings[row.job]
    ratio = timing.seconds / timings[row.base].seconds if row.base else 0
    limits = [(limit, value, unit) for limit, value, unit in [
        (row.most_ratio, ratio, " times"), (row.most_seconds, timing.seconds, " s"),
        (row.most_megabytes, timing.megabytes, " MB")] if limit is not None]
    target = ", ".join(f"{limit:g}{unit} ({'met' if value <= limit else 'missed'})"
                       for limit, value, unit in limits)
    cells = [row.job.name, f"{timing.seconds:.3f}", f"{timing.fastest:.3f} to {timing.slowest:.3f}",
             f"{timing.megabytes:.0f}", f"{ratio:.2f} of {row.base.name}" if row.base else "",
             target]
    return "| " + " | ".join(cells) + " |"


def timed_table(rows: list[Row], rounds: int) -> str:
    jobs = [row.job for row in rows]
    tell(f"Timing {rounds} runs of {len(jobs)} commands")
    for job in jobs:
        run_checked(job)  # Warms the file cache.
    timings = measure(jobs, rounds)
    return "\n".join(["| Work | Wall time (s) | Range (s) | Peak RSS (MB) | Ratio | Target |",
                      "| --- | ---: | ---: | ---: | --- | --- |",
                      *(table_line(row, timings) for row in rows)])


def describe_tools(binaries: Path) -> str:
    return (f"{output_of(binaries / 'qlint', '--version')}; sourcemeta `jsonschema validate "
            f"--fast` {npm_version('@sourcemeta/jsonschema')}; ajv {npm_version('ajv')} with "
            f"js-yaml {npm_version('js-yaml')} on Node {output_of('node', '--version')}")


def describe_machine() -> str:
    model = re.search(r"^model name\s*: (.+)$", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    cores = len(os.sched_getaffinity(0))
    return f"{model[1] if model else platform.machine()}, {cores} cores, {system}"


def benchmark(args: argparse.Namespace, folder: Path) -> None:
    binaries = args.bin.resolve()
    for path in (*(binaries / name for name in ("qlint", "qexport", "read_floor")),
                 sourcemeta_binary()):
        if not path.is_file():
            raise BenchError(f"{path} is missing; scripts/bench builds and installs all it needs")
    tell(f"Writing {args.size:,} questions in four shapes")
    files = generate(folder, args.size, args.seed)
    rows = ordinary_rows(binaries, folder, files)
    whole = rows[0].job
    rows += [*shape_rows(whole, folder, files, args.seed), starter_row(whole)]
    if not args.no_large:
        rows.append(large_row(whole, folder / "large", args.size * LARGE_BANK_FACTOR, args.seed))
    # The system would otherwise write the new files to disk during the timing.
    os.sync()
    kilobytes = statistics.fmean(file.stat().st_size for file in files) / 1000
    print(f"{timed_table(rows, args.runs)}\n\n"
          f"Medians of {args.runs} interleaved runs on {args.size:,} files of {kilobytes:.1f} kB "
          f"(seed {args.seed}), with a warm file cache.\n"
          f"{describe_tools(binaries)}.\n{describe_machine()}.", flush=True)
    tell(f"Timing {args.edits:,} edits")
    print(f"\n{typing_table(binaries / 'qlint', folder, files, args.edits)}", flush=True)
    if not args.no_formats:
        rounds = min(args.runs, MOST_EXPORT_RUNS)
        print(f"\n{timed_table(export_rows(binaries, folder), rounds)}\n\n"
              f"Medians of {rounds} interleaved runs on the same bank.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_bank_options(parser)
    add_edits_option(parser)
    parser.add_argument("--runs", type=positive, default=11,
                        help="timed runs of each command (default: %(default)s)")
    parser.add_argument("--bin", type=Path, default=ROOT / "build/bin",
                        help="the folder of qlint, qexport and read_floor (default: the build's)")
    parser.add_argument("--no-large", action="store_true",
                        help=f"leave out the bank of {LARGE_BANK_FACTOR} times the size")
    parser.add_argument("--no-formats", action="store_true",
                        help="leave out the table of export formats")
    args = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory(prefix="qbank-bench-") as folder:
            benchmark(args, Path(folder))
    except (BenchError, OSError) as error:
        parser.exit(2, f"Cannot run the benchmark: {error}\n")


if __name__ == "__main__":
    main()
