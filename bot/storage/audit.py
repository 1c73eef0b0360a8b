"""The record of who read or changed what. It holds ids, never a patient's name or words."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from bot.storage.db import Db, LuaScript

ENTRIES_KEPT = 200_000
_SCANNED_AT_ONCE, _SCANNED_AT_MOST = 1000, 20_000

_RECORD = LuaScript(f"""
    local repeat_key = P .. 'desk:audited:' .. redis.sha1hex(table.concat(ARGV, ' ', 3))
    if ARGV[1] ~= '0' and not redis.call('SET', repeat_key, 1, 'NX', 'EX', ARGV[1]) then return end
    redis.call('XADD', P .. 'desk:audit', 'MAXLEN', '~', {ENTRIES_KEPT}, '*',
        'at', ARGV[2], 'who', ARGV[3], 'action', ARGV[4], 'target', ARGV[5])
""")


class Entry(NamedTuple):
    id: str
    at: datetime
    who: str  # Empty for the desk itself, or for the command line.
    action: str
    target: str


async def record(
    db: Db, at: datetime, who: str, action: str, target: str = "", once_in: timedelta = timedelta()
) -> None:
    """With `once_in`, the same entry is not repeated for that long."""
    seconds = int(once_in.total_seconds())
    await db.run(_RECORD, seconds, int(at.timestamp()), who, action, target[:200])


async def entries(
    db: Db, limit: int, *, before: str = "", who: str = "", target: str = ""
) -> tuple[list[Entry], str]:
    """The latest that match, newest first, and the `before` that continues them, if any does."""
    found: list[Entry] = []
    count = _SCANNED_AT_ONCE if who or target else limit + 1
    for _ in range(_SCANNED_AT_MOST // _SCANNED_AT_ONCE):
        start = f"({before}" if before else "+"
        rows = await db.redis.xrevrange(db.key("desk:audit"), start, "-", count)
        for before, row in rows:
            if who in ("", row["who"]) and target in row["target"]:
                if len(found) == limit:
                    return found, found[-1].id
                at = datetime.fromtimestamp(int(row["at"]), UTC)
                found.append(Entry(before, at, row["who"], row["action"], row["target"]))
        if len(rows) < count:
            return found, ""
    return found, before
