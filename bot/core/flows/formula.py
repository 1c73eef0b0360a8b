"""Conditions in flows: `age < 18 and not plan contains "gold"`. Values are never parsed."""

import operator
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from bot.core.flows.template import PLACEHOLDER, Lookup, as_text, expand

Term = Callable[[Lookup], Any]

MAX_TOKENS = 200
_TOKEN = re.compile(
    r"""\s*("[^"]*"|'[^']*'|\{\{.*?\}\}|-?\d+(?:\.\d+)?|[^\W\d][\w.]*|[=!<>]=|[=<>()]|\S)"""
)
_CONSTANTS = {"true": True, "false": False, "null": None}
_KEYWORDS = {"and", "or", "not", "exists", "contains"}
_ORDER: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Formula:
    """Raises ValueError, with the remedy, if the text does not parse."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.names: set[str] = set()
        self.compared: list[tuple[str, str]] = []  # Each name, and the text that it must equal.
        self._tokens: list[str] = _TOKEN.findall(source)[::-1]
        if len(self._tokens) > MAX_TOKENS:
            raise ValueError(f"the formula is over {MAX_TOKENS} words. Split it into steps")
        self._term = self._either()
        if self._tokens:
            raise self._error(self._tokens[-1])

    def holds(self, lookup: Lookup) -> bool:
        return _truth(self._term(lookup))

    def value(self, lookup: Lookup) -> Any:
        return self._term(lookup)

    def __str__(self) -> str:
        return self.source

    def _take(self, *words: str) -> str | None:
        return self._tokens.pop() if self._tokens and self._tokens[-1] in words else None

    def _either(self) -> Term:
        terms = [self._both()]
        while self._take("or"):
            terms.append(self._both())
        return terms[0] if len(terms) == 1 else lambda get: any(_truth(t(get)) for t in terms)

    def _both(self) -> Term:
        terms = [self._negation()]
        while self._take("and"):
            terms.append(self._negation())
        return terms[0] if len(terms) == 1 else lambda get: all(_truth(t(get)) for t in terms)

    def _negation(self) -> Term:
        if self._take("not"):
            term = self._negation()
            return lambda get: not _truth(term(get))
        if self._take("exists"):
            return _exists(self._operand())
        ahead = self._tokens[:-4:-1]
        left = self._operand()
        if self._take("exists"):
            return _exists(left)
        if sign := self._take("==", "=", "!=", "contains", *_ORDER):
            right = self._operand()
            if sign in ("==", "=", "!=") and ahead[1] == sign and ahead[2][0] in "'\"":
                self.compared.append((ahead[0].strip("{ }"), ahead[2][1:-1]))
            return lambda get: _compare(sign, left(get), right(get))
        return left

    def _operand(self) -> Term:
        token = self._tokens.pop() if self._tokens else ""
        if token == "(":
            term = self._either()
            if not self._take(")"):
                raise ValueError(f'"{self.source}" lacks a closing bracket. Add it')
            return term
        if len(token) > 1 and token[0] in "'\"":
            self.names.update(PLACEHOLDER.findall(token))
            return lambda get: expand(token[1:-1], get)
        if token in _CONSTANTS:
            return lambda _: _CONSTANTS[token]
        if (number := _number(token)) is not None:
            return lambda _: number
        found = PLACEHOLDER.fullmatch(token) or PLACEHOLDER.fullmatch("{{" + token + "}}")
        if not found or token in _KEYWORDS:
            raise self._error(token)
        self.names.add(found[1])
        return lambda get: _known(get, found[1])

    def _error(self, token: str) -> ValueError:
        place = f'at "{token}"' if token else "at its end"
        example = 'Write it like: age < 18 and plan == "gold"'
        return ValueError(f'the formula "{self.source}" does not parse {place}. {example}')


def _known(get: Lookup, name: str) -> Any:
    try:
        return get(name)
    except KeyError:
        return None


def _exists(term: Term) -> Term:
    return lambda get: term(get) not in (None, "")


def _truth(value: Any) -> bool:
    """A spreadsheet's "false" and "0" arrive as text."""
    return (
        value.strip().lower() not in ("", "false", "0") if isinstance(value, str) else bool(value)
    )


def _number(value: Any) -> float | None:
    if re.fullmatch(r"\s*-?\d{1,30}(\.\d+)?\s*", as_text(value)):
        with suppress(ValueError):
            return float(value)
    return None


def _compare(sign: str, left: Any, right: Any) -> bool:
    first, second = as_text(left).casefold(), as_text(right).casefold()
    if sign == "contains":
        if isinstance(left, list | tuple):
            return any(_compare("==", item, right) for item in left)
        return bool(second) and second in first
    numbers = _number(left), _number(right)
    if sign in _ORDER:
        if None in numbers:  # Dates and times are ISO text, which sorts.
            both_text = numbers == (None, None) and bool(first and second)
            return both_text and bool(_ORDER[sign](first, second))
        return bool(_ORDER[sign](*numbers))
    same = first == second or (None not in numbers and numbers[0] == numbers[1])
    return same != (sign == "!=")
