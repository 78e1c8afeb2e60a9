"""A second scorer, which shares nothing with qbank's and never opens a manifest.

It reads the printed papers in forms/, and knows the right texts because it wrote the bank.
`bank` writes that, `class` writes a seeded sheet, and `check FILE FLAG...` compares grades with
its own.
"""
import csv
import json
import random
import re
import sys
from collections import Counter
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

LETTERS = "ABCDE"
DOMAINS = ["moon", "star", "sun"]
Paper = list[tuple[int, list[str]]]  # Each question's number in the bank, and its printed options.


def right_texts(item: int) -> set[str]:
    return {f"opt{item}x{i}z" for i in ([1, 3] if item % 7 == 0 else [item % 4])}


def write_bank() -> None:
    Path("bank").mkdir(exist_ok=True)
    questions = []
    for item in range(36):
        texts = [f"opt{item}x{i}z" for i in range(5 if item % 5 == 0 else 4)]
        questions.append({
            "id": f"item-{item}", "stem": f"Which is right in case {item}?", "exam": "T",
            "domain": DOMAINS[item % 3], "type": "multiple" if item % 7 == 0 else "single",
            "options": [{"text": text, "correct": text in right_texts(item), "rationale": "So."}
                        for text in texts]})
    Path("bank/questions.json").write_text(json.dumps(questions), "utf-8")


def read_papers() -> dict[str, Paper]:
    papers = {}
    for form in "ABCD":
        items: dict[int, list[str]] = {}
        page = Path(f"forms/form-{form}-paper.html").read_text("utf-8")
        for text, item in re.findall(r"(opt(\d+)x\dz)", page):
            items.setdefault(int(item), []).append(text)
        papers[form] = list(items.items())
    return papers


def write_class(papers: dict[str, Paper]) -> None:
    rng = random.Random(22)
    with open("class.csv", "w", newline="", encoding="utf-8") as file:
        sheet = csv.writer(file)
        sheet.writerow(["Name", "Student id", "Form", *range(1, len(papers["A"]) + 1)])
        for student in range(120):
            form, ability = rng.choice("ABCD"), rng.uniform(0.3, 0.95)
            row = [f"Müller, {student}", f"{student:05}", form]
            for item, texts in papers[form]:
                marks = [LETTERS[i] for i, text in enumerate(texts) if text in right_texts(item)]
                if rng.random() > ability:
                    marks = rng.sample(LETTERS[:len(texts)], len(marks))
                mark = rng.choice(["", ", "]).join(marks)
                row.append(rng.choices([mark, mark.lower(), "", "?", "AB"], [80, 14, 4, 1, 1])[0])
            sheet.writerow(row)


def check(papers: dict[str, Paper], path: str, flags: list[str]) -> None:
    dropped = set()
    right = {item: [right_texts(item)] for item in range(36)}
    for flag, value in zip(flags[::2], flags[1::2]):
        form, number, *letters = re.split("[:=,]", value)
        item, texts = papers[form][int(number) - 1]
        chosen = {texts[LETTERS.index(letter)] for letter in letters}
        if flag == "--drop":
            dropped.add(item)
        else:
            right[item] += [chosen] if item % 7 == 0 else [{text} for text in chosen]
    rows = list(csv.reader(Path("class.csv").read_text("utf-8").splitlines()))[1:]
    grades = list(csv.DictReader(Path(path).read_text("utf-8-sig").splitlines()))
    assert len(rows) == len(grades)
    total = 0
    for (name, student, form, *marks), grade in zip(rows, grades):
        score: Counter[str] = Counter()
        for (item, texts), mark in zip(papers[form], marks):
            chosen = {text for letter, text in zip(LETTERS, texts) if letter in mark.upper()}
            for column in [] if item in dropped else ["", DOMAINS[item % 3] + " "]:
                score[column + "score"] += chosen in right[item]
                score[column + "out_of"] += 1
        percent = Decimal(100 * score["score"]) / score["out_of"]
        expected = {"Name": name, "Student id": student, "form": form,
                    "percent": str(percent.quantize(Decimal("0.1"), ROUND_HALF_UP)),
                    **{column: str(value) for column, value in score.items()}}
        assert expected == {column: grade[column] for column in expected}, (expected, grade)
        total += score["score"]
    print(len(rows), "agree, with marks:", total)


if __name__ == "__main__":
    if sys.argv[1] == "bank":
        write_bank()
    elif sys.argv[1] == "class":
        write_class(read_papers())
    else:
        check(read_papers(), sys.argv[2], sys.argv[3:])
