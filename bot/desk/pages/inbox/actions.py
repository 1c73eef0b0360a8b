"""What staff do with a thread. Nobody acts on a colleague's thread without taking it over."""

from typing import Annotated

from fastapi import Form
from starlette.responses import Response

from bot.core.errors import UserError
from bot.core.messages import MAX_TEXT, new_id, signal
from bot.desk.pages.inbox.conversation import Conversation, read_conversation
from bot.desk.request import Desk
from bot.dialogue.engine.state import BOT, STAFF
from bot.features.accounts import digest
from bot.features.handoffs import actions as handoffs
from bot.features.handoffs.queue import staff_of
from bot.storage.db import Batch
from bot.storage.threads import Line

Text = Annotated[str, Form()]


async def claim(desk: Desk, thread_id: str, instead_of: Text = "") -> Response:
    """`instead_of` is the colleague whom the page showed as having it."""
    await _take(desk, await read_conversation(desk.app, thread_id, 1), instead_of)
    return await desk.back()


async def reply(desk: Desk, thread_id: str, text: Text = "", nonce: Text = "") -> Response:
    """Answering a thread that nobody has claims it."""
    chat, text = await read_conversation(desk.app, thread_id, 1), _checked(desk, text)
    if chat.is_a_call:
        raise UserError(desk.t("calls.no_reply"))
    if chat.channel not in desk.app.channels:
        raise UserError(desk.t("inbox.errors.channel_off"))
    await _take(desk, chat)
    event = signal(thread_id, "staff_reply", desk.now, text=text, author=desk.user.name)
    await desk.app.inbox.put([event.model_copy(update={"id": _id(thread_id, text, nonce)})])
    await desk.audit("thread.reply", thread_id)
    return await desk.back()


async def note(desk: Desk, thread_id: str, text: Text = "", nonce: Text = "") -> Response:
    app, text = desk.app, _checked(desk, text)
    await read_conversation(app, thread_id, 1)
    line_id = _id(thread_id, f"note {text}", nonce)
    line = Line(id=line_id, at=desk.now, role="note", text=text, author=desk.user.name)
    await handoffs.add_note(app, thread_id, line)
    await desk.notify(thread_id, "queue")
    await desk.audit("thread.note", thread_id)
    return await desk.back()


async def give_back(desk: Desk, thread_id: str) -> Response:
    chat = await read_conversation(desk.app, thread_id)
    _refuse_if_taken(desk, chat.owner)
    await _to_bot(desk, chat, "gave_back")
    await desk.audit("thread.give_back", thread_id)
    return await desk.back(desk.t("inbox.given_back_open" if chat.request else "inbox.given_back"))


async def close(
    desk: Desk, thread_id: str, count: Annotated[int, Form()], heard: Text = ""
) -> Response:
    """`count` and `heard` say what the page showed, so nothing that came since is closed unread."""
    app, chat = desk.app, await read_conversation(desk.app, thread_id)
    _refuse_if_taken(desk, chat.owner)
    if chat.request:
        batch = Batch()
        handoffs.step_in(batch, app, thread_id, "closed", desk.user.name)
        unread = chat.last_heard not in ("", heard)
        if unread or not await handoffs.close_request(app.db, thread_id, count, batch):
            raise UserError(desk.t("inbox.errors.more_came"))
    await _to_bot(desk, chat, "")
    await desk.audit("thread.close", thread_id)
    return await desk.back(desk.t("inbox.closed"))


async def _take(desk: Desk, chat: Conversation, instead_of: str = "") -> None:
    thread_id, owner, name = chat.thread.thread_id, chat.owner, desk.user.name
    while owner != STAFF + name:  # The bot may be moving it to the queue just now.
        _refuse_if_taken(desk, owner, instead_of)
        owner = await handoffs.claim(desk.app, thread_id, owner, name)
    if owner != chat.owner:
        await desk.audit("thread.take_over" if chat.staff else "thread.claim", thread_id)
    desk.audited = True


async def _to_bot(desk: Desk, chat: Conversation, step: str) -> None:
    owner, thread_id = chat.owner, chat.thread.thread_id
    if owner != BOT:
        owner = await handoffs.give_back(
            desk.app, thread_id, owner, tell=chat.hears_a_person, step=step, by=desk.user.name
        )
    _refuse_if_taken(desk, owner)


def _refuse_if_taken(desk: Desk, owner: str, unless_by: str = "") -> None:
    if staff_of(owner) not in ("", desk.user.name, unless_by):
        raise UserError(desk.t("inbox.errors.taken", name=staff_of(owner)))


def _checked(desk: Desk, text: str) -> str:
    text = text.replace("\r\n", "\n").strip()
    if not text:
        raise UserError(desk.t("inbox.errors.empty"))
    if len(text) > MAX_TEXT:
        raise UserError(desk.t("inbox.errors.too_long", n=MAX_TEXT))
    return text


def _id(thread_id: str, text: str, nonce: str) -> str:
    """The same for a form that is sent again because its answer was lost."""
    return digest(f"{thread_id} {nonce} {text}")[:32] if nonce else new_id()
