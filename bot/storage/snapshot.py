"""Reads a clinic's keys as plain JSON lines, and writes such lines back.

A line is `[key, type, milliseconds to live or -1, value]`. All that must agree with each other
(the diary, threads, queues, timers) is read in one step. Histories are read in pages afterwards.
"""

import json
import re
from collections.abc import AsyncIterator, Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from redis.exceptions import TimeoutError as RedisTimeoutError

from bot.storage.db import Db, LuaScript

# Patterns that read alike in Lua and in Python.
HISTORIES = ("^transcript:", "^deliveries:", "^seen:", "^desk:audit")
LEFT_OUT = (
    *("^format$", "^ready$", "^ops:", "^lease:", "^pace:", "^telegram:username$"),  # Made anew.
    *("^desk:session:", "^desk:once:"),  # An old file must let nobody in.
)
PAGE = 500
READ_SECONDS = 600

_LINE = """
    local reads = {
        string = {'GET'}, hash = {'HGETALL'}, set = {'SMEMBERS'}, list = {'LRANGE', 0, -1},
        zset = {'ZRANGE', 0, -1, 'WITHSCORES'}, stream = {'XRANGE', '-', '+'},
    }
    local lines = {}
    local function add_line(name)
        local key = P .. name
        local kind = redis.call('TYPE', key).ok
        if kind == 'none' then return end
        local value = redis.call(reads[kind][1], key, unpack(reads[kind], 2))
        lines[#lines + 1] = cjson.encode({name, kind, redis.call('PTTL', key), value})
    end
"""
_ALL_BUT = LuaScript(f"""{_LINE}
    for _, key in ipairs(redis.call('KEYS', P .. '*')) do
        local name, wanted = key:sub(#P + 1), true
        for _, pattern in ipairs(ARGV) do
            if name:find(pattern) then wanted = false break end
        end
        if wanted then add_line(name) end
    end
    return lines
""")
_THESE = LuaScript(f"""{_LINE}
    for _, name in ipairs(ARGV) do add_line(name) end
    return lines
""")
_IS_HISTORY, _IS_LEFT_OUT = (re.compile("|".join(p)).match for p in (HISTORIES, LEFT_OUT))


class Entry(NamedTuple):
    name: str
    kind: str
    ttl_ms: int
    value: Any

    @classmethod
    def parse(cls, line: bytes) -> "Entry":
        entry = cls(*json.loads(line.decode(errors="surrogateescape")))
        if entry.kind not in ("string", "hash", "set", "list", "zset", "stream"):
            raise ValueError("No such type of key.")
        return entry


async def read(db: Db) -> AsyncIterator[list[bytes]]:
    yield await _lines(db, _ALL_BUT, (*HISTORIES, *LEFT_OUT))
    async for page in db.names():
        if histories := list(filter(_IS_HISTORY, page)):
            yield await _lines(db, _THESE, histories)


async def is_empty(db: Db) -> bool:
    async for page in db.names():
        if not all(map(_IS_LEFT_OUT, page)):
            return False
    return True


async def clear(db: Db, keep: Iterable[str]) -> None:
    async for page in db.names():
        if doomed := set(page).difference(keep):
            await db.redis.delete(*map(db.key, doomed))


async def write(db: Db, entries: Iterator[Entry], age_ms: int) -> None:
    """What would have expired since the lines were read stays out."""
    while page := list(islice(entries, PAGE)):
        async with db.redis.pipeline(transaction=False) as pipeline:
            for entry in page:
                if entry.ttl_ms < 0 or entry.ttl_ms > age_ms:
                    for name, *arguments in _commands(entry, age_ms):
                        pipeline.execute_command(name, db.key(entry.name), *map(_raw, arguments))
            await pipeline.execute()


def _commands(entry: Entry, age_ms: int) -> Iterator[tuple[str, ...]]:
    yield ("DEL",)
    if entry.kind == "string":
        yield ("SET", entry.value)
    elif entry.kind == "stream":
        yield from (("XADD", number, *fields) for number, fields in entry.value)
    elif entry.kind == "zset":
        yield ("ZADD", *reversed(entry.value))  # Each score before its member.
    else:
        yield ({"hash": "HSET", "set": "SADD", "list": "RPUSH"}[entry.kind], *entry.value)
    if entry.ttl_ms >= 0:
        yield ("PEXPIRE", str(entry.ttl_ms - age_ms))


def _raw(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


async def _lines(db: Db, script: LuaScript, arguments: Iterable[str]) -> list[bytes]:
    """Undecoded, and with far more time than the client allows a command."""
    connection = await db.redis.connection_pool.get_connection()
    try:
        await connection.send_command("EVAL", script.source, 1, db.prefix, *arguments)
        lines = await connection.read_response(disable_decoding=True, timeout=READ_SECONDS)
        if lines is None:
            await connection.disconnect()
            raise RedisTimeoutError("Timeout reading a snapshot")
        return list(lines)
    finally:
        await db.redis.connection_pool.release(connection)
