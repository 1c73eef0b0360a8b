"""Tells an outage of Redis from a fault of our own."""

from redis.exceptions import DataError, RedisError, ResponseError


def is_outage(error: BaseException) -> bool:
    """Whether Redis is away or takes no writes. If not, the same call would only fail again."""
    if type(error) is ResponseError:
        return str(error).startswith(("BUSY", "MISCONF", "NOREPLICAS", "OOM", "READONLY"))
    return isinstance(error, RedisError) and not isinstance(error, DataError)
