"""Tries a clinic's own CRM the way the bot will use it, with one test booking at most."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime, timedelta
from secrets import token_hex
from typing import Literal

from bot.adapters.crm.protocol import Crm, CrmDownError, OutcomeUnknownError
from bot.adapters.crm.timetable import stretch
from bot.core.clinic.config import Clinic
from bot.core.domain import Booking, Draft, Opening

Report = Callable[[Literal["ok", "failed", "note"], str], None]
TEST_NAME = "Clinicbot Test"
_TEST_PHONE = "+442079460999"  # Reserved for fiction: a CRM's text message reaches nobody.
_DAYS = 14


class _FaultError(Exception):
    """What the CRM did wrong, and the remedy."""


def _expect(condition: object, fault: str) -> None:
    if not condition:
        raise _FaultError(fault)


class CrmCheck:
    def __init__(self, crm: Crm, clinic: Clinic, now: datetime, report: Report) -> None:
        self._crm, self._clinic, self._report = crm, clinic, report
        self._span = now, now + timedelta(days=_DAYS)
        self._latest: tuple[str, Opening] | None = None
        self._made: dict[str, Booking] = {}
        self._passed = True

    async def run(self, *, write: bool) -> bool:
        """True if every step passed."""
        if not await self._step("Connect, sign in and list bookings", self._lists()):
            return False
        await self._step("Look up a booking that does not exist", self._knows_nothing())
        for service in self._clinic.services:
            await self._step(f"Free times for {service}", self._has_openings(service))
        if write and self._latest:
            await self._try_booking(self._draft(*self._latest))
        return self._passed

    async def _step(self, title: str, work: Awaitable[None]) -> bool:
        try:
            await work
        except (_FaultError, CrmDownError, OutcomeUnknownError) as fault:
            self._report("failed", f"{title}: {fault}")
            self._passed = False
            return False
        self._report("ok", title)
        return True

    async def _lists(self) -> None:
        first, cursor = await self._crm.page(None, 2)
        second = (await self._crm.page(cursor, 2))[0] if cursor else []
        repeated = {b.booking_id for b in first} & {b.booking_id for b in second}
        _expect(not repeated, "the second page repeats the first. Honour the cursor.")
        await self._crm.between(*self._span)

    async def _knows_nothing(self) -> None:
        found = await self._crm.get(token_hex(8)) or await self._crm.by_key(token_hex(8))
        _expect(not found, "a booking came back. Answer an unknown id with 404 and a JSON body.")

    async def _has_openings(self, service: str) -> None:
        doctors = self._clinic.services[service].doctors
        openings = await self._crm.openings(service, doctors, *self._span)
        remedy = "Open a schedule, or map our ids in crm.doctors, crm.services and crm.branches."
        _expect(openings, f"none in the next {_DAYS} days. {remedy}")
        if idle := sorted(set(doctors) - {opening.doctor for opening in openings}):
            self._report("note", f"No free time for {service} with {', '.join(idle)}. {remedy}")
        self._latest = self._latest or (service, openings[-1])

    def _draft(self, service: str, opening: Opening) -> Draft:
        return Draft(
            key=token_hex(16),
            thread_id=f"check:{token_hex(4)}",
            patient_name=TEST_NAME,
            phone=_TEST_PHONE,
            service_code=service,
            minutes=self._clinic.services[service].minutes,
            **opening._asdict(),
        )

    async def _try_booking(self, draft: Draft) -> None:
        visit = f'"{TEST_NAME}" with {draft.doctor} on {draft.datetime:%Y-%m-%d at %H:%M}'
        self._report("note", f"Making one test booking, {visit}. It is cancelled afterwards.")
        try:
            if await self._step("Book", self._books(draft)):
                await self._step("Find it by id, key, chat, phone and time", self._finds(draft))
                await self._step("Its time is no longer offered", self._hides(draft))
                if self._clinic.crm.replaces:
                    await self._step("Its time is offered for moving it", self._replaces(draft))
                await self._step("The same request again books nothing new", self._repeats(draft))
        finally:
            if not await self._step("Cancel the test booking", self._cancels(draft)):
                self._report("note", f"Look in the CRM for {visit}, and cancel it by hand.")
            elif self._made:
                await self._step("Its time is offered again", self._frees(draft))

    async def _book(self, draft: Draft) -> Booking | None:
        if booking := await self._crm.book(draft):
            self._made[booking.booking_id] = booking
        return booking

    async def _books(self, draft: Draft) -> None:
        booking = await self._book(draft)
        _expect(booking, "a time that was offered is refused. Offer only what can be booked.")
        _agrees(booking, draft)

    async def _finds(self, draft: Draft) -> None:
        crm, [booking_id] = self._crm, self._made
        stored = await crm.get(booking_id)
        _expect(stored, "not found by its id. It must be readable as soon as it is written.")
        _agrees(stored, draft)
        searches: dict[str, Sequence[Booking | None]] = {
            "key": [await crm.by_key(draft.key)],
            "thread_id": await crm.find(thread_id=draft.thread_id),
            "phone": await crm.find(phone=draft.phone),
            "start": await crm.between(draft.datetime, draft.end),
        }
        missed = [
            name
            for name, found in searches.items()
            if not any(booking and booking.booking_id == booking_id for booking in found)
        ]
        _expect(not missed, f"not found by {', '.join(missed)}. Store it, and filter by it.")

    async def _hides(self, draft: Draft) -> None:
        _expect(not await self._offers(draft), "it still is. Leave booked times out of openings.")

    async def _replaces(self, draft: Draft) -> None:
        [booking_id], wanted = self._made, (draft.service_code, [draft.doctor])
        found = await self._crm.openings(*wanted, draft.datetime, draft.end, None, booking_id)
        _expect(draft.opening in found, "it is not. Honour `replaces`, or remove crm.replaces.")

    async def _repeats(self, draft: Draft) -> None:
        again = await self._book(draft)
        remedy = "Look the key up before anything else, and answer with the first booking."
        _expect(again, f"it was refused as taken. {remedy}")
        _expect(len(self._made) == 1, f"it made a second booking. {remedy}")

    async def _cancels(self, draft: Draft) -> None:
        if not self._made and (unanswered := await self._crm.by_key(draft.key)):
            self._made[unanswered.booking_id] = unanswered
        for booking_id in self._made:
            await self._crm.cancel(booking_id)
        for booking_id in self._made:
            for after in (await self._crm.get(booking_id), await self._crm.cancel(booking_id)):
                remedy = "Keep it with the status cancelled, and let it be cancelled twice."
                _expect(after and after.status == "cancelled", f"it is not shown so. {remedy}")

    async def _frees(self, draft: Draft) -> None:
        _expect(await self._offers(draft), "it is not. Free a cancelled visit's time.")

    async def _offers(self, draft: Draft) -> bool:
        found = await self._crm.openings(
            draft.service_code, [draft.doctor], draft.datetime, draft.end
        )
        return draft.opening in found


def _agrees(booking: Booking | None, draft: Draft) -> None:
    fields = ("key", "thread_id", "patient_name", "service_code", "doctor", "branch")
    wrong = [name for name in fields if getattr(booking, name) != getattr(draft, name)]
    if booking and stretch(booking) != stretch(draft):
        wrong.append("datetime or minutes")
    remedy = "Return each field as it was sent, and times with their offset."
    _expect(not wrong, f"it came back with another {', '.join(wrong)}. {remedy}")
    _expect(booking and booking.status == "confirmed", "it is not confirmed. Confirm it at once.")
