"""What patients and the CRM have lately done to the diary, for staff who were away."""

from datetime import datetime, timedelta
from typing import Literal

from pydantic import AwareDatetime

from bot.core.clinic.config import Clinic
from bot.core.domain import Draft, Value
from bot.dialogue.engine import facts
from bot.dialogue.engine.turn import Turn
from bot.storage.db import Batch
from bot.storage.stores import Erased, Stores

KEPT, KEPT_FOR = 2000, timedelta(days=14)
_KEY = "manage:news"


class Item(Value):
    v: Literal[1] = 1
    at: AwareDatetime
    kind: Literal["booked", "moved", "cancelled", "lapsed"]
    by: str
    thread_id: str
    booking_id: str
    patient_name: str
    service_code: str
    doctor: str
    start: AwareDatetime
    was: AwareDatetime | None = None  # Where a moved visit stood,
    was_with: str = ""  # and with whom, if that was another doctor.


def observe(app: Stores, turn: Turn, batch: Batch) -> None:
    items = _items(turn)
    if not items:
        return
    key, keep = app.db.key(_KEY), _keep(app)
    for item in items:
        batch.add("ZADD", key, turn.now.timestamp(), item.model_dump_json())
    batch.add("ZREMRANGEBYSCORE", key, "-inf", f"({(turn.now - keep).timestamp()}")
    batch.add("ZREMRANGEBYRANK", key, 0, -KEPT - 1)
    batch.add("EXPIRE", key, int(keep.total_seconds()))


def _keep(app: Stores) -> timedelta:
    return min(KEPT_FOR, app.clinic.privacy.keep_transcripts)


def _items(turn: Turn) -> list[Item]:
    def item(kind: str, visit: Draft, by: str, old: Draft | None = None) -> Item:
        about = visit.model_dump(include={"patient_name", "service_code", "doctor"})
        about |= {"kind": kind, "booking_id": getattr(visit, "booking_id", "")}
        if old:
            about["was"] = old.datetime
            about["was_with"] = "" if old.doctor == visit.doctor else old.doctor
        thread_id = turn.thread.thread_id
        return Item(at=turn.now, by=by, thread_id=thread_id, start=visit.datetime, **about)

    if turn.event.kind == "signal" and turn.event.data.get("accept"):
        return []  # Staff have just done that themselves.
    items = []
    left = (fact.booking for fact in turn.facts if isinstance(fact, facts.BookingCancelled))
    for fact in turn.facts:
        if isinstance(fact, facts.ApprovalEnded) and fact.outcome == "lapsed" and fact.write.draft:
            items.append(item("lapsed", fact.write.draft, "patient"))
        elif not isinstance(fact, facts.BookingFact) or fact.by not in ("patient", "crm", "api"):
            continue
        elif isinstance(fact, facts.BookingCreated):
            kind = "moved" if fact.moved else "booked"
            items.append(item(kind, fact.booking, fact.by, next(left, None)))
        elif not fact.moved:
            items.append(item("cancelled", fact.booking, fact.by))
    return items


def last_closing(clinic: Clinic, now: datetime) -> datetime:
    """When the latest working day ended. A lunch break is no night."""
    today = clinic.local(now).date()
    for day in (today - timedelta(n) for n in range(KEPT_FOR.days)):
        closes = max((span.end for span in clinic.hours_on(day)), default=None)
        if closes and (moment := datetime.combine(day, closes, clinic.timezone)) <= now:
            return moment
    return clinic.midnight(today - KEPT_FOR)


async def since(app: Stores, start: datetime) -> list[Item]:
    """The latest first."""
    start = max(start, app.clock() - _keep(app))
    stored = await app.db.redis.zrevrangebyscore(app.db.key(_KEY), "+inf", start.timestamp())
    return [Item.model_validate_json(one) for one in stored]


async def forget(app: Stores, erased: Erased) -> None:
    """By the visit too, since it may have been booked in another chat and given to this one."""
    key, own = app.db.key(_KEY), []
    for stored in await app.db.redis.zrange(key, 0, -1):
        item = Item.model_validate_json(stored)
        if item.thread_id == erased.thread_id or item.booking_id in erased.booking_ids:
            own.append(stored)
    if own:
        await app.db.redis.zrem(key, *own)
