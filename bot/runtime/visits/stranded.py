"""Visits that cannot take place as booked: the doctor is away, or the config has changed.

A block, a holiday and a day off are alike here. A stranded visit stays in the diary, with a mark,
until it is moved or cancelled, staff say that it goes ahead, or its cause is taken back.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from datetime import date, datetime, timedelta
from typing import Literal, NamedTuple

from pydantic import Field

from bot.adapters.channels.kinds import abilities_of
from bot.adapters.crm.absences import day_away
from bot.adapters.crm.diary import Block, Diary
from bot.adapters.crm.timetable import LONGEST_VISIT, stretch
from bot.core.clinic.config import Clinic
from bot.core.clock import Clock
from bot.core.domain import Booking, Draft, Value
from bot.core.messages import new_id, signal
from bot.runtime.visits import overrides
from bot.runtime.visits.arrangements import AHEAD, Arrangements, has_fault
from bot.storage.changes import notify_in
from bot.storage.db import Batch, Db
from bot.storage.inbox import Inbox
from bot.storage.stores import Erased

_AT_A_TIME = timedelta(days=31)
_BACK = "back"
_UNTOLD = {"told": False, "offered": False, "phoned": False}


class Mark(Value):
    v: Literal[1] = 1
    id: str = Field(default_factory=new_id)
    why: str  # An absence, a fault of the config, or `back` for one who must hear that it stands.
    cause: str  # The block's id, or else the same as `why`.
    span: tuple[int, int]
    timezone: str
    told: bool = False  # Its patient has been told in passing, as when they asked about it.
    offered: bool = False  # Its chat has been told, and offered new times.
    phoned: bool = False
    kept: bool = False  # Staff say that it goes ahead.

    @property
    def written_to(self) -> bool:
        return self.told or self.offered


class Case(NamedTuple):
    visit: Booking
    mark: Mark


class Stranded:
    def __init__(
        self, db: Db, diary: Diary, inbox: Inbox, clinic: Callable[[], Clinic], clock: Clock
    ) -> None:
        self._db, self._diary, self._inbox = db, diary, inbox
        self._clinic, self._clock = clinic, clock
        self._marks, self._config = db.key("visits:stranded"), db.key("visits:config")
        self._compared: tuple[Clinic, date] | None = None

    async def absence_of(self, visit: Draft, blocks: Sequence[Block] | None = None) -> Mark | None:
        """Why the doctor is away then, if they are. `blocks` spares a read for many visits."""
        clinic = self._clinic()
        if visit.doctor.startswith("crm:"):  # The config says nothing of this doctor.
            return None
        if away := day_away(clinic, visit.doctor, clinic.local(visit.datetime).date()):
            return self._mark(visit, away, away)
        if blocks is None:
            blocks = await self._diary.blocks(visit.datetime, visit.end)
        block = next((block for block in blocks if block.hits(visit)), None)
        return self._mark(visit, "blocked", block.block_id) if block else None

    async def is_off(
        self, visit: Booking, *, telling: bool = False, offering: bool = False
    ) -> bool:
        """Whether its patient should not come.

        With `telling`, they are about to hear so, and with `offering` to get new times as well.
        """
        stored = await self._db.redis.hget(self._marks, visit.booking_id)
        mark = await self._current(visit, Mark.model_validate_json(stored) if stored else None)
        if not mark or mark.kept:
            return False
        # What else a change of files means for the patient is for staff to say.
        off = mark.written_to or mark.why in ("blocked", "holiday", "day_off", "doctor_gone")
        if off and telling and not mark.offered:
            told = mark.model_copy(update={"told": True, "offered": offering})
            await self._save({visit.booking_id: told})
        return off

    async def booked_despite(self, visit: Booking, *, knowingly: bool) -> None:
        """For a visit that was written whatever the doctor's absences."""
        if visit.end > self._clock() and (mark := await self.absence_of(visit)):
            await self._save({visit.booking_id: mark.model_copy(update={"kept": knowingly})})

    def unmark_in(self, batch: Batch, booking_id: str) -> None:
        batch.add("HDEL", self._marks, booking_id)

    async def marked(self) -> set[str]:
        """The ids of the visits that cannot go ahead as booked."""
        marks = await self._stored()
        return {code for code, mark in marks.items() if not mark.kept and mark.why != _BACK}

    async def counts(self) -> tuple[int, int]:
        """How many visits cannot go ahead, and how many patients must hear that theirs can."""
        now = self._clock().timestamp()
        waiting = [m.why for m in (await self._stored()).values() if not m.kept and m.span[1] > now]
        return len(waiting) - waiting.count(_BACK), waiting.count(_BACK)

    async def scan(self, start: datetime, end: datetime, before: Arrangements | None = None) -> int:
        """Marks the stranded visits of this span. Gives how many had no mark."""
        stored, found = await self._stored(), dict[str, Mark | None]()
        blocks, clinic = await self._diary.blocks(start, end), self._clinic()
        async for visit in self._visits(start, end, before):
            known = stored.get(visit.booking_id)
            mark = await self._current(visit, known, blocks)
            put_back = known and known.why == "time_zone" and known.timezone == clinic.timezone.key
            if not (mark or put_back) and before and (fault := before.strands(visit, clinic)):
                mark = self._mark(visit, fault, fault, before.timezone)
            if mark and mark != known:
                found[visit.booking_id] = mark
        await self._save(found)
        return sum(code not in stored or stored[code].kept for code in found)

    async def review(self) -> list[Case]:
        """Drops the marks that no longer hold, and gives those that await staff, earliest first."""
        stored, now = await self._stored(), self._clock()
        ahead = {code: mark for code, mark in stored.items() if mark.span[1] > now.timestamp()}
        await self._save(dict.fromkeys(stored.keys() - ahead.keys()))
        waiting = {code: mark for code, mark in ahead.items() if not mark.kept}
        cases = [case async for case in self._with_visits(waiting)]
        await self._save(dict.fromkeys(waiting.keys() - {case.visit.booking_id for case in cases}))
        current = []
        for visit, known in cases:
            mark = await self._current(visit, known)
            if mark and mark.why == _BACK and visit.attendance == "coming":
                mark = None  # They have confirmed it, so they know.
                await self._save({visit.booking_id: None})
            elif mark:
                await self._save({visit.booking_id: mark} if mark != known else {})
            else:
                unseen = known.written_to and sees_only_when_open(visit.thread_id)
                again = (known.phoned or unseen) and known.span == stretch(visit)
                mark = self._mark(visit, _BACK, _BACK) if again else None
                if mark and visit.attendance == "coming":  # They have been put off since.
                    await self._diary.annotate(visit.booking_id, attendance=None)
                await self._stands(visit, known, mark)
            current += [Case(visit, mark)] if mark else []
        return sorted(current, key=lambda case: case.mark.span)

    async def follow_config(self) -> int:
        """Marks what a change of files has stranded, also while no daemon ran. Gives how many."""
        clinic, now = self._clinic(), self._clock()
        today = clinic.local(now).date()
        if self._compared and self._compared[0] is clinic and self._compared[1] == today:
            return 0
        current = await asyncio.to_thread(Arrangements.of, clinic, today)
        stored, count = await self._db.redis.get(self._config), 0
        if stored != (text := current.model_dump_json()):
            before = Arrangements.model_validate_json(stored) if stored else None
            count = await self.scan(now, now + AHEAD, before)
            count -= 0 if stored else await self._take_over()
            await self._db.redis.set(self._config, text)
        self._compared = clinic, today
        return count

    async def offer(self, cases: Sequence[Case]) -> int:
        """Has each chat offered new times, once. The old visit stands until it is changed."""
        asked = [case for case in cases if case.visit.thread_id and not case.mark.offered]
        asked = [case for case in asked if case.mark.why != _BACK]
        events, marks = [], dict[str, Mark | None]()
        for visit, mark in asked:
            code = visit.booking_id
            event = signal(visit.thread_id, "offer_new_times", self._clock(), booking_id=code)
            events.append(event.model_copy(update={"id": f"absent:{mark.id}"}))
            marks[code] = mark.model_copy(update={"offered": True})
        return await self._inbox.put(events, self._batch(marks))

    async def note_phoned(self, case: Case) -> None:
        mark = None if case.mark.why == _BACK else case.mark.model_copy(update={"phoned": True})
        await self._save({case.visit.booking_id: mark})

    async def keep(self, case: Case) -> None:
        kept = case.mark.model_copy(update=_UNTOLD | {"kept": True})
        await self._stands(case.visit, case.mark, kept)

    async def forget(self, erased: Erased) -> None:
        """An erased patient's visit may still be stranded, but nobody is left to ring again."""
        marks = {
            code: None if mark.why == _BACK else mark.model_copy(update=_UNTOLD)
            for code, mark in (await self._stored()).items()
            if code in erased.booking_ids
        }
        await self._save(marks)

    async def _stands(self, visit: Booking, known: Mark, following: Mark | None) -> None:
        """Tells a patient who was put off that they can come after all."""
        event = signal(visit.thread_id, "visit_stands", self._clock(), booking_id=visit.booking_id)
        put_off = known.written_to or known.phoned
        told = put_off and visit.thread_id and known.span == stretch(visit)
        events = [event.model_copy(update={"id": f"stands:{known.id}"})] if told else []
        await self._inbox.put(events, self._batch({visit.booking_id: following}))

    async def _current(
        self, visit: Booking, known: Mark | None, blocks: Sequence[Block] | None = None
    ) -> Mark | None:
        """The visit's mark as things stand. What was done about it outlasts a change of cause."""
        known = known if known and known.span == stretch(visit) else None
        if absence := await self.absence_of(visit, blocks):
            if not known or (known.kept and known.cause != absence.cause) or known.why == _BACK:
                return absence
            return known.model_copy(update={"why": absence.why, "cause": absence.cause})
        if known and known.why != _BACK:
            return known if has_fault(known.why, visit, self._clinic(), known.timezone) else None
        return known

    async def _take_over(self) -> int:
        """Reads what version 1 noted of offers and overrides. Gives how many visits go ahead."""
        marks: dict[str, Mark | None] = {}
        for code, mark in (await self._stored()).items():
            override = await overrides.of(self._db, code)
            rule = "blocked" if mark.why == "blocked" else "not_offered"
            if override and rule in override.rules and not mark.kept:
                marks[code] = mark.model_copy(update={"kept": True})
            elif await self._db.redis.sismember(self._db.key("diary:offered", mark.cause), code):
                marks[code] = mark.model_copy(update={"offered": True})
        await self._save(marks)
        return sum(bool(mark and mark.kept) for mark in marks.values())

    async def _visits(
        self, start: datetime, end: datetime, before: Arrangements | None = None
    ) -> AsyncIterator[Booking]:
        """Those that touch the span and have yet to end, so one that has just begun too."""
        first = max(start, self._clock())
        former = before.doctors if before else {}
        since = first - LONGEST_VISIT
        found = await self._diary.of_former_doctors(former, since, end)
        while since < end:
            found += await self._diary.between(since, min(since + _AT_A_TIME, end))
            for visit in found:
                if visit.end > first and _is_awaited(visit):
                    yield visit
            since, found = since + _AT_A_TIME, []

    async def _with_visits(self, marks: dict[str, Mark]) -> AsyncIterator[Case]:
        """Reads a day at a time, and singly only the visits that are not where they were."""
        clinic, listed = self._clinic(), dict[str, Booking]()
        starts = (datetime.fromtimestamp(mark.span[0], clinic.timezone) for mark in marks.values())
        for day in {start.replace(hour=0, minute=0, second=0) for start in starts}:
            visits = await self._diary.between(day, day + timedelta(days=1))
            listed |= {visit.booking_id: visit for visit in visits}
        for code, mark in marks.items():
            visit = listed.get(code) or await self._diary.get(code)
            if visit and _is_awaited(visit):
                yield Case(visit, mark)

    def _mark(self, visit: Draft, why: str, cause: str, timezone: str = "") -> Mark:
        timezone = timezone or self._clinic().timezone.key
        return Mark(why=why, cause=cause, span=stretch(visit), timezone=timezone)

    async def _stored(self) -> dict[str, Mark]:
        stored = await self._db.redis.hgetall(self._marks)
        return {code: Mark.model_validate_json(mark) for code, mark in stored.items()}

    async def _save(self, marks: dict[str, Mark | None]) -> None:
        await self._db.apply(self._batch(marks))

    def _batch(self, marks: dict[str, Mark | None]) -> Batch:
        batch = Batch()
        for code, mark in marks.items():
            if mark:
                batch.add("HSET", self._marks, code, mark.model_dump_json())
            else:
                self.unmark_in(batch, code)
        if marks:
            notify_in(batch, self._db, "diary", "banners")
        return batch


def sees_only_when_open(thread_id: str) -> bool:
    """Whether a message to this chat alerts nobody, since no account is behind it."""
    return abilities_of(thread_id).anonymous


def _is_awaited(visit: Booking) -> bool:
    return visit.status == "confirmed" and visit.attendance not in ("arrived", "no_show")
