"""The shape of a model's answer, built for the step in hand, and the answer once it is parsed."""

from typing import Any, get_args

from pydantic import Field, field_validator

from bot.core.domain import Json, Value
from bot.core.flows.schema import Flow
from bot.core.meaning import Intent, Topic
from bot.dialogue.engine.turn import Turn
from bot.dialogue.model.prompt import expanded, listed, reachable
from bot.dialogue.model.shapes import one_of, optional, record

ANY = "any"
CHOICE = "choice"
WHO = ("self", "child", "offspring", "other")
_MASKED_KINDS = ("phone", "birth_date")  # The model never sees one, so cannot read one.
_TYPES = {"number": "number", "age": "integer", "yes_no": "boolean"}
_HINTS = {
    "complaint": "The patient's own words about what is wrong.",
    "date": "YYYY-MM-DD",
    "time": "HH:MM",
}
_WISH = record(
    {
        "words": optional("string", "The patient's own words about when to come."),
        "date": optional("string", "YYYY-MM-DD"),
        "date_to": optional("string", "The last day, for a range."),
        "time": optional("string", "HH:MM"),
        "time_to": optional("string", "The end, for a window."),
    }
)
REPLY_ONLY = record({"reply": optional("string")})


class Proposal(Value):
    """Only the types are checked here: a value that is not allowed is dropped by itself, later."""

    intent: str
    urgent: bool | None = None
    question: str | None = None
    question_about: str | None = None
    slots_updated: Json = Field(default_factory=dict)
    state_after: str | None = None
    reply: str | None = None

    @field_validator("slots_updated", mode="before")
    @classmethod
    def _only_what_was_said(cls, slots: Any) -> Any:
        return {name: value for name, value in (slots or {}).items() if not _is_empty(value)}


def _is_empty(value: Any) -> bool:
    return not any(value.values()) if isinstance(value, dict) else value in (None, "")


def intents(turn: Turn) -> list[str]:
    own = (flow.intent for flow in turn.script.flows.values() if flow.intent)
    return list(dict.fromkeys([*map(str, Intent), *own]))


def flow_in_view(turn: Turn) -> Flow | None:
    """With no flow in progress, one request must still read the details of a booking."""
    return turn.flow or turn.script.flow_for(Intent.NEW_BOOKING)


def slots(turn: Turn) -> dict[str, Json]:
    """The schema of each slot that a model may propose now."""
    flow, prompt, step = flow_in_view(turn), turn.thread.prompt, turn.step
    found: dict[str, Json] = {}
    if flow:
        asked = [prompt.slot] if prompt and prompt.slot else []
        needs = [need.slot for need in step.needs] if step else []
        for name in (*flow.listens, *needs, *asked):
            if flow.kind_of(name) not in (None, *_MASKED_KINDS):
                found[name] = _slot(turn, flow, name)
    if count := len(listed(turn)):
        about = "The number of the listed choice that the patient takes."
        found[CHOICE] = optional("integer", about) | {"enum": [*range(1, count + 1), None]}
    return found


def _slot(turn: Turn, flow: Flow, name: str) -> Json:
    kind, clinic, own = flow.kind_of(name) or "text", turn.clinic, flow.slots.get(name)
    about = " ".join(
        filter(None, [expanded(turn, own.description) if own else "", _HINTS.get(kind)])
    )
    if name == "wish":
        return _WISH
    if name == "patient_is":
        return one_of(WHO, "`child` is a minor; `offspring` a son or daughter of unknown age.")
    values = {
        "service": [*clinic.services],
        "doctor": [*clinic.doctors, ANY],
        "branch": [*clinic.branches],
        "enum": [*own.options] if own else [],
    }.get(kind)
    return one_of(values, about) if values else optional(_TYPES.get(kind, "string"), about)


def schema(turn: Turn) -> Json:
    """The reply comes last, so that it is written after the decisions that it must fit."""
    steps, fillable = reachable(turn), slots(turn)
    properties: dict[str, Json] = {
        "intent": {"type": "string", "enum": intents(turn)},
        "urgent": {"type": "boolean"},
        "question": one_of(get_args(Topic)),
        "question_about": one_of(turn.clinic.services),
        "slots_updated": record(fillable) if fillable else {"type": "null"},
        "state_after": one_of(steps) if steps else {"type": "null"},
        "reply": optional("string"),
    }
    return record(properties)
