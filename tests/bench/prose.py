"""Seeded text with the word frequencies, punctuation and markup of technical English."""

import itertools
import random

VOCABULARY_SIZE = 8000

# Most frequent first. Words that point at an exhibit are left out, as no question has one.
FUNCTION_WORDS = """
the of and to a in is that for it with as on by be are this from or an at not when which each can
has but its their more than if only into so one because between before after without while does
they will other must then these over same through during every may have was both most such under
""".split()
CONTENT_WORDS = """
model data node memory job cluster training network request value layer error time service batch
system driver user token storage process rate policy device queue container version input output
latency weight server traffic cache limit sample gradient scheduler partition throughput metric
resource workload accuracy configuration pipeline bandwidth checkpoint replica kernel vector test
runs uses reduces increases stores requires returns keeps reads writes starts fails allows changes
large small shared local default single lower higher new available stable remote parallel separate
GPU CPU API Linux Kubernetes Python 2 4 8 16 64 100 3.5 80% real-time read-only operator's
""".split()
NON_ASCII = "naïve café Schrödinger façade µs °C × ≥ → λ σ “warm” doesn’t résumé 模型".split()
INLINE_CODE = [
    "`nvidia-smi`", "`--gpus all`", "`kubectl get pods`", "`batch_size`", "`/etc/hosts`",
    "`NCCL_DEBUG=INFO`", "`fit(x, y)`", "`sinfo -R`", "`top_k`", "`git log -1`",
]

# The long tail is made of invented words, so that no dictionary is needed.
ONSETS = "b br c cl cr d dr f fl g gr h l m n p pl pr r s sp st t tr v w".split()
VOWELS = "a e i o u a e i ea ou".split()
CODAS = "b ct d g l m n nd nt p r rm rt s st t v".split()
ENDINGS = "s ed er ing al ic ive ity ion ment ate ize ly ance ator ency ation".split()


class Prose:
    """Draws words by Zipf's law: the one of rank r comes up in proportion to 1 / (r + 2)."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        words = dict.fromkeys(FUNCTION_WORDS + CONTENT_WORDS)
        while len(words) < VOCABULARY_SIZE:
            words["".join(rng.choice(part) for part in (ONSETS, VOWELS, CODAS, ENDINGS))] = None
        self._words = list(words)
        self._weights = list(itertools.accumulate(1 / (r + 3) for r in range(len(words))))

    def clause(self, shortest: int, longest: int) -> str:
        """Words with no capital or full stop."""
        rng = self._rng
        count = rng.randint(shortest, longest)
        words = rng.choices(self._words, cum_weights=self._weights, k=count)
        if rng.random() < 0.08:
            words[rng.randrange(count)] = rng.choice(INLINE_CODE)
        if rng.random() < 0.03:
            words[rng.randrange(count)] = rng.choice(NON_ASCII)
        if rng.random() < 0.04:
            index = rng.randrange(1, count)
            words[index] = rng.choice(["({})", '"{}"', "**{}**"]).format(words[index])
        return " ".join(words)

    def phrase(self, shortest: int, longest: int) -> str:
        """A clause that starts with a capital."""
        text = self.clause(shortest, longest)
        return text[0].upper() + text[1:] if text[0].isascii() else text

    def sentence(self) -> str:
        if self._rng.random() < 0.5:
            return self.phrase(8, 18) + "."
        joint = self._rng.choice([", ", ", ", ", and ", ", but ", ", so ", "; ", ": "])
        return f"{self.phrase(5, 10)}{joint}{self.clause(5, 10)}."

    def paragraph(self, fewest: int, most: int) -> str:
        return " ".join(self.sentence() for _ in range(self._rng.randint(fewest, most)))

    def question(self) -> str:
        opening = self._rng.choice(["Which", "What", "Why does", "How should", "When is"])
        return f"{opening} {self.clause(6, 12)}?"
