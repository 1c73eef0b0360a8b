"""A call to the bot from the browser: in the demo, and on the test chat's throwaway data.

A WebSocket does not pass the desk's guard, so a guarded request first gets a ticket for it.
"""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from fastapi import APIRouter, WebSocket
from starlette.responses import HTMLResponse, JSONResponse, Response

from bot.adapters.phone import extra
from bot.adapters.phone.protocol import Call, SpeechError
from bot.core.errors import UserError
from bot.desk.page import Page
from bot.desk.pages.flows.chat import with_draft
from bot.desk.pages.flows.shared import Work
from bot.desk.request import Desk
from bot.desk.urls import url
from bot.runtime.app import App
from bot.tools.demo import DEMOS

SOCKET = url("/test-call/socket")
TICKET_SECONDS = 60
AT_ONCE = 2  # They share the speech models with real callers.

page = Page(access="admin")


class Ticket(NamedTuple):
    receive: Callable[[Call], Awaitable[None]]
    flow: str


class TestLine:
    def __init__(self, app: App) -> None:
        self._app, self._tickets, self.calls = app, dict[str, Ticket](), 0

    def issue(self, ticket: Ticket) -> str:
        self._tickets[token := secrets.token_urlsafe()] = ticket
        asyncio.get_running_loop().call_later(TICKET_SECONDS, self._tickets.pop, token, None)
        return token

    async def connect(self, socket: WebSocket, ticket: str = "") -> None:
        if not (granted := self._tickets.pop(ticket, None)) or self.calls >= AT_ONCE:
            await socket.close()
            return
        from bot.adapters.phone.browser_call import BrowserCall

        self.calls += 1
        try:
            await socket.accept()
            asked = {"flow": granted.flow} if granted.flow else {}
            call = BrowserCall(socket, self._app.speech, asked)
            async with asyncio.TaskGroup() as group:
                group.create_task(call.carry())
                await granted.receive(call)
        finally:
            self.calls -= 1


_lines: WeakKeyDictionary[App, TestLine] = WeakKeyDictionary()


@page.on_install
def _install(app: App) -> None:
    line = _lines[app] = TestLine(app)
    app.closing.callback(_lines.pop, app, None)
    app.routers.append(router := APIRouter())
    router.add_api_websocket_route(SOCKET, line.connect)


@page.get("/test-call")
async def handset(desk: Desk, flow: str = "") -> Response:
    context = {"flow": flow, "installed": extra.is_installed()}
    return HTMLResponse(desk.fragment("test_call/handset.html", **context))


@page.post("/test-call")
async def ticket(desk: Desk, work: Work) -> Response:
    """The first one waits for the speech models, which may have to be downloaded."""
    app, line = desk.app, _lines[desk.app]
    if line.calls >= AT_ONCE:
        raise UserError(desk.t("test_call.busy"))
    try:
        await app.speech.load()
    except SpeechError as error:
        raise UserError(desk.t("test_call.no_speech", cause=str(error))) from None
    receive = app.phone.receive
    if work.flow or app not in DEMOS:
        receive = (await with_draft(desk, work)).take_call
    await desk.audit("flows.tested")
    return JSONResponse({"socket": f"{SOCKET}?ticket={line.issue(Ticket(receive, work.flow))}"})
