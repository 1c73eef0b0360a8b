"""Blocking a doctor's time, and the patients whose visits a block or a change of files hits."""

from datetime import date, datetime, time, timedelta
from typing import Annotated, Literal

from fastapi import Form, HTTPException
from markupsafe import Markup
from pydantic import BaseModel, Field
from starlette.responses import Response

from bot.adapters.crm.diary import Block
from bot.core.errors import UserError
from bot.core.urls import url
from bot.desk.pages.diary.views import Day, MaybeDay, MaybeTime, moment, page, show_sheet
from bot.desk.request import Desk, DeskRequest
from bot.features.absences import blocking, patients

DAY = timedelta(days=1)


class BlockForm(BaseModel):
    doctor: str
    first: Day
    last: Day
    start: MaybeTime = None  # Without them, the days are whole.
    end: MaybeTime = None
    unbroken: bool = False  # From the first day's start to the last day's end, nights included.
    reason: str = Field("", max_length=100)


@page.get("/diary/block")
async def block_form(desk: Desk, day: MaybeDay = None, doctor: str = "") -> Response:
    day = day or desk.now.date()
    return await show_sheet(desk, day, "block_form", day=day, doctor=doctor)


@page.post("/diary/block")
async def add_block(desk: Desk, form: Annotated[BlockForm, Form()]) -> Response:
    spans = _spans(desk, form)
    blocks = await blocking.block(desk.app.diary, form.doctor, spans, form.reason.strip())
    await desk.audit("block.added", f"{form.doctor} {blocks[0].block_id}")
    await desk.notify("diary")
    if any(await patients.hit_by(desk.app, blocks)):
        return await desk.redirect(url(f"/diary/blocks/{form.first}/{blocks[0].block_id}"))
    return await desk.redirect(url("/diary", day=form.first), desk.t("diary.done.blocked"))


def _spans(desk: DeskRequest, form: BlockForm) -> list[tuple[datetime, datetime]]:
    def span(first: date, last: date) -> tuple[datetime, datetime]:
        clinic, ends = desk.app.clinic, form.end != time.min and form.end
        start = moment(desk, first, form.start) if form.start else clinic.midnight(first)
        return start, moment(desk, last, ends) if ends else clinic.midnight(last + DAY)

    start, end = span(form.first, form.last)
    if not timedelta() < end - start <= blocking.LONGEST:
        raise UserError(desk.t("diary.errors.span"))
    fits_a_day = not (form.start and form.end and time.min < form.end <= form.start)
    if form.unbroken or not (form.start or form.end) or not fits_a_day:
        return [(start, end)]
    days = (form.first + timedelta(n) for n in range((form.last - form.first).days + 1))
    return [span(day, day) for day in days]


@page.get("/diary/blocks/{day}/{block_id}")
async def block_sheet(desk: Desk, day: Day, block_id: str) -> Response:
    block = await _get(desk, day, block_id)
    series = await blocking.series_of(desk.app.diary, block)
    await desk.audit("diary.read", block_id)
    context = {"day": day, "block": block, "series": series}
    hit, last = await patients.hit_by(desk.app, series), block.end - timedelta(seconds=1)
    return await show_sheet(desk, day, "block", **context, hit=hit, last=last)


@page.post("/diary/blocks/{day}/{block_id}/offer")
async def offer_for_block(desk: Desk, day: Day, block_id: str) -> Response:
    series = await blocking.series_of(desk.app.diary, await _get(desk, day, block_id))
    return await _offer(desk, await patients.hit_by(desk.app, series), f"blocks/{day}/{block_id}")


@page.post("/diary/blocks/{day}/{block_id}/remove")
async def remove_block(
    desk: Desk, day: Day, block_id: str, every_day: Annotated[bool, Form()] = False
) -> Response:
    diary = desk.app.diary
    removed = await diary.unblock(block_id)
    for block in await blocking.series_of(diary, removed) if removed and every_day else ():
        await diary.unblock(block.block_id)
    await desk.audit("block.removed", block_id)
    await desk.notify("diary")
    if any(case.mark.why == "back" for case in await desk.app.stranded.review()):
        return await desk.redirect(url("/diary/stranded"), desk.t("stranded.ring_again"))
    return await desk.redirect(url("/diary", day=day), desk.t("stranded.unblocked"))


@page.get("/diary/stranded")
async def stranded_sheet(desk: Desk) -> Response:
    hit = await patients.hit_by(desk.app)
    await desk.audit("diary.read", "stranded")
    day = hit.patients[0].visit.datetime.date() if hit.patients else desk.now.date()
    return await show_sheet(desk, day, "stranded", hit=hit)


@page.post("/diary/stranded/offer")
async def offer_for_all(desk: Desk) -> Response:
    return await _offer(desk, await patients.hit_by(desk.app), "stranded")


@page.post("/diary/stranded/{booking_id}/{what}")
async def note(desk: Desk, booking_id: str, what: Literal["phoned", "kept"]) -> Response:
    stranded = desk.app.stranded
    for case in await stranded.review():
        if case.visit.booking_id == booking_id:
            await (stranded.keep(case) if what == "kept" else stranded.note_phoned(case))
    await desk.audit(f"stranded.{what}", booking_id)
    return await desk.redirect(url("/diary/stranded" if any(await stranded.counts()) else "/diary"))


@page.banner
async def strip(desk: DeskRequest) -> Markup | None:
    off, back = await desk.app.stranded.counts()
    return desk.fragment("diary/stranded_strip.html", off=off, back=back) if off or back else None


async def _offer(desk: DeskRequest, hit: patients.Hit, here: str) -> Response:
    sent = await patients.offer_new_times(desk.app, hit)
    asked = (p.visit.booking_id for p in hit.patients if p.visit.thread_id and not p.mark.offered)
    await desk.audit("block.offered", " ".join([here.rpartition("/")[2], *asked]))
    return await desk.redirect(url(f"/diary/{here}"), desk.t("diary.done.offered", n=sent))


async def _get(desk: DeskRequest, day: date, block_id: str) -> Block:
    clinic = desk.app.clinic
    blocks = await desk.app.diary.blocks(clinic.midnight(day), clinic.midnight(day + DAY))
    if not (block := next((block for block in blocks if block.block_id == block_id), None)):
        raise HTTPException(404)
    return block
