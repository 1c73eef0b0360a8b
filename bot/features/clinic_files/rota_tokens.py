"""Splits a rota that is written in words into days, hours, dates and the words between them."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from babel.dates import get_month_names

from bot.adapters.sheets.dates import Order
from bot.adapters.sheets.faults import RowError
from bot.core.paths import LANGUAGES
from bot.features.clinic_files.vocabulary import any_of, languages, pattern, plain, words

_KEYWORDS = (
    "alternate", "leave", "break", "from", "until", "odd", "even", "weeks", "dates", "off", "filler"
)  # fmt: skip
_CLOCK = r"(\d\d?)(?:[:.hg](\d[05]|(?<=:)\d\d)(?::00)?|h|g| giờ)?(?: ?([ap])\.?m\b\.?)?"
_HOURS = re.compile(rf"{_CLOCK} ?(?:-|to|до|đến) ?{_CLOCK}(?![\d/]|[.:-]\d)")
_ISO = re.compile(r"(\d{4})-(\d\d)-(\d\d)")
_NUMERIC = re.compile(r"(\d\d?)([./])(\d\d?)(?:\2(\d{4}|\d\d))?(?![\d:])")
_CYCLE = r"([1-7]) ?[/xх\\] ?([1-7])(?![\d/.])"


class Token(NamedTuple):
    kind: str  # `days`, `hours`, `date`, `cycle`, `branch`, a sign, or one of the keywords.
    value: Any = None


class Day(NamedTuple):
    """A date that may lack its year."""

    month: int
    day: int
    year: int | None

    def near(self, other: date) -> date:
        """Raises ValueError."""
        years = [self.year] if self.year else [other.year + n for n in (0, 1, -1)]
        found = []
        for year in years:
            with suppress(ValueError):
                found.append(date(year, self.month, self.day))
        return min(found, key=lambda day: abs(day - other))


def tokens_of(text: str, branches: Mapping[str, str], order: Order | None) -> Iterator[Token]:
    """`branches` has ids by name. Raises RowError at a word that it does not know."""
    rest, last, on_leave = plain(text.replace("\n", ";")), "", False
    while rest := rest.lstrip(' .:()«»"'):
        wants_date = on_leave or last in ("from", "until")
        token, length = _next(rest, branches, order, wants_date, on_leave)
        rest, last = rest[length:], token.kind
        on_leave = last == "leave" or (on_leave and last in ("date", "from", "until", "-", ","))
        if token.kind != "filler":
            yield token


def _next(
    text: str, branches: Mapping[str, str], order: Order | None, wants_date: bool, on_leave: bool
) -> tuple[Token, int]:
    if found := _ISO.match(text):
        return Token("date", Day(int(found[2]), int(found[3]), int(found[1]))), found.end()
    for name in sorted(branches, key=len, reverse=True):
        if name and (found := re.match(rf"{re.escape(plain(name))}(?!\w)", text)):
            return Token("branch", branches[name]), found.end()
    for cycle in (*words("rota.cycle"), *([] if wants_date else [_CYCLE])):
        if found := re.match(cycle, text):
            return Token("cycle", (int(found[1]), int(found[2]))), found.end()
    if not on_leave and (found := _HOURS.match(text)):
        return Token("hours", _hours(found)), found.end()
    if dated := _date(text, order) or (_first_of_range(text, order) if on_leave else None):
        return dated
    known = [(found.end(), token) for phrase, token in _phrases() if (found := phrase.match(text))]
    if known:
        length, token = max(known, key=lambda one: one[0])
        return token, length
    if text[0] in ";-,/&+|":
        return Token(text[0] if text[0] in ";-" else ","), 1
    raise RowError("rota_word", text.split()[0])


@cache
def _phrases() -> list[tuple[re.Pattern[str], Token]]:
    phrases = {pattern(f"rota.{kind}"): Token(kind) for kind in _KEYWORDS}
    for name, days in (("workdays", range(5)), ("weekend", (5, 6)), ("daily", range(7))):
        phrases[pattern(f"rota.{name}")] = Token("days", tuple(days))
    for day in range(7):
        names = (name for data in languages() for name in data["rota"]["weekdays"][day])
        phrases[any_of(names)] = Token("days", (day,))
    return [(re.compile(phrase), token) for phrase, token in phrases.items()]


def _hours(found: re.Match[str]) -> str:
    start, end = (int(found[n]) * 60 + int(found[n + 1] or 0) for n in (1, 4))
    noon = 12 * 60
    if found[6]:
        end = end % noon + noon * (found[6] == "p")
    if found[3]:
        start = start % noon + noon * (found[3] == "p")
    elif start < 7 * 60 and not found[1].startswith("0") and end % noon > start:
        start += noon if end < noon or found[6] else 0  # Nobody means night by "2-6".
    if end <= start < end + noon and not found[6] and not found[4].startswith("0"):
        end += noon if int(found[1]) <= 12 else 0  # "9-5".
    if not start < end <= 24 * 60 or max(int(found[2] or 0), int(found[5] or 0)) > 59:
        raise RowError("rota_hours", found[0])
    return "-".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in (start, end))


def _date(text: str, order: Order | None) -> tuple[Token, int] | None:
    if found := _NUMERIC.match(text):
        day, month, year = int(found[1]), int(found[3]), found[4]
        if found[2] == "/" and day != month and max(day, month) <= 12 and not order:
            raise RowError("rota_date", found[0])
        if month > 12 or (found[2] == "/" and order == "mdy" and day <= 12):
            day, month = month, day
        return Token(
            "date", Day(month, day, int(year) % 2000 + 2000 if year else None)
        ), found.end()
    number, name = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", rf"(?P<month>{any_of(_months())})\.?"
    for form in (f"{number} {name}", f"{name} {number}(?![\\d:])"):
        if found := re.match(rf"{form}(?:,? (?P<year>20\d\d))?", text):
            named = Day(
                _months()[found["month"]], int(found["day"]), int(found["year"] or 0) or None
            )
            return Token("date", named), found.end()
    return None


def _first_of_range(text: str, order: Order | None) -> tuple[Token, int] | None:
    """In "15-19 Feb", the first day has the month of the last."""
    found = re.match(rf"(\d\d?)(?:st|nd|rd|th)?(?P<to> ?(?:-|{pattern('rota.until')}) ?)", text)
    if found and (last := _date(text[found.end() :], order)):
        return Token("date", last[0].value._replace(day=int(found[1]))), found.start("to")
    return None


@cache
def _months() -> dict[str, int]:
    return {
        plain(name).rstrip("."): month
        for file in LANGUAGES.glob("*/clinic_files.yaml")
        for width in ("wide", "abbreviated")
        for month, name in get_month_names(width, locale=file.parent.name).items()
    }
