"""`{{name}}` in authored text. One pass, so a value is never expanded again."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Any

# Gives the value of a name, which may have dots. Raises KeyError for one that does not exist.
Lookup = Callable[[str], Any]

PLACEHOLDER = re.compile(r"\{\{\s*([^\W\d][\w.]*)\s*\}\}")


def as_text(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return ", ".join(map(as_text, value)) if isinstance(value, list | tuple) else str(value)


def expand(text: str, lookup: Lookup) -> str:
    """An unknown name stays as written, so that the typo shows."""

    def fill(found: re.Match[str]) -> str:
        try:
            return as_text(lookup(found[1]))
        except KeyError:
            return found[0]

    return PLACEHOLDER.sub(fill, text) if "{{" in text else text


def expand_json(shape: Any, lookup: Lookup) -> Any:
    """Text that is one `{{name}}` and no more becomes the value itself, of whatever type."""
    if isinstance(shape, dict):
        return {str(key): expand_json(value, lookup) for key, value in shape.items()}
    if isinstance(shape, list):
        return [expand_json(item, lookup) for item in shape]
    if not isinstance(shape, str):
        return shape.isoformat() if isinstance(shape, date) else shape
    if found := PLACEHOLDER.fullmatch(shape):
        with suppress(KeyError):
            return lookup(found[1])
    return expand(shape, lookup)
