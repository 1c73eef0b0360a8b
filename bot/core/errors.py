"""Mistakes that the person running the bot can mend, shown without a traceback."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches


class UserError(Exception):
    """Its text names the cause and the remedy."""


@dataclass(frozen=True, order=True)
class Problem:
    """One mistake in a clinic's files."""

    file: str
    line: int
    text: str
    warning: bool = False
    place: tuple[str | int, ...] = field(default=(), compare=False)  # The keys that lead to it.

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {'warning: ' if self.warning else ''}{self.text}"


class InvalidFilesError(UserError):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))


def suggest(name: str, known: Iterable[str]) -> str:
    """The remedy for an unknown name: its nearest neighbour, or else the choices."""
    choices = sorted(known)
    if close := get_close_matches(name, choices, n=1):
        return f'Did you mean "{close[0]}"?'
    return f"Use one of: {', '.join(choices[:20])}." if choices else "None is defined."
