"""Books, moves and cancels. Nothing else changes a visit's time.

A change claims the old visit, checks everything again, books the new time, cancels the old one
and has the visit's chat told, in that order. One that is cut short is settled by whoever comes
next: the same request again, another change to that visit, or the sweep. Only the same request
writes a new time. The others finish what is found written, and otherwise drop it.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from bot.adapters.crm.diary import Diary
from bot.adapters.crm.protocol import CrmDownError, OutcomeUnknownError, is_of_patient
from bot.core.clinic.config import Clinic
from bot.core.clock import Clock
from bot.core.domain import Booking, Json
from bot.core.messages import new_id, signal
from bot.core.visit_changes import Made, Outcome, Refused, VisitChange, Who
from bot.runtime.visits import checks
from bot.runtime.visits.events import visit_changed
from bot.runtime.visits.journal import Entry, Journal, Rival, State
from bot.runtime.visits.stranded import Stranded
from bot.storage import changes as desks
from bot.storage.db import Batch, Db
from bot.storage.inbox import Inbox
from bot.storage.stores import Erased

Listener = Callable[[VisitChange, Made, Batch], None]
SETTLE_EVERY = timedelta(seconds=15)
MAY_STILL_LAND = timedelta(minutes=2)  # A write that does so within this time is kept.
WATCHED_FOR = timedelta(hours=1)  # One that lands later than that is cancelled.
_TRIES = 4
_CRM_FAILURES = (CrmDownError, OutcomeUnknownError)
_NOBODY = {"thread_id": "", "patient_name": "", "phone": "", "guardian_name": "", "note": ""}


class Visits:
    def __init__(
        self,
        db: Db,
        diary: Diary,
        stranded: Stranded,
        inbox: Inbox,
        clinic: Callable[[], Clinic],
        clock: Clock,
    ) -> None:
        self._db, self._diary, self._inbox = db, diary, inbox
        self._clinic, self._clock = clinic, clock
        self._journal, self._stranded = Journal(db, clock), stranded
        # Each may add commands to the end of a change to a visit that has no chat to report it.
        self.listeners: list[Listener] = []

    async def change(self, change: VisitChange) -> Outcome:
        """Safe to repeat. Raises CrmDownError or OutcomeUnknownError if the CRM fails."""
        for _ in range(_TRIES):
            if not (entry := await self._claim(change)):
                break
            if entry.state == "done":
                return _made(change, entry.booked, first=False)
            if entry.state == "void":
                return Refused("withdrawn")
            try:
                outcome = await self._carry_on(entry, write=True)
            except CrmDownError:
                if entry.state or not await self._nothing_written(change):
                    await self._journal.put_down(change.key)
                raise
            except OutcomeUnknownError:
                await self._journal.put_down(change.key)
                raise
            if outcome:
                return outcome
        return Refused("busy")

    async def withdraw(self, change: VisitChange) -> bool:
        """Calls off a change that the CRM has not answered. False if it has gone through.

        Only a cancellation that was sent needs the CRM for that, and may raise as `change` does.
        """
        unfinished: list[State] = ["", "open", "dropped"]
        was = await self._journal.give_up(change, unfinished, "void")
        if was == "decided" and not change.draft:
            await self._carry_on(await self._journal.get(change.key), write=False)
            was = await self._journal.give_up(change, unfinished, "void")
        if was in ("decided", "done"):
            return False
        await self._diary.release_write(change.key)
        with suppress(*_CRM_FAILURES):
            await self._settle(change.key)
        return True

    async def correct(self, visit: Booking, patient_name: str, phone: str) -> Outcome:
        """Mends who a visit is for. An outside CRM keeps its own record as it is."""
        claim = VisitChange(key=f"correct-{new_id()}", by="staff", old=visit)
        if not await self._claim(claim):
            return Refused("busy")
        try:
            code = visit.booking_id
            if refusal := checks.old_visit_refusal(visit, await self._diary.get(code)):
                return refusal
            new = await self._diary.annotate(code, patient_name=patient_name, phone=phone)
            if new and new.thread_id:
                await self._inbox.put([signal(new.thread_id, "gather", self._clock())])
            await desks.notify(self._db, "diary")
            return Made(new, None)
        finally:
            await self._journal.discard(claim.key)

    async def settle(self) -> None:
        """The sweep. One change that the CRM will not take does not hold up the others."""
        for key in await self._journal.due():
            with suppress(*_CRM_FAILURES):
                await self._settle(key, patiently=True)

    async def follow_crm(self) -> None:
        """The sweep that tells chats of visits that were changed in the CRM itself."""
        for noticed in await self._diary.changes():
            await self.catch_up(noticed.before)

    async def catch_up(self, visit: Booking, *, tell: bool = True, by: Who = "crm") -> None:
        """Has the visit's chat follow what was done to it in the CRM, if anything was."""
        look = VisitChange(key=f"look-{new_id()}", by="crm", old=visit)
        if not await self._claim(look):
            return
        try:
            if await self._settle(visit.key) and (found := await self._diary.change_of(visit)):
                old, new = found
                new = new if new and new.status == "confirmed" else None
                # In one step, so that a visit moved to and fro is told of exactly once each time.
                self._diary.watch_in(batch := Batch(), found.after, old.booking_id)
                desks.notify_in(batch, self._db, "diary")
                event = visit_changed(self._clock(), old, new, tell=tell, by=by)
                await self._inbox.put([event] if event.thread_id else [], batch)
        finally:
            await self._journal.discard(look.key)

    async def forget(self, erased: Erased) -> None:
        """Takes the patient out of the changes that are still unsettled."""
        for key in await self._journal.unsettled():
            state, _, change, _ = await self._journal.get(key)
            if change and change.thread_id == erased.thread_id:
                blank = _NOBODY | {"birth_date": None}
                visits = {"draft": change.draft, "old": change.old}
                update = {
                    n: visit and visit.model_copy(update=blank) for n, visit in visits.items()
                }
                await self._journal.rewrite(change.model_copy(update=update | {"chat": ""}), state)

    async def _claim(self, change: VisitChange) -> Entry | None:
        """None if somebody is at work on the visit."""
        for _ in range(_TRIES):
            found = await self._journal.begin(change)
            if not isinstance(found, Rival):
                return found
            if not await self._settle(found.key):
                break
        return None

    async def _settle(self, key: str, *, patiently: bool = False) -> bool:
        """Settles a change that somebody has left. False if they may still be at work on it."""
        entry, now = await self._journal.get(key), self._clock()
        if not (change := entry.change):
            return True
        idle = timedelta(seconds=now.timestamp() - entry.idle_from)
        if entry.state in ("dropped", "void"):
            await self._cancel_what_landed(change, entry.state, keep_watching=idle < WATCHED_FOR)
            return True
        if idle < timedelta():
            return False
        waits = patiently and entry.state == "open" and change.draft and idle < MAY_STILL_LAND
        if waits and not await self._diary.by_key(key):
            return False
        outcome = await self._carry_on(entry, write=False)
        return not (isinstance(outcome, Made) and outcome.old_stays)

    async def _carry_on(self, entry: Entry, *, write: bool) -> Outcome | None:
        """None if somebody else has taken the change a step further meanwhile."""
        assert entry.change
        if entry.state == "decided":
            return await self._resume(entry.change, entry.booked, write=write)
        change, fresh, new = entry.change, not entry.state, None
        old = await self._diary.get(change.old.booking_id) if change.old else None
        refusal = change.old and checks.old_visit_refusal(change.old, old)
        if old and not refusal and not await self._settle(old.key):
            refusal = Refused("busy")  # The change that made it has yet to tell of it.
        elif old and not refusal and old.key and await self._is_void(old.key):
            refusal = Refused("cancelled")
        refusal = refusal or checks.new_time_refusal(self._clinic(), change, self._clock())
        if old and change.draft:
            draft = checks.carried_over(change.draft, old, own_chat=bool(change.chat))
            change = change.model_copy(update={"draft": draft})
        if change.draft and (refusal or not fresh):
            new = await self._diary.own_booking(change.draft)
        if new and refusal and _goes_through_anyway(new, old, refusal, fresh=fresh):
            refusal = None
        if not refusal and not new and not write:
            refusal = Refused("withdrawn")
        change = change.model_copy(update={"old": old or change.old})
        if not refusal and not new and change.draft:
            new = await self._book(change)
            refusal = None if new else self._taken(change)
        if new and new.status != "confirmed":
            refusal = Refused("withdrawn")
        if refusal:
            return await self._refuse(change, refusal, fresh=fresh, written=bool(new))
        new = new and await self._adopt(change, new, fresh=fresh)
        if not await self._journal.decide(change, new):
            return None
        return await self._finish(change, new, by_itself=not write)

    async def _is_void(self, key: str) -> bool:
        return (await self._journal.get(key)).state == "void"

    async def _book(self, change: VisitChange) -> Booking | None:
        assert change.draft
        holder, moving = change.holder or change.key, _ends(change)
        return await self._diary.book(change.draft, holder, force=change.force, moving=moving)

    def _taken(self, change: VisitChange) -> Refused:
        draft, old = change.draft, _ends(change)
        itself = draft and old and draft.doctor == old.doctor and checks.overlaps(draft, old)
        return Refused("itself" if itself and not self._diary.moves_over_itself else "taken")

    async def _adopt(self, change: VisitChange, new: Booking, *, fresh: bool) -> Booking:
        """Gives the new visit what it inherits, and notes it as it is about to be told."""
        if old := _ends(change):
            new = await self._diary.inherit(new, old)
        if change.force:
            await self._stranded.booked_despite(new, knowingly=change.by != "import")
        if not fresh:
            self._diary.watch_in(batch := Batch(), new, new.booking_id)
            await self._db.apply(batch)
        return new

    async def _resume(
        self, change: VisitChange, booked: Json | None, *, write: bool
    ) -> Outcome | None:
        """Goes on with a change whose old visit may not have been cancelled yet."""
        new, old = _made(change, booked).new, _ends(change)
        if old and (now := await self._diary.get(old.booking_id)) and now.status == "confirmed":
            if not new and not write:
                await self._journal.discard(change.key, "decided")
                return None
            # Staff who saw both visits in the CRM may have cancelled the new one.
            kept = new and await self._diary.get(new.booking_id)
            if new and not (kept and kept.status == "confirmed"):
                was = await self._journal.give_up(change, ["decided"], "void")
                return Refused("withdrawn") if was == "decided" else None
        return await self._finish(change, new, by_itself=not write)

    async def _finish(self, change: VisitChange, new: Booking | None, *, by_itself: bool) -> Made:
        old = _ends(change)
        try:
            if old:
                await self._diary.cancel(old.booking_id)
            if change.old and new:
                await self._diary.annotate(change.old.booking_id, moved_to=new.booking_id)
        except _CRM_FAILURES:
            if not new:
                raise
            await self._journal.put_down(change.key)
            return Made(new, old, first=False, old_stays=True)
        made, batch, now = Made(new, old), Batch(), self._clock()
        if not change.thread_id:
            for listen in self.listeners:
                listen(change, made, batch)
        elif not change.chat:
            event = visit_changed(now, old, new, tell=change.tell, by=change.by)
            await self._inbox.put([event.model_copy(update={"id": f"visit:{change.key}"})])
        elif by_itself:  # The chat that asked tells of it, and is waiting to try again.
            await self._inbox.put([signal(change.thread_id, "retry_write", now, key=change.key)])
        if old:
            self._stranded.unmark_in(batch, old.booking_id)
        desks.notify_in(batch, self._db, "diary", "banners")
        return made._replace(first=await self._journal.finish(change.key, batch))

    async def _nothing_written(self, change: VisitChange) -> bool:
        """After a first try that the CRM refused. If so, the change is forgotten."""
        return not change.draft and await self._journal.discard(change.key, "decided")

    async def _refuse(
        self, change: VisitChange, refusal: Refused, *, fresh: bool, written: bool
    ) -> Refused | None:
        if not change.draft or (fresh and not written):
            return refusal if await self._journal.discard(change.key) else None
        was = await self._journal.give_up(change, ["open"], "void" if written else "dropped")
        if was in ("decided", "done"):
            return None
        await self._diary.release_write(change.key)
        if written:
            with suppress(*_CRM_FAILURES):
                await self._settle(change.key)
        return refusal

    async def _cancel_what_landed(
        self, change: VisitChange, state: State, *, keep_watching: bool
    ) -> None:
        landed = await self._diary.by_key(change.key) if change.draft else None
        if landed and change.draft and is_of_patient(landed, change.draft):
            if await self._journal.give_up(change, ["dropped"], "void") not in ("dropped", "void"):
                return  # It has been asked for again.
            await self._diary.cancel(landed.booking_id)
            await desks.notify(self._db, "diary")
            state, keep_watching = "void", False
        again = self._clock() + MAY_STILL_LAND if keep_watching and change.draft else None
        await self._journal.look_again(change.key, state, again)


def _ends(change: VisitChange) -> Booking | None:
    """The visit that the change cancels. A no-show that is rebooked stays on record."""
    missed = change.draft and change.old and change.old.attendance == "no_show"
    return None if missed else change.old


def _made(change: VisitChange, booked: Json | None, *, first: bool = True) -> Made:
    new = Booking.model_validate(dict(change.draft) | booked) if change.draft and booked else None
    return Made(new, _ends(change), first)


def _goes_through_anyway(
    new: Booking, old: Booking | None, refusal: Refused, *, fresh: bool
) -> bool:
    """Whether a booking that an earlier try wrote is kept, although it would now be refused."""
    if refusal.why == "past":
        return new.attendance == "arrived"
    # With no record of that try, a cancelled old visit may be its work.
    its_own = old is not None and old.status == "cancelled" and old.moved_to in ("", new.booking_id)
    return fresh and its_own
