"""Carrying out what the patient agreed to. The write is committed as pending before it is tried.

The result is always told from here, whatever the flow goes on to say.
"""

from datetime import timedelta

from bot.core.domain import Booking, Draft, Json, pinned
from bot.core.flows.schema import DONE, NEXT
from bot.core.meaning import Intent
from bot.core.visit_changes import Made, Outcome, Refused, VisitChange
from bot.dialogue.engine import agreement, approval, courses, formats
from bot.dialogue.engine.effects import ChangeVisit, Steps, UnavailableError, WithdrawChange
from bot.dialogue.engine.gate import turn_down
from bot.dialogue.engine.handoff import hand_over, tell_staff
from bot.dialogue.engine.records import (
    forget_visit,
    has_ended_here,
    note_booked,
    note_cancelled,
    note_ended_here,
    plan_reminder,
)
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
            outcome = yield from attempt(turn, pending)
    except UnavailableError:
        leave_unsettled(turn, pending)
        return DONE
    if outcome == "taken":
        say(turn, "time_taken")
        turn_down(turn)
    return outcome


def change_of(turn: Turn, write: Write) -> VisitChange:
    chat = turn.thread.thread_id
    holder = approval.holder(write) if write.approved else chat
    return VisitChange(
        key=write.key, by="patient", draft=write.draft, old=write.old, chat=chat, holder=holder
    )


def attempt(turn: Turn, write: Write, *, in_flow: bool = True) -> Steps[str]:
    """Gives NEXT, "taken", or DONE if it was refused and the patient has been told why.

    Safe to repeat. Raises UnavailableError if it is not known whether the first part ran.
    """
    outcome: Outcome = yield ChangeVisit(change_of(turn, write))
    _trace(turn, write, outcome)
    if isinstance(outcome, Refused):
        return _refused(turn, write, outcome, in_flow=in_flow)
    booking, old = outcome.new, outcome.old
    if old:
        note_ended_here(turn, old)
    if booking is None:
        assert old
        note_cancelled(turn, old, by="patient", moved=False)
        _say_cancelled(turn, old)
        return NEXT
    if has_ended_here(turn, booking):  # The patient changed it before its result came.
        if old:
            note_cancelled(turn, old, by="patient", moved=True)
            say(turn, "clinic_moved_before", **formats.visit_values(turn, old))
        yield from _book_later_sessions(turn, write)
        return NEXT
    note_booked(turn, booking, by="patient", moved=bool(old))
    if in_flow:
        put(turn, "booking_id", booking.booking_id)
        put(turn, "confirmed", True)
    values = formats.visit_values(turn, booking)
    also_offer(turn, [button(turn, f"r:calendar:{booking.booking_id}", "button_calendar")])
    if old is None:
        say(turn, "booked", **values)
        yield from _book_later_sessions(turn, write)
        if not in_flow:  # No step follows that would say how to prepare.
            say(turn, "after_booking", **values)
    elif outcome.old_stays:
        say(turn, "moved_old_stays", **values | formats.visit_values(turn, old, "old_"))
        tell_staff(turn, "cancel_failed", old.booking_id)
        retry_later(turn, Write(key=write.key, old=old, moved=True))
        turn.timers[f"remind:{old.booking_id}"] = None
    else:
        note_cancelled(turn, old, by="patient", moved=True)
        say(turn, "moved", **values | formats.visit_values(turn, old, "old_"))
    return NEXT


def _book_later_sessions(turn: Turn, course: Write) -> Steps[None]:
    """Each is a write of its own, so one that fails is told of and loses none of the others."""
    booked: list[Draft] = []
    for number, session in enumerate(course.series, 2):
        key = f"{course.key}-{number}"
        write = Write(
            key=key, draft=session.model_copy(update={"key": key}), approved=course.approved
        )
        try:
            outcome: Outcome = yield ChangeVisit(change_of(turn, write))
        except UnavailableError:
            leave_unsettled(turn, write)
            continue
        _trace(turn, write, outcome)
        if isinstance(outcome, Refused):
            say(turn, "session_not_booked", **formats.visit_values(turn, session))
            tell_staff(turn, "rule")
        elif outcome.new and not has_ended_here(turn, outcome.new):
            note_booked(turn, outcome.new, by="patient", moved=False)
            booked.append(outcome.new)
    if booked:
        say(turn, "course_booked", lines=courses.lines(turn, booked))


def _trace(turn: Turn, write: Write, outcome: Outcome) -> None:
    made = outcome if isinstance(outcome, Made) else None
    if draft := write.draft:
        arguments = {"patient_name": draft.patient_name, "service_code": draft.service_code}
        result: Json = {"status": outcome.why} if isinstance(outcome, Refused) else {}
        if made and made.new:
            result = {"booking_id": made.new.booking_id, "status": made.new.status}
        turn.trace.call("crm.create_booking", arguments | draft.opening.public(), result)
    if made and made.old and not made.old_stays:
        arguments = {"booking_id": made.old.booking_id}
        turn.trace.call("crm.cancel_booking", arguments, {"status": "cancelled"})


def _say_cancelled(turn: Turn, visit: Draft) -> None:
    say(turn, "cancelled", **formats.visit_values(turn, visit))
    if not turn.thread.suspended_flow:
        also_offer(turn, menu(turn, Intent.NEW_BOOKING))


def _refused(turn: Turn, write: Write, refusal: Refused, *, in_flow: bool) -> str:
    why, draft, old = refusal.why, write.draft, write.old
    if write.approved or not turn.thread.read_back:
        turn.released.add(change_of(turn, write).holder)
    if old and not draft and why == "cancelled":
        forget_visit(turn, old)
        _say_cancelled(turn, old)
        return NEXT
    if old and (why in ("busy", "changed", "cancelled") or not draft):
        key = "visit_in_hand" if why == "busy" else "visit_changed_meanwhile"
        say(turn, key, **formats.visit_values(turn, old))
        also_offer(turn, menu(turn, Intent.MY_BOOKINGS, Intent.HUMAN))
        return DONE
    assert draft
    if not in_flow:
        _could_not_book(turn, write, why)
    return "taken"


def _finish_move(turn: Turn, write: Write) -> Steps[None]:
    """The patient knows of the new time, and was told that we would see to the old one."""
    assert write.old
    outcome: Outcome = yield ChangeVisit(change_of(turn, write))
    if outcome == Refused("busy") or (isinstance(outcome, Made) and outcome.old_stays):
        raise UnavailableError
    _trace(turn, write, outcome)
    if outcome == Refused("withdrawn"):  # The clinic cancelled the new time instead.
        note_ended_here(turn, write.old, False)
        plan_reminder(turn, write.old)
        _say_it_stands(turn, write.old)
    elif outcome != Refused("changed"):
        note_cancelled(turn, write.old, by="patient", moved=True)


def _say_it_stands(turn: Turn, old: Booking | None) -> bool:
    """Unless the clinic has moved or cancelled it since the write was agreed."""
    at = turn.thread.visits.get(old.booking_id) if old else None
    if not old or not at or pinned(at) != pinned(old.datetime):
        return False
    say(turn, "approval_old_stands", **formats.visit_values(turn, old))
    return True


def call_off(turn: Turn, write: Write) -> Steps[bool]:
    """Withdraws an unsettled write, and says so. False if it had gone through."""
    if not (yield WithdrawChange(change_of(turn, write))):
        return False
    turn.timers[f"retry:{write.key}"] = None
    if write.approved or not turn.thread.read_back:
        turn.released.add(change_of(turn, write).holder)
    if write.draft:
        say(turn, "unsettled_withdrawn", **formats.visit_values(turn, write.draft))
    if not _say_it_stands(turn, write.old) and not write.draft:
        say(turn, "unsettled_cancel_withdrawn")
    return True


def leave_unsettled(turn: Turn, write: Write) -> None:
    visit = write.draft or write.old
    if visit is None:  # A Function's.
        tell_staff(turn, "write_unknown")
        return
    key = "booking_unknown" if write.draft else "cancel_unknown"
    say(turn, key, **formats.visit_values(turn, visit))
    also_offer(turn, [button(turn, f"r:recall:{write.key}", "button_recall")])
    tell_staff(turn, "write_unknown")
    retry_later(turn, write)


def retry_later(turn: Turn, write: Write) -> None:
    wait = min(FIRST_RETRY * 2 ** min(write.attempts, 10), LONGEST_RETRY)
    turn.thread.unsettled.append(write.model_copy(update={"attempts": write.attempts + 1}))
    turn.wake_at(turn.now + wait, f"retry:{write.key}", "retry_write", key=write.key)


def retry(turn: Turn, key: str) -> Steps[None]:
    """The `retry_write` signal. It goes on until the CRM answers, or the visit's time has come."""
    thread = turn.thread
    write = next((write for write in thread.unsettled if write.key == key), None)
    if write is None:
        return
    thread.unsettled.remove(write)
    turn.timers[f"retry:{key}"] = None
    visit, turn.purpose = write.draft or write.old, "result"
    assert visit
    try:
        if write.moved:
            yield from _finish_move(turn, write)
        elif write.withdrawn and (yield from call_off(turn, write)):
            return
        elif approval.is_needed(turn, write) and not write.approved:
            if not (yield from approval.request(turn, write)):
                _could_not_book(turn, write, "past" if visit.datetime <= turn.now else "taken")
        else:
            if write.withdrawn:
                say(turn, "unsettled_too_late")
                also_offer(turn, menu(turn, Intent.RESCHEDULE, Intent.CANCEL))
            yield from attempt(turn, write, in_flow=False)
    except UnavailableError:
        if (
            write.draft
            and visit.datetime <= turn.now
            and (yield WithdrawChange(change_of(turn, write)))
        ):
            _could_not_book(turn, write, "past")
        elif write.draft or visit.end > turn.now:
            retry_later(turn, write)
        else:
            tell_staff(turn, "write_unknown")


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
        if (yield from attempt(turn, approved, in_flow=False)) != NEXT:
            tell_staff(turn, "approval_failed")
    except UnavailableError:
        leave_unsettled(turn, approved)


def _could_not_book(turn: Turn, write: Write, why: str) -> None:
    assert write.draft
    key = {"taken": "booking_failed", "past": "booking_too_late"}.get(why, "booking_not_possible")
    say(turn, key, **formats.visit_values(turn, write.draft))
    old = write.old if write.old and write.old.end > turn.now else None
    _say_it_stands(turn, old)
    also_offer(turn, menu(turn, Intent.RESCHEDULE if old else Intent.NEW_BOOKING, Intent.HUMAN))
