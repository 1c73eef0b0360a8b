"""What a thread notes when one of its visits is made or cancelled, by whomever."""

from datetime import UTC, datetime

from bot.core.domain import Booking
from bot.dialogue.engine import absence, approval, facts, family
from bot.dialogue.engine.turn import Turn

_ENDED_KEPT = 5


def note_booked(turn: Turn, booking: Booking, *, by: str, moved: bool) -> None:
    thread = turn.thread
    thread.visits = {code: at for code, at in thread.visits.items() if at > turn.now}
    thread.visits[booking.booking_id] = booking.datetime
    thread.note_details(booking)
    thread.last_visit_end = booking.end
    family.remember(turn, booking)
    plan_reminder(turn, booking)
    if thread.waiting and thread.waiting.service == booking.service_code:
        leave_waiting_list(turn)
    turn.announce(facts.BookingCreated(booking, by=by, moved=moved))


def note_cancelled(turn: Turn, booking: Booking, *, by: str, moved: bool) -> None:
    forget_visit(turn, booking)
    cancelled = booking.model_copy(update={"status": "cancelled"})
    turn.announce(facts.BookingCancelled(cancelled, by=by, moved=moved))


def note_ended_here(turn: Turn, booking: Booking, ended: bool = True) -> None:
    """News of an earlier change to this visit may still be in the inbox, and is now out of date."""
    others = [code for code in turn.thread.extra.get("ended", ()) if code != booking.booking_id]
    turn.thread.extra["ended"] = [*others, booking.booking_id][-_ENDED_KEPT:] if ended else others


def has_ended_here(turn: Turn, booking: Booking) -> bool:
    return booking.booking_id in turn.thread.extra.get("ended", ())


def forget_visit(turn: Turn, booking: Booking) -> None:
    thread = turn.thread
    thread.visits.pop(booking.booking_id, None)
    absence.forget(turn, booking.booking_id)
    approval.end_moves(turn, booking.booking_id)
    thread.reminded = [code for code in thread.reminded if code != booking.booking_id]
    turn.timers[f"remind:{booking.booking_id}"] = None


def plan_reminder(turn: Turn, booking: Booking) -> None:
    """Sets the visit's one timer to its next offset. Those already past are skipped."""
    clinic, start = turn.clinic, booking.datetime.astimezone(UTC)
    moments = (start - offset for offset in clinic.reminders.before)
    due = [clinic.after_quiet_hours(moment) for moment in moments if moment > turn.now]
    remind_at(turn, booking, min((moment for moment in due if moment < start), default=None))


def remind_at(turn: Turn, booking: Booking, due: datetime | None, **data: str) -> None:
    timer, start = f"remind:{booking.booking_id}", booking.datetime.isoformat()
    if turn.channel.speaks:  # Its chat reminds of it, or else a call of its own.
        return
    if due is None:
        turn.timers[timer] = None
    else:
        turn.wake_at(due, timer, "remind", booking_id=booking.booking_id, start=start, **data)


def leave_waiting_list(turn: Turn) -> None:
    if turn.thread.waiting:
        turn.thread.waiting = None
        turn.announce(facts.WaitingLeft())
