"""The signals that come from a call's line: a silence, how a transfer went, and the end."""

from collections.abc import Callable

from bot.dialogue.engine import agreement, facts, handoff, privacy_consent, walk
from bot.dialogue.engine.calls import staff
from bot.dialogue.engine.calls.listening import repeat_the_alarm
from bot.dialogue.engine.calls.repeats import hang_up, say_again
from bot.dialogue.engine.effects import Steps
from bot.dialogue.engine.saying import say
from bot.dialogue.engine.state import Ending
from bot.dialogue.engine.turn import Turn


def silence(turn: Turn) -> Steps[None]:
    if not (call := turn.thread.call) or call.ended_at:
        return
    call.silences += 1
    if call.stage == "emergency":
        repeat_the_alarm(turn, call)
    elif alarm := turn.thread.alarm:
        handoff.emergency(turn, self_harm=alarm.self_harm)
    elif call.stage == "message":
        call.silences = 0
        staff.finish(turn, call)
    elif call.silences == 1:
        say(turn, "call_still_there")
        call.holding = False
        if turn.step and (turn.step.do or "").startswith("confirm_") and not turn.thread.read_back:
            yield from walk.advance(turn)  # The wait has voided its read-back.
        else:
            say_again(turn, call)
    else:
        unfinished = turn.flow and "write" in turn.flow.actions
        hang_up(turn, call, "call_silent_unfinished" if unfinished else "call_silent")


def too_long(turn: Turn) -> None:
    if (call := turn.thread.call) and not call.ended_at:
        handoff.hand_over(turn, "stuck")


def not_transferred(turn: Turn) -> None:
    if not (call := turn.thread.call) or call.ended_at:
        return
    call.transfer_failed = True
    if turn.request and turn.request.priority == "emergency":
        hang_up(turn, call, "call_emergency_again")
    else:
        staff.offer_a_message(turn, call)


def ended(turn: Turn, how: Ending, after: int = 0) -> None:
    """`after` is the last turn whose reply was played to its end. A pending write is settled."""
    thread, call = turn.thread, turn.thread.call
    if not call or call.ended_at:
        return
    if alarm := thread.alarm:
        handoff.emergency(turn, self_harm=alarm.self_harm)
    if how == "lost" and call.outcome != "machine":
        handoff.tell_staff(turn, "call_lost")
    if call.outcome != "machine" and (how == "lost" or (call.stage, how) == ("transfer", "ended")):
        staff.call_back(turn)
    elif call.news and call.news[0] > after:
        staff.call_back(turn, call.news[1])
    walk.drop(turn, everything=True)
    agreement.close_question(turn)
    turn.released.add(thread.thread_id)
    reached = call.outcome or ("hung_up" if thread.direction == "outbound" else "")
    call.ended_at, call.ending, call.outcome = turn.now, how, reached
    call.said, call.keys, call.postponed, call.born, call.news = [], [], None, None, None
    turn.parts = []
    if privacy_consent.is_lacking(turn) and thread.direction != "outbound" and not turn.request:
        call.number, thread.variables, thread.queued_text, turn.private = "", {}, "", True
    elif turn.request:
        thread.phone = thread.phone or call.number
    turn.announce(facts.CallEnded(call.outcome if how == "ended" and call.outcome else how))


SIGNALS: dict[str, Callable[..., Steps[None] | None]] = {
    "call_silence": silence,
    "call_too_long": too_long,
    "call_not_transferred": not_transferred,
    "call_ended": ended,
}
