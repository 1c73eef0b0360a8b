"""Rewrites a schema into the part of JSON Schema that every server takes, and its answer back.

Anthropic refuses an `enum` whose `type` is a list, and a schema with over 16 union-typed fields.
"""

from collections.abc import Callable, Iterator
from typing import Any

from bot.core.domain import Json

MOST_UNIONS = 16
_NULL = {"type": "null"}


def portable(schema: Json) -> Json:
    """With too many unions, each field that may be null becomes a list that may be empty."""
    schema = _everywhere(schema, _without_mixed_enum)
    return _everywhere(schema, _as_list) if _has_too_many_unions(schema) else schema


def restored(schema: Json, answer: Any) -> Any:
    """The answer to `portable(schema)`, as an answer to `schema`."""
    schema = _everywhere(schema, _without_mixed_enum)
    return _from_lists(schema, answer) if _has_too_many_unions(schema) else answer


def _everywhere(schema: Json, change: Callable[[Json], Json]) -> Json:
    inner: Json = {}
    if "properties" in schema:
        inner["properties"] = {k: _everywhere(v, change) for k, v in schema["properties"].items()}
    if "items" in schema:
        inner["items"] = _everywhere(schema["items"], change)
    if "anyOf" in schema:
        inner["anyOf"] = [_everywhere(option, change) for option in schema["anyOf"]]
    return change(schema | inner)


def _parts(schema: Json) -> Iterator[Json]:
    yield schema
    items = [schema["items"]] if "items" in schema else []
    for part in (*schema.get("properties", {}).values(), *schema.get("anyOf", ()), *items):
        yield from _parts(part)


def _has_too_many_unions(schema: Json) -> bool:
    unions = ("anyOf" in part or isinstance(part.get("type"), list) for part in _parts(schema))
    return sum(unions) > MOST_UNIONS


def _about(schema: Json) -> Json:
    return {"description": schema["description"]} if "description" in schema else {}


def _without_mixed_enum(schema: Json) -> Json:
    if "enum" not in schema or not isinstance(kinds := schema.get("type"), list):
        return schema
    from jsonschema import Draft202012Validator

    fits = Draft202012Validator.TYPE_CHECKER.is_type
    values = {kind: [value for value in schema["enum"] if fits(value, kind)] for kind in kinds}
    options = [_NULL if k == "null" else {"type": k, "enum": v} for k, v in values.items() if v]
    return {"anyOf": options} | _about(schema)


def _beside_null(schema: Json) -> Json | None:
    """The schema of the one thing that a field holds when it is not null."""
    if isinstance(kinds := schema.get("type"), list) and len(kinds) == 2 and "null" in kinds:
        rest = {key: value for key, value in schema.items() if key != "description"}
        return rest | {"type": next(kind for kind in kinds if kind != "null")}
    if len(options := schema.get("anyOf", [])) == 2 and _NULL in options:
        return dict(options[1 - options.index(_NULL)])
    return None


def _as_list(schema: Json) -> Json:
    if (item := _beside_null(schema)) is None:
        return schema
    about = f"{schema.get('description', '')} One value, or an empty list for null.".strip()
    return {"type": "array", "items": item, "description": about}


def _from_lists(schema: Json, value: Any) -> Any:
    if (item := _beside_null(schema)) is not None and isinstance(value, list):
        return _from_lists(item, value[0]) if value else None
    if isinstance(value, list):
        return [_from_lists(schema.get("items", {}), one) for one in value]
    if isinstance(value, dict):
        known = schema.get("properties", {})
        return {name: _from_lists(known.get(name, {}), one) for name, one in value.items()}
    return value
