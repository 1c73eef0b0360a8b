"""The replies that a clinic's staff have saved, to use again in chats."""

from typing import Literal

from bot.core.domain import Value
from bot.storage.db import Db

KEY, MOST = "desk:saved", 200


class SavedReply(Value):
    v: Literal[1] = 1
    id: str
    title: str
    text: str


async def own(db: Db) -> list[SavedReply]:
    replies = map(SavedReply.model_validate_json, await db.redis.hvals(db.key(KEY)))
    return sorted(replies, key=lambda reply: reply.title.casefold())


async def save(db: Db, reply: SavedReply) -> bool:
    """False if there is no room for another."""
    key = db.key(KEY)
    if await db.redis.hlen(key) >= MOST and not await db.redis.hexists(key, reply.id):
        return False
    await db.redis.hset(key, reply.id, reply.model_dump_json())
    return True


async def remove(db: Db, reply_id: str) -> None:
    await db.redis.hdel(db.key(KEY), reply_id)
