"""Finds the commits that mended a question, in a bank kept as Markdown task lists.

Questions are read here and not by qimport, so that every release is tried on the same fixes.
"""

import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

KEY, TYPO, DAMAGE, REWORDING = KINDS = ("Key moved", "Typo", "Damaged text", "Other rewording")
FEW = 3  # A commit that changes more questions is a sweep, not a fix.

TRANSLATION = re.compile(r"(?i)[-_.][a-z]{2}(-?br)?\.md$")
MODIFIED = re.compile(r"(?m)^:\d+ \d+ (\w+) (\w+) M\t(.*)$")
HEADING = re.compile(r"\n(?= *#{3,6} | *#* ?Q\.?\d)")
NUMBER = re.compile(r"^[#\s]*(Q[ .]*\d*|\d+)\b")
BOX = re.compile(r"(?m)^[ \t]*[-*]?[ \t]*\\?\[ *([xX]?) *\\?\](?!\()")
# The last option is its paragraph, or the listing under a box that has at most a label.
LAST_OPTION = re.compile(r"(?s)\W*?\w?\W*?```.*?```|.*?(?=\n\s*\n|\n\s*[\[*]|$)")
PICTURE = re.compile(r"!\[[^\]]*\]\([^)]*\)|<img[^>]*>")
MARKUP = re.compile(r"(?im)```[\w+#-]*\s*$|\[\W*(ref|source|expla)[^\]]*(?=\]\()|\]\([^)]*\)"
                    r"|https?://\S+|&\w+;|</?(br|b|i|code|pre) ?/?>|^ *\d[.)] ")
LABEL = re.compile(r"(?m)^[ *]*[A-F]([.:)]|[ *\r]*$)")
WORD = re.compile(r"[^\W_]+")

Words = tuple[str, ...]
Edit = tuple[Words, Words]


@dataclass(frozen=True)
class Question:
    """What is left without case, punctuation, markup and addresses."""
    stem: Words
    options: tuple[Words, ...]
    keys: frozenset[int]
    explanation: Words

    def asked(self) -> Words:
        return sum(self.options, self.stem)


@dataclass(frozen=True)
class Version:
    blob: str
    line: int
    text: str
    question: Question


@dataclass(frozen=True)
class Fix:
    kind: str
    file: str
    commit: str
    before: Version
    after: Version
    edits: list[Edit]


def git(clone: Path, *arguments: str) -> str:
    return subprocess.check_output(["git", "-C", clone, *arguments]).decode(errors="replace")


def is_original(file: str) -> bool:
    return file.endswith(".md") and "/" in file and file[0] != "." and not TRANSLATION.search(file)


def words(text: str) -> Words:
    bare = LABEL.sub(" ", MARKUP.sub(" ", PICTURE.sub(" PICTURE ", text)))
    return tuple(WORD.findall(bare.lower()))


def read_question(text: str) -> Question | None:
    stem, *rest = BOX.split(text)
    marks, options = rest[::2], rest[1::2]
    if not options or not (last := LAST_OPTION.match(options[-1])):
        return None
    return Question(words(NUMBER.sub("", stem)),
                    tuple(words(option) for option in [*options[:-1], last[0]]),
                    frozenset(index for index, mark in enumerate(marks) if mark),
                    words(options[-1][last.end():]))


def edits_between(old: Words, new: Words) -> list[Edit]:
    """Each with what it replaces. A doubled word that goes is shown with its twin."""
    edits = []
    for tag, begin, end, new_begin, new_end in SequenceMatcher(None, old, new, False).get_opcodes():
        gone = old[begin:end]
        if tag == "delete" and gone in (old[begin - 1:begin], old[end:end + 1]):
            edits.append((gone * 2, gone))
        elif tag != "equal":
            edits.append((gone, new[new_begin:new_end]))
    return edits


def is_slip(edit: Edit) -> bool:
    """A doubled word, a space, or a letter or two in a word of some length."""
    old, new = map("".join, edit)
    if not (old.isalpha() and new.isalpha()):
        return False
    if old == new or edit[0] == edit[1] * 2:
        return True
    if len(edit[0]) != len(edit[1]):
        return False
    return all(sorted(a) == sorted(b) or SequenceMatcher(None, a, b).ratio() >= 0.75
               for a, b in zip(*edit))


def key_moved(old: Question, new: Question) -> bool:
    """Not when the key only kept to its text as the options were added to or reordered."""
    old_keys, new_keys = (sorted(one.options[key] for key in one.keys) for one in (old, new))
    if old.options == new.options:
        return old.keys != new.keys
    if old_keys == new_keys:
        return False
    was_distractor = set(new_keys) & (set(old.options) - set(old_keys))
    return bool(was_distractor) or old.keys != new.keys


def was_damaged(old: Question, new: Question) -> bool:
    """An option was missing, spare or repeated, or a text lacked its end or had a stray one."""
    if len(old.options) != len(new.options) or len(set(old.options)) < len(set(new.options)):
        return True
    pairs = (sorted(map("".join, pair), key=len)
             for pair in zip((old.stem, *old.options), (new.stem, *new.options)))
    return any(long.startswith(short) and len(long) > len(short) + 3 for short, long in pairs)


def asks_differently(old: Question, new: Question) -> bool:
    """Not when options were only reordered or added to a full set, or only the layout changed."""
    if old.stem == new.stem and sorted(old.options) == sorted(new.options):
        return False
    if old.stem == new.stem and len(old.options) >= 4 and set(old.options) < set(new.options):
        return len(old.options) == len(new.options)
    return (old.asked() != new.asked()
            and old.asked() + old.explanation != new.asked() + new.explanation)


def classify(old: Question, new: Question) -> tuple[str, list[Edit]] | None:
    edits = edits_between(old.asked(), new.asked())
    if not old.keys and new.keys:
        return None  # To answer a question is to add to it.
    if key_moved(old, new):
        return KEY, edits
    if not asks_differently(old, new):
        edits = edits_between(old.explanation, new.explanation)
        return (TYPO, edits) if edits and all(map(is_slip, edits)) else None
    if all(map(is_slip, edits)):
        return TYPO, edits
    return DAMAGE if was_damaged(old, new) else REWORDING, edits


def questions_not_in(blob: str, texts: list[str], others: list[str]) -> dict[Question, Version]:
    found, line, unchanged = {}, 1, set(others)
    for text in texts:
        if text not in unchanged and (question := read_question(text)):
            found[question] = Version(blob, line, text, question)
        line += text.count("\n") + 1
    return found


def changed_questions(clone: Path, old_blob: str, new_blob: str) -> list[tuple[Version, Version]]:
    old_texts, new_texts = (HEADING.split(git(clone, "cat-file", "blob", blob))
                            for blob in (old_blob, new_blob))
    before = questions_not_in(old_blob, old_texts, new_texts)
    after = questions_not_in(new_blob, new_texts, old_texts)
    gone = [question for question in before if question not in after]
    come = [question for question in after if question not in before]
    pairs = []
    for old in gone if come and len(gone) <= FEW else []:
        likeness = [SequenceMatcher(None, old.asked(), new.asked(), False).ratio() for new in come]
        if max(likeness) >= 0.6:
            pairs.append((before[old], after[come[likeness.index(max(likeness))]]))
    return pairs


def edited_files(clone: Path) -> Iterator[tuple[str, str, str, str]]:
    """The commit, the file and its two blobs, oldest first, of commits that edit one original."""
    log = git(clone, "-c", "core.quotePath=false", "log", "--reverse", "--no-merges", "--raw",
              "--no-abbrev", "--no-renames", "--format=%x00%H")
    for entry in log.split("\0")[1:]:
        edited = [one for one in MODIFIED.findall(entry) if is_original(one[2])]
        if len(edited) == 1:
            old_blob, new_blob, file = edited[0]
            yield entry.split()[0], file, old_blob, new_blob


def mine(clone: Path) -> list[Fix]:
    """A fix that several branches made counts once."""
    fixes: dict[tuple[Words, frozenset[int], str], Fix] = {}
    for commit, file, old_blob, new_blob in edited_files(clone):
        for before, after in changed_questions(clone, old_blob, new_blob):
            old, new = before.question, after.question
            if found := classify(old, new):
                kind, edits = found
                fixes.setdefault((old.asked(), old.keys, kind),
                                 Fix(kind, file, commit, before, after, edits))
    return list(fixes.values())
