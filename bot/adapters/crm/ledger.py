"""What we keep in Redis about the visits in a clinic's own CRM.

Attendance, notes, staff's corrections and a visit's thread are laid over whatever the CRM returns.
A thread's upcoming visits are also kept as the thread last heard of them, which is how a change
made in the CRM is noticed.
"""

from collections.abc import Callable, Sequence
from datetime import datetime

import orjson

from bot.adapters.crm.protocol import Change, Crm, OutcomeUnknownError, is_of_patient
from bot.adapters.crm.stored import PATCH, decode, earliest_first, encode
from bot.adapters.crm.timetable import seconds
from bot.core.clinic.config import Clinic
from bot.core.clock import Clock
from bot.core.domain import Booking, Draft, Json, Opening
from bot.storage.db import Batch, Db

_OURS = (
    "thread_id", "attendance", "note", "source", "guardian_name", "first_key", "revision",
    "moved_to", "patient_name", "phone",
)  # fmt: skip


class Ledger:
    def __init__(self, db: Db, crm: Crm, clinic: Callable[[], Clinic], clock: Clock) -> None:
        self._db, self._crm, self._clinic, self._clock = db, crm, clinic, clock
        self._records, self._watched = db.key("ledger:bookings"), db.key("ledger:watched")

    async def openings(
        self,
        service: str,
        doctors: Sequence[str],
        start: datetime,
        end: datetime,
        minutes: int | None = None,
        replaces: str = "",
    ) -> list[Opening]:
        return await self._crm.openings(service, doctors, start, end, minutes, replaces)

    async def book(self, draft: Draft) -> Booking | None:
        booking = await self._crm.book(draft)
        if booking and not (is_of_patient(booking, draft) and _place(booking) == _place(draft)):
            raise OutcomeUnknownError("The CRM answered with another booking. Tell its vendor.")
        return await self._adopt(booking, draft) if booking else None

    async def by_key(self, key: str) -> Booking | None:
        """A write whose answer was lost is first heard of here, so this records it too."""
        booking = await self._crm.by_key(key)
        return await self._adopt(booking, booking) if booking else None

    async def cancel(self, booking_id: str) -> Booking | None:
        booking = await self._crm.cancel(booking_id)
        await self._db.redis.hdel(self._watched, booking_id)
        return await self._overlay_one(booking)

    async def get(self, booking_id: str) -> Booking | None:
        return await self._overlay_one(await self._crm.get(booking_id))

    async def find(self, *, thread_id: str = "", phone: str = "") -> list[Booking]:
        found = {b.booking_id: b for b in await self._crm.find(thread_id=thread_id, phone=phone)}
        corrected = await self._db.redis.smembers(self._db.key("ledger:phone", phone))
        for booking_id in {*await self._ids_of(thread_id), *corrected} - found.keys():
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
            record = orjson.loads(await self._db.redis.hget(self._records, booking_id) or "{}")
            corrected = record.keys() & {"patient_name", "phone"}
            blank = dict.fromkeys(("thread_id", "note", "guardian_name", *corrected), "")
            await self._patch(booking_id, blank)

    async def changes(self) -> list[Change]:
        """Lists the upcoming visits once, and asks singly only for those that seem changed."""
        clinic, now = self._clinic(), self._clock()
        watched = [decode(stored, clinic) for stored in await self._db.redis.hvals(self._watched)]
        end = max((booking.end for booking in watched), default=now)
        upcoming = await self._crm.between(now, end) if end > now else []
        listed = {booking.booking_id: booking for booking in upcoming}
        suspects = earliest_first(b for b in watched if _differs(b, listed.get(b.booking_id)))
        return [change for before in suspects if (change := await self._change(before, now))]

    async def change_of(self, booking_id: str) -> Change | None:
        """A visit that has moved gets its next revision, so that calendars take the new time."""
        stored = await self._db.redis.hget(self._watched, booking_id)
        change = stored and await self._change(decode(stored, self._clinic()), self._clock())
        if change and change.after:
            await self._patch(booking_id, {"revision": change.after.revision + 1})
        return change or None

    def watch_in(self, batch: Batch, visit: Booking | None, booking_id: str) -> None:
        if visit and visit.thread_id and visit.status == "confirmed":
            batch.add("HSET", self._watched, booking_id, encode(visit).decode())
        else:
            batch.add("HDEL", self._watched, booking_id)

    async def aclose(self) -> None:
        await self._crm.aclose()

    async def _change(self, before: Booking, now: datetime) -> Change | None:
        """A visit that has begun gets this one last look: it may have been put off."""
        after = await self.get(before.booking_id)
        if after and not {before.doctor, after.doctor} & self._clinic().doctors.keys():
            before = before.model_copy(update={"doctor": after.doctor})  # They have only left.
        stored = await self._db.redis.hget(self._records, before.booking_id)
        standing = [after] if after and after.status == "confirmed" else []
        if all(visit.datetime < now for visit in (before, *standing)):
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
        batch.add(
            "ZADD", self._db.key("ledger:since"), self._clock().timestamp(), booking.booking_id
        )
        if booking.thread_id:
            batch.add("SADD", self._db.key("ledger:thread", booking.thread_id), booking.booking_id)
        self.watch_in(batch, booking, booking.booking_id)
        await self._db.apply(batch)
        return booking

    async def _watch(self, booking: Booking) -> None:
        self.watch_in(batch := Batch(), booking, booking.booking_id)
        await self._db.apply(batch)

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


def _place(visit: Draft) -> tuple[int, str]:
    return seconds(visit.datetime), visit.doctor


def _differs(before: Booking, after: Booking | None) -> bool:
    def told(booking: Booking) -> tuple[int, str, str, str]:
        return seconds(booking.datetime), booking.doctor, booking.branch, booking.status

    return after is None or told(before) != told(after)
