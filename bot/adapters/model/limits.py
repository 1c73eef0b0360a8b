"""What stops calls to a model: repeated failures, and the day's caps."""

import time
from collections.abc import Callable
from datetime import date, timedelta

from bot.core.clinic.model import ModelConfig
from bot.storage.db import Batch, Db, LuaScript

FAILURES_IN_A_ROW = 3
FIRST_PAUSE, LONGEST_PAUSE = 30.0, 300.0
_KEPT_DAYS = 2


class ModelError(Exception):
    """No usable answer. The text is a cause that is safe to log and to show to staff."""

    complaint = ""  # The server's own words. They may quote a patient, so are never kept.


class Breaker:
    """One process's view of a server. After a pause, one call tries it while the rest stay away."""

    def __init__(self, name: str, failing: dict[str, str]) -> None:
        self.seconds: Callable[[], float] = time.monotonic
        self._name, self._failing = name, failing
        self._failures, self._pause, self._until = 0, FIRST_PAUSE, 0.0

    def check(self) -> None:
        if self.seconds() < self._until:
            raise ModelError("paused after repeated failures")

    def admit(self, timeout: float) -> None:
        self.check()
        if self._failures >= FAILURES_IN_A_ROW:
            self._until = self.seconds() + timeout
            self._pause = min(2 * self._pause, LONGEST_PAUSE)

    def worked(self) -> None:
        self._failures, self._pause, self._until = 0, FIRST_PAUSE, 0.0
        self._failing.pop(self._name, None)

    def failed(self, cause: str) -> None:
        self._failures += 1
        if self._failures >= FAILURES_IN_A_ROW:
            self._until = self.seconds() + self._pause
            self._failing[self._name] = cause


# A repeat of it counts a call twice, which errs towards thrift.
_ADMIT = LuaScript("""
    local key, thread = P .. 'model:' .. ARGV[1], ARGV[2]
    if tonumber(redis.call('HGET', key, 'tokens') or 0) >= tonumber(ARGV[4]) then
        return 'tokens_per_day'
    end
    local calls = redis.call('HINCRBY', key, thread, 1)
    redis.call('EXPIRE', key, ARGV[5])
    return calls > tonumber(ARGV[3]) and 'calls_per_thread' or ''
""")


class Caps:
    """Counted in Redis by the clinic's day, so every daemon shares them."""

    _SECONDS = _KEPT_DAYS * 24 * 3600

    def __init__(self, db: Db, today: Callable[[], date]) -> None:
        self._db, self._today = db, today

    async def reached(self, config: ModelConfig, thread_id: str) -> str:
        """Counts a call. Gives the name of the setting that forbids it, if one does."""
        caps = config.calls_per_thread, config.tokens_per_day
        day, field = self._today().isoformat(), f"calls:{thread_id}"
        return str(await self._db.run(_ADMIT, day, field, *caps, self._SECONDS))

    async def spend(self, tokens: int) -> None:
        batch, key = Batch(), self._db.key("model", self._today().isoformat())
        batch.add("HINCRBY", key, "tokens", tokens)
        batch.add("EXPIRE", key, self._SECONDS)
        await self._db.apply(batch)

    async def forget(self, thread_id: str) -> None:
        batch = Batch()
        for days in range(_KEPT_DAYS + 1):
            day = self._today() - timedelta(days)
            batch.add("HDEL", self._db.key("model", day.isoformat()), f"calls:{thread_id}")
        await self._db.apply(batch)
