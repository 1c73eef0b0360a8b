"""Things that a patient can ask for at any moment, and that take no flow."""

from bot.core.acts import Do
from bot.core.meaning import Consent, Cue, Intent
from bot.dialogue.engine import (
    absence,
    answers,
    facts,
    formats,
    reminders,
    staff_requests,
    visits,
    waiting,
    walk,
)
from bot.dialogue.engine.effects import Annotate, Steps
from bot.dialogue.engine.handoff import tell_staff
from bot.dialogue.engine.saying import add, say, speaks, words
from bot.dialogue.engine.turn import Turn
from bot.dialogue.engine.visit_choice import narrowed


def run(turn: Turn) -> Steps[bool]:
    """Whether the message was one of these, and has been dealt with."""
    said, prompt = turn.gist, turn.thread.prompt
    topic = prompt.topic if prompt else ""
    if Cue.RUNNING_LATE in said.cues:
        yield from answers.answer_all(turn)
        yield from running_late(turn)
        if turn.thread.prompt and not turn.thread.prompt.topic:
            yield from walk.advance(turn)
    elif Cue.WAITING_LIST in said.cues or (topic, said.consent) == ("waiting_list", Consent.YES):
        if turn.thread.waiting and not turn.flow and said.intent == Intent.CANCEL:
            waiting.leave(turn)
        elif waiting.can_join(turn):
            yield from waiting.join(turn)
        elif turn.thread.waiting:
            say(turn, "waiting_joined", day=formats.day(turn, turn.thread.waiting.until))
        else:
            return False
    elif (topic, said.consent) == ("waiting_list", Consent.NO):
        say(turn, "never_mind")
        walk.drop(turn)
        yield from walk.advance(turn)
    else:
        return (yield from reminders.typed_answer(turn))
    yield from answers.answer_all(turn)
    turn.understood = True
    return True


def running_late(turn: Turn) -> Steps[None]:
    known = yield from visits.upcoming(turn)
    today = [v for v in known if turn.clinic.local(v.datetime).date() == turn.now.date()]
    reminded = [v for v in known if v.booking_id in turn.thread.reminded]
    if not (today or reminded):
        tell_staff(turn, "running_late")
        say(turn, "late_no_visit")
        staff_requests.ask_who_is_late(turn)
        return
    visit = narrowed(turn, today or reminded, turn.gist)[0]
    if (yield from absence.tell_if_off(turn, visit)):
        return
    if not today and turn.thread.prompt and turn.thread.prompt.topic == "reminder":
        yield from reminders.answer(turn, "come", visit.booking_id)  # Whoever is late is coming.
        turn.parts = [part for part in turn.parts if part.key != "see_you"]
    note = f"{formats.clock(turn, turn.now)} {turn.gist.text[:200]}"
    yield Annotate(visit.booking_id, note=f"{visit.note}\n{note}".strip()[-1000:])
    turn.announce(facts.VisitLate(visit))
    tell_staff(turn, "running_late")
    say(turn, "late_noted", **formats.visit_values(turn, visit))
    asks = any(act.do == Do.LATE and "?" in act.words for act in turn.gist.acts)
    query = words(turn, "search_lateness") if asks and speaks(turn, "search_lateness") else ""
    if query and (passage := (yield from answers.look_up(turn, query))):  # "Will I be seen?"
        add(turn, "wiki", passage.text, fixed=True)
