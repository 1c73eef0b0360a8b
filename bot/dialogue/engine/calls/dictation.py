"""Dates of birth and spelt names, which callers say in ways that nobody types."""

import re
from dataclasses import replace

from rapidfuzz import fuzz

from bot.core.acts import Act, Do, Person
from bot.dialogue.engine.calls import keys
from bot.dialogue.engine.hearing import hear
from bot.dialogue.engine.turn import Turn
from bot.dialogue.spoken.birth_dates import birth_date

_LETTER = r"(?<![\w'’])[^\W\d_](?![\w'’])"
_SPELLING = re.compile(rf"{_LETTER}(?:[ ,.-]+{_LETTER}){{2,}}")
_ALIKE = 50  # Of 100.


def hear_a_birth_date(turn: Turn, language: str) -> None:
    """The reader takes pieces of one for a name, an age or a day to come."""
    prompt, text = turn.thread.prompt, turn.reading.text
    if not prompt or prompt.expects != "birth_date" or turn.gist.birth_date:
        return
    today = turn.clinic.local(turn.now).date()
    if born := birth_date(text, language, today, month_first=keys.month_first(turn)):
        turn.reading.acts = [Act(Do.GIVE, text, people=(Person(birth_date=born),))]
        hear(turn)


def hear_a_spelling(turn: Turn) -> None:
    """In "Ann Smith, S-M-Y-T-H" the letters correct the name, and are no part of it."""
    acts = turn.reading.acts
    names = [one.name for act in acts for one in act.people if one.name]
    words = [word for name in names for word in _whole_words(name)]
    right = {}
    for letters in _SPELLING.findall(turn.reading.text) if words else ():
        spelt = _letters(letters)
        likeness, word = max((fuzz.ratio(_letters(word), spelt), word) for word in words)
        if likeness >= _ALIKE:
            right[word] = word if _letters(word) == spelt else spelt.capitalize()
    if not right:
        return
    for act in acts:
        people = (_respelt(person, right) for person in act.people)
        act.people = tuple(person for person in people if person != Person())
    hear(turn)


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text)).lower()


def _whole_words(name: str) -> list[str]:
    words = (word.strip(",.") for word in name.split())
    return [word for word in words if any(map(str.isalpha, re.sub(_LETTER, "", word)))]


def _respelt(person: Person, right: dict[str, str]) -> Person:
    words = _whole_words(person.name or "")
    return replace(person, name=" ".join(right.get(word, word) for word in words) or None)
