"""Erasure, in every part that keeps something. The engine blanks the thread's own state."""

from contextlib import suppress
from importlib import import_module

from redis.exceptions import ResponseError

from bot.dialogue.engine.state import Thread
from bot.runtime.app import App
from bot.storage.set_aside import SetAside

# Each has `forget(app, thread_id)`. They are imported on use, as some are heavy.
KEEPERS = (
    "bot.features.outreach.erasure",
    "bot.api.erasure",
    "bot.features.waiting.install",
    "bot.dialogue.model.install",
    "bot.features.stats.questions",
    "bot.features.handoffs.actions",
    "bot.features.manage.news",
)
CHANNELS = ("bot.adapters.channels.whatsapp", "bot.adapters.channels.web.history")


async def erase_data(app: App, thread: Thread) -> None:
    if thread.linked_phone:  # Visits made by phone are this patient's too.
        for visit in await app.diary.find(phone=thread.linked_phone):
            if not visit.thread_id:
                await app.diary.annotate(visit.booking_id, thread_id=thread.thread_id)
    await app.diary.forget(thread.thread_id)
    await SetAside(app.db).forget(thread.thread_id)
    for module in KEEPERS:
        await import_module(module).forget(app, thread.thread_id)


async def erase_address(app: App, thread_id: str) -> None:
    for module in CHANNELS:
        await import_module(module).forget(app, thread_id)
    if app.settings.redis_url is None:  # Our own server: its log still has the old values.
        with suppress(ResponseError):  # A rewrite is under way.
            await app.db.redis.bgrewriteaof()
