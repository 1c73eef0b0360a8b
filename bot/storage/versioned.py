"""Data that is changed only by somebody who has seen its latest version."""

from bot.storage.db import Batch, Db, LuaScript

_SAVE = LuaScript("""
    local latest = redis.call('GET', ARGV[1]) or ''
    if latest == ARGV[3] then return 1 end
    if latest ~= ARGV[2] then return 0 end
    run_batch(ARGV[4])
    redis.call('SET', ARGV[1], ARGV[3])
    return 1
""")


async def latest(db: Db, key: str) -> str:
    """Empty before the first change."""
    return str(await db.redis.get(key) or "")


async def save(db: Db, key: str, after: str, version: str, batch: Batch) -> bool:
    """Applies the batch as `version`, unless `after` is no longer the latest."""
    return bool(await db.run(_SAVE, key, after, version, batch.encode()))
