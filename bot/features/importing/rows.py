"""Reads a table's rows into drafts of visits, without a look at the diary."""

import datetime as dt
import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.adapters.crm.timetable import seconds
from bot.adapters.sheets.columns import NAME_PARTS, fold, full_name
from bot.adapters.sheets.dates import names_another_weekday, read_start
from bot.adapters.sheets.faults import Fault, RowError, SheetError, Skipped, shorten
from bot.adapters.sheets.names import Names
from bot.adapters.sheets.options import Options
from bot.adapters.sheets.phones import best_phone
from bot.adapters.sheets.reader import Row, Sheet, read_sheet
from bot.adapters.sheets.statuses import Statuses
from bot.adapters.sheets.times import read_zone
from bot.core.clinic.config import Clinic
from bot.core.domain import Draft
from bot.features.clinic_files.amounts import read_minutes
from bot.features.importing.learnt_names import Learnt

REQUIRED = ("date", "doctor", "service")
ZONE_COLUMNS = ("time_zone", "timezone")
OPTIONAL = ("time", "end", *ZONE_COLUMNS, *NAME_PARTS, "phone", "branch", "minutes", "status")
LONGEST_NAME = 200
FAR_AHEAD = dt.timedelta(days=2 * 365)


class Visit(NamedTuple):
    row: int
    draft: Draft
    warnings: tuple[Fault, ...]  # Oddities that do not stop it: the time is taken all the same.


@dataclass
class Plan:
    accepted: list[Visit] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    note: Fault | None = None
    # Each kind and name that the clinic does not know by itself, with any id that staff gave it.
    names: list[tuple[str, str, str]] = field(default_factory=list)

    @property
    def warnings(self) -> list[tuple[int, Fault]]:
        return [(visit.row, fault) for visit in self.accepted for fault in visit.warnings]


def read_visits(
    content: bytes, clinic: Clinic, now: dt.datetime, options: Options, learnt: Learnt
) -> Plan:
    """Raises SheetError. It blocks."""
    sheet = read_sheet(content, REQUIRED, OPTIONAL, encoding=options.encoding, sheet=options.sheet)
    if not set(NAME_PARTS) & set(sheet.columns):
        raise SheetError("no_column", "patient", shorten(", ".join(sheet.columns)))
    plan, reader = Plan(note=sheet.note), _Reader(sheet, clinic, now, options, learnt)
    for row in sheet.rows():
        try:
            plan.accepted.append(reader.visit(row))
        except RowError as error:
            plan.skipped.append(Skipped(row.number, error.fault))
    faults = {skipped.fault.key for skipped in plan.skipped}
    if "time" not in sheet.columns and "no_time" in faults and not plan.accepted:
        raise SheetError("no_column", "time", shorten(", ".join(sheet.columns)))
    plan.names = reader.unsettled()
    return plan


class _Reader:
    def __init__(
        self, sheet: Sheet, clinic: Clinic, now: dt.datetime, options: Options, learnt: Learnt
    ) -> None:
        self._clinic, self._now, self._order = clinic, now, options.order(sheet, "date")
        self._doctors = Names("doctor", clinic.doctors, learnt["doctor"])
        self._services = Names("service", clinic.services, learnt["service"])
        self._branches = Names("branch", clinic.branches, learnt["branch"])
        self._statuses = Statuses(sheet.columns)

    def unsettled(self) -> list[tuple[str, str, str]]:
        kinds = (self._doctors, self._services, self._branches)
        return [(names.kind, *pair) for names in kinds for pair in names.unsettled.items()]

    def visit(self, row: Row) -> Visit:
        cells = row.cells
        if row.overflows:
            raise RowError("overflows")
        warnings = self._statuses.doubts(cells)
        start, spanned = self._start(cells["date"], cells.get("time", ""))
        if cells.get("end") and not spanned:
            spanned = self._until(start, cells)
        start = self._in_its_zone(start, cells, warnings)
        if not cells["doctor"]:
            raise RowError("no_doctor")
        doctor = self._doctors.find(cells["doctor"])
        service = self._service(cells["service"], doctor, warnings)
        if not (name := full_name(cells)):
            raise RowError("no_patient")
        if len(name) > LONGEST_NAME:
            raise RowError("long_cell", "patient", str(LONGEST_NAME))
        if start < self._now:
            warnings.append(Fault("in_the_past"))
        elif start > self._now + FAR_AHEAD:
            warnings.append(Fault("far_ahead", str(start.year)))
        if names_another_weekday(cells["date"], start.date()):
            warnings.append(Fault("other_weekday", shorten(cells["date"])))
        # The same visit has the same key however the file spells it, so it is never added twice.
        identity = f"{seconds(start)}|{doctor}|{patient_key(name)}"
        length = cells.get("minutes") or str(spanned or "")
        draft = Draft(
            key=hashlib.sha256(identity.encode()).hexdigest()[:32],
            thread_id="",
            patient_name=name,
            service_code=service,
            doctor=doctor,
            datetime=start,
            branch=self._branch(cells.get("branch", ""), doctor, start),
            minutes=read_minutes(length) if length else self._clinic.minutes_of(service, doctor),
            phone=self._phone(cells, warnings),
            source="import",
        )
        if start.date() in self._clinic.holidays:
            warnings.append(Fault("holiday"))
        elif not any(_branches_at(self._clinic, doctor, start)):
            warnings.append(Fault("outside_hours"))
        return Visit(row.number, draft, tuple(warnings))

    def _start(
        self, date: str, time: str, zone: dt.tzinfo | None = None
    ) -> tuple[dt.datetime, int | None]:
        return read_start(date, time, self._order, self._now.year, zone or self._clinic.timezone)

    def _in_its_zone(
        self, start: dt.datetime, cells: dict[str, str], warnings: list[Fault]
    ) -> dt.datetime:
        """A zone's column may be the patient's and not the time's, so any shift is told."""
        named = next(filter(None, map(cells.get, ZONE_COLUMNS)), "")
        if named in ("", start.tzname()):
            return start
        if not (zone := read_zone(named)):
            warnings.append(Fault("unread_zone", shorten(named)))
            return start
        moved = self._start(cells["date"], cells.get("time", ""), zone)[0].astimezone(start.tzinfo)
        if moved != start:
            warnings.append(Fault("other_zone", shorten(named), f"{moved:%H:%M}"))
        return moved

    def _until(self, start: dt.datetime, cells: dict[str, str]) -> int:
        """The minutes to the `end`, which is a time or a date with one."""
        try:
            end, _ = self._start(cells["date"], cells["end"])
        except RowError:
            end, _ = self._start(cells["end"], "")
        return (seconds(end) - seconds(start)) // 60 % (24 * 60)

    def _service(self, cell: str, doctor: str, warnings: list[Fault]) -> str:
        offered = self._clinic.services_of(doctor)
        if not cell and offered:
            warnings.append(Fault("assumed_service", self._services.label(offered[0])))
            return offered[0]
        if (service := self._services.find(cell, offered)) not in offered:
            warnings.append(Fault("not_offered"))
        return service

    def _branch(self, cell: str, doctor: str, start: dt.datetime) -> str:
        if cell and len(self._clinic.branches) > 1:
            return self._branches.find(cell)
        return branch_of(self._clinic, doctor, start)

    def _phone(self, cells: dict[str, str], warnings: list[Fault]) -> str:
        try:
            return best_phone(cells, self._clinic.country)
        except RowError as error:
            if error.fault.value:
                warnings.append(Fault("without_phone", error.fault.value))
            return ""


def patient_key(name: str) -> str:
    return " ".join(sorted(fold(name).split()))


def branch_of(clinic: Clinic, doctor_id: str, start: dt.datetime) -> str:
    """Where the doctor is at that time on the clinic's clock."""
    home = clinic.doctors[doctor_id].branch or clinic.first_branch
    return next(_branches_at(clinic, doctor_id, start), home)


def _branches_at(clinic: Clinic, doctor_id: str, start: dt.datetime) -> Iterator[str]:
    shifts = clinic.shifts_on(doctor_id, start.date())
    return (branch for branch, hours in shifts if hours.covers(start.time()))
