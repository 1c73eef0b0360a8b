"""Staff's writes to the diary, and the patient's hearing of them.

Each form carries a key. Sending it again after any failure finishes the change, and never makes it
twice or tells the patient twice. A move books first and cancels second, so no visit is ever lost.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

import orjson

from bot.adapters.crm.protocol import CrmDownError
from bot.core.domain import Booking, Draft, Json
from bot.core.errors import UserError
from bot.desk.request import DeskRequest
from bot.features.stats import counts
from bot.features.webhooks.deliveries import report_visit
from bot.runtime.pipeline.crm_changes import visit_changed

_CHANGE_SECONDS = 90  # Longer than the CRM may take over a move.
_RETRY_WITHIN = timedelta(days=1)


async def book(desk: DeskRequest, draft: Draft, overridden: list[str], *, tell: bool) -> Booking:
    new = await _write(desk, draft, overridden)
    if await _announce(desk, draft.key, None, new, tell):
        await counts.add(desk.app, "booked:staff")
        await desk.audit("visit.booked", new.booking_id)
    return new


async def move(
    desk: DeskRequest, booking_id: str, draft: Draft, overridden: list[str], *, tell: bool
) -> Booking:
    async with _changing(desk, booking_id, draft.key) as old:
        new = await _write(desk, draft, overridden)
        try:
            await _cancel(desk, old, draft.key)
        except CrmDownError:
            raise UserError(desk.t("diary.errors.half_moved")) from None
    if old.note:
        await desk.app.diary.annotate(new.booking_id, note=old.note)
    if await _announce(desk, draft.key, old, new, tell):
        await desk.audit("visit.moved", f"{old.booking_id} {new.booking_id}")
    return new


async def cancel(desk: DeskRequest, booking_id: str, key: str, *, tell: bool) -> None:
    async with _changing(desk, booking_id, key) as old:
        await _cancel(desk, old, key)
    if await _announce(desk, key, old, None, tell):
        await desk.audit("visit.cancelled", booking_id)


async def override_of(desk: DeskRequest, booking_id: str) -> Json | None:
    """Who booked this visit against which rules."""
    stored = await desk.app.db.redis.get(desk.app.db.key("diary:override", booking_id))
    return orjson.loads(stored) if stored else None


async def _write(desk: DeskRequest, draft: Draft, overridden: list[str]) -> Booking:
    app = desk.app
    if not (new := await app.diary.book(draft, f"desk:{draft.key}", force=bool(overridden))):
        raise UserError(desk.t("diary.errors.taken"))
    if overridden:
        record = orjson.dumps({"v": 1, "by": desk.user.name, "rules": overridden})
        key, keep = app.db.key("diary:override", new.booking_id), app.clinic.privacy.keep_threads
        if await app.db.redis.set(key, record, ex=keep, nx=True):
            await desk.audit("visit.override", " ".join([new.booking_id, *overridden]))
    return new


@asynccontextmanager
async def _changing(desk: DeskRequest, booking_id: str, key: str) -> AsyncIterator[Booking]:
    """Lets one person at a time change a visit, and only one that stands or that they ended."""
    db = desk.app.db
    lock = db.key("diary:changing", booking_id)
    if not await db.redis.set(lock, key, ex=_CHANGE_SECONDS, nx=True):
        raise UserError(desk.t("diary.errors.in_hand"))
    try:
        visit = await desk.app.diary.get(booking_id)
        ours = await db.redis.get(db.key("diary:ended", booking_id)) == key
        if not visit or (visit.status != "confirmed" and not ours):
            raise UserError(desk.t("diary.errors.gone"))
        yield visit.model_copy(update={"status": "confirmed"})
    finally:
        await db.redis.delete(lock)


async def _cancel(desk: DeskRequest, visit: Booking, key: str) -> None:
    db = desk.app.db
    await db.redis.set(db.key("diary:ended", visit.booking_id), key, ex=_RETRY_WITHIN)
    await desk.app.diary.cancel(visit.booking_id)


async def _announce(
    desk: DeskRequest, key: str, old: Booking | None, new: Booking | None, tell: bool
) -> bool:
    """False if this change was announced before."""
    db, event = desk.app.db, visit_changed(desk.now, old, new, tell=tell)
    if event.thread_id:
        await desk.app.inbox.put([event.model_copy(update={"id": f"desk:{key}"})])
    first = await db.redis.set(db.key("diary:done", key), 1, ex=_RETRY_WITHIN, nx=True)
    if first and not event.thread_id:
        await report_visit(desk.app, old, new, by="staff")
    await desk.notify("diary")
    desk.audited = True
    return bool(first)
