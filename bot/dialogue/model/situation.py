"""Where the conversation stands, as a model is told it. Nothing here comes from the message."""

from typing import Any

from babel import Locale

from bot.core.domain import Json, Opening
from bot.core.flows.schema import Flow
from bot.core.flows.template import as_text
from bot.core.meaning import Asked, Context, Intent, KnownVisit
from bot.dialogue.engine import formats
from bot.dialogue.engine.turn import Turn
from bot.dialogue.model import visible
from bot.dialogue.model.visible import mask

GIVEN = "[given]"
_HIDDEN_KINDS = {"phone": visible.PHONE, "birth_date": visible.DATE, "complaint": visible.HEALTH}
_HIDDEN_NAMES = {"from_number": visible.PHONE, "visit": GIVEN}
_ENGINES_OWN = ("time_chosen", "doctor", "branch")
_WAITING_FOR: dict[Asked, str] = {
    "offer": "a time for a new visit",
    "offer_move": "a new time for the visit that is being moved",
    "confirm_book": "a yes to booking the visit that was read back",
    "confirm_move": "a yes to the move that was read back",
    "confirm_cancel": "a yes to cancelling the visit that was read back",
    "reminder": "an answer to a reminder",
    "which_visit": "which of their visits is meant",
    "alarm_check": "whether it is an emergency",
}


def situation(turn: Turn, context: Context) -> Json:
    """What does not apply is left out."""
    parts = {
        "now": f"{context.now:%A %Y-%m-%d %H:%M}",
        "language": Locale.parse(turn.thread.language, sep="-").english_name,
        "open_question": visible.earlier(turn, context.question),
        "waiting_for": _WAITING_FOR.get(context.asked) or context.slot,
        "choices": _numbered(choices(turn, context)),
        "visits": _numbered([_visit(turn, visit) for visit in context.visits]),
        "known": _known(turn),
        "still_to_book": [mask(turn, name) or "one more patient" for name in context.to_book],
        "replying_to": visible.earlier(turn, context.quoted),
    }
    return {name: value for name, value in parts.items() if value}


def is_binding(turn: Turn) -> bool:
    """Whether a yes to the open question would write to the diary, or erase the patient's data."""
    prompt, flow = turn.thread.prompt, turn.flow
    if turn.thread.read_back or (prompt and prompt.topic in ("reminder", "erase")):
        return True
    return bool(prompt and prompt.expects == "yes_no" and flow and "mark_coming" in flow.actions)


def choices(turn: Turn, context: Context) -> list[str]:
    """What a model may choose from by its number."""
    if is_binding(turn) or context.expects == "yes_no":
        return []
    return [_opening(turn, one) for one in context.offered] or [*context.options]


def reachable(turn: Turn) -> list[str]:
    """What `state_after` may be."""
    step, here = turn.step, turn.thread.current_step
    return list(dict.fromkeys([here, *step.targets])) if step and here else []


def flow_in_view(turn: Turn) -> Flow | None:
    """With no flow in progress, one request must still read the details of a booking."""
    return turn.flow or turn.script.flow_for(Intent.NEW_BOOKING)


def own_slots(turn: Turn) -> list[str]:
    """The clinic's own slots that a model may fill now. It never sees a phone."""
    flow, prompt, step = flow_in_view(turn), turn.thread.prompt, turn.step
    if flow is None:
        return []
    needs = [need.slot for need in step.needs] if step else []
    names = dict.fromkeys([*flow.listens, *needs, prompt.slot if prompt else None])
    return [name for name in names if name in flow.slots and flow.slots[name].type != "phone"]


def placeholder(turn: Turn, name: str) -> str | None:
    """What stands in for the value of this name, if a model may not see it."""
    flow, root = turn.script.flows.get(turn.thread.flow or ""), name.partition(".")[0]
    kind = flow.kind_of(root) if flow else None
    return _HIDDEN_NAMES.get(root) or _HIDDEN_KINDS.get(kind or root)


def _numbered(items: list[str]) -> dict[str, str]:
    return {str(number): item for number, item in enumerate(items, 1)}


def _opening(turn: Turn, opening: Opening) -> str:
    values = formats.opening_values(turn, opening)
    place = [values["branch"]] if len(turn.clinic.branches) > 1 else []
    return ", ".join([f"{opening.datetime:%A %Y-%m-%d %H:%M}", values["doctor"], *place])


def _visit(turn: Turn, visit: KnownVisit) -> str:
    details = (
        f"{visit.datetime:%A %Y-%m-%d %H:%M}",
        visit.service and formats.service_name(turn, visit.service),
        visit.doctor and formats.doctor_name(turn, visit.doctor),
        visit.patient_name and f"for {mask(turn, visit.patient_name)}",
    )
    return ", ".join(filter(None, details))


def _known(turn: Turn) -> Json:
    """Administrative fields only. Of the rest, the model learns that they have been given."""
    flow, known = turn.flow, dict[str, Any]()
    if flow is None:
        return known
    for name, value in turn.slots.items():
        if not (kind := flow.kind_of(name)) and name not in _ENGINES_OWN:
            continue
        if value is None:
            known[name] = None
        elif name in flow.slots or placeholder(turn, name):
            known[name] = GIVEN
        elif kind == "service":
            known[name] = formats.service_name(turn, value)
        elif "doctor" in (kind, name):
            known[name] = formats.doctor_name(turn, value)
        else:
            known[name] = mask(turn, as_text(value)) if kind == "name" else value
    if visit := turn.visit:
        at = turn.clinic.local(visit.datetime)
        held = KnownVisit("", at, visit.doctor, visit.service_code, visit.patient_name)
        known["visit"] = _visit(turn, held)
    return known
