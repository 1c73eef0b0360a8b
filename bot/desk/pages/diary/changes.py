"""Staff's changes to visits: asking for them, wording their refusals, and recording who did it.

Each form carries a key. Sending it again after any failure finishes the change, and never makes it
twice or tells the patient twice.
"""

import orjson

from bot.core.domain import Booking, Draft, Json
from bot.core.errors import UserError
from bot.core.visit_changes import Made, Refused, VisitChange
from bot.desk.request import DeskRequest
from bot.features.stats import counts

_ERRORS = {
    "taken": "taken",
    "past": "rules",
    "outdated": "rules",
    "itself": "itself",
    "busy": "in_hand",
}


async def book(
    desk: DeskRequest, draft: Draft, old: Booking | None, overridden: list[str], *, tell: bool
) -> Booking:
    """With `old`, it is a move."""
    force = bool(overridden)
    change = VisitChange(key=draft.key, by="staff", draft=draft, old=old, force=force, tell=tell)
    made = await _ask(desk, change)
    assert made.new
    if overridden:
        await _record_override(desk, made.new, overridden)
    if made.old and (made.first or made.old_stays):
        await desk.audit("visit.moved", f"{made.old.booking_id} {made.new.booking_id}")
    elif made.first:
        await counts.add(desk.app, "booked:staff")
        await desk.audit("visit.booked", made.new.booking_id)
    if made.old_stays:
        raise UserError(desk.t("diary.errors.half_moved"))
    return made.new


async def cancel(desk: DeskRequest, visit: Booking, key: str, *, tell: bool) -> None:
    if (await _ask(desk, VisitChange(key=key, by="staff", old=visit, tell=tell))).first:
        await desk.audit("visit.cancelled", visit.booking_id)


async def override_of(desk: DeskRequest, booking_id: str) -> Json | None:
    """Who booked this visit against which rules."""
    stored = await desk.app.db.redis.get(desk.app.db.key("diary:override", booking_id))
    return orjson.loads(stored) if stored else None


async def _ask(desk: DeskRequest, change: VisitChange) -> Made:
    outcome = await desk.app.visits.change(change)
    if isinstance(outcome, Refused):
        raise UserError(desk.t(f"diary.errors.{_ERRORS.get(outcome.why, 'gone')}"))
    desk.audited = True
    return outcome


async def _record_override(desk: DeskRequest, visit: Booking, rules: list[str]) -> None:
    app, record = desk.app, orjson.dumps({"v": 1, "by": desk.user.name, "rules": rules})
    key, keep = app.db.key("diary:override", visit.booking_id), app.clinic.privacy.keep_threads
    if await app.db.redis.set(key, record, ex=keep, nx=True):
        await desk.audit("visit.override", " ".join([visit.booking_id, *rules]))
