"""A clause with each mark at its place among the words."""

from collections.abc import Iterator

from bot.core.acts import Clause, Mark, Role
from bot.dialogue.tokens import Token, clean, tokenize
from bot.dialogue.understanding.languages import Language
from bot.dialogue.understanding.notation import Text

Span = tuple[int, int]
TIME_ROLES = (Role.WHEN, Role.NOT_WHEN, Role.OLD, Role.SHIFT, Role.CHOICE, Role.WHICH)
# The digits of a phone are no hour, a patient called Mai is no day, and nor is "since Monday".
_NO_TIME = (
    Role.NAME, Role.WRITER, Role.PHONE, Role.AGE, Role.BORN, Role.SERVICE, Role.NOT_SERVICE,
    Role.DOCTOR, Role.NOT_DOCTOR, Role.BRANCH, Role.SYMPTOM, Role.CHILD, Role.OFFSPRING, Role.ZONE,
    Role.RELATIVE, Role.ALL,
)  # fmt: skip
_COUNTED = (Role.SYMPTOM, Role.CHILD, Role.OFFSPRING)
_GOVERNED = (Role.RELATIVE, Role.DOCTOR, Role.NOT_DOCTOR, Role.NAME, Role.SERVICE)
_PREPOSITION = 4  # Words, with the small ones after it.
_GIVE_WAY = (Role.SYMPTOM, Role.CHOICE, Role.WHICH, Role.ANY_DOCTOR, Role.SAME_DOCTOR)


def searchable(words: str, language: Language | None = None) -> Text:
    return Text(tokenize(_respelt(words, language) if language else words))


def _respelt(text: str, language: Language) -> str:
    """In the language's own letters. Missing diacritics trouble neither grammar nor phrases."""
    if not language.words.latin:
        return text
    tokens, parts, at = tokenize(text), [], 0
    for token, word in zip(tokens, language.vocabulary.respelt(tokens), strict=True):
        parts += [text[at : token.start], word]
        at = token.end
    return "".join([*parts, text[at:]])


class Placed:
    def __init__(self, clause: Clause, language: Language) -> None:
        self.clause, self.language = clause, language
        self.tokens: list[Token] = tokenize(clause.words)
        self.text = searchable(clause.words, language)
        self._places: list[tuple[Span, Mark]] = []
        self._hidden: list[Mark] = []
        at = 0
        for mark in clause.marks:
            span = self._find(mark.words, at) or self._find(mark.words, 0) or (at, at)
            self._places.append((span, mark))
            at = span[1]

    def _find(self, words: str, start: int) -> Span | None:
        wanted = [token.bare for token in tokenize(clean(words))]
        for at, token in enumerate(self.tokens if wanted else ()):
            run = self.tokens[at : at + len(wanted)]
            if token.start >= start and [one.bare for one in run] == wanted:
                return token.start, run[-1].end
        found = self.clause.words.find(words, start)  # It ends inside a word: "[Mia]'s".
        return (found, found + len(words)) if found >= 0 else None

    @property
    def marks(self) -> tuple[Mark, ...]:
        return tuple(mark for _, mark in self._places)

    def said(self, role: Role) -> str | None:
        return next(iter(self.all_said(role)), None)

    def all_said(self, role: Role) -> list[str]:
        return [mark.words for _, mark in self._places if mark.role == role]

    def words_of(self, mark: Mark) -> set[int]:
        """The places of its words among the clause's."""
        start, end = next(span for span, own in self._places if own is mark)
        return {at for at, token in enumerate(self.tokens) if start <= token.start < end}

    def places(self) -> list[tuple[Span, Mark]]:
        return list(self._places)

    def add(self, role: Role, start: int, end: int, *, surely: bool = False) -> None:
        """Marks words that the reader left, or widens its mark. `surely` overrules its marks."""
        words = self.clause.words[start:end]
        start, end = end - len(words.lstrip(" ,")), start + len(words.rstrip(" ,"))
        if start >= end:
            return
        touched = [(span, m) for span, m in self._places if span[0] < end and start < span[1]]
        alike = [p for p in touched if p[1].role.removeprefix("not_") == role and not p[1].value]
        rivals = [m for _, m in touched if m.role not in (*_GIVE_WAY, *TIME_ROLES, Role.AGE)]
        if len(alike) == 1 and (surely or len(rivals) <= 1):
            (first, last), mark = alike[0]
            role, start, end = mark.role, min(start, first), max(end, last)
            gone = [p for p in touched if start <= p[0][0] and p[0][1] <= end]
        elif surely or all(mark.role in _GIVE_WAY for _, mark in touched):
            gone = touched if surely else []
        else:
            return
        self._places = [place for place in self._places if place not in gone]
        self._places.append(((start, end), Mark(role, self.clause.words[start:end])))
        self._places.sort(key=lambda place: place[0])

    def change(self, mark: Mark, new: Mark | None) -> None:
        places = ((span, new if old is mark else old) for span, old in self._places)
        self._places = [(span, kept) for span, kept in places if kept]

    def hide(self, mark: Mark) -> None:
        self._hidden.append(mark)

    def respelt(self, words: str) -> str:
        return _respelt(words, self.language)

    def without(self, *roles: Role) -> str:
        """The words with these marks blanked, so that every other keeps its place."""
        letters = list(self.clause.words)
        for (start, end), mark in self._places:
            if mark.role in roles or mark in self._hidden:
                # The 3 of "3 moles" needs a word after it, unless the reader took it for a time.
                timed = any(m.role in TIME_ROLES and e == start - 1 for (_, e), m in self._places)
                last = "".join(self.clause.words[:start].split()[-1:])
                counted = mark.role in _COUNTED or (
                    mark.role == Role.SERVICE
                    and not timed
                    and (last[-1:].isdigit() or bool(self.language.grammar.numbers(last)))
                )
                # Nor may the «с» of «с мужем в среду» reach the day.
                if mark.role in _GOVERNED and not counted:
                    before = " ".join(self.clause.words[:start].split()[-_PREPOSITION:])
                    counted = self.language.grammar.ends_in_a_bound(before)
                letters[start:end] = ("x" * counted).ljust(end - start)[: end - start]
        return "".join(letters)

    def times_only(self) -> str:
        return self.respelt(self.without(*_NO_TIME))

    def spans(self, *roles: Role) -> Iterator[tuple[Mark, Span]]:
        """The places of these marks in `times_only`."""
        text = self.without(*_NO_TIME)
        pairs = list(zip(tokenize(text), tokenize(self.respelt(text)), strict=False))
        for (start, end), mark in self._places:
            inside = [new for old, new in pairs if old.start < end and start < old.end]
            if mark.role in roles and inside:
                yield mark, (inside[0].start, inside[-1].end)
