"""What a campaign would do, and then starting it. A preview writes nothing."""

import asyncio
import hashlib
import time
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from bot.adapters.channels.kinds import abilities_of
from bot.adapters.sheets.faults import Fault, SheetError, Skipped, shorten
from bot.adapters.sheets.options import Options
from bot.core.errors import UserError, suggest
from bot.core.flows.template import PLACEHOLDER
from bot.core.messages import Message
from bot.dialogue.engine import effects, respond
from bot.dialogue.engine.absence import IsOff
from bot.dialogue.engine.named_visit import FindNamed
from bot.dialogue.engine.state import Thread
from bot.dialogue.engine.turn import Turn
from bot.dialogue.setup import Setup
from bot.features.outreach import links, starts
from bot.features.outreach.campaigns import Campaigns, Contact, Record, parts, variables_of
from bot.features.outreach.contacts import Entry, Who, read_contacts
from bot.features.outreach.reach import Needs as ReachNeeds
from bot.features.outreach.reach import (
    Reach,
    open_channels,
    reach,
    start_event,
    with_a_way_to_phones,
)
from bot.runtime.hooks import Handler
from bot.runtime.pipeline.effects import drive
from bot.storage.db import Batch

SAMPLES = 3
# Any other effect only seems to succeed in a preview. A Function that changes something needs a
# yes, so a first turn never calls one.
_HARMLESS = (
    *(effects.FindOpenings, effects.FindBookings, effects.GetBooking, effects.Search),
    *(effects.Extract, effects.RunCode, effects.CallFunction, effects.MakeJson, effects.Judge),
    *(effects.ChooseGoal, effects.MakeCalendar, FindNamed),
)


class Sample(NamedTuple):
    row: int
    phone: str
    way: str
    message: Message | None
    why_not: Fault | None = None  # With no message.


@dataclass
class Preview:
    flow: str
    digest: str  # Of the file and the flow.
    columns: tuple[str, ...]
    skipped: list[Skipped]
    note: Fault | None
    who: dict[int, Who]  # Of the skipped rows.
    accepted: list[tuple[Entry, str]] = field(default_factory=list)  # Each with its way.
    samples: list[Sample] = field(default_factory=list)
    obstacle: Fault | None = None  # Why it cannot be started.

    @property
    def ways(self) -> Counter[str]:
        return Counter(way for _, way in self.accepted)


class Needs(ReachNeeds, Protocol):
    setup: Setup
    handlers: dict[type[effects.Effect], Handler]


async def preview_campaign(app: Needs, content: bytes, flow: str, options: Options) -> Preview:
    """Raises UserError."""
    if flow not in (flows := app.setup.script.flows):
        raise UserError(f'There is no flow "{shorten(flow)}". {suggest(flow, flows)}')
    arguments = (content, app.clinic, flows[flow], app.clock(), options)
    contacts = await asyncio.to_thread(read_contacts, *arguments)
    digest = f"{flow}:{hashlib.sha256(content + options.sheet.encode()).hexdigest()}"
    preview = Preview(flow, digest, contacts.columns, contacts.skipped, contacts.note, contacts.who)
    channels, first_rows = await open_channels(app), dict[str, int]()
    # With no messenger yet, the file can still be checked.
    assumed = with_a_way_to_phones(channels)
    for entries in parts(contacts.entries):
        found = await reach(app, [(entry.phone, entry.thread_id) for entry in entries], assumed)
        for entry, way in zip(entries, found, strict=True):
            first = first_rows.setdefault(way.thread_id, entry.row) if way.thread_id else entry.row
            if not way.possible or first != entry.row:
                preview.who[entry.row] = Who.of(variables_of(preview.columns, entry.cells))
            if not way.possible:
                preview.skipped.append(Skipped(entry.row, Fault(way.way, entry.thread_id)))
            elif first != entry.row:
                preview.skipped.append(Skipped(entry.row, Fault("same_chat", str(first))))
            else:
                preview.accepted.append((entry, way.way))
                if len(preview.samples) < SAMPLES:
                    preview.samples.append(await _sample(app, preview, entry, way))
    preview.skipped.sort()
    if not preview.accepted:
        preview.obstacle = Fault("nobody")
    elif assumed != channels and preview.ways["whatsapp"]:
        preview.obstacle = Fault("no_channel")
    return preview


async def _sample(app: Needs, preview: Preview, entry: Entry, way: Reach) -> Sample:
    """Runs the real first turn, with nothing committed or held, and no model to reword it."""

    async def granted(*_: object) -> bool:
        return True

    handlers: dict[type[effects.Effect], Handler] = {
        kind: handler if kind in _HARMLESS else granted for kind, handler in app.handlers.items()
    }
    handlers[IsOff] = lambda e, turn: app.handlers[IsOff](IsOff(e.visit, False), turn)
    thread_id, now = way.thread_id or "preview:new", app.clinic.local(app.clock())
    thread = await app.threads.get(thread_id)
    thread = thread or Thread(thread_id=thread_id, language=app.clinic.language)
    thread.pending, variables = None, variables_of(preview.columns, entry.cells)
    event = start_event(thread_id, now, preview.flow, variables, entry.phone * (not way.thread_id))
    if way.way == "link":
        event.data["direction"] = "inbound"  # They get a link whatever the flow has to say.
    turn = Turn(app.setup.script, thread, now, event, channel=abilities_of(thread_id))
    before = respond.begin(turn)
    starts.prepare(turn)
    await drive(handlers, {}, turn, respond.respond(turn))
    starts.polish(turn)
    respond.end(turn, before)
    for found in PLACEHOLDER.finditer(turn.message.text if turn.message else ""):
        if found[0] not in entry.packed:
            raise SheetError("no_column", found[1], shorten(", ".join(preview.columns)))
    why_not = Fault(thread.extra[starts.NOTE].get("why_not", "nothing_to_say"))
    return Sample(entry.row, entry.phone, way.way, turn.message, None if turn.message else why_not)


async def start_campaign(
    app: Needs, preview: Preview, name: str, by: str, per_minute: int | None, again: bool = False
) -> tuple[str, bool]:
    """The campaign's id, and whether it is new: the same file within a day gives its first one.

    The rows are stored in parts and the campaign opens last, so one cut short sends nothing.
    """
    if preview.obstacle:
        raise SheetError(preview.obstacle.key)
    config, campaigns, now = app.clinic.campaigns, Campaigns(app.db), app.clock()
    if not again and (earlier := await campaigns.of_file(preview.digest)):
        return earlier, False
    record = Record(
        name=" ".join(name.split())[:100] or preview.flow,
        flow=preview.flow,
        created_at=now,
        created_by=by,
        per_minute=per_minute or config.per_minute,
        rows=len(preview.accepted) + len(preview.skipped),
        last_row=max([preview.accepted[-1][0].row, *(row for row, _ in preview.skipped[-1:])]),
        columns=preview.columns,
        expires=int(time.time() + config.keep.total_seconds()),
    )

    def store(batch: Batch, contacts: list[Contact], *place: str | int) -> None:
        if contacts:
            rows = (x for c in contacts for x in (c.row, c.model_dump_json(exclude_none=True)))
            campaigns.add_in(batch, record.id, record.expires, "HSET", "rows", *rows)
            campaigns.add_in(batch, record.id, record.expires, *place)

    for skipped in parts(preview.skipped):
        contacts = [_skipped(preview, row, fault) for row, fault in skipped]
        store(batch := Batch(), contacts, "SADD", "skipped", *(row for row, _ in skipped))
        await app.db.apply(batch)
    for accepted in parts(preview.accepted):
        batch, contacts = Batch(), [_contact(*one) for one in accepted]
        linked, due = [c for c in contacts if c.token], [c for c in contacts if not c.token]
        store(batch, due, "ZADD", "due", *(x for contact in due for x in (contact.row,) * 2))
        store(batch, linked, "SADD", "link", *(contact.row for contact in linked))
        for contact in linked:
            link = links.Link(expires=now + config.link_lasts, campaign=record.id, row=contact.row)
            links.add(batch, app.db, contact.token, link, config.link_lasts)
        await app.db.apply(batch)
    opened = await campaigns.open(record, preview.digest, again)
    return opened, opened == record.id


def _contact(entry: Entry, way: str) -> Contact:
    token = links.new_token() if way == "link" else ""
    return Contact(
        row=entry.row, phone=entry.phone, thread_id=entry.thread_id, cells=entry.cells, token=token
    )


def _skipped(preview: Preview, row: int, fault: Fault) -> Contact:
    name, phone, date, time_of_day = preview.who[row]
    known = {"patient_name": name, "phone": phone, "date": date, "time": time_of_day}
    cells = tuple(known.get(column, "") for column in preview.columns)
    return Contact(row=row, phone=phone, cells=cells, fault=fault)
