"""Which few of the free times to offer for a wish."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta, tzinfo
from functools import cache

from bot.core.domain import Opening
from bot.core.meaning import When
from bot.dialogue.engine.time_preferences import exclusions

_PLACES_IN_A_DAY = (0, 0.65, 0.25, 0.85)
_ANY_TIME = When()
_APART = timedelta(hours=1)


def fitting(openings: Sequence[Opening], wish: When) -> list[Opening]:
    """Hundreds of openings share a few days and times of day, so each is judged once."""
    if wish == _ANY_TIME:
        return list(openings)
    if wish.after or wish.before or wish.any_of or wish.none_of:
        return [opening for opening in openings if wish.admits(opening.datetime)]
    day, clock = cache(wish.admits_day), cache(wish.admits_time)
    return [o for o in openings if clock(o.datetime.time()) and day(o.datetime.date())]


def span(wish: When, now: datetime, days: int) -> tuple[datetime, datetime]:
    """From when to when to look: the wish's days, or else so many days ahead."""
    if not wish.date:
        start = max(now, wish.after or now)
        return start, start + timedelta(days=days)
    first, last = wish.date, (wish.date_to or wish.date) + timedelta(days=1)
    start, end = (datetime.combine(day, time.min, now.tzinfo) for day in (first, last))
    return max(now, start), max(now, end)


def one_per_time(openings: Sequence[Opening], first_choice: str | None) -> list[Opening]:
    best: dict[datetime, Opening] = {}
    for opening in openings:
        if opening.doctor == first_choice or opening.datetime not in best:
            best[opening.datetime] = opening
    return list(best.values())


def spread(openings: Sequence[Opening], count: int, *, earliest: bool = False) -> list[Opening]:
    """The first free time, and others on different days or far apart in the day."""
    if len(openings) <= count or not count:
        return list(openings[:count])
    days: dict[int, list[Opening]] = {}
    for opening in openings:
        days.setdefault(opening.datetime.toordinal(), []).append(opening)
    if earliest:
        return _apart(openings, count)
    if len(days) >= count:
        places = _PLACES_IN_A_DAY * count
        first_days = list(days.values())[:count]
        return [day[int(len(day) * place)] for day, place in zip(first_days, places, strict=False)]
    reach = len(openings) - 1 if len(openings) < 2 * count else int(len(openings) * 0.85)
    return [openings[i * reach // max(1, count - 1)] for i in range(count)]


def of_each(openings: Sequence[Opening], wish: When, count: int) -> list[Opening]:
    """As `spread`, with a share for each of the wish's alternatives that has a free time."""
    groups = [group for one in wish.any_of if (group := fitting(openings, one))][:count]
    picked: list[Opening] = []
    for place, group in enumerate(groups):
        share = -((len(picked) - count) // (len(groups) - place))
        picked += spread([opening for opening in group if opening not in picked], share)
    rest = [opening for opening in openings if opening not in picked]
    return picked + spread(rest, count - len(picked), earliest=wish.earliest)


def unlike(openings: list[Opening], refused: Sequence[datetime], count: int) -> list[Opening]:
    """Who turned down 14:30 will not want 14:00: other days if there are any, or other hours."""
    for gap in (timedelta(hours=12), timedelta(minutes=90)):
        far = [o for o in openings if all(abs(o.datetime - moment) >= gap for moment in refused)]
        if len(far) >= count:
            return far
    return openings


def nearest(openings: Sequence[Opening], wish: When, now: datetime, count: int) -> list[Opening]:
    """When nothing fits the wish: what comes closest, and is not ruled out if that can be."""
    allowed = fitting(openings, When(none_of=tuple(exclusions(wish))))
    ranked = sorted(allowed or openings, key=lambda o: _distance(o.datetime, wish, now.tzinfo))
    return sorted(ranked[:count] if wish.exact else _apart(ranked, count))


def _distance(moment: datetime, wish: When, zone: tzinfo | None) -> float:
    """In hours. A day's distance weighs as much as six hours'."""
    if wish.any_of:
        return min(_distance(moment, one, zone) for one in wish.any_of)
    days = 0.01 * moment.toordinal()
    if wish.date:
        before, after = wish.date - moment.date(), moment.date() - (wish.date_to or wish.date)
        days = max(before.days * 1.2, after.days, 0)
    start = wish.time or time.min
    end = wish.time_to or wish.time or time.max
    early, late = (datetime.combine(moment.date(), edge, zone) for edge in (start, end))
    return days * 6 + max(early - moment, moment - late, timedelta()).total_seconds() / 3600


def _apart(ranked: Sequence[Opening], count: int) -> list[Opening]:
    picked: list[Opening] = []
    for gap in (_APART, timedelta.resolution):
        for opening in ranked:
            if len(picked) == count:
                break
            if all(abs(opening.datetime - other.datetime) >= gap for other in picked):
                picked.append(opening)
    return sorted(picked)
