"""In `clinicbot demo` only: the chat and the desk side by side, and a mark on the sample data."""

from fastapi import HTTPException
from markupsafe import Markup
from starlette.responses import HTMLResponse, Response

from bot.desk.page import Page
from bot.desk.request import Desk, DeskRequest
from bot.tools.demo import DEMOS

page = Page()


@page.get("/demo")
async def side_by_side(desk: Desk) -> Response:
    if desk.app not in DEMOS:
        raise HTTPException(404)
    return HTMLResponse(desk.fragment("demo/demo.html"))


@page.banner
async def sample_data(desk: DeskRequest) -> Markup | None:
    if desk.app not in DEMOS:
        return None
    return Markup('<div class="banner info">{}</div>').format(desk.t("demo.sample"))
