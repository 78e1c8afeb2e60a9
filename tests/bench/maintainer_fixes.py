#!/usr/bin/env python3
"""Lint a bank as it was before its maintainers' fixes, and print the share that qlint catches.

The bank is a git clone with Markdown task lists in folders. docs/accuracy.md has the method.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generate import positive
from mining import KINDS, Fix, Version, git, is_original, mine

BINARIES = Path(__file__).resolve().parents[2] / "build" / "bin"
HALVES = ("even", "odd")
# Every question lacks rationales, and the pictures are not copied out of the clone.
LEFT_OUT = ("missing-rationale", "missing-file")

Findings = Counter[tuple[str, str]]  # Of one question, by rule and severity.


@dataclass(frozen=True)
class Linted:
    line: int  # Of the question in the Markdown file.
    findings: list[Findings]  # From each qlint.


def is_warned(findings: Findings) -> bool:
    return any(severity != "note" for _, severity in findings)


def json_of(*command: str | Path) -> Any:
    """Status 1 only says that there are errors, or that a question was skipped."""
    run = subprocess.run(command, capture_output=True, check=False)
    if run.returncode not in (0, 1):
        sys.exit(f"{command[0]} failed:\n{run.stderr.decode(errors='replace')}")
    return json.loads(run.stdout)


def findings_by_id(qlint: Path, bank: Path) -> dict[str, Findings]:
    found: dict[str, Findings] = {}
    for one in json_of(qlint, bank, "--format", "json")["findings"]:
        if one["rule"] not in LEFT_OUT:
            found.setdefault(one["question"], Counter())[one["rule"], one["severity"]] += 1
    return found


def lint(args: argparse.Namespace, blob: str) -> list[Linted]:
    """Imports one version of a file as a bank of its own."""
    with tempfile.TemporaryDirectory() as scratch:
        source, bank = Path(scratch, "quiz.md"), Path(scratch, "bank")
        source.write_bytes(git(args.clone, "cat-file", "blob", blob).encode())
        report = json_of(args.qimport, source, "--format", "markdown", "--output", bank,
                         "--single-file", "--report", "-")
        items = [item for item in report["items"] if item["outcome"] == "imported"]
        if not items:
            return []
        for file in bank.glob("*.yaml"):  # On a draft, every finding would be a note.
            file.write_bytes(re.sub(rb"(?m)^  status: draft\n", b"", file.read_bytes()))
        found = [findings_by_id(qlint, bank) for qlint in args.qlint]
    return [Linted(item["line"], [one.get(item["id"], Counter()) for one in found])
            for item in items]


def findings_on(args: argparse.Namespace, version: Version) -> list[Findings] | None:
    lines = range(version.line, version.line + version.text.count("\n") + 1)
    return next((one.findings for one in lint(args, version.blob) if one.line in lines), None)


def mended_findings(args: argparse.Namespace, fix: Fix) -> list[Findings]:
    """Empty unless qimport takes the question both before and after."""
    before = findings_on(args, fix.before)
    after = findings_on(args, fix.after) if before and any(before) else None
    if not before or not after:
        return [Counter() for _ in args.qlint]
    return [old - new for old, new in zip(before, after)]


def half_of(fix: Fix) -> str:
    return HALVES[int(fix.commit, 16) % 2]


def write_fixes(file: Path, fixes: list[Fix]) -> None:
    with file.open("w", encoding="utf-8") as lines:
        for fix in fixes:
            row = {"kind": fix.kind, "file": fix.file, "commit": fix.commit,
                   "before": fix.before.text, "after": fix.after.text,
                   "words": [[" ".join(old), " ".join(new)] for old, new in fix.edits]}
            print(json.dumps(row, ensure_ascii=False), file=lines)


def share(flags: list[bool]) -> str:
    return f"{sum(flags)} ({sum(flags) / max(1, len(flags)):.1%})"


def print_table(title: str, results: list[tuple[Fix, Findings]]) -> None:
    print(f"\n{title}\n\n| Kind | Fixes | Caught by a warning or error | With notes |")
    print("| --- | ---: | ---: | ---: |")
    for kind in (*KINDS, "All"):
        mended = [findings for fix, findings in results if kind in (fix.kind, "All")]
        print(f"| {kind} | {len(mended)} | {share([is_warned(one) for one in mended])} "
              f"| {share([bool(one) for one in mended])} |")
    rules = Counter(f"{rule} ({severity})" for _, mended in results for rule, severity in mended)
    print("\nCaught by:", ", ".join(f"{rule} {count}" for rule, count in rules.most_common()))


def present_questions(args: argparse.Namespace) -> list[Linted]:
    files = git(args.clone, "ls-tree", "-r", "-z", "--name-only", "HEAD").split("\0")
    return [one for file in files if is_original(file) for one in lint(args, f"HEAD:{file}")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", type=Path)
    parser.add_argument("--qimport", type=Path, default=BINARIES / "qimport")
    parser.add_argument("--qlint", type=Path, nargs="+", default=[BINARIES / "qlint"],
                        help="several are tried on the same imports")
    parser.add_argument("--half", choices=HALVES, help="only commits with such a hash")
    parser.add_argument("--sample", type=positive, help="fixes to try from each half; all if unset")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--list", type=Path, metavar="FILE",
                        help="write the fixes as JSON Lines, and lint nothing")
    args = parser.parse_args()
    halves = [args.half] if args.half else HALVES
    fixes = [fix for fix in mine(args.clone) if half_of(fix) in halves]
    if not fixes:
        sys.exit(f"{args.clone} has no fixes. Is it a clone with its whole history?")
    if args.list:
        write_fixes(args.list, fixes)
        return

    results = []
    for half in halves:
        tried = [fix for fix in fixes if half_of(fix) == half]
        tried = random.Random(args.seed).sample(tried, len(tried))[:args.sample]
        results += [(fix, mended_findings(args, fix)) for fix in tried]
    present = present_questions(args)
    for index, qlint in enumerate(args.qlint):
        print(f"## {qlint}")
        mended = [(fix, findings[index]) for fix, findings in results]
        for half in halves:
            print_table(f"The {half} half", [one for one in mended if half_of(one[0]) == half])
        if not args.half:
            print_table("Both halves", mended)
        warned = share([is_warned(one.findings[index]) for one in present])
        print(f"\nOf {len(present)} present questions, {warned} get a warning or an error.\n")


if __name__ == "__main__":
    main()
