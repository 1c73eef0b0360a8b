"""The queue of handoffs, and one conversation beside it."""

from typing import Annotated

from fastapi import Depends, Query
from starlette.responses import Response

from bot.desk import saved_replies
from bot.desk.page import Nav, Page
from bot.desk.pages.inbox import actions, files, panels
from bot.desk.pages.inbox.conversation import LINES_AT_ONCE, read_conversation
from bot.desk.pages.inbox.listing import Listing, read_listing
from bot.desk.request import Desk
from bot.storage.threads import LINES_KEPT

page = Page(nav=(Nav("inbox.title", "/inbox", "inbox", 15),))

Listed = Annotated[Listing, Depends(read_listing)]


@page.get("/inbox")
async def inbox(desk: Desk, listing: Listed) -> Response:
    return await desk.render("inbox/inbox.html", listing=listing, chat=None)


@page.get("/inbox/{thread_id}")
async def conversation(
    desk: Desk,
    listing: Listed,
    thread_id: str,
    lines: Annotated[int, Query(ge=1, le=LINES_KEPT)] = LINES_AT_ONCE,
) -> Response:
    chat = await read_conversation(desk.app, thread_id, lines)
    await desk.audit("thread.read", thread_id)
    return await desk.render(
        "inbox/inbox.html",
        listing=listing,
        chat=chat,
        thread=chat.thread,
        panels=await panels.render_all(desk, chat.thread),
        saved=await saved_replies.ready_for(desk, chat.thread),
        line_actions=[name for other in desk.pages for name in other.line_actions],
    )


page.get("/inbox/{thread_id}/files/{line_id}")(files.attachment)
for action in (actions.claim, actions.reply, actions.note, actions.give_back, actions.close):
    page.post(f"/inbox/{{thread_id}}/{action.__name__}")(action)
page.panel(10)(panels.contact)
page.panel(30)(panels.visits)
page.panel(40)(panels.collected)
