"""Finds branches by their names, aliases and streets."""

from collections.abc import Sequence

from rapidfuzz.distance import OSA

from bot.core.clinic.config import Clinic
from bot.dialogue.catalogue.medicine import PLAIN
from bot.dialogue.catalogue.vocabulary import Vocabulary, words_of
from bot.dialogue.tokens import Token

_SHORTEST_ROOT = 5


class Places:
    def __init__(self, clinic: Clinic, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self.generic = frozenset(
            vocabulary.stem(word) for lang in vocabulary.languages for word in lang.branch_words
        )
        self._names: dict[str, set[str]] = {}
        self._addresses: dict[str, set[str]] = {}
        for code, branch in clinic.branches.items():
            self._names[code] = self._roots(*branch.name.values(), *branch.aliases)
            self._addresses[code] = self._names[code] | self._roots(*branch.address.values())

    def find(self, words: str) -> tuple[str, ...]:
        return self.named_by(words_of(words))

    def named_by(self, tokens: Sequence[Token]) -> tuple[str, ...]:
        """Each word is in the branch's name or address, or else says nothing."""
        spare = {p.start for p in self._vocabulary.read(tokens) if p.concepts <= PLAIN}
        said = [
            (self._root(token), n in spare or self.is_generic(token))
            for n, token in enumerate(tokens)
        ]
        telling = [root for root, stray in said if not stray] or [root for root, _ in said[-1:]]
        for places in (self._names, self._addresses) if telling else ():
            fitting = (c for c, roots in places.items() if all(_among(r, roots) for r in telling))
            if codes := tuple(fitting):
                return codes
        return ()

    def is_generic(self, token: Token) -> bool:
        return self._vocabulary.stem(token.bare) in self.generic

    def _roots(self, *texts: str) -> set[str]:
        tokens = (token for text in texts for token in words_of(text))
        return {self._root(token) for token in tokens if not self.is_generic(token)}

    def _root(self, token: Token) -> str:
        stem = self._vocabulary.stem(token.bare)
        for language in self._vocabulary.languages:
            if language.rules.latin:
                stem = language.sound(language.stem(language.from_latin(stem)))
        return stem


def _among(root: str, roots: set[str]) -> bool:
    """«Северный» is «Север», and "Riversde" is "Riverside"."""
    return root in roots or any(
        min(len(root), len(known)) >= _SHORTEST_ROOT
        and (root.startswith(known) or known.startswith(root) or OSA.distance(root, known) == 1)
        for known in roots
    )
