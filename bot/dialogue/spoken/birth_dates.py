"""Reads a date of birth as it is said aloud: "the fourth of May sixty-two", or "4 5 62"."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import combinations, takewhile

from bot.dialogue.spoken import english, russian
from bot.dialogue.spoken.figures import DateWords
from bot.dialogue.tokens import clean, spellings, tokenize

OLDEST = 120
_MOST_NUMBERS = 10
# In another language only digits are read.
_WORDS = {"en": english.date_words(), "ru": russian.date_words()}
_NO_WORDS = DateWords({}, (), ())


def birth_date(text: str, language: str, today: date, *, month_first: bool) -> date | None:
    """None unless the text ends with a whole date, which can be read in only one way."""
    words = _WORDS.get(language, _NO_WORDS)
    values = {spellings(word)[0]: value for word, value in words.numbers.items()}
    months = {spellings(word)[0]: n for n, word in enumerate(words.months, 1)}
    values |= {t.key: int(t.key) for t in tokenize(text) if t.key.isdecimal() and len(t.key) <= 4}
    said = [token.key for token in tokenize(clean(text)) if token.key not in words.between]
    said = list(takewhile(lambda word: word in values or word in months, reversed(said)))[::-1]
    named = [months[word] for word in said if word in months]
    numbers = [n for word in said if word in values for n in _as_said(word, values[word])]
    if len(named) > 1 or len(numbers) > _MOST_NUMBERS:
        return None
    found = set()
    for *parts, year in _splits(numbers, 3 - len(named)):
        day, month = _below_100(parts[0]), named[0] if named else _below_100(parts[1])
        if month_first and not named:
            day, month = month, day
        found.add(_date(_year(year), month, day, today))
    found.discard(None)
    return found.pop() if len(found) == 1 else None


def _as_said(word: str, value: int) -> list[int]:
    """The digits 05 are "oh five"."""
    return [0, value] if word.startswith("0") and len(word) == 2 else [value]


def _splits(numbers: Sequence[int], count: int) -> Iterator[list[Sequence[int]]]:
    for cuts in combinations(range(1, len(numbers)), count - 1):
        yield [numbers[start:end] for start, end in zip((0, *cuts), (*cuts, None), strict=True)]


def _below_100(numbers: Sequence[int]) -> int | None:
    match numbers:
        case [value] if value < 100:
            return value
        case [tens, ones] if tens in (0, *range(20, 100, 10)) and ones < 10:
            return tens + ones
    return None


def _year(numbers: Sequence[int]) -> int | None:
    """In full, or its last two digits."""
    match numbers:
        case [value]:
            return value if value >= 10 else None
        case [1000, 900, *rest] | [1, 1000, 900, *rest]:
            century, last = 1900, _below_100(rest)
        case [2, 1000, *rest]:
            century, last = 2000, _below_100(rest or [0])
        case [19 | 20 as hundreds, *rest] if len(rest) > 1 or rest[0] >= 10:
            century, last = hundreds * 100, _below_100(rest)
        case _:
            century, last = 0, _below_100(numbers)
    return None if last is None else century + last


def _date(year: int | None, month: int | None, day: int | None, today: date) -> date | None:
    if year is None or month is None or day is None:
        return None
    if year < 100:
        year += 2000 if (year + 2000, month, day) <= today.timetuple()[:3] else 1900
    with suppress(ValueError):
        if today.year - OLDEST <= year and date(year, month, day) <= today:
            return date(year, month, day)
    return None
