"""Finds a language's patterns among the tokens: the leftmost first, and there the longest."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from bot.dialogue.understanding.when.lexicon import Edge, Tokens

Found = dict[str, Any]  # The value of each class that a rule matched.


@dataclass(slots=True)
class Match:
    kind: str  # A rule's; "mark" for a word that only relates things; "word" for any other.
    start: int  # In tokens.
    end: int
    found: Found
    roles: frozenset[str]  # The marks that these same words could be.
    lead: frozenset[str] = frozenset()  # Those of its first word, when a rule starts with one.


@dataclass(slots=True)
class _State:
    by_element: dict[str, "_State"] = field(default_factory=dict)
    by_symbol: dict[str, list["_State"]] = field(default_factory=dict)
    accepts: list[tuple[int, str, frozenset[str]]] = field(default_factory=list)

    def then(self, element: str) -> "_State":
        if element not in self.by_element:
            state = self.by_element[element] = _State()
            for symbol in element.split("|"):
                self.by_symbol.setdefault(symbol, []).append(state)
        return self.by_element[element]


_Path = tuple[tuple[str, Any], ...]
_NO_ROLES: frozenset[str] = frozenset()


class Rules:
    """`a|B` is either, `a?` is optional, and a final `!A` must not come next."""

    def __init__(self, rules: Iterable[tuple[str, str]], marks: Iterable[str] = ()) -> None:
        self._start = _State()
        self._marks = frozenset(marks)
        for rank, (kind, rule) in enumerate(rules):
            elements = rule.split()
            barred = frozenset(elements.pop()[1:].split("|") if "!" in rule else ())
            states = [self._start]
            for element in elements:
                reached = [state.then(element.removesuffix("?")) for state in states]
                states = reached + states if element.endswith("?") else reached
            for state in states:
                state.accepts.append((rank, kind, barred))

    def scan(self, tokens: Tokens) -> Iterator[Match]:
        """Covers the tokens with matches. A run of unknown words is a single "word"."""
        at, edges = 0, tokens.edges
        while at < len(edges):
            match = self._longest(edges, at) if edges[at] else None
            if match is None:
                end = at + 1
                while at and end < len(edges) and not edges[end]:
                    end += 1
                if tokens.words[at].isalnum() or end > at + 1 or len(tokens.words[at]) > 2:
                    yield Match("word", at, end, {}, _NO_ROLES)
                at = end
            else:
                yield match
                at = match.end

    def _longest(self, edges: list[list[Edge]], at: int) -> Match | None:
        end, rank, kind = at, 0, ""
        best: _Path = ()
        open_: list[tuple[_State, int, _Path]] = [(self._start, at, ())]
        while open_:
            state, here, path = open_.pop()
            following = edges[here] if here < len(edges) else []
            for its_rank, its_kind, barred in state.accepts:
                better = here > end or (here == end and its_rank < rank)
                if better and not (barred and any(edge[0] in barred for edge in following)):
                    end, rank, kind, best = here, its_rank, its_kind, path
            for symbol, value, after in following:
                for reached in state.by_symbol.get(symbol, ()):
                    open_.append((reached, after, (*path, (symbol, value))))
        marks = [edge for edge in edges[at] if edge[0] in self._marks and edge[2] >= end]
        if not marks:
            literal = bool(best) and not best[0][0].isupper()  # "Sau", six, is not also "after".
            lead = frozenset(e[0] for e in edges[at] if literal and e[0] in self._marks)
            return Match(kind, at, end, dict(best), _NO_ROLES, lead) if kind else None
        longest = max(edge[2] for edge in marks)
        roles = frozenset(edge[0] for edge in marks if edge[2] == longest)
        if longest > end or kind == "number":
            return Match("mark", at, longest, {}, roles)
        return Match(kind, at, end, dict(best), roles)
