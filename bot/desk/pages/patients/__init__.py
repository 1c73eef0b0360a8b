"""Whose chat it is: staff's links, unclear matches, merging, unlinking, and blocking."""

from typing import Annotated

from fastapi import Depends, Form, Query
from markupsafe import Markup
from starlette.responses import Response

from bot.adapters.channels.kinds import abilities_of
from bot.core.errors import UserError
from bot.core.messages import channel_of, signal
from bot.desk.page import Page
from bot.desk.request import Desk, DeskRequest
from bot.desk.urls import thread_url
from bot.dialogue.engine.state import BOT, QUEUE, Thread
from bot.features.manage import links
from bot.features.patients import index as people
from bot.storage import switches

SUGGESTIONS = 20

page = Page()


async def _chat(desk: Desk, thread: str) -> Thread:
    if chat := await desk.app.threads.get(thread):
        return chat
    raise UserError(desk.t("privacy.no_thread"))


Chat = Annotated[Thread, Depends(_chat)]
Text = Annotated[str, Form()]
Flag = Annotated[bool, Form()]


@page.panel(80)
async def panel(desk: DeskRequest, thread: Thread) -> Markup:
    coming = sum(at > desk.now for at in thread.visits.values())
    return desk.fragment("patients/panel.html", thread=thread, coming=coming)


@page.post("/patients/link")
async def make_link(desk: Desk, visit: Text) -> Response:
    booking = await desk.app.diary.get(visit)
    if not booking or booking.status != "confirmed":
        raise UserError(desk.t("diary.errors.gone"))
    if booking.thread_id:
        raise UserError(desk.t("patients.has_chat"))
    link = await links.new_link(desk.app, booking)
    await desk.audit("patient.link_made", visit)
    return await desk.render("patients/link.html", visit=booking, link=link, lasts=links.LASTS)


@page.get("/patients/match")
async def unclear_match(desk: Desk, chat: Chat) -> Response:
    if "unclear" not in chat.extra:
        return await desk.redirect(thread_url(chat.thread_id), desk.t("patients.decided"), "warn")
    visits = await links.unclear_visits(desk.app, chat)
    await desk.audit("thread.read", chat.thread_id)
    names = people.names_of(chat)
    return await desk.render("patients/match.html", thread=chat, names=names, visits=visits)


@page.post("/patients/match")
async def decide(
    desk: Desk,
    chat: Chat,
    whole: Flag = False,
    visit: Annotated[list[str] | None, Form()] = None,
) -> Response:
    """The chat gets the number, with every visit now and later, or else just these visits."""
    if "unclear" not in chat.extra:
        raise UserError(desk.t("patients.decided"))
    if whole:
        await _signal(desk, chat, "link", phone=chat.extra["unclear"])
    else:
        unclear = [one.booking_id for one in await links.unclear_visits(desk.app, chat)]
        await _signal(
            desk, chat, "give", booking_ids=[one for one in visit or () if one in unclear]
        )
    await desk.audit("patient.linked" if whole else "patient.kept_apart", chat.thread_id)
    return await desk.redirect(thread_url(chat.thread_id), desk.t("common.saved"))


@page.post("/patients/unlink")
async def unlink(desk: Desk, chat: Chat) -> Response:
    await _signal(desk, chat, "unlink")
    await desk.audit("patient.unlinked", chat.thread_id)
    return await desk.back(desk.t("patients.unlinked"))


@page.post("/patients/relink")
async def relink(desk: Desk, chat: Chat) -> Response:
    """Only to the number that the channel vouches for, and never to a typed one."""
    if not chat.sender.phone:
        raise UserError(desk.t("errors.stale_form"))
    await _signal(desk, chat, "link", phone=chat.sender.phone)
    await desk.audit("patient.linked", chat.thread_id)
    return await desk.back(desk.t("common.saved"))


@page.get("/patients/merge")
async def choose_other(
    desk: Desk, chat: Chat, q: Annotated[str, Query(max_length=200)] = ""
) -> Response:
    queries = [q] if q.strip() else [*people.phones_of(chat), *people.names_of(chat)[:1]]
    found = [one for text in queries for one in await people.search(desk.app.db, text, SUGGESTIONS)]
    ids = [one for one in dict.fromkeys(found) if one != chat.thread_id]
    ids = [one for one in ids if not abilities_of(one).speaks][:SUGGESTIONS]
    others = [other for one in ids if (other := await desk.app.threads.get(one))]
    await desk.audit("inbox.search", chat.thread_id)
    return await desk.render(
        "patients/merge.html",
        thread=chat,
        others=others,
        query=q,
        title_of=people.title_of,
        phones_of=people.phones_of,
        channel_of=channel_of,
    )


@page.post("/patients/merge")
async def merge(desk: Desk, chat: Chat, other: Text) -> Response:
    if other == chat.thread_id or abilities_of(chat.thread_id).speaks:
        raise UserError(desk.t("errors.stale_form"))
    await links.merge(desk.app, await _chat(desk, other), chat)
    await desk.audit("patient.merged", f"{other} {chat.thread_id}")
    await desk.notify("diary")
    return await desk.redirect(thread_url(chat.thread_id), desk.t("patients.merged"))


@page.post("/patients/block")
async def block(desk: Desk, chat: Chat, blocked: Flag, cancel: Flag = False) -> Response:
    await _signal(desk, chat, "block", blocked=blocked, cancel=cancel)
    outcome = "unblocked" if not blocked else "blocked_cancelled" if cancel else "blocked"
    await desk.audit(f"patient.{outcome}", chat.thread_id)
    if not blocked and await _is_with_staff(desk, chat):
        return await desk.back(desk.t("patients.unblocked_with_staff"), "warn")
    if not blocked and (await switches.read(desk.app.db)).all_to_staff:
        return await desk.back(desk.t("patients.unblocked_paused"), "warn")
    return await desk.back(desk.t(f"patients.{outcome}"))


async def _is_with_staff(desk: DeskRequest, chat: Thread) -> bool:
    """The bot goes on answering a patient who waits only because booking was paused."""
    owner = await desk.app.threads.owner(chat.thread_id)
    request = await desk.app.threads.request(chat.thread_id)
    return owner != BOT and not (owner == QUEUE and request and request.reasons == ("paused",))


async def _signal(desk: DeskRequest, chat: Thread, name: str, **data: object) -> None:
    await desk.app.inbox.put([signal(chat.thread_id, name, desk.now, **data)])
