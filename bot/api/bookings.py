"""The routes that read the diary, and that hear of visits made, moved or cancelled elsewhere."""

from datetime import datetime
from typing import Annotated

from fastapi import HTTPException, Path, Query

from bot.adapters.channels.whatsapp import thread_for_phone
from bot.adapters.crm.timetable import seconds, stretch
from bot.adapters.sheets.dates import local_time
from bot.adapters.sheets.phones import read_phone
from bot.api import shapes
from bot.api.guard import Bot
from bot.api.idempotency import Operation
from bot.api.threads import find_way, full_id
from bot.core.clinic.config import Clinic
from bot.core.domain import Booking, Draft
from bot.core.errors import UserError, suggest
from bot.features.importing.rows import branch_of, patient_key
from bot.features.webhooks import deliveries as webhooks
from bot.runtime.app import App
from bot.runtime.pipeline.crm_changes import visit_changed
from bot.storage import changes

PAGE = 100
BY = "api"

BookingPath = Annotated[str, Path(pattern=r"^[\w.:-]{1,100}$", examples=["B-1001"])]


async def list_bookings(
    app: Bot,
    cursor: Annotated[str, Query(max_length=2000)] = "",
    thread_id: Annotated[str, Query(max_length=100, description="Only this thread's.")] = "",
    phone: Annotated[str, Query(max_length=40, description="Only this number's.")] = "",
) -> shapes.Bookings:
    """Every booking, oldest first, 100 to a page. One patient's come at once, earliest first."""
    if thread_id or phone:
        phone = phone and read_phone(phone, app.clinic.country)
        found = await app.diary.find(thread_id=thread_id and full_id(thread_id), phone=phone)
        following = None
    else:
        found, following = await app.diary.page(cursor or None, PAGE)
    return shapes.Bookings(items=[shapes.Booking.of(one) for one in found], next=following)


async def read_booking(app: Bot, booking_id: BookingPath) -> shapes.Booking:
    """One booking, as the diary has it now."""
    return shapes.Booking.of(_found(await app.diary.get(booking_id)))


async def add_booking(app: Bot, body: shapes.NewBooking, operation: Operation) -> shapes.Booking:
    """Tells the bot of a visit that was made elsewhere, so that its reminders follow.

    It is written to the diary, even outside the doctor's hours, but never over another visit. If
    the diary already has this patient with this doctor at this time, that booking is used.
    """
    clinic = app.clinic
    _check("service", body.service_code, list(clinic.services))
    start, branch = _place(clinic, body.datetime, body.doctor, body.branch)
    phone, thread_id = "", ""
    if body.phone or body.thread_id:
        contact = shapes.Contact(phone=body.phone, thread_id=body.thread_id)
        phone, thread_id = await _chat_of(app, contact)
    draft = Draft(
        key=operation,
        thread_id=thread_id,
        patient_name=" ".join(body.patient_name.split()),
        service_code=body.service_code,
        doctor=body.doctor,
        datetime=start,
        branch=branch,
        minutes=clinic.services[body.service_code].minutes,
        phone=phone,
        source="crm",
    )
    if booking := await app.diary.book(draft, operation, force=True):
        await _announce(app, operation, None, booking, body)
        return shapes.Booking.of(booking)
    for booking in await app.diary.between(start, draft.end):
        same = (seconds(booking.datetime), booking.doctor) == (seconds(start), draft.doctor)
        if same and patient_key(booking.patient_name) == patient_key(draft.patient_name):
            return await _give(app, operation, booking, booking.thread_id or thread_id, body)
    raise _taken()


async def follow_booking(
    app: Bot, booking_id: BookingPath, body: shapes.Follow, operation: Operation
) -> shapes.Booking:
    """Gives a visit that is already in the diary to a patient's chat, so that reminders follow."""
    booking = _standing(_found(await app.diary.get(booking_id)))
    _, thread_id = await _chat_of(app, body)
    if not thread_id:
        raise HTTPException(409, "This number has no chat, and WhatsApp is not set up.")
    if booking.thread_id not in ("", thread_id):
        raise HTTPException(409, "The visit belongs to another chat.")
    return await _give(app, operation, booking, thread_id, body)


async def move_booking(
    app: Bot, booking_id: BookingPath, body: shapes.Move, operation: Operation
) -> shapes.Booking:
    """Books the new time and then cancels the old one, so the answer has a new `booking_id`.

    If your CRM has already moved the visit there, only its reminders change, and it keeps its id.
    """
    old = _found(await app.diary.get(booking_id))
    if not (new := await app.diary.by_key(operation)):
        doctor = body.doctor or _standing(old).doctor
        start, branch = _place(app.clinic, body.datetime, doctor, body.branch)
        if (seconds(start), doctor) == (seconds(_standing(old).datetime), old.doctor):
            await _catch_up(app, booking_id, body)
            return shapes.Booking.of(old)
        changes = {"key": operation, "doctor": doctor, "datetime": start, "branch": branch}
        draft = Draft.model_validate(dict(old) | changes)
        if doctor == old.doctor and abs(stretch(old)[0] - seconds(start)) < old.minutes * 60:
            raise HTTPException(409, "It overlaps the visit's own time. Cancel it, and book anew.")
        if not (new := await app.diary.book(draft, operation, force=True)):
            raise _taken()
    await _announce(app, operation, await app.diary.cancel(booking_id), new, body)
    return shapes.Booking.of(new)


async def cancel_booking(
    app: Bot, booking_id: BookingPath, operation: Operation, body: shapes.Change | None = None
) -> shapes.Booking:
    """Cancels the visit, if your CRM has not already, and stops its reminders."""
    booking, body = await app.diary.get(booking_id), body or shapes.Change()
    if booking and booking.status == "confirmed":
        booking = _found(await app.diary.cancel(booking_id))
        await _announce(app, f"api-cancel:{booking_id}", booking, None, body)
    else:
        booking = await _catch_up(app, booking_id, body) or booking
    return shapes.Booking.of(_found(booking).model_copy(update={"status": "cancelled"}))


async def _chat_of(app: App, contact: shapes.Contact) -> tuple[str, str]:
    """The phone and the thread. After a STOP the visit is still the chat's, but gets no message."""
    phone, way = await find_way(app, contact)
    if way.way == "unknown_thread":
        raise UserError("There is no such thread. Leave thread_id out, or list them.")
    return phone, await thread_for_phone(app.db, phone) if way.way == "whatsapp" else way.thread_id


async def _give(
    app: App, operation: str, booking: Booking, thread_id: str, body: shapes.Change
) -> shapes.Booking:
    if booking.thread_id != thread_id:
        booking = _found(await app.diary.annotate(booking.booking_id, thread_id=thread_id))
    thread = await app.threads.get(thread_id)
    if thread_id and not (thread and booking.booking_id in thread.visits):
        await _announce(app, operation, None, booking, body)
    return shapes.Booking.of(booking)


async def _announce(
    app: App, event_id: str, old: Booking | None, new: Booking | None, body: shapes.Change
) -> None:
    event = visit_changed(app.clock(), old, new, tell=body.tell_patient, by=BY)
    if event.thread_id:
        await app.inbox.put([event.model_copy(update={"id": event_id})])
    else:
        await webhooks.report_visit(app, old, new, BY)
    await changes.notify(app.db, "diary")


async def _catch_up(app: App, booking_id: str, body: shapes.Change) -> Booking | None:
    """Takes in a change that was made in the CRM now, ahead of the sweep that would find it."""
    for change in await app.diary.changes():
        if (old := change.before).booking_id == booking_id:
            new = change.after if change.after and change.after.status == "confirmed" else None
            times = ":".join(f"{seconds(one.datetime)}{one.doctor}" for one in (old, new) if one)
            await _announce(app, f"crm:{booking_id}:{times}", old, new, body)
            await app.diary.seen(change)
            return old
    return None


def _place(clinic: Clinic, at: datetime, doctor: str, branch: str | None) -> tuple[datetime, str]:
    _check("doctor", doctor, list(clinic.doctors))
    start = local_time(at.date(), at.timetz().replace(microsecond=0), clinic.timezone)
    _check("branch", branch := branch or branch_of(clinic, doctor, start), list(clinic.branches))
    return start, branch


def _check(kind: str, name: str, known: list[str]) -> None:
    if name not in known:
        raise UserError(f'There is no {kind} "{name}". {suggest(name, known)}')


def _found(booking: Booking | None) -> Booking:
    if booking is None:
        raise HTTPException(404, "There is no such booking. List them with GET /bookings.")
    return booking


def _standing(booking: Booking) -> Booking:
    if booking.status != "confirmed":
        raise HTTPException(409, "The booking is cancelled. Make a new one.")
    return booking


def _taken() -> HTTPException:
    return HTTPException(409, "The doctor or the room is taken then, or is held for a patient.")
