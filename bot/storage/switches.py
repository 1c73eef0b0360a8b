"""The off switch. Every turn reads it with its claim, so a click holds from the next message."""

from typing import Literal

from bot.dialogue.engine.state import Switches
from bot.storage.db import Db, LuaScript

Kind = Literal["all_to_staff", "booking_paused", "paused_doctors", "paused_services"]

_SWAP = LuaScript("""
    if (redis.call('GET', P .. 'switches') or '') ~= ARGV[1] then return 0 end
    redis.call('SET', P .. 'switches', ARGV[2])
    return 1
""")


async def read(db: Db) -> Switches:
    return Switches.model_validate_json(await db.redis.get(db.key("switches")) or "{}")


async def flip(db: Db, kind: Kind, code: str, on: bool) -> None:
    """Sets one switch, and leaves the others as a colleague may just have set them."""
    while True:
        stored = await db.redis.get(db.key("switches")) or ""
        old = Switches.model_validate_json(stored or "{}")
        value: object = on
        if isinstance(codes := getattr(old, kind), tuple):
            value = tuple(sorted({*codes, code} if on else {*codes} - {code}))
        if await db.run(_SWAP, stored, old.model_copy(update={kind: value}).model_dump_json()):
            return
