"""What we keep in Redis about the visits in a clinic's own CRM.

Attendance, notes and a visit's thread are laid over whatever the CRM returns. A thread's upcoming
visits are also kept as we last saw them, which is how a change made in the CRM is noticed.
"""

from collections.abc import Callable, Sequence
from datetime import datetime

import orjson

from bot.adapters.crm.protocol import Change, Crm, CrmDownError
from bot.adapters.crm.stored import PATCH, decode, earliest_first, encode
from bot.adapters.crm.timetable import seconds
from bot.core.clinic.config import Clinic
from bot.core.clock import Clock
from bot.core.domain import Booking, Draft, Json, Opening
from bot.storage.db import Batch, Db

_OURS = ("thread_id", "attendance", "note", "source", "guardian_name")


class Ledger:
    def __init__(self, db: Db, crm: Crm, clinic: Callable[[], Clinic], clock: Clock) -> None:
        self._db, self._crm, self._clinic, self._clock = db, crm, clinic, clock
        self._records, self._watched = db.key("ledger:bookings"), db.key("ledger:watched")

    async def openings(
        self, service: str, doctors: Sequence[str], start: datetime, end: datetime
    ) -> list[Opening]:
        return await self._crm.openings(service, doctors, start, end)

    async def book(self, draft: Draft) -> Booking | None:
        booking = await self._crm.book(draft)
        return await self._adopt(booking, draft) if booking else None

    async def by_key(self, key: str) -> Booking | None:
        """A write whose answer was lost is first heard of here, so this records it too."""
        booking = await self._crm.by_key(key)
        return await self._adopt(booking, booking) if booking else None

    async def cancel(self, booking_id: str) -> Booking | None:
        # Marked first, so that a sweep never takes our own cancellation for the CRM's.
        watched = await self._db.redis.hexists(self._watched, booking_id)
        if watched:
            await self._patch(booking_id, {"cancelling": True})
        try:
            booking = await self._crm.cancel(booking_id)
        except CrmDownError:
            if watched:
                await self._patch(booking_id, {"cancelling": False})
            raise
        await self._db.redis.hdel(self._watched, booking_id)
        return await self._overlay_one(booking)

    async def get(self, booking_id: str) -> Booking | None:
        return await self._overlay_one(await self._crm.get(booking_id))

    async def find(self, *, thread_id: str = "", phone: str = "") -> list[Booking]:
        found = {b.booking_id: b for b in await self._crm.find(thread_id=thread_id, phone=phone)}
        for booking_id in await self._ids_of(thread_id) - found.keys():
            if booking := await self._crm.get(booking_id):
                found[booking_id] = booking
        return earliest_first(
            booking
            for booking in await self._overlay(list(found.values()))
            if (thread_id and booking.thread_id == thread_id) or (phone and booking.phone == phone)
        )

    async def between(self, start: datetime, end: datetime) -> list[Booking]:
        return await self._overlay(await self._crm.between(start, end))

    async def page(self, cursor: str | None, limit: int) -> tuple[list[Booking], str | None]:
        bookings, following = await self._crm.page(cursor, limit)
        return await self._overlay(bookings), following

    async def annotate(self, booking_id: str, changes: Json) -> Booking | None:
        if not (booking := await self.get(booking_id)):
            return None
        await self._patch(booking_id, {"thread_id": booking.thread_id} | changes)
        annotated = booking.model_copy(update=changes)
        if annotated.thread_id != booking.thread_id:
            await self._watch(annotated)
        return annotated

    async def forget(self, thread_id: str) -> None:
        """The empty thread that is left also hides the one that the CRM still has."""
        for booking_id in await self._ids_of(thread_id):
            await self._db.redis.hdel(self._watched, booking_id)
            await self._patch(booking_id, {"thread_id": "", "note": "", "guardian_name": ""})

    async def changes(self) -> list[Change]:
        """Lists the upcoming visits once, and asks singly only for those that seem changed."""
        clinic, now = self._clinic(), self._clock()
        watched = [decode(stored, clinic) for stored in await self._db.redis.hvals(self._watched)]
        end = max((booking.end for booking in watched), default=now)
        upcoming = await self._crm.between(now, end) if end > now else []
        listed = {booking.booking_id: booking for booking in upcoming}
        suspects = earliest_first(b for b in watched if _differs(b, listed.get(b.booking_id)))
        return [change for before in suspects if (change := await self._change(before, now))]

    async def seen(self, change: Change) -> None:
        if after := await self._overlay_one(change.after):
            await self._watch(after)
        else:
            await self._db.redis.hdel(self._watched, change.before.booking_id)

    async def aclose(self) -> None:
        await self._crm.aclose()

    async def _change(self, before: Booking, now: datetime) -> Change | None:
        """A visit that has begun gets this one last look: it may have been put off."""
        after = await self.get(before.booking_id)
        stored = await self._db.redis.hget(self._records, before.booking_id)
        standing = [after] if after and after.status == "confirmed" else []
        by_us = not standing and stored and orjson.loads(stored).get("cancelling")
        if by_us or all(visit.datetime < now for visit in (before, *standing)):
            await self._db.redis.hdel(self._watched, before.booking_id)
            return None
        return Change(_merge(before, stored), after) if _differs(before, after) else None

    async def _adopt(self, booking: Booking, draft: Draft) -> Booking:
        if stored := await self._db.redis.hget(self._records, booking.booking_id):
            return _merge(booking, stored)
        ours = draft.model_dump(include={"thread_id", "source", "guardian_name"})
        booking = booking.model_copy(update=ours)
        batch = Batch()
        batch.add("HSETNX", self._records, booking.booking_id, _text({"v": 1, **ours}))
        if booking.thread_id:
            batch.add("SADD", self._db.key("ledger:thread", booking.thread_id), booking.booking_id)
        self._watch_in(batch, booking)
        await self._db.apply(batch)
        return booking

    async def _watch(self, booking: Booking) -> None:
        self._watch_in(batch := Batch(), booking)
        await self._db.apply(batch)

    def _watch_in(self, batch: Batch, booking: Booking) -> None:
        if booking.thread_id and booking.status == "confirmed":
            batch.add("HSET", self._watched, booking.booking_id, encode(booking).decode())
        else:
            batch.add("HDEL", self._watched, booking.booking_id)

    async def _patch(self, booking_id: str, changes: Json) -> None:
        await self._db.run(PATCH, "ledger", booking_id, _text(changes), '{"v":1}')

    async def _ids_of(self, thread_id: str) -> set[str]:
        return set(await self._db.redis.smembers(self._db.key("ledger:thread", thread_id)))

    async def _overlay(self, bookings: list[Booking]) -> list[Booking]:
        ids = [booking.booking_id for booking in bookings]
        stored = await self._db.redis.hmget(self._records, ids) if ids else []
        return list(map(_merge, bookings, stored))

    async def _overlay_one(self, booking: Booking | None) -> Booking | None:
        return (await self._overlay([booking]))[0] if booking else None


def _text(fields: Json) -> str:
    return orjson.dumps(fields).decode()


def _merge(booking: Booking, stored: str | None) -> Booking:
    if not stored:
        return booking
    record = orjson.loads(stored)
    return booking.model_copy(update={name: record[name] for name in _OURS if name in record})


def _differs(before: Booking, after: Booking | None) -> bool:
    def told(booking: Booking) -> tuple[int, str, str, str]:
        return seconds(booking.datetime), booking.doctor, booking.branch, booking.status

    return after is None or told(before) != told(after)
