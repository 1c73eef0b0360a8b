"""Tells how many services some words ask for. "Kidney and bladder scan" may be one, or two."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from bot.dialogue.catalogue.matching import Match
from bot.dialogue.catalogue.medicine import AND, CHECK, PLAIN, VISIT, Concepts, is_literal, medicine
from bot.dialogue.catalogue.services import Services
from bot.dialogue.catalogue.vocabulary import Vocabulary, words_of

MOST_REQUESTS = 6
_ANY_TEST = frozenset({"test", "blood_test"})


class Requests:
    def __init__(
        self, vocabulary: Vocabulary, services: Services, find: Callable[[str], Match]
    ) -> None:
        self._vocabulary, self._services, self._find = vocabulary, services, find
        self._medicine = medicine()

    def separate(self, marked: Sequence[str]) -> list[str]:
        """The words for each service, however a reader has divided them."""
        parts = [part for words in marked for part in self._parts(words)][: MOST_REQUESTS * 2]
        requests: list[str] = []
        for part in parts:
            if not requests:
                requests.append(part)
            elif self._is_one(requests[-1], part) or self._is_unknown(part):
                requests[-1] += f" {part}"
            elif self._is_subject(part):  # «УЗИ почек и щитовидки».
                requests.append(self._completed(part, requests[-1], parts[-1]))
            elif self._is_subject(requests[-1]) and self._doing(part):  # "Knee and hip X-ray".
                requests[-1:] = [f"{requests[-1]} {self._doing(part)}", part]
            else:
                requests.append(part)
        return requests[:MOST_REQUESTS]

    def _parts(self, words: str) -> Iterator[str]:
        tokens = words_of(words)
        if self._vocabulary.key(tokens) in self._services.by_name:
            yield words
            return
        parts: list[list[str]] = [[]]
        for phrase in self._vocabulary.read(tokens):
            if AND not in phrase.concepts:
                parts[-1] += (token.text for token in tokens[phrase.start : phrase.end])
            if AND in phrase.concepts or tokens[phrase.end - 1].stop == ",":
                parts.append([])
        said = [" ".join(part) for part in parts if part]
        yield from said if len(said) > 1 else [words]

    def _is_one(self, first: str, second: str) -> bool:
        if not (codes := self._find(f"{first} {second}").codes):
            return False
        if self._is_one_name(first, second):
            return True
        entries = [self._services.entries[code] for code in codes]
        for part, other in ((first, second), (second, first)):
            said = self._said(part) - PLAIN
            if said and said <= self._medicine.leanings - {"check_up"}:  # «Повторный», «к лору».
                return all(said <= entry.has for entry in entries)
            if self._is_subject(part) and not self._is_subject(other):
                return True
        return not self._find(first).generic and self._find(first).codes == self._find(second).codes

    def _is_one_name(self, first: str, second: str) -> bool:
        """Whether a service's own name runs on from the one into the other."""
        before, after = (self._vocabulary.key(words_of(words)) for words in (first, second))
        size = len(before)
        return any(
            name[:size] == before and len(name) > size and name[size : size + 2] == after[:2]
            for name in self._services.by_name
        )

    def _is_unknown(self, words: str) -> bool:
        """Words that name nothing known may say more of the service before them."""
        wanted = self._medicine.wanted(self._said(words))
        return bool(wanted) and all(map(is_literal, wanted)) and not self._find(words).codes

    def _is_subject(self, words: str) -> bool:
        """It names a part or a detail, and not what is to be done or whom to see."""
        said, known = self._said(words), self._medicine
        heads = known.doings | self._services.describer.specialities | {VISIT, CHECK, "check_up"}
        return said.isdisjoint(heads) and bool(known.wanted(said))

    def _completed(self, subject: str, before: str, last: str) -> str:
        """With what is done to the one before. In "iron, thyroid and B12 tests" that comes last."""
        words = f"{self._doing(before)} {subject}".strip()
        is_a_test = not self._said(before).isdisjoint(self._medicine.tests)
        if is_a_test and not self._find(words).codes:
            return f"{subject} {self._doing(last, _ANY_TEST)}".strip()
        return words

    def _doing(self, words: str, among: Concepts | None = None) -> str:
        tokens, doings = words_of(words), among or self._medicine.doings
        phrases = self._vocabulary.read(tokens, mend=True)
        found = (tokens[p.start : p.end] for p in phrases if p.concepts <= doings)
        return " ".join(text for text, _ in groupby(t.text for phrase in found for t in phrase))

    def _said(self, words: str) -> Concepts:
        return self._vocabulary.concepts(words, mend=True)
