"""Which daemons are running, and what each finds failing. One that falls silent drops out."""

import os
import socket
from importlib.metadata import version
from typing import Literal

from pydantic import Field

from bot.core.domain import Value
from bot.core.messages import new_id
from bot.storage.db import Db, LuaScript

RELEASE = version("clinicbot")
GONE_AFTER_MS = 15_000

_REPORT = LuaScript(f"""
    redis.call('HSET', P .. 'ops:daemons', ARGV[1], now_ms() .. '|' .. ARGV[2])
    redis.call('PEXPIRE', P .. 'ops:daemons', {GONE_AFTER_MS})
    local stored = redis.call('HGETALL', P .. 'ops:daemons')
    for i = 1, #stored, 2 do
        if now_ms() - stored[i + 1]:match('^%d+') > {GONE_AFTER_MS} then
            redis.call('HDEL', P .. 'ops:daemons', stored[i])
        end
    end
""")


class Daemon(Value):
    v: Literal[1] = 1
    id: str = Field(default_factory=new_id)
    name: str = Field(default_factory=lambda: f"{socket.gethostname()}, pid {os.getpid()}")
    release: str = RELEASE
    channels: tuple[str, ...] = ()
    failing: dict[str, str] = Field(default_factory=dict)


async def report(db: Db, daemon: Daemon) -> None:
    await db.run(_REPORT, daemon.id, daemon.model_dump_json())


async def leave(db: Db, daemon: Daemon) -> None:
    await db.redis.hdel(db.key("ops:daemons"), daemon.id)


async def running_daemons(db: Db) -> list[Daemon]:
    stored = await db.redis.hvals(db.key("ops:daemons"))
    daemons = (Daemon.model_validate_json(item.partition("|")[2]) for item in stored)
    return sorted(daemons, key=lambda daemon: daemon.name)
