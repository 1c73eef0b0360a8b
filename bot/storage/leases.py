"""Leases on threads, and on jobs that only one daemon may do at a time.

A queue is a sorted set of threads, scored by when each may next be taken. Taking one moves its
score to the lease's end and writes a token into the thread's hash; only that token can finish.
"""

from collections.abc import Mapping

from bot.core.messages import new_id
from bot.storage.db import Db, LuaScript

LEASE_MS = 5000

_RENEW = LuaScript(f"""
    for i = 3, #ARGV, 2 do
        if redis.call('HGET', P .. 'thread:' .. ARGV[i], ARGV[2]) == ARGV[i + 1] then
            redis.call('ZADD', P .. ARGV[1], 'XX', now_ms() + {LEASE_MS}, ARGV[i])
        end
    end
""")

_KEEP = LuaScript("""
    local holder = redis.call('GET', ARGV[1])
    if holder and holder ~= ARGV[2] then return 0 end
    if ARGV[3] == '0' then return redis.call('DEL', ARGV[1]) end
    redis.call('SET', ARGV[1], ARGV[2], 'PX', ARGV[3])
    return 1
""")


async def renew(db: Db, queue: str, field: str, tokens: Mapping[str, str]) -> None:
    if tokens:
        await db.run(_RENEW, queue, field, *(part for pair in tokens.items() for part in pair))


class Lease:
    """A named job, such as polling Telegram, that belongs to whoever keeps asking for it."""

    def __init__(self, db: Db, name: str, lasts_ms: int = LEASE_MS) -> None:
        self._db, self._key, self._lasts_ms = db, db.key("lease", name), lasts_ms
        self._token = new_id()

    async def keep(self) -> bool:
        """Takes or renews it. False while another holds it."""
        return bool(await self._db.run(_KEEP, self._key, self._token, self._lasts_ms))

    async def release(self) -> None:
        await self._db.run(_KEEP, self._key, self._token, 0)
