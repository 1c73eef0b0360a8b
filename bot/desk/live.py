"""Tells open desks what has changed, as server-sent events. They name topics and carry no data.

A topic is a thread's id, or a word such as `queue` or `diary`. The daemon subscribes to Redis only
while a desk is open, and gathers a busy moment's changes into one event.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing, suppress

import orjson
import structlog
from redis.exceptions import RedisError

from bot.runtime.app import App
from bot.storage.changes import EVERYTHING, follow

GATHER_SECONDS = 0.1
CHECK_SECONDS = 15  # How soon an ended session loses its stream, and a dead stream is noticed.
MAX_TOPICS = 500

log = structlog.get_logger()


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
        async with aclosing(follow(self._app.db, CHECK_SECONDS)) as changes:
            async for topics in changes:
                if not self._listeners:
                    self._wanted.clear()
                    return
                if topics:
                    self._tell(topics)

    def _tell(self, topics: list[str]) -> None:
        for listener in self._listeners:
            listener.add(topics)
