"""What stands in the way of a visit that staff book. They may pass a rule, but never a clash."""

from datetime import datetime, timedelta

from bot.adapters.crm.absences import day_away
from bot.adapters.crm.diary import Diary
from bot.adapters.crm.timetable import LONGEST_VISIT, Timetable
from bot.core.clinic.config import Clinic
from bot.core.domain import Booking, Draft
from bot.dialogue.engine.rules import broken_rules
from bot.runtime.visits.warnings import patient_warnings

_NOT_FOR_STAFF = {"staff_only"}


async def broken_by(
    diary: Diary, clinic: Clinic, draft: Draft, now: datetime, *, moving: str, offered: bool
) -> list[str]:
    """`moving` is the id of the visit that it replaces. `offered` says that it is an opening."""
    service = clinic.services.get(draft.service_code)
    known = await diary.find(thread_id=draft.thread_id, phone=draft.phone)
    others = [visit for visit in known if visit.booking_id != moving and visit.key != draft.key]
    broken = broken_rules(clinic, draft, others, now) if service else []
    rules = [rule for rule in broken if rule not in _NOT_FOR_STAFF]
    rules += await patient_warnings(diary, clinic, draft, others, besides=moving)
    if service and draft.doctor not in service.doctors:
        rules.append("not_their_service")
    if draft.end <= now:
        rules = ["past", *(rule for rule in rules if rule != "notice")]
    if not offered:
        blocks = await diary.blocks(draft.datetime, draft.end)
        blocked = any(block.doctor == draft.doctor for block in blocks)
        away = blocked or day_away(clinic, draft.doctor, draft.datetime.date())
        rules.append("blocked" if away else "not_offered")
    return list(dict.fromkeys(rules))


async def clash(diary: Diary, clinic: Clinic, draft: Draft, moving: str) -> Booking | None:
    """Another visit that has the doctor or the room at that time."""
    rooms = {code: service.uses for code, service in clinic.services.items()}
    room = rooms.get(draft.service_code)
    for visit in await diary.between(draft.datetime - LONGEST_VISIT, draft.end):
        shares = visit.doctor == draft.doctor or (room and rooms.get(visit.service_code) == room)
        is_other = visit.key != draft.key and visit.booking_id != moving
        if shares and is_other and visit.end > draft.datetime:
            return visit
    return None


def branch_at(clinic: Clinic, doctor: str, moment: datetime) -> str:
    """Where the doctor is at the working time nearest to one that is not offered."""
    day = (clinic.midnight(moment.date() + timedelta(n)) for n in (0, 1))
    shifts = Timetable(clinic).grid(15, [doctor], *day).openings
    nearest = min(shifts, key=lambda opening: abs(opening.datetime - moment), default=None)
    return nearest.branch if nearest else clinic.doctors[doctor].branch or clinic.first_branch
