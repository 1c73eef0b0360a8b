"""Events that wait for a time on the bot's clock. Each reaches its thread's inbox exactly once."""

from datetime import UTC, datetime

from bot.core.messages import Event
from bot.storage.db import Batch, Db, LuaScript
from bot.storage.inbox import ENQUEUE, Inbox

_FIRE = LuaScript(f"""{ENQUEUE}
    local due = redis.call('ZRANGEBYSCORE', P .. 'timers', '-inf', ARGV[1], 'LIMIT', 0, ARGV[2])
    for _, name in ipairs(due) do
        local event = redis.call('HGET', P .. 'timer_events', name)
        if event then enqueue(cjson.decode(event).thread_id, event) end
        redis.call('HDEL', P .. 'timer_events', name)
        redis.call('ZREM', P .. 'timers', name)
    end
    return #due
""")


class Timers:
    def __init__(self, db: Db, inbox: Inbox) -> None:
        self._db, self._inbox = db, inbox

    def set(self, batch: Batch, name: str, event: Event | None) -> None:
        """Has the event arrive at its `at`, in place of any of this name. None only removes."""
        due, events = self._db.key("timers"), self._db.key("timer_events")
        if event is None:
            batch.add("ZREM", due, name)
            batch.add("HDEL", events, name)
        else:
            batch.add("ZADD", due, event.at.timestamp(), name)
            batch.add("HSET", events, name, event.model_dump_json())

    def set_unless_set(self, batch: Batch, name: str, event: Event) -> None:
        batch.add("ZADD", self._db.key("timers"), "NX", event.at.timestamp(), name)
        batch.add("HSETNX", self._db.key("timer_events"), name, event.model_dump_json())

    async def forget(self, thread_id: str, kind: str) -> None:
        """Removes a thread's timers whose names begin with `<kind>:<thread>:`."""
        batch, start = Batch(), f"{kind}:{thread_id}:"
        async for name, _ in self._db.redis.zscan_iter(self._db.key("timers"), f"{kind}:*", 2000):
            if name.startswith(start):
                self.set(batch, name, None)
        await self._db.apply(batch)

    async def fire(self, now: datetime, limit: int) -> int:
        if fired := int(await self._db.run(_FIRE, now.timestamp(), limit)):
            self._inbox.ready.set()
        return fired

    async def next_due(self) -> datetime | None:
        first = await self._db.redis.zrange(self._db.key("timers"), 0, 0, withscores=True)
        return datetime.fromtimestamp(first[0][1], UTC) if first else None
