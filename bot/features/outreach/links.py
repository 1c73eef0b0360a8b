"""Personal links, for people whom Telegram will not let us write to: random, expiring, single-use.

The link holds only a token. What it starts stays here, so it cannot be read or forged.
"""

import secrets
from datetime import timedelta
from typing import Literal

from pydantic import AwareDatetime, Field

from bot.adapters.channels import kinds
from bot.core.domain import Json, Value
from bot.storage.db import Batch, Db, LuaScript
from bot.storage.stores import Erased

PREFIX = "c-"

# An event whose turn is run again finds its own id here.
_SPEND = LuaScript("""
    local link = redis.call('HGET', ARGV[1], 'link')
    if not link then return nil end
    if redis.call('HSETNX', ARGV[1], 'spent_by', ARGV[2]) == 1 then
        redis.call('HSET', ARGV[1], 'thread', ARGV[3])
    end
    return redis.call('HGET', ARGV[1], 'spent_by') == ARGV[2] and link
""")


class Link(Value):
    """A campaign's link names only its row, and so ends when the campaign or the row does."""

    v: Literal[1] = 1
    expires: AwareDatetime
    campaign: str = ""
    row: int = 0
    flow: str = ""
    phone: str = ""
    variables: Json = Field(default_factory=dict)


def new_token() -> str:
    return PREFIX + secrets.token_hex(16)


def key(db: Db, token: str) -> str:
    return db.key("outreach:link", token)


def add(batch: Batch, db: Db, token: str, link: Link, lasts: timedelta) -> None:
    batch.add("HSETNX", key(db, token), "link", link.model_dump_json())
    batch.add("EXPIRE", key(db, token), int(lasts.total_seconds()))


async def spend(db: Db, token: str, event_id: str, thread_id: str) -> Link | None:
    """None if it is unknown, or was spent by another event."""
    stored = await db.run(_SPEND, key(db, token), event_id, thread_id)
    return Link.model_validate_json(stored) if stored else None


async def opened_in(db: Db, token: str) -> str:
    """The chat that has spent it, if one has."""
    return str(await db.redis.hget(key(db, token), "thread") or "")


async def address(db: Db) -> str:
    """What stands before a token. Empty until a channel that links can open knows its address."""
    for kind in kinds.KINDS.values():
        if kind.link_address and (found := await kind.link_address(db)):
            return found
    return ""


async def forget(db: Db, erased: Erased) -> None:
    """Ends the links that the API and staff made for the patient's number or visits."""
    async for name in db.redis.scan_iter(key(db, "*"), 2000):
        if stored := await db.redis.hget(name, "link"):
            link = Link.model_validate_json(stored)
            if (
                link.phone in erased.phones
                or str(link.variables.get("booking_id")) in erased.booking_ids
            ):
                await db.redis.delete(name)
