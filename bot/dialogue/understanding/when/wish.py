"""Adds a message's mentions up to one When."""

import datetime as dt
from typing import Any

from bot.core.meaning import When
from bot.dialogue.understanding.when.days import Days, narrowed
from bot.dialogue.understanding.when.hours import LAST_MINUTE, Window, as_time
from bot.dialogue.understanding.when.mentions import Mention, Message


def wish(message: Message, today: dt.date) -> When | None:
    last_afternoon_hour = message.last_afternoon_hour
    wanted = corrected([mention for mention in message.mentions if not mention.rejected])
    days, windows = all_days(wanted), all_windows(wanted, last_afternoon_hour)
    not_days: list[Days] = []
    not_windows: list[Window] = []
    for phrase in phrases([mention for mention in message.mentions if mention.rejected]):
        its_days, its_windows = all_days(phrase), all_windows(phrase, last_afternoon_hour)
        if its_days and its_windows and windows and not days:  # "Not Monday at 10, make it 11."
            days = its_days
        same_day = bool(its_windows) and its_days == days
        if its_days and not same_day and not (phrase[0].old and its_windows and not days):
            not_days += its_days
        elif same_day or not (phrase[0].old and (days or its_days)):
            not_windows += its_windows
    fields = _day_fields(days, not_days) | _time_fields(windows, not_windows)
    if "EARLIEST" in message.roles:
        fields["earliest"] = True
    elif len(shifts := message.roles & {"EARLIER", "LATER"}) == 1 and not windows:
        fields["shift"] = shifts.pop().lower()
    return When(**fields) if any(fields.values()) else None


def corrected(mentions: list[Mention]) -> list[Mention]:
    """ "Monday, no, Tuesday" leaves Tuesday."""
    kept: list[Mention] = []
    for mention in mentions:
        if "CORRECTS" in mention.lead and "OR" not in mention.lead:
            kept = [
                m for m in kept if not ((m.days and mention.days) or (m.timed and mention.timed))
            ]
        kept.append(mention)
    return kept


def phrases(mentions: list[Mention]) -> list[list[Mention]]:
    """Groups the mentions that describe one moment, such as "Monday at 10"."""
    groups: list[list[Mention]] = []
    for mention in mentions:
        if groups and mention.close and groups[-1][-1].clause == mention.clause:
            groups[-1].append(mention)
        else:
            groups.append([mention])
    return groups


def all_days(mentions: list[Mention]) -> list[Days]:
    """The alternatives, once "Tuesday" and "next week" have become one."""
    found: list[Days] = []
    frame: Days | None = None
    for mention in mentions:
        if not (days := mention.days):
            continue
        if mention.lead & {"OR", "AND"}:
            found.append((frame and days.loose and narrowed(days, frame)) or days)
            continue
        both = [narrowed(earlier, days) for earlier in found]
        if any(both):
            frame = found[-1] if days.loose else None
            found = [new or old for new, old in zip(both, found, strict=True)]
        else:
            found.append((frame and days.loose and narrowed(days, frame)) or days)
    return found


def all_windows(mentions: list[Mention], last_afternoon_hour: int) -> list[Window]:
    parts = [mention.part for mention in mentions if mention.part]
    found: list[Window] = []
    for mention in mentions:
        if mention.hours:
            start, end = mention.hours.window(last_afternoon_hour, parts[0] if parts else None)
            if found and "OR" not in mention.lead and _overlap(found[-1], (start, end)):
                before = found.pop()  # "After 10 but before 12."
                start, end = max(start, before[0]), min(end, before[1])
            found.append((start, end))
    listed = any("OR" in mention.lead for mention in mentions)
    if found and not listed:
        return found
    return found + [p for p in parts if not any(_overlap(p, window) for window in found)]


def _overlap(one: Window, other: Window) -> bool:
    return one[0] < max(other[1], other[0] + 1) and other[0] < max(one[1], one[0] + 1)


def _day_fields(days: list[Days], not_days: list[Days]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    dates = {date for each in days for date in each.dates()}
    weekdays = {weekday for each in days for weekday in each.weekdays}
    not_dates: set[dt.date] = set()
    not_weekdays: set[int] = set()
    for each in not_days:
        by_weekday = each.first is None or (each.loose and each.weekdays)
        if by_weekday and not any(date.weekday() in each.weekdays for date in _single(dates)):
            not_weekdays.update(each.weekdays)
        else:
            not_dates.update(each.dates())
    not_dates -= _single(dates)
    if any(each.first is None for each in days):
        fields["weekdays"] = tuple(sorted(weekdays | {date.weekday() for date in dates}))
    elif dates:
        first, last = min(dates), max(dates)
        fields = {"date": first, "date_to": last if last > first else None}
        gaps = set(Days(first, last).dates()) - dates
        if gaps and all(each.weekdays for each in days):
            fields["weekdays"] = tuple(sorted(weekdays))
            gaps = {gap for gap in gaps if gap.weekday() in weekdays}
        not_dates |= gaps
    return fields | {
        "not_dates": tuple(sorted(not_dates)),
        "not_weekdays": tuple(sorted(not_weekdays)),
    }


def _single(dates: set[dt.date]) -> set[dt.date]:
    """A day asked for by itself is never also ruled out: "not this Monday, the next one"."""
    return dates if len(dates) == 1 else set()


def _time_fields(windows: list[Window], not_windows: list[Window]) -> dict[str, Any]:
    if not windows:  # "Not before 3" is "from 3".
        start = max((end for begin, end in not_windows if begin == 0), default=0)
        end = min((begin for begin, end in not_windows if end == LAST_MINUTE), default=LAST_MINUTE)
        if start < end and (start, end) != (0, LAST_MINUTE):
            windows = [(start, end)]
            not_windows = [w for w in not_windows if w[0] != 0 and w[1] != LAST_MINUTE]
    fields: dict[str, Any] = {}
    windows = sorted(set(windows))
    if len(windows) == 1 and windows[0][0] == windows[0][1]:
        fields["time"] = as_time(windows[0][0])
    elif windows:  # "10 or 11" is a window with all that lies between ruled out.
        start = reach = windows[0][0]
        for begin, end in windows:
            if begin > reach:
                not_windows = [*not_windows, (reach, begin)]
            reach = max(reach, end, begin + 1)
        fields = {"time": as_time(start) if start else None, "time_to": as_time(reach)}
    return fields | {"not_hours": tuple((as_time(a), as_time(b)) for a, b in not_windows)}
