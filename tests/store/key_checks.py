"""Holds what a test leaves in Redis against the key registry."""

from bot.storage import keys


async def undeclared(db):
    """A complaint for each key that is unknown, or lacks its declared time to live."""
    names = list({name async for page in db.names(page=5000) for name in page})
    async with db.redis.pipeline(transaction=False) as pipeline:
        for name in names:
            pipeline.ttl(db.key(name))
        ttls = await pipeline.execute()
    complaints = []
    for name, ttl in zip(names, ttls, strict=True):
        if not (key := keys.find(name)):
            complaints.append(f"{name} is not declared in bot/storage/keys/")
        elif ttl == -1 and not isinstance(key.expiry, str) and not await _is_unborn(db, name):
            complaints.append(f"{name} never expires, but is declared to")
    return complaints


async def _is_unborn(db, name):
    """A thread gets its time to live with its first commit."""
    return name.startswith("thread:") and not await db.redis.hexists(db.key(name), "state")
