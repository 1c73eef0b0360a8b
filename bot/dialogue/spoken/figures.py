"""What the languages share in finding figures and saying them digit by digit."""

import re
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

Found = re.Match[str]
Rule = tuple[re.Pattern[str], str | Callable[[Found], str]]

TIME = r"(?<![\d:])([01]?\d|2[0-4]):([0-5]\d)(?![\d:])"
PHONE = re.compile(r"(?<![\w.,:/])\+?\(?\d(?:[ ()-]{0,2}\d){6,14}(?![\d.,:/]*\d)")
CODE = re.compile(r"\b([A-Z]{1,3})-(\d{3,})\b")  # A booking's number.
LARGEST = 10**12


class DateWords(NamedTuple):
    """The words in which a language says a date."""

    numbers: dict[str, int]
    months: Sequence[str]
    between: Sequence[str]


def apply(rules: Sequence[Rule], text: str) -> str:
    for pattern, replacement in rules:
        text = pattern.sub(replacement, text)
    return text


def digit_by_digit(figures: str, names: Sequence[str], plus: str = "") -> str:
    """With a pause after each group, as they were written."""
    groups = re.findall(r"\d{1,5}(?!\d)|\d{3}", figures)
    said = ", ".join(" ".join(names[int(digit)] for digit in group) for group in groups)
    return f"{plus} {said}" if figures.startswith("+") else said


def days_until(today: date, day: int, month: int) -> int | None:
    """None unless that day comes within a week."""
    soon = (today + timedelta(days=ahead) for ahead in range(7))
    return next(((on - today).days for on in soon if (on.day, on.month) == (day, month)), None)


def thousands(number: int) -> list[tuple[int, int]]:
    """Its groups of three digits that are not zero, the greatest first, each with its power."""
    groups = ((number // 1000**power % 1000, power) for power in (3, 2, 1, 0))
    return [(group, power) for group, power in groups if group]
