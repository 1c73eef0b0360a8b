"""Sees that each task of a message is done in its turn, and says which are still to come."""

from dataclasses import replace

from bot.core.acts import ACT_OF_INTENT, Act, Do, Reading
from bot.core.flows.schema import Flow
from bot.core.meaning import Cue
from bot.dialogue.engine import facts, formats, noted_facts, service_choice, walk
from bot.dialogue.engine.context import awaits_an_answer, known_visits
from bot.dialogue.engine.effects import Steps
from bot.dialogue.engine.family import same_person
from bot.dialogue.engine.gist import Gist, gist_of
from bot.dialogue.engine.handoff import tell_staff
from bot.dialogue.engine.saying import say, speaks, words
from bot.dialogue.engine.scope import chosen
from bot.dialogue.engine.slots import exactly, stored_wish, wish_of
from bot.dialogue.engine.state import STAFF, Task
from bot.dialogue.engine.tasks import put_off
from bot.dialogue.engine.turn import Part, Turn
from bot.dialogue.engine.visit_choice import is_about_another


def begin(turn: Turn, flow: Flow, said: Gist) -> None:
    """Starts the flow that the message asks for, without losing the one in hand."""
    slots, said = noted_facts.take(turn, flow, said)
    current, visit = turn.flow, turn.visit
    if current and "confirm_move" in flow.actions and (twin := second_booking_of(turn, said)):
        opening = chosen(turn)
        wish = exactly(opening.datetime) if opening else wish_of(turn)
        slots = {} if said.when or said.shift else {"wish": stored_wish(wish)}
        said.booking_id = twin
        walk.abandon(turn)
        walk.start(turn, flow, slots, said)
        return
    if current and visit and "find_visit" in flow.actions:
        asked = (act for act in said.acts if act.do in (Do.MOVE, Do.CANCEL))
        if any(is_about_another(turn, act, visit) for act in asked):
            if turn.event.saw < turn.thread.turn:  # It was written before our question came.
                _come_back_to(turn)
            del turn.slots["visit"]
    elif current and current is not flow and turn.thread.suspended_flow not in (None, flow.name):
        _come_back_to(turn)
    walk.switch(turn, flow, slots or None, said)


def second_booking_of(turn: Turn, said: Gist) -> str | None:
    """The visit that the booking in hand would double, if "move it" can mean that one."""
    if not turn.flow or "confirm_booking" not in turn.flow.actions:
        return None
    name = turn.slots.get("patient_name")
    twins = [
        visit.booking_id
        for visit in known_visits(turn)
        if visit.service == turn.slots.get("service") and said.service in (None, visit.service)
        if not name or same_person(name, visit.patient_name)
        if not said.old or any(when.admits(visit.datetime) for when in said.old)
    ]
    return twins[0] if len(twins) == 1 else None


def _come_back_to(turn: Turn) -> None:
    do = ACT_OF_INTENT.get(turn.thread.current_intent or "")
    if do in (Do.MOVE, Do.CANCEL):
        wanted = (wish_of(turn),) if turn.slots.get("wish") else ()
        booking_id = turn.visit.booking_id if turn.visit else None
        put_off(turn, [[Act(do, booking_id=booking_id, wanted=wanted)]])


def go_on(turn: Turn) -> Steps[None]:
    """At the end of a turn: takes up what waits, for as long as no question is open."""
    thread, waited = turn.thread, bool(turn.thread.agenda)
    while thread.agenda and _is_free(turn):
        yield from _take_up(turn, thread.agenda.pop(0))
    if waited and thread.suspended_flow and _is_free(turn):
        walk.resume(turn)
        yield from walk.advance(turn)
    if turn.put_off and thread.agenda and not thread.pending:
        later = formats.listed(turn, list(dict.fromkeys(_name(turn, t) for t in thread.agenda)))
        _before_the_question(turn, "put_off", later=later)
    if turn.left_out:
        _before_the_question(turn, "too_many_tasks")


def _is_free(turn: Turn) -> bool:
    thread = turn.thread
    busy = turn.flow or thread.pending or thread.alarm or turn.owner.startswith(STAFF)
    return not (busy or awaits_an_answer(turn))


def _take_up(turn: Turn, task: Task) -> Steps[None]:
    said = gist_of(Reading(), task.acts)
    if not (flow := turn.script.flow_for(said.intent)):
        cannot(turn, said)
        return
    slots, said = noted_facts.take(turn, flow, said)
    if task.same_patient and said.services and turn.announced(facts.BookingCreated):
        slots |= service_choice.carried_over(turn, said)
    if task.follows and turn.announced(facts.BookingCreated):
        said = replace(said, when=None, cues=said.cues | {Cue.BACK_TO_BACK})
    people = (person for act in task.acts for person in act.people)
    if task.follows and any(p.age is not None and not p.name for p in people):
        slots["someone_new"] = True  # The second of two children is not the first again.
    turn.gist, turn.buttons, turn.changed = said, [], set()
    turn.more_buttons = [one for one in turn.more_buttons if not one.id.startswith("m:")]
    if turn.parts and speaks(turn, "next_task"):
        say(turn, "next_task", task=_name(turn, task))
    walk.start(turn, flow, slots, said)
    yield from walk.advance(turn)


def cannot(turn: Turn, said: Gist) -> None:
    """For a request that the clinic has no flow for."""
    turn.understood = True
    tell_staff(turn, "request_other", " ".join(dict.fromkeys(act.words for act in said.acts)))
    say(turn, "cannot_do_that")


def _name(turn: Turn, task: Task) -> str:
    said, do = gist_of(Reading(), task.acts), task.acts[0].do
    if do == Do.BOOK and said.patient_name:
        return words(turn, "task_book_for", name=said.patient_name)
    if do == Do.BOOK and said.service:
        child = Cue.FOR_CHILD in said.cues
        code = next(iter(turn.script.catalogue.narrow([said.service], child=child)), said.service)
        return words(turn, "task_book_service", service=formats.service_name(turn, code))
    if moment := turn.thread.visits.get(said.booking_id or ""):
        return words(turn, "task_visit", day=formats.day(turn, moment))
    return words(turn, f"task_{do}" if do in (Do.BOOK, Do.MOVE, Do.CANCEL) else "task_other")


def _before_the_question(turn: Turn, key: str, **values: str) -> None:
    """And before what leads up to it, which is all that follows the answers to side questions."""
    opening = (i for i, part in enumerate(turn.parts) if part.key in ("moving", "time_noted"))
    place = next(opening, max(0, len(turn.parts) - 1))
    turn.parts.insert(place, Part(key, words(turn, key, **values), fixed=True))
