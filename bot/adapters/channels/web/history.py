"""What a visitor's page shows: all that was sent to them and all that they sent, in order.

The transcript would not do: it has staff's notes, and replies that were withheld or are yet to go.
A retry may add an entry twice, so the page shows each id once.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import orjson
import structlog
from redis.exceptions import RedisError

from bot.adapters.channels.host import Host
from bot.core.domain import Json
from bot.storage.db import Batch

ENTRIES_KEPT = 500
START = "0-0"

log = structlog.get_logger()


def add_in(batch: Batch, app: Host, thread_id: str, entry: Json) -> None:
    key = app.db.key("web:history", thread_id)
    stored = orjson.dumps({"v": 1, "at": app.clock().isoformat(), **entry}).decode()
    batch.add("XADD", key, "MAXLEN", ENTRIES_KEPT, "*", "entry", stored)
    batch.add("EXPIRE", key, int(app.clinic.privacy.keep_transcripts.total_seconds()))
    batch.add("PUBLISH", app.db.key("web:changes"), thread_id)


async def read(app: Host, thread_id: str, after: str = START) -> tuple[list[Json], str]:
    """The entries after a cursor, and the cursor that follows them."""
    rows = await app.db.redis.xrange(app.db.key("web:history", thread_id), f"({after}")
    return [orjson.loads(row["entry"]) for _, row in rows], rows[-1][0] if rows else after


async def forget(app: Host, thread_id: str) -> None:
    keys = (app.db.key(name, thread_id) for name in ("web:history", "web:visitor"))
    await app.db.redis.delete(*keys)


class Bell:
    """Wakes this daemon's waiting pages, whichever daemon wrote. They share one subscription."""

    def __init__(self, app: Host) -> None:
        self._app = app
        self._waiting: dict[str, set[asyncio.Event]] = {}

    def __len__(self) -> int:
        return len(self._waiting)

    @contextmanager
    def listen(self, thread_id: str) -> Iterator[asyncio.Event]:
        rung, events = asyncio.Event(), self._waiting.setdefault(thread_id, set())
        events.add(rung)
        try:
            yield rung
        finally:
            events.discard(rung)
            if not events:
                del self._waiting[thread_id]

    async def run(self) -> None:
        try:
            while True:
                try:
                    await self._relay()
                except RedisError as error:
                    log.warning("redis_unavailable", part="web_chat", error=error)
                    await asyncio.sleep(1)
        finally:
            self._ring(*self._waiting)  # The daemon is stopping, and must not wait for them.

    async def _relay(self) -> None:
        async with self._app.db.redis.pubsub() as subscription:
            await subscription.subscribe(self._app.db.key("web:changes"))
            while True:
                message = await subscription.get_message(timeout=15)
                if message and message["type"] == "subscribe":  # Something may have been missed.
                    self._ring(*self._waiting)
                elif message:
                    self._ring(message["data"])

    def _ring(self, *thread_ids: str) -> None:
        for thread_id in thread_ids:
            for event in self._waiting.get(thread_id, ()):
                event.set()
