"""Marks a campaign's row with what comes of it, in the same commit as what happened.

A mark that has stopped being true is taken off, so the counts and the outcomes agree.
"""

from collections.abc import Iterator

import orjson

from bot.core.domain import Json
from bot.dialogue.engine import facts
from bot.dialogue.engine.state import OutreachNote
from bot.dialogue.engine.turn import Turn
from bot.features.outreach.campaigns import CALL_MARKS, Campaigns
from bot.features.outreach.starts import NOTE
from bot.storage.changes import notify_in
from bot.storage.db import Batch
from bot.storage.stores import Stores

_OF_THE_VISIT = ("accepted", "declined", "confirmed", "cancelled", "booked", "moved")
_ENDS = {
    "undelivered": ("sent",),
    **{mark: tuple(m for m in CALL_MARKS if m != mark) for mark in CALL_MARKS},
    **{mark: tuple(m for m in _OF_THE_VISIT if m != mark) for mark in _OF_THE_VISIT},
}

Command = tuple[str | int, ...]


def observe(app: Stores, turn: Turn, batch: Batch) -> None:
    thread, changes = turn.thread, list[tuple[Json, Command]]()
    note, followed = thread.extra.get(NOTE), thread.extra.get("campaign_visits", {})
    if not (note or followed):
        return
    now_followed = dict(followed)
    if note and (row := note.get("campaign")):
        changes += [(row, command) for command in _of_the_turn(turn, note, row)]
        if turn.event.kind == "start" and "visit" in note:
            now_followed[note["visit"]] = row
    for row, mark in _of_the_visits(turn, note.get("campaign") if note else None, now_followed):
        changes += [(row, command) for command in _mark(row, mark)]
    now_followed = {code: row for code, row in now_followed.items() if code in thread.visits}
    if now_followed != followed:
        thread.extra["campaign_visits"] = now_followed
        app.threads.save(batch, thread, turn.owner, app.clinic.privacy.keep_threads)
    for row, command in changes:
        Campaigns(app.db).add_in(batch, row["id"], row["expires"], *command)
    if changes:
        notify_in(batch, app.db, "campaigns")


def _mark(row: Json, mark: str) -> list[Command]:
    return [("SADD", mark, row["row"]), *(("SREM", m, row["row"]) for m in _ENDS.get(mark, ()))]


def _of_the_turn(turn: Turn, note: OutreachNote, row: Json) -> Iterator[Command]:
    for mark in _marks(turn, note):
        yield from _mark(row, mark)
    if turn.event.kind == "start":
        yield "HSET", "threads", row["row"], turn.thread.thread_id
        from_the_file = note.get("not_in_diary") and "visit_at" in note
        if reason := note.get("why_not") or (from_the_file and "visit_unknown"):
            yield "HSET", "reasons", row["row"], reason
    if answers := note.get("answers"):
        yield "HSET", "answers", row["row"], orjson.dumps(answers).decode()


def _marks(turn: Turn, note: OutreachNote) -> Iterator[str]:
    event, thread = turn.event, turn.thread
    if event.kind == "signal" and event.text == "undelivered":
        if thread.turn <= note["turn"]:  # Or it is a later message that has failed.
            yield "undelivered"
        return
    if call := thread.call:
        yield from [call.outcome] * bool(call.outcome)
        yield from ["replied"] * (call.outcome == "reached" and event.kind in ("text", "tap"))
    elif event.kind == "start" and event.data.get("direction") == "inbound":
        yield from ["opened"] * ("campaign" in event.data)
    elif event.kind == "start" and "campaign" in event.data:
        yield "sent" if turn.message else "opted_out" if thread.opted_out else "skipped"
    elif event.kind not in ("signal", "start") and not turn.private:
        yield "replied"
    if (answer := note.get("answered")) and answer[0] == event.id:
        yield "accepted" if answer[1] else "declined"
    reasons = {fact.reason for fact in turn.facts if isinstance(fact, facts.HandoffOpened)}
    if reasons - {"unclear_match"}:  # That one is about a shared phone, and the bot goes on.
        yield "handoff"
    if turn.announced(facts.OptedOut):
        yield "opted_out"


def _of_the_visits(
    turn: Turn, row: Json | None, followed: dict[str, Json]
) -> Iterator[tuple[Json, str]]:
    """Only the visit that a row asked about or led to counts, and for as long as it lasts."""
    cancelled = [fact for fact in turn.facts if isinstance(fact, facts.BookingCancelled)]
    moved_from = None
    for old in cancelled:
        if (of := followed.pop(old.booking.booking_id, None)) and old.moved:
            moved_from = of
        elif of:
            yield of, "cancelled"
    note = turn.thread.extra.get(NOTE, OutreachNote())
    for fact in turn.facts:
        if isinstance(fact, facts.VisitConfirmed):
            code = fact.booking.booking_id
            asked = note.get("visit", code) == code
            if of := followed.get(code) or (row if asked else None):
                followed[code] = of
                yield of, "confirmed"
        elif isinstance(fact, facts.BookingCreated):
            free = row if row not in followed.values() else None
            if of := moved_from or (None if fact.moved and "visit" in note else free):
                followed[fact.booking.booking_id] = of
                yield of, "moved" if fact.moved else "booked"
