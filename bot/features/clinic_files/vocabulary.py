"""The words of price lists and rotas, from every language's `clinic_files.yaml`."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from bot.adapters.sheets.columns import fold
from bot.core.files import read_language_data
from bot.core.paths import LANGUAGES

DASHES = "-–—−‑~"


@cache
def languages() -> list[dict[str, Any]]:
    return [read_language_data(file) for file in sorted(LANGUAGES.glob("*/clinic_files.yaml"))]


@cache
def words(key: str) -> tuple[str, ...]:
    """`key` is dotted, like `prices.from`."""
    found: list[str] = []
    for data in languages():
        value: Any = data
        for part in key.split("."):
            value = value[part]
        found += value
    return tuple(found)


@cache
def folded(key: str) -> tuple[str, ...]:
    return tuple(map(fold, words(key)))


def mentions(text: str, key: str) -> bool:
    spaced = f" {fold(text)} "
    return any(f" {phrase} " in spaced for phrase in folded(key))


def plain(text: str) -> str:
    """Unlike `fold`, it keeps the punctuation and the marks that tell words apart."""
    return " ".join(re.sub(f"[{DASHES}]", "-", text.casefold().replace("ё", "е")).split())


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for plain text that matches one of the phrases as whole words."""
    longest_first = sorted(map(plain, phrases), key=len, reverse=True)
    return rf"(?<![^\W\d])(?:{'|'.join(map(re.escape, longest_first))})(?![^\W\d])"


@cache
def pattern(key: str) -> str:
    return any_of(words(key))
