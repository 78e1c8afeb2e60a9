#!/usr/bin/env python3
"""Plant copies and look-alikes in a scratch copy of a bank, and count those that qlint flags."""

import argparse
import importlib
import json
import random
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from planting import COPIES, LOOK_ALIKES, PHRASES, Item, Plant, Planter

QLINT = Path(__file__).resolve().parents[2] / "build" / "bin" / "qlint"


def read_item(question: Any) -> Item:
    options = question["options"]
    keys = frozenset(index for index, option in enumerate(options)
                     if str(option.get("correct")).lower() in ("true", "yes"))
    return Item(str(question["stem"]).strip(),
                tuple(str(option["text"]).strip() for option in options), keys)


def read_documents(file: Path) -> list[Any]:
    if file.suffix == ".json":
        return [json.loads(file.read_bytes())]
    yaml = importlib.import_module("yaml")  # It ships no types, and a JSON bank can do without.
    return list(yaml.load_all(file.read_bytes(), yaml.CBaseLoader))


def read_bank(folder: Path) -> list[Item]:
    """The questions that have a key and no exhibit."""
    items = []
    for file in sorted(folder.rglob("*")):
        if file.suffix not in (".yaml", ".yml", ".json") or file.stem in ("blueprint", ".qlint"):
            continue
        for document in read_documents(file):
            questions = document if isinstance(document, list) else [document]
            items += [read_item(one) for one in questions if "exhibits" not in one]
    return [item for item in items if item.keys]


def write_items(file: Path, items: list[Item]) -> None:
    """The question at index i is on line i + 2."""
    lines = [json.dumps({
        "stem": item.stem,
        "type": "multiple" if len(item.keys) > 1 else "single",
        "options": [{"text": text, "correct": index in item.keys}
                    for index, text in enumerate(item.options)],
    }, ensure_ascii=False) for item in items]
    file.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")


def flagged(qlint: Path, file: Path, rules: str) -> dict[int, Any]:
    """The findings in the file, by the index of their question."""
    run = subprocess.run([str(qlint), "--format", "json", "--select", rules, str(file)],
                         stdout=subprocess.PIPE, check=False)
    return {finding["line"] - 2: finding for finding in json.loads(run.stdout)["findings"]}


def sound_items(qlint: Path, file: Path, items: list[Item]) -> list[Item]:
    """Without faults and copies, which would be put down to what is planted."""
    write_items(file, items)
    rules = "near-duplicate,duplicate-question,conflicting-answer,duplicate-option,missing-file"
    faulty = flagged(qlint, file, rules)
    return [item for index, item in enumerate(items) if index not in faulty]


def plant_some(plant: Plant, planter: Planter, count: int) -> list[Item]:
    planted: list[Item] = []
    for item in planter.rng.sample(planter.items, len(planter.items)):
        new = plant(planter, item)
        if new and new[0].content() != item.content():
            planted += [planter.shuffled(one) for one in new]
        if len(planted) >= count:
            break
    return planted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bank", type=Path, help="a folder of questions; it is only read")
    parser.add_argument("--language", choices=sorted(PHRASES), default="en",
                        help="of the planted lead-ins, stems and negations")
    parser.add_argument("--count", type=int, default=500, help="of each kind, at most")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--qlint", type=Path, default=QLINT)
    parser.add_argument("--show", action="store_true", help="print what was judged wrongly")
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        bank = Path(scratch) / "bank"
        bank.mkdir()
        items = sound_items(args.qlint, bank / "own.json", read_bank(args.bank))
        write_items(bank / "own.json", items)
        print(f"{len(items)} questions, seed {args.seed}")
        for title, kinds in (("recall", COPIES), ("false alarms", LOOK_ALIKES)):
            print(title)
            for name, plant in kinds.items():
                rng = random.Random(f"{args.seed} {name}")
                planted = plant_some(plant, Planter(rng, items, PHRASES[args.language]), args.count)
                write_items(bank / "planted.json", planted)
                found = flagged(args.qlint, bank / "planted.json", "near-duplicate")
                hits = {index for index, finding in found.items()
                        if finding["rule"] == "near-duplicate"
                        and ("key" not in name or "keys disagree" in finding["message"])}
                share = f"{len(hits) / len(planted):.1%}" if planted else "-"
                print(f"  {name:<24}{len(hits):>5} of {len(planted):<5}{share:>7}")
                for index, item in enumerate(planted):
                    if args.show and (index in hits) != (kinds is COPIES):
                        print(f"      {item.stem[-200:]!r} {item.options}")


if __name__ == "__main__":
    main()
