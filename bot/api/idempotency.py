"""`Idempotency-Key`: a write that is sent again is done once, and answered as it was at first.

A key is given an operation id when it is first seen, and a route makes its events' ids and its
drafts' keys from that. So a repeat that races the first try, or follows a crash, needs no lock.
"""

import hashlib
import json
from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import Depends, Header, HTTPException, Request, Response

from bot.core.messages import new_id
from bot.storage.db import Batch, Db, LuaScript
from bot.storage.stores import Erased

KEPT_SECONDS = 24 * 3600
HEADER = "Idempotency-Key"

_BEGIN = LuaScript(f"""
    if redis.call('HSETNX', ARGV[1], 'request', ARGV[2]) == 1 then
        redis.call('HSET', ARGV[1], 'operation', ARGV[3])
        redis.call('EXPIRE', ARGV[1], {KEPT_SECONDS})
    end
    return redis.call('HMGET', ARGV[1], 'request', 'operation', 'status', 'body')
""")


async def once(db: Db, request: Request, handle: Callable[[], Awaitable[Response]]) -> Response:
    """A refusal is not kept, so that the key can be used for the mended request."""
    request.state.operation = new_id()
    if not (given := request.headers.get(HEADER)):
        return await handle()
    key = db.key("api:key", hashlib.sha256(given.encode()).hexdigest())
    ours = _fingerprint(request.url.path, await request.body())
    first, operation, status, body = await db.run(_BEGIN, key, ours, request.state.operation)
    if first != ours:
        raise HTTPException(422, f"This {HEADER} was used for another request. Make a new one.")
    if status:
        return Response(body, int(status), {"Idempotent-Replayed": "true"}, "application/json")
    fresh, request.state.operation = operation == request.state.operation, operation
    try:
        response = await handle()
    except HTTPException as error:
        if fresh and error.status_code < 500:
            await db.redis.delete(key)
        raise
    answer, batch = json.loads(body := bytes(response.body).decode()), Batch()
    if not answer.get("pending"):
        batch.add("HSET", key, "status", response.status_code, "body", body)
        batch.add("EXPIRE", key, KEPT_SECONDS)
    await db.apply(batch)
    return response


async def forget(db: Db, erased: Erased) -> None:
    """Drops the kept answers that name the patient's chat, phone or visits."""
    marks = [json.dumps(mark) for mark in (erased.thread_id, *erased.phones, *erased.booking_ids)]
    async for key in db.redis.scan_iter(db.key("api:key", "*"), 2000):
        body = await db.redis.hget(key, "body") or ""
        if any(mark in body for mark in marks):
            await db.redis.delete(key)


def _fingerprint(path: str, body: bytes) -> str:
    """The same JSON is the same request, however it is spaced or ordered."""
    try:
        text = json.dumps(json.loads(body or b"{}"), sort_keys=True)
    except (ValueError, RecursionError):
        text = body.hex()
    return hashlib.sha256(ascii((path, text)).encode()).hexdigest()


async def _operation(
    request: Request,
    _: Annotated[
        str,
        Header(
            alias=HEADER,
            max_length=255,
            description="Any text that is new for this write. With it, a repeat within 24 hours "
            "does nothing more and gets the first answer.",
        ),
    ] = "",
) -> str:
    return f"api-{request.state.operation}"


Operation = Annotated[str, Depends(_operation)]
