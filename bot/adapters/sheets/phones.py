"""Phone numbers as they stand in a cell, read into E.164."""

import re
from decimal import Decimal
from functools import cache
from typing import NamedTuple

import phonenumbers

from bot.adapters.sheets.faults import RowError

_PUNCTUATION = str.maketrans("", "", " \xa0\u202f\t()-‐‑–—.'\"=")
_AS_NUMBER = re.compile(r"\d{7,15}[.,]0+|\d[.,](\d+)[eE]\+?(\d\d?)")
_AMID_WORDS = re.compile(r"\+?\d{7,}")
_LONGEST = 80


class _Plan(NamedTuple):
    code: str
    trunk: str  # Dialled before a number inside the country.
    number: re.Pattern[str]


def read_phone(cell: str, country: str) -> str:
    """Of two numbers, the first; words beside it are passed over. Raises RowError."""
    if not cell:
        raise RowError("no_phone")
    text = cell[:_LONGEST]
    if number := _AS_NUMBER.fullmatch(text):
        if number[1] and len(number[1]) < int(number[2]):
            raise RowError("rounded_phone", cell)
        text = str(int(Decimal(text.replace(",", "."))))
    found = _AMID_WORDS.search(text.translate(_PUNCTUATION))
    if found and (phone := _at_home(found[0], country) or _anywhere(found[0], country)):
        return phone
    raise RowError("bad_phone", cell)


def _at_home(digits: str, country: str) -> str | None:
    """The library's own pattern for the country. Its parser would take 8 s for 100,000 rows."""
    if not (plan := _plan(country)):
        return None
    for prefix in (f"+{plan.code}", plan.trunk, "", plan.code):
        if digits.startswith(prefix) and plan.number.fullmatch(digits, len(prefix)):
            return f"+{plan.code}{digits[len(prefix) :]}"
    return None


def _anywhere(text: str, country: str) -> str | None:
    plan, whole = _plan(country), None
    # Excel drops the plus of a number that it takes for a sum.
    for attempt in [text] if "+" in text or len(text) < 11 else [text, f"+{text}"]:
        try:
            number = phonenumbers.parse(attempt, country)
        except phonenumbers.NumberParseException:
            continue
        phone = f"+{number.country_code}{phonenumbers.national_significant_number(number)}"
        if phonenumbers.is_valid_number(number):
            return phone
        # A range may be newer than the library's tables, so a mobile's length is enough. But a
        # trunk prefix that was kept as part of the number means that a digit is missing.
        fit = phonenumbers.is_possible_number_for_type_with_reason(
            number, phonenumbers.PhoneNumberType.MOBILE
        )
        short = plan and plan.trunk and phone.startswith(f"+{plan.code}{plan.trunk}")
        if attempt is text and fit == phonenumbers.ValidationResult.IS_POSSIBLE and not short:
            whole = phone
    return whole


@cache
def _plan(country: str) -> _Plan | None:
    data = phonenumbers.PhoneMetadata.metadata_for_region(country)
    if data is None or data.national_prefix_transform_rule:
        return None
    kinds = (kind.national_number_pattern for kind in (data.mobile, data.fixed_line) if kind)
    pattern = re.compile("|".join(filter(None, kinds)), re.ASCII)
    return _Plan(str(data.country_code), data.national_prefix or "", pattern)
