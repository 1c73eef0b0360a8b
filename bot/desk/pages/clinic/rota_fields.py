"""The fields for a doctor's patterns of work, single shifts and hours at other branches."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from datetime import date
from itertools import cycle, islice
from typing import Any

from bot.core.clinic.rota import HOME, Rota
from bot.core.clinic.values import WEEKDAYS
from bot.core.domain import Json
from bot.desk.pages.clinic.fields import Field, day_of, week_of
from bot.desk.request import DeskRequest
from bot.features.manage.places import CLOSED, spelled

_LONGEST_CYCLE = 60


@dataclass
class Pattern:
    """One rota as the form has it. The weeks' texts follow these."""

    kind: str = ""  # `days`, `weeks`, `dates`, or "" for none.
    starts: str = ""
    ends: str = ""
    branch: str = ""
    only_on: str = ""
    on: str = "2"
    off: str = "2"
    hours: str = ""  # Of the days on. Where they differ, each day's, between semicolons.
    odd: str = ""
    even: str = ""
    weeks: str = "2"


def _days(week: Json) -> list[str]:
    return [week.get(day, "").replace(CLOSED, "") for day in WEEKDAYS]


class Rotas(Field):
    kind = "rotas"

    def patterns(self, texts: Sequence[str]) -> Iterator[tuple[Pattern, list[list[str]]]]:
        left, width = iter(texts), len(astuple(Pattern()))
        while head := list(islice(left, width)):
            pattern = Pattern(*head)
            yield pattern, [list(islice(left, 7)) for _ in range(min(int(pattern.weeks), 60))]

    def show(self, desk: DeskRequest, value: Any) -> list[str]:
        rotas: list[Json] = [*(value or ()), {}]
        return [text for rota in rotas for text in self._texts(rota)]

    def _texts(self, rota: Json) -> list[str]:
        """A lone week repeats every week, so it is shown twice."""
        weeks = rota.get("weeks", [{}])
        weeks = weeks * 2 if len(weeks) == 1 else weeks
        kind = next((k for k in ("days", "weeks") if k in rota), "dates" if rota else "")
        limits = (rota.get(key, "") for key in ("starts", "ends", "branch", "only_on"))
        pattern = Pattern(kind, *limits)
        pattern.weeks = str(len(weeks))
        pattern.odd, pattern.even = rota.get("odd_dates", ""), rota.get("even_dates", "")
        if days := rota.get("days"):
            on = max((n for n, day in enumerate(days, start=1) if day != CLOSED), default=1)
            pattern.on, pattern.off = str(on), str(len(days) - on)
            worked = days[:on] if len({*days[:on]}) > 1 else days[:1]
            pattern.hours = "; ".join(worked).replace(CLOSED, "")
        return [*astuple(pattern), *(text for week in weeks for text in _days(week))]

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        return [self._rota(*pair) for pair in self.patterns(texts) if pair[0].kind]

    def _rota(self, pattern: Pattern, weeks: list[list[str]]) -> Json:
        rota: Json = {key: getattr(pattern, key) for key in ("starts", "ends", "branch", "only_on")}
        if pattern.kind == "days":
            on, off = int(pattern.on), int(pattern.off)
            if not pattern.hours or not 0 < on <= on + off <= _LONGEST_CYCLE:
                raise ValueError
            worked = islice(cycle(pattern.hours.split(";")), on)
            rota["days"] = [*map(day_of, worked), *[CLOSED] * off]
        elif pattern.kind == "weeks":
            if not any(map(any, weeks)):
                raise ValueError
            same = all(week == weeks[0] for week in weeks)
            rota["weeks"] = [spelled(week_of(week)) for week in (weeks[:1] if same else weeks)]
        else:
            rota |= {"odd_dates": day_of(pattern.odd), "even_dates": day_of(pattern.even)}
        rota = {key: value for key, value in rota.items() if value}
        Rota.model_validate(rota)
        return rota


class Shifts(Field):
    """A date, its hours and a branch, for each in turn. Past ones are kept, and not shown."""

    kind = "shifts"

    def show(self, desk: DeskRequest, value: Any) -> list[str]:
        rows = [
            (day, spans.replace(CLOSED, ""), branch.replace(HOME, ""))
            for day, hours in (value or {}).items()
            for branch, spans in hours.items()
            if day >= str(desk.now.date())
        ]
        return [text for row in [*rows, *[("", "", "")] * 2] for text in row]

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        shifts = {day: {**own} for day, own in (old or {}).items() if day < str(desk.now.date())}
        for day, hours, branch in zip(texts[::3], texts[1::3], texts[2::3], strict=True):
            if day or hours:
                shifts.setdefault(str(date.fromisoformat(day)), {})[branch or HOME] = day_of(hours)
        return shifts


@dataclass(frozen=True)
class Elsewhere(Field):
    """A branch and its seven days, for each in turn."""

    kind = "elsewhere"
    branches: Sequence[str] = ()

    def show(self, desk: DeskRequest, value: Any) -> list[str]:
        weeks = value or {}
        branches = dict.fromkeys([*self.branches, *weeks])
        return [text for branch in branches for text in (branch, *_days(weeks.get(branch, {})))]

    def read(self, desk: DeskRequest, texts: list[str], old: Any) -> Any:
        rows = (texts[n : n + 8] for n in range(0, len(texts), 8))
        return {branch: spelled(week_of(days)) for branch, *days in rows if any(days)}
