"""Openings from Schedule and Slot, and bookings as an Appointment with its Patient.

One transaction makes the slots busy, each only if it is unchanged since it was read, and creates
the Appointment only if none has our key. So of two writers, here or in the CRM, one wins.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from uuid import uuid4

from yarl import URL

from bot.adapters.crm.fhir import medplum, patients, resources
from bot.adapters.crm.fhir.client import (
    CONFLICTS,
    Client,
    Outcome,
    any_of,
    create_once,
    delete,
    span,
    token,
    update,
)
from bot.adapters.crm.fhir.resources import Slot
from bot.adapters.crm.fhir.slots import Slots
from bot.adapters.crm.protocol import CrmDownError, OutcomeUnknownError
from bot.adapters.crm.remote import Names, begins_within, understanding
from bot.adapters.crm.stored import earliest_first
from bot.adapters.crm.timetable import LONGEST_VISIT, Grid, stretch
from bot.core.clinic.config import Clinic
from bot.core.domain import Booking, Draft, Json, Opening
from bot.core.errors import UserError

_TRIES = 3
_IDS_PER_SEARCH = 50
_MOST_WITH_A_CONDITION = 8  # Medplum refuses a longer transaction that has a conditional create.


class FhirCrm:
    def __init__(self, clinic: Callable[[], Clinic]) -> None:
        self._clinic = clinic
        self._client = Client(clinic().crm)
        self._slots = Slots(self._client, clinic)
        self._computed = clinic().crm.free_times == "medplum"

    async def openings(
        self,
        service: str,
        doctors: Sequence[str],
        start: datetime,
        end: datetime,
        minutes: int | None = None,
        replaces: str = "",
    ) -> list[Opening]:
        names = Names(clinic := self._clinic())
        minutes, code = minutes or clinic.services[service].minutes, names.services.theirs(service)
        last = end + timedelta(minutes=minutes)
        if self._computed:
            schedules, stored = await self._slots.schedules(doctors), []
            free = await medplum.free_slots(self._client, schedules, code, start, last, replaces)
        else:
            stored, free = await self._slots.touching(doctors, start, last), []
        # Staff can make an Appointment without taking its Slot.
        appointments = await self._appointments_of(doctors, start - LONGEST_VISIT, last)
        with understanding("a Slot or Appointment search"):
            others = [a for a in appointments if a["id"] != replaces]
            own = resources.slots_taken(appointments) - resources.slots_taken(others)
            free += [s for s in stored if (s.is_free or s.resource["id"] in own) and s.serves(code)]
            in_the_way = [slot for slot in stored if slot.resource["id"] not in own]
            busy, found = resources.busy_spans(others, names), []
            for branch in clinic.branches:
                here = (slot for slot in free if slot.schedule.branch == branch)
                grid = Grid.of(resources.openings_in(here, minutes, clinic)).within(start, end)
                found += grid.without(busy + resources.closed_spans(in_the_way, branch), minutes)
        return Grid.of(found).openings

    async def book(self, draft: Draft) -> Booking | None:
        for _ in range(_TRIES):
            if booking := await self.by_key(draft.key):
                return booking
            if (slots := await self._slots_to_take(draft)) is None:
                return await self.by_key(draft.key)
            if booking := await self._write(draft, slots):
                return booking
        return await self.by_key(draft.key)

    async def cancel(self, booking_id: str) -> Booking | None:
        for _ in range(_TRIES):
            appointment = await self._client.read("Appointment", booking_id)
            booking = next(iter(await self._bookings([appointment] if appointment else [])), None)
            if not appointment or not booking or booking.status == "cancelled":
                return booking
            # The other half of a move, or a neighbour off the grid, may share a slot.
            around = booking.datetime - LONGEST_VISIT, booking.end + LONGEST_VISIT
            nearby = await self._appointments_of([booking.doctor], *around)
            with understanding("an Appointment search"):
                shared = resources.slots_taken(a for a in nearby if a["id"] != booking_id)
            freed = await self._freeing(sorted(resources.slots_taken([appointment]) - shared))
            cancelled = update(appointment, status="cancelled")
            outcome, *_ = await self._client.transact([cancelled, *freed])
            if outcome.done:
                return booking.model_copy(update={"status": "cancelled", "attendance": None})
        raise CrmDownError("The CRM refuses to cancel the Appointment. Look in the CRM's log.")

    async def by_key(self, key: str) -> Booking | None:
        return next((b for b in await self._marked("booking", key) if b.key == key), None)

    async def get(self, booking_id: str) -> Booking | None:
        appointment = await self._client.read("Appointment", booking_id)
        return next(iter(await self._bookings([appointment] if appointment else [])), None)

    async def find(self, *, thread_id: str = "", phone: str = "") -> list[Booking]:
        marked = await self._marked("thread", thread_id) if thread_id else []
        found = {b.booking_id: b for b in marked if b.thread_id == thread_id}
        sharing = await patients.with_phone(self._client, phone, self._clinic()) if phone else []
        if ids := [patient["id"] for patient in sharing]:
            listed = await self._client.search("Appointment", [("patient", any_of("Patient", ids))])
            with understanding("an Appointment search"):
                theirs = [a for a in listed if resources.patient_id(a) in ids]
            for booking in await self._bookings(theirs):
                found[booking.booking_id] = booking.model_copy(update={"phone": phone})
        return earliest_first(Names(self._clinic()).of_our_doctors(found.values()))

    async def between(self, start: datetime, end: datetime) -> list[Booking]:
        clinic = self._clinic()
        listed = await self._bookings(await self._appointments_of([*clinic.doctors], start, end))
        return earliest_first(
            booking
            for booking in Names(clinic).of_our_doctors(listed)
            if booking.status == "confirmed" and begins_within(booking.datetime, start, end)
        )

    async def page(self, cursor: str | None, limit: int) -> tuple[list[Booking], str | None]:
        """By the visit's time, since R4 cannot sort by when an Appointment was made."""
        query = [self._practitioners([*self._clinic().doctors]), ("_sort", "date")]
        url = self._link(cursor) if cursor else self._client.first_page("Appointment", query, limit)
        listed, following = await self._client.page("Appointment", url, first=not cursor)
        bookings = Names(self._clinic()).of_our_doctors(await self._bookings(listed))
        return bookings, urlsafe_b64encode(str(following).encode()).decode() if following else None

    async def aclose(self) -> None:
        await self._client.aclose()

    def _link(self, cursor: str) -> URL:
        with suppress(ValueError):
            if self._client.is_ours(url := URL(urlsafe_b64decode(cursor).decode(), encoded=True)):
                return url
        raise UserError("That cursor is not ours. Pass the `next` of the page before.")

    async def _slots_to_take(self, draft: Draft) -> list[Slot] | None:
        """The slots that the visit takes (none, outside hours), or None if it is not free."""
        start, end = stretch(draft)
        slots = await self._slots.touching([draft.doctor], draft.datetime, draft.end)
        earliest = draft.datetime - LONGEST_VISIT
        appointments = await self._appointments_of([draft.doctor], earliest, draft.end)
        with understanding("an Appointment search"):
            others = [a for a in appointments if a["id"] != draft.replaces]
            busy = resources.busy_spans(others, Names(self._clinic()))
            if any(s < end and e > start and doctor == draft.doctor for s, e, doctor, _ in busy):
                return None
            # A neighbour off the grid may have taken a slot that it only shares with this visit.
            shared = resources.slots_taken(appointments)
            touched = [s for s in slots if s.start < end and s.end > start]
            statuses = {s.resource["status"] for s in touched if s.resource["id"] not in shared}
            if statuses & {"busy", "busy-tentative"}:
                return None
            if self._computed:
                return []
            return [slot for slot in touched if slot.is_free or slot.resource["id"] in shared]

    async def _write(self, draft: Draft, slots: list[Slot]) -> Booking | None:
        """None if a slot changed meanwhile, in which case nothing is left written."""
        names = Names(self._clinic())
        entries = [update(slot.resource, status="busy") for slot in slots]
        taken = [f"Slot/{slot.resource['id']}" for slot in slots]
        if self._computed:
            schedules = await self._slots.schedules([draft.doctor])
            made = await medplum.slots_to_make(self._client, schedules, draft, names)
            entries = [create_once(slot, uuid4().urn) for slot in made]
            taken = [entry["fullUrl"] for entry in entries]
        if not (patient := await self._patient_of(draft)):
            patient = uuid4().urn
            entries.append(create_once(resources.new_patient(draft, names.clinic), patient))
        appointment = resources.new_appointment(draft, patient, taken, names)
        entries.append(create_once(appointment, uuid4().urn))
        if len(entries) > _MOST_WITH_A_CONDITION:
            for entry in entries:  # The slots' versions still stop a second write.
                entry["request"].pop("ifNoneExist", None)
        outcomes = await self._client.transact(entries)
        if not (failed := [outcome.status for outcome in outcomes if not outcome.done]):
            if not outcomes[-1].id:
                raise OutcomeUnknownError("The CRM gave no Appointment id. Tell its vendor.")
            when = names.clinic.local(draft.datetime)
            return Booking(**dict(draft) | {"datetime": when, "booking_id": outcomes[-1].id})
        made_here = [o.id for o in outcomes[: len(taken)] if o.status == 201]
        passed = zip(slots, outcomes, strict=False)
        busied = [slot.resource["id"] for slot, outcome in passed if outcome.done and slot.is_free]
        await self._undo(made_here if self._computed else busied, outcomes)
        if failed[0] not in CONFLICTS:
            raise CrmDownError(f"The CRM refused the visit with status {failed[0]}. See its log.")
        return None

    async def _undo(self, taken: list[str], outcomes: list[Outcome]) -> None:
        """For a server that ran the entries one by one, and so kept those that passed."""
        try:
            entries = await self._freeing(taken)
            if outcomes[-1].status == 201 and (
                made := await self._client.read("Appointment", outcomes[-1].id)
            ):
                unmarked = {name: value for name, value in made.items() if name != "identifier"}
                entries.append(update(unmarked, status="entered-in-error"))
            if entries and not all(o.done for o in await self._client.transact(entries)):
                raise CrmDownError
        except CrmDownError:
            remedy = "Turn on transactions on the FHIR server."
            raise OutcomeUnknownError(f"The CRM kept half of a booking. {remedy}") from None

    async def _freeing(self, slot_ids: list[str]) -> list[Json]:
        slots = [await self._client.read("Slot", slot_id) for slot_id in slot_ids]
        if self._computed:
            return [delete("Slot", slot["id"]) for slot in slots if slot]
        return [update(s, status="free") for s in slots if s and s.get("status") == "busy"]

    async def _patient_of(self, draft: Draft) -> str:
        """A visit that is moved stays on the record that it was on."""
        old = await self._client.read("Appointment", draft.replaces)
        with understanding("GET Appointment"):
            if old and (same := resources.patient_id(old)):
                return f"Patient/{same}"
        return await patients.known_patient(self._client, draft, self._clinic())

    def _practitioners(self, doctors: Sequence[str]) -> tuple[str, str]:
        theirs = map(Names(self._clinic()).doctors.theirs, doctors)
        return "practitioner", any_of("Practitioner", theirs)

    async def _appointments_of(
        self, doctors: Sequence[str], start: datetime, end: datetime
    ) -> list[Json]:
        query = [self._practitioners(doctors), *span("date", start, end)]
        return await self._client.search("Appointment", query)

    async def _marked(self, kind: str, value: str) -> list[Booking]:
        query = [("identifier", token(resources.system(self._clinic(), kind), value))]
        return await self._bookings(await self._client.search("Appointment", query))

    async def _bookings(self, appointments: list[Json]) -> list[Booking]:
        timed = [appointment for appointment in appointments if "start" in appointment]
        with understanding("an Appointment search"):
            ids = sorted(set(map(resources.patient_id, timed)) - {""})
        records = {
            patient["id"]: patient
            for n in range(0, len(ids), _IDS_PER_SEARCH)
            for patient in await self._client.search(
                "Patient", [("_id", ",".join(ids[n : n + _IDS_PER_SEARCH]))]
            )
        }
        names = Names(self._clinic())
        with understanding("an Appointment search"):
            return [
                resources.read_booking(a, records.get(resources.patient_id(a), {}), names)
                for a in timed
            ]
