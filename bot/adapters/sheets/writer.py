"""Writes CSV that opens in Excel in any language, and in which no cell runs as a formula."""

import csv
import io
import re
from collections.abc import Iterable

BOM = "\ufeff"  # Without it, Excel reads UTF-8 as the local code page.

# Where the list separator is a semicolon, Excel starts a new cell there, quoted or not.
_FORMULA = re.compile(r'(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])')


def safe_cell(value: object) -> str:
    """An apostrophe makes a spreadsheet take what follows as text. Numbers stay numbers."""
    if isinstance(value, int | float):
        return str(value)
    return _FORMULA.sub(r"\1'", "" if value is None else str(value))


def csv_lines(rows: Iterable[Iterable[object]]) -> str:
    """A part of a file that is sent in pieces. The file begins with BOM."""
    out = io.StringIO()
    csv.writer(out).writerows(map(safe_cell, row) for row in rows)
    return out.getvalue()


def write_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """A whole file. The first row is its header."""
    return (BOM + csv_lines(rows)).encode(errors="replace")
