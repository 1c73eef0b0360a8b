"""Saying it again: on request, after a silence, or when the caller could not be made out."""

from bot.dialogue.engine.handoff import hand_over
from bot.dialogue.engine.saying import say
from bot.dialogue.engine.state import CallState
from bot.dialogue.engine.turn import Part, Turn

MAX_MISSES = 2


def say_again(turn: Turn, call: CallState, *, whole: bool = False) -> None:
    """The last reply's question, with its keys. A read-back stands, since it is said again."""
    turn.parts += [Part(key, text, True) for key, text in call.said[0 if whole else -1 :]]
    turn.buttons, turn.repeats = list(call.keys), True


def miss(turn: Turn, call: CallState) -> None:
    turn.thread.misses += 1
    if turn.thread.misses >= MAX_MISSES:
        hand_over(turn, "not_understood")
    else:
        say(turn, "not_understood")
        say_again(turn, call)


def hang_up(turn: Turn, call: CallState, reply: str = "goodbye") -> None:
    say(turn, reply)
    call.stage = "goodbye"
