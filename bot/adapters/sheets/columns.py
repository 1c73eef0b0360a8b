"""Column names: any letter case, and the usual words for a column in each language."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from bot.core.files import read_language_data
from bot.core.paths import LANGUAGES

NAME_PARTS = ("patient", "last_name", "middle_name", "first_name")


def fold(text: str) -> str:
    """Words for comparing: no case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("đ", "d"))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))


def slug(heading: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", heading.lower()))


def name_columns(headings: Sequence[str], known: Sequence[str]) -> list[str]:
    """A name for each heading: the known column that it means, or else its own words.

    Of two headings for one column, the one listed earlier for it wins. Repeats are numbered.
    """
    folded, names = [fold(heading) for heading in headings], [""] * len(headings)
    for column in known:
        words = (fold(column), *aliases().get(column, ()))
        places = (folded.index(word) for word in words if word in folded)
        if (place := next((p for p in places if not names[p]), None)) is not None:
            names[place] = column
    if "phone" in known and "phone" not in names:
        for place in [p for p, heading in enumerate(folded) if holds_phones(heading)][:1]:
            names[place] = "phone"
    for place, heading in enumerate(headings):
        if not names[place] and (own := slug(heading)):
            names[place] = f"{own}_{place + 1}" if own in names else own
    return names


@lru_cache(maxsize=1024)
def holds_phones(heading: str) -> bool:
    """True of "Home phone" and "Phone 2 - Value", but not of a relative's phone or a label."""
    words = re.findall(r"[^\W\d]+", fold(heading))
    for kind in aliases()["phone_kind"]:
        words = f" {' '.join(words)} ".replace(f" {kind} ", " ").split()
    return " ".join(words) in ("phone", *aliases()["phone"])


def full_name(cells: Mapping[str, str]) -> str:
    """The patient's name, put together in the file's order if it is spread over columns."""
    parts = [" ".join(text.split()) for name, text in cells.items() if name in NAME_PARTS and text]
    if len(parts) > 1:
        words = [set(part.split()) for part in parts]
        parts = [p for p, own in zip(parts, words, strict=True) if not any(own < w for w in words)]
    return " ".join(dict.fromkeys(parts))


@cache
def aliases() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for file in sorted(LANGUAGES.glob("*/columns.yaml")):
        for column, words in read_language_data(file).items():
            found.setdefault(column, []).extend(map(fold, words))
    return found
