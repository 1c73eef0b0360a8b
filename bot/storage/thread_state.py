"""Reads a thread's stored state so that saving it again loses nothing.

A field that this release does not know is written back where it was. A state that cannot be read
at all is written back untouched, and a stand-in keeps what matters most: that it asked for no mail.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import orjson
from pydantic import PrivateAttr, ValidationError

from bot.dialogue.engine.state import Thread

Path = Sequence[str | int]
_SALVAGED = {"language": str, "turn": int, "opted_out": bool, "blocked": bool, "linked_phone": str}


class UnreadableThread(Thread):
    _original: str = PrivateAttr("")

    def stored(self) -> str:
        return self._original


class _WithUnknownFields(Thread):
    _as_read: Any = PrivateAttr(None)
    _unknown: list[tuple[Path, Any]] = PrivateAttr(default_factory=list)

    def stored(self) -> str:
        state = self.model_dump(mode="json")
        # Places are found first, since a field that is put back changes what an item equals.
        places = [(_parent(state, self._as_read, path), path[-1], v) for path, v in self._unknown]
        for parent, name, value in places:
            if isinstance(parent, dict):
                parent[name] = value
        return orjson.dumps(state).decode()


def read_thread(thread_id: str, state: str, language: str = "en") -> Thread:
    """Never raises. `language` is for a state whose own cannot be read."""
    try:
        return Thread.model_validate_json(state, extra="forbid")
    except ValidationError as error:
        unknown = [(e["loc"], e["input"]) for e in error.errors() if e["type"] == "extra_forbidden"]
    try:
        thread = _WithUnknownFields.model_validate_json(state)
    except ValidationError:
        return _stand_in(thread_id, state, language)
    thread._as_read, thread._unknown = thread.model_dump(mode="json"), list(unknown)
    return thread


def _parent(now: Any, before: Any, path: Path) -> Any:
    """What now holds the path's last name, if it is still there. A list's items may have moved."""
    for step in path[:-1]:
        try:
            before = before[step]
            now = now[now.index(before) if isinstance(step, int) else step]
        except (LookupError, TypeError, ValueError, AttributeError):
            return None
    return now


def _stand_in(thread_id: str, state: str, language: str) -> UnreadableThread:
    fields: dict[str, Any] = {"language": language, "opted_out": True}  # Unless it shows otherwise.
    with suppress(ValueError, TypeError):
        found = {"opted_out": False} | orjson.loads(state)
        fields |= {k: found[k] for k, kind in _SALVAGED.items() if isinstance(found.get(k), kind)}
    thread = UnreadableThread(thread_id=thread_id, introduced=True, **fields)
    thread._original = state
    return thread
