"""The clinic's booking rules. Each has a name, and a reply `rule_<name>` that explains it."""

from collections.abc import Sequence
from datetime import datetime

from bot.core.clinic.config import Clinic
from bot.core.domain import Booking, Draft
from bot.dialogue.engine.family import age_on, same_person


def broken_rules(
    clinic: Clinic,
    draft: Draft,
    visits: Sequence[Booking],
    now: datetime,
    age: int | None = None,
    *,
    anonymous: bool = False,
) -> list[str]:
    """`visits` are all of this phone's, past ones too, without the one that is being moved."""
    service, doctor = clinic.services[draft.service_code], clinic.doctors.get(draft.doctor)
    if draft.birth_date:
        age = age_on(draft.birth_date, draft.datetime.date())
    limits = [ages for ages in (service.ages, doctor and doctor.ages) if ages]
    kept = [visit for visit in visits if visit.status == "confirmed"]
    broken = {
        "staff_only": service.staff_only,
        "age": age is not None and not all(ages.admits(age) for ages in limits),
        "earlier_visit": bool(service.after)
        and not any(
            visit.service_code in service.after
            and visit.booking_id  # A request has none, and may yet be declined.
            and visit.datetime < draft.datetime
            and visit.attendance != "no_show"
            and same_person(draft.patient_name, visit.patient_name)
            for visit in kept
        ),
        "notice": draft.datetime < clinic.bookable(draft.service_code, now)[0],
        "max_open": sum(visit.datetime > now for visit in kept) >= max_open(clinic, anonymous),
    }
    return [name for name, is_broken in broken.items() if is_broken]


def max_open(clinic: Clinic, anonymous: bool) -> int:
    return clinic.web_chat.max_open if anonymous else clinic.booking.max_open


def depends_on_age(clinic: Clinic, code: str) -> bool:
    service = clinic.services[code]
    return bool(service.ages) or any(clinic.doctors[doctor].ages for doctor in service.doctors)


def doctors_for(clinic: Clinic, code: str, age: int | None) -> list[str]:
    """Those who give the service to a patient of this age."""
    service = clinic.services[code]
    if age is None:
        return list(service.doctors)
    if service.ages and not service.ages.admits(age):
        return []
    limits = {doctor: clinic.doctors[doctor].ages for doctor in service.doctors}
    return [doctor for doctor, ages in limits.items() if not ages or ages.admits(age)]


def too_late_to_change(clinic: Clinic, visit: Booking, now: datetime) -> bool:
    return visit.datetime - now < clinic.booking.cancel_cutoff
