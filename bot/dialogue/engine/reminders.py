"""Reminders, and the patient's answers to them. Each visit has one timer, set for the next one."""

from datetime import datetime, timedelta

from bot.core.domain import Booking, pinned
from bot.core.meaning import Consent, Cue, Intent
from bot.core.messages import Template, new_id
from bot.dialogue.engine import absence, agreement, formats, new_times, visits, walk
from bot.dialogue.engine.effects import GetBooking, MakeCalendar, Steps, UnavailableError
from bot.dialogue.engine.gate import VOID_AFTER
from bot.dialogue.engine.records import plan_reminder, remind_at
from bot.dialogue.engine.saying import button, say, words
from bot.dialogue.engine.state import STAFF, Prompt
from bot.dialogue.engine.turn import Turn

LOOK_AGAIN = timedelta(minutes=1)
LONGEST_WAIT = timedelta(minutes=15)
CRM_RETRY = timedelta(minutes=5)
_ANSWERS = {"move": Intent.RESCHEDULE, "cancel": Intent.CANCEL}
_TEMPLATE = ("patient_name", "day", "time", "doctor", "address", "preparation")


def remind(turn: Turn, booking_id: str, start: str, waits_since: str = "") -> Steps[None]:
    """The `remind` signal. After an outage it fires once, so only one overdue reminder goes."""
    thread, now, planned = turn.thread, turn.now, datetime.fromisoformat(start)
    try:
        visit: Booking | None = yield GetBooking(booking_id)
    except UnavailableError:
        if now + CRM_RETRY < planned:
            timer = f"remind:{booking_id}"
            turn.wake_at(now + CRM_RETRY, timer, "remind", booking_id=booking_id, start=start)
        return
    if not visit or visit.status != "confirmed" or visit.datetime <= now:
        return
    if visit.thread_id not in ("", thread.thread_id):
        return
    if not visit.thread_id and visit.phone != thread.linked_phone:
        return  # The chat is no longer linked to this patient.
    awake = turn.clinic.after_quiet_hours(now)
    since = datetime.fromisoformat(waits_since) if waits_since else now
    deciding = thread.read_back and now - thread.read_back.at < VOID_AFTER
    if pinned(visit.datetime) != planned or thread.opted_out or thread.blocked:
        plan_reminder(turn, visit)
    elif awake > now:
        remind_at(turn, visit, awake if awake < visit.datetime else None)
    elif deciding and now < since + LONGEST_WAIT and now + LOOK_AGAIN < visit.datetime:
        remind_at(turn, visit, now + LOOK_AGAIN, waits_since=since.isoformat())
    elif (yield absence.IsOff(visit)):
        plan_reminder(turn, visit)
        yield from new_times.offer(turn, visit)
    else:
        _send(turn, visit)
        plan_reminder(turn, visit)


def _send(turn: Turn, visit: Booking) -> None:
    thread, code, values = turn.thread, visit.booking_id, formats.visit_values(turn, visit)
    values["preparation"] = f"{values['preparation']} {words(turn, 'reminder_bring')}".strip()
    turn.purpose, turn.expires = "reminder", visit.datetime
    parameters = tuple(str(values[name]) for name in _TEMPLATE)
    turn.template = Template(name="reminder", language=thread.language, parameters=parameters)
    say(turn, "reminder", **values)
    if visit.attendance is None:
        say(turn, "reminder_question")
    turn.buttons = [button(turn, f"r:{a}:{code}", f"button_{a}_visit") for a in ("come", *_ANSWERS)]
    agreement.void(turn)  # A "yes" could now mean either.
    answered = thread.prompt is None or thread.prompt.topic != "reminder"
    earlier = [] if answered else [other for other in thread.reminded if other != code]
    thread.reminded = [*earlier, code][-visits.MAX_LISTED :]
    thread.prompt = Prompt(nonce=new_id()[:8], expects="yes_no", topic="reminder")


def typed_answer(turn: Turn) -> Steps[bool]:
    """Takes the message as the answer to the reminder that came last, if it is one."""
    said, prompt = turn.gist, turn.thread.prompt
    if prompt and prompt.topic.startswith("which:") and said.pick is not None:
        yield from answer(turn, prompt.topic.removeprefix("which:"), str(prompt.values[said.pick]))
        return True
    reminded = bool(prompt and prompt.topic == "reminder")
    if prompt and prompt.topic.startswith("which:") and (said.patient_name or said.service):
        action = prompt.topic.removeprefix("which:")
    elif reminded and said.intent in _ANSWERS.values():
        action = "move" if said.intent == Intent.RESCHEDULE else "cancel"
    elif reminded and (said.consent == Consent.NO or Cue.NOT_COMING in said.cues):
        action = "absent"
    elif (reminded and (said.consent == Consent.YES or Cue.COMING in said.cues)) or (
        Cue.COMING in said.cues and not turn.flow and turn.thread.visits and not said.questions
    ):
        action = "come"
    else:
        return False
    known = yield from visits.upcoming(turn)
    meant = [visit for visit in known if visit.booking_id in turn.thread.reminded] or known
    meant = visits.narrowed(turn, meant, said)
    if len(meant) > 1:
        visits.ask_which(turn, meant, topic=f"which:{action}")
    elif meant:
        yield from answer(turn, action, meant[0].booking_id)
    return bool(meant)


def answer(turn: Turn, action: str, booking_id: str) -> Steps[None]:
    """A reminder's button, or the same in words. It works whoever has the thread."""
    known = yield from visits.upcoming(turn)
    visit = next((visit for visit in known if visit.booking_id == booking_id), None)
    turn.understood, turn.purpose = True, "result"
    if turn.thread.prompt and turn.thread.prompt.topic:
        turn.thread.prompt = None
    if visit is None:
        say(turn, "visit_is_gone")
    elif action not in _ANSWERS and (yield from absence.tell_if_off(turn, visit)):
        return
    elif action == "calendar":
        values = formats.visit_values(turn, visit)
        title = words(turn, "calendar_title", **values)
        turn.document = yield MakeCalendar(visit, title, values["address"])
        say(turn, "calendar")
    elif action == "come":
        yield from visits.confirm_attendance(turn, visit)
        if turn.thread.reminded and not turn.flow:
            turn.thread.prompt = Prompt(nonce=new_id()[:8], expects="yes_no", topic="reminder")
        if not turn.owner:
            yield from walk.advance(turn)
    elif flow := turn.script.flow_for(_ANSWERS.get(action, "")):
        walk.switch(turn, flow, {"visit": visit.model_dump(mode="json")}, turn.gist)
        turn.thread.despite_staff = turn.owner.startswith(STAFF)
        yield from walk.advance(turn)
    else:
        say(turn, "move_or_cancel", **formats.visit_values(turn, visit))
        turn.buttons = [button(turn, f"r:{a}:{booking_id}", f"button_{a}_visit") for a in _ANSWERS]
        turn.thread.reminded = [booking_id]
        turn.thread.prompt = Prompt(nonce=new_id()[:8], topic="reminder")
