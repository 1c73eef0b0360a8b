"""One visit: its details, who came, and cancelling it."""

from typing import Annotated, Literal

from fastapi import Form
from starlette.responses import Response

from bot.core.domain import Attendance
from bot.core.errors import UserError
from bot.core.messages import new_id
from bot.desk.pages.diary import changes
from bot.desk.pages.diary.form import KEY
from bot.desk.pages.diary.views import get_visit, page, show_sheet
from bot.desk.request import Desk
from bot.runtime.visits import overrides
from bot.runtime.visits.moves import standing_as


@page.get("/diary/visits/{booking_id}")
async def visit_sheet(desk: Desk, booking_id: str) -> Response:
    visit = await get_visit(desk, booking_id)
    blocks = await desk.app.diary.blocks(visit.datetime, visit.end)
    await desk.audit("visit.read", booking_id)
    return await show_sheet(
        desk,
        visit.datetime.date(),
        "visit",
        visit=visit,
        moved=visit.moved_to and await standing_as(desk.app.diary, visit.moved_to),
        key=new_id(),
        block=next((block for block in blocks if block.hits(visit)), None),
        override=await overrides.of(desk.app.db, booking_id),
        off=visit.status == "confirmed" and await desk.app.stranded.is_off(visit),
    )


@page.post("/diary/visits/{booking_id}/attendance")
async def mark(
    desk: Desk, booking_id: str, attendance: Annotated[Attendance | Literal["none"], Form()]
) -> Response:
    visit = await get_visit(desk, booking_id)
    if visit.status != "confirmed":
        raise await changes.no_longer_there(desk, booking_id)
    if attendance == "no_show" and visit.datetime > desk.now:
        raise UserError(desk.t("diary.errors.not_yet"))
    if attendance == "arrived" and visit.datetime.date() > desk.now.date():
        raise UserError(desk.t("diary.errors.not_yet"))
    value = None if attendance == "none" else attendance
    await desk.app.diary.annotate(booking_id, attendance=value)
    await desk.audit(f"visit.{attendance}", booking_id)
    await desk.notify("diary")
    return await desk.back()


@page.post("/diary/visits/{booking_id}/cancel")
async def cancel(
    desk: Desk,
    booking_id: str,
    key: Annotated[str, Form(pattern=KEY)],
    tell: Annotated[bool, Form()] = False,
) -> Response:
    visit = await get_visit(desk, booking_id)
    await changes.cancel(desk, visit, key, tell=tell)
    done = desk.t("diary.done.cancelled", id=booking_id)
    return await desk.back(*await changes.report(desk, done, visit, told=tell))
