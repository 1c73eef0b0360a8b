"""The calls in progress. One whose daemon has died is ended here, and staff then ring back."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

from redis.exceptions import RedisError

from bot.core.messages import signal
from bot.dialogue.engine.state import Ending
from bot.features.calls.needs import Phone
from bot.features.outreach import ringing
from bot.storage.changes import notify_in
from bot.storage.db import Batch, Db
from bot.storage.stores import Stores

TOPIC = "calls"
LEASE, RENEW_SECONDS = timedelta(seconds=30), 5
_KEY = "calls:live"


async def threads(db: Db) -> list[str]:
    return sorted(await db.redis.zrange(db.key(_KEY), 0, -1))


@asynccontextmanager
async def leased(app: Stores, thread_id: str) -> AsyncIterator[None]:
    """Only `end` takes the call off the list."""
    batch, key = Batch(), app.db.key(_KEY)

    async def renew() -> None:
        while True:
            await asyncio.sleep(RENEW_SECONDS)
            with suppress(RedisError):
                await app.db.redis.zadd(
                    key, {thread_id: (app.clock() + LEASE).timestamp()}, xx=True
                )

    batch.add("ZADD", key, (app.clock() + LEASE).timestamp(), thread_id)
    notify_in(batch, app.db, TOPIC)
    await app.db.apply(batch)
    renewing = asyncio.create_task(renew())
    try:
        yield
    finally:
        renewing.cancel()


async def end(app: Stores, thread_id: str, how: Ending, after: int = 0) -> None:
    """Safe to repeat: a thread ignores the end of a call that has ended."""
    batch = Batch()
    batch.add("ZREM", app.db.key(_KEY), thread_id)
    notify_in(batch, app.db, TOPIC)
    await app.inbox.put([signal(thread_id, "call_ended", app.clock(), how=how, after=after)], batch)


async def end_the_lost(phone: Phone) -> None:
    app = phone.app
    for thread_id in await app.db.redis.zrangebyscore(app.db.key(_KEY), 0, app.clock().timestamp()):
        if not phone.channel.holds(thread_id):
            await ringing.release(app.db, thread_id)
            await end(app, thread_id, "lost")
