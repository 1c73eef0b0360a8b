"""What a change to a flow is: part by part, and line by line."""

from collections.abc import Iterator
from difflib import unified_diff
from typing import Any, Literal, NamedTuple

from bot.core.domain import Json
from bot.features.flows.text import document, same

_NAMED, _LISTED = ("steps", "slots", "functions"), ("guards", "global")


class Line(NamedTuple):
    sign: str  # `+`, `-`, a space, or `@` between two stretches.
    text: str


class Change(NamedTuple):
    how: Literal["added", "removed", "changed"]
    section: str  # A key of the flow, or `flow` for its plain values, or `start`.
    name: str  # For a guard or a global transition, its condition.
    keys: tuple[str, ...] = ()  # Those of a changed part that differ.


class Difference(NamedTuple):
    changes: list[Change]
    lines: list[Line]


def difference(before: str, after: str) -> Difference:
    """Either text is empty if there is no flow."""
    diff = list(unified_diff(before.splitlines(), after.splitlines(), n=4, lineterm=""))[3:]
    lines = [Line(line[0], "" if line[0] == "@" else line[1:]) for line in diff]
    return Difference(list(_changes(document(before), document(after))), lines)


def _changes(before: Json, after: Json) -> Iterator[Change]:
    own = tuple(key for key in _differing(before, after) if key not in (*_NAMED, *_LISTED))
    if own and before and after:
        yield Change("changed", "flow", "", own)
    for section in (*_NAMED, *_LISTED):
        old, new = _parts(before.get(section)), _parts(after.get(section))
        if section == "steps" and old and new and next(iter(old)) != next(iter(new)):
            yield Change("changed", "start", next(iter(new)))
        for name in _differing(old, new):
            if name in old and name in new:
                yield Change("changed", section, name, _differing(old[name], new[name]))
            else:
                yield Change("added" if name in new else "removed", section, name)


def _differing(old: Json, new: Json) -> tuple[str, ...]:
    return tuple(key for key in new | old if not same(old.get(key), new.get(key)))


def _parts(section: Any) -> Json:
    if isinstance(section, dict):
        return {name: part or {} for name, part in section.items()}
    parts = Json()
    for part in section or ():
        name = " ".join(str(part[key]) for key in ("when", "if") if key in part)
        while name in parts:  # Two may have one condition.
            name += " "
        parts[name] = part
    return parts
