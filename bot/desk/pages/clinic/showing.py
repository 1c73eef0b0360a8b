"""Places and their values, in words that a manager reads."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from decimal import Decimal
from difflib import unified_diff
from itertools import groupby
from typing import Any, NamedTuple

import orjson

from bot.core.clinic.catalogue import Price
from bot.core.clinic.values import WEEKDAYS
from bot.core.domain import Json
from bot.desk.request import DeskRequest
from bot.desk.urls import url
from bot.features.manage.places import (
    CLOSED,
    ENTRIES,
    EXAMPLE,
    TAUGHT,
    VARIABLES,
    WIKI,
    is_entry,
    parts_of,
    subject_of,
)

NOTHING = "—"
FORMS = {
    "services": "/clinic/service",
    "categories": "/clinic/category",
    "doctors": "/clinic/doctor",
    "branches": "/clinic/branch",
}
_A_MONDAY = date(2024, 1, 1)
_OF_TIME = ("hours", "elsewhere", "rota", "shifts", "breaks", "days_off")
_RULES = ("booking", "reminders", "waiting_list", "default_service")
_FLAGS = ("approval", "staff_only", "for_children", "walk_in", "price_is_from", "enabled")
_LENGTHS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}


class Row(NamedTuple):
    label: str
    old: str
    new: str
    lines: list[str]  # Of a wiki page, each after "+", "-", " ", or "@" for a gap.


class Part(NamedTuple):
    """What a change does to one service, doctor or other subject."""

    title: str
    fate: str  # `added`, `removed` or `changed`.
    rows: list[Row]
    section: str  # One of ENTRIES, or empty.


def rows_of(desk: DeskRequest, old: Json, new: Json, names: Json | None = None) -> list[Row]:
    """Those that read the same, like a new service's empty fields, are left out."""
    rows = []
    for place in new:
        if place.startswith(WIKI):
            was, now = ((values[place] or "").splitlines() for values in (old, new))
            rows.append(Row("", "", "", list(unified_diff(was, now, n=1, lineterm=""))[3:]))
            continue
        before, after = (describe(desk, place, values[place], names) for values in (old, new))
        if before != after:
            rows.append(Row(label_of(desk, place), before, after, []))
    return rows


def parts_in(desk: DeskRequest, old: Json, new: Json) -> list[Part]:
    groups: dict[str, Json] = {}
    for place, value in new.items():
        subject = subject_of(place)
        groups.setdefault(subject if is_entry(subject) else "", {})[place] = value
    names = {p: name for p in new if p.endswith("/name") and (name := new[p] or old[p])}
    parts = []
    for subject, values in groups.items():
        fate = "changed" if subject not in values else "added" if values[subject] else "removed"
        if fate == "added":
            values = {
                p: value for p, value in values.items() if p not in (subject, f"{subject}/name")
            }
        rows = [] if fate == "removed" else rows_of(desk, old, values, names)
        if (rows or fate != "changed") and not subject.endswith(f"/{EXAMPLE}"):
            title = _title(desk, subject or next(iter(values)), names)
            parts.append(Part(title, fate, rows, subject.partition("/")[0]))
    return sorted(parts, key=lambda part: (*reversed(ENTRIES), "").index(part.section))


def title_of(desk: DeskRequest, *values: Json) -> str:
    """What these values are about."""
    subjects = {subject_of(place) for place in values[0] if not place.count(f"/{EXAMPLE}")}
    first = next(iter(values[0]))
    if sum(map(is_entry, subjects)) > 1 and values[0][first] is not None:
        sections = [parts_of(subject)[0] for subject in subjects]
        counts = ((s, sections.count(s)) for s in reversed(ENTRIES))
        return ", ".join(f"{desk.t(f'clinic.sections.{s}')}: {n}" for s, n in counts if n)
    names = {p: name for one in reversed(values) for p, name in one.items() if name}
    return _title(desk, first, names)


def _title(desk: DeskRequest, place: str, names: Json) -> str:
    section, *rest = parts_of(place)
    if section in ENTRIES:
        return _Words(desk, names).name(section, rest[0])
    if section == "wiki":
        return f"{desk.t('clinic.tabs.wiki')}: {place.removeprefix(WIKI)}"
    if place.startswith(TAUGHT):
        return desk.t("teach.title")
    if section in _RULES:
        return desk.t("clinic.tabs.rules")
    return desk.t("clinic.tabs.variables" if section == "variables" else "pause.clinic")


def form_url(values: Json, **query: object) -> str:
    """The form that these values came from."""
    section, *rest = parts_of(place := next(iter(values)))
    if section == "wiki":
        return url("/clinic/wiki/page", path=place.removeprefix(WIKI), **query)
    if place.startswith(TAUGHT):
        return url("/teach")
    if section == "doctors" and rest[-1] in _OF_TIME:
        return url("/clinic/hours", code=rest[0], **query)
    if section in ENTRIES:
        return url(FORMS[section], code=rest[0], **query)
    if {*values} <= {"hours", "holidays"}:
        return url("/clinic/hours", **query)
    form = "rules" if section in _RULES else "variables" if section == "variables" else "details"
    return url(f"/clinic/{form}", **query)


def weekdays(desk: DeskRequest, skeleton: str = "E") -> list[str]:
    return [desk.fmt.date(_A_MONDAY + timedelta(n), skeleton) for n in range(len(WEEKDAYS))]


def label_of(desk: DeskRequest, place: str) -> str:
    name = parts_of(place)[-1]
    if place.startswith(TAUGHT):
        return desk.t(f"acts.{name}", default=name)
    if is_entry(place):
        name = "offered" if place.startswith("services/") else "listed"
    return name if place.startswith(VARIABLES) else desk.t(f"clinic.fields.{name}", default=name)


def price_of(desk: DeskRequest, price: Price | None) -> str:
    if price is None:
        return desk.t("clinic.unset.price")
    if price.most is None:
        return desk.t("clinic.from_price", price=desk.fmt.money(price.least))
    return " – ".join(map(desk.fmt.money, dict.fromkeys((price.least, price.most))))


def describe(desk: DeskRequest, place: str, value: Any, names: Json | None = None) -> str:
    """`names` are those of entries that the clinic may not have yet, by place."""
    name = parts_of(place)[-1]
    if place.startswith(TAUGHT):
        return "\n".join(value or [NOTHING])
    if place.startswith(VARIABLES):
        text = value if isinstance(value, str) else orjson.dumps(value).decode()
        return NOTHING if value is None else text
    if name == "approval" and value is None:
        value = desk.app.clinic.booking.approval
    if is_entry(place) or name in _FLAGS:
        return desk.t("common.yes" if value else "common.no")
    if not value:
        return desk.t("clinic.unset.price") if name == "price" else NOTHING
    if word := _Words(desk, names or {}).by_field().get(name):
        return word(value)
    if isinstance(value, dict):
        return "\n".join(map(str, value.values())) or NOTHING
    return ", ".join(value) if isinstance(value, list) else str(value)


class _Words:
    def __init__(self, desk: DeskRequest, names: Json) -> None:
        self._desk, self._names, self._t, self._fmt = desk, names, desk.t, desk.fmt

    def name(self, section: str, code: str) -> str:
        known = getattr(self._desk.app.clinic, section).get(code)
        name = self._names.get(f"{section}/{code}/name") or (known and known.name)
        return self._fmt.text(name) if name else code

    def by_field(self) -> Mapping[str, Callable[[Any], str]]:
        t, name = self._t, self.name

        def each(word: Callable[[Any], str], between: str = ", ") -> Callable[[Any], str]:
            return lambda values: between.join(map(word, values))

        def option(value: str) -> str:
            return t(f"clinic.options.{value}", default=name("services", value))

        return {
            **dict.fromkeys(("price", "price_to"), self._money),
            **dict.fromkeys(("hours", "walk_in_hours"), self._week),
            **dict.fromkeys(("holidays", "days_off"), each(self._days, "\n")),
            **dict.fromkeys(("starts", "ends"), self._days),
            **dict.fromkeys(("notice", "cancel_cutoff", "approval_lapses"), self._length),
            **dict.fromkeys(("sex", "visit", "default_service"), option),
            "before": each(self._length),
            "require": each(option),
            "languages": each(self._fmt.language_name),
            "minutes": lambda n: t("common.minutes", n=n),
            "breaks": lambda spans: ", ".join(spans).replace("-", "–"),
            "doctors": each(lambda code: name("doctors", code)),
            "after": each(lambda code: name("services", code)),
            "walk_in_at": each(lambda code: name("branches", code)),
            "branch": lambda code: name("branches", code),
            "category": lambda code: name("categories", code),
            "ages": lambda ages: f"{ages['min']}–{ages['max']}".replace("–150", "+"),
            "course": lambda c: t("clinic.course", n=c["sessions"], span=self._length(c["every"])),
            "by_doctor": lambda terms: each(self._terms, "\n")(terms.items()),
            "elsewhere": lambda weeks: each(self._elsewhere, "\n")(weeks.items()),
            "shifts": lambda days: each(self._shift, "\n")(days.items()),
            "rota": each(self._rota, "\n"),
        }

    def _money(self, price: str) -> str:
        return self._fmt.money(Decimal(price))

    def _length(self, text: str) -> str:
        return self._t(f"common.{_LENGTHS[text[-1]]}", default=text, n=int(text[:-1]))

    def _days(self, stretch: str) -> str:
        return " – ".join(self._fmt.date(date.fromisoformat(day)) for day in stretch.split(".."))

    def _terms(self, pair: tuple[str, Json]) -> str:
        doctor, own = pair
        said = [self._money(own["price"])] if "price" in own else []
        said += [self._t("common.minutes", n=own["minutes"])] if "minutes" in own else []
        return f"{self.name('doctors', doctor)}: {', '.join(said)}"

    def _week(self, week: dict[str, str], between: str = "\n") -> str:
        lines, days = [], zip(weekdays(self._desk), WEEKDAYS, strict=True)
        for hours, run in groupby(days, lambda day: week[day[1]]):
            names = [name for name, _ in run]
            if hours != CLOSED:
                lines.append(f"{'–'.join(dict.fromkeys((names[0], names[-1])))} {hours}")
        return between.join(lines).replace("-", "–") or self._t("diary.day_off")

    def _hours(self, spans: str) -> str:
        return self._t("diary.day_off") if spans == CLOSED else spans.replace("-", "–")

    def _elsewhere(self, pair: tuple[str, Json]) -> str:
        return f"{self.name('branches', pair[0])}: {self._week(pair[1], ', ')}"

    def _shift(self, pair: tuple[str, Json]) -> str:
        places = (
            self._hours(spans) + ("" if at == "*" else f" ({self.name('branches', at)})")
            for at, spans in pair[1].items()
        )
        return f"{self._days(pair[0])}: {', '.join(places)}"

    def _rota(self, rota: Json) -> str:
        t = self._t
        if "days" in rota:
            runs = groupby(rota["days"])
            turns = [f"{len([*run])} × {self._hours(spans)}" for spans, run in runs]
            said = [f"{t('clinic.rota.days')}: {', '.join(turns)}"]
        elif "weeks" in rota:
            turns = [self._week(week, ", ") for week in rota["weeks"]]
            said = [f"{t('clinic.rota.weeks')}: " * (len(turns) > 1) + " / ".join(turns)]
        else:
            parities = (key for key in ("odd_dates", "even_dates") if key in rota)
            said = [f"{t(f'clinic.rota.{key}')}: {self._hours(rota[key])}" for key in parities]
        if only_on := rota.get("only_on"):
            days = zip(WEEKDAYS, weekdays(self._desk), strict=True)
            said.append(", ".join(name for day, name in days if day in only_on))
        if "starts" in rota or "ends" in rota:
            ends = (self._days(rota[key]) if key in rota else "…" for key in ("starts", "ends"))
            said.append(" – ".join(ends))
        return " · ".join(
            said + ([self.name("branches", rota["branch"])] if "branch" in rota else [])
        )
