"""A file that was uploaded for a preview, kept for an hour where any daemon can read it again."""

import asyncio
import base64
import zlib
from typing import NamedTuple

from bot.core.messages import new_id
from bot.storage.db import Batch, Db

KEPT_SECONDS = 3600


class Upload(NamedTuple):
    name: str
    content: bytes


async def keep(db: Db, upload: Upload) -> str:
    token, batch = new_id(), Batch()
    packed = await asyncio.to_thread(zlib.compress, upload.content, 1)
    key, text = db.key("upload", token), base64.b64encode(packed).decode()
    batch.add("HSET", key, "name", upload.name[:200], "content", text)
    batch.add("EXPIRE", key, KEPT_SECONDS)
    await db.apply(batch)
    return token


async def fetch(db: Db, token: str) -> Upload | None:
    name, text = await db.redis.hmget(db.key("upload", token), "name", "content")
    if text is None:
        return None
    return Upload(name, await asyncio.to_thread(zlib.decompress, base64.b64decode(text)))


async def drop(db: Db, token: str) -> bool:
    return bool(await db.redis.delete(db.key("upload", token)))
