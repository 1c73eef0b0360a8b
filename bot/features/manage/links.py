"""Linking, outside the engine: the links that staff give, and visits made in the clinic's CRM."""

import secrets
from datetime import timedelta
from typing import Protocol

from bot.adapters.crm.diary import Diary
from bot.core.domain import Booking
from bot.core.messages import signal
from bot.dialogue.engine import linking
from bot.dialogue.engine.state import Thread
from bot.dialogue.engine.turn import Turn
from bot.features.manage import merges
from bot.features.outreach import links
from bot.features.outreach.reach import threads_for
from bot.storage.db import Batch
from bot.storage.stores import Stores

LASTS = timedelta(days=3)
_LOOK_AHEAD = timedelta(days=1)  # Beyond the earliest reminder.


class Needs(Stores, Protocol):
    diary: Diary


async def new_link(app: Needs, visit: Booking) -> str:
    """The address to give the visit's patient. Without Telegram, a code for them to send."""
    token, batch = linking.TOKEN_PREFIX + secrets.token_hex(16), Batch()
    about = {"booking_id": visit.booking_id}
    link = links.Link(expires=app.clock() + LASTS, phone=visit.phone, variables=about)
    links.add(batch, app.db, token, link, LASTS)
    await app.db.apply(batch)
    return await links.address(app.db) + token


async def spend(app: Needs, wanted: linking.SpendLink, turn: Turn) -> tuple[str, str] | None:
    link = await links.spend(app.db, wanted.token, turn.event.id, turn.thread.thread_id)
    if link is None or link.expires <= turn.now:
        return None
    return link.phone, link.variables["booking_id"]


async def merge(app: Needs, old: Thread, new: Thread) -> None:
    """Gives one chat's visits, and its number if the other has none, to the other."""
    source, target = old.thread_id, new.thread_id
    for visit in await app.diary.find(thread_id=source):
        await app.diary.annotate(visit.booking_id, thread_id=target)
    now, phone = app.clock(), new.linked_phone or old.linked_phone
    merges.record_in(batch := Batch(), app.db, source, target)
    events = [signal(source, "gather", now), signal(target, "link", now, phone=phone)]
    await app.inbox.put(events, batch)


async def unclear_visits(app: Needs, thread: Thread) -> list[Booking]:
    """The upcoming visits under the number that staff must decide on."""
    phone = thread.extra.get("unclear")
    found = await app.diary.find(phone=phone) if phone else []
    free = [v for v in found if not v.thread_id and v.status == "confirmed" and v.end > app.clock()]
    return sorted(free, key=lambda visit: visit.datetime)


async def find_chats(app: Needs) -> None:
    """Gives visits that were made in the CRM itself to their chats, in time for the reminders."""
    now = app.clock()
    end = now + max(app.clinic.reminders.before, default=timedelta()) + _LOOK_AHEAD
    visits = await app.diary.between(now, end)
    for phone in {visit.phone for visit in visits if visit.phone and not visit.thread_id}:
        for thread_id in await threads_for(app, phone):
            if (chat := await app.threads.get(thread_id)) and chat.linked_phone == phone:
                await app.inbox.put([signal(thread_id, "gather", now)])
                break
