"""The diary for when the computers are down: a spreadsheet, and a page to print for each day."""

import asyncio
import io
import math
from datetime import date, datetime, timedelta
from typing import Annotated, NamedTuple

from fastapi import Query
from starlette.responses import Response

from bot.adapters.crm.diary import Block
from bot.core.domain import Booking
from bot.core.errors import UserError
from bot.core.wording import Wording
from bot.desk.pages.diary.views import Day, MaybeDay, page, show_sheet, visits_on
from bot.desk.request import Desk

MAX_DAYS = 366
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# The first six are the ones that `clinicbot import` reads. Each has its width.
COLUMNS = {
    "date": 12,
    "time": 8,
    "doctor": 28,
    "service": 30,
    "patient": 28,
    "phone": 17,
    "minutes": 9,
    "branch": 16,
    "attendance": 14,
    "note": 30,
    "id": 12,
}
# In points: what is left of A4 or Letter for the list, the largest type, and a line's height in em.
_HEIGHT, _LARGEST, _LINE = 654, 10.5, 1.5
_LINES_IN_ONE_COLUMN = 55


class Sheet(NamedTuple):
    day: date
    visits: list[Booking]
    doctors: dict[str, list[Booking | Block]]  # Each one's lines, in the order of the day.
    columns: int
    points: float


@page.get("/diary/export")
async def export_form(desk: Desk, day: MaybeDay = None) -> Response:
    day = day or desk.now.date()
    return await show_sheet(desk, day, "export", day=day, last=day + timedelta(30))


@page.get("/diary/export.xlsx")
async def export(desk: Desk, first: Day, last: Day) -> Response:
    days = (last - first).days + 1
    if not 0 < days <= MAX_DAYS:
        raise UserError(desk.t("diary.errors.span"))
    visits = []
    for done in range(0, days, 7):  # A week at a time, so that patients' turns run in between.
        visits += await visits_on(desk, first + timedelta(done), min(7, days - done))
    await desk.audit("diary.exported", f"{first} {last}")
    content = await asyncio.to_thread(_workbook, desk.fmt, visits)
    headers = {"Content-Disposition": f'attachment; filename="diary-{first}-{last}.xlsx"'}
    return Response(content, headers=headers, media_type=XLSX)


@page.get("/diary/print")
async def printable(desk: Desk, day: Day, days: Annotated[int, Query(ge=1, le=7)] = 1) -> Response:
    visits = await visits_on(desk, day, days)
    sheets, clinic = [], desk.app.clinic
    for one in (day + timedelta(n) for n in range(days)):
        start, end = clinic.midnight(one), clinic.midnight(one + timedelta(1))
        blocks = [
            block.model_copy(update={"start": max(block.start, start), "end": min(block.end, end)})
            for block in await desk.app.diary.blocks(start, end)
        ]
        sheets.append(_sheet(one, [v for v in visits if v.datetime.date() == one], blocks))
    sheets = [sheet for sheet in sheets if sheet.doctors] or sheets[:1]
    await desk.audit("diary.printed", str(day))
    stranded = await desk.app.stranded.marked()
    return await desk.render("diary/print.html", day=day, sheets=sheets, stranded=stranded)


def _sheet(day: date, visits: list[Booking], blocks: list[Block]) -> Sheet:
    """Columns and type are chosen so that the day fits one page, however busy it is."""
    starts: list[tuple[datetime, Booking | Block]] = [(block.start, block) for block in blocks]
    starts += [(visit.datetime, visit) for visit in visits]
    doctors: dict[str, list[Booking | Block]] = {}
    for _, line in sorted(starts, key=lambda pair: (pair[1].doctor, pair[0])):
        doctors.setdefault(line.doctor, []).append(line)
    lines = len(starts) + 2 * len(doctors)
    columns = max(1, math.ceil(math.sqrt(lines / _LINES_IN_ONE_COLUMN)))
    tallest = math.ceil(lines / columns) + 3  # A heading moves on with the line that follows it.
    points = min(_LARGEST / math.sqrt(columns), _HEIGHT / (tallest * _LINE))
    return Sheet(day, visits, doctors, columns, math.floor(points * 10) / 10)


def _workbook(fmt: Wording, visits: list[Booking]) -> bytes:
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet(fmt.t("diary.title"))
        day, clock = (book.add_format({"num_format": form}) for form in ("yyyy-mm-dd", "hh:mm"))
        sheet.write_row(0, 0, list(COLUMNS), book.add_format({"bold": True, "bottom": 1}))
        for n, width in enumerate(COLUMNS.values()):
            sheet.set_column(n, n, width)
        for row, visit in enumerate(visits, 1):
            sheet.write_datetime(row, 0, visit.datetime.date(), day)
            sheet.write_datetime(row, 1, visit.datetime.time(), clock)
            for n, cell in enumerate(_cells(fmt, visit), 2):
                # Never `write`, which would take a name that starts with = for a formula.
                (sheet.write_string if isinstance(cell, str) else sheet.write_number)(row, n, cell)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(visits), len(COLUMNS) - 1)
    return file.getvalue()


def _cells(fmt: Wording, visit: Booking) -> tuple[str | int, ...]:
    return (
        fmt.doctor(visit.doctor),
        fmt.service(visit.service_code),
        visit.patient_name,
        visit.phone,
        visit.minutes,
        fmt.branch(visit.branch),
        fmt.t(f"diary.attendance.{visit.attendance}") if visit.attendance else "",
        visit.note,
        visit.booking_id,
    )
