"""The signal that has a thread follow a change made elsewhere, and perhaps tell the patient."""

from datetime import datetime

from bot.core.domain import Booking
from bot.core.messages import Event, signal


def visit_changed(
    now: datetime, old: Booking | None, new: Booking | None, *, tell: bool, by: str = "staff"
) -> Event:
    """A booking has only `new`, a cancellation only `old`. With `tell`, the patient hears of it."""
    visit = new or old
    assert visit
    before, after = (booking and booking.model_dump(mode="json") for booking in (old, new))
    return signal(visit.thread_id, "visit_changed", now, old=before, new=after, tell=tell, by=by)
