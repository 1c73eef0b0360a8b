"""The diary's three views, and the dialogs that open over them."""

from datetime import date, datetime, time, timedelta
from typing import Annotated, Any, Literal

from fastapi import HTTPException
from markupsafe import Markup
from pydantic import BeforeValidator, Field
from starlette.responses import HTMLResponse, Response

from bot.core.domain import Booking, Json
from bot.core.errors import UserError
from bot.desk.page import Nav, Page
from bot.desk.pages.diary.layout import lay_out
from bot.desk.request import Desk, DeskRequest
from bot.features.manage import requests

page = Page(nav=(Nav("diary.title", "/diary", "calendar", 20),))

Blank = BeforeValidator(lambda value: value or None)  # An empty field is one that was not given.
Day = Annotated[date, Field(ge=date(2000, 1, 1), le=date(2100, 1, 1))]
MaybeDay = Annotated[Day | None, Blank]
MaybeTime = Annotated[time | None, Blank]
View = Literal["day", "week"]


@page.get("/diary")
async def diary(desk: Desk, day: MaybeDay = None, view: View = "day", doctor: str = "") -> Response:
    return await _grid(desk, day or desk.now.date(), view, doctor)


@page.get("/diary/unconfirmed")
async def unconfirmed(desk: Desk, day: MaybeDay = None) -> Response:
    day = day or _next_working_day(desk)
    visits = await visits_on(desk, day)
    await desk.audit("diary.read", str(day))
    waiting = [visit for visit in visits if visit.attendance is None]
    context: Json = {"day": day, "visits": waiting, "total": len(visits), "doctor": "", "sheet": ""}
    context["stranded"] = await desk.app.stranded.marked()
    return await desk.render("diary/unconfirmed.html", **context, **_around(day, 1))


async def show_sheet(desk: DeskRequest, day: date, template: str, /, **context: Any) -> Response:
    """A dialog alone for the diary's script, or over its day for a link from elsewhere."""
    sheet = desk.fragment(f"diary/{template}.html", **context)
    if desk.request.headers.get("x-desk") == "sheet":
        return HTMLResponse(sheet)
    return await _grid(desk, day, "day", "", sheet)


async def visits_on(desk: DeskRequest, day: date, days: int = 1) -> list[Booking]:
    start, end = (desk.app.clinic.midnight(day + timedelta(n)) for n in (0, days))
    return await desk.app.diary.between(start, end)


async def get_visit(desk: DeskRequest, booking_id: str) -> Booking:
    if not (visit := await desk.app.diary.get(booking_id)):
        raise HTTPException(404)
    return visit


def moment(desk: DeskRequest, day: date, clock: time) -> datetime:
    clinic = desk.app.clinic
    wanted = datetime.combine(day, time(clock.hour, clock.minute), clinic.timezone)
    if datetime.fromtimestamp(wanted.timestamp(), clinic.timezone).time() != wanted.time():
        raise UserError(desk.t("diary.errors.skipped_hour"))
    return wanted


async def _grid(
    desk: DeskRequest, day: date, view: View, doctor: str, sheet: Markup | str = ""
) -> Response:
    clinic, length = desk.app.clinic, 7 if view == "week" else 1
    first = day - timedelta(day.weekday() if view == "week" else 0)
    days = [first + timedelta(n) for n in range(length)]
    visits = await visits_on(desk, first, length)
    span = clinic.midnight(first), clinic.midnight(first + timedelta(length))
    # A doctor who has left the config is still shown on the days of their visits.
    doctors = list(dict.fromkeys([*clinic.doctors, *(visit.doctor for visit in visits)]))
    doctor = doctor if doctor in doctors else doctors[0] if view == "week" else ""
    wanted = [(one, who) for one in days for who in ([doctor] if doctor else doctors)]
    asked = [write.draft for write in await requests.approvals(desk.app) if write.draft]
    layout = lay_out(clinic, wanted, visits, await desk.app.diary.blocks(*span), asked)
    if view == "week":
        working = [column for column in layout.columns if column.cells or column.visits]
        layout = layout._replace(columns=working or layout.columns)
    await desk.audit("diary.read", str(first))
    context: Json = {"day": day, "days": days, "view": view, "doctor": doctor, "doctors": doctors}
    return await desk.render(
        "diary/grid.html", **context, **_around(day, length), layout=layout, sheet=sheet
    )


def _around(day: date, length: int) -> Json:
    return {"earlier": day - timedelta(length), "later": day + timedelta(length)}


def _next_working_day(desk: DeskRequest) -> date:
    """On the eve of a day off, those to ring are the patients of the day after it."""
    clinic = desk.app.clinic
    return clinic.next_open(clinic.midnight(desk.now.date() + timedelta(1))).date()
