"""How a call begins. One that we make says nothing of a visit until its patient is on the phone."""

from bot.core.acts import Do, Reading
from bot.core.domain import Booking
from bot.core.flows.template import as_text
from bot.dialogue.engine import (
    caller,
    facts,
    idle_talk,
    privacy_consent,
    reminders,
    screen,
    unwanted_messages,
)
from bot.dialogue.engine.calls.answers import has_phrase, is_phrase
from bot.dialogue.engine.calls.repeats import hang_up, say_again
from bot.dialogue.engine.effects import GetBooking, Steps, UnavailableError
from bot.dialogue.engine.hearing import hear
from bot.dialogue.engine.named_visit import same_name
from bot.dialogue.engine.saying import open_prompt, say
from bot.dialogue.engine.state import CallState, Postponed
from bot.dialogue.engine.turn import Turn

GREETINGS = ("call_greeting", "call_greeting_outgoing", "call_recorded", "privacy_notice")
MAX_ASKED = 3
_NOT_THEM = (Do.NO, Do.ABSENT, Do.BYE, Do.NEVER_MIND, Do.DECLINE)


def begin(turn: Turn) -> Steps[None]:
    """The `start` event, whose `data["call"]` has the first fields of a CallState."""
    thread, given = turn.thread, turn.event.data["call"]
    call = thread.call = CallState(**given, started_at=turn.now, language=thread.language)
    thread.introduced, thread.prompt = True, None
    if thread.direction == "outbound":
        yield from _ask_for_the_patient(turn, call)
        return
    say(turn, "call_greeting")
    _say_what_is_kept(turn, call)
    yield from screen.receive(turn)


def change_language(turn: Turn, call: CallState, language: str) -> None:
    """They may not have understood the greeting, so it is said again."""
    thread = turn.thread
    call.language = thread.language = thread.variables["language"] = language
    thread.misses = 0
    say(turn, "call_greeting")
    _say_what_is_kept(turn, call)
    idle_talk.ask_how_to_help(turn, "how_can_i_help")


def _say_what_is_kept(turn: Turn, call: CallState) -> None:
    if call.recorded:
        say(turn, "call_recorded")
    elif not privacy_consent.is_lacking(turn) and turn.thread.direction != "outbound":
        say(turn, "privacy_notice")


def _ask_for_the_patient(turn: Turn, call: CallState) -> Steps[None]:
    if call.outcome == "machine" and turn.clinic.calls.outgoing.on_machine == "message":
        hang_up(turn, call, "call_machine_message")
        return
    if call.outcome:
        call.ended_at = turn.now
        turn.announce(facts.CallEnded(call.outcome))
        return
    call.stage, call.postponed = "who", Postponed(event=turn.event)
    say(turn, "call_greeting_outgoing")
    _say_what_is_kept(turn, call)
    call.wanted = yield from _whom_to_ask_for(turn, call)
    say(turn, "call_ask_for" if call.wanted else "call_ask_for_anyone", name=call.wanted)
    open_prompt(turn, expects="yes_no", topic="who")


def _whom_to_ask_for(turn: Turn, call: CallState) -> Steps[str]:
    """The patient who was named, or else the next one under the number. For a child, a guardian."""
    name, day = (as_text(turn.event.variables.get(key)).strip() for key in ("patient_name", "date"))
    try:
        found = yield from caller.under_the_number(call)
    except UnavailableError:
        return name
    visits = [visit for visit in found if caller.is_ahead(turn, visit) and visit.patient_name]
    visits.sort(key=lambda v: (f"{turn.clinic.local(v.datetime):%F}" != day, v.datetime))
    name = name or next((visit.patient_name for visit in visits), "")
    guardians = (visit.guardian_name for visit in visits if same_name(name, visit.patient_name))
    return next(filter(None, guardians), name)


def take_who(turn: Turn, call: CallState, *, sure: bool, in_time: bool) -> Steps[None]:
    """Only an answer that is `sure`, and came `in_time` after the whole question, settles it."""
    firm, not_in = sure and in_time, has_phrase(turn, "call_words_not_in")
    stops = turn.reading.does(Do.STOP) or not not_in  # "She's not here" is no wrong number.
    if sure and stops and turn.reading.does(Do.STOP, Do.WRONG_NUMBER):
        unwanted_messages.opt_out_or_in(turn)
        if turn.thread.opted_out:
            return
    reading, named = turn.reading, turn.gist.patient_name or turn.gist.guardian_name or ""
    waits = has_phrase(turn, "call_words_wait")
    denies = reading.does(*_NOT_THEM) or not_in
    denies |= bool(named and call.wanted and not same_name(named, call.wanted))
    agrees = (
        reading.clear_yes
        or same_name(named, call.wanted)
        or has_phrase(turn, "call_words_speaking")
    )
    denies &= not is_phrase(turn, "call_words_speaking")
    call.times_asked += 1
    if agrees and firm and not (waits or denies):
        yield from _state_our_business(turn, call)
    elif (denies and firm and not waits) or call.times_asked >= MAX_ASKED + waits:
        call.outcome = "not_in"
        hang_up(turn, call, "call_not_in")
    else:
        say(turn, "call_will_wait" if waits else "call_greeting_outgoing")
        call.holding = waits
        if not waits:
            say_again(turn, call)


def _state_our_business(turn: Turn, call: CallState) -> Steps[None]:
    assert call.postponed
    start, call.postponed = call.postponed.event, None
    call.stage, call.outcome, call.patient, turn.thread.prompt = (
        "talk",
        "reached",
        call.wanted,
        None,
    )
    turn.event, turn.reading = start.model_copy(update={"id": turn.event.id}), Reading()
    hear(turn)
    if call.reminds_of:
        visit: Booking | None = yield GetBooking(call.reminds_of)
        if visit and visit.status == "confirmed":
            turn.thread.visits[visit.booking_id] = visit.datetime
            yield from reminders.remind_now(turn, visit)
    else:
        yield from screen.receive(turn)
    if not turn.parts:
        hang_up(turn, call, "call_nothing_to_say")
