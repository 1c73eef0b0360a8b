"""The desk's first screen: what waits for a decision, today's notes, and the night's changes."""

import asyncio
from datetime import timedelta
from typing import Annotated

from fastapi import Form
from markupsafe import Markup
from starlette.responses import Response

from bot.adapters.crm.protocol import CrmDownError
from bot.core.domain import Booking
from bot.core.errors import UserError
from bot.desk.page import Nav, Page
from bot.desk.pages.inbox.panels import CRM_PATIENCE_SECONDS
from bot.desk.request import Desk, DeskRequest
from bot.dialogue.engine.state import Thread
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
        stranded=await app.stranded.marked(),
    )


@page.post("/today/answer")
async def answer(
    desk: Desk,
    thread: Annotated[str, Form()],
    key: Annotated[str, Form()],
    accept: Annotated[bool, Form()],
) -> Response:
    if why := await requests.answer(desk.app, thread, key, accept=accept):
        raise UserError(desk.t("today.answered" if why == "answered" else f"today.cannot.{why}"))
    outcome = "accepted" if accept else "declined"
    await desk.audit(f"approval.{outcome}", thread)
    return await desk.back(desk.t(f"today.{outcome}"))


@page.panel(20)
async def waiting_requests(desk: DeskRequest, thread: Thread) -> Markup | None:
    writes = thread.awaiting_approval
    return desk.fragment("today/panel.html", writes=writes) if writes else None


async def _todays_visits(desk: DeskRequest) -> list[Booking] | None:
    """None if the CRM is slow or down, which must not cost the rest of the screen."""
    midnight = desk.app.clinic.midnight(desk.now.date())
    reading = desk.app.diary.between(midnight, midnight + timedelta(days=1))
    try:
        return await asyncio.wait_for(reading, CRM_PATIENCE_SECONDS)
    except (CrmDownError, TimeoutError):
        return None
