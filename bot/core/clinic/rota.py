"""When and where a doctor works: patterns that repeat, and the shifts that they give on a day."""

from collections.abc import Iterable, Iterator
from datetime import date, time
from functools import lru_cache
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BeforeValidator, WithJsonSchema, model_validator

from bot.core.clinic.values import DayHours, Id, Section, Span, Week, Weekdays

HOME = "*"  # In place of a branch's id: the doctor's own.


class Shift(NamedTuple):
    branch: str
    hours: Span


class Rota(Section):
    """One pattern of work. It has `days`, or `weeks`, or odd and even dates."""

    days: tuple[DayHours, ...] = ()
    """A cycle of days from `starts`. Two on, two off: [08:00-20:00, 08:00-20:00, off, off]."""
    weeks: tuple[Week, ...] = ()
    """Weeks that take turns, the first being the one that `starts` is in."""
    odd_dates: DayHours = ()
    """The hours on the 1st, the 3rd and so on."""
    even_dates: DayHours = ()
    only_on: Weekdays = frozenset(range(7))
    """The weekdays on which the pattern is worked, like mon-sat."""
    starts: date | None = None
    ends: date | None = None
    """The last day."""
    branch: Id | None = None
    """By default, the doctor's."""

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if sum(map(bool, (self.days, self.weeks, self.odd_dates or self.even_dates))) != 1:
            raise ValueError("give one of days, weeks, or odd_dates and even_dates")
        if self.starts is None and len(self.days or self.weeks) > 1:
            raise ValueError("say on which date the cycle begins, like starts: 2027-01-04")
        if self.starts and self.ends and self.ends < self.starts:
            raise ValueError("it ends before it starts. Mend one of the dates")
        return self

    def hours_on(self, day: date) -> tuple[Span, ...]:
        first = self.starts or day
        if not first <= day <= (self.ends or day) or day.weekday() not in self.only_on:
            return ()
        since = (day - first).days
        if self.days:
            return self.days[since % len(self.days)]
        if self.weeks:
            return self.weeks[(since + first.weekday()) // 7 % len(self.weeks)][day.weekday()]
        return self.odd_dates if day.day % 2 else self.even_dates

    def ever_on(self, weekday: int) -> list[Span]:
        """All the hours that may fall on this weekday."""
        days = (
            *self.days,
            *(week[weekday] for week in self.weeks),
            self.odd_dates,
            self.even_dates,
        )
        return [span for day in days for span in day] if weekday in self.only_on else []


def step_for(minutes: int) -> int:
    """Between the starts of visits. Long ones start on any half or quarter hour, to fit gaps."""
    return next((n for n in (30, 15) if minutes % n == 0), minutes)


@lru_cache(maxsize=1024)
def starts_within(hours: Span, minutes: int) -> tuple[time, ...]:
    first, last = (clock.hour * 60 + clock.minute for clock in hours)
    return tuple(time(*divmod(n, 60)) for n in range(first, last - minutes + 1, step_for(minutes)))


def without_overlaps(shifts: Iterable[Shift], breaks: Iterable[Span]) -> list[Shift]:
    """Earliest first. Nobody is in two places at once, so the shift that is listed first wins."""
    taken, kept = list(breaks), list[Shift]()
    for branch, hours in shifts:
        kept += (Shift(branch, piece) for piece in _outside(hours, sorted(taken)))
        taken.append(hours)
    return sorted(kept, key=lambda shift: shift.hours)


def _outside(hours: Span, gaps: list[Span]) -> Iterator[Span]:
    start, end = hours
    for gap in gaps:
        if start < min(gap.start, end):
            yield Span(start, min(gap.start, end))
        start = max(start, gap.end)
    if start < end:
        yield Span(start, end)


def _by_branch(value: Any) -> Any:
    return value if isinstance(value, dict) else {HOME: value}


def _one_or_more(value: Any) -> Any:
    return [value] if isinstance(value, dict) else value


Rotas = Annotated[
    tuple[Rota, ...], BeforeValidator(_one_or_more, json_schema_input_type=Rota | list[Rota])
]
HoursByBranch = Annotated[
    dict[str, DayHours],
    BeforeValidator(_by_branch),
    WithJsonSchema({"type": ["string", "array", "object"]}),
]
