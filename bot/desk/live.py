"""Tells open desks what has changed, as server-sent events. They name topics and carry no data.

A topic is a thread's id, or a word such as `queue` or `diary`. The daemon subscribes to Redis only
while a desk is open, and gathers a busy moment's changes into one event.
"""

import asyncio
import zlib
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress

import orjson
import structlog
from redis.exceptions import RedisError

from bot.runtime.app import App
from bot.storage.db import Batch, Db

EVERYTHING = "*"  # Sent whenever changes may have been missed.
GATHER_SECONDS = 0.1
CHECK_SECONDS = 15  # How soon an ended session loses its stream, and a dead stream is noticed.
MAX_TOPICS = 500

log = structlog.get_logger()


def topic_of(name: str) -> str:
    """Tells one person that a patient of theirs has written."""
    return f"for:{zlib.crc32(name.encode()):x}"


def notify_in(batch: Batch, db: Db, *topics: str) -> None:
    batch.add("PUBLISH", db.key("desk:changes"), " ".join(topics))


async def notify(db: Db, *topics: str) -> None:
    await db.redis.publish(db.key("desk:changes"), " ".join(topics))


class _Listener:
    def __init__(self) -> None:
        self.topics: set[str] = set()
        self.woken = asyncio.Event()

    def add(self, topics: list[str]) -> None:
        self.topics.update(topics if len(self.topics) < MAX_TOPICS else [EVERYTHING])
        self.woken.set()


class Hub:
    def __init__(self, app: App) -> None:
        self._app = app
        self._listeners: set[_Listener] = set()
        self._wanted = asyncio.Event()

    async def run(self) -> None:
        try:
            while await self._wanted.wait():
                try:
                    await self._relay()
                except RedisError as error:
                    log.warning("redis_unavailable", part="desk", error=error)
                    await asyncio.sleep(1)
        finally:
            self._tell([])  # The daemon is stopping, and the streams must see it.

    async def stream(self, allowed: Callable[[], Awaitable[object]]) -> AsyncIterator[bytes]:
        listener = _Listener()
        listener.add([EVERYTHING])
        self._listeners.add(listener)
        self._wanted.set()
        try:
            yield b"retry: 1000\n\n"
            while not self._app.stopping.is_set() and await allowed():
                listener.woken.clear()
                topics, listener.topics = sorted(listener.topics), set()
                yield b"data: " + orjson.dumps(topics) + b"\n\n"
                await asyncio.sleep(GATHER_SECONDS)
                with suppress(TimeoutError):
                    await asyncio.wait_for(listener.woken.wait(), CHECK_SECONDS)
        except RedisError:
            return  # The browser connects again by itself.
        finally:
            self._listeners.discard(listener)

    async def _relay(self) -> None:
        db = self._app.db
        threads = db.key("changes")
        async with db.redis.pubsub() as subscription:
            await subscription.subscribe(threads, db.key("desk:changes"))
            while self._listeners:
                message = await subscription.get_message(timeout=CHECK_SECONDS)
                if message and message["type"] == "subscribe":  # After a lost connection too.
                    self._tell([EVERYTHING])
                elif message and message["channel"] == threads:
                    self._tell([message["data"], "threads"])
                elif message:
                    self._tell(message["data"].split())
            self._wanted.clear()

    def _tell(self, topics: list[str]) -> None:
        for listener in self._listeners:
            listener.add(topics)
