"""A step's answer in JSON. Whoever wrote it, it leaves only if it fits the author's schema."""

from typing import Any

from bot.adapters.model.client import ModelError
from bot.core.domain import Json
from bot.dialogue.engine.effects import Failed, MakeJson
from bot.dialogue.engine.turn import Turn
from bot.dialogue.model import prompt
from bot.dialogue.model.facts import facts
from bot.dialogue.model.shapes import record
from bot.features.nodes import fields
from bot.features.nodes.fields import Needs

_TASK = "Answer a program, in `answer`. Use only the clinic's facts and the conversation."
_NO_MEDICINE = "Never give medical advice or a diagnosis."


async def make(app: Needs, effect: MakeJson, turn: Turn) -> Any:
    from jsonschema import Draft202012Validator

    value = effect.value
    if value is None:
        own = prompt.expanded(turn, effect.prompt)
        try:
            answer = await app.model.ask(
                f"{_TASK} {_NO_MEDICINE}\n{own}\n\n# The clinic\n{facts(turn)}",
                fields.conversation(turn),
                record({"answer": _strict(effect.schema)}),
                turn=turn,
                title="json",
                model=effect.model if app.model.name else "",
            )
        except ModelError as error:
            return Failed(f"the model failed: {error}")
        value = _without_blanks(effect.schema, answer["answer"])
    if fault := next(Draft202012Validator(effect.schema).iter_errors(value), None):
        return Failed(f"{fault.json_path} breaks the schema's `{fault.validator}`")
    return value


def _strict(schema: Any) -> Json:
    """What a strict server accepts: few keywords, and null in place of a missing property."""
    schema = schema if isinstance(schema, dict) else {}
    if options := schema.get("anyOf") or schema.get("oneOf"):
        return {"anyOf": [_strict(option) for option in options]}
    kind = schema.get("type") or ("object" if "properties" in schema else "string")
    strict = {key: schema[key] for key in ("description", "enum") if key in schema}
    if "object" in kind:
        properties = {name: _strict(part) for name, part in schema.get("properties", {}).items()}
        for name in properties.keys() - schema.get("required", ()):
            properties[name] = {"anyOf": [properties[name], {"type": "null"}]}
        strict |= record(properties)
    if "array" in kind:
        strict["items"] = _strict(schema.get("items"))
    return strict | {"type": kind}


def _without_blanks(schema: Any, value: Any) -> Any:
    schema = schema if isinstance(schema, dict) else {}
    if isinstance(value, list):
        return [_without_blanks(schema.get("items"), item) for item in value]
    if not isinstance(value, dict) or "properties" not in schema:
        return value
    return {
        name: _without_blanks(schema["properties"].get(name), part)
        for name, part in value.items()
        if part is not None or name in schema.get("required", ())
    }
