"""Erases what the API keeps about a patient: its answers, and flows that are yet to start."""

from bot.api import idempotency
from bot.api.threads import start_timer
from bot.runtime.app import App
from bot.storage.db import Batch
from bot.storage.stores import Erased


async def forget(app: App, erased: Erased) -> None:
    await idempotency.forget(app.db, erased)
    batch = Batch()
    batch.add("DEL", app.db.key("api:turns", erased.thread_id))
    for flow in app.setup.script.flows:
        app.timers.set(batch, start_timer(erased.thread_id, flow), None)
    await app.db.apply(batch)
