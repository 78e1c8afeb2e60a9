#!/usr/bin/env python3
"""Simulates classes on four forms, some rows mistyped, and prints whom qbank grade names."""

import argparse
import csv
import json
import random
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

from mixed_forms import answer, write_bank, write_manifest
from wrong_keys import OPTIONS, make_items

FORMS = "ABCD"


def run_class(folder: Path, args: argparse.Namespace, rng: random.Random) -> Counter[str]:
    items = make_items(args, rng)
    write_bank(folder, items)
    forms = {name: [(number, rng.sample(range(len(OPTIONS)), len(OPTIONS)))
                    for number in rng.sample(range(len(items)), len(items))] for name in FORMS}
    for name, form in forms.items():
        write_manifest(folder / f"form-{name}-manifest.txt", name, form, items)
    lines = ["Name,Form," + ",".join(str(i + 1) for i in range(len(items)))]
    kinds = []
    for student in range(120):
        sat = label = rng.choice(FORMS)
        guesses = 12 <= student < 18
        ability = -9 if guesses else rng.gauss(0, 1)
        chosen = [answer(items[number], ability, rng) for number, _ in forms[sat]]
        score = sum(one == items[number].key for one, (number, _) in zip(chosen, forms[sat]))
        share = score / len(items)
        if student < 12:
            label = rng.choice(FORMS.replace(sat, ""))
            kinds.append(["wrong label"] + ["wrong label, 60% or more"] * (share >= 0.6))
        else:
            kinds.append(["guesser"] if guesses else
                         ["right label"] + ["right label, 40% or less"] * (share <= 0.4))
        letters = ["ABCD"[order.index(one)] for one, (_, order) in zip(chosen, forms[sat])]
        if args.slips and student < 12:
            label = sat
            kinds[-1] = [name.replace("wrong label", "slipped") for name in kinds[-1]]
            at = rng.randrange(len(letters) // 2)
            skipped = letters[:at] + letters[at + 1:] + [""]
            letters = rng.choice([skipped, letters[:at + 1] + letters[at:-1]])
        lines.append(",".join([f"s{student}", label, *letters]))
    (folder / "sheet.csv").write_text("\n".join(lines) + "\n")
    done = subprocess.run([args.qbank, "grade", "sheet.csv", "--bank", "bank", "--form", "."],
                          cwd=folder, capture_output=True, encoding="utf-8-sig")
    assert done.returncode < 2, done.stderr
    counts: Counter[str] = Counter()
    for row, names in zip(csv.DictReader(done.stdout.splitlines()), kinds, strict=True):
        counts.update(names)
        sign = "moved" if args.slips else "another form"
        counts.update(name + ": named" for name in names if sign in row["remarks"])
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--qbank", default="qbank")
    parser.add_argument("--classes", type=int, default=100)
    parser.add_argument("--questions", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--slips", action="store_true",
                        help="skip or double an answer, in place of a wrong label")
    parser.set_defaults(wrong=1, uneven=True, discrimination=(0.5, 2))
    args = parser.parse_args()
    rng = random.Random(args.seed)
    counts: Counter[str] = Counter()
    for _ in range(args.classes):
        with tempfile.TemporaryDirectory() as folder:
            counts += run_class(Path(folder), args, rng)
    print(json.dumps(counts, indent=2, sort_keys=True))


if __name__ == "__main__":
    main()
