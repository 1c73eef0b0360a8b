"""How a phone number can be reached: in a chat that proved it, on WhatsApp, by a call or a link.

`outreach:phone:<channel>:<phone>` names the chat. It is only a hint, checked against the chat's
own state, so a number that staff have unlinked leads nowhere. A typed number is never indexed.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple, Protocol

from bot.adapters.channels import kinds
from bot.adapters.channels.protocol import Channel
from bot.core.domain import Json
from bot.core.messages import Event, channel_of
from bot.core.settings import Settings
from bot.dialogue.engine.state import Thread
from bot.dialogue.engine.turn import Turn
from bot.features.outreach import ringing
from bot.storage.db import Batch, Db
from bot.storage.stores import Stores
from bot.storage.threads import Threads

MESSENGERS = [name for name, kind in kinds.KINDS.items() if kind.abilities.verifies_phone]
RUNNING = "outreach:channels"  # Those of the daemons, for as long as one is running.


class Needs(Stores, Protocol):
    settings: Settings
    channels: dict[str, Channel]


class Reach(NamedTuple):
    way: str  # "chat", "whatsapp", "call" or "link"; or else the key of the fault that stops it.
    thread_id: str = ""
    channel: str = ""  # The one that is to write first to the number.

    @property
    def possible(self) -> bool:
        return self.way in ("chat", "whatsapp", "call", "link")


def index_phones(app: Stores, turn: Turn, batch: Batch) -> None:
    thread_id, keep = turn.thread.thread_id, int(app.clinic.privacy.keep_threads.total_seconds())
    if (channel := channel_of(thread_id)) in MESSENGERS:
        for phone in verified_phones(turn.thread):
            batch.add("SET", phone_key(app.db, channel, phone), thread_id, "EX", keep)


def verified_phones(thread: Thread) -> set[str]:
    return {thread.linked_phone, thread.sender.phone} - {""}


def phone_key(db: Db, channel: str, phone: str) -> str:
    return db.key("outreach:phone", channel, phone)


async def open_channels(app: Needs) -> set[str]:
    """A command run beside the daemon need not have the daemon's credentials."""
    channels = {*app.channels, *(await app.db.redis.get(app.db.key(RUNNING)) or "").split()}
    return channels | {name for name, kind in kinds.KINDS.items() if kind.is_set_up(app.settings)}


def with_a_way_to_phones(channels: set[str]) -> set[str]:
    """These channels; or, if none can reach a new number, also those that would."""
    open_ = kinds.among(channels)
    if any(kind.thread_for_phone or kind.link_address or kind.abilities.speaks for kind in open_):
        return channels
    return channels | {name for name, kind in kinds.KINDS.items() if kind.thread_for_phone}


async def thread_to_write_in(db: Db, way: Reach, phone: str) -> str:
    """For a way that is a chat or a number. It makes the thread, if the number has none."""
    if way.thread_id:
        return way.thread_id
    make = kinds.KINDS[way.channel].thread_for_phone
    assert make
    return await make(db, phone)


async def daemon_runs(db: Db) -> bool:
    return bool(await db.redis.exists(db.key(RUNNING)))


async def threads_for(app: Stores, phone: str) -> list[str]:
    """The chats that have proved this number, the best to write to first."""
    [chats] = await _chats(app.db, [(phone, "")])
    return [thread.thread_id for thread in chats if thread.extra.get("unlinked") != phone]


async def reach(
    app: Stores, contacts: Sequence[tuple[str, str]], channels: set[str]
) -> list[Reach]:
    """For each pair of a phone and a thread's id, either of which may be empty."""
    found = await _chats(app.db, contacts)
    ways = [
        _choose(chats, phone, thread_id, channels)
        for (phone, thread_id), chats in zip(contacts, found, strict=True)
    ]
    if app.clinic.calls.outgoing.enabled and any(k.abilities.speaks for k in kinds.among(channels)):
        refusals = await ringing.refusals(app.db, [phone for phone, _ in contacts])
        for n, ((phone, _), refusal) in enumerate(zip(contacts, refusals, strict=True)):
            if ways[n].way in ("link", "unreachable") and ringing.may_ring(app.clinic, phone):
                ways[n] = Reach(refusal or "call")
            elif ways[n].way == "unreachable":
                ways[n] = Reach("not_rung")
    return ways


async def reach_by_call(app: Stores, phone: str) -> Reach:
    """Whether the number may be rung now. A STOP in a chat holds for calls too."""
    [chats] = await _chats(app.db, [(phone, "")])
    [refusal] = await ringing.refusals(app.db, [phone])
    way = _choose(chats, phone, "", set())
    if way.way != "unreachable":
        return way
    return Reach(refusal or "call" if ringing.may_ring(app.clinic, phone) else "not_rung")


def _choose(chats: list[Thread], phone: str, thread_id: str, channels: set[str]) -> Reach:
    """A STOP in any of a person's chats holds for all of them."""
    for chat in chats:
        if chat.blocked or chat.opted_out:
            return Reach("blocked" if chat.blocked else "opted_out", chat.thread_id)
    for chat in chats:
        if channel_of(chat.thread_id) in channels and thread_id in ("", chat.thread_id):
            return Reach("chat", chat.thread_id)
    if thread_id or not phone:
        return Reach("unknown_thread")
    if writer := next((kind for kind in kinds.among(channels) if kind.thread_for_phone), None):
        return Reach("whatsapp", channel=writer.name)
    return Reach("link" if any(k.link_address for k in kinds.among(channels)) else "unreachable")


async def _chats(db: Db, contacts: Sequence[tuple[str, str]]) -> list[list[Thread]]:
    keys = [phone_key(db, channel, phone) for phone, _ in contacts for channel in MESSENGERS]
    hints = iter(await db.redis.mget(keys) if keys else ())
    named = [[own, *(next(hints) for _ in MESSENGERS)] for _, own in contacts]
    ids = list({thread_id for group in named for thread_id in group if thread_id})
    ids = [one for one in ids if not kinds.abilities_of(one).speaks]  # A call is no chat.
    known = await Threads(db).get_many(ids)
    return [
        [
            known[thread_id]
            for thread_id in dict.fromkeys(group)
            if thread_id in known
            and (thread_id == own or phone in verified_phones(known[thread_id]))
        ]
        for (phone, own), group in zip(contacts, named, strict=True)
    ]


def start_event(
    thread_id: str, at: datetime, flow: str, variables: Json, phone: str = "", **data: object
) -> Event:
    """With `phone`, the chat is known to be that number's."""
    data = {"direction": "outbound", "phone": phone, **data}
    return Event(
        thread_id=thread_id, at=at, kind="start", text=flow, variables=variables, data=data
    )
