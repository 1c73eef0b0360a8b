"""What is checked again at the moment of a write, however long ago the change was asked for."""

from datetime import datetime

from bot.adapters.crm.timetable import stretch
from bot.core.clinic.config import Clinic
from bot.core.domain import Booking, Draft
from bot.core.visit_changes import Refused, VisitChange

_OF_THE_PATIENT = {"patient_name", "phone", "birth_date", "guardian_name"}


def old_visit_refusal(seen: Booking, now: Booking | None) -> Refused | None:
    """A visit may be changed only by somebody who has seen it as it is."""
    if now and now.moved_to:
        return Refused("changed")
    if now is None or now.status != "confirmed":
        return Refused("cancelled")
    same = [(stretch(one), one.doctor, one.branch, one.service_code) for one in (seen, now)]
    return None if same[0] == same[1] else Refused("changed")


def new_time_refusal(clinic: Clinic, change: VisitChange, now: datetime) -> Refused | None:
    """Whether the time is free is for the diary to say."""
    if not (draft := change.draft) or change.force:
        return None
    if draft.datetime <= now:
        return Refused("past")
    service = clinic.services.get(draft.service_code)
    same_clock = clinic.local(draft.datetime).utcoffset() == draft.datetime.utcoffset()
    if not service or draft.doctor not in service.doctors or not same_clock:
        return Refused("outdated")
    return None


def carried_over(draft: Draft, old: Booking, *, own_chat: bool) -> Draft:
    """A move's draft, with the patient as the diary has them now, and the visit's own length."""
    kept = old.model_dump(include=_OF_THE_PATIENT)
    if not own_chat:
        kept["thread_id"] = old.thread_id
    if draft.service_code == old.service_code:
        kept["minutes"] = old.minutes
    return draft.model_copy(update=kept)


def overlaps(one: Draft, other: Draft) -> bool:
    (start, end), (other_start, other_end) = stretch(one), stretch(other)
    return start < other_end and other_start < end
