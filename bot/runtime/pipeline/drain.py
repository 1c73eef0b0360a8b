"""Runs all that is due to its end, with no daemon: for the terminal chat, evals and tests."""

import asyncio
from datetime import datetime

from bot.adapters.channels.protocol import Pace
from bot.core.clock import ManualClock
from bot.runtime.app import App
from bot.runtime.pipeline.sending import send
from bot.runtime.pipeline.turns import take_turn

_AT_ONCE = 100
_POLL_SECONDS = 0.01


async def drain(app: App) -> None:
    """Also waits for the turns and sends that another caller has in hand.

    A turn that fails is tried again, as in the daemon. A send that must wait is left.
    """
    await app.timers.fire(app.clock(), 10_000)
    while await app.inbox.backlog():
        claims = await app.inbox.claim(_AT_ONCE)
        await asyncio.gather(*(take_turn(app, claim) for claim in claims))
        if not claims:
            await asyncio.sleep(_POLL_SECONDS)
    sent = [await _send_all(app, name) for name in app.channels]
    if any(sent) and await app.inbox.backlog():  # A message that failed is an event too.
        await drain(app)


async def _send_all(app: App, channel: str) -> bool:
    """Whether there was anything in the channel's outboxes."""
    found = False
    while True:
        sendings, wait = await app.outbox.claim(channel, Pace(), _AT_ONCE)
        if sendings:
            await asyncio.gather(*(send(app, sending) for sending in sendings))
        elif wait < 0:
            return found
        elif await app.outbox.is_sending(channel):
            await asyncio.sleep(_POLL_SECONDS)
        else:
            return True
        found = True


async def advance(app: App, clock: ManualClock, to: datetime) -> None:
    """Moves the clock on, stopping at each timer. Sweeps run at the start and at every stop."""
    while True:
        for sweep in app.sweeps:
            await sweep.run()
        await drain(app)
        if clock.now >= to:
            return
        due, awake = await app.timers.next_due(), app.clinic.after_quiet_hours(clock.now)
        stops = (stop for stop in (due, awake) if stop and stop > clock.now)
        clock.now = min([to, *stops])
