"""The times on offer as one sentence, which says a shared day or doctor only once."""

from collections.abc import Sequence

from bot.core.domain import Json, Opening
from bot.dialogue.engine import formats
from bot.dialogue.engine.saying import words
from bot.dialogue.engine.turn import Turn

AT_ONCE = 2


def sentence(turn: Turn, times: Sequence[Opening]) -> str:
    first, *others = (_values(turn, opening) for opening in times)
    if len(others) == 1 and others[0]["day"] == first["day"]:
        second = {"other_time": others[0]["time"], "other_doctor": others[0]["doctor"]}
        alike = others[0]["doctor"] == first["doctor"]
        return words(turn, "call_times_alike" if alike else "call_times_same_day", **first | second)
    if len(others) == 1 and others[0]["doctor"] == first["doctor"]:
        second = {"other_day": others[0]["day"], "other_time": others[0]["time"]}
        return words(turn, "call_times_same_doctor", **first | second)
    each = (words(turn, "call_time", **values) for values in (first, *others))
    return f", {words(turn, 'wish_or')} ".join(each)


def _values(turn: Turn, opening: Opening) -> Json:
    values = formats.opening_values(turn, opening)
    if len(turn.clinic.branches) > 1:
        values["doctor"] = words(turn, "call_doctor_at_branch", **values)
    return values
