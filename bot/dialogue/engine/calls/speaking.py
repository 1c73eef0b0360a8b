"""Fits a turn's reply to the phone: it is short, ends with a question, and says what happens next.

The wording is in `replies/calls.yaml`. `bot.dialogue.spoken` turns its figures into words.
"""

import re
from itertools import takewhile

from bot.core.acts import Do
from bot.core.messages import Voice
from bot.dialogue.engine import facts
from bot.dialogue.engine.calls import keys, staff
from bot.dialogue.engine.calls.opening import GREETINGS
from bot.dialogue.engine.calls.repeats import hang_up
from bot.dialogue.engine.handoff import tell_staff
from bot.dialogue.engine.saying import say, words
from bot.dialogue.engine.state import BOT, QUEUE, STAFF, CallState
from bot.dialogue.engine.turn import Part, Turn

MOST_LINES, LONGEST_PASSAGE = 4, 280
_LISTS = ("prices", "services", "durations", "doctors", "price_categories", "price_by_doctor")
_WHEN_STAFF_ANSWER = ("staff_soon", "staff_back")
_LAST_WORDS = ("goodbye", "goodbye_unfinished", "wrong_number", "consent_refused")
_NOT_REPEATED = (*GREETINGS, "not_understood", "call_still_there", "read_back_again", "call_thanks")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=\S)|\n+")


def fit(turn: Turn) -> None:
    thread, call = turn.thread, turn.thread.call
    turn.owner = BOT if turn.owner == QUEUE else turn.owner  # Nobody can wait in a call.
    if call is None or call.ended_at:
        _leave_to_staff(turn, call)
        return
    if thread.pending:
        return
    news = turn.purpose == "result" and turn.event.kind == "signal"
    _choose_what_follows(turn, call)
    if not turn.parts:
        return
    turn.parts = [_shortened(turn, part) for part in turn.parts]
    if news and not turn.announced(facts.BookingFact):
        call.news = thread.turn + 1, turn.parts[0].text
    turn.voice = _voice(turn, call, news=news)
    turn.purpose = "emergency" if turn.purpose == "emergency" else "notice"  # Never withheld.
    turn.buttons, turn.more_buttons, turn.share_phone = list(call.keys), [], ""
    turn.data = turn.document = turn.expires = None


def _leave_to_staff(turn: Turn, call: CallState | None) -> None:
    """What comes up after the call, such as the answer to a request, has to be told by a person."""
    if call and turn.parts and turn.purpose == "result":
        staff.call_back(turn, turn.parts[0].text)
    turn.parts, turn.data, turn.thread.prompt = [], None, None


def _choose_what_follows(turn: Turn, call: CallState) -> None:
    thread, said = turn.thread, [part.key for part in turn.parts]
    if thread.blocked:
        hang_up(turn, call)
    elif turn.silenced and turn.request and turn.request.priority == "emergency":
        call.stage, call.closing = "emergency", False
    elif turn.silenced:
        turn.parts = list(takewhile(lambda part: part.key not in _WHEN_STAFF_ANSWER, turn.parts))
        staff.fetch(turn, call)
    elif turn.owner.startswith(STAFF) and call.stage in ("talk", "birth_date", "who"):
        if not turn.request:
            tell_staff(turn, "asked_for_person")
        staff.fetch(turn, call)
    elif any(key in _LAST_WORDS for key in said) or _has_declined_our_call(turn):
        hang_up(turn, call, next((key for key in said if key.startswith("goodbye")), "goodbye"))
    elif call.stage == "talk" and turn.parts and not turn.repeats:
        _keep_talking(turn, call)
    elif not turn.repeats and turn.parts:
        call.closing = False


def _has_declined_our_call(turn: Turn) -> bool:
    thread = turn.thread
    return thread.direction == "outbound" and turn.announced(facts.OptedOut) and not thread.prompt


def _keep_talking(turn: Turn, call: CallState) -> None:
    asked = turn.thread.prompt is not None or turn.parts[-1].text.endswith("?")
    call.closing = False
    if asked:
        return
    promises_a_call = any(part.key in _WHEN_STAFF_ANSWER for part in turn.parts)
    if promises_a_call and staff.ask_for_a_number(turn, call):
        return
    if turn.reading.does(Do.BYE):
        hang_up(turn, call)
    else:
        call.closing = True
        say(turn, "call_anything_else")


def _shortened(turn: Turn, part: Part) -> Part:
    lines = [line for line in part.text.split("\n") if line.strip()]
    items = [line for line in lines if line.startswith("•")]
    if part.key in _LISTS and len(items) > MOST_LINES:
        lines = [*lines[: lines.index(items[MOST_LINES - 1])], words(turn, "more_services")]
    elif part.key == "wiki" and len(part.text) > LONGEST_PASSAGE:
        first, *rest = _SENTENCE_END.split(part.text)
        lines = [first]
        while rest and len(" ".join((*lines, rest[0]))) <= LONGEST_PASSAGE:
            lines.append(rest.pop(0))
    return part._replace(text="\n".join(lines))


def _voice(turn: Turn, call: CallState, *, news: bool) -> Voice:
    if call.stage in ("transfer", "goodbye"):
        call.keys = []
        return Voice(
            firm=len(turn.parts), then="transfer" if call.stage == "transfer" else "hang_up"
        )
    if call.stage == "emergency":
        call.keys = []
        return Voice(firm=len(turn.parts))
    if not turn.repeats:
        call.keys = keys.choices(turn, call)
        said = [(part.key, part.text) for part in turn.parts if part.key not in _NOT_REPEATED]
        call.said = call.said if call.holding else said
    firm = sum(part.key in GREETINGS for part in turn.parts)
    if news or turn.purpose == "emergency":
        firm = 1
    return Voice(
        firm=firm,
        hint="" if call.holding else keys.hint(turn, call),
        hint_at_once=call.keyed or bool(turn.thread.misses or turn.thread.stalls or call.silences),
        other_languages=keys.other_languages(turn, call),
        holds=call.holding,
        digits=keys.digits(turn),
    )
