"""Times of day as they stand in a cell: one time or a span, with or without a time zone."""

import datetime as dt
import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.adapters.sheets.faults import RowError

LONGEST = 80
_DAY = 24 * 60
_LONGEST_ROUND_THE_CLOCK = 8 * 60  # Beyond that, as in 11:00-10:30, the two are mixed up.
_SURE_SPAN_HOURS = 2
_FRACTION = re.compile(r"0[.,]\d+")
# A spreadsheet takes 11.30 for a number, and drops its zero.
_AS_NUMBER = re.compile(r"\d\d?[.,]([1-5])")
_DUMMY_DAY = re.compile(r"\d{4}[./-]\d\d?[./-]\d\d?|\d\d?[./]\d\d?[./]\d{4}")
_CLOCK = re.compile(
    r"(?P<hour>\d\d?)(?:\s*(?:[:.,hgч-]|giờ)?\s*(?P<minute>\d\d))?(?::\d\d(?:\.\d+)?)?"
    r"\s*(?:h|hrs?\.?|hours|o['’]?clock|g|ч\.?|час(?:а|ов)?|giờ)?"
    r"\s*(?P<half>[ap]\.?m\.?|noon|midday|утра|дня|вечера|sa|ch|sáng|trưa|chiều|tối)?"
)
_NOON = re.compile(
    r"(?:^|(?<=[-–—~])|(?<=to|до))\s*(?:noon|midday|полдень)\b"
)  # With no hour before it.
_MORNING = ("a", "s", "у")  # How the words for it begin.
_AROUND_NOON = ("noon", "midday", "дня", "trưa")  # 11 is before it, and 1 after.
_FROM = re.compile(r"^(?:from|с|từ)\s+")
_UNTIL = re.compile(r"\s*(?:[-–—~]|\b(?:to|до|đến)\b)\s*")
_OFFSET = re.compile(
    r"(?P<name>utc|gmt)?\s?(?P<sign>[-+−])(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?$", re.IGNORECASE
)
_ZONE_NAME = re.compile(r"[\[(]?([A-Z][a-z]+/[\w/-]+|(?i:z|utc|gmt|msk|мск)|[A-Z]{2,4}T)[\])]?$")
_HOURS_AHEAD = {"Z": 0, "UTC": 0, "GMT": 0, "MSK": 3, "МСК": 3, "ICT": 7}


class Hours(NamedTuple):
    start: dt.time  # On the clock of `zone`.
    minutes: int | None = None  # The length of a span.
    # None is the clinic's. Text is an abbreviation such as CST, which several zones share.
    zone: dt.tzinfo | str | None = None


@lru_cache(maxsize=4096)
def read_hours(cell: str) -> Hours:
    """Raises RowError."""
    text = cell[:LONGEST]
    if _FRACTION.fullmatch(text):  # Of a day, which is how Excel keeps a time.
        return Hours(_time(round(float(text.replace(",", ".")) * _DAY) % _DAY))
    if number := _AS_NUMBER.fullmatch(text):
        if number[1] == "5":
            raise RowError("half_or_fifty", cell)
        text += "0"
    try:
        text, zone = _without_zone(_DUMMY_DAY.sub("", text).strip())
        start, minutes = _span(_FROM.sub("", _NOON.sub(" 12 noon", text.lower()).strip(" t")))
    except (ValueError, LookupError, OSError):
        raise RowError("bad_time" if cell else "no_time", cell) from None
    return Hours(_time(start), minutes, zone)


def read_zone(cell: str) -> dt.tzinfo | None:
    """The zone that a cell of its own names beyond doubt."""
    with suppress(ValueError, LookupError, OSError):
        rest, zone = _without_zone(cell[:LONGEST])
        if isinstance(zone, dt.tzinfo) and not rest:
            return zone
    return None


def local_time(day: dt.date, hours: Hours, clinics: dt.tzinfo) -> dt.datetime:
    """The start on the clinic's clock. Raises RowError."""
    if isinstance(hours.zone, dt.tzinfo):
        return dt.datetime.combine(day, hours.start, hours.zone).astimezone(clinics)
    moment = dt.datetime.combine(day, hours.start, clinics).astimezone(dt.UTC).astimezone(clinics)
    if moment.time() != hours.start:
        raise RowError("skipped_time", f"{hours.start:%H:%M}")
    if hours.zone and hours.zone != moment.tzname():
        raise RowError("unknown_zone", hours.zone)
    return moment


def _without_zone(text: str) -> tuple[str, dt.tzinfo | str | None]:
    text = re.sub(r"\s*\([\w ]+ Time\)$", "", text)  # JavaScript repeats the offset in words.
    zone: dt.tzinfo | str | None = None
    if named := _ZONE_NAME.search(text):
        text, name = text[: named.start()].rstrip(), named[1]
        zone = ZoneInfo(name) if "/" in name else name
        if name.upper() in _HOURS_AHEAD:
            zone = dt.timezone(dt.timedelta(hours=_HOURS_AHEAD[name.upper()]))
    if (offset := _OFFSET.search(text)) and _is_offset(offset, text[: offset.start()]):
        ahead = dt.timedelta(hours=int(offset["hours"]), minutes=int(offset["minutes"] or 0))
        return text[: offset.start()], dt.timezone(ahead if offset["sign"] == "+" else -ahead)
    return text, zone


def _is_offset(offset: re.Match[str], before: str) -> bool:
    """A minus may instead begin the end of a span, as in 07:00-08:00. Raises RowError."""
    if offset["name"] or offset["sign"] != "-" or re.search(r"^$|^T|:\d\d:\d\d", before):
        return True
    start, hours = re.match(r"(\d\d):\d\d$", before), int(offset["hours"])
    if not (start and offset["hours"][0] == "0" and hours < int(start[1])):
        return False
    if int(start[1]) > 12 or re.search(r"\d{4}", offset[0]):
        return True
    # On a 12-hour clock it may be a span over noon, which 12:30-01:00 is and 10:00-05:00 may be.
    if hours + 12 - int(start[1]) > _SURE_SPAN_HOURS:
        raise RowError("span_or_offset", before + offset[0])
    return False


def _span(text: str) -> tuple[int, int | None]:
    """The start's minute of the day, and the length if there is an end. Raises ValueError."""
    whole = _CLOCK.fullmatch(text)
    if whole and not (whole["half"] and "-" in text):  # 14-30 is a time, and 9-10 am a span.
        return _minute(whole, whole["half"]), None
    for dash in _UNTIL.finditer(text):
        first, last = _CLOCK.fullmatch(text[: dash.start()]), _CLOCK.fullmatch(text[dash.end() :])
        if first and last and int(last["hour"]) <= 24:
            start, end = _minute(first, first["half"]), _minute(last, last["half"], ends=True)
            if last["half"] and not first["half"] and (same := _minute(first, last["half"])) < end:
                start = same
            # An end with no am or pm is the next time that the clock's face shows it.
            minutes = (end - start) % (_DAY if last["half"] or end >= 13 * 60 else _DAY // 2)
            if end < start and minutes > _LONGEST_ROUND_THE_CLOCK:
                raise ValueError
            return start, minutes
    if whole:
        return _minute(whole, whole["half"]), None
    raise ValueError


def _minute(clock: re.Match[str], half: str | None, *, ends: bool = False) -> int:
    hour, minute = int(clock["hour"]), int(clock["minute"] or 0)
    if half and hour <= 12 and not (half in _AROUND_NOON and hour >= 10):
        hour = hour % 12 + (0 if half.startswith(_MORNING) else 12)
    if minute >= 60 or hour * 60 + minute >= _DAY + ends:
        raise ValueError
    return hour * 60 + minute


def _time(minute: int) -> dt.time:
    return dt.time(*divmod(minute, 60))
