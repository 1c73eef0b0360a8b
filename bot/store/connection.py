"""Opening a Redis from its URL."""

from redis.asyncio import BlockingConnectionPool, Redis


def connect(url: str) -> Redis:
    """Callers wait for a free connection; the default pool would raise when it is full."""
    pool = BlockingConnectionPool.from_url(url, decode_responses=True, max_connections=32)
    return Redis.from_pool(pool)
