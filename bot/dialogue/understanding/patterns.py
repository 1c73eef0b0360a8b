"""The notation of `intents.yaml` and `red_flags.yaml`, and its matcher.

Matching takes time in proportion to the message. A word typed without diacritics matches the word
that has them, but a word typed with other diacritics is another word.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import permutations, product

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from bot.core.errors import suggest

Span = tuple[int, int]  # Word positions; the end is exclusive.
Found = dict[str, dict[int, int]]  # By term: where each occurrence starts, and where it ends.

NEAR = 4  # Words that may stand between the two sides of a `+`.
_SHORTEST_TYPO = 5
_STEM = 2  # The fewest letters before a `*`.
_TOKEN = re.compile(r"[^\W\d_]+|\d+(?:[.,]\d+)?|[.!?;\n]+|[,:()—–]")
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")
_UNSEEN = re.compile("['’‘`ʼ\u00ad\u200b-\u200d\u2060\ufeff\u0300-\u036f]")
_LATIN = [*range(0xE0, 0x250), *range(0x1E00, 0x1F00)]
_BARE = {code: unicodedata.normalize("NFD", chr(code))[0] for code in _LATIN} | {ord("đ"): "d"}


def bare(text: str) -> str:
    """Lower-case text without the diacritics of its Latin letters."""
    return text if text.isascii() else text.translate(_BARE)


_bare_word = lru_cache(maxsize=8192)(bare)


@lru_cache(maxsize=4096)
def _marks(word: str) -> list[str]:
    # Writers differ on which vowel carries the tone, and often swap the hook and the tilde.
    return sorted(unicodedata.normalize("NFD", word).replace("\u0303", "\u0309"))


class Words:
    """A message as lower-case words, each with the number of its clause and of its sentence."""

    __slots__ = ("accented", "bare", "clause", "sentence", "typed")

    def __init__(self, text: str) -> None:
        text = _UNSEEN.sub("", unicodedata.normalize("NFC", text.lower())).replace("ё", "е")
        self.typed: list[str] = []
        self.clause: list[int] = []
        self.sentence: list[int] = []
        clause = sentence = 0
        for token in _TOKEN.findall(_STRETCHED.sub(r"\1", text)):
            if token[0].isalnum():
                self.typed.append(token)
                self.clause.append(clause)
                self.sentence.append(sentence)
            else:
                clause += 1
                sentence += token[0] in ".!?;\n"
        self.bare = self.typed if text.isascii() else list(map(_bare_word, self.typed))
        self.accented = 3 * sum(map(str.__ne__, self.typed, self.bare)) > len(self.typed)

    def respelt(self, spellings: Mapping[str, str]) -> "Words":
        if spellings.keys().isdisjoint(self.typed):
            return self
        words = copy(self)
        words.typed = [spellings.get(word, word) for word in self.typed]
        words.bare = list(map(_bare_word, words.typed))
        return words


class Speller:
    """Mends one slip of the finger in a word of five letters or more."""

    MOST = 40  # Unknown words looked up in one message.

    def __init__(
        self, words: Sequence[str], is_known: Callable[[str], bool], leave: Sequence[str] = ()
    ) -> None:
        self._words, self._is_known = {*words, *leave}, is_known
        self._meant = lru_cache(maxsize=8192)(self._look_up)
        self._by_length: dict[int, list[str]] = {}
        for word in words:
            for length in (
                range(len(word) - 1, len(word) + 2) if len(word) >= _SHORTEST_TYPO else ()
            ):
                self._by_length.setdefault(length, []).append(word)

    def mend(self, words: Sequence[str]) -> list[str]:
        mended: dict[str, str] = {}
        for word in words:
            if len(word) >= _SHORTEST_TYPO and (meant := self._meant(word)):
                mended[word] = meant
                if len(mended) == self.MOST:
                    break
        return list(map(mended.get, words, words))

    def _look_up(self, word: str) -> str | None:
        """None for a word that needs no search."""
        near = self._by_length.get(len(word))
        if not near or word in self._words or self._is_known(word):
            return None
        best = extractOne(word, near, scorer=OSA.distance, score_cutoff=1)
        return best[0] if best else word


@dataclass(frozen=True, slots=True)
class Pattern:
    """Terms in order, with the most words that may stand before each but the first."""

    terms: tuple[str, ...]
    gaps: tuple[int, ...]

    def matches(self, found: Found) -> Iterator[list[Span]]:
        for span in found[self.terms[0]].items():
            if spans := self._extend([span], found):
                yield spans

    def _extend(self, spans: list[Span], found: Found) -> list[Span] | None:
        if len(spans) == len(self.terms):
            return spans
        ends, end = found[self.terms[len(spans)]], spans[-1][1]
        for start in range(end, end + self.gaps[len(spans) - 1] + 1):
            if start in ends and (whole := self._extend([*spans, (start, ends[start])], found)):
                return whole
        return None


@dataclass(slots=True)
class _Node:
    following: dict[str, "_Node"] = field(default_factory=dict)
    # The terms of the phrases that end here, by their spelling, if diacritics can tell them apart.
    terms: dict[str, list[str]] = field(default_factory=dict)


class Matcher:
    """Named sets of phrases, and labelled patterns over them. Mistakes raise ValueError."""

    def __init__(self, sets: Mapping[str, str]) -> None:
        self._root = _Node()
        self._keys: set[str] = set()
        self._stems: dict[str, list[str]] = {}
        self._endings: tuple[str, ...] = ()
        self._phrases: dict[str, list[str]] = {}
        self._patterns: dict[str, list[tuple[str, frozenset[str], Pattern]]] = {}
        self._keys_of = lru_cache(maxsize=4096)(self._look_up)
        self._marked = any(bare(phrases) != phrases for phrases in sets.values())
        for name, phrases in sets.items():
            self._define(f"@{name}", split(phrases))

    def add(self, label: str, pattern: str) -> None:
        for sides in permutations(pattern.split(" + ")):
            terms: list[str] = []
            gaps: list[int] = []
            for part in f" ~{NEAR} ".join(sides).split():
                if part[0] == "~" and part[1:].isdecimal() and gaps:
                    gaps[-1] = int(part[1:])
                    continue
                if part not in self._phrases:
                    self._define(part, [part])
                terms.append(part)
                gaps.append(0)
            entry = (label, frozenset(terms), Pattern(tuple(terms), tuple(gaps)))
            self._patterns.setdefault(terms[0], []).append(entry)

    def knows(self, word: str) -> bool:
        return bool(self._keys_of(word))

    def find(self, words: Words, spelt: Sequence[str]) -> Found:
        """Every term in the message, whose bare words `spelt` gives with their typos mended."""
        found: Found = {}
        growing: list[tuple[int, _Node]] = []
        for at, keys in enumerate(map(self._keys_of, spelt)):
            if not keys:
                growing = []
                continue
            begun = growing if growing and words.clause[at - 1] == words.clause[at] else []
            begun.append((at, self._root))
            growing = []
            for start, before in begun:
                for key in keys:
                    if node := before.following.get(key):
                        growing.append((start, node))
                        for spelling, terms in node.terms.items():
                            if spelling in ("", words.typed[at]) or _spelt_as(
                                spelling, words, start
                            ):
                                for term in terms:
                                    found.setdefault(term, {})[start] = at + 1
        return found

    def candidates(self, found: Found) -> Iterator[tuple[str, Pattern]]:
        """The patterns all of whose terms were found, with their labels."""
        present = set(found)
        for term in found:
            for label, terms, pattern in self._patterns.get(term, ()):
                if terms <= present:
                    yield label, pattern

    def _define(self, term: str, phrases: Iterable[str]) -> None:
        self._phrases[term] = [plain for phrase in phrases for plain in self._expand(phrase)]
        for phrase in self._phrases[term]:
            node, keys = self._root, bare(phrase.replace("=", ""))
            for key in keys.split():
                if key not in self._keys:
                    self._keys.add(key)
                    if key[0] == "*":
                        self._endings += (key[1:],)
                    elif key[-1] == "*":
                        self._stems.setdefault(key[:_STEM], []).append(key[:-1])
                node = node.following.get(key) or node.following.setdefault(key, _Node())
            node.terms.setdefault(phrase if self._marked or keys != phrase else "", []).append(term)

    def _expand(self, phrase: str) -> Iterator[str]:
        choices = []
        for part in unicodedata.normalize("NFC", phrase.lower()).replace("ё", "е").split():
            options = []
            for option in part.replace("'", "").split("|"):
                if option.startswith("@") and option not in self._phrases:
                    named = (name for name in self._phrases if re.fullmatch(r"@\w+", name))
                    raise ValueError(f'"{option}" is not defined above. {suggest(option, named)}')
                options += (
                    self._phrases[option] if option[:1] == "@" else [option.replace("_", " ")]
                )
            choices.append(options)
        return (" ".join(words) for words in product(*choices))

    def _look_up(self, word: str) -> list[str]:
        keys = [f"{stem}*" for stem in self._stems.get(word[:_STEM], ()) if word.startswith(stem)]
        if word.endswith(self._endings):
            keys += [f"*{ending}" for ending in self._endings if word.endswith(ending)]
        if word[0].isdigit():
            keys.append("#")
        return [*keys, word] if word in self._keys else keys


def split(phrases: str) -> list[str]:
    return [phrase.strip() for phrase in phrases.split(",") if phrase.strip()]


def _spelt_as(spelling: str, words: Words, start: int) -> bool:
    wanted = spelling.replace("=", "").split()
    # Among words with diacritics, a lone word without them is meant as it stands.
    exact = "=" in spelling or (words.accented and len(wanted) == 1)
    for at, word in enumerate(wanted, start):
        typed = words.typed[at]
        if typed == word or (typed == words.bare[at] and not exact):
            continue
        if word.isalnum() and _marks(typed) != _marks(word):
            return False
    return True
