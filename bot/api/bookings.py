"""The routes that read the diary, and that hear of visits made, moved or cancelled elsewhere."""

from datetime import datetime
from typing import Annotated, Final

from fastapi import HTTPException, Path, Query

from bot.adapters.channels.whatsapp import thread_for_phone
from bot.adapters.crm.timetable import seconds
from bot.adapters.sheets.phones import read_phone
from bot.adapters.sheets.times import Hours, local_time
from bot.api import shapes
from bot.api.guard import Bot
from bot.api.idempotency import Operation
from bot.api.threads import find_way, full_id
from bot.core.clinic.config import Clinic
from bot.core.domain import Booking, Draft
from bot.core.errors import UserError, suggest
from bot.core.visit_changes import Made, Refused, VisitChange
from bot.features.importing.rows import branch_of, patient_key
from bot.runtime.app import App
from bot.runtime.visits.events import visit_changed
from bot.storage.changes import notify

PAGE = 100
BY: Final = "api"
_REFUSALS = {
    "taken": "The doctor or the room is taken then, or is held for a patient.",
    "itself": "Your CRM refuses a time that overlaps the visit's own. Move it in the CRM.",
    "busy": "Somebody else is changing this visit now. Read it again in a moment.",
    "changed": "The visit has been changed meanwhile. Read it again.",
    "cancelled": "The booking is cancelled. Make a new one.",
    "withdrawn": "What this Idempotency-Key booked has been cancelled. Use a new key.",
}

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
        minutes=clinic.minutes_of(body.service_code, body.doctor),
        phone=phone,
        source="crm",
    )
    outcome = await app.visits.change(_change(operation, body, draft, None))
    if isinstance(outcome, Made):
        return shapes.Booking.of(_found(outcome.new))
    for booking in await app.diary.between(start, draft.end):
        same = (seconds(booking.datetime), booking.doctor) == (seconds(start), draft.doctor)
        if same and patient_key(booking.patient_name) == patient_key(draft.patient_name):
            return await _give(app, operation, booking, booking.thread_id or thread_id, body)
    raise _refusal(outcome)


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
    doctor = body.doctor or old.doctor
    start, branch = _place(app.clinic, body.datetime, doctor, body.branch)
    there = (seconds(start), doctor) == (seconds(old.datetime), old.doctor)
    if there and old.status == "confirmed":
        await app.visits.catch_up(old, tell=body.tell_patient, by=BY)
        return shapes.Booking.of(old)
    changes = {"key": operation, "doctor": doctor, "datetime": start, "branch": branch}
    draft = Draft.model_validate(dict(old) | changes)
    outcome = await app.visits.change(_change(operation, body, draft, old))
    if isinstance(outcome, Refused):
        raise _refusal(outcome, await app.diary.get(booking_id))
    if outcome.old_stays:
        detail = "The new time is booked, and the old one will be cancelled once the CRM answers."
        raise HTTPException(503, f"{detail} Try again with the same Idempotency-Key.")
    return shapes.Booking.of(_found(outcome.new))


async def cancel_booking(
    app: Bot, booking_id: BookingPath, operation: Operation, body: shapes.Change | None = None
) -> shapes.Booking:
    """Cancels the visit, if your CRM has not already, and stops its reminders.

    A visit that has been moved has a new `booking_id`, and the old one is refused with 409.
    """
    booking, body = await app.diary.get(booking_id), body or shapes.Change()
    if booking is None:  # Deleted in the CRM, perhaps.
        noticed = (change.before for change in await app.diary.changes())
        booking = _found(next((one for one in noticed if one.booking_id == booking_id), None))
    outcome = await app.visits.change(_change(operation, body, None, booking))
    if outcome == Refused("cancelled"):
        await app.visits.catch_up(booking, tell=body.tell_patient, by=BY)
    elif isinstance(outcome, Refused):
        raise _refusal(outcome, await app.diary.get(booking_id))
    return shapes.Booking.of(booking.model_copy(update={"status": "cancelled"}))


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
        event = visit_changed(app.clock(), None, booking, tell=body.tell_patient, by=BY)
        await app.inbox.put([event.model_copy(update={"id": operation})])
        await notify(app.db, "diary")
    return shapes.Booking.of(booking)


def _change(key: str, body: shapes.Change, draft: Draft | None, old: Booking | None) -> VisitChange:
    return VisitChange(key=key, by=BY, draft=draft, old=old, force=True, tell=body.tell_patient)


def _place(clinic: Clinic, at: datetime, doctor: str, branch: str | None) -> tuple[datetime, str]:
    _check("doctor", doctor, list(clinic.doctors))
    hours = Hours(at.time().replace(microsecond=0), zone=at.tzinfo)
    start = local_time(at.date(), hours, clinic.timezone)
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
        raise _refusal(Refused("cancelled"), booking)
    return booking


def _refusal(refused: Refused, visit: Booking | None = None) -> HTTPException:
    if visit and visit.moved_to:
        return HTTPException(409, f"The visit has been moved, and is now {visit.moved_to}.")
    return HTTPException(409, _REFUSALS[refused.why])
