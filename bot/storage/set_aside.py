"""Events whose turn kept failing. They wait here, newest first, to be replayed or to expire."""

import hashlib
from datetime import datetime
from typing import Literal

from pydantic import AwareDatetime

from bot.core.domain import Value
from bot.storage.db import Batch, Db, LuaScript

KEY, KEPT = "set_aside", 10_000

# The stamp of 0 says that the patient had been shown nothing, so an old yes agrees to nothing new.
_REPLAY = LuaScript(f"""
    if redis.call('LREM', P .. '{KEY}', 1, ARGV[1]) == 0 then return 0 end
    for i = 3, #ARGV do
        redis.call('RPUSH', P .. 'inbox:' .. ARGV[2], '0|' .. ARGV[i])
        redis.call('ZADD', P .. 'work', 'NX', now_ms(), ARGV[2])
    end
    return 1
""")


class Failure(Value):
    v: Literal[1] = 1
    thread_id: str
    at: AwareDatetime
    events: tuple[str, ...]  # As they were stored, since that may be what is wrong with them.
    stored: str = ""

    @property
    def id(self) -> str:
        return hashlib.sha256(self.stored.encode()).hexdigest()[:8]


class SetAside:
    def __init__(self, db: Db) -> None:
        self._db, self._key = db, db.key(KEY)

    def add(self, batch: Batch, failure: Failure) -> None:
        batch.add("LPUSH", self._key, failure.model_dump_json(exclude={"stored"}))
        batch.add("LTRIM", self._key, 0, KEPT - 1)

    async def all(self) -> list[Failure]:
        items = await self._db.redis.lrange(self._key, 0, -1)
        return [Failure.model_validate_json(i).model_copy(update={"stored": i}) for i in items]

    async def replay(self, failure: Failure) -> bool:
        """Puts its events back in their inbox. False if someone else already has."""
        return bool(await self._db.run(_REPLAY, failure.stored, failure.thread_id, *failure.events))

    async def discard(self, failure: Failure) -> None:
        await self._db.redis.lrem(self._key, 1, failure.stored)

    async def forget(self, thread_id: str) -> None:
        for failure in await self.all():
            if failure.thread_id == thread_id:
                await self.discard(failure)

    async def expire(self, before: datetime) -> None:
        for failure in await self.all():
            if failure.at < before:
                await self.discard(failure)
