"""Turning text into search terms, by the rules in each language's `search.yaml`."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import Stemmer

from bot.core.clinic.values import Section, Words
from bot.core.files import read_language_file
from bot.core.paths import language_file
from bot.dialogue.stemmers import StemmerName
from bot.dialogue.tokens import clean, tokenize

_PLAIN = str.maketrans("ё", "е", "'’`ʼ")
_BARE = {ord("đ"): "d"} | dict.fromkeys(range(0x300, 0x370))


class SearchFile(Section):
    stemmer: StemmerName = None
    """A Snowball stemmer's name, for a language whose words take endings."""
    stop_words: Words = ()
    """Words and phrases that say nothing about a question's subject."""
    synonyms: dict[str, Words] = {}  # noqa: RUF012
    """Ways to say one thing. Languages that use the same key find each other's pages."""


class Term(NamedTuple):
    """A word, or a phrase that means one thing."""

    stems: tuple[str, ...]
    meanings: tuple[str, ...]  # Its synonym groups, marked so that no stem equals one.


def split(text: str) -> list[str]:
    tokens = tokenize(clean(unicodedata.normalize("NFKC", text)))
    return [token.text.casefold().translate(_PLAIN) for token in tokens if token.text[0].isalnum()]


@lru_cache(maxsize=20_000)
def bare(word: str) -> str:
    """The word as it is typed without diacritics."""
    return unicodedata.normalize("NFD", word).translate(_BARE)


class Language:
    def __init__(self, rules: SearchFile) -> None:
        self._stemmer = Stemmer.Stemmer(rules.stemmer, 0) if rules.stemmer else None
        self.stem = lru_cache(maxsize=20_000)(self._stem)
        stops = [tuple(split(phrase)) for phrase in rules.stop_words]
        self.stop_words = {phrase[0] for phrase in stops if len(phrase) == 1}
        self.phrases = list(stops)
        self._meanings: dict[tuple[str, ...], tuple[str, ...]] = {
            tuple(map(self.stem, phrase)): () for phrase in stops if len(phrase) > 1
        }
        for name, group in rules.synonyms.items():
            for phrase in map(split, group):
                self.phrases.append(tuple(phrase))
                stems = tuple(map(self.stem, phrase))
                if f"={name}" not in (known := self._meanings.get(stems, ())):
                    self._meanings[stems] = (*known, f"={name}")
        self._longest = max(map(len, self._meanings), default=1)
        self._bare = {bare(word) for phrase in self.phrases for word in phrase}

    @classmethod
    def read(cls, folder: Path) -> "Language":
        """A language with no `search.yaml` is searched by whole words."""
        if not (path := language_file(folder, "search.yaml")).is_file():
            return cls(SearchFile())
        return _read(path, path.stat().st_mtime_ns)

    def _stem(self, word: str) -> str:
        return str(self._stemmer.stemWord(word)) if self._stemmer else word

    def familiarity(self, words: Sequence[str]) -> int:
        return sum(bare(word) in self._bare for word in words)

    def terms(self, words: Sequence[str]) -> list[Term]:
        """The longest known phrase wins at each place; stop words are left out."""
        stems = tuple(map(self.stem, words))
        terms, at = [], 0
        while at < len(words):
            sizes = range(min(self._longest, len(words) - at), 1, -1)
            size = next((n for n in sizes if stems[at : at + n] in self._meanings), 1)
            phrase = stems[at : at + size]
            meanings = self._meanings.get(phrase, ())
            if meanings if size > 1 else words[at] not in self.stop_words:
                kept = (stems[n] for n in range(at, at + size) if words[n] not in self.stop_words)
                terms.append(Term(tuple(kept), meanings))
            at += size
        return terms


@lru_cache(maxsize=32)
def _read(path: Path, _modified: int) -> Language:
    return Language(read_language_file(path, SearchFile))


def language_of(words: Sequence[str], languages: Sequence[Language]) -> Language:
    """The one that knows most of the words, and in a tie the clinic's own."""
    return max(languages, key=lambda language: language.familiarity(words))
