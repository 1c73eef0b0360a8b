"""One clinic's part of a Redis: its keys, its scripts and its atomic batches.

Every key carries the clinic's hash tag, so a script may touch any of them, on a Cluster too.
A client may repeat a call whose answer was lost, so every script must be safe to run twice.
"""

import hashlib
from collections.abc import AsyncIterator, Sequence
from typing import Any

import orjson
from redis.asyncio import Redis
from redis.exceptions import NoScriptError

from bot.storage.auto_pipeline import AutoPipeline

Argument = str | int | float | bytes
FORMAT = 2  # Of the store as a whole. Each rise has a step in `migrations`.


def prefix_of(clinic_id: str) -> str:
    return f"clinicbot:{{{clinic_id}}}:"


class LuaScript:
    """Lua in which `P` is the clinic's key prefix, and `now_ms()` the server's real time.

    While a backup is being read, a script first saves each key that it names, if no other has:
    see `snapshot`. `plain` is the `redis` that does not.

    `publish` cannot fail. It takes a right of its own, and a script that stops keeps the writes
    before it and loses the rest.
    """

    _PRELUDE = """
        local P, plain = KEYS[1], redis
        local redis, backup = plain, plain.call('GET', P .. 'backup:running')
        local function preserve(key)
            local name, kept = key:sub(#P + 1), P .. 'backup:' .. backup .. ':kept'
            if plain.call('HSETNX', kept, name, plain.call('PTTL', key)) == 1 then
                local copy = P .. 'backup:' .. backup .. ':copy:' .. name
                plain.call('COPY', key, copy)
                plain.call('EXPIRE', copy, 3600)
                plain.call('EXPIRE', kept, 3600)
            end
        end
        if backup then
            redis = setmetatable({}, {__index = plain})
            function redis.call(...)
                for _, part in ipairs({...}) do
                    if type(part) == 'string' and part:sub(1, #P) == P then preserve(part) end
                end
                return plain.call(...)
            end
        end
        local function now_ms()
            local t = redis.call('TIME')
            return t[1] * 1000 + math.floor(t[2] / 1000)
        end
        local function publish(channel, text) plain.pcall('PUBLISH', channel, text) end
        local function run_batch(encoded)
            for _, command in ipairs(cjson.decode(encoded)) do
                if command[1] == 'PUBLISH' then
                    publish(command[2], command[3])
                else
                    redis.call(unpack(command))
                end
            end
        end
    """

    def __init__(self, body: str) -> None:
        self.source = self._PRELUDE + body
        self.sha = hashlib.sha1(self.source.encode(), usedforsecurity=False).hexdigest()


class Batch:
    """Write commands that take effect together or not at all, often as part of a turn's commit."""

    def __init__(self) -> None:
        self.commands: list[list[str]] = []

    def add(self, *command: str | int | float) -> None:
        self.commands.append([str(part) for part in command])

    def encode(self) -> bytes:
        return orjson.dumps(self.commands)


_APPLY = LuaScript("run_batch(ARGV[1])")
# Without the right to publish, no desk or web chat hears of a change.
_PROVE = LuaScript("""
    plain.call('SET', P .. 'ready', 1, 'EX', 60)
    plain.call('PUBLISH', P .. 'ready', '')
""")
_CLEAR = LuaScript(
    "for _, key in ipairs(redis.call('KEYS', P .. '*')) do redis.call('DEL', key) end"
)


class Db:
    def __init__(self, redis: Redis, clinic_id: str) -> None:
        self.redis: Any = redis  # Its own annotations mix the blocking and the async client.
        self.prefix = prefix_of(clinic_id)
        self._together = AutoPipeline(redis)

    def key(self, *parts: str) -> str:
        return self.prefix + ":".join(parts)

    async def run(self, script: LuaScript, *args: Argument) -> Any:
        arguments: Sequence[Argument] = (1, self.prefix, *args)
        try:
            return await self._together.call("EVALSHA", script.sha, *arguments)
        except NoScriptError:
            return await self.redis.eval(script.source, *arguments)

    async def names(self, pattern: str = "*", page: int = 500) -> AsyncIterator[list[str]]:
        """The clinic's keys without their prefix, in pages. One may come twice."""
        cursor = None
        while cursor != 0:
            cursor, keys = await self.redis.scan(cursor or 0, self.prefix + pattern, page)
            yield [key.removeprefix(self.prefix) for key in keys]

    async def prove_writable(self) -> None:
        """Raises RedisError."""
        await self.run(_PROVE)

    async def clear(self) -> None:
        """Deletes all at once. Only for scratch state, which is small."""
        await self.run(_CLEAR)

    async def aclose(self) -> None:
        await self.redis.aclose()

    async def apply(self, batch: Batch) -> None:
        if batch.commands:
            await self.run(_APPLY, batch.encode())
