"""Asks a caller for a date of birth, and then takes up what they had asked about a visit."""

from bot.core.acts import Do, Reading
from bot.dialogue.engine import agenda, agreement, caller, facts, screen, walk
from bot.dialogue.engine.effects import Steps
from bot.dialogue.engine.handoff import hand_over
from bot.dialogue.engine.hearing import hear
from bot.dialogue.engine.saying import open_prompt, say
from bot.dialogue.engine.state import CallState, Postponed
from bot.dialogue.engine.turn import Turn

MAX_TRIES = 2
_ABOUT_VISITS = ("find_visit", "list_visits")


def ask(turn: Turn) -> Steps[None]:
    """In place of whatever raised NotProvenError."""
    call = turn.thread.call
    assert call
    visits = yield from caller.under_the_number(call)
    if call.locked or not any(caller.can_be_proven(turn, visit) for visit in visits):
        hand_over(turn, "caller_unknown")
        return
    in_step = bool(turn.step and turn.step.do in _ABOUT_VISITS)
    acts = turn.gist.acts if in_step else turn.reading.acts
    call.postponed = Postponed(event=turn.event, acts=tuple(acts), prompt=turn.thread.prompt)
    call.stage, turn.more_buttons = "birth_date", []
    agreement.void(turn)
    say(turn, "call_ask_birth_date")
    open_prompt(turn, expects="birth_date", topic="caller")


def take_answer(turn: Turn, call: CallState) -> Steps[None]:
    born = turn.gist.birth_date
    books = any(act.do == Do.BOOK and act.sure for act in turn.reading.acts)
    if not born and (books or turn.reading.does(Do.NEVER_MIND)):
        call.stage, call.postponed, turn.thread.prompt = "talk", None, None
        walk.drop(turn, everything=True)
        say(turn, "all_right")
        yield from screen.receive(turn) if books else ()
        return
    visits = (yield from caller.under_the_number(call)) if born else []
    if any(visit.birth_date == born and caller.can_be_proven(turn, visit) for visit in visits):
        call.born, call.proven, turn.thread.misses = born, True, 0
        yield from _go_on(turn, call)
        return
    call.wrong_dates += 1
    if born:
        turn.announce(facts.WrongBirthDate())
    if call.wrong_dates >= MAX_TRIES or turn.reading.does(Do.DECLINE):
        call.locked = True
        hand_over(turn, "caller_unknown")
    else:
        turn.thread.misses = 1
        say(turn, "call_wrong_birth_date" if born else "not_understood")
        say(turn, "call_ask_birth_date_again")


def _go_on(turn: Turn, call: CallState) -> Steps[None]:
    postponed, call.postponed, call.stage = call.postponed, None, "talk"
    assert postponed
    say(turn, "call_thanks")
    yield from caller.own_visits(turn, call)
    earlier = postponed.event
    turn.thread.prompt = postponed.prompt
    turn.reading = Reading(earlier.text if earlier.kind == "text" else "", list(postponed.acts))
    hear(turn)
    if turn.step and turn.step.do in _ABOUT_VISITS:
        yield from walk.advance(turn)
        yield from agenda.go_on(turn)
    else:
        kind = "tap" if earlier.kind == "tap" else "text"
        turn.event = turn.event.model_copy(update={"kind": kind, "text": earlier.text})
        turn.answered = True
        yield from screen.receive(turn)
