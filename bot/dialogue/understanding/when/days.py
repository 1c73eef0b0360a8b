"""Calendar arithmetic: from what a rule found to days that are never before today."""

import calendar
import datetime as dt
from collections.abc import Callable
from dataclasses import dataclass

from bot.dialogue.understanding.when.rules import Found

DAY = dt.timedelta(days=1)
OPEN_END = dt.timedelta(days=30)  # How far "after Monday" reaches.
HORIZON = dt.timedelta(days=3 * 366)

# The start, middle and end of a week and of a month, as days from its first.
_WEEK_THIRDS = ((0, 2), (1, 3), (3, 6))
_MONTH_THIRDS = ((0, 9), (10, 19), (20, 30))


@dataclass(frozen=True, slots=True)
class Days:
    first: dt.date | None = None  # None for "on Mondays".
    last: dt.date | None = None
    weekdays: tuple[int, ...] = ()  # Set when the words named weekdays.
    loose: bool = False  # "Monday", "the 15th": other words may say which one.
    mday: int | None = None  # Set when the words named a day of the month.

    def dates(self) -> list[dt.date]:
        if self.first is None or self.last is None:
            return []
        every = (self.first + DAY * n for n in range((self.last - self.first).days + 1))
        return [day for day in every if not self.weekdays or day.weekday() in self.weekdays]

    def fits(self, day: dt.date) -> bool:
        """Whether the words could name this day, when it is on a list in front of the writer."""
        if self.weekdays and day.weekday() not in self.weekdays:
            return False
        if self.loose:
            return self.mday in (None, day.day)
        return self.first is None or self.last is None or self.first <= day <= self.last


def resolve(kind: str, found: Found, today: dt.date) -> Days | None:
    """None if the days are over, impossible or absurdly far."""
    try:
        days = KINDS[kind](found, today)
    except (ValueError, OverflowError):
        return None
    if days.first is None or days.last is None:
        return days
    if not today <= days.last <= today + HORIZON:
        return None
    return days if days.first >= today else Days(today, days.last, days.weekdays)


def next_weekday(weekday: int, start: dt.date) -> dt.date:
    return start + DAY * ((weekday - start.weekday()) % 7)


def next_mday(mday: int, start: dt.date) -> dt.date:
    for months in range(4):
        first, last = _month(start, months)
        if 1 <= mday <= last.day and (day := first.replace(day=mday)) >= start:
            return day
    raise ValueError(mday)


def date_parts(found: Found) -> tuple[int | None, int | None, int | None]:
    """The day, month and year, as far as they were given."""
    day, month, year = found.get("DATE") or (
        found.get("MDAY") or found.get("NTH"),
        found.get("MONTH") or found.get("MON"),
        None,
    )
    return day, month, found.get("YEAR", found.get("YY", year))


def _day(found: Found, today: dt.date) -> Days:
    mday, month, year = date_parts(found)
    if mday is not None:
        day = _date(mday, month, year, found.get("WHICH"), today)
        return Days(day, day, loose=month is None and "WHICH" not in found, mday=mday)
    if "WEEKDAY" not in found:
        day = today + DAY * found.get("DAY", 0)
        return Days(day, day)
    weekday, which = found["WEEKDAY"], found.get("WHICH")
    if which:
        day = _monday(today, which) + DAY * weekday
    else:  # On a Monday, "this Monday" is today and a bare "Monday" is a week away.
        day = next_weekday(weekday, today if which == 0 else today + DAY)
    return Days(day, day, (weekday,), loose=which is None)


def _date(
    mday: int, month: int | None, year: int | None, which: int | None, today: dt.date
) -> dt.date:
    if month is None:
        if which:
            return _month(today, which)[0].replace(day=mday)
        return next_mday(mday, today)
    if year is None:
        year = today.year + ((month, mday) < (today.month, today.day))
    return dt.date(year + 2000 if year < 100 else year, month, mday)


def _weekdays(found: Found, today: dt.date) -> Days:
    if (weekday := found.get("WEEKDAY", found.get("EVERY"))) is not None:
        return Days(weekdays=(weekday,))
    return Days(weekdays=(5, 6) if found.keys() & {"WEEKEND", "WEEKENDS"} else (0, 1, 2, 3, 4))


def _period(found: Found, today: dt.date) -> Days:
    days = _period_from(found, today, found.get("WHICH", 0))
    if days.last and days.last < today and "WHICH" not in found:  # "Early in the week", on Friday.
        return _period_from(found, today, 12 if "MONTH" in found or "MON" in found else 1)
    return days


def _period_from(found: Found, today: dt.date, ahead: int) -> Days:
    if "WEEKEND" in found:
        saturday = _monday(today, ahead) + DAY * 5
        return Days(saturday, saturday + DAY, (5, 6), loose="WHICH" not in found)
    if "WEEKS" in found:
        mday, month, year = date_parts(found)  # "The week of the 18th."
        inside = _date(mday, month, year, None, today) if mday else today
        first, thirds = _monday(inside, ahead), _WEEK_THIRDS
        last = first + DAY * (13 if "OR_NEXT" in found else 6)
    else:
        (first, last), thirds = _named_month(found, today, ahead), _MONTH_THIRDS
    if "EDGE" in found:
        start, end = thirds[found["EDGE"]]
        first, last = first + DAY * start, min(last, first + DAY * end)
    return Days(first, last)


def _named_month(found: Found, today: dt.date, ahead: int) -> tuple[dt.date, dt.date]:
    _, month, year = date_parts(found)
    if month is None:
        return _month(today, ahead)
    if year:
        return _month(dt.date(year, month, 1), 0)
    return _month(today, (month - today.month) % 12 or (12 if ahead else 0))


def _weekday_of_month(found: Found, today: dt.date) -> Days:
    """ "The first Monday of March", "the last day of the month", "the second week of May"."""
    days = _nth_in(found, *_named_month(found, today, found.get("WHICH", 0)))
    if days.last and days.last < today:
        return _nth_in(found, *_named_month(found, today, 1))
    return days


def _nth_in(found: Found, first: dt.date, last: dt.date) -> Days:
    dates = Days(first, last).dates()
    if "WEEKDAY" in found or "WEEKS" in found:
        dates = [day for day in dates if day.weekday() == found.get("WEEKDAY", 0)]
    nth = found.get("NTH") or (1 if found.get("PLACE") == 1 else len(dates))
    if not 1 <= nth <= len(dates):
        raise ValueError(nth)
    day = dates[nth - 1]
    return Days(day, day + DAY * 6 if "WEEKS" in found else day)


def _offset(found: Found, today: dt.date) -> Days:
    if "EVERY" in found:  # "Two Mondays from now."
        day = next_weekday(found["EVERY"], today + DAY) + DAY * 7 * (int(amount(found)) - 1)
        return Days(day, day)
    start = _day(found | {"WHICH": 0}, today).first  # "A week on Friday."
    day = _ahead(found, start or today)
    return Days(day, day)


def _within(found: Found, today: dt.date) -> Days:
    return Days(today + DAY * ("WHICH" in found), _ahead(found, today))


def _ahead(found: Found, start: dt.date) -> dt.date:
    count = amount(found)
    if "MONTHS" in found or "YEARS" in found:
        months, rest = divmod(count * 12 if "YEARS" in found else count, 1)
        first, last = _month(start, int(months))
        return first.replace(day=min(start.day, last.day)) + DAY * int(rest * 30)
    return start + DAY * int(count * (7 if "WEEKS" in found else found.get("SPAN", 1)))


def _monday(today: dt.date, weeks: int) -> dt.date:
    return today + DAY * (7 * weeks - today.weekday())


def _month(today: dt.date, months: int) -> tuple[dt.date, dt.date]:
    year, month = divmod(today.year * 12 + today.month - 1 + months, 12)
    first = dt.date(year, month + 1, 1)
    return first, first.replace(day=calendar.monthrange(year, month + 1)[1])


KINDS: dict[str, Callable[[Found, dt.date], Days]] = {
    "day": _day,
    "weekdays": _weekdays,
    "period": _period,
    "weekday_of_month": _weekday_of_month,
    "offset": _offset,
    "within": _within,
}


def through(start: Days, end: Days, today: dt.date) -> Days:
    """The range between two days, where a loose end takes its week or month from the other."""
    first, last = start.first, end.last
    if first is None or last is None:
        return start
    if start.loose and end.loose and start.weekdays and end.weekdays:
        count = (end.weekdays[-1] - start.weekdays[0]) % 7 + 1
        weekdays = tuple(sorted((start.weekdays[0] + n) % 7 for n in range(count)))
        # "Monday to Friday", said on a Wednesday, means any working day.
        return Days(first, last, weekdays, loose=True) if first <= last else Days(weekdays=weekdays)
    if start.loose and start.mday and not end.loose:
        earlier = (last - DAY * back for back in range(62))
        first = max(today, next(day for day in earlier if day.day == start.mday))
    elif start.loose and start.weekdays and not end.loose:
        first = max(today, next_weekday(start.weekdays[0], last - DAY * 6))
    elif end.loose and last < first:
        last = next_mday(end.mday, first) if end.mday else next_weekday(end.weekdays[-1], first)
    if first > last:  # "10 January to 20 January", said on the 13th.
        first = today
    return Days(first, last)


def narrowed(one: Days, other: Days) -> Days | None:
    """Both at once, as in "Tuesday next week" or "Friday the 15th"; None if they are rivals."""
    for named, frame in ((one, other), (other, one)):
        if not (named.loose or named.first is None) or not frame.first or not frame.last:
            continue
        if named.weekdays and frame.first == frame.last and not frame.weekdays:
            return _weekday_and_date(named, frame, frame.first)
        if frame.first < frame.last and (dates := [d for d in frame.dates() if named.fits(d)]):
            return Days(dates[0], dates[-1], named.weekdays, mday=named.mday)
        if named.mday and not frame.loose and named.fits(frame.first):
            return frame
    return None


def _weekday_and_date(named: Days, frame: Days, day: dt.date) -> Days | None:
    if frame.mday:
        if frame.loose and not named.fits(day):  # "Monday the 15th" may be next month's.
            later = next_mday(frame.mday, day + DAY)
            day = later if named.fits(later) else day
        return Days(day, day, mday=frame.mday)
    if named.fits(day):
        return frame
    return None


def amount(found: Found) -> float:
    """ "3 days", "a couple of days", or one if nothing says how many."""
    return float(found["COUNT"] if "COUNT" in found else found.get("SOME", 1))
