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
    if isinstance(value, float):  # The digits past the 15th are noise: 3 + 7 * 1.1 has some.
        return str(int(value)) if value.is_integer() else f"{value:.15g}"
    return ", ".join(map(as_text, value)) if isinstance(value, list | tuple) else str(value)


def expand(text: str, lookup: Lookup) -> str:
    """An unknown name stays as written, so that the typo shows."""

    def fill(found: re.Match[str]) -> str:
        try:
            return as_text(lookup(found[1]))
        except KeyError:
            return found[0]

    return PLACEHOLDER.sub(fill, text) if "{{" in text else text


def without_name(text: str, name: str) -> str:
    """For a name that is not known. Its salutation goes too: "Dear {{name}}, your" is "Your"."""
    placeholder = rf"{{{{ *{name} *}}}}"
    opening = re.match(rf"(?:[\w()/-]+ ){{0,2}}{placeholder}[,!:]\s*", text)
    if opening and opening.end() < len(text):
        rest = text[opening.end() :]
        text = rest[0].upper() + rest[1:]
    return re.sub(rf",? *{placeholder}", "", text).lstrip()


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
