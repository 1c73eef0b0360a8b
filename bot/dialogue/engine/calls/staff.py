"""Getting a caller to a person: a transfer, or else a message and a call-back on the desk."""

from bot.core.acts import Do
from bot.dialogue.engine import agreement, formats, walk
from bot.dialogue.engine.calls.answers import is_all
from bot.dialogue.engine.calls.repeats import hang_up, say_again
from bot.dialogue.engine.handoff import say_when_staff_answer, tell_staff
from bot.dialogue.engine.saying import open_prompt, say
from bot.dialogue.engine.staff_requests import MAX_DETAIL
from bot.dialogue.engine.state import CallState
from bot.dialogue.engine.turn import Turn

TOPIC = "call_back"


def can_transfer(turn: Turn) -> bool:
    return bool(turn.clinic.calls.transfer_to) and turn.clinic.is_open(turn.now)


def fetch(turn: Turn, call: CallState) -> None:
    agreement.close_question(turn)
    turn.buttons, turn.more_buttons, call.closing, turn.repeats = [], [], False, False
    if can_transfer(turn) and not call.transfer_failed:
        call.stage = "transfer"
        say(turn, "call_transferring")
    else:
        offer_a_message(turn, call)


def offer_a_message(turn: Turn, call: CallState) -> None:
    """The call-back is filed first, so a caller who hangs up now is still rung."""
    walk.drop(turn, everything=True)
    call_back(turn)
    call.stage, opens = "message", turn.clinic.next_open(turn.now)
    if opens == turn.now:
        say(turn, "call_nobody_free")
    else:
        say(turn, "call_closed", day=formats.day(turn, opens), time=formats.clock(turn, opens))
    say(turn, "call_ask_message")
    open_prompt(turn, expects="text", topic=TOPIC)


def call_back(turn: Turn, detail: str = "") -> None:
    earlier = turn.request.detail if turn.request else ""
    if detail or not (turn.request and "call_back" in turn.request.reasons):
        tell_staff(turn, "call_back", f"{earlier}\n{detail}".strip()[-MAX_DETAIL:])


def take_message(turn: Turn, call: CallState) -> None:
    thread, text = turn.thread, turn.reading.text
    missed, thread.misses = thread.misses, 0
    if not (turn.event.text or missed):
        thread.misses = 1
        say(turn, "not_understood")
        say_again(turn, call)
    elif turn.reading.clear_yes:
        say(turn, "call_go_on")
        open_prompt(turn, expects="text", topic=TOPIC)
    elif not text or is_all(turn):
        finish(turn, call)
    else:
        call_back(turn, text)
        thread.phone = turn.gist.phone or thread.phone
        if turn.reading.does(Do.BYE):
            finish(turn, call)
        else:
            say(turn, "call_anything_to_add")
            open_prompt(turn, expects="yes_no", topic=TOPIC)


def finish(turn: Turn, call: CallState) -> None:
    if not ask_for_a_number(turn, call):
        say(turn, "call_message_taken")
        say_when_staff_answer(turn)
        hang_up(turn, call)


def ask_for_a_number(turn: Turn, call: CallState) -> bool:
    """Once, if staff have none to ring."""
    if turn.thread.phone or turn.slots.get("phone") or call.asked_for_number:
        return False
    call.stage, call.asked_for_number = "number", True
    say(turn, "ask_phone")
    open_prompt(turn, expects="phone", topic=TOPIC)
    return True


def take_number(turn: Turn, call: CallState) -> None:
    if phone := turn.gist.phone:
        turn.thread.phone = phone
        say(turn, "call_number_noted", phone=phone)
        finish(turn, call)
    elif not turn.thread.misses and not is_all(turn):
        turn.thread.misses = 1
        say(turn, "not_understood")
        say(turn, "ask_phone")
    else:
        say(turn, "call_no_number")
        hang_up(turn, call)
