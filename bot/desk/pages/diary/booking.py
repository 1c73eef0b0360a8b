"""Booking and moving a visit, for a chat's patient or a caller."""

from typing import Annotated

from fastapi import Form
from starlette.responses import HTMLResponse, Response

from bot.core.domain import Json
from bot.core.errors import UserError
from bot.core.messages import channel_of, new_id
from bot.desk.pages.diary import changes
from bot.desk.pages.diary.form import VisitForm, free_times, patient_of, plan
from bot.desk.pages.diary.views import MaybeDay, MaybeTime, get_visit, page, show_sheet
from bot.desk.request import Desk, DeskRequest
from bot.desk.urls import url
from bot.dialogue.engine.state import Thread
from bot.features.patients import index as people

SUGGESTIONS = 5
Sent = Annotated[VisitForm, Form()]


@page.get("/diary/book")
async def booking_form(
    desk: Desk,
    day: MaybeDay = None,
    time: MaybeTime = None,
    doctor: str = "",
    thread: str = "",
    moving: str = "",
) -> Response:
    clinic = desk.app.clinic
    old = await get_visit(desk, moving) if moving else None
    chat = await desk.app.threads.get(thread) if thread else None
    doctor = doctor or (old.doctor if old else "")
    choices = [
        chat and chat.slots.get("service"),
        *clinic.services_of(doctor),
        clinic.first_service,
    ]
    known = (str(code) for code in choices if code in clinic.services)
    service = old.service_code if old else next(known)
    doctor = doctor if doctor in clinic.doctors else ""
    able = clinic.services[service].doctors if service in clinic.services else ()
    form = VisitForm(
        key=new_id(),
        moving=moving,
        service=service,
        doctor=doctor or next(iter(able or clinic.doctors)),
        day=day or max(old.datetime if old else desk.now, clinic.next_open(desk.now)).date(),
        time=time,
        tell=True,
        **(_contact(desk, chat) if chat else {}),
    )
    if old or chat:
        await desk.audit("visit.read" if old else "thread.read", moving or thread)
    return await show_sheet(desk, form.day, "book", form=form, old=old, **await _review(desk, form))


@page.post("/diary/review")
async def review(desk: Desk, form: Sent) -> Response:
    """The form's changing part. A POST, so that no name or phone stands in an address."""
    desk.audited = True
    return HTMLResponse(desk.fragment("diary/review.html", form=form, **await _review(desk, form)))


@page.post("/diary/chats")
async def chats(desk: Desk, name: Annotated[str, Form(max_length=200)] = "") -> Response:
    """The chats that the typed name or number may belong to. Only staff's choice links one."""
    desk.audited = True
    found = await people.search(desk.app.db, name, SUGGESTIONS) if len(name.strip()) > 1 else []
    threads = [t for one in found if (t := await desk.app.threads.get(one)) and not t.call]
    rows = [
        _contact(desk, t) | {"channel": channel_of(t.thread_id), "label": _label(desk, t)}
        for t in threads
    ]
    return HTMLResponse(desk.fragment("diary/chats.html", rows=rows))


@page.post("/diary/book")
async def save(desk: Desk, form: Sent) -> Response:
    if not form.moving and not form.name.strip():
        raise UserError(desk.t("diary.errors.no_name"))
    free, agreed = await free_times(desk, form), form.override.split()
    written = await desk.app.diary.by_key(form.key)  # By an earlier try at this very form.
    if written and written.status != "confirmed":
        raise await changes.no_longer_there(desk, written.booking_id)
    old = await get_visit(desk, form.moving) if form.moving else None
    if old and old.status != "confirmed" and not written:
        raise await changes.no_longer_there(desk, old.booking_id)
    draft, rules = (written, agreed) if written else await plan(desk, form, free)
    if set(rules) - set(agreed):
        raise UserError(desk.t("diary.errors.rules"))
    visit = await changes.book(desk, draft, old, rules, tell=form.tell)
    what = "moved" if old and old.attendance != "no_show" else "booked"
    done = desk.t(f"diary.done.{what}", id=visit.booking_id, when=desk.fmt.when(visit.datetime))
    flash = await changes.report(desk, done, visit, told=form.tell)
    return await desk.redirect(url("/diary", day=visit.datetime.date()), *flash)


async def _review(desk: DeskRequest, form: VisitForm) -> Json:
    free, rules, refusal = await free_times(desk, form), [], ""
    chat = form.thread
    try:
        chat = (await patient_of(desk, form))["thread_id"]
        rules = (await plan(desk, form, free)).rules if form.time else []
    except UserError as error:
        refusal = str(error)
    coming = [opening for opening in free if opening.datetime >= desk.now]
    thread = await desk.app.threads.get(chat) if chat else None
    label = _label(desk, thread) if thread else desk.t("diary.chat") if chat else ""
    return {"free": coming, "rules": rules, "refusal": refusal, "chat_label": label}


def _label(desk: DeskRequest, thread: Thread) -> str:
    channel, stranger = channel_of(thread.thread_id), thread.thread_id[-4:]
    name = people.title_of(thread) or desk.t("inbox.stranger", id=stranger)
    return f"{name} ({desk.t(f'channels.{channel}', default=channel)})"


def _contact(desk: DeskRequest, thread: Thread) -> Json:
    name = thread.slots.get("patient_name") or next(iter(people.names_of(thread)), "")
    phone = desk.fmt.phone(next(iter(people.phones_of(thread)), ""))
    chat = "" if thread.call else thread.thread_id  # A call gives only the name and the phone.
    return {"thread": chat, "name": str(name)[:200], "phone": phone[:40]}
