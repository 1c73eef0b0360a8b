"""Each thread's queue of messages. One leaves it only once its channel has answered."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bot.core.messages import Message, channel_of, new_id
from bot.dialogue.engine.state import STAFF
from bot.storage.db import Batch, Db, LuaScript
from bot.storage.leases import LEASE_MS, renew

CATCH_UP_MS = 50  # A sender that wakes late may make up for this much.

# A send that has begun may arrive, so `shown` moves here, and back again if the send fails.
_CLAIM = LuaScript(f"""
    local queue, pace = P .. 'sending:' .. ARGV[1], P .. 'pace:' .. ARGV[1]
    local now, gap, claims = now_ms(), tonumber(ARGV[4]), {{}}
    local turn = math.max(tonumber(redis.call('GET', pace) or 0), now - {CATCH_UP_MS})
    for _, thread in ipairs(redis.call('ZRANGEBYSCORE', queue, 0, now, 'LIMIT', 0, ARGV[3])) do
        if turn > now then break end
        local key = P .. 'thread:' .. thread
        local fields = redis.call('HMGET', key, 'owner', 'send_tries', 'send_at')
        local item = redis.call('LINDEX', P .. 'outbox:' .. thread, 0)
        if not item then
            redis.call('ZREM', queue, thread)
        elseif tonumber(fields[3] or 0) - ARGV[5] > now then
            redis.call('ZADD', queue, fields[3] - ARGV[5], thread)
        else
            local number = string.match(item, '^%d+')
            redis.call('ZADD', queue, now + {LEASE_MS}, thread)
            redis.call('HSET', key, 'send_lease', ARGV[2])
            if number ~= '0' then redis.call('HSET', key, 'shown', number) end
            claims[#claims + 1] = {{thread, fields[1] or '', tonumber(fields[2] or 0), item}}
            turn = turn + gap
        end
    end
    if gap > 0 and #claims > 0 then
        redis.call('SET', pace, string.format('%.3f', turn), 'PX', 60000)
    end
    local first = redis.call('ZRANGE', queue, 0, 0, 'WITHSCORES')[2]
    return {{first and math.ceil(math.max(first - now, turn - now, 0)) or -1, claims}}
""")

_FINISH = LuaScript("""
    local thread, key, outbox = ARGV[1], P .. 'thread:' .. ARGV[1], P .. 'outbox:' .. ARGV[1]
    local queue, now = P .. 'sending:' .. ARGV[3], now_ms()
    if redis.call('HGET', key, 'send_lease') ~= ARGV[2] then return 0 end
    redis.call('HDEL', key, 'send_lease', 'send_tries')
    redis.call('LPOP', outbox)
    if ARGV[4] ~= '0' then
        local last = tonumber(redis.call('HGET', key, 'send_at') or 0)
        redis.call('HSET', key, 'send_at', math.max(last, now) + ARGV[4])
    end
    if redis.call('TTL', key) == -1 then redis.call('EXPIRE', key, 86400) end
    run_batch(ARGV[5])
    publish(P .. 'changes', thread)
    if redis.call('EXISTS', outbox) == 1 then
        redis.call('ZADD', queue, now / 1000, thread)
        return 1
    end
    redis.call('ZREM', queue, thread)
    return 0
""")

_RETRY = LuaScript("""
    local key, at = P .. 'thread:' .. ARGV[1], now_ms() + ARGV[4]
    if redis.call('HGET', key, 'send_lease') ~= ARGV[2] then return end
    redis.call('HDEL', key, 'send_lease')
    redis.call('HINCRBY', key, 'send_tries', ARGV[7])
    if ARGV[6] ~= '0' then redis.call('HSET', key, 'shown', ARGV[6] - 1) end
    redis.call('ZADD', P .. 'sending:' .. ARGV[3], at, ARGV[1])
    if ARGV[5] == '1' then redis.call('SET', P .. 'pace:' .. ARGV[3], at, 'PX', ARGV[4] + 1) end
""")

_IS_SENDING = LuaScript(f"""
    local now, queue = now_ms(), P .. 'sending:' .. ARGV[1]
    local paused = tonumber(redis.call('GET', P .. 'pace:' .. ARGV[1]) or 0) > now
    local found = redis.call('ZRANGEBYSCORE', queue, 0, now + {LEASE_MS}, 'WITHSCORES')
    for i = 1, #found, 2 do
        if tonumber(found[i + 1]) <= now then
            if not paused then return 1 end
        elseif redis.call('HEXISTS', P .. 'thread:' .. found[i], 'send_lease') == 1 then
            return 1
        end
    end
    return 0
""")


@dataclass(frozen=True)
class Pace:
    """How fast a channel may be written to, by all daemons together. Zero means no limit."""

    per_second: float = 0
    chat_gap: float = 0  # Seconds between messages to one chat, once its burst is spent.
    chat_burst: int = 1


@dataclass(slots=True)
class Sending:
    """The first message of a thread's outbox, under lease."""

    token: str
    thread_id: str
    owner: str
    tries: int
    item: str

    @property
    def with_staff(self) -> bool:
        return self.owner.startswith(STAFF)


def parse_message(item: str) -> Message:
    return Message.model_validate_json(item.partition("|")[2])


class Outbox:
    def __init__(self, db: Db) -> None:
        self._db = db
        self.ready: defaultdict[str, asyncio.Event] = defaultdict(asyncio.Event)  # By channel.

    def add(self, batch: Batch, thread_id: str, message: Message) -> None:
        item = f"{message.turn}|{message.model_dump_json()}"
        # In seconds, where due times are in milliseconds: always due, and first come first served.
        # Doubling it lets live patients pass what nobody is waiting for.
        rank = time.time() * (2 if message.purpose in ("reminder", "outreach") else 1)
        batch.add("RPUSH", self._db.key("outbox", thread_id), item)
        batch.add("ZADD", self._db.key("sending", channel_of(thread_id)), "NX", rank, thread_id)

    def add_ahead(self, batch: Batch, thread_id: str, message: Message) -> None:
        """Passes all that waits in the thread but its first message, which may be on its way."""
        key, item = self._db.key("outbox", thread_id), f"{message.turn}|{message.model_dump_json()}"
        batch.add("LMOVE", key, key, "LEFT", "RIGHT")
        batch.add("LPUSH", key, item)
        batch.add("LMOVE", key, key, "RIGHT", "LEFT")
        batch.add("ZADD", self._db.key("sending", channel_of(thread_id)), "NX", 0, thread_id)

    def move_in(self, batch: Batch, thread_id: str, source: str, count: int) -> None:
        """Takes back so many items of the outbox's own form from the list `source`."""
        for _ in range(count):
            batch.add("LMOVE", source, self._db.key("outbox", thread_id), "LEFT", "RIGHT")
        batch.add("ZADD", self._db.key("sending", channel_of(thread_id)), "NX", 0, thread_id)

    async def put(self, thread_id: str, message: Message) -> None:
        """Queues a message outside any turn, such as an alert to the staff's group."""
        batch = Batch()
        self.add(batch, thread_id, message)
        await self._db.apply(batch)
        self.ready[channel_of(thread_id)].set()

    async def claim(self, channel: str, pace: Pace, limit: int) -> tuple[list[Sending], float]:
        """What may be sent now, and the seconds until more may; negative if nothing waits."""
        token, gap = new_id(), (1000 + CATCH_UP_MS) / pace.per_second if pace.per_second else 0
        burst = int((pace.chat_burst - 1) * pace.chat_gap * 1000)
        wait, rows = await self._db.run(_CLAIM, channel, token, limit, gap, burst)
        return [Sending(token, *row) for row in rows], wait / 1000

    async def renew(self, channel: str, tokens: Mapping[str, str]) -> None:
        await renew(self._db, f"sending:{channel}", "send_lease", tokens)

    async def finish(self, sending: Sending, pace: Pace, also: Batch) -> None:
        channel, gap = channel_of(sending.thread_id), int(pace.chat_gap * 1000)
        fence = (sending.thread_id, sending.token)
        if await self._db.run(_FINISH, *fence, channel, gap, also.encode()):
            self.ready[channel].set()

    async def retry(
        self, sending: Sending, after: float, *, everyone: bool = False, failed: bool = True
    ) -> None:
        channel, turn = channel_of(sending.thread_id), sending.item.partition("|")[0]
        fence = (sending.thread_id, sending.token)
        wait_ms = int(after * 1000) + 1
        await self._db.run(_RETRY, *fence, channel, wait_ms, int(everyone), turn, int(failed))
        self.ready[channel].set()

    async def is_sending(self, channel: str) -> bool:
        """Whether a send is in somebody's hand, or could be claimed now."""
        return bool(await self._db.run(_IS_SENDING, channel))

    async def waiting(self, thread_id: str) -> list[Message]:
        items = await self._db.redis.lrange(self._db.key("outbox", thread_id), 0, -1)
        return [parse_message(item) for item in items]

    async def backlog(self, channels: Iterable[str]) -> int:
        """How many threads wait only for their turn, and not for a retry or a send in hand."""
        keys = [self._db.key("sending", channel) for channel in channels]
        return sum([await self._db.redis.zcount(key, 0, time.time() * 3) for key in keys])
