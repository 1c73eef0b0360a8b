"""How the queues stand, for `clinicbot status`, the metrics and the heartbeat."""

from contextlib import suppress
from datetime import datetime, timedelta

from bot.core.domain import Value
from bot.storage.db import Db, LuaScript
from bot.storage.inbox import parse_event
from bot.tools.ops.backup import LAST
from bot.tools.ops.daemons import Daemon, running_daemons

THREADS_READ = 2000  # Of each queue, the longest waiting first.
STUCK_AFTER = timedelta(minutes=5)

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


class Waiting(Value):
    thread_id: str
    seconds: int


class Status(Value):
    daemons: list[Daemon]
    inbox: Queue
    oldest_waiting: Waiting | None
    outbox: dict[str, Queue]  # By channel.
    timers: int
    timers_due: int
    requests: int
    set_aside: int
    last_backup: datetime | None

    @property
    def failing(self) -> dict[str, str]:
        return {name: why for daemon in self.daemons for name, why in daemon.failing.items()}

    @property
    def stuck(self) -> bool:
        oldest = self.oldest_waiting
        return bool(oldest and oldest.seconds > STUCK_AFTER.total_seconds())


async def read_status(db: Db, channels: list[str], now: datetime) -> Status:
    inbox, firsts = await _queue(db, "work", "inbox:", "tries")
    return Status(
        daemons=await running_daemons(db),
        inbox=inbox,
        oldest_waiting=_oldest(firsts, now),
        outbox={
            c: (await _queue(db, f"sending:{c}", "outbox:", "send_tries"))[0] for c in channels
        },
        timers=await db.redis.zcard(db.key("timers")),
        timers_due=await db.redis.zcount(db.key("timers"), "-inf", now.timestamp()),
        requests=await db.redis.hlen(db.key("requests")),
        set_aside=await db.redis.llen(db.key("set_aside")),
        last_backup=await db.redis.get(db.key(LAST)),
    )


async def channels_with_messages(db: Db) -> list[str]:
    """Even those that no daemon serves now. It scans, so it is not for a daemon's own loop."""
    prefix = db.key("sending", "")
    keys = {key async for key in db.redis.scan_iter(prefix + "*", 5000)}
    return sorted(key.removeprefix(prefix) for key in keys)


async def _queue(db: Db, *names: str) -> tuple[Queue, list[str]]:
    threads, messages, retrying, firsts = await db.run(_QUEUE, *names)
    return Queue(threads=threads, messages=messages, retrying=retrying), firsts


def _oldest(items: list[str], now: datetime) -> Waiting | None:
    events = []
    for item in items:
        with suppress(ValueError):  # It will be set aside, and shown there.
            events.append(parse_event(item))
    if not events:
        return None
    first = min(events, key=lambda event: event.at)
    return Waiting(thread_id=first.thread_id, seconds=max(0, int((now - first.at).total_seconds())))
