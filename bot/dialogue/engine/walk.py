"""Moves a thread through its flow until a step has to wait, and from one flow to another.

A step can be run any number of times: it asks for the first answer that it lacks, and only then
acts. So a side question, a correction or a restart all end by running the current step again.
"""

from collections.abc import Callable

from bot.core.domain import Json
from bot.core.flows.schema import BACK, DONE, NEXT, Flow, Step
from bot.dialogue.engine import (
    agreement,
    asking,
    facts,
    family,
    flex,
    formats,
    gate,
    global_transitions,
    nodes,
    offers,
    visits,
    walk_ins,
    writes,
)
from bot.dialogue.engine.effects import Steps
from bot.dialogue.engine.gist import Gist
from bot.dialogue.engine.handoff import hand_over
from bot.dialogue.engine.listening import listen
from bot.dialogue.engine.saying import fill, say, say_authored
from bot.dialogue.engine.scope import chosen, holds
from bot.dialogue.engine.slots import (
    apply_guards,
    drop_time,
    exactly,
    put_from_outside,
    stored_wish,
)
from bot.dialogue.engine.state import Offers, Prompt
from bot.dialogue.engine.turn import Turn

MAX_STEPS = 40  # In one turn.
MAX_SWITCHES = 3
_ABOUT_A_TIME = ("confirm_booking", "confirm_move")
_SHARED_BY_A_FAMILY = (
    "service", "patient_is", "is_child", "guardian_name", "guardian_phone", "phone",
    "branch_preference",
)  # fmt: skip


def _handoff(turn: Turn) -> Steps[str | None]:
    yield from ()
    hand_over(turn, "flow")
    _end(turn, facts.FlowFinished)
    return None


# An action gives its outcome, or None to wait.
ACTIONS: dict[str, Callable[[Turn], Steps[str | None]]] = {
    "offer": offers.offer,
    "find_visit": visits.find_visit,
    "list_visits": visits.list_visits,
    "mark_coming": visits.mark_coming,
    "confirm_booking": gate.confirm_booking,
    "confirm_move": gate.confirm_move,
    "confirm_cancel": gate.confirm_cancel,
    "write": writes.write,
    "handoff": _handoff,
}


def advance(turn: Turn) -> Steps[None]:
    """Runs steps until one waits or no flow is left."""
    asking.let_go(turn)
    for _ in range(MAX_STEPS):
        flow, step = turn.flow, turn.step
        if flow is None or step is None:
            return
        if flow.listens or flow.guards:
            apply_guards(turn, flow)
            family.recall(turn)
            apply_guards(turn, flow)
        if codes := walk_ins.in_hand(turn):
            walk_ins.tell(turn, codes)
            drop(turn)
            continue
        if flow.globals_ and (target := global_transitions.by_state(turn, flow)):
            jump(turn, flow, target)
            continue
        if step.do in _ABOUT_A_TIME and not chosen(turn):
            follow(turn, step, "changed")
            continue
        if step.do != "write" and (need := asking.missing(turn, flow, step)):
            agreement.void(turn)
            if question := (yield from flex.choose(turn, flow, step, need)):
                asking.ask(turn, flow, question)
                return
            continue
        action = ACTIONS[step.do] if step.do else nodes.run
        if (outcome := (yield from action(turn))) is None:
            return
        if outcome == NEXT:
            yield from global_transitions.judge_ways_out(turn, step)
        follow(turn, step, outcome)
    hand_over(turn, "stuck")


def follow(turn: Turn, step: Step, outcome: str) -> None:
    turn.answer = None
    if outcome == DONE:
        enter(turn, DONE)
    elif outcome != NEXT:
        enter(turn, step.on.get(outcome, DONE))
    elif step.flow and (onward := turn.script.flow_for(step.flow)):
        carried = ("visit", "wish", *onward.listens)
        kept: Json = {name: turn.slots[name] for name in carried if name in turn.slots}
        _end(turn, facts.FlowFinished)
        start(turn, onward, kept)
    else:
        enter(turn, _way_out(turn, step))


def _way_out(turn: Turn, step: Step) -> str:
    for way in step.next:
        judged = not way.if_ or turn.gist.state_after == way.to
        if judged and (way.when is None or holds(turn, way.when)):
            return way.to
    return DONE


def jump(turn: Turn, flow: Flow, name: str) -> None:
    """Takes a global transition."""
    global_transitions.leave(turn, flow)
    agreement.close_question(turn)
    turn.answer, turn.understood, turn.progressed = None, True, True
    enter(turn, name)


def enter(turn: Turn, name: str) -> None:
    thread = turn.thread
    if name == BACK and global_transitions.go_back(turn):
        return
    name = DONE if name == BACK else name
    turn.trace.steps.append(name)
    if name == DONE:
        _finish(turn)
        return
    if name in thread.trail:
        del thread.trail[thread.trail.index(name) :]
    elif thread.current_step and thread.current_step != name:
        thread.trail.append(thread.current_step)
    thread.current_step = name
    for slot in turn.step.forget if turn.step else ():
        thread.slots.pop(slot, None)
    if turn.step and turn.step.say:
        say_authored(turn, turn.step.say, fixed=bool(turn.slots.get("confirmed")))


def start(turn: Turn, flow: Flow, slots: Json | None = None, said: Gist | None = None) -> None:
    thread = turn.thread
    agreement.close_question(turn)
    thread.flow, thread.current_intent, thread.current_step = flow.name, flow.intent, None
    thread.slots, thread.trail, thread.offers = {}, [], Offers()
    thread.detours.pop(flow.name, None)
    put_from_outside(turn, flow, thread.variables)
    if thread.family and thread.slots.get("patient_name") == family.writer(turn):
        del thread.slots["patient_name"]  # It is recalled, unless there is a family to ask about.
    thread.slots |= slots or {}
    if said:
        listen(turn, flow, said, None)
    turn.answer, turn.understood = None, True
    turn.announce(facts.FlowStarted(flow.name, flow.first_step))
    enter(turn, flow.first_step)


def switch(turn: Turn, flow: Flow, slots: Json | None = None, said: Gist | None = None) -> None:
    """Starts the flow. One in progress is suspended, and comes back afterwards."""
    thread, current = turn.thread, turn.flow
    if current is None:
        _forget_suspended(turn)
        thread.next_patients = []
        start(turn, flow, slots, said)
        return
    thread.handoff_count += 1
    turn.switched = True
    if thread.handoff_count > MAX_SWITCHES:
        hand_over(turn, "too_many_switches")
        return
    about_one_visit = all({"find_visit"} <= f.actions for f in (current, flow))
    if about_one_visit or current.name == flow.name:  # "No, cancel it instead."
        kept = {"visit": turn.slots["visit"]} if about_one_visit and turn.visit else {}
        _end(turn, facts.FlowDropped)
        start(turn, flow, kept | (slots or {}), said)
    elif thread.suspended_flow == flow.name and not slots:
        _end(turn, facts.FlowDropped)
        resume(turn)
        listen(turn, flow, said or Gist(), None)
    else:
        if not thread.suspended_flow:
            thread.suspended_flow, thread.suspended_intent = thread.flow, thread.current_intent
            thread.resumable_step, thread.resumable_trail = thread.current_step, thread.trail
            thread.resumable_slots = thread.slots
        start(turn, flow, slots, said)


def drop(turn: Turn, *, everything: bool = False) -> None:
    """Gives up the flow in hand. Nothing that was written is touched."""
    if turn.flow:
        _end(turn, facts.FlowDropped)
        turn.thread.slots, turn.thread.current_step = {}, None
    turn.thread.next_patients = []
    if everything:
        _forget_suspended(turn)
        turn.thread.agenda = []
    _go_back(turn)


def abandon(turn: Turn) -> None:
    """Gives up the flow in hand, and any that it interrupted, to make way for another."""
    agenda = turn.thread.agenda
    drop(turn, everything=True)
    turn.thread.agenda = agenda


def _finish(turn: Turn) -> None:
    thread, flow, slots, opening = turn.thread, turn.flow, turn.slots, chosen(turn)
    _end(turn, facts.FlowFinished)
    booked = flow and opening and slots.get("confirmed") and not slots.get("visit")
    if flow and booked and thread.next_patients and thread.last_visit_end:
        name = thread.next_patients.pop(0)
        kept = {slot: slots[slot] for slot in _SHARED_BY_A_FAMILY if slot in slots}
        kept |= {"wish": stored_wish(exactly(turn.clinic.local(thread.last_visit_end)))}
        kept |= {"doctor_preference": slots["doctor"], "someone_new": True}
        if kept.get("patient_is") in (None, "self"):
            kept["patient_is"] = "other"
        say(turn, "next_patient")
        start(turn, flow, kept)
        thread.slots.pop("patient_name", None)
        if name:
            family.name_patient(turn, name)
    else:
        _go_back(turn)


def _go_back(turn: Turn) -> None:
    if not turn.thread.agenda:  # Or else `agenda` resumes it, after its own tasks.
        resume(turn)


def _end(turn: Turn, fact: type[facts.FlowFact]) -> None:
    thread = turn.thread
    turn.announce(fact(thread.flow, thread.current_step))
    agreement.close_question(turn)
    thread.current_step, thread.trail, thread.offers = DONE, [], Offers()
    thread.stalls = 0


def resume(turn: Turn) -> None:
    thread = turn.thread
    flow = turn.script.flows.get(thread.suspended_flow or "")
    if flow and thread.resumable_step in flow.steps:
        thread.flow, thread.current_intent = flow.name, thread.suspended_intent
        thread.current_step, thread.trail = thread.resumable_step, thread.resumable_trail
        thread.slots = thread.resumable_slots or {}
        turn.answer, turn.understood = None, True
        turn.trace.steps.append(thread.resumable_step or "")
        say(turn, "resuming")
    else:
        thread.despite_staff = False
    _forget_suspended(turn)


def _forget_suspended(turn: Turn) -> None:
    thread = turn.thread
    thread.suspended_flow = thread.suspended_intent = None
    thread.resumable_step, thread.resumable_slots, thread.resumable_trail = None, None, []


def rewind(turn: Turn, flow: Flow) -> None:
    """Goes back to a step that branched on an answer which has now been corrected."""
    for name in turn.thread.trail:
        step = flow.steps.get(name)
        asked = {need.slot for need in step.needs} if step else set()
        if step and asked & turn.changed and any(way.when for way in step.next):
            turn.answer = None
            enter(turn, name)
            return


def back_to_offer(turn: Turn) -> bool:
    name = turn.flow.step_that("offer") if turn.flow else None
    if name is None or name not in (*turn.thread.trail, turn.thread.current_step):
        return False
    drop_time(turn)
    if name != turn.thread.current_step:
        enter(turn, name)
    return True


def _follow_the_question(turn: Turn, flow: Flow, prompt: Prompt) -> None:
    """The open question's slot is gone. One that is asked in the same words takes its answer."""
    last = next((said.text for said in reversed(turn.thread.history) if said.role == "agent"), "")
    of_steps = (need for step in flow.steps.values() for need in step.needs)
    for need in (*of_steps, *(need for guard in flow.guards for need in guard.needs)):
        question = fill(turn, formats.text(turn, need.ask)) if need.ask else ""
        if question and question in last and flow.kind_of(need.slot) == prompt.expects:
            turn.thread.prompt = prompt.model_copy(update={"slot": need.slot})
            return
    turn.understood = True  # It is no fault of the patient's that their answer fits nothing.


def mend(turn: Turn) -> None:
    """After the clinic's files have changed: a thread whose step is gone starts its flow again."""
    thread, clinic = turn.thread, turn.clinic
    if thread.language not in turn.script.replies:
        thread.language = clinic.language
    if thread.current_step in (None, DONE) or thread.pending:
        return
    if not turn.slots.get("visit") and turn.slots.get("service") not in (None, *clinic.services):
        del turn.slots["service"]
        drop_time(turn)
    flow = turn.flow or turn.script.flow_for(thread.current_intent or "")
    if flow and thread.prompt and thread.prompt.slot and not flow.kind_of(thread.prompt.slot):
        _follow_the_question(turn, flow, thread.prompt)
    if turn.step is None:
        turn.trace.notes.append(f"step {thread.current_step} no longer exists")
        prompt = thread.prompt
        agreement.close_question(turn)
        if flow and prompt and prompt.slot and flow.kind_of(prompt.slot):
            thread.prompt = prompt  # The patient is about to answer it.
        thread.flow, thread.trail = flow.name if flow else None, []
        thread.current_step = flow.first_step if flow else None
