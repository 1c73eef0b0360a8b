"""Runs Code nodes in Monty: a Python interpreter of its own, in other processes, with no I/O."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import AsyncExitStack
from datetime import date, datetime, timedelta
from functools import partial
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

import orjson

from bot.core.domain import Json
from bot.dialogue.engine.effects import Failed, RunCode
from bot.dialogue.engine.turn import Turn

if TYPE_CHECKING:
    from pydantic_monty import AsyncMonty

SECONDS = 1.0
MEMORY = 64 * 2**20
MAX_OUTPUT_BYTES = 16_000
MAX_PROCESSES = 32  # Started as needed, so that runaway code leaves room for other patients'.
_GIVE_UP_SECONDS = 10  # For a process that does not answer at all.


class Sandbox:
    def __init__(self, closing: AsyncExitStack) -> None:
        self._closing, self._opening = closing, asyncio.Lock()
        self._pool: AsyncMonty | None = None

    async def run(self, effect: RunCode, turn: Turn) -> Json | Failed:
        return await self.run_at(effect, turn.now)

    async def run_at(self, effect: RunCode, now: datetime) -> Json | Failed:
        from pydantic_monty import MontyError

        # The outputs are picked inside, so that nothing else has to cross over.
        picked = f"{{name: result.get(name) for name in {list(effect.outputs)!r}}}"
        inputs = {"vars": orjson.loads(orjson.dumps(effect.variables, default=str)), "result": {}}
        try:
            values = await self._evaluate(f"{effect.code}\n{picked}", inputs, _helpers(now))
        except MontyError as error:
            return Failed(_cause(error))
        except TimeoutError:
            return Failed("too many Code nodes are running at once")
        too_large = Failed(f"the outputs are over {MAX_OUTPUT_BYTES:,} bytes")
        if not _is_small(values):
            return too_large
        try:
            packed = orjson.dumps(values)
        except TypeError:
            return Failed("an output is not text, a number, a boolean, a list or a dict")
        kept: Json = orjson.loads(packed)
        return kept if len(packed) <= MAX_OUTPUT_BYTES else too_large

    async def _evaluate(self, code: str, inputs: Json, helpers: Json) -> Any:
        """Raises MontyError."""
        pool = await self._open()
        async with pool.checkout(
            limits={"max_feed_duration_secs": SECONDS, "max_memory": MEMORY},
            os_policy={"sleep": "zero"},
        ) as session:
            return await session.feed_run(
                code, inputs=inputs, external_lookup=helpers, print_callback=lambda *_: None
            )

    async def _open(self) -> "AsyncMonty":
        from pydantic_monty import AsyncMonty

        async with self._opening:
            if self._pool is None:
                pool = AsyncMonty(
                    max_processes=MAX_PROCESSES,
                    checkout_timeout=_GIVE_UP_SECONDS,
                    request_timeout=_GIVE_UP_SECONDS,
                )
                self._pool = await self._closing.enter_async_context(pool)
        return self._pool


def _is_small(value: Any) -> bool:
    """A list that holds another many times over is small in the sandbox, and vast as JSON."""
    waiting, left = [value], MAX_OUTPUT_BYTES
    while waiting and left >= 0:
        item = waiting.pop()
        left -= len(item) if isinstance(item, str | list | tuple | dict) else 0
        if left >= 0 and isinstance(item, list | tuple | dict):
            waiting += [*item, *item.values()] if isinstance(item, dict) else item
    return left >= 0


def unsupported(codes: Iterable[str]) -> Iterator[tuple[int, str] | None]:
    """For each, the line and the cause if Monty cannot read it. Nothing is run."""
    from pydantic_monty import Monty, MontyRuntimeError, MontySyntaxError

    with Monty() as pool:
        for code in codes:
            with pool.checkout() as session:
                try:
                    session.feed_run(f"1 / 0\n{code}")
                except (MontyRuntimeError, MontySyntaxError) as error:
                    cause, frames = error.exception(), error.traceback()
                    line = frames[-1].line - 1 if frames else 1
                    yield None if isinstance(cause, ZeroDivisionError) else (line, str(cause))


def _cause(error: Any) -> str:
    frames = error.traceback() if hasattr(error, "traceback") else []
    line = f"line {frames[-1].line}: " if frames else ""
    return f"{line}{type(error.exception()).__name__}: {error.exception()}"[:200]


def _helpers(moment: datetime) -> dict[str, Callable[..., Any]]:
    return {"now": partial(_now, moment), "days_between": _days_between, "add_days": _add_days}


def _now(moment: datetime, zone: Any = None) -> Json:
    try:
        local = moment.astimezone(ZoneInfo(zone if isinstance(zone, str) else ""))
    except (KeyError, ValueError, OSError):
        raise ValueError('now() needs a known time zone, like now("Asia/Almaty")') from None
    return {
        "date": local.date().isoformat(),
        "time": f"{local:%H:%M}",
        "hour": local.hour,
        "minute": local.minute,
        "dow": local.isoweekday(),
        "iso": local.isoformat(timespec="seconds"),
        "epoch": int(local.timestamp()),
    }


def _days_between(first: str, second: str) -> int:
    return (date.fromisoformat(second[:10]) - date.fromisoformat(first[:10])).days


def _add_days(day: str, days: int) -> str:
    return (date.fromisoformat(day[:10]) + timedelta(days=days)).isoformat()
