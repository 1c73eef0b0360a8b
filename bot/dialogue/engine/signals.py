"""Events that come from us and not from the patient: timers, the desk, the API, the CRM."""

from collections.abc import Callable
from typing import Any

from bot.core.domain import Booking, Json
from bot.core.meaning import Intent
from bot.core.messages import Purpose, new_id
from bot.dialogue.engine import (
    absence,
    agenda,
    agreement,
    alarms,
    formats,
    functions,
    new_times,
    privacy,
    reminders,
    staff,
    waiting,
    walk,
    writes,
)
from bot.dialogue.engine.calls import happenings
from bot.dialogue.engine.effects import Steps
from bot.dialogue.engine.handoff import close_alarm, tell_staff
from bot.dialogue.engine.records import has_ended_here, note_booked, note_cancelled
from bot.dialogue.engine.saying import add, also_offer, menu, say
from bot.dialogue.engine.state import STAFF, Prompt
from bot.dialogue.engine.turn import Part, Turn

_CHANGES: dict[str, str] = {Intent.CANCEL: "cancel", Intent.RESCHEDULE: "move"}


def settle(turn: Turn, **_: Any) -> Steps[None]:
    thread, step = turn.thread, turn.step
    if not thread.pending:
        return
    unsaid, thread.unsaid = thread.unsaid, []
    call = thread.pending.call or {}
    outcome = yield from (functions.settle(turn) if call else writes.settle(turn))
    if not call.get("aside"):  # A model's call leaves the step where it was.
        if step and (step.call == call["name"] if call else step.do == "write"):
            walk.follow(turn, step, outcome)
        else:
            walk.drop(turn)
    turn.parts += [Part("answer", text, True) for text in unsaid]
    yield from walk.advance(turn)
    yield from agenda.go_on(turn)


def staff_reply(turn: Turn, text: str, author: str) -> None:
    turn.purpose, turn.author = "staff", author
    close_alarm(turn)
    agreement.close_question(turn)
    add(turn, "staff", text, fixed=True)


def owner_changed(turn: Turn, tell: bool = False) -> None:
    agreement.close_question(turn)
    turn.thread.misses = turn.thread.stalls = 0
    turn.thread.despite_staff = False
    if tell and not turn.owner and not turn.thread.blocked:
        say(turn, "bot_is_back")
        turn.buttons = menu(turn)


def visit_changed(
    turn: Turn, old: Json | None, new: Json | None, tell: bool, by: str = "staff"
) -> Steps[None]:
    before, after = (Booking.model_validate(visit) if visit else None for visit in (old, new))
    if after and has_ended_here(turn, after):
        if before and before.booking_id != after.booking_id:
            note_cancelled(turn, before, by=by, moved=True)
            if tell:
                turn.purpose = "result"
                agreement.close_question(turn)
                say(turn, "clinic_moved_before", **formats.visit_values(turn, before))
        return
    values: Json = {}
    wanted = _change_in_hand(turn, before)
    if before:
        note_cancelled(turn, before, by=by, moved=bool(after))
        values |= formats.visit_values(turn, before) | formats.visit_values(turn, before, "old_")
        if turn.flow and turn.visit and turn.visit.booking_id == before.booking_id:
            walk.drop(turn, everything=True)
    if after:
        note_booked(turn, after, by=by, moved=bool(before))
        values |= formats.visit_values(turn, after)
    visit = after or before
    if (tell or wanted) and visit and visit.end > turn.now:
        turn.purpose = "result"
        agreement.close_question(turn)
        change = "moved" if before and after else "booked" if after else "cancelled"
        say(turn, f"clinic_{change}", **values)
        if wanted == "cancel" and after:
            say(turn, "overtaken_cancel")
            yield from reminders.answer(turn, "cancel", after.booking_id)
            return
        if wanted == "move":
            say(turn, "overtaken_move" if after else "overtaken_move_gone")
        if wanted == "move" and not after and not turn.flow:
            turn.thread.prompt = Prompt(nonce=new_id()[:8], expects="yes_no", topic="book")
        also_offer(turn, menu(turn, Intent.RESCHEDULE if after else Intent.NEW_BOOKING))


def _change_in_hand(turn: Turn, visit: Booking | None) -> str | None:
    """What the patient is doing to this visit now. They must hear if somebody else is quicker."""
    flow, own = turn.flow, turn.visit
    if turn.owner.startswith(STAFF) and not turn.thread.despite_staff:
        return None
    if not (flow and own and visit and own.booking_id == visit.booking_id):
        return None
    return _CHANGES.get(flow.intent or "")


def notify(turn: Turn, reply: str, purpose: Purpose = "notice", values: Json | None = None) -> None:
    if purpose != "outreach" or not turn.thread.opted_out:
        turn.purpose = purpose
        agreement.close_question(turn)
        say(turn, reply, **values or {})


def link_again(turn: Turn, reply: str) -> None:
    """A link that starts nothing. The open question stands, with the buttons that it has."""
    thread = turn.thread
    if thread.blocked:
        return
    turn.purpose = "result"
    say(turn, reply)
    if not (turn.owner or turn.switches.all_to_staff):
        turn.buttons = list(thread.prompt.buttons) if thread.prompt else menu(turn)


def ask_staff(turn: Turn, reason: str, detail: str = "") -> None:
    tell_staff(turn, reason, detail)


def undelivered(turn: Turn, cause: str) -> None:
    agreement.void(turn)
    tell_staff(turn, "undelivered", cause)


# By name. One that needs the outside world is a generator.
SIGNALS: dict[str, Callable[..., Steps[None] | None]] = {
    "settle": settle,
    "retry_write": writes.retry,
    "approval": writes.decide,
    "alarm_unanswered": alarms.unanswered,
    "remind": reminders.remind,
    "time_freed": waiting.time_freed,
    "time_gone": waiting.time_gone,
    "staff_reply": staff_reply,
    "owner_changed": owner_changed,
    "visit_changed": visit_changed,
    "offer_new_times": new_times.offer_new_times,
    "visit_stands": new_times.visit_stands,
    "request_hit": absence.request_hit,
    "notify": notify,
    "link_again": link_again,
    "ask_staff": ask_staff,
    "undelivered": undelivered,
    "link": staff.link,
    "give": staff.give,
    "unlink": staff.unlink,
    "gather": staff.gather,
    "block": staff.block,
    "erase": privacy.erase,
    "erase_address": privacy.erase_address,
    "tidy": privacy.tidy,
    **happenings.SIGNALS,
}
