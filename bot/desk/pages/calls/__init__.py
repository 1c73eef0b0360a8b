"""Beside a call's transcript: how the call went, its recording, and the number's other calls."""

from fastapi import HTTPException
from markupsafe import Markup
from starlette.responses import FileResponse, Response

from bot.desk.page import Page
from bot.desk.request import Desk, DeskRequest
from bot.dialogue.engine.state import Thread
from bot.features.calls import callers, recordings

OTHERS_SHOWN = 5

page = Page()


@page.panel(20)
async def panel(desk: DeskRequest, thread: Thread) -> Markup | None:
    if not thread.call:
        return None
    others = await callers.calls_of(desk.app, thread.call.number)
    return desk.fragment(
        "calls/panel.html",
        thread=thread,
        call=thread.call,
        recorded=bool(await recordings.find(desk.app, thread.thread_id)),
        others=[one for one in others if one.thread_id != thread.thread_id][:OTHERS_SHOWN],
    )


@page.get("/calls/{thread_id}/recording")
async def recording(desk: Desk, thread_id: str) -> Response:
    if not (file := await recordings.find(desk.app, thread_id)):
        raise HTTPException(404)
    await desk.audit("thread.recording", thread_id)
    return FileResponse(file, media_type="audio/wav")
