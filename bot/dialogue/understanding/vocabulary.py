"""What the corpus shows of each language's words: whose they are, and how they are really spelt.

The encoder knows "đặt lịch" and «записаться» far better than "dat lich" and "zapisatsya", so a
message typed without its diacritics, or in Latin letters, is respelt before it is read.
"""

import gzip
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import pairwise

import orjson

from bot.dialogue.encoder.shipped import WEIGHTS
from bot.dialogue.tokens import Token, spellings, tokenize
from bot.dialogue.understanding.telex import Telex

COUNTS = WEIGHTS / "words.json.gz"
_MARKED_SHARE = 0.3  # Of a language's words, for it to count as one that needs its diacritics.
_TYPED_MARKS = 0.25  # Of a message's words, for its writer to count as one who types them.
_RARE = 6  # As a count.
_UNSEEN = 0.02  # As a count.
# Letters of a word in which a slip is sought. A shorter one may be a name: Greta is not "great".
_SHORTEST, _LONGEST = 6, 24
_SILENT = str.maketrans("ыйэщё", "ииеше", "ьъ")  # What Latin letters do not tell apart.


def count_words(texts: Iterable[str]) -> dict[str, int]:
    """Words, and in a language that needs its diacritics, pairs of them."""
    lines = [[t.text.lower() for t in tokenize(text) if t.is_word] for text in texts]
    counts = Counter(word for line in lines for word in line)
    if _needs_marks(counts):
        counts.update(" ".join(pair) for line in lines for pair in pairwise(line))
    return dict(sorted(counts.items()))


def _needs_marks(counts: Mapping[str, int]) -> bool:
    marked = sum(n for word, n in counts.items() if len(set(spellings(word))) > 1)
    return marked > _MARKED_SHARE * sum(counts.values())


def _before_a_slip(word: str) -> Iterator[str]:
    """What the word would be, had one letter not been doubled or two swapped."""
    for at in range(1, len(word)):
        before, letter = word[at - 1], word[at]
        yield word[: at - 1] + (letter if letter == before else letter + before) + word[at + 1 :]


@cache
def shipped_counts() -> dict[str, dict[str, int]]:
    """By the code of each language that the reader was trained on."""
    return dict(orjson.loads(gzip.decompress(COUNTS.read_bytes())))


class Vocabulary:
    def __init__(self, counts: Mapping[str, int], latin: Mapping[str, str]) -> None:
        """`latin` gives the language's own letters for Latin ones, if it has another script."""
        self._counts, self._latin = counts, latin
        self._words = {word: n for word, n in counts.items() if " " not in word}
        self._total = sum(self._words.values()) or 1
        self._needs_marks = len(self._words) < len(counts)
        stray = 3 if self._total > 20_000 else 0  # Among a few examples, every word is rare.
        self._letters = {letter for word, n in self._words.items() if n > stray for letter in word}
        self._runs = re.compile("|".join(sorted(latin, key=len, reverse=True)))
        self.likelihood = lru_cache(maxsize=20_000)(self._likelihood)

    @cached_property
    def _forms(self) -> dict[str, list[str]]:
        """The words that each careless spelling can stand for, the commonest first."""
        forms: dict[str, list[str]] = {}
        for word in sorted(self._words, key=self._words.__getitem__, reverse=True):
            forms.setdefault(self._careless(word), []).append(word)
        return forms

    @cached_property
    def telex(self) -> Telex:
        return Telex(word for word, n in self._words.items() if n >= _RARE)

    def knows(self, word: str) -> bool:
        return self._count(word.lower()) > 0

    def is_common(self, word: str) -> bool:
        """Whether it is one of the small words that most messages have."""
        return self._count(word.lower()) > self._total / 250

    def is_rare(self, word: str) -> bool:
        return self._count(word.lower()) < _RARE

    def _likelihood(self, word: str) -> float:
        """The logarithm of how often this language's writers type the word."""
        count = self._count(word := word.lower())
        if self._latin and word.isascii():
            count /= 20
        elif not count and not self._letters.issuperset(word.replace("’", "")):
            count = -_UNSEEN * 0.999
        return math.log((count + _UNSEEN) / max(self._total, 20_000))

    def respelt(self, tokens: Sequence[Token]) -> list[str]:
        """Each word as a careful writer would have typed it. Letter case is kept."""
        typed = [token.text.lower() for token in tokens]
        words = [word for word in typed if word.isalpha()]
        plain = sum(map(str.isascii, words))
        if self._latin and 2 * plain > len(words):
            meant = [self._in_own_letters(word) if word[0].isalpha() else word for word in typed]
        elif self._needs_marks and len(words) - plain <= _TYPED_MARKS * len(words):
            meant = self._with_marks(typed)
        else:
            return [token.text for token in tokens]
        return [
            word.capitalize() if token.capital else word
            for token, word in zip(tokens, meant, strict=True)
        ]

    def without_slips(self, words: Sequence[str]) -> list[str]:
        """An unknown word gives way to a familiar one that is one slip of the finger from it.

        A capital after the first word is left alone, since it may be a name.
        """
        return [
            word if at and word[0].isupper() else self._meant(word) for at, word in enumerate(words)
        ]

    def _meant(self, word: str) -> str:
        typed = word.lower()
        drawn_out = typed.rstrip(typed[-1]) + typed[-1]  # «rồiii».
        if typed.isalpha() and self.is_rare(typed) and self.is_common(drawn_out):
            return word[: len(drawn_out)]
        if not (typed.isalpha() and _SHORTEST <= len(typed) <= _LONGEST) or self.knows(typed):
            return word
        best = max(_before_a_slip(typed), key=lambda one: self._words.get(one, 0))
        if self._words.get(best, 0) < _RARE:
            return word
        return best.capitalize() if word[0].isupper() else best

    def _count(self, word: str) -> float:
        if self._latin and word.isascii():
            word = self._in_own_letters(word)
        elif word.isascii() or "’" in word:
            return sum(self._words[form] for form in self._forms.get(self._careless(word), ()))
        return self._words.get(word, 0)

    def _careless(self, word: str) -> str:
        return word.translate(_SILENT) if self._latin else spellings(word)[1]

    def _in_own_letters(self, word: str) -> str:
        spelt = self._runs.sub(lambda run: self._latin[run[0]], word.replace("’", "'"))
        return self._forms.get(self._careless(spelt), [spelt])[0]

    def _with_marks(self, typed: list[str]) -> list[str]:
        """The likeliest run of words, by the counts of their pairs."""
        paths: list[tuple[float, str, object]] = [(0.0, "", None)]
        for word in typed:
            forms = self._forms.get(word, [word])[:6] if word.isascii() else [word]
            paths = [
                max(
                    ((path[0] + self._follows(path[1], form), form, path) for path in paths),
                    key=lambda path: path[0],
                )
                for form in forms
            ]
        meant, last = [], max(paths, key=lambda path: path[0])
        while isinstance(last[2], tuple):
            meant.append(last[1])
            last = last[2]
        return meant[::-1]

    def _follows(self, before: str, word: str) -> float:
        after = self._counts.get(f"{before} {word}", 0) / (self._words.get(before, 0) + 2)
        return math.log(0.8 * after + 0.2 * (self._words.get(word, 0) + 1) / self._total)
