#!/usr/bin/env python3
"""Time qlint and qexport beside two schema validators, and print a Markdown table."""

import argparse
import json
import os
import platform
import re
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from generate import add_bank_options, generate, positive

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
MODULES = HERE / "node_modules"
BUNDLE = "bundle.json"
# Options come last in a generated file, so this adds one that lacks its required text.
SCHEMA_FAULT = b"  - rationale: This option has no text.\n"


class BenchError(Exception):
    """The figures would mean nothing."""


@dataclass(frozen=True)
class Tool:
    name: str
    work: str
    command: tuple[str, ...]
    peer: bool = False


@dataclass(frozen=True)
class Run:
    status: int
    output: str
    seconds: float
    peak_bytes: int


def npm_version(package: str) -> str:
    return str(json.loads((MODULES / package / "package.json").read_bytes())["version"])


def sourcemeta_binary() -> Path:
    """The native program: the package's own command would add Node's start-up to its time."""
    machine = platform.machine().replace("aarch64", "arm64")
    name = f"jsonschema-{platform.system().lower()}-{machine}"
    return MODULES / "@sourcemeta/jsonschema/build/github-releases" / name


def error_rules(qlint: Path) -> list[str]:
    rows = subprocess.check_output([qlint, "--list-rules"], text=True).splitlines()
    return [row.split()[0] for row in rows if row.split()[1] == "error"]


def make_tools(binaries: Path, schema: Path, question_folders: list[str]) -> list[Tool]:
    qlint, qexport, sourcemeta = binaries / "qlint", binaries / "qexport", sourcemeta_binary()
    for path in (qlint, qexport, schema, sourcemeta):
        if not path.is_file():
            raise BenchError(f"{path} is missing; scripts/bench builds and installs all it needs")
    node = subprocess.check_output(["node", "--version"], text=True).strip().lstrip("v")
    # The peers get the domain folders, which keeps the blueprints from them.
    inputs = (str(schema), *question_folders)
    return [
        Tool("`qlint bank/`", "schema and every default rule", (str(qlint), "bank/")),
        Tool("`qlint bank/ --select ...`", "schema and the rules that are errors",
             (str(qlint), "bank/", "--select", ",".join(error_rules(qlint)))),
        Tool("`qexport --format json`", "every default rule, and the bundle",
             (str(qexport), "bank/", "--format", "json", "-o", BUNDLE)),
        Tool(f"sourcemeta `jsonschema validate --fast` {npm_version('@sourcemeta/jsonschema')}",
             "schema only", (str(sourcemeta), "validate", *inputs, "--fast"), peer=True),
        Tool(f"ajv {npm_version('ajv')}, js-yaml {npm_version('js-yaml')}, Node {node}",
             "schema only", ("node", str(HERE / "ajv-peer.mjs"), *inputs), peer=True),
    ]


def run(tool: Tool, folder: Path) -> Run:
    # A child of this process would inherit Python's size as its ru_maxrss. GNU time is tiny.
    usage = folder / "usage.txt"
    command = ["time", "--quiet", "--format=%M", f"--output={usage}", *tool.command]
    # Output goes to a file, so that no tool waits for us to read a pipe.
    with tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        status = subprocess.call(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=log,
                                 stderr=log)
        seconds = time.perf_counter() - start
        log.seek(0)
        output = log.read().decode(errors="replace")
    return Run(status, output, seconds, int(usage.read_text()) * 1024)


def run_clean(tool: Tool, folder: Path) -> Run:
    result = run(tool, folder)
    if result.status != 0:
        raise BenchError(f"{tool.name} gave status {result.status} on the valid bank:\n"
                         f"{result.output[-2000:]}")
    return result


def prove_checking(tools: list[Tool], folder: Path, files: list[Path]) -> None:
    """Refuse to time a tool that does not do the work. This also warms the file cache."""
    for tool in tools:
        run_clean(tool, folder)
    exported = len(json.loads((folder / BUNDLE).read_bytes())["questions"])
    if exported != len(files):
        raise BenchError(f"the bundle holds {exported} of the {len(files)} questions")

    victim = files[-1]
    sound = victim.read_bytes()
    victim.write_bytes(sound + SCHEMA_FAULT)
    for tool in tools:
        result = run(tool, folder)
        # Asking for the file's name tells a finding from a crash.
        if result.status == 0 or victim.name not in result.output:
            raise BenchError(f"{tool.name} did not report the fault planted in {victim.name} "
                             f"(status {result.status}):\n{result.output[-2000:]}")
    victim.write_bytes(sound)


def measure(tools: list[Tool], folder: Path, rounds: int) -> dict[Tool, list[Run]]:
    """Interleave the tools and rotate their order, so that a busy spell hits all alike."""
    runs: dict[Tool, list[Run]] = {tool: [] for tool in tools}
    for turn in range(rounds):
        first = turn % len(tools)
        for tool in tools[first:] + tools[:first]:
            runs[tool].append(run_clean(tool, folder))
    return runs


def table(runs: dict[Tool, list[Run]]) -> str:
    medians = {tool: statistics.median(r.seconds for r in runs[tool]) for tool in runs}
    faster_peer = min(seconds for tool, seconds in medians.items() if tool.peer)
    lines = [
        "| Tool | Work | Wall time (s) | Range (s) | Peak RSS (MB) | Ratio to the faster peer |",
        "| --- | --- | ---: | ---: | ---: | ---: |",
    ]
    for tool, median in medians.items():
        times = [r.seconds for r in runs[tool]]
        megabytes = statistics.median(r.peak_bytes for r in runs[tool]) / 1e6
        lines.append(f"| {tool.name} | {tool.work} | {median:.3f} "
                     f"| {min(times):.3f} to {max(times):.3f} | {megabytes:.0f} "
                     f"| {median / faster_peer:.2f} |")
    return "\n".join(lines)


def describe_machine() -> str:
    model = re.search(r"^model name\s*: (.+)$", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    cores = len(os.sched_getaffinity(0))
    return f"{model[1] if model else platform.machine()}, {cores} cores, {system}"


def qlint_version(binaries: Path) -> str:
    result = subprocess.run([binaries / "qlint", "--version"], capture_output=True, text=True)
    words = result.stdout.split()
    return words[-1] if result.returncode == 0 and words else "unknown"


def benchmark(binaries: Path, schema: Path, size: int, seed: int, rounds: int) -> str:
    with tempfile.TemporaryDirectory(prefix="qbank-bench-") as name:
        folder = Path(name)
        print(f"Writing {size:,} questions", file=sys.stderr)
        files = generate(folder, size, seed)
        mean_kilobytes = statistics.fmean(file.stat().st_size for file in files) / 1000
        question_folders = sorted({str(file.parent.relative_to(folder)) for file in files})
        tools = make_tools(binaries, schema, question_folders)
        print("Checking that each tool accepts them and finds a planted fault", file=sys.stderr)
        prove_checking(tools, folder, files)
        print(f"Timing {rounds} runs of each", file=sys.stderr)
        runs = measure(tools, folder, rounds)
    return (f"{table(runs)}\n\n"
            f"Medians of {rounds} interleaved runs on {size:,} files of {mean_kilobytes:.1f} kB "
            f"(seed {seed}), with a warm file cache.\n"
            f"qbank version {qlint_version(binaries)}; {describe_machine()}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_bank_options(parser)
    parser.add_argument("--runs", type=positive, default=11,
                        help="timed runs of each tool (default: %(default)s)")
    parser.add_argument("--bin", type=Path, default=ROOT / "build/bin",
                        help="the folder that holds qlint and qexport (default: the build's)")
    args = parser.parse_args()
    schema = ROOT / "schema/question.schema.json"
    try:
        print(benchmark(args.bin.resolve(), schema, args.size, args.seed, args.runs))
    except (BenchError, OSError) as error:
        parser.exit(2, f"Cannot run the benchmark: {error}\n")


if __name__ == "__main__":
    main()
