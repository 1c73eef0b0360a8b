"""What a caller says or keys, ahead of any flow.

An event's `data["call"]` tells how it was heard: `after` is the turn whose reply had been played to
its end before the caller began, or 0, and `confidence` is the recogniser's.
"""

from typing import NamedTuple

from bot.core.acts import Do
from bot.core.messages import KEYS
from bot.dialogue.engine import (
    caller,
    handoff,
    idle_talk,
    privacy_consent,
    screen,
)
from bot.dialogue.engine.calls import answers, birth_date, dictation, keys, opening, staff
from bot.dialogue.engine.calls.repeats import MAX_MISSES, hang_up, miss, say_again
from bot.dialogue.engine.effects import Steps
from bot.dialogue.engine.handoff import hand_over
from bot.dialogue.engine.saying import say
from bot.dialogue.engine.state import CallState
from bot.dialogue.engine.turn import Turn

SURE, GARBLED = 0.6, 0.3  # Confidences.
_DRASTIC = (Do.STOP, Do.WRONG_NUMBER, Do.NEVER_MIND, Do.ANGRY)
_NEEDS_A_FIRM_YES = ("consent", "erase")


class How(NamedTuple):
    confidence: float
    in_time: bool  # It began after the last reply had been played to its end.

    @property
    def sure(self) -> bool:
        return self.confidence >= SURE

    @property
    def firm(self) -> bool:
        return self.sure and self.in_time


def receive(turn: Turn) -> Steps[None]:
    thread = turn.thread
    if turn.event.kind == "start":
        yield from opening.begin(turn)
    elif thread.call is None:  # Staff have erased it while it was going on.
        thread.call = CallState(started_at=turn.now, language=thread.language)
        turn.private = True
        hang_up(turn, thread.call)
    elif not thread.call.ended_at:
        thread.language, turn.reading.language = thread.call.language, None
        thread.call.silences, thread.call.holding = 0, False
        yield from _hear(turn, thread.call)
    if thread.call and not privacy_consent.is_lacking(turn):
        thread.phone = thread.phone or thread.call.number


def _hear(turn: Turn, call: CallState) -> Steps[None]:
    thread, given = turn.thread, turn.event.data.get("call", {})
    how = How(given.get("confidence", 1), in_time=given.get("after") == thread.turn)
    call.keyed = turn.event.kind == "tap" and turn.event.text.startswith(KEYS)
    turn.trace.hearing = how._asdict() | {"keyed": call.keyed}
    if call.keyed:
        keys.take(turn, call)
    topic = thread.prompt.topic if thread.prompt else ""
    if not how.firm and (thread.read_back or topic in _NEEDS_A_FIRM_YES):
        turn.event = turn.event.model_copy(update={"saw": 0})  # So no yes in it counts.
    coughed = not (turn.event.text or how.in_time)
    lost = _only(turn, Do.REPEAT) or (call.stage != "message" and answers.is_about_the_line(turn))
    asks_again = lost and how.confidence >= GARBLED and call.stage != "who"

    if call.stage == "emergency":
        repeat_the_alarm(turn, call)
    elif turn.event.kind == "tap" and turn.event.text.startswith(keys.LANGUAGE):
        opening.change_language(turn, call, turn.event.text.removeprefix(keys.LANGUAGE))
    elif not turn.reading.alarm and (coughed or asks_again):
        say_again(turn, call, whole=True)
    elif not turn.reading.alarm and thread.alarm and not (how.sure and turn.event.text):
        _doubt_the_answer(turn, call)
    elif turn.reading.alarm or thread.alarm:
        call.stage, call.postponed = "talk", None
        yield from _converse(turn, how)
    else:
        yield from _take_as_the_answer(turn, call, how)


def _take_as_the_answer(turn: Turn, call: CallState, how: How) -> Steps[None]:
    if call.stage in ("talk", "who"):
        answers.hear_a_stop(turn)
        answers.hear_a_place(turn)
    dictation.hear_a_birth_date(turn, call.language)
    dictation.hear_a_spelling(turn)
    reading = turn.reading
    wants_a_person = any(act.do == Do.REQUEST_PERSON and act.sure for act in reading.acts)
    if call.stage == "message":
        staff.take_message(turn, call)
    elif call.stage == "number":
        staff.take_number(turn, call)
    elif call.stage != "who" and (how.confidence < GARBLED or not turn.event.text):
        miss(turn, call)
    elif call.stage != "talk" and wants_a_person:
        hand_over(turn, "asked_for_person")
    elif call.stage == "who":
        yield from opening.take_who(turn, call, sure=how.sure, in_time=how.in_time)
    elif not how.in_time and answers.still_refuses(turn):
        say_again(turn, call)
    elif answers.asks_to_wait(turn):
        say(turn, "call_will_wait")
        call.holding, turn.repeats = True, True
    elif call.stage == "birth_date":
        yield from birth_date.take_answer(turn, call)
    elif turn.thread.read_back and how.in_time and not how.sure and reading.does(Do.YES):
        _ask_for_the_key(turn, call)
    else:
        yield from _talk(turn, call, how)


def _only(turn: Turn, *kinds: Do) -> bool:
    """Whether it does one of these, and nothing else to speak of."""
    done = {act.do for act in turn.reading.acts} - {Do.ASIDE, Do.GREET}
    return bool(done) and done <= {*kinds}


def _talk(turn: Turn, call: CallState, how: How) -> Steps[None]:
    if answers.is_a_guess(turn):
        miss(turn, call)
    elif call.closing and not how.in_time and _only(turn, Do.YES):
        say_again(turn, call)  # The end of their yes, after a pause. It answers nothing new.
    elif call.closing and answers.is_all(turn):
        hang_up(turn, call)
    elif call.closing and _only(turn, Do.YES, Do.THANKS):
        idle_talk.ask_how_to_help(turn, "how_can_i_help_again")
    elif turn.reading.does(Do.ERASE, Do.MY_DATA):
        hand_over(turn, "data_request")
    else:
        if turn.reading.does(Do.ABSENT, Do.COMING) and not (turn.flow or turn.thread.visits):
            yield from caller.own_visits(turn, call)  # A chat would know of them already.
        yield from _converse(turn, how)
        if not (turn.parts or turn.thread.pending or turn.thread.blocked or turn.owner):
            miss(turn, call)


def _converse(turn: Turn, how: How) -> Steps[None]:
    thread = turn.thread
    if not how.sure:
        turn.reading.clear_yes = False
        for act in turn.reading.acts:  # The bot then asks before it does something drastic.
            act.sure &= act.do not in _DRASTIC
    yield from screen.receive(turn)
    if thread.misses >= MAX_MISSES:
        turn.parts = []
        hand_over(turn, "not_understood")


def _doubt_the_answer(turn: Turn, call: CallState) -> None:
    """Only a clear word that it is no emergency ends a possible alarm."""
    alarm = turn.thread.alarm
    assert alarm
    if alarm.asked_twice:
        handoff.emergency(turn, self_harm=alarm.self_harm)
    else:
        turn.thread.alarm, turn.thread.misses = alarm.model_copy(update={"asked_twice": True}), 1
        say(turn, "not_understood")
        say_again(turn, call)


def _ask_for_the_key(turn: Turn, call: CallState) -> None:
    turn.thread.misses += 1
    if turn.thread.misses >= MAX_MISSES:
        hand_over(turn, "not_understood")
    else:
        say(turn, "read_back_not_heard")
        turn.buttons, turn.repeats = list(call.keys), True


def repeat_the_alarm(turn: Turn, call: CallState) -> None:
    """To a caller who has stayed on the line."""
    turn.purpose = "emergency"
    say(turn, "call_emergency_again")
    if staff.can_transfer(turn):
        say(turn, "call_emergency_transfer")
        call.stage = "transfer"
    else:
        call.stage = "goodbye"
