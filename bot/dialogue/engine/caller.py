"""Which visits a caller may hear of and change. Caller id can be forged, so it proves nothing.

A visit is theirs if they booked it in this call, if it is under their number and they have given
its date of birth, or if we rang its number and its patient has come to the phone.
"""

from bot.core.domain import Booking
from bot.dialogue.engine.effects import GetBooking, Steps
from bot.dialogue.engine.named_visit import FindNamed, same_name
from bot.dialogue.engine.state import CallState
from bot.dialogue.engine.turn import Turn


class NotProvenError(Exception):
    """The caller has asked about a visit, and must first show who they are."""


def under_the_number(call: CallState) -> Steps[list[Booking]]:
    found: list[Booking] = (yield FindNamed(call.number, None)) if call.number else []
    return found


def own_visits(turn: Turn, call: CallState) -> Steps[list[Booking]]:
    """Earliest first. Raises NotProvenError."""
    visits = yield from _all(turn, call)
    own = [visit for visit in visits if _is_theirs(turn, call, visit)]
    more = any(can_be_proven(turn, visit) for visit in visits if visit not in own)
    nothing_to_tell = call.outcome == "reached" and not any(is_ahead(turn, v) for v in visits)
    if not (call.born or call.patient or nothing_to_tell) and (more or not own):
        raise NotProvenError
    turn.thread.visits |= {v.booking_id: v.datetime for v in own if is_ahead(turn, v)}
    return own


def counted_visits(turn: Turn, call: CallState) -> Steps[list[Booking]]:
    """For the clinic's limits. Those that are not theirs have no name, so none is spoken of."""
    visits = yield from _all(turn, call)
    return [
        visit if _is_theirs(turn, call, visit) else visit.model_copy(update={"patient_name": ""})
        for visit in visits
    ]


def can_be_proven(turn: Turn, visit: Booking) -> bool:
    return visit.birth_date is not None and is_ahead(turn, visit)


def is_ahead(turn: Turn, visit: Booking) -> bool:
    return visit.status == "confirmed" and visit.end > turn.now


def _all(turn: Turn, call: CallState) -> Steps[list[Booking]]:
    visits = yield from under_the_number(call)
    for code in turn.thread.visits.keys() - {visit.booking_id for visit in visits}:
        if visit := (yield GetBooking(code)):
            visits.append(visit)
    return sorted(visits, key=lambda visit: visit.datetime)


def _is_theirs(turn: Turn, call: CallState, visit: Booking) -> bool:
    return (
        visit.booking_id in turn.thread.visits
        or (call.born is not None and visit.birth_date == call.born)
        or any(same_name(call.patient, name) for name in (visit.patient_name, visit.guardian_name))
    )
