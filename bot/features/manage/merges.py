"""Remembers which chats staff have merged, since they are one person's when it comes to erasure."""

from bot.core.messages import signal
from bot.storage.db import Batch, Db
from bot.storage.stores import Erased, Stores

_KEY = "manage:merged"  # Each chat, with the one that it was merged into.


def record_in(batch: Batch, db: Db, source: str, target: str) -> None:
    batch.add("HSET", db.key(_KEY), source, target)
    batch.add("HDEL", db.key(_KEY), target)


async def erase_merged(app: Stores, erased: Erased) -> None:
    """Each of those chats erases itself in a turn of its own, and then any merged into it."""
    key, batch, events = app.db.key(_KEY), Batch(), []
    batch.add("HDEL", key, erased.thread_id)
    async for source, target in app.db.redis.hscan_iter(key, count=1000):
        if target == erased.thread_id:
            batch.add("HDEL", key, source)
            events.append(signal(source, "erase", app.clock(), tell=False))
    await app.inbox.put(events, batch)


async def forget_expired(app: Stores) -> None:
    key = app.db.key(_KEY)
    async for source, _ in app.db.redis.hscan_iter(key, count=1000):
        if not await app.threads.get(source):
            await app.db.redis.hdel(key, source)
