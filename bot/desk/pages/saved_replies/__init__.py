"""Where staff write the replies that the inbox offers them."""

from typing import Annotated

from fastapi import Form
from starlette.responses import Response

from bot.core.errors import UserError
from bot.core.messages import MAX_TEXT, new_id
from bot.desk.page import Nav, Page
from bot.desk.request import Desk
from bot.desk.saved_replies import BUILT_IN
from bot.features.handoffs import saved_replies

LONGEST_TITLE = 60

page = Page(nav=(Nav("saved.title", "/saved-replies", "chat", 105),))


@page.get("/saved-replies")
async def saved_page(desk: Desk) -> Response:
    return await desk.render(
        "saved_replies/saved.html",
        replies=await saved_replies.own(desk.app.db),
        built_in=BUILT_IN,
        longest=(LONGEST_TITLE, MAX_TEXT),
    )


@page.post("/saved-replies")
async def save(
    desk: Desk,
    title: Annotated[str, Form(max_length=LONGEST_TITLE, pattern=r"\S")],
    text: Annotated[str, Form(max_length=MAX_TEXT, pattern=r"\S")],
    id: Annotated[str, Form(pattern="^[0-9a-f]{0,16}$")] = "",
) -> Response:
    text = text.replace("\r\n", "\n").strip()
    reply = saved_replies.SavedReply(id=id or new_id(), title=title.strip(), text=text)
    if not await saved_replies.save(desk.app.db, reply):
        raise UserError(desk.t("saved.full", n=saved_replies.MOST))
    await desk.audit("saved.save", reply.id)
    return await desk.back(desk.t("common.saved"))


@page.post("/saved-replies/{reply_id}/delete")
async def delete(desk: Desk, reply_id: str) -> Response:
    await saved_replies.remove(desk.app.db, reply_id)
    await desk.audit("saved.delete", reply_id)
    return await desk.back()
