"""Where a reader is not sure that something drastic is meant, the bot asks before it acts."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.acts import FOR_STAFF, Act, Do, main_intent
from bot.dialogue.engine import agreement
from bot.dialogue.engine.context import task_in_hand
from bot.dialogue.engine.handoff import tell_staff
from bot.dialogue.engine.hearing import hear
from bot.dialogue.engine.saying import open_prompt, say, yes_or_no
from bot.dialogue.engine.state import Doubt
from bot.dialogue.engine.turn import Turn

TOPIC = "meant"
_ALWAYS = {
    Do.STOP: "stop",
    Do.WRONG_NUMBER: "wrong_number",
    Do.REQUEST_PERSON: "person",
    Do.REQUEST_NURSE: "nurse",
    Do.ANGRY: "person",
    **dict.fromkeys((*FOR_STAFF, Do.TRANSFER), "staff"),
}
# Outside a flow these only start one, which asks its own questions.
_IN_A_FLOW = {Do.BOOK: "book", Do.MOVE: "move", Do.CANCEL: "cancel", Do.NEVER_MIND: "never_mind"}
_SAY_NOTHING = (Do.GREET, Do.THANKS, Do.BYE, Do.ASIDE, Do.NOISE, Do.OFF_TOPIC, Do.SYMPTOM)


def is_doubtful(turn: Turn, act: Act) -> bool:
    task = task_in_hand(turn)
    leaves_the_flow = task and act.do in _IN_A_FLOW and main_intent([act]) != task
    return not act.sure and bool(act.do in _ALWAYS or leaves_the_flow)


def _is_a_note(act: Act) -> bool:
    """ "Tell the doctor that I am pregnant" is passed on with no question."""
    return act.do == Do.REQUEST_NURSE and act.a_doctor


def ask(turn: Turn, acts: Sequence[Act]) -> bool:
    """Whether it has asked. It does not if the message has something sure to act on."""
    doubted = [act for act in acts if is_doubtful(turn, act) and not _is_a_note(act)]
    if not doubted or any(act.do not in _SAY_NOTHING for act in acts if act not in doubted):
        return False
    act = doubted[0]
    act = replace(act, do=Do.REQUEST_PERSON if act.do == Do.ANGRY else act.do, sure=True)
    turn.thread.doubt = Doubt(act=act, prompt=turn.thread.prompt)
    agreement.void(turn)
    say(turn, f"meant_{(_ALWAYS | _IN_A_FLOW)[act.do]}")
    open_prompt(turn, yes_or_no(turn), expects="yes_no", topic=TOPIC)
    return True


def without_the_doubtful(turn: Turn, acts: Sequence[Act]) -> list[Act]:
    """What may be a word for the doctor is passed on even so, while the rest goes ahead."""
    if any(act.do == Do.REQUEST_NURSE and is_doubtful(turn, act) for act in acts):
        tell_staff(turn, "nurse", turn.reading.text)
        say(turn, "message_passed")
        turn.understood |= any(map(_is_a_note, acts))
    return [act for act in acts if not is_doubtful(turn, act)]


def settle(turn: Turn) -> None:
    """A yes stands for the act that was asked about. The earlier question is open again."""
    thread, reading = turn.thread, turn.reading
    doubt, thread.doubt = thread.doubt, None
    if not doubt or not thread.prompt or thread.prompt.topic != TOPIC:
        return
    thread.prompt = doubt.prompt
    agrees = reading.does(Do.YES) and not reading.does(Do.NO, Do.UNSURE, Do.CONDITION)
    agrees |= reading.does(doubt.act.do)
    refuses = reading.does(Do.NO) and not agrees
    reading.drop_answers()
    if agrees:
        reading.acts = [doubt.act, *(act for act in reading.acts if act.do != doubt.act.do)]
    elif refuses and not reading.acts:
        reading.acts = [Act(Do.REPEAT if turn.flow else Do.GREET)]
    hear(turn)
