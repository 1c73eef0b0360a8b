"""Finds the table in a CSV file or a workbook, and gives its rows as text under their numbers.

Rows are parsed as they are asked for, so memory follows the file's size and not its cell count.
"""

import csv
import io
import json
import re
import subprocess
import sys
import threading
import time
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from bot.adapters.sheets import workbook
from bot.adapters.sheets.columns import name_columns
from bot.adapters.sheets.faults import Fault, SheetError, shorten
from bot.core.errors import UserError

MAX_BYTES = 20 * 2**20
MAX_ROWS = 100_000
MAX_COLUMNS = 200
MAX_ROW_LENGTH = 200_000
WORKBOOK_SECONDS = 60
_MAX_LINES = 2**20  # Empty ones included: as many as Excel has.
_MAX_UNPACKED = 3 * MAX_BYTES
_MAX_SHEETS = 20
_HEADER_WITHIN = 30
_DELIMITERS = ",;\t|"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # xlsx and ods; xls.
_UTF16 = (b"\xff\xfe", b"\xfe\xff")  # Excel's "Unicode Text".
# What other programs export under the name .xls or .csv.
_OTHER_FORMATS = {
    "HTML": re.compile(rb"(?is)\W*(?:<!doctype html|<html|<table|<meta|<head|<style|<div|mime-v)"),
    "XML": re.compile(rb"\W*<\?xml"),
    "PDF": re.compile(rb"%PDF-"),
    "iCalendar": re.compile(rb"\W*BEGIN:VCALENDAR"),
    "vCard": re.compile(rb"\W*BEGIN:VCARD"),
}
_PHONE = re.compile(r"\+?(?:[ ()-]*\d){9,15}(?: :::.*)?")
_FENCE = re.compile(r"```\w*")
_SCIENTIFIC = re.compile(r"\d[.,](\d{1,15})E\+(\d\d)")
# Colour codes, control characters, and the marks that come with a number copied from a phone.
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f"
    r"\u202a-\u202e\u2060\u2066-\u2069\ufeff\ud800-\udfff]"
)


class Row(NamedTuple):
    number: int  # As a spreadsheet shows it.
    cells: dict[str, str]  # Every named column, in the file's order.
    overflows: bool  # It has more cells than the header, so they may have shifted.


@dataclass(frozen=True)
class Sheet:
    content: bytes
    encoding: str
    delimiter: str = ","
    header_row: int = 0
    header: tuple[str, ...] = ()  # Empty where a column has no heading.
    name: str = ""  # In a workbook.
    others: tuple[str, ...] = ()  # The workbook's sheets that were not read.

    @property
    def columns(self) -> list[str]:
        return [name for name in self.header if name]

    @property
    def note(self) -> Fault | None:
        return Fault("other_sheets", self.name, ", ".join(self.others)) if self.others else None

    def rows(self) -> Iterator[Row]:
        """Those that hold anything. Each call starts again. Raises SheetError."""
        width, count = len(self.header), 0
        for number, record in islice(self.records(strict=True), self.header_row, None):
            if not any(cells := [cell.strip() for cell in record]):
                continue
            if (count := count + 1) > MAX_ROWS:
                raise SheetError("too_many_rows", f"{MAX_ROWS:,}")
            cells += [""] * (width - len(cells))
            named = dict(zip(self.header, cells, strict=False))
            named.pop("", None)
            yield Row(number, named, any(cells[width:]))

    def records(self, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
        number = length = 0

        def lines(text: io.TextIOBase) -> Iterator[str]:
            nonlocal length
            while line := text.readline(MAX_ROW_LENGTH + 1):
                if (length := length + len(line)) > MAX_ROW_LENGTH:
                    raise SheetError("long_row", str(number + 1), f"{MAX_ROW_LENGTH:,}")
                yield unicodedata.normalize("NFC", _INVISIBLE.sub("", line))

        try:
            with io.TextIOWrapper(io.BytesIO(self.content), self.encoding) as text:
                for number, record in enumerate(
                    # A quote that is never closed would otherwise swallow the rows after it.
                    csv.reader(
                        lines(text), delimiter=self.delimiter, skipinitialspace=True, strict=strict
                    ),
                    start=1,
                ):
                    if number > _MAX_LINES:
                        raise SheetError("too_many_rows", f"{MAX_ROWS:,}")
                    length = 0
                    yield number, _as_meant(record)
        except csv.Error:
            raise SheetError("open_quote", str(number + 1)) from None


def _as_meant(record: list[str]) -> list[str]:
    if len(record) == 1 and _FENCE.fullmatch(record[0].strip()):  # Copied from a chat.
        return []
    return [_written_out(cell) if "E+" in cell else cell for cell in record]


def _written_out(cell: str) -> str:
    """A number as Excel shows it in scientific form, unless that has dropped any of its digits."""
    number = _SCIENTIFIC.fullmatch(cell)
    if not number or len(number[1]) < int(number[2]):
        return cell
    return f"{Decimal(cell.replace(',', '.')).normalize():f}"


def read_file(path: Path) -> bytes:
    """At most one byte past the limit, which `read_sheet` then refuses."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"{path} cannot be read ({error.strerror}). Check the path.") from None


def read_sheet(
    content: bytes,
    required: Sequence[str],
    optional: Sequence[str] = (),
    *,
    encoding: str = "",
    sheet: str = "",
) -> Sheet:
    """The first table that has the required columns. Raises SheetError. It blocks.

    These and the optional columns get their names from the caller, whatever the file calls them.
    """
    errors = []
    for table in sheets_in(content, encoding, sheet):
        try:
            found = _with_header(table, required, optional)
        except SheetError as error:
            errors.append(error)
            continue
        if found.content.count(b"\n") + found.content.count(b"\r") > MAX_ROWS:
            _refuse_too_many(found)
        return found
    raise next((error for error in errors if error.fault.key != "empty"), errors[0])


def sheets_in(content: bytes, encoding: str = "", sheet: str = "") -> Iterator[Sheet]:
    """Each sheet, or only the one named, before any header is looked for. Raises SheetError."""
    if len(content) > MAX_BYTES:
        raise SheetError("too_big", str(MAX_BYTES // 2**20))
    if content.startswith(_WORKBOOKS):
        yield from _workbook(content, sheet)
    else:
        yield _text(content, encoding)


def _refuse_too_many(sheet: Sheet) -> None:
    """Counts first, so that nobody waits for 100,000 rows to be checked only to be refused."""
    records = islice(sheet.records(strict=True), sheet.header_row, None)
    filled = (None for _, record in records if "".join(record).strip())
    if list(islice(filled, MAX_ROWS, MAX_ROWS + 1)):
        raise SheetError("too_many_rows", f"{MAX_ROWS:,}")


def _text(content: bytes, encoding: str) -> Sheet:
    for name, start in _OTHER_FORMATS.items():
        if start.match(content[:500].replace(b"\0", b"")):
            raise SheetError("web_page" if name in ("HTML", "XML") else "other_format", name)
    encoding = encoding or ("utf-16" if content.startswith(_UTF16) else "utf-8")
    try:
        content.decode(encoding)
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise SheetError("encoding", encoding.upper(), str(line), "encoding") from None
    except (LookupError, ValueError):
        raise SheetError("no_such_encoding", shorten(encoding), option="encoding") from None
    return Sheet(content, encoding)


def _workbook(content: bytes, wanted: str) -> Iterator[Sheet]:
    deadline = time.monotonic() + WORKBOOK_SECONDS
    names, table = _convert(content, 0, deadline)
    folded = [name.strip().casefold() for name in names]
    if wanted and wanted.strip().casefold() not in folded:
        raise SheetError("no_such_sheet", shorten(wanted), ", ".join(names[:_MAX_SHEETS]))
    places = [folded.index(wanted.strip().casefold())] if wanted else range(len(names))
    for place in places[:_MAX_SHEETS]:
        others = () if wanted else (*names[:place], *names[place + 1 :])
        table = _convert(content, place, deadline)[1] if place else table
        yield Sheet(table, "utf-8", name=names[place], others=others)


def _convert(content: bytes, place: int, deadline: float) -> tuple[list[str], bytes]:
    command = [sys.executable, "-P", workbook.__file__, str(place)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as child:
        assert child.stdin and child.stdout
        alarm = threading.Timer(deadline - time.monotonic(), child.kill)
        alarm.start()
        with suppress(BrokenPipeError), child.stdin:
            child.stdin.write(content)
        names, table = child.stdout.readline(), child.stdout.read(_MAX_UNPACKED)
        if len(table) == _MAX_UNPACKED:
            child.kill()
        child.wait()
        alarm.cancel()
    if child.returncode and time.monotonic() >= deadline:
        raise SheetError("too_slow", str(WORKBOOK_SECONDS))
    if child.returncode:
        raise SheetError("damaged" if child.returncode == workbook.UNREADABLE else "too_wide")
    return json.loads(names), table


def _with_header(table: Sheet, required: Sequence[str], optional: Sequence[str]) -> Sheet:
    """The row and the separator that give the most known columns. Titles above it are passed."""
    known, candidates = (*required, *optional), []
    for delimiter in _DELIMITERS[: 1 if table.name else None]:
        trial = replace(table, delimiter=delimiter)
        for number, record in _first_records(trial):
            headings = [cell.strip()[:100] for cell in record[:MAX_COLUMNS]]
            if any(headings):
                names = name_columns(headings, known)
                found = [sum(name in group for name in names) for group in (required, known)]
                # A contact's row may say "Mobile" beside the number.
                found = [0, 0] if any(map(_PHONE.fullmatch, headings)) else found
                score = (*found, sum(map(bool, headings)), -number, len(record))
                too_wide = any(map(str.strip, record[MAX_COLUMNS:]))
                candidates.append((score, trial, number, names, headings, too_wide))
    if not candidates:
        list(islice(table.records(strict=False), _HEADER_WITHIN))  # Raises what stopped it.
        raise SheetError("empty")
    # With no known column anywhere, a row of words is likelier the header than one of data.
    if not any(candidate[0][1] for candidate in candidates):
        candidates = [c for c in candidates if not any(map(_PHONE.fullmatch, c[4]))] or candidates
    _, trial, number, names, headings, too_wide = max(candidates, key=lambda one: one[0])
    if too_wide:
        raise SheetError("too_many_columns", str(MAX_COLUMNS))
    if missing := [column for column in required if column not in names]:
        raise SheetError(
            "no_column", ", ".join(missing), shorten(", ".join(filter(None, headings)))
        )
    return replace(trial, header_row=number, header=tuple(names))


def _first_records(sheet: Sheet) -> Iterator[tuple[int, list[str]]]:
    try:
        yield from islice(sheet.records(strict=False), _HEADER_WITHIN)
    except SheetError:
        return  # With the wrong separator, a quote may seem never to close.
