"""Typed values in a model's answer: the schema that asks for one, and the check of what came."""

from collections.abc import Mapping
from datetime import date, time
from typing import Any, Protocol

from bot.adapters.model.client import ModelClient
from bot.core.domain import Json
from bot.core.flows.nodes import Slot
from bot.dialogue.engine.slots import MAX_TEXT
from bot.dialogue.engine.turn import Turn
from bot.dialogue.model import visible
from bot.dialogue.model.prompt import expanded
from bot.dialogue.model.shapes import one_of, optional, record
from bot.dialogue.model.visible import as_data, mask
from bot.dialogue.setup import Setup

_TYPES = {"number": "number", "yes_no": "boolean"}
_FORMS = {"date": "As YYYY-MM-DD.", "time": "As HH:MM, on the 24-hour clock."}
_MASKS = (visible.PHONE, visible.EMAIL, visible.DATE)


class Needs(Protocol):
    model: ModelClient
    setup: Setup


def schema(turn: Turn, fields: Mapping[str, Slot]) -> Json:
    return record({name: _field(turn, field) for name, field in fields.items()})


def _field(turn: Turn, field: Slot) -> Json:
    about = f"{expanded(turn, field.description)} {_FORMS.get(field.type, '')}".strip()
    if field.type == "enum":
        return one_of(field.options, about)
    return optional(_TYPES.get(field.type, "string"), about)


def values(turn: Turn, fields: Mapping[str, Slot], answer: Json | None) -> Json:
    """None for each that the model left out, or that is no value of its type."""
    found = {name: _value(field, (answer or {}).get(name)) for name, field in fields.items()}
    # A model sees no phone number, so that comes from local understanding.
    return found | {name: turn.gist.phone for name, f in fields.items() if f.type == "phone"}


def _value(field: Slot, value: Any) -> Any:
    if not isinstance(value, str):
        return value
    try:
        if field.type == "date":
            return date.fromisoformat(value).isoformat()
        if field.type == "time":
            return f"{time.fromisoformat(value):%H:%M}"
    except ValueError:
        return None
    return None if any(hidden in value for hidden in _MASKS) else value.strip()[:MAX_TEXT] or None


def conversation(turn: Turn) -> str:
    """The content of a node's request."""
    blocks = {
        "now": f"{turn.now:%A %Y-%m-%d %H:%M}",
        "history": visible.history(turn),
        "message": mask(turn, turn.reading.text),
    }
    return "\n".join(as_data(name, value) for name, value in blocks.items())
