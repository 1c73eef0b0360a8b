"""Prepares the turn in which a flow starts for a contact.

`thread.extra["outreach"]` notes the variables that the start brought, and its campaign's row.
"""

import datetime as dt
from contextlib import suppress
from math import inf
from typing import Final, Protocol

from bot.core.domain import Json
from bot.core.flows.template import as_text
from bot.dialogue.engine import formats, privacy_consent
from bot.dialogue.engine.saying import menu, say, speaks, words
from bot.dialogue.engine.state import BOT, OutreachNote
from bot.dialogue.engine.turn import Part, Turn
from bot.features.outreach import links
from bot.features.outreach.campaigns import Campaigns, Contact, Record
from bot.features.outreach.reach import start_event
from bot.runtime.interpreter import Interpreter
from bot.storage.stores import Stores

NOTE: Final = "outreach"
FOLLOWED_FOR = dt.timedelta(days=7)  # What a patient does later is not put down to the campaign.
# They would go on choosing for the patient in every later booking.
_FOR_ONE_FLOW = ("service", "doctor_preference", "branch_preference", "wish")
WORDED = (
    "hello",
    "visit_day",
    "visit_time",
    "visit_doctor",
)  # Other variables, as a text says them.
_LAPSED = "link_lapsed"


class Needs(Stores, Protocol):
    interpreter: Interpreter


def origin(record: Record, contact: Contact) -> Json:
    return {"id": record.id, "row": contact.row, "expires": record.expires}


class Starts:
    """Stands in front of the interpreter."""

    def __init__(self, app: Needs) -> None:
        self._app, self._inner = app, app.interpreter

    async def read(self, turn: Turn) -> None:
        event = turn.event
        if NOTE in turn.thread.extra:
            _let_lapse(turn)
        if event.kind == "start" and str(event.data.get("payload")).startswith(links.PREFIX):
            await self._open_link(turn)
        elif event.data.get("repeat") and _is_too_late(turn):
            turn.event = event.model_copy(update={"data": {}})
        elif event.kind == "start" and not event.text and not privacy_consent.is_lacking(turn):
            flow = turn.thread.extra.get(NOTE, {}).pop("after_consent", "")
            turn.event = event.model_copy(update={"text": flow})
        await self._inner.read(turn)
        if event.kind == "start" and "phone" in turn.event.data:
            prepare(turn)
        elif event.kind == "start" and event.text and "hello" not in event.variables:
            name = as_text(turn.thread.variables.get("patient_name"))
            turn.thread.variables["hello"] = _hello(turn, name)
        elif (note := turn.thread.extra.get(NOTE)) and turn.flow and turn.flow.name == note["flow"]:
            # Until `reword`. A flow that goes on into another leaves its answers only here.
            note["slots"] = turn.thread.slots
            if event.kind == "text" and event.saw < note.get("turn", 0):
                # An "ok" to WhatsApp's template is no answer to the question that waits behind it.
                had_acts = bool(turn.reading.acts)
                turn.reading.drop_answers()
                turn.too_early = had_acts and not turn.reading.acts

    async def reword(self, turn: Turn) -> None:
        await self._inner.reword(turn)
        if (note := turn.thread.extra.get(NOTE)) and (slots := note.pop("slots", None)):
            own = turn.script.flows[note["flow"]].slots
            answers = {name: slots[name] for name in own if name in slots}
            answer = _first_yes_or_no(answers)
            if answer is not None and answer != _first_yes_or_no(note.get("answers", {})):
                note["answered"] = (turn.event.id, answer)
            note["answers"] = answers
        if turn.event.kind == "start" and note and note["flow"] == turn.event.text:
            polish(turn)
        if turn.event.data.get(_LAPSED) and turn.parts:
            turn.parts.insert(0, Part(_LAPSED, turn.replies[_LAPSED], fixed=True))

    async def _open_link(self, turn: Turn) -> None:
        event, campaigns = turn.event, Campaigns(self._app.db)
        db, token, data = self._app.db, event.data["payload"], {}
        if turn.owner != BOT or turn.switches.all_to_staff or turn.thread.blocked:
            _start_nothing(turn, "link_later")  # It is not spent, so it works then.
            return
        link = await links.spend(db, token, event.id, event.thread_id)
        if not link and await links.opened_in(db, token) == event.thread_id:
            _start_nothing(turn, "link_open_already" if turn.thread.prompt else "link_used_here")
            return
        if link and link.campaign:
            campaign = await campaigns.get(link.campaign)
            contact = await campaigns.contact(link.campaign, link.row)
            if campaign and campaign.state != "cancelled" and contact and not contact.fault:
                record = campaign.record
                known = {"flow": record.flow, "variables": record.variables(contact)}
                link = link.model_copy(update=known | {"phone": contact.phone})
                data = {"campaign": origin(record, contact)}
        if not link or link.expires <= turn.now or link.flow not in turn.script.flows:
            if turn.thread.prompt:
                _start_nothing(turn, _LAPSED)
            else:
                turn.event = event.model_copy(update={"data": {_LAPSED: True}})
            return
        # The patient has come to us, so the answer is a reply, even at night or after a STOP.
        ours = start_event(event.thread_id, event.at, link.flow, link.variables, link.phone, **data)
        changes = {"text": ours.text, "variables": ours.variables}
        turn.event = event.model_copy(
            update=changes | {"data": ours.data | {"direction": "inbound"}}
        )


def _first_yes_or_no(answers: Json) -> bool | None:
    return next((value for value in answers.values() if isinstance(value, bool)), None)


def _start_nothing(turn: Turn, reply: str) -> None:
    changes = {"kind": "signal", "text": "link_again", "data": {"reply": reply}}
    turn.event = turn.event.model_copy(update=changes)


def prepare(turn: Turn) -> None:
    """Replaces the last start's variables with this one's, and words them for the patient."""
    thread, event, given = turn.thread, turn.event, dict(turn.event.variables)
    _drop(turn, thread.extra.pop(NOTE, OutreachNote()).get("variables", []))
    if event.data["phone"] != thread.extra.get("unlinked"):
        thread.linked_phone = thread.linked_phone or event.data["phone"]
    if (language := given.pop("language", None)) in turn.clinic.languages:
        thread.language = language
    thread.variables.pop("language", None)
    with suppress(ValueError):
        day = dt.date.fromisoformat(as_text(given.get("date")))
        given["visit_day"] = formats.day(turn, day)
        time = dt.time.fromisoformat(as_text(given.get("time"))[:5])
        if (moment := dt.datetime.combine(day, time, turn.clinic.timezone)) > turn.now:
            given["visit_time"], turn.expires = f"{time:%H:%M}", moment
    if doctor := as_text(given.get("doctor")):
        given["visit_doctor"] = formats.doctor_name(turn, doctor)
        given.setdefault("doctor_preference", doctor)
    given.setdefault("hello", _hello(turn, as_text(given.get("patient_name"))))
    thread.variables |= given
    until = (turn.now + FOLLOWED_FOR).timestamp()
    note = OutreachNote(flow=event.text, until=until, variables=list(given), turn=thread.turn + 1)
    if privacy_consent.is_lacking(turn) and event.data["direction"] == "inbound":
        note["after_consent"] = event.text  # The engine starts afresh then, with no flow named.
    thread.extra[NOTE] = note | {"campaign": event.data.get("campaign")}


def polish(turn: Turn) -> None:
    """A first question has only its own buttons, and is not worth asking once its visit is past."""
    if not turn.parts and turn.data is None and turn.thread.direction == "inbound":
        why_not = turn.thread.extra[NOTE].setdefault("why_not", "nothing_to_say")
        say(turn, f"link_{why_not}")  # They have opened a link, and are waiting.
        turn.buttons = menu(turn)
    _explain_a_choice_of_visits(turn)
    if turn.buttons:
        turn.more_buttons.clear()
    if turn.visit:
        turn.expires = turn.visit.datetime
    if turn.expires:
        turn.thread.extra[NOTE]["visit_at"] = turn.expires.timestamp()


def _explain_a_choice_of_visits(turn: Turn) -> None:
    """That question is worded as a reply, but here the patient has asked nothing."""
    keys, why = [part.key for part in turn.parts], "campaign_several_visits"
    if "which_visit" in keys and not turn.channel.speaks and speaks(turn, why):
        text = words(turn, why, hello=turn.thread.variables.get("hello", "")).strip()
        turn.parts.insert(keys.index("which_visit"), Part(why, text, fixed=True))
        turn.thread.variables["hello"] = ""  # The question about the chosen visit has one too.


def _is_too_late(turn: Turn) -> bool:
    """Whether the open question is a campaign's, about a visit that is past."""
    note = turn.thread.extra.get(NOTE, OutreachNote())
    return (
        note.get("flow") == turn.thread.flow and note.get("visit_at", inf) <= turn.now.timestamp()
    )


def _hello(turn: Turn, name: str) -> str:
    """A chat's very first message already begins with a greeting."""
    if turn.thread.introduced:
        return words(turn, "campaign_hello_named" if name else "campaign_hello", patient_name=name)
    return words(turn, "campaign_hello_new", patient_name=name) if name else ""


def _let_lapse(turn: Turn) -> None:
    note = turn.thread.extra[NOTE]
    if turn.flow is None:
        _drop(turn, [name for name in note["variables"] if name in _FOR_ONE_FLOW])
    if note["until"] < turn.now.timestamp():
        note["campaign"] = None


def _drop(turn: Turn, names: list[str]) -> None:
    for name in names:
        turn.thread.variables.pop(name, None)
