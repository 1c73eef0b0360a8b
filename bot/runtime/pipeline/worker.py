"""Takes the threads that have work, and feeds due timers in without crowding live patients."""

import asyncio
from collections.abc import Iterable
from functools import partial

from bot.runtime.app import App
from bot.runtime.pipeline.pump import Pump
from bot.runtime.pipeline.turns import take_turn
from bot.storage.inbox import Claim
from bot.storage.stores import Stores

BACKLOG = 20  # Timers wait while this many threads do.


def worker(app: App) -> Pump[Claim]:
    async def claim(limit: int) -> tuple[list[Claim], float]:
        return await app.inbox.claim(limit), -1

    return Pump("worker", app.inbox.ready, claim, partial(take_turn, app), app.inbox.renew)


async def room(app: Stores, channels: Iterable[str]) -> int:
    """How many events that no patient is waiting for may be queued now. Always at least one."""
    waiting = await app.inbox.backlog() + await app.outbox.backlog(channels)
    return max(1, BACKLOG - waiting)


async def fire_timers(app: App) -> None:
    while not app.stopping.is_set():
        limit = await room(app, app.channels)
        if await app.timers.fire(app.clock(), limit) < limit:
            return
        await asyncio.sleep(0.1 if limit == 1 else 0.005)
