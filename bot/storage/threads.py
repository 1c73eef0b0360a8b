"""What is kept of a thread: its state, its owner, its request to staff, its transcript.

`thread:<id>` is a hash of the state, the owner and the leases. `requests` holds the open request
of each thread. Every commit publishes the thread's id on `changes`.
"""

from collections.abc import AsyncIterator, Sequence
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from pydantic import AwareDatetime

from bot.core.domain import Json, Value
from bot.core.messages import Attachment, Button
from bot.dialogue.engine.state import BOT, Request, Thread
from bot.storage.db import Batch, Db, LuaScript
from bot.storage.thread_state import read_thread

LINES_KEPT = 2000
STEP = "step:"  # Begins the id of a note that only records an event, such as a change of hands.

_SET_OWNER = LuaScript("""
    local key = P .. 'thread:' .. ARGV[1]
    local owner = redis.call('HGET', key, 'owner') or ''
    if owner ~= ARGV[2] then return owner end
    redis.call('HSET', key, 'owner', ARGV[3])
    run_batch(ARGV[4])
    publish(P .. 'changes', ARGV[1])
    return ARGV[3]
""")
_CLOSE_REQUEST = LuaScript("""
    local request = redis.call('HGET', P .. 'requests', ARGV[1])
    if request and ARGV[2] ~= '' and cjson.decode(request).count ~= tonumber(ARGV[2]) then
        return 0
    end
    redis.call('HDEL', P .. 'requests', ARGV[1])
    run_batch(ARGV[3])
    publish(P .. 'changes', ARGV[1])
    return 1
""")
_STATES = LuaScript("""
    local states = {}
    for n, thread in ipairs(ARGV) do
        states[n] = redis.call('HGET', P .. 'thread:' .. thread, 'state') or ''
    end
    return states
""")
_GLANCE = LuaScript("""
    local rows = {}
    for i = 2, #ARGV do
        local thread = ARGV[i]
        local fields = redis.call('HMGET', P .. 'thread:' .. thread, 'state', 'owner')
        rows[i - 1] = {
            thread, fields[1] or '', fields[2] or '',
            redis.call('HGET', P .. 'requests', thread) or '',
            redis.call('LRANGE', P .. 'transcript:' .. thread, -ARGV[1], -1),
        }
    end
    return rows
""")
_WHOLE = LuaScript("""
    local thread = ARGV[1]
    local fields = redis.call('HMGET', P .. 'thread:' .. thread, 'state', 'owner')
    return {
        fields[1] or '', fields[2] or '',
        redis.call('HGET', P .. 'requests', thread) or '',
        redis.call('LRANGE', P .. 'transcript:' .. thread, -ARGV[2], -1),
        redis.call('LRANGE', P .. 'inbox:' .. thread, 0, 99),
        redis.call('LRANGE', P .. 'outbox:' .. thread, 0, -1),
        redis.call('HGETALL', P .. 'deliveries:' .. thread),
    }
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


class Glance(NamedTuple):
    """A thread as it is stored, with its last lines."""

    thread_id: str
    state: str
    owner: str
    request: str
    lines: list[str]


class Whole(NamedTuple):
    """A thread as it is stored, with the messages on their way in and out."""

    state: str
    owner: str
    request: str
    lines: list[str]
    inbox: list[str]
    outbox: list[str]
    deliveries: list[str]  # Each message's id, then its fate.


class Threads:
    def __init__(self, db: Db) -> None:
        self._db = db

    async def get(self, thread_id: str) -> Thread | None:
        state = await self._db.redis.hget(self._db.key("thread", thread_id), "state")
        return read_thread(thread_id, state) if state else None

    async def get_many(self, thread_ids: Sequence[str]) -> dict[str, Thread]:
        """Those that exist, by id."""
        states = await self._db.run(_STATES, *thread_ids) if thread_ids else ()
        pairs = zip(thread_ids, states, strict=True)
        return {thread_id: read_thread(thread_id, state) for thread_id, state in pairs if state}

    async def all(self) -> AsyncIterator[Thread]:
        """It scans the store, so it is not for a daemon's own loop. One may come twice."""
        async for names in self._db.names("thread:*"):
            found = await self.get_many([name.removeprefix("thread:") for name in names])
            for thread in found.values():
                yield thread

    async def glance(self, thread_ids: Sequence[str], lines: int) -> list[Glance]:
        return [Glance(*row) for row in await self._db.run(_GLANCE, lines, *thread_ids)]

    async def whole(self, thread_id: str, lines: int) -> Whole:
        """In one reading, so that a message on its way is neither shown twice nor missed."""
        return Whole(*await self._db.run(_WHOLE, thread_id, lines))

    async def owner(self, thread_id: str) -> str:
        return str(await self._db.redis.hget(self._db.key("thread", thread_id), "owner") or BOT)

    async def set_owner(self, thread_id: str, old: str, new: str, also: Batch | None = None) -> str:
        """Compare and set, with `also` only if it wins. Returns the owner afterwards."""
        batch = (also or Batch()).encode()
        return str(await self._db.run(_SET_OWNER, thread_id, old, new, batch))

    async def request(self, thread_id: str) -> Request | None:
        request = await self._db.redis.hget(self._db.key("requests"), thread_id)
        return Request.model_validate_json(request) if request else None

    async def requests(self) -> dict[str, Request]:
        """Every open request, by thread."""
        stored = await self._db.redis.hgetall(self._db.key("requests"))
        return {thread: Request.model_validate_json(value) for thread, value in stored.items()}

    async def close_request(self, thread_id: str, count: int | None, also: Batch) -> bool:
        """With `count`, refuses if a reason was added since the request had that count."""
        expected = "" if count is None else count
        return bool(await self._db.run(_CLOSE_REQUEST, thread_id, expected, also.encode()))

    def drop_request(self, batch: Batch, thread_id: str) -> None:
        batch.add("HDEL", self._db.key("requests"), thread_id)

    async def drop_lines(self, thread_id: str, before: datetime) -> datetime | None:
        """Gives the time of the oldest line that is left."""
        lines = await self.transcript(thread_id)
        kept = [line for line in lines if line.at > before]
        if old := lines[: len(lines) - len(kept)]:
            batch = Batch()
            batch.add("LTRIM", self._db.key("transcript", thread_id), len(old), -1)
            batch.add("HDEL", self._db.key("deliveries", thread_id), *(line.id for line in old))
            await self._db.apply(batch)
        return kept[0].at if kept else None

    def expire(self, batch: Batch, thread_id: str, after: timedelta) -> None:
        batch.add("EXPIRE", self._db.key("thread", thread_id), int(after.total_seconds()))

    async def take_back(self, batch: Batch, thread_id: str, turn: int) -> None:
        """If this turn's reply is the last that was sent, it no longer counts as shown."""
        key = self._db.key("thread", thread_id)
        if turn and await self._db.redis.hget(key, "shown") == str(turn):
            batch.add("HSET", key, "shown", turn - 1)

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
