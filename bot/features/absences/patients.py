"""The patients whom absences hit, and how far each has been reached."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from bot.adapters.crm.diary import Block
from bot.core.domain import Booking
from bot.core.messages import signal
from bot.core.urls import url
from bot.core.wording import Wording
from bot.dialogue.engine.state import STAFF, Thread, Write
from bot.features.handoffs import alerts
from bot.features.manage import requests
from bot.features.patients import index as people
from bot.runtime.visits.stranded import Case, Mark, Stranded

Reach = Literal["untold", "told", "offered", "answered", "phoned"]


class Needs(alerts.Needs, Protocol):
    stranded: Stranded


class Patient(NamedTuple):
    visit: Booking
    mark: Mark
    reach: Reach  # A message that was sent may never be read, so only an answer counts.
    phone: str
    held_by: str  # Who has their chat, and so gets what they type in answer to an offer.

    @property
    def reached(self) -> bool:
        return self.reach in ("answered", "phoned")


class Hit(NamedTuple):
    patients: list[Patient]
    requests: list[Write]  # They await approval, for a time when the doctor is away.

    @property
    def unreached(self) -> int:
        return sum(not patient.reached for patient in self.patients) + len(self.requests)

    @property
    def unasked(self) -> int:
        """How many chats have yet to be offered new times."""
        chats = (p for p in self.patients if p.visit.thread_id and p.mark.why != "back")
        return sum(not patient.mark.offered for patient in chats) + len(self.requests)


async def hit_by(app: Needs, blocks: Sequence[Block] | None = None) -> Hit:
    """With no `blocks`, by anything."""
    if blocks:  # A visit may have been made in the CRM since they were set.
        await app.stranded.scan(blocks[0].start, blocks[-1].end)
    else:  # A holiday may have been saved a moment ago.
        await follow_config(app)
    cases = await app.stranded.review()
    cases = [case for case in cases if not blocks or any(b.hits(case.visit) for b in blocks)]
    waiting = [
        write
        for write in await requests.approvals(app)
        if write.draft and await app.stranded.absence_of(write.draft, blocks)
    ]
    if blocks:
        waiting = [w for w in waiting if w.draft and any(b.hits(w.draft) for b in blocks)]
    return Hit([await _patient(app, case) for case in cases], waiting)


async def offer_new_times(app: Needs, hit: Hit) -> int:
    """Gives how many messages that makes. A request for such a time is declined."""
    declines = [
        signal(write.draft.thread_id, "request_hit", app.clock(), key=write.key).model_copy(
            update={"id": f"request-hit:{write.key}"}
        )
        for write in hit.requests
        if write.draft
    ]
    cases = [Case(patient.visit, patient.mark) for patient in hit.patients]
    return await app.stranded.offer(cases) + await app.inbox.put(declines)


async def follow_config(app: Needs) -> None:
    if count := await app.stranded.follow_config():
        text = Wording(app.clinic.language, app.clinic, app.clock()).t("stranded.banner", n=count)
        await alerts.alert_staff(app, f"{text}\n{app.settings.base_url}{url('/diary/stranded')}")


async def review(app: Needs) -> None:
    await follow_config(app)  # It needs the marks that the review would drop.
    await app.stranded.review()


async def _patient(app: Needs, case: Case) -> Patient:
    visit, mark = case
    chat: Thread | None = await app.threads.get(visit.thread_id) if visit.thread_id else None
    owner = await app.threads.owner(visit.thread_id) if chat else ""
    held_by = owner.removeprefix(STAFF) if owner.startswith(STAFF) else ""
    return Patient(visit, mark, _reach(case, chat), phone_of(visit, chat), held_by)


def _reach(case: Case, chat: Thread | None) -> Reach:
    visit, mark = case
    if mark.phoned:
        return "phoned"
    if not mark.written_to:
        return "untold"
    if chat and visit.booking_id in chat.extra.get("put_off_heard", ()):
        return "answered"
    return "offered" if mark.offered else "told"


def phone_of(visit: Booking, chat: Thread | None) -> str:
    """The number to ring about a visit, if any is known."""
    return visit.phone or next(iter(people.phones_of(chat) if chat else ()), "")
