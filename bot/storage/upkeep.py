"""What the key registry does by itself: it erases a chat's own keys, and lets none outstay."""

import asyncio

import structlog
from redis.exceptions import ResponseError

from bot.core.clinic.config import Clinic
from bot.storage import keys
from bot.storage.db import Batch, Db, LuaScript

_REWRITE = "ops:rewrite"
_REWRITE_POLL_SECONDS = 0.1

# ARGV: each key, with its seconds.
_EXPIRE_IF_LASTING = LuaScript("""
    for i = 1, #ARGV, 2 do
        if redis.call('TTL', ARGV[i]) == -1 then redis.call('EXPIRE', ARGV[i], ARGV[i + 1]) end
    end
""")
_REWRITTEN = LuaScript(f"""
    if redis.call('GET', P .. '{_REWRITE}') == ARGV[1] then redis.call('DEL', P .. '{_REWRITE}') end
""")

log = structlog.get_logger()


def erase_in(batch: Batch, db: Db, thread_id: str) -> None:
    """Deletes every key that is declared to hold nothing but this chat's personal data."""
    doomed = (key for key in keys.all_keys() if key.personal is keys.Personal.DELETED)
    batch.add("DEL", *(db.key(key.pattern.format(thread=thread_id)) for key in doomed))


def ask_for_rewrite_in(batch: Batch, db: Db) -> None:
    batch.add("INCR", db.key(_REWRITE))


async def rewrite_if_asked(db: Db) -> None:
    """Has Redis write its append-only file afresh, since that logs the values that were erased.

    Only for the private server. The request stands until a rewrite that began after it is done.
    """
    if not (asked := await db.redis.get(db.key(_REWRITE))):
        return
    try:
        await db.redis.bgrewriteaof()
    except ResponseError:  # One is under way, which may have begun too early.
        return
    while True:
        info = await db.redis.info("persistence")
        if not (info["aof_rewrite_in_progress"] or info["aof_rewrite_scheduled"]):
            break
        await asyncio.sleep(_REWRITE_POLL_SECONDS)
    if info["aof_last_bgrewrite_status"] == "ok":
        await db.run(_REWRITTEN, asked)


async def expire_strays(db: Db, clinic: Clinic) -> None:
    """Gives its declared time to live to any key that was left without one."""
    async for names in db.names():
        arguments: list[str | int] = []
        for name in names:
            if (key := keys.find(name)) and (lasts := key.time_to_live(clinic)):
                arguments += [db.key(name), int(lasts.total_seconds())]
        if arguments:
            await db.run(_EXPIRE_IF_LASTING, *arguments)
