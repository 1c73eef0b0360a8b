"""Blocking a doctor's time, and offering new times to the patients whose visits that hits."""

from datetime import date, time, timedelta
from typing import Annotated

from fastapi import Form, HTTPException
from pydantic import BaseModel, Field
from starlette.responses import Response

from bot.adapters.crm.diary import Block
from bot.adapters.crm.timetable import LONGEST_VISIT
from bot.core.domain import Booking
from bot.core.errors import UserError
from bot.desk.pages.diary.layout import hits, midnight
from bot.desk.pages.diary.views import Day, MaybeDay, MaybeTime, moment, page, show_sheet
from bot.desk.request import Desk, DeskRequest
from bot.desk.urls import url
from bot.features.manage import absence

DAY, LONGEST = timedelta(days=1), timedelta(days=366)


class BlockForm(BaseModel):
    doctor: str
    first: Day
    last: Day
    start: MaybeTime = None  # Without them, the days are whole.
    end: MaybeTime = None
    reason: str = Field("", max_length=100)


@page.get("/diary/block")
async def block_form(desk: Desk, day: MaybeDay = None, doctor: str = "") -> Response:
    day = day or desk.now.date()
    return await show_sheet(desk, day, "block_form", day=day, doctor=doctor)


@page.post("/diary/block")
async def add_block(desk: Desk, form: Annotated[BlockForm, Form()]) -> Response:
    start, end = midnight(desk.app.clinic, form.first), midnight(desk.app.clinic, form.last + DAY)
    if form.start:
        start = moment(desk, form.first, form.start)
    if form.end and form.end != time.min:
        end = moment(desk, form.last, form.end)
    if not timedelta() < end - start <= LONGEST:
        raise UserError(desk.t("diary.errors.span"))
    same = (form.doctor, start, end)
    earlier = [
        b for b in await desk.app.diary.blocks(start, end) if (b.doctor, b.start, b.end) == same
    ]
    block = earlier[0] if earlier else await desk.app.diary.block(*same, form.reason.strip())
    await desk.audit("block.added", f"{block.doctor} {block.block_id}")
    await desk.notify("diary")
    if await _visits_hit(desk, block):
        return await desk.redirect(url(f"/diary/blocks/{form.first}/{block.block_id}"))
    return await desk.redirect(url("/diary", day=form.first), desk.t("diary.done.blocked"))


@page.get("/diary/blocks/{day}/{block_id}")
async def block_sheet(desk: Desk, day: Day, block_id: str) -> Response:
    block = await _get(desk, day, block_id)
    offered = await absence.offered(desk.app.db, block)
    visits = await _visits_hit(desk, block)
    unasked = [visit for visit in visits if visit.thread_id and visit.booking_id not in offered]
    await desk.audit("diary.read", block_id)
    context = {"day": day, "block": block, "visits": visits, "unasked": unasked}
    return await show_sheet(desk, day, "block", **context, last=block.end - timedelta(seconds=1))


@page.post("/diary/blocks/{day}/{block_id}/offer")
async def offer_new_times(desk: Desk, day: Day, block_id: str) -> Response:
    """The old visit stands until its patient picks a new time or staff cancel it."""
    block = await _get(desk, day, block_id)
    visits = await absence.offer(desk.app, block, await _visits_hit(desk, block))
    await desk.audit("block.offered", " ".join([block_id, *(v.booking_id for v in visits)]))
    here = url(f"/diary/blocks/{day}/{block_id}")
    return await desk.redirect(here, desk.t("diary.done.offered", n=len(visits)))


@page.post("/diary/blocks/{day}/{block_id}/remove")
async def remove_block(desk: Desk, day: Day, block_id: str) -> Response:
    await desk.app.diary.unblock(block_id)
    await desk.audit("block.removed", block_id)
    await desk.notify("diary")
    return await desk.redirect(url("/diary", day=day), desk.t("diary.done.unblocked"))


async def _get(desk: DeskRequest, day: date, block_id: str) -> Block:
    clinic = desk.app.clinic
    blocks = await desk.app.diary.blocks(midnight(clinic, day), midnight(clinic, day + DAY))
    if not (block := next((block for block in blocks if block.block_id == block_id), None)):
        raise HTTPException(404)
    return block


async def _visits_hit(desk: DeskRequest, block: Block) -> list[Booking]:
    """Those still to come."""
    start = max(block.start - LONGEST_VISIT, desk.now)
    visits = await desk.app.diary.between(start, block.end) if start < block.end else []
    return [visit for visit in visits if hits(block, visit)]
