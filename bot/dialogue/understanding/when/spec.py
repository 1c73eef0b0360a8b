"""The shape of a language's when.yaml, checked once when it is loaded."""

import re
from collections.abc import Iterator
from itertools import product
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from bot.core.errors import suggest

# What a rule can find. Of two equally long matches, the kind that comes first wins.
Kind = Literal[
    "skip",
    "past",
    "choice",
    "day",
    "weekdays",
    "period",
    "weekday_of_month",
    "offset",
    "within",
    "clock",
    "clock_to",
    "clock_into",
    "part",
    "nth",
    "number",
]
# The classes that numerals and number words belong to, the message's two ends, and punctuation.
BUILT_IN = frozenset(
    {"COUNT", "HOUR", "MINUTE", "MM", "MDAY", "MONTH", "MON", "YEAR", "YY", "NTH", "CLOCK"}
    | {"COMPACT", "DATE", "START", "END", "PAUSE", "STOP"}
)
_CHOICES = re.compile(r"\(([^()]*)\)")

Hours = Annotated[str, Field(pattern=r"^([01]\d|2[0-3]):[0-5]\d-([01]\d|2[0-3]):[0-5]\d$")]


class Spec(BaseModel):
    """Every string of words is a comma-separated list, where `сред(а|у)` stands for both forms."""

    model_config = ConfigDict(extra="forbid")

    same_letters: dict[str, str] = {}
    diacritics_optional: bool = False
    last_afternoon_hour: int = 7
    short_for: dict[str, str] = {}
    numbers: dict[int, str] = {}
    after_tens: dict[int, str] = {}
    ordinals: dict[int, str] = {}
    ordinal_endings: str = ""
    parts: dict[Hours, str] = {}
    values: dict[str, dict[float, str]] = {}
    words: dict[str, str] = {}
    marks: dict[str, str] = {}
    doubtful: str = ""
    names: str = ""
    not_times: str = ""
    typos: list[str] = []
    not_typos: str = ""
    rules: dict[Kind, list[str]]
    birth_dates: list[str] = []
    bare_minutes: list[str] = []

    @model_validator(mode="after")
    def _rules_name_real_classes(self) -> Self:
        known = {*BUILT_IN, *self.values, *self.words, *self.marks, "PART"}
        for symbol in self.symbols():
            if symbol.isupper() and symbol not in known:
                raise ValueError(f'no class is called "{symbol}". {suggest(symbol, sorted(known))}')
        return self

    def symbols(self) -> set[str]:
        """The classes and the literal words that the rules use."""
        rules = [rule for kind in self.rules.values() for rule in kind]
        rules += [*self.birth_dates, *self.bare_minutes]
        elements = {element.strip("!?") for rule in rules for element in rule.split()}
        return {symbol for element in elements for symbol in element.split("|")}


def forms(words: str) -> Iterator[str]:
    for entry in words.split(","):
        pieces = _CHOICES.split(entry.strip())
        choices = (piece.split("|") if i % 2 else [piece] for i, piece in enumerate(pieces))
        yield from filter(None, map("".join, product(*choices)))
