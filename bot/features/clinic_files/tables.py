"""Finds the tables of services and of doctors in a file, by what their headings say."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from bot.adapters.sheets.columns import fold
from bot.adapters.sheets.faults import Fault, SheetError, shorten
from bot.adapters.sheets.options import Options
from bot.adapters.sheets.reader import MAX_COLUMNS, Sheet, sheets_in
from bot.features.clinic_files.rota_text import names_days
from bot.features.clinic_files.vocabulary import folded, languages

MAX_ROWS = 5_000
_HEADER_WITHIN = 30
_LONGEST_HEADING = 60


@dataclass(frozen=True)
class Line:
    """A row, named as a person would look for it."""

    row: int
    sheet: str = ""  # Only where the file has several tables.

    def explain(self, fault: Fault, language: str = "en") -> str:
        return f"{self.sheet}: " * bool(self.sheet) + fault.text(language)


Remark = tuple[Line, Fault]


def grouped(remarks: Iterable[Remark], language: str = "en") -> list[tuple[str, str]]:
    """Each text once, after the numbers of the rows that it is about."""
    rows: dict[str, list[str]] = {}
    for line, fault in remarks:
        rows.setdefault(line.explain(fault, language), []).append(str(line.row))
    return [(", ".join(numbers), text) for text, numbers in rows.items()]


@dataclass(frozen=True)
class Table:
    sheet: str
    headings: list[str]
    kinds: list[str]  # What each column holds, or "".
    above: list[str]  # The row before the header, which may be the first section's title.
    rows: list[tuple[int, list[str]]]

    def places(self, kind: str) -> list[int]:
        return [place for place, own in enumerate(self.kinds) if own == kind]

    def cell(self, cells: list[str], kind: str) -> str:
        return next((cells[place] for place in self.places(kind) if cells[place]), "")

    def joined(self, cells: list[str], kind: str) -> str:
        return " ".join(cells[place] for place in self.places(kind) if cells[place])

    def is_header(self, cells: list[str]) -> bool:
        """A printed list repeats it on each page."""
        return cells[: len(self.headings)] == self.headings


@dataclass
class Tables:
    services: list[Table] = field(default_factory=list)
    doctors: list[Table] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # The sheets that have neither.


def find_tables(content: bytes, options: Options) -> Tables:
    """Raises SheetError. It blocks."""
    found, widest = Tables(), list[str]()
    for sheet in sheets_in(content, options.encoding, options.sheet):
        starts = list(_starts(sheet))
        if table := _table(starts, _service_kinds):
            found.services.append(table)
        elif table := _table(starts, _doctor_kinds):
            found.doctors.append(table)
        elif rows := [[*filter(None, cells)] for _, start in starts for cells in start]:
            found.unread += [sheet.name] if any(rows) else []
            widest = widest or max(rows, key=len)
    if not (found.services or found.doctors):
        raise SheetError("no_table", shorten(", ".join(widest))) if widest else SheetError("empty")
    return found


Start = tuple[Sheet, list[list[str]]]


def _starts(sheet: Sheet) -> Iterator[Start]:
    """The first rows, as each separator would split them."""
    for delimiter in "," if sheet.name else ",;\t|":
        trial, rows = replace(sheet, delimiter=delimiter), []
        try:
            for _, record in islice(trial.records(strict=False), _HEADER_WITHIN):
                rows.append(_tidy(record))
        except SheetError:
            pass  # With the wrong separator, a quote may seem never to close.
        yield trial, rows


def _table(starts: Sequence[Start], kinds_of: Callable[[list[str]], list[str]]) -> Table | None:
    headers = [
        (sheet, rows, number, kinds)
        for sheet, rows in starts
        for number, cells in enumerate(rows, start=1)
        if (kinds := kinds_of(cells))
    ]
    if not headers:
        return None
    sheet, start, header, kinds = max(headers, key=lambda one: len({*one[3]} - {""}))
    rows: list[tuple[int, list[str]]] = []
    for number, record in islice(sheet.records(strict=True), header, None):
        if any(cells := _tidy(record)):
            rows.append((number, cells + [""] * (len(kinds) - len(cells))))
        if len(rows) > MAX_ROWS:
            raise SheetError("too_many_rows", f"{MAX_ROWS:,}")
    return Table(
        sheet.name, start[header - 1], kinds, start[header - 2] if header > 1 else [], rows
    )


def _tidy(record: list[str]) -> list[str]:
    """Line breaks stay, since they part the names or the shifts in a cell."""
    lines = ((" ".join(line.split()) for line in c.splitlines()) for c in record[:MAX_COLUMNS])
    return ["\n".join(filter(None, cell)) for cell in lines]


def _service_kinds(headings: list[str]) -> list[str]:
    kinds = [_kind(heading, "columns") for heading in headings]
    for place, heading in enumerate(headings):
        if not kinds[place] and "price" not in kinds and re.fullmatch(r"\W*[£$€₽₫]\W*", heading):
            kinds[place] = "price"
    return kinds if {"service", "price"} <= {*kinds} else []


def _doctor_kinds(headings: list[str]) -> list[str]:
    kinds = ["day" if names_days(h) else _kind(h, "doctor_columns") for h in headings]
    about_doctors = {"speciality", "day"} & {*kinds} or (
        "rota" in kinds and not any(_kind(h, "columns") == "service" for h in headings[1:])
    )
    return kinds if "doctor" in kinds and about_doctors else []


def _kind(heading: str, section: str) -> str:
    """The whole heading counts first, and then the kinds in the vocabulary's order."""
    if len(heading) > _LONGEST_HEADING or not (text := fold(heading)):
        return ""
    phrases = {kind: folded(f"{section}.{kind}") for kind in languages()[0][section]}
    whole = (kind for kind, own in phrases.items() if text in own)
    within = (
        kind
        for kind, own in phrases.items()
        if kind not in ("number", "start", "end") and any(f" {p} " in f" {text} " for p in own)
    )
    return next(whole, "") or next(within, "")
