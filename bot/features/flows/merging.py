"""Joins two people's changes to one flow."""

import re
from typing import Any, NamedTuple

from bot.features.flows.text import document, rewritten, same

_ABSENT = object()


class Merged(NamedTuple):
    text: str
    clashes: list[str]  # The places that both changed, like `steps.ask.say`.


def merged(base: str, mine: str, theirs: str, language: str, *, mine_wins: bool = True) -> Merged:
    """`language` is that of a text which names none."""
    if base in (mine, theirs):
        return Merged(theirs if mine == base else mine, [])
    clashes: list[str] = []

    def join(was: Any, own: Any, other: Any, place: tuple[str, ...]) -> Any:
        if same(was, other) or same(own, other):
            return own
        if same(was, own):
            return other
        if any(isinstance(one, dict) and language in one for one in (was, own, other)):
            was, own, other = (_by_language(one, language) for one in (was, own, other))
        if isinstance(own, dict) and isinstance(other, dict):
            was = was if isinstance(was, dict) else {}
            # The first step is the start, so whoever has moved it keeps their order.
            keys = other | own if [*own][:1] == [*was][:1] else own | other
            found = {
                k: join(
                    was.get(k, _ABSENT), own.get(k, _ABSENT), other.get(k, _ABSENT), (*place, k)
                )
                for k in keys
            }
            return {key: value for key, value in found.items() if value is not _ABSENT}
        clashes.append(".".join(place))
        return own if mine_wins else other

    joined = join(document(base), document(mine), document(theirs), ())
    return Merged(rewritten(theirs or mine, joined), clashes)


def _by_language(value: Any, language: str) -> Any:
    """A reply's key stays as it is."""
    is_text = isinstance(value, str) and not re.fullmatch(r"[a-z][a-z0-9_]*", value)
    return {language: value} if is_text else value
