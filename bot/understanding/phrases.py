"""Finds the phrases of a word file in a message, in time linear in its length.

A phrase is words, with `(a|b)` for a choice, `[a]` for an option, `stem*` for any ending, `<list>`
for a named list, `<number>` for digits, `_` for any word, `...` for up to four, `=word` for these
very accents, and `^` and `$` for the punctuation on either side. No phrase runs across punctuation.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from bot.understanding.message import Hit, Token, spellings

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


class _State:
    __slots__ = ("edges", "tags")

    def __init__(self, edges: dict[str, list["_State"]], tags: frozenset[str]) -> None:
        self.edges, self.tags = edges, tags

    def step(self, symbol: str) -> "_State":
        """Phrases that begin alike are merged when first needed, which keeps start-up short."""
        targets = self.edges[symbol]
        if len(targets) > 1:
            targets = self.edges[symbol] = [_union(targets)]
        return targets[0]


_NO_TAGS: frozenset[str] = frozenset()


def _union(states: Sequence[_State]) -> _State:
    if len(states) == 1:
        return states[0]
    edges: dict[str, list[_State]] = {}
    for state in dict.fromkeys(states):
        for symbol, targets in state.edges.items():
            edges.setdefault(symbol, []).extend(targets)
    return _State(edges, _NO_TAGS.union(*(state.tags for state in states)))


class Phrases:
    def __init__(self, tagged: Mapping[str, Iterable[str]], lists: Mapping[str, str]) -> None:
        """Raises PhraseError for a phrase that is badly written."""
        self.symbols: set[str] = set()
        self._lists: dict[str, Choice] = {"<number>": [[NUMBER]]}
        for name, phrase in lists.items():
            self._lists[f"<{name}>"] = self._parse(phrase)
        starts = []
        for tag, phrases in tagged.items():
            end = _State({}, frozenset([tag]))
            starts += [self._compile(self._parse(phrase), end) for phrase in phrases]
        self._root = _union(starts)
        self._opening = self._root
        if "^" in self._root.edges:
            self._opening = _union([self._root, self._root.step("^")])

    def find(self, tokens: Sequence[Token], symbols: Sequence[Sequence[str]]) -> Iterator[Hit]:
        """Every phrase, given the symbols that each token may stand for."""
        active: list[tuple[int, _State]] = []
        root = self._opening
        for index, token in enumerate(tokens):
            active.append((index, root))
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
            root = self._opening if last else self._root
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

    def _compile(self, choice: Choice, after: _State) -> _State:
        edges: dict[str, list[_State]] = {}
        others = []
        for sequence in choice:
            state = after
            for item in sequence[:0:-1]:
                if isinstance(item, str):
                    state = _State({item: [state]}, _NO_TAGS)
                else:
                    state = self._compile(item, state)
            if not sequence:
                others.append(state)
            elif isinstance(sequence[0], str):
                edges.setdefault(sequence[0], []).append(state)
            else:
                others.append(self._compile(sequence[0], state))
        return _union([_State(edges, _NO_TAGS), *others] if edges else others)
