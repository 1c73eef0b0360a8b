"""Offering new times for a visit whose doctor is away, and taking that back."""

from bot.core.domain import Booking
from bot.core.meaning import Intent
from bot.dialogue.engine import absence, agreement, formats, walk
from bot.dialogue.engine.effects import GetBooking, Steps, UnavailableError
from bot.dialogue.engine.records import plan_reminder
from bot.dialogue.engine.saying import also_offer, menu, say
from bot.dialogue.engine.staff import CRM_RETRY
from bot.dialogue.engine.turn import Turn


def offer_new_times(turn: Turn, booking_id: str) -> Steps[None]:
    """The signal that staff send from the list of stranded visits."""
    if visit := (yield from _standing(turn, booking_id)):
        yield from offer(turn, visit)


def offer(turn: Turn, visit: Booking) -> Steps[None]:
    flow, other = turn.script.flow_for(Intent.RESCHEDULE), turn.flow and turn.visit
    turn.purpose = "notice"
    absence.tell(turn, visit)
    if not flow:
        say(turn, "call_us")
    elif other and other.booking_id != visit.booking_id and turn.slots.get("clinic_moves"):
        absence.offer_buttons(turn, visit)  # The times offered for the other visit stay good.
        agreement.void(turn)
    else:
        turn.thread.handoff_count = 0
        walk.switch(turn, flow, {"visit": visit.model_dump(mode="json"), "clinic_moves": True})
        turn.thread.despite_staff = bool(turn.owner)
        said = list(turn.parts)
        try:
            yield from walk.advance(turn)
        except UnavailableError:  # The patient must hear of the absence even so.
            walk.drop(turn, everything=True)
            turn.parts = said
            absence.offer_buttons(turn, visit)


def visit_stands(turn: Turn, booking_id: str) -> Steps[None]:
    """The `visit_stands` signal: the doctor is there after all."""
    visit = yield from _standing(turn, booking_id)
    if not visit or (yield absence.IsOff(visit, telling=False)):
        return
    absence.forget(turn, booking_id)
    if turn.flow and turn.visit and turn.visit.booking_id == booking_id:
        walk.drop(turn, everything=True)
    agreement.close_question(turn)
    plan_reminder(turn, visit)
    turn.purpose = "result"
    say(turn, "visit_stands", **formats.visit_values(turn, visit))
    also_offer(turn, menu(turn, Intent.RESCHEDULE, Intent.CANCEL))


def _standing(turn: Turn, booking_id: str) -> Steps[Booking | None]:
    """While the CRM is down the signal comes again, unless a later one has taken its place."""
    timer = f"absence:{booking_id}"
    turn.timers[timer] = None
    try:
        visit: Booking | None = yield GetBooking(booking_id)
    except UnavailableError:
        turn.wake_at(turn.now + CRM_RETRY, timer, turn.event.text, booking_id=booking_id)
        return None
    ours = visit and visit.thread_id == turn.thread.thread_id and not turn.thread.blocked
    return (
        visit if visit and ours and visit.status == "confirmed" and visit.end > turn.now else None
    )
