"""Which fields each form has."""

from collections.abc import Mapping
from functools import cache
from typing import Any
from zoneinfo import available_timezones

import phonenumbers
from babel import Locale
from babel.core import get_global
from babel.numbers import get_territory_currencies

from bot.core.clinic.catalogue import Doctor, Service
from bot.core.clinic.config import ASK, Clinic
from bot.desk.pages.clinic import fields, more_fields, rota_fields
from bot.desk.pages.clinic.fields import Field, Flag, Hours, Names, Texts, Words
from bot.desk.pages.clinic.more_fields import Choice, Duration, Number, Picks
from bot.desk.pages.clinic.showing import NOTHING, label_of
from bot.desk.request import DeskRequest

Options = list[tuple[str, str]]
Layout = dict[str, type[Field] | tuple[Any, ...]]  # A kind of field, with what more it takes.


def _laid_out(desk: DeskRequest, prefix: str, layout: Layout) -> list[Field]:
    made = []
    for name, spec in layout.items():
        kind, *more = spec if isinstance(spec, tuple) else (spec,)
        hint = desk.t(f"clinic.hints.{name.rpartition('/')[2]}", default="")
        made.append(kind(prefix + name, label_of(desk, prefix + name), hint, *more))
    return made


def _named(desk: DeskRequest, entries: Mapping[str, Any]) -> Options:
    return [(code, desk.fmt.text(entry.name)) for code, entry in entries.items()]


def _worded(desk: DeskRequest, *values: str) -> Options:
    return [(value, desk.t(f"clinic.options.{value}") if value else NOTHING) for value in values]


def entry(desk: DeskRequest, clinic: Clinic, section: str, code: str) -> list[Field]:
    branches, layout = _named(desk, clinic.branches), Layout({"name": Names})
    if section == "services":
        layout |= _service(desk, clinic, clinic.services.get(code))
    elif section == "doctors":
        layout |= {
            "speciality": Texts,
            "sex": (Choice, _worded(desk, "", "female", "male")),
            "branch": (Choice, [("", desk.fmt.branch(clinic.first_branch)), *branches]),
            "profile": Texts,
            "aliases": Words,
            "ages": more_fields.Ages,
            "starts": more_fields.Day,
            "ends": more_fields.Day,
        }
    elif section == "branches":
        layout |= {"address": Names, "aliases": Words, "hours": (Hours, clinic.hours)}
    else:
        layout |= {"aliases": Words}
    return _laid_out(desk, f"{section}/{code}/", layout)


def _service(desk: DeskRequest, clinic: Clinic, service: Service | None) -> Layout:
    doctors = service.doctors if service and (service.doctors[1:] or service.by_doctor) else ()
    return {
        "category": (Choice, [("", NOTHING), *_named(desk, clinic.categories)]),
        "visit": (Choice, _worded(desk, "", "first", "repeat")),
        "price": fields.Price,
        "price_to": fields.Price,
        "price_is_from": Flag,
        "minutes": fields.Minutes,
        "doctors": fields.Doctors,
        "by_doctor": (more_fields.ByDoctor, doctors),
        "walk_in": Flag,
        "walk_in_hours": (Hours, clinic.hours),
        "walk_in_at": (Picks, _named(desk, clinic.branches)),
        "course": more_fields.Course,
        "aliases": Words,
        "treats": Words,
        "extra_costs": Texts,
        "preparation": Texts,
        "ages": more_fields.Ages,
        "notice": Duration,
        "for_children": Flag,
        "staff_only": Flag,
        "approval": fields.Approval,
    }


def hours(desk: DeskRequest, clinic: Clinic, code: str) -> list[Field]:
    """A doctor's, or without `code` the clinic's."""
    if not code:
        return _laid_out(desk, "", {"hours": Hours, "holidays": fields.DaysOff})
    doctor: Doctor = clinic.doctors[code]
    home = doctor.branch or clinic.first_branch
    layout: Layout = {
        "hours": (Hours, ((),) * 7 if doctor.rota else clinic.hours_at(home)),
        "elsewhere": (rota_fields.Elsewhere, [b for b in clinic.branches if b != home]),
        "rota": rota_fields.Rotas,
        "shifts": rota_fields.Shifts,
        "breaks": fields.Breaks,
        "days_off": fields.DaysOff,
    }
    return _laid_out(desk, f"doctors/{code}/", layout)


def details(desk: DeskRequest, clinic: Clinic) -> list[Field]:
    locale = Locale.parse(desk.fmt.language)
    countries = {
        c: locale.territories.get(c, c) for c in {*phonenumbers.SUPPORTED_REGIONS, clinic.country}
    }
    currencies = {*_currencies(), clinic.currency}
    layout: Layout = {
        "name": Names,
        "languages": (
            more_fields.MainLanguage,
            [(c, desk.fmt.language_name(c)) for c in clinic.languages],
        ),
        "country": (Choice, sorted(countries.items(), key=lambda pair: pair[1])),
        "timezone": (Choice, [(zone, zone) for zone in sorted({*_zones(), str(clinic.timezone)})]),
        "currency": (
            Choice,
            [(c, f"{c}, {locale.currencies.get(c, c)}") for c in sorted(currencies)],
        ),
        "phone": more_fields.Needed,
        "emergency_number": more_fields.Needed,
        "hours": Hours,
        "out_of_hours": Texts,
        "after_booking": Texts,
    }
    return _laid_out(desk, "", layout)


@cache
def usual_by_country() -> dict[str, tuple[str, list[str]]]:
    """Each country's currency and time zones."""
    zones, offered = get_global("territory_zones"), {*_zones()}
    return {
        country: (
            next(iter(get_territory_currencies(country)), ""),
            [zone for zone in zones.get(country, ()) if zone in offered],
        )
        for country in phonenumbers.SUPPORTED_REGIONS
    }


@cache
def _zones() -> list[str]:
    return [zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc")]


@cache
def _currencies() -> list[str]:
    return [
        c for region in phonenumbers.SUPPORTED_REGIONS for c in get_territory_currencies(region)
    ]


def rules(desk: DeskRequest, clinic: Clinic) -> list[Field]:
    layout: Layout = {
        "default_service": (Choice, [*_worded(desk, "", ASK), *_named(desk, clinic.services)]),
        "booking/times_per_offer": (Number, 1, 8),
        "booking/days_ahead": (Number, 1, 730),
        "booking/max_open": Number,
        "booking/notice": Duration,
        "booking/cancel_cutoff": Duration,
        "booking/require": (Picks, _worded(desk, "full_name", "birth_date", "phone")),
        "booking/approval": Flag,
        "booking/approval_lapses": Duration,
        "reminders/before": more_fields.Durations,
        "reminders/quiet_hours": more_fields.QuietHours,
        "waiting_list/enabled": Flag,
    }
    return _laid_out(desk, "", layout)
