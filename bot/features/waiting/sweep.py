"""Offers times that have come free to those who wait.

It compares the diary with what each entry has seen, so it does not matter who freed a time: a
patient, staff, the clinic's own CRM or longer hours. Events have fixed ids, so two daemons that
sweep at once tell a patient once.
"""

import asyncio
from collections import Counter
from datetime import datetime, timedelta
from typing import Literal, Protocol

from pydantic import AwareDatetime, BaseModel, Field

from bot.adapters.crm.diary import Diary
from bot.adapters.crm.protocol import CrmDownError
from bot.core.domain import Opening
from bot.core.messages import Event, signal
from bot.dialogue.engine.state import Waiting
from bot.features.waiting.free_times import ByTime, FreeTimes
from bot.storage import switches
from bot.storage.db import Batch
from bot.storage.stores import Stores

TIME_TO_ANSWER = timedelta(minutes=30)  # After it, the next few in line are told.


class Needs(Stores, Protocol):
    diary: Diary


class Told(BaseModel):
    """What the sweep remembers of one entry."""

    v: Literal[1] = 1
    seen: set[AwareDatetime] = Field(default_factory=set)
    open: list[Opening] = Field(default_factory=list)  # Offered last, and not yet gone.
    at: AwareDatetime | None = None


async def sweep(app: Needs) -> None:
    db, now = app.db, app.clock()
    stored = await db.redis.hgetall(db.key("waiting"))
    if not stored or app.clinic.after_quiet_hours(now) > now:
        return
    notes = await db.redis.hgetall(db.key("waiting", "told"))
    live, told = list[Waiting](), dict[str, Told]()
    for text in stored.values():
        await asyncio.sleep(0)  # An entry for a long wish holds thousands of times.
        entry = Waiting.model_validate_json(text)
        if entry.until > now and entry.service in app.clinic.services:
            kept = notes.get(entry.thread_id)
            note = Told.model_validate_json(kept) if kept else Told(seen=set(entry.known))
            live.append(entry)
            told[entry.thread_id] = note
    live.sort(key=lambda entry: entry.since)
    batch, events = Batch(), list[Event]()
    for thread_id in (stored.keys() | notes.keys()) - told.keys():
        batch.add("HDEL", db.key("waiting"), thread_id)
        batch.add("HDEL", db.key("waiting", "told"), thread_id)
    try:
        for service in {entry.service for entry in live}:
            waiting = [entry for entry in live if entry.service == service]
            events += await _for_service(app, service, waiting, told)
    except CrmDownError:
        return
    for thread_id, note in told.items():
        await asyncio.sleep(0)
        if (text := note.model_dump_json()) != notes.get(thread_id):
            batch.add("HSET", db.key("waiting", "told"), thread_id, text)
    await app.inbox.put(events, batch)


async def _for_service(
    app: Needs, service: str, entries: list[Waiting], told: dict[str, Told]
) -> list[Event]:
    now, clinic, events = app.clock(), app.clinic, []
    free = await _free(app, service, max(entry.until for entry in entries))
    recent = (told[entry.thread_id] for entry in entries)
    asked = Counter(
        o.datetime
        for note in recent
        if note.at and now - note.at < TIME_TO_ANSWER
        for o in note.open
    )
    for entry in entries:
        note, mine = told[entry.thread_id], await free.fitting(entry)
        for opening in [o for o in note.open if not _is_among(o, mine)]:
            if opening.datetime < now or await _is_booked(app, opening):
                note.open.remove(opening)
                start = opening.datetime.isoformat()
                gone = _event(entry, "time_gone", now, opening, start=start)
                events += [gone] if opening.datetime > now else []
        # What is taken now may come free again. One that is only held is not told twice.
        note.seen &= {*mine, *(opening.datetime for opening in note.open)}
        await asyncio.sleep(0)
        most = clinic.waiting_list.offer_to
        fresh = [moment for moment in mine if moment not in note.seen and asked[moment] < most]
        deciding = note.open and note.at and now - note.at < TIME_TO_ANSWER
        if fresh and not deciding:
            note.seen.update(fresh)
            first = fresh[: clinic.booking.times_per_offer]
            note.open, note.at = [mine[at][0]._replace(datetime=at) for at in first], now
            asked.update(opening.datetime for opening in note.open)
            times = [opening.public() for opening in note.open]
            events.append(_event(entry, "time_freed", now, note.open[0], openings=times))
    return events


async def _free(app: Needs, service: str, until: datetime) -> FreeTimes:
    off = await switches.read(app.db)
    doctors = [d for d in app.clinic.services[service].doctors if d not in off.paused_doctors]
    if off.booking_paused or off.all_to_staff or service in off.paused_services:
        doctors = []
    first, last = app.clinic.bookable(service, app.clock())
    return FreeTimes(app.diary, service, doctors, first, min(last, until))


def _is_among(opening: Opening, free: ByTime) -> bool:
    return any(other[1:] == opening[1:] for other in free.get(opening.datetime, ()))


async def _is_booked(app: Needs, opening: Opening) -> bool:
    visits = await app.diary.between(opening.datetime, opening.datetime + timedelta(minutes=1))
    return any(v.status == "confirmed" and v.doctor == opening.doctor for v in visits)


def _event(entry: Waiting, name: str, now: datetime, opening: Opening, **data: object) -> Event:
    moments = (entry.since, opening.datetime, now.replace(minute=0, second=0, microsecond=0))
    code = ":".join([name, entry.thread_id, *(f"{moment.timestamp():.0f}" for moment in moments)])
    return signal(entry.thread_id, name, now, **data).model_copy(update={"id": code})
