"""Changing a flow's slots: what depends on what, and which values from outside are taken."""

from contextlib import suppress
from datetime import date, time
from typing import Any

from bot.core.flows.schema import Flow
from bot.core.flows.template import as_text
from bot.core.meaning import When
from bot.dialogue.engine import agreement
from bot.dialogue.engine.scope import chosen, holds, value_of
from bot.dialogue.engine.turn import Turn

MAX_TEXT = 500
_TIME = ("time_candidates", "time_chosen", "doctor", "branch")
_CHANGES_THE_TIME = ("service", "doctor_preference", "branch_preference", "wish")
_PATIENT_KINDS = ("self", "child", "offspring", "other")
_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def put(turn: Turn, name: str, value: Any) -> None:
    """Null is an answer too: no preference. A change clears what depended on the old value."""
    slots = turn.slots
    if name == "service":
        slots.pop("service_in_doubt", None)
        slots.pop("service_choice", None)
    if name in slots and slots[name] == value:
        return
    slots[name] = value
    turn.progressed = True
    turn.changed.add(name)
    if name == "service":
        service = turn.clinic.services.get(value)
        if (doctor := slots.get("doctor_preference")) and service and doctor not in service.doctors:
            del slots["doctor_preference"]
    if name in _CHANGES_THE_TIME and not _still_fits(turn, name, value):
        (drop_time if name == "wish" else look_again)(turn)


def look_again(turn: Turn) -> None:
    """For free times, after a change of doctor or service. The chosen one, if it can be had."""
    if opening := chosen(turn):
        turn.slots["wish"] = stored_wish(exactly(opening.datetime))
    turn.progressed = True
    drop_time(turn)


def _still_fits(turn: Turn, name: str, value: Any) -> bool:
    settled = turn.slots.get(name.removesuffix("_preference"))
    return name.endswith("_preference") and settled is not None and value in (None, settled)


def drop_time(turn: Turn) -> None:
    if turn.slots.get("time_chosen"):
        turn.released.add(turn.thread.thread_id)
    for name in _TIME:
        turn.slots.pop(name, None)
    agreement.void(turn)


def exactly(moment: Any) -> When:
    return When(date=moment.date(), time=moment.time())


def stored_wish(wish: When) -> dict[str, Any]:
    return wish.model_dump(mode="json", exclude_defaults=True)


def wish_of(turn: Turn) -> When:
    return When.model_validate(turn.slots.get("wish") or {})


def apply_guards(turn: Turn, flow: Flow) -> None:
    """Works on a copy first, so that a guard which a later one overrules changes nothing."""
    before = turn.thread.slots
    turn.thread.slots = trial = dict(before)
    for guard in (*flow.guards, *flow.guards):  # Twice, as one may enable an earlier one.
        if guard.set and holds(turn, guard.when):
            for name, formula in guard.set.items():
                with suppress(ValueError):
                    value = formula.value(lambda key: value_of(turn, key))
                    trial[name] = checked(turn, flow, name, value)
    turn.thread.slots = before
    for name, value in trial.items():
        if name not in _TIME and (name not in before or before[name] != value):
            put(turn, name, value)


def put_from_outside(turn: Turn, flow: Flow, values: dict[str, Any]) -> None:
    """A variable or a model's proposal fills the slot of its name, if it is a possible value."""
    for name, value in values.items():
        if flow.kind_of(name) and value != "":
            try:
                put(turn, name, checked(turn, flow, name, value))
            except ValueError:
                turn.trace.notes.append(f"{name} was not filled: no possible value")


def checked(turn: Turn, flow: Flow, name: str, value: Any) -> Any:
    """The value as the slot stores it. Raises ValueError."""
    kind, text, clinic = flow.kind_of(name), as_text(value).strip(), turn.clinic
    if value is None:
        if name in ("patient_name", "service", "guardian_name", "guardian_phone"):
            raise ValueError(name)
        return None
    if name == "wish":
        wish = When.model_validate(value) if isinstance(value, dict) else When(date=_day(text))
        return stored_wish(wish)
    match kind:
        case "service" | "doctor" | "branch":
            known: Any = {"service": clinic.services, "doctor": clinic.doctors}.get(kind)
            return _one_of(text, {code: x.name for code, x in (known or clinic.branches).items()})
        case "enum" if name in flow.slots:
            return _one_of(text, flow.slots[name].options)
        case "enum":
            return _one_of(text, {option: {} for option in _PATIENT_KINDS})
        case "yes_no" if text.lower() in _TRUTH:
            return _TRUTH[text.lower()]
        case "number" | "age" if abs(number := float(text)) < 1e15:
            return int(number) if number.is_integer() else number
        case "date" | "birth_date":
            return _day(text).isoformat()
        case "time":
            return f"{time.fromisoformat(text):%H:%M}"
        case "text" | "name" | "phone" | "complaint" if text:
            return " ".join(text[:MAX_TEXT].split())
    raise ValueError(name)


def _day(text: str) -> date:
    return date.fromisoformat(text[:10])


def _one_of(text: str, names: dict[str, dict[str, str]]) -> str:
    for code, labels in names.items():
        if text.casefold() in (label.casefold() for label in (code, *labels.values())):
            return code
    raise ValueError(text)


def keep(turn: Turn, values: dict[str, Any]) -> None:
    """Keeps what a node has found. A name that is one of the flow's slots fills that slot."""
    thread, flow = turn.thread, turn.flow
    for name, value in values.items():
        if flow and flow.kind_of(name):
            put_from_outside(turn, flow, {} if value is None else {name: value})
        else:
            thread.variables[name] = value
