"""Decides what a message does to the conversation: an answer, an aside, a switch or a repair."""

from datetime import timedelta

from bot.core.acts import Do
from bot.core.flows.schema import Flow
from bot.core.meaning import Consent, Cue, Intent
from bot.core.messages import new_id
from bot.dialogue.engine import (
    answers,
    facts,
    gate,
    global_transitions,
    privacy,
    standalone_requests,
    visits,
    walk,
)
from bot.dialogue.engine.effects import Steps
from bot.dialogue.engine.gist import Gist
from bot.dialogue.engine.handoff import hand_over
from bot.dialogue.engine.listening import listen
from bot.dialogue.engine.saying import add, also_offer, menu, say, say_freely, words
from bot.dialogue.engine.slots import wish_of
from bot.dialogue.engine.state import Prompt
from bot.dialogue.engine.turn import Part, Turn

MAX_MISSES = 3
MAX_STALLS = 6
A_BREAK = timedelta(hours=24)
FORGOTTEN = timedelta(days=7)
_COURTESIES = {Cue.GREETING, Cue.THANKS, Cue.GOODBYE, Cue.ABOUT_BOT}


def open_conversation(turn: Turn) -> Steps[None]:
    """A link, a campaign or the API has opened the chat, perhaps at a flow."""
    if flow := turn.script.flow_for(turn.event.text):
        turn.thread.handoff_count, turn.trace.intent = 0, flow.intent
        walk.switch(turn, flow)
        yield from walk.advance(turn)
    else:
        walk.drop(turn, everything=True)
        _ask_how_to_help(turn, "how_can_i_help")


def converse(turn: Turn) -> Steps[None]:
    said, thread = turn.gist, turn.thread
    _come_back(turn)
    if (yield from privacy.request(turn)):
        return
    if turn.owner and _topic(turn) == "reminder" and not turn.script.flow_for(said.intent):
        yield from standalone_requests.run(turn)  # All else is for whoever has the thread.
    elif said.does(Do.REQUEST_NURSE):
        hand_over(turn, "nurse")
    elif Cue.ANGRY in said.cues:
        hand_over(turn, "angry")
    elif said.intent == Intent.HUMAN and (said.sure or not turn.flow):
        hand_over(turn, "nurse" if _topic(turn) == "medical" else "asked_for_person")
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
    if not turn.flow or turn.event.kind == "tap":
        return
    afresh = said.sure and turn.script.flow_for(said.intent)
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
    if said.intent == Intent.MEDICAL_QUESTION:
        yield from answers.answer_all(turn)
        _refuse_advice(turn)
        say(turn, "offer_visit")
        turn.thread.prompt = Prompt(nonce=new_id()[:8], expects="yes_no", topic="medical")
        turn.buttons = menu(turn, Intent.NEW_BOOKING)
        turn.thread.misses = 0
        return
    yield from answers.answer_all(turn)
    flow = turn.script.flow_for(said.intent)
    invited = topic in ("book", "medical") and (said.consent == Consent.YES or said.when)
    if not flow and (invited or _gives_booking_details(said)):
        flow = turn.script.flow_for(Intent.NEW_BOOKING)
    if flow and Cue.NEVER_MIND not in said.cues:
        turn.trace.intent = flow.intent
        asked_about = turn.thread.extra.pop("asked_about", None)
        slots = {"service": asked_about} if asked_about and "service" in flow.listens else None
        walk.switch(turn, flow, slots if asked_about in turn.clinic.services else None, said)
        yield from walk.advance(turn)
    elif said.questions:
        _invite(turn)
    else:
        _chat(turn, topic)
    _count_misses(turn)


def _gives_booking_details(said: Gist) -> bool:
    vague = said.intent == Intent.UNCLEAR or not said.sure
    return vague and not said.questions and bool(said.service or said.doctor or said.complaint)


def _invite(turn: Turn) -> None:
    """After an answer about a service, "yes" or a day books it."""
    named = {code for question in turn.gist.questions for code in question.services}
    also_offer(turn, menu(turn, Intent.NEW_BOOKING))
    turn.thread.extra.pop("asked_about", None)
    if len(named) == 1 and not turn.thread.visits:
        turn.thread.extra["asked_about"] = named.pop()
        say_freely(turn, "offer_to_book")
        turn.thread.prompt = Prompt(nonce=new_id()[:8], expects="yes_no", topic="book")


def _chat(turn: Turn, topic: str) -> None:
    """A message that starts nothing and asks nothing that we can answer."""
    said, cues = turn.gist, turn.gist.cues
    last = next((line.text for line in reversed(turn.thread.history) if line.role == "agent"), "")
    turn.understood = True
    if Cue.REPEAT in cues and last:
        add(turn, "repeat", last, fixed=True)
    elif Cue.ABOUT_BOT in cues:
        _ask_how_to_help(turn, "about_bot")
    elif Cue.NEVER_MIND in cues or said.consent == Consent.NO:
        say_freely(turn, "all_right")
    elif cues & {Cue.THANKS, Cue.GOODBYE}:
        say_freely(turn, "welcome" if Cue.THANKS in cues else "goodbye")
    elif said.consent == Consent.YES and last and topic != "menu":
        say_freely(turn, "all_right")
    elif Cue.GREETING in cues or said.intent == Intent.SMALLTALK or said.patient_name:
        _ask_how_to_help(turn, "how_can_i_help")
    elif said.intent == Intent.OFF_TOPIC and said.sure:
        turn.understood = not turn.thread.misses and topic != "menu"
        _ask_how_to_help(turn, "off_topic")
    else:
        turn.understood = False
        _ask_how_to_help(turn, "unclear")


def _ask_how_to_help(turn: Turn, key: str) -> None:
    say_freely(turn, key)
    turn.buttons = menu(turn)
    turn.thread.prompt = Prompt(nonce=new_id()[:8], topic="menu") if not turn.owner else None


def _refuse_advice(turn: Turn) -> None:
    turn.understood = True
    say(turn, "no_medical_advice")
    also_offer(turn, menu(turn, "nurse"))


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
    other = turn.script.flow_for(said.intent) if said.sure else None
    medical = said.intent == Intent.MEDICAL_QUESTION
    if medical:
        _refuse_advice(turn)
    if other and (other.name != flow.name or turn.event.kind == "tap"):
        if thread.prompt is None:  # It was left behind at a handoff.
            walk.drop(turn, everything=True)
        yield from answers.answer_all(turn)
        walk.switch(turn, other, None, said)
        if not _fell_silent(turn):
            yield from walk.advance(turn)
        return
    yield from answers.answer_all(turn)
    if _gives_up(turn, flow):
        say_freely(turn, "visit_kept" if turn.visit else "never_mind")
        walk.drop(turn)
        turn.understood = True
    elif (yield from visits.take_the_one_meant(turn)):
        turn.thread.offers.count = 0  # An offer then names the visit again.
    elif not (medical and said.sure):
        _take_as_the_answer(turn, flow)
    nods = said.consent == Consent.YES and bool(prompt and prompt.slot)  # "Ok", and no name yet.
    turn.understood |= bool(other or nods or said.cues & {*_COURTESIES, Cue.REPEAT})
    if Cue.ABOUT_BOT in said.cues:
        say(turn, "about_bot_briefly")
    before = len(turn.parts)
    yield from walk.advance(turn)
    if not (turn.understood or turn.progressed or _fell_silent(turn)):
        turn.parts.insert(before, Part("not_understood", words(turn, "not_understood"), False))
    _count_misses(turn)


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
    return turn.thread.prompt is None and turn.announced(facts.HandoffOpened)


def _gives_up(turn: Turn, flow: Flow) -> bool:
    said, prompt = turn.gist, turn.thread.prompt
    if prompt and prompt.topic == "change":
        picked = prompt.values[said.pick] if said.pick is not None else None
        if picked == "nothing" or (picked is None and said.consent == Consent.NO and not said.when):
            return True
    return Cue.NEVER_MIND in said.cues and not (said.when or said.service or said.doctor)


def _change(turn: Turn) -> bool:
    """The answer to "what shall I change?", if it is one of the buttons."""
    said, prompt = turn.gist, turn.thread.prompt
    if not prompt or said.pick is None or said.when or said.patient_name or said.service:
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
