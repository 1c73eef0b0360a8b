"""How a call begins. One that we make says nothing of a visit until its patient is on the phone."""

from bot.core.acts import Do, Reading
from bot.core.domain import Booking
from bot.core.flows.template import as_text
from bot.dialogue.engine import caller, facts, privacy_consent, reminders, screen
from bot.dialogue.engine.calls.repeats import hang_up, say_again
from bot.dialogue.engine.effects import GetBooking, Steps
from bot.dialogue.engine.hearing import hear
from bot.dialogue.engine.named_visit import same_name
from bot.dialogue.engine.saying import open_prompt, say
from bot.dialogue.engine.state import CallState, Postponed
from bot.dialogue.engine.turn import Turn
from bot.dialogue.tokens import clean, tokenize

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
    call.wanted = as_text(turn.event.variables.get("patient_name")).strip()
    visits = [v for v in (yield from caller.under_the_number(call)) if v.end > turn.now]
    visits = [visit for visit in visits if visit.status == "confirmed" and visit.patient_name]
    if not call.wanted and (unlinked := [visit for visit in visits if not visit.thread_id]):
        call.wanted = min(unlinked, key=lambda visit: visit.datetime).patient_name
    guardians = (v.guardian_name for v in visits if same_name(call.wanted, v.patient_name))
    call.wanted = next(filter(None, guardians), call.wanted)
    say(turn, "call_ask_for" if call.wanted else "call_ask_for_anyone", name=call.wanted)
    open_prompt(turn, expects="yes_no", topic="who")


def take_who(turn: Turn, call: CallState, *, firm: bool) -> Steps[None]:
    """`firm` says that the question was heard to its end, and the answer clearly."""
    reading, named = turn.reading, turn.gist.patient_name or turn.gist.guardian_name or ""
    waits = _says(turn, "call_words_wait")
    denies = reading.does(*_NOT_THEM) or _says(turn, "call_words_not_in")
    denies |= bool(named and call.wanted and not same_name(named, call.wanted))
    agrees = (
        reading.clear_yes or same_name(named, call.wanted) or _says(turn, "call_words_speaking")
    )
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


def _says(turn: Turn, key: str) -> bool:
    """Whether the caller's words have one of this reply's phrases. `$` ends what they said."""

    def plain(text: str) -> str:
        return " ".join(token.text for token in tokenize(clean(text)))

    said = f" {plain(turn.reading.text)} $ "
    phrases = turn.replies[key].split("|")
    return any(f" {plain(one)} {'$' * one.strip().endswith('$')}" in said for one in phrases)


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
