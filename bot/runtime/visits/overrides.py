"""Who booked a visit against which rules."""

from datetime import timedelta
from typing import Literal

from bot.core.domain import Value
from bot.storage.db import Db


class Override(Value):
    v: Literal[1] = 1
    by: str
    rules: tuple[str, ...]


async def record(db: Db, booking_id: str, override: Override, keep: timedelta) -> bool:
    """False if the visit has one already."""
    key = db.key("diary:override", booking_id)
    return bool(await db.redis.set(key, override.model_dump_json(), ex=keep, nx=True))


async def of(db: Db, booking_id: str) -> Override | None:
    stored = await db.redis.get(db.key("diary:override", booking_id))
    return Override.model_validate_json(stored) if stored else None
