"""Builds schemas that a strict server accepts: no defaults, no `$ref`, every property required."""

from collections.abc import Iterable

from bot.core.domain import Json


def record(properties: dict[str, Json]) -> Json:
    required = list(properties)
    return {
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }


def optional(kind: str, description: str = "") -> Json:
    """A `string`, `number`, `integer` or `boolean`, or null."""
    return {"type": [kind, "null"]} | ({"description": description} if description else {})


def one_of(values: Iterable[str], description: str = "") -> Json:
    """One of these strings, or null."""
    return optional("string", description) | {"enum": [*dict.fromkeys(values), None]}


def list_of(item: Json) -> Json:
    return {"type": "array", "items": item}
