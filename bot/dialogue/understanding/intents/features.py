"""What the classifier sees of a message: its stems, and a language's sets and signs."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from pathlib import Path

from pydantic import Field

from bot.dialogue.understanding.patterns import Found, Matcher, Speller, Words, bare
from bot.dialogue.understanding.word_files import WordFile, reading

MAX_WORDS = 120  # Of a longer message, the beginning and the end say what it asks for.
LONG = 14  # Words.
SIGN = "!"  # Before an intent, the feature that one of its signs is present.
_COURTESY = "@courtesy"
_VALUES = {"word": 0.5, "pair": 0.35, "set": 0.6, "sets": 0.25, "sign": 0.9}


class IntentFile(WordFile):
    courtesy: str = ""
    on_topic: list[str] = Field(default_factory=list)
    signs: dict[str, list[str]] = Field(default_factory=dict)


class Reader:
    """Turns the messages of one language into features."""

    def __init__(self, folder: Path, services: Sequence[str], doctors: Sequence[str]) -> None:
        with reading(folder / "intents.yaml", IntentFile) as file:
            self._stem = lru_cache(maxsize=4096)(file.stem_function())
            self._spellings = file.full_words()
            sets = {"service": "", "doctor": "", **file.words, "courtesy": file.courtesy}
            sets["service"] += self._inflected(services)
            sets["doctor"] += self._inflected(doctors)
            self._matcher = Matcher(sets)
            self._sets = {f"@{name}" for name in sets}
            self._on_topic = {f"@{name}" for name in file.on_topic}
            for intent, patterns in file.signs.items():
                for pattern in patterns:
                    self._matcher.add(intent, pattern)
        self._speller = Speller((), self._is_known)
        self._common: frozenset[str] = frozenset()

    def vocabulary(self, texts: Iterable[str]) -> tuple[list[str], list[str]]:
        """The words of the examples, and the stems that more than one example has."""
        each = [set(Words(text).respelt(self._spellings).bare) for text in texts]
        counts = Counter(stem for words in each for stem in set(map(self._stem, words)))
        return sorted(set().union(*each)), sorted(s for s, count in counts.items() if count > 1)

    def learn(self, words: Sequence[str], common: Sequence[str]) -> None:
        self._speller = Speller(words, self._is_known)
        self._common = frozenset(common)

    def read(self, text: str) -> dict[str, float]:
        words = Words(_shortened(text)).respelt(self._spellings)
        spelt = self._speller.mend(words.bare)
        found = self._matcher.find(words, spelt)
        if polite := _polite_positions(found, len(spelt)):
            found = {t: s for t, spans in found.items() if (s := _outside(spans, polite))}
        kept = [word for at, word in enumerate(spelt) if at not in polite]
        stems = ["#" if word[0].isdigit() else self._stem(word) for word in kept]
        sets = sorted(found.keys() & self._sets)

        # A long message must not outvote itself: it gets the same weight, spread thinner.
        thin = min(1.0, (8 / max(len(stems), 1)) ** 0.5)
        features = dict.fromkeys(stems, _VALUES["word"] * thin)
        pairs = map(" ".join, pairwise(["^", *stems, "$"]))
        features |= dict.fromkeys(pairs, _VALUES["pair"] * thin)
        features |= dict.fromkeys(sets, _VALUES["set"])
        features |= dict.fromkeys(map("".join, combinations(sets, 2)), _VALUES["sets"] * thin)
        strange = sum(not self._is_known(word) for word in kept)
        # "How much is it?" and "how much is a tractor?" have the same sign, in different company.
        if not self._on_topic.isdisjoint(sets):
            company = "<ours, long>" if len(kept) > LONG else "<ours>"
        else:
            company = "<foreign>" if strange or "@elsewhere" in sets else "<plain>"
        features[company] = _VALUES["set"]
        for intent, pattern in self._matcher.candidates(found):
            if SIGN + intent not in features and any(pattern.matches(found)):
                features[SIGN + intent] = _VALUES["sign"]
                features[company + intent] = _VALUES["set"]
        if len(kept) <= 2:  # Only its diacritics tell "hủy", cancel, from the name Huy.
            features[f"<{' '.join(words.typed)}>"] = _VALUES["sign"]
        features["<strange>"] = strange / max(len(kept), 1)
        features[f"<length {min(len(kept).bit_length(), 5)}>"] = _VALUES["set"]
        if not sets:
            features["<no set>"] = _VALUES["set"]
        if polite:
            features["<polite>"] = _VALUES["pair"]
        if "?" in text:
            features["<question>"] = _VALUES["sets"]
        return features

    def _is_known(self, word: str) -> bool:
        return self._stem(word) in self._common or self._matcher.knows(word) or word[0].isdigit()

    def _inflected(self, names: Iterable[str]) -> str:
        """A clinic's names as phrases that match in any case or number."""

        def loose(word: str) -> str:
            stem = self._stem(word)
            return f"{stem}*" if len(stem) > 4 and bare(word) == word else word

        return "".join(", " + " ".join(map(loose, Words(name).typed)) for name in names)


def _shortened(text: str) -> str:
    words = re.findall(r"\w+\W{0,3}", text) if len(text) > 2 * MAX_WORDS else []
    half = MAX_WORDS // 2
    return " ".join(words[:half] + words[-half:]) if len(words) > MAX_WORDS else text


def _polite_positions(found: Found, length: int) -> set[int]:
    """Where the greetings and thanks stand, unless they are all that the message has."""
    spans = found.get(_COURTESY, {}).items()
    positions = {at for start, end in spans for at in range(start, end)}
    return positions if len(positions) < length else set()


def _outside(spans: dict[int, int], positions: set[int]) -> dict[int, int]:
    return {s: e for s, e in spans.items() if s not in positions or e - 1 not in positions}
