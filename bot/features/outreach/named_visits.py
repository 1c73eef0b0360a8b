"""Looks in the whole diary for the visit that a row names: it may have been booked in any chat."""

from datetime import timedelta

from bot.adapters.crm.diary import Diary
from bot.core.domain import Booking
from bot.dialogue.engine.named_visit import FindNamed


async def find_named(diary: Diary, effect: FindNamed) -> list[Booking]:
    found = await diary.find(phone=effect.phone)
    if effect.start and all(visit.datetime != effect.start for visit in found):
        then = await diary.between(effect.start, effect.start + timedelta(minutes=1))
        found += [visit for visit in then if not visit.phone]
    return found
