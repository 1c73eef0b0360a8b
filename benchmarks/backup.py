"""How long a backup's one step holds Redis up, beside Redis's own SAVE of the same data.

Both are Redis's CPU time. Run it as `python benchmarks/backup.py`.
"""

import asyncio
import secrets
from pathlib import Path

from bot.storage import snapshot
from bot.storage.connection import connect
from bot.storage.db import Db
from bot.storage.server import scratch_redis


async def fill(db: Db, threads: int) -> None:
    """For each thread, 1 KB of state, a booking and its index, and a short transcript."""
    for first in range(0, threads, 1000):
        async with db.redis.pipeline(transaction=False) as pipeline:
            for n in map(str, range(first, first + 1000)):
                pipeline.hset(db.key("thread", n), "state", secrets.token_hex(500))
                pipeline.hset(db.key("mock:bookings"), n, secrets.token_hex(200))
                pipeline.sadd(db.key("mock:thread", n), n)
                pipeline.rpush(db.key("transcript", n), *["a line " * 20] * 6)
            await pipeline.execute()


async def cpu(db: Db) -> float:
    used = await db.redis.info("cpu")
    return used["used_cpu_user"] + used["used_cpu_sys"]


async def main(url: str) -> None:
    async with connect(url + "?socket_timeout=120") as redis:
        db = Db(redis, "demo")
        for threads in (10_000, 100_000):
            await fill(db, threads)
            began = await cpu(db)
            await anext(snapshot.read(db))
            read = await cpu(db)
            await redis.save()
            step, save = read - began, await cpu(db) - read
            print(f"{threads:>7} threads: {step:.2f} s, {step / save:.1f} times SAVE")
        Path((await redis.config_get("dir"))["dir"], "dump.rdb").unlink()


if __name__ == "__main__":
    with scratch_redis() as scratch:
        asyncio.run(main(scratch))
