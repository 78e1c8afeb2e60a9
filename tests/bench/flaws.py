#!/usr/bin/env python3
"""Score the item-writing rules against labelled questions, and print a Markdown table.

Each line of the input is JSON with `question`, `choices`, `answer` (a letter) and `labels`, in
which 1 means flawed, 0 sound, and anything else not labelled.
"""

import argparse
import json
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

LABEL_OF_RULE = {
    "all-of-the-above": "no_all_of_the_above",
    "none-of-the-above": "no_none_of_the_above",
    "combination-options": "avoid_k_type",
    "negative-stem": "avoid_negatives",
    "absolute-term": "no_absolute_terms",
    "vague-term": "no_vague_terms",
    "longest-key": "equal_length_options",
    "stem-echo": "avoid_repetition",
    "grammar-cue": "grammatical_consistency",
    "unordered-numbers": "ordered_options",
    "fill-in-blank": "no_fill_in_blank",
}


def as_question(number: int, item: dict[str, Any]) -> dict[str, Any]:
    key = ord(item["answer"]) - ord("A")
    options = [{"text": text, "correct": i == key} for i, text in enumerate(item["choices"])]
    return {"id": f"q{number}", "stem": item["question"], "options": options}


def flagged_by(qlint: Path, items: list[dict[str, Any]]) -> set[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        questions = [as_question(number, item) for number, item in enumerate(items)]
        Path(folder, "items.json").write_text(json.dumps(questions, indent=1))
        command = [str(qlint), folder, "--format", "json", "--select", ",".join(LABEL_OF_RULE)]
        output = subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout
    return {(finding["question"], finding["rule"]) for finding in json.loads(output)["findings"]}


def table_row(name: str, counts: Counter[tuple[bool, int]]) -> str:
    hits, false_alarms, misses = counts[True, 1], counts[True, 0], counts[False, 1]
    precision = hits / max(1, hits + false_alarms)
    recall = hits / max(1, hits + misses)
    f1 = 2 * hits / max(1, 2 * hits + false_alarms + misses)
    return (f"| {name} | {hits} | {false_alarms} | {misses} "
            f"| {precision:.2f} | {recall:.2f} | {f1:.3f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("items", type=Path)
    parser.add_argument("--qlint", type=Path, default=Path("build/bin/qlint"))
    arguments = parser.parse_args()
    with arguments.items.open(encoding="utf-8") as lines:
        items = [json.loads(line) for line in lines]
    flagged = flagged_by(arguments.qlint, items)

    print("| Rule | Found | False alarms | Missed | Precision | Recall | F1 |")
    print("| --- | ---: | ---: | ---: | ---: | ---: | ---: |")
    total: Counter[tuple[bool, int]] = Counter()
    for rule, label in LABEL_OF_RULE.items():
        counts = Counter(((f"q{number}", rule) in flagged, item["labels"].get(label))
                         for number, item in enumerate(items))
        total.update(counts)
        print(table_row(f"`{rule}`", counts))
    print(table_row("All (micro)", total))


if __name__ == "__main__":
    main()
