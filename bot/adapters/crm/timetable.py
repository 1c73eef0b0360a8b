"""When visits could start if nothing were booked, and what is left once busy spans are taken out.

Times are compared as Unix seconds, since two wall-clock times can tie on the day the clocks change.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time, timedelta
from functools import lru_cache, partial
from itertools import compress
from operator import itemgetter
from typing import NamedTuple, Self

from bot.core.clinic.config import Clinic
from bot.core.clinic.rota import step_for
from bot.core.domain import Draft, Opening

EVERYONE = "*"
LONGEST_VISIT = timedelta(hours=12)  # How far back to look for one that still runs.
Busy = tuple[int, int, str, str]  # Start, end, the doctor or EVERYONE, and what takes the time.
_Stretch = tuple[int, int]


def seconds(moment: datetime) -> int:
    return round(moment.timestamp())


def stretch(visit: Draft) -> _Stretch:
    start = seconds(visit.datetime)
    return start, start + visit.minutes * 60


class Grid(NamedTuple):
    """Openings, earliest first, beside their starts."""

    starts: list[int]
    openings: list[Opening]

    @classmethod
    def of(cls, openings: Iterable[Opening]) -> Self:
        ordered = sorted(openings, key=lambda opening: opening.datetime.timestamp())
        return cls([seconds(opening.datetime) for opening in ordered], ordered)

    def within(self, start: datetime, end: datetime) -> "Grid":
        first = bisect_left(self.starts, start.timestamp())
        last = bisect_left(self.starts, end.timestamp())
        return Grid(self.starts[first:last], self.openings[first:last])

    def without(self, busy: Iterable[Busy], minutes: int) -> list[Opening]:
        """The openings at which a visit of this length would touch nothing busy."""
        starts, openings = self
        length, free = minutes * 60, [True] * len(starts)
        for start, end, doctor, _ in busy:
            for n in range(bisect_right(starts, start - length), bisect_left(starts, end)):
                if openings[n].doctor == doctor or doctor == EVERYONE:
                    free[n] = False
        return list(compress(openings, free))


class Timetable:
    """One config's working hours, cut into openings a day at a time."""

    def __init__(self, clinic: Clinic) -> None:
        self.clinic = clinic
        self._day = lru_cache(maxsize=1024)(self._cut_day)
        # Doctors share their times, so each is made and kept once.
        self._moment = lru_cache(maxsize=16_384)(
            partial(datetime.fromtimestamp, tz=clinic.timezone)
        )

    def grid(self, minutes: int, doctors: Sequence[str], start: datetime, end: datetime) -> Grid:
        first, last = self.clinic.local(start).date(), self.clinic.local(end).date()
        grid, team = Grid([], []), tuple(doctors)
        for n in range((last - first).days + 1):
            day = self._day(first + timedelta(n), team, minutes)
            grid.starts.extend(day.starts)
            grid.openings.extend(day.openings)
        return grid.within(start, end)

    def works(self, visit: Draft) -> bool:
        """Whether the visit lies within its doctor's hours."""
        start, end = stretch(visit)
        shifts = self._shifts(visit.doctor, self.clinic.local(visit.datetime).date())
        return any(first <= start and end <= last for _, (first, last) in shifts)

    def _cut_day(self, day: date, doctors: tuple[str, ...], minutes: int) -> Grid:
        step, moment = step_for(minutes) * 60, self._moment
        found = [
            (at, Opening(moment(at), doctor, branch))
            for doctor in dict.fromkeys(doctors)
            for branch, (start, end) in self._shifts(doctor, day)
            for at in range(start, end - minutes * 60 + 1, step)
        ]
        found.sort(key=itemgetter(0))
        return Grid([at for at, _ in found], [opening for _, opening in found])

    def _shifts(self, doctor: str, day: date) -> Iterator[tuple[str, _Stretch]]:
        def at(clock: time) -> int:
            return seconds(datetime.combine(day, clock, self.clinic.timezone))

        for branch, hours in self.clinic.shifts_on(doctor, day):
            yield branch, (at(hours.start), at(hours.end))
