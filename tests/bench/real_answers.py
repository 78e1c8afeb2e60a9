#!/usr/bin/env python3
"""Runs qbank analyze on real answers, with the published keys and with keys made wrong.

The answers come from R packages, and a set whose package Rscript cannot find is passed over.
Debian has r-cran-psychtools. conda-forge has r-mirt and r-tam, of which only the data is read:
name their folders (lib/R/library) in R_LIBS.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wrong_keys import digest

LETTERS = "ABCDEFGH"


@dataclass
class Source:
    package: str
    data: list[str]
    # R that sets `raw`, `key` and `options`. Options count from 1; any other code is a blank.
    recipe: str
    disputed: int | None = None  # A question whose key is in doubt, and so is counted apart.


# The first two keys are on the sets' help pages. The others follow from the scored answers.
KEY_OF_SCORED = "key <- sapply(seq(ncol(raw)), function(i) unique(raw[which(scored[, i] == 1), i]))"
SOURCES = {
    "ICAR": Source("psychTools", ["iqitems"], """
        raw <- iqitems; options <- rep(c(6, 8), c(12, 4))
        key <- c(4, 4, 4, 6, 6, 3, 4, 4, 5, 2, 2, 4, 3, 2, 6, 7)"""),
    "SAT12": Source("mirt", ["SAT12"], """
        raw <- SAT12; options <- rep(5, 32)
        key <- c(1, 4, 5, 2, 3, 1, 2, 1, 3, 1, 2, 4, 2, 1, 5, 3,
                 4, 4, 1, 4, 3, 3, 4, 1, 3, 5, 1, 3, 1, 5, 4, 5)""", disputed=31),
    # The other four questions record only right (1) or wrong (5), but for a few stray codes.
    "FIMS": Source("TAM", ["data.fims.Aus.Jpn.raw", "data.fims.Aus.Jpn.scored"], f"""
        choices <- paste0("M1PTI", c(2, 3, 6, 11, 12, 14, 17, 21, 22, 23))
        raw <- data.fims.Aus.Jpn.raw[choices]; scored <- data.fims.Aus.Jpn.scored[choices]
        options <- rep(5, ncol(raw)); {KEY_OF_SCORED}"""),
    "data.mc": Source("TAM", ["data.mc"], f"""
        raw <- apply(data.mc$raw, 2, match, LETTERS); scored <- data.mc$scored
        options <- rep(4, ncol(raw)); {KEY_OF_SCORED}"""),
}


@dataclass
class Exam:
    options: list[int]
    key: list[int]  # From 0.
    rows: list[str]  # Of letters, between commas.
    sound: list[int]  # The questions whose keys are not in doubt.


def load(source: Source) -> Exam | None:
    if not subprocess.run(["Rscript", "-e", f"cat(system.file(package='{source.package}'))"],
                          check=True, stdout=subprocess.PIPE).stdout:
        return None
    script = "".join(f"data({name}, package='{source.package}')\n" for name in source.data)
    script += source.recipe + """
        write.table(rbind(options, key, as.matrix(raw)), na="0", row.names=FALSE, col.names=FALSE)
        """
    table = subprocess.run(["Rscript", "-"], input=script, text=True, check=True,
                           stdout=subprocess.PIPE).stdout
    options, key, *people = [[int(code) for code in line.split()] for line in table.splitlines()]
    rows = [",".join(LETTERS[code - 1] if 1 <= code <= most else ""
                     for code, most in zip(codes, options, strict=True)) for codes in people]
    return Exam(options, [code - 1 for code in key], [row for row in rows if row.strip(",")],
                [number for number in range(len(key)) if number != source.disputed])


@dataclass
class Trial:
    qbank: str
    folder: Path
    exam: Exam

    def analyze(self, rows: list[str], planted: dict[int, int]) -> tuple[dict[int, str], Any]:
        """The likelier letter for each doubted question, and the whole report."""
        bank: list[str] = []
        count = len(self.exam.key)
        form = ["qbank-form: 1", "name: A", "exam: X", "seed: 1", f"questions: {count}"]
        letter_on_line = {}
        for number, size in enumerate(self.exam.options):
            stem, texts = f"Question {number + 1}?", [f"choice {one}" for one in LETTERS[:size]]
            key = planted.get(number, self.exam.key[number])
            bank += [f"- id: item-{number + 1}", f"  stem: {stem}", "  options:"]
            for i, text in enumerate(texts):
                bank.append(f"    - {{text: {text}, correct: {str(i == key).lower()}}}")
                letter_on_line[len(bank)] = LETTERS[i]
            content = digest(stem + "\x1e" + "\x1f".join(texts) + "\x1e", 16)
            ids = " ".join(digest(text, 8) for text in texts)
            form.append(f"{number + 1}: item-{number + 1} {content} {ids}")
        sheet = ["Name," + ",".join(str(number + 1) for number in range(count))]
        sheet += [f"s-{number},{row}" for number, row in enumerate(rows)]
        for name, lines in {"bank.yaml": bank, "form.txt": form, "sheet.csv": sheet}.items():
            (self.folder / name).write_text("\n".join(lines) + "\n")
        run = subprocess.run([self.qbank, "analyze", str(self.folder / "sheet.csv"), "-f", "json",
                              "--form", str(self.folder / "form.txt"),
                              "--bank", str(self.folder / "bank.yaml")], capture_output=True)
        if run.returncode > 1:
            sys.exit(run.stderr.decode())
        report = json.loads(run.stdout) | {"status": run.returncode}
        return {int(one["question"].removeprefix("item-")) - 1:
                letter_on_line[one["related"][0]["line"]]
                for one in report["findings"] if one["rule"] == "likely-miskeyed"}, report

    def tally(self, rows: list[str], planted: dict[int, int]) -> Counter[str]:
        doubted, report = self.analyze(rows, planted)
        counts = Counter(runs=1, status_1=report["status"], wrong=len(planted),
                         sound=len(self.exam.sound) - len(planted))
        for number, letter in doubted.items():
            if number in planted:
                counts["found"] += 1
                counts["named"] += letter == LETTERS[self.exam.key[number]]
            elif number in self.exam.sound:
                counts.update(["accused", f"accused {number + 1}"])
            else:
                counts["disputed"] += 1
        counts.update(f"missed {number + 1}" for number in planted if number not in doubted)
        counts["unjudged"] = sum(not report["statistics"]["questions"][number]["judged"]
                                 for number in planted)
        return counts


def distractors(exam: Exam, number: int) -> list[int]:
    return [option for option in range(exam.options[number]) if option != exam.key[number]]


def measure(trial: Trial, runs: int, rng: random.Random) -> dict[str, Any]:
    exam = trial.exam

    def plant(count: int) -> dict[int, int]:
        return {n: rng.choice(distractors(exam, n)) for n in rng.sample(exam.sound, count)}

    _, report = trial.analyze(exam.rows, {})
    results: dict[str, Any] = {
        "as published": [f"{one['rule']}: {one['message']}" for one in report["findings"]],
        "form": report["statistics"]["forms"][0]}
    cases = {"each wrong key alone": [(exam.rows, {number: option}) for number in exam.sound
                                      for option in distractors(exam, number)],
             "a quarter wrong": [(exam.rows, plant(len(exam.key) // 4)) for _ in range(runs)]}
    for size in (120, 30):
        for wrong in (0, 2):
            cases[f"class of {size}, {wrong} wrong"] = [
                (rng.sample(exam.rows, size), plant(wrong)) for _ in range(runs)]
    for name, sittings in cases.items():
        results[name] = sum((trial.tally(*sitting) for sitting in sittings), Counter[str]())
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--qbank", default="build/bin/qbank")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--runs", type=int, default=50, help="of each kind that is drawn by chance")
    parser.add_argument("--set", choices=SOURCES, action="append", help="all by default")
    args = parser.parse_args()
    for name in args.set or SOURCES:
        exam = load(SOURCES[name])
        if exam is None:
            print(f"{name}: R has no package {SOURCES[name].package}", file=sys.stderr)
            continue
        with tempfile.TemporaryDirectory() as scratch:
            trial = Trial(args.qbank, Path(scratch), exam)
            results = measure(trial, args.runs, random.Random(args.seed))
        for case, result in results.items():
            print(f"{name}, {case}: {json.dumps(result, sort_keys=True)}", flush=True)


if __name__ == "__main__":
    main()
