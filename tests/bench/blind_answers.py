#!/usr/bin/env python3
"""Replay recorded answers through qbank crosscheck, and print a Markdown table of the disputes.

The input is a folder with answers.jsonl, or that file. Each line is JSON with `question`,
`choices`, `key` (counted from 0), `label` (`ok`, `wrong_groundtruth` or another) and `answers`,
the letter that each model chose. No model runs: a shell script finds the recorded option among the
shuffled ones that it is shown, and prints its letter.
"""

import argparse
import json
import subprocess
import tempfile
import unicodedata
from pathlib import Path
from typing import Any

LABELS = {"wrong_groundtruth": "Wrong keys", "ok": "Sound keys"}

# The first word of a stem is its number, which names the file with each model's choice.
SOLVER = """read -r number rest
{{ {reads} }} <"chosen/$number"
while IFS= read -r line; do
  case $line in [A-Z].\\ "$chosen") letter=${{line%%.*}} ;; esac
done
echo "$letter"
"""


def on_one_line(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def write_bank(folder: Path, items: list[dict[str, Any]]) -> None:
    (folder / "bank").mkdir()
    (folder / "chosen").mkdir()
    questions = []
    for number, item in enumerate(items):
        texts = [on_one_line(text) for text in item["choices"]]
        options = [{"text": text, "correct": i == item["key"]} for i, text in enumerate(texts)]
        questions.append({"id": f"q{number}", "markup": "plain", "options": options,
                          "stem": f"{number} {item['question']}"})
        text_of = dict(zip("ABCDEFGH", texts))
        lines = [text_of.get(letter, "") + "\n" for letter in item["answers"]]
        (folder / "chosen" / str(number)).write_text("".join(lines), encoding="utf-8")
    (folder / "bank" / "items.json").write_text(json.dumps(questions, indent=1))


def crosscheck(qbank: Path, folder: Path, models: int) -> dict[str, str]:
    """Gives the severity of each disputed question. Only the last model is new."""
    command = [str(qbank), "crosscheck", "--format", "json"]
    for model in range(1, models + 1):
        solver = SOLVER.format(reads="IFS= read -r chosen; " * model)
        command += ["--solver", f"model-{model}={solver}"]
    output = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=False).stdout
    return {one["question"]: one["severity"] for one in json.loads(output)["findings"]}


def table_row(name: str, disputed: set[str], items: list[dict[str, Any]]) -> str:
    cells = []
    for label in LABELS:
        ids = {f"q{number}" for number, item in enumerate(items) if item["label"] == label}
        found = len(ids & disputed)
        cells.append(f"{found:,} of {len(ids):,} ({found / max(1, len(ids)):.0%})")
    return f"| {name} | {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path)
    parser.add_argument("--qbank", type=Path, default=Path("build/bin/qbank"))
    arguments = parser.parse_args()
    file = arguments.answers / "answers.jsonl" if arguments.answers.is_dir() else arguments.answers
    with file.open(encoding="utf-8") as lines:
        items = [json.loads(line) for line in lines]

    rows = []
    with tempfile.TemporaryDirectory() as folder:
        write_bank(Path(folder), items)
        for models in (1, 2, 3):
            severities = crosscheck(arguments.qbank.resolve(), Path(folder), models)
            warned = {name for name, severity in severities.items() if severity == "warning"}
            if models > 1:
                rows.append(table_row(f"{models} models that agree (a warning)", warned, items))
            if models != 2:
                name = "1 model (a note)" if models == 1 else "Any of 3 (a note or a warning)"
                rows.append(table_row(name, set(severities), items))
    print(f"| Disputed by | {' | '.join(LABELS.values())} |\n| --- | ---: | ---: |")
    print("\n".join(rows))


if __name__ == "__main__":
    main()
