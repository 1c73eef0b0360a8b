"""Correcting the name or the phone on a visit."""

from typing import Annotated

from fastapi import Form
from starlette.responses import Response

from bot.core.errors import UserError
from bot.core.urls import url
from bot.core.visit_changes import Refused
from bot.desk.pages.diary.form import typed_phone
from bot.desk.pages.diary.views import get_visit, page, show_sheet
from bot.desk.request import Desk


@page.get("/diary/visits/{booking_id}/correct")
async def correction_form(desk: Desk, booking_id: str) -> Response:
    visit = await get_visit(desk, booking_id)
    await desk.audit("visit.read", booking_id)
    return await show_sheet(desk, visit.datetime.date(), "correct", visit=visit)


@page.post("/diary/visits/{booking_id}/correct")
async def correct(
    desk: Desk,
    booking_id: str,
    name: Annotated[str, Form(max_length=200)] = "",
    phone: Annotated[str, Form(max_length=40)] = "",
) -> Response:
    visit = await get_visit(desk, booking_id)
    if not (name := " ".join(name.split())):
        raise UserError(desk.t("diary.errors.no_name"))
    outcome = await desk.app.visits.correct(visit, name, typed_phone(desk, phone.strip()))
    if isinstance(outcome, Refused):
        raise UserError(desk.t(f"diary.errors.{'in_hand' if outcome.why == 'busy' else 'gone'}"))
    await desk.audit("visit.corrected", booking_id)
    return await desk.redirect(url("/diary", day=visit.datetime.date()), desk.t("correction.done"))
