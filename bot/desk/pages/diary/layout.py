"""Where things stand on the diary's grid: columns of one doctor's day, in wall-clock minutes."""

import math
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

from bot.adapters.crm.absences import day_away
from bot.adapters.crm.diary import Block
from bot.adapters.crm.timetable import Timetable
from bot.core.clinic.config import Clinic
from bot.core.domain import Booking, Draft

DAY = 24 * 60


class Placed(NamedTuple):
    visit: Booking
    start: int
    lane: int
    lanes: int  # A clinic's own CRM may hold visits that overlap. They stand side by side.
    blocked: bool


class Column(NamedTuple):
    day: date
    doctor: str
    cells: list[tuple[int, bool]]  # The working hours: each cell's start, and whether it is free.
    visits: list[Placed]
    blocks: list[tuple[Block, int, int]]
    requests: list[tuple[Draft, int]]  # They await approval, and hold their time.


class Layout(NamedTuple):
    columns: list[Column]
    start: int
    end: int
    step: int  # A cell's length.


def lay_out(
    clinic: Clinic,
    wanted: Sequence[tuple[date, str]],
    visits: Sequence[Booking],
    blocks: Sequence[Block],
    requests: Sequence[Draft],
) -> Layout:
    step = max(10, math.gcd(30, *(service.minutes for service in clinic.services.values())))
    timetable = Timetable(clinic)
    columns = [
        _column(timetable, step, day, doctor, visits, blocks, requests) for day, doctor in wanted
    ]
    spans = [(start, start + step) for column in columns for start, _ in column.cells]
    spans += [(p.start, p.start + p.visit.minutes) for column in columns for p in column.visits]
    first = min((start for start, _ in spans), default=9 * 60) // 60 * 60
    last = min(math.ceil(max((end for _, end in spans), default=17 * 60) / 60) * 60, DAY)
    return Layout(columns, first, last, step)


def _column(
    timetable: Timetable,
    step: int,
    day: date,
    doctor: str,
    visits: Sequence[Booking],
    blocks: Sequence[Block],
    requests: Sequence[Draft],
) -> Column:
    def minute(moment: datetime) -> int:
        return max(0, min((moment.date() - day).days * DAY + moment.hour * 60 + moment.minute, DAY))

    own = [visit for visit in visits if visit.doctor == doctor and visit.datetime.date() == day]
    spans = [(b, minute(b.start), minute(b.end)) for b in blocks if b.doctor == doctor]
    spans = [(block, start, end) for block, start, end in spans if start < end]
    away = bool(day_away(timetable.clinic, doctor, day))
    placed = [
        Placed(
            visit,
            minute(visit.datetime),
            lane,
            lanes,
            away or any(b.hits(visit) for b, *_ in spans),
        )
        for visit, lane, lanes in _lanes(own)
    ]
    taken = [(p.start, p.start + p.visit.minutes) for p in placed] + [s[1:] for s in spans]
    asked = [
        (r, minute(r.datetime)) for r in requests if (r.doctor, r.datetime.date()) == (doctor, day)
    ]
    taken += [(start, start + request.minutes) for request, start in asked]
    ends = (timetable.clinic.midnight(day + timedelta(n)) for n in (0, 1))
    starts = (minute(cell.datetime) for cell in timetable.grid(step, [doctor], *ends).openings)
    cells = [(at, not any(start < at + step and at < end for start, end in taken)) for at in starts]
    return Column(day, doctor, cells, placed, spans, asked)


def _lanes(visits: Sequence[Booking]) -> Iterator[tuple[Booking, int, int]]:
    group: list[tuple[Booking, int]] = []
    ends: list[datetime] = []
    for visit in visits:
        if ends and max(ends) <= visit.datetime:
            yield from ((member, lane, len(ends)) for member, lane in group)
            group, ends = [], []
        lane = next((n for n, end in enumerate(ends) if end <= visit.datetime), len(ends))
        ends[lane : lane + 1] = [visit.end]
        group.append((visit, lane))
    yield from ((member, lane, len(ends)) for member, lane in group)
