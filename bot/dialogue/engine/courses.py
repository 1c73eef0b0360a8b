"""A course's later sessions: planned from the first, and read back with it as one write."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from bot.core.domain import Booking, Draft, Opening, pinned
from bot.dialogue.engine import formats
from bot.dialogue.engine.effects import FindOpenings, Steps
from bot.dialogue.engine.family import same_person
from bot.dialogue.engine.saying import words
from bot.dialogue.engine.turn import Turn

PATIENCE = timedelta(days=1)  # How much later a session may be, to keep the first one's hour.
SLACK = timedelta(days=21)  # Beyond twice the course's length, for holidays and leave.


def later_sessions(
    turn: Turn, first: Draft, visits: Sequence[Booking]
) -> Steps[tuple[Draft, ...] | None]:
    """With the same doctor at the same branch. None if they do not all fit."""
    clinic, course = turn.clinic, turn.clinic.services[first.service_code].course
    if course is None:
        return ()
    moment, gap = clinic.local(first.datetime), timedelta(days=course.every.days)
    start = datetime.combine(moment.date() + gap, time.min, clinic.timezone)
    end = min(
        start + gap * course.sessions * 2 + SLACK, clinic.bookable(first.service_code, turn.now)[1]
    )
    free: list[Opening] = []
    if start < end:
        free = yield FindOpenings(first.service_code, (first.doctor,), start, end)
    days: dict[date, list[datetime]] = {}
    length = timedelta(minutes=first.minutes)
    own = [
        visit
        for visit in visits
        if visit.status == "confirmed" and same_person(first.patient_name, visit.patient_name)
    ]
    for opening in free:
        busy = any(v.datetime - length < opening.datetime < v.end for v in own)
        if opening.branch == first.branch and not busy:
            local = clinic.local(opening.datetime)
            days.setdefault(local.date(), []).append(local)
    sessions, last = list[Draft](), moment.date()
    for _ in range(course.sessions - 1):
        if not (ahead := [day for day in days if day >= last + gap]):
            return None
        soon = [at for day in ahead if day <= ahead[0] + PATIENCE for at in days[day]]
        same_hour = (at for at in soon if at.time() == moment.time())
        best = next(same_hour, None) or min(days[ahead[0]], key=lambda at: _apart(at, moment))
        sessions.append(first.model_copy(update={"datetime": pinned(best), "key": ""}))
        last = best.date()
    return tuple(sessions)


def _apart(one: datetime, other: datetime) -> int:
    return abs((one.hour - other.hour) * 60 + one.minute - other.minute)


def lines(turn: Turn, sessions: Sequence[Draft]) -> str:
    values = (formats.visit_values(turn, session) for session in sessions)
    return "\n".join(
        words(turn, "session_booked" if one["booking_id"] else "session_line", number=n, **one)
        for n, one in enumerate(values, 2)
    )
