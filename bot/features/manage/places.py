"""The values that the desk may edit. Each has a place, like `services/check_up/price`.

A value is JSON as the config file would have it, and None where there is none. The value at
`services/<code>` is whether the service exists. A wiki page's place is `wiki/<path>`.
"""

from collections.abc import Iterable, Mapping
from datetime import date, time, timedelta
from decimal import Decimal
from itertools import groupby
from typing import Any

import orjson

from bot.core.clinic.config import Clinic
from bot.core.clinic.values import WEEKDAYS, Span, Week
from bot.core.domain import Json

WIKI = "wiki/"
VARIABLES = "variables/defaults/"
CLOSED = "closed"


def parts_of(place: str) -> list[str]:
    return place.split("/", 2)  # A variable's name may have a slash.


def subject_of(place: str) -> str:
    """The service, the doctor, or else the place itself."""
    return "/".join(parts_of(place)[:2]) if place.startswith(("services/", "doctors/")) else place


def value_at(clinic: Clinic, place: str) -> Any:
    """In one spelling, however the file or the form had it."""
    section, *rest = parts_of(place)
    if section == "variables":
        return orjson.loads(orjson.dumps(clinic.variables.defaults.get(rest[1]), default=str))
    holder, field = clinic, section
    if rest:
        holder = getattr(clinic, section).get(rest[0])
        if holder is None or len(rest) == 1:
            return True if holder else None
        field = rest[1]
    value = getattr(holder, field)
    if value is None:
        return None
    if field == "hours":
        return spelled(value)
    if field == "breaks":
        return [_spans([span]) for span in value]
    if isinstance(value, frozenset):
        return ["..".join(map(str, dict.fromkeys(run))) for run in _runs(value)]
    if isinstance(value, Decimal):
        return f"{value.normalize():f}"
    return list(value) if isinstance(value, tuple) else value


def spelled(week: Week) -> dict[str, str]:
    return {day: _spans(spans) or CLOSED for day, spans in zip(WEEKDAYS, week, strict=True)}


def _spans(spans: Iterable[Span]) -> str:
    ends = ((s.start, "24:00" if s.end == time.max else f"{s.end:%H:%M}") for s in spans)
    return ", ".join(f"{start:%H:%M}-{end}" for start, end in ends)


def _runs(days: Iterable[date]) -> list[tuple[date, date]]:
    """The first and the last of each stretch of days."""
    stretches = groupby(enumerate(sorted(days)), lambda pair: pair[1] - timedelta(pair[0]))
    return [(run[0][1], run[-1][1]) for run in (list(group) for _, group in stretches)]


def applied(config: Json, values: Mapping[str, Any]) -> Json:
    """A copy of the config with these values. One whose service or doctor is gone is left out."""
    for place in sorted(values, key=lambda place: len(parts_of(place))):
        if not place.startswith(WIKI):
            config = _put(config, parts_of(place), values[place], place)
    return config


def _put(holder: Any, parts: list[str], value: Any, place: str) -> Any:
    """Copies along the way, since a YAML alias makes two parts of a file one object."""
    if not isinstance(holder, dict):
        return holder  # The file's own mistake, which is reported as such.
    key = next((key for key in holder if str(key) == parts[0]), parts[0])
    if parts[1:]:
        if key not in holder and not place.startswith(VARIABLES):
            return holder
        return holder | {key: _put(holder.get(key) or {}, parts[1:], value, place)}
    if value is None:
        return {other: kept for other, kept in holder.items() if other != key}
    exists = place.startswith("services/") and place == subject_of(place)
    return holder | {key: holder.get(key, {}) if exists else value}
