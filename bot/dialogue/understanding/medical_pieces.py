"""A clause as phrases, each with its medical concepts and the reader's mark."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from bot.core.acts import Act, Do, Role
from bot.dialogue.catalogue import Catalogue
from bot.dialogue.catalogue.medicine import (
    AND,
    CHECK,
    NOT,
    OTHER,
    WITHOUT,
    Concepts,
    is_literal,
    medicine,
)
from bot.dialogue.tokens import Token, spellings, tokenize
from bot.dialogue.understanding.languages import Language
from bot.dialogue.understanding.placed import TIME_ROLES

_MAY_BE_A_SERVICE = (None, Role.SERVICE, Role.SYMPTOM, Role.WHICH, Role.CHOICE)
SEXES = (Role.MAN, Role.WOMAN)
_IDLE = (Do.OFF_TOPIC, Do.ASIDE, Do.GREET)  # In these, a word near a medical one is no typo.
_MOST_WORDS = 40
_LONG_WORD = 6  # Letters. A shorter one is too often something else.
_MOST_BETWEEN = 2  # Small words between two that belong together: "x-ray of my knee".


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    text: str
    concepts: Concepts  # None, if the reader has it for a name, a time or the like.
    role: Role | None
    stop: bool
    listed: bool = False  # An uncommon word that is no concept, but is in some service's name.
    unknown: bool = False  # A long word that neither the reader nor the catalogue has met.

    @property
    def wanted(self) -> Concepts:
        return medicine().wanted(self.concepts)

    @property
    def is_medical(self) -> bool:
        return self.listed or not all(map(is_literal, self.wanted))

    @property
    def is_stray(self) -> bool:
        return bool(self.wanted) and not self.is_medical


def concepts_of(pieces: Iterable[Piece]) -> Concepts:
    return frozenset().union(*(piece.concepts for piece in pieces))


def read(act: Act, catalogue: Catalogue, language: Language) -> list[Piece]:
    tokens, common = tokenize(act.words)[:_MOST_WORDS], language.vocabulary
    roles, respelt, pieces = _roles(act, tokens), common.respelt(tokens), []
    in_latin = bool(language.words.latin) and act.words.isascii()
    mend = in_latin or not (act.sure and act.do in _IDLE)
    for start, end, concepts in catalogue.vocabulary.read(tokens, mend=mend):
        first, marks = tokens[start], roles[start:end]
        role = Role.SERVICE if Role.SERVICE in marks else next(filter(None, marks), None)
        role = None if role in SEXES and None in marks else role  # "Male" of "male hormones".
        if role not in _MAY_BE_A_SERVICE:
            concepts = frozenset()
        elif end - start == 1 and role != Role.SERVICE and medicine().wanted(concepts):
            concepts = _of_a_lone_word(first, respelt[start], concepts, catalogue, language)
        word = end - start == 1 and first.is_word and any(map(is_literal, concepts))
        long, new = len(first.text) >= _LONG_WORD, not common.knows(first.text)
        telling = common.is_rare(first.text) if long else new and first.key == first.bare
        listed = word and telling and catalogue.is_in_a_name(concepts)
        unknown = word and long and new and not listed and not (first.capital and first.start)
        text = act.words[first.start : tokens[end - 1].end]
        pieces.append(Piece(text, concepts, role, bool(tokens[end - 1].stop), listed, unknown))
    return pieces


def _of_a_lone_word(
    token: Token, respelt: str, concepts: Concepts, catalogue: Catalogue, language: Language
) -> Concepts:
    """Unmarked, "than" is no Vietnamese kidney, and a short word is no typo of a medical one."""
    known, own = medicine(), catalogue.languages.get(language.code)
    literal = frozenset({catalogue.vocabulary.literal(token.bare)})
    if own and language.vocabulary.knows(token.text):
        return own.phrase_at([spellings(respelt)], 0)[1] or literal
    if concepts == catalogue.vocabulary.concepts(token.text) or respelt != token.text:
        return concepts
    names_one = not concepts.isdisjoint((*known.named_doings, *known.specialities, *known.details))
    return concepts if names_one and len(token.text) >= _LONG_WORD else literal


def _roles(act: Act, tokens: Sequence[Token]) -> list[Role | None]:
    """Each word's mark. One for a time counts only if some time came of it."""
    roles: list[Role | None] = [None] * len(tokens)
    words = [token.bare for token in tokens]
    timed = act.wanted or act.unwanted or act.old or act.shift
    for mark in (mark for mark in act.marks if timed or mark.role not in TIME_ROLES):
        own = [token.bare for token in tokenize(mark.words)]
        for start in range(len(words)):
            if words[start : start + len(own)] == own and roles[start] in (None, Role.SYMPTOM):
                roles[start : start + len(own)] = [mark.role] * len(own)
                break
    return roles


def touches(pieces: Sequence[Piece], piece: Piece, others: Sequence[Piece]) -> bool:
    """Whether only a small word or two, and no stop, part it from one of the others."""
    at, most = pieces.index(piece), 0 if piece.unknown else _MOST_BETWEEN
    for other in map(pieces.index, others):
        first, last = sorted((at, other))
        small = [OTHER in p.concepts for p in pieces[first + 1 : last] if not p.is_medical]
        if all(small) and len(small) <= most and not any(p.stop for p in pieces[first:last]):
            return True
    return False


def joined(pieces: Sequence[Piece], kept: Sequence[Piece]) -> str:
    """The kept words in order, with those that choose among services, part two or link them."""
    choosing, words = medicine().leanings | {CHECK}, []
    for at, piece in enumerate(pieces):
        ahead = concepts_of(pieces[at : at + 3] if WITHOUT in piece.concepts else [piece])
        chooses = piece.concepts & choosing or any(concept[0] == NOT for concept in ahead)
        sides = [[p for p in side if p in kept] for side in (pieces[:at], pieces[at + 1 :])]
        parts = AND in piece.concepts and all(sides) and touches(pieces, piece, sides[0][-1:])
        small = piece.concepts and not piece.wanted
        links = small and all(sides) and touches(pieces, sides[0][-1], sides[1][:1])
        if piece in kept or chooses or parts or links:
            is_an_item = piece.stop and piece in kept and _goes_on_to_and(pieces[at + 1 :], kept)
            words.append(piece.text + "," * is_an_item)
    return " ".join(words)


def _goes_on_to_and(rest: Sequence[Piece], kept: Sequence[Piece]) -> bool:
    """Whether these are the rest of a list like "a, b and c", whose commas part services."""
    items = list(takewhile(lambda piece: AND not in piece.concepts, rest))
    is_all_kept = all(piece in kept or not piece.wanted for piece in items)
    return bool(items) and is_all_kept and any(piece in kept for piece in rest[len(items) :])
