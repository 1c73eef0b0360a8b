"""Finds doctors by name, in any case or alphabet. One that differs at its end is another name."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.core.clinic.config import Clinic
from bot.dialogue.catalogue.medicine import PLAIN, Concepts, medicine
from bot.dialogue.catalogue.vocabulary import Vocabulary, words_of
from bot.dialogue.tokens import Token

_AS_WRITTEN = -1  # In place of a case's index.
_MISTYPED, _MIDDLE_NAME = 40, 0.5  # What each adds to a match's distance.
_SHORTEST_SOUND, _SHORTEST_TYPO = 2, 5
_DOUBLED = re.compile(r"(.)\1")


class People:
    def __init__(
        self, clinic: Clinic, vocabulary: Vocabulary, specialities: dict[str, Concepts]
    ) -> None:
        self._vocabulary, self._specialities = vocabulary, specialities
        self._languages = vocabulary.languages
        self.titles = frozenset().union(*(language.titles for language in self._languages))
        self._written: dict[str, list[tuple[str, Token, bool]]] = {}  # By bare spelling.
        self._forms: dict[str, set[tuple[str, int]]] = {}  # Doctors and cases, by sound.
        self._accented: set[str] = set()  # Doctors whose names are written with diacritics.
        self._initials: dict[str, set[str]] = {code: set() for code in clinic.doctors}
        for code, doctor in clinic.doctors.items():
            for name in (*doctor.name.values(), *doctor.aliases):
                self._add(code, words_of(name))
        self._long = [form for form in self._forms if len(form) >= _SHORTEST_TYPO]
        self._sounding = lru_cache(maxsize=20_000)(self._look_up)

    def find(self, words: str, before: str = "") -> tuple[str, ...]:
        tokens = words_of(words)
        case = self.case_after([*words_of(before[-40:])[-2:], *tokens])
        phrases = self._vocabulary.read(tokens)
        distances: dict[str, float] = {}
        matched: list[dict[str, float]] = []
        for phrase in phrases:
            spare = phrase.concepts <= medicine().concepts or bool(phrase.concepts & PLAIN)
            for token in tokens[phrase.start : phrase.end]:
                stray = spare or token.bare in self.titles or len(token.bare) == 1
                named = self.named_by(token, case, mend=not stray)
                if named and (not stray or phrase.end - phrase.start == 1):
                    matched.append(named if not stray else named | {"": 0})
                elif not stray and token.is_word:
                    return ()  # Hannah Smith is not Hannah Lee.
        needed = [named for named in matched if "" not in named] or matched[-1:]
        for code in self._initials if needed else ():
            if all(code in named for named in needed):
                distances[code] = sum(named.get(code, _MISTYPED) for named in matched)
        said = {concept for phrase in phrases for concept in phrase.concepts}
        initials = {self._sound(t.bare) for t in tokens if len(t.bare) == 1 and t.capital}
        codes = [code for code in distances if distances[code] == min(distances.values())]
        codes = [code for code in codes if initials <= self._initials[code]] or codes
        return tuple([code for code in codes if said & self._specialities[code]] or codes)

    def case_after(self, tokens: Sequence[Token]) -> int | None:
        """The case that the last preposition among these words calls for. An initial is none."""
        plain = [t for n, t in enumerate(tokens) if not (t.capital and (t.stop or n > 1))]
        cases = (lang.case_after(t.bare) for t in reversed(plain) for lang in self._languages)
        return next((case for case in cases if case is not None), None)

    def named_by(self, token: Token, case: int | None, *, mend: bool) -> dict[str, float]:
        """The doctors who have this word in their name, each with how far off it is."""
        found: dict[str, float] = {}
        for code, distance in sorted(self._candidates(token, case, mend), key=lambda c: -c[1]):
            found[code] = distance
        return found

    def _candidates(
        self, token: Token, case: int | None, mend: bool
    ) -> Iterator[tuple[str, float]]:
        # After a preposition a name is inflected: «у Иванова» is the man, though it spells a woman.
        as_written = 0 if case is None else 10
        possessive = token.bare.removesuffix("s") if token.bare.isascii() else token.bare
        spelled = token.bare if token.bare in self._written else possessive
        for code, written, middle in self._written.get(spelled, ()):
            if written.key == token.key:
                yield code, as_written + middle * _MIDDLE_NAME
            elif token.key == token.bare or code not in self._accented:
                yield code, as_written + 1 + middle * _MIDDLE_NAME
        if token.key != token.bare:
            return  # Lân is not Lan.
        for code, form, mistyped in self._sounding(token.bare, mend):
            if form == _AS_WRITTEN:
                yield code, mistyped * _MISTYPED + as_written + 1.75
            elif case in (None, form):
                yield code, mistyped * _MISTYPED + (2 + form if case is None else 0)

    def _look_up(self, word: str, mend: bool) -> list[tuple[str, int, bool]]:
        sound = self._sound(word)
        if found := self._forms.get(sound):
            return [(code, form, False) for code, form in found]
        if not mend or len(sound) < _SHORTEST_TYPO:
            return []
        close = process.extract(sound, self._long, scorer=OSA.distance, score_cutoff=1, limit=None)
        # The ending tells a man from a woman, so a slip there is forgiven only as a swap.
        near = [
            f for f, _, _ in close if f[-2:] in (sound[-2:], sound[:-3:-1]) and f[0] == sound[0]
        ]
        return [(code, form, True) for known in near for code, form in self._forms[known]]

    def _add(self, code: str, name: list[Token]) -> None:
        words = [token for token in name if token.is_word]
        while len(words) > 1 and words[0].bare in self.titles:
            del words[0]
        self._initials[code].update(self._sound(token.bare)[:1] for token in words)
        for place, token in enumerate(words):
            if len(token.bare) < _SHORTEST_SOUND:
                continue
            middle = 0 < place < len(words) - 1
            self._written.setdefault(token.bare, []).append((code, token, middle))
            if token.key != token.bare:
                self._accented.add(code)
                continue
            forms = [(_AS_WRITTEN, token.bare)]
            for language in self._languages:
                forms += language.inflections(language.from_latin(token.bare))
            for case, form in forms:
                self._forms.setdefault(self._sound(form), set()).add((code, case))

    def _sound(self, word: str) -> str:
        for language in self._languages:
            word = language.sound(word)
        return _DOUBLED.sub(r"\1", word)
