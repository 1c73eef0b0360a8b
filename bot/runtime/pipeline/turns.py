"""Runs one claimed thread's next turn, and commits it whole or not at all."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import fields
from datetime import timedelta
from functools import partial

import structlog

from bot.adapters.channels.kinds import abilities_of
from bot.core.messages import MAX_TEXT, Event, channel_of, signal
from bot.core.outages import is_outage
from bot.dialogue.engine import facts, respond
from bot.dialogue.engine.state import Request, Switches, Thread
from bot.dialogue.engine.turn import Trace, Turn
from bot.runtime.app import App
from bot.runtime.pipeline.effects import drive
from bot.storage.db import Batch
from bot.storage.inbox import Claim, Committed, parse_event
from bot.storage.set_aside import Failure, SetAside
from bot.storage.thread_state import UnreadableThread, read_thread
from bot.storage.threads import STEP, Line

TRIES = 3
RETRY_MS = 200
MAX_MERGED = 2 * MAX_TEXT
ONE_BREATH = timedelta(minutes=2)  # Texts further apart each get a turn of their own.
MAX_RESTARTS = 3
_TRACE_FIELDS = [field.name for field in fields(Trace)]
_NO_SWITCHES = Switches()

log = structlog.get_logger()


class _DroppedError(Exception):
    """The turn is given up, having changed nothing. Its events are read again."""


async def take_turn(app: App, claim: Claim) -> None:
    """Never raises for the thread's own fault. A Redis failure is no try: the lease runs out."""
    try:
        await (_set_aside(app, claim) if claim.tries >= TRIES else _run(app, claim))
    except Exception as error:
        if is_outage(error):
            raise
        log.error("turn_failed", thread=claim.thread_id, tries=claim.tries + 1, error=error)
        await app.inbox.release(claim, after_ms=RETRY_MS * min(claim.tries, 300), failed=True)


async def _run(app: App, claim: Claim) -> None:
    began, thread = time.perf_counter(), _thread(app, claim)
    if isinstance(thread, UnreadableThread) and not _is_erasure(claim):
        await _set_aside(app, claim)
        return
    trace, cause = Trace(), None
    if not thread.pending:
        events = _next_events(claim.events)
        if not events:
            await app.inbox.commit(claim, 0, Batch(), keep=False)
            return
        turn = _turn(app, claim, thread, _merge(events), trace)
        try:
            await _respond(app, turn, partial(_bind, app, claim, turn, len(events)))
            if not claim.bound and await _wrote_again(app, claim, turn):
                raise _DroppedError
        except _DroppedError:
            await app.inbox.release(claim)
            return
        if not await _commit(app, claim, turn, events, began):
            return
        thread, claim.owner, cause = turn.thread, turn.owner, turn.event
        claim.request = turn.request.model_dump_json() if turn.request else ""
    if thread.pending:
        event = signal(thread.thread_id, "settle", app.clock())
        event = event.model_copy(update={"id": cause.id, "data": cause.data}) if cause else event
        turn = _turn(app, claim, thread, event, trace)
        await _respond(app, turn)
        await _commit(app, claim, turn, [], began)


async def _bind(app: App, claim: Claim, turn: Turn, events: int) -> None:
    """Comes before any effect that changes something: the last moment to drop the turn."""
    if claim.bound:
        return
    if await _wrote_again(app, claim, turn) or not await app.inbox.bind(claim, events):
        raise _DroppedError


async def _respond(
    app: App, turn: Turn, before_a_change: Callable[[], Awaitable[None]] | None = None
) -> None:
    """Yields between stages, so that the turns in hand run each stage back to back.

    Its code and tables then stay in the CPU's cache, which saves a fifth of a turn under load.
    """
    before = respond.begin(turn)
    await asyncio.sleep(0)
    await app.interpreter.read(turn)
    await asyncio.sleep(0)
    await drive(app.handlers, app.failing, turn, respond.respond(turn), before_a_change)
    await app.interpreter.reword(turn)
    respond.end(turn, before)
    await asyncio.sleep(0)


async def _wrote_again(app: App, claim: Claim, turn: Turn) -> bool:
    """Whether a text came during a slow model call, so that both should get one answer."""
    if not turn.trace.model_calls or len(claim.events) > MAX_RESTARTS:
        return False
    items = await app.inbox.peek(claim.thread_id, MAX_RESTARTS + 1)
    return len(_next_events(items)) > len(_next_events(claim.events))


def _is_erasure(claim: Claim) -> bool:
    return any((e.kind, e.text) == ("signal", "erase") for e in _next_events(claim.events))


def _thread(app: App, claim: Claim) -> Thread:
    if claim.state:
        return read_thread(claim.thread_id, claim.state, app.clinic.language)
    return Thread(thread_id=claim.thread_id, language=app.clinic.language)


def _turn(app: App, claim: Claim, thread: Thread, event: Event, trace: Trace) -> Turn:
    request = Request.model_validate_json(claim.request) if claim.request else None
    switches = Switches.model_validate_json(claim.switches) if claim.switches else _NO_SWITCHES
    now = app.clinic.local(app.clock())
    channel = abilities_of(claim.thread_id)
    return Turn(
        app.setup.script, thread, now, event, claim.owner, request, switches, trace, channel
    )


def _next_events(items: list[str]) -> list[Event]:
    """The texts that wait together, or an album's parts, or else one event."""
    events = [parse_event(item) for item in items[:1]]
    size = sum(len(event.text) for event in events)
    for item in items[1:]:
        event = parse_event(item)
        size += len(event.text)
        if size > MAX_MERGED or not _group(event) or _group(event) != _group(events[0]):
            break
        if event.quote or abs(event.at - events[-1].at) > ONE_BREATH:
            break
        events.append(event)
    return events


def _group(event: Event) -> str | None:
    if event.data or event.variables or event.link_variables:
        return None
    if event.attachment:
        return "album" if event.attachment.kind in ("photo", "video", "file") else None
    return "text" if event.kind == "text" else None


def _merge(events: list[Event]) -> Event:
    """It counts as written when its first part was, so an early yes cannot ride on a later one."""
    if len(events) == 1:
        return events[0]
    ordered = sorted(events, key=lambda event: event.at)
    text = "\n".join(event.text for event in ordered if event.text)
    return ordered[0].model_copy(update={"text": text, "saw": min(e.saw for e in events)})


async def _commit(
    app: App,
    claim: Claim,
    turn: Turn,
    events: list[Event],
    began: float,
    batch: Batch | None = None,
) -> bool:
    thread, privacy, batch = turn.thread, app.clinic.privacy, batch or Batch()
    turn.trace.ms = round((time.perf_counter() - began) * 1000, 1)
    app.threads.save(batch, thread, turn.owner, privacy.keep_threads)
    if lines := _lines(turn, events):
        app.threads.add_lines(batch, thread.thread_id, lines, privacy.keep_transcripts)
    if turn.request and turn.announced(facts.HandoffOpened):
        app.threads.save_request(batch, thread.thread_id, turn.request)
    if turn.message:
        app.outbox.add(batch, thread.thread_id, turn.message)
    for name, event in turn.timers.items():
        app.timers.set(batch, name, event)
    for holder in turn.released:
        app.diary.release_in(batch, holder)
    for observe in app.observers:
        observe(turn, batch)

    result = await app.inbox.commit(claim, len(events), batch, keep=bool(thread.pending))
    if result is Committed.OWNER_CHANGED:
        await app.inbox.release(claim)
    if result in (Committed.OWNER_CHANGED, Committed.LEASE_LOST):
        log.info("turn_dropped", thread=thread.thread_id, cause=result.name.lower())
        return False
    if turn.message:
        app.outbox.ready[channel_of(thread.thread_id)].set()
    log.info("turn", thread=thread.thread_id, step=thread.current_step, ms=turn.trace.ms)
    return True


def _lines(turn: Turn, events: list[Event]) -> list[Line]:
    if turn.private:
        return []
    lines = [
        Line(
            id=event.id,
            at=turn.now,
            role="patient",
            text=turn.heard if len(events) == 1 else event.text,
            attachment=event.attachment,
        )
        for event in events
        if event.kind not in ("signal", "start")
    ]
    if events and turn.event.kind == "start":  # Its text is a flow's name, and nobody's words.
        flow = turn.event.text if turn.script.flow_for(turn.event.text) else ""
        step = "started" if flow else "opened"
        if turn.channel.speaks:  # Its flow may start later, once the patient is on the phone.
            step = "call_began" if events[0].kind == "start" else step * bool(flow)
        elif turn.purpose == "outreach" and not turn.message:  # A campaign has skipped its row.
            step = ""
        note = Line(id=STEP + turn.event.id, at=turn.now, role="note", text=step, author=flow)
        lines += [note] * bool(step)
    if message := turn.message:
        line = Line(
            id=message.id,
            at=turn.now,
            role="staff" if message.author else "bot",
            text=message.text,
            author=message.author,
            buttons=message.buttons,
            answers=turn.event.id,
        )
        lines.append(line)
    if lines and not turn.thread.pending and not turn.author:
        trace = {name: value for name in _TRACE_FIELDS if (value := getattr(turn.trace, name))}
        lines[-1] = lines[-1].model_copy(update={"trace": trace})
    return lines


async def _set_aside(app: App, claim: Claim) -> None:
    """Keeps what failed for `clinicbot status`, apologises, and hands the thread over."""
    thread = _thread(app, claim)
    try:
        events = [] if thread.pending else _next_events(claim.events)
    except ValueError:
        events = [signal(claim.thread_id, "unreadable", app.clock())]
    failed = [item.partition("|")[2] for item in claim.events[: len(events)]]
    batch = Batch()
    SetAside(app.db).add(batch, Failure(thread_id=claim.thread_id, at=app.clock(), events=failed))

    event = _merge(events) if events else signal(claim.thread_id, "settle", app.clock())
    try:
        turn = _turn(app, claim, thread, event, Trace())
    except ValueError:
        claim.request = claim.switches = ""
        turn = _turn(app, claim, thread, event, Trace())
    before = respond.begin(turn)
    respond.apologise(turn)
    respond.end(turn, before)
    if await _commit(app, claim, turn, events, time.perf_counter(), batch):
        log.error("turn_set_aside", thread=claim.thread_id, events=len(events))
