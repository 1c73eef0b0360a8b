"""Reminders, and the patient's answers to them. Each visit has one timer, set for the next one."""

from datetime import datetime, timedelta

from bot.core.acts import Do
from bot.core.domain import Booking, pinned
from bot.core.meaning import Consent, Cue, Intent
from bot.core.messages import Template, new_id
from bot.dialogue.engine import absence, agreement, answers, formats, new_times, visits, walk
from bot.dialogue.engine.effects import GetBooking, MakeCalendar, Steps, UnavailableError
from bot.dialogue.engine.gate import VOID_AFTER
from bot.dialogue.engine.records import plan_reminder, remind_at
from bot.dialogue.engine.saying import button, say, speaks, words
from bot.dialogue.engine.state import STAFF, Prompt
from bot.dialogue.engine.tasks import REQUESTS
from bot.dialogue.engine.turn import Turn
from bot.dialogue.engine.visit_choice import kept, narrowed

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
    deciding = thread.alarm or (thread.read_back and now - thread.read_back.at < VOID_AFTER)
    if pinned(visit.datetime) != planned or thread.opted_out or thread.blocked:
        plan_reminder(turn, visit)
    elif awake > now:
        remind_at(turn, visit, awake if awake < visit.datetime else None)
    elif deciding and now < since + LONGEST_WAIT and now + LOOK_AGAIN < visit.datetime:
        remind_at(turn, visit, now + LOOK_AGAIN, waits_since=since.isoformat())
    elif (yield absence.IsOff(visit, offering=True)):
        plan_reminder(turn, visit)
        yield from new_times.offer(turn, visit)
    else:
        _send(turn, visit)
        plan_reminder(turn, visit)


def remind_now(turn: Turn, visit: Booking) -> Steps[None]:
    """In a call that was made for it."""
    if not (yield from absence.tell_if_off(turn, visit)):
        _send(turn, visit)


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
    """Takes the message as word on whether the patient will come, if it is."""
    said, prompt = turn.gist, turn.thread.prompt
    if not (action := _action(turn)):
        return False
    if prompt and prompt.topic.startswith("which:") and said.pick is not None:
        yield from _answer_in_words(turn, action, str(prompt.values[said.pick]))
        return True
    known = yield from visits.upcoming(turn)
    meant = (kept(turn, known, said) if action == "keep" else []) or narrowed(turn, known, said)
    meant = [visit for visit in meant if visit.booking_id in turn.thread.reminded] or meant
    if action in _ANSWERS and (len(meant) != 1 or Cue.SEVERAL_PATIENTS in said.cues):
        return False  # The flow asks which.
    if len(meant) > 1 and action != "keep":
        yield from answers.answer_all(turn)
        visits.ask_which(turn, meant, topic=f"which:{action}")
        return True
    for visit in meant:
        yield from _answer_in_words(turn, action, visit.booking_id)
    return bool(meant)


def _action(turn: Turn) -> str | None:
    said, prompt = turn.gist, turn.thread.prompt
    topic = prompt.topic if prompt else ""
    names_one = said.pick is not None or said.patient_name or said.service or said.old or said.which
    if topic.startswith("which:") and names_one:
        return topic.removeprefix("which:")
    if said.does(*REQUESTS):
        asks = topic == "reminder" and said.does(Do.MOVE, Do.CANCEL)
        return ("move" if said.does(Do.MOVE) else "cancel") if asks else None
    if topic == "reminder" and prompt:
        if said.consent == Consent.NO or said.does(Do.ABSENT):
            return "absent" if prompt.expects or said.does(Do.ABSENT) else "keep"
        if said.consent == Consent.YES and not prompt.expects and not said.does(Do.COMING):
            return "absent"  # "Move it, or cancel it?" is not answered by a yes.
        return "come" if said.consent == Consent.YES or said.does(Do.COMING) else None
    if turn.flow or not turn.thread.visits:
        return None
    actions = {Do.ABSENT: "absent", Do.COMING: "come", Do.KEEP: "keep"}
    return next((action for do, action in actions.items() if said.does(do)), None)


def _answer_in_words(turn: Turn, action: str, booking_id: str) -> Steps[None]:
    """A reply ends with its question, or else with the answers to the patient's."""
    if action not in ("come", "keep") or turn.flow:
        yield from answers.answer_all(turn)
    yield from answer(turn, action, booking_id)
    yield from answers.answer_all(turn)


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
    elif action == "keep":
        say(turn, "visit_stays", **formats.visit_values(turn, visit))
    elif action == "come":
        in_hand = turn.flow and turn.visit and turn.visit.booking_id == booking_id
        if in_hand and turn.flow and "write" in turn.flow.actions:
            walk.drop(turn)  # They are no longer moving or cancelling it.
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
        again = booking_id in turn.thread.reminded and turn.gist.consent == Consent.YES
        key = "move_or_cancel_again" if again and speaks(turn, "move_or_cancel_again") else None
        say(turn, key or "move_or_cancel", **formats.visit_values(turn, visit))
        turn.buttons = [button(turn, f"r:{a}:{booking_id}", f"button_{a}_visit") for a in _ANSWERS]
        turn.thread.reminded = [booking_id]
        turn.thread.prompt = Prompt(nonce=new_id()[:8], topic="reminder")
