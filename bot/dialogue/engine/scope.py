"""The names that formulas and `{{name}}` can read: slots, variables, and facts of the clinic."""

import re
from collections.abc import Callable
from datetime import date, datetime
from decimal import Decimal
from functools import partial
from typing import Any

from bot.core.domain import Json, Opening
from bot.core.flows.formula import Formula
from bot.core.flows.schema import ENGINE_SLOTS, SLOT_KINDS
from bot.core.flows.template import as_text
from bot.dialogue.engine import formats
from bot.dialogue.engine.turn import Turn


def _of_service(read: Callable[[Any], Any]) -> Callable[[Turn], Any]:
    def fact(turn: Turn) -> Any:
        service = turn.clinic.services.get(turn.slots.get("service") or "")
        return service and read(service)

    return fact


def _is_for_children(turn: Turn) -> bool | None:
    entry = turn.script.catalogue.entries.get(turn.slots.get("service") or "")
    return entry.for_children if entry else None


def _first_service(turn: Turn) -> str | None:
    """What a guard may set without putting another service in place of the one asked for."""
    if _is_for_children(turn):
        return turn.script.catalogue.for_adult(turn.slots["service"])
    return None if "service_choice" in turn.slots else turn.script.catalogue.default


def _children_service(turn: Turn) -> str | None:
    """The children's version of the service in hand, which may be that very service."""
    catalogue, code = turn.script.catalogue, turn.slots.get("service")
    code = code if code in catalogue.entries else _first_service(turn)
    if code is None:
        return None
    twin = catalogue.narrow([code], child=True)[0]
    return twin if "service" in turn.slots or catalogue.entries[twin].for_children else None


def _number(turn: Turn, *, patients_when: str) -> str:
    wrote_first = turn.thread.direction != "outbound"
    own = (patients_when == "inbound") == wrote_first
    sender = turn.thread.sender
    return re.sub(r"\D", "", sender.phone if own else sender.clinic_number)


# What always exists. A variable from outside overrides it.
FACTS: dict[str, Callable[[Turn], Any]] = {
    "direction": lambda turn: turn.thread.direction,
    "from_number": partial(_number, patients_when="inbound"),
    "to_number": partial(_number, patients_when="outbound"),
    "language": lambda turn: turn.thread.language,
    "message": lambda turn: turn.reading.text,
    "intent": lambda turn: turn.gist.intent,
    "clinic": lambda turn: formats.text(turn, turn.clinic.name),
    "timezone": lambda turn: turn.clinic.timezone.key,
    "visit_date": lambda turn: turn.visit and f"{turn.clinic.local(turn.visit.datetime):%F}",
    "clinic_phone": lambda turn: turn.clinic.phone,
    "clinic_is_open": lambda turn: turn.clinic.is_open(turn.now),
    "emergency_number": lambda turn: turn.clinic.emergency_number,
    "after_booking": lambda turn: formats.text(turn, turn.clinic.after_booking),
    "first_service": _first_service,
    "children_service": _children_service,
    "service_is_for_children": _is_for_children,
    "service_doctors": _of_service(lambda service: len(service.doctors)),
}
_OF_SERVICE = ("service", "price", "minutes", "extra_costs", "preparation")
_OF_OPENING = ("day", "short_day", "time", "doctor", "branch", "address")
# In text these read as a patient would have them: a service's name, and not its code.
SHOWN = frozenset((*_OF_SERVICE, *_OF_OPENING))


def value_of(turn: Turn, name: str) -> Any:
    """Raises KeyError for a name that does not exist."""
    root, *path = name.split(".")
    value = _root(turn, root)
    for part in path:
        if not isinstance(value, dict):
            raise KeyError(name)
        value = value[part]
    return value


def _root(turn: Turn, name: str) -> Any:
    thread = turn.thread
    if name in thread.slots:
        return thread.slots[name]
    flow = turn.script.flows.get(thread.flow or "")
    if name in SLOT_KINDS or name in ENGINE_SLOTS or (flow and name in flow.slots):
        return thread.variables.get(name) if flow is None else None
    if name == "request":
        data: Json = {"customData": {}} | turn.event.data if turn.event.kind != "signal" else {}
        return {"data": data, "text": turn.reading.text, "thread_id": thread.thread_id}
    if name in thread.variables:
        return thread.variables[name]
    fact = FACTS[name](turn) if name in FACTS else None
    if fact in (None, "") and name in turn.clinic.variables.defaults:
        return turn.clinic.variables.defaults[name]
    if name in FACTS:
        return fact
    raise KeyError(name)


def everything(turn: Turn) -> Json:
    """Each name that has a value, as a Code node reads it."""
    thread = turn.thread
    names = (*FACTS, "request", *turn.clinic.variables.defaults, *thread.variables, *thread.slots)
    flow = turn.flow
    return {
        name: _root(turn, name) for name in (*names, *SLOT_KINDS, *(flow.slots if flow else ()))
    }


def shown(turn: Turn, values: Json, name: str) -> Any:
    if name in values:
        return values[name]
    if name in _OF_SERVICE and (service := turn.slots.get("service")):
        doctor = turn.slots.get("doctor") or turn.slots.get("doctor_preference")
        return formats.service_values(turn, service, doctor)[name]
    if name in _OF_OPENING and (opening := chosen(turn) or _visit_opening(turn)):
        return formats.opening_values(turn, opening)[name]
    try:
        return value_of(turn, name)
    except KeyError:
        if name in SHOWN:
            return ""
        if name.endswith((".day", ".short_day")):
            return _as_a_day(turn, *name.rsplit(".", 1))
        if name.endswith(".money"):
            return _as_money(turn, value_of(turn, name.removesuffix(".money")))
        raise


def _as_money(turn: Turn, value: Any) -> Any:
    """A value that is no amount is shown as it is."""
    text = as_text(value)
    is_amount = re.fullmatch(r"-?\d{1,15}(\.\d+)?", text)
    return formats.money(turn, Decimal(text)) if is_amount else value


def _as_a_day(turn: Turn, name: str, style: str) -> Any:
    """A value that is no date is shown as it is."""
    value = value_of(turn, name)
    try:
        day = date.fromisoformat(str(value)[:10])
    except ValueError:
        return value
    return formats.day(turn, day, f"format_{style}")


def chosen(turn: Turn) -> Opening | None:
    slots = turn.slots
    if not slots.get("time_chosen"):
        return None
    moment = turn.clinic.local(datetime.fromisoformat(slots["time_chosen"]))
    return Opening(moment, slots["doctor"], slots["branch"])


def _visit_opening(turn: Turn) -> Opening | None:
    return turn.visit.opening if turn.visit else None


def holds(turn: Turn, formula: Formula | None) -> bool:
    return formula is not None and formula.holds(partial(value_of, turn))
