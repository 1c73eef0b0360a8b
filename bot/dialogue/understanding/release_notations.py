"""The phrases in a `words.yaml` and a `red_flags.yaml` of format version 1, and their notations."""

import re
from collections.abc import Callable, Iterator
from itertools import permutations
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from bot.core.files import Place

LIST = "list "  # Before its name, this is the key of a named list's members.
_BOTH = " & "  # Between two signs of a `together` group.

LookUp = Callable[[str], str]  # A named list, as one choice in today's notation.
Written = Annotated[list[str], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)]
Answer = Literal[
    "yes", "agree", "polite", "filler", "harmless", "pleasantry", "book", "move", "cancel",
    "no", "change", "condition", "doubt", "but", "noted", "parting", "ignore",
]  # fmt: skip
Section = dict[str, Written]


class Entry(NamedTuple):
    key: str
    written: str
    place: Place


class Notation(NamedTuple):
    reference: re.Pattern[str]  # To a named list.
    spelling: str  # Of such a reference.
    convert: Callable[[str, LookUp], str]


class OldWords(BaseModel):
    model_config = ConfigDict(extra="ignore", defer_build=True, coerce_numbers_to_str=True)

    lists: dict[str, str] = {}
    names: str = ""
    name_cases: tuple[dict[str, str], ...] = ()
    common: str = ""
    answer: dict[Answer, Written] = {}
    topic: Section = Field(default_factory=dict)
    want: Section = Field(default_factory=dict)
    cue: Section = Field(default_factory=dict)
    alone: Section = Field(default_factory=dict)
    asking: Section = Field(default_factory=dict)
    naming: Section = Field(default_factory=dict)
    catalogue: Section = Field(default_factory=dict)
    age: Section = Field(default_factory=dict)
    health: Section = Field(default_factory=dict)

    def entries(self) -> Iterator[Entry]:
        for name, phrase in self.lists.items():
            yield from (Entry(LIST + name, one, ("lists", name)) for one in _options(phrase))
        for name, section in self:
            for key, phrases in section.items() if isinstance(section, dict) else ():
                for at, phrase in enumerate(phrases if name != "lists" else ()):
                    place = (name, key, at)
                    yield from (Entry(f"{name}.{key}", one, place) for one in _options(phrase))


class OldRedFlags(BaseModel):
    model_config = ConfigDict(extra="ignore", defer_build=True, coerce_numbers_to_str=True)

    words: dict[str, str] = {}
    emergency: dict[str, list[str]]
    conditions: dict[str, list[str]] = {}
    together: dict[str, list[str]] = {}
    urgent: dict[str, list[str]] = {}
    harmless: list[str] = []
    explained: list[str] = []
    negation: str = ""
    past: str = ""
    supposing: str = ""

    def entries(self) -> Iterator[Entry]:
        for name, listed in self.words.items():
            yield from (Entry(LIST + name, one, ("words", name)) for one in _members(listed))
        for name in ("negation", "past", "supposing"):
            for one in _members(getattr(self, name)):
                yield from (Entry(key, one, (name,)) for key in (LIST + name, name))
        for key in ("emergency", "conditions", "urgent"):
            for group, patterns in getattr(self, key).items():
                yield from (Entry(key, one, (key, group, at)) for at, one in enumerate(patterns))
        for group, signs in self.together.items():
            for pair in permutations(signs, 2):
                yield Entry("together", _BOTH.join(pair), ("together", group))
        for key in ("harmless", "explained"):
            yield from (Entry(key, one, (key, at)) for at, one in enumerate(getattr(self, key)))


def _members(listed: str) -> list[str]:
    return [member.strip() for member in listed.split(",") if member.strip()]


def _options(phrase: str) -> Iterator[str]:
    """The alternatives that lie outside all brackets."""
    depth = start = 0
    for at, sign in enumerate(f"{phrase}|"):
        depth += (sign in "([") - (sign in ")]")
        if sign == "|" and (not depth or at == len(phrase)):
            if option := " ".join(phrase[start:at].split()):
                yield option
            start = at + 1


def _from_words(phrase: str, look_up: LookUp) -> str:
    plain = phrase.replace("=", "").replace(",", " ").replace("[", "(|").replace("]", ")")
    return WORDS.reference.sub(lambda name: look_up(name[1]), plain.replace("<number>", "#"))


def _from_flags(pattern: str, look_up: LookUp) -> str:
    def term(written: str) -> str:
        if re.fullmatch(r"~\d+", written):
            return " ".join(["..."] * -(-int(written[1:]) // 4))
        options = written.replace("=", "").split("|")
        plain = (look_up(o[1:]) if o[:1] == "@" else o.replace("_", " ") for o in options)
        return f"({'|'.join(plain)})"

    def sign(written: str) -> str:
        sides = [" ".join(map(term, side.split())) for side in written.split(" + ")]
        return f"({'|'.join(' ... '.join(order) for order in permutations(sides))})"

    return " ... ... ... ".join(map(sign, pattern.replace(",", ".").split(_BOTH)))


WORDS = Notation(re.compile(r"<(?!number>)(\w+)>"), "<{}>", _from_words)
FLAGS = Notation(re.compile(r"@(\w+)"), "@{}", _from_flags)
