"""Tells a thread that its visit was made, moved or cancelled elsewhere, so reminders follow."""

from datetime import datetime

from bot.core.domain import Booking
from bot.core.messages import Event, signal
from bot.runtime.app import App


def visit_changed(
    now: datetime, old: Booking | None, new: Booking | None, *, tell: bool, by: str = "staff"
) -> Event:
    """A booking has only `new`, a cancellation only `old`. With `tell`, the patient hears of it."""
    visit = new or old
    assert visit
    before, after = (booking and booking.model_dump(mode="json") for booking in (old, new))
    return signal(visit.thread_id, "visit_changed", now, old=before, new=after, tell=tell, by=by)


async def follow_crm(app: App) -> None:
    for change in await app.diary.changes():
        old, new = change.before, change.after
        new = new if new and new.status == "confirmed" else None
        event = visit_changed(app.clock(), old, new, tell=True, by="crm")
        # Every daemon sees the same change, and only one event may come of it.
        times = ":".join(f"{b.datetime.timestamp():.0f}{b.doctor}" for b in (old, new) if b)
        await app.inbox.put([event.model_copy(update={"id": f"crm:{old.booking_id}:{times}"})])
        await app.diary.seen(change)
