"""Places and their values, in words that a manager reads."""

from datetime import date, timedelta
from decimal import Decimal
from difflib import unified_diff
from itertools import groupby
from typing import Any, NamedTuple

import orjson

from bot.core.clinic.values import WEEKDAYS
from bot.core.domain import Json
from bot.desk.request import DeskRequest
from bot.desk.urls import url
from bot.features.manage.places import CLOSED, VARIABLES, WIKI, parts_of, subject_of

NOTHING = "—"
_A_MONDAY = date(2024, 1, 1)


class Row(NamedTuple):
    label: str
    old: str
    new: str
    lines: list[str]  # Of a wiki page, each after "+", "-", " ", or "@" for a gap.


def rows_of(desk: DeskRequest, old: Json, new: Json) -> list[Row]:
    """Those that read the same, like a new service's empty fields, are left out."""
    rows = []
    for place in new:
        if place.startswith(WIKI):
            was, now = ((values[place] or "").splitlines() for values in (old, new))
            rows.append(Row("", "", "", list(unified_diff(was, now, n=1, lineterm=""))[3:]))
            continue
        before, after = (describe(desk, place, values[place]) for values in (old, new))
        if before != after:
            rows.append(Row(_label(desk, place), before, after, []))
    return rows


def title_of(desk: DeskRequest, *values: Json) -> str:
    """What these values are about. One change has one subject, or only variables."""
    place = next(iter(values[0]))
    section, *rest = parts_of(place)
    if section == "services":
        names = (one.get(f"{subject_of(place)}/name") for one in values)
        name = next(filter(None, names), None)
        return desk.fmt.text(name) if name else desk.fmt.service(rest[0])
    if section == "doctors":
        return desk.fmt.doctor(rest[0])
    if section == "wiki":
        return f"{desk.t('clinic.tabs.wiki')}: {place.removeprefix(WIKI)}"
    return desk.t("clinic.tabs.variables" if section == "variables" else "pause.clinic")


def form_url(place: str, **query: object) -> str:
    section, *rest = parts_of(place)
    if section == "wiki":
        return url("/clinic/wiki/page", path=place.removeprefix(WIKI), **query)
    if section == "variables":
        return url("/clinic/variables", **query)
    path = "/clinic/service" if section == "services" else "/clinic/hours"
    return url(path, code=rest[0] if rest else "", **query)


def weekdays(desk: DeskRequest, skeleton: str = "E") -> list[str]:
    return [desk.fmt.date(_A_MONDAY + timedelta(n), skeleton) for n in range(len(WEEKDAYS))]


def describe(desk: DeskRequest, place: str, value: Any) -> str:
    fmt, name = desk.fmt, _name(place)
    if place.startswith(VARIABLES):
        text = value if isinstance(value, str) else orjson.dumps(value).decode()
        return NOTHING if value is None else text
    if name == "approval" and value is None:
        value = desk.app.clinic.booking.approval
    if name in ("offered", "approval", "staff_only", "for_children"):
        return desk.t("common.yes" if value else "common.no")
    if not value:
        return desk.t(f"clinic.unset.{name}", default=NOTHING)
    if name == "price":
        return fmt.money(Decimal(value))
    if name == "minutes":
        return desk.t("common.minutes", n=value)
    if name == "hours":
        return _week(desk, value)
    if name in ("holidays", "days_off"):
        stretches = (map(date.fromisoformat, stretch.split("..")) for stretch in value)
        return "\n".join(" – ".join(map(fmt.date, ends)) for ends in stretches)
    if name == "breaks":
        return ", ".join(value).replace("-", "–")
    if isinstance(value, dict):
        return "\n".join(value.values())
    return ", ".join(map(fmt.doctor, value) if name == "doctors" else value)


def _name(place: str) -> str:
    is_a_service = place.startswith("services/") and place == subject_of(place)
    return "offered" if is_a_service else parts_of(place)[-1]


def _label(desk: DeskRequest, place: str) -> str:
    name = _name(place)
    return name if place.startswith(VARIABLES) else desk.t(f"clinic.fields.{name}")


def _week(desk: DeskRequest, week: dict[str, str]) -> str:
    lines = []
    for hours, run in groupby(zip(weekdays(desk), WEEKDAYS, strict=True), lambda d: week[d[1]]):
        names = [name for name, _ in run]
        if hours != CLOSED:
            lines.append(f"{'–'.join(dict.fromkeys((names[0], names[-1])))} {hours}")
    return "\n".join(lines).replace("-", "–") or desk.t("diary.day_off")
