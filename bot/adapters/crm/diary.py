"""The diary as the rest of the bot sees it: any CRM, with our holds, blocks and rooms in front.

A time is claimed in Redis before the last look at the CRM and stays claimed until the write is
answered. So two daemons never book one doctor or one room twice, even if the CRM would let them.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import aclosing
from datetime import UTC, datetime, timedelta
from itertools import chain
from typing import Final, TypedDict, Unpack

from bot.adapters.crm.absences import day_away
from bot.adapters.crm.adapters import open_remote
from bot.adapters.crm.built_in import BuiltInDiary
from bot.adapters.crm.holds import Block, Blocks, Holds
from bot.adapters.crm.ledger import Ledger
from bot.adapters.crm.protocol import (
    Change,
    Crm,
    CrmDownError,
    OutcomeUnknownError,
    Records,
    is_of_patient,
)
from bot.adapters.crm.timetable import EVERYONE, LONGEST_VISIT, Busy, Grid, seconds, stretch
from bot.core.clinic.config import Clinic
from bot.core.clock import Clock
from bot.core.domain import Attendance, Booking, Draft, Opening
from bot.storage.db import Batch, Db

__all__ = ["Block", "Change", "Diary"]

_WHILE_ASKING = timedelta(minutes=5)
_WHILE_UNKNOWN = timedelta(hours=1)


class Annotations(TypedDict, total=False):
    attendance: Attendance | None
    note: str
    thread_id: str
    patient_name: str
    phone: str
    moved_to: str


class Diary:
    def __init__(self, db: Db, crm: Crm, clinic: Callable[[], Clinic], clock: Clock) -> None:
        self.crm: Final = crm
        self._clinic = clinic
        # The built-in diary shares our Redis, so its visits are read together with the holds.
        self._mock = crm if type(crm) is BuiltInDiary else None
        self._records: Records = self._mock or Ledger(db, crm, clinic, clock)
        self._holds = Holds(db, clock, mock_visits=self._mock is not None)
        self._blocks = Blocks(db, clinic)

    async def openings(
        self,
        service: str,
        doctors: Sequence[str],
        start: datetime,
        end: datetime,
        *,
        holder: str = "",
        moving: Booking | None = None,
    ) -> list[Opening]:
        """The CRM's free times, less others' holds, absences, and times when the room is in use.

        The visit that is `moving` keeps its length, and its own time counts as free.
        """
        if not (known := self._clinic().services.get(service)):
            return []
        teams: dict[int, list[str]] = {}
        for doctor in doctors:
            keeps = moving and moving.service_code == service and moving.minutes
            teams.setdefault(keeps or known.minutes_with(doctor), []).append(doctor)
        replaces = moving.booking_id if moving and self.moves_over_itself else ""
        found = [
            await self._openings(service, team, start, end, minutes, holder, replaces)
            for minutes, team in teams.items()
        ]
        return found[0] if len(found) == 1 else Grid.of(chain(*found)).openings

    @property
    def moves_over_itself(self) -> bool:
        """Whether the CRM is known to book a time that overlaps the visit that is being moved."""
        crm = self._clinic().crm
        return crm.kind != "http" or crm.replaces

    async def hold(
        self, draft: Draft, holder: str, lasts: timedelta, moving: Booking | None = None
    ) -> bool:
        """Replaces the holder's hold if this time is free, and otherwise leaves it as it was."""
        draft = _replacing(draft, moving)
        room = self._room(draft.service_code)
        if self._mock and not room:
            return await self._is_offered(draft) and await self._holds.take(
                f"h{holder}", draft, holder, room, lasts, force=False
            )
        if not await self._claim(f"l{holder}", draft, holder, force=False):
            return False
        await self._holds.move(f"l{holder}", f"h{holder}", lasts)
        return True

    async def release(self, holder: str) -> None:
        await self._holds.drop(f"h{holder}", f"l{holder}")

    async def release_write(self, key: str) -> None:
        """Frees the time of a write that was cut short and has been given up."""
        await self._holds.drop(f"w{key}", f"h{key}")

    def release_in(self, batch: Batch, holder: str) -> None:
        self._holds.drop_in(batch, f"h{holder}", f"l{holder}")

    async def book(
        self, draft: Draft, holder: str, *, force: bool = False, moving: Booking | None = None
    ) -> Booking | None:
        """None if the time is taken. Safe to repeat with the same draft, whatever happened.

        `force` passes the hours, the grid and blocks, but not a booking or another's hold.
        """
        write, draft = f"w{draft.key}", _replacing(draft, moving)
        booking = await self.own_booking(draft)
        if booking is None and await self._claim(write, draft, holder, force):
            try:
                booking = await self._records.book(draft)
            except CrmDownError:
                await self._holds.drop(write)
                raise
            except OutcomeUnknownError:
                await self._holds.move(write, f"h{holder}", _WHILE_UNKNOWN)
                raise
        await self._holds.drop(write, f"h{holder}")
        # What took the time may be an earlier try at this very draft, landing late.
        return booking or await self.own_booking(draft)

    async def own_booking(self, draft: Draft) -> Booking | None:
        """What an earlier try at this draft wrote. Another patient's record is never believed."""
        booking = await self.by_key(draft.key)
        if booking and not is_of_patient(booking, draft):
            raise OutcomeUnknownError("The CRM has another patient under our key. Tell its vendor.")
        return booking

    async def inherit(self, new: Booking, old: Booking) -> Booking:
        """Gives the new half of a move the old one's note, and its place in calendars."""
        changes = {
            "note": old.note,
            "first_key": old.first_key or old.key or old.booking_id,
            "revision": old.revision + 1,
        }
        await self._records.annotate(new.booking_id, changes)
        return new.model_copy(update=changes)

    async def cancel(self, booking_id: str) -> Booking | None:
        return await self._records.cancel(booking_id)

    async def get(self, booking_id: str) -> Booking | None:
        return await self._records.get(booking_id)

    async def by_key(self, key: str) -> Booking | None:
        return await self._records.by_key(key)

    async def find(self, *, thread_id: str = "", phone: str = "") -> list[Booking]:
        return await self._records.find(thread_id=thread_id, phone=phone)

    async def between(self, start: datetime, end: datetime) -> list[Booking]:
        return await self._records.between(start, end)

    async def of_former_doctors(
        self, ids: Mapping[str, str], start: datetime, end: datetime
    ) -> list[Booking]:
        """The visits that `between` omits, of those among `ids` whom the config has lost."""
        clinic = self._clinic()
        gone = {ours: theirs for ours, theirs in ids.items() if ours not in clinic.doctors}
        if clinic.crm.kind == "mock" or not gone:
            return []
        doctors = dict.fromkeys(gone, next(iter(clinic.doctors.values())))
        mapped = clinic.crm.model_copy(update={"doctors": gone})
        former = clinic.model_copy(update={"doctors": doctors, "crm": mapped})
        async with aclosing(open_remote(lambda: former)) as crm:
            return await crm.between(start, end)

    async def page(self, cursor: str | None, limit: int) -> tuple[list[Booking], str | None]:
        return await self._records.page(cursor, limit)

    async def annotate(self, booking_id: str, **changes: Unpack[Annotations]) -> Booking | None:
        return await self._records.annotate(booking_id, dict(changes))

    async def forget(self, thread_id: str) -> None:
        """Erases what we store of a thread. Its visits keep their times."""
        await self._records.forget(thread_id)
        await self.release(thread_id)

    async def block(
        self, doctor: str, start: datetime, end: datetime, reason: str, series: str = ""
    ) -> Block:
        return await self._blocks.add(doctor, start, end, reason, series)

    async def unblock(self, block_id: str) -> Block | None:
        return await self._blocks.remove(block_id)

    async def blocks(self, start: datetime, end: datetime) -> list[Block]:
        """The blocks that touch this span, earliest first."""
        return await self._blocks.touching(start, end)

    async def spoken_for(self, start: datetime, end: datetime) -> list[Busy]:
        """Blocks, each with its id, and the times that patients hold, with none."""
        return await self._holds.busy((), round(start.timestamp()), round(end.timestamp()), "", "")

    async def changes(self) -> list[Change]:
        """Threads' upcoming visits that were changed in the CRM, each until `watch_in`."""
        return await self._records.changes()

    async def change_of(self, visit: Booking) -> Change | None:
        return await self._records.change_of(visit.booking_id)

    def watch_in(self, batch: Batch, visit: Booking | None, booking_id: str) -> None:
        """Notes what the visit's thread has last heard of it. None is that it is gone."""
        self._records.watch_in(batch, visit, booking_id)

    async def _openings(
        self,
        service: str,
        doctors: Sequence[str],
        start: datetime,
        end: datetime,
        minutes: int,
        holder: str,
        replaces: str,
    ) -> list[Opening]:
        grid = await self._grid(service, doctors, start, end, minutes, replaces)
        if not grid.starts:
            return []
        first, last, room = grid.starts[0], grid.starts[-1] + minutes * 60, self._room(service)
        busy = await self._holds.busy(doctors, first, last, holder, room)
        if room:
            busy += await self._visits(first, last, room)
        return grid.without([b for b in busy if b[3] != replaces] if replaces else busy, minutes)

    async def _claim(self, field: str, draft: Draft, holder: str, force: bool) -> bool:
        """Claims the time in Redis and then has a last look at the CRM."""
        room = self._room(draft.service_code)
        if not await self._holds.take(field, draft, holder, room, _WHILE_ASKING, force):
            return False
        try:
            free = (force or await self._is_offered(draft)) and not await self._clashes(draft, room)
        except CrmDownError:
            await self._holds.drop(field)
            raise
        if not free:
            await self._holds.drop(field)
        return free

    async def _is_offered(self, draft: Draft) -> bool:
        start = draft.datetime.astimezone(UTC)
        grid = await self._grid(
            draft.service_code, [draft.doctor], start, draft.end, draft.minutes, draft.replaces
        )
        wanted = seconds(start), draft.branch
        return any((at, opening.branch) == wanted for at, opening in zip(*grid, strict=True))

    async def _clashes(self, draft: Draft, room: str) -> bool:
        if self._mock and not room:
            return False  # Taking the claim has just checked the doctor's visits.
        start, end = stretch(draft)
        visits = await self._visits(start, end, room)
        return any(
            who in (draft.doctor, EVERYONE) and ends > start and code != draft.replaces
            for _, ends, who, code in visits
        )

    async def _grid(
        self,
        service: str,
        doctors: Sequence[str],
        start: datetime,
        end: datetime,
        minutes: int,
        replaces: str,
    ) -> Grid:
        if service not in (clinic := self._clinic()).services:
            return Grid([], [])
        if self._mock:
            return self._mock.grid(minutes, doctors, start, end)
        found = await self.crm.openings(service, doctors, start, end, minutes, replaces)
        return Grid.of(o for o in found if not day_away(clinic, o.doctor, o.datetime.date()))

    async def _visits(self, start: int, end: int, room: str) -> list[Busy]:
        """Read from the CRM, so that visits which staff made there take the room too."""
        span = datetime.fromtimestamp(start, UTC) - LONGEST_VISIT, datetime.fromtimestamp(end, UTC)
        return [
            (
                *stretch(visit),
                EVERYONE if room and self._room(visit.service_code) == room else visit.doctor,
                visit.booking_id,
            )
            for visit in await self.crm.between(*span)
        ]

    def _room(self, service: str) -> str:
        known = self._clinic().services.get(service)
        if known is None:
            return ""
        return known.uses or ""


def _replacing(draft: Draft, moving: Booking | None) -> Draft:
    return draft.model_copy(update={"replaces": moving.booking_id}) if moving else draft
