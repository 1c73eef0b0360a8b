"""Carrying out what the patient agreed to. The write is committed as pending before it is tried.

The result is always told from here, whatever the flow goes on to say.
"""

from datetime import timedelta

from bot.core.domain import Booking, Draft
from bot.core.flows.schema import DONE, NEXT
from bot.core.meaning import Intent
from bot.dialogue.engine import agreement, approval, formats
from bot.dialogue.engine.effects import Book, Cancel, Steps, UnavailableError
from bot.dialogue.engine.gate import turn_down
from bot.dialogue.engine.handoff import hand_over, tell_staff
from bot.dialogue.engine.records import note_booked, note_cancelled
from bot.dialogue.engine.saying import also_offer, button, menu, say
from bot.dialogue.engine.slots import put
from bot.dialogue.engine.state import Write
from bot.dialogue.engine.turn import Turn

FIRST_RETRY = timedelta(seconds=30)
LONGEST_RETRY = timedelta(minutes=15)


def write(turn: Turn) -> Steps[str | None]:
    """The `write` action."""
    yield from ()
    if (agreed := agreement.spend(turn)) is None:
        turn.trace.notes.append("no write: the patient has not agreed to one in this turn")
        hand_over(turn, "stuck")
        return None
    turn.thread.pending, turn.thread.last_write = agreed, agreed.key
    if approval.is_needed(turn, agreed):
        turn.released.add(turn.thread.thread_id)  # The request takes a hold of its own.
    turn.thread.prompt = None
    return None


def settle(turn: Turn) -> Steps[str]:
    """Carries out the pending write. Gives the outcome of the `write` step, or DONE to end."""
    thread, pending = turn.thread, turn.thread.pending
    assert pending
    thread.pending, turn.purpose, turn.progressed = None, "result", True
    try:
        if approval.is_needed(turn, pending):
            outcome = DONE if (yield from approval.request(turn, pending)) else "taken"
        else:
            outcome = yield from attempt(turn, pending, thread.thread_id)
    except UnavailableError:
        leave_unsettled(turn, pending)
        return DONE
    if outcome == "taken":
        say(turn, "time_taken")
        turn_down(turn)
    return outcome


def attempt(turn: Turn, write: Write, holder: str, *, in_flow: bool = True) -> Steps[str]:
    """Safe to repeat. Raises UnavailableError if it is not known whether the first part ran."""
    draft, old = write.draft, write.old
    if draft is None:
        assert old
        yield from _cancel(turn, old, moved=False)
        say(turn, "cancelled", **formats.visit_values(turn, old))
        if not turn.thread.suspended_flow:
            also_offer(turn, menu(turn, Intent.NEW_BOOKING))
        return NEXT
    booking = yield from _book(turn, draft, holder)
    if booking is None:
        return "taken"
    note_booked(turn, booking, by="patient", moved=bool(old))
    if in_flow:
        put(turn, "booking_id", booking.booking_id)
        put(turn, "confirmed", True)
    values = formats.visit_values(turn, booking)
    also_offer(turn, [button(turn, f"r:calendar:{booking.booking_id}", "button_calendar")])
    if old is None:
        say(turn, "booked", **values)
        return NEXT
    values |= formats.visit_values(turn, old, "old_")
    try:
        yield from _cancel(turn, old, moved=True)
    except UnavailableError:
        say(turn, "moved_old_stays", **values)
        tell_staff(turn, "cancel_failed", old.booking_id)
        retry_later(turn, Write(key=write.key, old=old, moved=True))
        turn.timers[f"remind:{old.booking_id}"] = None
    else:
        say(turn, "moved", **values)
    return NEXT


def _book(turn: Turn, draft: Draft, holder: str) -> Steps[Booking | None]:
    booking: Booking | None = yield Book(draft, holder)
    booking = booking if booking and booking.status == "confirmed" else None
    arguments = {"patient_name": draft.patient_name, "service_code": draft.service_code}
    result = {"booking_id": booking.booking_id, "status": booking.status} if booking else None
    turn.trace.call(
        "crm.create_booking", arguments | draft.opening.public(), result or {"status": "taken"}
    )
    return booking


def _cancel(turn: Turn, visit: Booking, *, moved: bool) -> Steps[None]:
    yield Cancel(visit.booking_id)
    turn.trace.call("crm.cancel_booking", {"booking_id": visit.booking_id}, {"status": "cancelled"})
    note_cancelled(turn, visit, by="patient", moved=moved)


def leave_unsettled(turn: Turn, write: Write) -> None:
    visit = write.draft or write.old
    if visit is None:  # A Function's.
        tell_staff(turn, "write_unknown")
        return
    key = "booking_unknown" if write.draft else "cancel_unknown"
    say(turn, key, **formats.visit_values(turn, visit))
    tell_staff(turn, "write_unknown")
    retry_later(turn, write)


def retry_later(turn: Turn, write: Write) -> None:
    wait = min(FIRST_RETRY * 2 ** min(write.attempts, 10), LONGEST_RETRY)
    turn.thread.unsettled.append(write.model_copy(update={"attempts": write.attempts + 1}))
    turn.wake_at(turn.now + wait, f"retry:{write.key}", "retry_write", key=write.key)


def retry(turn: Turn, key: str) -> Steps[None]:
    """The `retry_write` signal. It goes on until the CRM answers, or the visit is over."""
    thread = turn.thread
    write = next((write for write in thread.unsettled if write.key == key), None)
    if write is None:
        return
    thread.unsettled.remove(write)
    visit, turn.purpose = write.draft or write.old, "result"
    assert visit
    try:
        if write.moved and write.old:
            yield from _cancel(turn, write.old, moved=True)
        elif approval.is_needed(turn, write) and not write.approved:
            if not (yield from approval.request(turn, write)):
                _could_not_book(turn, visit)
        elif (yield from attempt(turn, write, holder_of(turn, write), in_flow=False)) == "taken":
            _could_not_book(turn, visit)
    except UnavailableError:
        if visit.end > turn.now:
            retry_later(turn, write)
        else:
            tell_staff(turn, "write_unknown")


def holder_of(turn: Turn, write: Write) -> str:
    return approval.holder(write) if write.approved else turn.thread.thread_id


def decide(turn: Turn, key: str, accept: bool, lapsed: bool = False) -> Steps[None]:
    """The `approval` signal: staff have answered a request, or its time has run out."""
    if (write := approval.find(turn, key)) is None or write.draft is None:
        return
    turn.purpose = "result"
    approval.end(turn, write, "accepted" if accept else "lapsed" if lapsed else "declined")
    if not accept:
        values = formats.visit_values(turn, write.draft)
        say(turn, "approval_lapsed" if lapsed else "approval_declined", **values)
        if write.old:
            say(turn, "approval_old_stands", **formats.visit_values(turn, write.old))
        again = Intent.RESCHEDULE if write.old else Intent.NEW_BOOKING
        also_offer(turn, menu(turn, again, Intent.HUMAN))
        return
    approved = write.model_copy(update={"approved": True})
    try:
        if (yield from attempt(turn, approved, approval.holder(write), in_flow=False)) == "taken":
            _could_not_book(turn, write.draft)
            tell_staff(turn, "approval_failed")
    except UnavailableError:
        leave_unsettled(turn, approved)


def _could_not_book(turn: Turn, visit: Draft) -> None:
    say(turn, "booking_failed", **formats.visit_values(turn, visit))
    also_offer(turn, menu(turn, Intent.NEW_BOOKING, Intent.HUMAN))
