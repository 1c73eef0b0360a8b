"""One service's free times, read a stretch at a time so that chats are served between."""

import asyncio
from collections.abc import Sequence
from datetime import datetime, time

from bot.adapters.crm.diary import Diary
from bot.core.domain import Opening, pinned
from bot.dialogue.engine.state import Waiting
from bot.dialogue.engine.wide_search import stretch

ByTime = dict[datetime, list[Opening]]


class FreeTimes:
    def __init__(
        self, diary: Diary, service: str, doctors: Sequence[str], first: datetime, last: datetime
    ) -> None:
        self._diary, self._service, self._doctors = diary, service, doctors
        self._first, self._last, self._length = first, last, stretch(doctors)
        self._stretches: dict[int, ByTime] = {}

    async def fitting(self, entry: Waiting) -> ByTime:
        """Earliest first, by their `pinned` times."""
        wish, first, found = entry.wish, self._first, ByTime()
        start = max(first, datetime.combine(wish.date or first, time.min, first.tzinfo))
        end = min(self._last, entry.until).astimezone(first.tzinfo)
        branch, doctors = entry.slots.get("branch_preference"), set(entry.doctors)
        if doctors.isdisjoint(self._doctors) or end < start:
            return found
        for number in range((start - first) // self._length, (end - first) // self._length + 1):
            await asyncio.sleep(0)
            for moment, openings in (await self._stretch(number)).items():
                if moment <= entry.until and wish.admits(moment):
                    own = [
                        o for o in openings if o.doctor in doctors and branch in (None, o.branch)
                    ]
                    found |= {moment: own} if own else {}
        return found

    async def _stretch(self, number: int) -> ByTime:
        if number not in self._stretches:
            start = self._first + number * self._length
            end = min(start + self._length, self._last)
            found = await self._diary.openings(self._service, self._doctors, start, end)
            by_time = self._stretches[number] = ByTime()
            before, together = None, list[Opening]()
            for opening in found:
                if opening.datetime is not before:  # Pinning each of thousands would be slow.
                    before = opening.datetime
                    together = by_time.setdefault(pinned(before), [])
                together.append(opening)
        return self._stretches[number]
