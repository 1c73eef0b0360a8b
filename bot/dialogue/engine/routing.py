"""Decides what a message does to the conversation: an answer, an aside, a switch or a repair."""

from datetime import timedelta

from bot.core.acts import Act, Do, Role, main_intent
from bot.core.flows.schema import Flow
from bot.core.meaning import Consent, Cue, Intent
from bot.dialogue.engine import (
    absence,
    agenda,
    answers,
    clinic_answers,
    doubts,
    formats,
    gate,
    global_transitions,
    idle_talk,
    in_context,
    offers,
    privacy,
    rewording,
    service_choice,
    staff_requests,
    standalone_requests,
    tasks,
    visits,
    walk,
    words_for_staff,
)
from bot.dialogue.engine.context import asked, task_in_hand
from bot.dialogue.engine.effects import Steps
from bot.dialogue.engine.gist import TOPICS, Gist, gist_of
from bot.dialogue.engine.handoff import hand_over
from bot.dialogue.engine.listening import listen
from bot.dialogue.engine.saying import also_offer, say, say_authored, say_freely, speaks, words
from bot.dialogue.engine.slots import wish_of
from bot.dialogue.engine.state import Prompt
from bot.dialogue.engine.tasks import Acts
from bot.dialogue.engine.turn import Part, Turn
from bot.dialogue.engine.visit_choice import refers_to_a_visit

MAX_MISSES = 3
MAX_STALLS = 6
A_BREAK = timedelta(hours=24)
FORGOTTEN = timedelta(days=7)
_COURTESIES = {Cue.GREETING, Cue.THANKS, Cue.GOODBYE, Cue.ABOUT_BOT}
_WANT_A_PERSON = (Do.ANGRY, Do.REQUEST_PERSON, Do.REQUEST_NURSE)
_FOR_THE_BOT = (*tasks.REQUESTS, Do.MY_DATA, Do.ERASE)  # Though the thread waits for staff.
_PARTING = (Do.BYE, Do.THANKS, Do.ASIDE, Do.UNSURE)
_COME_FIRST = (Do.LATE, Do.MY_DATA, Do.ERASE, *_WANT_A_PERSON)
_GO_WITH_A_MESSAGE = (
    *staff_requests.KINDS, *TOPICS, Do.GIVE, Do.SYMPTOM, Do.ASIDE, Do.GREET, Do.THANKS, Do.BYE,
    Do.NOISE, Do.ASK_MEDICAL, Do.FINE,
)  # fmt: skip


def open_conversation(turn: Turn) -> Steps[None]:
    """A link, a campaign or the API has opened the chat, perhaps at a flow."""
    if flow := turn.script.flow_for(turn.event.text):
        turn.thread.handoff_count, turn.trace.intent = 0, flow.intent
        walk.switch(turn, flow)
        yield from walk.advance(turn)
    elif turn.event.data.get("repeat") and turn.step:  # They ask what we had to say.
        if turn.step.say:
            say_authored(turn, turn.step.say, fixed=True)
        yield from walk.advance(turn)
    else:
        walk.drop(turn, everything=True)
        idle_talk.ask_how_to_help(turn, "how_can_i_help")


def converse(turn: Turn) -> Steps[None]:
    _come_back(turn)
    task, acts = task_in_hand(turn), in_context.as_meant(turn, turn.reading.acts)
    if turn.owner and _topic(turn) == "reminder" and not any(a.do in _FOR_THE_BOT for a in acts):
        turn.gist = gist_of(turn.reading, [act for act in acts if act.do not in TOPICS])
        yield from standalone_requests.run(turn)  # All else is for whoever has the thread.
        return
    acts = yield from words_for_staff.pass_on(turn, acts)
    if doubts.ask(turn, acts):
        return
    acts = doubts.without_the_doubtful(turn, acts)
    acts = yield from clinic_answers.as_questions(acts)
    acts = yield from clinic_answers.unlisted_as_questions(turn, acts)
    turn.trace.intent = main_intent(acts, task)
    now, later, first = _in_order(turn, acts)
    turn.gist = gist_of(turn.reading, [a for a in now if a.do not in staff_requests.KINDS], task)
    if any(act.said(Role.ZONE) for act in acts):
        say(turn, "local_time", zone=formats.zone(turn))
    if any(act.do in staff_requests.KINDS for act in acts):
        yield from staff_requests.file(turn, acts)
        if all(act.do in _GO_WITH_A_MESSAGE for act in acts):
            yield from _end_the_aside(turn, acts)
            return
    if turn.gist.does(*_WANT_A_PERSON):
        yield from _fetch_a_person(turn, later)
        return
    tasks.put_off(turn, later, after=first)
    yield from _route(turn)


def _in_order(turn: Turn, acts: Acts) -> tuple[Acts, list[Acts], Acts | None]:
    """What to deal with now, the tasks that wait, and the task that they wait for."""
    place = next((place for place, act in enumerate(acts) if act.do in tasks.REQUESTS), None)
    if place is None:
        return acts, [], None
    if not _goes_first(turn, acts, acts[place]):
        rest, found = tasks.split(turn, acts)
        return [*rest, *found[0]], found[1:], found[0]
    answer = [act for n, act in enumerate(acts) if n < place or _is_a_choice(act)]
    rest, found = tasks.split(turn, [act for act in acts if all(act is not a for a in answer)])
    booking = [Act(Do.BOOK)] if turn.flow and "confirm_booking" in turn.flow.actions else None
    return [*answer, *rest], found, booking


def _is_a_choice(act: Act) -> bool:
    return act.pick is not None and act.do not in tasks.REQUESTS


def _goes_first(turn: Turn, acts: Acts, request: Act) -> bool:
    """Whether the open question, or something pressing, is dealt with before the requests."""
    question, done = asked(turn), {act.do for act in acts}
    if done & {*_COME_FIRST} or (Do.COMING in done and not task_in_hand(turn)):
        return True
    if turn.event.kind == "tap" or question == "start":
        return False
    same_flow = turn.script.flow_for(main_intent([request])) is turn.flow
    if question.startswith(("confirm", "offer", "reminder")):
        further = same_flow and request.do == Do.BOOK
        further = further and in_context.is_a_further_booking(turn, request, acts)
        return further or Do.YES in done or any(map(_is_a_choice, acts))
    answered = acts[0].do in (Do.GIVE, Do.SYMPTOM) or any(map(_is_a_choice, acts))
    return answered and not same_flow and question.startswith("ask")


def _end_the_aside(turn: Turn, acts: Acts) -> Steps[None]:
    """After a message for staff: asks what they will need, or goes back to the flow."""
    yield from answers.answer_all(turn)
    turn.thread.misses = 0
    if not staff_requests.gather(turn, acts):
        yield from _back_to_the_flow(turn)


def _back_to_the_flow(turn: Turn) -> Steps[None]:
    if turn.flow and not turn.owner:
        say(turn, "resuming")
        yield from walk.advance(turn)


def _fetch_a_person(turn: Turn, later: list[Acts]) -> Steps[None]:
    """What can be done meanwhile is still done: a cancellation should not wait for staff."""
    said = turn.gist
    if said.does(Do.ANGRY):
        hand_over(turn, "angry")
        return
    yield from answers.answer_all(turn, or_say_so=False)
    nurse = said.does(Do.REQUEST_NURSE) or _topic(turn) == "medical"
    hand_over(turn, "nurse" if nurse else "asked_for_person")
    if definite := [t for t in later if t[0].do != Do.BOOK or any(act.wanted for act in t)]:
        walk.drop(turn, everything=True)
        tasks.put_off(turn, definite)


def _route(turn: Turn) -> Steps[None]:
    said, thread = turn.gist, turn.thread
    if (yield from privacy.request(turn)):
        return
    if staff_requests.is_gathering(turn) and not said.does(*tasks.REQUESTS, Do.LATE):
        yield from answers.answer_all(turn)
        if not staff_requests.take_answer(turn):
            yield from _back_to_the_flow(turn)
    elif (yield from standalone_requests.run(turn)):
        thread.misses = 0
    else:
        thread.last_topic = None
        yield from (_inside_flow(turn, turn.flow) if turn.flow else _outside_flow(turn))


def _topic(turn: Turn) -> str:
    return turn.thread.prompt.topic if turn.thread.prompt else ""


def _come_back(turn: Turn) -> None:
    """After days of silence, a flow goes on only if the patient seems to go on with it."""
    thread, said = turn.thread, turn.gist
    away = turn.now - (thread.last_seen or turn.now)
    if away < A_BREAK:
        return
    thread.misses = thread.stalls = thread.handoff_count = thread.offers.refusals = 0
    thread.noted = []
    if staff_requests.is_gathering(turn):
        thread.prompt = None
    if not turn.flow or turn.event.kind == "tap":
        return
    afresh = said.sure and said.does(*tasks.REQUESTS)
    if afresh or away > FORGOTTEN or _topic(turn) == "reminder":
        prompt = thread.prompt
        walk.drop(turn, everything=True)
        thread.prompt = prompt if prompt and prompt.topic == "reminder" else None
        return
    wish = wish_of(turn)
    if wish.date and (wish.date_to or wish.date) < turn.now.date():
        del turn.slots["wish"]
    turn.slots.pop("time_candidates", None)
    say(turn, "welcome_back")


def _outside_flow(turn: Turn) -> Steps[None]:
    said, topic = turn.gist, _topic(turn)
    if topic != "reminder":
        turn.thread.prompt = None
    yield from answers.answer_all(turn)
    flow = turn.script.flow_for(said.intent)
    agrees = said.consent == Consent.YES or (said.when and not said.questions)
    if not flow and topic in ("book", "medical") and agrees:
        flow = turn.script.flow_for(Intent.NEW_BOOKING)
    if said.does(Do.ASK_MEDICAL):
        idle_talk.refuse_advice(turn)
    if flow:
        turn.trace.intent = turn.trace.intent if turn.thread.agenda else flow.intent
        yield from _begin(turn, flow)
    elif said.does(*tasks.REQUESTS):
        agenda.cannot(turn, said)
    elif said.does(Do.CORRECT) and turn.thread.visits:
        staff_requests.pass_on_a_correction(turn)
    else:
        idle_talk.reply(turn, topic)
    _count_misses(turn)


def _begin(turn: Turn, flow: Flow) -> Steps[None]:
    agenda.begin(turn, flow, turn.gist)
    if not _fell_silent(turn):
        yield from walk.advance(turn)
    if turn.wants_to_wait and asked(turn).startswith("offer"):
        also_offer(turn, offers.waiting_list_button(turn))


def _inside_flow(turn: Turn, flow: Flow) -> Steps[None]:
    said, thread = turn.gist, turn.thread
    if taken := (yield from global_transitions.by_message(turn, flow)):
        if isinstance(taken, str):
            walk.jump(turn, flow, taken)
        if not (thread.pending or global_transitions.awaits_consent(turn)):
            yield from walk.advance(turn)
        thread.misses = 0
        return
    prompt = thread.prompt
    if prompt and prompt.slot in flow.slots and said.pick is None:
        said.pick = _option_meant(prompt, said)
        said.sure = said.sure and said.pick is None
    other = turn.script.flow_for(said.intent) if said.sure and said.does(*tasks.REQUESTS) else None
    if said.does(Do.ASK_MEDICAL):
        idle_talk.refuse_advice(turn)
    if other and (other.name != flow.name or turn.event.kind == "tap"):
        if thread.prompt is None or said.does(Do.NEVER_MIND):  # Left at a handoff, or given up.
            walk.abandon(turn)
        yield from answers.answer_all(turn)
        yield from _begin(turn, other)
        return
    yield from answers.answer_all(turn)
    absence.tell_again_if_coming(turn)
    if said.does(Do.BYE) and all(act.do in _PARTING for act in said.acts):
        say(turn, "goodbye_unfinished" if speaks(turn, "goodbye_unfinished") else "goodbye")
        return
    if _gives_up(turn, flow):
        say_freely(turn, "visit_kept" if "find_visit" in flow.actions else "never_mind")
        walk.drop(turn)
        turn.understood = True
    elif (yield from visits.take_the_one_meant(turn)):
        turn.thread.offers.count = 0  # An offer then names the visit again.
        if said.when and "wish" in flow.listens and said.old:
            listen(turn, flow, said, None)
    elif not (said.intent == Intent.MEDICAL_QUESTION and said.sure):
        _take_as_the_answer(turn, flow)
    yield from _ask_what_is_next(turn, prompt, asks_for_it=other is not None)
    _count_misses(turn)


def _ask_what_is_next(turn: Turn, prompt: Prompt | None, *, asks_for_it: bool) -> Steps[None]:
    said = turn.gist
    nods = said.consent == Consent.YES and bool(prompt and prompt.slot)  # "Ok", and no name yet.
    chats = bool(said.cues & {*_COURTESIES, Cue.REPEAT}) or said.does(Do.FINE, Do.KEEP, Do.ASIDE)
    turn.understood |= asks_for_it or nods or chats or turn.put_off or said.does(Do.UNSURE)
    if Cue.ABOUT_BOT in said.cues:
        say(turn, "about_bot_briefly")
    before = len(turn.parts)
    yield from walk.advance(turn)
    aside = before or turn.put_off or said.cues & {Cue.REPEAT, Cue.GREETING}
    if not aside and rewording.has_failed(turn, prompt):
        rewording.ask_differently(turn)
    if not (turn.understood or turn.progressed or _fell_silent(turn)):
        key = "off_topic_briefly" if said.intent == Intent.OFF_TOPIC and said.sure else ""
        key = key if key and turn.thread.misses == 0 and speaks(turn, key) else "not_understood"
        turn.parts.insert(before, Part("not_understood", words(turn, key), False))


def _take_as_the_answer(turn: Turn, flow: Flow) -> None:
    said = turn.answer = turn.gist
    if _topic(turn) != "change" or not _change(turn):
        listen(turn, flow, said, turn.thread.prompt)
        walk.rewind(turn, flow)
    if Cue.OTHER_TIMES in said.cues and turn.slots.get("time_chosen"):
        gate.turn_down(turn)


def _option_meant(prompt: Prompt, said: Gist) -> int | None:
    """An option named `yes`, `no` or like an intent is chosen by any words that mean that."""
    coming = Consent.YES if Cue.COMING in said.cues else None
    meant = (said.intent if said.sure else None, said.consent, coming)
    return next((prompt.values.index(m) for m in meant if m and m in prompt.values), None)


def _fell_silent(turn: Turn) -> bool:
    return turn.thread.prompt is None and turn.silenced


def _gives_up(turn: Turn, flow: Flow) -> bool:
    said, prompt = turn.gist, turn.thread.prompt
    if prompt and prompt.topic == "change":
        picked = prompt.values[said.pick] if said.pick is not None else None
        if picked == "nothing" or (picked is None and said.consent == Consent.NO and not said.when):
            return True
    if said.acts and all(act.do in (Do.KEEP, Do.NO, *_PARTING) for act in said.acts):
        keeps = (act for act in said.acts if act.do == Do.KEEP)
        if any(not refers_to_a_visit(act) for act in keeps) and "find_visit" in flow.actions:
            return True
    if service_choice.is_given_up(turn):
        return True
    return Cue.NEVER_MIND in said.cues and not (said.when or said.services or said.doctors)


def _change(turn: Turn) -> bool:
    """The answer to "what shall I change?", if it is one of the buttons."""
    said, prompt = turn.gist, turn.thread.prompt
    if not prompt or said.pick is None or said.when or said.patient_name or said.services:
        return False
    turn.understood = True
    part = str(prompt.values[said.pick])
    if part == "time":
        gate.turn_down(turn)
    elif part == "patient_name":
        turn.slots.pop(part, None)
        turn.slots["someone_new"] = True
    else:
        walk.back_to_offer(turn)
        turn.slots["service_in_doubt"] = True
    return True


def _count_misses(turn: Turn) -> None:
    """Three messages in a row not understood, or many that lead nowhere, go to a person."""
    thread = turn.thread
    if _fell_silent(turn):
        return
    moved = turn.progressed or thread.pending or not turn.flow
    thread.misses = 0 if turn.understood or turn.progressed else thread.misses + 1
    thread.stalls = 0 if moved else thread.stalls + (not turn.gist.questions)
    if turn.progressed and not turn.switched:
        thread.handoff_count = 0
    if thread.misses >= MAX_MISSES or thread.stalls >= MAX_STALLS:
        turn.parts = []
        hand_over(turn, "not_understood" if thread.misses >= MAX_MISSES else "stuck")
