"""BM25 over the chunks, with headings counted more. An index never changes once it is built."""

import heapq
import math
import sys
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.dialogue.retrieval.chunks import Chunk
from bot.dialogue.retrieval.spelling import Speller
from bot.dialogue.retrieval.words import Language, Term, language_of, split

MAX_QUERY_WORDS = 60
MAX_QUERY_CHARS = 600

_CANDIDATES = 40
_K1, _B = 1.2, 0.5
_HEADING, _TOPIC = 3.0, 1.5  # How many mentions in the text one mention there is worth.
_OWN_WORD = 0.25  # The share of a match that a synonym does not earn.


class Match(NamedTuple):
    """How a chunk fits a question, each from 0 to 1."""

    bm25: float = 0  # As a share of the most that this question could score.
    covered: float = 0  # How much of the question the chunk mentions, rare words counting more.
    heading: float = 0  # How much of the heading the question mentions.
    pairs: float = 0  # How many of the question's words stand side by side in the chunk too.
    wording: float = 0  # How alike the question and the heading are, small words included.


class Question(NamedTuple):
    text: str  # For a model, which reads it better with its diacritics restored.
    terms: list[Term]
    stems: set[str]


class _Entry(NamedTuple):
    """What the index needs of one chunk, whatever the others are."""

    language: Language
    fields: list[list[str]]
    counts: dict[str, float]
    length: int
    heading: list[Term]
    wording: set[str]
    pairs: set[tuple[str, str]]


class Bm25:
    def __init__(
        self, chunks: Sequence[Chunk], languages: Sequence[Language], earlier: "Bm25 | None" = None
    ) -> None:
        """Chunks that were in the `earlier` index are not analysed again."""
        self.chunks = chunks
        self._languages = languages
        known = dict(zip(earlier.chunks, earlier._entries, strict=True)) if earlier else {}
        self._entries: list[_Entry] = [known.get(c) or _analyse(c, languages) for c in chunks]
        self._spellers = {
            own: Speller(own, (f for e in self._entries if e.language is own for f in e.fields))
            for own in languages
        }
        self._postings: dict[str, dict[int, float]] = {}
        average = sum(entry.length for entry in self._entries) / (len(chunks) or 1)
        for n, entry in enumerate(self._entries):
            damping = _K1 * (1 - _B + _B * entry.length / average)
            for key, frequency in entry.counts.items():
                self._postings.setdefault(key, {})[n] = frequency / (frequency + damping)

    def read(self, query: str) -> Question:
        query = query[:MAX_QUERY_CHARS]
        typed = split(query)[:MAX_QUERY_WORDS]
        language = language_of(typed, self._languages)
        words = self._spellers[language].respell(typed)
        restored = query.isascii() and not all(map(str.isascii, words))
        text = " ".join(words) if restored else query
        return Question(text, language.terms(words), set(map(language.stem, words)))

    def search(self, question: Question, paths: Container[str]) -> dict[Chunk, Match]:
        """The chunks of those pages that share most with the question."""
        terms = question.terms
        scores: defaultdict[int, float] = defaultdict(float)
        covered: defaultdict[int, float] = defaultdict(float)
        total = 0.0
        for term in {term.meanings or term.stems: term for term in terms}.values():
            total += (rarity := self._rarity(term))
            for n, strength in self._strengths(term).items():
                scores[n] += rarity * strength
                covered[n] += rarity
        keys = {key for term in terms for key in term.meanings or term.stems}
        pairs = _pairs(terms)
        allowed = (n for n in scores if self.chunks[n].path in paths)
        found = {}
        for n in heapq.nlargest(_CANDIDATES, allowed, key=scores.__getitem__):
            entry = self._entries[n]
            found[self.chunks[n]] = Match(
                scores[n] / total,
                covered[n] / total,
                self._share(entry.heading, keys),
                len(pairs & entry.pairs) / (len(pairs) + 1),
                len(question.stems & entry.wording) / len(question.stems | entry.wording),
            )
        return found

    def _strengths(self, term: Term) -> dict[int, float]:
        found: dict[int, float] = {}
        for key in term.meanings or term.stems:
            for n, strength in self._postings.get(key, {}).items():
                found[n] = max(strength, found.get(n, 0))
        own = [self._postings.get(stem, {}) for stem in term.stems]
        return {
            n: strength * (1 if all(n in posting for posting in own) else 1 - _OWN_WORD)
            for n, strength in found.items()
        }

    def _rarity(self, term: Term) -> float:
        """A word that the wiki lacks is the rarest, which is what makes the search abstain."""
        found = max(len(self._postings.get(key, ())) for key in term.meanings or term.stems)
        return math.log(1 + (len(self.chunks) - found + 0.5) / (found + 0.5))

    def _share(self, terms: list[Term], keys: set[str]) -> float:
        named = (term for term in terms if not keys.isdisjoint(term.meanings or term.stems))
        return sum(map(self._rarity, named)) / (sum(map(self._rarity, terms)) or 1)


def _analyse(chunk: Chunk, languages: Sequence[Language]) -> _Entry:
    fields = [list(map(sys.intern, split(x))) for x in (chunk.topic, chunk.heading, chunk.text)]
    language = language_of(fields[1] + fields[2], languages)
    topic, heading, text = map(language.terms, fields)
    return _Entry(
        language,
        fields,
        _count((topic, _TOPIC), (heading, _HEADING), (text, 1)),
        len(text) + 1,
        heading,
        set(map(language.stem, fields[1])),
        _pairs(topic) | _pairs(heading) | _pairs(text),
    )


def _count(*fields: tuple[Iterable[Term], float]) -> dict[str, float]:
    count: defaultdict[str, float] = defaultdict(float)
    for terms, weight in fields:
        for key, times in Counter(k for term in terms for k in term.stems + term.meanings).items():
            count[key] += weight * times
    return count


def _pairs(terms: Iterable[Term]) -> set[tuple[str, str]]:
    return set(pairwise((term.meanings or term.stems)[0] for term in terms))
