"""The corpus's notation: `#cancel drop [tomorrow](old)'s` is a clause with one mark."""

import re

from bot.core.acts import Clause, Do, Mark, Role
from bot.core.errors import suggest

_LABEL = re.compile(r"(?:^|\s)#([a-z_]+(?:\.[a-z_]+)?)(?:\s+|$)")
_MARK = re.compile(r"\[([^\[\]]+)\]\(([a-z_]+)\)")


def parse(line: str) -> list[Clause]:
    """Raises ValueError."""
    before, *rest = _LABEL.split(line.strip())
    if before or not rest:
        raise ValueError("a message must start with an act, such as #book")
    return [_clause(label, words) for label, words in zip(rest[::2], rest[1::2], strict=True)]


def text_of(clauses: list[Clause]) -> str:
    """The message as it was typed."""
    return " ".join(clause.words for clause in clauses)


def pieces(marked: str) -> list[tuple[str, Role | None]]:
    """A clause's text in order, each stretch with its role."""
    parts = _MARK.split(marked)
    found: list[tuple[str, Role | None]] = [(parts[0], None)]
    for words, role, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        if role not in tuple(Role):
            raise ValueError(f'there is no role "{role}". {suggest(role, tuple(Role))}')
        found += [(words, Role(role)), (after, None)]
    if any("](" in words for words, _ in found):
        raise ValueError("a mark is unfinished, or inside another")
    return [piece for piece in found if piece[0]]


def _clause(label: str, marked: str) -> Clause:
    if label not in tuple(Do):
        raise ValueError(f'there is no act "{label}". {suggest(label, tuple(Do))}')
    parts = pieces(marked.strip())
    if not parts:
        raise ValueError(f"#{label} has no words")
    marks = tuple(Mark(role, words) for words, role in parts if role)
    return Clause(Do(label), "".join(words for words, _ in parts), marks)
