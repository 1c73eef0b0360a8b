"""Dates and times as they stand in a cell. Whether 01/02 is in January is never guessed."""

import datetime as dt
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal

from babel import dates as cldr

from bot.adapters.sheets.columns import fold
from bot.adapters.sheets.faults import RowError, SheetError
from bot.core.paths import LANGUAGES

Order = Literal["dmy", "mdy"]

_EXCEL_EPOCH = dt.datetime(1899, 12, 30)  # noqa: DTZ001
_YEAR_LAST = re.compile(r"(?<![\d./-])(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)")
_YEAR_FIRST = re.compile(
    r"(?<!\d)([12]\d{3})[./-](\d\d?)[./-](\d\d?)(?!\d)|^([12]\d{3})(\d\d)(\d\d)$"
)
_SERIAL = re.compile(r"\d{5}(?:[.,]\d+)?")
_FRACTION = re.compile(r"0[.,]\d+")
_CLOCK_IN_DATE = re.compile(
    r"(?<![\d:])\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:\s*[ap]\.?m\b\.?)?(?P<zone>Z|[+-]\d\d:\d\d)?",
    re.IGNORECASE,
)
_CLOCK = re.compile(
    r"(?P<hour>\d\d?)(?:\s*(?:[:.,hgч-]|giờ)?\s*(?P<minute>\d\d))?(?::\d\d(?:\.\d+)?)?"
    r"\s*(?:h|g|ч\.?|giờ)?\s*(?P<half>[ap]\.?m\.?|sa|ch|sáng|chiều|tối)?"
)
_UNTIL = re.compile(r"(?<=\d[:.h]\d\d)\s*[-–—].*")
_LONGEST = 60


def settle_order(cells: Iterable[tuple[int, str]]) -> Order:
    """The order that the column's own dates prove. Raises SheetError if one needs it in vain."""
    proofs: dict[Order, str] = {}
    doubt = None
    for row, cell in cells:
        if found := _YEAR_LAST.search(cell[:_LONGEST]):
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
def read_date(cell: str, order: Order, this_year: int) -> tuple[dt.date, dt.time | None]:
    """The day, and the time if the cell has one too. Raises RowError."""
    if _SERIAL.fullmatch(cell):
        minutes = round(float(cell.replace(",", ".")) * 24 * 60)
        moment = _EXCEL_EPOCH + dt.timedelta(minutes=minutes)
        return moment.date(), moment.time() if minutes % (24 * 60) else None
    text, time = cell[:_LONGEST], None
    try:
        if clock := _CLOCK_IN_DATE.search(text):
            text = text.replace(clock[0], " ")
            time = read_time(clock[0].removesuffix(clock["zone"] or ""))
            if clock["zone"]:
                time = time.replace(tzinfo=dt.time.fromisoformat(f"00:00{clock['zone']}").tzinfo)
        year, month, day = _numbers(text, order)
        if year < 100:  # A visit is at most a few years off; further than that, it is a birth.
            year += 2000 if 2000 + year <= this_year + 5 else 1900
        if not 1900 <= year < 2200:
            raise ValueError
        # Exports add a midnight to plain dates.
        return dt.date(year, month, day), None if time == dt.time() else time
    except (ValueError, RowError):
        raise RowError("bad_date" if cell else "no_date", cell) from None


@lru_cache(maxsize=4096)
def read_time(cell: str) -> dt.time:
    """Of a span, its start. Raises RowError."""
    text = cell[:_LONGEST].lower()
    if _FRACTION.fullmatch(text):  # Of a day, which is how Excel keeps a time.
        minutes = round(float(text.replace(",", ".")) * 24 * 60)
        return (_EXCEL_EPOCH + dt.timedelta(minutes=minutes)).time()
    text = _YEAR_FIRST.sub("", text).strip(" t")  # A time that was exported with a dummy day.
    if found := _CLOCK.fullmatch(_UNTIL.sub("", text)):
        hour, minute, half = int(found["hour"]), int(found["minute"] or 0), found["half"]
        if half and hour <= 12:
            hour = hour % 12 + (0 if half[0] in "as" else 12)
        if hour < 24 and minute < 60:
            return dt.time(hour, minute)
    raise RowError("bad_time" if cell else "no_time", cell)


def local_time(day: dt.date, time: dt.time, zone: dt.tzinfo) -> dt.datetime:
    """The moment on this zone's clock. Raises RowError if that clock skips it."""
    given = dt.datetime.combine(day, time, time.tzinfo or zone)
    moment = given.astimezone(dt.UTC).astimezone(zone)
    if not time.tzinfo and moment.time() != time:
        raise RowError("skipped_time", f"{time:%H:%M}")
    return moment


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
