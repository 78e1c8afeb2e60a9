#!/usr/bin/env python3
"""Move one key in each question of a bank, and print how many of the moves qlint reports.

The groups are told by plain tests on the question as it was, which share nothing with the rules.
A question that is reported before its key is moved is counted apart.
"""

import argparse
import importlib
import json
import random
import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any

Question = dict[str, Any]

RULES = "rationale-contradicts-key,explanation-contradicts-key"
VERDICT = re.compile(r"\b(correct|incorrect|wrong|right|best|answers?)\b")
VERDICTS = "A rationale gives a verdict"
NAMED = "The explanation names the answer"
QUOTED = "The explanation only has the key's words"


def read_bank(folder: Path) -> list[Question]:
    """The parts that matter here of each question that has a key and a distractor."""
    yaml = importlib.import_module("yaml")  # It ships no types.
    questions = []
    for path in sorted(folder.rglob("*.y*ml")) if folder.is_dir() else [folder]:
        content = yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        if isinstance(content, dict):
            content = content.get("questions", [content])
        for one in content or []:
            options = [{"text": option.get("text", ""), "correct": option.get("correct") == "true",
                        **{name: option[name] for name in ["rationale"] if name in option}}
                       for option in one.get("options", []) if isinstance(option, dict)]
            if "stem" in one and len({option["correct"] for option in options}) == 2:
                kept = ["stem", "type", "explanation", "language", "markup"]
                questions.append({name: one[name] for name in kept if name in one}
                                 | {"options": options})
    return questions


def words(text: str) -> str:
    return " " + " ".join(re.findall(r"\w+", text.lower())) + " "


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=\w\w[.!?])\s+(?=[A-Z])|\n\n", text)


def groups_of(question: Question, key: int, distractor: int) -> list[str]:
    options = question["options"]
    groups = []
    if any(VERDICT.search(sentences(options[i].get("rationale", ""))[0].lower())
           for i in (key, distractor)):
        groups.append(VERDICTS)
    text = words(options[key]["text"])
    letter = chr(ord("A") + key)
    label = re.compile(rf"(?i:option|answer|choice)\W+(is\W+)?({letter}|{key}|{key + 1})\b"
                       rf"|\b{letter}\W+(is|are|and)\b")
    explanation = question.get("explanation", "")
    if any(VERDICT.search(one.lower()) and (text in words(one) or label.search(one))
           for one in sentences(explanation)):
        groups.append(NAMED)
    elif text.strip() and text in words(explanation):
        groups.append(QUOTED)
    return groups


def reported(qlint: Path, questions: list[Question], rules: str) -> dict[int, str]:
    """The severity of a finding on each question that has one."""
    with tempfile.TemporaryDirectory() as folder:
        for start in range(0, len(questions), 200):
            part = [one | {"id": f"q{number}"}
                    for number, one in enumerate(questions[start:start + 200], start)]
            Path(folder, f"{start}.json").write_text(
                json.dumps(part, indent=1, ensure_ascii=False), encoding="utf-8")
        command = [str(qlint.resolve()), folder, "--format", "json", "--select", rules]
        output = subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout
    findings = sorted(json.loads(output)["findings"], key=lambda f: str(f["severity"]) != "note")
    return {int(one["question"][1:]): one["severity"] for one in findings
            if one["rule"] in rules.split(",")}


def plant(question: Question, rng: random.Random) -> list[str]:
    """Moves a key, and gives the question's groups."""
    options = question["options"]
    key = rng.choice([i for i, option in enumerate(options) if option["correct"]])
    distractor = rng.choice([i for i, option in enumerate(options) if not option["correct"]])
    options[key]["correct"], options[distractor]["correct"] = False, True
    return groups_of(question, key, distractor)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("banks", type=Path, nargs="+")
    parser.add_argument("--qlint", type=Path, default=Path("build/bin/qlint"))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", default=RULES)
    arguments = parser.parse_args()
    questions = [one for bank in arguments.banks for one in read_bank(bank)]
    before = reported(arguments.qlint, questions, arguments.rules)
    rng = random.Random(arguments.seed)
    groups = [plant(one, rng) + ["All"] for one in questions]
    after = reported(arguments.qlint, questions, arguments.rules)

    print(f"Reported before planting: {len(before)} of {len(questions)}\n")
    print("| Group | Planted | Found | Recall | By a warning |")
    print("| --- | ---: | ---: | ---: | ---: |")
    for group in [VERDICTS, NAMED, QUOTED, "All"]:
        planted = [i for i, own in enumerate(groups) if group in own and i not in before]
        found = [after[i] for i in planted if i in after]
        if planted:
            print(f"| {group} | {len(planted)} | {len(found)} | {len(found) / len(planted):.0%} "
                  f"| {found.count('warning') / len(planted):.0%} |")


if __name__ == "__main__":
    main()
