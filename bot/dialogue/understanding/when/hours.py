"""Times of day, in minutes from midnight: which half of the day a spoken hour lies in."""

import datetime as dt
from dataclasses import dataclass

from bot.dialogue.understanding.when.numerals import Padded
from bot.dialogue.understanding.when.rules import Found

NOON, LAST_MINUTE = 12 * 60, 24 * 60 - 1
Window = tuple[int, int]
_HALVES = {0: (6 * 60, NOON), 1: (NOON, 18 * 60)}


@dataclass(frozen=True, slots=True)
class Clock:
    """A time as it was said. "A quarter to 5" is hour 5 and minute -15."""

    hour: int
    minute: int = 0
    part: Window | None = None  # "pm", "in the evening".

    @property
    def open(self) -> bool:
        """Whether it could be in either half of the day."""
        return self.part is None and 1 <= self.hour <= 12 and not isinstance(self.hour, Padded)

    def minutes(self, last_afternoon_hour: int, part: Window | None = None) -> int:
        said = self.hour * 60 + self.minute
        part = self.part or part
        if part and 1 <= self.hour <= 12:
            start, end = part
            early = said % NOON
            if self.hour == 12 and start >= 17 * 60:  # "12 at night."
                return early
            return min(early, early + NOON, key=lambda m: (max(start - m, m - end + 1, 0), m))
        if self.open and said < (last_afternoon_hour + 1) * 60 and self.hour <= last_afternoon_hour:
            said += NOON
        return said % (24 * 60) if said != 24 * 60 else LAST_MINUTE


@dataclass(frozen=True, slots=True)
class Hours:
    """An exact time if `exact`; else a window, either end of which may be open."""

    start: Clock | None = None
    end: Clock | None = None
    exact: bool = False

    def window(self, last_afternoon_hour: int, part: Window | None = None) -> Window:
        """An exact time is a window that ends where it starts."""
        if self.start and self.end:
            return _between(self.start, self.end, last_afternoon_hour, part)
        if self.start:
            start = self.start.minutes(last_afternoon_hour, part)
            return start, start if self.exact else LAST_MINUTE
        end = self.end.minutes(last_afternoon_hour, part) if self.end else 0
        return (part[0] if part and NOON <= part[0] < end else 0), end or LAST_MINUTE


def _between(start: Clock, end: Clock, last_afternoon_hour: int, part: Window | None) -> Window:
    first, last = (clock.minutes(last_afternoon_hour, part) for clock in (start, end))
    if start.open and not end.open and first + NOON < last:  # "8 to 9 pm."
        first += NOON
    elif first >= last and start.open and first >= NOON and first - NOON < last:  # "7 to 9."
        first -= NOON
    elif first >= last and end.open and last < NOON:  # "9 to 8."
        last += NOON
    return first, last if last > first else LAST_MINUTE


def read_clock(kind: str, found: Found) -> Clock:
    def first(*classes: str, otherwise: int = 0) -> int:
        return next((found[name] for name in classes if name in found), otherwise)

    given = found.get("CLOCK") or found.get("COMPACT")
    hour, minute = given or (first("HOUR", "NOON", otherwise=1), 0)
    minute += first("MINUTE", "MM") + first("SHARE", "ROUND")
    if kind == "clock_to":
        minute = -minute
    elif kind == "clock_into":  # Russian counts minutes into the hour that is running.
        hour, minute = first("NTH", otherwise=hour), minute - 60
    if "NOON" in found:
        return Clock(Padded(hour), minute)
    if "HALF_DAY" in found:
        return Clock(hour, minute, (NOON, 2 * NOON) if found["HALF_DAY"] else (0, NOON))
    return Clock(hour, minute, read_part(found))


def read_part(found: Found) -> Window | None:
    if (hours := found.get("PART")) is None:
        return _HALVES.get(found.get("HALF_DAY", -1))  # "Friday am."
    return int(hours[:2]) * 60 + int(hours[3:5]), int(hours[6:8]) * 60 + int(hours[9:])


def fixed(minutes: int) -> Clock:
    return Clock(Padded(minutes // 60), minutes % 60)


def as_time(minutes: int) -> dt.time:
    return dt.time(*divmod(min(minutes, LAST_MINUTE), 60))
