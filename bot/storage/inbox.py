"""Each thread's queue of events. An event leaves it only in the commit of its turn."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

from bot.core.messages import Event, new_id
from bot.storage.db import Batch, Db, LuaScript
from bot.storage.leases import LEASE_MS, renew

REPEATS_KEPT_SECONDS = 8 * 24 * 3600  # WhatsApp redelivers for up to 7 days.
EVENTS_PER_CLAIM = 50

# For any script that adds to an inbox. The stamp tells the gate what the patient had been sent.
ENQUEUE = """
    local function enqueue(thread, event)
        local shown = redis.call('HGET', P .. 'thread:' .. thread, 'shown') or 0
        redis.call('RPUSH', P .. 'inbox:' .. thread, shown .. '|' .. event)
        redis.call('ZADD', P .. 'work', 'NX', now_ms(), thread)
    end
"""

_PUT = LuaScript(f"""{ENQUEUE}
    local stored = 0
    for i = 2, #ARGV, 3 do
        if redis.call('SET', P .. 'seen:' .. ARGV[i], 1, 'NX', 'EX', {REPEATS_KEPT_SECONDS}) then
            enqueue(ARGV[i + 1], ARGV[i + 2])
            stored = stored + 1
        end
    end
    run_batch(ARGV[1])
    return stored
""")

_CLAIM = LuaScript(f"""
    local now, claims = now_ms(), {{}}
    local due = redis.call('ZRANGEBYSCORE', P .. 'work', 0, now, 'LIMIT', 0, ARGV[2])
    for i, thread in ipairs(due) do
        local key = P .. 'thread:' .. thread
        redis.call('ZADD', P .. 'work', now + {LEASE_MS}, thread)
        redis.call('HSET', key, 'lease', ARGV[1])
        local fields = redis.call('HMGET', key, 'state', 'owner', 'tries', 'bound', 'bound_owner')
        claims[i] = {{
            thread, fields[1] or '', fields[5] or fields[2] or '', tonumber(fields[3] or 0),
            redis.call('HGET', P .. 'requests', thread) or '',
            redis.call('GET', P .. 'switches') or '',
            redis.call('LRANGE', P .. 'inbox:' .. thread, 0, (fields[4] or {EVENTS_PER_CLAIM}) - 1),
            tonumber(fields[4] or 0),
        }}
    end
    return claims
""")

# A kept lease gets a new token, so that a repeat of this call changes nothing.
_COMMIT = LuaScript("""
    local thread, key, inbox = ARGV[1], P .. 'thread:' .. ARGV[1], P .. 'inbox:' .. ARGV[1]
    local fields = redis.call('HMGET', key, 'lease', 'owner', 'bound')
    if fields[1] ~= ARGV[2] then return 0 end
    local owner = fields[2] or ''
    if owner ~= ARGV[3] and not fields[3] then return 2 end
    redis.call('LTRIM', inbox, ARGV[4], -1)
    redis.call('HDEL', key, 'tries', 'lease', 'bound', 'bound_owner')
    run_batch(ARGV[6])
    if owner ~= ARGV[3] then redis.call('HSET', key, 'owner', owner) end
    if ARGV[5] ~= '' then
        redis.call('HSET', key, 'lease', ARGV[5])
    elseif redis.call('EXISTS', inbox) == 1 then
        redis.call('ZADD', P .. 'work', now_ms(), thread)
        return 3
    else
        redis.call('ZREM', P .. 'work', thread)
    end
    return 1
""")

_BIND = LuaScript("""
    local key = P .. 'thread:' .. ARGV[1]
    local fields = redis.call('HMGET', key, 'lease', 'owner')
    if fields[1] ~= ARGV[2] or (fields[2] or '') ~= ARGV[3] then return 0 end
    redis.call('HSET', key, 'bound', ARGV[4], 'bound_owner', ARGV[3])
    return 1
""")

_RELEASE = LuaScript("""
    local key = P .. 'thread:' .. ARGV[1]
    if redis.call('HGET', key, 'lease') ~= ARGV[2] then return end
    redis.call('HDEL', key, 'lease')
    redis.call('HINCRBY', key, 'tries', ARGV[4])
    redis.call('ZADD', P .. 'work', now_ms() + ARGV[3], ARGV[1])
""")


class Committed(IntEnum):
    LEASE_LOST = 0
    DONE = 1
    OWNER_CHANGED = 2
    MORE_WAITING = 3


@dataclass(slots=True)
class Claim:
    """A thread under lease, as stored. The turn parses it, so that bad data fails only there."""

    token: str
    thread_id: str
    state: str
    owner: str
    tries: int
    request: str
    switches: str
    events: list[str]
    bound: int = 0  # How many events the turn is bound to. See `Inbox.bind`.


def parse_event(item: str) -> Event:
    saw, _, event = item.partition("|")
    return Event.model_validate_json(event).model_copy(update={"saw": int(saw)})


class Inbox:
    def __init__(self, db: Db) -> None:
        self._db = db
        self.ready = asyncio.Event()  # Spares this daemon's worker its next poll.

    async def put(self, events: Sequence[Event], also: Batch | None = None) -> int:
        """Stores the events, and `also` with them. Returns how many were not repeats."""
        parts = (part for e in events for part in (e.id, e.thread_id, e.model_dump_json()))
        stored = await self._db.run(_PUT, (also or Batch()).encode(), *parts)
        self.ready.set()
        return int(stored)

    async def claim(self, limit: int) -> list[Claim]:
        token = new_id()
        return [Claim(token, *row) for row in await self._db.run(_CLAIM, token, limit)]

    async def renew(self, tokens: Mapping[str, str]) -> None:
        await renew(self._db, "work", "lease", tokens)

    async def bind(self, claim: Claim, events: int) -> bool:
        """Makes the turn one that cannot be dropped. False if its lease or owner has changed.

        Until it commits, every claim has only these events and this owner, so a turn that is cut
        short runs again as it was. Staff who take the thread meanwhile have it after the commit.
        """
        if await self._db.run(_BIND, claim.thread_id, claim.token, claim.owner, events):
            claim.bound = events
        return bool(claim.bound)

    async def commit(self, claim: Claim, events: int, batch: Batch, *, keep: bool) -> Committed:
        """Applies the batch and drops the first events, if lease and owner are as claimed."""
        token = new_id() if keep else ""
        fence = (claim.thread_id, claim.token, claim.owner)
        result = Committed(await self._db.run(_COMMIT, *fence, events, token, batch.encode()))
        if result is Committed.MORE_WAITING:
            self.ready.set()
        elif result is Committed.DONE:
            claim.token = token
        return result

    async def release(self, claim: Claim, *, after_ms: int = 0, failed: bool = False) -> None:
        await self._db.run(_RELEASE, claim.thread_id, claim.token, after_ms, int(failed))
        self.ready.set()

    async def peek(self, thread_id: str, count: int) -> list[str]:
        """The first events, as they are stored."""
        return list(await self._db.redis.lrange(self._db.key("inbox", thread_id), 0, count - 1))

    async def waiting(self, thread_id: str) -> int:
        return int(await self._db.redis.llen(self._db.key("inbox", thread_id)))

    async def backlog(self) -> int:
        """How many threads have events, those in hand included."""
        return int(await self._db.redis.zcard(self._db.key("work")))
