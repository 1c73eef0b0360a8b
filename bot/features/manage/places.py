"""The values that the desk may edit. Each has a place, like `services/check_up/price`.

A value is JSON as the config file would have it, and None where there is none. The value at
`services/<code>` is whether the service exists, and so too for the other ENTRIES. A wiki page's
place is `wiki/<path>`.
"""

from collections.abc import Iterable, Mapping
from datetime import date, time, timedelta
from decimal import Decimal
from itertools import groupby
from typing import Any
from zoneinfo import ZoneInfo

import orjson

from bot.core.clinic.config import Clinic
from bot.core.clinic.values import WEEKDAYS, Section, Span, Week
from bot.core.domain import Json

WIKI = "wiki/"
VARIABLES = "variables/defaults/"
ENTRIES = ("branches", "categories", "doctors", "services")  # Each may name those before it.
EXAMPLE = "_example"  # The id of a new clinic's stand-in service and doctor.
TAUGHT = "understanding/examples/"
CLOSED = "closed"


def parts_of(place: str) -> list[str]:
    return place.split("/", 2)  # A variable's name may have a slash.


def subject_of(place: str) -> str:
    """The service, doctor, branch or category, or else the place itself."""
    parts = parts_of(place)
    return "/".join(parts[:2]) if parts[0] in ENTRIES else place


def is_entry(place: str) -> bool:
    parts = parts_of(place)
    return parts[0] in ENTRIES and len(parts) == 2


def value_at(clinic: Clinic, place: str) -> Any:
    """In one spelling, however the file or the form had it."""
    section, *rest = parts_of(place)
    if section == "variables":
        return orjson.loads(orjson.dumps(clinic.variables.defaults.get(rest[1]), default=str))
    if place.startswith(TAUGHT):
        return list(clinic.understanding.examples.get(rest[1], ())) or None
    if not rest:
        return _spelling(getattr(clinic, section), section)
    holder = getattr(clinic, section)
    if section in ENTRIES:
        holder = holder.get(rest.pop(0))
        if holder is None or not rest:
            return True if holder else None
    return _spelling(getattr(holder, rest[0]), rest[0])


def _spelling(value: Any, field: str = "") -> Any:
    if value is None:
        return None
    if field in _BY_FIELD:
        return _BY_FIELD[field](value)
    if isinstance(value, Section):
        own = type(value).model_fields
        given = {name: _spelling(getattr(value, name), name) for name in own}
        return {name: one for name, one in given.items() if one not in (None, [], "")}
    if isinstance(value, Span):
        return _spans([value])
    if isinstance(value, frozenset):
        return ["..".join(map(str, dict.fromkeys(run))) for run in _runs(value)]
    if isinstance(value, Decimal):
        return f"{value.normalize():f}"
    if isinstance(value, timedelta):
        return _duration(value)
    if isinstance(value, dict):
        return {key: _spelling(one) for key, one in value.items()}
    if isinstance(value, date | ZoneInfo):
        return str(value)
    return [_spelling(one) for one in value] if isinstance(value, tuple) else value


def spelled(week: Week) -> dict[str, str]:
    return {day: _spans(spans) or CLOSED for day, spans in zip(WEEKDAYS, week, strict=True)}


def _spans(spans: Iterable[Span]) -> str:
    ends = ((s.start, "24:00" if s.end == time.max else f"{s.end:%H:%M}") for s in spans)
    return ", ".join(f"{start:%H:%M}-{end}" for start, end in ends)


def _duration(length: timedelta) -> str:
    seconds = round(length.total_seconds())
    units = (("d", 86400), ("h", 3600), ("m", 60), ("s", 1))
    return next(f"{seconds // size}{unit}" for unit, size in units if seconds % size == 0)


def _runs(days: Iterable[date]) -> list[tuple[date, date]]:
    """The first and the last of each stretch of days."""
    stretches = groupby(enumerate(sorted(days)), lambda pair: pair[1] - timedelta(pair[0]))
    return [(run[0][1], run[-1][1]) for run in (list(group) for _, group in stretches)]


# Fields whose type does not tell how they are written.
_BY_FIELD: dict[str, Any] = {
    "hours": spelled,
    "walk_in_hours": spelled,
    "elsewhere": lambda weeks: {branch: spelled(week) for branch, week in weeks.items()},
    "weeks": lambda weeks: [spelled(week) for week in weeks],
    "days": lambda days: [_spans(spans) or CLOSED for spans in days],
    "odd_dates": _spans,
    "even_dates": _spans,
    "only_on": lambda days: ",".join(WEEKDAYS[day] for day in sorted(days)) * (len(days) < 7),
    "shifts": lambda days: {
        str(day): {branch: _spans(spans) or CLOSED for branch, spans in days[day].items()}
        for day in sorted(days)
    },
}


def applied(config: Json, values: Mapping[str, Any]) -> Json:
    """A copy of the config with these values. One whose entry is gone is left out."""
    result: Json = _copy(config)
    for place in sorted(values, key=lambda place: len(parts_of(place))):
        if not place.startswith(WIKI):
            _put(result, place, values[place])
    return result


def _copy(value: Any, depth: int = 3) -> Any:
    """Unlike `deepcopy`, it parts what a YAML alias has made one object."""
    if not depth or not isinstance(value, dict):
        return value
    return {str(key): _copy(one, depth - 1) for key, one in value.items()}


def _put(config: Json, place: str, value: Any) -> None:
    holder, (*path, key) = config, parts_of(place)
    for depth, part in enumerate(path):
        if part not in holder and (value is None or (depth and path[0] in ENTRIES)):
            return
        holder[part] = holder = holder.get(part) or {}
        if not isinstance(holder, dict):
            return  # The file's own mistake, which is reported as such.
    if value is None:
        holder.pop(key, None)
    else:
        holder[key] = holder.get(key, {}) if is_entry(place) else value
