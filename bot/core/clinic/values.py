"""The kinds of value that a clinic writes in its files: durations, hours, text by language."""

import re
from datetime import date, time, timedelta
from typing import Annotated, Any, NamedTuple

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainValidator,
    StringConstraints,
    WithJsonSchema,
)

from bot.core.domain import ID_PATTERN

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
ANY_LANGUAGE = "*"
FORMAT_VERSION = 1
_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}
_DASH = r"\s*[-–—]\s*"


class Section(BaseModel):
    """A part of a file that people edit: a key that we do not know is a mistake."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        validate_default=True,
        use_attribute_docstrings=True,
    )


class Span(NamedTuple):
    """Wall-clock hours, the end excluded. One that ends before it starts runs over midnight."""

    start: time
    end: time

    def covers(self, moment: time) -> bool:
        if self.start < self.end:
            return self.start <= moment < self.end
        return moment >= self.start or moment < self.end

    def __str__(self) -> str:
        return f"{self.start:%H:%M}–{self.end:%H:%M}"


def _version(value: Any) -> int:
    if value not in (FORMAT_VERSION, str(FORMAT_VERSION)):
        raise ValueError(f"this clinicbot reads format {FORMAT_VERSION}, not {value}. Upgrade it")
    return FORMAT_VERSION


def _duration(value: Any) -> timedelta:
    if isinstance(value, timedelta):
        return value
    if value in (0, "0"):
        return timedelta()
    if not (found := re.fullmatch(r"(\d{1,5}(?:\.\d+)?)\s*([smhd])", str(value).strip().lower())):
        raise ValueError(f'"{value}" is no length of time. Write it like 30m, 2h or 7d')
    return timedelta(**{_UNITS[found[2]]: float(found[1])})


def _span(value: Any) -> Span:
    if isinstance(value, Span):
        return value
    clock = r"([01]?\d|2[0-4])[:.]([0-5]\d)"
    if not (found := re.fullmatch(clock + _DASH + clock, str(value).strip())):
        raise ValueError(f'"{value}" is no span of hours. Write it like 09:00-18:00')
    start, end = time(int(found[1]) % 24, int(found[2])), time(int(found[3]) % 24, int(found[4]))
    return Span(start, time.max if found[3] == "24" else end)


def _weekdays(names: str) -> list[int]:
    days: list[int] = []
    for part in names.lower().split(","):
        ends = [name.strip()[:3] for name in re.split(_DASH, part)]
        if len(ends) > 2 or not set(ends) <= set(WEEKDAYS):
            raise ValueError(f'"{names}" names no weekdays. Write it like mon-fri or sat')
        first, last = WEEKDAYS.index(ends[0]), WEEKDAYS.index(ends[-1])
        days += [(first + n) % 7 for n in range((last - first) % 7 + 1)]
    return days


def _weekday_set(value: Any) -> frozenset[int]:
    if isinstance(value, frozenset):
        return value
    return frozenset(_weekdays(",".join(map(str, _as_list(value)))))


def _day_hours(value: Any) -> tuple[Span, ...]:
    if value in (None, "closed", "off"):
        return ()
    parts = value if isinstance(value, list | tuple) else str(value).split(",")
    spans = tuple(sorted(map(_span, parts)))
    if backwards := [span for span in spans if span.end <= span.start]:
        raise ValueError(f"{backwards[0]} ends before it starts. Use 24-hour times")
    return spans


def _week(value: Any) -> tuple[tuple[Span, ...], ...]:
    if isinstance(value, tuple):
        return value
    if not isinstance(value, dict):
        raise ValueError("give days and their hours, like {mon-fri: 09:00-18:00}")
    week: list[tuple[Span, ...]] = [()] * 7
    for names, hours in value.items():
        spans = _day_hours(hours)
        for day in _weekdays(str(names)):
            week[day] = spans
    return tuple(week)


def _days(value: Any) -> frozenset[date]:
    days: set[date] = set()
    for item in value if isinstance(value, list | tuple | frozenset) else [value]:
        try:
            ends = [date.fromisoformat(end.strip()) for end in str(item).split("..")]
        except ValueError:
            remedy = "Write it like 2027-01-31, or 2027-07-01..2027-07-14"
            raise ValueError(f'"{item}" is no date. {remedy}') from None
        if not 0 <= (length := (ends[-1] - ends[0]).days) <= 1000:
            raise ValueError(f'"{item}" must run forwards, for at most 1,000 days')
        days.update(ends[0] + timedelta(n) for n in range(length + 1))
    return frozenset(days)


def _by_language(value: Any) -> Any:
    return value if isinstance(value, dict) else {ANY_LANGUAGE: value}


def _as_list(value: Any) -> Any:
    return [] if value is None else value if isinstance(value, list | tuple) else [value]


def localise(text: dict[str, str], language: str) -> str:
    """The text in this language, or else in the first one given."""
    return text.get(language) or next(iter(text.values()), "")


def _code(letters: int, example: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(f"[A-Za-z]{{{letters}}}", text):
            raise ValueError(f'"{text}" is no code of {letters} letters. Write it like {example}')
        return "GB" if text.upper() == "UK" else text.upper()

    return AfterValidator(check)


_TEXT = {"type": "string"}
_TEXTS = {"anyOf": [_TEXT, {"type": "array", "items": _TEXT}]}

Id = Annotated[str, StringConstraints(pattern=ID_PATTERN)]
Country = Annotated[str, _code(2, "GB, RU or VN")]
Currency = Annotated[str, _code(3, "GBP, RUB or VND")]
Version = Annotated[int, PlainValidator(_version), WithJsonSchema({"const": FORMAT_VERSION})]
Duration = Annotated[
    timedelta, PlainValidator(_duration), WithJsonSchema({"type": ["string", "integer"]})
]
Hours = Annotated[Span, PlainValidator(_span), WithJsonSchema(_TEXT)]
DayHours = Annotated[tuple[Span, ...], PlainValidator(_day_hours), WithJsonSchema(_TEXTS)]
Weekdays = Annotated[frozenset[int], PlainValidator(_weekday_set), WithJsonSchema(_TEXTS)]
Week = Annotated[  # Monday first.
    tuple[tuple[Span, ...], ...],
    PlainValidator(_week),
    WithJsonSchema({"type": "object", "additionalProperties": _TEXTS}),
]
Days = Annotated[frozenset[date], PlainValidator(_days), WithJsonSchema(_TEXTS)]
Words = Annotated[tuple[str, ...], BeforeValidator(_as_list), WithJsonSchema(_TEXTS)]
Localised = Annotated[
    dict[str, str],
    BeforeValidator(_by_language),
    WithJsonSchema({"anyOf": [_TEXT, {"type": "object", "additionalProperties": _TEXT}]}),
]
