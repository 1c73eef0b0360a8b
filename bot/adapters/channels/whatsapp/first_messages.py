"""Counts the people who got a template in the last 24 hours, which is what Meta limits."""

from datetime import UTC, datetime, timedelta

from bot.storage.db import Batch, Db

SPAN = timedelta(hours=24)
NEW_ACCOUNTS_LIMIT = 250


async def count(db: Db, thread_id: str, now: datetime) -> None:
    key, batch = db.key("whatsapp", "written_first"), Batch()
    batch.add("ZADD", key, now.timestamp(), thread_id)
    batch.add("ZREMRANGEBYSCORE", key, 0, (now - SPAN).timestamp())
    batch.add("EXPIRE", key, int(SPAN.total_seconds()))
    await db.apply(batch)


async def next_room(db: Db, allowed: int, now: datetime) -> datetime:
    """When fewer than so many will have been written to. That may be in the past."""
    key = db.key("whatsapp", "written_first")
    last = await db.redis.zrevrange(key, allowed - 1, allowed - 1, withscores=True)
    return datetime.fromtimestamp(last[0][1], UTC) + SPAN if last else now
