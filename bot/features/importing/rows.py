"""Reads a table's rows into drafts of visits, without a look at the diary."""

import datetime as dt
import hashlib
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.adapters.crm.timetable import seconds
from bot.adapters.sheets.columns import NAME_PARTS, aliases, fold, full_name
from bot.adapters.sheets.dates import local_time, read_date, read_time
from bot.adapters.sheets.faults import Fault, RowError, SheetError, Skipped, shorten
from bot.adapters.sheets.names import Names
from bot.adapters.sheets.options import Options
from bot.adapters.sheets.phones import read_phone
from bot.adapters.sheets.reader import Row, Sheet, read_sheet
from bot.core.clinic.config import Clinic
from bot.core.domain import Draft

REQUIRED = ("date", "doctor", "service")
OPTIONAL = ("time", *NAME_PARTS, "phone", "branch", "minutes", "status")
LONGEST_NAME = 200


class Visit(NamedTuple):
    row: int
    draft: Draft
    warnings: tuple[Fault, ...]  # Oddities that do not stop it: the time is taken all the same.


@dataclass
class Plan:
    accepted: list[Visit] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    note: Fault | None = None

    @property
    def warnings(self) -> list[tuple[int, Fault]]:
        return [(visit.row, fault) for visit in self.accepted for fault in visit.warnings]


def read_visits(content: bytes, clinic: Clinic, now: dt.datetime, options: Options) -> Plan:
    """Raises SheetError. It blocks."""
    sheet = read_sheet(content, REQUIRED, OPTIONAL, encoding=options.encoding, sheet=options.sheet)
    if not set(NAME_PARTS) & set(sheet.columns):
        raise SheetError("no_column", "patient", shorten(", ".join(sheet.columns)))
    plan, reader = Plan(note=sheet.note), _Reader(sheet, clinic, now, options)
    for row in sheet.rows():
        try:
            plan.accepted.append(reader.visit(row))
        except RowError as error:
            plan.skipped.append(Skipped(row.number, error.fault))
    return plan


class _Reader:
    def __init__(self, sheet: Sheet, clinic: Clinic, now: dt.datetime, options: Options) -> None:
        self._clinic, self._now, self._order = clinic, now, options.order(sheet, "date")
        self._doctors = Names("doctor", clinic.doctors)
        self._services = Names("service", clinic.services)
        self._branches = Names("branch", clinic.branches)

    def visit(self, row: Row) -> Visit:
        cells, warnings = row.cells, list[Fault]()
        if row.overflows:
            raise RowError("overflows")
        if (status := cells.get("status")) and set(fold(status).split()) & {
            *aliases()["cancelled"]
        }:
            raise RowError("cancelled", status)
        day, time = read_date(cells["date"], self._order, self._now.year)
        time = read_time(cells.get("time", "")) if cells.get("time") or not time else time
        start = local_time(day, time, self._clinic.timezone)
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
        # The same visit has the same key however the file spells it, so it is never added twice.
        identity = f"{seconds(start)}|{doctor}|{patient_key(name)}"
        draft = Draft(
            key=hashlib.sha256(identity.encode()).hexdigest()[:32],
            thread_id="",
            patient_name=name,
            service_code=service,
            doctor=doctor,
            datetime=start,
            branch=self._branch(cells.get("branch", ""), doctor, start),
            minutes=_minutes(cells.get("minutes", "")) or self._clinic.services[service].minutes,
            phone=self._phone(cells.get("phone", ""), warnings),
            source="import",
        )
        if not works_then(self._clinic, draft):
            warnings.append(Fault("outside_hours"))
        return Visit(row.number, draft, tuple(warnings))

    def _service(self, cell: str, doctor: str, warnings: list[Fault]) -> str:
        offered = self._clinic.services_of(doctor)
        if not cell and offered:
            warnings.append(Fault("assumed_service", self._services.label(offered[0])))
            return offered[0]
        if (service := self._services.find(cell)) not in offered:
            warnings.append(Fault("not_offered"))
        return service

    def _branch(self, cell: str, doctor: str, start: dt.datetime) -> str:
        if cell and len(self._clinic.branches) > 1:
            return self._branches.find(cell)
        return branch_of(self._clinic, doctor, start)

    def _phone(self, cell: str, warnings: list[Fault]) -> str:
        try:
            return read_phone(cell, self._clinic.country) if cell else ""
        except RowError:
            warnings.append(Fault("without_phone", shorten(cell)))
            return ""


def patient_key(name: str) -> str:
    return " ".join(sorted(fold(name).split()))


def branch_of(clinic: Clinic, doctor_id: str, start: dt.datetime) -> str:
    """Where the doctor is at that time on the clinic's clock."""
    doctor = clinic.doctors[doctor_id]
    for branch, week in doctor.elsewhere.items():
        if any(span.covers(start.time()) for span in week[start.weekday()]):
            return branch
    return doctor.branch or clinic.first_branch


def works_then(clinic: Clinic, draft: Draft) -> bool:
    doctor, day, time = clinic.doctors[draft.doctor], draft.datetime.date(), draft.datetime.time()
    usual = doctor.hours or clinic.branches[doctor.branch or clinic.first_branch].hours
    weeks = (usual or clinic.hours, *doctor.elsewhere.values())
    return (
        day not in clinic.holidays
        and day not in doctor.days_off
        and any(span.covers(time) for week in weeks for span in week[day.weekday()])
        and not any(span.covers(time) for span in doctor.breaks)
    )


def _minutes(cell: str) -> int | None:
    if not cell:
        return None
    found = re.fullmatch(r"(?:(\d\d?):)?(\d{1,3})(?:[.,]0+|:00)?\s*(?:[mмp]\w*\.?)?", cell.lower())
    if not found or not 5 <= (minutes := int(found[1] or 0) * 60 + int(found[2])) <= 720:
        raise RowError("bad_minutes", cell)
    return minutes
