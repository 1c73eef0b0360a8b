"""The desk's first screen: what waits for a decision, today's notes, and the night's changes."""

import asyncio
from datetime import datetime, time, timedelta
from typing import Annotated

from fastapi import Form
from markupsafe import Markup
from starlette.responses import Response

from bot.adapters.crm.protocol import CrmDownError
from bot.core.domain import Booking
from bot.core.errors import UserError
from bot.core.messages import signal
from bot.desk.page import Nav, Page
from bot.desk.pages.inbox.panels import CRM_PATIENCE_SECONDS
from bot.desk.request import Desk, DeskRequest
from bot.dialogue.engine import approval
from bot.dialogue.engine.state import Thread, Write
from bot.features.handoffs.queue import read_queue
from bot.features.manage import news, requests
from bot.features.patients import index as people

SHOWN = 200

page = Page(nav=(Nav("today.title", "/today", "sun", 10),))


@page.get("/today")
async def today(desk: Desk, earlier: bool = False) -> Response:
    app = desk.app
    start = desk.now - news.KEPT_FOR if earlier else news.last_closing(app.clinic, desk.now)
    queue, changes = await read_queue(app.db, desk.now), await news.since(app, start)
    await desk.audit("today.read")
    return await desk.render(
        "today/today.html",
        emergencies=[i for i in queue if i.request and i.request.priority == "emergency"],
        approvals=await requests.approvals(app),
        unclear=[(chat, people.title_of(chat)) for chat in await requests.unclear(app)],
        visits=await _todays_visits(desk),
        start=start,
        earlier=earlier,
        changes=changes[:SHOWN],
        changed=len(changes),
    )


@page.post("/today/answer")
async def answer(
    desk: Desk,
    thread: Annotated[str, Form()],
    key: Annotated[str, Form()],
    accept: Annotated[bool, Form()],
) -> Response:
    """Both answers have one id, so of two who answer at once only the first counts."""
    chat = await desk.app.threads.get(thread)
    event = signal(thread, "approval", desk.now, key=key, accept=accept)
    event = event.model_copy(update={"id": f"answer:{key}"})
    write = next((one for one in chat.awaiting_approval if one.key == key), None) if chat else None
    if write and accept and (why := await _obstacle(desk, write)):
        raise UserError(desk.t(f"today.cannot.{why}"))
    if not write or not await desk.app.inbox.put([event]):
        raise UserError(desk.t("today.answered"))
    outcome = "accepted" if accept else "declined"
    await desk.audit(f"approval.{outcome}", thread)
    return await desk.back(desk.t(f"today.{outcome}"))


@page.panel(20)
async def waiting_requests(desk: DeskRequest, thread: Thread) -> Markup | None:
    writes = thread.awaiting_approval
    return desk.fragment("today/panel.html", writes=writes) if writes else None


async def _obstacle(desk: DeskRequest, write: Write) -> str:
    """Why the request could not be booked if it were accepted now."""
    app, draft = desk.app, write.draft
    assert draft
    if draft.datetime <= desk.now:
        return "past"
    if await app.stranded.absence_of(draft):
        return "away"
    free = await app.diary.openings(
        draft.service_code,
        [draft.doctor],
        draft.datetime,
        draft.end,
        holder=approval.holder(write),
        moving=write.old,
    )
    return "" if any(opening.datetime == draft.datetime for opening in free) else "taken"


async def _todays_visits(desk: DeskRequest) -> list[Booking] | None:
    """None if the CRM is slow or down, which must not cost the rest of the screen."""
    midnight = datetime.combine(desk.now.date(), time.min, desk.now.tzinfo)
    reading = desk.app.diary.between(midnight, midnight + timedelta(days=1))
    try:
        return await asyncio.wait_for(reading, CRM_PATIENCE_SECONDS)
    except (CrmDownError, TimeoutError):
        return None
