"""Prepares the turn in which a flow starts for a contact, and follows what then comes of it.

`thread.extra["outreach"]` notes the variables that the start brought, and its campaign's row.
"""

import datetime as dt
from contextlib import suppress
from typing import Final, Protocol

import orjson

from bot.core.domain import Json
from bot.core.flows.template import as_text
from bot.dialogue.engine import facts, formats, privacy_consent
from bot.dialogue.engine.saying import words
from bot.dialogue.engine.state import OutreachNote
from bot.dialogue.engine.turn import Part, Turn
from bot.features.outreach import links
from bot.features.outreach.campaigns import Campaigns, Contact, Record
from bot.features.outreach.reach import start_event
from bot.runtime.interpreter import Interpreter
from bot.storage.db import Batch
from bot.storage.stores import Stores

NOTE: Final = "outreach"
FOLLOWED_FOR = dt.timedelta(days=7)  # What a patient does later is not put down to the campaign.
# They would go on choosing for the patient in every later booking.
_FOR_ONE_FLOW = ("service", "doctor_preference", "branch_preference", "wish")
_MARKS = {"handoff.opened": "handoff", "visit.confirmed": "confirmed", "opted_out": "opted_out"}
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
                turn.reading.drop_answers()

    async def reword(self, turn: Turn) -> None:
        await self._inner.reword(turn)
        if (note := turn.thread.extra.get(NOTE)) and (slots := note.pop("slots", None)):
            own = turn.script.flows[note["flow"]].slots
            note["answers"] = {name: slots[name] for name in own if name in slots}
        if turn.event.kind == "start" and "phone" in turn.event.data:
            polish(turn)
        if turn.event.data.get(_LAPSED) and turn.parts:
            turn.parts.insert(0, Part(_LAPSED, turn.replies[_LAPSED], fixed=True))

    async def _open_link(self, turn: Turn) -> None:
        event, campaigns = turn.event, Campaigns(self._app.db)
        link, data = await links.spend(self._app.db, event.data["payload"], event.id), {}
        if link and link.campaign:
            campaign = await campaigns.get(link.campaign)
            contact = await campaigns.contact(link.campaign, link.row)
            if campaign and campaign.state != "cancelled" and contact and not contact.fault:
                record = campaign.record
                known = {"flow": record.flow, "variables": record.variables(contact)}
                link = link.model_copy(update=known | {"phone": contact.phone})
                data = {"campaign": origin(record, contact)}
        if not link or link.expires <= turn.now or link.flow not in turn.script.flows:
            turn.event = event.model_copy(update={"data": {_LAPSED: True}})
            return
        # The patient has come to us, so the answer is a reply, even at night or after a STOP.
        ours = start_event(event.thread_id, event.at, link.flow, link.variables, link.phone, **data)
        changes = {"text": ours.text, "variables": ours.variables}
        turn.event = event.model_copy(
            update=changes | {"data": ours.data | {"direction": "inbound"}}
        )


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
    if turn.buttons:
        turn.more_buttons.clear()
    if turn.visit:
        turn.expires = turn.visit.datetime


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


def observe(app: Stores, turn: Turn, batch: Batch) -> None:
    """Marks the campaign's row, in the same commit as what happened."""
    note, thread = turn.thread.extra.get(NOTE), turn.thread
    if not note or not (source := note["campaign"]):
        return
    commands: list[tuple[str | int, ...]] = [("SADD", m, source["row"]) for m in _marks(turn)]
    if turn.event.kind == "start":
        commands.append(("HSET", "threads", source["row"], thread.thread_id))
    if answers := note.get("answers"):
        commands.append(("HSET", "answers", source["row"], orjson.dumps(answers).decode()))
    for command in commands:
        Campaigns(app.db).add_in(batch, source["id"], source["expires"], *command)


def _marks(turn: Turn) -> set[str]:
    event, marks = turn.event, set()
    if event.kind == "start" and "campaign" in event.data:
        if event.data["direction"] == "inbound":
            marks.add("replied")
        else:
            marks.add(
                "sent" if turn.message else "opted_out" if turn.thread.opted_out else "skipped"
            )
    elif event.kind != "signal":
        marks.add("replied")
    elif event.text == "undelivered":
        return {"undelivered"}
    for fact in turn.facts:
        if fact.name in _MARKS:
            marks.add(_MARKS[fact.name])
        elif isinstance(fact, facts.BookingCreated):
            marks.add("moved" if fact.moved else "booked")
        elif isinstance(fact, facts.BookingCancelled) and not fact.moved:
            marks.add("cancelled")
    return marks
