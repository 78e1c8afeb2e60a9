"""The kinds of copy and of look-alike that near_duplicates.py makes from real questions."""

import random
import re
import string
from collections.abc import Callable
from dataclasses import dataclass, field, replace

# Latin words of four letters or more, and runs of kanji or katakana.
WORD = re.compile(r"\b[A-Za-zÀ-ÖØ-öø-ÿ]{4,}\b|[一-鿿]{2,4}|[ァ-ー]{3,}")
CODE = re.compile(r"(?s)```.*?```|`[^`]+`")
NUMBER = re.compile(r"[0-9]+")


@dataclass(frozen=True)
class Item:
    stem: str
    options: tuple[str, ...]
    keys: frozenset[int]

    def content(self) -> tuple[str, list[str]]:
        return " ".join(self.stem.split()), sorted(self.options)


@dataclass(frozen=True)
class Phrases:
    lead_ins: list[str]
    generic_stems: list[str]
    negations: list[tuple[str, str]]  # A pattern, and what replaces it.


PHRASES = {
    "en": Phrases(
        ["Choose the best answer.", "Question 12:", "Think carefully:", "In your opinion,",
         "A student asks the following during a lesson.", "Based on what you have learned,"],
        ["Which of the following statements is true?", "Which of these is correct?"],
        [(r"\b(is|are|was|were|does|do|would|should|will)\b(?! not)", r"\1 NOT")]),
    "fr": Phrases(
        ["Cochez la bonne case.", "Question 12 :", "Selon le cours,", "À votre avis,"],
        ["Parmi les propositions suivantes, laquelle est exacte ?"],
        [(r"(?<!n')\best\b(?! pas)", "n'est pas"), (r"\bsont\b(?! pas)", "ne sont pas")]),
    "ja": Phrases(
        ["次の問いに答えなさい。", "第12問:", "よく考えてください。", "授業の内容によると、"],
        ["次のうち正しいものはどれか。"],
        [("正しい", "正しくない"), ("である", "ではない"), ("される", "されない"), ("する", "しない")]),
}


@dataclass
class Planter:
    rng: random.Random
    items: list[Item]
    phrases: Phrases
    used: set[tuple[str, ...]] = field(default_factory=set)

    def other(self, item: Item) -> Item:
        """A question with another stem and none of these options, if one can be found."""
        for _ in range(100):
            other = self.rng.choice(self.items)
            if other.stem != item.stem and not set(other.options) & set(item.options):
                break
        return other

    def is_new(self, item: Item) -> bool:
        """Two questions with the same options would be real copies once they share a stem."""
        options = sorted(option.lower() for option in item.options)
        parts = {tuple(options[:i] + options[i + 1:]) for i in range(len(options))}
        is_new = not parts & self.used
        self.used |= parts
        return is_new

    def shuffled(self, item: Item) -> Item:
        order = self.rng.sample(range(len(item.options)), len(item.options))
        return Item(item.stem, tuple(item.options[i] for i in order),
                    frozenset(order.index(key) for key in item.keys))

    def edit(self, item: Item, pattern: re.Pattern[str], change: Callable[[str], str],
             in_code: bool = False) -> list[Item]:
        """Changes one match in the stem."""
        code = [match.span() for match in CODE.finditer(item.stem)]
        matches = [match for match in pattern.finditer(item.stem)
                   if in_code == any(begin <= match.start() < end for begin, end in code)]
        if not matches:
            return []
        match = self.rng.choice(matches)
        stem = item.stem[:match.start()] + change(match[0]) + item.stem[match.end():]
        return [replace(item, stem=stem)]


Plant = Callable[[Planter, Item], list[Item]]


def outside_code(text: str, change: Callable[[str], str]) -> str:
    parts = re.split(r"(?s)(```.*?```|`[^`]+`)", text)
    return "".join(part if index % 2 else change(part) for index, part in enumerate(parts))


def letter_case(planter: Planter, item: Item) -> list[Item]:
    change = planter.rng.choice([str.lower, str.upper, str.title])
    return [Item(outside_code(item.stem, change),
                 tuple(outside_code(option, change) for option in item.options), item.keys)]


def punctuation(planter: Planter, item: Item) -> list[Item]:
    stem = outside_code(item.stem, lambda text: re.sub(r"[,.;:?](?=\s|$)|[\"'’“”、。?]", "", text))
    return [replace(item, stem=stem + planter.rng.choice(["", " ?", ":", "..."]))]


def misspell(rng: random.Random, word: str) -> str:
    at = rng.randrange(len(word) - 1)
    letter = rng.choice(string.ascii_lowercase if word[0] < "\u3000" else word)
    return word[:at] + rng.choice([
        word[at + 1:], word[at] + word[at:], letter + word[at + 1:],
        word[at + 1] + word[at] + word[at + 2:]])


def typo(planter: Planter, item: Item) -> list[Item]:
    return planter.edit(item, WORD, lambda word: misspell(planter.rng, word))


def typo_in_option(planter: Planter, item: Item) -> list[Item]:
    at = planter.rng.randrange(len(item.options))
    return [replace(item, options=item.options[:at] + (new.stem,) + item.options[at + 1:])
            for new in typo(planter, replace(item, stem=item.options[at]))]


def replaced_word(planter: Planter, item: Item) -> list[Item]:
    words: list[str] = WORD.findall(planter.other(item).stem)
    return planter.edit(item, WORD, lambda _: planter.rng.choice(words).lower()) if words else []


def transposed_words(planter: Planter, item: Item) -> list[Item]:
    pair = re.compile(r"\b[a-zà-ÿ]{2,} [a-zà-ÿ]{2,}\b")
    return planter.edit(item, pair, lambda words: " ".join(reversed(words.split())))


def lead_in(planter: Planter, item: Item) -> list[Item]:
    return [replace(item, stem=f"{planter.rng.choice(planter.phrases.lead_ins)} {item.stem}")]


def replaced_distractor(planter: Planter, item: Item) -> list[Item]:
    distractors = [i for i in range(len(item.options)) if i not in item.keys]
    if not distractors:
        return []
    options = list(item.options)
    options[planter.rng.choice(distractors)] = planter.rng.choice(planter.other(item).options)
    return [replace(item, options=tuple(options))]


def typo_and_distractor(planter: Planter, item: Item) -> list[Item]:
    return [new for one in typo(planter, item) for new in replaced_distractor(planter, one)]


def punctuation_and_key(planter: Planter, item: Item) -> list[Item]:
    keys = frozenset((key + 1) % len(item.options) for key in item.keys)
    return punctuation(planter, replace(item, keys=keys)) if keys != item.keys else []


def generic_stem(planter: Planter, item: Item) -> list[Item]:
    stem = planter.rng.choice(planter.phrases.generic_stems)
    is_real_copy = len(item.stem) < 2 * len(stem) or not planter.is_new(item)
    return [] if is_real_copy else [replace(item, stem=stem)]


def shared_options(planter: Planter, item: Item) -> list[Item]:
    return [replace(item, stem=planter.other(item).stem)]


def shared_passage(planter: Planter, item: Item) -> list[Item]:
    """Two questions after one passage. To make it hard, they share options and key too."""
    passage = " ".join(CODE.sub("", planter.other(item).stem) for _ in range(8))
    return [replace(item, stem=f"{passage}\n\n{planter.other(item).stem}") for _ in range(2)]


def other_number(planter: Planter, item: Item) -> list[Item]:
    return planter.edit(item, NUMBER, lambda digits: str(int(digits) + planter.rng.randint(1, 9)))


def other_code(planter: Planter, item: Item) -> list[Item]:
    """Changes a name in the question's code, or else makes two questions with a line of code."""
    name = re.compile(r"(?<![`\w])[a-z]{2,}|(?<=[^`]`)[a-z]{2,}")
    lines = planter.rng.sample(["a + b", "a - b", "min(a)", "max(a)", "a.sort", "a.Sort"], 2)
    layout = planter.rng.choice(["{} `{}`", "{}\n\n```\n{}\n```"])
    return (planter.edit(item, name, lambda word: word + "s", in_code=True)
            or [replace(item, stem=layout.format(item.stem, line)) for line in lines])


def negation(planter: Planter, item: Item) -> list[Item]:
    for pattern, negated in planter.phrases.negations:
        if re.search(pattern, item.stem):
            return planter.edit(item, re.compile(pattern), lambda s: re.sub(pattern, negated, s))
    return []


COPIES: dict[str, Plant] = {
    "letter case": letter_case, "punctuation": punctuation, "typo": typo,
    "typo in an option": typo_in_option, "replaced word": replaced_word,
    "transposed words": transposed_words, "lead-in": lead_in,
    "replaced distractor": replaced_distractor, "typo and distractor": typo_and_distractor,
    "punctuation and key": punctuation_and_key,
}
LOOK_ALIKES: dict[str, Plant] = {
    "generic stem": generic_stem, "shared options": shared_options,
    "shared passage": shared_passage, "other number": other_number, "other code": other_code,
    "negation": negation,
}
