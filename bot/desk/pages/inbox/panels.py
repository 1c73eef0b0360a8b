"""The column beside a conversation: the inbox's own panels, and those of other pages."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from markupsafe import Markup

from bot.adapters.crm.protocol import CrmDownError
from bot.adapters.sheets.columns import NAME_PARTS
from bot.core.meaning import When
from bot.desk.page import Panel
from bot.desk.request import DeskRequest
from bot.dialogue.engine.state import Thread
from bot.features.outreach.starts import WORDED
from bot.features.patients import index as people

CRM_PATIENCE_SECONDS = 2
PAST_VISITS = 5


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
    if thread.call and (phone := thread.phone or thread.call.number):
        found = await desk.app.diary.find(phone=phone)
    found.sort(key=lambda booking: booking.datetime)
    coming = [b for b in found if b.status == "confirmed" and b.end > desk.now]
    past = [booking for booking in reversed(found) if booking not in coming]
    past, stranded = past[:PAST_VISITS], await desk.app.stranded.marked()
    return desk.fragment(
        "inbox/visits.html", thread=thread, coming=coming, past=past, stranded=stranded
    )


async def collected(desk: DeskRequest, thread: Thread) -> Markup | None:
    """A slot that has no label, and is no flow's own, is the engine's working."""
    flows = desk.app.setup.script.flows.values()
    own = {name: slot for flow in flows for name, slot in flow.slots.items()}
    slots = []
    for name, value in thread.slots.items():
        spelt = _spelt(name) if name in own else ""
        label = desk.t(f"inbox.slots.{name}", default=spelt)
        if not label or (name == "wish" and thread.slots.get("time_chosen")):
            continue
        option = own[name].options.get(str(value)) if name in own else None
        if text := desk.fmt.text(option) if option else _readable(desk, name, value):
            slots.append((label, text))
    facts = list(dict.fromkeys((*slots, *_variables(desk, thread))))
    return desk.fragment("inbox/collected.html", facts=facts) if facts else None


def _variables(desk: DeskRequest, thread: Thread) -> Iterator[tuple[str, str]]:
    for name, value in thread.variables.items():
        if name in WORDED or (name in NAME_PARTS and "patient_name" in thread.variables):
            continue
        label = desk.t(f"inbox.slots.{name}", default=_spelt(name))
        label = desk.t(f"inbox.variables.{name}", default=label)
        if value is not None and (text := _readable(desk, name, value)):
            yield label, text


def _spelt(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _readable(desk: DeskRequest, name: str, value: object) -> str:
    fmt, text = desk.fmt, str(value)
    if value is None:
        return desk.t("inbox.no_preference")
    if isinstance(value, bool):
        return desk.t("common.yes" if value else "common.no")
    if isinstance(value, list):
        return ", ".join(_readable(desk, name, item) for item in value)
    with suppress(ValueError):
        if name == "time_chosen":
            return fmt.when(datetime.fromisoformat(text))
        if name in ("birth_date", "date"):
            return fmt.date(date.fromisoformat(text), "yMMMd")
        if name == "wish":
            return _wish(desk, When.model_validate(value))
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_readable(desk, key, item)}" for key, item in value.items())
    readers = {
        "service": fmt.service,
        "doctor": fmt.doctor,
        "doctor_preference": fmt.doctor,
        "branch": fmt.branch,
        "branch_preference": fmt.branch,
        "phone": fmt.phone,
        "guardian_phone": fmt.phone,
    }
    return readers[name](text) if name in readers else text


def _wish(desk: DeskRequest, wish: When) -> str:
    """What the patient asked for. What they ruled out is in the transcript."""
    monday = desk.now.date() - timedelta(days=desk.now.weekday())
    days = (desk.fmt.date(day) for day in dict.fromkeys((wish.date, wish.date_to)) if day)
    start = wish.time or (wish.time_to and time.min)
    parts = (
        desk.t("inbox.earliest") if wish.earliest else "",
        " – ".join(days),
        *(desk.fmt.date(monday + timedelta(days=n), "E") for n in wish.weekdays),
        "–".join(f"{hour:%H:%M}" for hour in (start, wish.time_to) if hour),
    )
    return ", ".join(filter(None, parts))
