"""The corpus's notation: `#cancel drop [tomorrow](old)'s` is a clause with one mark."""

import re
from collections.abc import Iterator
from pathlib import Path

from bot.core.acts import Clause, Do, Mark, Role
from bot.core.errors import InvalidFilesError, Problem, suggest
from bot.dialogue.tokens import clean
from bot.dialogue.understanding.features import CONTEXTS

Marked = tuple[Do, tuple[tuple[str, Role | None], ...]]  # An act, and its text in stretches.

_LABEL = re.compile(r"(?:^|\s)#([a-z_]+(?:\.[a-z_]+)?)(?:\s+|$)")
_MARK = re.compile(r"\[([^\[\]]+)\]\(([a-z_]+)\)")


def parse(line: str) -> list[Clause]:
    """Raises ValueError."""
    return [
        Clause(
            do,
            "".join(words for words, _ in pieces),
            tuple(Mark(role, words) for words, role in pieces if role),
        )
        for do, pieces in marked(line)
    ]


def text_of(clauses: list[Clause]) -> str:
    """The message as it was typed."""
    return " ".join(clause.words for clause in clauses)


def marked(line: str) -> tuple[Marked, ...]:
    """Raises ValueError."""
    before, *rest = _LABEL.split(clean(line).strip())
    if before or not rest:
        raise ValueError("a message must start with an act, such as #book.")
    return tuple(map(_clause, rest[::2], rest[1::2]))


def read_examples(file: Path) -> Iterator[tuple[str, tuple[Marked, ...]]]:
    """Each message of a file, with its context. Raises InvalidFilesError."""
    context, problems = CONTEXTS[0], []
    for number, line in enumerate(map(str.strip, lines_of(file)), 1):
        try:
            if line.startswith("@"):
                context = _one_of(line[1:].strip(), CONTEXTS, "context")
            elif line and not line.startswith("//"):
                yield context, marked(line)
        except ValueError as error:
            problems.append(Problem(str(file), number, str(error)))
    if problems:
        raise InvalidFilesError(problems)


def lines_of(file: Path) -> list[str]:
    try:
        return file.read_text("utf-8-sig").splitlines()
    except UnicodeDecodeError:
        raise InvalidFilesError([Problem(str(file), 0, "not UTF-8. Save it as UTF-8.")]) from None


def _clause(label: str, text: str) -> Marked:
    do, parts = Do(_one_of(label, tuple(Do), "act")), _MARK.split(text.strip())
    pieces: list[tuple[str, Role | None]] = [(parts[0], None)]
    for words, role, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        pieces += [(words, Role(_one_of(role, tuple(Role), "role"))), (after, None)]
    if any("](" in words for words, _ in pieces):
        raise ValueError("a mark is unfinished, or inside another.")
    if not any(words for words, _ in pieces):
        raise ValueError(f"#{label} has no words.")
    return do, tuple(piece for piece in pieces if piece[0])


def _one_of(name: str, known: tuple[str, ...], kind: str) -> str:
    if name not in known:
        raise ValueError(f'there is no {kind} "{name}". {suggest(name, known)}')
    return name
