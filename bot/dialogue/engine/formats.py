"""Days, times and prices as a patient reads them. Each language's replies give the patterns."""

from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import lru_cache

from babel.dates import format_date, get_timezone_location
from babel.lists import format_list
from babel.numbers import format_currency
from babel.units import format_unit

from bot.core.clinic.catalogue import Branch, Price
from bot.core.clinic.values import localise
from bot.core.domain import Draft, Json, Opening
from bot.core.flows.template import expand
from bot.dialogue.engine.turn import Turn


def day(turn: Turn, moment: date, pattern: str = "format_day") -> str:
    on = turn.clinic.local(moment).date() if isinstance(moment, datetime) else moment
    return _day(on, turn.replies[pattern], turn.thread.language)


@lru_cache(maxsize=4096)
def _day(on: date, pattern: str, language: str) -> str:
    return format_date(on, pattern, locale=language)


def clock(turn: Turn, moment: datetime) -> str:
    local = turn.clinic.local(moment)
    return f"{local.hour:02}:{local.minute:02}"


def zone(turn: Turn) -> str:
    """The city whose clock the clinic keeps."""
    return get_timezone_location(turn.clinic.timezone, turn.thread.language, return_city=True)


def length(turn: Turn, span: timedelta) -> str:
    """In the largest unit that says it exactly."""
    units = (timedelta(days=1), timedelta(hours=1), timedelta(minutes=1))
    unit = next((unit for unit in units if not span % unit), units[-1])
    name = ("day", "hour", "minute")[units.index(unit)]
    return format_unit(span // unit, f"duration-{name}", locale=turn.thread.language)


def price_of(turn: Turn, service: str, doctor: str | None) -> Price | None:
    """A doctor who does not give the service has no price of their own."""
    gives = doctor in turn.clinic.services[service].doctors
    return turn.clinic.price_of(service, doctor if gives else None)


def price(turn: Turn, service: str, doctor: str | None = None) -> str:
    return amount(turn, price_of(turn, service, doctor))


def amount(turn: Turn, cost: Price | None) -> str:
    if cost is None:
        return turn.replies["price_on_request"]
    if cost.most == 0:
        return turn.replies["price_free"]
    currency, language = turn.clinic.currency, turn.thread.language
    least, most = (_money(edge or cost.least, currency, language) for edge in cost)
    if cost.least == cost.most:
        return least
    pattern = turn.replies["price_from" if cost.most is None else "price_range"]
    return expand(pattern, {"price": least, "least": least, "most": most}.get)


def money(turn: Turn, amount: Decimal) -> str:
    return _money(amount, turn.clinic.currency, turn.thread.language)


def _minutes(turn: Turn, code: str, doctor: str | None) -> int | str:
    service = turn.clinic.services[code]
    doctors = [doctor] if doctor in service.doctors else service.doctors or [None]
    lengths = sorted({service.minutes_with(one) for one in doctors})
    return lengths[0] if len(lengths) == 1 else f"{lengths[0]}–{lengths[-1]}"


@lru_cache(maxsize=1024)
def _money(amount: Decimal, currency: str, language: str) -> str:
    text = format_currency(amount, currency, locale=language)
    if amount == amount.to_integral():
        return text.replace(".00", "") if text.endswith(".00") else text.replace(",00\xa0", "\xa0")
    return text


def listed(turn: Turn, items: list[str]) -> str:
    return format_list(items, locale=turn.thread.language)


def text(turn: Turn, localised: dict[str, str]) -> str:
    return localise(localised, turn.thread.language)


def address(turn: Turn, branch: Branch) -> str:
    """A branch that has no address yet goes by its name."""
    return text(turn, branch.address) or text(turn, branch.name)


def doctor_name(turn: Turn, code: str) -> str:
    """A visit in the clinic's own CRM may have a doctor that the config does not."""
    doctor = turn.clinic.doctors.get(code)
    return text(turn, doctor.name) if doctor else turn.replies["a_doctor"]


def service_name(turn: Turn, code: str) -> str:
    service = turn.clinic.services.get(code)
    return text(turn, service.name) if service else turn.replies["a_visit"]


def service_values(turn: Turn, code: str, doctor: str | None = None) -> Json:
    service = turn.clinic.services.get(code)
    return {
        "service": service_name(turn, code),
        "price": price(turn, code, doctor) if service else turn.replies["price_on_request"],
        "minutes": _minutes(turn, code, doctor) if service else "",
        "extra_costs": text(turn, service.extra_costs) if service else "",
        "preparation": text(turn, service.preparation) if service else "",
    }


def opening_values(turn: Turn, opening: Opening) -> Json:
    branches = turn.clinic.branches
    branch = branches.get(opening.branch) or branches[turn.clinic.first_branch]
    return {
        "day": day(turn, opening.datetime),
        "short_day": day(turn, opening.datetime, "format_short_day"),
        "time": clock(turn, opening.datetime),
        "doctor": doctor_name(turn, opening.doctor),
        "branch": text(turn, branch.name),
        "address": address(turn, branch),
    }


def visit_values(turn: Turn, visit: Draft, prefix: str = "") -> Json:
    values = service_values(turn, visit.service_code, visit.doctor) | opening_values(
        turn, visit.opening
    )
    values |= {"patient_name": visit.patient_name, "booking_id": getattr(visit, "booking_id", "")}
    return {prefix + name: value for name, value in values.items()} if prefix else values
