"""The column beside a conversation: the inbox's own panels, and those of other pages."""

import asyncio
from contextlib import suppress
from datetime import datetime

from markupsafe import Markup

from bot.crm.protocol import CrmDownError
from bot.desk import people
from bot.desk.page import Panel
from bot.desk.request import DeskRequest
from bot.engine.state import Thread

CRM_PATIENCE_SECONDS = 2
PAST_VISITS = 5
_ENGINE_SLOTS = ("time_candidates", "confirmed")


async def render_all(desk: DeskRequest, thread: Thread) -> list[Markup]:
    """A CRM that is slow or down never keeps staff from the conversation."""

    async def render(panel: Panel) -> Markup | None:
        try:
            return await asyncio.wait_for(panel(desk, thread), CRM_PATIENCE_SECONDS)
        except (CrmDownError, TimeoutError):
            return desk.fragment("inbox/crm_down.html")

    ordered = sorted((pair for page in desk.pages for pair in page.panels), key=lambda p: p[0])
    rendered = await asyncio.gather(*(render(panel) for _, panel in ordered))
    return [html for html in dict.fromkeys(rendered) if html]


async def contact(desk: DeskRequest, thread: Thread) -> Markup:
    verified = (thread.linked_phone, thread.sender.phone)
    phones = [(phone, phone in verified) for phone in people.phones_of(thread)]
    names = people.names_of(thread)
    return desk.fragment("inbox/contact.html", thread=thread, names=names, phones=phones)


async def visits(desk: DeskRequest, thread: Thread) -> Markup:
    found = await desk.app.diary.find(thread_id=thread.thread_id)
    if thread.linked_phone:
        found += [
            b for b in await desk.app.diary.find(phone=thread.linked_phone) if not b.thread_id
        ]
    found.sort(key=lambda booking: booking.datetime)
    coming = [b for b in found if b.status == "confirmed" and b.end > desk.now]
    past = [booking for booking in reversed(found) if booking not in coming]
    return desk.fragment("inbox/visits.html", thread=thread, coming=coming, past=past[:PAST_VISITS])


async def collected(desk: DeskRequest, thread: Thread) -> Markup | None:
    slots = [
        (desk.t(f"inbox.slots.{name}", default=name), _readable(desk, name, value))
        for name, value in thread.slots.items()
        if name not in _ENGINE_SLOTS
    ]
    if not (slots or thread.variables):
        return None
    return desk.fragment("inbox/collected.html", thread=thread, slots=slots)


def _readable(desk: DeskRequest, name: str, value: object) -> str:
    fmt, text = desk.fmt, str(value)
    if value is None:
        return desk.t("inbox.no_preference")
    if isinstance(value, bool):
        return desk.t("common.yes" if value else "common.no")
    if isinstance(value, list):
        return ", ".join(_readable(desk, name, item) for item in value)
    if name == "time_chosen":
        with suppress(ValueError):
            return fmt.when(datetime.fromisoformat(text))
    readers = {
        "service": fmt.service,
        "doctor": fmt.doctor,
        "doctor_preference": fmt.doctor,
        "branch": fmt.branch,
        "phone": fmt.phone,
        "guardian_phone": fmt.phone,
    }
    return readers[name](text) if name in readers else text
