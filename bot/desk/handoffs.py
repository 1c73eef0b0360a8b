"""Who has a thread: claiming, giving back, closing a request, and what staff forget to do.

The owner changes by compare-and-set, so of two who act at once one wins and the other learns who.
"""

from bot.app import App
from bot.desk import alerts, audit, people
from bot.desk.live import notify_in
from bot.desk.queue import HELD
from bot.engine.state import BOT, STAFF
from bot.engine.turn import Turn
from bot.messages import signal
from bot.store.db import Batch, Db, Script

AT_ONCE = 200

_CLOSE = Script("""
    local request = redis.call('HGET', P .. 'requests', ARGV[1])
    if request and ARGV[2] ~= '' and cjson.decode(request).count ~= tonumber(ARGV[2]) then
        return 0
    end
    redis.call('HDEL', P .. 'requests', ARGV[1])
    run_batch(ARGV[3])
    redis.call('PUBLISH', P .. 'changes', ARGV[1])
    return 1
""")


def observe(app: App, turn: Turn, batch: Batch) -> None:
    """An ordinary turn costs one command here."""
    db, thread_id, topics = app.db, turn.thread.thread_id, []
    if not turn.private:
        people.touch_in(batch, db, thread_id, turn.now)
        if people.index_in(batch, db, turn.thread):
            app.threads.save(batch, turn.thread, turn.owner, app.clinic.privacy.keep_threads)
    if turn.owner != BOT:
        # Only staff restart the wait: a patient who keeps writing is the one being ignored.
        only_if_new = () if turn.author else ("NX",)
        batch.add("ZADD", db.key(HELD), *only_if_new, turn.now.timestamp(), thread_id)
    if turn.owner != BOT or turn.request:
        topics.append("queue")
    for fact in turn.facts:
        if fact.name == "handoff.opened":
            alerts.raise_in(batch, db, thread_id, turn.now)
            if fact.data["priority"] == "emergency":
                topics.append("emergency")
            elif fact.data["first"]:
                topics.append("handoff")
        elif fact.name.startswith(("booking.", "visit.")):
            topics.append("diary")
    if topics:
        notify_in(batch, db, *topics)


async def claim(app: App, thread_id: str, old: str, name: str) -> str:
    """Gives the thread to this person if `old` still has it. Returns the owner afterwards."""
    batch = Batch()
    batch.add("ZADD", app.db.key(HELD), app.clock().timestamp(), thread_id)
    alerts.silence_in(batch, app.db, thread_id)
    return await _hand(app, thread_id, old, STAFF + name, batch, tell=False)


async def give_back(app: App, thread_id: str, old: str, *, tell: bool) -> str:
    """Gives the thread to the bot if `old` still has it. Its request stays open."""
    batch = Batch()
    batch.add("ZREM", app.db.key(HELD), thread_id)
    return await _hand(app, thread_id, old, BOT, batch, tell=tell)


async def close_request(db: Db, thread_id: str, count: int | None = None) -> bool:
    """With `count`, refuses if a reason was added after the request was read with that count."""
    batch = Batch()
    alerts.silence_in(batch, db, thread_id)
    notify_in(batch, db, "queue")
    return bool(await db.run(_CLOSE, thread_id, "" if count is None else count, batch.encode()))


async def forget(db: Db, thread_id: str) -> None:
    """Removes a thread from the queue, the alerts and the search. Notes go with its transcript."""
    await db.redis.zrem(db.key(HELD), thread_id)
    await people.remove(db, thread_id)
    await close_request(db, thread_id)


async def give_back_forgotten(app: App) -> None:
    now, db = app.clock(), app.db
    since = (now - app.clinic.desk.give_back_after).timestamp()
    for thread_id in await db.redis.zrangebyscore(db.key(HELD), "-inf", since, 0, AT_ONCE):
        owner = await app.threads.owner(thread_id)
        if owner == BOT:
            await db.redis.zrem(db.key(HELD), thread_id)
            continue
        awake = app.clinic.after_quiet_hours(now) == now
        if await give_back(app, thread_id, owner, tell=awake) == BOT:
            await audit.record(db, now, "", "thread.timed_out", thread_id)


async def forget_expired(app: App) -> None:
    """A silent thread's own key expires by itself. This drops what the desk had of it."""
    since = app.clock() - app.clinic.privacy.keep_threads
    for thread_id in await people.silent_since(app.db, since, AT_ONCE):
        await forget(app.db, thread_id)


async def _hand(app: App, thread_id: str, old: str, new: str, batch: Batch, *, tell: bool) -> str:
    notify_in(batch, app.db, "queue")
    # Stored only by the winner, so that two who ask for the same change send one signal.
    event = signal(thread_id, "owner_changed", app.clock(), tell=tell)
    won = app.db.key("desk:handed", event.id)
    batch.add("SET", won, 1, "EX", 60)
    owner = await app.threads.set_owner(thread_id, old, new, batch)
    if await app.db.redis.delete(won):
        await app.inbox.put([event])
    return owner
