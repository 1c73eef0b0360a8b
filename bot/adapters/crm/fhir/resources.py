"""Our visits and openings as FHIR resources, and back. No I/O."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date, datetime
from hashlib import sha256
from typing import NamedTuple

import phonenumbers

from bot.adapters.crm.fhir.client import referred
from bot.adapters.crm.remote import Names, instant
from bot.adapters.crm.timetable import Busy, seconds
from bot.core.clinic.config import Clinic
from bot.core.clinic.values import localise
from bot.core.domain import Attendance, Booking, Draft, Json, Opening

_SERVICE_REFERENCE = "https://medplum.com/fhir/service-type-reference"
_OFF = {"cancelled", "entered-in-error", "proposed", "waitlist"}
_ATTENDANCE: dict[str, Attendance] = {
    "arrived": "arrived",
    "checked-in": "arrived",
    "fulfilled": "arrived",
    "noshow": "no_show",
}


class Schedule(NamedTuple):
    doctor: str
    branch: str
    services: frozenset[str]  # The CRM's codes. Empty means any.
    horizon: tuple[int, int]  # The span that it is planned for.


class Slot(NamedTuple):
    start: int
    end: int
    schedule: Schedule
    resource: Json

    @property
    def is_free(self) -> bool:
        return bool(self.resource["status"] == "free")

    def serves(self, code: str) -> bool:
        codes = _codes(self.resource) or self.schedule.services
        return not codes or code in codes


def system(clinic: Clinic, kind: str) -> str:
    """The namespace of our identifiers: `booking`, `thread`, `patient` or `slot`."""
    return f"urn:clinicbot:{clinic.id}:{kind}"


def read_schedules(resources: Iterable[Json], names: Names) -> dict[str, Schedule]:
    found = {}
    for resource in resources:
        actors = resource["actor"]
        doctor, place = _doctor(actors, names), next(iter(referred(actors, "Location")), None)
        branch, known = names.branch(place), names.clinic.doctors.get(doctor)
        if not place and known and known.branch:
            branch = known.branch
        ours = doctor in names.clinic.doctors and branch in names.clinic.branches
        if ours and resource.get("active", True):
            services, horizon = frozenset(_codes(resource)), _horizon(resource)
            found[resource["id"]] = Schedule(doctor, branch, services, horizon)
    return found


def _horizon(schedule: Json) -> tuple[int, int]:
    """Either end may be missing, or be only a year, a month or a date, which counts in UTC."""

    def edge(name: str, default: int) -> int:
        if not (text := schedule.get("planningHorizon", {}).get(name)):
            return default
        return _seconds(text if "T" in text else f"{(text + '-01-01')[:10]}T00:00Z")

    return edge("start", 0), edge("end", 2**40)


def read_slots(resources: Iterable[Json], schedules: Mapping[str, Schedule]) -> list[Slot]:
    return [
        Slot(_seconds(resource["start"]), _seconds(resource["end"]), schedules[owner], resource)
        for resource in resources
        for owner in referred([resource["schedule"]], "Schedule")
        if owner in schedules
    ]


def openings_in(slots: Iterable[Slot], minutes: int, clinic: Clinic) -> Iterator[Opening]:
    """The starts from which free slots run unbroken for the whole visit."""
    reach: dict[tuple[str, str, int], int] = {}
    for slot in sorted(slots, key=lambda slot: -slot.start):
        place = slot.schedule.doctor, slot.schedule.branch
        end = reach.get((*place, slot.end), slot.end)
        reach[*place, slot.start] = max(end, reach.get((*place, slot.start), end))
    for (doctor, branch, start), end in sorted(reach.items()):
        if end - start >= minutes * 60:
            yield Opening(datetime.fromtimestamp(start, clinic.timezone), doctor, branch)


def closed_spans(slots: Iterable[Slot], branch: str) -> list[Busy]:
    """Leave is a busy Slot that lies over free ones. An unavailable one closes only its branch."""
    return [
        (slot.start, slot.end, slot.schedule.doctor, "")
        for slot in slots
        if (status := slot.resource["status"]) in ("busy", "busy-tentative")
        or (status == "busy-unavailable" and slot.schedule.branch == branch)
    ]


def is_live(appointment: Json) -> bool:
    return "start" in appointment and appointment["status"] not in _OFF


def slots_taken(appointments: Iterable[Json]) -> set[str]:
    live = filter(is_live, appointments)
    return set(referred((slot for one in live for slot in one.get("slot", [])), "Slot"))


def busy_spans(appointments: Iterable[Json], names: Names) -> list[Busy]:
    return [
        (*stretch_of(appointment), names.doctors.ours(doctor), appointment["id"])
        for appointment in filter(is_live, appointments)
        for doctor in referred(_actors(appointment), "Practitioner")
    ]


def patient_id(appointment: Json) -> str:
    return next(iter(referred(_actors(appointment), "Patient")), "")


def read_booking(appointment: Json, patient: Json, names: Names) -> Booking:
    clinic, actors = names.clinic, _actors(appointment)
    marks = {mark.get("system"): mark.get("value") for mark in appointment.get("identifier", [])}
    key = marks.get(system(clinic, "booking")) or ""
    start, end = stretch_of(appointment)
    codes = _codes(appointment)
    code = next((c for c in codes if c in names.services.known), codes[0] if codes else "")
    shown = next((a.get("display", "") for a in actors if referred([a], "Patient")), "")
    born = patient.get("birthDate", "")
    return Booking(
        booking_id=appointment["id"],
        key=key,
        thread_id=marks.get(system(clinic, "thread")) or "",
        patient_name=shown or next(iter(_names(patient)), ""),
        service_code=names.services.ours(code),
        doctor=_doctor(actors, names),
        datetime=datetime.fromtimestamp(start, clinic.timezone),
        branch=names.branch(next(iter(referred(actors, "Location")), None)),
        minutes=(end - start) // 60,
        phone=next(iter(phones(patient, clinic)), ""),
        birth_date=date.fromisoformat(born) if len(born) == 10 else None,  # It may be only a year.
        guardian_name=next(
            (_name(c["name"]) for c in patient.get("contact", []) if "name" in c), ""
        ),
        source="bot" if key else "crm",
        status="confirmed" if is_live(appointment) else "cancelled",
        attendance=_ATTENDANCE.get(appointment["status"]),
    )


def new_appointment(draft: Draft, patient: str, slots: list[str], names: Names) -> Json:
    clinic = names.clinic
    marks = {"booking": draft.key, "thread": draft.thread_id}
    actors = [
        {"reference": patient, "display": draft.patient_name},
        {"reference": f"Practitioner/{names.doctors.theirs(draft.doctor)}"},
    ]
    if len(clinic.branches) > 1 or clinic.crm.branches:
        actors.append({"reference": f"Location/{names.branches.theirs(draft.branch)}"})
    code = names.services.theirs(draft.service_code)
    service: Json = {"coding": [{"code": code}]} if code else {}
    if code and clinic.crm.free_times == "medplum":
        reference = {"reference": f"HealthcareService/{code}"}
        service = {"extension": [{"url": _SERVICE_REFERENCE, "valueReference": reference}]}
    if known := clinic.services.get(draft.service_code):
        service["text"] = localise(known.name, clinic.language)
    return _filled(
        resourceType="Appointment",
        identifier=[{"system": system(clinic, k), "value": v} for k, v in marks.items() if v],
        status="booked",
        serviceType=service and [service],
        start=instant(draft.datetime),
        end=instant(draft.end),
        minutesDuration=draft.minutes,
        slot=[{"reference": slot} for slot in slots],
        participant=[{"actor": _filled(**actor), "status": "accepted"} for actor in actors],
    )


def new_patient(draft: Draft, clinic: Clinic) -> Json:
    """The same details from the same chat or phone give the same identifier, and so one record."""
    via = draft.phone or draft.thread_id or draft.key
    details = f"{via}\n{draft.patient_name.casefold()}\n{draft.birth_date}"
    mark = sha256(details.encode()).hexdigest()[:32]
    return _filled(
        resourceType="Patient",
        identifier=[{"system": system(clinic, "patient"), "value": mark}],
        name=draft.patient_name and [{"text": draft.patient_name}],
        telecom=draft.phone and [{"system": "phone", "value": draft.phone}],
        birthDate=draft.birth_date and draft.birth_date.isoformat(),
        contact=draft.guardian_name and [{"name": {"text": draft.guardian_name}}],
    )


def is_patient_of(patient: Json, draft: Draft, clinic: Clinic) -> bool:
    """Families share a phone, so the name (in any order) and the birth date must agree too."""
    words = sorted(draft.patient_name.casefold().split())
    return (
        draft.phone in phones(patient, clinic)
        and patient.get("birthDate") == str(draft.birth_date)
        and any(sorted(name.casefold().split()) == words for name in _names(patient))
    )


def phones(patient: Json, clinic: Clinic) -> list[str]:
    return [
        phonenumbers.format_number(match.number, phonenumbers.PhoneNumberFormat.E164)
        for point in patient.get("telecom", [])
        if point.get("system") == "phone"
        for match in phonenumbers.PhoneNumberMatcher(
            point.get("value", ""), clinic.country, phonenumbers.Leniency.POSSIBLE
        )
    ]


def _filled(**fields: object) -> Json:
    """FHIR allows no empty value."""
    return {name: value for name, value in fields.items() if value}


def _names(patient: Json) -> list[str]:
    return [_name(name) for name in patient.get("name", [])]


def _name(name: Json) -> str:
    return name.get("text") or " ".join([*name.get("given", []), name.get("family", "")]).strip()


def _actors(appointment: Json) -> list[Json]:
    present = (p for p in appointment["participant"] if p.get("status") != "declined")
    return [participant.get("actor", {}) for participant in present]


def _doctor(actors: list[Json], names: Names) -> str:
    listed = referred(actors, "Practitioner") or [""]
    return names.doctors.ours(next((d for d in listed if d in names.doctors.known), listed[0]))


def _codes(resource: Json) -> list[str]:
    codings = (c for concept in resource.get("serviceType", []) for c in concept.get("coding", []))
    extensions = (
        e for concept in resource.get("serviceType", []) for e in concept.get("extension", [])
    )
    services = [e.get("valueReference", {}) for e in extensions if e["url"] == _SERVICE_REFERENCE]
    return referred(services, "HealthcareService") + [c["code"] for c in codings if "code" in c]


def stretch_of(appointment: Json) -> tuple[int, int]:
    return _seconds(appointment["start"]), _seconds(appointment["end"])


def _seconds(text: str) -> int:
    if (moment := datetime.fromisoformat(text)).tzinfo is None:
        raise ValueError("an instant has an offset")
    return seconds(moment)
