"""Who a visitor is, and how much they may send.

A page makes up a secret and keeps it. The thread's id is a hash of that, so an id seen in a log
or on the desk opens no chat. Counts are in Redis, and so hold across daemons.
"""

import hashlib
import ipaddress
from collections.abc import Iterable

from bot.adapters.channels.host import Host
from bot.adapters.channels.web import NAME
from bot.core.meaning import Context
from bot.storage.db import LuaScript

VISITORS_BEHIND_AN_ADDRESS = 3
GRAVE_BY_ADDRESS, GRAVE_IN_ALL = 3, 20  # In a minute.
MINUTE, HOUR = 60, 3600

# ARGV: the visitor's key and how long it lasts, then each count's key, limit and window. The
# counts by the hour are of new visitors. Gives the window of a limit that is reached, or 0.
_ADMIT = LuaScript(f"""
    local counts, new = {{}}, redis.call('EXISTS', ARGV[1]) == 0
    for i = 3, #ARGV, 3 do
        local window = tonumber(ARGV[i + 2])
        if new or window ~= {HOUR} then
            local count = tonumber(redis.call('GET', ARGV[i]) or 0)
            if count >= tonumber(ARGV[i + 1]) then return window end
            counts[ARGV[i]] = window
        end
    end
    for key, window in pairs(counts) do
        redis.call('INCR', key)
        redis.call('EXPIRE', key, window)
    end
    redis.call('SET', ARGV[1], 1, 'EX', ARGV[2])
    return 0
""")


class TooManyError(Exception):
    def __init__(self, seconds: int, *, visitors: bool) -> None:
        self.seconds, self.visitors = seconds, visitors


def thread_of(secret: str) -> str:
    return f"{NAME}:{_digest(secret)}"


async def admit(app: Host, thread_id: str, address: str, text: str) -> None:
    """Counts one message. Raises TooManyError, and then counts nothing.

    A grave message that is over a limit has an allowance of its own, so it still reaches staff.
    """
    config, place = app.clinic.web_chat, _place(address)
    limits = (
        ("new", config.visitors_per_hour, HOUR),
        (f"new:{place}", config.visitors_per_address, HOUR),
        (f"sent:{place}", config.messages_per_minute * VISITORS_BEHIND_AN_ADDRESS, MINUTE),
        (f"sent:{thread_id}", config.messages_per_minute, MINUTE),
    )
    try:
        await _count(app, thread_id, limits)
    except TooManyError:
        if not _is_grave(app, text):
            raise
        allowance = ((f"grave:{place}", GRAVE_BY_ADDRESS, MINUTE), ("grave", GRAVE_IN_ALL, MINUTE))
        await _count(app, thread_id, allowance)


def _is_grave(app: Host, text: str) -> bool:
    context = Context(now=app.clinic.local(app.clock()), language=app.clinic.language)
    return app.setup.understander.read(text, context).alarm is not None


async def _count(app: Host, thread_id: str, limits: Iterable[tuple[str, int, int]]) -> None:
    now = int(app.clock().timestamp())
    counts = (
        part
        for name, limit, window in limits
        for part in (app.db.key("web:count", name, str(now // window)), limit, window)
    )
    lasts = int(app.clinic.privacy.keep_transcripts.total_seconds())
    if window := await app.db.run(_ADMIT, app.db.key("web:visitor", thread_id), lasts, *counts):
        raise TooManyError(window - now % window, visitors=window == HOUR)


async def has_written(app: Host, thread_id: str) -> bool:
    return bool(await app.db.redis.exists(app.db.key("web:visitor", thread_id)))


def _place(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return _digest(address)
    return _digest(str(parsed.ipv4_mapped or int(parsed) >> 64))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]
