"""Unpublished flows. Each admin has a draft of their own, so nobody can write over another's."""

from typing import Literal

from pydantic import AwareDatetime

from bot.core.domain import Value
from bot.storage.db import Db, LuaScript

_KEY = "flows:drafts"

_SWAP = LuaScript(f"""
    local key = P .. '{_KEY}'
    local now = redis.call('HGET', key, ARGV[1]) or ''
    if now == ARGV[3] then return 1 end
    if (now == '' and '' or cjson.decode(now).text) ~= ARGV[2] then return 0 end
    if ARGV[3] == '' then redis.call('HDEL', key, ARGV[1])
    else redis.call('HSET', key, ARGV[1], ARGV[3]) end
    return 1
""")


class Draft(Value):
    v: Literal[1] = 1
    flow: str
    author: str
    at: AwareDatetime
    base: str  # The live text that it began from. Empty for a new flow.
    text: str


async def every(db: Db) -> list[Draft]:
    found = await db.redis.hgetall(db.key(_KEY))
    return [Draft.model_validate_json(found[place]) for place in sorted(found)]


async def get(db: Db, flow: str, author: str) -> Draft | None:
    found = await db.redis.hget(db.key(_KEY), _field(flow, author))
    return Draft.model_validate_json(found) if found else None


async def swap(db: Db, old: Draft | None, new: Draft) -> bool:
    """Whether `old` still stood. A draft that differs in nothing from its base is dropped."""
    stored = "" if new.text == new.base else new.model_dump_json()
    return bool(await db.run(_SWAP, _field(new.flow, new.author), old.text if old else "", stored))


async def discard(db: Db, draft: Draft) -> None:
    """Unless its author has changed it since, in another window."""
    await db.run(_SWAP, _field(draft.flow, draft.author), draft.text, "")


def _field(flow: str, author: str) -> str:
    return f"{flow}/{author}"
