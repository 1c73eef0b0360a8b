"""Starts a flow for one contact, as one row of a campaign would."""

from datetime import datetime

from bot.adapters.channels import calls
from bot.adapters.channels.kinds import abilities_of
from bot.adapters.channels.protocol import Rationed
from bot.core.domain import Json
from bot.core.messages import channel_of
from bot.dialogue.engine.state import BOT
from bot.features.outreach import links, ringing
from bot.features.outreach.reach import Needs, Reach, start_event, thread_to_write_in
from bot.storage.db import Batch
from bot.storage.stores import Erased, Stores

_TIMER = "api_start"


class WithStaffError(Exception):
    """The chat is not the bot's to write in."""


class OptedOutError(Exception):
    """The patient has turned invitations off in the messenger itself."""


async def start_in_chat(
    app: Needs, way: Reach, phone: str, flow: str, variables: Json, event_id: str
) -> tuple[str, datetime]:
    """Gives the thread, and when the flow will start: it waits out quiet hours."""
    now, batch = app.clock(), Batch()
    thread_id = await thread_to_write_in(app.db, way, phone)
    if await app.threads.owner(thread_id) != BOT:
        raise WithStaffError
    channel = app.channels.get(channel_of(thread_id))
    if isinstance(channel, Rationed) and await channel.may_invite_at(thread_id) is None:
        raise OptedOutError
    at = app.clinic.after_quiet_hours(now) if abilities_of(thread_id).disturbs else now
    event = start_event(thread_id, at, flow, variables, "" if way.thread_id else phone)
    event = event.model_copy(update={"id": event_id})
    if at > now:
        app.timers.set(batch, f"{_TIMER}:{thread_id}:{flow}", event)
    await app.inbox.put([] if at > now else [event], batch)
    return thread_id, app.clinic.local(at)


async def start_by_call(
    app: Stores, phone: str, flow: str, variables: Json, event_id: str
) -> tuple[str, datetime]:
    """Gives the call's thread, which exists from its first try on, and the soonest that can be."""
    order = ringing.for_flow(app.clinic, phone, flow, variables)
    order = order.model_copy(update={"thread_id": calls.new_thread(ringing.digest(event_id))})
    at, batch = app.clinic.after_quiet_hours(app.clock()), Batch()
    if not await app.threads.get(order.thread_id):  # Or the request is a repeat.
        ringing.order_in(batch, app.db, order, at)
    await app.db.apply(batch)
    return order.thread_id, app.clinic.local(at)


async def start_by_link(
    app: Stores, phone: str, flow: str, variables: Json
) -> tuple[str, datetime] | None:
    """Gives the link and its end, or None while no channel knows its own address."""
    if not (address := await links.address(app.db)):
        return None
    lasts, batch, token = app.clinic.campaigns.link_lasts, Batch(), links.new_token()
    expires = app.clinic.local(app.clock() + lasts)
    link = links.Link(expires=expires, flow=flow, phone=phone, variables=variables)
    links.add(batch, app.db, token, link, lasts)
    await app.db.apply(batch)
    return address + token, expires


async def forget(app: Stores, erased: Erased) -> None:
    """Drops the starts that wait for the morning, with their variables."""
    await app.timers.forget(erased.thread_id, _TIMER)
