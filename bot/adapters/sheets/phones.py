"""Phone numbers as they stand in a cell, read into E.164."""

import re
from collections.abc import Mapping
from contextlib import suppress
from decimal import Decimal
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

import phonenumbers

from bot.adapters.sheets.columns import aliases, fold, holds_phones
from bot.adapters.sheets.faults import RowError

_PUNCTUATION = str.maketrans("", "", " \xa0\u202f\t()-‐‑–—.'\"=")
_AS_NUMBER = re.compile(r"\d{7,15}[.,]0+|\d[.,](\d+)[eE]\+?(\d\d?)")
_AMID_WORDS = re.compile(r"\+?\d{7,}")
_BETWEEN = re.compile(r":::|[,;/\n]")  # Google Contacts puts the first between two numbers.
_LONGEST = 80


class _Plan(NamedTuple):
    code: str
    trunk: str  # Dialled before a number inside the country.
    number: re.Pattern[str]
    mobile: re.Pattern[str]


def best_phone(cells: Mapping[str, str], country: str) -> str:
    """Of all a row's numbers, the first mobile, or else the first. Raises RowError."""
    columns = [name for name, cell in cells.items() if cell and holds_phones(name)]
    columns = [
        name for name in columns if set(_label(name, cells).split()).isdisjoint(aliases()["fax"])
    ]
    columns.sort(key=lambda name: (not _called_mobile(name, cells), name != "phone"))
    texts = [text for name in columns for text in _numbers_in(cells[name])]
    if len(texts) < 2:
        return read_phone(cells[columns[0]] if columns else "", country)
    phones = []
    for text in texts:
        with suppress(RowError):
            phones.append(read_phone(text, country))
    mobiles = (phone for phone in phones if _may_be_mobile(phone, country))
    return next(mobiles, phones[0]) if phones else read_phone(cells[columns[0]], country)


def _numbers_in(cell: str) -> list[str]:
    return [cell] if _AS_NUMBER.fullmatch(cell) else _BETWEEN.split(cell[: 3 * _LONGEST])


def _called_mobile(column: str, cells: Mapping[str, str]) -> bool:
    """In North America only its label tells a mobile from a landline."""
    return _label(column, cells) in aliases()["mobile"]


def _label(column: str, cells: Mapping[str, str]) -> str:
    label = cells.get(_label_columns(tuple(cells)).get(column, ""))
    return fold(label[:_LONGEST]) if label else ""


@lru_cache(maxsize=16)
def _label_columns(columns: tuple[str, ...]) -> dict[str, str]:
    """An address book puts each just before its number, whose own column may have been renamed."""
    return {
        number: label
        for label, number in pairwise(columns)
        if label.endswith(("_label", "_type")) and holds_phones(label.rpartition("_")[0])
    }


def _may_be_mobile(phone: str, country: str) -> bool:
    if (plan := _plan(country)) and phone.startswith(f"+{plan.code}"):
        return bool(plan.mobile.fullmatch(phone, 1 + len(plan.code)))
    kind = phonenumbers.number_type(phonenumbers.parse(phone))
    return kind != phonenumbers.PhoneNumberType.FIXED_LINE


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
    mobile = re.compile((data.mobile and data.mobile.national_number_pattern) or "", re.ASCII)
    return _Plan(str(data.country_code), data.national_prefix or "", pattern, mobile)
