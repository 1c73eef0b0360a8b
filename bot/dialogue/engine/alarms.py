"""The possible alarm: the emergency number, one plain question, and an alert to staff.

Only the patient's own word that it is no emergency lets the conversation go on. A yes, doubt or
silence makes it an emergency. Certain and urgent alarms are in `handoff`, and outrank this.
"""

from datetime import timedelta

from bot.core.acts import Act, Do
from bot.dialogue.engine import agreement, handoff
from bot.dialogue.engine.hearing import hear
from bot.dialogue.engine.saying import open_prompt, say, yes_or_no
from bot.dialogue.engine.state import STAFF, PossibleAlarm
from bot.dialogue.engine.turn import Turn

TOPIC = "alarm"
TIME_TO_ANSWER = timedelta(minutes=5)
_ALARMS = (Do.ALARM_POSSIBLE, Do.ALARM_SELF_HARM)
_WORRYING = (Do.YES, Do.UNSURE, Do.CONDITION, Do.ALARM_SELF_HARM)
_NO_ANSWER = (Do.NOISE, Do.SYMPTOM, Do.ALARM_POSSIBLE, Do.REQUEST_NURSE, Do.REQUEST_PERSON)


def raise_possible(turn: Turn) -> None:
    thread, reading = turn.thread, turn.reading
    self_harm = reading.does(Do.ALARM_SELF_HARM)
    handoff.tell_staff(turn, "possible_emergency", priority="urgent")
    turn.private, turn.purpose = False, "emergency"
    say(turn, "alarm_possible")
    if turn.owner.startswith(STAFF):
        return
    # The rest of the message waits, and the trouble itself becomes a booking's complaint.
    waiting = [
        Act(Do.SYMPTOM, act.words, people=act.people) if act.do in _ALARMS else act
        for act in reading.acts
        if act.do not in (Do.YES, Do.NO, Do.FINE)
    ]
    thread.alarm = PossibleAlarm(acts=tuple(waiting), self_harm=self_harm, prompt=thread.prompt)
    _ask(turn, "alarm_question_self_harm" if self_harm else "alarm_question")
    turn.wake_at(turn.now + TIME_TO_ANSWER, f"alarm:{thread.thread_id}", "alarm_unanswered")


def _ask(turn: Turn, key: str) -> None:
    agreement.close_question(turn)
    say(turn, key)
    open_prompt(turn, yes_or_no(turn), expects="yes_no", topic=TOPIC)


def take_answer(turn: Turn) -> bool:
    """True if it is no emergency. The turn's reading then also has the acts that waited."""
    thread, reading, alarm = turn.thread, turn.reading, turn.thread.alarm
    assert alarm
    turn.private = False
    calm = reading.does(Do.FINE, Do.NO) and not reading.does(*_WORRYING)
    if calm and not alarm.self_harm:
        handoff.close_alarm(turn)
        say(turn, "alarm_over")
        reading.drop_answers()
        said = [act for act in reading.acts if act.do not in (Do.FINE, *_ALARMS)]
        turn.trace.notes.append("the patient says that it is no emergency")
        thread.prompt, reading.acts = alarm.prompt, [*alarm.acts, *said, Act(Do.FINE)]
        hear(turn)
        return True
    if alarm.self_harm or alarm.asked_twice or reading.does(*_WORRYING, *_NO_ANSWER):
        handoff.emergency(turn, self_harm=alarm.self_harm or reading.does(Do.ALARM_SELF_HARM))
    else:
        waiting = (*alarm.acts, *reading.acts)
        thread.alarm = alarm.model_copy(update={"asked_twice": True, "acts": waiting})
        turn.purpose = "emergency"
        _ask(turn, "alarm_question_again")
    return False


def unanswered(turn: Turn) -> None:
    """The `alarm_unanswered` signal."""
    if alarm := turn.thread.alarm:
        say(turn, "alarm_unanswered")
        handoff.emergency(turn, self_harm=alarm.self_harm)
