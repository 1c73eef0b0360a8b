"""How a process keeps up with what any daemon's desk has stored."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Self, cast
from weakref import WeakKeyDictionary

POLL_SECONDS = 1.0

_standings: WeakKeyDictionary[Any, dict[type, "Standing"]] = WeakKeyDictionary()


@dataclass
class Standing:
    """The version that one process has taken up. Each kind of data has a subclass."""

    version: str = ""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    @classmethod
    def of(cls, app: object) -> Self:
        return cast(Self, _standings.setdefault(app, {}).setdefault(cls, cls()))


async def follow(catch_up: Callable[[], Awaitable[object]]) -> None:
    while True:
        await catch_up()
        await asyncio.sleep(POLL_SECONDS)
