"""Who has a thread: claiming, giving back, closing a request, and what staff forget to do.

The owner changes by compare-and-set, so of two who act at once one wins and the other learns who.
"""

from datetime import datetime

from bot.core.messages import new_id, signal
from bot.dialogue.engine import facts
from bot.dialogue.engine.state import BOT, QUEUE, STAFF
from bot.dialogue.engine.turn import Turn
from bot.features.handoffs import alerts
from bot.features.handoffs.queue import HELD, read_queue, staff_of
from bot.features.patients import index as people
from bot.storage import audit
from bot.storage.changes import notify_in, topic_of
from bot.storage.db import Batch, Db, LuaScript
from bot.storage.inbox import Inbox
from bot.storage.stores import Stores
from bot.storage.threads import STEP, Line, Threads

AT_ONCE = 200

_ONCE = LuaScript("if redis.call('SET', ARGV[1], 1, 'NX', 'EX', 3600) then run_batch(ARGV[2]) end")


def observe(app: Stores, turn: Turn, batch: Batch) -> None:
    """An ordinary turn costs one command here."""
    db, thread_id, staff = app.db, turn.thread.thread_id, staff_of(turn.owner)
    from_patient = turn.event.kind != "signal"
    if not turn.private:
        people.touch_in(batch, db, thread_id, turn.now)
        if people.index_in(batch, db, turn.thread):
            app.threads.save(batch, turn.thread, turn.owner, app.clinic.privacy.keep_threads)
    attended = staff and not from_patient and turn.event.text in ("staff_reply", "owner_changed")
    if attended:
        alerts.silence_in(batch, db, thread_id)
    if turn.owner != BOT:
        # Only staff restart the wait: a patient who keeps writing is the one being ignored.
        only_if_new = () if attended else ("NX",)
        batch.add("ZADD", db.key(HELD), *only_if_new, turn.now.timestamp(), thread_id)

    topics = ["queue"] if turn.owner != BOT or turn.request else []
    if staff and from_patient:
        topics.append(topic_of(staff))
    for fact in turn.facts:
        if isinstance(fact, facts.HandoffOpened):
            emergency = fact.reason == "emergency"
            if fact.priority != "normal" or not staff:
                _alert_in(batch, app, turn, anew=fact.first)
                topics.append("emergency" if emergency else "handoff")
        elif isinstance(fact, facts.BookingFact | facts.VisitFact):
            topics.append("diary")
    if topics:
        notify_in(batch, db, *topics)


def _alert_in(batch: Batch, app: Stores, turn: Turn, *, anew: bool) -> None:
    if anew:
        alerts.silence_in(batch, app.db, turn.thread.thread_id)
        # Its wait starts now, whatever an earlier request left behind.
        if turn.owner != BOT and not staff_of(turn.owner):
            batch.add("ZADD", app.db.key(HELD), turn.now.timestamp(), turn.thread.thread_id)
    alerts.raise_in(batch, app.db, turn.thread.thread_id, turn.now)


def step_in(batch: Batch, app: Stores, thread_id: str, step: str, by: str) -> None:
    """Leaves a change of hands in the transcript, as a note whose text is the step's name."""
    line = Line(id=STEP + new_id(), at=app.clock(), role="note", text=step, author=by)
    app.threads.add_lines(batch, thread_id, [line], app.clinic.privacy.keep_transcripts)


async def add_note(app: Stores, thread_id: str, note: Line) -> None:
    """A note with the id of one just added is dropped."""
    batch = Batch()
    app.threads.add_lines(batch, thread_id, [note], app.clinic.privacy.keep_transcripts)
    await app.db.run(_ONCE, app.db.key("desk:noted", note.id), batch.encode())


def step_of(line: Line) -> str:
    return line.text if line.role == "note" and line.id.startswith(STEP) else ""


async def claim(app: Stores, thread_id: str, old: str, name: str) -> str:
    """Gives the thread to this person if `old` still has it. Returns the owner afterwards."""
    batch = Batch()
    batch.add("ZADD", app.db.key(HELD), app.clock().timestamp(), thread_id)
    alerts.silence_in(batch, app.db, thread_id)
    step_in(batch, app, thread_id, "took_over" if staff_of(old) else "claimed", name)
    return await _hand(app, thread_id, old, STAFF + name, batch, tell=False)


async def give_back(
    app: Stores, thread_id: str, old: str, *, tell: bool, step: str = "", by: str = ""
) -> str:
    """Gives the thread to the bot if `old` still has it. Its request stays open."""
    batch, request = Batch(), await app.threads.request(thread_id)
    batch.add("ZREM", app.db.key(HELD), thread_id)
    if step:
        step_in(batch, app, thread_id, step, by)
    if request and staff_of(old) and (request.priority != "normal" or step == "timed_out"):
        alerts.raise_in(batch, app.db, thread_id, app.clock())  # It is nobody's again.
    return await _hand(app, thread_id, old, BOT, batch, tell=tell)


async def requeue_chats_of(db: Db, name: str, now: datetime) -> int:
    """Puts back in the queue what a removed account had. Gives the number of chats."""
    theirs = [item.thread_id for item in await read_queue(db, now) if item.staff == name]
    for thread_id in theirs:
        if await Threads(db).set_owner(thread_id, STAFF + name, QUEUE) == QUEUE:
            await Inbox(db).put([signal(thread_id, "ask_staff", now, reason="staff_left")])
    return len(theirs)


async def close_request(
    db: Db, thread_id: str, count: int | None = None, also: Batch | None = None
) -> bool:
    """With `count`, refuses if a reason was added after the request was read with that count."""
    batch = also or Batch()
    alerts.silence_in(batch, db, thread_id)
    notify_in(batch, db, "queue")
    return await Threads(db).close_request(thread_id, count, batch)


async def forget(app: Stores, thread_id: str) -> None:
    """Removes a thread from the queue, the alerts and the search. Notes go with its transcript."""
    await app.db.redis.zrem(app.db.key(HELD), thread_id)
    await people.remove(app.db, thread_id)
    await close_request(app.db, thread_id)


async def give_back_forgotten(app: Stores) -> None:
    now, db = app.clock(), app.db
    since = (now - app.clinic.desk.give_back_after).timestamp()
    for thread_id in await db.redis.zrangebyscore(db.key(HELD), "-inf", since, 0, AT_ONCE):
        owner = await app.threads.owner(thread_id)
        if owner == BOT:
            await db.redis.zrem(db.key(HELD), thread_id)
            continue
        awake = app.clinic.after_quiet_hours(now) == now
        if await give_back(app, thread_id, owner, tell=awake, step="timed_out") == BOT:
            await audit.record(db, now, "", "thread.timed_out", thread_id)


async def forget_expired(app: Stores) -> None:
    """A silent thread's own key expires by itself. This drops what the desk had of it."""
    since = app.clock() - app.clinic.privacy.keep_threads
    for thread_id in await people.silent_since(app.db, since, AT_ONCE):
        await forget(app, thread_id)


async def _hand(
    app: Stores, thread_id: str, old: str, new: str, batch: Batch, *, tell: bool
) -> str:
    notify_in(batch, app.db, "queue")
    # Stored only by the winner, so that two who ask for the same change send one signal.
    event = signal(thread_id, "owner_changed", app.clock(), tell=tell)
    won = app.db.key("desk:handed", event.id)
    batch.add("SET", won, 1, "EX", 60)
    owner = await app.threads.set_owner(thread_id, old, new, batch)
    if await app.db.redis.delete(won):
        await app.inbox.put([event])
    return owner
