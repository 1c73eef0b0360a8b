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


def _parted(value: Any) -> Any:
    return [part.strip() for part in value.split(",")] if isinstance(value, str) else value


Phrases = Annotated[tuple[str, ...], BeforeValidator(_parted)]


class MedicineFile(Section):
    stemmer: StemmerName = None
    suffixes: Phrases = ()
    titles: Phrases = ()
    before_doctor: Phrases = ()
    before_branch: Phrases = ()
    besides: Phrases = ()
    branch: Phrases = ()
    latin: dict[str, str] = Field(default_factory=dict)
    alike: dict[str, str] = Field(default_factory=dict)
    cases: tuple[Phrases, ...] = ()
    endings: dict[str, Phrases] = Field(default_factory=dict)
    words: dict[str, Phrases] = Field(default_factory=dict)

    @field_validator("words")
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
        self._bare: dict[Key, Concepts] = {}
        self.longest: dict[str, int] = {}  # The most words in a phrase, by its first bare stem.
        self.words: set[str] = set()
        for key, phrases in rules.words.items():
            for phrase in phrases:
                self._add(tokenize(clean(phrase)), frozenset(key.split()))
        self._latin = re.compile("|".join(sorted(rules.latin, key=len, reverse=True)))
        self._alike = str.maketrans(rules.alike)

    def _stem(self, word: str) -> str:
        """Suffixes come off until none is left, since a word's root may end like one."""
        if self._stemmer:
            return str(self._stemmer.stemWord(word))
        for cut in range(_SHORTEST_STEM, len(word)):
            if word[cut:] in self._suffixes:
                return self.stem(word[:cut])
        return word[:-1] if len(word) == _SHORTEST_STEM and word[-1] in self._suffixes else word

    def _add(self, tokens: list[Token], concepts: Concepts) -> None:
        if not tokens:
            return
        self._whole.setdefault(tuple(token.key for token in tokens), concepts)
        self._stemmed.setdefault(tuple(self.stem(token.key) for token in tokens), concepts)
        bare = tuple(self.stem(token.bare) for token in tokens)
        self._bare.setdefault(bare, concepts)
        self.longest[bare[0]] = max(len(bare), self.longest.get(bare[0], 0))
        if OTHER not in concepts:
            self.words.update(token.bare for token in tokens)

    def phrase_at(self, words: Sequence[tuple[str, str]], at: int) -> tuple[int, Concepts]:
        """The length and meaning of the longest phrase that starts here. Words are `spellings`."""
        longest = self.longest.get(self.stem(words[at][1]), 0)
        for size in range(min(longest, len(words) - at), 0, -1):
            keys, bare = zip(*words[at : at + size], strict=True)
            found = self._whole.get(keys) or self._stemmed.get(tuple(map(self.stem, keys)))
            # One syllable with other accents is another word, but in a phrase it is a slip.
            if not found and (size > 1 or keys == bare):
                found = self._bare.get(tuple(map(self.stem, bare)))
            if found:
                return size, found
        return 0, frozenset()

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
