"""A case's JSON Schema: whether it is one, and whether an answer fits. No `$ref` is fetched."""

from functools import lru_cache
from typing import Any

import orjson


def schema_fault(schema: Any) -> str | None:
    if schema is None:
        return None
    if not isinstance(schema, dict | bool):
        return "it must be an object, like {type: object}."
    try:
        return _fault(orjson.dumps(schema))
    except orjson.JSONEncodeError as error:
        return f"{error}."


@lru_cache(maxsize=256)
def _fault(encoded: bytes) -> str | None:
    from jsonschema import SchemaError
    from referencing import Registry
    from referencing.exceptions import Unresolvable
    from referencing.jsonschema import DRAFT202012

    schema = orjson.loads(encoded)
    try:
        _validator_class(schema).check_schema(schema)
    except SchemaError as error:
        return f"{error.message} (at {error.json_path})."
    root = DRAFT202012.detect(schema).create_resource(schema)
    waiting = [(root, Registry[Any]().resolver_with_root(root))]
    while waiting:
        resource, resolver = waiting.pop()
        if isinstance(resource.contents, dict) and (target := resource.contents.get("$ref")):
            try:
                resolver.lookup(target)
            except Unresolvable:
                return f'$ref "{target}" is not in this schema. Copy it into $defs.'
        waiting += [(inner, resolver.in_subresource(inner)) for inner in resource.subresources()]
    return None


def misfit(schema: Any, text: str) -> str | None:
    """Why the text is not JSON of this schema."""
    from jsonschema.exceptions import best_match
    from referencing import Registry

    try:
        value = orjson.loads(text)
    except orjson.JSONDecodeError:
        return "the reply is not JSON"
    validator = _validator_class(schema)(schema, registry=Registry())
    error = best_match(validator.iter_errors(value))
    return f"{error.message} (at {error.json_path})" if error else None


def _validator_class(schema: Any) -> Any:
    from jsonschema import Draft202012Validator
    from jsonschema.validators import validator_for

    if isinstance(schema, dict) and isinstance(schema.get("$schema"), str):
        return validator_for(schema, default=Draft202012Validator)
    return Draft202012Validator
