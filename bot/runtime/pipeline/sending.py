"""Sends the outbox: in order per chat, within the channel's pace, until it is taken or refused."""

from functools import partial

import structlog

from bot.adapters.channels.failures import report_failure
from bot.adapters.channels.protocol import RetryLaterError, UndeliverableError
from bot.core.messages import Message, channel_of
from bot.runtime.app import App
from bot.runtime.pipeline.pump import Pump
from bot.storage.db import Batch
from bot.storage.outbox import Sending, parse_message

MAX_BACKOFF_SECONDS = 60
TRIES_AFTER_A_BUG = 3
UNANSWERED_SENDS = 3  # Each may have arrived.
FAILING_AFTER_TRIES = 4
UNREAD_SECONDS = 0.05

log = structlog.get_logger()


def sender(app: App, name: str) -> Pump[Sending]:
    return Pump(
        f"send:{name}",
        app.outbox.ready[name],
        lambda limit: app.outbox.claim(name, app.channels[name].pace, limit),
        partial(send, app),
        partial(app.outbox.renew, name),
        capacity=100,
    )


async def send(app: App, sending: Sending) -> None:
    name, message = channel_of(sending.thread_id), parse_message(sending.item)
    channel, batch = app.channels[name], Batch()
    if message.purpose == "outreach" and await app.inbox.waiting(sending.thread_id):
        await app.outbox.retry(sending, UNREAD_SECONDS, failed=False)  # It may be a STOP.
        return
    try:
        fate = await _attempt(app, sending, message)
    except RetryLaterError as error:
        after = error.after or min(0.5 * 2 ** min(sending.tries, 10), MAX_BACKOFF_SECONDS)
        log.warning("send_delayed", thread=sending.thread_id, cause=str(error), seconds=after)
        if sending.tries + 1 >= FAILING_AFTER_TRIES:
            app.failing[name] = str(error)
        await app.outbox.retry(sending, after, everyone=error.everyone)
        return
    except UndeliverableError as error:
        log.warning("send_failed", thread=sending.thread_id, cause=str(error))
        # A message from no turn, such as an alert to staff, has no patient to follow up.
        await report_failure(app, sending.thread_id, message.id, str(error), bool(message.turn))
        _fall_back(app, batch, message, str(error))
        fate = None
    if fate:
        keep = app.clinic.privacy.keep_transcripts
        app.threads.mark(batch, sending.thread_id, message.id, fate, keep)
    await app.outbox.finish(sending, channel.pace, batch)
    if message.alert:
        app.outbox.ready[name].set()


def _fall_back(app: App, batch: Batch, message: Message, cause: str) -> None:
    if alert := message.alert:
        app.failing[alert.part] = cause
        if alert.else_thread:
            instead = Message(text=alert.else_text, purpose="staff", expires=message.expires)
            app.outbox.add_ahead(batch, alert.else_thread, instead)


async def _attempt(app: App, sending: Sending, message: Message) -> str | None:
    """Returns why the message was not sent, if there was no call to send it."""
    if message.purpose == "reply" and sending.with_staff:
        return "withheld"
    if message.expires and message.expires <= app.clock():
        return "expired"
    if message.purpose == "outreach" and await _opted_out(app, sending.thread_id):
        return "withheld"
    if sending.tries and await _has_receipt(app, sending.thread_id, message):
        return None
    name = channel_of(sending.thread_id)
    try:
        await app.channels[name].send(sending.thread_id, message)
    except RetryLaterError as error:
        if error.unsure and await _count_unanswered(app, message) >= UNANSWERED_SENDS:
            app.failing[name] = str(error)
            raise UndeliverableError("it may or may not have arrived") from None
        raise
    except UndeliverableError:
        raise
    except Exception as error:
        log.error("channel_fault", thread=sending.thread_id, error=error)
        give_up = sending.tries + 1 >= TRIES_AFTER_A_BUG
        raise (UndeliverableError if give_up else RetryLaterError)("internal error") from error
    app.failing.pop(name, None)
    if message.alert:
        app.failing.pop(message.alert.part, None)
    return None


async def _has_receipt(app: App, thread_id: str, message: Message) -> bool:
    return (await app.threads.deliveries(thread_id)).get(message.id) in ("delivered", "read")


async def _count_unanswered(app: App, message: Message) -> int:
    key = app.db.key("unanswered", message.id)
    await app.db.redis.set(key, 0, nx=True, ex=24 * 3600)
    return int(await app.db.redis.incr(key))


async def _opted_out(app: App, thread_id: str) -> bool:
    thread = await app.threads.get(thread_id)
    return bool(thread and thread.opted_out)
