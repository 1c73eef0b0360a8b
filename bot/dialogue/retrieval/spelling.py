"""Respelling a question in the wiki's words: missing diacritics are restored and typos mended."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.dialogue.retrieval.words import Language, bare

# A shorter word is one letter from too many others, so it is mended only to complete a known pair.
_SAFE_LENGTH = 6


class Speller:
    def __init__(self, language: Language, texts: Iterable[Sequence[str]]) -> None:
        self._language = language
        self._counts: Counter[str] = Counter()
        self._pairs: set[tuple[str, str]] = set()
        for words in (*texts, *language.phrases):
            self._counts.update(words)
            self._pairs.update(pairwise(words))
        self._stems = {language.stem(word) for word in self._counts}
        self._spellings: defaultdict[str, list[str]] = defaultdict(list)
        for word in self._counts:
            self._spellings[bare(word)].append(word)
        self._by_initial: defaultdict[str, list[str]] = defaultdict(list)
        for word in self._spellings:
            self._by_initial[word[:1]].append(word)

    def respell(self, words: Sequence[str]) -> list[str]:
        """The likeliest reading, where two words that stand together in the wiki count most."""
        accented = sum(word != bare(word) for word in words) * 3 > len(words)
        best: dict[str, tuple[float, list[str]]] = {"": (0, [])}
        for word in words:
            best = {
                option: max(
                    (score + prior + ((last, option) in self._pairs), [*reading, option])
                    for last, (score, reading) in best.items()
                )
                for option, prior in self._options(word, accented).items()
            }
        return max(best.values())[1]

    def _options(self, word: str, accented: bool) -> dict[str, float]:
        """What the word may stand for. One with a negative score wins only as part of a pair."""
        plain = bare(word)
        spellings = self._spellings.get(plain, [])
        if spellings and word == plain and not accented:
            return {option: self._commonness(option) for option in spellings}
        if self._language.stem(word) in self._stems or len(word) < 3 or not word.isalpha():
            return {word: 0}
        if word != plain and len(word) < _SAFE_LENGTH:
            return {word: 0}  # Its diacritics were chosen: "mắt" (eye) is no slip for "mất" (lose).
        near = process.extract(
            plain,
            self._by_initial.get(plain[:1], []),
            scorer=OSA.distance,
            score_cutoff=1 if len(word) < 10 else 2,
            limit=8,
        )
        doubt = 0 if len(word) >= _SAFE_LENGTH else -0.7
        return {word: 0} | {
            option: doubt + self._commonness(option) / (1 + distance)
            for found, distance, _ in near
            for option in self._spellings[found]
        }

    def _commonness(self, word: str) -> float:
        count = self._counts[word]
        return 0.3 if word in self._language.stop_words else 0.2 * count / (count + 5)
