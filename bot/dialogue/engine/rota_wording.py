"""Working hours as a patient reads them."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby

from bot.core.clinic.rota import Shift
from bot.core.clinic.values import Week
from bot.dialogue.engine import formats
from bot.dialogue.engine.turn import Turn

_A_MONDAY = date(2024, 1, 1)


def week(turn: Turn, hours: Week) -> str:
    """On one line: "Mon–Fri 08:00–11:00; Sat 09:00–11:00"."""
    days = by_weekday(turn, [", ".join(map(str, spans)) for spans in hours])
    return "; ".join(f"{names} {text}" for names, text in days)


def by_weekday(turn: Turn, texts: Sequence[str]) -> list[tuple[str, str]]:
    """Days in a row with the same text share a line, and those with none are left out."""
    return _runs(
        turn, [(_A_MONDAY + timedelta(n), t) for n, t in enumerate(texts)], "format_weekday"
    )


def by_date(turn: Turn, texts: Sequence[tuple[date, str]]) -> list[tuple[str, str]]:
    return _runs(turn, texts, "format_short_day")


def shifts(turn: Turn, day: Sequence[Shift]) -> str:
    """With the branch, where there are several."""
    branches, parts = turn.clinic.branches, []
    for branch, run in groupby(day, key=lambda shift: shift.branch):
        hours = ", ".join(str(shift.hours) for shift in run)
        place = formats.text(turn, branches[branch].name)
        parts.append(f"{hours} ({place})" if len(branches) > 1 else hours)
    return ", ".join(parts)


def _runs(turn: Turn, texts: Sequence[tuple[date, str]], pattern: str) -> list[tuple[str, str]]:
    lines = []
    for (text, _), run in groupby(
        enumerate(texts), lambda x: (x[1][1], x[1][0].toordinal() - x[0])
    ):
        names = [formats.day(turn, day, pattern) for _, (day, _) in run]
        if text:
            lines.append(("–".join(dict.fromkeys((names[0], names[-1]))), text))
    return lines
