"""Reads a clinic's keys as plain JSON lines, and writes such lines back.

A line is `[key, type, milliseconds to live or -1, value]`. The lines are of the moment at which the
reading began, though it goes a page at a time while patients are served: until it ends, every
script copies a key before it first touches it, and the reading takes that copy. A single command
outside any script is not part of a commit, and may or may not be seen.
"""

import asyncio
import json
from collections.abc import AsyncGenerator, AsyncIterator, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from redis.exceptions import RedisError, ResponseError

from bot.core.errors import UserError
from bot.core.messages import new_id
from bot.core.outages import is_outage
from bot.storage import keys
from bot.storage.db import Argument, Db, LuaScript

PAGE = 500  # Keys read in one step.
ITEMS = 2000  # A key with more is read this many at a time.
READ_SECONDS = 600
SILENCE_SECONDS = 30  # After this long without a page, a reading is taken for killed.
_WAIT_SECONDS = 0.2

# ARGV[1] is the reading's id. It is empty on a server that takes no writes, where nothing changes.
_READING = f"""
    if (backup or '') ~= ARGV[1] and ARGV[1] ~= '' then return false end
    backup = ARGV[1] ~= '' and backup
    if backup then plain.call('EXPIRE', P .. 'backup:running', {SILENCE_SECONDS}) end
    local function source(name)
        local ttl = backup and plain.call('HGET', P .. 'backup:' .. backup .. ':kept', name)
        if ttl then return P .. 'backup:' .. backup .. ':copy:' .. name, tonumber(ttl) end
        return P .. name, plain.call('PTTL', P .. name)
    end
"""
# Gives the lines, the names of large keys, and the names that it had no time for.
_SMALL_KEYS = LuaScript(f"""{_READING}
    local reads = {{
        string = {{'EXISTS', 'GET'}}, hash = {{'HLEN', 'HGETALL'}}, set = {{'SCARD', 'SMEMBERS'}},
        list = {{'LLEN', 'LRANGE', 0, -1}}, zset = {{'ZCARD', 'ZRANGE', 0, -1, 'WITHSCORES'}},
        stream = {{'XLEN', 'XRANGE', '-', '+'}},
    }}
    local lines, large, items = {{}}, {{}}, 0
    for i = 2, #ARGV do
        if items > 2 * {ITEMS} then return {{lines, large, {{unpack(ARGV, i)}}}} end
        local key, ttl = source(ARGV[i])
        local kind = plain.call('TYPE', key).ok
        local read = reads[kind]
        local size = read and plain.call(read[1], key)
        if read and size > {ITEMS} then
            large[#large + 1] = ARGV[i]
        elseif read then
            items = items + size
            local value = plain.call(read[2], key, unpack(read, 3))
            lines[#lines + 1] = cjson.encode({{ARGV[i], kind, ttl, value}})
        end
    end
    return {{lines, large, {{}}}}
""")
# ARGV: a key's name, and the place to go on from. Gives the line's start, items, the next place.
_LARGE_KEY = LuaScript(f"""{_READING}
    if backup then preserve(P .. ARGV[2]) end
    local key, ttl = source(ARGV[2])
    local kind, place, items = plain.call('TYPE', key).ok, ARGV[3], {{}}
    if kind == 'hash' or kind == 'set' then
        local command = kind == 'hash' and 'HSCAN' or 'SSCAN'
        place, items = unpack(plain.call(command, key, place, 'COUNT', {ITEMS}))
    elseif kind == 'stream' then
        items = plain.call('XRANGE', key, '(' .. place, '+', 'COUNT', {ITEMS})
        place = items[1] and items[#items][1] or '0'
    elseif kind ~= 'none' then
        local last = place + {ITEMS - 1}
        items = kind == 'list' and plain.call('LRANGE', key, place, last)
            or plain.call('ZRANGE', key, place, last, 'WITHSCORES')
        place = items[1] and tostring(last + 1) or '0'
    end
    local start = cjson.encode({{ARGV[2], kind, ttl}}):sub(1, -2)
    return {{start, items[1] and cjson.encode(items):sub(2, -2) or '', place}}
""")
_STOP = LuaScript("if backup == ARGV[1] then plain.call('DEL', P .. 'backup:running') end")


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


async def read(db: Db) -> AsyncGenerator[list[bytes], None]:
    """Close it when done. It waits for any other reading to end."""
    reading, done = await _begin(db), set[str]()
    try:
        async for names in _names(db, reading):
            wanted = [name for name in set(names) - done if _is_backed_up(name)]
            done.update(wanted)
            while wanted:
                lines, large, left = await _run(db, _SMALL_KEYS, reading, *wanted)
                for name in large:
                    lines += await _large_line(db, reading, name)
                yield lines
                wanted = [name.decode() for name in left]
        await _run(db, _SMALL_KEYS, reading)  # Proves that keys were copied to the very end.
    finally:
        with suppress(RedisError):  # What is left expires.
            await _end(db, reading)


def _is_backed_up(name: str) -> bool:
    """A key that is not declared is kept: it may be a newer release's."""
    key = keys.find(name)
    return key is None or key.backed_up


async def _begin(db: Db) -> str:
    key, reading = db.key("backup:running"), new_id()
    try:
        while not await db.redis.set(key, reading, nx=True, ex=SILENCE_SECONDS):  # noqa: ASYNC110
            await asyncio.sleep(_WAIT_SECONDS)
    except ResponseError as error:
        if not is_outage(error):
            raise
        return ""  # A Redis that takes no writes is all the more worth saving.
    return reading


async def _names(db: Db, reading: str) -> AsyncIterator[list[str]]:
    """Those that are there, and then those that a script may have deleted meanwhile."""
    async for names in db.names(page=PAGE):
        await db.run(_SMALL_KEYS, reading)  # A page of others' keys is a sign of life too.
        yield names
    cursor = None
    while cursor != 0:
        cursor, kept = await db.redis.hscan(
            db.key("backup", reading, "kept"), cursor or 0, None, PAGE
        )
        yield list(kept)


async def _large_line(db: Db, reading: str, name: bytes) -> list[bytes]:
    pages, place = [], b"0"
    while True:
        start, items, place = await _run(db, _LARGE_KEY, reading, name, place)
        pages += [items] if items else []
        if place == b"0":
            return [start + b",[" + b",".join(pages) + b"]]"] if pages else []


async def _end(db: Db, reading: str) -> None:
    if reading:
        await db.run(_STOP, reading)
        kept = db.key("backup", reading, "kept")
        names = iter([name async for name, _ in db.redis.hscan_iter(kept, count=PAGE)])
        while page := list(islice(names, PAGE)):
            await db.redis.unlink(*(db.key("backup", reading, "copy", name) for name in page))
        await db.redis.unlink(kept)


async def is_empty(db: Db) -> bool:
    async for page in db.names():
        if any(map(_is_backed_up, page)):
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


async def _run(db: Db, script: LuaScript, *arguments: Argument) -> Any:
    """Undecoded, since a value need not be text."""
    connection = await db.redis.connection_pool.get_connection()
    try:
        await connection.send_command("EVAL", script.source, 1, db.prefix, *arguments)
        answer = await connection.read_response(disable_decoding=True)
    finally:
        await db.redis.connection_pool.release(connection)
    if answer is None:
        raise UserError("The backup stood still for too long, and was given up. Run it again.")
    return answer
