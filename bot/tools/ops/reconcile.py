"""What a person must look into after a restore, since the world went on after the backup."""

from collections.abc import AsyncIterator
from datetime import datetime, timedelta

from bot.adapters.crm.protocol import CrmDownError
from bot.core.domain import Booking
from bot.runtime.app import App
from bot.storage import backlog

SOON = timedelta(days=7)


async def to_reconcile(app: App, taken_at: datetime) -> list[tuple[str, list[str]]]:
    """Each matter, with the threads or visits that it concerns. Changes nothing."""
    db, now = app.db, app.clock()
    lists = {
        "Messages that were waiting will be answered, perhaps a second time": (
            await backlog.threads_unanswered(db)
        ),
        "Replies that were queued will be sent, perhaps a second time": (
            await backlog.threads_unsent(db)
        ),
        "Reminders and other timers have fallen due, and may have gone already": (
            await backlog.threads_with_timers_due(db, now)
        ),
        "A booking or cancellation was being written, and will be settled by its key": [
            t.thread_id async for t in app.threads.all() if t.pending or t.unsettled
        ],
        "Requests to staff are open again, and may have been dealt with": sorted(
            await app.threads.requests()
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
