"""The longest that a backup holds Redis up, beside Redis's own SAVE of the same data.

Commits run meanwhile, and the longest command is read from the slow log, so it includes the copies
that a commit makes for the backup. Run it as `python benchmarks/backup.py`.
"""

import asyncio
import secrets
import time
from pathlib import Path

from bot.storage import snapshot
from bot.storage.connection import connect
from bot.storage.db import Batch, Db
from bot.storage.server import scratch_redis

SHARED = ("timer_events", "desk:terms", "mock:bookings")
SORTED = ("timers", "desk:recent")


async def fill(db: Db, threads: int) -> None:
    """For each thread, 1 KB of state, a booking, a timer, their indexes, and a short transcript."""
    for first in range(0, threads, 1000):
        batch = Batch()
        for n in map(str, range(first, first + 1000)):
            commit_in(batch, db, n)
            batch.add("SADD", db.key("mock:thread", n), n)
            batch.add("RPUSH", db.key("transcript", n), *["a line " * 20] * 6)
        await db.apply(batch)


def commit_in(batch: Batch, db: Db, thread: str) -> None:
    batch.add("HSET", db.key("thread", thread), "state", secrets.token_hex(500))
    for name in SHARED:
        batch.add("HSET", db.key(name), thread, secrets.token_hex(100))
    for name in SORTED:
        batch.add("ZADD", db.key(name), time.time(), thread)


async def longest(db: Db) -> float:
    seconds = max((entry["duration"] for entry in await db.redis.slowlog_get(1000)), default=0)
    await db.redis.slowlog_reset()
    return seconds / 10**6


async def main(url: str) -> None:
    async with connect(url + "?socket_timeout=120") as redis:
        db = Db(redis, "demo")
        await redis.config_set("slowlog-log-slower-than", 2000, "slowlog-max-len", 1000)
        for threads in (10_000, 100_000):
            await fill(db, threads)
            await longest(db)
            async for _ in snapshot.read(db):
                commit_in(batch := Batch(), db, str(secrets.randbelow(threads)))
                await db.apply(batch)
            step = await longest(db)
            await redis.save()
            save = await longest(db)
            print(f"{threads:>7} threads: {step:.2f} s at most, {step / save:.2f} times SAVE")
        Path((await redis.config_get("dir"))["dir"], "dump.rdb").unlink()


if __name__ == "__main__":
    with scratch_redis() as scratch:
        asyncio.run(main(scratch))
