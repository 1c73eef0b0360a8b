"""Threads whose patient is behind another program: `api:<a name that the program chose>`.

A reply goes back in the answer to the request. Every message, reminders and staff's replies
included, is also in the thread's transcript and in a `message.sent` webhook.
"""

import asyncio
import time

import orjson

from bot.adapters.channels import kinds
from bot.adapters.channels.protocol import Pace, UndeliverableError
from bot.api import shapes
from bot.core.messages import Attachment, Event, Message, channel_of
from bot.dialogue.engine.state import BOT
from bot.dialogue.engine.turn import Turn
from bot.features.webhooks import deliveries as webhooks
from bot.runtime.app import App
from bot.storage.db import Batch, Db

NAME = kinds.API.name
_TURNS_KEPT, _KEPT_SECONDS = 100, 24 * 3600


class ApiChannel:
    pace = Pace()

    def __init__(self, app: App) -> None:
        self._app = app

    async def send(self, thread_id: str, message: Message) -> None:
        await webhooks.report_message(self._app, thread_id, message)

    async def typing(self, thread_id: str) -> None:
        """The request that waits is sign enough."""

    async def fetch(self, attachment: Attachment) -> tuple[bytes, str]:
        raise UndeliverableError("the API carries no files")


def turns_key(db: Db, thread_id: str) -> str:
    return db.key("api:turns", thread_id)


def observe(app: App, turn: Turn, batch: Batch) -> None:
    """Leaves each turn's result where the waiting request finds it, on whichever daemon."""
    thread, message = turn.thread, turn.message
    if channel_of(thread.thread_id) != NAME:
        return
    reply = shapes.Reply(
        thread_id=thread.thread_id,
        pending=bool(thread.pending),
        reply=message.text if message else None,
        buttons=list(message.buttons) if message else [],
        intent=turn.trace.intent,
        step=thread.current_step,
        handoff=None if turn.owner == BOT else turn.request.reason if turn.request else "staff",
    )
    record = {"v": 1, "event": turn.event.id, "reply": reply.model_dump()}
    key = turns_key(app.db, thread.thread_id)
    batch.add("RPUSH", key, orjson.dumps(record).decode())
    batch.add("LTRIM", key, -_TURNS_KEPT, -1)
    batch.add("EXPIRE", key, _KEPT_SECONDS)


async def converse(app: App, event: Event) -> shapes.Reply:
    await app.inbox.put([event])
    began, limit = time.monotonic(), app.clinic.api.reply_timeout.total_seconds()
    while (waited := time.monotonic() - began) < limit and not app.stopping.is_set():
        await asyncio.sleep(min(0.003 + waited / 10, 0.2))
        reply = await _reply_to(app.db, event)
        # A yes counts only after its read-back has left the outbox, so the answer waits for that.
        if reply and not await app.outbox.waiting(event.thread_id):
            return reply
    return shapes.Reply(thread_id=event.thread_id, pending=True)


async def _reply_to(db: Db, event: Event) -> shapes.Reply | None:
    """A yes takes two turns: one stores the write, and the next has its result."""
    ours = False
    for record in map(orjson.loads, await db.redis.lrange(turns_key(db, event.thread_id), 0, -1)):
        ours = ours or record["event"] == event.id
        if ours and not record["reply"]["pending"]:
            return shapes.Reply.model_validate(record["reply"])
    return None
