"""Putting a thread before staff, with or without the bot falling silent."""

from bot.core.meaning import Intent
from bot.dialogue.engine import agreement, facts, formats
from bot.dialogue.engine.saying import menu, say, speaks
from bot.dialogue.engine.state import BOT, QUEUE, Priority, Request
from bot.dialogue.engine.turn import Turn

_GRAVITY: tuple[Priority, ...] = ("normal", "urgent", "emergency")
_FOR_A_NURSE = ("emergency", "urgent", "possible_emergency", "nurse", "request_prescription")


def tell_staff(turn: Turn, reason: str, detail: str = "", priority: Priority = "normal") -> None:
    """Opens the thread's request, or merges this reason into the one that is open."""
    old, now = turn.request, turn.now
    graver = old if old and _GRAVITY.index(old.priority) > _GRAVITY.index(priority) else None
    turn.request = Request(
        reason=graver.reason if graver else reason,
        reasons=tuple(dict.fromkeys((*(old.reasons if old else ()), reason))),
        priority=graver.priority if graver else priority,
        for_nurse=reason in _FOR_A_NURSE or bool(old and old.for_nurse),
        opened_at=old.opened_at if old else now,
        updated_at=now,
        count=old.count + 1 if old else 1,
        visit_at=min((at for at in turn.thread.visits.values() if at > now), default=None),
        detail=detail or (old.detail if old else ""),
    )
    turn.trace.call("desk.handoff", {"reason": reason, "priority": priority}, {"status": "queued"})
    turn.announce(facts.HandoffOpened(reason, priority, first=old is None))


def fall_silent(turn: Turn) -> None:
    """The flow stays where it is, for staff to read and for an old button to take up."""
    thread = turn.thread
    if turn.owner == BOT:
        turn.owner = QUEUE
    agreement.close_question(turn)
    thread.misses = thread.stalls = thread.handoff_count = thread.offers.refusals = 0
    thread.agenda, turn.silenced = [], True
    close_alarm(turn)
    thread.despite_staff, turn.buttons, turn.more_buttons, turn.share_phone = False, [], [], ""


def close_alarm(turn: Turn) -> None:
    """No answer to a possible alarm is awaited any more."""
    if turn.thread.alarm:
        turn.thread.alarm = turn.timers[f"alarm:{turn.thread.thread_id}"] = None


def hand_over(turn: Turn, reason: str, reply: str = "", /, **values: object) -> None:
    tell_staff(turn, reason)
    fall_silent(turn)
    turn.purpose = "notice" if turn.purpose == "reply" else turn.purpose
    say(turn, reply or f"handoff_{reason}", **values)
    say_when_staff_answer(turn)
    if reason in ("asked_for_person", "not_understood", "nurse", "attachment"):
        turn.buttons = menu(turn, Intent.NEW_BOOKING)


def say_when_staff_answer(turn: Turn) -> None:
    opens = turn.clinic.next_open(turn.now)
    if opens == turn.now:
        say(turn, "staff_soon")
    else:
        say(turn, "staff_back", day=formats.day(turn, opens), time=formats.clock(turn, opens))


def emergency(turn: Turn, *, self_harm: bool = False) -> None:
    tell_staff(turn, "emergency", priority="emergency")
    fall_silent(turn)
    turn.purpose = "emergency"
    own_words = self_harm and speaks(turn, "emergency_self_harm")
    say(turn, "emergency_self_harm" if own_words else "emergency")


def urgent(turn: Turn) -> None:
    tell_staff(turn, "urgent", priority="urgent")
    fall_silent(turn)
    turn.purpose = "emergency"
    key = "urgent" if turn.clinic.is_open(turn.now) else "urgent_closed"
    say(turn, key, out_of_hours=formats.text(turn, turn.clinic.out_of_hours))
    if key == "urgent_closed":
        say_when_staff_answer(turn)
