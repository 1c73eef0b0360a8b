"""Staff's changes to visits: asking for them, wording their refusals, and recording who did it.

Each form carries a key. Sending it again after any failure finishes the change, and never makes it
twice or tells the patient twice.
"""

from bot.core.domain import Booking, Draft
from bot.core.errors import UserError
from bot.core.visit_changes import Made, Refused, VisitChange
from bot.desk.request import DeskRequest, Tone
from bot.features.absences.patients import phone_of
from bot.features.stats import counts
from bot.runtime.visits import overrides
from bot.runtime.visits.moves import standing_as
from bot.runtime.visits.stranded import sees_only_when_open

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


async def no_longer_there(desk: DeskRequest, booking_id: str) -> UserError:
    """Staff who meant to cancel a visit must not take one that was moved for cancelled."""
    if not (visit := await standing_as(desk.app.diary, booking_id)):
        return UserError(desk.t("diary.errors.gone"))
    when, doctor = desk.fmt.when(visit.datetime), desk.fmt.doctor(visit.doctor)
    return UserError(desk.t("diary.errors.moved", id=visit.booking_id, when=when, doctor=doctor))


async def report(desk: DeskRequest, done: str, visit: Booking, *, told: bool) -> tuple[str, Tone]:
    """What staff read after a change. It asks them to ring if its message may never be seen."""
    if not (told and visit.thread_id):
        return done, "ok"
    if not sees_only_when_open(visit.thread_id):
        return f"{done} {desk.t('diary.done.told')}", "ok"
    phone = desk.fmt.phone(phone_of(visit, await desk.app.threads.get(visit.thread_id)))
    advice = desk.t("diary.done.ring", phone=phone) if phone else desk.t("stranded.no_phone")
    return f"{done} {desk.t('diary.done.unseen')} {advice}", "warn"


async def _ask(desk: DeskRequest, change: VisitChange) -> Made:
    outcome = await desk.app.visits.change(change)
    if isinstance(outcome, Refused):
        if change.old and outcome.why == "changed":
            raise await no_longer_there(desk, change.old.booking_id)
        raise UserError(desk.t(f"diary.errors.{_ERRORS.get(outcome.why, 'gone')}"))
    desk.audited = True
    return outcome


async def _record_override(desk: DeskRequest, visit: Booking, rules: list[str]) -> None:
    app, override = desk.app, overrides.Override(by=desk.user.name, rules=tuple(rules))
    if await overrides.record(app.db, visit.booking_id, override, app.clinic.privacy.keep_threads):
        await desk.audit("visit.override", " ".join([visit.booking_id, *rules]))
