"""Beside each thread: a copy of the patient's data, and its erasure."""

from markupsafe import Markup
from starlette.responses import Response

from bot.core.errors import UserError
from bot.core.messages import signal
from bot.desk.page import Page
from bot.desk.request import Desk, DeskRequest
from bot.dialogue.engine.state import Thread
from bot.features.privacy.export import export

page = Page()


@page.panel(90)
async def panel(desk: DeskRequest, thread: Thread) -> Markup:
    return desk.fragment("privacy/panel.html", thread=thread)


@page.get("/privacy/export")
async def download(desk: Desk, thread: str) -> Response:
    document = await export(desk.app, await _thread(desk, thread))
    await desk.audit("data.exported", thread)
    headers = {"Content-Disposition": f'attachment; filename="{document.name}"'}
    return Response(document.content, media_type=document.mime, headers=headers)


@page.post("/privacy/erase")
async def erase(desk: Desk, thread: str) -> Response:
    if (await _thread(desk, thread)).unsettled:
        raise UserError(desk.t("privacy.unsettled"))
    await desk.app.inbox.put([signal(thread, "erase", desk.now, tell=False)])
    await desk.audit("data.erased", thread)
    return await desk.redirect("/desk/inbox", desk.t("privacy.erased"))


async def _thread(desk: DeskRequest, thread_id: str) -> Thread:
    if thread := await desk.app.threads.get(thread_id):
        return thread
    raise UserError(desk.t("privacy.no_thread"))
