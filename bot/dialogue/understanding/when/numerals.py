"""What a run of digits could be: an hour, a date, a year. The rules choose among these."""

import re
from functools import lru_cache
from typing import Any

Senses = tuple[tuple[str, Any], ...]

# A phone number is one token, so that none of its groups is ever read as an hour.
NUMERAL = (
    r"\d{4}-\d\d?-\d\d?(?!\d)|\d\d?-\d\d?-(?:19|20)\d\d(?!\d)"
    r"|\+\d[\d ()-]{6,18}\d|\d(?:[ (-]{0,2}\d{3,4}\)?){2}(?:[ -]?\d{2,4}){0,3}(?![\d:])"
    r"|(?!0\d (?:19|20)\d\d(?! ?\d))0\d{1,4}(?: \d{3,6}){1,3}"
    r"|\d{1,3},\d(?![\d:h]|[.,]\d)"
    r"|\d\d?-0[1-9](?![\d:.h])|\d+(?:[:./]\d+)*(?:,\d{3}(?!\d))*"
)
_CLOCK = re.compile(r"(\d\d?)[:.](\d\d)(?::\d\d)?")
_DAY_FIRST = re.compile(r"(\d\d?)(?:[/-]|\.(?=\d\d|\d\.)|(?<=\d\d)\.)(\d\d?)(?:[./-](\d{4}|\d\d))?")
_YEAR_FIRST = re.compile(r"(\d{4})[./-](\d\d?)[./-](\d\d?)")
_DECIMAL = re.compile(r"\d{1,9}[.,]\d\d?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[.,]\d{3}){1,3}")


class Padded(int):
    """An hour with a leading zero: "07:00" is the morning, where a bare 7 would not be."""


def number_senses(number: int) -> Senses:
    ranges = (("HOUR", 0, 24), ("MINUTE", 0, 59), ("MDAY", 1, 31), ("MON", 1, 12))
    found = [(name, number) for name, low, high in ranges if low <= number <= high]
    if number in range(10, 60, 5):  # "Ten thirty."
        found.append(("MM", number))
    return (("COUNT", number), *found)


def numeral_senses(token: str) -> Senses:
    return _senses(token) if len(token) <= 15 else ()


@lru_cache(maxsize=1024)
def _senses(token: str) -> Senses:
    if token.isdecimal():
        return _whole(token)
    found: list[tuple[str, Any]] = []
    if (match := _CLOCK.fullmatch(token)) and int(match[1]) <= 24 and int(match[2]) < 60:
        found.append(("CLOCK", (_hour(match[1]), int(match[2]))))
    if match := _YEAR_FIRST.fullmatch(token):
        found.append(("DATE", (int(match[3]), int(match[2]), int(match[1]))))
    elif match := _DAY_FIRST.fullmatch(token):
        day, month = int(match[1]), int(match[2])
        if month > 12 and "/" in token:  # 2/15 can only be month-first.
            day, month = month, day
        if 1 <= day <= 31 and 1 <= month <= 12:
            found.append(("DATE", (day, month, int(match[3]) if match[3] else None)))
    if _THOUSANDS.fullmatch(token):
        found.append(("COUNT", int(re.sub(r"\D", "", token))))
    elif _DECIMAL.fullmatch(token):
        found.append(("COUNT", float(token.replace(",", "."))))
    return tuple(found)


def _whole(token: str) -> Senses:
    number = int(token)
    if len(token) == 1:
        return number_senses(number)
    if len(token) == 2:
        minutes = (("MM", number),) if number in (0, 5) else ()
        return (*number_senses(_hour(token)), ("YY", number), *minutes)
    found: list[tuple[str, Any]] = [("COUNT", number)] if len(token) < 9 else []
    if len(token) == 4 and number >= 1900:
        found.append(("YEAR", number))
    if len(token) <= 4 and number < 2200 and number % 100 < 60 and number % 5 == 0:
        found.append(("COMPACT", (_hour(token[:-2]), number % 100)))
    return tuple(found)


def _hour(digits: str) -> int:
    return Padded(digits) if digits.startswith("0") else int(digits)
