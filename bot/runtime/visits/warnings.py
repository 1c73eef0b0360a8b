"""What looks like a mistake about the patient. Staff and imports are warned, and may go ahead."""

from collections.abc import Iterable, Sequence

from bot.adapters.crm.diary import Diary
from bot.adapters.crm.timetable import LONGEST_VISIT
from bot.core.clinic.config import Clinic
from bot.core.domain import ADULT_AGE, Draft
from bot.dialogue.engine.family import age_on
from bot.runtime.visits.checks import overlaps


async def patient_warnings(
    diary: Diary, clinic: Clinic, draft: Draft, known: Sequence[Draft], besides: str = ""
) -> list[str]:
    """`known` are the other visits of the draft's chat and phone. `besides` is one being moved."""
    nearby = await diary.between(draft.datetime - LONGEST_VISIT, draft.end)
    others = [v for v in nearby if v.booking_id != besides and v.key != draft.key]
    found = {
        "patient_busy": any(overlaps(draft, v) and same_patient(draft, v) for v in others),
        "adult": is_adult_for_children(clinic, draft, known),
    }
    return [name for name, holds in found.items() if holds]


def same_patient(one: Draft, other: Draft) -> bool:
    """By name, unless a date of birth or a phone tells two namesakes apart."""
    pairs = (one.birth_date, other.birth_date), (one.phone, other.phone)
    differ = any(first and second and first != second for first, second in pairs)
    return name_key(one.patient_name) == name_key(other.patient_name) != "" and not differ


def name_key(name: str) -> str:
    return " ".join(sorted(name.casefold().replace("ё", "е").split()))


def is_adult_for_children(clinic: Clinic, draft: Draft, known: Iterable[Draft]) -> bool:
    """By the date of birth, or with none by what the patient's other visits say of them."""
    service = clinic.services.get(draft.service_code)
    if not service or not service.for_children:
        return False
    known = list(known)
    own = [visit for visit in known if same_patient(draft, visit)]
    if born := next((v.birth_date for v in (draft, *own) if v.birth_date), None):
        age = age_on(born, draft.datetime.date())
        if service.ages:  # For a date that is given, the rule `age` says so.
            return not draft.birth_date and age > service.ages.max
        return age >= ADULT_AGE
    is_guardian = name_key(draft.patient_name) in {name_key(v.guardian_name) for v in known} - {""}
    return is_guardian or any(_is_for_adults(clinic, visit) for visit in own)


def _is_for_adults(clinic: Clinic, visit: Draft) -> bool:
    limited = clinic.services.get(visit.service_code), clinic.doctors.get(visit.doctor)
    return any(one and one.ages and one.ages.min >= ADULT_AGE for one in limited)
