"""What waits in the store, for `clinicbot status`, the metrics and the report after a restore."""

from datetime import datetime

import orjson

from bot.core.domain import Value
from bot.storage.db import Db, LuaScript

THREADS_READ = 2000  # Of each queue, the longest waiting first.

_QUEUE = LuaScript(f"""
    local items, retrying, firsts = 0, 0, {{}}
    for _, thread in ipairs(redis.call('ZRANGE', P .. ARGV[1], 0, {THREADS_READ - 1})) do
        local list = P .. ARGV[2] .. thread
        items = items + redis.call('LLEN', list)
        if tonumber(redis.call('HGET', P .. 'thread:' .. thread, ARGV[3]) or 0) > 0 then
            retrying = retrying + 1
        end
        firsts[#firsts + 1] = ARGV[1] == 'work' and redis.call('LINDEX', list, 0) or nil
    end
    return {{redis.call('ZCARD', P .. ARGV[1]), items, retrying, firsts}}
""")


class Queue(Value):
    threads: int
    messages: int
    retrying: int  # Threads whose last try failed.


async def inbox(db: Db) -> tuple[Queue, list[str]]:
    """With each thread's first event, as it is stored."""
    return await _queue(db, "work", "inbox:", "tries")


async def outbox(db: Db, channel: str) -> Queue:
    return (await _queue(db, f"sending:{channel}", "outbox:", "send_tries"))[0]


async def counts(db: Db, now: datetime) -> dict[str, int]:
    return {
        "timers": await db.redis.zcard(db.key("timers")),
        "timers_due": await db.redis.zcount(db.key("timers"), "-inf", now.timestamp()),
        "requests": await db.redis.hlen(db.key("requests")),
        "set_aside": await db.redis.llen(db.key("set_aside")),
    }


async def threads_unanswered(db: Db) -> list[str]:
    return list(await db.redis.zrange(db.key("work"), 0, -1))


async def threads_unsent(db: Db) -> list[str]:
    queues = [db.key("sending", channel) for channel in await channels_with_messages(db)]
    return [thread for queue in queues for thread in await db.redis.zrange(queue, 0, -1)]


async def threads_with_timers_due(db: Db, now: datetime) -> list[str]:
    due = await db.redis.zrangebyscore(db.key("timers"), "-inf", now.timestamp())
    events = await db.redis.hmget(db.key("timer_events"), due) if due else []
    return sorted({orjson.loads(event)["thread_id"] for event in events if event})


async def channels_with_messages(db: Db) -> list[str]:
    """Even those that no daemon serves now. It scans, so it is not for a daemon's own loop."""
    prefix = db.key("sending", "")
    keys = {key async for key in db.redis.scan_iter(prefix + "*", 5000)}
    return sorted(key.removeprefix(prefix) for key in keys)


async def _queue(db: Db, *names: str) -> tuple[Queue, list[str]]:
    threads, messages, retrying, firsts = await db.run(_QUEUE, *names)
    return Queue(threads=threads, messages=messages, retrying=retrying), firsts
