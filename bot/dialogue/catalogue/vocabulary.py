"""Reads text as concepts, in all of a clinic's languages at once.

A word that is in no phrase is a concept of its own, its stem after `LITERAL`. So the names of
services that the bot knows nothing about are still found by their words.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.core.clinic.config import Clinic
from bot.dialogue.catalogue.language import Key, Language
from bot.dialogue.catalogue.medicine import (
    AFTER,
    LITERAL,
    NOT,
    OTHER,
    PLAIN,
    WITHOUT,
    Concepts,
    is_literal,
    medicine,
)
from bot.dialogue.tokens import Token, clean, spellings, tokenize

MOST_WORDS = 60  # Of a name or a complaint. The rest is not read.
_ONE_TYPO, _ANY_FIRST_LETTER, _TWO_TYPOS = 5, 7, 10  # The least lengths that allow them.


class Phrase(NamedTuple):
    start: int  # Token indexes, the end excluded.
    end: int
    concepts: Concepts


def words_of(text: str) -> list[Token]:
    return tokenize(clean(text))[:MOST_WORDS]


def concepts_in(phrases: Iterable[Phrase]) -> Concepts:
    return medicine().joined(frozenset(c for phrase in phrases for c in phrase.concepts))


class Vocabulary:
    def __init__(self, clinic: Clinic, languages: Sequence[Language]) -> None:
        self.languages = languages
        self._phrasebooks = [*_own_specialities(clinic, languages), *languages]
        self.stem = lru_cache(maxsize=20_000)(self._stem)
        self._mended = lru_cache(maxsize=20_000)(self._mend)
        texts = [text for own in clinic.specialities.values() for text in own.treats]
        for service in clinic.services.values():
            texts += (*service.name.values(), *service.aliases, *service.treats)
        for category in clinic.categories.values():
            texts += (*category.name.values(), *category.aliases)
        words = {token.bare for text in texts for token in words_of(text)}
        words = words.union(*(language.words for language in self._phrasebooks))
        self._stems = set(map(self.stem, words))
        # The words that a typo may stand for, by each spelling that it is compared with.
        self._spelled = {form: word for word in sorted(words) for form in (self.stem(word), word)}
        self._long = [form for form in self._spelled if len(form) >= _ONE_TYPO]
        self._sounds = [
            (language, {language.sound(form): word for form, word in self._spelled.items()})
            for language in languages
            if language.rules.latin
        ]

    def read(self, tokens: Sequence[Token], *, mend: bool = False) -> list[Phrase]:
        """Every token is in one phrase. `mend` allows for typos and for Latin letters."""
        words = [(token.key, token.bare) for token in tokens]
        if mend:
            words = [self._mended(word) for word in words]
        found = [
            [book.phrase_at(words, n) for n in range(len(words))] for book in self._phrasebooks
        ]
        # "Lung" is Vietnamese for the back, so the language that knows most of the words leads.
        found.sort(key=lambda phrases: -sum(size for size, _ in phrases))
        phrases, at = list[Phrase](), 0
        while at < len(words):
            size, concepts = max((phrases[at] for phrases in found), key=lambda found: found[0])
            size, concepts = self._shortened(words, at, size, found) or (size, concepts)
            if not size:
                size, concepts = 1, frozenset({self.literal(words[at][1])})
            phrases.append(Phrase(at, at + size, concepts))
            at += size
        return _in_context(phrases, tokens)

    def _shortened(
        self,
        words: list[tuple[str, str]],
        at: int,
        size: int,
        found: list[list[tuple[int, Concepts]]],
    ) -> tuple[int, Concepts] | None:
        """A phrase's plain beginning, if its end begins a longer one: «khám» of «khám nội tiết»."""
        for cut in range(1, size):
            if any(cut + phrases[at + cut][0] > size for phrases in found):
                heads = (book.phrase_at(words[: at + cut], at) for book in self._phrasebooks)
                return next((head for head in heads if head[0] == cut and head[1] <= PLAIN), None)
        return None

    def hints(self, concepts: Concepts) -> Concepts:
        """What the unknown words among these may be about."""
        words = [concept[1:] for concept in concepts if is_literal(concept)]
        return frozenset().union(*(one.hints(word) for one in self.languages for word in words))

    def concepts(self, text: str, *, mend: bool = False) -> Concepts:
        return concepts_in(self.read(words_of(text), mend=mend))

    def key(self, tokens: Iterable[Token]) -> Key:
        """The same for a name however it is inflected."""
        return tuple(self.stem(token.bare) for token in tokens)

    def literal(self, word: str) -> str:
        return LITERAL + self.stem(word) if word[0].isalnum() else OTHER

    def _stem(self, word: str) -> str:
        for language in self.languages:
            if (stem := language.stem(word)) != word:
                return stem
        return word

    def _is_known(self, word: str) -> bool:
        known = (b.stem(word) in b.longest or b.by_its_parts(word) for b in self._phrasebooks)
        return self.stem(word) in self._stems or any(known)

    def _mend(self, word: tuple[str, str]) -> tuple[str, str]:
        bare = word[1]
        if not bare.isalpha() or self._is_known(bare):
            return word
        typed = [bare]
        for language, sounds in self._sounds if bare.isascii() else ():
            if self._is_known(own := language.from_latin(bare)):
                return spellings(own)
            for form in (own, language.stem(own)):
                if meant := sounds.get(language.sound(form)):
                    return spellings(meant)
            typed.append(own)
        meant = next(filter(None, map(self._nearest, typed)), None)
        return spellings(meant) if meant else word

    def _nearest(self, word: str) -> str | None:
        """None where two different words are as near, since a guess could be another service."""
        near: list[tuple[int, str]] = []
        for form in {word, self.stem(word)}:
            if len(form) >= _ONE_TYPO:
                typos = 2 if len(form) >= _TWO_TYPOS else 1
                close = process.extract(form, self._long, scorer=OSA.distance, score_cutoff=typos)
                near += [
                    (2 * int(distance) + (form != word), self._spelled[known])
                    for known, distance, _ in close
                    if known[0] == form[0] or (distance == 1 and len(form) >= _ANY_FIRST_LETTER)
                ]
        best = sorted(known for distance, known in near if distance == min(near)[0])
        meanings = {self.concepts(known) for known in best}
        return best[0] if len(meanings) == 1 else None


def _in_context(phrases: list[Phrase], tokens: Sequence[Token]) -> list[Phrase]:
    """ "Without contrast" asks for no contrast, and "after an X-ray" for no X-ray."""
    known, sign = medicine(), frozenset[str]()
    for at, phrase in enumerate(phrases):
        if sign and not phrase.concepts <= PLAIN:
            if WITHOUT in sign:
                left = frozenset(NOT + c for c in phrase.concepts if c in known.concepts)
            else:
                left = phrase.concepts - known.doings - known.details
            # In Vietnamese "without" also ends a question, so it rules out only what is done.
            if not phrase.concepts.isdisjoint(known.doings | known.details):
                phrases[at] = phrase._replace(concepts=left or frozenset({OTHER}))
            sign = frozenset()
        sign = phrase.concepts & {WITHOUT, AFTER} or sign
        if tokens[phrase.end - 1].stop or phrase.concepts & (PLAIN - {OTHER, WITHOUT, AFTER}):
            sign = frozenset()
    return phrases


def _own_specialities(clinic: Clinic, languages: Sequence[Language]) -> list[Language]:
    words = {code: (*own.name.values(), *own.aliases) for code, own in clinic.specialities.items()}
    # Unchecked, since a speciality of the clinic's own is no shipped concept.
    rules = (language.rules.model_copy(update={"words": words}) for language in languages)
    return [Language(own) for own in rules if any(words.values())]
