"""Tells open desks what has changed. A topic is a thread's id, or a word such as `queue`."""

import zlib
from collections.abc import AsyncGenerator

from bot.storage.db import Batch, Db

EVERYTHING = "*"  # The topic for when changes may have been missed.


def topic_of(name: str) -> str:
    """Tells one person that a patient of theirs has written."""
    return f"for:{zlib.crc32(name.encode()):x}"


def notify_in(batch: Batch, db: Db, *topics: str) -> None:
    batch.add("PUBLISH", db.key("desk:changes"), " ".join(topics))


async def notify(db: Db, *topics: str) -> None:
    await db.redis.publish(db.key("desk:changes"), " ".join(topics))


def thread_changed_in(batch: Batch, db: Db, thread_id: str) -> None:
    batch.add("PUBLISH", db.key("changes"), thread_id)


async def follow(db: Db, quiet_seconds: float) -> AsyncGenerator[list[str], None]:
    """Gives the topics of each change, and no topics after a quiet spell. Raises RedisError."""
    threads = db.key("changes")
    async with db.redis.pubsub() as subscription:
        await subscription.subscribe(threads, db.key("desk:changes"))
        while True:
            message = await subscription.get_message(timeout=quiet_seconds)
            if not message:
                yield []
            elif message["type"] == "subscribe":  # After a lost connection too.
                yield [EVERYTHING]
            elif message["channel"] == threads:
                yield [message["data"], "threads"]
            else:
                yield message["data"].split()
