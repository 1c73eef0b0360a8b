"""Approval mode: the patient's yes makes a request that holds the time until staff answer."""

from bot.core.meaning import Intent
from bot.core.messages import Button
from bot.dialogue.engine import facts, formats
from bot.dialogue.engine.effects import Hold, Steps
from bot.dialogue.engine.handoff import say_when_staff_answer, tell_staff
from bot.dialogue.engine.saying import also_offer, menu, say, words
from bot.dialogue.engine.state import Write
from bot.dialogue.engine.turn import Turn


def is_needed(turn: Turn, write: Write) -> bool:
    draft, clinic = write.draft, turn.clinic
    return bool(
        draft
        and draft.service_code in clinic.services
        and clinic.needs_approval(draft.service_code)
    )


def holder(write: Write) -> str:
    return f"approval:{write.key}"


def request(turn: Turn, write: Write) -> Steps[bool]:
    """False if the time is taken."""
    draft = write.draft
    assert draft
    due = turn.clinic.after_quiet_hours(turn.now + turn.clinic.booking.approval_lapses)
    lapses = min(due, draft.datetime)
    if lapses <= turn.now or not (yield Hold(draft, holder(write), lapses - turn.now, write.old)):
        return False
    if write.old:
        end_moves(turn, write.old.booking_id)
    turn.thread.awaiting_approval.append(write)
    turn.wake_at(lapses, holder(write), "approval", key=write.key, accept=False, lapsed=True)
    turn.announce(facts.ApprovalRequested(write))
    tell_staff(turn, "approval")
    say(turn, "approval_requested", **formats.visit_values(turn, draft))
    say_when_staff_answer(turn)
    return True


def find(turn: Turn, key: str) -> Write | None:
    """None if the request has ended already."""
    return next((write for write in turn.thread.awaiting_approval if write.key == key), None)


def end(turn: Turn, write: Write, outcome: facts.Outcome) -> None:
    turn.thread.awaiting_approval.remove(write)
    turn.timers[holder(write)] = None
    if outcome != "accepted":  # Then the booking takes the hold over.
        turn.released.add(holder(write))
    turn.announce(facts.ApprovalEnded(write, outcome))


def end_moves(turn: Turn, booking_id: str) -> None:
    """A request to move a visit ends with that visit, or with a later request to move it."""
    for write in list(turn.thread.awaiting_approval):
        if write.old and write.old.booking_id == booking_id:
            end(turn, write, "withdrawn")


def tell_of_requests(turn: Turn) -> bool:
    """Whether there are any."""
    drafts = [write.draft for write in turn.thread.awaiting_approval if write.draft]
    for draft in drafts:
        values = formats.visit_values(turn, draft)
        say(turn, "approval_waiting", **values)
        label = words(
            turn, "button_withdraw" if len(drafts) == 1 else "button_withdraw_of", **values
        )
        also_offer(turn, [Button(id=f"r:withdraw:{draft.key}", label=label)])
    return bool(drafts)


def withdraw(turn: Turn, key: str) -> None:
    turn.purpose = "result"
    if (write := find(turn, key)) and write.draft:
        end(turn, write, "withdrawn")
        say(turn, "approval_withdrawn", **formats.visit_values(turn, write.draft))
    else:
        say(turn, "approval_over")
    also_offer(turn, menu(turn, Intent.NEW_BOOKING, Intent.MY_BOOKINGS))
