"""Prints, as JSON, seeded texts that are built to match each pattern of the given rule file."""
import json
import random
import re
import sys
import warnings

import yaml

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    import sre_parse

TEXTS_FOR_A_PATTERN = 400
CHARACTERS = "aAbBexZ019 \n.,:()-*'é"
CLASSES = {"DIGIT": r"\d", "SPACE": r"\s", "WORD": r"\w"}
chance = random.Random(1)


def is_in(char, kind, value):
    if kind == "CATEGORY":
        found = re.match(CLASSES[str(value).split("_")[-1]], char, re.ASCII)
        return bool(found) != ("_NOT_" in str(value))
    return value[0] <= ord(char) <= value[1] if kind == "RANGE" else ord(char) == value


def one_of(items):
    items = [(str(kind), value) for kind, value in items]
    if items[0][0] == "NEGATE":
        return chance.choice([c for c in CHARACTERS if not any(is_in(c, *i) for i in items[1:])])
    kind, value = chance.choice(items)
    if kind == "CATEGORY":
        return chance.choice([c for c in CHARACTERS if is_in(c, kind, value)])
    return chr(chance.randint(*value) if kind == "RANGE" else value)


def sample(pattern):
    return "".join(sample_part(str(kind), value) for kind, value in pattern)


def sample_part(kind, value):
    if kind == "LITERAL":
        return chr(value)
    if kind == "IN":
        return one_of(value)
    if kind == "BRANCH":
        return sample(chance.choice(value[1]))
    if kind == "SUBPATTERN":
        return sample(value[-1])
    if kind.endswith("REPEAT"):
        least, most, part = value
        return "".join(sample(part) for _ in range(chance.randint(least, min(most, least + 2))))
    return "" if kind == "AT" else chance.choice(CHARACTERS)


def for_python(pattern):
    """Spells RE2's own escapes as Python does. A class of letters becomes one of its letters."""
    for escape, letter in ((r"\pL", "e"), (r"\p{Ll}", "e"), (r"\p{Lu}", "Z")):
        pattern = pattern.replace(escape, letter)
    return re.sub(r"\\x\{(\w+)\}", lambda code: chr(int(code[1], 16)), pattern)


with open(sys.argv[1], encoding="utf-8") as file:
    patterns = yaml.safe_load(file)["patterns"]
parsed = [sre_parse.parse(for_python(pattern)) for pattern in patterns]
texts = [sample(pattern) for pattern in parsed for _ in range(TEXTS_FOR_A_PATTERN)]
print(json.dumps([chance.choice([text, text, text[:1].upper() + text[1:]]) for text in texts]))
