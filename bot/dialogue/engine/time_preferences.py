"""A patient's wish for a time: how a new one adds to the old, and what a shift comes to."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from pydantic import TypeAdapter

from bot.core.acts import Shift
from bot.core.meaning import When

MAX_EXCLUSIONS = 20
SHIFT = TypeAdapter(Shift)  # For keeping one in a slot.
_DAY = timedelta(days=1)
_NO_DAYS = {"date": None, "date_to": None, "weekdays": ()}
_NO_HOURS = {"time": None, "time_to": None}


def combined(wanted: Sequence[When], unwanted: Sequence[When]) -> When | None:
    """One wish from all that a message names. "Friday" and "mornings" are no alternatives."""
    unwanted = [*unwanted, *(ruled_out for one in wanted for ruled_out in exclusions(one))]
    bare = [_without_exclusions(one) for wish in wanted for one in wish.any_of or (wish,)]
    days = [one for one in bare if one.has_days and not one.has_hours]
    hours = [one for one in bare if one.has_hours and not one.has_days]
    whole = [one for one in bare if one.has_days and one.has_hours]
    if hours and (bases := days or whole[-1:]):  # The latter is "Friday at 10, or 11".
        whole += [_with_hours(base, one) for base in bases for one in hours]
    else:
        whole += [*days, *hours]
    if left := [one for one in whole if not any(_covers(no, one) for no in unwanted)]:
        whole = left
    elif whole:  # "Not during the week, but this weekend": the narrower days are what is meant.
        unwanted = [no for no in unwanted if not (no.date_to and _covers(no, whole[0]))]
    wish = When.of(whole or [When()] * bool(bare), unwanted)
    if wish is None:
        return None
    shifts = {one.shift for one in bare if one.shift}
    shift = "between" if len(shifts) > 1 else next(iter(shifts), None)
    return wish.model_copy(update={"shift": shift, "earliest": any(one.earliest for one in bare)})


def exclusions(wish: When) -> list[When]:
    """Everything that the wish rules out."""
    return [
        *wish.none_of,
        *(When(date=day) for day in wish.not_dates),
        *(When(weekdays=(weekday,)) for weekday in wish.not_weekdays),
        *(When(time=start, time_to=end if end != start else None) for start, end in wish.not_hours),
    ]


def _without_exclusions(wish: When) -> When:
    names = ("none_of", "not_dates", "not_weekdays", "not_hours")
    return wish.model_copy(update=dict.fromkeys(names, ()))


def _with_hours(wish: When, hours: When) -> When:
    return wish.model_copy(update={"time": hours.time, "time_to": hours.time_to})


def merged(old: When, new: When, shown: Sequence[datetime]) -> When:
    """The new wish, with what it leaves open taken from the old one and from what was shown."""
    fresh, asked = exclusions(new), new.any_of or (_without_exclusions(new),)
    standing = [one for one in exclusions(old) if not any(_covers(one, wish) for wish in asked)]
    earlier = old.any_of or (_without_exclusions(old),)
    if len(earlier) > 1:
        left = [one for one in earlier if not any(_covers(no, one) for no in fresh)]
        same_days = [one for one in left if any(w.date and one.admits_day(w.date) for w in asked)]
        earlier = tuple(same_days or (() if new.has_days or new.any_of else left)) or (When(),)
    options = [_filled(_less(one, fresh), wish, shown) for one in earlier for wish in asked]
    wish = When.of(options, list(dict.fromkeys([*standing, *fresh]))[-MAX_EXCLUSIONS:])
    assert wish
    named = [moment for moment in shown if any(no.exact and no.admits(moment) for no in fresh)]
    # "Eight is too early" asks for later than eight, and not for later than all that was shown.
    return _relative_to(wish, new.shift, named if named and new.shift != "between" else shown)


def _less(wish: When, ruled_out: Sequence[When]) -> When:
    """The wish without its days, or its hours, if all of them have been ruled out."""
    for part in (_NO_DAYS, _NO_HOURS):
        rest = wish.model_copy(update=part)
        if any(_covers(one, wish) and not _covers(one, rest) for one in ruled_out):
            wish = rest
    return wish


def _covers(ruled_out: When, wish: When) -> bool:
    """Whether no moment of the wish is left."""
    if ruled_out.has_days:
        days = [day for day in _days_of(wish) if wish.admits_day(day)]
        dated = bool(wish.date) or not ruled_out.date
        if not (days and dated and all(map(ruled_out.admits_day, days))):
            return False
    if not ruled_out.has_hours:
        return ruled_out.has_days
    if wish.exact or not wish.has_hours:
        return wish.time is not None and ruled_out.admits_time(wish.time)
    starts_within = ruled_out.admits_time(wish.time or time.min)
    return starts_within and (wish.time_to or time.max) <= (ruled_out.time_to or time.min)


def _days_of(wish: When) -> list[date]:
    """For a wish that has only weekdays, any one week."""
    if not wish.date:
        return [date.min + n * _DAY for n in range(7)] if wish.weekdays else []
    count = ((wish.date_to or wish.date) - wish.date).days + 1
    return [wish.date + n * _DAY for n in range(min(count, 62))]


def _filled(old: When, new: When, shown: Sequence[datetime]) -> When:
    days = {moment.date() for moment in shown}
    changes: dict[str, object] = {"shift": None}
    if not (new.has_days or new.earliest):
        if len(days) == 1 and (new.has_hours or new.shift == "between"):
            changes["date"] = days.pop()
        elif new.shift in (None, "between") or (old.has_days and len(days) == 1):
            changes |= {"date": old.date, "date_to": old.date_to, "weekdays": old.weekdays}
    if not (new.has_hours or new.earliest or new.shift or old.exact):
        changes |= {"time": old.time, "time_to": old.time_to}
    return new.model_copy(update=changes)


def _relative_to(wish: When, shift: str | None, shown: Sequence[datetime]) -> When:
    if not (shift and shown):
        return wish
    if shift != "between":
        edge = {"after": max(shown)} if shift == "later" else {"before": min(shown)}
        return wish.model_copy(update=edge)
    minutes = sorted(moment.hour * 60 + moment.minute for moment in shown)
    margin = (minutes[-1] - minutes[0]) // 120 * 30  # A quarter of the gap, in half hours.
    if wish.has_hours or minutes[0] == minutes[-1]:
        return wish.model_copy(update={"after": min(shown), "before": max(shown)})
    start, end = minutes[0] + max(margin, 5), minutes[-1] - margin
    return _with_hours(wish, When(time=time(*divmod(start, 60)), time_to=time(*divmod(end, 60))))


def shifted(wish: When, shift: Shift, visit: datetime) -> When:
    """The wish for a time relative to this one, which is on the clinic's clock."""
    changes: dict[str, object] = {"shift": None}
    if shift.by:
        target = visit + (-shift.by if shift.direction == "earlier" else shift.by)
        own_day = wish.date and wish.date != visit.date() and shift.by < _DAY
        changes |= {} if own_day else _NO_DAYS | {"date": target.date()}
        if not wish.has_hours or shift.by < _DAY:
            changes |= _NO_HOURS | {"time": target.time()}
        return wish.model_copy(update=changes | {"any_of": ()})
    if shift.same_day:
        changes |= _NO_DAYS | {"date": visit.date()}
    if shift.same_time:
        changes |= _NO_HOURS | {"time": visit.time()}
        days = [day for day in _days_of(wish) if wish.admits_day(day) and day != visit.date()]
        alike = [day for day in days if day.weekday() == visit.weekday()]
        if len(alike) == 1 and len(days) >= 5 and not wish.any_of:  # "Same time next week."
            changes |= _NO_DAYS | {"date": alike[0]}
    if shift.direction:
        changes["after" if shift.direction == "later" else "before"] = visit
    return wish.model_copy(update=changes)
