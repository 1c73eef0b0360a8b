"""Phone calls as a channel. A thread is `call:<random id>`, and lasts for one call.

Any daemon may run a turn and send its reply, so a reply waits in Redis for the one with the call.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from redis.exceptions import RedisError

from bot.adapters.channels.kind import ChannelKind
from bot.adapters.channels.protocol import Pace, RetryLaterError, UndeliverableError
from bot.core.abilities import Abilities
from bot.core.messages import Attachment, Message, new_id
from bot.storage.db import Batch, Db

NAME = "call"
KIND = ChannelKind(
    NAME,
    Abilities(buttons=False, speaks=True),
    is_set_up=lambda settings: bool(settings.sip_server),
)
POLL_SECONDS, KEPT_SECONDS = 0.1, 600


def new_thread(name: str = "") -> str:
    return f"{NAME}:{name or new_id()}"


class CallChannel:
    pace = Pace()

    def __init__(self, db: Db) -> None:
        self._db, self._bells = db, dict[str, asyncio.Event]()

    async def send(self, thread_id: str, message: Message) -> None:
        key, batch = self._db.key("call:replies", thread_id), Batch()
        batch.add("RPUSH", key, message.model_dump_json())
        batch.add("EXPIRE", key, KEPT_SECONDS)
        try:
            await self._db.apply(batch)
        except RedisError:
            raise RetryLaterError("Redis is unavailable") from None
        if bell := self._bells.get(thread_id):
            bell.set()

    async def typing(self, thread_id: str) -> None:
        """The call says "one moment" by itself."""

    async def fetch(self, attachment: Attachment) -> tuple[bytes, str]:
        raise UndeliverableError("a call carries no files")

    def holds(self, thread_id: str) -> bool:
        """Whether the call is on this daemon."""
        return thread_id in self._bells

    @asynccontextmanager
    async def replies(self, thread_id: str) -> AsyncIterator["asyncio.Queue[Message]"]:
        """Each of the thread's replies from now on, once."""
        key, queue = self._db.key("call:replies", thread_id), asyncio.Queue[Message]()
        await self._db.redis.delete(key)  # Those of an earlier try at the same number.
        bell = self._bells[thread_id] = asyncio.Event()
        following = asyncio.create_task(self._follow(key, bell, queue))
        try:
            yield queue
        finally:
            del self._bells[thread_id]
            while following.cancel():  # Again, if the Redis client has swallowed it.
                await asyncio.wait([following], timeout=POLL_SECONDS)

    async def _follow(self, key: str, bell: asyncio.Event, queue: "asyncio.Queue[Message]") -> None:
        seen = set[str]()
        while True:
            bell.clear()
            with suppress(RedisError):
                for stored in await self._db.redis.lrange(key, 0, -1):
                    message = Message.model_validate_json(stored)
                    if message.id not in seen:
                        seen.add(message.id)
                        queue.put_nowait(message)
                    await self._db.redis.lrem(key, 1, stored)
            timer = asyncio.get_running_loop().call_later(POLL_SECONDS, bell.set)
            await bell.wait()
            timer.cancel()
