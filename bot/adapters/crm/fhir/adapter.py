"""Openings from Schedule and Slot, and bookings as an Appointment with its Patient.

One transaction makes the slots busy, each only if it is unchanged since it was read, and creates
the Appointment only if none has our key. So of two writers, here or in the CRM, one wins.
"""

import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from uuid import uuid4

from yarl import URL

from bot.adapters.crm.fhir import resources
from bot.adapters.crm.fhir.client import (
    CONFLICTS,
    Client,
    Outcome,
    any_of,
    create_once,
    escape,
    token,
    update,
)
from bot.adapters.crm.fhir.resources import Schedule, Slot
from bot.adapters.crm.protocol import CrmDownError, OutcomeUnknownError
from bot.adapters.crm.remote import Names, Query, begins_within, understanding, whole_seconds
from bot.adapters.crm.stored import earliest_first
from bot.adapters.crm.timetable import LONGEST_VISIT, Grid, stretch
from bot.core.clinic.config import Clinic
from bot.core.domain import Booking, Draft, Json, Opening
from bot.core.errors import UserError

_TRIES = 3
_IDS_PER_SEARCH = 50
_MOST_WITH_A_CONDITION = 8  # Medplum refuses a longer transaction that has a conditional create.
_SCHEDULES_LAST = 60.0  # Seconds.


class FhirCrm:
    def __init__(self, clinic: Callable[[], Clinic]) -> None:
        self._clinic = clinic
        self._client = Client(clinic().crm)
        self._schedules_read: tuple[Clinic | None, float, dict[str, Schedule]] = None, 0.0, {}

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
        slots = await self._slots(doctors, _span("start", start, last))
        # Staff can make an Appointment without taking its Slot.
        appointments = await self._appointments_of(doctors, start - LONGEST_VISIT, last)
        with understanding("a Slot or Appointment search"):
            others = [a for a in appointments if a["id"] != replaces]
            own = resources.slots_taken(appointments) - resources.slots_taken(others)
            free = [s for s in slots if (s.is_free or s.resource["id"] in own) and s.serves(code)]
            busy = resources.busy_spans(others, names)
        grid = Grid.of(resources.openings_in(free, minutes, clinic))
        return grid.within(start, end).without(busy, minutes)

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
            span = booking.datetime - LONGEST_VISIT, booking.end + LONGEST_VISIT
            nearby = await self._appointments_of([booking.doctor], *span)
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
        if phone and (ids := [patient["id"] for patient in await self._patients_with(phone)]):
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
        (start, end), span = stretch(draft), (draft.datetime - LONGEST_VISIT, draft.end)
        slots = await self._slots([draft.doctor], _span("start", *span))
        appointments = await self._appointments_of([draft.doctor], *span)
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
            return [slot for slot in touched if slot.is_free or slot.resource["id"] in shared]

    async def _write(self, draft: Draft, slots: list[Slot]) -> Booking | None:
        """None if a slot changed meanwhile, in which case nothing is left written."""
        names = Names(self._clinic())
        entries = [update(slot.resource, status="busy") for slot in slots]
        if not (patient := await self._known_patient(draft)):
            patient = uuid4().urn
            entries.append(create_once(resources.new_patient(draft, names.clinic), patient))
        appointment = resources.new_appointment(draft, patient, slots, names)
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
        await self._undo(slots, outcomes)
        if failed[0] not in CONFLICTS:
            raise CrmDownError(f"The CRM refused the visit with status {failed[0]}. See its log.")
        return None

    async def _undo(self, slots: list[Slot], outcomes: list[Outcome]) -> None:
        """For a server that ran the entries one by one, and so kept those that passed."""
        written = zip(slots, outcomes, strict=False)
        taken = [slot.resource["id"] for slot, outcome in written if outcome.done and slot.is_free]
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
        return [update(s, status="free") for s in slots if s and s.get("status") == "busy"]

    async def _known_patient(self, draft: Draft) -> str:
        """The clinic's own record if it is surely theirs, or else the one that we made before."""
        clinic, same = self._clinic(), []
        if draft.phone and draft.birth_date:
            sharing = await self._patients_with(draft.phone)
            with understanding("a Patient search"):
                same = [p for p in sharing if resources.is_patient_of(p, draft, clinic)]
        if len(same) != 1:
            [mark] = resources.new_patient(draft, clinic)["identifier"]
            marked = await self._client.search("Patient", [("identifier", token(**mark))])
            same = [patient for patient in marked if mark in patient.get("identifier", [])]
        return f"Patient/{same[0]['id']}" if same else ""

    async def _patients_with(self, phone: str) -> list[Json]:
        listed = await self._client.search("Patient", [("telecom", escape(phone))])
        with understanding("a Patient search"):
            return [p for p in listed if phone in resources.phones(p, self._clinic())]

    async def _slots(self, doctors: Sequence[str], query: Query) -> list[Slot]:
        schedules = {n: s for n, s in (await self._schedules()).items() if s.doctor in doctors}
        if not schedules:
            return []
        owners = "schedule", any_of("Schedule", schedules)
        listed = await self._client.search("Slot", [owners, *query])
        with understanding("a Slot search"):
            return resources.read_slots(listed, schedules)

    async def _schedules(self) -> dict[str, Schedule]:
        read_for, lapses, schedules = self._schedules_read
        if read_for is not (clinic := self._clinic()) or time.monotonic() >= lapses:
            _, actors = self._practitioners([*clinic.doctors])
            listed = await self._client.search("Schedule", [("actor", actors)])
            with understanding("a Schedule search"):
                schedules = resources.read_schedules(listed, Names(clinic))
            self._schedules_read = clinic, time.monotonic() + _SCHEDULES_LAST, schedules
        return schedules

    def _practitioners(self, doctors: Sequence[str]) -> tuple[str, str]:
        theirs = map(Names(self._clinic()).doctors.theirs, doctors)
        return "practitioner", any_of("Practitioner", theirs)

    async def _appointments_of(
        self, doctors: Sequence[str], start: datetime, end: datetime
    ) -> list[Json]:
        query = [self._practitioners(doctors), *_span("date", start, end)]
        return await self._client.search("Appointment", query)

    async def _marked(self, kind: str, value: str) -> list[Booking]:
        query = [("identifier", token(resources.system(self._clinic(), kind), value))]
        return await self._bookings(await self._client.search("Appointment", query))

    async def _bookings(self, appointments: list[Json]) -> list[Booking]:
        timed = [appointment for appointment in appointments if "start" in appointment]
        with understanding("an Appointment search"):
            ids = sorted(set(map(resources.patient_id, timed)) - {""})
        patients = {
            patient["id"]: patient
            for n in range(0, len(ids), _IDS_PER_SEARCH)
            for patient in await self._client.search(
                "Patient", [("_id", ",".join(ids[n : n + _IDS_PER_SEARCH]))]
            )
        }
        names = Names(self._clinic())
        with understanding("an Appointment search"):
            return [
                resources.read_booking(a, patients.get(resources.patient_id(a), {}), names)
                for a in timed
            ]


def _span(parameter: str, start: datetime, end: datetime) -> Query:
    first, last = whole_seconds(start, end)
    return [(parameter, f"ge{first}"), (parameter, f"lt{last}")]
