"""Dates as they stand in a cell. Whether 01/02 is in January is never guessed."""

import datetime as dt
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal

from babel import dates as cldr

from bot.adapters.sheets.columns import fold
from bot.adapters.sheets.faults import RowError, SheetError
from bot.adapters.sheets.times import LONGEST, Hours, local_time, read_hours
from bot.core.paths import LANGUAGES

Order = Literal["dmy", "mdy"]

_EXCEL_EPOCH = dt.datetime(1899, 12, 30)  # noqa: DTZ001
_YEAR_LAST = re.compile(r"(?<![\d./-])(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)")
_YEAR_FIRST = re.compile(
    r"(?<!\d)([12]\d{3})[./-](\d\d?)[./-](\d\d?)(?!\d)|^([12]\d{3})(\d\d)(\d\d)$"
)
_SERIAL = re.compile(r"\d{5}(?:[.,]\d+)?")
_CLOCK_IN_DATE = re.compile(
    r"(?:(?<=\d)T|(?<![\d:]))\d\d?(?::\d\d|h\d\d|\s?(?:[ap]\.?m|noon|midday)\b)"
    r"|(?<=\d{4} )\d\d?\.\d\d(?![.\d])",
    re.IGNORECASE,
)
# Where a date that follows its time begins.
_DATE_AFTER = re.compile(
    r",? +(?=\d+([./-])\d+\1\d|\d+ [^\W\d]{3,}\.? \d|[^\W\d]{3,} \d\d?,? \d|\d{4}$)"
)


def settle_order(cells: Iterable[tuple[int, str]]) -> Order:
    """The order that the column's own dates prove. Raises SheetError if one needs it in vain."""
    proofs: dict[Order, str] = {}
    doubt = None
    for row, cell in cells:
        if found := _YEAR_LAST.search(cell[:LONGEST]):
            first, second = int(found[1]), int(found[3])
            if min(first, second) <= 12 < max(first, second) <= 31:
                proofs.setdefault("dmy" if first > 12 else "mdy", found[0])
            # Everyone who writes dates with dots puts the day first.
            elif first != second and max(first, second) <= 12 and found[2] != ".":
                doubt = doubt or (found[0], str(row))
    if len(proofs) == 2:
        raise SheetError("mixed_dates", proofs["dmy"], proofs["mdy"], "dates")
    if doubt and not proofs:
        raise SheetError("ambiguous_date", *doubt, option="dates")
    return next(iter(proofs), "dmy")


@lru_cache(maxsize=4096)
def read_date(cell: str, order: Order, this_year: int) -> tuple[dt.date, Hours | None]:
    """The day, and the time if the cell has one too. Raises RowError."""
    if _SERIAL.fullmatch(cell):
        minutes = round(float(cell.replace(",", ".")) * 24 * 60)
        moment = _EXCEL_EPOCH + dt.timedelta(minutes=minutes)
        return moment.date(), Hours(moment.time()) if minutes % (24 * 60) else None
    text, hours = cell[:LONGEST], None
    if clock := _CLOCK_IN_DATE.search(text):
        after = _DATE_AFTER.search(text, clock.end())
        end = after.start() if after else len(text)
        hours = read_hours(text[clock.start() : end])
        text = f"{text[: clock.start()]} {text[end:]}"
    try:
        year, month, day = _numbers(text, order)
        if year < 100:  # A visit is at most a few years off; further than that, it is a birth.
            year += 2000 if 2000 + year <= this_year + 5 else 1900
        if not 1900 <= year < 2200:
            raise ValueError
        # Exports add a midnight to plain dates.
        return dt.date(year, month, day), None if hours == Hours(dt.time()) else hours
    except ValueError:
        raise RowError("bad_date" if cell else "no_date", cell) from None


def read_start(
    date: str, time: str, order: Order, this_year: int, zone: dt.tzinfo
) -> tuple[dt.datetime, int | None]:
    """A visit's start on this zone's clock, and the minutes of a span. Raises RowError."""
    day, own = read_date(date, order, this_year)
    hours = read_hours(time) if time or not own else own
    if time and own and own.zone and not hours.zone and own.start != dt.time():
        day = local_time(day, own, zone).date()  # The clinic's midnight, exported in UTC.
    return local_time(day, hours, zone), hours.minutes


def names_another_weekday(cell: str, day: dt.date) -> bool:
    words = re.sub(r"\bthứ\b", "", cell[:LONGEST].lower())  # Or it would be Thursday.
    named = {_weekdays().get(word) for word in fold(words).split()} - {None}
    return bool(named) and day.weekday() not in named


@cache
def _weekdays() -> dict[str, int]:
    return {
        word: number
        for file in LANGUAGES.glob("*/columns.yaml")
        for width in ("wide", "abbreviated")
        for number, name in cldr.get_day_names(width, "format", file.parent.name).items()
        if (word := fold(name)).isalpha()
    }


def _numbers(text: str, order: Order) -> tuple[int, int, int]:
    """The year, month and day. Raises ValueError."""
    if found := _YEAR_FIRST.search(text):
        year, month, day = map(int, filter(None, found.groups()))
    elif found := _YEAR_LAST.search(text):
        day, month, year = int(found[1]), int(found[3]), int(found[4])
        day, month = (month, day) if order == "mdy" else (day, month)
    else:
        words = re.findall(r"\d+|[^\W\d]+", fold(text))
        numbers = [int(word) for word in words if word.isdecimal()]
        if "thang" in words:  # Vietnamese months are numbered.
            day, month, year = numbers
        else:
            (month,) = {_months()[word] for word in words if word in _months()}
            day, year = numbers if numbers and numbers[0] <= 31 else numbers[::-1]
    return year, month, day


@cache
def _months() -> dict[str, int]:
    return {"sept": 9} | {
        word: number
        for file in LANGUAGES.glob("*/columns.yaml")
        for width in ("wide", "abbreviated")
        for context in ("format", "stand-alone")
        for number, name in cldr.get_month_names(width, context, file.parent.name).items()
        if (whole := fold(name)).isalpha()
        for word in (whole, whole[:3])
    }
