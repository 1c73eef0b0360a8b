"""Webhooks come twice, and to any daemon. This makes what one of them causes happen once."""

from bot.storage.db import Batch, Db, LuaScript
from bot.storage.inbox import REPEATS_KEPT_SECONDS

_ONCE = LuaScript(f"""
    if redis.call('SET', ARGV[1], 1, 'NX', 'EX', {REPEATS_KEPT_SECONDS}) then run_batch(ARGV[2]) end
""")


async def apply_once(db: Db, name: str, batch: Batch) -> None:
    await db.run(_ONCE, db.key("whatsapp", "done", name), batch.encode())


async def was_applied(db: Db, name: str) -> bool:
    return bool(await db.redis.exists(db.key("whatsapp", "done", name)))
