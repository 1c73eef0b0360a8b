"""Stores all that one webhook holds. Every step is safe to repeat, as Meta will on a failure."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import structlog

from bot.adapters.channels.host import Host
from bot.adapters.channels.raw import ODD, text_of, time_of
from bot.adapters.channels.whatsapp import contacts, held, incoming, quotes
from bot.adapters.channels.whatsapp.contacts import NAME, Address
from bot.adapters.channels.whatsapp.echoes import take_echo
from bot.adapters.channels.whatsapp.once import apply_once, was_applied
from bot.adapters.channels.whatsapp.receipts import take_status
from bot.adapters.channels.whatsapp.render import SHOW_HELD
from bot.core.domain import Json
from bot.core.messages import Event, Sender
from bot.storage.db import Batch

log = structlog.get_logger()


async def take(app: Host, webhook: Any) -> None:
    """Raises RedisError. An item that cannot be read is skipped, and holds up no other."""
    events, released = list[Event](), Batch()
    for value in _values(webhook, app.settings.whatsapp_phone_id):
        # Echoes first, so that the bot does not answer what staff already have.
        for echo in _items(value, "message_echoes"):
            with _alone():
                await take_echo(app, echo)
        for message in _items(value, "messages"):
            with _alone():
                events += await _read(app, message, value, released)
        for status in _items(value, "statuses"):
            with _alone():
                await take_status(app, status)
        for preference in _items(value, "user_preferences"):
            with _alone():
                await _take_preference(app, preference)
    if events or released.commands:
        # Together, so that an event is stamped before the held messages count as shown.
        await app.inbox.put(sorted(events, key=lambda event: event.at), released)
        app.outbox.ready[NAME].set()


@contextmanager
def _alone() -> Iterator[None]:
    try:
        yield
    except ODD as error:
        log.warning("whatsapp_update_unreadable", error=error)


def _items(parent: Any, field: str) -> list[Json]:
    items = parent.get(field) if isinstance(parent, dict) else None
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def _values(webhook: Any, phone_id: str | None) -> Iterator[Json]:
    """One app's webhook serves all of its numbers, and the others may be other clinics'."""
    for entry in _items(webhook, "entry"):
        for change in _items(entry, "changes"):
            match change:
                case {"value": {"metadata": {"phone_number_id": number}} as value}:
                    if str(number) == phone_id:
                        yield dict(value)
                    else:
                        log.info("whatsapp_other_number", phone_id=number)


async def _take_preference(app: Host, preference: Json) -> None:
    address = Address(text_of(preference.get("wa_id")), text_of(preference.get("user_id")))
    if preference["category"] == "marketing_messages" and any(address):
        at = time_of(preference.get("timestamp"), app.clock())
        for thread_id in await contacts.resolve(app.db, address, app.clinic.privacy.keep_threads):
            await contacts.note_marketing(
                app.db, thread_id, at, refused=preference["value"] == "stop"
            )


async def _read(app: Host, message: Json, value: Json, released: Batch) -> list[Event]:
    if message.get("group_id"):
        return []
    address, name = incoming.author(message, _items(value, "contacts"))
    at, keep = time_of(message.get("timestamp"), app.clock()), app.clinic.privacy.keep_threads
    if change := message.get("system"):
        new = Address(text_of(change.get("wa_id")), text_of(change.get("user_id")))
        if change["type"] in ("user_changed_number", "user_changed_user_id") and any(new):
            old = Address(address.phone, text_of(change.get("previous_user_id")) or address.user)
            await contacts.rename(app.db, old, new, keep, at)
        return []
    address = Address(address.phone or incoming.shared_own_phone(message), address.user)
    if not (fields := incoming.content(message, _e164(address.phone))):
        return []

    event_id, waiting = incoming.event_id(message), 0
    threads = await contacts.resolve(app.db, address, keep, at, message["id"])
    if at > app.clock() - contacts.WINDOW:
        waiting = sum([await held.release(app, thread_id, released) for thread_id in threads])
    if (fields["kind"], fields.get("text")) == ("tap", SHOW_HELD):
        if waiting:
            await apply_once(app.db, event_id, Batch())
        if waiting or await was_applied(app.db, event_id):
            return []
        # What waited has lapsed, or was shown already.
        fields = {"kind": "start", "data": {"repeat": True}}
    if fields["kind"] == "text":
        fields["quote"] = await quotes.quoted(app, threads[0], message)
    clinic_number = _e164(text_of(value["metadata"].get("display_phone_number")))
    phone = _e164(await contacts.dialled(app.db, threads[0], address.phone))
    if fields["kind"] == "contact" and fields["text"] == _e164(address.phone):
        fields["text"] = phone
    sender = Sender(name=name, phone=phone, clinic_number=clinic_number)
    return [Event(id=event_id, thread_id=threads[0], at=at, sender=sender, **fields)]


def _e164(number: str) -> str:
    digits = "".join(filter(str.isdecimal, number))
    return f"+{digits}" if digits else ""
