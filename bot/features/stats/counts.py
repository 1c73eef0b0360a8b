"""A hash of counters for each day, and another of how long each request waited for a person."""

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import NamedTuple

from bot.dialogue.engine.state import Request
from bot.features.stats import KEPT
from bot.storage.db import Batch, Db, LuaScript
from bot.storage.stores import Stores

_SECONDS_KEPT = int(KEPT.total_seconds())
_READ = LuaScript("""
    local hashes = {}
    for n, key in ipairs(ARGV) do hashes[n] = redis.call('HGETALL', key) end
    return hashes
""")


class Wait(NamedTuple):
    reason: str
    seconds: int


def add_in(batch: Batch, db: Db, day: date, counts: Mapping[str, int]) -> None:
    key = db.key("stats:day", day.isoformat())
    for name, count in counts.items():
        batch.add("HINCRBY", key, name, count)
    batch.add("EXPIRE", key, _SECONDS_KEPT)


async def add(app: Stores, name: str) -> None:
    """Counts what happens outside any turn."""
    add_in(batch := Batch(), app.db, app.clinic.local(app.clock()).date(), {name: 1})
    await app.db.apply(batch)


def waited_in(batch: Batch, db: Db, thread_id: str, request: Request, now: datetime) -> None:
    """Only a request's first wait is kept. `now` is on the clinic's clock."""
    opened = request.opened_at.astimezone(now.tzinfo)
    key = db.key("stats:waits", opened.date().isoformat())
    field = hashlib.sha256(f"{thread_id} {opened.timestamp()}".encode()).hexdigest()[:12]
    seconds = max(0, round(now.timestamp() - opened.timestamp()))
    batch.add("HSETNX", key, field, f"{seconds} {request.reasons[0]}")
    batch.add("EXPIRE", key, _SECONDS_KEPT)


async def by_day(db: Db, days: Sequence[date]) -> list[Counter[str]]:
    hashes = await _read(db, "stats:day", days)
    return [Counter({name: int(count) for name, count in day.items()}) for day in hashes]


async def waits(db: Db, days: Sequence[date]) -> list[Wait]:
    hashes = await _read(db, "stats:waits", days)
    pairs = (value.split(" ", 1) for day in hashes for value in day.values())
    return [Wait(reason, int(seconds)) for seconds, reason in pairs]


async def _read(db: Db, name: str, days: Sequence[date]) -> list[dict[str, str]]:
    hashes = await db.run(_READ, *(db.key(name, day.isoformat()) for day in days))
    return [dict(zip(flat[::2], flat[1::2], strict=True)) for flat in hashes]
