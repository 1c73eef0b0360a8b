"""The engine's way in. A turn is `begin`, understanding, `respond`, any rewording, and `end`."""

from typing import Any

import orjson

from bot.core.acts import Act, Do, Reading
from bot.core.domain import Json
from bot.core.flows.schema import ENGINE_SLOTS, SLOT_KINDS
from bot.core.messages import Message, new_id
from bot.dialogue.engine import (
    absence,
    agreement,
    answers,
    caller,
    linking,
    privacy_consent,
    quotes,
    screen,
    taps,
    unwanted_messages,
    walk,
    writes,
)
from bot.dialogue.engine.calls import birth_date, listening, speaking
from bot.dialogue.engine.effects import Steps, UnavailableError
from bot.dialogue.engine.handoff import hand_over, tell_staff
from bot.dialogue.engine.hearing import hear
from bot.dialogue.engine.saying import speaks, words
from bot.dialogue.engine.signals import SIGNALS
from bot.dialogue.engine.state import Prompt, Said
from bot.dialogue.engine.turn import Part, Turn

HISTORY_KEPT = 20
LONGEST_REMEMBERED = 1500
MAX_VARIABLES = 200
MAX_BUTTONS = 10
_CHOSEN_IN_WORDS = ("m:", "r:", "w:", "o:")  # Never a yes: see `taps`.
_NEVER_FROM_A_LINK = {*SLOT_KINDS, *ENGINE_SLOTS, "from_number", "to_number"} - {
    "service", "doctor_preference", "branch_preference",
}  # fmt: skip


def begin(turn: Turn) -> Json:
    """Takes in what the event says of the chat. Gives the slots as they were, for `end`."""
    linking.hear(turn)
    thread, event = turn.thread, turn.event
    turn.private = privacy_consent.is_lacking(turn) and event.kind != "signal" and not turn.owner
    if event.sender and not turn.private:
        known = event.sender.model_dump(exclude_defaults=True)
        thread.sender = thread.sender.model_copy(update=known)
        if event.sender.phone not in ("", thread.extra.get("unlinked")):
            thread.linked_phone = thread.extra.get("vouched") or event.sender.phone
    if event.link_variables or event.variables:
        allowed = set(turn.clinic.variables.from_links) - _NEVER_FROM_A_LINK
        linked = {name: value for name, value in event.link_variables.items() if name in allowed}
        merged = thread.variables | linked | event.variables
        thread.variables = dict(list(merged.items())[-MAX_VARIABLES:])
    if event.kind != "signal":
        if event.data.get("direction") in ("inbound", "outbound", "web"):
            thread.direction = event.data["direction"]
        elif not thread.turn and turn.channel.anonymous:
            thread.direction = "web"
        if (language := event.variables.get("language")) in turn.clinic.languages:
            thread.language = language
    walk.mend(turn)
    quotes.follow(turn)
    return dict(thread.slots)


def respond(turn: Turn) -> Steps[None]:
    try:
        try:
            yield from _respond(turn)
        except caller.NotProvenError:
            yield from birth_date.ask(turn)
    except UnavailableError:
        turn.parts = [part for part in turn.parts if part.key in ("booked", "moved", "cancelled")]
        known = turn.thread.linked_phone or turn.thread.phone or turn.slots.get("phone")
        hand_over(turn, "call_back", "crm_down" if known else "crm_down_no_phone")


def _respond(turn: Turn) -> Steps[None]:
    event, trace = turn.event, turn.trace
    if event.kind == "signal":
        trace.source = trace.source if event.text == "settle" else "signal"
        yield from SIGNALS[event.text](turn, **event.data) or ()
    else:
        _note_what_was_heard(turn)
        if not turn.reading.alarm:
            yield from linking.match_if_possible(turn)
        yield from (listening if turn.channel.speaks else screen).receive(turn)
        yield from answers.catch_up(turn)


def _note_what_was_heard(turn: Turn) -> None:
    event = turn.event
    turn.heard = taps.label_of(turn) if event.kind == "tap" else event.text
    if event.kind == "contact":
        digits = "".join(filter(str.isdecimal, event.text))
        phone = f"+{digits}" if event.text.startswith("+") else digits
        turn.reading = Reading(acts=[Act(Do.GIVE, reader="tap", phone=phone)])
    if linking.TOKEN.search(event.text):
        turn.reading.language = None  # Its random letters can pass for any.
    turn.trace.source = "tap" if event.kind == "tap" else turn.trace.source
    hear(turn)


def apologise(turn: Turn) -> None:
    """In place of `respond`, for a turn that keeps failing."""
    thread, turn.heard = turn.thread, turn.event.text
    if pending := thread.pending:
        thread.pending, thread.unsaid = None, []
        writes.leave_unsettled(turn, pending)
        walk.drop(turn, everything=True)
    if turn.event.kind == "signal" and not pending:
        tell_staff(turn, "error")  # The patient asked for nothing, so is owed no apology.
    else:
        hand_over(turn, "error")


def end(turn: Turn, before: Json) -> None:
    thread, trace, missing = turn.thread, turn.trace, object()
    trace.flow, trace.state_after = thread.flow, thread.current_step
    changes: dict[str, Any] = {k: v for k, v in thread.slots.items() if before.get(k, missing) != v}
    trace.slots_updated |= changes
    from_patient = turn.event.kind not in ("signal", "start")
    if from_patient or turn.purpose in ("outreach", "notice"):
        thread.last_seen = turn.now
    if from_patient:
        absence.note_answer(turn)
    if from_patient and turn.heard:
        health = turn.reading.about_health
        _remember(turn, Said(role="user", text=turn.heard[:LONGEST_REMEMBERED], complaint=health))
    if offers_a_look_up := any(part.key == "no_visits" for part in turn.parts):
        linking.offer_to_link(turn)
    unwanted_messages.hold_back(turn)
    if turn.channel.speaks:
        speaking.fit(turn)
    if offers_a_look_up and not (thread.prompt or turn.flow or turn.owner):
        thread.prompt = Prompt(nonce=new_id()[:8], topic="look_up")
    if turn.parts and not any(part.key.startswith("read_back_") for part in turn.parts):
        agreement.void(turn)  # An "ok" would now be said to this reply.
    if thread.pending:
        thread.unsaid = [part.text for part in turn.parts]
    elif turn.parts or turn.data is not None:
        turn.message = _message(turn)
        trace.replies += [part.key for part in turn.parts]
        text = turn.message.text[:LONGEST_REMEMBERED]
        _remember(turn, Said(role="agent", text=text, by_staff=bool(turn.author)))


def _message(turn: Turn) -> Message:
    thread = turn.thread
    if turn.data is not None and not thread.prompt and turn.purpose in ("reply", "outreach"):
        turn.parts = [Part("json", orjson.dumps(turn.data).decode(), True)]
    elif (
        not thread.introduced and not turn.author and turn.purpose not in ("emergency", "reminder")
    ):
        _introduce(turn)
    thread.turn += 1
    more = [button for button in turn.more_buttons if button not in turn.buttons]
    buttons, own = (
        [*turn.buttons, *more][:MAX_BUTTONS],
        thread.prompt.buttons if thread.prompt else (),
    )
    thread.buttons = [b for b in buttons if b not in own and b.id.startswith(_CHOSEN_IN_WORDS)]
    return Message(
        text="\n\n".join(part.text for part in turn.parts),
        buttons=tuple(buttons),
        purpose=turn.purpose,
        language=thread.language,
        author=turn.author,
        share_phone=turn.share_phone,
        document=turn.document,
        template=turn.template,
        voice=turn.voice,
        expires=turn.expires,
        turn=thread.turn,
    )


def _introduce(turn: Turn) -> None:
    """After a reminder it is too late for a greeting, and the answer comes first."""
    thread = turn.thread
    thread.introduced = True
    reminded = any(said.role == "agent" for said in thread.history) and thread.visits
    late = reminded and turn.event.kind != "signal" and speaks(turn, "introduction_later")
    notice = words(turn, "privacy_notice") if turn.clinic.privacy.mode == "notice" else ""
    text = f"{words(turn, 'introduction_later' if late else 'introduction')} {notice}".strip()
    place = len(turn.parts) if late and not thread.prompt else 0
    turn.parts.insert(place, Part("introduction", text, True))


def _remember(turn: Turn, said: Said) -> None:
    if not turn.private:
        turn.thread.history = [*turn.thread.history, said][-HISTORY_KEPT:]
