#!/usr/bin/env python3
"""Simulates cohorts on a bank with wrong keys, and prints what qbank analyze makes of them."""

import argparse
import hashlib
import json
import math
import random
import subprocess
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

OPTIONS = ["alpha", "beta", "delta", "gamma"]


@dataclass
class Item:
    stem: str
    slope: float
    difficulty: float
    truth: int
    key: int
    pull: list[float]  # Of each option as a distractor, on an average candidate,
    lean: list[float]  # and how that grows with ability.

    def answer(self, ability: float, guessing: float, rng: random.Random) -> int:
        knows = 1 / (1 + math.exp(-self.slope * (ability - self.difficulty)))
        if rng.random() < guessing + (1 - guessing) * knows:
            return self.truth
        wrong = [i for i in range(len(OPTIONS)) if i != self.truth]
        weights = [self.pull[i] * math.exp(self.lean[i] * ability) for i in wrong]
        return rng.choices(wrong, weights)[0]


def digest(text: str, length: int) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:length]


def make_items(args: argparse.Namespace, rng: random.Random) -> list[Item]:
    wrong = rng.sample(range(args.questions), args.wrong)
    items = []
    for number in range(args.questions):
        truth = rng.randrange(len(OPTIONS))
        key = (truth + rng.randrange(1, len(OPTIONS))) % len(OPTIONS) if number in wrong else truth
        pull = [rng.gammavariate(1.5, 1) if args.uneven else 1 for _ in OPTIONS]
        lean = [rng.gauss(0, 0.3) if args.uneven else 0 for _ in OPTIONS]
        slope = rng.uniform(*args.discrimination)
        items.append(Item(f"Question {number}?", slope, rng.gauss(0, 1), truth, key, pull, lean))
    return items


def write_cohort(folder: Path, items: list[Item], args: argparse.Namespace,
                 rng: random.Random) -> None:
    (folder / "bank").mkdir(parents=True, exist_ok=True)
    with (folder / "bank/questions.yaml").open("w") as bank:
        for number, item in enumerate(items):
            bank.write(f"- id: q{number}\n  stem: {item.stem}\n  options:\n")
            for i, text in enumerate(OPTIONS):
                bank.write(f"    - {{text: {text}, correct: {str(i == item.key).lower()}}}\n")
    hashes = [digest(item.stem + "\x1e" + "\x1f".join(OPTIONS) + "\x1e", 16) for item in items]
    ids = [digest(text, 8) for text in OPTIONS]
    by_difficulty = sorted(range(len(items)), key=lambda number: items[number].difficulty)
    with (folder / "responses.csv").open("w") as rows:
        rows.write("learner,question,hash,chosen,seconds,time\r\n")
        for candidate in range(args.candidates):
            ability = rng.gauss(0, 1)
            pool = by_difficulty
            if args.streamed:
                size = len(items) * 2 // 3
                pool = pool[-size:] if ability + rng.gauss(0, 0.5) > 0 else pool[:size]
            learner = digest(str(candidate), 16)
            for number in rng.sample(pool, min(args.seen or len(pool), len(pool))):
                chosen = ids[items[number].answer(ability, args.guessing, rng)]
                rows.write(f"{learner},q{number},{hashes[number]},{chosen},12.5,"
                           "2026-03-01T09:30:00.000Z\r\n")


def run_cohort(folder: Path, args: argparse.Namespace, rng: random.Random) -> Counter[str]:
    items = make_items(args, rng)
    write_cohort(folder, items, args, rng)
    command = [args.qbank, "analyze", str(folder / "responses.csv"), "--bank",
               str(folder / "bank"), "--format", "json"]
    report = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    tally = Counter(wrong=args.wrong, sound=args.questions - args.wrong)
    for finding in report["findings"]:
        item = items[int(finding["question"][1:])]
        if finding["rule"] != "likely-miskeyed":
            tally[finding["rule"]] += 1
        elif item.key == item.truth:
            tally["accused"] += 1
        else:
            tally["found"] += 1
            tally["named"] += f"answer is '{OPTIONS[item.truth]}'" in finding["message"]
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--qbank", default="build/bin/qbank")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cohorts", type=int, default=40)
    parser.add_argument("--candidates", type=int, default=200)
    parser.add_argument("--questions", type=int, default=50)
    parser.add_argument("--wrong", type=int, default=5, help="wrong keys in each bank")
    parser.add_argument("--discrimination", type=float, nargs=2, default=[0.5, 2])
    parser.add_argument("--guessing", type=float, default=0.25)
    parser.add_argument("--seen", type=int, help="questions that each candidate meets")
    parser.add_argument("--streamed", action="store_true", help="the able get harder questions")
    parser.add_argument("--uneven", action="store_true", help="distractors differ in appeal")
    parser.add_argument("--keep", type=Path, help="a folder in which to leave the last cohort")
    args = parser.parse_args()
    rng = random.Random(args.seed)
    total = Counter(found=0, named=0, accused=0)
    with tempfile.TemporaryDirectory() as scratch:
        for _ in range(args.cohorts):
            total.update(run_cohort(args.keep or Path(scratch), args, rng))
    print(json.dumps(total, sort_keys=True))


if __name__ == "__main__":
    main()
