"""A wish for a time when the clinic is closed. The patient hears that, and not that it is full."""

from collections.abc import Sequence
from datetime import time

from bot.core.clinic.values import Span
from bot.core.domain import Opening
from bot.core.meaning import When
from bot.dialogue.engine import formats, rota_wording
from bot.dialogue.engine.saying import say, speaks
from bot.dialogue.engine.time_preferences import exclusions
from bot.dialogue.engine.turn import Turn

_SATURDAY = 5


def explain(turn: Turn, wish: When) -> bool:
    """Says if the clinic is closed that day or at those hours. True for the hours."""
    clinic, day = turn.clinic, wish.date if wish.date_to in (None, wish.date) else None
    if day and not clinic.hours_on(day):
        if speaks(turn, "closed_that_day"):
            say(turn, "closed_that_day", day=formats.day(turn, day))
        return False
    if not wish.has_hours or turn.channel.speaks or not speaks(turn, "closed_at_that_time"):
        return False
    weeks = {clinic.hours_at(branch) for branch in clinic.branches}
    spans = (
        span for week in weeks for one in ([week[day.weekday()]] if day else week) for span in one
    )
    if len(weeks) > 1 or any(_overlaps(span, wish) for span in spans):
        return False
    say(turn, "closed_at_that_time", hours=rota_wording.week(turn, weeks.pop()))
    return True


def _overlaps(span: Span, wish: When) -> bool:
    return span.covers(wish.time or time.min) or wish.admits_time(span.start)


def with_a_weekend(times: list[Opening], free: Sequence[Opening], wish: When) -> list[Opening]:
    """Whoever can come only outside working hours may be free at the weekend."""
    weekend = [opening for opening in free if opening.datetime.weekday() >= _SATURDAY]
    allowed = [o for o in weekend if When(none_of=tuple(exclusions(wish))).admits(o.datetime)]
    if wish.has_days or len(times) < 2 or not allowed or set(times) & set(weekend):
        return times
    first_day = [o for o in allowed if o.datetime.date() == allowed[0].datetime.date()]
    return sorted([*times[:-1], first_day[len(first_day) // 3]])
