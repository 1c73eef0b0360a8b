"""Prices and lengths as people write them in a cell."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from babel.numbers import get_currency_precision

from bot.adapters.sheets.faults import RowError
from bot.features.clinic_files.vocabulary import any_of, pattern, plain

NUMBER = r"\d+(?:[ '’]\d{3}(?!\d)|[.,]\d+)*"
_LONGEST = 200
_PLUS = re.compile(r"([^+]*\d[^+]*)(?: \+ |\+)([^\W\d]\D+)")  # Unlike "95+ per hour".
_SIGNS = {"£": "GBP", "€": "EUR", "₽": "RUB", "руб": "RUB", "₫": "VND", "vnđ": "VND", "vnd": "VND"}


@dataclass(frozen=True)
class Amount:
    price: Decimal | None = None  # None is "on request".
    is_from: bool = False
    price_to: Decimal | None = None
    unit: str | None = None  # "tooth" in "500 per tooth", and empty in "500 each".
    plus: str = ""  # "VAT" in "110 + VAT".
    doubtful: bool = False  # "1.800" was taken for 1800, in a currency that has cents.


class PriceReader:
    """Reads one column. Its other cells show whether a point or a comma is decimal there."""

    def __init__(self, currency: str, heading: str = "", cells: Iterable[str] = ()) -> None:
        self._code = any_of([currency])
        self._places = get_currency_precision(currency)
        cents = (re.search(r"\d([.,])\d\d?(?![\d.,])", cell) for cell in cells)
        self._decimal = {found[1] for found in cents if found} if self._places else set()
        thousands = rf"{pattern('prices.thousand')}|(?<!\d)1?[ .,']?000(?!\d)"
        self._scale = 1000 if re.search(thousands, plain(heading)) else 1

    def read(self, cell: str) -> Amount:
        """Raises RowError."""
        if len(plain(cell)) > _LONGEST:
            raise RowError("bad_price", cell)
        added = _PLUS.fullmatch(" ".join(cell.split()))
        plus = added[2].strip("*. ") if added and self._bare(plain(added[2])).strip() else ""
        text = plain(added[1] if added and plus else cell).strip("*'= ")
        if not re.search(r"\d", text):
            if re.search(pattern("prices.free"), text):
                return Amount(Decimal(0))
            if not re.search(r"\w|#", text) or re.search(pattern("prices.on_request"), text):
                return Amount()
        text = re.sub(r"(?<=\d)(?:[-=]00|[.,]-)(?!\d)", "", text)  # As accountants write it.
        if not (found := _price().fullmatch(" ".join(self._bare(text).split()))):
            raise RowError("bad_price", cell)
        least, doubtful = self._number(found["least"], found["unit"], cell)
        most = self._number(found["most"], found["unit_to"], cell)[0] if found["most"] else None
        if most and found["unit_to"] and not found["unit"]:  # "2-3 million".
            scaled = self._number(found["least"], found["unit_to"], cell)[0]
            least = scaled if scaled <= most else least
        if most is not None and most < least:
            raise RowError("bad_price", cell)
        is_from = bool(found["from"] or found["up"] or plus) and most is None
        unit = (found["what"] or "").rstrip(".") if found["per"] else None
        return Amount(least, is_from, most if most != least else None, unit, plus, doubtful)

    def _bare(self, text: str) -> str:
        """With no currency."""
        signs = rf"\b(?:[a-z]|au|ca|hk|nz|us)\$|[£$€₽₫]|{self._code}"
        return re.sub(rf"{signs}|(?:{pattern('prices.currency')})\.?", " ", text)

    def _number(self, text: str, unit: str | None, cell: str) -> tuple[Decimal, bool]:
        scale, digits, doubtful = self._scale, re.sub("[ '’]", "", text), False
        if unit:
            scale = 1000 if re.fullmatch(pattern("prices.thousand"), unit) else 10**6
        grouped = re.fullmatch(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,](\d+))?", digits)
        once = len(re.findall("[.,]", digits)) == 1
        if grouped and not (once and self._places == 3):
            if once and grouped[1] in self._decimal:
                raise RowError("ambiguous_price", cell, digits.replace(grouped[1], ""))
            doubtful = once and grouped[1] == "." and self._places > 0
            digits = digits.replace(grouped[1], "")
        if not re.fullmatch(r"\d{1,12}(?:[.,]\d+)?", digits):
            raise RowError("bad_price", cell)
        value = round(Decimal(digits.replace(",", ".")) * scale, max(self._places, 2))
        return value, doubtful


@cache
def _price() -> re.Pattern[str]:
    unit = f"{pattern('prices.thousand')}|{pattern('prices.million')}"
    return re.compile(
        rf"(?P<from>{pattern('prices.from')}[.:]? ?)?(?P<least>{NUMBER}) ?(?:(?P<unit>{unit})\.?)?"
        rf"(?: ?(?:-|{pattern('prices.to')}) ?(?P<most>{NUMBER}) ?(?:(?P<unit_to>{unit})\.?)?)?"
        rf"(?P<up> ?(?:\+|{pattern('prices.upwards')}))?"
        rf"(?P<per> ?(?:/|{pattern('prices.per')})(?: ?(?P<what>(?:1 ?)?[^\W\d]\D*2?))?)?"
    )


def currency_in(text: str) -> str | None:
    lower = text.casefold()
    return next((code for sign, code in _SIGNS.items() if sign in lower), None)


def read_minutes(cell: str, heading: str = "") -> int:
    """Of a range, the longer end, so that the visit fits. Raises RowError."""
    shorter, dash, longer = plain(cell[:_LONGEST]).rpartition("-")
    if dash and (not shorter or ":" in shorter):  # Negative, or the hours from and to.
        raise RowError("bad_minutes", cell)
    text = longer.strip(" .'")
    number, hours, minutes = r"(\d{1,3}(?:[.,]\d+)?)", pattern("hours"), pattern("minutes")
    found = re.fullmatch(
        rf"(?:{number} ?(?:{hours}\.?|:) ?)?(?:{number}(?::00)? ?(?:{minutes})?)?", text
    )
    if found:
        long, short = (Decimal((part or "0").replace(",", ".")) for part in found.groups())
        in_hours = text == found[2] and re.search(hours, plain(heading))
        if 5 <= (length := round(long * 60 + short * (60 if in_hours else 1))) <= 720:
            return length
    raise RowError("bad_minutes", cell)
