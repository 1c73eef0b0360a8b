"""Orders one reminder call for each visit whose patient has no chat.

A visit that is booked after its reminder's time gets none, as in a chat.
"""

from datetime import UTC, datetime, timedelta

from bot.core.domain import Booking
from bot.features.calls.needs import Needs
from bot.features.outreach import ringing
from bot.features.outreach.reach import threads_for
from bot.storage.db import Batch, LuaScript

EVERY = timedelta(minutes=5)
TOO_LATE = timedelta(minutes=30)  # Before the visit.
_KEY, _KEPT_SECONDS = "calls:reminded_until", 7 * 24 * 3600

_IF_UNCHANGED = LuaScript(f"""
    if (redis.call('GET', P .. '{_KEY}') or '') ~= ARGV[1] then return end
    redis.call('SET', P .. '{_KEY}', ARGV[2], 'EX', {_KEPT_SECONDS})
    run_batch(ARGV[3])
""")


async def plan(app: Needs) -> None:
    config, now, batch = app.clinic.calls.outgoing, app.clock(), Batch()
    if not (config.enabled and config.remind_before and app.phone.line):
        return
    stored = await app.db.redis.get(app.db.key(_KEY)) or ""
    end = now + config.remind_before
    start = max(datetime.fromtimestamp(float(stored), UTC) if stored else end - EVERY, now)
    if start >= end:
        return
    for visit in await app.diary.between(start, end):
        if start <= visit.datetime < end and await _needs_a_call(app, visit):
            order = ringing.Order(
                phone=visit.phone,
                variables={"patient_name": visit.patient_name},
                reminds_of=visit.booking_id,
                expires=visit.datetime - TOO_LATE,
            )
            ringing.order_in(batch, app.db, order, now)
    await app.db.run(_IF_UNCHANGED, stored, end.timestamp(), batch.encode())


async def _needs_a_call(app: Needs, visit: Booking) -> bool:
    unanswered = visit.status == "confirmed" and visit.attendance is None
    if not unanswered or visit.thread_id or not visit.patient_name:
        return False
    return ringing.may_ring(app.clinic, visit.phone) and not await threads_for(app, visit.phone)


async def is_still_due(app: Needs, order: ringing.Order) -> bool:
    """Raises CrmDownError."""
    visit = await app.diary.get(order.reminds_of)
    return bool(visit and visit.phone == order.phone and await _needs_a_call(app, visit))
