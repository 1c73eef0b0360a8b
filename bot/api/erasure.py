"""Erases what the API keeps about a thread: answers, unsent webhooks and flows yet to start."""

from bot.api import webhooks
from bot.api.channel import turns_key
from bot.api.idempotency import answers_key
from bot.api.threads import start_timer
from bot.runtime.app import App
from bot.storage.db import Batch


async def forget(app: App, thread_id: str) -> None:
    db, batch = app.db, Batch()
    answers = answers_key(db, thread_id)
    for key in (*await db.redis.smembers(answers), answers, turns_key(db, thread_id)):
        batch.add("DEL", key)
    for flow in app.setup.script.flows:
        app.timers.set(batch, start_timer(thread_id, flow), None)
    await db.apply(batch)
    async for delivery_id, stored in db.redis.hscan_iter(db.key(webhooks.STORED), count=500):
        if webhooks.Delivery.model_validate_json(stored).thread_id == thread_id:
            await webhooks.remove(app, delivery_id)
