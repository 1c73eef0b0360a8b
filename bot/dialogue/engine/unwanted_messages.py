"""When not to write: after an opt-out, to a wrong number, and to a machine."""

from datetime import timedelta

from bot.core.acts import Do
from bot.dialogue.engine import agreement, facts, walk
from bot.dialogue.engine.gist import TOPICS
from bot.dialogue.engine.handoff import tell_staff
from bot.dialogue.engine.records import leave_waiting_list
from bot.dialogue.engine.saying import say
from bot.dialogue.engine.tasks import REQUESTS
from bot.dialogue.engine.turn import Turn

SHORTEST_AWAY_MESSAGE = 25
AT_ONCE = timedelta(minutes=1)
_ASKS = (*REQUESTS, *TOPICS, Do.REQUEST_PERSON, Do.REQUEST_NURSE, Do.ERASE, Do.MY_DATA)


def _surely(turn: Turn, *kinds: Do) -> bool:
    return any(act.do in kinds and act.sure for act in turn.reading.acts)


def is_from_a_machine(turn: Turn) -> bool:
    """By what it says, or because the same long text keeps coming back at our replies."""
    thread, text = turn.thread, turn.event.text
    if turn.event.kind != "text":
        return False
    if _surely(turn, Do.AUTO_REPLY) and not _surely(turn, *REQUESTS, Do.STOP, Do.WRONG_NUMBER):
        return True
    earlier = [said.text for said in thread.history if said.role == "user"]
    hasty = turn.now - (thread.last_seen or turn.now) < AT_ONCE
    count = 2 if not turn.reading.does(*_ASKS) else 5 if hasty else 0
    if not count or len(text) < SHORTEST_AWAY_MESSAGE or len(earlier) < count:
        return False
    return all(
        said == text[: len(said)] and len(said) >= min(len(text), 1000) for said in earlier[-count:]
    )


def opt_out_or_in(turn: Turn) -> bool:
    """Whether that is all that the message asks for."""
    thread = turn.thread
    # One who writes first, to book or for a price, is a new patient and no stranger.
    is_new = not thread.visits and _surely(turn, Do.BOOK, Do.ASK_PRICE)
    is_new &= not any(said.role == "agent" for said in thread.history)
    if _surely(turn, Do.WRONG_NUMBER) and not is_new:
        _opt_out(turn, "wrong_number")
        thread.wrong_number, thread.reminded = True, []
        tell_staff(turn, "wrong_number")
        return True
    if _surely(turn, Do.STOP):
        _opt_out(turn, "opted_out")
    elif turn.reading.does(Do.RESUME) and (thread.opted_out or not turn.flow):
        thread.opted_out, thread.wrong_number, turn.purpose = False, False, "notice"
        turn.announce(facts.OptedIn())
        say(turn, "opted_in")
    else:
        return False
    said = next(act.words for act in turn.reading.acts if act.do in (Do.STOP, Do.RESUME))
    return not any(act.do in _ASKS and act.sure and act.words != said for act in turn.reading.acts)


def _opt_out(turn: Turn, reply: str) -> None:
    turn.thread.opted_out, turn.purpose = True, "notice"
    leave_waiting_list(turn)
    walk.drop(turn, everything=True)
    agreement.close_question(turn)
    turn.announce(facts.OptedOut())
    say(turn, reply)


def hold_back(turn: Turn) -> None:
    """A stranger is told nothing more of the patient's visits, though the clinic changes them."""
    unasked = turn.event.kind == "signal" and turn.event.text != "settle"
    if turn.thread.wrong_number and unasked and turn.purpose not in ("staff", "emergency"):
        turn.parts, turn.thread.prompt = [], None
