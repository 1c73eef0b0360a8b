"""Where a visit is now. A move cancels the booking and makes another, with a new id."""

from bot.adapters.crm.diary import Diary
from bot.core.domain import Booking


async def standing_as(diary: Diary, booking_id: str) -> Booking | None:
    """The booking that stands for this one, after any number of moves. None if none does."""
    visit = await diary.get(booking_id)
    while visit and visit.moved_to:
        visit = await diary.get(visit.moved_to)
    return visit if visit and visit.status == "confirmed" else None
