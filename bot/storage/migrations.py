"""Brings a clinic's stored data up to this release's FORMAT, whenever the store is opened.

A migration works a page at a time. Each page's writes are applied together with the place to go on
from, and only if nobody else has moved that place. So every page takes effect exactly once, through
a kill or with several processes starting together. A migration may touch any key, and must spell
out its names and shapes: it has to keep working when the code around it has changed.
"""

from collections.abc import Awaitable, Callable, Mapping

import structlog

from bot.core.errors import UserError
from bot.storage.db import FORMAT, Batch, Db, LuaScript

# Adds one page's writes to the batch. Takes the place to go on from, which is empty at first, and
# gives the next, or None at the end.
Migration = Callable[[Db, Batch, str], Awaitable[str | None]]
PAGE = 1000

# ARGV: the format and the place as they were read, the same as they are to be, and the batch.
_ADVANCE = LuaScript("""
    local format, place = unpack(redis.call('MGET', P .. 'format', P .. 'format:place'))
    if format ~= ARGV[1] or (place or '') ~= ARGV[2] then return end
    run_batch(ARGV[5])
    redis.call('SET', P .. 'format', ARGV[3])
    if ARGV[4] == '' then
        redis.call('DEL', P .. 'format:place')
    else
        redis.call('SET', P .. 'format:place', ARGV[4])
    end
""")

log = structlog.get_logger()


async def _record_merges(db: Db, batch: Batch, place: str) -> str | None:
    """Version 1 noted only in the audit that one chat was merged into another."""
    rows = await db.redis.xrange(db.key("desk:audit"), f"({place or '0-0'}", "+", PAGE)
    for _, entry in rows:
        if entry.get("action") == "patient.merged":
            source, _, target = entry["target"].partition(" ")
            batch.add("HSET", db.key("manage:merged"), source, target)
            batch.add("HDEL", db.key("manage:merged"), target)
    return str(rows[-1][0]) if len(rows) == PAGE else None


# By the format that each leads to.
MIGRATIONS: Mapping[int, Migration] = {2: _record_merges}


async def migrate(db: Db, to: int = FORMAT, steps: Mapping[int, Migration] = MIGRATIONS) -> None:
    """Raises UserError, and changes nothing, if the data is from a newer release."""
    while True:
        found, place = await db.redis.mget(db.key("format"), db.key("format:place"))
        if found is None:
            await db.redis.set(db.key("format"), to, nx=True)
            continue
        if not found.isdecimal() or not 1 <= int(found) <= to:
            raise UserError(
                f"This clinic's data is in format {found}, from a newer clinicbot; this one reads "
                f"up to {to}. Nothing was changed. Upgrade clinicbot, or restore an older backup."
            )
        if int(found) == to:
            return
        batch, following = Batch(), int(found) + 1
        next_place = await steps[following](db, batch, place or "")
        reached = (found, next_place) if next_place else (following, "")
        await db.run(_ADVANCE, found, place or "", *reached, batch.encode())
        if not next_place:
            log.info("migrated", format=following)


async def migrate_from(db: Db, found: int) -> None:
    """For data that has just been put in place, as by a restore."""
    batch = Batch()
    batch.add("SET", db.key("format"), found)
    batch.add("DEL", db.key("format:place"))
    await db.apply(batch)
    await migrate(db)
