"""Says a wish back in words, so that the patient sees if it was misread."""

from collections.abc import Iterator
from datetime import date, time, timedelta

from bot.core.meaning import When
from bot.dialogue.engine import formats
from bot.dialogue.engine.doctor_preferences import doctor_wish, wished_for
from bot.dialogue.engine.saying import speaks, words
from bot.dialogue.engine.slots import wish_of
from bot.dialogue.engine.time_preferences import exclusions
from bot.dialogue.engine.turn import Turn

MAX_SAID = 4  # Of the alternatives, and of the exclusions.
OPEN_ENDED = timedelta(days=45)
_PARTS_OF_A_DAY = {
    (time(6), time(12)): "morning",
    (time(12), time(18)): "afternoon",
    (time(13), time(18)): "afternoon",
    (time(17), time(22)): "evening",
    (time(18), time(22)): "evening",
}


def said_back(turn: Turn, able: list[str], *, found: bool) -> str:
    """Empty if nothing was wished for. `able` are the doctors who give the service."""
    if not speaks(turn, "wish_heard"):
        return ""
    wish = wish_of(turn)
    if wish.exact and not found:  # Beside the times on offer, it would look like one of them.
        wish = wish.model_copy(update={"time": None})
    options = [_described(turn, one) for one in (wish.any_of or (wish,))[:MAX_SAID]]
    ruled_out = [one for one in exclusions(wish) if _narrows(one, wish)]
    pieces = [
        *_doctors(turn, able),
        f" {words(turn, 'wish_or')} ".join(filter(None, options)),
        *_edges(turn, wish),
        *(_ruled_out(turn, one) for one in ruled_out[-MAX_SAID:]),
    ]
    text = ", ".join(dict.fromkeys(filter(None, pieces)))
    plain = wish.date and found and text == formats.day(turn, wish.date)  # Each line has the day.
    if plain or any(part.key == "wrong_weekday" for part in turn.parts):
        return ""
    return words(turn, "wish_heard", wish=text) if text else ""


def _narrows(ruled_out: When, wish: When) -> bool:
    """After "on Friday", "not on Thursday" goes without saying."""
    if not ruled_out.has_days:
        return not wish.has_hours
    if not wish.date:
        return True
    days = range(((wish.date_to or wish.date) - wish.date).days + 1)
    return any(ruled_out.admits_day(wish.date + timedelta(n)) for n in days)


def _doctors(turn: Turn, able: list[str]) -> Iterator[str]:
    wish, fitting = doctor_wish(turn), wished_for(turn, able)
    if turn.slots.get("doctor_preference") or not fitting:
        return
    if wish.sex:
        yield words(turn, f"wish_{wish.sex}")
    elif (wish.among or wish.without) and len(fitting) <= MAX_SAID:
        names = f" {words(turn, 'wish_or')} ".join(formats.doctor_name(turn, d) for d in fitting)
        yield words(turn, "wish_doctor", doctor=names)


def _described(turn: Turn, wish: When) -> str:
    soonest = words(turn, "wish_earliest") if wish.earliest else ""
    pieces = (_weekdays(turn, wish.weekdays), _days(turn, wish), _hours(turn, wish), soonest)
    return " ".join(filter(None, pieces))


def _day(turn: Turn, day: date) -> str:
    return formats.day(turn, day, "format_wish_day")


def _days(turn: Turn, wish: When) -> str:
    if not wish.date:
        return ""
    if wish.date_to in (None, wish.date):
        return formats.day(turn, wish.date)
    assert wish.date_to
    monday = turn.now.date() + timedelta(7 - turn.now.weekday())
    is_next_week = (wish.date, wish.date_to) == (monday, monday + timedelta(6))
    if is_next_week and speaks(turn, "wish_next_week"):
        return words(turn, "wish_next_week")
    first, last = _day(turn, wish.date), _day(turn, wish.date_to)
    if wish.date_to - wish.date >= OPEN_ENDED:
        return words(turn, "wish_from_day", first=first)
    key = "wish_until_day" if wish.date <= turn.now.date() else "wish_days"
    return words(turn, key, first=first, last=last)


def _weekdays(turn: Turn, weekdays: tuple[int, ...]) -> str:
    if (days := sorted(weekdays)) in ([0, 1, 2, 3, 4], [5, 6]):
        return words(turn, "wish_weekend" if days[0] else "wish_working_days")
    names = words(turn, "wish_weekdays").split("|")
    return f" {words(turn, 'wish_or')} ".join(names[day] for day in days)


def _hours(turn: Turn, wish: When) -> str:
    start, end = wish.time, wish.time_to
    if not wish.has_hours:
        return ""
    if start and end and (part := _PARTS_OF_A_DAY.get((start, end))):
        return words(turn, f"wish_{part}")
    if end is None:
        key = "wish_at"
    elif start is None or start == time.min:
        key = "wish_before"
    else:
        closes = max((span.end for day in turn.clinic.hours for span in day), default=time.max)
        key = "wish_after" if end >= time(23) or start < closes < end else "wish_between"
    if end and end.minute % 5 == 1:  # "9 or 10" is a window that ends just after 10.
        end = end.replace(minute=end.minute - 1)
    return words(turn, key, start=f"{start or time.min:%H:%M}", end=f"{end or time.min:%H:%M}")


def _edges(turn: Turn, wish: When) -> Iterator[str]:
    if bool(wish.after) != bool(wish.before):
        yield words(turn, "wish_later" if wish.after else "wish_earlier")


def _ruled_out(turn: Turn, one: When) -> str:
    today = turn.now.date()
    if one.date and one.date_to and one.date <= today < one.date_to and not one.has_hours:
        return words(turn, "wish_from_day", first=_day(turn, one.date_to + timedelta(days=1)))
    if one.exact:  # A time that was turned down needs no repeating.
        return ""
    if one == When(date=today):
        return words(turn, "wish_not_today")
    text = _described(turn, one)
    return words(turn, "wish_not", wish=text) if text else ""
