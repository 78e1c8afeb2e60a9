#!/usr/bin/env python3
"""Write a seeded bank of valid, distinct questions, one to a file of about 2.3 kB."""

import argparse
import hashlib
import json
import random
import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

from prose import CONTENT_WORDS, Prose

EXAMS = ["data-200", "infra-300", "ml-100", "ops-400"]
DOMAINS = ["administration", "deployment", "fundamentals", "performance", "troubleshooting"]
OPTION_COUNT = 4
TAGS = CONTENT_WORDS[:40]


@dataclass(frozen=True)
class Draft:
    """The texts that make a question the one it is."""

    stem: str
    options: tuple[str, ...]

    def hash(self) -> str:
        # Generated text is in normal form already, and code point order is UTF-8 byte order.
        content = self.stem + "\x1e" + "\x1f".join(sorted(self.options)) + "\x1e"
        return hashlib.sha256(content.encode()).hexdigest()[:16]


def text_field(rng: random.Random, lead: str, text: str) -> str:
    """`lead: text` in one of the styles that authors use. `lead` is the indent and the key."""
    if len(text) > 80 and rng.random() < 0.6:
        indent = " " * (len(lead) - len(lead.lstrip(" -")) + 2)
        lines = textwrap.wrap(text, 96, break_long_words=False, break_on_hyphens=False)
        return "\n".join([f"{lead}: >-"] + [indent + line for line in lines])
    if text[0].isalnum() and ": " not in text and rng.random() < 0.8:
        return f"{lead}: {text}"
    if rng.random() < 0.7:
        return f"{lead}: {json.dumps(text, ensure_ascii=False)}"
    escaped = text.replace("'", "''")
    return f"{lead}: '{escaped}'"


def new_draft(prose: Prose, hashes: set[str]) -> Draft:
    """A question with distinct options and a hash that is not yet in `hashes`, which gains it."""
    while True:
        options = tuple(prose.phrase(5, 12) for _ in range(OPTION_COUNT))
        draft = Draft(f"{prose.paragraph(1, 3)} {prose.question()}", options)
        if len(set(options)) == OPTION_COUNT and draft.hash() not in hashes:
            hashes.add(draft.hash())
            return draft


def question_yaml(rng: random.Random, prose: Prose, draft: Draft, domain: str, key: int) -> str:
    lines = []
    if rng.random() < 0.9:
        pinned = draft.hash()
        # The peers would read some hashes as numbers.
        numeric = re.fullmatch(r"\d+(e\d+)?|0b[01]+", pinned)
        lines.append(f'id: "{pinned}"' if numeric else f"id: {pinned}")
    lines += [
        f"domain: {domain}",
        f"difficulty: {rng.choice(['easy', 'medium', 'hard'])}",
        f"tags: [{', '.join(rng.sample(TAGS, rng.randint(1, 3)))}]",
        text_field(rng, "stem", draft.stem),
        text_field(rng, "trap", prose.paragraph(1, 2)),
        text_field(rng, "explanation", prose.paragraph(4, 7)),
        "options:",
    ]
    for index, option in enumerate(draft.options):
        lines.append(text_field(rng, "  - text", option))
        if index == key:
            lines.append("    correct: true")
        lines.append(text_field(rng, "    rationale", prose.paragraph(2, 3)))
    return "\n".join(lines) + "\n"


def blueprint_yaml(exam: str) -> str:
    lines = [f"code: {exam.upper()}", f"title: Benchmark exam {exam}", "domains:"]
    for domain in DOMAINS:
        lines.append(f"  - {{id: {domain}, title: {domain.title()}, "
                     f"weight: {100 // len(DOMAINS)}}}")
    return "\n".join(lines) + "\n"


def generate(folder: Path, size: int, seed: int) -> list[Path]:
    """Write `folder`/bank, which must not exist, and return its question files in path order."""
    bank = folder / "bank"
    bank.mkdir(parents=True)
    places = [bank / exam / domain for exam in EXAMS for domain in DOMAINS][:size]
    for place in places:
        place.mkdir(parents=True)
        (place.parent / "blueprint.yaml").write_bytes(blueprint_yaml(place.parent.name).encode())

    rng = random.Random(seed)
    prose = Prose(rng)
    hashes: set[str] = set()
    files = []
    for number in range(size):
        turn, index = divmod(number, len(places))
        place = places[index]
        # Adding the turn spreads the keys evenly within each folder too.
        key = (turn + index) % OPTION_COUNT
        text = question_yaml(rng, prose, new_draft(prose, hashes), place.name, key)
        files.append(place / f"q{number:06}.yaml")
        files[-1].write_bytes(text.encode())
    return sorted(files)


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def add_bank_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", type=positive, default=10_000,
                        help="number of question files (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1,
                        help="the same seed gives the same bank (default: %(default)s)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to make the folder named bank")
    add_bank_options(parser)
    args = parser.parse_args()
    try:
        generate(args.folder, args.size, args.seed)
    except OSError as error:
        parser.exit(2, f"Cannot write {error.filename or args.folder}: {error.strerror}\n")


if __name__ == "__main__":
    main()
