"""What waits for a decision by staff: requests for approval, and unclear matches.

The threads hold them. Two sets name those threads, and change in the same commit.
"""

from typing import Protocol

from bot.adapters.crm.diary import Diary
from bot.core.messages import signal
from bot.dialogue.engine import approval, facts
from bot.dialogue.engine.state import BOT, Thread, Write
from bot.dialogue.engine.turn import Turn
from bot.features.handoffs import alerts
from bot.runtime.visits.stranded import Stranded
from bot.storage.changes import notify_in
from bot.storage.db import Batch
from bot.storage.stores import Stores

_APPROVALS, _UNCLEAR = "manage:approvals", "manage:unclear"


class Needs(Stores, Protocol):
    diary: Diary
    stranded: Stranded


def observe(app: Stores, turn: Turn, batch: Batch) -> None:
    db, thread, thread_id = app.db, turn.thread, turn.thread.thread_id
    decided = turn.event.kind == "signal" and turn.event.text in ("link", "give", "unlink", "block")
    reasons = set(turn.request.reasons) if turn.request else set()
    touched = turn.announced(facts.ApprovalRequested, facts.ApprovalEnded, facts.DataErased)
    if not (decided or touched or "unclear_match" in reasons):
        return
    waits = {"approval": bool(thread.awaiting_approval), "unclear_match": "unclear" in thread.extra}
    for key, reason in ((_APPROVALS, "approval"), (_UNCLEAR, "unclear_match")):
        batch.add("SADD" if waits[reason] else "SREM", db.key(key), thread_id)
    # A request to staff that was only about these is closed with the last of them.
    if reasons and turn.owner == BOT and all(waits.get(reason) is False for reason in reasons):
        app.threads.drop_request(batch, thread_id)
        alerts.silence_in(batch, db, thread_id)
    notify_in(batch, db, "queue", *["diary"] * bool(touched))


async def approvals(app: Stores) -> list[Write]:
    """The soonest visit first."""
    writes = [w for thread in await _threads(app, _APPROVALS) for w in thread.awaiting_approval]
    return sorted(writes, key=lambda write: write.draft.datetime if write.draft else app.clock())


async def answer(app: Needs, thread_id: str, key: str, *, accept: bool) -> str:
    """Accepts or declines a request, or says why not: "answered", "past", "away" or "taken".

    Both answers have one id, so of two who answer at once only the first counts.
    """
    thread = await app.threads.get(thread_id)
    waiting = thread.awaiting_approval if thread else ()
    if not (write := next((one for one in waiting if one.key == key), None)):
        return "answered"
    if accept and (why := await _obstacle(app, write)):
        return why
    event = signal(thread_id, "approval", app.clock(), key=key, accept=accept)
    first = await app.inbox.put([event.model_copy(update={"id": f"answer:{key}"})])
    return "" if first else "answered"


async def _obstacle(app: Needs, write: Write) -> str:
    draft = write.draft
    assert draft
    if draft.datetime <= app.clock():
        return "past"
    if await app.stranded.absence_of(draft):
        return "away"
    free = await app.diary.openings(
        draft.service_code,
        [draft.doctor],
        draft.datetime,
        draft.end,
        holder=approval.holder(write),
        moving=write.old,
    )
    return "" if any(opening.datetime == draft.datetime for opening in free) else "taken"


async def unclear(app: Stores) -> list[Thread]:
    return [thread for thread in await _threads(app, _UNCLEAR) if "unclear" in thread.extra]


async def _threads(app: Stores, name: str) -> list[Thread]:
    threads = []
    for thread_id in sorted(await app.db.redis.smembers(app.db.key(name))):
        if thread := await app.threads.get(thread_id):
            threads.append(thread)
        else:
            await app.db.redis.srem(app.db.key(name), thread_id)  # It has expired.
    return threads
