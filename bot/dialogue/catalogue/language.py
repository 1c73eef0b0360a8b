"""One language's `medicine.yaml`: its phrases for each concept, and how its names are inflected."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

import Stemmer
from pydantic import BeforeValidator, Field, field_validator

from bot.core.clinic.values import Section
from bot.core.errors import suggest
from bot.core.files import read_language_file
from bot.core.paths import LANGUAGES
from bot.dialogue.catalogue.medicine import OTHER, Concepts, medicine
from bot.dialogue.stemmers import StemmerName
from bot.dialogue.tokens import Token, clean, spellings, tokenize

Key = tuple[str, ...]
FILE = "medicine.yaml"
_SHORTEST_STEM = 3  # But for a word of three letters, which may lose one.
_SHORTEST_AFTER_A_PREFIX = 6


def _parted(value: Any) -> Any:
    return [part.strip() for part in value.split(",")] if isinstance(value, str) else value


Phrases = Annotated[tuple[str, ...], BeforeValidator(_parted)]


class MedicineFile(Section):
    stemmer: StemmerName = None
    suffixes: Phrases = ()
    stem_endings: dict[str, str] = Field(default_factory=dict)
    prefixes: Phrases = ()
    not_medical: Phrases = ()
    titles: Phrases = ()
    before_doctor: Phrases = ()
    before_branch: Phrases = ()
    besides: Phrases = ()
    branch: Phrases = ()
    latin: dict[str, str] = Field(default_factory=dict)
    alike: dict[str, str] = Field(default_factory=dict)
    cases: tuple[Phrases, ...] = ()
    endings: dict[str, Phrases] = Field(default_factory=dict)
    roots: dict[str, Phrases] = Field(default_factory=dict)
    words: dict[str, Phrases] = Field(default_factory=dict)

    @field_validator("words", "roots")
    @classmethod
    def _of_known_concepts(cls, words: dict[str, Any]) -> dict[str, Any]:
        known = medicine().concepts
        for concept in (concept for key in words for concept in key.split()):
            if concept not in known:
                raise ValueError(f'the bot does not know "{concept}". {suggest(concept, known)}')
        return words


class Language:
    def __init__(self, rules: MedicineFile) -> None:
        self.rules = rules
        self._stemmer = Stemmer.Stemmer(rules.stemmer, 0) if rules.stemmer else None
        self._suffixes = frozenset(rules.suffixes)
        self.stem = lru_cache(maxsize=20_000)(self._stem)
        self.titles, self.branch_words = _words(rules.titles), _words(rules.branch)
        self._whole: dict[Key, Concepts] = {}
        self._stemmed: dict[Key, Concepts] = {}
        self._bare: dict[Key, list[tuple[Key, Concepts]]] = {}  # Each with its diacritics.
        self.longest: dict[str, int] = {}  # The most words in a phrase, by its first bare stem.
        self.words: set[str] = set()
        self._not_medical = {spellings(word)[0] for word in rules.not_medical}
        self._beginnings: dict[str, Concepts] = {}
        for key, phrases in rules.words.items():
            concepts = frozenset(key.split())
            for phrase in phrases:
                if phrase.endswith("*"):
                    self._beginnings[spellings(phrase[:-1])[1]] = concepts
                else:
                    self._add(tokenize(clean(phrase)), concepts)
        self.by_its_parts = lru_cache(maxsize=20_000)(self._by_its_parts)
        self._latin = re.compile("|".join(sorted(rules.latin, key=len, reverse=True)))
        self._alike = str.maketrans(rules.alike)

    def _stem(self, word: str, shortest: int = _SHORTEST_STEM) -> str:
        """Suffixes come off until none is left, since a word's root may end like one."""
        if self._stemmer:
            return str(self._stemmer.stemWord(word))
        for cut in range(shortest, len(word)):
            if word[cut:] in self._suffixes:
                return self._stem(word[:cut], _SHORTEST_STEM + 1)
        for ending, usual in self.rules.stem_endings.items():
            if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM:
                return word.removesuffix(ending) + usual
        short = len(word) == shortest == _SHORTEST_STEM
        return word[:-1] if short and word[-1] in self._suffixes else word

    def _add(self, tokens: list[Token], concepts: Concepts) -> None:
        if not tokens:
            return
        self._whole.setdefault(tuple(token.key for token in tokens), concepts)
        stems = tuple(self.stem(token.key) for token in tokens)
        bare = tuple(self.stem(token.bare) for token in tokens)
        if not self._suffixes or len("".join(stems)) >= _SHORTEST_STEM:  # «Кто» is no «КТ».
            self._stemmed.setdefault(stems, concepts)
            self._bare.setdefault(bare, []).append((stems, concepts))
        if self._suffixes and len(tokens) == 1 and len(tokens[0].key) >= _SHORTEST_STEM:
            self._stemmed.setdefault((tokens[0].key,), concepts)  # «Прием» is the stem of «приема».
        for first in (bare[0], tokens[0].bare):
            self.longest[first] = max(len(bare), self.longest.get(first, 0))
        if OTHER not in concepts:
            self.words.update(token.bare for token in tokens)

    def phrase_at(self, words: Sequence[tuple[str, str]], at: int) -> tuple[int, Concepts]:
        """The length and meaning of the longest phrase that starts here. Words are `spellings`."""
        longest = self.longest.get(self.stem(words[at][1]), 0)
        for size in range(min(longest, len(words) - at), 0, -1):
            keys, bare = zip(*words[at : at + size], strict=True)
            if size == 1 and keys[0] in self._not_medical:
                return 0, frozenset()
            found = self._whole.get(keys) or self._stemmed.get(tuple(map(self.stem, keys)))
            if found := found or self._carelessly(keys, bare):
                return size, found
        concepts = self.by_its_parts(words[at][1])
        return int(bool(concepts)), concepts

    def _carelessly(self, keys: Key, bare: Key) -> Concepts | None:
        """Diacritics may be left out. Other ones make another word, but in a long phrase a slip."""
        for own, concepts in self._bare.get(tuple(map(self.stem, bare)), ()):
            typed = zip(keys, bare, own, strict=True)
            if len(keys) > 2 or all(key in (plain, listed) for key, plain, listed in typed):
                return concepts
        return None

    def _by_its_parts(self, word: str) -> Concepts:
        """The meaning of a word that only begins as a known one does, or has a prefix before it."""
        for size in range(len(word), _SHORTEST_STEM, -1):
            if found := self._beginnings.get(word[:size]):
                return found
        for prefix in self.rules.prefixes:
            rest = word.removeprefix(prefix)
            if rest != word and len(rest) >= _SHORTEST_AFTER_A_PREFIX:
                return self._stemmed.get((self.stem(rest),)) or self.by_its_parts(rest)
        return frozenset()

    def hints(self, word: str) -> set[str]:
        """What the learned roots in an unknown stem, and any known word at its end, point to."""
        roots, ends = self.rules.roots.items(), range(1, len(word) - _SHORTEST_AFTER_A_PREFIX)
        found = {c for key, parts in roots if any(p in word for p in parts) for c in key.split()}
        return found.union(*(self._stemmed.get((word[cut:],), ()) for cut in ends))

    def names_of(self, concepts: Sequence[str]) -> str:
        """Each by its first phrase, as a title. Empty if the language lacks one of them."""
        names = [next(iter(self.rules.words.get(concept, ())), "") for concept in concepts]
        text = ", ".join(names) if all(names) else ""
        return text[:1].upper() + text[1:]

    def from_latin(self, word: str) -> str:
        """The word in the language's own letters, if it has others."""
        latin = self.rules.latin
        return self._latin.sub(lambda found: latin[found[0]], word) if latin else word

    def sound(self, word: str) -> str:
        """The same for a word however it is carried from one alphabet to the other."""
        return self.from_latin(word).translate(self._alike)

    def inflections(self, name: str) -> Iterator[tuple[int, str]]:
        """A name's other forms, each with the index of its case."""
        endings = [ending for ending in self.rules.endings if name.endswith(ending)]
        if endings:
            ending = max(endings, key=len)
            for case, forms in enumerate(self.rules.endings[ending]):
                yield from ((case, name.removesuffix(ending) + form) for form in forms.split())

    def case_after(self, word: str) -> int | None:
        for case, words in enumerate(self.rules.cases):
            if self.from_latin(word) in words:
                return case
        return None


def load_language(code: str, folder: Path) -> Language:
    """A clinic's own folder that lacks the file takes the shipped one of its code, or none."""
    for path in (folder / FILE, LANGUAGES / code / FILE):
        if path.is_file():
            return _read(path, path.stat().st_mtime_ns)
    return Language(MedicineFile())


@lru_cache(maxsize=16)
def _read(path: Path, _version: int) -> Language:
    return Language(read_language_file(path, MedicineFile))


def _words(phrases: Sequence[str]) -> frozenset[str]:
    return frozenset(spellings(word)[1] for phrase in phrases for word in phrase.split())
