"""Approval mode: the patient's yes makes a request that holds the time until staff answer."""

from bot.engine import formats
from bot.engine.effects import Hold, Steps
from bot.engine.handoff import say_when_staff_answer, tell_staff
from bot.engine.saying import say
from bot.engine.state import Write
from bot.engine.turn import Turn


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
    lapses = min(turn.now + turn.clinic.booking.approval_lapses, draft.datetime)
    if lapses <= turn.now or not (yield Hold(draft, holder(write), lapses - turn.now)):
        return False
    turn.thread.awaiting_approval.append(write)
    turn.wake_at(lapses, holder(write), "approval", key=write.key, accept=False, lapsed=True)
    turn.announce("approval.requested", write=write)
    tell_staff(turn, "approval")
    say(turn, "approval_requested", **formats.visit_values(turn, draft))
    say_when_staff_answer(turn)
    return True


def take(turn: Turn, key: str) -> Write | None:
    """Ends the request. None if it has ended already."""
    write = next((write for write in turn.thread.awaiting_approval if write.key == key), None)
    if write:
        turn.thread.awaiting_approval.remove(write)
        turn.timers[holder(write)] = None
        turn.announce("approval.ended", write=write)
    return write
