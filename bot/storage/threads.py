"""What is kept of a thread: its state, its owner, its request to staff, its transcript.

`thread:<id>` is a hash of the state, the owner and the leases. `requests` holds the open request
of each thread. Every commit publishes the thread's id on `changes`.
"""

from datetime import timedelta
from typing import Literal

from pydantic import AwareDatetime

from bot.core.domain import Json, Value
from bot.core.messages import Attachment, Button
from bot.dialogue.engine.state import BOT, Request, Thread
from bot.storage.db import Batch, Db, LuaScript

LINES_KEPT = 2000

_SET_OWNER = LuaScript("""
    local key = P .. 'thread:' .. ARGV[1]
    local owner = redis.call('HGET', key, 'owner') or ''
    if owner ~= ARGV[2] then return owner end
    redis.call('HSET', key, 'owner', ARGV[3])
    run_batch(ARGV[4])
    redis.call('PUBLISH', P .. 'changes', ARGV[1])
    return ARGV[3]
""")


class Line(Value):
    """One entry of a transcript. A note is for staff alone."""

    v: Literal[1] = 1
    id: str  # The event's or the message's.
    at: AwareDatetime
    role: Literal["patient", "bot", "staff", "note"]
    text: str
    author: str = ""
    buttons: tuple[Button, ...] = ()
    attachment: Attachment | None = None
    answers: str = ""  # The id of the event that a reply is to.
    trace: Json | None = None  # On the last line of its turn.


class Threads:
    def __init__(self, db: Db) -> None:
        self._db = db

    async def get(self, thread_id: str) -> Thread | None:
        state = await self._db.redis.hget(self._db.key("thread", thread_id), "state")
        return Thread.model_validate_json(state) if state else None

    async def owner(self, thread_id: str) -> str:
        return str(await self._db.redis.hget(self._db.key("thread", thread_id), "owner") or BOT)

    async def set_owner(self, thread_id: str, old: str, new: str, also: Batch | None = None) -> str:
        """Compare and set, with `also` only if it wins. Returns the owner afterwards."""
        batch = (also or Batch()).encode()
        return str(await self._db.run(_SET_OWNER, thread_id, old, new, batch))

    async def request(self, thread_id: str) -> Request | None:
        request = await self._db.redis.hget(self._db.key("requests"), thread_id)
        return Request.model_validate_json(request) if request else None

    async def transcript(self, thread_id: str, last: int = LINES_KEPT) -> list[Line]:
        lines = await self._db.redis.lrange(self._db.key("transcript", thread_id), -last, -1)
        return [Line.model_validate_json(line) for line in lines]

    async def deliveries(self, thread_id: str) -> dict[str, str]:
        """By message id: `delivered`, `read`, `withheld`, `expired` or `failed: <cause>`.

        A message that is neither here nor in the outbox was sent.
        """
        return dict(await self._db.redis.hgetall(self._db.key("deliveries", thread_id)))

    def save(self, batch: Batch, thread: Thread, owner: str, keep: timedelta) -> None:
        key = self._db.key("thread", thread.thread_id)
        batch.add("HSET", key, "state", thread.stored(), "owner", owner)
        batch.add("EXPIRE", key, int(keep.total_seconds()))
        batch.add("PUBLISH", self._db.key("changes"), thread.thread_id)

    def save_request(self, batch: Batch, thread_id: str, request: Request) -> None:
        batch.add("HSET", self._db.key("requests"), thread_id, request.model_dump_json())

    def add_lines(self, batch: Batch, thread_id: str, lines: list[Line], keep: timedelta) -> None:
        key = self._db.key("transcript", thread_id)
        stored = (line.model_dump_json(exclude_defaults=True) for line in lines)
        batch.add("RPUSH", key, *('{"v":1,' + line[1:] for line in stored))
        batch.add("LTRIM", key, -LINES_KEPT, -1)
        batch.add("EXPIRE", key, int(keep.total_seconds()))

    def mark(self, batch: Batch, thread_id: str, message: str, fate: str, keep: timedelta) -> None:
        key = self._db.key("deliveries", thread_id)
        batch.add("HSET", key, message, fate)
        batch.add("EXPIRE", key, int(keep.total_seconds()))
