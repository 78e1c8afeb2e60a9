"""Usage: plant_marker.py WORD COUNT FOLDER SAMPLE...

Writes copies of each sample to FOLDER/N-NAME, each with the word planted in one place. The places
are drawn with a fixed seed from all that keep the file well-formed.
"""

import pathlib
import random
import re
import sys
import zipfile


def places(pattern, text, planted):
    return [(found.end(), planted) for found in re.finditer(pattern, text)]


def in_xml(text, word):
    # Before a word of a text, and not within a tag, even an escaped one.
    blank = re.sub(r"<!\[CDATA\[|<[^>]*>|&lt;.*?&gt;|&\w+;", lambda tag: "<" * len(tag[0]), text)
    return places(r"[< ](?=\w)", blank, word + " ")


def in_json(text, word):
    values = [found for found in re.finditer(r'"(?:[^"\\]|\\.)*"(\s*:)?', text) if not found[1]]
    return [(found.end() - 1, " " + word) for found in values] + places(
        r'\{(?=\s*")', text, f'"extra": "{word}", '
    )


def in_lines(text, word):
    return (
        places(r"(?m)^", text, word + "\n")
        + places(r"(?m)^$", text, f"\n{word}\n")
        + places(r"(?m)$", text, " " + word)
        + places(r"(?m)[ ,]|^", text, word + " ")
    )


def plantings(name, text, word):
    kind = pathlib.PurePath(name).suffix
    if kind == ".xml":
        return in_xml(text, word)
    if kind in (".json", ".jsonl"):
        return in_json(text, word)
    cells = places(r"(?m)$", text, "," + word) if kind == ".csv" else []
    # The name of an attribute is no text.
    tags = [found.span() for found in re.finditer(r"</?[a-z]+ [^<>\n]*>", text)]
    return [
        (at, planted)
        for at, planted in in_lines(text, word) + cells
        if not any(start < at < end for start, end in tags)
    ]


def parts_of(sample):
    if not zipfile.is_zipfile(sample):
        return {sample.name: sample.read_bytes()}
    with zipfile.ZipFile(sample) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def is_shown(sample, name):
    return name == sample.name or re.search(r"(document|sharedStrings|sheet\d+)\.xml$", name)


def is_bookkeeping(parts, name, at):
    """Whether the place is in a drop-down list or a row's memory, where nobody types."""
    if b"qbank_lists" not in parts.get("xl/workbook.xml", b""):
        return False
    text = parts[name].decode()
    if not name.endswith("sharedStrings.xml"):
        return text[:at].endswith("<formula1>")
    used = f"<v>{text.count('<si>', 0, at) - 1}</v>".encode()
    return text.startswith("m1-", at) or used not in parts["xl/worksheets/sheet1.xml"]


def main():
    word, count, folder, *samples = sys.argv[1:]
    pathlib.Path(folder).mkdir()
    for sample in map(pathlib.Path, samples):
        parts = parts_of(sample)
        choices = [
            (name, at, planted)
            for name in parts
            if is_shown(sample, name)
            for at, planted in plantings(name, parts[name].decode(), word)
            # A workbook's numbers point into its list of texts.
            if not parts[name].decode()[:at].endswith("<v>") and not is_bookkeeping(parts, name, at)
        ]
        chosen = random.Random(1).sample(choices, min(int(count), len(choices)))
        for number, (name, at, planted) in enumerate(chosen):
            text = parts[name].decode()
            changed = (text[:at] + planted + text[at:]).encode()
            copy = pathlib.Path(folder, f"{number}-{sample.name}")
            if name == sample.name:
                copy.write_bytes(changed)
                continue
            with zipfile.ZipFile(copy, "w") as archive:
                for part, data in {**parts, name: changed}.items():
                    archive.writestr(part, data)


main()
