"""What a person must look into after a restore, since the world went on after the backup."""

from collections.abc import AsyncIterator
from datetime import datetime, timedelta

import orjson

from bot.adapters.crm.protocol import CrmDownError
from bot.core.domain import Booking
from bot.runtime.app import App
from bot.storage import snapshot
from bot.tools.ops.status import channels_with_messages

SOON = timedelta(days=7)


async def to_reconcile(app: App, taken_at: datetime) -> list[tuple[str, list[str]]]:
    """Each matter, with the threads or visits that it concerns. Changes nothing."""
    db, now = app.db, app.clock()
    queues = [db.key("sending", channel) for channel in await channels_with_messages(db)]
    due = await db.redis.zrangebyscore(db.key("timers"), "-inf", now.timestamp())
    events = await db.redis.hmget(db.key("timer_events"), due) if due else []
    lists = {
        "Messages that were waiting will be answered, perhaps a second time": (
            await db.redis.zrange(db.key("work"), 0, -1)
        ),
        "Replies that were queued will be sent, perhaps a second time": [
            thread for queue in queues for thread in await db.redis.zrange(queue, 0, -1)
        ],
        "Reminders and other timers have fallen due, and may have gone already": sorted(
            {orjson.loads(event)["thread_id"] for event in events if event}
        ),
        "A booking or cancellation was being written, and will be settled by its key": [
            thread async for thread in _writing(app)
        ],
        "Requests to staff are open again, and may have been dealt with": sorted(
            await db.redis.hkeys(db.key("requests"))
        ),
    }
    since = f"since {app.clinic.local(taken_at):%Y-%m-%d %H:%M}"
    return [
        (f"Conversations, opt-outs and changes to accounts {since} are missing", []),
        (f"Patients who were erased {since} are back. Erase them again", []),
        *[matter async for matter in _diary(app, since)],
        *[matter for matter in lists.items() if matter[1]],
    ]


async def _diary(app: App, since: str) -> AsyncIterator[tuple[str, list[str]]]:
    now = app.clock()
    if app.clinic.crm.kind == "mock":
        yield f"Visits booked {since} are missing: their times are free and their ids reusable", []
        if visits := await app.diary.between(now, now + SOON):
            yield f"This week's visits may have been moved or cancelled {since}", _shown(visits)
        return
    try:
        visits = await app.diary.between(now, now + timedelta(app.clinic.booking.days_ahead))
        changed = [change.before for change in await app.diary.changes()]
    except CrmDownError:
        yield f"The CRM is not answering. Its visits booked {since} will get no reminder", []
        return
    if unknown := [visit for visit in visits if not await _is_known(app, visit)]:
        yield "Visits in the CRM that no chat knows of will get no reminder", _shown(unknown)
    if changed:
        yield "Visits have changed in the CRM, and their patients will be told", _shown(changed)


async def _is_known(app: App, visit: Booking) -> bool:
    thread = await app.threads.get(visit.thread_id) if visit.thread_id else None
    return bool(thread and visit.booking_id in thread.visits)


def _shown(visits: list[Booking]) -> list[str]:
    return [f"{v.booking_id}  {v.datetime:%Y-%m-%d %H:%M}  {v.doctor}" for v in visits]


async def _writing(app: App) -> AsyncIterator[str]:
    async for page in snapshot.names(app.db):
        names = [name for name in page if name.startswith("thread:")]
        async with app.db.redis.pipeline(transaction=False) as pipeline:
            for name in names:
                pipeline.hget(app.db.key(name), "state")
            states = await pipeline.execute()
        for name, state in zip(names, states, strict=True):
            if state and ('"pending":{' in state or '"unsettled":[{' in state):
                yield name.removeprefix("thread:")
