"""Offers new times to the patients whose visits a doctor's absence hits."""

from collections.abc import Sequence

from bot.adapters.crm.diary import Block
from bot.core.domain import Booking
from bot.core.messages import signal
from bot.storage.db import Batch, Db
from bot.storage.stores import Stores


async def offered(db: Db, block: Block) -> set[str]:
    """The ids of the visits whose patients have been asked."""
    return set(await db.redis.smembers(db.key("diary:offered", block.block_id)))


async def offer(app: Stores, block: Block, hit: Sequence[Booking]) -> list[Booking]:
    """Gives the visits that it asked about. Each stands until it is moved or cancelled."""
    key, batch, now = app.db.key("diary:offered", block.block_id), Batch(), app.clock()
    asked = await offered(app.db, block)
    # A chat is asked about one visit at a time, since a second offer would replace the first.
    visits = {v.thread_id: v for v in reversed(hit) if v.thread_id and v.booking_id not in asked}
    events = []
    for visit in visits.values():
        event = signal(visit.thread_id, "offer_new_times", now, booking_id=visit.booking_id)
        once = f"absent:{block.block_id}:{visit.booking_id}"
        events.append(event.model_copy(update={"id": once}))
        batch.add("SADD", key, visit.booking_id)
    batch.add("EXPIRE", key, max(1, int(block.end.timestamp() - now.timestamp())))
    await app.inbox.put(events, batch)
    return list(visits.values())
