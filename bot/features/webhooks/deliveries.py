"""Webhooks that go out, signed as Standard Webhooks are, and tried until they are taken.

One is stored in the same commit as what it reports. `api:webhooks` holds the deliveries and
`api:webhooks:due` their next tries, on the bot's clock. Receivers drop repeats by `webhook-id`.
"""

import asyncio
import base64
import binascii
import hmac
import os
import time
from datetime import timedelta
from typing import Literal, Protocol

import aiohttp
import orjson
import structlog

from bot.core.clinic.outreach import Webhook
from bot.core.domain import Json, Value
from bot.core.errors import UserError
from bot.core.messages import Message, new_id
from bot.core.visit_changes import Made, VisitChange
from bot.dialogue.engine import facts
from bot.dialogue.engine.turn import Turn
from bot.storage.db import Batch, LuaScript
from bot.storage.stores import Erased, Stores

NAME = "webhooks"  # In `app.failing`.
STORED, DUE = "api:webhooks", "api:webhooks:due"
WAITS = tuple(timedelta(minutes=n) for n in (0.1, 0.5, 2, 10, 30, 60, 180, 360, 720, 1440))
TIMEOUT_SECONDS = 10
_AT_ONCE = 20
_FAILING_AFTER_TRIES = 4
_SHORTEST_SECRET = 16

_CLAIM = LuaScript(f"""
    local claimed = {{}}
    for _, id in ipairs(
        redis.call('ZRANGEBYSCORE', P .. '{DUE}', '-inf', ARGV[1], 'LIMIT', 0, {_AT_ONCE})
    ) do
        redis.call('ZADD', P .. '{DUE}', ARGV[1] + {3 * TIMEOUT_SECONDS}, id)
        claimed[#claimed + 1] = redis.call('HGET', P .. '{STORED}', id) or nil
    end
    return claimed
""")
# Only if it is still there: it may have been erased during the try.
_RETRY = LuaScript(f"""
    if redis.call('HEXISTS', P .. '{STORED}', ARGV[1]) == 0 then return end
    redis.call('HSET', P .. '{STORED}', ARGV[1], ARGV[2])
    redis.call('ZADD', P .. '{DUE}', ARGV[3], ARGV[1])
""")

log = structlog.get_logger()


class Needs(Stores, Protocol):
    failing: dict[str, str]
    stopping: asyncio.Event


class Delivery(Value):
    v: Literal[1] = 1
    id: str
    url: str
    thread_id: str
    body: str
    tries: int = 0


def observe(app: Stores, turn: Turn, batch: Batch) -> None:
    if app.clinic.api.webhooks:
        for fact in turn.facts:
            if isinstance(fact, facts.BookingFact) and fact.by == "call":
                continue  # The chat only follows what a call has done, and has reported.
            _queue(app, batch, fact.name, turn.thread.thread_id, _data(fact))


def report_visit(app: Stores, change: VisitChange, made: Made, batch: Batch) -> None:
    """For a visit with no chat. One that has a chat is reported by that chat's turn."""
    moved = bool(made.old and made.new)
    for kind, booking in ((facts.BookingCreated, made.new), (facts.BookingCancelled, made.old)):
        if booking and change.by != "import":
            fact = kind(booking, by=change.by, moved=moved)
            _queue(app, batch, fact.name, "", _data(fact))


async def report_message(app: Stores, thread_id: str, message: Message) -> None:
    batch, data = Batch(), message.model_dump(include={"id", "text", "buttons", "purpose"})
    _queue(app, batch, "message.sent", thread_id, data, message.id)
    await app.db.apply(batch)


def _data(fact: facts.Fact) -> Json:
    """No words of the patient's: a receiver that wants them reads the thread."""
    if isinstance(fact, facts.HandoffOpened):
        return {"reason": fact.reason, "priority": fact.priority}
    if isinstance(fact, facts.CallEnded):
        return {"outcome": fact.outcome}
    if isinstance(fact, facts.BookingFact):
        status = {"status": "cancelled"} if isinstance(fact, facts.BookingCancelled) else {}
        return {"by": fact.by, "booking": fact.booking.public() | status, "moved": fact.moved}
    return {"booking": fact.booking.public()} if isinstance(fact, facts.VisitFact) else {}


def _queue(app: Stores, batch: Batch, name: str, thread_id: str, data: Json, id: str = "") -> None:
    now = app.clinic.local(app.clock())
    for place, hook in enumerate(app.clinic.api.webhooks):
        if name in hook.events:
            event = {"type": name, "timestamp": now, "data": {"thread_id": thread_id} | data}
            delivery = Delivery(
                # In order of time, so that those which are due together go as they happened.
                id=f"msg_{id or f'{time.time_ns():x}{new_id()}'}_{place}",
                url=str(hook.url),
                thread_id=thread_id,
                body=orjson.dumps(event).decode(),
            )
            batch.add("HSET", app.db.key(STORED), delivery.id, delivery.model_dump_json())
            batch.add("ZADD", app.db.key(DUE), now.timestamp(), delivery.id)


def signing_key(hook: Webhook) -> bytes:
    secret = os.environ.get(hook.secret_env, "").strip()
    remedy = "Set it to `whsec_` and the output of `openssl rand -base64 32`."
    try:
        key = base64.b64decode(secret.removeprefix("whsec_"), validate=True)
    except (binascii.Error, ValueError):
        raise UserError(f"{hook.secret_env} is not base64. {remedy}") from None
    if len(key) < _SHORTEST_SECRET:
        raise UserError(f"The webhook's secret, {hook.secret_env}, is unset or short. {remedy}")
    return key


def sign(key: bytes, id: str, timestamp: int, body: str) -> str:
    digest = hmac.digest(key, f"{id}.{timestamp}.{body}".encode(), "sha256")
    return f"v1,{base64.b64encode(digest).decode()}"


async def deliver(app: Needs) -> None:
    """Tries all that are due."""
    while not app.stopping.is_set() and (due := await app.db.run(_CLAIM, app.clock().timestamp())):
        timeout = aiohttp.ClientTimeout(total=TIMEOUT_SECONDS)
        async with aiohttp.ClientSession(timeout=timeout) as http:
            await asyncio.gather(*(_try(app, http, Delivery.model_validate_json(d)) for d in due))


async def _try(app: Needs, http: aiohttp.ClientSession, delivery: Delivery) -> None:
    hook = next((h for h in app.clinic.api.webhooks if str(h.url) == delivery.url), None)
    if not hook or not (cause := await _post(app, http, hook, delivery)):
        app.failing.pop(NAME, None)
        return await remove(app, delivery.id)
    tries = delivery.tries + 1
    log.warning("webhook_failed", id=delivery.id, cause=cause, tries=tries)
    if tries >= _FAILING_AFTER_TRIES:
        app.failing[NAME] = f"{hook.url.host}: {cause}"
    if tries > len(WAITS):
        log.error("webhook_given_up", id=delivery.id)
        return await remove(app, delivery.id)
    stored = delivery.model_copy(update={"tries": tries}).model_dump_json()
    await app.db.run(_RETRY, delivery.id, stored, (app.clock() + WAITS[tries - 1]).timestamp())
    return None


async def _post(app: Needs, http: aiohttp.ClientSession, hook: Webhook, delivery: Delivery) -> str:
    """Why it failed, or nothing. A redirect is a failure: the body must go nowhere else."""
    timestamp = int(app.clock().timestamp())
    try:
        headers = {
            "content-type": "application/json",
            "webhook-id": delivery.id,
            "webhook-timestamp": str(timestamp),
            "webhook-signature": sign(signing_key(hook), delivery.id, timestamp, delivery.body),
        }
        request = http.post(
            delivery.url, data=delivery.body.encode(), headers=headers, allow_redirects=False
        )
        async with request as response:
            return "" if 200 <= response.status < 300 else f"status {response.status}"
    except UserError as error:
        return str(error)
    except (aiohttp.ClientError, TimeoutError) as error:
        return type(error).__name__


async def remove(app: Stores, delivery_id: str) -> None:
    batch = Batch()
    batch.add("HDEL", app.db.key(STORED), delivery_id)
    batch.add("ZREM", app.db.key(DUE), delivery_id)
    await app.db.apply(batch)


async def forget(app: Stores, erased: Erased) -> None:
    """A visit that had no chat when it was reported is known by its id."""
    async for delivery_id, stored in app.db.redis.hscan_iter(app.db.key(STORED), count=500):
        delivery = Delivery.model_validate_json(stored)
        booking_id = orjson.loads(delivery.body)["data"].get("booking", {}).get("booking_id")
        if delivery.thread_id == erased.thread_id or booking_id in erased.booking_ids:
            await remove(app, delivery_id)
