"""Checks a table's visits against each other and the diary, and then writes those that fit."""

import asyncio
from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from typing import Protocol

from bot.adapters.crm.diary import Diary
from bot.adapters.crm.timetable import LONGEST_VISIT, Busy, stretch
from bot.adapters.sheets.faults import Fault, Skipped
from bot.adapters.sheets.options import Options
from bot.core.clinic.config import Clinic
from bot.core.domain import Booking, Draft
from bot.core.visit_changes import Made, VisitChange
from bot.features.importing.learnt_names import learnt
from bot.features.importing.rows import Plan, Visit, patient_key, read_visits
from bot.features.importing.warnings import with_warnings
from bot.features.outreach.reach import threads_for
from bot.runtime.visits.service import Visits
from bot.storage.stores import Stores

_AT_ONCE = 8
_DAY = timedelta(days=1)


class Needs(Stores, Protocol):
    diary: Diary
    visits: Visits


async def plan_import(app: Needs, content: bytes, options: Options) -> Plan:
    """Writes nothing. Of two rows that clash, the earlier in the file wins. Raises SheetError."""
    plan = await asyncio.to_thread(
        read_visits, content, app.clinic, app.clock(), options, await learnt(app.db)
    )
    if not (visits := plan.accepted):
        return plan
    first, last = min(v.draft.datetime for v in visits), max(v.draft.end for v in visits)
    taken, plan.accepted = _Taken(app.clinic), []
    booked = await app.diary.between(first - _DAY, last + _DAY)
    for booking in booked:
        taken.add(booking, 0)
    doubts = _Doubts(await app.diary.spoken_for(first, last))
    for part in _parts(visits):
        earlier = await asyncio.gather(*(app.diary.by_key(visit.draft.key) for visit in part))
        for visit, before in zip(part, earlier, strict=True):
            if fault := _imported(visit.draft, before) or taken.clash(visit.draft):
                plan.skipped.append(Skipped(visit.row, fault))
            else:
                more = (*doubts.about(visit.draft), *taken.same_day(visit.draft))
                taken.add(visit.draft, visit.row)
                plan.accepted.append(visit._replace(warnings=visit.warnings + more))
    plan.skipped.sort()
    plan.accepted = await asyncio.to_thread(with_warnings, app.clinic, plan.accepted, booked)
    return plan


async def write_visits(
    app: Needs, plan: Plan, progress: Callable[[int], object] = lambda _: None
) -> list[Booking]:
    """Safe to repeat. A visit whose time was taken meanwhile moves to the plan's skipped rows."""
    visits, plan.accepted, bookings = plan.accepted, [], []
    for visit in visits:
        if booking := await _write(app, visit.draft):
            plan.accepted.append(visit)
            bookings.append(booking)
        else:
            plan.skipped.append(Skipped(visit.row, Fault("taken")))
        progress(1)
    plan.skipped.sort()
    return bookings


async def _write(app: Needs, draft: Draft) -> Booking | None:
    """Hours and blocks do not count: the visit exists, whatever the config says."""
    now = app.clock()
    chats = await threads_for(app, draft.phone) if draft.phone and draft.datetime > now else []
    draft = draft.model_copy(update={"thread_id": chats[0]}) if chats else draft
    outcome = await app.visits.change(
        VisitChange(key=draft.key, by="import", draft=draft, force=True)
    )
    return outcome.new if isinstance(outcome, Made) else None


def _parts(visits: list[Visit]) -> Iterator[list[Visit]]:
    return (visits[n : n + _AT_ONCE] for n in range(0, len(visits), _AT_ONCE))


def _imported(draft: Draft, earlier: Booking | None) -> Fault | None:
    if earlier is None:
        return None
    stands = earlier.status == "confirmed" and stretch(earlier)[0] == stretch(draft)[0]
    return Fault("already_there" if stands else "cancelled_since", earlier.booking_id)


class _Doubts:
    """Blocks and holds, which a visit may lie over."""

    def __init__(self, spoken_for: list[Busy]) -> None:
        self._by_doctor: defaultdict[str, list[Busy]] = defaultdict(list)
        for span in spoken_for:
            self._by_doctor[span[2]].append(span)

    def about(self, draft: Draft) -> list[Fault]:
        (start, end), spans = stretch(draft), self._by_doctor[draft.doctor]
        touched = {bool(block) for began, ended, _, block in spans if began < end and start < ended}
        return [Fault("on_block" if blocked else "on_hold") for blocked in sorted(touched)]


class _Taken:
    """The time that each doctor and each room has given away, by its start."""

    def __init__(self, clinic: Clinic) -> None:
        self._clinic = clinic
        self._spans: defaultdict[str, list[tuple[int, int, int, Draft]]] = defaultdict(list)
        self._first_of_day: dict[tuple[str, date], Fault] = {}

    def same_day(self, draft: Draft) -> list[Fault]:
        """A corrected sheet gives a patient a new time, and leaves the old visit standing."""
        other = self._first_of_day.get((patient_key(draft.patient_name), draft.datetime.date()))
        return [other] if other else []

    def add(self, visit: Draft, row: int) -> None:
        name = visit.booking_id if isinstance(visit, Booking) else str(row)
        self._first_of_day.setdefault(
            (patient_key(visit.patient_name), visit.datetime.date()),
            Fault("second_row" if row else "second_visit", name, f"{visit.datetime:%H:%M}"),
        )
        for resource in self._resources(visit):
            insort(self._spans[resource], (*stretch(visit), row, visit), key=lambda span: span[0])

    def clash(self, draft: Draft) -> Fault | None:
        (start, end), found = stretch(draft), None
        for resource in self._resources(draft):
            spans = self._spans[resource]
            first = bisect_left(spans, (start - LONGEST_VISIT.total_seconds(),))
            for began, ended, row, other in spans[first : bisect_left(spans, (end,))]:
                if ended <= start:
                    continue
                name = other.booking_id if isinstance(other, Booking) else str(row)
                if (began, other.doctor) == (start, draft.doctor) and _same_patient(draft, other):
                    return Fault("repeats_row" if row else "already_there", name)
                key = "clash_row" if row else "clash_booking"
                found = found or Fault(key, name, f"{other.datetime:%H:%M}")
        return found

    def _resources(self, visit: Draft) -> list[str]:
        service = self._clinic.services.get(visit.service_code)
        return [visit.doctor, *([f"room {service.uses}"] if service and service.uses else [])]


def _same_patient(one: Draft, other: Draft) -> bool:
    return patient_key(one.patient_name) == patient_key(other.patient_name)
