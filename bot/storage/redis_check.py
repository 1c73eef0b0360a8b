"""What is unsafe about a Redis's settings. It asks INFO, since hosted servers refuse CONFIG."""

from redis.exceptions import ResponseError

from bot.storage.db import Db


async def redis_warnings(db: Db) -> list[str]:
    try:
        info = await db.redis.info()
    except ResponseError:
        return ["Redis refuses INFO. Check by hand for noeviction and an append-only file."]
    warnings = []
    if info.get("maxmemory") and (policy := info.get("maxmemory_policy")) != "noeviction":
        warnings.append(
            f"Redis may evict messages and bookings when its memory is full ({policy}). "
            "Set maxmemory-policy noeviction."
        )
    if not info.get("aof_enabled"):
        warnings.append(
            "Redis has no append-only file, so its restart loses messages and bookings. "
            "Set appendonly yes and appendfsync always."
        )
    return warnings
