"""The shape of a model's reading of a message, and that reading once it is parsed.

The schema is the same on every turn, so that a server compiles it once. It has no field that may
be null: an empty list, an empty string or 0 says "none".
"""

from collections.abc import Iterable

from pydantic import BaseModel

from bot.core.acts import Do, Role
from bot.core.domain import Json
from bot.core.flows.schema import Flow
from bot.core.meaning import Intent
from bot.dialogue.model.shapes import list_of, record

OWN_FLOW = "flow."
_TEXT: Json = {"type": "string"}
_NUMBER: Json = {"type": "integer"}
REPLY_ONLY = record({"reply": _TEXT})


class Marked(BaseModel):
    role: str
    words: str | None = None
    value: str | None = None


class Proposed(BaseModel):
    act: str
    words: str | None = None
    marks: list[Marked] | None = None
    visit: int | None = None
    choice: int | None = None
    in_doubt: bool | None = None


class Filled(BaseModel):
    name: str
    words: str | None = None
    value: str | float | bool | None = None


class Answer(BaseModel):
    """Only the types are checked here: a value that is not allowed is dropped by itself, later.

    A server that enforces no schema may leave out a field, or give null for it.
    """

    acts: list[Proposed]
    slots: list[Filled] | None = None
    state_after: str | None = None
    reply: str | None = None


def own_flows(flows: Iterable[Flow]) -> dict[str, Flow]:
    """The clinic's own flows that a patient can ask for, by the name of the act that does."""
    return {f"{OWN_FLOW}{f.intent}": f for f in flows if f.intent and f.intent not in set(Intent)}


def schema(flows: Iterable[Flow]) -> Json:
    """Words come before their label, and the reply after the decisions that it must fit."""
    acts = [*own_flows(flows), *(do.value for do in Do if do != Do.FLOW)]
    roles = [role.value for role in Role]
    mark = record({"words": _TEXT, "role": _TEXT | {"enum": roles}, "value": _TEXT})
    act = record(
        {
            "words": _TEXT,
            "act": _TEXT | {"enum": acts},
            "marks": list_of(mark),
            "visit": _NUMBER,
            "choice": _NUMBER,
            "in_doubt": {"type": "boolean"},
        }
    )
    slot = record({"name": _TEXT, "words": _TEXT, "value": _TEXT})
    return record(
        {"acts": list_of(act), "slots": list_of(slot), "state_after": _TEXT, "reply": _TEXT}
    )
