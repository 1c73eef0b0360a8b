"""Says when a campaign may next write first.

Meta limits the people who get a template in 24 hours. And while it refuses the account or a
template, each row that is tried is lost.
"""

from datetime import UTC, datetime, timedelta

from bot.storage.db import Batch, Db

SPAN = timedelta(hours=24)
NEW_ACCOUNTS_LIMIT = 250
AFTER_A_REFUSAL = timedelta(hours=1)


async def count(db: Db, thread_id: str, now: datetime) -> None:
    key, batch = db.key("whatsapp", "written_first"), Batch()
    batch.add("ZADD", key, now.timestamp(), thread_id)
    batch.add("ZREMRANGEBYSCORE", key, 0, (now - SPAN).timestamp())
    batch.add("EXPIRE", key, int(SPAN.total_seconds()))
    await db.apply(batch)


async def note_refusal(db: Db, now: datetime) -> None:
    until = (now + AFTER_A_REFUSAL).timestamp()
    await db.redis.set(db.key("whatsapp", "pause", "invitations"), until, ex=AFTER_A_REFUSAL)


async def next_room(db: Db, allowed: int, now: datetime) -> datetime:
    """When fewer than so many will have been written to, and no refusal is recent. May be past."""
    key = db.key("whatsapp", "written_first")
    last = await db.redis.zrevrange(key, allowed - 1, allowed - 1, withscores=True)
    room = datetime.fromtimestamp(last[0][1], UTC) + SPAN if last else now
    refusing = await db.redis.get(db.key("whatsapp", "pause", "invitations"))
    return max(room, datetime.fromtimestamp(float(refusing), UTC)) if refusing else room
