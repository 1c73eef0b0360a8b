"""Reads a campaign's file into contacts, without a look at who can be reached."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

import orjson
from babel import Locale, localedata

from bot.adapters.sheets.columns import NAME_PARTS, fold, full_name
from bot.adapters.sheets.consent import Consent
from bot.adapters.sheets.dates import read_date, read_start
from bot.adapters.sheets.faults import Fault, RowError, SheetError, Skipped, shorten
from bot.adapters.sheets.names import Names
from bot.adapters.sheets.options import Options
from bot.adapters.sheets.phones import best_phone
from bot.adapters.sheets.reader import Row, Sheet, read_sheet
from bot.adapters.sheets.times import read_hours
from bot.core.clinic.config import Clinic
from bot.core.flows.schema import Flow
from bot.core.flows.template import PLACEHOLDER

OPTIONAL = (*NAME_PARTS, "date", "time", "doctor", "service", "birth_date", "language")
LONGEST_CELL = 1000
_THREAD_ID = re.compile(r"[A-Za-z0-9_:.-]{1,100}")


class Entry(NamedTuple):
    row: int
    phone: str
    thread_id: str
    packed: str  # Its cells as JSON, which takes a fraction of a list's memory.

    @property
    def cells(self) -> tuple[str, ...]:
        return tuple(orjson.loads(self.packed))


class Who(NamedTuple):
    """A skipped row's patient and visit, for staff to ring. They may be what cannot be read."""

    name: str
    phone: str
    date: str
    time: str

    @classmethod
    def of(cls, cells: dict[str, str]) -> "Who":
        name = cells.get("patient_name") or full_name(cells)
        return cls(shorten(name), *(shorten(cells.get(key, "")) for key in cls._fields[1:]))


@dataclass
class Contacts:
    columns: tuple[str, ...]  # The names of the variables.
    note: Fault | None
    entries: list[Entry] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    who: dict[int, Who] = field(default_factory=dict)  # Of the skipped rows.


def read_contacts(
    content: bytes, clinic: Clinic, flow: Flow, now: datetime, options: Options
) -> Contacts:
    """Raises SheetError. It blocks."""
    sheet = _sheet(content, options)
    reader = _Reader(sheet, clinic, flow, now, options)
    contacts, first_rows = Contacts(reader.columns, sheet.note), dict[str, int]()
    for row in sheet.rows():
        try:
            entry = reader.entry(row)
            for fault, who in (("same_chat", entry.thread_id), ("same_phone", entry.phone)):
                if who and (first := first_rows.setdefault(who, row.number)) != row.number:
                    raise RowError(fault, str(first))
            contacts.entries.append(entry)
        except RowError as error:
            contacts.skipped.append(Skipped(row.number, error.fault))
            contacts.who[row.number] = Who.of(row.cells)
    return contacts


def _sheet(content: bytes, options: Options) -> Sheet:
    given = {"encoding": options.encoding, "sheet": options.sheet}
    try:
        return read_sheet(content, ["phone"], ["thread_id", *OPTIONAL], **given)
    except SheetError as error:
        if error.fault.key != "no_column" or "thread" not in error.fault.other.lower():
            raise
    return read_sheet(content, ["thread_id"], OPTIONAL, **given)


class _Reader:
    def __init__(
        self, sheet: Sheet, clinic: Clinic, flow: Flow, now: datetime, options: Options
    ) -> None:
        self._clinic, self._year = clinic, now.year
        present = sheet.columns
        self._named = not set(NAME_PARTS).isdisjoint(present)
        added = ["patient_name"] * self._named + ["time"] * ("date" in present)
        self.columns = tuple(dict.fromkeys((*present, *added)))
        self._orders = {c: options.order(sheet, c) for c in ("date", "birth_date") if c in present}
        names = Names("doctor", clinic.doctors), Names("service", clinic.services)
        self._names = {one.kind: one for one in names if one.kind in present}
        self._languages = _language_names(clinic) if "language" in present else {}
        spoken = _placeholders(flow) - clinic.variables.defaults.keys()
        self._consent = Consent(sheet)
        self._needed = [column for column in self.columns if column in spoken]

    def entry(self, row: Row) -> Entry:
        cells, thread_id = row.cells, row.cells.get("thread_id", "")
        if row.overflows:
            raise RowError("overflows")
        if thread_id and not _THREAD_ID.fullmatch(thread_id):
            raise RowError("unknown_thread", thread_id)
        self._consent.check(cells)
        if cells.get("phone") or not thread_id:
            cells["phone"] = best_phone(cells, self._clinic.country)
        if self._named:
            cells["patient_name"] = full_name(cells)
        self._standardise(cells)
        for column in self._needed:
            if not cells.get(column):
                raise RowError("empty_cell", column)
        values = [cells.get(column, "") for column in self.columns]
        if len(longest := max(values, key=len)) > LONGEST_CELL:
            raise RowError("long_cell", self.columns[values.index(longest)], str(LONGEST_CELL))
        return Entry(row.number, cells.get("phone", ""), thread_id, orjson.dumps(values).decode())

    def _standardise(self, cells: dict[str, str]) -> None:
        date, time = cells.get("date", ""), cells.get("time", "")
        if cells.get("birth_date", "").startswith("--"):  # An address book's, with no year.
            cells["birth_date"] = ""
        for column, order in self._orders.items():
            if cells[column]:
                day, hours = read_date(cells[column], order, self._year)
                if column == "date" and (time or hours):
                    start, _ = read_start(date, time, order, self._year, self._clinic.timezone)
                    day, cells["time"] = start.date(), f"{start:%H:%M}"
                cells[column] = day.isoformat()
        if time and not date:
            if read_hours(time).zone:  # Its offset from the clinic's clock depends on the day.
                raise RowError("no_date")
            cells["time"] = f"{read_hours(time).start:%H:%M}"
        # A doctor who has left, or a service of old, is no reason not to write.
        for kind, names in self._names.items():
            cells[kind] = names.sole(cells[kind]) or cells[kind]
        if language := cells.get("language"):
            cells["language"] = self._languages.get(fold(language[:40]), "")


def _placeholders(flow: Flow) -> set[str]:
    """Those in the wording that the flow's own file holds."""
    steps = flow.steps.values()
    texts = (*(step.say for step in steps), *(need.ask for step in steps for need in step.needs))
    return {name for text in texts for one in text.values() for name in PLACEHOLDER.findall(one)}


def _language_names(clinic: Clinic) -> dict[str, str]:
    """Each of the clinic's languages by its code, and by its name in any of them."""
    locales = [Locale(code) for code in ("en", *clinic.languages) if localedata.exists(code)]
    return {
        fold(name): code
        for code in clinic.languages
        for name in (code, *(locale.languages.get(code, code) for locale in locales))
    }
