"""Finds the phrases of a word file in a message, in time linear in its length.

A phrase is words, with `(a|b)` for a choice, `[a]` for an option, `stem*` for any ending, `<list>`
for a named list, `<number>` for digits, `_` for any word, `...` for up to four, `=word` for these
very accents, and `^` and `$` for the punctuation on either side. No phrase runs across punctuation.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeAlias

from bot.dialogue.understanding.message import Hit, Token, spellings

ANY, NUMBER = "_", "#"
_GAP = 4
_QUOTED = 30
_SYNTAX = re.compile(r"[()\[\]|]|[^\s()\[\]|-]+")
_CLOSERS = {"(": ")", "[": "]"}

Choice = list[list["str | Choice"]]


class PhraseError(ValueError):
    def __init__(self, phrase: str, fault: str) -> None:
        self.opening = phrase[:_QUOTED]
        super().__init__(f'the phrase "{self.opening}{"…" * (len(phrase) > _QUOTED)}" {fault}.')


# What is left of a phrase: a sequence from this index on, then the rest. At the end, its tag.
_Rest: TypeAlias = "tuple[list[str | Choice], int, _Rest] | str"


class _State:
    """The phrases that began alike. What follows is built when first needed, for a quick start."""

    __slots__ = ("_following", "edges", "tags")

    def __init__(self, rests: Iterable[_Rest]) -> None:
        self.edges: dict[str, list[_Rest]] = {}
        self.tags: set[str] = set()
        self._following: dict[str, _State] = {}
        waiting = list(rests)
        while waiting:
            rest = waiting.pop()
            if isinstance(rest, str):
                self.tags.add(rest)
                continue
            sequence, at, after = rest
            if at == len(sequence):
                waiting.append(after)
                continue
            item = sequence[at]
            then = (sequence, at + 1, after) if at + 1 < len(sequence) else after
            if isinstance(item, str):
                self.edges.setdefault(item, []).append(then)
            else:
                waiting += [(option, 0, then) for option in item]

    def step(self, symbol: str) -> "_State":
        if symbol not in self._following:
            self._following[symbol] = _State(self.edges[symbol])
        return self._following[symbol]


class Phrases:
    def __init__(self, tagged: Mapping[str, Iterable[str]], lists: Mapping[str, str]) -> None:
        """Raises PhraseError for a phrase that is badly written."""
        self.symbols: set[str] = set()
        self._lists: dict[str, Choice] = {"<number>": [[NUMBER]]}
        for name, phrase in lists.items():
            self._lists[f"<{name}>"] = self._parse(phrase)
        starts: list[_Rest] = [
            ([self._parse(phrase)], 0, tag) for tag, phrases in tagged.items() for phrase in phrases
        ]
        self._root = _State(starts)
        self._opening = _State(self._root.edges.get("^", ()))

    def find(self, tokens: Sequence[Token], symbols: Sequence[Sequence[str]]) -> Iterator[Hit]:
        """Every phrase, given the symbols that each token may stand for."""
        active: list[tuple[int, _State]] = []
        last = True
        for index, token in enumerate(tokens):
            active.append((index, self._root))
            if last:
                active.append((index, self._opening))
            active = [
                (start, state.step(symbol))
                for start, state in active
                for symbol in symbols[index]
                if symbol in state.edges
            ]
            last = bool(token.stop) or index == len(tokens) - 1
            for start, state in active:
                for tag in state.tags:
                    yield Hit(tag, start, index + 1)
                if last and "$" in state.edges:
                    yield from (Hit(tag, start, index + 1) for tag in state.step("$").tags)
            if last:
                active = []

    def _parse(self, phrase: str) -> Choice:
        try:
            return self._choice(iter(_SYNTAX.findall(phrase)), None)
        except ValueError as error:
            raise PhraseError(phrase, str(error)) from None

    def _choice(self, parts: Iterator[str], closer: str | None) -> Choice:
        choice: Choice = [[]]
        for part in parts:
            if part == closer:
                return [*choice, []] if closer == "]" else choice
            if part == "|":
                choice.append([])
            else:
                closes = _CLOSERS.get(part)
                choice[-1].append(self._choice(parts, closes) if closes else self._item(part))
        if closer:
            raise ValueError(f'lacks a "{closer}". Add it')
        return choice

    def _item(self, part: str) -> str | Choice:
        if part in ")]":
            raise ValueError(f'has a stray "{part}". Remove it')
        if part == "...":
            return [[ANY] * length for length in range(_GAP + 1)]
        if part.startswith("<"):
            if part not in self._lists:
                raise ValueError(f"uses {part}, which is not defined above it. Add it to `lists`")
            return self._lists[part]
        word = part.strip("=*")
        symbol = part.replace(word, spellings(word)[0]) if word else part
        self.symbols.add(symbol)
        return symbol
