"""Blocking a doctor's time, once or at the same hours of several days."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.adapters.crm.diary import Block, Diary
from bot.core.messages import new_id

LONGEST = timedelta(days=366)


async def block(
    diary: Diary, doctor: str, spans: Sequence[tuple[datetime, datetime]], reason: str
) -> list[Block]:
    """Asking for the same again adds nothing. Several spans make one series."""
    standing = await diary.blocks(spans[0][0], spans[-1][1])
    known = {(b.start, b.end): b for b in standing if b.doctor == doctor}
    begun = (known[span].series for span in spans if span in known)
    series = next(filter(None, begun), new_id()) if len(spans) > 1 else ""
    return [known.get(span) or await diary.block(doctor, *span, reason, series) for span in spans]


async def series_of(diary: Diary, one: Block) -> list[Block]:
    """The block with those that were set together with it, earliest first."""
    if not one.series:
        return [one]
    nearby = await diary.blocks(one.start - LONGEST, one.end + LONGEST)
    return [other for other in nearby if other.series == one.series]
